label: toy
topic: plural
members: [stuffed animals, Barbie dolls, dolls, action figures, Beanie Babies, Beanie Boos, fidget toys, Pop Its,
   Hot Wheels cars, Funko Pops, LOL dolls, American Girl dolls, Calico Critters, Beyblades, Transformers,
   Labubus, Jellycats, teddy bears, Care Bears, Shopkins, Littlest Pet Shop toys, Hatchimals, Mini Brands,
   rubber ducks, squishies, yo-yos, marbles, Tamagotchis, Monster High dolls, toy cars, Squishmallows,
   plushies, Build-A-Bears, NeeDohs, fidget spinners, fidget cubes, stress balls, spinning tops, bouncy
     balls, "Rubik's Cubes", Polly Pockets, Bratz dolls, Rainbow High dolls, Our Generation dolls, baby
     dolls, Cabbage Patch Kids, paper dolls, Breyer horses, Schleich animals, Playmobil figures, Sonny
     Angels, Smiskis, Fingerlings, Magic Mixies, Bitzees, Fugglers, Pillow Pets, Doorables, Tsum Tsums,
   Matchbox cars, toy trucks, toy trains, toy dinosaurs, toy soldiers, toy robots, remote control cars,
   Tech Decks, bobbleheads, puppets, wind-up toys, snow globes, key chains, toys]
examples:
  - {typed: barbee, topic: Barbie dolls}
  - {typed: playing with hot wheels, topic: Hot Wheels cars}
  - {typed: fidgets, topic: fidget toys}
  - {typed: I collect beanie boos, topic: Beanie Boos}
---
- {kind: tally, do: find _, thing: "{topic}", per: at yard sale, each: [2, 9], count: [2, 8],
   open: ["{Who} hunts for {topic} at yard sales.", "{Who} and {his} grandma go to yard sales to look for {topic}."]}
- {kind: tally, do: clean _, thing: "{topic}", per: in week, each: [2, 9], count: [2, 12],
   open: ["{Who} makes old {topic} look new.", "Friends bring their dusty old {topic} to {who}, who makes them as good as new."]}
- {kind: tally, do: play for _, thing: minutes, per: on day, each: [15, 90], count: [2, 14], last_resort: true,
   open: ["{Who} loves playing with {his} {topic}.", "{Who} makes up a new game for {his} {topic} every day."]}
- {kind: tally, who: the toy drive (it), do: collect _, thing: "{topic}", per: in week, each: [20, 300], count: [2, 8],
   open: ["A toy drive is asking for {topic}.", "A toy drive is gathering {topic} for children in the hospital."]}
- {kind: tally, who: the factory (it), do: make _, thing: "{topic}", per: on day, each: [1500, 9500], count: [2, 20],
   open: ["A factory makes {topic}.", "Brand-new {topic} roll down the line all day at the factory."]}
- {kind: tally, who: the toy company (it), do: ship _, thing: "{topic}", per: in month, each: [20000, 190000], count: [2, 12],
   open: ["A toy company sends {topic} around the world.", "Stores everywhere are asking the toy company for more {topic}."]}
- {kind: tally, do: sort for _, unit: hour, per: on day, each: [0.25, 2], count: [2, 6], last_resort: true,
   open: ["{Who} is sorting {his} {topic}.", "{Who} cannot decide whether to sort {his} {topic} by color or by size."]}
- {kind: tally, who: the collector (she), do: use _, thing: bubble wrap, unit: yard, per: in week, each: [1, 12], count: [2, 10], last_resort: true,
   open: ["A collector trades {topic} by mail.", "A collector wraps her {topic} with care before she mails them to friends."]}
- {kind: tally, do: trade _, thing: "{topic}", per: at swap, each: [3, 12], count: [2, 8],
   open: ["{Who} takes {his} {topic} to toy swaps.", "{Who} goes from swap to swap, looking for the {topic} that {he} is missing."]}
- {kind: tally, who: the toy store (it), do: sell _, thing: "{topic}", per: in week, each: [40, 600], count: [2, 12],
   open: ["A toy store has the newest {topic}.", "Collectors are lining up to see the new {topic} at the toy store."]}
- {kind: tally, who: the toy company (it), do: make _, thing: "{topic}", per: in week, each: [3000, 60000], count: [2, 10],
   open: ["A toy company cannot make {topic} fast enough.", "Every kid seems to want {topic}, and a toy company is rushing to keep up."]}
