name: otters
also: [otter, baby otters, otter pups]
family: wild-animal
slots:
  home: [the wetlands, the marsh]
  food: [fish, crayfish]
without: [key chain, mural, supply chest, storage room]
---
- {kind: tally, who: the sea otter (it), do: crack _, thing: clams, per: at meal, each: [3, 25], count: [2, 10],
   open: [A sea otter cracks clams., "Floating on its back, a sea otter bangs clams against the rock on its belly."]}
- {kind: tally, who: the sea otter (it), do: make _, thing: dives, per: on day, each: [100, 300], count: [2, 7],
   open: [A sea otter dives for food., "With a flip of its webbed feet, a sea otter heads down through the kelp."]}
- {kind: tally, who: the sea otter (it), do: eat _, thing: sea urchins, per: in year, each: [2000, 9000], count: [2, 5],
   open: [A sea otter protects the kelp forest., "Sea urchins chew up kelp, so a hungry sea otter keeps the kelp forest healthy."]}
- {kind: tally, who: the river otter (it), do: swim _, unit: mile, per: on day, each: [0.5, 6], count: [2, 10],
   open: [A river otter swims upstream., "Steering with its strong tail, a river otter twists and rolls along the river."]}
- {kind: tally, who: the river otter (it), do: slide _, unit: yard, per: on turn, each: [2, 8], count: [2, 10],
   open: [A river otter slides on its belly., A river otter has found a snowy bank that is just right for sliding.]}
- {kind: stock, who: the otter (it), thing: pebbles, get: find _, lose: drop _ in the river, each: [4, 20],
   open: [An otter juggles pebbles., An otter keeps a pile of smooth pebbles to roll between its paws.]}
- {kind: stock, who: the keeper (she), thing: clams, get: buy _, lose: feed _ to the otters, each: [30, 400],
   open: [A keeper has clams for the otters., The otters squeak and pop out of the water when their keeper brings clams.]}
- {kind: stock, who: the keeper (she), unit: pound, thing: squid, get: buy _, lose: feed _ to the otters, each: [1, 12],
   open: [A keeper feeds the sea otters., "Sea otters eat a lot to stay warm, so their keeper is always chopping squid."]}
- {kind: stock, who: the aquarium (it), thing: clams, get: buy _, lose: feed _ to the sea otters, each: [1000, 9000],
   open: [An aquarium has hungry sea otters., The sea otters at an aquarium crack open clams from morning to night.]}
- {kind: pack, who: the keeper (he), put: hide _, thing: shrimp, into: in puzzle ball, each: [3, 9], count: [3, 26],
   open: [A keeper hides shrimp for otters., "Otters have clever paws, so a keeper tucks their snacks inside floating balls."]}
- {kind: pack, who: the keeper (she), put: put _, thing: otter pups, into: in swim tub, each: [2, 5], count: [2, 10],
   open: [A keeper teaches otter pups to swim., "River otter pups need swimming lessons, and their keeper is ready to help."]}
- {kind: pack, who: the keeper (he), put: put _, thing: mussels, into: in bucket, each: [14, 45], count: [3, 22], price: [3, 7],
   open: ["A keeper gets the sea otters' lunch ready.", The sea otters are already tapping their rocks as the keeper sorts their mussels.]}
- {kind: pack, who: the keeper (he), put: pour _, unit: cup, thing: milk, into: in bottle, each: [0.25, 0.75], count: [2, 12],
   open: [A keeper bottle-feeds otter pups., The fluffy otter pups squeal until their keeper brings warm milk.]}
- {kind: make, who: the keeper (she), make: freeze _, product: otter ice cake, thing: shrimp, each: [3, 9], count: [3, 28],
   open: [A keeper makes ice cakes for otters., Sea otters like to hug and crunch the icy treats that their keeper makes.]}
- {kind: make, who: the keeper (he), make: make _, product: kelp toy, thing: felt strips, each: [4, 9], count: [3, 25], price: [6, 14],
   open: [A keeper makes pretend kelp for sea otters., "Sea otters wrap up in kelp to nap, so a keeper makes kelp toys for aquariums."]}
- {kind: shop, who: the keeper (she), at: at the fish market, goods: {clam: [0.5, 1.5], squid: [2, 5], sea urchin: [3, 7], crab: [6, 12]},
   open: [A keeper shops for the sea otters., "A keeper's sea otters like anything that they can crack open or slurp down."]}
