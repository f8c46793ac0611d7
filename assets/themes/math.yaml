name: math
also: [maths, mathematics, doing math, math class, numbers]
family: technology
slots:
  supply: [rulers, protractors, flash cards, calculators]
  project: [number games, model pyramids]
  task: [number puzzles]
without: [pound, cable]
---
- {kind: tally, do: solve _, thing: math problems, per: on day, each: [5, 40], count: [2, 20],
   open: ["{Who} is training for a math contest.", "{Who} loves the moment when a hard math problem suddenly makes sense."]}
- {kind: tally, do: crack _, thing: number puzzles, per: in week, each: [3, 12], count: [2, 12],
   open: ["{Who} loves math puzzles.", "{Who} has a thick book of math puzzles beside {his} bed."]}
- {kind: tally, do: earn _, thing: points, per: in round, each: [100, 500], count: [2, 8],
   open: ["{Who} is in a math contest with many rounds.", "The problems get trickier in each round of {who}'s math contest."]}
- {kind: tally, who: the school (it), do: solve _, thing: math problems, per: in week, each: [2000, 30000], count: [2, 10],
   open: [A school is having a math marathon., "Every class is adding, multiplying, and dividing in the school's math marathon."]}
- {kind: stock, thing: pattern blocks, get: get _, lose: give _ to classmates, each: [20, 200],
   open: ["{Who} makes math art.", "{Who} is using math to make a design that looks the same on both sides."]}
- {kind: stock, who: the math club (it), thing: number puzzles, get: print _, lose: send _ to schools, each: [1000, 20000],
   open: [A math club runs a statewide contest., A math club wants every child in the state to try its puzzles.]}
- {kind: stock, thing: math puzzle cards, get: make _, lose: give _ to friends, each: [12, 60],
   open: ["{Who} writes math puzzles on cards.", "{Who} loves to stump people with cards about mystery numbers in math."]}
- {kind: pack, put: put _, thing: number cubes, into: in cup, each: [2, 8], count: [3, 28],
   open: ["{Who} is setting up math games.", "It is family math night, and {who} is getting the games ready."]}
- {kind: pack, put: put _, thing: flash cards, into: in box, each: [20, 60], count: [3, 20], price: [1, 4],
   open: ["{Who} makes math cards for younger children.", "{Who} loves math so much that {he} helps younger children practice."]}
- {kind: pack, put: put _, thing: fraction tiles, into: in tray, each: [4, 12], count: [3, 26], price: [1, 4],
   open: ["{Who} sorts fraction tiles for math club.", "{Who} is getting a fraction game ready for math club."]}
- {kind: make, make: build _, product: cube, thing: straws, each: [12, 12], count: [2, 20],
   open: ["{Who} builds shapes in math club.", "{Who}'s math club is building shapes with straws for edges."]}
- {kind: make, make: make _, product: tangram picture, thing: shapes, each: [7, 7], count: [3, 25],
   open: ["{Who} loves math puzzles with shapes.", "In math club, {who} turns simple shapes into cats, boats, and birds."]}
- {kind: make, make: make _, product: hexagon, thing: pattern block triangles, each: [6, 6], count: [3, 26],
   open: ["{Who} explores shapes in math.", "In math club, {who} has found that triangles fit together with no gaps."]}
- {kind: tally, do: work on math for _, unit: hour, per: on day, each: [0.5, 2], count: [2, 10],
   open: ["{Who} is on the math team.", "{Who} is practicing tricky problems for the state math meet."]}
- {kind: stock, thing: graph paper, unit: yard, get: buy _, lose: use up _, each: [1, 8],
   open: ["{Who} makes graphs for math night.", "{Who} has surveyed the whole school and is graphing the answers for math night."]}
- {kind: make, make: make _, product: number line, thing: tape, unit: yard, each: [2, 8], count: [2, 10],
   open: ["{Who} makes math games on the floor.", "{Who} is making math games that children can hop along."]}
- {kind: make, make: build _, product: wire pyramid, thing: wire, unit: foot, each: [0.5, 6], count: [2, 12],
   open: ["{Who} builds solid shapes for math.", "{Who}'s math models show every edge and corner of a pyramid."]}
- {kind: shop, at: at the school store, goods: {protractor: [1, 3], pad of graph paper: [1.5, 4], drawing compass: [2, 6], calculator: [6, 15]},
   open: ["{Who} needs supplies for the math team.", "{Who} wants the right tools for {his} next math meet."]}
- {kind: shop, at: at the math fair, goods: {number cube: [0.25, 1], tangram puzzle: [2, 6], sudoku book: [3, 7], abacus: [7, 16]},
   open: ["{Who} loves math puzzles and games.", "{Who} is shopping for a new math puzzle to solve."]}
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
- {kind: pick, what: math puzzle, options: [sudoku, tangram, number riddle, logic grid, maze], purpose: to solve, second: level, seconds: [easy, medium, hard],
   open: ["{Who} loves a good math puzzle.", "{Who} loves a good math puzzle and the moment when it clicks."]}
- {kind: pick, what: math topic, options: [fractions, geometry, patterns, division, decimals], purpose: to practice, second: way, seconds: [game, flash cards, puzzle],
   open: ["{Who} trains with the math team.", "{Who} trains with the math team before the big contest."]}
- {kind: item, thing: protractor, unit: inch, each: [4, 6],
   open: ["{Who} uses a protractor in math club.", "{Who} uses a protractor in math club to draw a pattern of stars."]}
- {kind: item, thing: abacus, unit: ounce, each: [6, 14],
   open: ["{Who} does math on an abacus.", "{Who} does math on an abacus, clicking the beads back and forth."]}
- {kind: item, thing: measuring jar, unit: cup, each: [2, 4],
   open: ["{Who} fills a measuring jar for a math estimating contest.", "{Who} fills a measuring jar for a math estimating contest in which the closest guess wins."]}
- {kind: outline, thing: pattern tile,
   open: ["{Who} designs a pattern tile for math club.", "{Who} designs a pattern tile for math club to see if copies will fit without gaps."]}
- {kind: solid, thing: geometry model,
   open: ["{Who} folds a paper geometry model for math club.", "{Who} folds a paper geometry model for math club and checks it from every side."]}
- {kind: lines, thing: string art threads,
   open: ["{Who} plans the string art threads for a math design.", "{Who} plans the string art threads for a math design, stretching each from pin to pin."]}
- {kind: tally, who: the computer (it), do: find _, thing: digits of pi, per: in test, each: [100000, 500000000], count: [2, 6],
   open: ["A computer works on a famous math problem.", "A computer helps math fans find more digits of pi, which never end."]}
