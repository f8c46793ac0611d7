name: camping
family: outdoors
also: [going camping, camping trips, camping out, tents]
slots:
  gear: [tents, sleeping bags, lanterns]
  find: [fireflies, chipmunks, pine cones]
---
- {kind: tally, do: roast _, thing: marshmallows, per: on trip, each: [3, 14], count: [2, 8],
   open: ["{Who} loves the campfire on camping trips.", "On camping trips, {who} turns {his} marshmallows slowly until they are golden."]}
- {kind: tally, do: spot _, thing: fireflies, per: on night, each: [10, 70], count: [2, 6],
   open: ["{Who} is camping for a few nights.", "Each night of {his} camping trip, {who} watches from the door of the tent."]}
- {kind: tally, who: the campground (it), do: welcome _, thing: campers, per: in week, each: [150, 900], count: [2, 14],
   open: [A campground sits beside a lake., "All summer, tents pop up at a campground beside a lake."]}
- {kind: tally, who: the state park (it), do: welcome _, thing: campers, per: in month, each: [1000, 6000], count: [2, 8],
   open: [A state park is a favorite place for camping., "Night after night, tents and campfires dot the woods of a state park."]}
- {kind: tally, who: the camp store (it), do: sell _, thing: bundles of firewood, per: in year, each: [1000, 9000], count: [2, 8],
   open: [A camp store keeps campfires going all year., "Year after year, campers stop at the camp store before they light their fires."]}
- {kind: stock, thing: sticks, get: gather _, lose: burn _ in the campfire, each: [12, 60],
   open: ["{Who} helps {his} dad with the campfire.", "On a long camping trip, {who} helps {his} dad with the fire each night."]}
- {kind: stock, who: the leader (he), thing: tent stakes, get: buy _, lose: give _ to campers, each: [16, 90],
   open: [A leader runs a camping club., "Camping trips can be windy, so a leader wants every tent held down."]}
- {kind: pack, who: the leader (she), put: put _, thing: campers, into: in tent, each: [3, 6], count: [2, 25], price: [30, 60],
   open: [A leader is planning a big camping trip., A leader is working out where everyone will sleep on a camping trip.]}
- {kind: pack, who: the ranger (he), put: put _, thing: logs, into: in bundle, each: [5, 10], count: [3, 40],
   open: [A ranger gets firewood ready for campers., A ranger knows that every family at the campground will want a fire tonight.]}
- {kind: pack, who: the leader (he), put: load _, thing: sleeping bags, into: in gear bin, each: [3, 8], count: [2, 22], price: [8, 18],
   open: [A leader is packing for a camping trip., A leader has rolled up the sleeping bags for the whole camping club.]}
- {kind: pack, put: put _, thing: marshmallows, into: in campfire kit, each: [13, 30], count: [3, 24], price: [1, 3],
   open: ["{Who} gets s'mores ready for camping.", "{Who} wants every family at the campground to roast marshmallows tonight."]}
- {kind: make, make: put up _, product: tent, thing: stakes, each: [6, 12], count: [2, 16],
   open: ["{Who} is camping with {his} whole club.", "{Who} wants to get the campsite ready before dark."]}
- {kind: make, make: make _, product: campfire ring, thing: stones, each: [12, 24], count: [2, 10],
   open: ["{Who} helps a ranger fix up a campground.", "{Who} is helping a ranger make safe places for campers to build fires."]}
- {kind: make, make: make _, product: "s'more", thing: chocolate squares, each: [3, 6], count: [3, 28],
   open: ["{Who} makes s'mores while camping.", "The campfire has burned down to coals, and {who} is ready to make s'mores."]}
- {kind: tally, who: the camp stove (it), do: burn _, thing: fuel, unit: ounce, per: at meal, each: [0.5, 4], count: [2, 10],
   open: [A camp stove cooks the meals on a camping trip., "At each meal of a camping trip, a little camp stove hisses under the pan."]}
- {kind: tally, do: pour _, thing: water, unit: gallon, per: on campfire, each: [0.5, 4], count: [2, 7],
   open: ["{Who} helps put out campfires while camping.", "Before {he} crawls into the tent, {who} makes sure that each campfire is cold."]}
- {kind: pack, put: pour _, thing: hot cocoa, unit: cup, into: in mug, each: [0.75, 1.5], count: [2, 12],
   open: ["{Who} makes cocoa on {his} camping trip.", "The stars are out over the campsite, and {who} has a warm treat for everyone."]}
- {kind: make, make: make _, product: tent rope, thing: cord, unit: yard, each: [1, 4], count: [2, 12],
   open: ["{Who} is putting up tents on a camping trip.", "{Who} is tying down the tents so that they stay put all night at the campsite."]}
