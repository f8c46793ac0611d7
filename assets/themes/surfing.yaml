name: surfing
family: water-sport
also: [surf, surfboards]
slots:
  move: [pop-ups, duck dives, turns]
  gear: [surfboards, wet suits, board leashes]
without: [pool, flutter kicks, big splashes, necklace, nose clip, glide _, floating dock, buoy, ribbons, safety
     line, swimsuits, practice area]
---
- {kind: tally, do: catch _, thing: waves, per: on day, each: [3, 18], count: [2, 14],
   open: ["{Who} goes surfing every morning.", "{Who} loves surfing, so {he} paddles out whenever the waves roll in."]}
- {kind: tally, do: practice _, thing: pop-ups, per: in week, each: [100, 300], count: [2, 12],
   open: ["{Who} practices surfing moves on the sand.", "To get better at surfing, {who} springs from {his} belly to {his} feet on {his} board."]}
- {kind: tally, who: the pro surfer (she), do: ride _, thing: waves, per: in year, each: [1500, 6000], count: [2, 10],
   open: [A pro surfer goes surfing all year., "Year after year, a pro surfer travels the world to find the best waves."]}
- {kind: stock, who: the shop owner (he), thing: bars of surf wax, get: receive _, lose: sell _, each: [25, 300],
   open: [A shop owner sells wax for surfing., A shop owner knows that surfers slip off their boards without wax.]}
- {kind: stock, who: the factory (it), thing: surfboard fins, get: mold _, lose: ship _ to surf shops, each: [1000, 9000],
   open: [A factory makes fins for surfboards., A factory makes the curved fins that help surfers steer on a wave.]}
- {kind: stock, who: the instructor (she), thing: surfboards, get: buy _, lose: give _ to students, each: [8, 40],
   open: [An instructor runs a surfing school., "The waves are gentle, and an instructor is opening her surfing school."]}
- {kind: pack, put: put _, thing: surfboards, into: on rack, each: [3, 9], count: [2, 25], price: [25, 50],
   open: ["{Who} helps out at surfing camp.", "The tide has gone out, so {who} is carrying boards up the beach at surfing camp."]}
- {kind: pack, who: the judge (he), put: put _, thing: surfers, into: in heat, each: [3, 6], count: [2, 25],
   open: [A judge is planning a surfing contest., "A judge splits the surfing contest into heats, so that everyone gets good waves."]}
- {kind: pack, who: the shop owner (she), put: pack _, thing: bars of surf wax, into: in box, each: [14, 48], count: [2, 24], price: [1, 3],
   open: [A shop owner ships wax to surfing camps., A shop owner makes coconut-scented wax for surfing.]}
- {kind: make, who: the board shaper (he), make: finish _, product: surfboard, thing: fins, each: [3, 5], count: [2, 26],
   open: [A board shaper builds boards for surfing., A board shaper adds fins so that surfers can carve across a wave.]}
- {kind: make, make: decorate _, product: mini surfboard, thing: wave decals, each: [3, 9], count: [2, 25], price: [3, 8],
   open: ["{Who} decorates mini surfboards for a beach fair.", "{Who} wants each mini surfboard to look like the board that {he} rides."]}
- {kind: tally, do: paddle _, unit: mile, per: on day, each: [0.25, 2], count: [2, 10],
   open: ["{Who} paddles out to go surfing.", "After each ride, {who} paddles {his} surfboard back out past the breaking waves."]}
- {kind: tally, do: balance for _, unit: second, per: on wave, each: [2, 12], count: [2, 8],
   open: ["{Who} is learning to surf on small waves.", "{Who} is new to surfing, and {he} is trying to keep {his} balance on each wave."]}
- {kind: stock, thing: surf wax, unit: ounce, get: buy _, lose: use _ on boards, each: [0.5, 6],
   open: ["{Who} waxes the boards at surfing camp.", "{Who} waxes the boards at surfing camp so that bare feet will grip them."]}
- {kind: make, who: the board shaper (she), make: coat _, product: surfboard, thing: resin, unit: quart, each: [1.5, 4], count: [2, 10],
   open: [A board shaper is finishing new surfboards., "A board shaper gives each surfboard a hard, shiny coat to keep the sea out."]}
