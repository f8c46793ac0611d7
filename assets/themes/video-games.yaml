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
    - {kind: stock, thing: emeralds, get: "earn _", lose: "trade _ to a villager", each: [12, 190],
       open: ["{Who} visits a village in Minecraft.", "{Who} has found a Minecraft village where the librarian offers great trades."]}
    - {kind: pack, put: "put _", thing: sheep, into: in pen, each: [3, 9], count: [3, 25],
       open: ["{Who} raises sheep in Minecraft.", "{Who} is leading {his} Minecraft sheep home with a handful of wheat."]}
    - {kind: pack, put: "put _", thing: cobblestone blocks, into: in stack, each: [64, 64], count: [2, 27],
       open: ["{Who} sorts a chest in Minecraft.", "{Who} is back from a Minecraft mining trip with a very messy inventory."]}
    - {kind: make, make: "craft _", product: furnace, thing: cobblestone blocks, each: [8, 8], count: [3, 30],
       open: ["{Who} needs furnaces in Minecraft.", "{Who} has piles of iron ore to smelt in Minecraft."]}
    - {kind: make, make: "craft _", product: bookshelf, thing: books, each: [3, 3], count: [4, 30],
       open: ["{Who} builds a library in Minecraft.", "{Who} wants a Minecraft library with an enchanting table in the middle."]}
    - {kind: make, who: Alex (she), make: "build _", product: iron golem, thing: iron blocks, each: [4, 4], count: [2, 25],
       open: ["Alex protects her Minecraft village.", "Night is coming in Minecraft, and Alex wants to keep the villagers safe."]}
    - {kind: tally, who: Steve (he), other: Alex (she), do: "ride _", unit: kilometer, per: on trip, each: [0.5, 6], count: [2, 10],
       open: ["Steve takes minecart trips in Minecraft.", "Steve has finished his Minecraft railway and is taking trips in a minecart."]}
    - {kind: event, doing: mining for diamonds, then: building a Nether portal, hours: [9, 19], minutes: [15, 80],
       open: ["{Who} is playing Minecraft.", "{Who} has packed torches and bread for a big day in Minecraft."]}
    - {kind: flat, who: Steve (he), thing: wheat farm, unit: meter, length: [5, 18], width: [3, 9], edge: oak fencing, cover: dirt, any_shape: true,
       open: ["Steve plans a wheat farm in Minecraft.", "Steve has found a flat spot by a Minecraft river for a wheat farm."]}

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
    - {kind: stock, thing: coins, get: "earn _", lose: "spend _ on upgrades", each: [60, 900],
       open: ["{Who} plays a tycoon game in Roblox.", "{Who} is growing {his} pizza factory in a Roblox tycoon game."]}
    - {kind: stock, thing: pets, get: "hatch _", lose: "trade away _", each: [8, 60],
       open: ["{Who} collects pets in Roblox.", "{Who} is meeting friends to trade pets in Adopt Me on Roblox."]}
    - {kind: pack, put: "put _", thing: jumps, into: in obby stage, each: [3, 9], count: [4, 40],
       open: ["{Who} builds an obby in Roblox Studio.", "{Who} is using Roblox Studio to make an obby that will stump {his} friends."]}
    - {kind: pack, put: "plant _", thing: carrots, into: in garden row, each: [4, 14], count: [3, 25],
       open: ["{Who} plays Grow a Garden in Roblox.", "{Who} has a bag of new seeds in Grow a Garden on Roblox."]}
    - {kind: make, make: "make _", product: neon pet, thing: full-grown pets, each: [4, 4], count: [2, 15],
       open: ["{Who} wants glowing pets in Roblox.", "{Who} is taking {his} Adopt Me pets to the Neon Cave in Roblox."]}
    - {kind: make, make: "build _", product: tower, thing: parts, each: [15, 120], count: [3, 20],
       open: ["{Who} makes a game in Roblox Studio.", "{Who} is designing {his} own climbing game in Roblox Studio."]}
    - {kind: tally, do: "drive _", unit: mile, per: on trip, each: [0.25, 3], count: [2, 10],
       open: ["{Who} takes trips around Brookhaven in Roblox.", "{Who} is the bus driver in Brookhaven, making trips for {his} Roblox friends."]}
    - {kind: event, doing: running an obby, then: "dressing {his} avatar", hours: [9, 19], minutes: [10, 60],
       open: ["{Who} is playing Roblox.", "{Who} has joined {his} cousins in Roblox for the afternoon."]}
    - {kind: flat, thing: lava pit, unit: meter, length: [5, 20], width: [3, 9], edge: railing, cover: glowing lava, any_shape: true,
       open: ["{Who} adds a lava pit to a Roblox obby.", "{Who} thinks that {his} Roblox obby is too easy without a lava pit."]}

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
    - {kind: stock, thing: gold bars, get: "collect _", lose: "spend _", each: [50, 900],
       open: ["{Who} saves gold bars in Fortnite.", "{Who} checks every safe and cash register on the Fortnite island."]}
    - {kind: pack, put: "put _", thing: players, into: in squad, each: [4, 4], count: [3, 25],
       open: ["{Who} sets up a custom match in Fortnite.", "{Who} is sorting out the teams for a big Fortnite match."]}
    - {kind: pack, put: "put _", thing: Small Shield Potions, into: in inventory slot, each: [6, 6], count: [2, 5],
       open: ["{Who} stocks up on shields in Fortnite.", "The Storm is closing in on the Fortnite island, and {who} is grabbing supplies."]}
    - {kind: pack, put: "hide _", thing: chests, into: in building, each: [3, 9], count: [3, 26],
       open: ["{Who} makes an island in Fortnite Creative.", "{Who} is designing a town for {his} friends in Fortnite Creative."]}
    - {kind: make, make: "build _", product: wall, thing: pieces of wood, each: [10, 10], count: [3, 50],
       open: ["{Who} builds a fort in Fortnite.", "{Who} has been busy with {his} pickaxe in Fortnite and is ready to build."]}
    - {kind: make, make: "build _", product: tower, thing: walls, each: [4, 16], count: [2, 20],
       open: ["{Who} practices building in Fortnite.", "{Who} is practicing in Fortnite Creative so that {he} can build in a flash."]}
    - {kind: tally, do: "run _", unit: kilometer, per: in match, each: [0.5, 4], count: [2, 10],
       open: ["{Who} stays ahead of the Storm in Fortnite.", "In every Fortnite match, {who} has to race the Storm to the next circle."]}
    - {kind: event, doing: building in Creative mode, then: "playing with {his} squad", hours: [9, 19], minutes: [15, 70],
       open: ["{Who} is playing Fortnite.", "{Who} is hoping for a Victory Royale in Fortnite today."]}
    - {kind: flat, thing: dance floor, unit: meter, length: [5, 16], width: [3, 8], edge: neon trim, cover: glowing tile, any_shape: true,
       open: ["{Who} builds a dance floor in Fortnite Creative.", "{Who} wants a dance floor where {his} Fortnite squad can show off their emotes."]}

