name: Sonic
family: adventure-game
also: [Sonic the Hedgehog, Sonic and Tails, Sonic games, Shadow the Hedgehog]
without: [speedrunner, new moves]
slots:
  hero: [Sonic (he), Tails (he), Knuckles (he), Amy (she), Shadow (he)]
  item: [rings, gold rings]
  place: [Green Hill Zone, Emerald Hill Zone, Mushroom Hill Zone, Ice Cap Zone]
---
- {kind: tally, who: Sonic (he), other: Shadow (he), do: collect _, thing: rings, per: in zone, each: [30, 300], count: [2, 12],
   open: [Sonic speeds through the zones., Sonic is a blue blur as he races through zone after zone.]}
- {kind: tally, who: Sonic (he), other: Tails (he), do: free _, thing: animals, per: in zone, each: [4, 30], count: [2, 12],
   open: [Sonic is stopping Dr. Eggman., "Dr. Eggman has trapped animals in every zone, and Sonic is coming to help."]}
- {kind: tally, who: Sonic (he), other: Shadow (he), do: run _, thing: miles, per: on day, each: [1000, 9000], count: [2, 7],
   open: [Sonic is racing around the world., Sonic is searching the whole planet for the Chaos Emeralds.]}
- {kind: tally, who: Knuckles (he), do: glide _, unit: mile, per: on day, each: [0.5, 8], count: [2, 10],
   open: [Knuckles guards Angel Island., "While Sonic is away, Knuckles glides around Angel Island to guard the Master Emerald."]}
- {kind: tally, who: Sonic (he), other: Shadow (he), do: spin for _, unit: second, per: in loop, each: [0.25, 3], count: [2, 10],
   open: [Sonic rolls through the loops., Sonic charges up his Spin Dash and blasts through the loops of Green Hill Zone.]}
- {kind: stock, who: Sonic (he), thing: rings, get: grab _, lose: lose _, each: [15, 200],
   open: [Sonic zooms through Green Hill Zone., "Green Hill Zone is full of loops, springs, and traps, but Sonic will not slow down."]}
- {kind: stock, who: Tails (he), thing: gold rings, get: collect _, lose: give _ to Sonic, each: [100, 1500],
   open: [Tails flies along behind Sonic., Tails spins his tails to reach the rings that Sonic has missed.]}
- {kind: stock, who: Tails (he), thing: fuel, unit: gallon, get: get _, lose: use up _, each: [1, 12],
   open: ["Tails fuels his plane, the Tornado, for Sonic.", "Tails needs his plane, the Tornado, to help Sonic reach Dr. Eggman's airship."]}
- {kind: pack, who: Sonic (he), put: put _, thing: chili dogs, into: on tray, each: [3, 9], count: [3, 25],
   open: [Sonic is having a cookout., Sonic is serving his favorite food to celebrate beating Dr. Eggman.]}
- {kind: pack, who: Dr. Eggman (he), put: load _, thing: Motobugs, into: on airship, each: [4, 9], count: [3, 28],
   open: [Dr. Eggman has a plan to catch Sonic., Dr. Eggman is sending his ladybug robots to Green Hill Zone.]}
- {kind: pack, who: Tails (he), put: pack _, thing: gold rings, into: in item box, each: [10, 50], count: [3, 25],
   open: [Tails leaves rings for Sonic., "Tails is loading his plane, the Tornado, with rings to drop along Sonic's path."]}
- {kind: make, who: Tails (he), make: build _, product: gadget, thing: gears, each: [3, 9], count: [3, 25],
   open: [Tails invents things for Sonic., Tails is building gadgets to help Sonic find the Chaos Emeralds.]}
- {kind: make, who: Dr. Eggman (he), make: build _, product: Badnik, thing: bolts, each: [12, 80], count: [3, 30],
   open: [Dr. Eggman is building robots again., Dr. Eggman is sure that his newest robots will finally catch Sonic.]}
- {kind: make, who: Amy (she), make: make _, product: Chao snack, thing: Chao Fruits, each: [2, 6], count: [3, 28],
   open: [Amy makes snacks in the Chao Garden., Amy is feeding hungry Chao while she waits for Sonic.]}
- {kind: make, make: make _, product: chili dog, thing: chili, unit: cup, each: [0.25, 1], count: [2, 12], price: [2, 5],
   open: ["{Who} is making Sonic's favorite food.", "{Who} is helping to make chili dogs for a Sonic fan fair."]}
- {kind: shop, at: at the costume shop, goods: {toy gold ring: [1.5, 4], pair of white gloves: [3, 7], spiky blue wig: [12, 24]},
   open: ["{Who} is shopping for a Sonic costume.", "{Who} needs a few things to dress up as Sonic, the blue blur."]}
