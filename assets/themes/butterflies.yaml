name: butterflies
also: [butterfly, monarch butterflies, monarchs]
family: bug
slots:
  food: [orange slices, banana slices]
without: [bug jar, jars, bark, moss, twigs, bug box, soil, bug viewer, a log, under leaves]
---
- {kind: tally, who: the butterfly (it), do: visit _, thing: flowers, per: in hour, each: [10, 80], count: [2, 8],
   open: [A butterfly is sipping nectar., "A swallowtail butterfly flutters through the garden, sipping nectar."]}
- {kind: tally, do: find _, thing: caterpillars, per: on plant, each: [2, 8], count: [2, 20],
   open: ["{Who} looks for monarch caterpillars on milkweed plants.", "{Who} checks milkweed plants for the caterpillars that will become monarch butterflies."]}
- {kind: tally, who: the monarch butterfly (it), do: fly _, thing: miles, per: on day, each: [25, 90], count: [2, 30],
   open: [A monarch butterfly is flying to Mexico., "When fall comes, a monarch butterfly begins its long trip to Mexico."]}
- {kind: tally, who: the scientist (she), do: count _, thing: monarch butterflies, per: on tree, each: [2000, 15000], count: [2, 10],
   open: [A scientist checks trees full of butterflies., "In Mexico, a scientist finds fir trees that are orange with resting butterflies."]}
- {kind: tally, who: the butterfly (it), do: lay _, thing: eggs, per: in week, each: [100, 250], count: [2, 4],
   open: [A butterfly is laying eggs., A monarch butterfly leaves its tiny eggs under milkweed leaves.]}
- {kind: stock, who: the keeper (she), thing: butterflies, get: raise _, lose: release _, each: [15, 200],
   open: [A keeper raises butterflies., A keeper loves to watch new butterflies open their wings.]}
- {kind: stock, who: the butterfly farm (it), thing: chrysalises, get: raise _, lose: sell _ to butterfly houses, each: [1000, 20000],
   open: [A butterfly farm is in the rain forest., "A butterfly farm raises blue morphos, swallowtails, and glasswings."]}
- {kind: stock, thing: milkweed leaves, get: pick _, lose: "feed _ to {his} caterpillars", each: [12, 80],
   open: ["{Who} is raising monarch butterflies.", "{Who}'s striped caterpillars must eat and eat before they become butterflies."]}
- {kind: pack, who: the keeper (he), put: hang _, thing: chrysalises, into: on rod, each: [5, 16], count: [3, 25],
   open: [A keeper is waiting for butterflies to come out., "At the butterfly house, a keeper gently hangs up each chrysalis."]}
- {kind: pack, put: put _, thing: orange slices, into: on dish, each: [3, 8], count: [3, 25], price: [1, 3],
   open: ["{Who} feeds the butterflies.", "{Who} is setting out juicy fruit for the butterflies to sip."]}
- {kind: pack, who: the keeper (she), put: put _, thing: butterflies, into: in net cage, each: [13, 30], count: [3, 22], price: [6, 15],
   open: [A keeper is moving new butterflies., A keeper is carrying painted lady butterflies out to the garden.]}
- {kind: make, make: plant _, product: butterfly garden, thing: milkweed plants, each: [4, 12], count: [2, 25],
   open: ["{Who} plants gardens for butterflies.", "Monarch butterflies need milkweed, so {who}'s club is planting it all over town."]}
- {kind: make, make: make _, product: butterfly feeder, thing: sponges, each: [2, 6], count: [3, 25], price: [2, 5],
   open: ["{Who} makes feeders for butterflies.", "{Who}'s bright feeders look like flowers to hungry butterflies."]}
- {kind: tally, who: the butterfly (it), do: fly _, unit: mile, per: in hour, each: [3, 10], count: [2, 8],
   open: [A butterfly is heading south., A butterfly is gliding south on the autumn wind.]}
- {kind: stock, thing: ripe fruit, unit: pound, get: buy _, lose: feed _ to the butterflies, each: [0.5, 4],
   open: ["{Who} feeds blue morpho butterflies.", "At the butterfly house, {who} has learned that blue morphos sip mushy fruit."]}
- {kind: pack, put: pour _, thing: sugar water, unit: cup, into: in feeder, each: [0.25, 2], count: [2, 12],
   open: ["{Who} helps at a butterfly house.", "Butterflies land on {who}'s sleeves as {he} fills their feeders."]}
