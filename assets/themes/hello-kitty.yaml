name: Hello Kitty
family: cartoon
also: [Sanrio, Hello Kitty and Friends, Kuromi, Cinnamoroll, My Melody]
slots:
  hero: [Hello Kitty (she), My Melody (she), Kuromi (she), Cinnamoroll (he), Keroppi (he)]
  place: [the neighborhood]
  thing: [bows, apples, cookies]
---
- {kind: tally, who: Hello Kitty (she), other: My Melody (she), do: bake _, thing: cookies, per: on day, each: [12, 96], count: [2, 10],
   open: [Hello Kitty loves to bake., Hello Kitty is baking treats for all her friends.]}
- {kind: tally, who: Kuromi (she), do: write _, thing: diary pages, per: in week, each: [3, 14], count: [2, 12],
   open: [Kuromi keeps a secret diary., "Kuromi acts tough around Hello Kitty, but she secretly loves writing in her diary."]}
- {kind: tally, who: Hello Kitty (she), do: get _, thing: friendship letters, per: in month, each: [200, 5000], count: [2, 12],
   open: [Hello Kitty has friends everywhere., "Hello Kitty's mailbox is always full, because she makes friends wherever she goes."]}
- {kind: stock, who: Hello Kitty (she), thing: bows, get: make _, lose: give _ to friends, each: [10, 90],
   open: [Hello Kitty has a drawer full of bows., Hello Kitty thinks that everyone looks nice in a bow.]}
- {kind: pack, who: Cinnamoroll (he), put: pack _, thing: cinnamon rolls, into: in box, each: [4, 9], count: [3, 30],
   open: [Cinnamoroll helps at the cafe., Cinnamoroll is about to flap his long ears and fly an order to Hello Kitty.]}
- {kind: pack, who: Hello Kitty (she), put: put _, thing: apples, into: in basket, each: [8, 24], count: [3, 25],
   open: [Hello Kitty goes apple picking., "Hello Kitty is at the orchard, picking her favorite fruit."]}
- {kind: make, who: Hello Kitty (she), make: bake _, product: apple pie, thing: apples, each: [4, 8], count: [3, 25],
   open: [Hello Kitty is in the kitchen., "Hello Kitty is learning to make her mama's apple pie."]}
- {kind: make, who: My Melody (she), make: make _, product: flower crown, thing: flowers, each: [10, 28], count: [3, 20],
   open: [My Melody plans a picnic with Hello Kitty., "My Melody wants a gift for every guest at Hello Kitty's picnic."]}
- {kind: make, who: Hello Kitty (she), make: make _, product: bow, thing: red ribbon, unit: foot, each: [0.5, 3], count: [2, 12],
   open: [Hello Kitty makes new bows., Hello Kitty is making bows just like hers for a party.]}
- {kind: event, who: Hello Kitty (she), doing: baking cookies, then: having a tea party, hours: [9, 18], minutes: [25, 130],
   open: [Hello Kitty has friends coming over., Hello Kitty has invited My Melody and Keroppi to visit.]}
- {kind: flat, who: Hello Kitty (she), thing: picnic blanket, unit: foot, length: [4, 9], width: [3, 6], edge: lace, cover: pink flannel, any_shape: true,
   open: [Hello Kitty sews a picnic blanket., Hello Kitty wants a picnic blanket with room for all her friends.]}
- {kind: stock, who: Hello Kitty (she), thing: candy hearts, get: buy _, lose: use _ on cookies, each: [1000, 6000],
   open: [Hello Kitty decorates cookies for a town festival., "Hello Kitty and her twin sister, Mimmy, have the kitchen covered in cookies."]}
- {kind: pack, put: put _, thing: red bows, into: in gift box, each: [13, 36], count: [3, 24], price: [1, 4],
   open: ["{Who} has made bows just like Hello Kitty's.", "{Who} is packing red bows so that everyone at the fair can dress like Hello Kitty."]}
- {kind: make, who: My Melody (she), make: bake _, product: almond pound cake, thing: almonds, each: [14, 48], count: [3, 24],
   open: ["My Melody bakes her favorite cake for Hello Kitty's cafe.", "My Melody has tied on an apron under her pink hood to help at Hello Kitty's cafe."]}
- {kind: make, make: make _, product: Kuromi hat, thing: pink pom-poms, each: [3, 8], count: [3, 28], price: [3, 8],
   open: ["{Who} makes jester hats like Kuromi's.", "{Who} is making Kuromi hats for a Hello Kitty fan fair."]}
- {kind: stock, who: Hello Kitty (she), thing: apples, unit: pound, get: pick _, lose: use _ for pies, each: [0.5, 9],
   open: ["Hello Kitty loves her mama's apple pie.", Hello Kitty and Mimmy are helping Mama bake apple pies.]}
