label: playground game
topic: activity
members: [tag, freeze tag, jump rope, hide-and-seek, hopscotch, four square, tetherball, gaga ball, capture the
     flag, double Dutch, red light green light, Simon says, sharks and minnows, duck duck goose, kick the
     can, wall ball, leapfrog, tug-of-war, red rover, follow the leader, catch, the floor is lava, flashlight
     tag, blob tag, shadow tag, TV tag, flag tag, ghost in the graveyard, cops and robbers, monkey in the
     middle, keep-away, hot potato, musical chairs, Mother May I, steal the bacon, nine square, limbo,
   Chinese jump rope, hacky sack, spud, octopus tag, freeze dance, ring toss, beanbag toss]
slots:
  move: {label: Moves that players make in this game, type: things, choices: [tags, dodges, escapes, rescues,
       dashes, sprints, jumps, hops, leaps, skips, spins, turns, catches, throws, tosses, hits, serves, bounces,
       kicks, tugs, saves, captures, quick stops, sneaky moves, right moves, good guesses]}
examples:
  - {typed: hide and seak, topic: hide-and-seek, move: [sneaky moves, escapes]}
  - {typed: playing tag at recess, topic: tag, move: [tags, dodges]}
  - {typed: I like jumping rope, topic: jump rope, move: [jumps, hops]}
  - {typed: hop scotch, topic: hopscotch, move: [hops, tosses]}
---
- {kind: tally, do: play _, thing: rounds, per: on day, each: [2, 9], count: [2, 20],
   open: ["{Who} plays {topic} at recess.", "As soon as the recess bell rings, {who} races outside to play {topic}."]}
- {kind: tally, do: teach _, thing: new students, per: in week, each: [2, 9], count: [2, 8],
   open: ["{Who} shows younger kids how to play {topic}.", "As a playground helper, {who} makes sure that everyone knows the rules of {topic}."]}
- {kind: tally, do: play _, thing: games, per: in month, each: [12, 60], count: [2, 9],
   open: ["{Who} loves to play {topic}.", "{Who} and {his} friends never get tired of playing {topic} together."]}
- {kind: tally, who: the class (it), do: play _, thing: rounds, per: in week, each: [10, 40], count: [2, 20],
   open: ["A class picks {topic} for every recess.", "A class likes {topic} so much that it keeps a chart of every round."]}
- {kind: tally, who: the coach (she), do: teach _, thing: new students, per: on day, each: [20, 140], count: [2, 10],
   open: ["The coach is teaching {topic} in gym.", "The coach is playing {topic} with every class that comes to the gym."]}
- {kind: tally, who: the festival (it), do: have _, thing: players, per: in year, each: [1000, 6000], count: [2, 8],
   open: ["Every year, a festival invites kids to play {topic}.", "Every year, a city festival fills the whole park with games of {topic}."]}
- {kind: tally, do: make _, thing: "{move}", per: in game, each: [3, 15], count: [2, 12],
   open: ["{Who} is hard to beat at {topic}.", "In each game of {topic}, {who} keeps {his} eyes open and {his} feet ready."]}
- {kind: tally, do: make _, thing: "{move}", per: in week, each: [20, 150], count: [2, 10],
   open: ["{Who} plays {topic} at every recess.", "{Who} is getting so good at {topic} that everyone wants to play with {him}."]}
- {kind: tally, who: the school (it), do: play _, thing: "rounds of {topic}", per: in month, each: [1000, 4000], count: [2, 9],
   open: [A whole school loves the same recess game., "At a school, every class races outside to play the same game."]}
- {kind: tally, who: the class (it), do: make _, thing: "{move}", per: in month, each: [1000, 4000], count: [2, 9],
   open: ["A class keeps score in {topic} all year.", "A class has played {topic} at every recess since school began."]}
- {kind: tally, do: win _, thing: rounds, per: in week, each: [3, 20], count: [2, 10],
   open: ["{Who} is the recess champion of {topic}.", "{Who} hurries outside at recess to get a turn at {topic}."]}
- {kind: tally, who: the camp (it), do: play _, thing: "rounds of {topic}", per: in summer, each: [100, 900], count: [2, 8],
   open: ["Every summer, a day camp has a favorite game.", "Every summer, the children at a day camp beg for just another round."]}
