label: building game
topic: name
broader: video-game
members: [Terraria, Bloxburg, LEGO Fortnite, LEGO Worlds, Dragon Quest Builders, Block Craft, Build a Boat for
     Treasure, Survivalcraft, Portal Knights, Creativerse, Hytale, Starbound, Skyblock, Castle Miner, PixARK,
   Eco, Trove, Lokicraft, MultiCraft, Mini World, Core Keeper, Scrap Mechanic, Minecraft, Minecraft Education,
   Theme Park Tycoon, Lumber Tycoon, Restaurant Tycoon, SimCity, Cities Skylines, Planet Coaster, RollerCoaster
     Tycoon, Planet Zoo, Zoo Tycoon, Townscaper, Tiny Glade, Grounded, Craftsman, Bloxd, Pocket Build,
   building games]
slots:
  block: {label: Kinds of blocks that players build with (plural), type: things}
  item: {label: Small things that players collect in the game (plural), type: things}
examples:
  - {typed: terarria, topic: Terraria, block: [stone blocks, clay blocks], item: [fallen stars, acorns]}
  - {typed: playing dragon quest builders, topic: Dragon Quest Builders, block: [earth blocks, brick blocks], item: [seeds, mushrooms]}
  - {typed: skyblock, topic: Skyblock, block: [cobblestone blocks, dirt blocks], item: [saplings, emeralds]}
  - {typed: I like lego worlds, topic: LEGO Worlds, block: [red bricks, blue bricks], item: [studs, gold bricks]}
---
- {kind: tally, do: place _, thing: windows, per: in room, each: [2, 9], count: [2, 20],
   open: ["{Who} is building a mansion in {topic}.", "{Who} wants every room of {his} mansion in {topic} to have a great view."]}
- {kind: tally, do: build _, thing: houses, per: in week, each: [2, 9], count: [2, 12],
   open: ["{Who} is making a town in {topic}.", "The town that {who} started in {topic} keeps getting bigger."]}
- {kind: tally, do: use _, thing: blocks, per: for tower, each: [40, 600], count: [2, 12],
   open: ["{Who} builds towers in {topic}.", "{Who} is adding tall towers to {his} castle in {topic}."]}
- {kind: tally, do: place _, thing: lights, per: in tunnel, each: [8, 60], count: [2, 20],
   open: ["{Who} is making tunnels in {topic}.", "The secret tunnels that {who} made in {topic} are too dark to explore."]}
- {kind: tally, do: plant _, thing: trees, per: in park, each: [10, 90], count: [2, 10],
   open: ["{Who} adds parks to {his} city in {topic}.", "{Who} thinks that {his} city in {topic} needs some shady parks."]}
- {kind: tally, do: place _, thing: blocks, per: in week, each: [1000, 9000], count: [2, 12],
   open: ["{Who} is building a huge castle in {topic}.", "{Who} has a giant project in {topic}, a castle that reaches the clouds."]}
- {kind: tally, who: the building team (it), do: place _, thing: blocks, per: in month, each: [10000, 190000], count: [2, 12],
   open: ["A building team makes a city in {topic}.", "A building team is copying a real city in {topic}, street by street."]}
- {kind: tally, do: build _, thing: road, unit: mile, per: in week, each: [0.25, 3], count: [2, 10],
   open: ["{Who} links {his} towns in {topic}.", "{Who} is connecting all {his} towns in {topic} with a long road."]}
- {kind: tally, do: travel _, unit: kilometer, per: on trip, each: [0.5, 8], count: [2, 10],
   open: ["{Who} takes trips across {his} world in {topic}.", "{Who} makes trip after trip in {topic}, looking for the best place to build."]}
- {kind: tally, do: build for _, unit: hour, per: in week, each: [0.5, 6], count: [2, 12],
   open: ["{Who} works on a tree house in {topic}.", "{Who} is adding room after room to {his} tree house in {topic}."]}
