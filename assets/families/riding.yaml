label: riding on wheels
topic: activity
members: [skateboarding, biking, scooter riding, roller skating, rollerblading, mountain biking, cycling, longboarding,
   inline skating, unicycling, hoverboarding, dirt jumping, pump track riding, bike racing, freestyle scootering,
   caster boarding, road biking, street skating, roller derby, bike riding, BMX, BMX racing, BMX biking,
   freestyle BMX, scootering, trick scootering, quad skating, jam skating, trail biking, downhill biking,
   track cycling, cyclocross, vert skating, penny boarding, ripstiking]
slots:
  trick: {label: Easy tricks or moves in it, type: things, choices: [ollies, kickflips, kickturns, shove-its, manuals,
       drop-ins, grinds, slides, wheelies, bunny hops, tailwhips, bar spins, jumps, curb hops, ramp jumps,
       spins, crossovers, backward glides, toe stops, quick stops, tight turns, U-turns, figure eights, zigzags,
       hops, pivots]}
examples:
  - {typed: skatebording, topic: skateboarding, trick: [ollies, kickflips, kickturns]}
  - {typed: riding my scooter, topic: scooter riding, trick: [bunny hops, tailwhips]}
  - {typed: I like mountain bikes, topic: mountain biking, trick: [wheelies, jumps, bunny hops]}
  - {typed: rollerskates, topic: roller skating, trick: [spins, crossovers]}
---
- {kind: tally, do: do _, thing: laps, per: on day, each: [3, 15], count: [2, 20],
   open: ["{Who} practices {topic} at the park.", "Helmet buckled, {who} heads to the loop at the park to practice {topic}."]}
- {kind: tally, do: learn _, thing: tricks, per: in month, each: [2, 8], count: [2, 10],
   open: ["{Who} is getting good at {topic}.", "Every time {who} falls while practicing {topic}, {he} gets up and tries again."]}
- {kind: tally, do: do _, thing: "{trick}", per: at practice, each: [3, 30], count: [2, 20],
   open: ["{Who} works on tricks at {topic} practice.", "At every {topic} practice, {who} puts on {his} pads and works on {his} favorite trick."]}
- {kind: tally, do: try _, thing: "{trick}", per: in week, each: [15, 120], count: [2, 10],
   open: ["{Who} is getting ready for the {topic} contest.", "The {topic} contest is coming, and {who} wants {his} best trick to be perfect."]}
- {kind: tally, do: weave around _, thing: cones, per: on run, each: [10, 30], count: [2, 12],
   open: ["{Who} takes practice runs at {topic} camp.", "At {topic} camp, {who} takes run after run to get better at sharp turns."]}
- {kind: tally, who: the coach (she), do: teach _, thing: new students, per: in month, each: [15, 90], count: [2, 10],
   open: ["A coach helps kids learn {topic}.", "A coach shows children who are new to {topic} how to start, steer, and stop."]}
- {kind: tally, do: roll over _, thing: bumps, per: on run, each: [10, 36], count: [2, 12],
   open: ["{Who} takes runs on a bumpy {topic} track.", "On each run down the {topic} track, {who} bends {his} knees to keep {his} speed."]}
- {kind: tally, who: the park (it), do: have _, thing: visitors, per: in month, each: [1000, 9000], count: [2, 12], last_resort: true,
   open: ["A new park was built just for {topic}.", "People come from far away to try the ramps and paths at a new {topic} park."]}
- {kind: tally, who: the factory (it), do: make _, thing: wheels, per: in month, each: [3000, 90000], count: [2, 12],
   open: ["A factory makes wheels for {topic}.", "A factory tests all its {topic} wheels to be sure that they spin smoothly."]}
- {kind: tally, do: do _, thing: "{trick}", per: in month, each: [100, 400], count: [2, 10],
   open: ["{Who} practices {topic} tricks after school.", "{Who} rolls back for another try until {his} {trick} look smooth."]}
- {kind: tally, who: the club (it), do: finish _, thing: laps, per: in month, each: [1000, 6000], count: [2, 12],
   open: ["The {topic} club circles the track at the park.", "The {topic} club's wheels hum around the track all afternoon."]}
- {kind: tally, who: the pro (he), do: practice _, thing: "{trick}", per: in year, each: [2000, 15000], count: [2, 8],
   open: ["A pro trains for {topic} contests all year.", "Year after year, a pro in {topic} repeats the basics before he tries anything big."]}
- {kind: stock, who: the shop owner (he), thing: wheels, get: buy _, lose: sell _, each: [20, 200],
   open: ["A shop owner sells parts for {topic}.", "When wheels wear out from too much {topic}, everyone goes to the same shop owner."]}
