name: Encanto
family: movie
also: [the Madrigals, Mirabel, watching Encanto]
slots:
  hero: [Mirabel (she), Luisa (she), Isabela (she), Antonio (he), Bruno (he)]
  place: [the Encanto]
without: [troublemaker, clubhouse]
---
- {kind: tally, who: Luisa (she), do: round up _, per: on day, thing: donkeys, each: [3, 9], count: [2, 10],
   open: [The donkeys in the Encanto are loose again., "Whenever the donkeys get out, the whole Encanto calls for Luisa."]}
- {kind: tally, who: Isabela (she), do: grow _, per: on day, thing: roses, each: [100, 900], count: [2, 12],
   open: [Isabela Madrigal makes flowers bloom., "With a wave of her hand, Isabela fills the Encanto with flowers."]}
- {kind: tally, who: Dolores (she), do: hear _, per: in week, thing: whispers, each: [1000, 9000], count: [2, 9],
   open: [Dolores Madrigal hears everything., No secret in the Encanto is too quiet for Dolores.]}
- {kind: stock, who: Julieta (she), get: cook _, lose: give _ to her neighbors, thing: arepas, each: [12, 150],
   open: ["Julieta Madrigal heals people with food.", "People line up in the Encanto for Julieta's healing arepas."]}
- {kind: stock, who: Mirabel (she), get: receive _, lose: use up _, thing: roof tiles, each: [200, 3000],
   open: [Mirabel is rebuilding Casita., The whole town has come to help Mirabel put Casita back together.]}
- {kind: pack, who: Julieta (she), put: put _, into: in basket, thing: arepas, each: [3, 9], count: [3, 30],
   open: [Julieta Madrigal packs her healing food., Julieta is taking her healing arepas all over the Encanto.]}
- {kind: pack, who: Luisa (she), put: load _, into: on cart, thing: bricks, each: [20, 90], count: [3, 24],
   open: [Luisa Madrigal is helping to rebuild Casita., No load in the Encanto is too heavy for Luisa.]}
- {kind: make, who: Mirabel (she), make: decorate _, product: skirt, thing: cloth butterflies, each: [3, 9], count: [3, 26],
   open: [Mirabel Madrigal loves to sew., "Everyone in the Encanto wants a skirt like Mirabel's."]}
- {kind: make, who: Bruno (he), make: piece together _, product: vision, thing: green shards, each: [4, 9], count: [2, 25],
   open: ["Bruno's visions are in pieces.", Bruno is helping Mirabel put his glowing visions back together.]}
- {kind: tally, who: Antonio (he), do: ride _, per: on day, unit: mile, each: [0.25, 5], count: [2, 10],
   open: [Antonio Madrigal rides his jaguar., "Antonio rides his jaguar through the rain forest in his new room in Casita."]}
- {kind: stock, who: Bruno (he), get: get _, lose: toss _ over his shoulder, thing: salt, unit: cup, each: [0.25, 3],
   open: [Bruno Madrigal uses salt for luck., "Behind the walls of Casita, Bruno never takes chances with his luck."]}
- {kind: pack, who: Pepa (she), put: collect _, into: in bucket, thing: rain, unit: gallon, each: [0.5, 4], count: [2, 14],
   open: ["Pepa Madrigal's cloud is raining again.", "Someone has talked about Bruno, and now it is raining on Pepa indoors."]}
- {kind: make, who: Julieta (she), make: make _, product: batch of arepas|batches of arepas, thing: cornmeal, unit: pound, each: [0.5, 3], count: [2, 14],
   open: ["Julieta Madrigal is making arepas.", "Bees have stung Mirabel's father again, so Julieta starts cooking."]}
- {kind: shop, at: at the craft store, goods: {cloth butterfly: [1, 3], pair of green glasses|pairs of green glasses: [2, 5], woven bag: [7, 15]},
   open: ["{Who} is shopping for a Mirabel costume.", "{Who} needs to buy a few things to dress up as Mirabel from Encanto."]}
