name: Frozen
family: movie
also: [Elsa, Elsa and Anna, Anna and Elsa, Olaf, Frozen 2]
slots:
  hero: [Elsa (she), Anna (she), Olaf (he), Kristoff (he)]
  place: [Arendelle, the Enchanted Forest]
  thing: [carrots, ice crystals, chocolates]
---
- {kind: tally, who: Olaf (he), do: give _, thing: warm hugs, per: on day, each: [5, 60], count: [2, 14],
   open: [Olaf loves warm hugs., Olaf is waddling through Arendelle with his twig arms wide open.]}
- {kind: tally, who: Elsa (she), do: make _, thing: ice statues, per: on day, each: [3, 12], count: [2, 10],
   open: [Elsa decorates Arendelle., "With a swirl of her hand, Elsa is getting Arendelle ready for the winter festival."]}
- {kind: tally, who: Elsa (she), do: make _, thing: snowflakes, per: in minute, each: [1000, 50000], count: [2, 10],
   open: [Elsa starts a snowfall., "The children of Arendelle want snow, and Elsa is happy to help."]}
- {kind: stock, who: Kristoff (he), thing: carrots, get: buy _, lose: feed _ to Sven, each: [10, 120],
   open: ["Kristoff takes care of his reindeer, Sven.", "Kristoff is taking Anna on a long trip, and his reindeer, Sven, is always hungry."]}
- {kind: pack, who: Kristoff (he), put: load _, thing: ice blocks, into: on sled, each: [6, 24], count: [3, 25],
   open: [Kristoff sells ice in Arendelle., Kristoff has been cutting ice on the frozen lake above Arendelle.]}
- {kind: pack, who: Anna (she), put: put _, thing: chocolates, into: in box, each: [4, 12], count: [3, 36],
   open: [Anna plans a party for Elsa., "Anna is trying not to eat the treats for Elsa's party."]}
- {kind: make, who: Anna (she), make: build _, product: snowman, thing: coal buttons, each: [3, 9], count: [2, 25],
   open: [Anna wants to build snowmen., Anna is making some new friends for Olaf.]}
- {kind: make, who: Elsa (she), make: make _, product: chandelier, thing: ice crystals, each: [25, 200], count: [2, 12],
   open: [Elsa adds to her ice palace., "High on the North Mountain, Elsa is making her ice palace sparkle."]}
- {kind: tally, who: Anna (she), other: Kristoff (he), do: hike _, unit: mile, per: on day, each: [1, 9], count: [2, 6],
   open: [Anna is looking for Elsa., "Anna is pushing through deep snow to reach Elsa's ice palace."]}
- {kind: event, who: Anna (she), doing: skating with Elsa, then: sledding with Olaf, hours: [9, 18], minutes: [20, 140],
   open: [Anna has a snow day in Arendelle., "The sky is awake, and Anna is ready to play."]}
- {kind: flat, who: Elsa (she), thing: skating rink, unit: yard, length: [8, 30], width: [5, 16], edge: silver railing, cover: ice, any_shape: true,
   open: [Elsa makes a skating rink., Elsa is turning the castle courtyard in Arendelle into a skating rink.]}
- {kind: stock, who: Elsa (she), thing: ice crystals, get: make _, lose: use _ for her palace, each: [1000, 30000],
   open: [Elsa is building her ice palace., "High on the North Mountain, Elsa is finally letting her magic go."]}
- {kind: pack, who: Kristoff (he), put: pack _, thing: carrots, into: in sack, each: [13, 40], count: [3, 24],
   open: [Kristoff packs food for Sven., "Kristoff and his reindeer, Sven, are going with Anna to the Enchanted Forest."]}
- {kind: make, make: make _, product: Olaf puppet, thing: cotton balls, each: [3, 9], count: [3, 30], price: [2, 6],
   open: ["{Who} makes Olaf puppets for a craft fair.", "{Who} gives every Olaf puppet twig arms for warm hugs, just as in Frozen."]}
- {kind: make, who: Kristoff (he), make: make _, product: load of ice, thing: ice blocks, each: [4, 24], count: [3, 24],
   open: [Kristoff has an ice business in Arendelle., "Summer is back in Arendelle, and Kristoff finally has customers."]}
- {kind: stock, who: Olaf (he), thing: snow, unit: pound, get: gain _, lose: lose _ in the sun, each: [0.25, 5],
   open: [Olaf loves summer a little too much., Olaf the snowman keeps wandering out from under his snow cloud.]}
