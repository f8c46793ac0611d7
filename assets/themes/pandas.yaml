name: pandas
also: [panda, giant pandas, panda bears, baby pandas]
family: wild-animal
slots:
  home: [the mountains of China, the bamboo forest]
  food: [bamboo shoots, apples]
without: [jeep, crossing sign]
---
- {kind: tally, who: the panda (it), do: eat _, thing: bamboo shoots, per: on day, each: [30, 150], count: [2, 14],
   open: [A panda munches all day., A giant panda sits back and peels its bamboo with its paws.]}
- {kind: tally, who: the panda cub (it), do: do _, thing: somersaults, per: on day, each: [3, 12], count: [2, 10],
   open: [A panda cub loves to tumble., A fuzzy panda cub rolls down the hill again and again.]}
- {kind: tally, who: the panda (it), do: chew _, thing: bamboo leaves, per: on day, each: [1000, 5000], count: [2, 10],
   open: [A panda strips leaves from bamboo., A giant panda bunches bamboo leaves in its paw and takes big bites.]}
- {kind: stock, who: the keeper (she), thing: bamboo stalks, get: cut _, lose: feed _ to the pandas, each: [25, 200],
   open: [A keeper feeds the pandas., "The pandas are always hungry, so their keeper needs a lot of bamboo."]}
- {kind: stock, who: the panda park (it), thing: bamboo plants, get: grow _, lose: give _ to forest rangers, each: [200, 3000],
   open: [A panda park is growing a forest., A panda park wants wild pandas to have plenty to eat.]}
- {kind: pack, who: the keeper (he), put: put _, thing: apple slices, into: in bowl, each: [3, 9], count: [3, 20],
   open: [A keeper has treats for the pandas., The pandas get a sweet treat from their keeper after their checkups.]}
- {kind: pack, who: the keeper (she), put: load _, thing: bamboo stalks, into: on cart, each: [12, 40], count: [3, 20],
   open: [A keeper brings the pandas breakfast., "A keeper has cut fresh, leafy bamboo for the pandas."]}
- {kind: pack, who: the keeper (she), put: pack _, thing: bamboo shoots, into: in basket, each: [4, 12], count: [3, 25], price: [3, 9],
   open: [A keeper gathers bamboo shoots for the pandas., "Spring has come, and a keeper is picking the pandas' favorite food."]}
- {kind: pack, who: the keeper (he), put: hide _, thing: panda biscuits, into: in puzzle ball, each: [3, 9], count: [3, 26], price: [8, 20],
   open: [A keeper makes snack time fun for pandas., The pandas lie on their backs and shake their puzzle balls for treats.]}
- {kind: make, who: the keeper (he), make: build _, product: climbing frame, thing: logs, each: [6, 16], count: [2, 12],
   open: [A keeper builds things for pandas to climb., "Panda cubs love to climb, so their keeper is building them a playground."]}
- {kind: make, who: the keeper (she), make: make _, product: ice cake, thing: carrots, each: [3, 9], count: [2, 14],
   open: [A keeper makes icy treats for pandas., "It is a hot day, and a keeper is making frozen cakes for the pandas."]}
- {kind: make, who: the keeper (she), make: tie _, product: panda snack bundle, thing: bamboo shoots, each: [13, 30], count: [3, 24],
   open: ["A keeper gets the pandas' lunch ready.", "Tender bamboo shoots are the pandas' favorite, and their keeper has plenty."]}
- {kind: tally, who: the panda (it), do: eat _, thing: bamboo, unit: pound, per: at meal, each: [4, 12], count: [2, 8],
   open: [A panda eats many meals of bamboo., A giant panda naps between its big meals of bamboo.]}
- {kind: tally, who: the panda cub (it), do: gain _, unit: pound, per: in week, each: [0.5, 2], count: [2, 12],
   open: [A panda cub is old enough to climb trees., A panda cub that was born tiny and pink is now round and fluffy.]}
- {kind: tally, who: the young panda (it), do: climb _, unit: foot, per: on try, each: [3, 12], count: [2, 8],
   open: [A young panda tries to climb a tree., A young panda keeps trying to reach a comfy branch.]}
- {kind: pack, who: the keeper (she), put: pour _, thing: milk, unit: cup, into: in bottle, each: [0.25, 2], count: [2, 12],
   open: [A keeper feeds panda cubs., "The panda cubs hug their keeper's boots when it is time for milk."]}
