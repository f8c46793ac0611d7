name: birthdays
topic: a birthday
also: [birthday, my birthday, birthday parties, birthday party, parties]
family: holiday
slots:
  treat: [cupcakes, cake pops, mini pizzas]
  decoration: [balloons, party hats, paper stars, pinwheels]
without: [pitchers, food bank, post office, city, community, neighbors, company, shop has, shop is, shop owner,
   good wishes, next year, this year, will sing, handmade card, making cards, storage chest, baskets]
---
- {kind: tally, do: blow up _, thing: balloons, per: for room, each: [4, 20], count: [2, 6],
   open: ["{Who} is decorating rooms for a birthday party.", "{Who} wants all the rooms to be full of color for {his} birthday."]}
- {kind: tally, who: the baker (she), do: decorate _, thing: birthday cakes, per: on day, each: [3, 16], count: [2, 20],
   open: [A baker makes birthday cakes., "A baker can turn a birthday cake into a castle, a puppy, or a rocket."]}
- {kind: tally, who: the card company (it), do: print _, thing: birthday cards, per: on day, each: [2000, 90000], count: [2, 20],
   open: [A card company makes birthday cards., "It is always somebody's birthday, so the card company stays busy."]}
- {kind: tally, who: the party shop (it), do: fill _, thing: birthday balloons, per: in week, each: [100, 700], count: [2, 12],
   open: [A party shop fills birthday balloons., "A party shop's ceiling is covered with balloons that say Happy Birthday."]}
- {kind: tally, do: hang _, thing: streamers, unit: yard, per: in room, each: [2, 12], count: [2, 6],
   open: ["{Who} decorates rooms for a birthday surprise.", "{Who} is twisting streamers through the rooms before everyone shouts Happy Birthday."]}
- {kind: stock, thing: party favors, get: buy _, lose: give _ to guests, each: [12, 80],
   open: ["{Who} is having a big birthday party.", "{Who} wants everyone to go home from {his} birthday party with a prize."]}
- {kind: stock, who: the factory (it), thing: birthday candles, get: make _, lose: ship _ to stores, each: [1000, 40000],
   open: [A factory makes birthday candles., A factory makes striped candles for birthday cakes everywhere.]}
- {kind: stock, thing: birthday candy, unit: pound, get: buy _, lose: give _ to guests, each: [0.5, 3],
   open: ["{Who} has sweets for {his} birthday party.", "{Who} wants every guest at {his} birthday party to have a treat."]}
- {kind: pack, put: put _, thing: prizes, into: in goody bag, each: [3, 9], count: [3, 24], price: [1, 3],
   open: ["{Who} is planning {his} birthday party.", "{Who} wants every guest to take something home from {his} birthday party."]}
- {kind: pack, put: put _, thing: cupcakes, into: on tray, each: [6, 12], count: [2, 12],
   open: ["{Who} has birthday treats to share.", "It is {who}'s birthday, and {he} is bringing treats to school."]}
- {kind: pack, put: put _, thing: candies, into: in piñata, each: [30, 120], count: [2, 8], price: [8, 16],
   open: ["{Who} is filling birthday piñatas.", "{Who} cannot wait to see candy rain down at the birthday party."]}
- {kind: make, make: make _, product: party hat, thing: pom-poms, each: [3, 8], count: [3, 24],
   open: ["{Who} makes hats for a birthday party.", "{Who} wants everyone at {his} birthday party to wear a silly hat."]}
- {kind: make, make: make _, product: balloon bunch, thing: balloons, each: [3, 9], count: [3, 20],
   open: ["{Who} is planning a surprise birthday party.", "{Who} is hurrying to decorate before {his} sister's birthday surprise."]}
- {kind: make, who: the baker (he), make: decorate _, product: birthday cake, thing: frosting roses, each: [12, 24], count: [2, 22], price: [18, 35],
   open: [A baker decorates birthday cakes., A baker leaves room for the candles on all his birthday cakes.]}
- {kind: make, make: frost _, product: birthday cake, thing: frosting, unit: cup, each: [1, 4], count: [2, 8],
   open: ["{Who} frosts birthday cakes with {his} aunt.", "{Who} is helping {his} aunt get birthday cakes ready for their candles."]}
