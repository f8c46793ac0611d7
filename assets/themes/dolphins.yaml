name: dolphins
also: [dolphin, bottlenose dolphins, baby dolphins]
family: sea-animal
slots:
  food: [herring, squid]
  home: [the bay, the open ocean]
---
- {kind: tally, who: the dolphin (it), do: make _, thing: leaps, per: in hour, each: [3, 20], count: [2, 6],
   open: [A dolphin plays in the waves., A playful dolphin is riding the waves beside a boat.]}
- {kind: tally, who: the scientist (he), do: count _, thing: dolphins, per: in pod, each: [5, 30], count: [2, 12],
   open: [A scientist studies dolphin pods., "Dolphins swim in groups called pods, and a scientist is keeping track of them."]}
- {kind: tally, who: the scientist (she), do: record _, thing: whistles, per: on day, each: [30, 400], count: [2, 20],
   open: [A scientist listens to dolphins., "Each dolphin has its own whistle, and a scientist is learning them all."]}
- {kind: tally, who: the dolphin (it), do: make _, thing: clicks, per: in minute, each: [1000, 9000], count: [2, 10],
   open: [A dolphin finds its way with sound., A dolphin clicks and listens for echoes as it swims through cloudy water.]}
- {kind: stock, who: the keeper (she), thing: fish, get: buy _, lose: feed _ to the dolphins, each: [30, 250],
   open: [A keeper cares for rescued dolphins., The rescued dolphins click and squeak when their keeper comes with lunch.]}
- {kind: stock, who: the dolphin lab (it), thing: fin photos, get: take _, lose: delete _, each: [1000, 20000],
   open: [A dolphin lab knows dolphins by their fins., A dolphin lab uses the notches in fins to tell wild dolphins apart.]}
- {kind: stock, who: the scientist (he), thing: recordings, get: make _, lose: delete _, each: [25, 250],
   open: [A scientist studies dolphin talk., A scientist lowers a microphone into the bay to hear the dolphins call each other.]}
- {kind: pack, who: the keeper (he), put: put _, thing: fish, into: in bucket, each: [8, 30], count: [3, 25],
   open: [A keeper gets lunch ready for the dolphins., A keeper at the rescue center is sorting fish for the hungry dolphins.]}
- {kind: pack, who: the scientist (she), put: put _, thing: photos of fins, into: on page, each: [4, 9], count: [4, 40],
   open: [A scientist knows dolphins by their fins., "A scientist keeps an album, since every dolphin's fin is different."]}
- {kind: pack, who: the keeper (she), put: pack _, thing: herring, into: in cooler, each: [8, 24], count: [3, 25], price: [8, 20],
   open: [A keeper is taking fish to the dolphins., "A keeper keeps the dolphins' fish cold and fresh."]}
- {kind: pack, who: the keeper (he), put: put _, thing: squid, into: in puzzle ball, each: [3, 9], count: [3, 26], price: [8, 20],
   open: [A keeper makes puzzles for dolphins., The clever dolphins nudge their puzzle balls until the snacks slip out.]}
- {kind: make, who: the keeper (she), make: make _, product: icy treat, thing: fish, each: [3, 8], count: [3, 24],
   open: [A keeper makes treats for dolphins., The dolphins love to push around the icy treats that their keeper makes.]}
- {kind: make, who: the keeper (he), make: make _, product: dolphin toy, thing: floats, each: [3, 9], count: [2, 20],
   open: [A keeper makes toys for dolphins., "Dolphins are clever and curious, so their keeper invents new toys."]}
- {kind: tally, who: the dolphin (it), do: swim _, unit: mile, per: in hour, each: [2, 7], count: [2, 10],
   open: [A dolphin swims along the coast., A dolphin is traveling along the coast with its pod.]}
- {kind: tally, who: the dolphin calf (it), do: gain _, unit: pound, per: in week, each: [0.5, 4], count: [2, 12],
   open: [A dolphin calf is growing., A dolphin calf swims close beside its mother as it grows.]}
- {kind: tally, who: the spinner dolphin (it), do: rise _, unit: foot, per: on leap, each: [3, 10], count: [2, 8],
   open: [A spinner dolphin leaps again and again., A spinner dolphin twirls as it leaps above the waves.]}
- {kind: stock, who: the keeper (he), thing: herring, unit: pound, get: buy _, lose: feed _ to the dolphins, each: [2, 12],
   open: [A keeper has fish for the dolphins., "Dolphins swallow their fish whole, and the keeper's pod is hungry."]}
- {kind: pack, who: the keeper (she), put: pour _, thing: milk, unit: cup, into: in bottle, each: [0.5, 2], count: [2, 12],
   open: [A keeper feeds a rescued baby dolphin., A baby dolphin at the rescue center whistles for its keeper at feeding time.]}
