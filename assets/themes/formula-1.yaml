name: Formula 1
family: motor-racing
also: [F1, Formula One, F1 racing]
slots:
  racer: [Lewis Hamilton (he), Max Verstappen (he), Lando Norris (he), Charles Leclerc (he), Oscar Piastri (he)]
without: [heats, old tires, racing helmets, for kids, hauls gear, practice course]
---
- {kind: tally, who: the team (it), do: win _, thing: races, per: in season, each: [2, 14], count: [2, 6],
   open: [A Formula 1 team has had some great seasons., "Season after season, a Formula 1 team's cars streak past the checkered flag."]}
- {kind: tally, who: the driver (he), do: score _, thing: points, per: in season, each: [100, 420], count: [2, 8],
   open: [A driver has raced in Formula 1 for many seasons., "Season after season, a driver chases the Formula 1 world championship."]}
- {kind: tally, who: the driver (he), do: make _, thing: gear shifts, per: in race, each: [2000, 3800], count: [2, 20],
   open: [A driver is busy during Formula 1 races., "In Formula 1 races, a driver flicks the paddles behind his wheel at every corner."]}
- {kind: stock, who: the team (it), thing: slick tires, get: get _, lose: use up _, each: [8, 40],
   open: [A Formula 1 team is testing its cars., A Formula 1 team wears out smooth tires called slicks on every test day.]}
- {kind: stock, who: the factory (it), thing: carbon fiber parts, get: make _, lose: sell _ to race teams, each: [200, 3000],
   open: [A factory builds parts for Formula 1 cars., A factory makes wings and floors that help Formula 1 cars hug the track.]}
- {kind: pack, who: the mechanic (she), put: put _, thing: tires, into: on warming rack, each: [4, 8], count: [2, 25],
   open: [A mechanic keeps Formula 1 tires warm., A mechanic knows that Formula 1 tires grip best when they are hot.]}
- {kind: pack, who: the mechanic (he), put: pack _, thing: front wings, into: in travel crate, each: [3, 6], count: [2, 12],
   open: [A mechanic is packing for the next Formula 1 race., A mechanic is getting spare Formula 1 wings ready to fly to Monaco.]}
- {kind: pack, who: the mechanic (she), put: put _, thing: wheel nuts, into: in case, each: [14, 32], count: [2, 22], price: [10, 25],
   open: [A mechanic is sorting wheel nuts for Formula 1 pit stops., A mechanic keeps spare nuts ready for lightning-fast Formula 1 pit stops.]}
- {kind: make, who: the pit crew (it), make: complete _, product: pit stop, thing: tires, each: [4, 4], count: [2, 30],
   open: [A pit crew is practicing for a Formula 1 race., A pit crew can change the tires on a Formula 1 car in a few blinks.]}
- {kind: make, who: the engineer (he), make: build _, product: steering wheel, thing: buttons, each: [14, 25], count: [2, 20],
   open: [An engineer builds Formula 1 steering wheels., "An engineer puts a Formula 1 driver's controls right under his thumbs."]}
- {kind: make, make: make _, product: model pit stop, thing: crew figures, each: [4, 9], count: [2, 25], price: [4, 9],
   open: ["{Who} makes tiny Formula 1 pit stops.", "{Who} poses tiny mechanics around model Formula 1 cars."]}
- {kind: make, make: build _, product: model race car, thing: wing pieces, each: [3, 9], count: [2, 25], price: [6, 14],
   open: ["{Who} builds models of Formula 1 cars.", "{Who} gives each model Formula 1 car a front wing and a rear wing."]}
- {kind: tally, who: the pit crew (it), do: spend _, unit: second, per: on pit stop, each: [2, 5], count: [2, 8],
   open: [A Formula 1 pit crew is timing its pit stops., "At each of its pit stops, a Formula 1 pit crew swarms the car and swaps the tires."]}
- {kind: tally, who: the driver (he), do: gain _, unit: second, per: on lap, each: [0.25, 2], count: [2, 10],
   open: [A Formula 1 driver is racing the last laps., "Lap after lap, a Formula 1 driver on fresh tires closes in on the leader."]}
- {kind: tally, who: the race car (it), do: burn _, thing: fuel, unit: kilogram, per: on lap, each: [1, 2.5], count: [2, 12],
   open: [A Formula 1 race car is running laps., A Formula 1 race car gets lighter and faster as the laps go by.]}
- {kind: make, who: the engineer (she), make: make _, product: wing flap, thing: carbon fiber, unit: pound, each: [0.5, 3], count: [2, 12],
   open: [An engineer makes wings for Formula 1 cars., "An engineer shapes light, strong wings that press Formula 1 cars to the track."]}
