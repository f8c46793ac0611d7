name: Animal Crossing
family: video-game
also: [Animal Crossing New Horizons, ACNH, playing Animal Crossing]
slots:
  item: [seashells, peaches, cherries, tree branches]
  hero: [Isabelle (she), Tom Nook (he), Blathers (he), Celeste (she)]
---
- {kind: tally, do: dig up _, thing: fossils, per: on day, each: [2, 5], count: [2, 20],
   open: ["{Who} looks for fossils in Animal Crossing.", "{Who} is helping Blathers fill the museum in Animal Crossing."]}
- {kind: tally, do: catch _, thing: fish, per: on day, each: [6, 45], count: [2, 14],
   open: ["{Who} goes fishing in Animal Crossing.", "{Who} watches for shadows in the water around {his} Animal Crossing island."]}
- {kind: tally, do: earn _, thing: Bells, per: on day, each: [2000, 90000], count: [2, 10],
   open: ["{Who} sells fruit in Animal Crossing.", "{Who} is saving up to pay Tom Nook for a bigger house in Animal Crossing."]}
- {kind: tally, do: lay _, thing: stone path, unit: yard, per: on day, each: [3, 12], count: [2, 10],
   open: ["{Who} builds paths in Animal Crossing.", "{Who} is linking all the villagers' homes in Animal Crossing."]}
- {kind: tally, do: earn _, thing: Nook Miles, per: on day, each: [150, 950], count: [2, 12],
   open: ["{Who} checks {his} NookPhone in Animal Crossing.", "{Who} is saving for a Dodo Airlines ticket in Animal Crossing."]}
- {kind: tally, who: Isabelle (she), do: use _, thing: water, unit: gallon, per: on day, each: [0.5, 6], count: [2, 10],
   open: [Isabelle waters flowers in Animal Crossing., "Isabelle hopes that blue roses will raise the island's rating in Animal Crossing."]}
- {kind: stock, thing: Bells, get: earn _, lose: "spend _ at Nook's Cranny", each: [1000, 30000],
   open: ["{Who} goes shopping in Animal Crossing.", "{Who} wants new furniture for {his} house in Animal Crossing."]}
- {kind: stock, thing: turnips, get: buy _, lose: sell _, each: [50, 600],
   open: ["{Who} trades turnips in Animal Crossing.", "{Who} checks the price of turnips every day in Animal Crossing."]}
- {kind: stock, who: Sable (she), thing: cloth, unit: yard, get: get _, lose: "use _ for villagers' outfits", each: [0.5, 9],
   open: [Sable sews in Animal Crossing., Sable the hedgehog never stops sewing at the Able Sisters shop.]}
- {kind: pack, put: plant _, thing: tulips, into: in row, each: [3, 9], count: [3, 30],
   open: ["{Who} makes a garden in Animal Crossing.", "Isabelle says that the Animal Crossing island needs flowers, so {who} gets to work."]}
- {kind: pack, put: put _, thing: peaches, into: in stack, each: [10, 10], count: [3, 30],
   open: ["{Who} picks fruit in Animal Crossing.", "{Who} has shaken every tree on {his} Animal Crossing island."]}
- {kind: pack, who: Blathers (he), put: put _, thing: fossils, into: in display, each: [3, 9], count: [3, 24],
   open: [Blathers runs the museum in Animal Crossing., Blathers the owl is wide awake and thrilled about his new fossils.]}
- {kind: pack, put: put _, thing: villager cards, into: in card case, each: [20, 60], count: [3, 22], price: [2, 6],
   open: ["{Who} collects Animal Crossing cards.", "{Who} is sorting the cards that invite villagers to {his} Animal Crossing campsite."]}
- {kind: make, make: craft _, product: flimsy net, thing: tree branches, each: [5, 5], count: [2, 20],
   open: ["{Who} needs bug nets in Animal Crossing.", "The Bug-Off is coming in Animal Crossing, and {who} is at the workbench."]}
- {kind: make, make: craft _, product: wooden chair, thing: pieces of wood, each: [6, 6], count: [2, 20],
   open: ["{Who} makes furniture in Animal Crossing.", "{Who} is setting up an outdoor cafe on {his} Animal Crossing island."]}
- {kind: make, make: make _, product: Animal Crossing wreath, thing: paper tulips, each: [6, 10], count: [3, 26], price: [2, 6],
   open: ["{Who} makes wreaths like those in Animal Crossing.", "{Who} is copying the tulip wreath from Animal Crossing for a craft fair."]}
- {kind: make, who: Celeste (she), make: craft _, product: star wand, thing: star fragments, each: [3, 3], count: [3, 25],
   open: [Celeste sells wands in Animal Crossing., "A meteor shower has left star fragments on the beach, and Celeste the owl is delighted."]}
