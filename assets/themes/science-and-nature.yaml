- name: space
  also: [outer space, the universe, space exploration]
  family: space
  without: [pictures of, models of]
  scenes:
    - {kind: tally, who: the astronaut (she), do: "do _", thing: experiments, per: in week, each: [3, 12], count: [2, 24],
       open: ["An astronaut lives on the space station.", "An astronaut floats from lab to lab on the space station."]}
    - {kind: tally, who: the astronaut (he), do: "take _", thing: photos of Earth, per: on day, each: [20, 300], count: [2, 30],
       open: ["An astronaut looks down from space.", "An astronaut loves the view from the space station's big window."]}
    - {kind: tally, who: the Mars rover (it), do: "send _", thing: pictures, per: in week, each: [1000, 4000], count: [2, 20],
       open: ["A Mars rover is exploring.", "A Mars rover is rolling across the red planet with its cameras on."]}
    - {kind: stock, who: the space station (it), thing: food packs, get: "receive _", lose: "use _", each: [100, 900],
       open: ["The space station needs food for its crew.", "Rockets bring meals up to the astronauts on the space station."]}
    - {kind: pack, who: the astronaut (she), put: "pack _", thing: Moon rocks, into: in case, each: [3, 9], count: [3, 25],
       open: ["An astronaut is on the Moon.", "An astronaut has been bouncing across the Moon, picking up rocks."]}
    - {kind: pack, who: the astronaut (he), put: "pack _", thing: food pouches, into: in locker, each: [12, 40], count: [3, 24],
       open: ["An astronaut is getting ready for space.", "An astronaut must put everything away so that it will not float around in space."]}
    - {kind: make, make: "make _", product: solar system model, thing: planets, each: [8, 8], count: [2, 25], price: [5, 12],
       open: ["{Who} makes models of the solar system.", "{Who} paints every planet, from little Mercury to blue Neptune."]}
    - {kind: make, who: the engineer (she), make: "build _", product: Mars rover model, thing: wheels, each: [6, 6], count: [2, 25],
       open: ["An engineer tests rovers for space.", "An engineer is testing designs for the next trip to Mars."]}
    - {kind: tally, who: the astronaut (he), do: "collect _", thing: Moon rocks, unit: pound, per: on walk, each: [2, 12], count: [2, 6],
       open: ["An astronaut takes walks on the Moon.", "An astronaut in a puffy space suit gathers samples on his walks on the Moon."]}
    - {kind: event, who: the astronaut (she), doing: putting on her space suit, then: fixing a solar panel, hours: [6, 18], minutes: [45, 200],
       open: ["An astronaut has a job to do in space.", "High above Earth, an astronaut is getting ready for a spacewalk."]}
    - {kind: flat, who: the engineer (he), thing: solar panel, unit: foot, length: [6, 30], width: [3, 12], edge: metal trim, cover: solar film, any_shape: true,
       open: ["An engineer is making a solar panel for a spacecraft.", "An engineer is designing a solar panel that will unfold in space."]}

- name: science
  also: [science experiments, experiments, doing experiments, being a scientist, science class]
  family: technology
  slots: {supply: [test tubes, magnets, droppers, hand lenses, beakers]}
  scenes:
    - {kind: tally, do: "pick up _", thing: paper clips, per: with magnet, each: [4, 40], count: [2, 8],
       open: ["{Who} is testing magnets for science.", "{Who}'s science experiment will show how strong {his} magnets are."]}
    - {kind: tally, do: "fit _", thing: drops of water, per: on coin, each: [12, 40], count: [2, 10],
       open: ["{Who} is doing a science test with coins.", "For science class, {who} is dripping water onto coins until it spills."]}
    - {kind: stock, thing: microscope slides, get: "prepare _", lose: "lend _ to the science club", each: [12, 70],
       open: ["{Who} loves {his} microscope.", "{Who}'s microscope lets {him} do real science with leaves, salt, and pond water."]}
    - {kind: pack, put: "put _", thing: test tubes, into: in rack, each: [4, 12], count: [3, 25], price: [3, 9],
       open: ["{Who} helps in the science lab.", "{Who} has {his} goggles on and is setting up the science lab."]}
    - {kind: pack, put: "plant _", thing: bean seeds, into: in cup, each: [2, 6], count: [4, 30],
       open: ["{Who} is doing a science experiment.", "{Who}'s science experiment will show whether beans can sprout in the dark."]}
    - {kind: make, make: "build _", product: lemon battery, thing: lemons, each: [3, 6], count: [2, 16],
       open: ["{Who} makes power from fruit for science.", "At science camp, {who} is using fruit to light tiny bulbs."]}
    - {kind: make, make: "build _", product: bridge, thing: straws, each: [15, 60], count: [2, 14],
       open: ["{Who} tests bridges in science club.", "{Who}'s science club wants to find out which shape of bridge is strongest."]}
    - {kind: tally, do: "use _", thing: vinegar, unit: cup, per: in test, each: [0.25, 3], count: [2, 10],
       open: ["{Who} runs fizzy science tests.", "In {his} science tests, {who} blows up balloons with vinegar and baking soda."]}
    - {kind: event, doing: doing an experiment, then: writing down the results, hours: [9, 17], minutes: [15, 90],
       open: ["{Who} is in the science lab.", "{Who} has made a guess, and now {he} will use science to test it."]}
    - {kind: flat, thing: solar oven, unit: inch, length: [12, 24], width: [10, 18], edge: black tape, cover: foil,
       open: ["{Who} is building a solar oven for science.", "{Who}'s science project is a solar oven that cooks with sunlight."]}

