name: chickens
also: [chicken, my chickens, baby chicks, raising chickens]
family: farm-animal
slots:
  food: [mealworms, corn kernels]
without: [trough, mile, has a field, grooming brushes]
---
- {kind: tally, do: collect _, thing: eggs, per: on day, each: [4, 24], count: [2, 30],
   open: ["{Who} keeps chickens.", "{Who} checks the nest boxes in the chicken coop before breakfast."]}
- {kind: tally, who: the farmer (she), do: hatch _, thing: chicks, per: in week, each: [12, 120], count: [2, 12],
   open: [A farmer raises baby chickens., "The farmer's barn is full of peeping, fluffy chicks."]}
- {kind: tally, who: the hen (it), do: lay _, thing: eggs, per: in year, each: [150, 300], count: [2, 4],
   open: [A hen is the best layer in the coop., A speckled hen cackles proudly whenever it lays an egg.]}
- {kind: tally, who: the chicken farm (it), do: collect _, thing: eggs, per: on day, each: [1000, 9000], count: [2, 14],
   open: [A chicken farm has a huge flock., Hens roam the grassy fields of a big chicken farm.]}
- {kind: stock, thing: eggs, get: collect _, lose: sell _ to neighbors, each: [12, 90],
   open: ["{Who}'s hens lay lots of eggs.", "{Who}'s hens lay brown, white, and even blue eggs."]}
- {kind: stock, who: the chicken farm (it), thing: eggs, get: collect _, lose: sell _ to stores, each: [1000, 30000],
   open: [A chicken farm sells fresh eggs., The hens at a chicken farm keep the nest boxes full.]}
- {kind: stock, thing: mealworms, get: buy _, lose: "feed _ to {his} chickens", each: [30, 300],
   open: ["{Who}'s chickens love mealworms.", "{Who}'s chickens come flapping when they hear the treat jar."]}
- {kind: pack, put: put _, thing: eggs, into: in carton, each: [12, 12], count: [3, 30],
   open: ["{Who} sells eggs from {his} chickens.", "{Who}'s chickens have been busy, and the farm stand opens soon."]}
- {kind: pack, put: put _, thing: chicks, into: in warm box, each: [4, 12], count: [2, 16],
   open: ["{Who} cares for baby chickens.", "{Who}'s new chicks need to stay warm until their feathers grow."]}
