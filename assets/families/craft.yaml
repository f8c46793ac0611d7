label: craft
topic: activity
members: [crafting, pottery, making jewelry, making necklaces, beading, making candles, making soap, making bath
     bombs, tie-dyeing, sculpting, working with clay, making key chains, making puppets, making
     masks, painting rocks, making mosaics, weaving, building models, making loom bands, using fuse beads,
   making magnets, making slime, making friendship bracelets, making earrings, making rings, making charms,
   making clay charms, making clay animals, making pots, ceramics, making play dough, making lip balm,
   making stickers, making buttons, making bookmarks, making ornaments, making wreaths, making snow globes,
   making sun catchers, making wind chimes, making picture frames, making fairy houses,
   making dioramas, making miniatures, making dolls, making pom-poms, making baskets, making lanyards,
   making hair clips, making headbands, making stress balls, making fidgets, making sand art, making string
     art, making piñatas, making kites, making stamps, pressing flowers, needle felting, macramé, papier-mâché,
   wood carving, building with cardboard, building with craft sticks]
slots:
  item: {label: Finished things that are made and can be counted, type: things, choices: [bowls, mugs, pots, clay
         animals, sculptures, necklaces, bracelets, rings, charms, pairs of earrings, key chains, lanyards,
       hair clips, headbands, candles, bars of soap, bath bombs, tubes of lip balm, jars of slime, tubs of
         play dough, stress balls, fidgets, tie-dyed shirts, birdhouses, wooden toys, picture frames, puppets,
       masks, dolls, painted rocks, mosaics, pot holders, baskets, models, bead designs, magnets, stickers,
       pins, bookmarks, ornaments, wreaths, snow globes, sun catchers, wind chimes, tiny houses, pom-poms,
       felt animals, plant hangers, sand bottles, piñatas, kites, stamps]}
  supply: {label: Small supplies that get used up, type: things, choices: [beads, charms, clasps, gems, key rings,
       fuse beads, rubber bands, pieces of cord, pieces of string, pieces of wire, pieces of yarn, balls
         of clay, jars of glaze, soap cubes, wax cubes, wicks, dried flowers, packets of dye, packets of
         glitter, scoops of flour, scoops of sand, scoops of baking soda, bottles of glue, jars of paint,
       nails, wooden pegs, blocks of wood, craft sticks, pieces of cardboard, strips of paper, sheets of
         sticker paper, felt squares, tufts of wool, googly eyes, pipe cleaners, feathers, sequins, tiles,
       smooth rocks, shells, twigs, reeds, plastic parts, balloons]}
  material: {label: Main materials that are weighed, type: things, choices: [clay, modeling clay, beads, wire, wax,
       soap, baking soda, shea butter, flour, glue, sand, wood, craft sticks, cardboard, paper, newspaper,
       plastic, rubber, rubber bands, yarn, wool, cord, string, felt, cloth, reeds, twigs, flowers, rocks,
       shells, tiles, paint, dye]}
examples:
  - {typed: potery, topic: pottery, item: [bowls, mugs], supply: [balls of clay, jars of glaze], material: [clay]}
  - {typed: I make soap, topic: making soap, item: [bars of soap], supply: [soap cubes, dried flowers], material: [soap]}
  - {typed: necklaces, topic: making necklaces, item: [necklaces], supply: [beads, charms], material: [beads]}
  - {typed: play dough, topic: making play dough, item: [tubs of play dough], supply: [packets of dye, scoops of flour], material: [flour]}
---
- {kind: tally, do: make _, thing: "{item}", per: in week, each: [2, 12], count: [2, 16],
   open: ["{Who} loves {topic}.", "{Who} clears off the kitchen table whenever {he} has time for {topic}."]}
- {kind: tally, do: try _, thing: new ideas, per: in month, each: [2, 9], count: [2, 12], last_resort: true,
   open: ["{Who} is getting good at {topic}.", "{Who} is always thinking of ways to make {topic} even more fun."]}
- {kind: tally, do: finish _, thing: projects, per: in week, each: [2, 9], count: [2, 12],
   open: ["{Who} is at a camp for {topic}.", "{Who} is spending the summer at a craft camp that teaches {topic}."]}
