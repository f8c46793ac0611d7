name: zombies
family: spooky-creature
also: [zombie, friendly zombies, zombie games]
slots:
  thing: [jelly brains, stinky socks]
  home: [the ghost town, the foggy swamp]
---
- {kind: tally, who: the zombie (he), do: take _, thing: steps, per: in minute, each: [5, 30], count: [2, 10],
   open: [A zombie is in a very slow race., "With his arms out in front, a zombie shuffles toward the finish line."]}
- {kind: tally, do: dodge _, thing: zombies, per: in round, each: [3, 18], count: [2, 8],
   open: ["{Who} plays rounds of zombie tag.", "In every round of zombie tag, {who} darts past {his} groaning friends."]}
- {kind: tally, who: the zombie walk (it), do: have _, thing: marchers, per: in year, each: [1000, 9000], count: [2, 6],
   open: [The city holds a zombie walk every fall., People paint their faces green and shuffle downtown for the yearly zombie walk.]}
- {kind: stock, thing: cans of food, get: find _, lose: give _ to other players, each: [12, 150],
   open: ["{Who} stocks a base in a zombie game.", "The zombies are slow but close, so {who} is checking the supplies in {his} game."]}
- {kind: pack, who: the zombie (she), put: put _, thing: jelly brains, into: on tray, each: [4, 12], count: [3, 28],
   open: [A zombie runs a snack shop., A friendly zombie sells wobbly jelly brains at her snack shop.]}
- {kind: pack, who: the driver (he), put: seat _, thing: zombies, into: on bus, each: [15, 40], count: [2, 12],
   open: [A driver takes zombies to school., "The zombies are late for school again, and the driver is waiting."]}
- {kind: make, make: board up _, product: window, thing: planks, each: [3, 6], count: [3, 25],
   open: ["{Who} keeps zombies out of a fort in a game.", "Night is falling in {who}'s zombie game, and {he} is making the fort safe."]}
- {kind: make, make: make _, product: zombie costume, thing: cloth strips, each: [8, 30], count: [2, 20], price: [4, 10],
   open: ["{Who} makes costumes for a zombie walk.", "{Who} is tearing up old shirts to dress {his} friends as zombies."]}
- {kind: tally, who: the zombie (he), do: shuffle _, unit: mile, per: on night, each: [0.25, 3], count: [2, 10],
   open: [A zombie goes out every night., "Night after night, a zombie searches the town for his missing shoe."]}
- {kind: event, doing: painting zombie faces, then: practicing a zombie dance, hours: [10, 20], minutes: [20, 130],
   open: ["{Who} is in a zombie show.", "{Who} and {his} friends are playing zombies in the school talent show."]}
- {kind: flat, thing: safe zone, unit: yard, length: [4, 14], width: [3, 8], edge: rope, edge_price: [1, 2], any_shape: true,
   open: ["{Who} marks a safe zone for zombie tag.", "{Who} is setting up a safe zone where the zombies cannot tag anyone."]}
- {kind: tally, do: stop _, thing: zombies, per: in wave, each: [15, 300], count: [2, 12],
   open: ["{Who} guards a base from waves of zombies in a game.", "Waves of zombies are shuffling toward the base in a game that {who} is playing."]}
- {kind: stock, thing: survival points, get: earn _, lose: spend _ on zombie traps, each: [1000, 20000],
   open: ["{Who} is playing a zombie game.", "{Who} earns points for every night that {he} keeps the zombies out in {his} game."]}
- {kind: stock, thing: planks, get: gather _, lose: use _ to block the zombies, each: [20, 400],
   open: ["{Who} defends a fort in a zombie game.", "In {his} game, {who} can hear the zombies groaning outside the fort."]}
- {kind: pack, put: put _, thing: gummy brains, into: in treat tub, each: [13, 30], count: [3, 22], price: [2, 6],
   open: ["{Who} packs treats for a zombie party.", "{Who} knows that pretend zombies groan until they get their gummy brains."]}
- {kind: make, who: the zombie (she), make: make _, product: brain cupcake, thing: pink frosting swirls, each: [3, 9], count: [3, 36],
   open: [A zombie runs a bakery for other zombies., A zombie has a line of groaning customers outside her bakery.]}
- {kind: make, make: build _, product: zombie barricade, thing: crates, each: [4, 18], count: [3, 26],
   open: ["{Who} is keeping zombies out of town in a game.", "The zombies in {who}'s game cannot climb, so {he} is blocking every street."]}
