# Names from games that the model seldom knows. The scenes come from each family.
- name: The Sims
  family: video-game
  also: [Sims, "Sims 4"]
  without: [round, score, power-up, coins, in row, hide, record]
  slots:
    item: [Simoleons]
    hero: [Bella Goth (she), Mortimer Goth (he), Bob Pancakes (he)]

- name: Stardew Valley
  family: video-game
  without: [round, score, leaderboard]
  slots:
    item: [parsnips, blueberries, eggs, geodes]
    hero: [Abigail (she), Robin (she), Linus (he), Mayor Lewis (he)]

- name: Adopt Me
  family: video-game
  without: [round, score, leaderboard]
  slots:
    item: [Bucks, pet eggs, potions]

- name: Fall Guys
  family: video-game
  slots:
    item: [Crown Shards]

- name: Stumble Guys
  family: video-game
  slots:
    item: [gems, Stumble Tokens]

- name: Gorilla Tag
  family: video-game
  without: [coins]
  slots:
    item: [Shiny Rocks]

- name: Prodigy
  family: video-game
  also: [Prodigy Math]
  slots:
    item: [gold coins, potions]

- name: Geometry Dash
  family: video-game
  slots:
    item: [stars, mana orbs, diamonds]

- name: Subway Surfers
  family: video-game
  also: [Subway Surfer]
  slots:
    item: [coins, keys, hoverboards]
    hero: [Jake (he), Tricky (she), Fresh (he), Yutani (she)]

- name: Candy Crush
  family: video-game
  also: [Candy Crush Saga]
  slots:
    item: [striped candies, wrapped candies, color bombs]
    hero: [Tiffi (she), "Mr. Toffee (he)"]

- name: Pac-Man
  family: video-game
  also: [Pacman]
  without: [coins, XP, play money, "use _", unlock]
  slots:
    item: [dots, power pellets, cherries]
    hero: [Blinky (he), Pinky, Inky (he), Clyde (he)]

- name: Blox Fruits
  family: video-game
  without: [round, coins]
  slots:
    item: [fragments]

- name: Grow a Garden
  family: video-game
  without: [round, score, coins]
  slots:
    item: [carrots, strawberries, blueberries, tomatoes]

- name: Angry Birds
  family: video-game
  slots:
    item: [stars, feathers, coins]
    hero: [Red (he), Chuck (he), Bomb (he), Matilda (she), King Pig (he)]

- name: Mario Party
  family: video-game
  also: [Super Mario Party, Mario Party Jamboree]
  without: [XP, in month]
  slots:
    item: [coins, Mushrooms, Dice Blocks]
    hero: [Mario (he), Luigi (he), Princess Peach (she), Yoshi (he), Bowser (he)]

- name: Temple Run
  family: video-game
  slots:
    item: [coins, gems]
    hero: [Guy Dangerous (he), Scarlett Fox (she)]

- name: Crossy Road
  family: video-game
  slots:
    item: [coins]

- name: Animal Jam
  family: video-game
  slots:
    item: [gems, sapphires]
    hero: [Liza (she), Greely (he), Peck (she), Sir Gilbert (he)]

- name: "Plants vs. Zombies"
  family: video-game
  also: [PvZ, Plants versus Zombies]
  slots:
    item: [suns, coins, seed packets]
    hero: [Peashooter, Sunflower, Wall-nut, Crazy Dave (he)]

- name: Slime Rancher
  family: video-game
  without: [round, score, leaderboard]
  slots:
    item: [pink plorts, carrots, Pogofruits]
    hero: [Beatrix (she), Mochi (she)]

- name: My Singing Monsters
  family: video-game
  without: [round, score]
  slots:
    item: [coins, treats, diamonds]
    hero: [Furcorn, Mammott, Noggin, Toe Jammer]

- name: Cookie Run
  family: video-game
  also: [Cookie Run Kingdom]
  slots:
    item: [jellies, crystals, coins]
    hero: [GingerBrave (he), Strawberry Cookie (she), Wizard Cookie (he)]

- name: Cut the Rope
  family: video-game
  slots:
    item: [stars, candies]

- name: Bee Swarm Simulator
  family: video-game
  without: [round, coins]
  slots:
    item: [treats, tickets, royal jellies]
    hero: [Black Bear (he), Brown Bear (he), Mother Bear (she)]

- name: Disney Dreamlight Valley
  family: video-game
  also: [Dreamlight Valley]
  without: [round, score, leaderboard]
  slots:
    item: [Star Coins, apples, Dream Shards]
    hero: [Mickey Mouse (he), Goofy (he), Moana (she), Merlin (he)]

