- name: Minecraft
  family: building-game
  also: [mine craft, playing Minecraft, Minecraft Bedrock, Minecraft Java]
  slots:
    block: [cobblestone blocks, oak planks, stone bricks, sandstone blocks, quartz blocks]
    item: [diamonds, emeralds, iron ingots, apples, gold ingots]
  scenes:
    - {kind: tally, do: "mine _", thing: diamonds, per: in cave, each: [3, 18], count: [2, 12],
       open: ["{Who} explores caves in Minecraft.", "With a torch and an iron pickaxe, {who} heads into the deepest caves in Minecraft."]}
    - {kind: tally, who: Steve (he), other: Alex (she), do: "harvest _", thing: carrots, per: from field, each: [20, 240], count: [2, 12],
       open: ["Steve has a farm in Minecraft.", "The sun is rising over the Minecraft village, and Steve's fields are ready."]}
    - {kind: tally, who: Alex (she), other: Steve (he), do: "mine _", thing: blocks of netherrack, per: on trip, each: [400, 2000], count: [2, 10],
       open: ["Alex takes trips to the Nether in Minecraft.", "Alex keeps going back through her Minecraft portal to dig for ancient debris."]}
    - {kind: tally, who: Steve (he), other: Alex (she), do: "ride _", unit: kilometer, per: on trip, each: [0.5, 6], count: [2, 10],
       open: ["Steve takes minecart trips in Minecraft.", "Steve has finished his Minecraft railway and is taking trips in a minecart."]}
    - {kind: tally, who: Alex (she), other: Steve (he), do: "glide _", unit: mile, per: on flight, each: [0.25, 3], count: [2, 10],
       open: ["Alex takes flights with her elytra in Minecraft.", "Alex has found elytra wings in an End city and is trying them on some short flights."]}
    - {kind: tally, do: "dig _", thing: tunnel, unit: meter, per: on day, each: [3, 12], count: [2, 10],
       open: ["{Who} digs for diamonds in Minecraft.", "{Who} is digging through tough Minecraft deepslate with only a stone pickaxe."]}
    - {kind: stock, thing: emeralds, get: "earn _", lose: "trade _ to a villager", each: [12, 190],
       open: ["{Who} visits a village in Minecraft.", "{Who} has found a Minecraft village where the librarian offers great trades."]}
    - {kind: stock, who: Steve (he), thing: iron ingots, get: "smelt _", lose: "use _ for rails", each: [20, 400],
       open: ["Steve has a blast furnace in Minecraft.", "Steve is turning his iron ore into the longest railway in Minecraft."]}
    - {kind: stock, thing: piles of redstone dust, get: "mine _", lose: "use _ for machines", each: [300, 2500],
       open: ["{Who} invents things in Minecraft.", "{Who} is wiring up secret piston doors all over {his} Minecraft base."]}
    - {kind: stock, who: Steve (he), thing: minecart track, unit: kilometer, get: "lay _", lose: "take apart _", each: [0.5, 6],
       open: ["Steve runs a railway in Minecraft.", "Steve keeps changing the Minecraft railway that links his base to the mines."]}
    - {kind: pack, put: "put _", thing: sheep, into: in pen, each: [3, 9], count: [3, 25],
       open: ["{Who} raises sheep in Minecraft.", "{Who} is leading {his} Minecraft sheep home with a handful of wheat."]}
    - {kind: pack, put: "put _", thing: cobblestone blocks, into: in stack, each: [64, 64], count: [2, 27],
       open: ["{Who} sorts a chest in Minecraft.", "{Who} is back from a Minecraft mining trip with a very messy inventory."]}
    - {kind: pack, put: "plant _", thing: wheat seeds, into: in row, each: [4, 9], count: [3, 30],
       open: ["{Who} starts a farm in Minecraft.", "{Who} has tilled the ground beside a Minecraft river with a diamond hoe."]}
    - {kind: pack, who: Alex (she), put: "put _", thing: Potion of Healing, unit: cup, into: in bottle, each: [0.5, 2], count: [2, 12],
       open: ["Alex brews potions in Minecraft.", "Alex has added a glistering melon slice to her Minecraft brewing stand."]}
    - {kind: make, make: "craft _", product: furnace, thing: cobblestone blocks, each: [8, 8], count: [3, 30],
       open: ["{Who} needs furnaces in Minecraft.", "{Who} has piles of iron ore to smelt in Minecraft."]}
    - {kind: make, make: "craft _", product: bookshelf, thing: books, each: [3, 3], count: [4, 30],
       open: ["{Who} builds a library in Minecraft.", "{Who} wants a Minecraft library with an enchanting table in the middle."]}
    - {kind: make, who: Alex (she), make: "build _", product: iron golem, thing: iron blocks, each: [4, 4], count: [2, 25],
       open: ["Alex protects her Minecraft village.", "Night is coming in Minecraft, and Alex wants to keep the villagers safe."]}
    - {kind: make, make: "build _", product: Nether portal, thing: obsidian blocks, each: [10, 14], count: [2, 20],
       open: ["{Who} has mined obsidian in Minecraft.", "{Who} wants a way into the Nether from every village in {his} Minecraft world."]}
    - {kind: make, make: "make _", product: Creeper mask, thing: green squares, each: [24, 48], count: [3, 30], price: [2, 6],
       open: ["{Who} makes Minecraft masks to sell.", "{Who} is gluing paper pixels onto boxes so that they look like Minecraft Creepers."]}
    - {kind: make, make: "make _", product: toy diamond pickaxe, thing: blue beads, each: [14, 40], count: [3, 30], price: [2, 5],
       open: ["{Who} makes Minecraft tools out of beads.", "{Who} is copying {his} best Minecraft tool, pixel by pixel, for a craft fair."]}
    - {kind: make, who: Steve (he), make: "bake _", product: cake, thing: milk, unit: quart, each: [1, 3], count: [2, 10],
       open: ["Steve bakes cakes in Minecraft.", "Steve has milked his Minecraft cows and gathered wheat, sugar, and eggs."]}
    - {kind: shop, at: at the toy store, goods: {Creeper key chain: [2, 5], Enderman figure: [3, 7], foam pickaxe: [9, 18]},
       open: ["{Who} collects Minecraft mobs and tools.", "{Who} wants {his} bedroom to look like {his} Minecraft base."]}
    - {kind: shop, at: at the costume shop, goods: {Steve mask: [2, 6], toy emerald: [0.5, 2], redstone torch light: [7, 15]},
       open: ["{Who} is dressing up as a Minecraft miner.", "{Who} needs the right gear to look ready for a Minecraft cave."]}
    - {kind: event, doing: mining for diamonds, then: building a Nether portal, hours: [9, 19], minutes: [15, 80],
       open: ["{Who} is playing Minecraft.", "{Who} has packed torches and bread for a big day in Minecraft."]}
    - {kind: event, who: Alex (she), doing: following Eyes of Ender, then: exploring the stronghold, hours: [9, 19], minutes: [30, 160],
       open: ["Alex looks for the End portal in Minecraft.", "Alex has put on her diamond armor and is off to find the Ender Dragon."]}
    - {kind: flat, who: Steve (he), thing: wheat farm, unit: meter, length: [5, 18], width: [3, 9], edge: oak fencing, cover: dirt, any_shape: true,
       open: ["Steve plans a wheat farm in Minecraft.", "Steve has found a flat spot by a Minecraft river for a wheat farm."]}
    - {kind: flat, thing: sheep pen, unit: meter, length: [4, 12], width: [3, 8], edge: oak fencing, cover: grass, any_shape: true,
       open: ["{Who} builds a sheep pen in Minecraft.", "{Who} needs a sheep pen so that {he} can shear wool for {his} Minecraft beds."]}
    - {kind: flat, who: Alex (she), thing: trading hall, unit: meter, length: [14, 36], width: [8, 16], edge: cobblestone trim, cover: polished granite,
       open: ["Alex builds a trading hall in Minecraft.", "Alex is laying out a trading hall where Minecraft villagers can swap emeralds."]}
    - {kind: box, thing: axolotl pool, unit: meter, length: [4, 12], width: [3, 8], height: [2, 5],
       open: ["{Who} digs an axolotl pool in Minecraft.", "{Who} has carried axolotls home from a lush Minecraft cave and made them a pool."]}

