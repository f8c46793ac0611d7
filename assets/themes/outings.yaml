- name: fishing
  family: fishing
  also: [going fishing, catching fish, fishing trips]
  slots: {catch: [bluegills, catfish, trout], bait: [worms, minnows, crickets]}
  scenes:
    - {kind: tally, do: "catch _", thing: bluegills, per: on trip, each: [3, 15], count: [2, 12],
       open: ["{Who} takes fishing trips to the pond.", "On {his} fishing trips, {who} watches the bobber until it dips under."]}
    - {kind: tally, do: "make _", thing: casts, per: in hour, each: [12, 50], count: [2, 5],
       open: ["{Who} is fishing for bass for a few hours.", "Hour after hour, {who} aims {his} fishing lure at the edge of the lily pads."]}
    - {kind: tally, who: the hatchery (it), do: "put _", thing: trout, per: in river, each: [1000, 9000], count: [2, 12],
       open: ["A hatchery stocks rivers for fishing.", "Every spring, a hatchery gets the rivers ready for trout fishing."]}
    - {kind: tally, who: the fishing club (it), do: "catch _", thing: perch, per: in month, each: [100, 600], count: [2, 8],
       open: ["A fishing club meets at the lake.", "A fishing club drops its lines by the sunken logs where yellow perch hide."]}
    - {kind: stock, thing: worms, get: "dig up _", lose: "use _ for bait", each: [12, 50],
       open: ["{Who} needs bait for fishing.", "{Who} knows that the best fishing worms hide under damp leaves."]}
    - {kind: stock, who: the hatchery (it), thing: young bass, get: "raise _", lose: "release _ into lakes", each: [2000, 30000],
       open: ["A hatchery raises bass for fishing.", "A hatchery keeps the lakes full so that the bass fishing stays good."]}
    - {kind: stock, who: the bait shop (it), thing: minnows, get: "net _", lose: "sell _", each: [60, 600],
       open: ["A bait shop opens early for fishing.", "People stop at a bait shop for a bucket of minnows before they go fishing."]}
    - {kind: pack, put: "put _", thing: worms, into: in bait cup, each: [10, 24], count: [2, 25],
       open: ["{Who} helps at a bait shop.", "{Who} is getting bait ready for people who go fishing at the lake."]}
    - {kind: pack, who: the shop owner (she), put: "put _", thing: bobbers, into: in bag, each: [3, 9], count: [3, 35],
       open: ["A shop owner sells fishing gear by the lake.", "A shop owner is bagging red and white bobbers for the kids' fishing derby."]}
    - {kind: pack, put: "put _", thing: lures, into: in tackle tray, each: [3, 9], count: [2, 25], price: [2, 6],
       open: ["{Who} is sorting the fishing club's lures.", "{Who} is sorting spinners, spoons, and rubber worms for {his} fishing club."]}
    - {kind: pack, who: the shop owner (he), put: "put _", thing: crickets, into: in bait cage, each: [20, 60], count: [3, 24], price: [2, 5],
       open: ["A shop owner sells bait for fishing.", "A shop owner knows that bluegills can't resist a cricket on a fishing hook."]}
    - {kind: make, make: "make _", product: spinner lure, thing: beads, each: [3, 7], count: [3, 25], price: [2, 5],
       open: ["{Who} makes lures for bass fishing.", "{Who} is making fishing lures that flash like minnows in the water."]}
    - {kind: make, who: the builder (he), make: "build _", product: fishing rod, thing: line guides, each: [5, 9], count: [2, 25], price: [20, 50],
       open: ["A builder makes fishing rods.", "A builder wraps tiny rings onto each fishing rod to guide the line."]}
    - {kind: make, make: "tie _", product: trout fly, thing: feathers, each: [2, 5], count: [4, 30], price: [1, 3],
       open: ["{Who} ties flies for fishing.", "{Who} wants each fishing fly to look like a real bug to a hungry trout."]}
    - {kind: tally, do: "catch _", thing: catfish, unit: pound, per: on trip, each: [1.5, 12], count: [2, 10],
       open: ["{Who} takes fishing trips to the river.", "On fishing trips to the river, {who} waits for a big catfish to bend {his} rod."]}
    - {kind: tally, do: "let out _", thing: fishing line, unit: yard, per: on cast, each: [4, 12], count: [2, 10],
       open: ["{Who} makes casts from the fishing dock.", "On each cast, {who} sends {his} fishing lure sailing toward the lily pads."]}
    - {kind: stock, thing: catfish bait, unit: pound, get: "mix _", lose: "use _", each: [0.25, 3],
       open: ["{Who} makes {his} own bait for fishing.", "{Who} knows that the smellier the bait, the better the catfish fishing."]}
    - {kind: make, make: "tie _", product: fishing rig, thing: line, unit: yard, each: [0.5, 3], count: [2, 12],
       open: ["{Who} ties rigs for fishing.", "{Who} is tying on hooks, sinkers, and bobbers for tomorrow's fishing trip."]}
    - {kind: shop, at: at the bait shop, goods: {bobber: [0.5, 2], cup of worms: [2.5, 5], spinner lure: [3, 7], landing net: [9, 18]},
       open: ["{Who} is going fishing for bass.", "{Who} heard that the bass are biting, so {he} is going fishing."]}
    - {kind: shop, at: at the pier shop, goods: {sinker: [0.25, 1], pack of hooks: [1.5, 4], bag of bait shrimp: [4, 8], bait bucket: [6, 13]},
       open: ["{Who} is going fishing on the pier.", "{Who} hopes to reel in a flounder while fishing from the pier."]}
    - {kind: event, doing: rowing around the lake, then: fishing for bass, hours: [6, 16], minutes: [25, 130],
       open: ["{Who} is going fishing with {his} aunt.", "Mist is still on the water when {who} and {his} aunt load their fishing boat."]}
    - {kind: event, doing: digging for worms, then: fishing for bluegills, hours: [6, 17], minutes: [20, 110],
       open: ["{Who} is going fishing at the pond.", "{Who} has a rod, a bobber, and a whole day for fishing."]}
    - {kind: flat, thing: dock, unit: foot, edge: rope, cover: outdoor carpet, length: [10, 28], width: [4, 8], edge_price: [1, 2], cover_price: [1, 3],
       open: ["{Who} is helping to fix a fishing dock.", "{Who} is helping to fix up the dock where {he} learned to fish."]}
    - {kind: flat, who: the builder (she), thing: fishing deck, unit: foot, edge: railing, cover: wood flooring, length: [6, 16], width: [4, 9], edge_price: [4, 12], cover_price: [3, 8], any_shape: true,
       open: ["A builder is making a fishing deck.", "A builder is making a fishing deck right over the spot where the catfish hide."]}
    - {kind: flat, thing: worm bed, unit: foot, edge: wood trim, cover: damp straw, length: [3, 7], width: [3, 5], edge_price: [1, 3], any_shape: true,
       open: ["{Who} is making a worm bed to grow fishing bait.", "With a worm bed in the yard, {who} will never run out of fishing bait."]}
    - {kind: flat, who: the farmer (she), thing: fishing pond, unit: yard, edge: fencing, length: [9, 40], width: [6, 24], edge_price: [6, 15], any_shape: true,
       open: ["A farmer is planning a fishing pond.", "A farmer is digging a fishing pond to fill with bass and catfish."]}
    - {kind: box, thing: tackle box, unit: inch, length: [10, 18], width: [6, 10], height: [4, 9],
       open: ["{Who} has a new tackle box for fishing.", "{Who} hopes that all {his} hooks, bobbers, and lures will fit in {his} new tackle box."]}
