name: Rocket League
family: video-game
also: [car soccer, playing Rocket League, Rocket League Sideswipe]
slots:
  item: [boost pads]
without: [play money, XP, power-up, rank points, leaderboard, mystery box, prize chest, cartridge, bonus, secret,
   starting zone, challenge arena, rounds, stars in, high score, record in, new area, upgrade, game designer,
   new level, levels for, coins, characters, "{item}", clay figures, costumes]
---
- {kind: tally, do: make _, per: in match, thing: saves, each: [2, 9], count: [2, 10],
   open: ["{Who} guards the goal in Rocket League matches.", "In Rocket League matches, {who} boosts back to the net to block the ball."]}
- {kind: tally, do: score _, per: in match, thing: points, each: [100, 900], count: [2, 10],
   open: ["{Who} drives the Octane in Rocket League matches.", "Goals, assists, and saves all earn {who} points in Rocket League matches."]}
- {kind: tally, do: hit _, per: in month, thing: boost pads, each: [1000, 9000], count: [2, 8],
   open: ["{Who} never runs out of boost in Rocket League.", "{Who} steers {his} Fennec over every boost pad that {he} can in Rocket League."]}
- {kind: stock, get: unlock _, lose: trade away _, thing: decals, each: [5, 40],
   open: ["{Who} decorates {his} car in Rocket League.", "{Who} is in the Rocket League garage, picking a look for {his} Octane."]}
- {kind: stock, get: win _, lose: spend _ on rewards, thing: tournament credits, each: [1000, 12000],
   open: ["{Who} enters Rocket League tournaments.", "{Who} hopes that a Rocket League tournament reward will hold a new goal explosion."]}
- {kind: pack, put: put _, into: in training pack, thing: practice shots, each: [4, 12], count: [3, 25],
   open: ["{Who} makes training packs in Rocket League.", "{Who} sets up Rocket League shots so that {his} team can practice aerials."]}
- {kind: pack, put: park _, into: in case, thing: toy Octanes, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} collects Rocket League cars.", "{Who} has toy Rocket League cars for both the blue team and the orange team."]}
- {kind: make, make: build _, product: model Octane, thing: pieces, each: [14, 60], count: [3, 22], price: [4, 12],
   open: ["{Who} builds models of Rocket League cars.", "{Who} builds Rocket League cars with big wheels and rocket boosters."]}
- {kind: make, make: make _, product: car topper, thing: foam shapes, each: [3, 9], count: [3, 26], price: [1, 4],
   open: ["{Who} makes toppers for toy Rocket League cars.", "{Who} loves that the cars in Rocket League can wear silly hats."]}
- {kind: tally, do: drive _, per: in match, unit: mile, each: [1.5, 5], count: [2, 9],
   open: ["{Who} boosts around the arena in Rocket League matches.", "In Rocket League matches, {who} drives up the walls to chase the ball."]}
- {kind: tally, do: dribble for _, per: on try, unit: second, each: [0.5, 6], count: [2, 9],
   open: ["{Who} practices air dribbling in Rocket League.", "{Who} keeps trying to carry the ball through the air in Rocket League."]}
- {kind: stock, get: mix _, lose: use _ on cars, thing: orange paint, unit: cup, each: [0.25, 3],
   open: ["{Who} paints toy cars for a Rocket League match.", "The blue team is done, so {who} starts on the orange Rocket League cars."]}
- {kind: make, make: make _, product: boost trail, thing: flame ribbon, unit: foot, each: [0.5, 3], count: [3, 20],
   open: ["{Who} adds boost trails to toy Rocket League cars.", "{Who} wants {his} toy cars to look as if they are boosting in Rocket League."]}
- {kind: shop, at: at the toy store, goods: {car topper: [1, 3], toy Octane: [3, 7], light-up arena ball: [7, 14]},
   open: ["{Who} needs toys for a tabletop Rocket League match.", "{Who} is buying toys to play Rocket League on the kitchen table."]}
