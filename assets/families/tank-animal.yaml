label: aquarium pet
topic: plural
members: [goldfish, guppies, betta fish, tropical fish, clownfish, angelfish, newts, frogs, tadpoles, salamanders,
   sea snails, shrimp, crayfish, seahorses, koi, neon tetras, axolotls, fish, pet fish, aquarium fish,
   mollies, platies, swordtails, tetras, cardinal tetras, zebra danios, danios, tiger barbs, cherry barbs,
   gouramis, cichlids, discus fish, rainbowfish, killifish, GloFish, minnows, rasboras, loaches, kuhli
     loaches, plecos, cory catfish, catfish, fancy goldfish, blue tangs, yellow tangs, damselfish, gobies,
   blennies, butterflyfish, lionfish, cherry shrimp, ghost shrimp, mystery snails, water snails, dwarf
     frogs, clawed frogs, bullfrogs, mudpuppies, fire-bellied newts, piranhas, arowanas]
slots:
  food: {label: Small foods that they eat, type: things, choices: [pellets, peas, crickets, worms, shrimp, brine
         shrimp, bloodworms, earthworms, blackworms, mealworms, waxworms, fruit flies, water fleas, fish
         flakes, sinking pellets, floating pellets, algae wafers, shrimp pellets, bits of lettuce, bits of
         spinach, bits of zucchini, bits of cucumber, bits of seaweed, bits of fish, tiny snails]}
examples:
  - {typed: gold fish, topic: goldfish, food: [pellets, peas]}
  - {typed: my pet frog, topic: frogs, food: [crickets, worms]}
  - {typed: seahorse, topic: seahorses, food: [shrimp]}
  - {typed: I like neuts, topic: newts, food: [worms, pellets]}
---
- {kind: tally, do: spot _, thing: "{topic}", per: in tank, each: [2, 12], count: [2, 10],
   open: ["{Who} looks for {topic} in the aquarium's tanks.", "{Who} is peering into the aquarium's tanks, where {topic} hide behind plants and rocks."]}
- {kind: tally, do: plant _, thing: water plants, per: in tank, each: [3, 18], count: [2, 30],
   open: ["{Who} is making homes for {topic}.", "{Who} knows that {topic} feel safer when they have leafy places to hide."]}
- {kind: tally, do: hand out _, thing: "{food}", per: on day, each: [10, 150], count: [2, 30],
   open: ["{Who} helps feed the {topic} at the nature center.", "The hungry {topic} at the nature center hurry over when {who} arrives with their food."]}
- {kind: tally, who: the keeper (she), do: count _, thing: "baby {topic}", per: in tank, each: [12, 140], count: [2, 24],
   open: ["The keeper checks on the baby {topic}.", "The keeper at the aquarium is checking on all the tiny {topic} in the nursery."]}
- {kind: tally, who: "the {topic.one} exhibit (it)", do: have _, thing: visitors, per: on day, each: [120, 4000], count: [2, 30], last_resort: true,
   open: ["People love the new {topic.one} exhibit.", "Families line up at the aquarium to see the new {topic.one} exhibit."]}
- {kind: tally, who: the aquarium (it), do: sell _, thing: tickets, per: in month, each: [9000, 190000], count: [2, 12], last_resort: true,
   open: ["The city aquarium is famous for its {topic}.", "People travel from all over the country to see the {topic} at the city aquarium."]}
- {kind: tally, who: the breeding center (it), do: raise _, thing: "baby {topic}", per: in year, each: [1000, 20000], count: [2, 8],
   open: ["A breeding center raises {topic} every year.", "Year after year, a breeding center has tanks full of tiny new {topic}."]}
- {kind: tally, who: the keeper (he), do: "feed _ to the {topic}", thing: "{food}", per: in month, each: [1000, 9000], count: [2, 12],
   open: ["A keeper has lots of hungry {topic}.", "The {topic} at the aquarium come out of hiding when the keeper brings their dinner."]}
- {kind: tally, who: the aquarium (it), do: filter _, thing: gallon of water|gallons of water, per: on day, each: [2000, 30000], count: [2, 14],
   open: ["An aquarium keeps the water clean for its {topic}.", "Pumps hum day and night at an aquarium so that its {topic} have fresh water."]}
