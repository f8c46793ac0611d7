name: animals
also: [animal, all animals, wild animals, wildlife, zoo animals, the zoo]
family: wild-animal
slots:
  home: [the rain forest, the desert, the grasslands, the mountains]
  food: [carrots, apples, bananas]
without: [topic.one, just met, tell the]
---
- {kind: tally, who: the vet (she), do: check _, thing: animals, per: on day, each: [4, 20], count: [2, 20],
   open: [A zoo vet helps all kinds of animals., A zoo vet might see a tiny frog in the morning and a giraffe after lunch.]}
- {kind: tally, do: spot _, thing: kinds of animals, per: on hike, each: [3, 15], count: [2, 10],
   open: ["{Who} looks for animals on {his} hikes.", "On {his} hikes, {who} watches for deer, turtles, and every other kind of animal."]}
- {kind: tally, who: the zookeeper (she), do: hand out _, thing: fish, per: on day, each: [100, 500], count: [2, 14],
   open: [A zookeeper feeds the animals that swim., "The seals, otters, and penguins are the zookeeper's splashiest animals."]}
- {kind: tally, who: the ranger (he), do: count _, thing: zebras, per: on day, each: [1000, 9000], count: [2, 8],
   open: [A ranger counts wild animals from a plane., A ranger watches great herds of animals cross the plains of Africa.]}
- {kind: stock, who: the zookeeper (he), thing: bananas, get: buy _, lose: feed _ to the animals, each: [25, 250],
   open: [A zookeeper feeds the animals., "The monkeys and elephants are the hungriest animals on the zookeeper's list."]}
- {kind: stock, who: the zoo (it), thing: crickets, get: raise _, lose: feed _ to the animals, each: [2000, 40000],
   open: [A zoo raises crickets for its animals., "Frogs, lizards, and meerkats are the zoo's cricket-loving animals."]}
- {kind: stock, who: the rescue center (it), thing: animals, get: take in _, lose: return _ to the wild, each: [15, 120],
   open: [A rescue center helps wild animals., "Owls, turtles, and fox cubs are some of the animals at a rescue center."]}
- {kind: pack, who: the zookeeper (she), put: put _, thing: carrots, into: in bucket, each: [6, 24], count: [3, 25],
   open: [A zookeeper makes lunch for the animals., The zebras and giraffes are waiting while the zookeeper packs lunch for the animals.]}
- {kind: pack, put: put _, thing: animal photos, into: on page, each: [3, 9], count: [4, 40],
   open: ["{Who} is making a book of animals.", "{Who}'s animal book goes from aardvarks all the way to zebras."]}
- {kind: pack, who: the zookeeper (he), put: hide _, thing: grapes, into: in puzzle feeder, each: [3, 9], count: [3, 26], price: [6, 15],
   open: [A zookeeper keeps clever animals busy., "The monkeys and lemurs are the zookeeper's most curious animals."]}
- {kind: make, who: the zookeeper (he), make: make _, product: frozen treat, thing: berries, each: [5, 20], count: [3, 30],
   open: [A zookeeper helps the animals stay cool., "On hot days, a zookeeper makes icy snacks for the bears and other animals."]}
- {kind: make, make: build _, product: bat house, thing: boards, each: [4, 8], count: [2, 25], price: [8, 18],
   open: ["{Who} builds homes for wild animals.", "{Who} loves all animals, even the kinds that come out at night."]}
- {kind: make, make: build _, product: bird feeder, thing: craft sticks, each: [20, 50], count: [3, 25], price: [3, 8],
   open: ["{Who} raises money to help animals.", "{Who} sells homemade feeders to help an animal rescue."]}
- {kind: tally, who: the zookeeper (she), do: hand out _, thing: lettuce, unit: pound, per: on day, each: [2, 12], count: [2, 12],
   open: [A zookeeper feeds the slowest animals., "The giant tortoises are the zookeeper's favorite animals to feed."]}
- {kind: tally, who: the baby elephant (it), do: gain _, thing: weight, unit: pound, per: on day, each: [0.5, 3], count: [2, 12],
   open: ["A baby elephant is the zoo's newest animal.", A baby elephant is on its way to being the biggest animal at the zoo.]}
- {kind: stock, who: the zookeeper (he), thing: leaves, unit: pound, get: gather _, lose: feed _ to the giraffes, each: [3, 12],
   open: [A zookeeper feeds the tallest animals., "The zookeeper's tallest animals reach for lunch with their long, dark tongues."]}
