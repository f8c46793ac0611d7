name: Diary of a Wimpy Kid
family: book-series
also: [Wimpy Kid, Greg Heffley, Wimpy Kid books]
slots:
  hero: [Greg (he), Rowley (he), Rodrick (he), Manny (he)]
  place: [the neighborhood]
  cast: [kids]
  thing: [Mom Bucks, comics, candy bars]
---
- {kind: tally, who: Greg Heffley (he), other: Rowley (he), do: draw _, thing: comics, per: in week, each: [3, 12], count: [2, 10],
   open: [Greg Heffley wants to be the school cartoonist., Greg Heffley is sure that his comics will make him rich and famous.]}
- {kind: tally, who: Greg Heffley (he), do: write _, thing: journal pages, per: in month, each: [15, 90], count: [2, 12],
   open: [Greg Heffley keeps a journal., "Greg Heffley wants everyone to know that it is a journal, not a diary."]}
- {kind: tally, who: Greg Heffley (he), other: Rowley (he), do: score _, thing: points, per: in game, each: [1000, 30000], count: [2, 8],
   open: [Greg Heffley plays games of Twisted Wizard., Greg Heffley would rather play games of Twisted Wizard than go outside.]}
- {kind: stock, who: Greg Heffley (he), thing: Mom Bucks, get: earn _, lose: spend _, each: [10, 150],
   open: [Greg Heffley is saving Mom Bucks., Mom has started paying Greg Heffley in play money for his chores.]}
- {kind: pack, who: Greg Heffley (he), put: hide _, thing: pieces of candy, into: in sock, each: [5, 20], count: [2, 14],
   open: [Greg Heffley hides his Halloween candy., Greg Heffley needs to keep his Halloween candy away from Dad and Manny.]}
- {kind: pack, who: Rowley (he), put: draw _, thing: panels, into: on page, each: [3, 8], count: [3, 28],
   open: [Rowley makes a Zoo-Wee Mama comic., "Greg Heffley cannot believe how popular Rowley's comic has become."]}
- {kind: make, who: Greg Heffley (he), make: build _, product: snow fort, thing: snow bricks, each: [20, 90], count: [2, 8],
   open: [Greg Heffley has a snow day., Greg Heffley is getting ready for the big neighborhood snowball fight.]}
- {kind: make, who: Greg Heffley (he), make: make _, product: campaign bag, thing: lollipops, each: [3, 8], count: [4, 36],
   open: [Greg Heffley is running for class treasurer., Greg Heffley figures that treats will win more votes than speeches.]}
- {kind: tally, who: Rodrick (he), do: drum for _, unit: hour, per: on day, each: [0.5, 4], count: [2, 10],
   open: ["Rodrick's band practices in the basement.", Greg Heffley cannot think while his brother Rodrick is drumming.]}
- {kind: event, who: Greg Heffley (he), doing: playing video games, then: raking leaves, hours: [10, 19], minutes: [25, 170],
   open: [Greg Heffley has plans for Saturday., "Greg Heffley wants a lazy Saturday, but Dad has other ideas."]}
- {kind: flat, who: Greg Heffley (he), thing: haunted house, unit: foot, length: [8, 20], width: [5, 10], edge: black tape, cover: cardboard, any_shape: true,
   open: [Greg Heffley plans a haunted house., "Greg Heffley is planning a haunted house in Rowley's basement."]}
- {kind: tally, who: Greg Heffley (he), other: Rowley (he), do: dodge _, thing: kids, per: in week, each: [3, 12], count: [2, 8],
   open: [Greg Heffley runs from anyone with the Cheese Touch., "The Cheese Touch is going around again, and Greg Heffley is taking no chances."]}
- {kind: stock, who: Greg Heffley (he), thing: Net Kritterz tokens, get: earn _, lose: spend _, each: [1000, 9000],
   open: [Greg Heffley has a virtual pet., "Greg Heffley is hooked on Net Kritterz, and his virtual dog wants a fancier house."]}
- {kind: stock, who: Rodrick (he), thing: band flyers, get: print _, lose: hand out _, each: [25, 400],
   open: ["Greg Heffley's brother Rodrick has a band.", "Rodrick is sure that his band will be famous, and Greg Heffley has to help."]}
- {kind: pack, who: Rodrick (he), put: pack _, thing: band CDs, into: in box, each: [13, 40], count: [3, 22], price: [1, 4],
   open: ["Rodrick is loading his band's van.", "Rodrick is going on tour, and he is making Greg Heffley carry everything."]}
- {kind: make, who: Rowley (he), make: make _, product: Zoo-Wee Mama book, thing: comic strips, each: [13, 30], count: [3, 24], price: [1, 4],
   open: [Rowley sells his comics at school., Rowley has so many fans that Greg Heffley wants a share of the money.]}
- {kind: make, who: Greg Heffley (he), make: make _, product: Cheese Touch shield, thing: strips of tape, each: [3, 9], count: [3, 30], price: [1, 3],
   open: ["Greg Heffley has a plan to stop the Cheese Touch.", "Greg Heffley figures that kids will pay for a shield against the Cheese Touch."]}
- {kind: stock, who: Greg Heffley (he), thing: Halloween candy, unit: pound, get: collect _, lose: eat _, each: [0.25, 6],
   open: [Greg Heffley loves Halloween candy., Greg Heffley wants to enjoy his candy before Dad finds it.]}