- name: Bloons
  family: video-game
  also: [Bloons TD, Bloons Tower Defense, "Bloons TD 6"]
  slots:
    hero: [Quincy (he), Gwendolin (she), Dart Monkey]

- name: Friday Night Funkin'
  family: video-game
  also: [FNF]
  without: [coins, play money]
  slots:
    hero: [Boyfriend (he), Skid (he), Pump (he)]

- name: Madden
  family: video-game
  also: [Madden NFL]
  without: [power-up, secret, level, mystery box, chest, path, zone, arena, bonus, speed boost, round, hunt]
  slots:
    item: [player cards, card packs]

- name: FIFA
  family: video-game
  also: [EA Sports FC, EA FC]
  without: [power-up, secret, level, mystery box, chest, path, zone, arena, bonus, speed boost, round, hunt]
  slots:
    item: [player cards, card packs]

- name: "NBA 2K"
  family: video-game
  without: [power-up, secret, level, mystery box, chest, path, zone, arena, bonus, speed boost, round, hunt]
  slots:
    item: [player cards, badges]

- name: Rocket League
  family: video-game
  without: [coins, secret, level, chest, path, round, hunt, saves up]
  slots:
    item: [boost pads]

- name: Just Dance
  family: video-game
  without: [power-up, secret, level, mystery box, chest, path, zone, arena, bonus, speed boost, hunt, upgrade]
  slots:
    item: [stars]

- name: Tetris
  family: video-game
  without: [coins, upgrade, power-up, secret, chest, path, play money, XP, arena]

- name: Terraria
  family: building-game
  slots:
    block: [stone blocks, clay blocks, gray bricks, glass blocks]
    item: [fallen stars, acorns, glowing mushrooms, iron bars]

- name: Skyblock
  family: building-game
  slots:
    block: [cobblestone blocks, dirt blocks, oak planks]
    item: [saplings, emeralds, iron ingots]

- name: LEGO Fortnite
  family: building-game
  slots:
    block: [planks, granite slabs, marble slabs]
    item: [pumpkins, raspberries, vines, feathers]

- name: LEGO Worlds
  family: building-game
  slots:
    block: [red bricks, blue bricks, yellow bricks]
    item: [studs, gold bricks]

- name: Build a Boat for Treasure
  family: building-game
  also: [Build a Boat]
  slots:
    block: [wood blocks, metal blocks, titanium blocks]
    item: [gold blocks]

- name: Dragon Quest Builders
  family: building-game
  slots:
    block: [earth blocks, brick blocks, stone blocks]
    item: [seeds, medicinal leaves, mushrooms]

- name: Minecraft Education
  family: building-game
  also: [Minecraft Education Edition]
  slots:
    block: [oak planks, stone bricks, cobblestone blocks]
    item: [diamonds, emeralds, iron ingots]

- name: Bloxburg
  family: building-game
  also: [Welcome to Bloxburg]
  without: [blocks, chest]

- name: Splatoon
  family: battle-game
  also: ["Splatoon 2", "Splatoon 3"]
  without: [shield, health kit]
  slots:
    place: [Moray Towers, Wahoo World, Mahi-Mahi Resort, Scorch Gorge]

- name: Brawl Stars
  family: battle-game
  slots:
    hero: [Shelly (she), Colt (he), Spike (he), El Primo (he), Leon (he), Poco (he)]
    place: [Skull Creek, Hard Rock Mine, Snake Prairie]

- name: Clash of Clans
  family: battle-game
  slots:
    hero: [Barbarian King (he), Archer Queen (she), Grand Warden (he)]

- name: Clash Royale
  family: battle-game
  slots:
    hero: [Hog Rider (he), Mega Knight (he), Archer Queen (she), Wizard (he)]
    place: [Goblin Stadium, Spell Valley, Frozen Peak]

- name: "Super Smash Bros."
  family: battle-game
  also: [Smash Bros, Super Smash Bros Ultimate, Smash Ultimate, Super Smash Brothers]
  without: [zone, base, XP, health kit, scouts, zip line]
  slots:
    hero: [Mario (he), Kirby (he), Link (he), Samus (she), Pikachu, Donkey Kong (he)]
    place: [Final Destination, Dream Land, Hyrule Castle]

- name: Overwatch
  family: battle-game
  also: ["Overwatch 2"]
  slots:
    hero: [Tracer (she), Winston (he), Mercy (she), Reinhardt (he), Mei (she)]
    place: [Ilios, Busan, Numbani]

- name: Apex Legends
  family: battle-game
  also: [Apex]
  slots:
    hero: [Wraith (she), Pathfinder (he), Lifeline (she), Octane (he)]
    place: [Kings Canyon, Olympus, Storm Point]

