name: gardening
topic: vegetables
also: [garden, gardens, my garden, plants, growing plants, planting, growing vegetables]
family: plant
without: [admire, plant hanger]
---
- {kind: tally, do: pick _, thing: tomatoes, per: on day, each: [3, 24], count: [2, 14],
   open: ["{Who}'s garden is growing well.", "The tomato plants in {who}'s garden are taller than {he} is."]}
- {kind: tally, do: plant _, thing: carrot seeds, per: in row, each: [15, 60], count: [2, 12],
   open: ["{Who} is planting rows in {his} garden.", "Spring is here, and {who} has raked {his} garden into neat rows."]}
- {kind: tally, do: pull _, thing: weeds, per: in week, each: [100, 300], count: [2, 10],
   open: ["{Who} keeps {his} garden tidy.", "After every rain, weeds pop up between the beans in {who}'s garden."]}
- {kind: tally, who: the town garden (it), do: grow _, thing: tomatoes, per: in year, each: [1000, 9000], count: [2, 8],
   open: [A town garden feeds many families., "Neighbors dig, plant, and water together in the town garden."]}
- {kind: stock, thing: flower bulbs, get: buy _, lose: give _ to neighbors, each: [15, 120],
   open: ["{Who} has tulip bulbs for {his} garden.", "{Who} wants the whole street to have tulip gardens next spring."]}
- {kind: stock, who: the town garden (it), thing: bean seeds, get: save _, lose: give _ to gardeners, each: [1000, 20000],
   open: [A town garden saves its seeds., A town garden dries its bean pods so that everyone can plant next spring.]}
- {kind: stock, thing: pumpkin seeds, get: save _, lose: trade away _, each: [15, 120],
   open: ["{Who} grows pumpkins in {his} garden.", "{Who} starts each year's garden with seeds from last year's pumpkins."]}
- {kind: pack, put: put _, thing: cucumbers, into: in basket, each: [4, 12], count: [3, 20], price: [3, 8],
   open: ["{Who} shares food from {his} garden.", "{Who}'s garden has grown more than {his} family can eat."]}
- {kind: pack, put: put _, thing: strawberries, into: in box, each: [12, 25], count: [3, 24],
   open: ["{Who} grows berries in {his} garden.", "{Who} got to the ripe berries in {his} garden before the birds did."]}
- {kind: pack, put: plant _, thing: pepper seedlings, into: in planter, each: [3, 9], count: [3, 26], price: [4, 10],
   open: ["{Who} is planting peppers in {his} garden.", "The last frost is over, and {who}'s seedlings are ready for the garden."]}
- {kind: make, make: build _, product: bean tower, thing: poles, each: [3, 8], count: [2, 16],
   open: ["{Who} grows beans in {his} garden.", "The beans in {who}'s garden need something to climb."]}
- {kind: make, make: make _, product: bouquet, thing: flowers, each: [5, 12], count: [3, 25], price: [3, 8],
   open: ["{Who} grows flowers in {his} garden.", "{Who}'s garden is bursting with zinnias and daisies."]}
- {kind: tally, do: dig up _, thing: potatoes, unit: pound, per: from row, each: [2, 12], count: [2, 8],
   open: ["{Who} has rows of potatoes in {his} garden.", "Digging in the rows of {his} garden feels like a treasure hunt to {who}."]}
- {kind: tally, who: the sunflower (it), do: grow _, unit: inch, per: in week, each: [2, 12], count: [2, 8],
   open: [A sunflower is getting taller in the garden., The tallest sunflower in the garden is reaching for the top of the fence.]}
- {kind: stock, thing: compost, unit: pound, get: make _, lose: use up _, each: [0.5, 12],
   open: ["{Who} feeds the soil in {his} garden.", "{Who} turns peels and leaves into rich compost for {his} garden."]}
- {kind: pack, put: pour _, thing: water, unit: gallon, into: in watering can, each: [0.5, 2], count: [2, 12],
   open: ["{Who}'s garden is thirsty.", "The lettuce in {who}'s garden is drooping in the heat."]}
