name: goats
also: [goat, my goat, my goats]
family: farm-animal
slots:
  food: [apple slices, carrot slices, hay cubes]
without: [steps, prize bow]
---
- {kind: tally, who: the goat (it), do: make _, thing: leaps, per: on day, each: [4, 40], count: [2, 10],
   open: [A goat leaps off a stump., A young goat kicks up its heels and springs off anything that it can climb.]}
- {kind: tally, who: the goat (it), do: nibble _, thing: blackberry leaves, per: on day, each: [200, 900], count: [2, 7],
   open: [A goat is in the blackberry patch., Thorns do not bother a goat that has found a blackberry thicket.]}
- {kind: tally, who: the goat herd (it), do: gobble _, thing: weeds, per: on day, each: [1000, 9000], count: [2, 7],
   open: [A goat herd clears a hillside., The town has hired a goat herd to eat the weeds on a hill too steep to mow.]}
- {kind: tally, who: the goat (she), do: give _, unit: quart, thing: milk, per: on day, each: [1, 4], count: [2, 10],
   open: [A goat is ready for milking., A floppy-eared goat hops up on the milking stand each morning.]}
- {kind: tally, who: the mountain goat (it), do: climb _, unit: mile, per: on day, each: [0.25, 2], count: [2, 8],
   open: [A mountain goat climbs the cliffs., A shaggy mountain goat balances its hooves on the thinnest ledges.]}
- {kind: stock, thing: animal crackers, get: get _, lose: "feed _ to {his} goats", each: [6, 50],
   open: ["{Who} has treats for {his} goats.", "{Who}'s goats nibble at {his} pockets, looking for treats."]}
- {kind: stock, who: the farmer (she), thing: bars of goat milk soap, get: make _, lose: sell _, each: [20, 300],
   open: [A farmer makes soap from goat milk., "A farmer's goats give so much milk that she turns some of it into soap."]}
- {kind: stock, unit: pound, thing: alfalfa, get: get _, lose: "feed _ to {his} goats", each: [0.5, 9],
   open: ["{Who} feeds {his} goats.", "{Who}'s goats bleat and butt the gate when they smell alfalfa."]}
- {kind: stock, who: the goat dairy (it), thing: wheels of goat cheese, get: make _, lose: sell _, each: [1000, 9000],
   open: [A goat dairy makes cheese., "Every morning, the goats at a goat dairy trot up the ramp to be milked."]}
- {kind: pack, who: the farmer (he), put: put _, thing: baby goats, into: in pen, each: [3, 9], count: [3, 25],
   open: [A farmer rounds up his baby goats., "The baby goats have slipped through the gate again, and the farmer is rounding them up."]}
- {kind: pack, put: hang _, thing: leafy branches, into: on feeding rack, each: [3, 9], count: [3, 20],
   open: ["{Who} hangs branches for the goats.", "Goats like to stand on their back legs to eat, so {who} hangs their branches up high."]}
- {kind: pack, who: the farmer (she), put: pack _, thing: tubs of goat cheese, into: in cooler, each: [12, 36], count: [3, 22], price: [6, 14],
   open: [A farmer packs cheese from her goats., "A farmer has turned her goats' milk into soft cheese for the market."]}
- {kind: pack, put: pour _, unit: cup, thing: milk, into: in bottle, each: [0.5, 2], count: [2, 12],
   open: ["{Who} bottle-feeds baby goats.", "The baby goats wag their tails when {who} comes with warm milk."]}
- {kind: make, make: build _, product: goat climbing tower, thing: old tires, each: [3, 8], count: [3, 25],
   open: ["{Who} builds towers for goats.", "Every goat wants to stand on top, so {who} is helping to build more towers."]}
- {kind: make, make: make _, product: goat scratching post, thing: stiff brushes, each: [3, 6], count: [3, 25], price: [10, 20],
   open: ["{Who} makes scratching posts for goats.", "Goats love to rub their horns and sides on the posts that {who} makes."]}
- {kind: make, make: make _, product: goat halter, thing: straps, each: [3, 6], count: [3, 26], price: [4, 9],
   open: ["{Who} makes halters for goats.", "Goats like to go their own way, so {who} makes halters for leading them."]}
