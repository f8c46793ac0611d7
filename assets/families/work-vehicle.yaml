label: work truck
topic: plural
members: [fire trucks, tractors, diggers, excavators, bulldozers, dump trucks, cement mixers, tow trucks, snowplows,
   ambulances, mail trucks, semi trucks, forklifts, backhoes, street sweepers, steamrollers, recycling
     trucks, delivery trucks, crane trucks, combine harvesters, fire engines, loaders, tanker trucks, logging
     trucks, garbage trucks, trash trucks, big rigs, tractor trailers, ladder trucks, bucket trucks, flatbed
     trucks, moving trucks, box trucks, log trucks, milk trucks, farm trucks, rescue trucks, construction
     trucks, construction vehicles, work trucks, front loaders, skid steers, road graders, road rollers,
   pavers, mining trucks, concrete trucks, salt trucks, utility trucks, cherry pickers, car carriers, wreckers,
   harvesters, John Deere tractors, Mack trucks, UPS trucks, FedEx trucks, delivery vans, ice cream trucks,
   food trucks, water trucks, mini excavators, emergency vehicles]
slots:
  load: {label: Things that they carry or move, type: things, choices: [hay bales, pumpkins, feed sacks, packages,
       mailbags, rocks, pipes, bins, boxes, bags of cans, bags of trash, trash cans, recycling bins, logs,
       tree stumps, boulders, steel beams, pallets, crates, barrels, loads of dirt, loads of gravel, loads
         of sand, loads of snow, loads of concrete, loads of asphalt, loads of grain, loads of leaves, loads
         of water, loads of fuel, cars, fire hoses, ladders, medical kits, sofas, safety cones, power poles,
       boxes of food]}
  site: {label: Places that they drive to for work, type: things, choices: [building sites, farms, fields, barns,
       neighborhoods, houses, apartment buildings, stores, warehouses, loading docks, factories, schools,
       parks, parking lots, fires, emergencies, hospitals, stalled cars, snowy streets, dusty streets, road
         projects, bridges, logging sites, gas stations, power lines]}
  part: {label: Parts that they need, type: things, choices: [fire hoses, nozzles, ladders, sirens, flashing lights,
       stretchers, bucket teeth, digging buckets, steel tracks, plow blades, salt spreaders, sweeper brushes,
       tow hooks, tow chains, steel cables, lifting arms, lifting forks, trash scoops, mixing drums, concrete
         chutes, rollers, giant tires, mud flaps, air horns, trailer hitches, cargo straps, ramps, cutting
         blades, sliding doors, backup alarms]}
examples:
  - {typed: tracters, topic: tractors, load: [hay bales, pumpkins, feed sacks], site: [fields, farms], part: [giant tires, trailer hitches]}
  - {typed: I like the mail truck, topic: mail trucks, load: [packages, mailbags], site: [houses, apartment buildings], part: [sliding doors]}
  - {typed: watching diggers, topic: diggers, load: [rocks, pipes], site: [building sites, road projects], part: [bucket teeth, steel tracks]}
  - {typed: recycle truck, topic: recycling trucks, load: [bins, boxes, bags of cans], site: [neighborhoods, schools], part: [lifting arms]}
---
- {kind: tally, who: the driver (she), do: finish _, thing: jobs, per: on day, each: [2, 9], count: [2, 20],
   open: ["A driver goes to work in her {topic.one}.", "A driver climbs into her {topic.one} early each morning and starts the engine."]}
- {kind: tally, do: spot _, thing: "{topic}", per: in week, each: [2, 12], count: [2, 10],
   open: ["{Who} watches for {topic} around town.", "Whenever {who} sees {topic.a} at work, {he} waves to the driver."]}
- {kind: tally, who: "the {topic.one} (it)", do: move _, thing: "{load}", per: on day, each: [6, 60], count: [2, 20],
   open: ["A big {topic.one} is hard at work moving {load}.", "A big {topic.one} rumbles out to work early every morning."]}
- {kind: tally, who: the mechanic (he), do: fix _, thing: "{topic}", per: in month, each: [10, 40], count: [2, 12],
   open: ["A mechanic works on {topic}.", "When {topic} break down, a mechanic gets them back to work."]}