- {kind: stock, who: the coach (she), thing: helmets, get: get _, lose: give _ to beginners, each: [12, 90],
   open: ["A coach helps kids try {topic}.", "A coach wants every child in town to have a safe way to try {topic}."]}
- {kind: stock, who: the builder (he), thing: wooden planks, get: buy _, lose: use _ for ramps, each: [20, 160],
   open: ["A builder is making ramps for {topic}.", "A builder is adding new ramps to the town's {topic} park."]}
- {kind: stock, who: the factory (it), thing: wheel bearings, get: make _, lose: ship _ to shops, each: [1000, 9000],
   open: ["A factory makes bearings for {topic} wheels.", "A factory makes the little parts that keep {topic} wheels rolling fast."]}
- {kind: pack, put: put _, thing: helmets, into: on shelf, each: [3, 9], count: [3, 25],
   open: ["{Who} helps clean up at {topic} camp.", "When the wheels stop rolling at {topic} camp, {who} helps put the gear away."]}
- {kind: pack, who: the shop owner (she), put: put _, thing: wheel bearings, into: in tin, each: [4, 8], count: [3, 40], price: [1, 3],
   open: ["A shop owner sorts parts for {topic}.", "A shop owner is sorting the little parts that make {topic} wheels spin fast."]}
- {kind: pack, put: put _, thing: knee pads, into: in bin, each: [4, 12], count: [3, 25], price: [4, 10],
   open: ["{Who} sorts safety gear for the {topic} club.", "{Who} is helping the {topic} club get its safety gear ready for beginners."]}
- {kind: pack, who: the shop owner (he), put: put _, thing: bolts, into: in jar, each: [20, 90], count: [3, 30], price: [1, 3], last_resort: true,
   open: ["A shop owner fixes {topic} gear.", "A shop owner who repairs {topic} gear is tidying up his workbench."]}
- {kind: pack, who: the shop owner (she), put: pack _, thing: "{topic} helmets", into: in carton, each: [12, 24], count: [2, 22], price: [2, 5],
   open: ["A shop owner ships helmets to {topic} camps.", "A shop owner wants everyone who tries {topic} to be safe in a spill."]}
- {kind: make, make: set up _, product: practice course, thing: cones, each: [4, 12], count: [2, 25],
   open: ["{Who} helps set up for {topic} camp.", "{Who} is laying out twisty courses for the beginners at {topic} camp."]}
- {kind: make, who: the builder (she), make: build _, product: ramp, thing: planks, each: [4, 12], count: [2, 25], price: [25, 60],
   open: ["A builder makes small ramps for {topic}.", "A builder makes low ramps for children who are new to {topic}."]}
- {kind: make, make: make _, product: trick video, thing: clips, each: [3, 9], count: [2, 25],
   open: ["{Who} makes videos of {his} {topic} tricks.", "{Who} has filmed {his} friends' best {topic} tricks and is ready to edit."]}
- {kind: make, who: the builder (he), make: build _, product: ramp, thing: screws, each: [24, 96], count: [2, 16],
   open: ["A builder is adding ramps to the {topic} park.", "A builder wants every ramp at the {topic} park to be strong and safe."]}
- {kind: make, who: the coach (she), make: mark _, product: trick lane, thing: cones, each: [4, 9], count: [2, 25],
   open: ["The {topic} coach is marking lanes for {trick}.", "The {topic} coach wants everyone to have room to try {trick}."]}
- {kind: tally, do: travel _, unit: mile, per: on day, each: [0.5, 5], count: [2, 12],
   open: ["{Who} practices {topic} on the park trail.", "{Who} loves to feel the wind rush by when {he} practices {topic} on the park trail."]}
- {kind: tally, do: coast _, unit: yard, per: on try, each: [3, 12], count: [2, 8],
   open: ["{Who} tries coasting at {topic} practice.", "At {topic} practice, {who} measures how far {he} can roll on each try."]}
- {kind: tally, do: "spend _ practicing {trick}", unit: hour, per: in week, each: [0.5, 4], count: [2, 12],
   open: ["{Who} is learning {trick} at the {topic} park.", "{Who} straps on {his} helmet for {topic} and keeps working on {his} {trick}."]}
- {kind: tally, do: roll _ downhill, unit: mile, per: in week, each: [0.25, 3], count: [2, 10],
   open: ["{Who} practices {topic} on a gentle hill.", "{Who} loves the part of {topic} when the hill does all the work."]}
