name: pirates
also: [pirate, pirate ships, pirate treasure, being a pirate]
family: history
slots:
  object: [silver coins, compasses, maps]
  sight: [sailing ships, forts]
without: [time of, old objects]
---
- {kind: tally, who: the pirate (she), do: dig up _, thing: treasure chests, per: on island, each: [3, 9], count: [2, 10],
   open: [A pirate follows her treasure maps., "A pirate sails from island to island, digging wherever an X marks the spot."]}
- {kind: tally, who: the pirate (he), do: find _, thing: pearls, per: in chest, each: [100, 600], count: [2, 8],
   open: [A pirate opens his treasure chests., "A pirate's parrot squawks as the lids of the treasure chests creak open."]}
- {kind: tally, who: the pirate captain (she), do: count _, thing: gold doubloons, per: in chest, each: [1000, 9000], count: [2, 8],
   open: [A pirate captain counts her gold., "By lantern light, a pirate captain counts the treasure from a sunken ship."]}
- {kind: tally, who: the pirate ship (it), do: sail _, unit: mile, per: in hour, each: [3, 10], count: [2, 10],
   open: [A pirate ship sets sail., "With the Jolly Roger flying, a pirate ship heads for Treasure Island."]}
- {kind: tally, who: the pirate (he), do: dig down _, unit: foot, per: in hour, each: [0.5, 3], count: [2, 5],
   open: [A pirate digs for treasure., "A pirate has found the X under the palm tree, and the sand is flying."]}
- {kind: stock, who: the pirate (he), thing: crackers, get: get _, lose: feed _ to his parrot, each: [6, 50],
   open: [A pirate has a hungry parrot., "The parrot on a pirate's shoulder squawks for crackers all day."]}
- {kind: stock, who: the pirate captain (he), thing: gold coins, get: dig up _, lose: give _ to his crew, each: [50, 900],
   open: [A pirate captain shares his treasure., The pirate code says that a captain must share his gold with the crew.]}
- {kind: stock, who: the pirate (she), unit: pound, thing: gold, get: find _, lose: trade _ for supplies, each: [0.5, 12],
   open: [A pirate weighs her gold., A pirate keeps her gold under her hammock until her ship reaches port.]}
- {kind: stock, who: the pirate queen (she), thing: silver coins, get: haul up _, lose: give _ to her crew, each: [1000, 9000],
   open: [A pirate queen has heaps of silver., A pirate queen has found a sunken ship that is loaded with silver coins.]}
- {kind: pack, who: the pirate captain (she), put: load _, thing: treasure chests, into: in rowboat, each: [3, 6], count: [2, 14],
   open: [A pirate captain is taking her treasure ashore., "The lookout has spotted land, and the pirate captain orders the rowboats down."]}
- {kind: pack, who: the pirate (he), put: hide _, thing: rubies, into: in pouch, each: [3, 9], count: [3, 28],
   open: [A pirate hides his rubies., "In a secret sea cave, a pirate gets his rubies ready to bury."]}
- {kind: pack, who: the pirate (she), put: lock _, thing: silver bars, into: in treasure chest, each: [12, 36], count: [3, 22],
   open: [A pirate locks up her silver., A pirate has hauled up silver from a shipwreck and wants to bury it.]}
- {kind: pack, who: the pirate (he), put: pour _, unit: gallon, thing: seawater, into: in bucket, each: [0.5, 3], count: [2, 12],
   open: [A pirate must swab the deck., "The captain wants the pirate ship to shine, so a pirate grabs his mop."]}
- {kind: make, who: the pirate (he), make: make _, product: rope ladder, thing: wooden rungs, each: [8, 24], count: [2, 20],
   open: [A pirate makes rope ladders., "A pirate is making ladders so that the crew can climb to the crow's nest."]}
- {kind: make, make: make _, product: Jolly Roger flag, thing: felt bones, each: [3, 9], count: [3, 26], price: [3, 9],
   open: ["{Who} makes pirate flags for a craft fair.", "{Who} glues a skull and bones on each flag so that it is fit for a pirate ship."]}
- {kind: shop, at: at the costume shop, goods: {eye patch: [1, 3], pirate bandanna: [2, 5], pirate hat: [6, 15], spyglass: [12, 28]},
   open: ["{Who} shops for a pirate costume.", "{Who} is buying the gear that {he} needs to play a pirate captain."]}
