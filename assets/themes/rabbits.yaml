name: rabbits
also: [rabbit, bunnies, bunny, my bunny, my rabbit]
family: pet
slots:
  toy: [willow balls, chew sticks, cardboard tubes, stacking cups]
  treat: [carrot slices, parsley sprigs, dandelion leaves]
---
- {kind: tally, who: the rabbit (it), do: clear _, thing: jumps, per: in round, each: [4, 12], count: [2, 6],
   open: [A rabbit is in a hopping contest., A long-eared rabbit is bouncing through the rounds of a hopping contest.]}
- {kind: tally, do: pick _, thing: dandelion leaves, per: on day, each: [6, 40], count: [2, 14],
   open: ["{Who} finds greens for {his} rabbits.", "{Who}'s rabbits twitch their noses when {he} brings fresh greens."]}
- {kind: tally, who: the rabbit (it), do: make _, thing: hops, per: on day, each: [100, 700], count: [2, 10],
   open: [A rabbit bounces around the yard., A lop-eared rabbit hops from patch to patch of clover.]}
- {kind: tally, who: the rabbit rescue (it), do: serve _, thing: lettuce leaves, per: in month, each: [1000, 8000], count: [2, 12],
   open: [A rabbit rescue makes lots of salads., Noses twitch all over the rabbit rescue when the greens come out.]}
- {kind: stock, thing: chew sticks, get: buy _, lose: "give _ to {his} rabbits", each: [12, 60],
   open: ["{Who}'s rabbits love to chew.", "A rabbit's teeth never stop growing, so {who} gives {his} rabbits things to chew."]}
- {kind: stock, who: the rabbit rescue (it), thing: hay cubes, get: buy _, lose: feed _ to its rabbits, each: [1000, 12000],
   open: [A rabbit rescue needs plenty of hay., The bunnies at a rabbit rescue nibble hay from morning to night.]}
- {kind: stock, who: the rabbit rescue (it), thing: bunnies, get: take in _, lose: send _ to new homes, each: [10, 50],
   open: [A rabbit rescue finds homes for bunnies., "Lops, lionheads, and tiny dwarf bunnies all live at a rabbit rescue."]}
- {kind: pack, put: put _, thing: lettuce leaves, into: in bowl, each: [3, 9], count: [3, 25],
   open: ["{Who} feeds the rabbits at a rescue.", "The rabbits at the rescue hop over as {who} makes their salads."]}
- {kind: pack, put: put _, thing: carrot slices, into: in bag, each: [4, 12], count: [3, 28],
   open: ["{Who} packs treats for a rabbit show.", "{Who} wants all the bunnies at the rabbit show to get a treat."]}
- {kind: pack, put: pack _, thing: hay cubes, into: in bag, each: [14, 40], count: [3, 24], price: [1, 2],
   open: ["{Who} packs snacks for rabbits.", "{Who} is sending crunchy snacks home with each adopted bunny."]}
- {kind: make, make: build _, product: bunny castle, thing: cardboard boxes, each: [3, 8], count: [2, 14],
   open: ["{Who} builds castles for rabbits.", "Rabbits love to hide and nibble, so {who} builds them cardboard castles."]}
- {kind: make, make: build _, product: rabbit hutch, thing: boards, each: [12, 30], count: [2, 12], price: [30, 70],
   open: ["{Who} helps build homes for rabbits.", "{Who} and {his} grandma build roomy hutches for rabbits."]}
- {kind: make, make: weave _, product: chew ball, thing: willow twigs, each: [4, 9], count: [3, 28], price: [2, 5],
   open: ["{Who} makes chew toys for rabbits.", "Rabbits love to toss and nibble the toys that {who} weaves."]}
- {kind: tally, do: serve _, thing: greens, unit: cup, per: on day, each: [0.5, 5], count: [2, 12],
   open: ["{Who}'s rabbits love salad.", "{Who}'s rabbits crunch through parsley, lettuce, and carrot tops."]}
- {kind: tally, who: the rabbit (it), do: jump _, unit: foot, per: on try, each: [2, 7], count: [2, 8],
   open: [A rabbit tries the long jump., "At a hopping contest, a rabbit gets several tries at the long jump."]}
- {kind: stock, thing: hay, unit: pound, get: buy _, lose: "feed _ to {his} rabbits", each: [1, 10],
   open: ["{Who}'s rabbits munch hay all day.", "{Who} knows that hay is the most important food for {his} rabbits."]}