- name: Mario
  family: adventure-game
  also: [Super Mario, Super Mario Bros, Mario Bros, Mario and Luigi, Mario Odyssey, Mario Wonder]
  without: [new moves]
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
    - {kind: stock, who: Mario (he), thing: coins, get: "grab _", lose: "spend _ at Toad's shop", each: [20, 400],
       open: ["Mario needs power-ups.", "Mario is getting ready to rescue Princess Peach from Bowser."]}
    - {kind: pack, who: Toad (he), put: "pack _", thing: Super Mushrooms, into: in chest, each: [3, 9], count: [3, 28],
       open: ["Toad has gifts for Mario.", "Toad is filling his house with surprises for Mario and Luigi."]}
    - {kind: pack, put: "put _", thing: coins, into: in bonus area, each: [15, 60], count: [2, 16],
       open: ["{Who} builds a level in Super Mario Maker.", "{Who} is hiding bonus areas under the warp pipes in {his} own Mario level."]}
    - {kind: make, make: "build _", product: staircase, thing: brick blocks, each: [6, 36], count: [2, 20],
       open: ["{Who} designs a course in Super Mario Maker.", "{Who} wants Mario to have a big climb before he reaches the flagpole."]}
    - {kind: make, who: Princess Peach (she), make: "bake _", product: cake, thing: strawberries, each: [4, 12], count: [3, 25],
       open: ["Princess Peach is baking for Mario.", "Princess Peach has invited Mario and all the Toads to the castle for cake."]}
    - {kind: tally, who: Yoshi (he), do: "eat _", thing: fruit, unit: pound, per: on day, each: [1, 12], count: [2, 10],
       open: ["Yoshi is hungry after carrying Mario.", "Carrying Mario all over Dinosaur Land gives Yoshi a huge appetite."]}
    - {kind: event, who: Mario (he), doing: exploring warp pipes, then: climbing Bowser's castle, hours: [8, 19], minutes: [20, 150],
       open: ["Mario is off to find Princess Peach.", "Bowser is up to his old tricks, and Mario is on his way."]}
    - {kind: flat, who: Princess Peach (she), thing: flower bed, unit: yard, length: [4, 14], width: [3, 8], edge: white fencing, cover: soil, any_shape: true,
       open: ["Princess Peach plans a flower bed.", "Princess Peach wants a flower bed where she can grow Fire Flowers for Mario."]}
    - {kind: box, who: Mario (he), thing: brick platform, unit: meter, length: [3, 9], width: [1, 3], height: [1, 2],
       open: ["Mario lands on a brick platform.", "Mario leaps over a Piranha Plant and lands on a brick platform."]}

