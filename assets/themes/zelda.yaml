name: Zelda
family: adventure-game
also: [The Legend of Zelda, Legend of Zelda, Breath of the Wild, Tears of the Kingdom, Link]
without: [level, levels, points, power-ups]
slots:
  hero: [Link (he), Princess Zelda (she)]
  item: [rupees, apples, mushrooms, arrows]
  place: [Hyrule, the Lost Woods, Kakariko Village, Gerudo Desert]
---
- {kind: tally, who: Link (he), do: find _, thing: Korok Seeds, per: on day, each: [3, 18], count: [2, 20],
   open: [Link is exploring Hyrule., Link is lifting every odd-looking rock in Hyrule to look for Koroks.]}
- {kind: tally, do: finish _, thing: shrines, per: in week, each: [2, 9], count: [2, 12],
   open: ["{Who} is playing Zelda.", "{Who} is helping Link grow strong enough to save Princess Zelda."]}
- {kind: tally, who: Link (he), do: earn _, thing: rupees, per: in week, each: [300, 4000], count: [2, 10],
   open: [Link sells gems in Hyrule., Link is saving up for a house in Hateno Village.]}
- {kind: tally, who: Link (he), do: ride _, unit: mile, per: on day, each: [1, 12], count: [2, 10],
   open: ["Link travels on his horse, Epona.", "Link is crossing the fields of Hyrule on his horse, Epona."]}
- {kind: tally, who: Beedle (he), do: earn _, thing: rupees, per: in month, each: [2000, 18000], count: [2, 10],
   open: [Beedle sells supplies all over Hyrule., "Link is such a good customer that Beedle's rupees are piling up."]}
- {kind: tally, who: Link (he), do: glide _, unit: kilometer, per: from tower, each: [0.25, 2], count: [2, 10],
   open: [Link jumps from the towers of Hyrule., Link opens his paraglider at the top of each tower in Hyrule.]}
- {kind: stock, who: Link (he), thing: rupees, get: find _, lose: "spend _ at Beedle's shop", each: [20, 600],
   open: [Link is getting ready for a quest., Link needs supplies before he heads for Hyrule Castle.]}
- {kind: stock, who: Link (he), thing: arrows, get: find _, lose: use _ on targets, each: [10, 90],
   open: [Link practices with his bow., Link is gliding past the targets at the Flight Range near Rito Village.]}
- {kind: stock, who: Link (he), thing: stamina elixir, unit: cup, get: cook _, lose: drink _, each: [0.5, 5],
   open: [Link gets ready to climb Death Mountain., Link is cooking elixirs so that he can climb the cliffs of Hyrule.]}
- {kind: pack, who: Link (he), put: put _, thing: Cuccos, into: in pen, each: [3, 9], count: [2, 10],
   open: [Link helps in Kakariko Village., "The Cuccos have escaped again, and Link is rounding them up."]}
- {kind: pack, who: Princess Zelda (she), put: put _, thing: ancient books, into: on shelf, each: [10, 35], count: [3, 30],
   open: [Princess Zelda fixes up her library., Princess Zelda is putting the library of Hyrule Castle back in order.]}
- {kind: pack, who: Beedle (he), put: put _, thing: beetles, into: in jar, each: [3, 9], count: [3, 25],
   open: [Beedle collects beetles in Hyrule., "Link keeps bringing rare beetles to Beedle, the traveling seller."]}
- {kind: make, who: Link (he), make: cook _, product: meal, thing: Hylian Shrooms, each: [2, 5], count: [3, 30],
   open: [Link stops at a cooking pot., Link is cooking before he climbs the snowy peaks of Hyrule.]}
- {kind: make, who: Link (he), make: get _, product: Heart Container, thing: Spirit Orbs, each: [4, 4], count: [2, 25],
   open: [Link visits a Goddess Statue., Link has finished many shrines in Hyrule and is ready to grow stronger.]}
- {kind: make, make: make _, product: Korok mask, thing: felt leaves, each: [2, 5], count: [3, 28], price: [2, 6],
   open: ["{Who} makes Korok masks for Zelda fans.", "{Who} loves finding Koroks in Zelda, so {he} is making their leafy masks for a fair."]}
- {kind: make, who: Link (he), make: build _, product: flying machine, thing: Zonai fans, each: [2, 6], count: [2, 20],
   open: [Link builds with his Ultrahand power., Link needs a way to reach the sky islands above Hyrule.]}
- {kind: make, who: Link (he), make: upgrade _, product: piece of armor|pieces of armor, thing: amber stones, each: [10, 30], count: [2, 20],
   open: [Link visits a Great Fairy., Link needs stronger armor before he can help Princess Zelda.]}
- {kind: make, who: Malon (she), make: fill _, product: bottle, thing: Lon Lon Milk, unit: pint, each: [0.5, 2], count: [2, 12],
   open: [Malon sells milk at Lon Lon Ranch., "Link is riding to Lon Lon Ranch, and Malon is getting the milk ready."]}
