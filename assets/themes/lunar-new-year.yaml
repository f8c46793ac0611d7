name: Lunar New Year
also: [Chinese New Year, Spring Festival, celebrating Lunar New Year]
family: holiday
slots:
  treat: [dumplings, spring rolls, rice cakes]
  decoration: [red lanterns, paper dragons]
---
- {kind: tally, do: make _, thing: red lanterns, per: on day, each: [3, 12], count: [2, 10],
   open: ["{Who} is decorating for Lunar New Year.", "{Who} is making red lanterns to bring good luck at Lunar New Year."]}
- {kind: tally, who: the restaurant (it), do: fold _, thing: dumplings, per: on day, each: [200, 900], count: [2, 10],
   open: [A restaurant cooks for Lunar New Year., A restaurant shapes its Lunar New Year dumplings like little purses.]}
- {kind: tally, who: the city (it), do: hang _, thing: red lanterns, per: in week, each: [1000, 5000], count: [2, 4],
   open: [A city is getting ready for Lunar New Year., "A city's streets will glow red for the Lunar New Year parade."]}
- {kind: tally, who: the lion dance team (it), do: dance _, unit: mile, per: in parade, each: [0.5, 2], count: [2, 6],
   open: [A lion dance team performs in Lunar New Year parades., Drums boom as a lion dance team leaps through the Lunar New Year parades.]}
- {kind: stock, who: the dumpling shop (it), thing: dumplings, get: make _, lose: sell _, each: [1000, 9000],
   open: [A dumpling shop is busy before Lunar New Year., Families line up at a dumpling shop for their Lunar New Year dinners.]}
- {kind: stock, thing: dumplings, get: make _, lose: give _ to neighbors, each: [15, 80],
   open: ["{Who} makes dumplings for Lunar New Year.", "{Who}'s whole family sits around the table to fold Lunar New Year dumplings."]}
- {kind: stock, who: the shop (it), thing: red envelopes, get: receive _, lose: sell _, each: [50, 400],
   open: [A shop is ready for Lunar New Year., Families come to a shop for lucky red envelopes before Lunar New Year.]}
- {kind: stock, thing: dumpling filling, unit: pound, get: mix _, lose: use _ in dumplings, each: [0.5, 4],
   open: ["{Who} helps cook for Lunar New Year.", "{Who} mixes pork and cabbage for the Lunar New Year dumplings."]}
- {kind: pack, put: put _, thing: oranges, into: in gift basket, each: [5, 9], count: [3, 25], price: [2, 6],
   open: ["{Who} gives lucky oranges for Lunar New Year.", "{Who} will bring oranges to {his} relatives at Lunar New Year."]}
- {kind: pack, put: put _, thing: dumplings, into: in steamer, each: [12, 20], count: [3, 22], price: [6, 14],
   open: ["{Who} helps with a Lunar New Year feast.", "{Who} is stacking bamboo steamers for a Lunar New Year feast."]}
- {kind: make, make: make _, product: blossom branch, thing: paper flowers, each: [5, 12], count: [3, 25], price: [2, 6],
   open: ["{Who} makes plum blossoms for Lunar New Year.", "{Who} is welcoming spring with pink blossoms for Lunar New Year."]}
- {kind: make, make: make _, product: dragon puppet, thing: paper scales, each: [15, 50], count: [2, 22], price: [3, 8],
   open: ["{Who} makes dragons for Lunar New Year.", "{Who}'s class will dance with dragon puppets in the Lunar New Year parade."]}
- {kind: make, make: make _, product: good luck banner, thing: red paper, unit: foot, each: [1, 5], count: [2, 12],
   open: ["{Who} paints banners for Lunar New Year.", "{Who} brushes good wishes onto red paper for Lunar New Year."]}
- {kind: make, make: steam _, product: New Year cake, thing: rice flour, unit: cup, each: [1, 4], count: [2, 8],
   open: ["{Who} makes sticky rice cakes for Lunar New Year.", "{Who}'s grandma says that sticky cakes make the Lunar New Year sweet."]}
- {kind: shop, at: at the New Year market, goods: {lucky orange: [0.5, 1.5], pack of red envelopes: [1, 4], red lantern: [3, 8], dragon puppet: [5, 12]},
   open: ["{Who} is shopping for Lunar New Year.", "Everything is red and gold as {who} shops for Lunar New Year."]}
