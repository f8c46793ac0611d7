label: no special interest
topic: name
---
- {kind: tally, do: read _, thing: books, per: in month, each: [2, 9], count: [2, 10],
   open: ["{Who} visits the school library often.", "{Who} likes to pick books by opening them to the middle and reading a bit."]}
- {kind: tally, do: spot _, thing: birds, per: on walk, each: [3, 14], count: [2, 10],
   open: ["{Who} takes walks in the park.", "{Who} keeps an eye on the treetops during {his} walks in the park."]}
- {kind: tally, do: do _, thing: jumps, per: on turn, each: [10, 90], count: [2, 8],
   open: ["{Who} takes turns jumping rope.", "The jump rope is out at recess, and {who} is taking turns with friends."]}
- {kind: tally, do: collect _, thing: cans, per: in week, each: [15, 200], count: [2, 10],
   open: ["{Who} helps with the school food drive.", "{Who} is asking all the neighbors to help with the school food drive."]}
- {kind: tally, do: score _, thing: points, per: in round, each: [10, 120], count: [2, 8],
   open: ["{Who} plays a beanbag game.", "{Who} is tossing beanbags at a target on field day."]}
- {kind: tally, do: take _, thing: steps, per: on day, each: [4000, 12000], count: [2, 14],
   open: ["{Who} wears a step counter.", "The class is having a walking challenge, and {who} is wearing a step counter."]}
- {kind: tally, who: the cafeteria (it), do: serve _, thing: lunches, per: in week, each: [1000, 3500], count: [2, 12],
   open: [The school cafeteria is a busy place., The cafeteria feeds hungry students every school day.]}
- {kind: tally, who: the city park (it), do: have _, thing: visitors, per: in month, each: [9000, 150000], count: [2, 12],
   open: [The city park has a new playground., Families come from all over town to picnic and play in the city park.]}
- {kind: stock, thing: marbles, get: win _, lose: give _ to a friend, each: [10, 120],
   open: ["{Who} plays marbles at recess.", "{Who} keeps {his} marbles in an old sock and brings them out at recess."]}
- {kind: stock, thing: acorns, get: collect _, lose: give _ to the squirrels, each: [15, 150],
   open: ["{Who} is under a big oak tree.", "It is fall, and {who} is filling a bucket under the oak trees."]}
- {kind: stock, thing: tickets, get: earn _, lose: trade _ for prizes, each: [20, 300],
   open: ["{Who} is at the school carnival.", "{Who} is trying every game at the school carnival."]}
- {kind: stock, who: the library (it), thing: books, get: buy _, lose: give away _, each: [1000, 15000],
   open: [The town library is getting bigger., "The town library is making room for a new children's floor."]}
- {kind: pack, put: put _, thing: crayons, into: in cup, each: [4, 12], count: [3, 28],
   open: ["{Who} helps in the art room.", "{Who} is getting the art room ready for the next class."]}
- {kind: pack, who: the teacher (she), put: seat _, thing: students, into: at table, each: [4, 8], count: [3, 28],
   open: [A teacher plans a school picnic., "It is a sunny day, and a teacher is moving lunch outside."]}
- {kind: pack, put: put _, thing: muffins, into: in box, each: [4, 12], count: [3, 30], price: [3, 8],
   open: ["{Who} helps at the bake sale.", "The bake sale opens soon, and {who} is getting the table ready."]}
- {kind: pack, put: pack _, thing: cans, into: in box, each: [12, 36], count: [3, 50], price: [1, 3],
   open: ["{Who} helps at the food bank.", "{Who} and {his} family are spending the morning at the food bank."]}
- {kind: pack, who: the principal (he), put: put _, thing: students, into: on bus, each: [30, 54], count: [2, 14],
   open: [The principal plans a field trip., "The whole school is going to the zoo, and the principal is making a plan."]}
- {kind: make, make: make _, product: paper flower, thing: petals, each: [4, 9], count: [3, 36],
   open: ["{Who} decorates the classroom.", "{Who} wants the classroom to look like spring."]}
- {kind: make, make: make _, product: fruit kebab, thing: berries, each: [3, 9], count: [4, 36], price: [1, 2],
   open: ["{Who} makes snacks for the school fair.", "{Who} is making a colorful snack to sell at the school fair."]}
- {kind: make, make: make _, product: bracelet, thing: beads, each: [14, 40], count: [3, 45], price: [1, 4],
   open: ["{Who} makes bracelets for a craft fair.", "{Who} has poured out a tub of beads on the kitchen table."]}
