name: Minecraft
family: building-game
also: [mine craft, playing Minecraft, Minecraft Bedrock, Minecraft Java]
slots:
  block: [cobblestone blocks, oak planks, stone bricks, sandstone blocks, quartz blocks]
  item: [diamonds, emeralds, iron ingots, apples, gold ingots]
---
- {kind: tally, do: mine _, thing: diamonds, per: in cave, each: [3, 18], count: [2, 12],
   open: ["{Who} explores caves in Minecraft.", "With a torch and an iron pickaxe, {who} heads into the deepest caves in Minecraft."]}
- {kind: tally, who: Steve (he), other: Alex (she), do: harvest _, thing: carrots, per: from field, each: [20, 240], count: [2, 12],
   open: [Steve has a farm in Minecraft., "The sun is rising over the Minecraft village, and Steve's fields are ready."]}
- {kind: tally, who: Alex (she), other: Steve (he), do: mine _, thing: blocks of netherrack, per: on trip, each: [400, 2000], count: [2, 10],
   open: [Alex takes trips to the Nether in Minecraft., Alex keeps going back through her Minecraft portal to dig for ancient debris.]}
- {kind: tally, who: Steve (he), other: Alex (she), do: ride _, unit: kilometer, per: on trip, each: [0.5, 6], count: [2, 10],
   open: [Steve takes minecart trips in Minecraft., Steve has finished his Minecraft railway and is taking trips in a minecart.]}
- {kind: tally, who: Alex (she), other: Steve (he), do: glide _, unit: mile, per: on flight, each: [0.25, 3], count: [2, 10],
   open: [Alex glides with her elytra wings in Minecraft., Alex has found elytra wings in an End city and is trying them on some short flights.]}
- {kind: tally, do: dig _, thing: tunnel, unit: meter, per: on day, each: [3, 12], count: [2, 10],
   open: ["{Who} digs for diamonds in Minecraft.", "{Who} is digging through tough Minecraft deepslate with only a stone pickaxe."]}
- {kind: stock, thing: emeralds, get: earn _, lose: trade _ to a villager, each: [12, 190],
   open: ["{Who} visits a village in Minecraft.", "{Who} has found a Minecraft village where the librarian offers great trades."]}
- {kind: stock, who: Steve (he), thing: iron ingots, get: smelt _, lose: use _ for rails, each: [20, 400],
   open: [Steve has a blast furnace in Minecraft., Steve is turning his iron ore into the longest railway in Minecraft.]}
- {kind: stock, thing: piles of redstone dust, get: mine _, lose: use up _, each: [300, 2500],
   open: ["{Who} invents things in Minecraft.", "{Who} is wiring up secret piston doors all over {his} Minecraft base."]}
