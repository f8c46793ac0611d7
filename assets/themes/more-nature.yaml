- name: capybaras
  also: [capybara, baby capybaras, capys]
  family: wild-animal
  slots: {home: [South America, the wetlands, the marsh], food: [lettuce leaves, carrots, sweet potato slices]}
  without: [key chain, mural, supply chest, storage room]
  scenes:
    - {kind: tally, who: the capybara (it), do: eat _, thing: water plants, per: on day, each: [3, 40], count: [2, 12],
       open: ["A capybara wades in a marsh.", "With only its head above the water, a capybara munches its way along the river."]}
    - {kind: tally, who: the scientist (she), do: count _, thing: capybaras, per: in marsh, each: [100, 600], count: [2, 8],
       open: ["A scientist counts capybara herds.", "In the wetlands of Brazil, a scientist looks for capybaras cooling off in the mud."]}
    - {kind: tally, who: the capybara (it), do: eat _, thing: blades of grass, per: on day, each: [2000, 9000], count: [2, 7],
       open: ["A capybara grazes by the river.", "A capybara's front teeth never stop growing, so it can graze and graze."]}
    - {kind: tally, who: the capybara (it), do: swim _, unit: mile, per: on day, each: [0.25, 2], count: [2, 8],
       open: ["A capybara paddles down the river.", "A capybara goes for its swims with a little bird riding on its head."]}
    - {kind: tally, who: the capybara (it), do: eat _, unit: pound, thing: grass, per: on day, each: [4, 8], count: [2, 10],
       open: ["A capybara is a big eater.", "The capybara is the biggest rodent in the world, and it has an appetite to match."]}
    - {kind: stock, who: the keeper (he), thing: melon slices, get: cut _, lose: feed _ to the capybaras, each: [6, 40],
       open: ["A keeper's capybaras love melon.", "The capybaras squeak when their keeper comes by with watermelon."]}
    - {kind: stock, who: the keeper (she), thing: yuzu fruits, get: pick _, lose: float _ in the capybara bath, each: [30, 300],
       open: ["A keeper gives capybaras fruit baths.", "At a zoo in Japan, a keeper treats the capybaras to warm baths with yuzu fruit."]}
    - {kind: stock, who: the keeper (he), unit: pound, thing: squash, get: chop _, lose: feed _ to the capybaras, each: [0.5, 9],
       open: ["A keeper has squash for the capybaras.", "The capybaras climb out of their pond when the keeper brings squash."]}
    - {kind: stock, who: the wetland park (it), thing: water hyacinths, get: grow _, lose: feed _ to the capybaras, each: [1000, 9000],
       open: ["A wetland park grows food for capybaras.", "Herds of capybaras wade through a wetland park, chomping its floating water hyacinths."]}
    - {kind: pack, who: the keeper (she), put: float _, thing: oranges, into: in tub, each: [3, 9], count: [3, 26],
       open: ["A keeper fills tubs for capybaras.", "A keeper knows that capybaras love to soak with oranges bobbing around them."]}
    - {kind: pack, who: the vet (he), put: put _, thing: capybara pups, into: in wading pool, each: [3, 8], count: [2, 12],
       open: ["A vet takes capybara pups swimming.", "Capybara pups have webbed feet, and a vet wants to see them paddle."]}
    - {kind: pack, who: the keeper (he), put: put _, thing: corn leaves, into: in basket, each: [12, 40], count: [3, 22], price: [3, 8],
       open: ["A keeper gathers leaves for capybaras.", "A herd of capybaras is waiting for the keeper to bring long, crunchy corn leaves."]}
    - {kind: pack, who: the keeper (she), put: pour _, unit: cup, thing: milk, into: in bottle, each: [0.25, 1], count: [2, 12],
       open: ["A keeper bottle-feeds capybara pups.", "Hungry capybara pups whistle as their keeper warms their milk."]}
    - {kind: make, who: the keeper (she), make: tie _, product: chew bundle, thing: bamboo sticks, each: [3, 9], count: [3, 28],
       open: ["A keeper ties up bamboo for capybaras.", "Capybaras must gnaw to keep their teeth short, so a keeper makes chew bundles."]}
    - {kind: make, make: make _, product: capybara salad, thing: lettuce leaves, each: [4, 12], count: [3, 26], price: [2, 5],
       open: ["{Who} makes salads for capybaras.", "At the wildlife park, {who} makes the salads that visitors feed to the capybaras."]}
    - {kind: shop, at: at the capybara feeding hut, goods: {lettuce cup: [1, 3], bamboo branch: [1, 4], melon slice: [2, 4], back scratcher: [4, 8]},
       open: ["{Who} gets to feed the capybaras.", "A sleepy capybara is hoping that {who} will bring a snack and scratch its back."]}
    - {kind: shop, who: the keeper (she), at: at the farm store, goods: {squash: [1, 4], watermelon: [3, 7], bale of hay: [7, 14], soaking tub: [18, 40]},
       open: ["A keeper shops for her capybaras.", "A keeper's capybaras need plenty to chew and a place to soak."]}
    - {kind: event, who: the capybara (it), doing: soaking in the hot spring, then: napping in the mud, hours: [9, 17], minutes: [20, 150],
       open: ["A capybara is in no hurry.", "With an orange balanced on its head, a capybara has a very calm day."]}
    - {kind: event, who: the capybara (it), doing: grazing on the riverbank, then: swimming with its pups, hours: [15, 20], minutes: [20, 130],
       open: ["A capybara heads to the river.", "As the day cools off, a capybara leads its pups out of the reeds."]}
    - {kind: flat, who: the keeper (he), thing: mud wallow, unit: foot, length: [4, 14], width: [3, 10], edge: log edging, cover: fresh mud, any_shape: true,
       open: ["A keeper digs a mud wallow for capybaras.", "Mud protects a capybara's skin from the sun, so a keeper is digging a wallow."]}
    - {kind: flat, who: the keeper (she), thing: grazing patch, unit: yard, length: [3, 12], width: [3, 9], edge: fencing, cover: grass, any_shape: true,
       open: ["A keeper plans a capybara grazing patch.", "A keeper wants a grazing patch right beside the capybaras' pond."]}
    - {kind: flat, who: the keeper (he), thing: capybara pond, unit: foot, length: [15, 45], width: [12, 30], edge: stone edging,
       open: ["A keeper is planning a capybara pond.", "Capybaras can nap in the water, so a keeper is planning a pond for the whole herd."]}
    - {kind: box, who: the keeper (she), thing: soaking tub, unit: foot, length: [4, 9], width: [3, 6], height: [2, 3],
       open: ["A keeper fills a capybara's soaking tub.", "Steam rises from the soaking tub that a keeper has filled for the capybaras."]}

- name: sloths
  also: [sloth, baby sloths, three-toed sloths, two-toed sloths]
  family: wild-animal
  slots: {home: [the rain forest, the Amazon], food: [hibiscus flowers, green beans, sweet potato slices]}
  without: [tracks, tracking, sand, trail camera, key chain, mural, supply chest, storage room]
  scenes:
    - {kind: tally, who: the sloth (it), do: nibble _, thing: leaves, per: on branch, each: [3, 20], count: [2, 12],
       open: ["A sloth has a slow lunch.", "Hanging upside down by its claws, a sloth nibbles its way through a tree."]}
    - {kind: tally, who: the scientist (she), do: count _, thing: sloths, per: in forest, each: [100, 600], count: [2, 8],
       open: ["A scientist looks up for sloths.", "Sloths with green algae in their fur are hard to spot, but a scientist has sharp eyes."]}
    - {kind: tally, who: the rescue team (it), do: plant _, thing: trees, per: in year, each: [1000, 9000], count: [2, 7],
       open: ["A rescue team helps wild sloths.", "Sloths are slow on the ground, so a rescue team plants paths of trees for them."]}
    - {kind: tally, who: the sloth (it), do: sleep _, unit: hour, per: on day, each: [9, 15], count: [2, 7],
       open: ["A sloth is very sleepy.", "High in the rain forest, a sloth curls up in the fork of a tree."]}
    - {kind: tally, who: the sloth (it), do: climb _, unit: yard, per: on day, each: [3, 30], count: [2, 8],
       open: ["A sloth takes its time.", "Claw over claw, a sloth creeps through the treetops."]}
    - {kind: stock, who: the keeper (he), thing: hibiscus flowers, get: pick _, lose: feed _ to the sloths, each: [6, 60],
       open: ["A keeper has a treat for the sloths.", "A sloth slowly reaches out when the keeper brings red hibiscus flowers."]}
    - {kind: stock, who: the keeper (she), thing: cecropia leaves, get: gather _, lose: feed _ to the sloths, each: [40, 400],
       open: ["A keeper gathers leaves for sloths.", "A keeper's rescued sloths like the leaves of the cecropia tree best of all."]}
    - {kind: stock, who: the keeper (he), unit: pound, thing: sweet potatoes, get: steam _, lose: feed _ to the sloths, each: [0.5, 6],
       open: ["A keeper cooks for the sloths.", "The sloths open their sleepy eyes when the keeper brings soft sweet potatoes."]}
    - {kind: stock, who: the tree nursery (it), thing: cecropia seedlings, get: grow _, lose: plant _ in the rain forest, each: [1000, 9000],
       open: ["A tree nursery helps wild sloths.", "A tree nursery in Costa Rica grows the trees that sloths eat from and sleep in."]}
    - {kind: pack, who: the keeper (she), put: hang _, thing: green beans, into: on vine, each: [3, 9], count: [3, 26],
       open: ["A keeper hangs up snacks for sloths.", "Sloths can eat upside down, so a keeper hangs their dinner on vines."]}
    - {kind: pack, who: the keeper (he), put: carry _, thing: baby sloths, into: in basket, each: [2, 4], count: [2, 10],
       open: ["A keeper takes baby sloths to climbing class.", "It is time for the baby sloths to practice climbing, and their keeper gives them a ride."]}
    - {kind: pack, who: the ranger (he), put: put _, thing: cecropia seedlings, into: in tray, each: [12, 36], count: [3, 22], price: [2, 6],
       open: ["A ranger grows trees for sloths.", "A ranger's tiny seedlings will grow to be treetop homes for sloths."]}
    - {kind: pack, who: the keeper (she), put: pour _, unit: cup, thing: goat milk, into: in bottle, each: [0.25, 0.75], count: [2, 12],
       open: ["A keeper feeds the baby sloths.", "The baby sloths hug their blankets while a keeper warms their milk."]}
    - {kind: make, who: the keeper (she), make: build _, product: sloth climbing frame, thing: branches, each: [4, 9], count: [3, 25],
       open: ["A keeper helps young sloths climb.", "Before young sloths go back to the rain forest, a keeper builds frames for them to climb."]}
    - {kind: make, make: sew _, product: cuddle pillow, thing: fleece squares, each: [3, 9], count: [3, 28], price: [4, 9],
       open: ["{Who} sews pillows for baby sloths.", "Baby sloths need something to cling to, so {who} sews pillows for sloth rescues."]}
    - {kind: make, who: the ranger (he), make: make _, product: sloth bridge, unit: yard, thing: rope, each: [6, 20], count: [2, 10],
       open: ["A ranger makes rope bridges for sloths.", "A ranger strings rope above the roads so that sloths can cross safely."]}
    - {kind: shop, who: the keeper (she), at: at the market, goods: {sweet potato: [1, 2], bag of green beans: [2, 4], hibiscus plant: [6, 14]},
       open: ["A keeper shops for the sloths' dinner.", "While the sloths doze in their branches, a keeper goes out for their favorite foods."]}
    - {kind: shop, at: at the rescue's supply shop, goods: {baby bottle: [2, 5], can of goat milk: [3, 6], climbing rope: [7, 15], little hammock: [9, 18]},
       open: ["{Who} wants to help a baby sloth.", "A sloth rescue has a new baby, and {who} is picking out what it needs."]}
    - {kind: event, who: the sloth (it), doing: munching leaves, then: dozing upside down, hours: [7, 18], minutes: [30, 170],
       open: ["A sloth has a lazy day.", "Nothing in the rain forest can make a sloth hurry."]}
    - {kind: event, who: the sloth (it), doing: creeping down its tree, then: swimming along the river, hours: [8, 17], minutes: [15, 60],
       open: ["A sloth is going for a swim.", "A sloth is slow on land, but its long arms make it a good swimmer."]}
    - {kind: flat, who: the keeper (he), thing: sleeping platform, unit: foot, length: [3, 7], width: [3, 5], edge: rope, cover: moss, any_shape: true,
       open: ["A keeper builds a sloth's sleeping platform.", "High in the branches, a keeper is adding a sleeping platform for the sloths."]}
    - {kind: flat, who: the keeper (she), thing: landing mat, unit: foot, length: [4, 12], width: [3, 8], edge: tape, cover: soft foam, any_shape: true,
       open: ["A keeper makes a landing mat for sloths.", "Baby sloths can slip as they learn to climb, so a keeper is making a landing mat."]}
    - {kind: flat, who: the ranger (he), thing: cecropia grove, unit: yard, length: [15, 60], width: [12, 40], edge: fencing,
       open: ["A ranger plants a cecropia grove for sloths.", "A ranger is planning a grove of cecropia trees where rescued sloths can live."]}
    - {kind: flat, who: the keeper (he), thing: sloth climbing yard, unit: foot, length: [15, 40], width: [12, 30], edge: fencing, cover: soft leaves,
       open: ["A keeper plans a sloth climbing yard.", "A keeper wants a climbing yard where young sloths can practice hanging upside down."]}
    - {kind: box, who: the vet (she), thing: warming box, unit: inch, length: [18, 30], width: [12, 20], height: [12, 18],
       open: ["A vet has a warming box for a baby sloth.", "Baby sloths get cold easily, so a vet tucks them in a warming box."]}

- name: foxes
  also: [fox, baby foxes, fox kits]
  family: wild-animal
  slots: {home: [the forest, the woods], food: [berries, eggs, pieces of meat]}
  without: [key chain, mural, supply chest, storage room]
  scenes:
    - {kind: tally, who: the fox (it), do: make _, thing: pounces, per: in field, each: [3, 15], count: [2, 10],
       open: ["A fox dives in the snow.", "A fox tilts its head, listens, and leaps nose down at the snow."]}
    - {kind: tally, who: the fox (it), do: eat _, thing: wild berries, per: on day, each: [100, 400], count: [2, 8],
       open: ["A fox has found a berry patch.", "In late summer, a red fox sniffs out the ripest berries in the woods."]}
    - {kind: tally, who: the fox (it), do: leave _, thing: paw prints, per: on day, each: [3000, 20000], count: [2, 7],
       open: ["A fox trots through the snow.", "A red fox leaves a neat, straight line of tracks wherever it goes."]}
    - {kind: tally, who: the fox (it), do: trot _, unit: mile, per: on day, each: [0.5, 6], count: [2, 10],
       open: ["A fox roams the woods.", "With its bushy tail held out behind it, a fox checks every corner of its land."]}
    - {kind: tally, who: the fox (it), do: dig _, unit: foot, thing: tunnel, per: on day, each: [0.5, 5], count: [2, 8],
       open: ["A fox is digging a den.", "Dirt flies as a fox digs a den under the roots of an old oak."]}
    - {kind: stock, who: the fox (it), thing: crab apples, get: find _, lose: bring _ to its kits, each: [5, 25],
       open: ["A fox keeps a hidden pile of fruit.", "A clever fox hides crab apples near its den."]}
    - {kind: stock, who: the keeper (she), thing: eggs, get: collect _, lose: feed _ to the foxes, each: [20, 150],
       open: ["A keeper's foxes love eggs.", "At the fox rescue, the foxes trot off with the eggs that their keeper brings."]}
    - {kind: stock, who: the keeper (she), unit: pound, thing: fish, get: buy _, lose: feed _ to the foxes, each: [1, 10],
       open: ["A keeper feeds the arctic foxes.", "The arctic foxes, in their white winter coats, yip when the keeper brings fish."]}
    - {kind: stock, who: the rescue center (it), thing: mealworms, get: raise _, lose: feed _ to the fennec foxes, each: [1000, 9000],
       open: ["A rescue center cares for fennec foxes.", "At a rescue center, big-eared fennec foxes can hear mealworms wiggling under the sand."]}
    - {kind: pack, who: the fox (it), put: bury _, thing: berries, into: in hole, each: [3, 9], count: [3, 25],
       open: ["A fox saves food for later.", "A fox digs little holes for its snacks and covers them with its nose."]}
    - {kind: pack, who: the keeper (he), put: put _, thing: fox kits, into: in den box, each: [3, 6], count: [2, 12],
       open: ["A keeper tucks in the fox kits.", "The rescued fox kits are tired from wrestling, so their keeper puts them to bed."]}
    - {kind: pack, who: the keeper (she), put: hide _, thing: blueberries, into: in digging tub, each: [12, 40], count: [3, 22], price: [4, 9],
       open: ["A keeper hides berries for foxes.", "Foxes love to sniff and dig, so a keeper buries treats in tubs of leaves."]}
    - {kind: pack, who: the keeper (he), put: pour _, unit: cup, thing: milk, into: in bottle, each: [0.25, 0.75], count: [2, 12],
       open: ["A keeper bottle-feeds fox kits.", "The fox kits have just opened their eyes, and their keeper is warming milk."]}
    - {kind: make, who: the keeper (he), make: build _, product: fox den, thing: logs, each: [4, 9], count: [3, 25],
       open: ["A keeper builds dens for foxes.", "Kits are due this spring, and the keeper wants a snug den for every fox family."]}
    - {kind: make, make: braid _, product: tug toy, thing: fleece strips, each: [3, 9], count: [3, 28], price: [2, 6],
       open: ["{Who} makes tug toys for fox kits.", "Fox kits love to pounce and tug, so {who} braids toys for fox rescues."]}
    - {kind: shop, at: at the nature store, goods: {fox track guide: [2, 5], bag of plaster: [3, 6], red flashlight: [6, 12]},
       open: ["{Who} is going to track a fox.", "{Who} saw a white-tipped tail slip through the trees and wants to follow the fox's tracks."]}
    - {kind: shop, who: the keeper (she), at: at the farm store, goods: {squeaky mouse: [2, 5], carton of eggs: [2, 5], bag of digging sand: [5, 9]},
       open: ["A keeper shops for rescued foxes.", "A keeper's foxes need things to pounce at, dig in, and bury."]}
    - {kind: event, who: the fox (it), doing: teaching its kits to pounce, then: napping under its tail, hours: [6, 13], minutes: [20, 140],
       open: ["A fox is busy with its kits.", "Outside the den, a fox is surrounded by tumbling kits."]}
    - {kind: event, who: the fennec fox (it), doing: digging a burrow, then: listening for beetles, hours: [18, 23], minutes: [20, 130],
       open: ["A fennec fox wakes up in the desert.", "As the desert sand cools, a fennec fox perks up its huge ears."]}
    - {kind: flat, who: the keeper (he), thing: digging pit, unit: foot, length: [4, 12], width: [3, 8], edge: log edging, cover: sand, any_shape: true,
       open: ["A keeper makes a digging pit for foxes.", "A keeper is making a digging pit where fennec foxes can burrow."]}
    - {kind: flat, who: the keeper (she), thing: sunning deck, unit: foot, length: [3, 9], width: [3, 6], edge: wood trim, cover: straw, any_shape: true,
       open: ["A keeper builds a sunning deck for foxes.", "Foxes like to curl up in high places, so a keeper is building a sunning deck."]}
    - {kind: flat, who: the keeper (he), thing: fox run, unit: foot, length: [20, 70], width: [14, 40], edge: dig-proof fencing,
       open: ["A keeper is planning a fox run.", "Foxes can tunnel under most fences, so a keeper plans the new fox run with care."]}
    - {kind: flat, who: the keeper (she), thing: pouncing patch, unit: foot, length: [14, 35], width: [12, 25], edge: log edging, cover: dry leaves,
       open: ["A keeper makes a pouncing patch for foxes.", "A keeper is making a pouncing patch where young foxes can practice their leaps."]}
    - {kind: box, who: the keeper (she), thing: den box, unit: inch, length: [24, 40], width: [18, 28], height: [14, 22],
       open: ["A keeper builds a fox's den box.", "A mother fox needs a dark, dry place for her kits, so a keeper builds a den box."]}

