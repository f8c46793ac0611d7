label: craft
topic: activity
members: [crafting, pottery, making jewelry, making necklaces, beading, making candles, making soap, making bath bombs,
  tie-dyeing, woodworking, sculpting, working with clay, making key chains, making puppets, making masks, painting
  rocks, making mosaics, weaving, building models, making loom bands, using fuse beads, diamond painting, making
  magnets, building with cardboard]
slots:
  item: {label: Finished things that are made and can be counted, type: things}
  supply: {label: Small supplies that can be counted, type: things}
examples:
  - {typed: potery, topic: pottery, item: [bowls, mugs], supply: [balls of clay, jars of glaze]}
  - {typed: I make soap, topic: making soap, item: [bars of soap], supply: [soap cubes, dried flowers]}
  - {typed: necklaces, topic: making necklaces, item: [necklaces], supply: [beads, charms]}
  - {typed: play dough, topic: making play dough, item: [tubs of play dough], supply: [cookie cutters, bottles of food coloring]}
scenes:
  - {kind: tally, do: "make _", thing: "{item}", per: in week, each: [2, 12], count: [2, 16],
     open: ["{Who} loves {topic}.", "{Who} clears off the kitchen table whenever {he} has time for {topic}."]}
  - {kind: tally, do: "try _", thing: new ideas, per: in month, each: [2, 9], count: [2, 12],
     open: ["{Who} is getting good at {topic}.", "{Who} is always thinking of ways to make {topic} even more fun."]}
  - {kind: tally, do: "finish _", thing: projects, per: in week, each: [2, 9], count: [2, 12],
     open: ["{Who} is at a camp for {topic}.", "{Who} is spending the summer at a craft camp, where {he} loves {topic} best."]}
  - {kind: tally, do: "sell _", thing: "{item}", per: at fair, each: [10, 50], count: [2, 10],
     open: ["{Who} loves {topic} and goes to craft fairs.", "{Who} has turned {his} love of {topic} into a small business at craft fairs."]}
  - {kind: tally, who: the craft teacher (she), do: "teach _", thing: children, per: in month, each: [15, 160], count: [2, 12],
     open: ["A craft teacher gives lessons in {topic}.", "A craft teacher's lessons in {topic} always fill up fast."]}
  - {kind: tally, who: the craft club (it), do: "finish _", thing: projects, per: in month, each: [15, 120], count: [2, 10],
     open: ["A craft club loves {topic}.", "The members of a craft club meet after school for {topic}."]}
  - {kind: tally, who: the craft shop (it), do: "sell _", thing: kits, per: in week, each: [20, 250], count: [2, 20],
     open: ["A craft shop has kits for {topic}.", "Everyone in town wants to try {topic}, and the craft shop has just the kits."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [2000, 450000], count: [2, 12],
     open: ["A video shows tips for {topic}.", "A video shows a clever new trick for {topic}."]}
  - {kind: tally, who: the factory (it), do: "pack _", thing: kits, per: in week, each: [1200, 40000], count: [2, 20],
     open: ["A factory makes kits for {topic}.", "A factory fills boxes with everything that children need for {topic}."]}
  - {kind: tally, who: the craft fair (it), do: "have _", thing: visitors, per: on day, each: [1000, 12000], count: [2, 5],
     open: ["A craft fair has a big tent for {topic}.", "Anyone can try {topic} in the big tent at the craft fair."]}
  - {kind: stock, thing: "{supply}", get: "buy _", lose: "use _", each: [12, 120],
     open: ["{Who} needs supplies for {topic}.", "{Who} keeps a drawer full of supplies for {topic}."]}
  - {kind: stock, who: the craft club (it), thing: "{item}", get: "make _", lose: "sell _", each: [15, 120],
     open: ["A craft club loves {topic}.", "A craft club is using its skill at {topic} to raise money for a trip."]}
  - {kind: stock, thing: name tags, get: "print _", lose: "put _ on {his} crafts", each: [15, 90],
     open: ["{Who} is good at {topic}.", "{Who} is proud of {his} skill at {topic}, so {he} labels all {his} work."]}
  - {kind: stock, who: the craft teacher (he), thing: aprons, get: "buy _", lose: "give _ to students", each: [12, 80],
     open: ["A craft teacher gives lessons in {topic}.", "A craft teacher wants his students to keep their clothes neat while they enjoy {topic}."]}
  - {kind: stock, who: the craft shop (it), thing: starter kits, get: "order _", lose: "sell _", each: [25, 300],
     open: ["A craft shop sells kits for {topic}.", "A craft shop has a whole shelf for people who love {topic}."]}
  - {kind: stock, who: the craft company (it), thing: kits, get: "make _", lose: "ship _ to stores", each: [1000, 25000],
     open: ["A craft company makes kits for {topic}.", "A craft company is busy because so many children love {topic}."]}
  - {kind: pack, put: "put _", thing: "{item}", into: in box, each: [3, 9], count: [3, 25], price: [1, 3],
     open: ["{Who} loves {topic} and is packing for a fair.", "After weeks of {topic}, {who} is packing up for the craft fair."]}
  - {kind: pack, put: "put _", thing: finished projects, into: on shelf, each: [3, 9], count: [3, 25],
     open: ["{Who}'s craft class loves {topic}.", "{Who} is making a display of {his} craft camp's best work in {topic}."]}
  - {kind: pack, who: the craft teacher (she), put: "seat _", thing: children, into: at table, each: [3, 8], count: [3, 25],
     open: ["A craft teacher is leading a day of {topic}.", "A big crowd has come to try {topic} with the craft teacher."]}
  - {kind: pack, put: "put _", thing: craft tools, into: in bin, each: [4, 12], count: [3, 26], price: [2, 6],
     open: ["{Who} is cleaning up after a class in {topic}.", "{Who} is helping to tidy the craft room after a busy day of {topic}."]}
  - {kind: pack, who: the shop owner (he), put: "pack _", thing: starter kits, into: in carton, each: [12, 36], count: [3, 40], price: [1, 4],
     open: ["A shop owner sells kits for {topic}.", "A shop owner has orders from schools that want to try {topic}."]}
  - {kind: pack, who: the craft teacher (he), put: "put _", thing: how-to cards, into: in box, each: [15, 60], count: [3, 24], price: [1, 3],
     open: ["A craft teacher wrote tips for {topic}.", "A craft teacher is sending his best tips for {topic} to other schools."]}
  - {kind: make, make: "make _", product: gift set, thing: "{item}", each: [2, 6], count: [3, 25], price: [5, 15],
     open: ["{Who} loves {topic} and is making gifts.", "{Who} is sharing {his} love of {topic} with everyone {he} knows."]}
  - {kind: make, make: "make _", product: craft kit, thing: "{supply}", each: [4, 20], count: [3, 30], price: [3, 8],
     open: ["{Who} makes kits for {topic}.", "{Who} wants {his} friends to try {topic} too."]}
  - {kind: make, make: "make _", product: gift basket, thing: handmade crafts, each: [3, 8], count: [3, 25], price: [8, 20],
     open: ["{Who}'s club loves {topic}.", "{Who} is turning {his} club's month of {topic} into gifts."]}
  - {kind: make, make: "make _", product: idea book, thing: photos, each: [4, 12], count: [3, 28], price: [2, 5],
     open: ["{Who} makes idea books about {topic}.", "{Who} has taken pictures of {his} best work to help others with {topic}."]}
  - {kind: make, make: "build _", product: display stand, thing: craft sticks, each: [15, 60], count: [2, 20],
     open: ["{Who} wants to show off {his} skill at {topic}.", "{Who} needs stands to show what {he} has made in {his} class on {topic}."]}
  - {kind: make, who: the craft teacher (she), make: "make _", product: starter kit, thing: how-to cards, each: [3, 9], count: [3, 40], price: [4, 10],
     open: ["A craft teacher makes kits for {topic}.", "A craft teacher wants her students to keep practicing {topic} at home."]}
  - {kind: tally, do: "work for _", unit: hour, per: on day, each: [0.5, 3], count: [2, 12],
     open: ["{Who} spends a lot of time on {topic}.", "The craft fair is coming, so {who} is spending {his} free time on {topic}."]}
  - {kind: tally, who: the craft teacher (he), do: "use _", thing: supplies, unit: pound, per: in class, each: [1, 12], count: [2, 12],
     open: ["A craft teacher gives classes in {topic}.", "A craft teacher brings a cart of supplies to his classes in {topic}."]}
  - {kind: tally, do: "use _", thing: table paper, unit: yard, per: in week, each: [1, 8], count: [2, 12],
     open: ["{Who} covers the table when it is time for {topic}.", "{Who} keeps the table clean by covering it with paper when {he} practices {topic}."]}
  - {kind: stock, thing: ribbon, unit: yard, get: "buy _", lose: "use _ to wrap {his} crafts", each: [1, 12],
     open: ["{Who} loves {topic} and gives {his} work as gifts.", "After a weekend of {topic}, {who} has gifts for the whole family."]}
  - {kind: stock, who: the craft club (it), thing: supplies, unit: pound, get: "buy _", lose: "use _", each: [1, 12],
     open: ["A craft club loves {topic}.", "A craft club keeps a closet of supplies just for {topic}."]}
  - {kind: pack, who: the craft teacher (she), put: "pour _", thing: soapy water, unit: quart, into: in tub, each: [1, 6], count: [2, 10],
     open: ["A craft teacher is cleaning up after a class in {topic}.", "A craft teacher has tables to scrub after a day of {topic}."]}
  - {kind: make, make: "make _", product: work apron, thing: cloth, unit: yard, each: [0.5, 2], count: [2, 12], price: [5, 12],
     open: ["{Who} makes aprons to wear for {topic}.", "{Who} wants {his} club to have matching aprons for {topic}."]}
  - {kind: shop, at: at the craft store, goods: {work mat: [2, 6], storage tub: [1.5, 4], idea book: [5, 12], starter kit: [8, 20]},
     open: ["{Who} needs things for {topic}.", "{Who} has been saving {his} allowance for {topic}."]}
  - {kind: shop, at: at the craft fair, goods: {how-to card: [0.5, 2], gift box: [1, 3], bag of supplies: [4, 12]},
     open: ["{Who} loves {topic} and is at a craft fair.", "{Who} has found a booth that is all about {topic}."]}
  - {kind: event, doing: "practicing {topic}", then: cleaning up, hours: [9, 19], minutes: [20, 90],
     open: ["{Who} is in the mood to make something.", "{Who} has spread {his} craft supplies across the table."]}
  - {kind: event, doing: "setting up {his} table", then: "selling {his} crafts", hours: [8, 17], minutes: [30, 180],
     open: ["{Who} loves {topic} and has a table at a fair.", "After weeks of {topic}, {who} is ready for the craft fair."]}
  - {kind: event, who: the craft teacher (he), doing: showing the steps, then: helping his students, hours: [9, 17], minutes: [25, 130],
     open: ["A craft teacher gives a class in {topic}.", "A craft teacher has a room full of children who are new to {topic}."]}
  - {kind: flat, thing: craft corner, unit: foot, length: [4, 12], width: [3, 8], edge: bright tape, edge_price: [1, 2], cover: floor matting, cover_price: [1, 3], any_shape: true,
     open: ["{Who} is planning a craft corner for {topic}.", "{Who} is getting {his} very own craft corner for {topic}."]}
  - {kind: flat, thing: booth, unit: foot, length: [5, 14], width: [3, 10], edge: ribbon, edge_price: [1, 2], cover: carpet, cover_price: [1, 4], any_shape: true,
     open: ["{Who} is planning a booth about {topic}.", "{Who} is planning a booth where {he} can show people {his} skill at {topic}."]}
  - {kind: flat, thing: work mat, unit: inch, length: [16, 36], width: [12, 24], edge: tape, cover: clear plastic,
     open: ["{Who} has a work mat for {topic}.", "{Who} always lays down a work mat when it is time for {topic}."]}
  - {kind: box, thing: supply box, unit: inch, length: [10, 22], width: [7, 14], height: [4, 12],
     open: ["{Who} has a supply box for {topic}.", "{Who} keeps everything for {topic} in a supply box under {his} bed."]}
  - {kind: box, who: the craft teacher (she), thing: cabinet, unit: foot, length: [3, 6], width: [2, 3], height: [4, 7],
     open: ["A craft teacher has a cabinet of things for {topic}.", "A craft teacher's cabinet is stuffed with supplies for {topic}."]}
