name: roller coasters
family: vehicle
also: [roller coaster, rollercoasters, coasters]
slots:
  part: [wheels, seats, brakes, seat belts]
without: [test runs, needs things, out of wood, remote-control, steer, miles, museum, stripes, dashboard, side
     panel, test course, repair shop, big show, out of clay, collects, collection, toy maker, taking apart,
   on a test run]
---
- {kind: tally, do: ride _, thing: roller coasters, per: on day, each: [3, 10], count: [2, 5],
   open: ["{Who} is on a trip to ride roller coasters.", "{Who} hunts for the roller coasters with the biggest loops and drops."]}
- {kind: tally, who: the roller coaster (it), do: make _, thing: runs, per: on day, each: [120, 400], count: [2, 20],
   open: [A roller coaster runs from morning to night., A roller coaster clicks up its tall hill and whooshes down all day.]}
- {kind: tally, who: the roller coaster (it), do: carry _, thing: riders, per: on day, each: [3000, 12000], count: [2, 14],
   open: [A new roller coaster has opened., Everyone wants to go upside down on a new roller coaster.]}
- {kind: stock, who: the mechanic (she), thing: coaster wheels, get: buy _, lose: use _ for repairs, each: [20, 150],
   open: [A mechanic looks after roller coasters., "Speeding around loops wears out the wheels on a mechanic's roller coasters."]}
- {kind: stock, who: the crew (it), thing: boards, get: get _, lose: use up _, each: [500, 6000],
   open: [The crew is building a wooden roller coaster., The crew is raising the giant hill of a wooden roller coaster.]}
- {kind: pack, who: the operator (he), put: seat _, thing: riders, into: in coaster car, each: [4, 8], count: [2, 25],
   open: [An operator is loading a roller coaster., An operator checks each lap bar before his roller coaster leaves.]}
- {kind: pack, who: the operator (she), put: seat _, thing: riders, into: on coaster train, each: [20, 36], count: [2, 24],
   open: [An operator runs a busy roller coaster., An operator has a long line of people waiting for her roller coaster.]}
- {kind: pack, who: the mechanic (he), put: pack _, thing: coaster wheels, into: in crate, each: [4, 9], count: [2, 25], price: [8, 16],
   open: [A mechanic is getting the roller coasters ready for winter., "The park has closed, and a mechanic is taking the wheels off the roller coasters."]}
- {kind: make, who: the engineer (she), make: build _, product: coaster train, thing: cars, each: [4, 9], count: [2, 25],
   open: [An engineer builds trains for roller coasters., An engineer links cars together for roller coasters all over the world.]}
- {kind: make, make: make _, product: model coaster train, thing: little cars, each: [3, 8], count: [2, 25], price: [5, 12],
   open: ["{Who} makes trains for model roller coasters.", "{Who} links little cars that can race around model roller coasters."]}
- {kind: make, make: build _, product: model coaster, thing: track pieces, each: [14, 40], count: [2, 20], price: [8, 18],
   open: ["{Who} builds model roller coasters.", "{Who} tests {his} model roller coasters by rolling a marble through the loops."]}
- {kind: tally, do: wait _, unit: hour, per: for ride, each: [0.25, 1.5], count: [2, 6],
   open: ["{Who} is waiting in line for the big roller coasters.", "{Who} thinks that the tallest roller coasters are worth the wait."]}
- {kind: tally, who: the inspector (he), do: check _, thing: track, unit: mile, per: on day, each: [0.5, 3], count: [2, 10],
   open: [An inspector checks roller coasters every morning., "Before the park opens, an inspector climbs the hills of the roller coasters."]}
- {kind: stock, who: the painter (she), thing: track paint, unit: gallon, get: get _, lose: use up _, each: [2, 12],
   open: [A painter is brightening up a roller coaster., "A painter is working high up on a roller coaster's loops."]}
- {kind: make, make: make _, product: coaster loop, thing: foam track, unit: foot, each: [1.5, 4], count: [2, 10],
   open: ["{Who} makes roller coasters for marbles.", "{Who} wants lots of loops in {his} marble roller coaster."]}