- {kind: tally, who: "the {topic.one} (it)", do: eat _, thing: "{food}", per: on day, each: [3, 12], count: [2, 14],
   open: ["A hungry {topic.one} waits for its dinner.", "A pet {topic.one} comes out from behind its rock whenever food drops in."]}
- {kind: stock, thing: "{food}", get: get _, lose: "feed _ to the {topic}", each: [20, 300],
   open: ["{Who} takes care of some {topic}.", "{Who} is in charge of the food for the {topic} in the science room."]}
- {kind: stock, thing: smooth stones, get: collect _, lose: give _ to friends, each: [15, 160],
   open: ["{Who} shares stones for {topic.one} tanks.", "{Who} and {his} friends all keep {topic}, and their tanks need stones with no sharp edges."]}
- {kind: stock, who: the rescue center (it), thing: "{topic}", get: take in _, lose: send _ to new homes, each: [12, 180],
   open: ["A rescue center cares for {topic}.", "A rescue center looks after {topic} until families are ready to adopt them."]}
- {kind: stock, who: the gift shop (it), thing: "{topic.one} postcards", get: print _, lose: sell _, each: [1000, 25000], last_resort: true,
   open: ["The aquarium gift shop sells {topic.one} postcards.", "Visitors who fall in love with the {topic} often stop at the aquarium gift shop."]}
- {kind: stock, who: the breeding center (it), thing: "young {topic}", get: raise _, lose: send _ to aquariums, each: [1000, 6000],
   open: ["A breeding center cares for young {topic}.", "A breeding center keeps its {topic} in nursery tanks until they are big enough to travel."]}
- {kind: pack, who: the keeper (he), put: put _, thing: "young {topic}", into: in tank, each: [3, 9], count: [3, 40], price: [18, 45],
   open: ["The keeper's {topic} are growing fast.", "The young {topic} at the aquarium have outgrown their nursery, so the keeper is moving them."]}
- {kind: pack, put: put _, thing: "{food}", into: in feeding cup, each: [4, 25], count: [3, 60],
   open: ["{Who} gets meals ready for the {topic}.", "{Who} is helping in the aquarium kitchen, where meals for the {topic} are prepared."]}
- {kind: pack, put: put _, thing: "{topic.one} photos", into: on page, each: [2, 9], count: [4, 48], last_resort: true,
   open: ["{Who} is making an album about {topic}.", "{Who} is filling an album with pictures of {his} pet {topic.one} swimming, eating, and hiding."]}
- {kind: pack, who: the scientist (she), put: place _, thing: "baby {topic}", into: in nursery tub, each: [6, 40], count: [4, 110], price: [2, 9],
   open: ["A scientist raises {topic}.", "A scientist who studies {topic} has a lab full of tiny new babies."]}
- {kind: pack, who: the shop owner (he), put: pack _, thing: food pellets, into: in jar, each: [100, 400], count: [4, 60], price: [1, 3],
   open: ["A shop owner sells food for {topic}.", "A pet shop owner is restocking the shelf of food for {topic}."]}
- {kind: pack, who: the keeper (she), put: put _, thing: hiding caves, into: "in {topic.one} tank", each: [3, 8], count: [2, 25],
   open: ["The keeper gives the {topic} places to hide.", "The keeper knows that {topic} rest best where they feel safe."]}
- {kind: pack, who: the breeder (she), put: put _, thing: "baby {topic}", into: in travel tub, each: [3, 9], count: [3, 32], price: [2, 6],
   open: ["A breeder is sending {topic} to new homes.", "A breeder's baby {topic} are about to ride to an aquarium in tubs of clean water."]}
- {kind: pack, who: the vet (she), put: place _, thing: "young {topic}", into: in checkup tub, each: [3, 7], count: [3, 25],
   open: ["A vet is giving the {topic} a checkup.", "A vet has come to the aquarium to see how well the young {topic} are growing."]}
- {kind: pack, who: the rescue worker (he), put: place _, thing: "young {topic}", into: in clean tank, each: [3, 8], count: [3, 25], price: [18, 45],
   open: ["A rescue worker has saved some {topic}.", "Some {topic} were living in crowded, cloudy water until a rescue worker came to help."]}
- {kind: pack, who: the scientist (he), put: put _, thing: "baby {topic}", into: in nursery net, each: [4, 9], count: [3, 30], price: [3, 8],
   open: ["A scientist keeps baby {topic} safe.", "A scientist uses floating nets to keep baby {topic} away from the grown ones."]}
