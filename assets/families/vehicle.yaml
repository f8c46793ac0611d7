label: vehicle
topic: plural
members: [cars, trains, airplanes, boats, helicopters, motorcycles, race cars, sports cars, jets, ships, sailboats,
   submarines, buses, school buses, pickup trucks, Jeeps, steam trains, bullet trains, subway trains, cruise
     ships, speedboats, dirt bikes, go-karts, Lamborghinis, Ferraris, Teslas, snowmobiles, limousines,
   electric cars, monster trucks, trucks, Corvettes, Bugattis, McLarens, BMWs, Camaros, Cybertrucks, supercars,
   muscle cars, classic cars, convertibles, hot rods, lowriders, SUVs, minivans, vans, RVs, camper vans,
   taxis, golf carts, four-wheelers, ATVs, dune buggies, mopeds, Harleys, minibikes, double-decker buses,
   trolleys, streetcars, monorails, freight trains, passenger trains, steam engines, jumbo jets, fighter
     jets, biplanes, seaplanes, cargo planes, private jets, blimps, tugboats, ferries, yachts, motorboats,
   pontoon boats, houseboats, cargo ships, ocean liners, steamboats, Jet Skis, airboats, vehicles]
slots:
  part: {label: Parts that they have several of, type: things, choices: [rotor blades, seats, windows, sails,
       ropes, wheels, tires, mirrors, brakes, giant tires, shocks, axles, headlights, taillights, hubcaps,
       bumpers, doors, seat belts, windshields, spoilers, batteries, engines, jet engines, propellers, wing
         flaps, landing lights, anchors, rudders, portholes, life rings, periscopes, handlebars, kickstands,
       exhaust pipes, skis, whistles, horns, steering wheels]}
examples:
  - {typed: helicoptors, topic: helicopters, part: [rotor blades, seats, windows]}
  - {typed: I like sailboats, topic: sailboats, part: [sails, ropes]}
  - {typed: riding the train, topic: trains, part: [wheels, seats, windows]}
  - {typed: motorbike, topic: motorcycles, part: [tires, mirrors, brakes]}
---
- {kind: tally, who: the mechanic (she), do: check _, thing: "{topic}", per: on day, each: [2, 9], count: [2, 20],
   open: ["A mechanic keeps {topic} running well.", "A mechanic looks over {topic} from front to back to be sure that they are safe."]}
- {kind: tally, who: the engineer (he), do: run _, thing: tests, per: on day, each: [3, 14], count: [2, 20],
   open: ["An engineer is testing a new {topic.one}.", "An engineer wants to find out just what his brand-new {topic.one} can do."]}
- {kind: tally, who: the mechanic (he), do: replace _, thing: "{part}", per: in month, each: [6, 60], count: [2, 12],
   open: ["A mechanic repairs {topic}.", "A mechanic runs a busy shop where worn-out {topic} get new parts."]}
- {kind: tally, who: the mechanic (she), do: tighten _, thing: bolts, per: on day, each: [20, 180], count: [2, 20],
   open: ["A mechanic is rebuilding an old {topic.one}.", "Piece by piece, a mechanic is making a rusty old {topic.one} as good as new."]}
- {kind: tally, do: add _, thing: pieces, per: on day, each: [15, 120], count: [2, 12],
   open: ["{Who} is building a big model {topic.one}.", "{Who} is building a model {topic.one} with parts that really move."]}
- {kind: tally, who: "the {topic.one} (it)", do: travel _, thing: miles, per: in year, each: [1000, 9000], count: [2, 10],
   open: ["An old {topic.one} still runs well after many years.", "An old {topic.one} still goes out on trips every year, and its owner keeps a log."]}
- {kind: tally, who: the museum (it), do: have _, thing: visitors, per: in month, each: [3000, 60000], count: [2, 12], last_resort: true,
   open: ["A museum is full of famous {topic}.", "People come to a museum to get a close look at famous {topic} from long ago."]}
