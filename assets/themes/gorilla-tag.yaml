name: Gorilla Tag
family: video-game
also: [Gtag, Gorilla Tag VR, playing Gorilla Tag]
slots:
  item: [Shiny Rocks]
without: [play money, XP, power-up, rank points, leaderboard, mystery box, prize chest, cartridge, bonus, secret,
   starting zone, challenge arena, rounds, stars in, high score, record in, new area, upgrade, game designer,
   new level, levels for, coins, characters, challenges, rewards]
---
- {kind: tally, do: tag _, per: in round, thing: gorillas, each: [2, 9], count: [2, 10],
   open: ["{Who} plays rounds of Gorilla Tag.", "In rounds of Gorilla Tag, {who} loves to chase the others as a lava monkey."]}
- {kind: tally, do: make _, per: on day, thing: wall jumps, each: [40, 400], count: [2, 10],
   open: ["{Who} practices wall climbing in Gorilla Tag.", "Gorillas have no legs in Gorilla Tag, so {who} climbs with {his} arms."]}
- {kind: tally, do: earn _, per: in month, thing: Shiny Rocks, each: [1000, 3000], count: [2, 8],
   open: ["{Who} earns Shiny Rocks in Gorilla Tag.", "{Who} logs in to Gorilla Tag to collect {his} daily Shiny Rocks."]}
- {kind: stock, get: earn _, lose: spend _ on hats, thing: Shiny Rocks, each: [100, 2500],
   open: ["{Who} dresses up {his} gorilla in Gorilla Tag.", "{Who} swings over to the City in Gorilla Tag to try on hats."]}
- {kind: stock, get: scoop up _, lose: throw _, thing: snowballs, each: [10, 60],
   open: ["{Who} plays in the snow in Gorilla Tag.", "{Who} and the other gorillas are having a snowball fight in Gorilla Tag."]}
- {kind: pack, put: put _, into: in private room, thing: gorillas, each: [4, 10], count: [3, 25],
   open: ["{Who} is running a Gorilla Tag contest.", "{Who} is making room codes so that everyone can play Gorilla Tag with friends."]}
- {kind: pack, put: put _, into: in bin, thing: gorilla figures, each: [12, 24], count: [3, 20], price: [2, 6],
   open: ["{Who} collects Gorilla Tag figures.", "{Who} has Gorilla Tag figures in every color that a gorilla can be."]}
- {kind: make, make: make _, product: lava monkey mask, thing: felt flames, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} makes masks for backyard Gorilla Tag.", "In backyard Gorilla Tag, whoever is tagged puts on a lava monkey mask."]}
- {kind: make, make: build _, product: model tree house, thing: craft sticks, each: [5, 14], count: [3, 25], price: [2, 6],
   open: ["{Who} makes models of the Forest in Gorilla Tag.", "{Who} knows every branch of the Forest map in Gorilla Tag."]}
- {kind: tally, do: leap _, per: on jump, unit: yard, each: [0.5, 9], count: [2, 9],
   open: ["{Who} jumps from branch to branch in Gorilla Tag.", "{Who} makes big jumps through the Forest to escape the lava monkeys in Gorilla Tag."]}
- {kind: tally, do: slide _, per: on day, unit: mile, each: [0.25, 2], count: [2, 9],
   open: ["{Who} slides down the Mountains in Gorilla Tag.", "{Who} loves how fast {his} gorilla goes on the icy slides in Gorilla Tag."]}
- {kind: stock, get: get _, lose: use _ for vines, thing: rope, unit: yard, each: [0.5, 9],
   open: ["{Who} builds a backyard Gorilla Tag course.", "{Who} wants vines to swing from, like the ropes in Gorilla Tag."]}
- {kind: make, make: make _, product: pair of gorilla arms|pairs of gorilla arms, thing: fake fur, unit: yard, each: [0.5, 2], count: [2, 14],
   open: ["{Who} makes Gorilla Tag costumes.", "{Who} knows that a Gorilla Tag costume needs very long arms."]}
- {kind: shop, at: at the toy store, goods: {toy Shiny Rock: [1, 4], banana hat: [3, 8], lava monkey plush: [8, 16]},
   open: ["{Who} wants a shelf of Gorilla Tag things.", "{Who} is looking for things that match {his} gorilla in Gorilla Tag."]}