- name: camping
  family: outdoors
  also: [going camping, camping trips, camping out, tents]
  slots: {gear: [tents, sleeping bags, lanterns], find: [fireflies, chipmunks, pine cones]}
  scenes:
    - {kind: tally, do: "roast _", thing: marshmallows, per: on trip, each: [3, 14], count: [2, 8],
       open: ["{Who} loves the campfire on camping trips.", "On camping trips, {who} turns {his} marshmallows slowly until they are golden."]}
    - {kind: tally, do: "spot _", thing: fireflies, per: on night, each: [10, 70], count: [2, 6],
       open: ["{Who} is camping for a few nights.", "Each night of {his} camping trip, {who} watches from the door of the tent."]}
    - {kind: tally, who: the campground (it), do: "welcome _", thing: campers, per: in week, each: [150, 900], count: [2, 14],
       open: ["A campground sits beside a lake.", "All summer, tents pop up at a campground beside a lake."]}
    - {kind: tally, who: the state park (it), do: "fill _", thing: campsites, per: in month, each: [1000, 6000], count: [2, 8],
       open: ["A state park is a favorite place for camping.", "Night after night, tents and campfires dot the woods of a state park."]}
    - {kind: tally, who: the camp store (it), do: "sell _", thing: bundles of firewood, per: in year, each: [1000, 9000], count: [2, 8],
       open: ["A camp store keeps campfires going all year.", "Year after year, campers stop at the camp store before they light their fires."]}
    - {kind: stock, thing: sticks, get: "gather _", lose: "put _ on the campfire", each: [12, 60],
       open: ["{Who} helps {his} dad with the campfire.", "On a long camping trip, {who} helps {his} dad with the fire each night."]}
    - {kind: stock, who: the leader (he), thing: tent stakes, get: "pack _", lose: "pound _ into the ground", each: [16, 90],
       open: ["A leader is setting up a campsite.", "The wind is picking up, so a leader wants every tent at the campsite held down."]}
    - {kind: pack, who: the leader (she), put: "put _", thing: campers, into: in tent, each: [3, 6], count: [2, 25], price: [30, 60],
       open: ["A leader is planning a big camping trip.", "A leader is working out where everyone will sleep on a camping trip."]}
    - {kind: pack, who: the ranger (he), put: "put _", thing: logs, into: in bundle, each: [5, 10], count: [3, 40],
       open: ["A ranger gets firewood ready for campers.", "A ranger knows that every family at the campground will want a fire tonight."]}
    - {kind: pack, who: the leader (he), put: "load _", thing: sleeping bags, into: in gear bin, each: [3, 8], count: [2, 22], price: [8, 18],
       open: ["A leader is packing for a camping trip.", "A leader has rolled up the sleeping bags for the whole camping club."]}
    - {kind: pack, put: "put _", thing: marshmallows, into: in campfire kit, each: [13, 30], count: [3, 24], price: [1, 3],
       open: ["{Who} gets s'mores ready for camping.", "{Who} wants every family at the campground to roast marshmallows tonight."]}
    - {kind: make, make: "put up _", product: tent, thing: stakes, each: [6, 12], count: [2, 16],
       open: ["{Who} is camping with {his} whole club.", "{Who} wants to get the campsite ready before dark."]}
    - {kind: make, make: "make _", product: campfire ring, thing: stones, each: [12, 24], count: [2, 10],
       open: ["{Who} helps a ranger fix up a campground.", "{Who} is helping a ranger make safe places for campers to build fires."]}
    - {kind: make, make: "make _", product: s'more, thing: chocolate squares, each: [3, 6], count: [3, 28],
       open: ["{Who} makes s'mores while camping.", "The campfire has burned down to coals, and {who} is ready to make s'mores."]}
    - {kind: tally, who: the camp stove (it), do: "burn _", thing: fuel, unit: ounce, per: at meal, each: [0.5, 4], count: [2, 10],
       open: ["A camp stove cooks the meals on a camping trip.", "At each meal of a camping trip, a little camp stove hisses under the pan."]}
    - {kind: tally, do: "pour _", thing: water, unit: gallon, per: on campfire, each: [0.5, 4], count: [2, 7],
       open: ["{Who} helps put out campfires while camping.", "Before {he} crawls into the tent, {who} makes sure that each campfire is cold."]}
    - {kind: pack, put: "pour _", thing: hot cocoa, unit: cup, into: in mug, each: [0.75, 1.5], count: [2, 12],
       open: ["{Who} makes cocoa on {his} camping trip.", "The stars are out over the campsite, and {who} has a warm treat for everyone."]}
    - {kind: make, make: "cut _", product: tent rope, thing: cord, unit: yard, each: [1, 4], count: [2, 12],
       open: ["{Who} is putting up tents on a camping trip.", "{Who} is tying down the tents so that they stay put all night at the campsite."]}
    - {kind: shop, at: at the camp store, goods: {tent stake: [0.5, 2], roasting stick: [1.5, 4], bundle of firewood: [5, 9], lantern: [9, 19]},
       open: ["{Who} is camping by a lake.", "The sun is going down, and {who} needs a few things for the campsite."]}
    - {kind: shop, at: at the camping store, goods: {fire starter: [1, 3], camp mug: [2.5, 6], tent patch kit: [4, 9], camp pillow: [8, 17]},
       open: ["{Who} is going camping.", "{Who} is getting ready to sleep in a tent under the stars."]}
    - {kind: event, doing: setting up the campsite, then: sitting by the campfire, hours: [15, 21], minutes: [25, 100],
       open: ["{Who} is on a camping trip.", "{Who} and {his} family have found the perfect spot for camping."]}
    - {kind: event, doing: hiking to the campsite, then: pitching the tents, hours: [9, 19], minutes: [40, 200],
       open: ["{Who} is camping deep in the woods.", "{Who} has a tent and a sleeping bag strapped to {his} pack for a night of camping."]}
    - {kind: event, doing: rolling up sleeping bags, then: taking down the tents, hours: [7, 13], minutes: [15, 50],
       open: ["{Who} is packing up the campsite.", "The camping trip is over, and {who} wants to leave no trace behind."]}
    - {kind: flat, thing: tent floor, unit: foot, edge: waterproof tape, cover: foam padding, length: [7, 14], width: [5, 9], cover_price: [1, 2],
       open: ["{Who} is checking the tent floor before going camping.", "{Who} wants the tent floor to be dry and comfy on {his} camping trip."]}
    - {kind: flat, thing: rain tarp, unit: foot, edge: rope, cover: waterproof cloth, length: [6, 14], width: [3, 10], any_shape: true,
       open: ["{Who} is making a rain tarp for camping.", "{Who} wants to hang a rain tarp over the tent on {his} camping trip."]}
    - {kind: flat, who: the ranger (she), thing: tent site, unit: yard, edge: log edging, cover: wood mulch, length: [4, 10], width: [3, 8], edge_price: [4, 12], cover_price: [1, 4], any_shape: true,
       open: ["A ranger is clearing a tent site for campers.", "A ranger has found a flat, shady spot for a new tent site at the campground."]}
    - {kind: box, who: the ranger (he), thing: bear box, unit: foot, length: [3, 5], width: [2, 3], height: [2, 4],
       open: ["A ranger puts a bear box at a campsite.", "A ranger shows campers how to lock their food in a steel bear box at night."]}