- {kind: shop, who: the keeper (he), at: at the market, goods: {bamboo shoot: [1, 3], sweet potato: [0.5, 2], stalk of sugarcane: [2, 5], bag of apples: [4, 8]},
   open: [A keeper needs treats for the pandas., A keeper is planning a birthday feast for a panda cub.]}
- {kind: shop, who: the keeper (she), at: at the zoo supply store, goods: {panda biscuit: [0.5, 2], cub bottle: [3, 7], bundle of bamboo: [6, 14], play ball: [9, 22]},
   open: [A keeper is shopping for a panda cub., A keeper is getting the nursery ready for a new panda cub.]}
- {kind: event, who: the panda (it), doing: eating bamboo, then: napping in a tree, hours: [6, 19], minutes: [40, 200],
   open: [A panda has a lazy day., "High in the misty mountains, a panda is enjoying its day."]}
- {kind: event, who: the panda cub (it), doing: tumbling in the snow, then: sleeping beside its mother, hours: [8, 18], minutes: [20, 140],
   open: [A panda cub loves snow., "Fresh snow has turned a panda cub's hill into a slide."]}
- {kind: flat, who: the keeper (he), thing: play yard, unit: yard, length: [6, 24], width: [4, 16], edge: fencing, edge_price: [10, 30], cover: grass, cover_price: [2, 6], any_shape: true,
   open: [A keeper is planning a play yard for panda cubs., "The panda cubs need room to tumble, so their keeper is planning a play yard."]}
- {kind: flat, who: the keeper (she), thing: bamboo patch, unit: yard, length: [5, 24], width: [3, 14], edge: fencing, edge_price: [4, 12], cover: mulch, cover_price: [1, 4], any_shape: true,
   open: [A keeper is planting a bamboo patch for pandas., "Pandas eat nearly all day, so their keeper is planning a new bamboo patch."]}
- {kind: flat, who: the keeper (he), thing: napping deck, unit: foot, length: [6, 12], width: [4, 8], edge: log trim, edge_price: [2, 6], cover: bamboo matting, cover_price: [2, 5],
   open: [A keeper is building a napping deck for a panda., "A sleepy panda likes to sprawl up high, so its keeper is building a napping deck."]}
- {kind: box, who: the keeper (she), thing: travel crate, unit: foot, length: [5, 7], width: [3, 5], height: [4, 5],
   open: [A keeper has a travel crate for a panda., "A young panda is flying to China, and its keeper is lining its travel crate with bamboo."]}
- {kind: pick, what: panda snack, options: [bamboo shoot, apple, carrot, sweet potato, panda cake], purpose: to serve, second: spot, seconds: [platform, hammock, cave],
   open: ["{Who} helps feed a giant panda.", "{Who} helps feed a giant panda that sits up to eat."]}
- {kind: pick, what: cub name, options: [Bao, Mei, Ling, Dumpling, Momo], purpose: to use, second: toy, seconds: [ball, swing, rocking horse],
   open: ["{Who} meets a new panda cub.", "{Who} meets a new panda cub that keeps tumbling over."]}
- {kind: item, thing: bamboo shoot, unit: inch, each: [4, 7],
   open: ["{Who} picks a bamboo shoot for a panda.", "{Who} picks a bamboo shoot for a panda to grip with its special thumb."]}
- {kind: item, thing: bundle of bamboo, unit: pound, each: [10, 40],
   open: ["{Who} drags a bundle of bamboo to a panda.", "{Who} drags a bundle of bamboo to a panda that munches for most of the day."]}
- {kind: item, thing: milk bowl, unit: cup, each: [1, 4],
   open: ["{Who} fills a milk bowl for a panda cub.", "{Who} fills a milk bowl for a panda cub that always ends up with a wet chin."]}
- {kind: outline, thing: nap platform,
   open: ["{Who} designs a nap platform for a panda.", "{Who} designs a nap platform for a panda that likes to sleep with its legs dangling."]}
- {kind: solid, thing: ice cake,
   open: ["{Who} freezes an ice cake for a panda's birthday.", "{Who} freezes an ice cake for a panda's birthday, with apple slices inside."]}
- {kind: lines, thing: bamboo poles,
   open: ["{Who} plans the bamboo poles for a panda's climbing frame.", "{Who} plans the bamboo poles for a panda's climbing frame, making it strong enough for wrestling cubs."]}
- {kind: tally, who: the panda camera (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A panda camera shows a cub growing up.", "People everywhere watch a cub climb and tumble on a panda camera."]}
