name: Fortnite
family: battle-game
also: [fort nite, playing Fortnite, Fortnite Battle Royale]
without: [coins]
slots:
  hero: [Peely (he), Jonesy (he), Fishstick (he), Meowscles (he), Cuddle Team Leader (she)]
---
- {kind: tally, do: open _, thing: chests, per: in match, each: [3, 15], count: [2, 12],
   open: ["{Who} jumps off the Battle Bus in Fortnite.", "In every Fortnite match, {who} glides down from the Battle Bus and listens for chests."]}
- {kind: tally, do: build _, thing: ramps, per: in match, each: [10, 70], count: [2, 12],
   open: ["{Who} is a fast builder in Fortnite.", "{Who} always builds up to the high ground in {his} Fortnite matches."]}
- {kind: tally, do: earn _, thing: experience points, per: on day, each: [5000, 90000], count: [2, 10],
   open: ["{Who} finishes quests in Fortnite.", "{Who} is working through {his} Fortnite quests before the season ends."]}
- {kind: tally, do: run _, unit: kilometer, per: in match, each: [0.5, 4], count: [2, 10],
   open: ["{Who} stays ahead of the Storm in Fortnite.", "In every Fortnite match, {who} has to race the Storm to the next circle."]}
- {kind: tally, who: Peely (he), other: Jonesy (he), do: collect _, thing: gold bars, per: in season, each: [1000, 5000], count: [2, 8],
   open: [Peely hunts for gold bars in Fortnite., "Season after season, Peely checks every safe on the Fortnite island."]}
- {kind: tally, do: gather _, thing: pieces of wood, per: in match, each: [120, 900], count: [2, 12],
   open: ["{Who} swings {his} pickaxe in Fortnite.", "{Who} starts every Fortnite match by harvesting trees for building."]}
- {kind: tally, do: glide _, unit: mile, per: in match, each: [0.25, 1.5], count: [2, 10],
   open: ["{Who} opens {his} glider in Fortnite.", "In every Fortnite match, {who} thanks the bus driver and glides to a far-off spot."]}
- {kind: stock, thing: gold bars, get: collect _, lose: spend _, each: [50, 900],
   open: ["{Who} saves gold bars in Fortnite.", "{Who} checks every safe and cash register on the Fortnite island."]}
- {kind: stock, thing: Slurpfish|Slurpfish, get: catch _, lose: give _ to teammates, each: [6, 30],
   open: ["{Who} goes fishing in Fortnite.", "{Who} casts a line at every fishing spot on the Fortnite island."]}
- {kind: stock, who: Fishstick (he), thing: Slurp Juice, unit: gallon, get: collect _, lose: give _ to his squad, each: [0.5, 6],
   open: [Fishstick visits Slurpy Swamp in Fortnite., "Fishstick is in charge of keeping his Fortnite squad's shields full."]}
- {kind: pack, put: put _, thing: players, into: in squad, each: [4, 4], count: [3, 25],
   open: ["{Who} sets up a custom match in Fortnite.", "{Who} is sorting out the teams for a big Fortnite match."]}
- {kind: pack, put: put _, thing: Small Shield Potions, into: in inventory slot, each: [6, 6], count: [2, 5],
   open: ["{Who} stocks up on shields in Fortnite.", "The Storm is closing in on the Fortnite island, and {who} is grabbing supplies."]}
- {kind: pack, put: hide _, thing: chests, into: in building, each: [3, 9], count: [3, 26],
   open: ["{Who} makes an island in Fortnite Creative.", "{Who} is designing a town for {his} friends in Fortnite Creative."]}
- {kind: pack, who: Jonesy (he), put: hide _, thing: Supply Llamas, into: on island, each: [3, 9], count: [3, 25],
   open: [Jonesy sets up new Fortnite islands., Jonesy wants a surprise waiting for players who jump from the Battle Bus.]}
- {kind: pack, who: Jonesy (he), put: put _, thing: Slurp Juice, unit: liter, into: in jar, each: [0.5, 2], count: [2, 12],
   open: [Jonesy helps his Fortnite squad., Jonesy has found a tanker of glowing Slurp Juice on the Fortnite island.]}
- {kind: make, make: build _, product: wall, thing: pieces of wood, each: [10, 10], count: [3, 50],
   open: ["{Who} builds a fort in Fortnite.", "{Who} has been busy with {his} pickaxe in Fortnite and is ready to build."]}
- {kind: make, make: build _, product: tower, thing: walls, each: [4, 16], count: [2, 20],
   open: ["{Who} practices building in Fortnite.", "{Who} is practicing in Fortnite Creative so that {he} can build in a flash."]}
- {kind: make, make: make _, product: Battle Bus model, thing: craft sticks, each: [8, 24], count: [3, 28], price: [2, 6],
   open: ["{Who} makes Fortnite models to sell.", "{Who} ties a blue balloon to every little Fortnite Battle Bus that {he} makes."]}
- {kind: make, make: build _, product: sky base, thing: floor pieces, each: [14, 48], count: [2, 20],
   open: ["{Who} builds sky bases in Fortnite Creative.", "{Who} wants to look down on the whole Fortnite island from the clouds."]}
