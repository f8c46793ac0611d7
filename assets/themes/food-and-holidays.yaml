- name: baking
  topic: cookies
  also: [bake, baking cookies, baking treats, baking desserts]
  family: baking
  scenes:
    - {kind: tally, do: "frost _", thing: cupcakes, per: in hour, each: [12, 36], count: [2, 4],
       open: ["{Who} has been baking cupcakes.", "{Who}'s favorite part of baking is swirling on the frosting."]}
    - {kind: tally, do: "bake _", thing: loaves of banana bread, per: in month, each: [2, 8], count: [2, 10],
       open: ["{Who} loves baking.", "When the bananas turn brown, {who} knows that it is time to bake."]}
    - {kind: stock, thing: sugar flowers, get: "make _", lose: "put _ on cakes", each: [12, 80],
       open: ["{Who} bakes and decorates cakes.", "{Who} wants the cakes that {he} bakes to look like gardens."]}
    - {kind: pack, put: "put _", thing: muffins, into: in box, each: [4, 12], count: [3, 24], price: [1, 3],
       open: ["{Who} baked muffins for a sale.", "{Who}'s blueberry muffins are cool and ready for the bake sale."]}
    - {kind: pack, put: "put _", thing: balls of dough, into: on baking sheet, each: [8, 16], count: [2, 14],
       open: ["{Who} is baking cookies.", "The oven is warming up while {who} rolls out dough for baking."]}
    - {kind: make, make: "bake _", product: pie, thing: apples, each: [5, 9], count: [2, 20], price: [8, 15],
       open: ["{Who} is baking apple pies.", "{Who} is baking with cinnamon, and the kitchen smells like fall."]}
    - {kind: make, make: "bake _", product: cake, thing: eggs, each: [3, 6], count: [2, 20], price: [10, 20],
       open: ["{Who} is baking for a cake sale.", "{Who} has learned to crack eggs without getting any shell in {his} baking."]}
    - {kind: make, make: "bake _", product: pan of brownies, thing: cocoa, unit: cup, each: [0.25, 1], count: [2, 10],
       open: ["{Who} is baking brownies.", "{Who} bakes the fudgiest brownies on {his} street."]}
    - {kind: event, doing: baking a cake, then: decorating it, hours: [9, 18], minutes: [35, 90],
       open: ["{Who} is baking for a birthday.", "{Who} is baking a surprise for {his} sister's birthday."]}
    - {kind: flat, thing: sheet cake, unit: inch, length: [12, 24], width: [9, 16], edge: icing, cover: sprinkles,
       open: ["{Who} baked a sheet cake.", "{Who} has baked a big sheet cake for the class party."]}