- {kind: stock, thing: zombie cure, unit: cup, get: mix _, lose: use _, each: [0.25, 6],
   open: ["{Who} is a scientist in a zombie game.", "In {his} game, {who} has found a way to turn zombies back into people."]}
- {kind: pack, who: the zombie (she), put: put _, thing: pink jelly, unit: cup, into: in brain mold, each: [0.5, 4], count: [2, 12],
   open: [A zombie makes dessert for her friends., A zombie is making wobbly jelly brains for the zombie picnic.]}
- {kind: make, make: make _, product: zombie makeup kit, thing: green face paint, unit: ounce, each: [0.5, 4], count: [2, 12], price: [3, 8],
   open: ["{Who} gets people ready for the zombie walk.", "{Who} can make anyone look like a zombie."]}
- {kind: shop, at: at the costume shop, goods: {gummy brain: [1, 3], tube of green face paint: [2, 5], zombie mask: [5, 12]},
   open: ["{Who} shops for a zombie costume.", "{Who} is shopping for things to wear and carry in the zombie walk."]}
- {kind: shop, at: at the survival shop, goods: {plank: [1, 3], zombie alarm: [3, 8], bottle of zombie cure: [9, 20]},
   open: ["{Who} is playing a zombie board game with play money.", "The zombies are getting closer in the board game, and it is time for {who} to shop."]}
- {kind: event, who: the zombie (he), doing: shuffling across town, then: looking for his missing shoe, hours: [16, 23], minutes: [25, 190],
   open: [A zombie is never in a hurry., A zombie sets off with a groan and his arms out in front.]}
- {kind: flat, thing: zombie-proof garden, unit: yard, length: [5, 14], width: [3, 8], edge: fencing, cover: netting, any_shape: true,
   open: ["{Who} plans a zombie-proof garden in a game.", "Zombies keep trampling the plants in {who}'s game, so {he} is planning a zombie-proof garden."]}
- {kind: flat, who: the zombie (she), thing: dance floor, unit: foot, length: [14, 30], width: [10, 20], edge: glowing rope, cover: green tile,
   open: [A zombie plans a dance floor for the zombie prom., A zombie needs a dance floor with plenty of room for stiff legs and stretched-out arms.]}
- {kind: box, thing: zombie shelter, unit: foot, length: [8, 20], width: [6, 12], height: [7, 9],
   open: ["{Who} builds a zombie shelter in a game.", "{Who} has to finish a zombie shelter before night falls in {his} game."]}
- {kind: pick, what: costume, options: [zombie chef, zombie pirate, zombie cowboy, zombie teacher, zombie clown], purpose: to wear, second: face paint, seconds: [green, gray, purple],
   open: ["{Who} joins a zombie parade.", "{Who} is practicing a slow shuffle for the zombie parade."]}
- {kind: pick, what: move, options: [shuffle, stomp, wobble, lurch, spin], purpose: to teach, second: sound, seconds: [groan, moan, grunt],
   open: ["{Who} leads a zombie dance.", "{Who} is making up a silly zombie dance for the talent show."]}
- {kind: item, thing: wind-up zombie, unit: inch, each: [2, 4],
   open: ["{Who} has a wind-up zombie.", "{Who} watches a wind-up zombie shuffle across the table."]}
- {kind: item, thing: jelly brain, unit: pound, each: [2, 4],
   open: ["{Who} makes a jelly brain for a zombie party.", "{Who} has made a wobbly jelly brain to feed some pretend zombies."]}
- {kind: item, thing: brain mold, unit: cup, each: [4, 8],
   open: ["{Who} fills a brain mold for a zombie dessert.", "{Who} is pouring pink gelatin into a brain mold for a zombie feast."]}
- {kind: outline, thing: safe zone,
   open: ["{Who} chalks a safe zone where players can escape the zombies at recess.", "{Who} is designing a safe zone where no zombie can tag anyone."]}
- {kind: solid, thing: zombie shelter,
   open: ["{Who} makes a model zombie shelter where toy people can hide until sunrise.", "{Who} is building a zombie shelter to keep toy people safe from the shuffling crowd."]}
- {kind: lines, thing: escape routes,
   open: ["{Who} maps escape routes for zombie tag.", "{Who} is drawing escape routes that a slow zombie could never follow."]}
- {kind: tally, who: "the zombie run app (it)", do: count _, thing: steps, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["Players flee pretend zombies with a zombie run app.", "A zombie run app adds up the steps that players take to outrun pretend zombies."]}