- {kind: tally, who: the toy drive (it), do: collect _, thing: "{topic}", unit: pound, per: on day, each: [1, 12], count: [2, 10], last_resort: true,
   open: ["A toy drive weighs the {topic} that it gets.", "Neighbors keep dropping off bags of {topic} at a toy drive."]}
- {kind: tally, do: fill _, thing: shelf space, unit: foot, per: in month, each: [0.25, 3], count: [2, 8],
   open: ["{Who} has a growing collection of {topic}.", "The {topic} that {who} collects are slowly taking over {his} bedroom shelves."]}
- {kind: stock, thing: "{topic}", get: get _, lose: give _ to a cousin, each: [6, 35],
   open: ["{Who} collects {topic}.", "{Who} has been collecting {topic} for as long as {he} can remember."]}
- {kind: stock, who: the toy store (it), thing: "{topic}", get: receive _, lose: sell _, each: [25, 400],
   open: ["A toy store has a wall of {topic}.", "Kids rush to the toy store whenever new {topic} come in."]}
- {kind: stock, who: the collector (she), thing: "{topic}", get: buy _, lose: trade away _, each: [15, 180],
   open: ["A collector brings {topic} to a toy show.", "A collector is going from table to table, looking for rare {topic}."]}
- {kind: stock, who: the warehouse (it), thing: "{topic}", get: get _, lose: send _ to stores, each: [1000, 30000],
   open: ["A warehouse is full of {topic}.", "Trucks full of {topic} come and go at the warehouse all day."]}
- {kind: stock, who: the collector (she), thing: "{topic}", unit: pound, get: buy _, lose: sell _, each: [0.5, 12],
   open: ["A collector buys used {topic} by the bag.", "A collector weighs bags of old {topic} and hopes to find rare ones inside."]}
- {kind: pack, put: put _, thing: "{topic}", into: on shelf, each: [3, 9], count: [2, 12],
   open: ["{Who} shows off {his} {topic}.", "{Who} wants to be able to see all {his} {topic} from {his} bed."]}
- {kind: pack, put: put _, thing: "{topic}", into: in gift bag, each: [2, 6], count: [4, 40], price: [1, 3],
   open: ["{Who} helps give {topic} to a toy drive.", "{Who} is wrapping {topic} for children who could use a surprise."]}
- {kind: pack, who: the collector (he), put: put _, thing: "{topic}", into: in display case, each: [4, 12], count: [3, 30], price: [12, 30],
   open: ["A collector sets up {topic} at a toy show.", "A collector is proud to show his rarest {topic} at the toy museum."]}
- {kind: pack, who: the factory worker (she), put: pack _, thing: "{topic}", into: in carton, each: [12, 48], count: [5, 110],
   open: ["A factory worker packs new {topic}.", "A factory worker is getting {topic} ready for their trip to the store."]}
- {kind: pack, who: the clerk (he), put: put _, thing: "{topic}", into: in bin, each: [12, 40], count: [3, 25],
   open: ["A clerk unpacks a load of {topic}.", "A truck has just brought {topic} to the toy store, and a clerk is setting them out."]}
- {kind: pack, put: line up _, thing: "{topic}", into: in row, each: [3, 9], count: [3, 12],
   open: ["{Who} lines up {his} whole collection of {topic}.", "{Who} wants to see all {his} {topic} at once, from oldest to newest."]}
- {kind: pack, put: pack _, thing: "{topic}", unit: pound, into: in moving box, each: [1, 8], count: [2, 8],
   open: ["{Who} is packing {his} {topic} for a move.", "{Who} will not leave any of {his} {topic} behind when the family moves."]}
- {kind: make, make: make _, product: gift basket, thing: "{topic}", each: [3, 6], count: [3, 28], last_resort: true,
   open: ["{Who} makes gift baskets with {topic}.", "{Who} is helping to turn donated {topic} into gift baskets."]}
- {kind: make, make: make _, product: name tag, thing: letter beads, each: [3, 9], count: [4, 40], last_resort: true,
   open: ["{Who} gives all {his} {topic} names.", "{Who} has named all {his} {topic} and does not want anyone to mix them up."]}
- {kind: make, who: the store owner (she), make: make _, product: mystery box, thing: "{topic}", each: [2, 6], count: [3, 28], price: [8, 20],
   open: ["A store owner sells mystery boxes of {topic}.", "A store owner slips rare {topic} into some of her mystery boxes."]}
