name: sushi
also: [making sushi, sushi rolls, California rolls]
family: food
slots:
  ingredient: [sheets of seaweed, cucumbers, avocados]
  staple: [rice, salmon, tuna]
without: [foil]
---
- {kind: tally, do: make _, thing: sushi rolls, per: in lesson, each: [3, 9], count: [2, 10],
   open: ["{Who} takes sushi lessons.", "{Who} is learning to roll sushi with a bamboo mat in {his} lessons."]}
- {kind: tally, who: the sushi chef (he), do: shape _, thing: pieces of sushi, per: on day, each: [100, 600], count: [2, 12],
   open: [A sushi chef works behind a counter., A sushi chef presses rice in his palm and lays fish on top.]}
- {kind: tally, who: the sushi restaurant (it), do: serve _, thing: plates of sushi, per: in week, each: [1000, 9000], count: [2, 12],
   open: [A sushi restaurant has a moving belt., Little plates ride past the tables at a sushi restaurant.]}
- {kind: tally, who: the sushi chef (he), do: slice _, thing: salmon, unit: pound, per: on day, each: [2, 12], count: [2, 7],
   open: [A sushi chef uses fresh fish., A sushi chef picks out salmon at the market every morning.]}
- {kind: tally, do: make _, thing: sushi, unit: foot, per: on try, each: [1, 8], count: [2, 5],
   open: ["{Who} tries to make a giant sushi roll.", "{Who} lines up bamboo mats and tries again and again to make a very long sushi roll."]}
- {kind: stock, who: the sushi restaurant (it), thing: sheets of seaweed, get: receive _, lose: use _ for rolls, each: [1000, 8000],
   open: [A big sushi restaurant rolls sushi all day., The chefs at a big sushi restaurant hardly put down their bamboo mats.]}
- {kind: stock, who: the sushi chef (she), thing: sheets of seaweed, get: buy _, lose: use _ for rolls, each: [25, 200],
   open: [A sushi chef makes lots of rolls., A sushi chef wraps rice and cucumber in crisp seaweed.]}
- {kind: stock, who: the sushi shop (it), thing: California rolls, get: make _, lose: sell _, each: [20, 120],
   open: [A sushi shop is busy at lunch., Crab and avocado rolls are the favorite at a sushi shop.]}
- {kind: stock, who: the sushi shop (it), thing: soy sauce, unit: quart, get: buy _, lose: serve _ with sushi, each: [0.5, 8],
   open: [A sushi shop fills its dipping dishes., Diners at a sushi shop dip nearly every bite.]}
