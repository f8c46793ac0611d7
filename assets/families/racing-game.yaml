label: racing game
topic: name
broader: video-game
members: [Forza, Forza Horizon, Gran Turismo, Need for Speed, Asphalt, Hot Wheels Unleashed, Crash Team Racing,
   Team Sonic Racing, Trackmania, Beach Buggy Racing, Hill Climb Racing, Real Racing, Disney Speedstorm,
   Nickelodeon Kart Racers, Diddy Kong Racing, Burnout, Wreckfest, Smash Karts, Driving Empire, racing
     games, Mario Kart, Sonic Racing, Kirby Air Riders, F-Zero, The Crew, Dirt Rally, Moto X3M, Drift Hunters,
   Drift Boss, Drive Mad, PolyTrack, CarX, CSR Racing, BeamNG, Assetto Corsa, iRacing, Project Cars, NASCAR
     Heat, Monster Jam Showdown, LEGO 2K Drive, Garfield Kart, KartRider, Angry Birds Go, "Cruis'n Blast",
   Nitro Type, Traffic Rider, Car Dealership Tycoon, Vehicle Legends, Excitebike, Trials, driving games]
slots:
  car: {label: The kind of ride that players race in the game, type: name, only_one: true, choices: [race car, sports car, kart,
       go-kart, supercar, muscle car, rally car, stock car, drift car, street racer, hot rod, dune buggy,
       beach buggy, monster truck, pickup truck, jeep, off-road truck, dirt bike, motorcycle, four-wheeler,
       hover car, rocket car, stunt car, dragster, convertible, roadster, classic car]}
examples:
  - {typed: forsa, topic: Forza, car: [sports car, supercar, muscle car]}
  - {typed: playing hot wheels unleashed, topic: Hot Wheels Unleashed, car: [hot rod, stunt car]}
  - {typed: crash team racing, topic: Crash Team Racing, car: [kart, go-kart]}
  - {typed: I like hill climb racing, topic: Hill Climb Racing, car: [jeep, monster truck]}
---
- {kind: tally, do: pass _, thing: racers, per: in race, each: [2, 9], count: [2, 12],
   open: ["{Who} is racing in {topic}.", "{Who} zooms up from the back of the pack in every race in {topic}."]}
- {kind: tally, do: win _, thing: races, per: on day, each: [2, 9], count: [2, 14],
   open: ["{Who} is a fast driver in {topic}.", "{Who} has been hard to beat ever since {he} learned the tracks in {topic}."]}
- {kind: tally, do: drive _, thing: laps, per: in week, each: [12, 90], count: [2, 12],
   open: ["{Who} practices a tricky track in {topic}.", "{Who} is trying to beat {his} best time on a twisty track in {topic}."]}
- {kind: tally, do: earn _, thing: points, per: in race, each: [40, 600], count: [2, 12],
   open: ["{Who} enters a set of races in {topic}.", "Every race counts as {who} chases the gold cup in {topic}."]}
- {kind: tally, do: make _, thing: sharp turns, per: in race, each: [10, 40], count: [2, 12],
   open: ["{Who} races on twisty roads in {topic}.", "{Who} leans from side to side through every race in {topic}."]}
- {kind: tally, do: earn _, thing: points, per: in week, each: [1000, 9500], count: [2, 12],
   open: ["{Who} is climbing the leaderboard in {topic}.", "{Who} wants to see {his} name near the top of the leaderboard in {topic}."]}
- {kind: tally, do: drive _, unit: mile, per: in race, each: [1, 9], count: [2, 12],
   open: ["{Who} enters race after race in {topic}.", "Engines roar as {who} lines up for a day of races in {topic}."]}
- {kind: tally, do: drift for _, unit: second, per: on lap, each: [1, 12], count: [2, 5],
   open: ["{Who} slides around the turns in {topic}.", "{Who} is learning to drift around the corners on every lap in {topic}."]}
- {kind: tally, do: fly _, unit: meter, per: on jump, each: [3, 12], count: [2, 8],
   open: ["{Who} speeds over jumps in {topic}.", "{Who} has found a track in {topic} that is full of jumps."]}
- {kind: tally, do: win _, thing: credits, per: in cup, each: [2000, 60000], count: [2, 8],
   open: ["{Who} races for every cup in {topic}.", "{Who} is saving {his} winnings for the fastest ride in {topic}."]}
- {kind: tally, who: the champion (she), do: earn _, thing: drift points, per: on track, each: [10000, 200000], count: [2, 8],
   open: ["A champion sets drift records in {topic}.", "A champion slides sideways through every track in {topic}."]}
