label: stand or sale
topic: plural
members: [lemonade stands, bake sales, yard sales, hot cocoa stands, farm stands, garage sales, tag sales,
   rummage sales, porch sales, sidewalk sales, used book sales, toy sales, plant sales, craft sales, art sales,
   cookie sales, cupcake sales, brownie sales, candy sales, popcorn sales, doughnut sales, cookie booths,
   cookie stands, cupcake stands, snack stands, popcorn stands, pretzel stands, snow cone stands, ice pop stands,
   limeade stands, iced tea stands, juice stands, smoothie stands, apple cider stands, fruit stands,
   vegetable stands, apple stands, peach stands, tomato stands, flower stands, bracelet stands, sticker stands,
   slime stands, painted rock stands]
slots:
  ware: {label: What is sold there, type: things, only_one: true, choices: [cups of lemonade, cups of cocoa, cups of juice,
         cold drinks, cookies, cupcakes, brownies, muffins, doughnuts, candy bars, snacks, bags of popcorn, snow cones,
         ice pops, apples, tomatoes, flowers, seedlings, used books, used toys, bracelets, stickers, drawings, crafts]}
  drink: {label: A drink to sell there, type: things, only_one: true, choices: [lemonade, limeade, hot cocoa, iced tea,
          juice, apple cider, fruit punch, milk]}
  ingredient: {label: What goes into a batch, type: things, only_one: true, choices: [lemons, limes, oranges, bananas, eggs,
               tea bags, scoops of cocoa mix, scoops of sugar, scoops of kernels, scoops of ice, scoops of beads, scoops of soil]}
examples:
  - {typed: selling lemonaid, topic: lemonade stands, ware: [cups of lemonade], drink: [lemonade], ingredient: [lemons]}
  - {typed: our bake sale, topic: bake sales, ware: [muffins], drink: [milk], ingredient: [eggs]}
  - {typed: having a yardsale, topic: yard sales, ware: [used toys]}
  - {typed: I sell hot coco, topic: hot cocoa stands, ware: [cups of cocoa], drink: [hot cocoa], ingredient: [scoops of cocoa mix]}
---
- {kind: tally, do: help _, thing: customers, per: in hour, each: [3, 14], count: [2, 5],
   open: ["{Who} is running {topic.a}.", "{Who} has put up a bright sign, and neighbors are stopping at {his} {topic.one}."]}
- {kind: tally, do: put up _, thing: signs, per: on street, each: [2, 9], count: [2, 8],
   open: ["{Who} wants people to find {his} {topic.one}.", "{Who} and a grown-up are posting signs that point the way to {his} {topic.one}."]}
- {kind: tally, do: sell _, thing: "{ware}", per: in hour, each: [3, 15], count: [2, 5],
   open: ["{Who}'s {topic.one} is open.", "{Who} makes a tally mark for everything that {he} sells at {his} {topic.one}."]}
- {kind: tally, do: sell _, thing: "{ware}", per: on day, each: [12, 60], count: [2, 6],
   open: ["{Who} runs {topic.a} during a school break.", "Word is getting around about the {ware} at {who}'s {topic.one}."]}
- {kind: tally, do: use _, thing: "{ingredient}", per: on day, each: [6, 30], count: [2, 6],
   open: ["{Who} makes fresh batches for {his} {topic.one}.", "{Who} gets up early to make fresh batches before {his} {topic.one} opens."]}
- {kind: tally, do: earn _, thing: dollars, per: in week, each: [10, 60], count: [2, 12],
   open: ["{Who} is saving up by running {topic.a}.", "{Who} runs {topic.a} on Saturdays and writes down what it earns."]}
- {kind: tally, do: hand out _, thing: flyers, per: on day, each: [12, 70], count: [2, 12],
   open: ["{Who} is telling everyone about the school {topic.one}.", "{Who} has drawn a flyer to bring more customers to the school {topic.one}."]}
- {kind: tally, who: the scout troop (it), do: serve _, thing: customers, per: in month, each: [40, 400], count: [2, 12],
   open: ["A scout troop runs {topic} on weekends.", "A scout troop is paying for camp by running {topic} around town."]}
- {kind: tally, who: the school (it), do: sell _, thing: "{ware}", per: in year, each: [1000, 5000], count: [2, 6],
   open: ["A school runs {topic} to pay for field trips.", "At a big school, every class takes a turn running {topic.a}."]}
- {kind: tally, who: the animal shelter (it), do: receive _, thing: dollars, per: in year, each: [1000, 9000], count: [2, 8],
   open: ["Kids run {topic} to help an animal shelter.", "Children all over town give the money from their {topic} to an animal shelter."]}