- name: Roblox
  family: video-game
  also: [playing Roblox, Roblox games, obbies, Roblox Studio]
  slots:
    item: [coins, gems, tokens, stars]
  scenes:
    - {kind: tally, do: "clear _", thing: obby stages, per: on day, each: [5, 45], count: [2, 14],
       open: ["{Who} tries a giant obby in Roblox.", "{Who} is hopping over lava in the longest obby that {he} can find in Roblox."]}
    - {kind: tally, do: "hatch _", thing: eggs, per: in week, each: [3, 12], count: [2, 12],
       open: ["{Who} plays Adopt Me in Roblox.", "{Who} is hoping for a legendary pet in Adopt Me, {his} favorite Roblox game."]}
    - {kind: tally, who: the obby (it), do: "get _", thing: visits, per: in week, each: [1500, 250000], count: [2, 12],
       open: ["A new obby is a hit on Roblox.", "A rainbow obby has made it to the front page of Roblox."]}
    - {kind: tally, do: "drive _", unit: mile, per: on trip, each: [0.25, 3], count: [2, 10],
       open: ["{Who} takes trips around Brookhaven in Roblox.", "{Who} is the bus driver in Brookhaven, making trips for {his} Roblox friends."]}
    - {kind: tally, do: "deliver _", thing: pizzas, per: on shift, each: [3, 14], count: [2, 12],
       open: ["{Who} takes shifts in Work at a Pizza Place on Roblox.", "{Who} hops into the delivery car for every shift at Builder Brothers Pizza in Roblox."]}
    - {kind: tally, do: "earn _", thing: Sheckles, per: on day, each: [150, 950], count: [2, 12],
       open: ["{Who} sells crops in Grow a Garden on Roblox.", "{Who} has just started Grow a Garden on Roblox and is selling {his} blueberries."]}
    - {kind: tally, do: "earn _", thing: Bucks, per: in week, each: [1000, 6000], count: [2, 10],
       open: ["{Who} cares for pets in Adopt Me on Roblox.", "{Who} feeds and washes {his} Roblox pets to save up for a mansion in Adopt Me."]}
    - {kind: tally, do: "harvest _", thing: tomatoes, unit: kilogram, per: on day, each: [0.5, 9], count: [2, 10],
       open: ["{Who} grows tomatoes in Grow a Garden on Roblox.", "{Who} has put a sprinkler beside {his} tomato plants in Grow a Garden on Roblox."]}
    - {kind: tally, do: "climb _", unit: meter, per: on try, each: [2, 12], count: [2, 8],
       open: ["{Who} keeps trying a Roblox tower obby.", "Spinning lasers send {who} back to the bottom on every try at a Roblox tower obby."]}
    - {kind: stock, thing: coins, get: "earn _", lose: "spend _ on upgrades", each: [60, 900],
       open: ["{Who} plays a tycoon game in Roblox.", "{Who} is growing {his} pizza factory in a Roblox tycoon game."]}
    - {kind: stock, thing: pets, get: "hatch _", lose: "trade away _", each: [8, 60],
       open: ["{Who} collects pets in Roblox.", "{Who} is meeting friends to trade pets in Adopt Me on Roblox."]}
    - {kind: stock, thing: obby path, unit: meter, get: "add _", lose: "delete _", each: [2, 12],
       open: ["{Who} edits an obby in Roblox Studio.", "{Who} keeps testing and changing {his} rainbow obby in Roblox Studio."]}
    - {kind: pack, put: "put _", thing: jumps, into: in obby stage, each: [3, 9], count: [4, 40],
       open: ["{Who} builds an obby in Roblox Studio.", "{Who} is using Roblox Studio to make an obby that will stump {his} friends."]}
    - {kind: pack, put: "plant _", thing: carrots, into: in garden row, each: [4, 14], count: [3, 25],
       open: ["{Who} plays Grow a Garden in Roblox.", "{Who} has a bag of new seeds in Grow a Garden on Roblox."]}
    - {kind: pack, put: "put _", thing: lava bricks, into: in obby section, each: [14, 40], count: [3, 24],
       open: ["{Who} makes a harder Roblox obby.", "{Who} is filling {his} Roblox obby with bricks that send avatars back to the checkpoint."]}
    - {kind: make, make: "make _", product: neon pet, thing: full-grown pets, each: [4, 4], count: [2, 15],
       open: ["{Who} wants glowing pets in Roblox.", "{Who} is taking {his} Adopt Me pets to the Neon Cave in Roblox."]}
    - {kind: make, make: "build _", product: tower, thing: parts, each: [15, 120], count: [3, 20],
       open: ["{Who} makes a game in Roblox Studio.", "{Who} is designing {his} own climbing game in Roblox Studio."]}
    - {kind: make, make: "sew _", product: Adopt Me plush pet, thing: felt pieces, each: [4, 12], count: [3, 28], price: [3, 8],
       open: ["{Who} sews pets from Roblox to sell.", "{Who} is turning {his} favorite Adopt Me pets from Roblox into soft toys for a fair."]}
    - {kind: make, make: "build _", product: lava jump, thing: platforms, each: [3, 9], count: [3, 30],
       open: ["{Who} adds lava jumps to a Roblox obby.", "{Who} is making a Roblox obby in which the floor really is lava."]}
    - {kind: make, make: "make _", product: Roblox noob figure, thing: clay cubes, each: [6, 14], count: [3, 30], price: [2, 5],
       open: ["{Who} makes Roblox noobs to sell.", "{Who} is making blocky Roblox noobs with yellow heads, blue shirts, and green legs."]}
    - {kind: make, make: "make _", product: pizza, thing: cheese, unit: cup, each: [0.5, 2], count: [2, 12], price: [6, 12],
       open: ["{Who} is the cook in Work at a Pizza Place on Roblox.", "Orders are piling up in the Roblox kitchen at Builder Brothers Pizza, and {who} is the cook."]}
    - {kind: shop, at: at the Bloxburg cafe, goods: {cookie: [1, 3], milkshake: [2, 5], burger: [4, 9]},
       open: ["{Who} role-plays with game money in Roblox.", "{Who} has earned game money by delivering pizzas in Bloxburg on Roblox."]}
    - {kind: shop, at: at the Brookhaven grocery store, goods: {apple: [0.5, 2], soda: [1, 3], box of cereal: [3, 6]},
       open: ["{Who} plays a pretend shopper in Brookhaven on Roblox.", "{Who} and {his} Roblox friends have made up prices for a shopping game in Brookhaven."]}
    - {kind: event, doing: running an obby, then: "dressing {his} avatar", hours: [9, 19], minutes: [10, 60],
       open: ["{Who} is playing Roblox.", "{Who} has joined {his} cousins in Roblox for the afternoon."]}
    - {kind: event, doing: scripting traps in Roblox Studio, then: testing the obby, hours: [9, 19], minutes: [30, 140],
       open: ["{Who} is making a Roblox obby.", "{Who} is almost ready to publish {his} own obby on Roblox."]}
    - {kind: flat, thing: lava pit, unit: meter, length: [5, 20], width: [3, 9], edge: railing, cover: glowing lava, any_shape: true,
       open: ["{Who} adds a lava pit to a Roblox obby.", "{Who} thinks that {his} Roblox obby is too easy without a lava pit."]}
    - {kind: flat, thing: bedroom, unit: yard, length: [4, 9], width: [3, 6], edge: wood trim, edge_price: [2, 6], cover: carpet, cover_price: [3, 9], any_shape: true,
       open: ["{Who} builds a house in Bloxburg on Roblox.", "{Who} is using game money to add a bedroom to {his} Bloxburg house in Roblox."]}
    - {kind: flat, thing: spawn area, unit: meter, length: [14, 40], width: [8, 20], edge: neon trim, cover: grass,
       open: ["{Who} makes a spawn area in Roblox Studio.", "Every avatar in the Roblox game that {who} is making will start in the spawn area."]}
    - {kind: box, thing: winners' room, unit: meter, length: [5, 12], width: [4, 8], height: [3, 5],
       open: ["{Who} adds a winners' room to a Roblox obby.", "Avatars who beat the Roblox obby that {who} made will land in the winners' room."]}

- name: Fortnite
  family: battle-game
  also: [fort nite, playing Fortnite, Fortnite Battle Royale]
  without: [coins]
  slots:
    hero: [Peely (he), Jonesy (he), Fishstick (he), Meowscles (he), Cuddle Team Leader (she)]
  scenes:
    - {kind: tally, do: "open _", thing: chests, per: in match, each: [3, 15], count: [2, 12],
       open: ["{Who} jumps off the Battle Bus in Fortnite.", "In every Fortnite match, {who} glides down from the Battle Bus and listens for chests."]}
    - {kind: tally, do: "build _", thing: ramps, per: in match, each: [10, 70], count: [2, 12],
       open: ["{Who} is a fast builder in Fortnite.", "{Who} always builds up to the high ground in {his} Fortnite matches."]}
    - {kind: tally, do: "earn _", thing: XP points, per: on day, each: [5000, 90000], count: [2, 10],
       open: ["{Who} finishes quests in Fortnite.", "{Who} is working through {his} Fortnite quests before the season ends."]}
    - {kind: tally, do: "run _", unit: kilometer, per: in match, each: [0.5, 4], count: [2, 10],
       open: ["{Who} stays ahead of the Storm in Fortnite.", "In every Fortnite match, {who} has to race the Storm to the next circle."]}
    - {kind: tally, who: Peely (he), other: Jonesy (he), do: "collect _", thing: gold bars, per: in season, each: [1000, 5000], count: [2, 8],
       open: ["Peely hunts for gold bars in Fortnite.", "Season after season, Peely checks every safe on the Fortnite island."]}
    - {kind: tally, do: "gather _", thing: pieces of wood, per: in match, each: [120, 900], count: [2, 12],
       open: ["{Who} swings {his} pickaxe in Fortnite.", "{Who} starts every Fortnite match by harvesting trees for building."]}
    - {kind: tally, do: "glide _", unit: mile, per: in match, each: [0.25, 1.5], count: [2, 10],
       open: ["{Who} opens {his} glider in Fortnite.", "In every Fortnite match, {who} thanks the bus driver and glides to a far-off spot."]}
    - {kind: stock, thing: gold bars, get: "collect _", lose: "spend _", each: [50, 900],
       open: ["{Who} saves gold bars in Fortnite.", "{Who} checks every safe and cash register on the Fortnite island."]}
    - {kind: stock, thing: "Slurpfish|Slurpfish", get: "catch _", lose: "share _ with the squad", each: [6, 30],
       open: ["{Who} goes fishing in Fortnite.", "{Who} casts a line at every fishing spot on the Fortnite island."]}
    - {kind: stock, who: Fishstick (he), thing: Slurp Juice, unit: gallon, get: "collect _", lose: "share _ with his squad", each: [0.5, 6],
       open: ["Fishstick visits Slurpy Swamp in Fortnite.", "Fishstick is in charge of keeping his Fortnite squad's shields full."]}
    - {kind: pack, put: "put _", thing: players, into: in squad, each: [4, 4], count: [3, 25],
       open: ["{Who} sets up a custom match in Fortnite.", "{Who} is sorting out the teams for a big Fortnite match."]}
    - {kind: pack, put: "put _", thing: Small Shield Potions, into: in inventory slot, each: [6, 6], count: [2, 5],
       open: ["{Who} stocks up on shields in Fortnite.", "The Storm is closing in on the Fortnite island, and {who} is grabbing supplies."]}
    - {kind: pack, put: "hide _", thing: chests, into: in building, each: [3, 9], count: [3, 26],
       open: ["{Who} makes an island in Fortnite Creative.", "{Who} is designing a town for {his} friends in Fortnite Creative."]}
    - {kind: pack, who: Jonesy (he), put: "hide _", thing: Supply Llamas, into: on island, each: [3, 9], count: [3, 25],
       open: ["Jonesy sets up new Fortnite islands.", "Jonesy wants a surprise waiting for players who jump from the Battle Bus."]}
    - {kind: pack, who: Jonesy (he), put: "put _", thing: Slurp Juice, unit: liter, into: in jar, each: [0.5, 2], count: [2, 12],
       open: ["Jonesy helps his Fortnite squad.", "Jonesy has found a tanker of glowing Slurp Juice on the Fortnite island."]}
    - {kind: make, make: "build _", product: wall, thing: pieces of wood, each: [10, 10], count: [3, 50],
       open: ["{Who} builds a fort in Fortnite.", "{Who} has been busy with {his} pickaxe in Fortnite and is ready to build."]}
    - {kind: make, make: "build _", product: tower, thing: walls, each: [4, 16], count: [2, 20],
       open: ["{Who} practices building in Fortnite.", "{Who} is practicing in Fortnite Creative so that {he} can build in a flash."]}
    - {kind: make, make: "make _", product: Battle Bus model, thing: craft sticks, each: [8, 24], count: [3, 28], price: [2, 6],
       open: ["{Who} makes Fortnite models to sell.", "{Who} ties a blue balloon to every little Fortnite Battle Bus that {he} makes."]}
    - {kind: make, make: "build _", product: sky base, thing: floor pieces, each: [14, 48], count: [2, 20],
       open: ["{Who} builds sky bases in Fortnite Creative.", "{Who} wants to look down on the whole Fortnite island from the clouds."]}
    - {kind: make, make: "make _", product: "Loot Llama piñata", thing: purple strips, each: [20, 60], count: [3, 24], price: [5, 12],
       open: ["{Who} makes Fortnite piñatas to sell.", "{Who} is making piñatas that look just like the llamas on the Fortnite island."]}
    - {kind: make, who: Peely (he), make: "blend _", product: smoothie, thing: coconuts, each: [2, 5], count: [3, 30], price: [2, 6],
       open: ["Peely opens a stand on the Fortnite island.", "Peely the banana sells smoothies on the Fortnite island, but never banana ones."]}
    - {kind: shop, who: Peely (he), at: at Durrr Burger, goods: {burger: [3, 7], order of fries: [1.5, 4], cup of Slurp Juice: [1, 3]},
       open: ["Peely lands on the Fortnite island.", "Peely has jumped from the Battle Bus and landed right in Greasy Grove."]}
    - {kind: shop, who: Fishstick (he), at: at the Fortnite bait shop, goods: {Flopper: [1, 3], Slurpfish: [2, 5], fishing rod: [6, 14]},
       open: ["Fishstick needs supplies before the Storm comes.", "Fishstick has had no luck at the fishing spots, and the Storm is closing in."]}
    - {kind: event, doing: building in Creative mode, then: "playing with {his} squad", hours: [9, 19], minutes: [15, 70],
       open: ["{Who} is playing Fortnite.", "{Who} is hoping for a Victory Royale in Fortnite today."]}
    - {kind: event, who: Jonesy (he), doing: fixing the Battle Bus, then: searching for Supply Llamas, hours: [9, 19], minutes: [30, 150],
       open: ["Jonesy has a busy day on the Fortnite island.", "The balloon on the Battle Bus has sprung a leak, and Jonesy is on the job."]}
    - {kind: flat, thing: dance floor, unit: meter, length: [5, 16], width: [3, 8], edge: neon trim, cover: glowing tile, any_shape: true,
       open: ["{Who} builds a dance floor in Fortnite Creative.", "{Who} wants a dance floor where {his} Fortnite squad can show off their emotes."]}
    - {kind: flat, thing: glider landing pad, unit: meter, length: [4, 12], width: [3, 8], edge: neon trim, cover: metal flooring, any_shape: true,
       open: ["{Who} makes a glider landing pad in Fortnite Creative.", "{Who} wants a target for friends who drop onto {his} Fortnite island."]}
    - {kind: flat, thing: fort, unit: meter, length: [15, 40], width: [10, 20], edge: brick wall, cover: wood flooring,
       open: ["{Who} builds a fort inside the Storm circle.", "The Storm is shrinking the Fortnite island, so {who} puts up a fort in the middle."]}
    - {kind: box, thing: loot vault, unit: meter, length: [5, 14], width: [4, 9], height: [3, 5],
       open: ["{Who} opens a loot vault in Fortnite.", "{Who} has found the keycard to a Fortnite vault that is full of chests."]}

