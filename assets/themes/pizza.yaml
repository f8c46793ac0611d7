name: pizza
also: [pizzas, making pizza, pepperoni pizza, cheese pizza, eating pizza]
family: food
slots:
  ingredient: [mushrooms, olives, tomatoes, pepperoni slices]
  staple: [cheese, flour]
without: [pound]
---
- {kind: tally, who: the cook (he), do: toss _, thing: pizza crusts, per: in hour, each: [10, 40], count: [2, 8],
   open: [A cook works at a pizza shop., People watch through the window as a cook spins pizza dough in the air.]}
- {kind: tally, who: the driver (she), do: deliver _, thing: pizzas, per: on trip, each: [2, 9], count: [2, 14],
   open: ["A driver delivers for a pizza shop.", "A driver's car smells like hot pizza as she goes around town."]}
- {kind: tally, who: the pizza shop (it), do: use _, thing: pepperoni slices, per: on day, each: [1000, 9000], count: [2, 14],
   open: [A pizza shop is known for its pepperoni pizza., "The pepperoni curls into crispy cups in a pizza shop's brick oven."]}
- {kind: tally, who: the pizza shop (it), do: bake _, thing: pizzas, per: on day, each: [100, 450], count: [2, 14],
   open: [A pizza shop has a brick oven., "Pizzas come out of a pizza shop's oven with bubbling cheese."]}
- {kind: tally, who: the cook (he), do: shred _, thing: mozzarella, unit: pound, per: in hour, each: [2, 12], count: [2, 6],
   open: [A cook gets cheese ready for pizzas., "A cook needs a mountain of mozzarella for tonight's pizzas."]}
- {kind: stock, who: the pizza shop (it), thing: pizza boxes, get: buy _, lose: use up _, each: [30, 300],
   open: [A pizza shop is busy., The phone at the pizza shop never stops ringing.]}
- {kind: stock, who: the pizza factory (it), thing: frozen pizzas, get: make _, lose: ship _ to stores, each: [1000, 40000],
   open: [A pizza factory is busy., Sauce and cheese rain down on the crusts at a pizza factory.]}
- {kind: stock, who: the cook (she), thing: balls of pizza dough, get: make _, lose: use _ for pizzas, each: [15, 90],
   open: [A cook makes pizza by hand., A cook lets her pizza dough rise before the dinner rush.]}
- {kind: stock, thing: pizza sauce, unit: cup, get: make _, lose: use up _, each: [0.5, 6],
   open: ["{Who} makes {his} own pizza sauce.", "{Who} adds oregano to the sauce for {his} homemade pizzas."]}
- {kind: pack, put: put _, thing: pizza slices, into: in box, each: [6, 12], count: [2, 20],
   open: ["{Who} is cleaning up after a pizza party.", "The school pizza party is over, and {who} is saving what is left."]}
- {kind: pack, who: the driver (he), put: put _, thing: pizzas, into: in warming bag, each: [3, 6], count: [3, 20],
   open: [A driver has a huge pizza order., A driver wants every pizza to be hot when it gets to the school.]}
- {kind: pack, who: the cook (he), put: put _, thing: balls of dough, into: in dough tray, each: [6, 15], count: [3, 25], price: [6, 12],
   open: [A cook is getting pizza dough ready., A cook knows that pizza dough needs room to rise.]}
- {kind: make, make: make _, product: pizza, thing: pepperoni slices, each: [12, 36], count: [2, 20], price: [8, 15],
   open: ["{Who} is making pizzas.", "{Who} has spread the sauce and cheese, and {his} pizzas are ready for toppings."]}
- {kind: make, make: make _, product: mini pizza, thing: olives, each: [3, 8], count: [3, 28], price: [2, 4],
   open: ["{Who} makes pizzas with funny faces.", "{Who} uses toppings to give {his} mini pizzas eyes and smiles."]}
- {kind: make, make: make _, product: pizza, thing: cheese, unit: cup, each: [0.5, 3], count: [2, 12],
   open: ["{Who} loves cheesy pizza.", "{Who} likes {his} pizza with cheese that stretches and stretches."]}
- {kind: make, who: the cook (she), make: top _, product: veggie pizza, thing: mushroom slices, each: [14, 32], count: [3, 24], price: [10, 18],
   open: [A cook makes veggie pizzas., A cook scatters toppings right to the edge of her pizzas.]}
