- name: drawing
  also: [draw, drawing pictures, art, doing art]
  family: drawing
  slots: {subject: [animals, dragons, faces, robots, cartoon characters]}
  scenes:
    - {kind: tally, do: "draw _", thing: comic panels, per: on page, each: [3, 9], count: [2, 24],
       open: ["{Who} is drawing the pages of a comic.", "{Who} is drawing page after page of a comic about a flying hamster."]}
    - {kind: tally, do: "draw _", thing: scales, per: on dragon, each: [30, 200], count: [2, 8],
       open: ["{Who} loves drawing dragons.", "{Who} fills {his} dragon drawings with tiny details."]}
    - {kind: stock, thing: markers, get: "get _", lose: "use up _", each: [10, 48],
       open: ["{Who} draws with bright markers.", "{Who} draws so much that {his} markers keep running dry."]}
    - {kind: pack, put: "put _", thing: drawings, into: in binder, each: [12, 40], count: [2, 14], price: [2, 6],
       open: ["{Who} saves all {his} drawings.", "{Who}'s drawings have taken over {his} desk, so {he} is sorting them."]}
    - {kind: pack, put: "put _", thing: sticks of chalk, into: in bucket, each: [4, 12], count: [3, 25], price: [2, 5],
       open: ["{Who} is planning a sidewalk drawing day.", "{Who} has invited the whole street to draw on the sidewalk."]}
    - {kind: make, make: "make _", product: flip book, thing: drawings, each: [15, 50], count: [2, 12],
       open: ["{Who} makes {his} drawings move.", "When {who} flips the pages, {his} drawings seem to run and jump."]}
    - {kind: make, make: "make _", product: comic strip, thing: drawings, each: [3, 6], count: [3, 30], price: [1, 2],
       open: ["{Who} draws comics.", "{Who} draws funny comics for the school newspaper."]}
    - {kind: tally, do: "draw _", thing: chalk road, unit: yard, per: on day, each: [2, 12], count: [2, 6],
       open: ["{Who} is drawing a chalk town.", "{Who} is drawing a whole town on the playground with chalk."]}
    - {kind: event, doing: drawing the outlines, then: "shading {his} picture", hours: [9, 19], minutes: [15, 90],
       open: ["{Who} is drawing a castle.", "{Who} has sharpened {his} pencils to draw a castle on a cliff."]}
    - {kind: flat, thing: chalk drawing, unit: foot, length: [4, 14], width: [3, 8], edge: tape, any_shape: true,
       open: ["{Who} is making a big chalk drawing.", "{Who} is planning a chalk drawing that will fill the driveway."]}

- name: painting
  also: [paint, painting pictures, acrylic painting]
  family: drawing
  slots: {subject: [flowers, sunsets, animals, mountains, boats]}
  without: [pencil]
  scenes:
    - {kind: tally, do: "mix _", thing: new colors, per: on day, each: [3, 12], count: [2, 10],
       open: ["{Who} loves to paint.", "{Who} swirls {his} paints together to see what colors {he} can make."]}
    - {kind: tally, do: "paint _", thing: stars, per: on canvas, each: [12, 90], count: [2, 8],
       open: ["{Who} paints night skies on canvases.", "{Who} dots {his} dark blue canvases with the tip of {his} smallest paintbrush."]}
    - {kind: stock, who: the art teacher (she), thing: tubes of paint, get: "order _", lose: "use up _", each: [15, 150],
       open: ["An art teacher runs a painting class.", "The art teacher's painting class goes through a lot of blue and yellow."]}
    - {kind: pack, put: "put _", thing: paintbrushes, into: in jar, each: [3, 9], count: [3, 25], price: [1, 3],
       open: ["{Who} cleans up after painting.", "{Who} has rinsed the paint out of all the brushes in the art room."]}
    - {kind: pack, put: "put _", thing: wet paintings, into: on drying rack, each: [6, 20], count: [2, 14],
       open: ["{Who}'s class has been painting.", "{Who} is carrying {his} class's paintings carefully so that they do not drip."]}
    - {kind: make, make: "set up _", product: palette, thing: blobs of paint, each: [4, 9], count: [3, 26],
       open: ["{Who} is having a painting party.", "{Who}'s friends are coming over to paint sunsets."]}
    - {kind: make, make: "build _", product: easel, thing: wooden sticks, each: [4, 7], count: [2, 20], price: [8, 18],
       open: ["{Who}'s club wants to paint outdoors.", "{Who} is building easels so that {his} club can paint in the park."]}
    - {kind: make, make: "mix _", product: batch of green paint, thing: yellow paint, unit: cup, each: [0.25, 2], count: [2, 10],
       open: ["{Who} is painting a forest.", "{Who} is mixing yellow with blue to paint a huge forest."]}
    - {kind: event, doing: painting a sunset, then: "washing {his} brushes", hours: [9, 19], minutes: [10, 60],
       open: ["{Who} loves to paint at {his} easel.", "{Who} has a blank canvas and a palette full of paint."]}
    - {kind: flat, thing: canvas, unit: inch, length: [14, 36], width: [10, 24], edge: wood trim, cover: white paint,
       open: ["{Who} has a new canvas to paint.", "{Who} is going to paint the ocean on a big canvas."]}
    - {kind: shop, at: at the art store, goods: {paintbrush: [1, 4], tube of paint: [1.5, 4.5], small canvas: [3, 9]},
       open: ["{Who} needs supplies for painting.", "{Who} has an idea for {his} next painting."]}

