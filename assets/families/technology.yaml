label: science or technology
topic: name
members: [coding, computers, Scratch, math, multiplication, fractions, geometry, chemistry, physics, biology,
  engineering, electricity, circuits, magnets, microscopes, inventions, machines, electronics, drones, technology, the
  human body, STEM]
slots:
  supply: {label: Small things that children use to learn it, type: things}
examples:
  - {typed: chemestry, topic: chemistry, supply: [test tubes, droppers]}
  - {typed: I like to code, topic: coding, supply: [coding cards, keyboards]}
  - {typed: circuits, topic: circuits, supply: [wires, batteries, light bulbs]}
  - {typed: maths, topic: math, supply: [number cards, rulers]}
scenes:
  - {kind: tally, do: "finish _", thing: challenges, per: on day, each: [2, 9], count: [2, 10],
     open: ["{Who} is at a camp for kids who love {topic}.", "{Who}'s summer camp is full of tricky challenges that are all about {topic}."]}
  - {kind: tally, do: "test _", thing: new ideas, per: in week, each: [2, 9], count: [2, 12],
     open: ["{Who} is working on a project about {topic}.", "{Who} keeps trying new things to make {his} project on {topic} even better."]}
  - {kind: tally, do: "earn _", thing: points, per: in round, each: [15, 150], count: [2, 8],
     open: ["{Who} is in a contest about {topic}.", "The rounds get harder and harder in a contest that tests what {who} knows about {topic}."]}
  - {kind: tally, do: "solve _", thing: puzzles, per: in month, each: [10, 80], count: [2, 12],
     open: ["{Who} likes puzzles about {topic}.", "{Who}'s club gives out brain-bending puzzles about {topic}."]}
  - {kind: tally, who: the judge (she), do: "score _", thing: projects, per: on day, each: [12, 60], count: [2, 5],
     open: ["A judge is at a fair about {topic}.", "A judge is amazed by the projects at a student fair about {topic}."]}
  - {kind: tally, who: the learning website (it), do: "get _", thing: visits, per: on day, each: [2000, 250000], count: [2, 30],
     open: ["A learning website teaches kids about {topic}.", "Children everywhere use a learning website to explore {topic}."]}
  - {kind: tally, who: the science museum (it), do: "have _", thing: visitors, per: in month, each: [6000, 160000], count: [2, 12],
     open: ["A science museum has a lab about {topic}.", "Children can explore {topic} for themselves in the science museum's new lab."]}
  - {kind: tally, who: the company (it), do: "ship _", thing: kits, per: in month, each: [1000, 40000], count: [2, 12],
     open: ["A company makes kits about {topic}.", "A company's kits help children learn about {topic} at home."]}
  - {kind: stock, who: the club (it), thing: "{supply}", get: "buy _", lose: "lend _ to members", each: [15, 120],
     open: ["A club meets to explore {topic}.", "After school, a club gathers to work on projects about {topic}."]}
  - {kind: stock, thing: challenge cards, get: "write _", lose: "hand _ to visitors", each: [15, 120],
     open: ["{Who} has a booth about {topic}.", "Visitors to {who}'s booth at the fair can test what they know about {topic}."]}
  - {kind: stock, who: the camp (it), thing: badges, get: "order _", lose: "give _ to campers", each: [25, 300],
     open: ["A camp teaches kids about {topic}.", "Campers earn badges as they master new ideas about {topic}."]}
  - {kind: stock, who: the teacher (he), thing: project notebooks, get: "buy _", lose: "give _ to students", each: [15, 150],
     open: ["A teacher runs a club about {topic}.", "A teacher wants his students to write down all that they discover about {topic}."]}
  - {kind: stock, who: the company (it), thing: learning kits, get: "make _", lose: "send _ to schools", each: [1000, 20000],
     open: ["A company helps schools teach about {topic}.", "A company makes kits that turn lessons about {topic} into projects."]}
  - {kind: pack, who: the teacher (she), put: "seat _", thing: students, into: at table, each: [3, 8], count: [3, 25],
     open: ["A teacher is starting a contest about {topic}.", "Students from many schools have come to a teacher's contest about {topic}."]}
  - {kind: pack, put: "put _", thing: challenge cards, into: in envelope, each: [3, 9], count: [3, 36],
     open: ["{Who} is making a game about {topic}.", "{Who} is planning an escape game with clues about {topic}."]}
  - {kind: pack, put: "put _", thing: "{supply}", into: in bin, each: [3, 12], count: [3, 25], price: [2, 6],
     open: ["{Who} is in a club for kids who love {topic}.", "{Who} is tidying up after a busy club meeting about {topic}."]}
  - {kind: pack, who: the judge (he), put: "put _", thing: projects, into: on table, each: [2, 6], count: [4, 40],
     open: ["A judge is setting up a fair about {topic}.", "A judge is filling the gym with student projects about {topic}."]}
  - {kind: pack, who: the teacher (he), put: "pack _", thing: project kits, into: in crate, each: [12, 30], count: [3, 24], price: [5, 14],
     open: ["A teacher takes lessons about {topic} to other schools.", "A teacher is packing for a traveling workshop about {topic}."]}
  - {kind: pack, who: the coach (she), put: "put _", thing: medals, into: in box, each: [6, 24], count: [3, 26], price: [1, 4],
     open: ["A coach is planning a contest about {topic}.", "A coach wants a prize for everyone in the big contest about {topic}."]}
  - {kind: make, make: "make _", product: display, thing: charts, each: [3, 8], count: [2, 25],
     open: ["{Who} makes displays about {topic}.", "{Who} is helping {his} club show what it has discovered about {topic}."]}
  - {kind: make, make: "make _", product: quiz, thing: questions, each: [5, 20], count: [3, 25],
     open: ["{Who} writes quizzes about {topic}.", "{Who} loves to stump {his} friends with questions about {topic}."]}
  - {kind: make, who: the teacher (she), make: "make _", product: starter kit, thing: challenge cards, each: [4, 9], count: [3, 40], price: [3, 9],
     open: ["A teacher makes kits about {topic}.", "A teacher wants beginners to have fun with {topic}."]}
  - {kind: make, make: "make _", product: guidebook, thing: sheets of paper, each: [13, 30], count: [3, 30], price: [2, 5],
     open: ["{Who} wrote a guidebook about {topic}.", "{Who} is making copies of {his} own beginner's guide to {topic}."]}
  - {kind: tally, do: "work for _", unit: hour, per: on day, each: [0.5, 3], count: [2, 10],
     open: ["{Who} has a big project on {topic}.", "The fair is coming soon, and {who}'s project on {topic} is not done yet."]}
  - {kind: tally, do: "use _", thing: tape, unit: foot, per: on display, each: [1, 10], count: [2, 12],
     open: ["{Who} is putting up displays about {topic}.", "{Who}'s club is filling the hallway with displays about {topic}."]}
  - {kind: tally, who: the club (it), do: "drink _", thing: lemonade, unit: quart, per: at meeting, each: [2, 9], count: [2, 12],
     open: ["A club has meetings about {topic}.", "At its meetings, a club takes a break after working hard on {topic}."]}
  - {kind: tally, who: the teacher (he), do: "hand out _", thing: supplies, unit: pound, per: at workshop, each: [2, 12], count: [2, 10],
     open: ["A teacher leads workshops about {topic}.", "A teacher brings plenty of things to try at his workshops about {topic}."]}
  - {kind: stock, thing: chart paper, unit: yard, get: "buy _", lose: "use _ for {his} plans", each: [1, 8],
     open: ["{Who} is planning a project on {topic}.", "{Who} has so many ideas about {topic} that {he} needs a roll of paper for them."]}
  - {kind: stock, who: the club (it), thing: cable, unit: foot, get: "buy _", lose: "use _ for its booth", each: [2, 12],
     open: ["A club is setting up a booth about {topic}.", "A club needs power for its booth about {topic} at the school fair."]}
  - {kind: pack, who: the coach (he), put: "pour _", thing: trail mix, unit: cup, into: in bag, each: [0.5, 3], count: [2, 12],
     open: ["A coach is taking a team to a contest about {topic}.", "A coach knows that thinking hard about {topic} makes a team hungry."]}
  - {kind: make, who: the coach (she), make: "make _", product: medal, thing: ribbon, unit: foot, each: [1.5, 3], count: [2, 12],
     open: ["A coach makes medals for a contest about {topic}.", "A coach wants to honor the best student projects on {topic}."]}
  - {kind: shop, at: at the learning store, goods: {project notebook: [1.5, 4], pack of graph paper: [2, 5], "book about {topic}": [5, 15], starter kit: [9, 24]},
     open: ["{Who} wants to learn more about {topic}.", "{Who} has a great idea for a project on {topic}."]}
  - {kind: shop, at: at the school fair, goods: {puzzle card: [0.5, 2], club badge: [1, 3], project kit: [6, 18]},
     open: ["{Who} is at a fair about {topic}.", "{Who} has visited all the booths at a fair about {topic}."]}
  - {kind: event, doing: "planning {his} project", then: "testing {his} ideas", hours: [9, 18], minutes: [25, 150],
     open: ["{Who} is doing a project on {topic}.", "{Who} has the whole day to work on {his} project about {topic}."]}
  - {kind: event, doing: "setting up {his} booth", then: "showing {his} project", hours: [8, 17], minutes: [25, 130],
     open: ["{Who} has a project on {topic} at the fair.", "It is fair day, and {who} is ready to tell the judges about {topic}."]}
  - {kind: event, who: the teacher (she), doing: giving a lesson, then: helping with projects, hours: [8, 16], minutes: [20, 100],
     open: ["A teacher runs a camp about {topic}.", "A teacher has a room full of campers who are curious about {topic}."]}
  - {kind: flat, thing: booth, unit: foot, length: [5, 14], width: [3, 8], edge: ribbon, edge_price: [1, 2], cover: foam flooring, cover_price: [1, 3], any_shape: true,
     open: ["{Who} is planning a booth about {topic}.", "{Who} is planning a booth where people can explore {topic}."]}
  - {kind: flat, who: the teacher (he), thing: work area, unit: foot, length: [6, 24], width: [4, 14], edge: bright tape, edge_price: [1, 2], cover: rubber matting, cover_price: [2, 5], any_shape: true,
     open: ["A teacher is planning a work area for projects on {topic}.", "A teacher is planning a work area where students can explore {topic}."]}
  - {kind: flat, thing: display board, unit: inch, length: [24, 48], width: [18, 36], edge: tape, cover: graph paper,
     open: ["{Who} is making a display board about {topic}.", "{Who}'s display board will show what {he} found out about {topic}."]}
  - {kind: box, thing: project box, unit: inch, length: [10, 24], width: [8, 16], height: [4, 12],
     open: ["{Who} has a project box for {his} work on {topic}.", "{Who} keeps all {his} work on {topic} together in a project box."]}
  - {kind: box, who: the teacher (she), thing: supply cabinet, unit: foot, length: [3, 6], width: [2, 3], height: [4, 7],
     open: ["A teacher has a supply cabinet for lessons on {topic}.", "A teacher's supply cabinet is packed with things for exploring {topic}."]}
