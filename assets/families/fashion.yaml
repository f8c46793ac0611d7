label: fashion
topic: name
members: [fashion, clothes, outfits, dresses, sneakers, shoes, boots, hats, hoodies, jewelry, earrings, purses,
   sunglasses, nail art, nail polish, makeup, lip gloss, hairstyles, braids, hair bows, costumes, fashion
     design, modeling, dressing up, shirts, T-shirts, jeans, jackets, sweaters, skirts, gowns, wedding
     dresses, prom dresses, pajamas, socks, scarves, sandals, high heels, cowboy boots, baseball caps,
   beanies, handbags, backpacks, belts, necklaces, rings, watches, tiaras, headbands, scrunchies, hair
     clips, wigs, accessories, press-on nails, face paint, cosplay, streetwear, vintage clothes, matching
     outfits, styling outfits]
slots:
  trim: {label: Small things used to decorate it, type: things, choices: [buttons, sequins, beads, pearls, rhinestones,
       tiny gems, patches, pins, studs, charms, lace charms, bows, ribbons, tassels, pom-poms, feathers,
       silk flowers, felt stars, iron-on letters, zippers, buckles, hair clips, hair ties, nail stickers,
       glitter stars, face gems]}
examples:
  - {typed: sneekers, topic: sneakers, trim: [lace charms, patches]}
  - {typed: painting my nails, topic: nail art, trim: [tiny gems, nail stickers]}
  - {typed: doing hair, topic: hairstyles, trim: [hair clips, beads, bows]}
  - {typed: I like dresses, topic: dresses, trim: [buttons, sequins]}
---
- {kind: tally, do: sketch _, thing: new looks, per: on day, each: [2, 9], count: [2, 14],
   open: ["{Who} is full of ideas about {topic}.", "{Who} loves {topic} and dreams of becoming a designer."]}
- {kind: tally, who: the stylist (she), do: help _, thing: customers, per: on day, each: [3, 12], count: [2, 20],
   open: ["A stylist knows all about {topic}.", "People visit a stylist for her fresh ideas about {topic}."]}
- {kind: tally, who: the designer (he), do: show _, thing: new looks, per: in fashion show, each: [12, 60], count: [2, 10],
   open: ["A designer who loves {topic} puts on fashion shows.", "A designer's fashion shows are famous for bold ideas about {topic}."]}
- {kind: tally, who: the photographer (she), do: take _, thing: photos, per: at photo shoot, each: [40, 450], count: [2, 14], last_resort: true,
   open: ["A photographer does photo shoots about {topic}.", "A photographer is doing photo shoots for a magazine story about {topic}."]}
- {kind: tally, do: save _, thing: style ideas, per: in week, each: [10, 70], count: [2, 12],
   open: ["{Who} keeps a style book about {topic}.", "{Who} is always on the lookout for new trends in {topic}."]}
- {kind: tally, who: the designer (she), do: use _, thing: "{trim}", per: in week, each: [20, 240], count: [2, 12],
   open: ["A designer is known for her work with {topic}.", "A designer who loves {topic} thinks that small details make a look special."]}
- {kind: tally, who: the magazine (it), do: sell _, thing: copies, per: in month, each: [8000, 190000], count: [2, 12], last_resort: true,
   open: ["A magazine is all about {topic}.", "Readers turn to a glossy magazine for ideas about {topic}."]}
- {kind: tally, who: the design studio (it), do: use _, thing: "{trim}", per: in month, each: [1000, 30000], count: [2, 12],
   open: ["A design studio is famous for {topic}.", "A design studio adds eye-catching details to its work with {topic}."]}
- {kind: tally, who: the fashion school (it), do: create _, thing: new looks, per: in year, each: [1000, 4000], count: [2, 8],
   open: ["A fashion school has classes about {topic}.", "Students at a fashion school dream up fresh ideas about {topic}."]}
- {kind: stock, thing: "{trim}", get: buy _, lose: use _, each: [12, 120],
   open: ["{Who} loves {topic} and likes to add {his} own touch.", "{Who} loves {topic}, and {he} likes to make every look {his} own."]}
- {kind: stock, thing: sparkly gems, get: buy _, lose: use up _, each: [20, 200],
   open: ["{Who} loves {topic} with some sparkle.", "When it comes to {topic}, {who} thinks that more sparkle is always better."]}
- {kind: stock, who: the designer (he), thing: sketches, get: draw _, lose: give away _, each: [12, 100],
   open: ["A designer has new ideas about {topic}.", "A designer is planning next season's styles in {topic}."]}
