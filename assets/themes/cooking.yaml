name: cooking
topic: pasta
also: [cook, cooking food, making food, being a chef, cooking dinner]
family: food
slots:
  ingredient: [tomatoes, mushrooms, meatballs, basil leaves]
  staple: [tomatoes, cheese]
---
- {kind: tally, do: flip _, thing: pancakes, per: on day, each: [6, 24], count: [2, 7],
   open: ["{Who} is learning to cook breakfast.", "{Who} is the breakfast cook in {his} family this week."]}
- {kind: tally, do: try _, thing: new recipes, per: in month, each: [2, 9], count: [2, 12],
   open: ["{Who} loves cooking.", "{Who} is cooking {his} way through a big cookbook."]}
- {kind: tally, who: the chef (he), do: cook _, thing: meals, per: in month, each: [1000, 6000], count: [2, 12],
   open: [A chef cooks in a busy restaurant., Pans sizzle and timers ring as a chef cooks for hungry diners.]}
- {kind: tally, who: the chef (she), do: fold _, thing: ravioli|ravioli, per: on day, each: [100, 400], count: [2, 7],
   open: [A chef cooks fresh pasta., A chef rolls her pasta thin and stuffs it with cheese before cooking it.]}
- {kind: tally, do: roll out _, thing: pasta dough, unit: foot, per: for dinner, each: [2, 10], count: [2, 8],
   open: ["{Who} cooks homemade noodles for family dinners.", "{Who} cranks a pasta machine when {he} cooks {his} special dinners."]}
- {kind: stock, who: the chef (she), thing: potatoes, get: buy _, lose: use _ for soup, each: [20, 150],
   open: [A chef is cooking for a crowd., Pots are bubbling as a chef cooks for a full restaurant.]}
- {kind: stock, who: the cooking school (it), thing: eggs, get: receive _, lose: use _ in lessons, each: [1000, 5000],
   open: [A cooking school teaches young chefs., Students at a cooking school practice omelets until they are perfect.]}
- {kind: stock, thing: dumplings, get: make _, lose: give _ to neighbors, each: [12, 60],
   open: ["{Who} is cooking dumplings with {his} family.", "{Who} pinches every dumpling shut so that it will not leak while it cooks."]}
- {kind: stock, thing: broth, unit: quart, get: make _, lose: use _ in soup, each: [0.5, 6],
   open: ["{Who} cooks soup from scratch.", "{Who} simmers onions and herbs to cook a tasty broth."]}
- {kind: pack, put: put _, thing: meatballs, into: on plate, each: [3, 8], count: [3, 25],
   open: ["{Who} is cooking for a family party.", "{Who} has cooked {his} famous meatballs, and everyone is hungry."]}
- {kind: pack, put: put _, thing: dumplings, into: in steamer, each: [6, 14], count: [2, 16], price: [6, 14],
   open: ["{Who} is in a cooking class.", "{Who} has learned to fold dumplings in {his} cooking class."]}
- {kind: pack, put: pack _, thing: meatballs, into: in container, each: [4, 9], count: [3, 28], price: [1, 3],
   open: ["{Who} cooks meals for {his} neighbors.", "{Who} has cooked a giant pot of meatballs to share."]}
- {kind: make, make: cook _, product: omelet, thing: eggs, each: [2, 4], count: [3, 25],
   open: ["{Who} is cooking breakfast.", "{Who} is cooking fluffy omelets for a community breakfast."]}
- {kind: make, make: make _, product: pot of soup, thing: carrots, each: [3, 9], count: [2, 12],
   open: ["{Who} is cooking soup.", "{Who} stirs, tastes, and adds a pinch of salt as {he} cooks."]}
- {kind: make, make: cook _, product: batch of fried rice, thing: rice, unit: cup, each: [1, 4], count: [2, 10],
   open: ["{Who} is cooking dinner.", "{Who}'s pan sizzles as {he} cooks with {his} dad."]}
- {kind: make, make: cook _, product: jar of salsa, thing: tomatoes, each: [3, 9], count: [3, 28], price: [3, 7],
   open: ["{Who} cooks salsa to sell at a fair.", "{Who} roasts tomatoes and peppers to cook a smoky salsa."]}
- {kind: make, who: the chef (he), make: cook _, product: pot of sauce, thing: tomatoes, each: [14, 36], count: [2, 22], price: [15, 30],
   open: [A chef is cooking tomato sauce., A chef lets his sauce cook slowly with garlic and basil.]}
