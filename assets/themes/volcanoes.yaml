name: volcanoes
also: [volcano, volcanos, lava]
family: earth-science
slots:
  tool: [heat cameras, gas meters, quake sensors]
  sight: [lava flows, craters, steam vents]
  sample: [lava rocks]
---
- {kind: tally, who: the scientist (she), do: collect _, thing: lava rocks, per: on day, each: [4, 30], count: [2, 14],
   open: [A scientist is exploring a volcano., "A scientist is hiking over a volcano's old, cooled lava."]}
- {kind: tally, who: the volcano (it), do: let out _, thing: puffs of steam, per: on day, each: [3, 40], count: [2, 14],
   open: [A volcano rumbles on a faraway island., Scientists are watching a volcano on an island where nobody lives.]}
- {kind: tally, who: the volcano lab (it), do: record _, thing: small quakes, per: in year, each: [5000, 60000], count: [2, 6],
   open: [A volcano lab watches a restless mountain., A volcano lab listens for the shaking that comes before an eruption.]}
- {kind: tally, who: the scientist (he), do: record _, thing: tiny earthquakes, per: on day, each: [100, 800], count: [2, 14],
   open: [A scientist listens to a volcano., "Melted rock is moving under a volcano, and a scientist's tools feel every shake."]}
- {kind: tally, who: the volcano (it), do: blow out _, thing: tons of ash, per: in hour, each: [1000, 90000], count: [2, 10],
   open: [A faraway volcano is erupting., A gray cloud is rising from a volcano on an empty island.]}
- {kind: stock, who: the scientist (he), thing: lava samples, get: collect _, lose: send _ to the lab, each: [12, 120],
   open: [A scientist studies volcanoes., Cooled lava tells a scientist what is happening deep inside a volcano.]}
- {kind: stock, who: the volcano lab (it), thing: jars of ash, get: collect _, lose: send _ to other labs, each: [15, 150],
   open: [A volcano lab studies eruptions., A volcano lab can tell which mountain erupted just by looking at the ash.]}
- {kind: pack, put: put _, thing: volcano rocks, into: in tray, each: [4, 12], count: [3, 20], price: [2, 5],
   open: ["{Who} collects rocks from volcanoes.", "{Who} has shiny obsidian and bubbly pumice, which both come from volcanoes."]}
- {kind: pack, who: the scientist (she), put: pack _, thing: pieces of obsidian, into: in sample bag, each: [3, 9], count: [3, 26], price: [1, 3],
   open: [A scientist finds black glass on a volcano., "Lava that cools quickly turns into shiny obsidian, and a volcano scientist has found plenty."]}
- {kind: pack, put: pack _, thing: pieces of pumice, into: in box, each: [14, 36], count: [3, 22], price: [1, 4],
   open: ["{Who} has rocks from a volcano.", "{Who}'s volcano rocks are so full of bubbles that they float."]}
- {kind: make, make: make _, product: eruption, thing: spoonfuls of baking soda, each: [2, 6], count: [3, 25],
   open: ["{Who} has built a model volcano.", "Everyone at the science fair wants to see {who}'s model volcano bubble over."]}
- {kind: make, make: build _, product: model volcano, thing: paper strips, each: [25, 90], count: [2, 14],
   open: ["{Who}'s class builds model volcanoes.", "{Who} is covering bottles with gluey paper to turn them into volcanoes."]}
- {kind: tally, who: the lava (it), do: flow _, unit: yard, per: in hour, each: [2, 12], count: [2, 12],
   open: [Lava is creeping down a volcano., "Thick, glowing lava is oozing down the empty side of a volcano."]}
- {kind: tally, do: use _, thing: vinegar, unit: cup, per: in eruption, each: [0.25, 3], count: [2, 10],
   open: ["{Who}'s model volcano erupts with fizzy foam.", "Red foam pours down {who}'s model volcano each time it erupts."]}
- {kind: stock, who: the scientist (she), thing: volcano ash, unit: pound, get: scoop up _, lose: use _ in tests, each: [0.5, 8],
   open: [A scientist works beside a volcano., "Soft, gray ash covers the slopes of the volcano where a scientist works."]}
- {kind: make, make: shape _, product: model volcano, thing: clay, unit: pound, each: [0.5, 4], count: [2, 10], price: [4, 10],
   open: ["{Who} makes clay volcanoes.", "{Who} gives each clay volcano a deep crater and rivers of red lava."]}