- name: Mario
  family: adventure-game
  also: [Super Mario, Super Mario Bros, Mario Bros, Mario and Luigi, Mario Odyssey, Mario Wonder]
  without: [new moves, camp]
  slots:
    hero: [Mario (he), Luigi (he), Princess Peach (she), Toad (he), Yoshi (he)]
    item: [coins, gold coins, purple coins, flower coins]
    place: [the Mushroom Kingdom, the Sand Kingdom, the Flower Kingdom, Dinosaur Land]
  scenes:
    - {kind: tally, who: Mario (he), other: Luigi (he), do: "collect _", thing: coins, per: in level, each: [20, 180], count: [2, 16],
       open: ["Mario runs through level after level.", "Mario is bumping every block in every level on the way to Bowser's castle."]}
    - {kind: tally, who: Luigi (he), other: Mario (he), do: "jump over _", thing: Goombas, per: in level, each: [3, 18], count: [2, 12],
       open: ["Luigi hurries through the levels to find Mario.", "The levels of the Mushroom Kingdom are crawling with Goombas, but Luigi is a great jumper."]}
    - {kind: tally, do: "score _", thing: points, per: in level, each: [2000, 60000], count: [2, 8],
       open: ["{Who} plays levels in Super Mario Bros.", "{Who} helps Mario reach the top of the flagpole in level after level."]}
    - {kind: tally, who: Yoshi (he), do: "eat _", thing: fruit, unit: pound, per: on day, each: [1, 12], count: [2, 10],
       open: ["Yoshi is hungry after carrying Mario.", "Carrying Mario all over Dinosaur Land gives Yoshi a huge appetite."]}
    - {kind: tally, who: Wario (he), other: Mario (he), do: "grab _", thing: coins, per: in kingdom, each: [1200, 9000], count: [2, 10],
       open: ["Wario wants more coins than Mario.", "Wario is racing Mario from kingdom to kingdom in search of gold."]}
    - {kind: tally, who: Mario (he), other: Luigi (he), do: "travel _", unit: mile, per: in warp pipe, each: [0.25, 4], count: [2, 10],
       open: ["Mario jumps into some warp pipes.", "Mario is taking warp pipes as shortcuts across the Mushroom Kingdom."]}
    - {kind: stock, who: Mario (he), thing: coins, get: "grab _", lose: "spend _ at Toad's shop", each: [20, 400],
       open: ["Mario needs power-ups.", "Mario is getting ready to rescue Princess Peach from Bowser."]}
    - {kind: stock, who: Luigi (he), thing: Fire Flowers, get: "find _", lose: "give _ to Mario", each: [8, 60],
       open: ["Luigi saves power-ups for Mario.", "Luigi is hitting every Question Block that he can reach."]}
    - {kind: stock, who: Luigi (he), thing: green pipe, unit: yard, get: "get _", lose: "use _ for repairs", each: [1, 12],
       open: ["Luigi fixes warp pipes with Mario.", "Piranha Plants have chewed up the warp pipes, so Luigi has plumbing to do."]}
    - {kind: pack, who: Toad (he), put: "pack _", thing: Super Mushrooms, into: in chest, each: [3, 9], count: [3, 28],
       open: ["Toad has gifts for Mario.", "Toad is filling his house with surprises for Mario and Luigi."]}
    - {kind: pack, put: "put _", thing: coins, into: in bonus area, each: [15, 60], count: [2, 16],
       open: ["{Who} builds a level in Super Mario Maker.", "{Who} is hiding bonus areas under the warp pipes in {his} own Mario level."]}
    - {kind: pack, who: Bowser (he), put: "put _", thing: Koopa Troopas, into: on airship, each: [4, 9], count: [3, 25],
       open: ["Bowser gets his airships ready.", "Bowser is sure that Mario will never get past his new fleet of airships."]}
    - {kind: pack, who: Yoshi (he), put: "put _", thing: spotted eggs, into: in basket, each: [4, 12], count: [3, 25], price: [2, 5],
       open: ["Yoshi gathers his eggs.", "Yoshi is packing eggs for his next adventure with Mario."]}
    - {kind: pack, who: Princess Peach (she), put: "pour _", thing: water, unit: liter, into: in Fire Flower pot, each: [0.25, 2], count: [2, 12],
       open: ["Princess Peach waters her Fire Flowers.", "Princess Peach is growing power-ups for Mario in the castle garden."]}
    - {kind: make, make: "build _", product: staircase, thing: brick blocks, each: [6, 36], count: [2, 20],
       open: ["{Who} designs a course in Super Mario Maker.", "{Who} wants Mario to have a big climb before he reaches the flagpole."]}
    - {kind: make, who: Princess Peach (she), make: "bake _", product: cake, thing: strawberries, each: [4, 12], count: [3, 25],
       open: ["Princess Peach is baking for Mario.", "Princess Peach has invited Mario and all the Toads to the castle for cake."]}
    - {kind: make, who: Bowser (he), make: "build _", product: castle bridge, thing: stone blocks, each: [14, 60], count: [3, 22],
       open: ["Bowser fixes up his castles.", "Mario keeps dropping Bowser's bridges into the lava, so Bowser needs new ones."]}
    - {kind: make, who: Toad (he), make: "make _", product: power-up basket, thing: Super Mushrooms, each: [3, 8], count: [3, 28], price: [4, 9],
       open: ["Toad runs a shop in the Mushroom Kingdom.", "Toad sells power-ups to heroes who are on their way to Bowser's castle."]}
    - {kind: shop, who: Mario (he), at: at Toad's shop, goods: {Super Mushroom: [1, 3], Fire Flower: [2, 5], Super Star: [6, 12]},
       open: ["Mario stocks up on power-ups.", "Bowser's castle is just ahead, and Mario is out of power-ups."]}
    - {kind: shop, who: Luigi (he), at: at the Crazy Cap store, goods: {Cappy sticker: [0.5, 2], Goomba toy: [2, 6], green cap: [6, 14]},
       open: ["Luigi visits New Donk City with Mario.", "While Mario looks for Power Moons, Luigi goes shopping in New Donk City."]}
    - {kind: event, who: Mario (he), doing: exploring warp pipes, then: climbing Bowser's castle, hours: [8, 19], minutes: [20, 150],
       open: ["Mario is off to find Princess Peach.", "Bowser is up to his old tricks, and Mario is on his way."]}
    - {kind: event, who: Luigi (he), doing: riding Yoshi, then: sneaking through a Ghost House, hours: [9, 19], minutes: [20, 130],
       open: ["Luigi is looking for Mario.", "Mario is missing, so Luigi has to be brave and face the Boos."]}
    - {kind: flat, who: Princess Peach (she), thing: flower bed, unit: yard, length: [4, 14], width: [3, 8], edge: white fencing, cover: soil, any_shape: true,
       open: ["Princess Peach plans a flower bed.", "Princess Peach wants a flower bed where she can grow Fire Flowers for Mario."]}
    - {kind: flat, who: Bowser (he), thing: lava pit, unit: meter, length: [4, 14], width: [3, 8], edge: spiked fencing, cover: lava, any_shape: true,
       open: ["Bowser adds a lava pit to his castle.", "Bowser hopes that a new lava pit will finally stop Mario."]}
    - {kind: flat, who: Toad (he), thing: Yoshi pen, unit: yard, length: [14, 30], width: [8, 16], edge: fencing, edge_price: [2, 6], cover: grass, cover_price: [1, 4],
       open: ["Toad builds a Yoshi pen for Mario.", "Mario's Yoshi eggs have all hatched, so Toad is planning a Yoshi pen."]}
    - {kind: box, who: Mario (he), thing: coin room, unit: meter, length: [5, 14], width: [3, 8], height: [3, 6],
       open: ["Mario drops into a coin room.", "Mario slides down a warp pipe and lands in a secret coin room."]}