- {kind: tally, do: lay _, thing: floor tiles, per: in month, each: [1200, 9000], count: [2, 10],
   open: ["{Who} builds a giant hotel in {topic}.", "{Who} is working {his} way up, floor by floor, through a giant hotel in {topic}."]}
- {kind: tally, do: mine _, thing: blocks, per: in month, each: [2000, 40000], count: [2, 10],
   open: ["{Who} digs out an underground city in {topic}.", "{Who} is hollowing out a whole mountain in {topic} to make room for {his} city."]}
- {kind: stock, thing: stone blocks, get: collect _, lose: use _ for a wall, each: [30, 400],
   open: ["{Who} is making a fort in {topic}.", "{Who} has found the perfect hill for a fort in {topic}."]}
- {kind: stock, thing: wood blocks, get: gather _, lose: use _ for a bridge, each: [20, 300],
   open: ["{Who} needs a bridge in {topic}.", "A wide river is in the way, so {who} checks {his} supplies in {topic}."]}
- {kind: stock, thing: lights, get: get _, lose: give _ to a friend, each: [10, 90],
   open: ["{Who} shares lights with a friend in {topic}.", "{Who} and a friend are brightening up their secret bases in {topic}."]}
- {kind: stock, thing: blocks, get: collect _, lose: use _ for the pyramid, each: [1000, 9000],
   open: ["{Who} is building a giant pyramid in {topic}.", "{Who} has been saving supplies for weeks to build a giant pyramid in {topic}."]}
- {kind: stock, thing: fencing, unit: meter, get: make _, lose: use up _, each: [2, 12],
   open: ["{Who} is fencing in a yard in {topic}.", "The yard behind the house that {who} built in {topic} needs a fence."]}
- {kind: stock, thing: castle wall, unit: yard, get: build _, lose: knock down _, each: [1, 12],
   open: ["{Who} changes {his} castle in {topic}.", "{Who} keeps changing the walls to make {his} castle in {topic} just right."]}
- {kind: pack, put: put _, thing: beds, into: in cabin, each: [3, 9], count: [3, 26],
   open: ["{Who} builds a camp in {topic}.", "{Who} has built a summer camp in {topic}, and now the cabins need furniture."]}
- {kind: pack, put: put _, thing: chairs, into: at table, each: [3, 8], count: [3, 30],
   open: ["{Who} builds a dining hall in {topic}.", "The castle that {who} built in {topic} has a grand dining hall."]}
- {kind: pack, put: plant _, thing: flowers, into: in row, each: [4, 12], count: [3, 40],
   open: ["{Who} makes a garden in {topic}.", "{Who} is adding a garden in front of {his} house in {topic}."]}
- {kind: pack, put: store _, thing: blocks, into: in chest, each: [40, 300], count: [3, 30],
   open: ["{Who} cleans up {his} base in {topic}.", "After a long day of building in {topic}, {who} is sorting {his} supplies."]}
- {kind: pack, put: put _, thing: lanterns, into: on tower, each: [4, 16], count: [3, 25],
   open: ["{Who} lights up a castle in {topic}.", "Night falls fast in {topic}, and {who} wants {his} towers to shine."]}
- {kind: pack, put: store _, thing: tools, into: in chest, each: [4, 14], count: [3, 22], price: [2, 6],
   open: ["{Who} builds a workshop in {topic}.", "{Who} is lining the walls of {his} {topic} workshop with chests."]}
- {kind: pack, put: pour _, thing: water, unit: gallon, into: in fountain, each: [2, 12], count: [2, 10],
   open: ["{Who} builds fountains in {topic}.", "{Who} is adding fountains to the town square that {he} built in {topic}."]}
- {kind: make, make: build _, product: bench, thing: wood blocks, each: [3, 9], count: [3, 30],
   open: ["{Who} is fixing up a park in {topic}.", "Visitors to {his} park in {topic} need places to sit, so {who} gets to work."]}
