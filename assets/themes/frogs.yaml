name: frogs
also: [frog, tree frogs, poison dart frogs, my frog, frogs and toads]
family: tank-animal
slots:
  food: [crickets, mealworms, earthworms]
without: [bubbles, pellets, sand, tickets, postcards, key chain, mural]
---
- {kind: tally, who: the frog (it), do: catch _, thing: flies, per: on day, each: [3, 25], count: [2, 10],
   open: [A frog waits on a lily pad., "A frog sits very still, then flicks out its long, sticky tongue."]}
- {kind: tally, who: the bullfrog (he), do: make _, thing: croaks, per: on day, each: [100, 900], count: [2, 7],
   open: [A bullfrog calls from the pond., "Every evening, a bullfrog puffs out his throat and booms from the cattails."]}
- {kind: tally, who: the scientist (she), do: count _, thing: frog eggs, per: in pond, each: [1000, 20000], count: [2, 7],
   open: [A scientist looks for frog eggs., "Each spring, a scientist wades out to find the jelly-covered eggs that frogs have laid."]}
- {kind: tally, who: the bullfrog (it), do: leap _, unit: foot, per: on jump, each: [1, 6], count: [2, 10],
   open: [A bullfrog is a great jumper., A bullfrog pushes off with its long back legs and sails over the lily pads.]}
- {kind: tally, who: the frog (it), do: swim _, unit: yard, per: on trip, each: [0.5, 9], count: [2, 10],
   open: [A frog swims between lily pads., "Kicking its webbed feet, a frog makes little trips around the pond."]}
- {kind: stock, thing: crickets, get: buy _, lose: "feed _ to {his} frogs", each: [10, 60],
   open: ["{Who} has hungry tree frogs.", "{Who}'s tree frogs cling to the glass with their sticky toes, waiting for crickets."]}
- {kind: stock, who: the scientist (he), thing: tadpoles, get: hatch _, lose: release _ in the marsh, each: [50, 800],
   open: [A scientist raises rare frogs., A scientist raises tadpoles so that the marsh will be full of frogs again.]}
- {kind: stock, unit: cup, thing: water, get: collect _, lose: use _ to mist the frogs, each: [0.25, 4],
   open: ["{Who} keeps {his} frogs damp.", "Frogs drink through their skin, so {who} mists {his} tree frogs often."]}
- {kind: stock, who: the frog lab (it), thing: fruit flies, get: raise _, lose: feed _ to the dart frogs, each: [1000, 9000],
   open: [A frog lab raises dart frogs., The bright little dart frogs at a frog lab snap up fruit flies all day.]}
- {kind: pack, who: the keeper (she), put: put _, thing: young frogs, into: in tank, each: [3, 9], count: [3, 26],
   open: ["A keeper's tadpoles have become frogs.", "The little frogs have grown legs and lost their tails, so the keeper is moving them."]}
- {kind: pack, put: carry _, thing: frogs, into: in bucket, each: [3, 9], count: [3, 20],
   open: ["{Who} helps frogs cross the road.", "On a rainy spring night, {who} and a ranger help frogs get safely to their pond."]}
- {kind: pack, who: the keeper (he), put: put _, thing: tadpoles, into: in tub, each: [12, 40], count: [3, 22], price: [3, 8],
   open: ["A keeper's frog eggs have hatched.", "Wiggly tadpoles need room to grow to be frogs, so a keeper spreads them out."]}
- {kind: pack, who: the keeper (she), put: pour _, unit: quart, thing: pond water, into: in tadpole jar, each: [0.5, 3], count: [2, 12],
   open: [A keeper fills jars for tadpoles., "The frog eggs are about to hatch, so a keeper is getting tadpole jars ready."]}
- {kind: make, make: build _, product: frog shelter, thing: flat stones, each: [3, 9], count: [3, 26],
   open: ["{Who} builds shelters for frogs.", "Frogs must keep their skin damp, so {who} builds shady shelters by the pond."]}
- {kind: make, make: make _, product: tree frog hotel, thing: bamboo tubes, each: [3, 8], count: [3, 26], price: [4, 10],
   open: ["{Who} makes hotels for tree frogs.", "Tree frogs like to rest inside cool tubes, so {who} makes frog hotels for gardens."]}
