name: hiking
family: outdoors
also: [hike, hikes, going hiking, going on hikes]
slots:
  gear: [hiking poles, canteens, backpacks]
  find: [wildflowers, hawks, animal tracks]
---
- {kind: tally, do: cross _, thing: streams, per: on hike, each: [2, 8], count: [2, 10],
   open: ["{Who} goes on hikes in the mountains.", "On {his} hikes, {who} loves to hop from stone to stone."]}
- {kind: tally, do: pass _, thing: trail markers, per: on hike, each: [12, 80], count: [2, 10],
   open: ["{Who} leads the way on family hikes.", "On family hikes, {who} keeps everyone on the trail by watching for markers."]}
- {kind: tally, who: the trail (it), do: have _, thing: hikers, per: in month, each: [1000, 12000], count: [2, 10],
   open: [A trail leads hikers to a waterfall., Hikers follow a winding trail to feel the spray of a tall waterfall.]}
- {kind: tally, do: climb _, thing: feet, per: on hike, each: [1000, 3500], count: [2, 8],
   open: ["{Who} goes on mountain hikes.", "On each hike, {who} follows the zigzag trail all the way up to the peak."]}
- {kind: tally, who: the hiker (she), do: hike _, thing: miles, per: in month, each: [150, 450], count: [2, 5],
   open: [A hiker is walking the Appalachian Trail., A hiker is following the Appalachian Trail from Georgia toward Maine.]}
- {kind: stock, who: the ranger (she), thing: trail maps, get: print _, lose: give _ to hikers, each: [25, 300],
   open: [A ranger greets hikers at the trailhead., A ranger tells hikers which trails have the best views.]}
- {kind: stock, who: the ranger (he), thing: trail signs, get: carve _, lose: give _ to other parks, each: [10, 60],
   open: [A ranger keeps hikers from getting lost., A ranger is marking every fork where hikers might take the wrong trail.]}
- {kind: pack, put: put _, thing: hiking sticks, into: in barrel, each: [6, 16], count: [2, 10],
   open: ["{Who} helps a ranger get ready for hikers.", "{Who} is setting out sticks that hikers can borrow for the steep parts."]}
- {kind: pack, who: the guide (she), put: put _, thing: hikers, into: in trail group, each: [4, 9], count: [2, 25],
   open: [A guide is leading a big hike., "The trail to the peak is narrow, so a guide is spreading out her hikers."]}
- {kind: pack, who: the shop owner (he), put: put _, thing: hiking poles, into: on rack, each: [13, 30], count: [2, 20], price: [10, 24],
   open: [A shop owner rents poles to hikers., A shop owner at the trailhead knows that hikers will want help on the steep rocks.]}
- {kind: make, who: the ranger (he), make: build _, product: trail marker, thing: stones, each: [5, 12], count: [3, 30],
   open: [A ranger marks a hiking trail., A ranger stacks stones to show hikers the way across a bare mountaintop.]}
- {kind: make, who: the crew (it), make: build _, product: boardwalk, thing: planks, each: [30, 150], count: [2, 10],
   open: [The crew is fixing a hiking trail., The crew is helping hikers get across the muddy parts of a trail.]}
- {kind: make, make: make _, product: bag of trail mix, thing: peanuts, each: [15, 45], count: [3, 26], price: [1, 3],
   open: ["{Who} makes trail mix for hikers.", "{Who} knows that hikers need a boost before the last climb to the peak."]}
- {kind: make, who: the crew (it), make: build _, product: stream crossing, thing: stepping stones, each: [4, 10], count: [2, 24],
   open: [The crew helps hikers keep their boots dry., The crew is rolling flat rocks into the streams along a hiking trail.]}
- {kind: tally, do: hike _, unit: mile, per: on day, each: [1.5, 8], count: [2, 7],
   open: ["{Who} is hiking part of the Appalachian Trail.", "{Who} and {his} mom are hiking along the Appalachian Trail."]}
- {kind: tally, who: the ranger (she), do: use _, thing: paint, unit: pint, per: on trail, each: [0.5, 4], count: [2, 10],
   open: [A ranger marks trails for hikers., A ranger paints marks called blazes on the trees for hikers to follow.]}
- {kind: stock, thing: trail mix, unit: pound, get: make _, lose: eat _ on the trail, each: [0.25, 2],
   open: ["{Who} is on a long hiking trip.", "{Who} needs energy for the steep climbs on a week of hiking."]}
