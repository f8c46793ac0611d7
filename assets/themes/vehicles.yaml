- name: monster trucks
  family: vehicle
  also: [monster truck, Monster Jam, monster truck shows]
  slots: {part: [shocks, giant tires, axles, body panels]}
  without: [its owner keeps a log, test runs]
  scenes:
    - {kind: tally, who: Grave Digger (it), do: "crush _", thing: junk cars, per: at show, each: [3, 9], count: [2, 20],
       open: ["Grave Digger is a star of monster truck shows.", "At monster truck shows, the crowd roars when Grave Digger rolls out."]}
    - {kind: tally, who: El Toro Loco (it), do: "make _", thing: jumps, per: at show, each: [6, 20], count: [2, 20],
       open: ["El Toro Loco flies high at monster truck shows.", "With smoke puffing from its nose, El Toro Loco charges the ramps at monster truck shows."]}
    - {kind: tally, who: the crew (it), do: "spread _", thing: tons of dirt, per: in stadium, each: [3000, 7000], count: [2, 8],
       open: ["The crew gets stadiums ready for monster trucks.", "The crew needs mountains of dirt for the monster trucks' ramps in each stadium."]}
    - {kind: tally, who: Max-D (it), do: "do _", thing: backflips, per: in season, each: [4, 18], count: [2, 6],
       open: ["Max-D is a spiky monster truck.", "Season after season, the monster truck Max-D flips high over the dirt."]}
    - {kind: tally, who: the crew (it), do: "dump _", thing: truckloads of dirt, per: in stadium, each: [150, 400], count: [2, 10],
       open: ["The crew builds monster truck tracks in stadiums.", "The crew buries each stadium floor in dirt before the monster trucks roll in."]}
    - {kind: tally, who: the monster truck tour (it), do: "flatten _", thing: junk cars, per: in year, each: [1000, 3500], count: [2, 8],
       open: ["A monster truck tour crushes cars all year.", "Year after year, a monster truck tour leaves squashed cars in every city."]}
    - {kind: stock, who: the crew (it), thing: junk cars, get: "bring in _", lose: "haul away _", each: [10, 30],
       open: ["The crew is getting ready for a week of monster truck shows.", "The crew needs plenty of old cars for the monster trucks to flatten."]}
    - {kind: stock, who: the mechanic (she), thing: giant shocks, get: "order _", lose: "put _ on monster trucks", each: [10, 50],
       open: ["A mechanic fixes monster trucks.", "Hard landings wear out monster trucks, so a mechanic keeps spare shocks ready."]}
    - {kind: pack, who: the crew (it), put: "put _", thing: giant tires, into: on trailer, each: [4, 8], count: [2, 14],
       open: ["The crew is packing up after a monster truck show.", "The monster trucks must ride to the next city without their giant tires."]}
    - {kind: pack, who: the crew (it), put: "place _", thing: junk cars, into: in crush pile, each: [3, 8], count: [2, 16],
       open: ["The crew sets out cars for Grave Digger to crush.", "The crew is parking old cars side by side for the monster trucks to roll over."]}
    - {kind: make, who: the mechanic (he), make: "build _", product: monster truck, thing: giant tires, each: [4, 4], count: [2, 16],
       open: ["A mechanic builds monster trucks.", "A mechanic is bolting on monster truck tires that are almost as tall as he is."]}
    - {kind: make, who: the crew (it), make: "build _", product: jump, thing: loads of dirt, each: [3, 9], count: [2, 14],
       open: ["The crew is building a monster truck track.", "The crew is piling up dirt to send the monster trucks flying."]}
    - {kind: make, make: "build _", product: toy crush ramp, thing: craft sticks, each: [14, 40], count: [3, 24], price: [2, 6],
       open: ["{Who} builds ramps for toy monster truck shows.", "{Who} is gluing ramps that will launch toy monster trucks over a row of cars."]}
    - {kind: make, make: "build _", product: brick monster truck, thing: bricks, each: [25, 90], count: [3, 22], price: [4, 9],
       open: ["{Who} builds monster trucks out of bricks.", "{Who} gives each of {his} brick monster trucks huge wheels and a wild name."]}
    - {kind: make, who: the mechanic (she), make: "bolt on _", product: monster truck wheel, thing: lug nuts, each: [14, 24], count: [4, 28],
       open: ["A mechanic puts giant wheels on monster trucks.", "A mechanic makes sure that no monster truck will lose a wheel in a backflip."]}
    - {kind: make, who: the builder (he), make: "make _", product: Max-D body, thing: spikes, each: [14, 40], count: [2, 8],
       open: ["A builder makes spare bodies for the monster truck Max-D.", "Max-D crashes a lot, so a builder keeps spiky new monster truck bodies ready."]}
    - {kind: make, make: "build _", product: toy monster truck, thing: big wheels, each: [4, 4], count: [3, 28], price: [4, 9],
       open: ["{Who} builds toy monster trucks.", "{Who} is giving old toy cars giant wheels to turn them into monster trucks."]}
    - {kind: tally, who: Megalodon (it), do: "use _", thing: fuel, unit: gallon, per: on run, each: [4, 12], count: [2, 8],
       open: ["Megalodon takes its runs at a monster truck show.", "Megalodon, the shark-shaped monster truck, gulps fuel on every run."]}
    - {kind: tally, who: the toy monster truck (it), do: "fly _", unit: yard, per: on jump, each: [0.5, 3], count: [2, 8],
       open: ["A toy monster truck is making jumps.", "A toy monster truck soars over a row of toy cars on its jumps."]}
    - {kind: tally, who: Grave Digger (it), do: "spend _ in a wheelie", unit: second, per: on try, each: [2, 12], count: [2, 6],
       open: ["Grave Digger tries to balance on its back tires.", "On each try, the monster truck Grave Digger points its nose at the sky."]}
    - {kind: make, make: "build _", product: monster truck ramp, thing: play sand, unit: pound, each: [0.5, 5], count: [2, 12],
       open: ["{Who} builds ramps for toy monster trucks.", "{Who} wants {his} toy Grave Digger to fly like the real monster truck."]}
    - {kind: shop, at: at the monster truck show, goods: {toy crush car: [1, 3], mini ramp: [2, 5], toy Grave Digger: [5, 11], toy Megalodon: [6, 14]},
       open: ["{Who} wants to run {his} own monster truck show.", "{Who} just saw monster trucks do backflips and wants to try it with toys."]}
    - {kind: shop, at: at the hobby shop, goods: {wheel nut: [0.5, 2], flame decal: [1, 4], shock: [4, 9], giant tire: [6, 14]},
       open: ["{Who} is fixing {his} remote-control monster truck.", "{Who} landed {his} remote-control monster truck upside down, and now it needs parts."]}
    - {kind: event, doing: meeting drivers at the pit party, then: watching the monster trucks, hours: [10, 20], minutes: [45, 140],
       open: ["{Who} has tickets to a monster truck show.", "{Who} can't wait to stand next to a real monster truck tire."]}
    - {kind: event, who: the crew (it), doing: piling up dirt ramps, then: lining up junk cars, hours: [7, 18], minutes: [50, 220],
       open: ["The crew is setting up for the monster trucks.", "The monster trucks arrive tonight, and the crew still has a track to build."]}
    - {kind: flat, who: the crew (it), thing: dirt track, unit: yard, edge: fencing, cover: tarp, length: [40, 70], width: [24, 38],
       open: ["The crew is making a dirt track for monster trucks.", "The crew is turning an arena floor into a dirt track for monster trucks."]}
    - {kind: flat, thing: mud pit, unit: foot, edge: wood trim, cover: mud, length: [3, 8], width: [3, 6], edge_price: [1, 3], any_shape: true,
       open: ["{Who} is making a mud pit for toy monster trucks.", "{Who} wants a mud pit where {his} toy monster trucks can spin donuts."]}
    - {kind: flat, who: the crew (it), thing: landing zone, unit: yard, edge: orange tape, cover: soft dirt, length: [7, 20], width: [5, 12], cover_price: [3, 9], any_shape: true,
       open: ["The crew is marking a landing zone for monster trucks.", "The crew needs a landing zone for the monster trucks' biggest jump."]}
    - {kind: box, who: the crew (it), thing: steel box, unit: foot, length: [12, 24], width: [7, 9], height: [7, 9],
       open: ["The crew sets up a steel box for monster truck backflips.", "The crew brings in a huge steel box as a backflip ramp for the monster trucks."]}
