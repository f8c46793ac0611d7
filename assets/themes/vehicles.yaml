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
    - {kind: tally, who: the arena (it), do: "sell _", thing: tickets, per: for show, each: [6000, 18000], count: [2, 6],
       open: ["An arena is hosting monster truck shows.", "Families are coming to an arena to see monster trucks do backflips in weekend shows."]}
    - {kind: stock, who: the crew (it), thing: junk cars, get: "bring in _", lose: "haul away _", each: [10, 30],
       open: ["The crew is getting ready for a week of monster truck shows.", "The crew needs plenty of old cars for the monster trucks to flatten."]}
    - {kind: pack, who: the crew (it), put: "put _", thing: giant tires, into: on trailer, each: [4, 8], count: [2, 14],
       open: ["The crew is packing up after a monster truck show.", "The monster trucks must ride to the next city without their giant tires."]}
    - {kind: pack, who: the worker (she), put: "pack _", thing: earmuffs, into: in box, each: [12, 40], count: [3, 40], price: [1, 3],
       open: ["A worker is getting ready for a monster truck show.", "Monster trucks are loud, so a worker has earmuffs ready for young fans."]}
    - {kind: make, who: the mechanic (he), make: "build _", product: monster truck, thing: giant tires, each: [4, 4], count: [2, 16],
       open: ["A mechanic builds monster trucks.", "A mechanic is bolting on monster truck tires that are almost as tall as he is."]}
    - {kind: make, who: the crew (it), make: "build _", product: jump, thing: loads of dirt, each: [3, 9], count: [2, 14],
       open: ["The crew is building a monster truck track.", "The crew is piling up dirt to send the monster trucks flying."]}
    - {kind: tally, who: Megalodon (it), do: "use _", thing: fuel, unit: gallon, per: on run, each: [4, 12], count: [2, 8],
       open: ["Megalodon takes its runs at a monster truck show.", "Megalodon, the shark-shaped monster truck, gulps fuel on every run."]}
    - {kind: event, doing: meeting drivers at the pit party, then: watching the monster trucks, hours: [10, 20], minutes: [45, 140],
       open: ["{Who} has tickets to a monster truck show.", "{Who} can't wait to stand next to a real monster truck tire."]}
    - {kind: flat, who: the crew (it), thing: dirt track, unit: yard, edge: fencing, cover: tarp, length: [40, 70], width: [24, 38],
       open: ["The crew is making a dirt track for monster trucks.", "The crew is turning an arena floor into a dirt track for monster trucks."]}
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
    - {kind: stock, who: the dealer (she), thing: cars, get: "order _", lose: "sell _", each: [15, 120],
       open: ["A dealer sells cars.", "A dealer has everything from tiny electric cars to shiny convertibles."]}
    - {kind: pack, who: the driver (he), put: "load _", thing: cars, into: on carrier truck, each: [6, 9], count: [2, 30],
       open: ["A driver delivers new cars.", "A driver is at the factory, getting new cars ready for their trip."]}
    - {kind: pack, put: "help park _", thing: cars, into: in row, each: [12, 30], count: [2, 20],
       open: ["{Who} is helping at a car show.", "{Who} and {his} uncle are showing drivers where to go at a classic car show."]}
    - {kind: make, who: the mechanic (she), make: "put on _", product: wheel, thing: lug nuts, each: [5, 5], count: [4, 40],
       open: ["A mechanic is changing the wheels on some cars.", "A mechanic is putting shiny new wheels on some sports cars."]}
    - {kind: make, who: the worker (he), make: "build _", product: engine, thing: spark plugs, each: [6, 6], count: [3, 40],
       open: ["A worker builds car engines.", "A worker listens for a smooth purr from every car engine he builds."]}
    - {kind: tally, who: the car (it), do: "use _", thing: gas, unit: gallon, per: in week, each: [4, 12], count: [2, 12],
       open: ["A red sports car goes out for drives.", "A red sports car turns heads wherever it goes."]}
    - {kind: event, doing: washing the car, then: looking at cars at the show, hours: [8, 17], minutes: [30, 120],
       open: ["{Who} and {his} grandpa are taking an old car to a show.", "{Who} is helping {his} grandpa take his classic car to a car show."]}
    - {kind: flat, who: the builder (she), thing: garage floor, unit: foot, edge: trim, cover: checkered tile, length: [20, 36], width: [12, 20], edge_price: [1, 3], cover_price: [2, 5],
       open: ["A builder is making a garage floor for a sports car.", "A builder is making a garage floor that is as fancy as the car that will park on it."]}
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
    - {kind: stock, who: the rail yard (it), thing: boxcars, get: "take in _", lose: "send out _", each: [20, 200],
       open: ["A rail yard is where trains are put together.", "Engines push and pull all day at a rail yard to build long freight trains."]}
    - {kind: pack, who: the conductor (she), put: "seat _", thing: passengers, into: in train car, each: [30, 72], count: [2, 12],
       open: ["The conductor is getting her train ready to leave.", "The conductor calls, \"All aboard!\" as the train gets ready to leave."]}
    - {kind: pack, who: the crew (it), put: "load _", thing: steel pipes, into: on flatcar, each: [4, 12], count: [3, 40],
       open: ["The crew is loading a freight train.", "The crew is chaining down a heavy load before the freight train pulls out."]}
    - {kind: make, make: "put together _", product: model train, thing: train cars, each: [4, 10], count: [2, 16],
       open: ["{Who} runs trains at the model railroad club.", "{Who} is hooking cars behind the engines at the model railroad club."]}
    - {kind: make, who: the crew (it), make: "lay _", product: section of track, thing: wooden ties, each: [18, 24], count: [3, 50],
       open: ["The crew is laying train track.", "The crew is building a new railroad so that trains can reach the next town."]}
    - {kind: stock, thing: model track, unit: foot, get: "buy _", lose: "lay _ around the room", each: [3, 12],
       open: ["{Who} is building a model railroad.", "{Who} wants {his} model train to run through a tunnel and over a bridge."]}
    - {kind: event, doing: riding the steam train, then: exploring the railroad museum, hours: [9, 17], minutes: [40, 150],
       open: ["{Who} has a ticket for a real steam train.", "{Who} can hear the whistle of the steam train as {he} reaches the station."]}
    - {kind: flat, thing: train table, unit: foot, edge: wood trim, cover: model grass, length: [5, 12], width: [3, 6], edge_price: [1, 3], cover_price: [1, 3], any_shape: true,
       open: ["{Who} is making a train table.", "{Who} is planning a train table with a station, hills, and a little town."]}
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
    - {kind: stock, who: the flight attendant (he), thing: bags of pretzels, get: "load _", lose: "hand out _", each: [30, 160],
       open: ["A flight attendant works on a big airplane.", "A flight attendant is in charge of the snacks on a busy airplane."]}
    - {kind: pack, who: the flight attendant (she), put: "seat _", thing: passengers, into: in row, each: [4, 9], count: [8, 40],
       open: ["A flight attendant is helping people board an airplane.", "A flight attendant is getting everyone settled before the airplane takes off."]}
    - {kind: pack, who: the worker (he), put: "load _", thing: suitcases, into: on baggage cart, each: [20, 45], count: [2, 12],
       open: ["A worker is unloading an airplane.", "An airplane has just pulled up to the gate, and a worker is getting the bags."]}
    - {kind: make, who: the worker (she), make: "build _", product: row, thing: seats, each: [4, 9], count: [8, 40],
       open: ["A worker is finishing the inside of an airplane.", "A worker is bolting down the seats in a brand-new airplane."]}
    - {kind: make, who: the mechanic (he), make: "build _", product: jet engine, thing: fan blades, each: [18, 36], count: [2, 20],
       open: ["A mechanic builds airplane engines.", "A mechanic is building the powerful engines that hang under an airplane's wings."]}
    - {kind: tally, who: the airplane (it), do: "use _", thing: fuel, unit: gallon, per: in hour, each: [6, 12], count: [2, 5],
       open: ["A small airplane is on a long trip.", "Hour after hour, a small airplane buzzes over farms and rivers."]}
    - {kind: event, who: the pilot (she), doing: checking the airplane, then: flying, hours: [6, 18], minutes: [25, 130],
       open: ["A pilot is ready to take her airplane up.", "The sky is clear, and a pilot is eager to get her airplane in the air."]}
    - {kind: flat, who: the builder (he), thing: hangar floor, unit: yard, edge: yellow tape, cover: concrete, length: [16, 40], width: [14, 24], cover_price: [30, 60],
       open: ["A builder is making a hangar floor for airplanes.", "A builder is planning a hangar floor wide enough for an airplane's wings."]}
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
    - {kind: stock, who: the pit crew (it), thing: tires, get: "get _", lose: "use _", each: [12, 40],
       open: ["A NASCAR pit crew goes through lots of tires.", "At every practice and race, a NASCAR pit crew waits with fresh tires."]}
    - {kind: pack, who: the crew (it), put: "put _", thing: tires, into: on cart, each: [4, 8], count: [3, 28],
       open: ["The crew is getting ready for a NASCAR race.", "The crew is moving tires to pit road at the NASCAR track."]}
    - {kind: pack, who: the usher (she), put: "seat _", thing: fans, into: in row, each: [20, 48], count: [5, 60],
       open: ["An usher is working at a NASCAR race in Daytona.", "The green flag is about to wave at Daytona, and an usher is helping NASCAR fans."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: students, into: on pit crew, each: [5, 5], count: [2, 14],
       open: ["A coach runs a school for NASCAR pit crews.", "A coach is teaching his students to make lightning-fast NASCAR pit stops."]}
    - {kind: make, who: the mechanic (he), make: "finish _", product: stock car, thing: tires, each: [4, 4], count: [2, 20],
       open: ["A mechanic is getting NASCAR cars ready.", "A mechanic is putting slick new tires on the cars in a NASCAR garage."]}
    - {kind: make, who: the painter (she), make: "decorate _", product: stock car, thing: decals, each: [20, 60], count: [2, 12],
       open: ["A painter gets NASCAR cars ready to race.", "A painter is giving some NASCAR cars a bold new look."]}
    - {kind: tally, who: the pit crew (it), do: "take _", unit: second, per: on pit stop, each: [9, 12], count: [2, 8],
       open: ["A NASCAR pit crew times its pit stops.", "On each pit stop, a NASCAR pit crew leaps over the wall and gets to work."]}
    - {kind: event, doing: walking through the garages, then: watching the NASCAR race, hours: [10, 20], minutes: [60, 200],
       open: ["{Who} is at a NASCAR track.", "{Who} has a special pass for race day at a NASCAR track."]}
    - {kind: flat, who: the crew (it), thing: pit stall, unit: foot, edge: tape, length: [26, 32], width: [15, 18],
       open: ["A NASCAR crew is marking its pit stall.", "A NASCAR crew wants its driver to spot the right pit stall at a glance."]}
