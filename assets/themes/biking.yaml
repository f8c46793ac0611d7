name: biking
family: riding
also: [bikes, bike riding, riding my bike, riding bikes, bicycles, cycling]
slots:
  trick: [wheelies, bunny hops, tight turns, quick stops]
---
- {kind: tally, do: ride _, thing: laps, per: on day, each: [3, 16], count: [2, 20],
   open: ["{Who} rides {his} bike around the park.", "After school, {who} hops on {his} bike and pedals around the pond."]}
- {kind: tally, do: climb _, thing: hills, per: on ride, each: [2, 9], count: [2, 12],
   open: ["{Who} goes on long bike rides.", "On {his} bike rides, {who} shifts to an easy gear whenever the road goes up."]}
- {kind: tally, who: the mechanic (she), do: fix _, thing: flat tires, per: in week, each: [12, 70], count: [2, 20],
   open: [A mechanic works at a bike shop., A mechanic gets riders back on their bikes as fast as she can.]}
- {kind: tally, who: the factory (it), do: build _, thing: bikes, per: in month, each: [1000, 20000], count: [2, 12],
   open: [A factory builds mountain bikes., A factory gives its bikes knobby tires for rocky trails.]}
- {kind: tally, do: ride over _, thing: dirt bumps, per: in week, each: [100, 400], count: [2, 10],
   open: ["{Who} rides {his} bike on the dirt track.", "{Who} stands on the pedals as {his} bike rolls around the bumpy dirt track."]}
- {kind: tally, who: the racer (she), do: bike _, thing: miles, per: in year, each: [3000, 15000], count: [2, 8],
   open: [A bike racer trains all year., "Year after year, a bike racer pedals up mountains and along country roads."]}
- {kind: stock, who: the shop owner (he), thing: bikes, get: receive _, lose: sell _, each: [12, 90],
   open: [A shop owner sells bikes., "Spring is here, and a shop owner's bikes are rolling out the door."]}
- {kind: stock, who: the mechanic (she), thing: inner tubes, get: receive _, lose: use _ to fix flats, each: [15, 120],
   open: [A mechanic fixes flat bike tires., Thorns on the bike trail keep a mechanic busy with flat tires.]}
- {kind: pack, put: park _, thing: bikes, into: in rack, each: [4, 10], count: [2, 25],
   open: ["{Who} helps on Bike to School Day.", "So many children rode on Bike to School Day that {who} is helping them park."]}
- {kind: pack, who: the mechanic (he), put: pack _, thing: inner tubes, into: in box, each: [12, 50], count: [2, 20], price: [1, 3],
   open: [A mechanic is packing for a big bike ride., A mechanic will follow a big bike ride in case anyone gets a flat.]}
- {kind: pack, who: the mechanic (she), put: put _, thing: tire patches, into: in repair kit, each: [4, 9], count: [3, 30], price: [1, 3],
   open: [A mechanic makes repair kits for bike riders., A mechanic wants bike riders to be able to fix a flat on the trail.]}
- {kind: make, who: the mechanic (she), make: build _, product: wheel, thing: spokes, each: [28, 36], count: [2, 30], price: [30, 60],
   open: [A mechanic builds bike wheels., A mechanic tightens each spoke until a bike wheel spins straight.]}
- {kind: make, make: decorate _, product: bike, thing: streamers, each: [4, 10], count: [2, 25],
   open: ["{Who} is getting ready for the bike parade.", "{Who} is helping the whole block get ready for the bike parade."]}
- {kind: make, who: the mechanic (he), make: fix up _, product: bike, thing: reflectors, each: [4, 8], count: [2, 25], price: [40, 80],
   open: [A mechanic fixes up used bikes., A mechanic wants every used bike to be easy to see on the road.]}
- {kind: tally, do: bike _, unit: mile, per: on ride, each: [1.5, 12], count: [2, 12],
   open: ["{Who} goes on bike rides with {his} family.", "On family bike rides, {who} likes to lead the way down the trail."]}
- {kind: tally, do: ride _ uphill, unit: mile, per: on trip, each: [0.25, 2], count: [2, 10],
   open: ["{Who} takes bike trips in the hills.", "On {his} bike trips, {who} shifts to a low gear and keeps pedaling."]}
- {kind: stock, who: the mechanic (he), thing: bike grease, unit: ounce, get: buy _, lose: use _ on pedals and hubs, each: [0.5, 8],
   open: [A mechanic is tuning up squeaky bikes., A mechanic likes every bike to roll out of his shop without a squeak.]}
