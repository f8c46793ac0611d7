name: arts and crafts
topic: crafting
also: [crafts, craft, doing crafts, making crafts, making things, DIY]
family: craft
slots:
  item: [puppets, picture frames, painted rocks, key chains]
  supply: [pom-poms, pipe cleaners, craft sticks, googly eyes]
  material: [clay, felt]
---
- {kind: tally, do: paint _, thing: rocks, per: on day, each: [3, 12], count: [2, 10],
   open: ["{Who} loves arts and crafts.", "{Who}'s newest craft is turning rocks into ladybugs and owls."]}
- {kind: tally, do: glue _, thing: sequins, per: on mask, each: [15, 80], count: [2, 10],
   open: ["{Who} is making masks at craft time.", "{Who} thinks that the best craft is a mask with lots of sparkle."]}
- {kind: tally, who: the craft camp (it), do: use _, thing: craft sticks, per: in week, each: [1000, 6000], count: [2, 10],
   open: [A craft camp builds with craft sticks., Children at a craft camp are gluing together a whole craft stick city.]}
- {kind: tally, do: glue _, thing: paper tiles, per: on mosaic, each: [100, 450], count: [2, 8],
   open: ["{Who} is crafting paper mosaics.", "{Who} snips old magazines into tiny tiles for {his} mosaic crafts."]}
- {kind: tally, do: sprinkle _, thing: glitter, unit: ounce, per: on day, each: [0.25, 2], count: [2, 8],
   open: ["{Who} is crafting sparkly posters.", "{Who} thinks that {his} craft posters can never have too much glitter."]}
- {kind: stock, thing: pom-poms, get: buy _, lose: "use _ in {his} crafts", each: [20, 200],
   open: ["{Who} has a big craft box.", "{Who}'s craft box is overflowing with fuzzy, colorful things."]}
- {kind: stock, who: the craft camp (it), thing: googly eyes, get: receive _, lose: use _ for puppets, each: [1000, 4000],
   open: [A craft camp makes puppets all summer., "A craft camp's puppet monsters have eyes all over their heads."]}
- {kind: stock, thing: pipe cleaners, get: get _, lose: use _ to make animals, each: [15, 120],
   open: ["{Who} is crafting a fuzzy zoo.", "{Who} can bend pipe cleaners into monkeys and giraffes at craft time."]}
- {kind: stock, thing: craft glue, unit: cup, get: get _, lose: use _ on paper masks, each: [0.5, 5],
   open: ["{Who} is crafting masks from newspaper strips.", "{Who}'s fingers are sticky from dipping paper strips for {his} mask craft."]}
- {kind: pack, put: put _, thing: glue sticks, into: in basket, each: [3, 9], count: [3, 25], price: [1, 3],
   open: ["{Who} helps in the craft room.", "{Who} is setting the tables for an afternoon of arts and crafts."]}
- {kind: pack, put: put _, thing: googly eyes, into: in bag, each: [12, 40], count: [3, 30],
   open: ["{Who} is sorting craft supplies.", "The googly eyes have spilled all over {who}'s craft table."]}
- {kind: make, make: make _, product: flower, thing: pipe cleaners, each: [3, 7], count: [3, 30], price: [1, 2],
   open: ["{Who} is crafting fuzzy flowers.", "{Who} is twisting up a whole garden at the craft table."]}
- {kind: make, make: make _, product: caterpillar, thing: pom-poms, each: [4, 9], count: [3, 28], price: [1, 2],
   open: ["{Who} is making a bug craft.", "{Who}'s favorite craft is making fuzzy caterpillars."]}
- {kind: make, make: make _, product: puppet, thing: yarn, unit: foot, each: [2, 10], count: [2, 12],
   open: ["{Who} is making puppets at craft time.", "{Who} is giving {his} craft puppets wild yarn hair."]}
- {kind: make, make: build _, product: birdhouse, thing: craft sticks, each: [30, 90], count: [2, 22], price: [4, 10],
   open: ["{Who} is crafting little birdhouses.", "{Who} has glue and paint ready for {his} birdhouse craft."]}
- {kind: make, make: make _, product: paper plate lion, thing: strips of paper, each: [14, 36], count: [3, 26], price: [1, 3],
   open: ["{Who} is making a lion craft.", "{Who} curls orange paper to give {his} craft lions fluffy manes."]}