- {kind: make, make: cook _, product: pan of stir-fry, thing: vegetables, unit: pound, each: [0.5, 3], count: [2, 10],
   open: ["{Who} is cooking stir-fry.", "{Who} has learned to chop safely and cook in a hot wok."]}
- {kind: shop, at: at the kitchen store, goods: {wooden spoon: [1, 4], vegetable peeler: [2, 5], spatula: [3, 7], frying pan: [12, 24]},
   open: ["{Who} wants {his} own cooking tools.", "{Who} is shopping for the tools to cook a whole meal."]}
- {kind: shop, at: at the farmers market, goods: {bulb of garlic: [0.5, 2], bunch of basil: [1.5, 4], basket of tomatoes: [3, 7], block of cheese: [5, 10]},
   open: ["{Who} is cooking spaghetti tonight.", "{Who} knows that good cooks start with fresh ingredients."]}
- {kind: event, doing: chopping vegetables, then: cooking a stew, hours: [14, 20], minutes: [15, 70],
   open: ["{Who} is the cook tonight.", "{Who} has put on a chef's hat to cook for {his} family."]}
- {kind: event, doing: roasting vegetables, then: simmering a pot of chili, hours: [10, 18], minutes: [35, 140],
   open: ["{Who} is in a cooking contest.", "{Who} hopes that the judges will love {his} cooking."]}
- {kind: flat, thing: herb garden, unit: foot, length: [4, 10], width: [3, 6], edge: fencing, edge_price: [1, 4], cover: mulch, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning an herb garden for {his} cooking.", "{Who} is planning an herb garden so that {he} can cook with fresh basil."]}
- {kind: flat, thing: sheet of pasta, unit: inch, length: [6, 16], width: [4, 8], cover: cheese,
   open: ["{Who} rolls a sheet of pasta to cook lasagna.", "{Who} is cooking lasagna and has trimmed a fresh sheet of pasta."]}
- {kind: flat, thing: pan of lasagna, unit: inch, length: [13, 20], width: [9, 14], cover: cheese,
   open: ["{Who} is cooking a pan of lasagna.", "{Who} has layered noodles and sauce to cook a big pan of lasagna."]}
- {kind: box, thing: casserole dish, unit: inch, length: [9, 15], width: [7, 10], height: [2, 4],
   open: ["{Who} cooks mac and cheese in a casserole dish.", "{Who} is buttering a casserole dish to cook a family dinner."]}
- {kind: pick, what: dish, options: [omelet, stir-fry, pasta, fried rice, quesadilla], purpose: to cook, second: vegetable, seconds: [spinach, peppers, mushrooms],
   open: ["{Who} is cooking dinner tonight.", "{Who} has tied on an apron to be the family chef."]}
- {kind: pick, what: herb, options: [basil, parsley, oregano, thyme, dill], purpose: to cook with, second: dish, seconds: [soup, pasta, potatoes],
   open: ["{Who} grows herbs for cooking.", "{Who} is sniffing fresh herbs like a real chef."]}
- {kind: item, thing: vegetable peeler, unit: inch, each: [4, 7],
   open: ["{Who} gets out a vegetable peeler to help cook dinner.", "{Who} is using a vegetable peeler to get carrots ready for cooking."]}
- {kind: item, thing: iron skillet, unit: pound, each: [4, 8],
   open: ["{Who} cooks with an iron skillet.", "{Who} is lifting an iron skillet onto the stove to cook pancakes."]}
- {kind: item, thing: saucepan, unit: cup, each: [4, 8],
   open: ["{Who} cooks broth in a saucepan.", "{Who} has a saucepan of broth ready for cooking noodles."]}
- {kind: outline, thing: cutting board,
   open: ["{Who} designs a cutting board for cooking.", "{Who} is designing a cutting board with a colored part for each cooking job."]}
- {kind: solid, thing: rice mold,
   open: ["{Who} makes a rice mold for cooking class.", "{Who} is making a rice mold to serve {his} cooking the way that chefs do."]}
- {kind: lines, thing: grill marks,
   open: ["{Who} draws the grill marks for a cooking contest.", "{Who} is planning the grill marks on a sandwich that {he} will cook."]}
- {kind: tally, who: the cooking show (it), do: get _, thing: views, per: in season, each: [100000, 500000000], count: [2, 6],
   open: ["A cooking show stars young chefs.", "Families everywhere cook along with the young chefs on a cooking show."]}