- name: Mario Kart
  family: racing-game
  also: [Mariokart, Mario Kart Deluxe, "Mario Kart 8", Mario Kart World, Mario Cart, playing Mario Kart]
  without: [decal, paint color, garage, set of races, "races the {car}", upgrade, test drive]
  slots:
    car: [Standard Kart, Pipe Frame, Wild Wiggler, Teddy Buggy, Biddybuggy]
  scenes:
    - {kind: tally, who: Yoshi (he), other: Toad (he), do: "collect _", thing: coins, per: in race, each: [3, 10], count: [2, 16],
       open: ["Yoshi is racing in Mario Kart.", "Yoshi knows that coins make his kart faster in every Mario Kart race."]}
    - {kind: tally, do: "hit _", thing: item boxes, per: in race, each: [4, 14], count: [2, 12],
       open: ["{Who} is racing in Mario Kart.", "{Who} hopes for a Golden Mushroom in every Mario Kart race."]}
    - {kind: tally, do: "earn _", thing: points, per: in cup, each: [20, 60], count: [2, 12],
       open: ["{Who} races for every cup in Mario Kart.", "{Who} wants a gold trophy for every cup in Mario Kart."]}
    - {kind: stock, thing: rating points, get: "win _", lose: "lose _", each: [12, 150],
       open: ["{Who} races online in Mario Kart.", "A blue shell can change everything when {who} races online in Mario Kart."]}
    - {kind: pack, who: Lakitu (he), put: "place _", thing: item boxes, into: in row, each: [4, 8], count: [3, 25],
       open: ["Lakitu sets up a Mario Kart track.", "Lakitu is floating over Rainbow Road on his cloud, getting the track ready."]}
    - {kind: pack, who: Princess Peach (she), put: "seat _", thing: Toads, into: in row, each: [10, 40], count: [4, 40],
       open: ["Princess Peach welcomes fans to a Mario Kart race.", "Toads are pouring into Mario Kart Stadium, and Princess Peach is greeting them."]}
    - {kind: make, who: Toad (he), make: "build _", product: kart, thing: wheels, each: [4, 4], count: [3, 24],
       open: ["Toad works in the Mario Kart garage.", "The Mushroom Cup starts soon, and Toad is busy in the Mario Kart garage."]}
    - {kind: make, who: Lakitu (he), make: "set up _", product: battle kart, thing: balloons, each: [3, 5], count: [4, 24],
       open: ["Lakitu gets ready for Balloon Battle in Mario Kart.", "Mario Kart racers are lining up for Balloon Battle, and Lakitu is in charge."]}
    - {kind: tally, who: Mario (he), other: Luigi (he), do: "drive _", unit: mile, per: in race, each: [1, 5], count: [2, 12],
       open: ["Mario is racing his kart.", "From Moo Moo Meadows to Rainbow Road, Mario enters every kart race."]}
    - {kind: tally, who: Princess Peach (she), other: Daisy (she), do: "glide for _", unit: second, per: on lap, each: [2, 9], count: [2, 3],
       open: ["Princess Peach opens her glider in Mario Kart.", "On every lap of a Mario Kart race, Princess Peach soars off a big blue ramp."]}
    - {kind: event, doing: practicing Rainbow Road, then: playing Balloon Battle, hours: [9, 19], minutes: [10, 60],
       open: ["{Who} is playing Mario Kart.", "{Who} is determined to beat {his} cousin at Mario Kart."]}
    - {kind: flat, who: Lakitu (he), thing: boost pad, unit: meter, length: [4, 10], width: [2, 4], edge: light tape, cover: glowing paint,
       open: ["Lakitu adds a boost pad to a Mario Kart track.", "Lakitu is putting a boost pad just before the biggest jump in Mario Kart."]}