- {kind: tally, do: sell _, thing: "{item}", per: at fair, each: [10, 50], count: [2, 10],
   open: ["{Who} loves {topic} and goes to craft fairs.", "{Who} has turned {his} love of {topic} into a small business at craft fairs."]}
- {kind: tally, who: the craft teacher (she), do: teach _, thing: new students, per: in month, each: [15, 160], count: [2, 12], last_resort: true,
   open: ["A craft teacher gives lessons in {topic}.", "A craft teacher's lessons in {topic} always fill up fast."]}
- {kind: tally, who: the craft club (it), do: finish _, thing: projects, per: in month, each: [15, 120], count: [2, 10],
   open: ["A craft club loves {topic}.", "The members of a craft club meet after school for {topic}."]}
- {kind: tally, who: the craft shop (it), do: sell _, thing: kits, per: in week, each: [20, 250], count: [2, 20], last_resort: true,
   open: ["A craft shop has kits for {topic}.", "Everyone in town wants to try {topic}, and the craft shop has just the kits."]}
- {kind: tally, who: the factory (it), do: pack _, thing: kits, per: in week, each: [1200, 40000], count: [2, 20], last_resort: true,
   open: ["A factory makes kits for {topic}.", "A factory fills boxes with everything that children need for {topic}."]}
- {kind: tally, who: the craft camp (it), do: use _, thing: "{supply}", per: in month, each: [1000, 4000], count: [2, 3],
   open: ["A big craft camp teaches {topic}.", "Children at a big craft camp spend the whole summer on {topic}."]}
- {kind: tally, who: the workshop (it), do: make _, thing: "{item}", per: in month, each: [1000, 6000], count: [2, 12],
   open: ["A big workshop is known for {topic}.", "The crafters at a big workshop are experts at {topic}."]}
- {kind: tally, who: the craft club (it), do: make _, thing: "{item}", per: in month, each: [20, 200], count: [2, 10],
   open: ["A craft club spends its meetings on {topic}.", "A craft club's shelves show how much its members enjoy {topic}."]}
- {kind: tally, do: use _, thing: "{supply}", per: in week, each: [4, 40], count: [2, 10],
   open: ["{Who} practices {topic} after school.", "{Who} has turned the kitchen table into a workshop for {topic}."]}
- {kind: stock, thing: "{supply}", get: buy _, lose: use _, each: [12, 120],
   open: ["{Who} needs supplies for {topic}.", "{Who} keeps a drawer full of supplies for {topic}."]}
- {kind: stock, who: the craft club (it), thing: "{item}", get: make _, lose: sell _, each: [15, 120],
   open: ["A craft club enjoys {topic}.", "A craft club is using its skill at {topic} to raise money for a trip."]}
- {kind: stock, who: the craft shop (it), thing: starter kits, get: receive _, lose: sell _, each: [25, 300], last_resort: true,
   open: ["A craft shop sells kits for {topic}.", "A craft shop has a whole shelf for people who love {topic}."]}
- {kind: stock, who: the craft company (it), thing: kits, get: make _, lose: ship _ to stores, each: [1000, 25000], last_resort: true,
   open: ["A craft company makes kits for {topic}.", "A craft company is busy because so many children love {topic}."]}
- {kind: stock, thing: "{item}", get: make _, lose: give _ as gifts, each: [10, 40],
   open: ["{Who} loves {topic} and shares {his} work.", "{Who} has been so busy with {topic} that {his} shelves are full."]}
- {kind: stock, who: the workshop (it), thing: "{item}", get: make _, lose: ship _ to stores, each: [1000, 6000],
   open: ["A busy workshop is famous for {topic}.", "Stores everywhere admire a workshop's skill at {topic}."]}
- {kind: pack, put: put _, thing: "{item}", into: in box, each: [3, 9], count: [3, 25], price: [1, 3],
   open: ["{Who} loves {topic} and is packing for a fair.", "After weeks of {topic}, {who} is packing up for the craft fair."]}
- {kind: pack, put: put _, thing: finished projects, into: on shelf, each: [3, 9], count: [3, 25],
   open: ["{Who}'s craft class loves {topic}.", "{Who} is setting up a display after {his} camp's week of {topic}."]}
