name: Plants vs. Zombies
family: video-game
also: [PvZ, Plants versus Zombies, Plants vs Zombies 2, Plants and Zombies]
slots:
  hero: [Crazy Dave (he), Peashooter (he), Sunflower (she), Dr. Zomboss (he)]
  item: [suns]
without: [play money, XP, power-up, rank points, leaderboard, mystery box, prize chest, cartridge, bonus, secret,
   starting zone, challenge arena, rounds, stars in, high score, record in, new area, upgrade, game designer,
   new level, levels for, "{item}"]
---
- {kind: tally, do: plant _, per: in level, thing: Wall-nuts, each: [3, 9], count: [2, 10],
   open: ["{Who} guards {his} lawn in levels of Plants vs. Zombies.", "In levels of Plants vs. Zombies, {who} uses Wall-nuts to hold the zombies back."]}
- {kind: tally, who: Peashooter (he), do: launch _, per: in level, thing: peas, each: [60, 600], count: [2, 10],
   open: [Peashooter guards the lawn in levels of Plants vs. Zombies., Huge waves of zombies keep Peashooter busy in level after level.]}
- {kind: tally, do: collect _, per: on day, thing: coins, each: [1000, 9000], count: [2, 9],
   open: ["{Who} tends the Zen Garden in Plants vs. Zombies.", "{Who} waters {his} Marigolds in Plants vs. Zombies until they drop coins."]}
- {kind: stock, get: collect _, lose: "spend _ at Crazy Dave's shop", thing: coins, each: [200, 5000],
   open: ["{Who} saves coins in Plants vs. Zombies.", "{Who} wants an extra seed slot from the back of Crazy Dave's car."]}
- {kind: stock, who: Crazy Dave (he), get: find _, lose: give _ to his neighbor, thing: seed packets, each: [10, 90],
   open: [Crazy Dave has seeds to share., "The zombies are coming, and Crazy Dave wants his neighbor to be ready."]}
- {kind: pack, put: plant _, into: in row, thing: Peashooters, each: [3, 9], count: [2, 6],
   open: ["{Who} sets up {his} lawn in Plants vs. Zombies.", "{Who} lines up {his} plants in Plants vs. Zombies before the zombies arrive."]}
- {kind: pack, put: put _, thing: toy peas, into: in toy Peashooter, each: [3, 9], count: [3, 22], price: [2, 6],
   open: ["{Who} loads {his} Plants vs. Zombies toys.", "{Who} is getting toy Peashooters ready to knock over a wave of toy zombies."]}
- {kind: pack, who: Dr. Zomboss (he), put: pack _, into: in crate, thing: traffic cones, each: [14, 50], count: [3, 22],
   open: [Dr. Zomboss orders hats for his zombies., Dr. Zomboss needs more Conehead Zombies to get past the plants.]}
- {kind: make, make: make _, product: Sunflower mask, thing: paper petals, each: [6, 12], count: [3, 26], price: [2, 6],
   open: ["{Who} makes masks for backyard Plants vs. Zombies.", "In backyard Plants vs. Zombies, the Sunflowers make the sun, and {who} makes their masks."]}
- {kind: make, who: Dr. Zomboss (he), make: build _, product: Zombot, thing: gears, each: [20, 90], count: [2, 16],
   open: [Dr. Zomboss is building Zombots., Dr. Zomboss hopes that giant robots can get past the plants.]}
- {kind: tally, who: Sunflower (she), do: drink _, per: on day, thing: water, unit: cup, each: [0.5, 5], count: [2, 10],
   open: [Sunflower makes sun in Plants vs. Zombies., Sunflower gets thirsty making sun for all the other plants.]}
- {kind: stock, who: Crazy Dave (he), get: get _, lose: use up _, thing: fertilizer, unit: pound, each: [0.5, 9],
   open: [Crazy Dave looks after the Zen Garden., Crazy Dave wants his plants big and strong before the zombies return.]}
- {kind: pack, who: Crazy Dave (he), put: put _, into: in flowerpot, thing: soil, unit: pound, each: [0.5, 6], count: [2, 16],
   open: [Crazy Dave gets the roof ready in Plants vs. Zombies., "Cabbage-pults cannot grow on a bare roof, so Crazy Dave fills flowerpots."]}
- {kind: make, who: Crazy Dave (he), make: load _, product: Kernel-pult, thing: butter, unit: cup, each: [0.25, 3], count: [2, 14],
   open: [Crazy Dave gets his Kernel-pults ready., Crazy Dave knows that a pat of butter stops a zombie in its tracks.]}
- {kind: shop, at: at the toy store, goods: {Wall-nut figure: [1, 4], Conehead Zombie figure: [3, 7], Peashooter plush: [7, 15]},
   open: ["{Who} sets up a toy lawn from Plants vs. Zombies.", "{Who} wants to play Plants vs. Zombies on {his} bedroom floor."]}