- {kind: pack, who: the shop owner (she), put: put _, thing: "small {topic}", into: in display tank, each: [3, 9], count: [3, 25], price: [15, 40],
   open: ["New {topic} have come to a shop owner's store.", "A shop owner wants her new {topic} to have plenty of room until they find homes."]}
- {kind: pack, put: place _, thing: "tiny {topic}", into: in viewing bowl, each: [3, 7], count: [3, 25],
   open: ["{Who} helps show visitors the new {topic}.", "The baby {topic} at the nature center are so small that {who} is helping visitors get a closer look."]}
- {kind: pack, put: drop _, thing: bite of food|bites of food, into: "in {topic.one} tank", each: [3, 9], count: [3, 26],
   open: ["{Who} helps feed the {topic} at the aquarium.", "The hungry {topic} come out of hiding as {who} goes from tank to tank."]}
- {kind: make, make: build _, product: cave, thing: flat rocks, each: [3, 9], count: [2, 30],
   open: ["{Who} builds caves for the {topic} at the nature center.", "The {topic} at the nature center like shady spots, so {who} is building little caves for them."]}
- {kind: make, make: make _, product: "{topic.one} hideout", thing: pieces of driftwood, each: [3, 7], count: [3, 25], price: [4, 12],
   open: ["{Who} gives {topic} places to rest.", "{Who} has noticed that {topic} tuck themselves out of sight when they want to rest."]}
- {kind: make, who: the keeper (he), make: prepare _, product: "{topic.one} meal", thing: "{food}", each: [3, 9], count: [3, 30],
   open: ["The keeper knows what {topic} like to eat.", "The {topic} at the aquarium are waiting while the keeper counts out their favorite food."]}
- {kind: make, make: set up _, product: tank, thing: water plants, each: [3, 14], count: [3, 36],
   open: ["{Who} helps set up tanks for {topic}.", "New {topic} are coming to the aquarium, and {who} is helping to get their tanks ready."]}
- {kind: make, make: make _, product: "model {topic.one}", thing: balls of clay, each: [3, 8], count: [3, 28], price: [2, 6],
   open: ["{Who} makes models of {topic} for a craft fair.", "{Who} is shaping clay {topic} to raise money for the aquarium."]}
- {kind: make, make: make _, product: "{topic.one} key chain", thing: beads, each: [24, 95], count: [4, 60], price: [2, 5], last_resort: true,
   open: ["{Who} makes key chains that look like {topic}.", "{Who} is making beaded {topic} to sell at a fair for the animal rescue."]}
- {kind: tally, do: change _, thing: tank water, unit: gallon, per: in week, each: [0.5, 9], count: [2, 12],
   open: ["{Who} keeps the tank clean for {his} {topic.one}.", "{Topic} need clean water to stay healthy, so {who} takes good care of {his} tank."]}
- {kind: tally, do: spread _, thing: sand, unit: pound, per: in tank, each: [0.5, 12], count: [2, 12],
   open: ["{Who} is getting tanks ready for {topic}.", "{Who} is giving the {topic} at the nature center a soft, sandy floor."]}
- {kind: tally, who: "the {topic.one} (it)", do: move _, unit: foot, per: in minute, each: [0.5, 6], count: [2, 12],
   open: ["A scientist watches {topic.a} explore its tank.", "A scientist is tracking how far {topic.a} travels around its tank."]}
- {kind: stock, who: the keeper (she), thing: food, unit: pound, get: buy _, lose: "feed _ to the {topic}", each: [0.25, 6],
   open: ["A keeper feeds all the {topic} at the aquarium.", "The keeper at the aquarium makes sure that the {topic} never run out of food."]}
- {kind: stock, thing: air tubing, unit: foot, get: buy _, lose: use up _, each: [1, 12],
   open: ["{Who} is adding bubbles to {his} {topic.one} tank.", "{Who} is hooking up an air pump to keep the water fresh for {his} {topic}."]}
- {kind: pack, put: pour _, thing: water, unit: liter, into: in travel tub, each: [0.5, 6], count: [2, 12],
   open: ["{Who} helps move some {topic}.", "Some {topic} are moving to a new aquarium, and {who} is preparing for their trip."]}
