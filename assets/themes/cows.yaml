name: cows
also: [cow, baby cows, my cow, cattle]
family: farm-animal
slots:
  food: [hay cubes, apple slices, carrots]
without: [steps, prize bow, resting area, batch of feed, packs feed]
---
- {kind: tally, who: the farmer (she), do: count _, thing: new calves, per: in week, each: [3, 12], count: [2, 10],
   open: ["A farmer's cows are having calves.", "Each spring, a farmer finds wobbly new calves beside her cows."]}
- {kind: tally, who: the farmer (he), do: milk _, thing: cows, per: on day, each: [100, 400], count: [2, 7],
   open: [A farmer milks his cows., "Before sunrise, the cows are lined up and mooing at the farmer's milking parlor."]}
- {kind: tally, who: the cow (she), do: take _, thing: bites of grass, per: on day, each: [15000, 35000], count: [2, 6],
   open: [A cow grazes in the pasture., A cow wraps her long tongue around the grass and pulls up bite after bite.]}
- {kind: tally, who: the cow (she), do: give _, unit: gallon, thing: milk, per: on day, each: [4, 9], count: [2, 10],
   open: [A dairy cow gives lots of milk., A spotted Holstein cow walks to the milking parlor every morning and evening.]}
- {kind: tally, who: the cow (she), do: walk _, unit: mile, per: on day, each: [0.5, 3], count: [2, 10],
   open: [A cow wanders the pasture., "Swishing her tail, a cow leads the herd to the sweetest clover."]}
- {kind: stock, who: the farmer (she), thing: ear tags, get: receive _, lose: use up _, each: [10, 80],
   open: [A farmer keeps track of her cows., "Every calf born to a farmer's cows gets a yellow ear tag with its name."]}
- {kind: stock, who: the farmer (he), thing: bales of hay, get: make _, lose: feed _ to the cows, each: [40, 600],
   open: [A farmer stores hay for his cows., "A farmer's cows will need a full hayloft when snow covers the pasture."]}
- {kind: stock, unit: quart, thing: cream, get: collect _, lose: use _ for butter, each: [0.5, 6],
   open: ["{Who} has a Jersey cow.", "{Who}'s Jersey cow gives rich milk with thick cream on top."]}
- {kind: stock, who: the dairy farm (it), thing: bottles of milk, get: fill _, lose: sell _ to stores, each: [1000, 9000],
   open: [A dairy farm has lots of cows., The cows at a dairy farm are milked every morning and every evening.]}
- {kind: pack, who: the farmer (she), put: load _, thing: cows, into: in trailer, each: [3, 9], count: [3, 20],
   open: [A farmer is moving her cows., "A farmer's cows are going to their summer pasture in the hills."]}
- {kind: pack, put: put _, thing: calf bottles, into: in crate, each: [4, 9], count: [3, 25],
   open: ["{Who} feeds the baby cows.", "The calves stick out their long tongues when {who} comes through the cow barn."]}
- {kind: pack, who: the farmer (he), put: pack _, thing: bottles of milk, into: in crate, each: [12, 24], count: [3, 24], price: [4, 9],
   open: ["A farmer bottles his cows' milk.", "The milk from a farmer's black-and-white cows is cold and ready for town."]}
- {kind: pack, put: pour _, unit: quart, thing: milk, into: in calf bottle, each: [1, 3], count: [2, 12],
   open: ["{Who} fills bottles for baby cows.", "In the cow barn, hungry calves nudge {who} with their wet noses."]}
- {kind: make, who: the farmer (she), make: build _, product: calf hutch, thing: panels, each: [4, 8], count: [3, 26],
   open: [A farmer builds hutches for her calves., "A farmer's cows will have calves soon, and each calf needs a little house."]}
- {kind: make, make: make _, product: cowbell collar, thing: leather strips, each: [3, 6], count: [3, 26], price: [6, 14],
   open: ["{Who} makes bell collars for cows.", "Farmers can hear where their cows are, thanks to the cowbell collars that {who} makes."]}
- {kind: make, who: the farmer (he), make: make _, product: wheel of cheese, unit: gallon, thing: milk, each: [2, 10], count: [2, 12], price: [20, 50],
   open: ["A farmer makes cheese from his cows' milk.", "After milking his cows, a farmer warms the fresh milk to make cheddar."]}
