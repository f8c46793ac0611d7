label: video game
topic: name
members: [Among Us, The Sims, Animal Crossing, Stardew Valley, Adopt Me, Brookhaven, Toca Boca, Just Dance, Tetris,
   Fall Guys, Gorilla Tag, Rocket League, Madden, Wii Sports, Prodigy, Geometry Dash, Subway Surfers, Candy
     Crush, Pac-Man, Dress to Impress, Blox Fruits, Grow a Garden, Angry Birds, Rec Room, Stumble Guys,
   Mario Party, Temple Run, Crossy Road, Beat Saber, Animal Jam, Plants vs. Zombies, Slime Rancher, Roblox,
   Blooket, Gimkit, Kahoot, Toca Life World, Avatar World, Gacha Life, Gacha Club, My Singing Monsters,
   Cookie Run, Cookie Clicker, Hay Day, Farming Simulator, Goat Simulator, Untitled Goose Game, Overcooked,
   Human Fall Flat, Gang Beasts, FIFA, EA Sports FC, NBA 2K, MLB The Show, Retro Bowl, Nintendo Switch
     Sports, Mario Tennis, Mario Golf, WarioWare, Tomodachi Life, Miitopia, Nintendogs, Disney Dreamlight
     Valley, Hello Kitty Island Adventure, Royale High, Pet Simulator, Bee Swarm Simulator, Tower of Hell,
   MeepCity, Natural Disaster Survival, Work at a Pizza Place, Fisch, Steal a Brainrot, Fruit Ninja, Cut
     the Rope, Flappy Bird, Jetpack Joyride, Doodle Jump, Block Blast, Slither.io, Paper.io, Talking Tom,
   Pou, Cooking Mama, Good Pizza Great Pizza, "Friday Night Funkin'", Sprunki, Incredibox, Piano Tiles,
   Club Penguin, Poptropica, Webkinz, Star Stable, Dragon City, Bloons, Job Simulator, Ms. Pac-Man, Frogger,
   Space Invaders, Galaga, arcade games]
slots:
  item: {label: Small things that players collect in the game (plural), type: things}
  hero: {label: Names of characters in the game, type: name}
examples:
  - {typed: animal crosing, topic: Animal Crossing, item: [seashells, apples, fossils], hero: [Isabelle, Tom Nook]}
  - {typed: playing subway surfers, topic: Subway Surfers, item: [coins, keys], hero: [Jake, Tricky]}
  - {typed: pacman, topic: Pac-Man, item: [dots, cherries], hero: [Blinky, Pinky]}
  - {typed: I like stardew valley, topic: Stardew Valley, item: [seeds, eggs, berries], hero: [Abigail, Robin]}
---
- {kind: tally, do: learn _, thing: new tricks, per: in week, each: [2, 9], count: [2, 10], last_resort: true,
   open: ["{Who} is getting better at {topic}.", "The more {who} plays {topic}, the more clever moves {he} discovers."]}
- {kind: tally, do: finish _, thing: challenges, per: on day, each: [2, 12], count: [2, 12],
   open: ["{Who} takes on challenges in {topic}.", "{Who} and {his} friends make up tricky challenges to try in {topic}."]}
- {kind: tally, do: play for _, thing: minutes, per: on day, each: [15, 60], count: [2, 14], last_resort: true,
   open: ["{Who} plays {topic} after {his} chores.", "When {his} chores are done, {who} grabs a comfy seat and plays {topic}."]}
- {kind: tally, do: practice for _, unit: hour, per: in week, each: [0.5, 6], count: [2, 10], last_resort: true,
   open: ["{Who} is training for a contest for {topic} players.", "{Who} wants to be the family champion at {topic}."]}
- {kind: tally, do: unlock _, thing: rewards, per: in month, each: [3, 14], count: [2, 10],
   open: ["{Who} unlocks rewards in {topic}.", "Every new goal that {who} reaches in {topic} unlocks a surprise."]}
- {kind: tally, do: earn _, thing: bonus points, per: in round, each: [20, 400], count: [2, 12],
   open: ["{Who} plays some rounds of {topic}.", "{Who} is on a streak in {topic}, and the bonus points pile up round after round."]}
