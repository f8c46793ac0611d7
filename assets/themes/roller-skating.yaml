name: roller skating
family: riding
also: [roller skates, rollerskating, the roller rink]
slots:
  trick: [spins, crossovers, toe stops]
without: [helmet sticker, bumpy, steel pipe, trick box, ramp mold]
---
- {kind: tally, do: win _, thing: limbo games, per: in month, each: [2, 9], count: [2, 8],
   open: ["{Who} plays limbo on roller skates.", "At the roller rink, {who} crouches low and glides under the limbo bar."]}
- {kind: tally, do: skate _, thing: laps, per: in week, each: [100, 250], count: [2, 12],
   open: ["{Who} goes roller skating at the rink.", "Under the disco ball, {who} roller skates around and around the rink."]}
- {kind: tally, who: the clerk (she), do: rent out _, thing: pairs of skates, per: in month, each: [1200, 5000], count: [2, 12],
   open: [A clerk works at the roller skating rink., A clerk hands out roller skates with bright orange wheels.]}
- {kind: stock, who: the mechanic (he), thing: skate wheels, get: buy _, lose: use _ for repairs, each: [24, 200],
   open: [A mechanic fixes skates at the roller rink., "All those laps wear down wheels, so a mechanic is busy at the roller rink."]}
- {kind: stock, who: the factory (it), thing: skate wheels, get: make _, lose: ship _ to skate shops, each: [1000, 9000],
   open: [A factory makes roller skates., A factory turns out roller skates with wheels in every color.]}
- {kind: stock, who: the shop owner (she), thing: toe stops, get: receive _, lose: sell _, each: [12, 80],
   open: [A shop owner sells parts for roller skates., A shop owner sells the rubber toe stops that roller skaters use as brakes.]}
- {kind: pack, put: put _, thing: pairs of skates, into: on shelf, each: [4, 9], count: [2, 26],
   open: ["{Who} helps out at the roller rink.", "The last song has played at the roller rink, and {who} is sorting skates by size."]}
- {kind: pack, who: the coach (she), put: put _, thing: skaters, into: on relay team, each: [3, 6], count: [2, 25],
   open: [A coach is planning roller skating races., A coach is clearing the rink floor for roller skating relays.]}
- {kind: pack, who: the shop owner (he), put: pack _, thing: wheel bearings, into: in tin, each: [16, 32], count: [2, 24], price: [1, 3],
   open: [A shop owner packs bearings for roller skates., A shop owner sells the bearings that keep roller skate wheels spinning.]}
- {kind: make, who: the skate maker (she), make: build _, product: roller skate, thing: wheels, each: [4, 4], count: [2, 30],
   open: [A skate maker builds roller skates., A skate maker is bolting light-up wheels to roller skates.]}
- {kind: make, make: make _, product: skate charm, thing: beads, each: [3, 9], count: [2, 25], price: [1, 3],
   open: ["{Who} makes charms for roller skate laces.", "{Who} wants every roller skate at the rink to have a charm on its laces."]}
- {kind: tally, do: skate _, unit: mile, per: on day, each: [0.5, 4], count: [2, 10],
   open: ["{Who} roller skates on the park path.", "{Who} laces up {his} roller skates whenever the sidewalks are dry."]}
- {kind: tally, do: spend _ skating backward, unit: hour, per: in week, each: [0.25, 2], count: [2, 10],
   open: ["{Who} is learning to roller skate backward.", "{Who} wants to glide backward like the best skaters at the roller rink."]}
- {kind: stock, who: the rink owner (he), thing: floor polish, unit: gallon, get: buy _, lose: use up _, each: [1, 8],
   open: [A rink owner keeps his floor smooth for roller skating., A rink owner wants roller skates to glide across his maple floor.]}
- {kind: make, make: make _, product: skate lace, thing: rainbow cord, unit: yard, each: [1.5, 3], count: [2, 12],
   open: ["{Who} makes laces for roller skates.", "{Who} thinks that roller skates look best with rainbow laces."]}
