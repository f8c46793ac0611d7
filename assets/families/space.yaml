label: outer space
topic: name
members: [planets, the solar system, astronomy, NASA, telescopes, stargazing, the Hubble telescope, the Webb telescope,
   Mars rovers, the Moon landing, the Apollo missions, the Moon, Mars, Mercury, Pluto, dwarf planets, Venus,
   Jupiter, Neptune, Uranus, gas giants, Saturn, the Sun, solar flares, eclipses, solar eclipses, stars,
   constellations, the Big Dipper, Orion, the North Star, supernovas, nebulas, the Milky Way, the night
     sky, galaxies, black holes, the Andromeda galaxy, comets, "Halley's Comet", asteroids, meteors, meteorites,
   shooting stars, meteor showers, the asteroid belt, astronauts, the space station, spacewalks, rockets,
   spaceships, the space shuttle, satellites, space travel]
slots:
  sight: {label: Things that a space scientist who studies it sees in pictures, type: things, choices: [canyons,
       cliffs, cloud bands, comet tails, craters, dust storms, eclipses, galaxies, gas clouds, giant storms,
       icy chunks, icy rings, launches, Moon rocks, moons, solar flares, space rocks, spacewalks, star clusters,
       stars, sunrises, sunspots, volcanoes]}
  craft: {label: Machines that people use to explore it, type: things, choices: [Moon landers, rockets, rovers,
       satellites, space capsules, space probes, space telescopes]}
examples:
  - {typed: jupitor, topic: Jupiter, sight: [cloud bands, moons, giant storms], craft: [space probes, space telescopes]}
  - {typed: I like black holes, topic: black holes, sight: [galaxies, gas clouds], craft: [space telescopes]}
  - {typed: moon, topic: the Moon, sight: [craters, Moon rocks], craft: [Moon landers, rockets]}
  - {typed: being an astronaut, topic: astronauts, sight: [sunrises, spacewalks], craft: [space capsules, rockets]}
---
- {kind: tally, do: finish _, thing: practice missions, per: on day, each: [2, 8], count: [2, 7],
   open: ["{Who} is at space camp to learn about {topic}.", "{Who}'s love of {topic} has brought {him} all the way to space camp."]}
- {kind: tally, who: the planetarium (it), do: present _, thing: shows, per: on day, each: [3, 9], count: [2, 30], last_resort: true,
   open: ["A planetarium has a show about {topic}.", "The lights dim and the dome glows for the planetarium's show about {topic}."]}
- {kind: tally, who: the astronaut (she), do: answer _, thing: questions, per: at school, each: [10, 45], count: [2, 20], last_resort: true,
   open: ["An astronaut visits schools to talk about {topic}.", "An astronaut is back on Earth, visiting schools to tell children about {topic}."]}
- {kind: tally, who: the scientist (he), do: study _, thing: pictures, per: in week, each: [30, 400], count: [2, 20],
   open: ["A space scientist looks at pictures of {topic}.", "A space scientist hopes to spot something new in the latest pictures of {topic}."]}
- {kind: tally, do: spot _, thing: stars, per: in hour, each: [15, 120], count: [2, 4],
   open: ["{Who} loves {topic} and the night sky.", "After reading about {topic}, {who} has gone outside to gaze at the night sky."]}
- {kind: tally, who: the space center (it), do: have _, thing: visitors, per: in month, each: [9000, 190000], count: [2, 12], last_resort: true,
   open: ["A space center teaches people about {topic}.", "Families walk under giant rockets at the space center on their way to learn about {topic}."]}
- {kind: tally, who: the planetarium (it), do: sell _, thing: tickets, per: in week, each: [1000, 9000], count: [2, 20], last_resort: true,
   open: ["A planetarium has a new movie about {topic}.", "The planetarium's movie about {topic} makes people feel as if they are floating in space."]}
- {kind: tally, who: the scientist (she), do: study _, thing: "pictures of {sight}", per: in hour, each: [3, 9], count: [2, 8],
   open: ["A space scientist is learning about {topic}.", "A space scientist zooms in on every detail to learn about {topic}."]}