- {kind: pack, who: Greg Heffley (he), put: put _, thing: sand, unit: pound, into: in milk jug, each: [1, 9], count: [2, 12],
   open: [Greg Heffley makes his own weights., Greg Heffley needs to get stronger before he has to wrestle Fregley again.]}
- {kind: make, who: Greg Heffley (he), make: make _, product: tree costume, thing: brown cloth, unit: yard, each: [1, 4], count: [2, 10],
   open: [Greg Heffley is a tree in the school play., "Mom has signed Greg Heffley up for The Wizard of Oz, and the trees need costumes."]}
- {kind: tally, who: Rowley (he), other: Greg Heffley (he), do: ride _, unit: mile, per: on day, each: [0.25, 2], count: [2, 8],
   open: [Rowley and Greg Heffley take turns on a Big Wheel., Rowley keeps pedaling up the hill because Greg Heffley says it is his turn again.]}
- {kind: shop, who: Greg Heffley (he), at: at the country club, goods: {fruit smoothie: [3, 6], bag of chips: [1, 3], club sandwich: [6, 11]},
   open: ["Greg Heffley wants a snack at Rowley's club.", "Greg Heffley is about to learn that the snacks at Rowley's club are not free."]}
- {kind: shop, who: Greg Heffley (he), at: at the joke shop, goods: {rubber spider: [0.5, 2], tube of fake slime: [1.5, 4], monster mask: [6, 14]},
   open: [Greg Heffley needs props for his haunted house., "Greg Heffley is shopping for the haunted house in Rowley's basement."]}
- {kind: event, who: Greg Heffley (he), doing: walking kindergartners home, then: writing in his journal, hours: [11, 18], minutes: [15, 80],
   open: [Greg Heffley has joined the Safety Patrol., Greg Heffley joined the Safety Patrol mostly for the free hot chocolate.]}
- {kind: flat, who: Greg Heffley (he), thing: Cheese zone, unit: foot, length: [4, 12], width: [3, 8], edge: warning tape, edge_price: [1, 2], cover: tarp, cover_price: [1, 2], any_shape: true,
   open: [Greg Heffley marks a Cheese zone on the blacktop., Greg Heffley wants a Cheese zone around the moldy slice so that nobody gets the Cheese Touch.]}
- {kind: flat, who: Greg Heffley (he), thing: campaign poster, unit: inch, length: [20, 36], width: [14, 24], edge: tape, cover: clear film,
   open: [Greg Heffley makes a campaign poster., Greg Heffley is running for class treasurer and needs a campaign poster.]}
- {kind: box, who: Greg Heffley (he), thing: time capsule, unit: inch, length: [10, 18], width: [6, 12], height: [4, 8],
   open: [Greg Heffley makes a time capsule with Rowley., Greg Heffley is burying a time capsule so that people will remember him when he is famous.]}
- {kind: pick, what: character, options: [Greg, Rowley, Rodrick, Manny, Fregley], purpose: to draw, second: setting, seconds: [school, basement, pool],
   open: ["{Who} draws cartoons like those in Diary of a Wimpy Kid.", "{Who} is adding a new page to Diary of a Wimpy Kid."]}
- {kind: pick, what: book, options: [Rodrick Rules, Dog Days, Cabin Fever, The Long Haul, Hard Luck], purpose: to read next, second: format, seconds: [paperback, e-book, audiobook],
   open: ["{Who} wants more Diary of a Wimpy Kid.", "{Who} cannot wait to see what goes wrong for Greg next in Diary of a Wimpy Kid."]}
- {kind: item, thing: Mom Buck, unit: inch, each: [4, 6],
   open: ["{Who} makes a Mom Buck from Diary of a Wimpy Kid.", "{Who} has copied a Mom Buck, the play money that Greg earns in Diary of a Wimpy Kid."]}
- {kind: item, thing: journal, unit: ounce, each: [6, 14],
   open: ["{Who} keeps a journal like Greg's in Diary of a Wimpy Kid.", "{Who} keeps a journal and never calls it a diary, just as Greg does in Diary of a Wimpy Kid."]}
- {kind: item, thing: Cheese Touch bottle, unit: cup, each: [2, 4],
   open: ["{Who} has a Cheese Touch bottle from Diary of a Wimpy Kid.", "Nobody dares to touch {who}'s Cheese Touch bottle from Diary of a Wimpy Kid."]}
- {kind: outline, thing: diary sticker,
   open: ["{Who} draws Greg fleeing the Cheese Touch on a Wimpy Kid diary sticker.", "{Who} is drawing Greg and Rowley from Diary of a Wimpy Kid on a diary sticker."]}
- {kind: solid, thing: snow fort,
   open: ["{Who} makes a model snow fort for Greg from Diary of a Wimpy Kid.", "{Who} is building a model of a snow fort for Greg and Rowley from Diary of a Wimpy Kid."]}
- {kind: lines, thing: streets,
   open: ["{Who} maps the streets in Diary of a Wimpy Kid.", "{Who} is drawing the streets between Greg's house and Rowley's in Diary of a Wimpy Kid."]}
- {kind: tally, who: "the printer (it)", do: print _, thing: pages, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A printer makes Diary of a Wimpy Kid books.", "A printer is rushing out Greg's newest troubles for fans of Diary of a Wimpy Kid."]}