- {kind: shop, at: at the volcano park, goods: {piece of pumice: [1, 3], piece of obsidian: [2, 6], jar of volcano ash: [3, 7], crater map: [1.5, 4]},
   open: ["{Who} shops for {his} volcano collection.", "After peering into a steaming crater, {who} visits the gift shop."]}
- {kind: shop, at: at the store, goods: {box of baking soda: [1, 2.5], bottle of vinegar: [1.5, 4], bottle of red dye: [2, 4], block of clay: [4, 9]},
   open: ["{Who} wants {his} model volcano to erupt.", "{Who} is planning the foamiest lava that a model volcano ever had."]}
- {kind: event, who: the scientist (he), doing: climbing the volcano, then: studying the crater, hours: [6, 18], minutes: [45, 220],
   open: [A scientist is visiting a quiet volcano., A scientist wants to find out whether a sleeping volcano is waking up.]}
- {kind: event, who: the volcano (it), doing: puffing out ash, then: pouring out lava, hours: [6, 20], minutes: [30, 220],
   open: [A volcano is waking up., Scientists watch from far away as a volcano begins to rumble.]}
- {kind: flat, thing: model island, unit: foot, length: [3, 6], width: [2, 4], edge: blue ribbon, cover: black sand, any_shape: true,
   open: ["{Who} is making a model island with a volcano.", "{Who}'s model island will show how a volcano can build new land."]}
- {kind: flat, who: the scientist (he), thing: lava field, unit: yard, length: [8, 40], width: [4, 24], edge: warning rope, edge_price: [1, 3], any_shape: true,
   open: [A scientist is mapping a lava field., "A volcano has left a small, black lava field, and a scientist is measuring it."]}
- {kind: flat, who: the ranger (she), thing: crater lookout, unit: foot, length: [10, 30], width: [6, 16], edge: railing, edge_price: [5, 15], cover: steel flooring, cover_price: [4, 10],
   open: [A ranger is planning a crater lookout on a volcano., "A ranger is planning a crater lookout where people can see a volcano's lava glow."]}
- {kind: box, who: the scientist (she), thing: steel bin, unit: inch, length: [10, 20], width: [8, 14], height: [6, 12],
   open: [A scientist cools lava in a steel bin., A volcano scientist scoops up glowing lava and drops it in a steel bin of water.]}
- {kind: pick, what: volcano, options: [Mauna Loa, Mount Fuji, Mount Etna, Mount Hood, Mount Shasta], purpose: to model, second: material, seconds: [clay, plaster, paper],
   open: ["{Who} reads about famous volcanoes.", "{Who} reads about famous volcanoes and how eruptions built them."]}
- {kind: pick, what: volcanic rock, options: [pumice, obsidian, basalt, red lava rock, ash rock], purpose: to study, second: tool, seconds: [hand lens, magnet, microscope],
   open: ["{Who} sorts rocks from volcanoes.", "{Who} sorts rocks from volcanoes, some glassy and some full of holes."]}
- {kind: item, thing: piece of obsidian, unit: inch, each: [2, 6],
   open: ["{Who} has a piece of obsidian from a volcano.", "{Who} has a piece of obsidian from a volcano, as black and shiny as glass."]}
- {kind: item, thing: lava rock, unit: pound, each: [4, 20],
   open: ["{Who} lifts a lava rock from a volcano.", "{Who} lifts a lava rock from a volcano that erupted long ago."]}
- {kind: item, thing: bottle of vinegar, unit: cup, each: [2, 4],
   open: ["{Who} has a bottle of vinegar for a model volcano.", "{Who} has a bottle of vinegar for a model volcano and is ready to make it erupt."]}
- {kind: outline, thing: warning sign,
   open: ["{Who} paints a warning sign to keep hikers away from a volcano's lava.", "{Who} paints an erupting volcano on a warning sign for the trail to the crater."]}
- {kind: solid, thing: heat shield,
   open: ["{Who} builds a heat shield for a model volcano robot.", "{Who} builds a heat shield for a model volcano robot that will roll close to the lava."]}
- {kind: lines, thing: lava channels,
   open: ["{Who} draws the lava channels on a volcano.", "{Who} draws the lava channels on a volcano to show where the melted rock will flow."]}
- {kind: tally, who: the sensor network (it), do: take _, thing: ground readings, per: in week, each: [100000, 500000000], count: [2, 6],
   open: ["A sensor network listens to a volcano.", "A sensor network feels every tiny shake as magma moves under a volcano."]}
