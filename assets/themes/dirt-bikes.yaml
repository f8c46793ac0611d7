name: dirt bikes
family: vehicle
also: [dirt bike, dirtbikes, dirt biking, riding dirt bikes]
slots:
  part: [tires, shocks, handlebars, exhaust pipes]
without: [dashboard, side panel, viewing deck, wiring the lights, miles, pretend, out of wood, out of clay, museum]
---
- {kind: tally, do: clear _, thing: jumps, per: on lap, each: [3, 12], count: [2, 12],
   open: ["{Who} rides laps on {his} dirt bike.", "On each lap, {who} stands on the pegs and sends {his} dirt bike over the jumps."]}
- {kind: tally, do: ride _, thing: laps, per: in month, each: [100, 250], count: [2, 10],
   open: ["{Who} practices at the dirt bike track.", "Mud flies from the knobby tires as {who} rides {his} dirt bike around the track."]}
- {kind: tally, who: the pro rider (she), do: land _, thing: jumps, per: in month, each: [1500, 6000], count: [2, 12],
   open: [A pro rider races dirt bikes., A pro rider soars over hills of dirt on her dirt bike every day.]}
- {kind: stock, who: the shop owner (he), thing: knobby tires, get: receive _, lose: sell _, each: [15, 150],
   open: [A shop owner sells tires for dirt bikes., A shop owner has tires that help dirt bikes grip in deep mud.]}
- {kind: stock, who: the factory (it), thing: spokes, get: make _, lose: sell _ to repair shops, each: [1000, 9000],
   open: [A factory makes spokes for dirt bikes., A factory makes strong spokes that help dirt bikes bounce over rocks and logs.]}
- {kind: stock, who: the mechanic (she), thing: air filters, get: buy _, lose: use up _, each: [10, 60],
   open: [A mechanic works on dirt bikes., A mechanic knows that trail dust can clog the engines of dirt bikes.]}
- {kind: pack, who: the driver (he), put: load _, thing: dirt bikes, into: on trailer, each: [3, 8], count: [2, 25],
   open: [A driver is hauling dirt bikes to a race., A driver straps down dirt bikes for the trip to the track.]}
- {kind: pack, who: the official (she), put: put _, thing: riders, into: in race, each: [14, 30], count: [2, 20],
   open: [An official is planning races for dirt bikes., An official is deciding which dirt bikes will line up at the gate together.]}
- {kind: pack, who: the mechanic (he), put: pack _, thing: spark plugs, into: in case, each: [4, 10], count: [2, 25], price: [2, 5],
   open: [A mechanic packs spare parts for dirt bikes., A mechanic wants no dirt bike stuck on the trail without a spark plug.]}
- {kind: make, who: the mechanic (she), make: build _, product: dirt bike wheel, thing: spokes, each: [32, 36], count: [2, 22], price: [70, 120],
   open: [A mechanic builds wheels for dirt bikes., A mechanic tightens every spoke so that dirt bikes can land big jumps.]}
- {kind: make, who: the shop owner (she), make: make _, product: trail repair kit, thing: tire patches, each: [4, 9], count: [2, 25], price: [4, 10],
   open: [A shop owner makes repair kits for dirt bikes., A shop owner knows that sharp rocks can give dirt bikes flat tires.]}
- {kind: make, who: the track builder (he), make: build _, product: jump, thing: loads of dirt, each: [3, 9], count: [2, 25],
   open: [A track builder is making a course for dirt bikes., A track builder uses his bulldozer to shape jumps for dirt bikes.]}
- {kind: tally, do: ride _, unit: mile, per: on trail, each: [0.5, 8], count: [2, 8],
   open: ["{Who} takes {his} dirt bike on forest trails.", "On the trails, {who} steers {his} dirt bike over roots and through puddles."]}
- {kind: tally, who: the dirt bike (it), do: use _, thing: gas, unit: gallon, per: on ride, each: [0.25, 2], count: [2, 10],
   open: [A dirt bike goes on long trail rides., "On its rides, a dirt bike buzzes up steep, muddy hills."]}
- {kind: stock, who: the mechanic (he), thing: chain oil, unit: ounce, get: buy _, lose: use _ on the chains, each: [1, 12],
   open: [A mechanic cleans up dirt bikes after a race., "A mechanic has washed the mud off the dirt bikes, and now their chains need oil."]}
- {kind: make, who: the mechanic (she), make: tune up _, product: dirt bike, thing: engine oil, unit: quart, each: [0.5, 1.5], count: [2, 12],
   open: [A mechanic changes the oil in dirt bikes., A mechanic is getting a row of dirt bikes ready for race day.]}