- name: hiking
  family: outdoors
  also: [hike, hikes, going hiking, going on hikes]
  slots: {gear: [hiking poles, canteens, backpacks], find: [wildflowers, hawks, animal tracks]}
  scenes:
    - {kind: tally, do: "cross _", thing: streams, per: on hike, each: [2, 8], count: [2, 10],
       open: ["{Who} goes on hikes in the mountains.", "On {his} hikes, {who} loves to hop from stone to stone."]}
    - {kind: tally, do: "pass _", thing: trail markers, per: on hike, each: [12, 80], count: [2, 10],
       open: ["{Who} leads the way on family hikes.", "On family hikes, {who} keeps everyone on the trail by watching for markers."]}
    - {kind: tally, who: the trail (it), do: "have _", thing: hikers, per: in month, each: [1000, 12000], count: [2, 10],
       open: ["A trail leads hikers to a waterfall.", "Hikers follow a winding trail to feel the spray of a tall waterfall."]}
    - {kind: tally, do: "climb _", thing: feet, per: on hike, each: [1000, 3500], count: [2, 8],
       open: ["{Who} goes on mountain hikes.", "On each hike, {who} follows the zigzag trail all the way up to the peak."]}
    - {kind: tally, who: the hiker (she), do: "hike _", thing: miles, per: in month, each: [150, 450], count: [2, 5],
       open: ["A hiker is walking the Appalachian Trail.", "A hiker is following the Appalachian Trail from Georgia toward Maine."]}
    - {kind: stock, who: the ranger (she), thing: trail maps, get: "print _", lose: "give _ to hikers", each: [25, 300],
       open: ["A ranger greets hikers at the trailhead.", "A ranger tells hikers which trails have the best views."]}
    - {kind: stock, who: the ranger (he), thing: trail signs, get: "carve _", lose: "put up _", each: [10, 60],
       open: ["A ranger keeps hikers from getting lost.", "A ranger is marking every fork where hikers might take the wrong trail."]}
    - {kind: pack, put: "put _", thing: hiking sticks, into: in barrel, each: [6, 16], count: [2, 10],
       open: ["{Who} helps a ranger get ready for hikers.", "{Who} is setting out sticks that hikers can borrow for the steep parts."]}
    - {kind: pack, who: the guide (she), put: "put _", thing: hikers, into: in trail group, each: [4, 9], count: [2, 25],
       open: ["A guide is leading a big hike.", "The trail to the peak is narrow, so a guide is spreading out her hikers."]}
    - {kind: pack, who: the shop owner (he), put: "put _", thing: hiking poles, into: in barrel, each: [13, 30], count: [2, 20], price: [10, 24],
       open: ["A shop owner rents poles to hikers.", "A shop owner at the trailhead knows that hikers will want help on the steep rocks."]}
    - {kind: make, who: the ranger (he), make: "build _", product: trail marker, thing: stones, each: [5, 12], count: [3, 30],
       open: ["A ranger marks a hiking trail.", "A ranger stacks stones to show hikers the way across a bare mountaintop."]}
    - {kind: make, who: the crew (it), make: "build _", product: boardwalk, thing: planks, each: [30, 150], count: [2, 10],
       open: ["The crew is fixing a hiking trail.", "The crew is helping hikers get across the muddy parts of a trail."]}
    - {kind: make, make: "make _", product: hiking snack bag, thing: peanuts, each: [15, 45], count: [3, 26], price: [1, 3],
       open: ["{Who} makes trail mix for hikers.", "{Who} knows that hikers need a boost before the last climb to the peak."]}
    - {kind: make, who: the crew (it), make: "build _", product: stream crossing, thing: stepping stones, each: [4, 10], count: [2, 24],
       open: ["The crew helps hikers keep their boots dry.", "The crew is rolling flat rocks into the streams along a hiking trail."]}
    - {kind: tally, do: "hike _", unit: mile, per: on day, each: [1.5, 8], count: [2, 7],
       open: ["{Who} is hiking part of the Appalachian Trail.", "{Who} and {his} mom are hiking along the Appalachian Trail."]}
    - {kind: tally, who: the ranger (she), do: "use _", thing: blaze paint, unit: pint, per: on trail, each: [0.5, 4], count: [2, 10],
       open: ["A ranger marks trails for hikers.", "A ranger paints marks called blazes on the trees for hikers to follow."]}
    - {kind: stock, thing: trail mix, unit: pound, get: "pack _", lose: "eat _ on the trail", each: [0.25, 2],
       open: ["{Who} is on a long hiking trip.", "{Who} needs energy for the steep climbs on a week of hiking."]}
    - {kind: make, make: "make _", product: hiking stick, thing: grip cord, unit: foot, each: [2, 8], count: [2, 12], price: [5, 12],
       open: ["{Who} makes hiking sticks.", "{Who} wraps a handle on each hiking stick so that it won't slip on steep trails."]}
    - {kind: shop, at: at the hiking store, goods: {blister pad: [1, 3], trail map: [2, 5], compass: [5, 12], pair of hiking socks: [7, 15]},
       open: ["{Who} is getting ready for a long hike.", "{Who} is planning to hike all the way to the top of Old Rag Mountain."]}
    - {kind: shop, at: at the trailhead store, goods: {bag of trail mix: [2, 4.5], pair of bootlaces: [2, 5], bear bell: [3, 7], hiking stick: [9, 19]},
       open: ["{Who} is about to start a hike.", "{Who} checks {his} backpack before hiking into the Blue Ridge Mountains."]}
    - {kind: event, doing: hiking up the mountain, then: hiking back down, hours: [7, 18], minutes: [50, 170],
       open: ["{Who} is ready for a big hike.", "{Who} has laced up {his} hiking boots and filled {his} bottle."]}
    - {kind: event, doing: hiking to the waterfall, then: climbing to the lookout, hours: [7, 18], minutes: [35, 140],
       open: ["{Who} is at the start of a hiking trail.", "{Who} has traced today's hike on the trail map with {his} finger."]}
    - {kind: flat, who: the crew (it), thing: shelter floor, unit: foot, edge: trim, cover: wood flooring, length: [12, 20], width: [8, 12], edge_price: [1, 3], cover_price: [3, 7],
       open: ["The crew is making a shelter floor for hikers.", "The crew is laying a shelter floor where tired hikers can rest."]}
    - {kind: flat, who: the ranger (she), thing: lookout deck, unit: foot, edge: railing, cover: wood flooring, length: [7, 20], width: [4, 12], edge_price: [4, 14], cover_price: [3, 8], any_shape: true,
       open: ["A ranger is planning a lookout deck for hikers.", "A ranger wants a lookout deck to reward hikers who reach the top of the trail."]}
    - {kind: flat, who: the ranger (he), thing: trail map, unit: foot, edge: wood trim, cover: clear plastic, length: [3, 7], width: [3, 5], edge_price: [1, 4], cover_price: [2, 5], any_shape: true,
       open: ["A ranger is making a big trail map for hikers.", "A ranger is painting a big trail map so that hikers can choose their path."]}
    - {kind: box, thing: backpack, unit: inch, length: [10, 14], width: [6, 9], height: [16, 22],
       open: ["{Who} has a box-shaped backpack for hiking.", "{Who} must fit water, a map, and a raincoat in {his} backpack for a long hike."]}
