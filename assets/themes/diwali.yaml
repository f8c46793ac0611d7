name: Diwali
also: [Deepavali, Divali, celebrating Diwali]
family: holiday
slots:
  treat: [laddoos, samosas, coconut sweets]
  decoration: [clay lamps, lanterns, marigolds]
---
- {kind: tally, do: use _, thing: lamp oil, unit: cup, per: on day, each: [0.5, 3], count: [2, 5],
   open: ["{Who} helps fill the clay lamps for Diwali.", "{Who} keeps {his} family's diyas glowing through the days of Diwali."]}
- {kind: tally, do: paint _, thing: diyas, per: on day, each: [3, 12], count: [2, 7],
   open: ["{Who} paints clay lamps called diyas for Diwali.", "{Who} is adding gold dots to the diyas that will glow on Diwali night."]}
- {kind: tally, who: the sweet shop (it), do: make _, thing: laddoos, per: on day, each: [150, 900], count: [2, 7],
   open: [A sweet shop is busy before Diwali., "A sweet shop is rolling round, golden laddoos for Diwali."]}
- {kind: tally, who: the potter (he), do: shape _, thing: diyas, per: in week, each: [1000, 5000], count: [2, 8],
   open: [A potter makes clay lamps for Diwali., "A potter's wheel spins all day as he makes diyas for the festival of lights."]}
- {kind: tally, do: hang _, thing: string lights, unit: yard, per: on wall, each: [2, 10], count: [2, 4],
   open: ["{Who} lights up the walls for Diwali.", "{Who} wants the walls of {his} home to shine for Diwali, the festival of lights."]}
- {kind: stock, who: the temple (it), thing: diyas, get: collect _, lose: give _ to families, each: [1000, 30000],
   open: [A temple is gathering clay lamps for Diwali., A temple wants every home to glow with diyas on Diwali.]}
- {kind: stock, thing: laddoos, get: make _, lose: give _ to neighbors, each: [12, 72],
   open: ["{Who} makes sweets for Diwali.", "{Who} and {his} mom are rolling sweet laddoos for Diwali."]}
- {kind: stock, thing: marigolds, get: pick _, lose: use _ for garlands, each: [20, 150],
   open: ["{Who} gathers flowers for Diwali.", "{Who} wants orange flowers over every doorway for Diwali."]}
- {kind: stock, thing: jalebi, unit: pound, get: get _, lose: give _ to guests, each: [0.5, 4],
   open: ["{Who}'s family serves a sweet called jalebi on Diwali.", "{Who} loves the sticky orange swirls of jalebi on Diwali."]}
- {kind: pack, put: set _, thing: diyas, into: on step, each: [3, 9], count: [3, 25],
   open: ["{Who} lines the temple steps with lamps for Diwali.", "{Who} wants the temple steps to glow with little lamps on Diwali."]}
- {kind: pack, put: put _, thing: pieces of barfi, into: in sweet box, each: [12, 24], count: [3, 22], price: [1, 4],
   open: ["{Who} packs milk sweets called barfi for Diwali.", "{Who}'s family takes boxes of creamy barfi to friends on Diwali."]}
- {kind: make, make: make _, product: garland, thing: marigolds, each: [15, 45], count: [2, 22], price: [3, 8],
   open: ["{Who} strings garlands for Diwali.", "{Who} is threading bright marigolds to welcome guests on Diwali."]}
- {kind: make, make: finish _, product: rangoli design, thing: diyas, each: [4, 9], count: [2, 25],
   open: ["{Who} makes colorful floor designs called rangoli for Diwali.", "{Who} sets little lamps around {his} Diwali rangoli designs."]}
- {kind: make, make: make _, product: rangoli design, thing: colored powder, unit: cup, each: [0.5, 3], count: [2, 10],
   open: ["{Who} makes rangoli designs for Diwali.", "{Who} lets colored powder trickle through {his} fingers to make Diwali patterns."]}
- {kind: shop, at: at the Diwali market, goods: {clay diya: [0.5, 2], bag of rangoli powder: [1.5, 4], marigold garland: [3, 8], paper lantern: [4, 10]},
   open: ["{Who} is shopping for Diwali.", "{Who} is choosing lamps and colors for Diwali night."]}
