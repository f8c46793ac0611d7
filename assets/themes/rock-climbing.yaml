name: rock climbing
family: solo-sport
also: [climbing, bouldering, climbing walls]
slots:
  move: [climbs, reaches]
  gear: [harnesses, ropes, chalk bags]
without: [warm-up hops, balance drill, jog _, headband, outfit, ribbons, awards stage, rule book, starting group]
---
- {kind: tally, do: finish _, thing: climbs, per: on day, each: [3, 12], count: [2, 12],
   open: ["{Who} goes rock climbing at the gym.", "{Who} clips in, chalks {his} hands, and starts up the rock climbing wall."]}
- {kind: tally, do: grab _, thing: holds, per: in week, each: [150, 600], count: [2, 12],
   open: ["{Who} is on the rock climbing team.", "{Who} reaches from hold to hold on the way up the rock climbing wall."]}
- {kind: tally, who: the pro climber (she), do: climb _, thing: feet, per: in week, each: [1500, 6000], count: [2, 10],
   open: [A pro climber goes rock climbing on tall cliffs., A pro climber finds tiny cracks for her fingers in the steep rock.]}
- {kind: stock, who: the route setter (he), thing: climbing holds, get: buy _, lose: give _ to a school gym, each: [30, 400],
   open: [A route setter works at a rock climbing gym., A route setter swaps old holds for new ones on a rock climbing wall.]}
- {kind: stock, who: the factory (it), thing: carabiners, get: make _, lose: ship _ to climbers, each: [1000, 9000],
   open: [A factory makes carabiners for rock climbing., A factory tests each rock climbing clip to be sure that it will hold a climber.]}
- {kind: stock, who: the guide (she), thing: carabiners, get: buy _, lose: give _ to climbers, each: [10, 60],
   open: [A guide leads rock climbing trips., A rock climbing guide uses strong clips called carabiners to hold her ropes.]}
- {kind: pack, put: clip _, thing: carabiners, into: on gear sling, each: [3, 9], count: [2, 25], price: [4, 9],
   open: ["{Who} is sorting gear at rock climbing camp.", "After a day on the cliffs, {who} helps sort the rock climbing gear."]}
- {kind: pack, who: the guide (he), put: put _, thing: climbers, into: on rope team, each: [3, 5], count: [2, 25],
   open: [A guide is running a rock climbing camp., A guide makes sure that everyone at rock climbing camp has partners to hold the rope.]}
- {kind: pack, who: the route setter (she), put: put _, thing: climbing holds, into: in crate, each: [15, 40], count: [2, 22], price: [4, 9],
   open: [A route setter is clearing a rock climbing wall., A route setter is taking down the old holds at the rock climbing gym.]}
- {kind: make, who: the route setter (he), make: build _, product: boulder route, thing: holds, each: [5, 12], count: [2, 26],
   open: [A route setter plans short rock climbing routes., A route setter makes each short rock climbing route a puzzle for hands and feet.]}
- {kind: make, who: the gear maker (she), make: sew _, product: climbing harness, thing: buckles, each: [3, 4], count: [2, 25], price: [35, 60],
   open: [A gear maker sews harnesses for rock climbing., A gear maker checks every stitch in her rock climbing harnesses.]}
- {kind: tally, do: climb _, unit: yard, per: on try, each: [2, 12], count: [2, 8],
   open: ["{Who} keeps trying a hard rock climbing route.", "On each try, {who} reaches for the bell at the top of the rock climbing wall."]}
- {kind: tally, do: hang for _, unit: second, per: on try, each: [3, 12], count: [2, 8],
   open: ["{Who} tries hanging from a tiny rock climbing hold.", "{Who} hangs from a hold again and again to build strong fingers for rock climbing."]}
- {kind: pack, put: pour _, thing: chalk, unit: ounce, into: in chalk bag, each: [0.5, 4], count: [2, 12],
   open: ["{Who} fills chalk bags for the rock climbing team.", "{Who} knows that chalk keeps fingers from slipping in rock climbing."]}
- {kind: make, who: the hold maker (he), make: mold _, product: climbing hold, thing: resin, unit: pound, each: [0.25, 3], count: [2, 12],
   open: [A hold maker shapes holds for rock climbing walls., "A hold maker creates bright, bumpy holds for a rock climbing gym."]}
