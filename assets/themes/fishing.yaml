name: fishing
family: fishing
also: [going fishing, catching fish, fishing trips]
slots:
  catch: [bluegills, catfish, trout]
  bait: [worms, minnows, crickets]
---
- {kind: tally, do: catch _, thing: bluegills, per: on trip, each: [3, 15], count: [2, 12],
   open: ["{Who} takes fishing trips to the pond.", "On {his} fishing trips, {who} watches the bobber until it dips under."]}
- {kind: tally, do: make _, thing: casts, per: in hour, each: [12, 50], count: [2, 5],
   open: ["{Who} is fishing for bass.", "Hour after hour, {who} aims {his} fishing lure at the edge of the lily pads."]}
- {kind: tally, who: the hatchery (it), do: release _, thing: trout, per: in river, each: [1000, 9000], count: [2, 12],
   open: [A hatchery stocks rivers for fishing., "Every spring, a hatchery gets the rivers ready for trout fishing."]}
- {kind: tally, who: the fishing club (it), do: catch _, thing: perch, per: in month, each: [100, 600], count: [2, 8],
   open: [A fishing club meets at the lake., A fishing club drops its lines by the sunken logs where yellow perch hide.]}
- {kind: stock, thing: worms, get: dig up _, lose: use _ for bait, each: [12, 50],
   open: ["{Who} needs bait for fishing.", "{Who} knows that the best fishing worms hide under damp leaves."]}
- {kind: stock, who: the hatchery (it), thing: young bass, get: raise _, lose: release _ into lakes, each: [2000, 30000],
   open: [A hatchery raises bass for fishing., A hatchery keeps the lakes full so that the bass fishing stays good.]}
- {kind: stock, who: the bait shop (it), thing: minnows, get: net _, lose: sell _, each: [60, 600],
   open: [A bait shop opens early for fishing., People stop at a bait shop for a bucket of minnows before they go fishing.]}
- {kind: pack, put: put _, thing: worms, into: in bait cup, each: [10, 24], count: [2, 25],
   open: ["{Who} helps at a bait shop.", "{Who} is getting bait ready for people who go fishing at the lake."]}
- {kind: pack, who: the shop owner (she), put: put _, thing: bobbers, into: in bag, each: [3, 9], count: [3, 35],
   open: [A shop owner sells fishing gear by the lake., "A shop owner is bagging red and white bobbers for the kids' fishing derby."]}
- {kind: pack, put: put _, thing: lures, into: in tackle tray, each: [3, 9], count: [2, 25], price: [2, 6],
   open: ["{Who} is sorting the fishing club's lures.", "{Who} is sorting spinners, spoons, and rubber worms for {his} fishing club."]}
- {kind: pack, who: the shop owner (he), put: put _, thing: crickets, into: in bait cage, each: [20, 60], count: [3, 24], price: [2, 5],
   open: [A shop owner sells bait for fishing., "A shop owner knows that bluegills can't resist a cricket on a fishing hook."]}
- {kind: make, make: make _, product: spinner lure, thing: beads, each: [3, 7], count: [3, 25], price: [2, 5],
   open: ["{Who} makes lures for bass fishing.", "{Who} is making fishing lures that flash like minnows in the water."]}
- {kind: make, who: the builder (he), make: build _, product: fishing rod, thing: line guides, each: [5, 9], count: [2, 25], price: [20, 50],
   open: [A builder makes fishing rods., A builder wraps tiny rings onto each fishing rod to guide the line.]}
- {kind: make, make: tie _, product: trout fly, thing: feathers, each: [2, 5], count: [4, 30], price: [1, 3],
   open: ["{Who} ties flies for fishing.", "{Who} wants each fishing fly to look like a real bug to a hungry trout."]}
- {kind: tally, do: catch _, thing: catfish, unit: pound, per: on trip, each: [1.5, 12], count: [2, 10],
   open: ["{Who} takes fishing trips to the river.", "On fishing trips to the river, {who} waits for a big catfish to bend {his} rod."]}
- {kind: tally, do: let out _, thing: fishing line, unit: yard, per: on cast, each: [4, 12], count: [2, 10],
   open: ["{Who} makes casts from the fishing dock.", "On each cast, {who} sends {his} fishing lure sailing toward the lily pads."]}
- {kind: stock, thing: catfish bait, unit: pound, get: mix _, lose: use _, each: [0.25, 3],
   open: ["{Who} makes {his} own bait for fishing.", "{Who} knows that the smellier the bait, the better the catfish fishing."]}
- {kind: make, make: tie _, product: fishing rig, thing: line, unit: yard, each: [0.5, 3], count: [2, 12],
   open: ["{Who} ties rigs for fishing.", "{Who} is tying on hooks, sinkers, and bobbers for tomorrow's fishing trip."]}