- name: robots
  also: [robot, robotics, building robots, robot club]
  family: technology
  slots: {supply: [gears, motors, sensors, wheels, wires]}
  scenes:
    - {kind: tally, who: the robot (it), do: "stack _", thing: blocks, per: in round, each: [3, 15], count: [2, 8],
       open: ["A robot is in a contest with many rounds.", "The crowd cheers as a robot rolls through the rounds of a stacking contest."]}
    - {kind: tally, who: the robot arm (it), do: "sort _", thing: packages, per: in hour, each: [200, 900], count: [2, 12],
       open: ["A robot arm works in a warehouse.", "A robot arm swings back and forth all day without getting tired."]}
    - {kind: stock, thing: gears, get: "buy _", lose: "use _ in {his} robots", each: [12, 100],
       open: ["{Who} builds robots.", "{Who}'s workbench is covered with parts for {his} robots."]}
    - {kind: pack, put: "put _", thing: batteries, into: in charger, each: [4, 8], count: [3, 20], price: [6, 15],
       open: ["{Who}'s robot team needs power.", "The robot contest is tomorrow, and {who} wants every battery full."]}
    - {kind: pack, who: the engineer (she), put: "pack _", thing: mini robots, into: in case, each: [3, 9], count: [3, 25], price: [10, 25],
       open: ["An engineer is going to a robot fair.", "An engineer has built a swarm of mini robots that dance together."]}
    - {kind: make, make: "build _", product: robot, thing: wheels, each: [3, 6], count: [3, 25],
       open: ["{Who}'s club builds rolling robots.", "{Who}'s club is building robots that can find their way through a maze."]}
    - {kind: make, make: "build _", product: robot claw, thing: screws, each: [8, 30], count: [2, 20],
       open: ["{Who} wants {his} robots to grab things.", "{Who} is giving {his} team's robots claws so that they can pick up balls."]}
    - {kind: tally, who: the robot (it), do: "roll _", unit: yard, per: in test, each: [1, 12], count: [2, 12],
       open: ["A new robot is going through tests.", "Lights blink and motors hum as a new robot goes through its tests."]}
    - {kind: event, doing: building a robot, then: programming it, hours: [9, 18], minutes: [30, 150],
       open: ["{Who} has a new robot kit.", "{Who} has an idea for a robot that can tidy {his} room."]}
    - {kind: flat, thing: test area, unit: foot, length: [4, 16], width: [3, 10], edge: bumper foam, edge_price: [1, 3], cover: rubber matting, cover_price: [1, 4], any_shape: true,
       open: ["{Who} is planning a test area for robots.", "{Who} is planning a test area where robots can practice their turns."]}

