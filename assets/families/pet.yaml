label: furry pet
topic: plural
members: [guinea pigs, lop rabbits, dwarf rabbits, lionhead rabbits, gerbils, pet rats, pet mice, chinchillas,
   degus, ferrets, golden retrievers, huskies, poodles, pugs, beagles, corgis, German shepherds, Labradors,
   Chihuahuas, dachshunds, bulldogs, Dalmatians, pit bulls, border collies, French bulldogs, goldendoodles,
   labradoodles, Yorkshire terriers, Pomeranians, shih tzus, Great Danes, Rottweilers, Dobermans, Australian
     shepherds, Saint Bernards, Bernese mountain dogs, cocker spaniels, basset hounds, greyhounds, terriers,
   Shiba Inus, Samoyeds, schnauzers, collies, wiener dogs, chow chows, malamutes, Siamese cats, tabby cats,
   black cats, orange cats, calico cats, Persian cats, Maine coons, ragdoll cats, Bengal cats, sphynx cats,
   tuxedo cats, dogs, cats, rabbits]
slots:
  toy: {label: Small toys that they play with, type: things, choices: [bouncy balls, cardboard tubes, catnip
         toys, chew bones, chew rings, chew sticks, crinkle balls, feather wands, flying discs, grass mats,
       hay balls, jingle balls, little ladders, paper balls, play tunnels, plush toys, puzzle balls, rope
         toys, rubber rings, spring toys, squeaky toys, stacking cups, tennis balls, toy mice, tug toys,
       willow balls, wooden blocks]}
  treat: {label: Small treats that are safe for them, type: things, choices: [apple slices, banana slices, blueberries,
       carrot slices, cat treats, cheese cubes, chicken bites, cucumber slices, dandelion leaves, dog biscuits,
       green beans, hay cubes, lettuce leaves, liver treats, oat biscuits, parsley sprigs, peas, pepper slices,
       pumpkin seeds, rose hips, salmon bites, strawberry slices, sunflower seeds, sweet potato chews, tuna
         treats, turkey bites]}
examples:
  - {typed: ginea pigs, topic: guinea pigs, toy: [chew sticks, willow balls, hay balls], treat: [carrot slices, pepper slices, lettuce leaves]}
  - {typed: playing with my beagle, topic: beagles, toy: [tennis balls, rope toys, squeaky toys, chew bones], treat: [dog biscuits, chicken bites]}
  - {typed: siamese cat, topic: Siamese cats, toy: [toy mice, jingle balls, feather wands, catnip toys], treat: [tuna treats, salmon bites]}
  - {typed: I like ferrets, topic: ferrets, toy: [jingle balls, crinkle balls], treat: [chicken bites, salmon bites]}
---
- {kind: tally, do: hide _, thing: treats, per: in game, each: [2, 9], count: [2, 10],
   open: ["{Who} plays sniffing games with {his} {topic.one}.", "{Who}'s {topic.one} has a clever nose, so {who} makes up games of find-the-treat."]}
- {kind: tally, who: the shelter (it), do: welcome _, thing: "{topic}", per: in month, each: [2, 14], count: [2, 12],
   open: ["A shelter takes care of {topic}.", "The animal shelter in town cares for {topic} until they find families."]}
- {kind: tally, do: take _, thing: photos, per: in week, each: [10, 120], count: [2, 20], last_resort: true,
   open: ["{Who} takes photos of {his} {topic.one}.", "{Who}'s {topic.one} naps in such funny places that {who} keeps a camera ready."]}
- {kind: tally, do: wash _, thing: food bowls, per: in week, each: [15, 140], count: [2, 24],
   open: ["{Who} helps the {topic} at a shelter.", "The {topic} at the shelter need clean dishes, and {who} is happy to help."]}
- {kind: tally, who: the vet (she), do: check _, thing: "{topic}", per: in month, each: [12, 160], count: [2, 12],
   open: ["A vet takes care of {topic}.", "People bring their {topic} to a gentle vet who knows just how to calm them."]}
