name: Minions
family: movie
also: [the Minions, Minion]
slots:
  hero: [Kevin (he), Stuart (he), Bob (he), Gru (he)]
  place: ["Gru's lab"]
without: [troublemaker, feast, sets out across]
---
- {kind: tally, who: Bob (he), other: Stuart (he), do: eat _, per: on day, thing: bananas, each: [3, 9], count: [2, 12],
   open: [Bob the Minion is hungry., "Bob the Minion loves bananas almost as much as his teddy bear, Tim."]}
- {kind: tally, who: Kevin (he), other: Stuart (he), do: fill _, per: on day, thing: jars of jelly, each: [60, 700], count: [2, 12],
   open: ["Kevin the Minion works in Gru's jelly factory.", "Gru has gone into the jelly business, and Kevin the Minion is hard at work."]}
- {kind: tally, who: Gru (he), do: order _, per: in month, thing: bananas, each: [2000, 40000], count: [2, 9],
   open: [Gru has a lot of Minions to feed., "Gru's lab is full of Minions, and they all want the same snack."]}
- {kind: stock, who: Kevin (he), get: pick _, lose: give _ to the other Minions, thing: bananas, each: [100, 2000],
   open: [Kevin the Minion has found a banana farm., Kevin the Minion cannot believe his goggles when he sees a banana farm.]}
- {kind: stock, who: Dr. Nefario (he), get: build _, lose: give _ to the Minions, thing: gadgets, each: [10, 90],
   open: [Dr. Nefario invents things for Gru., "The Minions line up to test Dr. Nefario's inventions."]}
- {kind: pack, who: Bob (he), put: pack _, into: in lunch box, thing: bananas, each: [3, 9], count: [3, 30],
   open: [Bob packs lunch for the Minions., "The Minions are going on a mission, and Bob is in charge of lunch."]}
- {kind: pack, who: Gru (he), put: seat _, into: on bus, thing: Minions, each: [20, 60], count: [3, 20],
   open: [Gru takes the Minions on a trip., "The Minions all want to come along on Gru's next mission."]}
- {kind: make, who: Stuart (he), make: make _, product: banana cream pie, thing: bananas, each: [3, 7], count: [3, 28],
   open: [Stuart the Minion opens a pie stand., Stuart the Minion is baking pies and trying not to eat the bananas.]}
- {kind: make, who: Dr. Nefario (he), make: build _, product: cookie robot, thing: gears, each: [4, 12], count: [3, 26],
   open: [Dr. Nefario builds cookie robots for Gru., "With the Minions' help, Dr. Nefario is making cookie robots for Gru."]}
- {kind: tally, who: Otto (he), do: pedal _, per: on day, unit: mile, each: [0.5, 12], count: [2, 10],
   open: [Otto the Minion is on a chase., "Otto the Minion pedals off to get Gru's Zodiac Stone back."]}
- {kind: stock, who: Dr. Nefario (he), get: make _, lose: give _ to the Minions, thing: jelly, unit: gallon, each: [0.5, 9],
   open: [Dr. Nefario tests a new jelly for Gru., "The Minions are brave enough to taste Dr. Nefario's jelly."]}
- {kind: pack, who: Kevin (he), put: put _, into: in tub, thing: banana pudding, unit: pound, each: [0.25, 4], count: [2, 14],
   open: [Kevin the Minion has made dessert., Kevin must hide his banana pudding before the other Minions smell it.]}
- {kind: make, who: Gru (he), make: sew _, product: pair of overalls|pairs of overalls, thing: blue denim, unit: yard, each: [0.5, 2], count: [3, 20],
   open: ["Gru's Minions need new overalls.", The Minions have spilled jelly all over their overalls again.]}
- {kind: shop, at: at the toy store, goods: {toy banana: [0.25, 1], Bob figure: [2, 5], ukulele: [12, 25]},
   open: ["{Who} is shopping for Minions toys.", "{Who} is buying toys to act out a show with Bob and Stuart the Minions."]}
