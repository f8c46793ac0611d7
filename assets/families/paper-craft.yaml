label: paper craft
topic: activity
members: [making paper airplanes, paper folding, making paper boats, making paper flowers, making paper snowflakes,
   making paper dolls, making paper chains, making cards, making pop-up cards, making fortune tellers,
   making paper stars, making paper lanterns, making paper puppets, making paper squishies, paper cutting,
   paper quilling, kirigami, scrapbooking, making collages, making paper beads, origami, making paper cranes,
   making paper frogs, making paper hats, making paper fans, making paper masks, making paper crowns, making
     paper hearts, making paper animals, making paper butterflies, making paper dragons, making dragon
     puppets, making paper claws, making paper houses, making paper boxes, making paper roses, making paper
     rockets, making paper helicopters, making paper pinwheels, making paper garlands, making paper fidgets,
   making paper bookmarks, making envelopes, making greeting cards, making pop-up books, making cootie
     catchers, making blind bags, making papel picado, paper weaving, paper crafting, folding paper, cutting
     paper]
slots:
  item: {label: Paper things that are made, type: things, choices: [paper airplanes, paper gliders, paper jets,
       paper boats, paper frogs, paper cranes, paper stars, paper flowers, paper roses, paper snowflakes,
       paper dolls, paper chains, paper lanterns, paper puppets, paper squishies, paper beads, paper hats,
       paper fans, paper masks, paper crowns, paper hearts, paper animals, paper butterflies, paper dragons,
       paper claws, paper houses, paper boxes, paper rockets, paper helicopters, paper flags, paper mats,
       paper coils, pinwheels, fortune tellers, bookmarks, envelopes, birthday cards, pop-up cards, scrapbook
         pages, collages]}
examples:
  - {typed: paper airplains, topic: making paper airplanes, item: [paper airplanes, paper gliders]}
  - {typed: I like folding paper, topic: paper folding, item: [paper boats, paper frogs, paper stars]}
  - {typed: cards, topic: making cards, item: [birthday cards, pop-up cards]}
  - {typed: kirigami, topic: kirigami, item: [paper snowflakes, paper flowers]}
---
- {kind: tally, do: try _, thing: new designs, per: in week, each: [2, 9], count: [2, 12],
   open: ["{Who} loves {topic}.", "{Who} has a library book full of ideas for {topic}."]}
- {kind: tally, do: make _, thing: "{item}", per: on day, each: [3, 20], count: [2, 20],
   open: ["{Who} is getting good at {topic}.", "{Who}'s desk is covered with paper because {he} loves {topic}."]}
- {kind: tally, do: teach _, thing: new students, per: in lesson, each: [3, 12], count: [2, 10], last_resort: true,
   open: ["{Who} gives lessons in {topic}.", "{Who} is so good at {topic} that {he} gives lessons to new groups at the library."]}
- {kind: tally, do: use _, thing: sheets of paper, per: in week, each: [12, 90], count: [2, 16],
   open: ["{Who} practices {topic}.", "{Who} can turn plain paper into something special by practicing {topic}."]}
- {kind: tally, who: the club (it), do: finish _, thing: paper projects, per: in month, each: [20, 180], count: [2, 10],
   open: ["A club meets to enjoy {topic}.", "The tables are covered in bright paper when the club for {topic} meets."]}
- {kind: tally, who: the teacher (she), do: hand out _, thing: sheets of paper, per: at workshop, each: [25, 200], count: [2, 14],
   open: ["A teacher leads workshops on {topic}.", "A teacher brings paper of every color to her workshops on {topic}."]}
- {kind: tally, who: the paper mill (it), do: make _, thing: sheets of craft paper, per: in hour, each: [5000, 90000], count: [2, 10], last_resort: true,
   open: ["A paper mill makes paper for {topic}.", "A paper mill makes smooth, bright paper that is just right for {topic}."]}
- {kind: tally, who: the school (it), do: make _, thing: "{item}", per: in month, each: [1000, 5000], count: [2, 8],
   open: ["A whole school is trying {topic}.", "Every class in a school has caught the craze for {topic}."]}
- {kind: tally, who: the craft camp (it), do: use _, thing: sheets of colored paper, per: in week, each: [1000, 5000], count: [2, 10],
   open: ["A craft camp spends its days on {topic}.", "Campers at a craft camp fold, snip, and glue as they learn {topic}."]}
