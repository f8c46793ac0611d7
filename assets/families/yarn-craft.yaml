label: yarn craft
topic: activity
members: [knitting, sewing, finger knitting, loom knitting, arm knitting, quilting, embroidery, cross-stitch, needlepoint,
   hand sewing, machine sewing, making amigurumi, making stuffed animals, sewing doll clothes, knitting
     scarves, knitting hats, making blankets, stitching, patchwork, needlework, crocheting, finger crocheting,
   crocheting animals, crocheting hats, crocheting blankets, crocheting flowers, making granny squares,
   knitting socks, knitting mittens, knitting sweaters, knitting blankets, spool knitting, making quilts,
   sewing clothes, sewing dresses, sewing pillows, sewing bags, sewing costumes, sewing with felt, making
     plushies, making rag dolls, making scrunchies, punch needle embroidery, yarn crafting]
slots:
  bundle: {label: "What its yarn or thread comes in, such as balls of yarn or spools of thread", type: things, choices: [
       balls of yarn, skeins of yarn, balls of wool, balls of cotton yarn, balls of fuzzy yarn, balls of
         chunky yarn, balls of rainbow yarn, balls of soft yarn, balls of sparkly yarn, skeins of wool, skeins
         of velvet yarn, spools of thread, spools of cotton thread, spools of white thread, spools of quilting
         thread, bobbins of thread, bundles of thread, skeins of embroidery floss, bundles of silk thread]}
  item: {label: Small things that people make with it, type: things, choices: [hats, scarves, socks, mittens,
       headbands, slippers, baby hats, pot holders, coasters, dishcloths, granny squares, toy animals, stuffed
         animals, dolls, doll dresses, finger puppets, key chains, pillows, tote bags, pouches, scrunchies,
       aprons, skirts, patches, bookmarks, ornaments, quilt blocks, place mats, stitched flowers, stitched
         pictures]}
examples:
  - {typed: nitting, topic: knitting, bundle: [balls of yarn], item: [hats, scarves]}
  - {typed: I like to sew, topic: sewing, bundle: [spools of thread], item: [pillows, tote bags]}
  - {typed: amigurumi, topic: making amigurumi, bundle: [balls of yarn], item: [toy animals, key chains]}
  - {typed: embroidery, topic: embroidery, bundle: [bundles of thread], item: [patches, bookmarks]}
---
- {kind: tally, do: finish _, thing: blanket squares, per: in week, each: [2, 12], count: [2, 20],
   open: ["{Who} loves {topic} and is making a blanket.", "{Who} is using {his} skill at {topic} to make a blanket, square by square."]}
- {kind: tally, do: make _, thing: "{item}", per: in month, each: [2, 9], count: [2, 12],
   open: ["{Who} loves {topic}.", "{Who} has been busy with {topic} ever since {his} aunt taught {him} how."]}
- {kind: tally, do: learn _, thing: new stitches, per: in lesson, each: [2, 5], count: [2, 8],
   open: ["{Who} takes lessons in {topic}.", "{Who}'s neighbor is giving {him} lessons in {topic}."]}
- {kind: tally, do: make _, thing: stitches, per: in row, each: [12, 120], count: [2, 40],
   open: ["{Who} is practicing {topic} in neat rows.", "{Who} counts carefully as {he} practices {topic}, row after row."]}
- {kind: tally, do: finish _, thing: rows of stitches, per: on day, each: [10, 45], count: [2, 14],
   open: ["{Who} is getting faster at {topic}.", "{Who} curls up in a cozy chair after school to practice {topic}."]}
- {kind: tally, who: the club (it), do: make _, thing: blanket squares, per: in month, each: [20, 200], count: [2, 12],
   open: ["A club meets to enjoy {topic}.", "A club for people who love {topic} is making blankets for a hospital."]}
- {kind: tally, do: make _, thing: stitches, per: in week, each: [1000, 7000], count: [2, 16],
   open: ["{Who} loves {topic} and is making a big blanket.", "{Who} enjoys {topic} and has started a blanket, {his} biggest project so far."]}
- {kind: tally, who: the club (it), do: make _, thing: stitches, per: at meeting, each: [5000, 60000], count: [2, 10],
   open: ["A club holds meetings for people who love {topic}.", "Fingers fly at the meetings of a club for people who love {topic}."]}
- {kind: tally, do: make _, thing: stitches, per: in blanket square, each: [150, 600], count: [2, 12],
   open: ["{Who} loves {topic} and is making blanket squares.", "{Who} is practicing {topic} on blanket squares of every color."]}
- {kind: stock, who: the club (it), thing: "{bundle}", get: buy _, lose: use _, each: [12, 90],
   open: ["A club meets to work on {topic}.", "A club for people who love {topic} keeps a big basket of supplies."]}
