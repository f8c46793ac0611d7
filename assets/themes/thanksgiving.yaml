name: Thanksgiving
also: [Turkey Day, Thanksgiving dinner]
family: holiday
slots:
  treat: [dinner rolls, mini pies, corn muffins]
  decoration: [paper turkeys, paper leaves, mini pumpkins]
---
- {kind: tally, do: write _, thing: thankful notes, per: on day, each: [3, 9], count: [2, 14],
   open: ["{Who} is making a thankful tree for Thanksgiving.", "{Who} writes what {he} is thankful for on paper leaves before Thanksgiving."]}
- {kind: tally, who: the bakery (it), do: bake _, thing: pumpkin pies, per: on day, each: [100, 600], count: [2, 5],
   open: [A bakery is busy before Thanksgiving., A bakery smells like cinnamon in the week of Thanksgiving.]}
- {kind: tally, who: the farm (it), do: dig up _, thing: sweet potatoes, per: on day, each: [2000, 40000], count: [2, 12],
   open: [A farm grows food for Thanksgiving., "A farm's sweet potatoes will end up on Thanksgiving tables."]}
- {kind: tally, do: cook _, thing: cranberries, unit: pound, per: in pot, each: [0.5, 3], count: [2, 5],
   open: ["{Who} helps make cranberry sauce for Thanksgiving.", "{Who} listens to the berries pop in the pots on Thanksgiving morning."]}
- {kind: stock, who: the pie company (it), thing: pumpkin pies, get: bake _, lose: ship _ to stores, each: [1000, 40000],
   open: [A pie company is rushing before Thanksgiving., "A pie company's ovens run all night before Thanksgiving."]}
- {kind: stock, who: the food bank (it), thing: turkeys, get: collect _, lose: give _ to families, each: [25, 300],
   open: [A food bank is getting ready for Thanksgiving., A food bank wants every family to have a Thanksgiving dinner.]}
- {kind: stock, thing: dinner rolls, get: bake _, lose: give _ to relatives, each: [12, 48],
   open: ["{Who} bakes rolls for Thanksgiving.", "{Who}'s cousins always ask for extra rolls at Thanksgiving."]}
- {kind: stock, thing: potatoes, unit: pound, get: buy _, lose: use _ for dinner, each: [1, 8],
   open: ["{Who} makes mashed potatoes for Thanksgiving.", "{Who} is making a mountain of mashed potatoes for Thanksgiving."]}
- {kind: pack, put: put _, thing: slices of turkey, into: on plate, each: [2, 5], count: [4, 30],
   open: ["{Who} serves at a community Thanksgiving dinner.", "{Who} leaves room for stuffing and gravy on the Thanksgiving plates."]}
- {kind: pack, put: pack _, thing: cans of cranberry sauce, into: in box, each: [12, 24], count: [3, 22], price: [1, 3],
   open: ["{Who} helps with a Thanksgiving food drive.", "{Who}'s school is collecting food for Thanksgiving dinners."]}
- {kind: pack, put: pour _, thing: gravy, unit: cup, into: in gravy boat, each: [0.5, 2], count: [2, 10],
   open: ["{Who} helps serve Thanksgiving dinner.", "The Thanksgiving turkey is carved, and {who} is bringing the gravy."]}
- {kind: make, make: make _, product: paper turkey, thing: feathers, each: [4, 9], count: [3, 28], price: [1, 3],
   open: ["{Who} makes turkeys for the Thanksgiving table.", "{Who} wants a paper turkey beside every Thanksgiving plate."]}
- {kind: make, make: top _, product: sweet potato dish, thing: marshmallows, each: [15, 45], count: [2, 20],
   open: ["{Who} helps cook a town Thanksgiving dinner.", "{Who} has the best Thanksgiving job, adding the marshmallows."]}
- {kind: make, make: bake _, product: pie, thing: pumpkin, unit: cup, each: [1, 3], count: [2, 10],
   open: ["{Who} bakes Thanksgiving pies.", "{Who} thinks that Thanksgiving would not be the same without pumpkin pie."]}
- {kind: shop, at: at the farm stand, goods: {ear of corn: [0.5, 1.5], mini pumpkin: [1, 3], jug of cider: [3, 7], pumpkin pie: [8, 15]},
   open: ["{Who} is shopping for the Thanksgiving table.", "{Who} wants the Thanksgiving table to look like a fall harvest."]}