- {kind: stock, who: the stylist (she), thing: style cards, get: print _, lose: give _ to customers, each: [25, 250], last_resort: true,
   open: ["A stylist shares tips about {topic}.", "A stylist has put her best tips about {topic} on little cards."]}
- {kind: stock, who: the fashion show (it), thing: tickets, get: print _, lose: sell _, each: [1000, 6000], last_resort: true,
   open: ["A big fashion show is all about {topic}.", "Everyone who loves {topic} wants a seat at the big fashion show."]}
- {kind: stock, who: the design studio (it), thing: "{trim}", get: receive _, lose: use up _, each: [1000, 9000],
   open: ["A design studio works on {topic}.", "A design studio is getting its ideas about {topic} ready for the runway."]}
- {kind: stock, who: the design studio (it), thing: sequins, get: receive _, lose: use up _, each: [1000, 9000],
   open: ["A design studio loves {topic} with some shine.", "A design studio wants its show about {topic} to glitter under the lights."]}
- {kind: pack, put: put _, thing: style photos, into: on page, each: [2, 9], count: [4, 40],
   open: ["{Who} is making a look book about {topic}.", "{Who} is filling a look book with {his} favorite ideas about {topic}."]}
- {kind: pack, put: put _, thing: "{trim}", into: in case, each: [5, 20], count: [3, 25], price: [2, 6],
   open: ["{Who} keeps {his} things for {topic} neat.", "{Who} loves {topic}, and {he} is sorting {his} supplies by color."]}
- {kind: pack, who: the designer (she), put: put _, thing: samples, into: in gift bag, each: [3, 8], count: [4, 60], price: [1, 3],
   open: ["A designer is having a show about {topic}.", "A designer wants guests to go home happy from her show about {topic}."]}
- {kind: pack, who: the stylist (he), put: put _, thing: color cards, into: in folder, each: [3, 9], count: [3, 30], price: [1, 3], last_resort: true,
   open: ["A stylist is teaching a class about {topic}.", "A stylist shows his class how to choose colors when it comes to {topic}."]}
- {kind: pack, who: the designer (she), put: pin _, thing: design sketches, into: on board, each: [12, 24], count: [2, 20],
   open: ["A designer who loves {topic} is planning next season's looks.", "A designer has covered her studio with new ideas about {topic}."]}
- {kind: make, make: make _, product: style board, thing: pictures, each: [4, 12], count: [3, 25],
   open: ["{Who} makes style boards about {topic}.", "{Who} is cutting up old magazines to collect ideas about {topic}."]}
- {kind: make, who: the designer (she), make: create _, product: new look, thing: sparkly gems, each: [4, 24], count: [3, 28],
   open: ["A designer adds sparkle to her work with {topic}.", "A designer who loves {topic} wants her next show to glitter."]}
- {kind: make, make: make _, product: look book, thing: sketches, each: [4, 9], count: [3, 25], price: [2, 6],
   open: ["{Who} draws {his} ideas about {topic}.", "{Who} is turning {his} ideas about {topic} into books for {his} friends."]}
- {kind: make, who: the stylist (she), make: make _, product: style kit, thing: beads, each: [20, 80], count: [3, 40], price: [4, 10], last_resort: true,
   open: ["A stylist makes kits for kids who love {topic}.", "A stylist's kits help children try their own ideas about {topic}."]}
- {kind: make, make: finish _, product: design, thing: "{trim}", each: [3, 9], count: [3, 26],
   open: ["{Who} has {his} own ideas about {topic}.", "{Who} loves {topic}, and {he} wants a style that nobody else has."]}
- {kind: make, who: the designer (he), make: finish _, product: runway look, thing: "{trim}", each: [14, 60], count: [2, 22],
   open: ["A designer is planning a runway show about {topic}.", "A designer wants his ideas about {topic} to dazzle the crowd."]}
- {kind: tally, who: the designer (he), do: use _, thing: ribbon, unit: yard, per: on day, each: [1, 12], count: [2, 12], last_resort: true,
   open: ["A designer is decorating for a show about {topic}.", "A designer wants the runway to look amazing for his show about {topic}."]}
- {kind: tally, do: use _, thing: glitter, unit: ounce, per: in month, each: [0.5, 4], count: [2, 10],
   open: ["{Who} loves {topic} and anything that sparkles.", "{Who} adds glitter to all {his} designs because {he} loves {topic} with some shine."]}