- {kind: make, make: build _, product: pillar, thing: stone blocks, each: [4, 12], count: [4, 40],
   open: ["{Who} is making a palace in {topic}.", "{Who} wants tall pillars all around {his} palace in {topic}."]}
- {kind: make, make: build _, product: hut, thing: blocks, each: [40, 150], count: [3, 30],
   open: ["{Who} starts a village in {topic}.", "{Who} has picked a sunny spot for a new village in {topic}."]}
- {kind: make, make: make _, product: model house, thing: paper cubes, each: [12, 48], count: [3, 25], price: [3, 8], last_resort: true,
   open: ["{Who} makes models of {his} houses from {topic}.", "For a craft fair, {who} is making paper models of the houses {he} built in {topic}."]}
- {kind: make, make: build _, product: cottage, thing: wood blocks, each: [20, 90], count: [3, 24], price: [15, 40],
   open: ["{Who} builds cottages for play money in {topic}.", "Friends in {topic} pay {who} play money to build homes for them."]}
- {kind: make, make: craft _, product: table, thing: planks, each: [4, 9], count: [3, 28], price: [2, 8],
   open: ["{Who} runs a furniture shop in {topic}.", "{Who} has built a shop in {topic} where friends pay with play money."]}
- {kind: make, make: build _, product: bridge, thing: rope, unit: meter, each: [3, 12], count: [2, 10],
   open: ["{Who} links tree houses in {topic}.", "{Who} is hanging bridges between the tree houses that {he} built in {topic}."]}
- {kind: make, make: decorate _, product: room, thing: paint, unit: gallon, each: [0.25, 2], count: [2, 12],
   open: ["{Who} decorates a mansion in {topic}.", "{Who} has put the roof on {his} mansion in {topic} and is choosing colors."]}
- {kind: shop, at: at the craft store, goods: {wooden block: [0.5, 2], tiny lantern: [1.5, 4], model door: [4, 9]},
   open: ["{Who} is shopping for parts to copy {his} house from {topic}.", "{Who} has built a house in {topic} and is buying parts to make a real model of it."]}
- {kind: shop, at: at the hobby shop, goods: {model tree: [0.5, 2], model fence: [2, 5], model bridge: [5, 12]},
   open: ["{Who} is buying parts for a model of {his} world in {topic}.", "{Who} and {his} friends built a town in {topic} and are shopping for parts to make a model of it."]}
- {kind: shop, at: at the game store, goods: {pad of grid paper: [0.5, 2], book of build ideas: [3, 7], building guide: [8, 16]},
   open: ["{Who} is shopping for help with a big build in {topic}.", "{Who} wants to buy a few things to plan {his} next base in {topic}."]}
- {kind: event, doing: building a tower, then: decorating the rooms, hours: [9, 19], minutes: [15, 80],
   open: ["{Who} is playing {topic}.", "{Who} has an idea for a lookout tower in {topic}."]}
- {kind: event, doing: drawing plans, then: building a castle, hours: [9, 17], minutes: [30, 140],
   open: ["{Who} enters a building contest in {topic}.", "At computer camp, {who} is taking part in a building contest in {topic}."]}
- {kind: event, who: the master builder (she), doing: building a roller coaster, then: making a video tour, hours: [8, 18], minutes: [40, 230],
   open: ["A master builder is at work in {topic}.", "A master builder is creating a whole theme park in {topic}."]}
- {kind: event, doing: digging a moat, then: building a drawbridge, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} protects {his} castle in {topic}.", "{Who} has decided that {his} castle in {topic} is too easy to walk into."]}
- {kind: event, doing: clearing the land, then: putting up walls, hours: [9, 19], minutes: [15, 90],
   open: ["{Who} starts a new base in {topic}.", "{Who} has found the perfect hilltop for a base in {topic}."]}
