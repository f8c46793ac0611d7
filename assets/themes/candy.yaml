name: candy
also: [candies, sweets, chocolate, gummy bears, lollipops]
family: food
slots:
  ingredient: [almonds, chocolate bars, marshmallows, cherries]
without: [lemonade, cook, restaurant, food truck, servings, feast, food stand, food carrier, plates, dinner, order
     of]
---
- {kind: tally, who: the candy maker (she), do: wrap _, thing: pieces of taffy, per: in hour, each: [60, 400], count: [2, 8],
   open: [A candy maker makes taffy., A candy maker stretches taffy until it is soft and chewy.]}
- {kind: tally, who: the candy factory (it), do: make _, thing: gummy bears, per: in minute, each: [1000, 9000], count: [2, 20],
   open: [A candy factory is busy., A rainbow of gummy bears tumbles through the candy factory.]}
- {kind: tally, do: taste _, thing: new flavors, per: on visit, each: [2, 6], count: [2, 8],
   open: ["{Who} loves {his} visits to the candy shop.", "The candy shop lets {who} try samples on {his} visits."]}
- {kind: tally, who: the candy company (it), do: sell _, thing: chocolate bars, per: in week, each: [5000, 300000], count: [2, 12],
   open: [A candy company has a new chocolate bar., "Everyone wants to try the candy company's crunchy new chocolate bar."]}
- {kind: tally, who: the candy maker (he), do: melt _, thing: chocolate, unit: pound, per: on day, each: [1, 12], count: [2, 12],
   open: [A candy maker works with chocolate., "A candy maker keeps a pot of smooth, warm chocolate ready."]}
- {kind: tally, who: the candy maker (she), do: pull _, thing: taffy, unit: yard, per: from batch, each: [2, 12], count: [2, 10],
   open: [A candy maker stretches batches of taffy., A candy maker hangs her batches of taffy on a hook and pulls them into ropes.]}
- {kind: stock, thing: jelly beans, get: get _, lose: give _ to friends, each: [20, 200],
   open: ["{Who} has a candy jar.", "{Who}'s candy jar has jelly beans in every color."]}
- {kind: stock, who: the candy shop (it), thing: fudge, unit: pound, get: make _, lose: sell _, each: [1, 12],
   open: [A candy shop makes fudge., People stop to watch the candy shop pour warm fudge.]}
- {kind: stock, who: the candy factory (it), thing: lollipops, get: make _, lose: ship _ to stores, each: [1000, 40000],
   open: [A candy factory makes lollipops., Swirly lollipops roll off the line at the candy factory.]}
- {kind: pack, who: the candy maker (he), put: put _, thing: chocolates, into: in box, each: [6, 24], count: [3, 40], price: [1, 3],
   open: [A candy maker is filling gift boxes., "The candy maker's chocolates have caramel hidden inside."]}
- {kind: pack, put: put _, thing: pieces of candy, into: in party bag, each: [3, 9], count: [3, 30], price: [1, 2],
   open: ["{Who} has candy to share.", "{Who} wants all {his} friends to take home some candy."]}
- {kind: pack, put: scoop _, thing: jelly beans, unit: pound, into: in jar, each: [0.25, 3], count: [2, 12],
   open: ["{Who} helps at a candy shop.", "{Who} is helping {his} aunt fill the jars in her candy shop."]}
- {kind: pack, who: the candy maker (he), put: put _, thing: gummy worms, into: in bag, each: [14, 40], count: [3, 30],
   open: [A candy maker has fresh gummy worms., A candy maker has rolled his gummy worms in sour sugar.]}
- {kind: make, make: make _, product: candy necklace, thing: candy rings, each: [20, 45], count: [3, 25], price: [1, 3],
   open: ["{Who} makes candy necklaces.", "{Who} is stringing sweet necklaces for a candy party."]}
- {kind: make, make: make _, product: candy bouquet, thing: lollipops, each: [5, 12], count: [3, 25], price: [3, 8],
   open: ["{Who} makes gifts out of candy.", "{Who} thinks that a bunch of candy is even better than flowers."]}
- {kind: make, who: the candy maker (she), make: make _, product: rock candy kit, thing: sugar sticks, each: [4, 9], count: [3, 28], price: [4, 9],
   open: [A candy maker teaches children to grow rock candy., A candy maker loves to show how sugar crystals grow into rock candy.]}
