name: One Piece
family: cartoon
also: [Luffy, the Straw Hats, Straw Hat Pirates, Monkey D. Luffy]
slots:
  hero: [Luffy (he), Zoro (he), Nami (she), Sanji (he), Chopper (he)]
  place: [the Grand Line]
without: [troublemaker, clubhouse, long walk, live show]
---
- {kind: tally, who: Usopp (he), other: Luffy (he), do: catch _, per: on day, thing: fish, each: [3, 9], count: [2, 10],
   open: [Usopp fishes for the Straw Hat crew., "Luffy has emptied the fridge again, so Usopp gets out his fishing rod."]}
- {kind: tally, who: Zoro (he), do: do _, per: on day, thing: sword swings, each: [200, 990], count: [2, 10],
   open: ["Zoro trains on Luffy's ship.", "Zoro has promised Luffy that he will become the world's greatest swordsman."]}
- {kind: tally, who: Nami (she), do: find _, per: on island, thing: gold coins, each: [1000, 20000], count: [2, 8],
   open: [Nami searches the islands of the Grand Line., "While Luffy explores the islands, Nami looks for treasure."]}
- {kind: stock, who: Nami (she), get: pick _, lose: give _ to the crew, thing: tangerines, each: [12, 150],
   open: ["Nami grows tangerines on Luffy's ship.", Nami guards her tangerine trees on the Thousand Sunny.]}
- {kind: stock, who: Franky (he), get: buy _, lose: use up _, thing: bolts, each: [100, 2500],
   open: ["Franky keeps Luffy's ship in shape.", "Franky is giving the Straw Hats' ship a super upgrade."]}
- {kind: pack, who: Sanji (he), put: pack _, into: in lunch box, thing: sandwiches, each: [3, 9], count: [3, 28],
   open: [Sanji packs pirate lunches for Luffy., "The Straw Hats have reached a new island, and Luffy wants lunch to go."]}
- {kind: pack, who: Franky (he), put: load _, into: in crate, thing: bottles of cola, each: [12, 36], count: [3, 24],
   open: [Franky fuels the Thousand Sunny., "Luffy's ship runs on cola, and so does Franky."]}
- {kind: make, who: Sanji (he), make: bake _, product: tangerine tart, thing: tangerines, each: [3, 9], count: [3, 26],
   open: ["Sanji is the Straw Hats' cook.", "Sanji is baking with Nami's tangerines and keeping Luffy out of the kitchen."]}
- {kind: make, who: Chopper (he), make: mix _, product: Rumble Ball, thing: herbs, each: [3, 9], count: [3, 25],
   open: ["Chopper is the Straw Hats' doctor.", "Chopper, the reindeer on Luffy's crew, needs more Rumble Balls."]}
- {kind: tally, who: Luffy (he), do: reach _, per: on try, unit: yard, each: [1.5, 12], count: [2, 8],
   open: ["Luffy tries to grab Sanji's food with his rubber arm.", "Again and again, Luffy stretches his rubber arm toward Sanji's kitchen."]}
- {kind: stock, who: Sanji (he), get: buy _, lose: feed _ to Luffy, thing: meat, unit: pound, each: [0.5, 12],
   open: [Sanji cooks for Captain Luffy., "Sanji has put a lock on the fridge, because Luffy loves meat."]}
- {kind: pack, who: Chopper (he), put: pour _, into: in bottle, thing: medicine, unit: cup, each: [0.25, 3], count: [2, 16],
   open: [Doctor Chopper makes medicine for the Straw Hats., "Chopper wants Luffy's crew healthy for the Grand Line."]}
- {kind: make, who: Usopp (he), make: make _, product: Straw Hat flag, thing: black cloth, unit: yard, each: [0.5, 4], count: [2, 14],
   open: ["Usopp makes flags for Luffy's ship.", Usopp paints the Straw Hat flag much better than Luffy does.]}
- {kind: shop, at: at the costume shop, goods: {Straw Hat flag: [2, 5], toy treasure map: [1, 4], straw hat: [12, 25]},
   open: ["{Who} is shopping for a Luffy costume.", "{Who} needs to buy a few things to dress up as Luffy, captain of the Straw Hats."]}