- name: cars
  family: vehicle
  also: [car, sports cars, fast cars, cool cars]
  slots: {part: [tires, headlights, brake pads, mirrors, batteries]}
  scenes:
    - {kind: tally, do: "spot _", thing: sports cars, per: on trip, each: [2, 12], count: [2, 10],
       open: ["{Who} looks for cool cars on road trips.", "On road trips, {who} can name a sports car just from its taillights."]}
    - {kind: tally, who: the car wash (it), do: "clean _", thing: cars, per: on day, each: [60, 400], count: [2, 30],
       open: ["A car wash is always busy.", "Dusty cars roll into a car wash and come out gleaming."]}
    - {kind: tally, who: the factory (it), do: "build _", thing: cars, per: in month, each: [4000, 35000], count: [2, 12],
       open: ["A factory builds cars.", "Robots and workers at a factory put cars together on a long moving line."]}
    - {kind: tally, who: the car (it), do: "travel _", thing: miles, per: in year, each: [6000, 18000], count: [2, 8],
       open: ["An old car has been on the road for years.", "Year after year, the numbers keep climbing on the dashboard of an old car."]}
    - {kind: tally, who: the mechanic (she), do: "do _", thing: oil changes, per: on day, each: [3, 14], count: [2, 20],
       open: ["A mechanic keeps cars running.", "A mechanic raises each car on a lift and gets to work underneath."]}
    - {kind: stock, who: the dealer (she), thing: cars, get: "order _", lose: "sell _", each: [15, 120],
       open: ["A dealer sells cars.", "A dealer has everything from tiny electric cars to shiny convertibles."]}
    - {kind: stock, who: the mechanic (he), thing: tires, get: "order _", lose: "put _ on cars", each: [16, 160],
       open: ["A mechanic runs a tire shop for cars.", "A mechanic has tires for everything from minivans to Mustangs."]}
    - {kind: pack, who: the driver (he), put: "load _", thing: cars, into: on carrier truck, each: [6, 9], count: [2, 30],
       open: ["A driver delivers new cars.", "A driver is at the factory, getting new cars ready for their trip."]}
    - {kind: pack, put: "help park _", thing: cars, into: in row, each: [12, 30], count: [2, 20],
       open: ["{Who} is helping at a car show.", "{Who} and {his} uncle are showing drivers where to go at a classic car show."]}
    - {kind: pack, put: "put _", thing: toy cars, into: in carrying case, each: [14, 48], count: [3, 22], price: [4, 9],
       open: ["{Who} helps a club that collects toy cars.", "{Who} is sorting a club's toy cars, from pickups to Ferraris."]}
    - {kind: pack, who: the dealer (he), put: "park _", thing: sports cars, into: in row, each: [3, 9], count: [2, 16],
       open: ["A dealer has new sports cars to show.", "A dealer wants his Corvettes and Porsches to gleam in the sun."]}
    - {kind: pack, who: the mechanic (she), put: "put _", thing: hubcaps, into: on rack, each: [13, 24], count: [3, 24], price: [15, 35],
       open: ["A mechanic saves hubcaps from classic cars.", "A mechanic has shined up the hubcaps from a whole yard of classic cars."]}
    - {kind: make, who: the mechanic (she), make: "put on _", product: wheel, thing: lug nuts, each: [5, 5], count: [4, 40],
       open: ["A mechanic is changing the wheels on some cars.", "A mechanic is putting shiny new wheels on some sports cars."]}
    - {kind: make, who: the worker (he), make: "build _", product: engine, thing: spark plugs, each: [6, 6], count: [3, 40],
       open: ["A worker builds car engines.", "A worker listens for a smooth purr from every car engine he builds."]}
    - {kind: make, make: "build _", product: brick sports car, thing: bricks, each: [25, 90], count: [3, 22], price: [4, 9],
       open: ["{Who} builds sports cars out of bricks.", "{Who} is building low, sleek sports cars with spoilers and doors that open."]}
    - {kind: make, make: "build _", product: model car, thing: wheels, each: [4, 4], count: [3, 30], price: [5, 12],
       open: ["{Who} builds model cars.", "{Who} is building models of {his} dream cars, from Jeeps to Lamborghinis."]}
    - {kind: tally, who: the car (it), do: "use _", thing: gas, unit: gallon, per: in week, each: [4, 12], count: [2, 12],
       open: ["A red sports car goes out for drives.", "A red sports car turns heads wherever it goes."]}
    - {kind: tally, who: the sports car (it), do: "drive _", unit: mile, per: on test drive, each: [0.5, 9], count: [2, 10],
       open: ["A new sports car goes out on test drives.", "On its test drives, a new sports car hugs every curve in the road."]}
    - {kind: stock, who: the mechanic (he), thing: motor oil, unit: quart, get: "get _", lose: "pour _ into car engines", each: [0.5, 9],
       open: ["A mechanic checks under the hoods of cars.", "A mechanic pulls the dipstick on every car that comes into his garage."]}
    - {kind: make, make: "wax _", product: car, thing: car wax, unit: ounce, each: [0.5, 4], count: [2, 12],
       open: ["{Who} helps wax cars for a car show.", "{Who} rubs each car until {he} can see {his} face in the hood."]}
    - {kind: shop, at: at the auto parts store, goods: {tire valve cap: [0.5, 2], air freshener: [1, 4], spark plug: [4, 9], wiper blade: [8, 18]},
       open: ["{Who} is helping {his} aunt fix up a car.", "{Who} and {his} aunt almost have her old Mustang ready to drive."]}
    - {kind: shop, at: at the car wash, goods: {wheel sponge: [1, 3], window wipe: [0.5, 2], bottle of tire shine: [5, 10], can of car wax: [7, 15]},
       open: ["{Who} wants the family car to shine.", "{Who} wants the family car to look like it just left the showroom."]}
    - {kind: event, doing: washing the car, then: looking at cars at the show, hours: [8, 17], minutes: [30, 120],
       open: ["{Who} and {his} grandpa are taking an old car to a show.", "{Who} is helping {his} grandpa take his classic car to a car show."]}
    - {kind: event, who: the mechanic (he), doing: changing the brakes, then: tuning the engine, hours: [7, 18], minutes: [35, 180],
       open: ["A mechanic is working on a sports car.", "A mechanic has a red sports car up on the lift."]}
    - {kind: flat, who: the builder (she), thing: garage floor, unit: foot, edge: trim, cover: checkered tile, length: [20, 36], width: [12, 20], edge_price: [1, 3], cover_price: [2, 5],
       open: ["A builder is making a garage floor for a sports car.", "A builder is making a garage floor that is as fancy as the car that will park on it."]}
    - {kind: flat, who: the dealer (she), thing: car platform, unit: yard, edge: light-up trim, cover: shiny tile, length: [6, 10], width: [3, 7], edge_price: [3, 9], cover_price: [12, 30], any_shape: true,
       open: ["A dealer is planning a car platform.", "A dealer wants a car platform where her fastest car can sit with its doors up."]}
    - {kind: flat, who: the mechanic (he), thing: oil mat, unit: foot, edge: tape, cover: rubber, length: [4, 9], width: [3, 6], cover_price: [1, 4], any_shape: true,
       open: ["A mechanic is cutting an oil mat.", "A mechanic needs an oil mat to catch the drips under an old car."]}
    - {kind: box, thing: trunk, unit: inch, length: [32, 46], width: [26, 38], height: [14, 20],
       open: ["{Who} is measuring the trunk of a car.", "{Who} pops open the trunk of a new car to see how much it can hold."]}
