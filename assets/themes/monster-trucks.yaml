name: monster trucks
family: vehicle
also: [monster truck, Monster Jam, monster truck shows]
slots:
  part: [shocks, giant tires, axles, body panels]
without: [its owner keeps a log, test runs]
---
- {kind: tally, who: Grave Digger (it), do: crush _, thing: junk cars, per: at show, each: [3, 9], count: [2, 20],
   open: [Grave Digger is a star of monster truck shows., "At monster truck shows, the crowd roars when Grave Digger rolls out."]}
- {kind: tally, who: El Toro Loco (it), do: make _, thing: jumps, per: at show, each: [6, 20], count: [2, 20],
   open: [El Toro Loco flies high at monster truck shows., "With smoke puffing from its nose, El Toro Loco charges the ramps at monster truck shows."]}
- {kind: tally, who: the crew (it), do: spread _, thing: tons of dirt, per: in stadium, each: [3000, 7000], count: [2, 8],
   open: [The crew gets stadiums ready for monster trucks., "The crew needs mountains of dirt for the monster trucks' ramps in each stadium."]}
- {kind: tally, who: Max-D (it), do: do _, thing: backflips, per: in season, each: [4, 18], count: [2, 6],
   open: [Max-D is a spiky monster truck., "Season after season, the monster truck Max-D flips high over the dirt."]}
- {kind: tally, who: the crew (it), do: dump _, thing: truckloads of dirt, per: in stadium, each: [150, 400], count: [2, 10],
   open: [The crew builds monster truck tracks in stadiums., The crew buries each stadium floor in dirt before the monster trucks roll in.]}
- {kind: tally, who: the monster truck tour (it), do: flatten _, thing: junk cars, per: in year, each: [1000, 3500], count: [2, 8],
   open: [A monster truck tour crushes cars all year., "Year after year, a monster truck tour leaves squashed cars in every city."]}
- {kind: stock, who: the crew (it), thing: junk cars, get: bring in _, lose: sell _ for scrap, each: [10, 30],
   open: [The crew is getting ready for a week of monster truck shows., The crew needs plenty of old cars for the monster trucks to flatten.]}
- {kind: stock, who: the mechanic (she), thing: giant shocks, get: buy _, lose: use _ for repairs, each: [10, 50],
   open: [A mechanic fixes monster trucks., "Hard landings wear out monster trucks, so a mechanic keeps spare shocks ready."]}
- {kind: pack, who: the crew (it), put: put _, thing: giant tires, into: on trailer, each: [4, 8], count: [2, 14],
   open: [The crew is packing up after a monster truck show., The monster trucks must ride to the next city without their giant tires.]}
- {kind: pack, who: the crew (it), put: place _, thing: junk cars, into: in crush pile, each: [3, 8], count: [2, 16],
   open: [The crew sets out cars for Grave Digger to crush., The crew is parking old cars side by side for the monster trucks to roll over.]}
- {kind: make, who: the mechanic (he), make: build _, product: monster truck, thing: giant tires, each: [4, 4], count: [2, 16],
   open: [A mechanic builds monster trucks., A mechanic is bolting on monster truck tires that are almost as tall as he is.]}
- {kind: make, who: the crew (it), make: build _, product: jump, thing: loads of dirt, each: [3, 9], count: [2, 14],
   open: [The crew is building a monster truck track., The crew is piling up dirt to send the monster trucks flying.]}
- {kind: make, make: build _, product: toy crush ramp, thing: craft sticks, each: [14, 40], count: [3, 24], price: [2, 6],
   open: ["{Who} builds ramps for toy monster truck shows.", "{Who} is gluing ramps that will launch toy monster trucks over a row of cars."]}
- {kind: make, make: build _, product: brick monster truck, thing: bricks, each: [25, 90], count: [3, 22], price: [4, 9],
   open: ["{Who} builds monster trucks out of bricks.", "{Who} gives each of {his} brick monster trucks huge wheels and a wild name."]}
- {kind: make, who: the mechanic (she), make: attach _, product: monster truck wheel, thing: lug nuts, each: [14, 24], count: [4, 28],
   open: [A mechanic puts giant wheels on monster trucks., A mechanic makes sure that no monster truck will lose a wheel in a backflip.]}
- {kind: make, who: the builder (he), make: make _, product: Max-D body, thing: spikes, each: [14, 40], count: [2, 8],
   open: [A builder makes spare bodies for the monster truck Max-D., "Max-D crashes a lot, so a builder keeps spiky new monster truck bodies ready."]}
- {kind: make, make: build _, product: toy monster truck, thing: big wheels, each: [4, 4], count: [3, 28], price: [4, 9],
   open: ["{Who} builds toy monster trucks.", "{Who} is giving old toy cars giant wheels to turn them into monster trucks."]}
- {kind: tally, who: Megalodon (it), do: use _, thing: fuel, unit: gallon, per: on run, each: [4, 12], count: [2, 8],
   open: [Megalodon races at a monster truck show., "Megalodon, the shark-shaped monster truck, gulps fuel on every run."]}
