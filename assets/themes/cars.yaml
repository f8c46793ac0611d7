name: cars
family: vehicle
also: [car, sports cars, fast cars, cool cars]
slots:
  part: [tires, headlights, brake pads, mirrors, batteries]
---
- {kind: tally, do: spot _, thing: sports cars, per: on trip, each: [2, 12], count: [2, 10],
   open: ["{Who} looks for cool cars on road trips.", "On road trips, {who} can name a sports car just from its taillights."]}
- {kind: tally, who: the car wash (it), do: clean _, thing: cars, per: on day, each: [60, 400], count: [2, 30],
   open: [A car wash is always busy., Dusty cars roll into a car wash and come out gleaming.]}
- {kind: tally, who: the factory (it), do: build _, thing: cars, per: in month, each: [4000, 35000], count: [2, 12],
   open: [A factory builds cars., Robots and workers at a factory put cars together on a long moving line.]}
- {kind: tally, who: the car (it), do: travel _, thing: miles, per: in year, each: [6000, 18000], count: [2, 8],
   open: [An old car has been on the road for years., "Year after year, the numbers keep climbing on the dashboard of an old car."]}
- {kind: tally, who: the mechanic (she), do: finish _, thing: oil changes, per: on day, each: [3, 14], count: [2, 20],
   open: [A mechanic keeps cars running., A mechanic raises each car on a lift and gets to work underneath.]}
- {kind: stock, who: the dealer (she), thing: cars, get: buy _, lose: sell _, each: [15, 120],
   open: [A dealer sells cars., A dealer has everything from tiny electric cars to shiny convertibles.]}
- {kind: stock, who: the mechanic (he), thing: tires, get: receive _, lose: sell _, each: [16, 160],
   open: [A mechanic puts new tires on cars., A mechanic has tires for everything from minivans to Mustangs.]}
- {kind: pack, who: the driver (he), put: load _, thing: cars, into: on carrier truck, each: [6, 9], count: [2, 30],
   open: [A driver delivers new cars., "A driver is at the factory, getting new cars ready for their trip."]}
- {kind: pack, who: the owner (he), put: park _, thing: cars, into: in row, each: [12, 30], count: [2, 20],
   open: [The owner of a car museum is planning a show., The owner of a car museum is lining up classic cars for a big show.]}
- {kind: pack, put: put _, thing: toy cars, into: in carrying case, each: [14, 48], count: [3, 22], price: [4, 9],
   open: ["{Who} helps a club that collects toy cars.", "{Who} is sorting a club's toy cars, from pickups to Ferraris."]}
- {kind: pack, who: the dealer (he), put: park _, thing: sports cars, into: in row, each: [3, 9], count: [2, 16],
   open: [A dealer has new sports cars to show., A dealer wants his Corvettes and Porsches to gleam in the sun.]}
- {kind: pack, who: the mechanic (she), put: put _, thing: hubcaps, into: on rack, each: [13, 24], count: [3, 24], price: [15, 35],
   open: [A mechanic saves hubcaps from classic cars., A mechanic has shined up the hubcaps from a whole yard of classic cars.]}
- {kind: make, who: the mechanic (she), make: attach _, product: wheel, thing: lug nuts, each: [5, 5], count: [4, 40],
   open: [A mechanic is changing the wheels on some cars., A mechanic is putting shiny new wheels on some sports cars.]}
- {kind: make, who: the worker (he), make: build _, product: engine, thing: spark plugs, each: [6, 6], count: [3, 40],
   open: [A worker builds car engines., A worker listens for a smooth purr from every car engine he builds.]}
- {kind: make, make: build _, product: brick sports car, thing: bricks, each: [25, 90], count: [3, 22], price: [4, 9],
   open: ["{Who} builds sports cars out of bricks.", "{Who} is building low, sleek sports cars with spoilers and doors that open."]}
- {kind: make, make: build _, product: model car, thing: wheels, each: [4, 4], count: [3, 30], price: [5, 12],
   open: ["{Who} builds model cars.", "{Who} is building models of {his} dream cars, from Jeeps to Lamborghinis."]}
- {kind: tally, who: the car (it), do: use _, thing: gas, unit: gallon, per: in week, each: [4, 12], count: [2, 12],
   open: [A red sports car goes out for drives., A red sports car turns heads wherever it goes.]}
- {kind: tally, who: the sports car (it), do: go _, unit: mile, per: on test drive, each: [0.5, 9], count: [2, 10],
   open: [A new sports car goes out on test drives., "On its test drives, a new sports car hugs every curve in the road."]}
