name: sea turtles
also: [sea turtle, baby sea turtles, loggerhead turtles, green sea turtles]
family: sea-animal
slots:
  food: [crabs, seagrass plants]
  home: [the bay, the coral reef]
---
- {kind: tally, who: the sea turtle (it), do: lay _, thing: eggs, per: in nest, each: [80, 130], count: [2, 6],
   open: [A sea turtle digs nests in the sand., A sea turtle comes ashore on summer nights to dig its nests.]}
- {kind: tally, who: the ranger (he), do: find _, thing: nests, per: on day, each: [2, 12], count: [2, 20],
   open: [A ranger looks for sea turtle nests., "At sunrise, a ranger follows the flipper tracks that sea turtles leave in the sand."]}
- {kind: tally, who: the ranger (she), do: count _, thing: baby sea turtles, per: in week, each: [1000, 9000], count: [2, 10],
   open: [A ranger watches sea turtles hatch., "All along a ranger's beach, baby sea turtles are scrambling toward the waves."]}
- {kind: tally, who: the leatherback turtle (it), do: swim _, thing: miles, per: in month, each: [300, 900], count: [2, 10],
   open: [A leatherback turtle is crossing the ocean., "A leatherback, the biggest sea turtle of all, is following the jellyfish."]}
- {kind: stock, who: the rescue center (it), thing: sea turtles, get: take in _, lose: return _ to the ocean, each: [10, 70],
   open: [A rescue center helps sea turtles., A rescue center warms up sea turtles that got too cold in the winter.]}
- {kind: stock, who: the hatchery (it), thing: sea turtle eggs, get: rescue _, lose: give _ to beach rangers, each: [1000, 20000],
   open: [A hatchery saves sea turtle eggs., A hatchery digs up sea turtle eggs before storm waves can wash them away.]}
- {kind: stock, who: the hatchery (it), thing: baby sea turtles, get: hatch _, lose: let _ go, each: [80, 600],
   open: [A hatchery keeps sea turtle eggs safe., "At a beach hatchery, tiny flippers keep poking up through the sand."]}
- {kind: pack, who: the ranger (she), put: put _, thing: baby sea turtles, into: in bucket, each: [5, 20], count: [3, 20],
   open: [A ranger helps baby sea turtles., "Some baby sea turtles crawled the wrong way, so a ranger is carrying them to the waves."]}
- {kind: pack, who: the keeper (he), put: put _, thing: lettuce leaves, into: in feeder, each: [4, 12], count: [3, 20],
   open: [A keeper feeds green sea turtles., "The keeper's green sea turtles like to graze on the bottom of their pool."]}
- {kind: pack, who: the ranger (she), put: put _, thing: sea turtle hatchlings, into: in tub, each: [4, 12], count: [3, 25], price: [3, 9],
   open: [A ranger is giving baby sea turtles a ride., "A ranger's boat will carry late-hatching sea turtles out to the seaweed."]}
- {kind: pack, who: the ranger (he), put: put _, thing: sea turtle eggs, into: in bucket, each: [20, 60], count: [3, 20], price: [3, 8],
   open: [A ranger moves sea turtle eggs., "A high tide is coming, so a ranger is carrying sea turtle eggs to safer sand."]}
- {kind: make, make: build _, product: nest fence, thing: stakes, each: [4, 8], count: [3, 36],
   open: ["{Who} helps protect sea turtle nests.", "{Who} is helping a ranger keep people from stepping on sea turtle nests."]}
- {kind: make, who: the keeper (she), make: make _, product: icy turtle treat, thing: shrimp, each: [3, 9], count: [3, 28],
   open: [A keeper makes treats for sea turtles., "The loggerhead turtles chase their keeper's icy treats around the pool."]}
- {kind: tally, who: the sea turtle (it), do: swim _, unit: mile, per: in hour, each: [0.5, 2], count: [2, 12],
   open: [A sea turtle is on a long trip., A sea turtle is paddling back to the beach where it hatched.]}
- {kind: tally, who: the young sea turtle (it), do: eat _, thing: seagrass, unit: pound, per: on day, each: [0.5, 4], count: [2, 12],
   open: [A young sea turtle grazes in the bay., A young sea turtle clips the seagrass with its beak.]}
- {kind: tally, who: the baby sea turtle (it), do: crawl _, unit: yard, per: in minute, each: [0.5, 4], count: [2, 10],
   open: [A baby sea turtle has just hatched., A baby sea turtle is following the moonlight down to the sea.]}
