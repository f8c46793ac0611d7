name: lions
also: [lion, lionesses, African lions]
family: wild-animal
slots:
  home: [the savanna, Africa]
  food: [meatballs, pieces of meat]
without: [hike, steps, camping, young plants, key chain, mural, supply chest, storage room]
---
- {kind: tally, who: the ranger (she), do: count _, thing: lion cubs, per: in pride, each: [3, 12], count: [2, 10],
   open: [A ranger checks on the lion prides., A ranger drives across the savanna to see the new cubs in every lion pride.]}
- {kind: tally, who: the lion (he), do: let out _, thing: roars, per: in month, each: [100, 500], count: [2, 6],
   open: [A lion guards his pride., A lion shakes his mane and lets the whole savanna know that he is home.]}
- {kind: tally, who: the lioness (she), do: watch _, thing: wildebeests, per: on day, each: [1000, 20000], count: [2, 6],
   open: [A lioness watches the herds go by., "From her rock in the Serengeti, a lioness looks down at the great migration."]}
- {kind: tally, who: the lioness (she), do: walk _, unit: mile, per: on day, each: [0.5, 8], count: [2, 10],
   open: [A lioness leads her pride., A lioness pads through the tall golden grass with her pride behind her.]}
- {kind: tally, who: the lion (he), do: sleep for _, unit: hour, per: on day, each: [13, 20], count: [2, 7],
   open: [A lion loves a long nap., "In the shade of an acacia tree, a lion yawns and rolls on his back."]}
- {kind: stock, who: the keeper (he), thing: meatballs, get: make _, lose: feed _ to the lions, each: [20, 200],
   open: [A keeper trains lions with meatballs., The lions get meatballs when they show the keeper their paws and teeth.]}
- {kind: stock, who: the keeper (she), thing: big bones, get: get _, lose: feed _ to the lions, each: [6, 40],
   open: [A keeper has bones for the lions., "A keeper's lions lick bones clean with their rough tongues."]}
- {kind: stock, who: the keeper (he), unit: pound, thing: meat, get: buy _, lose: feed _ to the lions, each: [5, 25],
   open: [A keeper feeds the lion pride., "The lions start to rumble when they hear the keeper's dinner cart."]}
- {kind: stock, who: the lion park (it), thing: meatballs, get: make _, lose: feed _ to the lions, each: [1000, 6000],
   open: [A lion park has many prides to feed., The keepers at a lion park use meatballs to call the lions over for checkups.]}
- {kind: pack, who: the keeper (he), put: hide _, thing: meatballs, into: in pumpkin, each: [3, 9], count: [3, 25],
   open: [A keeper stuffs pumpkins for lions., "The lions love to swat pumpkins open, so their keeper hides treats inside."]}
- {kind: pack, who: the scientist (she), put: put _, thing: whisker charts, into: in folder, each: [12, 30], count: [3, 22], price: [1, 4],
   open: [A scientist tells lions apart., "Every lion has its own pattern of whisker spots, and a scientist charts them all."]}
- {kind: pack, who: the keeper (she), put: put _, thing: lion cubs, into: in playpen, each: [2, 5], count: [2, 9],
   open: [A keeper looks after lion cubs., "The spotted lion cubs keep pouncing at each other's tails as their keeper rounds them up."]}
- {kind: pack, who: the keeper (she), put: pour _, unit: cup, thing: milk, into: in bottle, each: [0.25, 1.5], count: [2, 12],
   open: [A keeper bottle-feeds lion cubs., "The lion cubs cannot roar yet, so they mew at their keeper for milk."]}
- {kind: make, who: the keeper (he), make: freeze _, product: lion ice pop, thing: chunks of meat, each: [3, 9], count: [3, 28],
   open: [A keeper makes ice pops for lions., "It is hot under a thick mane, so a keeper makes frozen treats for the lions."]}
- {kind: make, who: the keeper (she), make: weave _, product: lion ball, thing: strips of fire hose, each: [4, 9], count: [3, 25], price: [15, 30],
   open: [A keeper weaves toys for lions., "Only fire hose can stand up to a lion's claws, so a keeper weaves balls from it for many zoos."]}