- {kind: make, make: shape _, product: pinch pot, thing: clay, unit: pound, each: [0.25, 2], count: [2, 12],
   open: ["{Who} is crafting with clay.", "{Who} presses {his} thumbs into soft clay at the craft table."]}
- {kind: shop, at: at the craft store, goods: {glue stick: [0.5, 2], bag of googly eyes: [1, 3], pack of pipe cleaners: [2, 4], stack of felt: [4, 9]},
   open: ["{Who} wants to craft sock puppets.", "{Who} is refilling {his} craft box for a rainy day."]}
- {kind: shop, at: at the craft fair, goods: {painted rock: [1, 3], pom-pom pet: [1.5, 4], sock puppet: [3, 7], clay pot: [5, 12]},
   open: ["{Who} is shopping for handmade crafts.", "{Who} wants to buy some crafts that other children have made."]}
- {kind: event, doing: cutting and gluing, then: adding glitter, hours: [9, 18], minutes: [15, 60],
   open: ["{Who} is doing arts and crafts.", "{Who} is turning an old box into {his} best craft yet."]}
- {kind: event, doing: building a cardboard castle, then: painting it, hours: [9, 18], minutes: [30, 150],
   open: ["{Who} has a big craft project.", "{Who} has saved boxes and paper tubes for a giant craft."]}
- {kind: flat, thing: collage, unit: foot, length: [3, 8], width: [2, 5], edge: ribbon, edge_price: [1, 2], cover: tissue paper, any_shape: true,
   open: ["{Who}'s craft club is making a collage.", "{Who} is planning a giant collage with {his} craft club."]}
- {kind: flat, thing: felt patch, unit: inch, length: [4, 9], width: [3, 7], edge: yarn, cover: sequins, any_shape: true,
   open: ["{Who} is crafting a felt patch.", "{Who} has cut out a felt patch to decorate at craft time."]}
- {kind: flat, thing: puppet theater curtain, unit: inch, length: [18, 36], width: [12, 24], edge: pom-pom trim, cover: glitter,
   open: ["{Who} is crafting a puppet theater curtain.", "{Who}'s cardboard craft needs only a puppet theater curtain to be finished."]}
- {kind: box, thing: cardboard house, unit: inch, length: [10, 24], width: [8, 16], height: [6, 16],
   open: ["{Who} is crafting a cardboard house.", "{Who} is crafting a cardboard house for {his} pom-pom pets."]}
- {kind: pick, what: craft supply, options: [pom-poms, pipe cleaners, googly eyes, glitter, felt], purpose: to use next, second: base, seconds: [paper plate, cardboard tube, paper bag],
   open: ["{Who} opens the arts and crafts box.", "{Who} is dreaming up a silly creature at the arts and crafts table."]}
- {kind: pick, what: craft, options: [sock puppet, mask, collage, sun catcher, pinwheel], purpose: to make, second: main color, seconds: [red, blue, yellow],
   open: ["{Who} leads arts and crafts time.", "{Who} is planning an arts and crafts party for a rainy day."]}
- {kind: item, thing: craft stick, unit: inch, each: [4, 6],
   open: ["{Who} paints a craft stick for a puppet.", "{Who} is gluing googly eyes to a craft stick at arts and crafts time."]}
- {kind: item, thing: jar of glitter, unit: ounce, each: [2, 10],
   open: ["{Who} has a jar of glitter for arts and crafts.", "{Who} is about to make every craft sparkle with a jar of glitter."]}
- {kind: item, thing: paste bowl, unit: cup, each: [2, 6],
   open: ["{Who} fills a paste bowl for paper-mache.", "{Who} is dipping newspaper strips in a paste bowl to make a mask."]}
- {kind: outline, thing: tissue paper sun catcher,
   open: ["{Who} makes a tissue paper sun catcher.", "{Who} is gluing bright scraps into a tissue paper sun catcher at arts and crafts time."]}
- {kind: solid, thing: piñata,
   open: ["{Who} makes a paper-mache piñata.", "{Who} is covering a piñata with fringe at the arts and crafts table."]}
- {kind: lines, thing: craft sticks,
   open: ["{Who} plans a picture made of craft sticks.", "{Who} is drawing where to glue craft sticks for an arts and crafts project."]}
- {kind: tally, who: the craft factory (it), do: make _, thing: googly eyes, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A craft factory makes googly eyes.", "Puppets everywhere get their wiggly stares from a craft factory."]}
