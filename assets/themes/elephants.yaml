name: elephants
also: [elephant, baby elephants, African elephants, Asian elephants]
family: wild-animal
slots:
  home: [the savanna, Africa, Asia]
  food: [apples, bananas, leafy branches]
without: [hike, bandages, plaster, pens, nursery, feeding area, food bin, weighs treats, shelters, key chain, mural,
   supply chest, storage room]
---
- {kind: tally, who: the ranger (he), do: count _, thing: elephant calves, per: in herd, each: [3, 12], count: [2, 10],
   open: [A ranger checks on the elephant herds., A ranger looks between the big gray legs to find the baby elephants.]}
- {kind: tally, who: the elephant (she), do: pick up _, thing: wild fruits, per: on day, each: [100, 600], count: [2, 7],
   open: [An elephant has found some fruit trees., "With the tip of her trunk, an elephant picks fallen fruit out of the grass."]}
- {kind: tally, who: the elephant (she), do: spread _, thing: seeds, per: on day, each: [1000, 3500], count: [2, 7],
   open: [An elephant helps the forest grow., "Wherever an elephant walks, she leaves behind seeds from the fruit that she ate."]}
- {kind: tally, who: the elephant (she), do: walk _, unit: mile, per: on day, each: [2, 15], count: [2, 10],
   open: [An elephant leads her herd to water., The oldest elephant remembers the way to every water hole.]}
- {kind: tally, who: the elephant (she), do: spray _, unit: gallon, thing: water, per: with squirt, each: [0.5, 2], count: [2, 12],
   open: [An elephant takes a shower., An elephant fills her trunk at the river and sprays her dusty back.]}
- {kind: stock, who: the keeper (he), thing: watermelons, get: get _, lose: feed _ to the elephants, each: [6, 60],
   open: [A keeper has melons for the elephants., The elephants stomp open the watermelons that their keeper rolls to them.]}
- {kind: stock, who: the keeper (she), thing: bales of hay, get: receive _, lose: feed _ to the elephants, each: [40, 400],
   open: [A keeper feeds an elephant herd., "Elephants eat for most of the day, so their keeper needs a barn full of hay."]}
- {kind: stock, who: the keeper (she), unit: pound, thing: carrots, get: get _, lose: feed _ to the elephants, each: [4, 30],
   open: [A keeper has carrots for the elephants., A keeper rewards the elephants with carrots when they lift their feet to be scrubbed.]}
- {kind: stock, who: the elephant park (it), thing: bananas, get: buy _, lose: feed _ to the elephants, each: [1000, 9000],
   open: [An elephant park feeds a big herd., "At an elephant park, the elephants scoop up bananas by the bunch with their trunks."]}
- {kind: pack, who: the keeper (he), put: hide _, thing: apples, into: in barrel, each: [3, 9], count: [3, 25],
   open: [A keeper hides apples for elephants., A keeper puts apples in barrels so that the elephants must search with their trunks.]}
- {kind: pack, who: the keeper (she), put: carry _, thing: giant milk bottles, into: in wheelbarrow, each: [4, 9], count: [2, 12],
   open: [A keeper feeds the elephant calves., "The baby elephants come running, ears flapping, when their keeper brings milk."]}
- {kind: pack, who: the keeper (he), put: put _, thing: bananas, into: in basket, each: [14, 40], count: [3, 22], price: [4, 9],
   open: [A keeper brings bananas to elephants., "Trunks reach over the fence as a keeper gets the elephants' bananas ready."]}
- {kind: pack, who: the keeper (he), put: pour _, unit: quart, thing: milk, into: in bottle, each: [0.5, 3], count: [2, 14],
   open: [A keeper fills bottles for elephant calves., "A baby elephant tugs the keeper's sleeve with its trunk to ask for milk."]}
- {kind: make, who: the keeper (she), make: tie _, product: elephant snack bundle, thing: sugarcane stalks, each: [3, 9], count: [3, 28], price: [2, 6],
   open: [A keeper bundles sugarcane for elephants., "At an elephant park, a keeper makes the bundles that visitors hold out to the herd."]}
- {kind: make, who: the keeper (he), make: freeze _, product: giant ice treat, thing: pineapples, each: [3, 6], count: [3, 25],
   open: [A keeper makes ice treats for elephants., A keeper freezes fruit in huge blocks for the elephants to crack with their tusks.]}
