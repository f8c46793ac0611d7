label: plant
topic: plural
members: [sunflowers, roses, tulips, daisies, daffodils, lilies, orchids, marigolds, violets, wildflowers, flowers,
   cactuses, succulents, Venus flytraps, houseplants, trees, oak trees, apple trees, pine trees, pumpkins,
   herbs, vegetables, poppies, maple trees, cherry trees, palm trees, redwoods, willow trees, dogwoods,
   lemon trees, orange trees, peach trees, bonsai trees, magnolias, zinnias, pansies, petunias, peonies,
   carnations, dahlias, irises, lilacs, hydrangeas, snapdragons, morning glories, bluebells, buttercups,
   geraniums, lavender plants, pitcher plants, aloe plants, tomato plants, strawberry plants, bean plants,
   pepper plants, gourds, begonias, asters, black-eyed Susans, sweet peas]
examples:
  - {typed: sun flowers, topic: sunflowers}
  - {typed: growing pumkins, topic: pumpkins}
  - {typed: my cactus, topic: cactuses}
  - {typed: I like maple trees, topic: maple trees}
---
- {kind: tally, do: plant _, thing: "{topic.one} seedlings", per: in row, each: [3, 12], count: [2, 20],
   open: ["{Who} is planting rows of {topic}.", "{Who} kneels in the soil to start neat rows of {topic}."]}
- {kind: tally, do: count _, thing: new sprouts, per: in tray, each: [2, 12], count: [2, 12],
   open: ["{Who} is growing {topic} in trays.", "{Who} checks {his} trays every morning to see whether the {topic} have come up."]}
- {kind: tally, do: pull _, thing: weeds, per: on day, each: [12, 120], count: [2, 14],
   open: ["{Who} takes care of the {topic} in a garden.", "{Who} does not want weeds to crowd the young {topic} in the garden."]}
- {kind: tally, who: the gardener (she), do: water _, thing: "{topic.one} seedlings", per: in greenhouse, each: [40, 480], count: [2, 9],
   open: ["A gardener grows {topic} in greenhouses.", "A gardener walks through her warm greenhouses, checking on the young {topic}."]}
- {kind: tally, who: the garden center (it), do: sell _, thing: "{topic.one} seedlings", per: in week, each: [25, 400], count: [2, 16],
   open: ["A garden center grows {topic}.", "Spring is here, and everyone at the garden center wants to grow {topic}."]}
- {kind: tally, who: the plant farm (it), do: grow _, thing: "{topic.one} seedlings", per: in year, each: [2000, 90000], count: [2, 10],
   open: ["A plant farm grows {topic}.", "Young {topic} stretch as far as you can see at a big plant farm."]}
- {kind: tally, who: the city garden (it), do: have _, thing: visitors, per: in month, each: [3000, 150000], count: [2, 12], last_resort: true,
   open: ["The city garden is known for its {topic}.", "People stroll through the city garden to admire the {topic}."]}
- {kind: tally, who: the seed company (it), do: fill _, thing: "packets of {topic.one} seeds", per: in week, each: [1200, 48000], count: [2, 20],
   open: ["A seed company sells {topic.one} seeds.", "A seed company helps people all over the country grow {topic}."]}
- {kind: tally, who: the gardener (he), do: plant _, thing: "young {topic}", per: in hour, each: [3, 9], count: [2, 8],
   open: ["A gardener moves his {topic} into pots.", "A gardener works slowly so that he will not hurt the roots of his young {topic}."]}
- {kind: stock, thing: "{topic.one} seeds", get: buy _, lose: give _ to neighbors, each: [20, 200],
   open: ["{Who} shares {his} {topic.one} seeds.", "{Who} wants everyone on {his} street to try growing {topic}."]}
- {kind: stock, who: the gardener (he), thing: "potted {topic}", get: buy _, lose: sell _, each: [15, 180],
   open: ["A gardener raises {topic} in pots.", "The gardener's young {topic} are ready for the plant market."]}
- {kind: stock, who: the garden club (it), thing: "{topic.one} seedlings", get: grow _, lose: give _ to neighbors, each: [15, 200],
   open: ["A garden club loves {topic}.", "A garden club hopes to see {topic} growing all over town."]}