- {kind: flat, thing: garden, unit: meter, length: [4, 14], width: [3, 8], edge: fencing, cover: grass, any_shape: true,
   open: ["{Who} lays out a garden in {topic}.", "{Who} has cleared some land for a garden beside {his} base in {topic}."]}
- {kind: flat, thing: courtyard, unit: meter, length: [12, 48], width: [6, 30], edge: fencing, cover: stone, any_shape: true,
   open: ["{Who} builds a castle courtyard in {topic}.", "The castle that {who} is building in {topic} will have a wide courtyard."]}
- {kind: flat, thing: tree house floor, unit: yard, length: [4, 10], width: [3, 8], edge: railing, edge_price: [1, 4], cover: wood, cover_price: [2, 5], any_shape: true,
   open: ["{Who} builds a tree house floor in {topic}.", "{Who} is using play money to buy supplies for a tree house in {topic}."]}
- {kind: flat, thing: rooftop deck, unit: meter, length: [4, 14], width: [3, 8], edge: railing, edge_price: [2, 5], cover: glass, cover_price: [2, 6], any_shape: true,
   open: ["{Who} adds a rooftop deck in {topic}.", "{Who} has enough play money in {topic} to top {his} tower with a rooftop deck."]}
- {kind: flat, thing: sky island, unit: meter, length: [5, 18], width: [3, 9], edge: fencing, cover: grass, any_shape: true,
   open: ["{Who} builds a sky island in {topic}.", "High above {his} base in {topic}, {who} is making a sky island."]}
- {kind: box, thing: pool, unit: meter, length: [6, 25], width: [4, 12], height: [2, 4],
   open: ["{Who} adds a pool to {his} house in {topic}.", "{Who} has just finished a swimming pool for {his} hotel in {topic}."]}
- {kind: box, thing: secret room, unit: meter, length: [5, 14], width: [3, 8], height: [3, 6],
   open: ["{Who} makes a secret room in {topic}.", "Deep under {his} base in {topic}, {who} has made a secret room."]}
- {kind: tally, do: collect _, thing: "{item}", per: on trip, each: [3, 30], count: [2, 15],
   open: ["{Who} goes on trips to explore in {topic}.", "{Who} takes trips far from {his} base in {topic} to look for {item}."]}
- {kind: tally, do: use _, thing: "{block}", per: for wall, each: [24, 240], count: [2, 8],
   open: ["{Who} is putting up walls in {topic}.", "{Who} has picked {block} for the walls of {his} new fort in {topic}."]}
- {kind: tally, do: place _, thing: "{block}", per: on day, each: [50, 800], count: [2, 14],
   open: ["{Who} builds a maze in {topic}.", "{Who} is building a maze in {topic} that will stump all {his} friends."]}
- {kind: stock, thing: "{block}", get: collect _, lose: use _ for a tower, each: [25, 400],
   open: ["{Who} is making a tower in {topic}.", "{Who} wants a tower in {topic} that can be seen from far away."]}
- {kind: stock, thing: "{item}", get: find _, lose: give _ to a friend, each: [8, 90],
   open: ["{Who} shares a world in {topic}.", "{Who} and a friend help each other with supplies in {topic}."]}
- {kind: pack, put: store _, thing: "{item}", into: in chest, each: [6, 40], count: [3, 25],
   open: ["{Who} sorts {his} things in {topic}.", "{Who} is back from exploring in {topic} with lots of {item}."]}
- {kind: make, make: build _, product: arch, thing: "{block}", each: [5, 15], count: [3, 28],
   open: ["{Who} adds arches to a path in {topic}.", "{Who} wants a row of arches to lead up to {his} front door in {topic}."]}
- {kind: make, make: build _, product: statue, thing: "{block}", each: [20, 90], count: [2, 20],
   open: ["{Who} makes statues in {topic}.", "{Who} is filling the town square in {topic} with animal statues."]}
