name: guinea pigs
also: [guinea pig, my guinea pig, my guinea pigs, cavies]
family: pet
slots:
  toy: [chew sticks, willow balls, hay balls]
  treat: [pepper slices, lettuce leaves, parsley sprigs]
without: [tug, bakes, baker, puzzle toys, walks]
---
- {kind: tally, who: the guinea pig (it), do: do _, thing: popcorn jumps, per: on day, each: [3, 30], count: [2, 10],
   open: [A happy guinea pig hops around., "When a guinea pig is happy, it pops straight up like popcorn."]}
- {kind: tally, who: the guinea pig (it), do: make _, thing: squeaks, per: on day, each: [100, 600], count: [2, 7],
   open: [A guinea pig has a lot to say., A guinea pig wheeks and squeaks whenever it hears the fridge open.]}
- {kind: tally, who: the guinea pig (it), do: munch _, thing: pieces of hay, per: in week, each: [1000, 5000], count: [2, 6],
   open: [A guinea pig munches hay., "A guinea pig's teeth never stop growing, so it chews hay all day."]}
- {kind: tally, do: serve _, unit: cup, thing: chopped veggies, per: on day, each: [0.5, 3], count: [2, 10],
   open: ["{Who} makes salad for {his} guinea pigs.", "{Who}'s guinea pigs start wheeking as soon as they hear a lettuce bag crinkle."]}
- {kind: tally, who: the guinea pig pup (it), do: gain _, unit: ounce, per: in week, each: [0.5, 2], count: [2, 6],
   open: [A guinea pig pup is growing., "A guinea pig pup was born with all its fur, and it is getting rounder every week."]}
- {kind: stock, thing: dandelion leaves, get: pick _, lose: "feed _ to {his} guinea pigs", each: [6, 50],
   open: ["{Who} picks leaves for {his} guinea pigs.", "{Who}'s guinea pigs slurp up dandelion leaves like noodles."]}
- {kind: stock, who: the rescue (it), thing: hay cubes, get: get _, lose: feed _ to the guinea pigs, each: [40, 400],
   open: [A rescue cares for guinea pigs., The guinea pigs at a rescue gnaw hay cubes to keep their teeth short.]}
- {kind: stock, unit: pound, thing: timothy hay, get: buy _, lose: "feed _ to {his} guinea pigs", each: [0.5, 8],
   open: ["{Who}'s guinea pigs love hay.", "{Who}'s guinea pigs tunnel through their timothy hay and then eat the tunnel."]}
- {kind: stock, who: the hay farm (it), thing: bags of timothy hay, get: fill _, lose: ship _ to guinea pig owners, each: [1000, 9000],
   open: [A hay farm feeds lots of guinea pigs., "A hay farm grows the sweet, green timothy hay that guinea pigs need every day."]}
- {kind: pack, put: put _, thing: bell pepper slices, into: in dish, each: [3, 9], count: [3, 26],
   open: ["{Who} feeds the guinea pigs at a rescue.", "Guinea pigs need vitamin C, so {who} slices bell peppers for the whole rescue."]}
- {kind: pack, who: the vet (she), put: put _, thing: guinea pigs, into: in pen, each: [3, 6], count: [3, 15],
   open: [A vet finds room for guinea pigs., "Guinea pigs get lonely, so a vet always keeps them with friends."]}
- {kind: pack, put: hide _, thing: parsley leaves, into: in hay ball, each: [12, 30], count: [3, 20], price: [2, 5],
   open: ["{Who} hides parsley for guinea pigs.", "The guinea pigs at the rescue twitch their noses as {who} tucks parsley in their hay."]}
- {kind: make, make: sew _, product: snuggle sack, thing: fleece squares, each: [4, 8], count: [3, 28], price: [5, 10],
   open: ["{Who} sews snuggle sacks for guinea pigs.", "Shy guinea pigs love to burrow in the soft sacks that {who} sews."]}
- {kind: make, make: build _, product: guinea pig hideout, thing: willow sticks, each: [6, 20], count: [3, 25],
   open: ["{Who} builds hideouts for guinea pigs.", "{Who} builds little hideouts that guinea pigs can nap in and nibble."]}
- {kind: make, make: sew _, product: guinea pig tunnel, unit: yard, thing: fleece, each: [0.25, 1], count: [2, 12],
   open: ["{Who} sews tunnels for guinea pigs.", "{Who}'s guinea pigs like to scurry through tunnels, nose to tail."]}
- {kind: shop, at: at the pet store, goods: {chew stick: [1, 3], hay ball: [2, 5], bag of timothy hay: [5, 11], plastic igloo: [7, 14]},
   open: ["{Who} shops for {his} guinea pigs.", "{Who}'s guinea pigs need hay to munch and somewhere new to hide."]}