- {kind: tally, do: sketch for _, unit: hour, per: on day, each: [0.25, 3], count: [2, 10],
   open: ["{Who} sketches {his} ideas about {topic}.", "{Who} is entering a design contest for kids who love {topic}."]}
- {kind: stock, thing: shiny cloth, unit: yard, get: buy _, lose: use _ for the runway, each: [2, 12],
   open: ["{Who} is planning a show about {topic}.", "{Who} and {his} friends are putting on a fashion show about {topic}."]}
- {kind: stock, who: the designer (she), thing: beads, unit: pound, get: receive _, lose: use _, each: [0.5, 6],
   open: ["A designer loves {topic} and bright beads.", "Colorful beads are the secret of a designer's new ideas about {topic}."]}
- {kind: pack, who: the designer (he), put: pour _, thing: "{trim}", unit: ounce, into: in jar, each: [1, 8], count: [2, 12],
   open: ["A designer who works on {topic} is tidying his studio.", "A designer keeps the little extras for his work with {topic} close at hand."]}
- {kind: make, make: sew _, product: tote bag, thing: cloth, unit: yard, each: [0.25, 2], count: [2, 12], price: [5, 14],
   open: ["{Who} sews bags for friends who love {topic}.", "{Who} loves {topic}, and {he} is sewing bags to match {his} favorite looks."]}
- {kind: make, make: finish _, product: new look, thing: satin ribbon, unit: foot, each: [0.5, 6], count: [2, 10],
   open: ["{Who} loves {topic} and thinks that ribbon is in style.", "{Who} is trying out {his} own ideas about {topic} with satin ribbon."]}
- {kind: shop, at: at the style shop, goods: {pack of gems: [1, 4], small mirror: [2, 5], style magazine: [4, 8], design kit: [8, 20]},
   open: ["{Who} loves {topic} and is out shopping.", "{Who} loves {topic} and is shopping for a new look."]}
- {kind: shop, at: at the fashion fair, goods: {color card: [0.5, 2], charm: [1.5, 4], sketchbook: [4, 11]},
   open: ["{Who} came to a fair to learn about {topic}.", "{Who} has been collecting tips about {topic} all day."]}
- {kind: shop, at: at the design shop, goods: {"pack of {trim}": [1.5, 4], fashion sketchbook: [4, 10], roll of ribbon: [1, 3], hand mirror: [3, 8]},
   open: ["{Who} loves {topic} and wants a style of {his} own.", "{Who} loves {topic} and has sketched a brand-new look."]}
- {kind: event, doing: sketching ideas, then: trying out new looks, hours: [9, 19], minutes: [20, 125],
   open: ["{Who} enjoys {topic}.", "{Who} has a free afternoon and a head full of ideas about {topic}."]}
- {kind: event, who: the stylist (she), doing: getting the models ready, then: watching the show, hours: [10, 21], minutes: [35, 160],
   open: ["A stylist is working at a show about {topic}.", "It is busy backstage, where a stylist is helping with a show about {topic}."]}
- {kind: event, doing: planning a new look, then: "adding {trim}", hours: [9, 19], minutes: [15, 90],
   open: ["{Who} loves {topic} and has a fresh idea.", "{Who} loves {topic} and wants something special for picture day."]}
- {kind: event, doing: "practicing {his} runway walk", then: modeling new looks, hours: [10, 20], minutes: [20, 120],
   open: ["{Who} is in a fashion show about {topic}.", "{Who} is about to show off {his} love of {topic} on the runway."]}
- {kind: flat, thing: stage, unit: foot, length: [6, 24], width: [4, 10], edge: ribbon, edge_price: [1, 2], cover: red carpet, cover_price: [1, 4], any_shape: true,
   open: ["{Who} is planning a stage for a show about {topic}.", "{Who} is planning a stage where friends can show off their ideas about {topic}."]}
- {kind: flat, who: the stylist (he), thing: studio, unit: yard, length: [4, 12], width: [3, 8], edge: gold trim, edge_price: [3, 9], cover: carpet, cover_price: [10, 25], any_shape: true, last_resort: true,
   open: ["A stylist who loves {topic} is planning a studio.", "A stylist is planning a studio where people can come for help with {topic}."]}
- {kind: flat, thing: style board, unit: inch, length: [18, 36], width: [12, 24], edge: lace, cover: velvet,
   open: ["{Who} is making a style board about {topic}.", "{Who} pins {his} best ideas about {topic} to a style board."]}