- name: the beach
  family: place
  also: [beach, going to the beach, beaches, the seashore]
  slots: {sight: [the lighthouse, the pier, the tide pools, the sand dunes]}
  scenes:
    - {kind: tally, do: "find _", thing: seashells, per: on day, each: [10, 80], count: [2, 7],
       open: ["{Who} is spending a week at the beach.", "Each morning at the beach, {who} checks what the tide has left behind."]}
    - {kind: tally, do: "spot _", thing: crabs, per: in tide pool, each: [2, 9], count: [2, 10],
       open: ["{Who} looks in tide pools at the beach.", "When the tide goes out at the beach, {who} peeks into the tide pools."]}
    - {kind: tally, do: "ride _", thing: waves, per: on day, each: [8, 45], count: [2, 7],
       open: ["{Who} takes {his} boogie board to the beach.", "At the beach, {who} waits for just the right wave to carry {him} to shore."]}
    - {kind: tally, who: the sand artist (he), do: "use _", thing: buckets of sand, per: for castle, each: [1000, 4000], count: [2, 6],
       open: ["A sand artist builds giant castles at the beach.", "A sand artist carves castles at the beach that are taller than he is."]}
    - {kind: tally, who: the beach cleanup team (it), do: "pick up _", thing: bits of plastic, per: in month, each: [1000, 9000], count: [2, 8],
       open: ["A beach cleanup team keeps the sand clean.", "A beach cleanup team sifts the sand to keep crabs and sea turtles safe."]}
    - {kind: tally, do: "count _", thing: seagulls, per: on walk, each: [100, 300], count: [2, 7],
       open: ["{Who} takes long walks on the beach.", "On {his} beach walks, {who} sends whole flocks of gulls flapping over the waves."]}
    - {kind: stock, thing: seashells, get: "collect _", lose: "put _ back on the sand", each: [15, 90],
       open: ["{Who} hunts for shells at the beach.", "{Who} walks along the beach with a bucket, looking for the prettiest shells."]}
    - {kind: stock, thing: pieces of sea glass, get: "find _", lose: "press _ into {his} sandcastle", each: [10, 50],
       open: ["{Who} looks for sea glass at the beach.", "{Who} wants {his} sandcastle to have the shiniest windows on the beach."]}
    - {kind: pack, put: "put _", thing: seashells, into: in pail, each: [15, 50], count: [2, 12], price: [1, 4],
       open: ["{Who} is sorting shells at the beach.", "{Who} is sorting {his} beach treasures by shape and color."]}
    - {kind: pack, who: the lifeguard (he), put: "set up _", thing: beach umbrellas, into: in row, each: [5, 12], count: [2, 20],
       open: ["A lifeguard gets the beach ready.", "Before the crowds arrive, a lifeguard is making some shade on the beach."]}
    - {kind: pack, who: the worker (she), put: "stack _", thing: boogie boards, into: on rack, each: [4, 10], count: [2, 24], price: [15, 35],
       open: ["A worker rents boogie boards at the beach.", "The waves are rolling in, and a worker is getting boards ready at the beach."]}
    - {kind: make, make: "build _", product: sandcastle, thing: buckets of sand, each: [4, 12], count: [2, 12],
       open: ["{Who} builds sandcastles at the beach.", "{Who} is building a whole kingdom at the beach before the tide comes in."]}
    - {kind: make, make: "make _", product: wind chime, thing: shells, each: [5, 14], count: [2, 22], price: [3, 8],
       open: ["{Who} makes wind chimes with shells from the beach.", "{Who} wants to bring the sound of the beach back home."]}
    - {kind: make, make: "decorate _", product: sand tower, thing: seashells, each: [13, 30], count: [2, 22],
       open: ["{Who} builds sand towers at the beach.", "{Who} wants every tower of {his} sandcastle to be covered in beach shells."]}
    - {kind: tally, do: "pour _", thing: seawater, unit: gallon, per: in moat, each: [1, 8], count: [2, 6],
       open: ["{Who} digs moats around {his} sandcastles.", "{Who} runs back and forth across the beach to fill {his} sandcastles' moats."]}
    - {kind: tally, do: "walk _", unit: mile, per: on shell hunt, each: [0.25, 2], count: [2, 8],
       open: ["{Who} goes on shell hunts at the beach.", "On {his} shell hunts, {who} follows the edge of the waves down the beach."]}
    - {kind: stock, who: the lifeguard (she), thing: sunscreen, unit: ounce, get: "buy _", lose: "use _", each: [0.5, 8],
       open: ["A lifeguard watches the beach all summer.", "A lifeguard sits high above the beach in the hot sun, watching the waves."]}
    - {kind: make, make: "mold _", product: sand turtle, thing: wet sand, unit: pound, each: [0.5, 6], count: [2, 12],
       open: ["{Who} shapes animals at the beach.", "{Who} is making a line of sand turtles that crawl down the beach to the sea."]}
    - {kind: shop, at: at the beach shop, goods: {sand shovel: [1, 3], sand pail: [2, 5], beach ball: [2.5, 6], boogie board: [10, 19]},
       open: ["{Who} just got to the beach.", "{Who} can hear the waves and can't wait to get down to the beach."]}
    - {kind: shop, at: at the shell shop, goods: {scallop shell: [0.5, 2], sand dollar: [1.5, 4], shark tooth: [2, 6], conch shell: [8, 18]},
       open: ["{Who} collects beach treasures.", "{Who} wants some treasures that {he} couldn't find on the beach."]}
    - {kind: event, doing: building a sandcastle, then: splashing in the waves, hours: [9, 18], minutes: [25, 120],
       open: ["{Who} is at the beach.", "{Who} has put on sunscreen and is ready for a day at the beach."]}
    - {kind: event, doing: exploring tide pools, then: "riding {his} boogie board", hours: [8, 18], minutes: [25, 120],
       open: ["{Who} has all day at the beach.", "The tide is low when {who} runs down to the beach."]}
    - {kind: flat, thing: sand fort, unit: foot, edge: seaweed, length: [4, 10], width: [3, 7], any_shape: true,
       open: ["{Who} is building a sand fort at the beach.", "{Who} and {his} cousins are building a sand fort at the beach, big enough to sit in."]}
    - {kind: flat, who: the lifeguard (she), thing: sandcastle plot, unit: foot, edge: rope, cover: wet sand, length: [8, 24], width: [6, 14], edge_price: [1, 2],
       open: ["A lifeguard is marking a sandcastle plot at the beach.", "A lifeguard is marking a sandcastle plot for the beach's big sand-building contest."]}
    - {kind: flat, thing: sandcastle, unit: foot, edge: seaweed, length: [3, 8], width: [3, 6], any_shape: true,
       open: ["{Who} is planning a giant sandcastle at the beach.", "{Who} draws the outline of a giant sandcastle in the wet sand at the beach."]}
    - {kind: flat, who: the lifeguard (he), thing: swimming area, unit: yard, edge: floating rope, length: [25, 80], width: [12, 30], edge_price: [2, 6],
       open: ["A lifeguard is marking a swimming area at the beach.", "A lifeguard has found a calm part of the beach for a swimming area."]}
    - {kind: box, thing: hole, unit: foot, length: [3, 6], width: [2, 4], height: [1, 2],
       open: ["{Who} digs a hole at the beach.", "{Who} is digging a hole at the beach for the next big wave to fill."]}
