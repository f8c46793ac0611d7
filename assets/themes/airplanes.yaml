name: airplanes
family: vehicle
also: [airplane, planes, plane, aeroplanes, aircraft]
slots:
  part: [tires, seats, windows, landing lights]
without: [its owner keeps a log, test runs]
---
- {kind: tally, who: the pilot (she), do: make _, thing: landings, per: on day, each: [2, 9], count: [2, 14],
   open: [A pilot is practicing in a small airplane., A pilot wants her airplane to touch down on the runway without a bump.]}
- {kind: tally, who: the airplane (it), do: carry _, thing: passengers, per: on flight, each: [90, 300], count: [2, 20],
   open: [A big airplane makes flights across the country., A big airplane cruises high above the clouds on its flights.]}
- {kind: tally, who: the pilot (he), do: fly _, thing: miles, per: in week, each: [2000, 9000], count: [2, 20],
   open: [A pilot flies jet airplanes., A pilot sees mountains and oceans from the cockpit of his airplane.]}
- {kind: tally, who: the control tower (it), do: guide _, thing: airplanes, per: on day, each: [150, 900], count: [2, 14],
   open: [The control tower tells airplanes when to land., "High above the runways, the control tower keeps every airplane on its own path."]}
- {kind: stock, who: the mechanic (she), thing: airplane tires, get: receive _, lose: use _ for repairs, each: [12, 90],
   open: [A mechanic takes care of airplanes., "Airplane tires smoke when they hit the runway, so a mechanic changes them often."]}
- {kind: stock, who: the factory (it), thing: rivets, get: receive _, lose: use _ to build wings, each: [4000, 90000],
   open: [A factory builds airplane wings., "A factory holds each airplane's metal skin together with tiny pins called rivets."]}
- {kind: pack, who: the flight attendant (she), put: seat _, thing: passengers, into: in row, each: [4, 9], count: [8, 40],
   open: [A flight attendant is helping people board an airplane., A flight attendant is getting everyone settled before the airplane takes off.]}
- {kind: pack, who: the worker (he), put: load _, thing: suitcases, into: on baggage cart, each: [20, 45], count: [2, 12],
   open: [A worker is unloading an airplane., "An airplane has just pulled up to the gate, and a worker is getting the bags."]}
- {kind: pack, who: the pilot (he), put: park _, thing: small airplanes, into: in hangar, each: [3, 8], count: [2, 22],
   open: [A pilot is moving airplanes inside., "A storm is coming, so a pilot is helping to roll the airplanes off the field."]}
- {kind: make, who: the worker (she), make: build _, product: row, thing: seats, each: [4, 9], count: [8, 40],
   open: [A worker is finishing the inside of an airplane., A worker is bolting down the seats in a brand-new airplane.]}
- {kind: make, who: the mechanic (he), make: build _, product: jet engine, thing: fan blades, each: [18, 36], count: [2, 20],
   open: [A mechanic builds airplane engines., "A mechanic is building the powerful engines that hang under an airplane's wings."]}
- {kind: make, make: build _, product: glider, thing: wood strips, each: [13, 30], count: [3, 24], price: [4, 9],
   open: ["{Who} builds airplanes that glide.", "{Who} is building light wooden airplanes that sail across the whole park."]}
- {kind: make, who: the crew (it), make: light _, product: runway, thing: runway lights, each: [60, 200], count: [2, 6],
   open: [The crew is helping airplanes land at night., The crew is putting in lights that pilots can see from their airplanes.]}
- {kind: make, make: build _, product: model airplane, thing: wing ribs, each: [6, 16], count: [2, 24], price: [6, 15],
   open: ["{Who} builds model airplanes.", "{Who} is gluing thin wooden ribs into the wings of model airplanes."]}
- {kind: tally, who: the airplane (it), do: use _, thing: fuel, unit: gallon, per: in hour, each: [6, 12], count: [2, 5],
   open: [A small airplane is on a long trip., "Hour after hour, a small airplane buzzes over farms and rivers."]}
- {kind: tally, who: the airplane (it), do: roll _, unit: mile, per: before flight, each: [0.25, 2], count: [2, 10],
   open: [An airplane rolls to the runway before each flight., "Before each flight, an airplane backs away from the gate and heads for the runway."]}
- {kind: tally, who: the student pilot (she), do: fly _, unit: hour, per: in lesson, each: [0.5, 2.5], count: [2, 12],
   open: [A student pilot takes airplane lessons., "In her lessons, a student pilot learns to climb, turn, and land an airplane."]}