- {kind: tally, do: collect _, thing: coins, per: on day, each: [40, 900], count: [2, 14],
   open: ["{Who} collects game coins in {topic}.", "{Who} is saving game coins to unlock something rare in {topic}."]}
- {kind: tally, do: score _, thing: points, per: in round, each: [1000, 9500], count: [2, 10],
   open: ["{Who} wants a high score in {topic}.", "Round after round, {who} gets closer to the top of the leaderboard in {topic}."]}
- {kind: tally, do: earn _, thing: experience points, per: in week, each: [2000, 40000], count: [2, 10],
   open: ["{Who} earns XP to level up in {topic}.", "{Who} watches the XP bar fill as {he} plays {topic}."]}
- {kind: tally, who: the champion (she), do: score _, thing: points, per: in game, each: [20000, 300000], count: [2, 8],
   open: ["A champion is going for a record in {topic}.", "A champion has learned every trick in {topic} and plays game after game."]}
- {kind: tally, do: save _, unit: second, per: on challenge, each: [0.5, 9], count: [2, 10],
   open: ["{Who} speeds through challenges in {topic}.", "{Who} is beating {his} own best times on the challenges in {topic}."]}
- {kind: tally, do: last _, unit: second, per: on try, each: [3, 12], count: [2, 8],
   open: ["{Who} tries the hardest of the challenges in {topic}.", "A single slip ends each try at the hardest of the challenges in {topic}."]}
- {kind: tally, who: the game designer (she), do: add _, thing: path, unit: meter, per: on day, each: [1, 12], count: [2, 10], last_resort: true,
   open: ["A game designer builds a new area for {topic}.", "A game designer is making a winding path through a new area in {topic}."]}
- {kind: stock, thing: coins, get: earn _, lose: spend _ on upgrades, each: [30, 450],
   open: ["{Who} earns game coins in {topic}.", "{Who} uses the coins that {he} wins in {topic} to unlock upgrades."]}
- {kind: stock, thing: power-ups, get: win _, lose: use _, each: [8, 60],
   open: ["{Who} saves power-ups in {topic}.", "{Who} keeps {his} power-ups for the hardest parts of {topic}."]}
- {kind: stock, thing: rank points, get: gain _, lose: lose _, each: [15, 200],
   open: ["{Who} is on the leaderboard in {topic}.", "Every game of {topic} moves {who} up or down the leaderboard."]}
- {kind: stock, thing: coins, get: win _, lose: spend _ on new looks, each: [1000, 9000],
   open: ["{Who} has been playing {topic} all year.", "{Who} is using {his} game coins to give everything a new look in {topic}."]}
- {kind: stock, thing: clay, unit: pound, get: get _, lose: use _, each: [0.25, 4], last_resort: true,
   open: ["{Who} makes a clay model of a scene from {topic}.", "{Who} is shaping {his} favorite moment in {topic} out of clay."]}
- {kind: pack, put: put _, thing: power-ups, into: in level, each: [3, 9], count: [3, 28],
   open: ["{Who} invents new levels for {topic}.", "{Who} is dreaming up levels that {he} would love to play in {topic}."]}
- {kind: pack, put: put _, thing: coins, into: in mystery box, each: [4, 12], count: [3, 30],
   open: ["{Who} plans mystery boxes for {topic}.", "{Who} is designing {his} own bonus round for {topic}, full of mystery boxes."]}
- {kind: pack, put: hide _, thing: coins, into: in secret area, each: [15, 80], count: [3, 24],
   open: ["{Who} draws secret areas for {topic}.", "{Who} thinks that {topic} needs more secret areas for players to find."]}
- {kind: pack, who: the game designer (she), put: put _, thing: rewards, into: in prize chest, each: [3, 9], count: [4, 40],
   open: ["A game designer adds prize chests to {topic}.", "A game designer is filling the prize chests that players will win in {topic}."]}
- {kind: pack, put: put _, thing: game cartridges, into: in case, each: [4, 24], count: [3, 22], price: [3, 9], last_resort: true,
   open: ["{Who} keeps {topic} with {his} family's other games.", "{Who} could not find {topic} today, so {he} is sorting all the family's games."]}
- {kind: pack, put: put _, thing: paint, unit: cup, into: in jar, each: [0.25, 2], count: [2, 12], last_resort: true,
   open: ["{Who} paints a scene from {topic}.", "{Who} is mixing colors to match the ones on the screen in {topic}."]}