- {kind: tally, who: the scientist (he), do: sort _, thing: "pictures of {sight}", per: on day, each: [100, 800], count: [2, 14],
   open: ["A space scientist is an expert on {topic}.", "New pictures keep arriving for a space scientist who studies {topic}."]}
- {kind: tally, who: "the {craft.one} (it)", do: send _, thing: signals, per: on day, each: [1000, 90000], count: [2, 14],
   open: ["{Craft.a} is helping people learn about {topic}.", "Far from home, {craft.a} is helping people learn more about {topic}."]}
- {kind: stock, thing: glowing stars, get: buy _, lose: give _ to friends, each: [20, 200], last_resort: true,
   open: ["{Who} loves {topic} and collects glowing stars.", "{Who} loves {topic} so much that {he} wants {his} friends' rooms to look like outer space."]}
- {kind: stock, who: the scientist (she), thing: "pictures of {topic}", get: download _, lose: delete _, each: [30, 300],
   open: ["A space scientist is writing a book about {topic}.", "A space scientist saves only the sharpest pictures for her talk about {topic}."]}
- {kind: stock, who: the space camp (it), thing: mission patches, get: receive _, lose: give _ to campers, each: [25, 300],
   open: ["A space camp has a mission to study {topic}.", "Children at a space camp earn patches as they learn about {topic}."]}
- {kind: stock, who: the planetarium (it), thing: star maps, get: print _, lose: hand out _, each: [1000, 12000],
   open: ["A planetarium is having a festival about {topic}.", "People who come to the planetarium to learn about {topic} can take home a map of the sky."]}
- {kind: stock, who: the space center (it), thing: "pictures of {sight}", get: receive _, lose: delete _, each: [1000, 20000],
   open: ["A space center studies {topic}.", "Giant dishes at a space center pick up pictures that tell about {topic}."]}
- {kind: stock, who: the engineer (she), thing: "{craft.one} parts", get: make _, lose: ship _ to NASA, each: [25, 300],
   open: ["An engineer builds machines for learning about {topic}.", "In a spotless lab, an engineer is preparing a mission to learn about {topic}."]}
- {kind: pack, who: the camp leader (she), put: seat _, thing: campers, into: in model spaceship, each: [3, 8], count: [3, 25],
   open: ["A camp leader is teaching about {topic}.", "After a lesson on {topic}, a space camp leader is starting a pretend mission."]}
- {kind: pack, put: pack _, thing: space snacks, into: in pouch, each: [3, 9], count: [3, 36], price: [1, 3], last_resort: true,
   open: ["{Who} is learning about {topic} at space camp.", "{Who} came to space camp to learn about {topic}, and today {he} is packing for a mission."]}
- {kind: pack, put: put _, thing: "pictures of {topic}", into: on page, each: [2, 9], count: [4, 40],
   open: ["{Who} keeps a space journal about {topic}.", "{Who} is filling a space journal with facts about {topic}."]}
- {kind: pack, who: the guide (he), put: seat _, thing: visitors, into: in row, each: [8, 24], count: [4, 20], last_resort: true,
   open: ["A guide is starting a show about {topic}.", "The doors are open, and a planetarium guide is ready for the show about {topic}."]}
- {kind: pack, who: the guide (she), put: pack _, thing: star maps, into: in box, each: [20, 100], count: [3, 40], price: [1, 4],
   open: ["A guide teaches schools about {topic}.", "A planetarium guide is taking her lesson about {topic} on the road."]}
- {kind: pack, who: the engineer (he), put: put _, thing: "{craft.one} parts", into: in padded case, each: [3, 9], count: [3, 26], price: [10, 30],
   open: ["An engineer works on a mission to study {topic}.", "Launch day is near for an engineer whose work will teach us about {topic}."]}
- {kind: pack, put: put _, thing: "pictures of {sight}", into: on page, each: [3, 9], count: [4, 30],
   open: ["{Who} is making a space guide about {topic}.", "{Who}'s space guide will show why {he} is so amazed by {topic}."]}