- {kind: shop, at: at the feed store, goods: {salt lick: [2, 6], goat bell: [3, 7], goat-proof latch: [5, 10], hoof trimmer: [10, 18]},
   open: ["{Who} shops for {his} goats.", "{Who}'s goats have learned to open the gate, and their hooves need a trim."]}
- {kind: shop, at: at the goat farm, goods: {cup of goat feed: [1, 3], bar of goat milk soap: [3, 6], tub of goat cheese: [4, 9]},
   open: ["{Who} visits a goat farm.", "A goat tries to nibble {who}'s shoelaces on the way to the farm stand."]}
- {kind: event, doing: milking the goats, then: "trimming the goats' hooves", hours: [6, 12], minutes: [20, 130],
   open: ["{Who} does the goat chores.", "The goats crowd around and bleat as {who} opens the barn door."]}
- {kind: event, who: the goat (it), doing: climbing on the hay bales, then: chewing its cud, hours: [8, 18], minutes: [15, 130],
   open: [A goat has a busy day., A bearded goat wants to be the highest animal in the barnyard.]}
- {kind: flat, thing: climbing deck, unit: foot, length: [3, 10], width: [3, 8], edge: wood trim, cover: rubber matting, any_shape: true,
   open: ["{Who} builds a climbing deck for goats.", "{Who}'s goats keep jumping on the shed, so {he} is building them a climbing deck."]}
- {kind: flat, who: the farmer (he), thing: weed patch, unit: yard, length: [4, 16], width: [3, 12], edge: fencing, any_shape: true,
   open: [A farmer takes his goats to a weed patch., "A farmer's goats will eat every thistle in the weed patch."]}
- {kind: flat, who: the farmer (she), thing: goat pen, unit: foot, length: [20, 60], width: [14, 40], edge: tall fencing, cover: straw,
   open: [A farmer plans a new goat pen., "The goats have jumped out again, so a farmer is planning a better goat pen."]}
- {kind: box, thing: jumping block, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
   open: ["{Who} builds a jumping block for goats.", "The baby goats take turns bouncing off the jumping block that {who} built."]}
- {kind: pick, what: kind of goat, options: [dairy goat, pygmy goat, dwarf goat, fainting goat, woolly goat], purpose: to raise, second: collar color, seconds: [red, blue, purple],
   open: ["{Who} wants to add a goat to the herd.", "{Who} wants to add a goat to the herd and has a pen ready."]}
- {kind: pick, what: climbing toy, options: [stump, tire, seesaw, ramp, bridge], purpose: to add, second: spot, seconds: [barn, pen, pasture],
   open: ["{Who} builds a playground for goats.", "{Who} builds a playground for goats, which love to be up high."]}
- {kind: item, thing: goat bell, unit: inch, each: [2, 4],
   open: ["{Who} has a new goat bell for {his} goat.", "{Who} has a goat bell for a goat that keeps sneaking out of the pen."]}
- {kind: item, thing: baby goat, unit: pound, each: [4, 12],
   open: ["{Who} cares for a baby goat.", "{Who} cares for a baby goat that is already trying to jump."]}
- {kind: item, thing: milk pail, unit: cup, each: [4, 8],
   open: ["{Who} milks a goat into a milk pail.", "{Who} milks a goat into a milk pail while the goat munches on grain."]}
- {kind: outline, thing: climbing deck,
   open: ["{Who} draws a climbing deck for the goats.", "{Who} draws a climbing deck for the goats, which all want to be king of the hill."]}
- {kind: solid, thing: piece of soap,
   open: ["{Who} molds a piece of soap made from goat milk.", "{Who} molds a piece of soap made with milk from the farm's own goats."]}
- {kind: lines, thing: climbing planks,
   open: ["{Who} plans the climbing planks for a goat playground.", "{Who} plans the climbing planks for a goat playground so that the kids can trot from stump to stump."]}
- {kind: tally, who: the goat video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A goat video shows baby goats at play.", "People everywhere watch little goats hop and bounce in a goat video."]}
