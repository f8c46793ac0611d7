- name: baking
  topic: cookies
  also: [bake, baking cookies, baking treats, baking desserts]
  family: baking
  slots: {topping: [chocolate chips, sugar stars, raisins]}
  scenes:
    - {kind: tally, do: "frost _", thing: cupcakes, per: in hour, each: [12, 36], count: [2, 4],
       open: ["{Who} has been baking cupcakes.", "{Who}'s favorite part of baking is swirling on the frosting."]}
    - {kind: tally, do: "bake _", thing: loaves of banana bread, per: in month, each: [2, 8], count: [2, 10],
       open: ["{Who} loves baking.", "When the bananas turn brown, {who} knows that it is time to bake."]}
    - {kind: tally, who: the baker (he), do: "roll out _", thing: pastry dough, unit: yard, per: on day, each: [2, 12], count: [2, 7],
       open: ["A baker makes flaky croissants.", "A baker folds butter into long sheets of dough before baking."]}
    - {kind: tally, who: the bakery (it), do: "bake _", thing: cookies, per: in week, each: [1000, 9000], count: [2, 12],
       open: ["A bakery starts baking before sunrise.", "Trays of warm cookies slide out of a bakery's ovens all day."]}
    - {kind: tally, do: "use _", thing: chocolate chips, per: in batch, each: [150, 600], count: [2, 8],
       open: ["{Who} is baking batches of cookies.", "{Who} bakes batches of cookies with melted chocolate in every bite."]}
    - {kind: tally, do: "pipe _", thing: icing, unit: foot, per: on cake, each: [2, 12], count: [2, 8],
       open: ["{Who} baked some layer cakes.", "{Who} squeezes a piping bag to finish the cakes that {he} baked."]}
    - {kind: stock, thing: sugar flowers, get: "make _", lose: "put _ on cakes", each: [12, 80],
       open: ["{Who} bakes and decorates cakes.", "{Who} wants the cakes that {he} bakes to look like gardens."]}
    - {kind: stock, who: the bakery (it), thing: eggs, get: "order _", lose: "use _ for baking", each: [1000, 6000],
       open: ["A big bakery bakes cakes all day.", "Giant mixers whirl as a big bakery gets its batter ready."]}
    - {kind: stock, thing: cupcake liners, get: "buy _", lose: "fill _ with batter", each: [24, 120],
       open: ["{Who} is baking cupcakes for a fair.", "{Who} has greased pans, sifted flour, and warmed the oven for a day of baking."]}
    - {kind: stock, thing: flour, unit: cup, get: "buy _", lose: "use _ for bread dough", each: [0.5, 9],
       open: ["{Who} is learning to bake bread.", "{Who} loves to knead dough and watch it rise before baking."]}
    - {kind: pack, put: "put _", thing: muffins, into: in box, each: [4, 12], count: [3, 24], price: [1, 3],
       open: ["{Who} baked muffins for a sale.", "{Who}'s blueberry muffins are cool and ready for the bake sale."]}
    - {kind: pack, put: "put _", thing: balls of dough, into: on baking sheet, each: [8, 16], count: [2, 14],
       open: ["{Who} is baking cookies.", "The oven is warming up while {who} rolls out dough for baking."]}
    - {kind: pack, put: "put _", thing: cookies, into: on cooling rack, each: [14, 30], count: [3, 22], price: [4, 9],
       open: ["{Who}'s baking club just emptied the ovens.", "{Who} is helping {his} baking club with cookies that are still soft and hot."]}
    - {kind: make, make: "bake _", product: pie, thing: apples, each: [5, 9], count: [2, 20], price: [8, 15],
       open: ["{Who} is baking apple pies.", "{Who} is baking with cinnamon, and the kitchen smells like fall."]}
    - {kind: make, make: "bake _", product: cake, thing: eggs, each: [3, 6], count: [2, 20], price: [10, 20],
       open: ["{Who} is baking for a cake sale.", "{Who} has learned to crack eggs without getting any shell in {his} baking."]}
    - {kind: make, make: "bake _", product: pan of brownies, thing: cocoa, unit: cup, each: [0.25, 1], count: [2, 10],
       open: ["{Who} is baking brownies.", "{Who} bakes the fudgiest brownies on {his} street."]}
    - {kind: make, make: "bake _", product: pound cake, thing: butter, unit: pound, each: [0.5, 1], count: [2, 10],
       open: ["{Who} is baking buttery cakes.", "{Who} creams butter and sugar together to start {his} baking."]}
    - {kind: shop, at: at the baking shop, goods: {cookie cutter: [1, 3], jar of sprinkles: [2, 4], whisk: [3, 7], rolling pin: [7, 15]},
       open: ["{Who} is getting {his} own baking tools.", "{Who} wants to bake star-shaped sugar cookies."]}
    - {kind: shop, at: in the baking aisle, goods: {packet of yeast: [0.5, 2], box of baking soda: [1, 2], bag of flour: [3, 6], bottle of vanilla: [4, 9]},
       open: ["{Who} is out of baking supplies.", "{Who} has checked {his} recipes and made a list for baking day."]}
    - {kind: event, doing: baking a cake, then: decorating it, hours: [9, 18], minutes: [35, 90],
       open: ["{Who} is baking for a birthday.", "{Who} is baking a surprise for {his} sister's birthday."]}
    - {kind: event, doing: making the dough, then: shaping and baking the rolls, hours: [7, 16], minutes: [30, 130],
       open: ["{Who} is baking cinnamon rolls.", "{Who} wants the whole house to smell like freshly baked cinnamon rolls."]}
    - {kind: flat, thing: sheet cake, unit: inch, length: [12, 24], width: [9, 16], edge: icing, cover: sprinkles,
       open: ["{Who} baked a sheet cake.", "{Who} has baked a big sheet cake for the class party."]}
    - {kind: flat, thing: gingerbread wall, unit: inch, length: [4, 9], width: [3, 7], edge: icing, cover: crushed candy, "any_shape": true,
       open: ["{Who} baked a gingerbread wall.", "{Who} has baked a gingerbread wall for a cookie castle."]}
    - {kind: flat, thing: piece of dough, unit: inch, length: [6, 16], width: [4, 10], cover: cinnamon sugar, "any_shape": true,
       open: ["{Who} rolls out a piece of dough for baking.", "{Who} trims a piece of dough with a pastry wheel before baking it."]}
    - {kind: box, thing: loaf pan, unit: inch, length: [8, 10], width: [4, 6], height: [3, 4],
       open: ["{Who} bakes banana bread in a loaf pan.", "{Who} is greasing a loaf pan to bake pumpkin bread."]}

- name: cooking
  topic: pasta
  also: [cook, cooking food, making food, being a chef, cooking dinner]
  family: food
  slots: {ingredient: [tomatoes, mushrooms, meatballs, basil leaves], staple: [tomatoes, cheese]}
  scenes:
    - {kind: tally, do: "flip _", thing: pancakes, per: on day, each: [6, 24], count: [2, 7],
       open: ["{Who} is learning to cook breakfast.", "{Who} is the breakfast cook in {his} family this week."]}
    - {kind: tally, do: "try _", thing: new recipes, per: in month, each: [2, 9], count: [2, 12],
       open: ["{Who} loves cooking.", "{Who} is cooking {his} way through a big cookbook."]}
    - {kind: tally, who: the chef (he), do: "cook _", thing: meals, per: in month, each: [1000, 6000], count: [2, 12],
       open: ["A chef cooks in a busy restaurant.", "Pans sizzle and timers ring as a chef cooks for hungry diners."]}
    - {kind: tally, who: the chef (she), do: "fold _", thing: "ravioli|ravioli", per: on day, each: [100, 400], count: [2, 7],
       open: ["A chef cooks fresh pasta.", "A chef rolls her pasta thin and stuffs it with cheese before cooking it."]}
    - {kind: tally, do: "roll out _", thing: pasta dough, unit: foot, per: for dinner, each: [2, 10], count: [2, 8],
       open: ["{Who} cooks homemade noodles for family dinners.", "{Who} cranks a pasta machine when {he} cooks {his} special dinners."]}
    - {kind: stock, who: the chef (she), thing: potatoes, get: "buy _", lose: "peel _ for dinner", each: [20, 150],
       open: ["A chef is cooking for a crowd.", "Pots are bubbling as a chef cooks for a full restaurant."]}
    - {kind: stock, who: the cooking school (it), thing: eggs, get: "order _", lose: "use _ in lessons", each: [1000, 5000],
       open: ["A cooking school teaches young chefs.", "Students at a cooking school practice omelets until they are perfect."]}
    - {kind: stock, thing: dumplings, get: "fold _", lose: "cook _ for dinner", each: [12, 60],
       open: ["{Who} is cooking dumplings with {his} family.", "{Who} pinches every dumpling shut so that it will not leak while it cooks."]}
    - {kind: stock, thing: broth, unit: quart, get: "make _", lose: "use _ in soup", each: [0.5, 6],
       open: ["{Who} cooks soup from scratch.", "{Who} simmers onions and herbs to cook a tasty broth."]}
    - {kind: pack, put: "put _", thing: meatballs, into: on plate, each: [3, 8], count: [3, 25],
       open: ["{Who} is cooking for a family party.", "{Who} has cooked {his} famous meatballs, and everyone is hungry."]}
    - {kind: pack, put: "put _", thing: dumplings, into: in steamer, each: [6, 14], count: [2, 16], price: [6, 14],
       open: ["{Who} is in a cooking class.", "{Who} has learned to fold dumplings in {his} cooking class."]}
    - {kind: pack, put: "pack _", thing: meatballs, into: in container, each: [4, 9], count: [3, 28], price: [1, 3],
       open: ["{Who} cooks meals for {his} neighbors.", "{Who} has cooked a giant pot of meatballs to share."]}
    - {kind: make, make: "cook _", product: omelet, thing: eggs, each: [2, 4], count: [3, 25],
       open: ["{Who} is cooking breakfast.", "{Who} is cooking fluffy omelets for a community breakfast."]}
    - {kind: make, make: "make _", product: pot of soup, thing: carrots, each: [3, 9], count: [2, 12],
       open: ["{Who} is cooking soup.", "{Who} stirs, tastes, and adds a pinch of salt as {he} cooks."]}
    - {kind: make, make: "cook _", product: batch of fried rice, thing: rice, unit: cup, each: [1, 4], count: [2, 10],
       open: ["{Who} is cooking dinner.", "{Who}'s pan sizzles as {he} cooks with {his} dad."]}
    - {kind: make, make: "cook _", product: jar of salsa, thing: tomatoes, each: [3, 9], count: [3, 28], price: [3, 7],
       open: ["{Who} cooks salsa to sell at a fair.", "{Who} roasts tomatoes and peppers to cook a smoky salsa."]}
    - {kind: make, who: the chef (he), make: "cook _", product: pot of sauce, thing: tomatoes, each: [14, 36], count: [2, 22], price: [15, 30],
       open: ["A chef is cooking tomato sauce.", "A chef lets his sauce cook slowly with garlic and basil."]}
    - {kind: make, make: "cook _", product: pan of stir-fry, thing: vegetables, unit: pound, each: [0.5, 3], count: [2, 10],
       open: ["{Who} is cooking stir-fry.", "{Who} has learned to chop safely and cook in a hot wok."]}
    - {kind: shop, at: at the kitchen store, goods: {wooden spoon: [1, 4], vegetable peeler: [2, 5], spatula: [3, 7], frying pan: [12, 24]},
       open: ["{Who} wants {his} own cooking tools.", "{Who} is old enough to cook a whole meal now."]}
    - {kind: shop, at: at the farmers market, goods: {bulb of garlic: [0.5, 2], bunch of basil: [1.5, 4], basket of tomatoes: [3, 7], block of cheese: [5, 10]},
       open: ["{Who} is cooking spaghetti tonight.", "{Who} knows that good cooks start with fresh ingredients."]}
    - {kind: event, doing: chopping vegetables, then: cooking a stew, hours: [14, 20], minutes: [15, 70],
       open: ["{Who} is the cook tonight.", "{Who} has put on a chef's hat to cook for {his} family."]}
    - {kind: event, doing: roasting vegetables, then: simmering a pot of chili, hours: [10, 18], minutes: [35, 140],
       open: ["{Who} is in a cooking contest.", "{Who} hopes that the judges will love {his} cooking."]}
    - {kind: flat, thing: herb garden, unit: foot, length: [4, 10], width: [3, 6], edge: fencing, "edge_price": [1, 4], cover: mulch, "cover_price": [1, 2], "any_shape": true,
       open: ["{Who} is planning an herb garden for {his} cooking.", "{Who} is planning an herb garden so that {he} can cook with fresh basil."]}
    - {kind: flat, thing: sheet of pasta, unit: inch, length: [6, 16], width: [4, 8], cover: cheese, "any_shape": true,
       open: ["{Who} rolls a sheet of pasta to cook lasagna.", "{Who} is cooking lasagna and has trimmed a fresh sheet of pasta."]}
    - {kind: flat, thing: roasting pan, unit: inch, length: [13, 20], width: [9, 14], cover: foil,
       open: ["{Who} is cooking potatoes in a roasting pan.", "{Who} gets out a roasting pan to cook chicken and carrots."]}
    - {kind: box, thing: casserole dish, unit: inch, length: [9, 15], width: [7, 10], height: [2, 4],
       open: ["{Who} cooks mac and cheese in a casserole dish.", "{Who} is buttering a casserole dish to cook a family dinner."]}

