name: lizards
also: [lizard, my lizard, pet lizards]
family: wild-animal
slots:
  home: [the desert, the rain forest]
  food: [crickets, mealworms]
without: [plaster, drivers, lookout, viewing deck, trail camera, pens, shelters, key chain, mural, supply chest,
   storage room]
---
- {kind: tally, who: the lizard (it), do: catch _, thing: crickets, per: on day, each: [3, 15], count: [2, 10],
   open: [A lizard is looking for bugs., A lizard darts out from under a rock whenever a cricket hops by.]}
- {kind: tally, who: the lizard (he), do: do _, thing: push-ups, per: on day, each: [100, 300], count: [2, 7],
   open: [A lizard shows off on a fence., A fence lizard does push-ups to flash his bright blue belly.]}
- {kind: tally, who: the thorny lizard (it), do: lap up _, thing: ants, per: on day, each: [1000, 3000], count: [2, 7],
   open: [A thorny lizard sits by an ant trail., "In the deserts of Australia, a thorny lizard flicks out its sticky tongue."]}
- {kind: tally, who: the lizard (it), do: bask for _, unit: hour, per: on day, each: [0.5, 4], count: [2, 7],
   open: [A lizard lies on a warm rock., A lizard flattens its scaly body to soak up the sun.]}
- {kind: tally, who: the basilisk lizard (it), do: run _, unit: yard, per: on dash, each: [2, 6], count: [2, 10],
   open: [A basilisk lizard runs on water., A basilisk lizard rises on its back legs and dashes across the top of a stream.]}
- {kind: stock, thing: mealworms, get: buy _, lose: "feed _ to {his} lizard", each: [10, 60],
   open: ["{Who} has a pet lizard.", "{Who}'s lizard, a leopard gecko, wiggles its tail when it sees a mealworm."]}
- {kind: stock, who: the keeper (she), thing: crickets, get: receive _, lose: feed _ to the lizards, each: [100, 900],
   open: [A keeper feeds the lizards., "In the reptile house, geckos, skinks, and other lizards are waiting for dinner."]}
- {kind: stock, who: the keeper (she), unit: pound, thing: collard greens, get: buy _, lose: feed _ to the iguanas, each: [0.5, 6],
   open: [A keeper feeds some big lizards., "Iguanas are lizards that eat plants, so their keeper needs lots of greens."]}
- {kind: stock, who: the reptile zoo (it), thing: mealworms, get: raise _, lose: feed _ to the lizards, each: [1000, 9000],
   open: [A reptile zoo is full of lizards., The lizards at a reptile zoo dart out of their caves for wiggly mealworms.]}
- {kind: pack, who: the keeper (he), put: put _, thing: lizard eggs, into: in hatching tray, each: [3, 9], count: [3, 26],
   open: [A keeper cares for lizard eggs., "Lizard eggs are soft and leathery, so a keeper moves them gently."]}
- {kind: pack, who: the keeper (she), put: put _, thing: baby lizards, into: in tank, each: [3, 6], count: [3, 20],
   open: ["A keeper's lizards have hatched.", "Tiny lizards are scampering up the keeper's sleeves as she moves them to new tanks."]}
- {kind: pack, who: the keeper (he), put: put _, thing: crickets, into: in shaker cup, each: [12, 36], count: [3, 22], price: [1, 4],
   open: [A keeper dusts crickets for lizards., "Lizards need strong bones, so a keeper shakes their crickets in calcium powder."]}
- {kind: pack, who: the keeper (he), put: put _, unit: cup, thing: damp moss, into: in shedding cave, each: [0.5, 3], count: [2, 12],
   open: [A keeper helps lizards shed., "Damp moss helps lizards slip out of their old skin, so a keeper fills their caves."]}
- {kind: make, make: build _, product: basking tower, thing: flat rocks, each: [3, 9], count: [3, 25],
   open: ["{Who} stacks rocks for lizards.", "Lizards need the sun to warm up, so {who} builds basking towers at the nature center."]}
- {kind: make, make: make _, product: lizard ladder, thing: sticks, each: [5, 12], count: [3, 26], price: [3, 8],
   open: ["{Who} makes ladders for pet lizards.", "Pet lizards can climb up to their heat lamps on the ladders that {who} makes."]}
