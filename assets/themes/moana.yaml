name: Moana
family: movie
also: [Moana 2, Moana and Maui, watching Moana]
slots:
  hero: [Moana (she), Maui (he)]
  place: [Motunui]
without: [troublemaker, clubhouse, gold coins]
---
- {kind: tally, who: Moana (she), other: Maui (he), do: spot _, per: on day, thing: sea turtles, each: [3, 9], count: [2, 9],
   open: [Moana sails past the reef., Moana has loved sea turtles ever since she helped a baby turtle reach the ocean.]}
- {kind: tally, who: Moana (she), other: Chief Tui (he), do: gather _, per: on day, thing: coconuts, each: [40, 400], count: [2, 12],
   open: [Moana helps with the harvest on Motunui., "Te Fiti has her heart back, and Moana finds the palms full again."]}
- {kind: tally, who: Tamatoa (he), do: polish _, per: in month, thing: shiny treasures, each: [1000, 9000], count: [2, 9],
   open: ["Tamatoa, the giant crab, loves to shine.", Tamatoa wants to be shinier than ever in case Moana comes back.]}
- {kind: stock, who: Tamatoa (he), get: find _, lose: drop _ in the sea, thing: shiny treasures, each: [200, 4000],
   open: [Tamatoa piles treasure on his shell., "Ever since Maui took back his hook, Tamatoa has been hunting for more treasure."]}
- {kind: stock, who: Moana (she), get: get _ from the ocean, lose: give _ to the village children, thing: seashells, each: [10, 90],
   open: [The ocean brings Moana gifts., The ocean pulls back its waves to show Moana a trail of shells.]}
- {kind: pack, put: put _, thing: toy coconuts, into: in toy canoe, each: [3, 9], count: [3, 22], price: [2, 6],
   open: ["{Who} loads toy canoes for Moana's voyage.", "{Who} is getting toy canoes ready to follow Moana past the reef."]}
- {kind: pack, who: Chief Tui (he), put: seat _, into: in canoe, thing: voyagers, each: [12, 30], count: [3, 20],
   open: ["Moana's people are going back to sea.", Moana has led the old canoes out of the hidden cave at last.]}
- {kind: make, who: Moana (she), make: make _, product: flower crown, thing: flowers, each: [5, 12], count: [3, 30],
   open: [Moana gets ready for a dance on Motunui., Moana wants flower crowns for the dancers who welcome her home.]}