- {kind: stock, thing: coins, get: win _, lose: spend _ on new wheels, each: [30, 450],
   open: ["{Who} wins game coins in {topic}.", "{Who} is using {his} race winnings to build a faster ride in {topic}."]}
- {kind: stock, thing: rank points, get: gain _, lose: lose _, each: [15, 150],
   open: ["{Who} races online in {topic}.", "Each online race in {topic} moves {who} up or down the leaderboard."]}
- {kind: stock, thing: coins, get: earn _, lose: spend _ on upgrades, each: [1000, 20000],
   open: ["{Who} is saving for a faster ride in {topic}.", "{Who} has been racing all season to earn game coins in {topic}."]}
- {kind: stock, thing: speed boosts, get: pick up _, lose: use _, each: [8, 60],
   open: ["{Who} saves speed boosts in {topic}.", "{Who} keeps {his} boosts for the last lap of each race in {topic}."]}
- {kind: stock, thing: fuel, unit: gallon, get: get _, lose: burn _, each: [0.5, 12],
   open: ["{Who} watches the fuel gauge in {topic}.", "{Who} does not want to run out of fuel on the last lap in {topic}."]}
- {kind: stock, who: the track designer (he), thing: racetrack, unit: mile, get: build _, lose: delete _, each: [0.25, 4],
   open: ["A track designer changes a course in {topic}.", "A track designer is trying to make the twistiest course in {topic}."]}
- {kind: pack, who: the track designer (she), put: place _, thing: cones, into: in row, each: [3, 9], count: [3, 30],
   open: ["A track designer plans a course for {topic}.", "A track designer is marking the turns on a new course for {topic}."]}
- {kind: pack, who: the track designer (he), put: put _, thing: cheering fans, into: in grandstand, each: [40, 300], count: [3, 20],
   open: ["A track designer adds a crowd to a track in {topic}.", "A track designer wants the finish line in {topic} to look exciting."]}
- {kind: pack, put: stack _, thing: racing tires, into: on rack, each: [4, 16], count: [3, 25], price: [2, 6],
   open: ["{Who} tidies {his} garage in {topic}.", "{Who} has play money for tire racks in {his} garage in {topic}."]}
- {kind: pack, who: the track designer (he), put: put _, thing: boost pads, into: on track, each: [3, 9], count: [3, 26],
   open: ["A track designer speeds up the races in {topic}.", "A track designer is adding boosts to the straightaways in {topic}."]}
- {kind: pack, put: park _, thing: race cars, into: in garage, each: [3, 9], count: [3, 20], price: [20, 50],
   open: ["{Who} collects race cars in {topic}.", "{Who} is using play money to get garages for all the cars that {he} has won in {topic}."]}
- {kind: pack, put: put _, thing: racers, into: in race, each: [4, 12], count: [3, 25],
   open: ["{Who} sets up a championship in {topic}.", "{Who} is planning an online championship in {topic} for all {his} friends."]}
- {kind: pack, put: put _, thing: nitro, unit: liter, into: in boost tank, each: [0.25, 3], count: [2, 12],
   open: ["{Who} fills boost tanks in {topic}.", "{Who} wants a burst of speed for every straightaway in {topic}."]}
- {kind: make, who: the track designer (she), make: build _, product: safety wall, thing: tires, each: [4, 9], count: [3, 30],
   open: ["A track designer works on the turns in {topic}.", "Racers keep sliding off a sharp turn in {topic}, so a track designer is adding walls."]}
- {kind: make, who: the track designer (he), make: build _, product: course, thing: road pieces, each: [20, 120], count: [2, 16],
   open: ["A track designer makes courses for {topic}.", "A track designer is snapping together curves, hills, and jumps for {topic}."]}
- {kind: make, make: make _, product: model race car, thing: wheels, each: [4, 4], count: [3, 30], price: [2, 6],
   open: ["{Who} makes models of the cars in {topic}.", "{Who} is building models of the fastest cars in {topic} to sell at a fair."]}
- {kind: make, make: design _, product: racing flag, thing: decals, each: [4, 14], count: [3, 28], price: [2, 5],
   open: ["{Who} sells flags for play money in {topic}.", "Other racers in {topic} pay {who} play money for flags to fly on their cars."]}
- {kind: make, make: fix up _, product: race car, thing: tires, each: [4, 4], count: [3, 28], price: [30, 80],
   open: ["{Who} runs a garage in {topic}.", "{Who} fixes up old cars in {topic} and sells them for play money."]}
- {kind: make, make: build _, product: turbo engine, thing: parts, each: [14, 40], count: [3, 22], price: [20, 60],
   open: ["{Who} builds engines in {topic}.", "Other racers in {topic} pay {who} play money for {his} fast engines."]}
