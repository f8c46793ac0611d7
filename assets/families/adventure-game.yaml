label: adventure game
topic: name
broader: video-game
members: [Kirby, Donkey Kong, Crash Bandicoot, Spyro, Astro Bot, Rayman, Yoshi, Ratchet and Clank, Mega Man, Metroid,
   Hollow Knight, Cuphead, Undertale, Pikmin, Sackboy, Banjo-Kazooie, Skylanders, Kingdom Hearts, Shovel
     Knight, A Hat in Time, Genshin Impact, Little Big Planet, Captain Toad, Celeste, Mario, Sonic, Zelda,
   Paper Mario, Wario Land, Super Mario Galaxy, Princess Peach Showtime, Yooka-Laylee, Sly Cooper, Jak
     and Daxter, Psychonauts, Ori, Silksong, Deltarune, Shantae, Klonoa, Tunic, Stray, Little Kitty Big
     City, A Short Hike, Lil Gator Game, It Takes Two, Unravel, Portal, Subnautica, Minecraft Dungeons,
   LEGO Star Wars, LEGO Batman, Hogwarts Legacy, Final Fantasy, Dragon Quest, EarthBound, Wizard101, Sneaky
     Sasquatch, Fireboy and Watergirl, Pizza Tower, Spelunky, Monument Valley, Super Bear Adventure, "Super\
     \ Lucky's Tale", Cat Quest, adventure games]
slots:
  hero: {label: Names of the heroes in the game, type: name}
  item: {label: Small things that the hero collects (plural), type: things}
  place: {label: Places in the game, type: place}
examples:
  - {typed: donky kong, topic: Donkey Kong, hero: [Donkey Kong, Diddy Kong], item: [bananas, balloons], place: [Kongo Jungle]}
  - {typed: playing kirby, topic: Kirby, hero: [Kirby, Meta Knight], item: [stars, cherries], place: [Dream Land, Green Greens]}
  - {typed: spyro the dragon, topic: Spyro, hero: [Spyro, Sparx], item: [gems, dragon eggs], place: [Avalar, Summer Forest]}
  - {typed: I like crash bandicoot, topic: Crash Bandicoot, hero: [Crash, Coco], item: [Wumpa Fruits, crystals], place: [the Wumpa Islands]}
---
- {kind: tally, do: find _, thing: secrets, per: in area, each: [2, 9], count: [2, 20],
   open: ["{Who} explores new areas in {topic}.", "{Who} checks behind every wall in each area of {his} adventure in {topic}."]}
- {kind: tally, do: solve _, thing: puzzles, per: on day, each: [2, 9], count: [2, 12],
   open: ["{Who} is playing {topic}.", "Tricky puzzles block the way forward as {who} plays {topic}."]}
- {kind: tally, do: dodge _, thing: traps, per: in level, each: [8, 45], count: [2, 20], last_resort: true,
   open: ["{Who} hurries through the levels in {topic}.", "The levels in {topic} are getting harder, but {who} has quick thumbs."]}
- {kind: tally, do: collect _, thing: treasures, per: in week, each: [20, 300], count: [2, 12],
   open: ["{Who} hunts for treasure in {topic}.", "{Who} never leaves anything shiny behind when {he} plays {topic}."]}
- {kind: tally, do: make _, thing: jumps, per: in level, each: [20, 160], count: [2, 15],
   open: ["{Who} leaps through the levels in {topic}.", "{Who} has to time every leap just right to clear the levels in {topic}."]}
- {kind: tally, do: score _, thing: points, per: in level, each: [1000, 9500], count: [2, 12],
   open: ["{Who} plays level after level in {topic}.", "{Who} is replaying {his} favorite levels in {topic} to set a high score."]}
- {kind: tally, who: the speedrunner (she), do: score _, thing: points, per: on run, each: [10000, 250000], count: [2, 8],
   open: ["A speedrunner races through {topic}.", "A speedrunner is making run after run, trying to finish {topic} faster than ever."]}