- {kind: make, make: make _, product: pizza crust, thing: dough, unit: pound, each: [0.5, 2], count: [2, 12],
   open: ["{Who} is learning to toss pizza dough.", "{Who} stretches pizza dough over {his} fists, just like a pizza chef."]}
- {kind: shop, at: at the pizza shop, goods: {garlic knot: [0.5, 2], slice of cheese pizza: [2, 4], slice of pepperoni pizza: [2.5, 5], whole pizza: [10, 18]},
   open: ["{Who} is hungry for pizza.", "{Who} smells pizza from the sidewalk and stops to buy lunch."]}
- {kind: shop, at: at the Italian market, goods: {ball of pizza dough: [2, 4], can of pizza sauce: [1, 3], bag of mozzarella: [3, 7], pizza cutter: [5, 10]},
   open: ["{Who} is shopping for pizza night.", "{Who} has invented a new pizza and needs a few things to make it."]}
- {kind: event, doing: making the dough, then: topping and baking the pizzas, hours: [14, 20], minutes: [20, 75],
   open: ["It is pizza night at {who}'s house.", "{Who} is in charge of homemade pizza night."]}
- {kind: event, who: the cook (she), doing: stretching pizza crusts, then: baking pizzas, hours: [10, 21], minutes: [30, 160],
   open: [A cook has a huge pizza order., A cook has fired up her oven to make pizza for a whole school.]}
- {kind: flat, thing: party pizza, unit: inch, length: [16, 26], width: [12, 18], cover: cheese,
   open: ["{Who} is making a party pizza.", "{Who} is making a party pizza that fills the whole pan."]}
- {kind: flat, thing: flatbread pizza, unit: inch, length: [6, 14], width: [4, 8], edge: stuffed crust, cover: sauce, any_shape: true,
   open: ["{Who} is shaping a flatbread pizza.", "{Who} has cut {his} dough to make a flatbread pizza with straight sides."]}
- {kind: flat, who: the cook (he), thing: giant pizza, unit: foot, length: [4, 12], width: [3, 8], edge: stuffed crust, edge_price: [1, 3], cover: cheese, cover_price: [2, 4], any_shape: true,
   open: [A cook is making a giant pizza., A cook is piecing together a giant pizza for the whole town to share.]}
- {kind: box, thing: pizza box, unit: inch, length: [12, 18], width: [12, 18], height: [2, 3],
   open: ["{Who} opens a pizza box.", "{Who} carries home a warm pizza box with a deep-dish pizza inside."]}
- {kind: pick, what: pizza topping, options: [pepperoni, mushrooms, olives, pineapple, peppers], purpose: to order, second: crust, seconds: [thin, deep dish, stuffed],
   open: ["{Who} plans a pizza party.", "{Who} is reading the menu at {his} favorite pizza shop."]}
- {kind: pick, what: pizza sauce, options: [tomato, pesto, garlic, barbecue, Alfredo], purpose: to spread, second: cheese, seconds: [mozzarella, cheddar, provolone],
   open: ["{Who} makes pizza at home.", "{Who} has stretched the dough for family pizza night."]}
- {kind: item, thing: pizza crust, unit: inch, each: [3, 7],
   open: ["{Who} saves a crunchy pizza crust.", "{Who} has eaten a slice right down to the pizza crust."]}
- {kind: item, thing: ball of pizza dough, unit: ounce, each: [6, 14],
   open: ["{Who} kneads a ball of pizza dough.", "{Who} is about to toss a ball of pizza dough high in the air."]}
- {kind: item, thing: sauce jar, unit: cup, each: [2, 4],
   open: ["{Who} opens a sauce jar for pizza.", "{Who} opens a sauce jar and gets ready to spread tomato sauce on a pizza."]}
- {kind: outline, thing: pizza,
   open: ["{Who} stretches dough to make a pizza with a new shape.", "{Who} is planning where each topping will go on a pizza with an unusual shape."]}
- {kind: solid, thing: pizza puff,
   open: ["{Who} shapes a cheesy pizza puff.", "{Who} is inventing a pizza puff stuffed with sauce and mozzarella."]}
- {kind: lines, thing: cuts,
   open: ["{Who} plans the cuts before slicing a pizza.", "{Who} is drawing the cuts to make with a pizza wheel."]}
- {kind: tally, who: the pizza chain (it), do: use _, thing: pepperoni slices, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A pizza chain is famous for pepperoni.", "Ovens glow all day in the shops of a big pizza chain."]}
