label: food
topic: name
members: [tacos, burritos, nachos, quesadillas, enchiladas, pupusas, empanadas, sushi, ramen, noodles, dumplings, fried
  rice, egg rolls, spaghetti, pasta, lasagna, mac and cheese, hamburgers, hot dogs, chicken nuggets, fried chicken,
  french fries, sandwiches, grilled cheese, pancakes, waffles, soup, curry, samosas, falafel, popcorn, fruit salad,
  barbecue]
slots:
  ingredient: {label: Things used to make it that can be counted, type: things}
examples:
  - {typed: spagetti, topic: spaghetti, ingredient: [tomatoes, meatballs]}
  - {typed: making dumplings with my mom, topic: dumplings, ingredient: [dumpling wrappers, green onions]}
  - {typed: I love taco, topic: tacos, ingredient: [tortillas, tomatoes]}
  - {typed: fried rice, topic: fried rice, ingredient: [eggs, carrots]}
scenes:
  - {kind: tally, do: "make _", thing: "batches of {topic}", per: in month, each: [2, 9], count: [2, 12],
     open: ["{Who}'s family loves {topic}.", "{Who} is learning {his} family's special way of making {topic}."]}
  - {kind: tally, do: "taste _", thing: "kinds of {topic}", per: at food fair, each: [2, 8], count: [2, 6],
     open: ["{Who} goes to food fairs to try {topic}.", "At food fairs, {who} always heads straight for the booths that serve {topic}."]}
  - {kind: tally, who: the cook (she), do: "use _", thing: "{ingredient}", per: on day, each: [12, 120], count: [2, 14],
     open: ["A cook is known for her {topic}.", "A cook starts early in the morning so that she can make fresh {topic}."]}
  - {kind: tally, who: the food truck (it), do: "sell _", thing: "orders of {topic}", per: on day, each: [25, 280], count: [2, 30],
     open: ["A food truck is famous for its {topic}.", "The line stretches down the block when the food truck serves {topic}."]}
  - {kind: tally, do: "hand out _", thing: "servings of {topic}", per: in hour, each: [12, 70], count: [2, 6],
     open: ["{Who} is helping at a festival booth.", "{Who}'s family is serving homemade {topic} at the town festival."]}
  - {kind: tally, who: the cook (he), do: "make _", thing: "servings of {topic}", per: in week, each: [80, 600], count: [2, 20],
     open: ["A cook makes {topic} for a busy cafe.", "People come back to the cafe again and again for the cook's {topic}."]}
  - {kind: tally, who: the restaurant (it), do: "serve _", thing: "orders of {topic}", per: in month, each: [1000, 9000], count: [2, 12],
     open: ["A restaurant is known for its {topic}.", "People say that a restaurant downtown has the best {topic} in the state."]}
  - {kind: tally, who: the festival (it), do: "have _", thing: visitors, per: on day, each: [2000, 45000], count: [2, 5],
     open: ["A festival is all about {topic}.", "Cooks from near and far bring their best {topic} to a food festival."]}
  - {kind: tally, who: the cooking video (it), do: "get _", thing: views, per: in week, each: [2000, 450000], count: [2, 12],
     open: ["A cooking video shows how to make {topic}.", "A cooking video shares a family's secret for perfect {topic}."]}
  - {kind: stock, who: the cook (he), thing: "{ingredient}", get: "buy _", lose: "use _", each: [15, 150],
     open: ["A cook is making {topic}.", "A cook is making enough {topic} for a big party."]}
  - {kind: stock, who: the food stand (it), thing: "servings of {topic}", get: "make _", lose: "sell _", each: [20, 150],
     open: ["A food stand sells {topic}.", "It is lunchtime, and hungry people are heading to the food stand for {topic}."]}
  - {kind: stock, thing: napkins, get: "buy _", lose: "hand out _", each: [25, 200],
     open: ["{Who} is serving {topic} at a party.", "{Who}'s family has made {topic} for the whole block."]}
  - {kind: stock, thing: recipe cards, get: "write _", lose: "give _ to friends", each: [12, 60],
     open: ["{Who} shares {his} recipe for {topic}.", "Everyone who tastes {who}'s {topic} asks for the recipe."]}
  - {kind: stock, who: the restaurant (it), thing: takeout containers, get: "order _", lose: "fill _ with {topic}", each: [1000, 8000],
     open: ["A restaurant sells {topic} to go.", "So many people take {topic} home that the restaurant needs lots of containers."]}
  - {kind: pack, put: "put _", thing: "servings of {topic}", into: on tray, each: [3, 9], count: [3, 26], price: [2, 6],
     open: ["{Who} is helping at a big family party.", "The whole family has been making {topic}, and {who} is helping to serve."]}
  - {kind: pack, who: the cook (she), put: "pack _", thing: "orders of {topic}", into: in delivery bag, each: [2, 8], count: [3, 30], price: [3, 9],
     open: ["A cook has lots of orders for {topic}.", "The phone keeps ringing as people order the cook's famous {topic}."]}
  - {kind: pack, put: "seat _", thing: guests, into: at table, each: [4, 10], count: [3, 25],
     open: ["{Who}'s family is serving {topic} at a party.", "Guests are arriving for a feast of {topic}, and {who} is showing them to their seats."]}
  - {kind: pack, put: "put _", thing: "{ingredient}", into: in bowl, each: [4, 12], count: [3, 16],
     open: ["{Who} is helping to make {topic}.", "{Who} is setting out everything that {his} cooking class needs to make {topic}."]}
  - {kind: pack, who: the cook (he), put: "load _", thing: "servings of {topic}", into: on cart, each: [15, 48], count: [3, 20],
     open: ["A cook is bringing {topic} to a school.", "A cook has made {topic} for every class in the school."]}
  - {kind: pack, who: the shop owner (she), put: "pack _", thing: recipe books, into: in box, each: [12, 30], count: [3, 30], price: [1, 4],
     open: ["A shop owner sells books about making {topic}.", "A shop owner has a new book of recipes for {topic}."]}
  - {kind: make, make: "make _", product: "batch of {topic}", thing: "{ingredient}", each: [3, 12], count: [2, 14],
     open: ["{Who} loves making {topic}.", "{Who} has washed {his} hands and tied on an apron to make {topic}."]}
  - {kind: make, who: the cook (she), make: "make _", product: family meal, thing: "servings of {topic}", each: [3, 8], count: [3, 36], price: [12, 28],
     open: ["A cook sells {topic} for families to share.", "Busy families love to pick up {topic} from the cook's shop."]}
  - {kind: make, make: "make _", product: party platter, thing: "servings of {topic}", each: [5, 12], count: [2, 25],
     open: ["{Who} is helping to serve {topic} at a wedding.", "{Who}'s aunt is making {topic} for a wedding, and {who} is her helper."]}
  - {kind: make, make: "make _", product: cookbook, thing: recipe cards, each: [4, 9], count: [3, 30], price: [3, 8],
     open: ["{Who} collects recipes for {topic}.", "{Who} has asked all {his} neighbors how they make {topic}."]}
  - {kind: make, who: the cook (he), make: "fill _", product: party order, thing: "servings of {topic}", each: [15, 60], count: [2, 16],
     open: ["A cook makes {topic} for parties.", "A cook's {topic} can be found at parties all over town."]}
  - {kind: tally, who: the cook (she), do: "use _", thing: ingredients, unit: pound, per: in hour, each: [2, 12], count: [2, 8],
     open: ["A cook is busy making {topic}.", "A cook is working fast to make enough {topic} for the festival."]}
  - {kind: tally, who: the food truck (it), do: "drive _", unit: mile, per: on day, each: [2, 12], count: [2, 12],
     open: ["A food truck brings {topic} to town.", "A food truck goes from park to park, selling {topic}."]}
  - {kind: tally, do: "use _", thing: soapy water, unit: quart, per: on day, each: [2, 10], count: [2, 7],
     open: ["{Who} washes up after making {topic}.", "At cooking camp, {who} always cleans {his} dishes after making {topic}."]}
  - {kind: stock, who: the cook (he), thing: ingredients, unit: pound, get: "buy _", lose: "use _ to make {topic}", each: [2, 12],
     open: ["A cook sells homemade {topic}.", "Customers keep coming back for more of the cook's {topic}."]}
  - {kind: stock, thing: lemonade, unit: quart, get: "make _", lose: "serve _ with the {topic}", each: [1, 10],
     open: ["{Who} is having {topic} with friends.", "{Who} has invited {his} friends over for {topic} and something cold to drink."]}
  - {kind: pack, put: "pack _", thing: leftovers, unit: pound, into: in container, each: [0.5, 3], count: [2, 12],
     open: ["{Who}'s family just had a feast of {topic}.", "After a big family meal of {topic}, {who} has plenty to share with the neighbors."]}
  - {kind: make, make: "sew _", product: apron, thing: cloth, unit: yard, each: [0.5, 2], count: [2, 12],
     open: ["{Who}'s family is getting together to make {topic}.", "{Who} wants everyone to have an apron on the day that {his} family makes {topic}."]}
  - {kind: shop, at: at the food truck, goods: {bottle of water: [1, 2.5], cup of lemonade: [1.5, 4], "small order of {topic}": [3, 7], "large order of {topic}": [7, 13]},
     open: ["{Who} is hungry for {topic}.", "{Who} has been thinking about {topic} all morning."]}
  - {kind: shop, at: at the kitchen store, goods: {measuring cup: [1.5, 4], wooden spoon: [1, 4], mixing bowl: [4, 11], apron: [7, 16]},
     open: ["{Who} wants to make {topic}.", "{Who} is going to learn how to make {topic} at home."]}
  - {kind: event, doing: "making {topic}", then: cleaning the kitchen, hours: [9, 19], minutes: [20, 125],
     open: ["{Who} is helping in the kitchen.", "{Who}'s family is making {his} favorite food today."]}
  - {kind: event, who: the cook (she), doing: getting her kitchen ready, then: "serving {topic}", hours: [7, 20], minutes: [35, 220],
     open: ["A cook sells {topic} from a food truck.", "A cook has parked her food truck at the fair to sell {topic}."]}
  - {kind: event, doing: shopping for ingredients, then: "making {topic}", hours: [9, 18], minutes: [25, 120],
     open: ["{Who} is planning a family treat.", "{Who} and {his} dad want to surprise the family with {topic}."]}
  - {kind: flat, thing: booth, unit: foot, length: [6, 16], width: [4, 10], edge: ribbon, edge_price: [1, 2], cover: floor matting, cover_price: [1, 3], any_shape: true,
     open: ["{Who}'s family is planning a booth to sell {topic}.", "{Who} is helping to plan a booth where {his} family will sell {topic}."]}
  - {kind: flat, who: the cook (he), thing: patio, unit: yard, length: [4, 16], width: [3, 10], edge: fencing, edge_price: [6, 18], cover: tile, cover_price: [10, 25], any_shape: true,
     open: ["A cook is planning a patio where people can eat {topic}.", "A cook wants a sunny patio where people can enjoy his {topic}."]}
  - {kind: flat, thing: serving tray, unit: inch, length: [14, 26], width: [10, 18], edge: ribbon, cover: foil,
     open: ["{Who} has a serving tray for the {topic}.", "{Who} wants the serving tray to look special when {he} brings out the {topic}."]}
  - {kind: box, thing: food carrier, unit: inch, length: [12, 24], width: [10, 16], height: [6, 14],
     open: ["{Who} takes {topic} to a picnic in a food carrier.", "{Who} has a food carrier to keep the {topic} fresh on the way to a picnic."]}
  - {kind: box, who: the cook (she), thing: refrigerator, unit: foot, length: [3, 7], width: [2, 3], height: [5, 7],
     open: ["A cook who makes {topic} has a big refrigerator.", "A cook keeps the ingredients for her {topic} in a big refrigerator."]}
