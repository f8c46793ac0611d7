label: food
topic: name
members: [tacos, burritos, nachos, quesadillas, enchiladas, pupusas, empanadas, sushi, ramen, noodles, dumplings,
   fried rice, egg rolls, spaghetti, pasta, lasagna, mac and cheese, hamburgers, hot dogs, chicken nuggets,
   fried chicken, french fries, sandwiches, grilled cheese, pancakes, waffles, soup, curry, samosas, falafel,
   popcorn, fruit salad, barbecue, pizza, tamales, tostadas, taquitos, fajitas, arepas, guacamole, salsa,
   chili, pozole, rice and beans, pho, pad thai, lo mein, spring rolls, wontons, pot stickers, bao, orange
     chicken, teriyaki chicken, butter chicken, biryani, dosas, kimchi, bibimbap, lumpia, adobo, jollof
     rice, jerk chicken, gumbo, jambalaya, hummus, kebabs, gyros, shawarma, pierogi, ravioli, meatballs,
   meatloaf, calzones, garlic bread, cheeseburgers, burgers, sliders, corn dogs, chicken wings, chicken
     tenders, fish sticks, ribs, steak, mashed potatoes, tater tots, onion rings, mozzarella sticks, French
     toast, crepes, omelets, scrambled eggs, oatmeal, salad, stew, Mexican food, Chinese food, Italian
     food, Indian food, Korean food, seafood]
slots:
  ingredient: {label: Things used to make it that can be counted, type: things, choices: [tomatoes, onions, green onions,
       potatoes, carrots, peppers, chili peppers, mushrooms, cucumbers, avocados, limes, lemons, olives,
       pickles, cloves of garlic, lettuce leaves, cabbage leaves, basil leaves, eggs, tortillas, corn husks,
       ears of corn, buns, slices of bread, pitas, slices of cheese, cheese sticks, meatballs, sausages,
       pieces of chicken, pieces of fish, strips of beef, slices of bacon, pepperoni slices, dumpling wrappers,
       sheets of seaweed, bundles of noodles, scoops of rice, scoops of beans, scoops of flour, scoops of
         oats, scoops of pasta, scoops of kernels, pats of butter, strawberries, bananas, apples, peaches,
       cherries, almonds, cookies, chocolate bars, marshmallows]}
  staple: {label: Main ingredients that are weighed, type: things, choices: [cheese, rice, flour, cornmeal, dough,
       pasta, noodles, beans, chickpeas, oats, corn, popcorn kernels, chicken, beef, ground beef, pork, sausage,
       fish, shrimp, tofu, butter, potatoes, tomatoes, onions, carrots, cabbage, lettuce, avocados, vegetables,
       fruit, berries, sugar, chocolate]}
examples:
  - {typed: spagetti, topic: spaghetti, ingredient: [tomatoes, meatballs], staple: [pasta, tomatoes]}
  - {typed: making dumplings with my mom, topic: dumplings, ingredient: [dumpling wrappers, green onions], staple: [dough, cabbage]}
  - {typed: I love taco, topic: tacos, ingredient: [tortillas, tomatoes], staple: [ground beef, cheese]}
  - {typed: fried rice, topic: fried rice, ingredient: [eggs, carrots], staple: [rice, vegetables]}
---
- {kind: tally, do: make _, thing: "batches of {topic}", per: in month, each: [2, 9], count: [2, 12],
   open: ["{Who}'s family loves {topic}.", "{Who} is learning {his} family's special way of making {topic}."]}
- {kind: tally, do: taste _, thing: "kinds of {topic}", per: at food fair, each: [2, 8], count: [2, 6],
   open: ["{Who} goes to food fairs to try {topic}.", "At food fairs, {who} always heads straight for the booths that serve {topic}."]}
- {kind: tally, who: the cook (she), do: use _, thing: "{ingredient}", per: on day, each: [12, 120], count: [2, 14],
   open: ["A cook is known for her {topic}.", "A cook starts early in the morning so that she can make fresh {topic}."]}
