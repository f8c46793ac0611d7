name: cats
also: [cat, kittens, kitten, kitties, kitty, my cat, my kitten]
family: pet
slots:
  toy: [toy mice, jingle balls, feather wands, catnip toys]
  treat: [tuna treats, salmon bites]
without: [sniffing, tug-and-toss, oats]
---
- {kind: tally, who: the cat (it), do: take _, thing: naps, per: on day, each: [3, 12], count: [2, 14],
   open: [A sleepy cat loves sunny windows., A striped cat knows all the warmest spots in the house.]}
- {kind: tally, do: toss _, thing: toy mice, per: on day, each: [5, 30], count: [2, 14],
   open: ["{Who} plays with {his} kitten.", "{Who}'s kitten crouches, wiggles, and pounces on anything that {he} throws."]}
- {kind: tally, who: the cat show (it), do: have _, thing: cats, per: in year, each: [120, 600], count: [2, 8],
   open: [A cat show comes to town every year., Fluffy Persians and sleek Siamese cats purr for the judges at the yearly cat show.]}
- {kind: tally, who: the cat rescue (it), do: serve _, thing: bowls of cat food, per: in month, each: [1000, 6000], count: [2, 12],
   open: [A cat rescue feeds lots of cats., "At mealtime, the cat rescue is filled with loud meows."]}
- {kind: stock, thing: cat treats, get: buy _, lose: "give _ to {his} cats", each: [15, 120],
   open: ["{Who}'s cats love treats.", "{Who}'s cats come running when they hear the treat bag crinkle."]}
- {kind: stock, who: the cat rescue (it), thing: cans of cat food, get: collect _, lose: feed _ to its cats, each: [1000, 12000],
   open: [A cat rescue is holding a food drive., "Kittens and old tomcats alike count on the cat rescue's food drive."]}
- {kind: stock, thing: catnip mice, get: sew _, lose: give _ to shelter cats, each: [12, 60],
   open: ["{Who} makes toys that cats love.", "Cats roll, kick, and purr when they smell the toys that {who} makes."]}
- {kind: pack, put: stack _, thing: cans of cat food, into: in box, each: [6, 24], count: [3, 30],
   open: ["{Who} collects food for shelter cats.", "{Who}'s food drive will keep the shelter's cats purring."]}
- {kind: pack, who: the vet (she), put: put _, thing: kittens, into: in playpen, each: [3, 6], count: [2, 14],
   open: [A vet cares for lots of kittens., "Tiny, mewing kittens have filled the shelter, and the vet is finding room for them."]}
- {kind: pack, put: hide _, thing: cat treats, into: in puzzle ball, each: [3, 9], count: [3, 26], price: [2, 5],
   open: ["{Who} makes snack time fun for cats.", The shelter cats love to bat puzzle balls until the treats fall out.]}
- {kind: make, make: make _, product: cat wand, thing: feathers, each: [3, 9], count: [3, 30], price: [2, 5],
   open: ["{Who} makes toys for cats.", "{Who} knows that cats cannot resist a fluttering feather."]}
- {kind: make, make: build _, product: cat tower, thing: boards, each: [4, 9], count: [2, 20], price: [15, 40],
   open: ["{Who} helps build towers for cats.", "Cats love high places, so {who} and {his} aunt are building them towers."]}
- {kind: make, make: make _, product: cat scratcher, thing: cardboard strips, each: [20, 60], count: [2, 22], price: [4, 10],
   open: ["{Who} makes scratchers for cats.", "Cats need to sharpen their claws, so {who} is making scratchers."]}
- {kind: tally, who: the kitten (it), do: gain _, unit: ounce, per: in week, each: [2, 5], count: [2, 10],
   open: [A tiny kitten is growing., A tiny tabby kitten is getting rounder and fluffier all the time.]}
- {kind: stock, thing: cat litter, unit: pound, get: buy _, lose: use up _, each: [0.5, 10],
   open: ["{Who} takes care of {his} cats.", "{Who}'s cats are picky about having clean litter boxes."]}
- {kind: pack, put: scoop _, thing: cat food, unit: cup, into: in dish, each: [0.25, 1], count: [2, 12],
   open: ["{Who} feeds the shelter cats.", "Hungry cats wind around {who}'s legs at dinnertime."]}
- {kind: make, make: make _, product: scratching post, thing: rope, unit: yard, each: [4, 12], count: [2, 10],
   open: ["{Who}'s cats need places to scratch.", "{Who} wants {his} cats to leave the sofa alone."]}