- {kind: shop, at: at the bait shop, goods: {bobber: [0.5, 2], cup of worms: [2.5, 5], spinner lure: [3, 7], landing net: [9, 18]},
   open: ["{Who} is going fishing for bass.", "{Who} heard that the bass are biting, so {he} is buying fishing gear."]}
- {kind: shop, at: at the pier shop, goods: {sinker: [0.25, 1], pack of hooks: [1.5, 4], bag of bait shrimp: [4, 8], bait bucket: [6, 13]},
   open: ["{Who} is going fishing on the pier.", "{Who} hopes to reel in a flounder while fishing from the pier."]}
- {kind: event, doing: rowing around the lake, then: fishing for bass, hours: [6, 16], minutes: [25, 130],
   open: ["{Who} is going fishing with {his} aunt.", "Mist is still on the water when {who} and {his} aunt load their fishing boat."]}
- {kind: event, doing: digging for worms, then: fishing for bluegills, hours: [6, 17], minutes: [20, 110],
   open: ["{Who} is going fishing at the pond.", "{Who} has a rod, a bobber, and a whole day for fishing."]}
- {kind: flat, thing: dock, unit: foot, edge: rope, cover: outdoor carpet, length: [10, 28], width: [4, 8], edge_price: [1, 2], cover_price: [1, 3],
   open: ["{Who} is helping to fix a fishing dock.", "{Who} is helping to fix up the dock where {he} learned to fish."]}
- {kind: flat, who: the builder (she), thing: fishing deck, unit: foot, edge: railing, cover: wood flooring, length: [6, 16], width: [4, 9], edge_price: [4, 12], cover_price: [3, 8], any_shape: true,
   open: [A builder is making a fishing deck., A builder is making a fishing deck right over the spot where the catfish hide.]}
- {kind: flat, thing: worm bed, unit: foot, edge: wood trim, cover: damp straw, length: [3, 7], width: [3, 5], edge_price: [1, 3], any_shape: true,
   open: ["{Who} is making a worm bed to grow fishing bait.", "With a worm bed in the yard, {who} will never run out of fishing bait."]}
- {kind: flat, who: the farmer (she), thing: fishing pond, unit: yard, edge: fencing, length: [9, 40], width: [6, 24], edge_price: [6, 15], any_shape: true,
   open: [A farmer is planning a fishing pond., A farmer is digging a fishing pond to fill with bass and catfish.]}
- {kind: box, thing: tackle box, unit: inch, length: [10, 18], width: [6, 10], height: [4, 9],
   open: ["{Who} has a new tackle box for fishing.", "{Who} hopes that all {his} hooks, bobbers, and lures will fit in {his} new tackle box."]}
- {kind: pick, what: fish, options: [bass, bluegill, catfish, trout, perch], purpose: to try for, second: bait, seconds: [worm, cricket, minnow],
   open: ["{Who} plans a day of fishing.", "{Who} plans a day of fishing and has heard that the fish are biting."]}
- {kind: pick, what: fishing spot, options: [pond, lake, river, creek, pier], purpose: to visit, second: time, seconds: [dawn, noon, dusk],
   open: ["{Who} is ready to go fishing.", "{Who} is ready to go fishing, with rod and bait by the door."]}
- {kind: item, thing: fishing lure, unit: inch, each: [2, 6],
   open: ["{Who} picks out a fishing lure.", "{Who} picks out a fishing lure that looks just like a minnow."]}
- {kind: item, thing: catfish, unit: pound, each: [4, 20],
   open: ["{Who} reels in a catfish while fishing.", "{Who} reels in a catfish while fishing from the end of the dock."]}
- {kind: item, thing: minnow bucket, unit: gallon, each: [2, 4],
   open: ["{Who} fills a minnow bucket with water for fishing.", "{Who} fills a minnow bucket with water for fishing before stopping at the bait shop."]}
- {kind: outline, thing: fishing pond,
   open: ["{Who} plans a fishing pond for a park, with a dock to cast from.", "{Who} maps a fishing pond to show where the bass hide."]}
- {kind: solid, thing: bait holder,
   open: ["{Who} makes a bait holder to keep {his} worms cool while fishing.", "{Who} makes a bait holder to take out on the dock when the bass are biting."]}
- {kind: lines, thing: boat paths,
   open: ["{Who} draws boat paths on a fishing map.", "{Who} draws boat paths on a fishing map to show where the boat will pull its lures."]}
- {kind: tally, who: the hatchery (it), do: raise _, thing: young fish, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A hatchery stocks lakes for fishing.", "A hatchery raises tiny walleye and bass so that the fishing stays good."]}
