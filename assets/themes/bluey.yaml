name: Bluey
family: cartoon
also: [Bluey and Bingo, watching Bluey, the Heelers]
slots:
  hero: [Bluey (she), Bingo (she), Muffin (she), Bandit (he), Chilli (she)]
  place: [the neighborhood]
  cast: [dogs]
  thing: [dollarbucks, gumnuts, toys]
---
- {kind: tally, who: Bingo (she), other: Bluey (she), do: spot _, thing: bugs, per: on day, each: [3, 12], count: [2, 10],
   open: [Bingo explores the yard with Bluey., "While Bluey races ahead, Bingo stops to look at every leaf."]}
- {kind: tally, who: Bluey (she), other: Bingo (she), do: earn _, thing: dollarbucks, per: in game, each: [5, 60], count: [2, 8],
   open: [Bluey plays games of taxi., "Bluey is the driver in every game of taxi, and Dad is always late for the airport."]}
- {kind: stock, who: Bluey (she), thing: dollarbucks, get: earn _, lose: "spend _ at Bingo's shop", each: [10, 90],
   open: [Bluey loves playing shops., Bluey has turned the playroom into a market.]}
- {kind: pack, who: Bluey (she), put: put _, thing: cans of beans, into: in bag, each: [3, 9], count: [2, 14],
   open: [Bluey is playing Grannies., "Bluey is dressed up as Janet the granny, and she is shopping for beans."]}
- {kind: pack, who: Bandit (he), put: put _, thing: sausages, into: on plate, each: [3, 8], count: [3, 16],
   open: ["Bluey's dad, Bandit, is having a barbecue.", "Bandit has invited all of Bluey's friends to a backyard barbecue."]}
- {kind: make, who: Bluey (she), make: build _, product: cubby room, thing: cushions, each: [4, 12], count: [2, 14],
   open: [Bluey builds a cubby., Bluey is building a cubby so big that it is taking over the house.]}
- {kind: make, who: Chilli (she), make: make _, product: pavlova, thing: eggs, each: [4, 6], count: [2, 10],
   open: ["Bluey's mom, Chilli, is making dessert.", "Bluey has begged her mom, Chilli, to make pavlova for the party."]}
- {kind: tally, who: Bluey (she), other: Bingo (she), do: ride _, unit: kilometer, per: on day, each: [0.25, 3], count: [2, 10],
   open: [Bluey takes her bike to the park., "Bluey has finally learned to ride her bike, and now she will not stop."]}
- {kind: event, who: Bluey (she), doing: playing Magic Xylophone, then: playing Keepy Uppy, hours: [8, 18], minutes: [15, 90],
   open: [Bluey has a day at home., Bluey has talked Dad into playing games all day.]}
- {kind: flat, who: Bluey (she), thing: cubby floor, unit: foot, length: [4, 12], width: [3, 8], edge: ribbon, cover: soft cloth, any_shape: true,
   open: [Bluey marks out a cubby floor., Bluey wants a cubby floor big enough for all her toys.]}
- {kind: tally, who: Bluey (she), other: Bingo (she), do: score _, thing: balloon taps, per: in round, each: [8, 90], count: [2, 8],
   open: [Bluey plays rounds of Keepy Uppy., "In every round of Keepy Uppy, Bluey dives to keep the red balloon off the floor."]}
- {kind: tally, who: Bingo (she), do: fly past _, thing: stars, per: in dream, each: [1000, 40000], count: [2, 6],
   open: ["Bingo has dreams about space with her bunny, Floppy.", "Bluey's sister, Bingo, zooms through space with Floppy in her Sleepytime dreams."]}
- {kind: stock, who: Bluey (she), thing: dollarbucks, get: earn _, lose: pay _ to Bingo, each: [1000, 9000],
   open: [Bluey runs a very fancy pretend hotel., "Bluey is playing Hotel, and everything costs a fortune."]}
- {kind: stock, who: Bingo (she), thing: gumnuts, get: collect _, lose: give _ to Bluey, each: [15, 200],
   open: [Bingo is playing at the creek with Bluey., Bingo and Bluey have decided that gumnuts are treasure.]}
- {kind: pack, put: put _, thing: Bluey figures, into: in toy bin, each: [13, 30], count: [3, 22], price: [2, 6],
   open: ["{Who} puts away the Bluey toys at a day care.", "{Who} is helping a day care tidy up Bluey, Bingo, and all their friends."]}
- {kind: make, make: make _, product: toy Featherwand, thing: feathers, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} makes wands for the Featherwand game from Bluey.", "{Who} is making wands like Bingo's so that everyone can play Featherwand from Bluey."]}
- {kind: make, who: Bandit (he), make: decorate _, product: duck cake, thing: pieces of popcorn, each: [14, 40], count: [2, 20],
   open: ["Bluey's dad, Bandit, is making duck cakes.", "Bingo has picked the duck cake again, and Bandit is trying not to drop the head."]}