- {kind: tally, do: jump _, unit: meter, per: on try, each: [1, 8], count: [2, 6],
   open: ["{Who} tries a long jump in {topic}.", "A prize is just out of reach in {topic}, so {who} tries the jump again and again."]}
- {kind: tally, do: travel _, unit: mile, per: on quest, each: [0.5, 9], count: [2, 10],
   open: ["{Who} goes on quests in {topic}.", "Each quest in {topic} takes {who} somewhere {he} has never been."]}
- {kind: tally, do: explore for _, unit: hour, per: in week, each: [0.5, 6], count: [2, 10], last_resort: true,
   open: ["{Who} wants to find every secret in {topic}.", "{Who} is in no hurry to finish {topic}, because there is so much to see."]}
- {kind: tally, do: gather _, thing: coins, per: in world, each: [1000, 12000], count: [2, 8],
   open: ["{Who} crosses world after world in {topic}.", "{Who} is searching every world in {topic} on the way to the final boss."]}
- {kind: stock, thing: treasures, get: find _, lose: trade _ for power-ups, each: [15, 200],
   open: ["{Who} is on a quest in {topic}.", "{Who} is getting ready to face the next boss in {topic}."]}
- {kind: stock, thing: power-ups, get: collect _, lose: use _, each: [8, 50],
   open: ["{Who} saves power-ups in {topic}.", "{Who} knows that the last part of {topic} will take plenty of power-ups."]}
- {kind: stock, thing: points, get: earn _, lose: spend _ on new moves, each: [1000, 9000],
   open: ["{Who} is learning new moves in {topic}.", "{Who} wants {his} hero in {topic} to be ready for anything."]}
- {kind: stock, thing: keys, get: find _, lose: use up _, each: [8, 45],
   open: ["{Who} explores a castle in {topic}.", "The castle that {who} has reached in {topic} is full of locked doors, and keys vanish when they are used."]}
- {kind: stock, thing: rope, unit: foot, get: find _, lose: use up _, each: [3, 12],
   open: ["{Who} crosses a canyon in {topic}.", "The bridge is out in {topic}, so {who} is tying rope bridges across the canyon."]}
- {kind: stock, thing: treasure, unit: pound, get: find _, lose: trade _ for gear, each: [0.25, 6],
   open: ["{Who} digs for treasure in {topic}.", "{Who} has followed an old map to a hidden cave in {topic}."]}
- {kind: pack, who: the game designer (he), put: hide _, thing: treasures, into: in chest, each: [3, 9], count: [3, 40],
   open: ["A game designer plans a level for {topic}.", "A game designer is filling a secret level for {topic} with surprises."]}
- {kind: pack, who: the game designer (she), put: place _, thing: power-ups, into: in tower, each: [2, 8], count: [3, 20],
   open: ["A game designer draws a castle for {topic}.", "A game designer is dreaming up a castle with many towers for {topic}."]}
- {kind: pack, put: draw _, thing: treasures, into: on map, each: [10, 30], count: [3, 25],
   open: ["{Who} draws {his} own maps for {topic}.", "{Who} has lots of ideas for new worlds in {topic}."]}
- {kind: pack, put: pack _, thing: healing items, into: in pouch, each: [3, 9], count: [3, 24], price: [2, 5],
   open: ["{Who} packs for a quest in {topic}.", "{Who} has play money for pouches and a long quest ahead in {topic}."]}
- {kind: pack, put: store _, thing: gems, into: in treasure chest, each: [14, 60], count: [3, 24],
   open: ["{Who} comes back from a quest in {topic}.", "{Who} has beaten a boss in {topic} and won a heap of treasure."]}
- {kind: pack, put: put _, thing: healing potion, unit: cup, into: in bottle, each: [0.25, 2], count: [2, 12],
   open: ["{Who} gets ready for a boss in {topic}.", "{Who} does not want to face the final boss in {topic} without potions."]}
- {kind: make, who: the game designer (she), make: build _, product: jumping puzzle, thing: platforms, each: [3, 9], count: [2, 25],
   open: ["A game designer makes jumping puzzles for {topic}.", "A game designer wants to test even the best players of {topic}."]}
