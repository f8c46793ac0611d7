label: paper craft
topic: activity
members: [making paper airplanes, paper folding, making paper boats, making paper flowers, making paper snowflakes,
  making paper dolls, making paper chains, making cards, making pop-up cards, making fortune tellers, making paper
  stars, making paper lanterns, making paper puppets, making paper squishies, paper cutting, paper quilling, kirigami,
  scrapbooking, making collages, making paper beads]
slots:
  item: {label: Paper things that are made, type: things}
examples:
  - {typed: paper airplains, topic: making paper airplanes, item: [paper airplanes, paper gliders]}
  - {typed: I like folding paper, topic: paper folding, item: [paper boats, paper frogs, paper stars]}
  - {typed: cards, topic: making cards, item: [birthday cards, pop-up cards]}
  - {typed: kirigami, topic: kirigami, item: [paper snowflakes, paper flowers]}
scenes:
  - {kind: tally, do: "try _", thing: new designs, per: in week, each: [2, 9], count: [2, 12],
     open: ["{Who} loves {topic}.", "{Who} has a library book full of ideas for {topic}."]}
  - {kind: tally, do: "make _", thing: "{item}", per: on day, each: [3, 20], count: [2, 20],
     open: ["{Who} is getting good at {topic}.", "{Who}'s desk is covered with paper because {he} loves {topic}."]}
  - {kind: tally, do: "teach _", thing: children, per: in lesson, each: [3, 12], count: [2, 10],
     open: ["{Who} gives lessons in {topic}.", "{Who} is so good at {topic} that {he} gives lessons to new groups at the library."]}
  - {kind: tally, do: "use _", thing: sheets of paper, per: in week, each: [12, 90], count: [2, 16],
     open: ["{Who} practices {topic}.", "{Who} can turn plain paper into something special by practicing {topic}."]}
  - {kind: tally, who: the club (it), do: "finish _", thing: paper projects, per: in month, each: [20, 180], count: [2, 10],
     open: ["A club meets to enjoy {topic}.", "The tables are covered in bright paper when the club for {topic} meets."]}
  - {kind: tally, who: the teacher (she), do: "hand out _", thing: sheets of paper, per: at workshop, each: [25, 200], count: [2, 14],
     open: ["A teacher leads workshops on {topic}.", "A teacher brings paper of every color to her workshops on {topic}."]}
  - {kind: tally, who: the paper mill (it), do: "make _", thing: sheets of craft paper, per: in hour, each: [5000, 90000], count: [2, 10],
     open: ["A paper mill makes paper for {topic}.", "A paper mill makes smooth, bright paper that is just right for {topic}."]}
  - {kind: tally, who: the video lesson (it), do: "get _", thing: views, per: in week, each: [2000, 400000], count: [2, 12],
     open: ["A video lesson teaches {topic}.", "A video lesson shows the secrets of {topic}, step by step."]}
  - {kind: tally, who: the paper festival (it), do: "have _", thing: visitors, per: on day, each: [1000, 12000], count: [2, 5],
     open: ["A paper festival has a contest in {topic}.", "People who love {topic} are showing their best work at a paper festival."]}
  - {kind: stock, thing: sheets of paper, get: "buy _", lose: "use _", each: [20, 200],
     open: ["{Who} needs lots of paper for {topic}.", "{Who} keeps a stack of colorful paper just for {topic}."]}
  - {kind: stock, thing: "{item}", get: "make _", lose: "give _ to friends", each: [12, 80],
     open: ["{Who} loves {topic}.", "{Who}'s shelves are filling up because {he} loves {topic}."]}
  - {kind: stock, who: the club (it), thing: paper projects, get: "finish _", lose: "give _ away", each: [15, 120],
     open: ["A club shares its love of {topic}.", "A club that loves {topic} likes to surprise people with its work."]}
  - {kind: stock, who: the teacher (he), thing: pattern sheets, get: "print _", lose: "hand out _", each: [20, 180],
     open: ["A teacher gives lessons in {topic}.", "A teacher has drawn easy steps for children who are new to {topic}."]}
  - {kind: stock, who: the craft camp (it), thing: sheets of paper, get: "order _", lose: "use _", each: [1000, 8000],
     open: ["A craft camp teaches {topic}.", "Children at a craft camp spend the whole summer on {topic}."]}
  - {kind: pack, put: "put _", thing: paper projects, into: in box, each: [3, 9], count: [3, 26], price: [1, 3],
     open: ["{Who}'s club is having a show about {topic}.", "{Who} does not want {his} club's work to get crushed on the way to a show about {topic}."]}
  - {kind: pack, put: "put _", thing: "{item}", into: on shelf, each: [4, 12], count: [3, 20],
     open: ["{Who} shows off {his} skill at {topic}.", "{Who} is setting up a library display about {topic}."]}
  - {kind: pack, put: "put _", thing: sheets of paper, into: in folder, each: [4, 12], count: [3, 36], price: [1, 2],
     open: ["{Who} sorts {his} paper for {topic}.", "{Who} keeps {his} paper flat and neat so that it is ready for {topic}."]}
  - {kind: pack, who: the teacher (she), put: "seat _", thing: children, into: at table, each: [3, 8], count: [3, 25],
     open: ["A teacher is leading a day of {topic}.", "The gym is full of children who want a teacher to show them {topic}."]}
  - {kind: pack, who: the shop owner (he), put: "put _", thing: sheets of paper, into: in pack, each: [20, 100], count: [4, 60],
     open: ["A shop owner sells paper for {topic}.", "A shop owner has new patterned paper that is perfect for {topic}."]}
  - {kind: make, make: "make _", product: hanging display, thing: paper projects, each: [3, 9], count: [2, 25], price: [3, 8],
     open: ["{Who} loves {topic} and hangs up {his} work.", "{Who} is hanging {his} club's best work from a month of {topic}."]}
  - {kind: make, make: "make _", product: starter kit, thing: sheets of paper, each: [4, 12], count: [3, 40], price: [1, 4],
     open: ["{Who} makes kits for {topic}.", "{Who} wants everyone at the school fair to try {topic}."]}
  - {kind: make, make: "make _", product: how-to book, thing: pattern sheets, each: [4, 9], count: [3, 30], price: [2, 5],
     open: ["{Who} makes books about {topic}.", "{Who} has drawn the steps for {his} best tricks in {topic}."]}
  - {kind: make, who: the teacher (she), make: "make _", product: class kit, thing: sheets of paper, each: [24, 90], count: [3, 24],
     open: ["A teacher makes kits for {topic}.", "A teacher wants every class in the school to try {topic}."]}
  - {kind: tally, do: "practice for _", unit: hour, per: on day, each: [0.25, 2], count: [2, 12],
     open: ["{Who} works hard at {topic}.", "{Who} knows that {topic} takes patient, careful fingers."]}
  - {kind: tally, do: "use _", thing: paper, unit: foot, per: on day, each: [1, 10], count: [2, 12],
     open: ["{Who} has a big roll of paper for {topic}.", "{Who} is trying {topic} with paper from a giant roll."]}
  - {kind: tally, who: the club (it), do: "recycle _", thing: paper scraps, unit: pound, per: in month, each: [0.5, 6], count: [2, 10],
     open: ["A club saves its scraps from {topic}.", "A club that loves {topic} never lets paper go to waste."]}
  - {kind: stock, thing: string, unit: yard, get: "buy _", lose: "use _ to hang {his} work", each: [1, 12],
     open: ["{Who} loves {topic} and hangs up {his} work.", "{Who} loves {topic}, and {he} wants {his} best work to hang from the ceiling."]}
  - {kind: stock, who: the teacher (he), thing: paper, unit: pound, get: "order _", lose: "hand out _", each: [1, 12],
     open: ["A teacher runs a camp for {topic}.", "A teacher's campers never get tired of {topic}."]}
  - {kind: pack, put: "pour _", thing: paint, unit: cup, into: in jar, each: [0.25, 2], count: [2, 12],
     open: ["{Who} paints {his} own paper for {topic}.", "{Who} wants paper in special colors for {topic}, so {he} is getting out the paints."]}
  - {kind: make, make: "make _", product: giant project, thing: paper, unit: yard, each: [0.5, 3], count: [2, 10],
     open: ["{Who} wants to try {topic} with huge paper.", "{Who} wonders what {topic} would be like if everything were giant."]}
  - {kind: shop, at: at the craft store, goods: {sheet of shiny paper: [0.5, 2], ruler: [1, 3], pack of colored paper: [3, 8], pattern book: [6, 15]},
     open: ["{Who} needs supplies for {topic}.", "{Who} has used up all {his} best paper on {topic}."]}
  - {kind: shop, at: at the paper festival, goods: {pattern card: [0.5, 2], pack of small paper: [2, 5], storage box: [4, 10]},
     open: ["{Who} loves {topic} and is at a paper festival.", "{Who} is looking for fresh ideas for {topic}."]}
  - {kind: event, doing: "practicing {topic}", then: cleaning up scraps, hours: [9, 19], minutes: [15, 70],
     open: ["{Who} has a new pack of paper.", "It is raining outside, and {who} has a fresh stack of paper."]}
  - {kind: event, doing: learning new designs, then: "making {his} own", hours: [9, 17], minutes: [30, 140],
     open: ["{Who} is at a workshop on {topic}.", "{Who} has signed up for a whole day of {topic}."]}
  - {kind: event, who: the teacher (she), doing: setting out paper, then: helping children, hours: [8, 17], minutes: [25, 150],
     open: ["A teacher is leading a festival of {topic}.", "A teacher has invited the whole town to try {topic}."]}
  - {kind: flat, thing: display board, unit: foot, length: [4, 10], width: [3, 6], edge: ribbon, edge_price: [1, 2], cover: felt, cover_price: [1, 3], any_shape: true,
     open: ["{Who} is making a display board about {topic}.", "{Who} is making a display board to show {his} club's skill at {topic}."]}
  - {kind: flat, thing: booth, unit: foot, length: [5, 14], width: [3, 8], edge: rope, edge_price: [1, 2], cover: floor matting, cover_price: [1, 3], any_shape: true,
     open: ["{Who} is planning a booth for {topic}.", "{Who} is planning a booth where people at the fair can try {topic}."]}
  - {kind: flat, thing: sheet of paper, unit: inch, length: [11, 30], width: [8, 20], edge: colored tape, cover: foil,
     open: ["{Who} has a big sheet of paper for {topic}.", "{Who} has been saving a special sheet of paper for {topic}."]}
  - {kind: box, thing: storage box, unit: inch, length: [9, 18], width: [7, 12], height: [2, 8],
     open: ["{Who} has a storage box for {topic}.", "{Who} keeps {his} supplies for {topic} flat in a storage box."]}
  - {kind: box, who: the librarian (he), thing: display case, unit: foot, length: [3, 8], width: [2, 3], height: [2, 6],
     open: ["A librarian has a display case about {topic}.", "A librarian is filling a display case with work by children who love {topic}."]}
