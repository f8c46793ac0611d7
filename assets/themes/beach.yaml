name: the beach
family: place
also: [beach, going to the beach, beaches, the seashore]
slots:
  sight: [the lighthouse, the pier, the tide pools, the sand dunes]
---
- {kind: tally, do: find _, thing: seashells, per: on day, each: [10, 80], count: [2, 7],
   open: ["{Who} is spending a week at the beach.", "Each morning at the beach, {who} checks what the tide has left behind."]}
- {kind: tally, do: spot _, thing: crabs, per: in tide pool, each: [2, 9], count: [2, 10],
   open: ["{Who} looks in tide pools at the beach.", "When the tide goes out at the beach, {who} peeks into the tide pools."]}
- {kind: tally, do: ride _, thing: waves, per: on day, each: [8, 45], count: [2, 7],
   open: ["{Who} takes {his} boogie board to the beach.", "At the beach, {who} waits for just the right wave to carry {him} to shore."]}
- {kind: tally, who: the sand artist (he), do: use _, thing: buckets of sand, per: for castle, each: [1000, 4000], count: [2, 6],
   open: [A sand artist builds giant castles at the beach., A sand artist carves castles at the beach that are taller than he is.]}
- {kind: tally, who: the beach cleanup team (it), do: pick up _, thing: bits of plastic, per: in month, each: [1000, 9000], count: [2, 8],
   open: [A beach cleanup team keeps the sand clean., A beach cleanup team sifts the sand to keep crabs and sea turtles safe.]}
- {kind: tally, do: count _, thing: seagulls, per: on walk, each: [100, 300], count: [2, 7],
   open: ["{Who} takes long walks on the beach.", "On {his} beach walks, {who} sends whole flocks of gulls flapping over the waves."]}
- {kind: stock, thing: seashells, get: collect _, lose: put _ back on the sand, each: [15, 90],
   open: ["{Who} hunts for shells at the beach.", "{Who} walks along the beach with a bucket, looking for the prettiest shells."]}
- {kind: stock, thing: pieces of sea glass, get: find _, lose: give _ to friends, each: [10, 50],
   open: ["{Who} looks for sea glass at the beach.", "{Who} combs the beach for smooth bits of green and blue sea glass."]}
- {kind: pack, put: put _, thing: seashells, into: in pail, each: [15, 50], count: [2, 12], price: [1, 4],
   open: ["{Who} is sorting shells at the beach.", "{Who} is sorting {his} beach treasures by shape and color."]}
- {kind: pack, who: the lifeguard (he), put: put _, thing: beach umbrellas, into: in row, each: [5, 12], count: [2, 20],
   open: [A lifeguard gets the beach ready., "Before the crowds arrive, a lifeguard is making some shade on the beach."]}
- {kind: pack, who: the worker (she), put: stack _, thing: boogie boards, into: on rack, each: [4, 10], count: [2, 24], price: [15, 35],
   open: [A worker rents boogie boards at the beach., "The waves are rolling in, and a worker is getting boards ready at the beach."]}
- {kind: make, make: build _, product: sandcastle, thing: buckets of sand, each: [4, 12], count: [2, 12],
   open: ["{Who} builds sandcastles at the beach.", "{Who} is building a whole kingdom at the beach before the tide comes in."]}
- {kind: make, make: make _, product: wind chime, thing: shells, each: [5, 14], count: [2, 22], price: [3, 8],
   open: ["{Who} makes wind chimes with shells from the beach.", "{Who} wants to bring the sound of the beach back home."]}
- {kind: make, make: decorate _, product: sand tower, thing: seashells, each: [13, 30], count: [2, 22],
   open: ["{Who} builds sand towers at the beach.", "{Who} wants every tower of {his} sandcastle to be covered in beach shells."]}
- {kind: tally, do: use _, thing: seawater, unit: gallon, per: for moat, each: [1, 8], count: [2, 6],
   open: ["{Who} digs moats around {his} sandcastles.", "{Who} runs back and forth across the beach to fill {his} sandcastles' moats."]}
- {kind: tally, do: walk _, unit: mile, per: on shell hunt, each: [0.25, 2], count: [2, 8],
   open: ["{Who} goes on shell hunts at the beach.", "On {his} shell hunts, {who} follows the edge of the waves down the beach."]}
- {kind: stock, who: the lifeguard (she), thing: sunscreen, unit: ounce, get: buy _, lose: use up _, each: [0.5, 8],
   open: [A lifeguard watches the beach all summer., "A lifeguard sits high above the beach in the hot sun, watching the waves."]}