- {kind: make, who: Brewster (he), make: make _, product: drink, thing: coffee, unit: cup, each: [0.5, 2], count: [2, 12],
   open: [Brewster runs The Roost in Animal Crossing., "The Animal Crossing villagers are lining up at Brewster's cafe in the museum."]}
- {kind: shop, at: at the toy store, goods: {Bell bag coin purse: [2, 5], villager card: [1, 3], Isabelle plush: [7, 15]},
   open: ["{Who} shops for Animal Crossing toys.", "{Who} is shopping for toys to make a little Animal Crossing island at home."]}
- {kind: shop, at: at the costume shop, goods: {leaf pin: [1, 3], toy bug net: [2, 5], Tom Nook apron: [7, 15]},
   open: ["{Who} shops for an Animal Crossing costume.", "{Who} is shopping for a costume to run a pretend Animal Crossing store."]}
- {kind: event, doing: catching bugs, then: "decorating {his} house", hours: [9, 19], minutes: [15, 65],
   open: ["{Who} is playing Animal Crossing.", "It is a sunny day on the island where {who} plays Animal Crossing."]}
- {kind: event, who: Blathers (he), doing: checking fossils, then: setting up the bug room, hours: [9, 19], minutes: [25, 150],
   open: [Blathers has gifts for his Animal Crossing museum., "Blathers loves fossils and cannot stand bugs, but the museum needs both."]}
- {kind: flat, thing: orchard, unit: yard, length: [6, 18], width: [4, 9], edge: fencing, cover: dark soil, any_shape: true,
   open: ["{Who} plans an orchard in Animal Crossing.", "{Who} wants an orchard with every kind of fruit in Animal Crossing."]}
- {kind: flat, thing: model island, unit: foot, length: [4, 8], width: [3, 6], edge: blue ribbon, edge_price: [1, 3], cover: green felt, cover_price: [1, 3], any_shape: true,
   open: ["{Who} builds a model island from Animal Crossing.", "{Who} is building a model island with a home for each Animal Crossing villager."]}
- {kind: flat, who: Isabelle (she), thing: plaza, unit: yard, length: [14, 24], width: [8, 14], edge: hedge, cover: brick,
   open: [Isabelle fixes up the plaza in Animal Crossing., Isabelle wants the plaza to look perfect when K.K. Slider comes to sing.]}
- {kind: box, who: Blathers (he), thing: fish tank, unit: foot, length: [6, 20], width: [4, 10], height: [4, 9],
   open: [Blathers has a new fish tank in Animal Crossing., "Someone has finally caught a coelacanth, and Blathers has a museum fish tank ready."]}
- {kind: pick, what: villager, options: [Raymond, Marshal, Sherb, Stitches, Judy], purpose: to invite, second: house spot, seconds: [beach, cliff, riverside],
   open: ["{Who} has an empty plot in Animal Crossing.", "{Who} has room for a new neighbor on an island in Animal Crossing."]}
- {kind: pick, what: fruit, options: [peach, cherry, apple, pear, orange], purpose: to plant, second: place, seconds: [plaza, museum, campsite],
   open: ["{Who} wants more fruit trees in Animal Crossing.", "{Who} wants Isabelle to give the island a better rating in Animal Crossing."]}
- {kind: item, thing: Tom Nook figure, unit: inch, each: [2, 4],
   open: ["{Who} has a Tom Nook figure from Animal Crossing.", "{Who} keeps a Tom Nook figure from Animal Crossing beside a piggy bank."]}
- {kind: item, thing: Bell bag, unit: ounce, each: [3, 12],
   open: ["{Who} has a toy Bell bag from Animal Crossing.", "{Who} has filled a Bell bag with coins, as if to pay Tom Nook in Animal Crossing."]}
- {kind: item, thing: golden watering can, unit: cup, each: [4, 8],
   open: ["{Who} paints a golden watering can like the tool in Animal Crossing.", "{Who} waters real tulips with a golden watering can copied from Animal Crossing."]}
- {kind: outline, thing: island flag,
   open: ["{Who} draws Tom Nook on an island flag in Animal Crossing.", "{Who} is drawing an island flag to fly by the airport in Animal Crossing."]}
- {kind: solid, thing: fossil case,
   open: ["{Who} makes a clear fossil case to show a fossil dug up in Animal Crossing.", "{Who} is making a fossil case for Blathers's museum in Animal Crossing."]}
- {kind: lines, thing: island paths,
   open: ["{Who} plans island paths in Animal Crossing.", "{Who} is drawing the island paths from Nook's Cranny to the museum in Animal Crossing."]}
- {kind: tally, who: "the Nook's Cranny shop (it)", do: pay _, thing: Bells, per: in week, each: [100000, 600000000], count: [2, 6],
   open: ["Players sell turnips at the Nook's Cranny shop in Animal Crossing.", "Turnip prices are high, and visitors are lining up at the Nook's Cranny shop in Animal Crossing."]}
