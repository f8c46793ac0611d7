name: crochet
topic: crocheting
also: [crocheting, making crochet, amigurumi, crochet animals, granny squares]
family: yarn-craft
slots:
  bundle: [balls of yarn, skeins of yarn]
  item: [hats, scarves, granny squares, toy animals, coasters]
without: [needles]
---
- {kind: tally, do: crochet _, thing: granny squares, per: in week, each: [3, 12], count: [2, 16],
   open: ["{Who} is crocheting a blanket.", "{Who}'s crochet hook goes around and around as {he} makes squares for a blanket."]}
- {kind: tally, do: crochet _, thing: rows, per: on day, each: [10, 40], count: [2, 8],
   open: ["{Who} is crocheting a striped scarf.", "{Who} turns {his} work at the end of each row as {he} crochets a scarf."]}
- {kind: tally, do: make _, thing: chain stitches, per: in row, each: [100, 240], count: [2, 9],
   open: ["{Who} is crocheting a lacy shawl in rows.", "{Who} hooks loop after loop as {he} crochets the rows of a lacy shawl."]}
- {kind: tally, do: crochet _, thing: stitches, per: in week, each: [1000, 7000], count: [2, 14],
   open: ["{Who} is crocheting a rainbow blanket.", "{Who} carries {his} crochet hook and yarn everywhere to work on a big blanket."]}
- {kind: tally, do: crochet _, unit: foot, per: on day, each: [0.25, 1.5], count: [2, 5],
   open: ["{Who} is crocheting a long scarf.", "{Who}'s scarf grows whenever {he} picks up {his} crochet hook."]}
- {kind: stock, who: the crochet charity (it), thing: granny squares, get: receive _, lose: use _ for blankets, each: [1000, 8000],
   open: [A crochet charity makes blankets for hospitals., People all over the country mail their squares to a crochet charity.]}
- {kind: stock, who: the crochet club (it), thing: granny squares, get: crochet _, lose: use _ for blankets, each: [20, 200],
   open: [A crochet club makes blankets., A crochet club keeps its granny squares in a big basket.]}
- {kind: stock, thing: crochet flowers, get: make _, lose: give _ to friends, each: [10, 50],
   open: ["{Who} crochets little flowers.", "{Who} turns leftover yarn into crochet daisies and roses."]}
- {kind: stock, thing: chunky yarn, unit: pound, get: buy _, lose: use _ for a blanket, each: [0.5, 4],
   open: ["{Who} crochets with a jumbo hook.", "{Who} loves how fast {he} can crochet with thick, squishy yarn."]}
- {kind: pack, put: put _, thing: balls of yarn, into: in basket, each: [3, 9], count: [3, 25], price: [3, 8],
   open: ["{Who} sorts yarn for the crochet club.", "{Who} has untangled all the crochet club's yarn and wound it up."]}
- {kind: pack, put: pack _, thing: crochet bees, into: in gift box, each: [2, 8], count: [3, 25], price: [1, 3],
   open: ["{Who}'s club crochets chubby little bees.", "{Who}'s club has crocheted and stuffed a whole swarm of tiny bees."]}
- {kind: make, make: finish _, product: crochet turtle, thing: shell patches, each: [4, 9], count: [3, 25], price: [5, 12],
   open: ["{Who} crochets toy turtles.", "{Who} sews little crochet patches together to make turtle shells."]}
- {kind: make, make: make _, product: tote bag, thing: granny squares, each: [5, 13], count: [3, 25], price: [10, 20],
   open: ["{Who}'s club crochets tote bags.", "{Who} is joining {his} club's crochet squares into colorful bags."]}
- {kind: make, who: the crochet club (it), make: make _, product: blanket, thing: granny squares, each: [20, 64], count: [2, 22], price: [25, 50],
   open: [A crochet club is joining its squares., A crochet club is making cozy blankets for a hospital.]}
- {kind: make, make: crochet _, product: flower, thing: yarn, unit: yard, each: [2, 9], count: [2, 12],
   open: ["{Who} is crocheting a bunch of flowers.", "{Who} hooks yarn into petals to crochet flowers that never wilt."]}
