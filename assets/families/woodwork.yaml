label: wood project
topic: plural
broader: craft
members: [birdhouses, bird feeders, stools, toolboxes, planter boxes, step stools, footstools, flower boxes,
   window boxes, herb planters, bat houses, bat boxes, bug hotels, insect hotels, bee hotels, bee houses, butterfly houses,
   ladybug houses, toad houses, nest boxes, bird boxes, bluebird houses, wren houses, squirrel feeders,
   wooden boxes, wooden crates, wooden trays, wooden mailboxes, wooden treasure chests, keepsake boxes,
   tool caddies, art caddies, desk organizers, spice racks, book racks, magazine racks, wall shelves,
   doll beds, doll cradles, doll benches, toy barns, toy garages, pet bowl stands, wood projects]
slots:
  home: {label: A place that could use them, type: place, choices: [the nature center, the community garden, the library,
         the preschool, the senior center, the animal shelter]}
examples:
  - {typed: bilding bird houses, topic: birdhouses, home: [the nature center, the community garden]}
  - {typed: I made a step stool, topic: step stools, home: [the preschool, the library]}
  - {typed: making a planter box, topic: planter boxes, home: [the community garden, the senior center]}
  - {typed: building a tool box, topic: toolboxes, home: [the community garden]}
---
- {kind: tally, do: sand _, thing: boards, per: on day, each: [2, 9], count: [2, 7],
   open: ["{Who} is helping to build {topic}.", "{Who} wants the wood for {his} family's {topic} to be free of splinters."]}
- {kind: tally, who: the woodworking club (it), do: build _, thing: "{topic}", per: in month, each: [3, 15], count: [2, 10],
   open: ["A woodworking club builds {topic}.", "Children and grown-ups build {topic} side by side at a woodworking club."]}
- {kind: tally, who: the scout troop (it), do: build _, thing: "{topic}", per: in year, each: [8, 40], count: [2, 6],
   open: ["A scout troop builds {topic} for {home}.", "Every year, a scout troop gets out its hammers to build {topic} for {home}."]}
- {kind: tally, do: hammer _, thing: nails, per: on day, each: [10, 40], count: [2, 7],
   open: ["{Who} builds {topic} with a grown-up.", "A grown-up holds the boards steady while {who} nails {topic} together."]}
- {kind: tally, do: measure _, thing: boards, per: in week, each: [4, 18], count: [2, 8],
   open: ["{Who} is learning to build {topic}.", "{Who} measures the wood for {topic}, and a grown-up does the sawing."]}
- {kind: tally, who: the carpenter (she), do: cut _, thing: boards, per: in week, each: [40, 300], count: [2, 12],
   open: ["A carpenter teaches kids to build {topic}.", "A carpenter saws all the wood ahead of time for her classes on building {topic}."]}
- {kind: tally, who: the wood shop (it), do: build _, thing: "{topic}", per: in month, each: [40, 400], count: [2, 12],
   open: ["A wood shop is known for its {topic}.", "The carpenters at a busy wood shop build {topic} for stores all over the state."]}
- {kind: tally, who: the wood shop (it), do: use _, thing: nails, per: in month, each: [1000, 9000], count: [2, 12],
   open: ["A wood shop builds lots of {topic}.", "Hammers tap all day at a wood shop that makes {topic}."]}
- {kind: tally, who: the factory (it), do: pack _, thing: "{topic.one} kits", per: in month, each: [2000, 40000], count: [2, 12],
   open: ["A factory makes kits for building {topic}.", "A factory cuts the wood for {topic} that families put together at home."]}
- {kind: tally, who: the hardware company (it), do: help kids build _, thing: "{topic}", per: in year, each: [5000, 90000], count: [2, 8],
   open: ["A hardware company has classes on building {topic}.", "A hardware company teaches children to build {topic} in its stores across the country."]}
- {kind: stock, thing: nails, get: get _, lose: use _, each: [15, 90],
   open: ["{Who} keeps a jar of nails for building {topic}.", "{Who} is in charge of the nail jar when {his} family builds {topic}."]}
- {kind: stock, who: the woodworking club (it), thing: "{topic}", get: build _, lose: sell _, each: [10, 45],
   open: ["A woodworking club sells its {topic}.", "A woodworking club is selling {topic} this year to pay for new tools."]}
