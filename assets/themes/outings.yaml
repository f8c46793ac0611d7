- name: fishing
  family: fishing
  also: [going fishing, catching fish, fishing trips]
  scenes:
    - {kind: tally, do: "catch _", thing: bluegills, per: on trip, each: [3, 15], count: [2, 12],
       open: ["{Who} takes fishing trips to the pond.", "On {his} fishing trips, {who} watches the bobber until it dips under."]}
    - {kind: tally, do: "make _", thing: casts, per: in hour, each: [12, 50], count: [2, 5],
       open: ["{Who} is fishing for bass for a few hours.", "Hour after hour, {who} aims {his} fishing lure at the edge of the lily pads."]}
    - {kind: tally, who: the hatchery (it), do: "put _", thing: trout, per: in river, each: [1000, 9000], count: [2, 12],
       open: ["A hatchery stocks rivers for fishing.", "Every spring, a hatchery gets the rivers ready for trout fishing."]}
    - {kind: stock, thing: worms, get: "dig up _", lose: "use _ for bait", each: [12, 50],
       open: ["{Who} needs bait for fishing.", "{Who} knows that the best fishing worms hide under damp leaves."]}
    - {kind: pack, put: "put _", thing: worms, into: in bait cup, each: [10, 24], count: [2, 25],
       open: ["{Who} helps at a bait shop.", "{Who} is getting bait ready for people who go fishing at the lake."]}
    - {kind: pack, who: the shop owner (she), put: "put _", thing: bobbers, into: in bag, each: [3, 9], count: [3, 35],
       open: ["A shop owner sells fishing gear by the lake.", "A shop owner is bagging red and white bobbers for the kids' fishing derby."]}
    - {kind: make, make: "make _", product: spinner lure, thing: beads, each: [3, 7], count: [3, 25], price: [2, 5],
       open: ["{Who} makes lures for bass fishing.", "{Who} is making fishing lures that flash like minnows in the water."]}
    - {kind: make, who: the builder (he), make: "build _", product: fishing rod, thing: line guides, each: [5, 9], count: [2, 25], price: [20, 50],
       open: ["A builder makes fishing rods.", "A builder wraps tiny rings onto each fishing rod to guide the line."]}
    - {kind: tally, do: "catch _", thing: catfish, unit: pound, per: on trip, each: [1.5, 12], count: [2, 10],
       open: ["{Who} takes fishing trips to the river.", "On fishing trips to the river, {who} waits for a big catfish to bend {his} rod."]}
    - {kind: event, doing: rowing around the lake, then: fishing for bass, hours: [6, 16], minutes: [25, 130],
       open: ["{Who} is going fishing with {his} aunt.", "Mist is still on the water when {who} and {his} aunt load their fishing boat."]}
    - {kind: flat, thing: dock, unit: foot, edge: rope, cover: outdoor carpet, length: [10, 28], width: [4, 8], edge_price: [1, 2], cover_price: [1, 3],
       open: ["{Who} is helping to fix a fishing dock.", "{Who} is helping to fix up the dock where {he} learned to fish."]}