- name: Halo
  family: battle-game
  also: [Halo Infinite]
  slots:
    hero: [Master Chief (he), Sergeant Johnson (he)]
    place: [Blood Gulch, Valhalla]

- name: Marvel Rivals
  family: battle-game
  slots:
    hero: [Spider-Man (he), Iron Man (he), Groot (he), Storm (she), Luna Snow (she)]
    place: [Yggsgard, Klyntar]

- name: Star Wars Battlefront
  family: battle-game
  slots:
    hero: [Luke Skywalker (he), Rey (she), Chewbacca (he), Yoda (he)]
    place: [Hoth, Endor, Tatooine]

- name: Garden Warfare
  family: battle-game
  also: [Plants vs Zombies Garden Warfare]
  slots:
    hero: [Peashooter, Sunflower, Chomper, Cactus]
    place: [Garden Center, Zomboss Estate]

- name: "Pokémon Unite"
  family: battle-game
  slots:
    hero: [Pikachu, Charizard, Lucario, Snorlax]
    place: [Remoat Stadium, Theia Sky Ruins]

- name: Street Fighter
  family: battle-game
  without: [zone, base, squad]
  slots:
    hero: [Ryu (he), Chun-Li (she), Ken (he), Guile (he)]

- name: Brawlhalla
  family: battle-game
  without: [zone, base]
  slots:
    hero: [Orion (he), Ember (she), Hattori (she)]

- name: Forza
  family: racing-game
  also: [Forza Motorsport]
  slots:
    car: [sports car, supercar, muscle car]

- name: Forza Horizon
  family: racing-game
  also: ["Forza Horizon 4", "Forza Horizon 5"]
  slots:
    car: [supercar, rally car, off-road truck]

- name: Gran Turismo
  family: racing-game
  without: [boost, nitro, jump, ramp]
  slots:
    car: [race car, sports car, supercar]

- name: Need for Speed
  family: racing-game
  slots:
    car: [street racer, supercar, muscle car]

- name: Hot Wheels Unleashed
  family: racing-game
  slots:
    car: [hot rod, stunt car, muscle car]

- name: Crash Team Racing
  family: racing-game
  slots:
    car: [kart]

- name: Team Sonic Racing
  family: racing-game
  slots:
    car: [race car, kart]

- name: Hill Climb Racing
  family: racing-game
  slots:
    car: [jeep, monster truck, dirt bike]

- name: Beach Buggy Racing
  family: racing-game
  slots:
    car: [beach buggy, monster truck, muscle car]

- name: Kirby
  family: adventure-game
  also: [Kirby and the Forgotten Land]
  slots:
    hero: [Kirby (he), Meta Knight (he), Bandana Waddle Dee (he)]
    item: [Point Stars, Star Coins, cherries]
    place: [Dream Land, Green Greens]

- name: Donkey Kong
  family: adventure-game
  also: [Donkey Kong Country, Donkey Kong Bananza]
  slots:
    hero: [Donkey Kong (he), Diddy Kong (he), Dixie Kong (she)]
    item: [bananas, Banana Coins, balloons]
    place: [Kongo Jungle, Monkey Mines, Vine Valley]

- name: Crash Bandicoot
  family: adventure-game
  slots:
    hero: [Crash (he), Coco (she)]
    item: [Wumpa Fruits, crystals, gems]
    place: [the Wumpa Islands, Turtle Woods]

- name: Spyro
  family: adventure-game
  also: [Spyro the Dragon]
  slots:
    hero: [Spyro (he), Hunter (he)]
    item: [gems, orbs]
    place: [Avalar, Summer Forest, Autumn Plains]

- name: Astro Bot
  family: adventure-game
  slots:
    hero: [Astro (he)]
    item: [coins, puzzle pieces]
    place: [Sky Garden, Memory Meadow, Cooling Springs]

- name: Rayman
  family: adventure-game
  slots:
    hero: [Rayman (he), Globox (he), Barbara (she)]
    item: [Lums, Skull Coins]
    place: [the Glade of Dreams, Jibberish Jungle]

- name: Yoshi
  family: adventure-game
  also: [Yoshi's Island, Yoshi's Crafted World]
  slots:
    hero: [Yoshi (he), Poochy (he)]
    item: [eggs, red coins, Smiley Flowers]
    place: [the Mushroom Kingdom, Dinosaur Land]

- name: Ratchet and Clank
  family: adventure-game
  slots:
    hero: [Ratchet (he), Clank (he), Rivet (she)]
    item: [bolts, crystals]
    place: [Nefarious City, Metropolis]