- {kind: shop, at: at the surf shop, goods: {bar of surf wax: [1.5, 4], wax comb: [1, 3], surfboard fin: [8, 18], board leash: [12, 19]},
   open: ["{Who} is going surfing today.", "The surf is up, and {who} is getting {his} board ready."]}
- {kind: shop, at: at the surf shack, goods: {fin key: [1, 3], leash string: [0.5, 2], ding repair kit: [7, 14], rash guard: [11, 19]},
   open: ["{Who} is tuning up {his} surfboard.", "After a summer of surfing, {who}'s gear needs some care."]}
- {kind: event, doing: practicing pop-ups, then: riding waves, hours: [7, 17], minutes: [20, 70],
   open: ["{Who} has a surfing lesson.", "{Who} has zipped up {his} wet suit for a surfing lesson."]}
- {kind: event, doing: surfing by the pier, then: surfing in the cove, hours: [7, 18], minutes: [40, 140],
   open: ["{Who} has all day to go surfing.", "Clean waves are rolling in, and {who} has waxed {his} surfboard."]}
- {kind: flat, who: the board shaper (he), thing: traction pad, unit: inch, edge: trim, cover: grippy foam, length: [8, 13], width: [5, 8], any_shape: true,
   open: [A board shaper is cutting a traction pad for a surfboard., "A board shaper is making a traction pad for a surfer's back foot."]}
- {kind: flat, who: the instructor (she), thing: pop-up area, unit: yard, edge: rope, length: [4, 12], width: [3, 8], any_shape: true, edge_price: [1, 2],
   open: [A surfing instructor is marking a pop-up area on the sand., "Before they paddle out, a surfing instructor's students practice in a pop-up area."]}
- {kind: flat, who: the lifeguard (he), thing: surfing zone, unit: yard, edge: floating rope, length: [50, 120], width: [20, 45], edge_price: [1, 3],
   open: [A lifeguard is marking a surfing zone., A lifeguard is marking a surfing zone to keep boards away from swimmers.]}
- {kind: box, thing: wax box, unit: inch, length: [5, 10], width: [4, 6], height: [2, 5],
   open: ["{Who} keeps {his} surf wax in a wax box.", "{Who} has a wax box that keeps {his} surf wax from getting sandy."]}
- {kind: pick, what: surfboard, options: [longboard, shortboard, fish board, foam board, bodyboard], purpose: to ride, second: color, seconds: [yellow, teal, white],
   open: ["{Who} rents a board for surfing.", "{Who} is checking the waves and the surf shop's board rack."]}
- {kind: pick, what: surf move, options: [pop-up, bottom turn, cutback, duck dive, turtle roll], purpose: to practice, second: time, seconds: [sunrise, noon, sunset],
   open: ["{Who} takes a surfing lesson.", "{Who} is planning the next session with {his} surfing coach."]}
- {kind: item, thing: surfboard fin, unit: inch, each: [4, 5],
   open: ["{Who} fits a new surfboard fin.", "{Who} is snapping a surfboard fin into place before paddling out."]}
- {kind: item, thing: surfboard, unit: pound, each: [6, 14],
   open: ["{Who} carries a surfboard down the beach.", "{Who} has waxed {his} surfboard and is heading for the waves."]}
- {kind: item, thing: wetsuit tub, unit: gallon, each: [5, 15],
   open: ["{Who} fills a wetsuit tub after surfing.", "{Who} rinses off the salt in a wetsuit tub after surfing."]}
- {kind: outline, thing: traction pad,
   open: ["{Who} designs a traction pad for a surfboard.", "{Who} is coloring a traction pad for the tail of {his} surfboard."]}
- {kind: solid, thing: block of wax,
   open: ["{Who} molds a block of wax so that {he} will not slip off {his} surfboard.", "{Who} is molding a sweet-smelling block of wax for {his} surfboard."]}
- {kind: lines, thing: surfers' paths,
   open: ["{Who} draws the surfers' paths across a bay.", "{Who} is on the pier, sketching the surfers' paths across the waves."]}
- {kind: tally, who: the surf camera website (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A surf camera website shows the waves.", "Surfers everywhere check the swell on a surf camera website."]}
