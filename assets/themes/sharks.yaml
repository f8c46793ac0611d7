name: sharks
also: [shark, great white sharks, hammerhead sharks, whale sharks, tiger sharks]
family: sea-animal
slots:
  food: [squid, mackerel]
  home: [the open ocean, the coral reef]
---
- {kind: tally, do: find _, thing: shark teeth, per: on day, each: [3, 30], count: [2, 10],
   open: ["{Who} looks for shark teeth at the beach.", "Sharks lose teeth all their lives, and {who} loves to find them in the sand."]}
- {kind: tally, who: the scientist (she), do: tag _, thing: sharks, per: on trip, each: [2, 12], count: [2, 14],
   open: [A scientist goes out on a boat to tag sharks., "On her boat trips, a scientist puts tags on tiger sharks to see where they swim."]}
- {kind: tally, who: the great white shark (it), do: swim _, thing: miles, per: on day, each: [20, 60], count: [2, 30],
   open: [A great white shark is crossing the ocean., Scientists are following a great white shark on its long trip across the ocean.]}
- {kind: tally, who: the shark (it), do: lose _, thing: teeth, per: in year, each: [1000, 1800], count: [2, 12],
   open: [A shark is always growing new teeth., "Whenever a lemon shark loses a tooth, a new tooth slides forward."]}
- {kind: tally, who: the diver (he), do: count _, thing: hammerhead sharks, per: in school, each: [40, 300], count: [2, 8],
   open: [A diver swims below schools of sharks., A diver looks up to see schools of hammerhead sharks circling overhead.]}
- {kind: stock, thing: shark teeth, get: find _, lose: trade _ for shells, each: [12, 120],
   open: ["{Who} collects shark teeth.", "{Who}'s collection has teeth from lemon sharks, bull sharks, and makos."]}
- {kind: stock, who: the museum (it), thing: shark teeth, get: collect _, lose: give _ to schools, each: [1000, 15000],
   open: [A museum has drawers full of shark teeth., "A museum's shark teeth range from tiny points to giant megalodon fossils."]}
- {kind: stock, who: the keeper (she), thing: fish, get: buy _, lose: feed _ to the sharks, each: [30, 250],
   open: [A keeper feeds the sharks., Fins glide closer when the shark keeper taps her feeding pole.]}
- {kind: pack, put: put _, thing: shark teeth, into: in display box, each: [4, 12], count: [3, 28], price: [2, 7],
   open: ["{Who} is sorting {his} shark teeth.", "{Who} is sorting {his} shark teeth from the tiniest to the biggest."]}
- {kind: pack, who: the keeper (he), put: put _, thing: shark eggs, into: in tank, each: [3, 8], count: [3, 16],
   open: [A keeper is hatching bamboo sharks., The keeper can see baby sharks wiggling inside their egg cases.]}
- {kind: pack, who: the keeper (he), put: put _, thing: squid, into: in feeding bucket, each: [13, 30], count: [3, 22], price: [4, 9],
   open: [A keeper gets lunch ready for the sharks., The nurse sharks slurp up squid as fast as their keeper can bring it.]}
- {kind: make, make: make _, product: necklace, thing: shark teeth, each: [3, 7], count: [3, 25], price: [4, 10],
   open: ["{Who} makes shark tooth necklaces.", "{Who} turns the shark teeth that {he} finds on the beach into necklaces."]}
- {kind: make, make: make _, product: model shark jaw, thing: clay teeth, each: [24, 60], count: [2, 12],
   open: ["{Who} makes models of shark jaws.", "{Who}'s models show how a shark's teeth grow in rows."]}
- {kind: tally, who: the whale shark (it), do: swim _, unit: mile, per: in hour, each: [1, 3], count: [2, 12],
   open: [A whale shark glides through the sea., "A spotted whale shark, the biggest fish of all, is cruising along."]}
- {kind: tally, who: the shark pup (it), do: grow _, unit: inch, per: in month, each: [0.5, 2], count: [2, 12],
   open: ["A baby shark, or pup, is growing.", A young shark pup hides among the mangrove roots while it grows.]}
- {kind: stock, who: the keeper (he), thing: squid, unit: pound, get: buy _, lose: feed _ to the reef sharks, each: [1, 12],
   open: [A keeper cares for reef sharks., "The keeper's blacktip reef sharks can smell lunch from across the tank."]}
- {kind: pack, who: the keeper (she), put: put _, thing: fish, unit: pound, into: on feeding pole, each: [0.5, 3], count: [2, 12],
   open: [A keeper feeds sharks with long poles., The keeper has taught each shark to swim up to its own feeding pole.]}