- {kind: shop, at: "at the rescue's supply shop", goods: {floating ball: [2, 5], fur brush: [3, 7], fluffy towel: [5, 10]},
   open: ["{Who} wants to help an otter pup.", "A rescued otter pup needs its thick fur dried and fluffed, and {who} wants to help."]}
- {kind: event, who: the sea otter (it), doing: fluffing its thick fur, then: napping in the kelp, hours: [8, 18], minutes: [20, 150],
   open: [A sea otter floats in the bay., "Rocked by the waves, a sea otter drifts along with the rest of its raft."]}
- {kind: event, who: the river otter (it), doing: sliding down the muddy bank, then: diving for crayfish, hours: [6, 12], minutes: [15, 90],
   open: [A river otter comes out to play., A river otter pokes its whiskers out of its den and bounds to the water.]}
- {kind: flat, who: the keeper (he), thing: floating dock, unit: foot, length: [4, 12], width: [3, 8], edge: rope, cover: rubber matting, any_shape: true,
   open: [A keeper builds a floating dock for otters., A keeper is building a floating dock where the otters can climb out and groom.]}
- {kind: flat, who: the keeper (she), thing: drying spot, unit: foot, length: [3, 10], width: [3, 7], edge: log edging, cover: bark, any_shape: true,
   open: [A keeper makes a drying spot for otters., "River otters roll around to dry their fur, so a keeper is making them a drying spot."]}
- {kind: flat, who: the keeper (he), thing: otter pool, unit: foot, length: [16, 45], width: [12, 28], edge: stone edging,
   open: [A keeper is planning an otter pool., A keeper is planning an otter pool with a waterfall and a slippery slide.]}
- {kind: flat, who: the keeper (she), thing: otter sliding hill, unit: foot, length: [14, 35], width: [12, 22], edge: log edging, cover: slippery mud,
   open: [A keeper makes a sliding hill for otters., "River otters love to zoom down on their bellies, so a keeper is making a sliding hill."]}
- {kind: box, who: the keeper (she), thing: pup pool, unit: foot, length: [4, 9], width: [3, 6], height: [2, 3],
   open: [A keeper fills the otter pup pool., A sea otter pup bobs like a cork in the pup pool that its keeper has filled.]}
- {kind: pick, what: snack, options: [clam, crab, shrimp, squid, sea urchin], purpose: to serve, second: style, seconds: [whole, chopped, frozen],
   open: ["{Who} helps feed the sea otters.", "{Who} helps feed the sea otters, which use their bellies as tables."]}
- {kind: pick, what: otter move, options: [sliding, diving, floating, grooming, rock juggling], purpose: to film, second: time, seconds: [morning, noon, evening],
   open: ["{Who} watches the playful otters.", "{Who} watches the playful otters, which hardly ever hold still."]}
- {kind: item, thing: clam, unit: inch, each: [2, 5],
   open: ["{Who} picks a clam for a sea otter.", "{Who} picks a clam for a sea otter to crack open on a rock."]}
- {kind: item, thing: sea otter pup, unit: pound, each: [4, 20],
   open: ["{Who} helps a keeper with a sea otter pup.", "{Who} helps a keeper with a sea otter pup that is too fluffy to sink."]}
- {kind: item, thing: play tub, unit: gallon, each: [8, 25],
   open: ["{Who} fills a play tub for the otters.", "{Who} fills a play tub for the otters and will toss in some ice."]}
- {kind: outline, thing: floating dock,
   open: ["{Who} designs a floating dock for otters.", "{Who} designs a floating dock where otter pups can rest and dry their fur."]}
- {kind: solid, thing: clam ice treat,
   open: ["{Who} freezes a clam ice treat for a sea otter.", "{Who} freezes a clam ice treat for a sea otter to bang open on its belly."]}
- {kind: lines, thing: mud slides,
   open: ["{Who} maps the mud slides of some river otters.", "{Who} maps the mud slides of some river otters that zoom down the bank on their bellies."]}
- {kind: tally, who: the otter camera (it), do: get _, thing: views, per: in year, each: [100000, 50000000], count: [2, 6],
   open: ["An otter camera shows an aquarium's sea otters live.", "People watch sea otters crack clams and roll in the water on an aquarium's otter camera."]}
