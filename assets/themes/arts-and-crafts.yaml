- name: drawing
  also: [draw, drawing pictures, art, doing art]
  family: drawing
  slots: {subject: [animals, dragons, faces, robots, cartoon characters], tool: [pencils, markers, erasers]}
  scenes:
    - {kind: tally, do: "draw _", thing: comic panels, per: on page, each: [3, 9], count: [2, 24],
       open: ["{Who} is drawing the pages of a comic.", "{Who} is drawing page after page of a comic about a flying hamster."]}
    - {kind: tally, do: "draw _", thing: scales, per: on dragon, each: [30, 200], count: [2, 8],
       open: ["{Who} loves drawing dragons.", "{Who} fills {his} dragon drawings with tiny details."]}
    - {kind: tally, do: "draw _", thing: chalk road, unit: yard, per: on day, each: [2, 12], count: [2, 6],
       open: ["{Who} is drawing a chalk town.", "{Who} is drawing a whole town on the playground with chalk."]}
    - {kind: tally, do: "draw _", thing: dots, per: in picture, each: [1000, 6000], count: [2, 8],
       open: ["{Who} draws pictures made only of dots.", "{Who} shades {his} drawings by tapping tiny dots with a pen."]}
    - {kind: tally, who: the animation studio (it), do: "make _", thing: drawings, per: in month, each: [2000, 30000], count: [2, 12],
       open: ["An animation studio draws its movie by hand.", "Artists at an animation studio draw every blink and hop of a cartoon rabbit."]}
    - {kind: tally, do: "shade _", thing: bricks, per: on tower, each: [100, 400], count: [2, 6],
       open: ["{Who} is drawing a castle with tall towers.", "{Who} uses the side of {his} pencil to make the towers in {his} drawing look real."]}
    - {kind: tally, do: "spend _ drawing", unit: hour, per: on day, each: [0.25, 3], count: [2, 10],
       open: ["{Who} is drawing a portrait of {his} dog.", "{Who} wants to get every whisker right in {his} drawing of a tiger."]}
    - {kind: stock, thing: markers, get: "get _", lose: "use up _", each: [10, 48],
       open: ["{Who} draws with bright markers.", "{Who} draws so much that {his} markers keep running dry."]}
    - {kind: stock, thing: sketches, get: "draw _", lose: "trace _ in ink", each: [12, 60],
       open: ["{Who} has a pile of pencil sketches to ink.", "{Who} draws in pencil, and {his} sketches leave the pile once they are inked."]}
    - {kind: stock, thing: sidewalk chalk, unit: pound, get: "get _", lose: "use _ on {his} drawings", each: [0.25, 3],
       open: ["{Who} draws on the sidewalk all summer.", "{Who}'s chalk drawings of sea monsters stretch down the block."]}
    - {kind: pack, put: "put _", thing: drawings, into: in binder, each: [12, 40], count: [2, 14], price: [2, 6],
       open: ["{Who} saves all {his} drawings.", "{Who}'s drawings have taken over {his} desk, so {he} is sorting them."]}
    - {kind: pack, put: "put _", thing: sticks of chalk, into: in bucket, each: [4, 12], count: [3, 25], price: [2, 5],
       open: ["{Who} is planning a sidewalk drawing day.", "{Who} has invited the whole street to draw on the sidewalk."]}
    - {kind: pack, put: "put _", thing: finished sketches, into: in folder, each: [4, 9], count: [3, 30], price: [1, 3],
       open: ["{Who} sorts {his} drawings of faces.", "{Who} has drawn piles of happy, grumpy, and surprised faces."]}
    - {kind: pack, put: "put _", thing: colored pencils, into: in pencil case, each: [12, 36], count: [3, 24], price: [2, 6],
       open: ["{Who} gets the drawing club ready.", "{Who} has sharpened every colored pencil that the drawing club owns."]}
    - {kind: make, make: "make _", product: flip book, thing: drawings, each: [15, 50], count: [2, 12],
       open: ["{Who} makes {his} drawings move.", "When {who} flips the pages, {his} drawings seem to run and jump."]}
    - {kind: make, make: "make _", product: comic strip, thing: drawings, each: [3, 6], count: [3, 30], price: [1, 2],
       open: ["{Who} draws comics.", "{Who} draws funny comics for the school newspaper."]}
    - {kind: make, make: "draw _", product: giant comic, thing: drawing paper, unit: foot, each: [0.5, 6], count: [2, 10],
       open: ["{Who} draws comics on a roll of paper.", "{Who} unrolls {his} drawing paper across the floor to make giant comics."]}
    - {kind: shop, at: in the drawing aisle, goods: {kneaded eraser: [1, 3], charcoal pencil: [1, 3], blending stick: [0.5, 2], sketchbook: [4, 11]},
       open: ["{Who} is learning to shade {his} drawings.", "{Who} wants to add soft shadows to {his} drawings."]}
    - {kind: shop, at: at the comic shop, goods: {inking pen: [1.5, 4], gel pen: [1, 3], pad of comic paper: [4, 9], how-to-draw book: [7, 15]},
       open: ["{Who} wants to draw {his} own comic.", "{Who} has made up a hero and cannot wait to draw her."]}
    - {kind: event, doing: drawing the outlines, then: "shading {his} picture", hours: [9, 19], minutes: [15, 90],
       open: ["{Who} is drawing a castle.", "{Who} has sharpened {his} pencils to draw a castle on a cliff."]}
    - {kind: event, doing: sketching the animals, then: "coloring {his} sketches", hours: [9, 17], minutes: [30, 150],
       open: ["{Who} takes {his} sketchbook to the zoo.", "{Who} is at the zoo to draw giraffes and flamingos from life."]}
    - {kind: flat, thing: chalk drawing, unit: foot, length: [4, 14], width: [3, 8], edge: tape, "any_shape": true,
       open: ["{Who} is making a big chalk drawing.", "{Who} is planning a chalk drawing that will fill the driveway."]}
    - {kind: flat, thing: portrait, unit: inch, length: [12, 24], width: [9, 18], edge: black ink, cover: light shading,
       open: ["{Who} is drawing a portrait.", "{Who}'s grandma is sitting very still while {he} draws her portrait."]}
    - {kind: flat, thing: chalk mural, unit: foot, length: [4, 12], width: [3, 8], edge: masking tape, cover: blue chalk, "any_shape": true,
       open: ["{Who} is drawing a chalk mural.", "{Who} is drawing a chalk mural of whales and waves on the playground."]}
    - {kind: box, thing: pencil box, unit: inch, length: [8, 12], width: [4, 8], height: [2, 4],
       open: ["{Who} keeps {his} drawing pencils in a pencil box.", "{Who}'s pencil box holds hard pencils for sketching and soft pencils for shading."]}