- name: camping
  family: outdoors
  also: [going camping, camping trips, camping out, tents]
  scenes:
    - {kind: tally, do: "roast _", thing: marshmallows, per: on trip, each: [3, 14], count: [2, 8],
       open: ["{Who} loves the campfire on camping trips.", "On camping trips, {who} turns {his} marshmallows slowly until they are golden."]}
    - {kind: tally, do: "spot _", thing: fireflies, per: on night, each: [10, 70], count: [2, 6],
       open: ["{Who} is camping for a few nights.", "Each night of {his} camping trip, {who} watches from the door of the tent."]}
    - {kind: tally, who: the campground (it), do: "have _", thing: campers, per: in week, each: [150, 900], count: [2, 14],
       open: ["A campground sits beside a lake.", "All summer, tents pop up at a campground beside a lake."]}
    - {kind: stock, thing: sticks, get: "gather _", lose: "put _ on the campfire", each: [12, 60],
       open: ["{Who} helps {his} dad with the campfire.", "On a long camping trip, {who} helps {his} dad with the fire each night."]}
    - {kind: pack, who: the leader (she), put: "put _", thing: campers, into: in tent, each: [3, 6], count: [2, 25], price: [30, 60],
       open: ["A leader is planning a big camping trip.", "A leader is working out where everyone will sleep on a camping trip."]}
    - {kind: pack, who: the ranger (he), put: "put _", thing: logs, into: in bundle, each: [5, 10], count: [3, 40],
       open: ["A ranger gets firewood ready for campers.", "A ranger knows that every family at the campground will want a fire tonight."]}
    - {kind: make, make: "put up _", product: tent, thing: stakes, each: [6, 12], count: [2, 16],
       open: ["{Who} is camping with {his} whole club.", "{Who} wants to get the campsite ready before dark."]}
    - {kind: make, make: "make _", product: campfire ring, thing: stones, each: [12, 24], count: [2, 10],
       open: ["{Who} helps a ranger fix up a campground.", "{Who} is helping a ranger make safe places for campers to build fires."]}
    - {kind: pack, put: "pour _", thing: hot cocoa, unit: cup, into: in mug, each: [0.75, 1.5], count: [2, 12],
       open: ["{Who} makes cocoa on {his} camping trip.", "The stars are out over the campsite, and {who} has a warm treat for everyone."]}
    - {kind: event, doing: setting up the campsite, then: sitting by the campfire, hours: [15, 21], minutes: [25, 100],
       open: ["{Who} is on a camping trip.", "{Who} and {his} family have found the perfect spot for camping."]}
    - {kind: flat, thing: tent floor, unit: foot, edge: waterproof tape, cover: foam padding, length: [7, 14], width: [5, 9], cover_price: [1, 2],
       open: ["{Who} is checking the tent floor before going camping.", "{Who} wants the tent floor to be dry and comfy on {his} camping trip."]}
