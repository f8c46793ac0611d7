name: BMX
family: riding
also: [BMX bikes, BMX racing, BMX biking]
slots:
  trick: [bunny hops, wheelies, ramp jumps]
without: [glow tape, wheel grease, reflector]
---
- {kind: tally, do: win _, thing: races, per: in season, each: [3, 18], count: [2, 6],
   open: ["{Who} races BMX bikes every season.", "Season after season, {who} bursts out of the BMX starting gate."]}
- {kind: tally, do: do _, thing: bunny hops, per: in week, each: [100, 350], count: [2, 12],
   open: ["{Who} practices bunny hops on {his} BMX bike.", "{Who} is learning to lift both wheels of {his} BMX bike off the ground."]}
- {kind: tally, who: the pro rider (she), do: clear _, thing: dirt jumps, per: in month, each: [1000, 4000], count: [2, 12],
   open: [A pro rider trains at the BMX track., A pro rider pumps and jumps her way around the BMX track every day.]}
- {kind: stock, who: the mechanic (he), thing: inner tubes, get: receive _, lose: use _ to fix flats, each: [12, 90],
   open: [A mechanic works at the BMX track., "Hard landings pop tires, so a mechanic stays busy at the BMX track."]}
- {kind: stock, who: the factory (it), thing: spokes, get: make _, lose: sell _ to bike shops, each: [1000, 9000],
   open: [A factory makes spokes for BMX bikes., A factory makes extra-strong spokes for BMX jumps and tricks.]}
- {kind: stock, who: the official (she), thing: race plates, get: receive _, lose: give _ to racers, each: [30, 300],
   open: [An official signs up BMX racers., An official makes sure that every BMX bike has a plate on its handlebars.]}
- {kind: pack, who: the official (he), put: put _, thing: riders, into: in heat, each: [4, 8], count: [2, 26],
   open: [An official is planning the BMX races., An official decides who will line up together at the BMX starting gate.]}
- {kind: pack, put: put _, thing: BMX bikes, into: on rack, each: [4, 9], count: [2, 25], price: [25, 50],
   open: ["{Who} helps out at BMX camp.", "The last lap is over at BMX camp, and {who} is putting the muddy bikes away."]}
- {kind: pack, who: the shop owner (she), put: pack _, thing: bike pegs, into: in box, each: [14, 40], count: [2, 22], price: [1, 3],
   open: [A shop owner sells pegs for BMX bikes., A shop owner ships the steel pegs that BMX riders use to grind rails.]}
- {kind: make, who: the mechanic (she), make: build _, product: BMX wheel, thing: spokes, each: [36, 36], count: [2, 22], price: [40, 70],
   open: [A mechanic builds wheels for BMX bikes., A mechanic laces BMX wheels that are strong enough for big landings.]}
- {kind: make, who: the mechanic (he), make: make _, product: flat tire kit, thing: tube patches, each: [4, 9], count: [2, 25], price: [3, 7],
   open: [A mechanic makes flat tire kits for BMX riders., A mechanic wants no BMX rider to miss a race because of a flat.]}
- {kind: make, who: the track builder (he), make: shape _, product: dirt jump, thing: loads of dirt, each: [3, 9], count: [2, 25],
   open: [A track builder is making a BMX park., A track builder piles and packs dirt into jumps for BMX bikes.]}
- {kind: tally, do: hold a wheelie for _, unit: second, per: on try, each: [2, 12], count: [2, 8],
   open: ["{Who} is trying wheelies on {his} BMX bike.", "On each try, {who} leans back and lifts the front wheel of {his} BMX bike."]}
- {kind: tally, do: ride _, unit: mile, per: on day, each: [0.5, 4], count: [2, 10],
   open: ["{Who} takes {his} BMX bike to the pump track.", "{Who} can zoom around the pump track without pedaling {his} BMX bike."]}
- {kind: stock, who: the mechanic (he), thing: chain oil, unit: ounce, get: buy _, lose: use _ on bike chains, each: [0.5, 8],
   open: [A mechanic oils the chains of BMX bikes., "The BMX track is dusty, so a mechanic keeps the chains oiled."]}
- {kind: make, who: the welder (she), make: weld _, product: BMX frame, thing: steel tubing, unit: pound, each: [4, 6], count: [2, 12],
   open: [A welder makes frames for BMX bikes., A welder builds BMX frames that are light enough for tailwhips.]}
