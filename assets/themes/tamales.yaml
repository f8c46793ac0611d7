name: tamales
also: [tamale, tamal, making tamales]
family: food
slots:
  ingredient: [corn husks, chili peppers]
  staple: [masa, pork, chicken]
---
- {kind: tally, do: wrap _, thing: tamales, per: in hour, each: [8, 30], count: [2, 5],
   open: ["{Who}'s family is making tamales.", "{Who} spreads masa on corn husks and folds up the tamales."]}
- {kind: tally, who: the cook (she), do: steam _, thing: tamales, per: on day, each: [100, 500], count: [2, 10],
   open: [A cook is known for her tamales., "A cook's kitchen is full of steam and the smell of tamales."]}
- {kind: tally, who: the tamale shop (it), do: make _, thing: tamales, per: in week, each: [1000, 6000], count: [2, 8],
   open: [A tamale shop is busy before the holidays., "Workers at a tamale shop spread, fill, and fold from dawn to dusk."]}
- {kind: tally, who: the cook (he), do: shred _, thing: pork, unit: pound, per: for batch, each: [1, 6], count: [2, 8],
   open: [A cook is making batches of tamales., A cook has simmered pork all morning for his batches of tamales.]}
- {kind: stock, who: the tamale shop (it), thing: corn husks, get: receive _, lose: use _ to wrap tamales, each: [1000, 9000],
   open: [A tamale shop wraps every tamale by hand., A tamale shop has big holiday orders to fill.]}
- {kind: stock, thing: corn husks, get: get _, lose: use _ to wrap tamales, each: [20, 120],
   open: ["{Who} gets corn husks ready for tamales.", "{Who} keeps a bowl of soft, wet husks ready for the tamale makers."]}
- {kind: stock, thing: tamales, get: make _, lose: give _ to neighbors, each: [12, 72],
   open: ["{Who} makes tamales with {his} grandma.", "{Who}'s family always makes enough tamales to share."]}
- {kind: stock, thing: chicken filling, unit: cup, get: make _, lose: use _ for tamales, each: [0.5, 8],
   open: ["{Who} is filling tamales.", "{Who}'s job in the tamale line is to add the filling."]}
- {kind: pack, put: pack _, thing: tamales, into: in container, each: [4, 9], count: [3, 28], price: [1, 3],
   open: ["{Who} freezes tamales for later.", "{Who}'s family has made enough tamales to last all winter."]}
- {kind: pack, put: put _, thing: tamales, into: in steamer, each: [14, 40], count: [2, 20],
   open: ["{Who} helps cook tamales for a town feast.", "{Who} keeps the open ends of the tamales pointing up."]}
- {kind: pack, put: put _, thing: tamales, into: in foil pack, each: [3, 12], count: [3, 26],
   open: ["{Who} is sending tamales home with relatives.", "{Who} is wrapping up warm tamales after a long day of cooking."]}
- {kind: pack, put: pour _, thing: water, unit: quart, into: in steamer, each: [0.5, 4], count: [2, 8],
   open: ["{Who} gets the steamers ready for tamales.", "{Who} knows that tamales need plenty of steam to cook."]}
- {kind: make, who: the cook (she), make: fill _, product: lunch order, thing: tamales, each: [3, 9], count: [3, 28], price: [6, 14],
   open: [A cook sells tamales from a cart., A cook lifts hot tamales out of her steamer for the lunch crowd.]}
- {kind: make, make: make _, product: pot of red sauce, thing: dried chiles, each: [5, 12], count: [2, 20],
   open: ["{Who} helps make the sauce for tamales.", "{Who} is learning {his} grandma's red sauce for pork tamales."]}
- {kind: make, make: make _, product: sweet tamale, thing: raisins, each: [4, 9], count: [4, 36], price: [1, 3],
   open: ["{Who} makes sweet tamales.", "{Who} adds cinnamon to the masa for {his} sweet tamales."]}
- {kind: make, make: make _, product: batch of tamales, thing: masa, unit: pound, each: [1, 5], count: [2, 10],
   open: ["{Who} mixes masa for tamales.", "{Who} knows that masa is ready for tamales when a bit of it floats in water."]}