- name: painting
  also: [paint, painting pictures, acrylic painting]
  family: drawing
  slots: {subject: [flowers, sunsets, animals, mountains, boats], tool: [tubes of paint, jars of paint]}
  without: [pencil]
  scenes:
    - {kind: tally, do: "mix _", thing: new colors, per: on day, each: [3, 12], count: [2, 10],
       open: ["{Who} loves to paint.", "{Who} swirls {his} paints together to see what colors {he} can make."]}
    - {kind: tally, do: "paint _", thing: stars, per: on canvas, each: [12, 90], count: [2, 8],
       open: ["{Who} paints night skies on canvases.", "{Who} dots {his} dark blue canvases with the tip of {his} smallest paintbrush."]}
    - {kind: tally, do: "make _", thing: brushstrokes, per: on canvas, each: [1000, 7000], count: [2, 8],
       open: ["{Who} paints canvases in the style of Van Gogh.", "{Who} fills {his} canvases with short, swirling strokes of thick paint."]}
    - {kind: tally, do: "dab _", thing: leaves, per: on tree, each: [100, 400], count: [2, 8],
       open: ["{Who} is painting fall trees.", "{Who} uses a sponge to paint red and gold leaves on {his} trees."]}
    - {kind: tally, do: "use _", thing: blue paint, unit: pint, per: on wall, each: [0.5, 6], count: [2, 4],
       open: ["{Who} is painting an ocean on the library walls.", "{Who} is brushing waves and whales across the library walls."]}
    - {kind: tally, do: "paint _", thing: rainbow, unit: foot, per: on day, each: [2, 12], count: [2, 6],
       open: ["{Who} is painting a long rainbow mural.", "{Who} is painting a rainbow that stretches down the school hallway."]}
    - {kind: stock, who: the art teacher (she), thing: tubes of paint, get: "order _", lose: "use up _", each: [15, 150],
       open: ["An art teacher runs a painting class.", "The art teacher's painting class goes through a lot of blue and yellow."]}
    - {kind: stock, who: the painting school (it), thing: tubes of paint, get: "order _", lose: "use up _", each: [1000, 5000],
       open: ["A big painting school is full of easels.", "Students at a big painting school squeeze out color all year long."]}
    - {kind: stock, thing: blank canvases, get: "buy _", lose: "use _ for paintings", each: [10, 40],
       open: ["{Who} leads a painting club.", "{Who}'s painting club sets up its easels by the pond every week."]}
    - {kind: stock, thing: white paint, unit: cup, get: "get _", lose: "mix _ into other colors", each: [0.25, 4],
       open: ["{Who} is painting a pale morning sky.", "{Who} knows that white paint turns red into pink for {his} sunrise mural."]}
    - {kind: pack, put: "put _", thing: paintbrushes, into: in jar, each: [3, 9], count: [3, 25], price: [1, 3],
       open: ["{Who} cleans up after painting.", "{Who} has rinsed the paint out of all the brushes in the art room."]}
    - {kind: pack, put: "put _", thing: wet paintings, into: on drying rack, each: [6, 20], count: [2, 14],
       open: ["{Who}'s class has been painting.", "{Who} is carrying {his} class's paintings carefully so that they do not drip."]}
    - {kind: pack, put: "put _", thing: tubes of paint, into: in paint box, each: [12, 24], count: [3, 24], price: [4, 9],
       open: ["{Who} sorts paints for art class.", "{Who} is making sure that every painter in the class has a full set of colors."]}
    - {kind: pack, put: "pour _", thing: rinse water, unit: cup, into: in brush jar, each: [0.5, 3], count: [2, 12],
       open: ["{Who} is setting up for watercolor painting.", "{Who}'s friends will need to rinse their paintbrushes between colors."]}
    - {kind: make, make: "set up _", product: palette, thing: blobs of paint, each: [4, 9], count: [3, 26],
       open: ["{Who} is having a painting party.", "{Who}'s friends are coming over to paint sunsets."]}
    - {kind: make, make: "build _", product: easel, thing: wooden sticks, each: [4, 7], count: [2, 20], price: [8, 18],
       open: ["{Who}'s club wants to paint outdoors.", "{Who} is building easels so that {his} club can paint in the park."]}
    - {kind: make, make: "mix _", product: batch of green paint, thing: yellow paint, unit: cup, each: [0.25, 2], count: [2, 10],
       open: ["{Who} is painting a forest.", "{Who} is mixing yellow with blue to paint a huge forest."]}
    - {kind: shop, at: at the art store, goods: {paintbrush: [1, 4], tube of paint: [1.5, 4.5], small canvas: [3, 9]},
       open: ["{Who} needs supplies for painting.", "{Who} has an idea for {his} next painting."]}
    - {kind: shop, at: in the paint aisle, goods: {sponge brush: [0.5, 2], palette: [1.5, 4], fan brush: [2, 5], watercolor set: [5, 14]},
       open: ["{Who} wants to try new ways to paint.", "{Who} is learning to paint fluffy clouds and misty hills."]}
    - {kind: event, doing: painting a sunset, then: "washing {his} brushes", hours: [9, 19], minutes: [10, 60],
       open: ["{Who} loves to paint at {his} easel.", "{Who} has a blank canvas and a palette full of paint."]}
    - {kind: event, doing: painting the background, then: painting the trees and birds, hours: [9, 18], minutes: [30, 140],
       open: ["{Who} is painting a landscape.", "{Who} has carried {his} easel to the park to paint what {he} sees."]}
    - {kind: flat, thing: canvas, unit: inch, length: [14, 36], width: [10, 24], edge: wood trim, cover: white paint,
       open: ["{Who} has a new canvas to paint.", "{Who} is going to paint the ocean on a big canvas."]}
    - {kind: flat, thing: mural, unit: foot, length: [4, 14], width: [3, 8], edge: "painter's tape", cover: sky-blue paint, "any_shape": true,
       open: ["{Who} is painting a mural.", "{Who} has rollers and brushes ready to paint a mural of hot-air balloons."]}
    - {kind: flat, thing: splatter painting, unit: foot, length: [3, 9], width: [3, 6], edge: wood trim, "edge_price": [1, 3], cover: clear varnish, "cover_price": [1, 2], "any_shape": true,
       open: ["{Who} made a giant splatter painting.", "{Who} flicked and dripped bright paint to make a giant splatter painting."]}
    - {kind: box, thing: paint box, unit: inch, length: [10, 18], width: [7, 12], height: [2, 5],
       open: ["{Who} has a wooden paint box.", "{Who}'s paint box holds {his} brushes, palette, and tubes of paint."]}

- name: slime
  topic: making slime
  also: [making slime, slimes, fluffy slime, playing with slime]
  family: craft
  slots: {item: [jars of slime, tubs of fluffy slime], supply: [slime charms, packs of glitter, foam beads], material: [glue]}
  scenes:
    - {kind: tally, do: "mix _", thing: batches of slime, per: in week, each: [2, 9], count: [2, 12],
       open: ["{Who} loves making slime.", "{Who} is searching for the stretchiest slime recipe of all."]}
    - {kind: tally, do: "pop _", thing: slime bubbles, per: in minute, each: [5, 40], count: [2, 8],
       open: ["{Who} is poking {his} slime.", "{Who}'s slime snaps and crackles when {he} folds and squeezes it."]}
    - {kind: tally, do: "stretch out _", thing: slime rope, unit: foot, per: on try, each: [1, 9], count: [2, 6],
       open: ["{Who} makes several tries at a long slime rope.", "{Who} pulls slowly on all {his} tries so that the slime will not snap."]}
    - {kind: tally, who: the slime shop (it), do: "mix _", thing: jars of slime, per: in month, each: [1000, 9000], count: [2, 12],
       open: ["A slime shop makes slime in giant mixers.", "A slime shop is famous for its cloud slime that drizzles like snow."]}
    - {kind: tally, do: "use _", thing: foam beads, per: in batch, each: [100, 600], count: [2, 9],
       open: ["{Who} is mixing batches of crunchy slime.", "{Who} wants {his} batches of slime to crackle with every squeeze."]}
    - {kind: stock, thing: slime charms, get: "buy _", lose: "mix _ into {his} slime", each: [15, 120],
       open: ["{Who} decorates {his} slime.", "{Who} likes to hide tiny stars and fruit shapes in clear slime."]}
    - {kind: stock, thing: glue, unit: cup, get: "buy _", lose: "use _ for slime", each: [0.5, 8],
       open: ["{Who} needs glue to make slime.", "{Who} is making slime for everyone at {his} party."]}
    - {kind: stock, who: the slime shop (it), thing: slime charms, get: "order _", lose: "mix _ into slime", each: [1000, 20000],
       open: ["A slime shop hides charms in its slime.", "A slime shop's clear slime is packed with tiny hearts and stars."]}
    - {kind: stock, thing: jars of slime, get: "make _", lose: "trade _ to friends", each: [10, 30],
       open: ["{Who} collects every kind of slime.", "{Who}'s shelf is full of butter slime, jelly slime, and glitter slime."]}
    - {kind: pack, put: "pack _", thing: jars of slime, into: in box, each: [4, 9], count: [3, 25], price: [1, 3],
       open: ["{Who} has a slime shop.", "{Who}'s butter slime and cloud slime are ready for the craft fair."]}
    - {kind: pack, put: "put _", thing: charms, into: in jar, each: [3, 9], count: [3, 30],
       open: ["{Who} is finishing {his} jars of slime.", "{Who} wants a surprise inside all {his} jars of slime."]}
    - {kind: pack, put: "put _", thing: fruit charms, into: in tub, each: [15, 40], count: [3, 24], price: [1, 3],
       open: ["{Who} is topping tubs of clear slime.", "{Who} wants {his} tubs of slime to look like fruit salad."]}
    - {kind: pack, put: "scoop _", thing: slime, unit: pound, into: in tub, each: [0.25, 2], count: [2, 12],
       open: ["{Who} made a giant bowl of slime.", "{Who} needs to seal up {his} glitter slime before it dries out."]}
    - {kind: make, make: "make _", product: batch of slime, thing: drops of color, each: [3, 9], count: [3, 25], price: [2, 6],
       open: ["{Who} makes bright slime.", "{Who} is making slime in every color of the rainbow."]}
    - {kind: make, make: "make _", product: crunchy slime ball, thing: foam beads, each: [40, 200], count: [2, 16], price: [2, 5],
       open: ["{Who} makes crunchy slime.", "{Who} loves the sound that crunchy slime makes when {he} squishes it."]}
    - {kind: make, make: "make _", product: batch of fluffy slime, thing: shaving cream, unit: cup, each: [1, 4], count: [2, 10],
       open: ["{Who} makes fluffy slime.", "Shaving cream is the secret of {who}'s puffy, fluffy slime."]}
    - {kind: make, make: "mix _", product: bowl of slime, thing: activator, unit: cup, each: [0.25, 1], count: [2, 10],
       open: ["{Who} is turning glue into slime.", "{Who} stirs in activator until {his} slime stops sticking to the bowl."]}
    - {kind: shop, at: at the slime shop, goods: {slime charm: [0.5, 2], bag of foam beads: [1, 3], jar of butter slime: [4, 9], jar of cloud slime: [5, 10]},
       open: ["{Who} is visiting a slime shop.", "{Who} has poked every sample at the slime shop."]}
    - {kind: shop, at: in the slime aisle, goods: {tube of glitter: [1, 3], bottle of clear glue: [2, 4], bottle of activator: [3, 7]},
       open: ["{Who} needs ingredients for slime.", "{Who} is planning a batch of sparkly galaxy slime."]}
    - {kind: event, doing: mixing slime, then: stretching and squishing it, hours: [9, 19], minutes: [10, 50],
       open: ["{Who} has a new slime recipe.", "{Who} wants to try a recipe for slime that glows in the dark."]}
    - {kind: event, doing: "making slime for {his} shop", then: packing the slime in jars, hours: [9, 18], minutes: [40, 150],
       open: ["{Who} has slime orders to fill.", "{Who} is mixing butter slime and cloud slime for {his} customers."]}
    - {kind: event, doing: mixing slime with friends, then: blowing giant slime bubbles, hours: [10, 18], minutes: [30, 130],
       open: ["{Who} is having a slime party.", "{Who} has set out glue, bowls, and activator for a slime party."]}
    - {kind: flat, thing: slime tray, unit: inch, length: [8, 18], width: [6, 12], edge: rubber trim, cover: clear slime,
       open: ["{Who} spreads out {his} slime in a slime tray.", "{Who} uses a slime tray to show off {his} glossiest slime."]}
    - {kind: flat, thing: slime table, unit: foot, length: [4, 9], width: [3, 5], edge: tape, cover: wax paper, "any_shape": true,
       open: ["{Who} sets up a slime table for {his} party.", "{Who} needs a slime table with room for everyone to stretch and squish."]}
    - {kind: flat, thing: sheet of slime, unit: inch, length: [14, 30], width: [10, 20], cover: glitter,
       open: ["{Who} stretches out a sheet of slime.", "{Who} has pulled a sheet of slime so thin that {he} can see through it."]}
    - {kind: flat, thing: slime pit, unit: foot, length: [4, 8], width: [3, 6], edge: foam padding, "edge_price": [1, 3], cover: plastic wrap, "any_shape": true,
       open: ["{Who} is planning a slime pit.", "{Who} is planning a slime pit where friends can squish slime between their toes."]}
    - {kind: flat, thing: slime puddle, unit: inch, length: [4, 12], width: [3, 8], cover: foam beads, "any_shape": true,
       open: ["{Who} shapes a slime puddle on the table.", "{Who} pats {his} butter slime into a slime puddle with straight sides."]}
    - {kind: box, thing: slime tub, unit: inch, length: [5, 12], width: [4, 8], height: [2, 6],
       open: ["{Who} is filling a slime tub.", "{Who} wants to fill a slime tub to the top with gooey green slime."]}