- name: cooking
  topic: pasta
  also: [cook, cooking food, making food, being a chef, cooking dinner]
  family: food
  slots: {ingredient: [tomatoes, mushrooms, meatballs, basil leaves]}
  scenes:
    - {kind: tally, do: "flip _", thing: pancakes, per: on day, each: [6, 24], count: [2, 7],
       open: ["{Who} is learning to cook breakfast.", "{Who} is the breakfast cook in {his} family this week."]}
    - {kind: tally, do: "try _", thing: new recipes, per: in month, each: [2, 9], count: [2, 12],
       open: ["{Who} loves cooking.", "{Who} is cooking {his} way through a big cookbook."]}
    - {kind: stock, who: the chef (she), thing: potatoes, get: "buy _", lose: "peel _ for dinner", each: [20, 150],
       open: ["A chef is cooking for a crowd.", "Pots are bubbling as a chef cooks for a full restaurant."]}
    - {kind: pack, put: "put _", thing: meatballs, into: on plate, each: [3, 8], count: [3, 25],
       open: ["{Who} is cooking for a family party.", "{Who} has cooked {his} famous meatballs, and everyone is hungry."]}
    - {kind: pack, put: "put _", thing: dumplings, into: in steamer, each: [6, 14], count: [2, 16], price: [6, 14],
       open: ["{Who} is in a cooking class.", "{Who} has learned to fold dumplings in {his} cooking class."]}
    - {kind: make, make: "cook _", product: omelet, thing: eggs, each: [2, 4], count: [3, 25],
       open: ["{Who} is cooking breakfast.", "{Who} is cooking fluffy omelets for a community breakfast."]}
    - {kind: make, make: "make _", product: pot of soup, thing: carrots, each: [3, 9], count: [2, 12],
       open: ["{Who} is cooking soup.", "{Who} stirs, tastes, and adds a pinch of salt as {he} cooks."]}
    - {kind: make, make: "cook _", product: batch of fried rice, thing: rice, unit: cup, each: [1, 4], count: [2, 10],
       open: ["{Who} is cooking dinner.", "{Who}'s pan sizzles as {he} cooks with {his} dad."]}
    - {kind: event, doing: chopping vegetables, then: cooking a stew, hours: [14, 20], minutes: [15, 70],
       open: ["{Who} is the cook tonight.", "{Who} has put on a chef's hat to cook for {his} family."]}
    - {kind: flat, thing: herb garden, unit: foot, length: [4, 10], width: [3, 6], edge: fencing, edge_price: [1, 4], cover: mulch, cover_price: [1, 2], any_shape: true,
       open: ["{Who} is planning an herb garden for {his} cooking.", "{Who} is planning an herb garden so that {he} can cook with fresh basil."]}

- name: pizza
  also: [pizzas, making pizza, pepperoni pizza, cheese pizza, eating pizza]
  family: food
  slots: {ingredient: [mushrooms, olives, tomatoes, pepperoni slices]}
  without: ["pound"]
  scenes:
    - {kind: tally, who: the cook (he), do: "toss _", thing: pizza crusts, per: in hour, each: [10, 40], count: [2, 8],
       open: ["A cook works at a pizza shop.", "People watch through the window as a cook spins pizza dough in the air."]}
    - {kind: tally, who: the driver (she), do: "deliver _", thing: pizzas, per: on trip, each: [2, 9], count: [2, 14],
       open: ["A driver makes trips for a pizza shop.", "The driver's car smells like hot pizza on her trips around town."]}
    - {kind: stock, who: the pizza shop (it), thing: pizza boxes, get: "fold _", lose: "use _", each: [30, 300],
       open: ["A pizza shop is busy.", "The phone at the pizza shop never stops ringing."]}
    - {kind: pack, put: "put _", thing: pizza slices, into: in box, each: [6, 12], count: [2, 20],
       open: ["{Who} is cleaning up after a pizza party.", "The school pizza party is over, and {who} is saving what is left."]}
    - {kind: pack, who: the driver (he), put: "put _", thing: pizzas, into: in warming bag, each: [3, 6], count: [3, 20],
       open: ["A driver has a huge pizza order.", "A driver wants every pizza to be hot when it gets to the school."]}
    - {kind: make, make: "make _", product: pizza, thing: pepperoni slices, each: [12, 36], count: [2, 20], price: [8, 15],
       open: ["{Who} is making pizzas.", "{Who} has spread the sauce and cheese, and {his} pizzas are ready for toppings."]}
    - {kind: make, make: "make _", product: mini pizza, thing: olives, each: [3, 8], count: [3, 28], price: [2, 4],
       open: ["{Who} makes pizzas with funny faces.", "{Who} uses toppings to give {his} mini pizzas eyes and smiles."]}
    - {kind: make, make: "make _", product: pizza, thing: cheese, unit: cup, each: [0.5, 3], count: [2, 12],
       open: ["{Who} loves cheesy pizza.", "{Who} likes {his} pizza with cheese that stretches and stretches."]}
    - {kind: event, doing: making the dough, then: topping and baking the pizzas, hours: [14, 20], minutes: [20, 75],
       open: ["It is pizza night at {who}'s house.", "{Who} is in charge of homemade pizza night."]}
    - {kind: flat, thing: party pizza, unit: inch, length: [16, 26], width: [12, 18], cover: cheese,
       open: ["{Who} is making a party pizza.", "{Who} is making a party pizza that fills the whole pan."]}