- {kind: shop, at: at the party store, goods: {treasure map: [1, 3], bag of toy doubloons: [2, 5], toy parrot: [4, 9], treasure chest: [10, 22]},
   open: ["{Who} shops for a pirate treasure hunt.", "{Who} is buying things for a backyard hunt for pirate treasure."]}
- {kind: event, who: the pirate (she), doing: following the treasure map, then: digging up the chest, hours: [7, 17], minutes: [25, 160],
   open: [A pirate is after buried treasure., A pirate rows ashore with a shovel and a tattered map.]}
- {kind: event, who: the pirate (he), doing: swabbing the deck, then: "keeping watch in the crow's nest", hours: [6, 18], minutes: [20, 150],
   open: [A pirate has chores on the ship., A pirate hums a sea chantey as he starts his day aboard the ship.]}
- {kind: flat, who: the pirate (she), thing: sail, unit: yard, length: [4, 12], width: [3, 9], edge: rope, cover: new canvas, any_shape: true,
   open: [A pirate mends a sail., "A storm has torn a sail on the pirate ship, and a pirate spreads it on the deck."]}
- {kind: flat, who: the pirate (he), thing: digging spot, unit: foot, length: [4, 12], width: [3, 9], edge: rope, any_shape: true,
   open: [A pirate marks where to dig., A pirate has paced out a digging spot where the treasure should be.]}
- {kind: flat, who: the pirate captain (she), thing: treasure map, unit: inch, length: [14, 30], width: [12, 22], edge: gold ribbon, cover: wax,
   open: [A pirate captain draws a treasure map., A pirate captain wants her treasure map to last through storms and sea spray.]}
- {kind: flat, who: the pirate (he), thing: main deck, unit: foot, length: [15, 35], width: [12, 24], edge: railing, cover: new planks,
   open: [A pirate fixes up the ship., "Waves have battered the pirate ship, so a pirate is fixing the main deck."]}
- {kind: box, who: the pirate (he), thing: treasure chest, unit: inch, length: [20, 40], width: [12, 24], height: [12, 22],
   open: [A pirate digs up a treasure chest., "A pirate's shovel thumps against the flat lid of a treasure chest."]}
- {kind: pick, what: pirate job, options: [captain, lookout, navigator, cook, carpenter], purpose: to play, second: costume piece, seconds: [hat, eye patch, bandanna],
   open: ["{Who} joins a pretend pirate crew.", "{Who} joins a pretend pirate crew that is about to set sail."]}
- {kind: pick, what: treasure, options: [gold coin, ruby, pearl, crown, emerald], purpose: to hide, second: hiding place, seconds: [cave, beach, shipwreck],
   open: ["{Who} writes a pirate adventure.", "{Who} writes a pirate adventure in which X marks the spot."]}
- {kind: item, thing: spyglass, unit: inch, each: [4, 7],
   open: ["{Who} peers through a pirate spyglass.", "{Who} peers through a pirate spyglass, looking for ships on the horizon."]}
- {kind: item, thing: treasure chest, unit: pound, each: [5, 30],
   open: ["{Who} digs up a pirate treasure chest.", "{Who} digs up a pirate treasure chest that rattles with pretend doubloons."]}
- {kind: item, thing: water barrel, unit: gallon, each: [5, 20],
   open: ["{Who} fills a water barrel for a pirate crew.", "{Who} fills a water barrel for a pirate crew before a pretend voyage."]}
- {kind: outline, thing: pirate flag,
   open: ["{Who} draws a skull and crossbones on a pirate flag.", "{Who} designs a pirate flag to fly from the mast on a hunt for treasure."]}
- {kind: solid, thing: jewel,
   open: ["{Who} makes a giant jewel for a pirate chest.", "{Who} makes a giant jewel for a pirate chest and covers it in glitter."]}
- {kind: lines, thing: ship routes,
   open: ["{Who} draws ship routes on a pirate map.", "{Who} draws ship routes on a pirate map, steering clear of the reefs."]}
- {kind: tally, who: the pirate game (it), do: give out _, thing: doubloons, per: in week, each: [100000, 500000000], count: [2, 6],
   open: ["A pirate game sends players after treasure.", "A pirate game rewards every crew that digs up a buried chest."]}
