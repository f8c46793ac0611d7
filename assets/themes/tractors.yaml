name: tractors
family: work-vehicle
also: [tractor, farm tractors, John Deere, John Deere tractors]
slots:
  load: [hay bales, pumpkins, feed sacks]
  site: [fields, barns, farms]
  part: [giant tires, plow blades, trailer hitches]
without: [nearby jobs, work zones, safety cones, around town, truck fair, to schools, drive to _, hard hat, builds
     roads]
---
- {kind: tally, who: the farmer (she), do: plow _, thing: fields, per: in week, each: [2, 9], count: [2, 6],
   open: [A farmer plows with her tractor., "A farmer's tractor turns over long ribbons of dark soil."]}
- {kind: tally, who: the tractor (it), do: haul _, thing: pounds of corn, per: on trip, each: [5000, 20000], count: [2, 10],
   open: [A tractor hauls corn to the grain bin., "On its harvest trips, a tractor tows a wagon heaped with corn."]}
- {kind: tally, who: the tractor (it), do: make _, thing: hay bales, per: on day, each: [200, 900], count: [2, 10],
   open: [A tractor pulls a hay baler., A tractor chugs along as bales pop out of the baler behind it.]}
- {kind: tally, who: the tractor (it), do: plant _, thing: corn seeds, per: in row, each: [1500, 5000], count: [2, 24],
   open: [A tractor is planting rows of corn., "A tractor pulls a planter down long, straight rows."]}
- {kind: stock, who: the farmer (he), thing: hay bales, get: make _, lose: feed _ to the cows, each: [20, 200],
   open: [A farmer moves hay with his tractor., "A farmer's tractor is busy with hay from summer through winter."]}
- {kind: stock, who: the dealer (she), thing: tractors, get: receive _, lose: sell _ to farmers, each: [8, 50],
   open: [A dealer sells tractors., "Planting time is near, and a dealer's lot is full of shiny tractors."]}
- {kind: pack, who: the farmer (she), put: load _, thing: round bales, into: on wagon, each: [4, 9], count: [2, 25],
   open: [A farmer lifts bales with her tractor., "A farmer raises each round bale on her tractor's front loader."]}
- {kind: pack, who: the farmer (he), put: seat _, thing: riders, into: on hay wagon, each: [13, 24], count: [2, 20],
   open: [A farmer gives hayrides with his tractor., A farmer hitches up his tractor for rides to the pumpkin patch.]}
- {kind: pack, who: the mechanic (he), put: put _, thing: tractor tires, into: on rack, each: [3, 8], count: [2, 25], price: [50, 90],
   open: [A mechanic stores tires for tractors., A mechanic has tractor tires that are taller than he is.]}
- {kind: make, who: the worker (she), make: build _, product: tractor plow, thing: blades, each: [3, 9], count: [2, 25],
   open: [A worker builds plows for tractors., A worker bolts curved steel blades to plows for big tractors.]}
- {kind: make, make: make _, product: toy tractor plow, thing: little blades, each: [3, 8], count: [2, 25], price: [3, 8],
   open: ["{Who} makes plows for toy tractors.", "{Who} wants toy tractors to leave real rows in the dirt."]}
- {kind: make, make: build _, product: toy tractor, thing: wooden pieces, each: [13, 24], count: [2, 20], price: [6, 14],
   open: ["{Who} builds toy tractors.", "{Who} gives {his} toy tractors small front wheels and huge back wheels."]}
- {kind: tally, who: the tractor (it), do: use _, thing: diesel, unit: gallon, per: in field, each: [3, 12], count: [2, 10],
   open: [A tractor is plowing the fields., "A tractor's engine roars as it drags a plow across the fields."]}
- {kind: tally, who: the farmer (he), do: drive _, unit: mile, per: on trip, each: [0.5, 4], count: [2, 10],
   open: [A farmer drives his tractor out to the fields., "On his trips between barn and field, a farmer's tractor putters along the lane."]}
- {kind: stock, who: the farmer (she), thing: grease, unit: pound, get: buy _, lose: use _ on her tractors, each: [0.5, 5],
   open: [A farmer takes good care of her tractors., A farmer greases the axles and hitches of her tractors before harvest.]}
- {kind: make, who: the painter (he), make: restore _, product: old tractor, thing: green paint, unit: gallon, each: [1, 3], count: [2, 10],
   open: [A painter fixes up rusty tractors., A painter is getting old tractors ready for the county fair parade.]}