- name: pizza
  also: [pizzas, making pizza, pepperoni pizza, cheese pizza, eating pizza]
  family: food
  slots: {ingredient: [mushrooms, olives, tomatoes, pepperoni slices], staple: [cheese, flour]}
  without: [pound]
  scenes:
    - {kind: tally, who: the cook (he), do: "toss _", thing: pizza crusts, per: in hour, each: [10, 40], count: [2, 8],
       open: ["A cook works at a pizza shop.", "People watch through the window as a cook spins pizza dough in the air."]}
    - {kind: tally, who: the driver (she), do: "deliver _", thing: pizzas, per: on trip, each: [2, 9], count: [2, 14],
       open: ["A driver makes trips for a pizza shop.", "The driver's car smells like hot pizza on her trips around town."]}
    - {kind: tally, who: the pizza shop (it), do: "use _", thing: pepperoni slices, per: on day, each: [1000, 9000], count: [2, 14],
       open: ["A pizza shop is known for its pepperoni pizza.", "The pepperoni curls into crispy cups in a pizza shop's brick oven."]}
    - {kind: tally, who: the pizza shop (it), do: "bake _", thing: pizzas, per: on day, each: [100, 450], count: [2, 14],
       open: ["A pizza shop has a brick oven.", "Pizzas come out of a pizza shop's oven with bubbling cheese."]}
    - {kind: tally, who: the cook (he), do: "shred _", thing: mozzarella, unit: pound, per: in hour, each: [2, 12], count: [2, 6],
       open: ["A cook gets cheese ready for pizzas.", "A cook needs a mountain of mozzarella for tonight's pizzas."]}
    - {kind: stock, who: the pizza shop (it), thing: pizza boxes, get: "fold _", lose: "use _", each: [30, 300],
       open: ["A pizza shop is busy.", "The phone at the pizza shop never stops ringing."]}
    - {kind: stock, who: the pizza factory (it), thing: frozen pizzas, get: "make _", lose: "ship _ to stores", each: [1000, 40000],
       open: ["A pizza factory is busy.", "Sauce and cheese rain down on the crusts at a pizza factory."]}
    - {kind: stock, who: the cook (she), thing: balls of pizza dough, get: "make _", lose: "stretch _ into crusts", each: [15, 90],
       open: ["A cook makes pizza by hand.", "A cook lets her pizza dough rise before the dinner rush."]}
    - {kind: stock, thing: pizza sauce, unit: cup, get: "make _", lose: "spread _ on crusts", each: [0.5, 6],
       open: ["{Who} makes {his} own pizza sauce.", "{Who} adds oregano to the sauce for {his} homemade pizzas."]}
    - {kind: pack, put: "put _", thing: pizza slices, into: in box, each: [6, 12], count: [2, 20],
       open: ["{Who} is cleaning up after a pizza party.", "The school pizza party is over, and {who} is saving what is left."]}
    - {kind: pack, who: the driver (he), put: "put _", thing: pizzas, into: in warming bag, each: [3, 6], count: [3, 20],
       open: ["A driver has a huge pizza order.", "A driver wants every pizza to be hot when it gets to the school."]}
    - {kind: pack, who: the cook (he), put: "put _", thing: balls of dough, into: in dough tray, each: [6, 15], count: [3, 25], price: [6, 12],
       open: ["A cook is getting pizza dough ready.", "A cook knows that pizza dough needs room to rise."]}
    - {kind: make, make: "make _", product: pizza, thing: pepperoni slices, each: [12, 36], count: [2, 20], price: [8, 15],
       open: ["{Who} is making pizzas.", "{Who} has spread the sauce and cheese, and {his} pizzas are ready for toppings."]}
    - {kind: make, make: "make _", product: mini pizza, thing: olives, each: [3, 8], count: [3, 28], price: [2, 4],
       open: ["{Who} makes pizzas with funny faces.", "{Who} uses toppings to give {his} mini pizzas eyes and smiles."]}
    - {kind: make, make: "make _", product: pizza, thing: cheese, unit: cup, each: [0.5, 3], count: [2, 12],
       open: ["{Who} loves cheesy pizza.", "{Who} likes {his} pizza with cheese that stretches and stretches."]}
    - {kind: make, who: the cook (she), make: "top _", product: veggie pizza, thing: mushroom slices, each: [14, 32], count: [3, 24], price: [10, 18],
       open: ["A cook makes veggie pizzas.", "A cook scatters toppings right to the edge of her pizzas."]}
    - {kind: make, make: "make _", product: pizza crust, thing: dough, unit: pound, each: [0.5, 2], count: [2, 12],
       open: ["{Who} is learning to toss pizza dough.", "{Who} stretches pizza dough over {his} fists, just like a pizza chef."]}
    - {kind: shop, at: at the pizza shop, goods: {garlic knot: [0.5, 2], slice of cheese pizza: [2, 4], slice of pepperoni pizza: [2.5, 5], whole pizza: [10, 18]},
       open: ["{Who} is hungry for pizza.", "{Who} can smell the pizza from the sidewalk."]}
    - {kind: shop, at: at the Italian market, goods: {ball of pizza dough: [2, 4], can of pizza sauce: [1, 3], bag of mozzarella: [3, 7], pizza cutter: [5, 10]},
       open: ["{Who} is making pizza from scratch.", "{Who} has invented a new pizza and needs a few things to make it."]}
    - {kind: event, doing: making the dough, then: topping and baking the pizzas, hours: [14, 20], minutes: [20, 75],
       open: ["It is pizza night at {who}'s house.", "{Who} is in charge of homemade pizza night."]}
    - {kind: event, who: the cook (she), doing: stretching pizza crusts, then: baking pizzas, hours: [10, 21], minutes: [30, 160],
       open: ["A cook has a huge pizza order.", "A cook has fired up her oven to make pizza for a whole school."]}
    - {kind: flat, thing: party pizza, unit: inch, length: [16, 26], width: [12, 18], cover: cheese,
       open: ["{Who} is making a party pizza.", "{Who} is making a party pizza that fills the whole pan."]}
    - {kind: flat, thing: flatbread pizza, unit: inch, length: [6, 14], width: [4, 8], edge: stuffed crust, cover: sauce, "any_shape": true,
       open: ["{Who} is shaping a flatbread pizza.", "{Who} has cut {his} dough to make a flatbread pizza with straight sides."]}
    - {kind: flat, who: the cook (he), thing: giant pizza, unit: foot, length: [4, 12], width: [3, 8], edge: stuffed crust, "edge_price": [1, 3], cover: cheese, "cover_price": [2, 4], "any_shape": true,
       open: ["A cook is making a giant pizza.", "A cook is piecing together a giant pizza for the whole town to share."]}
    - {kind: box, thing: pizza box, unit: inch, length: [12, 18], width: [12, 18], height: [2, 3],
       open: ["{Who} opens a pizza box.", "{Who} carries home a warm pizza box with a deep-dish pizza inside."]}

- name: ice cream
  also: [icecream, ice cream cones, sundaes, eating ice cream]
  family: food
  slots: {ingredient: [strawberries, cookies, cherries, peaches]}
  without: [cook, restaurant, soapy, platter, food carrier, tray, lemonade, leftovers, pan, warm, lunch, dinner, plates, smell, shopping for a recipe]
  scenes:
    - {kind: tally, who: the ice cream truck (it), do: "sell _", thing: cones, per: at stop, each: [4, 25], count: [2, 16],
       open: ["An ice cream truck makes lots of stops.", "Children come running at every stop when the ice cream truck plays its song."]}
    - {kind: tally, who: the shop owner (she), do: "serve _", thing: scoops, per: on day, each: [80, 600], count: [2, 30],
       open: ["A shop owner sells ice cream.", "Mint chip and cookie dough are the favorites at a shop owner's ice cream counter."]}
    - {kind: tally, who: the ice cream factory (it), do: "fill _", thing: cartons, per: on day, each: [2000, 90000], count: [2, 20],
       open: ["An ice cream factory is busy.", "Swirls of vanilla and chocolate pour from the machines at an ice cream factory."]}
    - {kind: tally, do: "taste _", thing: flavors, per: on visit, each: [3, 6], count: [2, 8],
       open: ["{Who} loves {his} visits to the ice cream shop.", "{Who} gets tiny spoons for tasting on {his} visits to the ice cream shop."]}
    - {kind: tally, who: the shop owner (she), do: "scoop _", thing: ice cream, unit: gallon, per: in hour, each: [0.5, 6], count: [2, 8],
       open: ["A shop owner has a long line for ice cream.", "A shop owner's arm is tired from scooping rocky road ice cream."]}
    - {kind: stock, who: the ice cream shop (it), thing: waffle cones, get: "make _", lose: "sell _", each: [30, 250],
       open: ["An ice cream shop makes its own cones.", "The ice cream shop smells like warm waffle cones."]}
    - {kind: stock, who: the ice cream factory (it), thing: ice cream bars, get: "make _", lose: "ship _ to stores", each: [1000, 30000],
       open: ["An ice cream factory has a giant freezer.", "Freezer trucks line up outside the ice cream factory."]}
    - {kind: stock, who: the ice cream shop (it), thing: sprinkles, unit: pound, get: "buy _", lose: "use _ on cones", each: [1, 10],
       open: ["An ice cream shop dips its cones in sprinkles.", "Rainbow sprinkles are the favorite topping at an ice cream shop."]}
    - {kind: pack, who: the shop owner (he), put: "put _", thing: tubs of ice cream, into: in freezer, each: [8, 24], count: [2, 10],
       open: ["A shop owner has new ice cream flavors.", "A shop owner must hurry before his new ice cream melts."]}
    - {kind: pack, put: "pack _", thing: ice cream sandwiches, into: in cooler, each: [12, 36], count: [2, 12],
       open: ["{Who} is bringing ice cream to field day.", "{Who} is helping to keep the ice cream cold for field day."]}
    - {kind: pack, put: "put _", thing: ice cream cups, into: on tray, each: [4, 12], count: [3, 25], price: [2, 6],
       open: ["{Who} is serving ice cream at school.", "{Who}'s school has earned an ice cream party."]}
    - {kind: pack, who: the shop owner (she), put: "put _", thing: ice cream cones, into: in cone holder, each: [3, 8], count: [3, 25], price: [4, 9],
       open: ["A shop owner is scooping ice cream for a crowd.", "A shop owner cannot carry all her ice cream cones by hand."]}
    - {kind: make, make: "make _", product: sundae, thing: scoops of ice cream, each: [2, 4], count: [3, 30], price: [3, 6],
       open: ["{Who} is having an ice cream party.", "{Who} has set out fudge and sprinkles for an ice cream party."]}
    - {kind: make, make: "decorate _", product: ice cream cake, thing: cherries, each: [6, 16], count: [2, 16], price: [12, 25],
       open: ["{Who} helps make ice cream cakes.", "{Who} is adding the finishing touch to cakes at {his} aunt's ice cream shop."]}
    - {kind: make, make: "make _", product: batch of ice cream, thing: cream, unit: cup, each: [1, 4], count: [2, 10],
       open: ["{Who} makes {his} own ice cream.", "{Who} is inventing new flavors with {his} family's ice cream maker."]}
    - {kind: make, who: the shop owner (he), make: "churn _", product: tub of ice cream, thing: strawberries, each: [20, 60], count: [3, 24], price: [15, 30],
       open: ["A shop owner makes strawberry ice cream.", "A shop owner's pink ice cream is full of real fruit."]}
    - {kind: make, make: "make _", product: banana split, thing: cherries, each: [3, 6], count: [3, 26], price: [4, 8],
       open: ["{Who} is topping ice cream treats.", "{Who} piles whipped cream on vanilla, chocolate, and strawberry ice cream."]}
    - {kind: make, make: "blend _", product: milkshake, thing: ice cream, unit: pint, each: [0.5, 1], count: [2, 12],
       open: ["{Who} turns ice cream into milkshakes.", "{Who} likes milkshakes with so much ice cream that the straw stands up."]}
    - {kind: shop, at: at the ice cream shop, goods: {waffle cone: [2.5, 5], kiddie scoop: [1.5, 3], hot fudge sundae: [4, 7], banana split: [5, 9]},
       open: ["{Who} is choosing an ice cream treat.", "{Who} has read every flavor on the ice cream menu twice."]}
    - {kind: shop, at: at the ice cream truck, goods: {ice cream sandwich: [1.5, 3], fudge bar: [1, 3], dipped cone: [2.5, 5]},
       open: ["{Who} hears the ice cream truck.", "{Who} runs outside as soon as the ice cream truck's song begins."]}
    - {kind: event, doing: making ice cream, then: serving sundaes, hours: [11, 19], minutes: [25, 80],
       open: ["{Who} is planning a cold treat.", "It is a hot day, and {who} has promised everyone ice cream."]}
    - {kind: event, who: the shop owner (he), doing: churning ice cream, then: scooping cones, hours: [8, 19], minutes: [35, 170],
       open: ["A shop owner has a new ice cream flavor.", "A shop owner cannot wait for people to try his peach ice cream."]}
    - {kind: flat, thing: ice cream cake, unit: inch, length: [6, 14], width: [4, 9], edge: whipped cream, cover: cookie crumbs, "any_shape": true,
       open: ["{Who} is making an ice cream cake.", "{Who} must decorate {his} ice cream cake quickly, before it melts."]}
    - {kind: flat, thing: ice cream sandwich, unit: inch, length: [4, 8], width: [3, 5], cover: melted chocolate, "any_shape": true,
       open: ["{Who} is making a giant ice cream sandwich.", "{Who} presses mint ice cream between cookies to make a giant ice cream sandwich."]}
    - {kind: flat, who: the shop owner (she), thing: cold slab, unit: inch, length: [20, 40], width: [14, 24], cover: ice cream,
       open: ["A shop owner makes rolled ice cream on a cold slab.", "A shop owner spreads ice cream on a cold slab and scrapes it into curls."]}
    - {kind: box, thing: ice cream carton, unit: inch, length: [6, 9], width: [4, 6], height: [3, 5],
       open: ["{Who} opens an ice cream carton.", "{Who} has scraped the last spoonful out of an ice cream carton."]}

