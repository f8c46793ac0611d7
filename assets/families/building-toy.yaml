label: building toy
topic: name
members: [Magna-Tiles, "K'NEX", Lincoln Logs, Duplo, Mega Bloks, Tinkertoys, Plus-Plus, Keva planks, Meccano, Erector
     sets, Picasso Tiles, wooden blocks, building blocks, magnetic tiles, Brain Flakes, Zoob, Geomag, Nanoblocks,
   Bristle Blocks, Clixo, Straws and Connectors, Mega Construx, LEGO bricks, Magformers, Connetix tiles,
   Kapla planks, Squigz, foam blocks, cardboard bricks, Lite Brix, Tegu blocks, Engino, Zometool, Polydron,
   snap cubes, LaQ, Pix Brix, magnetic blocks]
examples:
  - {typed: magnatiles, topic: Magna-Tiles}
  - {typed: building with knex, topic: "K'NEX"}
  - {typed: linkin logs, topic: Lincoln Logs}
  - {typed: I like blocks, topic: building blocks}
---
- {kind: tally, do: build _, thing: models, per: in week, each: [2, 9], count: [2, 12],
   open: ["{Who} loves building with {topic}.", "{Who} never runs out of things to make with {topic}."]}
- {kind: tally, do: add _, thing: floors, per: on day, each: [2, 6], count: [2, 6],
   open: ["{Who} builds a skyscraper with {topic}.", "{Who} is using {topic} to make the tallest building that {he} can."]}
- {kind: tally, do: use _, thing: pieces, per: for tower, each: [20, 180], count: [2, 12],
   open: ["{Who} makes towers out of {topic}.", "{Who} is filling the living room with towers made of {topic}."]}
- {kind: tally, do: sort _, thing: pieces, per: on day, each: [40, 400], count: [2, 10],
   open: ["{Who} sorts the club's bins of {topic}.", "{Who} is sorting a mountain of {topic} so that every piece is easy to find."]}
- {kind: tally, do: earn _, thing: points, per: in round, each: [10, 100], count: [2, 6], last_resort: true,
   open: ["{Who} enters a contest for building with {topic}.", "The judges at the contest love what {who} can do with {topic}."]}
- {kind: tally, who: the master builder (she), do: use _, thing: pieces, per: in week, each: [1000, 9500], count: [2, 12],
   open: ["A master builder makes a city out of {topic}.", "A master builder is making a giant city for a museum out of {topic}."]}
- {kind: tally, who: the factory (it), do: make _, thing: pieces, per: on day, each: [20000, 300000], count: [2, 7],
   open: ["A factory makes {topic}.", "Machines run day and night at the factory that makes {topic}."]}
- {kind: tally, do: build _, thing: road, unit: foot, per: on day, each: [1, 9], count: [2, 8],
   open: ["{Who} makes a long road with {topic}.", "{Who} wants {his} road of {topic} to run all the way down the hall."]}
- {kind: tally, do: build for _, unit: hour, per: in week, each: [1, 8], count: [2, 10], last_resort: true,
   open: ["{Who} works on a big model with {topic}.", "{Who} is using {topic} to make {his} biggest model ever."]}
- {kind: tally, who: the club leader (she), do: wash _, thing: pieces, unit: pound, per: on day, each: [1, 10], count: [2, 8], last_resort: true,
   open: ["A club leader cleans donated {topic}.", "A club leader has been given tubs of dusty old {topic}."]}
- {kind: tally, who: the building club (it), do: use _, thing: pieces, per: for castle, each: [1200, 15000], count: [2, 8],
   open: ["A building club makes giant castles with {topic}.", "A building club is filling the gym with castles made of {topic}."]}
- {kind: tally, who: the bridge (it), do: hold _, unit: pound, per: in test, each: [0.5, 9], count: [2, 6],
   open: ["A bridge made of {topic} is being tested.", "Kids are stacking weights on a bridge of {topic} to test its strength."]}