- {kind: shop, at: at the toy store, goods: {toy Chaos Emerald: [0.5, 2], Chao figure: [2, 5], plush Tails: [6, 15]},
   open: ["{Who} is shopping for Sonic toys.", "{Who} wants to buy a few things for {his} model of Sonic's Green Hill Zone."]}
- {kind: event, who: Tails (he), doing: fixing his plane, then: flying with Sonic, hours: [8, 18], minutes: [25, 170],
   open: [Tails has a busy day., "Tails has promised to help Sonic chase Dr. Eggman's airship."]}
- {kind: event, who: Knuckles (he), doing: guarding the Master Emerald, then: digging for emerald shards, hours: [9, 19], minutes: [30, 170],
   open: [Knuckles is on Angel Island., Sonic has warned Knuckles that Dr. Eggman is near Angel Island.]}
- {kind: flat, who: Amy (she), thing: Chao garden, unit: yard, length: [5, 16], width: [3, 8], edge: fencing, cover: soft grass, any_shape: true,
   open: [Amy plans a Chao garden., "With a little help from Sonic, Amy is making a new Chao garden."]}
- {kind: flat, who: Knuckles (he), thing: Master Emerald shrine, unit: meter, length: [4, 12], width: [3, 8], edge: stone trim, cover: marble, any_shape: true,
   open: [Knuckles rebuilds the Master Emerald shrine., "With Sonic's help, Knuckles is fixing the shrine that Dr. Eggman wrecked."]}
- {kind: flat, who: Tails (he), thing: runway, unit: yard, length: [40, 90], width: [8, 16], edge: light rope, cover: pavement,
   open: [Tails needs a runway for his plane., Tails is planning a runway so that he and Sonic can take off in the Tornado.]}
- {kind: box, who: Dr. Eggman (he), thing: Badnik crate, unit: foot, length: [4, 9], width: [3, 6], height: [3, 6],
   open: [Dr. Eggman packs a Badnik crate., Dr. Eggman is hiding a new robot in a crate to surprise Sonic.]}
- {kind: pick, what: character, options: [Sonic, Tails, Knuckles, Amy, Shadow], purpose: to play as, second: zone, seconds: [Green Hill, Chemical Plant, Ice Cap],
   open: ["{Who} starts a new Sonic game.", "{Who} is ready to race after Dr. Eggman in a Sonic game."]}
- {kind: pick, what: Chaos Emerald, options: [red, green, blue, yellow, purple], purpose: to hide in the level, second: guard, seconds: [Moto Bug, Crabmeat, Buzz Bomber],
   open: ["{Who} draws a new level for Sonic.", "{Who} is planning a level where Sonic hunts for a Chaos Emerald."]}
- {kind: item, thing: toy Chaos Emerald, unit: inch, each: [2, 4],
   open: ["{Who} has a toy Chaos Emerald like the gems that Sonic hunts for.", "{Who} keeps a toy Chaos Emerald safe from Dr. Eggman, just as Sonic does."]}
- {kind: item, thing: plush Tails, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Tails, Sonic's best friend.", "{Who} flies a plush Tails across the room to rescue Sonic."]}
- {kind: item, thing: Super Sonic bottle, unit: cup, each: [2, 4],
   open: ["{Who} drinks from a Super Sonic bottle.", "{Who} refills a golden Super Sonic bottle after racing around the yard."]}
- {kind: outline, thing: dash panel,
   open: ["{Who} draws a dash panel that will launch Sonic through a loop.", "{Who} is designing a dash panel to send Sonic zooming through Green Hill Zone."]}
- {kind: solid, thing: item capsule,
   open: ["{Who} designs an item capsule for Sonic.", "{Who} is making a model of an item capsule that Sonic can pop open for rings."]}
- {kind: lines, thing: grind rails,
   open: ["{Who} draws grind rails for Sonic.", "{Who} is planning the grind rails that Sonic will ride across the city."]}
- {kind: tally, who: "the Sonic Dash server (it)", do: count _, thing: collected rings, per: in week, each: [100000, 600000000], count: [2, 6],
   open: ["A Sonic Dash server tracks the rings that players grab.", "Players everywhere run as Sonic, and a Sonic Dash server adds up their rings."]}
- {kind: pack, put: put _, thing: toy gold rings, into: in prize box, each: [10, 30], count: [3, 25], price: [1, 4],
   open: ["{Who} is hiding rings for a Sonic party.", "{Who} wants {his} friends to race around and grab rings just like Sonic."]}
