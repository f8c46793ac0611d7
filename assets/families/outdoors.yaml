label: outdoor trip
topic: activity
members: [camping, hiking, exploring, backpacking, geocaching, scouting, trail walking, mountain climbing, caving,
   orienteering, snowshoeing, tent camping, RV camping, cabin camping, glamping, picnicking, trekking,
   nature walking, adventuring, creek walking, rock scrambling, mountain hiking, day hiking, night hiking,
   winter hiking, desert hiking, forest hiking, waterfall hiking, hill walking, mountaineering, canyoneering,
   spelunking, cave exploring, beach camping, car camping, winter camping, hammock camping, lake camping,
   mountain camping, family camping, wilderness camping, canoe camping, letterboxing, animal tracking,
   wildlife watching, foraging, trailblazing, treasure hunting]
slots:
  gear: {label: Gear that people take for it, type: things, choices: [tents, sleeping bags, sleeping pads, lanterns,
       camp chairs, camp stoves, hammocks, backpacks, hiking poles, canteens, compasses, trail maps, headlamps,
       flashlights, helmets, ropes, harnesses, snowshoes, whistles, field guides, logbooks, magnifying glasses,
       picnic blankets, baskets, rain ponchos, nets]}
  find: {label: Things that people spot while doing it, type: things, choices: [animal tracks, deer, squirrels,
       chipmunks, hawks, woodpeckers, songbirds, bird nests, wildflowers, mushrooms, pine cones, ferns, butterflies,
       dragonflies, salamanders, frogs, lizards, crayfish, bats, cave crystals, fossils, mountain goats, hidden
         caches, trail flags, snow tracks, seashells, berry bushes]}
examples:
  - {typed: campng, topic: camping, gear: [tents, lanterns], find: [dragonflies, chipmunks]}
  - {typed: going on hikes, topic: hiking, gear: [hiking poles, canteens], find: [wildflowers, hawks]}
  - {typed: I like to explore outside, topic: exploring, gear: [compasses, magnifying glasses], find: [animal tracks, mushrooms]}
  - {typed: geocashing, topic: geocaching, gear: [logbooks, compasses], find: [hidden caches]}
---
- {kind: tally, do: spot _, thing: deer, per: on trip, each: [2, 9], count: [2, 10],
   open: ["{Who} looks for deer on {his} {topic} trips.", "{Who} has learned to move quietly on {topic} trips so that {he} won't scare the wildlife."]}
- {kind: tally, do: find _, thing: animal tracks, per: on day, each: [3, 20], count: [2, 7],
   open: ["{Who} is out {topic} with {his} family.", "While {he} is out {topic}, {who} keeps an eye on the ground to see who has passed by."]}
- {kind: tally, do: count _, thing: birds, per: on day, each: [10, 60], count: [2, 7],
   open: ["{Who} takes a notebook when {he} goes {topic}.", "Whenever {who} goes {topic}, {he} writes down the wildlife that {he} sees."]}
- {kind: tally, who: the ranger (she), do: hand out _, thing: maps, per: on day, each: [20, 250], count: [2, 30],
   open: ["A ranger helps people who come to go {topic}.", "A ranger greets everyone who comes to the state park to go {topic}."]}
- {kind: tally, who: the park (it), do: have _, thing: visitors, per: in month, each: [4000, 240000], count: [2, 12], last_resort: true,
   open: ["A national park is a great place for {topic}.", "Families travel a long way to go {topic} in a beautiful national park."]}
- {kind: tally, who: the ranger station (it), do: give out _, thing: trail maps, per: in year, each: [2000, 40000], count: [2, 10],
   open: ["A ranger station helps people go {topic} all year.", "Year after year, people stop at a ranger station before they go {topic}."]}
- {kind: tally, do: spot _, thing: "{find}", per: on trip, each: [3, 20], count: [2, 10],
   open: ["{Who} looks closely at everything while {topic}.", "On each {topic} trip, {who} writes what {he} finds in a field notebook."]}
- {kind: tally, who: the club (it), do: count _, thing: "{find}", per: in year, each: [100, 700], count: [2, 8],
   open: ["A club goes {topic} all year.", "Year after year, a club keeps a log of what it sees while {topic}."]}
- {kind: tally, who: the trail crew (it), do: clear _, thing: fallen branches, per: in year, each: [1000, 6000], count: [2, 8],
   open: ["A trail crew keeps the woods ready for {topic} all year.", "A trail crew moves fallen branches so that families can go {topic}."]}
- {kind: tally, do: pass _, thing: trail markers, per: on trip, each: [12, 90], count: [2, 10],
   open: ["{Who} leads the way on {his} family's {topic} trips.", "On {topic} trips, {who} uses a map and compass to keep everyone on track."]}
