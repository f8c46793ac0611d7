name: "Rubik's Cubes"
family: toy
also: ["Rubik's Cube", Rubiks cube, Rubix cube, rubix cubes, cubing, speedcubing, speed cubes]
without: [hospital, names, weighs, by the bag, home for, play area, rare, dye, mystery, "sorting {his}", toy chest]
---
- {kind: tally, do: solve _, thing: cubes, per: on day, each: [3, 20], count: [2, 14],
   open: ["{Who} loves solving Rubik's Cubes.", "{Who} twists scrambled Rubik's Cubes until every side is a solid color."]}
- {kind: tally, do: make _, thing: turns, per: in solve, each: [60, 180], count: [2, 12],
   open: ["{Who} counts {his} turns each time {he} solves a Rubik's Cube.", "{Who} solves a Rubik's Cube layer by layer and counts every turn."]}
- {kind: tally, who: the speedcuber (she), do: finish _, thing: solves, per: in month, each: [1000, 4000], count: [2, 12],
   open: ["A speedcuber races to solve Rubik's Cubes.", "A speedcuber's fingers are a blur as she practices with her Rubik's Cubes."]}
- {kind: stock, who: the judge (he), thing: prize cubes, get: get _, lose: give _ to winners, each: [10, 60],
   open: ["A judge works at a Rubik's Cube contest.", "A judge has new Rubik's Cubes as prizes for the fastest solvers."]}
- {kind: stock, who: the factory (it), thing: corner pieces, get: mold _, lose: use up _, each: [800, 8000],
   open: ["A factory makes Rubik's Cubes.", "A factory turns out the little pieces that twist around in Rubik's Cubes."]}
- {kind: pack, put: put _, thing: cubes, into: in carrying case, each: [4, 9], count: [2, 25], price: [5, 12],
   open: ["{Who} is packing Rubik's Cubes for the cube club.", "{Who} is taking the club's Rubik's Cubes to a speed solving contest."]}
- {kind: pack, who: the judge (she), put: put _, thing: solvers, into: in heat, each: [8, 16], count: [2, 14],
   open: ["A judge is planning a Rubik's Cube contest.", "A judge is deciding who will race to solve Rubik's Cubes together."]}
- {kind: pack, who: the worker (he), put: pack _, thing: cubes, into: in carton, each: [12, 48], count: [2, 24], price: [1, 3],
   open: ["A worker ships Rubik's Cubes.", "A worker packs brand-new Rubik's Cubes that nobody has scrambled yet."]}
- {kind: make, who: the worker (she), make: build _, product: cube, thing: corner pieces, each: [8, 8], count: [2, 28], price: [6, 12],
   open: ["A worker puts Rubik's Cubes together.", "A worker snaps the corners in place on new Rubik's Cubes."]}
- {kind: make, make: fix up _, product: old cube, thing: color stickers, each: [54, 54], count: [2, 20],
   open: ["{Who} gives worn Rubik's Cubes new stickers.", "The cube club's Rubik's Cubes have been solved so often that {who} must replace their stickers."]}
- {kind: make, make: make _, product: mini mosaic, thing: cubes, each: [4, 9], count: [2, 25],
   open: ["{Who} makes pictures out of Rubik's Cubes.", "{Who} twists Rubik's Cubes to show just the right colors for {his} mosaics."]}
- {kind: tally, who: the speedcuber (he), do: spend _, unit: second, per: on solve, each: [6, 14], count: [2, 8],
   open: ["A speedcuber times his Rubik's Cube solves.", "After each of his solves, a speedcuber drops his Rubik's Cube and slaps the timer."]}
- {kind: tally, do: spend _ learning cube moves, unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} wants to solve Rubik's Cubes faster.", "{Who} is learning the moves that finish the last layer of a Rubik's Cube."]}
- {kind: stock, who: the shop owner (she), thing: cube oil, unit: ounce, get: buy _, lose: use _ on stiff cubes, each: [0.5, 4],
   open: ["A shop owner tunes up Rubik's Cubes.", "A shop owner makes Rubik's Cubes turn with the flick of a finger."]}
- {kind: make, who: the factory (it), make: mold _, product: cube, thing: plastic, unit: ounce, each: [2.5, 4], count: [2, 12],
   open: ["A factory molds the pieces of Rubik's Cubes.", "A factory melts plastic to make the centers, edges, and corners of Rubik's Cubes."]}