- {kind: make, make: make _, product: highlight video, thing: game clips, each: [3, 9], count: [2, 26], last_resort: true,
   open: ["{Who} makes videos about playing {topic}.", "{Who} is turning {his} best moments in {topic} into short videos for {his} family."]}
- {kind: make, make: unlock _, product: reward, thing: stars, each: [3, 9], count: [3, 25],
   open: ["{Who} earns stars in {topic}.", "{Who} has been finishing challenges in {topic} and can trade {his} stars for rewards."]}
- {kind: make, make: unlock _, product: upgrade, thing: coins, each: [15, 95], count: [3, 24],
   open: ["{Who} is ready to upgrade in {topic}.", "{Who} has saved {his} game coins in {topic} all week."]}
- {kind: make, who: the game designer (he), make: build _, product: challenge, thing: tasks, each: [3, 8], count: [3, 28],
   open: ["A game designer makes challenges for {topic}.", "A game designer is planning new daily challenges for players of {topic}."]}
- {kind: make, make: make _, product: pixel picture, thing: beads, each: [24, 95], count: [4, 40], price: [2, 5], last_resort: true,
   open: ["{Who} copies scenes from {topic} with beads.", "{Who} is using a bead for each pixel to make pictures from {topic} for a fair."]}
- {kind: make, make: make _, product: game figure, thing: pieces of clay, each: [3, 9], count: [3, 30], price: [2, 5], last_resort: true,
   open: ["{Who} makes clay figures from {topic}.", "{Who} is shaping {his} favorite things from {topic} to sell at a fair."]}
- {kind: make, make: sew _, product: game costume, thing: fabric, unit: yard, each: [0.5, 3], count: [2, 10], price: [8, 18], last_resort: true,
   open: ["{Who} sews costumes based on {topic}.", "{Who} is making costumes that look as if they came right out of {topic}."]}
- {kind: shop, at: at the game store, goods: {game sticker: [0.5, 2], game pin: [2, 5], game art book: [5, 12]},
   open: ["{Who} is a big fan of {topic}.", "{Who} has finished a hard challenge in {topic} and wants to buy something to celebrate."]}