- {kind: make, make: sew _, product: "stuffed {topic.one}", thing: fabric, unit: yard, each: [0.125, 2], count: [2, 12], price: [6, 15], last_resort: true,
   open: ["{Who} sews toys that look like {topic}.", "{Who} loves {topic} so much that {he} is sewing cuddly ones for a craft fair."]}
- {kind: shop, at: at the pet store, goods: {small net: [1.5, 4.5], water plant: [2, 6], jar of food: [3, 9], hiding cave: [6, 16]},
   open: ["{Who} needs things for {his} pet {topic.one}.", "{Who} has been saving up to make the tank for {his} {topic.one} even better."]}
- {kind: shop, at: at the gift shop, goods: {"{topic.one} postcard": [0.5, 2], "{topic.one} pin": [1.5, 4.5], "stuffed {topic.one}": [7, 18]}, last_resort: true,
   open: ["{Who} just saw the {topic} at the aquarium.", "After watching the {topic} at the aquarium, {who} wants something to remember them by."]}
- {kind: shop, at: at the aquarium store, goods: {water test strip: [0.25, 1], moss ball: [2, 6], "bag of {topic.one} food": [4, 10], water plant: [3, 8]},
   open: ["{Who} is bringing home {topic.a}.", "{Who} wants the tank to be just right before {his} new {topic.one} moves in."]}
- {kind: event, doing: cleaning the tanks, then: "feeding the {topic}", hours: [8, 18], minutes: [20, 130],
   open: ["{Who} helps care for the {topic} at the nature center.", "{Who} is a weekend helper at the nature center, where the {topic} live."]}
- {kind: event, doing: exploring the aquarium, then: "sketching the {topic}", hours: [9, 18], minutes: [35, 240],
   open: ["{Who} loves to visit the {topic}.", "{Who} visits the aquarium whenever {he} can, because {topic} are {his} favorite animals."]}
- {kind: event, who: the vet (she), doing: "checking the {topic}", then: testing the water, hours: [7, 17], minutes: [25, 200],
   open: ["A vet looks after the {topic} at the aquarium.", "A vet visits the aquarium to make sure that all the {topic} are healthy."]}
- {kind: event, doing: changing the tank water, then: "watching {his} {topic.one} explore", hours: [9, 19], minutes: [15, 50],
   open: ["{Who} takes good care of {his} {topic.one}.", "It is cleaning day for the tank where {who} keeps {his} {topic.one}."]}
- {kind: event, who: the keeper (he), doing: "counting the baby {topic}", then: moving them to a bigger tank, hours: [8, 17], minutes: [25, 130],
   open: ["The keeper has new baby {topic}.", "The nursery tank is getting crowded with the keeper's baby {topic}."]}
- {kind: flat, thing: background, unit: inch, length: [16, 48], width: [10, 20], edge: tape, cover: blue paper,
   open: ["{Who} is making a background for {his} {topic.one} tank.", "{Who} is designing an underwater background to go behind {his} {topic.one} tank."]}
- {kind: flat, who: the keeper (he), thing: pool, unit: foot, length: [4, 24], width: [3, 15], edge: railing, cover: netting, edge_price: [4, 15], cover_price: [1, 3], any_shape: true,
   open: ["The keeper is planning a pool for the {topic}.", "The keeper is planning a shallow pool where visitors can see the {topic} up close."]}
- {kind: flat, thing: mural, unit: foot, length: [4, 16], width: [2, 8], edge: wood trim, cover: tile, edge_price: [1, 4], cover_price: [2, 9], any_shape: true, last_resort: true,
   open: ["{Who} is helping to make a mural of {topic}.", "{Who} is helping to design a colorful mural of {topic} for the aquarium wall."]}
- {kind: flat, thing: tank lid, unit: inch, edge: tape, cover: mesh, length: [20, 48], width: [10, 18],
   open: ["{Who} is making a tank lid for {his} {topic.one}.", "{Who} wants a tank lid that lets air in and keeps {his} {topic.one} safe."]}
- {kind: flat, thing: resting ledge, unit: inch, edge: smooth trim, cover: moss, length: [4, 10], width: [3, 7], any_shape: true,
   open: ["{Who} is making a resting ledge for {his} {topic.one}.", "{Who} is making a shady resting ledge for {his} {topic.one} to hide under."]}
