name: hamsters
also: [hamster, my hamster, dwarf hamsters]
family: pet
slots:
  toy: [chew sticks, cardboard tubes, wooden blocks, little ladders]
  treat: [sunflower seeds, pumpkin seeds]
without: [come when, blanket, fleece, towels, tug-and-toss, perk up, fresh water, meeting pen, food bin, new homes,
   pet bed, trick course, nap mat, lessons, adopt]
---
- {kind: tally, who: the hamster (it), do: run _, thing: steps, per: on day, each: [2000, 9000], count: [2, 14],
   open: [A hamster loves its wheel., A little hamster races on its wheel as fast as its tiny legs can go.]}
- {kind: tally, who: the hamster (it), do: carry _, thing: seeds, per: on trip, each: [3, 15], count: [2, 12],
   open: [A hamster carries seeds to its nest., A hamster fills its cheeks on each trip from the dish to its nest.]}
- {kind: tally, who: the hamster (it), do: run _, thing: wheel laps, per: in hour, each: [200, 900], count: [2, 6],
   open: [A hamster runs laps on its wheel., "While everyone else sleeps, a hamster spins its squeaky wheel."]}
- {kind: stock, thing: sunflower seeds, get: get _, lose: "feed _ to {his} hamster", each: [15, 90],
   open: ["{Who}'s hamster loves to search for food.", "{Who}'s hamster digs through its bedding to find snacks."]}
- {kind: stock, who: the pet store (it), thing: hamster chew sticks, get: receive _, lose: sell _, each: [1000, 12000],
   open: [A big pet store has all that hamsters need., "Hamsters' teeth never stop growing, so a pet store keeps chews in stock."]}
- {kind: stock, who: the hamster (it), thing: seeds, get: collect _, lose: eat _, each: [12, 90],
   open: [A hamster keeps a secret pile of seeds., A hamster stuffs its cheeks and hides its food under the bedding.]}
- {kind: pack, put: put _, thing: seeds, into: in treat cup, each: [3, 9], count: [3, 28],
   open: ["{Who} gets snacks ready for {his} hamster.", "{Who} measures out snacks so that {his} hamster does not eat too many."]}
- {kind: pack, put: pack _, thing: chew sticks, into: in bag, each: [4, 12], count: [3, 30],
   open: ["{Who} makes gifts for hamster owners.", "{Who} knows that hamsters need to chew to keep their teeth short."]}
- {kind: pack, put: pack _, thing: pumpkin seeds, into: in treat bag, each: [15, 50], count: [3, 24],
   open: ["{Who} packs treats for hamsters.", "{Who} knows just what hamsters like to stuff in their cheeks."]}
- {kind: make, make: build _, product: hamster tunnel, thing: cardboard tubes, each: [3, 9], count: [2, 20],
   open: ["{Who} builds tunnels for {his} hamster.", "{Who}'s hamster loves to scurry through dark, twisty places."]}
- {kind: make, make: build _, product: hamster house, thing: craft sticks, each: [25, 80], count: [2, 16], price: [3, 8],
   open: ["{Who} builds tiny homes for hamsters.", "{Who} builds little wooden houses where hamsters can sleep all day."]}
- {kind: make, make: build _, product: hamster ladder, thing: craft sticks, each: [5, 9], count: [3, 26], price: [1, 4],
   open: ["{Who} builds tiny ladders for hamsters.", "{Who} builds little ladders so that hamsters can climb up to their snacks."]}
- {kind: tally, who: the hamster (it), do: run _, unit: mile, per: on day, each: [1, 5], count: [2, 10],
   open: [A hamster runs and runs on its wheel., A hamster runs a long way on its wheel without ever leaving home.]}
- {kind: tally, do: add _, thing: bedding, unit: cup, per: on day, each: [0.5, 6], count: [2, 10],
   open: ["{Who}'s hamster loves to burrow.", "{Who} keeps the bedding deep so that {his} hamster can dig tunnels."]}
- {kind: stock, thing: play tubing, unit: foot, get: buy _, lose: give away _, each: [1, 8],
   open: ["{Who}'s hamster loves tunnels.", "{Who} and {his} friends all build twisty cities of tubes for their hamsters."]}
- {kind: pack, put: pour _, thing: sand, unit: cup, into: in hamster bath, each: [0.5, 3], count: [2, 10],
   open: ["{Who} makes sand baths for hamsters.", "Hamsters roll in sand to get clean, so {who} is setting up their baths."]}
