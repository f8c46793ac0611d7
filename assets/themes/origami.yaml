name: origami
also: [folding origami, doing origami, paper cranes]
family: paper-craft
slots:
  item: [paper cranes, jumping frogs, paper stars, paper boats, paper tulips]
without: [scraps]
---
- {kind: tally, do: fold _, thing: paper cranes, per: on day, each: [4, 30], count: [2, 30],
   open: ["{Who} loves origami.", "{Who} is folding a flock of origami cranes for good luck."]}
- {kind: tally, do: make _, thing: folds, per: in model, each: [12, 60], count: [2, 10],
   open: ["{Who} is trying new origami models.", "{Who} presses every crease flat as {he} works on tricky origami models."]}
- {kind: tally, who: the origami frog (it), do: jump _, unit: inch, per: on try, each: [1, 12], count: [2, 8],
   open: ["An origami frog gets several tries in a jumping contest.", "An origami frog hops when its folded back is pressed, and it gets several tries in a contest."]}
- {kind: tally, who: the school (it), do: fold _, thing: paper cranes, per: in month, each: [1000, 5000], count: [2, 9],
   open: [A school folds origami cranes for peace., A school is sending long strings of origami cranes to Japan.]}
- {kind: tally, do: fold _, thing: lucky stars, per: in month, each: [100, 400], count: [2, 10],
   open: ["{Who} folds origami lucky stars.", "{Who} knots strips of paper and pinches them into origami lucky stars."]}
- {kind: stock, thing: origami squares, get: buy _, lose: use up _, each: [20, 200],
   open: ["{Who} folds origami animals.", "{Who} can turn a square of origami paper into a fox, a frog, or a whale."]}
- {kind: stock, who: the peace museum (it), thing: paper cranes, get: receive _, lose: give _ to visitors, each: [1000, 30000],
   open: [A peace museum collects origami cranes., Children around the world fold origami cranes for a peace museum.]}
- {kind: stock, thing: paper cranes, get: fold _, lose: give away _, each: [15, 120],
   open: ["{Who} keeps a basket of origami cranes.", "{Who} can fold an origami crane without looking at the steps."]}
- {kind: stock, thing: star paper, unit: foot, get: buy _, lose: use up _, each: [2, 12],
   open: ["{Who} folds origami stars from long strips.", "{Who} keeps a roll of thin, shiny paper for origami stars."]}
- {kind: pack, put: put _, thing: origami stars, into: in jar, each: [20, 80], count: [2, 16], price: [2, 6],
   open: ["{Who} folds tiny origami stars.", "{Who} gives jars of puffy origami stars as gifts."]}
- {kind: pack, put: put _, thing: origami frogs, into: in bag, each: [3, 9], count: [3, 25],
   open: ["{Who} folds frogs that really jump.", "{Who} has folded origami frogs for a jumping contest."]}
- {kind: make, make: make _, product: origami cube, thing: paper squares, each: [6, 6], count: [3, 25], price: [1, 3],
   open: ["{Who} makes origami cubes.", "{Who}'s origami cubes hold together without any glue."]}
- {kind: make, make: make _, product: origami flower, thing: paper petals, each: [5, 8], count: [3, 28], price: [1, 3],
   open: ["{Who} folds origami flowers.", "{Who} is folding an origami garden that will never need water."]}
- {kind: make, make: make _, product: crane garland, thing: string, unit: yard, each: [1, 4], count: [2, 12],
   open: ["{Who} hangs up {his} origami cranes.", "{Who}'s origami cranes look as if they are flying across the room."]}
- {kind: make, make: build _, product: origami swan, thing: folded triangles, each: [60, 300], count: [2, 20], price: [5, 12],
   open: ["{Who} builds swans from tiny origami pieces.", "{Who} tucks folded triangles together to shape origami swans."]}
- {kind: make, make: make _, product: origami ball, thing: folded pieces, each: [12, 30], count: [3, 24], price: [2, 6],
   open: ["{Who} makes spiky origami balls.", "{Who} locks folded pieces together to make origami balls without glue."]}
- {kind: make, make: fold _, product: giant crane, thing: paper, unit: yard, each: [0.5, 3], count: [2, 10],
   open: ["{Who} is folding giant origami cranes.", "{Who} cuts huge squares from a roll of paper to fold giant origami cranes."]}