- name: candy
  also: [candies, sweets, chocolate, gummy bears, lollipops]
  family: food
  slots: {ingredient: [almonds, chocolate bars, marshmallows, cherries]}
  without: [lemonade, cook, restaurant, food truck, servings, feast, food stand, food carrier, plates, dinner, order of]
  scenes:
    - {kind: tally, who: the candy maker (she), do: "wrap _", thing: pieces of taffy, per: in hour, each: [60, 400], count: [2, 8],
       open: ["A candy maker makes taffy.", "A candy maker stretches taffy until it is soft and chewy."]}
    - {kind: tally, who: the candy factory (it), do: "make _", thing: gummy bears, per: in minute, each: [1000, 9000], count: [2, 20],
       open: ["A candy factory is busy.", "A rainbow of gummy bears tumbles through the candy factory."]}
    - {kind: tally, do: "taste _", thing: new flavors, per: on visit, each: [2, 6], count: [2, 8],
       open: ["{Who} loves {his} visits to the candy shop.", "The candy shop lets {who} try samples on {his} visits."]}
    - {kind: tally, who: the candy company (it), do: "sell _", thing: chocolate bars, per: in week, each: [5000, 300000], count: [2, 12],
       open: ["A candy company has a new chocolate bar.", "Everyone wants to try the candy company's crunchy new chocolate bar."]}
    - {kind: tally, who: the candy maker (he), do: "melt _", thing: chocolate, unit: pound, per: on day, each: [1, 12], count: [2, 12],
       open: ["A candy maker works with chocolate.", "A candy maker keeps a pot of smooth, warm chocolate ready."]}
    - {kind: tally, who: the candy maker (she), do: "pull _", thing: taffy, unit: yard, per: from batch, each: [2, 12], count: [2, 10],
       open: ["A candy maker stretches batches of taffy.", "A candy maker hangs her batches of taffy on a hook and pulls them into ropes."]}
    - {kind: stock, thing: jelly beans, get: "get _", lose: "share _ with friends", each: [20, 200],
       open: ["{Who} has a candy jar.", "{Who}'s candy jar has jelly beans in every color."]}
    - {kind: stock, who: the candy shop (it), thing: fudge, unit: pound, get: "make _", lose: "sell _", each: [1, 12],
       open: ["A candy shop makes fudge.", "People stop to watch the candy shop pour warm fudge."]}
    - {kind: stock, who: the candy factory (it), thing: lollipops, get: "make _", lose: "ship _ to stores", each: [1000, 40000],
       open: ["A candy factory makes lollipops.", "Swirly lollipops roll off the line at the candy factory."]}
    - {kind: pack, who: the candy maker (he), put: "put _", thing: chocolates, into: in box, each: [6, 24], count: [3, 40], price: [1, 3],
       open: ["A candy maker is filling gift boxes.", "The candy maker's chocolates have caramel hidden inside."]}
    - {kind: pack, put: "put _", thing: pieces of candy, into: in party bag, each: [3, 9], count: [3, 30], price: [1, 2],
       open: ["{Who} has candy to share.", "{Who} wants all {his} friends to take home some candy."]}
    - {kind: pack, put: "scoop _", thing: jelly beans, unit: pound, into: in jar, each: [0.25, 3], count: [2, 12],
       open: ["{Who} helps at a candy shop.", "{Who} is helping {his} aunt fill the jars in her candy shop."]}
    - {kind: pack, who: the candy maker (he), put: "put _", thing: gummy worms, into: in bag, each: [14, 40], count: [3, 30],
       open: ["A candy maker has fresh gummy worms.", "A candy maker has rolled his gummy worms in sour sugar."]}
    - {kind: make, make: "make _", product: candy necklace, thing: candy rings, each: [20, 45], count: [3, 25], price: [1, 3],
       open: ["{Who} makes candy that you can wear.", "{Who} is stringing sweet necklaces for a candy party."]}
    - {kind: make, make: "make _", product: candy bouquet, thing: lollipops, each: [5, 12], count: [3, 25], price: [3, 8],
       open: ["{Who} makes gifts out of candy.", "{Who} thinks that a bunch of candy is even better than flowers."]}
    - {kind: make, who: the candy maker (she), make: "make _", product: rock candy kit, thing: sugar sticks, each: [4, 9], count: [3, 28], price: [4, 9],
       open: ["A candy maker teaches children to grow rock candy.", "A candy maker loves to show how sugar crystals grow into rock candy."]}
    - {kind: make, make: "make _", product: batch of lollipops, thing: sugar, unit: cup, each: [0.5, 3], count: [2, 10],
       open: ["{Who} makes candy with {his} dad.", "{Who} helps {his} dad pour cherry candy into lollipop molds."]}
    - {kind: shop, at: at the candy shop, goods: {lollipop: [0.5, 2], chocolate bar: [1, 3], bag of gummy bears: [2, 5], box of fudge: [6, 14]},
       open: ["{Who} is picking out candy.", "{Who} has saved {his} allowance for some candy."]}
    - {kind: shop, at: at the candy counter, goods: {gumball: [0.25, 1], rock candy stick: [1, 3], pack of sour worms: [1.5, 4], caramel apple: [3, 7]},
       open: ["{Who} cannot decide which candy to get.", "{Who} is peering into jars of candy in every color."]}
    - {kind: event, who: the candy maker (she), doing: stirring caramel, then: dipping chocolates, hours: [7, 17], minutes: [25, 130],
       open: ["A candy maker is at work.", "The candy maker's kitchen smells like warm sugar."]}
    - {kind: event, doing: melting chocolate, then: filling candy molds, hours: [9, 18], minutes: [15, 70],
       open: ["{Who} is making candy at home.", "{Who} is making chocolate candy shaped like stars."]}
    - {kind: flat, thing: slab of fudge, unit: inch, length: [9, 18], width: [8, 13], cover: sprinkles,
       open: ["{Who} made a slab of fudge, {his} favorite candy.", "{Who} loves making candy, and {his} slab of fudge has just cooled."]}
    - {kind: flat, thing: chocolate bar, unit: inch, length: [4, 9], width: [3, 6], cover: crushed peppermint, "any_shape": true,
       open: ["{Who} is designing {his} own chocolate bar.", "{Who} has poured {his} own chocolate bar at a candy-making class."]}
    - {kind: flat, thing: candy roof, unit: inch, length: [5, 12], width: [3, 8], edge: licorice, cover: frosting, "any_shape": true,
       open: ["{Who} is building a candy roof for a candy house.", "{Who}'s candy house has gumdrop walls, and now it needs a candy roof."]}
    - {kind: box, thing: candy box, unit: inch, length: [5, 12], width: [4, 8], height: [2, 4],
       open: ["{Who} is filling a candy box.", "{Who} is filling a candy box with caramels and chocolate truffles."]}

- name: Halloween
  also: [trick-or-treating, trick or treat]
  family: holiday
  slots: {treat: [caramel apples, popcorn balls, pumpkin cookies], decoration: [paper bats, mini pumpkins, toy spiders, paper ghosts]}
  without: [food bank, post office, good wishes, dinner, relatives, flowers, family meal, will sing, family arrives, Sharing food]
  scenes:
    - {kind: tally, do: "collect _", thing: pieces of candy, per: on street, each: [12, 60], count: [2, 8],
       open: ["{Who} is trick-or-treating on nearby streets.", "It is Halloween night, and {who} is going up and down the streets in {his} costume."]}
    - {kind: tally, do: "carve _", thing: pumpkins, per: on day, each: [2, 6], count: [2, 6],
       open: ["{Who} is getting ready for Halloween.", "{Who} and {his} dad give their Halloween pumpkins silly grins."]}
    - {kind: tally, who: the pumpkin farm (it), do: "sell _", thing: pumpkins, per: in week, each: [1000, 9000], count: [2, 5],
       open: ["A pumpkin farm is busy before Halloween.", "Families come to a pumpkin farm to find their Halloween jack-o'-lanterns."]}
    - {kind: tally, do: "scoop _", thing: seeds, per: from pumpkin, each: [200, 600], count: [2, 8],
       open: ["{Who} is carving Halloween pumpkins.", "{Who} reaches into the goop to turn pumpkins into jack-o'-lanterns."]}
    - {kind: tally, do: "collect _", thing: Halloween candy, unit: pound, per: in hour, each: [0.5, 3], count: [2, 3],
       open: ["{Who} is out trick-or-treating.", "{Who}'s pillowcase gets heavier at every door on Halloween night."]}
    - {kind: stock, thing: pieces of candy, get: "collect _", lose: "share _ with {his} sister", each: [15, 120],
       open: ["{Who} loves trick-or-treating.", "{Who}'s Halloween bucket is getting heavy."]}
    - {kind: stock, who: the candy factory (it), thing: bags of candy corn, get: "fill _", lose: "ship _ to stores", each: [1000, 50000],
       open: ["A candy factory is getting ready for Halloween.", "A candy factory must be ready before the trick-or-treaters are."]}
    - {kind: stock, thing: paper ghosts, get: "make _", lose: "hang _ on the porch", each: [10, 40],
       open: ["{Who} makes friendly ghosts for Halloween.", "{Who} wants {his} porch to look spooky for trick-or-treaters."]}
    - {kind: stock, thing: pretend cobweb, unit: yard, get: "buy _", lose: "stretch _ over the bushes", each: [1, 10],
       open: ["{Who} is making the yard spooky for Halloween.", "{Who} wants a giant web for {his} Halloween spider."]}
    - {kind: pack, put: "put _", thing: candies, into: in treat bag, each: [3, 9], count: [4, 60],
       open: ["{Who} is ready for trick-or-treaters.", "{Who} wants to have treats ready when the doorbell rings on Halloween."]}
    - {kind: pack, who: the farmer (she), put: "load _", thing: pumpkins, into: on wagon, each: [12, 40], count: [3, 16],
       open: ["A farmer grows Halloween pumpkins.", "Halloween is near, and the farmer's pumpkin patch is bright orange."]}
    - {kind: pack, put: "put _", thing: pieces of candy corn, into: in cauldron, each: [20, 80], count: [3, 22], price: [1, 4],
       open: ["{Who} fills toy cauldrons for Halloween.", "{Who} is dressed as a wizard and filling toy cauldrons for a Halloween party."]}
    - {kind: make, make: "make _", product: toy spider, thing: pipe cleaner legs, each: [8, 8], count: [3, 25],
       open: ["{Who} makes Halloween decorations.", "{Who} is making fuzzy, friendly spiders for Halloween."]}
    - {kind: make, make: "make _", product: Halloween garland, thing: paper bats, each: [5, 14], count: [3, 20], price: [2, 5],
       open: ["{Who} is decorating for Halloween.", "{Who} wants bats to flutter over every door on Halloween."]}
    - {kind: make, make: "sew _", product: cape, thing: black cloth, unit: yard, each: [1, 3], count: [2, 10],
       open: ["{Who} is making Halloween costumes.", "{Who} and {his} friends are all going to be bats for Halloween."]}
    - {kind: make, make: "make _", product: mummy costume, thing: rolls of gauze, each: [4, 9], count: [2, 20], price: [8, 15],
       open: ["{Who}'s class will be mummies for Halloween.", "{Who} is wrapping up {his} classmates for the Halloween parade."]}
    - {kind: make, make: "make _", product: batch of caramel apples, thing: caramel, unit: pound, each: [0.5, 2], count: [2, 10],
       open: ["{Who} makes caramel apples for Halloween.", "{Who} is making sticky caramel apples for a Halloween party."]}
    - {kind: shop, at: at the costume shop, goods: {glow stick: [0.5, 2], treat bucket: [1.5, 4], mask: [4, 10], cape: [7, 16]},
       open: ["{Who} needs a Halloween costume.", "{Who} has finally decided what to be for Halloween."]}
    - {kind: shop, at: at the pumpkin patch, goods: {mini pumpkin: [1, 3], bumpy gourd: [1, 3], carving kit: [4, 8], big pumpkin: [6, 14]},
       open: ["{Who} wants to carve a jack-o'-lantern.", "{Who} is looking for the perfect Halloween pumpkin."]}
    - {kind: event, doing: "putting on {his} costume", then: trick-or-treating, hours: [16, 21], minutes: [20, 80],
       open: ["{Who} is excited for Halloween.", "Halloween is finally here, and {who}'s costume is ready."]}
    - {kind: event, doing: picking pumpkins, then: carving them, hours: [9, 19], minutes: [30, 150],
       open: ["{Who} is getting pumpkins for Halloween.", "{Who}'s family wants a porch full of glowing pumpkins on Halloween."]}
    - {kind: event, doing: decorating the porch, then: "making {his} costume", hours: [9, 19], minutes: [25, 140],
       open: ["Halloween is almost here, and {who} is busy.", "{Who} has big plans for Halloween this year."]}
    - {kind: flat, who: the farmer (he), thing: hay maze, unit: yard, length: [8, 30], width: [6, 20], edge: rope, "edge_price": [1, 3], "any_shape": true,
       open: ["A farmer is building a hay maze for Halloween.", "A farmer is planning a twisty hay maze for his Halloween festival."]}
    - {kind: flat, thing: pumpkin patch, unit: foot, length: [5, 14], width: [3, 8], edge: orange fencing, "edge_price": [1, 3], cover: straw, "cover_price": [1, 2], "any_shape": true,
       open: ["{Who} is planning a pumpkin patch for Halloween.", "{Who} wants a pumpkin patch so that {he} can grow {his} own jack-o'-lanterns."]}
    - {kind: flat, thing: vampire cape, unit: inch, length: [30, 44], width: [20, 32], edge: red ribbon, cover: black satin,
       open: ["{Who} is making a vampire cape for Halloween.", "{Who} has {his} plastic fangs and needs only a vampire cape for Halloween."]}
    - {kind: box, thing: robot costume, unit: inch, length: [14, 22], width: [10, 16], height: [16, 24],
       open: ["{Who} makes a robot costume for Halloween.", "{Who} has turned a carton into a robot costume for trick-or-treating."]}