- name: owls
  also: [owl, baby owls, owlets]
  family: bird
  slots: {food: [pieces of meat]}
  without: [bird yard, chick pen, tiny leg, poster]
  scenes:
    - {kind: tally, do: find _, thing: tiny bones, per: in owl pellet, each: [5, 40], count: [2, 10],
       open: ["{Who} takes apart owl pellets.", "Owls cough up what they cannot digest, and {who} is looking inside the pellets."]}
    - {kind: tally, who: the owl (it), do: give _, thing: hoots, per: on day, each: [100, 500], count: [2, 7],
       open: ["An owl calls from a pine tree.", "Every evening at dusk, a great horned owl calls across the woods."]}
    - {kind: tally, who: the barn owl (it), do: make _, thing: swoops, per: in year, each: [2000, 9000], count: [2, 5],
       open: ["A barn owl glides over the fields.", "A barn owl's soft feathers let it fly without a sound."]}
    - {kind: tally, who: the ranger (he), do: count _, thing: owlets, per: in nest, each: [3, 8], count: [2, 12],
       open: ["A ranger checks on barn owl nests.", "Fluffy, heart-shaped faces peek out as a ranger checks the barn owl nests."]}
    - {kind: tally, who: the owl (it), do: fly _, unit: mile, per: on flight, each: [0.25, 5], count: [2, 10],
       open: ["An owl spreads its wings.", "Under the full moon, an owl glides above the meadows."]}
    - {kind: tally, who: the owlet (it), do: gain _, unit: ounce, per: in week, each: [1, 4], count: [2, 5],
       open: ["An owlet is growing fast.", "A fuzzy barn owlet gets bigger with every meal that its parents bring."]}
    - {kind: stock, who: the ranger (she), thing: owl pellets, get: collect _, lose: give _ to schools, each: [20, 300],
       open: ["A ranger looks for owl pellets.", "Under the trees where owls roost, a ranger finds plenty of pellets."]}
    - {kind: stock, who: the keeper (he), thing: crickets, get: get _, lose: feed _ to the screech owls, each: [10, 80],
       open: ["A keeper feeds the screech owls.", "The little screech owls swivel their heads when the keeper brings crickets."]}
    - {kind: stock, who: the keeper (she), unit: pound, thing: meat, get: buy _, lose: feed _ to the owls, each: [0.5, 8],
       open: ["A keeper feeds the rescued owls.", "Big yellow eyes follow the keeper as she brings the snowy owls their dinner."]}
    - {kind: stock, who: the science lab (it), thing: owl pellets, get: collect _, lose: send _ to schools, each: [1000, 9000],
       open: ["A science lab cleans owl pellets.", "A science lab gathers pellets from barns where owls roost so that children can study them."]}
    - {kind: pack, put: put _, thing: owl pellets, into: on tray, each: [3, 9], count: [3, 26],
       open: ["{Who} sets out owl pellets.", "{Who} is helping the school get ready to find out what owls eat."]}
    - {kind: pack, who: the scientist (she), put: put _, thing: owl feathers, into: in case, each: [12, 36], count: [3, 22], price: [3, 8],
       open: ["A scientist sorts owl feathers.", "A scientist studies the soft fringes that make an owl's feathers so quiet."]}
    - {kind: make, make: build _, product: owl nest box, thing: boards, each: [5, 8], count: [3, 26], price: [12, 25],
       open: ["{Who} builds nest boxes for owls.", "Screech owls need hollow places to nest, so {who} is building boxes."]}
    - {kind: make, who: the ranger (he), make: build _, product: owl burrow, thing: pieces of pipe, each: [3, 6], count: [3, 25],
       open: ["A ranger helps burrowing owls.", "Burrowing owls nest underground, so a ranger is building tunnels for them."]}
    - {kind: make, who: the keeper (he), make: wrap _, product: owl perch, unit: yard, thing: rope, each: [0.5, 4], count: [2, 12],
       open: ["A keeper wraps perches for owls.", "A keeper wraps perches in rope so that the owls' talons can get a good grip."]}
    - {kind: make, make: make _, product: owl pellet kit, thing: tools, each: [3, 6], count: [3, 28], price: [4, 9],
       open: ["{Who} makes owl pellet kits.", "{Who} packs tweezers, picks, and brushes so that others can find the bones in owl pellets."]}
    - {kind: shop, at: at the nature center, goods: {owl pellet: [2, 4], pair of tweezers: [1, 3], bone chart: [2, 5], hand lens: [4, 8]},
       open: ["{Who} wants to see what owls eat.", "{Who} is going to be an owl detective and take apart a pellet."]}
    - {kind: shop, at: at the bird store, goods: {bag of wood chips: [2, 5], owl call whistle: [3, 8], owl nest box: [18, 35]},
       open: ["{Who} hopes that an owl will move in.", "{Who} heard hooting last night and wants the owl to nest in the yard."]}
    - {kind: event, who: the owl (it), doing: hooting from a branch, then: gliding over the meadow, hours: [18, 23], minutes: [15, 130],
       open: ["An owl wakes up for the night.", "While other birds settle down, an owl opens its big round eyes."]}
    - {kind: event, who: the owl (it), doing: sleeping in a hollow tree, then: cleaning its feathers, hours: [8, 18], minutes: [30, 170],
       open: ["An owl rests in the daytime.", "After a long night of flying, an owl is ready for a quiet day."]}
    - {kind: flat, who: the keeper (she), thing: nesting platform, unit: foot, length: [3, 6], width: [3, 5], edge: wood trim, cover: bark, any_shape: true,
       open: ["A keeper builds an owl nesting platform.", "Great horned owls do not build their own nests, so a keeper is making a nesting platform."]}
    - {kind: flat, who: the ranger (he), thing: burrow patch, unit: yard, length: [4, 14], width: [3, 10], edge: rope, any_shape: true,
       open: ["A ranger marks off the owls' burrow patch.", "Burrowing owls are nesting, and a ranger wants hikers to stay off their burrow patch."]}
    - {kind: flat, who: the vet (she), thing: flight pen, unit: foot, length: [30, 90], width: [12, 24], edge: wire fencing, cover: netting,
       open: ["A vet plans a flight pen for owls.", "An owl's wing has healed, and a vet is planning a flight pen where it can practice."]}
    - {kind: box, thing: nest box, unit: inch, length: [8, 12], width: [8, 10], height: [14, 20],
       open: ["{Who} hangs a nest box for an owl.", "A screech owl is peeking out of the nest box that {who} built."]}

- name: lions
  also: [lion, lionesses, African lions]
  family: wild-animal
  slots: {home: [the savanna, Africa], food: [meatballs, pieces of meat]}
  without: [hike, steps, camping, young plants, key chain, mural, supply chest, storage room]
  scenes:
    - {kind: tally, who: the ranger (she), do: count _, thing: lion cubs, per: in pride, each: [3, 12], count: [2, 10],
       open: ["A ranger checks on the lion prides.", "A ranger drives across the savanna to see the new cubs in every lion pride."]}
    - {kind: tally, who: the lion (he), do: give _, thing: roars, per: in month, each: [100, 500], count: [2, 6],
       open: ["A lion guards his pride.", "A lion shakes his mane and lets the whole savanna know that he is home."]}
    - {kind: tally, who: the lioness (she), do: watch _, thing: wildebeests, per: on day, each: [1000, 20000], count: [2, 6],
       open: ["A lioness watches the herds go by.", "From her rock in the Serengeti, a lioness looks down at the great migration."]}
    - {kind: tally, who: the lioness (she), do: walk _, unit: mile, per: on day, each: [0.5, 8], count: [2, 10],
       open: ["A lioness leads her pride.", "A lioness pads through the tall golden grass with her pride behind her."]}
    - {kind: tally, who: the lion (he), do: sleep _, unit: hour, per: on day, each: [13, 20], count: [2, 7],
       open: ["A lion loves a long nap.", "In the shade of an acacia tree, a lion yawns and rolls on his back."]}
    - {kind: stock, who: the keeper (he), thing: meatballs, get: roll _, lose: feed _ to the lions, each: [20, 200],
       open: ["A keeper trains lions with meatballs.", "The lions get meatballs when they show the keeper their paws and teeth."]}
    - {kind: stock, who: the keeper (she), thing: big bones, get: get _, lose: give _ to the lions, each: [6, 40],
       open: ["A keeper has bones for the lions.", "A keeper's lions lick bones clean with their rough tongues."]}
    - {kind: stock, who: the keeper (he), unit: pound, thing: meat, get: thaw _, lose: feed _ to the lions, each: [5, 25],
       open: ["A keeper feeds the lion pride.", "The lions start to rumble when they hear the keeper's dinner cart."]}
    - {kind: stock, who: the lion park (it), thing: meatballs, get: make _, lose: feed _ to the lions, each: [1000, 6000],
       open: ["A lion park has many prides to feed.", "The keepers at a lion park use meatballs to call the lions over for checkups."]}
    - {kind: pack, who: the keeper (he), put: hide _, thing: meatballs, into: in pumpkin, each: [3, 9], count: [3, 25],
       open: ["A keeper stuffs pumpkins for lions.", "The lions love to swat pumpkins open, so their keeper hides treats inside."]}
    - {kind: pack, who: the scientist (she), put: put _, thing: whisker charts, into: in folder, each: [12, 30], count: [3, 22], price: [1, 4],
       open: ["A scientist tells lions apart.", "Every lion has its own pattern of whisker spots, and a scientist charts them all."]}
    - {kind: pack, who: the keeper (she), put: put _, thing: lion cubs, into: in playpen, each: [2, 5], count: [2, 9],
       open: ["A keeper looks after lion cubs.", "The spotted lion cubs keep pouncing at each other's tails as their keeper rounds them up."]}
    - {kind: pack, who: the keeper (she), put: pour _, unit: cup, thing: milk, into: in bottle, each: [0.25, 1.5], count: [2, 12],
       open: ["A keeper bottle-feeds lion cubs.", "The lion cubs cannot roar yet, so they mew at their keeper for milk."]}
    - {kind: make, who: the keeper (he), make: freeze _, product: lion ice pop, thing: chunks of meat, each: [3, 9], count: [3, 28],
       open: ["A keeper makes ice pops for lions.", "It is hot under a thick mane, so a keeper makes frozen treats for the lions."]}
    - {kind: make, who: the keeper (she), make: weave _, product: lion ball, thing: strips of fire hose, each: [4, 9], count: [3, 25], price: [15, 30],
       open: ["A keeper weaves toys for lions.", "Only fire hose can stand up to a lion's claws, so a keeper weaves balls from it for many zoos."]}
    - {kind: make, who: the keeper (he), make: build _, product: lion scratching post, thing: logs, each: [3, 6], count: [3, 25], price: [8, 20],
       open: ["A keeper builds scratching posts for lions.", "Lions sharpen their claws just as house cats do, so a keeper builds giant posts for zoos."]}
    - {kind: shop, who: the keeper (he), at: at the market, goods: {soup bone: [2, 5], jar of cinnamon: [2, 4], giant pumpkin: [7, 14]},
       open: ["A keeper shops for the lions.", "A keeper's lions like to gnaw bones, roll in spices, and swat pumpkins."]}
    - {kind: shop, at: at the safari camp, goods: {paw print guide: [2, 5], map of the prides: [1, 4], pair of binoculars: [14, 30]},
       open: ["{Who} is going to look for lions.", "{Who} heard lions roaring in the night and wants to find the pride."]}
    - {kind: event, who: the lion cub (it), doing: pouncing at its father's tail, then: napping with the pride, hours: [7, 17], minutes: [15, 130],
       open: ["A lion cub wants to play.", "The grown lions are resting, but a little cub is wide awake."]}
    - {kind: event, who: the lioness (she), doing: leading her cubs to the water hole, then: grooming her cubs, hours: [6, 12], minutes: [20, 130],
       open: ["A lioness cares for her cubs.", "As the sun rises over the savanna, a lioness calls her cubs."]}
    - {kind: flat, who: the keeper (she), thing: lounging deck, unit: foot, length: [6, 16], width: [5, 12], edge: log edging, cover: straw, any_shape: true,
       open: ["A keeper builds a lounging deck for lions.", "Lions like to look out over their land, so a keeper is building a high lounging deck."]}
    - {kind: flat, who: the keeper (he), thing: cub corner, unit: yard, length: [3, 9], width: [3, 7], edge: fencing, cover: straw, any_shape: true,
       open: ["A keeper sets up a lion cub corner.", "A keeper is making a cub corner where the little lions can wrestle."]}
    - {kind: flat, who: the herder (he), thing: cattle pen, unit: yard, length: [14, 40], width: [12, 30], edge: lion-proof fencing,
       open: ["A herder lives near wild lions.", "A herder in Kenya is building a cattle pen that lions cannot get inside."]}
    - {kind: box, who: the keeper (she), thing: lion den, unit: foot, length: [8, 16], width: [7, 12], height: [5, 9],
       open: ["A keeper gets a lion den ready.", "A lioness will have cubs soon, so her keeper is preparing a quiet den."]}

- name: elephants
  also: [elephant, baby elephants, African elephants, Asian elephants]
  family: wild-animal
  slots: {home: [the savanna, Africa, Asia], food: [apples, bananas, leafy branches]}
  without: [hike, bandages, plaster, pens, nursery, feeding area, food bin, weighs treats, shelters, key chain, mural, supply chest, storage room]
  scenes:
    - {kind: tally, who: the ranger (he), do: count _, thing: elephant calves, per: in herd, each: [3, 12], count: [2, 10],
       open: ["A ranger checks on the elephant herds.", "A ranger looks between the big gray legs to find the baby elephants."]}
    - {kind: tally, who: the elephant (she), do: pick up _, thing: marula fruits, per: on day, each: [100, 600], count: [2, 7],
       open: ["An elephant has found a marula grove.", "With the tip of her trunk, an elephant picks fallen fruit out of the grass."]}
    - {kind: tally, who: the elephant (she), do: spread _, thing: seeds, per: on day, each: [1000, 3500], count: [2, 7],
       open: ["An elephant helps the forest grow.", "Wherever an elephant walks, she leaves behind seeds from the fruit that she ate."]}
    - {kind: tally, who: the elephant (she), do: lead her herd _, unit: mile, per: on day, each: [2, 15], count: [2, 10],
       open: ["An elephant leads her herd to water.", "The oldest elephant remembers the way to every water hole."]}
    - {kind: tally, who: the elephant (she), do: spray _, unit: gallon, thing: water, per: with squirt, each: [0.5, 2], count: [2, 12],
       open: ["An elephant takes a shower.", "An elephant fills her trunk at the river and sprays her dusty back."]}
    - {kind: stock, who: the keeper (he), thing: watermelons, get: get _, lose: feed _ to the elephants, each: [6, 60],
       open: ["A keeper has melons for the elephants.", "The elephants stomp open the watermelons that their keeper rolls to them."]}
    - {kind: stock, who: the keeper (she), thing: bales of hay, get: order _, lose: feed _ to the elephants, each: [40, 400],
       open: ["A keeper feeds an elephant herd.", "Elephants eat for most of the day, so their keeper needs a barn full of hay."]}
    - {kind: stock, who: the keeper (she), unit: pound, thing: carrots, get: get _, lose: feed _ to the elephants, each: [4, 30],
       open: ["A keeper has carrots for the elephants.", "A keeper rewards the elephants with carrots when they lift their feet to be scrubbed."]}
    - {kind: stock, who: the elephant park (it), thing: bananas, get: buy _, lose: feed _ to the elephants, each: [1000, 9000],
       open: ["An elephant park feeds a big herd.", "At an elephant park, the elephants scoop up bananas by the bunch with their trunks."]}
    - {kind: pack, who: the keeper (he), put: hide _, thing: apples, into: in barrel, each: [3, 9], count: [3, 25],
       open: ["A keeper hides apples for elephants.", "A keeper hangs up barrels so that the elephants must search with their trunks."]}
    - {kind: pack, who: the keeper (she), put: carry _, thing: giant milk bottles, into: in wheelbarrow, each: [4, 9], count: [2, 12],
       open: ["A keeper feeds the elephant calves.", "The baby elephants come running, ears flapping, when their keeper brings milk."]}
    - {kind: pack, who: the keeper (he), put: put _, thing: bananas, into: in basket, each: [14, 40], count: [3, 22], price: [4, 9],
       open: ["A keeper brings bananas to elephants.", "Trunks reach over the fence as a keeper gets the elephants' bananas ready."]}
    - {kind: pack, who: the keeper (he), put: pour _, unit: quart, thing: milk, into: in bottle, each: [0.5, 3], count: [2, 14],
       open: ["A keeper fills bottles for elephant calves.", "A baby elephant tugs the keeper's sleeve with its trunk to ask for milk."]}
    - {kind: make, who: the keeper (she), make: tie _, product: elephant snack bundle, thing: sugarcane stalks, each: [3, 9], count: [3, 28], price: [2, 6],
       open: ["A keeper bundles sugarcane for elephants.", "At an elephant park, a keeper makes the bundles that visitors hold out to the herd."]}
    - {kind: make, who: the keeper (he), make: freeze _, product: giant ice treat, thing: pineapples, each: [3, 6], count: [3, 25],
       open: ["A keeper makes ice treats for elephants.", "A keeper freezes fruit in huge blocks for the elephants to crack with their tusks."]}
    - {kind: shop, at: at the elephant park, goods: {sugarcane stalk: [1, 3], bunch of bananas: [2, 4], watermelon: [4, 8]},
       open: ["{Who} gets to feed an elephant.", "An elephant stretches out its trunk to see what {who} will bring."]}
    - {kind: shop, who: the keeper (he), at: at the supply store, goods: {jumbo sponge: [2, 5], giant nail file: [3, 9], long scrub brush: [8, 16]},
       open: ["A keeper is ready for elephant bath day.", "A keeper has wrinkly backs to scrub and huge elephant toenails to file."]}
    - {kind: event, who: the elephant calf (it), doing: rolling in the mud, then: splashing in the river, hours: [8, 17], minutes: [15, 100],
       open: ["An elephant calf is ready to play.", "An elephant calf is still learning what to do with its wobbly trunk."]}
    - {kind: event, who: the elephant (she), doing: walking to the water hole, then: pulling down leafy branches, hours: [6, 18], minutes: [40, 170],
       open: ["An elephant sets off with her herd.", "An elephant flaps her great ears and rumbles to her family to follow."]}
    - {kind: flat, who: the keeper (he), thing: mud wallow, unit: yard, length: [5, 14], width: [4, 10], edge: log edging, cover: fresh mud, any_shape: true,
       open: ["A keeper digs a mud wallow for elephants.", "Elephants use mud as sunscreen, so a keeper is digging a wallow."]}
    - {kind: flat, who: the keeper (she), thing: calf blanket, unit: foot, length: [4, 7], width: [3, 5], edge: trim, cover: fleece,
       open: ["A keeper sews an elephant calf blanket.", "Mornings are chilly, so a keeper is sewing a blanket for a baby elephant's back."]}
    - {kind: flat, who: the keeper (he), thing: dust bath, unit: yard, length: [4, 12], width: [3, 9], edge: log edging, cover: sand, any_shape: true,
       open: ["A keeper makes a dust bath for elephants.", "A keeper is making a dust bath where the elephants can toss sand on their backs."]}
    - {kind: flat, who: the farmer (she), thing: cornfield, unit: yard, length: [25, 90], width: [15, 60], edge: beehive fencing,
       open: ["A farmer keeps elephants out of her cornfield.", "Elephants stay away from bees, so a farmer in Kenya guards her cornfield with hives."]}
    - {kind: box, who: the keeper (he), thing: elephant pool, unit: yard, length: [8, 20], width: [6, 12], height: [2, 3],
       open: ["A keeper fills the elephant pool.", "A keeper is filling a pool so deep that the elephants can use their trunks as snorkels."]}