- {kind: stock, who: the woodworking club (it), thing: "{topic}", get: build _, lose: "give _ to {home}", each: [4, 18],
   open: ["A woodworking club makes {topic} as gifts.", "A woodworking club has heard that {home} needs {topic}."]}
- {kind: stock, who: the shop teacher (he), thing: screws, get: buy _, lose: hand out _, each: [50, 500],
   open: ["A shop teacher's classes are building {topic}.", "A shop teacher makes sure that his students have enough screws for their {topic}."]}
- {kind: stock, who: the factory (it), thing: "{topic.one} kits", get: make _, lose: ship _ to stores, each: [1000, 20000],
   open: ["A factory sends {topic.one} kits to stores.", "So many families want to build {topic} that a kit factory can hardly keep up."]}
- {kind: pack, put: put _, thing: boards, into: in pile, each: [5, 9], count: [3, 25],
   open: ["{Who}'s class is going to build {topic}.", "{Who} is setting out a pile of wood for each {topic.one} that {his} class will build."]}
- {kind: pack, who: the carpenter (he), put: set _, thing: "{topic}", into: on shelf, each: [3, 8], count: [3, 25],
   open: ["A carpenter has {topic} for sale.", "A carpenter is filling his shop with the {topic} that he built over the winter."]}
- {kind: pack, who: the shop owner (she), put: pack _, thing: "{topic.one} kits", into: in carton, each: [4, 10], count: [3, 28], price: [1, 4],
   open: ["A shop owner sells {topic.one} kits.", "A shop owner has orders from scout troops that want to build {topic}."]}
- {kind: pack, put: put _, thing: nails, into: in cup, each: [16, 32], count: [3, 26], price: [0.1, 0.5],
   open: ["{Who} is helping at a class on building {topic}.", "{Who} is counting out a cup of nails for each child who will build {topic.a}."]}
- {kind: pack, who: the carpenter (she), put: put _, thing: screws, into: in jar, each: [25, 90], count: [2, 14], price: [1, 3],
   open: ["A carpenter needs lots of screws for her {topic}.", "A carpenter is tidying her bench after a week of building {topic}."]}
- {kind: pack, who: the scout leader (he), put: load _, thing: "{topic}", into: in wagon, each: [3, 6], count: [2, 7],
   open: ["A scout leader is taking {topic} to {home}.", "A scout leader's troop has finished its {topic} for {home}."]}
- {kind: make, who: the woodworking club (it), make: build _, product: "{topic.one}", thing: boards, each: [5, 9], count: [3, 25], price: [10, 25],
   open: ["A woodworking club is building {topic} for a fair.", "A woodworking club has a stack of short boards, all cut to size for {topic}."]}
- {kind: make, make: build _, product: "{topic.one}", thing: nails, each: [14, 30], count: [2, 6], price: [8, 18],
   open: ["{Who} and a grown-up are building {topic}.", "{Who} has put on safety glasses and is ready to build {topic} with a grown-up."]}
- {kind: make, who: the scout troop (it), make: build _, product: "{topic.one}", thing: screws, each: [12, 24], count: [3, 25],
   open: ["A scout troop is building {topic}.", "A scout troop is earning a woodworking badge by building {topic}."]}
- {kind: make, make: decorate _, product: "{topic.one}", thing: wooden stars, each: [3, 9], count: [3, 20],
   open: ["{Who} is decorating {his} club's {topic}.", "{Who}'s club has built {topic}, and {he} is gluing on the finishing touches."]}
- {kind: make, who: the carpenter (he), make: pack _, product: "{topic.one} kit", thing: wood pieces, each: [5, 9], count: [3, 30], price: [8, 16],
   open: ["A carpenter makes {topic.one} kits for kids.", "A carpenter cuts the wood ahead of time so that children can build their own {topic}."]}
- {kind: tally, do: work for _, unit: hour, per: on day, each: [0.5, 2.5], count: [2, 6],
   open: ["{Who} is building {topic.a} with a grown-up.", "{Who} is taking {his} time so that {his} {topic.one} comes out just right."]}
- {kind: tally, do: use _, thing: wood, unit: foot, per: in month, each: [3, 12], count: [2, 8],
   open: ["{Who} builds {topic} with {his} family.", "{Who} and {his} family like to spend weekends building {topic}."]}
