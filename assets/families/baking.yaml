label: baked treat
topic: plural
members: [cookies, cupcakes, brownies, muffins, cakes, pies, donuts, chocolate chip cookies, sugar cookies, gingerbread
     cookies, cinnamon rolls, cake pops, cheesecakes, macarons, croissants, scones, biscuits, tarts, lemon
     bars, bagels, soft pretzels, conchas, apple pies, pastries, oatmeal cookies, peanut butter cookies,
   snickerdoodles, shortbread cookies, butter cookies, black and white cookies, macaroons, blondies, whoopie
     pies, pumpkin pies, cherry pies, pecan pies, blueberry pies, peach cobblers, chocolate cakes, carrot
     cakes, red velvet cakes, pound cakes, coffee cakes, layer cakes, Bundt cakes, lava cakes, tres leches
     cakes, chocolate cupcakes, vanilla cupcakes, blueberry muffins, banana muffins, corn muffins, cream
     puffs, eclairs, danishes, turnovers, strudels, sticky buns, honey buns, dinner rolls, breadsticks,
   popovers, fruit tarts, egg tarts, madeleines, desserts]
slots:
  topping: {label: Small toppings that suit it, type: things, choices: [chocolate chips, white chocolate chips, chocolate
         curls, caramel bits, toffee bits, sugar stars, sugar flowers, sugar pearls, candy hearts,
       gumdrops, mini marshmallows, blueberries, raspberries, strawberry slices, cherries, raisins, dried
         cranberries, apple slices, banana slices, peach slices, bits of lemon peel, walnuts,
       pecans, almonds, peanuts, pumpkin seeds, sunflower seeds, bits of cheese]}
examples:
  - {typed: browneys, topic: brownies, topping: [walnuts, chocolate chips]}
  - {typed: decorating cupcakes, topic: cupcakes, topping: [sugar stars, sugar flowers]}
  - {typed: apple pie, topic: apple pies, topping: [apple slices, pecans]}
  - {typed: I like to bake muffins, topic: muffins, topping: [blueberries, chocolate chips]}
---
- {kind: tally, do: bake _, thing: "batches of {topic}", per: in month, each: [2, 9], count: [2, 12],
   open: ["{Who} loves to bake {topic}.", "The whole house smells sweet when {who} bakes {topic}."]}
- {kind: tally, who: the baker (she), do: crack _, thing: eggs, per: for batch, each: [2, 8], count: [2, 24],
   open: ["A baker is mixing batches of {topic}.", "A baker is trying out recipes for big batches of {topic}."]}
- {kind: tally, do: sell _, thing: "mini {topic}", per: at bake sale, each: [15, 90], count: [2, 10],
   open: ["{Who} brings {topic} to bake sales.", "{Who}'s {topic} are always a hit at school bake sales."]}
- {kind: tally, who: the baker (he), do: bake _, thing: "{topic}", per: on day, each: [24, 240], count: [2, 30],
   open: ["A baker is known for his {topic}.", "A baker turns on his ovens before sunrise to make fresh {topic}."]}
- {kind: tally, who: the bakery (it), do: sell _, thing: "{topic}", per: in week, each: [100, 900], count: [2, 20],
   open: ["A bakery has {topic} in its window.", "The smell of warm {topic} draws people into the bakery."]}
- {kind: tally, who: the big bakery (it), do: bake _, thing: "{topic}", per: on day, each: [2000, 60000], count: [2, 30],
   open: ["A big bakery makes {topic} for stores.", "Long lines of {topic} roll out of the ovens at a big bakery."]}
- {kind: tally, who: the bakery (it), do: use _, thing: eggs, per: in month, each: [1000, 9000], count: [2, 12],
   open: ["A busy bakery makes {topic}.", "A bakery makes so many {topic} that eggs come by the truckload."]}
- {kind: tally, who: the bakery (it), do: use _, thing: "{topping}", per: in week, each: [1000, 9000], count: [2, 7],
   open: ["A bakery puts toppings on its {topic}.", "A bakery is known for the tasty toppings on its {topic}."]}
- {kind: tally, who: the big bakery (it), do: ship _, thing: "boxes of {topic}", per: in week, each: [5000, 90000], count: [2, 12],
   open: ["A big bakery sends {topic} all over the country.", "Trucks line up at a big bakery to collect its fresh {topic}."]}
- {kind: stock, who: the bakery (it), thing: "{topic}", get: bake _, lose: sell _, each: [20, 180],
   open: ["A bakery sells fresh {topic}.", "People hurry to the bakery while the {topic} are still warm."]}