- {kind: make, make: design _, product: paint job, thing: decals, each: [3, 9], count: [3, 25],
   open: ["{Who} decorates {his} rides in {topic}.", "{Who} is trying out flames and racing stripes in {topic}."]}
- {kind: make, who: the track designer (she), make: build _, product: jump, thing: ramp pieces, each: [3, 9], count: [3, 25],
   open: ["A track designer adds jumps to {topic}.", "A track designer wants racers to fly through the air in {topic}."]}
- {kind: make, make: repaint _, product: race car, thing: paint, unit: quart, each: [0.5, 4], count: [2, 10],
   open: ["{Who} works in the paint shop in {topic}.", "{Who} wants all {his} cars in {topic} to match."]}
- {kind: shop, at: at the toy store, goods: {flame decal: [0.5, 2], toy racer: [3, 7], toy racetrack: [9, 20]},
   open: ["{Who} is shopping for toys to act out {topic}.", "{Who} is buying toys to copy {his} best race in {topic}."]}
- {kind: shop, at: at the hobby shop, goods: {model tire: [1, 3], model engine: [2, 5], model racer kit: [7, 15]},
   open: ["{Who} is buying parts for a model of {his} ride in {topic}.", "{Who} is shopping for parts to build a model of the fastest ride in {topic}."]}
- {kind: shop, at: at the game store, goods: {racing sticker: [1, 3], checkered flag: [2, 5], steering wheel grip: [9, 20]},
   open: ["{Who} is shopping for a race night of {topic}.", "{Who} has friends coming over to race in {topic} and needs to buy a few things."]}
- {kind: event, doing: driving practice laps, then: racing friends, hours: [9, 19], minutes: [15, 70],
   open: ["{Who} is playing {topic}.", "{Who} wants to be ready when {his} friends come over to play {topic}."]}
- {kind: event, who: the track designer (she), doing: drawing a new track, then: testing the turns, hours: [8, 18], minutes: [40, 220],
   open: ["A track designer works on {topic}.", "A track designer has a wild idea for the next course in {topic}."]}
- {kind: event, doing: tuning the engine, then: racing for the gold cup, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} enters a championship in {topic}.", "{Who} wants {his} ride to be perfect for the championship in {topic}."]}
- {kind: event, doing: running time trials, then: practicing drifts, hours: [9, 19], minutes: [15, 70],
   open: ["{Who} chases {his} best lap time in {topic}.", "{Who} has spotted a shortcut that could set a lap record in {topic}."]}
- {kind: flat, who: the track designer (he), thing: pit area, unit: meter, length: [5, 18], width: [3, 9], edge: fencing, cover: pavement, any_shape: true,
   open: ["A track designer adds a pit area in {topic}.", "A track designer is planning a pit area beside a new course in {topic}."]}
- {kind: flat, thing: launch ramp, unit: meter, length: [4, 12], width: [3, 8], edge: guardrail, edge_price: [2, 6], cover: pavement, cover_price: [2, 5],
   open: ["{Who} builds a launch ramp in {topic}.", "{Who} is adding a launch ramp to {his} own track in {topic}."]}
- {kind: flat, thing: starting grid, unit: yard, length: [20, 50], width: [10, 16], edge: guardrail, edge_price: [2, 5], cover: pavement, cover_price: [1, 4],
   open: ["{Who} lays out a starting grid in {topic}.", "{Who} has play money to build the starting grid for {his} own track in {topic}."]}
- {kind: flat, who: the track designer (she), thing: boost pad, unit: yard, length: [4, 9], width: [3, 6], edge: light tape, cover: glowing paint, any_shape: true,
   open: ["A track designer adds a boost pad in {topic}.", "A track designer is putting a boost pad just before the biggest jump in {topic}."]}
- {kind: flat, thing: drift lot, unit: meter, length: [8, 24], width: [5, 12], edge: tire wall, cover: smooth pavement, any_shape: true,
   open: ["{Who} plans a drift lot in {topic}.", "{Who} wants a drift lot where {he} can practice sliding in {topic}."]}
- {kind: box, thing: garage, unit: meter, length: [6, 20], width: [4, 10], height: [3, 5],
   open: ["{Who} parks in a garage in {topic}.", "Between races in {topic}, {who} keeps {his} ride in a garage."]}
- {kind: box, thing: race trailer, unit: foot, length: [16, 30], width: [7, 9], height: [7, 10],
   open: ["{Who} unlocks a race trailer in {topic}.", "{Who} has won a trailer for hauling {his} ride from track to track in {topic}."]}