- name: monkeys
  also: [monkey, baby monkeys, capuchin monkeys]
  family: wild-animal
  slots: {home: [the rain forest, the jungle], food: [bananas, figs, grapes]}
  without: [tracks, sand, key chain, mural, supply chest, storage room]
  scenes:
    - {kind: tally, who: the capuchin monkey (it), do: crack _, thing: palm nuts, per: on day, each: [3, 25], count: [2, 10],
       open: ["A capuchin monkey cracks nuts.", "A clever capuchin monkey uses a heavy stone as a hammer."]}
    - {kind: tally, who: the spider monkey (it), do: make _, thing: swings, per: on day, each: [100, 900], count: [2, 7],
       open: ["A spider monkey swings through the trees.", "Using its tail as an extra hand, a spider monkey zips from branch to branch."]}
    - {kind: tally, who: the monkey troop (it), do: eat _, thing: wild figs, per: in week, each: [1000, 9000], count: [2, 6],
       open: ["A monkey troop finds ripe figs.", "The treetops shake as a monkey troop crowds the giant fig trees."]}
    - {kind: tally, who: the spider monkey (it), do: travel _, unit: mile, per: on day, each: [0.5, 3], count: [2, 10],
       open: ["A spider monkey roams the rain forest.", "A spider monkey crosses the rain forest without ever touching the ground."]}
    - {kind: tally, who: the snow monkey (it), do: soak for _, unit: hour, per: on day, each: [0.25, 2], count: [2, 7],
       open: ["A snow monkey sits in a hot spring.", "With snowflakes on its fur, a snow monkey warms up in a steamy pool."]}
    - {kind: stock, who: the monkey (it), thing: berries, get: pick _, lose: share _ with its troop, each: [5, 30],
       open: ["A monkey collects berries.", "A young monkey keeps a pile of berries in the fork of a tree."]}
    - {kind: stock, who: the keeper (she), thing: bananas, get: buy _, lose: feed _ to the monkeys, each: [30, 300],
       open: ["A keeper has bananas for the monkeys.", "The monkeys chatter and leap when they see their keeper with bananas."]}
    - {kind: stock, who: the keeper (he), unit: pound, thing: papaya, get: chop _, lose: feed _ to the monkeys, each: [0.5, 10],
       open: ["A keeper chops fruit for the monkeys.", "The howler monkeys whoop until their keeper brings the papaya."]}
    - {kind: stock, who: the monkey park (it), thing: peanuts, get: buy _, lose: scatter _ for the monkeys, each: [1000, 9000],
       open: ["A monkey park feeds its snow monkeys.", "The snow monkeys at a monkey park dig through the snow to find peanuts."]}
    - {kind: pack, who: the keeper (he), put: hide _, thing: grapes, into: in coconut shell, each: [3, 9], count: [3, 28],
       open: ["A keeper hides grapes for monkeys.", "A keeper hangs up coconut shells for the monkeys' nimble fingers to explore."]}
    - {kind: pack, who: the keeper (she), put: put _, thing: squirrel monkeys, into: in tree house, each: [4, 9], count: [2, 12],
       open: ["A keeper moves the squirrel monkeys.", "The squirrel monkeys hop on their keeper's shoulders for a ride to their new tree houses."]}
    - {kind: pack, who: the keeper (he), put: hide _, thing: peanuts, into: in puzzle feeder, each: [12, 40], count: [3, 22], price: [4, 9],
       open: ["A keeper makes monkeys think.", "A keeper's monkeys must twist, poke, and shake their puzzle feeders to get a snack."]}
    - {kind: make, who: the keeper (she), make: make _, product: monkey ladder, thing: bamboo rungs, each: [5, 12], count: [3, 25], price: [8, 20],
       open: ["A keeper makes ladders for monkeys.", "A keeper makes swinging ladders so that zoo monkeys can scamper to the treetops."]}
    - {kind: make, make: make _, product: monkey fruit stick, thing: mango chunks, each: [3, 9], count: [3, 28],
       open: ["{Who} makes fruit sticks for monkeys.", "At the monkey rescue, little hands reach out for the fruit sticks that {who} makes."]}
    - {kind: make, who: the keeper (she), make: make _, product: monkey swing, unit: yard, thing: rope, each: [1, 6], count: [2, 12],
       open: ["A keeper hangs swings for monkeys.", "A keeper's monkeys like to dangle by their tails, so she is making more swings."]}
    - {kind: shop, who: the keeper (he), at: at the fruit market, goods: {mango: [1, 3], bunch of bananas: [1, 4], coconut: [2, 5], papaya: [3, 6]},
       open: ["A keeper shops for hungry monkeys.", "The monkeys have peeled their last banana, so their keeper needs more fruit."]}
    - {kind: shop, at: at the rescue's supply shop, goods: {toy mirror: [2, 5], bag of peanuts: [2, 4], rope swing: [7, 15], puzzle feeder: [8, 16]},
       open: ["{Who} picks out gifts for rescued monkeys.", "Monkeys get bored easily, so {who} wants to keep their hands and tails busy."]}
    - {kind: event, who: the monkey (it), doing: swinging through the treetops, then: grooming its sister, hours: [7, 17], minutes: [15, 130],
       open: ["A monkey has a busy day.", "High in the rain forest, a young monkey keeps up with its troop."]}
    - {kind: event, who: the howler monkey (it), doing: howling from a treetop, then: munching leaves, hours: [5, 11], minutes: [15, 90],
       open: ["A howler monkey wakes the forest.", "A howler monkey starts the day with a call that carries for miles."]}
    - {kind: flat, who: the keeper (she), thing: treetop deck, unit: foot, length: [3, 10], width: [3, 8], edge: rope, cover: bamboo matting, any_shape: true,
       open: ["A keeper builds a treetop deck for monkeys.", "A keeper is building a treetop deck where the monkeys can sit and groom each other."]}
    - {kind: flat, who: the keeper (he), thing: climbing net, unit: foot, length: [5, 16], width: [3, 12], edge: thick rope, any_shape: true,
       open: ["A keeper ties a climbing net for monkeys.", "A keeper is making a climbing net for the monkeys to leap to from their vines."]}
    - {kind: flat, who: the keeper (she), thing: monkey island, unit: yard, length: [14, 40], width: [12, 28], edge: stone edging, cover: grass,
       open: ["A keeper is planning a monkey island.", "A keeper is planning an island full of ropes and tall trees for a troop of monkeys."]}
    - {kind: box, who: the keeper (he), thing: soaking pool, unit: foot, length: [6, 14], width: [4, 10], height: [2, 3],
       open: ["A keeper fills the snow monkeys' soaking pool.", "Snow monkeys love hot springs, so a keeper has built them a warm soaking pool."]}

- name: otters
  also: [otter, baby otters, otter pups]
  family: wild-animal
  slots: {home: [the wetlands, the marsh], food: [fish, crayfish]}
  without: [key chain, mural, supply chest, storage room]
  scenes:
    - {kind: tally, who: the sea otter (it), do: crack _, thing: clams, per: at meal, each: [3, 25], count: [2, 10],
       open: ["A sea otter cracks clams.", "Floating on its back, a sea otter bangs clams against the rock on its belly."]}
    - {kind: tally, who: the sea otter (it), do: make _, thing: dives, per: on day, each: [100, 300], count: [2, 7],
       open: ["A sea otter dives for food.", "With a flip of its webbed feet, a sea otter heads down through the kelp."]}
    - {kind: tally, who: the sea otter (it), do: eat _, thing: sea urchins, per: in year, each: [2000, 9000], count: [2, 5],
       open: ["A sea otter protects the kelp forest.", "Sea urchins chew up kelp, so a hungry sea otter keeps the kelp forest healthy."]}
    - {kind: tally, who: the river otter (it), do: swim _, unit: mile, per: on day, each: [0.5, 6], count: [2, 10],
       open: ["A river otter swims upstream.", "Steering with its strong tail, a river otter twists and rolls along the river."]}
    - {kind: tally, who: the river otter (it), do: slide _, unit: yard, per: on try, each: [2, 8], count: [2, 10],
       open: ["A river otter slides on its belly.", "A river otter has found a snowy bank that is just right for sliding."]}
    - {kind: stock, who: the otter (it), thing: pebbles, get: find _, lose: drop _ in the river, each: [4, 20],
       open: ["An otter juggles pebbles.", "An otter keeps a pile of smooth pebbles to roll between its paws."]}
    - {kind: stock, who: the keeper (she), thing: clams, get: buy _, lose: toss _ to the otters, each: [30, 400],
       open: ["A keeper has clams for the otters.", "The otters squeak and pop out of the water when their keeper brings clams."]}
    - {kind: stock, who: the keeper (she), unit: pound, thing: squid, get: thaw _, lose: feed _ to the otters, each: [1, 12],
       open: ["A keeper feeds the sea otters.", "Sea otters eat a lot to stay warm, so their keeper is always fixing squid."]}
    - {kind: stock, who: the aquarium (it), thing: clams, get: buy _, lose: feed _ to the sea otters, each: [1000, 9000],
       open: ["An aquarium has hungry sea otters.", "The sea otters at an aquarium crack open clams from morning to night."]}
    - {kind: pack, who: the keeper (he), put: hide _, thing: shrimp, into: in puzzle ball, each: [3, 9], count: [3, 26],
       open: ["A keeper hides shrimp for otters.", "Otters have clever paws, so a keeper tucks their snacks inside floating balls."]}
    - {kind: pack, who: the keeper (she), put: put _, thing: otter pups, into: in swim tub, each: [2, 5], count: [2, 10],
       open: ["A keeper teaches otter pups to swim.", "River otter pups need swimming lessons, and their keeper is ready to help."]}
    - {kind: pack, who: the keeper (he), put: put _, thing: mussels, into: in bucket, each: [14, 45], count: [3, 22], price: [3, 7],
       open: ["A keeper gets the sea otters' lunch ready.", "The sea otters are already tapping their rocks as the keeper sorts their mussels."]}
    - {kind: pack, who: the keeper (he), put: pour _, unit: cup, thing: milk, into: in bottle, each: [0.25, 0.75], count: [2, 12],
       open: ["A keeper bottle-feeds otter pups.", "The fluffy otter pups squeal until their keeper brings warm milk."]}
    - {kind: make, who: the keeper (she), make: freeze _, product: otter ice cake, thing: shrimp, each: [3, 9], count: [3, 28],
       open: ["A keeper makes ice cakes for otters.", "Sea otters like to hug and crunch the icy treats that their keeper makes."]}
    - {kind: make, who: the keeper (he), make: make _, product: kelp toy, thing: felt strips, each: [4, 9], count: [3, 25], price: [6, 14],
       open: ["A keeper makes pretend kelp for sea otters.", "Sea otters wrap up in kelp to nap, so a keeper makes kelp toys for aquariums."]}
    - {kind: shop, who: the keeper (she), at: at the fish market, goods: {clam: [0.5, 1.5], squid: [2, 5], sea urchin: [3, 7], crab: [6, 12]},
       open: ["A keeper shops for the sea otters.", "A keeper's sea otters like anything that they can crack open or slurp down."]}
    - {kind: shop, at: at the rescue's supply shop, goods: {floating ball: [2, 5], fur brush: [3, 7], fluffy towel: [5, 10]},
       open: ["{Who} wants to help an otter pup.", "A rescued otter pup needs its thick fur dried and fluffed, and {who} wants to help."]}
    - {kind: event, who: the sea otter (it), doing: fluffing its thick fur, then: napping in the kelp, hours: [8, 18], minutes: [20, 150],
       open: ["A sea otter floats in the bay.", "Rocked by the waves, a sea otter drifts along with the rest of its raft."]}
    - {kind: event, who: the river otter (it), doing: sliding down the muddy bank, then: diving for crayfish, hours: [6, 12], minutes: [15, 90],
       open: ["A river otter comes out to play.", "A river otter pokes its whiskers out of its den and bounds to the water."]}
    - {kind: flat, who: the keeper (he), thing: floating dock, unit: foot, length: [4, 12], width: [3, 8], edge: rope, cover: rubber matting, any_shape: true,
       open: ["A keeper builds a floating dock for otters.", "A keeper is building a floating dock where the otters can climb out and groom."]}
    - {kind: flat, who: the keeper (she), thing: drying spot, unit: foot, length: [3, 10], width: [3, 7], edge: log edging, cover: bark, any_shape: true,
       open: ["A keeper makes a drying spot for otters.", "River otters roll around to dry their fur, so a keeper is making them a drying spot."]}
    - {kind: flat, who: the keeper (he), thing: otter pool, unit: foot, length: [16, 45], width: [12, 28], edge: stone edging,
       open: ["A keeper is planning an otter pool.", "A keeper is planning an otter pool with a waterfall and a slippery slide."]}
    - {kind: flat, who: the keeper (she), thing: otter sliding hill, unit: foot, length: [14, 35], width: [12, 22], edge: log edging, cover: slippery mud,
       open: ["A keeper makes a sliding hill for otters.", "River otters love to zoom down on their bellies, so a keeper is making a sliding hill."]}
    - {kind: box, who: the keeper (she), thing: pup pool, unit: foot, length: [4, 9], width: [3, 6], height: [2, 3],
       open: ["A keeper fills the otter pup pool.", "A sea otter pup bobs like a cork in the pup pool that its keeper has filled."]}

- name: frogs
  also: [frog, tree frogs, poison dart frogs, my frog, frogs and toads]
  family: tank-animal
  slots: {food: [crickets, mealworms, earthworms]}
  without: [bubbles, pellets, sand, tickets, postcards, key chain, mural]
  scenes:
    - {kind: tally, who: the frog (it), do: catch _, thing: flies, per: on day, each: [3, 25], count: [2, 10],
       open: ["A frog waits on a lily pad.", "A frog sits very still, then flicks out its long, sticky tongue."]}
    - {kind: tally, who: the bullfrog (he), do: make _, thing: croaks, per: on day, each: [100, 900], count: [2, 7],
       open: ["A bullfrog calls from the pond.", "Every evening, a bullfrog puffs out his throat and booms from the cattails."]}
    - {kind: tally, who: the scientist (she), do: count _, thing: frog eggs, per: in pond, each: [1000, 20000], count: [2, 7],
       open: ["A scientist looks for frog eggs.", "Each spring, a scientist wades out to find the jelly-covered eggs that frogs have laid."]}
    - {kind: tally, who: the bullfrog (it), do: leap _, unit: foot, per: on jump, each: [1, 6], count: [2, 10],
       open: ["A bullfrog is a great jumper.", "A bullfrog pushes off with its long back legs and sails over the lily pads."]}
    - {kind: tally, who: the frog (it), do: swim _, unit: yard, per: on trip, each: [0.5, 9], count: [2, 10],
       open: ["A frog swims between lily pads.", "Kicking its webbed feet, a frog makes little trips around the pond."]}
    - {kind: stock, thing: crickets, get: buy _, lose: 'feed _ to {his} frogs', each: [10, 60],
       open: ["{Who} has hungry tree frogs.", "{Who}'s tree frogs cling to the glass with their sticky toes, waiting for crickets."]}
    - {kind: stock, who: the scientist (he), thing: tadpoles, get: hatch _, lose: release _ in the marsh, each: [50, 800],
       open: ["A scientist raises rare frogs.", "A scientist raises tadpoles so that the marsh will be full of frogs again."]}
    - {kind: stock, unit: cup, thing: misting water, get: get _, lose: 'spray _ on {his} frogs', each: [0.25, 4],
       open: ["{Who} keeps {his} frogs damp.", "Frogs drink through their skin, so {who} mists {his} tree frogs often."]}
    - {kind: stock, who: the frog lab (it), thing: fruit flies, get: raise _, lose: feed _ to the dart frogs, each: [1000, 9000],
       open: ["A frog lab raises dart frogs.", "The bright little dart frogs at a frog lab snap up fruit flies all day."]}
    - {kind: pack, who: the keeper (she), put: put _, thing: young frogs, into: in tank, each: [3, 9], count: [3, 26],
       open: ["A keeper's tadpoles have become frogs.", "The little frogs have grown legs and lost their tails, so the keeper is moving them."]}
    - {kind: pack, put: carry _, thing: frogs, into: in bucket, each: [3, 9], count: [3, 20],
       open: ["{Who} helps frogs cross the road.", "On a rainy spring night, {who} and a ranger help frogs get safely to their pond."]}
    - {kind: pack, who: the keeper (he), put: put _, thing: tadpoles, into: in tub, each: [12, 40], count: [3, 22], price: [3, 8],
       open: ["A keeper's frog eggs have hatched.", "Wiggly tadpoles need room to grow to be frogs, so a keeper spreads them out."]}
    - {kind: pack, who: the keeper (she), put: pour _, unit: quart, thing: pond water, into: in tadpole jar, each: [0.5, 3], count: [2, 12],
       open: ["A keeper fills jars for tadpoles.", "The frog eggs are about to hatch, so a keeper is getting tadpole jars ready."]}
    - {kind: make, make: build _, product: frog shelter, thing: flat stones, each: [3, 9], count: [3, 26],
       open: ["{Who} builds shelters for frogs.", "Frogs must keep their skin damp, so {who} builds shady shelters by the pond."]}
    - {kind: make, make: make _, product: tree frog hotel, thing: bamboo tubes, each: [3, 8], count: [3, 26], price: [4, 10],
       open: ["{Who} makes hotels for tree frogs.", "Tree frogs like to rest inside cool tubes, so {who} makes frog hotels for gardens."]}
    - {kind: shop, at: at the pet store, goods: {cup of crickets: [2, 4], bag of moss: [3, 6], misting bottle: [2, 5], climbing vine: [5, 11]},
       open: ["{Who} shops for {his} tree frog.", "{Who}'s tree frog needs bugs to catch and a damp place to climb."]}
    - {kind: shop, at: at the pond store, goods: {floating plant: [2, 4], tadpole net: [3, 7], water lily: [8, 18]},
       open: ["{Who} is making a pond for frogs.", "{Who} hopes that frogs will come and lay their eggs in the backyard pond."]}
    - {kind: event, doing: looking for tadpoles, then: listening to the frogs croak, hours: [15, 20], minutes: [15, 130],
       open: ["{Who} visits the frog pond.", "Frogs plop in the water as {who} tiptoes along the edge of the pond."]}
    - {kind: event, who: the frog (it), doing: sitting on a lily pad, then: snapping up gnats, hours: [7, 19], minutes: [15, 150],
       open: ["A frog spends the day at its pond.", "A green frog watches the pond with its big, bulging eyes."]}
    - {kind: flat, thing: frog pond, unit: foot, length: [3, 12], width: [3, 8], edge: stone edging, any_shape: true,
       open: ["{Who} is digging a frog pond.", "{Who} is digging a shallow frog pond where tadpoles can grow their legs."]}
    - {kind: flat, who: the keeper (he), thing: moss bed, unit: inch, length: [4, 16], width: [3, 10], edge: bark edging, cover: damp moss, any_shape: true,
       open: ["A keeper makes a moss bed for frogs.", "A keeper is making a moss bed where tiny blue dart frogs can stay damp."]}
    - {kind: flat, who: the ranger (she), thing: frog marsh, unit: yard, length: [15, 60], width: [12, 40], edge: low fencing,
       open: ["A ranger protects a frog marsh.", "A ranger wants to keep the frogs in a marsh from hopping out on the road."]}
    - {kind: box, thing: frog tank, unit: inch, length: [12, 24], width: [12, 18], height: [18, 30],
       open: ["{Who} sets up a tall frog tank.", "Tree frogs love to climb, so {who} has picked a tall frog tank."]}

