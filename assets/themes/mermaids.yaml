name: mermaids
family: magic-creature
also: [mermaid, merpeople, being a mermaid]
without: [stardust, magic dust]
slots:
  thing: [pearls, seashells, sand dollars, pieces of sea glass]
  home: [the hidden lagoon, the deep sea]
---
- {kind: tally, who: the mermaid (she), do: find _, thing: pearls, per: on dive, each: [3, 16], count: [2, 14],
   open: [A mermaid dives down to the oyster beds., "On every dive, a mermaid asks the oysters politely to open up."]}
- {kind: tally, who: the mermaid (she), do: help _, thing: baby turtles, per: on night, each: [15, 200], count: [2, 10],
   open: [A mermaid watches the beach at night., "Each night, a mermaid guides the newly hatched turtles out to sea."]}
- {kind: tally, who: the mermaid (she), do: count _, thing: fish, per: at reef, each: [1000, 20000], count: [2, 8],
   open: [A mermaid checks on the coral reefs., The Sea Queen has sent a mermaid to visit every reef in the kingdom.]}
- {kind: stock, who: the mermaid (she), thing: seashells, get: collect _, lose: give _ to hermit crabs, each: [15, 250],
   open: [A mermaid has a grotto full of shells., A mermaid always has a spare shell for anyone who needs a home.]}
- {kind: pack, who: the mermaid (she), put: put _, thing: seahorses, into: in stable, each: [3, 9], count: [3, 25],
   open: [A mermaid cares for the royal seahorses., "The seahorse races are over, and a mermaid is putting the racers to bed."]}
- {kind: pack, who: the mermaid (she), put: put _, thing: gold coins, into: in chest, each: [25, 200], count: [3, 20],
   open: [A mermaid explores a shipwreck., A mermaid has found treasure scattered all through a sunken ship.]}
- {kind: make, who: the mermaid (she), make: make _, product: necklace, thing: pearls, each: [12, 48], count: [3, 25],
   open: [A mermaid makes gifts for her sisters., A mermaid is making jewelry for the Coral Ball.]}
- {kind: make, who: the mermaid (she), make: make _, product: crown, thing: seashells, each: [4, 9], count: [3, 28],
   open: [A mermaid gets ready for a parade., A mermaid wants all her friends to shine in the underwater parade.]}
- {kind: tally, who: the mermaid (she), do: swim _, unit: mile, per: on day, each: [1, 12], count: [2, 10],
   open: [A mermaid travels with the dolphins., A mermaid is following a pod of dolphins to a hidden lagoon.]}
- {kind: event, who: the mermaid (she), doing: exploring a shipwreck, then: singing with the whales, hours: [8, 19], minutes: [25, 170],
   open: [A mermaid has a day of adventure., "With a flick of her tail, a mermaid leaves the coral palace."]}
- {kind: flat, who: the mermaid (she), thing: coral garden, unit: yard, length: [4, 14], width: [3, 8], edge: seaweed rope, cover: white sand, any_shape: true,
   open: [A mermaid plans a coral garden., A mermaid has found a sunny patch of seafloor for a coral garden.]}
- {kind: stock, who: the mermaid (she), thing: pearls, get: gather _, lose: give _ to the Sea Queen, each: [1000, 9000],
   open: [A mermaid looks after the royal oyster beds., A mermaid swims through the royal oyster beds all year long.]}
- {kind: pack, put: pack _, thing: pieces of sea glass, into: in treasure box, each: [13, 36], count: [3, 26], price: [1, 4],
   open: ["{Who} is packing treasure for a mermaid party.", "{Who} is hiding sea glass for {his} friends to dive for in their mermaid tails."]}
- {kind: make, make: make _, product: mermaid comb, thing: tiny shells, each: [3, 9], count: [3, 30], price: [2, 7],
   open: ["{Who} makes combs for a mermaid parade.", "{Who} is gluing shells on combs like those that mermaids wear."]}
- {kind: make, who: the mermaid (she), make: make _, product: tail ornament, thing: pearls, each: [13, 40], count: [3, 24],
   open: [A mermaid makes jewelry for the Coral Ball., "All the merfolk want their tails to shine, so a mermaid has lots of orders."]}
- {kind: stock, who: the mermaid (she), thing: kelp, unit: pound, get: gather _, lose: feed _ to the sea turtles, each: [0.5, 9],
   open: [A mermaid cares for the sea turtles., A mermaid swims through the kelp forest to find lunch for her turtle friends.]}