- {kind: tally, who: the club (it), do: make _, thing: "{item}", per: in month, each: [40, 400], count: [2, 10],
   open: ["A club is all about {topic}.", "A club that loves {topic} has filled its room with colorful paper."]}
- {kind: stock, thing: sheets of paper, get: buy _, lose: use _, each: [20, 200],
   open: ["{Who} needs lots of paper for {topic}.", "{Who} keeps a stack of colorful paper just for {topic}."]}
- {kind: stock, thing: "{item}", get: make _, lose: give _ to friends, each: [12, 80],
   open: ["{Who} enjoys {topic}.", "{Who}'s shelves are filling up because {he} loves {topic}."]}
- {kind: stock, who: the club (it), thing: paper projects, get: finish _, lose: give away _, each: [15, 120],
   open: ["A club shares its love of {topic}.", "A club that loves {topic} likes to surprise people with its work."]}
- {kind: stock, who: the teacher (he), thing: pattern sheets, get: print _, lose: hand out _, each: [20, 180], last_resort: true,
   open: ["A teacher gives lessons in {topic}.", "A teacher has drawn easy steps for children who are new to {topic}."]}
- {kind: stock, who: the craft camp (it), thing: sheets of paper, get: receive _, lose: use _, each: [1000, 8000],
   open: ["A craft camp teaches {topic}.", "Children at a craft camp spend the whole summer on {topic}."]}
- {kind: pack, put: put _, thing: paper projects, into: in box, each: [3, 9], count: [3, 26], price: [1, 3],
   open: ["{Who}'s club is having a show about {topic}.", "{Who} does not want {his} club's work to get crushed on the way to a show about {topic}."]}
- {kind: pack, put: put _, thing: "{item}", into: on shelf, each: [4, 12], count: [3, 20],
   open: ["{Who} shows off {his} skill at {topic}.", "{Who} is setting up a library display about {topic}."]}
- {kind: pack, put: put _, thing: sheets of paper, into: in folder, each: [4, 12], count: [3, 36], price: [1, 2],
   open: ["{Who} sorts {his} paper for {topic}.", "{Who} keeps {his} paper flat and neat so that it is ready for {topic}."]}
- {kind: pack, who: the shop owner (he), put: put _, thing: sheets of paper, into: in pack, each: [20, 100], count: [4, 60], last_resort: true,
   open: ["A shop owner sells paper for {topic}.", "A shop owner has new patterned paper that is perfect for {topic}."]}
- {kind: pack, put: pack _, thing: "{item}", into: in shoebox, each: [3, 9], count: [3, 25],
   open: ["{Who} loves {topic} and keeps {his} best work.", "{Who} loves {topic}, and {he} does not want {his} work to get crushed."]}
- {kind: pack, put: put _, thing: "{item}", into: on display table, each: [14, 36], count: [2, 20],
   open: ["{Who}'s school is having a day of {topic}.", "{Who} is laying out everything that {his} school made on its day of {topic}."]}
- {kind: make, make: make _, product: hanging display, thing: paper projects, each: [3, 9], count: [2, 25], price: [3, 8],
   open: ["{Who} loves {topic} and hangs up {his} work.", "{Who} has spent a month on {topic} and wants to hang up {his} best work."]}
- {kind: make, make: make _, product: starter kit, thing: sheets of paper, each: [4, 12], count: [3, 40], price: [1, 4],
   open: ["{Who} makes kits for {topic}.", "{Who} wants everyone at the school fair to try {topic}."]}
- {kind: make, make: make _, product: how-to book, thing: pattern sheets, each: [4, 9], count: [3, 30], price: [2, 5], last_resort: true,
   open: ["{Who} makes books about {topic}.", "{Who} has drawn the steps for {his} best tricks in {topic}."]}
- {kind: make, who: the teacher (she), make: make _, product: class kit, thing: sheets of paper, each: [24, 90], count: [3, 24], last_resort: true,
   open: ["A teacher makes kits for {topic}.", "A teacher wants every class in the school to try {topic}."]}
- {kind: make, make: make _, product: gift set, thing: "{item}", each: [3, 9], count: [3, 26], price: [1, 5], last_resort: true,
   open: ["{Who} loves {topic} and shares what {he} makes.", "{Who} has become so quick at {topic} that {he} has plenty to share."]}
- {kind: tally, do: practice for _, unit: hour, per: on day, each: [0.25, 2], count: [2, 12],
   open: ["{Who} works hard at {topic}.", "{Who} knows that {topic} takes patient, careful fingers."]}