- {kind: tally, do: spot _, thing: "{topic}", per: on day, each: [4, 30], count: [2, 5],
   open: ["{Who} is at a big show of {topic}.", "{Who} can tell {topic} apart from far away, and this show has plenty of them."]}
- {kind: tally, who: the factory (it), do: make _, thing: "{part}", per: in year, each: [1000, 40000], count: [2, 10],
   open: ["A factory makes parts for {topic} all year.", "Year after year, a factory sends parts to the people who build {topic}."]}
- {kind: tally, who: the toy factory (it), do: make _, thing: "model {topic}", per: in month, each: [2000, 60000], count: [2, 12],
   open: ["A toy factory makes models of {topic}.", "A toy factory copies real {topic} down to the smallest part."]}
- {kind: tally, who: the inspector (she), do: check _, thing: "{part}", per: in month, each: [100, 600], count: [2, 12],
   open: ["An inspector makes sure that {topic} are safe.", "No {topic.one} leaves until an inspector has looked it over."]}
- {kind: stock, who: the repair shop (it), thing: "{part}", get: receive _, lose: use _, each: [12, 120],
   open: ["A repair shop fixes {topic}.", "A repair shop keeps spare parts for all kinds of {topic}."]}
- {kind: stock, thing: "model {topic}", get: collect _, lose: trade away _, each: [10, 45],
   open: ["{Who} collects models of {topic}.", "{Who} can name every kind of {topic.one} in {his} collection of models."]}
- {kind: stock, who: the mechanic (he), thing: screws, get: buy _, lose: use _, each: [30, 300], last_resort: true,
   open: ["A mechanic is fixing up {topic.a}.", "A mechanic wants his old {topic.one} to be ready in time for a big show."]}
- {kind: stock, thing: building bricks, get: get _, lose: give _ to a friend, each: [40, 400],
   open: ["{Who} is designing {his} own {topic.one} out of building bricks.", "{Who} is building the {topic.one} of {his} dreams out of bricks."]}
- {kind: stock, who: the factory (it), thing: bolts, get: receive _, lose: use _, each: [2000, 40000], last_resort: true,
   open: ["A factory builds {topic}.", "It takes lots of strong parts for a factory to put {topic} together."]}
- {kind: stock, who: the museum (it), thing: "model {topic}", get: collect _, lose: give _ to other museums, each: [20, 200],
   open: ["A museum shows how {topic} have changed.", "A museum has models of {topic} from long ago right up to today."]}
- {kind: pack, put: put _, thing: "model {topic}", into: on shelf, each: [3, 9], count: [2, 25],
   open: ["{Who} helps set up a show of model {topic}.", "{Who} is helping {his} model club show off all its {topic}."]}
- {kind: pack, who: the mechanic (he), put: put _, thing: tools, into: in drawer, each: [4, 10], count: [3, 25], last_resort: true,
   open: ["A mechanic who fixes {topic} is tidying up.", "After a long day of fixing {topic}, a mechanic puts everything back in its place."]}
- {kind: pack, who: the worker (she), put: pack _, thing: "{part}", into: in crate, each: [3, 8], count: [3, 30], price: [10, 30],
   open: ["A worker ships parts for {topic}.", "A worker is sending parts to the factory where new {topic} are built."]}
- {kind: pack, who: the mechanic (she), put: put _, thing: bolts, into: in bin, each: [20, 90], count: [3, 30], price: [2, 6], last_resort: true,
   open: ["A mechanic is taking apart {topic.a}.", "A mechanic is taking apart an old {topic.one}, and she doesn't want to lose a single piece."]}
- {kind: pack, who: the toy maker (he), put: pack _, thing: "toy {topic}", into: in box, each: [14, 48], count: [4, 60], price: [1, 3],
   open: ["A toy maker makes tiny {topic}.", "A toy maker is shipping tiny {topic} that look just like the real thing."]}