- {kind: shop, at: at the skate shop, goods: {wheel bearing: [1, 3], pair of skate laces: [2.5, 6], toe stop: [5, 12], skate wheel: [5, 11]},
   open: ["{Who} is fixing up {his} roller skates.", "{Who} wants {his} roller skates to spin and stop like new."]}
- {kind: shop, at: at the roller rink, goods: {skate charm: [1, 3], skate pom-pom: [1.5, 4], toe guard: [4, 9], light-up wheel: [5, 12]},
   open: ["{Who} is going to a roller skating party.", "It is disco night, and {who} wants {his} roller skates to shine."]}
- {kind: event, doing: practicing crossovers, then: skating to music, hours: [10, 19], minutes: [25, 130],
   open: ["{Who} is at the roller skating rink.", "The disco lights are on, and {who} has laced up {his} roller skates."]}
- {kind: event, doing: "cleaning {his} skate wheels", then: skating along the boardwalk, hours: [9, 18], minutes: [15, 70],
   open: ["{Who} is going roller skating outside.", "It is a sunny day, just right for {who} to go roller skating."]}
- {kind: flat, who: the rink owner (she), thing: rink floor, unit: yard, edge: railing, cover: maple flooring, length: [40, 60], width: [20, 28], edge_price: [10, 25],
   open: [A rink owner is building a place for roller skating., A rink owner is planning a new rink floor for roller skaters.]}
- {kind: flat, thing: spin zone, unit: foot, edge: tape, cover: smooth tile, length: [5, 12], width: [4, 8], any_shape: true, cover_price: [1, 3],
   open: ["{Who} is making a spin zone for roller skating.", "{Who} needs a smooth spin zone where {he} can twirl on {his} roller skates."]}
- {kind: flat, who: the coach (he), thing: beginner area, unit: yard, edge: foam padding, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [3, 6],
   open: [A roller skating coach is marking a beginner area., A coach wants a beginner area where wobbly roller skaters can go slowly.]}
- {kind: box, thing: skate case, unit: inch, length: [13, 18], width: [8, 12], height: [10, 14],
   open: ["{Who} carries {his} roller skates in a skate case.", "{Who} has a shiny skate case for trips to the roller rink."]}
- {kind: pick, what: skating move, options: [crossover, spin, backward glide, zigzag, moonwalk], purpose: to learn, second: music, seconds: [disco, pop, funk],
   open: ["{Who} learns moves at the roller rink.", "{Who} wants to show off something new on roller skates."]}
- {kind: pick, what: wheel color, options: [pink, teal, purple, orange, lime], purpose: to put on the skates, second: laces, seconds: [rainbow, glitter, white],
   open: ["{Who} gets new roller skate wheels.", "{Who} is dressing up {his} roller skates for disco night."]}
- {kind: item, thing: skate tool, unit: inch, each: [3, 5],
   open: ["{Who} adjusts a toe stop with a skate tool.", "{Who} keeps a skate tool handy for loose roller skate wheels."]}
- {kind: item, thing: pair of roller skates, unit: pound, each: [4, 8],
   open: ["{Who} carries a pair of roller skates to the rink.", "{Who} has slung a pair of roller skates over {his} shoulder."]}
- {kind: item, thing: pitcher, unit: cup, each: [4, 8],
   open: ["{Who} gets a pitcher at a roller skating party.", "{Who} has rolled up to the snack bar for a pitcher of lemonade."]}
- {kind: outline, thing: roller rink floor,
   open: ["{Who} designs a roller rink floor where skaters can race and spin.", "{Who} is coloring a plan of a roller rink floor that glows under the disco lights."]}
- {kind: solid, thing: disco light,
   open: ["{Who} makes a disco light to hang over the roller skating rink.", "{Who} is making a disco light that will spin and sparkle above the roller skaters."]}
- {kind: lines, thing: light beams,
   open: ["{Who} draws the light beams for disco night at the roller rink.", "{Who} is planning the light beams that will sweep over the roller skaters."]}
- {kind: tally, who: the roller skating channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A roller skating channel posts dance moves.", "Skaters everywhere learn to spin and groove from a roller skating channel."]}