- {kind: make, make: build _, product: birdhouse, thing: craft sticks, each: [30, 90], count: [2, 20], price: [3, 9],
   open: ["{Who} builds birdhouses.", "{Who} hopes that birds will move into the school garden this spring."]}
- {kind: tally, do: walk _, unit: mile, per: on day, each: [0.25, 3], count: [2, 10],
   open: ["{Who} walks the neighbor's dog.", "The neighbor's dog waits by the gate for {who} every afternoon."]}
- {kind: tally, do: use _, thing: water, unit: gallon, per: on day, each: [0.5, 9], count: [2, 10],
   open: ["{Who} waters the school garden.", "It is {who}'s turn to keep the school garden green."]}
- {kind: tally, do: pick _, thing: apples, unit: pound, per: from tree, each: [2, 12], count: [2, 10],
   open: ["{Who} visits an apple orchard.", "{Who} is going from tree to tree on a class trip to an orchard."]}
- {kind: stock, thing: string, unit: yard, get: buy _, lose: use _, each: [2, 12],
   open: ["{Who} is making kites.", "It is a windy day, and {who} is making kites with a friend."]}
- {kind: stock, thing: flour, unit: cup, get: get _, lose: use _, each: [0.5, 9],
   open: ["{Who} is making pancakes.", "{Who} is helping to make pancakes for the whole family."]}
- {kind: pack, put: put _, thing: lemonade, unit: quart, into: in pitcher, each: [1, 3], count: [2, 10],
   open: ["{Who} has a lemonade stand.", "It is a hot day, and {who} is opening a lemonade stand."]}
- {kind: make, make: make _, product: bow, thing: ribbon, unit: foot, each: [0.5, 3], count: [2, 12], price: [1, 2],
   open: ["{Who} makes bows for the school fair.", "{Who} has learned to tie fancy bows and is making some to sell."]}
- {kind: shop, at: at the school store, goods: {pencil: [0.25, 1], eraser: [0.5, 1.5], notebook: [1.5, 4], water bottle: [4, 9]},
   open: ["{Who} needs school supplies.", "{Who} has a few minutes to shop before the bell rings."]}
- {kind: shop, at: at the farmers market, goods: {peach: [0.5, 1.5], muffin: [1.5, 3.5], jar of honey: [5, 10]},
   open: ["{Who} is shopping with {his} family.", "{Who} gets to pick out some treats on Saturday morning."]}
- {kind: shop, at: at the book fair, goods: {bookmark: [0.5, 2], pencil: [0.25, 1], poster: [3, 6], chapter book: [5, 10]},
   open: ["{Who}'s class is visiting the book fair.", "{Who} has saved {his} allowance for the school book fair."]}
- {kind: event, doing: playing at the park, then: having a picnic, hours: [9, 18], minutes: [30, 150],
   open: ["{Who} has a day off from school.", "The sun is out, and {who} has the whole day free."]}
- {kind: event, doing: building a blanket fort, then: reading in the fort, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} is at home on a rainy day.", "Rain is drumming on the roof, and {who} has a cozy idea."]}
- {kind: event, doing: raking leaves, then: jumping in the piles, hours: [9, 17], minutes: [15, 60],
   open: ["{Who} helps in the yard.", "The yard is covered in red and gold leaves, and {who} is heading outside."]}
- {kind: event, doing: practicing for the class play, then: painting the scenery, hours: [9, 15], minutes: [25, 120],
   open: ["{Who}'s class is putting on a play.", "{Who} has a part in the class play, and opening night is near."]}
- {kind: event, doing: touring the museum, then: riding the bus back, hours: [9, 16], minutes: [30, 130],
   open: ["{Who} is on a field trip.", "{Who}'s class is spending the day at the science museum."]}
- {kind: flat, thing: garden, unit: foot, length: [4, 14], width: [3, 8], edge: fencing, edge_price: [2, 6], cover: mulch, cover_price: [1, 2], any_shape: true,
   open: ["{Who} plans a class garden.", "{Who} is helping to plan a garden beside the playground."]}
- {kind: flat, thing: reading corner, unit: foot, length: [5, 12], width: [3, 8], edge: tape, edge_price: [1, 2], cover: carpet, cover_price: [2, 5], any_shape: true,
   open: ["{Who} helps set up a reading corner.", "{Who} is helping the teacher make a cozy reading corner."]}