- {kind: pack, who: the mechanic (he), put: put _, thing: "{part}", into: on rack, each: [4, 12], count: [3, 25], price: [15, 40],
   open: ["A mechanic saves good parts from old {topic}.", "A mechanic is taking apart worn-out {topic} so that their parts can be used again."]}
- {kind: pack, put: put _, thing: "mini {topic}", into: in carrying case, each: [13, 36], count: [2, 20], price: [4, 12],
   open: ["{Who} helps a club that collects mini {topic}.", "{Who} is sorting a club's mini {topic} from slowest to fastest."]}
- {kind: make, make: build _, product: "wooden {topic.one}", thing: pieces of wood, each: [4, 10], count: [3, 25], price: [4, 12],
   open: ["{Who} builds {topic} out of wood.", "{Who} is sanding and gluing little wooden {topic} in {his} grandpa's workshop."]}
- {kind: make, who: the engineer (she), make: build _, product: dashboard, thing: switches, each: [3, 10], count: [3, 28],
   open: ["An engineer builds the controls for {topic}.", "An engineer is wiring up the controls for some brand-new {topic}."]}
- {kind: make, make: build _, product: "model {topic.one}", thing: toy bricks, each: [25, 140], count: [2, 14], price: [5, 14],
   open: ["{Who} builds models of {topic}.", "{Who} studies pictures of real {topic} to get {his} models just right."]}
- {kind: tally, who: "the {topic.one} (it)", do: travel _, unit: mile, per: on test run, each: [1, 12], count: [2, 10],
   open: ["A new {topic.one} is making test runs.", "Engineers watch closely as a new {topic.one} sets out on its test runs."]}
- {kind: tally, do: work _, unit: hour, per: in week, each: [1, 6], count: [2, 10],
   open: ["{Who} is building a remote-control {topic.one}.", "{Who} can't wait to steer the remote-control {topic.one} that {he} is building."]}
- {kind: tally, who: "the remote-control {topic.one} (it)", do: travel _, unit: mile, per: on test run, each: [0.25, 2], count: [2, 8],
   open: ["A remote-control {topic.one} goes on test runs.", "On its test runs, a remote-control {topic.one} zips along until its battery runs low."]}
- {kind: stock, who: the painter (she), thing: paint, unit: gallon, get: mix _, lose: use _, each: [1, 10],
   open: ["A painter adds stripes to {topic}.", "A painter is giving some plain {topic} bold new stripes."]}
- {kind: stock, who: the engineer (he), thing: wire, unit: yard, get: get _, lose: use _, each: [2, 12],
   open: ["An engineer is wiring the lights on {topic.a}.", "An engineer is hooking up the lights and controls of a new {topic.one}."]}
- {kind: pack, who: the mechanic (she), put: pour _, thing: oil, unit: quart, into: in can, each: [1, 5], count: [2, 12],
   open: ["A mechanic oils the parts of {topic}.", "A mechanic keeps oil close at hand to help {topic} run smoothly."]}
- {kind: make, make: make _, product: "model {topic.one}", thing: clay, unit: pound, each: [0.25, 2], count: [2, 12], price: [3, 9],
   open: ["{Who} designs {topic} out of clay.", "Like a real designer, {who} tries out {his} ideas for new {topic} in clay."]}
- {kind: shop, at: at the hobby shop, goods: {paintbrush: [1, 3], jar of paint: [1.5, 4], tube of glue: [2, 5], "{topic.one} kit": [9, 19]},
   open: ["{Who} wants to build a model {topic.one}.", "{Who} has cleared a spot on {his} shelf for a new model {topic.one}."]}
- {kind: shop, who: the mechanic (he), at: at the parts store, goods: {fuse: [1, 3], switch: [2.5, 7], can of polish: [5, 11], oil filter: [7, 18]}, last_resort: true,
   open: ["A mechanic needs things to fix {topic.a}.", "A mechanic is almost done fixing up an old {topic.one}."]}