- {kind: make, make: build _, product: model rocket, thing: fins, each: [3, 4], count: [3, 28], price: [4, 12], last_resort: true,
   open: ["{Who} loves learning about {topic}.", "Learning about {topic} has made {who} want to build rockets of {his} own."]}
- {kind: make, make: make _, product: space mobile, thing: foam balls, each: [4, 9], count: [3, 26], price: [3, 8],
   open: ["{Who} is making mobiles for a fair about {topic}.", "{Who} is making hanging models for a space fair about {topic}."]}
- {kind: make, make: make _, product: space poster, thing: "pictures of {topic}", each: [3, 9], count: [3, 25], last_resort: true,
   open: ["{Who} makes posters for the space club.", "{Who} wants the whole space club to be as excited about {topic} as {he} is."]}
- {kind: make, make: build _, product: model spacecraft, thing: parts, each: [24, 120], count: [2, 16], last_resort: true,
   open: ["{Who} came to space camp to learn about {topic}.", "After a talk about {topic}, {who} heads to the space camp's model shop."]}
- {kind: make, make: build _, product: "model {craft.one}", thing: pieces, each: [14, 70], count: [2, 22], price: [5, 14],
   open: ["{Who} dreams of a mission to learn about {topic}.", "{Who} builds models of the machines that teach us about {topic}."]}
- {kind: tally, who: the practice rover (it), do: roll _, unit: yard, per: in minute, each: [1, 12], count: [2, 12], last_resort: true,
   open: ["After a lesson on {topic}, campers test a practice rover.", "Space campers who are studying {topic} get to steer a practice rover."]}
- {kind: tally, do: use _, thing: water, unit: cup, per: in rocket, each: [1, 4], count: [2, 12], last_resort: true,
   open: ["{Who} makes water rockets at a camp about {topic}.", "After learning about {topic}, {who} is filling water rockets for launch day."]}
- {kind: tally, who: the guide (he), do: use _, thing: clay, unit: pound, per: in class, each: [2, 12], count: [2, 12],
   open: ["A guide teaches classes about {topic}.", "A guide helps children make clay models in his classes about {topic} at the space center."]}
- {kind: tally, who: the engineer (she), do: use _, thing: fuel, unit: pound, per: in test, each: [0.5, 12], count: [2, 10],
   open: ["An engineer tests a tiny engine for a mission to study {topic}.", "A tiny engine will steer {craft.a} on a mission to study {topic}, so an engineer is running tests."]}
- {kind: stock, thing: foil, unit: yard, get: buy _, lose: use _ for a space suit, each: [1, 6], last_resort: true,
   open: ["{Who} is in a space play about {topic}.", "{Who} will be an astronaut in the class play about {topic}."]}
- {kind: stock, thing: black paint, unit: pint, get: buy _, lose: use _ for the night sky, each: [0.5, 6],
   open: ["{Who} is painting a space mural about {topic}.", "{Who}'s space mural will teach the school about {topic}."]}
- {kind: pack, put: pour _, thing: juice, unit: ounce, into: in space pouch, each: [4, 10], count: [2, 12], last_resort: true,
   open: ["{Who} is having a party all about {topic}.", "{Who} wants the guests at {his} party about {topic} to sip drinks as astronauts do."]}
- {kind: make, make: make _, product: model, thing: clay, unit: pound, each: [0.25, 3], count: [2, 12],
   open: ["{Who} makes clay models to teach about {topic}.", "{Who} is shaping models that explain {topic} for the school's space night."]}
- {kind: make, make: wrap _, product: "model {craft.one}", thing: gold foil, unit: foot, each: [0.5, 5], count: [2, 12],
   open: ["{Who} is planning a pretend mission to study {topic}.", "{Who} wants the models for {his} mission to study {topic} to shine like real spacecraft."]}