- {kind: tally, who: the video (it), do: get _, thing: views, per: in week, each: [2000, 450000], count: [2, 12], last_resort: true,
   open: ["A video shows {topic.a} doing a trick.", "A video of {topic.a} racing through a tunnel is making people smile."]}
- {kind: tally, who: the pet show (it), do: have _, thing: visitors, per: on day, each: [1000, 9000], count: [2, 5], last_resort: true,
   open: ["A big pet show has lots of {topic}.", "Owners have brought their best-groomed {topic} to a giant pet show."]}
- {kind: tally, who: the factory (it), do: make _, thing: treats, per: on day, each: [3000, 95000], count: [2, 30],
   open: ["A factory makes treats for {topic}.", "The ovens stay warm at a factory that makes crunchy treats for {topic}."]}
- {kind: tally, do: hand out _, thing: "{treat}", per: in lesson, each: [3, 12], count: [2, 14],
   open: ["{Who} gives {his} {topic.one} lessons.", "{Who}'s {topic.one} will do almost anything for a treat during its lessons."]}
- {kind: tally, who: the shelter (it), do: hand out _, thing: "{treat}", per: in week, each: [100, 700], count: [2, 12],
   open: ["A shelter is full of hungry {topic}.", "The {topic} at the shelter know the sound of the treat jar."]}
- {kind: tally, who: the pet store (it), do: sell _, thing: "{toy}", per: in year, each: [1000, 9000], count: [2, 8],
   open: ["A pet store knows what {topic} love.", "People with playful {topic} keep coming back to a big pet store."]}
- {kind: stock, thing: treats, get: buy _, lose: "feed _ to {his} {topic.one}", each: [15, 120],
   open: ["{Who} is training {his} {topic.one}.", "{Who} is teaching {his} {topic.one} to come when it is called."]}
- {kind: stock, who: the shelter (it), thing: blankets, get: collect _, lose: give _ to new owners, each: [15, 150],
   open: ["A shelter keeps its {topic} cozy.", "The {topic} at the animal shelter love to snuggle in soft blankets."]}
- {kind: stock, who: the pet store (it), thing: "{toy}", get: receive _, lose: sell _, each: [20, 250],
   open: ["A pet store has toys for {topic}.", "People who own playful {topic} shop at the pet store on Main Street."]}
- {kind: stock, who: the shelter (it), thing: pet toys, get: collect _, lose: give _ to new owners, each: [12, 140],
   open: ["A shelter has playful {topic}.", "The {topic} at the shelter love to play, so the shelter is holding a toy drive."]}
- {kind: stock, who: the pet company (it), thing: bags of food, get: make _, lose: ship _ to stores, each: [1000, 30000],
   open: ["A pet company makes food for {topic}.", "Hungry {topic} all over the country eat the food that a pet company makes."]}
- {kind: stock, thing: "{treat}", get: get _, lose: "feed _ to {his} {topic.one}", each: [12, 60],
   open: ["{Who}'s {topic.one} has a favorite snack.", "{Who}'s {topic.one} can smell its favorite snack from across the room."]}
- {kind: pack, put: put _, thing: treats, into: in puzzle toy, each: [3, 9], count: [3, 28], price: [3, 8],
   open: ["{Who} fills puzzle toys for the {topic} at a shelter.", "The {topic} at the shelter love to work for their snacks, so {who} brings out the puzzle toys."]}
- {kind: pack, put: put _, thing: "{topic.one} toys", into: in welcome basket, each: [2, 8], count: [3, 36], price: [2, 6],
   open: ["{Who} helps people who adopt {topic}.", "Adoption day for the {topic} is coming, and {who} is getting welcome baskets ready."]}
- {kind: pack, put: put _, thing: "{toy}", into: in bin, each: [3, 12], count: [3, 25],
   open: ["{Who} cleans up after the {topic} at a shelter.", "Playtime is over for the {topic} at the shelter, and {who} is tidying the room."]}
- {kind: pack, put: stack _, thing: towels, into: on shelf, each: [4, 12], count: [3, 26], last_resort: true,
   open: ["{Who} helps at a shelter for {topic}.", "{Who} has just finished the laundry at a shelter full of {topic}."]}
