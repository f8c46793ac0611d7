name: cheetahs
also: [cheetah, cheetah cubs]
family: wild-animal
slots:
  home: [the grasslands, Kenya, Namibia, the Serengeti]
  food: [meatballs, pieces of meat]
without: [at night]
---
- {kind: tally, who: the cheetah (it), do: make _, thing: practice runs, per: in week, each: [2, 9], count: [2, 12],
   open: [A cheetah runs at a wildlife park., A cheetah at the wildlife park loves to race after a toy on a string.]}
- {kind: tally, who: the scientist (she), do: count _, thing: spots, per: in photo, each: [60, 400], count: [2, 12],
   open: [A scientist studies photos of cheetahs., "Every cheetah has its own pattern of spots, so a scientist uses photos to tell them apart."]}
- {kind: tally, who: the cheetah (it), do: sprint _, thing: feet, per: in chase, each: [300, 1500], count: [2, 8],
   open: [A cheetah chases a toy on a string., "At the wildlife park, a cheetah stretches its long legs in chases after a speeding toy."]}
- {kind: tally, who: the cheetah (it), do: take _, thing: steps, per: on day, each: [4000, 15000], count: [2, 10],
   open: [A cheetah roams the Serengeti., "A cheetah pads across the plains, saving its speed for when it is needed."]}
- {kind: stock, who: the keeper (he), thing: chase toys, get: make _, lose: give _ to the cubs, each: [10, 40],
   open: [A keeper raises cheetah cubs., "A keeper's cheetah cubs pounce on anything that moves."]}
- {kind: stock, who: the cheetah center (it), thing: cheetahs, get: take in _, lose: return _ to the wild, each: [10, 30],
   open: [A cheetah center helps cubs grow up., "In Namibia, a cheetah center cares for young cats until they can live on their own."]}
- {kind: pack, who: the keeper (she), put: put _, thing: bottles of milk, into: on tray, each: [3, 8], count: [2, 12],
   open: [A keeper feeds cheetah cubs., The fluffy cheetah cubs chirp like birds when their keeper brings milk.]}
- {kind: pack, who: the keeper (he), put: put _, thing: pieces of meat, into: in bucket, each: [6, 20], count: [3, 24], price: [3, 8],
   open: [A keeper has dinner for the cheetahs., "After their run, the cheetahs purr as their keeper gets dinner ready."]}
- {kind: pack, who: the keeper (he), put: hide _, thing: meatballs, into: in puzzle ball, each: [3, 9], count: [3, 26], price: [8, 20],
   open: [A keeper has a game for the cheetahs., The cheetahs chase and swat their puzzle balls until lunch falls out.]}
- {kind: make, who: the keeper (he), make: build _, product: lookout mound, thing: rocks, each: [15, 60], count: [2, 10],
   open: [A keeper builds lookouts for cheetahs., "Cheetahs like to watch the grass from up high, so their keeper is piling up rocks."]}
- {kind: make, who: the keeper (she), make: make _, product: cheetah lure, thing: strips of cloth, each: [3, 9], count: [3, 26],
   open: [A keeper makes lures for cheetahs to chase., "Cheetahs sprint after fluttering lures, so their keeper makes plenty."]}
- {kind: make, make: paint _, product: model cheetah, thing: spots, each: [40, 150], count: [2, 20], price: [4, 9],
   open: ["{Who} paints model cheetahs.", "{Who} gives each model cheetah black tear marks and its own pattern of spots."]}
- {kind: tally, who: the cheetah (it), do: walk _, unit: mile, per: on day, each: [2, 8], count: [2, 10],
   open: [A cheetah crosses the grasslands., A cheetah leads its cubs through the tall grass.]}
- {kind: tally, who: the cheetah (it), do: run for _, unit: second, per: in sprint, each: [4, 12], count: [2, 8],
   open: ["A cheetah runs short, fast sprints.", "Keepers are timing the sprints of a cheetah, the fastest runner on land."]}
- {kind: tally, who: the cheetah cub (it), do: gain _, thing: weight, unit: pound, per: in week, each: [0.5, 1.5], count: [2, 12],
   open: [A cheetah cub is growing., A cheetah cub with a fuzzy gray back is getting bigger and faster.]}
- {kind: pack, who: the keeper (she), put: pour _, thing: milk, unit: cup, into: in bottle, each: [0.25, 1], count: [2, 12],
   open: [A keeper has hungry cheetah cubs., The cheetah cubs purr loudly while their keeper warms their milk.]}