- {kind: make, make: fill _, product: crochet frog, thing: stuffing, unit: ounce, each: [0.5, 4], count: [2, 12],
   open: ["{Who} crochets round little frogs.", "{Who} stuffs {his} crochet frogs before closing up the last stitches."]}
- {kind: shop, at: at the yarn shop, goods: {crochet hook: [2, 5], yarn needle: [1, 2], pack of stitch markers: [1.5, 4], ball of yarn: [3, 8]},
   open: ["{Who} is starting a crochet project.", "{Who} has found a crochet pattern for a baby turtle."]}
- {kind: shop, at: at the crochet booth, goods: {crochet flower: [1, 4], granny square coaster: [2, 4], crochet bee: [5, 10], crochet hat: [9, 18]},
   open: ["{Who} wants to buy something made with crochet.", "{Who} is shopping for a crocheted gift."]}
- {kind: event, doing: crocheting a toy whale, then: stuffing it and sewing on fins, hours: [9, 19], minutes: [25, 140],
   open: ["{Who} has a new crochet pattern.", "{Who} has {his} crochet hook and some soft blue yarn."]}
- {kind: event, doing: crocheting granny squares, then: weaving in the loose ends, hours: [9, 20], minutes: [15, 100],
   open: ["{Who} is at crochet club.", "{Who} chats with friends as {his} crochet hook loops the yarn."]}
- {kind: flat, thing: lap blanket, unit: foot, length: [4, 6], width: [3, 5], edge: crochet trim, cover: soft fleece,
   open: ["{Who} is crocheting a lap blanket.", "{Who} is crocheting a striped lap blanket and wants to give it a warm backing."]}
- {kind: flat, thing: rug, unit: foot, length: [3, 7], width: [3, 5], edge: fringe, edge_price: [1, 3], cover: rubber backing, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is crocheting a rug.", "{Who} is using a giant hook to crochet a rug from old T-shirts."]}
- {kind: flat, thing: baby blanket, unit: inch, length: [30, 42], width: [24, 32], edge: shell trim,
   open: ["{Who} crocheted a baby blanket.", "{Who} has just crocheted the last row of a soft baby blanket."]}
- {kind: box, thing: yarn basket, unit: inch, length: [10, 18], width: [8, 12], height: [6, 10],
   open: ["{Who} crocheted a yarn basket with flat sides.", "{Who} keeps {his} crochet hooks and wool in a yarn basket."]}
- {kind: pick, what: crochet stitch, options: [chain, shell, puff, popcorn, moss], purpose: to learn, second: yarn, seconds: [cotton, wool, velvet],
   open: ["{Who} learns new crochet stitches.", "{Who} has a crochet hook ready and a book of stitches open."]}
- {kind: pick, what: toy animal, options: [octopus, bee, frog, whale, bunny], purpose: to crochet, second: yarn color, seconds: [yellow, mint, lilac],
   open: ["{Who} crochets tiny animals.", "{Who} has stuffing and safety eyes ready for a new crochet friend."]}
- {kind: item, thing: crochet hook, unit: inch, each: [4, 6],
   open: ["{Who} picks up a crochet hook.", "{Who} has a favorite crochet hook with a soft handle."]}
- {kind: item, thing: crocheted octopus, unit: ounce, each: [2, 10],
   open: ["{Who} finishes a crocheted octopus.", "{Who} has stuffed a crocheted octopus and curled its last arm."]}
- {kind: item, thing: spray bottle, unit: cup, each: [1, 4],
   open: ["{Who} mists {his} crocheted lace with a spray bottle.", "{Who} uses a spray bottle to help {his} crocheted lace dry flat."]}
- {kind: outline, thing: crochet patch,
   open: ["{Who} plans a crochet patch.", "{Who} is choosing yarn colors for a crochet patch to repeat across a blanket."]}
- {kind: solid, thing: stuffed toy,
   open: ["{Who} crochets a stuffed toy.", "{Who} is crocheting a stuffed toy with a tiny smile."]}
- {kind: lines, thing: crochet chains,
   open: ["{Who} plans a wall hanging of crochet chains.", "{Who} is drawing how crochet chains will stretch tight across a frame."]}
- {kind: tally, who: the crochet-along group (it), do: make _, thing: stitches, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A crochet-along group works on the same blanket pattern.", "Hooks fly all over the world in an online crochet-along group."]}