- {kind: shop, at: at the model show, goods: {"{topic.one} decal": [0.5, 2], "mini {topic.one}": [2, 5], "wooden {topic.one}": [6, 13], "remote-control {topic.one}": [12, 19]},
   open: ["{Who} is shopping for more model {topic}.", "{Who} wants to buy model {topic} that {he} doesn't have in {his} collection yet."]}
- {kind: event, doing: "looking at the {topic}", then: asking a guide how they work, hours: [9, 17], minutes: [20, 80],
   open: ["{Who} is at a museum full of {topic}.", "{Who} has been waiting for weeks to visit a museum full of {topic}."]}
- {kind: event, who: the mechanic (she), doing: "repairing the {topic.one}", then: testing it, hours: [7, 18], minutes: [35, 200],
   open: ["A mechanic is working on {topic.a}.", "A mechanic has promised to get {topic.a} running by tonight."]}
- {kind: event, doing: "building a model {topic.one}", then: painting it, hours: [9, 19], minutes: [30, 150],
   open: ["{Who} has a new model {topic.one} kit.", "It is a rainy day, and {who} has a brand-new model {topic.one} kit to open."]}
- {kind: event, doing: learning the controls, then: "steering a pretend {topic.one}", hours: [9, 17], minutes: [15, 60],
   open: ["{Who} is finding out how to steer {topic.a}.", "A museum has a machine that lets {who} feel what it is like to steer {topic.a}."]}
- {kind: event, who: the mechanic (he), doing: "checking the {part}", then: "taking the {topic.one} on a test run", hours: [7, 18], minutes: [30, 140],
   open: ["A mechanic is getting {topic.a} ready to go.", "A mechanic heard a strange rattle coming from {topic.a}."]}
- {kind: flat, thing: display board, unit: foot, edge: wood trim, cover: felt, length: [3, 10], width: [3, 6], edge_price: [1, 3], cover_price: [1, 2], any_shape: true,
   open: ["{Who} is making a display board for {his} model {topic}.", "{Who} is planning a display board where {his} model {topic} can be seen in action."]}
- {kind: flat, who: the builder (he), thing: viewing deck, unit: yard, edge: railing, cover: wood flooring, length: [5, 20], width: [3, 10], edge_price: [9, 25], cover_price: [10, 30], any_shape: true, last_resort: true,
   open: ["A builder is making a viewing deck for fans of {topic}.", "A builder is making a viewing deck where people can watch {topic} up close."]}
- {kind: flat, who: the engineer (she), thing: drawing, unit: inch, edge: tape, cover: clear plastic, length: [24, 48], width: [16, 36],
   open: ["An engineer made a drawing of a new {topic.one}.", "An engineer has finished a drawing that shows every part of her new {topic.one}."]}
- {kind: flat, who: the designer (she), thing: decal, unit: inch, edge: silver trim, cover: shiny film, length: [5, 14], width: [3, 8], any_shape: true,
   open: ["A designer is making a decal for the side of {topic.a}.", "A designer wants a bold decal that will make her new {topic.one} stand out."]}
- {kind: flat, thing: test course, unit: foot, edge: tape, length: [8, 24], width: [4, 12], edge_price: [1, 2], any_shape: true,
   open: ["{Who} is making a test course for {his} toy {topic.one}.", "{Who} wants a test course with sharp corners for steering {his} remote-control {topic.one}."]}
- {kind: box, thing: display case, unit: inch, length: [10, 24], width: [5, 10], height: [5, 10],
   open: ["{Who} keeps {his} best model {topic.one} in a display case.", "{Who} has a clear display case to keep the dust off {his} best model {topic.one}."]}
- {kind: box, who: the worker (he), thing: crate, unit: foot, length: [4, 9], width: [3, 6], height: [2, 5],
   open: ["A worker packs parts for {topic} in a crate.", "A worker is filling a wooden crate with heavy parts for {topic}."]}
