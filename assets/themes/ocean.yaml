name: the ocean
also: [ocean, oceans, the sea, ocean animals, sea animals, sea creatures, marine biology, under the sea]
family: earth-science
slots:
  sight: [giant waves, tide pools]
  tool: [wave sensors, depth finders]
  sample: [seawater samples, seashells]
without: [hikes, camp, study plot, clay, plaster, driving]
---
- {kind: tally, do: spot _, thing: sea stars, per: in tide pool, each: [3, 15], count: [2, 10],
   open: ["{Who} explores the edge of the ocean.", "The ocean tide has gone out, and {who} is peering in the pools that it left behind."]}
- {kind: tally, who: the diver (she), do: count _, thing: parrotfish, per: on reef, each: [100, 600], count: [2, 8],
   open: ["A diver visits the ocean's coral reefs.", "In the warm, clear ocean, a diver glides over reefs full of colorful fish."]}
- {kind: tally, who: the scientist (he), do: count _, thing: sardines, per: on day, each: [2000, 50000], count: [2, 7],
   open: ["A scientist studies the ocean's fish.", A scientist uses underwater cameras to count the silver fish that swirl through the ocean.]}
- {kind: tally, who: the submarine (it), do: go down _, unit: mile, per: on dive, each: [0.25, 3], count: [2, 8],
   open: [A submarine explores the deep ocean., "A little submarine sinks to the dark part of the ocean, where anglerfish glow."]}
- {kind: tally, who: the giant kelp plant (it), do: grow _, unit: foot, per: on day, each: [0.5, 2], count: [2, 10],
   open: [A giant kelp plant grows in the ocean., "In an ocean forest, a giant kelp plant stretches up toward the sunlight."]}
- {kind: stock, thing: seashells, get: find _, lose: return _ to the ocean, each: [6, 60],
   open: ["{Who} finds shells by the ocean.", "Each ocean tide washes up more shells for {who} to look through."]}
- {kind: stock, who: the diver (he), thing: young corals, get: grow _, lose: give _ to reef rescue teams, each: [30, 500],
   open: [A diver grows coral in the ocean., A diver tends a coral nursery on the ocean floor to help a reef grow back.]}
- {kind: stock, unit: pound, thing: sea salt, get: collect _, lose: give _ to friends, each: [0.5, 4],
   open: ["{Who} gets salt from the ocean.", "{Who} lets pans of ocean water dry in the sun until only the salt is left."]}
- {kind: stock, who: the hatchery (it), thing: baby clams, get: raise _, lose: release _ in the ocean, each: [2000, 40000],
   open: [A hatchery raises clams for the ocean., A hatchery grows baby clams until they are big enough to dig in the ocean floor.]}
- {kind: pack, who: the diver (she), put: hang _, thing: coral pieces, into: on nursery rack, each: [4, 9], count: [3, 28],
   open: [A diver gardens under the ocean., Clownfish watch as a diver hangs baby corals where the ocean current can feed them.]}
- {kind: pack, who: the scientist (she), put: put _, thing: moon jellies, into: in tank, each: [3, 9], count: [3, 25],
   open: [A scientist studies ocean drifters., "On her ship, a scientist gently scoops moon jellies out of the ocean."]}
- {kind: pack, who: the scientist (he), put: put _, thing: young oysters, into: in cage, each: [15, 48], count: [3, 22], price: [8, 18],
   open: [A scientist helps clean the ocean., "Oysters filter seawater, so a scientist is raising them at the edge of the ocean."]}
- {kind: pack, who: the scientist (she), put: pour _, unit: liter, thing: seawater, into: in sample bottle, each: [0.25, 2], count: [2, 12],
   open: [A scientist looks for ocean plankton., "Every drop of the ocean holds tiny living things, and a scientist wants a closer look."]}
- {kind: make, who: the diver (he), make: build _, product: reef dome, thing: concrete blocks, each: [4, 9], count: [3, 25],
   open: [A diver builds homes for ocean fish., A diver is building domes on the ocean floor for coral and fish to live in.]}
- {kind: make, make: make _, product: wind chime, thing: pieces of sea glass, each: [5, 12], count: [3, 26], price: [4, 10],
   open: ["{Who} uses sea glass from the ocean.", "Ocean waves have tumbled the sea glass smooth, and {who} strings it up to chime."]}
- {kind: shop, at: at the dive shop, goods: {tide chart: [1, 3], reef fish guide: [3, 7], snorkel: [7, 14], pair of fins: [14, 28]},
   open: ["{Who} is going snorkeling in the ocean.", "{Who} cannot wait to see what lives under the ocean waves."]}