- {kind: shop, at: at the Grand Prix, goods: {pack of earplugs: [1, 3], checkered flag: [3, 8], model Ferrari: [8, 18], McLaren cap: [12, 19]},
   open: ["{Who} is shopping at a Formula 1 race.", "{Who} has time to shop while the Formula 1 engines warm up."]}
- {kind: shop, at: at the model shop, goods: {set of model slicks: [2, 4], model rear wing: [1.5, 4], mini driver helmet: [5, 12], model race car: [9, 19]},
   open: ["{Who} is building a model Formula 1 starting grid.", "{Who} wants every Formula 1 team on {his} model starting grid."]}
- {kind: event, who: the driver (he), doing: practicing in the simulator, then: studying the track with his engineer, hours: [8, 18], minutes: [35, 150],
   open: [A driver is getting ready for a Formula 1 race., A driver wants pole position at the next Formula 1 race.]}
- {kind: event, who: the pit crew (it), doing: setting up the car, then: practicing pit stops, hours: [7, 15], minutes: [15, 70],
   open: [A pit crew is busy in the Formula 1 garage., A pit crew has work to do before the Formula 1 starting lights go out.]}
- {kind: flat, who: the pit crew (it), thing: pit box, unit: foot, edge: yellow tape, cover: grippy paint, length: [18, 26], width: [10, 14], edge_price: [1, 2],
   open: [A Formula 1 pit crew is marking its pit box., A pit crew marks the pit box where its Formula 1 car must stop.]}
- {kind: flat, who: the track crew (it), thing: gravel trap, unit: yard, edge: fencing, cover: gravel, length: [8, 25], width: [5, 9], any_shape: true, cover_price: [8, 15],
   open: [A track crew is adding a gravel trap for the Formula 1 race., A track crew is making a gravel trap to slow Formula 1 cars that miss a corner.]}
- {kind: flat, who: the engineer (she), thing: test wing, unit: inch, edge: tape, cover: carbon fiber, length: [6, 14], width: [3, 8], any_shape: true,
   open: [An engineer is making a small test wing for a Formula 1 car., An engineer will try a small Formula 1 test wing in the wind tunnel.]}
- {kind: box, who: the team (it), thing: car crate, unit: foot, length: [18, 21], width: [7, 8], height: [4, 6],
   open: [A Formula 1 team ships its car in a car crate., A Formula 1 team is loading a car crate for the flight to its next race.]}
- {kind: pick, what: team, options: [Ferrari, McLaren, Mercedes, Red Bull, Williams], purpose: to race as in a game, second: tire, seconds: [soft, medium, hard],
   open: ["{Who} plays a Grand Prix racing game.", "{Who} knows every team on the Grand Prix grid."]}
- {kind: pick, what: circuit, options: [Monaco, Miami, Las Vegas, Mexico City, Silverstone], purpose: to build a model of, second: weather, seconds: [sunny, cloudy, rainy],
   open: ["{Who} follows every Grand Prix.", "{Who} knows the famous corners of the {topic} circuits."]}
- {kind: item, thing: model Ferrari, unit: inch, each: [3, 7],
   open: ["{Who} has a model Ferrari from {topic}.", "{Who} keeps a red {topic} model Ferrari on {his} shelf."]}
- {kind: item, thing: front wing model, unit: pound, each: [4, 12],
   open: ["{Who} holds a front wing model at a {topic} show.", "{Who} is lifting a carbon fiber front wing model at a {topic} exhibit."]}
- {kind: item, thing: drink pouch, unit: cup, each: [2, 6],
   open: ["{Who} sees the drink pouch from a {topic} car.", "{Who} is learning how a {topic} driver sips from a drink pouch during a race."]}
- {kind: outline, thing: rear wing decal,
   open: ["{Who} draws a rear wing decal for the car that {he} would race in {topic}.", "{Who} is designing a rear wing decal for the Monaco Grand Prix."]}
- {kind: solid, thing: Grand Prix trophy,
   open: ["{Who} makes a model Grand Prix trophy for the {topic} driver who takes the checkered flag.", "{Who} is designing a Grand Prix trophy for the top step of the {topic} podium."]}
- {kind: lines, thing: racing stripes,
   open: ["{Who} draws racing stripes to paint on a {topic} car.", "{Who} is planning the racing stripes that will help fans spot {his} {topic} car at top speed."]}
- {kind: tally, who: the Grand Prix channel (it), do: get _, thing: views, per: in season, each: [100000, 500000000], count: [2, 6],
   open: ["A Grand Prix channel shows {topic} highlights.", "Fans replay overtakes and pit stops on a Grand Prix channel."]}