- name: Mario Kart
  family: racing-game
  also: [Mariokart, Mario Kart Deluxe, "Mario Kart 8", Mario Kart World, Mario Cart, playing Mario Kart]
  without: [decal, paint, garage, upgrade, test drive, pit, fuel, tires, points, credits, parts, "{car", oil]
  slots:
    car: [Standard Kart, Pipe Frame, Wild Wiggler, Teddy Buggy, Biddybuggy]
  scenes:
    - {kind: tally, who: Yoshi (he), other: Toad (he), do: "collect _", thing: coins, per: in race, each: [3, 10], count: [2, 16],
       open: ["Yoshi is racing in Mario Kart.", "Yoshi knows that coins make his kart faster in every Mario Kart race."]}
    - {kind: tally, do: "hit _", thing: item boxes, per: in race, each: [4, 14], count: [2, 12],
       open: ["{Who} is racing in Mario Kart.", "{Who} hopes for a Golden Mushroom in every Mario Kart race."]}
    - {kind: tally, do: "earn _", thing: points, per: in cup, each: [20, 60], count: [2, 12],
       open: ["{Who} races for every cup in Mario Kart.", "{Who} wants a gold trophy for every cup in Mario Kart."]}
    - {kind: tally, who: Mario (he), other: Luigi (he), do: "drive _", unit: mile, per: in race, each: [1, 5], count: [2, 12],
       open: ["Mario is racing his kart.", "From Moo Moo Meadows to Rainbow Road, Mario enters every kart race."]}
    - {kind: tally, who: Princess Peach (she), other: Daisy (she), do: "glide for _", unit: second, per: on lap, each: [2, 9], count: [2, 3],
       open: ["Princess Peach opens her glider in Mario Kart.", "On every lap of a Mario Kart race, Princess Peach soars off a big blue ramp."]}
    - {kind: tally, do: "gain _", thing: rating points, per: in month, each: [300, 2400], count: [2, 6],
       open: ["{Who} climbs the online ranks in Mario Kart.", "{Who} is learning every Rainbow Road shortcut to raise {his} Mario Kart rating."]}
    - {kind: tally, who: Lakitu (he), do: "rescue _", thing: racers, per: in week, each: [1000, 9000], count: [2, 10],
       open: ["Lakitu watches over Rainbow Road in Mario Kart.", "Karts keep flying off Rainbow Road, and Lakitu fishes out every racer."]}
    - {kind: tally, who: Luigi (he), other: Mario (he), do: "drift for _", unit: second, per: on turn, each: [0.5, 5], count: [2, 10],
       open: ["Luigi drifts around the turns in Mario Kart.", "Sparks fly from Luigi's kart as he charges a Mini-Turbo on every turn."]}
    - {kind: stock, thing: rating points, get: "win _", lose: "lose _", each: [12, 150],
       open: ["{Who} races online in Mario Kart.", "A blue shell can change everything when {who} races online in Mario Kart."]}
    - {kind: stock, who: Donkey Kong (he), thing: bananas, get: "pick up _", lose: "drop _ on the track", each: [10, 120],
       open: ["Donkey Kong is racing in Mario Kart.", "Nobody wants to be right behind Donkey Kong in a Mario Kart race."]}
    - {kind: stock, who: Lakitu (he), thing: rainbow track, unit: kilometer, get: "build _", lose: "take down _", each: [0.25, 4],
       open: ["Lakitu rebuilds Rainbow Road.", "Lakitu is giving Rainbow Road new twists for the next Mario Kart cup."]}
    - {kind: pack, who: Lakitu (he), put: "place _", thing: item boxes, into: in row, each: [4, 8], count: [3, 25],
       open: ["Lakitu sets up a Mario Kart track.", "Lakitu is floating over Rainbow Road on his cloud, getting the track ready."]}
    - {kind: pack, who: Princess Peach (she), put: "seat _", thing: Toads, into: in row, each: [10, 40], count: [4, 40],
       open: ["Princess Peach welcomes fans to a Mario Kart race.", "Toads are pouring into Mario Kart Stadium, and Princess Peach is greeting them."]}
    - {kind: pack, who: Lakitu (he), put: "place _", thing: coins, into: on track, each: [20, 80], count: [3, 24],
       open: ["Lakitu spreads coins for Mario Kart racers.", "Lakitu is getting every Mario Kart track ready for the Grand Prix."]}
    - {kind: pack, who: Toad (he), put: "pack _", thing: Green Shells, into: in crate, each: [4, 16], count: [3, 25], price: [2, 6],
       open: ["Toad packs items for Mario Kart.", "Toad needs crates to haul shells to the item boxes at Mario Circuit."]}
    - {kind: make, who: Toad (he), make: "build _", product: kart, thing: wheels, each: [4, 4], count: [3, 24],
       open: ["Toad works in the Mario Kart garage.", "The Mushroom Cup starts soon, and Toad is busy in the Mario Kart garage."]}
    - {kind: make, who: Lakitu (he), make: "set up _", product: battle kart, thing: balloons, each: [3, 5], count: [4, 24],
       open: ["Lakitu gets ready for Balloon Battle in Mario Kart.", "Mario Kart racers are lining up for Balloon Battle, and Lakitu is in charge."]}
    - {kind: make, who: Toad (he), make: "make _", product: item bag, thing: Bananas, each: [3, 9], count: [3, 28], price: [2, 6],
       open: ["Toad sells items to Mario Kart racers.", "Toad has set up an item stand by the starting line at Mario Circuit."]}
    - {kind: make, who: Daisy (she), make: "make _", product: kart glider, thing: cloth panels, each: [4, 9], count: [3, 25], price: [12, 30],
       open: ["Daisy sells gliders to Mario Kart racers.", "Daisy is sewing flower gliders for the big jumps in Mario Kart."]}
    - {kind: make, who: Toad (he), make: "paint _", product: Pipe Frame kart, thing: red paint, unit: pint, each: [0.5, 3], count: [2, 12],
       open: ["Toad paints karts for Mario.", "Mario's karts are scratched from all the shells, so Toad gets out his brush."]}
    - {kind: shop, who: Yoshi (he), at: at the Mario Kart item shop, goods: {Banana: [0.5, 2], Green Shell: [1, 3], Red Shell: [3, 6], Golden Mushroom: [6, 12]},
       open: ["Yoshi gets ready for the Mushroom Cup.", "Yoshi wants to practice with some items before he races Mario."]}
    - {kind: shop, who: Luigi (he), at: at Toad's kart shop, goods: {kart horn: [2, 5], battle balloon: [0.5, 2], glider: [9, 20]},
       open: ["Luigi fixes up his ride for Mario Kart.", "A Blue Shell has left Luigi's kart in need of some new parts."]}
    - {kind: event, doing: practicing Rainbow Road, then: playing Balloon Battle, hours: [9, 19], minutes: [10, 60],
       open: ["{Who} is playing Mario Kart.", "{Who} is determined to beat {his} cousin at Mario Kart."]}
    - {kind: event, who: Bowser (he), doing: tuning his kart, then: racing in the Star Cup, hours: [9, 19], minutes: [25, 140],
       open: ["Bowser wants to beat Mario.", "Bowser has made up his mind to win a Mario Kart trophy today."]}
    - {kind: flat, who: Lakitu (he), thing: boost pad, unit: meter, length: [4, 10], width: [2, 4], edge: light tape, cover: glowing paint,
       open: ["Lakitu adds a boost pad to a Mario Kart track.", "Lakitu is putting a boost pad just before the biggest jump in Mario Kart."]}
    - {kind: flat, who: Lakitu (he), thing: glider ramp, unit: meter, length: [4, 12], width: [3, 8], edge: light tape, cover: blue paint, any_shape: true,
       open: ["Lakitu adds a glider ramp in Mario Kart.", "Lakitu wants Mario Kart racers to soar over the cows at Moo Moo Meadows."]}
    - {kind: flat, who: Princess Peach (she), thing: starting area, unit: yard, length: [6, 18], width: [3, 9], edge: gold trim, edge_price: [2, 6], cover: checkered tile, cover_price: [3, 8], any_shape: true,
       open: ["Princess Peach plans a Mario Kart starting area.", "Princess Peach is having a new starting area made for the karts at Peach Gardens."]}
    - {kind: box, who: Bowser (he), thing: Thwomp tunnel, unit: meter, length: [10, 24], width: [5, 9], height: [4, 8],
       open: ["Bowser adds a Thwomp tunnel to his Mario Kart track.", "Karts will have to dodge falling Thwomps in a new tunnel at Bowser's Castle."]}