- {kind: pack, put: put _, thing: craft tools, into: in bin, each: [4, 12], count: [3, 26], price: [2, 6], last_resort: true,
   open: ["{Who} is cleaning up after a class in {topic}.", "{Who} is helping to tidy the craft room after a busy day of {topic}."]}
- {kind: pack, who: the shop owner (he), put: pack _, thing: starter kits, into: in carton, each: [12, 36], count: [3, 40], price: [1, 4], last_resort: true,
   open: ["A shop owner sells kits for {topic}.", "A shop owner has orders from schools that want to try {topic}."]}
- {kind: pack, put: put _, thing: "{supply}", into: on work table, each: [4, 12], count: [3, 24],
   open: ["{Who} is setting up a class in {topic}.", "{Who} wants everyone in the class on {topic} to have enough to work with."]}
- {kind: pack, put: set _, thing: "{item}", into: on shelf, each: [4, 12], count: [3, 22],
   open: ["{Who}'s club is showing its skill at {topic}.", "{Who} is carefully setting out {his} club's work from a year of {topic}."]}
- {kind: pack, who: the craft teacher (she), put: pack _, thing: "{item}", into: in carton, each: [14, 30], count: [3, 24], price: [1, 4],
   open: ["A craft teacher who loves {topic} sells what she makes.", "A craft teacher who is an expert at {topic} has a big order to fill."]}
- {kind: make, make: make _, product: gift set, thing: "{item}", each: [2, 6], count: [3, 25], price: [5, 15], last_resort: true,
   open: ["{Who} loves {topic} and is making gifts.", "{Who} is sharing {his} love of {topic} with everyone {he} knows."]}
- {kind: make, make: make _, product: craft kit, thing: "{supply}", each: [4, 20], count: [3, 30], price: [3, 8],
   open: ["{Who} makes kits for {topic}.", "{Who} wants {his} friends to try {topic} too."]}
- {kind: make, make: make _, product: gift basket, thing: handmade crafts, each: [3, 8], count: [3, 25], price: [8, 20], last_resort: true,
   open: ["{Who}'s club loves {topic}.", "{Who} is turning {his} club's month of {topic} into gifts."]}
- {kind: make, make: build _, product: display stand, thing: craft sticks, each: [15, 60], count: [2, 20], last_resort: true,
   open: ["{Who} wants to show off {his} skill at {topic}.", "{Who} loves {topic} and needs stands to show what {he} has made."]}
- {kind: make, make: fill _, product: craft fair order, thing: "{item}", each: [2, 9], count: [3, 25],
   open: ["{Who} is so good at {topic} that people order {his} work.", "Orders have poured in since {who} showed off {his} skill at {topic}."]}
- {kind: tally, do: work for _, unit: hour, per: on day, each: [0.5, 3], count: [2, 12],
   open: ["{Who} spends a lot of time on {topic}.", "The craft fair is coming, so {who} is spending {his} free time on {topic}."]}
- {kind: tally, do: use _, thing: table paper, unit: yard, per: in week, each: [1, 8], count: [2, 12], last_resort: true,
   open: ["{Who} covers the table when it is time for {topic}.", "{Who} keeps the table clean by covering it with paper when {he} practices {topic}."]}
- {kind: tally, do: "spend _ making {item}", unit: hour, per: on day, each: [0.25, 3], count: [2, 10],
   open: ["{Who} takes {his} time with {topic}.", "{Who} knows that {topic} takes steady hands and patience."]}
- {kind: tally, who: the craft club (it), do: use _, thing: "{material}", unit: pound, per: in month, each: [0.5, 6], count: [2, 10],
   open: ["A craft club does a lot of {topic}.", "A craft club buys its supplies for {topic} in big bags."]}
- {kind: stock, thing: ribbon, unit: yard, get: buy _, lose: use up _, each: [1, 12], last_resort: true,
   open: ["{Who} loves {topic} and gives {his} work as gifts.", "After a weekend of {topic}, {who} has gifts to wrap for the whole family."]}
- {kind: stock, who: the craft teacher (he), thing: "{material}", unit: pound, get: receive _, lose: use _ in class, each: [0.5, 8],
   open: ["A craft teacher has a big class in {topic}.", "A craft teacher keeps bins of supplies for {topic}."]}
