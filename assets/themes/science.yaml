name: science
also: [science experiments, experiments, doing experiments, being a scientist, science class]
family: technology
slots:
  supply: [test tubes, magnets, droppers, beakers]
  project: [balloon cars, model molecules]
  task: [magnet experiments, chemistry experiments]
---
- {kind: tally, do: pick up _, thing: paper clips, per: with magnet, each: [4, 40], count: [2, 8],
   open: ["{Who} is testing magnets for science class.", "{Who}'s science experiment will show how strong {his} magnets are."]}
- {kind: tally, do: fit _, thing: drops of water, per: on coin, each: [12, 40], count: [2, 10],
   open: ["{Who} is doing a science test with coins.", "For science class, {who} is dripping water onto coins until it spills."]}
- {kind: tally, who: the scientist (she), do: count _, thing: cells, per: on slide, each: [100, 900], count: [2, 10],
   open: [A scientist looks at microscope slides., "A scientist's microscope shows the tiny cells on her slides of onion skin."]}
- {kind: tally, who: the scientist (he), do: count _, thing: bacteria, per: in sample, each: [1000, 60000], count: [2, 8],
   open: [A scientist tests samples of pond water., "A scientist's samples of pond water are full of life too small to see."]}
- {kind: stock, thing: microscope slides, get: get _, lose: give _ to the science club, each: [12, 70],
   open: ["{Who} loves {his} microscope.", "{Who}'s microscope lets {him} do real science with leaves, salt, and pond water."]}
- {kind: stock, who: the science lab (it), thing: microscope slides, get: receive _, lose: use _ in experiments, each: [1000, 20000],
   open: [A big science lab studies cells., Scientists peer into microscopes all day at a big science lab.]}
- {kind: stock, who: the science lab (it), thing: test tubes, get: receive _, lose: use _ in experiments, each: [30, 300],
   open: [A science lab is a busy place., Colorful mixtures bubble and fizz in the science lab.]}
- {kind: pack, put: put _, thing: test tubes, into: in rack, each: [4, 12], count: [3, 25], price: [3, 9],
   open: ["{Who} helps in the science lab.", "{Who} has {his} goggles on and is setting up the science lab."]}
- {kind: pack, put: plant _, thing: bean seeds, into: in cup, each: [2, 6], count: [4, 30],
   open: ["{Who} is doing a science experiment.", "{Who}'s science experiment will show whether beans can sprout in the dark."]}
- {kind: pack, put: put _, thing: microscope slides, into: in case, each: [15, 50], count: [3, 22], price: [3, 8],
   open: ["{Who} sorts slides in the science lab.", "{Who}'s science slides show fly wings, leaf cells, and grains of salt."]}
- {kind: make, make: build _, product: lemon battery, thing: lemons, each: [3, 6], count: [2, 16],
   open: ["{Who} makes fruit batteries in science class.", "At science camp, {who} is using fruit to light tiny bulbs."]}
- {kind: make, make: build _, product: bridge, thing: straws, each: [15, 60], count: [2, 14],
   open: ["{Who} tests bridges in science club.", "{Who}'s science club wants to find out which shape of bridge is strongest."]}
- {kind: make, make: build _, product: model water molecule, thing: foam balls, each: [3, 3], count: [3, 30],
   open: ["{Who} builds molecules in science club.", "{Who} has learned in science that water is made of hydrogen and oxygen."]}
- {kind: tally, do: use _, thing: vinegar, unit: cup, per: in test, each: [0.25, 3], count: [2, 10],
   open: ["{Who} runs fizzy science tests.", "In {his} science tests, {who} blows up balloons with vinegar and baking soda."]}
- {kind: tally, who: the bean plant (it), do: grow _, unit: inch, per: in week, each: [0.5, 5], count: [2, 8],
   open: [A bean plant is part of a science experiment., A science class is measuring a bean plant that lives in a sunny window.]}
- {kind: pack, put: pour _, thing: colored water, unit: ounce, into: in beaker, each: [2, 12], count: [2, 12],
   open: ["{Who} is mixing colors for science class.", "{Who} has {his} goggles on for a science experiment with liquids."]}
