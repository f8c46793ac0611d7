name: monkeys
also: [monkey, baby monkeys, capuchin monkeys]
family: wild-animal
slots:
  home: [the rain forest, the jungle]
  food: [bananas, figs, grapes]
without: [tracks, sand, key chain, mural, supply chest, storage room]
---
- {kind: tally, who: the capuchin monkey (it), do: crack _, thing: palm nuts, per: on day, each: [3, 25], count: [2, 10],
   open: [A capuchin monkey cracks nuts., A clever capuchin monkey uses a heavy stone as a hammer.]}
- {kind: tally, who: the spider monkey (it), do: grab _, thing: branches, per: on day, each: [100, 900], count: [2, 7],
   open: [A spider monkey swings through the trees., "Using its tail as an extra hand, a spider monkey zips from branch to branch."]}
- {kind: tally, who: the monkey troop (it), do: eat _, thing: wild figs, per: in week, each: [1000, 9000], count: [2, 6],
   open: [A monkey troop finds ripe figs., The treetops shake as a monkey troop crowds the giant fig trees.]}
- {kind: tally, who: the spider monkey (it), do: travel _, unit: mile, per: on day, each: [0.5, 3], count: [2, 10],
   open: [A spider monkey roams the rain forest., A spider monkey crosses the rain forest without ever touching the ground.]}
- {kind: tally, who: the snow monkey (it), do: soak for _, unit: hour, per: on day, each: [0.25, 2], count: [2, 7],
   open: [A snow monkey sits in a hot spring., "With snowflakes on its fur, a snow monkey warms up in a steamy pool."]}
- {kind: stock, who: the monkey (it), thing: berries, get: pick _, lose: give _ to other monkeys, each: [5, 30],
   open: [A monkey collects berries., A young monkey keeps a pile of berries in the fork of a tree.]}
- {kind: stock, who: the keeper (she), thing: bananas, get: buy _, lose: feed _ to the monkeys, each: [30, 300],
   open: [A keeper has bananas for the monkeys., The monkeys chatter and leap when they see their keeper with bananas.]}
- {kind: stock, who: the keeper (he), unit: pound, thing: papaya, get: buy _, lose: feed _ to the monkeys, each: [0.5, 10],
   open: [A keeper has fruit for the monkeys., The howler monkeys whoop until their keeper brings the papaya.]}
- {kind: stock, who: the monkey park (it), thing: peanuts, get: buy _, lose: feed _ to the monkeys, each: [1000, 9000],
   open: [A monkey park feeds its snow monkeys., The snow monkeys at a monkey park dig through the snow to find peanuts.]}
- {kind: pack, who: the keeper (he), put: hide _, thing: grapes, into: in coconut shell, each: [3, 9], count: [3, 28],
   open: [A keeper hides grapes for monkeys., "A keeper hangs up coconut shells for the monkeys' nimble fingers to explore."]}
- {kind: pack, who: the keeper (she), put: put _, thing: squirrel monkeys, into: in tree house, each: [4, 9], count: [2, 12],
   open: [A keeper moves the squirrel monkeys., "The squirrel monkeys hop on their keeper's shoulders for a ride to their new tree houses."]}
- {kind: pack, who: the keeper (he), put: hide _, thing: peanuts, into: in puzzle feeder, each: [12, 40], count: [3, 22], price: [4, 9],
   open: [A keeper makes puzzles for the monkeys., "A keeper's monkeys must twist, poke, and shake their puzzle feeders to get a snack."]}
- {kind: make, who: the keeper (she), make: make _, product: monkey ladder, thing: bamboo rungs, each: [5, 12], count: [3, 25], price: [8, 20],
   open: [A keeper makes ladders for monkeys., A keeper makes swinging ladders so that zoo monkeys can scamper to the treetops.]}
- {kind: make, make: make _, product: monkey fruit stick, thing: mango chunks, each: [3, 9], count: [3, 28],
   open: ["{Who} makes fruit sticks for monkeys.", "At the monkey rescue, little hands reach out for the fruit sticks that {who} makes."]}
- {kind: make, who: the keeper (she), make: make _, product: monkey swing, unit: yard, thing: rope, each: [1, 6], count: [2, 12],
   open: [A keeper hangs swings for monkeys., "A keeper's monkeys like to dangle by their tails, so she is making more swings."]}