- {kind: shop, at: at the market, goods: {sweet potato: [0.5, 2], can of pumpkin: [1.5, 4], bag of cranberries: [2, 4], turkey: [15, 30]},
   open: ["{Who} is shopping for Thanksgiving dinner.", "{Who} is checking off {his} family's Thanksgiving list."]}
- {kind: event, doing: watching the parade, then: helping make the stuffing, hours: [8, 15], minutes: [30, 130],
   open: ["It is Thanksgiving morning at {who}'s house.", "The Thanksgiving turkey is in the oven, and {who} can smell it."]}
- {kind: event, doing: eating turkey and stuffing, then: playing football with cousins, hours: [12, 19], minutes: [30, 100],
   open: ["{Who}'s family is together for Thanksgiving.", "{Who} has shared what {he} is thankful for this Thanksgiving."]}
- {kind: flat, thing: Thanksgiving table, unit: foot, length: [6, 14], width: [3, 6], edge: leaf garland, edge_price: [1, 2], cover: orange cloth, cover_price: [1, 2], any_shape: true,
   open: ["{Who} sets up the Thanksgiving table.", "{Who} pushes tables together to make a Thanksgiving table for the whole family."]}
- {kind: flat, thing: turkey float, unit: foot, length: [8, 20], width: [6, 10], edge: gold fringe, edge_price: [1, 3], cover: straw, any_shape: true,
   open: ["{Who} helps build a turkey float for Thanksgiving.", "{Who}'s school will have a turkey float in the Thanksgiving parade."]}
- {kind: flat, thing: pan of stuffing, unit: inch, length: [12, 18], width: [9, 13], cover: foil,
   open: ["{Who} made a pan of stuffing for Thanksgiving.", "{Who} is taking a pan of stuffing to {his} grandma's Thanksgiving dinner."]}
- {kind: box, thing: turkey pan, unit: inch, length: [15, 20], width: [11, 14], height: [4, 7],
   open: ["{Who} gets out the turkey pan for Thanksgiving.", "{Who} hopes that the Thanksgiving bird will fit in the turkey pan."]}
- {kind: pick, what: side dish, options: [stuffing, mashed potatoes, green beans, cornbread, yams], purpose: to help cook, second: serving dish, seconds: [bowl, platter, pan],
   open: ["{Who} helps with Thanksgiving dinner.", "{Who} is planning what will go beside the Thanksgiving turkey."]}
- {kind: pick, what: Thanksgiving pie, options: [pumpkin, pecan, apple, sweet potato, cherry], purpose: to bake, second: topping, seconds: [whipped cream, ice cream, caramel],
   open: ["{Who} saves room for Thanksgiving dessert.", "{Who} is in charge of dessert this Thanksgiving."]}
- {kind: item, thing: wishbone, unit: inch, each: [3, 5],
   open: ["{Who} saves the Thanksgiving wishbone.", "{Who} has set the wishbone from the Thanksgiving turkey out to dry."]}
- {kind: item, thing: turkey, unit: pound, each: [10, 24],
   open: ["{Who} helps pick the Thanksgiving turkey.", "{Who} is helping to get the turkey ready for the Thanksgiving roasting pan."]}
- {kind: item, thing: gravy boat, unit: cup, each: [2, 4],
   open: ["{Who} fills the gravy boat on Thanksgiving.", "{Who} is carrying the gravy boat to the Thanksgiving table."]}
- {kind: outline, thing: Thanksgiving place card,
   open: ["{Who} draws a Thanksgiving place card to show Grandma her seat at the feast.", "{Who} is coloring a Thanksgiving place card with turkey feathers for Grandpa's seat."]}
- {kind: solid, thing: parade balloon,
   open: ["{Who} makes a model Thanksgiving parade balloon.", "{Who} is designing a parade balloon that could float over the Thanksgiving parade."]}
- {kind: lines, thing: pie crust strips,
   open: ["{Who} plans pie crust strips for Thanksgiving.", "{Who} is drawing how pie crust strips will lie across the Thanksgiving apple pie."]}
- {kind: tally, who: the cranberry company (it), do: pack _, thing: bags of cranberries, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A cranberry company gets ready for Thanksgiving.", "A cranberry company gathers berries from many bogs for Thanksgiving sauce."]}