- {kind: box, thing: tank, unit: inch, length: [24, 48], width: [12, 18], height: [12, 20],
   open: ["{Who} has a new tank for {his} {topic.one}.", "{Who} wants to be sure that {his} {topic.one} has enough room in its tank."]}
- {kind: box, who: the keeper (she), thing: display tank, unit: foot, length: [5, 14], width: [2, 6], height: [2, 5],
   open: ["The keeper has a big display tank for the {topic}.", "The keeper is about to move the {topic} into a huge new display tank."]}
- {kind: tally, who: the aquarium (it), do: filter _, thing: gallons of water, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A huge aquarium keeps the water clean for its {topic}.", "Pumps run day and night at a huge aquarium, where {topic} live with many other animals."]}
- {kind: tally, who: the live camera (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A live camera shows a tank of {topic}.", "People all over the world watch {topic} through an aquarium's live camera."]}
- {kind: pick, what: tank decoration, options: [castle, cave, log, shipwreck, bridge], purpose: to add, second: background, seconds: [forest, river, reef],
   open: ["{Who} sets up a tank for {topic}.", "{Who} wants {his} {topic} to have good places to hide."]}
- {kind: pick, what: name, options: [Bubbles, Pebble, Noodle, Sunny, Pickle], purpose: to give the new pet, second: tag color, seconds: [red, blue, green],
   open: ["{Who} needs a name for the class's new {topic.one}.", "{Who} is helping to name the new {topic.one} in the classroom tank."]}
- {kind: item, thing: tank thermometer, unit: inch, each: [2, 7],
   open: ["{Who} has a tank thermometer for some {topic}.", "{Who} checks a tank thermometer to keep {his} {topic} comfortable."]}
- {kind: item, thing: hose, unit: foot, each: [6, 30],
   open: ["{Who} cleans {topic.a} tank with a hose.", "{Who} runs a hose from the sink to {his} {topic.one} tank."]}
- {kind: item, thing: jar of food, unit: ounce, each: [2, 12],
   open: ["{Who} has a jar of food for some {topic}.", "{Who} has picked out a jar of food that {his} {topic} will love."]}
- {kind: item, thing: bag of pebbles, unit: pound, each: [4, 20],
   open: ["{Who} has a bag of pebbles for {topic.a} tank.", "{Who} is carrying home a bag of pebbles for {his} {topic.one} tank."]}
- {kind: item, thing: scoop, unit: cup, each: [1, 4],
   open: ["{Who} adds water to {topic.a} tank with a scoop.", "{Who} uses a scoop to add water gently, so as not to startle {his} {topic}."]}
- {kind: item, thing: bucket, unit: gallon, each: [2, 5],
   open: ["{Who} has a bucket of clean water for some {topic}.", "{Who} uses a bucket to change the water for {his} {topic}."]}
- {kind: outline, thing: name sign,
   open: ["{Who} makes a name sign for {topic.a} tank.", "{Who} is painting a name sign so that visitors can greet {his} {topic}."]}
- {kind: outline, thing: tank background,
   open: ["{Who} paints a tank background for some {topic}.", "{Who} is painting a tank background that will make {his} {topic} feel at home."]}
- {kind: solid, thing: hideout,
   open: ["{Who} makes a clay hideout for some {topic}.", "{Who} is shaping a clay hideout where {his} {topic} can rest."]}
- {kind: solid, thing: tank ornament,
   open: ["{Who} makes a tank ornament for some {topic}.", "{Who} is making a tank ornament for {his} {topic} to explore."]}
- {kind: lines, thing: water pipes,
   open: ["{Who} draws the water pipes for a big {topic.one} tank.", "{Who} is planning the water pipes for {his} dream {topic.one} tank."]}
- {kind: lines, thing: bamboo sticks,
   open: ["{Who} plans where bamboo sticks will go in a tank for {topic}.", "{Who} is drawing some bamboo sticks for {his} {topic} to hide behind."]}
- {kind: pick, what: tank job, options: [feeding, water testing, wiping glass, rinsing rocks, changing water], purpose: to do next, second: day, seconds: [Monday, Wednesday, Friday],
   open: ["{Who} helps care for the class {topic}.", "{Who} helps care for the class {topic}, which need a clean tank to stay healthy."]}