- name: Disney World
  family: place
  also: [Walt Disney World, Disneyworld, Magic Kingdom, going to Disney World]
  slots: {sight: [Cinderella Castle, Space Mountain, the Tree of Life, Spaceship Earth]}
  without: [picnic]
  scenes:
    - {kind: tally, do: "enjoy _", thing: rides, per: on day, each: [4, 14], count: [2, 6],
       open: ["{Who} is visiting Disney World.", "At Disney World, {who} wants to try everything from Dumbo to Space Mountain."]}
    - {kind: tally, who: Mickey Mouse (he), do: "greet _", thing: guests, per: in hour, each: [40, 120], count: [2, 8],
       open: ["Mickey Mouse spends hours meeting guests at Disney World.", "Hour after hour, families at Disney World line up to hug Mickey Mouse."]}
    - {kind: tally, who: the monorail (it), do: "carry _", thing: guests, per: on trip, each: [90, 300], count: [2, 24],
       open: ["The monorail makes trips around Disney World.", "On its trips around Disney World, the monorail glides right through a hotel."]}
    - {kind: tally, who: Space Mountain (it), do: "launch _", thing: riders, per: in hour, each: [1200, 2000], count: [2, 10],
       open: ["Space Mountain runs for hours at Disney World.", "Hour after hour, rockets zoom through the dark in Disney World's Space Mountain."]}
    - {kind: tally, do: "score _", thing: points, per: on ride, each: [8000, 200000], count: [2, 5],
       open: ["{Who} loves the Buzz Lightyear ride at Disney World.", "On each ride at Disney World, {who} spins {his} cruiser to help Buzz Lightyear stop Zurg."]}
    - {kind: tally, do: "find _", thing: Hidden Mickeys, per: on day, each: [3, 15], count: [2, 6],
       open: ["{Who} hunts for Hidden Mickeys at Disney World.", "Mickey shapes are hidden all over Disney World, and {who} looks everywhere for them."]}
    - {kind: stock, thing: Disney pins, get: "collect _", lose: "give _ to friends", each: [10, 30],
       open: ["{Who} collects pins at Disney World.", "{Who} wears {his} favorite character pins all around Disney World."]}
    - {kind: stock, who: the Main Street shop (it), thing: Mickey ear hats, get: "get _", lose: "sell _", each: [60, 700],
       open: ["The Main Street shop at Disney World sells mouse ears.", "The Main Street shop stitches guests' names on their mouse ears at Disney World."]}
    - {kind: pack, who: the worker (she), put: "seat _", thing: guests, into: in teacup, each: [3, 5], count: [3, 18],
       open: ["A worker runs the teacup ride at Disney World.", "A worker is getting the teacups at Disney World ready to spin."]}
    - {kind: pack, who: the worker (he), put: "seat _", thing: guests, into: in boat, each: [16, 28], count: [2, 24],
       open: ["A worker runs the Jungle Cruise at Disney World.", "A worker at Disney World is helping guests climb aboard the Jungle Cruise."]}
    - {kind: pack, who: the worker (he), put: "put _", thing: Disney trading pins, into: on pin board, each: [14, 40], count: [3, 24], price: [4, 9],
       open: ["A worker sets up pin trading at Disney World.", "A worker at Disney World has pins of everyone from Stitch to Cinderella for guests to trade."]}
    - {kind: pack, who: the worker (she), put: "seat _", thing: riders, into: in rocket, each: [6, 6], count: [3, 26],
       open: ["A worker loads Space Mountain at Disney World.", "A worker at Disney World checks each lap bar before the Space Mountain rockets launch."]}
    - {kind: make, who: the cook (she), make: "make _", product: breakfast plate, thing: Mickey waffles, each: [2, 4], count: [4, 50], price: [8, 14],
       open: ["A cook makes breakfast at Disney World.", "A cook at Disney World makes waffles that are shaped like Mickey Mouse."]}
    - {kind: make, who: the gardener (he), make: "plant _", product: Mickey-shaped garden, thing: flowers, each: [80, 400], count: [2, 12],
       open: ["A gardener works at Disney World.", "A gardener is filling Disney World with flowers in the shape of Mickey Mouse."]}
    - {kind: make, who: the baker (she), make: "decorate _", product: Mickey cookie, thing: candy dots, each: [13, 30], count: [4, 40], price: [4, 8],
       open: ["A baker makes Mickey cookies at Disney World.", "A baker on Disney World's Main Street is decorating cookies with big round ears."]}
    - {kind: make, who: the worker (he), make: "tie _", product: balloon bunch, thing: Mickey balloons, each: [14, 40], count: [2, 20],
       open: ["A worker brings balloons to Disney World.", "A worker carries huge bunches of Mickey balloons down Main Street at Disney World."]}
    - {kind: tally, do: "walk _", unit: mile, per: on day, each: [4, 9], count: [2, 6],
       open: ["{Who} is exploring Disney World.", "{Who} is going all over Disney World, from Main Street to Tomorrowland."]}
    - {kind: stock, who: Tinker Bell (she), thing: pixie dust, unit: ounce, get: "gather _", lose: "sprinkle _ over the castle", each: [0.5, 8],
       open: ["Tinker Bell flies over Disney World.", "Tinker Bell glides from Cinderella Castle during the Disney World fireworks."]}
    - {kind: make, who: the worker (she), make: "swirl _", product: Dole Whip float, thing: pineapple juice, unit: cup, each: [0.25, 1], count: [2, 12], price: [5, 8],
       open: ["A worker makes Dole Whip floats at Disney World.", "A worker in Disney World's Adventureland has a long line for Dole Whip."]}
    - {kind: make, who: the designer (he), make: "make _", product: Minnie Mouse bow, thing: polka-dot ribbon, unit: yard, each: [0.5, 2], count: [2, 12], price: [5, 12],
       open: ["A designer makes bows at Disney World.", "A designer wants Minnie Mouse to have a fresh bow for each Disney World parade."]}
    - {kind: shop, at: on Main Street, goods: {pressed Mickey penny: [1, 2], Goofy postcard: [1, 3], Mickey pretzel: [6, 9], Stitch trading pin: [10, 16]},
       open: ["{Who} is shopping at Disney World.", "{Who} can see Cinderella Castle at the end of the street in Disney World."]}
    - {kind: shop, at: in Fantasyland, goods: {Dumbo sticker: [1.5, 4], Mickey lollipop: [3, 6], Mickey ice cream bar: [5, 8], autograph book: [10, 18]},
       open: ["{Who} just rode Dumbo at Disney World.", "{Who} is on {his} way to meet the princesses at Disney World."]}
    - {kind: event, doing: going on rides, then: meeting characters, hours: [9, 19], minutes: [40, 170],
       open: ["{Who} is at Disney World.", "{Who} has put on {his} mouse ears for a day at Disney World."]}
    - {kind: event, doing: exploring Fantasyland, then: waiting to ride Space Mountain, hours: [9, 20], minutes: [30, 120],
       open: ["{Who} is in Disney World's Magic Kingdom.", "{Who} has just stepped off the monorail at Disney World."]}
    - {kind: flat, who: the gardener (she), thing: flower bed, unit: yard, edge: low fencing, cover: mulch, length: [3, 9], width: [2, 7], edge_price: [5, 12], cover_price: [1, 4], any_shape: true,
       open: ["A gardener is planning a flower bed at Disney World.", "A gardener is planning a flower bed near Cinderella Castle at Disney World."]}
    - {kind: flat, who: the crew (it), thing: parade float, unit: foot, edge: fringe, cover: glitter cloth, length: [14, 30], width: [8, 12], edge_price: [2, 6], cover_price: [3, 9],
       open: ["The crew is building a parade float for Disney World.", "The crew is building a parade float to carry Mickey and Minnie down Main Street."]}
    - {kind: flat, who: the crew (it), thing: castle stage, unit: yard, edge: gold trim, cover: shiny flooring, length: [7, 18], width: [4, 10], edge_price: [3, 9], cover_price: [12, 30], any_shape: true,
       open: ["The crew is building a castle stage at Disney World.", "The crew is building a castle stage where Mickey and Elsa will dance at Disney World."]}
    - {kind: box, who: the crew (it), thing: treasure chest, unit: inch, length: [24, 44], width: [14, 24], height: [14, 24],
       open: ["The crew is building a treasure chest at Disney World.", "The crew is building a treasure chest for Disney World's Pirates of the Caribbean ride."]}