- {kind: tally, who: the charity (it), do: count _, thing: "{topic}", per: in year, each: [1000, 20000], count: [2, 8],
   open: ["A charity asks kids everywhere to run {topic}.", "Children across the country raise money for a charity by running {topic}."]}
- {kind: tally, who: the youth club (it), do: serve _, thing: customers, per: in month, each: [2000, 40000], count: [2, 10],
   open: ["A youth club runs {topic} all over the state.", "A youth club teaches business by helping kids in many towns run {topic}."]}
- {kind: stock, thing: quarters, get: get _ from customers, lose: give _ as change, each: [10, 60],
   open: ["{Who} keeps the cash box at {topic.a}.", "{Who} is in charge of making change at a busy {topic.one}."]}
- {kind: stock, thing: dollar bills, get: get _ from customers, lose: spend _ on supplies, each: [10, 60],
   open: ["{Who} keeps track of the money from {his} {topic.one}.", "{Who} writes down what {his} {topic.one} earns and what it costs to run."]}
- {kind: stock, thing: flyers, get: print _, lose: hand out _, each: [20, 150],
   open: ["{Who} has flyers for {his} class's {topic.one}.", "{Who} wants the whole school to hear about {his} class's {topic.one}."]}
- {kind: stock, thing: "{ware}", get: set out _, lose: sell _, each: [6, 24],
   open: ["{Who} is working at a busy {topic.one}.", "There is a line at the {topic.one}, and {who} is trying to keep the table full."]}
- {kind: stock, who: the charity (it), thing: "{topic.one} signs", get: print _, lose: mail _ to kids, each: [1000, 15000],
   open: ["A charity helps kids run {topic}.", "A charity sends a free sign to every child who plans {topic.a}."]}
- {kind: pack, put: set _, thing: "{ware}", into: in row, each: [3, 9], count: [3, 14],
   open: ["{Who} is setting up {his} {topic.one}.", "{Who} wants the table to look neat before {his} {topic.one} opens."]}
- {kind: pack, put: put _, thing: quarters, into: in stack, each: [4, 10], count: [3, 25],
   open: ["{Who} is counting the coins from {his} {topic.one}.", "The {topic.one} has closed, and {who} has emptied the cash box onto the table."]}
- {kind: pack, put: put _, thing: flyers, into: in envelope, each: [3, 9], count: [3, 26], price: [0.1, 0.5],
   open: ["{Who} has flyers for {his} {topic.one}.", "{Who}'s classmates have offered to take home flyers for {his} {topic.one}."]}
- {kind: pack, put: put _, thing: coins, into: in coin bag, each: [20, 50], count: [2, 16], price: [0.1, 0.5],
   open: ["{Who} is taking {his} class's {topic.one} money to the bank.", "The class {topic.one} was a hit, and {who} is helping to get the coins ready for the bank."]}
- {kind: pack, who: the principal (she), put: put _, thing: "{ware}", into: on table, each: [15, 48], count: [2, 12],
   open: ["The principal is helping with a giant {topic.one}.", "The whole school is running {topic.a}, and even the principal is helping."]}
- {kind: pack, who: the charity worker (he), put: pack _, thing: "{topic.one} signs", into: in box, each: [12, 48], count: [3, 40], price: [1, 3],
   open: ["A charity worker helps schools run {topic}.", "A charity worker is mailing signs to schools that plan to run {topic}."]}
- {kind: make, make: make _, product: batch, thing: "{ingredient}", each: [3, 8], count: [2, 10],
   open: ["{Who} is making {ware} for {his} {topic.one}.", "{Who} expects a crowd at {his} {topic.one}, so {he} is making extra batches."]}
- {kind: make, make: fill _, product: order, thing: "{ware}", each: [2, 6], count: [3, 25], price: [3, 6],
   open: ["{Who} has a family deal at {his} {topic.one}.", "Every family at {who}'s {topic.one} is ordering the same special deal."]}
- {kind: make, make: decorate _, product: sign, thing: star stickers, each: [3, 9], count: [3, 25],
   open: ["{Who} is making signs for the school {topic.one}.", "{Who} wants nobody to miss the signs for the school {topic.one}."]}
- {kind: make, make: make _, product: banner, thing: paper flags, each: [12, 24], count: [2, 6],
   open: ["{Who} is decorating for {his} {topic.one}.", "{Who} wants people to spot {his} {topic.one} from the end of the street."]}
- {kind: make, who: the club leader (she), make: make _, product: "{topic.one} kit", thing: blank signs, each: [3, 8], count: [3, 30], price: [4, 9],
   open: ["A club leader helps kids start {topic}.", "A club leader is putting together kits for children who want to run {topic}."]}
- {kind: tally, do: work for _, unit: hour, per: on day, each: [0.5, 4], count: [2, 6],
   open: ["{Who} helps at {topic.a}.", "{Who} and {his} friends take turns behind the table at their {topic.one}."]}