- {kind: make, who: the mechanic (she), make: wrap _, product: handlebar, thing: bar tape, unit: yard, each: [3, 5], count: [2, 10],
   open: [A mechanic is wrapping handlebars on racing bikes., A mechanic wants bike racers to have a good grip on long rides.]}
- {kind: shop, at: at the bike shop, goods: {valve cap: [0.5, 1.5], reflector: [1.5, 4], bike bell: [4, 9], inner tube: [5, 9]},
   open: ["{Who} is fixing up {his} bike.", "{Who} wants {his} bike in top shape for a long trail ride."]}
- {kind: shop, at: "at the trail's bike stand", goods: {tire lever: [1, 3], patch kit: [2.5, 5], bottle of chain oil: [5, 9], bike light: [8, 16]},
   open: ["{Who} is packing a repair kit for {his} bike.", "{Who} doesn't want a flat tire to end {his} bike ride."]}
- {kind: event, doing: "oiling and washing {his} bike", then: riding the trail, hours: [8, 18], minutes: [20, 70],
   open: ["{Who} is getting ready for a bike ride.", "It is a perfect day for {who} to take {his} bike out."]}
- {kind: event, doing: biking to the lake, then: biking home over the hills, hours: [8, 18], minutes: [35, 125],
   open: ["{Who} is on a long family bike ride.", "{Who} has pumped up {his} bike tires for the longest ride of the summer."]}
- {kind: flat, who: the builder (he), thing: bike lot, unit: yard, edge: fencing, cover: gravel, length: [6, 16], width: [3, 8], edge_price: [8, 20], cover_price: [3, 9], any_shape: true,
   open: [A builder is making a bike lot at school., So many children ride bikes to school that a builder is adding a bike lot.]}
- {kind: flat, who: the builder (she), thing: pump track, unit: yard, edge: fencing, cover: packed dirt, length: [12, 35], width: [8, 20], edge_price: [8, 20], cover_price: [3, 9], any_shape: true,
   open: [A builder is making a pump track for bikes., A builder is planning a pump track full of bumps and turns for bike riders.]}
- {kind: flat, thing: repair mat, unit: foot, edge: tape, cover: rubber, length: [5, 8], width: [3, 5], cover_price: [1, 4],
   open: ["{Who} is making a repair mat for {his} bike.", "{Who} wants a repair mat to catch the drips when {he} oils {his} bike chain."]}
- {kind: box, who: the shop owner (he), thing: bike box, unit: inch, length: [48, 56], width: [7, 10], height: [28, 32],
   open: [A shop owner is shipping a bike in a bike box., A shop owner takes off the pedals and front wheel to fit a bike in a bike box.]}
- {kind: pick, what: kind of bike, options: [mountain bike, road bike, BMX bike, beach bike, folding bike], purpose: to rent, second: color, seconds: [red, blue, green],
   open: ["{Who} visits a bike rental shop.", "{Who} is planning a day of biking with the family."]}
- {kind: pick, what: bike add-on, options: [bell, basket, headlight, mirror, kickstand], purpose: to buy, second: color, seconds: [black, silver, red],
   open: ["{Who} fixes up a bike.", "{Who} has saved up for something new at the bike shop."]}
- {kind: item, thing: tire lever, unit: inch, each: [4, 5],
   open: ["{Who} fixes a bike flat with a tire lever.", "{Who} keeps a tire lever in the little bag under {his} bike seat."]}
- {kind: item, thing: bike, unit: pound, each: [18, 32],
   open: ["{Who} lifts a bike onto the rack.", "{Who} is carrying {his} bike up the porch steps after a ride."]}
- {kind: item, thing: bike bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a bike bottle for a ride.", "{Who} is sliding a bike bottle into the cage on {his} bike."]}
- {kind: outline, thing: bike flag,
   open: ["{Who} makes a bike flag to fly from the back of {his} bicycle.", "{Who} is designing a bright bike flag so that drivers will see {him} riding."]}
- {kind: solid, thing: handlebar bag,
   open: ["{Who} makes a handlebar bag for a bike.", "{Who} is making a handlebar bag to carry snacks on bike rides."]}
- {kind: lines, thing: bike paths,
   open: ["{Who} maps the bike paths that {he} rides in the park.", "{Who} is planning bike paths so that kids can pedal safely to school."]}
- {kind: tally, who: the bike share company (it), do: count _, thing: pedal turns, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A bike share company has sensors on its bikes.", "Riders all over a big city pedal bikes from a bike share company."]}