- name: Disneyland
  family: place
  slots: {sight: [Sleeping Beauty Castle, the Matterhorn, Space Mountain]}
- name: Paris
  family: place
  slots: {sight: [the Eiffel Tower, the Louvre, Notre-Dame, the Arc de Triomphe]}
- name: London
  family: place
  slots: {sight: [Big Ben, Tower Bridge, Buckingham Palace, the London Eye]}
- name: New York City
  family: place
  also: [New York, NYC]
  slots: {sight: [the Statue of Liberty, Central Park, Times Square, the Brooklyn Bridge]}
- name: "Washington, D.C."
  family: place
  also: [Washington DC]
  slots: {sight: [the Lincoln Memorial, the Washington Monument, the White House, the Capitol]}
- name: Japan
  family: place
  slots: {sight: [Mount Fuji, Tokyo Tower, Osaka Castle]}
- name: Hawaii
  family: place
  slots: {sight: [Diamond Head, Waikiki Beach, Waimea Canyon]}
- name: Mexico
  family: place
  slots: {sight: [Chichén Itzá, the Pyramid of the Sun, Chapultepec Castle]}
- name: Italy
  family: place
  slots: {sight: [the Colosseum, the Leaning Tower of Pisa, the Trevi Fountain]}
- name: Australia
  family: place
  slots: {sight: [the Sydney Opera House, the Great Barrier Reef, Bondi Beach]}