- name: Sonic
  family: adventure-game
  also: [Sonic the Hedgehog, Sonic and Tails, Sonic games, Shadow the Hedgehog]
  without: [speedrunner, new moves]
  slots:
    hero: [Sonic (he), Tails (he), Knuckles (he), Amy (she), Shadow (he)]
    item: [rings, gold rings]
    place: [Green Hill Zone, Emerald Hill Zone, Mushroom Hill Zone, Ice Cap Zone]
  scenes:
    - {kind: tally, who: Sonic (he), other: Shadow (he), do: "collect _", thing: rings, per: in zone, each: [30, 300], count: [2, 12],
       open: ["Sonic speeds through the zones.", "Sonic is a blue blur as he races through zone after zone."]}
    - {kind: tally, who: Sonic (he), other: Tails (he), do: "free _", thing: animals, per: in zone, each: [4, 30], count: [2, 12],
       open: ["Sonic is stopping Dr. Eggman.", "Dr. Eggman has trapped animals in every zone, and Sonic is coming to help."]}
    - {kind: tally, who: Sonic (he), other: Shadow (he), do: "run _", thing: miles, per: on day, each: [1000, 9000], count: [2, 7],
       open: ["Sonic is racing around the world.", "Sonic is searching the whole planet for the Chaos Emeralds."]}
    - {kind: tally, who: Knuckles (he), do: "glide _", unit: mile, per: on day, each: [0.5, 8], count: [2, 10],
       open: ["Knuckles guards Angel Island.", "While Sonic is away, Knuckles glides around Angel Island to guard the Master Emerald."]}
    - {kind: tally, who: Sonic (he), other: Shadow (he), do: "spin for _", unit: second, per: in loop, each: [0.25, 3], count: [2, 10],
       open: ["Sonic rolls through the loops.", "Sonic charges up his Spin Dash and blasts through the loops of Green Hill Zone."]}
    - {kind: stock, who: Sonic (he), thing: rings, get: "grab _", lose: "drop _", each: [15, 200],
       open: ["Sonic zooms through Green Hill Zone.", "Green Hill Zone is full of loops, springs, and traps, but Sonic will not slow down."]}
    - {kind: stock, who: Tails (he), thing: gold rings, get: "collect _", lose: "give _ to Sonic", each: [100, 1500],
       open: ["Tails flies along behind Sonic.", "Tails spins his tails to reach the rings that Sonic has missed."]}
    - {kind: stock, who: Tails (he), thing: fuel, unit: gallon, get: "get _", lose: "use _ in the Tornado", each: [1, 12],
       open: ["Tails fuels his plane, the Tornado, for Sonic.", "Tails needs his plane, the Tornado, to help Sonic reach Dr. Eggman's airship."]}
    - {kind: pack, who: Sonic (he), put: "put _", thing: chili dogs, into: on tray, each: [3, 9], count: [3, 25],
       open: ["Sonic is having a cookout.", "Sonic is serving his favorite food to celebrate beating Dr. Eggman."]}
    - {kind: pack, who: "Dr. Eggman (he)", put: "load _", thing: Motobugs, into: on airship, each: [4, 9], count: [3, 28],
       open: ["Dr. Eggman has a plan to catch Sonic.", "Dr. Eggman is sending his ladybug robots to Green Hill Zone."]}
    - {kind: pack, who: Tails (he), put: "pack _", thing: gold rings, into: in item box, each: [10, 50], count: [3, 25], price: [2, 5],
       open: ["Tails leaves rings for Sonic.", "Tails is loading his plane, the Tornado, with rings to drop along Sonic's path."]}
    - {kind: make, who: Tails (he), make: "build _", product: gadget, thing: gears, each: [3, 9], count: [3, 25],
       open: ["Tails invents things for Sonic.", "Tails is building gadgets to help Sonic find the Chaos Emeralds."]}
    - {kind: make, who: "Dr. Eggman (he)", make: "build _", product: Badnik, thing: bolts, each: [12, 80], count: [3, 30],
       open: ["Dr. Eggman is building robots again.", "Dr. Eggman is sure that his newest robots will finally catch Sonic."]}
    - {kind: make, who: Amy (she), make: "make _", product: Chao snack, thing: Chao Fruits, each: [2, 6], count: [3, 28], price: [1, 4],
       open: ["Amy sells snacks in the Chao Garden.", "Amy is feeding hungry Chao while she waits for Sonic."]}
    - {kind: make, who: Sonic (he), make: "make _", product: chili dog, thing: chili, unit: cup, each: [0.25, 1], count: [2, 12], price: [2, 5],
       open: ["Sonic opens a chili dog stand.", "Sonic is the fastest cook in Green Hill Zone, and he makes only chili dogs."]}
    - {kind: shop, who: Sonic (he), at: at the Station Square shop, goods: {chili dog: [1.5, 4], pair of white gloves: [3, 7], pair of red sneakers: [12, 24]},
       open: ["Sonic takes a break from chasing Dr. Eggman.", "Sonic has worn himself out chasing Dr. Eggman through the city."]}
    - {kind: shop, who: Amy (she), at: at the Chao Garden shop, goods: {Chao Fruit: [0.5, 2], Chao toy: [2, 5], Chao egg: [6, 15]},
       open: ["Amy is raising Chao with Sonic.", "Amy wants her Chao to grow up as fast as Sonic."]}
    - {kind: event, who: Tails (he), doing: fixing his plane, then: flying with Sonic, hours: [8, 18], minutes: [25, 170],
       open: ["Tails has a busy day.", "Tails has promised to help Sonic chase Dr. Eggman's airship."]}
    - {kind: event, who: Knuckles (he), doing: guarding the Master Emerald, then: digging for emerald shards, hours: [9, 19], minutes: [30, 170],
       open: ["Knuckles is on Angel Island.", "Sonic has warned Knuckles that Dr. Eggman is near Angel Island."]}
    - {kind: flat, who: Amy (she), thing: Chao garden, unit: yard, length: [5, 16], width: [3, 8], edge: fencing, cover: soft grass, any_shape: true,
       open: ["Amy plans a Chao garden.", "With a little help from Sonic, Amy is making a new Chao garden."]}
    - {kind: flat, who: Knuckles (he), thing: Master Emerald shrine, unit: meter, length: [4, 12], width: [3, 8], edge: stone trim, cover: marble, any_shape: true,
       open: ["Knuckles rebuilds the Master Emerald shrine.", "With Sonic's help, Knuckles is fixing the shrine that Dr. Eggman wrecked."]}
    - {kind: flat, who: Tails (he), thing: runway, unit: yard, length: [40, 90], width: [8, 16], edge: light rope, edge_price: [1, 3], cover: pavement, cover_price: [2, 6],
       open: ["Tails needs a runway for his plane.", "Tails is planning a runway so that he and Sonic can take off in the Tornado."]}
    - {kind: box, who: "Dr. Eggman (he)", thing: Badnik crate, unit: foot, length: [4, 9], width: [3, 6], height: [3, 6],
       open: ["Dr. Eggman packs a Badnik crate.", "Dr. Eggman is hiding a new robot in a crate to surprise Sonic."]}

- name: Zelda
  family: adventure-game
  also: [The Legend of Zelda, Legend of Zelda, Breath of the Wild, Tears of the Kingdom, Link]
  without: [level, levels, points, power-ups]
  slots:
    hero: [Link (he), Princess Zelda (she)]
    item: [rupees, apples, mushrooms, arrows]
    place: [Hyrule, the Lost Woods, Kakariko Village, Gerudo Desert]
  scenes:
    - {kind: tally, who: Link (he), do: "find _", thing: Korok Seeds, per: on day, each: [3, 18], count: [2, 20],
       open: ["Link is exploring Hyrule.", "Link is lifting every odd-looking rock in Hyrule to look for Koroks."]}
    - {kind: tally, do: "finish _", thing: shrines, per: in week, each: [2, 9], count: [2, 12],
       open: ["{Who} is playing Zelda.", "{Who} is helping Link grow strong enough to save Princess Zelda."]}
    - {kind: tally, who: Link (he), do: "earn _", thing: rupees, per: in week, each: [300, 4000], count: [2, 10],
       open: ["Link sells gems in Hyrule.", "Link is saving up for a house in Hateno Village."]}
    - {kind: tally, who: Link (he), do: "ride _", unit: mile, per: on day, each: [1, 12], count: [2, 10],
       open: ["Link travels on his horse, Epona.", "Link is crossing the fields of Hyrule on his horse, Epona."]}
    - {kind: tally, who: Beedle (he), do: "earn _", thing: rupees, per: in month, each: [2000, 18000], count: [2, 10],
       open: ["Beedle sells supplies all over Hyrule.", "Link is such a good customer that Beedle's rupees are piling up."]}
    - {kind: tally, who: Link (he), do: "glide _", unit: kilometer, per: from tower, each: [0.25, 2], count: [2, 10],
       open: ["Link jumps from the towers of Hyrule.", "Link opens his paraglider at the top of each tower in Hyrule."]}
    - {kind: stock, who: Link (he), thing: rupees, get: "find _", lose: "spend _ at Beedle's shop", each: [20, 600],
       open: ["Link is getting ready for a quest.", "Link needs supplies before he heads for Hyrule Castle."]}
    - {kind: stock, who: Link (he), thing: arrows, get: "find _", lose: "use _ on targets", each: [10, 90],
       open: ["Link practices with his bow.", "Link is gliding past the targets at the Flight Range near Rito Village."]}
    - {kind: stock, who: Link (he), thing: stamina elixir, unit: cup, get: "cook _", lose: "drink _", each: [0.5, 5],
       open: ["Link gets ready to climb Death Mountain.", "Link is cooking elixirs so that he can climb the cliffs of Hyrule."]}
    - {kind: pack, who: Link (he), put: "put _", thing: Cuccos, into: in pen, each: [3, 9], count: [2, 10],
       open: ["Link helps in Kakariko Village.", "The Cuccos have escaped again, and Link is rounding them up."]}
    - {kind: pack, who: Princess Zelda (she), put: "put _", thing: ancient books, into: on shelf, each: [10, 35], count: [3, 30],
       open: ["Princess Zelda fixes up her library.", "Princess Zelda is putting the library of Hyrule Castle back in order."]}
    - {kind: pack, who: Beedle (he), put: "put _", thing: beetles, into: in jar, each: [3, 9], count: [3, 25], price: [1, 4],
       open: ["Beedle collects beetles in Hyrule.", "Link keeps bringing rare beetles to Beedle, the traveling seller."]}
    - {kind: make, who: Link (he), make: "cook _", product: meal, thing: Hylian Shrooms, each: [2, 5], count: [3, 30],
       open: ["Link stops at a cooking pot.", "Link is cooking before he climbs the snowy peaks of Hyrule."]}
    - {kind: make, who: Link (he), make: "get _", product: Heart Container, thing: Spirit Orbs, each: [4, 4], count: [2, 25],
       open: ["Link visits a Goddess Statue.", "Link has finished many shrines in Hyrule and is ready to grow stronger."]}
    - {kind: make, who: Link (he), make: "bake _", product: apple pie, thing: apples, each: [2, 5], count: [3, 28], price: [2, 6],
       open: ["Link cooks food to sell in Hyrule.", "Link has shaken the apple trees of Hyrule and found a cooking pot at a stable."]}
    - {kind: make, who: Link (he), make: "build _", product: flying machine, thing: Zonai fans, each: [2, 6], count: [2, 20],
       open: ["Link builds with his Ultrahand power.", "Link needs a way to reach the sky islands above Hyrule."]}
    - {kind: make, who: Link (he), make: "upgrade _", product: "piece of armor|pieces of armor", thing: amber stones, each: [10, 30], count: [2, 20],
       open: ["Link visits a Great Fairy.", "Link needs stronger armor before he can help Princess Zelda."]}
    - {kind: make, who: Malon (she), make: "fill _", product: bottle, thing: Lon Lon Milk, unit: pint, each: [0.5, 2], count: [2, 12], price: [2, 5],
       open: ["Malon sells milk at Lon Lon Ranch.", "Link is riding to Lon Lon Ranch, and Malon is getting the milk ready."]}
    - {kind: shop, who: Link (he), at: at Beedle's shop, goods: {arrow: [0.5, 2], Hylian Shroom: [1, 3], Hearty Radish: [3, 7]},
       open: ["Link meets Beedle at a stable.", "Beedle waves to Link from under his giant beetle backpack."]}
    - {kind: shop, who: Princess Zelda (she), at: at the Kakariko Village market, goods: {Swift Carrot: [0.75, 2.5], Cucco egg: [1, 3], Silent Princess flower: [4, 9]},
       open: ["Princess Zelda shops for a trip with Link.", "Princess Zelda wants to test a new recipe on Link."]}
    - {kind: event, who: Link (he), doing: climbing a tower, then: searching for a shrine, hours: [7, 19], minutes: [20, 140],
       open: ["Link explores a new part of Hyrule.", "Link grabs his paraglider and heads for a part of Hyrule that is not on his map."]}
    - {kind: event, who: Princess Zelda (she), doing: studying ancient ruins, then: riding to Hyrule Castle, hours: [9, 19], minutes: [30, 160],
       open: ["Princess Zelda explores with Link.", "Princess Zelda is looking for clues about the Master Sword."]}
    - {kind: flat, who: Link (he), thing: raft, unit: meter, length: [4, 8], width: [3, 5], edge: rope, cover: wood, any_shape: true,
       open: ["Link builds a raft.", "Link needs a raft to cross Lake Hylia."]}
    - {kind: flat, who: Link (he), thing: horse pen, unit: yard, length: [6, 16], width: [4, 9], edge: fencing, edge_price: [2, 6], cover: straw, cover_price: [1, 3], any_shape: true,
       open: ["Link builds a horse pen for Epona.", "Link wants a horse pen for Epona beside his house in Hateno Village."]}
    - {kind: flat, who: Link (he), thing: Cucco pen, unit: yard, length: [4, 12], width: [3, 8], edge: fencing, cover: straw, any_shape: true,
       open: ["Link builds a Cucco pen.", "Link is tired of chasing Cuccos all over Kakariko Village."]}
    - {kind: flat, who: Princess Zelda (she), thing: throne room, unit: meter, length: [16, 40], width: [10, 20], edge: gold trim, cover: marble,
       open: ["Princess Zelda rebuilds Hyrule Castle.", "Ganon is gone, and Princess Zelda is planning a new throne room."]}
    - {kind: box, who: Link (he), thing: shrine room, unit: meter, length: [8, 20], width: [5, 12], height: [4, 9],
       open: ["Link enters a shrine room in Hyrule.", "A puzzle and a Spirit Orb are waiting for Link in a shrine room."]}