- {kind: stock, thing: pieces of chalk, get: get _, lose: use up _, each: [10, 48],
   open: ["{Who} marks the blacktop for {topic}.", "Each recess, {who} draws lines on the blacktop to show where to play {topic}."]}
- {kind: stock, who: the coach (he), thing: ribbons, get: buy _, lose: give _ to players, each: [20, 200], last_resort: true,
   open: ["The coach gives prizes for {topic}.", "The coach has a prize for everyone who plays fair at {topic}."]}
- {kind: stock, thing: ice pops, get: make _, lose: hand out _, each: [12, 60], last_resort: true,
   open: ["{Who} invites the whole block to play {topic}.", "Playing {topic} is hot work, so {who} keeps cold treats for the neighborhood kids."]}
- {kind: stock, who: the city (it), thing: wristbands, get: receive _, lose: give _ to players, each: [1000, 4000], last_resort: true,
   open: ["The city is holding a giant day of {topic}.", "The city has invited children from every school to play {topic} in the park."]}
- {kind: stock, who: the parks office (it), thing: boundary cones, get: buy _, lose: give _ to schools, each: [1000, 3000],
   open: ["The parks office helps schools set up for {topic}.", "The parks office is marking off every playground in the city for a record game of {topic}."]}
- {kind: pack, who: the coach (she), put: line up _, thing: players, into: in row, each: [3, 9], count: [3, 25],
   open: ["The coach is explaining the rules of {topic}.", "Before the games of {topic} begin on field day, the coach goes over the rules."]}
- {kind: pack, put: put _, thing: pieces of chalk, into: in tub, each: [4, 12], count: [3, 25], price: [1, 3],
   open: ["{Who} gets chalk ready for games of {topic}.", "{Who} wants every class to have chalk to mark its own spot for {topic}."]}
- {kind: pack, who: the coach (he), put: put _, thing: ice pops, into: in cooler, each: [15, 48], count: [2, 16], price: [9, 20], last_resort: true,
   open: ["The coach has a treat for after {topic}.", "The whole school is playing {topic} today, and the coach has a surprise for afterward."]}
- {kind: pack, who: the teacher (she), put: pack _, thing: prize ribbons, into: in box, each: [14, 50], count: [2, 16], last_resort: true,
   open: ["A teacher is planning a day of {topic}.", "A teacher is getting prizes ready for a day of {topic} with all the schools in town."]}
- {kind: pack, who: the coach (she), put: put _, thing: players, into: in group, each: [4, 9], count: [2, 25],
   open: ["The coach is setting up games of {topic}.", "So many children want to play {topic} that the coach is splitting them up."]}
- {kind: pack, who: the coach (he), put: put _, thing: players, into: in game, each: [12, 24], count: [2, 20],
   open: ["The coach is starting games of {topic} for the whole school.", "The coach is starting games of {topic} all over the playground."]}
- {kind: make, make: make _, product: prize badge, thing: gold stars, each: [3, 8], count: [3, 28], last_resort: true,
   open: ["{Who} makes badges for kids who play {topic}.", "{Who} has a badge for everyone who plays fair at {topic}."]}
- {kind: make, make: mark off _, product: play area, thing: cones, each: [4, 8], count: [2, 25],
   open: ["{Who} sets up for {topic} on field day.", "{Who} is making sure that each game of {topic} has its own space on field day."]}
- {kind: make, make: mark _, product: out-of-bounds line, thing: cones, each: [3, 8], count: [2, 25],
   open: ["{Who} is marking where to play {topic} on field day.", "Anyone who goes past {who}'s cones during {topic} is out."]}
- {kind: tally, do: play _, unit: hour, per: in week, each: [1, 6], count: [2, 12],
   open: ["{Who} plays {topic} after school.", "Whenever the weather is nice, {who} gathers {his} friends for {topic}."]}
- {kind: tally, do: spend _ playing, unit: hour, per: on day, each: [0.25, 1.5], count: [2, 10],
   open: ["{Who} can't wait to play {topic} with {his} friends.", "{Who} always votes for {topic} when {his} friends go outside."]}