- {kind: make, make: make _, product: batch of lollipops, thing: sugar, unit: cup, each: [0.5, 3], count: [2, 10],
   open: ["{Who} makes candy with {his} dad.", "{Who} helps {his} dad pour cherry candy into lollipop molds."]}
- {kind: shop, at: at the candy shop, goods: {lollipop: [0.5, 2], chocolate bar: [1, 3], bag of gummy bears: [2, 5], box of fudge: [6, 14]},
   open: ["{Who} is picking out candy.", "{Who} has saved {his} allowance for some candy."]}
- {kind: shop, at: at the candy counter, goods: {gumball: [0.25, 1], rock candy stick: [1, 3], pack of sour worms: [1.5, 4], caramel apple: [3, 7]},
   open: ["{Who} cannot decide which candy to get.", "{Who} is peering into jars of candy in every color."]}
- {kind: event, who: the candy maker (she), doing: stirring caramel, then: dipping chocolates, hours: [7, 17], minutes: [25, 130],
   open: [A candy maker is at work., "The candy maker's kitchen smells like warm sugar."]}
- {kind: event, doing: melting chocolate, then: filling candy molds, hours: [9, 18], minutes: [15, 70],
   open: ["{Who} is making candy at home.", "{Who} is making chocolate candy shaped like stars."]}
- {kind: flat, thing: slab of fudge, unit: inch, length: [9, 18], width: [8, 13], cover: sprinkles,
   open: ["{Who} made a slab of fudge, {his} favorite candy.", "{Who} loves making candy, and {his} slab of fudge has just cooled."]}
- {kind: flat, thing: chocolate bar, unit: inch, length: [4, 9], width: [3, 6], cover: crushed peppermint, any_shape: true,
   open: ["{Who} is designing {his} own chocolate bar.", "{Who} has poured {his} own chocolate bar at a candy-making class."]}
- {kind: flat, thing: candy roof, unit: inch, length: [5, 12], width: [3, 8], edge: licorice, cover: frosting, any_shape: true,
   open: ["{Who} is building a candy roof for a candy house.", "{Who}'s candy house has gumdrop walls, and now it needs a candy roof."]}
- {kind: box, thing: candy box, unit: inch, length: [5, 12], width: [4, 8], height: [2, 4],
   open: ["{Who} is filling a candy box.", "{Who} is filling a candy box with caramels and chocolate truffles."]}
- {kind: pick, what: candy, options: [gummy bears, taffy, lollipops, jelly beans, rock candy], purpose: to buy, second: flavor, seconds: [cherry, lime, grape],
   open: ["{Who} visits a candy shop.", "{Who} is gazing at the rows of jars in a candy shop."]}
- {kind: pick, what: fudge flavor, options: [chocolate, maple, vanilla, mint, caramel], purpose: to make, second: topping, seconds: [sprinkles, sea salt, toffee bits],
   open: ["{Who} makes candy for gifts.", "{Who} is helping a candy maker plan the next slab of fudge."]}
- {kind: item, thing: gummy worm, unit: inch, each: [3, 6],
   open: ["{Who} picks out a gummy worm at the candy shop.", "{Who} has pulled a sour gummy worm from {his} bag of candy."]}
- {kind: item, thing: bag of jelly beans, unit: ounce, each: [3, 14],
   open: ["{Who} fills a bag of jelly beans at the candy shop.", "{Who} picks up a bag of jelly beans in every flavor at the candy shop."]}
- {kind: item, thing: syrup jar, unit: cup, each: [2, 4],
   open: ["{Who} fills a syrup jar to grow rock candy.", "{Who} is waiting for rock candy to grow in a syrup jar."]}
- {kind: outline, thing: lollipop,
   open: ["{Who} designs a flat lollipop with cherry and lime candy swirls.", "{Who} is planning the candy colors of a giant flat lollipop."]}
- {kind: solid, thing: chocolate candy,
   open: ["{Who} molds a fancy chocolate candy.", "{Who} is inventing a caramel-filled chocolate candy for a candy shop."]}
- {kind: lines, thing: licorice sticks,
   open: ["{Who} plans licorice sticks for a candy house.", "{Who} is drawing where licorice sticks will go on the roof of a candy house."]}
- {kind: tally, who: the candy factory (it), do: make _, thing: jelly beans, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A candy factory makes jelly beans.", "Jelly beans tumble in shiny drums all day at a candy factory."]}
