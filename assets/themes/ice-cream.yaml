name: ice cream
also: [icecream, ice cream cones, sundaes, eating ice cream]
family: food
slots:
  ingredient: [strawberries, cookies, cherries, peaches]
without: [cook, restaurant, soapy, platter, food carrier, tray, lemonade, leftovers, pan, warm, lunch, dinner,
   plates, smell, shopping for a recipe]
---
- {kind: tally, who: the ice cream truck (it), do: sell _, thing: cones, per: at stop, each: [4, 25], count: [2, 16],
   open: [An ice cream truck makes lots of stops., Children come running at every stop when the ice cream truck plays its song.]}
- {kind: tally, who: the shop owner (she), do: serve _, thing: scoops, per: on day, each: [80, 600], count: [2, 30],
   open: [A shop owner sells ice cream., "Mint chip and cookie dough are the favorites at a shop owner's ice cream counter."]}
- {kind: tally, who: the ice cream factory (it), do: fill _, thing: cartons, per: on day, each: [2000, 90000], count: [2, 20],
   open: [An ice cream factory is busy., Swirls of vanilla and chocolate pour from the machines at an ice cream factory.]}
- {kind: tally, do: taste _, thing: flavors, per: on visit, each: [3, 6], count: [2, 8],
   open: ["{Who} loves {his} visits to the ice cream shop.", "{Who} gets tiny spoons for tasting on {his} visits to the ice cream shop."]}
- {kind: tally, who: the shop owner (she), do: scoop _, thing: ice cream, unit: gallon, per: in hour, each: [0.5, 6], count: [2, 8],
   open: [A shop owner has a long line for ice cream., "A shop owner's arm is tired from scooping rocky road ice cream."]}
- {kind: stock, who: the ice cream shop (it), thing: waffle cones, get: make _, lose: sell _, each: [30, 250],
   open: [An ice cream shop makes its own cones., The ice cream shop smells like warm waffle cones.]}
- {kind: stock, who: the ice cream factory (it), thing: ice cream bars, get: make _, lose: ship _ to stores, each: [1000, 30000],
   open: [An ice cream factory has a giant freezer., Freezer trucks line up outside the ice cream factory.]}
- {kind: stock, who: the ice cream shop (it), thing: sprinkles, unit: pound, get: buy _, lose: use up _, each: [1, 10],
   open: [An ice cream shop dips its cones in sprinkles., Rainbow sprinkles are the favorite topping at an ice cream shop.]}
- {kind: pack, who: the shop owner (he), put: put _, thing: tubs of ice cream, into: in freezer, each: [8, 24], count: [2, 10],
   open: [A shop owner has new ice cream flavors., A shop owner must hurry before his new ice cream melts.]}
- {kind: pack, put: pack _, thing: ice cream sandwiches, into: in cooler, each: [12, 36], count: [2, 12],
   open: ["{Who} is bringing ice cream to field day.", "{Who} is helping to keep the ice cream cold for field day."]}
- {kind: pack, put: put _, thing: ice cream cups, into: on tray, each: [4, 12], count: [3, 25], price: [2, 6],
   open: ["{Who} is serving ice cream at school.", "{Who}'s school has earned an ice cream party."]}
- {kind: pack, who: the shop owner (she), put: put _, thing: ice cream cones, into: in cone holder, each: [3, 8], count: [3, 25], price: [4, 9],
   open: [A shop owner is scooping ice cream for a crowd., A shop owner cannot carry all her ice cream cones by hand.]}
- {kind: make, make: make _, product: sundae, thing: scoops of ice cream, each: [2, 4], count: [3, 30], price: [3, 6],
   open: ["{Who} is having an ice cream party.", "{Who} has set out fudge and sprinkles for an ice cream party."]}
- {kind: make, make: decorate _, product: ice cream cake, thing: cherries, each: [6, 16], count: [2, 16], price: [12, 25],
   open: ["{Who} helps make ice cream cakes.", "{Who} is adding the finishing touch to cakes at {his} aunt's ice cream shop."]}
- {kind: make, make: make _, product: batch of ice cream, thing: cream, unit: cup, each: [1, 4], count: [2, 10],
   open: ["{Who} makes {his} own ice cream.", "{Who} is inventing new flavors with {his} family's ice cream maker."]}
- {kind: make, who: the shop owner (he), make: churn _, product: tub of ice cream, thing: strawberries, each: [20, 60], count: [3, 24], price: [15, 30],
   open: [A shop owner makes strawberry ice cream., "A shop owner's pink ice cream is full of real fruit."]}
- {kind: make, make: make _, product: banana split, thing: cherries, each: [3, 6], count: [3, 26], price: [4, 8],
   open: ["{Who} is topping ice cream treats.", "{Who} piles whipped cream on vanilla, chocolate, and strawberry ice cream."]}