- name: coding
  also: [programming, computer programming, computer coding, making games]
  family: technology
  slots: {supply: [keyboards, laptops, coding cards, circuit boards]}
  without: [pound]
  scenes:
    - {kind: tally, do: "write _", thing: lines of code, per: on day, each: [12, 120], count: [2, 20],
       open: ["{Who} is coding a game.", "{Who} is coding a game about a cat that jumps over clouds."]}
    - {kind: tally, do: "fix _", thing: bugs, per: in level, each: [2, 9], count: [2, 12],
       open: ["{Who} is testing the levels of a game that {he} coded.", "{Who} is hunting for mistakes, called bugs, in the code for {his} game's levels."]}
    - {kind: tally, who: the game (it), do: "get _", thing: plays, per: in week, each: [1000, 30000], count: [2, 12],
       open: ["A coding club has shared its game online.", "A game that some children coded has become a surprise hit."]}
    - {kind: stock, thing: lines of code, get: "write _", lose: "delete _", each: [20, 250],
       open: ["{Who} is coding an app.", "{Who} keeps changing {his} code to make {his} app run better."]}
    - {kind: pack, put: "put _", thing: coins, into: in treasure chest, each: [3, 20], count: [3, 30],
       open: ["{Who} is coding a treasure game.", "{Who} is writing code that hides prizes all over {his} game."]}
    - {kind: pack, who: the teacher (she), put: "put _", thing: laptops, into: on cart, each: [8, 24], count: [2, 14],
       open: ["A teacher runs a coding camp.", "Coding camp is over for the day, and the teacher is packing up."]}
    - {kind: make, make: "program _", product: dance move, thing: code blocks, each: [3, 9], count: [3, 25],
       open: ["{Who} is coding a dancing robot.", "{Who} snaps blocks of code together to make a cartoon robot dance."]}
    - {kind: make, make: "build _", product: game level, thing: code blocks, each: [15, 80], count: [2, 20],
       open: ["{Who} is coding a maze game.", "{Who} wants every level of the maze game that {he} is coding to be a surprise."]}
    - {kind: tally, do: "code for _", unit: hour, per: on day, each: [0.5, 3], count: [2, 10],
       open: ["{Who} is coding a cartoon.", "{Who} is using code to make {his} own characters move and talk."]}
    - {kind: event, doing: writing code, then: "testing {his} game", hours: [9, 19], minutes: [20, 130],
       open: ["{Who} is at coding club.", "{Who} has a great idea for a game at coding club."]}
    - {kind: flat, thing: game map, unit: inch, length: [12, 30], width: [10, 20], edge: tape, cover: graph paper,
       open: ["{Who} draws a game map before coding.", "Before {he} starts coding, {who} lays out a game map on cardboard."]}