- {kind: make, who: the collector (he), make: make _, product: starter set, thing: "{topic}", each: [3, 8], count: [3, 26], price: [10, 25],
   open: ["A collector sells his extra {topic}.", "A collector wants to help kids start their own collections of {topic}."]}
- {kind: make, who: the store owner (he), make: build _, product: window display, thing: "{topic}", each: [14, 40], count: [2, 20],
   open: ["A store owner shows off {topic} in all his shops.", "A store owner is stacking {topic} high in the windows of his toy shops."]}
- {kind: make, who: the toy maker (she), make: make _, product: "batch of {topic}|batches of {topic}", thing: dye, unit: cup, each: [0.25, 3], count: [2, 12],
   open: ["A toy maker colors new {topic}.", "A toy maker is trying out bright new colors for {topic}."]}
- {kind: shop, at: at the toy swap, goods: {name tag: [0.25, 1.5], display stand: [1.5, 4], "used {topic.one}": [2, 9]},
   open: ["{Who} is looking for {topic}.", "{Who} hopes to find something special for {his} collection of {topic}."]}
- {kind: shop, at: at the toy store, goods: {"small {topic.one}": [2, 5], "{topic.one} sticker": [0.5, 2], "rare {topic.one}": [9, 20]},
   open: ["{Who} is shopping for more {topic}.", "{Who} has saved {his} allowance for more {topic}."]}
- {kind: shop, at: at the yard sale, goods: {"small {topic.one}": [0.5, 2], "large {topic.one}": [2, 6], "bag of {topic}|bags of {topic}": [6, 14]},
   open: ["{Who} spots a table full of {topic}.", "{Who} cannot believe that a neighbor is selling so many {topic}."]}
- {kind: event, doing: "sorting {his} {topic}", then: playing with them, hours: [9, 19], minutes: [15, 90],
   open: ["{Who} gets out all {his} {topic}.", "{Who} has a whole rainy day to spend with {his} {topic}."]}
- {kind: event, doing: looking at the displays, then: trading with other collectors, hours: [9, 17], minutes: [35, 160],
   open: ["{Who} looks for rare {topic} at a toy show.", "{Who} has brought {his} best {topic} to the biggest toy show of the year."]}
- {kind: event, who: the toy designer (she), doing: "sketching new {topic}", then: making a model, hours: [8, 18], minutes: [40, 220],
   open: ["A toy designer works on new {topic}.", "A toy designer has an idea for {topic} that she thinks kids will love."]}
- {kind: event, doing: "making a display for {his} {topic}", then: setting them out, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} has big plans for {his} {topic}.", "{Who} has found a huge cardboard box that is just right for {his} {topic}."]}
- {kind: event, doing: "hunting for rare {topic}", then: "trading {topic}", hours: [9, 19], minutes: [20, 120],
   open: ["{Who} goes to a swap for {topic}.", "{Who} has packed all {his} spare {topic} for the toy swap."]}
- {kind: flat, thing: play area, unit: foot, length: [4, 10], width: [3, 8], edge: foam edging, edge_price: [1, 3], cover: carpet, cover_price: [2, 5], any_shape: true, last_resort: true,
   open: ["{Who} plans a play area for {his} {topic}.", "{Who} is marking off a play area where {his} {topic} can stay set up."]}
- {kind: flat, who: the store owner (he), thing: display, unit: foot, length: [4, 14], width: [3, 8], edge: rope lighting, edge_price: [1, 3], cover: felt, cover_price: [1, 2], any_shape: true,
   open: ["A store owner plans a display of {topic}.", "A store owner wants a window display of {topic} that will stop people in their tracks."]}
- {kind: flat, thing: shelf, unit: inch, length: [24, 48], width: [10, 16], edge: ribbon, cover: shiny paper,
   open: ["{Who} has a new shelf for {his} {topic}.", "{Who} is decorating a shelf for {his} favorite {topic}."]}
- {kind: flat, thing: display wall, unit: foot, length: [4, 10], width: [3, 8], edge: rope lighting, edge_price: [1, 3], cover: pegboard, cover_price: [1, 3], any_shape: true,
   open: ["{Who} plans a display wall for {his} {topic}.", "{Who} wants a display wall with a spot for each of {his} {topic}."]}