- {kind: tally, who: the driver (he), do: work _, thing: hours, per: in month, each: [90, 180], count: [2, 12], last_resort: true,
   open: ["A driver runs {topic.a}.", "Rain or shine, a driver is out on the job in his {topic.one}."]}
- {kind: tally, who: the driver (she), do: meet _, thing: children, per: at school, each: [20, 200], count: [2, 12],
   open: ["A driver takes her {topic.one} to schools.", "A driver visits schools with her {topic.one} and lets the children honk the horn."]}
- {kind: tally, who: the factory (it), do: build _, thing: "{topic}", per: in year, each: [1000, 6000], count: [2, 10],
   open: ["A factory builds {topic} all year.", "Year after year, shiny new {topic} roll out of a huge factory."]}
- {kind: tally, who: the truck fair (it), do: have _, thing: visitors, per: on day, each: [1000, 8000], count: [2, 4], last_resort: true,
   open: ["Kids can climb into {topic} at the truck fair.", "The longest line at the truck fair is for a turn in the seat of a real {topic.one}."]}
- {kind: tally, who: the driver (he), do: drive to _, thing: "{site}", per: in week, each: [3, 20], count: [2, 12],
   open: ["A driver goes from job to job in his {topic.one}.", "Whenever a call comes in for {topic.a}, a driver starts his engine and heads out."]}
- {kind: tally, who: the crew (it), do: drive to _, thing: "{site}", per: in year, each: [120, 900], count: [2, 8],
   open: ["A crew works with {topic} all year.", "Year after year, a crew heads out to work in its {topic}."]}
- {kind: tally, who: the team of drivers (it), do: move _, thing: "{load}", per: in year, each: [1000, 9000], count: [2, 10],
   open: ["A team of drivers uses {topic} all year.", "Year after year, a team of drivers keeps its {topic} rolling from job to job."]}
- {kind: stock, who: the mechanic (she), thing: bolts, get: buy _, lose: use _, each: [30, 400], last_resort: true,
   open: ["A mechanic repairs {topic}.", "Hard work shakes things loose on {topic}, so a mechanic keeps lots of spare parts."]}
- {kind: stock, who: the dealer (he), thing: "{topic}", get: receive _, lose: sell _, each: [10, 45],
   open: ["A dealer sells {topic}.", "A dealer has rows of brand-new {topic} parked on his lot."]}
- {kind: stock, who: the driver (he), thing: safety cones, get: get _, lose: give _ to other drivers, each: [10, 40],
   open: ["A driver carries safety cones for his {topic.one}.", "A driver uses cones to keep people at a safe distance while his {topic.one} is working."]}
- {kind: stock, who: the factory (it), thing: headlights, get: receive _, lose: use _, each: [1000, 4000],
   open: ["A factory puts headlights on new {topic}.", "A factory gives its {topic} bright lights for working before sunrise."]}
- {kind: stock, who: the parts shop (it), thing: "{part}", get: receive _, lose: sell _ to crews, each: [12, 90],
   open: ["A parts shop sells {part} for {topic}.", "Crews count on a parts shop for the {part} that keep their {topic} on the job."]}
- {kind: stock, who: the mechanic (he), thing: "{part}", get: buy _, lose: use _ for repairs, each: [10, 80],
   open: ["A mechanic keeps {topic} ready for work.", "Hard jobs wear out the parts on {topic}, so a mechanic keeps spares."]}
- {kind: pack, who: the manager (she), put: park _, thing: "{topic}", into: in row, each: [3, 9], count: [2, 25],
   open: ["A manager runs a big lot full of {topic}.", "At the end of the day, a manager finds a place for all the {topic} in the lot."]}
- {kind: pack, who: the mechanic (he), put: put _, thing: oil filters, into: on shelf, each: [4, 10], count: [3, 26], last_resort: true,
   open: ["A mechanic keeps spare parts for {topic}.", "A mechanic is stocking the garage where the {topic} come for their checkups."]}
- {kind: pack, put: park _, thing: "toy {topic}", into: in toy garage, each: [3, 8], count: [2, 25], price: [4, 12],
   open: ["{Who} helps at a play center full of toy {topic}.", "The toy {topic} at the play center have worked hard all day, and {who} is putting them away."]}