- {kind: make, make: make _, product: hiking stick, thing: grip cord, unit: foot, each: [2, 8], count: [2, 12], price: [5, 12],
   open: ["{Who} makes hiking sticks.", "{Who} wraps a handle on each hiking stick so that it won't slip on steep trails."]}
- {kind: shop, at: at the hiking store, goods: {blister pad: [1, 3], trail map: [2, 5], compass: [5, 12], pair of hiking socks: [7, 15]},
   open: ["{Who} is getting ready for a long hike.", "{Who} is buying gear for a hike to the top of Old Rag Mountain."]}
- {kind: shop, at: at the trailhead store, goods: {bag of trail mix: [2, 4.5], pair of bootlaces: [2, 5], bear bell: [3, 7], hiking stick: [9, 19]},
   open: ["{Who} is about to start a hike.", "{Who} checks {his} backpack before hiking into the Blue Ridge Mountains."]}
- {kind: event, doing: hiking up the mountain, then: hiking back down, hours: [7, 18], minutes: [50, 170],
   open: ["{Who} is ready for a big hike.", "{Who} has laced up {his} hiking boots and filled {his} bottle."]}
- {kind: event, doing: hiking to the waterfall, then: climbing to the lookout, hours: [7, 18], minutes: [35, 140],
   open: ["{Who} is at the start of a hiking trail.", "{Who} has traced today's hike on the trail map with {his} finger."]}
- {kind: flat, who: the crew (it), thing: shelter floor, unit: foot, edge: trim, cover: wood flooring, length: [12, 20], width: [8, 12], edge_price: [1, 3], cover_price: [3, 7],
   open: [The crew is making a shelter floor for hikers., The crew is laying a shelter floor where tired hikers can rest.]}
- {kind: flat, who: the ranger (she), thing: lookout deck, unit: foot, edge: railing, cover: wood flooring, length: [7, 20], width: [4, 12], edge_price: [4, 14], cover_price: [3, 8], any_shape: true,
   open: [A ranger is planning a lookout deck for hikers., A ranger wants a lookout deck to reward hikers who reach the top of the trail.]}
- {kind: flat, who: the ranger (he), thing: tent site, unit: foot, edge: log edging, cover: wood chips, length: [7, 14], width: [5, 9], edge_price: [1, 4], cover_price: [2, 5], any_shape: true,
   open: [A ranger is clearing a tent site for hikers., A ranger is clearing a tent site where tired hikers can sleep beside the trail.]}
- {kind: box, thing: backpack, unit: inch, length: [10, 14], width: [6, 9], height: [16, 22],
   open: ["{Who} has a box-shaped backpack for hiking.", "{Who} must fit water, a map, and a raincoat in {his} backpack for a long hike."]}
- {kind: pick, what: hike, options: [waterfall trail, summit trail, lake loop, canyon trail, ridge trail], purpose: to take, second: start time, seconds: [dawn, morning, noon],
   open: ["{Who} reads a hiking map.", "{Who} reads a hiking map at the ranger station."]}
- {kind: pick, what: trail sight, options: [waterfall, deer, wildflower, boulder, overlook], purpose: to photograph, second: season, seconds: [spring, summer, fall],
   open: ["{Who} takes a camera hiking.", "{Who} takes a camera hiking in the Blue Ridge Mountains."]}
- {kind: item, thing: compass, unit: inch, each: [2, 5],
   open: ["{Who} checks a compass while hiking.", "{Who} checks a compass while hiking where the trail splits."]}
- {kind: item, thing: hiking boot, unit: ounce, each: [8, 14],
   open: ["{Who} cleans a muddy hiking boot.", "{Who} cleans a muddy hiking boot after a climb to the summit."]}
- {kind: item, thing: water pouch, unit: cup, each: [4, 8],
   open: ["{Who} fills a water pouch for a hiking pack.", "{Who} fills a water pouch for a hiking pack before the steep climb begins."]}
- {kind: outline, thing: trail marker,
   open: ["{Who} designs a trail marker for a hiking path.", "{Who} designs a trail marker for a hiking path, bright enough to spot among the trees."]}
- {kind: solid, thing: hiking stick knob,
   open: ["{Who} carves a hiking stick knob.", "{Who} carves a hiking stick knob that will be easy to grip on rocky trails."]}
- {kind: lines, thing: mountain trails,
   open: ["{Who} draws the mountain trails on a hiking map.", "{Who} draws the mountain trails on a hiking map to find the best way to the top."]}
- {kind: tally, who: the trail club (it), do: log _, thing: steps, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A trail club goes hiking on the Appalachian Trail.", "A trail club adds up its members' steps from hiking the Appalachian Trail."]}