- {kind: make, make: wrap _, product: birthday present, thing: wrapping paper, unit: yard, each: [0.5, 2], count: [2, 10],
   open: ["{Who} is wrapping birthday presents.", "{Who} has hidden {his} brother's birthday presents under the bed."]}
- {kind: shop, at: at the party store, goods: {balloon: [0.5, 3], box of candles: [1, 3], pack of party hats: [3, 7], piñata: [10, 20]},
   open: ["{Who} is shopping for a birthday party.", "{Who} has a list of things to get for {his} birthday party."]}
- {kind: shop, at: at the bakery, goods: {birthday candle: [0.25, 2], cake topper: [2, 5], birthday cupcake: [2, 4], birthday cake: [14, 25]},
   open: ["{Who} is shopping for a birthday surprise.", "{Who} wants {his} mom to have candles to blow out on her birthday."]}
- {kind: event, doing: playing party games, then: eating cake and opening gifts, hours: [11, 19], minutes: [25, 90],
   open: ["It is {who}'s birthday.", "{Who}'s friends have all come to celebrate {his} birthday."]}
- {kind: event, doing: baking a birthday cake, then: hanging balloons and streamers, hours: [8, 16], minutes: [35, 140],
   open: ["{Who} is getting ready for a surprise birthday party.", "{Who} must finish before {his} dad comes home for his birthday."]}
- {kind: flat, thing: birthday cake, unit: inch, length: [12, 20], width: [8, 14], edge: icing, cover: sprinkles,
   open: ["{Who} is decorating a birthday cake.", "{Who} is decorating a chocolate birthday cake for {his} best friend."]}
- {kind: flat, thing: birthday banner, unit: foot, length: [4, 12], width: [3, 5], edge: curly ribbon, edge_price: [1, 2], cover: shiny paper, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is making a birthday banner.", "{Who} is making a birthday banner with {his} sister's name in giant letters."]}
- {kind: flat, thing: birthday card, unit: inch, length: [5, 9], width: [3, 7], edge: ribbon, cover: confetti, any_shape: true,
   open: ["{Who} is making a birthday card.", "{Who} is making a birthday card with a pop-up cake inside."]}
- {kind: box, thing: birthday present, unit: inch, length: [8, 20], width: [6, 14], height: [3, 10],
   open: ["{Who} is shaking a birthday present.", "{Who} is trying to guess what is inside {his} biggest birthday present."]}
- {kind: pick, what: birthday cake, options: [chocolate, confetti, lemon, red velvet, marble], purpose: to serve, second: frosting, seconds: [vanilla, fudge, strawberry],
   open: ["{Who} plans a birthday cake.", "{Who} wants the best cake ever under the birthday candles."]}
- {kind: pick, what: party game, options: [charades, freeze dance, treasure hunt, musical chairs, limbo], purpose: to play first, second: prize, seconds: [stickers, bubbles, yo-yo],
   open: ["{Who} plans games for a birthday party.", "{Who} wants every guest at the birthday party to join in."]}
- {kind: item, thing: birthday candle, unit: inch, each: [2, 5],
   open: ["{Who} picks out a birthday candle.", "{Who} is about to poke a striped birthday candle into the cake."]}
- {kind: item, thing: birthday cake, unit: pound, each: [4, 10],
   open: ["{Who} carries in the birthday cake.", "{Who} is carefully bringing a tall birthday cake to the party table."]}
- {kind: item, thing: punch bowl, unit: gallon, each: [2, 3],
   open: ["{Who} fills the punch bowl for a birthday party.", "{Who} is filling the punch bowl before the birthday guests ring the bell."]}
- {kind: outline, thing: birthday invitation,
   open: ["{Who} makes a birthday invitation to ask a friend to {his} party.", "{Who} is designing a birthday invitation with balloons and confetti."]}
- {kind: solid, thing: piñata,
   open: ["{Who} makes a piñata for a birthday.", "{Who} is making a piñata to fill with birthday treats."]}
- {kind: lines, thing: icing stripes,
   open: ["{Who} plans icing stripes for a birthday cake.", "{Who} is drawing the icing stripes that will run between the birthday candles."]}
- {kind: tally, who: the candle factory (it), do: make _, thing: birthday candles, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A candle factory makes birthday candles.", "Birthday wishes everywhere start with candles from a candle factory."]}