- {kind: tally, who: the wood shop (it), do: use _, thing: nails, unit: pound, per: in week, each: [0.5, 6], count: [2, 10],
   open: ["A wood shop weighs the nails for its {topic}.", "A wood shop builds so many {topic} that it buys nails by weight."]}
- {kind: tally, who: the woodworking club (it), do: use _, thing: wood glue, unit: cup, per: in month, each: [0.5, 4], count: [2, 10],
   open: ["A woodworking club glues and nails its {topic}.", "A woodworking club makes its {topic} strong by gluing every joint."]}
- {kind: stock, thing: wood, unit: foot, get: get _, lose: use _, each: [2, 12],
   open: ["{Who} saves wood for building {topic}.", "{Who} and a grown-up keep long boards in the shed for their {topic}."]}
- {kind: stock, who: the woodworking club (it), thing: paint, unit: quart, get: buy _, lose: use _, each: [0.5, 5],
   open: ["A woodworking club paints its {topic}.", "A woodworking club is giving all of its {topic} a bright coat of paint."]}
- {kind: pack, who: the shop teacher (she), put: pour _, thing: paint, unit: cup, into: in jar, each: [0.5, 2], count: [2, 12],
   open: ["A shop teacher's class is ready to paint its {topic}.", "A shop teacher is sharing out paint now that her students have built their {topic}."]}
- {kind: make, make: build _, product: "{topic.one}", thing: wood, unit: foot, each: [3, 7], count: [2, 6],
   open: ["{Who} and a grown-up have long boards for {topic}.", "{Who} is marking long boards for a grown-up to saw into parts for {topic}."]}
- {kind: shop, at: at the hardware store, goods: {box of nails: [2, 5], sheet of sandpaper: [0.5, 2], pine board: [4, 10], bottle of glue: [3, 6]},
   open: ["{Who} is going to build {topic.a}.", "{Who} has drawn a plan for {topic.a} and made a shopping list."]}
- {kind: shop, at: at the craft store, goods: {paintbrush: [1, 4], jar of paint: [2, 5], stencil: [1, 3], "{topic.one} kit": [9, 18]},
   open: ["{Who} likes to build and paint {topic}.", "{Who} has big plans for the colors on {his} next {topic.one}."]}
- {kind: event, doing: sanding the boards, then: nailing them together, hours: [9, 18], minutes: [15, 55],
   open: ["{Who} is making {topic.a} with a grown-up.", "A grown-up has cut the wood for {who}'s {topic.one}."]}
- {kind: event, doing: "building {topic.a}", then: sanding and painting it, hours: [9, 17], minutes: [35, 130],
   open: ["{Who} is at a family woodworking class.", "{Who} has come to a Saturday class at the hardware store."]}
- {kind: event, who: the carpenter (she), doing: cutting boards, then: "putting {topic} together", hours: [8, 17], minutes: [30, 180],
   open: ["A carpenter has an order for {topic}.", "A carpenter has a big order for {topic} and a fresh load of wood."]}
- {kind: flat, thing: wood panel, unit: inch, length: [6, 12], width: [4, 8], edge: thin trim, cover: paint, any_shape: true,
   open: ["{Who} has a wood panel for {his} {topic.one}.", "{Who} is decorating a wood panel before it goes on {his} {topic.one}."]}
