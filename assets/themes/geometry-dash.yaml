name: Geometry Dash
family: video-game
also: [GD, Geo Dash, Geometry Dash Lite]
slots:
  item: [mana orbs]
without: [play money, XP, power-up, rank points, leaderboard, mystery box, prize chest, cartridge, bonus, secret,
   starting zone, challenge arena, rounds, stars in, high score, record in, new area, upgrade, game designer,
   new level, levels for, coins, characters, costumes, challenges]
---
- {kind: tally, do: draw _, per: on day, thing: track, unit: foot, each: [2, 12], count: [2, 9],
   open: ["{Who} draws a long Geometry Dash level in chalk.", "{Who} is covering the sidewalk with spikes and portals from Geometry Dash."]}
- {kind: tally, do: beat _, per: on day, thing: levels, each: [2, 9], count: [2, 10],
   open: ["{Who} taps to the beat in Geometry Dash.", "{Who} steers {his} cube past the spikes in Geometry Dash."]}
- {kind: tally, do: make _, per: on day, thing: attempts, each: [60, 600], count: [2, 10],
   open: ["{Who} wants to beat Clubstep in Geometry Dash.", "{Who} keeps crashing in the ship part of Clubstep, but {he} will not give up on Geometry Dash."]}
- {kind: tally, do: make _, per: in week, thing: jumps, each: [1000, 20000], count: [2, 9],
   open: ["{Who} checks {his} jump count in Geometry Dash.", "{Who} has been jumping {his} cube over a lot of spikes in Geometry Dash."]}
- {kind: stock, get: earn _, lose: spend _ on icons, thing: mana orbs, each: [200, 4000],
   open: ["{Who} wants new icons in Geometry Dash.", "{Who} is visiting the Shopkeeper in Geometry Dash to find a new cube."]}
- {kind: stock, get: add _, lose: delete _, thing: spikes, each: [15, 200],
   open: ["{Who} builds a level in Geometry Dash.", "{Who} wants {his} Geometry Dash level to be hard but not impossible."]}
- {kind: pack, put: place _, into: in level, thing: jump pads, each: [3, 9], count: [3, 26],
   open: ["{Who} is building Geometry Dash levels.", "{Who} uses yellow jump pads to launch the cube in {his} Geometry Dash levels."]}
- {kind: pack, put: put _, into: in tin, thing: cube icon magnets, each: [4, 9], count: [3, 26], price: [1, 4],
   open: ["{Who} makes magnets of {his} Geometry Dash cubes.", "{Who} has made a magnet of every cube that {he} has unlocked in Geometry Dash."]}
- {kind: make, make: build _, product: tower, thing: blocks, each: [3, 9], count: [3, 28],
   open: ["{Who} builds towers in the Geometry Dash editor.", "{Who} lines up towers so that the cube jumps on the beat in Geometry Dash."]}
- {kind: make, make: make _, product: cube key chain, thing: beads, each: [4, 16], count: [3, 26], price: [1, 4],
   open: ["{Who} makes key chains of Geometry Dash cubes.", "{Who} copies the square faces from Geometry Dash with beads."]}
- {kind: make, make: make _, product: ship icon, thing: pixel tiles, each: [20, 80], count: [3, 22], price: [2, 6],
   open: ["{Who} makes ship icons from Geometry Dash.", "{Who} copies {his} favorite Geometry Dash ships with tiny tiles."]}
- {kind: tally, do: survive for _, per: on attempt, unit: second, each: [0.5, 12], count: [2, 9],
   open: ["{Who} keeps trying a very hard Geometry Dash level.", "{Who} times {his} attempts at the wave part of a Geometry Dash level."]}
- {kind: tally, do: practice for _, per: on day, unit: hour, each: [0.25, 2], count: [2, 9],
   open: ["{Who} is learning Stereo Madness in Geometry Dash.", "{Who} uses practice mode to learn every jump in Geometry Dash."]}
- {kind: stock, get: get _, lose: use _ on spikes, thing: neon tape, unit: foot, each: [0.5, 9],
   open: ["{Who} builds a cardboard Geometry Dash level.", "{Who} wants the spikes in {his} cardboard level to glow like those in Geometry Dash."]}
- {kind: make, make: paint _, product: portal, thing: glow paint, unit: cup, each: [0.25, 2], count: [2, 14],
   open: ["{Who} makes portals for a backyard Geometry Dash course.", "{Who} wants friends to run through portals, just as the cube does in Geometry Dash."]}