- name: origami
  also: [folding origami, doing origami, paper cranes]
  family: paper-craft
  slots: {item: [paper cranes, jumping frogs, paper stars, paper boats, paper tulips]}
  without: [scraps]
  scenes:
    - {kind: tally, do: "fold _", thing: paper cranes, per: on day, each: [4, 30], count: [2, 30],
       open: ["{Who} loves origami.", "{Who} is folding a flock of origami cranes for good luck."]}
    - {kind: tally, do: "make _", thing: folds, per: in model, each: [12, 60], count: [2, 10],
       open: ["{Who} is trying new origami models.", "{Who} presses every crease flat as {he} works on tricky origami models."]}
    - {kind: tally, who: the origami frog (it), do: "jump _", unit: foot, per: on try, each: [0.5, 4], count: [2, 8],
       open: ["An origami frog gets several tries in a jumping contest.", "An origami frog springs forward on its tries when its folded back is pressed."]}
    - {kind: tally, who: the school (it), do: "fold _", thing: paper cranes, per: in month, each: [1000, 5000], count: [2, 9],
       open: ["A school folds origami cranes for peace.", "A school is sending long strings of origami cranes to Japan."]}
    - {kind: tally, do: "fold _", thing: lucky stars, per: in month, each: [100, 400], count: [2, 10],
       open: ["{Who} folds origami lucky stars.", "{Who} knots strips of paper and pinches them into origami lucky stars."]}
    - {kind: stock, thing: origami squares, get: "buy _", lose: "fold _ into animals", each: [20, 200],
       open: ["{Who} folds origami animals.", "{Who} can turn a square of origami paper into a fox, a frog, or a whale."]}
    - {kind: stock, who: the peace museum (it), thing: paper cranes, get: "receive _", lose: "string _ into garlands", each: [1000, 30000],
       open: ["A peace museum collects origami cranes.", "Children around the world fold origami cranes for a peace museum."]}
    - {kind: stock, thing: paper cranes, get: "fold _", lose: "give _ away for good luck", each: [15, 120],
       open: ["{Who} keeps a basket of origami cranes.", "{Who} can fold an origami crane without looking at the steps."]}
    - {kind: stock, thing: star paper, unit: foot, get: "cut _", lose: "fold _ into lucky stars", each: [2, 12],
       open: ["{Who} folds origami stars from long strips.", "{Who} keeps a roll of thin, shiny paper for origami stars."]}
    - {kind: pack, put: "put _", thing: origami stars, into: in jar, each: [20, 80], count: [2, 16], price: [2, 6],
       open: ["{Who} folds tiny origami stars.", "{Who} gives jars of puffy origami stars as gifts."]}
    - {kind: pack, put: "put _", thing: origami frogs, into: in bag, each: [3, 9], count: [3, 25],
       open: ["{Who} folds frogs that really jump.", "{Who} has folded origami frogs for a jumping contest."]}
    - {kind: make, make: "make _", product: origami cube, thing: paper squares, each: [6, 6], count: [3, 25], price: [1, 3],
       open: ["{Who} makes origami cubes.", "{Who}'s origami cubes hold together without any glue."]}
    - {kind: make, make: "make _", product: origami flower, thing: paper petals, each: [5, 8], count: [3, 28], price: [1, 3],
       open: ["{Who} folds origami flowers.", "{Who} is folding an origami garden that will never need water."]}
    - {kind: make, make: "make _", product: crane garland, thing: string, unit: yard, each: [1, 4], count: [2, 12],
       open: ["{Who} hangs up {his} origami cranes.", "{Who}'s origami cranes look as if they are flying across the room."]}
    - {kind: make, make: "build _", product: origami swan, thing: folded triangles, each: [60, 300], count: [2, 20], price: [5, 12],
       open: ["{Who} builds swans from tiny origami pieces.", "{Who} tucks folded triangles together to shape origami swans."]}
    - {kind: make, make: "make _", product: origami ball, thing: folded pieces, each: [12, 30], count: [3, 24], price: [2, 6],
       open: ["{Who} makes spiky origami balls.", "{Who} locks folded pieces together to make origami balls without glue."]}
    - {kind: make, make: "fold _", product: giant crane, thing: paper, unit: yard, each: [0.5, 3], count: [2, 10],
       open: ["{Who} is folding giant origami cranes.", "{Who} cuts huge squares from a roll of paper to fold giant origami cranes."]}
    - {kind: shop, at: at the origami shop, goods: {sheet of washi paper: [1, 3], pack of star strips: [1.5, 4], folding tool: [3, 7], book of origami models: [7, 16]},
       open: ["{Who} wants special paper for origami.", "{Who} is ready to fold an origami crane from fine Japanese paper."]}
    - {kind: shop, at: at the origami fair, goods: {paper crane: [0.5, 2], jumping frog: [1, 3], origami rose: [2, 5], origami dragon: [6, 14]},
       open: ["{Who} is admiring origami models.", "{Who} can hardly believe that the origami models were folded without any cutting."]}
    - {kind: event, doing: folding an origami dragon, then: folding paper cranes, hours: [9, 19], minutes: [20, 90],
       open: ["{Who} has new origami paper.", "{Who} is ready to try the hardest model in {his} origami book."]}
    - {kind: event, doing: practicing petal folds, then: folding origami lilies, hours: [9, 17], minutes: [25, 130],
       open: ["{Who} is at an origami workshop.", "{Who} has mastered mountain folds and valley folds in {his} origami class."]}
    - {kind: flat, thing: sheet of paper, unit: inch, length: [9, 24], width: [6, 18],
       open: ["{Who} is folding an origami boat from a sheet of paper.", "{Who} smooths out a sheet of paper before folding an origami hat."]}
    - {kind: flat, thing: origami quilt, unit: foot, length: [3, 8], width: [3, 6], edge: ribbon, "edge_price": [1, 2], cover: clear film, "cover_price": [1, 2], "any_shape": true,
       open: ["{Who} joins folded squares into an origami quilt.", "{Who}'s class has folded paper pinwheels to make an origami quilt."]}
    - {kind: flat, thing: paper pond, unit: foot, length: [3, 8], width: [3, 5], edge: green paper, cover: blue foil, "any_shape": true,
       open: ["{Who} makes a paper pond for {his} origami frogs.", "{Who} has folded origami swans and lilies to sit on a paper pond."]}
    - {kind: box, thing: origami box, unit: inch, length: [3, 8], width: [3, 6], height: [2, 4],
       open: ["{Who} folded an origami box.", "{Who} creased and tucked a big sheet of paper into an origami box."]}