- {kind: shop, who: the farmer (he), at: at the tractor dealer, goods: {hitch clip: [0.5, 2], hitch pin: [3, 9], tube of grease: [4, 8], oil filter: [8, 18]},
   open: [A farmer needs parts for his tractor., A farmer wants his tractor running well before the hay is ready.]}
- {kind: shop, at: at the farm store, goods: {toy hay bale: [0.5, 2], toy plow: [3, 7], toy wagon: [5, 10], toy tractor: [9, 19]},
   open: ["{Who} is shopping for {his} toy tractor farm.", "{Who} needs more toys for the farm where {his} toy tractors work."]}
- {kind: event, who: the farmer (she), doing: plowing the field, then: planting corn, hours: [6, 19], minutes: [50, 220],
   open: [A farmer is out on her tractor., "A farmer has climbed up to her tractor's cab for a long spring day."]}
- {kind: event, doing: looking at old tractors, then: watching the tractor pull, hours: [10, 19], minutes: [25, 130],
   open: ["{Who} is at a tractor show.", "{Who} can hear the tractors roaring at the county fair."]}
- {kind: flat, who: the farmer (he), thing: field, unit: yard, edge: fencing, length: [60, 150], width: [25, 55], edge_price: [4, 9],
   open: [A farmer is plowing a field with his tractor., A farmer has driven his tractor up and down a whole field.]}
- {kind: flat, who: the farmer (she), thing: garden plot, unit: yard, edge: fencing, cover: compost, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [4, 9],
   open: [A farmer tills a garden plot with her small tractor., "A farmer's smallest tractor is just right for digging up a garden plot."]}
- {kind: flat, thing: toy field, unit: foot, edge: toy fencing, cover: soil, length: [3, 8], width: [3, 5], any_shape: true,
   open: ["{Who} is making a toy field for {his} tractors.", "{Who} wants a toy field that {his} little tractors can really plow."]}
- {kind: box, who: the tractor (it), thing: grain wagon, unit: foot, length: [10, 16], width: [6, 8], height: [3, 6],
   open: [A tractor pulls a grain wagon., "At harvest time, a tractor tows a grain wagon full of corn."]}
- {kind: pick, what: attachment, options: [plow, planter, baler, mower, wagon], purpose: to hitch up, second: tractor color, seconds: [green, red, blue],
   open: ["{Who} helps a farmer get the tractor ready.", "{Who} helps a farmer get the tractor ready for a long day in the fields."]}
- {kind: pick, what: tractor brand, options: [John Deere, Case, Kubota, New Holland, Ford], purpose: to model, second: tool, seconds: [plow, loader, wagon],
   open: ["{Who} builds model tractors.", "{Who} builds model tractors for a tabletop farm."]}
- {kind: item, thing: hitch pin, unit: inch, each: [4, 7],
   open: ["{Who} slides a hitch pin into place on a tractor.", "{Who} slides a hitch pin into place on a tractor to hook up the hay wagon."]}
- {kind: item, thing: tractor weight, unit: pound, each: [20, 40],
   open: ["{Who} helps a farmer with a tractor weight.", "{Who} helps a farmer with a tractor weight that keeps the front wheels on the ground."]}
- {kind: item, thing: radiator jug, unit: gallon, each: [2, 5],
   open: ["{Who} fills a radiator jug for a tractor.", "{Who} fills a radiator jug for a tractor that gets hot while plowing."]}
- {kind: outline, thing: field,
   open: ["{Who} draws a field for a tractor to plow.", "{Who} draws a field for a tractor to plow, marking where each crop will go."]}
- {kind: solid, thing: clay load,
   open: ["{Who} shapes a clay load for a toy tractor to pull.", "{Who} shapes a clay load for a toy tractor to haul to the barn."]}
- {kind: lines, thing: tractor paths,
   open: ["{Who} maps the tractor paths on a farm.", "{Who} maps the tractor paths on a farm that lead from the shed to the fields."]}
- {kind: tally, who: the tractor (it), do: plant _, thing: seeds, per: in week, each: [100000, 500000000], count: [2, 6],
   open: ["A tractor pulls a wide planter.", "A tractor rolls across the soybean fields from dawn to dark in spring."]}
