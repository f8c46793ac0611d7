name: Hanukkah
also: [Chanukah, Hanukah, Hannukah, celebrating Hanukkah]
family: holiday
slots:
  treat: [latkes, jelly donuts]
  decoration: [dreidels, paper stars]
---
- {kind: tally, do: flip _, thing: latkes, per: in batch, each: [4, 9], count: [2, 12],
   open: ["{Who} helps cook batches of latkes for Hanukkah.", "{Who} watches the batches of Hanukkah latkes turn golden in the pan."]}
- {kind: tally, who: the bakery (it), do: fill _, thing: jelly donuts, per: on day, each: [100, 800], count: [2, 8],
   open: [A bakery makes jelly donuts for Hanukkah., "A bakery's warm, sugary donuts sell fast during Hanukkah."]}
- {kind: tally, who: the candle factory (it), do: make _, thing: Hanukkah candles, per: on day, each: [3000, 60000], count: [2, 14],
   open: [A candle factory is getting ready for Hanukkah., "A candle factory makes thin, colorful candles to fit in menorahs."]}
- {kind: tally, do: use _, thing: jelly, unit: cup, per: for batch, each: [0.5, 3], count: [2, 8],
   open: ["{Who} fills batches of Hanukkah donuts.", "{Who} squeezes strawberry jelly into batches of warm donuts for Hanukkah."]}
- {kind: stock, who: the toy company (it), thing: dreidels, get: make _, lose: ship _ to stores, each: [1000, 20000],
   open: [A toy company makes dreidels for Hanukkah., A toy company paints Hebrew letters on its Hanukkah dreidels.]}
- {kind: stock, thing: chocolate coins, get: get _, lose: give _ to cousins, each: [10, 50],
   open: ["{Who} loves Hanukkah gelt.", "{Who} has a pile of Hanukkah gelt, chocolate coins in gold foil."]}
- {kind: stock, thing: latkes, get: make _, lose: give _ to guests, each: [12, 48],
   open: ["{Who} helps fry latkes for Hanukkah.", "{Who}'s kitchen smells like crispy potato latkes on Hanukkah."]}
- {kind: stock, thing: potatoes, unit: pound, get: buy _, lose: use _ for latkes, each: [0.5, 6],
   open: ["{Who} is making Hanukkah latkes.", "{Who} is following {his} grandma's latke recipe for Hanukkah."]}
- {kind: pack, put: put _, thing: candles, into: in menorah, each: [9, 9], count: [3, 25],
   open: ["{Who} sets up menorahs for the last night of Hanukkah.", "{Who}'s whole community will light menorahs together on the last night of Hanukkah."]}
- {kind: pack, put: put _, thing: chocolate coins, into: in gelt bag, each: [3, 9], count: [3, 30], price: [1, 2],
   open: ["{Who} fills bags of gelt for Hanukkah.", "{Who} wants every child at the Hanukkah party to have some gelt."]}
- {kind: pack, put: put _, thing: Hanukkah candles, into: in box, each: [44, 44], count: [2, 22],
   open: ["{Who} packs candles for Hanukkah.", "{Who} is making sure that families have enough candles for every night of Hanukkah."]}
- {kind: make, make: make _, product: batch of latkes, thing: potatoes, each: [3, 8], count: [2, 24],
   open: ["{Who} grates potatoes for Hanukkah.", "{Who} is helping make latkes for a big Hanukkah dinner."]}
- {kind: make, make: make _, product: Star of David, thing: craft sticks, each: [6, 6], count: [3, 26], price: [1, 3],
   open: ["{Who} makes stars for Hanukkah.", "{Who} is painting Hanukkah stars blue and silver."]}
- {kind: make, make: fry _, product: batch of latkes, thing: oil, unit: cup, each: [0.25, 1], count: [2, 10],
   open: ["{Who} helps {his} dad cook for Hanukkah.", "{Who}'s family cooks with oil to remember the Hanukkah story."]}
- {kind: make, make: shape _, product: dreidel, thing: clay, unit: ounce, each: [1, 4], count: [2, 12],
   open: ["{Who} makes clay dreidels for Hanukkah.", "{Who} carves Hebrew letters into {his} Hanukkah dreidels."]}
- {kind: shop, at: at the Hanukkah fair, goods: {wooden dreidel: [0.5, 3], bag of gelt: [1, 3], box of candles: [3, 7], menorah: [12, 25]},
   open: ["{Who} is shopping for Hanukkah.", "{Who} needs a few things before {he} lights the Hanukkah candles."]}
- {kind: shop, at: at the deli, goods: {latke: [1, 3], jelly donut: [1.5, 3.5], jar of applesauce: [3, 6]},
   open: ["{Who} is picking up Hanukkah treats.", "{Who} is bringing fried treats to a Hanukkah party."]}
