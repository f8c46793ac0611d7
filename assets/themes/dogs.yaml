name: dogs
also: [dog, puppies, puppy, doggies, my dog, my puppy]
family: pet
slots:
  toy: [tennis balls, rope toys, squeaky toys, chew bones]
  treat: [dog biscuits, chicken bites]
without: [tunnels for]
---
- {kind: tally, do: throw _, thing: tennis balls, per: on day, each: [10, 60], count: [2, 14],
   open: ["{Who} plays fetch with {his} dog.", "{Who}'s dog would play fetch all day if it could."]}
- {kind: tally, who: the dog walker (she), do: walk _, thing: dogs, per: on day, each: [3, 12], count: [2, 20],
   open: [A dog walker loves her job., Tails start wagging as soon as the dog walker picks up the leashes.]}
- {kind: tally, who: the groomer (he), do: wash _, thing: dogs, per: in week, each: [15, 60], count: [2, 20],
   open: [A groomer gives dogs baths., "Muddy dogs leave the groomer's shop clean and fluffy."]}
- {kind: tally, who: the sheepdog (it), do: herd _, thing: sheep, per: on day, each: [100, 600], count: [2, 10],
   open: [A sheepdog works on a big ranch., A clever sheepdog races around the flock whenever the rancher whistles.]}
- {kind: tally, who: the dog bakery (it), do: bake _, thing: dog biscuits, per: in week, each: [1000, 9000], count: [2, 12],
   open: [A dog bakery makes treats shaped like bones., Every pup in town pulls on its leash when it smells the dog bakery.]}
- {kind: stock, thing: dog biscuits, get: bake _, lose: use _ as rewards, each: [15, 90],
   open: ["{Who} is teaching {his} puppy to sit.", "{Who}'s puppy is learning to sit, stay, and roll over."]}
- {kind: stock, who: the dog bakery (it), thing: dog biscuits, get: bake _, lose: ship _ to dog shelters, each: [1000, 20000],
   open: [A dog bakery helps shelter dogs., A dog bakery wants every shelter dog to have a crunchy treat.]}
- {kind: stock, who: the shelter (it), thing: dogs, get: take in _, lose: send _ to new homes, each: [12, 70],
   open: [A shelter helps dogs find families., "Beagles, boxers, and shaggy mutts all wag their tails at the shelter."]}
- {kind: pack, put: put _, thing: tennis balls, into: in bucket, each: [4, 12], count: [3, 25], price: [2, 5],
   open: ["{Who} helps at the dog park.", "The dogs have gone home, and {who} is cleaning up the dog park."]}
- {kind: pack, put: pack _, thing: dog biscuits, into: in bag, each: [4, 15], count: [3, 40],
   open: ["{Who} has treats for a puppy class.", "The puppies are finishing their training class, and {who} is making prizes."]}
- {kind: pack, who: the racer (she), put: put _, thing: huskies, into: on sled team, each: [4, 12], count: [2, 14],
   open: [A racer trains sled dogs., The huskies howl with joy as the racer brings out the sleds.]}
- {kind: make, make: build _, product: dog jump, thing: plastic pipes, each: [5, 9], count: [2, 20], price: [8, 18],
   open: ["{Who} is building a course for dogs.", "{Who}'s dog loves to leap, so {who} is building a jumping course."]}
- {kind: make, make: braid _, product: tug toy, thing: strips of fleece, each: [3, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} makes tug toys for dogs.", "{Who} knows that puppies love a good game of tug-of-war."]}
- {kind: make, make: make _, product: snuffle mat, thing: fleece strips, each: [30, 90], count: [2, 20], price: [6, 14],
   open: ["{Who} makes mats for dogs to sniff.", "{Who} makes shaggy snuffle mats where dogs can sniff out hidden treats."]}
- {kind: tally, do: "walk {his} dog _", unit: mile, per: on day, each: [0.5, 4], count: [2, 12],
   open: ["{Who} takes {his} dog for walks.", "{Who}'s dog waits by the door with its leash after school."]}
- {kind: tally, who: the puppy (it), do: gain _, thing: weight, unit: pound, per: in week, each: [0.5, 3], count: [2, 10],
   open: [A Great Dane puppy is growing fast., A Great Dane puppy is growing into its enormous paws.]}
- {kind: pack, put: scoop _, thing: kibble, unit: cup, into: in dog bowl, each: [0.5, 3], count: [2, 12],
   open: ["{Who} feeds the shelter dogs.", "The shelter dogs bark and spin when {who} comes in with dinner."]}
- {kind: make, make: make _, product: dog leash, thing: rope, unit: foot, each: [4, 8], count: [2, 12], price: [4, 10],
   open: ["{Who} makes leashes for dogs.", "{Who} wants every shelter dog to have its own leash for walks."]}
- {kind: shop, at: at the pet store, goods: {dog biscuit: [0.5, 2], tennis ball: [1, 3], squeaky bone: [3, 7], dog collar: [6, 14]},
   open: ["{Who} is shopping for a new puppy.", "{Who}'s new puppy needs something to chew besides shoes."]}
- {kind: shop, at: at the dog show, goods: {dog bandanna: [2, 5], chew bone: [1.5, 4], flying disc: [3, 8], leash: [7, 15]},
   open: ["{Who} wants to reward {his} dog.", "{Who}'s dog has raced over all the jumps, so {who} is buying it a reward."]}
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
- {kind: pick, what: dog breed, options: [beagle, poodle, husky, corgi, Labrador], purpose: to draw, second: pose, seconds: [sitting, running, sleeping],
   open: ["{Who} sketches the dogs at the park.", "{Who} sketches the dogs at the park, from their noses to their wagging tails."]}
- {kind: pick, what: dog trick, options: [shake, roll over, speak, stay, lie down], purpose: to teach, second: reward, seconds: [biscuit, belly rub, tug game],
   open: ["{Who} trains an eager dog.", "{Who} trains an eager dog that will do anything for praise."]}
- {kind: item, thing: dog biscuit, unit: inch, each: [2, 6],
   open: ["{Who} holds up a dog biscuit.", "{Who} holds up a dog biscuit while a beagle sits and waits."]}
- {kind: item, thing: puppy, unit: pound, each: [5, 25],
   open: ["{Who} brings a puppy to the vet.", "{Who} brings a puppy to the vet, who wants to see how it has grown."]}
- {kind: item, thing: dog pool, unit: gallon, each: [8, 25],
   open: ["{Who} fills a dog pool.", "{Who} fills a dog pool for a Labrador that loves to splash."]}
- {kind: outline, thing: dog tag,
   open: ["{Who} designs a dog tag with {his} puppy's name and a paw print.", "{Who} designs a dog tag to jingle on a new puppy's collar."]}
- {kind: solid, thing: fetch toy,
   open: ["{Who} sews a fetch toy for a dog.", "{Who} sews a fetch toy for a dog that never gets tired of chasing things."]}
- {kind: lines, thing: leashes,
   open: ["{Who} draws the leashes of some dogs on a walk.", "{Who} draws the leashes of some dogs on a walk, each pulled tight toward a new smell."]}
- {kind: tally, who: the dog bakery (it), do: bake _, thing: biscuits, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A dog bakery ships biscuits all over the country.", "The ovens at a dog bakery run all day to keep tails wagging."]}