- {kind: shop, at: at the feed store, goods: {ear tag: [1, 3], calf bottle: [3, 8], cowbell: [5, 12], salt block: [6, 11]},
   open: ["{Who} shops for {his} cow.", "{Who}'s cow has a new calf, and both of them need a few things."]}
- {kind: shop, at: at the dairy barn, goods: {bottle of milk: [2, 4], tub of butter: [3, 6], wedge of cheese: [4, 9]},
   open: ["{Who} milked a cow and now shops for dairy treats.", "{Who} has met the cows and wants to buy something made from their milk."]}
- {kind: event, who: the cow (she), doing: grazing in the clover, then: chewing her cud, hours: [7, 18], minutes: [30, 170],
   open: [A cow has a peaceful day., A brown cow ambles out to the pasture with her best friend.]}
- {kind: event, who: the farmer (he), doing: milking the cows, then: bottle-feeding the calves, hours: [5, 11], minutes: [30, 130],
   open: [A farmer is up early with his cows., The cows are already mooing when the farmer pulls on his boots.]}
- {kind: flat, thing: calf pen, unit: foot, length: [5, 12], width: [4, 8], edge: fencing, cover: straw, any_shape: true,
   open: ["{Who} sets up a calf pen.", "{Who}'s cow will have a calf soon, so {he} is getting a calf pen ready."]}
- {kind: flat, who: the farmer (she), thing: milking area, unit: yard, length: [4, 14], width: [3, 9], edge: railing, cover: rubber matting, any_shape: true,
   open: [A farmer plans a milking area for her cows., "A farmer wants a milking area where her cows' hooves will not slip."]}
- {kind: flat, who: the farmer (he), thing: cow pasture, unit: yard, length: [40, 95], width: [25, 80], edge: fencing, cover: clover,
   open: [A farmer has a new cow pasture., "The cows have eaten the grass short, so a farmer is opening a new cow pasture."]}
- {kind: box, who: the farmer (she), thing: water trough, unit: foot, length: [5, 12], width: [2, 4], height: [2, 3],
   open: ["A farmer fills her cows' water trough.", "A cow can drink a bathtub of water a day, so a farmer keeps the water trough full."]}
- {kind: pick, what: cow breed, options: [Longhorn, Jersey, Angus, Highland, Brown Swiss], purpose: to show, second: halter color, seconds: [red, blue, black],
   open: ["{Who} will lead a cow at the fair.", "{Who} will lead a cow at the fair and has been practicing all summer."]}
- {kind: pick, what: dairy job, options: [milking, feeding calves, brushing, forking hay, sweeping], purpose: to do next, second: time, seconds: [dawn, noon, evening],
   open: ["{Who} helps with the dairy cows.", "{Who} helps with the dairy cows, which moo when the barn door opens."]}
- {kind: item, thing: cowbell, unit: inch, each: [3, 7],
   open: ["{Who} hangs a cowbell on a Jersey cow.", "{Who} hangs a cowbell on a Jersey cow so that she is easy to find in the pasture."]}
- {kind: item, thing: salt lick, unit: pound, each: [4, 25],
   open: ["{Who} sets out a salt lick for the cows.", "{Who} sets out a salt lick for the cows, which line up to taste it."]}
- {kind: item, thing: calf bottle, unit: cup, each: [4, 8],
   open: ["{Who} fills a calf bottle for a baby cow.", "{Who} fills a calf bottle with milk while a hungry calf wags its tail."]}
- {kind: outline, thing: stall sign,
   open: ["{Who} paints a stall sign with the name of a newborn calf.", "{Who} paints a stall sign to show where a dairy cow is milked."]}
- {kind: solid, thing: salt lick,
   open: ["{Who} molds a salt lick for the cows in the pasture.", "{Who} molds a salt lick for the dairy cows to enjoy after milking."]}
- {kind: lines, thing: cow paths,
   open: ["{Who} maps the cow paths in a pasture.", "{Who} maps the cow paths in a pasture that the herd follows at milking time."]}
- {kind: tally, who: the dairy (it), do: fill _, thing: milk cartons, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A dairy gets milk from many herds of cows.", "Trucks bring fresh milk from the cows to a dairy every morning."]}