- {kind: shop, at: at the tamale cart, goods: {cheese tamale: [1.5, 3], pork tamale: [2, 4], sweet tamale: [1.5, 3], bag of tamales: [10, 18]},
   open: ["{Who} wants a hot tamale.", "{Who} watches steam puff out when the tamale seller lifts the lid."]}
- {kind: shop, at: at the market, goods: {bag of dried chiles: [2, 4], pack of corn husks: [3, 6], bag of masa: [3, 7], masa spreader: [2, 4]},
   open: ["{Who} is shopping for tamale day.", "{Who} has {his} grandma's list of what goes into tamales."]}
- {kind: event, doing: wrapping tamales, then: steaming the tamales, hours: [8, 19], minutes: [50, 130],
   open: ["It is tamale day at {who}'s house.", "{Who}'s aunts and cousins have all come to make tamales."]}
- {kind: event, doing: soaking corn husks, then: spreading masa on the husks, hours: [8, 17], minutes: [25, 90],
   open: ["{Who} is learning to make tamales.", "{Who}'s grandpa is showing {him} how tamales begin."]}
- {kind: flat, thing: piece of banana leaf, unit: inch, length: [6, 12], width: [5, 9], cover: masa, any_shape: true,
   open: ["{Who} cuts a piece of banana leaf to wrap a tamale.", "{Who} is trimming a piece of banana leaf for a big, soft tamale."]}
- {kind: flat, thing: tamale table, unit: foot, length: [4, 10], width: [3, 5], edge: tape, cover: plastic wrap, any_shape: true, last_resort: true,
   open: ["{Who} sets up a tamale table.", "{Who}'s tamale table needs room for husks, masa, and filling."]}
- {kind: flat, thing: pan, unit: inch, length: [13, 22], width: [9, 14], cover: foil, last_resort: true,
   open: ["{Who} lays hot tamales in a pan.", "{Who} is taking a pan of fresh tamales to a party."]}
- {kind: box, thing: cooler, unit: inch, length: [14, 26], width: [10, 16], height: [10, 15],
   open: ["{Who} keeps tamales warm in a cooler.", "{Who} is packing a cooler with tamales straight from the steamer."]}
- {kind: pick, what: tamale filling, options: [pork, chicken, beans, cheese, peppers], purpose: to make, second: salsa, seconds: [green, red, smoky],
   open: ["{Who} makes tamales with the family.", "{Who} is spreading masa on the family's tamale day."]}
- {kind: pick, what: sweet tamale, options: [pineapple, strawberry, raisin, coconut, sweet corn], purpose: to steam, second: drink, seconds: [atole, hot chocolate, milk],
   open: ["{Who} loves sweet tamales.", "{Who} is saving some masa to make tamales for dessert."]}
- {kind: item, thing: tamale, unit: inch, each: [4, 7],
   open: ["{Who} wraps a tamale.", "{Who} has folded a corn husk snugly around a tamale."]}
- {kind: item, thing: bag of masa, unit: pound, each: [4, 15],
   open: ["{Who} carries in a bag of masa for tamales.", "{Who} has picked up a fresh bag of masa for the family's tamale day."]}
- {kind: item, thing: tamale steamer, unit: gallon, each: [3, 8],
   open: ["{Who} rinses out the big tamale steamer.", "{Who} has filled the big tamale steamer with water to wash it before tamale day."]}
- {kind: outline, thing: tamale stand sign,
   open: ["{Who} paints a tamale stand sign to tell the street that hot tamales are ready.", "{Who} is designing a tamale stand sign with corn husks around the edge."]}
- {kind: solid, thing: masa sculpture,
   open: ["{Who} shapes a masa sculpture while making tamales.", "{Who} is shaping a little masa sculpture from the dough left after making tamales."]}
- {kind: lines, thing: husk strips,
   open: ["{Who} plans husk strips to decorate a tamale basket.", "{Who} is drawing how to weave husk strips into a mat for serving tamales."]}
- {kind: tally, who: the tamale company (it), do: use _, thing: corn husks, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A tamale company wraps its tamales in husks.", "Steam fills the kitchens of a big tamale company all year."]}