- name: Christmas
  also: [Xmas, Christmas time, Santa, Santa Claus]
  family: holiday
  slots: {treat: [gingerbread cookies, sugar cookies, peppermint brownies], decoration: [ornaments, paper snowflakes, bells, candy canes]}
  scenes:
    - {kind: tally, who: the elf (he), do: "wrap _", thing: presents, per: in hour, each: [15, 120], count: [2, 10],
       open: ["An elf works in Santa's workshop.", "Christmas is almost here, and an elf is hard at work at the North Pole."]}
    - {kind: tally, do: "sing _", thing: carols, per: at house, each: [2, 5], count: [3, 16],
       open: ["{Who} sings Christmas carols at neighbors' houses.", "{Who}'s choir is going from house to house on Christmas Eve."]}
    - {kind: tally, who: the workshop (it), do: "make _", thing: toys, per: on day, each: [5000, 400000], count: [2, 24],
       open: ["Santa's workshop is busy.", "Hammers tap and bells jingle in Santa's workshop as Christmas comes near."]}
    - {kind: tally, who: the elf (she), do: "open _", thing: letters to Santa, per: on day, each: [100, 900], count: [2, 24],
       open: ["An elf works in Santa's mail room.", "Christmas wish lists pile up around an elf at the North Pole."]}
    - {kind: tally, who: the elf (he), do: "feed the reindeer _", thing: carrots, unit: pound, per: on day, each: [2, 12], count: [2, 12],
       open: ["An elf cares for Santa's reindeer.", "An elf wants Rudolph and the other reindeer to be strong for Christmas Eve."]}
    - {kind: stock, thing: ornaments, get: "make _", lose: "hang _ on the tree", each: [12, 60],
       open: ["{Who} is decorating the Christmas tree.", "The Christmas tree is up, and {who} wants every branch to sparkle."]}
    - {kind: stock, who: the workshop (it), thing: presents, get: "wrap _", lose: "load _ onto the sleigh", each: [5000, 200000],
       open: ["Santa's workshop is piled high with presents.", "The elves in Santa's workshop are racing to be ready for Christmas Eve."]}
    - {kind: stock, who: the elf (he), thing: candy canes, get: "make _", lose: "tuck _ into stockings", each: [40, 400],
       open: ["An elf makes Christmas candy canes.", "An elf twists red and white candy for Santa's Christmas Eve trip."]}
    - {kind: stock, thing: tinsel, unit: yard, get: "buy _", lose: "wrap _ around the tree", each: [1, 10],
       open: ["{Who} trims the Christmas tree with tinsel.", "{Who} has put the star on the Christmas tree, and the tinsel comes next."]}
    - {kind: pack, put: "put _", thing: small gifts, into: in stocking, each: [3, 9], count: [3, 25], price: [2, 7],
       open: ["{Who} fills Christmas stockings.", "{Who} is filling Christmas stockings for children at the hospital."]}
    - {kind: pack, who: the elf (she), put: "pack _", thing: toys, into: in sack, each: [20, 90], count: [4, 80],
       open: ["An elf is loading Santa's sleigh.", "It is Christmas Eve, and an elf is loading the sleigh while the reindeer wait."]}
    - {kind: pack, who: the elf (she), put: "sew _", thing: jingle bells, into: on harness, each: [14, 40], count: [2, 9],
       open: ["An elf gets Santa's reindeer ready.", "An elf wants everyone to hear Santa's reindeer coming on Christmas Eve."]}
    - {kind: pack, put: "pack _", thing: ornaments, into: in box, each: [12, 24], count: [3, 22], price: [2, 6],
       open: ["{Who} helps take down the town Christmas tree.", "{Who} is wrapping the town's Christmas ornaments to keep them safe until next year."]}
    - {kind: pack, put: "pour _", thing: hot cocoa, unit: cup, into: in mug, each: [0.5, 2], count: [2, 12],
       open: ["{Who} warms up the Christmas carolers.", "{Who} stirs cocoa with a candy cane after a night of Christmas caroling."]}
    - {kind: make, make: "decorate _", product: gingerbread house, thing: gumdrops, each: [12, 40], count: [2, 16], price: [6, 15],
       open: ["{Who} makes gingerbread houses for Christmas.", "{Who} is building a whole gingerbread village for Christmas."]}
    - {kind: make, make: "make _", product: wreath, thing: pine cones, each: [4, 9], count: [3, 25], price: [6, 15],
       open: ["{Who} makes Christmas wreaths.", "{Who}'s Christmas wreaths smell like a pine forest."]}
    - {kind: make, make: "wrap _", product: present, thing: wrapping paper, unit: foot, each: [1, 5], count: [2, 12],
       open: ["{Who} is wrapping Christmas presents.", "{Who} has shut {his} door so that nobody can peek at the Christmas presents."]}
    - {kind: make, make: "bake _", product: batch of gingerbread, thing: molasses, unit: cup, each: [0.25, 1], count: [2, 10],
       open: ["{Who} bakes Christmas gingerbread.", "{Who} is baking gingerbread to leave out for Santa."]}
    - {kind: shop, at: at the Christmas market, goods: {candy cane: [0.5, 2], gingerbread man: [1.5, 4], glass ornament: [3, 8], stocking: [6, 14]},
       open: ["{Who} is Christmas shopping.", "Bells are ringing and snow is falling as {who} shops for Christmas."]}
    - {kind: shop, at: at the tree farm, goods: {sprig of mistletoe: [1, 4], red bow: [1.5, 4], tree star: [6, 12], wreath: [12, 25]},
       open: ["{Who}'s family is picking out a Christmas tree.", "{Who} has found a tall, bushy Christmas tree and wants a few extras."]}
    - {kind: event, doing: decorating the tree, then: baking cookies for Santa, hours: [9, 20], minutes: [30, 120],
       open: ["It is Christmas Eve at {who}'s house.", "{Who} has a lot to do on Christmas Eve."]}
    - {kind: event, who: the elf (she), doing: wrapping presents, then: "loading Santa's sleigh", hours: [8, 20], minutes: [40, 200],
       open: ["An elf is hurrying on Christmas Eve.", "An elf has checked Santa's list twice, and there is no time to lose."]}
    - {kind: flat, thing: Christmas village, unit: foot, length: [4, 10], width: [3, 5], edge: garland, "edge_price": [1, 3], cover: pretend snow, "cover_price": [1, 2], "any_shape": true,
       open: ["{Who} is setting up a Christmas village.", "{Who} is planning a tiny Christmas village with a toy train."]}
    - {kind: flat, who: the elf (he), thing: reindeer pen, unit: yard, length: [5, 16], width: [3, 9], edge: fencing, cover: straw, "any_shape": true,
       open: ["An elf is building a reindeer pen for Santa.", "An elf is planning a reindeer pen where Dasher and Dancer can rest after Christmas."]}
    - {kind: flat, thing: gingerbread roof, unit: inch, length: [7, 14], width: [5, 9], edge: white icing, cover: coconut snow,
       open: ["{Who} decorates a gingerbread roof for Christmas.", "{Who}'s Christmas house is finished except for its gingerbread roof."]}
    - {kind: box, who: the elf (she), thing: toy bin, unit: foot, length: [4, 9], width: [3, 5], height: [2, 5],
       open: ["An elf fills the toy bin on Santa's sleigh.", "An elf is squeezing Christmas presents into the toy bin on Santa's sleigh."]}

- name: birthdays
  topic: a birthday
  also: [birthday, my birthday, birthday parties, birthday party, parties]
  family: holiday
  slots: {treat: [cupcakes, cake pops, mini pizzas], decoration: [balloons, party hats, paper stars, pinwheels]}
  without: [pitchers, food bank, post office, city, community, neighbors, company, shop has, shop is, shop owner, good wishes, next year, this year, will sing, handmade card, making cards, storage chest, baskets]
  scenes:
    - {kind: tally, do: "blow up _", thing: balloons, per: for room, each: [4, 20], count: [2, 6],
       open: ["{Who} is decorating rooms for a birthday party.", "{Who} wants all the rooms to be full of color for {his} birthday."]}
    - {kind: tally, who: the baker (she), do: "decorate _", thing: birthday cakes, per: on day, each: [3, 16], count: [2, 20],
       open: ["A baker makes birthday cakes.", "A baker can turn a birthday cake into a castle, a puppy, or a rocket."]}
    - {kind: tally, who: the card company (it), do: "print _", thing: birthday cards, per: on day, each: [2000, 90000], count: [2, 20],
       open: ["A card company makes birthday cards.", "It is always somebody's birthday, so the card company stays busy."]}
    - {kind: tally, who: the party shop (it), do: "fill _", thing: birthday balloons, per: in week, each: [100, 700], count: [2, 12],
       open: ["A party shop fills birthday balloons.", "A party shop's ceiling is covered with balloons that say Happy Birthday."]}
    - {kind: tally, do: "hang _", thing: streamers, unit: yard, per: in room, each: [2, 12], count: [2, 6],
       open: ["{Who} decorates rooms for a birthday surprise.", "{Who} is twisting streamers through the rooms before everyone shouts Happy Birthday."]}
    - {kind: stock, thing: pieces of candy, get: "buy _", lose: "put _ in the piñata", each: [25, 150],
       open: ["{Who} will have a piñata at {his} birthday party.", "{Who} has picked out a star-shaped piñata for {his} birthday."]}
    - {kind: stock, who: the factory (it), thing: birthday candles, get: "make _", lose: "ship _ to stores", each: [1000, 40000],
       open: ["A factory makes birthday candles.", "A factory makes striped candles for birthday cakes everywhere."]}
    - {kind: stock, thing: "piñata candy", unit: pound, get: "buy _", lose: "pour _ into the piñata", each: [0.5, 3],
       open: ["{Who} is stuffing a birthday piñata.", "{Who}'s birthday piñata is shaped like a llama."]}
    - {kind: pack, put: "put _", thing: prizes, into: in goody bag, each: [3, 9], count: [3, 24], price: [1, 3],
       open: ["{Who} is planning {his} birthday party.", "{Who} wants every guest to take something home from {his} birthday party."]}
    - {kind: pack, put: "put _", thing: cupcakes, into: on tray, each: [6, 12], count: [2, 12],
       open: ["{Who} has birthday treats to share.", "It is {who}'s birthday, and {he} is bringing treats to school."]}
    - {kind: pack, put: "put _", thing: candies, into: "in piñata", each: [30, 120], count: [2, 8], price: [8, 16],
       open: ["{Who} is filling birthday piñatas.", "{Who} cannot wait to see candy rain down at the birthday party."]}
    - {kind: make, make: "make _", product: party hat, thing: pom-poms, each: [3, 8], count: [3, 24],
       open: ["{Who} makes hats for a birthday party.", "{Who} wants everyone at {his} birthday party to wear a silly hat."]}
    - {kind: make, make: "make _", product: balloon bunch, thing: balloons, each: [3, 9], count: [3, 20],
       open: ["{Who} is planning a surprise birthday party.", "{Who} is hurrying to decorate before {his} sister's birthday surprise."]}
    - {kind: make, who: the baker (he), make: "decorate _", product: birthday cake, thing: frosting roses, each: [12, 24], count: [2, 22], price: [18, 35],
       open: ["A baker decorates birthday cakes.", "A baker leaves room for the candles on all his birthday cakes."]}
    - {kind: make, make: "frost _", product: birthday cake, thing: frosting, unit: cup, each: [1, 4], count: [2, 8],
       open: ["{Who} frosts birthday cakes with {his} aunt.", "{Who} is helping {his} aunt get birthday cakes ready for their candles."]}
    - {kind: make, make: "wrap _", product: birthday present, thing: wrapping paper, unit: yard, each: [0.5, 2], count: [2, 10],
       open: ["{Who} is wrapping birthday presents.", "{Who} has hidden {his} brother's birthday presents under the bed."]}
    - {kind: shop, at: at the party store, goods: {balloon: [0.5, 3], box of candles: [1, 3], pack of party hats: [3, 7], "piñata": [10, 20]},
       open: ["{Who} is shopping for a birthday party.", "{Who} has a list of things to get for {his} birthday party."]}
    - {kind: shop, at: at the bakery, goods: {birthday candle: [0.25, 2], cake topper: [2, 5], birthday cupcake: [2, 4], birthday cake: [14, 25]},
       open: ["{Who} is planning a birthday surprise.", "{Who} wants {his} mom to have candles to blow out on her birthday."]}
    - {kind: event, doing: playing party games, then: eating cake and opening gifts, hours: [11, 19], minutes: [25, 90],
       open: ["It is {who}'s birthday.", "{Who}'s friends have all come to celebrate {his} birthday."]}
    - {kind: event, doing: baking a birthday cake, then: hanging balloons and streamers, hours: [8, 16], minutes: [35, 140],
       open: ["{Who} is getting ready for a surprise birthday party.", "{Who} must finish before {his} dad comes home for his birthday."]}
    - {kind: flat, thing: birthday cake, unit: inch, length: [12, 20], width: [8, 14], edge: icing, cover: sprinkles,
       open: ["{Who} is decorating a birthday cake.", "{Who} is decorating a chocolate birthday cake for {his} best friend."]}
    - {kind: flat, thing: birthday banner, unit: foot, length: [4, 12], width: [3, 5], edge: curly ribbon, "edge_price": [1, 2], cover: shiny paper, "cover_price": [1, 2], "any_shape": true,
       open: ["{Who} is making a birthday banner.", "{Who} is making a birthday banner with {his} sister's name in giant letters."]}
    - {kind: flat, thing: birthday card, unit: inch, length: [5, 9], width: [3, 7], edge: ribbon, cover: confetti, "any_shape": true,
       open: ["{Who} is making a birthday card.", "{Who} is making a birthday card with a pop-up cake inside."]}
    - {kind: box, thing: birthday present, unit: inch, length: [8, 20], width: [6, 14], height: [3, 10],
       open: ["{Who} is shaking a birthday present.", "{Who} is trying to guess what is inside {his} biggest birthday present."]}

