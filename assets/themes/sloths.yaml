name: sloths
also: [sloth, baby sloths, three-toed sloths, two-toed sloths]
family: wild-animal
slots:
  home: [the rain forest, the Amazon]
  food: [hibiscus flowers, green beans, sweet potato slices]
without: [tracks, tracking, sand, trail camera, key chain, mural, supply chest, storage room]
---
- {kind: tally, who: the sloth (it), do: nibble _, thing: leaves, per: on branch, each: [3, 20], count: [2, 12],
   open: [A sloth has a slow lunch., "Hanging upside down by its claws, a sloth nibbles its way through a tree."]}
- {kind: tally, who: the scientist (she), do: count _, thing: sloths, per: in forest, each: [100, 600], count: [2, 8],
   open: [A scientist looks up for sloths., "Sloths with green algae in their fur are hard to spot, but a scientist has sharp eyes."]}
- {kind: tally, who: the rescue team (it), do: plant _, thing: trees, per: in year, each: [1000, 9000], count: [2, 7],
   open: [A rescue team helps wild sloths., "Sloths are slow on the ground, so a rescue team plants paths of trees for them."]}
- {kind: tally, who: the sloth (it), do: sleep _, unit: hour, per: on day, each: [9, 15], count: [2, 7],
   open: [A sloth is very sleepy., "High in the rain forest, a sloth curls up in the fork of a tree."]}
- {kind: tally, who: the sloth (it), do: climb _, unit: yard, per: on day, each: [3, 30], count: [2, 8],
   open: [A sloth takes its time., "Claw over claw, a sloth creeps through the treetops."]}
- {kind: stock, who: the keeper (he), thing: hibiscus flowers, get: pick _, lose: feed _ to the sloths, each: [6, 60],
   open: [A keeper has a treat for the sloths., A sloth slowly reaches out when the keeper brings red hibiscus flowers.]}
- {kind: stock, who: the keeper (she), thing: fresh leaves, get: gather _, lose: feed _ to the sloths, each: [40, 400],
   open: [A keeper gathers leaves for sloths., "A keeper's rescued sloths like tender young leaves best of all."]}
- {kind: stock, who: the keeper (he), unit: pound, thing: sweet potatoes, get: buy _, lose: feed _ to the sloths, each: [0.5, 6],
   open: [A keeper cooks for the sloths., The sloths open their sleepy eyes when the keeper brings soft sweet potatoes.]}
- {kind: stock, who: the tree nursery (it), thing: tree seedlings, get: grow _, lose: give _ to park rangers, each: [1000, 9000],
   open: [A tree nursery helps wild sloths., A tree nursery in Costa Rica grows the trees that sloths eat from and sleep in.]}
- {kind: pack, who: the keeper (she), put: hang _, thing: green beans, into: on vine, each: [3, 9], count: [3, 26],
   open: [A keeper hangs up snacks for sloths., "Sloths can eat upside down, so a keeper hangs their dinner on vines."]}
- {kind: pack, who: the keeper (he), put: carry _, thing: baby sloths, into: in basket, each: [2, 4], count: [2, 10],
   open: [A keeper takes baby sloths to climbing class., "It is time for the baby sloths to practice climbing, and their keeper gives them a ride."]}
- {kind: pack, who: the ranger (he), put: put _, thing: tree seedlings, into: in tray, each: [12, 36], count: [3, 22], price: [2, 6],
   open: [A ranger grows trees for sloths., "A ranger's tiny seedlings will grow to be treetop homes for sloths."]}
- {kind: pack, who: the keeper (she), put: pour _, unit: cup, thing: goat milk, into: in bottle, each: [0.25, 0.75], count: [2, 12],
   open: [A keeper feeds the baby sloths., The baby sloths hug their blankets while a keeper warms their milk.]}
- {kind: make, who: the keeper (she), make: build _, product: sloth climbing frame, thing: branches, each: [4, 9], count: [3, 25],
   open: [A keeper helps young sloths climb., "Before young sloths go back to the rain forest, a keeper builds frames for them to climb."]}
- {kind: make, make: sew _, product: cuddle pillow, thing: fleece squares, each: [3, 9], count: [3, 28], price: [4, 9],
   open: ["{Who} sews pillows for baby sloths.", "Baby sloths need something to cling to, so {who} sews pillows for sloth rescues."]}
- {kind: make, who: the ranger (he), make: make _, product: sloth bridge, unit: yard, thing: rope, each: [6, 20], count: [2, 10],
   open: [A ranger makes rope bridges for sloths., A ranger strings rope above the roads so that sloths can cross safely.]}