- {kind: pack, who: the mermaid (she), put: put _, thing: squid ink, unit: cup, into: in shell bottle, each: [0.25, 2], count: [2, 12],
   open: [A mermaid gets ready for mermaid school., A friendly squid has given a mermaid ink for writing on seaweed.]}
- {kind: make, who: the mermaid (she), make: weave _, product: sea hammock, thing: seaweed, unit: yard, each: [2, 9], count: [2, 12],
   open: [A mermaid makes beds for the merfolk., A mermaid weaves hammocks that keep sleeping mermaids from drifting away.]}
- {kind: tally, who: the mermaid (she), do: sing for _, unit: hour, per: on night, each: [0.5, 4], count: [2, 10],
   open: [A mermaid guides ships home at night., "Each night, a mermaid sits on a rock and sings to lead ships through the fog."]}
- {kind: shop, at: at the costume shop, goods: {starfish clip: [1, 4], shell comb: [2, 6], mermaid tail: [10, 24]},
   open: ["{Who} is shopping for a mermaid costume.", "{Who} needs a few things to dress up for the mermaid parade."]}
- {kind: shop, at: at the toy store, goods: {toy pearl: [0.5, 2.5], toy seahorse: [2, 5], mermaid doll: [4, 9]},
   open: ["{Who} is shopping for {his} toy mermaid lagoon.", "{Who} wants to buy some treasures and friends for {his} toy mermaids."]}
- {kind: event, who: the mermaid (she), doing: diving for pearls, then: racing seahorses, hours: [8, 19], minutes: [15, 140],
   open: [A mermaid has no school today., A mermaid has brushed her hair with a shell comb and is ready to go.]}
- {kind: flat, who: the mermaid (she), thing: seahorse pen, unit: foot, length: [4, 12], width: [3, 8], edge: coral fencing, cover: seagrass, any_shape: true,
   open: [A mermaid builds a seahorse pen., "A mermaid needs a seahorse pen, because her pets keep floating off."]}
- {kind: flat, who: the mermaid (she), thing: ballroom floor, unit: yard, length: [14, 30], width: [10, 20], edge: pearl trim, cover: shell tile,
   open: [A mermaid plans the ballroom floor for the coral palace., A mermaid wants the ballroom floor of the coral palace to shimmer like her tail.]}
- {kind: box, who: the mermaid (she), thing: sunken chest, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
   open: [A mermaid finds a sunken chest., A mermaid has squeezed into a shipwreck and found a sunken chest.]}
- {kind: pick, what: tail color, options: [teal, coral, purple, silver, gold], purpose: to use, second: crown, seconds: [shell, pearl, sea glass],
   open: ["{Who} designs a mermaid costume.", "{Who} is sketching a shimmering tail to swim like a mermaid."]}
- {kind: pick, what: sea friend, options: [dolphin, seahorse, sea turtle, octopus, crab], purpose: to draw, second: place, seconds: [coral reef, shipwreck, lagoon],
   open: ["{Who} draws a mermaid adventure.", "{Who} is drawing a mermaid who explores the ocean with a pal."]}
- {kind: item, thing: shell comb, unit: inch, each: [3, 6],
   open: ["{Who} finds a mermaid's shell comb.", "{Who} has found a shell comb that a mermaid left on the rocks."]}
- {kind: item, thing: mermaid tail, unit: pound, each: [2, 6],
   open: ["{Who} swims in a mermaid tail.", "{Who} is packing a mermaid tail with a big fin for the pool."]}
- {kind: item, thing: toy lagoon, unit: gallon, each: [2, 5],
   open: ["{Who} fills a toy lagoon for mermaid dolls.", "{Who} is filling a toy lagoon so that a mermaid doll can dive."]}
- {kind: outline, thing: palace window,
   open: ["{Who} designs a palace window for a mermaid to watch the fish through.", "{Who} is coloring a palace window made of sea glass for a mermaid queen."]}
- {kind: solid, thing: sea palace,
   open: ["{Who} makes a model sea palace for a mermaid.", "{Who} is shaping a sea palace from sand for a mermaid queen."]}
- {kind: lines, thing: swim routes,
   open: ["{Who} maps the swim routes of some mermaids.", "{Who} is drawing the swim routes that lead mermaids to their palace."]}
- {kind: tally, who: "the mermaid kingdom (it)", do: gather _, thing: pearls, per: in century, each: [100000, 600000000], count: [2, 6],
   open: ["A mermaid kingdom treasures its pearls.", "Deep under the waves, a mermaid kingdom counts every pearl that it finds."]}