- {kind: shop, at: at the costume shop, goods: {pair of Minion goggles|pairs of Minion goggles: [3, 8], pair of black gloves|pairs of black gloves: [1, 4], yellow hat: [6, 14]},
   open: ["{Who} is shopping for a Minion costume.", "{Who} needs to buy a few things to dress up as Kevin the Minion."]}
- {kind: event, who: Stuart (he), doing: playing his ukulele, then: hunting for bananas, hours: [8, 19], minutes: [15, 140],
   open: [Stuart the Minion has the day off., "Gru is away, so Stuart the Minion does just what he likes."]}
- {kind: event, who: Gru (he), doing: building a rocket with the Minions, then: testing the shrink ray, hours: [8, 19], minutes: [30, 200],
   open: [Gru has a plan to reach the moon., Gru has called all the Minions down to the lab.]}
- {kind: flat, who: Kevin (he), thing: banana patch, unit: yard, length: [4, 12], width: [3, 9], edge: fencing, cover: soil, any_shape: true,
   open: [Kevin the Minion plans a banana patch., "Kevin the Minion is digging up Gru's lawn for a banana patch."]}
- {kind: flat, who: Bob (he), thing: blanket, unit: inch, length: [8, 20], width: [5, 12], edge: yellow ribbon, cover: blue denim, any_shape: true,
   open: [Bob the Minion makes a blanket for Tim., "Bob the Minion thinks that his teddy bear, Tim, needs a blanket."]}
- {kind: flat, who: Gru (he), thing: launch pad, unit: yard, length: [12, 40], width: [10, 30], edge: railing, cover: steel,
   open: [Gru and the Minions build a launch pad., "The Minions have emptied their pockets to pay for Gru's launch pad."]}
- {kind: box, who: Stuart (he), thing: banana crate, unit: foot, length: [2, 6], width: [2, 4], height: [2, 4],
   open: [Stuart the Minion finds a banana crate., "Stuart the Minion is trying to sneak a banana crate into Gru's lab."]}
- {kind: pick, what: Minion, options: [Kevin, Stuart, Bob, Otto, Dave], purpose: to draw, second: disguise, seconds: [maid, firefighter, king],
   open: ["{Who} draws a comic about the Minions.", "{Who} is sending the Minions on a secret mission for Gru."]}
- {kind: pick, what: banana treat, options: [banana split, banana bread, smoothie, pudding, muffin], purpose: to make, second: topping, seconds: [chocolate, sprinkles, honey],
   open: ["{Who} cooks for a Minions party.", "{Who} is planning a snack that would make the Minions cheer."]}
- {kind: item, thing: Bob figure, unit: inch, each: [2, 6],
   open: ["{Who} has a Bob figure from Minions.", "{Who} keeps a Bob figure from Minions next to a tiny teddy bear."]}
- {kind: item, thing: pair of goggles, unit: ounce, each: [3, 12],
   open: ["{Who} wears a pair of goggles like the Minions.", "{Who} straps on a pair of goggles to dress as Stuart from Minions."]}
- {kind: item, thing: jelly jar, unit: cup, each: [1, 4],
   open: ["{Who} fills a jelly jar like the Minions.", "{Who} is filling a jelly jar as the Minions do in Gru's jelly factory."]}
- {kind: outline, thing: overalls patch,
   open: ["{Who} draws a banana on an overalls patch for Bob and the other Minions.", "{Who} is designing an overalls patch for Gru's Minions to wear."]}
- {kind: solid, thing: gadget,
   open: ["{Who} makes a model gadget to help the Minions find bananas.", "{Who} is building a gadget for Dr. Nefario and the Minions to test."]}
- {kind: lines, thing: lab tubes,
   open: ["{Who} draws lab tubes for the Minions.", "{Who} is planning the lab tubes that whisk the Minions around under Gru's house."]}
- {kind: tally, who: "the Minion Rush game (it)", do: count _, thing: collected bananas, per: on day, each: [100000, 600000000], count: [2, 6],
   open: ["Minions chase bananas in the Minion Rush game.", "Players everywhere run as Minions, and the Minion Rush game adds up their bananas."]}
