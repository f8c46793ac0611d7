name: capybaras
also: [capybara, baby capybaras, capys]
family: wild-animal
slots:
  home: [South America, the wetlands, the marsh]
  food: [lettuce leaves, carrots, sweet potato slices]
without: [key chain, mural, supply chest, storage room]
---
- {kind: tally, who: the capybara (it), do: eat _, thing: water plants, per: on day, each: [3, 40], count: [2, 12],
   open: [A capybara wades in a marsh., "With only its head above the water, a capybara munches its way along the river."]}
- {kind: tally, who: the scientist (she), do: count _, thing: capybaras, per: in marsh, each: [100, 600], count: [2, 8],
   open: [A scientist counts capybara herds., "In the wetlands of Brazil, a scientist looks for capybaras cooling off in the mud."]}
- {kind: tally, who: the capybara (it), do: eat _, thing: blades of grass, per: on day, each: [2000, 9000], count: [2, 7],
   open: [A capybara grazes by the river., "A capybara's front teeth never stop growing, so it can graze and graze."]}
- {kind: tally, who: the capybara (it), do: swim _, unit: mile, per: on day, each: [0.25, 2], count: [2, 8],
   open: [A capybara paddles down the river., A capybara goes for its swims with a little bird riding on its head.]}
- {kind: tally, who: the capybara (it), do: eat _, unit: pound, thing: grass, per: on day, each: [4, 8], count: [2, 10],
   open: [A capybara is a big eater., "The capybara is the biggest rodent in the world, and it has an appetite to match."]}
- {kind: stock, who: the keeper (he), thing: melon slices, get: cut _, lose: feed _ to the capybaras, each: [6, 40],
   open: ["A keeper's capybaras love melon.", The capybaras squeak when their keeper comes by with watermelon.]}
- {kind: stock, who: the keeper (she), thing: oranges, get: pick _, lose: use up _, each: [30, 300],
   open: [A keeper gives capybaras fruit baths., "At a zoo in Japan, a keeper treats the capybaras to warm baths full of oranges."]}
- {kind: stock, who: the keeper (he), unit: pound, thing: squash, get: buy _, lose: feed _ to the capybaras, each: [0.5, 9],
   open: [A keeper has squash for the capybaras., The capybaras climb out of their pond when the keeper brings squash.]}
- {kind: stock, who: the wetland park (it), thing: water hyacinths, get: grow _, lose: feed _ to the capybaras, each: [1000, 9000],
   open: [A wetland park grows food for capybaras., "Herds of capybaras wade through a wetland park, chomping its floating water hyacinths."]}
- {kind: pack, who: the keeper (she), put: float _, thing: oranges, into: in tub, each: [3, 9], count: [3, 26],
   open: [A keeper fills tubs for capybaras., A keeper knows that capybaras love to soak with oranges bobbing around them.]}
- {kind: pack, who: the vet (he), put: put _, thing: capybara pups, into: in wading pool, each: [3, 8], count: [2, 12],
   open: [A vet takes capybara pups swimming., "Capybara pups have webbed feet, and a vet wants to see them paddle."]}
- {kind: pack, who: the keeper (he), put: put _, thing: corn leaves, into: in basket, each: [12, 40], count: [3, 22], price: [3, 8],
   open: [A keeper gathers leaves for capybaras., "A herd of capybaras is waiting for the keeper to bring long, crunchy corn leaves."]}
- {kind: pack, who: the keeper (she), put: pour _, unit: cup, thing: milk, into: in bottle, each: [0.25, 1], count: [2, 12],
   open: [A keeper bottle-feeds capybara pups., Hungry capybara pups whistle as their keeper warms their milk.]}
- {kind: make, who: the keeper (she), make: tie _, product: chew bundle, thing: bamboo sticks, each: [3, 9], count: [3, 28],
   open: [A keeper ties up bamboo for capybaras., "Capybaras must gnaw to keep their teeth short, so a keeper makes chew bundles."]}
- {kind: make, make: make _, product: capybara salad, thing: lettuce leaves, each: [4, 12], count: [3, 26], price: [2, 5],
   open: ["{Who} makes salads for capybaras.", "At the wildlife park, {who} makes the salads that visitors feed to the capybaras."]}
