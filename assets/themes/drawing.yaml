name: drawing
also: [draw, drawing pictures, art, doing art]
family: drawing
slots:
  subject: [animals, dragons, faces, robots, cartoon characters]
  tool: [pencils, markers, erasers]
---
- {kind: tally, do: draw _, thing: comic panels, per: on page, each: [3, 9], count: [2, 24],
   open: ["{Who} is drawing the pages of a comic.", "{Who} is drawing page after page of a comic about a flying hamster."]}
- {kind: tally, do: draw _, thing: scales, per: on dragon, each: [30, 200], count: [2, 8],
   open: ["{Who} loves drawing dragons.", "{Who} fills {his} dragon drawings with tiny details."]}
- {kind: tally, do: draw _, thing: chalk road, unit: yard, per: on day, each: [2, 12], count: [2, 6],
   open: ["{Who} is drawing a chalk town.", "{Who} is drawing a whole town on the playground with chalk."]}
- {kind: tally, do: draw _, thing: dots, per: in picture, each: [1000, 6000], count: [2, 8],
   open: ["{Who} draws pictures made only of dots.", "{Who} shades {his} drawings by tapping tiny dots with a pen."]}
- {kind: tally, who: the animation studio (it), do: make _, thing: drawings, per: in month, each: [2000, 30000], count: [2, 12],
   open: [An animation studio draws its movie by hand., Artists at an animation studio draw every blink and hop of a cartoon rabbit.]}
- {kind: tally, do: shade _, thing: bricks, per: on tower, each: [100, 400], count: [2, 6],
   open: ["{Who} is drawing a castle with tall towers.", "{Who} uses the side of {his} pencil to make the towers in {his} drawing look real."]}
- {kind: tally, do: spend _ drawing, unit: hour, per: on day, each: [0.25, 3], count: [2, 10],
   open: ["{Who} is drawing a big picture of a tiger.", "{Who} wants to get every whisker right in {his} drawing of a tiger."]}
- {kind: stock, thing: markers, get: get _, lose: use up _, each: [10, 48],
   open: ["{Who} draws with bright markers.", "{Who} draws so much that {his} markers keep running dry."]}
- {kind: stock, thing: sketches, get: draw _, lose: give _ to friends, each: [12, 60],
   open: ["{Who} loves to draw sketches.", "{Who} draws sketches of {his} friends and their pets."]}
- {kind: stock, thing: sidewalk chalk, unit: pound, get: get _, lose: "use _ on {his} drawings", each: [0.25, 3],
   open: ["{Who} draws on the sidewalk all summer.", "{Who}'s chalk drawings of sea monsters stretch down the block."]}
- {kind: pack, put: put _, thing: drawings, into: in binder, each: [12, 40], count: [2, 14], price: [2, 6],
   open: ["{Who} saves all {his} drawings.", "{Who}'s drawings have taken over {his} desk, so {he} is sorting them."]}
- {kind: pack, put: put _, thing: sticks of chalk, into: in bucket, each: [4, 12], count: [3, 25], price: [2, 5],
   open: ["{Who} is planning a sidewalk drawing day.", "{Who} has invited the whole street to draw on the sidewalk."]}
- {kind: pack, put: put _, thing: finished sketches, into: in folder, each: [4, 9], count: [3, 30], price: [1, 3],
   open: ["{Who} sorts {his} drawings of faces.", "{Who} has drawn piles of happy, grumpy, and surprised faces."]}
- {kind: pack, put: put _, thing: colored pencils, into: in pencil case, each: [12, 36], count: [3, 24], price: [2, 6],
   open: ["{Who} gets the drawing club ready.", "{Who} has sharpened every colored pencil that the drawing club owns."]}
- {kind: make, make: make _, product: flip book, thing: drawings, each: [15, 50], count: [2, 12],
   open: ["{Who} makes {his} drawings move.", "When {who} flips the pages, {his} drawings seem to run and jump."]}
- {kind: make, make: make _, product: comic strip, thing: drawings, each: [3, 6], count: [3, 30], price: [1, 2],
   open: ["{Who} draws comics.", "{Who} draws funny comics for the school newspaper."]}
- {kind: make, make: draw _, product: giant comic, thing: drawing paper, unit: foot, each: [0.5, 6], count: [2, 10],
   open: ["{Who} draws comics on a roll of paper.", "{Who} unrolls {his} drawing paper across the floor to make giant comics."]}
