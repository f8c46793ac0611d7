name: basketball
family: team-sport
also: [shooting hoops, hoops, playing basketball, b-ball, NBA, WNBA]
slots:
  move: [layups, free throws, jump shots, bounce passes]
  gear: [basketballs]
---
- {kind: tally, do: score _, thing: points, per: in game, each: [4, 24], count: [2, 16],
   open: ["{Who} plays point guard in {his} basketball games.", "In every basketball game, {who} looks for a chance to drive to the hoop."]}
- {kind: tally, do: grab _, thing: rebounds, per: in game, each: [2, 12], count: [2, 20],
   open: ["{Who} plays center in {his} basketball games.", "When a shot misses in {his} basketball games, {who} is ready under the hoop."]}
- {kind: tally, who: the team (it), do: score _, thing: points, per: in game, each: [85, 130], count: [2, 40],
   open: [A pro basketball team has played some exciting games., A pro basketball team fills its games with dunks and fast breaks.]}
- {kind: tally, who: the team (it), do: score _, thing: points, per: in season, each: [8000, 9900], count: [2, 8],
   open: [A pro basketball team plays many games each season., "Season after season, a pro basketball team piles up dunks and jump shots."]}
- {kind: tally, do: do _, thing: crossover dribbles, per: on day, each: [100, 400], count: [2, 20],
   open: ["{Who} dribbles a basketball in the driveway.", "{Who} wants to handle a basketball without looking down."]}
- {kind: tally, who: the all-star (she), do: shoot _, thing: free throws, per: in month, each: [1000, 4000], count: [2, 12],
   open: [A basketball all-star practices free throws., A basketball all-star stays at the free throw line long after practice ends.]}
- {kind: stock, who: the coach (he), thing: basketballs, get: buy _, lose: give _ to teams, each: [10, 60],
   open: ["A coach runs the town's basketball league.", "Basketball season is about to tip off, and a coach is getting the league ready."]}
- {kind: stock, who: the coach (she), thing: basketball nets, get: receive _, lose: give _ to parks, each: [10, 40],
   open: ["The city's basketball hoops need nets, so a coach is helping.", A coach wants every basketball hoop in the city to swish again.]}
- {kind: pack, put: put _, thing: basketballs, into: on rack, each: [4, 12], count: [2, 25], price: [25, 45],
   open: ["{Who} helps clean up after basketball camp.", "When the last buzzer sounds at basketball camp, {who} clears the courts."]}
- {kind: pack, who: the coach (she), put: pack _, thing: jerseys, into: in box, each: [12, 30], count: [2, 24], price: [1, 3],
   open: [The coach has new jerseys for the basketball league., The coach wants every basketball player in uniform before the opening tip.]}
- {kind: pack, who: the coach (he), put: put _, thing: players, into: on team, each: [5, 5], count: [2, 26],
   open: [The coach is planning games at basketball camp., The coach at basketball camp is getting ready for full-court games.]}
- {kind: pack, who: the shop owner (he), put: pack _, thing: basketballs, into: in carton, each: [12, 24], count: [2, 25], price: [2, 5],
   open: [A shop owner ships basketballs to schools., "Basketball season is near, and a shop owner has orders from many teams."]}
- {kind: make, who: the coach (he), make: set up _, product: shooting station, thing: basketballs, each: [3, 8], count: [2, 14],
   open: [The basketball coach is planning shooting practice., The basketball coach wants his players to shoot from all over the court.]}
- {kind: make, make: set up _, product: dribbling drill, thing: cones, each: [3, 9], count: [2, 25],
   open: ["{Who} helps set up for basketball camp.", "{Who} is setting up places for the basketball campers to work on their crossovers."]}
- {kind: make, who: the builder (she), make: put up _, product: backboard, thing: bolts, each: [4, 8], count: [2, 25],
   open: [A builder is putting up basketball hoops., A builder wants every basketball backboard to be strong enough for a dunk.]}
- {kind: tally, do: spend _ shooting hoops, unit: hour, per: in week, each: [1, 8], count: [2, 12],
   open: ["{Who} has a basketball hoop in the driveway.", "{Who} loves the swish of a basketball dropping through the net."]}
- {kind: tally, do: spend _ practicing layups, unit: hour, per: on day, each: [0.25, 1.5], count: [2, 10],
   open: ["{Who} is learning left-handed layups in basketball.", "{Who} wants to bank the basketball in with either hand."]}