- {kind: stock, who: Steve (he), thing: minecart track, unit: kilometer, get: craft _, lose: give _ to Alex, each: [0.5, 6],
   open: [Steve runs a railway in Minecraft., Steve makes track for his own Minecraft railway and for Alex's.]}
- {kind: pack, put: put _, thing: sheep, into: in pen, each: [3, 9], count: [3, 25],
   open: ["{Who} raises sheep in Minecraft.", "{Who} is leading {his} Minecraft sheep home with a handful of wheat."]}
- {kind: pack, put: put _, thing: cobblestone blocks, into: in stack, each: [64, 64], count: [2, 27],
   open: ["{Who} sorts a chest in Minecraft.", "{Who} is back from a Minecraft mining trip with a very messy inventory."]}
- {kind: pack, put: plant _, thing: wheat seeds, into: in row, each: [4, 9], count: [3, 30],
   open: ["{Who} starts a farm in Minecraft.", "{Who} has tilled the ground beside a Minecraft river with a diamond hoe."]}
- {kind: pack, who: Alex (she), put: put _, thing: Potion of Healing, unit: cup, into: in bottle, each: [0.5, 2], count: [2, 12],
   open: [Alex brews potions in Minecraft., Alex has added a glistering melon slice to her Minecraft brewing stand.]}
- {kind: make, make: craft _, product: furnace, thing: cobblestone blocks, each: [8, 8], count: [3, 30],
   open: ["{Who} needs furnaces in Minecraft.", "{Who} has piles of iron ore to smelt in Minecraft."]}
- {kind: make, make: craft _, product: bookshelf, thing: books, each: [3, 3], count: [4, 30],
   open: ["{Who} builds a library in Minecraft.", "{Who} wants a Minecraft library with an enchanting table in the middle."]}
- {kind: make, who: Alex (she), make: build _, product: iron golem, thing: iron blocks, each: [4, 4], count: [2, 25],
   open: [Alex protects her Minecraft village., "Night is coming in Minecraft, and Alex wants to keep the villagers safe."]}
- {kind: make, make: build _, product: Nether portal, thing: obsidian blocks, each: [10, 14], count: [2, 20],
   open: ["{Who} has mined obsidian in Minecraft.", "{Who} wants a way into the Nether from every village in {his} Minecraft world."]}
- {kind: make, make: make _, product: Creeper mask, thing: green squares, each: [24, 48], count: [3, 30], price: [2, 6],
   open: ["{Who} makes Minecraft masks to sell.", "{Who} is gluing paper pixels onto boxes so that they look like Minecraft Creepers."]}
- {kind: make, make: make _, product: toy diamond pickaxe, thing: blue beads, each: [14, 40], count: [3, 30], price: [2, 5],
   open: ["{Who} makes Minecraft tools out of beads.", "{Who} is copying {his} best Minecraft tool, pixel by pixel, for a craft fair."]}
- {kind: make, who: Alex (she), make: brew _, product: batch of potions, thing: water, unit: quart, each: [1, 3], count: [2, 10],
   open: ["Alex brews batches of potions in Minecraft.", "Alex has filled her Minecraft cauldron and gathered Nether wart for brewing."]}
- {kind: shop, at: at the toy store, goods: {mini Creeper: [2, 5], Enderman figure: [3, 7], foam pickaxe: [9, 18]},
   open: ["{Who} shops for Minecraft toys.", "{Who} is buying toys to make {his} bedroom look like {his} Minecraft base."]}
- {kind: shop, at: at the costume shop, goods: {Steve mask: [2, 6], toy emerald: [0.5, 2], redstone torch light: [7, 15]},
   open: ["{Who} is dressing up as a Minecraft miner.", "{Who} needs the right gear to look ready for a Minecraft cave."]}
- {kind: event, doing: mining for diamonds, then: building a Nether portal, hours: [9, 19], minutes: [15, 80],
   open: ["{Who} is playing Minecraft.", "{Who} has packed torches and bread for a big day in Minecraft."]}
- {kind: event, who: Alex (she), doing: following Eyes of Ender, then: exploring the stronghold, hours: [9, 19], minutes: [30, 160],
   open: [Alex looks for the End portal in Minecraft., Alex has put on her diamond armor and is off to find the Ender Dragon.]}
- {kind: flat, who: Steve (he), thing: wheat farm, unit: meter, length: [5, 18], width: [3, 9], edge: oak fencing, cover: dirt, any_shape: true,
   open: [Steve plans a wheat farm in Minecraft., Steve has found a flat spot by a Minecraft river for a wheat farm.]}
- {kind: flat, thing: sheep pen, unit: meter, length: [4, 12], width: [3, 8], edge: oak fencing, cover: grass, any_shape: true,
   open: ["{Who} builds a sheep pen in Minecraft.", "{Who} needs a sheep pen so that {he} can shear wool for {his} Minecraft beds."]}
- {kind: flat, who: Alex (she), thing: trading hall, unit: meter, length: [14, 36], width: [8, 16], edge: cobblestone trim, cover: polished granite,
   open: [Alex builds a trading hall in Minecraft., Alex is laying out a trading hall where Minecraft villagers can swap emeralds.]}
- {kind: box, thing: axolotl pool, unit: meter, length: [4, 12], width: [3, 8], height: [2, 5],
   open: ["{Who} digs an axolotl pool in Minecraft.", "{Who} has carried axolotls home from a lush Minecraft cave and made them a pool."]}
- {kind: tally, who: the Minecraft server (it), do: count _, thing: mined blocks, per: in month, each: [100000, 900000000], count: [2, 6],
   open: [A busy Minecraft server counts the blocks that its players mine., Players from all over the world dig together on a huge Minecraft server.]}
- {kind: pick, what: mob, options: [Creeper, Enderman, Zombie, Skeleton, Ghast], purpose: to draw, second: biome, seconds: [desert, jungle, swamp],
   open: ["{Who} knows all the mobs in Minecraft.", "{Who} can tell every Minecraft mob from the sound that it makes."]}
- {kind: pick, what: building, options: [castle, lighthouse, windmill, barn, tower], purpose: to make, second: material, seconds: [oak, quartz, sandstone],
   open: ["{Who} builds a town in Minecraft.", "{Who} has cleared a wide plain for a new Minecraft town."]}
- {kind: item, thing: Creeper figure, unit: inch, each: [2, 6],
   open: ["{Who} has a small Creeper figure from Minecraft.", "{Who} keeps a small Minecraft Creeper figure in {his} pocket."]}
- {kind: item, thing: stuffed Ender Dragon, unit: pound, each: [2, 8],
   open: ["{Who} has a big stuffed Ender Dragon from Minecraft.", "A giant stuffed Ender Dragon guards {who}'s Minecraft shelf."]}
- {kind: item, thing: potion bottle, unit: cup, each: [1, 4],
   open: ["{Who} drinks from a Minecraft potion bottle.", "{Who} has a potion bottle just like those on a Minecraft brewing stand."]}
- {kind: outline, thing: banner,
   open: ["{Who} draws a Creeper face on a banner for {his} Minecraft castle.", "{Who} is designing a banner to hang over the gate of {his} Minecraft castle."]}
- {kind: solid, thing: glowstone lamp,
   open: ["{Who} makes a model of a Minecraft glowstone lamp.", "{Who} is making a glowstone lamp so that {his} room will shine like a Minecraft base."]}
- {kind: lines, thing: minecart tracks,
   open: ["{Who} draws a map of {his} Minecraft minecart tracks.", "{Who} is planning the minecart tracks for a new Minecraft mine."]}