- {kind: shop, at: in the drawing aisle, goods: {kneaded eraser: [1, 3], charcoal pencil: [1, 3], blending stick: [0.5, 2], sketchbook: [4, 11]},
   open: ["{Who} is learning to shade {his} drawings.", "{Who} wants to add soft shadows to {his} drawings."]}
- {kind: shop, at: at the comic shop, goods: {inking pen: [1.5, 4], gel pen: [1, 3], pad of comic paper: [4, 9], how-to-draw book: [7, 15]},
   open: ["{Who} wants to draw {his} own comic.", "{Who} has made up a hero and is buying supplies to draw her."]}
- {kind: event, doing: drawing the outlines, then: "shading {his} picture", hours: [9, 19], minutes: [15, 90],
   open: ["{Who} is drawing a castle.", "{Who} has sharpened {his} pencils to draw a castle on a cliff."]}
- {kind: event, doing: sketching the animals, then: "coloring {his} sketches", hours: [9, 17], minutes: [30, 150],
   open: ["{Who} takes {his} sketchbook to the zoo.", "{Who} is at the zoo to draw giraffes and flamingos from life."]}
- {kind: flat, thing: chalk drawing, unit: foot, length: [4, 14], width: [3, 8], edge: tape, any_shape: true,
   open: ["{Who} is making a big chalk drawing.", "{Who} is planning a chalk drawing that will fill the driveway."]}
- {kind: flat, thing: portrait, unit: inch, length: [12, 24], width: [9, 18], edge: black ink, cover: clear film,
   open: ["{Who} is drawing a portrait.", "{Who}'s grandma is sitting very still while {he} draws her portrait."]}
- {kind: flat, thing: chalk mural, unit: foot, length: [4, 12], width: [3, 8], edge: masking tape, cover: blue chalk, any_shape: true,
   open: ["{Who} is drawing a chalk mural.", "{Who} is drawing a chalk mural of whales and waves on the playground."]}
- {kind: box, thing: pencil box, unit: inch, length: [8, 12], width: [4, 8], height: [2, 4],
   open: ["{Who} keeps {his} drawing pencils in a pencil box.", "{Who}'s pencil box holds hard pencils for sketching and soft pencils for shading."]}
- {kind: pick, what: subject, options: [dragon, horse, robot, castle, owl], purpose: to draw next, second: tool, seconds: [pencil, charcoal, marker],
   open: ["{Who} opens a sketchbook to a blank page.", "{Who} is planning a drawing challenge for the art club."]}
- {kind: pick, what: shading style, options: [lines, dots, smudges, scribbles, swirls], purpose: to try, second: object, seconds: [apple, shell, sneaker],
   open: ["{Who} learns to shade drawings.", "{Who} wants {his} drawings to pop right off the page."]}
- {kind: item, thing: charcoal stick, unit: inch, each: [2, 6],
   open: ["{Who} draws with a charcoal stick.", "{Who} is sketching deep shadows with a charcoal stick."]}
- {kind: item, thing: tin of colored pencils, unit: ounce, each: [4, 14],
   open: ["{Who} draws with a new tin of colored pencils.", "{Who} has sharpened everything in {his} tin of colored pencils for a big drawing."]}
- {kind: item, thing: water jar, unit: cup, each: [1, 4],
   open: ["{Who} fills a water jar for watercolor pencils.", "{Who} dips a brush in a water jar to blend a watercolor pencil drawing."]}
- {kind: outline, thing: comic panel,
   open: ["{Who} draws {his} hero's big escape inside a comic panel.", "{Who} is drawing a comic panel for the most exciting moment in {his} story."]}
- {kind: solid, thing: clay model,
   open: ["{Who} makes a clay model to practice drawing.", "{Who} is setting a clay model under a lamp to draw its shadow."]}
- {kind: lines, thing: guide lines,
   open: ["{Who} draws guide lines for a city sketch.", "{Who} is drawing guide lines to keep the streets in {his} picture straight."]}
- {kind: tally, who: the pencil factory (it), do: make _, thing: drawing pencils, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A pencil factory supplies artists.", "Sketchbooks everywhere are filled using pencils from a pencil factory."]}
