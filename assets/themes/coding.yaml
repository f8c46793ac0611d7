name: coding
also: [programming, computer programming, computer coding, making games]
family: technology
slots:
  supply: [coding cards, circuit boards]
  project: [game controllers, dancing robots]
  task: [coding puzzles]
without: [pound]
---
- {kind: tally, do: write _, thing: lines of code, per: on day, each: [12, 120], count: [2, 20],
   open: ["{Who} is coding a game.", "{Who} is coding a game about a cat that jumps over clouds."]}
- {kind: tally, do: fix _, thing: bugs, per: in level, each: [2, 9], count: [2, 12],
   open: ["{Who} is testing the levels of a game that {he} coded.", "{Who} is hunting for mistakes, called bugs, in the code for {his} game's levels."]}
- {kind: tally, who: the game (it), do: get _, thing: plays, per: in week, each: [1000, 30000], count: [2, 12],
   open: [A coding club has shared its game online., A game that some children coded has become a surprise hit.]}
- {kind: tally, who: the program (it), do: run _, thing: loops, per: in test, each: [1000, 90000], count: [2, 10],
   open: [A coder gives a program some speed tests., "In its speed tests, a coder's program repeats steps faster than anyone can blink."]}
- {kind: tally, do: test _, thing: lines of code, per: in week, each: [100, 600], count: [2, 10],
   open: ["{Who} is coding a big adventure game.", "{Who} checks {his} code line by line so that {his} game will not crash."]}
- {kind: stock, thing: lines of code, get: write _, lose: delete _, each: [20, 250],
   open: ["{Who} is coding an app.", "{Who} keeps changing {his} code to make {his} app run better."]}
- {kind: stock, thing: sprites, get: draw _, lose: delete _, each: [10, 60],
   open: ["{Who} is coding characters called sprites.", "{Who} is coding a game full of moving pictures called sprites."]}
- {kind: pack, put: put _, thing: coins, into: in treasure chest, each: [3, 20], count: [3, 30],
   open: ["{Who} is coding a treasure game.", "{Who} is writing code that hides prizes all over {his} game."]}
- {kind: pack, put: pack _, thing: coding boards, into: in case, each: [3, 9], count: [3, 25], price: [4, 12],
   open: ["{Who}'s coding club programs tiny computers.", "{Who} has loaded {his} code onto the little boards that {his} club uses."]}
- {kind: pack, put: put _, thing: commands, into: in loop, each: [3, 9], count: [3, 26],
   open: ["{Who} is coding with loops.", "{Who} has learned that loops let {his} code repeat without extra typing."]}
- {kind: make, make: program _, product: dance move, thing: code blocks, each: [3, 9], count: [3, 25],
   open: ["{Who} is coding a dancing robot.", "{Who} snaps blocks of code together to make a cartoon robot dance."]}
- {kind: make, make: build _, product: game level, thing: code blocks, each: [15, 80], count: [2, 20],
   open: ["{Who} is coding a maze game.", "{Who} wants every level of the maze game that {he} is coding to be a surprise."]}
- {kind: make, make: code _, product: mini game, thing: sprites, each: [3, 9], count: [3, 25], price: [1, 3],
   open: ["{Who} codes games with characters called sprites.", "{Who} is coding little games in which sprites jump, spin, and race."]}
- {kind: tally, do: code for _, unit: hour, per: on day, each: [0.5, 3], count: [2, 10],
   open: ["{Who} is coding a cartoon.", "{Who} is using code to make {his} own characters move and talk."]}
- {kind: tally, who: the program (it), do: run for _, unit: second, per: in test, each: [0.5, 9], count: [2, 10],
   open: [A coder is running tests on a program., A coder runs tests to see how quickly a new program sorts a list.]}
- {kind: tally, who: the robot (it), do: move _, unit: foot, per: in loop, each: [0.5, 6], count: [2, 12],
   open: [A robot follows the loops in its code., A coding club has written loops that drive a robot across the floor.]}
- {kind: make, make: program _, product: light show, thing: light strip, unit: foot, each: [1, 8], count: [2, 10],
   open: ["{Who} is coding blinking lights.", "{Who}'s code makes strips of lights flash in time with music."]}
