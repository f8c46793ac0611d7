name: snowboarding
family: solo-sport
also: [snowboard, snowboards]
slots:
  move: [turns, jumps, spins]
  gear: [snowboards, helmets, pairs of goggles]
without: [warm-up hops, balance drill, jog _, headband, marking tape, all year, every season of the year, ribbons,
   rule book, warm-up area, training area, gear bag, in bin]
---
- {kind: tally, do: land _, thing: grabs, per: on run, each: [2, 8], count: [2, 10],
   open: ["{Who} is snowboarding in the halfpipe.", "On {his} halfpipe runs, {who} flies up and grabs the edge of {his} snowboard."]}
- {kind: tally, who: the chairlift (it), do: carry _, thing: snowboarders, per: on day, each: [1000, 5000], count: [2, 14],
   open: [A chairlift runs beside the snowboarding park., A chairlift takes snowboarders back to the top of the halfpipe.]}
- {kind: tally, do: make _, thing: heel-side turns, per: on day, each: [100, 400], count: [2, 10],
   open: ["{Who} is learning to carve on {his} snowboard.", "{Who} leans back on the edge of {his} snowboard to curve through the powder."]}
- {kind: tally, who: the pro rider (she), do: land _, thing: jumps, per: in season, each: [1000, 4000], count: [2, 8],
   open: [A pro rider trains for snowboarding every season., "Season after season, a pro rider spins her snowboard high above the snow."]}
- {kind: stock, who: the clerk (he), thing: snowboards, get: receive _, lose: sell _, each: [15, 150],
   open: [A clerk sells snowboards., "It snowed all night, and riders are lining up at a clerk's snowboard counter."]}
- {kind: stock, who: the shop owner (she), thing: snowboard bindings, get: receive _, lose: sell _, each: [20, 120],
   open: [A shop owner sells snowboarding gear., A shop owner helps riders find bindings that fit their snowboards.]}
- {kind: pack, put: put _, thing: snowboards, into: on rack, each: [4, 9], count: [2, 25], price: [20, 45],
   open: ["{Who} helps out at snowboarding camp.", "The halfpipe has closed for the day, and {who} is tidying up at snowboarding camp."]}
- {kind: pack, who: the judge (she), put: put _, thing: riders, into: in heat, each: [4, 6], count: [2, 25],
   open: [A judge is planning a snowboard race., A judge is choosing who will race side by side on the snowboard course.]}
- {kind: pack, who: the shop owner (he), put: pack _, thing: stomp pads, into: in box, each: [14, 40], count: [2, 22], price: [1, 3],
   open: [A shop owner ships stomp pads for snowboards., A shop owner sells stomp pads that keep boots from slipping on snowboards.]}
- {kind: make, who: the board tech (she), make: finish _, product: snowboard, thing: binding screws, each: [8, 8], count: [2, 26],
   open: [A board tech is putting bindings on snowboards., A board tech sets up snowboards for both regular and goofy riders.]}
- {kind: make, who: the board tech (he), make: make _, product: binding repair kit, thing: screws, each: [4, 8], count: [2, 25], price: [4, 10],
   open: [A board tech makes repair kits for snowboards., A board tech knows that a loose binding can spoil a day of snowboarding.]}
- {kind: make, who: the board maker (he), make: build _, product: snowboard, thing: wood strips, each: [6, 14], count: [2, 25],
   open: [A board maker builds snowboards., A board maker glues wood strips together to give snowboards their spring.]}
- {kind: tally, do: ride _, unit: mile, per: on run, each: [0.5, 3], count: [2, 10],
   open: ["{Who} takes long runs on {his} snowboard.", "On each run, {who} floats through deep powder on {his} snowboard."]}
- {kind: tally, do: slide _, unit: foot, per: on try, each: [3, 12], count: [2, 8],
   open: ["{Who} tries sliding along a rail on {his} snowboard.", "Again and again, {who} hops {his} snowboard onto a long rail."]}
- {kind: stock, who: the board tech (he), thing: board wax, unit: pound, get: buy _, lose: use _ on snowboards, each: [0.5, 5],
   open: [A board tech waxes snowboards., A board tech wants every snowboard to zip through the halfpipe.]}
- {kind: make, who: the board maker (she), make: seal _, product: snowboard, thing: resin, unit: pound, each: [0.5, 2], count: [2, 12],
   open: [A board maker is sealing new snowboards., A board maker uses resin to keep melted snow out of her snowboards.]}
