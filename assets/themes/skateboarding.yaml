name: skateboarding
family: riding
also: [skateboard, skateboards, riding my skateboard, the skate park]
slots:
  trick: [ollie|ollies, kickflips, kickturns, shove-its, manuals]
---
- {kind: tally, do: land _, thing: kickflips, per: on day, each: [2, 12], count: [2, 20],
   open: ["{Who} is learning kickflips on {his} skateboard.", "{Who} keeps flicking {his} skateboard until it spins just right."]}
- {kind: tally, do: land _, thing: ollie|ollies, per: in week, each: [20, 150], count: [2, 12],
   open: ["{Who} takes {his} skateboard everywhere.", "{Who} loves to pop {his} skateboard into the air at the skate park."]}
- {kind: tally, who: the skater (she), do: do _, thing: tricks, per: in run, each: [4, 12], count: [2, 6],
   open: [A skater is in a skateboarding contest., A skater drops into the bowl for each run at a skateboarding contest.]}
- {kind: tally, who: the pro (she), do: land _, thing: flip tricks, per: in year, each: [2000, 12000], count: [2, 8],
   open: [A pro rides her skateboard all year., "Year after year, a pro skateboarder works on her kickflips and heelflips."]}
- {kind: tally, do: do _, thing: kickturns, per: in month, each: [100, 500], count: [2, 10],
   open: ["{Who} rides {his} skateboard on the mini ramp.", "{Who} rolls up the ramp, swings {his} skateboard around, and rolls back down."]}
- {kind: tally, who: the factory (it), do: press _, thing: skateboard decks, per: in month, each: [1000, 30000], count: [2, 12],
   open: [A factory makes skateboard decks., A factory bends a nose and a tail into every maple skateboard deck.]}
- {kind: stock, who: the shop owner (he), thing: skateboard decks, get: receive _, lose: sell _, each: [12, 120],
   open: [A shop owner sells skateboards., A shop owner has covered a whole wall with colorful skateboard decks.]}
- {kind: stock, who: the shop owner (she), thing: skateboard wheels, get: receive _, lose: sell _ to skaters, each: [20, 160],
   open: [A shop owner fixes worn skateboards., "Powerslides wear out skateboard wheels, so a shop owner keeps plenty."]}
- {kind: pack, put: put _, thing: skateboards, into: on rack, each: [3, 9], count: [2, 22], price: [12, 25],
   open: ["{Who} helps clean up at skateboard camp.", "When the skate park closes, {who} helps put the camp's skateboards away."]}
- {kind: pack, who: the shop owner (she), put: put _, thing: skateboard wheels, into: in bin, each: [16, 60], count: [2, 20], price: [2, 6],
   open: [A shop owner is sorting skateboard wheels., A shop owner keeps hard skateboard wheels for tricks and soft wheels for cruising.]}
- {kind: pack, who: the shop owner (she), put: put _, thing: skateboard bearings, into: in tin, each: [8, 8], count: [3, 30], price: [1, 3],
   open: [A shop owner is making sets of skateboard bearings., A shop owner packs enough bearings in each tin for a whole skateboard.]}
- {kind: make, who: the shop owner (he), make: build _, product: skateboard, thing: wheels, each: [4, 4], count: [3, 40], price: [40, 80],
   open: [A shop owner puts skateboards together., A shop owner has decks and trucks ready for a batch of new skateboards.]}
- {kind: make, who: the builder (she), make: press _, product: skateboard deck, thing: sheets of maple, each: [7, 7], count: [3, 40], price: [25, 50],
   open: [A builder makes skateboard decks., A builder glues thin layers of wood together to make strong skateboard decks.]}
- {kind: make, make: build _, product: skateboard, thing: wheel bearings, each: [8, 8], count: [2, 25],
   open: ["{Who} helps build boards at a skate shop.", "{Who} is learning to press bearings into skateboard wheels."]}
- {kind: tally, do: spend _ in the bowl, unit: hour, per: on day, each: [0.5, 2.5], count: [2, 10],
   open: ["{Who} rides {his} skateboard in the bowl.", "{Who} has learned to drop in and carve around the skate park's bowl."]}
- {kind: tally, do: roll _, unit: foot, per: on try, each: [2, 12], count: [2, 8],
   open: ["{Who} tries wheelies on {his} skateboard.", "{Who} balances on {his} skateboard's back wheels and measures each try."]}
- {kind: stock, who: the skater (he), thing: curb wax, unit: ounce, get: buy _, lose: use _ on the ledges, each: [0.5, 6],
   open: [A skater waxes ledges at the skate park., A skater wants his skateboard to slide smoothly when he grinds.]}
- {kind: make, make: cover _, product: skateboard, thing: grip tape, unit: foot, each: [2.5, 3], count: [2, 12],
   open: ["{Who} helps at a skateboard shop.", "{Who} is learning to put fresh grip tape on skateboards."]}