- {kind: tally, who: the food truck (it), do: sell _, thing: "orders of {topic}", per: on day, each: [25, 280], count: [2, 30],
   open: ["A food truck is famous for its {topic}.", "The line stretches down the block when the food truck serves {topic}."]}
- {kind: tally, do: hand out _, thing: "servings of {topic}", per: in hour, each: [12, 70], count: [2, 6],
   open: ["{Who} is helping at a festival booth.", "{Who}'s family is serving homemade {topic} at the town festival."]}
- {kind: tally, who: the cook (he), do: make _, thing: "servings of {topic}", per: in week, each: [80, 600], count: [2, 20],
   open: ["A cook makes {topic} for a busy cafe.", "People come back to the cafe again and again for the cook's {topic}."]}
- {kind: tally, who: the restaurant (it), do: serve _, thing: "orders of {topic}", per: in month, each: [1000, 9000], count: [2, 12],
   open: ["A restaurant is known for its {topic}.", "People say that a restaurant downtown has the best {topic} in the state."]}
- {kind: tally, who: the restaurant (it), do: use _, thing: "{ingredient}", per: in month, each: [1000, 9000], count: [2, 12],
   open: ["A restaurant makes its {topic} from scratch.", "The cooks at a restaurant start early to get the {topic} ready."]}
- {kind: tally, who: the food festival (it), do: serve _, thing: "plates of {topic}", per: on day, each: [2000, 30000], count: [2, 4],
   open: ["A food festival is all about {topic}.", "The smell of {topic} fills the air at a huge food festival."]}
- {kind: stock, who: the cook (he), thing: "{ingredient}", get: buy _, lose: use _, each: [15, 150],
   open: ["A cook is making {topic}.", "A cook is making enough {topic} for a big party."]}
- {kind: stock, who: the food stand (it), thing: "servings of {topic}", get: make _, lose: sell _, each: [20, 150],
   open: ["A food stand sells {topic}.", "It is lunchtime, and hungry people are heading to the food stand for {topic}."]}
- {kind: stock, thing: recipe cards, get: write _, lose: give _ to friends, each: [12, 60], last_resort: true,
   open: ["{Who} shares {his} recipe for {topic}.", "Everyone who tastes {who}'s {topic} asks for the recipe."]}
- {kind: stock, who: the restaurant (it), thing: takeout containers, get: receive _, lose: use up _, each: [1000, 8000],
   open: ["A restaurant sells {topic} to go.", "So many people take {topic} home that the restaurant needs lots of containers."]}
- {kind: stock, thing: "{ingredient}", get: buy _, lose: "use _ for the {topic}", each: [10, 40],
   open: ["{Who}'s family is making {topic} for a party.", "{Who} is learning the family recipe for {topic}."]}
- {kind: stock, who: the school kitchen (it), thing: "servings of {topic}", get: make _, lose: hand out _, each: [40, 300],
   open: ["A school kitchen is making {topic}.", "The lunch line is extra long when the school kitchen makes {topic}."]}
- {kind: pack, put: put _, thing: "servings of {topic}", into: on tray, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} is helping at a big family party.", "The whole family has been making {topic}, and {who} is helping to serve."]}
- {kind: pack, who: the cook (she), put: pack _, thing: "orders of {topic}", into: in delivery bag, each: [2, 8], count: [3, 30], price: [3, 9],
   open: ["A cook has lots of orders for {topic}.", "The phone keeps ringing as people order the cook's famous {topic}."]}
- {kind: pack, put: put _, thing: "{ingredient}", into: on tray, each: [4, 12], count: [3, 16],
   open: ["{Who} is helping to make {topic}.", "{Who} is setting out everything that {his} cooking class needs to make {topic}."]}
- {kind: pack, who: the cook (he), put: load _, thing: "servings of {topic}", into: on cart, each: [15, 48], count: [3, 20],
   open: ["A cook is bringing {topic} to a school.", "A cook has made {topic} for every class in the school."]}
