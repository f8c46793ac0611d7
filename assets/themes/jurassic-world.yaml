name: Jurassic World
family: movie
also: [Jurassic World Dominion, Camp Cretaceous]
slots:
  hero: [Owen (he), Claire (she)]
  place: [Isla Nublar]
without: [feast, celebration, troublemaker, clubhouse, new friends]
---
- {kind: tally, who: Dr. Wu (he), do: hatch _, per: in week, thing: dinosaur eggs, each: [3, 9], count: [2, 10],
   open: [Dr. Wu runs the lab at Jurassic World., "In the Jurassic World lab, Dr. Wu watches baby dinosaurs break out of their shells."]}
- {kind: tally, who: Claire (she), do: count _, per: on day, thing: Gyrosphere riders, each: [200, 900], count: [2, 10],
   open: [Claire runs the park at Jurassic World., Claire checks how many guests roll past the dinosaurs at Jurassic World.]}
- {kind: tally, who: Claire (she), do: welcome _, per: on day, thing: guests, each: [10000, 22000], count: [2, 7],
   open: [Claire meets the ferries to Isla Nublar., Claire knows that the guests at Jurassic World cannot wait to see the T. rex.]}
- {kind: stock, who: Owen (he), get: get _, lose: feed _ to Blue, thing: raptor treats, each: [10, 90],
   open: [Owen trains the raptors at Jurassic World., "Owen uses a clicker and treats to train Blue, Delta, Echo, and Charlie."]}
- {kind: stock, who: Dr. Wu (he), get: receive _, lose: use up _, thing: pieces of amber, each: [100, 2000],
   open: [Dr. Wu needs dinosaur DNA at Jurassic World., "The mosquitoes in Dr. Wu's amber hold the secret of Jurassic World."]}
- {kind: pack, who: Dr. Wu (he), put: put _, into: in incubator, thing: dinosaur eggs, each: [3, 9], count: [3, 26], price: [40, 90],
   open: [Dr. Wu keeps eggs warm at Jurassic World., Dr. Wu has a new batch of eggs in the Jurassic World lab.]}
- {kind: pack, who: Claire (she), put: seat _, into: in row, thing: guests, each: [15, 50], count: [3, 25],
   open: [Claire opens the Mosasaurus show at Jurassic World., Claire warns the Jurassic World guests that the Mosasaurus makes a huge splash.]}
- {kind: pack, who: Ben (he), put: pack _, into: in snack pouch, thing: berries, each: [5, 9], count: [3, 28],
   open: [Ben packs snacks for Bumpy at Jurassic World., "Ben never goes anywhere on Isla Nublar without food for Bumpy, his Ankylosaurus."]}
- {kind: make, who: the keeper (she), make: make _, product: Triceratops lunch, thing: heads of lettuce, each: [3, 9], count: [3, 26], price: [3, 8],
   open: [A keeper works at the Jurassic World petting zoo., Guests at Jurassic World can buy lunch for a baby Triceratops.]}
- {kind: make, who: Owen (he), make: build _, product: raptor gate, thing: steel bars, each: [8, 24], count: [3, 20],
   open: [Owen checks the raptor paddock at Jurassic World., Owen knows that Blue will test every gate at Jurassic World.]}
- {kind: tally, who: Owen (he), do: ride _, per: on run, unit: mile, each: [0.5, 9], count: [2, 9],
   open: [Owen takes the Jurassic World raptors on runs., "On training runs, Owen's motorcycle races beside Blue."]}
- {kind: stock, who: the keeper (she), get: get _, lose: feed _ to a baby Stegosaurus, thing: hay, unit: pound, each: [0.5, 12],
   open: [A keeper feeds the plant eaters at Jurassic World., A keeper at Jurassic World has a hungry baby Stegosaurus to look after.]}
- {kind: pack, who: Owen (he), put: put _, into: in bucket, thing: meat, unit: pound, each: [0.5, 9], count: [2, 14],
   open: ["It is feeding time for Owen's raptors.", Blue is watching closely as Owen gets dinner ready at Jurassic World.]}
- {kind: make, who: Dr. Wu (he), make: make _, product: dinosaur nest, thing: straw, unit: pound, each: [0.5, 5], count: [2, 14],
   open: [Dr. Wu gets the Jurassic World nursery ready., Dr. Wu needs soft nests for the new hatchlings at Jurassic World.]}
- {kind: shop, who: Darius (he), at: at the Jurassic World gift shop, goods: {model raptor claw: [2, 5], piece of amber|pieces of amber: [3, 8], dinosaur field guide: [8, 16]},
   open: [Darius is shopping on his trip to Jurassic World., Darius wants to buy something to remember the dinosaurs at Camp Cretaceous.]}