- {kind: pack, put: put _, thing: photos, into: on page, each: [2, 9], count: [4, 40], last_resort: true,
   open: ["{Who} is making a book about {his} {topic.one}.", "{Who} is making a scrapbook that shows how {his} {topic.one} grew up."]}
- {kind: pack, who: the baker (he), put: pack _, thing: treats, into: in bag, each: [12, 48], count: [4, 90], price: [0.5, 1.5],
   open: ["A baker makes treats for {topic}.", "A baker has come up with a healthy snack that {topic} love."]}
- {kind: pack, put: hide _, thing: "{treat}", into: in snack ball, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} has a game for the shelter's {topic}.", "The shelter's {topic} roll their snack balls until the treats drop out."]}
- {kind: make, make: make _, product: tug-and-toss toy, thing: strips of cloth, each: [3, 9], count: [3, 36], price: [2, 5],
   open: ["{Who} makes toys for {topic}.", "{Who} has learned how to turn old shirts into toys for {topic}."]}
- {kind: make, make: make _, product: pet blanket, thing: fleece squares, each: [4, 9], count: [3, 28],
   open: ["{Who} makes blankets for {topic}.", "The {topic} at the shelter need soft places to nap, and {who} knows how to sew."]}
- {kind: make, make: make _, product: sniffing mat, thing: fleece strips, each: [40, 120], count: [3, 24], price: [6, 14],
   open: ["{Who} makes sniffing mats for {topic}.", "{Who} makes shaggy mats where {topic} can sniff out hidden snacks."]}
- {kind: make, make: build _, product: play tunnel, thing: cardboard rings, each: [13, 24], count: [2, 14],
   open: ["{Who} builds tunnels for {topic}.", "The {topic} at the shelter love to explore, so {who} is building tunnels for them."]}
- {kind: make, make: make _, product: adoption kit, thing: "{toy}", each: [3, 6], count: [3, 26], price: [6, 15],
   open: ["{Who} makes kits for people who adopt {topic}.", "{Who} wants all the {topic} to go to their new homes with something to play with."]}
- {kind: tally, do: scoop _, thing: food, unit: pound, per: on day, each: [1, 9], count: [2, 12],
   open: ["{Who} feeds all the {topic} at a shelter.", "The {topic} at the shelter perk up when {who} comes in with the food scoop."]}
- {kind: tally, do: pour _, thing: water, unit: quart, per: on day, each: [1, 10], count: [2, 12],
   open: ["{Who} brings water to the {topic} at a shelter.", "It is {who}'s job to be sure that all the {topic} at the shelter have fresh water."]}
- {kind: tally, do: walk _, unit: mile, per: on day, each: [0.5, 4], count: [2, 10], last_resort: true,
   open: ["{Who} walks to raise money for {topic} in shelters.", "{Who} has joined a walking challenge that raises money for {topic} in shelters."]}
- {kind: stock, who: the shelter (it), thing: treats, unit: pound, get: buy _, lose: "feed _ to the {topic}", each: [0.5, 8],
   open: ["A shelter has treats for its {topic}.", "The {topic} at the shelter earn treats when they learn something new."]}
- {kind: stock, thing: fleece, unit: yard, get: buy _, lose: use _ for pet beds, each: [0.5, 6],
   open: ["{Who} sews beds for {topic}.", "{Who} wants all the {topic} at the shelter to have somewhere soft to sleep."]}
- {kind: pack, put: pour _, thing: food, unit: cup, into: in bag, each: [0.5, 6], count: [2, 12],
   open: ["{Who} packs food for some {topic}.", "Some {topic} are going to new homes, and {who} is packing food to send with them."]}
- {kind: pack, put: scoop _, thing: "{treat}", unit: cup, into: in jar, each: [0.5, 3], count: [2, 12],
   open: ["{Who} fills treat jars for {topic}.", "{Who} is filling a treat jar for each family that adopts {topic.a}."]}
- {kind: make, make: bake _, product: batch of treats, thing: oats, unit: cup, each: [0.25, 3], count: [2, 10],
   open: ["{Who} bakes treats for {topic}.", "The vet gave {who} a recipe for treats that are safe for {topic}."]}