- {kind: stock, thing: buttons, get: buy _, lose: use up _, each: [15, 120],
   open: ["{Who} loves {topic} and adds buttons to {his} work.", "{Who} likes {topic}, and {he} thinks that buttons make the perfect finish."]}
- {kind: stock, who: the club (it), thing: blanket squares, get: make _, lose: give away _, each: [20, 200],
   open: ["A club for people who love {topic} helps others.", "A club for people who love {topic} makes squares for a charity that sews baby blankets."]}
- {kind: stock, who: the teacher (she), thing: patterns, get: print _, lose: hand out _, each: [15, 150], last_resort: true,
   open: ["A teacher gives lessons in {topic}.", "A teacher has easy patterns for students who are new to {topic}."]}
- {kind: stock, who: the craft company (it), thing: starter kits, get: make _, lose: ship _ to stores, each: [1000, 15000], last_resort: true,
   open: ["A craft company makes kits for {topic}.", "So many people want to try {topic} that a craft company can hardly keep up."]}
- {kind: stock, thing: "{item}", get: make _, lose: give _ as gifts, each: [10, 30],
   open: ["{Who} has been busy with {topic} all year.", "{Who} loves {topic}, and {his} basket of finished work is overflowing."]}
- {kind: pack, put: put _, thing: "{bundle}", into: in basket, each: [3, 9], count: [3, 25], price: [3, 9],
   open: ["{Who} is sorting {his} club's supplies for {topic}.", "The supplies for {topic} at {who}'s club are in a tangle."]}
- {kind: pack, put: put _, thing: handmade toys, into: in gift box, each: [2, 8], count: [3, 25], price: [1, 4],
   open: ["{Who}'s club loves {topic} and makes toys.", "{Who}'s club has spent all winter on {topic}, and the toys are ready to give away."]}
- {kind: pack, put: stack _, thing: blanket squares, into: in bag, each: [4, 12], count: [3, 30],
   open: ["{Who} is in a club for {topic}.", "{Who} is putting away the squares from {his} club's afternoon of {topic}."]}
- {kind: pack, who: the teacher (she), put: put _, thing: patterns, into: in folder, each: [3, 9], count: [3, 30], price: [1, 3], last_resort: true,
   open: ["A teacher is starting a class in {topic}.", "A teacher wants all the beginners in her class on {topic} to have projects to try."]}
- {kind: pack, put: put _, thing: buttons, into: in jar, each: [15, 80], count: [3, 24], price: [1, 3], last_resort: true,
   open: ["{Who} keeps {his} things for {topic} tidy.", "{Who} loves {topic} and is sorting the buttons for {his} projects."]}
- {kind: pack, put: pack _, thing: "{item}", into: in gift box, each: [2, 8], count: [3, 25], price: [1, 4],
   open: ["{Who}'s club loves {topic} and makes gifts.", "{Who}'s club has spent the winter on {topic}, and its work is ready to give away."]}
- {kind: make, make: make _, product: pillow, thing: stitched squares, each: [4, 9], count: [2, 25], price: [6, 15],
   open: ["{Who} loves {topic} and is making pillows.", "{Who} has been practicing {topic} and is joining {his} squares into soft pillows."]}
- {kind: make, make: make _, product: stuffed animal, thing: buttons, each: [2, 6], count: [3, 28], price: [5, 15],
   open: ["{Who} loves {topic} and makes stuffed animals.", "{Who} is so good at {topic} that {he} makes stuffed animals for a craft fair."]}
- {kind: make, make: make _, product: garland, thing: stitched flowers, each: [5, 12], count: [3, 25], price: [4, 10],
   open: ["{Who} loves {topic} and makes flowers.", "{Who} has learned enough about {topic} to make strings of colorful flowers."]}
- {kind: make, who: the club (it), make: make _, product: blanket, thing: squares, each: [16, 64], count: [2, 20],
   open: ["A club that loves {topic} makes blankets.", "A club for people who love {topic} is joining its squares into warm blankets."]}
- {kind: make, make: trim _, product: pillow, thing: tassels, each: [14, 40], count: [2, 16],
   open: ["{Who} loves {topic} and trims {his} pillows with tassels.", "{Who} loves {topic}, and {his} new pillows need some tassels."]}
- {kind: make, who: the club (it), make: make _, product: blanket, thing: "{bundle}", each: [3, 9], count: [2, 22],
   open: ["A club for people who love {topic} is starting new blankets.", "A club that loves {topic} has picked out colors for its next blankets."]}
- {kind: tally, do: stitch _, unit: inch, per: on day, each: [1, 10], count: [2, 12],
   open: ["{Who} loves {topic} and is making a long scarf.", "{Who}'s scarf grows whenever {he} has time for {topic}."]}
