name: knitting
also: [knit, knitting scarves]
family: yarn-craft
slots:
  bundle: [balls of yarn, skeins of wool]
  item: [hats, scarves, mittens, dishcloths]
---
- {kind: tally, do: knit _, thing: rows, per: on day, each: [4, 30], count: [2, 12],
   open: ["{Who} is knitting a scarf.", "{Who}'s knitting needles click as a striped scarf grows in {his} lap."]}
- {kind: tally, do: knit _, thing: stitches, per: in hour, each: [300, 900], count: [2, 4],
   open: ["{Who} is getting faster at knitting.", "{Who} whispers knit and purl as {he} works on a hat."]}
- {kind: tally, do: knit _, thing: stitches, per: in week, each: [1000, 6000], count: [2, 10],
   open: ["{Who} is knitting a sweater.", "{Who} hopes to finish knitting a warm sweater before winter."]}
- {kind: tally, do: knit _, thing: scarf, unit: inch, per: on day, each: [1, 9], count: [2, 8],
   open: ["{Who} is knitting a scarf for {his} grandpa.", "{Who} measures {his} knitting to see how much the scarf has grown."]}
- {kind: tally, do: spend _ knitting, unit: hour, per: on day, each: [0.25, 3], count: [2, 10],
   open: ["{Who} is knitting mittens.", "{Who} has reached the tricky thumbs of the mittens that {he} is knitting."]}
- {kind: stock, who: the knitting charity (it), thing: knit hats, get: receive _, lose: send _ to hospitals, each: [1000, 8000],
   open: [A knitting charity collects baby hats., Knitters everywhere mail tiny hats to a knitting charity.]}
- {kind: stock, who: the knitting club (it), thing: hats, get: knit _, lose: give _ to a shelter, each: [12, 90],
   open: [A knitting club makes winter hats., A knitting club wants everyone in town to have warm ears.]}
- {kind: stock, who: the knitting club (it), thing: balls of wool, get: buy _, lose: use _ for sweaters, each: [12, 80],
   open: [A knitting club is making sweaters., A knitting club gets its wool from a nearby sheep farm.]}
- {kind: stock, thing: yarn, unit: pound, get: buy _, lose: use up _, each: [0.5, 4],
   open: ["{Who} is knitting a thick blanket.", "{Who} is knitting a blanket with needles as fat as carrots."]}
- {kind: pack, put: put _, thing: knit hats, into: in gift box, each: [3, 9], count: [3, 25], price: [1, 4],
   open: ["{Who}'s club has been knitting all fall.", "{Who}'s club has finished knitting hats with pom-poms on top."]}
- {kind: pack, put: put _, thing: knitting needles, into: in case, each: [4, 12], count: [3, 24], price: [3, 8],
   open: ["{Who} tidies up after knitting class.", "{Who} is sorting the knitting class's needles from thin to thick."]}
- {kind: make, who: the knitting club (it), make: make _, product: blanket, thing: knit squares, each: [16, 48], count: [2, 22], price: [25, 50],
   open: [A knitting club is making blankets., "A knitting club sews its members' squares into patchwork blankets."]}
- {kind: make, who: the knitting club (it), make: knit _, product: sweater, thing: balls of yarn, each: [4, 9], count: [3, 25], price: [25, 50],
   open: [A knitting club has a sweater pattern., A knitting club is casting on stitches for cozy sweaters.]}
- {kind: make, make: knit _, product: hat, thing: wool, unit: ounce, each: [2, 5], count: [2, 12], price: [8, 15],
   open: ["{Who} knits hats.", "{Who} knits around and around to make snug wool hats."]}
- {kind: shop, at: in the knitting aisle, goods: {yarn needle: [0.5, 2], pom-pom maker: [1.5, 4], ball of cotton yarn: [2, 4], sock pattern: [2, 5]},
   open: ["{Who} is shopping for knitting supplies.", "{Who} needs new supplies to knit something harder than a scarf."]}