- {kind: shop, at: at the climbing shop, goods: {block of chalk: [1.5, 4], roll of finger tape: [3, 6], carabiner: [6, 14], chalk bag: [10, 19]},
   open: ["{Who} is getting ready to go rock climbing.", "{Who} wants {his} own gear for the rock climbing wall."]}
- {kind: shop, at: at the climbing gym, goods: {hold bolt: [0.5, 1.5], foothold: [2, 4], hold brush: [4, 8], handhold: [5, 14]},
   open: ["{Who} is helping to build a rock climbing wall at home.", "{Who}'s family is turning a garage wall into a place for rock climbing."]}
- {kind: event, doing: practicing knots, then: climbing the tall wall, hours: [9, 19], minutes: [20, 70],
   open: ["{Who} has a rock climbing lesson.", "{Who} has tightened {his} harness for a rock climbing lesson."]}
- {kind: event, doing: hiking to the cliff, then: climbing with a guide, hours: [7, 17], minutes: [35, 150],
   open: ["{Who} is going rock climbing outdoors.", "Today {who} will try rock climbing on a real cliff."]}
- {kind: flat, who: the builder (she), thing: climbing wall, unit: foot, edge: trim, cover: plywood, length: [20, 40], width: [13, 19], cover_price: [2, 4],
   open: [A builder is making a wall for rock climbing., A builder is planning a climbing wall covered with colorful holds.]}
- {kind: flat, who: the route setter (he), thing: wall panel, unit: foot, edge: trim, cover: gritty paint, length: [4, 10], width: [3, 6], any_shape: true,
   open: [A route setter is adding a wall panel for rock climbing., A route setter wants a tilted wall panel to make the rock climbing harder.]}
- {kind: flat, who: the coach (she), thing: landing zone, unit: foot, edge: tape, cover: thick foam, length: [6, 14], width: [4, 8], any_shape: true, cover_price: [4, 8],
   open: [The rock climbing coach is making a landing zone., The rock climbing coach wants a soft landing zone under the boulder wall.]}
- {kind: box, thing: crash pad, unit: inch, length: [36, 48], width: [24, 32], height: [3, 5],
   open: ["{Who} takes a crash pad when {he} goes rock climbing.", "Before {he} climbs a boulder, {who} lays a thick crash pad below it."]}
- {kind: pick, what: climbing hold, options: [jug hold, crimp hold, round hold, pinch hold, pocket hold], purpose: to practice on, second: wall, seconds: [low wall, tall wall, steep wall],
   open: ["{Who} works on grips for rock climbing.", "{Who} is studying the holds at the rock climbing gym."]}
- {kind: pick, what: climbing move, options: [heel hook, toe hook, high step, hand swap, drop knee], purpose: to learn, second: route color, seconds: [green, yellow, blue],
   open: ["{Who} learns rock climbing moves.", "{Who} is stuck on a tricky rock climbing route."]}
- {kind: item, thing: carabiner, unit: inch, each: [3, 4],
   open: ["{Who} clips a carabiner to a climbing harness.", "{Who} is checking that a carabiner is locked before rock climbing."]}
- {kind: item, thing: climbing rope, unit: pound, each: [6, 10],
   open: ["{Who} coils a climbing rope.", "{Who} is carrying a climbing rope to the base of the rock wall."]}
- {kind: item, thing: water pouch, unit: cup, each: [4, 8],
   open: ["{Who} fills a water pouch for rock climbing.", "{Who} is packing a water pouch for a day of climbing on the cliffs."]}
- {kind: outline, thing: climbing wall panel,
   open: ["{Who} designs a climbing wall panel with holds for a tricky climb.", "{Who} is coloring a climbing wall panel and planning where the holds will go."]}
- {kind: solid, thing: climbing hold,
   open: ["{Who} makes a model climbing hold.", "{Who} is shaping a new climbing hold for the bouldering wall."]}
- {kind: lines, thing: climbing routes,
   open: ["{Who} draws straight climbing routes on a wall map.", "{Who} is mapping the climbing routes that run straight across the rock wall."]}
- {kind: tally, who: the climbing app (it), do: record _, thing: finished climbs, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A climbing app tracks routes around the world.", "Rock climbers everywhere log each climb in a climbing app."]}
