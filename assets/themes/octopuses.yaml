name: octopuses
also: [octopus, octopi, baby octopuses, giant Pacific octopus]
family: sea-animal
slots:
  food: [crabs, clams, shrimp]
  home: [the coral reef, the Pacific Ocean]
without: [floating dock, sailing, boat deck, captain, on a boat, tracking, research team is studying, mural]
---
- {kind: tally, who: the octopus (it), do: catch _, thing: crabs, per: on day, each: [3, 9], count: [2, 10],
   open: [An octopus prowls the reef., An octopus pokes its bendy arms in every crack of the reef.]}
- {kind: tally, who: the octopus (it), do: make _, thing: color changes, per: on day, each: [100, 500], count: [2, 7],
   open: [An octopus is great at hiding., An octopus turns pale on the sand and speckled on the rocks.]}
- {kind: tally, who: the scientist (she), do: count _, thing: octopus eggs, per: in den, each: [20000, 90000], count: [2, 5],
   open: [A scientist peeks in octopus dens., "Each mother giant octopus hangs strings of tiny eggs in her den, and a scientist is studying them."]}
- {kind: tally, who: the octopus (it), do: jet _, unit: yard, per: with squirt, each: [0.5, 4], count: [2, 10],
   open: [An octopus jets away., "An octopus squirts out water and shoots off, leaving a cloud of ink."]}
- {kind: tally, who: the octopus (it), do: crawl _, unit: yard, per: on trip, each: [2, 25], count: [2, 8],
   open: [An octopus explores the tide pools., "Sucker by sucker, an octopus makes little trips away from its den."]}
- {kind: stock, who: the octopus (it), thing: shells, get: collect _, lose: toss _ out of its den, each: [5, 40],
   open: [An octopus collects shells., An octopus piles shells by its den to make an octopus garden.]}
- {kind: stock, who: the keeper (he), thing: shrimp, get: buy _, lose: feed _ to the octopuses, each: [20, 200],
   open: [A keeper feeds the octopuses., "The octopuses taste with their suckers as they take shrimp from the keeper's hand."]}
- {kind: stock, who: the keeper (he), unit: pound, thing: crab, get: buy _, lose: feed _ to the octopus, each: [0.5, 6],
   open: [A keeper feeds a giant octopus., "A giant Pacific octopus curls an arm around its keeper's wrist to ask for crab."]}
- {kind: stock, who: the ocean lab (it), thing: tiny shrimp, get: hatch _, lose: feed _ to the baby octopuses, each: [1000, 9000],
   open: [An ocean lab raises baby octopuses., "At an ocean lab, baby octopuses grab tiny shrimp with their tiny arms."]}
- {kind: pack, who: the keeper (she), put: hide _, thing: shrimp, into: in jar, each: [3, 9], count: [3, 26],
   open: [A keeper has puzzles for the octopuses., "Octopuses can twist off lids, so a keeper hides their lunch in jars."]}
- {kind: pack, who: the octopus (it), put: stash _, thing: clams, into: in hiding spot, each: [3, 8], count: [2, 14],
   open: [An octopus tucks away its clams., "With so many arms, an octopus can carry lots of clams back to the rocks."]}
- {kind: pack, who: the scientist (he), put: put _, thing: baby octopuses, into: in nursery tank, each: [12, 40], count: [3, 22], price: [10, 25],
   open: [A scientist raises baby octopuses., "A scientist's newly hatched octopuses are as small as grains of rice."]}
- {kind: pack, who: the keeper (she), put: hide _, unit: ounce, thing: clam meat, into: in puzzle ball, each: [0.5, 4], count: [2, 12],
   open: [A keeper fills toys for an octopus., "A bored octopus may try to escape, so its keeper fills puzzle balls to keep it busy."]}
- {kind: make, who: the octopus (it), make: build _, product: den wall, thing: stones, each: [4, 9], count: [2, 12],
   open: [An octopus builds with stones., "Whenever it moves to a new den, an octopus walls up the doorway with stones."]}
- {kind: make, who: the keeper (she), make: make _, product: octopus puzzle, thing: plastic tubes, each: [3, 9], count: [3, 26], price: [6, 15],
   open: [A keeper makes puzzles for octopuses., "Octopuses have no bones, so they can squeeze through the puzzles that a keeper makes for aquariums."]}
- {kind: make, who: the keeper (he), make: make _, product: octopus cave, thing: clay tiles, each: [4, 9], count: [3, 26], price: [5, 12],
   open: [A keeper makes caves for octopuses., "Octopuses feel safest in tight spaces, so a keeper makes snug caves for aquariums."]}