- {kind: shop, at: at the farm stand, goods: {bell pepper: [0.75, 2], bunch of cilantro: [1, 3], head of romaine: [2, 4]},
   open: ["{Who} buys veggies for {his} guinea pigs.", "{Who} knows just which vegetables make {his} guinea pigs wheek the loudest."]}
- {kind: event, doing: building a guinea pig maze, then: watching the guinea pigs explore, hours: [9, 18], minutes: [15, 130],
   open: ["{Who} plans floor time for {his} guinea pigs.", "{Who}'s guinea pigs jump for joy when it is time to come out and play."]}
- {kind: event, doing: cleaning the cage and hay rack, then: "cuddling {his} guinea pig", hours: [9, 18], minutes: [15, 70],
   open: ["{Who} cares for a long-haired guinea pig.", "{Who}'s guinea pig has hair so long that it looks like a little mop."]}
- {kind: flat, thing: guinea pig playpen, unit: foot, length: [3, 9], width: [3, 7], edge: wire fencing, cover: fleece, any_shape: true,
   open: ["{Who} sets up a guinea pig playpen.", "{Who}'s guinea pigs need a playpen with room to zoom around."]}
- {kind: flat, thing: grazing patch, unit: foot, length: [3, 10], width: [3, 8], edge: fencing, cover: netting, any_shape: true,
   open: ["{Who} takes {his} guinea pigs outside.", "{Who} has found a shady grazing patch where {his} guinea pigs can mow the grass."]}
- {kind: flat, thing: cage liner, unit: inch, length: [40, 60], width: [24, 30], edge: trim, cover: fleece,
   open: ["{Who} sews a guinea pig cage liner.", "Guinea pigs have tender feet, so {who} is sewing a soft cage liner."]}
- {kind: flat, who: the vet (she), thing: guinea pig run, unit: foot, length: [14, 30], width: [12, 20], edge: wire fencing, cover: clover,
   open: [A vet plans a guinea pig run., A vet wants an outdoor run where a whole herd of guinea pigs can graze.]}
- {kind: flat, thing: guinea pig maze, unit: foot, length: [3, 8], width: [3, 6], edge: cardboard wall, cover: fleece, any_shape: true,
   open: ["{Who} builds a guinea pig maze.", "{Who}'s guinea pig will sniff its way through a maze to find some parsley."]}
- {kind: box, thing: hay box, unit: inch, length: [8, 16], width: [6, 12], height: [4, 9],
   open: ["{Who} fills the guinea pigs' hay box.", "{Who}'s guinea pigs like to climb right inside their hay box to eat."]}
- {kind: pick, what: veggie, options: [bell pepper, lettuce, cucumber, parsley, carrot], purpose: to serve, second: time, seconds: [morning, noon, evening],
   open: ["{Who} hears the guinea pigs squeak for a snack.", "{Who} hears the guinea pigs wheek as soon as the fridge opens."]}
- {kind: pick, what: kind of guinea pig, options: [long-haired, short-haired, curly, spotted, hairless], purpose: to draw, second: pose, seconds: [eating, popcorning, napping],
   open: ["{Who} sketches guinea pigs.", "{Who} sketches guinea pigs, some smooth and some shaggy."]}
- {kind: item, thing: chew stick, unit: inch, each: [3, 6],
   open: ["{Who} gives a guinea pig a chew stick.", "{Who} gives a guinea pig a chew stick to keep its teeth short."]}
- {kind: item, thing: guinea pig pup, unit: ounce, each: [3, 12],
   open: ["{Who} cares for a guinea pig pup.", "{Who} cares for a guinea pig pup that already hops around the cage."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a water bottle for the guinea pigs.", "{Who} fills a water bottle for the guinea pigs, which rattle the spout when they drink."]}
- {kind: outline, thing: fleece liner,
   open: ["{Who} designs a fleece liner for a guinea pig pen.", "{Who} designs a fleece liner for a guinea pig pen, soft enough for zoomies."]}
- {kind: solid, thing: hay holder,
   open: ["{Who} makes a hay holder for the guinea pigs.", "{Who} makes a hay holder for the guinea pigs, which munch all day long."]}
- {kind: lines, thing: hay tunnels,
   open: ["{Who} plans the hay tunnels for some guinea pigs.", "{Who} plans the hay tunnels for some guinea pigs that like to run nose to tail."]}
- {kind: tally, who: the pellet mill (it), do: press _, thing: hay pellets, per: on day, each: [100000, 500000000], count: [2, 6],
   open: ["A pellet mill makes food for guinea pigs.", "A pellet mill turns timothy hay into crunchy food for guinea pigs."]}
