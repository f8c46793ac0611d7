name: penguins
also: [penguin, emperor penguins, baby penguins]
family: bird
slots:
  food: [fish, sardines]
without: [leg band, nest camera, bird yard, rain shelter, baths, hike, hiking, bird festival, step counter]
---
- {kind: tally, who: the penguin (it), do: collect _, thing: pebbles, per: on day, each: [5, 40], count: [2, 10],
   open: [A penguin is building a nest., "A gentoo penguin waddles back and forth, looking for stones for its nest."]}
- {kind: tally, who: the penguin (it), do: make _, thing: dives, per: in hour, each: [3, 15], count: [2, 8],
   open: [A penguin dives in the icy sea., "A penguin cannot fly, but it zooms through the cold water."]}
- {kind: tally, who: the scientist (she), do: count _, thing: penguins, per: in colony, each: [1200, 40000], count: [2, 8],
   open: [A scientist visits penguin colonies., "In Antarctica, a scientist flies a camera over noisy penguin colonies."]}
- {kind: tally, who: the penguin (it), do: catch _, thing: krill, per: on day, each: [200, 900], count: [2, 10],
   open: [A penguin is finding food for its chick., "A chinstrap penguin darts under the ice after tiny, pink krill."]}
- {kind: stock, who: the keeper (he), thing: fish, get: buy _, lose: feed _ to the penguins, each: [40, 300],
   open: [A keeper feeds the penguins., "The penguins waddle into line when they see their keeper's bucket."]}
- {kind: stock, who: the aquarium (it), thing: sardines, get: buy _, lose: feed _ to its penguins, each: [1000, 20000],
   open: [An aquarium has a big penguin colony., The penguins at an aquarium line up for fish at every meal.]}
- {kind: stock, who: the penguin (it), thing: pebbles, get: collect _, lose: lose _ to sneaky neighbors, each: [10, 60],
   open: [A penguin guards its pebble nest., "Penguins swipe each other's stones, so an Adélie penguin must keep watch."]}
- {kind: pack, who: the keeper (she), put: put _, thing: fish, into: in bucket, each: [12, 40], count: [3, 20],
   open: [A keeper gets lunch ready for the penguins., A keeper is filling buckets while the penguins honk for lunch.]}
- {kind: pack, who: the keeper (he), put: put _, thing: penguin chicks, into: in playpen, each: [3, 6], count: [2, 12],
   open: [A keeper cares for penguin chicks., "The keeper's fluffy penguin chicks are too young to swim."]}
- {kind: pack, who: the keeper (he), put: put _, thing: nest pebbles, into: in bucket, each: [12, 40], count: [3, 24], price: [3, 8],
   open: [A keeper brings pebbles to the penguins., "Gentoo penguins give each other stones, so their keeper brings plenty."]}
- {kind: pack, who: the keeper (she), put: put _, thing: sardines, into: in feeding ball, each: [3, 9], count: [3, 26], price: [5, 12],
   open: [A keeper has a game for the penguins., The penguins dive after the feeding balls that their keeper tosses in.]}
- {kind: make, who: the keeper (she), make: build _, product: nest, thing: smooth stones, each: [20, 80], count: [3, 24],
   open: [A keeper helps penguins start their nests., "It is nesting time, and a keeper is giving the penguins a head start."]}
- {kind: make, make: build _, product: snow penguin, thing: snowballs, each: [3, 6], count: [3, 25],
   open: ["{Who} builds penguins out of snow.", "{Who} is filling the yard with a whole colony of snow penguins."]}
- {kind: tally, who: the penguin (it), do: slide _, unit: yard, per: on try, each: [2, 12], count: [2, 10],
   open: [A penguin tries sliding on its belly., A young penguin keeps trying to slide across the ice on its belly.]}
- {kind: tally, who: the penguin chick (it), do: gain _, unit: pound, per: in week, each: [0.5, 2], count: [2, 8],
   open: [A penguin chick is growing., "A fluffy emperor penguin chick stays warm on its father's feet as it grows."]}
- {kind: tally, who: the emperor penguin (it), do: waddle _, unit: mile, per: in hour, each: [0.5, 1.5], count: [2, 10],
   open: [An emperor penguin is marching to the sea., An emperor penguin is crossing the ice in a long line with the others.]}
- {kind: stock, who: the keeper (he), thing: herring, unit: pound, get: buy _, lose: feed _ to the penguins, each: [2, 12],
   open: [A keeper has fish for the penguins., "The keeper's penguins gulp down each fish headfirst."]}
