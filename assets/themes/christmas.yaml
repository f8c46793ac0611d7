name: Christmas
also: [Xmas, Christmas time, Santa, Santa Claus]
family: holiday
slots:
  treat: [gingerbread cookies, sugar cookies, peppermint brownies]
  decoration: [ornaments, paper snowflakes, bells, candy canes]
---
- {kind: tally, who: the elf (he), do: wrap _, thing: presents, per: in hour, each: [15, 120], count: [2, 10],
   open: ["An elf works in Santa's workshop.", "Christmas is almost here, and an elf is hard at work at the North Pole."]}
- {kind: tally, do: sing _, thing: carols, per: at house, each: [2, 5], count: [3, 16],
   open: ["{Who} sings Christmas carols at neighbors' houses.", "{Who}'s choir is going from house to house on Christmas Eve."]}
- {kind: tally, who: the workshop (it), do: make _, thing: toys, per: on day, each: [5000, 400000], count: [2, 24],
   open: ["Santa's workshop is busy.", "Hammers tap and bells jingle in Santa's workshop as Christmas comes near."]}
- {kind: tally, who: the elf (she), do: open _, thing: letters to Santa, per: on day, each: [100, 900], count: [2, 24],
   open: ["An elf works in Santa's mail room.", Christmas wish lists pile up around an elf at the North Pole.]}
- {kind: tally, who: the elf (he), do: hand out _, thing: carrots, unit: pound, per: on day, each: [2, 12], count: [2, 12],
   open: ["An elf feeds Santa's reindeer.", An elf wants Rudolph and the other reindeer to be strong for Christmas Eve.]}
- {kind: stock, thing: ornaments, get: make _, lose: give _ to friends, each: [12, 60],
   open: ["{Who} makes Christmas ornaments.", "{Who} wants all {his} friends to have something shiny for their Christmas trees."]}
- {kind: stock, who: the workshop (it), thing: presents, get: make _, lose: send _ to children, each: [5000, 200000],
   open: ["Santa's workshop is piled high with presents.", "The elves in Santa's workshop are racing to be ready for Christmas Eve."]}
- {kind: stock, who: the elf (he), thing: candy canes, get: make _, lose: give _ to children, each: [40, 400],
   open: [An elf makes Christmas candy canes., "An elf twists red and white candy for Santa's Christmas Eve trip."]}
- {kind: stock, thing: tinsel, unit: yard, get: buy _, lose: use up _, each: [1, 10],
   open: ["{Who} trims the Christmas tree with tinsel.", "{Who} has put the star on the Christmas tree, and the tinsel comes next."]}
- {kind: pack, put: put _, thing: small gifts, into: in stocking, each: [3, 9], count: [3, 25], price: [2, 7],
   open: ["{Who} fills Christmas stockings.", "{Who} is filling Christmas stockings for children at the hospital."]}
- {kind: pack, who: the elf (she), put: pack _, thing: toys, into: in sack, each: [20, 90], count: [4, 80],
   open: ["An elf is loading Santa's sleigh.", "It is Christmas Eve, and an elf is loading the sleigh while the reindeer wait."]}
- {kind: pack, who: the elf (she), put: sew _, thing: jingle bells, into: on harness, each: [14, 40], count: [2, 9],
   open: ["An elf gets Santa's reindeer ready.", "An elf wants everyone to hear Santa's reindeer coming on Christmas Eve."]}
- {kind: pack, put: pack _, thing: ornaments, into: in box, each: [12, 24], count: [3, 22], price: [2, 6],
   open: ["{Who} helps take down the town Christmas tree.", "{Who} is wrapping the town's Christmas ornaments to keep them safe until next year."]}
- {kind: pack, put: pour _, thing: hot cocoa, unit: cup, into: in mug, each: [0.5, 2], count: [2, 12],
   open: ["{Who} warms up the Christmas carolers.", "{Who} stirs cocoa with a candy cane after a night of Christmas caroling."]}
- {kind: make, make: decorate _, product: gingerbread house, thing: gumdrops, each: [12, 40], count: [2, 16], price: [6, 15],
   open: ["{Who} makes gingerbread houses for Christmas.", "{Who} is building a whole gingerbread village for Christmas."]}
- {kind: make, make: make _, product: wreath, thing: pine cones, each: [4, 9], count: [3, 25], price: [6, 15],
   open: ["{Who} makes Christmas wreaths.", "{Who}'s Christmas wreaths smell like a pine forest."]}
- {kind: make, make: wrap _, product: present, thing: wrapping paper, unit: foot, each: [1, 5], count: [2, 12],
   open: ["{Who} is wrapping Christmas presents.", "{Who} has shut {his} door so that nobody can peek at the Christmas presents."]}