- {kind: make, make: blend _, product: milkshake, thing: ice cream, unit: pint, each: [0.5, 1], count: [2, 12],
   open: ["{Who} turns ice cream into milkshakes.", "{Who} likes milkshakes with so much ice cream that the straw stands up."]}
- {kind: shop, at: at the ice cream shop, goods: {waffle cone: [2.5, 5], kiddie scoop: [1.5, 3], hot fudge sundae: [4, 7], banana split: [5, 9]},
   open: ["{Who} is choosing an ice cream treat.", "{Who} has read every flavor on the ice cream menu twice."]}
- {kind: shop, at: at the ice cream truck, goods: {ice cream sandwich: [1.5, 3], fudge bar: [1, 3], dipped cone: [2.5, 5]},
   open: ["{Who} wants a treat from the ice cream truck.", "{Who} runs outside to buy a treat as soon as the ice cream truck's song begins."]}
- {kind: event, doing: making ice cream, then: serving sundaes, hours: [11, 19], minutes: [25, 80],
   open: ["{Who} is planning a cold treat.", "It is a hot day, and {who} has promised everyone ice cream."]}
- {kind: event, who: the shop owner (he), doing: churning ice cream, then: scooping cones, hours: [8, 19], minutes: [35, 170],
   open: [A shop owner has a new ice cream flavor., A shop owner cannot wait for people to try his peach ice cream.]}
- {kind: flat, thing: ice cream cake, unit: inch, length: [6, 14], width: [4, 9], edge: whipped cream, cover: cookie crumbs, any_shape: true,
   open: ["{Who} is making an ice cream cake.", "{Who} must decorate {his} ice cream cake quickly, before it melts."]}
- {kind: flat, thing: ice cream sandwich, unit: inch, length: [4, 8], width: [3, 5], cover: melted chocolate, any_shape: true,
   open: ["{Who} is making a giant ice cream sandwich.", "{Who} presses mint ice cream between cookies to make a giant ice cream sandwich."]}
- {kind: flat, who: the shop owner (she), thing: cold slab, unit: inch, length: [20, 40], width: [14, 24], cover: ice cream,
   open: [A shop owner makes rolled ice cream on a cold slab., A shop owner spreads ice cream on a cold slab and scrapes it into curls.]}
- {kind: box, thing: ice cream carton, unit: inch, length: [6, 9], width: [4, 6], height: [3, 5],
   open: ["{Who} opens an ice cream carton.", "{Who} has scraped the last spoonful out of an ice cream carton."]}
- {kind: pick, what: ice cream flavor, options: [vanilla, chocolate, strawberry, mint chip, cookie dough], purpose: to scoop, second: holder, seconds: [sugar cone, waffle cone, dish],
   open: ["{Who} helps at an ice cream shop.", "{Who} is peering into the frosty case at an ice cream shop."]}
- {kind: pick, what: topping, options: [sprinkles, hot fudge, caramel, cherries, cookie crumbs], purpose: to add, second: flavor, seconds: [vanilla, chocolate, banana],
   open: ["{Who} builds an ice cream sundae.", "{Who} is setting up an ice cream sundae bar."]}
- {kind: item, thing: waffle cone, unit: inch, each: [4, 7],
   open: ["{Who} picks a waffle cone for ice cream.", "{Who} is holding a crisp waffle cone, ready for a scoop of ice cream."]}
- {kind: item, thing: sundae, unit: ounce, each: [5, 14],
   open: ["{Who} makes an ice cream sundae.", "{Who} has topped an ice cream sundae with fudge and a cherry."]}
- {kind: item, thing: milkshake blender, unit: cup, each: [3, 8],
   open: ["{Who} whirls ice cream in a milkshake blender.", "{Who} has turned ice cream and milk into a frothy drink in a milkshake blender."]}
- {kind: outline, thing: ice cream shop sign,
   open: ["{Who} paints a dripping sundae on an ice cream shop sign.", "{Who} is designing an ice cream shop sign to show off the new flavor that {he} invented."]}
- {kind: solid, thing: ice cream cake,
   open: ["{Who} molds an ice cream cake.", "{Who} is freezing an ice cream cake with a fudge center."]}
- {kind: lines, thing: fudge stripes,
   open: ["{Who} plans fudge stripes for an ice cream cake.", "{Who} is drawing straight fudge stripes to drizzle over an ice cream cake."]}
- {kind: tally, who: the cone factory (it), do: make _, thing: ice cream cones, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A cone factory supplies ice cream shops.", "Ice cream shops everywhere get crisp cones from a cone factory."]}