- name: video games
  family: video-game
  topic: video games
  also: [gaming, playing video games, videogames, video game, computer games, Nintendo, Nintendo Switch, Xbox, PlayStation]
  without: [update, "in {topic}"]
  scenes:
    - {kind: tally, do: "beat _", thing: levels, per: on day, each: [2, 9], count: [2, 14],
       open: ["{Who} has a new video game.", "{Who} is working {his} way toward the final boss of a new video game."]}
    - {kind: tally, do: "collect _", thing: coins, per: in level, each: [20, 250], count: [2, 15],
       open: ["{Who} plays level after level of a video game.", "{Who} checks every corner of every level in {his} favorite video game."]}
    - {kind: tally, do: "score _", thing: points, per: in round, each: [1000, 45000], count: [2, 10],
       open: ["{Who} plays some rounds of a video game.", "Round after round, {who} gets closer to the high score on an arcade game."]}
    - {kind: tally, do: "fly _", unit: mile, per: in level, each: [0.5, 9], count: [2, 10],
       open: ["{Who} is a pilot in a video game.", "{Who} steers a plane through hoops in every level of a video game."]}
    - {kind: tally, do: "earn _", thing: XP points, per: on quest, each: [1200, 18000], count: [2, 10],
       open: ["{Who} goes on video game quests.", "{Who} is leveling up {his} video game hero with quest after quest."]}
    - {kind: tally, do: "save _", unit: second, per: on level, each: [0.5, 9], count: [2, 10],
       open: ["{Who} races through the levels of a video game.", "{Who} is finding shortcuts in every level to beat {his} best video game time."]}
    - {kind: stock, thing: gems, get: "find _", lose: "trade _ for power-ups", each: [15, 400],
       open: ["{Who} is on a video game quest.", "{Who} is getting {his} video game hero ready for the hardest level yet."]}
    - {kind: stock, thing: "extra lives|extra lives", get: "earn _", lose: "use _", each: [6, 40],
       open: ["{Who} is on a tough video game level.", "{Who} keeps jumping over lava pits on the way to a video game boss."]}
    - {kind: stock, thing: magic ore, unit: pound, get: "mine _", lose: "use _ for armor", each: [1, 12],
       open: ["{Who} crafts armor in a video game.", "{Who} needs better armor to enter the dragon's cave in a video game."]}
    - {kind: pack, put: "hide _", thing: coins, into: in treasure chest, each: [3, 12], count: [3, 36],
       open: ["{Who} is coding a video game.", "{Who} is coding {his} own video game and filling it with secrets."]}
    - {kind: pack, put: "put _", thing: potions, into: in inventory slot, each: [4, 9], count: [3, 25],
       open: ["{Who} sorts {his} video game inventory.", "{Who} wants {his} video game hero's potions ready for the boss battle."]}
    - {kind: pack, put: "place _", thing: coins, into: in bonus level, each: [20, 90], count: [3, 24],
       open: ["{Who} adds bonus levels to {his} own video game.", "{Who} is coding bonus levels for players who find {his} video game's secret doors."]}
    - {kind: pack, put: "put _", thing: game cartridges, into: in travel case, each: [6, 24], count: [2, 20], price: [4, 10],
       open: ["{Who} packs up the library's video games.", "{Who} is helping the library get its video games ready to lend."]}
    - {kind: pack, put: "put _", thing: health potion, unit: cup, into: in bottle, each: [0.5, 2], count: [2, 12],
       open: ["{Who} is the healer in a video game.", "{Who} is getting {his} video game team ready for the final boss."]}
    - {kind: make, make: "craft _", product: potion, thing: berries, each: [3, 9], count: [3, 25],
       open: ["{Who} plays a wizard in a video game.", "{Who} is stocking up before the next boss in {his} favorite video game."]}
    - {kind: make, make: "craft _", product: shield, thing: crystals, each: [8, 40], count: [2, 16],
       open: ["{Who} makes gear in a video game.", "{Who} is crafting gear for {his} whole team in a video game."]}
    - {kind: make, make: "make _", product: pixel hero, thing: beads, each: [14, 60], count: [3, 28], price: [2, 5],
       open: ["{Who} makes video game heroes out of beads.", "{Who} uses a bead for each pixel to copy old video game heroes for a fair."]}
    - {kind: make, who: the repair worker (she), make: "fix _", product: controller, thing: buttons, each: [4, 12], count: [3, 25], price: [12, 25],
       open: ["A repair worker sells used video game controllers.", "A repair worker fixes controllers that are worn out from years of video games."]}
    - {kind: shop, at: at the used game store, goods: {game case: [0.5, 2], old cartridge: [3, 8], controller: [10, 22]},
       open: ["{Who} collects old video games.", "{Who} has found {his} dad's old video game console and wants to try it."]}
    - {kind: shop, at: at the arcade, goods: {"game of pinball|games of pinball": [0.5, 2], racing game turn: [1, 3], virtual reality ride: [4, 8]},
       open: ["{Who} goes out to play video games.", "{Who} hopes to put {his} name on a video game's high score list."]}
    - {kind: event, doing: playing a racing game, then: playing a puzzle game, hours: [9, 19], minutes: [15, 65],
       open: ["{Who} has a friend over for video games.", "{Who} and a friend are taking turns choosing video games."]}
    - {kind: event, doing: exploring a dungeon, then: battling the final boss, hours: [9, 19], minutes: [20, 120],
       open: ["{Who} is near the end of a video game.", "{Who} has saved up potions for the last level of {his} video game."]}
    - {kind: flat, thing: boss room, unit: meter, length: [6, 20], width: [4, 9], edge: stone trim, cover: ice, any_shape: true,
       open: ["{Who} designs a boss room for a video game.", "{Who} is drawing the boss room for a video game that {he} invented."]}
    - {kind: flat, thing: floating platform, unit: meter, length: [4, 12], width: [3, 8], edge: railing, cover: grass, any_shape: true,
       open: ["{Who} codes a floating platform for a video game.", "{Who} wants a floating platform where players of {his} video game can save their progress."]}
    - {kind: flat, thing: arcade screen, unit: inch, length: [18, 30], width: [12, 18], edge: light tape, cover: clear film,
       open: ["{Who} helps build an arcade machine.", "{Who} and {his} aunt are building a machine for playing old video games."]}
    - {kind: box, thing: treasure chest, unit: foot, length: [3, 6], width: [2, 4], height: [2, 4],
       open: ["{Who} finds a treasure chest in a video game.", "After beating a video game boss, {who} spots a glowing treasure chest."]}