- {kind: tally, do: spend _ teaching the game, unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} shows younger kids how to play {topic}.", "As a recess buddy, {who} shows the little kids how to play fair at {topic}."]}
- {kind: stock, who: the coach (he), thing: rope, unit: yard, get: get _, lose: use _, each: [3, 12],
   open: ["The coach is roping off a place for {topic}.", "The coach wants a safe place for {topic}, away from the swings."]}
- {kind: stock, who: the principal (she), thing: blacktop paint, unit: gallon, get: buy _, lose: use _ on the lines, each: [0.5, 6],
   open: ["The principal is having lines painted for {topic}.", "The children's chalk lines for {topic} keep washing away, so the principal is using paint."]}
- {kind: make, make: mark _, product: starting line, thing: tape, unit: yard, each: [1, 6], count: [2, 10],
   open: ["{Who} is setting up {topic} in the gym.", "It is raining at recess, so {who} is helping to move {topic} indoors."]}
- {kind: shop, at: at the toy store, goods: {whistle: [1, 3], box of chalk: [1.5, 4], cone: [1, 3], stopwatch: [5, 12]}, last_resort: true,
   open: ["{Who} is planning a day of {topic}.", "{Who} is in charge of {topic} at the block party and needs a few things."]}
- {kind: shop, at: at the school store, goods: {stick of sidewalk chalk: [0.25, 1], boundary cone: [1, 3], referee whistle: [2, 4], recess rule book: [3, 7]},
   open: ["{Who} is the referee for {topic} at recess.", "{Who} will be in charge of {topic} at recess and needs to buy a few things."]}
- {kind: shop, at: at the sports store, goods: {spot marker: [1, 3], team sash: [1.5, 4], roll of boundary tape: [3, 6], small scoreboard: [7, 14]},
   open: ["{Who} is planning a neighborhood {topic} contest.", "{Who} wants to find out who on the block is best at {topic}."]}
- {kind: event, doing: "playing {topic}", then: resting in the shade, hours: [9, 18], minutes: [15, 60],
   open: ["{Who} meets {his} friends for {topic}.", "It is a perfect day for {topic}, and {who} has friends waiting outside."]}
- {kind: event, doing: "playing {topic}", then: having a picnic, hours: [10, 18], minutes: [30, 125], last_resort: true,
   open: ["{Who} is at the park for {topic}.", "{Who} and {his} cousins have the whole day to play {topic} at the park."]}
- {kind: event, who: the coach (she), doing: setting up the playground, then: "leading games of {topic}", hours: [8, 15], minutes: [30, 150],
   open: ["The coach is running {topic} on field day.", "It is field day, and the coach is in charge of {topic}."]}
- {kind: event, doing: "teaching the rules of {topic}", then: playing round after round, hours: [9, 18], minutes: [10, 50],
   open: ["{Who}'s cousins have never played {topic}.", "{Who} can't wait to show {his} cousins how to win at {topic}."]}
- {kind: event, doing: "playing {topic} with {his} class", then: playing in the championship round, hours: [9, 15], minutes: [15, 60],
   open: ["{Who} is in the field day contest for {topic}.", "{Who} hopes to be the school champion of {topic}."]}
- {kind: flat, thing: play area, unit: yard, edge: rope, length: [5, 20], width: [4, 12], edge_price: [1, 2], any_shape: true,
   open: ["{Who} is marking a play area for {topic}.", "{Who} is marking off a play area so that everyone knows what is out of bounds in {topic}."]}
- {kind: flat, who: the principal (he), thing: play space, unit: yard, edge: fencing, cover: turf, length: [6, 24], width: [4, 16], edge_price: [8, 20], cover_price: [9, 25], any_shape: true,
   open: ["The principal is planning a play space for {topic}.", "The children asked for more room for {topic}, so the principal is planning a new play space."]}
- {kind: flat, thing: rules sign, unit: inch, edge: tape, cover: clear plastic, length: [14, 30], width: [10, 22],
   open: ["{Who} is making a rules sign for {topic}.", "To stop the arguing at recess, {who} is making a rules sign for {topic}."]}
- {kind: flat, thing: game zone, unit: yard, edge: tape, length: [5, 14], width: [3, 9], any_shape: true,
   open: ["{Who} is taping off a game zone for {topic}.", "Anyone who steps outside {who}'s game zone during {topic} is out."]}