- {kind: tally, do: walk _, unit: mile, per: on day, each: [0.25, 2], count: [2, 6],
   open: ["{Who} delivers flyers for {his} {topic.one}.", "{Who} and a grown-up go around the neighborhood with flyers for {his} {topic.one}."]}
- {kind: tally, who: the scout troop (it), do: collect _, thing: coins, unit: pound, per: in week, each: [0.5, 6], count: [2, 10],
   open: ["A scout troop weighs the coins from its {topic}.", "So many customers pay with change at a scout troop's {topic} that the coin jar gets heavy."]}
- {kind: tally, do: sell _, thing: "{drink}", unit: quart, per: on day, each: [1, 9], count: [2, 6],
   open: ["{Who} pours {drink} at {his} {topic.one}.", "Thirsty neighbors keep coming back to {who}'s {topic.one} for {drink}."]}
- {kind: stock, thing: "{drink}", unit: quart, get: bring out _, lose: sell _, each: [1, 8],
   open: ["{Who} has {drink} at {his} {topic.one}.", "{Who} does not want to run out of {drink} at {his} {topic.one}."]}
- {kind: stock, thing: banner paper, unit: foot, get: get _, lose: use _ for signs, each: [2, 12],
   open: ["{Who} is painting signs for {his} {topic.one}.", "{Who} is painting signs with giant letters for {his} {topic.one}."]}
- {kind: stock, who: the art teacher (he), thing: paint, unit: pint, get: buy _, lose: use _ on signs, each: [0.5, 5],
   open: ["The art teacher is helping with the school {topic.one}.", "The art teacher has offered to paint the signs for the school {topic.one}."]}
- {kind: pack, put: pour _, thing: "{drink}", unit: quart, into: in jug, each: [1, 4], count: [2, 6],
   open: ["{Who} is getting {drink} ready for {his} {topic.one}.", "{Who} is filling jugs with {drink} before {his} {topic.one} opens."]}
- {kind: pack, who: the troop leader (she), put: put _, thing: coins, unit: pound, into: in bank bag, each: [1, 5], count: [2, 8],
   open: ["A troop leader has the coins from a summer of {topic}.", "A troop leader is taking the change from her scouts' {topic} to the bank."]}
- {kind: make, make: hang _, product: sign, thing: string, unit: foot, each: [1, 4], count: [2, 10],
   open: ["{Who} is hanging signs at {his} {topic.one}.", "{Who} is tying up signs so that customers can see the prices at {his} {topic.one}."]}
- {kind: shop, at: at the store, goods: {poster board: [1, 3], marker: [1, 3], tablecloth: [3, 8], cash box: [7, 15]},
   open: ["{Who} is planning {topic.a}.", "{Who} has made a list of what {he} needs for {topic.a}."]}
- {kind: shop, at: at the party store, goods: {balloon: [1, 3], pack of price tags: [1, 4], banner: [4, 9], chalkboard sign: [5, 12]},
   open: ["{Who} wants {his} {topic.one} to stand out.", "{Who} is spending some of {his} earnings to dress up {his} {topic.one}."]}
- {kind: event, doing: "setting up {his} {topic.one}", then: painting a sign, hours: [8, 14], minutes: [15, 55],
   open: ["{Who} is getting ready for customers.", "{Who} has carried a table outside and can hardly wait for customers."]}
- {kind: event, doing: helping customers, then: making change at the cash box, hours: [9, 17], minutes: [30, 130],
   open: ["{Who} is working at {his} class's {topic.one}.", "{Who} has signed up for different jobs at the school {topic.one}."]}
- {kind: event, doing: making signs, then: "running the {topic.one}", hours: [8, 17], minutes: [35, 140],
   open: ["{Who} has planned {topic.a} for Saturday.", "{Who} is raising money for the animal shelter with {topic.a}."]}
- {kind: event, doing: "selling {ware}", then: cleaning up and counting the money, hours: [9, 18], minutes: [25, 75],
   open: ["{Who}'s {topic.one} is open today.", "{Who} has a line of neighbors waiting at {his} {topic.one}."]}
- {kind: flat, thing: selling space, unit: foot, length: [5, 14], width: [4, 8], edge: flag trim, edge_price: [1, 2], cover: matting, cover_price: [1, 2], any_shape: true,
   open: ["{Who} marks off a selling space for {his} {topic.one}.", "{Who} is using chalk to plan the selling space for {his} {topic.one}."]}
