name: baking
topic: cookies
also: [bake, baking cookies, baking treats, baking desserts]
family: baking
slots:
  topping: [chocolate chips, sugar stars, raisins]
---
- {kind: tally, do: frost _, thing: cupcakes, per: in hour, each: [12, 36], count: [2, 4],
   open: ["{Who} has been baking cupcakes.", "{Who}'s favorite part of baking is swirling on the frosting."]}
- {kind: tally, do: bake _, thing: loaves of banana bread, per: in month, each: [2, 8], count: [2, 10],
   open: ["{Who} loves baking.", "When the bananas turn brown, {who} knows that it is time to bake."]}
- {kind: tally, who: the baker (he), do: roll out _, thing: pastry dough, unit: yard, per: on day, each: [2, 12], count: [2, 7],
   open: [A baker makes flaky croissants., A baker folds butter into long sheets of dough before baking.]}
- {kind: tally, who: the bakery (it), do: bake _, thing: cookies, per: in week, each: [1000, 9000], count: [2, 12],
   open: [A bakery starts baking before sunrise., "Trays of warm cookies slide out of a bakery's ovens all day."]}
- {kind: tally, do: use _, thing: chocolate chips, per: in batch, each: [150, 600], count: [2, 8],
   open: ["{Who} is baking batches of cookies.", "{Who} bakes batches of cookies with melted chocolate in every bite."]}
- {kind: tally, do: use _, thing: icing, unit: cup, per: on cake, each: [1, 4], count: [2, 8],
   open: ["{Who} baked some layer cakes.", "{Who} squeezes a piping bag to finish the cakes that {he} baked."]}
- {kind: stock, thing: sugar flowers, get: make _, lose: use _ on cakes, each: [12, 80],
   open: ["{Who} bakes and decorates cakes.", "{Who} wants the cakes that {he} bakes to look like gardens."]}
- {kind: stock, who: the bakery (it), thing: eggs, get: receive _, lose: use _ for baking, each: [1000, 6000],
   open: [A big bakery bakes cakes all day., Giant mixers whirl as a big bakery gets its batter ready.]}
- {kind: stock, thing: cupcake liners, get: buy _, lose: use up _, each: [24, 120],
   open: ["{Who} is baking cupcakes for a fair.", "{Who} has mixed cupcake batter and warmed the oven for a day of baking."]}
- {kind: stock, thing: flour, unit: cup, get: buy _, lose: use _ for bread dough, each: [0.5, 9],
   open: ["{Who} is learning to bake bread.", "{Who} loves to knead dough and watch it rise before baking."]}
- {kind: pack, put: put _, thing: muffins, into: in box, each: [4, 12], count: [3, 24], price: [1, 3],
   open: ["{Who} baked muffins for a sale.", "{Who}'s blueberry muffins are cool and ready for the bake sale."]}
- {kind: pack, put: put _, thing: balls of dough, into: on baking sheet, each: [8, 16], count: [2, 14],
   open: ["{Who} is baking cookies.", "The oven is warming up while {who} shapes cookie dough for baking."]}
- {kind: pack, put: put _, thing: cookies, into: on cooling rack, each: [14, 30], count: [3, 22], price: [4, 9],
   open: ["{Who}'s baking club just emptied the ovens.", "{Who} is helping {his} baking club with cookies that are still soft and hot."]}
- {kind: make, make: bake _, product: pie, thing: apples, each: [5, 9], count: [2, 20], price: [8, 15],
   open: ["{Who} is baking apple pies.", "{Who} is baking with cinnamon, and the kitchen smells like fall."]}
- {kind: make, make: bake _, product: cake, thing: eggs, each: [3, 6], count: [2, 20], price: [10, 20],
   open: ["{Who} is baking for a cake sale.", "{Who} has learned to crack eggs without getting any shell in {his} baking."]}
- {kind: make, make: bake _, product: pan of brownies, thing: cocoa, unit: cup, each: [0.25, 1], count: [2, 10],
   open: ["{Who} is baking brownies.", "{Who} bakes the fudgiest brownies on {his} street."]}
- {kind: make, make: bake _, product: pound cake, thing: butter, unit: pound, each: [0.5, 1], count: [2, 10],
   open: ["{Who} is baking buttery cakes.", "{Who} creams butter and sugar together to start {his} baking."]}