- name: trains
  family: vehicle
  also: [train, railroads, locomotives, model trains]
  slots: {part: [wheels, seats, brakes, windows]}
  scenes:
    - {kind: tally, do: "count _", thing: cars, per: on train, each: [30, 130], count: [2, 8],
       open: ["{Who} watches freight trains go by.", "{Who} waves to the engineer and counts along whenever a freight train rumbles past."]}
    - {kind: tally, who: the train (it), do: "make _", thing: stops, per: on trip, each: [3, 14], count: [2, 16],
       open: ["A passenger train makes trips across the state.", "On its trips, a passenger train blows its horn before every station."]}
    - {kind: tally, who: the station (it), do: "have _", thing: riders, per: on day, each: [2000, 60000], count: [2, 7],
       open: ["A big train station is always busy.", "Trains glide in and out of a big city station from dawn until midnight."]}
    - {kind: tally, who: the engineer (she), do: "pass _", thing: crossings, per: on trip, each: [12, 140], count: [2, 12],
       open: ["An engineer drives a train on long trips.", "On her trips, an engineer warns drivers that her train is coming."]}
    - {kind: tally, who: the conductor (he), do: "punch _", thing: train tickets, per: on trip, each: [100, 500], count: [2, 14],
       open: ["A conductor works on train trips.", "On each trip, a conductor sways down the aisle as the train clacks along."]}
    - {kind: stock, who: the rail yard (it), thing: boxcars, get: "take in _", lose: "send out _", each: [20, 200],
       open: ["A rail yard is where trains are put together.", "Engines push and pull all day at a rail yard to build long freight trains."]}
    - {kind: stock, who: the railroad (it), thing: wooden ties, get: "order _", lose: "lay _ under the rails", each: [2000, 30000],
       open: ["The railroad is laying new train track.", "The railroad is building a line so that its trains can cross the plains."]}
    - {kind: stock, who: the track crew (it), thing: railroad spikes, get: "get _", lose: "hammer _ into the ties", each: [100, 900],
       open: ["The track crew is fixing the railroad.", "The track crew must fasten the rails down before the next train comes."]}
    - {kind: pack, who: the conductor (she), put: "seat _", thing: passengers, into: in train car, each: [30, 72], count: [2, 12],
       open: ["The conductor is getting her train ready to leave.", "The conductor calls, \"All aboard!\" as the train gets ready to leave."]}
    - {kind: pack, who: the crew (it), put: "load _", thing: steel pipes, into: on flatcar, each: [4, 12], count: [3, 40],
       open: ["The crew is loading a freight train.", "The crew is chaining down a heavy load before the freight train pulls out."]}
    - {kind: pack, who: the engineer (he), put: "put _", thing: boxcars, into: on train, each: [20, 90], count: [2, 20],
       open: ["An engineer builds freight trains in the rail yard.", "An engineer backs up his engine until the train cars couple with a bang."]}
    - {kind: pack, put: "put _", thing: model train cars, into: in storage tray, each: [3, 8], count: [3, 25], price: [3, 9],
       open: ["{Who} helps pack up after a model train show.", "{Who} is putting away tank cars, boxcars, and cabooses after a model train show."]}
    - {kind: make, make: "put together _", product: model train, thing: train cars, each: [4, 10], count: [2, 16],
       open: ["{Who} runs trains at the model railroad club.", "{Who} is hooking cars behind the engines at the model railroad club."]}
    - {kind: make, who: the crew (it), make: "lay _", product: section of track, thing: wooden ties, each: [18, 24], count: [3, 50],
       open: ["The crew is laying train track.", "The crew is building a new railroad so that trains can reach the next town."]}
    - {kind: make, make: "build _", product: model boxcar, thing: wheels, each: [8, 8], count: [2, 25], price: [6, 14],
       open: ["{Who} builds cars for {his} model train.", "{Who} wants {his} model freight train to stretch all the way around the track."]}
    - {kind: tally, who: the little steam train (it), do: "burn _", thing: coal, unit: pound, per: on trip, each: [2, 12], count: [2, 12],
       open: ["A little steam train makes trips around the park.", "On its trips, a little steam train puffs past the pond with children on board."]}
    - {kind: tally, who: the subway train (it), do: "travel _", unit: mile, per: on short run, each: [0.5, 6], count: [2, 10],
       open: ["A subway train makes short runs under the city.", "On its short runs, a subway train rumbles through dark tunnels."]}
    - {kind: stock, thing: model track, unit: foot, get: "buy _", lose: "lay _ around the room", each: [3, 12],
       open: ["{Who} is building a model railroad.", "{Who} wants {his} model train to run through a tunnel and over a bridge."]}
    - {kind: make, make: "fill _", product: hopper car, thing: pretend coal, unit: ounce, each: [0.5, 4], count: [2, 12],
       open: ["{Who} loads {his} model train.", "{Who} has stopped {his} model train at the coal mine to take on a load."]}
    - {kind: shop, at: at the model train shop, goods: {piece of track: [1, 4], crossing sign: [1.5, 4], boxcar: [7, 15], caboose: [9, 19]},
       open: ["{Who} has a model railroad.", "{Who} wants to make {his} model train longer and give it more room to run."]}
    - {kind: shop, at: at the railroad museum, goods: {old railroad spike: [1, 3], train whistle: [3, 7], engineer's cap: [7, 14], signal lantern: [10, 19]},
       open: ["{Who} wants to be a train engineer.", "{Who} just climbed into the cab of a real steam train."]}
    - {kind: event, doing: riding the steam train, then: exploring the railroad museum, hours: [9, 17], minutes: [40, 150],
       open: ["{Who} has a ticket for a real steam train.", "{Who} can hear the whistle of the steam train as {he} reaches the station."]}
    - {kind: event, who: the engineer (she), doing: hooking up boxcars, then: driving the train, hours: [6, 18], minutes: [40, 200],
       open: ["An engineer has a freight train to run.", "An engineer climbs into her locomotive to take a freight train over the mountains."]}
    - {kind: flat, thing: train table, unit: foot, edge: wood trim, cover: model grass, length: [5, 12], width: [3, 6], edge_price: [1, 3], cover_price: [1, 3], any_shape: true,
       open: ["{Who} is making a train table.", "{Who} is planning a train table with a station, hills, and a little town."]}
    - {kind: flat, thing: model rail yard, unit: foot, edge: wood trim, cover: gravel, length: [3, 8], width: [3, 5], edge_price: [1, 3], cover_price: [1, 2], any_shape: true,
       open: ["{Who} is planning a model rail yard.", "{Who} is planning a model rail yard where {his} trains can switch tracks."]}
    - {kind: flat, who: the builder (he), thing: train platform, unit: yard, edge: yellow safety tape, cover: brick, length: [30, 90], width: [4, 9], cover_price: [20, 50],
       open: ["A builder is making a train platform.", "A builder is making a train platform long enough for every car's doors to open."]}
    - {kind: box, who: the crew (it), thing: boxcar, unit: foot, length: [40, 60], width: [9, 10], height: [10, 13],
       open: ["The crew is loading a boxcar.", "The crew slides open the door of an empty boxcar on a freight train."]}
- name: airplanes
  family: vehicle
  also: [airplane, planes, plane, aeroplanes, aircraft]
  slots: {part: [tires, seats, windows, landing lights]}
  without: [its owner keeps a log, test runs]
  scenes:
    - {kind: tally, who: the pilot (she), do: "make _", thing: landings, per: on day, each: [2, 9], count: [2, 14],
       open: ["A pilot is practicing in a small airplane.", "A pilot wants her airplane to touch the runway without a bump."]}
    - {kind: tally, who: the airplane (it), do: "carry _", thing: passengers, per: on flight, each: [90, 300], count: [2, 20],
       open: ["A big airplane makes flights across the country.", "A big airplane cruises high above the clouds on its flights."]}
    - {kind: tally, who: the pilot (he), do: "fly _", thing: miles, per: in week, each: [2000, 9000], count: [2, 20],
       open: ["A pilot flies jet airplanes.", "A pilot sees mountains and oceans from the cockpit of his airplane."]}
    - {kind: tally, who: the control tower (it), do: "guide _", thing: airplanes, per: on day, each: [150, 900], count: [2, 14],
       open: ["The control tower tells airplanes when to land.", "High above the runways, the control tower keeps every airplane on its own path."]}
    - {kind: stock, who: the mechanic (she), thing: airplane tires, get: "order _", lose: "put _ on landing gear", each: [12, 90],
       open: ["A mechanic takes care of airplanes.", "Airplane tires smoke when they hit the runway, so a mechanic changes them often."]}
    - {kind: stock, who: the factory (it), thing: rivets, get: "order _", lose: "put _ into airplane wings", each: [4000, 90000],
       open: ["A factory builds airplane wings.", "A factory holds each airplane's metal skin together with tiny pins called rivets."]}
    - {kind: pack, who: the flight attendant (she), put: "seat _", thing: passengers, into: in row, each: [4, 9], count: [8, 40],
       open: ["A flight attendant is helping people board an airplane.", "A flight attendant is getting everyone settled before the airplane takes off."]}
    - {kind: pack, who: the worker (he), put: "load _", thing: suitcases, into: on baggage cart, each: [20, 45], count: [2, 12],
       open: ["A worker is unloading an airplane.", "An airplane has just pulled up to the gate, and a worker is getting the bags."]}
    - {kind: pack, who: the pilot (he), put: "park _", thing: small airplanes, into: in hangar, each: [3, 8], count: [2, 22],
       open: ["A pilot is moving airplanes inside.", "A storm is coming, so a pilot is helping to roll the airplanes off the field."]}
    - {kind: make, who: the worker (she), make: "build _", product: row, thing: seats, each: [4, 9], count: [8, 40],
       open: ["A worker is finishing the inside of an airplane.", "A worker is bolting down the seats in a brand-new airplane."]}
    - {kind: make, who: the mechanic (he), make: "build _", product: jet engine, thing: fan blades, each: [18, 36], count: [2, 20],
       open: ["A mechanic builds airplane engines.", "A mechanic is building the powerful engines that hang under an airplane's wings."]}
    - {kind: make, make: "build _", product: glider, thing: wood strips, each: [13, 30], count: [3, 24], price: [4, 9],
       open: ["{Who} builds airplanes that glide.", "{Who} is building light wooden airplanes that sail across the whole park."]}
    - {kind: make, who: the crew (it), make: "light _", product: runway, thing: runway lights, each: [60, 200], count: [2, 6],
       open: ["The crew is helping airplanes land at night.", "The crew is putting in lights that pilots can see from their airplanes."]}
    - {kind: make, make: "build _", product: model airplane, thing: wing ribs, each: [6, 16], count: [2, 24], price: [6, 15],
       open: ["{Who} builds model airplanes.", "{Who} is gluing thin wooden ribs into the wings of model airplanes."]}
    - {kind: tally, who: the airplane (it), do: "use _", thing: fuel, unit: gallon, per: in hour, each: [6, 12], count: [2, 5],
       open: ["A small airplane is on a long trip.", "Hour after hour, a small airplane buzzes over farms and rivers."]}
    - {kind: tally, who: the airplane (it), do: "roll _", unit: mile, per: before flight, each: [0.25, 3], count: [2, 10],
       open: ["An airplane rolls to the runway before its flights.", "Before each flight, an airplane backs away from the gate and heads for the runway."]}
    - {kind: tally, who: the student pilot (she), do: "fly _", unit: hour, per: in lesson, each: [0.5, 2.5], count: [2, 12],
       open: ["A student pilot takes airplane lessons.", "In her lessons, a student pilot learns to climb, turn, and land an airplane."]}
    - {kind: make, make: "cover _", product: model airplane, thing: wing paper, unit: yard, each: [0.5, 2], count: [2, 12], price: [6, 15],
       open: ["{Who} covers the wings of model airplanes.", "{Who} stretches thin paper over the wings so that {his} model airplanes can fly."]}
    - {kind: shop, at: at the air show, goods: {foam glider: [1, 4], pilot wings pin: [2, 5], toy jet: [5, 11], biplane kit: [9, 19]},
       open: ["{Who} loves the airplanes at the air show.", "{Who} just watched airplanes loop and roll across the sky."]}
    - {kind: shop, at: at the hobby shop, goods: {landing wheel: [1, 3], propeller: [2, 5], tail fin: [3, 7], wing: [8, 18]},
       open: ["{Who} is fixing {his} model airplane.", "{Who} needs parts, because {his} model airplane had a bumpy landing."]}
    - {kind: event, who: the pilot (she), doing: checking the airplane, then: flying, hours: [6, 18], minutes: [25, 130],
       open: ["A pilot is ready to take her airplane up.", "The sky is clear, and a pilot is eager to get her airplane in the air."]}
    - {kind: event, doing: watching airplanes take off, then: flying to Florida, hours: [7, 19], minutes: [40, 160],
       open: ["{Who} is at the airport.", "{Who} has a window seat right over the wing of the airplane."]}
    - {kind: flat, who: the builder (he), thing: hangar floor, unit: yard, edge: yellow tape, cover: concrete, length: [16, 40], width: [14, 24], cover_price: [30, 60],
       open: ["A builder is making a hangar floor for airplanes.", "A builder is planning a hangar floor wide enough for an airplane's wings."]}
    - {kind: flat, thing: wing, unit: inch, edge: tape, cover: thin foam, length: [8, 20], width: [3, 7], any_shape: true,
       open: ["{Who} is designing a wing for a model airplane.", "{Who} wonders what shape of wing will keep {his} model airplane up the longest."]}
    - {kind: flat, who: the painter (she), thing: tail fin, unit: foot, edge: silver tape, cover: blue paint, length: [6, 20], width: [4, 10], any_shape: true,
       open: ["A painter is working on an airplane's tail fin.", "A painter rides a lift up to the tall tail fin of an airplane."]}
    - {kind: box, who: the crew (it), thing: cargo hold, unit: foot, length: [16, 40], width: [6, 10], height: [3, 6],
       open: ["The crew is loading an airplane's cargo hold.", "The crew sends suitcases up a belt into the cargo hold in an airplane's belly."]}
- name: NASCAR
  family: motor-racing
  also: [stock car racing, stock cars, NASCAR racing]
  slots: {racer: [Chase Elliott (he), Joey Logano (he), Bubba Wallace (he), Kyle Larson (he), Ryan Blaney (he)]}
  scenes:
    - {kind: tally, who: the driver (he), do: "lead _", thing: laps, per: in race, each: [10, 140], count: [2, 12],
       open: ["A NASCAR driver is fast in every race.", "In every race, a NASCAR driver works his way to the front of the pack."]}
    - {kind: tally, who: the team (it), do: "make _", thing: pit stops, per: in race, each: [3, 9], count: [2, 30],
       open: ["A NASCAR team needs fuel and tires in its races.", "In every race, a NASCAR team calls its driver down pit road for fuel and tires."]}
    - {kind: tally, who: the driver (he), do: "pass _", thing: cars, per: in race, each: [12, 90], count: [2, 16],
       open: ["A NASCAR driver makes bold moves in his races.", "In his races, a NASCAR driver drafts behind other cars and then slips past."]}
    - {kind: tally, who: the driver (she), do: "finish _", thing: laps, per: in race, each: [160, 500], count: [2, 12],
       open: ["A NASCAR driver runs long races.", "In her races, a NASCAR driver roars around the oval until the checkered flag waves."]}
    - {kind: tally, who: the driver (he), do: "race _", thing: miles, per: in season, each: [9000, 13000], count: [2, 8],
       open: ["A NASCAR driver races every season.", "Each season, a NASCAR driver races everywhere from Daytona to Martinsville."]}
    - {kind: stock, who: the pit crew (it), thing: tires, get: "get _", lose: "use _", each: [12, 40],
       open: ["A NASCAR pit crew goes through lots of tires.", "At every practice and race, a NASCAR pit crew waits with fresh tires."]}
    - {kind: stock, who: the tire maker (it), thing: racing tires, get: "make _", lose: "send _ to NASCAR tracks", each: [1000, 9000],
       open: ["A tire maker supplies every NASCAR team.", "A tire maker builds smooth, wide tires for NASCAR's steep turns."]}
    - {kind: stock, who: the crew (it), thing: windshield tear-offs, get: "order _", lose: "peel off _", each: [12, 80],
       open: ["A NASCAR crew keeps the windshield clean.", "A NASCAR crew peels a clear sheet off the windshield whenever it gets dirty."]}
    - {kind: pack, who: the crew (it), put: "put _", thing: tires, into: on cart, each: [4, 8], count: [3, 28],
       open: ["The crew is getting ready for a NASCAR race.", "The crew is moving tires to pit road at the NASCAR track."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: students, into: on pit crew, each: [5, 5], count: [2, 14],
       open: ["A coach runs a school for NASCAR pit crews.", "A coach is teaching his students to make lightning-fast NASCAR pit stops."]}
    - {kind: pack, who: the official (she), put: "place _", thing: stock cars, into: in row, each: [2, 2], count: [12, 20],
       open: ["An official is getting a NASCAR race started.", "An official is lining up the NASCAR field behind the pace car."]}
    - {kind: pack, who: the worker (he), put: "stack _", thing: racing tires, into: on rack, each: [13, 30], count: [4, 40], price: [40, 90],
       open: ["A worker brings the tires to a NASCAR race.", "A worker is unloading smooth racing tires for every NASCAR team at Talladega."]}
    - {kind: make, who: the mechanic (he), make: "finish _", product: stock car, thing: tires, each: [4, 4], count: [2, 20],
       open: ["A mechanic is getting NASCAR cars ready.", "A mechanic is putting slick new tires on the cars in a NASCAR garage."]}
    - {kind: make, who: the painter (she), make: "decorate _", product: stock car, thing: decals, each: [20, 60], count: [2, 12],
       open: ["A painter gets NASCAR cars ready to race.", "A painter is giving some NASCAR cars a bold new look."]}
    - {kind: make, make: "decorate _", product: model stock car, thing: sponsor decals, each: [13, 30], count: [3, 24], price: [4, 9],
       open: ["{Who} decorates models of NASCAR cars.", "{Who} wants {his} models to be covered in logos, just like real NASCAR cars."]}
    - {kind: make, make: "build _", product: toy oval, thing: track pieces, each: [14, 36], count: [2, 20], price: [4, 9],
       open: ["{Who} builds toy NASCAR tracks.", "{Who} is building little ovals with steep turns, like NASCAR's Bristol track."]}
    - {kind: make, make: "build _", product: model stock car, thing: wheels, each: [4, 4], count: [3, 36], price: [5, 12],
       open: ["{Who} builds models of NASCAR cars.", "{Who} wants a model of every car in the NASCAR Daytona race."]}
    - {kind: tally, who: the pit crew (it), do: "take _", unit: second, per: on pit stop, each: [9, 12], count: [2, 8],
       open: ["A NASCAR pit crew times its pit stops.", "On each pit stop, a NASCAR pit crew leaps over the wall and gets to work."]}
    - {kind: tally, who: the stock car (it), do: "burn _", thing: fuel, unit: gallon, per: on practice run, each: [0.5, 9], count: [2, 10],
       open: ["A NASCAR stock car makes practice runs.", "On its practice runs, a NASCAR stock car thunders through the steep turns."]}
    - {kind: tally, who: the pace car (it), do: "drive _", unit: mile, per: during caution, each: [2, 12], count: [2, 8],
       open: ["The pace car comes out for NASCAR cautions.", "At each caution, the yellow flag waves and the NASCAR pace car slows the field."]}
    - {kind: stock, who: the crew (it), thing: racing tape, unit: yard, get: "get _", lose: "stick _ on dented fenders", each: [0.5, 9],
       open: ["A NASCAR crew patches up its car.", "The cars bump a lot at Bristol, so a NASCAR crew keeps strong tape ready."]}
    - {kind: shop, at: at the NASCAR track, goods: {used lug nut: [1, 4], green flag: [2, 5], model stock car: [6, 14], pit pass holder: [4, 10]},
       open: ["{Who} is at a NASCAR race.", "{Who} wants to take home a piece of the action from NASCAR's pit road."]}
    - {kind: shop, at: at the hobby shop, goods: {racing decal: [0.5, 2], toy pit crew member: [1.5, 4], toy pace car: [4, 9], toy stock car: [5, 12]},
       open: ["{Who} is building a toy NASCAR track.", "{Who} wants to run {his} own NASCAR race on a toy oval."]}
    - {kind: event, doing: walking through the garages, then: watching the NASCAR race, hours: [10, 20], minutes: [60, 200],
       open: ["{Who} is at a NASCAR track.", "{Who} has a special pass for race day at a NASCAR track."]}
    - {kind: event, who: the pit crew (it), doing: practicing tire changes, then: working the race, hours: [10, 20], minutes: [50, 220],
       open: ["A NASCAR pit crew is ready for race day.", "A NASCAR pit crew knows that a fast stop could win today's race."]}
    - {kind: flat, who: the crew (it), thing: pit stall, unit: foot, edge: tape, length: [26, 32], width: [15, 18],
       open: ["A NASCAR crew is marking its pit stall.", "A NASCAR crew wants its driver to spot the right pit stall at a glance."]}
    - {kind: flat, who: the crew (it), thing: winner's stage, unit: yard, edge: railing, cover: checkered tile, length: [5, 14], width: [3, 9], edge_price: [9, 20], cover_price: [12, 30], any_shape: true,
       open: ["The crew is building a NASCAR winner's stage.", "The crew is building a winner's stage in Victory Lane for the NASCAR champion."]}
    - {kind: flat, thing: infield, unit: foot, edge: toy fencing, cover: model grass, length: [3, 8], width: [3, 5], edge_price: [1, 3], cover_price: [1, 3], any_shape: true,
       open: ["{Who} is making an infield for {his} toy NASCAR track.", "{Who} wants a grassy infield where {his} toy NASCAR winner can spin."]}
    - {kind: box, who: the team (it), thing: hauler, unit: foot, length: [48, 53], width: [8, 9], height: [10, 12],
       open: ["A NASCAR team is loading its hauler.", "A NASCAR team carries its stock cars to the track on the top deck of its hauler."]}
- name: Formula 1
  family: motor-racing
  also: [F1, Formula One, F1 racing]
  slots: {racer: [Lewis Hamilton (he), Max Verstappen (he), Lando Norris (he), Charles Leclerc (he), Oscar Piastri (he)]}
- name: IndyCar
  family: motor-racing
  also: [Indy cars, Indy car racing]
  slots: {racer: [Scott Dixon (he), Josef Newgarden (he), Pato O'Ward (he), Álex Palou (he)]}
- name: motocross
  family: motor-racing
  slots: {racer: [Jett Lawrence (he), Eli Tomac (he), Chase Sexton (he), Haiden Deegan (he)]}
- name: supercross
  family: motor-racing
  slots: {racer: [Eli Tomac (he), Cooper Webb (he), Ken Roczen (he), Jett Lawrence (he)]}
- name: MotoGP
  family: motor-racing
  also: [Moto GP]
  slots: {racer: [Marc Márquez (he), Francesco Bagnaia (he), Jorge Martín (he)]}
- name: drag racing
  family: motor-racing
  slots: {racer: [Antron Brown (he), Ron Capps (he), Erica Enders (she)]}