- {kind: stock, who: Bluey (she), thing: mud, unit: cup, get: scoop up _, lose: use _ for pretend pizzas, each: [0.5, 8],
   open: [Bluey has opened a mud pizza shop., Bluey and Bingo are playing Pizza Girls in the backyard.]}
- {kind: pack, who: Bandit (he), put: put _, thing: sticky rice, unit: cup, into: in takeout box, each: [0.5, 4], count: [2, 12],
   open: ["Bluey's dad, Bandit, is packing up the takeout.", "Bluey and Bingo have spilled the takeout, and Bandit is saving what he can."]}
- {kind: make, who: Bluey (she), make: make _, product: granny shawl, thing: cloth, unit: yard, each: [0.5, 2], count: [2, 12],
   open: [Bluey wants everyone to play Grannies., Bluey is dressing all her friends up as grannies like Janet and Rita.]}
- {kind: tally, who: Bandit (he), do: gallop _, unit: yard, per: on ride, each: [2, 12], count: [2, 10],
   open: [Bandit gives Bluey horsey rides., "Bluey has turned Bandit into a horse, and she wants ride after ride."]}
- {kind: shop, at: at the toy store, goods: {red balloon: [0.5, 2], Bingo figure: [2, 5], toy Magic Xylophone: [5, 12]},
   open: ["{Who} shops for things to play the games from Bluey.", "{Who} is shopping for toys so that {he} can play like Bluey and Bingo."]}
- {kind: shop, at: at the costume shop, goods: {pair of granny glasses: [1, 4], pair of Bluey ears: [3, 7], granny shawl: [6, 14]},
   open: ["{Who} shops for a costume to play Grannies like Bluey.", "{Who} is shopping for a costume to be Janet from Bluey's game of Grannies."]}
- {kind: event, who: Bingo (she), doing: playing Shadowlands, then: playing Grannies with Bluey, hours: [8, 18], minutes: [20, 150],
   open: [Bingo plays with Bluey all day., "Bingo has a list of games to play with her big sister, Bluey."]}
- {kind: flat, thing: Keepy Uppy court, unit: foot, length: [4, 8], width: [3, 6], edge: tape, edge_price: [1, 3], cover: soft padding, cover_price: [1, 3], any_shape: true,
   open: ["{Who} marks a Keepy Uppy court for Bluey's balloon game.", "{Who} wants a Keepy Uppy court where {he} can keep a balloon up like Bluey."]}
- {kind: flat, who: Bingo (she), thing: fairy garden, unit: inch, length: [14, 36], width: [10, 20], edge: ribbon, cover: moss,
   open: [Bingo makes a fairy garden with Bluey., "Fairies have been playing tricks on Dad, so Bingo and Bluey are making a fairy garden."]}
- {kind: box, who: Bluey (she), thing: cardboard taxi, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
   open: [Bluey builds a cardboard taxi., Bluey needs a cardboard taxi to drive Dad to the airport.]}
- {kind: pick, what: game, options: [Keepy Uppy, Magic Xylophone, Shadowlands, Grannies, Featherwand], purpose: to play, second: place, seconds: [backyard, living room, park],
   open: ["{Who} tries the games from Bluey.", "{Who} wants to play just like Bluey and Bingo."]}
- {kind: pick, what: character, options: [Bluey, Bingo, Muffin, Bandit, Chilli], purpose: to draw, second: setting, seconds: [creek, beach, playroom],
   open: ["{Who} draws a new Bluey episode.", "{Who} is dreaming up a new day for Bluey and the Heeler family."]}
- {kind: item, thing: Bingo figure, unit: inch, each: [2, 4],
   open: ["{Who} has a Bingo figure from Bluey.", "{Who} tucks a Bingo figure into a toy bed beside Bluey."]}
- {kind: item, thing: Chattermax toy, unit: ounce, each: [3, 12],
   open: ["{Who} has a Chattermax toy from Bluey.", "{Who} hides a noisy Chattermax toy, just as Bandit does in Bluey."]}
- {kind: item, thing: toy teapot, unit: cup, each: [4, 6],
   open: ["{Who} fills a toy teapot to play Grannies from Bluey.", "{Who} is serving tea from a toy teapot to Janet and Rita from Bluey."]}
- {kind: outline, thing: Keepy Uppy badge,
   open: ["{Who} draws a red balloon on a Keepy Uppy badge for Bluey.", "{Who} is designing a Keepy Uppy badge for Bluey to give Bingo when the balloon stays up."]}
- {kind: solid, thing: cubby,
   open: ["{Who} makes a model cubby for Bluey and Bingo to play in.", "{Who} is building a little cubby for Bluey and Bingo."]}
- {kind: lines, thing: shadow paths,
   open: ["{Who} draws shadow paths for Shadowlands from Bluey.", "{Who} is planning the shadow paths that Bluey can follow across the park."]}
- {kind: tally, who: "the streaming service (it)", do: count _, thing: views, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["Families watch Bluey on a streaming service.", "A streaming service counts each time that someone watches Bluey and Bingo play."]}