- {kind: pick, what: paint design, options: [flames, stripes, lightning, stars, checkers], purpose: to use, second: color, seconds: [red, blue, silver],
   open: ["{Who} is painting a model {topic.one}.", "{Who} is painting a model {topic.one} and wants it to look fast."]}
- {kind: pick, what: job, options: [designer, mechanic, painter, builder, inspector], purpose: to try, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} visits a place that builds {topic}.", "{Who} visits a place that builds {topic}, where kids can try the work."]}
- {kind: pick, what: name, options: [Comet, Thunder, Zoom, Flash, Ranger], purpose: to give the model, second: letter color, seconds: [gold, white, black],
   open: ["{Who} has finished a model {topic.one}.", "{Who} has finished a model {topic.one}, right down to the smallest part."]}
- {kind: item, thing: "die-cast {topic.one}", unit: inch, each: [2, 6],
   open: ["{Who} has a shiny die-cast {topic.one}.", "{Who} has a shiny die-cast {topic.one} with tiny parts that really move."]}
- {kind: item, thing: strap, unit: foot, each: [6, 20],
   open: ["{Who} hands a strap to a mechanic who is fixing {topic.a}.", "{Who} brings a long strap so that a mechanic can lift a heavy part out of {topic.a}."]}
- {kind: item, thing: wrench, unit: ounce, each: [4, 14],
   open: ["{Who} hands a wrench to a mechanic fixing {topic.a}.", "{Who} hands a wrench to a mechanic fixing {topic.a} and watches how the job is done."]}
- {kind: item, thing: toolbox, unit: pound, each: [8, 30],
   open: ["{Who} brings a toolbox to help fix {topic.a}.", "{Who} brings a toolbox to help fix {topic.a} with a mechanic."]}
- {kind: item, thing: bottle of polish, unit: cup, each: [1, 4],
   open: ["{Who} has a bottle of polish for shining {topic.a}.", "{Who} has a bottle of polish for shining {topic.a} until it gleams like new."]}
- {kind: item, thing: wash bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a wash bucket to help scrub {topic.a}.", "{Who} fills a wash bucket to help scrub {topic.a} that is dirty from a long trip."]}
- {kind: outline, thing: decal,
   open: ["{Who} designs a decal for the side of {topic.a}.", "{Who} designs a decal for the side of {topic.a}, using colors that stand out."]}
- {kind: outline, thing: dashboard screen,
   open: ["{Who} draws a dashboard screen for a future {topic.one}.", "{Who} draws a dashboard screen for a future {topic.one}, with a place to show the speed."]}
- {kind: solid, thing: cargo load,
   open: ["{Who} makes a cargo load for a toy {topic.one} to deliver.", "{Who} makes a cargo load for a toy {topic.one} to carry across the room."]}
- {kind: solid, thing: show trophy,
   open: ["{Who} makes a show trophy for the best {topic.one}.", "{Who} uses old nuts and bolts to make a show trophy for the best model {topic.one}."]}
- {kind: lines, thing: routes,
   open: ["{Who} maps the routes of some {topic}.", "{Who} maps the routes of some {topic} to see where they might meet."]}
- {kind: lines, thing: racing stripes,
   open: ["{Who} draws racing stripes for a model {topic.one}.", "{Who} draws racing stripes for a model {topic.one} before opening the paint."]}
- {kind: tally, who: the parts company (it), do: make _, thing: bolts, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A parts company makes bolts for {topic}.", "Machines at a parts company turn out bolts for {topic} day and night."]}
- {kind: tally, who: the simulator game (it), do: give out _, thing: points, per: in week, each: [100000, 500000000], count: [2, 6],
   open: ["A simulator game lets players steer {topic}.", "A simulator game rewards players who handle their {topic} smoothly."]}