- {kind: flat, who: the collector (she), thing: show table, unit: inch, length: [48, 72], width: [24, 36], edge: ribbon, cover: velvet, last_resort: true,
   open: ["A collector sets out her rarest {topic}.", "A collector wants her {topic} to stand out on her show table."]}
- {kind: box, thing: toy chest, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3],
   open: ["{Who} keeps {his} {topic} in a toy chest.", "{Who} wonders whether all {his} {topic} will fit in a toy chest."]}
- {kind: box, thing: display case, unit: inch, length: [14, 30], width: [8, 14], height: [10, 20], last_resort: true,
   open: ["{Who} has a display case for {his} {topic}.", "{Who} keeps {his} most special {topic} in a clear display case."]}
- {kind: box, who: the toy designer (he), thing: package, unit: inch, length: [6, 14], width: [4, 8], height: [3, 10],
   open: ["A toy designer makes a package for {topic}.", "A toy designer wants shoppers to see the new {topic} through a window in the package."]}
- {kind: pick, what: display spot, options: [shelf, windowsill, desk, dresser, bookcase], purpose: to use, second: way to sort, seconds: [color, size, age],
   open: ["{Who} wants to show off some {topic}.", "{Who} has collected so many {topic} that they need a special place."]}
- {kind: pick, what: setting, options: [castle, beach, moon, jungle, city], purpose: to build for the movie, second: kind of story, seconds: [rescue, mystery, race],
   open: ["{Who} films a movie starring {topic}.", "{Who} is making a stop-motion movie with {topic} as the stars."]}
- {kind: pick, what: color, options: [purple, teal, pink, gold, green], purpose: to use, second: pattern, seconds: [stripes, spots, stars],
   open: ["{Who} designs a new {topic.one}.", "{Who} is entering a contest to design the next {topic.one}."]}
- {kind: item, thing: "mini {topic.one}", unit: inch, each: [2, 6],
   open: ["{Who} has a mini {topic.one}.", "{Who} has found a mini {topic.one} that fits in a pocket."]}
- {kind: item, thing: display shelf, unit: foot, each: [4, 8],
   open: ["{Who} lines up {topic} on a display shelf.", "{Who} has filled a long display shelf from end to end with {topic}."]}
- {kind: item, thing: "{topic.one}", unit: ounce, each: [2, 10],
   open: ["{Who} has a new {topic.one}.", "{Who} is getting ready to mail {topic.a} to a cousin."]}
- {kind: item, thing: toy bin, unit: pound, each: [4, 15],
   open: ["{Who} keeps {topic} in a toy bin.", "{Who} is carrying a toy bin full of {topic} to a friend's house."]}
- {kind: item, thing: spray bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a spray bottle to clean a shelf of {topic}.", "{Who} uses a spray bottle to wipe down the case where the {topic} are kept."]}
- {kind: item, thing: storage tub, unit: gallon, each: [4, 12],
   open: ["{Who} washes a storage tub for {topic}.", "{Who} has taken out all the {topic} and filled the storage tub with soapy water."]}
- {kind: outline, thing: play mat,
   open: ["{Who} designs a play mat for {topic}.", "{Who} is coloring a play mat to set out with the {topic}."]}
- {kind: outline, thing: collector tag,
   open: ["{Who} makes a collector tag for {topic.a}.", "{Who} is designing a collector tag for the best {topic.one} in the collection."]}
- {kind: solid, thing: display case,
   open: ["{Who} makes a display case for {topic.a}.", "{Who} is making a clear display case to show off a favorite {topic.one}."]}
- {kind: solid, thing: surprise package,
   open: ["{Who} makes a surprise package for {topic.a}.", "{Who} is hiding {topic.a} inside a homemade surprise package for a friend."]}
- {kind: lines, thing: roads,
   open: ["{Who} draws roads for a town of {topic}.", "{Who} is planning the roads of a play town for all the {topic}."]}
- {kind: lines, thing: display rails,
   open: ["{Who} plans display rails for {topic}.", "{Who} is drawing the display rails that will show off {topic} on the bedroom wall."]}
- {kind: tally, who: "the toy company (it)", do: make _, thing: "{topic}", per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A toy company makes {topic}.", "A toy company has been making {topic} for children all over the world."]}
- {kind: tally, who: "the toy channel (it)", do: get _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A toy channel unboxes {topic}.", "Collectors watch a toy channel to see the newest {topic}."]}