- {kind: shop, at: at the pet store, goods: {cup of crickets: [2, 4], bag of moss: [3, 6], misting bottle: [2, 5], climbing vine: [5, 11]},
   open: ["{Who} shops for {his} tree frog.", "{Who}'s tree frog needs bugs to catch and a damp place to climb."]}
- {kind: shop, at: at the pond store, goods: {floating plant: [2, 4], tadpole net: [3, 7], water lily: [8, 18]},
   open: ["{Who} is making a pond for frogs.", "{Who} hopes that frogs will come and lay their eggs in the backyard pond."]}
- {kind: event, doing: looking for tadpoles, then: listening to the frogs croak, hours: [15, 20], minutes: [15, 130],
   open: ["{Who} visits the frog pond.", "Frogs plop in the water as {who} tiptoes along the edge of the pond."]}
- {kind: event, who: the frog (it), doing: sitting on a lily pad, then: snapping up gnats, hours: [7, 19], minutes: [15, 150],
   open: [A frog spends the day at its pond., "A green frog watches the pond with its big, bulging eyes."]}
- {kind: flat, thing: frog pond, unit: foot, length: [3, 12], width: [3, 8], edge: stone edging, any_shape: true,
   open: ["{Who} is digging a frog pond.", "{Who} is digging a shallow frog pond where tadpoles can grow their legs."]}
- {kind: flat, who: the keeper (he), thing: moss bed, unit: inch, length: [4, 16], width: [3, 10], edge: bark edging, cover: damp moss, any_shape: true,
   open: [A keeper makes a moss bed for frogs., A keeper is making a moss bed where tiny blue dart frogs can stay damp.]}
- {kind: flat, who: the ranger (she), thing: frog marsh, unit: yard, length: [15, 60], width: [12, 40], edge: low fencing,
   open: [A ranger protects a frog marsh., A ranger wants to keep the frogs in a marsh from hopping out on the road.]}
- {kind: box, thing: frog tank, unit: inch, length: [12, 24], width: [12, 18], height: [18, 30],
   open: ["{Who} sets up a tall frog tank.", "Tree frogs love to climb, so {who} has picked a tall frog tank."]}
- {kind: pick, what: frog, options: [bullfrog, tree frog, spring peeper, glass frog, leopard frog], purpose: to study, second: topic, seconds: [calls, eggs, jumps],
   open: ["{Who} is making a guide to frogs.", "{Who} is making a guide to frogs and where they live."]}
- {kind: pick, what: frog snack, options: [cricket, earthworm, mealworm, waxworm, fly], purpose: to serve, second: time, seconds: [morning, evening, night],
   open: ["{Who} feeds a pet frog.", "{Who} feeds a pet frog that snaps up anything that wiggles."]}
- {kind: item, thing: lily pad, unit: inch, each: [4, 7],
   open: ["{Who} finds a lily pad at the frog pond.", "{Who} scoops up a loose lily pad that a frog has just hopped off."]}
- {kind: item, thing: Pacman frog, unit: ounce, each: [4, 14],
   open: ["{Who} cares for a plump Pacman frog.", "{Who} cares for a plump Pacman frog that hides in the moss with only its eyes showing."]}
- {kind: item, thing: tadpole tank, unit: gallon, each: [3, 10],
   open: ["{Who} fills a tadpole tank for some frog eggs.", "{Who} fills a tadpole tank because some frog eggs are about to hatch."]}
- {kind: outline, thing: frog pond,
   open: ["{Who} plans a frog pond where frogs can lay their eggs.", "{Who} draws a frog pond with lily pads and a shallow end for tadpoles."]}
- {kind: solid, thing: frog house,
   open: ["{Who} makes a clay frog house.", "{Who} makes a clay frog house, where a frog can stay cool and damp."]}
- {kind: lines, thing: paths,
   open: ["{Who} watches some frogs jump and draws their paths.", "{Who} draws the paths that frogs take as they hop between lily pads."]}
- {kind: tally, who: the fly farm (it), do: raise _, thing: fruit flies, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A fly farm raises food for tiny frogs.", "A fly farm ships fruit flies to people who keep dart frogs."]}