- {kind: flat, who: the coach (she), thing: waiting zone, unit: yard, edge: rope, length: [4, 8], width: [3, 5], edge_price: [1, 2], any_shape: true,
   open: ["The coach is marking a waiting zone for {topic}.", "Players who are out in {topic} will cheer from the coach's waiting zone."]}
- {kind: box, who: the coach (he), thing: recess bin, unit: foot, length: [3, 6], width: [2, 3], height: [2, 3],
   open: ["The coach keeps cones for {topic} in a recess bin.", "The coach has a recess bin for the cones and chalk that mark off games of {topic}."]}
- {kind: pick, what: place to play, options: [blacktop, gym, park, backyard, courtyard], purpose: to use for the game, second: time, seconds: [morning, lunchtime, afternoon],
   open: ["{Who} gets friends together for {topic}.", "{Who} is planning a big game of {topic} for the whole class."]}
- {kind: pick, what: starting signal, options: [whistle, clap, countdown, bell, flag], purpose: to use, second: starter, seconds: [oldest player, newest player, teacher],
   open: ["{Who} is about to play {topic}.", "{Who} wants everyone to know when the game of {topic} begins."]}
- {kind: pick, what: team name, options: [Cheetahs, Rockets, Foxes, Comets, Kangaroos], purpose: to use, second: team color, seconds: [red, blue, green],
   open: ["{Who} starts a {topic} team.", "{Who} is entering a {topic} team in field day."]}
- {kind: item, thing: chalk stick, unit: inch, each: [2, 5],
   open: ["{Who} marks the ground for {topic} with a chalk stick.", "{Who} has a fat chalk stick for marking where to play {topic}."]}
- {kind: item, thing: boundary rope, unit: foot, each: [10, 30],
   open: ["{Who} lays out a boundary rope for {topic}.", "{Who} is stretching out a boundary rope to mark off a space for {topic}."]}
- {kind: item, thing: marker cone, unit: ounce, each: [2, 10],
   open: ["{Who} sets down a marker cone for {topic}.", "{Who} is using a marker cone to show where the game of {topic} will start."]}
- {kind: item, thing: recess bag, unit: pound, each: [4, 15],
   open: ["{Who} carries out the recess bag for {topic}.", "{Who} has packed the recess bag with everything the class needs for {topic}."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4],
   open: ["{Who} grabs a water bottle after playing {topic}.", "{Who} is out of breath from {topic} and reaches for {his} water bottle."]}
- {kind: item, thing: field day cooler, unit: gallon, each: [2, 10],
   open: ["{Who} fills the field day cooler by the {topic} game.", "{Who} is filling the field day cooler for thirsty {topic} players."]}
- {kind: outline, thing: play zone,
   open: ["{Who} chalks a play zone on the blacktop for a game of {topic}.", "{Who} is coloring a chalk play zone for a new way to play {topic}."]}
- {kind: outline, thing: champion badge,
   open: ["{Who} draws a champion badge for the winner of {topic} at recess.", "{Who} is designing a champion badge for the winner at {topic}."]}
- {kind: solid, thing: boundary marker,
   open: ["{Who} makes a boundary marker for {topic}.", "{Who} is making a foam boundary marker to show where {topic} is played."]}
- {kind: solid, thing: recess trophy,
   open: ["{Who} makes a recess trophy for {topic}.", "{Who} is making a recess trophy for the class champion of {topic}."]}
- {kind: lines, thing: chalk boundaries,
   open: ["{Who} plans the chalk boundaries for {topic}.", "{Who} is drawing a map of the chalk boundaries for a giant game of {topic}."]}
- {kind: lines, thing: players' paths,
   open: ["{Who} draws the players' paths in a game of {topic}.", "{Who} is sketching the players' paths to plan {his} next game of {topic}."]}
- {kind: tally, who: the step app (it), do: count _, thing: steps, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A step app counts steps as kids play {topic}.", "Schools across the country use a step app while their classes play {topic}."]}
- {kind: tally, who: the games channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A games channel shows new ways to play {topic}.", "Kids around the world learn tricks for {topic} from a games channel."]}
- {kind: box, thing: prize box, unit: inch, length: [6, 14], width: [4, 9], height: [3, 8],
   open: ["{Who} makes a prize box for the winners at {topic}.", "{Who} is holding a big game of {topic} and needs a prize box for the medals."]}