- {kind: shop, at: at the pet store, goods: {chew toy: [1.5, 5], bag of treats: [2, 6], food bowl: [3, 9], pet bed: [9, 24]},
   open: ["{Who} is shopping for {his} {topic.one}.", "{Who} has just adopted {topic.a} and wants it to feel at home."]}
- {kind: shop, at: at the pet show, goods: {play ball: [1, 3.5], soft brush: [3, 8], play tunnel: [8, 19]},
   open: ["{Who} wants a gift for {his} {topic.one}.", "{Who}'s {topic.one} has a birthday soon, and {who} is looking for presents."]}
- {kind: shop, at: at the pet fair, goods: {"{toy.one}": [1.5, 5], "bag of {treat}": [2, 6], grooming brush: [5, 12]},
   open: ["{Who} wants to spoil {his} {topic.one}.", "{Who}'s {topic.one} has learned a new trick and has earned a present."]}
- {kind: event, doing: cleaning the pens, then: "playing with the {topic}", hours: [8, 18], minutes: [25, 140],
   open: ["{Who} cares for the {topic} at a shelter.", "On weekends, {who} and {his} aunt help out with the {topic} at the shelter."]}
- {kind: event, doing: building a play course, then: "playing with {his} {topic.one}", hours: [9, 19], minutes: [15, 70],
   open: ["{Who} has a playful {topic.one}.", "{Who}'s {topic.one} is full of energy today."]}
- {kind: event, who: the vet (he), doing: giving checkups, then: talking with owners, hours: [7, 18], minutes: [30, 200],
   open: ["A vet sees lots of {topic}.", "The vet's waiting room is full of {topic} and their owners."]}
- {kind: event, doing: "playing with {his} {topic.one}", then: "picking up the {toy}", hours: [9, 19], minutes: [10, 45],
   open: ["{Who}'s {topic.one} wants to play.", "{Who}'s {topic.one} is full of bounce and ready for a game."]}
- {kind: event, doing: "hiding {treat}", then: "watching {his} {topic.one} sniff them out", hours: [9, 19], minutes: [10, 40],
   open: ["{Who}'s {topic.one} has a good nose.", "{Who} has planned a treasure hunt for {his} {topic.one}."]}