- {kind: pack, put: scoop _, thing: rabbit pellets, unit: cup, into: in bowl, each: [0.25, 1], count: [2, 12],
   open: ["{Who} feeds the bunnies.", "The bunnies stand up on their back legs when {who} rattles the scoop."]}
- {kind: shop, at: at the pet store, goods: {willow ball: [1.5, 4], chew stick: [0.5, 2], bag of hay: [4, 10], bunny tunnel: [8, 18]},
   open: ["{Who} shops for {his} new bunny.", "{Who}'s new bunny needs things to nibble and places to hide."]}
- {kind: shop, at: at the rabbit show, goods: {bunch of carrot tops: [0.5, 2], hay cube: [0.5, 1.5], bunny brush: [3, 8], hay rack: [6, 14]},
   open: ["{Who} wants to treat {his} rabbit.", "{Who}'s rabbit sat very still for the judge and has earned a present."]}
- {kind: event, doing: cleaning the hutch, then: "playing with {his} rabbit", hours: [9, 18], minutes: [15, 60],
   open: ["{Who} has a floppy-eared rabbit.", "{Who}'s rabbit leaps and twists in the air when it is happy."]}
- {kind: event, who: the rabbit (it), doing: nibbling clover, then: napping in its burrow, hours: [6, 18], minutes: [25, 150],
   open: [A wild rabbit lives in a meadow., A wild rabbit pokes its nose out into the dewy meadow.]}
- {kind: flat, thing: rabbit run, unit: foot, length: [6, 16], width: [3, 8], edge: wire fencing, edge_price: [1, 4], cover: netting, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning a rabbit run.", "{Who} is planning a rabbit run where {his} bunny can hop in the grass."]}
- {kind: flat, thing: clover patch, unit: foot, length: [4, 12], width: [3, 8], edge: fencing, edge_price: [1, 4], cover: straw, any_shape: true,
   open: ["{Who} is planting a clover patch for {his} rabbits.", "{Who} is planning a clover patch where {his} rabbits can graze."]}
- {kind: flat, thing: hutch floor, unit: inch, length: [30, 60], width: [20, 30], edge: wood trim, cover: straw matting,
   open: ["{Who} is fixing {his} rabbit's hutch floor.", "{Who}'s rabbit has chewed its hutch floor, so {who} is replacing it."]}
- {kind: box, thing: digging box, unit: inch, length: [16, 30], width: [12, 20], height: [6, 12],
   open: ["{Who} made a digging box for {his} rabbit.", "Rabbits love to burrow, so {who} has made {his} bunny a digging box."]}
- {kind: pick, what: rabbit breed, options: [lop rabbit, dwarf rabbit, giant rabbit, Dutch rabbit, lionhead rabbit], purpose: to show, second: fair day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} raises rabbits for the fair.", "{Who} raises rabbits for the fair and brushes them until they shine."]}
- {kind: pick, what: leafy snack, options: [lettuce, basil, mint, parsley, dandelion], purpose: to serve, second: time, seconds: [morning, noon, evening],
   open: ["{Who} picks greens for a rabbit.", "{Who} picks greens for a rabbit whose nose is already twitching."]}
- {kind: item, thing: willow chew, unit: inch, each: [3, 7],
   open: ["{Who} gives a rabbit a willow chew.", "{Who} gives a rabbit a willow chew to nibble instead of the furniture."]}
- {kind: item, thing: lop rabbit, unit: pound, each: [4, 10],
   open: ["{Who} cares for a lop rabbit.", "{Who} cares for a lop rabbit with long, floppy ears."]}
- {kind: item, thing: water bowl, unit: cup, each: [2, 4],
   open: ["{Who} fills a heavy water bowl for a rabbit.", "{Who} fills a heavy water bowl for a rabbit that likes to tip things over."]}
- {kind: outline, thing: rabbit run,
   open: ["{Who} plans a rabbit run where {his} bunnies can hop and dig.", "{Who} draws a rabbit run with room for hops and happy leaps."]}
- {kind: solid, thing: hay feeder,
   open: ["{Who} makes a hay feeder for a rabbit.", "{Who} makes a hay feeder for a rabbit that loves to tug out every stalk."]}
- {kind: lines, thing: burrow tunnels,
   open: ["{Who} draws the burrow tunnels of a rabbit warren.", "{Who} draws the burrow tunnels of a rabbit warren, hidden under a grassy hill."]}
- {kind: tally, who: the feed mill (it), do: press _, thing: hay pellets, per: on day, each: [100000, 500000000], count: [2, 6],
   open: ["A feed mill makes food for rabbits.", "A feed mill turns timothy hay into crunchy pellets for rabbits."]}
