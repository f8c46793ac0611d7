name: SpongeBob
family: cartoon
also: [SpongeBob SquarePants, Sponge Bob, Bikini Bottom]
slots:
  hero: [SpongeBob (he), Patrick (he), Sandy (she), Squidward (he), Mr. Krabs (he)]
  place: [Bikini Bottom]
  cast: [sea creatures]
  thing: [Krabby Patties, seashells, pickles]
---
- {kind: tally, who: SpongeBob (he), do: flip _, thing: Krabby Patties, per: on day, each: [60, 900], count: [2, 14],
   open: [SpongeBob is at the grill., SpongeBob is ready for another week of work at the Krusty Krab.]}
- {kind: tally, who: SpongeBob (he), other: Patrick (he), do: catch _, thing: jellyfish, per: on trip, each: [3, 16], count: [2, 12],
   open: [SpongeBob takes trips to Jellyfish Fields., SpongeBob grabs his net and glasses for every trip to Jellyfish Fields.]}
- {kind: tally, who: Mr. Krabs (he), do: count _, thing: pennies, per: on night, each: [1000, 40000], count: [2, 10],
   open: [Mr. Krabs loves his money., "Every night, after SpongeBob goes home, Mr. Krabs opens his safe."]}
- {kind: stock, who: SpongeBob (he), thing: pickles, get: get _, lose: use _, each: [20, 400],
   open: [SpongeBob is making Krabby Patties., "Bubble Bass is coming to the Krusty Krab, so SpongeBob must not forget the pickles."]}
- {kind: pack, who: SpongeBob (he), put: put _, thing: Krabby Patties, into: on tray, each: [3, 9], count: [4, 40],
   open: [SpongeBob has a huge order., "A busload of hungry anchovies has arrived, and SpongeBob is ready."]}
- {kind: pack, who: Sandy (she), put: store _, thing: acorns, into: in jar, each: [12, 60], count: [3, 30],
   open: [Sandy gets her treedome ready for winter., "Sandy has no time for karate with SpongeBob, because winter is coming."]}
- {kind: make, who: SpongeBob (he), make: make _, product: giant Krabby Patty|giant Krabby Patties, thing: pickles, each: [3, 9], count: [3, 36],
   open: [SpongeBob tries a new recipe., Mr. Krabs has asked SpongeBob to add something big to the menu.]}
- {kind: make, who: Plankton (he), make: build _, product: robot, thing: bolts, each: [12, 80], count: [2, 16],
   open: [Plankton has a new plan., Plankton is sure that robots can sneak the secret formula past SpongeBob.]}
- {kind: tally, who: SpongeBob (he), other: Patrick (he), do: use _, thing: bubble soap, unit: cup, per: on day, each: [0.5, 6], count: [2, 10],
   open: [SpongeBob loves blowing bubbles., "SpongeBob has opened a bubble stand right outside Squidward's window."]}
- {kind: event, who: SpongeBob (he), doing: cooking at the Krusty Krab, then: jellyfishing with Patrick, hours: [7, 19], minutes: [35, 220],
   open: [SpongeBob is having the best day ever., SpongeBob has fed Gary and is ready for the day.]}
- {kind: flat, who: SpongeBob (he), thing: snail pen, unit: foot, length: [4, 10], width: [3, 8], edge: coral fencing, cover: sand, any_shape: true,
   open: [SpongeBob builds a snail pen for Gary., SpongeBob is building a snail pen for Gary behind his pineapple.]}
- {kind: stock, who: Mr. Krabs (he), thing: pennies, get: collect _, lose: spend _ on the Krusty Krab, each: [1000, 30000],
   open: [Mr. Krabs counts the money at the Krusty Krab., "SpongeBob has sold a lot of Krabby Patties, and Mr. Krabs could not be happier."]}
- {kind: pack, who: SpongeBob (he), put: pack _, thing: Krabby Patties, into: in delivery box, each: [13, 36], count: [3, 30], price: [1, 4],
   open: [SpongeBob has a giant order to deliver., Mr. Krabs is sending SpongeBob all the way to Rock Bottom with an order.]}
- {kind: make, who: SpongeBob (he), make: make _, product: Pretty Patty|Pretty Patties, thing: drops of color, each: [3, 12], count: [3, 40], price: [1, 5],
   open: [SpongeBob opens a Pretty Patty stand., All of Bikini Bottom is lining up for the colorful patties that SpongeBob has invented.]}
- {kind: make, who: Patrick (he), make: fill _, product: chocolate box|chocolate boxes, thing: chocolate bars, each: [12, 40], count: [3, 24], price: [8, 20],
   open: [Patrick sells chocolate with SpongeBob., "Patrick and SpongeBob are going door to door in Bikini Bottom, selling chocolate."]}
- {kind: stock, who: SpongeBob (he), thing: snail food, unit: cup, get: buy _, lose: feed _ to Gary, each: [0.25, 6],
   open: [SpongeBob takes good care of Gary., "Gary is meowing by his bowl, so SpongeBob checks the cupboard."]}