- name: slime
  topic: making slime
  also: [making slime, slimes, fluffy slime, playing with slime]
  family: craft
  slots: {item: [jars of slime, tubs of fluffy slime], supply: [bottles of glue, slime charms, packs of glitter, foam beads]}
  scenes:
    - {kind: tally, do: "mix _", thing: batches of slime, per: in week, each: [2, 9], count: [2, 12],
       open: ["{Who} loves making slime.", "{Who} is searching for the stretchiest slime recipe of all."]}
    - {kind: tally, do: "pop _", thing: slime bubbles, per: in minute, each: [5, 40], count: [2, 8],
       open: ["{Who} is poking {his} slime.", "{Who}'s slime snaps and crackles when {he} folds and squeezes it."]}
    - {kind: stock, thing: slime charms, get: "buy _", lose: "mix _ into {his} slime", each: [15, 120],
       open: ["{Who} decorates {his} slime.", "{Who} likes to hide tiny stars and fruit shapes in clear slime."]}
    - {kind: pack, put: "pack _", thing: jars of slime, into: in box, each: [4, 9], count: [3, 25], price: [1, 3],
       open: ["{Who} has a slime shop.", "{Who}'s butter slime and cloud slime are ready for the craft fair."]}
    - {kind: pack, put: "put _", thing: charms, into: in jar, each: [3, 9], count: [3, 30],
       open: ["{Who} is finishing {his} jars of slime.", "{Who} wants a surprise inside all {his} jars of slime."]}
    - {kind: make, make: "make _", product: batch of slime, thing: drops of color, each: [3, 9], count: [3, 25], price: [2, 6],
       open: ["{Who} makes bright slime.", "{Who} is making slime in every color of the rainbow."]}
    - {kind: make, make: "make _", product: crunchy slime ball, thing: foam beads, each: [40, 200], count: [2, 16], price: [2, 5],
       open: ["{Who} makes crunchy slime.", "{Who} loves the sound that crunchy slime makes when {he} squishes it."]}
    - {kind: make, make: "make _", product: batch of fluffy slime, thing: shaving cream, unit: cup, each: [1, 4], count: [2, 10],
       open: ["{Who} makes fluffy slime.", "Shaving cream is the secret of {who}'s puffy, fluffy slime."]}
    - {kind: stock, thing: glue, unit: cup, get: "buy _", lose: "use _ for slime", each: [0.5, 8],
       open: ["{Who} needs glue to make slime.", "{Who} is making slime for everyone at {his} party."]}
    - {kind: event, doing: mixing slime, then: stretching and squishing it, hours: [9, 19], minutes: [10, 50],
       open: ["{Who} has a new slime recipe.", "{Who} wants to try a recipe for slime that glows in the dark."]}
    - {kind: flat, thing: slime mat, unit: inch, length: [14, 30], width: [10, 20], edge: tape, cover: wax paper,
       open: ["{Who} has a slime mat.", "{Who} uses a slime mat so that nothing sticks to the table."]}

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
    - {kind: stock, thing: origami squares, get: "buy _", lose: "fold _ into animals", each: [20, 200],
       open: ["{Who} folds origami animals.", "{Who} can turn a square of origami paper into a fox, a frog, or a whale."]}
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
    - {kind: event, doing: folding an origami dragon, then: folding paper cranes, hours: [9, 19], minutes: [20, 90],
       open: ["{Who} has new origami paper.", "{Who} is ready to try the hardest model in {his} origami book."]}
    - {kind: flat, thing: origami display, unit: foot, length: [4, 10], width: [3, 5], edge: ribbon, edge_price: [1, 2], cover: blue felt, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is planning an origami display.", "{Who} is planning an origami display that looks like a pond full of swans."]}

- name: friendship bracelets
  topic: making friendship bracelets
  also: [bracelets, making bracelets, making friendship bracelets, bracelet making, bead bracelets]
  family: craft
  slots: {item: [friendship bracelets, beaded bracelets], supply: [letter beads, charms, bundles of thread, clay beads]}
  without: [apron, soapy, table paper]
  scenes:
    - {kind: tally, do: "tie _", thing: knots, per: in bracelet, each: [120, 600], count: [2, 12],
       open: ["{Who} is knotting friendship bracelets.", "{Who} is making friendship bracelets with a zigzag pattern."]}
    - {kind: tally, do: "trade _", thing: bracelets, per: on day, each: [2, 12], count: [2, 10],
       open: ["{Who} swaps friendship bracelets at camp.", "Everyone at camp wants to swap friendship bracelets with {who}."]}
    - {kind: stock, thing: letter beads, get: "buy _", lose: "use _ to spell names", each: [25, 200],
       open: ["{Who} puts names on friendship bracelets.", "{Who} makes every friendship bracelet special by adding a name."]}
    - {kind: pack, put: "put _", thing: friendship bracelets, into: in gift bag, each: [2, 6], count: [3, 25], price: [1, 2],
       open: ["{Who} has made lots of friendship bracelets.", "{Who} has friendship bracelets to share on the last day of school."]}
    - {kind: pack, put: "sort _", thing: beads, into: in cup, each: [20, 90], count: [3, 20],
       open: ["{Who} is having a bracelet party.", "{Who}'s friends are coming over to make friendship bracelets."]}
    - {kind: make, make: "make _", product: friendship bracelet, thing: strands of thread, each: [4, 9], count: [3, 36], price: [1, 4],
       open: ["{Who} makes striped friendship bracelets.", "{Who} picks {his} friends' favorite colors for their friendship bracelets."]}
    - {kind: make, make: "make _", product: bracelet, thing: beads, each: [18, 32], count: [3, 40], price: [1, 4],
       open: ["{Who} makes beaded friendship bracelets.", "{Who} is stringing friendship bracelets in rainbow order."]}
    - {kind: make, make: "make _", product: bracelet, thing: thread, unit: yard, each: [3, 8], count: [2, 12],
       open: ["{Who} is cutting thread for friendship bracelets.", "{Who} knows that the knots in friendship bracelets use up a lot of thread."]}
    - {kind: event, doing: choosing colors, then: knotting a bracelet, hours: [9, 19], minutes: [10, 60],
       open: ["{Who} is making a friendship bracelet.", "{Who} wants to finish a friendship bracelet before {his} best friend's birthday."]}
    - {kind: flat, thing: bracelet board, unit: inch, length: [12, 24], width: [8, 16], edge: ribbon, cover: felt,
       open: ["{Who} is making a bracelet board.", "{Who} is making a bracelet board to show off {his} friendship bracelets."]}

- name: arts and crafts
  topic: crafting
  also: [crafts, craft, doing crafts, making crafts, making things, DIY]
  family: craft
  slots: {item: [puppets, picture frames, painted rocks, key chains], supply: [pom-poms, pipe cleaners, craft sticks, googly eyes]}
  scenes:
    - {kind: tally, do: "paint _", thing: rocks, per: on day, each: [3, 12], count: [2, 10],
       open: ["{Who} loves arts and crafts.", "{Who}'s newest craft is turning rocks into ladybugs and owls."]}
    - {kind: tally, do: "glue _", thing: sequins, per: on mask, each: [15, 80], count: [2, 10],
       open: ["{Who} is making masks at craft time.", "{Who} thinks that the best craft is a mask with lots of sparkle."]}
    - {kind: stock, thing: pom-poms, get: "buy _", lose: "use _ in {his} crafts", each: [20, 200],
       open: ["{Who} has a big craft box.", "{Who}'s craft box is overflowing with fuzzy, colorful things."]}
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
    - {kind: event, doing: cutting and gluing, then: adding glitter, hours: [9, 18], minutes: [15, 60],
       open: ["{Who} is doing arts and crafts.", "{Who} is turning an old box into {his} best craft yet."]}
    - {kind: flat, thing: collage, unit: foot, length: [3, 8], width: [2, 5], edge: ribbon, edge_price: [1, 2], cover: tissue paper, any_shape: true,
       open: ["{Who}'s craft club is making a collage.", "{Who} is planning a giant collage with {his} craft club."]}

- name: fashion
  also: [clothing, designing clothes, style, fashion shows]
  family: fashion
  slots: {trim: [buttons, sequins, patches, bows, beads]}
  scenes:
    - {kind: tally, do: "put together _", thing: outfits, per: in week, each: [3, 12], count: [2, 12],
       open: ["{Who} loves fashion.", "{Who} mixes stripes, dots, and bright colors to make {his} own fashion."]}
    - {kind: tally, who: the designer (she), do: "sew _", thing: sequins, per: on gown, each: [200, 2500], count: [2, 10],
       open: ["A fashion designer makes sparkling gowns.", "A fashion designer wants her gowns to shimmer on the runway."]}
    - {kind: stock, who: the designer (he), thing: jackets, get: "make _", lose: "send _ to stores", each: [20, 200],
       open: ["A fashion designer has a new style.", "Everyone wants the fashion designer's colorful new jackets."]}
    - {kind: pack, put: "hang _", thing: outfits, into: on rack, each: [6, 20], count: [2, 16],
       open: ["{Who} is helping at a fashion show.", "Backstage at the fashion show, {who} is keeping the clothes in order."]}
    - {kind: pack, who: the designer (she), put: "pack _", thing: scarves, into: in box, each: [3, 9], count: [3, 30],
       open: ["A fashion designer is filling orders.", "A fashion designer's silky scarves are the hit of the season."]}
    - {kind: make, make: "decorate _", product: jean jacket, thing: patches, each: [3, 9], count: [2, 20], price: [12, 25],
       open: ["{Who} turns old clothes into new fashion.", "{Who} loves fashion, and {he} gives old jackets a fresh look."]}
    - {kind: make, who: the designer (he), make: "make _", product: coat, thing: buttons, each: [4, 9], count: [3, 30],
       open: ["A fashion designer is making coats.", "A fashion designer is finishing the coats for his winter show."]}
    - {kind: make, make: "sew _", product: skirt, thing: fabric, unit: yard, each: [1, 3], count: [2, 10], price: [10, 22],
       open: ["{Who} is sewing for a fashion show.", "{Who} has found the perfect fabric for the school fashion show."]}
    - {kind: event, doing: sketching a dress, then: choosing fabrics, hours: [9, 18], minutes: [20, 90],
       open: ["{Who} wants to be a fashion designer.", "{Who} has an idea that could start a new fashion."]}
    - {kind: flat, who: the designer (she), thing: runway, unit: foot, length: [24, 60], width: [4, 8], edge: gold trim, edge_price: [2, 6], cover: carpet, cover_price: [2, 5],
       open: ["A fashion designer is planning a runway.", "A fashion designer is planning the runway for her biggest show."]}
