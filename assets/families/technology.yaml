label: science or technology
topic: name
members: [computers, technology, electronics, gadgets, Scratch, apps, game design, computer science, artificial
     intelligence, electricity, circuits, Snap Circuits, magnets, magnetism, chemistry, chemical reactions,
   atoms, molecules, the periodic table, physics, gravity, force and motion, friction, engineering, STEM,
   inventions, inventing, machines, simple machines, gears, pulleys, engines, chain reactions, bridges,
   architecture, skyscrapers, drones, solar power, solar panels, wind power, wind turbines, light, lasers,
   prisms, sound, radios, biology, microscopes, cells, germs, DNA, the human body, anatomy, the heart,
   medicine, the brain, multiplication, times tables, division, long division, addition, subtraction, mental
     math, algebra, fractions, decimals, geometry, shapes, science, robots, coding, math]
slots:
  supply: {label: Small things that children use to learn it, type: things, choices: [beakers, calculators, circuit
         boards, coding cards, counters, craft sticks, droppers, flash cards, fraction tiles, gears, lenses,
       light bulbs, magnets, marbles, memory cards, microscope slides, mirrors, motors, number cubes, pattern
         blocks, petri dishes, prisms, propellers, protractors, pulleys, rulers, sensors, solar cells, springs,
       steel washers, stethoscopes, stopwatches, straws, switches, test tubes, tuning forks, wheels, wires,
       X-ray pictures]}
  project: {label: Things that children build when they learn it, type: things, choices: [balloon cars, buzzer alarms,
       compasses, dancing robots, flashlights, fraction wheels, game controllers, kaleidoscopes, light-up
         badges, magnet mazes, marble ramps, mini drones, model atoms, model brains, model bridges, model
         cells, model cranes, model cubes, model hearts, model molecules, model pyramids, model skeletons,
       model towers, multiplication wheels, number games, periscopes, robot arms, solar cars, solar ovens,
       speakers, windmills]}
  task: {label: Short activities that children do to practice it, type: things, choices: [chemistry experiments,
       circuit tests, coding puzzles, design challenges, division problems, drop tests, fraction puzzles,
       light experiments, machine tests, magnet experiments, memory tests, microscope experiments, multiplication
         problems, number puzzles, program tests, pulse checks, ramp experiments, robot tests, shape puzzles,
       sound experiments, strength tests, sunlight experiments, test flights, wind experiments]}
examples:
  - {typed: chemestry, topic: chemistry, supply: [test tubes, droppers, beakers], project: [model molecules, model atoms], task: [chemistry experiments]}
  - {typed: I like to code, topic: coding, supply: [coding cards, circuit boards], project: [game controllers, dancing robots], task: [coding puzzles]}
  - {typed: circuits, topic: circuits, supply: [wires, switches, light bulbs], project: [flashlights, buzzer alarms, light-up badges], task: [circuit tests]}
  - {typed: maths, topic: math, supply: [rulers, protractors, flash cards, calculators], project: [number games, model pyramids], task: [number puzzles]}
---
- {kind: tally, do: finish _, thing: challenges, per: on day, each: [2, 9], count: [2, 10], last_resort: true,
   open: ["{Who} is at a camp for kids who love {topic}.", "{Who}'s summer camp is full of tricky challenges that are all about {topic}."]}
- {kind: tally, do: test _, thing: new ideas, per: in week, each: [2, 9], count: [2, 12], last_resort: true,
   open: ["{Who} is working on a project about {topic}.", "{Who} keeps trying new things to make {his} project on {topic} even better."]}
- {kind: tally, do: earn _, thing: points, per: in round, each: [15, 150], count: [2, 8], last_resort: true,
   open: ["{Who} is in a contest about {topic}.", "The rounds get harder and harder in a contest that tests what {who} knows about {topic}."]}
- {kind: tally, do: solve _, thing: puzzles, per: in month, each: [10, 80], count: [2, 12], last_resort: true,
   open: ["{Who} likes puzzles about {topic}.", "{Who}'s club gives out brain-bending puzzles about {topic}."]}