- {kind: tally, do: use _, thing: stuffing, unit: ounce, per: in toy, each: [1, 8], count: [2, 12],
   open: ["{Who} loves {topic} and makes soft toys.", "{Who} loves {topic}, and {his} new toys are ready to be stuffed."]}
- {kind: tally, do: practice for _, unit: hour, per: on day, each: [0.25, 3], count: [2, 12], last_resort: true,
   open: ["{Who} is learning {topic}.", "{Who}'s stitches get neater every time {he} practices {topic}."]}
- {kind: tally, do: stitch _, thing: border, unit: foot, per: on day, each: [0.5, 4], count: [2, 7],
   open: ["{Who} loves {topic} and is stitching around a blanket.", "{Who} is using {his} skill at {topic} to give a blanket a fancy edge."]}
- {kind: stock, thing: yarn, unit: yard, get: buy _, lose: use _ for tassels, each: [2, 12],
   open: ["{Who} loves {topic} and is adding tassels to a blanket.", "{Who} loves {topic} and is trimming a blanket with fluffy tassels."]}
- {kind: stock, thing: stuffing, unit: pound, get: buy _, lose: use _ for pillows, each: [0.5, 5],
   open: ["{Who} loves {topic} and makes pillows.", "{Who}'s skill at {topic} has filled the house with pillows."]}
- {kind: make, make: stuff _, product: toy animal, thing: stuffing, unit: ounce, each: [1, 8], count: [2, 12], price: [5, 14],
   open: ["{Who} loves {topic} and has stitched some toy animals.", "{Who} loves {topic}, but {his} new toy animals are still flat and floppy."]}
- {kind: shop, at: at the craft store, goods: {pack of buttons: [1, 3], pattern: [2, 5], pair of scissors: [4, 9], bag of stuffing: [4, 10]},
   open: ["{Who} needs supplies for {topic}.", "{Who} loves {topic} and is about to start a stuffed animal."]}
- {kind: shop, at: at the craft fair, goods: {measuring tape: [1, 3], pattern card: [1.5, 4], project bag: [6, 15]}, last_resort: true,
   open: ["{Who} loves {topic} and is at a craft fair.", "{Who} has found a booth just for people who love {topic}."]}
- {kind: shop, at: at the yarn and thread shop, goods: {"{bundle.one}": [2, 5], pack of needles: [1.5, 4], pattern book: [6, 14], pair of snips: [3, 8]},
   open: ["{Who} loves {topic} and has a new project in mind.", "{Who} loves {topic} and is choosing colors for {his} next project."]}
- {kind: event, doing: "practicing {topic}", then: sewing on buttons, hours: [9, 19], minutes: [20, 110],
   open: ["{Who} is making a gift.", "{Who} wants to finish a soft, handmade gift today."]}
- {kind: event, doing: learning a new stitch, then: working on a blanket, hours: [9, 18], minutes: [25, 150],
   open: ["{Who} is at a workshop on {topic}.", "{Who} is spending the day with other people who love {topic}."]}
- {kind: event, doing: "setting up {his} table", then: "selling {his} work", hours: [8, 17], minutes: [30, 180], last_resort: true,
   open: ["{Who} loves {topic} and has a table at a craft fair.", "After months of {topic}, {who} is ready for the craft fair."]}
- {kind: event, doing: stitching a toy bunny, then: stuffing it, hours: [9, 19], minutes: [20, 120],
   open: ["{Who} loves {topic} and is making a toy.", "{Who} is using {his} skill at {topic} to make a floppy-eared friend."]}
- {kind: event, doing: undoing a crooked row, then: stitching it again, hours: [9, 20], minutes: [10, 45],
   open: ["{Who} made a mistake while practicing {topic}.", "{Who} knows that fixing stitches is part of {topic}."]}
- {kind: event, doing: "working on {his} {item}", then: trimming the loose ends, hours: [9, 19], minutes: [15, 100],
   open: ["{Who} has a quiet day for {topic}.", "{Who} has settled into a cozy chair to practice {topic}."]}
- {kind: flat, thing: blanket, unit: foot, length: [4, 8], width: [3, 6], edge: fringe, edge_price: [1, 3], cover: soft fleece, cover_price: [1, 2],
   open: ["{Who} enjoys {topic} and is making a blanket.", "{Who} is getting so good at {topic} that {he} has designed {his} own blanket."]}
- {kind: flat, thing: wall hanging, unit: foot, length: [3, 8], width: [2, 6], edge: ribbon, edge_price: [1, 2], cover: felt, cover_price: [1, 3], any_shape: true,
   open: ["{Who}'s club loves {topic} and is making a wall hanging.", "{Who} is planning a wall hanging that will show off {his} club's skill at {topic}."]}
- {kind: flat, thing: pillow cover, unit: inch, length: [14, 26], width: [12, 20], edge: lace, cover: stitches,
   open: ["{Who} loves {topic} and is making a pillow cover.", "{Who} is practicing {topic} on a bright pillow cover."]}