- {kind: shop, at: at the camp store, goods: {tent stake: [0.5, 2], roasting stick: [1.5, 4], bundle of firewood: [5, 9], lantern: [9, 19]},
   open: ["{Who} needs supplies for camping by a lake.", "The sun is going down, and {who} needs a few things for the campsite."]}
- {kind: shop, at: at the camping store, goods: {fire starter: [1, 3], camp mug: [2.5, 6], tent patch kit: [4, 9], camp pillow: [8, 17]},
   open: ["{Who} is going camping.", "{Who} is getting ready to sleep in a tent under the stars."]}
- {kind: event, doing: setting up the campsite, then: sitting by the campfire, hours: [15, 21], minutes: [25, 100],
   open: ["{Who} is on a camping trip.", "{Who} and {his} family have found the perfect spot for camping."]}
- {kind: event, doing: hiking to the campsite, then: setting up camp, hours: [9, 19], minutes: [40, 200],
   open: ["{Who} is camping deep in the woods.", "{Who} has a tent and a sleeping bag strapped to {his} pack for a night of camping."]}
- {kind: event, doing: rolling up sleeping bags, then: taking down the tents, hours: [7, 13], minutes: [15, 50],
   open: ["{Who} is packing up the campsite.", "The camping trip is over, and {who} wants to leave no trace behind."]}
- {kind: flat, thing: tent floor, unit: foot, edge: waterproof tape, cover: foam padding, length: [7, 14], width: [5, 9], cover_price: [1, 2],
   open: ["{Who} is checking the tent floor before going camping.", "{Who} wants the tent floor to be dry and comfy on {his} camping trip."]}
- {kind: flat, thing: rain tarp, unit: foot, edge: rope, cover: waterproof coating, length: [6, 14], width: [3, 10], any_shape: true,
   open: ["{Who} is making a rain tarp for camping.", "{Who} wants to hang a rain tarp over the tent on {his} camping trip."]}
- {kind: flat, who: the ranger (she), thing: tent site, unit: yard, edge: log edging, cover: wood mulch, length: [4, 10], width: [3, 8], edge_price: [4, 12], cover_price: [1, 4], any_shape: true,
   open: [A ranger is clearing a tent site for campers., "A ranger has found a flat, shady spot for a new tent site at the campground."]}
- {kind: box, who: the ranger (he), thing: bear box, unit: foot, length: [3, 5], width: [2, 3], height: [2, 4],
   open: [A ranger puts a bear box at a campsite., A ranger shows campers how to lock their food in a steel bear box at night.]}
- {kind: pick, what: campfire food, options: [s'more, hot dog, popcorn, corn, baked apple], purpose: to cook, second: drink, seconds: [cocoa, cider, water],
   open: ["{Who} gets hungry on a camping trip.", "{Who} gets hungry on a camping trip as the campfire starts to crackle."]}
- {kind: pick, what: campsite, options: [lakeside, forest, meadow, mountain, riverbank], purpose: to book, second: shelter, seconds: [tent, cabin, camper],
   open: ["{Who} plans a weekend of camping.", "{Who} plans a weekend of camping under the stars."]}
- {kind: item, thing: tent stake, unit: inch, each: [4, 7],
   open: ["{Who} finds a spare tent stake while camping.", "{Who} needs a long tent stake so that the wind cannot lift {his} tent."]}
- {kind: item, thing: tent, unit: pound, each: [4, 15],
   open: ["{Who} carries a tent to a camping spot.", "{Who} carries a tent to a camping spot and looks for flat ground."]}
- {kind: item, thing: camp shower, unit: gallon, each: [2, 5],
   open: ["{Who} fills a camp shower on a camping trip.", "{Who} fills a camp shower on a camping trip and leaves it to warm in the sun."]}
- {kind: outline, thing: tent floor,
   open: ["{Who} draws a tent floor for a dream camping trip.", "{Who} draws the tent floor for {his} dream tent, with a place for every sleeping bag."]}
- {kind: solid, thing: tent light,
   open: ["{Who} makes a tent light for camping.", "{Who} makes a tent light for camping, to read by after the campfire is out."]}
- {kind: lines, thing: tent ropes,
   open: ["{Who} sketches the tent ropes at {his} campsite.", "{Who} sketches the tent ropes at {his} campsite, each pulled tight to a stake."]}
- {kind: tally, who: the candy factory (it), do: make _, thing: marshmallows, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A candy factory makes marshmallows for camping season.", "A candy factory is busy, because everyone who goes camping wants s'mores."]}