- {kind: make, who: the keeper (he), make: build _, product: lion scratching post, thing: logs, each: [3, 6], count: [3, 25], price: [8, 20],
   open: [A keeper builds scratching posts for lions., "Lions sharpen their claws just as house cats do, so a keeper builds giant posts for zoos."]}
- {kind: shop, who: the keeper (he), at: at the market, goods: {soup bone: [2, 5], jar of cinnamon: [2, 4], giant pumpkin: [7, 14]},
   open: [A keeper shops for the lions., "A keeper's lions like to gnaw bones, roll in spices, and swat pumpkins."]}
- {kind: shop, at: at the safari camp, goods: {paw print guide: [2, 5], map of the prides: [1, 4], pair of binoculars: [14, 30]},
   open: ["{Who} shops before going to look for lions.", "{Who} heard lions roaring in the night and is buying gear to find the pride."]}
- {kind: event, who: the lion cub (it), doing: "pouncing at its father's tail", then: napping with the pride, hours: [7, 17], minutes: [15, 130],
   open: [A lion cub wants to play., "The grown lions are resting, but a little cub is wide awake."]}
- {kind: event, who: the lioness (she), doing: leading her cubs to the water hole, then: grooming her cubs, hours: [6, 12], minutes: [20, 130],
   open: [A lioness cares for her cubs., "As the sun rises over the savanna, a lioness calls her cubs."]}
- {kind: flat, who: the keeper (she), thing: lounging deck, unit: foot, length: [6, 16], width: [5, 12], edge: log edging, cover: straw, any_shape: true,
   open: [A keeper builds a lounging deck for lions., "Lions like to look out over their land, so a keeper is building a high lounging deck."]}
- {kind: flat, who: the keeper (he), thing: cub corner, unit: yard, length: [3, 9], width: [3, 7], edge: fencing, cover: straw, any_shape: true,
   open: [A keeper sets up a lion cub corner., A keeper is making a cub corner where the little lions can wrestle.]}
- {kind: flat, who: the herder (he), thing: cattle pen, unit: yard, length: [14, 40], width: [12, 30], edge: lion-proof fencing,
   open: [A herder lives near wild lions., A herder in Kenya is building a cattle pen that lions cannot get inside.]}
- {kind: box, who: the keeper (she), thing: lion den, unit: foot, length: [8, 16], width: [7, 12], height: [5, 9],
   open: [A keeper gets a lion den ready., "A lioness will have cubs soon, so her keeper is preparing a quiet den."]}
- {kind: pick, what: pride member, options: [cub, lioness, young male, old male, grandmother], purpose: to draw, second: pose, seconds: [resting, walking, stretching],
   open: ["{Who} sketches a pride of lions.", "{Who} sketches a pride of lions in the shade of an acacia tree."]}
- {kind: pick, what: scent, options: [cinnamon, mint, catnip, nutmeg, lavender], purpose: to set out, second: spot, seconds: [log, rock, straw pile],
   open: ["{Who} helps a keeper surprise the lions.", "{Who} helps a keeper surprise the lions, which love to roll in new smells."]}
- {kind: item, thing: lion whisker, unit: inch, each: [3, 7],
   open: ["{Who} is shown a lion whisker.", "{Who} is shown a lion whisker that a keeper found in the straw."]}
- {kind: item, thing: lion cub, unit: pound, each: [4, 25],
   open: ["{Who} helps a keeper with a lion cub.", "{Who} helps a keeper with a lion cub that still has its baby spots."]}
- {kind: item, thing: water trough, unit: gallon, each: [10, 25],
   open: ["{Who} fills a water trough for the lions.", "{Who} fills a water trough for the lions before the pride wakes from its nap."]}
- {kind: outline, thing: lion lookout deck,
   open: ["{Who} plans a lion lookout deck where the zoo's pride can lie in the sun.", "{Who} designs a lion lookout deck where the cubs can climb up and watch the zebras."]}
- {kind: solid, thing: pounce toy,
   open: ["{Who} makes a cardboard pounce toy for the lions.", "{Who} makes a cardboard pounce toy for the lions to swat and tear apart."]}
- {kind: lines, thing: patrol routes,
   open: ["{Who} maps the patrol routes of a pride of lions.", "{Who} maps the patrol routes of some lions that guard their pride's land at night."]}
- {kind: tally, who: the savanna video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A savanna video follows a pride of lions.", "People watch a savanna video to hear the lions roar."]}