- {kind: pack, who: the vet (she), put: pour _, thing: milk, unit: cup, into: in bottle, each: [0.25, 3], count: [2, 12],
   open: [A vet feeds baby animals., A fawn and a tiger cub are among the baby animals waiting for the vet.]}
- {kind: shop, at: at the zoo, goods: {zoo map: [0.5, 2], cup of animal food: [1, 3], animal guidebook: [5, 13]},
   open: ["{Who} stops to shop before seeing the animals.", "{Who} needs a few things for a whole day with the animals."]}
- {kind: shop, at: at the petting farm, goods: {bag of carrots: [1, 3], cup of goat food: [1, 2.5], pony ride ticket: [4, 9]},
   open: ["{Who} loves to feed animals.", "{Who} has brought some money to spend on a visit with the friendly animals."]}
- {kind: event, doing: watching the otters, then: visiting the elephants, hours: [9, 17], minutes: [15, 70],
   open: ["{Who} is seeing the animals at the zoo.", "{Who} wants to see every animal at the zoo today."]}
- {kind: event, who: the vet (he), doing: checking the lion cubs, then: weighing the tortoises, hours: [8, 17], minutes: [25, 140],
   open: [A zoo vet has many animals to see., "It is checkup day for the animals, and the zoo vet has a long list."]}
- {kind: flat, who: the zookeeper (he), thing: petting yard, unit: yard, length: [6, 24], width: [4, 14], edge: fencing, edge_price: [6, 18], cover: straw, cover_price: [1, 2], any_shape: true,
   open: [A zookeeper is planning a petting yard., A zookeeper is planning a petting yard where children can meet gentle animals.]}
- {kind: flat, who: the zookeeper (she), thing: otter pond, unit: yard, length: [4, 14], width: [3, 8], edge: stone edging, edge_price: [6, 15], any_shape: true,
   open: [A zookeeper is planning an otter pond., A zookeeper is planning an otter pond for her most playful animals.]}
- {kind: flat, who: the zookeeper (he), thing: giraffe yard, unit: yard, length: [40, 90], width: [25, 60], edge: tall fencing,
   open: [A zookeeper is planning a giraffe yard., A zookeeper is planning a giraffe yard where the tallest animals can roam.]}
- {kind: box, who: the zookeeper (she), thing: hippo pool, unit: yard, length: [8, 16], width: [5, 10], height: [2, 3],
   open: [A zookeeper is filling the hippo pool., "Some of the zookeeper's heaviest animals spend all day in the hippo pool."]}
- {kind: pick, what: animal, options: [giraffe, tiger, gorilla, zebra, koala], purpose: to visit, second: time, seconds: [morning, noon, afternoon],
   open: ["{Who} wants to see every animal at the zoo.", "{Who} wants to see every animal at the zoo and has the map open."]}
- {kind: pick, what: animal habitat, options: [rain forest, savanna, desert, Arctic, wetland], purpose: to model, second: material, seconds: [clay, paper, felt],
   open: ["{Who} studies where animals live.", "{Who} studies where animals live and how they find food there."]}
- {kind: item, thing: porcupine quill, unit: inch, each: [3, 7],
   open: ["{Who} holds a porcupine quill at an animal show.", "{Who} holds a porcupine quill at an animal show and learns that it is really a stiff hair."]}
- {kind: item, thing: lion cub, unit: pound, each: [4, 20],
   open: ["{Who} watches a zoo vet check a lion cub.", "{Who} watches a zoo vet check a lion cub that keeps batting at her sleeve."]}
- {kind: item, thing: giraffe bottle, unit: cup, each: [4, 8],
   open: ["{Who} fills a giraffe bottle in the animal nursery.", "{Who} fills a giraffe bottle in the animal nursery for a calf that is taller than the keeper."]}
- {kind: outline, thing: zoo sign,
   open: ["{Who} paints zebras and giraffes on a zoo sign.", "{Who} paints a zoo sign that points the way to the baby animals."]}
- {kind: solid, thing: ice treat,
   open: ["{Who} freezes an ice treat for the zoo animals.", "{Who} freezes an ice treat for the zoo animals, with fruit hidden inside."]}
- {kind: lines, thing: animal trails,
   open: ["{Who} sketches the animal trails that rabbits left in the snow.", "{Who} sketches the animal trails in the snow where a deer and a fox walked."]}
- {kind: tally, who: the safari camera (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A safari camera shows animals at a water hole.", "People watch zebras, giraffes, and other animals through a safari camera."]}
