name: swimming
family: water-sport
also: [swim, swim team, swimming pool, going swimming]
slots:
  gear: [kickboards, swim fins, pool noodles, swim caps]
  move: [flip turns, dives, flutter kicks]
without: [docks, buoy, buoys, dry box, trains in the pool, getting in shape, floating dock, rents out]
---
- {kind: tally, do: swim _, thing: laps, per: at practice, each: [8, 48], count: [2, 24],
   open: ["{Who} goes to swim practice after school.", "At every swim practice, {who} pulls on {his} goggles and pushes off the wall."]}
- {kind: tally, do: swim _, thing: races, per: at meet, each: [2, 5], count: [2, 10],
   open: ["{Who} races at swim meets.", "At every swim meet, {who} steps onto the starting block and waits for the beep."]}
- {kind: tally, do: do _, thing: flip turns, per: at practice, each: [6, 40], count: [2, 20],
   open: ["{Who} is learning flip turns at swim practice.", "At each swim practice, {who} tries to tuck tighter at the wall."]}
- {kind: tally, do: swim _, thing: yards, per: at practice, each: [1000, 3000], count: [2, 12],
   open: ["{Who} logs {his} distance at swim practice.", "At each swim practice, {who} does freestyle, backstroke, and breaststroke."]}
- {kind: tally, do: take _, thing: freestyle strokes, per: at practice, each: [200, 900], count: [2, 20],
   open: ["{Who} works on freestyle at swim practice.", "At each swim practice, {who} reaches far and pulls hard through the water."]}
- {kind: tally, who: the swimmer (she), do: swim _, thing: laps, per: in month, each: [1000, 4000], count: [2, 12],
   open: [A swimmer is training for the Olympics., "A swimmer is in the pool before sunrise, training for the Olympics."]}
- {kind: stock, who: the coach (she), thing: swim caps, get: receive _, lose: give _ to swimmers, each: [15, 100],
   open: [The coach is getting the swim team ready., The coach wants the swim team to match at the big meet.]}
- {kind: stock, thing: diving rings, get: get _, lose: give _ to teammates, each: [10, 30],
   open: ["{Who} sets up diving games for the swim team.", "{Who} is in charge of the rings that the swim team dives for."]}
- {kind: pack, who: the coach (he), put: put _, thing: swimmers, into: in lane, each: [3, 7], count: [2, 10],
   open: [The coach is starting swim practice., The coach is spreading the swim team across the pool for warm-ups.]}
- {kind: pack, put: put _, thing: kickboards, into: in bin, each: [8, 20], count: [2, 12], price: [8, 16],
   open: ["{Who} helps clean up after swim practice.", "Still dripping from swim practice, {who} helps clear the pool deck."]}
- {kind: pack, who: the coach (she), put: put _, thing: swimmers, into: on relay team, each: [4, 4], count: [2, 25],
   open: [The coach is planning relays for the swim meet., "The coach is matching up backstroke, breaststroke, butterfly, and freestyle swimmers."]}
- {kind: pack, who: the coach (he), put: pack _, thing: swim caps, into: in box, each: [15, 50], count: [2, 22], price: [1, 3],
   open: [A coach is getting ready for a big swim meet., A coach has a new cap for every swimmer who will step onto the blocks.]}
- {kind: pack, who: the coach (she), put: put _, thing: swimmers, into: in heat, each: [6, 8], count: [2, 30],
   open: [A coach is planning the freestyle races at a swim meet., "Swimmers race in groups called heats, and a coach is planning them for the meet."]}
- {kind: make, who: the worker (she), make: make _, product: lane line, thing: floats, each: [120, 240], count: [2, 10],
   open: [A worker makes lane lines for a swimming pool., A worker is stringing the bright floats that keep swimmers in their lanes.]}
- {kind: make, make: make _, product: diving game, thing: sinking rings, each: [3, 9], count: [2, 16], price: [3, 8],
   open: ["{Who} makes diving games for friends who love to swim.", "{Who} is putting together games for swimmers who like to dive to the bottom of the pool."]}
- {kind: make, who: the coach (he), make: make _, product: flag line, thing: flags, each: [18, 36], count: [2, 12],
   open: [The swim coach is stringing backstroke flags., The swim coach hangs flags over the pool to warn backstrokers that the wall is near.]}
- {kind: tally, do: swim _, unit: mile, per: at practice, each: [0.25, 1.5], count: [2, 12],
   open: ["{Who} is on the swim team and never misses practice.", "At every swim practice, {who} follows the black line up and down the pool."]}
- {kind: tally, do: glide _, unit: yard, per: on try, each: [2, 9], count: [2, 8],
   open: ["{Who} tries underwater glides at swim practice.", "At swim practice, {who} pushes off the wall like an arrow and measures each try."]}