- {kind: make, who: the game designer (he), make: make _, product: bonus level, thing: treasures, each: [15, 100], count: [2, 15],
   open: ["A game designer adds bonus levels to {topic}.", "A game designer is hiding bonus levels all through {topic}."]}
- {kind: make, make: open _, product: secret gate, thing: keys, each: [3, 8], count: [3, 25],
   open: ["{Who} finds secret gates in {topic}.", "Hidden levels are waiting behind the secret gates that {who} has found in {topic}."]}
- {kind: make, make: make _, product: healing potion, thing: berries, each: [3, 9], count: [3, 28], price: [2, 5],
   open: ["{Who} mixes potions in {topic}.", "{Who} sells extra potions for play money at a village in {topic}."]}
- {kind: make, make: craft _, product: magic charm, thing: crystals, each: [14, 40], count: [3, 22], price: [5, 12],
   open: ["{Who} has explored a crystal cave in {topic}.", "A shopkeeper in {topic} will pay {who} play money for magic charms."]}
- {kind: make, make: make _, product: glider, thing: cloth, unit: yard, each: [1, 4], count: [2, 10],
   open: ["{Who} needs to reach a floating island in {topic}.", "{Who} and {his} friends are stuck on a cliff in {topic} until they can glide."]}
- {kind: shop, at: at the toy store, goods: {toy key: [0.5, 2], toy potion bottle: [2, 5], treasure map: [5, 12]},
   open: ["{Who} is shopping for toys to act out {topic}.", "{Who} is buying props for a backyard quest based on {topic}."]}
- {kind: shop, at: at the game store, goods: {power-up sticker: [1, 3], mini boss figure: [2, 6], plush hero: [8, 16]},
   open: ["{Who} is shopping for toys from {topic}.", "{Who} has beaten a hard boss in {topic} and wants to buy something to celebrate."]}
- {kind: event, doing: searching for secrets, then: solving a puzzle, hours: [9, 19], minutes: [10, 65],
   open: ["{Who} reaches a new area in {topic}.", "{Who} has finally opened the way to a new area in {topic}."]}
- {kind: event, who: the speedrunner (he), doing: practicing jumps, then: racing through the game, hours: [9, 20], minutes: [40, 200],
   open: ["A speedrunner plays {topic} very fast.", "A speedrunner hopes to beat his best time in {topic} today."]}
- {kind: event, doing: exploring a cave, then: battling the boss, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} is near the end of a quest in {topic}.", "{Who} has finally found the way to the boss's cave in {topic}."]}
- {kind: event, doing: climbing a tower, then: hunting for the hidden key, hours: [9, 19], minutes: [15, 75],
   open: ["{Who} is stuck at a locked gate in {topic}.", "The key that {who} needs in {topic} is somewhere at the top of a tower."]}
- {kind: flat, who: the game designer (she), thing: floating platform, unit: meter, length: [4, 12], width: [3, 8], edge: railing, cover: grass, any_shape: true,
   open: ["A game designer draws a floating platform for {topic}.", "A game designer is adding a floating platform high above a level in {topic}."]}
- {kind: flat, thing: camp, unit: yard, length: [4, 10], width: [3, 8], edge: fencing, edge_price: [1, 4], cover: straw, cover_price: [1, 3], any_shape: true, last_resort: true,
   open: ["{Who} sets up a camp in {topic}.", "{Who} is using play money to make a safe camp between quests in {topic}."]}
- {kind: flat, thing: raft, unit: meter, length: [4, 8], width: [3, 5], edge: rope, edge_price: [1, 3], cover: wood, cover_price: [2, 5], last_resort: true,
   open: ["{Who} needs a raft in {topic}.", "{Who} has play money to build a raft that can reach an island in {topic}."]}
- {kind: flat, who: the game designer (he), thing: boss arena, unit: meter, length: [14, 40], width: [10, 20], edge: stone wall, cover: ice,
   open: ["A game designer plans a boss arena for {topic}.", "A game designer wants the last boss in {topic} to have a slippery arena."]}
