name: robots
also: [robot, robotics, building robots, robot club]
family: technology
slots:
  supply: [gears, motors, sensors, wheels, wires]
  project: [robot arms, dancing robots]
  task: [robot tests]
---
- {kind: tally, who: the robot (it), do: stack _, thing: blocks, per: in round, each: [3, 15], count: [2, 8],
   open: [A robot is in a stacking contest., The crowd cheers as a robot builds a tower in each round of a stacking contest.]}
- {kind: tally, who: the robot arm (it), do: sort _, thing: packages, per: in hour, each: [200, 900], count: [2, 12],
   open: [A robot arm works in a warehouse., A robot arm swings back and forth all day without getting tired.]}
- {kind: tally, who: the factory robot (it), do: tighten _, thing: bolts, per: on day, each: [1000, 9000], count: [2, 14],
   open: [A factory robot helps build cars., A factory robot whirs and twists as cars roll down the line.]}
- {kind: stock, thing: gears, get: buy _, lose: use up _, each: [12, 100],
   open: ["{Who} builds robots.", "{Who}'s workbench is covered with parts for {his} robots."]}
- {kind: stock, who: the robot factory (it), thing: motors, get: make _, lose: sell _ to robot builders, each: [1000, 30000],
   open: [A robot factory is humming., "At a robot factory, robot arms help build even more robots."]}
- {kind: stock, who: the robot team (it), thing: sensors, get: buy _, lose: give _ to a new team, each: [12, 70],
   open: [A robot team is getting ready for a contest., A robot team keeps spare sensors that stop robots from bumping into walls.]}
- {kind: pack, put: put _, thing: batteries, into: in charger, each: [4, 8], count: [3, 20], price: [6, 15],
   open: ["{Who}'s robot team needs power.", "The robot contest is tomorrow, and {who} wants every battery full."]}
- {kind: pack, who: the engineer (she), put: pack _, thing: mini robots, into: in case, each: [3, 9], count: [3, 25], price: [10, 25],
   open: [An engineer is going to a robot fair., An engineer has built a swarm of mini robots that dance together.]}
- {kind: make, make: build _, product: robot, thing: wheels, each: [3, 6], count: [3, 25],
   open: ["{Who}'s club builds rolling robots.", "{Who}'s club is building robots that can find their way through a maze."]}
- {kind: make, make: build _, product: robot claw, thing: screws, each: [8, 30], count: [2, 20],
   open: ["{Who} wants {his} robots to grab things.", "{Who} is adding claws to {his} team's robots so that they can pick up balls."]}
- {kind: make, make: build _, product: brush robot, thing: parts, each: [4, 9], count: [3, 28], price: [3, 8],
   open: ["{Who} builds tiny, buzzing robots.", "{Who} turns toothbrush heads and little motors into racing robots."]}
- {kind: make, who: the engineer (he), make: build _, product: robot dog, thing: motors, each: [13, 18], count: [2, 20],
   open: [An engineer builds robots that walk., "An engineer's robot dogs can sit, trot, and climb stairs."]}
- {kind: tally, who: the robot (it), do: roll _, unit: yard, per: in test, each: [1, 12], count: [2, 12],
   open: [A new robot is going through tests., Lights blink and motors hum as a new robot goes through its tests.]}
- {kind: tally, who: the robot (it), do: lift _, unit: pound, per: in round, each: [0.5, 10], count: [2, 8],
   open: [A robot is in a lifting contest., Gears grind as a robot raises its claw in each round of a lifting contest.]}
- {kind: stock, thing: printer plastic, unit: ounce, get: buy _, lose: use _ for robot parts, each: [1, 12],
   open: ["{Who} prints parts for {his} robot.", "{Who} designs {his} robot's gears and prints them in plastic."]}
- {kind: make, make: build _, product: robot arm, thing: wire, unit: foot, each: [0.5, 6], count: [2, 12],
   open: ["{Who} is wiring robots.", "{Who} is connecting motors so that {his} team's robots can wave."]}