- {kind: make, make: sew _, product: butterfly cage, thing: netting, unit: yard, each: [0.5, 3], count: [2, 10], price: [5, 12],
   open: ["{Who} makes homes for young butterflies.", "{Who}'s soft cages keep chrysalises safe until the butterflies come out."]}
- {kind: shop, at: at the garden center, goods: {packet of flower seeds: [1, 3], milkweed plant: [2, 6], butterfly feeder: [6, 14]},
   open: ["{Who} wants butterflies to visit {his} yard.", "{Who} is picking out things that will bring butterflies to {his} yard."]}
- {kind: shop, at: at the butterfly house, goods: {cup of nectar: [1, 3], wing pattern chart: [1.5, 4], caterpillar kit: [9, 20], net cage: [7, 15]},
   open: ["{Who} wants to raise butterflies.", "{Who} is shopping for things to raise butterflies at home."]}
- {kind: event, who: the butterfly (it), doing: drying its new wings, then: visiting flowers, hours: [8, 17], minutes: [45, 170],
   open: [A butterfly has left its chrysalis., A brand-new butterfly has just crawled out of its chrysalis.]}
- {kind: event, doing: tagging monarch butterflies, then: watching them fly away, hours: [9, 17], minutes: [20, 125],
   open: ["{Who} helps scientists follow butterflies.", "{Who} is learning to put tiny stickers on butterflies' wings."]}
- {kind: flat, thing: flower bed, unit: foot, length: [4, 18], width: [3, 8], edge: fencing, edge_price: [1, 5], cover: mulch, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning a flower bed for butterflies.", "{Who} is planning a flower bed full of the colors that butterflies love."]}
- {kind: flat, thing: milkweed patch, unit: foot, length: [4, 16], width: [3, 8], edge: stone edging, edge_price: [1, 4], cover: compost, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planting a milkweed patch for butterflies.", "Monarch butterflies lay eggs only on milkweed, so {who} is planning a milkweed patch."]}
- {kind: flat, thing: puddling tray, unit: inch, length: [13, 24], width: [10, 16], edge: copper tape, cover: damp sand,
   open: ["{Who} is making a puddling tray for butterflies.", "Butterflies sip from wet sand, so {who} is making them a puddling tray."]}
- {kind: box, thing: butterfly cage, unit: inch, length: [12, 20], width: [10, 16], height: [12, 24],
   open: ["{Who} has a butterfly cage.", "A green chrysalis hangs from the top of {who}'s butterfly cage."]}
- {kind: pick, what: butterfly, options: [monarch, swallowtail, blue morpho, painted lady, buckeye], purpose: to paint, second: background, seconds: [leaf, flower, sky],
   open: ["{Who} admires the wings of butterflies.", "{Who} admires the wings of butterflies at the butterfly house."]}
- {kind: pick, what: flower, options: [milkweed, zinnia, aster, coneflower, phlox], purpose: to plant, second: place, seconds: [yard, school, park],
   open: ["{Who} plans a garden for butterflies.", "{Who} plans a garden for butterflies, with nectar all summer long."]}
- {kind: item, thing: milkweed leaf, unit: inch, each: [3, 7],
   open: ["{Who} picks a milkweed leaf for a monarch caterpillar.", "{Who} picks a milkweed leaf for a monarch caterpillar that will soon be a butterfly."]}
- {kind: item, thing: dish of fruit, unit: ounce, each: [4, 14],
   open: ["{Who} sets out a dish of fruit for the butterflies.", "{Who} sets out a dish of fruit for the butterflies, which uncurl their tongues to sip."]}
- {kind: item, thing: nectar feeder, unit: cup, each: [1, 4],
   open: ["{Who} fills a nectar feeder for the butterflies.", "{Who} fills a nectar feeder for the butterflies that flutter around the garden."]}
- {kind: outline, thing: wing patch,
   open: ["{Who} designs a wing patch for a butterfly costume.", "{Who} designs a wing patch for a butterfly costume in a monarch's orange and black."]}
- {kind: solid, thing: chrysalis house,
   open: ["{Who} makes a mesh chrysalis house.", "{Who} makes a mesh chrysalis house where butterflies can come out and dry their wings."]}
- {kind: lines, thing: flight paths,
   open: ["{Who} maps the flight paths of monarch butterflies between milkweed patches.", "{Who} maps the flight paths of monarch butterflies on their long trip south."]}
- {kind: tally, who: the microscope camera (it), do: count _, thing: wing scales, per: in study, each: [100000, 500000000], count: [2, 6],
   open: ["A microscope camera scans the wings of butterflies.", "A microscope camera looks at the tiny colored scales on a museum's butterflies."]}
