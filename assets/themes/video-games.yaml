name: video games
family: video-game
topic: video games
also: [gaming, playing video games, videogames, video game, computer games, Nintendo, Nintendo Switch, Xbox,
   PlayStation]
without: [update, "in {topic}"]
---
- {kind: tally, do: beat _, thing: levels, per: on day, each: [2, 9], count: [2, 14],
   open: ["{Who} has a new video game.", "{Who} is working {his} way toward the final boss of a new video game."]}
- {kind: tally, do: collect _, thing: coins, per: in level, each: [20, 250], count: [2, 15],
   open: ["{Who} plays level after level of a video game.", "{Who} checks every corner of every level in {his} favorite video game."]}
- {kind: tally, do: score _, thing: points, per: in round, each: [1000, 45000], count: [2, 10],
   open: ["{Who} plays round after round of a video game.", "Round after round, {who} gets closer to the high score on an arcade game."]}
- {kind: tally, do: fly _, unit: mile, per: in level, each: [0.5, 9], count: [2, 10],
   open: ["{Who} is a pilot in a video game.", "{Who} steers a plane through hoops in every level of a video game."]}
- {kind: tally, do: earn _, thing: XP points, per: on quest, each: [1200, 18000], count: [2, 10],
   open: ["{Who} goes on video game quests.", "{Who} is leveling up {his} video game hero with quest after quest."]}
- {kind: tally, do: save _, unit: second, per: on level, each: [0.5, 9], count: [2, 10],
   open: ["{Who} races through the levels of a video game.", "{Who} is finding shortcuts in every level to beat {his} best video game time."]}
- {kind: stock, thing: gems, get: find _, lose: trade _ for power-ups, each: [15, 400],
   open: ["{Who} is on a video game quest.", "{Who} is getting {his} video game hero ready for the hardest level yet."]}
- {kind: stock, thing: extra lives|extra lives, get: earn _, lose: use _, each: [6, 40],
   open: ["{Who} is on a tough video game level.", "{Who} keeps jumping over lava pits on the way to a video game boss."]}
- {kind: stock, thing: magic ore, unit: pound, get: mine _, lose: use _ for armor, each: [1, 12],
   open: ["{Who} crafts armor in a video game.", "{Who} needs better armor to enter the dragon's cave in a video game."]}
- {kind: pack, put: hide _, thing: coins, into: in treasure chest, each: [3, 12], count: [3, 36],
   open: ["{Who} is coding a video game.", "{Who} is coding {his} own video game and filling it with secrets."]}
- {kind: pack, put: put _, thing: potions, into: in inventory slot, each: [4, 9], count: [3, 25],
   open: ["{Who} sorts {his} video game inventory.", "{Who} wants {his} video game hero's potions ready for the boss battle."]}
- {kind: pack, put: place _, thing: coins, into: in bonus level, each: [20, 90], count: [3, 24],
   open: ["{Who} adds bonus levels to {his} own video game.", "{Who} is coding bonus levels for players who find {his} video game's secret doors."]}
- {kind: pack, put: put _, thing: game cartridges, into: in travel case, each: [6, 24], count: [2, 20], price: [4, 10],
   open: ["{Who} packs up the library's video games.", "{Who} is helping the library get its video games ready to lend."]}
- {kind: pack, put: put _, thing: health potion, unit: cup, into: in bottle, each: [0.5, 2], count: [2, 12],
   open: ["{Who} is the healer in a video game.", "{Who} is getting {his} video game team ready for the final boss."]}
- {kind: make, make: craft _, product: potion, thing: berries, each: [3, 9], count: [3, 25],
   open: ["{Who} plays a wizard in a video game.", "{Who} is stocking up before the next boss in {his} favorite video game."]}
- {kind: make, make: craft _, product: shield, thing: crystals, each: [8, 40], count: [2, 16],
   open: ["{Who} makes gear in a video game.", "{Who} is crafting gear for {his} whole team in a video game."]}
- {kind: make, make: make _, product: pixel hero, thing: beads, each: [14, 60], count: [3, 28], price: [2, 5],
   open: ["{Who} makes video game heroes out of beads.", "{Who} uses a bead for each pixel to copy old video game heroes for a fair."]}
- {kind: make, who: the repair worker (she), make: fix _, product: controller, thing: buttons, each: [4, 12], count: [3, 25], price: [12, 25],
   open: [A repair worker sells used video game controllers., A repair worker fixes controllers that are worn out from years of video games.]}
- {kind: shop, at: at the used game store, goods: {game case: [0.5, 2], old cartridge: [3, 8], controller: [10, 22]},
   open: ["{Who} collects old video games.", "{Who} has found {his} dad's old video game console and is shopping for things to use with it."]}
- {kind: shop, at: at the arcade, goods: {game of pinball|games of pinball: [0.5, 2], racing game turn: [1, 3], virtual reality ride: [4, 8]},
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
- {kind: pick, what: game, options: [Minecraft, Mario Kart, Roblox, Rocket League, Just Dance], purpose: to play, second: partner, seconds: [a friend, a cousin, a neighbor],
   open: ["{Who} plans a video game night.", "{Who} has charged the controllers for a night of video games."]}
- {kind: pick, what: kind of game, options: [racing, puzzle, adventure, sports, building], purpose: to make, second: hero, seconds: [robot, cat, wizard],
   open: ["{Who} wants to code a video game.", "{Who} is sketching ideas for a homemade video game."]}
- {kind: item, thing: controller, unit: inch, each: [4, 7],
   open: ["{Who} plays video games with a controller.", "{Who} is finding a case to fit a favorite video game controller."]}
- {kind: item, thing: console, unit: pound, each: [4, 9],
   open: ["{Who} checks whether {his} video game console is too heavy for a shelf.", "{Who} must carry {his} console to a video game contest, so its weight matters."]}
- {kind: item, thing: health potion bottle, unit: cup, each: [1, 4],
   open: ["{Who} fills a health potion bottle like those in video games.", "{Who} fills a health potion bottle with red juice for a video game party."]}
- {kind: outline, thing: game sprite,
   open: ["{Who} draws a game sprite for players to collect in {his} video game.", "{Who} is coloring a game sprite for the hero of a homemade video game."]}
- {kind: solid, thing: power-up,
   open: ["{Who} designs a power-up for a video game.", "{Who} is making a model of a power-up that will spin and glow in a video game."]}
- {kind: lines, thing: laser beams,
   open: ["{Who} draws laser beams for a video game level.", "{Who} is planning the laser beams that players must dodge in a video game."]}
- {kind: tally, who: "the online arcade (it)", do: record _, thing: points, per: on day, each: [100000, 600000000], count: [2, 6],
   open: ["An online arcade tracks video game scores.", "Players chase high scores in classic video games, and an online arcade adds up their points."]}
