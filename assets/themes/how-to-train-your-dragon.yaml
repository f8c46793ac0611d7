name: How to Train Your Dragon
family: movie
also: [HTTYD, Toothless, Hiccup and Toothless]
slots:
  hero: [Hiccup (he), Astrid (she), Fishlegs (he)]
  place: [Berk]
---
- {kind: tally, who: Astrid (she), other: Hiccup (he), do: grab _, per: in race, thing: sheep, each: [3, 9], count: [2, 9],
   open: ["Astrid enters Berk's dragon races.", "In the dragon races, Astrid and Stormfly swoop down for sheep."]}
- {kind: tally, who: Toothless (he), other: Stormfly (she), do: eat _, per: in week, thing: fish, each: [100, 600], count: [2, 9],
   open: [Toothless the Night Fury is hungry., "Toothless will eat any fish that Hiccup brings, but never an eel."]}
- {kind: tally, who: Valka (she), do: count _, per: on flight, thing: dragons, each: [1000, 6000], count: [2, 8],
   open: ["Hiccup's mother, Valka, flies over the Hidden World.", "On her flights, Valka looks down on more dragons than she ever dreamed of."]}
- {kind: stock, who: Hiccup (he), get: catch _, lose: feed _ to Toothless, thing: fish, each: [12, 120],
   open: [Hiccup wants Toothless to trust him., Hiccup carries a basket of fish down to Toothless in the cove.]}
- {kind: stock, who: Fishlegs (he), get: collect _, lose: feed _ to Meatlug, thing: rocks, each: [100, 1200],
   open: ["Fishlegs spoils his Gronckle, Meatlug.", Fishlegs searches Berk for the rocks that Meatlug likes best.]}
- {kind: pack, who: Astrid (she), put: pack _, into: in basket, thing: chicken legs, each: [3, 9], count: [3, 28],
   open: [Astrid packs treats for Stormfly., Astrid knows that her Deadly Nadder flies faster after eating chicken.]}
- {kind: pack, who: Gobber (he), put: load _, into: in barrel, thing: fish, each: [14, 60], count: [3, 22],
   open: [Gobber feeds the dragons of Berk., "Now that dragons live on Berk, Gobber has a lot of mouths to feed."]}
- {kind: make, who: Gobber (he), make: make _, product: dragon saddle, thing: buckles, each: [3, 9], count: [3, 26],
   open: [Gobber makes saddles on Berk., "Every Viking on Berk wants a saddle from Gobber's forge."]}
- {kind: make, who: Hiccup (he), make: build _, product: tail fin, thing: iron rods, each: [4, 9], count: [3, 24],
   open: [Hiccup builds spare tail fins for Toothless., Toothless cannot fly without the tail fin that Hiccup invented.]}
- {kind: tally, who: Hiccup (he), other: Astrid (she), do: ride _, per: on flight, unit: mile, each: [1.5, 12], count: [2, 9],
   open: [Hiccup goes flying on Toothless., "On their flights, Hiccup and Toothless look for new islands to map."]}
- {kind: stock, who: Fishlegs (he), get: get _ from Meatlug, lose: give _ to Gobber, thing: Gronckle Iron, unit: pound, each: [0.5, 9],
   open: ["Fishlegs's dragon makes Gronckle Iron.", "When Meatlug eats the right rocks, Fishlegs gets the strongest metal on Berk."]}
- {kind: pack, who: Hiccup (he), put: put _, into: in pouch, thing: dragon nip, unit: ounce, each: [0.5, 6], count: [2, 16],
   open: [Hiccup picks dragon nip on Berk., Hiccup has learned from Toothless that this grass calms any dragon.]}
- {kind: make, who: Hiccup (he), make: make _, product: riding harness, thing: leather, unit: yard, each: [0.5, 4], count: [2, 14],
   open: ["Hiccup makes gear for Berk's dragon riders.", Hiccup does not want anyone to fall off a dragon as he fell off Toothless.]}
- {kind: make, make: make _, product: model Toothless, thing: black felt pieces, each: [4, 9], count: [3, 26], price: [3, 9],
   open: ["{Who} makes models of Toothless for a craft fair.", "{Who} gives each model Toothless the red tail fin that Hiccup made."]}
- {kind: shop, at: at the toy store, goods: {toy Terrible Terror: [2, 6], toy dragon egg: [0.5, 2], plush Toothless: [9, 18]},
   open: ["{Who} shops for How to Train Your Dragon toys.", "{Who} is buying dragons for {his} model of Hiccup's island, Berk."]}