- {kind: stock, who: the coach (he), thing: court paint, unit: gallon, get: buy _, lose: use _ on the courts, each: [0.5, 5],
   open: ["A coach is painting the park's basketball courts.", "A coach is painting fresh free throw lines on the park's basketball courts."]}
- {kind: make, make: tie _, product: basketball net, thing: cord, unit: yard, each: [8, 12], count: [2, 10], price: [3, 8],
   open: ["{Who} makes nets for the park's basketball hoops.", "The park's basketball rims are bare, so {who} is tying new nets."]}
- {kind: shop, at: at the basketball shop, goods: {ball pump needle: [0.5, 1.5], hoop net: [3, 7], shooting sleeve: [5, 10], basketball: [10, 19]},
   open: ["{Who} shops for basketball gear.", "{Who} has a new driveway hoop and is shopping for basketball gear."]}
- {kind: shop, at: at the team store, goods: {pack of basketball cards: [2, 5], foam basketball: [3, 6], mini hoop: [9, 18]},
   open: ["{Who} is at a pro basketball game.", "At halftime, {who} goes shopping in the basketball arena."]}
- {kind: event, doing: practicing free throws, then: playing basketball with friends, hours: [9, 19], minutes: [20, 90],
   open: ["{Who} is shooting hoops at the park.", "{Who} has dribbled {his} basketball all the way to the park."]}
- {kind: event, doing: running layup drills, then: playing full-court games, hours: [9, 17], minutes: [30, 130],
   open: ["{Who} is at basketball camp.", "{Who} has laced up {his} high-tops for basketball camp."]}
- {kind: flat, thing: court, unit: foot, edge: tape, cover: sport tile, length: [18, 40], width: [14, 30], cover_price: [2, 5],
   open: ["{Who} is planning a backyard basketball court.", "{Who} and {his} mom are planning a small basketball court behind the house."]}
- {kind: flat, thing: dribbling zone, unit: foot, edge: floor tape, length: [6, 16], width: [3, 10], any_shape: true,
   open: ["{Who} is marking a dribbling zone for basketball.", "{Who} has to keep {his} basketball bouncing inside a dribbling zone."]}
- {kind: flat, who: the painter (he), thing: center court logo, unit: foot, edge: gold tape, cover: paint, length: [5, 14], width: [3, 9], cover_price: [1, 3], any_shape: true,
   open: [A painter is making a center court logo for a basketball team., "Every basketball game will tip off on a painter's new center court logo."]}
- {kind: box, who: the coach (she), thing: ball cage, unit: foot, length: [3, 5], width: [2, 3], height: [3, 5],
   open: [The coach keeps basketballs in a ball cage., "After shooting practice, the coach locks the basketballs in a ball cage."]}
- {kind: pick, what: basketball shot, options: [layup, free throw, jump shot, hook shot, bank shot], purpose: to practice, second: side, seconds: [left, right, middle],
   open: ["{Who} shoots hoops after school.", "{Who} is planning a game of HORSE on the basketball court."]}
- {kind: pick, what: dribble move, options: [crossover, spin, fake, behind the back, in and out], purpose: to learn, second: finish, seconds: [layup, floater, pass],
   open: ["{Who} works on basketball dribbling.", "{Who} wants a new way to get past basketball defenders."]}
- {kind: item, thing: basketball card, unit: inch, each: [3, 4],
   open: ["{Who} has a shiny basketball card.", "{Who} is sliding a Stephen Curry basketball card into a sleeve."]}
- {kind: item, thing: bag of basketballs, unit: pound, each: [6, 15],
   open: ["{Who} carries a bag of basketballs to the gym.", "{Who} is hauling a bag of basketballs onto the court for layup drills."]}
- {kind: item, thing: team water jug, unit: gallon, each: [2, 5],
   open: ["{Who} brings the team water jug to the basketball game.", "{Who} sets the team water jug by the bench for basketball timeouts."]}
- {kind: outline, thing: basketball team logo,
   open: ["{Who} draws a slam dunk on a basketball team logo.", "{Who} is designing a basketball team logo to paint at center court."]}
- {kind: solid, thing: slam dunk trophy,
   open: ["{Who} makes a slam dunk trophy for the best basketball jumper at recess.", "{Who} is making a slam dunk trophy for a mini basketball contest."]}
- {kind: lines, thing: passing paths,
   open: ["{Who} draws the passing paths in a basketball play.", "{Who} is sketching the passing paths of a basketball fast break."]}
- {kind: tally, who: the basketball video game (it), do: record _, thing: dunks, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A basketball video game counts every dunk.", "Players all over the world rattle the rim in a basketball video game."]}