- {kind: make, make: mold _, product: sand turtle, thing: wet sand, unit: pound, each: [0.5, 6], count: [2, 12],
   open: ["{Who} shapes animals at the beach.", "{Who} is making a line of sand turtles that crawl down the beach to the sea."]}
- {kind: shop, at: at the beach shop, goods: {sand shovel: [1, 3], sand pail: [2, 5], beach ball: [2.5, 6], boogie board: [10, 19]},
   open: ["{Who} shops for beach toys.", "{Who} can hear the waves, but {he} needs to buy some beach toys."]}
- {kind: shop, at: at the shell shop, goods: {scallop shell: [0.5, 2], sand dollar: [1.5, 4], shark tooth: [2, 6], conch shell: [8, 18]},
   open: ["{Who} collects beach treasures.", "{Who} wants to buy some treasures that {he} couldn't find on the beach."]}
- {kind: event, doing: building a sandcastle, then: splashing in the waves, hours: [9, 18], minutes: [25, 120],
   open: ["{Who} is at the beach.", "{Who} has put on sunscreen and is ready for a day at the beach."]}
- {kind: event, doing: exploring tide pools, then: "riding {his} boogie board", hours: [8, 18], minutes: [25, 120],
   open: ["{Who} has all day at the beach.", "The tide is low when {who} runs down to the beach."]}
- {kind: flat, thing: sand fort, unit: foot, edge: seaweed, length: [4, 10], width: [3, 7], any_shape: true,
   open: ["{Who} is building a sand fort at the beach.", "{Who} and {his} cousins are building a sand fort at the beach, big enough to sit in."]}
- {kind: flat, who: the lifeguard (she), thing: sandcastle plot, unit: foot, edge: rope, cover: wet sand, length: [8, 24], width: [6, 14], edge_price: [1, 2],
   open: [A lifeguard is marking a sandcastle plot at the beach., "A lifeguard is marking a sandcastle plot for the beach's big sand-building contest."]}
- {kind: flat, thing: sandcastle, unit: foot, edge: seaweed, length: [3, 8], width: [3, 6], any_shape: true,
   open: ["{Who} is planning a giant sandcastle at the beach.", "{Who} draws the outline of a giant sandcastle in the wet sand at the beach."]}
- {kind: flat, who: the lifeguard (he), thing: swimming area, unit: yard, edge: floating rope, length: [25, 80], width: [12, 30], edge_price: [2, 6],
   open: [A lifeguard is marking a swimming area at the beach., A lifeguard has found a calm part of the beach for a swimming area.]}
- {kind: box, thing: hole, unit: foot, length: [3, 6], width: [2, 4], height: [1, 2],
   open: ["{Who} digs a hole at the beach.", "{Who} is digging a hole at the beach for the next big wave to fill."]}
- {kind: pick, what: beach activity, options: [swimming, shell hunting, digging, kite flying, boogie boarding], purpose: to do next, second: snack, seconds: [watermelon, ice pop, pretzel],
   open: ["{Who} has a whole day at the beach.", "{Who} has a whole day at the beach, with warm sand and gentle waves."]}
- {kind: pick, what: shell, options: [scallop, whelk, clam, oyster, moon snail], purpose: to look for, second: spot, seconds: [sandbar, tide line, jetty],
   open: ["{Who} walks the beach at low tide.", "{Who} walks the beach at low tide with an empty pail."]}
- {kind: item, thing: razor clam shell, unit: inch, each: [3, 7],
   open: ["{Who} finds a razor clam shell on the beach.", "{Who} finds a razor clam shell on the beach, just where the waves stop."]}
- {kind: item, thing: pail of wet sand, unit: pound, each: [4, 15],
   open: ["{Who} lugs a pail of wet sand up the beach.", "{Who} lugs a pail of wet sand up the beach to start a sandcastle."]}
- {kind: item, thing: sand pail, unit: gallon, each: [2, 3],
   open: ["{Who} fills a sand pail at the beach.", "{Who} fills a sand pail with seawater for {his} sandcastle's moat."]}
- {kind: outline, thing: beach flag,
   open: ["{Who} makes a beach flag to fly from the top of {his} sandcastle.", "{Who} paints crabs and seashells on a beach flag to mark {his} spot on the sand."]}
- {kind: solid, thing: sand sculpture,
   open: ["{Who} shapes a sand sculpture on the beach.", "{Who} shapes a sand sculpture on the beach before the tide comes in."]}
- {kind: lines, thing: sand canals,
   open: ["{Who} plans sand canals at the beach.", "{Who} plans sand canals at the beach to carry the waves to a sandcastle's moat."]}
- {kind: tally, who: the beach camera (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A beach camera shows the waves live.", "People check a beach camera to see the surf before they pack their towels."]}