- {kind: tally, do: spend _ swimming, unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} is learning to swim the butterfly.", "{Who} kicks like a dolphin as {he} learns to swim the butterfly."]}
- {kind: stock, who: the lifeguard (she), thing: lane rope, unit: yard, get: get _, lose: give _ to the swim coach, each: [5, 12],
   open: [A lifeguard is marking short lanes for swim lessons., A lifeguard is roping off the shallow end for new swimmers.]}
- {kind: shop, at: at the swim shop, goods: {nose clip: [2, 5], swim cap: [3, 8], pair of goggles: [7, 15], kickboard: [8, 16]},
   open: ["{Who} needs gear for the swim team.", "{Who} needs a few things before {he} dives in with the swim team."]}
- {kind: shop, at: at the pool shop, goods: {diving ring: [1, 3], pool noodle: [2, 5], beach ball: [2, 5], pair of swim fins: [12, 19]},
   open: ["{Who} is going swimming with friends.", "{Who} is shopping for toys to take to the swimming pool."]}
- {kind: event, doing: swimming laps, then: diving for rings, hours: [9, 18], minutes: [15, 60],
   open: ["{Who} is at the swimming pool.", "It is a hot day, and {who} is spending it at the swimming pool."]}
- {kind: event, who: the coach (she), doing: timing the freestyle races, then: timing the relays, hours: [8, 18], minutes: [30, 130],
   open: [A coach is working at a swim meet., A coach stands at the end of the lane with a stopwatch at a big swim meet.]}
- {kind: flat, who: the lifeguard (he), thing: pool, unit: meter, edge: fencing, length: [15, 50], width: [8, 14], edge_price: [10, 25],
   open: [A lifeguard looks after a swimming pool., A lifeguard is getting a swimming pool ready for opening day.]}
- {kind: flat, who: the builder (he), thing: wading pool, unit: yard, edge: edging, cover: blue tile, length: [4, 12], width: [3, 8], edge_price: [8, 20], cover_price: [20, 40], any_shape: true,
   open: [A builder is making a wading pool for swim lessons., A builder is making a wading pool where new swimmers can learn to float.]}
- {kind: flat, who: the lifeguard (she), thing: lesson area, unit: yard, edge: floating rope, length: [5, 14], width: [3, 9], edge_price: [1, 4], any_shape: true,
   open: [A lifeguard is marking a lesson area in the swimming pool., A lifeguard wants a lesson area where beginners can swim with kickboards.]}
- {kind: box, thing: swimming pool, unit: foot, length: [15, 40], width: [10, 20], height: [4, 5],
   open: ["{Who} swims laps in a backyard swimming pool.", "{Who} practices {his} backstroke in {his} aunt's swimming pool."]}
- {kind: pick, what: swim stroke, options: [freestyle, backstroke, breaststroke, butterfly, sidestroke], purpose: to practice, second: gear, seconds: [fins, paddles, snorkel],
   open: ["{Who} plans a swimming workout.", "{Who} has pulled on {his} goggles for swim practice."]}
- {kind: pick, what: pool game, options: [Marco Polo, ring diving, relay race, water polo, treasure hunt], purpose: to play, second: pool, seconds: [indoor, outdoor, lap],
   open: ["{Who} has free time after swimming.", "{Who} is planning a pool party for the swim team."]}
- {kind: item, thing: pair of goggles, unit: inch, each: [4, 7],
   open: ["{Who} packs a pair of goggles for swimming.", "{Who} is wiping the fog from a pair of goggles before a swim race."]}
- {kind: item, thing: kickboard, unit: ounce, each: [5, 14],
   open: ["{Who} swims with a kickboard.", "{Who} has grabbed a kickboard for the kicking set at swim practice."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a water bottle for swim practice.", "{Who} keeps a water bottle at the end of {his} swimming lane."]}
- {kind: outline, thing: swim cap logo,
   open: ["{Who} draws a swim cap logo for {his} relay team to wear in the pool.", "{Who} is designing a swim cap logo with a dolphin for {his} team."]}
- {kind: solid, thing: dive toy,
   open: ["{Who} designs a dive toy for swimming.", "{Who} is making a dive toy to fetch from the bottom of the swimming pool."]}
- {kind: lines, thing: swimmers' paths,
   open: ["{Who} draws the swimmers' paths in a pool game.", "{Who} is mapping the swimmers' paths for a game of sharks and minnows."]}
- {kind: tally, who: the swim app (it), do: count _, thing: strokes, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A swim app counts every stroke.", "Swimmers all over the world wear watches linked to a swim app."]}