- {kind: tally, do: build _, thing: wall, unit: meter, per: on day, each: [0.25, 3], count: [2, 8],
   open: ["{Who} builds a castle wall with {topic}.", "{Who} wants a wall of {topic} to go all the way around {his} castle."]}
- {kind: stock, thing: pieces, get: get _, lose: give _ to a cousin, each: [30, 400],
   open: ["{Who} and a cousin build castles with {topic}.", "{Who} and a cousin have spread {topic} all over the floor to build their own castles."]}
- {kind: stock, thing: spare pieces, get: find _, lose: give _ to a friend, each: [12, 150],
   open: ["{Who} shares {his} {topic}.", "{Who} and a friend help each other out when they build with {topic}."]}
- {kind: stock, thing: big pieces, get: collect _, lose: trade away _, each: [10, 90],
   open: ["{Who} makes a bridge out of {topic}.", "{Who} wants {his} bridge of {topic} to reach from the couch to the table."]}
- {kind: stock, who: the museum (it), thing: pieces, get: buy _, lose: give _ to schools, each: [1000, 15000],
   open: ["A museum has a room full of {topic}.", "Children can build anything they like with {topic} at the museum."]}
- {kind: stock, thing: sand, unit: pound, get: get _, lose: use up _, each: [1, 9],
   open: ["{Who} uses sand to test bridges made of {topic}.", "{Who} piles sand on {his} bridges of {topic} to see how much they can hold."]}
- {kind: stock, thing: spare pieces, unit: pound, get: buy _, lose: sell _, each: [0.5, 6],
   open: ["{Who} buys and sells used {topic} by weight.", "{Who} goes to a swap where builders buy and sell {topic} by weight."]}
- {kind: pack, put: put _, thing: models, into: on shelf, each: [3, 9], count: [2, 25],
   open: ["{Who} shows what the club made with {topic}.", "{Who} is setting up a show of things that kids built with {topic}."]}
- {kind: pack, put: put _, thing: pieces, into: in bin, each: [40, 250], count: [3, 20], price: [3, 9],
   open: ["{Who} cleans up {his} {topic}.", "The floor is covered with {topic} again, so {who} is cleaning up."]}
- {kind: pack, put: put _, thing: pieces, into: in challenge bag, each: [6, 30], count: [4, 40],
   open: ["{Who} plans a building challenge with {topic}.", "{Who} wants to see what friends can make from just a handful of {topic}."]}
- {kind: pack, who: the factory worker (she), put: pack _, thing: sets, into: in carton, each: [4, 12], count: [5, 110],
   open: ["A factory worker packs sets of {topic}.", "A factory worker is sending new sets of {topic} off to toy stores."]}
- {kind: pack, put: put _, thing: pieces, unit: pound, into: in tub, each: [0.5, 5], count: [2, 12],
   open: ["{Who} takes apart a city made of {topic}.", "{Who} has knocked down a whole city of {topic} to build something new."]}
- {kind: make, make: build _, product: little tree, thing: pieces, each: [4, 9], count: [3, 28],
   open: ["{Who} makes a forest out of {topic}.", "{Who} is using {topic} to put a forest around {his} castle."]}
- {kind: make, make: build _, product: fence section, thing: pieces, each: [3, 8], count: [4, 36],
   open: ["{Who} builds a zoo with {topic}.", "The zoo that {who} made from {topic} needs fences before the animals move in."]}
- {kind: make, make: build _, product: house, thing: pieces, each: [16, 120], count: [3, 20],
   open: ["{Who} makes a town out of {topic}.", "{Who} is laying out a whole town of {topic} on the bedroom floor."]}
- {kind: make, make: build _, product: pencil holder, thing: pieces, each: [12, 60], count: [3, 30], price: [3, 8],
   open: ["{Who} makes useful things from {topic}.", "{Who} is turning {his} extra {topic} into things to sell at the school fair."]}