- {kind: stock, who: the ranger (he), thing: trail markers, get: make _, lose: use _ on the paths, each: [20, 150],
   open: ["A ranger marks paths before {topic} season.", "A ranger wants to be sure that nobody gets lost while {topic}."]}
- {kind: stock, who: the ranger (she), thing: junior ranger badges, get: receive _, lose: give _ to children, each: [25, 300],
   open: ["A ranger meets kids who love {topic}.", "A ranger rewards children who take care of nature while they are {topic}."]}
- {kind: stock, who: the park (it), thing: maps, get: print _, lose: hand out _, each: [1000, 12000],
   open: ["The park is ready for {topic} season.", "The park expects big crowds now that the weather is right for {topic}."]}
- {kind: stock, who: the guide (she), thing: "{gear}", get: buy _, lose: give _ to families, each: [10, 60],
   open: ["A guide helps families try {topic}.", "A guide has all the gear that beginners need to go {topic}."]}
- {kind: pack, put: put _, thing: granola bars, into: in backpack, each: [3, 8], count: [3, 25],
   open: ["{Who} is packing for a big {topic} trip with {his} club.", "{Who} is making sure that nobody in {his} club goes hungry on the {topic} trip."]}
- {kind: pack, who: the ranger (she), put: seat _, thing: visitors, into: on log bench, each: [3, 8], count: [3, 25], last_resort: true,
   open: ["A ranger is giving a talk about {topic}.", "A ranger is about to explain how to stay safe while {topic}."]}
- {kind: pack, put: put _, thing: photos, into: on page, each: [2, 8], count: [4, 36], last_resort: true,
   open: ["{Who} keeps a journal of {his} {topic} trips.", "{Who} is filling a nature journal with the best views from {his} {topic} trips."]}
- {kind: pack, put: put _, thing: peanuts, into: in snack bag, each: [15, 50], count: [3, 30], last_resort: true,
   open: ["{Who} packs snacks for a big {topic} trip.", "{Who} is packing trail snacks for everyone in {his} {topic} club."]}
- {kind: pack, who: the ranger (he), put: pack _, thing: maps, into: in box, each: [40, 150], count: [3, 30], price: [1, 3], last_resort: true,
   open: ["A ranger gets maps ready for {topic} season.", "A ranger is sending maps to every place in the park where people go {topic}."]}
- {kind: pack, who: the guide (he), put: put _, thing: children, into: in trail group, each: [3, 9], count: [3, 25],
   open: ["A guide is taking some children {topic}.", "A guide wants everyone to stay with a small group while {topic}."]}
- {kind: pack, who: the guide (he), put: pack _, thing: "{gear}", into: in gear bin, each: [3, 9], count: [2, 25], price: [6, 16],
   open: ["A guide is packing for a big {topic} trip.", "A guide checks every piece of gear before his club goes {topic}."]}
- {kind: pack, who: the ranger (she), put: put _, thing: compasses, into: in gear box, each: [13, 30], count: [2, 20], price: [3, 9],
   open: ["A ranger teaches kids to find their way while {topic}.", "A ranger lends out compasses so that nobody gets lost while {topic}."]}
- {kind: make, who: the guide (she), make: make _, product: safety kit, thing: bandages, each: [4, 10], count: [3, 28], price: [4, 10],
   open: ["A guide makes safety kits for {topic}.", "A guide never lets a group go {topic} without a safety kit."]}
- {kind: make, who: the ranger (he), make: build _, product: trail marker, thing: stones, each: [4, 10], count: [3, 28],
   open: ["A ranger builds stone trail markers for people who go {topic}.", "A ranger is stacking stones to show the way to people who go {topic}."]}
- {kind: make, who: the ranger (she), make: build _, product: footbridge, thing: boards, each: [14, 60], count: [2, 12],
   open: ["A ranger builds bridges for people who go {topic}.", "A ranger is building bridges so that people can keep their boots dry while {topic}."]}
- {kind: make, make: make _, product: bag of trail mix, thing: almonds, each: [15, 45], count: [3, 30], price: [1, 3],
   open: ["{Who} makes trail mix for {his} {topic} club.", "{Who} has a secret trail mix recipe that {his} {topic} club loves."]}
- {kind: tally, do: walk _, unit: mile, per: on day, each: [0.5, 6], count: [2, 7],
   open: ["{Who} is away {topic} with {his} family.", "With a map in {his} pocket, {who} is off {topic} with {his} family."]}
- {kind: tally, do: drink _, thing: water, unit: liter, per: on day, each: [0.75, 2.5], count: [2, 7],
   open: ["{Who} takes a canteen when {he} goes {topic}.", "{Who} knows how important it is to drink enough while {topic}."]}