- {kind: make, make: cover _, product: model airplane, thing: wing paper, unit: yard, each: [0.5, 2], count: [2, 12], price: [6, 15],
   open: ["{Who} covers the wings of model airplanes.", "{Who} stretches thin paper over the wings so that {his} model airplanes can fly."]}
- {kind: shop, at: at the air show, goods: {foam glider: [1, 4], pilot wings pin: [2, 5], toy jet: [5, 11], biplane kit: [9, 19]},
   open: ["{Who} wants to buy a souvenir of the airplanes.", "{Who} just watched airplanes loop and roll, and now {he} wants a souvenir."]}
- {kind: shop, at: at the hobby shop, goods: {landing wheel: [1, 3], propeller: [2, 5], tail fin: [3, 7], wing: [8, 18]},
   open: ["{Who} is fixing {his} model airplane.", "{Who} needs parts, because {his} model airplane had a bumpy landing."]}
- {kind: event, who: the pilot (she), doing: checking the airplane, then: flying, hours: [6, 18], minutes: [25, 130],
   open: [A pilot is ready to take her airplane up., "The sky is clear, and a pilot is eager to get her airplane in the air."]}
- {kind: event, doing: watching airplanes take off, then: flying to Florida, hours: [7, 19], minutes: [40, 160],
   open: ["{Who} is at the airport.", "{Who} has a window seat right over the wing of the airplane."]}
- {kind: flat, who: the builder (he), thing: hangar floor, unit: yard, edge: yellow tape, cover: concrete, length: [16, 40], width: [14, 24], cover_price: [30, 60],
   open: [A builder is making a hangar floor for airplanes., "A builder is planning a hangar floor wide enough for an airplane's wings."]}
- {kind: flat, thing: wing, unit: inch, edge: tape, cover: thin foam, length: [8, 20], width: [3, 7], any_shape: true,
   open: ["{Who} is designing a wing for a model airplane.", "{Who} wonders what shape of wing will keep {his} model airplane up the longest."]}
- {kind: flat, who: the painter (she), thing: tail fin, unit: foot, edge: silver tape, cover: blue paint, length: [6, 20], width: [4, 10], any_shape: true,
   open: ["A painter is working on an airplane's tail fin.", A painter rides a lift up to the tall tail fin of an airplane.]}
- {kind: box, who: the crew (it), thing: cargo hold, unit: foot, length: [16, 40], width: [6, 10], height: [3, 6],
   open: ["The crew is loading an airplane's cargo hold.", "The crew sends suitcases up a belt into the cargo hold in an airplane's belly."]}
- {kind: pick, what: airplane, options: [jumbo jet, biplane, seaplane, glider, stunt plane], purpose: to model, second: color, seconds: [red, silver, blue],
   open: ["{Who} puts together model airplanes.", "{Who} puts together model airplanes and hangs them from the ceiling."]}
- {kind: pick, what: flying skill, options: [takeoff, landing, turning, climbing, gliding], purpose: to practice, second: weather, seconds: [sunny, windy, foggy],
   open: ["{Who} flies an airplane in a simulator.", "{Who} flies an airplane in a simulator, with a real pilot as coach."]}
- {kind: item, thing: propeller, unit: inch, each: [4, 7],
   open: ["{Who} fits a propeller on a model airplane.", "{Who} fits a propeller on a model airplane and winds up its rubber band."]}
- {kind: item, thing: pilot's headset, unit: ounce, each: [9, 14],
   open: ["{Who} tries on a pilot's headset in an airplane.", "{Who} tries on a pilot's headset in an airplane and hears the control tower."]}
- {kind: item, thing: oil bottle, unit: cup, each: [2, 4],
   open: ["{Who} hands an oil bottle to an airplane pilot.", "{Who} hands an oil bottle to an airplane pilot who is checking the engine before takeoff."]}
- {kind: outline, thing: tail logo,
   open: ["{Who} designs a tail logo for the jets of a new airline.", "{Who} draws a tail logo that people will spot as an airplane takes off."]}
- {kind: solid, thing: control tower top,
   open: ["{Who} builds a control tower top for a model airport.", "{Who} builds a control tower top for a model airport, with windows facing the airplanes."]}
- {kind: lines, thing: runways,
   open: ["{Who} draws the runways of an airport.", "{Who} draws the runways of an airport so that airplanes can land in any wind."]}
- {kind: tally, who: the airline group (it), do: carry _, thing: passengers, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An airline group flies airplanes all over the world.", "An airline group's airplanes take off day and night."]}