- {kind: shop, at: at the puzzle shop, goods: {cube stand: [1, 3], set of cube stickers: [2, 4], bottle of cube oil: [4, 8], speed cube: [9, 19]},
   open: ["{Who} is shopping for Rubik's Cube gear.", "{Who} needs new gear to get faster at solving Rubik's Cubes."]}
- {kind: shop, at: at the cube contest, goods: {cube bag: [1.5, 4], key chain cube: [3, 6], pyramid puzzle: [7, 13], cube timer: [12, 19]},
   open: ["{Who} shops between Rubik's Cube rounds.", "{Who} just set {his} best Rubik's Cube time ever and wants to buy a reward."]}
- {kind: event, doing: learning new moves, then: "timing {his} solves", hours: [9, 19], minutes: [15, 60],
   open: ["{Who} is practicing with Rubik's Cubes.", "{Who} has a pile of scrambled Rubik's Cubes and a timer."]}
- {kind: event, doing: twisting cubes to match a picture, then: stacking the cubes in a frame, hours: [9, 18], minutes: [35, 140],
   open: ["{Who} is making a mosaic of Rubik's Cubes.", "{Who}'s club is turning its Rubik's Cubes into a giant picture."]}
- {kind: flat, who: the artist (she), thing: cube mosaic, unit: foot, edge: wooden trim, cover: clear plastic, length: [4, 10], width: [3, 7], any_shape: true, edge_price: [2, 4],
   open: ["An artist made a cube mosaic from Rubik's Cubes.", "An artist has stacked Rubik's Cubes to make a giant cube mosaic."]}
- {kind: flat, thing: cubing mat, unit: inch, edge: trim, cover: soft foam, length: [16, 28], width: [10, 15],
   open: ["{Who} is making a cubing mat for {his} Rubik's Cubes.", "{Who} needs a cubing mat to drop {his} Rubik's Cube on when {he} stops the timer."]}
- {kind: flat, who: the judge (he), thing: scrambling area, unit: foot, edge: curtain, length: [6, 14], width: [4, 8], any_shape: true, edge_price: [2, 5],
   open: ["A judge is hiding the scrambling area at a Rubik's Cube contest.", "A judge needs a secret scrambling area for mixing up Rubik's Cubes."]}
- {kind: box, thing: cube case, unit: inch, length: [8, 15], width: [5, 10], height: [3, 6],
   open: ["{Who} keeps {his} Rubik's Cubes in a cube case.", "{Who} has a padded cube case for {his} fastest Rubik's Cubes."]}
- {kind: pick, what: color, options: [white, yellow, red, blue, green], purpose: to solve next, second: cube size, seconds: [mini, regular, jumbo],
   open: ["{Who} scrambles {topic.a}.", "{Who} is learning to solve {topic.a} starting from any side."]}
- {kind: pick, what: pattern, options: [checkerboard, dots, stripes, cross, snake], purpose: to make, second: top color, seconds: [white, yellow, green],
   open: ["{Who} makes patterns on {topic.a}.", "{Who} has solved {topic.a} and wants to twist it into a design."]}
- {kind: item, thing: "{topic.one}", unit: inch, each: [2, 3],
   open: ["{Who} has a new {topic.one}.", "{Who} is finding a pouch to fit a speedy {topic.one}."]}
- {kind: item, thing: speed timer, unit: ounce, each: [6, 12],
   open: ["{Who} solves {topic} with a speed timer.", "{Who} packs a speed timer for a contest with {topic}."]}
- {kind: item, thing: washing tub, unit: cup, each: [4, 8],
   open: ["{Who} cleans the pieces of {topic} in a washing tub.", "{Who} has taken apart some sticky {topic} and fills a washing tub."]}
- {kind: outline, thing: mosaic,
   open: ["{Who} plans a mosaic of {topic}.", "{Who} is coloring a mosaic to build by twisting lots of {topic}."]}
- {kind: solid, thing: twisty puzzle,
   open: ["{Who} invents a twisty puzzle that turns and scrambles like {topic.a}.", "{Who} loves {topic} and is making a model of a new twisty puzzle."]}
- {kind: lines, thing: cut lines,
   open: ["{Who} draws cut lines for a puzzle like {topic.a}.", "{Who} is planning the cut lines where a new kind of {topic.one} will twist."]}
- {kind: tally, who: "the solving computer (it)", do: test _, thing: moves, per: in second, each: [100000, 600000000], count: [2, 6],
   open: ["A solving computer works on a scrambled {topic.one}.", "A solving computer hunts for the shortest way to solve {topic.a}."]}