- {kind: make, make: build _, product: tower, thing: pieces, each: [14, 60], count: [3, 24], price: [2, 6],
   open: ["{Who} sells little towers made of {topic}.", "{Who} is turning {his} spare {topic} into towers for the school fair."]}
- {kind: make, who: the master builder (she), make: build _, product: model animal, thing: pieces, unit: kilogram, each: [0.5, 6], count: [2, 10],
   open: ["A master builder makes a zoo out of {topic}.", "A master builder is weighing out {topic} for each animal in her zoo."]}
- {kind: shop, at: at the toy store, goods: {single piece: [0.25, 1.5], bag of spare pieces: [2, 6], small set: [8, 18]},
   open: ["{Who} needs more {topic}.", "{Who} has run out of {topic} in the middle of a big project."]}
- {kind: shop, at: at the yard sale, goods: {bag of pieces: [1, 3], small kit: [2, 5], tub of pieces: [5, 14]},
   open: ["{Who} spots some {topic} for sale.", "{Who} is always on the lookout for used {topic}."]}
- {kind: shop, at: "at the builders' fair", goods: {corner piece: [0.25, 1], roof piece: [0.5, 2], castle kit: [9, 20]},
   open: ["{Who} is finishing a castle made of {topic}.", "{Who} needs a few special pieces to top off {his} castle of {topic}."]}
- {kind: event, doing: building a castle, then: adding towers, hours: [9, 19], minutes: [25, 140],
   open: ["{Who} gets out {his} {topic}.", "{Who} has cleared the whole floor to build with {topic}."]}
- {kind: event, doing: drawing a plan, then: building a bridge, hours: [9, 17], minutes: [15, 75],
   open: ["{Who} is in a contest using {topic}.", "{Who} has been challenged to make a strong bridge from {topic}."]}
- {kind: event, who: the master builder (he), doing: sorting pieces, then: building a giant dinosaur, hours: [8, 18], minutes: [40, 230],
   open: ["A master builder works with {topic}.", "A master builder is using {topic} to make something huge for a museum."]}
- {kind: event, doing: stacking a tall tower, then: rebuilding the tower, hours: [9, 19], minutes: [15, 80],
   open: ["{Who} tries for a record with {topic}.", "{Who} wants {his} tower of {topic} to touch the ceiling, even if it falls."]}
- {kind: event, doing: building a maze, then: adding tunnels, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} makes a maze with {topic}.", "{Who} is using {topic} to build a maze for {his} toy cars."]}
- {kind: flat, thing: model city, unit: foot, length: [4, 10], width: [3, 8], edge: wood trim, edge_price: [1, 3], cover: green felt, cover_price: [1, 2], any_shape: true,
   open: ["{Who} plans a model city of {topic}.", "{Who} is marking out the ground for a model city made of {topic}."]}
- {kind: flat, thing: building table, unit: inch, length: [24, 48], width: [16, 24], edge: edging, cover: felt, last_resort: true,
   open: ["{Who} has a building table for {topic}.", "{Who} is fixing up an old building table so that {his} {topic} will not slide off."]}
- {kind: flat, thing: castle floor, unit: inch, length: [6, 18], width: [4, 10], edge: toy fencing, cover: gray felt, any_shape: true,
   open: ["{Who} starts a castle with {topic}.", "{Who} is laying out the castle floor before {he} builds upward with {topic}."]}
- {kind: flat, thing: model zoo, unit: foot, length: [4, 9], width: [3, 6], edge: toy fencing, edge_price: [1, 3], cover: green felt, cover_price: [1, 2], any_shape: true,
   open: ["{Who} lays out a model zoo with {topic}.", "{Who} is using {topic} to build a model zoo for {his} toy animals."]}
- {kind: flat, who: the master builder (he), thing: model stadium, unit: foot, length: [10, 20], width: [6, 10], edge: toy fencing, edge_price: [2, 5], cover: green felt, cover_price: [1, 3],
   open: ["A master builder makes a model stadium from {topic}.", "A master builder is using {topic} to build every seat of a model stadium."]}