- {kind: flat, who: the designer (she), thing: runway, unit: foot, length: [20, 50], width: [4, 8], edge: gold trim, edge_price: [2, 5], cover: carpet, cover_price: [2, 5],
   open: ["A designer needs a runway for her show about {topic}.", "Models will walk down a designer's runway in a show about {topic}."]}
- {kind: flat, thing: design, unit: inch, length: [4, 9], width: [3, 7], edge: gold trim, cover: glitter, any_shape: true,
   open: ["{Who} loves {topic} and has sketched a bold design.", "{Who} is planning a design with straight sides for {his} look book about {topic}."]}
- {kind: box, thing: style case, unit: inch, length: [10, 20], width: [7, 14], height: [4, 10],
   open: ["{Who} loves {topic} and has a new style case.", "{Who} loves {topic}, and {he} keeps {his} favorite things in a style case."]}
- {kind: box, who: the designer (she), thing: trunk, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3], last_resort: true,
   open: ["A designer is packing a trunk for a show about {topic}.", "A designer is taking a trunk to a faraway show about {topic}."]}
- {kind: pick, what: pattern, options: [stripes, polka dots, plaid, floral, tie-dye], purpose: to use in a new look, second: main color, seconds: [pink, navy, green],
   open: ["{Who} loves {topic} and plans a new look.", "{Who} is filling a style sketchbook with ideas about {topic}."]}
- {kind: pick, what: style, options: [sporty, dressy, fancy, casual, western], purpose: to show on the runway, second: season, seconds: [spring, summer, fall],
   open: ["{Who} plans a style show about {topic}.", "{Who} is putting on a runway show for friends who love {topic}."]}
- {kind: pick, what: accent color, options: [gold, silver, coral, mint, lavender], purpose: to feature, second: finish, seconds: [shiny, glittery, plain],
   open: ["{Who} follows the trends in {topic}.", "{Who} is making a mood board of the newest colors in {topic}."]}
- {kind: item, thing: fabric swatch, unit: inch, each: [2, 6],
   open: ["{Who} loves {topic} and picks out a fabric swatch.", "{Who} is pinning a fabric swatch to a mood board about {topic}."]}
- {kind: item, thing: runway carpet, unit: foot, each: [8, 30],
   open: ["{Who} rolls out a runway carpet for a show about {topic}.", "{Who} loves {topic} and has turned the hall into a stage with a runway carpet."]}
- {kind: item, thing: hand mirror, unit: ounce, each: [4, 12],
   open: ["{Who} loves {topic} and checks each look in a hand mirror.", "{Who} keeps a hand mirror nearby while trying new ideas for {topic}."]}
- {kind: item, thing: style trunk, unit: pound, each: [8, 30],
   open: ["{Who} loves {topic} and packs a style trunk.", "{Who} has filled a style trunk for a runway show about {topic}."]}
- {kind: item, thing: dye bottle, unit: cup, each: [1, 4],
   open: ["{Who} loves {topic} and mixes a new color in a dye bottle.", "{Who} is using a dye bottle to test bold colors for a style show about {topic}."]}
- {kind: item, thing: dye tub, unit: gallon, each: [2, 6],
   open: ["{Who} loves {topic} and fills a dye tub.", "{Who} has filled a dye tub to color the outfits for a show about {topic}."]}
- {kind: outline, thing: brand logo,
   open: ["{Who} loves {topic} and draws a brand logo.", "{Who} dreams of a career in {topic} and is designing a brand logo."]}
- {kind: outline, thing: mood board,
   open: ["{Who} makes a mood board about {topic}.", "{Who} is covering a mood board with colors that inspire {his} ideas for {topic}."]}
- {kind: solid, thing: display stand,
   open: ["{Who} builds a display stand for a show about {topic}.", "{Who} is building a display stand for a shop window that features {topic}."]}
- {kind: solid, thing: jewel,
   open: ["{Who} loves {topic} and designs a jewel.", "{Who} is making a sparkly craft jewel to finish a look inspired by {topic}."]}
- {kind: lines, thing: runways,
   open: ["{Who} draws runways for a show about {topic}.", "{Who} is planning the runways that models will walk in a show about {topic}."]}
- {kind: lines, thing: stripes,
   open: ["{Who} loves {topic} and draws a print with stripes.", "{Who} is sketching bold stripes for a new look inspired by {topic}."]}
- {kind: tally, who: the style channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A style channel shares ideas about {topic}.", "People around the world follow a style channel for the latest in {topic}."]}
- {kind: tally, who: the style app (it), do: count _, thing: likes, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A style app is full of photos of {topic}.", "Fans of {topic} tap their favorite looks on a style app."]}