- {kind: tally, who: the toy monster truck (it), do: fly _, unit: yard, per: on jump, each: [0.5, 3], count: [2, 8],
   open: [A toy monster truck is making jumps., A toy monster truck soars over a row of toy cars on its jumps.]}
- {kind: tally, who: Grave Digger (it), do: balance for _, unit: second, per: on try, each: [2, 12], count: [2, 6],
   open: [Grave Digger tries to balance on its back tires., "On each try, the monster truck Grave Digger points its nose at the sky."]}
- {kind: make, make: build _, product: monster truck ramp, thing: play sand, unit: pound, each: [0.5, 5], count: [2, 12],
   open: ["{Who} builds ramps for toy monster trucks.", "{Who} wants {his} toy Grave Digger to fly like the real monster truck."]}
- {kind: shop, at: at the monster truck show, goods: {toy crush car: [1, 3], mini ramp: [2, 5], toy Grave Digger: [5, 11], toy Megalodon: [6, 14]},
   open: ["{Who} wants to run {his} own monster truck show.", "{Who} just saw monster trucks do backflips and wants to try it with toys."]}
- {kind: shop, at: at the hobby shop, goods: {wheel nut: [0.5, 2], flame decal: [1, 4], shock: [4, 9], giant tire: [6, 14]},
   open: ["{Who} is fixing {his} remote-control monster truck.", "{Who} landed {his} remote-control monster truck upside down, and now it needs parts."]}
- {kind: event, doing: meeting drivers at the pit party, then: watching the monster trucks, hours: [10, 20], minutes: [45, 140],
   open: ["{Who} has tickets to a monster truck show.", "{Who} can't wait to stand next to a real monster truck tire."]}
- {kind: event, who: the crew (it), doing: piling up dirt ramps, then: lining up junk cars, hours: [7, 18], minutes: [50, 220],
   open: [The crew is setting up for the monster trucks., "The monster trucks arrive tonight, and the crew still has a track to build."]}
- {kind: flat, who: the crew (it), thing: dirt track, unit: yard, edge: fencing, cover: tarp, length: [40, 70], width: [24, 38],
   open: [The crew is making a dirt track for monster trucks., The crew is turning an arena floor into a dirt track for monster trucks.]}
- {kind: flat, thing: mud pit, unit: foot, edge: wood trim, cover: mud, length: [3, 8], width: [3, 6], edge_price: [1, 3], any_shape: true,
   open: ["{Who} is making a mud pit for toy monster trucks.", "{Who} wants a mud pit where {his} toy monster trucks can spin donuts."]}
- {kind: flat, who: the crew (it), thing: landing zone, unit: yard, edge: orange tape, cover: soft dirt, length: [7, 20], width: [5, 12], cover_price: [3, 9], any_shape: true,
   open: [The crew is marking a landing zone for monster trucks., "The crew needs a landing zone for the monster trucks' biggest jump."]}
- {kind: box, who: the crew (it), thing: steel box, unit: foot, length: [12, 24], width: [7, 9], height: [7, 9],
   open: [The crew sets up a steel box for monster truck backflips., The crew brings in a huge steel box as a backflip ramp for the monster trucks.]}
- {kind: pick, what: monster truck, options: [Grave Digger, El Toro Loco, Megalodon, Max-D, Bigfoot], purpose: to cheer for, second: event, seconds: [racing, freestyle, skills],
   open: ["{Who} heads to a monster truck show.", "{Who} heads to a monster truck show with ear protectors for the roar."]}
- {kind: pick, what: stunt, options: [backflip, wheelie, donut, long jump, nose stand], purpose: to try, second: ground, seconds: [dirt, sand, mud],
   open: ["{Who} drives a remote-control monster truck.", "{Who} drives a remote-control monster truck in a backyard arena."]}
- {kind: item, thing: toy Grave Digger, unit: inch, each: [3, 7],
   open: ["{Who} adds a toy Grave Digger to a monster truck collection.", "{Who} adds a toy Grave Digger to a monster truck collection and admires its green flames."]}
- {kind: item, thing: remote-control truck, unit: pound, each: [4, 12],
   open: ["{Who} has a remote-control truck with monster truck tires.", "{Who} has a remote-control truck with monster truck tires that can climb over anything."]}
- {kind: item, thing: mud tub, unit: gallon, each: [2, 5],
   open: ["{Who} has a mud tub for monster truck stunts.", "{Who} will jump {his} toy Grave Digger over a mud tub."]}
- {kind: outline, thing: freestyle arena,
   open: ["{Who} designs a freestyle arena for monster trucks.", "{Who} is drawing a freestyle arena where Grave Digger can jump and spin donuts."]}
- {kind: solid, thing: obstacle,
   open: ["{Who} makes a foil obstacle for a toy monster truck.", "{Who} makes a foil obstacle for a toy monster truck to flatten with its giant tires."]}
- {kind: lines, thing: dirt paths,
   open: ["{Who} draws the dirt paths that lead to the jumps in a monster truck arena.", "{Who} plans the dirt paths where monster trucks will speed up to crush old cars."]}
- {kind: tally, who: the video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A video shows a monster truck doing a backflip.", "In a popular video, a monster truck flips over and lands on its tires."]}