- {kind: pack, who: the worker (he), put: pack _, thing: mirrors, into: in crate, each: [14, 40], count: [3, 40], price: [8, 20], last_resort: true,
   open: ["A worker packs parts for {topic}.", "A worker is shipping the big mirrors that help the drivers of {topic} see behind them."]}
- {kind: pack, who: the worker (he), put: pack _, thing: "{part}", into: in crate, each: [3, 9], count: [3, 26], price: [10, 30],
   open: ["A worker ships parts for {topic}.", "A worker is sending out the parts that {topic} need to do their jobs."]}
- {kind: pack, who: the factory worker (she), put: park _, thing: "new {topic}", into: in lot, each: [14, 40], count: [2, 22],
   open: ["A factory worker moves brand-new {topic}.", "A factory worker drives each {topic.one} off the line and tests its horn."]}
- {kind: make, who: the worker (she), make: finish _, product: "{topic.one}", thing: warning lights, each: [3, 9], count: [3, 30],
   open: ["A worker puts the lights on new {topic}.", "Before new {topic} leave the factory, a worker adds their flashing lights."]}
- {kind: make, who: the driver (he), make: set up _, product: work zone, thing: cones, each: [4, 10], count: [2, 25],
   open: ["A driver gets work zones ready for {topic}.", "A driver is marking off safe places for the {topic} to do their jobs."]}
- {kind: make, make: build _, product: "model {topic.one}", thing: toy bricks, each: [25, 120], count: [2, 16], price: [5, 12],
   open: ["{Who} builds models of {topic}.", "{Who} looks closely at real {topic} so that {his} models have all the right parts."]}
- {kind: make, who: the worker (he), make: finish _, product: "{topic.one} cab", thing: control switches, each: [8, 30], count: [3, 26],
   open: ["A worker builds the cabs of {topic}.", "A worker wires up the switches that make each {topic.one} do its job."]}
- {kind: tally, who: "the {topic.one} (it)", do: use _, thing: fuel, unit: gallon, per: in hour, each: [1, 8], count: [2, 8],
   open: ["A big {topic.one} runs for hours.", "Hour after hour, the engine of a big {topic.one} keeps rumbling."]}
- {kind: tally, who: the driver (she), do: drive _, unit: mile, per: on day, each: [1, 12], count: [2, 10],
   open: ["A driver takes her {topic.one} to nearby jobs.", "A driver writes down how far her {topic.one} goes on the job."]}
- {kind: tally, who: the driver (he), do: spend _ at the controls, unit: hour, per: on day, each: [0.5, 8], count: [2, 10],
   open: ["A driver is learning to run {topic.a}.", "A new driver is learning what every lever and switch in {topic.a} does."]}
- {kind: stock, who: the mechanic (he), thing: oil, unit: gallon, get: get _, lose: use _ for oil changes, each: [1, 12], last_resort: true,
   open: ["A mechanic takes care of {topic}.", "The big engines in {topic} need fresh oil, and a mechanic sees that they get it."]}
- {kind: stock, who: the painter (she), thing: paint, unit: gallon, get: mix _, lose: use _, each: [1, 8], last_resort: true,
   open: ["A painter makes old {topic} look new.", "A painter is giving some scratched-up {topic} a bright new coat."]}
- {kind: pack, put: pour _, thing: soapy water, unit: gallon, into: in bucket, each: [1, 4], count: [2, 10],
   open: ["{Who} helps wash {topic.a}.", "{Who} is helping a driver get {topic.a} shiny for the town parade."]}
- {kind: make, who: the worker (he), make: decorate _, product: "{topic.one}", thing: safety tape, unit: yard, each: [3, 12], count: [2, 12],
   open: ["A worker puts shiny tape on {topic}.", "A worker adds shiny stripes to {topic} so that they are easy to see at night."]}
- {kind: make, make: build _, product: road, thing: sand, unit: pound, each: [0.5, 5], count: [2, 12],
   open: ["{Who} builds roads for {his} toy {topic}.", "{Who} is making a sandbox town where {his} toy {topic} can get to work."]}