- {kind: pack, who: the craft teacher (she), put: pour _, thing: soapy water, unit: quart, into: in tub, each: [1, 6], count: [2, 10], last_resort: true,
   open: ["A craft teacher is cleaning up after a class in {topic}.", "A craft teacher has tables to scrub after a day of {topic}."]}
- {kind: shop, at: at the craft store, goods: {work mat: [2, 6], storage tub: [1.5, 4], idea book: [5, 12], starter kit: [8, 20]}, last_resort: true,
   open: ["{Who} needs things for {topic}.", "{Who} has been saving {his} allowance for {topic}."]}
- {kind: shop, at: at the craft fair, goods: {how-to card: [0.5, 2], gift box: [1, 3], bag of supplies: [4, 12]}, last_resort: true,
   open: ["{Who} loves {topic} and is at a craft fair.", "{Who} has found a booth that is all about {topic}."]}
- {kind: shop, at: at the makers market, goods: {"{item.one}": [3, 9], pattern card: [0.5, 2], "pack of {supply}": [2, 6]},
   open: ["{Who} is getting ideas for {topic}.", "{Who} has found a table run by an expert at {topic}."]}
- {kind: event, doing: "practicing {topic}", then: cleaning up, hours: [9, 19], minutes: [20, 90],
   open: ["{Who} is in the mood to make something.", "{Who} has spread {his} craft supplies across the table."]}
- {kind: event, doing: "setting up {his} table", then: "selling {his} crafts", hours: [8, 17], minutes: [30, 180],
   open: ["{Who} loves {topic} and has a table at a fair.", "After weeks of {topic}, {who} is ready for the craft fair."]}
- {kind: event, who: the craft teacher (he), doing: showing the steps, then: helping his students, hours: [9, 17], minutes: [25, 130],
   open: ["A craft teacher gives a class in {topic}.", "A craft teacher has a room full of children who are new to {topic}."]}
- {kind: event, doing: "making {item}", then: adding the finishing touches, hours: [9, 19], minutes: [25, 140],
   open: ["{Who} has a free day for {topic}.", "{Who} has laid out everything that {he} needs for {topic}."]}
- {kind: event, doing: "sorting {his} {supply}", then: "making {item}", hours: [9, 19], minutes: [15, 80],
   open: ["{Who} has set aside time for {topic}.", "{Who} likes a tidy table when it is time for {topic}."]}
- {kind: flat, thing: craft corner, unit: foot, length: [4, 12], width: [3, 8], edge: bright tape, edge_price: [1, 2], cover: floor matting, cover_price: [1, 3], any_shape: true, last_resort: true,
   open: ["{Who} is planning a craft corner for {topic}.", "{Who} is getting {his} very own craft corner for {topic}."]}
- {kind: flat, thing: booth, unit: foot, length: [5, 14], width: [3, 10], edge: ribbon, edge_price: [1, 2], cover: carpet, cover_price: [1, 4], any_shape: true, last_resort: true,
   open: ["{Who} is planning a booth about {topic}.", "{Who} is planning a booth where {he} can show people {his} skill at {topic}."]}
- {kind: flat, thing: work mat, unit: inch, length: [16, 36], width: [12, 24], edge: tape, cover: clear plastic, last_resort: true,
   open: ["{Who} has a work mat for {topic}.", "{Who} always lays down a work mat when it is time for {topic}."]}
- {kind: flat, thing: display, unit: foot, length: [3, 9], width: [3, 5], edge: ribbon, cover: felt, any_shape: true,
   open: ["{Who} loves {topic} and is planning a display of {item}.", "{Who} wants to show {his} skill at {topic} with a display of {item}."]}
- {kind: flat, thing: work tray, unit: inch, length: [12, 24], width: [9, 16], edge: tape, cover: wax paper,
   open: ["{Who} loves {topic} and lays out {his} {supply} on a work tray.", "{Who} keeps {his} {supply} on a work tray while {he} practices {topic}."]}
- {kind: box, thing: supply box, unit: inch, length: [10, 22], width: [7, 14], height: [4, 12], last_resort: true,
   open: ["{Who} has a supply box for {topic}.", "{Who} keeps everything for {topic} in a supply box under {his} bed."]}