- {kind: tally, who: the judge (she), do: score _, thing: projects, per: on day, each: [12, 60], count: [2, 5], last_resort: true,
   open: ["A judge is at a fair about {topic}.", "A judge is amazed by the projects at a student fair about {topic}."]}
- {kind: tally, who: the science museum (it), do: have _, thing: visitors, per: in month, each: [6000, 160000], count: [2, 12], last_resort: true,
   open: ["A science museum has a lab about {topic}.", "Children can explore {topic} for themselves in the science museum's new lab."]}
- {kind: tally, who: the company (it), do: ship _, thing: kits, per: in month, each: [1000, 40000], count: [2, 12], last_resort: true,
   open: ["A company makes kits about {topic}.", "A company's kits help children learn about {topic} at home."]}
- {kind: tally, do: finish _, thing: "{task}", per: on day, each: [3, 9], count: [2, 12],
   open: ["{Who} is at camp to learn about {topic}.", "{Who} has waited all summer to go to camp and explore {topic}."]}
- {kind: tally, do: build _, thing: "{project}", per: in week, each: [2, 8], count: [2, 10],
   open: ["{Who} builds things to learn about {topic}.", "{Who} has found that building things is the best way to learn about {topic}."]}
- {kind: tally, who: the club (it), do: do _, thing: "{task}", per: in month, each: [20, 250], count: [2, 10],
   open: ["A club is wild about {topic}.", "A club meets after school to explore {topic}, and it keeps track of all that it tries."]}
- {kind: tally, who: the teacher (she), do: hand out _, thing: "{supply}", per: at workshop, each: [15, 150], count: [2, 12],
   open: ["A teacher gives workshops about {topic}.", "At a teacher's workshops, children explore {topic} with their own hands."]}
- {kind: tally, who: the factory (it), do: make _, thing: "{supply}", per: in week, each: [1000, 60000], count: [2, 12],
   open: ["A factory makes things for learning about {topic}.", "Schools that teach about {topic} get what they need from a busy factory."]}
- {kind: tally, who: the summer camp (it), do: run _, thing: "{task}", per: in year, each: [1000, 8000], count: [2, 8],
   open: ["A big summer camp is all about {topic}.", "Children come from all over to explore {topic} at a big summer camp."]}
- {kind: stock, who: the club (it), thing: "{supply}", get: buy _, lose: give _ to new members, each: [15, 120],
   open: ["A club meets to explore {topic}.", "After school, a club gathers to work on projects about {topic}."]}
- {kind: stock, thing: challenge cards, get: write _, lose: hand _ to visitors, each: [15, 120], last_resort: true,
   open: ["{Who} has a booth about {topic}.", "Visitors to {who}'s booth at the fair can test what they know about {topic}."]}
- {kind: stock, who: the camp (it), thing: badges, get: buy _, lose: give _ to campers, each: [25, 300], last_resort: true,
   open: ["A camp teaches kids about {topic}.", "Campers earn badges as they master new ideas about {topic}."]}
- {kind: stock, who: the teacher (he), thing: project notebooks, get: buy _, lose: give _ to students, each: [15, 150], last_resort: true,
   open: ["A teacher runs a club about {topic}.", "A teacher wants his students to write down all that they discover about {topic}."]}
- {kind: stock, who: the company (it), thing: learning kits, get: make _, lose: send _ to schools, each: [1000, 20000], last_resort: true,
   open: ["A company helps schools teach about {topic}.", "A company makes kits that turn lessons about {topic} into projects."]}
- {kind: stock, thing: "{supply}", get: get _, lose: give _ to another team, each: [10, 60],
   open: ["{Who} leads a team that works on {topic}.", "{Who}'s team is starting a new project on {topic}."]}
- {kind: stock, who: the club (it), thing: "{project}", get: build _, lose: give _ to other schools, each: [10, 60],
   open: ["A club shares its love of {topic}.", "A club builds things that help other children understand {topic}."]}