- {kind: shop, at: at the truck fair, goods: {toy cone: [0.5, 2], toy hard hat: [2, 5], safety vest: [4, 9], "toy {topic.one}": [6, 16]},
   open: ["{Who} just sat in a real {topic.one}.", "After a turn in the driver's seat of {topic.a}, {who} wants to play driver at home."]}
- {kind: shop, who: the driver (she), at: at the parts store, goods: {fuse: [1, 3], light bulb: [2, 6], can of grease: [4, 9], wiper blade: [8, 18]}, last_resort: true,
   open: ["A driver needs parts for her {topic.one}.", "A driver found a few things to fix when she checked her {topic.one} this morning."]}
- {kind: shop, at: at the toy store, goods: {toy road sign: [0.5, 2], "mini {topic.one}": [1.5, 4], "{topic.one} kit": [7, 15], "remote-control {topic.one}": [12, 19]},
   open: ["{Who} collects toy {topic}.", "{Who} wants a whole crew of {topic} to work in {his} toy town."]}
- {kind: event, who: the driver (he), doing: "getting his {topic.one} ready", then: working on the job, hours: [6, 16], minutes: [20, 130],
   open: ["A driver has a job for his {topic.one}.", "A driver has a long day ahead in the cab of his {topic.one}."]}
- {kind: event, who: the mechanic (she), doing: fixing the engine, then: testing the brakes, hours: [7, 18], minutes: [30, 200],
   open: ["A mechanic is working on {topic.a}.", "A mechanic is hurrying to get {topic.a} back on the job."]}
- {kind: event, doing: "watching the {topic} work", then: drawing pictures of them, hours: [8, 17], minutes: [15, 80],
   open: ["{Who} loves to watch {topic}.", "{Who} has found a safe spot to watch some {topic} with {his} uncle."]}
- {kind: event, who: the driver (she), doing: "checking her {topic.one}", then: "driving to {site}", hours: [6, 16], minutes: [25, 150],
   open: ["A driver starts her day with her {topic.one}.", "A driver never takes her {topic.one} out until she has walked all around it."]}
- {kind: event, doing: "learning the controls of {topic.a}", then: "washing the {topic.one}", hours: [9, 17], minutes: [20, 70],
   open: ["{Who} is visiting a driver who runs {topic.a}.", "{Who} gets to climb up into the cab of a parked {topic.one} today."]}
- {kind: flat, who: the builder (he), thing: parking area, unit: yard, edge: fencing, cover: gravel, length: [14, 40], width: [12, 24], edge_price: [8, 20], cover_price: [3, 9], any_shape: true,
   open: ["A builder is making a parking area for {topic}.", "A builder is planning a parking area where the {topic} can stay overnight."]}
- {kind: flat, thing: sandbox, unit: foot, edge: wood trim, cover: netting, length: [4, 10], width: [3, 8], edge_price: [1, 4], cover_price: [1, 2], any_shape: true,
   open: ["{Who} drives toy {topic} in a sandbox.", "{Who} is turning a sandbox into a little town where {his} toy {topic} can work."]}
- {kind: flat, who: the mechanic (she), thing: work area, unit: yard, edge: yellow tape, cover: rubber matting, length: [7, 16], width: [4, 8], edge_price: [1, 2], cover_price: [6, 15], any_shape: true, last_resort: true,
   open: ["A mechanic needs a work area for {topic}.", "A mechanic is marking off a work area big enough to repair {topic.a}."]}
- {kind: flat, who: the teacher (he), thing: practice course, unit: yard, edge: orange fencing, cover: gravel, length: [20, 60], width: [12, 30], edge_price: [3, 9], cover_price: [3, 9], any_shape: true,
   open: ["A teacher is making a practice course for {topic}.", "A teacher needs a practice course where new drivers can learn to steer {topic}."]}
- {kind: flat, who: the painter (she), thing: door, unit: foot, edge: shiny safety tape, cover: bright paint, length: [4, 6], width: [3, 4], edge_price: [1, 3],
   open: ["A painter is working on the door of {topic.a}.", "A painter wants the door of {topic.a} to be easy to see on night jobs."]}
- {kind: box, who: the builder (she), thing: garage, unit: yard, length: [14, 24], width: [6, 12], height: [5, 7],
   open: ["A builder is making a garage for {topic}.", "A builder is putting up a tall garage to keep {topic} out of the rain."]}