- name: friendship bracelets
  topic: making friendship bracelets
  also: [bracelets, making bracelets, making friendship bracelets, bracelet making, bead bracelets]
  family: craft
  slots: {item: [friendship bracelets, beaded bracelets], supply: [letter beads, charms, clay beads], material: [beads]}
  without: [apron, soapy, table paper]
  scenes:
    - {kind: tally, do: "tie _", thing: knots, per: in bracelet, each: [120, 600], count: [2, 12],
       open: ["{Who} is knotting friendship bracelets.", "{Who} is making friendship bracelets with a zigzag pattern."]}
    - {kind: tally, do: "trade _", thing: bracelets, per: on day, each: [2, 12], count: [2, 10],
       open: ["{Who} swaps friendship bracelets at camp.", "Everyone at camp wants to swap friendship bracelets with {who}."]}
    - {kind: tally, who: the bracelet club (it), do: "string _", thing: beads, per: in month, each: [1000, 9000], count: [2, 10],
       open: ["A bracelet club makes friendship bracelets.", "A bracelet club wants every child in town to have a friendship bracelet."]}
    - {kind: tally, do: "knot _", thing: rows, per: on day, each: [10, 60], count: [2, 8],
       open: ["{Who} is knotting a wide friendship bracelet.", "{Who} tapes {his} friendship bracelet to the table and follows a chevron pattern."]}
    - {kind: tally, do: "knot _", thing: bracelet, unit: inch, per: in hour, each: [0.5, 3], count: [2, 4],
       open: ["{Who} is knotting a striped friendship bracelet.", "{Who} watches {his} friendship bracelet grow, knot by knot."]}
    - {kind: stock, thing: letter beads, get: "buy _", lose: "use _ to spell names", each: [25, 200],
       open: ["{Who} puts names on friendship bracelets.", "{Who} makes every friendship bracelet special by adding a name."]}
    - {kind: stock, who: the summer camp (it), thing: letter beads, get: "order _", lose: "use _ in bracelets", each: [1000, 9000],
       open: ["A summer camp is wild about friendship bracelets.", "Every cabin at a summer camp is spelling names on friendship bracelets."]}
    - {kind: stock, thing: friendship bracelets, get: "make _", lose: "give _ to friends", each: [10, 45],
       open: ["{Who} has a jar of friendship bracelets.", "{Who} ties a friendship bracelet on the wrist of every new friend."]}
    - {kind: stock, thing: stretchy cord, unit: yard, get: "buy _", lose: "use _ for bracelets", each: [0.5, 8],
       open: ["{Who} strings friendship bracelets on stretchy cord.", "{Who} likes friendship bracelets that slip right over a hand."]}
    - {kind: pack, put: "put _", thing: friendship bracelets, into: in gift bag, each: [2, 6], count: [3, 25], price: [1, 2],
       open: ["{Who} has made lots of friendship bracelets.", "{Who} has friendship bracelets to share on the last day of school."]}
    - {kind: pack, put: "sort _", thing: beads, into: in cup, each: [20, 90], count: [3, 20],
       open: ["{Who} is having a bracelet party.", "{Who}'s friends are coming over to make friendship bracelets."]}
    - {kind: pack, put: "pour _", thing: clay beads, unit: ounce, into: in bead tray, each: [0.5, 6], count: [2, 12],
       open: ["{Who} sorts clay beads for friendship bracelets.", "{Who} keeps {his} colors apart so that bracelet patterns are easy to string."]}
    - {kind: make, make: "make _", product: friendship bracelet, thing: strands of thread, each: [4, 9], count: [3, 36], price: [1, 4],
       open: ["{Who} makes striped friendship bracelets.", "{Who} picks {his} friends' favorite colors for their friendship bracelets."]}
    - {kind: make, make: "make _", product: bracelet, thing: beads, each: [18, 32], count: [3, 40], price: [1, 4],
       open: ["{Who} makes beaded friendship bracelets.", "{Who} is stringing friendship bracelets in rainbow order."]}
    - {kind: make, make: "make _", product: bracelet, thing: thread, unit: yard, each: [3, 8], count: [2, 12],
       open: ["{Who} is cutting thread for friendship bracelets.", "{Who} knows that the knots in friendship bracelets use up a lot of thread."]}
    - {kind: shop, at: at the bead shop, goods: {heart charm: [0.5, 2], bundle of thread: [0.5, 2], roll of stretchy cord: [2, 5], bag of letter beads: [3, 7]},
       open: ["{Who} is planning new friendship bracelets.", "{Who} wants to spell {his} best friend's name on a bracelet."]}
    - {kind: shop, at: at the bracelet booth, goods: {braided bracelet: [1, 3], name bracelet: [2, 4], chevron bracelet: [3, 6], charm bracelet: [5, 10]},
       open: ["{Who} is choosing friendship bracelets.", "{Who} wants friendship bracelets to swap at camp."]}
    - {kind: event, doing: choosing colors, then: knotting a bracelet, hours: [9, 19], minutes: [10, 60],
       open: ["{Who} is making a friendship bracelet.", "{Who} wants to finish a friendship bracelet before {his} best friend's birthday."]}
    - {kind: event, doing: stringing bracelets, then: trading them, hours: [9, 18], minutes: [25, 130],
       open: ["{Who} is at a friendship bracelet swap.", "{Who} hopes to go home with friendship bracelets up to {his} elbows."]}
    - {kind: flat, thing: bead mat, unit: inch, length: [9, 18], width: [6, 12], edge: raised trim, cover: felt,
       open: ["{Who} lays out bracelet patterns on a bead mat.", "{Who} uses a bead mat so that the beads for {his} bracelets do not roll away."]}
    - {kind: flat, thing: name patch, unit: centimeter, length: [4, 8], width: [3, 4], edge: gold thread, cover: tiny beads, "any_shape": true,
       open: ["{Who} knots a name patch for a friendship bracelet.", "{Who} is knotting a name patch to go in the middle of a wide friendship bracelet."]}
    - {kind: flat, thing: knotting board, unit: inch, length: [6, 14], width: [4, 8], edge: colored tape, cover: cork, "any_shape": true,
       open: ["{Who} pins {his} friendship bracelets to a knotting board.", "{Who} is making a knotting board to hold {his} bracelet threads tight."]}
    - {kind: box, thing: bead box, unit: inch, length: [7, 14], width: [4, 9], height: [2, 4],
       open: ["{Who} has a bead box for making friendship bracelets.", "{Who}'s bead box is full of letters, hearts, and smiley faces for bracelets."]}