- {kind: make, make: make _, product: Moana necklace, thing: shells, each: [3, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} makes necklaces like Moana's.", "{Who} makes necklaces like the shell that Moana uses to hold the heart of Te Fiti."]}
- {kind: tally, who: Moana (she), other: Maui (he), do: sail _, per: on day, unit: mile, each: [0.5, 12], count: [2, 10],
   open: [Moana is learning to be a wayfinder., Maui is teaching Moana to find her way by the waves and stars.]}
- {kind: stock, who: Moana (she), get: collect _ from the rain, lose: give _ to Maui, thing: fresh water, unit: gallon, each: [0.25, 5],
   open: [Moana is far out at sea., Moana keeps watch over the drinking water on her canoe.]}
- {kind: pack, who: Moana (she), put: put _, into: in basket, thing: taro, unit: pound, each: [0.5, 8], count: [2, 14],
   open: [Moana helps dig taro on Motunui., Moana is packing taro roots while Pua trots along behind her.]}
- {kind: make, who: Moana (she), make: fix _, product: canoe, thing: coconut rope, unit: yard, each: [1.5, 12], count: [2, 12],
   open: [Moana fixes the old canoes., Moana ties the old canoes tight so that her people can voyage again.]}
- {kind: shop, at: at the toy store, goods: {Heihei figure: [2, 6], heart of Te Fiti stone: [1, 4], Pua plush: [7, 15]},
   open: ["{Who} shops for toys to act out Moana's voyage.", "{Who} has a toy canoe for Moana, but it needs a crew."]}
- {kind: shop, at: at the costume shop, goods: {flower crown: [2, 6], shell necklace: [3, 7], foam Maui hook: [8, 16]},
   open: ["{Who} is putting on a Moana play.", "{Who} is finding costumes for Moana and Maui."]}
- {kind: event, who: Moana (she), doing: sailing with Maui, then: mending her sail, hours: [8, 19], minutes: [25, 200],
   open: [Moana is on her way to Te Fiti., "Moana has crossed the reef, and Te Fiti is still far away."]}
- {kind: event, who: Maui (he), doing: flying as a hawk, then: swimming as a shark, hours: [8, 19], minutes: [15, 140],
   open: [Maui has his magic hook back., "With Moana cheering him on, Maui practices changing shape."]}
- {kind: flat, who: Moana (she), thing: sail, unit: foot, length: [5, 14], width: [3, 9], edge: coconut rope, cover: woven matting, any_shape: true,
   open: [Moana makes a new sail., "A storm has hit Moana's canoe, so she needs a new sail."]}
- {kind: flat, thing: stage sail, unit: foot, length: [4, 8], width: [3, 6], edge: rope, edge_price: [1, 3], cover: cloth, cover_price: [1, 3], any_shape: true,
   open: ["{Who} makes a stage sail for a Moana play.", "{Who} is making a stage sail with the red spiral from Moana's canoe."]}
- {kind: flat, who: Chief Tui (he), thing: taro field, unit: yard, length: [12, 40], width: [8, 25], edge: fencing, cover: rich soil,
   open: ["Moana's father plans a taro field.", Chief Tui shows Moana where the new taro field will go.]}
- {kind: box, who: Moana (she), thing: storage space, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
   open: ["Moana's canoe has a storage space.", Moana tucks Heihei safely in the storage space of her canoe.]}
- {kind: pick, what: character, options: [Moana, Maui, Heihei, Pua, Tamatoa], purpose: to draw, second: setting, seconds: [Motunui, the reef, the open sea],
   open: ["{Who} draws a new voyage for Moana.", "{Who} is imagining what Moana will find beyond the reef."]}
- {kind: pick, what: animal, options: [hawk, shark, lizard, whale, beetle], purpose: to turn Maui into, second: weather, seconds: [sunshine, storm, fog],
   open: ["{Who} writes a story about Moana and Maui.", "Maui has his magic hook back in {who}'s story about Moana."]}
- {kind: item, thing: heart of Te Fiti, unit: inch, each: [2, 3],
   open: ["{Who} has a toy heart of Te Fiti from Moana.", "{Who} keeps a glowing toy heart of Te Fiti safe, just as Moana does."]}
- {kind: item, thing: plush Heihei, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Heihei from Moana.", "{Who} checks whether a plush Heihei is too heavy for a toy canoe like Moana's."]}
- {kind: item, thing: coconut shell, unit: cup, each: [1, 2],
   open: ["{Who} uses a coconut shell to scoop water, as Moana does.", "{Who} scoops water with a coconut shell while pretending to sail with Moana."]}
- {kind: outline, thing: canoe flag,
   open: ["{Who} paints a canoe flag for Moana's voyage past the reef.", "{Who} is painting Maui's fishhook on a canoe flag for Moana to sail with."]}
- {kind: solid, thing: shiny treasure,
   open: ["{Who} makes a shiny treasure for Tamatoa from Moana.", "{Who} is making a shiny treasure for the giant crab that Moana meets."]}
- {kind: lines, thing: sailing routes,
   open: ["{Who} maps sailing routes for Moana.", "{Who} is drawing the sailing routes that Moana finds by the stars."]}
- {kind: tally, who: "the music app (it)", do: count _, thing: plays, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A music app has Maui's song from Moana.", "Fans sing along with Maui and Moana on a music app."]}