- {kind: shop, at: at the sweet shop, goods: {laddoo: [0.5, 2], piece of barfi: [1, 2.5], bag of jalebi: [3, 7], box of sweets: [9, 18]},
   open: ["{Who} is picking out Diwali sweets.", "{Who} cannot visit {his} cousins on Diwali without bringing sweets."]}
- {kind: event, doing: making a rangoli design, then: setting out diyas, hours: [12, 20], minutes: [20, 130],
   open: ["It is Diwali, and {who} is decorating.", "{Who} wants the doorway to be beautiful before dark on Diwali."]}
- {kind: event, doing: sharing a feast, then: watching fireworks, hours: [17, 22], minutes: [25, 80],
   open: ["{Who} is celebrating Diwali.", "{Who} has put on new clothes for Diwali night."]}
- {kind: flat, thing: rangoli design, unit: foot, length: [3, 8], width: [3, 6], edge: marigold garland, cover: colored powder, any_shape: true,
   open: ["{Who} is making a rangoli design for Diwali.", "{Who} has chalked a rangoli design on the ground by the door for Diwali."]}
- {kind: flat, thing: courtyard, unit: foot, length: [8, 20], width: [5, 12], edge: string lighting, edge_price: [1, 2], any_shape: true,
   open: ["{Who} is lighting up a courtyard for Diwali.", "{Who}'s family will fill a courtyard with glowing diyas on Diwali."]}
- {kind: flat, thing: tray of barfi, unit: inch, length: [10, 18], width: [8, 12], cover: silver leaf,
   open: ["{Who} made a tray of barfi, a Diwali sweet.", "{Who} will cut a tray of barfi into diamonds for Diwali."]}
- {kind: box, thing: paper lantern, unit: inch, length: [5, 10], width: [5, 8], height: [8, 14],
   open: ["{Who} builds a paper lantern for Diwali.", "{Who}'s paper lantern will glow in the window on Diwali night."]}
- {kind: pick, what: Diwali sweet, options: [laddoo, jalebi, barfi, halwa, rice pudding], purpose: to share, second: box color, seconds: [gold, red, green],
   open: ["{Who} packs sweets for Diwali.", "{Who} is getting boxes of sweets ready for Diwali visits."]}
- {kind: pick, what: rangoli design, options: [lotus, peacock, diya, sun, elephant], purpose: to make, second: material, seconds: [colored sand, rice, petals],
   open: ["{Who} plans a rangoli for Diwali.", "{Who} wants to welcome Diwali guests with a rangoli at the door."]}
- {kind: item, thing: diya, unit: inch, each: [2, 4],
   open: ["{Who} paints a diya for Diwali.", "{Who} is setting a clay diya on the doorstep for Diwali."]}
- {kind: item, thing: box of laddoos, unit: ounce, each: [6, 14],
   open: ["{Who} packs a box of laddoos for Diwali.", "{Who} is taking a box of laddoos to the neighbors on Diwali."]}
- {kind: item, thing: lamp oil bottle, unit: cup, each: [1, 4],
   open: ["{Who} fetches the lamp oil bottle for Diwali.", "{Who} is helping to fill the Diwali diyas from a lamp oil bottle."]}
- {kind: outline, thing: rangoli,
   open: ["{Who} makes a rangoli of colored sand to welcome Diwali guests.", "{Who} is filling a Diwali rangoli with bright powders."]}
- {kind: solid, thing: Diwali lantern,
   open: ["{Who} makes a paper Diwali lantern.", "{Who} is making a Diwali lantern to glow on the porch for the festival of lights."]}
- {kind: lines, thing: chalk lines,
   open: ["{Who} draws chalk lines to plan a Diwali rangoli.", "{Who} is drawing chalk lines before adding the colors to a Diwali rangoli."]}
- {kind: tally, who: the pottery town (it), do: make _, thing: diyas, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A pottery town makes lamps for Diwali.", "Wheels spin for months in a pottery town to get diyas ready for Diwali."]}