- {kind: shop, at: at the BMX shop, goods: {valve cap: [0.5, 2], inner tube: [3.5, 8], bike peg: [6, 14], handlebar grip: [4, 8]},
   open: ["{Who} is fixing up {his} BMX bike.", "{Who} wants {his} BMX bike ready for bar spins and grinds."]}
- {kind: shop, at: at the BMX track, goods: {spoke: [0.5, 1.5], bar end: [1.5, 4], number plate: [7, 15], bike chain: [9, 18]},
   open: ["{Who} needs bike parts for today's BMX race.", "{Who} has to buy parts for {his} BMX bike before the gate drops."]}
- {kind: event, doing: practicing gate starts, then: racing laps, hours: [9, 18], minutes: [20, 70],
   open: ["{Who} is at the BMX track.", "{Who} has pulled on {his} full-face helmet for BMX practice."]}
- {kind: event, doing: shaping dirt jumps, then: riding the jumps, hours: [8, 18], minutes: [35, 140],
   open: ["{Who} is helping at the BMX trails.", "At the BMX trails, {who} knows that everyone digs before they ride."]}
- {kind: flat, thing: number plate, unit: inch, edge: trim, cover: vinyl, length: [7, 11], width: [5, 8], any_shape: true,
   open: ["{Who} is making a number plate for {his} BMX bike.", "{Who} wants a number plate that stands out at the BMX starting gate."]}
- {kind: flat, who: the track builder (she), thing: landing, unit: foot, edge: edging, cover: packed clay, length: [6, 14], width: [4, 8], any_shape: true,
   open: [A track builder is making a landing for a BMX jump., A track builder wants BMX tires to touch down on a smooth landing.]}
- {kind: flat, who: the track builder (he), thing: starting hill, unit: foot, edge: railing, cover: pavement, length: [30, 55], width: [22, 28], cover_price: [3, 6],
   open: [A track builder is planning a BMX starting hill., A track builder wants BMX racers to shoot down a fast starting hill.]}
- {kind: box, who: the coach (she), thing: foam pit, unit: foot, length: [16, 28], width: [12, 18], height: [4, 7],
   open: [The BMX coach has a foam pit for new tricks., The BMX coach lets riders land their bikes in a soft foam pit.]}
- {kind: pick, what: BMX trick, options: [bunny hop, manual, barspin, tailwhip, tabletop], purpose: to learn, second: spot, seconds: [skate park, dirt track, pump track],
   open: ["{Who} studies BMX tricks.", "{Who} is planning the next lesson with {his} BMX coach."]}
- {kind: pick, what: track section, options: [starting hill, banked turn, rollers, big jump, finish line], purpose: to practice, second: pace, seconds: [slow, steady, race speed],
   open: ["{Who} trains at the BMX track.", "{Who} wants a faster lap in the next BMX race."]}
- {kind: item, thing: BMX peg, unit: inch, each: [4, 5],
   open: ["{Who} bolts on a BMX peg.", "{Who} is adding a BMX peg to {his} bike for grinds."]}
- {kind: item, thing: BMX bike, unit: pound, each: [18, 28],
   open: ["{Who} lifts a BMX bike onto the starting hill.", "{Who} is carrying {his} BMX bike up to the starting gate."]}
- {kind: item, thing: watering can, unit: gallon, each: [2, 3],
   open: ["{Who} wets the BMX jumps with a watering can.", "{Who} uses a watering can to help pack the dirt on the BMX track."]}
- {kind: outline, thing: BMX helmet sticker,
   open: ["{Who} draws a rider clearing a jump on a BMX helmet sticker.", "{Who} is designing a BMX helmet sticker to wear at the starting gate on race day."]}
- {kind: solid, thing: BMX trophy,
   open: ["{Who} makes a BMX trophy for the first rider across the finish line.", "{Who} is making a BMX trophy for the winner of the main event."]}
- {kind: lines, thing: practice paths,
   open: ["{Who} chalks practice paths for BMX sprints in an empty lot.", "{Who} is planning the practice paths of a BMX park and the jumps that will go on them."]}
- {kind: tally, who: the BMX channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A BMX channel posts big tricks.", "Riders replay tailwhips in slow motion on a BMX channel."]}