- {kind: stock, who: the company (it), thing: "{supply}", get: make _, lose: ship _ to schools, each: [1000, 20000],
   open: ["A company helps children explore {topic}.", "Classes that are studying {topic} order their supplies from a company."]}
- {kind: pack, who: the teacher (she), put: seat _, thing: students, into: at table, each: [3, 8], count: [3, 25], last_resort: true,
   open: ["A teacher is starting a contest about {topic}.", "Students from many schools have come to a teacher's contest about {topic}."]}
- {kind: pack, put: put _, thing: challenge cards, into: in envelope, each: [3, 9], count: [3, 36], last_resort: true,
   open: ["{Who} is making a game about {topic}.", "{Who} is planning an escape game with clues about {topic}."]}
- {kind: pack, put: put _, thing: "{supply}", into: in bin, each: [3, 12], count: [3, 25], price: [2, 6],
   open: ["{Who} is in a club for kids who love {topic}.", "{Who} is tidying up after a busy club meeting about {topic}."]}
- {kind: pack, who: the judge (he), put: put _, thing: projects, into: on table, each: [2, 6], count: [4, 40], last_resort: true,
   open: ["A judge is setting up a fair about {topic}.", "A judge is filling the gym with student projects about {topic}."]}
- {kind: pack, who: the teacher (he), put: pack _, thing: project kits, into: in crate, each: [12, 30], count: [3, 24], price: [5, 14], last_resort: true,
   open: ["A teacher takes lessons about {topic} to other schools.", "A teacher is packing for a traveling workshop about {topic}."]}
- {kind: pack, put: put _, thing: "{supply}", into: in kit, each: [3, 9], count: [3, 28],
   open: ["{Who} makes kits for exploring {topic}.", "{Who} wants every team to have what it needs to explore {topic}."]}
- {kind: pack, put: set _, thing: "{project}", into: on table, each: [3, 8], count: [3, 25],
   open: ["{Who}'s club is showing what it knows about {topic}.", "{Who} is laying out all that {his} club has built while learning about {topic}."]}
- {kind: pack, who: the teacher (he), put: pack _, thing: "{supply}", into: in case, each: [13, 40], count: [3, 24], price: [4, 12],
   open: ["A teacher is packing for a lesson on {topic}.", "A teacher is taking his hands-on lesson about {topic} to other schools."]}
- {kind: make, make: make _, product: display, thing: charts, each: [3, 8], count: [2, 25], last_resort: true,
   open: ["{Who} makes displays about {topic}.", "{Who} is helping {his} club show what it has discovered about {topic}."]}
- {kind: make, make: make _, product: quiz, thing: questions, each: [5, 20], count: [3, 25], last_resort: true,
   open: ["{Who} writes quizzes about {topic}.", "{Who} loves to stump {his} friends with questions about {topic}."]}
- {kind: make, who: the teacher (she), make: make _, product: starter kit, thing: challenge cards, each: [4, 9], count: [3, 40], price: [3, 9], last_resort: true,
   open: ["A teacher makes kits about {topic}.", "A teacher wants beginners to have fun with {topic}."]}
- {kind: make, make: make _, product: guidebook, thing: sheets of paper, each: [13, 30], count: [3, 30], price: [2, 5], last_resort: true,
   open: ["{Who} wrote a guidebook about {topic}.", "{Who} is making copies of {his} own beginner's guide to {topic}."]}
- {kind: make, make: build _, product: "{project.one}", thing: parts, each: [4, 9], count: [3, 26], price: [3, 9],
   open: ["{Who} is an inventor who loves {topic}.", "{Who} uses what {he} knows about {topic} to build things for the school fair."]}
- {kind: make, who: the teacher (she), make: build _, product: "{project.one}", thing: parts, each: [14, 60], count: [2, 20], price: [10, 25],
   open: ["A teacher builds things that explain {topic}.", "A teacher wants her class to have something to try in her lessons on {topic}."]}