- {kind: flat, thing: play area, unit: foot, length: [4, 14], width: [3, 8], edge: fencing, edge_price: [2, 6], cover: soft padding, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is planning a play area for {his} {topic.one}.", "{Who} wants {his} {topic.one} to have a safe play area where it can run around."]}
- {kind: flat, who: the shelter owner (she), thing: meeting pen, unit: foot, length: [5, 20], width: [3, 12], edge: fencing, edge_price: [3, 9], cover: rubber flooring, cover_price: [2, 5], any_shape: true,
   open: ["A shelter owner is planning a meeting pen for {topic}.", "A shelter owner is planning a meeting pen where families can get to know the {topic}."]}
- {kind: flat, thing: blanket, unit: inch, length: [18, 40], width: [14, 30], edge: ribbon, cover: fleece,
   open: ["{Who} is making a blanket for {his} {topic.one}.", "{Who}'s {topic.one} loves naps, so {who} is making it a blanket."]}
- {kind: flat, thing: trick course, unit: foot, length: [6, 18], width: [3, 10], edge: low fencing, edge_price: [1, 4], cover: foam matting, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is planning a trick course for {his} {topic.one}.", "{Who}'s {topic.one} will run through tunnels and over ramps on a new trick course."]}
- {kind: flat, thing: nap mat, unit: inch, length: [18, 36], width: [13, 24], edge: cord, cover: fleece,
   open: ["{Who} is sewing a nap mat for {his} {topic.one}.", "After playtime, {who}'s {topic.one} needs a nap mat to curl up on."]}
- {kind: box, thing: toy box, unit: inch, length: [10, 24], width: [8, 14], height: [6, 12],
   open: ["{Who} has a toy box for {his} {topic.one}.", "{Who}'s {topic.one} has so many toys that it needs its own toy box."]}
- {kind: box, who: the shelter owner (he), thing: food bin, unit: foot, length: [3, 6], width: [2, 3], height: [2, 4],
   open: ["A shelter owner has a food bin for the {topic}.", "A shelter owner keeps the food for all the {topic} in a big bin."]}
- {kind: pick, what: trick, options: [spin, come, touch, stand up, fetch], purpose: to teach, second: reward, seconds: [treat, toy, petting],
   open: ["{Who} trains a clever {topic.one}.", "{Who} trains a clever {topic.one} with lots of patience and praise."]}
- {kind: pick, what: name, options: [Biscuit, Mochi, Pepper, Waffles, Coco], purpose: to give the pet, second: bed color, seconds: [blue, red, gray],
   open: ["{Who} meets a new {topic.one} at the shelter.", "{Who} meets a new {topic.one} at the shelter and wins it over with a treat."]}
- {kind: pick, what: pet gift, options: [bed, toy, brush, tunnel, food dish], purpose: to buy, second: color, seconds: [green, purple, orange],
   open: ["{Who} plans a birthday surprise for {topic.a}.", "{Who} plans a birthday surprise for {topic.a} that loves anything new."]}
- {kind: item, thing: grooming brush, unit: inch, each: [4, 7],
   open: ["{Who} has a soft grooming brush for {topic.a}.", "{Who} has a soft grooming brush for {topic.a} that loves gentle attention."]}
- {kind: item, thing: play tunnel, unit: foot, each: [4, 8],
   open: ["{Who} sets up a play tunnel for {topic.a}.", "{Who} sets up a play tunnel for {topic.a} to dash through."]}
- {kind: item, thing: bag of treats, unit: ounce, each: [3, 12],
   open: ["{Who} opens a bag of treats for {topic.a}.", "{Who} opens a bag of treats for {topic.a} that comes running at the sound."]}
- {kind: item, thing: bag of pet food, unit: pound, each: [4, 20],
   open: ["{Who} brings home a bag of pet food for {topic.a}.", "{Who} brings home a bag of pet food for {topic.a} that is always ready for dinner."]}
- {kind: item, thing: water dish, unit: cup, each: [1, 4],
   open: ["{Who} fills a water dish for the {topic}.", "{Who} fills a water dish for the {topic} that are playing at the shelter."]}
- {kind: item, thing: water jug, unit: gallon, each: [2, 5],
   open: ["{Who} fills a water jug for the shelter's {topic}.", "{Who} fills a water jug for the shelter's {topic}, which all need a fresh drink."]}
- {kind: outline, thing: name tag,
   open: ["{Who} designs a name tag for {topic.a}.", "{Who} designs a name tag for {topic.a} that has just found a home."]}
- {kind: outline, thing: play mat,
   open: ["{Who} makes a play mat for {topic.a}.", "{Who} makes a play mat for {topic.a} to stretch out on after playtime."]}
- {kind: solid, thing: treat puzzle,
   open: ["{Who} makes a treat puzzle for {topic.a}.", "{Who} makes a treat puzzle for {topic.a} to sniff and nudge until a snack drops out."]}
- {kind: solid, thing: hideaway,
   open: ["{Who} makes a cozy hideaway for {topic.a}.", "{Who} makes a cozy hideaway for {topic.a} that likes a quiet place to nap."]}
- {kind: lines, thing: play tunnels,
   open: ["{Who} plans play tunnels for {topic.a}.", "{Who} plans play tunnels for {topic.a} to explore, with lots of ways in and out."]}
- {kind: lines, thing: treat trails,
   open: ["{Who} plans treat trails for {topic.a}.", "{Who} plans treat trails for {topic.a} to follow with its nose."]}
- {kind: tally, who: the pet food company (it), do: make _, thing: treats, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A pet food company makes treats for {topic}.", "Machines at a pet food company turn out tiny treats for {topic} day and night."]}
- {kind: tally, who: the pet channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A pet channel shows funny {topic}.", "A pet channel shares videos of {topic} playing, napping, and begging for treats."]}
