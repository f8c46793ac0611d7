name: slime
topic: making slime
also: [making slime, slimes, fluffy slime, playing with slime]
family: craft
slots:
  item: [jars of slime, tubs of fluffy slime]
  supply: [slime charms, packs of glitter, foam beads]
  material: [glue]
---
- {kind: tally, do: mix _, thing: batches of slime, per: in week, each: [2, 9], count: [2, 12],
   open: ["{Who} loves making slime.", "{Who} is searching for the stretchiest slime recipe of all."]}
- {kind: tally, do: pop _, thing: slime bubbles, per: in minute, each: [5, 40], count: [2, 8],
   open: ["{Who} loves to poke {his} slime.", "{Who}'s slime snaps and crackles when {he} folds and squeezes it."]}
- {kind: tally, do: stretch the slime _, unit: foot, per: on try, each: [1, 9], count: [2, 6],
   open: ["{Who} tries to stretch {his} slime as far as it will go.", "On each try, {who} pulls slowly so that the slime will not snap."]}
- {kind: tally, who: the slime shop (it), do: mix _, thing: jars of slime, per: in month, each: [1000, 9000], count: [2, 12],
   open: [A slime shop makes slime in giant mixers., A slime shop is famous for its cloud slime that drizzles like snow.]}
- {kind: tally, do: use _, thing: foam beads, per: in batch, each: [100, 600], count: [2, 9],
   open: ["{Who} is mixing batches of crunchy slime.", "{Who} wants {his} batches of slime to crackle with every squeeze."]}
- {kind: stock, thing: slime charms, get: buy _, lose: "give _ to friends", each: [15, 120],
   open: ["{Who} decorates {his} slime.", "{Who} likes to hide tiny stars and fruit shapes in clear slime."]}
- {kind: stock, thing: glue, unit: cup, get: buy _, lose: use _ for slime, each: [0.5, 8],
   open: ["{Who} needs glue to make slime.", "{Who} is making slime for everyone at {his} party."]}
- {kind: stock, who: the slime shop (it), thing: slime charms, get: receive _, lose: use _ for slime, each: [1000, 20000],
   open: [A slime shop hides charms in its slime., "A slime shop's clear slime is packed with tiny hearts and stars."]}
- {kind: stock, thing: jars of slime, get: make _, lose: trade _ to friends, each: [10, 30],
   open: ["{Who} collects every kind of slime.", "{Who}'s shelf is full of butter slime, jelly slime, and glitter slime."]}
- {kind: pack, put: pack _, thing: jars of slime, into: in box, each: [4, 9], count: [3, 25], price: [1, 3],
   open: ["{Who} has a slime shop.", "{Who}'s butter slime and cloud slime are ready for the craft fair."]}
- {kind: pack, put: put _, thing: charms, into: in jar, each: [3, 9], count: [3, 30],
   open: ["{Who} is finishing {his} jars of slime.", "{Who} wants a surprise inside all {his} jars of slime."]}
- {kind: pack, put: put _, thing: fruit charms, into: in tub, each: [15, 40], count: [3, 24], price: [1, 3],
   open: ["{Who} is topping tubs of clear slime.", "{Who} wants {his} tubs of slime to look like fruit salad."]}
- {kind: pack, put: scoop _, thing: slime, unit: pound, into: in tub, each: [0.25, 2], count: [2, 12],
   open: ["{Who} made a giant bowl of slime.", "{Who} needs to seal up {his} glitter slime before it dries out."]}
- {kind: make, make: make _, product: batch of slime, thing: drops of color, each: [3, 9], count: [3, 25], price: [2, 6],
   open: ["{Who} makes bright slime.", "{Who} is making slime in every color of the rainbow."]}
- {kind: make, make: make _, product: crunchy slime ball, thing: foam beads, each: [40, 200], count: [2, 16], price: [2, 5],
   open: ["{Who} makes crunchy slime.", "{Who} loves the sound that crunchy slime makes when {he} squishes it."]}
- {kind: make, make: make _, product: batch of fluffy slime, thing: shaving cream, unit: cup, each: [1, 4], count: [2, 10],
   open: ["{Who} makes fluffy slime.", "Shaving cream is the secret of {who}'s puffy, fluffy slime."]}
- {kind: make, make: mix _, product: bowl of slime, thing: activator, unit: cup, each: [0.25, 1], count: [2, 10],
   open: ["{Who} is turning glue into slime.", "{Who} stirs in activator until {his} slime stops sticking to the bowl."]}
- {kind: shop, at: at the slime shop, goods: {slime charm: [0.5, 2], bag of foam beads: [1, 3], jar of butter slime: [4, 9], jar of cloud slime: [5, 10]},
   open: ["{Who} is shopping for slime.", "{Who} has poked every slime sample and is ready to buy."]}
