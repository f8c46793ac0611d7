name: Eid
also: [Eid al-Fitr, Eid ul-Fitr, Eid Mubarak, celebrating Eid]
family: holiday
slots:
  treat: [date cookies, samosas, stuffed dates]
  decoration: [lanterns, paper moons, paper stars]
---
- {kind: tally, do: make _, thing: paper lanterns, per: on day, each: [3, 10], count: [2, 10],
   open: ["{Who} is decorating for Eid.", "Ramadan is almost over, and {who} is making lanterns for Eid."]}
- {kind: tally, who: the bakery (it), do: bake _, thing: date cookies, per: on day, each: [150, 900], count: [2, 7],
   open: [A bakery is busy before Eid., A bakery presses its Eid cookies in carved wooden molds.]}
- {kind: tally, who: the mosque (it), do: hand out _, thing: dates, per: in week, each: [1000, 6000], count: [2, 4],
   open: [A mosque shares dates in the weeks before Eid., "A mosque offers dates at sunset during Ramadan, the month before Eid."]}
- {kind: tally, who: the henna artist (she), do: use _, thing: henna, unit: ounce, per: in hour, each: [0.5, 2], count: [2, 6],
   open: [A henna artist is decorating hands for Eid., A henna artist draws flowers and swirls on the night before Eid.]}
- {kind: stock, who: the bakery (it), thing: date cookies, get: bake _, lose: sell _, each: [1000, 6000],
   open: [A big bakery makes sweets for Eid., Families crowd into a big bakery on the night before Eid.]}
- {kind: stock, thing: date cookies, get: bake _, lose: give _ to neighbors, each: [12, 72],
   open: ["{Who} bakes for Eid.", "{Who} dusts date cookies with sugar for Eid visitors."]}
- {kind: stock, thing: crescent moons, get: cut out _, lose: give _ to cousins, each: [10, 45],
   open: ["{Who} makes gold moons for Eid.", "{Who} is decorating while {he} waits for the new moon that begins Eid."]}
- {kind: stock, thing: dates, unit: pound, get: buy _, lose: use _ in Eid cookies, each: [0.5, 4],
   open: ["{Who} makes the filling for Eid cookies.", "{Who} mashes soft dates with cinnamon for Eid."]}
- {kind: pack, put: put _, thing: stuffed dates, into: on plate, each: [4, 9], count: [3, 26],
   open: ["{Who} serves sweets on Eid.", "{Who} has filled dates with almonds for the Eid guests."]}
- {kind: pack, put: put _, thing: pieces of baklava, into: in Eid box, each: [12, 24], count: [3, 22], price: [1, 4],
   open: ["{Who} packs sweets to give on Eid.", "{Who} will bring sticky baklava to every home that {he} visits on Eid."]}
- {kind: pack, put: pack _, thing: rice, unit: pound, into: in charity bag, each: [2, 8], count: [2, 12],
   open: ["{Who} packs food to give before Eid.", "{Who}'s family gives food so that everyone can enjoy Eid."]}
- {kind: make, make: make _, product: Eid garland, thing: paper stars, each: [14, 30], count: [2, 22], price: [3, 7],
   open: ["{Who} strings garlands for Eid.", "{Who} wants the mosque's hall to sparkle for the Eid party."]}
- {kind: make, make: make _, product: Eid gift bag, thing: sweets, each: [3, 9], count: [3, 30],
   open: ["{Who} makes Eid gifts for younger children.", "{Who} will hand out treats after the Eid prayer."]}
- {kind: make, make: make _, product: pot of sweet noodles, thing: milk, unit: quart, each: [0.5, 3], count: [2, 8],
   open: ["{Who} helps make breakfast on Eid.", "{Who}'s family starts Eid with sweet noodles cooked in milk."]}
- {kind: shop, at: at the Eid bazaar, goods: {henna cone: [1, 3], set of bangles: [2, 5], moon lantern: [5, 12], box of dates: [5, 11]},
   open: ["{Who} is shopping on the night before Eid.", "The new moon is out, and {who} is getting ready for Eid."]}