- name: arts and crafts
  topic: crafting
  also: [crafts, craft, doing crafts, making crafts, making things, DIY]
  family: craft
  slots: {item: [puppets, picture frames, painted rocks, key chains], supply: [pom-poms, pipe cleaners, craft sticks, googly eyes], material: [clay, felt]}
  scenes:
    - {kind: tally, do: "paint _", thing: rocks, per: on day, each: [3, 12], count: [2, 10],
       open: ["{Who} loves arts and crafts.", "{Who}'s newest craft is turning rocks into ladybugs and owls."]}
    - {kind: tally, do: "glue _", thing: sequins, per: on mask, each: [15, 80], count: [2, 10],
       open: ["{Who} is making masks at craft time.", "{Who} thinks that the best craft is a mask with lots of sparkle."]}
    - {kind: tally, who: the craft camp (it), do: "use _", thing: craft sticks, per: in week, each: [1000, 6000], count: [2, 10],
       open: ["A craft camp builds with craft sticks.", "Children at a craft camp are gluing together a whole craft stick city."]}
    - {kind: tally, do: "glue _", thing: paper tiles, per: on mosaic, each: [100, 450], count: [2, 8],
       open: ["{Who} is crafting paper mosaics.", "{Who} snips old magazines into tiny tiles for {his} mosaic crafts."]}
    - {kind: tally, do: "sprinkle _", thing: glitter, unit: ounce, per: on poster, each: [0.5, 3], count: [2, 8],
       open: ["{Who} is crafting sparkly posters.", "{Who} thinks that {his} craft posters can never have too much glitter."]}
    - {kind: stock, thing: pom-poms, get: "buy _", lose: "use _ in {his} crafts", each: [20, 200],
       open: ["{Who} has a big craft box.", "{Who}'s craft box is overflowing with fuzzy, colorful things."]}
    - {kind: stock, who: the craft camp (it), thing: googly eyes, get: "order _", lose: "glue _ on puppets", each: [1000, 4000],
       open: ["A craft camp makes puppets all summer.", "A craft camp's puppet monsters have eyes all over their heads."]}
    - {kind: stock, thing: pipe cleaners, get: "get _", lose: "twist _ into animals", each: [15, 120],
       open: ["{Who} is crafting a fuzzy zoo.", "{Who} can bend pipe cleaners into monkeys and giraffes at craft time."]}
    - {kind: stock, thing: craft glue, unit: cup, get: "get _", lose: "use _ on paper masks", each: [0.5, 5],
       open: ["{Who} is crafting masks from newspaper strips.", "{Who}'s fingers are sticky from dipping paper strips for {his} mask craft."]}
    - {kind: pack, put: "put _", thing: glue sticks, into: in basket, each: [3, 9], count: [3, 25], price: [1, 3],
       open: ["{Who} helps in the craft room.", "{Who} is setting the tables for an afternoon of arts and crafts."]}
    - {kind: pack, put: "put _", thing: googly eyes, into: in bag, each: [12, 40], count: [3, 30],
       open: ["{Who} is sorting craft supplies.", "The googly eyes have spilled all over {who}'s craft table."]}
    - {kind: make, make: "make _", product: flower, thing: pipe cleaners, each: [3, 7], count: [3, 30], price: [1, 2],
       open: ["{Who} is crafting fuzzy flowers.", "{Who} is twisting up a whole garden at the craft table."]}
    - {kind: make, make: "make _", product: caterpillar, thing: pom-poms, each: [4, 9], count: [3, 28], price: [1, 2],
       open: ["{Who} is making a bug craft.", "{Who}'s favorite craft is making fuzzy caterpillars."]}
    - {kind: make, make: "make _", product: puppet, thing: yarn, unit: foot, each: [2, 10], count: [2, 12],
       open: ["{Who} is making puppets at craft time.", "{Who} is giving {his} craft puppets wild yarn hair."]}
    - {kind: make, make: "build _", product: birdhouse, thing: craft sticks, each: [30, 90], count: [2, 22], price: [4, 10],
       open: ["{Who} is crafting little birdhouses.", "{Who} has glue and paint ready for {his} birdhouse craft."]}
    - {kind: make, make: "make _", product: paper plate lion, thing: strips of paper, each: [14, 36], count: [3, 26], price: [1, 3],
       open: ["{Who} is making a lion craft.", "{Who} curls orange paper to give {his} craft lions fluffy manes."]}
    - {kind: make, make: "shape _", product: pinch pot, thing: clay, unit: pound, each: [0.25, 2], count: [2, 12],
       open: ["{Who} is crafting with clay.", "{Who} presses {his} thumbs into soft clay at the craft table."]}
    - {kind: shop, at: at the craft store, goods: {glue stick: [0.5, 2], bag of googly eyes: [1, 3], pack of pipe cleaners: [2, 4], stack of felt: [4, 9]},
       open: ["{Who} wants to craft sock puppets.", "{Who} is refilling {his} craft box for a rainy day."]}
    - {kind: shop, at: at the craft fair, goods: {painted rock: [1, 3], pom-pom pet: [1.5, 4], sock puppet: [3, 7], clay pot: [5, 12]},
       open: ["{Who} loves handmade crafts.", "{Who} is looking at other children's crafts for new ideas."]}
    - {kind: event, doing: cutting and gluing, then: adding glitter, hours: [9, 18], minutes: [15, 60],
       open: ["{Who} is doing arts and crafts.", "{Who} is turning an old box into {his} best craft yet."]}
    - {kind: event, doing: building a cardboard castle, then: painting it, hours: [9, 18], minutes: [30, 150],
       open: ["{Who} has a big craft project.", "{Who} has saved boxes and paper tubes for a giant craft."]}
    - {kind: flat, thing: collage, unit: foot, length: [3, 8], width: [2, 5], edge: ribbon, "edge_price": [1, 2], cover: tissue paper, "any_shape": true,
       open: ["{Who}'s craft club is making a collage.", "{Who} is planning a giant collage with {his} craft club."]}
    - {kind: flat, thing: felt patch, unit: inch, length: [4, 9], width: [3, 7], edge: yarn, cover: sequins, "any_shape": true,
       open: ["{Who} is crafting a felt patch.", "{Who} has cut out a felt patch to decorate at craft time."]}
    - {kind: flat, thing: puppet theater curtain, unit: inch, length: [18, 36], width: [12, 24], edge: pom-pom trim, cover: glitter,
       open: ["{Who} is crafting a puppet theater curtain.", "{Who}'s cardboard craft needs only a puppet theater curtain to be finished."]}
    - {kind: box, thing: cardboard house, unit: inch, length: [10, 24], width: [8, 16], height: [6, 16],
       open: ["{Who} is crafting a cardboard house.", "{Who} is crafting a cardboard house for {his} pom-pom pets."]}

- name: fashion
  also: [clothing, designing clothes, style, fashion shows]
  family: fashion
  slots: {trim: [buttons, sequins, patches, bows, beads]}
  scenes:
    - {kind: tally, do: "put together _", thing: outfits, per: in week, each: [3, 12], count: [2, 12],
       open: ["{Who} loves fashion.", "{Who} mixes stripes, dots, and bright colors to make {his} own fashion."]}
    - {kind: tally, who: the designer (she), do: "sew _", thing: sequins, per: on gown, each: [200, 2500], count: [2, 10],
       open: ["A fashion designer makes sparkling gowns.", "A fashion designer wants her gowns to shimmer on the runway."]}
    - {kind: tally, who: the fashion label (it), do: "sew _", thing: pairs of jeans, per: in month, each: [2000, 60000], count: [2, 12],
       open: ["A fashion label has a hit style.", "A fashion label's flower-patch jeans are the look of the year."]}
    - {kind: tally, who: the designer (she), do: "sew _", thing: lace, unit: yard, per: on gown, each: [0.5, 8], count: [2, 10],
       open: ["A fashion designer trims gowns with lace.", "A fashion designer pins her gowns on a dress form to add the lace."]}
    - {kind: stock, who: the designer (he), thing: jackets, get: "make _", lose: "send _ to stores", each: [20, 200],
       open: ["A fashion designer has a new style.", "Everyone wants the fashion designer's colorful new jackets."]}
    - {kind: stock, thing: outfit sketches, get: "draw _", lose: "send _ to a fashion contest", each: [10, 50],
       open: ["{Who} designs outfits in a fashion sketchbook.", "{Who} pins fabric samples next to {his} fashion sketches."]}
    - {kind: stock, thing: denim, unit: yard, get: "find _", lose: "use _ for jackets", each: [0.5, 6],
       open: ["{Who} designs denim fashion.", "{Who} is cutting out jackets for {his} own fashion line."]}
    - {kind: pack, put: "hang _", thing: outfits, into: on rack, each: [6, 20], count: [2, 16],
       open: ["{Who} is helping at a fashion show.", "Backstage at the fashion show, {who} is keeping the clothes in order."]}
    - {kind: pack, who: the designer (she), put: "pack _", thing: scarves, into: in box, each: [3, 9], count: [3, 30],
       open: ["A fashion designer is filling orders.", "A fashion designer's silky scarves are the hit of the season."]}
    - {kind: pack, put: "put _", thing: hair bows, into: in gift box, each: [3, 9], count: [3, 28], price: [1, 4],
       open: ["{Who} designs bows for {his} fashion line.", "{Who} has made a bow to go with every outfit in {his} fashion line."]}
    - {kind: pack, who: the designer (he), put: "pack _", thing: hats, into: in hatbox, each: [2, 5], count: [3, 25], price: [4, 10],
       open: ["A fashion designer is packing for a runway show.", "A fashion designer has made a hat to match every runway outfit."]}
    - {kind: make, make: "decorate _", product: jean jacket, thing: patches, each: [3, 9], count: [2, 20], price: [12, 25],
       open: ["{Who} turns old clothes into new fashion.", "{Who} loves fashion, and {he} gives old jackets a fresh look."]}
    - {kind: make, who: the designer (he), make: "make _", product: coat, thing: buttons, each: [4, 9], count: [3, 30],
       open: ["A fashion designer is making coats.", "A fashion designer is finishing the coats for his winter show."]}
    - {kind: make, make: "sew _", product: skirt, thing: fabric, unit: yard, each: [1, 3], count: [2, 10], price: [10, 22],
       open: ["{Who} is sewing for a fashion show.", "{Who} has found the perfect fabric for the school fashion show."]}
    - {kind: make, make: "make _", product: scrunchie, thing: satin, unit: yard, each: [0.25, 0.5], count: [2, 12], price: [2, 5],
       open: ["{Who} sells scrunchies from {his} own fashion line.", "{Who} sews scrunchies to match the latest fashions."]}
    - {kind: make, make: "decorate _", product: hat, thing: silk flowers, each: [3, 9], count: [3, 28], price: [4, 9],
       open: ["{Who} designs hats for a fashion sale.", "{Who} turns plain sun hats into high fashion."]}
    - {kind: make, who: the designer (she), make: "finish _", product: party dress, thing: silk flowers, each: [14, 48], count: [2, 22], price: [40, 90],
       open: ["A fashion designer makes party dresses.", "A fashion designer wants her spring dresses to look like gardens."]}
    - {kind: make, make: "make _", product: belt, thing: braided cord, unit: foot, each: [2, 9], count: [2, 10],
       open: ["{Who} makes belts to match {his} outfits.", "{Who} knows that in fashion, the right belt can change a whole outfit."]}
    - {kind: shop, at: at the thrift store, goods: {scarf: [1, 4], belt: [2, 4], sun hat: [3, 8], jean jacket: [8, 18]},
       open: ["{Who} is putting together a new outfit.", "{Who} loves mixing old fashions to make a fresh look."]}
    - {kind: shop, at: at the fabric store, goods: {zipper: [1, 3], spool of thread: [1.5, 4], dress pattern: [4, 10], roll of lace: [3, 8]},
       open: ["{Who} is sewing {his} own fashion design.", "{Who} is ready to turn {his} fashion sketch into a real outfit."]}
    - {kind: event, doing: sketching a dress, then: choosing fabrics, hours: [9, 18], minutes: [20, 90],
       open: ["{Who} wants to be a fashion designer.", "{Who} has an idea that could start a new fashion."]}
    - {kind: event, who: the designer (he), doing: fitting the models, then: steaming the outfits, hours: [9, 18], minutes: [30, 160],
       open: ["A fashion designer has a runway show tonight.", "A fashion designer wants every hem to be perfect on the runway."]}
    - {kind: flat, who: the designer (she), thing: runway, unit: foot, length: [24, 60], width: [4, 8], edge: gold trim, "edge_price": [2, 6], cover: carpet, "cover_price": [2, 5],
       open: ["A fashion designer is planning a runway.", "A fashion designer is planning the runway for her biggest show."]}
    - {kind: flat, thing: jacket patch, unit: inch, length: [4, 9], width: [3, 7], edge: gold braid, cover: sequins, "any_shape": true,
       open: ["{Who} designs a jacket patch.", "{Who} is designing a jacket patch to be the star of {his} fashion show outfit."]}
    - {kind: flat, thing: shawl, unit: foot, length: [4, 7], width: [3, 5], edge: fringe, "edge_price": [1, 3], cover: lace, "cover_price": [2, 4], "any_shape": true,
       open: ["{Who} designs a shawl for a fashion show.", "{Who} is designing a shawl that will swirl on the runway."]}
    - {kind: box, who: the designer (she), thing: wardrobe, unit: foot, length: [3, 7], width: [2, 3], height: [5, 7],
       open: ["A fashion designer keeps her gowns in a wardrobe.", "A fashion designer rolls a wardrobe full of runway outfits backstage."]}