- name: guinea pigs
  also: [guinea pig, my guinea pig, my guinea pigs, cavies]
  family: pet
  slots: {toy: [chew sticks, willow balls, hay balls], treat: [pepper slices, lettuce leaves, parsley sprigs]}
  without: [tug, bakes, baker, puzzle toys, walks]
  scenes:
    - {kind: tally, who: the guinea pig (it), do: do _, thing: popcorn jumps, per: on day, each: [3, 30], count: [2, 10],
       open: ["A happy guinea pig hops around.", "When a guinea pig is happy, it pops straight up like popcorn."]}
    - {kind: tally, who: the guinea pig (it), do: make _, thing: squeaks, per: on day, each: [100, 600], count: [2, 7],
       open: ["A guinea pig has a lot to say.", "A guinea pig wheeks and squeaks whenever it hears the fridge open."]}
    - {kind: tally, who: the guinea pig (it), do: munch _, thing: pieces of hay, per: in week, each: [1000, 5000], count: [2, 6],
       open: ["A guinea pig munches hay.", "A guinea pig's teeth never stop growing, so it chews hay all day."]}
    - {kind: tally, do: serve _, unit: cup, thing: chopped veggies, per: on day, each: [0.5, 3], count: [2, 10],
       open: ["{Who} makes salad for {his} guinea pigs.", "{Who}'s guinea pigs start wheeking as soon as they hear a lettuce bag crinkle."]}
    - {kind: tally, who: the guinea pig pup (it), do: gain _, unit: ounce, per: in week, each: [0.5, 2], count: [2, 6],
       open: ["A guinea pig pup is growing.", "A guinea pig pup was born with all its fur, and it is getting rounder every week."]}
    - {kind: stock, thing: dandelion leaves, get: pick _, lose: 'feed _ to {his} guinea pigs', each: [6, 50],
       open: ["{Who} picks leaves for {his} guinea pigs.", "{Who}'s guinea pigs slurp up dandelion leaves like noodles."]}
    - {kind: stock, who: the rescue (it), thing: hay cubes, get: get _, lose: give _ to the guinea pigs, each: [40, 400],
       open: ["A rescue cares for guinea pigs.", "The guinea pigs at a rescue gnaw hay cubes to keep their teeth short."]}
    - {kind: stock, unit: pound, thing: timothy hay, get: buy _, lose: 'feed _ to {his} guinea pigs', each: [0.5, 8],
       open: ["{Who}'s guinea pigs love hay.", "{Who}'s guinea pigs tunnel through their timothy hay and then eat the tunnel."]}
    - {kind: stock, who: the hay farm (it), thing: bags of timothy hay, get: fill _, lose: ship _ to guinea pig owners, each: [1000, 9000],
       open: ["A hay farm feeds lots of guinea pigs.", "A hay farm grows the sweet, green timothy hay that guinea pigs need every day."]}
    - {kind: pack, put: put _, thing: bell pepper slices, into: in dish, each: [3, 9], count: [3, 26],
       open: ["{Who} feeds the guinea pigs at a rescue.", "Guinea pigs need vitamin C, so {who} slices bell peppers for the whole rescue."]}
    - {kind: pack, who: the vet (she), put: put _, thing: guinea pigs, into: in pen, each: [3, 6], count: [3, 15],
       open: ["A vet finds room for guinea pigs.", "Guinea pigs get lonely, so a vet always keeps them with friends."]}
    - {kind: pack, put: hide _, thing: parsley leaves, into: in hay ball, each: [12, 30], count: [3, 20], price: [2, 5],
       open: ["{Who} hides parsley for guinea pigs.", "The guinea pigs at the rescue twitch their noses as {who} tucks parsley in their hay."]}
    - {kind: make, make: sew _, product: snuggle sack, thing: fleece squares, each: [4, 8], count: [3, 28], price: [5, 10],
       open: ["{Who} sews snuggle sacks for guinea pigs.", "Shy guinea pigs love to burrow in the soft sacks that {who} sews."]}
    - {kind: make, make: build _, product: guinea pig hideout, thing: willow sticks, each: [6, 20], count: [3, 25],
       open: ["{Who} builds hideouts for guinea pigs.", "{Who} builds little hideouts that guinea pigs can nap in and nibble."]}
    - {kind: make, make: sew _, product: guinea pig tunnel, unit: yard, thing: fleece, each: [0.25, 1], count: [2, 12],
       open: ["{Who} sews tunnels for guinea pigs.", "{Who}'s guinea pigs like to scurry through tunnels, nose to tail."]}
    - {kind: shop, at: at the pet store, goods: {chew stick: [1, 3], hay ball: [2, 5], bag of timothy hay: [5, 11], plastic igloo: [7, 14]},
       open: ["{Who} shops for {his} guinea pigs.", "{Who}'s guinea pigs need hay to munch and somewhere new to hide."]}
    - {kind: shop, at: at the farm stand, goods: {bell pepper: [0.75, 2], bunch of cilantro: [1, 3], head of romaine: [2, 4]},
       open: ["{Who} buys veggies for {his} guinea pigs.", "{Who} knows just which vegetables make {his} guinea pigs wheek the loudest."]}
    - {kind: event, doing: building a guinea pig maze, then: watching the guinea pigs explore, hours: [9, 18], minutes: [15, 130],
       open: ["{Who} plans floor time for {his} guinea pigs.", "{Who}'s guinea pigs popcorn with joy when it is time to come out and play."]}
    - {kind: event, doing: cleaning the cage and hay rack, then: 'cuddling {his} guinea pig', hours: [9, 18], minutes: [15, 70],
       open: ["{Who} cares for a long-haired guinea pig.", "{Who}'s guinea pig has hair so long that it looks like a little mop."]}
    - {kind: flat, thing: guinea pig playpen, unit: foot, length: [3, 9], width: [3, 7], edge: wire fencing, cover: fleece, any_shape: true,
       open: ["{Who} sets up a guinea pig playpen.", "{Who}'s guinea pigs need a playpen with room to zoom around."]}
    - {kind: flat, thing: grazing patch, unit: foot, length: [3, 10], width: [3, 8], edge: fencing, cover: netting, any_shape: true,
       open: ["{Who} takes {his} guinea pigs outside.", "{Who} has found a shady grazing patch where {his} guinea pigs can mow the grass."]}
    - {kind: flat, thing: cage liner, unit: inch, length: [40, 60], width: [24, 30], edge: trim, cover: fleece,
       open: ["{Who} sews a guinea pig cage liner.", "Guinea pigs have tender feet, so {who} is sewing a soft cage liner."]}
    - {kind: flat, who: the vet (she), thing: guinea pig run, unit: foot, length: [14, 30], width: [12, 20], edge: wire fencing, cover: clover,
       open: ["A vet plans a guinea pig run.", "A vet wants an outdoor run where a whole herd of guinea pigs can graze."]}
    - {kind: flat, thing: guinea pig maze, unit: foot, length: [3, 8], width: [3, 6], edge: cardboard wall, cover: fleece, any_shape: true,
       open: ["{Who} builds a guinea pig maze.", "{Who}'s guinea pig will sniff its way through a maze to find some parsley."]}
    - {kind: box, thing: hay box, unit: inch, length: [8, 16], width: [6, 12], height: [4, 9],
       open: ["{Who} fills the guinea pigs' hay box.", "{Who}'s guinea pigs like to climb right inside their hay box to eat."]}

- name: lizards
  also: [lizard, my lizard, pet lizards]
  family: wild-animal
  slots: {home: [the desert, the rain forest], food: [crickets, mealworms]}
  without: [plaster, drivers, lookout, viewing deck, trail camera, pens, shelters, key chain, mural, supply chest, storage room]
  scenes:
    - {kind: tally, who: the lizard (it), do: catch _, thing: crickets, per: on day, each: [3, 15], count: [2, 10],
       open: ["A lizard is looking for bugs.", "A lizard darts out from under a rock whenever a cricket hops by."]}
    - {kind: tally, who: the lizard (he), do: do _, thing: push-ups, per: on day, each: [100, 300], count: [2, 7],
       open: ["A lizard shows off on a fence.", "A fence lizard does push-ups to flash his bright blue belly."]}
    - {kind: tally, who: the thorny lizard (it), do: lap up _, thing: ants, per: on day, each: [1000, 3000], count: [2, 7],
       open: ["A thorny lizard sits by an ant trail.", "In the deserts of Australia, a thorny lizard flicks out its sticky tongue."]}
    - {kind: tally, who: the lizard (it), do: bask for _, unit: hour, per: on day, each: [0.5, 4], count: [2, 7],
       open: ["A lizard lies on a warm rock.", "A lizard flattens its scaly body to soak up the sun."]}
    - {kind: tally, who: the basilisk lizard (it), do: run _, unit: yard, per: on dash, each: [2, 6], count: [2, 10],
       open: ["A basilisk lizard runs on water.", "A basilisk lizard rises on its back legs and dashes across the top of a stream."]}
    - {kind: stock, thing: mealworms, get: buy _, lose: 'feed _ to {his} lizard', each: [10, 60],
       open: ["{Who} has a pet lizard.", "{Who}'s lizard, a leopard gecko, wiggles its tail when it sees a mealworm."]}
    - {kind: stock, who: the keeper (she), thing: crickets, get: order _, lose: feed _ to the lizards, each: [100, 900],
       open: ["A keeper feeds the lizards.", "In the reptile house, geckos, skinks, and other lizards are waiting for dinner."]}
    - {kind: stock, who: the keeper (she), unit: pound, thing: collard greens, get: chop _, lose: feed _ to the iguanas, each: [0.5, 6],
       open: ["A keeper feeds some big lizards.", "Iguanas are lizards that eat plants, so their keeper chops lots of greens."]}
    - {kind: stock, who: the reptile zoo (it), thing: mealworms, get: raise _, lose: feed _ to the lizards, each: [1000, 9000],
       open: ["A reptile zoo is full of lizards.", "The lizards at a reptile zoo dart out of their caves for wiggly mealworms."]}
    - {kind: pack, who: the keeper (he), put: put _, thing: lizard eggs, into: in hatching tray, each: [3, 9], count: [3, 26],
       open: ["A keeper cares for lizard eggs.", "Lizard eggs are soft and leathery, so a keeper moves them gently."]}
    - {kind: pack, who: the keeper (she), put: put _, thing: baby lizards, into: in tank, each: [3, 6], count: [3, 20],
       open: ["A keeper's lizards have hatched.", "Tiny lizards are scampering up the keeper's sleeves as she moves them to new tanks."]}
    - {kind: pack, who: the keeper (he), put: put _, thing: crickets, into: in shaker cup, each: [12, 36], count: [3, 22], price: [1, 4],
       open: ["A keeper dusts crickets for lizards.", "Lizards need strong bones, so a keeper shakes their crickets in calcium powder."]}
    - {kind: pack, who: the keeper (he), put: put _, unit: cup, thing: damp moss, into: in shedding cave, each: [0.5, 3], count: [2, 12],
       open: ["A keeper helps lizards shed.", "Damp moss helps lizards slip out of their old skin, so a keeper fills their caves."]}
    - {kind: make, make: build _, product: basking tower, thing: flat rocks, each: [3, 9], count: [3, 25],
       open: ["{Who} stacks rocks for lizards.", "Lizards need the sun to warm up, so {who} builds basking towers at the nature center."]}
    - {kind: make, make: make _, product: lizard ladder, thing: sticks, each: [5, 12], count: [3, 26], price: [3, 8],
       open: ["{Who} makes ladders for pet lizards.", "Pet lizards can climb up to their heat lamps on the ladders that {who} makes."]}
    - {kind: shop, at: at the reptile store, goods: {cup of mealworms: [2, 4], jar of calcium powder: [3, 7], heat bulb: [6, 12], basking rock: [8, 16]},
       open: ["{Who} shops for {his} lizard.", "{Who}'s lizard needs wiggly food and a warm place to bask."]}
    - {kind: shop, at: at the reptile show, goods: {tub of crickets: [2, 5], piece of cork bark: [3, 8], lizard hammock: [7, 14]},
       open: ["{Who} is getting a pet lizard.", "{Who} is bringing home a bearded dragon, a lizard with a spiky chin."]}
    - {kind: event, who: the lizard (it), doing: basking on a rock, then: chasing beetles, hours: [8, 16], minutes: [15, 140],
       open: ["A lizard starts its day.", "A chilly lizard creeps out of its crack to find the sun."]}
    - {kind: event, who: the lizard (it), doing: peeling off its old skin, then: resting under a log, hours: [9, 18], minutes: [20, 130],
       open: ["A lizard is ready to shed.", "A lizard has outgrown its skin, and bright new scales are underneath."]}
    - {kind: flat, thing: basking shelf, unit: inch, length: [6, 16], width: [4, 12], edge: wood trim, cover: slate, any_shape: true,
       open: ["{Who} makes a basking shelf for {his} lizard.", "{Who}'s lizard needs a basking shelf right under its heat lamp."]}
    - {kind: flat, who: the keeper (she), thing: digging pit, unit: foot, length: [3, 10], width: [3, 7], edge: stone edging, cover: sand, any_shape: true,
       open: ["A keeper makes a digging pit for lizards.", "The lizards will soon bury their eggs, so a keeper is making a digging pit."]}
    - {kind: flat, thing: climbing wall, unit: inch, length: [18, 36], width: [12, 24], edge: vine, cover: cork,
       open: ["{Who} builds a climbing wall for a lizard.", "Geckos are lizards with clingy toes, so {who} is making a climbing wall for {his} gecko."]}
    - {kind: box, thing: lizard tank, unit: inch, length: [30, 48], width: [14, 24], height: [14, 24],
       open: ["{Who} sets up a lizard tank.", "{Who}'s lizard tank has a warm end for basking and a cool end for hiding."]}

- name: octopuses
  also: [octopus, octopi, baby octopuses, giant Pacific octopus]
  family: sea-animal
  slots: {food: [crabs, clams, shrimp], home: [the coral reef, the Pacific Ocean]}
  without: [floating dock, sailing, boat deck, captain, on a boat, tracking, research team is studying, mural]
  scenes:
    - {kind: tally, who: the octopus (it), do: catch _, thing: crabs, per: on day, each: [3, 9], count: [2, 10],
       open: ["An octopus prowls the reef.", "An octopus pokes its bendy arms in every crack of the reef."]}
    - {kind: tally, who: the octopus (it), do: make _, thing: color changes, per: on day, each: [100, 500], count: [2, 7],
       open: ["An octopus is great at hiding.", "An octopus turns pale on the sand and speckled on the rocks."]}
    - {kind: tally, who: the scientist (she), do: count _, thing: octopus eggs, per: in den, each: [20000, 90000], count: [2, 5],
       open: ["A scientist peeks in octopus dens.", "Each mother giant octopus hangs strings of tiny eggs in her den, and a scientist is studying them."]}
    - {kind: tally, who: the octopus (it), do: jet _, unit: yard, per: with squirt, each: [0.5, 4], count: [2, 10],
       open: ["An octopus jets away.", "An octopus squirts out water and shoots off, leaving a cloud of ink."]}
    - {kind: tally, who: the octopus (it), do: crawl _, unit: yard, per: on trip, each: [2, 25], count: [2, 8],
       open: ["An octopus explores the tide pools.", "Sucker by sucker, an octopus makes little trips away from its den."]}
    - {kind: stock, who: the octopus (it), thing: shells, get: collect _, lose: toss _ out of its den, each: [5, 40],
       open: ["An octopus collects shells.", "An octopus piles shells by its den to make an octopus garden."]}
    - {kind: stock, who: the keeper (he), thing: shrimp, get: buy _, lose: feed _ to the octopuses, each: [20, 200],
       open: ["A keeper feeds the octopuses.", "The octopuses taste with their suckers as they take shrimp from the keeper's hand."]}
    - {kind: stock, who: the keeper (he), unit: pound, thing: crab, get: buy _, lose: feed _ to the octopus, each: [0.5, 6],
       open: ["A keeper feeds a giant octopus.", "A giant Pacific octopus curls an arm around its keeper's wrist to ask for crab."]}
    - {kind: stock, who: the ocean lab (it), thing: tiny shrimp, get: hatch _, lose: feed _ to the baby octopuses, each: [1000, 9000],
       open: ["An ocean lab raises baby octopuses.", "At an ocean lab, baby octopuses grab tiny shrimp with their tiny arms."]}
    - {kind: pack, who: the keeper (she), put: hide _, thing: shrimp, into: in jar, each: [3, 9], count: [3, 26],
       open: ["A keeper has puzzles for the octopuses.", "Octopuses can twist off lids, so a keeper hides their lunch in jars."]}
    - {kind: pack, who: the octopus (it), put: stash _, thing: clams, into: in hiding spot, each: [3, 8], count: [2, 14],
       open: ["An octopus tucks away its clams.", "With so many arms, an octopus can carry lots of clams back to the rocks."]}
    - {kind: pack, who: the scientist (he), put: put _, thing: baby octopuses, into: in nursery tank, each: [12, 40], count: [3, 22], price: [10, 25],
       open: ["A scientist raises baby octopuses.", "A scientist's newly hatched octopuses are as small as grains of rice."]}
    - {kind: pack, who: the keeper (she), put: hide _, unit: ounce, thing: clam meat, into: in puzzle ball, each: [0.5, 4], count: [2, 12],
       open: ["A keeper fills toys for an octopus.", "A bored octopus may try to escape, so its keeper fills puzzle balls to keep it busy."]}
    - {kind: make, who: the octopus (it), make: build _, product: den wall, thing: stones, each: [4, 9], count: [2, 12],
       open: ["An octopus builds with stones.", "Whenever it moves to a new den, an octopus walls up the doorway with stones."]}
    - {kind: make, who: the keeper (she), make: make _, product: octopus puzzle, thing: plastic tubes, each: [3, 9], count: [3, 26], price: [6, 15],
       open: ["A keeper makes puzzles for octopuses.", "Octopuses have no bones, so they can squeeze through the puzzles that a keeper makes for aquariums."]}
    - {kind: make, who: the keeper (he), make: make _, product: octopus cave, thing: clay tiles, each: [4, 9], count: [3, 26], price: [5, 12],
       open: ["A keeper makes caves for octopuses.", "Octopuses feel safest in tight spaces, so a keeper makes snug caves for aquariums."]}
    - {kind: shop, who: the keeper (he), at: at the fish market, goods: {clam: [0.5, 1.5], jumbo shrimp: [1, 3], crab: [5, 11]},
       open: ["A keeper shops for an octopus.", "A keeper's octopus likes food that it can pry open with its strong arms."]}
    - {kind: shop, who: the keeper (she), at: at the supply store, goods: {twist-top jar: [1, 4], clay pot: [2, 6], puzzle ball: [4, 9], lid lock: [5, 12]},
       open: ["A keeper has a clever octopus.", "A keeper's octopus has opened all its toys and even the lid of its tank."]}
    - {kind: event, who: the octopus (it), doing: hiding in a coconut shell, then: searching the reef for crabs, hours: [7, 19], minutes: [15, 150],
       open: ["An octopus lives on the sea floor.", "An octopus peeks out at the reef and turns the color of the sand."]}
    - {kind: event, who: the octopus (it), doing: solving a puzzle box, then: exploring a tube maze, hours: [9, 17], minutes: [10, 60],
       open: ["An octopus has new toys.", "At the aquarium, an octopus reaches for its new toys with every arm."]}
    - {kind: flat, who: the keeper (he), thing: octopus tank lid, unit: foot, length: [3, 8], width: [3, 6], edge: sealing tape, cover: prickly turf,
       open: ["A keeper makes an octopus tank lid.", "An octopus can slip through a tiny gap, so a keeper is making a better tank lid."]}
    - {kind: flat, who: the diver (she), thing: octopus garden, unit: foot, length: [3, 9], width: [3, 7], edge: marker rope, any_shape: true,
       open: ["A diver has found an octopus garden.", "A diver is mapping an octopus garden, the patch of shells outside a den."]}
    - {kind: flat, who: the scientist (he), thing: nesting ground, unit: yard, length: [4, 30], width: [3, 20], edge: marker rope, any_shape: true,
       open: ["A scientist maps an octopus nesting ground.", "Deep in the sea, a scientist's robot has found a nesting ground full of octopuses."]}
    - {kind: flat, who: the diver (he), thing: octopus city, unit: foot, length: [15, 50], width: [12, 25], edge: marker rope, cover: mapping mesh,
       open: ["A diver maps an octopus city.", "Near Australia, a diver has found an octopus city, where dens sit side by side."]}
    - {kind: box, who: the keeper (she), thing: puzzle box, unit: inch, length: [5, 12], width: [4, 10], height: [3, 8],
       open: ["A keeper gives an octopus a puzzle box.", "A keeper has latched a crab inside a clear puzzle box for the octopus to open."]}