- {kind: shop, at: at the costume shop, goods: {map of Berk: [1, 4], Toothless mask: [3, 7], Viking helmet: [9, 20]},
   open: ["{Who} shops for a costume to play Hiccup.", "{Who} is buying a dragon rider costume from How to Train Your Dragon."]}
- {kind: event, who: Hiccup (he), doing: flying with Toothless, then: mapping a new island, hours: [8, 19], minutes: [25, 180],
   open: [Hiccup slips away from Berk., Hiccup and Toothless would rather explore than stay on Berk.]}
- {kind: event, who: Fishlegs (he), doing: reading the Book of Dragons, then: scrubbing Meatlug, hours: [8, 19], minutes: [20, 150],
   open: ["Fishlegs is Berk's dragon expert.", Fishlegs wants to know everything about the dragons of Berk.]}
- {kind: flat, who: Hiccup (he), thing: tail fin, unit: foot, length: [3, 6], width: [3, 4], edge: iron wire, cover: red leather, any_shape: true,
   open: [Hiccup designs a tail fin for Toothless., Hiccup hopes that a new tail fin will help Toothless turn faster.]}
- {kind: flat, who: Astrid (she), thing: dragon stall, unit: yard, length: [6, 12], width: [4, 9], edge: fencing, cover: straw, any_shape: true,
   open: [Astrid plans a dragon stall for Stormfly., "Astrid wants a dragon stall with room for Stormfly's spiky tail."]}
- {kind: flat, who: Gobber (he), thing: landing deck, unit: yard, length: [14, 36], width: [10, 24], edge: railing, cover: wood,
   open: [Gobber builds a landing deck on Berk., "Dragons keep landing on Berk's roofs, so Gobber builds a landing deck."]}
- {kind: box, who: Hiccup (he), thing: fish bin, unit: foot, length: [3, 8], width: [2, 5], height: [2, 4],
   open: [Hiccup builds a fish bin for Toothless., Hiccup needs a fish bin big enough for a hungry Night Fury.]}
- {kind: pick, what: dragon, options: [Toothless, Stormfly, Meatlug, Hookfang, Cloudjumper], purpose: to ride, second: place, seconds: [Berk, "Dragon's Edge", the Hidden World],
   open: ["{Who} dreams of riding a dragon, as Hiccup does.", "{Who} is planning a pretend flight with Hiccup from How to Train Your Dragon."]}
- {kind: pick, what: kind of dragon, options: [Night Fury, Gronckle, Deadly Nadder, Zippleback, Terrible Terror], purpose: to study, second: note topic, seconds: [speed, food, tricks],
   open: ["{Who} makes a Book of Dragons from How to Train Your Dragon.", "{Who} is taking dragon notes like Fishlegs in How to Train Your Dragon."]}
- {kind: item, thing: Toothless figure, unit: inch, each: [2, 6],
   open: ["{Who} has a Toothless figure from How to Train Your Dragon.", "{Who} swoops a Toothless figure through the air, as in How to Train Your Dragon."]}
- {kind: item, thing: Viking helmet, unit: ounce, each: [6, 14],
   open: ["{Who} wears a toy Viking helmet from How to Train Your Dragon.", "{Who} puts on a toy Viking helmet to play Hiccup from How to Train Your Dragon."]}
- {kind: item, thing: Viking mug, unit: cup, each: [2, 4],
   open: ["{Who} has a Viking mug from How to Train Your Dragon.", "{Who} fills a Viking mug with milk for a feast like those on Berk in How to Train Your Dragon."]}
- {kind: outline, thing: saddle patch,
   open: ["{Who} draws Toothless on a saddle patch for Hiccup from How to Train Your Dragon.", "{Who} is designing a saddle patch for the riders of Berk in How to Train Your Dragon."]}
- {kind: solid, thing: dragon stable,
   open: ["{Who} makes a model dragon stable for Toothless from How to Train Your Dragon.", "{Who} is building a dragon stable for the island of Berk in How to Train Your Dragon."]}
- {kind: lines, thing: flight paths,
   open: ["{Who} maps the flight paths of Toothless and Stormfly.", "{Who} is drawing the flight paths for a dragon race over Berk in How to Train Your Dragon."]}
- {kind: tally, who: "the video site (it)", do: count _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A video site shows Toothless flying in How to Train Your Dragon.", "Fans of How to Train Your Dragon watch Hiccup ride Toothless on a video site."]}
