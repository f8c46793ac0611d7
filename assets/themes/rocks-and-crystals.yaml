name: rocks and crystals
also: [rocks, crystals, minerals, geodes, gems, rock collecting, collecting rocks]
family: earth-science
slots:
  sight: [crystal clusters, geodes]
  sample: [crystals, mineral samples, rock samples]
without: [station, cable, lookout, batteries, computer, camera, measurements]
---
- {kind: tally, do: crack open _, thing: geodes, per: on day, each: [3, 15], count: [2, 8],
   open: ["{Who} cracks geodes at rock camp.", "Geodes look like plain rocks, but {who} knows that crystals sparkle inside."]}
- {kind: tally, who: the geologist (she), do: count _, thing: amethyst crystals, per: in geode, each: [100, 900], count: [2, 8],
   open: [A geologist studies purple crystals., A geologist shines her light on the purple crystals inside some giant geodes.]}
- {kind: tally, who: the mine (it), do: dig up _, thing: quartz crystals, per: in month, each: [1000, 20000], count: [2, 7],
   open: [A mine is full of quartz crystals., "At a mine in Arkansas, clear quartz crystals come out of the red clay."]}
- {kind: tally, do: dig up _, unit: pound, thing: quartz, per: on day, each: [0.5, 6], count: [2, 7],
   open: ["{Who} digs for crystals.", "At a crystal mine, {who} brushes the dirt off glittering chunks of quartz."]}
- {kind: tally, who: the crystal (it), do: grow _, unit: centimeter, per: in week, each: [0.3, 1.5], count: [2, 6],
   open: [A crystal is growing in a jar., "A clear crystal hangs on a string in a jar, getting a little wider every week."]}
- {kind: stock, thing: agates, get: find _, lose: give _ to friends, each: [6, 50],
   open: ["{Who} collects striped rocks.", "{Who} searches the lakeshore for agates, rocks with swirly stripes."]}
- {kind: stock, who: the rock shop (it), thing: tumbled stones, get: make _, lose: sell _, each: [50, 900],
   open: [A rock shop polishes stones., "The tumblers at a rock shop rumble all day, making rough stones shine."]}
- {kind: stock, unit: ounce, thing: polishing grit, get: buy _, lose: use up _, each: [1, 9],
   open: ["{Who} has a rock tumbler.", "{Who} uses grit to turn rough rocks as smooth as glass."]}
- {kind: stock, who: the gem mine (it), thing: garnet crystals, get: dig up _, lose: sell _, each: [1000, 9000],
   open: [A gem mine is full of red crystals., "At a gem mine, workers sift the gravel to find dark red garnet crystals."]}
- {kind: pack, put: put _, thing: crystals, into: in display case, each: [3, 9], count: [3, 26],
   open: ["{Who} sorts {his} crystals.", "{Who} is sorting {his} quartz, amethyst, and calcite crystals."]}
- {kind: pack, who: the geologist (he), put: pack _, thing: geodes, into: in crate, each: [4, 9], count: [3, 25],
   open: [A geologist packs up round rocks., "A geologist has dug up geodes, round rocks with crystals hidden inside."]}
- {kind: pack, put: put _, thing: polished rocks, into: in tray, each: [12, 36], count: [3, 22], price: [2, 6],
   open: ["{Who} sorts {his} polished rocks.", "{Who}'s jasper and tiger's eye rocks have come out of the tumbler smooth and shiny."]}
- {kind: make, make: make _, product: gem tree, thing: amethyst chips, each: [8, 30], count: [3, 22], price: [4, 10],
   open: ["{Who} makes little trees with crystals.", "{Who} twists wire branches and adds purple crystals for the leaves."]}
- {kind: make, make: make _, product: rock kit, thing: mineral samples, each: [4, 9], count: [3, 28], price: [3, 8],
   open: ["{Who} makes kits for new rock collectors.", "{Who} puts mica, pyrite, and other finds in kits for the rock club."]}
- {kind: make, make: grow _, product: crystal garden, unit: cup, thing: Epsom salt, each: [0.25, 2], count: [2, 12],
   open: ["{Who} grows {his} own crystals.", "Overnight, spiky crystals spring up in {who}'s dishes of salty water."]}