- name: whales
  also: [whale, baby whales, whale watching]
  family: sea-animal
  slots: {home: [the open ocean, the Pacific Ocean]}
  without: [diver, camera stand, floating dock, mural]
  scenes:
    - {kind: tally, who: the humpback whale (it), do: make _, thing: leaps, per: on day, each: [3, 30], count: [2, 10],
       open: ["A humpback whale leaps from the sea.", "A humpback whale bursts out of the water and lands with a giant splash."]}
    - {kind: tally, who: the whale (it), do: blow _, thing: spouts, per: on day, each: [200, 900], count: [2, 7],
       open: ["A whale comes up for air.", "Each time a whale comes up to breathe, mist shoots from its blowhole."]}
    - {kind: tally, who: the blue whale (it), do: take _, thing: gulps of krill, per: in month, each: [1000, 5000], count: [2, 4],
       open: ["A blue whale opens wide.", "The blue whale is the biggest animal on Earth, but it eats tiny krill."]}
    - {kind: tally, who: the scientist (she), do: count _, thing: whales, per: in pod, each: [3, 20], count: [2, 12],
       open: ["A scientist follows pods of whales.", "From her boat, a scientist watches pods of whales rise and dive together."]}
    - {kind: tally, who: the whale (it), do: go down _, unit: mile, per: on dive, each: [0.25, 1.25], count: [2, 8],
       open: ["A whale dives for squid.", "A whale with a huge square head lifts its tail and heads down to the dark deep sea."]}
    - {kind: tally, who: the humpback whale (he), do: sing for _, unit: hour, per: on day, each: [0.5, 6], count: [2, 7],
       open: ["A humpback whale sings.", "In the warm water near Hawaii, a humpback whale sings his long, low song."]}
    - {kind: tally, who: the gray whale (she), do: swim _, unit: mile, per: in hour, each: [2, 6], count: [2, 10],
       open: ["A gray whale heads north.", "A gray whale is leading her calf from Mexico all the way to Alaska."]}
    - {kind: stock, who: the scientist (he), thing: whale tags, get: order _, lose: stick _ on whales, each: [5, 30],
       open: ["A scientist tracks diving whales.", "A scientist uses tags with suction cups to learn how deep whales dive."]}
    - {kind: stock, who: the keeper (she), thing: herring, get: thaw _, lose: feed _ to the belugas, each: [50, 400],
       open: ["A keeper feeds the beluga whales.", "The white beluga whales chirp and whistle when their keeper brings fish."]}
    - {kind: stock, who: the keeper (she), unit: pound, thing: squid, get: thaw _, lose: feed _ to the belugas, each: [3, 25],
       open: ["A keeper has squid for the whales.", "Beluga whales need thick blubber to stay warm, so their keeper feeds them well."]}
    - {kind: stock, who: the whale refuge (it), thing: herring, get: buy _, lose: feed _ to the belugas, each: [1000, 9000],
       open: ["A whale refuge cares for belugas.", "In a quiet bay, beluga whales swim up to the dock of a whale refuge for their meals."]}
    - {kind: pack, who: the scientist (she), put: put _, thing: whale tail photos, into: on page, each: [3, 9], count: [3, 28],
       open: ["A scientist knows whales by their tails.", "Every humpback whale has its own tail markings, and a scientist keeps a book of them."]}
    - {kind: pack, who: the museum worker (he), put: pack _, thing: whale bones, into: in crate, each: [3, 9], count: [3, 25],
       open: ["A museum worker moves a whale skeleton.", "A museum worker is taking apart a whale skeleton that is longer than a bus."]}
    - {kind: pack, who: the keeper (he), put: put _, thing: fish, into: in bucket, each: [15, 45], count: [3, 22], price: [4, 9],
       open: ["A keeper sorts fish for the whales.", "The beluga whales poke their round heads up to watch the keeper sort their lunch."]}
    - {kind: pack, who: the vet (he), put: pour _, unit: quart, thing: milk, into: in bottle, each: [0.5, 2], count: [2, 12],
       open: ["A vet feeds a whale calf.", "A rescued beluga whale calf needs rich, creamy milk from the vet all day long."]}
    - {kind: make, who: the humpback whale (it), make: make _, product: bubble net, thing: bursts of bubbles, each: [4, 9], count: [3, 25],
       open: ["A humpback whale blows bubble nets.", "A humpback whale swims in a circle and rounds up fish with bubbles."]}
    - {kind: make, who: the scientist (he), make: build _, product: whale song buoy, thing: underwater microphones, each: [3, 6], count: [3, 25],
       open: ["A scientist listens to whale songs.", "A scientist builds buoys that listen for whales and warn ships to slow down."]}
    - {kind: make, who: the scientist (she), make: make _, product: whale tag, thing: suction cups, each: [3, 6], count: [3, 26], price: [10, 25],
       open: ["A scientist makes tags for whales.", "A scientist makes tags that cling gently to a whale's back, and other teams want them too."]}
    - {kind: make, make: carve _, product: model humpback whale, thing: pieces of driftwood, each: [3, 7], count: [3, 26], price: [4, 12],
       open: ["{Who} carves humpback whales.", "{Who} gives each driftwood whale long flippers, a bumpy chin, and a wide tail."]}
    - {kind: shop, at: on the whale watching boat, goods: {whale tail chart: [2, 5], guide to spouts: [1, 4], splash poncho: [3, 7]},
       open: ["{Who} is going whale watching.", "{Who} hopes to get close enough to a whale to feel the mist from its spout."]}
    - {kind: shop, who: the scientist (she), at: at the boat supply store, goods: {suction cup: [2, 5], dish for catching spout mist: [1, 4], tagging pole: [20, 45]},
       open: ["A scientist needs gear to study whales.", "A scientist is heading out to tag whales and collect the mist from their spouts."]}
    - {kind: event, who: the humpback whale (she), doing: teaching her calf to leap, then: resting near the surface, hours: [7, 18], minutes: [20, 140],
       open: ["A humpback whale has a new calf.", "A humpback whale glides along with her calf tucked beside her long flipper."]}
    - {kind: event, doing: watching for spouts, then: following a pod of whales, hours: [8, 17], minutes: [20, 150],
       open: ["{Who} is on a whale watch.", "{Who} stands at the boat's rail, hoping to see a whale lift its tail."]}
    - {kind: flat, who: the vet (she), thing: whale sling, unit: foot, length: [6, 12], width: [4, 7], edge: strong rope, cover: soft padding,
       open: ["A vet makes a whale sling.", "A young whale is stuck on the beach, and a vet needs a sling to carry it back to sea."]}
    - {kind: flat, who: the scientist (he), thing: breathing hole, unit: yard, length: [4, 14], width: [3, 10], any_shape: true,
       open: ["A scientist finds the whales' breathing hole.", "A scientist is measuring a breathing hole in the ice where beluga whales come up for air."]}
    - {kind: flat, who: the ranger (she), thing: whale safety zone, unit: mile, length: [3, 15], width: [3, 9], any_shape: true,
       open: ["A ranger maps a whale safety zone.", "A ranger is mapping a safety zone where ships must slow down for mother whales."]}
    - {kind: box, who: the vet (he), thing: calf pool, unit: yard, length: [6, 15], width: [5, 10], height: [2, 4],
       open: ["A vet fills a pool for a whale calf.", "A rescued whale calf will grow strong in the calf pool that a vet has filled."]}

- name: bees
  also: [bee, beekeeping]
  family: bug
  without: [jars, twigs, bark, soil, moss, mists, habitat, bug box, bug viewer, display case, exploring a log, eggs, bug zoo]
  scenes:
    - {kind: tally, who: the bee (she), do: make _, thing: trips for nectar, per: on day, each: [4, 15], count: [2, 10],
       open: ["A bee is gathering nectar.", "A worker bee zips back and forth between the clover and her hive."]}
    - {kind: tally, who: the bee (she), do: visit _, thing: flowers, per: on day, each: [200, 900], count: [2, 7],
       open: ["A bee buzzes through a meadow.", "A bee gets dusted with yellow pollen as she goes from flower to flower."]}
    - {kind: tally, who: the queen bee (she), do: lay _, thing: eggs, per: on day, each: [1000, 2000], count: [2, 7],
       open: ["A queen bee is busy in the hive.", "A queen bee walks across the comb, laying an egg in each empty cell."]}
    - {kind: tally, who: the bee (she), do: fly _, unit: mile, per: on trip, each: [0.25, 4], count: [2, 10],
       open: ["A bee flies off to find flowers.", "A bee has watched her sister's waggle dance and knows just where the flowers are."]}
    - {kind: tally, who: the bee colony (it), do: make _, unit: pound, thing: honey, per: on day, each: [0.5, 5], count: [2, 10],
       open: ["A bee colony is making honey.", "The whole bee colony hums as the workers fan nectar with their wings."]}
    - {kind: stock, who: the beekeeper (he), thing: jars of honey, get: fill _, lose: sell _, each: [15, 200],
       open: ["A beekeeper's bees made lots of honey.", "The bees have had a good summer, and their beekeeper has honey to spare."]}
    - {kind: stock, who: the bee colony (it), thing: cells of honey, get: fill _, lose: empty _, each: [500, 6000],
       open: ["A bee colony stores honey.", "Deep in the hive, a bee colony keeps its honey in cells made of wax."]}
    - {kind: stock, who: the beekeeper (she), unit: quart, thing: sugar syrup, get: mix _, lose: feed _ to the bees, each: [0.5, 8],
       open: ["A beekeeper feeds her bees.", "Few flowers are blooming yet, so a beekeeper helps her bees with syrup."]}
    - {kind: pack, who: the beekeeper (she), put: hang _, thing: honeycomb frames, into: in hive box, each: [5, 10], count: [3, 26],
       open: ["A beekeeper gets hives ready for bees.", "A beekeeper is giving her bees more room to build their honeycomb."]}
    - {kind: pack, who: the beekeeper (he), put: set _, thing: beehives, into: in orchard, each: [3, 9], count: [3, 25],
       open: ["A beekeeper takes bees to the orchards.", "The apple trees are blooming, so a beekeeper brings his bees to spread the pollen."]}
    - {kind: pack, put: pack _, thing: jars of honey, into: in crate, each: [12, 24], count: [3, 22], price: [3, 8],
       open: ["{Who} helps with the bees' honey.", "{Who} has taken off {his} bee suit and is helping to pack the honey harvest."]}
    - {kind: pack, who: the beekeeper (he), put: pour _, unit: cup, thing: honey, into: in jar, each: [0.5, 4], count: [2, 14],
       open: ["A beekeeper bottles his bees' honey.", "A beekeeper has spun the golden honey out of his bees' combs."]}
    - {kind: make, make: build _, product: bee hotel, thing: hollow reeds, each: [8, 30], count: [3, 25], price: [5, 12],
       open: ["{Who} builds hotels for wild bees.", "Mason bees lay their eggs in hollow stems, so {who} builds bee hotels."]}
    - {kind: make, make: make _, product: bee bath, thing: pebbles, each: [4, 9], count: [3, 28],
       open: ["{Who} makes drinking spots for bees.", "Thirsty bees need something to stand on, so {who} puts pebbles in shallow bee baths."]}
    - {kind: make, make: make _, product: candle, unit: ounce, thing: beeswax, each: [1, 8], count: [2, 12], price: [2, 7],
       open: ["{Who} makes candles from beeswax.", "The bees have built extra comb, and {who} is melting the wax for candles."]}
    - {kind: shop, at: at the beekeeping store, goods: {honeycomb frame: [2, 4], bee brush: [3, 7], bee veil: [10, 20], smoker: [15, 28]},
       open: ["{Who} is learning to keep bees.", "{Who} needs some gear before {he} can peek inside a beehive."]}
    - {kind: shop, at: at the beekeeper's stand, goods: {honey stick: [0.5, 1], beeswax candle: [2, 6], piece of honeycomb: [4, 9], jar of honey: [6, 12]},
       open: ["{Who} visits a bee farm.", "{Who} has seen the bees at work and wants to take home what they made."]}
    - {kind: event, who: the beekeeper (she), doing: checking the hives, then: spinning honey from the combs, hours: [9, 17], minutes: [30, 160],
       open: ["A beekeeper visits her bees.", "A beekeeper zips up her white suit and puffs smoke to calm the bees."]}
    - {kind: event, who: the bee (she), doing: gathering pollen, then: packing pollen in the comb, hours: [8, 17], minutes: [10, 60],
       open: ["A worker bee has jobs to do.", "A worker bee leaves the hive with empty pollen baskets on her legs."]}
    - {kind: flat, thing: bee garden, unit: foot, length: [4, 14], width: [3, 10], edge: edging, cover: clover, any_shape: true,
       open: ["{Who} is planting a bee garden.", "{Who} wants a bee garden that will buzz from spring until fall."]}
    - {kind: flat, who: the beekeeper (he), thing: bee yard, unit: yard, length: [4, 14], width: [3, 10], edge: bear-proof fencing, cover: wood chips, any_shape: true,
       open: ["A beekeeper is planning a bee yard.", "Bears love honey, so a beekeeper is planning a safe bee yard for his hives."]}
    - {kind: flat, who: the beekeeper (she), thing: honeycomb frame, unit: inch, length: [16, 19], width: [6, 11], cover: beeswax,
       open: ["A beekeeper builds a frame for her bees.", "A beekeeper is making a honeycomb frame for the bees to fill."]}
    - {kind: box, who: the beekeeper (he), thing: hive box, unit: inch, length: [18, 20], width: [13, 16], height: [6, 10],
       open: ["A beekeeper adds a hive box for his bees.", "The bees have filled their hive with honey, so a beekeeper stacks a new hive box on top."]}

- name: goats
  also: [goat, my goat, my goats]
  family: farm-animal
  slots: {food: [apple slices, carrot slices, hay cubes]}
  without: [steps, prize bow]
  scenes:
    - {kind: tally, who: the goat (it), do: make _, thing: leaps, per: on day, each: [4, 40], count: [2, 10],
       open: ["A goat leaps off a stump.", "A young goat kicks up its heels and springs off anything that it can climb."]}
    - {kind: tally, who: the goat (it), do: nibble _, thing: blackberry leaves, per: on day, each: [200, 900], count: [2, 7],
       open: ["A goat is in the blackberry patch.", "Thorns do not bother a goat that has found a blackberry thicket."]}
    - {kind: tally, who: the goat herd (it), do: gobble _, thing: weeds, per: on day, each: [1000, 9000], count: [2, 7],
       open: ["A goat herd clears a hillside.", "The town has hired a goat herd to eat the weeds on a hill too steep to mow."]}
    - {kind: tally, who: the goat (she), do: give _, unit: quart, thing: milk, per: on day, each: [1, 4], count: [2, 10],
       open: ["A goat is ready for milking.", "A floppy-eared goat hops up on the milking stand each morning."]}
    - {kind: tally, who: the mountain goat (it), do: climb _, unit: mile, per: on day, each: [0.25, 2], count: [2, 8],
       open: ["A mountain goat climbs the cliffs.", "A shaggy mountain goat balances its hooves on the thinnest ledges."]}
    - {kind: stock, thing: animal crackers, get: get _, lose: 'feed _ to {his} goats', each: [6, 50],
       open: ["{Who} has treats for {his} goats.", "{Who}'s goats nibble at {his} pockets, looking for treats."]}
    - {kind: stock, who: the farmer (she), thing: bars of goat milk soap, get: make _, lose: sell _, each: [20, 300],
       open: ["A farmer makes soap from goat milk.", "A farmer's goats give so much milk that she turns some of it to soap."]}
    - {kind: stock, unit: pound, thing: alfalfa, get: get _, lose: 'feed _ to {his} goats', each: [0.5, 9],
       open: ["{Who} feeds {his} goats.", "{Who}'s goats bleat and butt the gate when they smell alfalfa."]}
    - {kind: stock, who: the goat dairy (it), thing: little goat cheeses, get: make _, lose: sell _, each: [1000, 9000],
       open: ["A goat dairy makes cheese.", "Every morning, the goats at a goat dairy trot up the ramp to be milked."]}
    - {kind: pack, who: the farmer (he), put: put _, thing: baby goats, into: in pen, each: [3, 9], count: [3, 25],
       open: ["A farmer rounds up his baby goats.", "The baby goats have slipped through the gate again, and the farmer is rounding them up."]}
    - {kind: pack, put: hang _, thing: leafy branches, into: on feeding rack, each: [3, 9], count: [3, 20],
       open: ["{Who} hangs branches for the goats.", "Goats like to stand on their back legs to eat, so {who} hangs their branches up high."]}
    - {kind: pack, who: the farmer (she), put: pack _, thing: goat cheeses, into: in cooler, each: [12, 36], count: [3, 22], price: [6, 14],
       open: ["A farmer packs cheese from her goats.", "A farmer has turned her goats' milk to soft little cheeses for the market."]}
    - {kind: pack, put: pour _, unit: cup, thing: milk, into: in bottle, each: [0.5, 2], count: [2, 12],
       open: ["{Who} bottle-feeds baby goats.", "The baby goats wag their tails when {who} comes with warm milk."]}
    - {kind: make, make: build _, product: goat climbing tower, thing: old tires, each: [3, 8], count: [3, 25],
       open: ["{Who} builds towers for goats.", "Every goat wants to stand on top, so {who} is helping to build more towers."]}
    - {kind: make, make: make _, product: goat scratching post, thing: stiff brushes, each: [3, 6], count: [3, 25], price: [10, 20],
       open: ["{Who} makes scratching posts for goats.", "Goats love to rub their horns and sides on the posts that {who} makes."]}
    - {kind: make, make: make _, product: goat halter, thing: straps, each: [3, 6], count: [3, 26], price: [4, 9],
       open: ["{Who} makes halters for goats.", "Goats like to go their own way, so {who} makes halters for leading them."]}
    - {kind: shop, at: at the feed store, goods: {salt lick: [2, 6], goat bell: [3, 7], goat-proof latch: [5, 10], hoof trimmer: [10, 18]},
       open: ["{Who} shops for {his} goats.", "{Who}'s goats have learned to open the gate, and their hooves need a trim."]}
    - {kind: shop, at: at the goat farm, goods: {cup of goat feed: [1, 3], bar of goat milk soap: [3, 6], tub of goat cheese: [4, 9]},
       open: ["{Who} visits a goat farm.", "A goat tries to nibble {who}'s shoelaces on the way to the farm stand."]}
    - {kind: event, doing: milking the goats, then: trimming the goats' hooves, hours: [6, 12], minutes: [20, 130],
       open: ["{Who} does the goat chores.", "The goats crowd around and bleat as {who} opens the barn door."]}
    - {kind: event, who: the goat (it), doing: climbing on the hay bales, then: chewing its cud, hours: [8, 18], minutes: [15, 130],
       open: ["A goat has a busy day.", "A bearded goat wants to be the highest animal in the barnyard."]}
    - {kind: flat, thing: climbing deck, unit: foot, length: [3, 10], width: [3, 8], edge: wood trim, cover: rubber matting, any_shape: true,
       open: ["{Who} builds a climbing deck for goats.", "{Who}'s goats keep jumping on the shed, so {he} is building them a climbing deck."]}
    - {kind: flat, who: the farmer (he), thing: weed patch, unit: yard, length: [4, 16], width: [3, 12], edge: fencing, any_shape: true,
       open: ["A farmer takes his goats to a weed patch.", "A farmer's goats will eat every thistle in the weed patch."]}
    - {kind: flat, who: the farmer (she), thing: goat pen, unit: foot, length: [20, 60], width: [14, 40], edge: tall fencing, cover: straw,
       open: ["A farmer plans a new goat pen.", "The goats have jumped out again, so a farmer is planning a better goat pen."]}
    - {kind: box, thing: jumping block, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
       open: ["{Who} builds a jumping block for goats.", "The baby goats take turns bouncing off the jumping block that {who} built."]}