- {kind: make, make: make _, product: Loot Llama piñata, thing: purple strips, each: [20, 60], count: [3, 24], price: [5, 12],
   open: ["{Who} makes Fortnite piñatas to sell.", "{Who} is making piñatas that look just like the llamas on the Fortnite island."]}
- {kind: make, who: Peely (he), make: blend _, product: smoothie, thing: coconuts, each: [2, 5], count: [3, 30],
   open: [Peely opens a stand on the Fortnite island., "Peely the banana makes smoothies on the Fortnite island, but never banana ones."]}
- {kind: shop, at: at the party store, goods: {Durrr Burger mask: [3, 7], Battle Bus balloon: [1.5, 4], Slurp Juice cup: [1, 3]},
   open: ["{Who} shops for a Fortnite party.", "{Who} is buying things to make {his} yard look like the Fortnite island."]}
- {kind: shop, at: at the toy store, goods: {toy Slurpfish: [1, 3], Peely figure: [2, 5], plush Loot Llama: [6, 14]},
   open: ["{Who} shops for Fortnite toys.", "{Who} is buying toys to act out a Victory Royale from Fortnite."]}
- {kind: event, doing: building in Creative mode, then: "playing with {his} squad", hours: [9, 19], minutes: [15, 70],
   open: ["{Who} is playing Fortnite.", "{Who} is hoping for a Victory Royale in Fortnite today."]}
- {kind: event, who: Jonesy (he), doing: fixing the Battle Bus, then: searching for Supply Llamas, hours: [9, 19], minutes: [30, 150],
   open: [Jonesy has a busy day on the Fortnite island., "The balloon on the Battle Bus has sprung a leak, and Jonesy is on the job."]}
- {kind: flat, thing: dance floor, unit: meter, length: [5, 16], width: [3, 8], edge: neon trim, cover: glowing tile, any_shape: true,
   open: ["{Who} builds a dance floor in Fortnite Creative.", "{Who} wants a dance floor where {his} Fortnite squad can show off their emotes."]}
- {kind: flat, thing: glider landing pad, unit: meter, length: [4, 12], width: [3, 8], edge: neon trim, cover: metal flooring, any_shape: true,
   open: ["{Who} makes a glider landing pad in Fortnite Creative.", "{Who} wants a target for friends who drop onto {his} Fortnite island."]}
- {kind: flat, thing: fort, unit: meter, length: [15, 40], width: [10, 20], edge: brick wall, cover: wood flooring,
   open: ["{Who} builds a fort inside the Storm circle.", "The Storm is shrinking the Fortnite island, so {who} puts up a fort in the middle."]}
- {kind: box, thing: loot vault, unit: meter, length: [5, 14], width: [4, 9], height: [3, 5],
   open: ["{Who} opens a loot vault in Fortnite.", "{Who} has found the keycard to a Fortnite vault that is full of chests."]}
- {kind: pick, what: outfit, options: [Peely, Jonesy, Fishstick, Meowscles, Drift], purpose: to wear, second: mode, seconds: [Solo, Duos, Squads],
   open: ["{Who} opens the locker in Fortnite.", "{Who} is getting ready to board the Battle Bus in Fortnite."]}
- {kind: pick, what: landing spot, options: [Tilted Towers, Pleasant Park, Retail Row, Loot Lake, Salty Springs], purpose: to try, second: material, seconds: [wood, stone, metal],
   open: ["{Who} rides the Battle Bus in Fortnite.", "{Who} plans to glide down and build a fort on the classic Fortnite island."]}
- {kind: item, thing: Peely figure, unit: inch, each: [4, 7],
   open: ["{Who} has a Peely figure from Fortnite.", "{Who} poses a Peely figure in a victory dance from Fortnite."]}
- {kind: item, thing: Loot Llama piñata, unit: pound, each: [2, 6],
   open: ["{Who} fills a Fortnite Loot Llama piñata.", "{Who} has stuffed a Loot Llama piñata with treats for a Fortnite party."]}
- {kind: item, thing: Chug Jug, unit: cup, each: [4, 8],
   open: ["{Who} has a real Chug Jug from Fortnite.", "{Who} fills a Chug Jug with blue punch for a Fortnite party."]}
- {kind: outline, thing: banner icon,
   open: ["{Who} draws a Loot Llama on a banner icon for Fortnite.", "{Who} is designing a banner icon to show off after a Victory Royale in Fortnite."]}
- {kind: solid, thing: fort,
   open: ["{Who} builds a fort to hide from the storm in Fortnite Creative.", "{Who} is building a fort on a new island in Fortnite Creative."]}
- {kind: lines, thing: zip lines,
   open: ["{Who} plans zip lines in Fortnite.", "{Who} is drawing zip lines to cross an island in Fortnite Creative."]}
- {kind: tally, who: "the Fortnite server (it)", do: award _, thing: experience points, per: in hour, each: [100000, 600000000], count: [2, 6],
   open: ["A Fortnite server hands out XP.", "Players finish quests all over the island, and a Fortnite server adds up their XP."]}