- name: Five Nights at Freddy's
  family: spooky-game
  also: [FNAF, "5 Nights at Freddy's", Freddy Fazbear, Five Nights at Freddys]
  without: [hide, footsteps, dark, tiptoe, sneak]
  slots:
    hero: [Freddy (he), Chica (she), Bonnie (he), Foxy (he)]
  scenes:
    - {kind: tally, do: "do _", thing: camera checks, per: on night, each: [15, 120], count: [2, 5],
       open: ["{Who} is the night guard at Freddy Fazbear's Pizza.", "Each night, {who} watches the cameras to see where Freddy has wandered."]}
    - {kind: tally, who: Freddy Fazbear (he), do: "sing _", thing: songs, per: at party, each: [3, 9], count: [2, 14],
       open: ["Freddy Fazbear performs at birthday parties.", "Freddy Fazbear tips his top hat and takes the stage at every party."]}
    - {kind: tally, who: Chica (she), do: "serve _", thing: pizzas, per: on day, each: [20, 180], count: [2, 14],
       open: ["Chica works at Freddy Fazbear's Pizza.", "Chica is clattering around the kitchen at Freddy Fazbear's Pizza."]}
    - {kind: tally, who: Chica (she), do: "use _", thing: cheese, unit: pound, per: for party, each: [1, 9], count: [2, 10],
       open: ["Chica makes pizza for Freddy's parties.", "Chica never skimps on the cheese for parties at Freddy Fazbear's Pizza."]}
    - {kind: tally, who: Foxy (he), do: "find _", thing: Faz-Tokens, per: in month, each: [1200, 9000], count: [2, 10],
       open: ["Foxy the pirate hunts for treasure.", "Foxy checks under every arcade game at Freddy Fazbear's Pizza."]}
    - {kind: tally, who: the Puppet (it), do: "hand out _", thing: prize tickets, per: in week, each: [1200, 9000], count: [2, 10],
       open: ["The Puppet runs the Prize Corner for Freddy Fazbear.", "When the music box plays at Freddy Fazbear's Pizza, the Puppet pops up with prizes."]}
    - {kind: tally, who: Foxy (he), do: "use _", thing: oil, unit: cup, per: in week, each: [0.25, 3], count: [2, 10],
       open: ["Foxy the animatronic has squeaky joints.", "Foxy oils his hook and his jaw before he leaves Pirate Cove."]}
    - {kind: stock, thing: arcade tickets, get: "win _", lose: "trade _ at the Prize Corner", each: [25, 500],
       open: ["{Who} visits Freddy Fazbear's Pizza.", "{Who} has {his} eye on a Foxy plush at Freddy Fazbear's Pizza."]}
    - {kind: stock, who: Balloon Boy (he), thing: balloons, get: "blow up _", lose: "hand out _", each: [15, 200],
       open: ["Balloon Boy greets guests for Freddy Fazbear.", "Balloon Boy giggles and says hello to everyone at Freddy Fazbear's Pizza."]}
    - {kind: stock, who: the mechanic (she), thing: wire, unit: yard, get: "get _", lose: "use _ to fix Bonnie", each: [1, 12],
       open: ["A mechanic fixes Freddy Fazbear's band.", "Bonnie's ears have stopped wiggling, so a mechanic takes him to Parts and Service."]}
    - {kind: pack, who: Chica (she), put: "put _", thing: cupcakes, into: on tray, each: [4, 12], count: [3, 28],
       open: ["Chica gets ready for a party with Freddy.", "There is a birthday at Freddy Fazbear's Pizza, and Chica is bringing dessert."]}
    - {kind: pack, who: Foxy (he), put: "put _", thing: gold tokens, into: in treasure chest, each: [15, 80], count: [3, 20],
       open: ["Foxy tidies up Pirate Cove.", "Behind the curtain at Freddy Fazbear's Pizza, Foxy is sorting his treasure."]}
    - {kind: pack, who: Freddy Fazbear (he), put: "put _", thing: party hats, into: on table, each: [4, 9], count: [3, 25],
       open: ["Freddy Fazbear sets up the dining area.", "Freddy Fazbear wants every table ready before his band takes the stage."]}
    - {kind: pack, who: Freddy Fazbear (he), put: "pour _", thing: Fizzy Faz, unit: liter, into: in pitcher, each: [0.5, 3], count: [2, 12],
       open: ["Freddy Fazbear serves his own soda.", "Freddy Fazbear is bringing drinks to a party at the Mega Pizzaplex."]}
    - {kind: make, who: Bonnie (he), make: "fix _", product: guitar, thing: strings, each: [6, 6], count: [2, 12],
       open: ["Bonnie plays guitar in Freddy's band.", "Bonnie has rocked so hard with Freddy that all his guitars need new strings."]}
    - {kind: make, who: the mechanic (she), make: "repair _", product: animatronic, thing: bolts, each: [8, 40], count: [2, 12],
       open: ["A mechanic works at Freddy Fazbear's Pizza.", "Freddy and his friends are squeaking, so a mechanic has come to help."]}
    - {kind: make, who: Chica (she), make: "make _", product: Fazbear pizza, thing: pepperoni slices, each: [14, 36], count: [3, 28], price: [7, 14],
       open: ["Chica cooks at Freddy Fazbear's Pizza.", "Chica has put on her bib and set Mr. Cupcake on the counter to watch her cook."]}
    - {kind: make, who: the Puppet (it), make: "make _", product: Freddy plush, thing: buttons, each: [3, 6], count: [3, 28], price: [5, 12],
       open: ["The Puppet fills the Prize Corner.", "The Puppet is making little Freddy Fazbears, each with a top hat and a bow tie."]}
    - {kind: shop, at: at the Prize Corner, goods: {Foxy eye patch: [1, 3], Freddy mask: [3, 7], Bonnie plush: [8, 16]},
       open: ["{Who} meets the band at Freddy Fazbear's Pizza.", "Freddy Fazbear's show has ended, and {who} wants something to remember it by."]}
    - {kind: shop, who: the night guard (he), at: at Parts and Service, goods: {flashlight battery: [1, 3], door button: [2, 6], security camera: [12, 24]},
       open: ["The night guard works at Freddy Fazbear's Pizza.", "The night guard wants his office ready before Freddy starts to wander."]}
    - {kind: event, who: Freddy Fazbear (he), doing: singing on stage, then: greeting guests, hours: [10, 20], minutes: [20, 130],
       open: ["Freddy Fazbear has a big show.", "The curtain is going up for Freddy Fazbear and his band."]}
    - {kind: event, who: the mechanic (she), doing: oiling Freddy's gears, then: fixing Foxy's hook, hours: [9, 19], minutes: [25, 150],
       open: ["A mechanic tunes up the animatronics.", "Freddy Fazbear's band has a show tomorrow, and a mechanic has lots to fix."]}
    - {kind: flat, who: the manager (he), thing: stage, unit: foot, length: [10, 24], width: [6, 12], edge: light rope, edge_price: [1, 3], cover: checkered tile, cover_price: [2, 6], any_shape: true,
       open: ["The manager plans a new stage for Freddy Fazbear.", "The manager wants a bigger stage for Freddy, Bonnie, and Chica."]}
    - {kind: flat, who: Foxy (he), thing: Pirate Cove stage, unit: yard, length: [4, 9], width: [3, 6], edge: purple curtain, edge_price: [3, 8], cover: wood, cover_price: [4, 9], any_shape: true,
       open: ["Foxy gets a new Pirate Cove stage.", "Freddy Fazbear has promised Foxy a bigger Pirate Cove stage."]}
    - {kind: flat, who: the night guard (he), thing: security office, unit: meter, length: [4, 8], width: [3, 6], edge: light rope, cover: checkered tile, any_shape: true,
       open: ["The night guard fixes up Freddy Fazbear's security office.", "The night guard wants a brighter office for watching Freddy, Bonnie, and Chica."]}
    - {kind: box, who: the Puppet (it), thing: gift box, unit: foot, length: [3, 5], width: [3, 4], height: [3, 5],
       open: ["The Puppet lives in a gift box at Freddy Fazbear's Pizza.", "The Puppet naps in its gift box while the music box plays at Freddy Fazbear's Pizza."]}

- name: Among Us
  family: video-game
  also: [amongus, playing Among Us]
  scenes:
    - {kind: tally, do: "finish _", thing: tasks, per: in game, each: [3, 9], count: [2, 14],
       open: ["{Who} is a Crewmate in Among Us.", "In every game of Among Us, {who} hurries through {his} tasks and watches for the Impostor."]}
    - {kind: tally, do: "call _", thing: emergency meetings, per: in week, each: [3, 14], count: [2, 10],
       open: ["{Who} looks for the Impostor in Among Us.", "Whenever someone acts sus in Among Us, {who} runs for the big red button."]}
    - {kind: tally, do: "clear _", thing: asteroids, per: on day, each: [20, 140], count: [2, 10],
       open: ["{Who} protects the ship in Among Us.", "Asteroids keep drifting toward the Skeld while {who} plays Among Us."]}
    - {kind: tally, who: the green Crewmate (he), do: "carry _", thing: fuel, unit: gallon, per: on trip, each: [1, 5], count: [2, 8],
       open: ["The green Crewmate fuels the engines in Among Us.", "The green Crewmate makes trip after trip from Storage to the ship's engines."]}
    - {kind: tally, do: "earn _", thing: XP points, per: in week, each: [1000, 9000], count: [2, 10],
       open: ["{Who} levels up in Among Us.", "{Who} keeps finishing tasks and spotting Impostors in Among Us."]}
    - {kind: tally, who: the Impostor (it), do: "crawl _", unit: meter, per: in vent, each: [2, 12], count: [2, 8],
       open: ["The Impostor uses the vents in Among Us.", "While the Crewmates do their tasks, the Impostor sneaks through the vents of the Skeld."]}
    - {kind: stock, thing: beans, get: "earn _", lose: "spend _ on hats", each: [100, 2500],
       open: ["{Who} wants a new look in Among Us.", "{Who} earns beans by playing Among Us and loves silly hats."]}
    - {kind: stock, who: the yellow Crewmate (she), thing: leaves, get: "collect _", lose: "send _ out the chute", each: [12, 150],
       open: ["The yellow Crewmate cleans the oxygen filter in Among Us.", "The yellow Crewmate is doing her task on the Skeld while she watches the vent."]}
    - {kind: stock, who: the blue Crewmate (she), thing: wire, unit: yard, get: "find _", lose: "use _ in Electrical", each: [0.5, 9],
       open: ["The blue Crewmate fixes the lights in Among Us.", "The Impostor keeps turning off the lights, so the blue Crewmate needs wire."]}
    - {kind: pack, put: "put _", thing: players, into: in lobby, each: [5, 15], count: [2, 12],
       open: ["{Who} plans an Among Us party.", "{Who} is setting up games of Among Us for the whole gaming club."]}
    - {kind: pack, who: the red Crewmate (he), put: "pack _", thing: fuel cans, into: in crate, each: [3, 9], count: [3, 28],
       open: ["The red Crewmate has a task in Among Us.", "The red Crewmate is working in Storage and trying not to look sus."]}
    - {kind: pack, who: the white Crewmate (she), put: "put _", thing: test tubes, into: in rack, each: [4, 8], count: [3, 26],
       open: ["The white Crewmate works in MedBay in Among Us.", "The white Crewmate is checking samples in MedBay to prove that she is not the Impostor."]}
    - {kind: pack, who: the orange Crewmate (he), put: "upload _", thing: files, into: in batch, each: [14, 60], count: [3, 24],
       open: ["The orange Crewmate uploads data in Among Us.", "The orange Crewmate is stuck in Admin, waiting for the slowest task on the Skeld."]}
    - {kind: pack, who: the pink Crewmate (she), put: "pour _", thing: water, unit: liter, into: in plant pot, each: [0.25, 2], count: [2, 12],
       open: ["The pink Crewmate waters plants in Among Us.", "The pink Crewmate has a task in the Greenhouse at MIRA HQ."]}
    - {kind: make, who: the blue Crewmate (she), make: "fix _", product: panel, thing: wires, each: [4, 4], count: [3, 25],
       open: ["The blue Crewmate fixes wiring in Among Us.", "The blue Crewmate has bravely gone into Electrical all alone."]}
    - {kind: make, make: "make _", product: Crewmate key chain, thing: beads, each: [24, 80], count: [3, 36], price: [2, 5],
       open: ["{Who} makes Among Us key chains.", "{Who} is making Among Us Crewmates in every color for a craft fair."]}
    - {kind: make, make: "sew _", product: Crewmate plush, thing: felt pieces, each: [5, 9], count: [3, 28], price: [4, 9],
       open: ["{Who} sews Among Us Crewmates to sell.", "{Who} gives every Among Us Crewmate a visor, a backpack, and a silly hat."]}
    - {kind: shop, who: the red Crewmate (he), at: at the Skeld's hat shop, goods: {sticky note hat: [0.5, 2], egg hat: [1.5, 4], top hat: [5, 10]},
       open: ["The red Crewmate wants a new look in Among Us.", "Everyone says that the red Crewmate looks sus, so he is trying a disguise."]}
    - {kind: shop, who: the green Crewmate (he), at: at the Skeld's supply room, goods: {wire: [0.5, 2], swipe card: [2, 5], fuel can: [5, 12]},
       open: ["The green Crewmate has tasks to do in Among Us.", "The Impostor has been breaking things, and the green Crewmate needs supplies."]}
    - {kind: event, doing: playing on the Skeld, then: playing on Polus, hours: [9, 19], minutes: [15, 60],
       open: ["{Who} plays Among Us with friends.", "{Who} is hoping for a turn as the Impostor in Among Us."]}
    - {kind: event, who: the purple Crewmate (she), doing: fixing the reactor, then: watching the security cameras, hours: [9, 19], minutes: [15, 130],
       open: ["The purple Crewmate is busy in Among Us.", "The purple Crewmate is sure that an Impostor is aboard the Skeld."]}
    - {kind: flat, thing: cafeteria, unit: meter, length: [8, 20], width: [5, 12], edge: light strip, cover: tile, any_shape: true,
       open: ["{Who} draws a cafeteria for a new Among Us map.", "{Who} is inventing an Among Us map, starting with the cafeteria."]}
    - {kind: flat, who: the white Crewmate (she), thing: MedBay scanner pad, unit: foot, length: [4, 9], width: [3, 6], edge: glow tape, edge_price: [1, 4], cover: green glass, cover_price: [2, 6], any_shape: true,
       open: ["The white Crewmate builds a MedBay scanner pad in Among Us.", "The white Crewmate wants a new scanner pad to show who is not the Impostor."]}
    - {kind: flat, who: the red Crewmate (he), thing: vent cover, unit: inch, length: [24, 40], width: [16, 24], edge: strong tape, cover: sheet metal,
       open: ["The red Crewmate seals a vent in Among Us.", "The red Crewmate saw the Impostor jump out of a vent and wants it shut for good."]}
    - {kind: box, who: the Impostor (it), thing: cargo crate, unit: foot, length: [4, 9], width: [3, 6], height: [3, 6],
       open: ["The Impostor hides behind a cargo crate in Among Us.", "An emergency meeting is over, and the Impostor ducks behind a cargo crate in Storage."]}