- {kind: shop, at: at the game fair, goods: {high score badge: [1, 3], game poster: [2, 6], player's guide: [6, 14]},
   open: ["{Who} is shopping at a booth for fans of {topic}.", "{Who} has saved {his} allowance for a booth that is all about {topic}."]}
- {kind: shop, at: at the game store, goods: {thumb grip: [1.5, 4], controller skin: [3, 8], tip book: [6, 14]}, last_resort: true,
   open: ["{Who} wants to get better at {topic}.", "{Who} is getting ready to challenge {his} cousin at {topic}."]}
- {kind: event, doing: "playing {topic}", then: showing a friend some tricks, hours: [9, 19], minutes: [15, 70],
   open: ["{Who} has free time to play {topic}.", "It is a rainy Saturday, and {who} has a new idea to try in {topic}."]}
- {kind: event, doing: doing the daily challenges, then: trying for a high score, hours: [9, 19], minutes: [15, 75],
   open: ["{Who} has new goals in {topic}.", "New challenges are waiting when {who} starts up {topic}."]}
- {kind: event, doing: learning the controls, then: "playing with {his} cousin", hours: [9, 19], minutes: [20, 130],
   open: ["{Who} is new to {topic}.", "{Who} has finally gotten a turn to try {topic}."]}
- {kind: event, who: the game designer (he), doing: building a new level, then: testing the level, hours: [9, 19], minutes: [35, 220],
   open: ["A game designer works on {topic}.", "A game designer has an idea that will surprise players of {topic}."]}
- {kind: flat, thing: bonus area, unit: meter, length: [4, 14], width: [3, 8], edge: glowing trim, cover: gold tile, any_shape: true, last_resort: true,
   open: ["{Who} designs a bonus area for {topic}.", "{Who} is drawing a bonus area that {he} would love to find in {topic}."]}
- {kind: flat, who: the game designer (she), thing: starting zone, unit: yard, length: [4, 16], width: [3, 8], edge: fencing, cover: grass, any_shape: true, last_resort: true,
   open: ["A game designer plans a starting zone for {topic}.", "A game designer is making a starting zone where new players can learn {topic}."]}
- {kind: flat, who: the game designer (he), thing: challenge arena, unit: meter, length: [14, 40], width: [8, 20], edge: light rope, cover: colored tile, last_resort: true,
   open: ["A game designer adds a challenge arena to {topic}.", "A game designer wants a challenge arena for the best players of {topic}."]}
- {kind: flat, thing: game map, unit: foot, length: [4, 9], width: [3, 6], edge: trim, edge_price: [1, 3], cover: felt, cover_price: [1, 2], any_shape: true, last_resort: true,
   open: ["{Who} makes a giant game map based on {topic}.", "{Who} is turning the world of {topic} into a game map for the floor."]}
- {kind: box, thing: prize chest, unit: foot, length: [3, 6], width: [2, 4], height: [2, 4],
   open: ["{Who} wins a prize chest in {topic}.", "A glowing prize chest pops up when {who} beats a challenge in {topic}."]}
- {kind: box, who: the game designer (she), thing: secret room, unit: meter, length: [5, 14], width: [3, 8], height: [3, 6], last_resort: true,
   open: ["A game designer hides a secret room in {topic}.", "A game designer wonders who will find her secret room in {topic}."]}
- {kind: tally, do: collect _, thing: "{item}", per: on day, each: [3, 40], count: [2, 14],
   open: ["{Who} is playing {topic}.", "{Who} keeps an eye out for {item} whenever {he} plays {topic}."]}
- {kind: tally, do: get _, thing: "{item}", per: in week, each: [20, 300], count: [2, 12],
   open: ["{Who} loves getting {item} in {topic}.", "{Who} and {his} friends like to see who can get the most {item} in {topic}."]}
- {kind: tally, do: collect _, thing: "{item}", per: in hour, each: [4, 60], count: [2, 4],
   open: ["{Who} looks for {item} in {topic}.", "It is game day, and {who} is on the lookout for {item} in {topic}."]}
- {kind: tally, do: collect _, thing: "{item}", per: in month, each: [300, 3000], count: [2, 10],
   open: ["{Who} gathers {item} in {topic}.", "{Who} is going for a record number of {item} in {topic}."]}
- {kind: tally, do: finish _, thing: challenges, per: in week, each: [3, 15], count: [2, 10], last_resort: true,
   open: ["{Who} likes {hero} best in {topic}.", "{Who} is working on challenges in {topic} and hopes to see more of {hero}."]}
- {kind: stock, thing: "{item}", get: collect _, lose: use up _, each: [10, 200],
   open: ["{Who} saves up {item} in {topic}.", "{Who} always checks how many {item} {he} has before {he} stops playing {topic}."]}
- {kind: pack, put: put _, thing: "{item}", into: in row, each: [3, 9], count: [3, 30],
   open: ["{Who} draws a new level for {topic}.", "{Who} is inventing a level for {topic} with rows of {item} to collect."]}
- {kind: pack, put: hide _, thing: "{item}", into: in area, each: [12, 60], count: [3, 24],
   open: ["{Who} plans a hunt for {item} in {topic}.", "{Who} is drawing {his} own map for {topic}, with {item} tucked away in every area."]}
- {kind: make, make: make _, product: bonus prize, thing: "{item}", each: [3, 9], count: [3, 26], last_resort: true,
   open: ["{Who} invents bonus prizes for {topic}.", "{Who} thinks that players who beat {his} challenge in {topic} should win {item}."]}
- {kind: make, make: make _, product: "{hero} figure", thing: pieces of clay, each: [3, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} makes figures of {hero} from {topic}.", "{Who} is shaping {hero} from {topic} out of clay for a craft fair."]}
- {kind: make, make: sew _, product: "{hero} costume", thing: fabric, unit: yard, each: [0.5, 3], count: [2, 10],
   open: ["{Who} sews costumes of {hero} from {topic}.", "{Who} and {his} friends all want to dress as {hero} from {topic}."]}
- {kind: shop, at: at the game store, goods: {"{hero} mini figure": [2, 5], "{hero2} figure": [3, 8], "{hero} plush": [8, 16]},
   open: ["{Who} collects characters from {topic}.", "{Who} wants {hero} and {hero2} from {topic} on {his} shelf."]}
- {kind: event, doing: "collecting {item}", then: trying a new challenge, hours: [9, 19], minutes: [10, 55],
   open: ["{Who} turns on {topic}.", "{Who} has a plan for today's game of {topic}."]}
- {kind: flat, thing: hideout, unit: meter, length: [4, 12], width: [3, 8], edge: fencing, cover: tile, any_shape: true,
   open: ["{Who} designs a hideout for {hero} in {topic}.", "{Who} thinks that {hero} needs a hideout in {topic} and is drawing the plan."]}
- {kind: pick, what: update theme, options: [outer space, jungle, winter, pirate, candy], purpose: to suggest, second: reward, seconds: [badge, outfit, trophy],
   open: ["{Who} dreams up an update for {topic}.", "{Who} is writing to the makers of {topic} with an idea for an update."]}
- {kind: pick, what: player name, options: [Pixel, Turbo, Nova, Blaze, Ziggy], purpose: to use, second: icon, seconds: [star, crown, lightning bolt],
   open: ["{Who} sets up a profile to play {topic}.", "{Who} is making a new profile before playing {topic} with friends."]}
- {kind: pick, what: contest, options: [speed run, high score, team challenge, best trick, no mistakes], purpose: to hold, second: prize, seconds: [medal, crown, trophy],
   open: ["{Who} has friends over to play {topic}.", "{Who} wants to find out who is the best at {topic}."]}
- {kind: item, thing: game figure, unit: inch, each: [2, 6],
   open: ["{Who} has a game figure from {topic}.", "{Who} keeps a lucky game figure nearby while playing {topic}."]}
- {kind: item, thing: charging cable, unit: foot, each: [4, 10],
   open: ["{Who} plugs in a charging cable to keep playing {topic}.", "{Who} needs a long charging cable because the battery is low in the middle of playing {topic}."]}
- {kind: item, thing: headset, unit: ounce, each: [6, 14],
   open: ["{Who} wears a headset to play {topic}.", "{Who} puts on a headset to hear every sound while playing {topic}."]}
- {kind: item, thing: gaming laptop, unit: pound, each: [4, 8],
   open: ["{Who} plays {topic} on a gaming laptop.", "{Who} is packing a gaming laptop to play {topic} at a cousin's house."]}
- {kind: item, thing: gamer bottle, unit: cup, each: [2, 4], last_resort: true,
   open: ["{Who} sips from a gamer bottle while playing {topic}.", "{Who} takes a break from {topic} to refill a gamer bottle."]}
- {kind: item, thing: punch cooler, unit: gallon, each: [2, 5], last_resort: true,
   open: ["{Who} fills a punch cooler for friends who play {topic}.", "{Who} is filling a punch cooler for a party where everyone will play {topic}."]}
- {kind: outline, thing: player icon,
   open: ["{Who} draws a player icon to use in {topic}.", "{Who} is designing a player icon that friends will know when they play {topic}."]}
- {kind: outline, thing: achievement badge,
   open: ["{Who} designs an achievement badge for {topic}.", "{Who} is drawing an achievement badge that only the best players of {topic} could earn."]}
- {kind: solid, thing: game trophy,
   open: ["{Who} makes a game trophy for players of {topic}.", "{Who} is making a game trophy for the friend who does best at {topic}."]}
- {kind: solid, thing: bonus item,
   open: ["{Who} invents a bonus item for {topic}.", "{Who} is making a clay model of a bonus item that players of {topic} could unlock."]}
- {kind: lines, thing: paths,
   open: ["{Who} draws the paths on a new map for {topic}.", "{Who} is planning the paths for a map that players of {topic} could explore."]}
- {kind: lines, thing: light beams,
   open: ["{Who} draws light beams on a title screen for {topic}.", "{Who} is designing a title screen for {topic} with bright light beams."]}
- {kind: tally, who: "the video site (it)", do: count _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A video site shows people playing {topic}.", "Fans visit a video site to pick up tips for playing {topic}."]}
- {kind: tally, who: "the game company (it)", do: count _, thing: logins, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A game company tracks how often people play {topic}.", "A game company counts each time that someone starts playing {topic}."]}