- {kind: shop, who: the keeper (she), at: at the market, goods: {sweet potato: [1, 2], bag of green beans: [2, 4], hibiscus plant: [6, 14]},
   open: ["A keeper shops for the sloths' dinner.", "While the sloths doze in their branches, a keeper goes out for their favorite foods."]}
- {kind: shop, at: "at the rescue's supply shop", goods: {baby bottle: [2, 5], can of goat milk: [3, 6], climbing rope: [7, 15], little hammock: [9, 18]},
   open: ["{Who} wants to help a baby sloth.", "A sloth rescue has a new baby, and {who} is picking out what it needs."]}
- {kind: event, who: the sloth (it), doing: munching leaves, then: dozing upside down, hours: [7, 18], minutes: [30, 170],
   open: [A sloth has a lazy day., Nothing in the rain forest can make a sloth hurry.]}
- {kind: event, who: the sloth (it), doing: creeping down its tree, then: swimming along the river, hours: [8, 17], minutes: [15, 60],
   open: [A sloth is going for a swim., "A sloth is slow on land, but its long arms make it a good swimmer."]}
- {kind: flat, who: the keeper (he), thing: sleeping platform, unit: foot, length: [3, 7], width: [3, 5], edge: rope, cover: moss, any_shape: true,
   open: ["A keeper builds a sloth's sleeping platform.", "High in the branches, a keeper is adding a sleeping platform for the sloths."]}
- {kind: flat, who: the keeper (she), thing: landing mat, unit: foot, length: [4, 12], width: [3, 8], edge: tape, cover: soft foam, any_shape: true,
   open: [A keeper makes a landing mat for sloths., "Baby sloths can slip as they learn to climb, so a keeper is making a landing mat."]}
- {kind: flat, who: the ranger (he), thing: tree grove, unit: yard, length: [15, 60], width: [12, 40], edge: fencing,
   open: [A ranger plants a tree grove for sloths., A ranger is planning a tree grove where rescued sloths can live.]}
- {kind: flat, who: the keeper (he), thing: sloth climbing yard, unit: foot, length: [15, 40], width: [12, 30], edge: fencing, cover: soft leaves,
   open: [A keeper plans a sloth climbing yard., A keeper wants a climbing yard where young sloths can practice hanging upside down.]}
- {kind: box, who: the vet (she), thing: warming box, unit: inch, length: [18, 30], width: [12, 20], height: [12, 18],
   open: [A vet has a warming box for a baby sloth., "Baby sloths get cold easily, so a vet tucks them in a warming box."]}
- {kind: pick, what: snack, options: [hibiscus, green bean, squash, sweet potato, leaf], purpose: to serve, second: spot, seconds: [branch, hammock, basket],
   open: ["{Who} helps feed a sloth.", "{Who} helps feed a sloth that eats upside down."]}
- {kind: pick, what: sloth name, options: [Mossy, Snooze, Flash, Cocoa, Dozer], purpose: to use, second: blanket color, seconds: [green, yellow, blue],
   open: ["{Who} meets a rescued baby sloth.", "{Who} meets a rescued baby sloth that hugs a stuffed toy."]}
- {kind: item, thing: model sloth claw, unit: inch, each: [2, 4],
   open: ["{Who} holds a model sloth claw.", "{Who} holds a model sloth claw and sees how it hooks over a branch."]}
- {kind: item, thing: sloth, unit: pound, each: [8, 17],
   open: ["{Who} helps a keeper with a sleepy sloth.", "{Who} helps a keeper with a sleepy sloth that hangs on through its whole checkup."]}
- {kind: item, thing: spray bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a spray bottle to mist a sloth's home.", "{Who} fills a spray bottle to mist a sloth's home and keep it as damp as a rain forest."]}
- {kind: outline, thing: nap platform,
   open: ["{Who} designs a nap platform for a rescued sloth to doze on.", "{Who} designs a nap platform to hang high in the branches for a sleepy sloth."]}
- {kind: solid, thing: cuddle toy,
   open: ["{Who} sews a cuddle toy for a baby sloth.", "{Who} sews a cuddle toy for a baby sloth that needs something to cling to."]}
- {kind: lines, thing: rope bridges,
   open: ["{Who} plans rope bridges for wild sloths.", "{Who} plans rope bridges for wild sloths so that they can cross high above the roads."]}
- {kind: tally, who: the rescue video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A rescue video shows baby sloths learning to climb.", "In a rescue video, little sloths squeak as they practice on a rocking chair."]}