- name: tacos
  also: [taco, making tacos, Taco Tuesday, street tacos]
  family: food
  slots: {ingredient: [tortillas, tomatoes, limes, avocados], staple: [ground beef, cheese, beans, chicken]}
  scenes:
    - {kind: tally, do: "put _", thing: tacos, per: on tray, each: [4, 12], count: [2, 10],
       open: ["{Who} is getting trays ready for taco night.", "{Who} spoons beans and salsa into the tacos on {his} trays."]}
    - {kind: tally, who: the cook (she), do: "press _", thing: tortillas, per: on day, each: [100, 600], count: [2, 12],
       open: ["A cook makes fresh tortillas for tacos.", "A cook flattens balls of corn dough for her taco stand."]}
    - {kind: tally, who: the taco truck (it), do: "sell _", thing: tacos, per: in week, each: [1000, 4000], count: [2, 12],
       open: ["A taco truck has a long line.", "People come from all over town for a taco truck's sizzling tacos."]}
    - {kind: tally, who: the cook (she), do: "grill _", thing: steak, unit: pound, per: in hour, each: [2, 12], count: [2, 8],
       open: ["A cook grills steak for tacos.", "Smoke rises from the grill at a cook's taco stand."]}
    - {kind: stock, who: the taco festival (it), thing: tortillas, get: "order _", lose: "use _ for tacos", each: [1000, 20000],
       open: ["A taco festival has stands on every corner.", "Griddles sizzle from morning to night at a taco festival."]}
    - {kind: stock, thing: taco shells, get: "buy _", lose: "fill _ with beef and cheese", each: [12, 48],
       open: ["{Who}'s family is having a taco party.", "{Who} loves the crunch of a hard taco shell."]}
    - {kind: stock, who: the cook (he), thing: limes, get: "buy _", lose: "squeeze _ over tacos", each: [15, 90],
       open: ["A cook makes fish tacos.", "A cook says that a taco is not finished without lime."]}
    - {kind: stock, thing: shredded cheese, unit: cup, get: "get _", lose: "sprinkle _ on tacos", each: [0.5, 5],
       open: ["{Who} likes cheesy tacos.", "{Who} is in charge of the cheese on Taco Tuesday."]}
    - {kind: pack, put: "put _", thing: tacos, into: on plate, each: [2, 5], count: [3, 30],
       open: ["{Who} is serving tacos.", "{Who} is handing out tacos topped with onion and cilantro."]}
    - {kind: pack, who: the cook (she), put: "stack _", thing: tortillas, into: in warmer, each: [14, 30], count: [3, 22], price: [4, 10],
       open: ["A cook keeps tortillas hot for tacos.", "A cook flips tortillas off the griddle at her taco stand."]}
    - {kind: pack, who: the cook (he), put: "pour _", thing: taco sauce, unit: pint, into: in squeeze bottle, each: [0.5, 2], count: [2, 12],
       open: ["A cook makes his own taco sauce.", "A cook has mild and spicy sauce for his tacos."]}
    - {kind: make, make: "make _", product: bowl of salsa, thing: tomatoes, each: [3, 9], count: [3, 25], price: [3, 6],
       open: ["{Who} makes salsa for tacos.", "{Who} is chopping fresh salsa for the school taco night."]}
    - {kind: make, who: the cook (he), make: "make _", product: party tray, thing: tacos, each: [15, 36], count: [2, 22], price: [25, 50],
       open: ["A cook has big taco orders.", "A cook lines up his tacos so that the filling stays in."]}
    - {kind: make, make: "make _", product: bowl of guacamole, thing: avocados, each: [3, 6], count: [3, 24],
       open: ["{Who} makes guacamole for a taco bar.", "{Who} thinks that tacos are best with a big scoop of guacamole."]}
    - {kind: make, make: "fill _", product: taco, thing: chicken, unit: ounce, each: [1, 4], count: [2, 12],
       open: ["{Who} is making chicken tacos.", "{Who} is careful not to overfill {his} tacos."]}
    - {kind: shop, at: at the taco truck, goods: {bean taco: [1.5, 3], chicken taco: [2, 4], fish taco: [3, 5], side of guacamole: [2, 5]},
       open: ["{Who} is hungry for tacos.", "{Who} can smell warm tortillas as {he} waits in line for tacos."]}
    - {kind: shop, at: at the market, goods: {lime: [0.25, 1], avocado: [1, 2.5], pack of tortillas: [2, 5], jar of salsa: [3, 6]},
       open: ["{Who} is shopping for taco night.", "{Who} has promised to make tacos for {his} family."]}
    - {kind: event, doing: chopping toppings, then: filling and eating tacos, hours: [15, 20], minutes: [15, 60],
       open: ["It is Taco Tuesday at {who}'s house.", "{Who} is setting up a taco bar for {his} family."]}
    - {kind: event, who: the cook (she), doing: slow-cooking pork, then: serving tacos, hours: [8, 20], minutes: [60, 200],
       open: ["A cook runs a taco truck.", "A cook starts early so that her tacos will be tender."]}
    - {kind: flat, thing: taco bar, unit: foot, length: [4, 12], width: [3, 5], edge: paper trim, "edge_price": [1, 2], cover: striped cloth, "cover_price": [1, 2], "any_shape": true,
       open: ["{Who} is planning a taco bar.", "{Who}'s taco bar needs room for tortillas, beans, and salsa."]}
    - {kind: flat, who: the cook (he), thing: griddle, unit: foot, length: [3, 6], width: [3, 4], "any_shape": true,
       open: ["A cook warms taco tortillas on a giant griddle.", "A cook has ordered a griddle to fit the corner of his taco stand."]}
    - {kind: flat, thing: taco tray, unit: inch, length: [14, 24], width: [9, 16], cover: foil,
       open: ["{Who} lines up tacos on a taco tray.", "{Who} is carrying a taco tray to a family party."]}
    - {kind: box, thing: taco box, unit: inch, length: [8, 14], width: [5, 10], height: [3, 5],
       open: ["{Who} brings dinner home in a taco box.", "{Who} can feel the warm tortillas through the taco box."]}

- name: tamales
  also: [tamale, tamal, making tamales]
  family: food
  slots: {ingredient: [corn husks, chili peppers], staple: [masa, pork, chicken]}
  scenes:
    - {kind: tally, do: "wrap _", thing: tamales, per: in hour, each: [8, 30], count: [2, 5],
       open: ["{Who}'s family is making tamales.", "{Who} spreads masa on corn husks and folds up the tamales."]}
    - {kind: tally, who: the cook (she), do: "steam _", thing: tamales, per: on day, each: [100, 500], count: [2, 10],
       open: ["A cook is known for her tamales.", "A cook's kitchen is full of steam and the smell of tamales."]}
    - {kind: tally, who: the tamale shop (it), do: "make _", thing: tamales, per: in week, each: [1000, 6000], count: [2, 8],
       open: ["A tamale shop is busy before the holidays.", "Workers at a tamale shop spread, fill, and fold from dawn to dusk."]}
    - {kind: tally, who: the cook (he), do: "shred _", thing: pork, unit: pound, per: for batch, each: [1, 6], count: [2, 8],
       open: ["A cook is making batches of tamales.", "A cook has simmered pork all morning for his batches of tamales."]}
    - {kind: stock, who: the tamale shop (it), thing: corn husks, get: "order _", lose: "use _ to wrap tamales", each: [1000, 9000],
       open: ["A tamale shop wraps every tamale by hand.", "A tamale shop has big holiday orders to fill."]}
    - {kind: stock, thing: corn husks, get: "soak _", lose: "use _ to wrap tamales", each: [20, 120],
       open: ["{Who} gets corn husks ready for tamales.", "{Who} keeps a bowl of soft, wet husks ready for the tamale makers."]}
    - {kind: stock, thing: tamales, get: "make _", lose: "give _ to neighbors", each: [12, 72],
       open: ["{Who} makes tamales with {his} grandma.", "{Who}'s family always makes enough tamales to share."]}
    - {kind: stock, thing: chicken filling, unit: cup, get: "make _", lose: "spoon _ into tamales", each: [0.5, 8],
       open: ["{Who} is filling tamales.", "{Who}'s job in the tamale line is to add the filling."]}
    - {kind: pack, put: "pack _", thing: tamales, into: in container, each: [4, 9], count: [3, 28], price: [1, 3],
       open: ["{Who} freezes tamales for later.", "{Who}'s family has made enough tamales to last all winter."]}
    - {kind: pack, put: "put _", thing: tamales, into: in steamer, each: [14, 40], count: [2, 20],
       open: ["{Who} helps cook tamales for a town feast.", "{Who} keeps the open ends of the tamales pointing up."]}
    - {kind: pack, put: "put _", thing: tamales, into: in foil pack, each: [3, 12], count: [3, 26],
       open: ["{Who} is sending tamales home with relatives.", "{Who} is wrapping up warm tamales after a long day of cooking."]}
    - {kind: pack, put: "pour _", thing: water, unit: quart, into: in steamer, each: [0.5, 4], count: [2, 8],
       open: ["{Who} gets the steamers ready for tamales.", "{Who} knows that tamales need plenty of steam to cook."]}
    - {kind: make, who: the cook (she), make: "fill _", product: lunch order, thing: tamales, each: [3, 9], count: [3, 28], price: [6, 14],
       open: ["A cook sells tamales from a cart.", "A cook lifts hot tamales out of her steamer for the lunch crowd."]}
    - {kind: make, make: "make _", product: pot of red sauce, thing: dried chiles, each: [5, 12], count: [2, 20],
       open: ["{Who} helps make the sauce for tamales.", "{Who} is learning {his} grandma's red sauce for pork tamales."]}
    - {kind: make, make: "make _", product: sweet tamale, thing: raisins, each: [4, 9], count: [4, 36], price: [1, 3],
       open: ["{Who} makes sweet tamales.", "{Who} adds cinnamon to the masa for {his} sweet tamales."]}
    - {kind: make, make: "make _", product: batch of tamales, thing: masa, unit: pound, each: [1, 5], count: [2, 10],
       open: ["{Who} mixes masa for tamales.", "{Who} knows that masa is ready for tamales when a bit of it floats in water."]}
    - {kind: shop, at: at the tamale cart, goods: {cheese tamale: [1.5, 3], pork tamale: [2, 4], sweet tamale: [1.5, 3], bag of tamales: [10, 18]},
       open: ["{Who} wants a hot tamale.", "{Who} watches steam puff out when the tamale seller lifts the lid."]}
    - {kind: shop, at: at the market, goods: {bag of dried chiles: [2, 4], pack of corn husks: [3, 6], bag of masa: [3, 7], masa spreader: [2, 4]},
       open: ["{Who} is shopping for tamale day.", "{Who} has {his} grandma's list of what goes into tamales."]}
    - {kind: event, doing: wrapping tamales, then: steaming them, hours: [8, 19], minutes: [50, 130],
       open: ["It is tamale day at {who}'s house.", "{Who}'s aunts and cousins have all come to make tamales."]}
    - {kind: event, doing: soaking corn husks, then: spreading masa on them, hours: [8, 17], minutes: [25, 90],
       open: ["{Who} is learning to make tamales.", "{Who}'s grandpa is showing {him} how tamales begin."]}
    - {kind: flat, thing: piece of banana leaf, unit: inch, length: [6, 12], width: [5, 9], cover: masa, "any_shape": true,
       open: ["{Who} cuts a piece of banana leaf to wrap a tamale.", "{Who} is trimming a piece of banana leaf for a big, soft tamale."]}
    - {kind: flat, thing: tamale table, unit: foot, length: [4, 10], width: [3, 5], edge: tape, cover: plastic wrap, "any_shape": true,
       open: ["{Who} sets up a tamale table.", "{Who}'s tamale table needs room for husks, masa, and filling."]}
    - {kind: flat, thing: pan, unit: inch, length: [13, 22], width: [9, 14], cover: foil,
       open: ["{Who} lays hot tamales in a pan.", "{Who} is taking a pan of fresh tamales to a party."]}
    - {kind: box, thing: cooler, unit: inch, length: [14, 26], width: [10, 16], height: [10, 15],
       open: ["{Who} keeps tamales warm in a cooler.", "{Who} is packing a cooler with tamales straight from the steamer."]}

