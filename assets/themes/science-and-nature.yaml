- name: space
  also: [outer space, the universe, space exploration]
  family: space
  slots: {sight: [galaxies, craters, stars], craft: [rockets, space probes, rovers]}
  without: [pictures of, models of]
  scenes:
    - {kind: tally, who: the astronaut (she), do: "do _", thing: experiments, per: in week, each: [3, 12], count: [2, 24],
       open: ["An astronaut lives on the space station.", "An astronaut floats from lab to lab on the space station."]}
    - {kind: tally, who: the astronaut (he), do: "take _", thing: photos of Earth, per: on day, each: [20, 300], count: [2, 30],
       open: ["An astronaut looks down from space.", "An astronaut loves the view from the space station's big window."]}
    - {kind: tally, who: the Mars rover (it), do: "send _", thing: pictures, per: in week, each: [1000, 4000], count: [2, 20],
       open: ["A Mars rover is exploring.", "A Mars rover is rolling across the red planet with its cameras on."]}
    - {kind: tally, who: the space station (it), do: "travel _", thing: miles, per: in minute, each: [286, 286], count: [2, 30],
       open: ["The space station zooms around Earth.", "The space station looks like a bright star as it races across the sky."]}
    - {kind: tally, who: the telescope (it), do: "find _", thing: galaxies, per: in picture, each: [1000, 45000], count: [2, 8],
       open: ["A telescope takes pictures of deep space.", "A telescope floating in space takes pictures of the faintest lights in the sky."]}
    - {kind: stock, who: the space station (it), thing: food packs, get: "receive _", lose: "use _", each: [100, 900],
       open: ["The space station needs food for its crew.", "Rockets bring meals up to the astronauts on the space station."]}
    - {kind: stock, who: the space lab (it), thing: Moon rocks, get: "receive _", lose: "lend _ to scientists", each: [20, 200],
       open: ["A space lab keeps rocks from the Moon.", "Astronauts bring what they find on the Moon to a space lab."]}
    - {kind: pack, who: the astronaut (she), put: "pack _", thing: Moon rocks, into: in case, each: [3, 9], count: [3, 25],
       open: ["An astronaut is on the Moon.", "An astronaut has been bouncing across the Moon, picking up rocks."]}
    - {kind: pack, who: the astronaut (he), put: "pack _", thing: food pouches, into: in locker, each: [12, 40], count: [3, 24],
       open: ["An astronaut is getting ready for space.", "An astronaut must put everything away so that it will not float around in space."]}
    - {kind: pack, who: the scientist (he), put: "put _", thing: meteorites, into: in display case, each: [3, 9], count: [3, 25], price: [8, 20],
       open: ["A scientist collects rocks from space.", "A scientist has found rocks that fell from space onto the ice of Antarctica."]}
    - {kind: pack, who: the engineer (she), put: "load _", thing: small satellites, into: on rocket, each: [13, 40], count: [2, 20],
       open: ["An engineer gets rockets ready for space.", "The countdown is near, and an engineer has satellites to send into orbit."]}
    - {kind: make, make: "make _", product: solar system model, thing: planets, each: [8, 8], count: [2, 25], price: [5, 12],
       open: ["{Who} makes models of the solar system.", "{Who} paints every planet, from little Mercury to blue Neptune."]}
    - {kind: make, who: the engineer (she), make: "build _", product: Mars rover model, thing: wheels, each: [6, 6], count: [2, 25],
       open: ["An engineer tests rovers for space.", "An engineer is testing designs for the next trip to Mars."]}
    - {kind: make, make: "build _", product: model rocket, thing: fins, each: [3, 4], count: [3, 28], price: [4, 12],
       open: ["{Who} dreams of flying to space.", "{Who} is building rockets like those that carry astronauts into space."]}
    - {kind: tally, who: the astronaut (he), do: "collect _", thing: Moon rocks, unit: pound, per: on walk, each: [2, 12], count: [2, 6],
       open: ["An astronaut takes walks on the Moon.", "An astronaut in a puffy space suit gathers samples on his walks on the Moon."]}
    - {kind: tally, who: the Mars rover (it), do: "roll _", unit: yard, per: in minute, each: [0.5, 2.5], count: [2, 12],
       open: ["A Mars rover creeps toward a crater.", "A Mars rover is picking its way over red rocks and dust."]}
    - {kind: stock, who: the astronaut (he), thing: Moon dust, unit: pound, get: "scoop up _", lose: "load _ into the lander", each: [0.5, 8],
       open: ["An astronaut is working on the Moon.", "Earth hangs in the black sky while an astronaut gathers Moon dust."]}
    - {kind: pack, who: the astronaut (she), put: "squirt _", thing: water, unit: cup, into: in food pouch, each: [0.25, 2], count: [2, 12],
       open: ["An astronaut is making dinner in space.", "Space food is dried, so an astronaut must add water before the crew can eat."]}
    - {kind: shop, at: at space camp, goods: {mission patch: [2, 5], pouch of astronaut ice cream: [3, 6], star chart: [1.5, 4], model rocket: [8, 20]},
       open: ["{Who} is training like an astronaut.", "{Who} has just finished a pretend mission to Mars."]}
    - {kind: shop, at: at the planetarium, goods: {Moon map: [1.5, 4], pair of eclipse glasses: [1, 3], tiny meteorite: [6, 15], model of Saturn: [5, 12]},
       open: ["{Who} loves outer space.", "{Who} has just seen Saturn's rings through a telescope."]}
    - {kind: event, who: the astronaut (she), doing: putting on her space suit, then: fixing a solar panel, hours: [6, 18], minutes: [45, 200],
       open: ["An astronaut has a job to do in space.", "High above Earth, an astronaut is getting ready for a spacewalk."]}
    - {kind: event, who: the astronaut (he), doing: driving the Moon buggy, then: exploring a crater, hours: [7, 18], minutes: [25, 160],
       open: ["An astronaut has landed on the Moon.", "An astronaut climbs down the ladder onto the gray dust of the Moon."]}
    - {kind: flat, who: the engineer (he), thing: solar panel, unit: foot, length: [6, 30], width: [3, 12], edge: metal trim, cover: solar film, any_shape: true,
       open: ["An engineer is making a solar panel for a spacecraft.", "An engineer is designing a solar panel that will unfold in space."]}
    - {kind: flat, who: the astronaut (she), thing: Moon base, unit: yard, length: [6, 24], width: [4, 16], edge: power cable, cover: dust shielding, any_shape: true,
       open: ["An astronaut is planning a Moon base.", "An astronaut has found a flat spot beside a crater for a Moon base."]}
    - {kind: flat, who: the engineer (he), thing: launch pad, unit: yard, length: [20, 60], width: [15, 50], edge: safety fencing, edge_price: [10, 30], cover: concrete,
       open: ["An engineer is planning a launch pad.", "An engineer is planning a launch pad for a rocket that will fly to Mars."]}
    - {kind: box, who: the astronaut (she), thing: sleeping cabin, unit: foot, length: [3, 4], width: [3, 4], height: [6, 7],
       open: ["An astronaut has a sleeping cabin on the space station.", "An astronaut floats into her tiny sleeping cabin after a long day in space."]}

