name: Kirby
family: video-game
also: [Kirby games, Kirby and the Forgotten Land, playing Kirby]
slots:
  hero: [Kirby (he), King Dedede (he), Meta Knight (he), Bandana Waddle Dee (he)]
  item: [Star Coins]
without: [play money, XP, power-up, rank points, leaderboard, mystery box, prize chest, cartridge, bonus, secret,
   starting zone, challenge arena, rounds, stars in, high score, record in, new area, upgrade, game designer,
   new level, levels for, "{hero}", coins]
---
- {kind: tally, who: Kirby (he), other: Bandana Waddle Dee (he), do: rescue _, per: in stage, thing: Waddle Dees, each: [3, 10], count: [2, 10],
   open: [Kirby searches the stages of the Forgotten Land., "The Beast Pack has hidden Waddle Dees in stages all over the Forgotten Land, so Kirby sets out."]}
- {kind: tally, who: Kirby (he), other: King Dedede (he), do: eat _, per: in race, thing: snacks, each: [40, 300], count: [2, 9],
   open: [Kirby races against King Dedede., "In Gourmet Races, Kirby and King Dedede eat as they run."]}
- {kind: tally, who: Kirby (he), do: collect _, per: in week, thing: Star Coins, each: [1000, 9000], count: [2, 8],
   open: [Kirby collects Star Coins., Kirby needs Star Coins to power up his Copy Abilities.]}
- {kind: stock, who: Kirby (he), get: find _, lose: spend _ in Waddle Dee Town, thing: Star Coins, each: [100, 2500],
   open: [Kirby visits Waddle Dee Town., Kirby rides his Warp Star back to Waddle Dee Town.]}
- {kind: stock, who: Kirby (he), get: catch _, lose: eat _, thing: apples, each: [10, 80],
   open: [Kirby visits Whispy Woods., "Whispy Woods is dropping apples, and Kirby is always hungry."]}
- {kind: pack, who: Kirby (he), put: pack _, into: in basket, thing: Maxim Tomatoes, each: [3, 9], count: [3, 26],
   open: [Kirby plans a picnic in Dream Land., Kirby is packing his favorite food for a Dream Land picnic.]}
- {kind: pack, who: Meta Knight (he), put: seat _, into: in cabin, thing: Waddle Dees, each: [13, 30], count: [3, 20],
   open: ["Meta Knight is taking Kirby's friends on his airship.", "Meta Knight welcomes Kirby's friends aboard his airship, the Halberd."]}
- {kind: make, who: Chef Kawasaki (he), make: bake _, product: shortcake, thing: strawberries, each: [4, 9], count: [3, 28],
   open: [Chef Kawasaki bakes for Kirby., "Someone has taken Kirby's strawberry shortcake, so Chef Kawasaki bakes more."]}
- {kind: make, who: Kirby (he), make: make _, product: ice wall, thing: ice blocks, each: [4, 12], count: [3, 25],
   open: [Kirby has the Ice ability., "Kirby has inhaled a Chilly, and now his breath freezes everything."]}
- {kind: tally, who: Kirby (he), do: fly _, per: on trip, unit: mile, each: [0.5, 12], count: [2, 9],
   open: ["Kirby rides his Warp Star.", "Kirby holds on tight as his Warp Star zooms across Planet Popstar."]}
- {kind: stock, who: King Dedede (he), get: grab _, lose: give _ back to Kirby, thing: cake, unit: pound, each: [0.5, 9],
   open: ["King Dedede has taken Dream Land's food.", "Kirby is on his way to the castle, and King Dedede is getting nervous."]}
- {kind: pack, who: Bandana Waddle Dee (he), put: pour _, into: in bottle, thing: apple juice, unit: cup, each: [0.5, 4], count: [2, 14],
   open: [Bandana Waddle Dee packs drinks for Kirby., Bandana Waddle Dee has squeezed apples from Whispy Woods for Kirby.]}
- {kind: make, who: Chef Kawasaki (he), make: cook _, product: pot of Superspicy Curry|pots of Superspicy Curry, thing: hot peppers, unit: ounce, each: [0.5, 8], count: [2, 14],
   open: [Chef Kawasaki cooks curry for Kirby., "Chef Kawasaki's curry is so hot that Kirby breathes fire."]}