- {kind: event, doing: "gathering {block}", then: "looking for {item}", hours: [9, 19], minutes: [10, 60],
   open: ["{Who} needs supplies in {topic}.", "{Who} is getting ready for {his} biggest project yet in {topic}."]}
- {kind: pick, what: building, options: [castle, tower, cabin, bridge, lighthouse], purpose: to make next, second: spot, seconds: [hilltop, lakeshore, forest],
   open: ["{Who} plans a new project in {topic}.", "{Who} has cleared some land in {topic} and is ready to build."]}
- {kind: pick, what: material, options: [stone, wood, brick, glass, marble], purpose: to use for the walls, second: roof color, seconds: [red, gray, green],
   open: ["{Who} designs a house in {topic}.", "{Who} wants the next house in {topic} to be the best yet."]}
- {kind: pick, what: decoration, options: [fountain, statue, garden, pond, flagpole], purpose: to add, second: place, seconds: [entrance, courtyard, rooftop],
   open: ["{Who} finishes a big build in {topic}.", "{Who} is putting the last touches on a huge build in {topic}."]}
- {kind: item, thing: model tower, unit: inch, each: [2, 6],
   open: ["{Who} makes a tiny model tower like {his} tower in {topic}.", "{Who} has copied a favorite build from {topic} as a tiny model tower."]}
- {kind: item, thing: paper plan, unit: foot, each: [4, 8],
   open: ["{Who} draws a long paper plan for a town in {topic}.", "{Who} unrolls a long paper plan of everything left to build in {topic}."]}
- {kind: item, thing: model house, unit: ounce, each: [3, 12],
   open: ["{Who} makes a model house like {his} house in {topic}.", "{Who} has turned a house built in {topic} into a cardboard model house."]}
- {kind: item, thing: model town, unit: pound, each: [4, 10],
   open: ["{Who} makes a model town like {his} town in {topic}.", "{Who} is bringing a model town to school to show off a world built in {topic}."]}
- {kind: item, thing: pitcher, unit: cup, each: [4, 8],
   open: ["{Who} uses a pitcher to fill a model of {his} pond in {topic}.", "{Who} has made a model of {his} garden in {topic} and brings a pitcher of water for the pond."]}
- {kind: item, thing: pail, unit: gallon, each: [2, 5],
   open: ["{Who} uses a pail to fill a model of {his} moat in {topic}.", "{Who} has copied {his} castle from {topic} in the sandbox and brings a pail of water for the moat."]}
- {kind: outline, thing: floor plan,
   open: ["{Who} draws a floor plan for a house that {he} will build in {topic}.", "{Who} is sketching a floor plan before building anything in {topic}."]}
- {kind: outline, thing: courtyard,
   open: ["{Who} plans a courtyard in {topic}.", "{Who} is designing a colorful courtyard for a grand build in {topic}."]}
- {kind: solid, thing: model monument,
   open: ["{Who} makes a model monument before building it in {topic}.", "{Who} is shaping a clay model monument to plan {his} next big build in {topic}."]}
- {kind: solid, thing: lookout room,
   open: ["{Who} designs a lookout room in {topic}.", "{Who} is adding a lookout room to the top of a tall tower in {topic}."]}
- {kind: lines, thing: roads,
   open: ["{Who} plans the roads for a town in {topic}.", "{Who} is drawing roads to link all the builds in {topic}."]}
- {kind: lines, thing: roof beams,
   open: ["{Who} draws the roof beams for a house in {topic}.", "{Who} is working out how the roof beams will fit on a big hall in {topic}."]}
- {kind: tally, who: "the game company (it)", do: count _, thing: placed pieces, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A game company tracks what players build in {topic}.", "A game company counts every piece that builders place in {topic}."]}
- {kind: tally, who: "the video site (it)", do: count _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A video site shows amazing builds from {topic}.", "Builders visit a video site to get ideas for {topic}."]}