- {kind: shop, at: at the robot shop, goods: {gear: [0.5, 2], robot wheel: [1.5, 4], motor: [3, 8], light sensor: [4, 10]},
   open: ["{Who} is building a robot.", "{Who} wants {his} robot to follow a line across the floor."]}
- {kind: shop, at: at the robot contest, goods: {battery holder: [1, 3], bumper switch: [1, 3.5], robot claw: [6, 15], remote control: [8, 18]},
   open: ["{Who}'s robot needs spare parts.", "{Who} has to fix {his} robot before the next match."]}
- {kind: event, doing: building a robot, then: programming it, hours: [9, 18], minutes: [30, 150],
   open: ["{Who} has a new robot kit.", "{Who} has an idea for a robot that can tidy {his} room."]}
- {kind: event, who: the robot (it), doing: vacuuming the floors, then: charging its battery, hours: [8, 19], minutes: [30, 160],
   open: [A cleaning robot is at work., A round robot beeps and rolls out from under the sofa.]}
- {kind: flat, thing: test area, unit: foot, length: [4, 16], width: [3, 10], edge: bumper foam, edge_price: [1, 3], cover: rubber matting, cover_price: [1, 4], any_shape: true,
   open: ["{Who} is planning a test area for robots.", "{Who} is planning a test area where robots can practice their turns."]}
- {kind: flat, thing: robot maze, unit: foot, length: [4, 12], width: [3, 8], edge: wooden wall, edge_price: [1, 4], cover: smooth tile, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is building a robot maze.", "{Who}'s robot will use its sensors to escape from a robot maze."]}
- {kind: flat, thing: "robot's chest plate", unit: inch, length: [13, 20], width: [8, 14], edge: light strip, cover: foil,
   open: ["{Who} is making {his} robot's chest plate.", "{Who} wants {his} robot's chest plate to shine and blink."]}
- {kind: box, thing: robot body, unit: inch, length: [8, 18], width: [6, 14], height: [4, 12],
   open: ["{Who} is building a robot body.", "{Who} must fit the motors, wires, and battery inside a robot body."]}
- {kind: pick, what: robot part, options: [claw, wheel, camera, light, speaker], purpose: to add, second: color, seconds: [silver, red, blue],
   open: ["{Who} tinkers with a robot.", "{Who} tinkers with a robot and wants it to do something new."]}
- {kind: pick, what: robot job, options: [sorting, dancing, drawing, sweeping, solving mazes], purpose: to program, second: speed, seconds: [slow, medium, fast],
   open: ["{Who} teaches a robot new skills.", "{Who} teaches a robot new skills, testing the code after every change."]}
- {kind: item, thing: robot claw, unit: inch, each: [3, 7],
   open: ["{Who} bolts on a robot claw.", "{Who} bolts on a robot claw that can pick up blocks."]}
- {kind: item, thing: contest robot, unit: pound, each: [5, 30],
   open: ["{Who} brings a contest robot to the judges.", "{Who} brings a contest robot to the judges, who check it before the match."]}
- {kind: item, thing: test tank, unit: gallon, each: [5, 25],
   open: ["{Who} fills a test tank for a swimming robot.", "{Who} fills a test tank for a swimming robot to make sure that it does not leak."]}
- {kind: outline, thing: chest plate,
   open: ["{Who} designs a chest plate for a robot.", "{Who} designs a chest plate for a robot, with places for blinking lights."]}
- {kind: solid, thing: robot head,
   open: ["{Who} builds a robot head.", "{Who} builds a robot head with glowing eyes and a wire antenna."]}
- {kind: lines, thing: tape tracks,
   open: ["{Who} plans the tape tracks for a robot.", "{Who} plans the tape tracks for a robot that follows them with a light sensor."]}
- {kind: tally, who: the robot team (it), do: place _, thing: tiny parts, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A robot team builds circuit boards in a factory.", "A robot team picks up tiny parts faster than the eye can follow."]}