- {kind: event, doing: making jelly donuts, then: polishing the menorahs, hours: [9, 17], minutes: [40, 150],
   open: ["{Who} is getting ready for a Hanukkah party.", "{Who} wants everything done before the Hanukkah candles are lit."]}
- {kind: event, doing: making latkes, then: playing dreidel, hours: [14, 21], minutes: [25, 120],
   open: ["{Who} is celebrating Hanukkah.", "{Who}'s cousins have come over for a night of Hanukkah."]}
- {kind: event, doing: singing by the menorah, then: opening gifts and eating donuts, hours: [17, 21], minutes: [15, 50],
   open: ["{Who}'s family has lit the Hanukkah candles.", "The Hanukkah candles are glowing in {who}'s window."]}
- {kind: flat, thing: Hanukkah card, unit: inch, length: [5, 10], width: [3, 8], edge: blue ribbon, cover: silver glitter,
   open: ["{Who} draws a menorah on a Hanukkah card.", "{Who} is making a Hanukkah card with a dreidel that really spins."]}
- {kind: flat, thing: dreidel floor, unit: foot, length: [4, 10], width: [3, 8], edge: blue tape, cover: smooth cardboard, any_shape: true,
   open: ["{Who} marks off a dreidel floor for a Hanukkah contest.", "{Who} is planning a dreidel floor where all the Hanukkah tops can spin at once."]}
- {kind: flat, thing: dreidel board, unit: inch, length: [8, 18], width: [6, 12], edge: blue ribbon, cover: silver paper, any_shape: true,
   open: ["{Who} makes a dreidel board for Hanukkah.", "{Who} is making a dreidel board so that {his} Hanukkah tops will not spin off the table."]}
- {kind: flat, thing: menorah banner, unit: foot, length: [3, 8], width: [3, 5], edge: silver trim, edge_price: [1, 2], cover: blue felt, cover_price: [1, 3], any_shape: true,
   open: ["{Who} makes a menorah banner for Hanukkah.", "{Who} will add a felt flame to {his} menorah banner on each night of Hanukkah."]}
- {kind: flat, thing: menorah tray, unit: inch, length: [12, 20], width: [6, 10], cover: foil,
   open: ["{Who} sets out a menorah tray for Hanukkah.", "{Who} uses a menorah tray to catch drips from the Hanukkah candles."]}
- {kind: box, thing: donut box, unit: inch, length: [9, 16], width: [8, 12], height: [3, 5],
   open: ["{Who} fills a donut box for Hanukkah.", "{Who} is packing a donut box with jelly donuts for Hanukkah."]}
- {kind: pick, what: Hanukkah treat, options: [latkes, jelly donuts, gelt, applesauce, sugar cookies], purpose: to share, second: drink, seconds: [cider, milk, cocoa],
   open: ["{Who} plans a Hanukkah party.", "{Who} is thinking about what to eat after the Hanukkah candles are lit."]}
- {kind: pick, what: candle color, options: [blue, white, yellow, red, purple], purpose: to put in the menorah, second: menorah, seconds: [brass, silver, clay],
   open: ["{Who} gets the menorah ready for Hanukkah.", "{Who} has opened a new box of Hanukkah candles."]}
- {kind: item, thing: Hanukkah candle, unit: inch, each: [3, 5],
   open: ["{Who} picks out a Hanukkah candle.", "{Who} is choosing a Hanukkah candle to light all the others."]}
- {kind: item, thing: bag of gelt, unit: ounce, each: [2, 10],
   open: ["{Who} wins a bag of gelt on Hanukkah.", "{Who} has won a bag of gelt by spinning the dreidel on Hanukkah."]}
- {kind: item, thing: oil bottle, unit: cup, each: [2, 6],
   open: ["{Who} gets the oil bottle for Hanukkah latkes.", "{Who} is bringing the oil bottle to the stove so that the Hanukkah latkes can sizzle."]}
- {kind: outline, thing: menorah mat,
   open: ["{Who} paints a menorah mat for Hanukkah.", "{Who} is designing a menorah mat to catch drips from the Hanukkah candles."]}
- {kind: solid, thing: gelt holder,
   open: ["{Who} makes a gelt holder for {his} chocolate coins on Hanukkah.", "{Who} is making a gelt holder for {his} dreidel winnings on Hanukkah."]}
- {kind: lines, thing: ribbons,
   open: ["{Who} plans ribbons to stretch across a Hanukkah gift.", "{Who} is drawing how blue and silver ribbons will cross a Hanukkah banner."]}
- {kind: tally, who: the chocolate factory (it), do: make _, thing: pieces of gelt, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A chocolate factory makes gelt for Hanukkah.", "A chocolate factory wraps coins in gold foil for Hanukkah dreidel games."]}