- {kind: shop, at: at the craft store, goods: {wooden cube: [0.5, 2], foam spike: [1, 3], glowing portal ring: [4, 9]},
   open: ["{Who} builds a model of Stereo Madness from Geometry Dash.", "{Who} is turning {his} favorite Geometry Dash level into a model."]}
- {kind: shop, at: at the game fair, goods: {cube key chain: [1, 4], UFO icon pin: [2, 5], light-up cube: [7, 14]},
   open: ["{Who} is shopping for Geometry Dash toys.", "{Who} has found a table full of Geometry Dash cubes, ships, and UFOs."]}
- {kind: event, doing: practicing Clubstep, then: hunting for secret coins, hours: [8, 19], minutes: [15, 130],
   open: ["{Who} turns up the music in Geometry Dash.", "{Who} is ready for the fast parts of Geometry Dash."]}
- {kind: event, doing: placing spikes and portals, then: testing the level, hours: [8, 19], minutes: [20, 150],
   open: ["{Who} opens the Geometry Dash level editor.", "{Who} must beat {his} own Geometry Dash level before {he} can share it."]}
- {kind: flat, thing: spike pit, unit: inch, length: [4, 12], width: [3, 8], edge: neon tape, cover: black felt, any_shape: true,
   open: ["{Who} adds a spike pit to a model Geometry Dash level.", "{Who} plans a spike pit for {his} toy Geometry Dash cube to jump over."]}
- {kind: flat, thing: portal sign, unit: inch, length: [4, 12], width: [3, 8], edge: black trim, cover: green foil, any_shape: true,
   open: ["{Who} makes a portal sign for a model Geometry Dash level.", "{Who} makes a portal sign to show where {his} Geometry Dash cube turns into a ship."]}
- {kind: flat, thing: level background, unit: inch, length: [24, 60], width: [12, 30], edge: neon tape, cover: blue paper,
   open: ["{Who} makes a level background from Geometry Dash.", "{Who} wants a level background that glows like Stereo Madness in Geometry Dash."]}
- {kind: box, thing: platform, unit: inch, length: [8, 24], width: [4, 12], height: [3, 10],
   open: ["{Who} builds a platform for a model Geometry Dash level.", "{Who} makes a platform for {his} toy Geometry Dash cube to land on."]}
- {kind: pick, what: level, options: [Stereo Madness, Back on Track, Time Machine, Dry Out, Jumper], purpose: to play, second: icon color, seconds: [green, blue, yellow],
   open: ["{Who} opens Geometry Dash.", "{Who} is warming up to jump to the beat in Geometry Dash."]}
- {kind: pick, what: game mode, options: [ship, ball, UFO, wave, robot], purpose: to use next, second: speed, seconds: [slow, normal, fast],
   open: ["{Who} adds a portal to a level in Geometry Dash.", "{Who} is placing a portal in the Geometry Dash level editor."]}
- {kind: item, thing: cardboard spike, unit: inch, each: [2, 4],
   open: ["{Who} cuts out a cardboard spike for a model Geometry Dash level.", "{Who} needs a cardboard spike that {his} toy Geometry Dash icon can just clear."]}
- {kind: item, thing: plush icon, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush icon from Geometry Dash.", "{Who} bounces a plush icon over pillows to the music of Geometry Dash."]}
- {kind: item, thing: icon mug, unit: cup, each: [1, 2], last_resort: true,
   open: ["{Who} drinks from a Geometry Dash icon mug.", "{Who} sips from an icon mug between attempts in Geometry Dash."]}
- {kind: outline, thing: icon,
   open: ["{Who} designs an icon to jump and fly through Geometry Dash levels.", "{Who} is coloring a new icon to leap over spikes in Geometry Dash."]}
- {kind: solid, thing: obstacle,
   open: ["{Who} makes a model obstacle for {his} icon to jump over in Geometry Dash.", "{Who} is building an obstacle for a tabletop level of Geometry Dash."]}
- {kind: lines, thing: wave trails,
   open: ["{Who} draws wave trails for Geometry Dash.", "{Who} is planning the wave trails through a tight part of a Geometry Dash level."]}
- {kind: tally, who: "the Geometry Dash server (it)", do: record _, thing: attempts, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A Geometry Dash server tracks how often players try again.", "Players crash and restart, and a Geometry Dash server counts each attempt."]}