- {kind: flat, who: the game designer (he), thing: lava pit, unit: yard, length: [5, 16], width: [3, 8], edge: stone trim, cover: stone, any_shape: true,
   open: ["A game designer adds a lava pit to {topic}.", "A game designer is making a lava pit for heroes to leap across in {topic}."]}
- {kind: box, thing: treasure chest, unit: foot, length: [3, 6], width: [2, 3], height: [2, 4],
   open: ["{Who} finds a treasure chest in {topic}.", "At the end of a hidden path in {topic}, {who} spots a treasure chest."]}
- {kind: box, thing: secret room, unit: meter, length: [5, 16], width: [4, 9], height: [3, 6],
   open: ["{Who} finds a secret room in {topic}.", "A wall slides open in {topic}, and {who} steps into a secret room."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: collect _, thing: "{item}", per: in level, each: [5, 60], count: [2, 15],
   open: ["{Who} races through level after level.", "{Who} is off on a new adventure, and every level is full of {item}."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: find _, thing: hidden paths, per: on day, each: [2, 9], count: [2, 10],
   open: ["{Who} is exploring {place}.", "{Who} is searching every corner of {place} for a way forward."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: travel _, unit: mile, per: on day, each: [1, 12], count: [2, 10],
   open: ["{Who} is on the way to {place}.", "Friends in {place} need help, so {who} sets off on a long journey."]}
- {kind: tally, do: collect _, thing: "{item}", per: in week, each: [30, 600], count: [2, 12],
   open: ["{Who} helps {hero} collect {item}.", "Controller in hand, {who} steers {hero} toward all the {item} on the screen."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: gather _, thing: "{item}", per: in month, each: [1000, 6000], count: [2, 10],
   open: ["{Who} is on the longest quest yet.", "{Who} is crossing {place} and leaving no {item} behind."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: leap _, unit: yard, per: on jump, each: [0.5, 9], count: [2, 8],
   open: ["{Who} makes big jumps in {place}.", "The path through {place} is full of gaps, so {who} makes jump after jump."]}
- {kind: stock, who: "{hero}", thing: "{item}", get: collect _, lose: lose _, each: [10, 90],
   open: ["{Who} carries {item} on a quest through {place}.", "{Who} is carrying {item} on a long, bumpy journey through {place}."]}
- {kind: stock, who: "{hero}", thing: "{item}", get: find _, lose: "give _ to {hero2}", each: [10, 120],
   open: ["{Who} teams up with {hero2}.", "{Who} is sharing supplies with {hero2} on a quest through {place}."]}
- {kind: pack, who: "{hero}", put: pack _, thing: "{item}", into: in chest, each: [4, 25], count: [3, 30],
   open: ["{Who} is back from {place}.", "After a big adventure in {place}, {who} has lots of {item} to put away."]}
- {kind: pack, who: "{hero}", put: hide _, thing: "{item}", into: in secret spot, each: [3, 9], count: [3, 26],
   open: ["{Who} keeps {item} safe.", "{Who} does not want any troublemakers in {place} to find the {item}."]}
- {kind: make, who: "{hero}", make: open _, product: magic gate, thing: "{item}", each: [3, 12], count: [3, 25],
   open: ["{Who} finds magic gates in {place}.", "The gates of {place} will open only if {who} brings enough {item}."]}
- {kind: shop, at: at the fan fair, goods: {"sticker of {hero}": [0.5, 2], "mini figure of {hero}": [2, 5], "map of {place}": [4, 9]},
   open: ["{Who} is shopping for things from {topic}.", "{Who} wants to buy what {he} needs to act out a quest with {hero}."]}
- {kind: event, who: "{hero}", doing: "exploring {place}", then: "looking for {item}", hours: [8, 18], minutes: [20, 150],
   open: ["{Who} sets off on a quest.", "{Who} is up early and ready for a new adventure."]}
- {kind: event, who: "{hero}", doing: "crossing {place}", then: "helping {hero2}", hours: [9, 19], minutes: [25, 160],
   open: ["{Who} hurries to find {hero2}.", "{Who} is on the way, because {hero2} is in trouble."]}
- {kind: flat, who: "{hero}", thing: camp, unit: meter, length: [4, 12], width: [3, 8], edge: rope, cover: straw, any_shape: true, last_resort: true,
   open: ["{Who} makes a camp in {place}.", "Night is coming to {place}, so {who} marks out a camp."]}
- {kind: pick, what: setting, options: [jungle, volcano, ice cave, desert, castle], purpose: to use for the quest, second: prize, seconds: [key, gem, map],
   open: ["{Who} dreams up a new quest for {topic}.", "{Who} has explored all of {topic} and is dreaming up a brand-new quest."]}
- {kind: pick, what: power, options: [gliding, super speed, wall climbing, shrinking, high jumping], purpose: to give the hero, second: outfit, seconds: [cape, helmet, scarf],
   open: ["{Who} invents a new hero for {topic}.", "{Who} is sketching a new hero who could join the adventure in {topic}."]}
- {kind: pick, what: boss, options: [robot, dragon, giant crab, yeti, stone giant], purpose: to draw, second: lair, seconds: [tower, cave, island],
   open: ["{Who} makes up new bosses for {topic}.", "{Who} thinks that {topic} could use a tricky new boss."]}
- {kind: item, thing: hero figure, unit: inch, each: [2, 6],
   open: ["{Who} has a hero figure from {topic}.", "{Who} sets a hero figure from {topic} by the screen for luck on hard quests."]}
- {kind: item, thing: paper map, unit: foot, each: [4, 8],
   open: ["{Who} draws a long paper map for {topic}.", "{Who} has taped pages into a long paper map of the whole journey through {topic}."]}
- {kind: item, thing: clay hero, unit: ounce, each: [3, 12],
   open: ["{Who} makes a clay hero from {topic}.", "{Who} has shaped a clay hero that looks just like the star of {topic}."]}
- {kind: item, thing: treasure chest, unit: pound, each: [4, 10],
   open: ["{Who} keeps toys from {topic} in a treasure chest.", "{Who} has filled a wooden treasure chest with figures from {topic}."]}
- {kind: item, thing: canteen, unit: cup, each: [2, 4],
   open: ["{Who} takes a canteen on a pretend quest from {topic}.", "{Who} fills a canteen before acting out a quest from {topic} at the park."]}
- {kind: item, thing: punch cooler, unit: gallon, each: [2, 5], last_resort: true,
   open: ["{Who} fills a punch cooler for a party about {topic}.", "{Who} is filling a punch cooler with pretend healing potion for fans of {topic}."]}
- {kind: outline, thing: floating platform,
   open: ["{Who} draws a floating platform for the hero of {topic} to leap onto, high above a canyon.", "{Who} is designing a floating platform for the hero of {topic} to land on."]}
- {kind: outline, thing: secret door,
   open: ["{Who} draws a secret door that hides a treasure room in {topic}.", "{Who} is designing a secret door that could hide a new area in {topic}."]}
- {kind: solid, thing: power gem,
   open: ["{Who} makes a model power gem for {topic}.", "{Who} is making a model of a power gem that the hero of {topic} could hunt for."]}
- {kind: solid, thing: puzzle block,
   open: ["{Who} designs a puzzle block for {topic}.", "{Who} is making a model of a puzzle block that could open a gate in {topic}."]}
- {kind: lines, thing: secret paths,
   open: ["{Who} maps the secret paths in {topic}.", "{Who} is drawing the secret paths in {topic} so that a friend will not get lost."]}
- {kind: lines, thing: bridges,
   open: ["{Who} plans the bridges for a new area in {topic}.", "{Who} is drawing bridges to carry the hero of {topic} across a canyon."]}
- {kind: tally, who: "the video site (it)", do: count _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A video site shows speedruns of {topic}.", "Fans visit a video site to watch the fastest players race through {topic}."]}
- {kind: tally, who: "the fan site (it)", do: record _, thing: points, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A fan site holds score contests for {topic}.", "A fan site adds up the points that players earn in its contests for {topic}."]}
