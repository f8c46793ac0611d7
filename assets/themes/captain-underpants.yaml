name: Captain Underpants
family: book-series
also: [George and Harold, Capt Underpants, Captain Underpants books]
slots:
  hero: [George (he), Harold (he), Captain Underpants (he)]
  place: [Piqua]
---
- {kind: tally, who: George (he), other: Harold (he), do: scramble _, per: in week, thing: school signs, each: [3, 9], count: [2, 9],
   open: [George loves pranks in Captain Underpants., "In Captain Underpants, George cannot pass a sign without moving its letters."]}
- {kind: tally, who: Harold (he), other: George (he), do: sell _, per: in week, thing: comics, each: [40, 300], count: [2, 10],
   open: [Harold sells Captain Underpants comics on the playground., Harold and George sneak into the school office to copy their comics.]}
- {kind: tally, who: Captain Underpants (he), do: stop _, per: in month, thing: Talking Toilets, each: [1000, 9000], count: [2, 6],
   open: [Captain Underpants is saving the school., "The Talking Toilets keep coming back, and so does Captain Underpants."]}
- {kind: stock, who: Captain Underpants (he), get: get _, lose: use up _, thing: pairs of underwear, each: [12, 150],
   open: [Captain Underpants flings underwear at robots., "Robots are on the loose, so Captain Underpants needs plenty of underwear to fling."]}
- {kind: stock, who: George (he), get: print _, lose: sell _, thing: comics, each: [100, 2500],
   open: [George and Harold sell their Captain Underpants comics., George and Harold have a new hit from Treehouse Comix.]}
- {kind: pack, who: George (he), put: pack _, into: in box, thing: whoopee cushions, each: [3, 9], count: [3, 26], price: [1, 4],
   open: [George plans a prank in Captain Underpants., "In Captain Underpants, George hides his prank supplies from Mr. Krupp."]}
- {kind: pack, who: Mr. Krupp (he), put: lock _, into: in drawer, thing: comics, each: [14, 60], count: [3, 20],
   open: [Mr. Krupp has taken away the Captain Underpants comics., Mr. Krupp has no idea that he is Captain Underpants.]}
- {kind: make, who: Harold (he), make: draw _, product: comic, thing: sheets of paper, each: [3, 9], count: [3, 28], price: [0.5, 2],
   open: [Harold and George make Captain Underpants comics., "Up in the tree house, Harold is drawing new Flip-O-Rama comics."]}
- {kind: make, who: Melvin (he), make: build _, product: invention, thing: gears, each: [4, 12], count: [3, 25],
   open: [Melvin is the class genius in Captain Underpants., "In Captain Underpants, Melvin is sure that he will win the Invention Convention."]}
- {kind: tally, who: Captain Underpants (he), do: fly _, per: on day, unit: mile, each: [0.5, 12], count: [2, 9],
   open: [Captain Underpants takes to the sky., "Someone has snapped their fingers, and Mr. Krupp is Captain Underpants again."]}
- {kind: stock, who: Harold (he), get: get _, lose: pour _ on Captain Underpants, thing: water, unit: quart, each: [0.25, 4],
   open: [Harold needs water to turn Captain Underpants back into Mr. Krupp., Only water on the head turns Captain Underpants back into Mr. Krupp.]}
- {kind: pack, who: George (he), put: pour _, into: in tuba, thing: bubble bath, unit: cup, each: [0.5, 3], count: [2, 10],
   open: [George pranks the marching band in Captain Underpants., "In Captain Underpants, George and Harold have a bubbly surprise for the band."]}
- {kind: make, who: Captain Underpants (he), make: make _, product: cape, thing: red cloth, unit: yard, each: [0.5, 3], count: [2, 14],
   open: [Captain Underpants needs new capes., "Captain Underpants has pulled down Mr. Krupp's office curtains again."]}
- {kind: shop, who: George (he), at: at the joke shop, goods: {whoopee cushion: [1, 4], Hypno-Ring: [3, 6], rubber chicken: [4, 9]},
   open: [George from Captain Underpants is shopping for a prank., "In Captain Underpants, George and Harold are shopping for a trick to play on Mr. Krupp."]}