- {kind: stock, who: the builder (she), thing: paint, unit: gallon, get: buy _, lose: use _ on the ramps, each: [0.5, 6],
   open: ["A builder is painting the {topic} park.", "A builder is giving the ramps at the {topic} park some bright new colors."]}
- {kind: stock, thing: glow tape, unit: foot, get: buy _, lose: use _, each: [1, 8],
   open: ["{Who} is adding glow tape to {his} {topic} gear.", "{Who} wants to be easy to see when {he} practices {topic} with {his} friends."]}
- {kind: stock, who: the shop owner (she), thing: wheel grease, unit: ounce, get: buy _, lose: use _ on squeaky wheels, each: [0.5, 8],
   open: ["A shop owner tunes up wheels for {topic}.", "A shop owner knows that {topic} is more fun when wheels spin freely."]}
- {kind: pack, who: the builder (he), put: pour _, thing: concrete, unit: gallon, into: in ramp mold, each: [4, 12], count: [2, 8],
   open: ["A builder is making little ramps for {topic}.", "A builder is making low ramps for beginners to roll over at the {topic} park."]}
- {kind: make, who: the builder (he), make: build _, product: rail, thing: steel pipe, unit: foot, each: [4, 12], count: [2, 10],
   open: ["A builder is making rails for the {topic} park.", "A builder is cutting pipe for the new rails at the {topic} park."]}
- {kind: shop, at: at the sports shop, goods: {reflector: [1.5, 4], helmet sticker: [0.75, 3], clip-on light: [4, 10], roll of reflective tape: [4, 9]},
   open: ["{Who} needs gear for {topic}.", "{Who} has been saving up to fix up {his} {topic} gear."]}
- {kind: shop, at: at the wheel shop, goods: {wheel bearing: [1, 3], axle nut: [0.5, 1.5], wheel light: [4, 9], bottle of bearing oil: [4, 8]},
   open: ["{Who} wants faster wheels for {topic}.", "All that {topic} has made {who}'s wheels squeak."]}
- {kind: shop, at: "at the park's gear stand", goods: {practice cone: [1, 3], wheel light: [2.5, 6], pair of padded gloves: [6, 12], small ramp: [14, 19]},
   open: ["{Who} is ready to try {topic} tricks.", "{Who} wants to be safe and seen when {he} rolls through the {topic} park."]}
- {kind: event, doing: doing warm-up laps, then: "practicing {trick}", hours: [9, 18], minutes: [15, 60],
   open: ["{Who} is at the {topic} park.", "{Who} gets to the {topic} park early, before it is crowded."]}
- {kind: event, doing: practicing turns, then: filming tricks with friends, hours: [9, 18], minutes: [30, 130],
   open: ["{Who} has all day for {topic}.", "The sun is out and the ground is dry, so {who} is ready for {topic}."]}
- {kind: event, who: the builder (she), doing: fixing the ramps, then: painting the rails, hours: [7, 17], minutes: [45, 200],
   open: ["A builder is working at the {topic} park.", "A builder is getting the {topic} park ready for a big contest."]}
- {kind: event, doing: "practicing {trick}", then: riding the ramps, hours: [9, 18], minutes: [25, 125],
   open: ["{Who} is at {topic} camp.", "{Who} has {his} helmet and pads on for a day of {topic} camp."]}
- {kind: event, doing: "checking {his} wheels and pads", then: rolling along the park trail, hours: [9, 18], minutes: [10, 50],
   open: ["{Who} is heading out for some {topic}.", "{Who} always checks {his} gear before {topic}."]}
- {kind: flat, who: the builder (he), thing: platform, unit: foot, edge: railing, cover: plywood, length: [5, 16], width: [3, 8], edge_price: [4, 12], cover_price: [1, 4], any_shape: true,
   open: ["A builder is making a platform for the {topic} park.", "A builder is making a platform for the top of the tallest ramp at the {topic} park."]}
- {kind: flat, who: the builder (she), thing: practice area, unit: yard, edge: fencing, cover: concrete, length: [7, 30], width: [5, 18], edge_price: [8, 20], cover_price: [20, 45], any_shape: true,
   open: ["A builder is planning a practice area for {topic}.", "A builder is planning a smooth practice area for children who are new to {topic}."]}
- {kind: flat, thing: ramp, unit: inch, edge: bright tape, cover: grip tape, length: [30, 60], width: [20, 36],
   open: ["{Who} has a small ramp for {topic}.", "{Who} and {his} aunt have built a small ramp for {topic} in the driveway."]}