- {kind: pack, put: put _, thing: "servings of {topic}", into: on table, each: [4, 10], count: [3, 25],
   open: ["{Who} helped make {topic} for a family reunion.", "{Who} is carrying out the {topic} that {he} helped to make for a family reunion."]}
- {kind: make, make: make _, product: "batch of {topic}", thing: "{ingredient}", each: [3, 9], count: [2, 14],
   open: ["{Who} loves making {topic}.", "{Who} has washed {his} hands and tied on an apron to make {topic}."]}
- {kind: make, who: the cook (she), make: make _, product: family meal, thing: "servings of {topic}", each: [3, 8], count: [3, 36], price: [12, 28],
   open: ["A cook sells {topic} for families to share.", "Busy families love to pick up {topic} from the cook's shop."]}
- {kind: make, make: make _, product: party platter, thing: "servings of {topic}", each: [5, 12], count: [2, 25],
   open: ["{Who} is helping to serve {topic} at a wedding.", "{Who}'s aunt is making {topic} for a wedding, and {who} is her helper."]}
- {kind: make, make: make _, product: cookbook, thing: recipe cards, each: [4, 9], count: [3, 30], price: [3, 8], last_resort: true,
   open: ["{Who} collects recipes for {topic}.", "{Who} has asked all {his} neighbors how they make {topic}."]}
- {kind: make, who: the cook (he), make: fill _, product: party order, thing: "servings of {topic}", each: [15, 60], count: [2, 16],
   open: ["A cook makes {topic} for parties.", "A cook's {topic} can be found at parties all over town."]}
- {kind: tally, who: the cook (she), do: use _, thing: ingredients, unit: pound, per: in hour, each: [2, 12], count: [2, 8], last_resort: true,
   open: ["A cook is busy making {topic}.", "A cook is working fast to make enough {topic} for the festival."]}
- {kind: tally, who: the cook (he), do: use _, thing: "{staple}", unit: pound, per: on day, each: [1, 12], count: [2, 7],
   open: ["A cook makes {topic} from scratch.", "A cook weighs everything carefully to get his {topic} just right."]}
- {kind: tally, do: "spend _ making {topic}", unit: hour, per: on day, each: [0.5, 3], count: [2, 5],
   open: ["{Who}'s family is cooking for a big party.", "The kitchen is crowded as {who}'s family cooks for a reunion."]}
- {kind: stock, who: the cook (he), thing: ingredients, unit: pound, get: buy _, lose: "use _ to make {topic}", each: [2, 12], last_resort: true,
   open: ["A cook sells homemade {topic}.", "Customers keep coming back for more of the cook's {topic}."]}
- {kind: stock, thing: "{staple}", unit: pound, get: buy _, lose: "use _ for the {topic}", each: [0.5, 5],
   open: ["{Who} is making {topic} with {his} family.", "{Who} has tied on an apron to help make {topic}."]}
- {kind: pack, put: pack _, thing: leftovers, unit: pound, into: in container, each: [0.5, 3], count: [2, 12],
   open: ["{Who}'s family just had a feast of {topic}.", "After a big family meal of {topic}, {who} has plenty to share with the neighbors."]}
- {kind: pack, who: the cook (she), put: pack _, thing: "{topic}", unit: pound, into: in party pan, each: [2, 8], count: [2, 10],
   open: ["A cook has made {topic} for a wedding.", "A cook's homemade {topic} will be the star of a wedding dinner."]}
- {kind: make, make: make _, product: "batch of {topic}", thing: "{staple}", unit: pound, each: [0.5, 3], count: [2, 10],
   open: ["{Who} has a recipe for {topic}.", "{Who}'s grandma is teaching {him} the secret to the best {topic}."]}
- {kind: shop, at: at the food truck, goods: {bottle of water: [1, 2.5], cup of lemonade: [1.5, 4], "small order of {topic}": [3, 7], "large order of {topic}": [7, 13]},
   open: ["{Who} is hungry for {topic}.", "{Who} has been thinking about {topic} all morning."]}