- {kind: make, make: put together _, product: practice kit, thing: "{supply}", each: [3, 9], count: [3, 28], price: [4, 10],
   open: ["{Who} helps beginners learn about {topic}.", "{Who} wants younger children to try {task} and learn about {topic}."]}
- {kind: tally, do: work for _, unit: hour, per: on day, each: [0.5, 3], count: [2, 10], last_resort: true,
   open: ["{Who} has a big project on {topic}.", "The fair is coming soon, and {who}'s project on {topic} is not done yet."]}
- {kind: tally, do: use _, thing: tape, unit: foot, per: on display, each: [1, 10], count: [2, 12], last_resort: true,
   open: ["{Who} is putting up displays about {topic}.", "{Who}'s club is filling the hallway with displays about {topic}."]}
- {kind: tally, do: practice for _, unit: hour, per: on day, each: [0.5, 2.5], count: [2, 10],
   open: ["{Who} does {task} to get ready for a contest about {topic}.", "{Who} is working through {task} so that {he} will be ready for a contest about {topic}."]}
- {kind: stock, thing: chart paper, unit: yard, get: buy _, lose: "use _ for {his} plans", each: [1, 8], last_resort: true,
   open: ["{Who} is planning a project on {topic}.", "{Who} has so many ideas about {topic} that {he} needs a roll of paper for them."]}
- {kind: stock, who: the club (it), thing: cable, unit: foot, get: buy _, lose: use up _, each: [2, 12], last_resort: true,
   open: ["A club is setting up a booth about {topic}.", "A club needs power for its booth about {topic} at the school fair."]}
- {kind: stock, thing: glue, unit: cup, get: buy _, lose: use up _, each: [0.25, 3],
   open: ["{Who} glues {project} together to learn about {topic}.", "{Who} loves {topic}, and {his} workbench is crowded with half-glued {project}."]}
- {kind: pack, who: the teacher (she), put: pack _, thing: supplies, unit: pound, into: in box, each: [0.5, 6], count: [2, 12],
   open: ["A teacher mails {supply} to clubs that study {topic}.", "A teacher is sending {supply} and other supplies to clubs that study {topic}."]}
- {kind: make, who: the coach (she), make: make _, product: medal, thing: ribbon, unit: foot, each: [1.5, 3], count: [2, 12], last_resort: true,
   open: ["A coach makes medals for a contest about {topic}.", "A coach wants to honor the best student projects on {topic}."]}
- {kind: make, make: build _, product: "{project.one}", thing: tape, unit: foot, each: [0.5, 5], count: [2, 12],
   open: ["{Who} is building projects about {topic}.", "{Who} is turning {his} ideas about {topic} into things that people can try."]}
- {kind: make, who: the teacher (he), make: make _, product: "{project.one}", thing: plastic, unit: ounce, each: [1, 10], count: [2, 12],
   open: ["A teacher prints plastic parts for a class on {topic}.", "A teacher has a printer that makes plastic parts for his lessons on {topic}."]}
- {kind: shop, at: at the learning store, goods: {project notebook: [1.5, 4], pack of graph paper: [2, 5], "book about {topic}": [5, 15], starter kit: [9, 24]}, last_resort: true,
   open: ["{Who} wants to learn more about {topic}.", "{Who} has a great idea for a project on {topic}."]}
- {kind: shop, at: at the school fair, goods: {puzzle card: [0.5, 2], club badge: [1, 3], project kit: [6, 18]}, last_resort: true,
   open: ["{Who} is at a fair about {topic}.", "{Who} has visited all the booths at a fair about {topic}."]}
- {kind: shop, at: at the hobby store, goods: {"pack of {supply}": [3, 9], "set of {project.one} plans": [1, 4], "{project.one} kit": [8, 20]},
   open: ["{Who} is starting a project on {topic}.", "{Who} has an idea for a project that will explain {topic}."]}
- {kind: shop, at: at the school fair, goods: {"{project.one} plan": [1, 4], "booklet of {task}": [2, 6], "{project.one}": [5, 14]},
   open: ["{Who} loves learning about {topic}.", "{Who} has found a whole table of things for exploring {topic}."]}