- {kind: shop, at: at the space center, goods: {star map: [1.5, 4], mission patch: [2, 6], space snack: [3, 6], model rocket: [8, 20]},
   open: ["{Who} came to learn about {topic}.", "{Who} has spent the whole day learning about {topic}."]}
- {kind: shop, at: at the craft store, goods: {foam ball: [0.5, 3], jar of silver paint: [2, 5], pack of glowing stars: [3, 8]}, last_resort: true,
   open: ["{Who} is doing a space project on {topic}.", "{Who} is planning a space display all about {topic}."]}
- {kind: shop, at: at the planetarium, goods: {"photo of {sight}": [1, 4], sky chart: [1.5, 4], "{craft.one} kit": [8, 20]},
   open: ["{Who} is amazed by {topic}.", "{Who} has just watched a show about {topic} under a starry dome."]}
- {kind: event, doing: training for a mission, then: "learning about {topic}", hours: [8, 17], minutes: [30, 150],
   open: ["{Who} is at space camp to study {topic}.", "{Who} signed up for space camp because {he} loves {topic}."]}
- {kind: event, who: the scientist (she), doing: "studying pictures of {topic}", then: writing a report, hours: [8, 18], minutes: [35, 230],
   open: [A space scientist has a busy day., New pictures have just reached a scientist at the space center.]}
- {kind: event, doing: "watching a show about {topic}", then: trying out the telescopes, hours: [15, 21], minutes: [20, 70],
   open: ["{Who} is at the planetarium.", "It is family night at the planetarium, and {who} has a front seat."]}
- {kind: event, who: the scientist (he), doing: "downloading pictures of {sight}", then: studying them, hours: [7, 19], minutes: [30, 200],
   open: ["A space scientist has news about {topic}.", "A mission has just sent a space scientist new clues about {topic}."]}
- {kind: event, doing: "building a model {craft.one}", then: planning its mission, hours: [9, 19], minutes: [20, 140],
   open: ["{Who} wants to know more about {topic}.", "{Who} hopes to lead a real mission to learn about {topic} someday."]}
- {kind: flat, thing: launch area, unit: yard, length: [4, 20], width: [3, 12], edge: rope, edge_price: [1, 3], cover: sand, cover_price: [1, 4], any_shape: true, last_resort: true,
   open: ["{Who} loves {topic} and is planning a launch area for toy rockets.", "After reading about {topic}, {who} is planning a launch area for toy rockets."]}
- {kind: flat, who: the guide (she), thing: exhibit, unit: foot, length: [6, 26], width: [4, 15], edge: glowing tape, edge_price: [1, 3], cover: black carpet, cover_price: [2, 6], any_shape: true,
   open: ["A guide is planning an exhibit about {topic}.", "A space center guide is planning a dark, starry exhibit about {topic}."]}
- {kind: flat, thing: space poster, unit: inch, length: [18, 36], width: [14, 24], edge: silver tape, cover: black paper, last_resort: true,
   open: ["{Who} is making a space poster about {topic}.", "{Who} wants {his} space poster about {topic} to shine like the night sky."]}
- {kind: flat, who: the guide (he), thing: giant photo, unit: foot, length: [4, 16], width: [3, 8], edge: metal trim, edge_price: [5, 15], cover: clear plastic,
   open: ["A guide has a giant photo of {sight} for a show about {topic}.", "Visitors who come to learn about {topic} will see a guide's giant photo of {sight}."]}
- {kind: flat, thing: space mural, unit: foot, length: [6, 18], width: [4, 8], edge: glowing tape, edge_price: [1, 3], cover: black paint, any_shape: true,
   open: ["{Who} is painting {sight} on a space mural about {topic}.", "{Who} is planning a space mural full of {sight} to teach people about {topic}."]}
- {kind: box, thing: telescope case, unit: inch, length: [20, 40], width: [8, 14], height: [6, 12],
   open: ["{Who} loves {topic} and has a new telescope case.", "{Who} is packing {his} telescope case for a camp about {topic}."]}