- {kind: pack, who: Anna (she), put: put _, thing: hot chocolate, unit: cup, into: in mug, each: [0.5, 2], count: [2, 12],
   open: [Anna warms up the ice harvesters., "Elsa has filled Arendelle with snow, so Anna is sharing her love of chocolate."]}
- {kind: make, who: Elsa (she), make: make _, product: snowgie, thing: snow, unit: pound, each: [0.5, 6], count: [2, 12],
   open: ["Elsa has a cold on Anna's birthday.", "Every time Elsa sneezes, tiny snowmen called snowgies pop up."]}
- {kind: make, who: Anna (she), make: make _, product: cape, thing: purple wool, unit: yard, each: [1, 4], count: [2, 12],
   open: [Anna makes warm capes for the Arendelle market., "Anna remembers how cold she was on the way to Elsa's ice palace."]}
- {kind: shop, at: at the costume shop, goods: {Olaf nose: [1, 4], Elsa crown: [3, 8], Anna cape: [12, 25]},
   open: ["{Who} shops for a Frozen costume.", "{Who} is buying costumes for a backyard play of Frozen."]}
- {kind: shop, at: at the toy store, goods: {toy snowgie: [0.5, 2], mini Olaf: [1.5, 4], plush Sven: [5, 12]},
   open: ["{Who} shops for Frozen toys.", "{Who} is buying toys to fill {his} model of Elsa's ice palace."]}
- {kind: event, who: Elsa (she), doing: following the mysterious voice, then: riding the water horse, hours: [7, 19], minutes: [20, 170],
   open: [Elsa explores the Enchanted Forest., Elsa has left Arendelle and is heading into the unknown.]}
- {kind: flat, who: Kristoff (he), thing: reindeer stall, unit: foot, length: [6, 14], width: [4, 8], edge: wooden railing, cover: straw, any_shape: true,
   open: [Kristoff builds a reindeer stall for Sven., Kristoff thinks that Sven deserves the best reindeer stall in Arendelle.]}
- {kind: flat, who: Elsa (she), thing: balcony, unit: yard, length: [4, 12], width: [3, 6], edge: ice railing, cover: frost, any_shape: true,
   open: [Elsa adds a balcony to her ice palace., "With a stamp of her foot, Elsa starts a balcony on the North Mountain."]}
- {kind: box, who: Kristoff (he), thing: ice block, unit: inch, length: [16, 36], width: [10, 20], height: [8, 18],
   open: [Kristoff cuts an ice block while Sven waits., Kristoff has pulled a perfect ice block from the lake above Arendelle.]}
- {kind: pick, what: character, options: [Elsa, Anna, Olaf, Kristoff, Sven], purpose: to play, second: setting, seconds: [Arendelle, ice palace, Enchanted Forest],
   open: ["{Who} acts out Frozen.", "{Who} is putting on a backyard play of Frozen."]}
- {kind: pick, what: ice creation, options: [castle, bridge, skating rink, slide, statue], purpose: to draw for Elsa, second: color, seconds: [blue, silver, violet],
   open: ["{Who} draws Elsa's magic from Frozen.", "{Who} is imagining what Elsa from Frozen will make next."]}
- {kind: item, thing: Olaf figure, unit: inch, each: [2, 6],
   open: ["{Who} has an Olaf figure from Frozen.", "{Who} keeps an Olaf figure from Frozen on a sunny windowsill."]}
- {kind: item, thing: plush Sven, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Sven from Frozen.", "{Who} feeds a toy carrot to a plush Sven from Frozen."]}
- {kind: item, thing: ice castle mold, unit: cup, each: [4, 8],
   open: ["{Who} fills an ice castle mold to make Elsa's palace.", "{Who} is filling an ice castle mold with water to make Elsa's palace from Frozen."]}
- {kind: outline, thing: ice window,
   open: ["{Who} draws an ice window that Elsa from Frozen could make with her magic.", "{Who} is designing an ice window for Elsa's palace in Frozen."]}
- {kind: solid, thing: ice sculpture,
   open: ["{Who} makes an ice sculpture like Elsa in Frozen.", "{Who} is freezing an ice sculpture fit for the castle in Frozen."]}
- {kind: lines, thing: sled trails,
   open: ["{Who} maps Kristoff's sled trails in Frozen.", "{Who} is drawing the sled trails that Sven follows up the North Mountain in Frozen."]}
- {kind: tally, who: "the music app (it)", do: count _, thing: plays, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A music app has Elsa's songs from Frozen.", "Fans of Frozen sing along with Elsa on a music app."]}