- {kind: shop, at: at the toy store, goods: {toy toucan: [0.5, 2], Antonio figure: [2, 5], plush jaguar: [9, 18]},
   open: ["{Who} shops for Antonio's animals from Encanto.", "{Who} is buying toys to make a jungle room like Antonio's in Encanto."]}
- {kind: event, who: Luisa (she), doing: rounding up donkeys, then: moving a bridge, hours: [8, 19], minutes: [20, 150],
   open: [Luisa Madrigal has a long list of chores., Everyone in the Encanto has a job for Luisa today.]}
- {kind: event, who: Mirabel (she), doing: "climbing the stairs in Bruno's tower", then: digging for pieces of his vision, hours: [8, 19], minutes: [20, 140],
   open: [Mirabel wants to save the miracle., "Nobody will talk about Bruno, so Mirabel goes looking for answers."]}
- {kind: flat, who: Isabela (she), thing: cactus garden, unit: yard, length: [4, 12], width: [3, 8], edge: stone edging, cover: sand, any_shape: true,
   open: [Isabela Madrigal plans a cactus garden., "Isabela is tired of perfect roses, so she plans a cactus garden for Casita."]}
- {kind: flat, who: Bruno (he), thing: rat stage, unit: inch, length: [6, 20], width: [3, 12], edge: ribbon, cover: green cloth, any_shape: true,
   open: [Bruno Madrigal builds a rat stage., "Bruno's rats act out shows in Casita's walls, and they need a new rat stage."]}
- {kind: flat, who: Mirabel (she), thing: courtyard, unit: foot, length: [20, 45], width: [14, 30], edge: flower garland, cover: tile,
   open: ["Mirabel is fixing Casita's courtyard.", "Mirabel wants Casita's courtyard ready for the whole Madrigal family."]}
- {kind: box, who: Luisa (she), thing: stone block, unit: foot, length: [4, 12], width: [3, 8], height: [2, 6],
   open: [Luisa Madrigal lifts a stone block., Luisa carries a stone block across the Encanto with no trouble at all.]}
- {kind: pick, what: Madrigal, options: [Mirabel, Luisa, Isabela, Antonio, Bruno], purpose: to play, second: prop, seconds: [candle, flower, butterfly],
   open: ["{Who} puts on a play of Encanto.", "{Who} is turning the living room into Casita from Encanto."]}
- {kind: pick, what: gift, options: [super strength, healing, shape-shifting, growing flowers, super hearing], purpose: to have, second: door color, seconds: [gold, teal, pink],
   open: ["{Who} pretends to join the family in Encanto.", "{Who} is imagining a gift ceremony at Casita in Encanto."]}
- {kind: item, thing: miracle candle, unit: inch, each: [4, 7],
   open: ["{Who} makes a paper miracle candle from Encanto.", "{Who} is painting a butterfly on a paper miracle candle like Abuela's in Encanto."]}
- {kind: item, thing: Mirabel doll, unit: ounce, each: [3, 12],
   open: ["{Who} has a Mirabel doll from Encanto.", "{Who} twirls a Mirabel doll to the songs from Encanto."]}
- {kind: item, thing: watering can, unit: cup, each: [4, 8],
   open: ["{Who} fills a watering can to grow flowers like Isabela in Encanto.", "{Who} uses a watering can on a garden inspired by Isabela from Encanto."]}
- {kind: outline, thing: magic door,
   open: ["{Who} draws a glowing magic door for Mirabel from Encanto.", "{Who} is designing a glowing magic door for a new room in Casita from Encanto."]}
- {kind: solid, thing: magic room,
   open: ["{Who} makes a model magic room to add to Casita from Encanto.", "{Who} is building a model of a magic room for Mirabel from Encanto."]}
- {kind: lines, thing: secret passages,
   open: ["{Who} maps Bruno's secret passages in Encanto.", "{Who} is drawing the secret passages inside the walls of Casita in Encanto."]}
- {kind: tally, who: "the music app (it)", do: count _, thing: plays, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A music app has Bruno's song from Encanto.", "Fans of Encanto keep playing the song about Bruno on a music app."]}