- {kind: shop, who: the keeper (he), at: at the fruit market, goods: {mango: [1, 3], bunch of bananas: [1, 4], coconut: [2, 5], papaya: [3, 6]},
   open: [A keeper shops for hungry monkeys., "The monkeys have peeled their last banana, so their keeper needs more fruit."]}
- {kind: shop, at: "at the rescue's supply shop", goods: {toy mirror: [2, 5], bag of peanuts: [2, 4], rope swing: [7, 15], puzzle feeder: [8, 16]},
   open: ["{Who} picks out gifts for rescued monkeys.", "Monkeys get bored easily, so {who} wants to keep their hands and tails busy."]}
- {kind: event, who: the monkey (it), doing: swinging through the treetops, then: grooming its sister, hours: [7, 17], minutes: [15, 130],
   open: [A monkey has a busy day., "High in the rain forest, a young monkey keeps up with its troop."]}
- {kind: event, who: the howler monkey (it), doing: howling from a treetop, then: munching leaves, hours: [5, 11], minutes: [15, 90],
   open: [A howler monkey wakes the forest., A howler monkey starts the day with a call that carries for miles.]}
- {kind: flat, who: the keeper (she), thing: treetop deck, unit: foot, length: [3, 10], width: [3, 8], edge: rope, cover: bamboo matting, any_shape: true,
   open: [A keeper builds a treetop deck for monkeys., A keeper is building a treetop deck where the monkeys can sit and groom each other.]}
- {kind: flat, who: the keeper (he), thing: climbing net, unit: foot, length: [5, 16], width: [3, 12], edge: thick rope, any_shape: true,
   open: [A keeper ties a climbing net for monkeys., A keeper is making a climbing net for the monkeys to swing and scramble on.]}
- {kind: flat, who: the keeper (she), thing: monkey island, unit: yard, length: [14, 40], width: [12, 28], edge: stone edging, cover: grass,
   open: [A keeper is planning a monkey island., A keeper is planning an island full of ropes and tall trees for a troop of monkeys.]}
- {kind: box, who: the keeper (he), thing: soaking pool, unit: foot, length: [6, 14], width: [4, 10], height: [2, 3],
   open: ["A keeper fills the snow monkeys' soaking pool.", "Snow monkeys love hot springs, so a keeper has built them a warm soaking pool."]}
- {kind: pick, what: monkey, options: [snow monkey, howler monkey, spider monkey, squirrel monkey, baboon], purpose: to study, second: topic, seconds: [calls, food, troops],
   open: ["{Who} is making a guide to monkeys.", "{Who} is making a guide to monkeys and their noisy families."]}
- {kind: pick, what: treat, options: [mango, grape, fig, peanut, banana], purpose: to hide, second: hiding place, seconds: [log, basket, leaf pile],
   open: ["{Who} makes a food hunt for the monkeys.", "{Who} makes a food hunt for the monkeys, which poke their fingers into everything."]}
- {kind: item, thing: banana, unit: inch, each: [4, 7],
   open: ["{Who} picks a banana for the monkeys.", "{Who} picks a banana for the monkeys, which chatter when they see it."]}
- {kind: item, thing: marmoset, unit: ounce, each: [4, 14],
   open: ["{Who} helps with a tiny monkey called a marmoset.", "{Who} helps with a tiny monkey called a marmoset, which clings to a stuffed toy."]}
- {kind: item, thing: juice mold, unit: cup, each: [1, 4],
   open: ["{Who} fills a juice mold to make ice treats for monkeys.", "{Who} fills a juice mold to make ice treats for monkeys on a steamy summer day."]}
- {kind: outline, thing: treetop platform,
   open: ["{Who} designs a treetop platform for the monkeys.", "{Who} designs a treetop platform for the monkeys to sit on while they groom each other."]}
- {kind: solid, thing: nut puzzle,
   open: ["{Who} builds a nut puzzle for capuchin monkeys.", "{Who} builds a nut puzzle for capuchin monkeys, which are clever with tools."]}
- {kind: lines, thing: climbing ropes,
   open: ["{Who} plans tight climbing ropes for spider monkeys.", "{Who} plans tight climbing ropes for spider monkeys to grab with their hands and tails."]}
- {kind: tally, who: the snow monkey camera (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A snow monkey camera shows a hot spring in Japan.", "People watch monkeys soak and groom through a snow monkey camera."]}