- {kind: shop, at: at the rock shop, goods: {"piece of fool's gold": [1, 4], quartz point: [2, 6], geode: [4, 10], amethyst cluster: [7, 16]},
   open: ["{Who} is shopping for {his} rock collection.", "Crystals glitter on every shelf as {who} looks for new rocks to collect."]}
- {kind: shop, at: at the gem mine, goods: {sifting screen: [2, 4], hand lens: [3, 7], bucket of gem gravel: [6, 14], rock hammer: [10, 20]},
   open: ["{Who} is going to dig for crystals.", "{Who} needs tools to find crystals and figure out what kind they are."]}
- {kind: event, doing: sifting gravel for garnets, then: scrubbing mud off the crystals, hours: [9, 17], minutes: [20, 140],
   open: ["{Who} looks for crystals at a gem mine.", "{Who} shakes a screen in the water and watches for the flash of a red crystal."]}
- {kind: event, who: the geologist (she), doing: chipping out crystals, then: testing how hard they are, hours: [8, 17], minutes: [25, 150],
   open: [A geologist has found crystals., A geologist taps a cliff with her rock hammer and finds a pocket of crystals.]}
- {kind: flat, thing: display tray, unit: inch, length: [5, 16], width: [4, 12], edge: wood trim, cover: black velvet, any_shape: true,
   open: ["{Who} makes a tray for {his} crystals.", "{Who} is making a display tray to show off {his} rose quartz and amethyst."]}
- {kind: flat, who: the geologist (he), thing: dig site, unit: yard, length: [3, 12], width: [3, 9], edge: rope, any_shape: true,
   open: [A geologist marks a crystal dig site., A geologist has spotted a vein of quartz crystals and is marking off a dig site.]}
- {kind: flat, who: the stonecutter (she), thing: granite slab, unit: inch, length: [18, 60], width: [12, 30],
   open: [A stonecutter polishes a slab of rock., Pink and black crystals shine in the granite slab that a stonecutter has polished.]}
- {kind: flat, who: the geologist (he), thing: rock garden, unit: foot, length: [12, 30], width: [8, 20], edge: granite edging, cover: quartz pebbles,
   open: [A geologist plans a rock garden., A geologist wants a rock garden for the crystals that are too big for his shelves.]}
- {kind: box, who: the geologist (she), thing: pyrite crystal, unit: centimeter, length: [3, 8], width: [2, 6], height: [2, 5],
   open: [A geologist measures a pyrite crystal., A geologist has a golden pyrite crystal that grew with flat sides and square corners.]}
- {kind: pick, what: crystal, options: [amethyst, quartz, pyrite, fluorite, garnet], purpose: to display, second: stand, seconds: [wood, glass, velvet],
   open: ["{Who} collects rocks and crystals.", "{Who} collects rocks and crystals and loves how they catch the light."]}
- {kind: pick, what: rock, options: [granite, basalt, obsidian, marble, sandstone], purpose: to study, second: test, seconds: [scratch test, magnet test, water test],
   open: ["{Who} sorts a tray of rocks.", "{Who} sorts a tray of rocks, just as a geologist would."]}
- {kind: item, thing: quartz crystal, unit: inch, each: [2, 6],
   open: ["{Who} digs up a quartz crystal.", "{Who} digs up a quartz crystal with a clear, shining point."]}
- {kind: item, thing: geode, unit: pound, each: [4, 20],
   open: ["{Who} is about to crack a geode.", "{Who} is about to crack a geode and hopes to find purple crystals inside."]}
- {kind: item, thing: crystal-growing jar, unit: cup, each: [2, 4],
   open: ["{Who} fills a crystal-growing jar.", "{Who} fills a crystal-growing jar with warm, salty water."]}
- {kind: outline, thing: collection label,
   open: ["{Who} designs a collection label for the best crystal that {he} has found.", "{Who} draws bands of agate on a collection label for {his} rock display."]}
- {kind: solid, thing: crystal model,
   open: ["{Who} folds a paper crystal model.", "{Who} folds a paper crystal model to show beside a rock collection."]}
- {kind: lines, thing: quartz veins,
   open: ["{Who} sketches the quartz veins in a rock.", "{Who} sketches the quartz veins in a rock, where crystals grew inside old cracks."]}
- {kind: tally, who: the crystal factory (it), do: cut _, thing: watch crystals, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A crystal factory grows quartz.", "A crystal factory grows the quartz that helps watches keep time."]}