- {kind: event, doing: "planning {his} project", then: "testing {his} ideas", hours: [9, 18], minutes: [25, 150], last_resort: true,
   open: ["{Who} is doing a project on {topic}.", "{Who} has the whole day to work on {his} project about {topic}."]}
- {kind: event, doing: "setting up {his} booth", then: "showing {his} project", hours: [8, 17], minutes: [25, 130], last_resort: true,
   open: ["{Who} has a project on {topic} at the fair.", "It is fair day, and {who} is ready to tell the judges about {topic}."]}
- {kind: event, who: the teacher (she), doing: giving a lesson, then: helping with projects, hours: [8, 16], minutes: [20, 100], last_resort: true,
   open: ["A teacher runs a camp about {topic}.", "A teacher has a room full of campers who are curious about {topic}."]}
- {kind: event, doing: "building {project.a}", then: testing it, hours: [9, 18], minutes: [25, 150],
   open: ["{Who} has a new idea about {topic}.", "{Who} wants to try out what {he} has learned about {topic}."]}
- {kind: event, doing: "doing {task}", then: "building {project.a}", hours: [9, 17], minutes: [20, 130],
   open: ["{Who} has joined a club that explores {topic}.", "{Who}'s club has the whole day to explore {topic}."]}
- {kind: flat, thing: booth, unit: foot, length: [5, 14], width: [3, 8], edge: ribbon, edge_price: [1, 2], cover: foam flooring, cover_price: [1, 3], any_shape: true, last_resort: true,
   open: ["{Who} is planning a booth about {topic}.", "{Who} is planning a booth where people can explore {topic}."]}
- {kind: flat, who: the teacher (he), thing: work area, unit: foot, length: [6, 24], width: [4, 14], edge: bright tape, edge_price: [1, 2], cover: rubber matting, cover_price: [2, 5], any_shape: true, last_resort: true,
   open: ["A teacher is planning a work area for projects on {topic}.", "A teacher is planning a work area where students can explore {topic}."]}
- {kind: flat, thing: display board, unit: inch, length: [24, 48], width: [18, 36], edge: tape, cover: graph paper, last_resort: true,
   open: ["{Who} is making a display board about {topic}.", "{Who}'s display board will show what {he} found out about {topic}."]}
- {kind: flat, thing: test table, unit: foot, length: [4, 10], width: [3, 6], edge: bumper foam, edge_price: [1, 3], cover: rubber matting, cover_price: [1, 4],
   open: ["{Who} loves {topic} and needs a test table for {his} {project}.", "To learn more about {topic}, {who} is planning a test table for {his} {project}."]}
- {kind: flat, who: the teacher (she), thing: practice area, unit: foot, length: [6, 20], width: [4, 12], edge: bright tape, edge_price: [1, 2], cover: foam flooring, cover_price: [2, 5], any_shape: true,
   open: ["A teacher needs a practice area for {task} in her class on {topic}.", "A teacher is planning a practice area where her class on {topic} can do {task}."]}
- {kind: flat, thing: plan sheet, unit: inch, length: [18, 36], width: [13, 24], edge: tape, cover: graph paper,
   open: ["{Who} loves {topic} and is drawing {project.a} on a plan sheet.", "For a project on {topic}, {who} is designing {project.a} on a big plan sheet."]}
- {kind: box, thing: project box, unit: inch, length: [10, 24], width: [8, 16], height: [4, 12], last_resort: true,
   open: ["{Who} has a project box for {his} work on {topic}.", "{Who} keeps all {his} work on {topic} together in a project box."]}
- {kind: box, who: the teacher (she), thing: supply cabinet, unit: foot, length: [3, 6], width: [2, 3], height: [4, 7], last_resort: true,
   open: ["A teacher has a supply cabinet for lessons on {topic}.", "A teacher's supply cabinet is packed with things for exploring {topic}."]}