- {kind: tally, do: pick up _, thing: litter, unit: pound, per: on trip, each: [0.25, 4], count: [2, 10],
   open: ["{Who} cleans up on {his} {topic} trips.", "On every {topic} trip, {who} tries to leave the land cleaner than {he} found it."]}
- {kind: stock, thing: trail mix, unit: pound, get: make _, lose: give away _, each: [0.5, 3],
   open: ["{Who} brings trail mix when {he} goes {topic}.", "{Who} is in charge of the snacks for {his} family's {topic} trip."]}
- {kind: stock, who: the guide (she), thing: rope, unit: yard, get: buy _, lose: use up _, each: [2, 12],
   open: ["A guide takes rope when she goes {topic}.", "A guide has found that rope always comes in handy while {topic}."]}
- {kind: pack, put: pour _, thing: water, unit: liter, into: in canteen, each: [0.5, 2], count: [2, 12],
   open: ["{Who} is getting ready to go {topic}.", "Before {his} group sets off {topic}, {who} makes sure that there is enough to drink."]}
- {kind: make, make: make _, product: tarp line, thing: cord, unit: foot, each: [4, 10], count: [2, 12], price: [1, 4],
   open: ["{Who} cuts lines to hold up a rain tarp while {topic}.", "Rain clouds are rolling in on the {topic} trip, so {who} is cutting lines to tie down the tarps."]}
- {kind: shop, at: at the outdoor store, goods: {whistle: [1, 3.5], trail map: [2, 5], compass: [5, 12], flashlight: [6, 16]},
   open: ["{Who} needs gear for {topic}.", "{Who} has a list of things to pack before {he} goes {topic}."]}
- {kind: shop, at: at the park store, goods: {granola bar: [1, 2.5], park patch: [2.5, 5], bird guide: [6, 14]},
   open: ["{Who} has been {topic} in the park.", "After a day of {topic}, {who} stops at the little store by the park gate."]}
- {kind: shop, at: at the gear swap, goods: {backpack clip: [1, 4], pair of wool socks: [3, 8], canteen: [4, 10], headlamp: [7, 16]},
   open: ["{Who} is gearing up for {topic}.", "{Who} wants to be ready for anything on {his} next {topic} trip."]}
- {kind: event, doing: following a trail, then: exploring a creek, hours: [8, 18], minutes: [30, 160],
   open: ["{Who} is out {topic}.", "The sun is shining, and {who} is out {topic} with {his} family."]}
- {kind: event, doing: riding to the park, then: walking in the woods, hours: [7, 17], minutes: [40, 180],
   open: ["{Who} is going {topic} today.", "{Who} is up early because {his} family is going {topic} today."]}
- {kind: event, who: the ranger (he), doing: clearing the trail, then: putting up signs, hours: [7, 17], minutes: [30, 180],
   open: ["A ranger gets the park ready for {topic}.", "After a windy night, a ranger is making the park safe for {topic}."]}
- {kind: event, doing: "checking {his} gear", then: "{topic}", hours: [7, 17], minutes: [25, 120],
   open: ["{Who} is ready for a day of {topic}.", "{Who} has studied the map and can't wait to go {topic}."]}
- {kind: event, doing: "looking for {find}", then: following the map back, hours: [8, 17], minutes: [25, 110],
   open: ["{Who} is {topic} with a guide.", "While {topic}, {who} has a guide who knows where to look for everything."]}
- {kind: flat, thing: tarp, unit: foot, edge: rope, length: [6, 14], width: [4, 10],
   open: ["{Who} needs a tarp to take {topic}.", "{Who} wants a tarp to keep {his} gear dry when {he} goes {topic}."]}
- {kind: flat, who: the ranger (she), thing: lookout deck, unit: foot, edge: railing, cover: wood flooring, length: [7, 24], width: [5, 14], edge_price: [4, 14], cover_price: [3, 8], any_shape: true,
   open: ["A ranger is planning a lookout deck for people who go {topic}.", "A ranger is planning a lookout deck where people can enjoy the view while {topic}."]}
- {kind: flat, who: the ranger (he), thing: picnic spot, unit: yard, edge: log fencing, cover: mulch, length: [5, 20], width: [3, 12], edge_price: [5, 15], cover_price: [1, 4], any_shape: true, last_resort: true,
   open: ["A ranger is making a picnic spot for people who go {topic}.", "A ranger is clearing a shady picnic spot for people who get tired while {topic}."]}