- {kind: shop, who: Harold (he), at: at the store, goods: {drawing pencil: [0.5, 2], pack of comic paper|packs of comic paper: [3, 6], stapler: [5, 10]},
   open: [Harold needs supplies for a new Captain Underpants comic., "Treehouse Comix is out of supplies, so Harold goes shopping."]}
- {kind: event, who: George (he), doing: writing a comic with Harold, then: chasing Captain Underpants, hours: [8, 19], minutes: [20, 150],
   open: [George has a wild day in a new Captain Underpants book., George hopes that nobody snaps their fingers near Mr. Krupp today.]}
- {kind: event, who: Captain Underpants (he), doing: battling the Turbo Toilet, then: looking for his cape, hours: [8, 19], minutes: [15, 140],
   open: [Captain Underpants leaps out the window., "With a loud Tra-la-laaa, Captain Underpants is off to save Piqua."]}
- {kind: flat, who: Harold (he), thing: tree house floor, unit: foot, length: [6, 12], width: [4, 9], edge: railing, cover: carpet, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
   open: [Harold fixes the tree house floor in Captain Underpants., Harold and George need a strong tree house floor for Treehouse Comix.]}
- {kind: flat, who: Captain Underpants (he), thing: cape, unit: foot, length: [3, 6], width: [3, 4], edge: black trim, cover: red cloth, any_shape: true,
   open: [Captain Underpants plans a new cape., "Professor Poopypants has ruined Captain Underpants's cape."]}
- {kind: flat, who: George (he), thing: school sign, unit: inch, length: [36, 72], width: [20, 40], edge: tape, cover: black felt,
   open: [George spots the school sign in Captain Underpants., "In Captain Underpants, George has a funny new message for the school sign."]}
- {kind: box, who: George (he), thing: Purple Potty, unit: foot, length: [3, 5], width: [3, 4], height: [7, 8],
   open: [George finds the Purple Potty in Captain Underpants., George and Harold are about to travel through time in the Purple Potty.]}
- {kind: pick, what: character, options: [George, Harold, Mr. Krupp, Melvin, Sulu], purpose: to put in the comic, second: setting, seconds: [tree house, cafeteria, gym],
   open: ["{Who} draws a new Captain Underpants comic.", "{Who} is making a Captain Underpants comic for Treehouse Comix."]}
- {kind: pick, what: villain, options: [Dr. Diaper, Wedgie Woman, Turbo Toilet, Tippy, Zorx], purpose: to draw, second: kind of page, seconds: [Flip-O-Rama, cover, comic strip],
   open: ["{Who} needs a villain for Captain Underpants.", "{Who} is planning the next silly showdown for Captain Underpants."]}
- {kind: item, thing: Sulu figure, unit: inch, each: [2, 6],
   open: ["{Who} makes a Sulu figure from Captain Underpants.", "{Who} has shaped a Sulu figure, the bionic hamster from Captain Underpants."]}
- {kind: item, thing: Treehouse Comix book, unit: ounce, each: [3, 12],
   open: ["{Who} staples a Treehouse Comix book about Captain Underpants.", "{Who} has finished a thick Treehouse Comix book starring Captain Underpants."]}
- {kind: item, thing: water pitcher, unit: cup, each: [1, 4],
   open: ["{Who} fills a water pitcher for a Captain Underpants skit.", "{Who} needs a water pitcher in a skit to turn Captain Underpants back into Mr. Krupp."]}
- {kind: outline, thing: cape patch,
   open: ["{Who} draws a cape patch that says \"Tra-la-laaa!\" for Captain Underpants.", "{Who} is designing a cape patch for the red curtain that Captain Underpants wears."]}
- {kind: solid, thing: invention,
   open: ["{Who} makes a model invention for Melvin in Captain Underpants.", "{Who} is building a model of Melvin's next invention for a Captain Underpants story."]}
- {kind: lines, thing: school hallways,
   open: ["{Who} maps the school hallways in Captain Underpants.", "{Who} is drawing the school hallways where George and Harold chase Captain Underpants."]}
- {kind: tally, who: "the printer (it)", do: print _, thing: Flip-O-Rama pages, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A printer makes Captain Underpants books.", "A printer is busy with Captain Underpants books, and every book needs Flip-O-Rama."]}