- {kind: shop, who: the keeper (she), at: at the fish market, goods: {sardine: [0.5, 1.5], herring: [1, 3], squid: [2, 4], bag of krill: [6, 14]},
   open: [A keeper is shopping for the penguins., "A keeper knows each penguin's favorite dinner."]}
- {kind: shop, who: the keeper (he), at: at the zoo supply store, goods: {flipper band: [1, 3], bag of nest pebbles: [3, 8], fish bucket: [5, 11], chick scale: [12, 24]},
   open: [A keeper is ready for penguin chicks., "The penguins are pairing up, and their keeper must get ready for eggs."]}
- {kind: event, who: the penguin (it), doing: swimming, then: cleaning its feathers, hours: [6, 19], minutes: [20, 130],
   open: [A penguin lives by the icy sea., "It is a bright, cold day for a penguin in Antarctica."]}
- {kind: event, who: the emperor penguin (it), doing: huddling with the others, then: sliding toward the sea, hours: [6, 18], minutes: [35, 200],
   open: [An emperor penguin lives on the ice., "A freezing wind is blowing over an emperor penguin's colony."]}
- {kind: flat, who: the keeper (he), thing: pool, unit: yard, length: [6, 24], width: [4, 14], edge: railing, edge_price: [10, 30], any_shape: true,
   open: [A keeper is planning a pool for penguins., A keeper is planning a chilly pool where penguins can dive and splash.]}
- {kind: flat, who: the keeper (she), thing: nesting beach, unit: yard, length: [4, 14], width: [3, 8], edge: low fencing, edge_price: [5, 14], cover: pebbles, cover_price: [3, 8], any_shape: true,
   open: [A keeper is planning a nesting beach for penguins., "The penguins are ready to lay eggs, so their keeper is planning a nesting beach."]}
- {kind: flat, who: the keeper (he), thing: belly slide, unit: foot, length: [10, 24], width: [3, 6], edge: foam padding, edge_price: [2, 5], cover: ice,
   open: [A keeper is making a belly slide for penguins., "Penguins love to zoom on their tummies, so their keeper is making a belly slide."]}
- {kind: box, who: the keeper (she), thing: nest box, unit: inch, length: [18, 28], width: [14, 20], height: [12, 18],
   open: [A keeper built a nest box for little penguins., "A pair of little blue penguins has moved into the keeper's nest box."]}
- {kind: pick, what: penguin, options: [emperor penguin, king penguin, little penguin, rockhopper, African penguin], purpose: to study, second: topic, seconds: [chicks, diving, food],
   open: ["{Who} is making a guide to penguins.", "{Who} is making a guide to penguins and their lives on land and at sea."]}
- {kind: pick, what: penguin move, options: [waddle, belly slide, hop, dive, flipper flap], purpose: to act out, second: character, seconds: [chick, mother, father],
   open: ["{Who} plays a penguin in a show.", "{Who} plays a penguin in a show about life in Antarctica."]}
- {kind: item, thing: model penguin flipper, unit: inch, each: [4, 7],
   open: ["{Who} makes a model penguin flipper.", "{Who} makes a model penguin flipper to show how a little blue penguin swims."]}
- {kind: item, thing: pail of fish, unit: pound, each: [4, 20],
   open: ["{Who} brings a pail of fish to the penguins.", "{Who} brings a pail of fish to the penguins, which waddle over in a hurry."]}
- {kind: item, thing: splash tub, unit: gallon, each: [5, 20],
   open: ["{Who} fills a splash tub for a penguin chick.", "{Who} fills a splash tub for a penguin chick that has just grown its waterproof feathers."]}
- {kind: outline, thing: swimming pool,
   open: ["{Who} plans a swimming pool where the zoo's penguins can dive for fish.", "{Who} designs a swimming pool with a slide for penguins to zoom down on their bellies."]}
- {kind: solid, thing: ice treat,
   open: ["{Who} freezes a fishy ice treat for the penguins.", "{Who} freezes a fishy ice treat for the penguins to peck at on a warm day."]}
- {kind: lines, thing: belly-slide tracks,
   open: ["{Who} draws the belly-slide tracks of emperor penguins.", "{Who} draws the belly-slide tracks of emperor penguins that have scooted across the snow."]}
- {kind: tally, who: the penguin video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A penguin video shows parents raising their chicks.", "People watch penguins trade pebbles and feed their chicks in a penguin video."]}