- {kind: shop, at: at the pet store, goods: {toy mouse: [1, 3], can of cat food: [0.75, 2.5], feather wand: [3, 7], scratching post: [10, 24]},
   open: ["{Who} shops for {his} new kitten.", "{Who}'s new kitten pounces on everything, so it is time to shop for cat things."]}
- {kind: shop, at: at the cat show, goods: {jingle ball: [0.5, 2], bag of catnip: [2, 5], cat brush: [4, 9], cat tunnel: [8, 18]},
   open: ["{Who} wants a present for {his} cat.", "{Who}'s cat is napping at home, and {who} wants to surprise it."]}
- {kind: event, doing: "brushing {his} cat", then: "reading with it on {his} lap", hours: [9, 20], minutes: [10, 45],
   open: ["{Who} has a fluffy cat.", "{Who}'s cat is purring and ready for some attention."]}
- {kind: event, doing: building a cat tower, then: "watching {his} kittens climb it", hours: [9, 19], minutes: [30, 190],
   open: ["{Who} has a surprise for {his} kittens.", "{Who}'s kittens keep climbing the curtains, so {he} has a plan."]}
- {kind: event, who: the cat (it), doing: watching birds from the window, then: napping in a sunbeam, hours: [7, 18], minutes: [25, 190],
   open: [A cat has a lazy day., An orange cat has the whole house to itself.]}
- {kind: flat, thing: cat patio, unit: foot, length: [4, 14], width: [3, 8], edge: wire fencing, edge_price: [2, 6], cover: outdoor carpet, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is planning a cat patio.", "{Who} is helping to plan a cat patio where {his} cats can safely watch birds."]}
- {kind: flat, thing: kitten playpen, unit: foot, length: [3, 8], width: [3, 6], edge: mesh fencing, edge_price: [1, 4], cover: soft carpet, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is planning a kitten playpen.", "{Who} is planning a kitten playpen where the whole litter can pounce and wrestle."]}
- {kind: flat, thing: window perch, unit: inch, length: [18, 30], width: [10, 16], edge: rope, cover: carpet,
   open: ["{Who} is making a window perch for {his} cat.", "{Who}'s cat loves to watch birds, so {who} is making it a window perch."]}
- {kind: box, thing: cardboard box, unit: inch, length: [12, 24], width: [10, 16], height: [6, 14],
   open: ["{Who}'s cat loves to sit in a cardboard box.", "{Who}'s cat ignores its new bed and curls up in a cardboard box instead."]}
- {kind: pick, what: kind of cat, options: [Siamese, tabby, Persian, calico, Ragdoll], purpose: to draw, second: pose, seconds: [napping, pouncing, stretching],
   open: ["{Who} fills a sketchbook with cats.", "{Who} fills a sketchbook with cats, whiskers and all."]}
- {kind: pick, what: cat toy, options: [feather wand, catnip mouse, jingle ball, paper bag, spring], purpose: to bring out, second: room, seconds: [kitchen, bedroom, hallway],
   open: ["{Who} has a playful cat.", "{Who} has a playful cat that pounces on anything that moves."]}
- {kind: item, thing: catnip mouse, unit: inch, each: [2, 5],
   open: ["{Who} tosses a catnip mouse to a cat.", "{Who} tosses a catnip mouse to a cat that is crouched and ready to pounce."]}
- {kind: item, thing: tabby cat, unit: pound, each: [7, 14],
   open: ["{Who} takes a tabby cat to the vet.", "{Who} takes a tabby cat to the vet, where it purrs through its checkup."]}
- {kind: item, thing: cat fountain, unit: cup, each: [4, 8],
   open: ["{Who} fills a cat fountain.", "{Who} fills a cat fountain for a kitten that only likes running water."]}
- {kind: outline, thing: window perch,
   open: ["{Who} designs a window perch for a cat.", "{Who} designs a window perch for a cat that loves to watch birds."]}
- {kind: solid, thing: scratcher,
   open: ["{Who} makes a cardboard scratcher for a cat.", "{Who} makes a cardboard scratcher for a cat, hoping to save the couch."]}
- {kind: lines, thing: climbing ramps,
   open: ["{Who} plans the climbing ramps for a cat.", "{Who} plans the climbing ramps for a cat that wants to reach the highest shelf."]}
- {kind: tally, who: the cat food company (it), do: fill _, thing: cans, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A cat food company makes dinners for cats.", "A cat food company cooks the fish dinners that bring cats running."]}