- {kind: stock, thing: "mini {topic}", get: bake _, lose: give _ to neighbors, each: [12, 72],
   open: ["{Who} loves to share {his} {topic}.", "{Who} has a new recipe for tiny {topic}, and {he} wants everyone to try it."]}
- {kind: stock, who: the baker (she), thing: eggs, get: buy _, lose: use _, each: [24, 180],
   open: ["A baker is making {topic}.", "A baker has a huge order of {topic} to fill."]}
- {kind: stock, who: the big bakery (it), thing: "{topic}", get: bake _, lose: ship _ to stores, each: [1000, 20000],
   open: ["A big bakery makes {topic} day and night.", "Trucks wait outside a big bakery to pick up fresh {topic}."]}
- {kind: stock, thing: "{topping}", get: get _, lose: "use _ for {his} {topic}", each: [15, 90],
   open: ["{Who} likes {topic} with toppings.", "{Who} is giving {his} homemade {topic} a finishing touch."]}
- {kind: pack, put: put _, thing: "mini {topic}", into: in box, each: [4, 9], count: [3, 30], price: [1, 3],
   open: ["{Who} is taking {topic} to a bake sale.", "{Who}'s tiny {topic} have cooled, and the bake sale starts soon."]}
- {kind: pack, put: put _, thing: "mini {topic}", into: on plate, each: [3, 9], count: [3, 25],
   open: ["{Who} is serving {topic} at a party.", "{Who} baked tiny {topic} for a big family party."]}
- {kind: pack, who: the baker (he), put: put _, thing: "{topic}", into: on shelf, each: [6, 18], count: [3, 25],
   open: [A baker is opening his shop., "A baker wants his {topic} to look perfect when the doors open."]}
- {kind: pack, who: the baker (she), put: put _, thing: "trays of {topic}", into: on rack, each: [4, 12], count: [3, 25],
   open: ["A baker is cooling her {topic}.", "The timer has rung, and the baker's {topic} are coming out of the ovens."]}
- {kind: pack, who: the baker (he), put: put _, thing: "mini {topic}", into: on baking sheet, each: [12, 30], count: [3, 40], price: [6, 14],
   open: ["A baker is making tiny {topic}.", "A baker is making tiny {topic} for a wedding."]}
- {kind: make, who: the baker (she), make: bake _, product: "batch of {topic}", thing: eggs, each: [2, 8], count: [3, 30],
   open: ["A baker is mixing up some {topic}.", "A baker has her biggest bowls out for a day of making {topic}."]}
- {kind: make, make: make _, product: gift basket, thing: "mini {topic}", each: [4, 9], count: [3, 26], price: [5, 12],
   open: ["{Who} gives {his} {topic} as gifts.", "{Who} thinks that homemade {topic} make the best gifts."]}
- {kind: make, who: the baker (he), make: make _, product: party platter, thing: "mini {topic}", each: [15, 48], count: [2, 20], price: [15, 35],
   open: ["A baker makes {topic} for parties.", "A baker stacks tiny {topic} into towers for parties."]}
- {kind: make, who: the baker (she), make: bake _, product: "big batch of {topic}", thing: scoops of flour, each: [3, 9], count: [3, 28],
   open: ["A baker is making lots of {topic}.", "A baker's apron is white with flour from making {topic}."]}
- {kind: make, make: top _, product: "mini {topic.one}", thing: "{topping}", each: [3, 9], count: [3, 30], price: [1, 3],
   open: ["{Who} is adding toppings to {his} {topic}.", "{Who}'s tiny {topic} are almost ready to serve."]}
- {kind: tally, do: use _, thing: sugar, unit: cup, per: in batch, each: [0.25, 3], count: [2, 10],
   open: ["{Who} is baking batches of {topic}.", "{Who} is testing batches of {topic} to find the tastiest recipe."]}
- {kind: tally, who: the baker (he), do: use _, thing: butter, unit: pound, per: on day, each: [2, 12], count: [2, 12],
   open: ["A baker makes rich {topic}.", "A baker says that good butter is the secret of his {topic}."]}
- {kind: tally, who: the baker (she), do: use _, thing: milk, unit: quart, per: on day, each: [1, 10], count: [2, 12],
   open: ["A baker makes {topic} for a cafe.", "A baker mixes up fresh {topic} for the cafe next door."]}
- {kind: stock, thing: flour, unit: cup, get: get _, lose: "use _ for the {topic}", each: [1, 10],
   open: ["{Who} is baking {topic}.", "{Who} is checking the pantry as {he} bakes {topic} for a party."]}