- {kind: box, thing: storage bin, unit: inch, length: [12, 24], width: [8, 16], height: [6, 12],
   open: ["{Who} keeps {topic} in a storage bin.", "{Who} hopes that all {his} {topic} will fit in a new storage bin."]}
- {kind: box, thing: tower, unit: inch, length: [4, 10], width: [4, 8], height: [12, 36],
   open: ["{Who} builds a tower with {topic}.", "{Who} has made a tower of {topic} with straight sides and a flat top."]}
- {kind: pick, what: model, options: [castle, rocket, bridge, robot, ship], purpose: to build, second: size, seconds: [small, medium, large],
   open: ["{Who} gets out the {topic}.", "{Who} has dumped all the {topic} on the floor and is ready to build."]}
- {kind: pick, what: building, options: [fire station, zoo, school, airport, museum], purpose: to add, second: spot, seconds: [downtown, the riverside, the hilltop],
   open: ["{Who} builds a town with {topic}.", "{Who} is making a whole town out of {topic} with friends."]}
- {kind: pick, what: challenge, options: [tallest tower, longest bridge, best maze, fastest build, silliest animal], purpose: to try, second: way to build, seconds: [alone, in pairs, in teams],
   open: ["{Who} runs a building contest with {topic}.", "{Who} is setting up a contest for everyone who loves {topic}."]}
- {kind: item, thing: model boat, unit: inch, each: [3, 7],
   open: ["{Who} builds a tiny model boat with {topic}.", "{Who} has used the last few {topic} to build a tiny model boat."]}
- {kind: item, thing: model bridge, unit: foot, each: [4, 10],
   open: ["{Who} builds a long model bridge with {topic}.", "{Who} is stretching a model bridge made of {topic} across the room."]}
- {kind: item, thing: model robot, unit: ounce, each: [3, 12],
   open: ["{Who} builds a model robot with {topic}.", "{Who} has built a small model robot out of {topic} to show the class."]}
- {kind: item, thing: model castle, unit: pound, each: [4, 15],
   open: ["{Who} builds a huge model castle with {topic}.", "{Who} has used every bin of {topic} to build a huge model castle."]}
- {kind: item, thing: sorting tub, unit: cup, each: [4, 8],
   open: ["{Who} washes the sorting tub for {his} {topic}.", "{Who} fills an empty sorting tub with water to clean it before the {topic} go back in."]}
- {kind: item, thing: storage bin, unit: gallon, each: [2, 5],
   open: ["{Who} washes the storage bin for the {topic}.", "{Who} has taken out all the {topic} and filled the storage bin with soapy water."]}
- {kind: outline, thing: floor design,
   open: ["{Who} plans a floor design to make with {topic}.", "{Who} is coloring a floor design to copy with {topic}."]}
- {kind: outline, thing: castle wall,
   open: ["{Who} draws a castle wall to build with {topic}.", "{Who} is planning the colors of a castle wall made of {topic}."]}
- {kind: solid, thing: sculpture,
   open: ["{Who} builds a sculpture with {topic}.", "{Who} is building a sculpture out of {topic} for the school art show."]}
- {kind: solid, thing: space station,
   open: ["{Who} makes a space station with {topic}.", "{Who} is using {topic} to build a space station for toy astronauts."]}
- {kind: lines, thing: maze walls,
   open: ["{Who} plans maze walls to build with {topic}.", "{Who} is drawing the maze walls for a marble maze made of {topic}."]}
- {kind: lines, thing: bridge beams,
   open: ["{Who} draws bridge beams to build with {topic}.", "{Who} is planning the bridge beams that will hold up a bridge of {topic}."]}
- {kind: tally, who: "the factory (it)", do: make _, thing: pieces, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A busy factory turns out {topic}.", "Machines at a factory count every piece that goes into sets of {topic}."]}
- {kind: tally, who: "the toy company (it)", do: ship _, thing: pieces, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A toy company sells sets of {topic}.", "A toy company sends {topic} to young builders all over the world."]}