- {kind: shop, at: at the parade food stall, goods: {spring roll: [1, 3], sesame ball: [1, 2.5], plate of dumplings: [4, 9]},
   open: ["{Who} is shopping for lucky Lunar New Year foods.", "{Who} wants to start the Lunar New Year with lucky foods."]}
- {kind: event, doing: sweeping the house, then: hanging red lanterns, hours: [9, 18], minutes: [25, 130],
   open: ["{Who} is getting ready for Lunar New Year.", "{Who} is sweeping away the old year's bad luck before Lunar New Year."]}
- {kind: event, doing: watching the dragon dance, then: "eating dumplings with {his} family", hours: [11, 20], minutes: [25, 90],
   open: ["{Who} is celebrating Lunar New Year.", "{Who} is wearing red for the Lunar New Year parade."]}
- {kind: flat, thing: lion dance stage, unit: foot, length: [8, 20], width: [6, 12], edge: gold trim, edge_price: [1, 3], cover: red carpet, cover_price: [1, 3], any_shape: true,
   open: ["{Who} helps plan a lion dance stage for Lunar New Year.", "{Who}'s school needs a lion dance stage for Lunar New Year."]}
- {kind: flat, thing: red paper cutout, unit: inch, length: [4, 12], width: [3, 8], edge: gold ribbon, cover: glitter, any_shape: true,
   open: ["{Who} snips a red paper cutout for Lunar New Year.", "{Who} will hang a red paper cutout in the window for Lunar New Year."]}
- {kind: flat, thing: red envelope, unit: inch, length: [6, 8], width: [3, 4], edge: gold trim,
   open: ["{Who} gets a red envelope for Lunar New Year.", "{Who}'s grandpa hands {him} a lucky red envelope at Lunar New Year."]}
- {kind: box, thing: dragon head, unit: inch, length: [14, 24], width: [10, 16], height: [10, 16],
   open: ["{Who} builds a dragon head for Lunar New Year.", "{Who} is turning a carton into a dragon head for the Lunar New Year parade."]}
- {kind: pick, what: zodiac animal, options: [dragon, tiger, rabbit, horse, monkey], purpose: to put on a lantern, second: color, seconds: [red, gold, orange],
   open: ["{Who} makes lanterns for Lunar New Year.", "{Who} is learning the zodiac animals for Lunar New Year."]}
- {kind: pick, what: lucky food, options: [dumplings, noodles, spring rolls, rice cake, fish], purpose: to help cook, second: fruit, seconds: [oranges, pomelo, kumquats],
   open: ["{Who} helps with the Lunar New Year feast.", "{Who} is planning the reunion dinner for Lunar New Year."]}
- {kind: item, thing: red envelope, unit: inch, each: [4, 7],
   open: ["{Who} holds a lucky red envelope on Lunar New Year.", "{Who} has wished Grandma a happy Lunar New Year and received a red envelope."]}
- {kind: item, thing: box of mandarins, unit: pound, each: [4, 15],
   open: ["{Who} brings a box of mandarins for Lunar New Year.", "{Who} is carrying a box of mandarins to wish the neighbors luck for Lunar New Year."]}
- {kind: item, thing: teapot, unit: cup, each: [3, 6],
   open: ["{Who} fills a teapot for Lunar New Year.", "{Who} is serving {his} grandparents from a teapot on Lunar New Year."]}
- {kind: outline, thing: good luck sign,
   open: ["{Who} paints a good luck sign for Lunar New Year.", "{Who} is making a red and gold good luck sign for the door at Lunar New Year."]}
- {kind: solid, thing: red lantern,
   open: ["{Who} makes a red lantern for Lunar New Year.", "{Who} is adding a gold tassel to a red lantern for the Lunar New Year parade."]}
- {kind: lines, thing: parade streets,
   open: ["{Who} maps the parade streets for Lunar New Year.", "{Who} is drawing the parade streets where the dragon will dance on Lunar New Year."]}
- {kind: tally, who: the print shop (it), do: print _, thing: red envelopes, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A huge print shop gets ready for Lunar New Year.", "A huge print shop stamps gold wishes on envelopes for Lunar New Year."]}