- {kind: pack, who: Pompompurin (he), put: put _, thing: caramel pudding, unit: cup, into: in dish, each: [0.25, 2], count: [2, 12],
   open: [Pompompurin makes pudding for Hello Kitty., Pompompurin has straightened his brown beret and is serving his favorite dessert.]}
- {kind: tally, who: Cinnamoroll (he), do: fly _, unit: mile, per: on day, each: [0.5, 6], count: [2, 10],
   open: [Cinnamoroll flies by flapping his long ears., Cinnamoroll is flying warm cinnamon rolls to Hello Kitty and her friends.]}
- {kind: shop, at: at the Hello Kitty Cafe, goods: {bow cookie: [1, 3], cinnamon roll: [2, 4], apple pie: [7, 14]},
   open: ["{Who} is buying Hello Kitty treats.", "{Who} has come to pick out treats for a Hello Kitty tea party."]}
- {kind: shop, at: at the Sanrio store, goods: {tiny bow: [1, 3], polka-dot bow: [2, 5], giant red bow: [6, 12]},
   open: ["{Who} wants to buy a bow like Hello Kitty's.", "{Who} is shopping for a bow to wear by {his} left ear, just like Hello Kitty."]}
- {kind: event, who: Keroppi (he), doing: swimming in Donut Pond, then: singing for Hello Kitty, hours: [9, 18], minutes: [20, 150],
   open: [Keroppi has invited Hello Kitty to Donut Pond., Keroppi the frog has a big day planned with Hello Kitty.]}
- {kind: flat, who: Hello Kitty (she), thing: apple orchard, unit: yard, length: [5, 14], width: [3, 8], edge: pink fencing, cover: grass, any_shape: true,
   open: [Hello Kitty plans a little apple orchard., Hello Kitty wants an apple orchard so that Mama never runs out of pies.]}
- {kind: flat, who: Kuromi (she), thing: diary cover, unit: centimeter, length: [18, 30], width: [13, 20], edge: black lace, cover: purple felt,
   open: [Kuromi makes a new diary cover., Kuromi is making a diary cover that will keep My Melody from peeking.]}
- {kind: box, who: Hello Kitty (she), thing: bow box, unit: inch, length: [8, 18], width: [5, 12], height: [3, 8],
   open: [Hello Kitty keeps her bows in a bow box., Hello Kitty has a bow box with a bow for every day of the week.]}
- {kind: pick, what: friend, options: [My Melody, Kuromi, Cinnamoroll, Keroppi, Pompompurin], purpose: to draw, second: treat, seconds: [apple pie, cookie, pudding],
   open: ["{Who} draws a picnic for Hello Kitty.", "{Who} is drawing Hello Kitty at a picnic with a Sanrio pal."]}
- {kind: pick, what: bow color, options: [red, pink, yellow, purple, blue], purpose: to use, second: outfit, seconds: [overalls, dress, raincoat],
   open: ["{Who} designs a new look for Hello Kitty.", "{Who} is dressing Hello Kitty for a party with her sister Mimmy."]}
- {kind: item, thing: Hello Kitty bow, unit: inch, each: [2, 6],
   open: ["{Who} wears a Hello Kitty bow.", "{Who} clips on a red Hello Kitty bow for picture day."]}
- {kind: item, thing: plush Cinnamoroll, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Cinnamoroll, Hello Kitty's floppy-eared friend.", "{Who} sets a plush Cinnamoroll next to Hello Kitty on the bed."]}
- {kind: item, thing: Hello Kitty teapot, unit: cup, each: [2, 4],
   open: ["{Who} fills a Hello Kitty teapot.", "{Who} pours from a Hello Kitty teapot at a party for My Melody and Kuromi."]}
- {kind: outline, thing: café sign,
   open: ["{Who} draws Hello Kitty and her red bow on a café sign.", "{Who} is designing a café sign for the shop where Hello Kitty sells apple pie."]}
- {kind: solid, thing: gift,
   open: ["{Who} wraps a gift for Hello Kitty's birthday party.", "{Who} is making a gift with a red bow for Hello Kitty to give to Mimmy."]}
- {kind: lines, thing: garden paths,
   open: ["{Who} draws garden paths for Hello Kitty.", "{Who} is planning the garden paths from Hello Kitty's house to Keroppi's pond."]}
- {kind: tally, who: "the Sanrio contest (it)", do: get _, thing: votes, per: in year, each: [100000, 100000000], count: [2, 6],
   open: ["Fans vote for Hello Kitty and her friends in a Sanrio contest.", "A Sanrio contest asks fans everywhere to choose among Hello Kitty and her friends."]}