- {kind: shop, at: at the yarn shop, goods: {row counter: [1.5, 4], pack of stitch markers: [1, 3], ball of wool: [4, 9], pair of knitting needles: [4, 10]},
   open: ["{Who} wants to knit a hat.", "{Who} squeezes all the yarn to find the softest for {his} knitting."]}
- {kind: event, doing: winding yarn, then: knitting a scarf, hours: [9, 20], minutes: [15, 130],
   open: ["{Who} has new yarn for knitting.", "{Who} must keep the cat away from {his} knitting today."]}
- {kind: event, doing: knitting a hat, then: making its pom-pom, hours: [9, 19], minutes: [20, 100],
   open: ["{Who} is knitting a gift.", "{Who} is almost ready to take {his} knitting off the needles."]}
- {kind: flat, thing: blanket, unit: foot, length: [4, 8], width: [3, 6], edge: fringe, edge_price: [1, 3], cover: soft fleece, cover_price: [1, 2],
   open: ["{Who} is knitting a blanket.", "{Who} is sewing {his} knit squares together into a blanket."]}
- {kind: flat, thing: pot holder, unit: inch, length: [5, 9], width: [4, 8], edge: yarn trim, cover: felt, any_shape: true,
   open: ["{Who} is knitting a pot holder.", "{Who} is knitting a pot holder to practice the purl stitch."]}
- {kind: flat, thing: scarf, unit: inch, length: [40, 66], width: [6, 10], edge: yarn trim,
   open: ["{Who} just finished knitting a scarf.", "{Who} has slid a long scarf off {his} knitting needles."]}
- {kind: box, thing: knitting box, unit: inch, length: [12, 18], width: [8, 12], height: [5, 10],
   open: ["{Who} has a knitting box.", "{Who} keeps {his} needles and wool in a knitting box."]}
- {kind: pick, what: knitting stitch, options: [garter, ribbing, cable, seed, basket weave], purpose: to use, second: yarn, seconds: [wool, alpaca, cotton],
   open: ["{Who} tries new knitting stitches.", "{Who} has cast on and is planning {his} next rows of knitting."]}
- {kind: pick, what: knitting project, options: [scarf, hat, mittens, socks, sweater], purpose: to start, second: yarn color, seconds: [red, gray, blue],
   open: ["{Who} has empty knitting needles.", "{Who} is looking through knitting patterns for winter gifts."]}
- {kind: item, thing: cable needle, unit: inch, each: [3, 5],
   open: ["{Who} knits a twist with a cable needle.", "{Who} is holding stitches on a cable needle while knitting a fancy scarf."]}
- {kind: item, thing: knitted hat, unit: ounce, each: [2, 6],
   open: ["{Who} finishes a knitted hat.", "{Who} has topped a knitted hat with a fluffy pom-pom."]}
- {kind: item, thing: wash basin, unit: gallon, each: [2, 4],
   open: ["{Who} soaks new knitting in a wash basin.", "{Who} has filled a wash basin to soak a freshly knitted sweater."]}
- {kind: outline, thing: knitted patch,
   open: ["{Who} plans a knitted patch to try a new stitch with {his} needles.", "{Who} is charting the colors of a knitted patch for a sweater's elbow."]}
- {kind: solid, thing: knitted cushion,
   open: ["{Who} makes a knitted cushion.", "{Who} is stuffing a knitted cushion for {his} reading corner."]}
- {kind: lines, thing: stripes,
   open: ["{Who} draws stripes for a knitting pattern.", "{Who} is drawing the stripes for a vest that {he} will knit."]}
- {kind: tally, who: the knitting mill (it), do: knit _, thing: stitches, per: on day, each: [100000, 500000000], count: [2, 6],
   open: ["Machines make sweaters at a knitting mill.", "Rows of needles click all day at a big knitting mill."]}