- {kind: pack, put: put _, thing: eggs, into: in basket, each: [4, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} shares eggs from {his} chickens.", "{Who}'s hens have laid so many eggs that the neighbors will all get some."]}
- {kind: make, make: build _, product: nest box, thing: boards, each: [4, 6], count: [3, 25], price: [8, 18],
   open: ["{Who} builds nest boxes for hens.", "Hens like a snug spot to lay eggs, so {who} is getting out the tools."]}
- {kind: make, make: build _, product: chicken ladder, thing: sticks, each: [4, 9], count: [2, 20],
   open: ["{Who} builds ladders for chickens.", "Chickens like to sleep up high, so {who} is helping them reach their perches."]}
- {kind: tally, do: scatter _, thing: cracked corn, unit: cup, per: on day, each: [0.5, 4], count: [2, 12],
   open: ["{Who} gives {his} chickens a treat.", "{Who}'s chickens come clucking across the yard when {he} calls."]}
- {kind: tally, who: the chick (it), do: gain _, unit: ounce, per: in week, each: [2, 6], count: [2, 8],
   open: [A chick is growing., A yellow chick is trading its fluff for real chicken feathers.]}
- {kind: stock, thing: chicken wire, unit: yard, get: buy _, lose: use _ to fix the coop, each: [1, 10],
   open: ["{Who}'s chickens keep getting out.", "{Who}'s hens have found a way out of the coop and into the tomatoes."]}
- {kind: pack, put: pour _, thing: chicken feed, unit: pound, into: in feeder, each: [0.5, 5], count: [2, 12],
   open: ["{Who} feeds the chickens.", "The hens peck at {who}'s boots while {he} fills their feeders."]}
- {kind: shop, at: at the feed store, goods: {baby chick: [3, 6], egg carton: [0.5, 1.5], bag of mealworms: [4, 9], chick feeder: [4, 10]},
   open: ["{Who} is starting a flock of chickens.", "{Who} has a new coop and cannot wait to raise chickens."]}
- {kind: shop, at: at the chicken show, goods: {wooden nest egg: [1, 3], bag of cracked corn: [3, 7], egg basket: [6, 13], chicken swing: [9, 18]},
   open: ["{Who} wants something for {his} hens.", "{Who}'s fluffy hen has won a blue ribbon, so {he} is buying it a present."]}
- {kind: event, doing: cleaning the coop, then: watching the chickens scratch, hours: [7, 18], minutes: [15, 70],
   open: ["{Who} takes care of chickens.", "The rooster has crowed, and {who} is ready for {his} chores."]}
- {kind: event, who: the hen (it), doing: scratching for bugs, then: sitting on its nest, hours: [6, 18], minutes: [25, 140],
   open: [A hen has a busy day., "The rooster has crowed, and a red hen hops down from its perch."]}
- {kind: flat, thing: chicken run, unit: foot, length: [6, 24], width: [4, 12], edge: chicken wire, edge_price: [1, 3], cover: netting, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning a chicken run.", "{Who} is planning a chicken run where {his} hens can take dust baths."]}
- {kind: flat, thing: chick pen, unit: foot, length: [3, 8], width: [3, 6], edge: chicken wire, edge_price: [1, 3], cover: pine shavings, any_shape: true,
   open: ["{Who} is planning a chick pen.", "{Who}'s eggs are starting to peep, so {he} is planning a chick pen."]}
- {kind: flat, thing: coop roof, unit: foot, length: [6, 14], width: [4, 10], edge: wood trim, edge_price: [1, 4], cover: tin, cover_price: [2, 5],
   open: ["{Who} is fixing the chickens' coop roof.", "Rain is dripping on the hens, so {who} is helping to build a new coop roof."]}
- {kind: box, thing: nest box, unit: inch, length: [12, 16], width: [12, 14], height: [10, 14],
   open: ["{Who} built a nest box for {his} hen.", "{Who}'s hen has settled into the straw in its new nest box."]}
- {kind: pick, what: kind of hen, options: [red hen, white hen, black hen, speckled hen, fluffy hen], purpose: to raise, second: coop color, seconds: [red, white, blue],
   open: ["{Who} wants more chickens for the flock.", "{Who} wants more chickens for the flock and has room in the coop."]}
- {kind: pick, what: treat, options: [cracked corn, mealworm, watermelon, lettuce, pumpkin], purpose: to toss, second: time, seconds: [morning, noon, evening],
   open: ["{Who} likes to spoil the chickens.", "{Who} likes to spoil the chickens, which come running and clucking."]}
- {kind: item, thing: hen feather, unit: inch, each: [3, 7],
   open: ["{Who} finds a hen feather in the chicken coop.", "{Who} finds a hen feather in the chicken coop, right beside the nests."]}
- {kind: item, thing: rooster, unit: pound, each: [5, 9],
   open: ["{Who} has the proudest rooster in the chicken yard.", "{Who} has the proudest rooster in the chicken yard and is taking him to the fair."]}
- {kind: item, thing: chicken waterer, unit: gallon, each: [2, 5],
   open: ["{Who} fills the chicken waterer.", "{Who} fills the chicken waterer before the hens hop down from their roost."]}
- {kind: outline, thing: chicken run,
   open: ["{Who} plans a chicken run where the hens can hunt for bugs.", "{Who} draws a chicken run where the hens can scratch and take dust baths."]}
- {kind: solid, thing: seed treat,
   open: ["{Who} makes a seed treat for the chickens to peck.", "{Who} makes a seed treat to hang in the chicken coop."]}
- {kind: lines, thing: roosting bars,
   open: ["{Who} plans the roosting bars in a chicken coop.", "{Who} plans the roosting bars in a chicken coop so that every hen has a place to sleep."]}
- {kind: tally, who: the egg company (it), do: pack _, thing: eggs, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An egg company keeps flocks of chickens.", "An egg company gathers what its hens lay and sends it to stores."]}
