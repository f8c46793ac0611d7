name: snakes
also: [snake, pythons, ball pythons, corn snakes, cobras]
family: wild-animal
slots:
  home: [the desert, the rain forest, the swamp, the grasslands]
without: [jeep, puzzle feeder, shady shelter, lookout, viewing deck, more room, meals, feeding area, nursery for]
---
- {kind: tally, who: the keeper (she), do: count _, thing: eggs, per: in nest, each: [5, 24], count: [2, 12],
   open: [A keeper checks the nests of corn snakes., "The corn snakes have laid leathery eggs, and the keeper is checking their nests."]}
- {kind: tally, who: the snake (it), do: make _, thing: tongue flicks, per: in minute, each: [8, 40], count: [2, 10],
   open: [A snake smells with its tongue., "A curious snake is exploring, using its forked tongue to smell the air."]}
- {kind: tally, who: the snake club (it), do: record _, thing: snake sightings, per: in year, each: [5000, 60000], count: [2, 6],
   open: [A snake club keeps track of wild snakes., People all over the country tell a snake club about the snakes that they spot.]}
- {kind: tally, who: the scientist (he), do: count _, thing: belly scales, per: on snake, each: [140, 240], count: [2, 8],
   open: ["A scientist studies snakes' scales.", A scientist can tell snakes apart by the wide scales on their bellies.]}
- {kind: tally, who: the ranger (she), do: count _, thing: garter snakes, per: in den, each: [1000, 9000], count: [2, 6],
   open: [A ranger checks the dens of garter snakes., "In spring, a ranger in Canada watches garter snakes pour out of their winter dens."]}
- {kind: stock, who: the keeper (he), thing: shed snakeskins, get: collect _, lose: give _ to schools, each: [12, 60],
   open: [A keeper saves the skins that snakes shed., "Snakes slip out of their old skins as they grow, and their keeper saves them."]}
- {kind: stock, who: the reptile house (it), thing: baby snakes, get: hatch _, lose: send _ to other zoos, each: [12, 80],
   open: [A reptile house raises snakes., Tiny corn snakes are poking their noses out of their eggs at the reptile house.]}
- {kind: pack, who: the keeper (she), put: put _, thing: snake eggs, into: in hatching tub, each: [4, 12], count: [3, 25], price: [3, 8],
   open: [A keeper is hatching snakes., "A keeper is tucking snake eggs into warm, damp moss."]}
- {kind: pack, who: the keeper (he), put: put _, thing: climbing branches, into: in tank, each: [2, 6], count: [3, 28],
   open: [A keeper sets up tanks for snakes., "Tree snakes love to coil up high, so the keeper is adding branches."]}
- {kind: pack, who: the keeper (he), put: put _, thing: shed snakeskins, into: in display box, each: [13, 24], count: [3, 20], price: [4, 10],
   open: [A keeper sorts the skins that snakes have shed., "Every scale still shows on the old skins that the keeper's snakes left behind."]}
- {kind: make, who: the keeper (she), make: build _, product: snake cave, thing: flat rocks, each: [3, 9], count: [3, 25],
   open: [A keeper builds caves for snakes., "Snakes feel safe in snug places, so their keeper is building caves."]}
- {kind: make, make: make _, product: toy snake, thing: beads, each: [20, 70], count: [3, 30], price: [2, 5],
   open: ["{Who} makes wiggly toy snakes.", "{Who} copies the patterns of real snakes with colorful beads."]}
- {kind: tally, who: the snake (it), do: slither _, unit: yard, per: in minute, each: [1, 10], count: [2, 10],
   open: [A snake slides through the grass., "A garter snake is on its way to a warm, sunny rock."]}
- {kind: tally, who: the young python (it), do: grow _, unit: inch, per: in month, each: [0.5, 3], count: [2, 12],
   open: [A young python is getting longer., A young python sheds its skin whenever it gets too tight.]}
- {kind: stock, thing: wood shavings, unit: pound, get: buy _, lose: "use _ for snake bedding", each: [0.5, 6],
   open: ["{Who} has a pet corn snake.", "{Who}'s corn snake likes to burrow until only its nose shows."]}
- {kind: pack, who: the keeper (she), put: pour _, thing: water, unit: quart, into: in soaking dish, each: [0.5, 4], count: [2, 12],
   open: [A keeper helps snakes shed., "A good soak loosens a snake's old skin, so the keeper is filling dishes."]}