- {kind: shop, at: at the computer store, goods: {blinking light: [0.5, 2], game button: [1, 3], motion sensor: [3, 8], coding board: [12, 24]},
   open: ["{Who} needs parts to code {his} own gadget.", "{Who} is coding an alarm that will blink when {his} door opens."]}
- {kind: shop, at: at the coding fair, goods: {sprite pack: [1, 4], sound effect pack: [1.5, 4], game music pack: [3, 7], coding guide: [6, 15]},
   open: ["{Who} is coding a new game.", "{Who}'s code works, but {his} game still needs art and sound."]}
- {kind: event, doing: writing code, then: "testing {his} game", hours: [9, 19], minutes: [20, 130],
   open: ["{Who} is at coding club.", "{Who} has a great idea for a game at coding club."]}
- {kind: event, doing: hunting for a bug, then: "rewriting {his} code", hours: [9, 19], minutes: [15, 125],
   open: ["{Who}'s code has a mistake, or bug.", "Something in {who}'s code makes {his} hero fall through the floor."]}
- {kind: flat, thing: game map, unit: inch, length: [12, 30], width: [10, 20], edge: tape, cover: graph paper,
   open: ["{Who} draws a game map before coding.", "Before {he} starts coding, {who} lays out a game map on cardboard."]}
- {kind: flat, thing: coding grid, unit: foot, length: [4, 12], width: [3, 8], edge: tape, edge_price: [1, 2], cover: foam tile, cover_price: [1, 3],
   open: ["{Who} is making a coding grid on the floor.", "{Who} will write code that steers a robot across a coding grid on the floor."]}
- {kind: flat, thing: dance pad, unit: foot, length: [3, 6], width: [3, 5], edge: light strip, edge_price: [1, 4], cover: foil, any_shape: true,
   open: ["{Who} is coding a game with a dance pad.", "{Who}'s code will count every step that players take on {his} dance pad."]}
- {kind: box, thing: button box, unit: inch, length: [6, 12], width: [4, 8], height: [2, 4],
   open: ["{Who} built a button box for the game that {he} coded.", "{Who} has written code for a homemade button box that controls {his} game."]}
- {kind: pick, what: coding project, options: [maze game, quiz, animation, chatbot, music app], purpose: to make, second: language, seconds: [Scratch, Python, JavaScript],
   open: ["{Who} has a free afternoon for coding.", "{Who} has a free afternoon for coding and a head full of ideas."]}
- {kind: pick, what: sprite, options: [cat, robot, dragon, rocket, ghost], purpose: to code next, second: move, seconds: [jump, spin, glide],
   open: ["{Who} is coding a game in Scratch.", "{Who} is coding a game in Scratch, block by block."]}
- {kind: item, thing: circuit board, unit: inch, each: [2, 4],
   open: ["{Who} is coding a circuit board.", "{Who} is coding a circuit board to make its lights blink in a pattern."]}
- {kind: item, thing: game controller, unit: ounce, each: [5, 10],
   open: ["{Who} plugs in a game controller after coding a game.", "{Who} plugs in a game controller after coding a game, ready to hunt for bugs."]}
- {kind: item, thing: water tank, unit: cup, each: [2, 6],
   open: ["{Who} has coded a plant-watering robot with a water tank.", "{Who} wrote code that turns on a robot's water tank when a plant is dry."]}
- {kind: outline, thing: sprite,
   open: ["{Who} draws a sprite that {his} code will move across the screen.", "{Who} draws a sprite for a coding project and will make it move with the arrow keys."]}
- {kind: solid, thing: game object,
   open: ["{Who} is coding a spinning game object.", "{Who} is coding a spinning game object that players collect for bonus points."]}
- {kind: lines, thing: laser beams,
   open: ["{Who} draws the laser beams for a game before coding it.", "{Who} draws the laser beams for a game before coding it, leaving gaps for the player to slip through."]}
- {kind: tally, who: the program (it), do: run _, thing: loops, per: in test, each: [100000, 500000000], count: [2, 6],
   open: ["A program repeats a loop in a coding contest.", "A program in a coding contest races through its loop to solve a puzzle."]}