- {kind: box, who: the driver (he), thing: toolbox, unit: inch, length: [16, 36], width: [8, 16], height: [8, 14],
   open: ["A driver keeps a toolbox on his {topic.one}.", "A driver carries a toolbox in case his {topic.one} needs a quick fix."]}
- {kind: pick, what: part, options: [engine, horn, brake, mirror, light], purpose: to check next, second: time, seconds: [morning, noon, evening],
   open: ["{Who} helps a driver look over {topic.a}.", "{Who} helps a driver look over {topic.a} before it goes back to work."]}
- {kind: pick, what: name, options: [Big Blue, Rumble, Tank, Dusty, Mighty Max], purpose: to give the machine, second: letter color, seconds: [white, black, gold],
   open: ["{Who} meets the crew's new {topic.one}.", "{Who} meets the crew's new {topic.one}, which is ready to start work."]}
- {kind: pick, what: piece of gear, options: [safety vest, helmet, work glove, headset, work boot], purpose: to try on, second: color, seconds: [orange, yellow, green],
   open: ["{Who} meets the driver of {topic.a}.", "{Who} meets the driver of {topic.a} and learns how to stay safe on the job."]}
- {kind: item, thing: "toy {topic.one}", unit: inch, each: [3, 7],
   open: ["{Who} has a toy {topic.one} with moving parts.", "{Who} has a toy {topic.one} with moving parts that work like the real thing."]}
- {kind: item, thing: tow strap, unit: foot, each: [15, 30],
   open: ["{Who} helps roll up the tow strap for {topic.a}.", "{Who} helps roll up the tow strap for {topic.a} that sometimes gets stuck in the mud."]}
- {kind: item, thing: radio, unit: ounce, each: [6, 14],
   open: ["{Who} tries the radio in the cab of {topic.a}.", "{Who} tries the radio in the cab of {topic.a} while the driver explains the buttons."]}
- {kind: item, thing: toolbox, unit: pound, each: [10, 35],
   open: ["{Who} finds the toolbox on {topic.a}.", "{Who} finds the toolbox on {topic.a} and learns what each tool is for."]}
- {kind: item, thing: bottle of glass cleaner, unit: cup, each: [2, 4],
   open: ["{Who} has a bottle of glass cleaner for the windows of {topic.a}.", "{Who} has a bottle of glass cleaner for the windows of {topic.a} so that the driver can see clearly."]}
- {kind: item, thing: wash bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a wash bucket to scrub {topic.a}.", "{Who} fills a wash bucket to scrub {topic.a} that is muddy from a hard day's work."]}
- {kind: outline, thing: door logo,
   open: ["{Who} designs a door logo for {topic.a}.", "{Who} designs a door logo for {topic.a} so that everyone will know its crew."]}
- {kind: outline, thing: warning sign,
   open: ["{Who} paints a warning sign that says {topic} are working.", "{Who} paints a warning sign that says {topic} are working, in colors that drivers cannot miss."]}
- {kind: solid, thing: roof light,
   open: ["{Who} makes a roof light for a model {topic.one}.", "{Who} makes a roof light for a model {topic.one}, so that it can flash while it works."]}
- {kind: solid, thing: model load,
   open: ["{Who} makes a model load for a toy {topic.one}.", "{Who} makes a model load for a toy {topic.one} to move across the sandbox."]}
- {kind: lines, thing: work routes,
   open: ["{Who} maps the work routes of some {topic}.", "{Who} maps the work routes of some {topic} to see where their drivers might meet."]}
- {kind: lines, thing: tracks,
   open: ["{Who} sketches the tracks left by {topic}.", "{Who} sketches the tracks left by {topic} on a muddy morning."]}
- {kind: tally, who: the parts company (it), do: make _, thing: bolts, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A parts company makes strong bolts for {topic}.", "A parts company makes the bolts that hold hardworking {topic} together."]}
- {kind: tally, who: the simulator game (it), do: give out _, thing: points, per: in week, each: [100000, 500000000], count: [2, 6],
   open: ["A simulator game lets players drive {topic}.", "A simulator game rewards players for each job that they finish with their {topic}."]}
