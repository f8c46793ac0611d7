name: foxes
also: [fox, baby foxes, fox kits]
family: wild-animal
slots:
  home: [the forest, the woods]
  food: [berries, eggs, pieces of meat]
without: [key chain, mural, supply chest, storage room]
---
- {kind: tally, who: the fox (it), do: make _, thing: pounces, per: in field, each: [3, 15], count: [2, 10],
   open: [A fox dives in the snow., "A fox tilts its head, listens, and leaps nose down at the snow."]}
- {kind: tally, who: the fox (it), do: eat _, thing: wild berries, per: on day, each: [100, 400], count: [2, 8],
   open: [A fox has found a berry patch., "In late summer, a red fox sniffs out the ripest berries in the woods."]}
- {kind: tally, who: the fox (it), do: leave _, thing: paw prints, per: on day, each: [3000, 20000], count: [2, 7],
   open: [A fox trots through the snow., "A red fox leaves a neat, straight line of tracks wherever it goes."]}
- {kind: tally, who: the fox (it), do: trot _, unit: mile, per: on day, each: [0.5, 6], count: [2, 10],
   open: [A fox roams the woods., "With its bushy tail held out behind it, a fox checks every corner of its land."]}
- {kind: tally, who: the fox (it), do: dig _, unit: foot, thing: tunnel, per: on day, each: [0.5, 5], count: [2, 8],
   open: [A fox is digging a den., Dirt flies as a fox digs a den under the roots of an old oak.]}
- {kind: stock, who: the fox (it), thing: crab apples, get: find _, lose: feed _ to its kits, each: [5, 25],
   open: [A fox keeps a hidden pile of fruit., A clever fox hides crab apples near its den.]}
- {kind: stock, who: the keeper (she), thing: eggs, get: collect _, lose: feed _ to the foxes, each: [20, 150],
   open: ["A keeper's foxes love eggs.", "At the fox rescue, the foxes trot off with the eggs that their keeper brings."]}
- {kind: stock, who: the keeper (she), unit: pound, thing: fish, get: buy _, lose: feed _ to the foxes, each: [1, 10],
   open: [A keeper feeds the arctic foxes., "The arctic foxes, in their white winter coats, yip when the keeper brings fish."]}
- {kind: stock, who: the rescue center (it), thing: mealworms, get: raise _, lose: feed _ to the fennec foxes, each: [1000, 9000],
   open: [A rescue center cares for fennec foxes., "At a rescue center, big-eared fennec foxes can hear mealworms wiggling under the sand."]}
- {kind: pack, who: the fox (it), put: bury _, thing: berries, into: in hole, each: [3, 9], count: [3, 25],
   open: [A fox saves food for later., A fox digs little holes for its snacks and covers them with its nose.]}
- {kind: pack, who: the keeper (he), put: put _, thing: fox kits, into: in den box, each: [3, 6], count: [2, 12],
   open: [A keeper tucks in the fox kits., "The rescued fox kits are tired from wrestling, so their keeper puts them to bed."]}
- {kind: pack, who: the keeper (she), put: hide _, thing: blueberries, into: in digging tub, each: [12, 40], count: [3, 22], price: [4, 9],
   open: [A keeper hides berries for foxes., "Foxes love to sniff and dig, so a keeper buries treats in tubs of leaves."]}
- {kind: pack, who: the keeper (he), put: pour _, unit: cup, thing: milk, into: in bottle, each: [0.25, 0.75], count: [2, 12],
   open: [A keeper bottle-feeds fox kits., "The fox kits have just opened their eyes, and their keeper is warming milk."]}
- {kind: make, who: the keeper (he), make: build _, product: fox den, thing: logs, each: [4, 9], count: [3, 25],
   open: [A keeper builds dens for foxes., "Kits are due this spring, and the keeper wants a snug den for every fox family."]}