- name: science
  also: [science experiments, experiments, doing experiments, being a scientist, science class]
  family: technology
  slots: {supply: [test tubes, magnets, droppers, beakers], project: [balloon cars, model molecules], task: [magnet experiments, chemistry experiments]}
  scenes:
    - {kind: tally, do: "pick up _", thing: paper clips, per: with magnet, each: [4, 40], count: [2, 8],
       open: ["{Who} is testing magnets for science.", "{Who}'s science experiment will show how strong {his} magnets are."]}
    - {kind: tally, do: "fit _", thing: drops of water, per: on coin, each: [12, 40], count: [2, 10],
       open: ["{Who} is doing a science test with coins.", "For science class, {who} is dripping water onto coins until it spills."]}
    - {kind: tally, who: the scientist (she), do: "count _", thing: cells, per: on slide, each: [100, 900], count: [2, 10],
       open: ["A scientist looks at microscope slides.", "A scientist's microscope shows the tiny cells on her slides of onion skin."]}
    - {kind: tally, who: the scientist (he), do: "count _", thing: bacteria, per: in sample, each: [1000, 60000], count: [2, 8],
       open: ["A scientist tests samples of pond water.", "A scientist's samples of pond water are full of life too small to see."]}
    - {kind: stock, thing: microscope slides, get: "prepare _", lose: "lend _ to the science club", each: [12, 70],
       open: ["{Who} loves {his} microscope.", "{Who}'s microscope lets {him} do real science with leaves, salt, and pond water."]}
    - {kind: stock, who: the science lab (it), thing: microscope slides, get: "order _", lose: "use _ in experiments", each: [1000, 20000],
       open: ["A big science lab studies cells.", "Scientists peer into microscopes all day at a big science lab."]}
    - {kind: stock, who: the science lab (it), thing: test tubes, get: "order _", lose: "use _ in experiments", each: [30, 300],
       open: ["A science lab is a busy place.", "Colorful mixtures bubble and fizz in the science lab."]}
    - {kind: pack, put: "put _", thing: test tubes, into: in rack, each: [4, 12], count: [3, 25], price: [3, 9],
       open: ["{Who} helps in the science lab.", "{Who} has {his} goggles on and is setting up the science lab."]}
    - {kind: pack, put: "plant _", thing: bean seeds, into: in cup, each: [2, 6], count: [4, 30],
       open: ["{Who} is doing a science experiment.", "{Who}'s science experiment will show whether beans can sprout in the dark."]}
    - {kind: pack, put: "put _", thing: microscope slides, into: in case, each: [15, 50], count: [3, 22], price: [3, 8],
       open: ["{Who} sorts slides in the science lab.", "{Who}'s science slides show fly wings, leaf cells, and grains of salt."]}
    - {kind: make, make: "build _", product: lemon battery, thing: lemons, each: [3, 6], count: [2, 16],
       open: ["{Who} makes power from fruit for science.", "At science camp, {who} is using fruit to light tiny bulbs."]}
    - {kind: make, make: "build _", product: bridge, thing: straws, each: [15, 60], count: [2, 14],
       open: ["{Who} tests bridges in science club.", "{Who}'s science club wants to find out which shape of bridge is strongest."]}
    - {kind: make, make: "build _", product: model water molecule, thing: atom balls, each: [3, 3], count: [3, 30],
       open: ["{Who} builds molecules in science club.", "{Who} has learned in science that water is made of hydrogen and oxygen."]}
    - {kind: tally, do: "use _", thing: vinegar, unit: cup, per: in test, each: [0.25, 3], count: [2, 10],
       open: ["{Who} runs fizzy science tests.", "In {his} science tests, {who} blows up balloons with vinegar and baking soda."]}
    - {kind: tally, who: the bean plant (it), do: "grow _", unit: inch, per: in week, each: [0.5, 5], count: [2, 8],
       open: ["A bean plant is part of a science experiment.", "A science class is measuring a bean plant that lives in a sunny window."]}
    - {kind: pack, put: "pour _", thing: colored water, unit: ounce, into: in beaker, each: [2, 12], count: [2, 12],
       open: ["{Who} is mixing colors for science.", "{Who} has {his} goggles on for a science experiment with liquids."]}
    - {kind: make, make: "grow _", product: giant crystal, thing: salt, unit: cup, each: [0.25, 2], count: [2, 12],
       open: ["{Who} grows crystals for science.", "For the science fair, {who} is growing crystals on strings in jars."]}
    - {kind: shop, at: at the science store, goods: {test tube: [0.75, 2], dropper: [0.5, 1.5], horseshoe magnet: [3, 8], pair of goggles: [4, 9]},
       open: ["{Who} is setting up a home lab.", "{Who} has a notebook full of experiments to try."]}
    - {kind: shop, at: at the science museum, goods: {petri dish: [1, 3], prism: [3, 8], beaker: [3, 7], crystal kit: [8, 18]},
       open: ["{Who} wants to be a scientist.", "{Who} has just watched a scientist make foam shoot out of a flask."]}
    - {kind: event, doing: doing an experiment, then: writing down the results, hours: [9, 17], minutes: [15, 90],
       open: ["{Who} is in the science lab.", "{Who} has made a guess, and now {he} will use science to test it."]}
    - {kind: event, doing: making microscope slides, then: studying the cells, hours: [9, 18], minutes: [20, 125],
       open: ["{Who} is using the science lab's microscope.", "For science club, {who} has brought in leaves, feathers, and pond water."]}
    - {kind: flat, thing: solar oven, unit: inch, length: [12, 24], width: [10, 18], edge: black tape, cover: foil,
       open: ["{Who} is building a solar oven for science.", "{Who}'s science project is a solar oven that cooks with sunlight."]}
    - {kind: flat, thing: egg drop zone, unit: foot, length: [4, 10], width: [3, 8], edge: bright tape, edge_price: [1, 2], cover: plastic sheeting, cover_price: [1, 2], any_shape: true,
       open: ["{Who} is marking an egg drop zone for science.", "{Who}'s science class will test egg parachutes over an egg drop zone."]}
    - {kind: flat, thing: test garden, unit: foot, length: [4, 12], width: [3, 8], edge: string, cover: compost, cover_price: [1, 2], any_shape: true,
       open: ["{Who} is planning a test garden for science.", "In {his} test garden, {who} will use science to learn what helps seeds sprout."]}
    - {kind: box, thing: worm tank, unit: inch, length: [10, 20], width: [4, 10], height: [8, 14],
       open: ["{Who} has a worm tank for a science experiment.", "{Who}'s science experiment will show how worms mix the soil in a worm tank."]}