- {kind: shop, who: the keeper (he), at: at the zoo supply store, goods: {feather lure: [2, 6], cub bottle: [3, 7], chase ball: [6, 15], can of cub milk: [8, 18]},
   open: [A keeper is shopping for cheetah cubs., "A keeper's cheetah cubs are just learning to stalk and pounce."]}
- {kind: shop, at: at the zoo gift shop, goods: {cheetah speed chart: [1, 3], spot pattern guide: [1.5, 4], model cheetah: [5, 12]},
   open: ["{Who} shops after watching a cheetah sprint.", "{Who} has seen a cheetah flash past and wants to buy something to remember it."]}
- {kind: event, who: the cheetah (it), doing: playing with its cubs, then: resting in the shade, hours: [6, 18], minutes: [20, 130],
   open: [A cheetah lives on the grasslands., The sun is hot on the grasslands where a cheetah is raising its family.]}
- {kind: event, who: the keeper (she), doing: setting up the racing lure, then: timing the cheetahs, hours: [7, 17], minutes: [20, 125],
   open: [A keeper helps cheetahs exercise., "The cheetahs pace and chirp, for their keeper has planned a running day."]}
- {kind: flat, who: the keeper (she), thing: running field, unit: yard, length: [60, 99], width: [15, 40], edge: fencing,
   open: [A keeper is planning a running field for cheetahs., A keeper is planning a long running field where cheetahs can sprint.]}
- {kind: flat, who: the keeper (he), thing: cub yard, unit: yard, length: [5, 18], width: [3, 12], edge: fencing, edge_price: [8, 20], cover: grass, cover_price: [2, 5], any_shape: true,
   open: [A keeper is planning a cub yard for cheetahs., "Young cheetahs need to practice chasing, so their keeper is planning a cub yard."]}
- {kind: flat, who: the keeper (she), thing: lookout deck, unit: foot, length: [6, 12], width: [4, 8], edge: log trim, edge_price: [2, 6], cover: straw matting, cover_price: [1, 3], any_shape: true,
   open: [A keeper is building a lookout deck for cheetahs., "Cheetahs love to gaze over the grass, so their keeper is planning a lookout deck."]}
- {kind: box, who: the keeper (he), thing: cheetah den, unit: foot, length: [5, 8], width: [4, 6], height: [3, 4],
   open: [A keeper has built a cheetah den., A mother cheetah hides her cubs in the cheetah den that a keeper built.]}
- {kind: pick, what: cheetah feature, options: [tear mark, tail, spot, claw, spine], purpose: to sketch, second: art tool, seconds: [pencil, charcoal, paint],
   open: ["{Who} studies a cheetah's body.", "{Who} studies how a cheetah is built for speed and for hunting."]}
- {kind: pick, what: cub name, options: [Dash, Swift, Zuri, Bolt, Amber], purpose: to use, second: toy, seconds: [ball, rope, lure],
   open: ["{Who} meets a new cheetah cub.", "{Who} meets a new cheetah cub with a fluffy gray back."]}
- {kind: item, thing: paw print cast, unit: inch, each: [3, 4],
   open: ["{Who} makes a cheetah paw print cast.", "{Who} makes a cheetah paw print cast that shows the marks of its claws."]}
- {kind: item, thing: cheetah cub, unit: pound, each: [4, 20],
   open: ["{Who} helps a keeper with a cheetah cub.", "{Who} helps a keeper with a cheetah cub that chirps like a bird."]}
- {kind: item, thing: water pan, unit: cup, each: [4, 8],
   open: ["{Who} fills a water pan for a cheetah.", "{Who} fills a water pan for a cheetah that is panting after a sprint."]}
- {kind: outline, thing: lookout deck,
   open: ["{Who} plans a lookout deck where cheetahs can watch the grass.", "{Who} draws a lookout deck, since cheetahs love to watch from up high."]}
- {kind: solid, thing: chase lure,
   open: ["{Who} makes a chase lure for a cheetah.", "{Who} makes a chase lure for a cheetah to race after at the wildlife park."]}
- {kind: lines, thing: sprint paths,
   open: ["{Who} maps the sprint paths of a cheetah.", "{Who} maps the sprint paths of a cheetah as it darts across the savanna."]}
- {kind: tally, who: the slow-motion video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A slow-motion video shows a cheetah sprinting.", "In a slow-motion video, a cheetah seems to fly between strides."]}