- {kind: make, make: braid _, product: tug toy, thing: fleece strips, each: [3, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} makes tug toys for fox kits.", "Fox kits love to pounce and tug, so {who} braids toys for fox rescues."]}
- {kind: shop, at: at the nature store, goods: {fox track guide: [2, 5], bag of plaster: [3, 6], red flashlight: [6, 12]},
   open: ["{Who} needs gear for tracking a fox.", "{Who} saw a white-tipped tail slip through the trees and needs gear to follow the fox's tracks."]}
- {kind: shop, who: the keeper (she), at: at the farm store, goods: {squeaky mouse: [2, 5], carton of eggs: [2, 5], bag of digging sand: [5, 9]},
   open: [A keeper shops for rescued foxes., "A keeper's foxes need things to pounce at, dig in, and bury."]}
- {kind: event, who: the fox (it), doing: teaching its kits to pounce, then: napping under its tail, hours: [6, 13], minutes: [20, 140],
   open: [A fox is busy with its kits., "Outside the den, a fox is surrounded by tumbling kits."]}
- {kind: event, who: the fennec fox (it), doing: digging a burrow, then: listening for beetles, hours: [18, 23], minutes: [20, 130],
   open: [A fennec fox wakes up in the desert., "As the desert sand cools, a fennec fox perks up its huge ears."]}
- {kind: flat, who: the keeper (he), thing: digging pit, unit: foot, length: [4, 12], width: [3, 8], edge: log edging, cover: sand, any_shape: true,
   open: [A keeper makes a digging pit for foxes., A keeper is making a digging pit where fennec foxes can burrow.]}
- {kind: flat, who: the keeper (she), thing: sunning deck, unit: foot, length: [3, 9], width: [3, 6], edge: wood trim, cover: straw, any_shape: true,
   open: [A keeper builds a sunning deck for foxes., "Foxes like to curl up in high places, so a keeper is building a sunning deck."]}
- {kind: flat, who: the keeper (he), thing: fox run, unit: foot, length: [20, 70], width: [14, 40], edge: dig-proof fencing,
   open: [A keeper is planning a fox run., "Foxes can tunnel under most fences, so a keeper plans the new fox run with care."]}
- {kind: flat, who: the keeper (she), thing: pouncing patch, unit: foot, length: [14, 35], width: [12, 25], edge: log edging, cover: dry leaves,
   open: [A keeper makes a pouncing patch for foxes., A keeper is making a pouncing patch where young foxes can practice their leaps.]}
- {kind: box, who: the keeper (she), thing: den box, unit: inch, length: [24, 40], width: [18, 28], height: [14, 22],
   open: ["A keeper builds a fox's den box.", "A mother fox needs a dark, dry place for her kits, so a keeper builds a den box."]}
- {kind: pick, what: fox, options: [red fox, arctic fox, fennec fox, gray fox, kit fox], purpose: to study, second: topic, seconds: [dens, food, fur],
   open: ["{Who} is making a guide to foxes.", "{Who} is making a guide to foxes, from the desert to the snow."]}
- {kind: pick, what: fox move, options: [pounce, dig, trot, nap, tail chase], purpose: to film, second: time, seconds: [dawn, noon, dusk],
   open: ["{Who} watches a family of foxes.", "{Who} watches a family of foxes from far across a meadow."]}
- {kind: item, thing: fox track cast, unit: inch, each: [2, 3],
   open: ["{Who} makes a fox track cast.", "{Who} makes a fox track cast from a paw print beside the creek."]}
- {kind: item, thing: fox kit, unit: ounce, each: [4, 14],
   open: ["{Who} helps a vet care for a newborn fox kit.", "{Who} is helping a vet check a newborn fox kit whose eyes have not opened yet."]}
- {kind: item, thing: water pan, unit: cup, each: [2, 4],
   open: ["{Who} fills a water pan for a rescued fox.", "{Who} fills a water pan for a rescued fox that is curled up under its bushy tail."]}
- {kind: outline, thing: den sign,
   open: ["{Who} paints a den sign that asks hikers not to wake the fox kits.", "{Who} paints a big-eared fennec fox on a den sign at the wildlife park."]}
- {kind: solid, thing: den,
   open: ["{Who} builds a model den for a fox family.", "{Who} builds a model den for a fox family, with a snug room for the kits."]}
- {kind: lines, thing: den tunnels,
   open: ["{Who} draws the den tunnels of a red fox.", "{Who} draws the den tunnels of a red fox that likes to have many ways out."]}
- {kind: tally, who: the den camera (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A den camera shows fox kits at play.", "People watch young foxes tumble and pounce through a den camera."]}
