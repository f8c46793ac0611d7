label: furry pet
topic: plural
members: [guinea pigs, gerbils, ferrets, chinchillas, pet rats, pet mice, golden retrievers, huskies, poodles, pugs,
  beagles, corgis, German shepherds, Labradors, Chihuahuas, dachshunds, bulldogs, Dalmatians, pit bulls, border collies,
  Siamese cats, tabby cats, black cats, orange cats]
slots:
  toy: {label: Small toys that they play with, type: things}
examples:
  - {typed: ginea pigs, topic: guinea pigs, toy: [chew sticks, tunnels]}
  - {typed: playing with my beagle, topic: beagles, toy: [tennis balls, rope toys]}
  - {typed: siamese cat, topic: Siamese cats, toy: [toy mice, jingle balls]}
  - {typed: I like ferrets, topic: ferrets, toy: [balls, tunnels]}
scenes:
  - {kind: tally, do: "hide _", thing: treats, per: in game, each: [2, 9], count: [2, 10],
     open: ["{Who} plays sniffing games with {his} {topic.one}.", "{Who}'s {topic.one} has a clever nose, so {who} makes up games of find-the-treat."]}
  - {kind: tally, who: the shelter (it), do: "take in _", thing: "{topic}", per: in month, each: [2, 14], count: [2, 12],
     open: ["A shelter takes care of {topic}.", "The animal shelter in town cares for {topic} until they find families."]}
  - {kind: tally, do: "take _", thing: photos, per: in week, each: [10, 120], count: [2, 20],
     open: ["{Who} takes photos of {his} {topic.one}.", "{Who}'s {topic.one} naps in such funny places that {who} keeps a camera ready."]}
  - {kind: tally, do: "wash _", thing: food bowls, per: in week, each: [15, 140], count: [2, 24],
     open: ["{Who} helps the {topic} at a shelter.", "The {topic} at the shelter need clean dishes, and {who} is happy to help."]}
  - {kind: tally, who: the vet (she), do: "check _", thing: "{topic}", per: in month, each: [12, 160], count: [2, 12],
     open: ["A vet takes care of {topic}.", "People bring their {topic} to a gentle vet who knows just how to calm them."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [2000, 450000], count: [2, 12],
     open: ["A video shows {topic.a} doing a trick.", "A video of {topic.a} racing through a tunnel is making people smile."]}
  - {kind: tally, who: the pet show (it), do: "have _", thing: visitors, per: on day, each: [1000, 9000], count: [2, 5],
     open: ["A big pet show has lots of {topic}.", "Owners have brought their best-groomed {topic} to a giant pet show."]}
  - {kind: tally, who: the factory (it), do: "make _", thing: treats, per: on day, each: [3000, 95000], count: [2, 30],
     open: ["A factory makes treats for {topic}.", "The ovens stay warm at a factory that makes crunchy treats for {topic}."]}
  - {kind: stock, thing: treats, get: "buy _", lose: "use _ for training", each: [15, 120],
     open: ["{Who} is training {his} {topic.one}.", "{Who} is teaching {his} {topic.one} to come when it is called."]}
  - {kind: stock, who: the shelter (it), thing: blankets, get: "collect _", lose: "send _ home with adopted pets", each: [15, 150],
     open: ["A shelter keeps its {topic} cozy.", "The {topic} at the animal shelter love to snuggle in soft blankets."]}
  - {kind: stock, who: the pet store (it), thing: "{toy}", get: "order _", lose: "sell _", each: [20, 250],
     open: ["A pet store has toys for {topic}.", "People who own playful {topic} shop at the pet store on Main Street."]}
  - {kind: stock, who: the shelter (it), thing: pet toys, get: "collect _", lose: "give _ to new owners", each: [12, 140],
     open: ["A shelter has playful {topic}.", "The {topic} at the shelter love to play, so the shelter is holding a toy drive."]}
  - {kind: stock, who: the pet company (it), thing: bags of food, get: "make _", lose: "ship _ to stores", each: [1000, 30000],
     open: ["A pet company makes food for {topic}.", "Hungry {topic} all over the country eat the food that a pet company makes."]}
  - {kind: pack, put: "put _", thing: treats, into: in puzzle toy, each: [3, 9], count: [3, 28], price: [3, 8],
     open: ["{Who} fills puzzle toys for the {topic} at a shelter.", "The {topic} at the shelter love to work for their snacks, so {who} brings out the puzzle toys."]}
  - {kind: pack, put: "put _", thing: toys, into: in welcome basket, each: [2, 8], count: [3, 36], price: [2, 6],
     open: ["{Who} helps people who adopt {topic}.", "Adoption day for the {topic} is coming, and {who} is getting welcome baskets ready."]}
  - {kind: pack, put: "put _", thing: "{toy}", into: in bin, each: [3, 12], count: [3, 25],
     open: ["{Who} cleans up after the {topic} at a shelter.", "Playtime is over for the {topic} at the shelter, and {who} is tidying the room."]}
  - {kind: pack, put: "stack _", thing: towels, into: on shelf, each: [4, 12], count: [3, 26],
     open: ["{Who} helps at a shelter for {topic}.", "{Who} has just finished the laundry at a shelter full of {topic}."]}
  - {kind: pack, put: "put _", thing: photos, into: on page, each: [2, 9], count: [4, 40],
     open: ["{Who} is making a book about {his} {topic.one}.", "{Who} is making a scrapbook that shows how {his} {topic.one} grew up."]}
  - {kind: pack, who: the baker (he), put: "pack _", thing: treats, into: in bag, each: [12, 48], count: [4, 90], price: [0.5, 1.5],
     open: ["A baker makes treats for {topic}.", "A baker has come up with a healthy snack that {topic} love."]}
  - {kind: make, make: "make _", product: tug-and-toss toy, thing: strips of cloth, each: [3, 9], count: [3, 36], price: [2, 5],
     open: ["{Who} makes toys for {topic}.", "{Who} has learned how to turn old shirts into toys for {topic}."]}
  - {kind: make, make: "make _", product: pet blanket, thing: fleece squares, each: [4, 9], count: [3, 28],
     open: ["{Who} makes blankets for {topic}.", "The {topic} at the shelter need soft places to nap, and {who} knows how to sew."]}
  - {kind: make, make: "make _", product: sniffing mat, thing: fleece strips, each: [40, 120], count: [3, 24], price: [6, 14],
     open: ["{Who} makes sniffing mats for {topic}.", "{Who} makes shaggy mats where {topic} can sniff out hidden snacks."]}
  - {kind: make, make: "build _", product: play tunnel, thing: cardboard rings, each: [13, 24], count: [2, 14],
     open: ["{Who} builds tunnels for {topic}.", "The {topic} at the shelter love to explore, so {who} is building tunnels for them."]}
  - {kind: tally, do: "scoop _", thing: food, unit: pound, per: on day, each: [1, 9], count: [2, 12],
     open: ["{Who} feeds all the {topic} at a shelter.", "The {topic} at the shelter perk up when {who} comes in with the food scoop."]}
  - {kind: tally, do: "pour _", thing: water, unit: quart, per: on day, each: [1, 10], count: [2, 12],
     open: ["{Who} brings water to the {topic} at a shelter.", "It is {who}'s job to be sure that all the {topic} at the shelter have fresh water."]}
  - {kind: tally, do: "walk _", unit: mile, per: on day, each: [0.5, 4], count: [2, 10],
     open: ["{Who} walks to raise money for {topic} in shelters.", "{Who} has joined a walking challenge that raises money for {topic} in shelters."]}
  - {kind: stock, who: the shelter (it), thing: treats, unit: pound, get: "buy _", lose: "feed _ to the {topic}", each: [0.5, 8],
     open: ["A shelter has treats for its {topic}.", "The {topic} at the shelter earn treats when they learn something new."]}
  - {kind: stock, thing: fleece, unit: yard, get: "buy _", lose: "use _ for pet beds", each: [0.5, 6],
     open: ["{Who} sews beds for {topic}.", "{Who} wants all the {topic} at the shelter to have somewhere soft to sleep."]}
  - {kind: pack, put: "pour _", thing: food, unit: cup, into: in bag, each: [0.5, 6], count: [2, 12],
     open: ["{Who} packs food for some {topic}.", "Some {topic} are going to new homes, and {who} is packing food to send with them."]}
  - {kind: make, make: "bake _", product: batch of treats, thing: oats, unit: cup, each: [0.25, 3], count: [2, 10],
     open: ["{Who} bakes treats for {topic}.", "The vet gave {who} a recipe for treats that are safe for {topic}."]}
  - {kind: shop, at: at the pet store, goods: {chew toy: [1.5, 5], bag of treats: [2, 6], food bowl: [3, 9], pet bed: [9, 24]},
     open: ["{Who} is shopping for {his} {topic.one}.", "{Who} has just adopted {topic.a} and wants it to feel at home."]}
  - {kind: shop, at: at the pet show, goods: {play ball: [1, 3.5], soft brush: [3, 8], play tunnel: [8, 19]},
     open: ["{Who} wants a gift for {his} {topic.one}.", "{Who}'s {topic.one} has a birthday soon, and {who} is looking for presents."]}
  - {kind: event, doing: cleaning the pens, then: "playing with the {topic}", hours: [8, 18], minutes: [25, 140],
     open: ["{Who} helps the {topic} at a shelter.", "On weekends, {who} and {his} aunt help out with the {topic} at the shelter."]}
  - {kind: event, doing: building a play course, then: "playing with {his} {topic.one}", hours: [9, 19], minutes: [15, 70],
     open: ["{Who} has a playful {topic.one}.", "{Who}'s {topic.one} is full of energy today."]}
  - {kind: event, who: the vet (he), doing: giving checkups, then: talking with owners, hours: [7, 18], minutes: [30, 200],
     open: ["A vet takes care of {topic}.", "The vet's waiting room is full of {topic} and their owners."]}
  - {kind: flat, thing: play area, unit: foot, length: [4, 14], width: [3, 8], edge: fencing, edge_price: [2, 6], cover: soft padding, cover_price: [1, 3], any_shape: true,
     open: ["{Who} is planning a play area for {his} {topic.one}.", "{Who} wants {his} {topic.one} to have a safe play area where it can run around."]}
  - {kind: flat, who: the shelter owner (she), thing: meeting pen, unit: foot, length: [5, 20], width: [3, 12], edge: fencing, edge_price: [3, 9], cover: rubber flooring, cover_price: [2, 5], any_shape: true,
     open: ["A shelter owner is planning a meeting pen for {topic}.", "A shelter owner is planning a meeting pen where families can get to know the {topic}."]}
  - {kind: flat, thing: blanket, unit: inch, length: [18, 40], width: [14, 30], edge: ribbon, cover: fleece,
     open: ["{Who} is making a blanket for {his} {topic.one}.", "{Who}'s {topic.one} loves naps, so {who} is making it a blanket."]}
  - {kind: box, thing: toy box, unit: inch, length: [10, 24], width: [8, 14], height: [6, 12],
     open: ["{Who} has a toy box for {his} {topic.one}.", "{Who}'s {topic.one} has so many toys that it needs its own toy box."]}
  - {kind: box, who: the shelter owner (he), thing: food bin, unit: foot, length: [3, 6], width: [2, 3], height: [2, 4],
     open: ["A shelter owner has a food bin for the {topic}.", "A shelter owner keeps the food for all the {topic} in a big bin."]}