- {kind: make, make: grow _, product: giant crystal, thing: salt, unit: cup, each: [0.25, 2], count: [2, 12],
   open: ["{Who} grows crystals for science class.", "For the science fair, {who} is growing crystals on strings in jars."]}
- {kind: shop, at: at the science store, goods: {test tube: [0.75, 2], dropper: [0.5, 1.5], horseshoe magnet: [3, 8], pair of goggles: [4, 9]},
   open: ["{Who} is setting up a home lab.", "{Who} has a notebook full of experiments to try."]}
- {kind: shop, at: at the science museum, goods: {petri dish: [1, 3], prism: [3, 8], beaker: [3, 7], crystal kit: [8, 18]},
   open: ["{Who} is shopping for science tools.", "{Who} has just watched a science show and wants to buy lab tools of {his} own."]}
- {kind: event, doing: doing an experiment, then: writing down the results, hours: [9, 17], minutes: [15, 90],
   open: ["{Who} is in the science lab.", "{Who} has made a guess, and now {he} will use science to test it."]}
- {kind: event, doing: making microscope slides, then: studying the cells, hours: [9, 18], minutes: [20, 125],
   open: ["{Who} is using the science lab's microscope.", "For science club, {who} has brought in leaves, feathers, and pond water."]}
- {kind: flat, thing: solar oven, unit: inch, length: [12, 24], width: [10, 18], edge: black tape, cover: foil,
   open: ["{Who} is building a solar oven for science class.", "{Who}'s science project is a solar oven that cooks with sunlight."]}
- {kind: flat, thing: egg drop zone, unit: foot, length: [4, 10], width: [3, 8], edge: bright tape, edge_price: [1, 2], cover: plastic sheeting, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is marking an egg drop zone for science class.", "{Who}'s science class will test egg parachutes over an egg drop zone."]}
- {kind: flat, thing: test garden, unit: foot, length: [4, 12], width: [3, 8], edge: string, cover: compost, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning a test garden for science class.", "In {his} test garden, {who} will use science to learn what helps seeds sprout."]}
- {kind: box, thing: worm tank, unit: inch, length: [10, 20], width: [4, 10], height: [8, 14],
   open: ["{Who} has a worm tank for a science experiment.", "{Who}'s science experiment will show how worms mix the soil in a worm tank."]}
- {kind: pick, what: experiment, options: [slime, volcano, crystal growing, egg drop, bottle rocket], purpose: to try, second: place, seconds: [classroom, kitchen, backyard],
   open: ["{Who} loves testing ideas in science.", "{Who} loves testing ideas in science and always makes a prediction."]}
- {kind: pick, what: sample, options: [onion skin, pond water, salt, leaf, hair], purpose: to look at, second: zoom, seconds: [low, medium, high],
   open: ["{Who} sets up a microscope in the science lab.", "{Who} sets up a microscope in the science lab to see what eyes alone cannot."]}
- {kind: item, thing: test tube, unit: inch, each: [3, 6],
   open: ["{Who} picks up a test tube in the science lab.", "{Who} picks up a test tube in the science lab, ready to see what will fizz."]}
- {kind: item, thing: batch of slime, unit: ounce, each: [4, 14],
   open: ["{Who} mixes a batch of slime in science class.", "{Who} mixes a batch of slime in science class to test how far it will stretch."]}
- {kind: item, thing: flask, unit: cup, each: [1, 4],
   open: ["{Who} fills a flask for a science experiment.", "{Who} fills a flask for a science experiment after putting on safety goggles."]}
- {kind: outline, thing: parachute,
   open: ["{Who} designs a parachute for a science test.", "{Who} designs a parachute for a science test to see how slowly it can fall."]}
- {kind: solid, thing: bubble frame,
   open: ["{Who} bends a wire bubble frame for a science experiment.", "{Who} bends a wire bubble frame for a science experiment to see how soap film clings to it."]}
- {kind: lines, thing: light beams,
   open: ["{Who} draws the light beams in a science experiment.", "{Who} draws the light beams in a science experiment as they bounce off mirrors."]}
- {kind: tally, who: the cell counter (it), do: count _, thing: yeast cells, per: in sample, each: [100000, 500000000], count: [2, 6],
   open: ["A cell counter checks yeast in a science lab.", "A cell counter shows a science class how fast yeast grows in sugar water."]}