- {kind: shop, at: at the capybara feeding hut, goods: {lettuce cup: [1, 3], bamboo branch: [1, 4], melon slice: [2, 4], back scratcher: [4, 8]},
   open: ["{Who} is shopping for treats for the capybaras.", "A sleepy capybara is hoping that {who} will buy it a treat."]}
- {kind: shop, who: the keeper (she), at: at the farm store, goods: {squash: [1, 4], watermelon: [3, 7], bale of hay: [7, 14], soaking tub: [18, 40]},
   open: [A keeper shops for her capybaras., "A keeper's capybaras need plenty to chew and a place to soak."]}
- {kind: event, who: the capybara (it), doing: soaking in the hot spring, then: napping in the mud, hours: [9, 17], minutes: [20, 150],
   open: [A capybara is in no hurry., "With an orange balanced on its head, a capybara has a very calm day."]}
- {kind: event, who: the capybara (it), doing: grazing on the riverbank, then: swimming with its pups, hours: [15, 20], minutes: [20, 130],
   open: [A capybara heads to the river., "As the day cools off, a capybara leads its pups out of the reeds."]}
- {kind: flat, who: the keeper (he), thing: mud wallow, unit: foot, length: [4, 14], width: [3, 10], edge: log edging, cover: fresh mud, any_shape: true,
   open: [A keeper digs a mud wallow for capybaras., "Mud protects a capybara's skin from the sun, so a keeper is digging a wallow."]}
- {kind: flat, who: the keeper (she), thing: grazing patch, unit: yard, length: [3, 12], width: [3, 9], edge: fencing, cover: grass, any_shape: true,
   open: [A keeper plans a capybara grazing patch., "A keeper wants a grazing patch right beside the capybaras' pond."]}
- {kind: flat, who: the keeper (he), thing: capybara pond, unit: foot, length: [15, 45], width: [12, 30], edge: stone edging,
   open: [A keeper is planning a capybara pond., "Capybaras can nap in the water, so a keeper is planning a pond for the whole herd."]}
- {kind: box, who: the keeper (she), thing: soaking tub, unit: foot, length: [4, 9], width: [3, 6], height: [2, 3],
   open: ["A keeper fills a capybara's soaking tub.", Steam rises from the soaking tub that a keeper has filled for the capybaras.]}
- {kind: pick, what: snack, options: [grass, melon, corn, lettuce, squash], purpose: to serve, second: spot, seconds: [pool, shade, mud bank],
   open: ["{Who} helps feed the capybaras.", "{Who} helps feed the capybaras, which stay calm even at lunchtime."]}
- {kind: pick, what: animal friend, options: [duck, turtle, monkey, bird, rabbit], purpose: to draw, second: place, seconds: [pond, grass, hot spring],
   open: ["{Who} makes a comic about a capybara.", "{Who} makes a comic about a capybara that lets everyone sit on its back."]}
- {kind: item, thing: chew stick, unit: inch, each: [4, 7],
   open: ["{Who} gives a capybara a chew stick.", "{Who} gives a capybara a chew stick, since its teeth never stop growing."]}
- {kind: item, thing: capybara pup, unit: pound, each: [4, 20],
   open: ["{Who} helps a keeper with a capybara pup.", "{Who} helps a keeper with a capybara pup that can already swim."]}
- {kind: item, thing: soaking tub, unit: gallon, each: [10, 25],
   open: ["{Who} fills a soaking tub for a young capybara.", "{Who} fills a soaking tub for a young capybara and will float some yuzu fruit on top."]}
- {kind: outline, thing: capybara pool,
   open: ["{Who} plans a capybara pool where the herd can cool off.", "{Who} draws a capybara pool, with room for the whole herd to soak."]}
- {kind: solid, thing: floating feeder,
   open: ["{Who} makes a floating feeder for the capybaras.", "{Who} makes a floating feeder for the capybaras, which like to snack while they swim."]}
- {kind: lines, thing: marsh trails,
   open: ["{Who} maps the marsh trails of a capybara herd.", "{Who} maps the marsh trails of a capybara herd between the grass and the river."]}
- {kind: tally, who: the hot spring video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A hot spring video shows capybaras soaking.", "In a hot spring video, sleepy capybaras sit with fruit on their heads."]}