- name: cows
  also: [cow, baby cows, my cow, cattle]
  family: farm-animal
  slots: {food: [hay cubes, apple slices, carrots]}
  without: [steps, prize bow, resting area, batch of feed, packs feed]
  scenes:
    - {kind: tally, who: the farmer (she), do: count _, thing: new calves, per: in week, each: [3, 12], count: [2, 10],
       open: ["A farmer's cows are having calves.", "Each spring, a farmer finds wobbly new calves beside her cows."]}
    - {kind: tally, who: the farmer (he), do: milk _, thing: cows, per: on day, each: [100, 400], count: [2, 7],
       open: ["A farmer milks his cows.", "Before sunrise, the cows are lined up and mooing at the farmer's milking parlor."]}
    - {kind: tally, who: the cow (she), do: take _, thing: bites of grass, per: on day, each: [15000, 35000], count: [2, 6],
       open: ["A cow grazes in the pasture.", "A cow wraps her long tongue around the grass and pulls up bite after bite."]}
    - {kind: tally, who: the cow (she), do: give _, unit: gallon, thing: milk, per: on day, each: [4, 9], count: [2, 10],
       open: ["A dairy cow gives lots of milk.", "A spotted Holstein cow walks to the milking parlor every morning and evening."]}
    - {kind: tally, who: the cow (she), do: walk _, unit: mile, per: on day, each: [0.5, 3], count: [2, 10],
       open: ["A cow wanders the pasture.", "Swishing her tail, a cow leads the herd to the sweetest clover."]}
    - {kind: stock, who: the farmer (she), thing: ear tags, get: order _, lose: put _ on calves, each: [10, 80],
       open: ["A farmer keeps track of her cows.", "Every calf born to a farmer's cows gets a yellow ear tag with its name."]}
    - {kind: stock, who: the farmer (he), thing: bales of hay, get: make _, lose: feed _ to the cows, each: [40, 600],
       open: ["A farmer stores hay for his cows.", "A farmer's cows will need a full hayloft when snow covers the pasture."]}
    - {kind: stock, unit: quart, thing: cream, get: collect _, lose: use _ for butter, each: [0.5, 6],
       open: ["{Who} has a Jersey cow.", "{Who}'s Jersey cow gives rich milk with thick cream on top."]}
    - {kind: stock, who: the dairy farm (it), thing: bottles of milk, get: fill _, lose: send _ to stores, each: [1000, 9000],
       open: ["A dairy farm has lots of cows.", "The cows at a dairy farm are milked every morning and every evening."]}
    - {kind: pack, who: the farmer (she), put: load _, thing: cows, into: in trailer, each: [3, 9], count: [3, 20],
       open: ["A farmer is moving her cows.", "A farmer's cows are going to their summer pasture in the hills."]}
    - {kind: pack, put: carry _, thing: calf bottles, into: in crate, each: [4, 9], count: [3, 25],
       open: ["{Who} feeds the baby cows.", "The calves stick out their long tongues when {who} comes through the cow barn."]}
    - {kind: pack, who: the farmer (he), put: pack _, thing: bottles of milk, into: in crate, each: [12, 24], count: [3, 24], price: [4, 9],
       open: ["A farmer bottles his cows' milk.", "The milk from a farmer's black-and-white cows is cold and ready for town."]}
    - {kind: pack, put: pour _, unit: quart, thing: milk, into: in calf bottle, each: [1, 3], count: [2, 12],
       open: ["{Who} fills bottles for baby cows.", "In the cow barn, hungry calves nudge {who} with their wet noses."]}
    - {kind: make, who: the farmer (she), make: build _, product: calf hutch, thing: panels, each: [4, 8], count: [3, 26],
       open: ["A farmer builds hutches for her calves.", "A farmer's cows will have calves soon, and each calf needs a little house."]}
    - {kind: make, make: make _, product: cowbell collar, thing: leather strips, each: [3, 6], count: [3, 26], price: [6, 14],
       open: ["{Who} makes bell collars for cows.", "Farmers can hear where their cows are, thanks to the cowbell collars that {who} makes."]}
    - {kind: make, who: the farmer (he), make: make _, product: wheel of cheese, unit: gallon, thing: milk, each: [2, 10], count: [2, 12], price: [20, 50],
       open: ["A farmer makes cheese from his cows' milk.", "After milking his cows, a farmer warms the fresh milk to make cheddar."]}
    - {kind: shop, at: at the feed store, goods: {ear tag: [1, 3], calf bottle: [3, 8], cowbell: [5, 12], salt block: [6, 11]},
       open: ["{Who} shops for {his} cow.", "{Who}'s cow has a new calf, and both of them need a few things."]}
    - {kind: shop, at: at the dairy barn, goods: {bottle of milk: [2, 4], tub of butter: [3, 6], wedge of cheese: [4, 9]},
       open: ["{Who} just helped milk a cow.", "{Who} has met the cows and wants to taste what is made from their milk."]}
    - {kind: event, who: the cow (she), doing: grazing in the clover, then: chewing her cud, hours: [7, 18], minutes: [30, 170],
       open: ["A cow has a peaceful day.", "A brown cow ambles out to the pasture with her best friend."]}
    - {kind: event, who: the farmer (he), doing: milking the cows, then: bottle-feeding the calves, hours: [5, 11], minutes: [30, 130],
       open: ["A farmer is up early with his cows.", "The cows are already mooing when the farmer pulls on his boots."]}
    - {kind: flat, thing: calf pen, unit: foot, length: [5, 12], width: [4, 8], edge: fencing, cover: straw, any_shape: true,
       open: ["{Who} sets up a calf pen.", "{Who}'s cow will have a calf soon, so {he} is getting a calf pen ready."]}
    - {kind: flat, who: the farmer (she), thing: milking area, unit: yard, length: [4, 14], width: [3, 9], edge: railing, cover: rubber matting, any_shape: true,
       open: ["A farmer plans a milking area for her cows.", "A farmer wants a milking area where her cows' hooves will not slip."]}
    - {kind: flat, who: the farmer (he), thing: cow pasture, unit: yard, length: [40, 95], width: [25, 80], edge: fencing, cover: clover,
       open: ["A farmer has a new cow pasture.", "The cows have eaten the grass short, so a farmer is opening a new cow pasture."]}
    - {kind: box, who: the farmer (she), thing: water trough, unit: foot, length: [5, 12], width: [2, 4], height: [2, 3],
       open: ["A farmer fills her cows' water trough.", "A cow can drink a bathtub of water a day, so a farmer keeps the water trough full."]}

- name: tornadoes
  also: [tornado, tornados, storm chasing, storm chasers]
  family: earth-science
  slots: {sight: [funnel clouds, wall clouds, thunderheads], tool: [wind meters, storm probes, weather balloons]}
  without: [hikes, camp, lookout, study plot, clay, plaster, is outside, is outdoors, is looking for]
  scenes:
    - {kind: tally, who: the storm chaser (she), do: spot _, thing: tornadoes, per: in year, each: [3, 20], count: [2, 10],
       open: ["A storm chaser looks for tornadoes.", "From a safe distance, a storm chaser watches tornadoes spin across the plains."]}
    - {kind: tally, who: the radar truck (it), do: make _, thing: scans, per: in storm, each: [100, 600], count: [2, 8],
       open: ["A radar truck tracks tornadoes.", "A radar truck turns its big dish toward storms where tornadoes may form."]}
    - {kind: tally, who: the tornado probe (it), do: take _, thing: wind readings, per: in storm, each: [1000, 9000], count: [2, 7],
       open: ["A tornado probe measures the wind.", "A heavy tornado probe stays on the ground while the wind roars over it."]}
    - {kind: tally, who: the storm chaser (she), do: drive _, unit: mile, per: in storm, each: [0.5, 12], count: [2, 8],
       open: ["A storm chaser follows tornadoes.", "A storm chaser keeps well back as she follows tornadoes over empty fields."]}
    - {kind: tally, who: the tornado (it), do: move _, unit: mile, per: in minute, each: [0.25, 1], count: [2, 10],
       open: ["A tornado crosses an empty field.", "Far from any town, a tornado whirls dust across the open prairie."]}
    - {kind: stock, who: the storm chaser (he), thing: wind sensors, get: build _, lose: launch _, each: [6, 60],
       open: ["A storm chaser studies tornadoes.", "A storm chaser has tiny sensors that can ride a tornado's winds."]}
    - {kind: stock, who: the town (it), thing: weather radios, get: order _, lose: give _ to families, each: [50, 800],
       open: ["A town gets ready for tornado season.", "A town wants every family to hear tornado warnings in time."]}
    - {kind: stock, who: the science museum (it), unit: quart, thing: fog liquid, get: buy _, lose: use _ in the tornado machine, each: [0.5, 8],
       open: ["A science museum has a tornado machine.", "At a science museum, fans twist fog to make a tornado taller than a grown-up."]}
    - {kind: stock, who: the safety team (it), thing: tornado safety guides, get: print _, lose: give _ to families, each: [1000, 9000],
       open: ["A safety team works in Tornado Alley.", "Before spring storms arrive, a safety team tells families where to go in a tornado."]}
    - {kind: pack, who: the storm chaser (she), put: load _, thing: tornado probes, into: in truck, each: [3, 9], count: [2, 14],
       open: ["A storm chaser loads her tornado probes.", "The sky is turning dark green, and a storm chaser's team is ready to look for tornadoes."]}
    - {kind: pack, who: the safety chief (he), put: put _, thing: flashlights, into: in storm shelter, each: [3, 9], count: [3, 28],
       open: ["A safety chief stocks tornado shelters.", "Before tornado season, a safety chief checks every storm shelter in town."]}
    - {kind: pack, who: the scientist (she), put: pack _, thing: wind sensors, into: in canister, each: [12, 40], count: [3, 22], price: [8, 20],
       open: ["A scientist wants to map a tornado's winds.", "A scientist's canisters will pop open and let sensors swirl up inside a tornado."]}
    - {kind: pack, put: pour _, unit: cup, thing: water, into: in tornado jar, each: [0.5, 4], count: [2, 12],
       open: ["{Who} makes tornadoes in jars.", "{Who} is going to spin jars of water to show how a tornado's funnel forms."]}
    - {kind: make, make: make _, product: bottle tornado, thing: drops of dye, each: [3, 8], count: [3, 28], price: [2, 4],
       open: ["{Who} makes tornadoes in bottles.", "When {who} swirls a bottle, a little blue tornado spins inside."]}
    - {kind: make, who: the scientist (he), make: build _, product: tornado probe, thing: steel plates, each: [4, 9], count: [3, 25],
       open: ["A scientist builds tornado probes.", "A scientist makes his probes low and heavy so that a tornado cannot flip them."]}
    - {kind: shop, at: at the science store, goods: {tornado tube: [1, 4], cloud chart: [2, 5], wind meter: [12, 25]},
       open: ["{Who} wants to be a tornado scientist.", "{Who} wants to make a bottle tornado and learn to spot funnel clouds."]}
    - {kind: shop, at: at the hardware store, goods: {whistle: [1, 3], flashlight: [3, 9], helmet: [10, 20], weather radio: [15, 30]},
       open: ["{Who} is making a tornado kit.", "{Who} is helping {his} family stock the basement for tornado season."]}
    - {kind: event, who: the storm chaser (he), doing: following a spinning storm, then: filming funnel clouds, hours: [14, 20], minutes: [15, 140],
       open: ["A storm chaser hopes to see a tornado.", "The radar shows a hook shape, so a storm chaser knows that a tornado may form."]}
    - {kind: event, who: the forecaster (she), doing: watching the radar, then: sending tornado warnings, hours: [13, 21], minutes: [20, 130],
       open: ["A forecaster watches for tornadoes.", "Warm, wet air is meeting cold air, and a forecaster is on the lookout for tornadoes."]}
    - {kind: flat, who: the builder (he), thing: shelter roof, unit: foot, length: [6, 14], width: [4, 10], edge: steel trim, cover: concrete, any_shape: true,
       open: ["A builder makes a tornado shelter.", "A builder is making a shelter roof that even a tornado cannot lift."]}
    - {kind: flat, who: the scientist (she), thing: model town, unit: foot, length: [3, 10], width: [3, 8], edge: clear plastic, cover: pretend grass, any_shape: true,
       open: ["A scientist tests a tornado machine.", "A scientist will run her tornado machine over a model town to learn which roofs hold."]}
    - {kind: flat, who: the forecaster (he), thing: warning zone, unit: mile, length: [12, 30], width: [6, 15],
       open: ["A forecaster sends a tornado warning.", "A forecaster draws a warning zone on the map to show who should shelter from a tornado."]}
    - {kind: box, who: the builder (she), thing: storm cellar, unit: foot, length: [6, 14], width: [5, 10], height: [6, 8],
       open: ["A builder digs a cellar for tornado season.", "Underground is the safest place in a tornado, so a builder is making a storm cellar."]}