- {kind: shop, at: at the snowboard shop, goods: {binding screw: [0.5, 1.5], wax scraper: [3, 7], stomp pad: [7, 14], board leash: [6, 12]},
   open: ["{Who} just got {his} own snowboard.", "{Who} is setting up {his} snowboard for opening day."]}
- {kind: shop, at: at the mountain shop, goods: {toe warmer: [1, 3], snowboard decal: [1, 4], bar of board wax: [6, 13], binding strap: [9, 18]},
   open: ["{Who} is going snowboarding today.", "{Who} is about to take {his} snowboard to the terrain park."]}
- {kind: event, doing: practicing ollies, then: riding the halfpipe, hours: [9, 16], minutes: [25, 130],
   open: ["{Who} is at snowboarding camp.", "{Who} has strapped on {his} snowboard and buckled {his} helmet."]}
- {kind: event, who: the park builder (she), doing: shaping the jumps, then: smoothing the halfpipe, hours: [5, 13], minutes: [40, 180],
   open: [A park builder is getting ready for a snowboarding contest., A park builder drives her snowcat up to the snowboarding park.]}
- {kind: flat, who: the park builder (he), thing: landing zone, unit: yard, edge: snow fence, cover: soft snow, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [2, 5],
   open: [A park builder is making a landing zone for snowboarding jumps., A park builder wants snowboarders to touch down in a smooth landing zone.]}
- {kind: flat, thing: stomp pad, unit: inch, edge: trim, cover: rubber, length: [4, 8], width: [3, 5], any_shape: true,
   open: ["{Who} is making a stomp pad for {his} snowboard.", "{Who}'s back boot slips on {his} snowboard, so {he} is making a stomp pad."]}
- {kind: flat, who: the crew (it), thing: airbag, unit: foot, edge: padding, cover: vinyl, length: [35, 60], width: [20, 32], cover_price: [2, 4],
   open: [The crew is fixing an airbag for snowboarding tricks., The crew looks after a giant airbag where snowboarders land new flips.]}
- {kind: box, who: the park builder (she), thing: slide box, unit: foot, length: [8, 20], width: [2, 3], height: [1, 3],
   open: [A park builder made a slide box for snowboards., A park builder set a slide box in the snow for snowboard tricks.]}
- {kind: pick, what: snowboard grab, options: [indy grab, nose grab, method grab, melon grab, tail grab], purpose: to learn, second: spot, seconds: [small jump, big jump, halfpipe],
   open: ["{Who} studies snowboard grabs.", "{Who} is planning a park lesson with {his} snowboarding coach."]}
- {kind: pick, what: board design, options: [yeti, mountains, galaxy, flames, wolf], purpose: to get, second: binding color, seconds: [black, white, orange],
   open: ["{Who} shops for a snowboard.", "{Who} is looking along a wall of new snowboards."]}
- {kind: item, thing: wax scraper, unit: inch, each: [4, 7],
   open: ["{Who} uses a wax scraper on a snowboard.", "{Who} is smoothing the base of {his} snowboard with a wax scraper."]}
- {kind: item, thing: snowboard, unit: pound, each: [5, 10],
   open: ["{Who} carries a snowboard to the lift.", "{Who} has tucked {his} snowboard under an arm for the walk to the gondola."]}
- {kind: item, thing: soup thermos, unit: cup, each: [2, 4],
   open: ["{Who} packs a soup thermos for snowboarding.", "{Who} has a soup thermos waiting after a morning of snowboarding."]}
- {kind: outline, thing: stomp pad,
   open: ["{Who} designs a stomp pad for a snowboard.", "{Who} is coloring a stomp pad to stick between {his} snowboard bindings."]}
- {kind: solid, thing: snow obstacle,
   open: ["{Who} builds a snow obstacle for snowboarding.", "{Who} is packing a snow obstacle to tap with {his} snowboard."]}
- {kind: lines, thing: park rails,
   open: ["{Who} draws the park rails for snowboarders.", "{Who} is planning the park rails of {his} dream snowboard park."]}
- {kind: tally, who: the snowboarding channel (it), do: get _, thing: views, per: in winter, each: [100000, 500000000], count: [2, 6],
   open: ["A snowboarding channel shows halfpipe runs.", "Fans replay huge spins and grabs on a snowboarding channel."]}