- {kind: shop, at: at the garden center, goods: {packet of carrot seeds: [1, 3], tomato plant: [2, 5], trowel: [4, 9], watering can: [6, 14]},
   open: ["{Who} is starting a garden.", "{Who} has dug a sunny garden bed and is shopping for supplies."]}
- {kind: shop, at: at the plant sale, goods: {tulip bulb: [0.5, 2], strawberry plant: [2, 5], pair of garden gloves: [3, 8], blueberry bush: [8, 18]},
   open: ["{Who} is shopping for {his} garden.", "{Who} wants flowers and berries in {his} garden this year."]}
- {kind: event, doing: weeding, then: watering the garden, hours: [7, 19], minutes: [15, 80],
   open: ["{Who} loves {his} garden.", "{Who} has pulled on {his} gloves for a day of gardening."]}
- {kind: event, doing: digging rows, then: planting seeds, hours: [8, 18], minutes: [25, 140],
   open: ["{Who} is starting {his} spring garden.", "The soil in {who}'s garden is finally warm enough for seeds."]}
- {kind: flat, thing: pumpkin patch, unit: foot, length: [8, 24], width: [4, 14], edge: fencing, edge_price: [1, 5], cover: straw, any_shape: true,
   open: ["{Who} is adding a pumpkin patch to {his} garden.", "{Who} is planning a pumpkin patch at the sunny end of {his} garden."]}
- {kind: flat, thing: strawberry bed, unit: foot, length: [4, 12], width: [3, 6], edge: wood edging, edge_price: [1, 4], cover: bird netting, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is adding a strawberry bed to {his} garden.", "{Who} wants to keep birds and rabbits out of the strawberry bed in {his} garden."]}
- {kind: flat, thing: cornfield, unit: yard, length: [13, 30], width: [6, 16], edge: fencing, edge_price: [3, 9], cover: compost, cover_price: [1, 3],
   open: ["{Who} is helping to plant a small cornfield.", "{Who} is planning a small cornfield at the back of the town garden."]}
- {kind: box, thing: raised garden bed, unit: foot, length: [4, 12], width: [3, 4], height: [1, 2],
   open: ["{Who} is filling a raised garden bed.", "{Who} has built a raised garden bed for {his} carrots."]}
- {kind: pick, what: vegetable, options: [carrot, tomato, pea, radish, cucumber], purpose: to plant, second: spot, seconds: [raised bed, pot, backyard],
   open: ["{Who} plans a spring garden.", "{Who} plans a spring garden and flips through the seed packets."]}
- {kind: pick, what: garden tool, options: [trowel, rake, hoe, shovel, hand fork], purpose: to use, second: garden bed, seconds: [beans, squash, peppers],
   open: ["{Who} heads out to work in the garden.", "{Who} heads out to work in the garden, where weeds are creeping in."]}
- {kind: item, thing: green bean, unit: inch, each: [3, 7],
   open: ["{Who} picks a green bean in the garden.", "{Who} picks a green bean in the garden from a vine that has climbed its pole."]}
- {kind: item, thing: pumpkin, unit: pound, each: [5, 25],
   open: ["{Who} has grown a pumpkin in the garden.", "{Who} has grown a pumpkin in the garden from a seed planted in June."]}
- {kind: item, thing: rain barrel, unit: gallon, each: [15, 25],
   open: ["{Who} waters the garden from a rain barrel.", "{Who} waters the garden from a rain barrel that filled up in last night's storm."]}
- {kind: outline, thing: salsa garden,
   open: ["{Who} plans a salsa garden where {he} will grow tomatoes and peppers.", "{Who} draws a salsa garden with places for tomatoes, peppers, and onions."]}
- {kind: solid, thing: seedling cover,
   open: ["{Who} builds a clear seedling cover to keep frost off {his} tomato plants.", "{Who} builds a clear seedling cover to keep young plants warm in the garden."]}
- {kind: lines, thing: trellis poles,
   open: ["{Who} plans the trellis poles for a garden.", "{Who} plans the trellis poles for a garden where pea vines will climb."]}
- {kind: tally, who: the seed company (it), do: pack _, thing: seeds, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A seed company gets ready for gardening season.", "A seed company fills packets with carrot and lettuce seeds for gardens everywhere."]}