- name: ice cream
  also: [icecream, ice cream cones, sundaes, eating ice cream]
  family: food
  slots: {ingredient: [strawberries, cookies, cherries, peaches]}
  without: [cook, restaurant, soapy, platter, food carrier, tray]
  scenes:
    - {kind: tally, who: the ice cream truck (it), do: "sell _", thing: cones, per: at stop, each: [4, 25], count: [2, 16],
       open: ["An ice cream truck makes lots of stops.", "Children come running at every stop when the ice cream truck plays its song."]}
    - {kind: tally, who: the shop owner (she), do: "serve _", thing: scoops, per: on day, each: [80, 600], count: [2, 30],
       open: ["A shop owner sells ice cream.", "Mint chip and cookie dough are the favorites at a shop owner's ice cream counter."]}
    - {kind: stock, who: the ice cream shop (it), thing: waffle cones, get: "make _", lose: "sell _", each: [30, 250],
       open: ["An ice cream shop makes its own cones.", "The ice cream shop smells like warm waffle cones."]}
    - {kind: pack, who: the shop owner (he), put: "put _", thing: tubs of ice cream, into: in freezer, each: [8, 24], count: [2, 10],
       open: ["A shop owner has new ice cream flavors.", "A shop owner must hurry before his new ice cream melts."]}
    - {kind: pack, put: "pack _", thing: ice cream sandwiches, into: in cooler, each: [12, 36], count: [2, 12],
       open: ["{Who} is bringing ice cream to field day.", "{Who} is helping to keep the ice cream cold for field day."]}
    - {kind: make, make: "make _", product: sundae, thing: scoops of ice cream, each: [2, 4], count: [3, 30], price: [3, 6],
       open: ["{Who} is having an ice cream party.", "{Who} has set out fudge and sprinkles for an ice cream party."]}
    - {kind: make, make: "decorate _", product: ice cream cake, thing: cherries, each: [6, 16], count: [2, 16], price: [12, 25],
       open: ["{Who} helps make ice cream cakes.", "{Who} is adding the finishing touch to cakes at {his} aunt's ice cream shop."]}
    - {kind: make, make: "make _", product: batch of ice cream, thing: cream, unit: cup, each: [1, 4], count: [2, 10],
       open: ["{Who} makes {his} own ice cream.", "{Who} is inventing new flavors with {his} family's ice cream maker."]}
    - {kind: event, doing: making ice cream, then: serving sundaes, hours: [11, 19], minutes: [25, 80],
       open: ["{Who} is planning a cold treat.", "It is a hot day, and {who} has promised everyone ice cream."]}
    - {kind: flat, thing: ice cream stand, unit: foot, length: [5, 12], width: [3, 8], edge: ribbon, edge_price: [1, 2], cover: floor matting, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is planning an ice cream stand.", "{Who} is helping to plan an ice cream stand for the summer fair."]}
    - {kind: tally, who: the ice cream factory (it), do: "fill _", thing: cartons, per: on day, each: [2000, 90000], count: [2, 20],
       open: ["An ice cream factory is busy.", "Swirls of vanilla and chocolate pour from the machines at an ice cream factory."]}
    - {kind: stock, who: the ice cream factory (it), thing: ice cream bars, get: "make _", lose: "ship _ to stores", each: [1000, 30000],
       open: ["An ice cream factory has a giant freezer.", "Freezer trucks line up outside the ice cream factory."]}
    - {kind: pack, put: "put _", thing: ice cream cups, into: on tray, each: [4, 12], count: [3, 25], price: [2, 6],
       open: ["{Who} is serving ice cream at school.", "{Who}'s school has earned an ice cream party."]}

- name: candy
  also: [candies, sweets, chocolate, gummy bears, lollipops]
  family: food
  slots: {ingredient: [almonds, chocolate bars, marshmallows, cherries]}
  without: [lemonade, cook, restaurant, food truck, servings, feast, food stand, food carrier]
  scenes:
    - {kind: tally, who: the candy maker (she), do: "wrap _", thing: pieces of taffy, per: in hour, each: [60, 400], count: [2, 8],
       open: ["A candy maker makes taffy.", "A candy maker stretches taffy until it is soft and chewy."]}
    - {kind: tally, who: the candy factory (it), do: "make _", thing: gummy bears, per: in minute, each: [1000, 9000], count: [2, 20],
       open: ["A candy factory is busy.", "A rainbow of gummy bears tumbles through the candy factory."]}
    - {kind: tally, do: "taste _", thing: new flavors, per: on visit, each: [2, 6], count: [2, 8],
       open: ["{Who} loves {his} visits to the candy shop.", "The candy shop lets {who} try samples on {his} visits."]}
    - {kind: stock, thing: jelly beans, get: "get _", lose: "share _ with friends", each: [20, 200],
       open: ["{Who} has a candy jar.", "{Who}'s candy jar has jelly beans in every color."]}
    - {kind: pack, who: the candy maker (he), put: "put _", thing: chocolates, into: in box, each: [6, 24], count: [3, 40], price: [1, 3],
       open: ["A candy maker is filling gift boxes.", "The candy maker's chocolates have caramel hidden inside."]}
    - {kind: pack, put: "put _", thing: pieces of candy, into: in party bag, each: [3, 9], count: [3, 30], price: [1, 2],
       open: ["{Who} has candy to share.", "{Who} wants all {his} friends to take home some candy."]}
    - {kind: make, make: "make _", product: candy necklace, thing: candy rings, each: [20, 45], count: [3, 25], price: [1, 3],
       open: ["{Who} makes candy that you can wear.", "{Who} is stringing sweet necklaces for a candy party."]}
    - {kind: make, make: "make _", product: candy bouquet, thing: lollipops, each: [5, 12], count: [3, 25], price: [3, 8],
       open: ["{Who} makes gifts out of candy.", "{Who} thinks that a bunch of candy is even better than flowers."]}
    - {kind: stock, who: the candy shop (it), thing: fudge, unit: pound, get: "make _", lose: "sell _", each: [1, 12],
       open: ["A candy shop makes fudge.", "People stop to watch the candy shop pour warm fudge."]}
    - {kind: event, who: the candy maker (she), doing: stirring caramel, then: dipping chocolates, hours: [7, 17], minutes: [25, 130],
       open: ["A candy maker is at work.", "The candy maker's kitchen smells like warm sugar."]}
    - {kind: flat, thing: slab of fudge, unit: inch, length: [9, 18], width: [8, 13], cover: sprinkles,
       open: ["{Who} made a slab of fudge, {his} favorite candy.", "{Who} loves making candy, and {his} slab of fudge has just cooled."]}
    - {kind: stock, who: the candy factory (it), thing: lollipops, get: "make _", lose: "ship _ to stores", each: [1000, 40000],
       open: ["A candy factory makes lollipops.", "Swirly lollipops roll off the line at the candy factory."]}
    - {kind: tally, who: the candy company (it), do: "sell _", thing: chocolate bars, per: in week, each: [5000, 300000], count: [2, 12],
       open: ["A candy company has a new chocolate bar.", "Everyone wants to try the candy company's crunchy new chocolate bar."]}
    - {kind: shop, at: at the candy shop, goods: {lollipop: [0.5, 2], chocolate bar: [1, 3], bag of gummy bears: [2, 5], box of fudge: [6, 14]},
       open: ["{Who} is picking out candy.", "{Who} has saved {his} allowance for some candy."]}
    - {kind: flat, thing: candy stand, unit: foot, length: [4, 12], width: [3, 8], edge: striped ribbon, edge_price: [1, 2], cover: floor matting, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is planning a candy stand.", "{Who} is planning a candy stand for the school fair."]}
    - {kind: pack, put: "scoop _", thing: jelly beans, unit: pound, into: in jar, each: [0.25, 3], count: [2, 12],
       open: ["{Who} helps at a candy shop.", "{Who} is helping {his} aunt fill the jars in her candy shop."]}
    - {kind: tally, who: the candy maker (he), do: "melt _", thing: chocolate, unit: pound, per: on day, each: [1, 12], count: [2, 12],
       open: ["A candy maker works with chocolate.", "A candy maker keeps a pot of smooth, warm chocolate ready."]}

- name: Halloween
  also: [trick-or-treating, trick or treat]
  family: holiday
  slots: {treat: [caramel apples, popcorn balls, pumpkin cookies], decoration: [paper bats, mini pumpkins, toy spiders, paper ghosts]}
  without: [food bank, post office, good wishes, dinner, relatives, flowers, family meal, will sing, family arrives, Sharing food]
  scenes:
    - {kind: tally, do: "collect _", thing: pieces of candy, per: on street, each: [12, 60], count: [2, 8],
       open: ["{Who} is trick-or-treating on nearby streets.", "It is Halloween night, and {who} is going up and down the streets in {his} costume."]}
    - {kind: tally, do: "carve _", thing: pumpkins, per: on day, each: [2, 6], count: [2, 6],
       open: ["{Who} is getting ready for Halloween.", "{Who} and {his} dad give their Halloween pumpkins silly grins."]}
    - {kind: stock, thing: pieces of candy, get: "collect _", lose: "share _ with {his} sister", each: [15, 120],
       open: ["{Who} loves trick-or-treating.", "{Who}'s Halloween bucket is getting heavy."]}
    - {kind: pack, put: "put _", thing: candies, into: in treat bag, each: [3, 9], count: [4, 60],
       open: ["{Who} is ready for trick-or-treaters.", "{Who} wants to have treats ready when the doorbell rings on Halloween."]}
    - {kind: pack, who: the farmer (she), put: "load _", thing: pumpkins, into: on wagon, each: [12, 40], count: [3, 16],
       open: ["A farmer grows Halloween pumpkins.", "Halloween is near, and the farmer's pumpkin patch is bright orange."]}
    - {kind: make, make: "make _", product: toy spider, thing: pipe cleaner legs, each: [8, 8], count: [3, 25],
       open: ["{Who} makes Halloween decorations.", "{Who} is making fuzzy, friendly spiders for Halloween."]}
    - {kind: make, make: "make _", product: Halloween garland, thing: paper bats, each: [5, 14], count: [3, 20], price: [2, 5],
       open: ["{Who} is decorating for Halloween.", "{Who} wants bats to flutter over every door on Halloween."]}
    - {kind: make, make: "sew _", product: cape, thing: black cloth, unit: yard, each: [1, 3], count: [2, 10],
       open: ["{Who} is making Halloween costumes.", "{Who} and {his} friends are all going to be bats for Halloween."]}
    - {kind: event, doing: "putting on {his} costume", then: trick-or-treating, hours: [16, 21], minutes: [20, 80],
       open: ["{Who} is excited for Halloween.", "Halloween is finally here, and {who}'s costume is ready."]}
    - {kind: flat, who: the farmer (he), thing: hay maze, unit: yard, length: [8, 30], width: [6, 20], edge: rope, edge_price: [1, 3], any_shape: true,
       open: ["A farmer is building a hay maze for Halloween.", "A farmer is planning a twisty hay maze for his Halloween festival."]}
    - {kind: shop, at: at the costume shop, goods: {glow stick: [0.5, 2], treat bucket: [1.5, 4], mask: [4, 10], cape: [7, 16]},
       open: ["{Who} is getting ready for Halloween.", "{Who} has finally decided what to be for Halloween."]}
    - {kind: event, doing: picking pumpkins, then: carving them, hours: [9, 19], minutes: [30, 150],
       open: ["{Who} is getting pumpkins for Halloween.", "{Who}'s family wants a porch full of glowing pumpkins on Halloween."]}
    - {kind: event, doing: decorating the porch, then: "making {his} costume", hours: [9, 19], minutes: [25, 140],
       open: ["Halloween is almost here, and {who} is busy.", "{Who} has big plans for Halloween this year."]}

- name: Christmas
  also: [Xmas, Christmas time, Santa, Santa Claus]
  family: holiday
  slots: {treat: [gingerbread cookies, sugar cookies, peppermint brownies], decoration: [ornaments, paper snowflakes, bells, candy canes]}
  scenes:
    - {kind: tally, who: the elf (he), do: "wrap _", thing: presents, per: in hour, each: [15, 120], count: [2, 10],
       open: ["An elf works in Santa's workshop.", "Christmas is almost here, and an elf is hard at work at the North Pole."]}
    - {kind: tally, do: "sing _", thing: carols, per: at house, each: [2, 5], count: [3, 16],
       open: ["{Who} sings Christmas carols at neighbors' houses.", "{Who}'s choir is going from house to house on Christmas Eve."]}
    - {kind: tally, who: the workshop (it), do: "make _", thing: toys, per: on day, each: [5000, 400000], count: [2, 24],
       open: ["Santa's workshop is busy.", "Hammers tap and bells jingle in Santa's workshop as Christmas comes near."]}
    - {kind: stock, thing: ornaments, get: "make _", lose: "hang _ on the tree", each: [12, 60],
       open: ["{Who} is decorating the Christmas tree.", "The Christmas tree is up, and {who} wants every branch to sparkle."]}
    - {kind: pack, put: "put _", thing: small gifts, into: in stocking, each: [3, 9], count: [3, 25], price: [2, 7],
       open: ["{Who} fills Christmas stockings.", "{Who} is filling Christmas stockings for children at the hospital."]}
    - {kind: pack, who: the elf (she), put: "pack _", thing: toys, into: in sack, each: [20, 90], count: [4, 80],
       open: ["An elf is loading Santa's sleigh.", "It is Christmas Eve, and an elf is loading the sleigh while the reindeer wait."]}
    - {kind: make, make: "decorate _", product: gingerbread house, thing: gumdrops, each: [12, 40], count: [2, 16], price: [6, 15],
       open: ["{Who} makes gingerbread houses for Christmas.", "{Who} is building a whole gingerbread village for Christmas."]}
    - {kind: make, make: "make _", product: wreath, thing: pine cones, each: [4, 9], count: [3, 25], price: [6, 15],
       open: ["{Who} makes Christmas wreaths.", "{Who}'s Christmas wreaths smell like a pine forest."]}
    - {kind: make, make: "wrap _", product: present, thing: wrapping paper, unit: foot, each: [1, 5], count: [2, 12],
       open: ["{Who} is wrapping Christmas presents.", "{Who} has shut {his} door so that nobody can peek at the Christmas presents."]}
    - {kind: event, doing: decorating the tree, then: baking cookies for Santa, hours: [9, 20], minutes: [30, 120],
       open: ["It is Christmas Eve at {who}'s house.", "{Who} has a lot to do on Christmas Eve."]}
    - {kind: flat, thing: Christmas village, unit: foot, length: [4, 10], width: [3, 5], edge: garland, edge_price: [1, 3], cover: pretend snow, cover_price: [1, 2], any_shape: true,
       open: ["{Who} is setting up a Christmas village.", "{Who} is planning a tiny Christmas village with a toy train."]}

- name: birthdays
  topic: a birthday
  also: [birthday, my birthday, birthday parties, birthday party, parties]
  family: holiday
  slots: {treat: [cupcakes, cake pops, mini pizzas], decoration: [balloons, party hats, paper stars, pinwheels]}
  without: [pitchers, food bank, post office, city, community, neighbors, company, shop has, shop is, shop owner, good wishes, next year, this year, will sing, handmade card, making cards, storage chest, baskets]
  scenes:
    - {kind: tally, do: "blow up _", thing: balloons, per: for room, each: [4, 20], count: [2, 6],
       open: ["{Who} is decorating rooms for a birthday party.", "{Who} wants all the rooms to be full of color for {his} birthday."]}
    - {kind: tally, who: the baker (she), do: "decorate _", thing: birthday cakes, per: on day, each: [3, 16], count: [2, 20],
       open: ["A baker makes birthday cakes.", "A baker can turn a birthday cake into a castle, a puppy, or a rocket."]}
    - {kind: stock, thing: pieces of candy, get: "buy _", lose: "put _ in the piñata", each: [25, 150],
       open: ["{Who} will have a piñata at {his} birthday party.", "{Who} has picked out a star-shaped piñata for {his} birthday."]}
    - {kind: pack, put: "put _", thing: prizes, into: in goody bag, each: [3, 9], count: [3, 24], price: [1, 3],
       open: ["{Who} is planning {his} birthday party.", "{Who} wants every guest to take something home from {his} birthday party."]}
    - {kind: pack, put: "put _", thing: cupcakes, into: on tray, each: [6, 12], count: [2, 12],
       open: ["{Who} has birthday treats to share.", "It is {who}'s birthday, and {he} is bringing treats to school."]}
    - {kind: make, make: "make _", product: party hat, thing: pom-poms, each: [3, 8], count: [3, 24],
       open: ["{Who} makes hats for a birthday party.", "{Who} wants everyone at {his} birthday party to wear a silly hat."]}
    - {kind: make, make: "make _", product: balloon bunch, thing: balloons, each: [3, 9], count: [3, 20],
       open: ["{Who} is planning a surprise birthday party.", "{Who} is hurrying to decorate before {his} sister's birthday surprise."]}
    - {kind: pack, put: "pour _", thing: fruit punch, unit: quart, into: in pitcher, each: [1, 3], count: [2, 8],
       open: ["{Who} is making punch for a birthday party.", "{Who}'s birthday guests will be thirsty after all the games."]}
    - {kind: event, doing: playing party games, then: eating cake and opening gifts, hours: [11, 19], minutes: [25, 90],
       open: ["It is {who}'s birthday.", "{Who}'s friends have all come to celebrate {his} birthday."]}
    - {kind: flat, thing: birthday cake, unit: inch, length: [12, 20], width: [8, 14], edge: icing, cover: sprinkles,
       open: ["{Who} is decorating a birthday cake.", "{Who} is decorating a chocolate birthday cake for {his} best friend."]}
    - {kind: shop, at: at the party store, goods: {balloon: [0.5, 3], box of candles: [1, 3], pack of party hats: [3, 7], "piñata": [10, 20]},
       open: ["{Who} is shopping for a birthday party.", "{Who} has a list of things to get for {his} birthday party."]}
    - {kind: flat, thing: dance floor, unit: foot, length: [6, 16], width: [4, 9], edge: ribbon, edge_price: [1, 2], cover: foam matting, cover_price: [1, 3], any_shape: true,
       open: ["{Who} is planning a dance floor for {his} birthday party.", "{Who} wants a dance floor in the yard for {his} birthday party."]}
    - {kind: tally, who: the card company (it), do: "print _", thing: birthday cards, per: on day, each: [2000, 90000], count: [2, 20],
       open: ["A card company makes birthday cards.", "It is always somebody's birthday, so the card company stays busy."]}
    - {kind: stock, who: the factory (it), thing: birthday candles, get: "make _", lose: "ship _ to stores", each: [1000, 40000],
       open: ["A factory makes birthday candles.", "A factory makes striped candles for birthday cakes everywhere."]}