- {kind: shop, at: at the costume shop, goods: {toy Maxim Tomato: [1, 4], Star Rod wand: [2, 6], Meta Knight mask: [6, 12]},
   open: ["{Who} is shopping for a Kirby party.", "{Who} is buying props to act out Kirby's adventures in Dream Land."]}
- {kind: shop, at: at the toy store, goods: {toy Warp Star: [1, 4], Waddle Dee figure: [3, 7], Kirby plush: [8, 16]},
   open: ["{Who} is shopping for Kirby toys.", "{Who} wants to buy Kirby and his friends for {his} room."]}
- {kind: event, who: Kirby (he), doing: fishing in Waddle Dee Town, then: napping at home, hours: [8, 19], minutes: [15, 140],
   open: [Kirby takes a day off., "The Waddle Dees are safe, so Kirby can rest at last."]}
- {kind: event, who: Kirby (he), doing: floating through Green Greens, then: training with Meta Knight, hours: [8, 19], minutes: [20, 150],
   open: [Kirby sets off across Dream Land., Kirby puffs himself up and heads out into Dream Land.]}
- {kind: flat, who: Kirby (he), thing: tomato patch, unit: yard, length: [4, 10], width: [3, 8], edge: fencing, cover: soil, any_shape: true,
   open: [Kirby plans a tomato patch., Kirby wants a tomato patch full of Maxim Tomatoes.]}
- {kind: flat, who: Bandana Waddle Dee (he), thing: Warp Star landing pad, unit: yard, length: [4, 12], width: [3, 9], edge: star fencing, cover: star tile, any_shape: true,
   open: [Bandana Waddle Dee plans a Warp Star landing pad for Kirby., "Kirby keeps crashing his Warp Star into Waddle Dee Town and needs a landing pad."]}
- {kind: flat, who: King Dedede (he), thing: battle ring, unit: foot, length: [14, 30], width: [12, 24], edge: rope, cover: padding,
   open: [King Dedede builds a battle ring for a rematch with Kirby., King Dedede is sure that he can beat Kirby in his new battle ring.]}
- {kind: box, who: Kirby (he), thing: vending machine, unit: foot, length: [3, 5], width: [2, 4], height: [5, 7],
   open: [Kirby swallows a vending machine., "In Mouthful Mode, Kirby stretches around a whole vending machine."]}
- {kind: pick, what: Copy Ability, options: [Fire, Ice, Sword, Cutter, Beam], purpose: to use, second: boss, seconds: [Whispy Woods, King Dedede, Kracko],
   open: ["{Who} gets Kirby ready for a boss.", "{Who} is looking for something useful for Kirby to inhale."]}
- {kind: pick, what: snack, options: [Maxim Tomato, shortcake, watermelon, apple, cherry], purpose: to draw for Kirby, second: friend, seconds: [Waddle Dee, Meta Knight, King Dedede],
   open: ["{Who} draws a picnic for Kirby.", "{Who} is drawing a Dream Land picnic for a very hungry Kirby."]}
- {kind: item, thing: Waddle Dee figure, unit: inch, each: [2, 4],
   open: ["{Who} has a Waddle Dee figure from Kirby.", "{Who} sets a Waddle Dee figure beside Kirby on a toy Warp Star."]}
- {kind: item, thing: plush Kirby, unit: ounce, each: [3, 12],
   open: ["{Who} hugs a plush Kirby.", "{Who} tosses a puffy plush Kirby up to watch it float."]}
- {kind: item, thing: Kirby mug, unit: cup, each: [1, 2],
   open: ["{Who} fills a Kirby mug.", "{Who} pours milk into the wide-open mouth of a Kirby mug."]}
- {kind: outline, thing: ability badge,
   open: ["{Who} draws an ability badge for the fire power that Kirby copies.", "{Who} is designing an ability badge for a new power that Kirby can copy."]}
- {kind: solid, thing: clay prop,
   open: ["{Who} makes a clay prop for a toy Kirby to swallow in Mouthful Mode.", "{Who} is making a clay prop for Kirby to stretch around in Mouthful Mode."]}
- {kind: lines, thing: Warp Star paths,
   open: ["{Who} draws Warp Star paths for Kirby.", "{Who} is mapping the Warp Star paths that take Kirby across Dream Land."]}
- {kind: tally, who: "the Kirby fan site (it)", do: record _, thing: Star Coins, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A Kirby fan site tracks the coins that players find.", "Players explore the Forgotten Land and log their Star Coins on a Kirby fan site."]}