- {kind: shop, who: the keeper (he), at: at the fish market, goods: {clam: [0.5, 1.5], jumbo shrimp: [1, 3], crab: [5, 11]},
   open: [A keeper shops for an octopus., "A keeper's octopus likes food that it can pry open with its strong arms."]}
- {kind: shop, who: the keeper (she), at: at the supply store, goods: {twist-top jar: [1, 4], clay pot: [2, 6], puzzle ball: [4, 9], lid lock: [5, 12]},
   open: [A keeper shops for her clever octopus., "A keeper's octopus has opened all its toys, so she is buying new ones."]}
- {kind: event, who: the octopus (it), doing: hiding in a coconut shell, then: searching the reef for crabs, hours: [7, 19], minutes: [15, 150],
   open: [An octopus lives on the sea floor., An octopus peeks out at the reef and turns the color of the sand.]}
- {kind: event, who: the octopus (it), doing: solving a puzzle box, then: exploring a tube maze, hours: [9, 17], minutes: [10, 60],
   open: [An octopus has new toys., "At the aquarium, an octopus reaches for its new toys with every arm."]}
- {kind: flat, who: the keeper (he), thing: octopus tank lid, unit: foot, length: [3, 8], width: [3, 6], edge: sealing tape, cover: prickly turf,
   open: [A keeper makes an octopus tank lid., "An octopus can slip through a tiny gap, so a keeper is making a better tank lid."]}
- {kind: flat, who: the diver (she), thing: octopus garden, unit: foot, length: [3, 9], width: [3, 7], edge: marker rope, any_shape: true,
   open: [A diver has found an octopus garden., "A diver is mapping an octopus garden, the patch of shells outside a den."]}
- {kind: flat, who: the scientist (he), thing: nesting ground, unit: yard, length: [4, 30], width: [3, 20], edge: marker rope, any_shape: true,
   open: [A scientist maps an octopus nesting ground., "Deep in the sea, a scientist's robot has found a nesting ground full of octopuses."]}
- {kind: flat, who: the diver (he), thing: octopus city, unit: foot, length: [15, 50], width: [12, 25], edge: marker rope,
   open: [A diver maps an octopus city., "Near Australia, a diver has found an octopus city, where dens sit side by side."]}
- {kind: box, who: the keeper (she), thing: puzzle box, unit: inch, length: [5, 12], width: [4, 10], height: [3, 8],
   open: [A keeper gives an octopus a puzzle box., A keeper has latched a crab inside a clear puzzle box for the octopus to open.]}
- {kind: pick, what: octopus, options: [mimic octopus, dumbo octopus, coconut octopus, blanket octopus, giant octopus], purpose: to study, second: topic, seconds: [hiding, hunting, swimming],
   open: ["{Who} is making a guide to octopuses.", "{Who} is making a guide to octopuses and their clever tricks."]}
- {kind: pick, what: puzzle, options: [jar, maze, tube, latch, stacking toy], purpose: to set out, second: prize, seconds: [crab, shrimp, clam],
   open: ["{Who} helps keep an octopus busy.", "{Who} helps keep an octopus busy, since it gets bored without a challenge."]}
- {kind: item, thing: clam shell, unit: inch, each: [2, 5],
   open: ["{Who} finds a clam shell that an octopus left.", "{Who} finds a clam shell that an octopus left outside its den after dinner."]}
- {kind: item, thing: crab, unit: ounce, each: [3, 12],
   open: ["{Who} picks a crab for an octopus.", "{Who} picks a crab for an octopus that is reaching out a curious arm."]}
- {kind: item, thing: puzzle jar, unit: cup, each: [2, 4],
   open: ["{Who} fills a puzzle jar with seawater for an octopus.", "{Who} fills a puzzle jar with seawater for an octopus that knows how to twist off lids."]}
- {kind: outline, thing: camouflage mat,
   open: ["{Who} designs a camouflage mat for an octopus.", "{Who} designs a camouflage mat for an octopus to see if it will change color to match."]}
- {kind: solid, thing: den,
   open: ["{Who} makes a clay den for an octopus.", "{Who} makes a clay den for an octopus that can squeeze through the tiniest door."]}
- {kind: lines, thing: maze tubes,
   open: ["{Who} plans the maze tubes for an octopus.", "{Who} plans the maze tubes for an octopus to slip through on its way to a snack."]}
- {kind: tally, who: the reef video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A reef video shows an octopus changing color.", "In a reef video, a lump of rock turns out to be an octopus."]}