- {kind: stock, who: the mechanic (he), thing: motor oil, unit: quart, get: get _, lose: use _ for oil changes, each: [0.5, 9],
   open: [A mechanic checks under the hoods of cars., A mechanic pulls the dipstick on every car that comes into his garage.]}
- {kind: make, make: wax _, product: car, thing: car wax, unit: ounce, each: [0.5, 4], count: [2, 12],
   open: ["{Who} helps wax cars for a car show.", "{Who} rubs each car until {he} can see {his} face in the hood."]}
- {kind: shop, at: at the auto parts store, goods: {tire valve cap: [0.5, 2], air freshener: [1, 4], spark plug: [4, 9], wiper blade: [8, 18]},
   open: ["{Who} is helping {his} aunt fix up a car.", "{Who} and {his} aunt almost have her old Mustang ready to drive."]}
- {kind: shop, at: at the car wash, goods: {wheel sponge: [1, 3], window wipe: [0.5, 2], bottle of tire shine: [5, 10], can of car wax: [7, 15]},
   open: ["{Who} wants the family car to shine.", "{Who} wants the family car to look like it just left the showroom."]}
- {kind: event, doing: washing the car, then: looking at cars at the show, hours: [8, 17], minutes: [30, 120],
   open: ["{Who} and {his} grandpa are taking an old car to a show.", "{Who} is helping {his} grandpa take his classic car to a car show."]}
- {kind: event, who: the mechanic (he), doing: changing the brakes, then: tuning the engine, hours: [7, 18], minutes: [35, 180],
   open: [A mechanic is working on a sports car., A mechanic has a red sports car up on the lift.]}
- {kind: flat, who: the builder (she), thing: garage floor, unit: foot, edge: trim, cover: checkered tile, length: [20, 36], width: [12, 20], edge_price: [1, 3], cover_price: [2, 5],
   open: [A builder is making a garage floor for a sports car., A builder is making a garage floor that is as fancy as the car that will park on it.]}
- {kind: flat, who: the dealer (she), thing: car platform, unit: yard, edge: light-up trim, cover: shiny tile, length: [6, 10], width: [3, 7], edge_price: [3, 9], cover_price: [12, 30], any_shape: true,
   open: [A dealer is planning a car platform., A dealer wants a car platform where her fastest car can sit with its doors up.]}
- {kind: flat, who: the mechanic (he), thing: oil mat, unit: foot, edge: tape, cover: rubber, length: [4, 9], width: [3, 6], cover_price: [1, 4], any_shape: true,
   open: [A mechanic is cutting an oil mat., A mechanic needs an oil mat to catch the drips under an old car.]}
- {kind: box, thing: trunk, unit: inch, length: [32, 46], width: [26, 38], height: [14, 20],
   open: ["{Who} is measuring the trunk of a car.", "{Who} pops open the trunk of a new car to see how much it can hold."]}
- {kind: pick, what: car, options: [Mustang, Corvette, Ferrari, Lamborghini, Porsche], purpose: to draw, second: color, seconds: [red, yellow, black],
   open: ["{Who} sees amazing cars at a show.", "{Who} sees amazing cars at a show and has brought a sketchbook."]}
- {kind: pick, what: car upgrade, options: [spoiler, sunroof, racing seat, chrome wheel, fog light], purpose: to add, second: style, seconds: [classic, sporty, futuristic],
   open: ["{Who} designs a dream car.", "{Who} designs a dream car, from bumper to bumper."]}
- {kind: item, thing: spark plug, unit: inch, each: [2, 4],
   open: ["{Who} holds a spark plug from a car.", "{Who} holds a spark plug from a car and learns how it starts the fuel burning."]}
- {kind: item, thing: car tire, unit: pound, each: [15, 30],
   open: ["{Who} rolls a car tire across the garage.", "{Who} rolls a car tire across the garage to help with a tire change."]}
- {kind: item, thing: oil bottle, unit: cup, each: [2, 4],
   open: ["{Who} hands an oil bottle to a car mechanic.", "{Who} hands an oil bottle to a car mechanic who has just checked the dipstick."]}
- {kind: outline, thing: hood badge,
   open: ["{Who} designs a hood badge for a sports car.", "{Who} designs a hood badge for a sports car that will be the fastest on the road."]}
- {kind: solid, thing: shift knob,
   open: ["{Who} makes a model shift knob for a race car.", "{Who} makes a model shift knob for a race car that fits the driver's hand."]}
- {kind: lines, thing: toy car tracks,
   open: ["{Who} plans the toy car tracks for a race.", "{Who} plans the toy car tracks for a race across the bedroom floor."]}
- {kind: tally, who: the toy factory (it), do: make _, thing: toy cars, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A toy factory makes tiny metal cars.", "A toy factory turns out little copies of famous race cars."]}