- {kind: make, make: bake _, product: batch of gingerbread, thing: molasses, unit: cup, each: [0.25, 1], count: [2, 10],
   open: ["{Who} bakes Christmas gingerbread.", "{Who} is baking gingerbread to leave out for Santa."]}
- {kind: shop, at: at the Christmas market, goods: {candy cane: [0.5, 2], gingerbread man: [1.5, 4], glass ornament: [3, 8], stocking: [6, 14]},
   open: ["{Who} is Christmas shopping.", "Bells are ringing and snow is falling as {who} shops for Christmas."]}
- {kind: shop, at: at the tree farm, goods: {sprig of mistletoe: [1, 4], red bow: [1.5, 4], tree star: [6, 12], wreath: [12, 25]},
   open: ["{Who}'s family is picking out a Christmas tree.", "{Who} has found a tall, bushy Christmas tree and wants a few extras."]}
- {kind: event, doing: decorating the tree, then: baking cookies for Santa, hours: [9, 20], minutes: [30, 120],
   open: ["It is Christmas Eve at {who}'s house.", "{Who} has a lot to do on Christmas Eve."]}
- {kind: event, who: the elf (she), doing: wrapping presents, then: "loading Santa's sleigh", hours: [8, 20], minutes: [40, 200],
   open: [An elf is hurrying on Christmas Eve., "An elf has checked Santa's list twice, and there is no time to lose."]}
- {kind: flat, thing: Christmas village, unit: foot, length: [4, 10], width: [3, 5], edge: garland, edge_price: [1, 3], cover: pretend snow, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is setting up a Christmas village.", "{Who} is planning a tiny Christmas village with a toy train."]}
- {kind: flat, who: the elf (he), thing: reindeer pen, unit: yard, length: [5, 16], width: [3, 9], edge: fencing, cover: straw, any_shape: true,
   open: [An elf is building a reindeer pen for Santa., An elf is planning a reindeer pen where Dasher and Dancer can rest after Christmas.]}
- {kind: flat, thing: gingerbread roof, unit: inch, length: [7, 14], width: [5, 9], edge: white icing, cover: coconut snow,
   open: ["{Who} decorates a gingerbread roof for Christmas.", "{Who}'s Christmas house is finished except for its gingerbread roof."]}
- {kind: box, who: the elf (she), thing: toy bin, unit: foot, length: [4, 9], width: [3, 5], height: [2, 5],
   open: ["An elf fills the toy bin on Santa's sleigh.", "An elf is squeezing Christmas presents into the toy bin on Santa's sleigh."]}
- {kind: pick, what: reindeer, options: [Dasher, Dancer, Prancer, Comet, Rudolph], purpose: to draw on a card, second: background, seconds: [rooftop, North Pole, starry sky],
   open: ["{Who} knows all of Santa's reindeer.", "{Who} is making Christmas cards that show Santa's team."]}
- {kind: pick, what: tree ornament, options: [star, angel, snowman, bell, candy cane], purpose: to hang first, second: branch, seconds: [top, middle, bottom],
   open: ["{Who} trims the Christmas tree.", "{Who} has opened the box of Christmas ornaments."]}
- {kind: item, thing: candy cane, unit: inch, each: [4, 6],
   open: ["{Who} hangs a candy cane on the Christmas tree.", "{Who} has found a candy cane poking out of {his} Christmas stocking."]}
- {kind: item, thing: gingerbread house, unit: pound, each: [4, 8],
   open: ["{Who} builds a gingerbread house for Christmas.", "{Who} has covered a Christmas gingerbread house with icing and gumdrops."]}
- {kind: item, thing: Christmas tree stand, unit: cup, each: [4, 12],
   open: ["{Who} fills the Christmas tree stand with water.", "{Who} keeps the branches fresh by filling the Christmas tree stand."]}
- {kind: outline, thing: gift tag,
   open: ["{Who} draws Santa's sleigh on a Christmas gift tag.", "{Who} is designing a gift tag for a present under the Christmas tree."]}
- {kind: solid, thing: Christmas ornament,
   open: ["{Who} makes a Christmas ornament to hang on the tree.", "{Who} is making a glittery Christmas ornament for the top of the tree."]}
- {kind: lines, thing: sleigh tracks,
   open: ["{Who} draws Santa's sleigh tracks.", "{Who} is drawing the sleigh tracks that Santa left in the snow on Christmas Eve."]}
- {kind: tally, who: the North Pole workshop (it), do: make _, thing: toys, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["The North Pole workshop gets ready for Christmas.", "Santa's elves hammer and paint all year in the North Pole workshop."]}