- {kind: flat, thing: work area, unit: foot, length: [5, 12], width: [4, 8], edge: safety tape, edge_price: [1, 2], cover: rubber matting, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is planning a work area for building {topic}.", "{Who}'s family is clearing a work area where they can build {topic}."]}
- {kind: flat, who: the carpenter (he), thing: workbench top, unit: foot, length: [4, 8], width: [2, 4], edge: oak trim, edge_price: [1, 3], cover: plywood, cover_price: [2, 4],
   open: ["A carpenter needs a new workbench top for building {topic}.", "After years of building {topic}, a carpenter is fixing up his workbench top."]}
- {kind: flat, thing: plywood sheet, unit: inch, length: [18, 48], width: [12, 24], edge: painter's tape, cover: paint,
   open: ["{Who} has a plywood sheet for building {topic}.", "{Who} is getting a plywood sheet ready before a grown-up saws it into parts for {topic}."]}
- {kind: box, thing: gift box, unit: inch, length: [16, 24], width: [12, 16], height: [12, 16],
   open: ["{Who} built {topic.a} and needs a gift box.", "{Who} has found a gift box for the {topic.one} that {he} built for {his} teacher."]}
- {kind: box, who: the carpenter (she), thing: shipping crate, unit: foot, length: [3, 6], width: [2, 4], height: [2, 4],
   open: ["A carpenter fills a shipping crate with {topic}.", "A carpenter is sending her {topic} to a store in a shipping crate."]}
- {kind: pick, what: kind of wood, options: [pine, cedar, oak, maple, birch], purpose: to use, second: fastener, seconds: [nails, screws, pegs],
   open: ["{Who} is planning {topic.a}.", "{Who} is at the lumberyard, planning {his} club's next {topic.one}."]}
- {kind: pick, what: design, options: [stripes, dots, leaves, stars, flowers], purpose: to paint, second: color, seconds: [red, blue, green],
   open: ["{Who} has just built {topic.a}.", "{Who} has sanded {his} new {topic.one} smooth, and it is ready for paint."]}
- {kind: pick, what: job, options: [measuring, sanding, gluing, hammering, painting], purpose: to do, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who}'s club is building {topic}.", "{Who}'s club is splitting up the work of building {topic}."]}
- {kind: item, thing: wood strip, unit: inch, each: [3, 7],
   open: ["{Who} needs a wood strip for {his} {topic.one}.", "{Who} is checking a wood strip before gluing it to {his} {topic.one}."]}
- {kind: item, thing: pine board, unit: foot, each: [4, 8],
   open: ["{Who} picks out a pine board for {topic.a}.", "{Who} has found a smooth pine board that a grown-up will saw up for {topic.a}."]}
- {kind: item, thing: hammer, unit: ounce, each: [7, 14],
   open: ["{Who} uses a hammer to build {topic.a}.", "{Who} has a hammer that is just {his} size for building {topic}."]}
- {kind: item, thing: "{topic.one}", unit: pound, each: [2, 6],
   open: ["{Who} has finished {his} {topic.one}.", "{Who} is proudly carrying home the {topic.one} that {he} built."]}
- {kind: item, thing: paint jar, unit: cup, each: [1, 4],
   open: ["{Who} opens a paint jar to finish {his} {topic.one}.", "{Who} has a paint jar full of the perfect color for {his} {topic.one}."]}
- {kind: item, thing: wash bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a wash bucket after painting {his} {topic.one}.", "{Who} has painted {his} {topic.one} and filled a wash bucket to clean the brushes."]}
- {kind: outline, thing: wood cutout,
   open: ["{Who} has a wood cutout for {his} {topic.one}.", "{Who} is decorating a wood cutout to glue on the side of {his} {topic.one}."]}
- {kind: outline, thing: paper pattern,
   open: ["{Who} draws a paper pattern for part of {topic.a}.", "{Who} is making a paper pattern to trace onto the wood for {his} {topic.one}."]}
- {kind: solid, thing: wood block,
   open: ["{Who} has a wood block left from building {topic.a}.", "{Who} is sanding a wood block that was left over from {his} {topic.one}."]}
- {kind: solid, thing: wooden trophy,
   open: ["{Who} is making a wooden trophy for the {topic.one} contest.", "{Who} is designing a wooden trophy for the best {topic.one} in {his} club."]}
- {kind: lines, thing: pencil marks,
   open: ["{Who} draws straight pencil marks on the wood for {topic.a}.", "{Who} is making straight pencil marks to show where to saw the parts for {topic.a}."]}
- {kind: lines, thing: wood strips,
   open: ["{Who} lays out straight wood strips for {his} {topic.one}.", "{Who} is arranging straight wood strips to make a design for {his} {topic.one}."]}
- {kind: tally, who: the kit company (it), do: use _, thing: nails, per: in year, each: [100000, 90000000], count: [2, 6],
   open: ["A kit company puts nails in every {topic.one} kit.", "A kit company sends {topic.one} kits, nails and all, to stores around the world."]}
- {kind: tally, who: the woodworking channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A woodworking channel shows how to build {topic}.", "Families everywhere learn to build {topic} from a woodworking channel."]}