- name: robots
  also: [robot, robotics, building robots, robot club]
  family: technology
  slots: {supply: [gears, motors, sensors, wheels, wires], project: [robot arms, dancing robots], task: [robot tests]}
  scenes:
    - {kind: tally, who: the robot (it), do: "stack _", thing: blocks, per: in round, each: [3, 15], count: [2, 8],
       open: ["A robot is in a contest with many rounds.", "The crowd cheers as a robot rolls through the rounds of a stacking contest."]}
    - {kind: tally, who: the robot arm (it), do: "sort _", thing: packages, per: in hour, each: [200, 900], count: [2, 12],
       open: ["A robot arm works in a warehouse.", "A robot arm swings back and forth all day without getting tired."]}
    - {kind: tally, who: the factory robot (it), do: "tighten _", thing: bolts, per: on day, each: [1000, 9000], count: [2, 14],
       open: ["A factory robot helps build cars.", "A factory robot whirs and twists as cars roll down the line."]}
    - {kind: stock, thing: gears, get: "buy _", lose: "use _ in {his} robots", each: [12, 100],
       open: ["{Who} builds robots.", "{Who}'s workbench is covered with parts for {his} robots."]}
    - {kind: stock, who: the robot factory (it), thing: motors, get: "make _", lose: "put _ in robots", each: [1000, 30000],
       open: ["A robot factory is humming.", "At a robot factory, robot arms help build even more robots."]}
    - {kind: stock, who: the robot team (it), thing: sensors, get: "buy _", lose: "put _ on its robots", each: [12, 70],
       open: ["A robot team is getting ready for a contest.", "A robot team wants its robots to stop bumping into walls."]}
    - {kind: pack, put: "put _", thing: batteries, into: in charger, each: [4, 8], count: [3, 20], price: [6, 15],
       open: ["{Who}'s robot team needs power.", "The robot contest is tomorrow, and {who} wants every battery full."]}
    - {kind: pack, who: the engineer (she), put: "pack _", thing: mini robots, into: in case, each: [3, 9], count: [3, 25], price: [10, 25],
       open: ["An engineer is going to a robot fair.", "An engineer has built a swarm of mini robots that dance together."]}
    - {kind: make, make: "build _", product: robot, thing: wheels, each: [3, 6], count: [3, 25],
       open: ["{Who}'s club builds rolling robots.", "{Who}'s club is building robots that can find their way through a maze."]}
    - {kind: make, make: "build _", product: robot claw, thing: screws, each: [8, 30], count: [2, 20],
       open: ["{Who} wants {his} robots to grab things.", "{Who} is giving {his} team's robots claws so that they can pick up balls."]}
    - {kind: make, make: "build _", product: brush robot, thing: parts, each: [4, 9], count: [3, 28], price: [3, 8],
       open: ["{Who} builds tiny, buzzing robots.", "{Who} turns toothbrush heads and little motors into racing robots."]}
    - {kind: make, who: the engineer (he), make: "build _", product: robot dog, thing: motors, each: [13, 18], count: [2, 20],
       open: ["An engineer builds robots that walk.", "An engineer's robot dogs can sit, trot, and climb stairs."]}
    - {kind: tally, who: the robot (it), do: "roll _", unit: yard, per: in test, each: [1, 12], count: [2, 12],
       open: ["A new robot is going through tests.", "Lights blink and motors hum as a new robot goes through its tests."]}
    - {kind: tally, who: the robot (it), do: "lift _", unit: pound, per: in round, each: [0.5, 10], count: [2, 8],
       open: ["A robot is in a lifting contest with many rounds.", "Gears grind as a robot raises its claw in the rounds of a lifting contest."]}
    - {kind: stock, thing: printer plastic, unit: ounce, get: "buy _", lose: "use _ for robot parts", each: [1, 12],
       open: ["{Who} prints parts for {his} robot.", "{Who} designs {his} robot's gears and prints them in plastic."]}
    - {kind: make, make: "wire _", product: robot arm, thing: wire, unit: foot, each: [0.5, 6], count: [2, 12],
       open: ["{Who} is wiring robots.", "{Who} is connecting motors so that {his} team's robots can wave."]}
    - {kind: shop, at: at the robot shop, goods: {gear: [0.5, 2], robot wheel: [1.5, 4], motor: [3, 8], light sensor: [4, 10]},
       open: ["{Who} is building a robot.", "{Who} wants {his} robot to follow a line across the floor."]}
    - {kind: shop, at: at the robot contest, goods: {battery holder: [1, 3], bumper switch: [1, 3.5], robot claw: [6, 15], remote control: [8, 18]},
       open: ["{Who}'s robot needs spare parts.", "{Who} has to fix {his} robot before the next match."]}
    - {kind: event, doing: building a robot, then: programming it, hours: [9, 18], minutes: [30, 150],
       open: ["{Who} has a new robot kit.", "{Who} has an idea for a robot that can tidy {his} room."]}
    - {kind: event, who: the robot (it), doing: vacuuming the floors, then: charging its battery, hours: [8, 19], minutes: [30, 160],
       open: ["A cleaning robot is at work.", "A round robot beeps and rolls out from under the sofa."]}
    - {kind: flat, thing: test area, unit: foot, length: [4, 16], width: [3, 10], edge: bumper foam, edge_price: [1, 3], cover: rubber matting, cover_price: [1, 4], any_shape: true,
       open: ["{Who} is planning a test area for robots.", "{Who} is planning a test area where robots can practice their turns."]}
    - {kind: flat, thing: robot maze, unit: foot, length: [4, 12], width: [3, 8], edge: wooden wall, edge_price: [1, 4], cover: smooth tile, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is building a robot maze.", "{Who}'s robot will use its sensors to escape from a robot maze."]}
    - {kind: flat, thing: robot's chest plate, unit: inch, length: [13, 20], width: [8, 14], edge: light strip, cover: foil,
       open: ["{Who} is making {his} robot's chest plate.", "{Who} wants {his} robot's chest plate to shine and blink."]}
    - {kind: box, thing: robot body, unit: inch, length: [8, 18], width: [6, 14], height: [4, 12],
       open: ["{Who} is building a robot body.", "{Who} must fit the motors, wires, and battery inside a robot body."]}

- name: coding
  also: [programming, computer programming, computer coding, making games]
  family: technology
  slots: {supply: [coding cards, circuit boards], project: [game controllers, dancing robots], task: [coding puzzles]}
  without: [pound]
  scenes:
    - {kind: tally, do: "write _", thing: lines of code, per: on day, each: [12, 120], count: [2, 20],
       open: ["{Who} is coding a game.", "{Who} is coding a game about a cat that jumps over clouds."]}
    - {kind: tally, do: "fix _", thing: bugs, per: in level, each: [2, 9], count: [2, 12],
       open: ["{Who} is testing the levels of a game that {he} coded.", "{Who} is hunting for mistakes, called bugs, in the code for {his} game's levels."]}
    - {kind: tally, who: the game (it), do: "get _", thing: plays, per: in week, each: [1000, 30000], count: [2, 12],
       open: ["A coding club has shared its game online.", "A game that some children coded has become a surprise hit."]}
    - {kind: tally, who: the program (it), do: "run _", thing: loops, per: in test, each: [1000, 90000], count: [2, 10],
       open: ["A coder gives a program some speed tests.", "In its speed tests, a coder's program repeats steps faster than anyone can blink."]}
    - {kind: tally, do: "test _", thing: lines of code, per: in week, each: [100, 600], count: [2, 10],
       open: ["{Who} is coding a big adventure game.", "{Who} checks {his} code line by line so that {his} game will not crash."]}
    - {kind: stock, thing: lines of code, get: "write _", lose: "delete _", each: [20, 250],
       open: ["{Who} is coding an app.", "{Who} keeps changing {his} code to make {his} app run better."]}
    - {kind: stock, thing: sprites, get: "draw _", lose: "delete _", each: [10, 60],
       open: ["{Who} is coding characters called sprites.", "{Who} is coding a game full of moving pictures called sprites."]}
    - {kind: pack, put: "put _", thing: coins, into: in treasure chest, each: [3, 20], count: [3, 30],
       open: ["{Who} is coding a treasure game.", "{Who} is writing code that hides prizes all over {his} game."]}
    - {kind: pack, put: "pack _", thing: coding boards, into: in case, each: [3, 9], count: [3, 25], price: [4, 12],
       open: ["{Who}'s coding club programs tiny computers.", "{Who} has loaded {his} code onto the little boards that {his} club uses."]}
    - {kind: pack, put: "put _", thing: commands, into: in loop, each: [3, 9], count: [3, 26],
       open: ["{Who} is coding with loops.", "{Who} has learned that loops let {his} code repeat without extra typing."]}
    - {kind: make, make: "program _", product: dance move, thing: code blocks, each: [3, 9], count: [3, 25],
       open: ["{Who} is coding a dancing robot.", "{Who} snaps blocks of code together to make a cartoon robot dance."]}
    - {kind: make, make: "build _", product: game level, thing: code blocks, each: [15, 80], count: [2, 20],
       open: ["{Who} is coding a maze game.", "{Who} wants every level of the maze game that {he} is coding to be a surprise."]}
    - {kind: make, make: "code _", product: mini game, thing: sprites, each: [3, 9], count: [3, 25], price: [1, 3],
       open: ["{Who} codes games with characters called sprites.", "{Who} is coding little games in which sprites jump, spin, and race."]}
    - {kind: tally, do: "code for _", unit: hour, per: on day, each: [0.5, 3], count: [2, 10],
       open: ["{Who} is coding a cartoon.", "{Who} is using code to make {his} own characters move and talk."]}
    - {kind: tally, who: the program (it), do: "run for _", unit: second, per: in test, each: [0.5, 9], count: [2, 10],
       open: ["A coder is running tests on a program.", "A coder runs tests to see how quickly a new program sorts a list."]}
    - {kind: tally, who: the robot (it), do: "move _", unit: foot, per: in loop, each: [0.5, 6], count: [2, 12],
       open: ["A robot follows the loops in its code.", "A coding club has written loops that drive a robot across the floor."]}
    - {kind: make, make: "program _", product: light show, thing: light strip, unit: foot, each: [1, 8], count: [2, 10],
       open: ["{Who} is coding blinking lights.", "{Who}'s code makes strips of lights flash in time with music."]}
    - {kind: shop, at: at the computer store, goods: {blinking light: [0.5, 2], game button: [1, 3], motion sensor: [3, 8], coding board: [12, 24]},
       open: ["{Who} wants to code {his} own gadget.", "{Who} is coding an alarm that will blink when {his} door opens."]}
    - {kind: shop, at: at the coding fair, goods: {sprite pack: [1, 4], sound effect pack: [1.5, 4], game music pack: [3, 7], coding guide: [6, 15]},
       open: ["{Who} is coding a new game.", "{Who}'s code works, but {his} game still needs art and sound."]}
    - {kind: event, doing: writing code, then: "testing {his} game", hours: [9, 19], minutes: [20, 130],
       open: ["{Who} is at coding club.", "{Who} has a great idea for a game at coding club."]}
    - {kind: event, doing: hunting for a bug, then: "rewriting {his} code", hours: [9, 19], minutes: [15, 125],
       open: ["{Who}'s code has a mistake, or bug.", "Something in {who}'s code makes {his} hero fall through the floor."]}
    - {kind: flat, thing: game map, unit: inch, length: [12, 30], width: [10, 20], edge: tape, cover: graph paper,
       open: ["{Who} draws a game map before coding.", "Before {he} starts coding, {who} lays out a game map on cardboard."]}
    - {kind: flat, thing: coding grid, unit: foot, length: [4, 12], width: [3, 8], edge: tape, edge_price: [1, 2], cover: foam tile, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is making a coding grid on the floor.", "{Who} will write code that steers a robot across a coding grid on the floor."]}
    - {kind: flat, thing: dance pad, unit: foot, length: [3, 6], width: [3, 5], edge: light strip, edge_price: [1, 4], cover: foil, any_shape: true,
       open: ["{Who} is coding a game with a dance pad.", "{Who}'s code will count every step that players take on {his} dance pad."]}
    - {kind: box, thing: game controller, unit: inch, length: [6, 12], width: [4, 8], height: [2, 4],
       open: ["{Who} built a game controller for the game that {he} coded.", "{Who} has written code for each button on {his} homemade game controller."]}

- name: math
  also: [maths, mathematics, doing math, math class, numbers]
  family: technology
  slots: {supply: [rulers, protractors, flash cards, calculators], project: [number games, model pyramids], task: [number puzzles]}
  without: [pound, cable]
  scenes:
    - {kind: tally, do: "solve _", thing: math problems, per: on day, each: [5, 40], count: [2, 20],
       open: ["{Who} is training for a math contest.", "{Who} loves the moment when a hard math problem suddenly makes sense."]}
    - {kind: tally, do: "crack _", thing: number puzzles, per: in week, each: [3, 12], count: [2, 12],
       open: ["{Who} loves math puzzles.", "{Who} has a thick book of math puzzles beside {his} bed."]}
    - {kind: tally, do: "earn _", thing: points, per: in round, each: [100, 500], count: [2, 8],
       open: ["{Who} is in a math contest with many rounds.", "The problems get trickier in each round of {who}'s math contest."]}
    - {kind: tally, who: the school (it), do: "solve _", thing: math problems, per: in week, each: [2000, 30000], count: [2, 10],
       open: ["A school is having a math marathon.", "Every class is adding, multiplying, and dividing in the school's math marathon."]}
    - {kind: stock, thing: pattern blocks, get: "get _", lose: "use _ in a design", each: [20, 200],
       open: ["{Who} makes math art.", "{Who} is using math to make a design that looks the same on both sides."]}
    - {kind: stock, who: the math club (it), thing: number puzzles, get: "print _", lose: "send _ to schools", each: [1000, 20000],
       open: ["A math club runs a statewide contest.", "A math club wants every child in the state to try its puzzles."]}
    - {kind: stock, thing: math riddles, get: "write _", lose: "give _ to friends", each: [12, 60],
       open: ["{Who} makes up math riddles.", "{Who} loves to stump people with riddles about mystery numbers."]}
    - {kind: pack, put: "put _", thing: number cubes, into: in cup, each: [2, 8], count: [3, 28],
       open: ["{Who} is setting up math games.", "It is family math night, and {who} is getting the games ready."]}
    - {kind: pack, put: "put _", thing: flash cards, into: in box, each: [20, 60], count: [3, 20], price: [1, 4],
       open: ["{Who} makes math cards for younger children.", "{Who} loves math so much that {he} helps younger children practice."]}
    - {kind: pack, put: "put _", thing: fraction tiles, into: in tray, each: [4, 12], count: [3, 26], price: [1, 4],
       open: ["{Who} sorts fraction tiles for math club.", "{Who} is getting a fraction game ready for math club."]}
    - {kind: make, make: "build _", product: cube, thing: straws, each: [12, 12], count: [2, 20],
       open: ["{Who} builds shapes in math club.", "{Who}'s math club is building shapes with straws for edges."]}
    - {kind: make, make: "make _", product: tangram picture, thing: shapes, each: [7, 7], count: [3, 25],
       open: ["{Who} loves math puzzles with shapes.", "In math club, {who} turns simple shapes into cats, boats, and birds."]}
    - {kind: make, make: "make _", product: hexagon, thing: pattern block triangles, each: [6, 6], count: [3, 26],
       open: ["{Who} explores shapes in math.", "In math club, {who} has found that triangles fit together with no gaps."]}
    - {kind: tally, do: "work on math for _", unit: hour, per: on day, each: [0.5, 2], count: [2, 10],
       open: ["{Who} is on the math team.", "{Who} is practicing tricky problems for the state math meet."]}
    - {kind: stock, thing: graph paper, unit: yard, get: "buy _", lose: "use _ for giant graphs", each: [1, 8],
       open: ["{Who} makes graphs for math night.", "{Who} has surveyed the whole school and is graphing the answers for math night."]}
    - {kind: make, make: "make _", product: number line, thing: tape, unit: yard, each: [2, 8], count: [2, 10],
       open: ["{Who} makes math games on the floor.", "{Who} is making math games that children can hop along."]}
    - {kind: make, make: "build _", product: wire pyramid, thing: wire, unit: foot, each: [0.5, 6], count: [2, 12],
       open: ["{Who} builds solid shapes for math.", "{Who}'s math models show every edge and corner of a pyramid."]}
    - {kind: shop, at: at the school store, goods: {protractor: [1, 3], pad of graph paper: [1.5, 4], drawing compass: [2, 6], calculator: [6, 15]},
       open: ["{Who} has joined the math team.", "{Who} wants the right tools for {his} next math meet."]}
    - {kind: shop, at: at the math fair, goods: {number cube: [0.25, 1], tangram puzzle: [2, 6], sudoku book: [3, 7], abacus: [7, 16]},
       open: ["{Who} loves math puzzles and games.", "{Who} has just solved the hardest riddle at the math table."]}
    - {kind: event, doing: solving puzzles, then: playing math games, hours: [9, 17], minutes: [20, 100],
       open: ["{Who} is at math camp.", "{Who} has found lots of friends who love numbers at math camp."]}
    - {kind: event, doing: measuring the playground, then: making a scale drawing, hours: [9, 16], minutes: [25, 125],
       open: ["{Who} is doing math outdoors.", "{Who}'s math club has brought its measuring tapes outside."]}
    - {kind: flat, thing: game board, unit: foot, length: [4, 12], width: [3, 8], edge: tape, edge_price: [1, 2], cover: felt, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is making a giant game board for math night.", "{Who} is designing a game board that people can walk on at math night."]}
    - {kind: flat, thing: shape mosaic, unit: foot, length: [3, 8], width: [3, 6], edge: ribbon, edge_price: [1, 2], cover: tile, cover_price: [2, 5], any_shape: true,
       open: ["{Who} is designing a shape mosaic for math.", "{Who} is using math to plan a shape mosaic with a repeating pattern."]}
    - {kind: flat, thing: times table chart, unit: inch, length: [20, 40], width: [16, 30], edge: tape, cover: graph paper,
       open: ["{Who} is making a times table chart for math.", "{Who} is making a times table chart that shows {his} favorite math patterns."]}
    - {kind: box, thing: estimating box, unit: inch, length: [5, 12], width: [4, 10], height: [3, 8],
       open: ["{Who} has an estimating box for math night.", "On math night, people will guess how many cubes fill {who}'s estimating box."]}

- name: volcanoes
  also: [volcano, volcanos, lava]
  family: earth-science
  slots: {tool: [heat cameras, gas meters, quake sensors], sight: [lava flows, craters, steam vents], sample: [lava rocks]}
  scenes:
    - {kind: tally, who: the scientist (she), do: "collect _", thing: lava rocks, per: on day, each: [4, 30], count: [2, 14],
       open: ["A scientist is exploring a volcano.", "A scientist is hiking over a volcano's old, cooled lava."]}
    - {kind: tally, who: the volcano (it), do: "let out _", thing: puffs of steam, per: on day, each: [3, 40], count: [2, 14],
       open: ["A volcano rumbles on a faraway island.", "Scientists are watching a volcano on an island where nobody lives."]}
    - {kind: tally, who: the volcano lab (it), do: "record _", thing: small quakes, per: in year, each: [5000, 60000], count: [2, 6],
       open: ["A volcano lab watches a restless mountain.", "A volcano lab listens for the shaking that comes before an eruption."]}
    - {kind: tally, who: the scientist (he), do: "record _", thing: tiny earthquakes, per: on day, each: [100, 800], count: [2, 14],
       open: ["A scientist listens to a volcano.", "Melted rock is moving under a volcano, and a scientist's tools feel every shake."]}
    - {kind: tally, who: the volcano (it), do: "blow out _", thing: tons of ash, per: in hour, each: [1000, 90000], count: [2, 10],
       open: ["A faraway volcano is erupting.", "A gray cloud is rising from a volcano on an empty island."]}
    - {kind: stock, who: the scientist (he), thing: lava samples, get: "collect _", lose: "send _ to the lab", each: [12, 120],
       open: ["A scientist studies volcanoes.", "Cooled lava tells a scientist what is happening deep inside a volcano."]}
    - {kind: stock, who: the volcano lab (it), thing: jars of ash, get: "collect _", lose: "send _ to other labs", each: [15, 150],
       open: ["A volcano lab studies eruptions.", "A volcano lab can tell which mountain erupted just by looking at the ash."]}
    - {kind: pack, put: "put _", thing: volcano rocks, into: in tray, each: [4, 12], count: [3, 20], price: [2, 5],
       open: ["{Who} collects rocks from volcanoes.", "{Who} has shiny obsidian and bubbly pumice, which both come from volcanoes."]}
    - {kind: pack, who: the scientist (she), put: "pack _", thing: pieces of obsidian, into: in sample bag, each: [3, 9], count: [3, 26], price: [1, 3],
       open: ["A scientist finds black glass on a volcano.", "Lava that cools quickly turns into shiny obsidian, and a volcano scientist has found plenty."]}
    - {kind: pack, put: "pack _", thing: pieces of pumice, into: in box, each: [14, 36], count: [3, 22], price: [1, 4],
       open: ["{Who} has rocks from a volcano.", "{Who}'s volcano rocks are so full of bubbles that they float."]}
    - {kind: make, make: "make _", product: eruption, thing: spoonfuls of baking soda, each: [2, 6], count: [3, 25],
       open: ["{Who} has built a model volcano.", "Everyone at the science fair wants to see {who}'s model volcano bubble over."]}
    - {kind: make, make: "build _", product: model volcano, thing: paper strips, each: [25, 90], count: [2, 14],
       open: ["{Who}'s class builds model volcanoes.", "{Who} is covering bottles with gluey paper to turn them into volcanoes."]}
    - {kind: tally, who: the lava (it), do: "flow _", unit: yard, per: in hour, each: [2, 12], count: [2, 12],
       open: ["Lava is creeping down a volcano.", "Thick, glowing lava is oozing down the empty side of a volcano."]}
    - {kind: tally, do: "use _", thing: vinegar, unit: cup, per: in eruption, each: [0.25, 3], count: [2, 10],
       open: ["{Who}'s model volcano has fizzy eruptions.", "Red foam pours down {who}'s model volcano in its eruptions."]}
    - {kind: stock, who: the scientist (she), thing: volcano ash, unit: pound, get: "scoop up _", lose: "use _ in tests", each: [0.5, 8],
       open: ["A scientist works beside a volcano.", "Soft, gray ash covers the slopes of the volcano where a scientist works."]}
    - {kind: make, make: "shape _", product: model volcano, thing: clay, unit: pound, each: [0.5, 4], count: [2, 10], price: [4, 10],
       open: ["{Who} makes clay volcanoes.", "{Who} gives each clay volcano a deep crater and rivers of red lava."]}
    - {kind: shop, at: at the volcano park, goods: {piece of pumice: [1, 3], piece of obsidian: [2, 6], jar of volcano ash: [3, 7], crater map: [1.5, 4]},
       open: ["{Who} collects things from volcanoes.", "{Who} has just peered into a steaming crater."]}
    - {kind: shop, at: at the store, goods: {box of baking soda: [1, 2.5], bottle of vinegar: [1.5, 4], bottle of red dye: [2, 4], block of clay: [4, 9]},
       open: ["{Who} wants {his} model volcano to erupt.", "{Who} is planning the foamiest lava that a model volcano ever had."]}
    - {kind: event, who: the scientist (he), doing: climbing the volcano, then: studying the crater, hours: [6, 18], minutes: [45, 220],
       open: ["A scientist is visiting a quiet volcano.", "A scientist wants to find out whether a sleeping volcano is waking up."]}
    - {kind: event, who: the volcano (it), doing: puffing out ash, then: pouring out lava, hours: [6, 20], minutes: [30, 220],
       open: ["A volcano is waking up.", "Scientists watch from far away as a volcano begins to rumble."]}
    - {kind: flat, thing: model island, unit: foot, length: [3, 6], width: [2, 4], edge: blue ribbon, cover: black sand, any_shape: true,
       open: ["{Who} is making a model island with a volcano.", "{Who}'s model island will show how a volcano can build new land."]}
    - {kind: flat, who: the scientist (he), thing: lava field, unit: yard, length: [8, 40], width: [4, 24], edge: warning rope, edge_price: [1, 3], any_shape: true,
       open: ["A scientist is mapping a lava field.", "A volcano has left a small, black lava field, and a scientist is measuring it."]}
    - {kind: flat, who: the ranger (she), thing: crater lookout, unit: foot, length: [10, 30], width: [6, 16], edge: railing, edge_price: [5, 15], cover: steel flooring, cover_price: [4, 10],
       open: ["A ranger is planning a crater lookout on a volcano.", "A ranger is planning a crater lookout where people can see a volcano's lava glow."]}
    - {kind: box, who: the scientist (she), thing: steel bin, unit: inch, length: [10, 20], width: [8, 14], height: [6, 12],
       open: ["A scientist cools lava in a steel bin.", "A volcano scientist scoops up glowing lava and drops it in a steel bin of water."]}

- name: Ancient Egypt
  also: [Egypt, ancient Egyptians, Egyptians, pyramids, the pyramids, mummies, pharaohs, King Tut]
  family: history
  slots: {object: [amulets, clay jars, scarab charms, small statues, necklaces], sight: [pyramids, temples, riverboats, obelisks], cargo: [sacks of grain, rolls of papyrus, jars of honey]}
  scenes:
    - {kind: tally, who: the scribe (he), do: "write _", thing: hieroglyphs, per: on scroll, each: [80, 600], count: [2, 12],
       open: ["A scribe in Ancient Egypt writes on scrolls.", "In Ancient Egypt, a scribe dips his reed pen to fill scrolls with picture writing."]}
    - {kind: tally, who: the work crew (it), do: "move _", thing: stone blocks, per: in week, each: [20, 80], count: [2, 30],
       open: ["A work crew is building a pyramid.", "In Ancient Egypt, a work crew is hauling stone for the pharaoh's pyramid."]}
    - {kind: tally, who: the scribe (he), do: "count _", thing: sacks of grain, per: in storehouse, each: [1000, 40000], count: [2, 12],
       open: ["A scribe checks the storehouses of Ancient Egypt.", "In Ancient Egypt, a scribe keeps track of all that goes into the pharaoh's storehouses."]}
    - {kind: tally, who: the carver (she), do: "carve _", thing: scarab charms, per: in week, each: [3, 9], count: [2, 20],
       open: ["A carver works in Ancient Egypt.", "A carver in Ancient Egypt shapes blue stones into lucky beetles."]}
    - {kind: stock, who: the trader (she), thing: jars of honey, get: "buy _", lose: "trade _ for linen", each: [15, 120],
       open: ["A trader lives in Ancient Egypt.", "A trader sails up and down the Nile River in Ancient Egypt."]}
    - {kind: stock, who: the pyramid crew (it), thing: stone blocks, get: "cut _", lose: "haul _ to the pyramid", each: [1000, 30000],
       open: ["A pyramid crew works in Ancient Egypt.", "In Ancient Egypt, a pyramid crew cuts limestone beside the Nile."]}
    - {kind: stock, who: the brick maker (he), thing: mud bricks, get: "make _", lose: "send _ to the temple", each: [100, 900],
       open: ["A brick maker lives in Ancient Egypt.", "In Ancient Egypt, a brick maker dries Nile mud in the hot sun."]}
    - {kind: pack, who: the farmer (he), put: "load _", thing: sacks of grain, into: on boat, each: [12, 60], count: [3, 20],
       open: ["A farmer lives by the Nile River.", "The harvest is in, and a farmer in Ancient Egypt is sending it down the Nile."]}
    - {kind: pack, who: the scientist (she), put: "pack _", thing: scarab charms, into: in box, each: [4, 12], count: [3, 28],
       open: ["A scientist has found a tomb from Ancient Egypt.", "Deep in a pharaoh's tomb, a scientist has found charms shaped like beetles."]}
    - {kind: pack, put: "pack _", thing: model scarabs, into: in treasure box, each: [3, 9], count: [3, 26], price: [2, 5],
       open: ["{Who} makes charms like those of Ancient Egypt.", "{Who} is filling a pretend pharaoh's tomb with treasures of Ancient Egypt."]}
    - {kind: make, who: the jeweler (she), make: "make _", product: collar, thing: blue beads, each: [60, 300], count: [2, 14],
       open: ["A jeweler works in Ancient Egypt.", "A jeweler in Ancient Egypt makes wide, beaded collars for the queen."]}
    - {kind: make, make: "make _", product: paper pyramid, thing: triangles, each: [4, 4], count: [3, 30],
       open: ["{Who} is learning about Ancient Egypt.", "{Who} is making a desert full of pyramids for {his} project on Ancient Egypt."]}
    - {kind: make, who: the scribe (he), make: "make _", product: scroll, thing: sheets of papyrus, each: [4, 20], count: [3, 26],
       open: ["A scribe in Ancient Egypt needs scrolls.", "A scribe in Ancient Egypt pastes sheets of papyrus together for his hieroglyphs."]}
    - {kind: make, make: "make _", product: pharaoh's collar, thing: beads, each: [20, 80], count: [2, 22], price: [3, 8],
       open: ["{Who} makes jewelry like that of Ancient Egypt.", "{Who} copies the blue and gold collars from King Tut's tomb in Egypt."]}
    - {kind: tally, who: the boat (it), do: "sail _", unit: mile, per: in hour, each: [2, 6], count: [2, 10],
       open: ["A boat is sailing on the Nile River.", "A boat is carrying the pharaoh past the temples of Ancient Egypt."]}
    - {kind: tally, who: the Nile River (it), do: "rise _", unit: foot, per: in week, each: [0.5, 3], count: [2, 8],
       open: ["The Nile River is rising in Ancient Egypt.", "Farmers in Ancient Egypt cheer as the Nile River begins its yearly flood."]}
    - {kind: pack, who: the beekeeper (she), put: "pour _", thing: honey, unit: cup, into: in clay jar, each: [0.5, 6], count: [2, 12],
       open: ["A beekeeper lives in Ancient Egypt.", "A beekeeper in Ancient Egypt is sending honey to the pharaoh's palace."]}
    - {kind: make, who: the priest (he), make: "wrap _", product: cat mummy, thing: linen, unit: yard, each: [2, 10], count: [2, 12],
       open: ["A priest works at a temple in Ancient Egypt.", "Cats are honored in Ancient Egypt, so a priest wraps their mummies with care."]}
    - {kind: shop, at: at the museum, goods: {scarab charm: [1, 4], sheet of papyrus: [2, 5], model pyramid: [5, 12], pharaoh's headdress: [8, 18]},
       open: ["{Who} loves Ancient Egypt.", "{Who} has just seen a golden mask from Ancient Egypt."]}
    - {kind: shop, at: at a market in Egypt, goods: {reed pen: [1, 3], hieroglyph chart: [1.5, 4], cat statue: [5, 13], model Sphinx: [6, 15]},
       open: ["{Who} is visiting the pyramids.", "{Who} has spent the morning exploring the pyramids of Ancient Egypt."]}
    - {kind: event, who: the scientist (he), doing: brushing away sand, then: copying hieroglyphs, hours: [6, 17], minutes: [35, 200],
       open: ["A scientist has found a temple from Ancient Egypt.", "A scientist has found a carved wall from Ancient Egypt under the sand."]}
    - {kind: event, who: the work crew (it), doing: hauling a stone up the ramp, then: fitting it into the pyramid, hours: [6, 17], minutes: [35, 200],
       open: ["A work crew is at a pyramid in Ancient Egypt.", "The sun is up over Ancient Egypt, and a work crew has its ropes ready."]}
    - {kind: flat, who: the artist (she), thing: wall painting, unit: foot, length: [6, 24], width: [4, 10], edge: gold trim, any_shape: true,
       open: ["An artist is making a wall painting in Ancient Egypt.", "An artist in Ancient Egypt is planning a wall painting of cats, boats, and birds."]}
    - {kind: flat, who: the builder (he), thing: tomb floor, unit: yard, length: [4, 12], width: [3, 8], edge: carved stone, cover: limestone, any_shape: true,
       open: ["A builder in Ancient Egypt is planning a tomb floor.", "Deep inside a pyramid in Ancient Egypt, a builder is laying out the pharaoh's tomb floor."]}
    - {kind: flat, who: the farmer (she), thing: barley field, unit: yard, length: [20, 80], width: [14, 50], edge: reed fencing, cover: Nile mud,
       open: ["A farmer has a barley field in Ancient Egypt.", "The Nile's flood is over, and a farmer in Ancient Egypt is marking her barley field."]}
    - {kind: box, who: the stonecutter (he), thing: mummy case, unit: foot, length: [6, 9], width: [3, 4], height: [3, 4],
       open: ["A stonecutter in Ancient Egypt has carved a mummy case.", "A stonecutter in Ancient Egypt is carving hieroglyphs on the pharaoh's stone mummy case."]}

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
    - {kind: tally, do: "pull _", thing: weeds, per: in week, each: [100, 300], count: [2, 10],
       open: ["{Who} keeps {his} garden tidy.", "After every rain, weeds pop up between the beans in {who}'s garden."]}
    - {kind: tally, who: the town garden (it), do: "grow _", thing: tomatoes, per: in year, each: [1000, 9000], count: [2, 8],
       open: ["A town garden feeds many families.", "Neighbors dig, plant, and water together in the town garden."]}
    - {kind: stock, thing: flower bulbs, get: "buy _", lose: "plant _", each: [15, 120],
       open: ["{Who} loves gardening.", "{Who} is gardening this fall so that {he} will have tulips in the spring."]}
    - {kind: stock, who: the town garden (it), thing: bean seeds, get: "save _", lose: "give _ to gardeners", each: [1000, 20000],
       open: ["A town garden saves its seeds.", "A town garden dries its bean pods so that everyone can plant next spring."]}
    - {kind: stock, thing: pumpkin seeds, get: "save _", lose: "plant _", each: [15, 120],
       open: ["{Who} grows pumpkins in {his} garden.", "{Who} starts each year's garden with seeds from last year's pumpkins."]}
    - {kind: pack, put: "put _", thing: cucumbers, into: in basket, each: [4, 12], count: [3, 20], price: [3, 8],
       open: ["{Who} shares food from {his} garden.", "{Who}'s garden has grown more than {his} family can eat."]}
    - {kind: pack, put: "put _", thing: strawberries, into: in box, each: [12, 25], count: [3, 24],
       open: ["{Who} grows berries in {his} garden.", "{Who} got to the ripe berries in {his} garden before the birds did."]}
    - {kind: pack, put: "plant _", thing: pepper seedlings, into: in planter, each: [3, 9], count: [3, 26], price: [4, 10],
       open: ["{Who} is planting peppers in {his} garden.", "The last frost is over, and {who}'s seedlings are ready for the garden."]}
    - {kind: make, make: "build _", product: bean tower, thing: poles, each: [3, 8], count: [2, 16],
       open: ["{Who} grows beans in {his} garden.", "The beans in {who}'s garden need something to climb."]}
    - {kind: make, make: "make _", product: bouquet, thing: flowers, each: [5, 12], count: [3, 25], price: [3, 8],
       open: ["{Who} grows flowers in {his} garden.", "{Who}'s garden is bursting with zinnias and daisies."]}
    - {kind: tally, do: "dig up _", thing: potatoes, unit: pound, per: from row, each: [2, 12], count: [2, 8],
       open: ["{Who} has rows of potatoes in {his} garden.", "Digging in the rows of {his} garden feels like a treasure hunt to {who}."]}
    - {kind: tally, who: the sunflower (it), do: "grow _", unit: inch, per: in week, each: [2, 12], count: [2, 8],
       open: ["A sunflower is getting taller in the garden.", "The tallest sunflower in the garden is reaching for the top of the fence."]}
    - {kind: stock, thing: compost, unit: pound, get: "make _", lose: "spread _ in the garden", each: [0.5, 12],
       open: ["{Who} feeds the soil in {his} garden.", "{Who} turns peels and leaves into rich compost for {his} garden."]}
    - {kind: pack, put: "pour _", thing: water, unit: gallon, into: in watering can, each: [0.5, 2], count: [2, 12],
       open: ["{Who}'s garden is thirsty.", "The lettuce in {who}'s garden is drooping in the heat."]}
    - {kind: shop, at: at the garden center, goods: {packet of carrot seeds: [1, 3], tomato plant: [2, 5], trowel: [4, 9], watering can: [6, 14]},
       open: ["{Who} is starting a garden.", "{Who} has dug up a sunny corner of the yard for vegetables."]}
    - {kind: shop, at: at the plant sale, goods: {tulip bulb: [0.5, 2], strawberry plant: [2, 5], pair of garden gloves: [3, 8], blueberry bush: [8, 18]},
       open: ["{Who} has room in {his} garden.", "{Who} wants flowers and berries in {his} garden this year."]}
    - {kind: event, doing: weeding, then: watering the garden, hours: [7, 19], minutes: [15, 80],
       open: ["{Who} loves {his} garden.", "{Who} has pulled on {his} gloves for a day of gardening."]}
    - {kind: event, doing: digging rows, then: planting seeds, hours: [8, 18], minutes: [25, 140],
       open: ["{Who} is starting {his} spring garden.", "The soil in {who}'s garden is finally warm enough for seeds."]}
    - {kind: flat, thing: pumpkin patch, unit: foot, length: [8, 24], width: [4, 14], edge: fencing, edge_price: [1, 5], cover: straw, any_shape: true,
       open: ["{Who} is adding a pumpkin patch to {his} garden.", "{Who} is planning a pumpkin patch at the sunny end of {his} garden."]}
    - {kind: flat, thing: strawberry bed, unit: foot, length: [4, 12], width: [3, 6], edge: wood edging, edge_price: [1, 4], cover: bird netting, cover_price: [1, 2], any_shape: true,
       open: ["{Who} is adding a strawberry bed to {his} garden.", "{Who} wants to keep birds and rabbits out of the strawberry bed in {his} garden."]}
    - {kind: flat, thing: cornfield, unit: yard, length: [13, 30], width: [6, 16], edge: fencing, edge_price: [3, 9], cover: compost, cover_price: [1, 3],
       open: ["{Who} is helping to plant a small cornfield.", "{Who} is planning a small cornfield at the back of the town garden."]}
    - {kind: box, thing: raised garden bed, unit: foot, length: [4, 12], width: [3, 4], height: [1, 2],
       open: ["{Who} is filling a raised garden bed.", "{Who} has built a raised garden bed for {his} carrots."]}

# These only supply names for their families' scenes.
- {name: weather, family: earth-science, slots: &weather {sight: [storm clouds, lightning bolts, thunderheads], tool: [wind meters, rain gauges, weather balloons], sample: [hailstones, rainwater samples]}}
- {name: storms, family: earth-science, slots: *weather}
- {name: thunderstorms, family: earth-science, slots: *weather}
- {name: meteorology, family: earth-science, slots: *weather}
- {name: wild weather, family: earth-science, slots: *weather}
- {name: tornadoes, family: earth-science, slots: &tornadoes {sight: [funnel clouds, wall clouds, thunderheads], tool: [wind meters, storm probes, weather balloons], sample: [hailstones]}}
- {name: twisters, family: earth-science, slots: *tornadoes}
- {name: hurricanes, family: earth-science, slots: &hurricanes {sight: [storm clouds, giant waves], tool: [wind meters, rain gauges, storm probes], sample: [rainwater samples]}}
- {name: typhoons, family: earth-science, slots: *hurricanes}
- {name: cyclones, family: earth-science, slots: *hurricanes}
- {name: tropical storms, family: earth-science, slots: *hurricanes}
- {name: monsoons, family: earth-science, slots: *hurricanes}
- {name: lightning, family: earth-science, slots: &lightning {sight: [lightning bolts, thunderheads], tool: [lightning detectors, storm probes], sample: [rainwater samples, hailstones]}}
- {name: thunder, family: earth-science, slots: *lightning}
- {name: hail, family: earth-science, slots: &hail {sight: [thunderheads, storm clouds], tool: [storm probes, weather balloons], sample: [hailstones]}}
- {name: hailstorms, family: earth-science, slots: *hail}
- {name: rain, family: earth-science, slots: &rain {sight: [rain clouds, storm clouds], tool: [rain gauges, weather balloons], sample: [rainwater samples]}}
- {name: clouds, family: earth-science, slots: *rain}
- {name: rainstorms, family: earth-science, slots: *rain}
- {name: rainbows, family: earth-science, slots: {sight: [double rainbows, rain clouds], tool: [light meters, rain gauges], sample: [rainwater samples]}}
- {name: wind, family: earth-science, slots: &wind {sight: [dust clouds, sand dunes], tool: [wind meters, weather balloons], sample: [dust samples, sand samples]}}
- {name: dust storms, family: earth-science, slots: *wind}
- {name: sandstorms, family: earth-science, slots: *wind}
- {name: snow, family: earth-science, slots: &snow {sight: [snowdrifts, ice crystals], tool: [snow gauges, thermometers], sample: [snow samples]}}
- {name: snowflakes, family: earth-science, slots: *snow}
- {name: blizzards, family: earth-science, slots: *snow}
- {name: snowstorms, family: earth-science, slots: *snow}
- {name: avalanches, family: earth-science, slots: *snow}
- {name: ice, family: earth-science, slots: &ice {sight: [icebergs, ice caves], tool: [thermometers, ice sensors], sample: [ice cores, snow samples]}}
- {name: glaciers, family: earth-science, slots: *ice}
- {name: icebergs, family: earth-science, slots: *ice}
- {name: Antarctica, family: earth-science, slots: *ice}
- {name: the Arctic, family: earth-science, slots: *ice}
- {name: the North Pole, family: earth-science, slots: *ice}
- {name: the South Pole, family: earth-science, slots: *ice}
- {name: rocks, family: earth-science, slots: &rocks {sight: [boulders, rock arches], tool: [rock scanners, digital scales], sample: [rock samples, pebbles]}}
- {name: geology, family: earth-science, slots: *rocks}
- {name: rocks and minerals, family: earth-science, slots: *rocks}
- {name: boulders, family: earth-science, slots: *rocks}
- {name: crystals, family: earth-science, slots: &crystals {sight: [crystal clusters, geodes], tool: [gem testers, digital scales], sample: [crystals, mineral samples]}}
- {name: minerals, family: earth-science, slots: *crystals}
- {name: geodes, family: earth-science, slots: *crystals}
- {name: quartz, family: earth-science, slots: *crystals}
- {name: amethyst, family: earth-science, slots: *crystals}
- {name: gems, family: earth-science, slots: &gems {sight: [rough gems, crystal clusters], tool: [gem testers, digital scales], sample: [gemstones, crystals]}}
- {name: gemstones, family: earth-science, slots: *gems}
- {name: diamonds, family: earth-science, slots: *gems}
- {name: rubies, family: earth-science, slots: *gems}
- {name: emeralds, family: earth-science, slots: *gems}
- {name: sapphires, family: earth-science, slots: *gems}
- {name: opals, family: earth-science, slots: *gems}
- {name: caves, family: earth-science, slots: &caves {sight: [stalactites, stalagmites], tool: [laser measurers, thermometers], sample: [limestone samples]}}
- {name: caverns, family: earth-science, slots: *caves}
- {name: stalactites, family: earth-science, slots: *caves}
- {name: mountains, family: earth-science, slots: &mountains {sight: [snowy peaks, cliffs], tool: [height meters, wind meters], sample: [rock samples]}}
- {name: Mount Everest, family: earth-science, slots: *mountains}
- {name: the Himalayas, family: earth-science, slots: *mountains}
- {name: canyons, family: earth-science, slots: &canyons {sight: [cliffs, rock arches], tool: [laser measurers, rock scanners], sample: [sandstone samples, rock samples]}}
- {name: erosion, family: earth-science, slots: *canyons}
- {name: rivers, family: earth-science, slots: &rivers {sight: [waterfalls, riverbanks], tool: [flow meters, depth finders], sample: [river stones, water samples]}}
- {name: waterfalls, family: earth-science, slots: *rivers}
- {name: creeks, family: earth-science, slots: *rivers}
- {name: the Amazon River, family: earth-science, slots: *rivers}
- {name: the Mississippi River, family: earth-science, slots: *rivers}
- {name: ponds, family: earth-science, slots: &ponds {sight: [lily pads, beaver dams], tool: [depth finders, thermometers], sample: [water samples, mud samples]}}
- {name: swamps, family: earth-science, slots: *ponds}
- {name: wetlands, family: earth-science, slots: *ponds}
- {name: the ocean, family: earth-science, slots: &the-ocean {sight: [giant waves, tide pools], tool: [wave sensors, depth finders], sample: [seawater samples, seashells]}}
- {name: waves, family: earth-science, slots: *the-ocean}
- {name: tides, family: earth-science, slots: *the-ocean}
- {name: ocean life, family: earth-science, slots: *the-ocean}
- {name: coral reefs, family: earth-science, slots: &coral-reefs {sight: [sea fans, brain corals], tool: [depth finders, thermometers], sample: [seawater samples]}}
- {name: the Great Barrier Reef, family: earth-science, slots: *coral-reefs}
- {name: tsunamis, family: earth-science, slots: {sight: [giant waves], tool: [wave sensors, quake sensors], sample: [sand samples]}}
- {name: geysers, family: earth-science, slots: &geysers {sight: [steam vents, bubbling pools], tool: [heat cameras, thermometers], sample: [mineral samples, water samples]}}
- {name: hot springs, family: earth-science, slots: *geysers}
- {name: earthquakes, family: earth-science, slots: {sight: [fault lines, cracked rocks], tool: [quake sensors, tilt meters], sample: [rock samples]}}
- {name: deserts, family: earth-science, slots: &deserts {sight: [sand dunes, rock arches], tool: [thermometers, wind meters], sample: [sand samples]}}
- {name: the Sahara, family: earth-science, slots: *deserts}
- {name: sand dunes, family: earth-science, slots: *deserts}
- {name: the rain forest, family: earth-science, slots: &the-rain-forest {sight: [giant trees, waterfalls], tool: [rain gauges, light meters], sample: [seedpods, soil samples]}}
- {name: jungles, family: earth-science, slots: *the-rain-forest}
- {name: forests, family: earth-science, slots: *the-rain-forest}
- {name: nature, family: earth-science, slots: *the-rain-forest}
- {name: the northern lights, family: earth-science, slots: &the-northern-lights {sight: [glowing arcs], tool: [light meters, sky cameras]}}
- {name: auroras, family: earth-science, slots: *the-northern-lights}
- {name: Ancient Rome, family: history, slots: &ancient-rome {object: [silver coins, clay lamps, mosaic tiles], sight: [chariots, temples, arenas], cargo: [jars of olive oil, sacks of grain, baskets of grapes]}}
- {name: the Romans, family: history, slots: *ancient-rome}
- {name: Pompeii, family: history, slots: *ancient-rome}
- {name: gladiators, family: history, slots: *ancient-rome}
- {name: Julius Caesar, family: history, slots: *ancient-rome}
- {name: the Roman Empire, family: history, slots: *ancient-rome}
- {name: the Colosseum, family: history, slots: *ancient-rome}
- {name: Ancient Greece, family: history, slots: &ancient-greece {object: [painted vases, silver coins, clay lamps], sight: [temples, chariots, sailing ships], cargo: [jars of olive oil, baskets of figs]}}
- {name: the Greeks, family: history, slots: *ancient-greece}
- {name: Sparta, family: history, slots: *ancient-greece}
- {name: Alexander the Great, family: history, slots: *ancient-greece}
- {name: Cleopatra, family: history, slots: {object: [amulets, scarab charms, clay jars], sight: [temples, obelisks, riverboats], cargo: [sacks of grain, rolls of papyrus]}}
- {name: Ancient China, family: history, slots: &ancient-china {object: [jade carvings, bronze coins, painted bowls], sight: [watchtowers, pagodas], cargo: [rolls of silk, sacks of rice]}}
- {name: the Great Wall of China, family: history, slots: *ancient-china}
- {name: the Silk Road, family: history, slots: *ancient-china}
- {name: Marco Polo, family: history, slots: *ancient-china}
- {name: samurai, family: history, slots: &samurai {object: [folding fans, tea bowls], sight: [castles, pagodas], cargo: [sacks of rice, rolls of silk]}}
- {name: Ancient Japan, family: history, slots: *samurai}
- {name: knights, family: history, slots: &knights {object: [helmets, goblets, iron keys], sight: [castles, drawbridges, watchtowers], cargo: [sacks of grain, barrels of apples, wheels of cheese]}}
- {name: castles, family: history, slots: *knights}
- {name: the Middle Ages, family: history, slots: *knights}
- {name: Joan of Arc, family: history, slots: *knights}
- {name: the Vikings, family: history, slots: &the-vikings {object: [combs, glass beads, silver coins], sight: [longships, longhouses], cargo: [barrels of fish, bundles of furs]}}
- {name: Leif Erikson, family: history, slots: *the-vikings}
- {name: the Maya, family: history, slots: &the-maya {object: [jade carvings, painted bowls, clay whistles], sight: [pyramids, temples, canoes], cargo: [baskets of corn, sacks of cacao beans]}}
- {name: the Aztecs, family: history, slots: *the-maya}
- {name: the Inca, family: history, slots: &the-inca {object: [knotted cords, clay jars], sight: [rope bridges, temples], cargo: [sacks of potatoes, baskets of corn]}}
- {name: Machu Picchu, family: history, slots: *the-inca}
- {name: Ancient Mali, family: history, slots: &ancient-mali {object: [gold rings, glass beads], sight: [palaces, riverboats], cargo: [blocks of salt, baskets of dates]}}
- {name: Mansa Musa, family: history, slots: *ancient-mali}
- {name: Mesopotamia, family: history, slots: &mesopotamia {object: [clay tablets, clay jars], sight: [temples, chariots], cargo: [sacks of grain, baskets of dates]}}
- {name: Babylon, family: history, slots: *mesopotamia}
- {name: the Wild West, family: history, slots: &the-wild-west {object: [spurs, horseshoes, lanterns], sight: [stagecoaches, steam trains], cargo: [sacks of flour, sacks of mail]}}
- {name: the Old West, family: history, slots: *the-wild-west}
- {name: the Pony Express, family: history, slots: {object: [spurs, horseshoes, letters], sight: [log cabins, stables], cargo: [sacks of oats, bundles of letters]}}
- {name: pioneers, family: history, slots: &pioneers {object: [lanterns, tin cups, quilts], sight: [covered wagons, log cabins], cargo: [sacks of flour, barrels of apples]}}
- {name: the Oregon Trail, family: history, slots: *pioneers}
- {name: the Gold Rush, family: history, slots: {object: [gold pans, gold nuggets, lanterns], sight: [mine carts, log cabins], cargo: [sacks of flour, sacks of beans]}}
- {name: Lewis and Clark, family: history, slots: &lewis-and-clark {object: [compasses, maps, glass beads], sight: [canoes, forts], cargo: [sacks of flour, bundles of furs]}}
- {name: Sacagawea, family: history, slots: *lewis-and-clark}
- {name: Jamestown, family: history, slots: &jamestown {object: [clay jugs, candlesticks, glass beads], sight: [sailing ships, forts], cargo: [baskets of corn, barrels of fish]}}
- {name: Pocahontas, family: history, slots: *jamestown}
- {name: the Pilgrims, family: history, slots: *jamestown}
- {name: the Mayflower, family: history, slots: *jamestown}
- {name: the American Revolution, family: history, slots: &the-american-revolution {object: [quill pens, lanterns, teapots], sight: [sailing ships, printing presses], cargo: [chests of tea, sacks of flour]}}
- {name: Benjamin Franklin, family: history, slots: *the-american-revolution}
- {name: Paul Revere, family: history, slots: *the-american-revolution}
- {name: Alexander Hamilton, family: history, slots: *the-american-revolution}
- {name: the Boston Tea Party, family: history, slots: *the-american-revolution}
- {name: George Washington, family: history, slots: &george-washington {object: [quill pens, letters, candlesticks], sight: [carriages, sailing ships]}}
- {name: Thomas Jefferson, family: history, slots: *george-washington}
- {name: Abraham Lincoln, family: history, slots: {object: [top hats, letters, pocket watches], sight: [log cabins, steam trains]}}
- {name: the Civil War, family: history, slots: &the-civil-war {object: [lanterns, letters, maps], sight: [log cabins, steamboats]}}
- {name: Harriet Tubman, family: history, slots: *the-civil-war}
- {name: the Underground Railroad, family: history, slots: *the-civil-war}
- {name: Frederick Douglass, family: history, slots: *the-civil-war}
- {name: Martin Luther King, family: history, slots: &martin-luther-king {object: [letters, photographs, newspapers], sight: [buses, schoolhouses]}}
- {name: Rosa Parks, family: history, slots: *martin-luther-king}
- {name: Ruby Bridges, family: history, slots: *martin-luther-king}
- {name: the Titanic, family: history, slots: {object: [china plates, pocket watches, life jackets], sight: [lifeboats, steamships, smokestacks], cargo: [sacks of mail, crates of oranges, steamer trunks]}}
- {name: Amelia Earhart, family: history, slots: &amelia-earhart {object: [pairs of goggles, maps, photographs], sight: [airplanes, propellers], cargo: [cans of fuel]}}
- {name: the Wright brothers, family: history, slots: *amelia-earhart}
- {name: Leonardo da Vinci, family: history, slots: &leonardo-da-vinci {object: [sketches, paintbrushes], sight: [flying machines, palaces], cargo: [jars of paint, rolls of canvas]}}
- {name: the Renaissance, family: history, slots: *leonardo-da-vinci}
- {name: the Stone Age, family: history, slots: &the-stone-age {object: [stone tools, bone needles, shell beads], sight: [huts, stone circles], cargo: [bundles of firewood, bundles of furs]}}
- {name: Stonehenge, family: history, slots: *the-stone-age}
- {name: cave people, family: history, slots: *the-stone-age}
- {name: history, family: history, slots: &history {object: [clay jars, silver coins], sight: [castles, pyramids, sailing ships]}}
- {name: archaeology, family: history, slots: *history}
- {name: ancient history, family: history, slots: *history}
- {name: world history, family: history, slots: *history}
- {name: presidents, family: history, slots: &presidents {object: [letters, quill pens], sight: [monuments, carriages]}}
- {name: American history, family: history, slots: *presidents}
- {name: shipwrecks, family: history, slots: &shipwrecks {object: [compasses, silver coins, maps], sight: [sailing ships, lighthouses]}}
- {name: explorers, family: history, slots: *shipwrecks}
- {name: computers, family: technology, slots: &computers {supply: [circuit boards, wires, switches], project: [game controllers, light-up badges], task: [circuit tests, coding puzzles]}}
- {name: technology, family: technology, slots: *computers}
- {name: electronics, family: technology, slots: *computers}
- {name: gadgets, family: technology, slots: *computers}
- {name: Scratch, family: technology, slots: &scratch {supply: [coding cards, circuit boards], project: [game controllers, dancing robots], task: [coding puzzles, program tests]}}
- {name: apps, family: technology, slots: *scratch}
- {name: game design, family: technology, slots: *scratch}
- {name: computer science, family: technology, slots: *scratch}
- {name: artificial intelligence, family: technology, slots: *scratch}
- {name: electricity, family: technology, slots: &electricity {supply: [wires, switches, light bulbs], project: [flashlights, buzzer alarms, light-up badges], task: [circuit tests]}}
- {name: circuits, family: technology, slots: *electricity}
- {name: Snap Circuits, family: technology, slots: *electricity}
- {name: magnets, family: technology, slots: &magnets {supply: [magnets, steel washers], project: [compasses, magnet mazes], task: [magnet experiments]}}
- {name: magnetism, family: technology, slots: *magnets}
- {name: chemistry, family: technology, slots: &chemistry {supply: [test tubes, droppers, beakers], project: [model molecules, model atoms], task: [chemistry experiments]}}
- {name: chemical reactions, family: technology, slots: *chemistry}
- {name: atoms, family: technology, slots: *chemistry}
- {name: molecules, family: technology, slots: *chemistry}
- {name: the periodic table, family: technology, slots: *chemistry}
- {name: physics, family: technology, slots: &physics {supply: [marbles, springs, stopwatches], project: [marble ramps, balloon cars], task: [ramp experiments, drop tests]}}
- {name: gravity, family: technology, slots: *physics}
- {name: force and motion, family: technology, slots: *physics}
- {name: friction, family: technology, slots: *physics}
- {name: engineering, family: technology, slots: &engineering {supply: [gears, pulleys, springs], project: [model bridges, balloon cars, model cranes], task: [design challenges]}}
- {name: STEM, family: technology, slots: *engineering}
- {name: inventions, family: technology, slots: *engineering}
- {name: inventing, family: technology, slots: *engineering}
- {name: machines, family: technology, slots: &machines {supply: [gears, pulleys, wheels], project: [model cranes, windmills], task: [machine tests, design challenges]}}
- {name: simple machines, family: technology, slots: *machines}
- {name: gears, family: technology, slots: *machines}
- {name: pulleys, family: technology, slots: *machines}
- {name: engines, family: technology, slots: *machines}
- {name: chain reactions, family: technology, slots: *machines}
- {name: bridges, family: technology, slots: &bridges {supply: [craft sticks, straws], project: [model bridges, model towers], task: [strength tests, design challenges]}}
- {name: architecture, family: technology, slots: *bridges}
- {name: skyscrapers, family: technology, slots: *bridges}
- {name: drones, family: technology, slots: {supply: [propellers, motors, sensors], project: [mini drones], task: [test flights]}}
- {name: solar power, family: technology, slots: &solar-power {supply: [solar cells, wires], project: [solar cars, solar ovens], task: [sunlight experiments]}}
- {name: solar panels, family: technology, slots: *solar-power}
- {name: wind power, family: technology, slots: &wind-power {supply: [propellers, motors], project: [windmills], task: [wind experiments]}}
- {name: wind turbines, family: technology, slots: *wind-power}
- {name: light, family: technology, slots: &light {supply: [prisms, mirrors, lenses], project: [periscopes, kaleidoscopes], task: [light experiments]}}
- {name: lasers, family: technology, slots: *light}
- {name: prisms, family: technology, slots: *light}
- {name: sound, family: technology, slots: &sound {supply: [tuning forks, wires], project: [speakers, buzzer alarms], task: [sound experiments]}}
- {name: radios, family: technology, slots: *sound}
- {name: biology, family: technology, slots: &biology {supply: [microscope slides, droppers, petri dishes], project: [model cells], task: [microscope experiments]}}
- {name: microscopes, family: technology, slots: *biology}
- {name: cells, family: technology, slots: *biology}
- {name: germs, family: technology, slots: *biology}
- {name: DNA, family: technology, slots: *biology}
- {name: the human body, family: technology, slots: &the-human-body {supply: [stethoscopes, X-ray pictures], project: [model hearts, model skeletons], task: [pulse checks]}}
- {name: anatomy, family: technology, slots: *the-human-body}
- {name: the heart, family: technology, slots: *the-human-body}
- {name: medicine, family: technology, slots: *the-human-body}
- {name: the brain, family: technology, slots: {supply: [memory cards, stopwatches], project: [model brains], task: [memory tests]}}
- {name: multiplication, family: technology, slots: &multiplication {supply: [flash cards, counters], project: [multiplication wheels, number games], task: [multiplication problems]}}
- {name: times tables, family: technology, slots: *multiplication}
- {name: division, family: technology, slots: &division {supply: [flash cards, counters], project: [number games], task: [division problems]}}
- {name: long division, family: technology, slots: *division}
- {name: addition, family: technology, slots: &addition {supply: [flash cards, number cubes], project: [number games], task: [number puzzles]}}
- {name: subtraction, family: technology, slots: *addition}
- {name: mental math, family: technology, slots: *addition}
- {name: algebra, family: technology, slots: *addition}
- {name: fractions, family: technology, slots: &fractions {supply: [fraction tiles, number cubes], project: [fraction wheels, number games], task: [fraction puzzles]}}
- {name: decimals, family: technology, slots: *fractions}
- {name: geometry, family: technology, slots: &geometry {supply: [protractors, pattern blocks, rulers], project: [model pyramids, model cubes], task: [shape puzzles]}}
- {name: shapes, family: technology, slots: *geometry}
- {name: planets, family: space, slots: &planets {sight: [moons, craters], craft: [space telescopes, space probes]}}
- {name: the solar system, family: space, slots: *planets}
- {name: astronomy, family: space, slots: &astronomy {sight: [galaxies, stars], craft: [space telescopes]}, without: [mission, helping people, machines, space center studies]}
- {name: NASA, family: space, slots: *astronomy, without: [mission, helping people, machines, space center studies]}
- {name: telescopes, family: space, slots: *astronomy, without: [mission, helping people, machines, space center studies]}
- {name: stargazing, family: space, slots: *astronomy, without: [mission, helping people, machines, space center studies]}
- {name: the Hubble telescope, family: space, slots: *astronomy, without: [mission, helping people, machines, space center studies]}
- {name: the Webb telescope, family: space, slots: *astronomy, without: [mission, helping people, machines, space center studies]}
- {name: Mars rovers, family: space, slots: {sight: [craters, canyons], craft: [rovers]}, without: [mission, helping people, machines, space center studies]}
- {name: the Moon landing, family: space, slots: &the-moon-landing {sight: [craters, Moon rocks], craft: [Moon landers, rockets]}, without: [mission, helping people, machines, space center studies]}
- {name: the Apollo missions, family: space, slots: *the-moon-landing, without: [mission, helping people, machines, space center studies]}
- {name: the Moon, family: space, slots: {sight: [craters, Moon rocks], craft: [Moon landers, rockets]}}
- {name: Mars, family: space, slots: {sight: [craters, dust storms, canyons], craft: [rovers, space probes]}}
- {name: Mercury, family: space, slots: &mercury {sight: [craters, cliffs], craft: [space probes]}}
- {name: Pluto, family: space, slots: *mercury}
- {name: dwarf planets, family: space, slots: *mercury}
- {name: Venus, family: space, slots: {sight: [volcanoes, cloud bands], craft: [space probes]}}
- {name: Jupiter, family: space, slots: &jupiter {sight: [cloud bands, moons, giant storms], craft: [space probes, space telescopes]}}
- {name: Neptune, family: space, slots: *jupiter}
- {name: Uranus, family: space, slots: *jupiter}
- {name: gas giants, family: space, slots: *jupiter}
- {name: Saturn, family: space, slots: {sight: [icy rings, moons], craft: [space probes, space telescopes]}}
- {name: the Sun, family: space, slots: &the-sun {sight: [sunspots, solar flares], craft: [space probes, satellites]}}
- {name: solar flares, family: space, slots: *the-sun}
- {name: eclipses, family: space, slots: &eclipses {sight: [eclipses], craft: [satellites, space telescopes]}}
- {name: solar eclipses, family: space, slots: *eclipses}
- {name: stars, family: space, slots: &stars {sight: [stars, star clusters, gas clouds], craft: [space telescopes]}}
- {name: constellations, family: space, slots: *stars}
- {name: the Big Dipper, family: space, slots: *stars}
- {name: Orion, family: space, slots: *stars}
- {name: the North Star, family: space, slots: *stars}
- {name: supernovas, family: space, slots: *stars}
- {name: nebulas, family: space, slots: *stars}
- {name: the Milky Way, family: space, slots: *stars}
- {name: the night sky, family: space, slots: *stars}
- {name: galaxies, family: space, slots: &galaxies {sight: [galaxies, gas clouds], craft: [space telescopes]}}
- {name: black holes, family: space, slots: *galaxies}
- {name: the Andromeda galaxy, family: space, slots: *galaxies}
- {name: comets, family: space, slots: &comets {sight: [comet tails, icy chunks], craft: [space probes]}}
- {name: Halley's Comet, family: space, slots: *comets}
- {name: asteroids, family: space, slots: &asteroids {sight: [space rocks, craters], craft: [space probes]}}
- {name: meteors, family: space, slots: *asteroids}
- {name: meteorites, family: space, slots: *asteroids}
- {name: shooting stars, family: space, slots: *asteroids}
- {name: meteor showers, family: space, slots: *asteroids}
- {name: the asteroid belt, family: space, slots: *asteroids}
- {name: astronauts, family: space, slots: &astronauts {sight: [sunrises, spacewalks], craft: [space capsules, rockets]}, without: [mission, helping people, machines, space center studies]}
- {name: the space station, family: space, slots: *astronauts, without: [mission, helping people, machines, space center studies]}
- {name: spacewalks, family: space, slots: *astronauts, without: [mission, helping people, machines, space center studies]}
- {name: rockets, family: space, slots: &rockets {sight: [launches], craft: [rockets, satellites, space capsules]}, without: [mission, helping people, machines, space center studies]}
- {name: spaceships, family: space, slots: *rockets, without: [mission, helping people, machines, space center studies]}
- {name: the space shuttle, family: space, slots: *rockets, without: [mission, helping people, machines, space center studies]}
- {name: satellites, family: space, slots: *rockets, without: [mission, helping people, machines, space center studies]}
- {name: space travel, family: space, slots: *rockets, without: [mission, helping people, machines, space center studies]}
