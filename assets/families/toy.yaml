label: toy
topic: plural
members: [stuffed animals, Barbie dolls, dolls, action figures, Beanie Babies, Beanie Boos, fidget toys, Pop Its,
  Hot Wheels cars, Funko Pops, LOL dolls, American Girl dolls, Calico Critters, Beyblades, Transformers, Labubus,
  Jellycats, teddy bears, Care Bears, Shopkins, Littlest Pet Shop toys, Hatchimals, Mini Brands, rubber ducks,
  squishies, yo-yos, marbles, Tamagotchis, Monster High dolls, toy cars]
examples:
  - {typed: barbee, topic: Barbie dolls}
  - {typed: playing with hot wheels, topic: Hot Wheels cars}
  - {typed: fidgets, topic: fidget toys}
  - {typed: I collect beanie boos, topic: Beanie Boos}
scenes:
  - {kind: tally, do: "find _", thing: "{topic}", per: at yard sale, each: [2, 9], count: [2, 8],
     open: ["{Who} hunts for {topic} at yard sales.", "{Who} and {his} grandma go to yard sales to look for {topic}."]}
  - {kind: tally, do: "fix _", thing: "{topic}", per: in week, each: [2, 9], count: [2, 12],
     open: ["{Who} runs a toy hospital for {topic}.", "Friends bring their worn-out {topic} to {who}, who makes them as good as new."]}
  - {kind: tally, do: "take _", thing: photos, per: for scene, each: [15, 150], count: [2, 12],
     open: ["{Who} makes a movie starring {his} {topic}.", "{Who} brings {his} {topic} to life by taking photos for each scene of a movie."]}
  - {kind: tally, do: "play for _", thing: minutes, per: on day, each: [15, 90], count: [2, 14],
     open: ["{Who} loves playing with {his} {topic}.", "{Who} makes up a new game for {his} {topic} every day."]}
  - {kind: tally, who: the toy drive (it), do: "collect _", thing: "{topic}", per: in week, each: [20, 300], count: [2, 8],
     open: ["A toy drive is asking for {topic}.", "A toy drive is gathering {topic} for children in the hospital."]}
  - {kind: tally, who: the factory (it), do: "make _", thing: "{topic}", per: on day, each: [1500, 9500], count: [2, 20],
     open: ["A factory makes {topic}.", "Brand-new {topic} roll down the line all day at the factory."]}
  - {kind: tally, who: the toy company (it), do: "ship _", thing: "{topic}", per: in month, each: [20000, 190000], count: [2, 12],
     open: ["A toy company sends {topic} around the world.", "Stores everywhere are asking the toy company for more {topic}."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [3000, 400000], count: [2, 12],
     open: ["A video shows a huge collection of {topic}.", "Collectors love a video tour of a room filled with {topic}."]}
  - {kind: stock, thing: "{topic}", get: "get _", lose: "give _ to a cousin", each: [6, 35],
     open: ["{Who} collects {topic}.", "{Who} has been collecting {topic} for as long as {he} can remember."]}
  - {kind: stock, who: the toy store (it), thing: "{topic}", get: "order _", lose: "sell _", each: [25, 400],
     open: ["A toy store has a wall of {topic}.", "Kids rush to the toy store whenever new {topic} come in."]}
  - {kind: stock, who: the collector (she), thing: "{topic}", get: "buy _", lose: "trade away _", each: [15, 180],
     open: ["A collector brings {topic} to a toy show.", "A collector is going from table to table, looking for rare {topic}."]}
  - {kind: stock, who: the warehouse (it), thing: "{topic}", get: "get _", lose: "send _ to stores", each: [1000, 30000],
     open: ["A warehouse is full of {topic}.", "Trucks full of {topic} come and go at the warehouse all day."]}
  - {kind: pack, put: "put _", thing: "{topic}", into: on shelf, each: [3, 9], count: [2, 12],
     open: ["{Who} shows off {his} {topic}.", "{Who} wants to be able to see all {his} {topic} from {his} bed."]}
  - {kind: pack, put: "put _", thing: "{topic}", into: in gift bag, each: [2, 6], count: [4, 40], price: [1, 3],
     open: ["{Who} helps give {topic} to a toy drive.", "{Who} is wrapping {topic} for children who could use a surprise."]}
  - {kind: pack, who: the collector (he), put: "put _", thing: "{topic}", into: in display case, each: [4, 12], count: [3, 30], price: [12, 30],
     open: ["A collector sets up {topic} at a toy show.", "A collector is proud to show his rarest {topic} at the toy museum."]}
  - {kind: pack, who: the factory worker (she), put: "pack _", thing: "{topic}", into: in carton, each: [12, 48], count: [5, 110],
     open: ["A factory worker packs new {topic}.", "A factory worker is getting {topic} ready for their trip to the store."]}
  - {kind: pack, who: the clerk (he), put: "put _", thing: "{topic}", into: in bin, each: [12, 40], count: [3, 25],
     open: ["A clerk unpacks a load of {topic}.", "A truck has just brought {topic} to the toy store, and a clerk is setting them out."]}
  - {kind: make, make: "make _", product: gift basket, thing: "{topic}", each: [3, 6], count: [3, 28],
     open: ["{Who} makes gift baskets with {topic}.", "{Who} is helping to turn donated {topic} into gift baskets."]}
  - {kind: make, make: "fold _", product: toy box, thing: sheets of cardboard, each: [3, 6], count: [3, 25], price: [2, 5],
     open: ["{Who} makes boxes for {topic}.", "{Who} is making colorful boxes to sell to friends who collect {topic}."]}
  - {kind: make, make: "build _", product: display stand, thing: craft sticks, each: [14, 60], count: [3, 30], price: [2, 6],
     open: ["{Who} builds stands for {topic}.", "{Who} thinks that the best {topic} deserve stands of their own."]}
  - {kind: make, make: "make _", product: name tag, thing: letter beads, each: [3, 9], count: [4, 40],
     open: ["{Who} gives all {his} {topic} names.", "{Who} has named all {his} {topic} and does not want anyone to mix them up."]}
  - {kind: tally, do: "sort for _", unit: hour, per: on day, each: [0.25, 2], count: [2, 6],
     open: ["{Who} is sorting {his} {topic}.", "{Who} cannot decide whether to sort {his} {topic} by color or by size."]}
  - {kind: tally, who: the collector (she), do: "use _", thing: bubble wrap, unit: yard, per: in week, each: [1, 12], count: [2, 10],
     open: ["A collector trades {topic} by mail.", "A collector wraps her {topic} with care before she mails them to friends."]}
  - {kind: tally, do: "use _", thing: paint, unit: pint, per: for shelf, each: [0.25, 1.5], count: [2, 8],
     open: ["{Who} paints shelves for {his} {topic}.", "{Who} wants bright new shelves to show off {his} {topic}."]}
  - {kind: stock, thing: ribbon, unit: yard, get: "buy _", lose: "use _", each: [1, 12],
     open: ["{Who} wraps {topic} for a toy drive.", "{Who} is tying bows on the {topic} that {his} class is giving away."]}
  - {kind: stock, thing: clay, unit: pound, get: "get _", lose: "use _", each: [0.25, 4],
     open: ["{Who} makes a tiny world for {his} {topic}.", "{Who} is shaping hills and bridges for {his} {topic} out of clay."]}
  - {kind: pack, put: "put _", thing: soapy water, unit: quart, into: in tub, each: [1, 6], count: [2, 8],
     open: ["{Who} cleans some dusty {topic}.", "{Who} is gently wiping down old {topic} for the toy swap."]}
  - {kind: make, make: "sew _", product: carrying bag, thing: fabric, unit: yard, each: [0.25, 1.5], count: [2, 12], price: [4, 10],
     open: ["{Who} sews bags for carrying {topic}.", "{Who} is sewing bags for friends who take their {topic} everywhere."]}
  - {kind: shop, at: at the toy swap, goods: {name tag: [0.25, 1.5], display stand: [1.5, 4], "used {topic.one}": [2, 9]},
     open: ["{Who} is looking for {topic}.", "{Who} hopes to find something special for {his} collection of {topic}."]}
  - {kind: shop, at: at the craft store, goods: {sheet of labels: [1, 3], jar of paint: [1.5, 4], storage bin: [4, 10]},
     open: ["{Who} needs a better home for {his} {topic}.", "{Who} is fixing up the corner where {he} keeps {his} {topic}."]}
  - {kind: event, doing: "sorting {his} collection", then: playing, hours: [9, 19], minutes: [15, 90],
     open: ["{Who} gets out all {his} {topic}.", "{Who} has a whole rainy day to spend with {his} {topic}."]}
  - {kind: event, doing: looking at the displays, then: trading with other collectors, hours: [9, 17], minutes: [35, 160],
     open: ["{Who} looks for rare {topic} at a toy show.", "{Who} has brought {his} best {topic} to the biggest toy show of the year."]}
  - {kind: event, who: the toy designer (she), doing: sketching, then: making a model, hours: [8, 18], minutes: [40, 220],
     open: ["A toy designer works on new {topic}.", "A toy designer has an idea for {topic} that she thinks kids will love."]}
  - {kind: flat, thing: play area, unit: foot, length: [4, 10], width: [3, 8], edge: foam edging, edge_price: [1, 3], cover: carpet, cover_price: [2, 5], any_shape: true,
     open: ["{Who} plans a play area for {his} {topic}.", "{Who} is marking off a play area where {his} {topic} can stay set up."]}
  - {kind: flat, who: the store owner (he), thing: display, unit: foot, length: [4, 14], width: [3, 8], edge: light rope, edge_price: [1, 3], cover: felt, cover_price: [1, 2], any_shape: true,
     open: ["A store owner plans a display of {topic}.", "A store owner wants a window display of {topic} that will stop people in their tracks."]}
  - {kind: flat, thing: shelf, unit: inch, length: [24, 48], width: [10, 16], edge: ribbon, cover: shiny paper,
     open: ["{Who} has a new shelf for {his} {topic}.", "{Who} is decorating a shelf for {his} favorite {topic}."]}
  - {kind: box, thing: toy chest, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3],
     open: ["{Who} keeps {his} {topic} in a toy chest.", "{Who} wonders whether all {his} {topic} will fit in a toy chest."]}
  - {kind: box, thing: display case, unit: inch, length: [14, 30], width: [8, 14], height: [10, 20],
     open: ["{Who} has a display case for {his} {topic}.", "{Who} keeps {his} most special {topic} in a clear display case."]}