- {kind: shop, at: at the dock, goods: {dolphin fin chart: [1, 3], map of dolphin pods: [1.5, 4], dolphin guidebook: [5, 13]},
   open: ["{Who} shops before a dolphin-watching trip.", "{Who} is buying things that will help {him} spot dolphins from the boat."]}
- {kind: shop, who: the keeper (she), at: at the marine supply store, goods: {diving ring: [2, 6], training whistle: [3, 7], fish bucket: [5, 11], floating ball: [7, 16]},
   open: [A keeper needs things for the dolphins., A keeper is planning new games for her rescued dolphins.]}
- {kind: event, who: the dolphin (it), doing: surfing the waves, then: playing with seaweed, hours: [7, 18], minutes: [10, 50],
   open: [A young dolphin loves to play., The bay is a playground for a young dolphin.]}
- {kind: event, who: the dolphin (it), doing: chasing fish with its pod, then: resting in a cove, hours: [6, 18], minutes: [40, 230],
   open: [A dolphin lives with its pod., "A bottlenose dolphin whistles to its pod, and off they go."]}
- {kind: event, who: the scientist (she), doing: following a dolphin pod, then: recording their whistles, hours: [7, 18], minutes: [30, 170],
   open: [A scientist has spotted dolphins., "Curved gray fins are rising all around a dolphin scientist's boat."]}
- {kind: flat, who: the keeper (she), thing: rescue pool, unit: yard, length: [15, 40], width: [10, 25], edge: railing, edge_price: [10, 30], cover: shade cloth, cover_price: [2, 6],
   open: [A keeper is planning a rescue pool for dolphins., A keeper is planning a rescue pool where dolphins can get strong again.]}
- {kind: flat, who: the keeper (he), thing: calf pool, unit: yard, length: [6, 14], width: [4, 10], edge: foam padding, edge_price: [5, 14], cover: shade cloth, cover_price: [2, 6], any_shape: true,
   open: [A keeper is planning a calf pool for a baby dolphin., "A mother dolphin and her baby need quiet, so their keeper is planning a calf pool."]}
- {kind: flat, who: the keeper (she), thing: feeding dock, unit: foot, length: [6, 16], width: [3, 8], edge: foam bumper, edge_price: [2, 6], cover: rubber matting, cover_price: [2, 5], any_shape: true,
   open: [A keeper is planning a feeding dock for dolphins., A keeper is planning a feeding dock where dolphins can pop up for fish.]}
- {kind: box, who: the vet (he), thing: travel tank, unit: foot, length: [10, 13], width: [3, 5], height: [3, 4],
   open: [A vet has a travel tank for a dolphin., A vet is taking a healthy dolphin back to the sea in a travel tank.]}
- {kind: pick, what: dolphin, options: [bottlenose, spinner dolphin, orca, spotted dolphin, river dolphin], purpose: to study, second: topic, seconds: [sounds, food, pods],
   open: ["{Who} is making a guide to dolphins.", "{Who} is making a guide to dolphins and how they live together."]}
- {kind: pick, what: dolphin move, options: [leap, spin, tail slap, wave ride, dive], purpose: to film, second: time, seconds: [morning, noon, sunset],
   open: ["{Who} watches dolphins from a boat.", "{Who} watches dolphins from a boat as the pod plays in the wake."]}
- {kind: item, thing: herring, unit: inch, each: [4, 7],
   open: ["{Who} picks a herring for a rescued dolphin.", "{Who} picks a herring for a rescued dolphin that whistles when it sees the pail."]}
- {kind: item, thing: pail of fish, unit: pound, each: [5, 20],
   open: ["{Who} brings a pail of fish to a dolphin.", "{Who} brings a pail of fish to a dolphin that is getting well at the rescue center."]}
- {kind: item, thing: splash bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a splash bucket at a dolphin rescue drill.", "{Who} fills a splash bucket at a dolphin rescue drill to practice keeping a dolphin's skin wet."]}
- {kind: outline, thing: floating mat,
   open: ["{Who} designs a floating mat for a rescued dolphin to play with.", "{Who} designs a floating mat that a dolphin can slide onto and tow around its pool."]}
- {kind: solid, thing: floating toy,
   open: ["{Who} makes a floating toy for a dolphin.", "{Who} makes a floating toy for a dolphin to push around with its beak."]}
- {kind: lines, thing: swim paths,
   open: ["{Who} maps the swim paths of a dolphin pod.", "{Who} maps the swim paths of a dolphin pod as it herds a school of fish."]}
- {kind: tally, who: the underwater microphone (it), do: record _, thing: clicks, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An underwater microphone listens to dolphins.", "An underwater microphone picks up the clicks that dolphins use to find fish."]}