- name: crochet
  topic: crocheting
  also: [crocheting, making crochet, amigurumi, crochet animals, granny squares]
  family: yarn-craft
  slots: {bundle: [balls of yarn, skeins of yarn], item: [hats, scarves, granny squares, toy animals, coasters]}
  without: [needles]
  scenes:
    - {kind: tally, do: "crochet _", thing: granny squares, per: in week, each: [3, 12], count: [2, 16],
       open: ["{Who} is crocheting a blanket.", "{Who}'s crochet hook goes around and around as {he} makes squares for a blanket."]}
    - {kind: tally, do: "crochet _", thing: rows, per: on day, each: [10, 40], count: [2, 8],
       open: ["{Who} is crocheting a striped scarf.", "{Who} turns {his} work at the end of each row as {he} crochets a scarf."]}
    - {kind: tally, do: "make _", thing: chain stitches, per: in row, each: [100, 240], count: [2, 9],
       open: ["{Who} is crocheting a lacy shawl in rows.", "{Who} hooks loop after loop as {he} crochets the rows of a lacy shawl."]}
    - {kind: tally, do: "crochet _", thing: stitches, per: in week, each: [1000, 7000], count: [2, 14],
       open: ["{Who} is crocheting a rainbow blanket.", "{Who} carries {his} crochet hook and yarn everywhere to work on a big blanket."]}
    - {kind: tally, do: "crochet _", thing: scarf, unit: foot, per: on day, each: [0.25, 1.5], count: [2, 5],
       open: ["{Who} is crocheting a long scarf.", "{Who}'s scarf grows whenever {he} picks up {his} crochet hook."]}
    - {kind: stock, who: the crochet charity (it), thing: granny squares, get: "receive _", lose: "join _ into blankets", each: [1000, 8000],
       open: ["A crochet charity makes blankets for hospitals.", "People all over the country mail their squares to a crochet charity."]}
    - {kind: stock, who: the crochet club (it), thing: granny squares, get: "crochet _", lose: "join _ into blankets", each: [20, 200],
       open: ["A crochet club makes blankets.", "A crochet club keeps its granny squares in a big basket."]}
    - {kind: stock, thing: crochet flowers, get: "make _", lose: "sew _ onto hats", each: [10, 50],
       open: ["{Who} crochets little flowers.", "{Who} turns leftover yarn into crochet daisies and roses."]}
    - {kind: stock, thing: chunky yarn, unit: pound, get: "buy _", lose: "crochet _ into a blanket", each: [0.5, 4],
       open: ["{Who} crochets with a jumbo hook.", "{Who} loves how fast {he} can crochet with thick, squishy yarn."]}
    - {kind: pack, put: "put _", thing: balls of yarn, into: in basket, each: [3, 9], count: [3, 25], price: [3, 8],
       open: ["{Who} sorts yarn for the crochet club.", "{Who} has untangled all the crochet club's yarn and wound it up."]}
    - {kind: pack, put: "pack _", thing: crochet bees, into: in gift box, each: [2, 8], count: [3, 25], price: [1, 3],
       open: ["{Who}'s club crochets chubby little bees.", "{Who}'s club has crocheted and stuffed a whole swarm of tiny bees."]}
    - {kind: make, make: "finish _", product: crochet turtle, thing: shell patches, each: [4, 9], count: [3, 25], price: [5, 12],
       open: ["{Who} crochets toy turtles.", "{Who} sews little crochet patches together to make turtle shells."]}
    - {kind: make, make: "make _", product: tote bag, thing: granny squares, each: [5, 13], count: [3, 25], price: [10, 20],
       open: ["{Who}'s club crochets tote bags.", "{Who} is joining {his} club's crochet squares into colorful bags."]}
    - {kind: make, who: the crochet club (it), make: "make _", product: blanket, thing: granny squares, each: [20, 64], count: [2, 22], price: [25, 50],
       open: ["A crochet club is joining its squares.", "A crochet club is making cozy blankets for a hospital."]}
    - {kind: make, make: "crochet _", product: flower, thing: yarn, unit: yard, each: [2, 9], count: [2, 12],
       open: ["{Who} is crocheting a bunch of flowers.", "{Who} hooks yarn into petals to crochet flowers that never wilt."]}
    - {kind: make, make: "fill _", product: crochet frog, thing: stuffing, unit: ounce, each: [0.5, 4], count: [2, 12],
       open: ["{Who} crochets round little frogs.", "{Who} stuffs {his} crochet frogs before closing up the last stitches."]}
    - {kind: shop, at: at the yarn shop, goods: {crochet hook: [2, 5], yarn needle: [1, 2], pack of stitch markers: [1.5, 4], ball of yarn: [3, 8]},
       open: ["{Who} is starting a crochet project.", "{Who} has found a crochet pattern for a baby turtle."]}
    - {kind: shop, at: at the crochet booth, goods: {crochet flower: [1, 4], granny square coaster: [2, 4], crochet bee: [5, 10], crochet hat: [9, 18]},
       open: ["{Who} loves anything made with crochet.", "{Who} is looking closely at the stitches at a crochet booth."]}
    - {kind: event, doing: crocheting a toy whale, then: stuffing it and sewing on fins, hours: [9, 19], minutes: [25, 140],
       open: ["{Who} has a new crochet pattern.", "{Who} has {his} crochet hook and some soft blue yarn."]}
    - {kind: event, doing: crocheting granny squares, then: weaving in the loose ends, hours: [9, 20], minutes: [15, 100],
       open: ["{Who} is at crochet club.", "{Who} chats with friends as {his} crochet hook loops the yarn."]}
    - {kind: flat, thing: granny square blanket, unit: foot, length: [4, 8], width: [3, 6], edge: crochet trim, cover: soft fleece, "any_shape": true,
       open: ["{Who} is crocheting a granny square blanket.", "{Who} has laid out {his} crochet squares to plan a granny square blanket."]}
    - {kind: flat, thing: rug, unit: foot, length: [3, 7], width: [3, 5], edge: fringe, "edge_price": [1, 3], cover: rubber backing, "cover_price": [1, 2], "any_shape": true,
       open: ["{Who} is crocheting a rug.", "{Who} is using a giant hook to crochet a rug from old T-shirts."]}
    - {kind: flat, thing: baby blanket, unit: inch, length: [30, 42], width: [24, 32], edge: shell trim,
       open: ["{Who} crocheted a baby blanket.", "{Who} has just crocheted the last row of a soft baby blanket."]}
    - {kind: box, thing: yarn basket, unit: inch, length: [10, 18], width: [8, 12], height: [6, 10],
       open: ["{Who} crocheted a yarn basket with flat sides.", "{Who} keeps {his} crochet hooks and wool in a yarn basket."]}