- {kind: tally, do: win _, thing: races, per: in week, each: [3, 18], count: [2, 10],
   open: ["{Who} drives {his} {car} in {topic}.", "{Who} has been unstoppable since {he} started driving {his} {car} in {topic}."]}
- {kind: tally, do: drive _, unit: kilometer, per: on test drive, each: [1, 12], count: [2, 8],
   open: ["{Who} takes {his} {car} on test drives in {topic}.", "{Who} has just unlocked a new {car} in {topic} and is taking it on test drives."]}
- {kind: stock, thing: coins, get: win _, lose: "spend _ on parts", each: [60, 900],
   open: ["{Who} is fixing up {his} {car} in {topic}.", "{Who} puts the game coins that {he} wins in {topic} toward parts for {his} {car}."]}
- {kind: event, doing: "racing {his} {car}", then: running time trials, hours: [9, 19], minutes: [10, 55],
   open: ["{Who} tries a new {car} in {topic}.", "{Who} wants to see how fast {his} new {car} can go in {topic}."]}
- {kind: pick, what: track setting, options: [city, desert, beach, mountain, forest], purpose: to use, second: weather, seconds: [sunshine, rain, snow],
   open: ["{Who} dreams up a new track for {topic}.", "{Who} has raced everywhere in {topic} and wants to design a course."]}
- {kind: pick, what: racing color, options: [red, blue, silver, green, orange], purpose: to use, second: pattern, seconds: [flames, stripes, stars],
   open: ["{Who} designs a new ride for {topic}.", "{Who} is sketching a ride that would stand out at the starting line in {topic}."]}
- {kind: pick, what: track feature, options: [jump, tunnel, loop, bridge, hairpin turn], purpose: to add, second: place, seconds: [start, middle, finish],
   open: ["{Who} makes a harder course for {topic}.", "{Who} is planning a course to test the best racers in {topic}."]}
- {kind: item, thing: model racer, unit: inch, each: [2, 6],
   open: ["{Who} has a model racer from {topic}.", "{Who} parks a little model racer from {topic} beside the screen."]}
- {kind: item, thing: toy track, unit: foot, each: [4, 20],
   open: ["{Who} builds a toy track like a course in {topic}.", "{Who} is copying a favorite straightaway from {topic} as a toy track."]}
- {kind: item, thing: controller, unit: ounce, each: [6, 12],
   open: ["{Who} steers with a controller in {topic}.", "{Who} grips a controller as the countdown starts in {topic}."]}
- {kind: item, thing: racing wheel, unit: pound, each: [4, 10],
   open: ["{Who} plays {topic} with a racing wheel.", "{Who} is clamping a racing wheel to the desk to play {topic}."]}
- {kind: item, thing: racing bottle, unit: cup, each: [2, 4], last_resort: true,
   open: ["{Who} sips from a racing bottle while playing {topic}.", "{Who} takes a pit stop from {topic} to refill a racing bottle."]}
- {kind: item, thing: pit stop cooler, unit: gallon, each: [2, 5], last_resort: true,
   open: ["{Who} fills a pit stop cooler for a tournament in {topic}.", "{Who} is filling a pit stop cooler with water for friends who came to race in {topic}."]}
- {kind: outline, thing: racing decal,
   open: ["{Who} draws a racing decal with flames for {his} ride in {topic}.", "{Who} is designing a racing decal for the fastest ride in {topic}."]}
- {kind: outline, thing: boost pad,
   open: ["{Who} draws a boost pad for a new track in {topic}.", "{Who} is designing a bright boost pad that racers in {topic} could not miss."]}
- {kind: solid, thing: racing trophy,
   open: ["{Who} makes a racing trophy for {topic}.", "{Who} is making a racing trophy for the friend with the fastest time in {topic}."]}
- {kind: solid, thing: track obstacle,
   open: ["{Who} designs a track obstacle for {topic}.", "{Who} is making a model of a track obstacle that racers in {topic} must steer around."]}
- {kind: lines, thing: ramps,
   open: ["{Who} draws the ramps of a stunt arena for {topic}.", "{Who} is mapping the ramps where racers in {topic} could catch big air."]}
- {kind: lines, thing: shortcuts,
   open: ["{Who} maps the shortcuts on a course for {topic}.", "{Who} is drawing shortcuts that could save time in {topic}."]}
- {kind: tally, who: "the game company (it)", do: count _, thing: finished races, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A game company tracks the races in {topic}.", "A game company counts each time that a player crosses the finish line in {topic}."]}
- {kind: tally, who: "the video site (it)", do: count _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A video site shows record runs from {topic}.", "Fans visit a video site to study the fastest racers in {topic}."]}
