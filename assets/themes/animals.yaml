- name: dogs
  also: [dog, puppies, puppy, doggies, my dog, my puppy]
  family: pet
  slots: {toy: [tennis balls, rope toys, squeaky toys, chew bones]}
  without: [tunnels for]
  scenes:
    - {kind: tally, do: "throw _", thing: balls, per: on day, each: [10, 60], count: [2, 14],
       open: ["{Who} plays fetch with {his} dog.", "{Who}'s dog would play fetch all day if it could."]}
    - {kind: tally, who: the dog walker (she), do: "walk _", thing: dogs, per: on day, each: [3, 12], count: [2, 20],
       open: ["A dog walker loves her job.", "Tails start wagging as soon as the dog walker picks up the leashes."]}
    - {kind: tally, who: the groomer (he), do: "wash _", thing: dogs, per: in week, each: [15, 60], count: [2, 20],
       open: ["A groomer gives dogs baths.", "Muddy dogs leave the groomer's shop clean and fluffy."]}
    - {kind: stock, thing: dog biscuits, get: "bake _", lose: "use _ as rewards", each: [15, 90],
       open: ["{Who} is teaching {his} puppy to sit.", "{Who}'s puppy is learning to sit, stay, and roll over."]}
    - {kind: pack, put: "put _", thing: tennis balls, into: in bucket, each: [4, 12], count: [3, 25], price: [2, 5],
       open: ["{Who} helps at the dog park.", "The dogs have gone home, and {who} is cleaning up the dog park."]}
    - {kind: pack, put: "pack _", thing: dog biscuits, into: in bag, each: [4, 15], count: [3, 40],
       open: ["{Who} has treats for a puppy class.", "The puppies are finishing their training class, and {who} is making prizes."]}
    - {kind: make, who: the racer (she), make: "put together _", product: sled team, thing: dogs, each: [4, 12], count: [2, 14],
       open: ["A racer trains sled dogs.", "The huskies howl with joy as the racer brings out the sleds."]}
    - {kind: make, make: "build _", product: dog jump, thing: plastic pipes, each: [5, 9], count: [2, 20], price: [8, 18],
       open: ["{Who} is building a course for dogs.", "{Who}'s dog loves to leap, so {who} is building a jumping course."]}
    - {kind: tally, do: "walk _", unit: mile, per: on day, each: [0.5, 4], count: [2, 12],
       open: ["{Who} takes {his} dog for walks.", "{Who}'s dog waits by the door with its leash after school."]}
    - {kind: event, doing: playing fetch, then: "giving {his} dog a bath", hours: [9, 18], minutes: [15, 60],
       open: ["{Who}'s dog loves mud.", "{Who}'s dog can find every puddle in the yard."]}
    - {kind: flat, thing: dog run, unit: yard, length: [4, 20], width: [3, 10], edge: fencing, edge_price: [5, 14], cover: grass, cover_price: [2, 6], any_shape: true,
       open: ["{Who} is planning a dog run.", "{Who} is helping to plan a dog run where {his} puppy can race around."]}