- name: Mega Man
  family: adventure-game
  also: [Megaman]
  slots:
    hero: [Mega Man (he), Proto Man (he)]
    item: [bolts, energy pellets]
    place: [Wily Castle]

- name: Metroid
  family: adventure-game
  slots:
    hero: [Samus (she)]
    item: [energy orbs]
    place: [Brinstar, Norfair, Crateria]

- name: Hollow Knight
  family: adventure-game
  slots:
    hero: [Hornet (she), Quirrel (he)]
    item: [pieces of Geo]
    place: [Hallownest, Greenpath, Crystal Peak]

- name: Cuphead
  family: adventure-game
  slots:
    hero: [Cuphead (he), Mugman (he), "Ms. Chalice (she)"]
    item: [gold coins]
    place: [the Inkwell Isles]

- name: Undertale
  family: adventure-game
  slots:
    hero: [Sans (he), Papyrus (he), Toriel (she), Undyne (she)]
    item: [gold coins, Spider Donuts]
    place: [Snowdin, Hotland, the Underground]

- name: Deltarune
  family: adventure-game
  slots:
    hero: [Susie (she), Ralsei (he), Lancer (he)]
    item: [Dark Dollars, Dark Candies]
    place: [the Dark World, Cyber City]

- name: Pikmin
  family: adventure-game
  without: [jump]
  slots:
    hero: [Captain Olimar (he), Louie (he)]
    item: [pellets, treasures]
    place: [the Forest of Hope, the Valley of Repose]

- name: Sackboy
  family: adventure-game
  slots:
    hero: [Sackboy (he)]
    item: [Score Bubbles, Collectabells]
    place: [Craftworld]

- name: Banjo-Kazooie
  family: adventure-game
  slots:
    hero: [Banjo (he), Kazooie (she)]
    item: [musical notes, feathers, blue eggs]
    place: [Spiral Mountain, Treasure Trove Cove]

- name: Skylanders
  family: adventure-game
  slots:
    hero: [Spyro (he), Stealth Elf (she), Gill Grunt (he), Eruptor (he)]
    item: [coins, gems]
    place: [Skylands]

- name: Kingdom Hearts
  family: adventure-game
  slots:
    hero: [Sora (he), Donald (he), Goofy (he), Riku (he)]
    item: [Potions, Ethers]
    place: [Traverse Town, Twilight Town]

- name: Shovel Knight
  family: adventure-game
  slots:
    hero: [Shovel Knight (he), Shield Knight (she)]
    item: [gems, gold coins]
    place: [Pridemoor Keep, the Lost City]

- name: A Hat in Time
  family: adventure-game
  slots:
    hero: [Hat Kid (she), Bow Kid (she)]
    item: [Pons, balls of yarn]
    place: [Subcon Forest, Alpine Skyline]

- name: Genshin Impact
  family: adventure-game
  also: [Genshin]
  slots:
    hero: [Paimon (she), Amber (she), Venti (he)]
    item: [Primogems, Sweet Flowers, Sunsettias]
    place: [Mondstadt, Liyue, Teyvat]

- name: Captain Toad
  family: adventure-game
  without: [jump, leap]
  slots:
    hero: [Captain Toad (he), Toadette (she)]
    item: [coins, Super Gems, turnips]
    place: [the Mushroom Kingdom]

- name: Paper Mario
  family: adventure-game
  slots:
    hero: [Mario (he), Goombella (she), Koops (he)]
    item: [coins, Star Pieces, Mushrooms]
    place: [Rogueport, Petal Meadows]

- name: Super Mario Galaxy
  family: adventure-game
  also: [Mario Galaxy]
  slots:
    hero: [Mario (he), Luigi (he)]
    item: [Star Bits, coins]
    place: [Good Egg Galaxy, Honeyhive Galaxy]

- name: LEGO Star Wars
  family: adventure-game
  slots:
    hero: [Luke Skywalker (he), Rey (she), Chewbacca (he)]
    item: [studs, Kyber Bricks]
    place: [Mos Eisley, Cloud City]

- name: Fireboy and Watergirl
  family: adventure-game
  slots:
    hero: [Fireboy (he), Watergirl (she)]
    item: [diamonds]
    place: [the Forest Temple, the Ice Temple, the Crystal Temple]

- name: Minecraft Dungeons
  family: adventure-game
  slots:
    hero: [Valorie (she)]
    item: [emeralds, arrows]
    place: [Creeper Woods, Pumpkin Pastures, Soggy Swamp]