- {kind: shop, at: at the Rocket League finals, goods: {toy Fennec: [2, 5], flame decal: [1, 3], team jersey: [15, 28]},
   open: ["{Who} shops for a Rocket League souvenir.", "{Who} has watched the pros play Rocket League and wants to buy a souvenir."]}
- {kind: event, doing: practicing aerials, then: playing ranked matches, hours: [8, 19], minutes: [15, 140],
   open: ["{Who} wants to reach Diamond in Rocket League.", "{Who} warms up {his} Octane for a big day of Rocket League."]}
- {kind: event, doing: playing Hoops, then: playing Snow Day, hours: [8, 19], minutes: [15, 130],
   open: ["{Who} tries the extra modes in Rocket League.", "{Who} wants to see what else a rocket car can do in Rocket League."]}
- {kind: flat, thing: kickoff zone, unit: inch, length: [5, 14], width: [3, 10], edge: white tape, cover: green felt, any_shape: true,
   open: ["{Who} marks the kickoff zone in a model Rocket League arena.", "{Who} needs a kickoff zone where {his} toy Rocket League cars can race for the ball."]}
- {kind: flat, thing: car decal, unit: inch, length: [4, 9], width: [3, 6], edge: gold trim, cover: flame paper, any_shape: true,
   open: ["{Who} designs a car decal for Rocket League.", "{Who} is drawing a car decal that {he} would love to have on {his} Rocket League Octane."]}
- {kind: flat, thing: arena, unit: foot, length: [14, 30], width: [10, 20], edge: foam edging, cover: turf, edge_price: [1, 4], cover_price: [1, 4],
   open: ["{Who} builds an arena for remote-control Rocket League.", "{Who} is making an arena where remote-control cars can play Rocket League."]}
- {kind: box, thing: goal, unit: inch, length: [12, 30], width: [6, 12], height: [8, 14],
   open: ["{Who} builds a goal for toy Rocket League cars.", "{Who} makes a goal that {his} toy Octane can drive right inside, just as in Rocket League."]}
- {kind: pick, what: car, options: [Octane, Fennec, Dominus, Breakout, Merc], purpose: to drive, second: boost, seconds: [Flamethrower, Bubbles, Sparkles],
   open: ["{Who} opens the garage in Rocket League.", "{Who} is setting up a car before kickoff in Rocket League."]}
- {kind: pick, what: mode, options: [Soccar, Hoops, Rumble, Dropshot, Snow Day], purpose: to play, second: topper, seconds: [halo, wizard hat, pirate hat],
   open: ["{Who} sets up a private match in Rocket League.", "{Who} has friends ready for kickoff in Rocket League."]}
- {kind: item, thing: toy Octane, unit: inch, each: [2, 4],
   open: ["{Who} has a toy Octane from Rocket League.", "{Who} flips a toy Octane at a marble to score, just as in Rocket League."]}
- {kind: item, thing: model ball, unit: ounce, each: [3, 12],
   open: ["{Who} has a model ball from Rocket League.", "{Who} nudges a model ball from Rocket League with a remote control car."]}
- {kind: item, thing: boost bottle, unit: cup, each: [2, 4],
   open: ["{Who} drinks from a Rocket League boost bottle.", "{Who} refills a boost bottle before overtime in Rocket League."]}
- {kind: outline, thing: car decal,
   open: ["{Who} draws a car decal to show off when {he} scores in Rocket League.", "{Who} is designing a car decal for an Octane in Rocket League."]}
- {kind: solid, thing: car topper,
   open: ["{Who} designs a car topper for Rocket League.", "{Who} is making a model of a car topper to ride on a Fennec in Rocket League."]}
- {kind: lines, thing: shot paths,
   open: ["{Who} draws the shot paths of {his} best Rocket League goals.", "{Who} is mapping the shot paths for a passing play in Rocket League."]}
- {kind: tally, who: "the Rocket League server (it)", do: count _, thing: goals, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A Rocket League server tracks every goal.", "Cars knock balls into nets all over the world, and a Rocket League server counts the goals."]}