- {kind: shop, at: at the game store, goods: {headset wipe: [0.25, 1], hand strap: [3, 7], play area mat: [12, 25]},
   open: ["{Who} shops for gear to play Gorilla Tag.", "{Who} needs gear that can keep up with {his} wall running in Gorilla Tag."]}
- {kind: event, doing: running from lava monkeys, then: trying on hats in the City, hours: [8, 19], minutes: [15, 130],
   open: ["{Who} puts on {his} headset for Gorilla Tag.", "{Who} meets {his} friends inside the tree stump in Gorilla Tag."]}
- {kind: event, doing: wall running in the Canyon, then: exploring the Caves, hours: [8, 19], minutes: [15, 130],
   open: ["{Who} wants to get faster in Gorilla Tag.", "{Who} is tired of being tagged so quickly in Gorilla Tag."]}
- {kind: flat, thing: play area, unit: foot, length: [6, 10], width: [5, 8], edge: tape, cover: foam padding, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
   open: ["{Who} clears a play area for Gorilla Tag.", "{Who} needs a play area where {he} can swing {his} arms like a gorilla in Gorilla Tag."]}
- {kind: flat, thing: tree house deck, unit: yard, length: [4, 9], width: [3, 7], edge: railing, cover: wood, any_shape: true,
   open: ["{Who} designs a tree house deck for a Gorilla Tag map.", "{Who} wants a tree house deck that the gorillas in Gorilla Tag can leap from."]}
- {kind: flat, thing: climbing wall, unit: foot, length: [14, 40], width: [10, 25], edge: glowing trim, cover: moss,
   open: ["{Who} designs a climbing wall for a Gorilla Tag map.", "{Who} plans a climbing wall that only the best Gorilla Tag players can get up."]}
- {kind: box, thing: cave room, unit: yard, length: [5, 12], width: [4, 9], height: [3, 6],
   open: ["{Who} adds a cave room to a Gorilla Tag map.", "{Who} designs a cave room where gorillas can hide from lava monkeys in Gorilla Tag."]}
- {kind: pick, what: map, options: [Forest, Canyons, Caves, Mountains, Beach], purpose: to play in, second: mode, seconds: [Infection, Casual, Hunt],
   open: ["{Who} meets friends in Gorilla Tag.", "{Who} is in the tree stump in Gorilla Tag, ready to swing out."]}
- {kind: pick, what: fur color, options: [blue, purple, green, pink, black], purpose: to use, second: hat, seconds: [banana hat, top hat, cowboy hat],
   open: ["{Who} changes a gorilla's look in Gorilla Tag.", "{Who} wants friends to spot the right gorilla in Gorilla Tag."]}
- {kind: item, thing: gorilla figure, unit: inch, each: [2, 6],
   open: ["{Who} has a gorilla figure from Gorilla Tag.", "{Who} perches a legless gorilla figure from Gorilla Tag on a shelf."]}
- {kind: item, thing: VR controller, unit: ounce, each: [4, 6],
   open: ["{Who} swings a VR controller in Gorilla Tag.", "{Who} straps on a VR controller to climb the trees in Gorilla Tag."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4],
   open: ["{Who} grabs a water bottle after outrunning lava monkeys in Gorilla Tag.", "{Who} refills a water bottle after swinging hard in Gorilla Tag."]}
- {kind: outline, thing: gorilla badge,
   open: ["{Who} draws a gorilla badge for the last gorilla to be tagged in Gorilla Tag.", "{Who} is designing a gorilla badge to trade for Shiny Rocks in Gorilla Tag."]}
- {kind: solid, thing: Shiny Rock,
   open: ["{Who} makes a Shiny Rock like those that buy hats in Gorilla Tag.", "{Who} is making a glittery model of a Shiny Rock from Gorilla Tag."]}
- {kind: lines, thing: branches,
   open: ["{Who} draws branches for a Gorilla Tag map.", "{Who} is planning the branches that gorillas will leap along in Gorilla Tag."]}
- {kind: tally, who: "the Gorilla Tag server (it)", do: count _, thing: tags, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A Gorilla Tag server tracks every tag.", "Gorillas chase each other through the trees, and a Gorilla Tag server counts the tags."]}