- {kind: shop, at: at the kitchen store, goods: {measuring cup: [1.5, 4], wooden spoon: [1, 4], mixing bowl: [4, 11], apron: [7, 16]},
   open: ["{Who} wants to make {topic}.", "{Who} is going to learn how to make {topic} at home."]}
- {kind: shop, at: at the food stand, goods: {"small order of {topic}": [2.5, 5], "large order of {topic}": [6, 11], "sample of {topic}": [0.5, 2]},
   open: ["{Who} has been waiting all day for {topic}.", "{Who} can smell the {topic} from across the street."]}
- {kind: shop, at: at the market, goods: {"bag of {staple}": [2, 6], jar of spices: [2, 5], bottle of cooking oil: [3, 8]},
   open: ["{Who} is shopping for a recipe for {topic}.", "{Who} has promised to help make {topic} for a party."]}
- {kind: event, doing: "making {topic}", then: cleaning the kitchen, hours: [9, 19], minutes: [20, 125],
   open: ["{Who} is helping in the kitchen.", "{Who}'s family is making {his} favorite food today."]}
- {kind: event, who: the cook (she), doing: getting her kitchen ready, then: "serving {topic}", hours: [7, 20], minutes: [35, 220],
   open: ["A cook sells {topic} from a food truck.", "A cook has parked her food truck at the fair to sell {topic}."]}
- {kind: event, doing: shopping for ingredients, then: "making {topic}", hours: [9, 18], minutes: [25, 120],
   open: ["{Who} is planning a family treat.", "{Who} and {his} dad want to surprise the family with {topic}."]}
- {kind: event, doing: "getting the {ingredient} ready", then: "making {topic}", hours: [10, 19], minutes: [15, 80],
   open: ["{Who} is cooking with {his} family.", "{Who} has washed {his} hands and opened the family cookbook."]}
- {kind: event, doing: "learning to make {topic}", then: "tasting what {he} made", hours: [10, 19], minutes: [20, 100],
   open: ["{Who} is at a cooking class.", "A chef is sharing her best recipe with {who}'s class."]}
- {kind: event, who: the cook (he), doing: "making {topic}", then: serving the judges, hours: [9, 18], minutes: [30, 150],
   open: ["A cook is in a contest for the best {topic}.", "A cook hopes to win a blue ribbon for his {topic}."]}
- {kind: flat, thing: booth, unit: foot, length: [6, 16], width: [4, 10], edge: ribbon, edge_price: [1, 2], cover: floor matting, cover_price: [1, 3], any_shape: true, last_resort: true,
   open: ["{Who}'s family is planning a booth to sell {topic}.", "{Who} is helping to plan a booth where {his} family will sell {topic}."]}
- {kind: flat, thing: serving tray, unit: inch, length: [14, 26], width: [10, 18], edge: ribbon, cover: foil,
   open: ["{Who} has a serving tray for the {topic}.", "{Who} wants the serving tray to look special when {he} brings out the {topic}."]}
- {kind: flat, thing: pan, unit: inch, length: [13, 24], width: [9, 16], cover: foil,
   open: ["{Who} needs a big pan for serving {topic}.", "{Who} has found a pan that is big enough to serve {topic} to the whole family."]}
- {kind: flat, who: the cook (she), thing: prep counter, unit: foot, length: [4, 12], width: [3, 5], edge: metal trim, edge_price: [2, 5], cover: tile, cover_price: [2, 6], any_shape: true, last_resort: true,
   open: ["A cook needs a prep counter for making {topic}.", "A cook is planning a prep counter with room to make {topic} for a crowd."]}
- {kind: box, thing: food carrier, unit: inch, length: [12, 24], width: [10, 16], height: [6, 14],
   open: ["{Who} takes {topic} to a picnic in a food carrier.", "{Who} has a food carrier to keep the {topic} fresh on the way to a picnic."]}
- {kind: box, who: the cook (she), thing: refrigerator, unit: foot, length: [3, 7], width: [2, 3], height: [5, 7], last_resort: true,
   open: ["A cook who makes {topic} has a big refrigerator.", "A cook keeps the ingredients for her {topic} in a big refrigerator."]}