- {kind: shop, at: at the reptile store, goods: {cup of mealworms: [2, 4], jar of calcium powder: [3, 7], heat bulb: [6, 12], basking rock: [8, 16]},
   open: ["{Who} shops for {his} lizard.", "{Who}'s lizard needs wiggly food and a warm place to bask."]}
- {kind: shop, at: at the reptile show, goods: {tub of crickets: [2, 5], piece of cork bark: [3, 8], lizard hammock: [7, 14]},
   open: ["{Who} needs supplies for a new pet lizard.", "{Who} is buying supplies for a bearded dragon, a lizard with a spiky chin."]}
- {kind: event, who: the lizard (it), doing: basking on a rock, then: chasing beetles, hours: [8, 16], minutes: [15, 140],
   open: [A lizard starts its day., A chilly lizard creeps out of its crack to find the sun.]}
- {kind: event, who: the lizard (it), doing: peeling off its old skin, then: resting under a log, hours: [9, 18], minutes: [20, 130],
   open: [A lizard is ready to shed., "A lizard has outgrown its skin, and bright new scales are underneath."]}
- {kind: flat, thing: basking shelf, unit: inch, length: [6, 16], width: [4, 12], edge: wood trim, cover: slate, any_shape: true,
   open: ["{Who} makes a basking shelf for {his} lizard.", "{Who}'s lizard needs a basking shelf right under its heat lamp."]}
- {kind: flat, who: the keeper (she), thing: digging pit, unit: foot, length: [3, 10], width: [3, 7], edge: stone edging, cover: sand, any_shape: true,
   open: [A keeper makes a digging pit for lizards., "The lizards will soon bury their eggs, so a keeper is making a digging pit."]}
- {kind: flat, thing: climbing wall, unit: inch, length: [18, 36], width: [12, 24], edge: vine, cover: cork,
   open: ["{Who} builds a climbing wall for a lizard.", "Geckos are lizards with clingy toes, so {who} is making a climbing wall for {his} gecko."]}
- {kind: box, thing: lizard tank, unit: inch, length: [30, 48], width: [14, 24], height: [14, 24],
   open: ["{Who} sets up a lizard tank.", "{Who}'s lizard tank has a warm end for basking and a cool end for hiding."]}
- {kind: pick, what: lizard, options: [gecko, chameleon, iguana, bearded dragon, Komodo dragon], purpose: to study, second: topic, seconds: [scales, food, tails],
   open: ["{Who} is making a guide to lizards.", "{Who} is making a guide to lizards and their surprising tricks."]}
- {kind: pick, what: bug, options: [cricket, mealworm, waxworm, hornworm, silkworm], purpose: to serve, second: time, seconds: [morning, noon, afternoon],
   open: ["{Who} feeds a pet lizard.", "{Who} feeds a pet lizard that watches every wiggle."]}
- {kind: item, thing: toy gecko, unit: inch, each: [4, 7],
   open: ["{Who} collects toy lizards and has a new toy gecko.", "{Who} loves lizards and has a toy gecko whose sticky toes cling to the window."]}
- {kind: item, thing: bearded dragon, unit: ounce, each: [8, 14],
   open: ["{Who} has a lizard called a bearded dragon.", "{Who} has a lizard called a bearded dragon that basks under a warm lamp."]}
- {kind: item, thing: spray bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a spray bottle to mist {his} lizard.", "{Who} fills a spray bottle for a lizard that licks drops of water off leaves."]}
- {kind: outline, thing: basking ledge,
   open: ["{Who} designs a basking ledge for a lizard.", "{Who} designs a basking ledge for a lizard to warm up on each morning."]}
- {kind: solid, thing: gecko cave,
   open: ["{Who} makes a gecko cave for a pet lizard.", "{Who} makes a gecko cave for a pet lizard that needs a damp place to shed."]}
- {kind: lines, thing: climbing branches,
   open: ["{Who} plans the climbing branches in a lizard's tank.", "{Who} plans the climbing branches in a lizard's tank so that a chameleon can reach the top."]}
- {kind: tally, who: the cricket farm (it), do: raise _, thing: crickets, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A cricket farm raises food for pet lizards.", "A cricket farm ships crickets to hungry geckos and other lizards."]}