- {kind: shop, at: at the shell shop, goods: {sand dollar: [1, 3], shark tooth: [2, 5], conch shell: [7, 15]},
   open: ["{Who} is shopping for ocean treasures.", "{Who} holds a shell to {his} ear and picks out treasures from the ocean."]}
- {kind: event, doing: exploring the tide pools, then: snorkeling over the reef, hours: [8, 17], minutes: [20, 130],
   open: ["{Who} spends the day at the ocean.", "The ocean is calm and clear, and {who} wants to meet the creatures in it."]}
- {kind: event, who: the submarine pilot (she), doing: diving to the ocean floor, then: filming glowing jellyfish, hours: [7, 18], minutes: [40, 170],
   open: [A submarine pilot explores the ocean., "The ocean turns from blue to black outside a submarine pilot's round window."]}
- {kind: flat, who: the diver (he), thing: coral nursery, unit: yard, length: [3, 12], width: [3, 9], edge: marker rope, cover: mesh, any_shape: true,
   open: [A diver plans a coral nursery in the ocean., A diver has found a sunny spot on the ocean floor for a coral nursery.]}
- {kind: flat, thing: tide pool, unit: foot, length: [3, 12], width: [3, 8], any_shape: true,
   open: ["{Who} measures a tide pool by the ocean.", "{Who} is mapping a tide pool where the ocean has left crabs and sea anemones."]}
- {kind: flat, who: the scientist (she), thing: seagrass bed, unit: yard, length: [15, 70], width: [12, 45], edge: floating rope,
   open: [A scientist plants seagrass in the ocean., A scientist is planting a seagrass bed in the ocean for turtles and seahorses.]}
- {kind: flat, who: the diver (she), thing: new reef, unit: foot, length: [15, 45], width: [12, 30], edge: marker rope, cover: oyster shells,
   open: [A diver builds a reef in the ocean., A diver is starting a new reef on a bare patch of the ocean floor.]}
- {kind: box, who: the diver (she), thing: shark cage, unit: foot, length: [6, 12], width: [4, 7], height: [7, 9],
   open: [A diver goes down in a shark cage., "Far out in the ocean, a diver watches great whites from inside a shark cage."]}
- {kind: pick, what: ocean habitat, options: [coral reef, kelp forest, tide pool, deep sea, open ocean], purpose: to explore, second: tool, seconds: [camera, notebook, sea robot],
   open: ["{Who} dreams of exploring the ocean.", "{Who} dreams of exploring the ocean, from the shore to the darkest depths."]}
- {kind: pick, what: ocean animal, options: [whale, octopus, sea turtle, jellyfish, shark], purpose: to draw, second: art tool, seconds: [paint, chalk, marker],
   open: ["{Who} makes a guide to life in the ocean.", "{Who} makes a guide to life in the ocean and wants to show how each animal swims."]}
- {kind: item, thing: whelk shell, unit: inch, each: [3, 7],
   open: ["{Who} finds a whelk shell beside the ocean.", "{Who} finds a whelk shell beside the ocean, left behind by the tide."]}
- {kind: item, thing: piece of coral, unit: ounce, each: [2, 14],
   open: ["{Who} holds a piece of coral at the ocean lab.", "{Who} holds a piece of coral at the ocean lab and sees the holes where tiny animals lived."]}
- {kind: item, thing: wave tank, unit: gallon, each: [3, 20],
   open: ["{Who} fills a wave tank to model the ocean.", "{Who} fills a wave tank to model the ocean and see how waves move sand."]}
- {kind: outline, thing: coral nursery,
   open: ["{Who} plans a coral nursery where divers will grow a new ocean reef.", "{Who} draws a coral nursery where young corals can grow on the ocean floor."]}
- {kind: solid, thing: ocean buoy,
   open: ["{Who} makes a model ocean buoy.", "{Who} makes a model ocean buoy that bobs up and down with the waves."]}
- {kind: lines, thing: submarine routes,
   open: ["{Who} draws submarine routes across the ocean.", "{Who} draws submarine routes across the ocean, passing trenches and undersea mountains."]}
- {kind: tally, who: the sonar ship (it), do: take _, thing: depth readings, per: on trip, each: [100000, 500000000], count: [2, 6],
   open: ["A sonar ship maps the ocean floor.", "A sonar ship bounces sound off the ocean floor to find hidden mountains."]}