- {kind: box, thing: carrying case, unit: inch, length: [10, 24], width: [8, 16], height: [6, 12],
   open: ["{Who} has a carrying case for the {project.one} from {his} class on {topic}.", "{Who} built {project.a} in a class on {topic} and keeps it in a carrying case."]}
- {kind: pick, what: project, options: [model, experiment, game, video, invention], purpose: to make, second: audience, seconds: [class, family, judges],
   open: ["{Who} gets ready for a fair about {topic}.", "{Who} gets ready for a fair about {topic}, where kids show how things work."]}
- {kind: pick, what: team name, options: [Sparks, Brainwaves, Thinkers, Inventors, Bright Ideas], purpose: to use, second: shirt color, seconds: [blue, green, orange],
   open: ["{Who} starts a club about {topic}.", "{Who} starts a club about {topic} for kids who like to figure things out."]}
- {kind: pick, what: team job, options: [designer, builder, tester, recorder, presenter], purpose: to try, second: day, seconds: [Monday, Wednesday, Friday],
   open: ["{Who} joins a team project about {topic}.", "{Who} joins a team project about {topic}, in which everyone has a part."]}
- {kind: item, thing: flash drive, unit: inch, each: [2, 4],
   open: ["{Who} saves a project about {topic} on a flash drive.", "{Who} saves a project about {topic} on a flash drive so that no work gets lost."]}
- {kind: item, thing: power cord, unit: foot, each: [6, 25],
   open: ["{Who} plugs in a power cord for a demo about {topic}.", "{Who} plugs in a power cord for a demo about {topic} at the science fair."]}
- {kind: item, thing: calculator, unit: ounce, each: [3, 10],
   open: ["{Who} uses a calculator to explore {topic}.", "{Who} uses a calculator to explore {topic} and checks each result with care."]}
- {kind: item, thing: project kit, unit: pound, each: [4, 15],
   open: ["{Who} opens a project kit for exploring {topic}.", "{Who} opens a project kit for exploring {topic}, full of parts to try."]}
- {kind: item, thing: beaker, unit: cup, each: [1, 4], last_resort: true,
   open: ["{Who} fills a beaker at a science camp about {topic}.", "{Who} fills a beaker at a science camp about {topic}, pouring slowly so that nothing spills."]}
- {kind: item, thing: water cooler, unit: gallon, each: [2, 5], last_resort: true,
   open: ["{Who} fills a water cooler for a contest about {topic}.", "{Who} fills a water cooler for a contest about {topic} before the teams arrive."]}
- {kind: outline, thing: app icon,
   open: ["{Who} designs an app icon for a game about {topic}.", "{Who} designs an app icon for a game about {topic} that teaches by asking questions."]}
- {kind: outline, thing: team logo,
   open: ["{Who} draws a team logo for a club about {topic}.", "{Who} draws a team logo for a club about {topic} to print on contest shirts."]}
- {kind: solid, thing: plastic model,
   open: ["{Who} designs a plastic model to help explain {topic}.", "{Who} designs a plastic model to help explain {topic} at the science fair."]}
- {kind: solid, thing: contest trophy,
   open: ["{Who} builds a contest trophy for a challenge about {topic}.", "{Who} uses spare parts to build a contest trophy for a challenge about {topic}."]}
- {kind: lines, thing: diagram lines,
   open: ["{Who} draws diagram lines to explain {topic}.", "{Who} draws diagram lines to explain {topic}, showing how the parts connect."]}
- {kind: lines, thing: wires,
   open: ["{Who} plans the wires for a light-up quiz about {topic}.", "{Who} plans the wires for a light-up quiz about {topic}, where right answers make a bulb glow."]}
- {kind: tally, who: the computer (it), do: do _, thing: calculations, per: in test, each: [100000, 500000000], count: [2, 6],
   open: ["A computer helps experts study {topic}.", "A computer races through the math for experts who study {topic}."]}
- {kind: tally, who: the learning app (it), do: check _, thing: answers, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A learning app has puzzles about {topic}.", "Kids all over the world solve puzzles about {topic} in a learning app."]}