- name: Sonic
  family: adventure-game
  also: [Sonic the Hedgehog, Sonic and Tails, Sonic games, Shadow the Hedgehog]
  without: [speedrunner]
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
    - {kind: stock, who: Sonic (he), thing: rings, get: "grab _", lose: "drop _", each: [15, 200],
       open: ["Sonic zooms through Green Hill Zone.", "Green Hill Zone is full of loops, springs, and traps, but Sonic will not slow down."]}
    - {kind: pack, who: Sonic (he), put: "put _", thing: chili dogs, into: on tray, each: [3, 9], count: [3, 25],
       open: ["Sonic is having a cookout.", "Sonic is serving his favorite food to celebrate beating Dr. Eggman."]}
    - {kind: pack, who: Tails (he), put: "sort _", thing: bolts, into: in drawer, each: [12, 60], count: [3, 25],
       open: ["Tails cleans his workshop.", "Tails needs a tidy workshop before he fixes the plane for Sonic."]}
    - {kind: make, who: Tails (he), make: "build _", product: gadget, thing: gears, each: [3, 9], count: [3, 25],
       open: ["Tails invents things for Sonic.", "Tails is building gadgets to help Sonic find the Chaos Emeralds."]}
    - {kind: make, who: "Dr. Eggman (he)", make: "build _", product: Badnik, thing: bolts, each: [12, 80], count: [3, 30],
       open: ["Dr. Eggman is building robots again.", "Dr. Eggman is sure that his newest robots will finally catch Sonic."]}
    - {kind: tally, who: Knuckles (he), do: "glide _", unit: mile, per: on day, each: [0.5, 8], count: [2, 10],
       open: ["Knuckles guards Angel Island.", "While Sonic is away, Knuckles glides around Angel Island to guard the Master Emerald."]}
    - {kind: event, who: Tails (he), doing: fixing his plane, then: flying with Sonic, hours: [8, 18], minutes: [25, 170],
       open: ["Tails has a busy day.", "Tails has promised to help Sonic chase Dr. Eggman's airship."]}
    - {kind: flat, who: Amy (she), thing: Chao garden, unit: yard, length: [5, 16], width: [3, 8], edge: fencing, cover: soft grass, any_shape: true,
       open: ["Amy plans a Chao garden.", "With a little help from Sonic, Amy is making a new Chao garden."]}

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
    - {kind: stock, who: Link (he), thing: rupees, get: "find _", lose: "spend _ at Beedle's shop", each: [20, 600],
       open: ["Link is getting ready for a quest.", "Link needs supplies before he heads for Hyrule Castle."]}
    - {kind: pack, who: Link (he), put: "put _", thing: Cuccos, into: in pen, each: [3, 9], count: [2, 10],
       open: ["Link helps in Kakariko Village.", "The Cuccos have escaped again, and Link is rounding them up."]}
    - {kind: pack, who: Princess Zelda (she), put: "put _", thing: ancient books, into: on shelf, each: [10, 35], count: [3, 30],
       open: ["Princess Zelda fixes up her library.", "Princess Zelda is putting the library of Hyrule Castle back in order."]}
    - {kind: make, who: Link (he), make: "cook _", product: meal, thing: Hylian Shrooms, each: [2, 5], count: [3, 30],
       open: ["Link stops at a cooking pot.", "Link is cooking before he climbs the snowy peaks of Hyrule."]}
    - {kind: make, who: Link (he), make: "get _", product: Heart Container, thing: Spirit Orbs, each: [4, 4], count: [2, 25],
       open: ["Link visits a Goddess Statue.", "Link has finished many shrines in Hyrule and is ready to grow stronger."]}
    - {kind: tally, who: Link (he), do: "ride _", unit: mile, per: on day, each: [1, 12], count: [2, 10],
       open: ["Link travels on his horse, Epona.", "Link is crossing the fields of Hyrule on his horse, Epona."]}
    - {kind: event, who: Link (he), doing: climbing a tower, then: searching for a shrine, hours: [7, 19], minutes: [20, 140],
       open: ["Link explores a new part of Hyrule.", "Link grabs his paraglider and heads for a part of Hyrule that is not on his map."]}
    - {kind: flat, who: Link (he), thing: raft, unit: meter, length: [4, 8], width: [3, 5], edge: rope, cover: wood, any_shape: true,
       open: ["Link builds a raft.", "Link needs a raft to cross Lake Hylia."]}
    - {kind: flat, thing: map, unit: foot, length: [4, 9], width: [3, 6], edge: wood trim, edge_price: [1, 4], cover: clear plastic, cover_price: [1, 3],
       open: ["{Who} paints a giant map of Hyrule.", "{Who} loves Zelda and is painting a map of Hyrule for {his} wall."]}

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
    - {kind: stock, thing: gems, get: "find _", lose: "trade _ for power-ups", each: [15, 400],
       open: ["{Who} is on a video game quest.", "{Who} is getting {his} video game hero ready for the hardest level yet."]}
    - {kind: pack, put: "put _", thing: video games, into: on shelf, each: [5, 20], count: [2, 12],
       open: ["{Who} helps sort the library's video games.", "The library lends video games, and {who} is helping to put them in order."]}
    - {kind: pack, put: "hide _", thing: coins, into: in treasure chest, each: [3, 12], count: [3, 36],
       open: ["{Who} is coding a video game.", "{Who} is coding {his} own video game and filling it with secrets."]}
    - {kind: make, make: "craft _", product: potion, thing: berries, each: [3, 9], count: [3, 25],
       open: ["{Who} plays a wizard in a video game.", "{Who} is stocking up before the next boss in {his} favorite video game."]}
    - {kind: make, make: "craft _", product: shield, thing: crystals, each: [8, 40], count: [2, 16],
       open: ["{Who} makes gear in a video game.", "{Who} is crafting gear for {his} whole team in a video game."]}
    - {kind: tally, do: "fly _", unit: mile, per: in level, each: [0.5, 9], count: [2, 10],
       open: ["{Who} is a pilot in a video game.", "{Who} steers a plane through hoops in every level of a video game."]}
    - {kind: event, doing: playing a racing game, then: playing a puzzle game, hours: [9, 19], minutes: [15, 65],
       open: ["{Who} has a friend over for video games.", "{Who} and a friend are taking turns choosing video games."]}
    - {kind: flat, thing: boss room, unit: meter, length: [6, 20], width: [4, 9], edge: stone trim, cover: ice, any_shape: true,
       open: ["{Who} designs a boss room for a video game.", "{Who} is drawing the boss room for a video game that {he} invented."]}