- name: Poppy Playtime
  family: spooky-game
  also: [Huggy Wuggy]
  slots:
    hero: [Huggy Wuggy (he), Kissy Missy (she), CatNap (he), Mommy Long Legs (she)]

- name: Bendy and the Ink Machine
  family: spooky-game
  also: [Bendy]
  slots:
    hero: [Bendy (he), Boris (he), Alice Angel (she)]

- name: Hello Neighbor
  family: spooky-game
  slots:
    hero: ["Mr. Peterson (he)"]

- name: Piggy
  family: spooky-game
  slots:
    hero: [Piggy (she), Bunny (she), Doggy (he), Zizzy (she)]

- name: Doors
  family: spooky-game
  also: [Roblox Doors]
  slots:
    hero: [Seek, Figure, Rush, Screech]

- name: Rainbow Friends
  family: spooky-game
  slots:
    hero: [Blue (he), Green (he), Orange (he), Purple]

- name: Baldi's Basics
  family: spooky-game
  also: [Baldi]
  slots:
    hero: [Baldi (he), Playtime (she), Gotta Sweep]

- name: Garten of Banban
  family: spooky-game
  also: [Banban]
  slots:
    hero: [Banban (he), Jumbo Josh (he), Opila Bird (she), Banbaleena (she)]

- name: Luigi's Mansion
  family: spooky-game
  also: ["Luigi's Mansion 3"]
  slots:
    hero: [King Boo (he), Polterpup]

- name: Dandy's World
  family: spooky-game
  slots:
    hero: [Dandy (he), Astro (he), Vee (she), Sprout (he), Pebble (he)]

- name: Amanda the Adventurer
  family: spooky-game
  slots:
    hero: [Amanda (she), Wooly (he)]

- name: Security Breach
  family: spooky-game
  also: [FNAF Security Breach]
  slots:
    hero: [Glamrock Chica (she), Roxy (she), Monty (he)]

- name: Yu-Gi-Oh
  family: trading-cards
  also: [Yugioh]
  slots:
    hero: [Dark Magician, Kuriboh, Blue-Eyes White Dragon, Red-Eyes Black Dragon]

- name: Digimon
  family: trading-cards
  slots:
    hero: [Agumon, Gabumon, Patamon, Gatomon]

- name: Lorcana
  family: trading-cards
  also: [Disney Lorcana]
  slots:
    hero: [Elsa, Stitch, Mickey Mouse, Moana, Simba]

- name: Bakugan
  family: trading-cards
  slots:
    hero: [Dragonoid, Tigrerra, Hydranoid]

- name: Yo-kai Watch
  family: trading-cards
  slots:
    hero: [Jibanyan, Whisper, Komasan]

- name: Star Wars Unlimited
  family: trading-cards
  slots:
    hero: [Luke Skywalker, Darth Vader, Yoda, Chewbacca]

- name: One Piece Card Game
  family: trading-cards
  also: [One Piece cards]
  slots:
    hero: [Luffy, Zoro, Nami, Chopper]

- name: checkers
  family: board-game
  slots:
    piece: [checkers]

- name: Uno
  family: board-game
  slots:
    piece: [cards, Wild cards, Skip cards, Reverse cards]

- name: Monopoly
  family: board-game
  slots:
    piece: [houses, hotels, tokens, Chance cards]

- name: Scrabble
  family: board-game
  slots:
    piece: [letter tiles]

- name: Clue
  family: board-game
  slots:
    piece: [clue cards, pawns]

- name: Catan
  family: board-game
  also: [Settlers of Catan]
  slots:
    piece: [roads, settlements, resource cards]

- name: Candy Land
  family: board-game
  slots:
    piece: [color cards, gingerbread pawns]

- name: Battleship
  family: board-game
  slots:
    piece: [pegs, ships]

- name: Ticket to Ride
  family: board-game
  slots:
    piece: [train cars, train cards]

- name: Jenga
  family: board-game
  slots:
    piece: [wooden blocks]

- name: Yahtzee
  family: board-game
  without: [shrinks, travel set]
  slots:
    piece: ["die|dice"]

- name: dominoes
  family: board-game
  slots:
    piece: [dominoes]

- name: mancala
  family: board-game
  slots:
    piece: [stones]

- name: Connect Four
  family: board-game
  also: ["Connect 4"]
  slots:
    piece: [discs]

- name: Go Fish
  family: board-game
  slots:
    piece: [cards]

- name: bingo
  family: board-game
  slots:
    piece: [chips, bingo cards]

- name: Dungeons and Dragons
  family: board-game
  also: [DnD, "D&D"]
  without: [win, beat, champion, tournament, final, timer]
  slots:
    piece: ["die|dice", figures]