- {kind: shop, at: at the origami shop, goods: {sheet of washi paper: [1, 3], pack of star strips: [1.5, 4], folding tool: [3, 7], book of origami models: [7, 16]},
   open: ["{Who} wants special paper for origami.", "{Who} is ready to fold an origami crane from fine Japanese paper."]}
- {kind: shop, at: at the origami fair, goods: {paper crane: [0.5, 2], jumping frog: [1, 3], origami rose: [2, 5], origami dragon: [6, 14]},
   open: ["{Who} is shopping for origami models.", "{Who} wants to buy some origami models that experts have folded."]}
- {kind: event, doing: folding an origami dragon, then: folding paper cranes, hours: [9, 19], minutes: [20, 90],
   open: ["{Who} has new origami paper.", "{Who} is ready to try the hardest model in {his} origami book."]}
- {kind: event, doing: practicing petal folds, then: folding origami lilies, hours: [9, 17], minutes: [25, 130],
   open: ["{Who} is at an origami workshop.", "{Who} has mastered mountain folds and valley folds in {his} origami class."]}
- {kind: flat, thing: sheet of paper, unit: inch, length: [9, 24], width: [6, 18],
   open: ["{Who} is folding an origami boat from a sheet of paper.", "{Who} smooths out a sheet of paper before folding an origami hat."]}
- {kind: flat, thing: origami quilt, unit: foot, length: [3, 8], width: [3, 6], edge: ribbon, edge_price: [1, 2], cover: clear film, cover_price: [1, 2], any_shape: true,
   open: ["{Who} joins folded squares into an origami quilt.", "{Who}'s class has folded paper pinwheels to make an origami quilt."]}
- {kind: flat, thing: paper pond, unit: foot, length: [3, 8], width: [3, 5], edge: green paper, cover: blue foil, any_shape: true,
   open: ["{Who} makes a paper pond for {his} origami frogs.", "{Who} has folded origami swans and lilies to sit on a paper pond."]}
- {kind: box, thing: origami box, unit: inch, length: [3, 8], width: [3, 6], height: [2, 4],
   open: ["{Who} folded an origami box.", "{Who} creased and tucked a big sheet of paper into an origami box."]}
- {kind: pick, what: origami model, options: [crane, frog, lily, butterfly, fox], purpose: to fold, second: paper, seconds: [plain, patterned, foil],
   open: ["{Who} opens an origami book.", "{Who} is teaching an origami lesson to the class."]}
- {kind: pick, what: origami fold, options: [valley fold, mountain fold, squash fold, petal fold, reverse fold], purpose: to practice, second: paper color, seconds: [red, blue, gold],
   open: ["{Who} learns the folds of origami.", "{Who} wants every origami crease to be crisp."]}
- {kind: item, thing: paper crane, unit: inch, each: [2, 7],
   open: ["{Who} folds a paper crane in origami class.", "{Who} has just spread the wings of a paper crane in origami class."]}
- {kind: item, thing: pack of origami paper, unit: ounce, each: [2, 12],
   open: ["{Who} opens a pack of origami paper.", "{Who} has a pack of origami paper printed with cherry blossoms."]}
- {kind: item, thing: misting bottle, unit: cup, each: [1, 4],
   open: ["{Who} uses a misting bottle for wet-fold origami.", "{Who} dampens thick paper with a misting bottle to fold a curvy origami animal."]}
- {kind: outline, thing: origami coaster,
   open: ["{Who} folds a flat origami coaster.", "{Who} is planning the colors of a flat origami coaster made of many folded pieces."]}
- {kind: solid, thing: origami ornament,
   open: ["{Who} builds an origami ornament from folded pieces.", "{Who} is locking folded pieces together into an origami ornament."]}
- {kind: lines, thing: origami creases,
   open: ["{Who} draws the origami creases of a new model.", "{Who} has unfolded a paper crane and is copying its origami creases."]}
- {kind: tally, who: the origami company (it), do: cut _, thing: sheets of origami paper, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An origami company makes paper for folding.", "Cranes and frogs everywhere begin as bright sheets from an origami company."]}