- name: sushi
  also: [making sushi, sushi rolls, California rolls]
  family: food
  slots: {ingredient: [sheets of seaweed, cucumbers, avocados], staple: [rice, salmon, tuna]}
  without: [foil]
  scenes:
    - {kind: tally, do: "make _", thing: sushi rolls, per: in lesson, each: [3, 9], count: [2, 10],
       open: ["{Who} takes sushi lessons.", "{Who} is learning to roll sushi with a bamboo mat in {his} lessons."]}
    - {kind: tally, who: the sushi chef (he), do: "shape _", thing: pieces of sushi, per: on day, each: [100, 600], count: [2, 12],
       open: ["A sushi chef works behind a counter.", "A sushi chef presses rice in his palm and lays fish on top."]}
    - {kind: tally, who: the sushi restaurant (it), do: "serve _", thing: plates of sushi, per: in week, each: [1000, 9000], count: [2, 12],
       open: ["A sushi restaurant has a moving belt.", "Little plates ride past the tables at a sushi restaurant."]}
    - {kind: tally, who: the sushi chef (he), do: "slice _", thing: salmon, unit: pound, per: on day, each: [2, 12], count: [2, 7],
       open: ["A sushi chef uses fresh fish.", "A sushi chef picks out salmon at the market every morning."]}
    - {kind: tally, do: "roll up _", thing: sushi, unit: foot, per: on try, each: [1, 8], count: [2, 5],
       open: ["{Who}'s class makes several tries at a giant sushi roll.", "{Who} lines up bamboo mats for {his} tries at a very long sushi roll."]}
    - {kind: stock, who: the sushi restaurant (it), thing: sheets of seaweed, get: "order _", lose: "use _ for rolls", each: [1000, 8000],
       open: ["A big sushi restaurant rolls sushi all day.", "The chefs at a big sushi restaurant hardly put down their bamboo mats."]}
    - {kind: stock, who: the sushi chef (she), thing: sheets of seaweed, get: "buy _", lose: "use _ for rolls", each: [25, 200],
       open: ["A sushi chef makes lots of rolls.", "A sushi chef wraps rice and cucumber in crisp seaweed."]}
    - {kind: stock, who: the sushi shop (it), thing: California rolls, get: "make _", lose: "sell _", each: [20, 120],
       open: ["A sushi shop is busy at lunch.", "Crab and avocado rolls are the favorite at a sushi shop."]}
    - {kind: stock, who: the sushi shop (it), thing: soy sauce, unit: quart, get: "buy _", lose: "serve _ with sushi", each: [0.5, 8],
       open: ["A sushi shop fills its dipping dishes.", "Diners at a sushi shop dip nearly every bite."]}
    - {kind: pack, put: "put _", thing: pieces of sushi, into: in bento box, each: [4, 9], count: [3, 26], price: [2, 6],
       open: ["{Who} packs sushi lunches.", "{Who} is tucking sushi in beside the ginger and soy sauce."]}
    - {kind: pack, who: the sushi chef (he), put: "arrange _", thing: pieces of sushi, into: on wooden boat, each: [16, 48], count: [2, 20], price: [12, 25],
       open: ["A sushi chef is serving a big party.", "A sushi chef serves his best sushi on little wooden boats."]}
    - {kind: make, make: "make _", product: sushi roll, thing: cucumber strips, each: [3, 6], count: [3, 28], price: [3, 7],
       open: ["{Who} makes cucumber sushi.", "{Who} lines up the filling before {he} rolls {his} sushi tight."]}
    - {kind: make, who: the sushi chef (she), make: "make _", product: dragon roll, thing: avocado slices, each: [6, 14], count: [3, 25], price: [9, 16],
       open: ["A sushi chef makes dragon rolls.", "A sushi chef uses avocado to give her rolls green scales."]}
    - {kind: make, make: "make _", product: sushi roll, thing: rice, unit: cup, each: [0.5, 1], count: [2, 12],
       open: ["{Who} spreads sticky rice for sushi.", "{Who} wets {his} fingers so that the sushi rice will not stick to them."]}
    - {kind: shop, at: at the sushi bar, goods: {piece of egg sushi: [1, 3], piece of salmon sushi: [2, 4], cucumber roll: [3, 6], dragon roll: [9, 15]},
       open: ["{Who} is out for sushi.", "{Who} has {his} chopsticks ready and is reading the sushi menu."]}
    - {kind: shop, at: at the Japanese market, goods: {pair of chopsticks: [1, 3], bamboo mat: [2, 5], pack of seaweed: [3, 6], bag of sushi rice: [5, 11]},
       open: ["{Who} wants to make sushi at home.", "{Who} is planning a roll-your-own sushi night."]}
    - {kind: event, doing: cooking and cooling the rice, then: rolling sushi, hours: [10, 19], minutes: [30, 90],
       open: ["{Who} is making sushi for {his} family.", "{Who} has laid out seaweed and a bamboo mat to make sushi."]}
    - {kind: event, who: the sushi chef (she), doing: slicing fish, then: serving sushi, hours: [9, 21], minutes: [40, 180],
       open: ["A sushi chef is opening her restaurant.", "A sushi chef has sharpened her knife for a busy day."]}
    - {kind: flat, thing: sheet of seaweed, unit: inch, length: [5, 8], width: [3, 7], cover: sticky rice, "any_shape": true,
       open: ["{Who} trims a sheet of seaweed for sushi.", "{Who} lays a sheet of seaweed on {his} sushi mat, shiny side down."]}
    - {kind: flat, who: the sushi chef (he), thing: sushi counter, unit: foot, length: [5, 14], width: [3, 5], edge: bamboo trim, "edge_price": [2, 5], cover: smooth wood, "cover_price": [3, 8], "any_shape": true,
       open: ["A sushi chef is planning a sushi counter.", "A sushi chef wants a sushi counter where people can watch him roll."]}
    - {kind: flat, thing: sushi platter, unit: inch, length: [14, 24], width: [8, 14], cover: bamboo leaf,
       open: ["{Who} arranges rolls on a sushi platter.", "{Who} is making a sushi platter look like a rainbow."]}
    - {kind: box, thing: bento box, unit: inch, length: [6, 10], width: [4, 7], height: [2, 3],
       open: ["{Who} carries sushi in a bento box.", "{Who} has packed {his} bento box with homemade sushi."]}

- name: Diwali
  also: [Deepavali, Divali, celebrating Diwali]
  family: holiday
  slots: {treat: [laddoos, samosas, coconut sweets], decoration: [clay lamps, lanterns, marigolds]}
  scenes:
    - {kind: tally, do: "use _", thing: lamp oil, unit: cup, per: on day, each: [0.5, 3], count: [2, 5],
       open: ["{Who} helps fill the clay lamps for Diwali.", "{Who} keeps {his} family's diyas glowing through the days of Diwali."]}
    - {kind: tally, do: "paint _", thing: diyas, per: on day, each: [3, 12], count: [2, 7],
       open: ["{Who} paints clay lamps called diyas for Diwali.", "{Who} is adding gold dots to the diyas that will glow on Diwali night."]}
    - {kind: tally, who: the sweet shop (it), do: "make _", thing: laddoos, per: on day, each: [150, 900], count: [2, 7],
       open: ["A sweet shop is busy before Diwali.", "A sweet shop is rolling round, golden laddoos for Diwali."]}
    - {kind: tally, who: the potter (he), do: "shape _", thing: diyas, per: in week, each: [1000, 5000], count: [2, 8],
       open: ["A potter makes clay lamps for Diwali.", "A potter's wheel spins all day as he makes diyas for the festival of lights."]}
    - {kind: tally, do: "hang _", thing: string lights, unit: yard, per: on wall, each: [2, 10], count: [2, 4],
       open: ["{Who} lights up the walls for Diwali.", "{Who} wants the walls of {his} home to shine for Diwali, the festival of lights."]}
    - {kind: stock, who: the temple (it), thing: diyas, get: "collect _", lose: "set out _ along the river", each: [1000, 30000],
       open: ["A temple is gathering clay lamps for Diwali.", "A temple wants the riverbank to glow with diyas on Diwali."]}
    - {kind: stock, thing: laddoos, get: "roll _", lose: "share _ with neighbors", each: [12, 72],
       open: ["{Who} makes sweets for Diwali.", "{Who} and {his} mom are rolling sweet laddoos for Diwali."]}
    - {kind: stock, thing: marigolds, get: "pick _", lose: "string _ into garlands", each: [20, 150],
       open: ["{Who} gathers flowers for Diwali.", "{Who} wants orange flowers over every doorway for Diwali."]}
    - {kind: stock, thing: jalebi, unit: pound, get: "get _", lose: "serve _ to guests", each: [0.5, 4],
       open: ["{Who}'s family serves a sweet called jalebi on Diwali.", "{Who} loves the sticky orange swirls of jalebi on Diwali."]}
    - {kind: pack, put: "set _", thing: diyas, into: on step, each: [3, 9], count: [3, 25],
       open: ["{Who} lines the temple steps with lamps for Diwali.", "{Who} wants the temple steps to glow with little lamps on Diwali."]}
    - {kind: pack, put: "put _", thing: pieces of barfi, into: in sweet box, each: [12, 24], count: [3, 22], price: [1, 4],
       open: ["{Who} packs milk sweets called barfi for Diwali.", "{Who}'s family takes boxes of creamy barfi to friends on Diwali."]}
    - {kind: make, make: "make _", product: garland, thing: marigolds, each: [15, 45], count: [2, 22], price: [3, 8],
       open: ["{Who} strings garlands for Diwali.", "{Who} is threading bright marigolds to welcome guests on Diwali."]}
    - {kind: make, make: "finish _", product: rangoli design, thing: diyas, each: [4, 9], count: [2, 25],
       open: ["{Who} makes colorful floor designs called rangoli for Diwali.", "{Who} sets little lamps around {his} Diwali rangoli designs."]}
    - {kind: make, make: "make _", product: rangoli design, thing: colored powder, unit: cup, each: [0.5, 3], count: [2, 10],
       open: ["{Who} makes rangoli designs for Diwali.", "{Who} lets colored powder trickle through {his} fingers to make Diwali patterns."]}
    - {kind: shop, at: at the Diwali market, goods: {clay diya: [0.5, 2], bag of rangoli powder: [1.5, 4], marigold garland: [3, 8], paper lantern: [4, 10]},
       open: ["{Who} is getting ready for Diwali.", "{Who} is choosing lamps and colors for Diwali night."]}
    - {kind: shop, at: at the sweet shop, goods: {laddoo: [0.5, 2], piece of barfi: [1, 2.5], bag of jalebi: [3, 7], box of sweets: [9, 18]},
       open: ["{Who} is picking out Diwali sweets.", "{Who} cannot visit {his} cousins on Diwali without bringing sweets."]}
    - {kind: event, doing: making a rangoli design, then: setting out diyas, hours: [12, 20], minutes: [20, 130],
       open: ["It is Diwali, and {who} is decorating.", "{Who} wants the doorway to be beautiful before dark on Diwali."]}
    - {kind: event, doing: sharing a feast, then: watching fireworks, hours: [17, 22], minutes: [25, 80],
       open: ["{Who} is celebrating Diwali.", "{Who} has put on new clothes for Diwali night."]}
    - {kind: flat, thing: rangoli design, unit: foot, length: [3, 8], width: [3, 6], edge: marigold garland, cover: colored powder, "any_shape": true,
       open: ["{Who} is making a rangoli design for Diwali.", "{Who} has chalked a rangoli design on the ground by the door for Diwali."]}
    - {kind: flat, thing: courtyard, unit: foot, length: [8, 20], width: [5, 12], edge: string lighting, "edge_price": [1, 2], "any_shape": true,
       open: ["{Who} is lighting up a courtyard for Diwali.", "{Who}'s family will fill a courtyard with glowing diyas on Diwali."]}
    - {kind: flat, thing: tray of barfi, unit: inch, length: [10, 18], width: [8, 12], cover: silver leaf,
       open: ["{Who} made a tray of barfi, a Diwali sweet.", "{Who} will cut a tray of barfi into diamonds for Diwali."]}
    - {kind: box, thing: paper lantern, unit: inch, length: [5, 10], width: [5, 8], height: [8, 14],
       open: ["{Who} builds a paper lantern for Diwali.", "{Who}'s paper lantern will glow in the window on Diwali night."]}

- name: Hanukkah
  also: [Chanukah, Hanukah, Hannukah, celebrating Hanukkah]
  family: holiday
  slots: {treat: [latkes, jelly donuts], decoration: [dreidels, paper stars]}
  scenes:
    - {kind: tally, do: "flip _", thing: latkes, per: in batch, each: [4, 9], count: [2, 12],
       open: ["{Who} helps cook batches of latkes for Hanukkah.", "{Who} watches the batches of Hanukkah latkes turn golden in the pan."]}
    - {kind: tally, who: the bakery (it), do: "fill _", thing: jelly donuts, per: on day, each: [100, 800], count: [2, 8],
       open: ["A bakery makes jelly donuts for Hanukkah.", "A bakery's warm, sugary donuts sell fast during Hanukkah."]}
    - {kind: tally, who: the candle factory (it), do: "make _", thing: Hanukkah candles, per: on day, each: [3000, 60000], count: [2, 14],
       open: ["A candle factory is getting ready for Hanukkah.", "A candle factory makes thin, colorful candles to fit in menorahs."]}
    - {kind: tally, do: "use _", thing: jelly, unit: cup, per: for batch, each: [0.5, 3], count: [2, 8],
       open: ["{Who} fills batches of Hanukkah donuts.", "{Who} squeezes strawberry jelly into batches of warm donuts for Hanukkah."]}
    - {kind: stock, who: the toy company (it), thing: dreidels, get: "make _", lose: "ship _ to stores", each: [1000, 20000],
       open: ["A toy company makes dreidels for Hanukkah.", "A toy company paints Hebrew letters on its Hanukkah dreidels."]}
    - {kind: stock, thing: chocolate coins, get: "get _", lose: "share _ with cousins", each: [10, 50],
       open: ["{Who} loves Hanukkah gelt.", "{Who} has a pile of Hanukkah gelt, chocolate coins in gold foil."]}
    - {kind: stock, thing: latkes, get: "make _", lose: "serve _ with applesauce", each: [12, 48],
       open: ["{Who} helps fry latkes for Hanukkah.", "{Who}'s kitchen smells like crispy potato latkes on Hanukkah."]}
    - {kind: stock, thing: potatoes, unit: pound, get: "buy _", lose: "grate _ for latkes", each: [0.5, 6],
       open: ["{Who} is making Hanukkah latkes.", "{Who} is following {his} grandma's latke recipe for Hanukkah."]}
    - {kind: pack, put: "put _", thing: candles, into: in menorah, each: [9, 9], count: [3, 25],
       open: ["{Who} sets up menorahs for the last night of Hanukkah.", "{Who}'s whole community will light menorahs together on the last night of Hanukkah."]}
    - {kind: pack, put: "put _", thing: chocolate coins, into: in gelt bag, each: [3, 9], count: [3, 30], price: [1, 2],
       open: ["{Who} fills bags of gelt for Hanukkah.", "{Who} wants every child at the Hanukkah party to have some gelt."]}
    - {kind: pack, put: "put _", thing: Hanukkah candles, into: in box, each: [44, 44], count: [2, 22],
       open: ["{Who} packs candles for Hanukkah.", "{Who} is making sure that families have enough candles for every night of Hanukkah."]}
    - {kind: make, make: "make _", product: batch of latkes, thing: potatoes, each: [3, 8], count: [2, 24],
       open: ["{Who} grates potatoes for Hanukkah.", "{Who} is helping make latkes for a big Hanukkah dinner."]}
    - {kind: make, make: "make _", product: Star of David, thing: craft sticks, each: [6, 6], count: [3, 26], price: [1, 3],
       open: ["{Who} makes stars for Hanukkah.", "{Who} is painting Hanukkah stars blue and silver."]}
    - {kind: make, make: "fry _", product: batch of latkes, thing: oil, unit: cup, each: [0.25, 1], count: [2, 10],
       open: ["{Who} helps {his} dad cook for Hanukkah.", "{Who}'s family cooks with oil to remember the Hanukkah story."]}
    - {kind: make, make: "shape _", product: dreidel, thing: clay, unit: ounce, each: [1, 4], count: [2, 12],
       open: ["{Who} makes clay dreidels for Hanukkah.", "{Who} carves Hebrew letters into {his} Hanukkah dreidels."]}
    - {kind: shop, at: at the Hanukkah fair, goods: {wooden dreidel: [0.5, 3], bag of gelt: [1, 3], box of candles: [3, 7], menorah: [12, 25]},
       open: ["{Who} is getting ready for Hanukkah.", "{Who} cannot wait to light the Hanukkah candles."]}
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
    - {kind: flat, thing: dreidel floor, unit: foot, length: [4, 10], width: [3, 8], edge: blue tape, cover: smooth cardboard, "any_shape": true,
       open: ["{Who} marks off a dreidel floor for a Hanukkah contest.", "{Who} is planning a dreidel floor where all the Hanukkah tops can spin at once."]}
    - {kind: flat, thing: dreidel board, unit: inch, length: [8, 18], width: [6, 12], edge: blue ribbon, cover: silver paper, "any_shape": true,
       open: ["{Who} makes a dreidel board for Hanukkah.", "{Who} is making a dreidel board so that {his} Hanukkah tops will not spin off the table."]}
    - {kind: flat, thing: menorah banner, unit: foot, length: [3, 8], width: [3, 5], edge: silver trim, "edge_price": [1, 2], cover: blue felt, "cover_price": [1, 3], "any_shape": true,
       open: ["{Who} makes a menorah banner for Hanukkah.", "{Who} will add a felt flame to {his} menorah banner on each night of Hanukkah."]}
    - {kind: flat, thing: menorah tray, unit: inch, length: [12, 20], width: [6, 10], cover: foil,
       open: ["{Who} sets out a menorah tray for Hanukkah.", "{Who} uses a menorah tray to catch drips from the Hanukkah candles."]}
    - {kind: box, thing: donut box, unit: inch, length: [9, 16], width: [8, 12], height: [3, 5],
       open: ["{Who} fills a donut box for Hanukkah.", "{Who} is packing a donut box with jelly donuts for Hanukkah."]}

