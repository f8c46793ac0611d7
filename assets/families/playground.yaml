label: playground game
topic: activity
members: [tag, freeze tag, jump rope, hide-and-seek, hopscotch, four square, tetherball, gaga ball, capture the flag,
  double Dutch, red light green light, Simon says, sharks and minnows, duck duck goose, kick the can, wall ball,
  leapfrog, tug-of-war, red rover, follow the leader, catch, the floor is lava]
examples:
  - {typed: hide and seak, topic: hide-and-seek}
  - {typed: playing tag at recess, topic: tag}
  - {typed: I like jumping rope, topic: jump rope}
  - {typed: hop scotch, topic: hopscotch}
scenes:
  - {kind: tally, do: "play _", thing: rounds, per: on day, each: [2, 9], count: [2, 20],
     open: ["{Who} plays {topic} at recess.", "As soon as the recess bell rings, {who} races outside to play {topic}."]}
  - {kind: tally, do: "teach _", thing: children, per: in week, each: [2, 9], count: [2, 8],
     open: ["{Who} shows younger kids how to play {topic}.", "As a playground helper, {who} makes sure that everyone knows the rules of {topic}."]}
  - {kind: tally, do: "play _", thing: games, per: in month, each: [12, 60], count: [2, 9],
     open: ["{Who} loves to play {topic}.", "{Who} and {his} friends never get tired of playing {topic} together."]}
  - {kind: tally, who: the class (it), do: "play _", thing: rounds, per: in week, each: [10, 40], count: [2, 20],
     open: ["A class picks {topic} for every recess.", "A class likes {topic} so much that it keeps a chart of every round."]}
  - {kind: tally, who: the coach (she), do: "play with _", thing: children, per: on day, each: [20, 140], count: [2, 10],
     open: ["The coach is teaching {topic} in gym.", "The coach is playing {topic} with every class that comes to the gym."]}
  - {kind: tally, do: "take _", thing: steps, per: on day, each: [1000, 4000], count: [2, 20],
     open: ["{Who} wears a step counter while playing {topic}.", "{Who} wonders how much {he} moves while playing {topic}, so {he} wears a step counter."]}
  - {kind: tally, who: the festival (it), do: "have _", thing: players, per: in year, each: [1000, 6000], count: [2, 8],
     open: ["Every year, a festival invites kids to play {topic}.", "Every year, a city festival fills the whole park with games of {topic}."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [2000, 300000], count: [2, 10],
     open: ["A video shows teachers playing {topic}.", "People keep sharing a funny video of a principal playing {topic} with her students."]}
  - {kind: stock, thing: pieces of chalk, get: "get _", lose: "use up _", each: [10, 48],
     open: ["{Who} marks the blacktop for {topic}.", "Each recess, {who} draws lines on the blacktop to show where to play {topic}."]}
  - {kind: stock, who: the coach (he), thing: ribbons, get: "buy _", lose: "give _ to players", each: [20, 200],
     open: ["The coach gives prizes for {topic}.", "The coach has a prize for everyone who plays fair at {topic}."]}
  - {kind: stock, thing: ice pops, get: "freeze _", lose: "hand out _", each: [12, 60],
     open: ["{Who} invites the whole block to play {topic}.", "Playing {topic} is hot work, so {who} keeps cold treats for the neighborhood kids."]}
  - {kind: stock, who: the city (it), thing: wristbands, get: "order _", lose: "give _ to players", each: [1000, 4000],
     open: ["The city is holding a giant day of {topic}.", "The city has invited children from every school to play {topic} in the park."]}
  - {kind: pack, who: the coach (she), put: "line up _", thing: players, into: in row, each: [3, 9], count: [3, 25],
     open: ["The coach is explaining the rules of {topic}.", "Before the games of {topic} begin on field day, the coach goes over the rules."]}
  - {kind: pack, who: the teacher (he), put: "seat _", thing: players, into: on bench, each: [3, 8], count: [3, 25],
     open: ["A teacher calls a break from {topic}.", "After a morning of {topic}, a teacher has everyone at field day rest in the shade."]}
  - {kind: pack, put: "put _", thing: cups of water, into: on tray, each: [4, 10], count: [3, 28], price: [2, 5],
     open: ["{Who} brings water to kids playing {topic}.", "Everyone is out of breath from playing {topic} on field day, so {who} is bringing drinks."]}
  - {kind: pack, put: "put _", thing: pieces of chalk, into: in tub, each: [4, 12], count: [3, 25], price: [1, 3],
     open: ["{Who} gets chalk ready for games of {topic}.", "{Who} wants every class to have chalk to mark its own spot for {topic}."]}
  - {kind: pack, who: the coach (he), put: "put _", thing: ice pops, into: in cooler, each: [15, 48], count: [2, 16], price: [9, 20],
     open: ["The coach has a treat for after {topic}.", "The whole school is playing {topic} today, and the coach has a surprise for afterward."]}
  - {kind: pack, who: the teacher (she), put: "pack _", thing: prize ribbons, into: in box, each: [14, 50], count: [2, 16],
     open: ["A teacher is planning a day of {topic}.", "A teacher is getting prizes ready for a day of {topic} with all the schools in town."]}
  - {kind: pack, who: the coach (she), put: "put _", thing: players, into: in group, each: [4, 9], count: [2, 25],
     open: ["The coach is setting up games of {topic}.", "So many children want to play {topic} that the coach is splitting them up."]}
  - {kind: make, make: "make _", product: prize badge, thing: gold stars, each: [3, 8], count: [3, 28],
     open: ["{Who} makes badges for kids who play {topic}.", "{Who} has a badge for everyone who plays fair at {topic}."]}
  - {kind: make, make: "mark off _", product: play area, thing: cones, each: [4, 8], count: [2, 25],
     open: ["{Who} sets up for {topic} on field day.", "{Who} is making sure that each game of {topic} has its own space on field day."]}
  - {kind: make, make: "make _", product: winner's necklace, thing: beads, each: [15, 45], count: [3, 30],
     open: ["{Who} makes prizes for games of {topic}.", "{Who} is making prizes for the neighborhood's big day of {topic}."]}
  - {kind: tally, do: "play _", unit: hour, per: in week, each: [1, 6], count: [2, 12],
     open: ["{Who} plays {topic} after school.", "Whenever the weather is nice, {who} gathers {his} friends for {topic}."]}
  - {kind: tally, do: "walk _", unit: mile, per: in week, each: [1, 6], count: [2, 10],
     open: ["{Who} walks to the park to play {topic}.", "The best place for {topic} is the park, so {who} walks there with {his} big sister."]}
  - {kind: tally, do: "drink _", thing: water, unit: liter, per: on day, each: [0.25, 1.5], count: [2, 10],
     open: ["Playing {topic} makes {who} thirsty.", "{Who} plays {topic} so hard that {he} always needs a long drink afterward."]}
  - {kind: stock, thing: lemonade, unit: quart, get: "make _", lose: "serve _", each: [1, 6],
     open: ["{Who} has friends over to play {topic}.", "When the yard is full of friends playing {topic}, {who} keeps them cool."]}
  - {kind: stock, who: the coach (he), thing: rope, unit: yard, get: "get _", lose: "use _", each: [3, 12],
     open: ["The coach is roping off a place for {topic}.", "The coach wants a safe place for {topic}, away from the swings."]}
  - {kind: pack, put: "put _", thing: grapes, unit: pound, into: in bowl, each: [0.5, 2], count: [2, 8],
     open: ["{Who} has snacks for friends playing {topic}.", "{Who} knows that {his} friends will be hungry after playing {topic}."]}
  - {kind: make, make: "make _", product: medal, thing: ribbon, unit: foot, each: [2, 3], count: [2, 12],
     open: ["{Who} makes medals for the champions of {topic}.", "{Who} is planning a backyard contest to find the champions of {topic}."]}
  - {kind: shop, at: at the toy store, goods: {whistle: [1, 3], box of chalk: [1.5, 4], cone: [1, 3], stopwatch: [5, 12]},
     open: ["{Who} is planning a day of {topic}.", "{Who} is in charge of {topic} at the block party and needs a few things."]}
  - {kind: shop, at: at the ice cream truck, goods: {ice pop: [1, 2.5], snow cone: [2, 4], sundae: [3.5, 6]},
     open: ["{Who} is playing {topic} at the park.", "Right in the middle of {topic}, {who} hears the ice cream truck."]}
  - {kind: event, doing: "playing {topic}", then: resting in the shade, hours: [9, 18], minutes: [15, 60],
     open: ["{Who} meets {his} friends for {topic}.", "It is a perfect day for {topic}, and {who} has friends waiting outside."]}
  - {kind: event, doing: "playing {topic}", then: having a picnic, hours: [10, 18], minutes: [30, 125],
     open: ["{Who} is at the park for {topic}.", "{Who} and {his} cousins have the whole day to play {topic} at the park."]}
  - {kind: event, who: the coach (she), doing: setting up the playground, then: "leading games of {topic}", hours: [8, 15], minutes: [30, 150],
     open: ["The coach is running {topic} on field day.", "It is field day, and the coach is in charge of {topic}."]}
  - {kind: flat, thing: play area, unit: yard, edge: rope, length: [5, 20], width: [4, 12], edge_price: [1, 2], any_shape: true,
     open: ["{Who} is marking a play area for {topic}.", "{Who} is marking off a play area so that everyone knows what is out of bounds in {topic}."]}
  - {kind: flat, who: the principal (he), thing: play space, unit: yard, edge: fencing, cover: turf, length: [6, 24], width: [4, 16], edge_price: [8, 20], cover_price: [9, 25], any_shape: true,
     open: ["The principal is planning a play space for {topic}.", "The children asked for more room for {topic}, so the principal is planning a new play space."]}
  - {kind: flat, thing: rules sign, unit: inch, edge: tape, cover: clear plastic, length: [14, 30], width: [10, 22],
     open: ["{Who} is making a rules sign for {topic}.", "To stop the arguing at recess, {who} is making a rules sign for {topic}."]}
  - {kind: box, thing: cooler, unit: inch, length: [16, 28], width: [10, 16], height: [10, 16],
     open: ["{Who} brings a cooler to games of {topic}.", "{Who} keeps a cooler of cold drinks nearby while {his} friends play {topic}."]}
  - {kind: box, who: the coach (he), thing: recess bin, unit: foot, length: [3, 6], width: [2, 3], height: [2, 3],
     open: ["The coach keeps cones for {topic} in a recess bin.", "The coach has a recess bin for the cones and chalk that mark off games of {topic}."]}