- {kind: stock, who: the plant farm (it), thing: "{topic.one} seedlings", get: grow _, lose: ship _ to stores, each: [1000, 20000],
   open: ["A plant farm raises {topic}.", "Trucks come to a plant farm all spring to pick up young {topic}."]}
- {kind: stock, who: the seed bank (it), thing: "{topic.one} seeds", get: collect _, lose: send _ to gardens, each: [1000, 25000],
   open: ["A seed bank saves seeds of {topic}.", "A seed bank makes sure that there will always be {topic}."]}
- {kind: pack, put: put _, thing: "{topic.one} seedlings", into: in tray, each: [4, 9], count: [3, 40], price: [1, 4],
   open: ["{Who} is getting {topic} ready for a plant sale.", "The school plant sale is tomorrow, and {who}'s {topic} look great."]}
- {kind: pack, put: plant _, thing: "{topic.one} seeds", into: in pot, each: [2, 8], count: [3, 36], price: [1, 4],
   open: ["{Who} is starting {topic} from seeds.", "{Who} is starting {his} {topic} indoors, where it is warm."]}
- {kind: pack, who: the gardener (she), put: put _, thing: "potted {topic}", into: on shelf, each: [4, 12], count: [3, 30],
   open: ["A gardener grows {topic} in pots.", "A cold night is coming, so the gardener is moving her young {topic} inside."]}
- {kind: pack, who: the gardener (he), put: load _, thing: bags of soil, into: on cart, each: [3, 8], count: [3, 25],
   open: ["A gardener is planting lots of {topic}.", "The gardener needs plenty of good soil for the new {topic}."]}
- {kind: pack, put: put _, thing: "{topic.one} seeds", into: in packet, each: [12, 60], count: [4, 80],
   open: ["{Who} shares seeds so that friends can grow {topic}.", "{Who} is taking {topic.one} seeds to the town seed swap."]}
- {kind: make, make: build _, product: planter, thing: boards, each: [4, 9], count: [2, 26], price: [8, 20],
   open: ["{Who} helps build planters for {topic}.", "{Who} and {his} neighbor are building wooden planters for young {topic}."]}
- {kind: make, make: make _, product: plant sign, thing: craft sticks, each: [3, 8], count: [3, 36], last_resort: true,
   open: ["{Who} makes signs for {his} {topic}.", "{Who} wants everyone to know where the {topic} are coming up."]}
- {kind: make, make: decorate _, product: pot, thing: small tiles, each: [15, 60], count: [3, 30], price: [3, 9],
   open: ["{Who} makes pretty pots for young {topic}.", "{Who} thinks that {his} young {topic} deserve colorful pots."]}
- {kind: make, who: the gardener (she), make: build _, product: garden bed, thing: bricks, each: [30, 96], count: [2, 16],
   open: ["A gardener builds beds for {topic}.", "A gardener is building raised beds where young {topic} can take root."]}