- {kind: box, who: the craft teacher (she), thing: cabinet, unit: foot, length: [3, 6], width: [2, 3], height: [4, 7], last_resort: true,
   open: ["A craft teacher has a cabinet of things for {topic}.", "A craft teacher's cabinet is stuffed with supplies for {topic}."]}
- {kind: box, thing: storage bin, unit: inch, length: [10, 22], width: [8, 14], height: [5, 12],
   open: ["{Who} loves {topic} and keeps {his} {item} in a storage bin.", "{Who} has spent so much time on {topic} that {he} needs a storage bin for {his} {item}."]}
- {kind: pick, what: color, options: [teal, coral, gold, purple, lime], purpose: to use next, second: finish, seconds: [shiny, sparkly, plain],
   open: ["{Who} picks out colors for {topic}.", "{Who} loves {topic} and is planning a project for the craft club."]}
- {kind: pick, what: design theme, options: [ocean, space, garden, rainbow, jungle], purpose: to try next, second: main color, seconds: [blue, green, pink],
   open: ["{Who} needs a new idea for {topic}.", "{Who} has a sketchbook full of ideas for {topic}."]}
- {kind: pick, what: craft fair job, options: [making, pricing, wrapping, selling, teaching], purpose: to do first, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} is in a club for {topic}.", "{Who} is getting ready for a craft fair after weeks of {topic}."]}
- {kind: item, thing: pair of craft scissors, unit: inch, each: [4, 7],
   open: ["{Who} keeps a pair of craft scissors handy for {topic}.", "{Who} always reaches for the same pair of craft scissors when {topic}."]}
- {kind: item, thing: table cover, unit: foot, each: [4, 10],
   open: ["{Who} spreads out a table cover before {topic}.", "{Who} knows that {topic} can be messy and has unrolled a table cover."]}
- {kind: item, thing: pouch of craft tools, unit: ounce, each: [4, 14],
   open: ["{Who} has a pouch of craft tools for {topic}.", "{Who} takes a pouch of craft tools along, ready for {topic} anywhere."]}
- {kind: item, thing: supply bin, unit: pound, each: [4, 20],
   open: ["{Who} has a supply bin for {topic}.", "{Who} has packed a supply bin with everything needed for {topic}."]}
- {kind: item, thing: rinse jar, unit: cup, each: [1, 4],
   open: ["{Who} cleans tools in a rinse jar after {topic}.", "{Who} has filled a rinse jar to clean {his} tools after {topic}."]}
- {kind: item, thing: cleanup bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a cleanup bucket after {topic}.", "{Who} has filled a cleanup bucket to wash the craft table after a messy day of {topic}."]}
- {kind: outline, thing: maker's tag,
   open: ["{Who} draws a maker's tag to tie on {his} gifts after a day of {topic}.", "{Who} loves {topic} and is designing a maker's tag to put on {his} work."]}
- {kind: outline, thing: project pattern,
   open: ["{Who} draws a project pattern before {topic}.", "{Who} has a new idea for {topic} and is coloring a project pattern."]}
- {kind: solid, thing: display stand,
   open: ["{Who} loves {topic} and builds a display stand.", "{Who} is building a display stand to show {his} best work from a year of {topic}."]}
- {kind: solid, thing: tool holder,
   open: ["{Who} makes a tool holder to use when {topic}.", "{Who} is making a tool holder to keep the table neat while {topic}."]}
- {kind: lines, thing: guide marks,
   open: ["{Who} draws straight guide marks before {topic}.", "{Who} has a new design for {topic} and is penciling in straight guide marks."]}
- {kind: lines, thing: stripes,
   open: ["{Who} plans a design with stripes before {topic}.", "{Who} loves {topic} and is sketching bold stripes for {his} next project."]}
- {kind: tally, who: the craft channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A craft channel gives lessons in {topic}.", "Makers all over the world get ideas for {topic} from a craft channel."]}
- {kind: tally, who: the craft website (it), do: count _, thing: pattern downloads, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A craft website shares patterns for {topic}.", "People everywhere visit a craft website for patterns before {topic}."]}
