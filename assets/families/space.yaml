label: outer space
topic: name
members: [planets, stars, the Moon, the Sun, Mars, Saturn, Jupiter, Venus, Neptune, Pluto, the solar system, the Milky
  Way, galaxies, black holes, comets, asteroids, meteors, constellations, eclipses, astronauts, rockets, NASA,
  astronomy, telescopes, the space station, Mars rovers]
slots: {}
examples:
  - {typed: jupitor, topic: Jupiter}
  - {typed: I like black holes, topic: black holes}
  - {typed: moon, topic: the Moon}
  - {typed: being an astronaut, topic: astronauts}
scenes:
  - {kind: tally, do: "finish _", thing: practice missions, per: on day, each: [2, 8], count: [2, 7],
     open: ["{Who} is at space camp to learn about {topic}.", "{Who}'s love of {topic} has brought {him} all the way to space camp."]}
  - {kind: tally, who: the planetarium (it), do: "present _", thing: shows, per: on day, each: [3, 9], count: [2, 30],
     open: ["A planetarium has a show about {topic}.", "The lights dim and the dome glows for the planetarium's show about {topic}."]}
  - {kind: tally, who: the astronaut (she), do: "answer _", thing: questions, per: at school, each: [10, 45], count: [2, 20],
     open: ["An astronaut visits schools to talk about {topic}.", "An astronaut is back on Earth, visiting schools to tell children about {topic}."]}
  - {kind: tally, who: the scientist (he), do: "study _", thing: pictures, per: in week, each: [30, 400], count: [2, 20],
     open: ["A space scientist looks at pictures of {topic}.", "A space scientist hopes to spot something new in the latest pictures of {topic}."]}
  - {kind: tally, do: "spot _", thing: stars, per: in hour, each: [15, 120], count: [2, 4],
     open: ["{Who} loves {topic} and the night sky.", "After reading about {topic}, {who} has gone outside to gaze at the night sky."]}
  - {kind: tally, who: the space center (it), do: "have _", thing: visitors, per: in month, each: [9000, 190000], count: [2, 12],
     open: ["A space center teaches people about {topic}.", "Families walk under giant rockets at the space center on their way to learn about {topic}."]}
  - {kind: tally, who: the space website (it), do: "get _", thing: visits, per: on day, each: [3000, 450000], count: [2, 14],
     open: ["A space website has new pictures of {topic}.", "People all over Earth are going to a space website to see new pictures of {topic}."]}
  - {kind: tally, who: the planetarium (it), do: "sell _", thing: tickets, per: in week, each: [1000, 9000], count: [2, 20],
     open: ["A planetarium has a new movie about {topic}.", "The planetarium's movie about {topic} makes people feel as if they are floating in space."]}
  - {kind: stock, thing: glowing stars, get: "buy _", lose: "stick _ on {his} ceiling", each: [20, 200],
     open: ["{Who} loves reading about {topic}.", "{Who} loves {topic} so much that {he} wants {his} room to look like outer space."]}
  - {kind: stock, who: the scientist (she), thing: "pictures of {topic}", get: "download _", lose: "delete _", each: [30, 300],
     open: ["A space scientist is writing a book about {topic}.", "A space scientist saves only the sharpest pictures for her talk about {topic}."]}
  - {kind: stock, who: the space camp (it), thing: mission patches, get: "order _", lose: "give _ to campers", each: [25, 300],
     open: ["A space camp has a mission about {topic}.", "Children at a space camp earn patches as they learn about {topic}."]}
  - {kind: stock, who: the planetarium (it), thing: star maps, get: "print _", lose: "hand out _", each: [1000, 12000],
     open: ["A planetarium is having a festival about {topic}.", "People who come to the planetarium to learn about {topic} can take home a map of the sky."]}
  - {kind: pack, who: the camp leader (she), put: "seat _", thing: campers, into: in model spaceship, each: [3, 8], count: [3, 25],
     open: ["A camp leader is teaching about {topic}.", "After a lesson on {topic}, a space camp leader is starting a pretend mission."]}
  - {kind: pack, put: "pack _", thing: space snacks, into: in pouch, each: [3, 9], count: [3, 36], price: [1, 3],
     open: ["{Who} is learning about {topic} at space camp.", "{Who} came to space camp to learn about {topic}, and today {he} is packing for a mission."]}
  - {kind: pack, put: "put _", thing: "pictures of {topic}", into: on page, each: [2, 9], count: [4, 40],
     open: ["{Who} keeps a space journal.", "{Who} is filling a space journal with facts about {topic}."]}
  - {kind: pack, who: the guide (he), put: "seat _", thing: visitors, into: in row, each: [8, 24], count: [4, 20],
     open: ["A guide is starting a show about {topic}.", "The doors are open, and a planetarium guide is ready for the show about {topic}."]}
  - {kind: pack, who: the guide (she), put: "pack _", thing: star maps, into: in box, each: [20, 100], count: [3, 40], price: [1, 4],
     open: ["A guide teaches schools about {topic}.", "A planetarium guide is taking her lesson about {topic} on the road."]}
  - {kind: make, make: "build _", product: model rocket, thing: fins, each: [3, 4], count: [3, 28], price: [4, 12],
     open: ["{Who} loves learning about {topic}.", "Learning about {topic} has made {who} want to build rockets of {his} own."]}
  - {kind: make, make: "make _", product: space mobile, thing: foam balls, each: [4, 9], count: [3, 26], price: [3, 8],
     open: ["{Who} is making mobiles for a fair about {topic}.", "{Who} is making hanging models for a space fair about {topic}."]}
  - {kind: make, make: "make _", product: space poster, thing: "pictures of {topic}", each: [3, 9], count: [3, 25],
     open: ["{Who} makes posters for the space club.", "{Who} wants the whole space club to be as excited about {topic} as {he} is."]}
  - {kind: make, make: "build _", product: model spacecraft, thing: parts, each: [24, 120], count: [2, 16],
     open: ["{Who} is learning about {topic} at space camp.", "After a talk about {topic}, {who} heads to the space camp's model shop."]}
  - {kind: tally, who: the practice rover (it), do: "roll _", unit: yard, per: in minute, each: [1, 12], count: [2, 12],
     open: ["After a lesson on {topic}, campers test a practice rover.", "Space campers who are studying {topic} get to steer a practice rover."]}
  - {kind: tally, do: "use _", thing: water, unit: cup, per: in rocket, each: [1, 4], count: [2, 12],
     open: ["{Who} makes water rockets at a camp about {topic}.", "After learning about {topic}, {who} is filling water rockets for launch day."]}
  - {kind: tally, who: the guide (he), do: "use _", thing: clay, unit: pound, per: in class, each: [2, 12], count: [2, 12],
     open: ["A guide teaches classes about {topic}.", "A guide helps children make models of {topic} in his classes at the space center."]}
  - {kind: stock, thing: foil, unit: yard, get: "buy _", lose: "use _ for a space suit", each: [1, 6],
     open: ["{Who} is in a space play about {topic}.", "{Who} will be an astronaut in the class play about {topic}."]}
  - {kind: stock, thing: black paint, unit: pint, get: "buy _", lose: "use _ for the night sky", each: [0.5, 6],
     open: ["{Who} is painting a space mural about {topic}.", "{Who}'s space mural will teach the school about {topic}."]}
  - {kind: pack, put: "pour _", thing: juice, unit: ounce, into: in space pouch, each: [4, 10], count: [2, 12],
     open: ["{Who} is having a party all about {topic}.", "{Who} wants the guests at {his} party about {topic} to sip drinks as astronauts do."]}
  - {kind: make, make: "make _", product: model, thing: clay, unit: pound, each: [0.25, 3], count: [2, 12],
     open: ["{Who} makes models of {topic}.", "{Who} is shaping models of {topic} for the school's space night."]}
  - {kind: shop, at: at the space center, goods: {star map: [1.5, 4], mission patch: [2, 6], space snack: [3, 6], model rocket: [8, 20]},
     open: ["{Who} came to learn about {topic}.", "{Who} has spent the whole day learning about {topic}."]}
  - {kind: shop, at: at the craft store, goods: {foam ball: [0.5, 3], jar of silver paint: [2, 5], pack of glowing stars: [3, 8]},
     open: ["{Who} is doing a space project on {topic}.", "{Who} is planning a space display all about {topic}."]}
  - {kind: event, doing: training for a mission, then: "learning about {topic}", hours: [8, 17], minutes: [30, 150],
     open: ["{Who} is at space camp.", "{Who} signed up for space camp because {he} loves {topic}."]}
  - {kind: event, who: the scientist (she), doing: "studying pictures of {topic}", then: writing a report, hours: [8, 18], minutes: [35, 230],
     open: ["A space scientist has a busy day.", "New pictures have just reached a scientist at the space center."]}
  - {kind: event, doing: "watching a show about {topic}", then: trying out the telescopes, hours: [15, 21], minutes: [20, 70],
     open: ["{Who} is at the planetarium.", "It is family night at the planetarium, and {who} has a front seat."]}
  - {kind: flat, thing: launch area, unit: yard, length: [4, 20], width: [3, 12], edge: rope, edge_price: [1, 3], cover: sand, cover_price: [1, 4], any_shape: true,
     open: ["{Who} loves {topic} and is planning a launch area for toy rockets.", "After reading about {topic}, {who} is planning a launch area for toy rockets."]}
  - {kind: flat, who: the guide (she), thing: exhibit, unit: foot, length: [6, 26], width: [4, 15], edge: glowing tape, edge_price: [1, 3], cover: black carpet, cover_price: [2, 6], any_shape: true,
     open: ["A guide is planning an exhibit about {topic}.", "A space center guide is planning a dark, starry exhibit about {topic}."]}
  - {kind: flat, thing: space poster, unit: inch, length: [18, 36], width: [14, 24], edge: silver tape, cover: black paper,
     open: ["{Who} is making a space poster about {topic}.", "{Who} wants {his} space poster about {topic} to shine like the night sky."]}
  - {kind: box, thing: telescope case, unit: inch, length: [20, 40], width: [8, 14], height: [6, 12],
     open: ["{Who} loves {topic} and has a new telescope case.", "{Who} is packing {his} telescope case for a camp about {topic}."]}
  - {kind: box, thing: pretend spaceship, unit: foot, length: [4, 8], width: [3, 5], height: [3, 5],
     open: ["{Who} loves {topic} and has built a pretend spaceship.", "After reading about {topic}, {who} turned a giant box into a pretend spaceship."]}