- name: cats
  also: [cat, kittens, kitten, kitties, kitty, my cat, my kitten]
  family: pet
  slots: {toy: [toy mice, jingle balls, feather wands, catnip toys]}
  without: [sniffing, tug-and-toss, oats]
  scenes:
    - {kind: tally, who: the cat (it), do: "take _", thing: naps, per: on day, each: [3, 12], count: [2, 14],
       open: ["A sleepy cat loves sunny windows.", "A striped cat knows all the warmest spots in the house."]}
    - {kind: tally, do: "toss _", thing: toy mice, per: on day, each: [5, 30], count: [2, 14],
       open: ["{Who} plays with {his} kitten.", "{Who}'s kitten crouches, wiggles, and pounces on anything that {he} throws."]}
    - {kind: stock, thing: cat treats, get: "buy _", lose: "give _ to {his} cats", each: [15, 120],
       open: ["{Who}'s cats love treats.", "{Who}'s cats come running when they hear the treat bag crinkle."]}
    - {kind: pack, put: "stack _", thing: cans of cat food, into: in box, each: [6, 24], count: [3, 30],
       open: ["{Who} collects food for shelter cats.", "{Who}'s food drive will keep the shelter's cats purring."]}
    - {kind: pack, who: the vet (she), put: "put _", thing: kittens, into: in playpen, each: [3, 6], count: [2, 14],
       open: ["A vet cares for lots of kittens.", "Tiny, mewing kittens have filled the shelter, and the vet is finding room for them."]}
    - {kind: make, make: "make _", product: cat wand, thing: feathers, each: [3, 9], count: [3, 30], price: [2, 5],
       open: ["{Who} makes toys for cats.", "{Who} knows that cats cannot resist a fluttering feather."]}
    - {kind: make, make: "build _", product: cat tower, thing: boards, each: [4, 9], count: [2, 20], price: [15, 40],
       open: ["{Who} helps build towers for cats.", "Cats love high places, so {who} and {his} aunt are building them towers."]}
    - {kind: make, make: "make _", product: scratching post, thing: rope, unit: yard, each: [4, 12], count: [2, 10],
       open: ["{Who}'s cats need places to scratch.", "{Who} wants {his} cats to leave the sofa alone."]}
    - {kind: event, doing: "brushing {his} cat", then: "reading with it on {his} lap", hours: [9, 20], minutes: [10, 45],
       open: ["{Who} has a fluffy cat.", "{Who}'s cat is purring and ready for some attention."]}
    - {kind: flat, thing: cat patio, unit: foot, length: [4, 14], width: [3, 8], edge: wire fencing, edge_price: [2, 6], cover: outdoor carpet, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is planning a cat patio.", "{Who} is helping to plan a cat patio where {his} cats can safely watch birds."]}

- name: horses
  also: [horse, ponies, pony, horseback riding, horse riding, riding horses, my horse]
  family: farm-animal
  without: [treat cups, resting area, feed scoop]
  scenes:
    - {kind: tally, do: "clear _", thing: jumps, per: in round, each: [4, 12], count: [2, 6],
       open: ["{Who} rides {his} horse in the rounds of a show.", "{Who} and {his} horse are flying through the rounds of a jumping show."]}
    - {kind: tally, do: "brush _", thing: horses, per: on day, each: [2, 8], count: [2, 14],
       open: ["{Who} helps at a horse stable.", "{Who} loves to make the horses' coats shine."]}
    - {kind: stock, thing: carrots, get: "buy _", lose: "feed _ to the horses", each: [12, 80],
       open: ["{Who} brings snacks to the horses.", "The horses poke their heads out of their stalls when {who} walks by."]}
    - {kind: pack, who: the rancher (she), put: "load _", thing: horses, into: in trailer, each: [2, 6], count: [3, 14],
       open: ["A rancher is going to a horse show.", "The horses are groomed, and the rancher is ready to drive to the show."]}
    - {kind: pack, put: "put _", thing: horse brushes, into: in grooming kit, each: [3, 6], count: [3, 25], price: [6, 15],
       open: ["{Who} is tidying the horse barn.", "{Who} is getting the barn ready for a week of pony camp."]}
    - {kind: make, who: the blacksmith (he), make: "make _", product: full set, thing: horseshoes, each: [4, 4], count: [3, 30], price: [20, 45],
       open: ["A blacksmith makes shoes for horses.", "The blacksmith's hammer rings as he shapes new shoes for the horses."]}
    - {kind: make, make: "build _", product: horse jump, thing: poles, each: [3, 6], count: [3, 16],
       open: ["{Who} is setting up a course for {his} horse.", "{Who} and {his} riding coach are getting the ring ready for the horses."]}
    - {kind: tally, do: "ride _", unit: mile, per: on day, each: [1, 10], count: [2, 10],
       open: ["{Who} takes {his} horse on the trails.", "{Who} saddles up {his} horse and heads for the wooded trails."]}
    - {kind: event, doing: "grooming {his} horse", then: riding in the ring, hours: [8, 18], minutes: [20, 75],
       open: ["{Who} is at the stable.", "{Who} has pulled on {his} boots and helmet for a day with {his} horse."]}
    - {kind: flat, who: the rancher (he), thing: riding ring, unit: yard, length: [30, 70], width: [20, 35], edge: fencing, edge_price: [8, 20], cover: sand, cover_price: [2, 5],
       open: ["A rancher is planning a riding ring.", "A rancher is planning a riding ring where horses can trot and canter."]}
    - {kind: shop, at: at the tack shop, goods: {hoof pick: [1.5, 4], mane comb: [1, 3.5], bag of horse treats: [4, 9], lead rope: [7, 16]},
       open: ["{Who} needs things for {his} horse.", "{Who} wants {his} horse to look its best at the show."]}
    - {kind: flat, thing: pony pen, unit: yard, length: [4, 12], width: [3, 8], edge: fencing, edge_price: [5, 14], cover: sand, cover_price: [2, 5], any_shape: true,
       open: ["{Who} is planning a pony pen.", "{Who} is helping to plan a pony pen next to the barn."]}

- name: rabbits
  also: [rabbit, bunnies, bunny, my bunny, my rabbit]
  family: pet
  slots: {toy: [willow balls, chew sticks, cardboard tubes, stacking cups]}
  scenes:
    - {kind: tally, who: the rabbit (it), do: "clear _", thing: jumps, per: in round, each: [4, 12], count: [2, 6],
       open: ["A rabbit is in a hopping contest with many rounds.", "A long-eared rabbit is bouncing through the rounds of a hopping contest."]}
    - {kind: tally, do: "pick _", thing: dandelion leaves, per: on day, each: [6, 40], count: [2, 14],
       open: ["{Who} finds greens for {his} rabbits.", "{Who}'s rabbits twitch their noses when {he} brings fresh greens."]}
    - {kind: stock, thing: chew sticks, get: "buy _", lose: "give _ to {his} rabbits", each: [12, 60],
       open: ["{Who}'s rabbits love to chew.", "A rabbit's teeth never stop growing, so {who} gives {his} rabbits things to chew."]}
    - {kind: pack, put: "put _", thing: lettuce leaves, into: in bowl, each: [3, 9], count: [3, 25],
       open: ["{Who} feeds the rabbits at a rescue.", "The rabbits at the rescue hop over as {who} makes their salads."]}
    - {kind: pack, put: "put _", thing: carrot slices, into: in bag, each: [4, 12], count: [3, 28],
       open: ["{Who} packs treats for a rabbit show.", "{Who} wants all the bunnies at the rabbit show to get a treat."]}
    - {kind: make, make: "build _", product: bunny castle, thing: cardboard boxes, each: [3, 8], count: [2, 14],
       open: ["{Who} builds castles for rabbits.", "Rabbits love to hide and nibble, so {who} builds them cardboard castles."]}
    - {kind: make, make: "build _", product: rabbit hutch, thing: boards, each: [12, 30], count: [2, 12], price: [30, 70],
       open: ["{Who} helps build homes for rabbits.", "{Who} and {his} grandma build roomy hutches for rabbits."]}
    - {kind: stock, thing: hay, unit: pound, get: "buy _", lose: "feed _ to {his} rabbits", each: [1, 10],
       open: ["{Who}'s rabbits munch hay all day.", "{Who} knows that hay is the most important food for {his} rabbits."]}
    - {kind: event, doing: cleaning the hutch, then: "playing with {his} rabbit", hours: [9, 18], minutes: [15, 60],
       open: ["{Who} has a floppy-eared rabbit.", "{Who}'s rabbit leaps and twists in the air when it is happy."]}
    - {kind: flat, thing: rabbit run, unit: foot, length: [6, 16], width: [3, 8], edge: wire fencing, edge_price: [1, 4], cover: netting, cover_price: [1, 2], any_shape: true,
       open: ["{Who} is planning a rabbit run.", "{Who} is planning a rabbit run where {his} bunny can hop in the grass."]}

- name: hamsters
  also: [hamster, my hamster, dwarf hamsters]
  family: pet
  slots: {toy: [chew sticks, cardboard tubes, wooden blocks, little ladders]}
  without: [come when, blanket, fleece, towels, tug-and-toss, perk up, fresh water, meeting pen, food bin, new homes, pet bed]
  scenes:
    - {kind: tally, who: the hamster (it), do: "run _", thing: steps, per: on day, each: [2000, 9000], count: [2, 14],
       open: ["A hamster loves its wheel.", "A little hamster races on its wheel as fast as its tiny legs can go."]}
    - {kind: tally, who: the hamster (it), do: "carry _", thing: seeds, per: on trip, each: [3, 15], count: [2, 12],
       open: ["A hamster makes trips to its food dish.", "A hamster fills its cheeks on its trips from the dish to its nest."]}
    - {kind: stock, thing: sunflower seeds, get: "get _", lose: "hide _ for {his} hamster", each: [15, 90],
       open: ["{Who}'s hamster loves to search for food.", "{Who}'s hamster digs through its bedding to find snacks."]}
    - {kind: pack, put: "put _", thing: seeds, into: in treat cup, each: [3, 9], count: [3, 28],
       open: ["{Who} gets snacks ready for {his} hamster.", "{Who} measures out snacks so that {his} hamster does not eat too many."]}
    - {kind: pack, put: "pack _", thing: chew sticks, into: in bag, each: [4, 12], count: [3, 30],
       open: ["{Who} makes gifts for hamster owners.", "{Who} knows that hamsters need to chew to keep their teeth short."]}
    - {kind: make, make: "build _", product: hamster tunnel, thing: cardboard tubes, each: [3, 9], count: [2, 20],
       open: ["{Who} builds tunnels for {his} hamster.", "{Who}'s hamster loves to scurry through dark, twisty places."]}
    - {kind: make, make: "build _", product: hamster house, thing: craft sticks, each: [25, 80], count: [2, 16], price: [3, 8],
       open: ["{Who} builds tiny homes for hamsters.", "{Who} builds little wooden houses where hamsters can sleep all day."]}
    - {kind: tally, who: the hamster (it), do: "run _", unit: mile, per: on day, each: [1, 5], count: [2, 10],
       open: ["A hamster loves its wheel.", "A hamster runs a long way on its wheel without ever leaving home."]}
    - {kind: event, doing: building a maze, then: "watching {his} hamster explore", hours: [16, 21], minutes: [15, 50],
       open: ["{Who} has a surprise for {his} hamster.", "{Who}'s hamster wakes up in the evening, ready for adventure."]}
    - {kind: flat, thing: maze, unit: foot, length: [3, 6], width: [2, 4], edge: cardboard, cover: soft paper, any_shape: true,
       open: ["{Who} is making a maze for {his} hamster.", "{Who} is designing a maze with a seed at the end for {his} hamster."]}
    - {kind: shop, at: at the pet store, goods: {chew stick: [0.5, 2], bag of seeds: [1.5, 4.5], play tube: [3, 7], hamster wheel: [8, 18]},
       open: ["{Who} is shopping for {his} hamster.", "{Who} wants {his} hamster's cage to be full of things to do."]}
    - {kind: flat, thing: hamster playground, unit: foot, length: [3, 8], width: [2, 5], edge: low fencing, edge_price: [1, 3], cover: cork matting, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is building a hamster playground.", "{Who} is planning a hamster playground with ramps, tubes, and a sand bath."]}

- name: wolves
  also: [wolf, gray wolves, arctic wolves, wolf pups, wolf packs]
  family: wild-animal
  slots: {home: [the forest, the mountains, Yellowstone, Alaska]}
  scenes:
    - {kind: tally, who: the ranger (she), do: "hear _", thing: howls, per: on day, each: [4, 30], count: [2, 14],
       open: ["A ranger listens for wolves.", "When the sun goes down, a ranger listens to the wolves call to each other."]}
    - {kind: tally, who: the scientist (he), do: "count _", thing: wolves, per: in pack, each: [4, 12], count: [2, 12],
       open: ["A scientist studies wolf packs.", "From a small plane, a scientist watches wolf packs trot through the snow."]}
    - {kind: stock, who: the scientist (she), thing: tracking collars, get: "order _", lose: "put _ on wolves", each: [10, 30],
       open: ["A scientist follows wild wolves.", "A scientist uses special collars to learn where wolves roam."]}
    - {kind: pack, who: the ranger (he), put: "put _", thing: casts of wolf tracks, into: in box, each: [3, 9], count: [3, 25],
       open: ["A ranger saves copies of wolf tracks.", "A ranger has made plaster casts of the paw prints that the wolves left by the river."]}
    - {kind: pack, who: the guide (she), put: "seat _", thing: wolf watchers, into: in van, each: [4, 9], count: [3, 20],
       open: ["A guide is off to see the wolves.", "At dawn, a guide takes people to see the wolves of Yellowstone."]}
    - {kind: make, who: the keeper (he), make: "build _", product: wolf den, thing: logs, each: [6, 20], count: [2, 10],
       open: ["A keeper builds dens for wolves.", "Pups are due this spring, so the keeper at the wolf center is building dens."]}
    - {kind: make, make: "make _", product: wolf mask, thing: pieces of felt, each: [4, 9], count: [3, 28], price: [2, 6],
       open: ["{Who} makes wolf masks.", "{Who} and {his} friends want to be a wolf pack in the school parade."]}
    - {kind: tally, who: the wolf (it), do: "travel _", unit: mile, per: on day, each: [5, 25], count: [2, 10],
       open: ["A wolf roams the forest.", "A gray wolf leads its pack across the snowy hills."]}
    - {kind: event, who: the ranger (she), doing: following paw prints, then: watching the wolf pups play, hours: [6, 18], minutes: [30, 170],
       open: ["A ranger is tracking wolves.", "A ranger has found fresh wolf tracks near the creek."]}
    - {kind: flat, who: the keeper (she), thing: wolf habitat, unit: yard, length: [40, 95], width: [25, 70], edge: fencing,
       open: ["A keeper is planning a wolf habitat.", "A keeper is planning a wolf habitat with trees, rocks, and room to run."]}

- name: pandas
  also: [panda, giant pandas, panda bears, baby pandas]
  family: wild-animal
  slots: {home: [the mountains of China, the bamboo forest]}
  without: [jeep, crossing sign]
  scenes:
    - {kind: tally, who: the panda (it), do: "eat _", thing: bamboo shoots, per: on day, each: [30, 150], count: [2, 14],
       open: ["A panda munches all day.", "A giant panda sits back and peels its bamboo with its paws."]}
    - {kind: tally, who: the panda cub (it), do: "do _", thing: somersaults, per: on day, each: [3, 12], count: [2, 10],
       open: ["A panda cub loves to tumble.", "A fuzzy panda cub rolls down the hill again and again."]}
    - {kind: stock, who: the keeper (she), thing: bamboo stalks, get: "cut _", lose: "feed _ to the pandas", each: [25, 200],
       open: ["A keeper feeds the pandas.", "The pandas are always hungry, so their keeper needs a lot of bamboo."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: apple slices, into: in bowl, each: [3, 9], count: [3, 20],
       open: ["A keeper has treats for the pandas.", "The pandas get a sweet treat from their keeper after their checkups."]}
    - {kind: pack, who: the keeper (she), put: "load _", thing: bamboo stalks, into: on cart, each: [12, 40], count: [3, 20],
       open: ["A keeper brings the pandas breakfast.", "A keeper has cut fresh, leafy bamboo for the pandas."]}
    - {kind: make, who: the keeper (he), make: "build _", product: climbing frame, thing: logs, each: [6, 16], count: [2, 12],
       open: ["A keeper builds things for pandas to climb.", "Panda cubs love to climb, so their keeper is building them a playground."]}
    - {kind: make, who: the keeper (she), make: "make _", product: ice cake, thing: carrots, each: [3, 9], count: [2, 14],
       open: ["A keeper makes icy treats for pandas.", "It is a hot day, and a keeper is making frozen cakes for the pandas."]}
    - {kind: tally, who: the panda (it), do: "eat _", thing: bamboo, unit: pound, per: at meal, each: [4, 12], count: [2, 8],
       open: ["A panda eats many meals of bamboo.", "A giant panda naps between its big meals of bamboo."]}
    - {kind: event, who: the panda (it), doing: eating bamboo, then: napping in a tree, hours: [6, 19], minutes: [40, 200],
       open: ["A panda has a lazy day.", "High in the misty mountains, a panda is enjoying its day."]}
    - {kind: flat, who: the keeper (he), thing: play yard, unit: yard, length: [6, 24], width: [4, 16], edge: fencing, edge_price: [10, 30], cover: grass, cover_price: [2, 6], any_shape: true,
       open: ["A keeper is planning a play yard for panda cubs.", "The panda cubs need room to tumble, so their keeper is planning a play yard."]}

- name: cheetahs
  also: [cheetah, cheetah cubs]
  family: wild-animal
  slots: {home: [the grasslands, Kenya, Namibia, the Serengeti]}
  without: [at night]
  scenes:
    - {kind: tally, who: the cheetah (it), do: "make _", thing: practice runs, per: in week, each: [2, 9], count: [2, 12],
       open: ["A cheetah runs at a wildlife park.", "A cheetah at the wildlife park loves to race after a toy on a string."]}
    - {kind: tally, who: the scientist (she), do: "count _", thing: spots, per: in photo, each: [60, 400], count: [2, 12],
       open: ["A scientist studies photos of cheetahs.", "Every cheetah has its own pattern of spots, so a scientist uses photos to tell them apart."]}
    - {kind: stock, who: the keeper (he), thing: chase toys, get: "make _", lose: "give _ to the cubs", each: [10, 40],
       open: ["A keeper raises cheetah cubs.", "A keeper's cheetah cubs pounce on anything that moves."]}
    - {kind: pack, who: the keeper (she), put: "put _", thing: bottles of milk, into: on tray, each: [3, 8], count: [2, 12],
       open: ["A keeper feeds cheetah cubs.", "The fluffy cheetah cubs chirp like birds when their keeper brings milk."]}
    - {kind: pack, who: the guide (he), put: "seat _", thing: visitors, into: in safari truck, each: [4, 9], count: [3, 20],
       open: ["A guide has spotted cheetahs.", "A guide is taking visitors to see the cheetah, the fastest runner on land."]}
    - {kind: make, who: the keeper (he), make: "build _", product: lookout mound, thing: rocks, each: [15, 60], count: [2, 10],
       open: ["A keeper builds lookouts for cheetahs.", "Cheetahs like to watch the grass from up high, so their keeper is piling up rocks."]}
    - {kind: make, make: "make _", product: cheetah mask, thing: felt spots, each: [12, 40], count: [3, 25], price: [2, 5],
       open: ["{Who} makes cheetah masks.", "{Who}'s running team is called the Cheetahs, and {he} is making masks for the fans."]}
    - {kind: tally, who: the cheetah (it), do: "walk _", unit: mile, per: on day, each: [2, 8], count: [2, 10],
       open: ["A cheetah crosses the grasslands.", "A cheetah leads its cubs through the tall grass."]}
    - {kind: event, who: the cheetah (it), doing: playing with its cubs, then: resting in the shade, hours: [6, 18], minutes: [20, 130],
       open: ["A cheetah lives on the grasslands.", "The sun is hot on the grasslands where a cheetah is raising its family."]}
    - {kind: flat, who: the keeper (she), thing: running field, unit: yard, length: [60, 99], width: [15, 40], edge: fencing,
       open: ["A keeper is planning a running field for cheetahs.", "A keeper is planning a long running field where cheetahs can sprint."]}

- name: snakes
  also: [snake, pythons, ball pythons, corn snakes, cobras]
  family: wild-animal
  slots: {home: [the desert, the rain forest, the swamp, the grasslands]}
  without: [jeep, puzzle feeder, shady shelter, lookout, viewing deck, more room, meals]
  scenes:
    - {kind: tally, who: the keeper (she), do: "count _", thing: eggs, per: in nest, each: [5, 24], count: [2, 12],
       open: ["A keeper checks the nests of corn snakes.", "The corn snakes have laid leathery eggs, and the keeper is checking their nests."]}
    - {kind: tally, who: the snake (it), do: "make _", thing: quick tongue flicks, per: in minute, each: [8, 40], count: [2, 10],
       open: ["A snake smells with its tongue.", "A curious snake is exploring, using its forked tongue to smell the air."]}
    - {kind: stock, who: the keeper (he), thing: shed snakeskins, get: "collect _", lose: "give _ to schools", each: [12, 60],
       open: ["A keeper saves the skins that snakes shed.", "Snakes slip out of their old skins as they grow, and their keeper saves them."]}
    - {kind: pack, who: the keeper (she), put: "put _", thing: snake eggs, into: in hatching tub, each: [4, 12], count: [3, 25], price: [3, 8],
       open: ["A keeper is hatching snakes.", "A keeper is tucking snake eggs into warm, damp moss."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: climbing branches, into: in tank, each: [2, 6], count: [3, 28],
       open: ["A keeper sets up tanks for snakes.", "Tree snakes love to coil up high, so the keeper is adding branches."]}
    - {kind: make, who: the keeper (she), make: "build _", product: snake cave, thing: flat rocks, each: [3, 9], count: [3, 25],
       open: ["A keeper builds caves for snakes.", "Snakes feel safe in snug places, so their keeper is building caves."]}
    - {kind: make, make: "make _", product: toy snake, thing: beads, each: [20, 70], count: [3, 30], price: [2, 5],
       open: ["{Who} makes wiggly toy snakes.", "{Who} copies the patterns of real snakes with colorful beads."]}
    - {kind: tally, who: the snake (it), do: "slither _", unit: yard, per: in minute, each: [1, 10], count: [2, 10],
       open: ["A snake slides through the grass.", "A garter snake is on its way to a warm, sunny rock."]}
    - {kind: event, who: the snake (it), doing: warming up on a rock, then: resting under a log, hours: [8, 18], minutes: [30, 180],
       open: ["A snake comes out on a sunny day.", "A snake uses sun and shade to keep its body just warm enough."]}
    - {kind: flat, who: the keeper (he), thing: python habitat, unit: foot, length: [6, 16], width: [3, 8], edge: wood trim, edge_price: [2, 6], cover: bark, cover_price: [1, 3], any_shape: true,
       open: ["A keeper is planning a python habitat.", "A keeper is planning a python habitat where a huge snake can stretch out."]}

- name: sharks
  also: [shark, great white sharks, hammerhead sharks, whale sharks, tiger sharks]
  family: sea-animal
  scenes:
    - {kind: tally, do: "find _", thing: shark teeth, per: on day, each: [3, 30], count: [2, 10],
       open: ["{Who} looks for shark teeth at the beach.", "Sharks lose teeth all their lives, and {who} loves to find them in the sand."]}
    - {kind: tally, who: the scientist (she), do: "tag _", thing: sharks, per: on trip, each: [2, 12], count: [2, 14],
       open: ["A scientist takes trips to tag sharks.", "On her boat trips, a scientist puts tags on tiger sharks to see where they swim."]}
    - {kind: tally, who: the great white shark (it), do: "swim _", thing: miles, per: on day, each: [20, 60], count: [2, 30],
       open: ["A great white shark is crossing the ocean.", "Scientists are following a great white shark on its long trip across the ocean."]}
    - {kind: stock, thing: shark teeth, get: "find _", lose: "trade _ for shells", each: [12, 120],
       open: ["{Who} collects shark teeth.", "{Who}'s collection has teeth from lemon sharks, bull sharks, and makos."]}
    - {kind: pack, put: "put _", thing: shark teeth, into: in display box, each: [4, 12], count: [3, 28], price: [2, 7],
       open: ["{Who} is sorting {his} shark teeth.", "{Who} is sorting {his} shark teeth from the tiniest to the biggest."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: shark eggs, into: in tank, each: [3, 8], count: [3, 16],
       open: ["A keeper is hatching bamboo sharks.", "The keeper can see baby sharks wiggling inside their egg cases."]}
    - {kind: make, make: "make _", product: necklace, thing: shark teeth, each: [3, 7], count: [3, 25], price: [4, 10],
       open: ["{Who} makes shark tooth necklaces.", "{Who} turns the shark teeth that {he} finds on the beach into necklaces."]}
    - {kind: make, make: "make _", product: model shark jaw, thing: clay teeth, each: [24, 60], count: [2, 12],
       open: ["{Who} makes models of shark jaws.", "{Who}'s models show how a shark's teeth grow in rows."]}
    - {kind: tally, who: the whale shark (it), do: "swim _", unit: mile, per: in hour, each: [1, 3], count: [2, 12],
       open: ["A whale shark glides through the sea.", "A spotted whale shark, the biggest fish of all, is cruising along."]}
    - {kind: event, who: the diver (she), doing: watching hammerhead sharks, then: filming reef sharks, hours: [7, 17], minutes: [15, 45],
       open: ["A diver swims with sharks.", "A diver has come to a reef that is famous for its sharks."]}
    - {kind: flat, who: the keeper (she), thing: touch pool, unit: foot, length: [8, 24], width: [4, 12], edge: railing, edge_price: [5, 15], cover: netting, cover_price: [1, 3], any_shape: true,
       open: ["A keeper is planning a touch pool for small sharks.", "A keeper is planning a touch pool where children can feel a shark's rough skin."]}

- name: dolphins
  also: [dolphin, bottlenose dolphins, baby dolphins]
  family: sea-animal
  scenes:
    - {kind: tally, who: the dolphin (it), do: "make _", thing: leaps, per: in hour, each: [3, 20], count: [2, 6],
       open: ["A dolphin plays in the waves.", "A playful dolphin is riding the waves beside a boat."]}
    - {kind: tally, who: the scientist (he), do: "count _", thing: dolphins, per: in pod, each: [5, 30], count: [2, 12],
       open: ["A scientist studies dolphin pods.", "Dolphins swim in groups called pods, and a scientist is keeping track of them."]}
    - {kind: tally, who: the scientist (she), do: "record _", thing: whistles, per: on day, each: [30, 400], count: [2, 20],
       open: ["A scientist listens to dolphins.", "Each dolphin has its own whistle, and a scientist is learning them all."]}
    - {kind: stock, who: the keeper (she), thing: fish, get: "buy _", lose: "feed _ to the dolphins", each: [30, 250],
       open: ["A keeper cares for rescued dolphins.", "The rescued dolphins click and squeak when their keeper comes with lunch."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: fish, into: in bucket, each: [8, 30], count: [3, 25],
       open: ["A keeper gets lunch ready for the dolphins.", "A keeper at the rescue center is sorting fish for the hungry dolphins."]}
    - {kind: pack, who: the scientist (she), put: "put _", thing: photos of fins, into: on page, each: [4, 9], count: [4, 40],
       open: ["A scientist knows dolphins by their fins.", "A scientist keeps an album, since every dolphin's fin is different."]}
    - {kind: make, who: the keeper (she), make: "make _", product: icy treat, thing: fish, each: [3, 8], count: [3, 24],
       open: ["A keeper makes treats for dolphins.", "The dolphins love to push around the icy treats that their keeper makes."]}
    - {kind: make, who: the keeper (he), make: "make _", product: dolphin toy, thing: floats, each: [3, 9], count: [2, 20],
       open: ["A keeper makes toys for dolphins.", "Dolphins are clever and curious, so their keeper invents new toys."]}
    - {kind: tally, who: the dolphin (it), do: "swim _", unit: mile, per: in hour, each: [2, 7], count: [2, 10],
       open: ["A dolphin swims along the coast.", "A dolphin is traveling along the coast with its pod."]}
    - {kind: event, who: the dolphin (it), doing: surfing the waves, then: playing with seaweed, hours: [7, 18], minutes: [10, 50],
       open: ["A young dolphin loves to play.", "The bay is a playground for a young dolphin."]}
    - {kind: flat, who: the keeper (she), thing: rescue pool, unit: yard, length: [15, 40], width: [10, 25], edge: railing, edge_price: [10, 30], cover: shade cloth, cover_price: [2, 6],
       open: ["A keeper is planning a rescue pool for dolphins.", "A keeper is planning a rescue pool where dolphins can get strong again."]}

- name: sea turtles
  also: [sea turtle, baby sea turtles, loggerhead turtles, green sea turtles]
  family: sea-animal
  scenes:
    - {kind: tally, who: the sea turtle (it), do: "lay _", thing: eggs, per: in nest, each: [80, 130], count: [2, 6],
       open: ["A sea turtle digs nests in the sand.", "A sea turtle comes ashore on summer nights to dig its nests."]}
    - {kind: tally, who: the ranger (he), do: "find _", thing: nests, per: on day, each: [2, 12], count: [2, 20],
       open: ["A ranger looks for sea turtle nests.", "At sunrise, a ranger follows the flipper tracks that sea turtles leave in the sand."]}
    - {kind: stock, who: the rescue center (it), thing: sea turtles, get: "take in _", lose: "return _ to the ocean", each: [10, 70],
       open: ["A rescue center helps sea turtles.", "A rescue center warms up sea turtles that got too cold in the winter."]}
    - {kind: pack, who: the ranger (she), put: "put _", thing: baby sea turtles, into: in bucket, each: [5, 20], count: [3, 20],
       open: ["A ranger helps baby sea turtles.", "Some baby sea turtles crawled the wrong way, so a ranger is carrying them to the waves."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: lettuce leaves, into: in feeder, each: [4, 12], count: [3, 20],
       open: ["A keeper feeds green sea turtles.", "The keeper's green sea turtles like to graze on the bottom of their pool."]}
    - {kind: make, make: "build _", product: nest fence, thing: stakes, each: [4, 8], count: [3, 36],
       open: ["{Who} helps protect sea turtle nests.", "{Who} is helping a ranger keep people from stepping on sea turtle nests."]}
    - {kind: make, make: "make _", product: turtle sign, thing: nails, each: [3, 6], count: [3, 30],
       open: ["{Who} makes signs to help sea turtles.", "{Who}'s signs ask people to turn off their lights so that baby sea turtles can find the sea."]}
    - {kind: tally, who: the sea turtle (it), do: "swim _", unit: mile, per: in hour, each: [0.5, 2], count: [2, 12],
       open: ["A sea turtle is on a long trip.", "A sea turtle is paddling back to the beach where it hatched."]}
    - {kind: event, who: the sea turtle (it), doing: grazing on seagrass, then: resting by the reef, hours: [7, 18], minutes: [30, 150],
       open: ["A sea turtle lives in a warm bay.", "A green sea turtle is having a calm day in the bay."]}
    - {kind: flat, who: the ranger (she), thing: nesting area, unit: yard, length: [4, 24], width: [3, 10], edge: rope, edge_price: [1, 3], any_shape: true,
       open: ["A ranger guards a nesting area for sea turtles.", "A ranger has found a nesting area where sea turtles buried their eggs."]}

- name: penguins
  also: [penguin, emperor penguins, baby penguins]
  family: bird
  without: [leg band, nest camera, bird yard, rain shelter, baths, hike, hiking, bird festival, step counter]
  scenes:
    - {kind: tally, who: the penguin (it), do: "collect _", thing: pebbles, per: on day, each: [5, 40], count: [2, 10],
       open: ["A penguin is building a nest.", "A gentoo penguin waddles back and forth, looking for stones for its nest."]}
    - {kind: tally, who: the penguin (it), do: "make _", thing: dives, per: in hour, each: [3, 15], count: [2, 8],
       open: ["A penguin dives in the icy sea.", "A penguin cannot fly, but it zooms through the cold water."]}
    - {kind: tally, who: the scientist (she), do: "count _", thing: penguins, per: in colony, each: [1200, 40000], count: [2, 8],
       open: ["A scientist visits penguin colonies.", "In Antarctica, a scientist flies a camera over noisy penguin colonies."]}
    - {kind: stock, who: the keeper (he), thing: fish, get: "buy _", lose: "feed _ to the penguins", each: [40, 300],
       open: ["A keeper feeds the penguins.", "The penguins waddle into line when they see their keeper's bucket."]}
    - {kind: pack, who: the keeper (she), put: "put _", thing: fish, into: in bucket, each: [12, 40], count: [3, 20],
       open: ["A keeper gets lunch ready for the penguins.", "A keeper is filling buckets while the penguins honk for lunch."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: penguin chicks, into: in playpen, each: [3, 6], count: [2, 12],
       open: ["A keeper cares for penguin chicks.", "The keeper's fluffy penguin chicks are too young to swim."]}
    - {kind: make, who: the keeper (she), make: "build _", product: nest, thing: smooth stones, each: [20, 80], count: [3, 24],
       open: ["A keeper helps penguins start their nests.", "It is nesting time, and a keeper is giving the penguins a head start."]}
    - {kind: make, make: "build _", product: snow penguin, thing: snowballs, each: [3, 6], count: [3, 25],
       open: ["{Who} builds penguins out of snow.", "{Who} is filling the yard with a whole colony of snow penguins."]}
    - {kind: tally, who: the penguin (it), do: "slide _", unit: yard, per: on try, each: [2, 12], count: [2, 10],
       open: ["A penguin tries sliding on its belly.", "A young penguin keeps trying to slide across the ice on its belly."]}
    - {kind: event, who: the penguin (it), doing: swimming, then: cleaning its feathers, hours: [6, 19], minutes: [20, 130],
       open: ["A penguin lives by the icy sea.", "It is a bright, cold day for a penguin in Antarctica."]}
    - {kind: flat, who: the keeper (he), thing: pool, unit: yard, length: [6, 24], width: [4, 14], edge: railing, edge_price: [10, 30], any_shape: true,
       open: ["A keeper is planning a pool for penguins.", "A keeper is planning a chilly pool where penguins can dive and splash."]}

- name: butterflies
  also: [butterfly, monarch butterflies, monarchs]
  family: bug
  without: [bug jar, jars, bark, moss, twigs, bug box, soil, bug viewer]
  scenes:
    - {kind: tally, who: the butterfly (it), do: "visit _", thing: flowers, per: in hour, each: [10, 80], count: [2, 8],
       open: ["A butterfly is sipping nectar.", "A swallowtail butterfly flutters through the garden, sipping nectar."]}
    - {kind: tally, do: "find _", thing: caterpillars, per: on plant, each: [2, 8], count: [2, 20],
       open: ["{Who} looks for monarch caterpillars on milkweed plants.", "{Who} checks milkweed plants for the caterpillars that will become monarch butterflies."]}
    - {kind: tally, who: the monarch butterfly (it), do: "fly _", thing: miles, per: on day, each: [25, 90], count: [2, 30],
       open: ["A monarch butterfly is flying to Mexico.", "When fall comes, a monarch butterfly begins its long trip to Mexico."]}
    - {kind: stock, who: the keeper (she), thing: butterflies, get: "raise _", lose: "let _ go", each: [15, 200],
       open: ["A keeper raises butterflies.", "A keeper loves to watch new butterflies open their wings."]}
    - {kind: pack, who: the keeper (he), put: "hang _", thing: chrysalises, into: on rod, each: [5, 16], count: [3, 25],
       open: ["A keeper is waiting for butterflies to come out.", "At the butterfly house, a keeper gently hangs up each chrysalis."]}
    - {kind: pack, put: "put _", thing: orange slices, into: on dish, each: [3, 8], count: [3, 25], price: [1, 3],
       open: ["{Who} feeds the butterflies.", "{Who} is setting out juicy fruit for the butterflies to sip."]}
    - {kind: make, make: "plant _", product: butterfly garden, thing: milkweed plants, each: [4, 12], count: [2, 25],
       open: ["{Who} plants gardens for butterflies.", "Monarch butterflies need milkweed, so {who}'s club is planting it all over town."]}
    - {kind: make, make: "make _", product: butterfly feeder, thing: sponges, each: [2, 6], count: [3, 25], price: [2, 5],
       open: ["{Who} makes feeders for butterflies.", "{Who}'s bright feeders look like flowers to hungry butterflies."]}
    - {kind: pack, put: "pour _", thing: sugar water, unit: cup, into: in feeder, each: [0.25, 2], count: [2, 12],
       open: ["{Who} helps at a butterfly house.", "Butterflies land on {who}'s sleeves as {he} fills their feeders."]}
    - {kind: event, who: the butterfly (it), doing: drying its new wings, then: visiting flowers, hours: [8, 17], minutes: [45, 170],
       open: ["A butterfly has left its chrysalis.", "A brand-new butterfly has just crawled out of its chrysalis."]}
    - {kind: flat, thing: flower bed, unit: foot, length: [4, 18], width: [3, 8], edge: fencing, edge_price: [1, 5], cover: mulch, cover_price: [1, 2], any_shape: true,
       open: ["{Who} is planning a flower bed for butterflies.", "{Who} is planning a flower bed full of the colors that butterflies love."]}
    - {kind: shop, at: at the garden center, goods: {packet of flower seeds: [1, 3], milkweed plant: [2, 6], butterfly feeder: [6, 14]},
       open: ["{Who} wants butterflies to visit {his} yard.", "{Who} is picking out things that will bring butterflies to {his} yard."]}

- name: chickens
  also: [chicken, my chickens, baby chicks, raising chickens]
  family: farm-animal
  without: [trough, mile, has a field]
  scenes:
    - {kind: tally, do: "collect _", thing: eggs, per: on day, each: [4, 24], count: [2, 30],
       open: ["{Who} keeps chickens.", "{Who} checks the nest boxes in the chicken coop before breakfast."]}
    - {kind: tally, who: the farmer (she), do: "hatch _", thing: chicks, per: in week, each: [12, 120], count: [2, 12],
       open: ["A farmer raises baby chickens.", "The farmer's barn is full of peeping, fluffy chicks."]}
    - {kind: stock, thing: eggs, get: "collect _", lose: "sell _ to neighbors", each: [12, 90],
       open: ["{Who}'s hens lay lots of eggs.", "{Who}'s hens lay brown, white, and even blue eggs."]}
    - {kind: pack, put: "put _", thing: eggs, into: in carton, each: [12, 12], count: [3, 30],
       open: ["{Who} sells eggs from {his} chickens.", "{Who}'s chickens have been busy, and the farm stand opens soon."]}
    - {kind: pack, put: "put _", thing: chicks, into: in warm box, each: [4, 12], count: [2, 16],
       open: ["{Who} cares for baby chickens.", "{Who}'s new chicks need to stay warm until their feathers grow."]}
    - {kind: make, make: "build _", product: nest box, thing: boards, each: [4, 6], count: [3, 25], price: [8, 18],
       open: ["{Who} builds nest boxes for hens.", "Hens like a snug spot to lay eggs, so {who} is getting out the tools."]}
    - {kind: make, make: "build _", product: chicken ladder, thing: sticks, each: [4, 9], count: [2, 20],
       open: ["{Who} builds ladders for chickens.", "Chickens like to sleep up high, so {who} is helping them reach their perches."]}
    - {kind: tally, do: "scatter _", thing: cracked corn, unit: cup, per: on day, each: [0.5, 4], count: [2, 12],
       open: ["{Who} gives {his} chickens a treat.", "{Who}'s chickens come clucking across the yard when {he} calls."]}
    - {kind: event, doing: cleaning the coop, then: watching the chickens scratch, hours: [7, 18], minutes: [15, 70],
       open: ["{Who} takes care of chickens.", "The rooster has crowed, and {who} is ready for {his} chores."]}
    - {kind: flat, thing: chicken run, unit: foot, length: [6, 24], width: [4, 12], edge: chicken wire, edge_price: [1, 3], cover: netting, cover_price: [1, 2], any_shape: true,
       open: ["{Who} is planning a chicken run.", "{Who} is planning a chicken run where {his} hens can take dust baths."]}

- name: animals
  also: [animal, all animals, wild animals, wildlife, zoo animals, the zoo]
  family: wild-animal
  slots: {home: [the rain forest, the desert, the grasslands, the mountains]}
  without: [topic.one, topic.a, just met, tell the]
  scenes:
    - {kind: tally, who: the vet (she), do: "check _", thing: animals, per: on day, each: [4, 20], count: [2, 20],
       open: ["A zoo vet helps all kinds of animals.", "A zoo vet might see a tiny frog in the morning and a giraffe after lunch."]}
    - {kind: tally, do: "spot _", thing: kinds of animals, per: on hike, each: [3, 15], count: [2, 10],
       open: ["{Who} looks for animals on {his} hikes.", "On {his} hikes, {who} watches for deer, turtles, and every other kind of animal."]}
    - {kind: stock, who: the zookeeper (he), thing: bananas, get: "buy _", lose: "feed _ to the animals", each: [25, 250],
       open: ["A zookeeper feeds the animals.", "The monkeys and elephants are the hungriest animals on the zookeeper's list."]}
    - {kind: pack, who: the zookeeper (she), put: "put _", thing: carrots, into: in bucket, each: [6, 24], count: [3, 25],
       open: ["A zookeeper makes lunch for the animals.", "The zebras and giraffes are waiting while the zookeeper packs lunch for the animals."]}
    - {kind: pack, put: "put _", thing: animal photos, into: on page, each: [3, 9], count: [4, 40],
       open: ["{Who} is making a book of animals.", "{Who}'s animal book goes from aardvarks all the way to zebras."]}
    - {kind: make, who: the zookeeper (he), make: "make _", product: frozen treat, thing: berries, each: [5, 20], count: [3, 30],
       open: ["A zookeeper helps the animals stay cool.", "On hot days, a zookeeper makes icy snacks for the bears and other animals."]}
    - {kind: make, make: "build _", product: bat house, thing: boards, each: [4, 8], count: [2, 25], price: [8, 18],
       open: ["{Who} builds homes for wild animals.", "{Who} loves all animals, even the kinds that come out at night."]}
    - {kind: tally, who: the zookeeper (she), do: "hand out _", thing: lettuce, unit: pound, per: on day, each: [2, 12], count: [2, 12],
       open: ["A zookeeper feeds the slowest animals.", "The giant tortoises are the zookeeper's favorite animals to feed."]}
    - {kind: event, doing: watching the otters, then: visiting the elephants, hours: [9, 17], minutes: [15, 70],
       open: ["{Who} is seeing the animals at the zoo.", "{Who} wants to see every animal at the zoo today."]}
    - {kind: flat, who: the zookeeper (he), thing: petting yard, unit: yard, length: [6, 24], width: [4, 14], edge: fencing, edge_price: [6, 18], cover: straw, cover_price: [1, 2], any_shape: true,
       open: ["A zookeeper is planning a petting yard.", "A zookeeper is planning a petting yard where children can meet gentle animals."]}
    - {kind: shop, at: at the zoo, goods: {zoo map: [0.5, 2], cup of animal food: [1, 3], animal guidebook: [5, 13]},
       open: ["{Who} has come to see the animals.", "{Who} is ready for a whole day with the animals."]}
    - {kind: shop, at: at the petting farm, goods: {bag of carrots: [1, 3], cup of goat food: [1, 2.5], pony ride ticket: [4, 9]},
       open: ["{Who} loves to feed animals.", "{Who} cannot wait to meet the friendly animals."]}
    - {kind: make, make: "build _", product: bird feeder, thing: craft sticks, each: [20, 50], count: [3, 25], price: [3, 8],
       open: ["{Who} raises money to help animals.", "{Who} sells homemade feeders to help an animal rescue."]}

- name: dinosaurs
  also: [dinosaur, dinos, dino, fossils, paleontology]
  family: prehistoric
  scenes:
    - {kind: tally, who: the Triceratops (it), do: "eat _", thing: ferns, per: in hour, each: [20, 150], count: [2, 10],
       open: ["A Triceratops is hungry.", "In the time of the dinosaurs, a Triceratops is munching its way across a green valley."]}
    - {kind: tally, who: the scientist (she), do: "find _", thing: dinosaur eggs, per: in nest, each: [6, 24], count: [2, 10],
       open: ["A scientist has found dinosaur nests.", "In the desert, a scientist is uncovering the nests of Oviraptor dinosaurs."]}
    - {kind: tally, who: the scientist (he), do: "count _", thing: footprints, per: on trail, each: [12, 130], count: [2, 8],
       open: ["A scientist studies dinosaur trails.", "Dinosaurs left trails in the mud long ago, and a scientist has found them in stone."]}
    - {kind: stock, who: the museum (it), thing: dinosaur bones, get: "receive _", lose: "lend _ to other museums", each: [25, 250],
       open: ["A museum has a dinosaur hall.", "A towering T. rex greets everyone who enters the museum."]}
    - {kind: pack, who: the scientist (he), put: "pack _", thing: Stegosaurus bones, into: in crate, each: [3, 9], count: [3, 25], price: [15, 40],
       open: ["A scientist has dug up a Stegosaurus.", "A scientist has uncovered a Stegosaurus, from its small head to its spiky tail."]}
    - {kind: pack, put: "put _", thing: toy dinosaurs, into: in bin, each: [4, 12], count: [3, 16], price: [2, 6],
       open: ["{Who} is sorting {his} dinosaurs.", "{Who} is putting away {his} raptors, {his} long-necks, and {his} T. rex."]}
    - {kind: make, make: "make _", product: dinosaur model, thing: horns, each: [3, 3], count: [3, 30], price: [3, 8],
       open: ["{Who} makes models of Triceratops.", "{Who}'s favorite dinosaur is the Triceratops, with its big, bony frill."]}
    - {kind: make, who: the museum worker (she), make: "build _", product: model T. rex skull, thing: teeth, each: [50, 60], count: [2, 12],
       open: ["A museum worker makes T. rex models.", "A museum worker is making T. rex models with teeth as long as bananas."]}
    - {kind: tally, who: the Brachiosaurus (it), do: "walk _", unit: mile, per: in hour, each: [1, 4], count: [2, 10],
       open: ["A Brachiosaurus looks for tall trees.", "In the time of the dinosaurs, a Brachiosaurus is stomping along in search of leafy treetops."]}
    - {kind: event, who: the museum worker (he), doing: unpacking the bones, then: putting the skeleton together, hours: [7, 18], minutes: [35, 200],
       open: ["A museum worker is setting up a Stegosaurus.", "A Stegosaurus has arrived in crates, and a museum worker is ready for it."]}
    - {kind: flat, who: the museum worker (he), thing: platform, unit: foot, length: [40, 55], width: [12, 20], edge: railing, edge_price: [5, 15], cover: carpet, cover_price: [2, 5],
       open: ["A museum worker is planning a platform for a T. rex.", "A museum worker is planning a platform long enough for a whole T. rex skeleton."]}