- {kind: shop, at: at the reptile store, goods: {climbing branch: [3, 8], bag of moss: [2, 5], snake cave: [6, 15], heat lamp: [10, 22]},
   open: ["{Who} is shopping for {his} new ball python.", "{Who} wants {his} ball python to have warm places to coil up."]}
- {kind: shop, at: at the reptile show, goods: {shed snakeskin: [1, 3], snake guidebook: [5, 12], soaking dish: [3, 8], snake hook: [8, 16]},
   open: ["{Who} needs supplies to become a snake keeper.", "{Who} has just held a gentle king snake and is shopping for snake supplies."]}
- {kind: event, who: the snake (it), doing: warming up on a rock, then: resting under a log, hours: [8, 18], minutes: [30, 180],
   open: [A snake comes out on a sunny day., A snake uses sun and shade to keep its body just warm enough.]}
- {kind: event, who: the snake (it), doing: soaking in its dish, then: wriggling out of its old skin, hours: [8, 19], minutes: [15, 90],
   open: [A snake is ready to shed., A corn snake has grown too big for its skin.]}
- {kind: flat, who: the keeper (he), thing: python habitat, unit: foot, length: [6, 16], width: [3, 8], edge: wood trim, edge_price: [2, 6], cover: bark, cover_price: [1, 3], any_shape: true,
   open: [A keeper is planning a python habitat., A keeper is planning a python habitat where a huge snake can stretch out.]}
- {kind: flat, who: the keeper (she), thing: sunning spot, unit: foot, length: [3, 8], width: [3, 6], edge: stone edging, edge_price: [2, 5], cover: flat rock, cover_price: [3, 8], any_shape: true,
   open: [A keeper is making a sunning spot for snakes., "Snakes cannot make their own heat, so their keeper is planning a sunning spot."]}
- {kind: flat, thing: tank lid, unit: inch, length: [30, 48], width: [13, 24], edge: metal trim, cover: wire screen,
   open: ["{Who} is making a tank lid for {his} snake.", "{Who}'s snake can squeeze through tiny gaps, so it needs a snug tank lid."]}
- {kind: box, thing: snake tank, unit: inch, length: [30, 48], width: [12, 24], height: [12, 20],
   open: ["{Who} is setting up a snake tank.", "{Who}'s growing corn snake needs a snake tank where it can stretch out."]}
- {kind: pick, what: snake, options: [corn snake, ball python, king cobra, garter snake, anaconda], purpose: to study, second: topic, seconds: [scales, food, movement],
   open: ["{Who} is making a guide to snakes.", "{Who} is making a guide to snakes and how they live without legs."]}
- {kind: pick, what: tank item, options: [branch, cave, cork tube, vine, flat rock], purpose: to add, second: spot, seconds: [warm side, middle, cool side],
   open: ["{Who} fixes up a pet snake's tank.", "{Who} fixes up a pet snake's tank so that it has more to explore."]}
- {kind: item, thing: piece of shed skin, unit: inch, each: [3, 7],
   open: ["{Who} finds a piece of shed skin from a snake.", "{Who} finds a piece of shed skin that still shows every scale of the snake."]}
- {kind: item, thing: corn snake, unit: ounce, each: [4, 14],
   open: ["{Who} cares for a young corn snake.", "{Who} cares for a young corn snake that flicks its tongue to smell the air."]}
- {kind: item, thing: soaking dish, unit: cup, each: [2, 8],
   open: ["{Who} fills a soaking dish for a snake.", "{Who} fills a soaking dish for a snake that is about to shed its skin."]}
- {kind: outline, thing: basking mat,
   open: ["{Who} designs a basking mat for a pet snake to warm up on.", "{Who} designs a basking mat where a corn snake can coil up after a meal."]}
- {kind: solid, thing: snake hideout,
   open: ["{Who} makes a snake hideout.", "{Who} makes a snake hideout where a ball python can coil up snugly."]}
- {kind: lines, thing: climbing branches,
   open: ["{Who} plans the climbing branches for a snake.", "{Who} plans the climbing branches for a snake that likes to drape itself up high."]}
- {kind: tally, who: the reptile channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A reptile channel shows baby snakes hatching.", "Fans watch a reptile channel to see tiny snakes poke out of their eggs."]}
