label: fashion
topic: name
members: [fashion, clothes, outfits, dresses, sneakers, shoes, boots, hats, hoodies, jewelry, earrings, purses,
  sunglasses, nail art, nail polish, makeup, lip gloss, hairstyles, braids, hair bows, costumes, fashion design,
  modeling, dressing up]
slots:
  trim: {label: Small things used to decorate it, type: things}
examples:
  - {typed: sneekers, topic: sneakers, trim: [lace charms, patches]}
  - {typed: painting my nails, topic: nail art, trim: [tiny gems, nail stickers]}
  - {typed: doing hair, topic: hairstyles, trim: [hair clips, beads, bows]}
  - {typed: I like dresses, topic: dresses, trim: [buttons, sequins]}
scenes:
  - {kind: tally, do: "sketch _", thing: new looks, per: on day, each: [2, 9], count: [2, 14],
     open: ["{Who} is full of ideas about {topic}.", "{Who} loves {topic} and dreams of becoming a designer."]}
  - {kind: tally, who: the stylist (she), do: "help _", thing: customers, per: on day, each: [3, 12], count: [2, 20],
     open: ["A stylist knows all about {topic}.", "People visit a stylist for her fresh ideas about {topic}."]}
  - {kind: tally, who: the designer (he), do: "show _", thing: new looks, per: in fashion show, each: [12, 60], count: [2, 10],
     open: ["A designer who loves {topic} puts on fashion shows.", "A designer's fashion shows are famous for bold ideas about {topic}."]}
  - {kind: tally, who: the photographer (she), do: "take _", thing: photos, per: at photo shoot, each: [40, 450], count: [2, 14],
     open: ["A photographer does photo shoots about {topic}.", "A photographer is doing photo shoots for a magazine story about {topic}."]}
  - {kind: tally, do: "save _", thing: style ideas, per: in week, each: [10, 70], count: [2, 12],
     open: ["{Who} keeps a style book about {topic}.", "{Who} is always on the lookout for new trends in {topic}."]}
  - {kind: tally, who: the designer (she), do: "use _", thing: "{trim}", per: in week, each: [20, 240], count: [2, 12],
     open: ["A designer is known for her work with {topic}.", "A designer who loves {topic} thinks that small details make a look special."]}
  - {kind: tally, who: the style video (it), do: "get _", thing: views, per: in week, each: [2000, 480000], count: [2, 12],
     open: ["A style video is all about {topic}.", "A style video shows the newest trends in {topic}."]}
  - {kind: tally, who: the magazine (it), do: "sell _", thing: copies, per: in month, each: [8000, 190000], count: [2, 12],
     open: ["A magazine is all about {topic}.", "Readers turn to a glossy magazine for ideas about {topic}."]}
  - {kind: tally, who: the fashion fair (it), do: "have _", thing: visitors, per: on day, each: [1200, 20000], count: [2, 6],
     open: ["A fashion fair has a hall for {topic}.", "People who love {topic} come to the fashion fair in their best looks."]}
  - {kind: stock, thing: "{trim}", get: "buy _", lose: "use _", each: [12, 120],
     open: ["{Who} loves {topic} and likes to add {his} own touch.", "{Who} loves {topic}, and {he} likes to make every look {his} own."]}
  - {kind: stock, thing: sparkly gems, get: "buy _", lose: "use _ in {his} designs", each: [20, 200],
     open: ["{Who} loves {topic} with some sparkle.", "When it comes to {topic}, {who} thinks that more sparkle is always better."]}
  - {kind: stock, who: the designer (he), thing: sketches, get: "draw _", lose: "send _ to his team", each: [12, 100],
     open: ["A designer has new ideas about {topic}.", "A designer is planning next season's styles in {topic}."]}
  - {kind: stock, who: the stylist (she), thing: style cards, get: "print _", lose: "give _ to customers", each: [25, 250],
     open: ["A stylist shares tips about {topic}.", "A stylist has put her best tips about {topic} on little cards."]}
  - {kind: stock, who: the fashion show (it), thing: tickets, get: "print _", lose: "sell _", each: [1000, 6000],
     open: ["A big fashion show is all about {topic}.", "Everyone who loves {topic} wants a seat at the big fashion show."]}
  - {kind: pack, put: "put _", thing: style photos, into: on page, each: [2, 9], count: [4, 40],
     open: ["{Who} is making a look book about {topic}.", "{Who} is filling a look book with {his} favorite ideas about {topic}."]}
  - {kind: pack, put: "put _", thing: "{trim}", into: in case, each: [5, 20], count: [3, 25], price: [2, 6],
     open: ["{Who} keeps {his} things for {topic} neat.", "{Who} loves {topic}, and {he} is sorting {his} supplies by color."]}
  - {kind: pack, who: the designer (she), put: "put _", thing: samples, into: in gift bag, each: [3, 8], count: [4, 60], price: [1, 3],
     open: ["A designer is having a show about {topic}.", "A designer wants guests to go home happy from her show about {topic}."]}
  - {kind: pack, who: the stylist (he), put: "put _", thing: color cards, into: in folder, each: [3, 9], count: [3, 30], price: [1, 3],
     open: ["A stylist is teaching a class about {topic}.", "A stylist shows his class how to choose colors when it comes to {topic}."]}
  - {kind: pack, who: the designer (he), put: "seat _", thing: guests, into: in row, each: [12, 30], count: [3, 20],
     open: ["A designer is starting a show about {topic}.", "The runway lights are on for a designer's show about {topic}."]}
  - {kind: make, make: "make _", product: style board, thing: pictures, each: [4, 12], count: [3, 25],
     open: ["{Who} makes style boards about {topic}.", "{Who} is cutting up old magazines to collect ideas about {topic}."]}
  - {kind: make, who: the designer (she), make: "create _", product: new look, thing: sparkly gems, each: [4, 24], count: [3, 28],
     open: ["A designer adds sparkle to her work with {topic}.", "A designer who loves {topic} wants her next show to glitter."]}
  - {kind: make, make: "make _", product: look book, thing: sketches, each: [4, 9], count: [3, 25], price: [2, 6],
     open: ["{Who} draws {his} ideas about {topic}.", "{Who} is turning {his} ideas about {topic} into books for {his} friends."]}
  - {kind: make, who: the stylist (she), make: "make _", product: style kit, thing: beads, each: [20, 80], count: [3, 40], price: [4, 10],
     open: ["A stylist makes kits for kids who love {topic}.", "A stylist's kits help children try their own ideas about {topic}."]}
  - {kind: tally, who: the designer (he), do: "use _", thing: ribbon, unit: yard, per: on day, each: [1, 12], count: [2, 12],
     open: ["A designer is decorating for a show about {topic}.", "A designer wants the runway to look amazing for his show about {topic}."]}
  - {kind: tally, do: "use _", thing: glitter, unit: ounce, per: in month, each: [0.5, 4], count: [2, 10],
     open: ["{Who} loves {topic} and anything that sparkles.", "{Who} adds glitter to all {his} designs because {he} loves {topic} with some shine."]}
  - {kind: tally, do: "sketch for _", unit: hour, per: on day, each: [0.25, 3], count: [2, 10],
     open: ["{Who} draws {his} ideas about {topic}.", "{Who} is entering a design contest for kids who love {topic}."]}
  - {kind: stock, thing: shiny cloth, unit: yard, get: "buy _", lose: "use _ for the runway", each: [2, 12],
     open: ["{Who} is planning a show about {topic}.", "{Who} and {his} friends are putting on a fashion show about {topic}."]}
  - {kind: stock, who: the designer (she), thing: beads, unit: pound, get: "order _", lose: "use _", each: [0.5, 6],
     open: ["A designer loves {topic} and bright beads.", "Colorful beads are the secret of a designer's new ideas about {topic}."]}
  - {kind: pack, put: "pour _", thing: fruit punch, unit: cup, into: in glass, each: [0.5, 2], count: [2, 12],
     open: ["{Who} is having a party all about {topic}.", "{Who}'s friends are coming over to share ideas about {topic}."]}
  - {kind: make, make: "sew _", product: style bag, thing: cloth, unit: yard, each: [0.25, 2], count: [2, 12], price: [5, 14],
     open: ["{Who} sews bags for friends who love {topic}.", "{Who} loves {topic}, and {he} is sewing bags to match {his} favorite looks."]}
  - {kind: shop, at: at the style shop, goods: {pack of gems: [1, 4], small mirror: [2, 5], style magazine: [4, 8], design kit: [8, 20]},
     open: ["{Who} loves {topic}.", "{Who} wants to try some new ideas about {topic}."]}
  - {kind: shop, at: at the fashion fair, goods: {color card: [0.5, 2], charm: [1.5, 4], sketchbook: [4, 11]},
     open: ["{Who} came to a fair to learn about {topic}.", "{Who} has been collecting tips about {topic} all day."]}
  - {kind: event, doing: sketching ideas, then: trying out new looks, hours: [9, 19], minutes: [20, 125],
     open: ["{Who} loves {topic}.", "{Who} has a free afternoon and a head full of ideas about {topic}."]}
  - {kind: event, who: the stylist (she), doing: getting the models ready, then: watching the show, hours: [10, 21], minutes: [35, 160],
     open: ["A stylist is working at a show about {topic}.", "It is busy backstage, where a stylist is in charge of the {topic}."]}
  - {kind: event, who: the photographer (he), doing: setting up lights, then: taking photos, hours: [8, 18], minutes: [30, 180],
     open: ["A photographer has a photo shoot about {topic}.", "A magazine has asked a photographer for pictures that show trends in {topic}."]}
  - {kind: flat, thing: stage, unit: foot, length: [6, 24], width: [4, 10], edge: ribbon, edge_price: [1, 2], cover: red carpet, cover_price: [1, 4], any_shape: true,
     open: ["{Who} is planning a stage for a show about {topic}.", "{Who} is planning a stage where friends can show off their ideas about {topic}."]}
  - {kind: flat, who: the stylist (he), thing: studio, unit: yard, length: [4, 12], width: [3, 8], edge: gold trim, edge_price: [3, 9], cover: carpet, cover_price: [10, 25], any_shape: true,
     open: ["A stylist who loves {topic} is planning a studio.", "A stylist is planning a studio where people can come for help with {topic}."]}
  - {kind: flat, thing: style board, unit: inch, length: [18, 36], width: [12, 24], edge: lace, cover: velvet,
     open: ["{Who} is making a style board about {topic}.", "{Who} pins {his} best ideas about {topic} to a style board."]}
  - {kind: box, thing: style case, unit: inch, length: [10, 20], width: [7, 14], height: [4, 10],
     open: ["{Who} loves {topic} and has a new style case.", "{Who} loves {topic}, and {he} keeps {his} favorite things in a style case."]}
  - {kind: box, who: the designer (she), thing: trunk, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3],
     open: ["A designer is packing a trunk for a show about {topic}.", "A designer is taking a trunk to a faraway show about {topic}."]}