- {kind: flat, thing: shelter roof, unit: foot, edge: rope, cover: waterproof cloth, length: [4, 9], width: [3, 7], any_shape: true,
   open: ["{Who} is making a shelter roof to use while {topic}.", "{Who} wants a shelter roof in case rain comes while {he} is out {topic}."]}
- {kind: flat, thing: trail map, unit: inch, edge: tape, cover: waterproof plastic, length: [12, 30], width: [9, 20],
   open: ["{Who} takes a trail map when {he} goes {topic}.", "{Who} has marked every creek and hill on {his} trail map for {topic}."]}
- {kind: box, thing: cooler, unit: inch, length: [16, 28], width: [10, 16], height: [10, 16], last_resort: true,
   open: ["{Who} packs a cooler to go {topic}.", "{Who} is filling a cooler with lunch for {his} family's {topic} trip."]}
- {kind: box, who: the ranger (she), thing: food locker, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3],
   open: ["A ranger has a food locker for people who go {topic}.", "A ranger set up a food locker to keep raccoons out of people's snacks while they are {topic}."]}
- {kind: pick, what: trail snack, options: [trail mix, granola, jerky, apple, popcorn], purpose: to pack, second: drink, seconds: [water, juice, cocoa],
   open: ["{Who} packs food to go {topic}.", "{Who} packs food to go {topic}, knowing that fresh air makes everyone hungry."]}
- {kind: pick, what: outdoor skill, options: [map reading, knot tying, bandaging, tracking, packing], purpose: to practice, second: teacher, seconds: [ranger, guide, scout leader],
   open: ["{Who} wants to get better at {topic}.", "{Who} wants to get better at {topic} before the next big trip."]}
- {kind: pick, what: piece of gear, options: [compass, headlamp, whistle, backpack, canteen], purpose: to buy, second: color, seconds: [orange, green, blue],
   open: ["{Who} visits a gear shop before going {topic}.", "{Who} visits a gear shop before going {topic} with the outdoor club."]}
- {kind: item, thing: safety whistle, unit: inch, each: [2, 4],
   open: ["{Who} clips on a safety whistle to go {topic}.", "{Who} clips on a safety whistle to go {topic}, just as the guide taught."]}
- {kind: item, thing: rope, unit: foot, each: [10, 30],
   open: ["{Who} coils a rope before going {topic}.", "{Who} coils a rope before going {topic}, since it is handy for so many jobs."]}
- {kind: item, thing: headlamp, unit: ounce, each: [2, 8],
   open: ["{Who} tests a headlamp before going {topic}.", "{Who} tests a headlamp before going {topic}, in case the trip runs past dark."]}
- {kind: item, thing: backpack, unit: pound, each: [5, 15],
   open: ["{Who} loads a backpack to go {topic}.", "{Who} loads a backpack to go {topic} and does not want to carry too much."]}
- {kind: item, thing: canteen, unit: cup, each: [2, 4],
   open: ["{Who} fills a canteen before going {topic}.", "{Who} fills a canteen before going {topic} far from any faucet."]}
- {kind: item, thing: water jug, unit: gallon, each: [2, 5],
   open: ["{Who} fills a water jug for a big {topic} trip.", "{Who} fills a water jug for a big {topic} trip, so that the whole group can refill their bottles."]}
- {kind: outline, thing: trail marker,
   open: ["{Who} paints a trail marker for a new {topic} route.", "{Who} paints a trail marker for a new {topic} route so that nobody takes a wrong turn."]}
- {kind: outline, thing: backpack patch,
   open: ["{Who} designs a backpack patch for a new {topic} club.", "{Who} designs a backpack patch for a new {topic} club to wear on every trip."]}
- {kind: solid, thing: lantern,
   open: ["{Who} makes a lantern for {his} next {topic} trip.", "{Who} makes a battery-powered lantern for {his} next {topic} trip."]}
- {kind: solid, thing: gear case,
   open: ["{Who} makes a waterproof gear case for {topic}.", "{Who} makes a waterproof gear case for {topic} in rain or snow."]}
- {kind: lines, thing: trails,
   open: ["{Who} maps the trails for a big {topic} trip.", "{Who} maps the trails for a big {topic} trip, marking the best places to rest."]}
- {kind: lines, thing: compass routes,
   open: ["{Who} draws compass routes before going {topic}.", "{Who} draws compass routes before going {topic}, using a ruler and a park map."]}
- {kind: tally, who: the outdoor club (it), do: log _, thing: steps, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An outdoor club tracks its members' {topic} trips.", "Members of an outdoor club wear step counters whenever they go {topic}."]}
- {kind: tally, who: the map app (it), do: load _, thing: maps, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A map app helps people go {topic}.", "People check a map app to find their way when they go {topic}."]}