- {kind: shop, at: at the pet store, goods: {chew stick: [0.5, 2], bag of seeds: [1.5, 4.5], play tube: [3, 7], hamster wheel: [8, 18]},
   open: ["{Who} is shopping for {his} hamster.", "{Who} wants {his} hamster's cage to be full of things to do."]}
- {kind: shop, at: at the pet fair, goods: {seed stick: [1, 3], tiny ladder: [2, 5], hamster hideout: [4, 10], sand bath: [5, 11]},
   open: ["{Who} shops for {his} new dwarf hamster.", "{Who} is buying things for a new hamster that is small enough to nap in {his} hand."]}
- {kind: event, doing: building a maze, then: "watching {his} hamster explore", hours: [16, 21], minutes: [15, 50],
   open: ["{Who} has a surprise for {his} hamster.", "{Who}'s hamster wakes up in the evening, ready for adventure."]}
- {kind: event, doing: cleaning the hamster cage, then: building new tunnels, hours: [9, 19], minutes: [30, 190],
   open: ["{Who} is redoing {his} hamster's home.", "{Who}'s hamster is asleep in its travel box, so {he} can get to work."]}
- {kind: event, who: the hamster (it), doing: digging a burrow, then: running on its wheel, hours: [16, 23], minutes: [15, 190],
   open: [A hamster has just woken up., "A golden hamster yawns, washes its whiskers, and gets busy."]}
- {kind: flat, thing: maze, unit: foot, length: [3, 6], width: [2, 4], edge: cardboard, cover: soft paper, any_shape: true,
   open: ["{Who} is making a maze for {his} hamster.", "{Who} is designing a maze with a seed at the end for {his} hamster."]}
- {kind: flat, thing: hamster playground, unit: foot, length: [3, 8], width: [2, 5], edge: low fencing, edge_price: [1, 3], cover: cork matting, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is building a hamster playground.", "{Who} is planning a hamster playground with ramps, tubes, and a sand bath."]}
- {kind: flat, thing: cage floor, unit: inch, length: [30, 48], width: [16, 24], edge: cardboard, cover: soft bedding,
   open: ["{Who} is setting up {his} hamster's cage floor.", "{Who} wants a roomy cage floor where {his} hamster can scurry and dig."]}
- {kind: box, thing: hamster hideout, unit: inch, length: [5, 10], width: [4, 8], height: [3, 6],
   open: ["{Who} built a hamster hideout.", "{Who}'s hamster drags bits of tissue into its new hamster hideout."]}
- {kind: pick, what: hamster, options: [golden hamster, dwarf hamster, white hamster, striped hamster, fluffy hamster], purpose: to draw, second: pose, seconds: [running, digging, eating],
   open: ["{Who} sketches hamsters.", "{Who} sketches hamsters with their cheeks stuffed full."]}
- {kind: pick, what: cage toy, options: [wheel, tunnel, sand bath, bridge, dig tub], purpose: to add, second: spot, seconds: [left side, middle, right side],
   open: ["{Who} fixes up a hamster's cage.", "{Who} fixes up a hamster's cage for a busy night of exploring."]}
- {kind: item, thing: apple twig, unit: inch, each: [3, 6],
   open: ["{Who} gives a hamster an apple twig.", "{Who} gives a hamster an apple twig to gnaw with its growing teeth."]}
- {kind: item, thing: Syrian hamster, unit: ounce, each: [4, 7],
   open: ["{Who} has a fluffy Syrian hamster.", "{Who} has a fluffy Syrian hamster that has just emptied its cheek pouches."]}
- {kind: item, thing: water bottle, unit: cup, each: [1, 4],
   open: ["{Who} fills a water bottle for a hamster.", "{Who} fills a water bottle for a hamster that is thirsty after running on its wheel."]}
- {kind: outline, thing: sand bath tray,
   open: ["{Who} designs a sand bath tray for a hamster.", "{Who} designs a sand bath tray for a hamster that rolls in sand to clean its fur."]}
- {kind: solid, thing: nest house,
   open: ["{Who} makes a nest house for a hamster.", "{Who} makes a nest house for a hamster to stuff with bedding and seeds."]}
- {kind: lines, thing: hamster tubes,
   open: ["{Who} plans the hamster tubes for a cage.", "{Who} plans the hamster tubes for a cage, leading from the nest to the wheel."]}
- {kind: tally, who: the hamster wheel app (it), do: count _, thing: wheel turns, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A hamster wheel app tracks pets all over the world.", "A hamster wheel app adds up the running that hamsters everywhere do at night."]}