- {kind: pack, put: put _, thing: pieces of sushi, into: in bento box, each: [4, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} packs sushi lunches.", "{Who} is tucking sushi in beside the ginger and soy sauce."]}
- {kind: pack, who: the sushi chef (he), put: arrange _, thing: pieces of sushi, into: on wooden boat, each: [16, 48], count: [2, 20], price: [12, 25],
   open: [A sushi chef is serving a big party., A sushi chef serves his best sushi on little wooden boats.]}
- {kind: make, make: make _, product: sushi roll, thing: cucumber strips, each: [3, 6], count: [3, 28], price: [3, 7],
   open: ["{Who} makes cucumber sushi.", "{Who} lines up the filling before {he} rolls {his} sushi tight."]}
- {kind: make, who: the sushi chef (she), make: make _, product: dragon roll, thing: avocado slices, each: [6, 14], count: [3, 25], price: [9, 16],
   open: [A sushi chef makes dragon rolls., A sushi chef uses avocado to give her rolls green scales.]}
- {kind: make, make: make _, product: sushi roll, thing: rice, unit: cup, each: [0.5, 1], count: [2, 12],
   open: ["{Who} spreads sticky rice for sushi.", "{Who} wets {his} fingers so that the sushi rice will not stick to them."]}
- {kind: shop, at: at the sushi bar, goods: {piece of egg sushi: [1, 3], piece of salmon sushi: [2, 4], cucumber roll: [3, 6], dragon roll: [9, 15]},
   open: ["{Who} is out for sushi.", "{Who} has {his} chopsticks ready and is reading the sushi menu."]}
- {kind: shop, at: at the Japanese market, goods: {pair of chopsticks: [1, 3], bamboo mat: [2, 5], pack of seaweed: [3, 6], bag of sushi rice: [5, 11]},
   open: ["{Who} needs supplies to make sushi at home.", "{Who} is shopping for a roll-your-own sushi night."]}
- {kind: event, doing: cooking and cooling the rice, then: rolling sushi, hours: [10, 19], minutes: [30, 90],
   open: ["{Who} is making sushi for {his} family.", "{Who} has laid out seaweed and a bamboo mat to make sushi."]}
- {kind: event, who: the sushi chef (she), doing: slicing fish, then: serving sushi, hours: [9, 21], minutes: [40, 180],
   open: [A sushi chef is opening her restaurant., A sushi chef has sharpened her knife for a busy day.]}
- {kind: flat, thing: sheet of seaweed, unit: inch, length: [5, 8], width: [3, 7], cover: sticky rice,
   open: ["{Who} trims a sheet of seaweed for sushi.", "{Who} lays a sheet of seaweed on {his} sushi mat, shiny side down."]}
- {kind: flat, who: the sushi chef (he), thing: sushi counter, unit: foot, length: [5, 14], width: [3, 5], edge: bamboo trim, edge_price: [2, 5], cover: smooth wood, cover_price: [3, 8], any_shape: true,
   open: [A sushi chef is planning a sushi counter., A sushi chef wants a sushi counter where people can watch him roll.]}
- {kind: flat, thing: sushi platter, unit: inch, length: [14, 24], width: [8, 14], cover: bamboo leaf,
   open: ["{Who} arranges rolls on a sushi platter.", "{Who} is making a sushi platter look like a rainbow."]}
- {kind: box, thing: bento box, unit: inch, length: [6, 10], width: [4, 7], height: [2, 3],
   open: ["{Who} carries sushi in a bento box.", "{Who} has packed {his} bento box with homemade sushi."]}
- {kind: pick, what: sushi filling, options: [salmon, tuna, avocado, cucumber, shrimp], purpose: to roll, second: topping, seconds: [sesame seeds, fish eggs, crunchy flakes],
   open: ["{Who} rolls sushi at home.", "{Who} has spread sushi rice on a sheet of seaweed."]}
- {kind: pick, what: sushi roll, options: [California, dragon, rainbow, spicy tuna, crunchy shrimp], purpose: to order, second: side, seconds: [soybeans, miso soup, seaweed salad],
   open: ["{Who} goes out for sushi.", "{Who} is watching the plates glide by on a sushi belt."]}
- {kind: item, thing: sushi roll, unit: inch, each: [4, 7],
   open: ["{Who} makes a sushi roll.", "{Who} has just unwrapped a sushi roll from the bamboo mat."]}
- {kind: item, thing: bowl of sushi rice, unit: ounce, each: [5, 14],
   open: ["{Who} seasons a bowl of sushi rice.", "{Who} is fanning a bowl of sushi rice to cool it for rolling."]}
- {kind: item, thing: soy sauce bottle, unit: cup, each: [1, 4],
   open: ["{Who} sets out a soy sauce bottle for sushi.", "{Who} has put a soy sauce bottle beside the sushi and ginger."]}
- {kind: outline, thing: sushi plate,
   open: ["{Who} paints a sushi plate for serving the rolls that {he} makes.", "{Who} is designing a sushi plate with places for rolls, ginger, and wasabi."]}
- {kind: solid, thing: sushi bite,
   open: ["{Who} presses rice into a sushi bite.", "{Who} is inventing a sushi bite to wrap in thin slices of salmon."]}
- {kind: lines, thing: seaweed strips,
   open: ["{Who} plans seaweed strips for a sushi platter.", "{Who} is drawing how seaweed strips will lie across a big pressed sushi cake."]}
- {kind: tally, who: the sushi chain (it), do: serve _, thing: plates of sushi, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A sushi chain sends plates around on belts.", "Little plates glide past diners in every shop of a sushi chain."]}