- {kind: pack, who: SpongeBob (he), put: put _, thing: jellyfish jelly, unit: pint, into: in jar, each: [0.5, 3], count: [2, 12],
   open: [SpongeBob is back from Jellyfish Fields., SpongeBob has found out that jellyfish jelly tastes great on a Krabby Patty.]}
- {kind: make, who: Plankton (he), make: make _, product: Chum Stick, thing: chum, unit: pound, each: [0.25, 2], count: [2, 12], price: [1, 4],
   open: [Plankton is cooking at the Chum Bucket., Plankton hopes to win some customers away from the Krusty Krab.]}
- {kind: tally, who: Squidward (he), do: practice for _, unit: hour, per: on day, each: [0.5, 4], count: [2, 10],
   open: [Squidward loves to play his clarinet., Squidward plays his clarinet whenever SpongeBob and Patrick leave him in peace.]}
- {kind: shop, who: Patrick (he), at: at the Krusty Krab, goods: {Krabby Patty|Krabby Patties: [1.25, 4], seafoam soda: [1, 2.5], Krusty Krab pizza: [6, 12]},
   open: [Patrick wants to buy lunch from SpongeBob., "Patrick has come to see SpongeBob, and Squidward is waiting for his order."]}
- {kind: shop, who: SpongeBob (he), at: "at Barg'N-Mart", goods: {bubble wand: [1, 3], can of snail food: [1.5, 4], jellyfish net: [6, 15]},
   open: [SpongeBob goes shopping in Bikini Bottom., SpongeBob has just been paid by Mr. Krabs.]}
- {kind: event, who: SpongeBob (he), doing: driving with Mrs. Puff, then: doing karate with Sandy, hours: [8, 18], minutes: [15, 130],
   open: [SpongeBob is going to boating school., SpongeBob is sure that he will finally pass his boating test today.]}
- {kind: flat, who: Sandy (she), thing: karate mat, unit: foot, length: [6, 16], width: [4, 8], edge: rope, edge_price: [1, 3], cover: padding, cover_price: [2, 5], any_shape: true,
   open: [Sandy makes a karate mat for her treedome., Sandy needs a new karate mat for her matches with SpongeBob.]}
- {kind: flat, who: SpongeBob (he), thing: grill top, unit: inch, length: [30, 60], width: [16, 28], edge: steel trim, cover: foil,
   open: [SpongeBob measures the grill top at the Krusty Krab., SpongeBob loves the grill top at the Krusty Krab so much that he polishes it every night.]}
- {kind: box, who: SpongeBob (he), thing: imagination box, unit: foot, length: [4, 8], width: [3, 6], height: [3, 5],
   open: [SpongeBob and Patrick have an imagination box., Squidward cannot see why SpongeBob has so much fun in his imagination box.]}
- {kind: pick, what: character, options: [SpongeBob, Patrick, Sandy, Squidward, Mr. Krabs], purpose: to draw, second: place, seconds: [Krusty Krab, Goo Lagoon, Jellyfish Fields],
   open: ["{Who} draws a new SpongeBob episode.", "{Who} is dreaming up a silly day in Bikini Bottom for SpongeBob."]}
- {kind: pick, what: topping, options: [pickle, cheese, lettuce, tomato, onion], purpose: to add, second: side, seconds: [Coral Bits, Kelp Rings, Kelp Shake],
   open: ["{Who} makes Krabby Patties like SpongeBob.", "{Who} is running a pretend Krusty Krab with SpongeBob."]}
- {kind: item, thing: Gary figure, unit: inch, each: [2, 6],
   open: ["{Who} has a Gary figure that looks just like SpongeBob's snail.", "{Who} slides a Gary figure across the floor to meet SpongeBob."]}
- {kind: item, thing: toy Krabby Patty, unit: ounce, each: [3, 12],
   open: ["{Who} flips a toy Krabby Patty like SpongeBob.", "{Who} guards a toy Krabby Patty from Plankton, just as SpongeBob would."]}
- {kind: item, thing: Chum Bucket pail, unit: gallon, each: [2, 3],
   open: ["{Who} fills a Chum Bucket pail to play Plankton.", "{Who} takes a Chum Bucket pail to the beach to build Bikini Bottom out of wet sand."]}
- {kind: outline, thing: Krusty Krab sign,
   open: ["{Who} draws SpongeBob flipping a Krabby Patty on a Krusty Krab sign.", "{Who} is designing a Krusty Krab sign for Mr. Krabs and SpongeBob."]}
- {kind: solid, thing: bubble,
   open: ["{Who} makes a model of a bubble that SpongeBob blows.", "SpongeBob can blow any shape of bubble, and {who} is making a model to match."]}
- {kind: lines, thing: Bikini Bottom roads,
   open: ["{Who} maps the Bikini Bottom roads for SpongeBob.", "{Who} is drawing the Bikini Bottom roads where SpongeBob takes his boating test."]}
- {kind: tally, who: "the Krusty Krab bank (it)", do: collect _, thing: pennies, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["Mr. Krabs saves every penny in the Krusty Krab bank.", "While SpongeBob flips patties, Mr. Krabs counts every penny that enters the Krusty Krab bank."]}