- {kind: shop, at: at the costume shop, goods: {toy rupee: [0.5, 2], Triforce pin: [1, 4], Hylian Shield: [8, 16]},
   open: ["{Who} is shopping for a Link costume.", "{Who} already has a green tunic and needs a few more things to look just like Link from Zelda."]}
- {kind: shop, at: at the game store, goods: {Korok figure: [2, 5], map of Hyrule: [3, 7], toy ocarina: [6, 14]},
   open: ["{Who} is shopping for Zelda toys.", "{Who} has helped Link save Princess Zelda and wants to buy something from Hyrule for {his} room."]}
- {kind: event, who: Link (he), doing: climbing a tower, then: searching for a shrine, hours: [7, 19], minutes: [20, 140],
   open: [Link explores a new part of Hyrule., Link grabs his paraglider and heads for a part of Hyrule that is not on his map.]}
- {kind: event, who: Princess Zelda (she), doing: studying ancient ruins, then: riding to Hyrule Castle, hours: [9, 19], minutes: [30, 160],
   open: [Princess Zelda explores with Link., Princess Zelda is looking for clues about the Master Sword.]}
- {kind: flat, who: Link (he), thing: raft, unit: meter, length: [4, 8], width: [3, 5], edge: rope, cover: wood, any_shape: true,
   open: [Link builds a raft., Link needs a raft to cross Lake Hylia.]}
- {kind: flat, who: Link (he), thing: horse pen, unit: yard, length: [6, 16], width: [4, 9], edge: fencing, cover: straw, any_shape: true,
   open: [Link builds a horse pen for Epona., Link wants a horse pen for Epona beside his house in Hateno Village.]}
- {kind: flat, who: Link (he), thing: Cucco pen, unit: yard, length: [4, 12], width: [3, 8], edge: fencing, cover: straw, any_shape: true,
   open: [Link builds a Cucco pen., Link is tired of chasing Cuccos all over Kakariko Village.]}
- {kind: flat, who: Princess Zelda (she), thing: throne room, unit: meter, length: [16, 40], width: [10, 20], edge: gold trim, cover: marble,
   open: [Princess Zelda rebuilds Hyrule Castle., "Ganon is gone, and Princess Zelda is planning a new throne room."]}
- {kind: box, who: Link (he), thing: shrine room, unit: meter, length: [8, 20], width: [5, 12], height: [4, 9],
   open: [Link enters a shrine room in Hyrule., A puzzle and a Spirit Orb are waiting for Link in a shrine room.]}
- {kind: pick, what: place, options: [Lost Woods, Gerudo Desert, Death Mountain, Lake Hylia, Hyrule Castle], purpose: to explore, second: way to travel, seconds: [horse, paraglider, hiking],
   open: ["{Who} opens the map of Hyrule in Zelda.", "{Who} has climbed a tower in Zelda and can see all of Hyrule."]}
- {kind: pick, what: ingredient, options: [apple, mushroom, Hyrule Bass, wildberry, Hyrule Herb], purpose: to cook, second: seasoning, seconds: [rock salt, Goron Spice, Goat Butter],
   open: ["{Who} finds a cooking pot in Zelda.", "{Who} is making a meal for Link before a long climb in Zelda."]}
- {kind: item, thing: ocarina, unit: inch, each: [4, 7],
   open: ["{Who} plays an ocarina like Link's in Zelda.", "{Who} is learning a song from Zelda on a blue ocarina."]}
- {kind: item, thing: Hylian Shield, unit: pound, each: [2, 8],
   open: ["{Who} has a costume Hylian Shield from Zelda.", "{Who} is dressing up as Link from Zelda with a Hylian Shield."]}
- {kind: item, thing: Lon Lon Milk bottle, unit: cup, each: [1, 4],
   open: ["{Who} fills a Lon Lon Milk bottle from Zelda.", "{Who} packs a Lon Lon Milk bottle for a pretend quest from Zelda."]}
- {kind: outline, thing: shield crest,
   open: ["{Who} draws a shield crest for Link to carry when he rescues Zelda.", "{Who} is designing a shield crest for the knights of Hyrule in Zelda."]}
- {kind: solid, thing: shrine,
   open: ["{Who} makes a model shrine where Link can solve a puzzle.", "{Who} is building a model of a new shrine for Link to find in Zelda."]}
- {kind: lines, thing: Hyrule roads,
   open: ["{Who} maps the Hyrule roads in Zelda.", "{Who} is drawing the Hyrule roads that lead Link to Princess Zelda."]}
- {kind: tally, who: "the Zelda fan site (it)", do: record _, thing: Korok Seeds, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A Zelda fan site tracks the Korok Seeds that players find.", "Players search all of Hyrule and log their Korok Seeds on a Zelda fan site."]}