- {kind: flat, thing: banner, unit: foot, length: [4, 9], width: [3, 4], edge: ribbon, edge_price: [1, 2], cover: bright cloth, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is making a banner for {his} {topic.one}.", "{Who} is planning a banner big enough for drivers to notice {his} {topic.one}."]}
- {kind: flat, thing: price sign, unit: inch, length: [16, 30], width: [12, 22], edge: colored tape, cover: chalkboard paper,
   open: ["{Who} has a price sign at {his} {topic.one}.", "{Who} is making a price sign to stand in front of {his} {topic.one}."]}
- {kind: box, thing: cash box, unit: inch, length: [8, 12], width: [5, 9], height: [3, 5],
   open: ["{Who} has a cash box at {his} {topic.one}.", "{Who} keeps the money from {his} {topic.one} in a cash box."]}
- {kind: box, thing: supply crate, unit: inch, length: [14, 24], width: [10, 16], height: [8, 14],
   open: ["{Who} packs a supply crate for {his} {topic.one}.", "{Who} pulls a supply crate to {his} {topic.one} in a wagon."]}
- {kind: pick, what: job, options: [cashier, greeter, sign maker, server, cleaner], purpose: to try, second: shift, seconds: [morning, noon, afternoon],
   open: ["{Who}'s class is planning {topic.a}.", "There is plenty for everyone to do at {who}'s {topic.one}."]}
- {kind: pick, what: spot, options: [park, driveway, school, library, ball field], purpose: "to use for the {topic.one}", second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} needs a good place for {topic.a}.", "{Who} knows that {topic.a} does best where lots of people walk by."]}
- {kind: pick, what: cause, options: [animal shelter, food bank, library, hospital, playground], purpose: to help, second: month, seconds: [April, May, October],
   open: ["{Who} is planning {topic.a} to raise money.", "{Who} wants the money from {his} next {topic.one} to do some good."]}
- {kind: item, thing: price card, unit: inch, each: [3, 7],
   open: ["{Who} writes a price card for {his} {topic.one}.", "{Who} is lettering a price card to set on the table at {his} {topic.one}."]}
- {kind: item, thing: table, unit: foot, each: [4, 8],
   open: ["{Who} sets up a table for {his} {topic.one}.", "{Who} has borrowed a table from a neighbor for {his} {topic.one}."]}
- {kind: item, thing: bag of quarters, unit: ounce, each: [4, 15],
   open: ["{Who} brings a bag of quarters to {his} {topic.one}.", "{Who} has a bag of quarters for making change at {his} {topic.one}."]}
- {kind: item, thing: cash box, unit: pound, each: [2, 7],
   open: ["{Who} carries the cash box home from {his} {topic.one}.", "After a good day at {his} {topic.one}, {who} can hear coins sliding around in the cash box."]}
- {kind: item, thing: tip jar, unit: cup, each: [2, 6],
   open: ["{Who} washes a tip jar for {his} {topic.one}.", "{Who} has found a tip jar to set on the table at {his} {topic.one}."]}
- {kind: item, thing: water cooler, unit: gallon, each: [2, 5],
   open: ["{Who} fills a water cooler for the helpers at {his} {topic.one}.", "{Who} has a water cooler for the thirsty helpers at {his} {topic.one}."]}
- {kind: outline, thing: sign,
   open: ["{Who} cuts out a sign for {his} {topic.one}.", "{Who} is designing a sign that will make people stop at {his} {topic.one}."]}
- {kind: outline, thing: coupon,
   open: ["{Who} draws a coupon for {his} {topic.one}.", "{Who} is drawing a coupon to bring customers back to {his} {topic.one}."]}
- {kind: solid, thing: tip box,
   open: ["{Who} makes a tip box for {his} {topic.one}.", "{Who} is folding cardboard into a tip box for {his} {topic.one}."]}
- {kind: solid, thing: paperweight,
   open: ["{Who} sets a paperweight on the flyers at {his} {topic.one}.", "It is windy at the {topic.one}, so {who} holds the flyers down with a paperweight."]}
- {kind: lines, thing: chalk paths,
   open: ["{Who} draws straight chalk paths near {his} {topic.one}.", "{Who} is drawing straight chalk paths to lead customers toward {his} {topic.one}."]}
- {kind: lines, thing: streets,
   open: ["{Who} draws a map of the streets near {his} {topic.one}.", "{Who}'s flyer has a map of the straight streets around {his} {topic.one}."]}
- {kind: tally, who: the charity (it), do: raise _, thing: dollars, per: in year, each: [100000, 20000000], count: [2, 6],
   open: ["Kids all over the country run {topic} for a charity.", "A charity adds up the money from children's {topic} in every state."]}
- {kind: tally, who: the business channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A business channel shows kids how to run {topic}.", "Children everywhere watch a business channel for tips on {topic}."]}
- {kind: tally, who: the website (it), do: get _, thing: visits, per: in year, each: [100000, 300000000], count: [2, 6],
   open: ["A website has free signs for {topic}.", "Families all over the world use a website to plan their {topic}."]}