- {kind: flat, who: the principal (she), thing: playground, unit: yard, length: [20, 50], width: [12, 30], edge: fencing, edge_price: [10, 25], cover: rubber padding, cover_price: [8, 20],
   open: [The principal plans a new playground., "The students have voted, and the principal is planning a new playground."]}
- {kind: flat, thing: class mural, unit: foot, length: [5, 14], width: [3, 7], edge: paper trim, edge_price: [1, 2], cover: blue paper, any_shape: true,
   open: ["{Who} helps plan a class mural.", "{Who}'s teacher wants a class mural to brighten the hallway."]}
- {kind: flat, thing: science fair poster, unit: inch, length: [24, 36], width: [16, 24], edge: colored tape, cover: green paper,
   open: ["{Who} is making a science fair poster.", "{Who} is making a science fair poster about growing bean plants."]}
- {kind: box, thing: sandbox, unit: foot, length: [5, 12], width: [4, 8], height: [1, 2],
   open: ["{Who} helps build a sandbox.", "{Who} is helping to build a sandbox for the kindergarten class."]}
- {kind: box, thing: lunch box, unit: inch, length: [8, 11], width: [6, 8], height: [3, 5],
   open: ["{Who} has a new lunch box.", "{Who} wonders how much will fit in {his} new lunch box."]}
- {kind: tally, who: the factory (it), do: make _, thing: pencils, per: in year, each: [100000, 900000000], count: [2, 6],
   open: [A factory makes pencils for schools., Schools all over the country get their pencils from the same factory.]}
- {kind: tally, who: the dairy (it), do: fill _, thing: milk cartons, per: in month, each: [100000, 500000000], count: [2, 6],
   open: [A dairy sends milk to schools., A big dairy fills the little milk cartons that go with school lunches.]}
- {kind: pick, what: recess game, options: [tag, kickball, hopscotch, jump rope, basketball], purpose: to play, second: place, seconds: [gym, field, blacktop],
   open: ["{Who} loves recess.", "{Who} can hardly wait for the recess bell to ring."]}
- {kind: pick, what: fruit, options: [apple, banana, orange, pear, peach], purpose: to eat, second: drink, seconds: [milk, water, juice],
   open: ["{Who} helps in the school cafeteria.", "{Who} is helping the cafeteria to plan its snacks."]}
- {kind: item, thing: crayon, unit: inch, each: [2, 5],
   open: ["{Who} has a favorite crayon.", "{Who} has found {his} favorite crayon at the back of {his} desk."]}
- {kind: item, thing: jump rope, unit: foot, each: [6, 16],
   open: ["{Who} has a new jump rope.", "{Who} has brought a jump rope to share at recess."]}
- {kind: item, thing: apple, unit: ounce, each: [4, 10],
   open: ["{Who} has an apple for lunch.", "{Who} has packed a crisp red apple for lunch."]}
- {kind: item, thing: backpack, unit: pound, each: [4, 15],
   open: ["{Who} has a full backpack.", "{Who} has filled {his} backpack with library books."]}
- {kind: item, thing: water bottle, unit: cup, each: [1, 4],
   open: ["{Who} fills a water bottle.", "{Who} fills {his} water bottle before gym class."]}
- {kind: item, thing: garden tub, unit: gallon, each: [5, 20],
   open: ["{Who} helps fill a garden tub at school.", "It is {who}'s turn to help fill the garden tub that holds water for the class plants."]}
- {kind: outline, thing: class flag,
   open: ["{Who} draws a class flag.", "{Who} is designing a class flag to carry on field day."]}
- {kind: outline, thing: name tag,
   open: ["{Who} makes a name tag.", "{Who} is making a colorful name tag for {his} cubby."]}
- {kind: solid, thing: paperweight,
   open: ["{Who} makes a clay paperweight.", "{Who} is shaping a clay paperweight in art class."]}
- {kind: solid, thing: piñata,
   open: ["{Who} makes a piñata.", "{Who} is making a piñata for the class party."]}
- {kind: lines, thing: paths,
   open: ["{Who} draws the paths in the school garden.", "{Who} is making a map of the paths in the school garden."]}
- {kind: lines, thing: streets,
   open: ["{Who} draws the streets near school.", "{Who} is making a map of the streets on {his} way to school."]}
- {kind: pick, what: class job, options: [line leader, door holder, messenger, plant helper, librarian], purpose: to do next, second: day, seconds: [Monday, Wednesday, Friday],
   open: ["{Who} likes to help in class.", "{Who} likes to help in class and is always quick to volunteer."]}
