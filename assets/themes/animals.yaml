- name: dogs
  also: [dog, puppies, puppy, doggies, my dog, my puppy]
  family: pet
  slots: {toy: [tennis balls, rope toys, squeaky toys, chew bones], treat: [dog biscuits, chicken bites]}
  without: [tunnels for]
  scenes:
    - {kind: tally, do: "throw _", thing: balls, per: on day, each: [10, 60], count: [2, 14],
       open: ["{Who} plays fetch with {his} dog.", "{Who}'s dog would play fetch all day if it could."]}
    - {kind: tally, who: the dog walker (she), do: "walk _", thing: dogs, per: on day, each: [3, 12], count: [2, 20],
       open: ["A dog walker loves her job.", "Tails start wagging as soon as the dog walker picks up the leashes."]}
    - {kind: tally, who: the groomer (he), do: "wash _", thing: dogs, per: in week, each: [15, 60], count: [2, 20],
       open: ["A groomer gives dogs baths.", "Muddy dogs leave the groomer's shop clean and fluffy."]}
    - {kind: tally, who: the sheepdog (it), do: "herd _", thing: sheep, per: on day, each: [100, 600], count: [2, 10],
       open: ["A sheepdog works on a big ranch.", "A clever sheepdog races around the flock whenever the rancher whistles."]}
    - {kind: tally, who: the dog bakery (it), do: "bake _", thing: dog biscuits, per: in week, each: [1000, 9000], count: [2, 12],
       open: ["A dog bakery makes treats shaped like bones.", "Every pup in town pulls on its leash when it smells the dog bakery."]}
    - {kind: stock, thing: dog biscuits, get: "bake _", lose: "use _ as rewards", each: [15, 90],
       open: ["{Who} is teaching {his} puppy to sit.", "{Who}'s puppy is learning to sit, stay, and roll over."]}
    - {kind: stock, who: the dog bakery (it), thing: dog biscuits, get: "bake _", lose: "ship _ to dog shelters", each: [1000, 20000],
       open: ["A dog bakery helps shelter dogs.", "A dog bakery wants every shelter dog to have a crunchy treat."]}
    - {kind: stock, who: the shelter (it), thing: dogs, get: "take in _", lose: "send _ to new homes", each: [12, 70],
       open: ["A shelter helps dogs find families.", "Beagles, boxers, and shaggy mutts all wag their tails at the shelter."]}
    - {kind: pack, put: "put _", thing: tennis balls, into: in bucket, each: [4, 12], count: [3, 25], price: [2, 5],
       open: ["{Who} helps at the dog park.", "The dogs have gone home, and {who} is cleaning up the dog park."]}
    - {kind: pack, put: "pack _", thing: dog biscuits, into: in bag, each: [4, 15], count: [3, 40],
       open: ["{Who} has treats for a puppy class.", "The puppies are finishing their training class, and {who} is making prizes."]}
    - {kind: pack, who: the racer (she), put: "put _", thing: huskies, into: on sled team, each: [4, 12], count: [2, 14],
       open: ["A racer trains sled dogs.", "The huskies howl with joy as the racer brings out the sleds."]}
    - {kind: make, make: "build _", product: dog jump, thing: plastic pipes, each: [5, 9], count: [2, 20], price: [8, 18],
       open: ["{Who} is building a course for dogs.", "{Who}'s dog loves to leap, so {who} is building a jumping course."]}
    - {kind: make, make: "braid _", product: tug toy, thing: strips of fleece, each: [3, 9], count: [3, 28], price: [2, 6],
       open: ["{Who} makes tug toys for dogs.", "{Who} knows that puppies love a good game of tug-of-war."]}
    - {kind: make, make: "make _", product: snuffle mat, thing: fleece strips, each: [30, 90], count: [2, 20], price: [6, 14],
       open: ["{Who} makes mats for dogs to sniff.", "{Who} makes shaggy snuffle mats where dogs can sniff out hidden treats."]}
    - {kind: tally, do: "walk _", unit: mile, per: on day, each: [0.5, 4], count: [2, 12],
       open: ["{Who} takes {his} dog for walks.", "{Who}'s dog waits by the door with its leash after school."]}
    - {kind: tally, who: the puppy (it), do: "gain _", thing: weight, unit: pound, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["A Labrador puppy is growing fast.", "A Great Dane puppy is growing into its enormous paws."]}
    - {kind: pack, put: "scoop _", thing: kibble, unit: cup, into: in dog bowl, each: [0.5, 3], count: [2, 12],
       open: ["{Who} feeds the shelter dogs.", "The shelter dogs bark and spin when {who} comes in with dinner."]}
    - {kind: make, make: "make _", product: dog leash, thing: rope, unit: foot, each: [4, 8], count: [2, 12], price: [4, 10],
       open: ["{Who} makes leashes for dogs.", "{Who} wants every shelter dog to have its own leash for walks."]}
    - {kind: shop, at: at the pet store, goods: {dog biscuit: [0.5, 2], tennis ball: [1, 3], squeaky bone: [3, 7], dog collar: [6, 14]},
       open: ["{Who} has a new puppy.", "{Who}'s new puppy needs something to chew besides shoes."]}
    - {kind: shop, at: at the dog show, goods: {dog bandanna: [2, 5], chew bone: [1.5, 4], flying disc: [3, 8], leash: [7, 15]},
       open: ["{Who} wants to reward {his} dog.", "{Who}'s dog has just raced through the tunnels and over the jumps."]}
    - {kind: event, doing: playing fetch, then: "giving {his} dog a bath", hours: [9, 18], minutes: [15, 60],
       open: ["{Who}'s dog loves mud.", "{Who}'s dog can find every puddle in the yard."]}
    - {kind: event, doing: "teaching {his} puppy tricks", then: playing at the dog park, hours: [9, 18], minutes: [20, 130],
       open: ["{Who} has a busy day with {his} puppy.", "{Who}'s puppy is wagging its whole body, ready for a day of fun."]}
    - {kind: flat, thing: dog run, unit: yard, length: [4, 20], width: [3, 10], edge: fencing, edge_price: [5, 14], cover: grass, cover_price: [2, 6], any_shape: true,
       open: ["{Who} is planning a dog run.", "{Who} is helping to plan a dog run where {his} puppy can race around."]}
    - {kind: flat, thing: puppy pen, unit: foot, length: [4, 10], width: [3, 8], edge: fencing, edge_price: [2, 5], cover: rubber matting, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is planning a puppy pen.", "{Who} is planning a puppy pen where the whole litter can tumble and play."]}
    - {kind: flat, thing: dog bed, unit: inch, length: [24, 44], width: [18, 30], edge: cord, cover: fleece,
       open: ["{Who} is making a dog bed.", "{Who}'s old hound likes to stretch out, so {who} is making it a new dog bed."]}
    - {kind: box, thing: dog crate, unit: inch, length: [24, 42], width: [18, 28], height: [19, 30],
       open: ["{Who} has a dog crate for {his} puppy.", "{Who}'s puppy curls up in its dog crate after a long game of fetch."]}

- name: cats
  also: [cat, kittens, kitten, kitties, kitty, my cat, my kitten]
  family: pet
  slots: {toy: [toy mice, jingle balls, feather wands, catnip toys], treat: [tuna treats, salmon bites]}
  without: [sniffing, tug-and-toss, oats]
  scenes:
    - {kind: tally, who: the cat (it), do: "take _", thing: naps, per: on day, each: [3, 12], count: [2, 14],
       open: ["A sleepy cat loves sunny windows.", "A striped cat knows all the warmest spots in the house."]}
    - {kind: tally, do: "toss _", thing: toy mice, per: on day, each: [5, 30], count: [2, 14],
       open: ["{Who} plays with {his} kitten.", "{Who}'s kitten crouches, wiggles, and pounces on anything that {he} throws."]}
    - {kind: tally, who: the cat show (it), do: "have _", thing: cats, per: in year, each: [120, 600], count: [2, 8],
       open: ["A cat show comes to town every year.", "Fluffy Persians and sleek Siamese cats purr for the judges at the yearly cat show."]}
    - {kind: tally, who: the cat rescue (it), do: "serve _", thing: bowls of cat food, per: in month, each: [1000, 6000], count: [2, 12],
       open: ["A cat rescue feeds lots of cats.", "At mealtime, the cat rescue is filled with loud meows."]}
    - {kind: stock, thing: cat treats, get: "buy _", lose: "give _ to {his} cats", each: [15, 120],
       open: ["{Who}'s cats love treats.", "{Who}'s cats come running when they hear the treat bag crinkle."]}
    - {kind: stock, who: the cat rescue (it), thing: cans of cat food, get: "collect _", lose: "feed _ to its cats", each: [1000, 12000],
       open: ["A cat rescue is holding a food drive.", "Kittens and old tomcats alike count on the cat rescue's food drive."]}
    - {kind: stock, thing: catnip mice, get: "sew _", lose: "give _ to shelter cats", each: [12, 60],
       open: ["{Who} makes toys that cats love.", "Cats roll, kick, and purr when they smell the toys that {who} makes."]}
    - {kind: pack, put: "stack _", thing: cans of cat food, into: in box, each: [6, 24], count: [3, 30],
       open: ["{Who} collects food for shelter cats.", "{Who}'s food drive will keep the shelter's cats purring."]}
    - {kind: pack, who: the vet (she), put: "put _", thing: kittens, into: in playpen, each: [3, 6], count: [2, 14],
       open: ["A vet cares for lots of kittens.", "Tiny, mewing kittens have filled the shelter, and the vet is finding room for them."]}
    - {kind: pack, put: "hide _", thing: cat treats, into: in puzzle ball, each: [3, 9], count: [3, 26], price: [2, 5],
       open: ["{Who} makes snack time fun for cats.", "The shelter cats love to bat puzzle balls until the treats fall out."]}
    - {kind: make, make: "make _", product: cat wand, thing: feathers, each: [3, 9], count: [3, 30], price: [2, 5],
       open: ["{Who} makes toys for cats.", "{Who} knows that cats cannot resist a fluttering feather."]}
    - {kind: make, make: "build _", product: cat tower, thing: boards, each: [4, 9], count: [2, 20], price: [15, 40],
       open: ["{Who} helps build towers for cats.", "Cats love high places, so {who} and {his} aunt are building them towers."]}
    - {kind: make, make: "make _", product: cat scratcher, thing: cardboard strips, each: [20, 60], count: [2, 22], price: [4, 10],
       open: ["{Who} makes scratchers for cats.", "Cats need to sharpen their claws, so {who} is making scratchers."]}
    - {kind: tally, who: the kitten (it), do: "gain _", thing: weight, unit: ounce, per: in week, each: [2, 5], count: [2, 10],
       open: ["A tiny kitten is growing.", "A tiny tabby kitten is getting rounder and fluffier all the time."]}
    - {kind: stock, thing: cat litter, unit: pound, get: "buy _", lose: "pour _ into litter boxes", each: [0.5, 10],
       open: ["{Who} takes care of {his} cats.", "{Who}'s cats are picky about having clean litter boxes."]}
    - {kind: pack, put: "scoop _", thing: cat food, unit: cup, into: in dish, each: [0.25, 1], count: [2, 12],
       open: ["{Who} feeds the shelter cats.", "Hungry cats wind around {who}'s legs at dinnertime."]}
    - {kind: make, make: "make _", product: scratching post, thing: rope, unit: yard, each: [4, 12], count: [2, 10],
       open: ["{Who}'s cats need places to scratch.", "{Who} wants {his} cats to leave the sofa alone."]}
    - {kind: shop, at: at the pet store, goods: {toy mouse: [1, 3], can of cat food: [0.75, 2.5], feather wand: [3, 7], scratching post: [10, 24]},
       open: ["{Who} has a new kitten.", "{Who}'s new kitten pounces on everything that moves."]}
    - {kind: shop, at: at the cat show, goods: {jingle ball: [0.5, 2], bag of catnip: [2, 5], cat brush: [4, 9], cat tunnel: [8, 18]},
       open: ["{Who} wants a present for {his} cat.", "{Who}'s cat is napping at home, and {who} wants to surprise it."]}
    - {kind: event, doing: "brushing {his} cat", then: "reading with it on {his} lap", hours: [9, 20], minutes: [10, 45],
       open: ["{Who} has a fluffy cat.", "{Who}'s cat is purring and ready for some attention."]}
    - {kind: event, doing: building a cat tower, then: "watching {his} kittens climb it", hours: [9, 19], minutes: [30, 190],
       open: ["{Who} has a surprise for {his} kittens.", "{Who}'s kittens keep climbing the curtains, so {he} has a plan."]}
    - {kind: event, who: the cat (it), doing: watching birds from the window, then: napping in a sunbeam, hours: [7, 18], minutes: [25, 190],
       open: ["A cat has a lazy day.", "An orange cat has the whole house to itself."]}
    - {kind: flat, thing: cat patio, unit: foot, length: [4, 14], width: [3, 8], edge: wire fencing, edge_price: [2, 6], cover: outdoor carpet, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is planning a cat patio.", "{Who} is helping to plan a cat patio where {his} cats can safely watch birds."]}
    - {kind: flat, thing: kitten playpen, unit: foot, length: [3, 8], width: [3, 6], edge: mesh fencing, edge_price: [1, 4], cover: soft carpet, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is planning a kitten playpen.", "{Who} is planning a kitten playpen where the whole litter can pounce and wrestle."]}
    - {kind: flat, thing: window perch, unit: inch, length: [18, 30], width: [10, 16], edge: rope, cover: carpet,
       open: ["{Who} is making a window perch for {his} cat.", "{Who}'s cat loves to watch birds, so {who} is making it a window perch."]}
    - {kind: box, thing: cardboard box, unit: inch, length: [12, 24], width: [10, 16], height: [6, 14],
       open: ["{Who}'s cat loves to sit in a cardboard box.", "{Who}'s cat ignores its new bed and curls up in a cardboard box instead."]}

- name: horses
  also: [horse, ponies, pony, horseback riding, horse riding, riding horses, my horse]
  family: farm-animal
  slots: {food: [carrots, apple slices]}
  without: [treat cups, resting area, feed scoop, show pen]
  scenes:
    - {kind: tally, do: "clear _", thing: jumps, per: in round, each: [4, 12], count: [2, 6],
       open: ["{Who} rides {his} horse in the rounds of a show.", "{Who} and {his} horse are flying through the rounds of a jumping show."]}
    - {kind: tally, do: "brush _", thing: horses, per: on day, each: [2, 8], count: [2, 14],
       open: ["{Who} helps at a horse stable.", "{Who} loves to make the horses' coats shine."]}
    - {kind: tally, who: the stable (it), do: "use _", thing: bales of hay, per: in month, each: [100, 600], count: [2, 12],
       open: ["A stable is full of hungry horses.", "The horses at a big stable whinny when they hear the hay cart."]}
    - {kind: tally, who: the ranger (she), do: "count _", thing: wild horses, per: in year, each: [1000, 6000], count: [2, 6],
       open: ["A ranger keeps track of wild horses.", "Herds of mustangs gallop across the plains where a ranger works."]}
    - {kind: stock, thing: carrots, get: "buy _", lose: "feed _ to the horses", each: [12, 80],
       open: ["{Who} brings snacks to the horses.", "The horses poke their heads out of their stalls when {who} walks by."]}
    - {kind: stock, who: the horse ranch (it), thing: bales of hay, get: "grow _", lose: "feed _ to its horses", each: [1000, 15000],
       open: ["A horse ranch grows its own hay.", "A huge horse ranch must feed its herds all winter long."]}
    - {kind: stock, who: the blacksmith (she), thing: horseshoes, get: "make _", lose: "put _ on horses", each: [20, 160],
       open: ["A blacksmith cares for horses' hooves.", "A blacksmith drives from barn to barn to give horses new shoes."]}
    - {kind: pack, who: the rancher (she), put: "load _", thing: horses, into: in trailer, each: [2, 6], count: [3, 14],
       open: ["A rancher is going to a horse show.", "The horses are groomed, and the rancher is ready to drive to the show."]}
    - {kind: pack, put: "put _", thing: horse brushes, into: in grooming kit, each: [3, 6], count: [3, 25], price: [6, 15],
       open: ["{Who} is tidying the horse barn.", "{Who} is getting the barn ready for a week of pony camp."]}
    - {kind: pack, put: "put _", thing: carrots, into: in feed bucket, each: [3, 9], count: [3, 26], price: [4, 9],
       open: ["{Who} has treats for the ponies.", "The ponies nicker in their stalls when {who} brings out the carrots."]}
    - {kind: make, who: the blacksmith (he), make: "make _", product: full set, thing: horseshoes, each: [4, 4], count: [3, 30], price: [20, 45],
       open: ["A blacksmith makes shoes for horses.", "The blacksmith's hammer rings as he shapes new shoes for the horses."]}
    - {kind: make, make: "build _", product: horse jump, thing: poles, each: [3, 6], count: [3, 16],
       open: ["{Who} is setting up a course for {his} horse.", "{Who} and {his} riding coach are getting the ring ready for the horses."]}
    - {kind: make, make: "braid _", product: mane, thing: rubber bands, each: [15, 40], count: [2, 20],
       open: ["{Who} gets horses ready for a show.", "{Who} wants every horse's mane to look perfect for the show."]}
    - {kind: tally, do: "ride _", unit: mile, per: on day, each: [1, 10], count: [2, 10],
       open: ["{Who} takes {his} horse on the trails.", "{Who} saddles up {his} horse and heads for the wooded trails."]}
    - {kind: tally, who: the foal (it), do: "gain _", thing: weight, unit: pound, per: on day, each: [0.5, 3], count: [2, 12],
       open: ["A baby horse, or foal, is growing fast.", "A long-legged foal is growing strong beside its mother in the horse pasture."]}
    - {kind: stock, thing: water, unit: gallon, get: "pump _", lose: "give _ to {his} horse", each: [2, 10],
       open: ["{Who}'s horse is thirsty.", "{Who}'s horse needs a long drink after galloping in the sun."]}
    - {kind: pack, put: "scoop _", thing: oats, unit: pound, into: in feed bucket, each: [0.5, 4], count: [2, 12],
       open: ["{Who} feeds the horses.", "The horses stamp their hooves as {who} gets their breakfast ready."]}
    - {kind: shop, at: at the tack shop, goods: {hoof pick: [1.5, 4], mane comb: [1, 3.5], bag of horse treats: [4, 9], lead rope: [7, 16]},
       open: ["{Who} needs things for {his} horse.", "{Who} wants {his} horse to look its best at the show."]}
    - {kind: shop, at: at the horse show, goods: {mane ribbon: [1, 3], bag of horse treats: [3, 7], curry comb: [3, 8], halter: [12, 24]},
       open: ["{Who} and {his} pony are ready to ride.", "{Who}'s pony cleared every jump and has earned a present."]}
    - {kind: event, doing: "grooming {his} horse", then: riding in the ring, hours: [8, 18], minutes: [20, 75],
       open: ["{Who} is at the stable.", "{Who} has pulled on {his} boots and helmet for a day with {his} horse."]}
    - {kind: event, doing: "riding {his} horse on the trail", then: "cleaning {his} saddle", hours: [8, 18], minutes: [30, 150],
       open: ["{Who} is at horse camp.", "{Who} has saddled {his} favorite horse for a day at camp."]}
    - {kind: flat, who: the rancher (he), thing: riding ring, unit: yard, length: [30, 70], width: [20, 35], edge: fencing, edge_price: [8, 20], cover: sand, cover_price: [2, 5],
       open: ["A rancher is planning a riding ring.", "A rancher is planning a riding ring where horses can trot and canter."]}
    - {kind: flat, thing: pony pen, unit: yard, length: [4, 12], width: [3, 8], edge: fencing, edge_price: [5, 14], cover: sand, cover_price: [2, 5], any_shape: true,
       open: ["{Who} is planning a pony pen.", "{Who} is helping to plan a pony pen next to the barn."]}
    - {kind: flat, thing: horse corral, unit: yard, length: [6, 20], width: [4, 12], edge: rail fencing, edge_price: [6, 15], cover: sand, cover_price: [2, 5], any_shape: true,
       open: ["{Who} is planning a horse corral.", "{Who} is helping to plan a horse corral where the foals can kick up their heels."]}
    - {kind: box, who: the rancher (she), thing: horse trailer, unit: foot, length: [10, 18], width: [6, 8], height: [7, 8],
       open: ["A rancher has a new horse trailer.", "A rancher is leading her mare up the ramp into a horse trailer."]}

- name: rabbits
  also: [rabbit, bunnies, bunny, my bunny, my rabbit]
  family: pet
  slots: {toy: [willow balls, chew sticks, cardboard tubes, stacking cups], treat: [carrot slices, parsley sprigs, dandelion leaves]}
  scenes:
    - {kind: tally, who: the rabbit (it), do: "clear _", thing: jumps, per: in round, each: [4, 12], count: [2, 6],
       open: ["A rabbit is in a hopping contest with many rounds.", "A long-eared rabbit is bouncing through the rounds of a hopping contest."]}
    - {kind: tally, do: "pick _", thing: dandelion leaves, per: on day, each: [6, 40], count: [2, 14],
       open: ["{Who} finds greens for {his} rabbits.", "{Who}'s rabbits twitch their noses when {he} brings fresh greens."]}
    - {kind: tally, who: the rabbit (it), do: "make _", thing: hops, per: on day, each: [100, 700], count: [2, 10],
       open: ["A rabbit bounces around the yard.", "A lop-eared rabbit hops from patch to patch of clover."]}
    - {kind: tally, who: the rabbit rescue (it), do: "serve _", thing: lettuce leaves, per: in month, each: [1000, 8000], count: [2, 12],
       open: ["A rabbit rescue makes lots of salads.", "Noses twitch all over the rabbit rescue when the greens come out."]}
    - {kind: stock, thing: chew sticks, get: "buy _", lose: "give _ to {his} rabbits", each: [12, 60],
       open: ["{Who}'s rabbits love to chew.", "A rabbit's teeth never stop growing, so {who} gives {his} rabbits things to chew."]}
    - {kind: stock, who: the rabbit rescue (it), thing: hay cubes, get: "buy _", lose: "feed _ to its rabbits", each: [1000, 12000],
       open: ["A rabbit rescue needs plenty of hay.", "The bunnies at a rabbit rescue nibble hay from morning to night."]}
    - {kind: stock, who: the rabbit rescue (it), thing: bunnies, get: "take in _", lose: "send _ to new homes", each: [10, 50],
       open: ["A rabbit rescue finds homes for bunnies.", "Lops, lionheads, and tiny dwarf bunnies all live at a rabbit rescue."]}
    - {kind: pack, put: "put _", thing: lettuce leaves, into: in bowl, each: [3, 9], count: [3, 25],
       open: ["{Who} feeds the rabbits at a rescue.", "The rabbits at the rescue hop over as {who} makes their salads."]}
    - {kind: pack, put: "put _", thing: carrot slices, into: in bag, each: [4, 12], count: [3, 28],
       open: ["{Who} packs treats for a rabbit show.", "{Who} wants all the bunnies at the rabbit show to get a treat."]}
    - {kind: pack, put: "pack _", thing: hay cubes, into: in bag, each: [14, 40], count: [3, 24], price: [1, 2],
       open: ["{Who} packs snacks for rabbits.", "{Who} is sending crunchy snacks home with each adopted bunny."]}
    - {kind: make, make: "build _", product: bunny castle, thing: cardboard boxes, each: [3, 8], count: [2, 14],
       open: ["{Who} builds castles for rabbits.", "Rabbits love to hide and nibble, so {who} builds them cardboard castles."]}
    - {kind: make, make: "build _", product: rabbit hutch, thing: boards, each: [12, 30], count: [2, 12], price: [30, 70],
       open: ["{Who} helps build homes for rabbits.", "{Who} and {his} grandma build roomy hutches for rabbits."]}
    - {kind: make, make: "weave _", product: chew ball, thing: willow twigs, each: [4, 9], count: [3, 28], price: [2, 5],
       open: ["{Who} makes chew toys for rabbits.", "Rabbits love to toss and nibble the toys that {who} weaves."]}
    - {kind: tally, do: "serve _", thing: greens, unit: cup, per: on day, each: [0.5, 5], count: [2, 12],
       open: ["{Who}'s rabbits love salad.", "{Who}'s rabbits crunch through parsley, lettuce, and carrot tops."]}
    - {kind: tally, who: the rabbit (it), do: "jump _", unit: foot, per: on try, each: [2, 7], count: [2, 8],
       open: ["A rabbit tries the long jump.", "At a hopping contest, a rabbit gets several tries at the long jump."]}
    - {kind: stock, thing: hay, unit: pound, get: "buy _", lose: "feed _ to {his} rabbits", each: [1, 10],
       open: ["{Who}'s rabbits munch hay all day.", "{Who} knows that hay is the most important food for {his} rabbits."]}
    - {kind: pack, put: "scoop _", thing: rabbit pellets, unit: cup, into: in bowl, each: [0.25, 1], count: [2, 12],
       open: ["{Who} feeds the bunnies.", "The bunnies stand up on their back legs when {who} rattles the scoop."]}
    - {kind: shop, at: at the pet store, goods: {willow ball: [1.5, 4], chew stick: [0.5, 2], bag of hay: [4, 10], bunny tunnel: [8, 18]},
       open: ["{Who} has a new bunny.", "{Who}'s new bunny needs things to nibble and places to hide."]}
    - {kind: shop, at: at the rabbit show, goods: {bunch of carrot tops: [0.5, 2], hay cube: [0.5, 1.5], bunny brush: [3, 8], hay rack: [6, 14]},
       open: ["{Who} wants to treat {his} rabbit.", "{Who}'s rabbit sat very still for the judge and has earned a present."]}
    - {kind: event, doing: cleaning the hutch, then: "playing with {his} rabbit", hours: [9, 18], minutes: [15, 60],
       open: ["{Who} has a floppy-eared rabbit.", "{Who}'s rabbit leaps and twists in the air when it is happy."]}
    - {kind: event, who: the rabbit (it), doing: nibbling clover, then: napping in its burrow, hours: [6, 18], minutes: [25, 150],
       open: ["A wild rabbit lives in a meadow.", "A cottontail rabbit pokes its nose out into the dewy meadow."]}
    - {kind: flat, thing: rabbit run, unit: foot, length: [6, 16], width: [3, 8], edge: wire fencing, edge_price: [1, 4], cover: netting, cover_price: [1, 2], any_shape: true,
       open: ["{Who} is planning a rabbit run.", "{Who} is planning a rabbit run where {his} bunny can hop in the grass."]}
    - {kind: flat, thing: clover patch, unit: foot, length: [4, 12], width: [3, 8], edge: fencing, edge_price: [1, 4], cover: straw, any_shape: true,
       open: ["{Who} is planting a clover patch for {his} rabbits.", "{Who} is planning a clover patch where {his} rabbits can graze."]}
    - {kind: flat, thing: hutch floor, unit: inch, length: [30, 60], width: [20, 30], edge: wood trim, cover: straw matting,
       open: ["{Who} is fixing {his} rabbit's hutch floor.", "{Who}'s rabbit has chewed its hutch floor, so {who} is replacing it."]}
    - {kind: box, thing: digging box, unit: inch, length: [16, 30], width: [12, 20], height: [6, 12],
       open: ["{Who} made a digging box for {his} rabbit.", "Rabbits love to burrow, so {who} has made {his} bunny a digging box."]}

- name: hamsters
  also: [hamster, my hamster, dwarf hamsters]
  family: pet
  slots: {toy: [chew sticks, cardboard tubes, wooden blocks, little ladders], treat: [sunflower seeds, pumpkin seeds]}
  without: [come when, blanket, fleece, towels, tug-and-toss, perk up, fresh water, meeting pen, food bin, new homes,
    pet bed, trick course, nap mat, lessons, adopt]
  scenes:
    - {kind: tally, who: the hamster (it), do: "run _", thing: steps, per: on day, each: [2000, 9000], count: [2, 14],
       open: ["A hamster loves its wheel.", "A little hamster races on its wheel as fast as its tiny legs can go."]}
    - {kind: tally, who: the hamster (it), do: "carry _", thing: seeds, per: on trip, each: [3, 15], count: [2, 12],
       open: ["A hamster makes trips to its food dish.", "A hamster fills its cheeks on its trips from the dish to its nest."]}
    - {kind: tally, who: the hamster (it), do: "run _", thing: laps, per: in hour, each: [200, 900], count: [2, 6],
       open: ["A hamster runs laps on its wheel.", "While everyone else sleeps, a hamster spins its squeaky wheel."]}
    - {kind: stock, thing: sunflower seeds, get: "get _", lose: "hide _ for {his} hamster", each: [15, 90],
       open: ["{Who}'s hamster loves to search for food.", "{Who}'s hamster digs through its bedding to find snacks."]}
    - {kind: stock, who: the pet store (it), thing: hamster chew sticks, get: "order _", lose: "sell _", each: [1000, 12000],
       open: ["A big pet store has all that hamsters need.", "Hamsters' teeth never stop growing, so a pet store keeps chews in stock."]}
    - {kind: stock, who: the hamster (it), thing: seeds, get: "collect _", lose: "eat _", each: [12, 90],
       open: ["A hamster keeps a secret pile of seeds.", "A hamster stuffs its cheeks and hides its food under the bedding."]}
    - {kind: pack, put: "put _", thing: seeds, into: in treat cup, each: [3, 9], count: [3, 28],
       open: ["{Who} gets snacks ready for {his} hamster.", "{Who} measures out snacks so that {his} hamster does not eat too many."]}
    - {kind: pack, put: "pack _", thing: chew sticks, into: in bag, each: [4, 12], count: [3, 30],
       open: ["{Who} makes gifts for hamster owners.", "{Who} knows that hamsters need to chew to keep their teeth short."]}
    - {kind: pack, put: "pack _", thing: pumpkin seeds, into: in treat bag, each: [15, 50], count: [3, 24],
       open: ["{Who} packs treats for hamsters.", "{Who} knows just what hamsters like to stuff in their cheeks."]}
    - {kind: make, make: "build _", product: hamster tunnel, thing: cardboard tubes, each: [3, 9], count: [2, 20],
       open: ["{Who} builds tunnels for {his} hamster.", "{Who}'s hamster loves to scurry through dark, twisty places."]}
    - {kind: make, make: "build _", product: hamster house, thing: craft sticks, each: [25, 80], count: [2, 16], price: [3, 8],
       open: ["{Who} builds tiny homes for hamsters.", "{Who} builds little wooden houses where hamsters can sleep all day."]}
    - {kind: make, make: "build _", product: hamster ladder, thing: craft sticks, each: [5, 9], count: [3, 26], price: [1, 4],
       open: ["{Who} builds tiny ladders for hamsters.", "{Who} builds little ladders so that hamsters can climb up to their snacks."]}
    - {kind: tally, who: the hamster (it), do: "run _", unit: mile, per: on day, each: [1, 5], count: [2, 10],
       open: ["A hamster runs and runs on its wheel.", "A hamster runs a long way on its wheel without ever leaving home."]}
    - {kind: tally, do: "add _", thing: bedding, unit: cup, per: on day, each: [0.5, 6], count: [2, 10],
       open: ["{Who}'s hamster loves to burrow.", "{Who} keeps the bedding deep so that {his} hamster can dig tunnels."]}
    - {kind: stock, thing: play tubing, unit: foot, get: "buy _", lose: "add _ to the hamster cage", each: [1, 8],
       open: ["{Who}'s hamster loves tunnels.", "{Who} is turning {his} hamster's cage into a twisty city of tubes."]}
    - {kind: pack, put: "pour _", thing: sand, unit: cup, into: in hamster bath, each: [0.5, 3], count: [2, 10],
       open: ["{Who} makes sand baths for hamsters.", "Hamsters roll in sand to get clean, so {who} is setting up their baths."]}
    - {kind: shop, at: at the pet store, goods: {chew stick: [0.5, 2], bag of seeds: [1.5, 4.5], play tube: [3, 7], hamster wheel: [8, 18]},
       open: ["{Who} is shopping for {his} hamster.", "{Who} wants {his} hamster's cage to be full of things to do."]}
    - {kind: shop, at: at the pet fair, goods: {seed stick: [1, 3], tiny ladder: [2, 5], hamster hideout: [4, 10], sand bath: [5, 11]},
       open: ["{Who} has a new dwarf hamster.", "{Who}'s new hamster is small enough to nap in {his} hand."]}
    - {kind: event, doing: building a maze, then: "watching {his} hamster explore", hours: [16, 21], minutes: [15, 50],
       open: ["{Who} has a surprise for {his} hamster.", "{Who}'s hamster wakes up in the evening, ready for adventure."]}
    - {kind: event, doing: cleaning the hamster cage, then: building new tunnels, hours: [9, 19], minutes: [30, 190],
       open: ["{Who} is redoing {his} hamster's home.", "{Who}'s hamster is asleep in its travel box, so {he} can get to work."]}
    - {kind: event, who: the hamster (it), doing: digging a burrow, then: running on its wheel, hours: [16, 23], minutes: [15, 190],
       open: ["A hamster has just woken up.", "A golden hamster yawns, washes its whiskers, and gets busy."]}
    - {kind: flat, thing: maze, unit: foot, length: [3, 6], width: [2, 4], edge: cardboard, cover: soft paper, any_shape: true,
       open: ["{Who} is making a maze for {his} hamster.", "{Who} is designing a maze with a seed at the end for {his} hamster."]}
    - {kind: flat, thing: hamster playground, unit: foot, length: [3, 8], width: [2, 5], edge: low fencing, edge_price: [1, 3], cover: cork matting, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is building a hamster playground.", "{Who} is planning a hamster playground with ramps, tubes, and a sand bath."]}
    - {kind: flat, thing: cage floor, unit: inch, length: [30, 48], width: [16, 24], edge: cardboard, cover: soft bedding,
       open: ["{Who} is setting up {his} hamster's cage floor.", "{Who} wants a roomy cage floor where {his} hamster can scurry and dig."]}
    - {kind: box, thing: hamster hideout, unit: inch, length: [5, 10], width: [4, 8], height: [3, 6],
       open: ["{Who} built a hamster hideout.", "{Who}'s hamster drags bits of tissue into its new hamster hideout."]}

- name: wolves
  also: [wolf, gray wolves, arctic wolves, wolf pups, wolf packs]
  family: wild-animal
  slots: {home: [the forest, the mountains, Yellowstone, Alaska], food: [meatballs, pieces of meat]}
  scenes:
    - {kind: tally, who: the ranger (she), do: "hear _", thing: howls, per: on day, each: [4, 30], count: [2, 14],
       open: ["A ranger listens for wolves.", "When the sun goes down, a ranger listens to the wolves call to each other."]}
    - {kind: tally, who: the scientist (he), do: "count _", thing: wolves, per: in pack, each: [4, 12], count: [2, 12],
       open: ["A scientist studies wolf packs.", "From a small plane, a scientist watches wolf packs trot through the snow."]}
    - {kind: tally, who: the wolf pack (it), do: "leave _", thing: paw prints, per: on day, each: [10000, 90000], count: [2, 8],
       open: ["A wolf pack crosses the snowy hills.", "A wolf pack is following the elk through deep snow."]}
    - {kind: tally, who: the wolf pack (it), do: "travel _", thing: miles, per: in month, each: [150, 600], count: [2, 12],
       open: ["A wolf pack roams the mountains.", "A wolf pack trots nose to tail along the edges of its land."]}
    - {kind: tally, who: the wolf (it), do: "leave _", thing: paw prints, per: in hour, each: [2000, 9000], count: [2, 8],
       open: ["A wolf trots through fresh snow.", "A gray wolf is crossing a snowy valley to find its pack."]}
    - {kind: stock, who: the scientist (she), thing: tracking collars, get: "order _", lose: "put _ on wolves", each: [10, 30],
       open: ["A scientist follows wild wolves.", "A scientist uses special collars to learn where wolves roam."]}
    - {kind: stock, who: the wolf center (it), thing: chew bones, get: "get _", lose: "give _ to the wolves", each: [20, 150],
       open: ["A wolf center cares for a big pack.", "The wolves at a wolf center keep their jaws strong by gnawing."]}
    - {kind: pack, who: the ranger (he), put: "put _", thing: casts of wolf tracks, into: in box, each: [3, 9], count: [3, 25],
       open: ["A ranger saves copies of wolf tracks.", "A ranger has made plaster casts of the paw prints that the wolves left by the river."]}
    - {kind: pack, who: the scientist (she), put: "pack _", thing: wolf collars, into: in case, each: [3, 9], count: [3, 25], price: [6, 18],
       open: ["A scientist has tracking collars for wolves.", "A scientist's collars will show where each wolf pack roams."]}
    - {kind: pack, who: the keeper (she), put: "put _", thing: wolf pups, into: in den, each: [3, 7], count: [2, 12],
       open: ["A keeper cares for wolf pups.", "The wolf pups at the rescue are worn out from wrestling, and their keeper is tucking them in."]}
    - {kind: pack, who: the scientist (he), put: "pack _", thing: tufts of wolf fur, into: in case, each: [14, 40], count: [3, 24], price: [4, 10],
       open: ["A scientist collects fur that wolves have shed.", "Bits of shed fur tell a scientist which wolves belong to each pack."]}
    - {kind: make, who: the keeper (he), make: "build _", product: wolf den, thing: logs, each: [6, 20], count: [2, 10],
       open: ["A keeper builds dens for wolves.", "Pups are due this spring, so the keeper at the wolf center is building dens."]}
    - {kind: make, who: the keeper (she), make: "make _", product: wolf treat, thing: meatballs, each: [3, 9], count: [3, 26],
       open: ["A keeper makes frozen treats for wolves.", "Thick fur makes summer hot for wolves, so their keeper makes icy treats."]}
    - {kind: tally, who: the wolf (it), do: "travel _", unit: mile, per: on day, each: [5, 25], count: [2, 10],
       open: ["A wolf roams the forest.", "A gray wolf leads its pack across the snowy hills."]}
    - {kind: tally, who: the wolf pup (it), do: "gain _", thing: weight, unit: pound, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["A wolf pup is growing.", "The whole pack helps to feed a fuzzy wolf pup."]}
    - {kind: stock, who: the keeper (she), thing: meat, unit: pound, get: "buy _", lose: "feed _ to the wolves", each: [3, 12],
       open: ["A keeper feeds a wolf pack.", "The wolves yip and wag when their keeper brings dinner."]}
    - {kind: pack, who: the keeper (he), put: "pour _", thing: milk, unit: cup, into: in bottle, each: [0.25, 1], count: [2, 12],
       open: ["A keeper feeds tiny wolf pups.", "The keeper's wolf pups try out squeaky howls when they are hungry."]}
    - {kind: shop, at: at the wolf center, goods: {wolf track guide: [1.5, 4], map of wolf packs: [1, 3], paw print mold: [4, 9], recording of howls: [5, 10]},
       open: ["{Who} wants to track wolves.", "{Who} has just heard a whole wolf pack howl together."]}
    - {kind: shop, at: at the ranger station, goods: {bag of track plaster: [2, 5], paw print ruler: [1, 3], wolf guidebook: [6, 14]},
       open: ["{Who} is going to look for wolf tracks.", "A ranger has told {who} where the wolves crossed the creek."]}
    - {kind: event, who: the ranger (she), doing: following paw prints, then: watching the wolf pups play, hours: [6, 18], minutes: [30, 170],
       open: ["A ranger is tracking wolves.", "A ranger has found fresh wolf tracks near the creek."]}
    - {kind: event, who: the wolf (it), doing: roaming with its pack, then: resting by the den, hours: [6, 19], minutes: [30, 190],
       open: ["A wolf lives in the north woods.", "A gray wolf stretches, howls, and wakes up its pack."]}
    - {kind: flat, who: the keeper (she), thing: wolf habitat, unit: yard, length: [40, 95], width: [25, 70], edge: fencing,
       open: ["A keeper is planning a wolf habitat.", "A keeper is planning a wolf habitat with trees, rocks, and room to run."]}
    - {kind: flat, who: the keeper (he), thing: pup yard, unit: yard, length: [4, 14], width: [3, 10], edge: fencing, edge_price: [8, 20], cover: grass, cover_price: [2, 5], any_shape: true,
       open: ["A keeper is planning a pup yard for young wolves.", "Wolf pups learn by wrestling, so their keeper is planning a pup yard."]}
    - {kind: flat, who: the keeper (she), thing: howling deck, unit: foot, length: [6, 16], width: [4, 10], edge: log trim, edge_price: [2, 6], cover: flat stone, cover_price: [3, 8], any_shape: true,
       open: ["A keeper is building a howling deck for wolves.", "Wolves like a high place to stand, so their keeper is planning a howling deck."]}
    - {kind: box, who: the keeper (he), thing: wolf den, unit: foot, length: [5, 9], width: [4, 6], height: [3, 4],
       open: ["A keeper has built a wolf den.", "A mother wolf will raise her pups in the wolf den that a keeper built."]}

- name: pandas
  also: [panda, giant pandas, panda bears, baby pandas]
  family: wild-animal
  slots: {home: [the mountains of China, the bamboo forest], food: [bamboo shoots, apples]}
  without: [jeep, crossing sign]
  scenes:
    - {kind: tally, who: the panda (it), do: "eat _", thing: bamboo shoots, per: on day, each: [30, 150], count: [2, 14],
       open: ["A panda munches all day.", "A giant panda sits back and peels its bamboo with its paws."]}
    - {kind: tally, who: the panda cub (it), do: "do _", thing: somersaults, per: on day, each: [3, 12], count: [2, 10],
       open: ["A panda cub loves to tumble.", "A fuzzy panda cub rolls down the hill again and again."]}
    - {kind: tally, who: the panda (it), do: "chew _", thing: bamboo leaves, per: on day, each: [1000, 5000], count: [2, 10],
       open: ["A panda strips leaves from bamboo.", "A giant panda bunches bamboo leaves in its paw and takes big bites."]}
    - {kind: stock, who: the keeper (she), thing: bamboo stalks, get: "cut _", lose: "feed _ to the pandas", each: [25, 200],
       open: ["A keeper feeds the pandas.", "The pandas are always hungry, so their keeper needs a lot of bamboo."]}
    - {kind: stock, who: the panda park (it), thing: bamboo plants, get: "grow _", lose: "plant _ in the mountains", each: [200, 3000],
       open: ["A panda park is growing a forest.", "A panda park wants wild pandas to have plenty to eat."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: apple slices, into: in bowl, each: [3, 9], count: [3, 20],
       open: ["A keeper has treats for the pandas.", "The pandas get a sweet treat from their keeper after their checkups."]}
    - {kind: pack, who: the keeper (she), put: "load _", thing: bamboo stalks, into: on cart, each: [12, 40], count: [3, 20],
       open: ["A keeper brings the pandas breakfast.", "A keeper has cut fresh, leafy bamboo for the pandas."]}
    - {kind: pack, who: the keeper (she), put: "pack _", thing: bamboo shoots, into: in basket, each: [4, 12], count: [3, 25], price: [3, 9],
       open: ["A keeper gathers bamboo shoots for the pandas.", "Spring has come, and a keeper is picking the pandas' favorite food."]}
    - {kind: pack, who: the keeper (he), put: "hide _", thing: panda biscuits, into: in puzzle ball, each: [3, 9], count: [3, 26], price: [8, 20],
       open: ["A keeper makes snack time fun for pandas.", "The pandas lie on their backs and shake their puzzle balls for treats."]}
    - {kind: make, who: the keeper (he), make: "build _", product: climbing frame, thing: logs, each: [6, 16], count: [2, 12],
       open: ["A keeper builds things for pandas to climb.", "Panda cubs love to climb, so their keeper is building them a playground."]}
    - {kind: make, who: the keeper (she), make: "make _", product: ice cake, thing: carrots, each: [3, 9], count: [2, 14],
       open: ["A keeper makes icy treats for pandas.", "It is a hot day, and a keeper is making frozen cakes for the pandas."]}
    - {kind: make, who: the keeper (she), make: "tie _", product: panda snack bundle, thing: bamboo shoots, each: [13, 30], count: [3, 24],
       open: ["A keeper gets the pandas' lunch ready.", "Tender bamboo shoots are the pandas' favorite, and their keeper has plenty."]}
    - {kind: tally, who: the panda (it), do: "eat _", thing: bamboo, unit: pound, per: at meal, each: [4, 12], count: [2, 8],
       open: ["A panda eats many meals of bamboo.", "A giant panda naps between its big meals of bamboo."]}
    - {kind: tally, who: the panda cub (it), do: "gain _", thing: weight, unit: pound, per: in week, each: [0.5, 2], count: [2, 12],
       open: ["A panda cub is growing.", "A panda cub that was born tiny and pink is now round and fluffy."]}
    - {kind: tally, who: the young panda (it), do: "climb _", unit: foot, per: on try, each: [3, 12], count: [2, 8],
       open: ["A young panda tries to climb a tree.", "A young panda keeps trying to reach a comfy branch."]}
    - {kind: pack, who: the keeper (she), put: "pour _", thing: milk, unit: cup, into: in bottle, each: [0.25, 2], count: [2, 12],
       open: ["A keeper feeds panda cubs.", "The panda cubs hug their keeper's boots when it is time for milk."]}
    - {kind: shop, who: the keeper (he), at: at the market, goods: {bamboo shoot: [1, 3], sweet potato: [0.5, 2], stalk of sugarcane: [2, 5], bag of apples: [4, 8]},
       open: ["A keeper needs treats for the pandas.", "A keeper is planning a birthday feast for a panda cub."]}
    - {kind: shop, who: the keeper (she), at: at the zoo supply store, goods: {panda biscuit: [0.5, 2], cub bottle: [3, 7], bundle of bamboo: [6, 14], play ball: [9, 22]},
       open: ["A keeper is shopping for a panda cub.", "A keeper is getting the nursery ready for a new panda cub."]}
    - {kind: event, who: the panda (it), doing: eating bamboo, then: napping in a tree, hours: [6, 19], minutes: [40, 200],
       open: ["A panda has a lazy day.", "High in the misty mountains, a panda is enjoying its day."]}
    - {kind: event, who: the panda cub (it), doing: tumbling in the snow, then: sleeping beside its mother, hours: [8, 18], minutes: [20, 140],
       open: ["A panda cub loves snow.", "Fresh snow has turned a panda cub's hill into a slide."]}
    - {kind: flat, who: the keeper (he), thing: play yard, unit: yard, length: [6, 24], width: [4, 16], edge: fencing, edge_price: [10, 30], cover: grass, cover_price: [2, 6], any_shape: true,
       open: ["A keeper is planning a play yard for panda cubs.", "The panda cubs need room to tumble, so their keeper is planning a play yard."]}
    - {kind: flat, who: the keeper (she), thing: bamboo patch, unit: yard, length: [5, 24], width: [3, 14], edge: fencing, edge_price: [4, 12], cover: mulch, cover_price: [1, 4], any_shape: true,
       open: ["A keeper is planting a bamboo patch for pandas.", "Pandas eat nearly all day, so their keeper is planning a new bamboo patch."]}
    - {kind: flat, who: the keeper (he), thing: napping deck, unit: foot, length: [6, 12], width: [4, 8], edge: log trim, edge_price: [2, 6], cover: bamboo matting, cover_price: [2, 5],
       open: ["A keeper is building a napping deck for a panda.", "A sleepy panda likes to sprawl up high, so its keeper is building a napping deck."]}
    - {kind: box, who: the keeper (she), thing: travel crate, unit: foot, length: [5, 7], width: [3, 5], height: [4, 5],
       open: ["A keeper has a travel crate for a panda.", "A young panda is flying to China, and its keeper is lining its travel crate with bamboo."]}

- name: cheetahs
  also: [cheetah, cheetah cubs]
  family: wild-animal
  slots: {home: [the grasslands, Kenya, Namibia, the Serengeti], food: [meatballs, pieces of meat]}
  without: [at night]
  scenes:
    - {kind: tally, who: the cheetah (it), do: "make _", thing: practice runs, per: in week, each: [2, 9], count: [2, 12],
       open: ["A cheetah runs at a wildlife park.", "A cheetah at the wildlife park loves to race after a toy on a string."]}
    - {kind: tally, who: the scientist (she), do: "count _", thing: spots, per: in photo, each: [60, 400], count: [2, 12],
       open: ["A scientist studies photos of cheetahs.", "Every cheetah has its own pattern of spots, so a scientist uses photos to tell them apart."]}
    - {kind: tally, who: the cheetah (it), do: "sprint _", thing: feet, per: in chase, each: [300, 1500], count: [2, 8],
       open: ["A cheetah chases a toy on a string.", "At the wildlife park, a cheetah stretches its long legs in chases after a speeding toy."]}
    - {kind: tally, who: the cheetah (it), do: "take _", thing: steps, per: on day, each: [4000, 15000], count: [2, 10],
       open: ["A cheetah roams the Serengeti.", "A cheetah pads across the plains, saving its speed for when it is needed."]}
    - {kind: stock, who: the keeper (he), thing: chase toys, get: "make _", lose: "give _ to the cubs", each: [10, 40],
       open: ["A keeper raises cheetah cubs.", "A keeper's cheetah cubs pounce on anything that moves."]}
    - {kind: stock, who: the cheetah center (it), thing: cheetahs, get: "take in _", lose: "return _ to the wild", each: [10, 30],
       open: ["A cheetah center helps cubs grow up.", "In Namibia, a cheetah center cares for young cats until they can live on their own."]}
    - {kind: pack, who: the keeper (she), put: "put _", thing: bottles of milk, into: on tray, each: [3, 8], count: [2, 12],
       open: ["A keeper feeds cheetah cubs.", "The fluffy cheetah cubs chirp like birds when their keeper brings milk."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: pieces of meat, into: in bucket, each: [6, 20], count: [3, 24], price: [3, 8],
       open: ["A keeper has dinner for the cheetahs.", "After their run, the cheetahs purr as their keeper gets dinner ready."]}
    - {kind: pack, who: the keeper (he), put: "hide _", thing: meatballs, into: in puzzle ball, each: [3, 9], count: [3, 26], price: [8, 20],
       open: ["A keeper has a game for the cheetahs.", "The cheetahs chase and swat their puzzle balls until lunch falls out."]}
    - {kind: make, who: the keeper (he), make: "build _", product: lookout mound, thing: rocks, each: [15, 60], count: [2, 10],
       open: ["A keeper builds lookouts for cheetahs.", "Cheetahs like to watch the grass from up high, so their keeper is piling up rocks."]}
    - {kind: make, who: the keeper (she), make: "make _", product: cheetah lure, thing: strips of cloth, each: [3, 9], count: [3, 26],
       open: ["A keeper makes lures for cheetahs to chase.", "Cheetahs sprint after fluttering lures, so their keeper makes plenty."]}
    - {kind: make, make: "paint _", product: model cheetah, thing: spots, each: [40, 150], count: [2, 20], price: [4, 9],
       open: ["{Who} paints model cheetahs.", "{Who} gives each model cheetah black tear marks and its own pattern of spots."]}
    - {kind: tally, who: the cheetah (it), do: "walk _", unit: mile, per: on day, each: [2, 8], count: [2, 10],
       open: ["A cheetah crosses the grasslands.", "A cheetah leads its cubs through the tall grass."]}
    - {kind: tally, who: the cheetah (it), do: "run for _", unit: second, per: in sprint, each: [4, 12], count: [2, 8],
       open: ["A cheetah runs short, fast sprints.", "Keepers are timing the sprints of a cheetah, the fastest runner on land."]}
    - {kind: tally, who: the cheetah cub (it), do: "gain _", thing: weight, unit: pound, per: in week, each: [0.5, 1.5], count: [2, 12],
       open: ["A cheetah cub is growing.", "A cheetah cub with a fuzzy gray back is getting bigger and faster."]}
    - {kind: pack, who: the keeper (she), put: "pour _", thing: milk, unit: cup, into: in bottle, each: [0.25, 1], count: [2, 12],
       open: ["A keeper has hungry cheetah cubs.", "The cheetah cubs purr loudly while their keeper warms their milk."]}
    - {kind: shop, who: the keeper (he), at: at the zoo supply store, goods: {feather lure: [2, 6], cub bottle: [3, 7], chase ball: [6, 15], can of cub milk: [8, 18]},
       open: ["A keeper is shopping for cheetah cubs.", "A keeper's cheetah cubs are just learning to stalk and pounce."]}
    - {kind: shop, at: at the cheetah run, goods: {cheetah speed chart: [1, 3], spot pattern guide: [1.5, 4], model cheetah: [5, 12]},
       open: ["{Who} has just seen a cheetah sprint.", "A cheetah flashed past so fast that {who} almost missed it."]}
    - {kind: event, who: the cheetah (it), doing: playing with its cubs, then: resting in the shade, hours: [6, 18], minutes: [20, 130],
       open: ["A cheetah lives on the grasslands.", "The sun is hot on the grasslands where a cheetah is raising its family."]}
    - {kind: event, who: the keeper (she), doing: setting up the racing lure, then: timing the cheetahs, hours: [7, 17], minutes: [20, 125],
       open: ["A keeper helps cheetahs exercise.", "The cheetahs pace and chirp, for their keeper has planned a running day."]}
    - {kind: flat, who: the keeper (she), thing: running field, unit: yard, length: [60, 99], width: [15, 40], edge: fencing,
       open: ["A keeper is planning a running field for cheetahs.", "A keeper is planning a long running field where cheetahs can sprint."]}
    - {kind: flat, who: the keeper (he), thing: cub yard, unit: yard, length: [5, 18], width: [3, 12], edge: fencing, edge_price: [8, 20], cover: grass, cover_price: [2, 5], any_shape: true,
       open: ["A keeper is planning a cub yard for cheetahs.", "Young cheetahs need to practice chasing, so their keeper is planning a cub yard."]}
    - {kind: flat, who: the keeper (she), thing: lookout deck, unit: foot, length: [6, 12], width: [4, 8], edge: log trim, edge_price: [2, 6], cover: straw matting, cover_price: [1, 3], any_shape: true,
       open: ["A keeper is building a lookout deck for cheetahs.", "Cheetahs love to gaze over the grass, so their keeper is planning a lookout deck."]}
    - {kind: box, who: the keeper (he), thing: cheetah den, unit: foot, length: [5, 8], width: [4, 6], height: [3, 4],
       open: ["A keeper has built a cheetah den.", "A mother cheetah hides her cubs in the cheetah den that a keeper built."]}

- name: snakes
  also: [snake, pythons, ball pythons, corn snakes, cobras]
  family: wild-animal
  slots: {home: [the desert, the rain forest, the swamp, the grasslands]}
  without: [jeep, puzzle feeder, shady shelter, lookout, viewing deck, more room, meals, feeding area, nursery for]
  scenes:
    - {kind: tally, who: the keeper (she), do: "count _", thing: eggs, per: in nest, each: [5, 24], count: [2, 12],
       open: ["A keeper checks the nests of corn snakes.", "The corn snakes have laid leathery eggs, and the keeper is checking their nests."]}
    - {kind: tally, who: the snake (it), do: "make _", thing: quick tongue flicks, per: in minute, each: [8, 40], count: [2, 10],
       open: ["A snake smells with its tongue.", "A curious snake is exploring, using its forked tongue to smell the air."]}
    - {kind: tally, who: the snake club (it), do: "record _", thing: snake sightings, per: in year, each: [5000, 60000], count: [2, 6],
       open: ["A snake club keeps track of wild snakes.", "People all over the country tell a snake club about the snakes that they spot."]}
    - {kind: tally, who: the scientist (he), do: "count _", thing: belly scales, per: on snake, each: [140, 240], count: [2, 8],
       open: ["A scientist studies snakes' scales.", "A scientist can tell snakes apart by the wide scales on their bellies."]}
    - {kind: tally, who: the ranger (she), do: "count _", thing: garter snakes, per: in den, each: [1000, 9000], count: [2, 6],
       open: ["A ranger checks the dens of garter snakes.", "In spring, a ranger in Canada watches garter snakes pour out of their winter dens."]}
    - {kind: stock, who: the keeper (he), thing: shed snakeskins, get: "collect _", lose: "give _ to schools", each: [12, 60],
       open: ["A keeper saves the skins that snakes shed.", "Snakes slip out of their old skins as they grow, and their keeper saves them."]}
    - {kind: stock, who: the reptile house (it), thing: baby snakes, get: "hatch _", lose: "send _ to other zoos", each: [12, 80],
       open: ["A reptile house raises snakes.", "Tiny corn snakes are poking their noses out of their eggs at the reptile house."]}
    - {kind: pack, who: the keeper (she), put: "put _", thing: snake eggs, into: in hatching tub, each: [4, 12], count: [3, 25], price: [3, 8],
       open: ["A keeper is hatching snakes.", "A keeper is tucking snake eggs into warm, damp moss."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: climbing branches, into: in tank, each: [2, 6], count: [3, 28],
       open: ["A keeper sets up tanks for snakes.", "Tree snakes love to coil up high, so the keeper is adding branches."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: shed snakeskins, into: in display box, each: [13, 24], count: [3, 20], price: [4, 10],
       open: ["A keeper sorts the skins that snakes have shed.", "Every scale still shows on the old skins that the keeper's snakes left behind."]}
    - {kind: make, who: the keeper (she), make: "build _", product: snake cave, thing: flat rocks, each: [3, 9], count: [3, 25],
       open: ["A keeper builds caves for snakes.", "Snakes feel safe in snug places, so their keeper is building caves."]}
    - {kind: make, make: "make _", product: toy snake, thing: beads, each: [20, 70], count: [3, 30], price: [2, 5],
       open: ["{Who} makes wiggly toy snakes.", "{Who} copies the patterns of real snakes with colorful beads."]}
    - {kind: tally, who: the snake (it), do: "slither _", unit: yard, per: in minute, each: [1, 10], count: [2, 10],
       open: ["A snake slides through the grass.", "A garter snake is on its way to a warm, sunny rock."]}
    - {kind: tally, who: the young python (it), do: "grow _", unit: inch, per: in month, each: [0.5, 3], count: [2, 12],
       open: ["A young python is getting longer.", "A young python sheds its skin whenever it gets too tight."]}
    - {kind: stock, thing: wood shavings, unit: pound, get: "buy _", lose: "spread _ in {his} snake's tank", each: [0.5, 6],
       open: ["{Who} has a pet corn snake.", "{Who}'s corn snake likes to burrow until only its nose shows."]}
    - {kind: pack, who: the keeper (she), put: "pour _", thing: water, unit: quart, into: in soaking dish, each: [0.5, 4], count: [2, 12],
       open: ["A keeper helps snakes shed.", "A good soak loosens a snake's old skin, so the keeper is filling dishes."]}
    - {kind: shop, at: at the reptile store, goods: {climbing branch: [3, 8], bag of moss: [2, 5], snake cave: [6, 15], heat lamp: [10, 22]},
       open: ["{Who} has a new ball python.", "{Who} wants {his} ball python to have warm places to coil up."]}
    - {kind: shop, at: at the reptile show, goods: {shed snakeskin: [1, 3], snake guidebook: [5, 12], soaking dish: [3, 8], snake hook: [8, 16]},
       open: ["{Who} wants to be a snake keeper.", "{Who} has just held a smooth, gentle king snake."]}
    - {kind: event, who: the snake (it), doing: warming up on a rock, then: resting under a log, hours: [8, 18], minutes: [30, 180],
       open: ["A snake comes out on a sunny day.", "A snake uses sun and shade to keep its body just warm enough."]}
    - {kind: event, who: the snake (it), doing: soaking in its dish, then: wriggling out of its old skin, hours: [8, 19], minutes: [15, 90],
       open: ["A snake is ready to shed.", "A corn snake has grown too big for its skin."]}
    - {kind: flat, who: the keeper (he), thing: python habitat, unit: foot, length: [6, 16], width: [3, 8], edge: wood trim, edge_price: [2, 6], cover: bark, cover_price: [1, 3], any_shape: true,
       open: ["A keeper is planning a python habitat.", "A keeper is planning a python habitat where a huge snake can stretch out."]}
    - {kind: flat, who: the keeper (she), thing: sunning spot, unit: foot, length: [3, 8], width: [3, 6], edge: stone edging, edge_price: [2, 5], cover: flat rock, cover_price: [3, 8], any_shape: true,
       open: ["A keeper is making a sunning spot for snakes.", "Snakes cannot make their own heat, so their keeper is planning a sunning spot."]}
    - {kind: flat, thing: tank lid, unit: inch, length: [30, 48], width: [13, 24], edge: metal trim, cover: wire screen,
       open: ["{Who} is making a tank lid for {his} snake.", "{Who}'s snake can squeeze through tiny gaps, so it needs a snug tank lid."]}
    - {kind: box, thing: snake tank, unit: inch, length: [30, 48], width: [12, 24], height: [12, 20],
       open: ["{Who} is setting up a snake tank.", "{Who}'s growing corn snake needs a snake tank where it can stretch out."]}

- name: sharks
  also: [shark, great white sharks, hammerhead sharks, whale sharks, tiger sharks]
  family: sea-animal
  slots: {food: [squid, mackerel], home: [the open ocean, the coral reef]}
  scenes:
    - {kind: tally, do: "find _", thing: shark teeth, per: on day, each: [3, 30], count: [2, 10],
       open: ["{Who} looks for shark teeth at the beach.", "Sharks lose teeth all their lives, and {who} loves to find them in the sand."]}
    - {kind: tally, who: the scientist (she), do: "tag _", thing: sharks, per: on trip, each: [2, 12], count: [2, 14],
       open: ["A scientist takes trips to tag sharks.", "On her boat trips, a scientist puts tags on tiger sharks to see where they swim."]}
    - {kind: tally, who: the great white shark (it), do: "swim _", thing: miles, per: on day, each: [20, 60], count: [2, 30],
       open: ["A great white shark is crossing the ocean.", "Scientists are following a great white shark on its long trip across the ocean."]}
    - {kind: tally, who: the shark (it), do: "lose _", thing: teeth, per: in year, each: [1000, 1800], count: [2, 12],
       open: ["A shark is always growing new teeth.", "Whenever a lemon shark loses a tooth, a new tooth slides forward."]}
    - {kind: tally, who: the diver (he), do: "count _", thing: hammerhead sharks, per: in school, each: [40, 300], count: [2, 8],
       open: ["A diver swims below schools of sharks.", "A diver looks up to see schools of hammerhead sharks circling overhead."]}
    - {kind: stock, thing: shark teeth, get: "find _", lose: "trade _ for shells", each: [12, 120],
       open: ["{Who} collects shark teeth.", "{Who}'s collection has teeth from lemon sharks, bull sharks, and makos."]}
    - {kind: stock, who: the museum (it), thing: shark teeth, get: "collect _", lose: "give _ to schools", each: [1000, 15000],
       open: ["A museum has drawers full of shark teeth.", "A museum's shark teeth range from tiny points to giant megalodon fossils."]}
    - {kind: stock, who: the keeper (she), thing: fish, get: "buy _", lose: "feed _ to the sharks", each: [30, 250],
       open: ["A keeper feeds the sharks.", "Fins glide closer when the shark keeper taps her feeding pole."]}
    - {kind: pack, put: "put _", thing: shark teeth, into: in display box, each: [4, 12], count: [3, 28], price: [2, 7],
       open: ["{Who} is sorting {his} shark teeth.", "{Who} is sorting {his} shark teeth from the tiniest to the biggest."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: shark eggs, into: in tank, each: [3, 8], count: [3, 16],
       open: ["A keeper is hatching bamboo sharks.", "The keeper can see baby sharks wiggling inside their egg cases."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: squid, into: in feeding bucket, each: [13, 30], count: [3, 22], price: [4, 9],
       open: ["A keeper gets lunch ready for the sharks.", "The nurse sharks slurp up squid as fast as their keeper can bring it."]}
    - {kind: make, make: "make _", product: necklace, thing: shark teeth, each: [3, 7], count: [3, 25], price: [4, 10],
       open: ["{Who} makes shark tooth necklaces.", "{Who} turns the shark teeth that {he} finds on the beach into necklaces."]}
    - {kind: make, make: "make _", product: model shark jaw, thing: clay teeth, each: [24, 60], count: [2, 12],
       open: ["{Who} makes models of shark jaws.", "{Who}'s models show how a shark's teeth grow in rows."]}
    - {kind: tally, who: the whale shark (it), do: "swim _", unit: mile, per: in hour, each: [1, 3], count: [2, 12],
       open: ["A whale shark glides through the sea.", "A spotted whale shark, the biggest fish of all, is cruising along."]}
    - {kind: tally, who: the shark pup (it), do: "grow _", unit: inch, per: in month, each: [0.5, 2], count: [2, 12],
       open: ["A baby shark, or pup, is growing.", "A young shark pup hides among the mangrove roots while it grows."]}
    - {kind: stock, who: the keeper (he), thing: squid, unit: pound, get: "thaw _", lose: "feed _ to the reef sharks", each: [1, 12],
       open: ["A keeper cares for reef sharks.", "The keeper's blacktip reef sharks can smell lunch from across the tank."]}
    - {kind: pack, who: the keeper (she), put: "put _", thing: fish, unit: pound, into: on feeding pole, each: [0.5, 3], count: [2, 12],
       open: ["A keeper feeds sharks with long poles.", "The keeper has taught each shark to swim up to its own feeding pole."]}
    - {kind: shop, at: at the beach shop, goods: {lemon shark tooth: [1, 3], tiger shark tooth: [3, 7], mako tooth: [5, 12], sand sifter: [6, 13]},
       open: ["{Who} is adding to {his} shark teeth.", "{Who} wants a tooth from every kind of shark."]}
    - {kind: shop, at: at the aquarium, goods: {empty shark egg case: [1.5, 4], shark size chart: [1, 3], model hammerhead: [5, 12], model shark jaw: [9, 20]},
       open: ["{Who} wants to be a shark scientist.", "{Who} has just walked through a tunnel with sharks swimming overhead."]}
    - {kind: event, who: the diver (she), doing: watching hammerhead sharks, then: filming reef sharks, hours: [7, 17], minutes: [15, 45],
       open: ["A diver swims with sharks.", "A diver has come to a reef that is famous for its sharks."]}
    - {kind: event, who: the whale shark (it), doing: gulping plankton, then: cruising along the reef, hours: [6, 18], minutes: [40, 230],
       open: ["A whale shark is hungry.", "A whale shark opens its huge mouth and swims slowly through the warm sea."]}
    - {kind: event, who: the scientist (he), doing: searching for a tiger shark, then: following its tag, hours: [6, 18], minutes: [35, 200],
       open: ["A scientist tracks sharks.", "A scientist has sailed out to learn where tiger sharks go."]}
    - {kind: flat, who: the keeper (she), thing: touch pool, unit: foot, length: [8, 24], width: [4, 12], edge: railing, edge_price: [5, 15], cover: netting, cover_price: [1, 3], any_shape: true,
       open: ["A keeper is planning a touch pool for small sharks.", "A keeper is planning a touch pool where children can feel a shark's rough skin."]}
    - {kind: flat, who: the keeper (he), thing: shark nursery, unit: foot, length: [6, 16], width: [3, 10], edge: railing, edge_price: [5, 15], cover: netting, cover_price: [1, 3], any_shape: true,
       open: ["A keeper is planning a shark nursery.", "The shark eggs are about to hatch, so a keeper is planning a shark nursery."]}
    - {kind: flat, who: the keeper (she), thing: shark tank window, unit: foot, length: [14, 40], width: [8, 16], edge: rubber seal, edge_price: [3, 9],
       open: ["A keeper is planning a shark tank window.", "A keeper wants a shark tank window wide enough to show a whale shark."]}
    - {kind: box, who: the diver (she), thing: shark cage, unit: foot, length: [6, 12], width: [4, 6], height: [7, 9],
       open: ["A diver is climbing into a shark cage.", "A diver watches great white sharks glide past her shark cage."]}

- name: dolphins
  also: [dolphin, bottlenose dolphins, baby dolphins]
  family: sea-animal
  slots: {food: [herring, squid], home: [the bay, the open ocean]}
  scenes:
    - {kind: tally, who: the dolphin (it), do: "make _", thing: leaps, per: in hour, each: [3, 20], count: [2, 6],
       open: ["A dolphin plays in the waves.", "A playful dolphin is riding the waves beside a boat."]}
    - {kind: tally, who: the scientist (he), do: "count _", thing: dolphins, per: in pod, each: [5, 30], count: [2, 12],
       open: ["A scientist studies dolphin pods.", "Dolphins swim in groups called pods, and a scientist is keeping track of them."]}
    - {kind: tally, who: the scientist (she), do: "record _", thing: whistles, per: on day, each: [30, 400], count: [2, 20],
       open: ["A scientist listens to dolphins.", "Each dolphin has its own whistle, and a scientist is learning them all."]}
    - {kind: tally, who: the dolphin (it), do: "make _", thing: clicks, per: in minute, each: [1000, 9000], count: [2, 10],
       open: ["A dolphin finds its way with sound.", "A dolphin clicks and listens for echoes as it swims through cloudy water."]}
    - {kind: stock, who: the keeper (she), thing: fish, get: "buy _", lose: "feed _ to the dolphins", each: [30, 250],
       open: ["A keeper cares for rescued dolphins.", "The rescued dolphins click and squeak when their keeper comes with lunch."]}
    - {kind: stock, who: the dolphin lab (it), thing: photos of dolphin fins, get: "take _", lose: "delete _", each: [1000, 20000],
       open: ["A dolphin lab knows dolphins by their fins.", "A dolphin lab uses the notches in fins to tell wild dolphins apart."]}
    - {kind: stock, who: the scientist (he), thing: recordings of dolphin whistles, get: "make _", lose: "send _ to other labs", each: [25, 250],
       open: ["A scientist studies dolphin talk.", "A scientist lowers a microphone into the bay to hear the dolphins call each other."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: fish, into: in bucket, each: [8, 30], count: [3, 25],
       open: ["A keeper gets lunch ready for the dolphins.", "A keeper at the rescue center is sorting fish for the hungry dolphins."]}
    - {kind: pack, who: the scientist (she), put: "put _", thing: photos of fins, into: on page, each: [4, 9], count: [4, 40],
       open: ["A scientist knows dolphins by their fins.", "A scientist keeps an album, since every dolphin's fin is different."]}
    - {kind: pack, who: the keeper (she), put: "pack _", thing: herring, into: in cooler, each: [8, 24], count: [3, 25], price: [8, 20],
       open: ["A keeper is taking fish to the dolphins.", "A keeper keeps the dolphins' fish cold and fresh."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: squid, into: in puzzle ball, each: [3, 9], count: [3, 26], price: [8, 20],
       open: ["A keeper makes puzzles for dolphins.", "The clever dolphins nudge their puzzle balls until the snacks slip out."]}
    - {kind: make, who: the keeper (she), make: "make _", product: icy treat, thing: fish, each: [3, 8], count: [3, 24],
       open: ["A keeper makes treats for dolphins.", "The dolphins love to push around the icy treats that their keeper makes."]}
    - {kind: make, who: the keeper (he), make: "make _", product: dolphin toy, thing: floats, each: [3, 9], count: [2, 20],
       open: ["A keeper makes toys for dolphins.", "Dolphins are clever and curious, so their keeper invents new toys."]}
    - {kind: tally, who: the dolphin (it), do: "swim _", unit: mile, per: in hour, each: [2, 7], count: [2, 10],
       open: ["A dolphin swims along the coast.", "A dolphin is traveling along the coast with its pod."]}
    - {kind: tally, who: the dolphin calf (it), do: "gain _", thing: weight, unit: pound, per: in week, each: [0.5, 4], count: [2, 12],
       open: ["A dolphin calf is growing.", "A dolphin calf swims close beside its mother as it grows."]}
    - {kind: tally, who: the spinner dolphin (it), do: "rise _", unit: foot, per: on leap, each: [3, 10], count: [2, 8],
       open: ["A spinner dolphin leaps again and again.", "A spinner dolphin twirls above the waves on its leaps."]}
    - {kind: stock, who: the keeper (he), thing: herring, unit: pound, get: "thaw _", lose: "toss _ to the dolphins", each: [2, 12],
       open: ["A keeper has fish for the dolphins.", "Dolphins swallow their fish whole, and the keeper's pod is hungry."]}
    - {kind: pack, who: the keeper (she), put: "pour _", thing: milk, unit: cup, into: in bottle, each: [0.5, 2], count: [2, 12],
       open: ["A keeper feeds a rescued baby dolphin.", "A baby dolphin at the rescue center whistles for its keeper at feeding time."]}
    - {kind: shop, at: at the dock, goods: {dolphin fin chart: [1, 3], map of dolphin pods: [1.5, 4], dolphin guidebook: [5, 13]},
       open: ["{Who} is going dolphin watching.", "{Who} hopes that a pod of dolphins will ride the waves beside the boat."]}
    - {kind: shop, who: the keeper (she), at: at the marine supply store, goods: {diving ring: [2, 6], training whistle: [3, 7], fish bucket: [5, 11], floating ball: [7, 16]},
       open: ["A keeper needs things for the dolphins.", "A keeper is planning new games for her rescued dolphins."]}
    - {kind: event, who: the dolphin (it), doing: surfing the waves, then: playing with seaweed, hours: [7, 18], minutes: [10, 50],
       open: ["A young dolphin loves to play.", "The bay is a playground for a young dolphin."]}
    - {kind: event, who: the dolphin (it), doing: chasing fish with its pod, then: resting in a cove, hours: [6, 18], minutes: [40, 230],
       open: ["A dolphin lives with its pod.", "A bottlenose dolphin whistles to its pod, and off they go."]}
    - {kind: event, who: the scientist (she), doing: following a dolphin pod, then: recording their whistles, hours: [7, 18], minutes: [30, 170],
       open: ["A scientist has spotted dolphins.", "Curved gray fins are rising all around a dolphin scientist's boat."]}
    - {kind: flat, who: the keeper (she), thing: rescue pool, unit: yard, length: [15, 40], width: [10, 25], edge: railing, edge_price: [10, 30], cover: shade cloth, cover_price: [2, 6],
       open: ["A keeper is planning a rescue pool for dolphins.", "A keeper is planning a rescue pool where dolphins can get strong again."]}
    - {kind: flat, who: the keeper (he), thing: calf pool, unit: yard, length: [6, 14], width: [4, 10], edge: foam padding, edge_price: [5, 14], cover: shade cloth, cover_price: [2, 6], any_shape: true,
       open: ["A keeper is planning a calf pool for a baby dolphin.", "A mother dolphin and her baby need quiet, so their keeper is planning a calf pool."]}
    - {kind: flat, who: the keeper (she), thing: feeding dock, unit: foot, length: [6, 16], width: [3, 8], edge: foam bumper, edge_price: [2, 6], cover: rubber matting, cover_price: [2, 5], any_shape: true,
       open: ["A keeper is planning a feeding dock for dolphins.", "A keeper is planning a feeding dock where dolphins can pop up for fish."]}
    - {kind: box, who: the vet (he), thing: travel tank, unit: foot, length: [10, 13], width: [3, 5], height: [3, 4],
       open: ["A vet has a travel tank for a dolphin.", "A vet is taking a healthy dolphin back to the sea in a travel tank."]}

- name: sea turtles
  also: [sea turtle, baby sea turtles, loggerhead turtles, green sea turtles]
  family: sea-animal
  slots: {food: [crabs, seagrass plants], home: [the bay, the coral reef]}
  scenes:
    - {kind: tally, who: the sea turtle (it), do: "lay _", thing: eggs, per: in nest, each: [80, 130], count: [2, 6],
       open: ["A sea turtle digs nests in the sand.", "A sea turtle comes ashore on summer nights to dig its nests."]}
    - {kind: tally, who: the ranger (he), do: "find _", thing: nests, per: on day, each: [2, 12], count: [2, 20],
       open: ["A ranger looks for sea turtle nests.", "At sunrise, a ranger follows the flipper tracks that sea turtles leave in the sand."]}
    - {kind: tally, who: the ranger (she), do: "count _", thing: baby sea turtles, per: in week, each: [1000, 9000], count: [2, 10],
       open: ["A ranger watches sea turtles hatch.", "All along a ranger's beach, baby sea turtles are scrambling toward the waves."]}
    - {kind: tally, who: the leatherback turtle (it), do: "swim _", thing: miles, per: in month, each: [300, 900], count: [2, 10],
       open: ["A leatherback turtle is crossing the ocean.", "A leatherback, the biggest sea turtle of all, is following the jellyfish."]}
    - {kind: stock, who: the rescue center (it), thing: sea turtles, get: "take in _", lose: "return _ to the ocean", each: [10, 70],
       open: ["A rescue center helps sea turtles.", "A rescue center warms up sea turtles that got too cold in the winter."]}
    - {kind: stock, who: the hatchery (it), thing: sea turtle eggs, get: "rescue _", lose: "move _ to safe beaches", each: [1000, 20000],
       open: ["A hatchery saves sea turtle eggs.", "A hatchery digs up sea turtle eggs before storm waves can wash them away."]}
    - {kind: stock, who: the hatchery (it), thing: baby sea turtles, get: "hatch _", lose: "let _ go", each: [80, 600],
       open: ["A hatchery keeps sea turtle eggs safe.", "At a beach hatchery, tiny flippers keep poking up through the sand."]}
    - {kind: pack, who: the ranger (she), put: "put _", thing: baby sea turtles, into: in bucket, each: [5, 20], count: [3, 20],
       open: ["A ranger helps baby sea turtles.", "Some baby sea turtles crawled the wrong way, so a ranger is carrying them to the waves."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: lettuce leaves, into: in feeder, each: [4, 12], count: [3, 20],
       open: ["A keeper feeds green sea turtles.", "The keeper's green sea turtles like to graze on the bottom of their pool."]}
    - {kind: pack, who: the ranger (she), put: "put _", thing: sea turtle hatchlings, into: in tub, each: [4, 12], count: [3, 25], price: [3, 9],
       open: ["A ranger is giving baby sea turtles a ride.", "A ranger's boat will carry late-hatching sea turtles out to the seaweed."]}
    - {kind: pack, who: the ranger (he), put: "put _", thing: sea turtle eggs, into: in bucket, each: [20, 60], count: [3, 20], price: [3, 8],
       open: ["A ranger moves sea turtle eggs.", "A high tide is coming, so a ranger is carrying sea turtle eggs to safer sand."]}
    - {kind: make, make: "build _", product: nest fence, thing: stakes, each: [4, 8], count: [3, 36],
       open: ["{Who} helps protect sea turtle nests.", "{Who} is helping a ranger keep people from stepping on sea turtle nests."]}
    - {kind: make, who: the keeper (she), make: "make _", product: icy turtle treat, thing: shrimp, each: [3, 9], count: [3, 28],
       open: ["A keeper makes treats for sea turtles.", "The loggerhead turtles chase their keeper's icy treats around the pool."]}
    - {kind: tally, who: the sea turtle (it), do: "swim _", unit: mile, per: in hour, each: [0.5, 2], count: [2, 12],
       open: ["A sea turtle is on a long trip.", "A sea turtle is paddling back to the beach where it hatched."]}
    - {kind: tally, who: the young sea turtle (it), do: "eat _", thing: seagrass, unit: pound, per: on day, each: [0.5, 4], count: [2, 12],
       open: ["A young sea turtle grazes in the bay.", "A young sea turtle clips the seagrass with its beak."]}
    - {kind: tally, who: the baby sea turtle (it), do: "crawl _", unit: yard, per: in minute, each: [0.5, 4], count: [2, 10],
       open: ["A baby sea turtle has just hatched.", "A baby sea turtle is following the moonlight down to the sea."]}
    - {kind: make, make: "rope off _", product: sea turtle nest, thing: bright ribbon, unit: yard, each: [3, 8], count: [2, 12],
       open: ["{Who} helps guard sea turtle nests.", "{Who} wants everyone on the beach to see where the sea turtle eggs are buried."]}
    - {kind: shop, who: the ranger (she), at: at the hardware store, goods: {nest stake: [1, 3], roll of nest ribbon: [2, 5], nest screen: [6, 14], red flashlight: [7, 15]},
       open: ["A ranger is ready for sea turtle season.", "Sea turtles will soon come ashore, and a ranger must protect their nests."]}
    - {kind: shop, who: the keeper (he), at: at the market, goods: {head of lettuce: [1, 3], squid: [1.5, 4], blue crab: [2, 6], bag of shrimp: [6, 13]},
       open: ["A keeper needs food for rescued sea turtles.", "The keeper's sea turtles are getting well, and they are hungry again."]}
    - {kind: event, who: the sea turtle (it), doing: grazing on seagrass, then: resting by the reef, hours: [7, 18], minutes: [30, 150],
       open: ["A sea turtle lives in a warm bay.", "A green sea turtle is having a calm day in the bay."]}
    - {kind: event, who: the sea turtle (it), doing: digging a nest, then: laying and covering its eggs, hours: [19, 23], minutes: [20, 70],
       open: ["A sea turtle has come ashore.", "A mother sea turtle has pulled itself up the dark beach with its flippers."]}
    - {kind: flat, who: the ranger (she), thing: nesting area, unit: yard, length: [4, 24], width: [3, 10], edge: rope, edge_price: [1, 3], any_shape: true,
       open: ["A ranger guards a nesting area for sea turtles.", "A ranger has found a nesting area where sea turtles buried their eggs."]}
    - {kind: flat, who: the vet (she), thing: turtle pool, unit: foot, length: [6, 20], width: [4, 12], edge: foam padding, edge_price: [2, 6], cover: shade cloth, cover_price: [1, 3], any_shape: true,
       open: ["A vet is planning a turtle pool.", "A vet is planning a turtle pool where sea turtles can rest their flippers."]}
    - {kind: flat, thing: nest screen, unit: inch, length: [36, 48], width: [30, 48], edge: bright tape,
       open: ["{Who} is making a nest screen for sea turtle eggs.", "{Who}'s nest screen will keep raccoons away from the sea turtle eggs."]}
    - {kind: box, who: the vet (he), thing: travel tub, unit: inch, length: [24, 40], width: [18, 28], height: [10, 18],
       open: ["A vet has a travel tub for a sea turtle.", "A vet is driving a healthy sea turtle back to the beach in a travel tub."]}

- name: penguins
  also: [penguin, emperor penguins, baby penguins]
  family: bird
  slots: {food: [fish, sardines]}
  without: [leg band, nest camera, bird yard, rain shelter, baths, hike, hiking, bird festival, step counter]
  scenes:
    - {kind: tally, who: the penguin (it), do: "collect _", thing: pebbles, per: on day, each: [5, 40], count: [2, 10],
       open: ["A penguin is building a nest.", "A gentoo penguin waddles back and forth, looking for stones for its nest."]}
    - {kind: tally, who: the penguin (it), do: "make _", thing: dives, per: in hour, each: [3, 15], count: [2, 8],
       open: ["A penguin dives in the icy sea.", "A penguin cannot fly, but it zooms through the cold water."]}
    - {kind: tally, who: the scientist (she), do: "count _", thing: penguins, per: in colony, each: [1200, 40000], count: [2, 8],
       open: ["A scientist visits penguin colonies.", "In Antarctica, a scientist flies a camera over noisy penguin colonies."]}
    - {kind: tally, who: the penguin (it), do: "catch _", thing: krill, per: on day, each: [200, 900], count: [2, 10],
       open: ["A penguin is finding food for its chick.", "A chinstrap penguin darts under the ice after tiny, pink krill."]}
    - {kind: stock, who: the keeper (he), thing: fish, get: "buy _", lose: "feed _ to the penguins", each: [40, 300],
       open: ["A keeper feeds the penguins.", "The penguins waddle into line when they see their keeper's bucket."]}
    - {kind: stock, who: the aquarium (it), thing: sardines, get: "buy _", lose: "feed _ to its penguins", each: [1000, 20000],
       open: ["An aquarium has a big penguin colony.", "The penguins at an aquarium line up for fish at every meal."]}
    - {kind: stock, who: the penguin (it), thing: pebbles, get: "collect _", lose: "lose _ to sneaky neighbors", each: [10, 60],
       open: ["A penguin guards its pebble nest.", "Penguins swipe each other's stones, so an Adélie penguin must keep watch."]}
    - {kind: pack, who: the keeper (she), put: "put _", thing: fish, into: in bucket, each: [12, 40], count: [3, 20],
       open: ["A keeper gets lunch ready for the penguins.", "A keeper is filling buckets while the penguins honk for lunch."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: penguin chicks, into: in playpen, each: [3, 6], count: [2, 12],
       open: ["A keeper cares for penguin chicks.", "The keeper's fluffy penguin chicks are too young to swim."]}
    - {kind: pack, who: the keeper (he), put: "put _", thing: nest pebbles, into: in bucket, each: [12, 40], count: [3, 24], price: [3, 8],
       open: ["A keeper brings pebbles to the penguins.", "Gentoo penguins give each other stones, so their keeper brings plenty."]}
    - {kind: pack, who: the keeper (she), put: "put _", thing: sardines, into: in feeding ball, each: [3, 9], count: [3, 26], price: [5, 12],
       open: ["A keeper has a game for the penguins.", "The penguins dive after the feeding balls that their keeper tosses in."]}
    - {kind: make, who: the keeper (she), make: "build _", product: nest, thing: smooth stones, each: [20, 80], count: [3, 24],
       open: ["A keeper helps penguins start their nests.", "It is nesting time, and a keeper is giving the penguins a head start."]}
    - {kind: make, make: "build _", product: snow penguin, thing: snowballs, each: [3, 6], count: [3, 25],
       open: ["{Who} builds penguins out of snow.", "{Who} is filling the yard with a whole colony of snow penguins."]}
    - {kind: tally, who: the penguin (it), do: "slide _", unit: yard, per: on try, each: [2, 12], count: [2, 10],
       open: ["A penguin tries sliding on its belly.", "A young penguin keeps trying to slide across the ice on its belly."]}
    - {kind: tally, who: the penguin chick (it), do: "gain _", thing: weight, unit: pound, per: in week, each: [0.5, 2], count: [2, 8],
       open: ["A penguin chick is growing.", "A fluffy emperor penguin chick stays warm on its father's feet as it grows."]}
    - {kind: tally, who: the emperor penguin (it), do: "waddle _", unit: mile, per: in hour, each: [0.5, 1.5], count: [2, 10],
       open: ["An emperor penguin is marching to the sea.", "An emperor penguin is crossing the ice in a long line with the others."]}
    - {kind: stock, who: the keeper (he), thing: herring, unit: pound, get: "thaw _", lose: "feed _ to the penguins", each: [2, 12],
       open: ["A keeper has fish for the penguins.", "The keeper's penguins gulp down each fish headfirst."]}
    - {kind: shop, who: the keeper (she), at: at the fish market, goods: {sardine: [0.5, 1.5], herring: [1, 3], squid: [2, 4], bag of krill: [6, 14]},
       open: ["A keeper is shopping for the penguins.", "A keeper knows each penguin's favorite dinner."]}
    - {kind: shop, who: the keeper (he), at: at the zoo supply store, goods: {flipper band: [1, 3], bag of nest pebbles: [3, 8], fish bucket: [5, 11], chick scale: [12, 24]},
       open: ["A keeper is ready for penguin chicks.", "The penguins are pairing up, and their keeper must get ready for eggs."]}
    - {kind: event, who: the penguin (it), doing: swimming, then: cleaning its feathers, hours: [6, 19], minutes: [20, 130],
       open: ["A penguin lives by the icy sea.", "It is a bright, cold day for a penguin in Antarctica."]}
    - {kind: event, who: the emperor penguin (it), doing: huddling with the others, then: sliding toward the sea, hours: [6, 18], minutes: [35, 200],
       open: ["An emperor penguin lives on the ice.", "A freezing wind is blowing over an emperor penguin's colony."]}
    - {kind: flat, who: the keeper (he), thing: pool, unit: yard, length: [6, 24], width: [4, 14], edge: railing, edge_price: [10, 30], any_shape: true,
       open: ["A keeper is planning a pool for penguins.", "A keeper is planning a chilly pool where penguins can dive and splash."]}
    - {kind: flat, who: the keeper (she), thing: nesting beach, unit: yard, length: [4, 14], width: [3, 8], edge: low fencing, edge_price: [5, 14], cover: pebbles, cover_price: [3, 8], any_shape: true,
       open: ["A keeper is planning a nesting beach for penguins.", "The penguins are ready to lay eggs, so their keeper is planning a nesting beach."]}
    - {kind: flat, who: the keeper (he), thing: belly slide, unit: foot, length: [10, 24], width: [3, 6], edge: foam padding, edge_price: [2, 5], cover: ice,
       open: ["A keeper is making a belly slide for penguins.", "Penguins love to zoom on their tummies, so their keeper is making a belly slide."]}
    - {kind: box, who: the keeper (she), thing: nest box, unit: inch, length: [18, 28], width: [14, 20], height: [12, 18],
       open: ["A keeper built a nest box for little penguins.", "A pair of little blue penguins has moved into the keeper's nest box."]}

- name: butterflies
  also: [butterfly, monarch butterflies, monarchs]
  family: bug
  slots: {food: [orange slices, banana slices]}
  without: [bug jar, jars, bark, moss, twigs, bug box, soil, bug viewer, a log, under leaves]
  scenes:
    - {kind: tally, who: the butterfly (it), do: "visit _", thing: flowers, per: in hour, each: [10, 80], count: [2, 8],
       open: ["A butterfly is sipping nectar.", "A swallowtail butterfly flutters through the garden, sipping nectar."]}
    - {kind: tally, do: "find _", thing: caterpillars, per: on plant, each: [2, 8], count: [2, 20],
       open: ["{Who} looks for monarch caterpillars on milkweed plants.", "{Who} checks milkweed plants for the caterpillars that will become monarch butterflies."]}
    - {kind: tally, who: the monarch butterfly (it), do: "fly _", thing: miles, per: on day, each: [25, 90], count: [2, 30],
       open: ["A monarch butterfly is flying to Mexico.", "When fall comes, a monarch butterfly begins its long trip to Mexico."]}
    - {kind: tally, who: the scientist (she), do: "count _", thing: monarch butterflies, per: on tree, each: [2000, 15000], count: [2, 10],
       open: ["A scientist checks trees full of butterflies.", "In Mexico, a scientist finds fir trees that are orange with resting butterflies."]}
    - {kind: tally, who: the butterfly (it), do: "lay _", thing: eggs, per: in week, each: [100, 250], count: [2, 4],
       open: ["A butterfly is laying eggs.", "A monarch butterfly leaves its tiny eggs under milkweed leaves."]}
    - {kind: stock, who: the keeper (she), thing: butterflies, get: "raise _", lose: "let _ go", each: [15, 200],
       open: ["A keeper raises butterflies.", "A keeper loves to watch new butterflies open their wings."]}
    - {kind: stock, who: the butterfly farm (it), thing: chrysalises, get: "raise _", lose: "send _ to butterfly houses", each: [1000, 20000],
       open: ["A butterfly farm is in the rain forest.", "A butterfly farm raises blue morphos, swallowtails, and glasswings."]}
    - {kind: stock, thing: milkweed leaves, get: "pick _", lose: "feed _ to {his} caterpillars", each: [12, 80],
       open: ["{Who} is raising monarch butterflies.", "{Who}'s striped caterpillars must eat and eat before they become butterflies."]}
    - {kind: pack, who: the keeper (he), put: "hang _", thing: chrysalises, into: on rod, each: [5, 16], count: [3, 25],
       open: ["A keeper is waiting for butterflies to come out.", "At the butterfly house, a keeper gently hangs up each chrysalis."]}
    - {kind: pack, put: "put _", thing: orange slices, into: on dish, each: [3, 8], count: [3, 25], price: [1, 3],
       open: ["{Who} feeds the butterflies.", "{Who} is setting out juicy fruit for the butterflies to sip."]}
    - {kind: pack, who: the keeper (she), put: "put _", thing: butterflies, into: in net cage, each: [13, 30], count: [3, 22], price: [6, 15],
       open: ["A keeper is moving new butterflies.", "A keeper is carrying painted lady butterflies out to the garden."]}
    - {kind: make, make: "plant _", product: butterfly garden, thing: milkweed plants, each: [4, 12], count: [2, 25],
       open: ["{Who} plants gardens for butterflies.", "Monarch butterflies need milkweed, so {who}'s club is planting it all over town."]}
    - {kind: make, make: "make _", product: butterfly feeder, thing: sponges, each: [2, 6], count: [3, 25], price: [2, 5],
       open: ["{Who} makes feeders for butterflies.", "{Who}'s bright feeders look like flowers to hungry butterflies."]}
    - {kind: tally, who: the butterfly (it), do: "fly _", unit: mile, per: in hour, each: [3, 10], count: [2, 8],
       open: ["A butterfly is heading south.", "A butterfly is gliding south on the autumn wind."]}
    - {kind: stock, thing: ripe banana, unit: pound, get: "buy _", lose: "set _ out for the butterflies", each: [0.5, 4],
       open: ["{Who} feeds blue morpho butterflies.", "At the butterfly house, {who} has learned that blue morphos sip mushy fruit."]}
    - {kind: pack, put: "pour _", thing: sugar water, unit: cup, into: in feeder, each: [0.25, 2], count: [2, 12],
       open: ["{Who} helps at a butterfly house.", "Butterflies land on {who}'s sleeves as {he} fills their feeders."]}
    - {kind: make, make: "sew _", product: butterfly cage, thing: netting, unit: yard, each: [0.5, 3], count: [2, 10], price: [5, 12],
       open: ["{Who} makes homes for young butterflies.", "{Who}'s soft cages keep chrysalises safe until the butterflies come out."]}
    - {kind: shop, at: at the garden center, goods: {packet of flower seeds: [1, 3], milkweed plant: [2, 6], butterfly feeder: [6, 14]},
       open: ["{Who} wants butterflies to visit {his} yard.", "{Who} is picking out things that will bring butterflies to {his} yard."]}
    - {kind: shop, at: at the butterfly house, goods: {cup of nectar: [1, 3], wing pattern chart: [1.5, 4], caterpillar kit: [9, 20], net cage: [7, 15]},
       open: ["{Who} wants to raise butterflies.", "A butterfly has landed on {who}'s hand, and now {he} wants to raise some."]}
    - {kind: event, who: the butterfly (it), doing: drying its new wings, then: visiting flowers, hours: [8, 17], minutes: [45, 170],
       open: ["A butterfly has left its chrysalis.", "A brand-new butterfly has just crawled out of its chrysalis."]}
    - {kind: event, doing: tagging monarch butterflies, then: watching them fly away, hours: [9, 17], minutes: [20, 125],
       open: ["{Who} helps scientists follow butterflies.", "{Who} is learning to put tiny stickers on butterflies' wings."]}
    - {kind: flat, thing: flower bed, unit: foot, length: [4, 18], width: [3, 8], edge: fencing, edge_price: [1, 5], cover: mulch, cover_price: [1, 2], any_shape: true,
       open: ["{Who} is planning a flower bed for butterflies.", "{Who} is planning a flower bed full of the colors that butterflies love."]}
    - {kind: flat, thing: milkweed patch, unit: foot, length: [4, 16], width: [3, 8], edge: stone edging, edge_price: [1, 4], cover: compost, cover_price: [1, 2], any_shape: true,
       open: ["{Who} is planting a milkweed patch for butterflies.", "Monarch butterflies lay eggs only on milkweed, so {who} is planning a milkweed patch."]}
    - {kind: flat, thing: puddling tray, unit: inch, length: [13, 24], width: [10, 16], edge: copper tape, cover: damp sand,
       open: ["{Who} is making a puddling tray for butterflies.", "Butterflies sip from wet sand, so {who} is making them a puddling tray."]}
    - {kind: box, thing: butterfly cage, unit: inch, length: [12, 20], width: [10, 16], height: [12, 24],
       open: ["{Who} has a butterfly cage.", "A green chrysalis hangs from the top of {who}'s butterfly cage."]}

- name: chickens
  also: [chicken, my chickens, baby chicks, raising chickens]
  family: farm-animal
  slots: {food: [mealworms, corn kernels]}
  without: [trough, mile, has a field, grooming brushes]
  scenes:
    - {kind: tally, do: "collect _", thing: eggs, per: on day, each: [4, 24], count: [2, 30],
       open: ["{Who} keeps chickens.", "{Who} checks the nest boxes in the chicken coop before breakfast."]}
    - {kind: tally, who: the farmer (she), do: "hatch _", thing: chicks, per: in week, each: [12, 120], count: [2, 12],
       open: ["A farmer raises baby chickens.", "The farmer's barn is full of peeping, fluffy chicks."]}
    - {kind: tally, who: the hen (it), do: "lay _", thing: eggs, per: in year, each: [150, 300], count: [2, 4],
       open: ["A hen is the best layer in the coop.", "A speckled hen cackles proudly whenever it lays an egg."]}
    - {kind: tally, who: the chicken farm (it), do: "collect _", thing: eggs, per: on day, each: [1000, 9000], count: [2, 14],
       open: ["A chicken farm has a huge flock.", "Hens roam the grassy fields of a big chicken farm."]}
    - {kind: stock, thing: eggs, get: "collect _", lose: "sell _ to neighbors", each: [12, 90],
       open: ["{Who}'s hens lay lots of eggs.", "{Who}'s hens lay brown, white, and even blue eggs."]}
    - {kind: stock, who: the chicken farm (it), thing: eggs, get: "collect _", lose: "send _ to stores", each: [1000, 30000],
       open: ["A chicken farm sells fresh eggs.", "The hens at a chicken farm keep the nest boxes full."]}
    - {kind: stock, thing: mealworms, get: "buy _", lose: "toss _ to {his} chickens", each: [30, 300],
       open: ["{Who}'s chickens love mealworms.", "{Who}'s chickens come flapping when they hear the treat jar."]}
    - {kind: pack, put: "put _", thing: eggs, into: in carton, each: [12, 12], count: [3, 30],
       open: ["{Who} sells eggs from {his} chickens.", "{Who}'s chickens have been busy, and the farm stand opens soon."]}
    - {kind: pack, put: "put _", thing: chicks, into: in warm box, each: [4, 12], count: [2, 16],
       open: ["{Who} cares for baby chickens.", "{Who}'s new chicks need to stay warm until their feathers grow."]}
    - {kind: pack, put: "put _", thing: eggs, into: in basket, each: [4, 9], count: [3, 26], price: [2, 6],
       open: ["{Who} shares eggs from {his} chickens.", "{Who}'s hens have laid so many eggs that the neighbors will all get some."]}
    - {kind: make, make: "build _", product: nest box, thing: boards, each: [4, 6], count: [3, 25], price: [8, 18],
       open: ["{Who} builds nest boxes for hens.", "Hens like a snug spot to lay eggs, so {who} is getting out the tools."]}
    - {kind: make, make: "build _", product: chicken ladder, thing: sticks, each: [4, 9], count: [2, 20],
       open: ["{Who} builds ladders for chickens.", "Chickens like to sleep up high, so {who} is helping them reach their perches."]}
    - {kind: tally, do: "scatter _", thing: cracked corn, unit: cup, per: on day, each: [0.5, 4], count: [2, 12],
       open: ["{Who} gives {his} chickens a treat.", "{Who}'s chickens come clucking across the yard when {he} calls."]}
    - {kind: tally, who: the chick (it), do: "gain _", thing: weight, unit: ounce, per: in week, each: [2, 6], count: [2, 8],
       open: ["A baby chick is growing.", "A yellow chick is trading its fluff for real chicken feathers."]}
    - {kind: stock, thing: chicken wire, unit: yard, get: "buy _", lose: "use _ to fix the coop", each: [1, 10],
       open: ["{Who}'s chickens keep getting out.", "{Who}'s hens have found a way out of the coop and into the tomatoes."]}
    - {kind: pack, put: "pour _", thing: chicken feed, unit: pound, into: in feeder, each: [0.5, 5], count: [2, 12],
       open: ["{Who} feeds the chickens.", "The hens peck at {who}'s boots while {he} fills their feeders."]}
    - {kind: shop, at: at the feed store, goods: {baby chick: [3, 6], egg carton: [0.5, 1.5], bag of mealworms: [4, 9], chick feeder: [4, 10]},
       open: ["{Who} is starting a flock of chickens.", "{Who} has a new coop and cannot wait to raise chickens."]}
    - {kind: shop, at: at the chicken show, goods: {wooden nest egg: [1, 3], bag of cracked corn: [3, 7], egg basket: [6, 13], chicken swing: [9, 18]},
       open: ["{Who} wants something for {his} hens.", "{Who}'s fluffy hen has just won a blue ribbon."]}
    - {kind: event, doing: cleaning the coop, then: watching the chickens scratch, hours: [7, 18], minutes: [15, 70],
       open: ["{Who} takes care of chickens.", "The rooster has crowed, and {who} is ready for {his} chores."]}
    - {kind: event, who: the hen (it), doing: scratching for bugs, then: sitting on its nest, hours: [6, 18], minutes: [25, 140],
       open: ["A hen has a busy day.", "The rooster has crowed, and a red hen hops down from its perch."]}
    - {kind: flat, thing: chicken run, unit: foot, length: [6, 24], width: [4, 12], edge: chicken wire, edge_price: [1, 3], cover: netting, cover_price: [1, 2], any_shape: true,
       open: ["{Who} is planning a chicken run.", "{Who} is planning a chicken run where {his} hens can take dust baths."]}
    - {kind: flat, thing: chick pen, unit: foot, length: [3, 8], width: [3, 6], edge: chicken wire, edge_price: [1, 3], cover: pine shavings, any_shape: true,
       open: ["{Who} is planning a chick pen.", "{Who}'s eggs are starting to peep, so {he} is planning a chick pen."]}
    - {kind: flat, thing: coop roof, unit: foot, length: [6, 14], width: [4, 10], edge: wood trim, edge_price: [1, 4], cover: tin, cover_price: [2, 5],
       open: ["{Who} is fixing the chickens' coop roof.", "Rain is dripping on the hens, so {who} is helping to build a new coop roof."]}
    - {kind: box, thing: nest box, unit: inch, length: [12, 16], width: [12, 14], height: [10, 14],
       open: ["{Who} built a nest box for {his} hen.", "{Who}'s hen has settled into the straw in its new nest box."]}

- name: animals
  also: [animal, all animals, wild animals, wildlife, zoo animals, the zoo]
  family: wild-animal
  slots: {home: [the rain forest, the desert, the grasslands, the mountains], food: [carrots, apples, bananas]}
  without: [topic.one, just met, tell the]
  scenes:
    - {kind: tally, who: the vet (she), do: "check _", thing: animals, per: on day, each: [4, 20], count: [2, 20],
       open: ["A zoo vet helps all kinds of animals.", "A zoo vet might see a tiny frog in the morning and a giraffe after lunch."]}
    - {kind: tally, do: "spot _", thing: kinds of animals, per: on hike, each: [3, 15], count: [2, 10],
       open: ["{Who} looks for animals on {his} hikes.", "On {his} hikes, {who} watches for deer, turtles, and every other kind of animal."]}
    - {kind: tally, who: the zookeeper (she), do: "toss _", thing: fish, per: on day, each: [100, 500], count: [2, 14],
       open: ["A zookeeper feeds the animals that swim.", "The seals, otters, and penguins are the zookeeper's splashiest animals."]}
    - {kind: tally, who: the ranger (he), do: "count _", thing: zebras, per: on day, each: [1000, 9000], count: [2, 8],
       open: ["A ranger counts wild animals from a plane.", "A ranger watches great herds of animals cross the plains of Africa."]}
    - {kind: stock, who: the zookeeper (he), thing: bananas, get: "buy _", lose: "feed _ to the animals", each: [25, 250],
       open: ["A zookeeper feeds the animals.", "The monkeys and elephants are the hungriest animals on the zookeeper's list."]}
    - {kind: stock, who: the zoo (it), thing: crickets, get: "raise _", lose: "feed _ to the animals", each: [2000, 40000],
       open: ["A zoo raises crickets for its animals.", "Frogs, lizards, and meerkats are the zoo's cricket-loving animals."]}
    - {kind: stock, who: the rescue center (it), thing: animals, get: "take in _", lose: "return _ to the wild", each: [15, 120],
       open: ["A rescue center helps wild animals.", "Owls, turtles, and fox cubs are some of the animals at a rescue center."]}
    - {kind: pack, who: the zookeeper (she), put: "put _", thing: carrots, into: in bucket, each: [6, 24], count: [3, 25],
       open: ["A zookeeper makes lunch for the animals.", "The zebras and giraffes are waiting while the zookeeper packs lunch for the animals."]}
    - {kind: pack, put: "put _", thing: animal photos, into: on page, each: [3, 9], count: [4, 40],
       open: ["{Who} is making a book of animals.", "{Who}'s animal book goes from aardvarks all the way to zebras."]}
    - {kind: pack, who: the zookeeper (he), put: "hide _", thing: grapes, into: in puzzle feeder, each: [3, 9], count: [3, 26], price: [6, 15],
       open: ["A zookeeper keeps clever animals busy.", "The monkeys and lemurs are the zookeeper's most curious animals."]}
    - {kind: make, who: the zookeeper (he), make: "make _", product: frozen treat, thing: berries, each: [5, 20], count: [3, 30],
       open: ["A zookeeper helps the animals stay cool.", "On hot days, a zookeeper makes icy snacks for the bears and other animals."]}
    - {kind: make, make: "build _", product: bat house, thing: boards, each: [4, 8], count: [2, 25], price: [8, 18],
       open: ["{Who} builds homes for wild animals.", "{Who} loves all animals, even the kinds that come out at night."]}
    - {kind: make, make: "build _", product: bird feeder, thing: craft sticks, each: [20, 50], count: [3, 25], price: [3, 8],
       open: ["{Who} raises money to help animals.", "{Who} sells homemade feeders to help an animal rescue."]}
    - {kind: tally, who: the zookeeper (she), do: "hand out _", thing: lettuce, unit: pound, per: on day, each: [2, 12], count: [2, 12],
       open: ["A zookeeper feeds the slowest animals.", "The giant tortoises are the zookeeper's favorite animals to feed."]}
    - {kind: tally, who: the baby elephant (it), do: "gain _", thing: weight, unit: pound, per: on day, each: [0.5, 3], count: [2, 12],
       open: ["A baby elephant is the zoo's newest animal.", "A baby elephant is on its way to being the biggest animal at the zoo."]}
    - {kind: stock, who: the zookeeper (he), thing: leafy branches, unit: pound, get: "cut _", lose: "feed _ to the giraffes", each: [3, 12],
       open: ["A zookeeper feeds the tallest animals.", "The zookeeper's tallest animals reach for lunch with their long, dark tongues."]}
    - {kind: pack, who: the vet (she), put: "pour _", thing: milk, unit: cup, into: in bottle, each: [0.25, 3], count: [2, 12],
       open: ["A vet feeds baby animals.", "A fawn and a tiger cub are among the baby animals waiting for the vet."]}
    - {kind: shop, at: at the zoo, goods: {zoo map: [0.5, 2], cup of animal food: [1, 3], animal guidebook: [5, 13]},
       open: ["{Who} has come to see the animals.", "{Who} is ready for a whole day with the animals."]}
    - {kind: shop, at: at the petting farm, goods: {bag of carrots: [1, 3], cup of goat food: [1, 2.5], pony ride ticket: [4, 9]},
       open: ["{Who} loves to feed animals.", "{Who} cannot wait to meet the friendly animals."]}
    - {kind: event, doing: watching the otters, then: visiting the elephants, hours: [9, 17], minutes: [15, 70],
       open: ["{Who} is seeing the animals at the zoo.", "{Who} wants to see every animal at the zoo today."]}
    - {kind: event, who: the vet (he), doing: checking the lion cubs, then: weighing the tortoises, hours: [8, 17], minutes: [25, 140],
       open: ["A zoo vet has many animals to see.", "It is checkup day for the animals, and the zoo vet has a long list."]}
    - {kind: flat, who: the zookeeper (he), thing: petting yard, unit: yard, length: [6, 24], width: [4, 14], edge: fencing, edge_price: [6, 18], cover: straw, cover_price: [1, 2], any_shape: true,
       open: ["A zookeeper is planning a petting yard.", "A zookeeper is planning a petting yard where children can meet gentle animals."]}
    - {kind: flat, who: the zookeeper (she), thing: otter pond, unit: yard, length: [4, 14], width: [3, 8], edge: stone edging, edge_price: [6, 15], any_shape: true,
       open: ["A zookeeper is planning an otter pond.", "A zookeeper is planning an otter pond for her most playful animals."]}
    - {kind: flat, who: the zookeeper (he), thing: giraffe yard, unit: yard, length: [40, 90], width: [25, 60], edge: tall fencing,
       open: ["A zookeeper is planning a giraffe yard.", "A zookeeper is planning a giraffe yard where the tallest animals can roam."]}
    - {kind: box, who: the zookeeper (she), thing: hippo pool, unit: yard, length: [8, 16], width: [5, 10], height: [2, 3],
       open: ["A zookeeper is filling the hippo pool.", "Some of the zookeeper's heaviest animals spend all day in the hippo pool."]}

- name: dinosaurs
  also: [dinosaur, dinos, dino, fossils, paleontology]
  family: prehistoric
  slots: {part: [teeth, claws, leg bones]}
  scenes:
    - {kind: tally, who: the Triceratops (it), do: "eat _", thing: ferns, per: in hour, each: [20, 150], count: [2, 10],
       open: ["A Triceratops is hungry.", "In the time of the dinosaurs, a Triceratops is munching its way across a green valley."]}
    - {kind: tally, who: the scientist (she), do: "find _", thing: dinosaur eggs, per: in nest, each: [6, 24], count: [2, 10],
       open: ["A scientist has found dinosaur nests.", "In the desert, a scientist is uncovering the nests of Oviraptor dinosaurs."]}
    - {kind: tally, who: the scientist (he), do: "count _", thing: footprints, per: on trail, each: [12, 130], count: [2, 8],
       open: ["A scientist studies dinosaur trails.", "Dinosaurs left trails in the mud long ago, and a scientist has found them in stone."]}
    - {kind: tally, who: the T-rex (it), do: "leave _", thing: footprints, per: on day, each: [2000, 9000], count: [2, 10],
       open: ["A T-rex stomps along a muddy shore.", "In the time of the dinosaurs, a T-rex is roaming the muddy riverbanks."]}
    - {kind: tally, who: the scientist (she), do: "dig up _", thing: dinosaur bones, per: on day, each: [3, 9], count: [2, 14],
       open: ["A scientist is at a dinosaur dig.", "A scientist has found a hillside where dinosaur bones poke out of the rock."]}
    - {kind: stock, who: the museum (it), thing: dinosaur bones, get: "receive _", lose: "lend _ to other museums", each: [25, 250],
       open: ["A museum has a dinosaur hall.", "A towering T-rex greets everyone who enters the museum."]}
    - {kind: stock, who: the museum (it), thing: pieces of dinosaur bone, get: "receive _", lose: "lend _ to scientists", each: [1000, 15000],
       open: ["A museum stores dinosaur fossils.", "Behind its T-rex, a museum has rooms full of dinosaur fossils."]}
    - {kind: stock, who: the scientist (he), thing: dinosaur teeth, get: "find _", lose: "send _ to the museum", each: [12, 120],
       open: ["A scientist hunts for dinosaur teeth.", "Dinosaurs kept growing new teeth, and a scientist finds their old teeth in the rock."]}
    - {kind: pack, who: the scientist (he), put: "pack _", thing: Stegosaurus bones, into: in crate, each: [3, 9], count: [3, 25], price: [15, 40],
       open: ["A scientist has dug up a Stegosaurus.", "A scientist has uncovered a Stegosaurus, from its small head to its spiky tail."]}
    - {kind: pack, put: "put _", thing: toy dinosaurs, into: in bin, each: [4, 12], count: [3, 16], price: [2, 6],
       open: ["{Who} is sorting {his} dinosaurs.", "{Who} is putting away {his} raptors, {his} long-necks, and {his} T-rex."]}
    - {kind: make, make: "make _", product: dinosaur model, thing: horns, each: [3, 3], count: [3, 30], price: [3, 8],
       open: ["{Who} makes models of Triceratops.", "{Who}'s favorite dinosaur is the Triceratops, with its big, bony frill."]}
    - {kind: make, who: the museum worker (she), make: "build _", product: model T-rex skull, thing: teeth, each: [50, 60], count: [2, 12],
       open: ["A museum worker makes T-rex models.", "A museum worker is making T-rex models with teeth as long as bananas."]}
    - {kind: make, make: "build _", product: model Stegosaurus, thing: back plates, each: [17, 19], count: [2, 22], price: [4, 10],
       open: ["{Who} builds Stegosaurus models.", "{Who} loves the Stegosaurus, the dinosaur with bony plates down its back."]}
    - {kind: tally, who: the Brachiosaurus (it), do: "walk _", unit: mile, per: in hour, each: [1, 4], count: [2, 10],
       open: ["A Brachiosaurus looks for tall trees.", "In the time of the dinosaurs, a Brachiosaurus is stomping along in search of leafy treetops."]}
    - {kind: tally, who: the baby Triceratops (it), do: "eat _", thing: ferns, unit: pound, per: at meal, each: [0.5, 6], count: [2, 10],
       open: ["A baby Triceratops eats many meals.", "A baby Triceratops with stubby horns munches its meals beside the big dinosaurs."]}
    - {kind: tally, who: the dig team (it), do: "uncover _", thing: Diplodocus tail, unit: foot, per: on day, each: [0.5, 4], count: [2, 8],
       open: ["A dig team has found a Diplodocus.", "A dig team is brushing the rock away from a dinosaur with a very long tail."]}
    - {kind: make, who: the scientist (she), make: "wrap _", product: dinosaur bone, thing: plaster, unit: pound, each: [0.5, 10], count: [2, 12],
       open: ["A scientist protects dinosaur bones.", "A scientist gives each dinosaur bone a hard coat for its trip to the museum."]}
    - {kind: shop, at: at the dinosaur museum, goods: {model raptor claw: [2, 6], piece of fossil eggshell: [3, 8], model T-rex tooth: [4, 10], dinosaur egg dig kit: [6, 14]},
       open: ["{Who} collects dinosaur fossils.", "{Who} has just stood under the jaws of a T-rex skeleton."]}
    - {kind: shop, at: at the dinosaur dig, goods: {bone brush: [1, 4], fossil pick: [3, 7], roll of plaster wrap: [3, 8], rock hammer: [9, 18]},
       open: ["{Who} is going to dig for dinosaurs.", "{Who} hopes to uncover a real Triceratops horn."]}
    - {kind: event, who: the museum worker (he), doing: unpacking the bones, then: putting the skeleton together, hours: [7, 18], minutes: [35, 200],
       open: ["A museum worker is setting up a Stegosaurus.", "A Stegosaurus has arrived in crates, and a museum worker is ready for it."]}
    - {kind: event, who: the Stegosaurus (it), doing: munching ferns, then: resting by the river, hours: [6, 18], minutes: [30, 190],
       open: ["A Stegosaurus is waking up.", "In the time of the dinosaurs, a Stegosaurus swings its spiky tail and looks for breakfast."]}
    - {kind: flat, who: the museum worker (he), thing: platform, unit: foot, length: [40, 55], width: [12, 20], edge: railing, edge_price: [5, 15], cover: carpet, cover_price: [2, 5],
       open: ["A museum worker is planning a platform for a T-rex.", "A museum worker is planning a platform long enough for a whole T-rex skeleton."]}
    - {kind: flat, who: the scientist (he), thing: dig site, unit: yard, length: [5, 18], width: [3, 12], edge: rope, edge_price: [1, 3], cover: plastic sheeting, cover_price: [1, 4], any_shape: true,
       open: ["A scientist has found a Triceratops at his dig site.", "Horns and a frill are poking out of the rock at a dinosaur scientist's dig site."]}
    - {kind: flat, who: the scientist (she), thing: rock slab, unit: foot, length: [4, 12], width: [3, 8], edge: padding, edge_price: [1, 4], cover: plaster, cover_price: [2, 5], any_shape: true,
       open: ["A scientist found a rock slab with dinosaur tracks.", "A scientist must protect a rock slab that is covered with raptor footprints."]}
    - {kind: box, who: the scientist (he), thing: crate, unit: foot, length: [6, 8], width: [4, 5], height: [4, 6],
       open: ["A scientist is packing a T-rex skull in a crate.", "A T-rex skull is so big that a scientist needs a special crate for it."]}

# These only supply names for their families' scenes.
- {name: guinea pigs, family: pet, slots: &guinea-pigs {toy: [chew sticks, willow balls, hay balls], treat: [carrot slices, pepper slices, lettuce leaves]}}
- {name: lop rabbits, family: pet, slots: *guinea-pigs}
- {name: dwarf rabbits, family: pet, slots: *guinea-pigs}
- {name: lionhead rabbits, family: pet, slots: *guinea-pigs}
- {name: gerbils, family: pet, slots: &gerbils {toy: [cardboard tubes, chew sticks, wooden blocks], treat: [sunflower seeds, pumpkin seeds, peas]}}
- {name: pet rats, family: pet, slots: *gerbils}
- {name: pet mice, family: pet, slots: *gerbils}
- {name: chinchillas, family: pet, slots: &chinchillas {toy: [chew sticks, wooden blocks], treat: [hay cubes, rose hips]}}
- {name: degus, family: pet, slots: *chinchillas}
- {name: ferrets, family: pet, slots: {toy: [jingle balls, crinkle balls], treat: [chicken bites, salmon bites]}}
- {name: golden retrievers, family: pet, slots: &golden-retrievers {toy: [tennis balls, rope toys, squeaky toys, chew bones], treat: [dog biscuits, chicken bites]}}
- {name: huskies, family: pet, slots: *golden-retrievers}
- {name: poodles, family: pet, slots: *golden-retrievers}
- {name: pugs, family: pet, slots: *golden-retrievers}
- {name: beagles, family: pet, slots: *golden-retrievers}
- {name: corgis, family: pet, slots: *golden-retrievers}
- {name: German shepherds, family: pet, slots: *golden-retrievers}
- {name: Labradors, family: pet, slots: *golden-retrievers}
- {name: Chihuahuas, family: pet, slots: *golden-retrievers}
- {name: dachshunds, family: pet, slots: *golden-retrievers}
- {name: bulldogs, family: pet, slots: *golden-retrievers}
- {name: Dalmatians, family: pet, slots: *golden-retrievers}
- {name: pit bulls, family: pet, slots: *golden-retrievers}
- {name: border collies, family: pet, slots: *golden-retrievers}
- {name: French bulldogs, family: pet, slots: *golden-retrievers}
- {name: goldendoodles, family: pet, slots: *golden-retrievers}
- {name: labradoodles, family: pet, slots: *golden-retrievers}
- {name: Yorkshire terriers, family: pet, slots: *golden-retrievers}
- {name: Pomeranians, family: pet, slots: *golden-retrievers}
- {name: shih tzus, family: pet, slots: *golden-retrievers}
- {name: Great Danes, family: pet, slots: *golden-retrievers}
- {name: Rottweilers, family: pet, slots: *golden-retrievers}
- {name: Dobermans, family: pet, slots: *golden-retrievers}
- {name: Australian shepherds, family: pet, slots: *golden-retrievers}
- {name: Saint Bernards, family: pet, slots: *golden-retrievers}
- {name: Bernese mountain dogs, family: pet, slots: *golden-retrievers}
- {name: cocker spaniels, family: pet, slots: *golden-retrievers}
- {name: basset hounds, family: pet, slots: *golden-retrievers}
- {name: greyhounds, family: pet, slots: *golden-retrievers}
- {name: terriers, family: pet, slots: *golden-retrievers}
- {name: Shiba Inus, family: pet, slots: *golden-retrievers}
- {name: Samoyeds, family: pet, slots: *golden-retrievers}
- {name: schnauzers, family: pet, slots: *golden-retrievers}
- {name: collies, family: pet, slots: *golden-retrievers}
- {name: wiener dogs, family: pet, slots: *golden-retrievers}
- {name: chow chows, family: pet, slots: *golden-retrievers}
- {name: malamutes, family: pet, slots: *golden-retrievers}
- {name: Siamese cats, family: pet, slots: &siamese-cats {toy: [toy mice, jingle balls, feather wands, catnip toys], treat: [tuna treats, salmon bites]}}
- {name: tabby cats, family: pet, slots: *siamese-cats}
- {name: black cats, family: pet, slots: *siamese-cats}
- {name: orange cats, family: pet, slots: *siamese-cats}
- {name: calico cats, family: pet, slots: *siamese-cats}
- {name: Persian cats, family: pet, slots: *siamese-cats}
- {name: Maine coons, family: pet, slots: *siamese-cats}
- {name: ragdoll cats, family: pet, slots: *siamese-cats}
- {name: Bengal cats, family: pet, slots: *siamese-cats}
- {name: sphynx cats, family: pet, slots: *siamese-cats}
- {name: tuxedo cats, family: pet, slots: *siamese-cats}
- {name: cows, family: farm-animal, slots: &cows {food: [hay cubes, apple slices, carrots]}}
- {name: calves, family: farm-animal, slots: *cows}
- {name: Highland cows, family: farm-animal, slots: *cows}
- {name: dairy cows, family: farm-animal, slots: *cows}
- {name: oxen, family: farm-animal, slots: *cows}
- {name: yaks, family: farm-animal, slots: *cows}
- {name: mini cows, family: farm-animal, slots: *cows}
- {name: pigs, family: farm-animal, slots: &pigs {food: [apple slices, melon chunks, carrots]}}
- {name: piglets, family: farm-animal, slots: *pigs}
- {name: mini pigs, family: farm-animal, slots: *pigs}
- {name: hogs, family: farm-animal, slots: *pigs}
- {name: potbellied pigs, family: farm-animal, slots: *pigs}
- {name: sheep, family: farm-animal, slots: &sheep {food: [apple slices, hay cubes, carrot slices]}}
- {name: lambs, family: farm-animal, slots: *sheep}
- {name: goats, family: farm-animal, slots: *sheep}
- {name: baby goats, family: farm-animal, slots: *sheep}
- {name: pygmy goats, family: farm-animal, slots: *sheep}
- {name: dairy goats, family: farm-animal, slots: *sheep}
- {name: fainting goats, family: farm-animal, slots: *sheep}
- {name: donkeys, family: farm-animal, slots: &donkeys {food: [carrots, apple slices, hay cubes]}}
- {name: mules, family: farm-animal, slots: *donkeys}
- {name: mini horses, family: farm-animal, slots: *donkeys}
- {name: foals, family: farm-animal, slots: *donkeys}
- {name: Clydesdales, family: farm-animal, slots: *donkeys}
- {name: Shetland ponies, family: farm-animal, slots: *donkeys}
- {name: mini donkeys, family: farm-animal, slots: *donkeys}
- {name: llamas, family: farm-animal, slots: &llamas {food: [carrot slices, apple slices]}}
- {name: alpacas, family: farm-animal, slots: *llamas}
- {name: ducks, family: farm-animal, slots: &ducks {food: [peas, lettuce leaves]}}
- {name: ducklings, family: farm-animal, slots: *ducks}
- {name: geese, family: farm-animal, slots: *ducks}
- {name: goslings, family: farm-animal, slots: *ducks}
- {name: hens, family: farm-animal, slots: &hens {food: [mealworms, corn kernels, blueberries]}}
- {name: roosters, family: farm-animal, slots: *hens}
- {name: turkeys, family: farm-animal, slots: *hens}
- {name: chicks, family: farm-animal, slots: *hens}
- {name: Silkie chickens, family: farm-animal, slots: *hens}
- {name: guinea hens, family: farm-animal, slots: *hens}
- {name: lions, family: wild-animal, slots: &lions {home: [the grasslands], food: [meatballs, pieces of meat]}}
- {name: leopards, family: wild-animal, slots: *lions}
- {name: hyenas, family: wild-animal, slots: *lions}
- {name: lion cubs, family: wild-animal, slots: *lions}
- {name: African wild dogs, family: wild-animal, slots: *lions}
- {name: servals, family: wild-animal, slots: *lions}
- {name: caracals, family: wild-animal, slots: *lions}
- {name: tigers, family: wild-animal, slots: &tigers {home: [the jungle], food: [meatballs, pieces of meat]}}
- {name: jaguars, family: wild-animal, slots: *tigers}
- {name: white tigers, family: wild-animal, slots: *tigers}
- {name: ocelots, family: wild-animal, slots: *tigers}
- {name: snow leopards, family: wild-animal, slots: &snow-leopards {home: [the mountains], food: [meatballs, pieces of meat]}}
- {name: cougars, family: wild-animal, slots: *snow-leopards}
- {name: mountain lions, family: wild-animal, slots: *snow-leopards}
- {name: bobcats, family: wild-animal, slots: *snow-leopards}
- {name: lynxes, family: wild-animal, slots: *snow-leopards}
- {name: elephants, family: wild-animal, slots: &elephants {home: [the grasslands], food: [carrots, apples, hay cubes]}}
- {name: zebras, family: wild-animal, slots: *elephants}
- {name: rhinos, family: wild-animal, slots: *elephants}
- {name: hippos, family: wild-animal, slots: *elephants}
- {name: bison, family: wild-animal, slots: *elephants}
- {name: gazelles, family: wild-animal, slots: *elephants}
- {name: antelopes, family: wild-animal, slots: *elephants}
- {name: warthogs, family: wild-animal, slots: *elephants}
- {name: giraffes, family: wild-animal, slots: {home: [the grasslands], food: [leafy branches, lettuce leaves]}}
- {name: monkeys, family: wild-animal, slots: &monkeys {home: [the rain forest], food: [bananas, grapes, figs]}}
- {name: gorillas, family: wild-animal, slots: *monkeys}
- {name: chimpanzees, family: wild-animal, slots: *monkeys}
- {name: orangutans, family: wild-animal, slots: *monkeys}
- {name: lemurs, family: wild-animal, slots: *monkeys}
- {name: spider monkeys, family: wild-animal, slots: *monkeys}
- {name: gibbons, family: wild-animal, slots: *monkeys}
- {name: tapirs, family: wild-animal, slots: *monkeys}
- {name: sloths, family: wild-animal, slots: &sloths {home: [the rain forest], food: [green beans, sweet potato slices, hibiscus flowers]}}
- {name: iguanas, family: wild-animal, slots: *sloths}
- {name: bears, family: wild-animal, slots: &bears {home: [the forest], food: [berries, apples, fish]}}
- {name: grizzly bears, family: wild-animal, slots: *bears}
- {name: black bears, family: wild-animal, slots: *bears}
- {name: raccoons, family: wild-animal, slots: *bears}
- {name: skunks, family: wild-animal, slots: *bears}
- {name: opossums, family: wild-animal, slots: *bears}
- {name: polar bears, family: wild-animal, slots: &polar-bears {home: [the Arctic], food: [fish, pieces of meat]}}
- {name: arctic foxes, family: wild-animal, slots: *polar-bears}
- {name: foxes, family: wild-animal, slots: &foxes {home: [the forest], food: [meatballs, eggs]}}
- {name: red foxes, family: wild-animal, slots: *foxes}
- {name: coyotes, family: wild-animal, slots: *foxes}
- {name: badgers, family: wild-animal, slots: *foxes}
- {name: fennec foxes, family: wild-animal, slots: &fennec-foxes {home: [the desert], food: [crickets, mealworms]}}
- {name: meerkats, family: wild-animal, slots: *fennec-foxes}
- {name: geckos, family: wild-animal, slots: *fennec-foxes}
- {name: leopard geckos, family: wild-animal, slots: *fennec-foxes}
- {name: bearded dragons, family: wild-animal, slots: *fennec-foxes}
- {name: lizards, family: wild-animal, slots: *fennec-foxes}
- {name: koalas, family: wild-animal, slots: {home: [the eucalyptus forest], food: [eucalyptus branches]}}
- {name: kangaroos, family: wild-animal, slots: &kangaroos {home: [Australia], food: [carrots, sweet potato slices]}}
- {name: wallabies, family: wild-animal, slots: *kangaroos}
- {name: wombats, family: wild-animal, slots: *kangaroos}
- {name: quokkas, family: wild-animal, slots: *kangaroos}
- {name: red pandas, family: wild-animal, slots: {home: [the mountains], food: [bamboo shoots, grapes]}}
- {name: capybaras, family: wild-animal, slots: &capybaras {home: [the wetlands], food: [carrots, sweet potato slices]}}
- {name: beavers, family: wild-animal, slots: *capybaras}
- {name: otters, family: wild-animal, slots: &otters {home: [the wetlands], food: [fish, crayfish]}}
- {name: river otters, family: wild-animal, slots: *otters}
- {name: deer, family: wild-animal, slots: &deer {home: [the forest], food: [leafy branches, apples]}}
- {name: moose, family: wild-animal, slots: *deer}
- {name: elk, family: wild-animal, slots: *deer}
- {name: porcupines, family: wild-animal, slots: *deer}
- {name: reindeer, family: wild-animal, slots: {home: [the Arctic], food: [hay cubes, leafy branches]}}
- {name: squirrels, family: wild-animal, slots: &squirrels {home: [the forest], food: [acorns, walnuts]}}
- {name: chipmunks, family: wild-animal, slots: *squirrels}
- {name: flying squirrels, family: wild-animal, slots: *squirrels}
- {name: hedgehogs, family: wild-animal, slots: &hedgehogs {home: [the forest], food: [mealworms, crickets]}}
- {name: bats, family: wild-animal, slots: *hedgehogs}
- {name: armadillos, family: wild-animal, slots: *hedgehogs}
- {name: chameleons, family: wild-animal, slots: *hedgehogs}
- {name: crocodiles, family: wild-animal, slots: &crocodiles {home: [the swamp], food: [fish, pieces of meat]}}
- {name: alligators, family: wild-animal, slots: *crocodiles}
- {name: Komodo dragons, family: wild-animal, slots: {home: [Indonesia], food: [pieces of meat, eggs]}}
- {name: tortoises, family: wild-animal, slots: &tortoises {food: [lettuce leaves, carrots]}}
- {name: camels, family: wild-animal, slots: *tortoises}
- {name: prairie dogs, family: wild-animal, slots: *tortoises}
- {name: turtles, family: wild-animal, slots: &turtles {home: [the forest], food: [earthworms, berries]}}
- {name: box turtles, family: wild-animal, slots: *turtles}
- {name: anteaters, family: wild-animal, slots: &anteaters {home: [the grasslands], food: [mealworms]}}
- {name: aardvarks, family: wild-animal, slots: *anteaters}
- {name: pangolins, family: wild-animal, slots: *anteaters}
- {name: platypuses, family: wild-animal, slots: {home: [Australia], food: [earthworms, crayfish]}}
- {name: whales, family: sea-animal, slots: &whales {food: [krill], home: [the open ocean]}}
- {name: blue whales, family: sea-animal, slots: *whales}
- {name: humpback whales, family: sea-animal, slots: *whales}
- {name: gray whales, family: sea-animal, slots: *whales}
- {name: manta rays, family: sea-animal, slots: *whales}
- {name: fin whales, family: sea-animal, slots: *whales}
- {name: orcas, family: sea-animal, slots: &orcas {food: [herring, squid], home: [the open ocean]}}
- {name: killer whales, family: sea-animal, slots: *orcas}
- {name: porpoises, family: sea-animal, slots: *orcas}
- {name: swordfish, family: sea-animal, slots: *orcas}
- {name: sailfish, family: sea-animal, slots: *orcas}
- {name: marlins, family: sea-animal, slots: *orcas}
- {name: tuna, family: sea-animal, slots: *orcas}
- {name: barracudas, family: sea-animal, slots: *orcas}
- {name: mako sharks, family: sea-animal, slots: *orcas}
- {name: belugas, family: sea-animal, slots: &belugas {food: [cod, shrimp], home: [the Arctic Ocean]}}
- {name: narwhals, family: sea-animal, slots: *belugas}
- {name: harp seals, family: sea-animal, slots: *belugas}
- {name: walruses, family: sea-animal, slots: {food: [clams, mussels], home: [the Arctic Ocean]}}
- {name: seals, family: sea-animal, slots: &seals {food: [herring, squid], home: [the Pacific Ocean]}}
- {name: sea lions, family: sea-animal, slots: *seals}
- {name: seal pups, family: sea-animal, slots: *seals}
- {name: elephant seals, family: sea-animal, slots: *seals}
- {name: sea otters, family: sea-animal, slots: {food: [sea urchins, clams, crabs], home: [the kelp forest]}}
- {name: octopuses, family: sea-animal, slots: &octopuses {food: [crabs, shrimp], home: [the coral reef]}}
- {name: cuttlefish, family: sea-animal, slots: *octopuses}
- {name: moray eels, family: sea-animal, slots: *octopuses}
- {name: eels, family: sea-animal, slots: *octopuses}
- {name: pufferfish, family: sea-animal, slots: *octopuses}
- {name: nurse sharks, family: sea-animal, slots: *octopuses}
- {name: squid, family: sea-animal, slots: &squid {home: [the deep sea]}}
- {name: giant squid, family: sea-animal, slots: *squid}
- {name: anglerfish, family: sea-animal, slots: *squid}
- {name: goblin sharks, family: sea-animal, slots: *squid}
- {name: dumbo octopuses, family: sea-animal, slots: *squid}
- {name: jellyfish, family: sea-animal, slots: &jellyfish {food: [tiny shrimp], home: [the ocean]}}
- {name: moon jellies, family: sea-animal, slots: *jellyfish}
- {name: sea dragons, family: sea-animal, slots: *jellyfish}
- {name: manatees, family: sea-animal, slots: &manatees {food: [seagrass plants], home: [the warm shallows]}}
- {name: dugongs, family: sea-animal, slots: *manatees}
- {name: stingrays, family: sea-animal, slots: &stingrays {food: [clams, mussels], home: [the bay]}}
- {name: sea stars, family: sea-animal, slots: *stingrays}
- {name: starfish, family: sea-animal, slots: *stingrays}
- {name: crabs, family: sea-animal, slots: *stingrays}
- {name: lobsters, family: sea-animal, slots: *stingrays}
- {name: horseshoe crabs, family: sea-animal, slots: *stingrays}
- {name: blue crabs, family: sea-animal, slots: *stingrays}
- {name: sea urchins, family: sea-animal, slots: {food: [pieces of kelp], home: [the kelp forest]}}
- {name: mantis shrimp, family: sea-animal, slots: {food: [snails, crabs], home: [the coral reef]}}
- {name: owls, family: bird, slots: &owls {food: [pieces of meat]}}
- {name: snowy owls, family: bird, slots: *owls}
- {name: barn owls, family: bird, slots: *owls}
- {name: great horned owls, family: bird, slots: *owls}
- {name: hawks, family: bird, slots: *owls}
- {name: falcons, family: bird, slots: *owls}
- {name: peregrine falcons, family: bird, slots: *owls}
- {name: red-tailed hawks, family: bird, slots: *owls}
- {name: vultures, family: bird, slots: *owls}
- {name: condors, family: bird, slots: *owls}
- {name: golden eagles, family: bird, slots: *owls}
- {name: bald eagles, family: bird, slots: &bald-eagles {food: [fish]}}
- {name: eagles, family: bird, slots: *bald-eagles}
- {name: ospreys, family: bird, slots: *bald-eagles}
- {name: puffins, family: bird, slots: *bald-eagles}
- {name: pelicans, family: bird, slots: *bald-eagles}
- {name: herons, family: bird, slots: *bald-eagles}
- {name: kingfishers, family: bird, slots: *bald-eagles}
- {name: seagulls, family: bird, slots: *bald-eagles}
- {name: storks, family: bird, slots: *bald-eagles}
- {name: loons, family: bird, slots: *bald-eagles}
- {name: egrets, family: bird, slots: *bald-eagles}
- {name: parrots, family: bird, slots: &parrots {food: [nuts, grapes, apple slices]}}
- {name: macaws, family: bird, slots: *parrots}
- {name: cockatoos, family: bird, slots: *parrots}
- {name: African gray parrots, family: bird, slots: *parrots}
- {name: parakeets, family: bird, slots: &parakeets {food: [seeds, millet sprays]}}
- {name: cockatiels, family: bird, slots: *parakeets}
- {name: budgies, family: bird, slots: *parakeets}
- {name: lovebirds, family: bird, slots: *parakeets}
- {name: canaries, family: bird, slots: *parakeets}
- {name: finches, family: bird, slots: *parakeets}
- {name: goldfinches, family: bird, slots: *parakeets}
- {name: doves, family: bird, slots: *parakeets}
- {name: pigeons, family: bird, slots: *parakeets}
- {name: sparrows, family: bird, slots: *parakeets}
- {name: toucans, family: bird, slots: &toucans {food: [blueberries, papaya chunks, grapes]}}
- {name: birds of paradise, family: bird, slots: *toucans}
- {name: flamingos, family: bird, slots: &flamingos {food: [shrimp, food pellets]}}
- {name: spoonbills, family: bird, slots: *flamingos}
- {name: hummingbirds, family: bird, slots: {food: [fruit flies]}}
- {name: cardinals, family: bird, slots: &cardinals {food: [sunflower seeds, peanuts]}}
- {name: blue jays, family: bird, slots: *cardinals}
- {name: chickadees, family: bird, slots: *cardinals}
- {name: birds, family: bird, slots: *cardinals}
- {name: songbirds, family: bird, slots: *cardinals}
- {name: woodpeckers, family: bird, slots: *cardinals}
- {name: robins, family: bird, slots: &robins {food: [mealworms, berries]}}
- {name: bluebirds, family: bird, slots: *robins}
- {name: mockingbirds, family: bird, slots: *robins}
- {name: wrens, family: bird, slots: *robins}
- {name: orioles, family: bird, slots: *robins}
- {name: roadrunners, family: bird, slots: *robins}
- {name: kiwi birds, family: bird, slots: *robins}
- {name: peacocks, family: bird, slots: &peacocks {food: [lettuce leaves, food pellets]}}
- {name: ostriches, family: bird, slots: *peacocks}
- {name: emus, family: bird, slots: *peacocks}
- {name: swans, family: bird, slots: *peacocks}
- {name: cranes, family: bird, slots: *peacocks}
- {name: pheasants, family: bird, slots: *peacocks}
- {name: mallards, family: bird, slots: *peacocks}
- {name: crows, family: bird, slots: {food: [peanuts, berries]}}
- {name: ants, family: bug, slots: &ants {food: [apple bits, oat flakes]}}
- {name: crickets, family: bug, slots: *ants}
- {name: beetles, family: bug, slots: *ants}
- {name: leafcutter ants, family: bug, slots: &leafcutter-ants {food: [fresh leaves]}}
- {name: caterpillars, family: bug, slots: *leafcutter-ants}
- {name: stick insects, family: bug, slots: *leafcutter-ants}
- {name: leaf insects, family: bug, slots: *leafcutter-ants}
- {name: grasshoppers, family: bug, slots: *leafcutter-ants}
- {name: katydids, family: bug, slots: *leafcutter-ants}
- {name: inchworms, family: bug, slots: *leafcutter-ants}
- {name: woolly bears, family: bug, slots: *leafcutter-ants}
- {name: silkworms, family: bug, slots: {food: [mulberry leaves]}}
- {name: bees, family: bug, slots: &bees {food: [pollen balls]}}
- {name: honeybees, family: bug, slots: *bees}
- {name: bumblebees, family: bug, slots: *bees}
- {name: mason bees, family: bug, slots: *bees}
- {name: moths, family: bug, slots: {food: [banana slices]}}
- {name: ladybugs, family: bug, slots: &ladybugs {food: [aphids]}}
- {name: lacewings, family: bug, slots: *ladybugs}
- {name: spiders, family: bug, slots: &spiders {food: [fruit flies, houseflies]}}
- {name: jumping spiders, family: bug, slots: *spiders}
- {name: wolf spiders, family: bug, slots: *spiders}
- {name: orb weavers, family: bug, slots: *spiders}
- {name: dragonflies, family: bug, slots: *spiders}
- {name: damselflies, family: bug, slots: *spiders}
- {name: praying mantises, family: bug, slots: *spiders}
- {name: orchid mantises, family: bug, slots: *spiders}
- {name: water striders, family: bug, slots: *spiders}
- {name: tarantulas, family: bug, slots: &tarantulas {food: [crickets, mealworms]}}
- {name: scorpions, family: bug, slots: *tarantulas}
- {name: centipedes, family: bug, slots: *tarantulas}
- {name: stag beetles, family: bug, slots: &stag-beetles {food: [banana slices, apple bits]}}
- {name: rhinoceros beetles, family: bug, slots: *stag-beetles}
- {name: Hercules beetles, family: bug, slots: *stag-beetles}
- {name: June bugs, family: bug, slots: *stag-beetles}
- {name: roly-polies, family: bug, slots: &roly-polies {food: [dry leaves, carrot bits]}}
- {name: pill bugs, family: bug, slots: *roly-polies}
- {name: millipedes, family: bug, slots: *roly-polies}
- {name: bugs, family: bug, slots: &bugs {food: [fresh leaves, apple bits]}}
- {name: insects, family: bug, slots: *bugs}
- {name: fireflies, family: bug, slots: &fireflies {}}
- {name: lightning bugs, family: bug, slots: *fireflies}
- {name: cicadas, family: bug, slots: *fireflies}
- {name: dung beetles, family: bug, slots: *fireflies}
- {name: glowworms, family: bug, slots: *fireflies}
- {name: weevils, family: bug, slots: *fireflies}
- {name: luna moths, family: bug, slots: *fireflies}
- {name: T. rexes, family: prehistoric, slots: &t-rexes {part: [teeth, leg bones, ribs]}}
- {name: allosauruses, family: prehistoric, slots: *t-rexes}
- {name: giganotosauruses, family: prehistoric, slots: *t-rexes}
- {name: carnotauruses, family: prehistoric, slots: *t-rexes}
- {name: dilophosauruses, family: prehistoric, slots: *t-rexes}
- {name: velociraptors, family: prehistoric, slots: &velociraptors {part: [claws, teeth]}}
- {name: raptors, family: prehistoric, slots: *velociraptors}
- {name: Utahraptors, family: prehistoric, slots: *velociraptors}
- {name: spinosauruses, family: prehistoric, slots: *velociraptors}
- {name: baryonyxes, family: prehistoric, slots: *velociraptors}
- {name: therizinosauruses, family: prehistoric, slots: &therizinosauruses {part: [claws, leg bones]}}
- {name: oviraptors, family: prehistoric, slots: *therizinosauruses}
- {name: triceratops, family: prehistoric, slots: &triceratops {part: [horns, frill pieces, teeth]}}
- {name: styracosauruses, family: prehistoric, slots: *triceratops}
- {name: stegosauruses, family: prehistoric, slots: &stegosauruses {part: [back plates, tail spikes]}}
- {name: kentrosauruses, family: prehistoric, slots: *stegosauruses}
- {name: ankylosauruses, family: prehistoric, slots: {part: [armor plates, ribs]}}
- {name: brachiosauruses, family: prehistoric, slots: &brachiosauruses {part: [neck bones, tail bones, ribs]}}
- {name: brontosauruses, family: prehistoric, slots: *brachiosauruses}
- {name: apatosauruses, family: prehistoric, slots: *brachiosauruses}
- {name: diplodocuses, family: prehistoric, slots: *brachiosauruses}
- {name: titanosaurs, family: prehistoric, slots: *brachiosauruses}
- {name: sauropods, family: prehistoric, slots: *brachiosauruses}
- {name: argentinosauruses, family: prehistoric, slots: *brachiosauruses}
- {name: parasaurolophuses, family: prehistoric, slots: &parasaurolophuses {part: [skull pieces, teeth, leg bones]}}
- {name: iguanodons, family: prehistoric, slots: *parasaurolophuses}
- {name: hadrosaurs, family: prehistoric, slots: *parasaurolophuses}
- {name: duck-billed dinosaurs, family: prehistoric, slots: *parasaurolophuses}
- {name: pachycephalosauruses, family: prehistoric, slots: *parasaurolophuses}
- {name: pterodactyls, family: prehistoric, slots: &pterodactyls {part: [wing bones, claws]}}
- {name: pterosaurs, family: prehistoric, slots: *pterodactyls}
- {name: pteranodons, family: prehistoric, slots: *pterodactyls}
- {name: archaeopteryxes, family: prehistoric, slots: *pterodactyls}
- {name: microraptors, family: prehistoric, slots: *pterodactyls}
- {name: mosasaurs, family: prehistoric, slots: &mosasaurs {part: [flipper bones, teeth]}}
- {name: plesiosaurs, family: prehistoric, slots: *mosasaurs}
- {name: ichthyosaurs, family: prehistoric, slots: *mosasaurs}
- {name: elasmosauruses, family: prehistoric, slots: *mosasaurs}
- {name: megalodons, family: prehistoric, slots: {part: [teeth]}}
- {name: woolly mammoths, family: prehistoric, slots: &woolly-mammoths {part: [tusks, teeth, leg bones]}}
- {name: mammoths, family: prehistoric, slots: *woolly-mammoths}
- {name: mastodons, family: prehistoric, slots: *woolly-mammoths}
- {name: woolly rhinos, family: prehistoric, slots: {part: [leg bones, teeth]}}
- {name: saber-toothed cats, family: prehistoric, slots: &saber-toothed-cats {part: [fangs, jawbones]}}
- {name: saber-toothed tigers, family: prehistoric, slots: *saber-toothed-cats}
- {name: dire wolves, family: prehistoric, slots: *saber-toothed-cats}
- {name: cave bears, family: prehistoric, slots: *saber-toothed-cats}
- {name: giant ground sloths, family: prehistoric, slots: &giant-ground-sloths {part: [claws, leg bones]}}
- {name: terror birds, family: prehistoric, slots: *giant-ground-sloths}
- {name: dimetrodons, family: prehistoric, slots: {part: [sail spines, teeth]}}
- {name: glyptodons, family: prehistoric, slots: {part: [armor plates]}}
- {name: trilobites, family: prehistoric, slots: &trilobites {part: [shells]}}
- {name: ammonites, family: prehistoric, slots: *trilobites}