- {kind: make, make: rope off _, product: sea turtle nest, thing: bright ribbon, unit: yard, each: [3, 8], count: [2, 12],
   open: ["{Who} helps guard sea turtle nests.", "{Who} wants everyone on the beach to see where the sea turtle eggs are buried."]}
- {kind: shop, who: the ranger (she), at: at the hardware store, goods: {nest stake: [1, 3], roll of nest ribbon: [2, 5], nest screen: [6, 14], red flashlight: [7, 15]},
   open: [A ranger is ready for sea turtle season., "Sea turtles will soon come ashore, and a ranger must protect their nests."]}
- {kind: shop, who: the keeper (he), at: at the market, goods: {head of lettuce: [1, 3], squid: [1.5, 4], blue crab: [2, 6], bag of shrimp: [6, 13]},
   open: [A keeper needs food for rescued sea turtles., "The keeper's sea turtles are getting well, and they are hungry again."]}
- {kind: event, who: the sea turtle (it), doing: grazing on seagrass, then: resting by the reef, hours: [7, 18], minutes: [30, 150],
   open: [A sea turtle lives in a warm bay., A green sea turtle is having a calm day in the bay.]}
- {kind: event, who: the sea turtle (it), doing: digging a nest, then: laying and covering its eggs, hours: [19, 23], minutes: [20, 70],
   open: [A sea turtle has come ashore., A mother sea turtle has pulled itself up the dark beach with its flippers.]}
- {kind: flat, who: the ranger (she), thing: nesting area, unit: yard, length: [4, 24], width: [3, 10], edge: rope, edge_price: [1, 3], any_shape: true,
   open: [A ranger guards a nesting area for sea turtles., A ranger has found a nesting area where sea turtles buried their eggs.]}
- {kind: flat, who: the vet (she), thing: turtle pool, unit: foot, length: [6, 20], width: [4, 12], edge: foam padding, edge_price: [2, 6], cover: shade cloth, cover_price: [1, 3], any_shape: true,
   open: [A vet is planning a turtle pool., A vet is planning a turtle pool where sea turtles can rest their flippers.]}
- {kind: flat, thing: nest screen, unit: inch, length: [36, 48], width: [30, 48], edge: bright tape,
   open: ["{Who} is making a nest screen for sea turtle eggs.", "{Who}'s nest screen will keep raccoons away from the sea turtle eggs."]}
- {kind: box, who: the vet (he), thing: travel tub, unit: inch, length: [24, 40], width: [18, 28], height: [10, 18],
   open: [A vet has a travel tub for a sea turtle., A vet is driving a healthy sea turtle back to the beach in a travel tub.]}
- {kind: pick, what: sea turtle, options: [loggerhead, leatherback, hawksbill, green turtle, flatback], purpose: to study, second: topic, seconds: [nests, food, travels],
   open: ["{Who} is making a guide to sea turtles.", "{Who} is making a guide to sea turtles and their long lives at sea."]}
- {kind: pick, what: patrol job, options: [finding tracks, marking nests, filling holes, counting eggs, clearing litter], purpose: to do, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} joins a sea turtle patrol.", "{Who} joins a sea turtle patrol on the beach at sunrise."]}
- {kind: item, thing: model hatchling, unit: inch, each: [2, 3],
   open: ["{Who} makes a model hatchling to show how small baby sea turtles are.", "A ranger hands {who} a model hatchling that is as small as a real baby sea turtle."]}
- {kind: item, thing: young sea turtle, unit: pound, each: [5, 30],
   open: ["{Who} helps a vet with a young sea turtle.", "{Who} helps a vet with a young sea turtle that was rescued from chilly water."]}
- {kind: item, thing: rescue tub, unit: gallon, each: [5, 20],
   open: ["{Who} fills a rescue tub for a sea turtle.", "{Who} fills a rescue tub for a sea turtle that is on its way to the turtle hospital."]}
- {kind: outline, thing: nest sign,
   open: ["{Who} paints a nest sign to protect sea turtle eggs.", "{Who} paints a nest sign so that nobody steps on the buried sea turtle eggs."]}
- {kind: solid, thing: nest cage,
   open: ["{Who} builds a nest cage for sea turtle eggs.", "{Who} builds a nest cage for sea turtle eggs to keep raccoons from digging them up."]}
- {kind: lines, thing: flipper tracks,
   open: ["{Who} sketches the flipper tracks of sea turtles.", "{Who} sketches the flipper tracks of sea turtles that crawled up the beach last night."]}
- {kind: tally, who: the beach video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A beach video shows a sea turtle nest.", "People everywhere watch a beach video to see baby sea turtles dig out of the sand."]}