- {kind: shop, at: at the costume shop, goods: {Conehead hat: [2, 5], zombie necktie: [1, 4], Sunflower mask: [5, 12]},
   open: ["{Who} shops for a Plants vs. Zombies costume.", "{Who} is shopping for costumes to play Plants vs. Zombies on a real lawn."]}
- {kind: event, doing: defending the backyard pool, then: watering the Zen Garden, hours: [8, 19], minutes: [15, 130],
   open: ["{Who} starts a game of Plants vs. Zombies.", "{Who} has picked {his} seed packets for a day of Plants vs. Zombies."]}
- {kind: event, who: Crazy Dave (he), doing: planting Sunflowers, then: bowling with Wall-nuts, hours: [8, 19], minutes: [15, 140],
   open: [Crazy Dave is out on the lawn., "With a pot on his head, Crazy Dave is ready for the zombies."]}
- {kind: flat, who: Crazy Dave (he), thing: Sunflower patch, unit: yard, length: [4, 10], width: [3, 8], edge: fencing, cover: soil, any_shape: true,
   open: [Crazy Dave plans a Sunflower patch., Crazy Dave needs a Sunflower patch far from the zombies.]}
- {kind: flat, thing: Zen Garden, unit: foot, length: [4, 8], width: [3, 6], edge: stone edging, edge_price: [1, 3], cover: gravel, cover_price: [1, 3], any_shape: true,
   open: ["{Who} plans a real Zen Garden like the garden in Plants vs. Zombies.", "{Who} is planting marigolds in a real Zen Garden, as {he} does in Plants vs. Zombies."]}
- {kind: flat, who: Crazy Dave (he), thing: lawn, unit: foot, length: [24, 54], width: [15, 30], edge: fencing, cover: sod,
   open: [Crazy Dave fixes the lawn in Plants vs. Zombies., "The zombies have trampled the lawn, and Crazy Dave must get it ready for planting."]}
- {kind: box, who: Crazy Dave (he), thing: pool, unit: foot, length: [14, 30], width: [6, 12], height: [3, 6],
   open: [Crazy Dave fills the pool in Plants vs. Zombies., Crazy Dave is filling the backyard pool for his Lily Pads.]}
- {kind: pick, what: plant, options: [Peashooter, Sunflower, Wall-nut, Chomper, Snow Pea], purpose: to add, second: level, seconds: [front yard, backyard, roof],
   open: ["{Who} defends the house in Plants vs. Zombies.", "{Who} has saved up some sun in Plants vs. Zombies."]}
- {kind: pick, what: zombie, options: [Conehead, Buckethead, Flag Zombie, Football Zombie, Balloon Zombie], purpose: to draw, second: plant, seconds: [Cactus, Repeater, Cabbage-pult],
   open: ["{Who} draws a Plants vs. Zombies comic.", "{Who} is drawing a silly showdown on Crazy Dave's lawn in Plants vs. Zombies."]}
- {kind: item, thing: Peashooter figure, unit: inch, each: [2, 6],
   open: ["{Who} has a Peashooter figure from Plants vs. Zombies.", "{Who} guards the desk with a Peashooter figure from Plants vs. Zombies."]}
- {kind: item, thing: plush Wall-nut, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Wall-nut from Plants vs. Zombies.", "{Who} blocks the bedroom door with a plush Wall-nut from Plants vs. Zombies."]}
- {kind: item, thing: Buckethead pail, unit: gallon, each: [2, 5],
   open: ["{Who} fills a Buckethead pail from a Plants vs. Zombies costume.", "{Who} waters real sunflowers with the Buckethead pail from a Plants vs. Zombies costume."]}
- {kind: outline, thing: garden sign,
   open: ["{Who} draws a Peashooter on a garden sign for a Plants vs. Zombies party.", "{Who} is designing a garden sign for Crazy Dave's lawn in Plants vs. Zombies."]}
- {kind: solid, thing: lawn barrier,
   open: ["{Who} designs a lawn barrier to block the zombies in Plants vs. Zombies.", "{Who} is shaping a clay lawn barrier that is as tough as a Wall-nut in Plants vs. Zombies."]}
- {kind: lines, thing: pea paths,
   open: ["{Who} draws pea paths for Plants vs. Zombies.", "{Who} is drawing the pea paths that {his} Peashooters will fire along in a Plants vs. Zombies comic."]}
- {kind: tally, who: "the Plants vs. Zombies server (it)", do: count _, thing: collected suns, per: on day, each: [100000, 600000000], count: [2, 6],
   open: ["A Plants vs. Zombies server tracks the sun that players collect.", "Sunflowers shine on lawns everywhere, and a Plants vs. Zombies server counts each sun."]}