- {kind: tally, do: use _, thing: paper, unit: foot, per: on day, each: [1, 10], count: [2, 12],
   open: ["{Who} has a big roll of paper for {topic}.", "{Who} is trying {topic} with paper from a giant roll."]}
- {kind: tally, who: the club (it), do: recycle _, thing: paper scraps, unit: pound, per: in month, each: [0.5, 6], count: [2, 10],
   open: ["A club saves its scraps from {topic}.", "A club that loves {topic} never lets paper go to waste."]}
- {kind: tally, do: "spend _ making {item}", unit: hour, per: on day, each: [0.25, 2], count: [2, 10],
   open: ["{Who} spends {his} free time on {topic}.", "{Who}'s desk is buried in paper from so much {topic}."]}
- {kind: stock, thing: string, unit: yard, get: buy _, lose: use up _, each: [1, 12],
   open: ["{Who} enjoys {topic} and hangs up {his} work.", "{Who} loves {topic}, and {he} wants {his} best work to hang from the ceiling."]}
- {kind: stock, who: the teacher (he), thing: paper, unit: pound, get: receive _, lose: hand out _, each: [1, 12], last_resort: true,
   open: ["A teacher runs a camp for {topic}.", "A teacher's campers never get tired of {topic}."]}
- {kind: stock, thing: colored paper, unit: yard, get: buy _, lose: "use _ for {item}", each: [0.5, 8],
   open: ["{Who} has rolls of bright paper for {topic}.", "{Who} cuts what {he} needs for {topic} from a long roll of paper."]}
- {kind: make, make: make _, product: giant project, thing: paper, unit: yard, each: [0.5, 3], count: [2, 10],
   open: ["{Who} wants to try {topic} with huge paper.", "{Who} wonders what {topic} would be like if everything were giant."]}
- {kind: shop, at: at the craft store, goods: {sheet of shiny paper: [0.5, 2], ruler: [1, 3], pack of colored paper: [3, 8], pattern book: [6, 15]},
   open: ["{Who} needs supplies for {topic}.", "{Who} has used up all {his} best paper on {topic}."]}
- {kind: shop, at: at the paper festival, goods: {pattern card: [0.5, 2], pack of small paper: [2, 5], storage box: [4, 10]},
   open: ["{Who} loves {topic} and is at a paper festival.", "{Who} is looking for fresh ideas for {topic}."]}
- {kind: shop, at: at the paper craft fair, goods: {"{item.one}": [0.5, 3], pack of patterned paper: [2, 5], folding tool: [3, 7]},
   open: ["{Who} is meeting others who love {topic}.", "{Who} is admiring the work of experts at {topic}."]}
- {kind: event, doing: "practicing {topic}", then: cleaning up scraps, hours: [9, 19], minutes: [15, 70],
   open: ["{Who} has a new pack of paper.", "It is raining outside, and {who} has a fresh stack of paper."]}
- {kind: event, doing: learning new designs, then: "making {his} own", hours: [9, 17], minutes: [30, 140],
   open: ["{Who} is at a workshop on {topic}.", "{Who} has signed up for a whole day of {topic}."]}
- {kind: event, who: the teacher (she), doing: setting out paper, then: helping children, hours: [8, 17], minutes: [25, 150], last_resort: true,
   open: ["A teacher is leading a festival of {topic}.", "A teacher has invited the whole town to try {topic}."]}
- {kind: event, doing: "making {item}", then: decorating them, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} has a whole day for {topic}.", "{Who} has cleared the kitchen table for {topic}."]}
- {kind: event, doing: cutting paper to size, then: "practicing {topic}", hours: [9, 19], minutes: [15, 75],
   open: ["{Who} has a stack of bright paper.", "{Who} has picked out {his} favorite colors of paper."]}
- {kind: flat, thing: display board, unit: foot, length: [4, 10], width: [3, 6], edge: ribbon, edge_price: [1, 2], cover: felt, cover_price: [1, 3], any_shape: true, last_resort: true,
   open: ["{Who} is making a display board about {topic}.", "{Who} is making a display board to show {his} club's skill at {topic}."]}
- {kind: flat, thing: sheet of paper, unit: inch, length: [11, 30], width: [8, 20], edge: colored tape, cover: foil,
   open: ["{Who} has a big sheet of paper for {topic}.", "{Who} has been saving a special sheet of paper for {topic}."]}
- {kind: flat, thing: paper cutout, unit: inch, length: [4, 12], width: [3, 8], edge: colored tape, cover: glitter, any_shape: true,
   open: ["{Who} loves {topic} and needs a paper cutout.", "{Who} loves {topic} and needs a paper cutout for {his} next project."]}