- {kind: pick, what: cooking job, options: [measuring, mixing, tasting, serving, shopping], purpose: to take on, second: helper, seconds: [Grandma, Dad, Uncle Leo],
   open: ["{Who} is learning to make {topic}.", "{Who} is making {topic} from scratch with the family."]}
- {kind: pick, what: lunch spot, options: [park, beach, street fair, restaurant, market], purpose: to visit, second: drink, seconds: [water, lemonade, milk],
   open: ["{Who} loves to eat {topic}.", "{Who} thinks that any outing is better with {topic}."]}
- {kind: pick, what: recipe, options: [Grandma's recipe, Grandpa's recipe, Mom's recipe, Dad's recipe, Auntie's recipe], purpose: to try, second: batch size, seconds: [small, medium, large],
   open: ["{Who} compares recipes for {topic}.", "{Who} is holding a taste test to find the best way to make {topic}."]}
- {kind: item, thing: recipe card, unit: inch, each: [4, 6],
   open: ["{Who} has a recipe card for {topic}.", "{Who} treasures the recipe card that tells how {his} family makes {topic}."]}
- {kind: item, thing: serving table, unit: foot, each: [4, 12],
   open: ["{Who} sets out {topic} on a serving table.", "{Who} is loading a serving table with {topic} for a block party."]}
- {kind: item, thing: serving, unit: ounce, each: [3, 10],
   open: ["{Who} gets a serving of {topic}.", "{Who} is dishing up a serving of {topic} for a hungry friend."]}
- {kind: item, thing: grocery bag, unit: pound, each: [4, 15],
   open: ["{Who} has a grocery bag full of things for making {topic}.", "{Who} is carrying in a grocery bag with everything needed to make {topic}."]}
- {kind: item, thing: pitcher, unit: cup, each: [4, 8],
   open: ["{Who} fills a pitcher with water to go with {topic}.", "{Who} is setting a pitcher of ice water beside the {topic}."]}
- {kind: item, thing: dishpan, unit: gallon, each: [2, 4],
   open: ["{Who} fills a dishpan after making {topic}.", "{Who} is washing up in a dishpan after making {topic} for the family."]}
- {kind: outline, thing: food truck sign,
   open: ["{Who} draws a food truck sign that will bring hungry people in for {topic}.", "{Who} dreams of selling {topic} and is designing a food truck sign."]}
- {kind: outline, thing: serving platter,
   open: ["{Who} paints a serving platter for {topic}.", "{Who} is painting a serving platter just for {his} favorite food, {topic}."]}
- {kind: solid, thing: takeout box,
   open: ["{Who} designs a takeout box for {topic}.", "{Who} is folding a takeout box that will get {topic} home without a spill."]}
- {kind: solid, thing: recipe holder,
   open: ["{Who} makes a recipe holder for cooking {topic}.", "{Who} is making a clay recipe holder to hold {his} recipe for {topic}."]}
- {kind: lines, thing: kitchen counters,
   open: ["{Who} draws the kitchen counters for a shop that makes {topic}.", "{Who} is planning the kitchen counters of a dream restaurant that serves {topic}."]}
- {kind: lines, thing: delivery routes,
   open: ["{Who} maps straight delivery routes for bringing {topic} to town.", "{Who} is drawing straight delivery routes for a shop that delivers {topic}."]}
- {kind: tally, who: the food channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A food channel shows how to make {topic}.", "Hungry viewers around the world watch {topic} being made on a food channel."]}
- {kind: tally, who: the recipe website (it), do: count _, thing: visits, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A recipe website is known for its {topic}.", "People everywhere look up how to make {topic} on a recipe website."]}
- {kind: tally, who: the cook (she), do: fill _, thing: "orders for {topic}", per: on day, each: [12, 95], count: [2, 20],
   open: ["A cook keeps track of orders for {topic}.", "A cook wants to know how much to prepare, so she counts the orders for {topic}."]}