- {kind: shop, at: at the hobby shop, goods: {track piece: [0.5, 2], model coaster car: [3, 7], loop kit: [6, 12], chain lift motor: [10, 19]},
   open: ["{Who} is building a model roller coaster.", "{Who} wants {his} model roller coaster to have a huge drop."]}
- {kind: shop, at: at the ride's gift shop, goods: {glasses strap: [2, 4], coaster pin: [3, 7], ride photo: [8, 16], model coaster train: [11, 19]},
   open: ["{Who} wants a souvenir of a giant roller coaster.", "{Who} loved the roller coaster so much that {he} stops to shop."]}
- {kind: event, doing: riding wooden coasters, then: riding looping coasters, hours: [10, 20], minutes: [35, 150],
   open: ["{Who} is at a park full of roller coasters.", "{Who} is finally tall enough for all the roller coasters."]}
- {kind: event, who: the mechanic (she), doing: checking the lift chain, then: testing the brakes, hours: [5, 11], minutes: [20, 70],
   open: [A mechanic is checking a roller coaster., A mechanic makes sure that her roller coaster is safe before anyone rides.]}
- {kind: flat, who: the builder (he), thing: loading platform, unit: foot, edge: railing, cover: rubber flooring, length: [40, 70], width: [13, 22], edge_price: [10, 20],
   open: [A builder is making a loading platform for a roller coaster., A builder is planning the loading platform where riders will board a roller coaster.]}
- {kind: flat, thing: model base, unit: foot, edge: trim, cover: green felt, length: [4, 8], width: [3, 5], any_shape: true, cover_price: [1, 2],
   open: ["{Who} needs a model base for {his} roller coaster.", "{Who} is making a model base to hold {his} roller coaster's hills and loops."]}
- {kind: flat, who: the crew (it), thing: safety zone, unit: yard, edge: fencing, cover: gravel, length: [6, 14], width: [4, 8], any_shape: true, edge_price: [10, 20],
   open: [The crew is marking a safety zone under a roller coaster., The crew needs a safety zone where a roller coaster swoops near the ground.]}
- {kind: box, who: the crew (it), thing: pit, unit: foot, length: [4, 10], width: [4, 8], height: [3, 6],
   open: [The crew is digging a pit for a roller coaster post., "The crew digs a pit for the concrete that will hold up a roller coaster's loop."]}
- {kind: pick, what: track part, options: [loop, corkscrew, drop, tunnel, spiral], purpose: to add, second: track color, seconds: [red, blue, green],
   open: ["{Who} designs a roller coaster.", "{Who} designs a roller coaster that will make riders scream for more."]}
- {kind: pick, what: coaster type, options: [wooden, steel, hanging, launched, spinning], purpose: to ride, second: seat, seconds: [front, middle, back],
   open: ["{Who} visits a park full of roller coasters.", "{Who} visits a park full of roller coasters and is finally tall enough for them all."]}
- {kind: item, thing: model coaster car, unit: inch, each: [2, 5],
   open: ["{Who} tests a model coaster car on {his} toy roller coaster.", "{Who} tests a model coaster car to see if it will clear the loop."]}
- {kind: item, thing: coaster wheel, unit: pound, each: [8, 35],
   open: ["{Who} sees a coaster wheel on a roller coaster tour.", "{Who} sees a coaster wheel on a roller coaster tour and learns how it grips the track."]}
- {kind: item, thing: splash pool, unit: gallon, each: [2, 5],
   open: ["{Who} fills a splash pool for a model roller coaster.", "{Who} fills a splash pool for a model roller coaster that ends with a big wave."]}
- {kind: outline, thing: ride sign,
   open: ["{Who} designs a ride sign for a roller coaster.", "{Who} designs a ride sign for a roller coaster with a thrilling new name."]}
- {kind: solid, thing: tunnel building,
   open: ["{Who} makes a tunnel building for a model roller coaster.", "{Who} makes a tunnel building for a model roller coaster to shoot through in the dark."]}
- {kind: lines, thing: support beams,
   open: ["{Who} draws the support beams of a roller coaster.", "{Who} draws the support beams that hold up a roller coaster's tallest hill."]}
- {kind: tally, who: the theme park company (it), do: give _, thing: coaster rides, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A theme park company runs lots of roller coasters.", "Roller coasters rumble all day at the parks that a theme park company owns."]}