- name: Lunar New Year
  also: [Chinese New Year, Spring Festival, celebrating Lunar New Year]
  family: holiday
  slots: {treat: [dumplings, spring rolls, rice cakes], decoration: [red lanterns, paper dragons]}
  scenes:
    - {kind: tally, do: "make _", thing: red lanterns, per: on day, each: [3, 12], count: [2, 10],
       open: ["{Who} is decorating for Lunar New Year.", "{Who} is making red lanterns to bring good luck at Lunar New Year."]}
    - {kind: tally, who: the restaurant (it), do: "fold _", thing: dumplings, per: on day, each: [200, 900], count: [2, 10],
       open: ["A restaurant cooks for Lunar New Year.", "A restaurant shapes its Lunar New Year dumplings like little purses."]}
    - {kind: tally, who: the city (it), do: "hang _", thing: red lanterns, per: in week, each: [1000, 5000], count: [2, 4],
       open: ["A city is getting ready for Lunar New Year.", "A city's streets will glow red for the Lunar New Year parade."]}
    - {kind: tally, who: the lion dance team (it), do: "dance _", unit: mile, per: in parade, each: [0.5, 2], count: [2, 6],
       open: ["A lion dance team performs in Lunar New Year parades.", "Drums boom as a lion dance team leaps through the Lunar New Year parades."]}
    - {kind: stock, who: the dumpling shop (it), thing: dumplings, get: "fold _", lose: "sell _", each: [1000, 9000],
       open: ["A dumpling shop is busy before Lunar New Year.", "Families line up at a dumpling shop for their Lunar New Year dinners."]}
    - {kind: stock, thing: dumplings, get: "fold _", lose: "boil _ for dinner", each: [15, 80],
       open: ["{Who} makes dumplings for Lunar New Year.", "{Who}'s whole family sits around the table to fold Lunar New Year dumplings."]}
    - {kind: stock, who: the shop (it), thing: red envelopes, get: "order _", lose: "sell _", each: [50, 400],
       open: ["A shop is ready for Lunar New Year.", "Families come to a shop for lucky red envelopes before Lunar New Year."]}
    - {kind: stock, thing: dumpling filling, unit: pound, get: "mix _", lose: "use _ in dumplings", each: [0.5, 4],
       open: ["{Who} helps cook for Lunar New Year.", "{Who} mixes pork and cabbage for the Lunar New Year dumplings."]}
    - {kind: pack, put: "put _", thing: oranges, into: in gift basket, each: [5, 9], count: [3, 25], price: [2, 6],
       open: ["{Who} gives lucky oranges for Lunar New Year.", "{Who} will bring oranges to {his} relatives at Lunar New Year."]}
    - {kind: pack, put: "put _", thing: dumplings, into: in steamer, each: [12, 20], count: [3, 22], price: [6, 14],
       open: ["{Who} helps with a Lunar New Year feast.", "{Who} is stacking bamboo steamers for a Lunar New Year feast."]}
    - {kind: make, make: "make _", product: blossom branch, thing: paper flowers, each: [5, 12], count: [3, 25], price: [2, 6],
       open: ["{Who} makes plum blossoms for Lunar New Year.", "{Who} is welcoming spring with pink blossoms for Lunar New Year."]}
    - {kind: make, make: "make _", product: dragon puppet, thing: paper scales, each: [15, 50], count: [2, 22], price: [3, 8],
       open: ["{Who} makes dragons for Lunar New Year.", "{Who}'s class will dance with dragon puppets in the Lunar New Year parade."]}
    - {kind: make, make: "make _", product: good luck banner, thing: red paper, unit: foot, each: [1, 5], count: [2, 12],
       open: ["{Who} paints banners for Lunar New Year.", "{Who} brushes good wishes onto red paper for Lunar New Year."]}
    - {kind: make, make: "steam _", product: New Year cake, thing: rice flour, unit: cup, each: [1, 4], count: [2, 8],
       open: ["{Who} makes sticky rice cakes for Lunar New Year.", "{Who}'s grandma says that sticky cakes make the Lunar New Year sweet."]}
    - {kind: shop, at: at the New Year market, goods: {lucky orange: [0.5, 1.5], pack of red envelopes: [1, 4], red lantern: [3, 8], dragon puppet: [5, 12]},
       open: ["{Who} is shopping for Lunar New Year.", "Everything is red and gold as {who} shops for Lunar New Year."]}
    - {kind: shop, at: at the parade food stall, goods: {spring roll: [1, 3], sesame ball: [1, 2.5], plate of dumplings: [4, 9]},
       open: ["{Who} is tasting lucky Lunar New Year foods.", "{Who} wants to start the Lunar New Year with lucky foods."]}
    - {kind: event, doing: sweeping the house, then: hanging red lanterns, hours: [9, 18], minutes: [25, 130],
       open: ["{Who} is getting ready for Lunar New Year.", "{Who} is sweeping away the old year's bad luck before Lunar New Year."]}
    - {kind: event, doing: watching the dragon dance, then: "eating dumplings with {his} family", hours: [11, 20], minutes: [25, 90],
       open: ["{Who} is celebrating Lunar New Year.", "{Who} is wearing red for the Lunar New Year parade."]}
    - {kind: flat, thing: lion dance stage, unit: foot, length: [8, 20], width: [6, 12], edge: gold trim, "edge_price": [1, 3], cover: red carpet, "cover_price": [1, 3], "any_shape": true,
       open: ["{Who} helps plan a lion dance stage for Lunar New Year.", "{Who}'s school needs a lion dance stage for Lunar New Year."]}
    - {kind: flat, thing: red paper cutout, unit: inch, length: [4, 12], width: [3, 8], edge: gold ribbon, cover: glitter, "any_shape": true,
       open: ["{Who} snips a red paper cutout for Lunar New Year.", "{Who} will hang a red paper cutout in the window for Lunar New Year."]}
    - {kind: flat, thing: red envelope, unit: inch, length: [6, 8], width: [3, 4], edge: gold trim,
       open: ["{Who} gets a red envelope for Lunar New Year.", "{Who}'s grandpa hands {him} a lucky red envelope at Lunar New Year."]}
    - {kind: box, thing: dragon head, unit: inch, length: [14, 24], width: [10, 16], height: [10, 16],
       open: ["{Who} builds a dragon head for Lunar New Year.", "{Who} is turning a carton into a dragon head for the Lunar New Year parade."]}

- name: Eid
  also: [Eid al-Fitr, Eid ul-Fitr, Eid Mubarak, celebrating Eid]
  family: holiday
  slots: {treat: [date cookies, samosas, stuffed dates], decoration: [lanterns, paper moons, paper stars]}
  scenes:
    - {kind: tally, do: "make _", thing: paper lanterns, per: on day, each: [3, 10], count: [2, 10],
       open: ["{Who} is decorating for Eid.", "Ramadan is almost over, and {who} is making lanterns for Eid."]}
    - {kind: tally, who: the bakery (it), do: "bake _", thing: date cookies, per: on day, each: [150, 900], count: [2, 7],
       open: ["A bakery is busy before Eid.", "A bakery presses its Eid cookies in carved wooden molds."]}
    - {kind: tally, who: the mosque (it), do: "hand out _", thing: dates, per: in week, each: [1000, 6000], count: [2, 4],
       open: ["A mosque shares dates in the weeks before Eid.", "A mosque offers dates at sunset during Ramadan, the month before Eid."]}
    - {kind: tally, who: the henna artist (she), do: "use _", thing: henna, unit: ounce, per: in hour, each: [0.5, 2], count: [2, 6],
       open: ["A henna artist decorates hands for Eid.", "A henna artist draws flowers and swirls on the night before Eid."]}
    - {kind: stock, who: the bakery (it), thing: date cookies, get: "bake _", lose: "sell _", each: [1000, 6000],
       open: ["A big bakery makes sweets for Eid.", "Families crowd into a big bakery on the night before Eid."]}
    - {kind: stock, thing: date cookies, get: "bake _", lose: "share _ with neighbors", each: [12, 72],
       open: ["{Who} bakes for Eid.", "{Who} dusts date cookies with sugar for Eid visitors."]}
    - {kind: stock, thing: crescent moons, get: "cut out _", lose: "hang _ in the windows", each: [10, 45],
       open: ["{Who} makes gold moons for Eid.", "{Who} is decorating while {he} waits for the new moon that begins Eid."]}
    - {kind: stock, thing: dates, unit: pound, get: "buy _", lose: "use _ in Eid cookies", each: [0.5, 4],
       open: ["{Who} makes the filling for Eid cookies.", "{Who} mashes soft dates with cinnamon for Eid."]}
    - {kind: pack, put: "put _", thing: stuffed dates, into: on plate, each: [4, 9], count: [3, 26],
       open: ["{Who} serves sweets on Eid.", "{Who} has filled dates with almonds for the Eid guests."]}
    - {kind: pack, put: "put _", thing: pieces of baklava, into: in Eid box, each: [12, 24], count: [3, 22], price: [1, 4],
       open: ["{Who} packs sweets to give on Eid.", "{Who} will bring sticky baklava to every home that {he} visits on Eid."]}
    - {kind: pack, put: "pack _", thing: rice, unit: pound, into: in charity bag, each: [2, 8], count: [2, 12],
       open: ["{Who} packs food to give before Eid.", "{Who}'s family gives food so that everyone can enjoy Eid."]}
    - {kind: make, make: "make _", product: Eid garland, thing: paper stars, each: [14, 30], count: [2, 22], price: [3, 7],
       open: ["{Who} strings garlands for Eid.", "{Who} wants the mosque's hall to sparkle for the Eid party."]}
    - {kind: make, make: "make _", product: Eid gift bag, thing: sweets, each: [3, 9], count: [3, 30],
       open: ["{Who} makes Eid gifts for younger children.", "{Who} will hand out treats after the Eid prayer."]}
    - {kind: make, make: "make _", product: pot of sweet noodles, thing: milk, unit: quart, each: [0.5, 3], count: [2, 8],
       open: ["{Who} helps make breakfast on Eid.", "{Who}'s family starts Eid with sweet noodles cooked in milk."]}
    - {kind: shop, at: at the Eid bazaar, goods: {henna cone: [1, 3], set of bangles: [2, 5], moon lantern: [5, 12], box of dates: [5, 11]},
       open: ["{Who} is shopping on the night before Eid.", "The new moon is out, and {who} is getting ready for Eid."]}
    - {kind: shop, at: at the sweet shop, goods: {date cookie: [0.5, 2], piece of baklava: [1.5, 3], box of Eid sweets: [8, 16]},
       open: ["{Who} is spending {his} Eid money.", "{Who}'s uncle gave {him} some gift money for Eid."]}
    - {kind: event, doing: visiting relatives, then: sharing the Eid feast, hours: [10, 20], minutes: [40, 160],
       open: ["{Who} is celebrating Eid.", "{Who} is wearing new clothes and wishing everyone Eid Mubarak."]}
    - {kind: event, doing: baking date cookies, then: hanging moons and lanterns, hours: [10, 20], minutes: [25, 110],
       open: ["Tomorrow is Eid, and {who} is busy.", "{Who} wants everything to be ready for Eid morning."]}
    - {kind: flat, thing: Eid banner, unit: foot, length: [4, 10], width: [3, 5], edge: gold trim, "edge_price": [1, 2], cover: green cloth, "cover_price": [1, 3], "any_shape": true,
       open: ["{Who} is making an Eid banner.", "{Who} is painting a crescent moon on an Eid banner."]}
    - {kind: flat, thing: Eid card, unit: inch, length: [5, 9], width: [3, 7], edge: gold ribbon, cover: glitter, "any_shape": true,
       open: ["{Who} is making an Eid card.", "{Who} is writing Eid Mubarak on an Eid card for {his} grandparents."]}
    - {kind: flat, thing: pan of baklava, unit: inch, length: [12, 18], width: [9, 13], cover: honey syrup,
       open: ["{Who} made a pan of baklava for Eid.", "{Who} has layered nuts and thin pastry in a pan of baklava for Eid."]}
    - {kind: box, thing: lantern, unit: inch, length: [4, 8], width: [4, 7], height: [8, 14],
       open: ["{Who} builds a lantern for Eid.", "{Who} cuts stars into the sides of a lantern for Eid."]}