- {kind: shop, at: in the slime aisle, goods: {tube of glitter: [1, 3], bottle of clear glue: [2, 4], bottle of activator: [3, 7]},
   open: ["{Who} needs ingredients for slime.", "{Who} needs supplies for a batch of sparkly galaxy slime."]}
- {kind: event, doing: mixing slime, then: stretching and squishing it, hours: [9, 19], minutes: [10, 50],
   open: ["{Who} has a new slime recipe.", "{Who} wants to try a recipe for slime that glows in the dark."]}
- {kind: event, doing: "making slime for {his} shop", then: packing the slime in jars, hours: [9, 18], minutes: [40, 150],
   open: ["{Who} has slime orders to fill.", "{Who} is mixing butter slime and cloud slime for {his} customers."]}
- {kind: event, doing: mixing slime with friends, then: blowing giant slime bubbles, hours: [10, 18], minutes: [30, 130],
   open: ["{Who} is having a slime party.", "{Who} has set out glue, bowls, and activator for a slime party."]}
- {kind: flat, thing: slime tray, unit: inch, length: [8, 18], width: [6, 12], edge: rubber trim, cover: clear slime,
   open: ["{Who} spreads out {his} slime in a slime tray.", "{Who} uses a slime tray to show off {his} glossiest slime."]}
- {kind: flat, thing: slime table, unit: foot, length: [4, 9], width: [3, 5], edge: tape, cover: wax paper, any_shape: true,
   open: ["{Who} sets up a slime table for {his} party.", "{Who} needs a slime table with room for everyone to stretch and squish."]}
- {kind: flat, thing: sheet of slime, unit: inch, length: [14, 30], width: [10, 20], cover: glitter,
   open: ["{Who} stretches out a sheet of slime.", "{Who} has pulled a sheet of slime so thin that {he} can see through it."]}
- {kind: flat, thing: slime pit, unit: foot, length: [4, 8], width: [3, 6], edge: foam padding, edge_price: [1, 3], cover: plastic wrap, any_shape: true,
   open: ["{Who} is planning a slime pit.", "{Who} is planning a slime pit where friends can squish slime between their toes."]}
- {kind: flat, thing: slime puddle, unit: inch, length: [4, 12], width: [3, 8], cover: foam beads, any_shape: true,
   open: ["{Who} shapes a slime puddle on the table.", "{Who} pats {his} butter slime into a slime puddle with straight sides."]}
- {kind: box, thing: slime tub, unit: inch, length: [5, 12], width: [4, 8], height: [2, 6],
   open: ["{Who} is filling a slime tub.", "{Who} wants to fill a slime tub to the top with gooey green slime."]}
- {kind: pick, what: kind of slime, options: [fluffy, butter, cloud, clear, crunchy], purpose: to make, second: color, seconds: [pink, green, blue],
   open: ["{Who} knows lots of slime recipes.", "{Who} has glue and activator ready for a slime party."]}
- {kind: pick, what: mix-in, options: [glitter, foam beads, clay slices, sequins, fake snow], purpose: to add, second: scent, seconds: [grape, mint, mango],
   open: ["{Who} jazzes up a batch of slime.", "{Who} has a plain batch of slime that needs something special."]}
- {kind: item, thing: slime snake, unit: inch, each: [3, 7],
   open: ["{Who} rolls out a slime snake.", "{Who} has rolled some butter slime into a slime snake."]}
- {kind: item, thing: blob of slime, unit: ounce, each: [2, 14],
   open: ["{Who} squishes a blob of slime.", "{Who} has kneaded a glittery blob of slime until it is no longer sticky."]}
- {kind: item, thing: activator bottle, unit: cup, each: [1, 4],
   open: ["{Who} uses an activator bottle to make slime.", "{Who} is turning glue into slime with squirts from an activator bottle."]}
- {kind: outline, thing: slime label,
   open: ["{Who} draws a slime label for a jar of {his} glitter slime.", "{Who} is designing a slime label for {his} galaxy slime shop."]}
- {kind: solid, thing: slime mold,
   open: ["{Who} makes a slime mold.", "{Who} is making a slime mold to see how long butter slime keeps its shape."]}
- {kind: lines, thing: slime strands,
   open: ["{Who} sketches slime strands that {he} has stretched tight between {his} fingers.", "{Who} is planning a web of slime strands pulled tight across a tray."]}
- {kind: tally, who: the slime company (it), do: use _, thing: foam beads, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A slime company makes crunchy slime.", "A slime company stirs foam beads into huge vats of crunchy slime."]}