- {kind: make, make: put together _, product: growing kit, thing: "{topic.one} seeds", each: [4, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} wants everyone to grow {topic}.", "{Who} is making kits so that {his} friends can raise {topic} too."]}
- {kind: tally, do: use _, thing: water, unit: gallon, per: in week, each: [0.5, 8], count: [2, 12],
   open: ["{Who} waters {his} {topic}.", "{Who} feels the soil to see when {his} {topic} need a drink."]}
- {kind: tally, do: spread _, thing: soil, unit: pound, per: in planter, each: [2, 12], count: [2, 12],
   open: ["{Who} fills planters for {his} {topic}.", "{Who} is getting {his} planters ready for young {topic}."]}
- {kind: tally, do: weed _, thing: garden path, unit: yard, per: on day, each: [2, 12], count: [2, 10], last_resort: true,
   open: ["{Who} keeps the path by the {topic} neat.", "{Who} clears the garden path so that visitors can reach the {topic}."]}
- {kind: tally, who: "the {topic.one} seedling (it)", do: grow _, unit: centimeter, per: in month, each: [0.5, 6], count: [2, 8],
   open: ["A tiny {topic.one} seedling has come up.", "A tiny {topic.one} seedling is stretching toward the sunny window."]}
- {kind: stock, thing: potting soil, unit: pound, get: buy _, lose: use up _, each: [1, 12],
   open: ["{Who} is moving {his} {topic} to bigger pots.", "The roots of {who}'s young {topic} need more room."]}
- {kind: stock, thing: rainwater, unit: gallon, get: collect _, lose: "pour _ on the {topic}", each: [1, 10],
   open: ["{Who} saves rain for {his} {topic}.", "{Who} keeps a barrel under the roof to catch rain for {his} {topic}."]}
- {kind: pack, put: scoop _, thing: soil, unit: cup, into: in pot, each: [0.5, 6], count: [2, 12],
   open: ["{Who} is potting young {topic}.", "With muddy hands, {who} is getting pots ready for {his} {topic}."]}
- {kind: make, make: make _, product: plant hanger, thing: cord, unit: yard, each: [1, 8], count: [2, 12], price: [4, 10],
   open: ["{Who} hangs pots of young {topic} by a window.", "{Who} is knotting hangers so that {his} {topic.one} seedlings can get more light."]}
- {kind: shop, at: at the garden center, goods: {packet of seeds: [1, 4], clay pot: [1.5, 5], small shovel: [4, 9], watering can: [6, 15]},
   open: ["{Who} plans to grow {topic}.", "{Who} has been saving up to grow {his} own {topic}."]}
- {kind: shop, at: at the plant sale, goods: {plant label: [0.25, 1], "{topic.one} seedling": [2, 6], bag of soil: [4, 10]},
   open: ["{Who} is looking for {topic}.", "{Who} got up early to find the healthiest young {topic}."]}
- {kind: shop, at: at the greenhouse, goods: {"packet of {topic.one} seeds": [1, 4], bottle of plant food: [3, 7], "young {topic.one}": [4, 12]},
   open: ["{Who} loves growing {topic}.", "{Who} has cleared a sunny spot for more {topic}."]}
- {kind: event, doing: pulling weeds, then: "planting {topic}", hours: [7, 18], minutes: [20, 130],
   open: ["{Who} is making room for {topic}.", "It is a perfect day for {who} to start a patch of {topic}."]}
- {kind: event, who: the gardener (he), doing: potting seedlings, then: "watering the {topic}", hours: [6, 17], minutes: [30, 200],
   open: ["A gardener grows {topic}.", "The gardener's greenhouse is packed with young {topic}."]}
- {kind: event, doing: "measuring {his} {topic}", then: drawing them, hours: [9, 18], minutes: [10, 45],
   open: ["{Who} keeps a journal about {his} {topic}.", "{Who} is tracking how {his} {topic} grow for a science project."]}
- {kind: event, doing: "planting {topic.one} seeds", then: watering them, hours: [8, 18], minutes: [10, 60],
   open: ["{Who} is starting {topic} from seed.", "{Who} has pots, soil, and a plan to grow {topic}."]}
- {kind: event, who: the gardener (she), doing: "feeding the {topic} with compost", then: moving seedlings to bigger pots, hours: [7, 18], minutes: [30, 170],
   open: ["A gardener is proud of her {topic}.", "A gardener's {topic} have been growing well all spring."]}
- {kind: flat, thing: garden bed, unit: foot, length: [4, 18], width: [3, 8], edge: fencing, edge_price: [1, 5], cover: mulch, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning a garden bed for young {topic}.", "{Who} has picked a spot for a garden bed of {topic.one} seedlings."]}
- {kind: flat, who: the gardener (she), thing: garden, unit: yard, length: [5, 30], width: [3, 18], edge: fencing, edge_price: [4, 12], cover: mulch, cover_price: [1, 4], any_shape: true,
   open: ["A gardener is planning a garden of {topic}.", "A gardener is drawing plans for a garden full of {topic}."]}
- {kind: flat, thing: seed tray, unit: inch, length: [14, 24], width: [8, 14], edge: tape, cover: plastic wrap,
   open: ["{Who} starts {topic} in a seed tray.", "{Who} is keeping a seed tray warm until {his} {topic} sprout."]}
- {kind: flat, thing: seedling bed, unit: foot, length: [4, 12], width: [3, 6], edge: stone edging, edge_price: [1, 4], cover: compost, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is digging a seedling bed for {topic}.", "{Who}'s young {topic} will take root in a new seedling bed."]}
- {kind: flat, who: the gardener (he), thing: greenhouse floor, unit: foot, length: [14, 40], width: [8, 20], edge: brick edging, edge_price: [2, 6], cover: gravel, cover_price: [1, 3],
   open: ["A gardener is fixing the greenhouse floor under his {topic}.", "A gardener has moved all his young {topic} so that he can fix the greenhouse floor."]}
- {kind: box, thing: planter, unit: inch, length: [18, 40], width: [8, 16], height: [6, 14],
   open: ["{Who} has a planter for young {topic}.", "{Who} wants to know how much soil the planter for {his} young {topic} can hold."]}
- {kind: box, who: the gardener (he), thing: compost bin, unit: foot, length: [3, 6], width: [2, 4], height: [2, 4],
   open: ["A gardener has a compost bin near his {topic}.", "A gardener turns old leaves into soil for his {topic} in a compost bin."]}
- {kind: pick, what: garden job, options: [watering, weeding, planting, mulching, trimming], purpose: to do next, second: time, seconds: [morning, noon, evening],
   open: ["{Who} takes care of young {topic}.", "{Who} takes care of young {topic} at the plant nursery."]}
- {kind: pick, what: plant part, options: [root, stem, leaf, seed, sprout], purpose: to sketch, second: art tool, seconds: [pencil, marker, paintbrush],
   open: ["{Who} keeps a journal about {topic}.", "{Who} keeps a journal about {topic} and notices every change as they grow."]}
- {kind: pick, what: kind of pot, options: [clay, wood, metal, stone, plastic], purpose: to use, second: color, seconds: [blue, white, green],
   open: ["{Who} gives new homes to young {topic}.", "{Who} gives new homes to young {topic} that need more room for their roots."]}
- {kind: item, thing: seedling, unit: inch, each: [2, 7],
   open: ["{Who} is raising {topic} and checks a seedling.", "{Who} is raising {topic} and checks a seedling that has just grown a new leaf."]}
- {kind: item, thing: garden hose, unit: foot, each: [10, 30],
   open: ["{Who} waters the {topic} with a garden hose.", "{Who} waters the {topic} with a garden hose, aiming gently at the roots."]}
- {kind: item, thing: packet of plant food, unit: ounce, each: [3, 12],
   open: ["{Who} opens a packet of plant food for the {topic}.", "{Who} opens a packet of plant food for the {topic} to help them grow strong."]}
- {kind: item, thing: bag of soil, unit: pound, each: [8, 30],
   open: ["{Who} has a bag of soil for planting {topic}.", "{Who} has a bag of soil for planting {topic} in bigger pots."]}
- {kind: item, thing: plant mister, unit: cup, each: [1, 4],
   open: ["{Who} fills a plant mister for the {topic.one} seedlings.", "{Who} fills a plant mister for the {topic.one} seedlings, which are too tender for a hose."]}
- {kind: item, thing: watering can, unit: gallon, each: [2, 3],
   open: ["{Who} fills a watering can for the {topic}.", "{Who} fills a watering can for the {topic}, whose soil has dried out."]}
- {kind: outline, thing: plant marker,
   open: ["{Who} paints a plant marker for the {topic}.", "{Who} paints a plant marker for the {topic} so that everyone will know what is sprouting."]}
- {kind: outline, thing: garden bed,
   open: ["{Who} draws a garden bed for young {topic}.", "{Who} draws a garden bed for young {topic}, choosing a spot with the right light."]}
- {kind: solid, thing: planter,
   open: ["{Who} makes a planter for a young {topic.one}.", "{Who} makes a planter for a young {topic.one}, with a hole to let water drain."]}
- {kind: solid, thing: seedling cover,
   open: ["{Who} builds a clear seedling cover for young {topic}.", "{Who} builds a clear seedling cover for young {topic} to keep them warm on chilly nights."]}
- {kind: lines, thing: drip hoses,
   open: ["{Who} plans the drip hoses for a garden of {topic}.", "{Who} plans the drip hoses for a garden of {topic} so that water reaches every root."]}
- {kind: lines, thing: garden paths,
   open: ["{Who} draws the garden paths among the {topic}.", "{Who} draws the garden paths among the {topic}, so that nobody steps on a seedling."]}
- {kind: tally, who: the plant app (it), do: check _, thing: photos, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A plant app can name {topic} from a photo.", "Gardeners send photos to a plant app to learn about {topic} and other plants."]}
- {kind: tally, who: the time-lapse video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A time-lapse video shows {topic} growing.", "In a time-lapse video, {topic} seem to spring out of the soil."]}