- name: Thanksgiving
  also: [Turkey Day, Thanksgiving dinner]
  family: holiday
  slots: {treat: [dinner rolls, mini pies, corn muffins], decoration: [paper turkeys, paper leaves, mini pumpkins]}
  scenes:
    - {kind: tally, do: "write _", thing: thankful notes, per: on day, each: [3, 9], count: [2, 14],
       open: ["{Who} is making a thankful tree for Thanksgiving.", "{Who} writes what {he} is thankful for on paper leaves before Thanksgiving."]}
    - {kind: tally, who: the bakery (it), do: "bake _", thing: pumpkin pies, per: on day, each: [100, 600], count: [2, 5],
       open: ["A bakery is busy before Thanksgiving.", "A bakery smells like cinnamon in the week of Thanksgiving."]}
    - {kind: tally, who: the farm (it), do: "dig up _", thing: sweet potatoes, per: on day, each: [2000, 40000], count: [2, 12],
       open: ["A farm grows food for Thanksgiving.", "A farm's sweet potatoes will end up on Thanksgiving tables."]}
    - {kind: tally, do: "cook _", thing: cranberries, unit: pound, per: in pot, each: [0.5, 3], count: [2, 5],
       open: ["{Who} makes pots of cranberry sauce for Thanksgiving.", "{Who} listens to the berries pop in the pots on Thanksgiving morning."]}
    - {kind: stock, who: the pie company (it), thing: pumpkin pies, get: "bake _", lose: "ship _ to stores", each: [1000, 40000],
       open: ["A pie company is rushing before Thanksgiving.", "A pie company's ovens run all night before Thanksgiving."]}
    - {kind: stock, who: the food bank (it), thing: turkeys, get: "collect _", lose: "give _ to families", each: [25, 300],
       open: ["A food bank is getting ready for Thanksgiving.", "A food bank wants every family to have a Thanksgiving dinner."]}
    - {kind: stock, thing: dinner rolls, get: "bake _", lose: "serve _ with the turkey", each: [12, 48],
       open: ["{Who} bakes rolls for Thanksgiving.", "{Who}'s cousins always ask for extra rolls at Thanksgiving."]}
    - {kind: stock, thing: potatoes, unit: pound, get: "buy _", lose: "mash _ for dinner", each: [1, 8],
       open: ["{Who} makes mashed potatoes for Thanksgiving.", "{Who} is making a mountain of mashed potatoes for Thanksgiving."]}
    - {kind: pack, put: "put _", thing: slices of turkey, into: on plate, each: [2, 5], count: [4, 30],
       open: ["{Who} serves at a community Thanksgiving dinner.", "{Who} leaves room for stuffing and gravy on the Thanksgiving plates."]}
    - {kind: pack, put: "pack _", thing: cans of cranberry sauce, into: in box, each: [12, 24], count: [3, 22], price: [1, 3],
       open: ["{Who} helps with a Thanksgiving food drive.", "{Who}'s school is collecting food for Thanksgiving dinners."]}
    - {kind: pack, put: "pour _", thing: gravy, unit: cup, into: in gravy boat, each: [0.5, 2], count: [2, 10],
       open: ["{Who} helps serve Thanksgiving dinner.", "The Thanksgiving turkey is carved, and {who} is bringing the gravy."]}
    - {kind: make, make: "make _", product: paper turkey, thing: feathers, each: [4, 9], count: [3, 28], price: [1, 3],
       open: ["{Who} makes turkeys for the Thanksgiving table.", "{Who} wants a paper turkey beside every Thanksgiving plate."]}
    - {kind: make, make: "top _", product: sweet potato dish, thing: marshmallows, each: [15, 45], count: [2, 20],
       open: ["{Who} helps cook a town Thanksgiving dinner.", "{Who} has the best Thanksgiving job, adding the marshmallows."]}
    - {kind: make, make: "bake _", product: pie, thing: pumpkin, unit: cup, each: [1, 3], count: [2, 10],
       open: ["{Who} bakes Thanksgiving pies.", "{Who} thinks that Thanksgiving would not be the same without pumpkin pie."]}
    - {kind: shop, at: at the farm stand, goods: {ear of corn: [0.5, 1.5], mini pumpkin: [1, 3], jug of cider: [3, 7], pumpkin pie: [8, 15]},
       open: ["{Who} is finding things for the Thanksgiving table.", "{Who} wants the Thanksgiving table to look like a fall harvest."]}
    - {kind: shop, at: at the market, goods: {sweet potato: [0.5, 2], can of pumpkin: [1.5, 4], bag of cranberries: [2, 4], turkey: [15, 30]},
       open: ["{Who} is shopping for Thanksgiving dinner.", "{Who} is checking off {his} family's Thanksgiving list."]}
    - {kind: event, doing: watching the parade, then: helping make the stuffing, hours: [8, 15], minutes: [30, 130],
       open: ["It is Thanksgiving morning at {who}'s house.", "The Thanksgiving turkey is in the oven, and {who} can smell it."]}
    - {kind: event, doing: eating turkey and stuffing, then: playing football with cousins, hours: [12, 19], minutes: [30, 100],
       open: ["{Who}'s family is together for Thanksgiving.", "{Who} has shared what {he} is thankful for this Thanksgiving."]}
    - {kind: flat, thing: Thanksgiving table, unit: foot, length: [6, 14], width: [3, 6], edge: leaf garland, "edge_price": [1, 2], cover: orange cloth, "cover_price": [1, 2], "any_shape": true,
       open: ["{Who} sets up the Thanksgiving table.", "{Who} pushes tables together to make a Thanksgiving table for the whole family."]}
    - {kind: flat, thing: turkey float, unit: foot, length: [8, 20], width: [6, 10], edge: gold fringe, "edge_price": [1, 3], cover: straw, "any_shape": true,
       open: ["{Who} helps build a turkey float for Thanksgiving.", "{Who}'s school will have a turkey float in the Thanksgiving parade."]}
    - {kind: flat, thing: pan of stuffing, unit: inch, length: [12, 18], width: [9, 13], cover: foil,
       open: ["{Who} made a pan of stuffing for Thanksgiving.", "{Who} is taking a pan of stuffing to {his} grandma's Thanksgiving dinner."]}
    - {kind: box, thing: turkey pan, unit: inch, length: [15, 20], width: [11, 14], height: [4, 7],
       open: ["{Who} gets out the turkey pan for Thanksgiving.", "{Who} hopes that the Thanksgiving bird will fit in the turkey pan."]}

- name: Easter
  also: [Easter eggs, Easter egg hunts, the Easter Bunny, egg hunts]
  family: holiday
  slots: {treat: [chocolate eggs, hot cross buns, carrot cupcakes], decoration: [painted eggs, lilies, paper bunnies]}
  scenes:
    - {kind: tally, do: "find _", thing: eggs, per: in hunt, each: [4, 24], count: [2, 5],
       open: ["{Who} goes to Easter egg hunts.", "{Who} peeks under every bush during the Easter egg hunts."]}
    - {kind: tally, who: the Easter Bunny (he), do: "hide _", thing: eggs, per: in park, each: [100, 900], count: [2, 12],
       open: ["The Easter Bunny is visiting the parks.", "The Easter Bunny hops through the parks before the sun comes up."]}
    - {kind: tally, who: the candy factory (it), do: "make _", thing: chocolate bunnies, per: on day, each: [2000, 60000], count: [2, 14],
       open: ["A candy factory is getting ready for Easter.", "Long-eared Easter treats march down the line at a candy factory."]}
    - {kind: tally, who: the Easter Bunny (he), do: "hop _", unit: mile, per: in hour, each: [2, 12], count: [2, 8],
       open: ["The Easter Bunny is delivering baskets.", "The Easter Bunny must reach every house by morning."]}
    - {kind: stock, who: the Easter Bunny (he), thing: chocolate eggs, get: "make _", lose: "leave _ in baskets", each: [1000, 90000],
       open: ["The Easter Bunny has a giant chocolate kitchen.", "The Easter Bunny has a whole country's baskets to fill."]}
    - {kind: stock, thing: jelly beans, get: "find _", lose: "share _ with {his} brother", each: [15, 120],
       open: ["{Who} is opening {his} Easter eggs.", "{Who}'s plastic Easter eggs rattle with jelly beans."]}
    - {kind: stock, who: the Easter Bunny (he), thing: eggs, get: "paint _", lose: "hide _ in gardens", each: [40, 400],
       open: ["The Easter Bunny is hard at work.", "The Easter Bunny has paint on his paws and a big job to do."]}
    - {kind: stock, thing: ribbon, unit: yard, get: "buy _", lose: "tie _ on Easter baskets", each: [1, 8],
       open: ["{Who} decorates Easter baskets.", "{Who} wants a big bow on the handle of every Easter basket."]}
    - {kind: pack, put: "put _", thing: jelly beans, into: in plastic egg, each: [3, 9], count: [4, 40],
       open: ["{Who} fills eggs for an Easter hunt.", "{Who} is hiding a sweet surprise inside the Easter eggs."]}
    - {kind: pack, who: the Easter Bunny (he), put: "put _", thing: eggs, into: in basket, each: [12, 24], count: [3, 30], price: [2, 6],
       open: ["The Easter Bunny is filling baskets.", "The Easter Bunny tucks eggs into soft green grass."]}
    - {kind: pack, put: "pour _", thing: egg dye, unit: cup, into: in bowl, each: [0.5, 2], count: [2, 10],
       open: ["{Who} is dyeing Easter eggs.", "{Who} is getting the colors ready for dipping Easter eggs."]}
    - {kind: make, make: "decorate _", product: Easter bonnet, thing: flowers, each: [4, 9], count: [3, 25], price: [4, 10],
       open: ["{Who} makes hats for an Easter parade.", "{Who}'s class will wear spring hats in the Easter parade."]}
    - {kind: make, make: "make _", product: Easter wreath, thing: tiny eggs, each: [14, 30], count: [2, 22], price: [6, 15],
       open: ["{Who} makes wreaths for Easter.", "{Who} is making Easter wreaths in pink, yellow, and blue."]}
    - {kind: make, make: "mold _", product: Easter bunny, thing: chocolate, unit: pound, each: [0.25, 1], count: [2, 12],
       open: ["{Who} makes chocolate bunnies for Easter.", "{Who} pours melted chocolate into long-eared Easter molds."]}
    - {kind: shop, at: at the Easter fair, goods: {painted egg: [1, 3], hot cross bun: [1, 3], pair of bunny ears: [2, 5], Easter lily: [6, 12]},
       open: ["{Who} is enjoying an Easter fair.", "{Who} has met the Easter Bunny and is ready to shop."]}
    - {kind: shop, at: in the Easter aisle, goods: {marshmallow chick: [0.25, 1], egg dye kit: [2, 4], chocolate bunny: [3, 7], basket: [4, 10]},
       open: ["{Who} is making an Easter basket.", "{Who} is planning an Easter surprise for {his} little cousin."]}
    - {kind: event, doing: dyeing eggs, then: hiding them in the yard, hours: [8, 17], minutes: [20, 100],
       open: ["{Who} is planning an Easter egg hunt.", "{Who} has thought of clever places to hide Easter eggs."]}
    - {kind: event, doing: hunting for eggs, then: having Easter lunch, hours: [9, 16], minutes: [30, 120],
       open: ["It is Easter, and {who} has {his} basket ready.", "{Who}'s cousins have come over in their Easter clothes."]}
    - {kind: flat, thing: egg hunt field, unit: yard, length: [6, 30], width: [4, 16], edge: pink ribbon, "edge_price": [1, 2], "any_shape": true,
       open: ["{Who} marks off an egg hunt field for Easter.", "{Who} is planning an egg hunt field for the youngest children on Easter."]}
    - {kind: flat, thing: lily bed, unit: foot, length: [4, 10], width: [3, 6], edge: little fencing, "edge_price": [1, 3], cover: mulch, "cover_price": [1, 2], "any_shape": true,
       open: ["{Who} plants a lily bed for Easter.", "{Who} wants a lily bed full of white flowers for Easter."]}
    - {kind: flat, thing: bunny cake, unit: inch, length: [12, 18], width: [9, 13], edge: pink icing, cover: coconut,
       open: ["{Who} decorates a bunny cake for Easter.", "{Who} has drawn long ears and whiskers on a bunny cake for Easter."]}
    - {kind: box, thing: Easter basket, unit: inch, length: [9, 16], width: [6, 10], height: [4, 7],
       open: ["{Who} weaves an Easter basket with flat sides.", "{Who} is filling an Easter basket with paper grass."]}

- name: "Valentine's Day"
  also: [valentines, valentine]
  family: holiday
  slots: {treat: [heart cookies, chocolates], decoration: [paper hearts, roses]}

- name: Kwanzaa
  family: holiday
  slots: {treat: [corn muffins, sweet potato biscuits, sesame cookies], decoration: [candles, ears of corn, woven mats]}

- name: Passover
  also: [Pesach]
  family: holiday
  slots: {treat: [matzo balls, macaroons], decoration: [flowers, paper frogs]}

- name: Purim
  family: holiday
  slots: {treat: [triangle cookies, fruit pastries], decoration: [masks, crowns, noisemakers]}

- name: Ramadan
  family: holiday
  slots: {treat: [stuffed dates, samosas], decoration: [lanterns, paper moons, paper stars]}

- name: Holi
  family: holiday
  slots: {treat: [sweet dumplings, laddoos, fritters], decoration: [marigolds, streamers, pinwheels]}

- name: the Day of the Dead
  also: ["Día de los Muertos", "Día de Muertos"]
  family: holiday
  slots: {treat: [sugar skulls, tamales, sweet buns], decoration: [marigolds, candles, paper flags]}

- name: "St. Patrick's Day"
  also: ["Saint Patrick's Day"]
  family: holiday
  slots: {treat: [shamrock cookies, scones], decoration: [shamrocks, paper rainbows]}

- name: the Fourth of July
  also: [Independence Day, "4th of July", "July 4th"]
  family: holiday
  slots: {treat: [hot dogs, star cookies], decoration: [small flags, paper stars, pinwheels]}

- name: the Moon Festival
  also: [the Mid-Autumn Festival]
  family: holiday
  slots: {treat: [mooncakes], decoration: [lanterns, paper rabbits]}