- {kind: flat, thing: patch, unit: inch, length: [4, 9], width: [3, 7], edge: ribbon, cover: stitches, any_shape: true,
   open: ["{Who} is making a patch to practice {topic}.", "{Who} loves {topic} and is trying a new stitch on a patch."]}
- {kind: flat, thing: scarf, unit: inch, length: [36, 66], width: [5, 10], edge: fringe,
   open: ["{Who} loves {topic} and has finished a scarf.", "{Who} loves {topic} and is proud of the even stitches in {his} new scarf."]}
- {kind: box, thing: supply box, unit: inch, length: [10, 22], width: [8, 14], height: [5, 12],
   open: ["{Who} has a supply box for {topic}.", "{Who} keeps {his} things for {topic} in a supply box, away from the cat."]}
- {kind: box, who: the teacher (she), thing: blanket chest, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3], last_resort: true,
   open: ["A teacher who loves {topic} has a blanket chest.", "A teacher keeps her best work from years of {topic} in a blanket chest."]}
- {kind: pick, what: color, options: [cream, teal, rose, mustard, lavender], purpose: to use next, second: fiber, seconds: [wool, cotton, silk],
   open: ["{Who} picks out colors for {topic}.", "{Who} is starting a new project with {his} club for {topic}."]}
- {kind: pick, what: pattern, options: [stripes, zigzags, hearts, checks, flowers], purpose: to stitch, second: main color, seconds: [blue, red, green],
   open: ["{Who} looks at patterns for {topic}.", "{Who} loves {topic} and is flipping through a book of patterns."]}
- {kind: pick, what: finishing touch, options: [tassel, button, pom-pom, bow, fringe], purpose: to add, second: color, seconds: [white, gold, pink],
   open: ["{Who} loves {topic} and is finishing a gift.", "{Who} has been busy with {topic} and is nearly done with a gift."]}
- {kind: item, thing: needle, unit: inch, each: [2, 3],
   open: ["{Who} keeps a needle handy for {topic}.", "{Who} tucks in loose ends with a needle after {topic}."]}
- {kind: item, thing: strand of yarn, unit: foot, each: [4, 20],
   open: ["{Who} loves {topic} and unwinds a strand of yarn.", "{Who} has a strand of yarn left over after a day of {topic}."]}
- {kind: item, thing: ball of yarn, unit: ounce, each: [2, 8],
   open: ["{Who} loves {topic} and picks out a ball of yarn.", "{Who} has found a soft ball of yarn to go with {his} supplies for {topic}."]}
- {kind: item, thing: project basket, unit: pound, each: [4, 12],
   open: ["{Who} has a project basket for {topic}.", "{Who} has heaped {his} project basket with supplies for {topic}."]}
- {kind: item, thing: spray bottle, unit: cup, each: [1, 4],
   open: ["{Who} fills a spray bottle to mist {his} work after {topic}.", "{Who} has finished {topic} and uses a spray bottle to help the stitches lie flat."]}
- {kind: item, thing: soaking tub, unit: gallon, each: [2, 5],
   open: ["{Who} fills a soaking tub to wash a project after {topic}.", "{Who} is gently washing {his} finished work in a soaking tub after weeks of {topic}."]}
- {kind: outline, thing: patch,
   open: ["{Who} loves {topic} and plans a patch.", "{Who} is coloring a pattern for a patch to show {his} skill at {topic}."]}
- {kind: outline, thing: wall hanging,
   open: ["{Who} loves {topic} and designs a wall hanging.", "{Who} is planning the colors of a wall hanging for {his} next try at {topic}."]}
- {kind: solid, thing: pincushion,
   open: ["{Who} loves {topic} and makes a pincushion.", "{Who} is stuffing a pincushion to keep pins handy while {topic}."]}
- {kind: solid, thing: soft toy,
   open: ["{Who} loves {topic} and designs a soft toy.", "{Who} is using {his} skill at {topic} to make a soft toy for a baby cousin."]}
- {kind: lines, thing: stitched stripes,
   open: ["{Who} loves {topic} and plans some stitched stripes.", "{Who} is drawing a pattern of stitched stripes to practice {topic}."]}
- {kind: lines, thing: seams,
   open: ["{Who} loves {topic} and draws the seams of a blanket.", "{Who} loves {topic} and is planning where the seams of a patchwork blanket will go."]}
- {kind: tally, who: the worldwide club (it), do: make _, thing: stitches, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A worldwide club loves {topic} and counts every stitch.", "Members of a worldwide club for {topic} log every stitch that they make."]}
- {kind: tally, who: the craft channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A craft channel teaches {topic}.", "Beginners everywhere follow a craft channel to learn {topic}."]}