- name: math
  also: [maths, mathematics, doing math, math class, numbers]
  family: technology
  slots: {supply: [rulers, protractors, number cards, calculators]}
  without: [pound, cable]
  scenes:
    - {kind: tally, do: "solve _", thing: math problems, per: on day, each: [5, 40], count: [2, 20],
       open: ["{Who} is training for a math contest.", "{Who} loves the moment when a hard math problem suddenly makes sense."]}
    - {kind: tally, do: "crack _", thing: number puzzles, per: in week, each: [3, 12], count: [2, 12],
       open: ["{Who} loves math puzzles.", "{Who} has a thick book of math puzzles beside {his} bed."]}
    - {kind: stock, thing: pattern blocks, get: "get _", lose: "use _ in a design", each: [20, 200],
       open: ["{Who} makes math art.", "{Who} is using math to make a design that looks the same on both sides."]}
    - {kind: pack, put: "put _", thing: number cubes, into: in cup, each: [2, 8], count: [3, 28],
       open: ["{Who} is setting up math games.", "It is family math night, and {who} is getting the games ready."]}
    - {kind: pack, put: "put _", thing: flash cards, into: in box, each: [20, 60], count: [3, 20], price: [1, 4],
       open: ["{Who} makes math cards for younger children.", "{Who} loves math so much that {he} helps younger children practice."]}
    - {kind: make, make: "build _", product: cube, thing: straws, each: [12, 12], count: [2, 20],
       open: ["{Who} builds shapes in math club.", "{Who}'s math club is building shapes with straws for edges."]}
    - {kind: make, make: "make _", product: tangram picture, thing: shapes, each: [7, 7], count: [3, 25],
       open: ["{Who} loves math puzzles with shapes.", "In math club, {who} turns simple shapes into cats, boats, and birds."]}
    - {kind: make, make: "make _", product: number line, thing: tape, unit: yard, each: [2, 8], count: [2, 10],
       open: ["{Who} makes math games on the floor.", "{Who} is making math games that children can hop along."]}
    - {kind: event, doing: solving puzzles, then: playing math games, hours: [9, 17], minutes: [20, 100],
       open: ["{Who} is at math camp.", "{Who} has found lots of friends who love numbers at math camp."]}
    - {kind: flat, thing: game board, unit: foot, length: [4, 12], width: [3, 8], edge: tape, edge_price: [1, 2], cover: felt, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is making a giant game board for math night.", "{Who} is designing a game board that people can walk on at math night."]}

- name: volcanoes
  also: [volcano, volcanos, lava]
  family: earth-science
  slots: {tool: [heat cameras, rock hammers, gas meters, hard hats]}
  scenes:
    - {kind: tally, who: the scientist (she), do: "collect _", thing: lava rocks, per: on day, each: [4, 30], count: [2, 14],
       open: ["A scientist is exploring a volcano.", "A scientist is hiking over a volcano's old, cooled lava."]}
    - {kind: tally, who: the volcano (it), do: "let out _", thing: puffs of steam, per: on day, each: [3, 40], count: [2, 14],
       open: ["A volcano rumbles on a faraway island.", "Scientists are watching a volcano on an island where nobody lives."]}
    - {kind: stock, who: the scientist (he), thing: lava samples, get: "collect _", lose: "send _ to the lab", each: [12, 120],
       open: ["A scientist studies volcanoes.", "Cooled lava tells a scientist what is happening deep inside a volcano."]}
    - {kind: pack, put: "put _", thing: volcano rocks, into: in tray, each: [4, 12], count: [3, 20], price: [2, 5],
       open: ["{Who} collects rocks from volcanoes.", "{Who} has shiny obsidian and bubbly pumice, which both come from volcanoes."]}
    - {kind: pack, who: the pilot (she), put: "seat _", thing: scientists, into: in helicopter, each: [3, 6], count: [2, 12],
       open: ["A pilot is planning flights over a volcano.", "A pilot's team is taking scientists to look into a volcano's crater."]}
    - {kind: make, make: "make _", product: eruption, thing: spoonfuls of baking soda, each: [2, 6], count: [3, 25],
       open: ["{Who} has built a model volcano.", "Everyone at the science fair wants to see {who}'s model volcano bubble over."]}
    - {kind: make, make: "build _", product: model volcano, thing: paper strips, each: [25, 90], count: [2, 14],
       open: ["{Who}'s class builds model volcanoes.", "{Who} is covering bottles with gluey paper to turn them into volcanoes."]}
    - {kind: tally, who: the lava (it), do: "flow _", unit: yard, per: in hour, each: [2, 12], count: [2, 12],
       open: ["Lava is creeping down a volcano.", "Thick, glowing lava is oozing down the empty side of a volcano."]}
    - {kind: event, who: the scientist (he), doing: climbing the volcano, then: studying the crater, hours: [6, 18], minutes: [45, 220],
       open: ["A scientist is visiting a quiet volcano.", "A scientist wants to find out whether a sleeping volcano is waking up."]}
    - {kind: flat, thing: model island, unit: foot, length: [3, 6], width: [2, 4], edge: blue ribbon, cover: black sand, any_shape: true,
       open: ["{Who} is making a model island with a volcano.", "{Who}'s model island will show how a volcano can build new land."]}

- name: Ancient Egypt
  also: [Egypt, ancient Egyptians, Egyptians, pyramids, the pyramids, mummies, pharaohs, King Tut]
  family: history
  slots: {object: [amulets, clay jars, scarab charms, small statues, necklaces], sight: [pyramids, temples, riverboats, obelisks]}
  scenes:
    - {kind: tally, who: the scribe (he), do: "write _", thing: hieroglyphs, per: on scroll, each: [80, 600], count: [2, 12],
       open: ["A scribe in Ancient Egypt writes on scrolls.", "In Ancient Egypt, a scribe dips his reed pen to fill scrolls with picture writing."]}
    - {kind: tally, who: the work crew (it), do: "move _", thing: stone blocks, per: in week, each: [20, 80], count: [2, 30],
       open: ["A work crew is building a pyramid.", "In Ancient Egypt, a work crew is hauling stone for the pharaoh's pyramid."]}
    - {kind: stock, who: the trader (she), thing: jars of honey, get: "buy _", lose: "trade _ for linen", each: [15, 120],
       open: ["A trader lives in Ancient Egypt.", "A trader sails up and down the Nile River in Ancient Egypt."]}
    - {kind: pack, who: the farmer (he), put: "load _", thing: sacks of grain, into: on boat, each: [12, 60], count: [3, 20],
       open: ["A farmer lives by the Nile River.", "The harvest is in, and a farmer in Ancient Egypt is sending it down the Nile."]}
    - {kind: pack, who: the scientist (she), put: "pack _", thing: scarab charms, into: in box, each: [4, 12], count: [3, 28],
       open: ["A scientist has found a tomb from Ancient Egypt.", "Deep in a pharaoh's tomb, a scientist has found charms shaped like beetles."]}
    - {kind: make, who: the jeweler (she), make: "make _", product: collar, thing: blue beads, each: [60, 300], count: [2, 14],
       open: ["A jeweler works in Ancient Egypt.", "A jeweler in Ancient Egypt makes wide, beaded collars for the queen."]}
    - {kind: make, make: "make _", product: paper pyramid, thing: triangles, each: [4, 4], count: [3, 30],
       open: ["{Who} is learning about Ancient Egypt.", "{Who} is making a desert full of pyramids for {his} project on Ancient Egypt."]}
    - {kind: tally, who: the boat (it), do: "sail _", unit: mile, per: in hour, each: [2, 6], count: [2, 10],
       open: ["A boat is sailing on the Nile River.", "A boat is carrying the pharaoh past the temples of Ancient Egypt."]}
    - {kind: event, who: the scientist (he), doing: brushing away sand, then: copying hieroglyphs, hours: [6, 17], minutes: [35, 200],
       open: ["A scientist has found a temple from Ancient Egypt.", "A scientist has found a carved wall from Ancient Egypt under the sand."]}
    - {kind: flat, who: the artist (she), thing: wall painting, unit: foot, length: [6, 24], width: [4, 10], edge: gold trim, any_shape: true,
       open: ["An artist is making a wall painting in Ancient Egypt.", "An artist in Ancient Egypt is planning a wall painting of cats, boats, and birds."]}

- name: gardening
  topic: vegetables
  also: [garden, gardens, my garden, plants, growing plants, planting, growing vegetables]
  family: plant
  without: [admire, plant hanger]
  scenes:
    - {kind: tally, do: "pick _", thing: tomatoes, per: on day, each: [3, 24], count: [2, 14],
       open: ["{Who}'s garden is growing well.", "The tomato plants in {who}'s garden are taller than {he} is."]}
    - {kind: tally, do: "plant _", thing: carrot seeds, per: in row, each: [15, 60], count: [2, 12],
       open: ["{Who} is planting rows in {his} garden.", "Spring is here, and {who} has raked {his} garden into neat rows."]}
    - {kind: stock, thing: flower bulbs, get: "buy _", lose: "plant _", each: [15, 120],
       open: ["{Who} loves gardening.", "{Who} is gardening this fall so that {he} will have tulips in the spring."]}
    - {kind: pack, put: "put _", thing: cucumbers, into: in basket, each: [4, 12], count: [3, 20], price: [3, 8],
       open: ["{Who} shares food from {his} garden.", "{Who}'s garden has grown more than {his} family can eat."]}
    - {kind: pack, put: "put _", thing: strawberries, into: in box, each: [12, 25], count: [3, 24],
       open: ["{Who} grows berries in {his} garden.", "{Who} got to the ripe berries in {his} garden before the birds did."]}
    - {kind: make, make: "build _", product: bean tower, thing: poles, each: [3, 8], count: [2, 16],
       open: ["{Who} grows beans in {his} garden.", "The beans in {who}'s garden need something to climb."]}
    - {kind: make, make: "make _", product: bouquet, thing: flowers, each: [5, 12], count: [3, 25], price: [3, 8],
       open: ["{Who} grows flowers in {his} garden.", "{Who}'s garden is bursting with zinnias and daisies."]}
    - {kind: tally, do: "dig up _", thing: potatoes, unit: pound, per: from row, each: [2, 12], count: [2, 8],
       open: ["{Who} has rows of potatoes in {his} garden.", "Digging in the rows of {his} garden feels like a treasure hunt to {who}."]}
    - {kind: event, doing: weeding, then: watering the garden, hours: [7, 19], minutes: [15, 80],
       open: ["{Who} loves {his} garden.", "{Who} has pulled on {his} gloves for a day of gardening."]}
    - {kind: flat, thing: pumpkin patch, unit: foot, length: [8, 24], width: [4, 14], edge: fencing, edge_price: [1, 5], cover: straw, any_shape: true,
       open: ["{Who} is adding a pumpkin patch to {his} garden.", "{Who} is planning a pumpkin patch at the sunny end of {his} garden."]}