- name: rocks and crystals
  also: [rock collecting, collecting rocks]
  family: earth-science
  slots: {sight: [crystal clusters, geodes], sample: [crystals, mineral samples, rock samples]}
  without: [station, cable, lookout, batteries, computer, camera, measurements]
  scenes:
    - {kind: tally, do: crack open _, thing: geodes, per: on day, each: [3, 15], count: [2, 8],
       open: ["{Who} cracks geodes at rock camp.", "Geodes look like plain rocks, but {who} knows that crystals sparkle inside."]}
    - {kind: tally, who: the geologist (she), do: count _, thing: amethyst crystals, per: in geode, each: [100, 900], count: [2, 8],
       open: ["A geologist studies purple crystals.", "A geologist shines her light on the purple crystals inside some giant geodes."]}
    - {kind: tally, who: the mine (it), do: dig up _, thing: quartz crystals, per: in month, each: [1000, 20000], count: [2, 7],
       open: ["A mine is full of quartz crystals.", "At a mine in Arkansas, clear quartz crystals come out of the red clay."]}
    - {kind: tally, do: dig up _, unit: pound, thing: quartz, per: on day, each: [0.5, 6], count: [2, 7],
       open: ["{Who} digs for crystals.", "At a crystal mine, {who} brushes the dirt off glittering chunks of quartz."]}
    - {kind: tally, who: the crystal (it), do: grow _, unit: centimeter, per: in week, each: [0.3, 1.5], count: [2, 6],
       open: ["A crystal is growing in a jar.", "A clear crystal hangs on a string in a jar, getting a little wider every week."]}
    - {kind: stock, thing: agates, get: find _, lose: trade _ at the rock club, each: [6, 50],
       open: ["{Who} collects striped rocks.", "{Who} searches the lakeshore for agates, rocks with swirly stripes."]}
    - {kind: stock, who: the rock shop (it), thing: tumbled stones, get: polish _, lose: sell _, each: [50, 900],
       open: ["A rock shop polishes stones.", "The tumblers at a rock shop rumble all day, making rough stones shine."]}
    - {kind: stock, unit: ounce, thing: polishing grit, get: buy _, lose: pour _ in the rock tumbler, each: [1, 9],
       open: ["{Who} has a rock tumbler.", "{Who} uses grit to turn rough rocks as smooth as glass."]}
    - {kind: stock, who: the gem mine (it), thing: garnet crystals, get: dig up _, lose: hide _ in the gravel, each: [1000, 9000],
       open: ["A gem mine is full of red crystals.", "At a gem mine, visitors sift buckets of gravel to find dark red garnet crystals."]}
    - {kind: pack, put: put _, thing: crystals, into: in display case, each: [3, 9], count: [3, 26],
       open: ["{Who} sorts {his} crystals.", "{Who} is sorting {his} quartz, amethyst, and calcite crystals."]}
    - {kind: pack, who: the geologist (he), put: pack _, thing: geodes, into: in crate, each: [4, 9], count: [3, 25],
       open: ["A geologist packs up round rocks.", "A geologist has dug up geodes, round rocks with crystals hidden inside."]}
    - {kind: pack, put: put _, thing: polished rocks, into: in tray, each: [12, 36], count: [3, 22], price: [2, 6],
       open: ["{Who} sorts {his} polished rocks.", "{Who}'s jasper and tiger's eye rocks have come out of the tumbler smooth and shiny."]}
    - {kind: make, make: make _, product: gem tree, thing: amethyst chips, each: [8, 30], count: [3, 22], price: [4, 10],
       open: ["{Who} makes little trees with crystals.", "{Who} twists wire branches and adds purple crystals for the leaves."]}
    - {kind: make, make: make _, product: rock kit, thing: mineral samples, each: [4, 9], count: [3, 28], price: [3, 8],
       open: ["{Who} makes kits for new rock collectors.", "{Who} puts mica, pyrite, and other finds in kits for the rock club."]}
    - {kind: make, make: grow _, product: crystal garden, unit: cup, thing: Epsom salt, each: [0.25, 2], count: [2, 12],
       open: ["{Who} grows {his} own crystals.", "Overnight, spiky crystals spring up in {who}'s dishes of salty water."]}
    - {kind: shop, at: at the rock shop, goods: {piece of fool's gold: [1, 4], quartz point: [2, 6], geode: [4, 10], amethyst cluster: [7, 16]},
       open: ["{Who} is adding to {his} rock collection.", "Crystals glitter on every shelf as {who} looks for new rocks to collect."]}
    - {kind: shop, at: at the gem mine, goods: {streak plate: [1, 3], hand lens: [3, 7], bucket of gem gravel: [6, 14], rock hammer: [10, 20]},
       open: ["{Who} is going to dig for crystals.", "{Who} needs tools to find crystals and figure out what kind they are."]}
    - {kind: event, doing: sifting gravel for garnets, then: scrubbing mud off the crystals, hours: [9, 17], minutes: [20, 140],
       open: ["{Who} looks for crystals at a gem mine.", "{Who} shakes a screen in the water and watches for the flash of a red crystal."]}
    - {kind: event, who: the geologist (she), doing: chipping out crystals, then: testing how hard they are, hours: [8, 17], minutes: [25, 150],
       open: ["A geologist has found crystals.", "A geologist taps a cliff with her rock hammer and finds a pocket of crystals."]}
    - {kind: flat, thing: crystal tray, unit: inch, length: [5, 16], width: [4, 12], edge: wood trim, cover: black velvet, any_shape: true,
       open: ["{Who} makes a tray for {his} crystals.", "{Who} is making a crystal tray to show off {his} rose quartz and amethyst."]}
    - {kind: flat, who: the geologist (he), thing: dig site, unit: yard, length: [3, 12], width: [3, 9], edge: rope, any_shape: true,
       open: ["A geologist marks a crystal dig site.", "A geologist has spotted a vein of quartz crystals and is marking off a dig site."]}
    - {kind: flat, who: the stonecutter (she), thing: granite slab, unit: inch, length: [18, 60], width: [12, 30],
       open: ["A stonecutter polishes a slab of rock.", "Pink and black crystals shine in the granite slab that a stonecutter has polished."]}
    - {kind: flat, who: the geologist (he), thing: rock garden, unit: foot, length: [12, 30], width: [8, 20], edge: granite edging, cover: quartz pebbles,
       open: ["A geologist plans a rock garden.", "A geologist wants a rock garden for the crystals that are too big for his shelves."]}
    - {kind: box, who: the geologist (she), thing: pyrite crystal, unit: centimeter, length: [3, 8], width: [2, 6], height: [2, 5],
       open: ["A geologist measures a pyrite crystal.", "A geologist has a golden pyrite crystal that grew with flat sides and square corners."]}

- name: the Titanic
  also: [Titanic, RMS Titanic, the Titanic ship]
  family: history
  without: [time of, old objects, clay, plaster]
  scenes:
    - {kind: tally, who: the steward (he), do: tidy _, thing: cabins, per: on shift, each: [4, 14], count: [2, 6],
       open: ["A steward works on the Titanic.", "A steward smooths the sheets and polishes the brass in the Titanic's cabins."]}
    - {kind: tally, who: the radio operator (he), do: tap out _, thing: words, per: in hour, each: [100, 600], count: [2, 8],
       open: ["A radio operator works on the Titanic.", "In the Titanic's wireless room, a radio operator sends the passengers' greetings in Morse code."]}
    - {kind: tally, who: the shipyard crew (it), do: hammer _, thing: rivets, per: on day, each: [2000, 9000], count: [2, 6],
       open: ["A shipyard crew is building the Titanic.", "In Belfast, a shipyard crew joins the Titanic's steel plates with red-hot rivets."]}
    - {kind: tally, who: the passenger (she), do: stroll _, unit: mile, per: on day, each: [0.25, 3], count: [2, 4],
       open: ["A passenger walks the Titanic's decks.", "A passenger strolls along the Titanic's boat deck, under its towering funnels."]}
    - {kind: tally, who: the diving robot (it), do: explore for _, unit: hour, per: on dive, each: [0.5, 8], count: [2, 8],
       open: ["A diving robot visits the Titanic.", "Far down in the Atlantic, a diving robot shines its lights on the Titanic's bow."]}
    - {kind: stock, who: the baker (he), thing: dinner rolls, get: bake _, lose: send _ to the dining room, each: [100, 900],
       open: ["A baker works on the Titanic.", "Deep inside the Titanic, a baker keeps the ovens hot for hungry passengers."]}
    - {kind: stock, who: the mail clerk (he), thing: sacks of mail, get: collect _, lose: send _ down to the hold, each: [20, 300],
       open: ["A mail clerk works on the Titanic.", "The Titanic is a Royal Mail Ship, and a mail clerk is taking on letters for New York."]}
    - {kind: stock, who: the cook (he), unit: pound, thing: tea, get: get _, lose: brew _ for the passengers, each: [0.5, 12],
       open: ["A cook makes tea on the Titanic.", "The Titanic's passengers like hot tea after a chilly walk on deck."]}
    - {kind: stock, who: the shipyard (it), thing: rivets, get: order _, lose: use _ for the hull, each: [2000, 40000],
       open: ["A shipyard is building the Titanic.", "The Titanic's hull towers over the shipyard, and it needs more rivets every day."]}
    - {kind: pack, who: the steward (she), put: seat _, thing: passengers, into: at table, each: [4, 9], count: [3, 28],
       open: ["A steward seats the Titanic's passengers.", "A bugle calls the Titanic's passengers to dinner, and a steward shows them to their seats."]}
    - {kind: pack, who: the porter (he), put: load _, thing: steamer trunks, into: on cart, each: [3, 8], count: [3, 25],
       open: ["A porter loads the Titanic.", "On the dock at Southampton, a porter hurries to get the trunks aboard the Titanic."]}
    - {kind: pack, who: the supply officer (he), put: pack _, thing: china plates, into: in crate, each: [12, 48], count: [3, 22], price: [1, 3],
       open: ["A supply officer packs the Titanic's dishes.", "A supply officer is sending White Star Line plates to the Titanic's dining rooms."]}
    - {kind: pack, who: the painter (he), put: pour _, unit: gallon, thing: black paint, into: in bucket, each: [0.5, 4], count: [2, 12],
       open: ["A painter is painting the Titanic.", "A painter is getting ready to paint the Titanic's enormous hull."]}
    - {kind: make, who: the carpenter (he), make: build _, product: deck chair, thing: wooden slats, each: [8, 20], count: [3, 25], price: [2, 5],
       open: ["A carpenter makes the Titanic's deck chairs.", "Passengers will watch the sea from the deck chairs that a carpenter builds for the Titanic."]}
    - {kind: make, who: the woodcarver (he), make: make _, product: staircase panel, thing: oak boards, each: [3, 9], count: [3, 25],
       open: ["A woodcarver works on the Titanic.", "A woodcarver is making panels for the Titanic's Grand Staircase."]}
    - {kind: shop, at: at the Titanic museum, goods: {copy of a boarding pass: [1, 3], deck plan: [2, 6], captain's hat: [8, 15], model of the ship: [12, 28]},
       open: ["{Who} visits a Titanic museum.", "{Who} has climbed a copy of the Titanic's Grand Staircase and wants to remember the ship."]}
    - {kind: shop, at: at the model shop, goods: {tiny lifeboat: [1, 3], model funnel: [2, 5], brass propeller: [3, 7]},
       open: ["{Who} is building a model Titanic.", "{Who}'s model of the Titanic still needs some parts before it can be launched."]}
    - {kind: event, who: the passenger (he), doing: exploring the decks, then: listening to the ship's band, hours: [13, 21], minutes: [20, 140],
       open: ["A passenger is aboard the Titanic.", "A passenger cannot wait to look around the Titanic, the biggest ship of its day."]}
    - {kind: event, who: the explorer (she), doing: diving down to the wreck, then: filming the Titanic's bow, hours: [7, 18], minutes: [120, 170],
       open: ["An explorer is going to see the Titanic.", "An explorer climbs in a deep-sea sub to visit the Titanic on the ocean floor."]}
    - {kind: flat, who: the carpenter (he), thing: cabin floor, unit: foot, length: [7, 14], width: [6, 11], edge: oak trim, cover: carpet, any_shape: true,
       open: ["A carpenter finishes a Titanic cabin.", "A carpenter is working on a cabin floor before the Titanic sets sail."]}
    - {kind: flat, who: the shipbuilder (he), thing: staircase landing, unit: yard, length: [3, 8], width: [3, 6], edge: oak trim, cover: white tile, any_shape: true,
       open: ["A shipbuilder works inside the Titanic.", "Under the Titanic's glass dome, a shipbuilder is finishing a staircase landing."]}
    - {kind: flat, who: the shipbuilder (he), thing: hull plate, unit: foot, length: [24, 36], width: [5, 6], cover: black paint,
       open: ["A shipbuilder works on the Titanic's hull.", "A crane swings a steel hull plate over to a shipbuilder at the Titanic's side."]}
    - {kind: box, who: the passenger (she), thing: steamer trunk, unit: inch, length: [28, 42], width: [18, 24], height: [13, 24],
       open: ["A passenger packs for the Titanic.", "A passenger is filling her steamer trunk for the Titanic's voyage to New York."]}

- name: knights and castles
  also: [medieval knights, medieval castles, medieval times]
  family: history
  slots: {object: [helmets, goblets, iron keys], sight: [castles, drawbridges, watchtowers]}
  without: [time of, old objects]
  scenes:
    - {kind: tally, who: the knight (he), do: catch _, thing: rings, per: at tournament, each: [3, 20], count: [2, 10],
       open: ["A knight rides for the rings.", "At full gallop, a knight tries to catch hanging rings on the tip of his lance."]}
    - {kind: tally, who: the castle guard (she), do: climb _, thing: tower steps, per: on day, each: [100, 900], count: [2, 7],
       open: ["A castle guard keeps watch.", "A castle guard goes up and down the winding stairs to look out from the towers."]}
    - {kind: tally, who: the armorer (he), do: link _, thing: iron rings, per: in week, each: [1000, 6000], count: [2, 8],
       open: ["An armorer makes chain mail for knights.", "Ring by ring, an armorer is making shirts of chain mail for the castle's knights."]}
    - {kind: tally, who: the knight (she), do: ride _, unit: mile, per: on day, each: [3, 20], count: [2, 8],
       open: ["A knight is on a quest.", "The drawbridge comes down, and a knight rides out of the castle on her quest."]}
    - {kind: tally, who: the squire (he), do: polish armor for _, unit: hour, per: on day, each: [0.5, 4], count: [2, 7],
       open: ["A squire shines a knight's armor.", "A squire hopes to be a knight someday, so he scrubs off every speck of rust."]}
    - {kind: stock, who: the blacksmith (she), thing: horseshoes, get: make _, lose: put _ on the knights' horses, each: [8, 80],
       open: ["A blacksmith works at the castle.", "Sparks fly in the castle forge as a blacksmith gets the knights' horses ready."]}
    - {kind: stock, who: the mason (he), thing: stone blocks, get: cut _, lose: add _ to the castle wall, each: [60, 900],
       open: ["A mason is building a castle.", "A mason is raising a castle wall so thick that knights can walk along the top."]}
    - {kind: stock, who: the gatekeeper (he), unit: pint, thing: oil, get: get _, lose: use _ on the drawbridge chains, each: [0.5, 6],
       open: ["A gatekeeper oils the castle drawbridge.", "The castle drawbridge creaks and groans unless the gatekeeper oils it."]}
    - {kind: stock, who: the castle armory (it), thing: iron rings, get: make _, lose: use _ for chain mail, each: [2000, 30000],
       open: ["A castle armory makes chain mail.", "Hammers ring in the castle armory, where the knights' chain mail is made."]}
    - {kind: pack, who: the queen (she), put: seat _, thing: knights, into: at table, each: [4, 9], count: [3, 25],
       open: ["A queen holds a feast for her knights.", "Trumpets sound as the queen welcomes her knights to the castle's great hall."]}
    - {kind: pack, who: the squire (he), put: hang _, thing: shields, into: on rack, each: [3, 9], count: [3, 25],
       open: ["A squire puts away the knights' shields.", "After the joust, a squire gathers the knights' brightly painted shields."]}
    - {kind: pack, who: the page (she), put: put _, thing: candles, into: in chandelier, each: [12, 30], count: [3, 20],
       open: ["A page gets the castle ready for a feast.", "The knights are coming home, and a page must light up the whole castle."]}
    - {kind: make, who: the armorer (she), make: make _, product: helmet, thing: steel plates, each: [3, 7], count: [3, 26], price: [10, 30],
       open: ["An armorer makes helmets for knights.", "An armorer hammers out shining helmets for the knights to wear at the joust."]}
    - {kind: make, who: the armorer (he), make: make _, product: suit of armor, thing: steel pieces, each: [18, 30], count: [2, 20], price: [60, 95],
       open: ["An armorer dresses knights in steel.", "Every knight in the castle has asked the armorer for a new suit of armor."]}
    - {kind: make, who: the weaver (she), make: make _, product: castle banner, unit: yard, thing: silk, each: [0.5, 5], count: [2, 12],
       open: ["A weaver makes banners for the castle.", "A weaver wants a lion banner to fly from every tower of the castle."]}
    - {kind: make, who: the squire (she), make: make _, product: helmet plume, thing: feathers, each: [3, 9], count: [3, 28], price: [3, 8],
       open: ["A squire makes plumes for knights.", "Every knight at the tournament wants a bright plume from the squire for his helmet."]}
    - {kind: make, who: the carpenter (he), make: make _, product: shield, thing: oak boards, each: [3, 6], count: [3, 26], price: [8, 18],
       open: ["A carpenter makes shields for knights.", "At the castle, a carpenter makes shields for the knights to paint with their coats of arms."]}
    - {kind: shop, who: the knight (he), at: at the castle market, goods: {horseshoe: [2, 4], helmet plume: [3, 6], pair of spurs: [6, 12], shield: [15, 35]},
       open: ["A knight gets ready for the joust.", "A knight wants to look his best when he rides before the king and queen."]}
    - {kind: shop, who: the squire (she), at: at the armorer's stall, goods: {jar of armor polish: [1, 4], leather strap: [2, 5], steel glove: [8, 18]},
       open: ["A squire shops for her knight.", "Her knight's armor is dull and rattly, so a squire hurries across the castle yard."]}
    - {kind: event, who: the knight (she), doing: putting on her armor, then: riding in the joust, hours: [8, 16], minutes: [20, 90],
       open: ["A knight is going to a tournament.", "Flags flutter over the castle as a knight gets ready for the tournament."]}
    - {kind: event, who: the knight (he), doing: guarding the drawbridge, then: feasting in the great hall, hours: [13, 22], minutes: [40, 170],
       open: ["A knight serves at the castle.", "A knight has a job to do at the castle gate before the king's feast."]}
    - {kind: flat, who: the weaver (he), thing: tapestry, unit: foot, length: [5, 16], width: [4, 10], edge: gold braid,
       open: ["A weaver makes a tapestry of knights.", "A weaver's tapestry of galloping knights will warm the castle's cold stone wall."]}
    - {kind: flat, who: the mason (she), thing: tower floor, unit: yard, length: [4, 10], width: [3, 8], edge: stone edging, cover: oak flooring, any_shape: true,
       open: ["A mason builds a castle tower.", "High above the castle moat, a mason is finishing a tower floor."]}
    - {kind: flat, who: the king (he), thing: castle garden, unit: yard, length: [4, 16], width: [3, 12], edge: hedge, cover: clover, any_shape: true,
       open: ["A king plans a castle garden.", "A king wants a castle garden tucked between the towers and the moat."]}
    - {kind: flat, who: the queen (she), thing: jousting field, unit: yard, length: [50, 95], width: [20, 45], edge: fencing, cover: sand,
       open: ["A queen plans a joust for her knights.", "Knights are coming from far away, so a queen is planning a jousting field."]}
    - {kind: box, who: the knight (he), thing: armor chest, unit: inch, length: [30, 48], width: [18, 26], height: [16, 26],
       open: ["A knight packs his armor chest.", "A knight stores his helmet and chain mail in an oak armor chest."]}

- name: pirates
  also: [pirate, pirate ships, pirate treasure, being a pirate]
  family: history
  slots: {object: [silver coins, compasses, maps], sight: [sailing ships, forts]}
  without: [time of, old objects]
  scenes:
    - {kind: tally, who: the pirate (she), do: dig up _, thing: treasure chests, per: on island, each: [3, 9], count: [2, 10],
       open: ["A pirate follows her treasure maps.", "A pirate sails from island to island, digging wherever an X marks the spot."]}
    - {kind: tally, who: the pirate (he), do: find _, thing: pearls, per: in chest, each: [100, 600], count: [2, 8],
       open: ["A pirate opens his treasure chests.", "A pirate's parrot squawks as the lids of the treasure chests creak open."]}
    - {kind: tally, who: the pirate captain (she), do: count _, thing: gold doubloons, per: in chest, each: [1000, 9000], count: [2, 8],
       open: ["A pirate captain counts her gold.", "By lantern light, a pirate captain counts the treasure from a sunken ship."]}
    - {kind: tally, who: the pirate ship (it), do: sail _, unit: mile, per: in hour, each: [3, 10], count: [2, 10],
       open: ["A pirate ship sets sail.", "With the Jolly Roger flying, a pirate ship heads for Treasure Island."]}
    - {kind: tally, who: the pirate (he), do: dig down _, unit: foot, per: in hour, each: [0.5, 3], count: [2, 5],
       open: ["A pirate digs for treasure.", "A pirate has found the X under the palm tree, and the sand is flying."]}
    - {kind: stock, who: the pirate (he), thing: crackers, get: get _, lose: feed _ to his parrot, each: [6, 50],
       open: ["A pirate has a hungry parrot.", "The parrot on a pirate's shoulder squawks for crackers all day."]}
    - {kind: stock, who: the pirate captain (he), thing: gold coins, get: dig up _, lose: share _ with his crew, each: [50, 900],
       open: ["A pirate captain shares his treasure.", "The pirate code says that a captain must share his gold with the crew."]}
    - {kind: stock, who: the pirate (she), unit: pound, thing: gold, get: find _, lose: bury _ on an island, each: [0.5, 12],
       open: ["A pirate weighs her gold.", "A pirate keeps her gold under her hammock until she can bury it."]}
    - {kind: stock, who: the pirate queen (she), thing: silver coins, get: haul up _, lose: bury _ on Treasure Island, each: [1000, 9000],
       open: ["A pirate queen has heaps of silver.", "A pirate queen has found a sunken ship that is loaded with silver coins."]}
    - {kind: pack, who: the pirate captain (she), put: load _, thing: treasure chests, into: in rowboat, each: [3, 6], count: [2, 14],
       open: ["A pirate captain is taking her treasure ashore.", "The lookout has spotted land, and the pirate captain orders the rowboats down."]}
    - {kind: pack, who: the pirate (he), put: hide _, thing: rubies, into: in pouch, each: [3, 9], count: [3, 28],
       open: ["A pirate hides his rubies.", "In a secret sea cave, a pirate gets his rubies ready to bury."]}
    - {kind: pack, who: the pirate (she), put: lock _, thing: silver bars, into: in treasure chest, each: [12, 36], count: [3, 22], price: [8, 20],
       open: ["A pirate locks up her silver.", "A pirate has hauled up silver from a shipwreck and wants to bury it."]}
    - {kind: pack, who: the pirate (he), put: pour _, unit: gallon, thing: seawater, into: in bucket, each: [0.5, 3], count: [2, 12],
       open: ["A pirate must swab the deck.", "The captain wants the pirate ship to shine, so a pirate grabs his mop."]}
    - {kind: make, who: the pirate (he), make: make _, product: rope ladder, thing: wooden rungs, each: [8, 24], count: [2, 20],
       open: ["A pirate makes rope ladders.", "A pirate is making ladders so that the crew can climb to the crow's nest."]}
    - {kind: make, who: the pirate (she), make: sew _, product: Jolly Roger flag, thing: scraps of sailcloth, each: [3, 9], count: [3, 26], price: [3, 9],
       open: ["A pirate sews Jolly Roger flags.", "Every pirate ship in the cove wants a flag, and a pirate is busy with her needle."]}
    - {kind: shop, who: the pirate (she), at: at the port, goods: {eye patch: [1, 3], bandanna: [2, 5], treasure map: [6, 15], spyglass: [12, 28]},
       open: ["A pirate gets ready to sail.", "A pirate needs some gear before her ship leaves to look for treasure."]}
    - {kind: shop, who: the pirate cook (he), at: at the island market, goods: {coconut: [1, 3], bag of parrot seed: [2, 5], sack of limes: [4, 9], barrel of sea biscuits: [10, 22]},
       open: ["A pirate cook stocks the ship.", "A pirate cook has a hungry crew and a noisy parrot to feed on the voyage."]}
    - {kind: event, who: the pirate (she), doing: following the treasure map, then: digging up the chest, hours: [7, 17], minutes: [25, 160],
       open: ["A pirate is after buried treasure.", "A pirate rows ashore with a shovel and a tattered map."]}
    - {kind: event, who: the pirate (he), doing: swabbing the deck, then: keeping watch in the crow's nest, hours: [6, 18], minutes: [20, 150],
       open: ["A pirate has chores on the ship.", "A pirate hums a sea chantey as he starts his day aboard the ship."]}
    - {kind: flat, who: the pirate (she), thing: sail, unit: yard, length: [4, 12], width: [3, 9], edge: rope, cover: new canvas, any_shape: true,
       open: ["A pirate mends a sail.", "A storm has torn a sail on the pirate ship, and a pirate spreads it on the deck."]}
    - {kind: flat, who: the pirate (he), thing: digging spot, unit: foot, length: [4, 12], width: [3, 9], edge: rope, cover: palm matting, any_shape: true,
       open: ["A pirate marks where to dig.", "A pirate has paced out a digging spot where the treasure should be."]}
    - {kind: flat, who: the pirate captain (she), thing: treasure map, unit: inch, length: [14, 30], width: [12, 22], edge: gold ribbon, cover: wax,
       open: ["A pirate captain draws a treasure map.", "A pirate captain wants her treasure map to last through storms and sea spray."]}
    - {kind: flat, who: the pirate (he), thing: main deck, unit: foot, length: [15, 35], width: [12, 24], edge: railing, cover: new planks,
       open: ["A pirate fixes up the ship.", "Waves have battered the pirate ship, so a pirate is fixing the main deck."]}
    - {kind: box, who: the pirate (he), thing: treasure chest, unit: inch, length: [20, 40], width: [12, 24], height: [12, 22],
       open: ["A pirate digs up a treasure chest.", "A pirate's shovel thumps against the flat lid of a treasure chest."]}

- name: Greek myths
  also: [Greek mythology, mythology, Greek gods, Greek gods and goddesses, Greek myth, Zeus, Mount Olympus]
  family: history
  slots: {object: [painted vases, small statues], sight: [temples, chariots]}
  without: [time of, time line, old objects, history, clues]
  scenes:
    - {kind: tally, who: Hercules (he), do: pick _, thing: golden apples, per: from tree, each: [3, 9], count: [2, 10],
       open: ["Hercules looks for golden apples.", "At the edge of the world, Hercules has found the garden where golden apples grow."]}
    - {kind: tally, who: Hermes (he), do: deliver _, thing: messages, per: on day, each: [100, 600], count: [2, 7],
       open: ["Hermes is the messenger of the gods.", "In his winged sandals, Hermes zooms down from Mount Olympus with news from Zeus."]}
    - {kind: tally, who: Demeter (she), do: grow _, thing: stalks of wheat, per: in field, each: [2000, 50000], count: [2, 8],
       open: ["Demeter makes the fields grow.", "Persephone is home for the spring, so Demeter joyfully wakes up the fields."]}
    - {kind: tally, who: Pegasus (he), do: fly _, unit: mile, per: on flight, each: [2, 25], count: [2, 8],
       open: ["Pegasus spreads his wings.", "Pegasus, the winged horse, soars over the clouds around Mount Olympus."]}
    - {kind: tally, who: Sisyphus (he), do: roll his boulder _, unit: mile, per: on try, each: [0.25, 2], count: [2, 10],
       open: ["Sisyphus pushes a boulder uphill.", "The boulder always rolls back down, but Sisyphus keeps on trying."]}
    - {kind: stock, who: Zeus (he), thing: lightning bolts, get: get _, lose: throw _ across the sky, each: [10, 200],
       open: ["Zeus is making a storm.", "On top of Mount Olympus, Zeus keeps a crackling pile of lightning bolts."]}
    - {kind: stock, who: King Midas (he), thing: golden roses, get: make _, lose: wash _ in the river, each: [6, 80],
       open: ["King Midas has the golden touch.", "Every rose that King Midas touches turns to gold, and only the river can change it back."]}
    - {kind: stock, who: Ariadne (she), unit: yard, thing: thread, get: spin _, lose: give _ to Theseus, each: [4, 40],
       open: ["Ariadne has a ball of thread.", "Ariadne's thread will help Theseus find his way out of the Labyrinth."]}
    - {kind: stock, who: Hades (he), thing: jewels, get: dig up _, lose: give _ to Persephone, each: [1000, 9000],
       open: ["Hades rules the riches under the earth.", "Hades hopes that a garden of jewels will make Persephone smile."]}
    - {kind: pack, who: Poseidon (he), put: hitch _, thing: sea horses, into: to chariot, each: [3, 6], count: [2, 12],
       open: ["Poseidon gets his chariots ready.", "Poseidon, god of the sea, raises his trident to start a parade across the waves."]}
    - {kind: pack, who: Persephone (she), put: put _, thing: pomegranates, into: in basket, each: [3, 9], count: [3, 26],
       open: ["Persephone picks pomegranates.", "Before she goes back to Hades for the winter, Persephone gathers pomegranates."]}
    - {kind: pack, who: Athena (she), put: put _, thing: olives, into: in clay jar, each: [15, 48], count: [3, 22], price: [2, 6],
       open: ["Athena picks olives.", "Athena gave Athens its olive tree, and her owl watches as she gathers the fruit."]}
    - {kind: pack, who: Hebe (she), put: pour _, unit: cup, thing: nectar, into: in goblet, each: [0.5, 3], count: [2, 12],
       open: ["Hebe serves the Greek gods.", "At a feast on Mount Olympus, Hebe brings sweet nectar to Zeus and the other gods."]}
    - {kind: make, who: Hermes (he), make: make _, product: lyre, thing: strings, each: [4, 9], count: [3, 26], price: [8, 20],
       open: ["Hermes makes lyres.", "Hermes invented the lyre, and now Apollo and all the Muses want to play."]}
    - {kind: make, who: Daedalus (he), make: make _, product: wing, thing: giant feathers, each: [20, 60], count: [2, 10],
       open: ["Daedalus is making wings.", "Daedalus plans to fly away from Crete on wings of feathers and wax."]}
    - {kind: make, who: Apollo (he), make: weave _, product: laurel crown, thing: laurel sprigs, each: [4, 9], count: [3, 28],
       open: ["Apollo weaves laurel crowns.", "Apollo, god of music, is making crowns for the best singers in Greece."]}
    - {kind: make, who: Hephaestus (he), make: forge _, product: lightning bolt, unit: pound, thing: bronze, each: [0.5, 8], count: [2, 12],
       open: ["Hephaestus makes bolts for Zeus.", "In his forge under a volcano, Hephaestus hammers out lightning bolts for Zeus."]}
    - {kind: shop, who: Theseus (he), at: at the market in Crete, goods: {ball of thread: [1, 4], torch: [2, 5], pair of sandals: [6, 14]},
       open: ["Theseus is going to the Labyrinth.", "Theseus needs a few things before he explores the Minotaur's maze."]}
    - {kind: shop, who: Odysseus (he), at: at the harbor, goods: {lump of beeswax: [1, 3], coil of rope: [3, 8], oar: [8, 18]},
       open: ["Odysseus is sailing home.", "Odysseus needs supplies to get his ship safely past the singing Sirens."]}
    - {kind: event, who: Theseus (he), doing: exploring the Labyrinth, then: following the thread back out, hours: [8, 18], minutes: [25, 160],
       open: ["Theseus enters the Labyrinth.", "Holding Ariadne's thread, Theseus steps inside the Minotaur's twisting maze."]}
    - {kind: event, who: Hercules (he), doing: holding up the sky for Atlas, then: carrying the golden apples home, hours: [7, 19], minutes: [30, 170],
       open: ["Hercules makes a deal with Atlas.", "Atlas will fetch the golden apples if Hercules takes a turn holding the sky."]}
    - {kind: flat, who: Athena (she), thing: tapestry, unit: foot, length: [4, 12], width: [3, 8], edge: gold thread,
       open: ["Athena weaves a tapestry.", "In her contest with Arachne, Athena weaves a tapestry of the gods of Olympus."]}
    - {kind: flat, who: Daedalus (he), thing: maze room, unit: yard, length: [3, 14], width: [3, 10], edge: stone wall, cover: marble, any_shape: true,
       open: ["Daedalus is planning the Labyrinth.", "Daedalus is planning a maze room for the Minotaur at the center of the Labyrinth."]}
    - {kind: flat, who: Hera (she), thing: peacock garden, unit: yard, length: [4, 30], width: [3, 20], edge: golden fencing, cover: grass, any_shape: true,
       open: ["Hera plans a garden on Mount Olympus.", "Hera, queen of the gods, wants a peacock garden for her favorite birds."]}
    - {kind: box, who: Pandora (she), thing: box, unit: inch, length: [8, 20], width: [6, 14], height: [4, 12],
       open: ["Pandora has a mysterious box.", "Zeus told Pandora never to open the box, so she measures it instead."]}

- name: the ocean
  also: [ocean, oceans, the sea, ocean animals, sea animals, sea creatures, marine biology, under the sea]
  family: earth-science
  slots: {sight: [giant waves, tide pools], tool: [wave sensors, depth finders], sample: [seawater samples, seashells]}
  without: [hikes, camp, study plot, clay, plaster, driving]
  scenes:
    - {kind: tally, do: spot _, thing: sea stars, per: in tide pool, each: [3, 15], count: [2, 10],
       open: ["{Who} explores the edge of the ocean.", "The ocean tide has gone out, and {who} is peering in the pools that it left behind."]}
    - {kind: tally, who: the diver (she), do: count _, thing: parrotfish, per: on reef, each: [100, 600], count: [2, 8],
       open: ["A diver visits the ocean's coral reefs.", "In the warm, clear ocean, a diver glides over reefs full of colorful fish."]}
    - {kind: tally, who: the scientist (he), do: count _, thing: sardines, per: on day, each: [2000, 50000], count: [2, 7],
       open: ["A scientist studies the ocean's fish.", "A scientist uses underwater cameras to count the silver fish that swirl through the ocean."]}
    - {kind: tally, who: the submarine (it), do: go down _, unit: mile, per: on dive, each: [0.25, 3], count: [2, 8],
       open: ["A submarine explores the deep ocean.", "A little submarine sinks to the dark part of the ocean, where anglerfish glow."]}
    - {kind: tally, who: the giant kelp plant (it), do: grow _, unit: foot, per: on day, each: [0.5, 2], count: [2, 10],
       open: ["A giant kelp plant grows in the ocean.", "In an ocean forest, a giant kelp plant stretches up toward the sunlight."]}
    - {kind: stock, thing: seashells, get: find _, lose: put _ back for the hermit crabs, each: [6, 60],
       open: ["{Who} finds shells by the ocean.", "Each ocean tide washes up more shells for {who} to look through."]}
    - {kind: stock, who: the diver (he), thing: young corals, get: grow _, lose: plant _ on the reef, each: [30, 500],
       open: ["A diver grows coral in the ocean.", "A diver tends a coral nursery on the ocean floor to help a reef grow back."]}
    - {kind: stock, unit: pound, thing: sea salt, get: collect _, lose: give _ to friends, each: [0.5, 4],
       open: ["{Who} gets salt from the ocean.", "{Who} lets pans of ocean water dry in the sun until only the salt is left."]}
    - {kind: stock, who: the hatchery (it), thing: baby clams, get: raise _, lose: release _ in the ocean, each: [2000, 40000],
       open: ["A hatchery raises clams for the ocean.", "A hatchery grows baby clams until they are big enough to dig in the ocean floor."]}
    - {kind: pack, who: the diver (she), put: hang _, thing: coral pieces, into: on nursery rack, each: [4, 9], count: [3, 28],
       open: ["A diver gardens under the ocean.", "Clownfish watch as a diver hangs baby corals where the ocean current can feed them."]}
    - {kind: pack, who: the scientist (she), put: put _, thing: moon jellies, into: in tank, each: [3, 9], count: [3, 25],
       open: ["A scientist studies ocean drifters.", "On her ship, a scientist gently scoops moon jellies out of the ocean."]}
    - {kind: pack, who: the scientist (he), put: put _, thing: young oysters, into: in cage, each: [15, 48], count: [3, 22], price: [8, 18],
       open: ["A scientist helps clean the ocean.", "Oysters filter seawater, so a scientist is raising them at the edge of the ocean."]}
    - {kind: pack, who: the scientist (she), put: pour _, unit: liter, thing: seawater, into: in sample bottle, each: [0.25, 2], count: [2, 12],
       open: ["A scientist looks for ocean plankton.", "Every drop of the ocean holds tiny living things, and a scientist wants a closer look."]}
    - {kind: make, who: the diver (he), make: build _, product: reef dome, thing: concrete blocks, each: [4, 9], count: [3, 25],
       open: ["A diver builds homes for ocean fish.", "A diver is building domes on the ocean floor for coral and fish to live in."]}
    - {kind: make, make: make _, product: wind chime, thing: pieces of sea glass, each: [5, 12], count: [3, 26], price: [4, 10],
       open: ["{Who} uses sea glass from the ocean.", "Ocean waves have tumbled the sea glass smooth, and {who} strings it up to chime."]}
    - {kind: shop, at: at the dive shop, goods: {tide chart: [1, 3], reef fish guide: [3, 7], snorkel: [7, 14], pair of fins: [14, 28]},
       open: ["{Who} is going snorkeling in the ocean.", "{Who} cannot wait to see what lives under the ocean waves."]}
    - {kind: shop, at: at the shell shop, goods: {sand dollar: [1, 3], shark tooth: [2, 5], conch shell: [7, 15]},
       open: ["{Who} collects things from the ocean.", "{Who} holds a shell to {his} ear and picks out treasures from the ocean."]}
    - {kind: event, doing: exploring the tide pools, then: snorkeling over the reef, hours: [8, 17], minutes: [20, 130],
       open: ["{Who} spends the day at the ocean.", "The ocean is calm and clear, and {who} wants to meet the creatures in it."]}
    - {kind: event, who: the submarine pilot (she), doing: diving to the ocean floor, then: filming glowing jellyfish, hours: [7, 18], minutes: [40, 170],
       open: ["A submarine pilot explores the ocean.", "The ocean turns from blue to black outside a submarine pilot's round window."]}
    - {kind: flat, who: the diver (he), thing: coral nursery, unit: yard, length: [3, 12], width: [3, 9], edge: marker rope, cover: mesh, any_shape: true,
       open: ["A diver plans a coral nursery in the ocean.", "A diver has found a sunny spot on the ocean floor for a coral nursery."]}
    - {kind: flat, thing: tide pool, unit: foot, length: [3, 12], width: [3, 8], any_shape: true,
       open: ["{Who} measures a tide pool by the ocean.", "{Who} is mapping a tide pool where the ocean has left crabs and sea anemones."]}
    - {kind: flat, who: the scientist (she), thing: seagrass bed, unit: yard, length: [15, 70], width: [12, 45], edge: floating rope,
       open: ["A scientist plants seagrass in the ocean.", "A scientist is planting a seagrass bed in the ocean for turtles and seahorses."]}
    - {kind: flat, who: the diver (she), thing: new reef, unit: foot, length: [15, 45], width: [12, 30], edge: marker rope, cover: oyster shells,
       open: ["A diver builds a reef in the ocean.", "A diver is starting a new reef on a bare patch of the ocean floor."]}
    - {kind: box, who: the diver (she), thing: shark cage, unit: foot, length: [6, 12], width: [4, 7], height: [7, 9],
       open: ["A diver goes down in a shark cage.", "Far out in the ocean, a diver watches great whites from inside a shark cage."]}

- name: weather
  also: [the weather, weather forecasting]
  family: earth-science
  slots: {sight: [storm clouds, lightning bolts, thunderheads], tool: [wind meters, rain gauges, thermometers], sample: [hailstones, rainwater samples]}
  without: [camp, lookout, study plot, clay, plaster, chest, sorting table]
  scenes:
    - {kind: tally, do: see _, thing: lightning flashes, per: in storm, each: [3, 40], count: [2, 10],
       open: ["{Who} watches stormy weather.", "Safe behind a window, {who} keeps a weather log of every thunderstorm."]}
    - {kind: tally, who: the weather balloon (it), do: send _, thing: temperature readings, per: in minute, each: [20, 120], count: [2, 10],
       open: ["A weather balloon rises through the clouds.", "The air gets colder and colder as a weather balloon floats toward the top of the sky."]}
    - {kind: tally, who: the weather satellite (it), do: detect _, thing: lightning strikes, per: in storm, each: [1000, 30000], count: [2, 7],
       open: ["A weather satellite watches storms.", "From high in space, a weather satellite sees every flash in the thunderclouds."]}
    - {kind: tally, who: the weather station (it), do: record _, thing: sunny days, per: in year, each: [100, 250], count: [2, 6],
       open: ["A weather station tracks the sunshine.", "A weather station keeps a record of whether each day is sunny or cloudy."]}
    - {kind: tally, do: measure _, unit: inch, thing: rain, per: in storm, each: [0.25, 3], count: [2, 8],
       open: ["{Who} keeps a weather log.", "After rainy weather, {who} runs out to check {his} rain gauge."]}
    - {kind: tally, who: the weather station (it), do: record _, unit: inch, thing: snow, per: in storm, each: [0.5, 12], count: [2, 8],
       open: ["A weather station sits on a mountain.", "All winter, snowstorms blow past a weather station high on a mountain."]}
    - {kind: stock, who: the forecaster (she), thing: weather balloons, get: order _, lose: launch _, each: [10, 200],
       open: ["A forecaster launches weather balloons.", "Every morning and evening, a forecaster sends up a balloon to check the weather."]}
    - {kind: stock, thing: hailstones, get: collect _, lose: melt _ in a test, each: [6, 60],
       open: ["{Who} studies icy weather.", "After stormy weather passes, {who} saves hailstones in the freezer."]}
    - {kind: stock, unit: gallon, thing: rainwater, get: collect _, lose: pour _ on the garden, each: [0.5, 10],
       open: ["{Who} loves rainy weather.", "Whenever the weather turns wet, {who}'s rain barrel starts to fill."]}
    - {kind: stock, who: the weather service (it), thing: weather balloons, get: order _, lose: launch _, each: [1000, 9000],
       open: ["A weather service launches balloons.", "All over the country, a weather service sends up balloons to measure the wind."]}
    - {kind: pack, who: the scientist (he), put: pack _, thing: hailstones, into: in cooler, each: [4, 9], count: [3, 25],
       open: ["A scientist studies wild weather.", "A weather scientist is rushing giant hailstones to his lab before they melt."]}
    - {kind: pack, who: the forecaster (he), put: set up _, thing: rain gauges, into: in town, each: [3, 9], count: [3, 26],
       open: ["A forecaster tracks rainy weather.", "A weather forecaster wants to know just how much rain falls in each town."]}
    - {kind: pack, who: the hurricane pilot (she), put: pack _, thing: wind sensors, into: in case, each: [12, 30], count: [3, 20], price: [10, 25],
       open: ["A hurricane pilot flies through wild weather.", "A hurricane pilot will drop sensors through the clouds to measure the weather inside."]}
    - {kind: make, make: make _, product: wind spinner, thing: paper cups, each: [3, 5], count: [3, 28],
       open: ["{Who} measures windy weather.", "{Who} makes spinners that whirl faster as the weather gets windier."]}
    - {kind: make, make: make _, product: wind sock, thing: streamers, each: [4, 9], count: [3, 28], price: [2, 6],
       open: ["{Who} makes wind socks for weather watchers.", "{Who}'s wind socks show which way the wind is blowing the weather."]}
    - {kind: make, make: make _, product: jar cloud, unit: cup, thing: warm water, each: [0.25, 2], count: [2, 12],
       open: ["{Who} makes weather in a jar.", "{Who} uses warm water and ice to show how weather makes clouds."]}
    - {kind: make, make: make _, product: weather vane, thing: parts, each: [4, 8], count: [3, 26], price: [4, 10],
       open: ["{Who} makes weather vanes.", "A change in the wind can mean new weather, so {who} makes vanes that point the way."]}
    - {kind: shop, at: at the science store, goods: {cloud chart: [1, 4], rain gauge: [3, 7], thermometer: [3, 8], wind vane: [8, 18]},
       open: ["{Who} is setting up a weather station.", "{Who} wants to forecast the weather from {his} own backyard."]}
    - {kind: shop, at: at the hardware store, goods: {rain poncho: [1, 4], snow ruler: [2, 6], umbrella: [6, 14], weather radio: [15, 30]},
       open: ["{Who} gets ready for wild weather.", "The weather forecast calls for rain turning to snow, and {who} wants to be ready."]}
    - {kind: event, who: the forecaster (she), doing: tracking a cold front, then: drawing the weather map, hours: [5, 13], minutes: [20, 150],
       open: ["A forecaster checks the weather.", "Dark clouds are building, and a forecaster must work out tomorrow's weather."]}
    - {kind: event, doing: watching the storm clouds, then: looking for a rainbow, hours: [13, 19], minutes: [10, 70],
       open: ["{Who} watches the weather change.", "From the window, {who} sees the weather go from thunder to sunshine."]}
    - {kind: flat, who: the forecaster (he), thing: weather station yard, unit: yard, length: [3, 12], width: [3, 9], edge: fencing, cover: short grass, any_shape: true,
       open: ["A forecaster plans a weather station yard.", "A forecaster needs an open weather station yard for his rain gauge and wind vane."]}
    - {kind: flat, who: the scientist (she), thing: rain catcher, unit: foot, length: [3, 9], width: [3, 7], edge: gutter, cover: plastic, any_shape: true,
       open: ["A scientist studies rainy weather.", "A weather scientist is building a rain catcher before the next storm rolls in."]}
    - {kind: flat, thing: measuring board, unit: inch, length: [16, 24], width: [14, 20], edge: red tape, cover: white paint,
       open: ["{Who} measures snowy weather.", "Weather watchers measure new snow on a flat surface, so {who} is making a measuring board."]}
    - {kind: flat, who: the forecaster (she), thing: balloon launch pad, unit: foot, length: [15, 40], width: [12, 30], edge: fencing, cover: gravel,
       open: ["A forecaster plans a weather balloon launch pad.", "A forecaster needs a launch pad where her weather balloons will not snag on trees."]}
    - {kind: box, thing: thermometer shelter, unit: inch, length: [12, 24], width: [10, 18], height: [12, 22],
       open: ["{Who} builds a shelter for {his} weather tools.", "A weather thermometer must stay in the shade, so {who} builds a thermometer shelter."]}