- name: India
  family: place
  slots: {sight: [the Taj Mahal, the Red Fort, the Lotus Temple]}
- name: China
  family: place
  slots: {sight: [the Great Wall, the Forbidden City, the Temple of Heaven]}
- name: Canada
  family: place
  slots: {sight: [the CN Tower, Niagara Falls, Lake Louise]}
- name: California
  family: place
  slots: {sight: [the Golden Gate Bridge, the Hollywood Sign, Yosemite Falls]}
- name: Yellowstone
  family: place
  also: [Yellowstone National Park]
  slots: {sight: [Old Faithful, Grand Prismatic Spring, Yellowstone Lake]}
- name: the Grand Canyon
  family: place
  slots: {sight: [the Colorado River, Mather Point, the Desert View Watchtower]}
- name: Virginia Beach
  family: place
  slots: {sight: [the boardwalk, the King Neptune statue, the Cape Henry Lighthouse]}
- name: Universal Studios
  family: place
  slots: {sight: [Hogwarts Castle, Diagon Alley, Super Nintendo World]}
- name: the water park
  family: place
  also: [water parks]
  slots: {sight: [the wave pool, the lazy river, the giant slide]}
- name: the amusement park
  family: place
  also: [amusement parks, theme parks]
  slots: {sight: [the Ferris wheel, the roller coaster, the carousel]}