- {kind: stock, thing: baking paper, unit: foot, get: buy _, lose: use _ to line pans, each: [1, 12],
   open: ["{Who} does not want {his} {topic} to stick.", "{Who} has learned that {his} {topic} come out best on baking paper."]}
- {kind: pack, put: scoop _, thing: flour, unit: cup, into: in bowl, each: [0.5, 4], count: [2, 12],
   open: ["{Who}'s class is baking {topic}.", "{Who} is helping {his} baking class get ready to make {topic}."]}
- {kind: make, make: bake _, product: "batch of {topic}", thing: flour, unit: cup, each: [1, 4], count: [2, 10],
   open: ["{Who} has a recipe for {topic}.", "{Who} is using {his} grandmother's recipe for {topic}."]}
- {kind: make, make: mix _, product: "batch of {topic}", thing: milk, unit: cup, each: [0.25, 2], count: [2, 10],
   open: ["{Who} is measuring carefully to make {topic}.", "{Who} has tied on an apron and opened {his} recipe for {topic}."]}
- {kind: make, who: the baker (she), make: bake _, product: "tray of {topic}", thing: butter, unit: pound, each: [0.5, 2], count: [2, 12],
   open: ["A baker uses real butter in her {topic}.", "A baker says that butter is the secret of her golden {topic}."]}
- {kind: shop, at: at the grocery store, goods: {bag of sugar: [2, 5], bag of flour: [2.5, 6], carton of eggs: [2.5, 6], baking pan: [6, 14]},
   open: ["{Who} wants to bake {topic}.", "{Who} has made a list of what {he} needs to bake {topic}."]}
- {kind: shop, at: at the bakery, goods: {"mini {topic.one}": [0.75, 3], carton of milk: [1, 2.5], "box of {topic}": [9, 20]}, last_resort: true,
   open: ["{Who} is hungry for {topic}.", "{Who} can smell fresh {topic} from across the street."]}
- {kind: shop, at: at the bake sale, goods: {"mini {topic.one}": [0.5, 2], "plate of mini {topic}": [3, 6], "box of mini {topic}": [6, 12]},
   open: ["{Who} has spotted some homemade {topic}.", "{Who} cannot walk past a table of fresh {topic}."]}
- {kind: event, doing: "making {topic}", then: washing the dishes, hours: [9, 19], minutes: [20, 90],
   open: ["{Who} loves to bake.", "{Who} is spending the day in the kitchen with {his} dad."]}
- {kind: event, who: the baker (she), doing: "baking {topic}", then: serving customers, hours: [5, 16], minutes: [45, 230],
   open: [A baker has a busy day., A baker gets to her shop while the town is still asleep.]}
- {kind: event, doing: "baking {topic}", then: selling them, hours: [8, 18], minutes: [40, 150],
   open: ["{Who} is helping with a bake sale.", "{Who}'s class is raising money with homemade {topic}."]}
- {kind: event, doing: measuring and mixing, then: "baking the {topic}", hours: [8, 18], minutes: [15, 60],
   open: ["{Who} is trying a new recipe for {topic}.", "{Who} has warmed up the oven for a batch of {topic}."]}
- {kind: event, who: the baker (he), doing: "baking {topic}", then: arranging them for the judges, hours: [8, 17], minutes: [30, 150],
   open: ["A baker is in a contest for the best {topic}.", "A baker hopes that his {topic} will win the blue ribbon."]}
- {kind: flat, who: the baker (he), thing: counter, unit: foot, length: [5, 14], width: [3, 6], edge: wood trim, edge_price: [2, 6], cover: tile, cover_price: [3, 9], any_shape: true,
   open: ["A baker wants a new counter for making {topic}.", "A baker is planning a counter with room for all his {topic}."]}
- {kind: flat, thing: baking sheet, unit: inch, length: [14, 22], width: [10, 15], cover: baking paper,
   open: ["{Who} has a baking sheet for {his} {topic}.", "{Who} is getting a baking sheet ready for {his} mini {topic}."]}
- {kind: flat, who: the baker (she), thing: cooling table, unit: foot, length: [4, 10], width: [3, 5], edge: metal trim, edge_price: [2, 5], cover: baking paper, any_shape: true, last_resort: true,
   open: ["A baker sets her hot {topic} on a cooling table.", "A baker needs a bigger cooling table for all her {topic}."]}