- {kind: shop, at: at the comic shop, goods: {Luffy wanted poster: [1, 4], Chopper figure: [2, 5], model Going Merry: [8, 18]},
   open: ["{Who} is shopping for toys of Luffy's crew.", "{Who} has saved up to buy something from the world of Luffy and the Straw Hats."]}
- {kind: event, who: Zoro (he), doing: napping on the beach, then: looking for the ship, hours: [8, 19], minutes: [25, 190],
   open: ["Zoro has a day off from Luffy's adventures.", "The Straw Hats have docked, and Zoro is sure that he will not get lost."]}
- {kind: event, who: Nami (she), doing: steering through a storm, then: drawing a sea chart, hours: [8, 19], minutes: [25, 190],
   open: ["Nami guides Luffy's ship.", The weather on the Grand Line keeps Nami busy.]}
- {kind: flat, who: Nami (she), thing: tangerine grove, unit: yard, length: [4, 8], width: [3, 6], edge: fencing, cover: soil, any_shape: true,
   open: ["Nami plans a tangerine grove on Luffy's ship.", Nami wants a tangerine grove that Luffy cannot raid.]}
- {kind: flat, who: Usopp (he), thing: sail patch, unit: foot, length: [4, 10], width: [3, 8], edge: rope, cover: canvas, any_shape: true,
   open: [Usopp makes a sail patch for the Going Merry., "Luffy's ship has been through a storm, so Usopp cuts a sail patch."]}
- {kind: flat, who: Franky (he), thing: deck, unit: foot, length: [24, 60], width: [14, 36], edge: railing, cover: grass,
   open: [Franky works on the deck of the Thousand Sunny., "Franky thinks that the deck of Luffy's ship should have a real lawn."]}
- {kind: box, who: Luffy (he), thing: treasure chest, unit: inch, length: [20, 40], width: [12, 24], height: [12, 24],
   open: [Luffy finds a treasure chest., Luffy of the Straw Hats hopes that this treasure chest is full of meat.]}
- {kind: pick, what: Straw Hat, options: [Luffy, Zoro, Nami, Sanji, Chopper], purpose: to draw, second: island, seconds: [Drum Island, Sky Island, Wano],
   open: ["{Who} draws a new voyage for {topic}.", "{Who} is sending the Straw Hats on a new adventure in {topic}."]}
- {kind: pick, what: crew job, options: [captain, navigator, cook, doctor, musician], purpose: to take, second: ship, seconds: [Going Merry, Polar Tang, Red Force],
   open: ["{Who} pretends to sail in {topic}.", "{Who} is gathering friends for a pirate crew from {topic}."]}
- {kind: item, thing: Chopper figure, unit: inch, each: [2, 6],
   open: ["{Who} has a Chopper figure from {topic}.", "{Who} keeps a Chopper figure, the reindeer doctor from {topic}, on the desk."]}
- {kind: item, thing: straw hat, unit: ounce, each: [3, 8],
   open: ["{Who} wears a straw hat like Luffy's in {topic}.", "{Who} guards a straw hat as carefully as Luffy does in {topic}."]}
- {kind: item, thing: barrel mug, unit: cup, each: [2, 4],
   open: ["{Who} has a barrel mug from {topic}.", "{Who} fills a barrel mug with juice for a feast like Sanji's in {topic}."]}
- {kind: outline, thing: pirate flag,
   open: ["{Who} draws a skull in a straw hat on a pirate flag for {topic}.", "{Who} is designing a pirate flag for a crew that could sail with Luffy in {topic}."]}
- {kind: solid, thing: treasure,
   open: ["{Who} makes a golden treasure for Luffy's crew to find in {topic}.", "{Who} is shaping a clay treasure for Nami to mark on her map in {topic}."]}
- {kind: lines, thing: sea routes,
   open: ["{Who} maps sea routes like Nami in {topic}.", "{Who} is charting sea routes across the Grand Line in {topic}."]}
- {kind: tally, who: "the Straw Hat crew (it)", do: find _, thing: berries, per: on island, each: [100000, 600000000], count: [2, 6],
   open: ["The Straw Hat crew hunts for money, called berries.", "The Straw Hat crew hunts for money, called berries, and Nami counts it all."]}