- {kind: shop, at: at the elephant park, goods: {sugarcane stalk: [1, 3], bunch of bananas: [2, 4], watermelon: [4, 8]},
   open: ["{Who} gets to feed an elephant.", "{Who} is buying treats for an elephant that is stretching out its trunk."]}
- {kind: shop, who: the keeper (he), at: at the supply store, goods: {jumbo sponge: [2, 5], giant nail file: [3, 9], long scrub brush: [8, 16]},
   open: [A keeper is ready for elephant bath day., A keeper has wrinkly backs to scrub and huge elephant toenails to file.]}
- {kind: event, who: the elephant calf (it), doing: rolling in the mud, then: splashing in the river, hours: [8, 17], minutes: [15, 100],
   open: [An elephant calf is ready to play., An elephant calf is still learning what to do with its wobbly trunk.]}
- {kind: event, who: the elephant (she), doing: walking to the water hole, then: pulling down leafy branches, hours: [6, 18], minutes: [40, 170],
   open: [An elephant sets off with her herd., An elephant flaps her great ears and rumbles to her family to follow.]}
- {kind: flat, who: the keeper (he), thing: mud wallow, unit: yard, length: [5, 14], width: [4, 10], edge: log edging, cover: fresh mud, any_shape: true,
   open: [A keeper digs a mud wallow for elephants., "Elephants use mud as sunscreen, so a keeper is digging a wallow."]}
- {kind: flat, who: the keeper (she), thing: calf blanket, unit: foot, length: [4, 7], width: [3, 5], edge: trim, cover: fleece,
   open: [A keeper sews an elephant calf blanket., "Mornings are chilly, so a keeper is sewing a blanket for a baby elephant's back."]}
- {kind: flat, who: the keeper (he), thing: dust bath, unit: yard, length: [4, 12], width: [3, 9], edge: log edging, cover: sand, any_shape: true,
   open: [A keeper makes a dust bath for elephants., A keeper is making a dust bath where the elephants can toss sand on their backs.]}
- {kind: flat, who: the farmer (she), thing: cornfield, unit: yard, length: [25, 90], width: [15, 60], edge: beehive fencing,
   open: [A farmer keeps elephants out of her cornfield., "Elephants stay away from bees, so a farmer in Kenya guards her cornfield with hives."]}
- {kind: box, who: the keeper (he), thing: elephant pool, unit: yard, length: [8, 20], width: [6, 12], height: [2, 3],
   open: [A keeper fills the elephant pool., A keeper is filling a pool so deep that the elephants can use their trunks as snorkels.]}
- {kind: pick, what: treat, options: [watermelon, pumpkin, apple, banana, sugarcane], purpose: to hide, second: hiding place, seconds: [hay pile, log, barrel],
   open: ["{Who} makes a food hunt for an elephant.", "{Who} makes a food hunt for an elephant that can sniff out anything with its trunk."]}
- {kind: pick, what: elephant activity, options: [mud bath, swimming, dust bath, feeding, playtime], purpose: to watch, second: time, seconds: [morning, noon, evening],
   open: ["{Who} visits a herd of elephants.", "{Who} visits a herd of elephants, led by a wise old grandmother."]}
- {kind: item, thing: tail hair, unit: inch, each: [4, 7],
   open: ["{Who} is shown an elephant's tail hair.", "{Who} is shown an elephant's tail hair, which is as stiff as wire."]}
- {kind: item, thing: elephant tooth, unit: pound, each: [4, 9],
   open: ["{Who} lifts an elephant tooth at the museum.", "{Who} lifts an elephant tooth at the museum and feels the ridges that grind up branches."]}
- {kind: item, thing: milk bottle, unit: cup, each: [4, 8],
   open: ["{Who} gets out a milk bottle for a baby elephant.", "{Who} gets out a milk bottle for a baby elephant that reaches for it with its trunk."]}
- {kind: outline, thing: mud wallow,
   open: ["{Who} plans a mud wallow where the zoo's elephants can roll and cool off.", "{Who} draws a mud wallow for the elephants, which use mud as sunscreen."]}
- {kind: solid, thing: trunk puzzle,
   open: ["{Who} builds a trunk puzzle for an elephant.", "{Who} builds a trunk puzzle for an elephant, with holes for reaching the treats."]}
- {kind: lines, thing: elephant trails,
   open: ["{Who} maps some elephant trails.", "{Who} maps the elephant trails that lead a herd to water."]}
- {kind: tally, who: the tracking computer (it), do: record _, thing: elephant steps, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A tracking computer tracks herds of elephants.", "A tracking computer tells rangers how much the elephants walk to find water."]}