- name: hiking
  family: outdoors
  also: [hike, hikes, going hiking, going on hikes]
  scenes:
    - {kind: tally, do: "cross _", thing: streams, per: on hike, each: [2, 8], count: [2, 10],
       open: ["{Who} goes on hikes in the mountains.", "On {his} hikes, {who} loves to hop from stone to stone."]}
    - {kind: tally, do: "pass _", thing: trail markers, per: on hike, each: [12, 80], count: [2, 10],
       open: ["{Who} leads the way on family hikes.", "On family hikes, {who} keeps everyone on the trail by watching for markers."]}
    - {kind: tally, who: the trail (it), do: "have _", thing: hikers, per: in month, each: [1000, 12000], count: [2, 10],
       open: ["A trail leads hikers to a waterfall.", "Hikers follow a winding trail to feel the spray of a tall waterfall."]}
    - {kind: stock, who: the ranger (she), thing: trail maps, get: "print _", lose: "give _ to hikers", each: [25, 300],
       open: ["A ranger greets hikers at the trailhead.", "A ranger tells hikers which trails have the best views."]}
    - {kind: pack, put: "put _", thing: hiking sticks, into: in barrel, each: [6, 16], count: [2, 10],
       open: ["{Who} helps a ranger get ready for hikers.", "{Who} is setting out sticks that hikers can borrow for the steep parts."]}
    - {kind: pack, put: "put _", thing: apples, into: in backpack, each: [3, 6], count: [2, 20],
       open: ["{Who} packs snacks for the hiking club.", "{Who} wants the hiking club to have a treat at the top of the mountain."]}
    - {kind: make, who: the ranger (he), make: "build _", product: trail marker, thing: stones, each: [5, 12], count: [3, 30],
       open: ["A ranger marks a hiking trail.", "A ranger stacks stones to show hikers the way across a bare mountaintop."]}
    - {kind: make, who: the crew (it), make: "build _", product: boardwalk, thing: planks, each: [30, 150], count: [2, 10],
       open: ["The crew is fixing a hiking trail.", "The crew is helping hikers get across the muddy parts of a trail."]}
    - {kind: tally, do: "hike _", unit: mile, per: on day, each: [1.5, 8], count: [2, 7],
       open: ["{Who} is hiking part of the Appalachian Trail.", "{Who} and {his} mom are hiking along the Appalachian Trail."]}
    - {kind: event, doing: hiking up the mountain, then: hiking back down, hours: [7, 18], minutes: [50, 170],
       open: ["{Who} is ready for a big hike.", "{Who} has laced up {his} hiking boots and filled {his} bottle."]}
    - {kind: flat, who: the crew (it), thing: shelter floor, unit: foot, edge: trim, cover: wood flooring, length: [12, 20], width: [8, 12], edge_price: [1, 3], cover_price: [3, 7],
       open: ["The crew is making a shelter floor for hikers.", "The crew is laying a shelter floor where tired hikers can rest."]}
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
    - {kind: stock, thing: seashells, get: "collect _", lose: "put _ back on the sand", each: [15, 90],
       open: ["{Who} hunts for shells at the beach.", "{Who} walks along the beach with a bucket, looking for the prettiest shells."]}
    - {kind: pack, put: "put _", thing: seashells, into: in pail, each: [15, 50], count: [2, 12], price: [1, 4],
       open: ["{Who} is sorting shells at the beach.", "{Who} is sorting {his} beach treasures by shape and color."]}
    - {kind: pack, who: the lifeguard (he), put: "set up _", thing: beach umbrellas, into: in row, each: [5, 12], count: [2, 20],
       open: ["A lifeguard gets the beach ready.", "Before the crowds arrive, a lifeguard is making some shade on the beach."]}
    - {kind: make, make: "build _", product: sandcastle, thing: buckets of sand, each: [4, 12], count: [2, 12],
       open: ["{Who} builds sandcastles at the beach.", "{Who} is building a whole kingdom at the beach before the tide comes in."]}
    - {kind: make, make: "make _", product: wind chime, thing: shells, each: [5, 14], count: [2, 22], price: [3, 8],
       open: ["{Who} makes wind chimes with shells from the beach.", "{Who} wants to bring the sound of the beach back home."]}
    - {kind: tally, do: "pour _", thing: seawater, unit: gallon, per: in moat, each: [1, 8], count: [2, 6],
       open: ["{Who} digs moats around {his} sandcastles.", "{Who} runs back and forth across the beach to fill {his} sandcastles' moats."]}
    - {kind: event, doing: building a sandcastle, then: splashing in the waves, hours: [9, 18], minutes: [25, 120],
       open: ["{Who} is at the beach.", "{Who} has put on sunscreen and is ready for a day at the beach."]}
    - {kind: flat, thing: sand fort, unit: foot, edge: seaweed, length: [4, 10], width: [3, 7], any_shape: true,
       open: ["{Who} is building a sand fort at the beach.", "{Who} and {his} cousins are building a sand fort at the beach, big enough to sit in."]}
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
    - {kind: stock, thing: Disney pins, get: "collect _", lose: "give _ to friends", each: [10, 30],
       open: ["{Who} collects pins at Disney World.", "{Who} wears {his} favorite character pins all around Disney World."]}
    - {kind: pack, who: the worker (she), put: "seat _", thing: guests, into: in teacup, each: [3, 5], count: [3, 18],
       open: ["A worker runs the teacup ride at Disney World.", "A worker is getting the teacups at Disney World ready to spin."]}
    - {kind: pack, who: the worker (he), put: "seat _", thing: guests, into: in boat, each: [16, 28], count: [2, 24],
       open: ["A worker runs the Jungle Cruise at Disney World.", "A worker at Disney World is helping guests climb aboard the Jungle Cruise."]}
    - {kind: make, who: the cook (she), make: "make _", product: breakfast plate, thing: Mickey waffles, each: [2, 4], count: [4, 50], price: [8, 14],
       open: ["A cook makes breakfast at Disney World.", "A cook at Disney World makes waffles that are shaped like Mickey Mouse."]}
    - {kind: make, who: the gardener (he), make: "plant _", product: Mickey-shaped garden, thing: flowers, each: [80, 400], count: [2, 12],
       open: ["A gardener works at Disney World.", "A gardener is filling Disney World with flowers in the shape of Mickey Mouse."]}
    - {kind: tally, do: "walk _", unit: mile, per: on day, each: [4, 9], count: [2, 6],
       open: ["{Who} is exploring Disney World.", "{Who} is going all over Disney World, from Main Street to Tomorrowland."]}
    - {kind: event, doing: going on rides, then: meeting characters, hours: [9, 19], minutes: [40, 170],
       open: ["{Who} is at Disney World.", "{Who} has put on {his} mouse ears for a day at Disney World."]}
    - {kind: flat, who: the gardener (she), thing: flower bed, unit: yard, edge: low fencing, cover: mulch, length: [3, 9], width: [2, 7], edge_price: [5, 12], cover_price: [1, 4], any_shape: true,
       open: ["A gardener is planning a flower bed at Disney World.", "A gardener is planning a flower bed near Cinderella Castle at Disney World."]}
    - {kind: flat, who: the crew (it), thing: parade float, unit: foot, edge: fringe, cover: glitter cloth, length: [14, 30], width: [8, 12], edge_price: [2, 6], cover_price: [3, 9],
       open: ["The crew is building a parade float for Disney World.", "The crew is building a parade float to carry Mickey and Minnie down Main Street."]}