- {kind: box, thing: pretend spaceship, unit: foot, length: [4, 8], width: [3, 5], height: [3, 5], last_resort: true,
   open: ["{Who} loves {topic} and has built a pretend spaceship.", "After reading about {topic}, {who} turned a giant box into a pretend spaceship."]}
- {kind: pick, what: space job, options: [astronaut, astronomer, engineer, pilot, rover driver], purpose: to try, second: team, seconds: [red team, blue team, gold team],
   open: ["{Who} goes to space camp to explore {topic}.", "{Who} goes to space camp to explore {topic} with a crew of other campers."]}
- {kind: pick, what: mission name, options: [Starlight, Explorer, Discovery, Pathfinder, Horizon], purpose: to use, second: patch color, seconds: [silver, blue, orange],
   open: ["{Who} plans a pretend mission to study {topic}.", "{Who} plans a pretend mission to study {topic}, from liftoff to landing."]}
- {kind: pick, what: space tool, options: [telescope, probe, satellite, antenna, rocket], purpose: to model, second: material, seconds: [foil, cardboard, clay],
   open: ["{Who} learns how scientists study {topic}.", "{Who} learns how scientists study {topic} with machines on Earth and in space."]}
- {kind: item, thing: telescope eyepiece, unit: inch, each: [2, 4],
   open: ["{Who} uses a telescope eyepiece while learning about {topic}.", "{Who} changes a telescope eyepiece during a night of learning about {topic}."]}
- {kind: item, thing: model rocket, unit: foot, each: [4, 6],
   open: ["{Who} helps build a model rocket at a camp about {topic}.", "{Who} helps build a model rocket at a camp about {topic}, where launch day is coming."]}
- {kind: item, thing: meteorite, unit: ounce, each: [2, 14],
   open: ["{Who} holds a meteorite at a talk about {topic}.", "{Who} holds a meteorite at a talk about {topic}, amazed that it fell from space."]}
- {kind: item, thing: telescope, unit: pound, each: [6, 30],
   open: ["{Who} sets up a telescope after reading about {topic}.", "{Who} sets up a telescope after reading about {topic} and waits for the sky to get dark."]}
- {kind: item, thing: water rocket, unit: cup, each: [2, 4],
   open: ["{Who} fills a water rocket at a camp about {topic}.", "{Who} fills a water rocket at a camp about {topic} and gets ready for the countdown."]}
- {kind: item, thing: water jug, unit: gallon, each: [2, 5],
   open: ["{Who} fills a water jug to fuel toy rockets at a camp about {topic}.", "At a camp about {topic}, {who} fills a water jug so that every camper can launch a water rocket."]}
- {kind: outline, thing: mission patch,
   open: ["{Who} designs a mission patch about {topic}.", "{Who} designs a mission patch about {topic}, like those that astronauts wear."]}
- {kind: outline, thing: solar panel,
   open: ["{Who} draws a solar panel for a craft that studies {topic}.", "{Who} draws a solar panel for a craft that studies {topic}, using sunlight for power."]}
- {kind: solid, thing: model probe,
   open: ["{Who} builds a model probe for studying {topic}.", "{Who} builds a model probe for studying {topic} and will wrap it in gold foil."]}
- {kind: solid, thing: star projector,
   open: ["{Who} makes a star projector for a show about {topic}.", "{Who} makes a star projector for a show about {topic}, poking tiny holes for the light."]}
- {kind: lines, thing: flight paths,
   open: ["{Who} draws flight paths for a mission to study {topic}.", "{Who} draws flight paths for a mission to study {topic}, just like a planner at mission control."]}
- {kind: lines, thing: star chart lines,
   open: ["{Who} draws star chart lines while learning about {topic}.", "{Who} draws star chart lines while learning about {topic}, joining the bright stars into pictures."]}
- {kind: tally, who: the observatory (it), do: record _, thing: measurements, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["An observatory gathers data for people who study {topic}.", "An observatory shares its data with everyone who studies {topic}."]}
- {kind: tally, who: the space website (it), do: get _, thing: visits, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A space website shares new pictures of {topic}.", "People all over the world visit a space website to learn about {topic}."]}