- name: Animal Crossing
  family: video-game
  also: [Animal Crossing New Horizons, ACNH, playing Animal Crossing]
  slots:
    item: [seashells, peaches, cherries, tree branches]
    hero: [Isabelle (she), Tom Nook (he), Blathers (he), Celeste (she)]
  scenes:
    - {kind: tally, do: "dig up _", thing: fossils, per: on day, each: [2, 5], count: [2, 20],
       open: ["{Who} looks for fossils in Animal Crossing.", "{Who} is helping Blathers fill the museum in Animal Crossing."]}
    - {kind: tally, do: "catch _", thing: fish, per: on day, each: [6, 45], count: [2, 14],
       open: ["{Who} goes fishing in Animal Crossing.", "{Who} watches for shadows in the water around {his} Animal Crossing island."]}
    - {kind: tally, do: "earn _", thing: Bells, per: on day, each: [2000, 90000], count: [2, 10],
       open: ["{Who} sells fruit in Animal Crossing.", "{Who} is saving up to pay Tom Nook for a bigger house in Animal Crossing."]}
    - {kind: tally, do: "lay _", thing: stone path, unit: yard, per: on day, each: [3, 12], count: [2, 10],
       open: ["{Who} builds paths in Animal Crossing.", "{Who} is linking all the villagers' homes in Animal Crossing."]}
    - {kind: tally, do: "earn _", thing: Nook Miles, per: on day, each: [150, 950], count: [2, 12],
       open: ["{Who} checks {his} NookPhone in Animal Crossing.", "{Who} is saving for a Dodo Airlines ticket in Animal Crossing."]}
    - {kind: tally, who: Isabelle (she), do: "use _", thing: water, unit: gallon, per: on day, each: [0.5, 6], count: [2, 10],
       open: ["Isabelle waters flowers in Animal Crossing.", "Isabelle hopes that blue roses will raise the island's rating in Animal Crossing."]}
    - {kind: stock, thing: Bells, get: "earn _", lose: "spend _ at Nook's Cranny", each: [1000, 30000],
       open: ["{Who} goes shopping in Animal Crossing.", "{Who} wants new furniture for {his} house in Animal Crossing."]}
    - {kind: stock, thing: turnips, get: "buy _", lose: "sell _", each: [50, 600],
       open: ["{Who} trades turnips in Animal Crossing.", "{Who} checks the price of turnips every day in Animal Crossing."]}
    - {kind: stock, who: Sable (she), thing: cloth, unit: yard, get: "get _", lose: "use _ for villagers' outfits", each: [0.5, 9],
       open: ["Sable sews in Animal Crossing.", "Sable the hedgehog never stops sewing at the Able Sisters shop."]}
    - {kind: pack, put: "plant _", thing: tulips, into: in row, each: [3, 9], count: [3, 30],
       open: ["{Who} makes a garden in Animal Crossing.", "Isabelle says that the Animal Crossing island needs flowers, so {who} gets to work."]}
    - {kind: pack, put: "put _", thing: peaches, into: in stack, each: [10, 10], count: [3, 30],
       open: ["{Who} picks fruit in Animal Crossing.", "{Who} has shaken every tree on {his} Animal Crossing island."]}
    - {kind: pack, who: Blathers (he), put: "put _", thing: fossils, into: in display, each: [3, 9], count: [3, 24],
       open: ["Blathers runs the museum in Animal Crossing.", "Blathers the owl is wide awake and thrilled about his new fossils."]}
    - {kind: pack, who: Daisy Mae (she), put: "put _", thing: turnips, into: in basket, each: [20, 100], count: [3, 24], price: [2, 6],
       open: ["Daisy Mae brings turnips in Animal Crossing.", "Daisy Mae is getting ready for her Sunday visit to the Animal Crossing island."]}
    - {kind: make, make: "craft _", product: flimsy net, thing: tree branches, each: [5, 5], count: [2, 20],
       open: ["{Who} needs bug nets in Animal Crossing.", "The Bug-Off is coming in Animal Crossing, and {who} is at the workbench."]}
    - {kind: make, make: "craft _", product: wooden chair, thing: pieces of wood, each: [6, 6], count: [2, 20],
       open: ["{Who} makes furniture in Animal Crossing.", "{Who} is setting up an outdoor cafe on {his} Animal Crossing island."]}
    - {kind: make, who: Leif (he), make: "make _", product: flower wreath, thing: tulips, each: [6, 10], count: [3, 28], price: [2, 6],
       open: ["Leif sells flowers in Animal Crossing.", "Leif the sloth has parked his garden cart in the Animal Crossing plaza."]}
    - {kind: make, who: Celeste (she), make: "craft _", product: star wand, thing: star fragments, each: [3, 3], count: [3, 25], price: [4, 10],
       open: ["Celeste sells wands in Animal Crossing.", "A meteor shower has left star fragments on the beach, and Celeste the owl is delighted."]}
    - {kind: make, who: Brewster (he), make: "make _", product: order, thing: coffee, unit: cup, each: [0.5, 2], count: [2, 12], price: [2, 5],
       open: ["Brewster runs The Roost in Animal Crossing.", "The Animal Crossing villagers are lining up at Brewster's cafe in the museum."]}
    - {kind: shop, who: Isabelle (she), at: at Nook's Cranny, goods: {bag of tulip seeds: [1, 3], flimsy net: [2, 5], watering can: [4, 9]},
       open: ["Isabelle goes shopping in Animal Crossing.", "Timmy and Tommy hurry over to greet Isabelle in their Animal Crossing shop."]}
    - {kind: shop, who: Tom Nook (he), at: at the Able Sisters shop, goods: {pair of socks: [1.5, 4], straw hat: [3, 8], leaf shirt: [7, 15]},
       open: ["Tom Nook needs new clothes in Animal Crossing.", "Tom Nook wants to look his best for K.K. Slider's concert."]}
    - {kind: event, doing: catching bugs, then: "decorating {his} house", hours: [9, 19], minutes: [15, 65],
       open: ["{Who} is playing Animal Crossing.", "It is a sunny day on the island where {who} plays Animal Crossing."]}
    - {kind: event, who: Blathers (he), doing: checking fossils, then: setting up the bug room, hours: [9, 19], minutes: [25, 150],
       open: ["Blathers has gifts for his Animal Crossing museum.", "Blathers loves fossils and cannot stand bugs, but the museum needs both."]}
    - {kind: flat, thing: orchard, unit: yard, length: [6, 18], width: [4, 9], edge: fencing, cover: dark soil, any_shape: true,
       open: ["{Who} plans an orchard in Animal Crossing.", "{Who} wants an orchard with every kind of fruit in Animal Crossing."]}
    - {kind: flat, who: Tom Nook (he), thing: campsite, unit: meter, length: [4, 12], width: [3, 8], edge: log fencing, edge_price: [2, 6], cover: sand, cover_price: [1, 4], any_shape: true,
       open: ["Tom Nook plans a campsite in Animal Crossing.", "Tom Nook hopes that a campsite will bring new villagers to the island."]}
    - {kind: flat, who: Isabelle (she), thing: plaza, unit: yard, length: [14, 24], width: [8, 14], edge: hedge, cover: brick,
       open: ["Isabelle fixes up the plaza in Animal Crossing.", "Isabelle wants the plaza to look perfect when K.K. Slider comes to sing."]}
    - {kind: box, who: Blathers (he), thing: fish tank, unit: foot, length: [6, 20], width: [4, 10], height: [4, 9],
       open: ["Blathers has a new fish tank in Animal Crossing.", "Someone has finally caught a coelacanth, and Blathers has a museum fish tank ready."]}