- {kind: shop, at: at the dirt bike shop, goods: {number decal: [1, 3], spark plug: [3, 8], pair of grips: [8, 15], air filter: [9, 18]},
   open: ["{Who} is helping to tune up {his} dirt bike.", "{Who} wants {his} dirt bike ready for the muddy season."]}
- {kind: shop, at: at the track store, goods: {valve cap: [0.5, 2], pack of goggle films: [3, 8], brake lever: [8, 16], pair of riding gloves: [11, 19]},
   open: ["{Who} needs gear for today's dirt bike race.", "{Who} has to buy a few things before {his} dirt bike race starts."]}
- {kind: event, doing: riding the trails, then: washing off the mud, hours: [8, 18], minutes: [25, 130],
   open: ["{Who} is taking {his} dirt bike out.", "It rained last night, so {who}'s dirt bike is about to get very dirty."]}
- {kind: event, doing: practicing turns, then: practicing jumps, hours: [9, 17], minutes: [20, 70],
   open: ["{Who} has a dirt bike lesson.", "{Who} has {his} helmet, boots, and goggles on for a dirt bike lesson."]}
- {kind: flat, who: the track builder (she), thing: mud pit, unit: yard, edge: rope, cover: wet clay, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [1, 2],
   open: [A track builder is making a mud pit for dirt bikes., A track builder wants dirt bikes to splash through a mud pit.]}
- {kind: flat, thing: bike mat, unit: foot, edge: tape, cover: rubber, length: [6, 9], width: [3, 5], any_shape: true, cover_price: [2, 4],
   open: ["{Who} is making a bike mat for {his} dirt bike.", "{Who} needs a bike mat to catch the mud that drips off {his} dirt bike."]}
- {kind: flat, who: the track builder (he), thing: starting area, unit: yard, edge: fencing, cover: packed dirt, length: [30, 50], width: [14, 25], edge_price: [4, 9],
   open: [A track builder is making a starting area for dirt bikes., A track builder is planning a starting area where dirt bikes will rev side by side.]}
- {kind: box, who: the rider (she), thing: trailer, unit: foot, length: [8, 14], width: [5, 7], height: [5, 7],
   open: [A rider hauls her dirt bikes in a trailer., A rider rolls her dirt bikes up the ramp of a box-shaped trailer.]}
- {kind: pick, what: track section, options: [bumps, banked turn, big jump, hill climb, starting gate], purpose: to practice, second: ground, seconds: [mud, sand, clay],
   open: ["{Who} rides a dirt bike at the track.", "{Who} rides a dirt bike at the track with a coach watching."]}
- {kind: pick, what: dirt bike brand, options: [Honda, Yamaha, Kawasaki, KTM, Suzuki], purpose: to try, second: course, seconds: [trail, track, field],
   open: ["{Who} goes to a dirt bike demo day.", "{Who} goes to a dirt bike demo day with helmet and boots ready."]}
- {kind: item, thing: handlebar grip, unit: inch, each: [4, 5],
   open: ["{Who} puts a new handlebar grip on a dirt bike.", "{Who} puts a new handlebar grip on a dirt bike before the next muddy race."]}
- {kind: item, thing: dirt bike wheel, unit: pound, each: [6, 15],
   open: ["{Who} cleans a dirt bike wheel.", "{Who} cleans a dirt bike wheel with mud packed between its knobs."]}
- {kind: item, thing: wash tub, unit: gallon, each: [2, 5],
   open: ["{Who} fills a wash tub to scrub a dirt bike.", "{Who} fills a wash tub to scrub a dirt bike that is brown from fender to fender."]}
- {kind: outline, thing: fender decal,
   open: ["{Who} designs a fender decal for the dirt bike that {he} will race.", "{Who} draws a dirt bike flying over a jump on a fender decal."]}
- {kind: solid, thing: course marker,
   open: ["{Who} makes a foam course marker for a dirt bike track.", "{Who} makes a foam course marker for a dirt bike track to show riders where to turn."]}
- {kind: lines, thing: tire ruts,
   open: ["{Who} sketches the tire ruts on a dirt bike track.", "{Who} sketches the tire ruts on a dirt bike track to find the fastest way through."]}
- {kind: tally, who: the motocross game (it), do: count _, thing: laps, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A motocross game lets players race dirt bikes.", "A motocross game tracks dirt bike riders all over the world."]}