- name: knitting
  also: [knit, knitting scarves]
  family: yarn-craft
  slots: {bundle: [balls of yarn, skeins of wool], item: [hats, scarves, mittens, dishcloths]}
  scenes:
    - {kind: tally, do: "knit _", thing: rows, per: on day, each: [4, 30], count: [2, 12],
       open: ["{Who} is knitting a scarf.", "{Who}'s knitting needles click as a striped scarf grows in {his} lap."]}
    - {kind: tally, do: "knit _", thing: stitches, per: in hour, each: [300, 900], count: [2, 4],
       open: ["{Who} is getting faster at knitting.", "{Who} whispers knit and purl as {he} works on a hat."]}
    - {kind: tally, do: "knit _", thing: stitches, per: in week, each: [1000, 6000], count: [2, 10],
       open: ["{Who} is knitting a sweater.", "{Who} hopes to finish knitting a warm sweater before winter."]}
    - {kind: tally, do: "knit _", thing: scarf, unit: inch, per: on day, each: [1, 9], count: [2, 8],
       open: ["{Who} is knitting a scarf for {his} grandpa.", "{Who} measures {his} knitting to see how much the scarf has grown."]}
    - {kind: tally, do: "spend _ knitting", unit: hour, per: on day, each: [0.25, 3], count: [2, 10],
       open: ["{Who} is knitting mittens.", "{Who} has reached the tricky thumbs of the mittens that {he} is knitting."]}
    - {kind: stock, who: the knitting charity (it), thing: knit hats, get: "receive _", lose: "send _ to hospitals", each: [1000, 8000],
       open: ["A knitting charity collects baby hats.", "Knitters everywhere mail tiny hats to a knitting charity."]}
    - {kind: stock, who: the knitting club (it), thing: hats, get: "knit _", lose: "give _ to a shelter", each: [12, 90],
       open: ["A knitting club makes winter hats.", "A knitting club wants everyone in town to have warm ears."]}
    - {kind: stock, who: the knitting club (it), thing: balls of wool, get: "buy _", lose: "knit _ into sweaters", each: [12, 80],
       open: ["A knitting club is making sweaters.", "A knitting club gets its wool from a nearby sheep farm."]}
    - {kind: stock, thing: yarn, unit: pound, get: "buy _", lose: "knit _ into a blanket", each: [0.5, 4],
       open: ["{Who} is knitting a thick blanket.", "{Who} is knitting a blanket with needles as fat as carrots."]}
    - {kind: pack, put: "put _", thing: knit hats, into: in gift box, each: [3, 9], count: [3, 25], price: [1, 4],
       open: ["{Who}'s club has been knitting all fall.", "{Who}'s club has finished knitting hats with pom-poms on top."]}
    - {kind: pack, put: "put _", thing: knitting needles, into: in case, each: [4, 12], count: [3, 24], price: [3, 8],
       open: ["{Who} tidies up after knitting class.", "{Who} is sorting the knitting class's needles from thin to thick."]}
    - {kind: make, who: the knitting club (it), make: "make _", product: blanket, thing: knit squares, each: [16, 48], count: [2, 22], price: [25, 50],
       open: ["A knitting club is making blankets.", "A knitting club sews its members' squares into patchwork blankets."]}
    - {kind: make, who: the knitting club (it), make: "knit _", product: sweater, thing: balls of yarn, each: [4, 9], count: [3, 25], price: [25, 50],
       open: ["A knitting club has a sweater pattern.", "A knitting club is casting on stitches for cozy sweaters."]}
    - {kind: make, make: "knit _", product: hat, thing: wool, unit: ounce, each: [2, 5], count: [2, 12], price: [8, 15],
       open: ["{Who} knits hats.", "{Who} knits around and around to make snug wool hats."]}
    - {kind: shop, at: in the knitting aisle, goods: {yarn needle: [0.5, 2], pom-pom maker: [1.5, 4], ball of cotton yarn: [2, 4], sock pattern: [2, 5]},
       open: ["{Who} is adding to {his} knitting bag.", "{Who} is ready to knit something harder than a scarf."]}
    - {kind: shop, at: at the yarn shop, goods: {row counter: [1.5, 4], pack of stitch markers: [1, 3], ball of wool: [4, 9], pair of knitting needles: [4, 10]},
       open: ["{Who} wants to knit a hat.", "{Who} squeezes all the yarn to find the softest for {his} knitting."]}
    - {kind: event, doing: winding yarn, then: knitting a scarf, hours: [9, 20], minutes: [15, 130],
       open: ["{Who} has new yarn for knitting.", "{Who} must keep the cat away from {his} knitting today."]}
    - {kind: event, doing: knitting a hat, then: making its pom-pom, hours: [9, 19], minutes: [20, 100],
       open: ["{Who} is knitting a gift.", "{Who} is almost ready to take {his} knitting off the needles."]}
    - {kind: flat, thing: blanket, unit: foot, length: [4, 8], width: [3, 6], edge: fringe, "edge_price": [1, 3], cover: soft fleece, "cover_price": [1, 2], "any_shape": true,
       open: ["{Who} is knitting a blanket.", "{Who} is sewing {his} knit squares together into a blanket."]}
    - {kind: flat, thing: pot holder, unit: inch, length: [5, 9], width: [4, 8], edge: yarn trim, cover: felt, "any_shape": true,
       open: ["{Who} is knitting a pot holder.", "{Who} is knitting a pot holder to practice the purl stitch."]}
    - {kind: flat, thing: scarf, unit: inch, length: [40, 66], width: [6, 10], edge: yarn trim,
       open: ["{Who} just finished knitting a scarf.", "{Who} has slid a long scarf off {his} knitting needles."]}
    - {kind: box, thing: knitting box, unit: inch, length: [12, 18], width: [8, 12], height: [5, 10],
       open: ["{Who} has a knitting box.", "{Who} keeps {his} needles and wool in a knitting box."]}

- name: drawing anime
  also: [anime drawing, anime art, drawing manga, manga drawing, drawing anime characters, drawing chibis]
  family: drawing
  slots: {subject: [anime characters, anime faces, chibi heroes, anime eyes], tool: [ink pens, brush markers, sketching pencils]}
  scenes:
    - {kind: tally, do: "draw _", thing: manga panels, per: on page, each: [3, 9], count: [2, 24],
       open: ["{Who} draws anime heroes in the pages of {his} own manga.", "{Who} is drawing the pages of a manga about an anime hero and her fox."]}
    - {kind: tally, do: "draw _", thing: pairs of anime eyes, per: on day, each: [4, 24], count: [2, 10],
       open: ["{Who} is practicing drawing anime.", "{Who} adds a sparkle of light to all the big anime eyes that {he} draws."]}
    - {kind: tally, do: "ink _", thing: speed lines, per: on page, each: [100, 300], count: [2, 8],
       open: ["{Who} is drawing the pages of an anime race.", "{Who} wants {his} anime hero to look as if she is zooming off the pages."]}
    - {kind: tally, who: the anime studio (it), do: "draw _", thing: frames, per: for episode, each: [3000, 9000], count: [2, 24],
       open: ["An anime studio draws its episodes by hand.", "Artists at an anime studio draw every swish of hair in their episodes."]}
    - {kind: tally, do: "spend _ inking manga", unit: hour, per: on day, each: [0.25, 3], count: [2, 10],
       open: ["{Who} traces {his} anime drawings in ink.", "{Who} goes over {his} anime hero's spiky hair with a fine black pen."]}
    - {kind: tally, who: the anime artist (he), do: "use _", thing: black ink, unit: ounce, per: for chapter, each: [0.5, 3], count: [2, 10],
       open: ["An anime artist draws manga chapters.", "An anime artist dips his pen to ink the chapters of his manga."]}
    - {kind: stock, who: the anime studio (it), thing: drawings, get: "finish _", lose: "scan _ for the movie", each: [1000, 30000],
       open: ["An anime studio is drawing a movie.", "Stacks of drawings wait to be scanned at an anime studio."]}
    - {kind: stock, thing: chibi drawings, get: "make _", lose: "trade _ at anime club", each: [10, 50],
       open: ["{Who} draws tiny anime characters called chibis.", "{Who}'s anime chibis have huge heads and tiny feet."]}
    - {kind: stock, who: the anime artist (she), thing: character sketches, get: "draw _", lose: "send _ to be colored", each: [20, 200],
       open: ["An anime artist is designing a new show.", "An anime artist draws her heroes from the front, side, and back."]}
    - {kind: stock, thing: drawing paper, unit: yard, get: "get _", lose: "fill _ with anime characters", each: [0.5, 6],
       open: ["{Who} is drawing a long anime scroll.", "{Who}'s scroll shows a parade of anime ninjas, cats, and robots."]}
    - {kind: pack, put: "put _", thing: anime drawings, into: in folder, each: [4, 9], count: [3, 28], price: [1, 3],
       open: ["{Who} sorts {his} anime drawings by character.", "{Who} has drawn {his} anime heroes blushing, grinning, and gasping."]}
    - {kind: pack, put: "put _", thing: manga pages, into: in folder, each: [14, 32], count: [2, 20], price: [1, 3],
       open: ["{Who}'s club draws anime stories.", "{Who} is keeping the anime club's inked pages from getting smudged."]}
    - {kind: make, make: "make _", product: manga booklet, thing: inked pages, each: [4, 9], count: [3, 26], price: [2, 5],
       open: ["{Who} draws short anime stories.", "{Who} staples {his} anime drawings into little books for {his} friends."]}
    - {kind: make, make: "make _", product: anime flip book, thing: drawings, each: [16, 48], count: [2, 22], price: [2, 6],
       open: ["{Who} makes {his} anime drawings move.", "When {who} flips the pages, {his} anime hero's hair blows in the wind."]}
    - {kind: make, make: "draw _", product: life-size anime hero, thing: paper, unit: foot, each: [4, 7], count: [2, 10],
       open: ["{Who} is drawing anime heroes as tall as real people.", "{Who} has unrolled paper to draw a whole team of anime heroes."]}
    - {kind: shop, at: at the manga shop, goods: {inking pen: [1.5, 4], sheet of screen tone: [2, 4], brush marker: [3, 7], how-to-draw-anime book: [8, 16]},
       open: ["{Who} needs tools for drawing anime.", "{Who} wants {his} anime drawings to look like real manga."]}
    - {kind: shop, at: at the anime art fair, goods: {chibi sketch: [1, 4], pose guide: [2, 4], pad of manga paper: [5, 10]},
       open: ["{Who} is meeting people who draw anime.", "{Who} has brought {his} anime sketchbook to show to real artists."]}
    - {kind: event, doing: sketching an anime hero, then: inking her hair and eyes, hours: [9, 19], minutes: [20, 130],
       open: ["{Who} is drawing a new anime character.", "{Who} starts {his} anime drawing with a circle and some guide lines."]}
    - {kind: event, doing: planning manga panels, then: filling in speech bubbles, hours: [9, 19], minutes: [15, 90],
       open: ["{Who} is drawing an anime story.", "{Who} has thought of a surprise ending for {his} anime story."]}
    - {kind: flat, thing: manga panel, unit: inch, length: [4, 8], width: [3, 6], edge: black ink, cover: gray shading, "any_shape": true,
       open: ["{Who} is drawing an anime hero in a manga panel.", "{Who} needs a big manga panel for the moment when {his} anime hero powers up."]}
    - {kind: flat, thing: anime mural, unit: foot, length: [4, 10], width: [3, 7], edge: black tape, cover: sky-blue paint, "any_shape": true,
       open: ["{Who} is drawing an anime mural.", "{Who} is drawing an anime mural of heroes under falling cherry blossoms."]}
    - {kind: flat, thing: manga cover, unit: inch, length: [9, 14], width: [6, 10], edge: gold ink, cover: clear film,
       open: ["{Who} draws {his} anime hero on a manga cover.", "{Who} has saved {his} best anime pose for the manga cover."]}
    - {kind: box, thing: marker case, unit: inch, length: [8, 14], width: [5, 8], height: [3, 6],
       open: ["{Who} has a marker case for drawing anime.", "{Who}'s marker case has a color for every anime hairstyle."]}