- name: Five Nights at Freddy's
  family: spooky-game
  also: [FNAF, "5 Nights at Freddy's", Freddy Fazbear, Five Nights at Freddys]
  slots:
    hero: [Freddy (he), Chica (she), Bonnie (he), Foxy (he)]
  scenes:
    - {kind: tally, do: "do _", thing: camera checks, per: on night, each: [15, 120], count: [2, 5],
       open: ["{Who} is the night guard at Freddy Fazbear's Pizza.", "Each night, {who} watches the cameras to see where Freddy has wandered."]}
    - {kind: tally, who: Freddy Fazbear (he), do: "sing _", thing: songs, per: at party, each: [3, 9], count: [2, 14],
       open: ["Freddy Fazbear performs at birthday parties.", "Freddy Fazbear tips his top hat and takes the stage at every party."]}
    - {kind: tally, who: Chica (she), do: "serve _", thing: pizzas, per: on day, each: [20, 180], count: [2, 14],
       open: ["Chica works at Freddy Fazbear's Pizza.", "Chica is clattering around the kitchen at Freddy Fazbear's Pizza."]}
    - {kind: stock, thing: arcade tickets, get: "win _", lose: "trade _ at the Prize Corner", each: [25, 500],
       open: ["{Who} visits Freddy Fazbear's Pizza.", "{Who} has {his} eye on a Foxy plush at Freddy Fazbear's Pizza."]}
    - {kind: pack, who: Chica (she), put: "put _", thing: cupcakes, into: on tray, each: [4, 12], count: [3, 28],
       open: ["Chica gets ready for a party with Freddy.", "There is a birthday at Freddy Fazbear's Pizza, and Chica is bringing dessert."]}
    - {kind: pack, who: Foxy (he), put: "put _", thing: gold tokens, into: in treasure chest, each: [15, 80], count: [3, 20],
       open: ["Foxy tidies up Pirate Cove.", "Behind the curtain at Freddy Fazbear's Pizza, Foxy is sorting his treasure."]}
    - {kind: make, who: Bonnie (he), make: "fix _", product: guitar, thing: strings, each: [6, 6], count: [2, 12],
       open: ["Bonnie plays guitar in Freddy's band.", "Bonnie has rocked so hard with Freddy that all his guitars need new strings."]}
    - {kind: make, who: the mechanic (she), make: "repair _", product: animatronic, thing: bolts, each: [8, 40], count: [2, 12],
       open: ["A mechanic works at Freddy Fazbear's Pizza.", "Freddy and his friends are squeaking, so a mechanic has come to help."]}
    - {kind: tally, who: Chica (she), do: "use _", thing: cheese, unit: pound, per: for party, each: [1, 9], count: [2, 10],
       open: ["Chica makes pizza for Freddy's parties.", "Chica never skimps on the cheese for parties at Freddy Fazbear's Pizza."]}
    - {kind: event, who: Freddy Fazbear (he), doing: singing on stage, then: greeting guests, hours: [10, 20], minutes: [20, 130],
       open: ["Freddy Fazbear has a big show.", "The curtain is going up for Freddy Fazbear and his band."]}
    - {kind: flat, who: the manager (he), thing: stage, unit: foot, length: [10, 24], width: [6, 12], edge: light rope, edge_price: [1, 3], cover: checkered tile, cover_price: [2, 6], any_shape: true,
       open: ["The manager plans a new stage for Freddy Fazbear.", "The manager wants a bigger stage for Freddy, Bonnie, and Chica."]}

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
    - {kind: stock, thing: beans, get: "earn _", lose: "spend _ on hats", each: [100, 2500],
       open: ["{Who} wants a new look in Among Us.", "{Who} earns beans by playing Among Us and loves silly hats."]}
    - {kind: pack, put: "put _", thing: players, into: in lobby, each: [5, 15], count: [2, 12],
       open: ["{Who} plans an Among Us party.", "{Who} is setting up games of Among Us for the whole gaming club."]}
    - {kind: pack, who: the red Crewmate (he), put: "pack _", thing: fuel cans, into: in crate, each: [3, 9], count: [3, 28],
       open: ["The red Crewmate has a task in Among Us.", "The red Crewmate is working in Storage and trying not to look sus."]}
    - {kind: make, who: the blue Crewmate (she), make: "fix _", product: panel, thing: wires, each: [4, 4], count: [3, 25],
       open: ["The blue Crewmate fixes wiring in Among Us.", "The blue Crewmate has bravely gone into Electrical all alone."]}
    - {kind: make, make: "make _", product: Crewmate key chain, thing: beads, each: [24, 80], count: [3, 36], price: [2, 5],
       open: ["{Who} makes Among Us key chains.", "{Who} is making Among Us Crewmates in every color for a craft fair."]}
    - {kind: tally, who: the green Crewmate (he), do: "carry _", thing: fuel, unit: gallon, per: on trip, each: [1, 5], count: [2, 8],
       open: ["The green Crewmate fuels the engines in Among Us.", "The green Crewmate makes trip after trip from Storage to the ship's engines."]}
    - {kind: event, doing: playing on the Skeld, then: playing on Polus, hours: [9, 19], minutes: [15, 60],
       open: ["{Who} plays Among Us with friends.", "{Who} is hoping for a turn as the Impostor in Among Us."]}
    - {kind: flat, thing: cafeteria, unit: meter, length: [8, 20], width: [5, 12], edge: light strip, cover: tile, any_shape: true,
       open: ["{Who} draws a cafeteria for a new Among Us map.", "{Who} is inventing an Among Us map, starting with the cafeteria."]}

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
    - {kind: stock, thing: Bells, get: "earn _", lose: "spend _ at Nook's Cranny", each: [1000, 30000],
       open: ["{Who} goes shopping in Animal Crossing.", "{Who} wants new furniture for {his} house in Animal Crossing."]}
    - {kind: stock, thing: turnips, get: "buy _", lose: "sell _", each: [50, 600],
       open: ["{Who} trades turnips in Animal Crossing.", "{Who} checks the price of turnips every day in Animal Crossing."]}
    - {kind: pack, put: "plant _", thing: tulips, into: in row, each: [3, 9], count: [3, 30],
       open: ["{Who} makes a garden in Animal Crossing.", "Isabelle says that the Animal Crossing island needs flowers, so {who} gets to work."]}
    - {kind: pack, put: "put _", thing: peaches, into: in stack, each: [10, 10], count: [3, 30],
       open: ["{Who} picks fruit in Animal Crossing.", "{Who} has shaken every tree on {his} Animal Crossing island."]}
    - {kind: make, make: "craft _", product: flimsy net, thing: tree branches, each: [5, 5], count: [2, 20],
       open: ["{Who} needs bug nets in Animal Crossing.", "The Bug-Off is coming in Animal Crossing, and {who} is at the workbench."]}
    - {kind: make, make: "craft _", product: wooden chair, thing: pieces of wood, each: [6, 6], count: [2, 20],
       open: ["{Who} makes furniture in Animal Crossing.", "{Who} is setting up an outdoor cafe on {his} Animal Crossing island."]}
    - {kind: tally, do: "lay _", thing: stone path, unit: yard, per: on day, each: [3, 12], count: [2, 10],
       open: ["{Who} builds paths in Animal Crossing.", "{Who} is linking all the villagers' homes in Animal Crossing."]}
    - {kind: event, doing: catching bugs, then: "decorating {his} house", hours: [9, 19], minutes: [15, 65],
       open: ["{Who} is playing Animal Crossing.", "It is a sunny day on the island where {who} plays Animal Crossing."]}
    - {kind: flat, thing: orchard, unit: yard, length: [6, 18], width: [4, 9], edge: fencing, cover: dark soil, any_shape: true,
       open: ["{Who} plans an orchard in Animal Crossing.", "{Who} wants an orchard with every kind of fruit in Animal Crossing."]}
