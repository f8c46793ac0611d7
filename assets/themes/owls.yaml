name: owls
also: [owl, baby owls, owlets]
family: bird
slots:
  food: [pieces of meat]
without: [bird yard, chick pen, tiny leg, poster]
---
- {kind: tally, do: find _, thing: tiny bones, per: in owl pellet, each: [5, 40], count: [2, 10],
   open: ["{Who} takes apart owl pellets.", "Owls cough up what they cannot digest, and {who} is looking inside the pellets."]}
- {kind: tally, who: the owl (it), do: make _, thing: calls, per: on day, each: [100, 500], count: [2, 7],
   open: [An owl calls from a pine tree., "Every evening at dusk, a great horned owl calls across the woods."]}
- {kind: tally, who: the barn owl (it), do: make _, thing: swoops, per: in year, each: [2000, 9000], count: [2, 5],
   open: [A barn owl glides over the fields., "A barn owl's soft feathers let it fly without a sound."]}
- {kind: tally, who: the ranger (he), do: count _, thing: owlets, per: in nest, each: [3, 8], count: [2, 12],
   open: [A ranger checks on barn owl nests., "Fluffy, heart-shaped faces peek out as a ranger checks the barn owl nests."]}
- {kind: tally, who: the owl (it), do: fly _, unit: mile, per: on flight, each: [0.25, 5], count: [2, 10],
   open: [An owl spreads its wings., "Under the full moon, an owl glides above the meadows."]}
- {kind: tally, who: the owlet (it), do: gain _, unit: ounce, per: in week, each: [1, 4], count: [2, 5],
   open: [An owlet is growing fast., A fuzzy barn owlet gets bigger with every meal that its parents bring.]}
- {kind: stock, who: the ranger (she), thing: owl pellets, get: collect _, lose: give _ to schools, each: [20, 300],
   open: [A ranger looks for owl pellets., "Under the trees where owls roost, a ranger finds plenty of pellets."]}
- {kind: stock, who: the keeper (he), thing: crickets, get: get _, lose: feed _ to the screech owls, each: [10, 80],
   open: [A keeper feeds the screech owls., The little screech owls swivel their heads when the keeper brings crickets.]}
- {kind: stock, who: the keeper (she), unit: pound, thing: meat, get: buy _, lose: feed _ to the owls, each: [0.5, 8],
   open: [A keeper feeds the rescued owls., Big yellow eyes follow the keeper as she brings the snowy owls their dinner.]}
- {kind: stock, who: the science lab (it), thing: owl pellets, get: collect _, lose: send _ to schools, each: [1000, 9000],
   open: [A science lab cleans owl pellets., A science lab gathers pellets from barns where owls roost so that children can study them.]}
- {kind: pack, put: put _, thing: owl pellets, into: on tray, each: [3, 9], count: [3, 26],
   open: ["{Who} sets out owl pellets.", "{Who} is helping the school get ready to find out what owls eat."]}
- {kind: pack, who: the scientist (she), put: put _, thing: owl feathers, into: in case, each: [12, 36], count: [3, 22], price: [3, 8],
   open: [A scientist sorts owl feathers., "A scientist studies the soft fringes that make an owl's feathers so quiet."]}
- {kind: make, make: build _, product: owl nest box, thing: boards, each: [5, 8], count: [3, 26], price: [12, 25],
   open: ["{Who} builds nest boxes for owls.", "Screech owls need hollow places to nest, so {who} is building boxes."]}
- {kind: make, who: the ranger (he), make: build _, product: owl burrow, thing: pieces of pipe, each: [3, 6], count: [3, 25],
   open: [A ranger helps burrowing owls., "Burrowing owls nest underground, so a ranger is building tunnels for them."]}
- {kind: make, who: the keeper (he), make: wrap _, product: owl perch, unit: yard, thing: rope, each: [0.5, 4], count: [2, 12],
   open: [A keeper wraps perches for owls., "A keeper wraps perches in rope so that the owls' talons can get a good grip."]}
- {kind: make, make: make _, product: owl pellet kit, thing: tools, each: [3, 6], count: [3, 28], price: [4, 9],
   open: ["{Who} makes owl pellet kits.", "{Who} packs tweezers, picks, and brushes so that others can find the bones in owl pellets."]}