- name: nail art
  also: [nails, doing nails, painting nails, painting my nails, nail polish, manicures]
  family: fashion
  slots: {trim: [tiny gems, nail stickers, glitter stars]}
  without: [runway, ribbon, cloth, stage, trunk]
  scenes:
    - {kind: tally, who: the nail salon (it), do: "use _", thing: polish remover, unit: cup, per: on day, each: [0.5, 4], count: [2, 12],
       open: ["A nail salon starts with clean nails.", "A nail salon wipes off old polish before painting new nail art."]}
    - {kind: tally, who: the nail artist (he), do: "use _", thing: nail foil, unit: yard, per: in week, each: [1, 6], count: [2, 10],
       open: ["A nail artist makes shiny designs.", "A nail artist presses gold foil onto wet nail polish."]}
    - {kind: tally, do: "paint _", thing: polka dots, per: on nail, each: [3, 9], count: [2, 10],
       open: ["{Who} is doing nail art on {his} own nails.", "{Who} dips a dotting tool in polish to decorate {his} nails."]}
    - {kind: tally, who: the nail artist (she), do: "paint _", thing: nails, per: on day, each: [40, 150], count: [2, 12],
       open: ["A nail artist works at a salon.", "A nail artist can paint tiny daisies, cherries, or flames."]}
    - {kind: tally, who: the nail salon (it), do: "paint _", thing: nails, per: in week, each: [1000, 4000], count: [2, 12],
       open: ["A nail salon is known for its nail art.", "Every chair is full at a nail salon that does sparkly nail art."]}
    - {kind: tally, do: "spend _ practicing nail art", unit: hour, per: on day, each: [0.25, 2], count: [2, 10],
       open: ["{Who} is learning to paint tiny flowers on nails.", "{Who} needs a steady hand for {his} nail art."]}
    - {kind: stock, who: the nail salon (it), thing: nail gems, get: "order _", lose: "stick _ on nails", each: [1000, 9000],
       open: ["A nail salon is famous for its sparkle.", "A nail salon's customers love nail art that glitters."]}
    - {kind: stock, thing: nail gems, get: "buy _", lose: "stick _ on nails", each: [20, 200],
       open: ["{Who} loves sparkly nail art.", "{Who} uses tweezers to set gems into wet nail polish."]}
    - {kind: stock, who: the nail artist (he), thing: bottles of polish, get: "order _", lose: "use up _", each: [12, 90],
       open: ["A nail artist has a wall of colors.", "A nail artist's customers love his glitter polish."]}
    - {kind: stock, thing: striping tape, unit: foot, get: "buy _", lose: "use _ on nails", each: [1, 10],
       open: ["{Who} makes striped nail art.", "{Who} lays thin gold tape over {his} nail polish to get straight lines."]}
    - {kind: pack, put: "put _", thing: bottles of polish, into: on rack, each: [4, 12], count: [3, 24], price: [4, 9],
       open: ["{Who} helps at {his} aunt's nail salon.", "{Who} is lining up the salon's nail polish in rainbow order."]}
    - {kind: pack, who: the nail artist (she), put: "put _", thing: nail charms, into: in jar, each: [15, 60], count: [3, 22], price: [1, 3],
       open: ["A nail artist sorts her tiny charms.", "A nail artist keeps her bows, hearts, and stars ready for nail art."]}
    - {kind: pack, who: the nail artist (she), put: "pour _", thing: warm water, unit: cup, into: in soaking bowl, each: [0.5, 3], count: [2, 10],
       open: ["A nail artist is getting ready for manicures.", "A nail artist's customers soak their fingertips before she paints their nails."]}
    - {kind: make, make: "decorate _", product: press-on nail, thing: gems, each: [3, 8], count: [4, 30],
       open: ["{Who} designs press-on nails.", "{Who} is making nail art that shines like a jewelry box."]}
    - {kind: make, who: the nail artist (she), make: "make _", product: set, thing: press-on nails, each: [10, 10], count: [3, 26], price: [8, 20],
       open: ["A nail artist sells sets of her nail art.", "A nail artist paints tiny sunsets on press-on nails."]}
    - {kind: make, who: the nail artist (he), make: "do _", product: manicure, thing: nail stickers, each: [4, 20], count: [3, 24], price: [12, 25],
       open: ["A nail artist is working at a birthday party.", "A nail artist's young customers all want butterfly nail art."]}
    - {kind: shop, at: in the nail aisle, goods: {nail file: [0.5, 2], sheet of nail stickers: [1, 3], dotting tool: [2, 5], bottle of polish: [3, 8]},
       open: ["{Who} wants to try new nail art.", "{Who} is planning to paint {his} nails like watermelons."]}
    - {kind: shop, at: at the nail salon, goods: {nail gem: [0.25, 1], nail charm: [1, 3], glitter top coat: [3, 6], manicure: [12, 22]},
       open: ["{Who} is getting {his} nails done.", "{Who} is picking out nail art for {his} cousin's wedding."]}
    - {kind: event, doing: "painting {his} friends' nails", then: adding gems and top coat, hours: [10, 20], minutes: [20, 100],
       open: ["{Who} is having a nail art party.", "{Who} has set out every color of nail polish that {he} owns."]}
    - {kind: event, who: the nail artist (she), doing: filing and shaping nails, then: painting designs, hours: [9, 18], minutes: [25, 130],
       open: ["A nail artist has a full day.", "A nail artist is doing nail art for a whole wedding party."]}
    - {kind: flat, thing: sheet of nail foil, unit: inch, length: [4, 8], width: [3, 5], "any_shape": true,
       open: ["{Who} cuts shiny nail art from a sheet of nail foil.", "{Who} has a sheet of nail foil that will make {his} nails gleam."]}
    - {kind: flat, thing: manicure mat, unit: inch, length: [8, 16], width: [5, 10], edge: tape, cover: wax paper, "any_shape": true,
       open: ["{Who} does nail art on a manicure mat.", "{Who} uses a manicure mat to catch drips of nail polish."]}
    - {kind: flat, thing: sample board, unit: inch, length: [14, 24], width: [9, 16], edge: ribbon, cover: velvet,
       open: ["{Who} shows {his} nail art on a sample board.", "{Who}'s friends pick their nail designs from {his} sample board."]}
    - {kind: box, thing: polish case, unit: inch, length: [8, 14], width: [5, 9], height: [3, 6],
       open: ["{Who} keeps {his} nail art kit in a polish case.", "{Who}'s polish case is packed with colors for nail art."]}