- {kind: shop, who: Owen (he), at: at the park supply hut, goods: {training clicker: [1, 4], feed bucket: [3, 7], pair of thick gloves|pairs of thick gloves: [8, 16]},
   open: [Owen needs new raptor gear at Jurassic World., "Blue has chewed up Owen's training gear again."]}
- {kind: event, who: Owen (he), doing: training the raptors, then: tracking a loose Ankylosaurus, hours: [8, 19], minutes: [25, 180],
   open: [Owen has a busy day at Jurassic World., "At Jurassic World, Owen never knows what the dinosaurs will do next."]}
- {kind: event, who: Darius (he), doing: riding a Gyrosphere, then: sketching a Brachiosaurus, hours: [8, 19], minutes: [15, 130],
   open: [Darius explores Jurassic World., "Darius has dreamed of seeing Isla Nublar's dinosaurs all his life."]}
- {kind: flat, who: the keeper (she), thing: hatchling pen, unit: yard, length: [4, 12], width: [3, 9], edge: fencing, cover: straw, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
   open: [A keeper builds a hatchling pen at Jurassic World., The baby Triceratops at Jurassic World need a bigger hatchling pen.]}
- {kind: flat, who: Ben (he), thing: bed, unit: foot, length: [4, 9], width: [3, 7], edge: vine, cover: moss, any_shape: true,
   open: [Ben makes a bed for Bumpy on Isla Nublar., "Bumpy the Ankylosaurus is growing fast, so Ben makes her a new bed."]}
- {kind: flat, who: Owen (he), thing: raptor paddock, unit: yard, length: [20, 60], width: [14, 40], edge: electric fencing, cover: sand, edge_price: [4, 9], cover_price: [4, 9],
   open: [Owen plans a raptor paddock at Jurassic World., Owen wants a raptor paddock where Blue has room to run.]}
- {kind: box, who: Owen (he), thing: raptor crate, unit: foot, length: [12, 16], width: [4, 7], height: [6, 9],
   open: [Owen checks a raptor crate., Owen needs a strong raptor crate to move Blue off Isla Nublar.]}
- {kind: pick, what: dinosaur, options: [T. rex, Triceratops, Velociraptor, Stegosaurus, Ankylosaurus], purpose: to visit, second: ride, seconds: [Gyrosphere, monorail, jeep],
   open: ["{Who} plans a pretend trip to Jurassic World.", "{Who} is studying the park map of Jurassic World."]}
- {kind: pick, what: raptor, options: [Blue, Charlie, Delta, Echo, Beta], purpose: to train, second: command, seconds: [stay, follow, stop],
   open: ["{Who} pretends to be Owen from Jurassic World.", "{Who} has a clicker and is playing raptor trainer from Jurassic World."]}
- {kind: item, thing: piece of amber, unit: inch, each: [2, 4],
   open: ["{Who} has a toy piece of amber from Jurassic World.", "{Who} peers at the mosquito in a toy piece of amber from Jurassic World."]}
- {kind: item, thing: toy T. rex, unit: pound, each: [2, 6],
   open: ["{Who} has a giant toy T. rex from Jurassic World.", "{Who} stomps a giant toy T. rex through the gates of Jurassic World."]}
- {kind: item, thing: toy Mosasaurus lagoon, unit: gallon, each: [2, 5],
   open: ["{Who} fills a toy Mosasaurus lagoon from Jurassic World.", "{Who} is filling a toy Mosasaurus lagoon for the big splash show at Jurassic World."]}
- {kind: outline, thing: raptor paddock,
   open: ["{Who} plans a raptor paddock where Owen can train Blue in Jurassic World.", "{Who} is designing a raptor paddock for Blue at Jurassic World."]}
- {kind: solid, thing: egg incubator,
   open: ["{Who} makes a model egg incubator for Jurassic World.", "{Who} is building a model of an egg incubator for the lab at Jurassic World."]}
- {kind: lines, thing: monorail tracks,
   open: ["{Who} maps the monorail tracks of Jurassic World.", "{Who} is drawing the monorail tracks that cross Isla Nublar in Jurassic World."]}
- {kind: tally, who: "the Jurassic World lab (it)", do: read _, thing: letters of DNA, per: on day, each: [100000, 600000000], count: [2, 6],
   open: ["A Jurassic World lab studies dinosaur DNA.", "Computers at a Jurassic World lab are reading DNA found in amber."]}