- {kind: flat, thing: baking pan, unit: inch, length: [9, 18], width: [8, 13], cover: baking paper,
   open: ["{Who} gets out a baking pan for {his} {topic}.", "{Who} does not want {his} {topic} to stick to the baking pan."]}
- {kind: box, thing: bakery box, unit: inch, length: [8, 18], width: [6, 12], height: [3, 6],
   open: ["{Who} has a bakery box for {his} {topic}.", "{Who} is carrying {his} mini {topic} to a party in a bakery box."]}
- {kind: box, who: the baker (she), thing: oven, unit: foot, length: [3, 6], width: [2, 4], height: [2, 6],
   open: ["A baker has a new oven for her {topic}.", "A baker needs a bigger oven because everyone wants her {topic}."]}
- {kind: pick, what: recipe, options: [Grandma's recipe, Grandpa's recipe, Mom's recipe, Dad's recipe, Auntie's recipe], purpose: to try, second: batch size, seconds: [small, medium, large],
   open: ["{Who} has many recipes for {topic}.", "{Who} has been gathering recipes in search of the best {topic}."]}
- {kind: pick, what: baking job, options: [measuring, mixing, sifting, timing, tasting], purpose: to learn next, second: helper, seconds: [Grandma, Dad, Aunt Rosa],
   open: ["{Who} is learning to bake {topic}.", "{Who} is in a club that bakes {topic} from scratch."]}
- {kind: pick, what: baking tool, options: [whisk, spatula, sifter, mixing bowl, oven mitt], purpose: to buy, second: color, seconds: [red, teal, yellow],
   open: ["{Who} needs new tools for baking {topic}.", "{Who} is stocking a kitchen for a club that bakes {topic}."]}
- {kind: item, thing: measuring spoon, unit: inch, each: [3, 6],
   open: ["{Who} uses a measuring spoon to make {topic}.", "{Who} levels off a measuring spoon of salt for {his} {topic}."]}
- {kind: item, thing: sheet of baking paper, unit: foot, each: [4, 8],
   open: ["{Who} unrolls a sheet of baking paper for {topic}.", "{Who} is covering the counter with a sheet of baking paper so that the {topic} can cool."]}
- {kind: item, thing: lump of butter, unit: ounce, each: [2, 8],
   open: ["{Who} needs a lump of butter for {topic}.", "{Who} is letting a lump of butter soften before baking {topic}."]}
- {kind: item, thing: sack of flour, unit: pound, each: [5, 25],
   open: ["{Who} has a sack of flour for baking {topic}.", "{Who} has brought home a sack of flour to make {topic} for the bake sale."]}
- {kind: item, thing: milk pitcher, unit: cup, each: [2, 8],
   open: ["{Who} sets out a milk pitcher to go with warm {topic}.", "{Who} has filled a milk pitcher, since the {topic} are almost out of the oven."]}
- {kind: item, thing: dishpan, unit: gallon, each: [2, 4],
   open: ["{Who} fills a dishpan after baking {topic}.", "{Who} is soaking the sticky bowls from {his} {topic} in a dishpan."]}
- {kind: outline, thing: bakery label,
   open: ["{Who} draws a bakery label for boxes of {topic}.", "{Who} is designing a bakery label for {his} homemade {topic}."]}
- {kind: outline, thing: serving board,
   open: ["{Who} paints a serving board for fresh {topic}.", "{Who} is designing a serving board to show off {his} {topic} at the bake sale."]}
- {kind: solid, thing: bakery box,
   open: ["{Who} makes a bakery box for {topic}.", "{Who} is folding a fancy bakery box to carry {his} fresh {topic}."]}
- {kind: solid, thing: treat tin,
   open: ["{Who} makes a treat tin to keep {his} {topic} fresh.", "{Who} is making a treat tin to carry {his} {topic} to the bake sale."]}
- {kind: lines, thing: icing stripes,
   open: ["{Who} plans straight icing stripes to decorate a platter of {topic}.", "{Who} is drawing how icing stripes will run across a platter for {his} fresh {topic}."]}
- {kind: lines, thing: conveyor belts,
   open: ["{Who} draws conveyor belts for a bakery that makes {topic}.", "{Who} is planning the conveyor belts that will carry {topic} out of the ovens in a dream bakery."]}
- {kind: tally, who: the baking channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A baking channel shows how to make {topic}.", "Home bakers around the world learn to make {topic} from a baking channel."]}
- {kind: tally, who: the baking company (it), do: bake _, thing: "{topic}", per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A baking company sends {topic} all over the world.", "The ovens never cool at a baking company that is famous for its {topic}."]}