- {kind: shop, at: at the sweet shop, goods: {date cookie: [0.5, 2], piece of baklava: [1.5, 3], box of Eid sweets: [8, 16]},
   open: ["{Who} is spending {his} Eid money.", "{Who}'s uncle gave {him} some gift money for Eid."]}
- {kind: event, doing: visiting relatives, then: sharing the Eid feast, hours: [10, 20], minutes: [40, 160],
   open: ["{Who} is celebrating Eid.", "{Who} is wearing new clothes and wishing everyone Eid Mubarak."]}
- {kind: event, doing: baking date cookies, then: hanging moons and lanterns, hours: [10, 20], minutes: [25, 110],
   open: ["Tomorrow is Eid, and {who} is busy.", "{Who} wants everything to be ready for Eid morning."]}
- {kind: flat, thing: Eid banner, unit: foot, length: [4, 10], width: [3, 5], edge: gold trim, edge_price: [1, 2], cover: green cloth, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is making an Eid banner.", "{Who} is painting a crescent moon on an Eid banner."]}
- {kind: flat, thing: door decoration, unit: inch, length: [5, 9], width: [3, 7], edge: gold ribbon, cover: glitter, any_shape: true,
   open: ["{Who} is making a door decoration for Eid.", "{Who} is writing Eid Mubarak on a door decoration for {his} grandparents."]}
- {kind: flat, thing: pan of baklava, unit: inch, length: [12, 18], width: [9, 13], cover: honey syrup,
   open: ["{Who} made a pan of baklava for Eid.", "{Who} has layered nuts and thin pastry in a pan of baklava for Eid."]}
- {kind: box, thing: lantern, unit: inch, length: [4, 8], width: [4, 7], height: [8, 14],
   open: ["{Who} builds a lantern for Eid.", "{Who} cuts stars into the sides of a lantern for Eid."]}
- {kind: pick, what: Eid sweet, options: [date cookies, baklava, sweet noodles, rice pudding, stuffed dates], purpose: to serve, second: drink, seconds: [mint tea, milk, mango juice],
   open: ["{Who} helps make sweets for Eid.", "{Who} is planning a tray of sweets for Eid visitors."]}
- {kind: pick, what: henna design, options: [flower, moon, vine, leaf, star], purpose: to draw for Eid, second: spot, seconds: [palm, wrist, fingers],
   open: ["{Who} practices henna for Eid.", "{Who} is looking at henna patterns on the night before Eid."]}
- {kind: item, thing: money envelope, unit: inch, each: [4, 7],
   open: ["{Who} gets a money envelope on Eid.", "{Who} has been handed a shiny money envelope after Eid prayers."]}
- {kind: item, thing: box of dates, unit: ounce, each: [6, 14],
   open: ["{Who} wraps a box of dates for Eid.", "{Who} is bringing a box of dates to {his} grandparents on Eid."]}
- {kind: item, thing: teapot, unit: cup, each: [3, 6],
   open: ["{Who} fills a teapot for Eid guests.", "{Who} is setting a teapot of mint tea beside the Eid sweets."]}
- {kind: outline, thing: Eid Mubarak sign,
   open: ["{Who} paints an Eid Mubarak sign to greet guests who come for the feast.", "{Who} is decorating an Eid Mubarak sign with a crescent moon for the front door."]}
- {kind: solid, thing: Eid lantern,
   open: ["{Who} makes an Eid lantern.", "{Who} is making an Eid lantern with patterns that let the light shine through."]}
- {kind: lines, thing: gold stripes,
   open: ["{Who} draws gold stripes on an Eid card.", "{Who} is drawing gold stripes for a tile design on an Eid Mubarak card."]}
- {kind: tally, who: the date farm (it), do: pack _, thing: dates, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A date farm packs dates for Eid.", "Families will share sweet dates from a huge date farm on Eid."]}
