label: yarn craft
topic: activity
members: [knitting, sewing, finger knitting, loom knitting, arm knitting, quilting, embroidery, cross-stitch,
  needlepoint, hand sewing, machine sewing, making amigurumi, making stuffed animals, sewing doll clothes, knitting
  scarves, knitting hats, making blankets, stitching, patchwork, needlework]
slots:
  bundle: {label: "What its yarn or thread comes in, such as balls of yarn or spools of thread", type: things}
  item: {label: Small things that people make with it, type: things}
examples:
  - {typed: nitting, topic: knitting, bundle: [balls of yarn], item: [hats, scarves]}
  - {typed: I like to sew, topic: sewing, bundle: [spools of thread], item: [pillows, tote bags]}
  - {typed: amigurumi, topic: making amigurumi, bundle: [balls of yarn], item: [toy animals, key chains]}
  - {typed: embroidery, topic: embroidery, bundle: [bundles of thread], item: [patches, bookmarks]}
scenes:
  - {kind: tally, do: "finish _", thing: blanket squares, per: in week, each: [2, 12], count: [2, 20],
     open: ["{Who} loves {topic} and is making a blanket.", "{Who} is using {his} skill at {topic} to make a blanket, square by square."]}
  - {kind: tally, do: "make _", thing: "{item}", per: in month, each: [2, 9], count: [2, 12],
     open: ["{Who} loves {topic}.", "{Who} has been busy with {topic} ever since {his} aunt taught {him} how."]}
  - {kind: tally, do: "learn _", thing: new stitches, per: in lesson, each: [2, 5], count: [2, 8],
     open: ["{Who} takes lessons in {topic}.", "{Who}'s neighbor is giving {him} lessons in {topic}."]}
  - {kind: tally, do: "make _", thing: stitches, per: in row, each: [12, 120], count: [2, 40],
     open: ["{Who} is practicing {topic} in neat rows.", "{Who} counts carefully as {he} practices {topic}, row after row."]}
  - {kind: tally, do: "finish _", thing: rows of stitches, per: on day, each: [10, 45], count: [2, 14],
     open: ["{Who} is getting faster at {topic}.", "{Who} curls up in a cozy chair after school to practice {topic}."]}
  - {kind: tally, who: the club (it), do: "make _", thing: blanket squares, per: in month, each: [20, 200], count: [2, 12],
     open: ["A club meets to enjoy {topic}.", "A club for people who love {topic} is making blankets for a hospital."]}
  - {kind: tally, do: "make _", thing: stitches, per: in week, each: [1000, 7000], count: [2, 16],
     open: ["{Who} loves {topic} and is making a big blanket.", "{Who} has started a blanket, {his} biggest try at {topic} so far."]}
  - {kind: tally, who: the video lesson (it), do: "get _", thing: views, per: in week, each: [2000, 300000], count: [2, 12],
     open: ["A video lesson teaches {topic}.", "A video lesson shows beginners at {topic} how to make every stitch."]}
  - {kind: tally, who: the craft festival (it), do: "have _", thing: visitors, per: on day, each: [1200, 15000], count: [2, 5],
     open: ["A craft festival is all about {topic}.", "People who love {topic} bring their softest work to a craft festival."]}
  - {kind: stock, who: the club (it), thing: "{bundle}", get: "buy _", lose: "use _", each: [12, 90],
     open: ["A club meets to work on {topic}.", "A club for people who love {topic} keeps a big basket of supplies."]}
  - {kind: stock, thing: buttons, get: "buy _", lose: "sew _ onto {his} projects", each: [15, 120],
     open: ["{Who} loves {topic} and adds buttons to {his} work.", "{Who} likes {topic}, and {he} thinks that buttons make the perfect finish."]}
  - {kind: stock, who: the club (it), thing: blanket squares, get: "make _", lose: "use _ in blankets", each: [20, 200],
     open: ["A club for people who love {topic} helps others.", "A club for people who love {topic} is making blankets for new babies."]}
  - {kind: stock, who: the teacher (she), thing: patterns, get: "print _", lose: "hand out _", each: [15, 150],
     open: ["A teacher gives lessons in {topic}.", "A teacher has easy patterns for students who are new to {topic}."]}
  - {kind: stock, who: the craft company (it), thing: starter kits, get: "make _", lose: "ship _ to stores", each: [1000, 15000],
     open: ["A craft company makes kits for {topic}.", "So many people want to try {topic} that a craft company can hardly keep up."]}
  - {kind: pack, put: "put _", thing: "{bundle}", into: in basket, each: [3, 9], count: [3, 25], price: [3, 9],
     open: ["{Who} is sorting {his} club's supplies for {topic}.", "The supplies for {topic} at {who}'s club are in a tangle."]}
  - {kind: pack, put: "put _", thing: handmade toys, into: in gift box, each: [2, 8], count: [3, 25], price: [1, 4],
     open: ["{Who}'s club loves {topic} and makes toys.", "{Who}'s club has spent all winter on {topic}, and the toys are ready to give away."]}
  - {kind: pack, put: "stack _", thing: blanket squares, into: in bag, each: [4, 12], count: [3, 30],
     open: ["{Who} is in a club for {topic}.", "{Who} is putting away the squares from {his} club's afternoon of {topic}."]}
  - {kind: pack, who: the teacher (she), put: "put _", thing: patterns, into: in folder, each: [3, 9], count: [3, 30], price: [1, 3],
     open: ["A teacher is starting a class in {topic}.", "A teacher wants all the beginners in her class on {topic} to have projects to try."]}
  - {kind: pack, put: "put _", thing: buttons, into: in jar, each: [15, 80], count: [3, 24], price: [1, 3],
     open: ["{Who} keeps {his} things for {topic} tidy.", "{Who} is sorting the buttons that {he} uses to finish {his} work in {topic}."]}
  - {kind: make, make: "make _", product: pillow, thing: stitched squares, each: [4, 9], count: [2, 25], price: [6, 15],
     open: ["{Who} loves {topic} and is making pillows.", "{Who} is joining {his} practice squares from {topic} into soft pillows."]}
  - {kind: make, make: "make _", product: stuffed animal, thing: buttons, each: [2, 6], count: [3, 28], price: [5, 15],
     open: ["{Who} loves {topic} and makes stuffed animals.", "{Who} is so good at {topic} that {he} makes stuffed animals for a craft fair."]}
  - {kind: make, make: "make _", product: garland, thing: stitched flowers, each: [5, 12], count: [3, 25], price: [4, 10],
     open: ["{Who} loves {topic} and makes flowers.", "{Who} has learned enough about {topic} to make strings of colorful flowers."]}
  - {kind: make, who: the club (it), make: "make _", product: blanket, thing: squares, each: [16, 64], count: [2, 20],
     open: ["A club that loves {topic} makes blankets.", "A club for people who love {topic} is joining its squares into warm blankets."]}
  - {kind: make, make: "trim _", product: pillow, thing: tassels, each: [14, 40], count: [2, 16],
     open: ["{Who} loves {topic} and trims {his} pillows with tassels.", "{Who} has made soft pillows in {his} class on {topic}, and now they need some fringe."]}
  - {kind: tally, do: "add _", unit: inch, per: on day, each: [1, 10], count: [2, 12],
     open: ["{Who} loves {topic} and is making a scarf longer.", "{Who}'s scarf grows whenever {he} has time for {topic}."]}
  - {kind: tally, do: "use _", thing: stuffing, unit: ounce, per: in toy, each: [1, 8], count: [2, 12],
     open: ["{Who} loves {topic} and makes soft toys.", "{Who} has finished the stitches on {his} toys, and now comes {his} favorite part of {topic}."]}
  - {kind: tally, do: "practice for _", unit: hour, per: on day, each: [0.25, 3], count: [2, 12],
     open: ["{Who} is learning {topic}.", "{Who}'s stitches get neater every time {he} practices {topic}."]}
  - {kind: stock, thing: yarn, unit: yard, get: "buy _", lose: "use _ for tassels", each: [2, 12],
     open: ["{Who} loves {topic} and is adding tassels to a pillow.", "{Who} is finishing a pillow from {his} class in {topic} with fluffy tassels."]}
  - {kind: stock, thing: stuffing, unit: pound, get: "buy _", lose: "use _ for pillows", each: [0.5, 5],
     open: ["{Who} loves {topic} and makes pillows.", "{Who}'s skill at {topic} has filled the house with pillows."]}
  - {kind: pack, put: "pour _", thing: water, unit: gallon, into: in tub, each: [1, 5], count: [2, 8],
     open: ["{Who} is washing the blankets from {his} club for {topic}.", "After weeks of {topic}, {who} is gently washing {his} club's new blankets."]}
  - {kind: make, make: "make _", product: gift bag, thing: ribbon, unit: yard, each: [0.25, 2], count: [2, 12], price: [3, 8],
     open: ["{Who} loves {topic} and makes gift bags.", "{Who} is showing off {his} skill at {topic} with little bags that tie shut."]}
  - {kind: shop, at: at the craft store, goods: {pack of buttons: [1, 3], pattern: [2, 5], pair of scissors: [4, 9], bag of stuffing: [4, 10]},
     open: ["{Who} needs supplies for {topic}.", "{Who} loves {topic} and is about to start a stuffed animal."]}
  - {kind: shop, at: at the craft fair, goods: {measuring tape: [1, 3], pattern card: [1.5, 4], project bag: [6, 15]},
     open: ["{Who} loves {topic} and is at a craft fair.", "{Who} has found a booth just for people who love {topic}."]}
  - {kind: event, doing: "practicing {topic}", then: sewing on buttons, hours: [9, 19], minutes: [20, 110],
     open: ["{Who} is making a gift.", "{Who} wants to finish a soft, handmade gift today."]}
  - {kind: event, doing: learning a new stitch, then: working on a blanket, hours: [9, 18], minutes: [25, 150],
     open: ["{Who} is at a workshop on {topic}.", "{Who} is spending the day with other people who love {topic}."]}
  - {kind: event, doing: "setting up {his} table", then: "selling {his} work", hours: [8, 17], minutes: [30, 180],
     open: ["{Who} loves {topic} and has a table at a craft fair.", "After months of {topic}, {who} is ready for the craft fair."]}
  - {kind: flat, thing: blanket, unit: foot, length: [4, 8], width: [3, 6], edge: fringe, edge_price: [1, 3], cover: soft fleece, cover_price: [1, 2], any_shape: true,
     open: ["{Who} loves {topic} and is making a blanket.", "{Who} is getting so good at {topic} that {he} has designed {his} own blanket."]}
  - {kind: flat, thing: wall hanging, unit: foot, length: [3, 8], width: [2, 6], edge: ribbon, edge_price: [1, 2], cover: felt, cover_price: [1, 3], any_shape: true,
     open: ["{Who}'s club loves {topic} and is making a wall hanging.", "{Who} is planning a wall hanging that will show off {his} club's skill at {topic}."]}
  - {kind: flat, thing: pillow cover, unit: inch, length: [14, 26], width: [12, 20], edge: lace, cover: stitches,
     open: ["{Who} loves {topic} and is making a pillow cover.", "{Who} is practicing {topic} on a bright pillow cover."]}
  - {kind: box, thing: supply box, unit: inch, length: [10, 22], width: [8, 14], height: [5, 12],
     open: ["{Who} has a supply box for {topic}.", "{Who} keeps {his} things for {topic} in a supply box, away from the cat."]}
  - {kind: box, who: the teacher (she), thing: blanket chest, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3],
     open: ["A teacher who loves {topic} has a blanket chest.", "A teacher keeps her best work from years of {topic} in a blanket chest."]}