- {kind: flat, thing: trick zone, unit: yard, edge: rope, length: [5, 14], width: [3, 8], edge_price: [1, 2], any_shape: true,
   open: ["{Who} is marking a trick zone for {topic}.", "{Who} is marking a trick zone on the blacktop where {he} can practice {trick}."]}
- {kind: flat, who: the builder (she), thing: landing pad, unit: foot, edge: steel edging, cover: plywood, length: [8, 20], width: [4, 10], edge_price: [3, 8], cover_price: [1, 4], any_shape: true,
   open: ["A builder is making a landing pad at the {topic} park.", "A builder wants a smooth landing pad at the bottom of the big {topic} ramp."]}
- {kind: box, who: the builder (he), thing: trick box, unit: foot, length: [4, 10], width: [2, 5], height: [1, 2],
   open: ["A builder made a trick box for the {topic} park.", "A builder has made a sturdy trick box for the middle of the {topic} park."]}
- {kind: box, thing: gear bin, unit: inch, length: [18, 30], width: [12, 18], height: [10, 16], last_resort: true,
   open: ["{Who} keeps {his} {topic} pads in a gear bin.", "After {topic}, {who} drops {his} helmet and pads into a gear bin by the door."]}
- {kind: pick, what: riding skill, options: [turning, stopping, balancing, speed control, weaving], purpose: to practice, second: pace, seconds: [slow, steady, quick],
   open: ["{Who} is getting better at {topic}.", "{Who} is planning a practice day for friends who love {topic}."]}
- {kind: pick, what: helmet design, options: [flames, galaxy, checkers, shark, lightning], purpose: to get, second: strap color, seconds: [black, red, blue],
   open: ["{Who} needs a new helmet for {topic}.", "{Who} is shopping for helmets with the {topic} club."]}
- {kind: pick, what: safety gear, options: [helmet, knee pads, elbow pads, gloves, wrist guards], purpose: to replace, second: color, seconds: [black, green, purple],
   open: ["{Who} checks the gear for {topic}.", "{Who} knows that good gear makes {topic} safer."]}
- {kind: item, thing: wheel tool, unit: inch, each: [3, 6],
   open: ["{Who} carries a wheel tool for {topic}.", "{Who} tightens a loose nut with a wheel tool before {topic}."]}
- {kind: item, thing: practice ramp, unit: foot, each: [4, 10],
   open: ["{Who} has a practice ramp for {topic}.", "{Who} is helping to set up a low practice ramp for {topic}."]}
- {kind: item, thing: helmet, unit: ounce, each: [9, 14],
   open: ["{Who} wears a helmet for {topic}.", "{Who} always buckles {his} helmet before {topic}."]}
- {kind: item, thing: gear bag, unit: pound, each: [4, 15],
   open: ["{Who} packs a gear bag for {topic}.", "{Who} has stuffed pads and tools into a gear bag for a day of {topic}."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4],
   open: ["{Who} takes a water bottle along for {topic}.", "{Who} stops for a sip from {his} water bottle after a long day of {topic}."]}
- {kind: item, thing: wash bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a wash bucket to clean up after {topic}.", "{Who} has filled a wash bucket to scrub dusty wheels after {topic}."]}
- {kind: outline, thing: helmet sticker,
   open: ["{Who} draws a helmet sticker for {topic}.", "{Who} is designing a helmet sticker for everyone in {his} {topic} club."]}
- {kind: outline, thing: practice zone,
   open: ["{Who} designs a practice zone for {topic}.", "{Who} is coloring a plan of a smooth practice zone for {topic}."]}
- {kind: solid, thing: obstacle,
   open: ["{Who} makes a model obstacle for {topic}.", "{Who} is modeling an obstacle for riders to steer around in a dream {topic} park."]}
- {kind: solid, thing: course marker,
   open: ["{Who} makes a course marker for {topic}.", "{Who} is making a course marker to weave around at {topic} practice."]}
- {kind: lines, thing: riding paths,
   open: ["{Who} maps the riding paths of a {topic} park.", "{Who} is planning straight riding paths for {his} dream {topic} park."]}
- {kind: lines, thing: wheel tracks,
   open: ["{Who} draws the wheel tracks left after {topic}.", "{Who} is sketching the straight wheel tracks left on the ground after a wet day of {topic}."]}
- {kind: tally, who: the riding channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A riding channel posts {topic} videos.", "Riders everywhere learn new {topic} skills from a riding channel."]}
- {kind: tally, who: the video app (it), do: count _, thing: likes, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["Riders share {topic} clips on a video app.", "The best {topic} clips on a video app get likes from all over the world."]}