- {kind: shop, at: at the baking shop, goods: {cookie cutter: [1, 3], jar of sprinkles: [2, 4], whisk: [3, 7], rolling pin: [7, 15]},
   open: ["{Who} is getting {his} own baking tools.", "{Who} is shopping for what {he} needs to bake sugar cookies."]}
- {kind: shop, at: in the baking aisle, goods: {packet of yeast: [0.5, 2], box of baking soda: [1, 2], bag of flour: [3, 6], bottle of vanilla: [4, 9]},
   open: ["{Who} is out of baking supplies.", "{Who} has checked {his} recipes and made a list for baking day."]}
- {kind: event, doing: baking a cake, then: decorating it, hours: [9, 18], minutes: [35, 90],
   open: ["{Who} is baking for a birthday.", "{Who} is baking a surprise for {his} sister's birthday."]}
- {kind: event, doing: making the dough, then: shaping and baking the rolls, hours: [7, 16], minutes: [30, 130],
   open: ["{Who} is baking cinnamon rolls.", "{Who} wants the whole house to smell like freshly baked cinnamon rolls."]}
- {kind: flat, thing: sheet cake, unit: inch, length: [12, 24], width: [9, 16], edge: icing, cover: sprinkles,
   open: ["{Who} baked a sheet cake.", "{Who} has baked a big sheet cake for the class party."]}
- {kind: flat, thing: gingerbread wall, unit: inch, length: [4, 9], width: [3, 7], edge: icing, cover: crushed candy, any_shape: true,
   open: ["{Who} baked a gingerbread wall.", "{Who} has baked a gingerbread wall for a cookie castle."]}
- {kind: flat, thing: piece of dough, unit: inch, length: [6, 16], width: [4, 10], cover: cinnamon sugar, any_shape: true,
   open: ["{Who} rolls out a piece of dough for baking.", "{Who} trims a piece of dough with a pastry wheel before baking it."]}
- {kind: box, thing: loaf pan, unit: inch, length: [8, 10], width: [4, 6], height: [3, 4],
   open: ["{Who} bakes banana bread in a loaf pan.", "{Who} is greasing a loaf pan to bake pumpkin bread."]}
- {kind: pick, what: cupcake flavor, options: [vanilla, chocolate, lemon, red velvet, carrot], purpose: to bake, second: frosting, seconds: [buttercream, cream cheese, fudge],
   open: ["{Who} bakes cupcakes for a party.", "{Who} is planning a tower of cupcakes for the bake sale."]}
- {kind: pick, what: pie, options: [apple, cherry, pumpkin, peach, blueberry], purpose: to bake, second: crust, seconds: [flaky, graham, gingersnap],
   open: ["{Who} enters a pie baking contest.", "{Who} has the rolling pin out and is ready to bake a prize pie."]}
- {kind: item, thing: cookie cutter, unit: inch, each: [2, 5],
   open: ["{Who} bakes with a gingerbread cookie cutter.", "{Who} is pressing a cookie cutter into freshly rolled dough."]}
- {kind: item, thing: ball of cookie dough, unit: ounce, each: [4, 14],
   open: ["{Who} chills a ball of cookie dough before baking.", "{Who} has mixed chocolate chips into a ball of cookie dough."]}
- {kind: item, thing: batter bowl, unit: cup, each: [4, 8],
   open: ["{Who} gets out a batter bowl to bake a cake.", "{Who} needs a batter bowl that is big enough for a layer cake."]}
- {kind: outline, thing: sugar cookie,
   open: ["{Who} bakes and frosts a giant sugar cookie.", "{Who} is planning the icing colors for a giant sugar cookie fresh from the oven."]}
- {kind: solid, thing: cake,
   open: ["{Who} bakes and carves a cake.", "{Who} is carving a cake for a baking contest and covering it in fondant."]}
- {kind: lines, thing: pie crust strips,
   open: ["{Who} plans the pie crust strips before baking.", "{Who} is drawing how the pie crust strips will lie across a cherry pie."]}
- {kind: tally, who: the sprinkle factory (it), do: make _, thing: sprinkles, per: on day, each: [100000, 500000000], count: [2, 6],
   open: ["A sprinkle factory supplies bakers.", "Bakers everywhere top their cupcakes with colors from a sprinkle factory."]}