- {kind: flat, thing: paper cutout, unit: foot, length: [3, 8], width: [3, 5], edge: colored tape, cover: foil, any_shape: true,
   open: ["{Who} loves {topic} and is making a giant paper cutout.", "{Who} loves {topic} and is making a giant paper cutout for the school hallway."]}
- {kind: box, thing: storage box, unit: inch, length: [9, 18], width: [7, 12], height: [2, 8],
   open: ["{Who} has a storage box for {topic}.", "{Who} keeps {his} supplies for {topic} flat in a storage box."]}
- {kind: box, who: the librarian (he), thing: display case, unit: foot, length: [3, 8], width: [2, 3], height: [2, 6], last_resort: true,
   open: ["A librarian has a display case about {topic}.", "A librarian is filling a display case with work by children who love {topic}."]}
- {kind: pick, what: paper pattern, options: [stripes, dots, stars, flowers, rainbow], purpose: to use next, second: sheet size, seconds: [small, medium, large],
   open: ["{Who} picks out paper for {topic}.", "{Who} has opened a new pack of printed paper for {topic}."]}
- {kind: pick, what: kind of paper, options: [foil, tissue, newspaper, gift wrap, card stock], purpose: to try, second: color, seconds: [red, blue, gold],
   open: ["{Who} tests paper for {topic}.", "{Who} wants to find out which paper works best for {topic}."]}
- {kind: pick, what: paper color, options: [red, teal, violet, yellow, silver], purpose: to use for a display, second: display spot, seconds: [window, shelf, wall],
   open: ["{Who} is in a club for {topic}.", "{Who} is planning a display after weeks of {topic}."]}
- {kind: item, thing: creasing tool, unit: inch, each: [4, 7],
   open: ["{Who} uses a creasing tool for {topic}.", "{Who} presses every fold flat with a creasing tool when {topic}."]}
- {kind: item, thing: paper strip, unit: foot, each: [4, 15],
   open: ["{Who} cuts a paper strip for {topic}.", "{Who} has pulled a paper strip off the big roll for a day of {topic}."]}
- {kind: item, thing: paper pack, unit: ounce, each: [3, 14],
   open: ["{Who} opens a paper pack for {topic}.", "{Who} has a new paper pack in rainbow colors for {topic}."]}
- {kind: item, thing: paper carton, unit: pound, each: [5, 25],
   open: ["{Who} brings a paper carton to a club for {topic}.", "{Who} is hauling in a paper carton so that the whole class can try {topic}."]}
- {kind: item, thing: dye jar, unit: cup, each: [1, 4],
   open: ["{Who} fills a dye jar to color paper for {topic}.", "{Who} is tinting {his} own paper for {topic} with color from a dye jar."]}
- {kind: item, thing: pulp tub, unit: gallon, each: [2, 6],
   open: ["{Who} fills a pulp tub to make paper for {topic}.", "{Who} is soaking scraps from {topic} in a pulp tub to make new paper."]}
- {kind: outline, thing: template,
   open: ["{Who} draws a template for {topic}.", "{Who} is designing a template so that friends can try {topic} too."]}
- {kind: outline, thing: paper cutout,
   open: ["{Who} colors a paper cutout before {topic}.", "{Who} is decorating a paper cutout to use while {topic}."]}
- {kind: solid, thing: paper ornament,
   open: ["{Who} folds a paper ornament after {topic}.", "{Who} has gotten so good at {topic} that {he} is inventing a paper ornament."]}
- {kind: solid, thing: paper gift box,
   open: ["{Who} loves {topic} and folds a paper gift box.", "{Who} is folding a paper gift box to hold {his} best work from {topic}."]}
- {kind: lines, thing: creases,
   open: ["{Who} draws the creases to follow when {topic}.", "{Who} is mapping the creases of a new design for {topic}."]}
- {kind: lines, thing: fold marks,
   open: ["{Who} pencils in fold marks before {topic}.", "{Who} is drawing straight fold marks to teach a friend about {topic}."]}
- {kind: tally, who: the paper mill (it), do: make _, thing: sheets, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A paper mill makes colored sheets for {topic}.", "People all over the world use a paper mill's bright sheets for {topic}."]}
- {kind: tally, who: the craft channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A craft channel gives lessons in {topic}.", "Kids everywhere pause and replay a craft channel while {topic}."]}