- {kind: shop, at: at the beach shop, goods: {lemon shark tooth: [1, 3], tiger shark tooth: [3, 7], mako tooth: [5, 12], sand sifter: [6, 13]},
   open: ["{Who} is shopping for {his} shark tooth collection.", "{Who} wants to buy a tooth from every kind of shark."]}
- {kind: shop, at: at the aquarium, goods: {empty shark egg case: [1.5, 4], shark size chart: [1, 3], model hammerhead: [5, 12], model shark jaw: [9, 20]},
   open: ["{Who} shops for a shark souvenir.", "{Who} has just seen sharks up close and wants to buy a souvenir."]}
- {kind: event, who: the diver (she), doing: watching hammerhead sharks, then: filming reef sharks, hours: [7, 17], minutes: [15, 45],
   open: [A diver swims with sharks., A diver has come to a reef that is famous for its sharks.]}
- {kind: event, who: the whale shark (it), doing: gulping plankton, then: cruising along the reef, hours: [6, 18], minutes: [40, 230],
   open: [A whale shark is hungry., A whale shark opens its huge mouth and swims slowly through the warm sea.]}
- {kind: event, who: the scientist (he), doing: searching for a tiger shark, then: following its tag, hours: [6, 18], minutes: [35, 200],
   open: [A scientist tracks sharks., A scientist has sailed out to learn where tiger sharks go.]}
- {kind: flat, who: the keeper (she), thing: touch pool, unit: foot, length: [8, 24], width: [4, 12], edge: railing, edge_price: [5, 15], cover: soft sand, cover_price: [1, 3], any_shape: true,
   open: [A keeper is planning a touch pool for small sharks., "A keeper is planning a touch pool where children can feel a shark's rough skin."]}
- {kind: flat, who: the keeper (he), thing: shark nursery, unit: foot, length: [6, 16], width: [3, 10], edge: railing, edge_price: [5, 15], cover: soft sand, cover_price: [1, 3], any_shape: true,
   open: [A keeper is planning a shark nursery., "The shark eggs are about to hatch, so a keeper is planning a shark nursery."]}
- {kind: flat, who: the keeper (she), thing: shark tank window, unit: foot, length: [14, 40], width: [8, 16], edge: rubber seal, edge_price: [3, 9],
   open: [A keeper is planning a shark tank window., A keeper wants a shark tank window wide enough to show a whale shark.]}
- {kind: box, who: the diver (she), thing: shark cage, unit: foot, length: [6, 12], width: [4, 6], height: [7, 9],
   open: [A diver is climbing into a shark cage., A diver watches great white sharks glide past her shark cage.]}
- {kind: pick, what: shark, options: [great white, hammerhead, whale shark, tiger shark, mako], purpose: to study, second: topic, seconds: [teeth, speed, senses],
   open: ["{Who} is making a guide to sharks.", "{Who} is making a guide to sharks to show how amazing they are."]}
- {kind: pick, what: shark part, options: [jaw, fin, tail, tooth, gill], purpose: to model, second: material, seconds: [clay, foam, cardboard],
   open: ["{Who} makes models of the parts of a shark.", "{Who} is making models of the parts of a shark for Ocean Night."]}
- {kind: item, thing: megalodon tooth, unit: inch, each: [3, 6],
   open: ["{Who} holds a megalodon tooth.", "{Who} holds a megalodon tooth from the biggest shark that ever lived."]}
- {kind: item, thing: tub of squid, unit: pound, each: [5, 25],
   open: ["{Who} brings a tub of squid for the sharks.", "{Who} brings a tub of squid for the sharks at the aquarium's feeding time."]}
- {kind: item, thing: egg tank, unit: gallon, each: [5, 20],
   open: ["{Who} fills an egg tank for bamboo sharks.", "{Who} fills an egg tank for bamboo sharks before the keeper adds the egg cases."]}
- {kind: outline, thing: tracking tag,
   open: ["{Who} designs a tracking tag for a shark's fin.", "{Who} designs a tracking tag that will show where a great white shark swims."]}
- {kind: solid, thing: shark cage,
   open: ["{Who} builds a model shark cage.", "{Who} builds a model shark cage so that a toy diver can watch great whites."]}
- {kind: lines, thing: shark routes,
   open: ["{Who} maps some shark routes.", "{Who} maps some shark routes, using pings from tagged great whites."]}
- {kind: tally, who: the shark tracker (it), do: get _, thing: map views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A shark tracker shows where tagged sharks swim.", "Fans check a shark tracker to follow their favorite great whites."]}