- {kind: make, who: the builder (he), make: build _, product: grind rail, thing: steel pipe, unit: foot, each: [5, 12], count: [2, 10],
   open: [A builder makes rails for the skate park., A builder is making low rails where skateboarders can learn to grind.]}
- {kind: shop, at: at the skate shop, goods: {deck sticker: [0.75, 3], block of curb wax: [2, 5], sheet of grip tape: [5, 10], skate tool: [7, 14]},
   open: ["{Who} is fixing up {his} skateboard.", "{Who} has done so many kickflips that {his} skateboard needs some care."]}
- {kind: shop, at: at the skate park shop, goods: {bearing: [1, 2.5], riser pad: [1.5, 3.5], skateboard wheel: [5, 9], wrist guard: [7, 12]},
   open: ["{Who} is building {his} own skateboard.", "{Who} has picked out a skateboard deck and needs a few more things."]}
- {kind: event, doing: practicing ollies, then: riding the ramps, hours: [9, 19], minutes: [20, 100],
   open: ["{Who} is at the skate park.", "{Who} has {his} skateboard, {his} helmet, and the whole day at the skate park."]}
- {kind: event, doing: learning to drop in, then: practicing grinds, hours: [9, 17], minutes: [30, 125],
   open: ["{Who} is at skateboard camp.", "{Who} has {his} pads on for a day on the ramps at skateboard camp."]}
- {kind: flat, who: the builder (he), thing: skate park, unit: yard, edge: fencing, cover: concrete, length: [20, 50], width: [12, 20], edge_price: [8, 20], cover_price: [30, 60], any_shape: true,
   open: [A builder is planning a skate park., A builder is planning a skate park with rails and ramps for skateboarders.]}
- {kind: flat, thing: trick spot, unit: yard, edge: rope, length: [4, 10], width: [3, 7], edge_price: [1, 2], any_shape: true,
   open: ["{Who} is marking a trick spot for {his} skateboard.", "{Who} has found a smooth trick spot for practicing ollies on {his} skateboard."]}
- {kind: flat, who: the builder (she), thing: manual pad, unit: foot, edge: steel edging, cover: concrete, length: [6, 14], width: [3, 6], edge_price: [3, 8], cover_price: [4, 9], any_shape: true,
   open: [A builder is making a manual pad at the skate park., A builder is making a low manual pad for skateboarders to roll across.]}
- {kind: flat, thing: kicker ramp, unit: inch, edge: bright tape, cover: plywood, length: [30, 60], width: [20, 30],
   open: ["{Who} is building a kicker ramp for {his} skateboard.", "{Who} and {his} uncle are building a kicker ramp for skateboard jumps."]}
- {kind: box, thing: grind box, unit: inch, length: [48, 72], width: [14, 24], height: [8, 14],
   open: ["{Who} has a grind box for {his} skateboard.", "{Who} ollies {his} skateboard onto a grind box in the driveway."]}
- {kind: pick, what: skateboard trick, options: [ollie, kickflip, heelflip, shove-it, manual], purpose: to learn, second: stance, seconds: [regular, fakie, switch],
   open: ["{Who} works on skateboard tricks.", "{Who} is planning a game of SKATE with friends."]}
- {kind: pick, what: skate park feature, options: [bowl, rail, ledge, mini ramp, funbox], purpose: to ride first, second: time, seconds: [morning, noon, evening],
   open: ["{Who} takes a skateboard to a new park.", "{Who} is looking over a brand-new skate park."]}
- {kind: item, thing: fingerboard, unit: inch, each: [3, 4],
   open: ["{Who} practices skateboard tricks on a fingerboard.", "{Who} is doing tiny kickflips with a fingerboard on {his} desk."]}
- {kind: item, thing: skateboard, unit: pound, each: [4, 8],
   open: ["{Who} carries a skateboard to the park.", "{Who} has put new trucks and wheels on {his} skateboard."]}
- {kind: item, thing: jar, unit: cup, each: [1, 4],
   open: ["{Who} fills a jar to wash {his} skateboard's bearings.", "{Who} is helping to soak gritty skateboard bearings in a jar."]}
- {kind: outline, thing: deck sticker,
   open: ["{Who} draws a deck sticker for the skateboard that {he} rides at the park.", "{Who} is designing a deck sticker that will show during every kickflip."]}
- {kind: solid, thing: piece of skate wax,
   open: ["{Who} molds a piece of skate wax to help {his} skateboard slide along rails.", "{Who} is molding a piece of skate wax to make a ledge slick for grinds."]}
- {kind: lines, thing: grind rails,
   open: ["{Who} draws the grind rails of a skate park.", "{Who} is planning the grind rails for {his} dream skateboard park."]}
- {kind: tally, who: the skateboarding game (it), do: record _, thing: kickflips, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A skateboarding game counts every trick.", "Players everywhere flip and grind in an online skateboarding game."]}