- {kind: shop, at: at the nature center, goods: {owl pellet: [2, 4], pair of tweezers: [1, 3], bone chart: [2, 5], hand lens: [4, 8]},
   open: ["{Who} wants to see what owls eat.", "{Who} is buying what {he} needs to take apart an owl pellet."]}
- {kind: shop, at: at the bird store, goods: {bag of wood chips: [2, 5], owl call whistle: [3, 8], owl nest box: [18, 35]},
   open: ["{Who} hopes that an owl will move in.", "{Who} heard hooting last night and is buying things to bring the owl to the yard."]}
- {kind: event, who: the owl (it), doing: hooting from a branch, then: gliding over the meadow, hours: [18, 23], minutes: [15, 130],
   open: [An owl wakes up for the night., "While other birds settle down, an owl opens its big round eyes."]}
- {kind: event, who: the owl (it), doing: sleeping in a hollow tree, then: cleaning its feathers, hours: [8, 18], minutes: [30, 170],
   open: [An owl rests in the daytime., "After a long night of flying, an owl is ready for a quiet day."]}
- {kind: flat, who: the keeper (she), thing: nesting platform, unit: foot, length: [3, 6], width: [3, 5], edge: wood trim, cover: bark, any_shape: true,
   open: [A keeper builds an owl nesting platform., "Great horned owls do not build their own nests, so a keeper is making a nesting platform."]}
- {kind: flat, who: the ranger (he), thing: burrow patch, unit: yard, length: [4, 14], width: [3, 10], edge: rope, any_shape: true,
   open: ["A ranger marks off the owls' burrow patch.", "Burrowing owls are nesting, and a ranger wants hikers to stay off their burrow patch."]}
- {kind: flat, who: the vet (she), thing: flight pen, unit: foot, length: [30, 90], width: [12, 24], edge: wire fencing, cover: netting,
   open: [A vet plans a flight pen for owls., "An owl's wing has healed, and a vet is planning a flight pen where it can practice."]}
- {kind: box, thing: nest box, unit: inch, length: [8, 12], width: [8, 10], height: [14, 20],
   open: ["{Who} hangs a nest box for an owl.", "A screech owl is peeking out of the nest box that {who} built."]}
- {kind: pick, what: owl, options: [barn owl, snowy owl, barred owl, screech owl, elf owl], purpose: to study, second: topic, seconds: [calls, food, nests],
   open: ["{Who} is making a guide to owls.", "{Who} is making a guide to owls and the ways that they live."]}
- {kind: pick, what: owl feature, options: [eye, talon, beak, wing, face], purpose: to sketch, second: art tool, seconds: [pencil, charcoal, marker],
   open: ["{Who} meets a barn owl up close.", "{Who} meets a barn owl up close as it sits on a keeper's glove."]}
- {kind: item, thing: owl feather, unit: inch, each: [3, 7],
   open: ["{Who} is shown an owl feather.", "{Who} is shown an owl feather with the soft edge that makes flight so quiet."]}
- {kind: item, thing: bag of owl pellets, unit: ounce, each: [2, 10],
   open: ["{Who} has a bag of owl pellets to take apart.", "{Who} has a bag of owl pellets to take apart, to learn what the owls ate."]}
- {kind: item, thing: bath pan, unit: cup, each: [4, 8],
   open: ["{Who} fills a bath pan for a screech owl.", "{Who} fills a bath pan for a screech owl that is getting well at the rescue center."]}
- {kind: outline, thing: sign,
   open: ["{Who} paints a sign that asks people not to wake the owlets.", "{Who} paints a snowy owl's yellow eyes on a sign for an owl nest box."]}
- {kind: solid, thing: nest house,
   open: ["{Who} builds a model nest house for owls.", "{Who} builds a model nest house for owls, with a doorway just right for a screech owl."]}
- {kind: lines, thing: flight paths,
   open: ["{Who} maps the flight paths of a barn owl.", "{Who} maps the flight paths of a barn owl that glides over the fields at night."]}
- {kind: tally, who: the owl video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An owl video peeks into a barn owl's nest.", "People stay up late to watch fluffy owlets in an owl video."]}
