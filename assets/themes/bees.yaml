name: bees
also: [honeybees, bee, beekeeping]
family: bug
without: [jars, twigs, bark, soil, moss, mists, habitat, bug box, bug viewer, display case, exploring a log, eggs,
   bug zoo]
---
- {kind: tally, who: the bee (she), do: make _, thing: trips for nectar, per: on day, each: [4, 15], count: [2, 10],
   open: [A bee is gathering nectar., A worker bee zips back and forth between the clover and her hive.]}
- {kind: tally, who: the bee (she), do: visit _, thing: flowers, per: on day, each: [200, 900], count: [2, 7],
   open: [A bee buzzes through a meadow., A bee gets dusted with yellow pollen as she goes from flower to flower.]}
- {kind: tally, who: the queen bee (she), do: lay _, thing: eggs, per: on day, each: [1000, 2000], count: [2, 7],
   open: [A queen bee is busy in the hive., "A queen bee walks across the comb, laying an egg in each empty cell."]}
- {kind: tally, who: the bee (she), do: fly _, unit: mile, per: on trip, each: [0.25, 4], count: [2, 10],
   open: [A bee flies off to find flowers., "A bee has watched her sister's waggle dance and knows just where the flowers are."]}
- {kind: tally, who: the bee colony (it), do: make _, unit: pound, thing: honey, per: on day, each: [0.5, 5], count: [2, 10],
   open: [A bee colony is making honey., The whole bee colony hums as the workers fan nectar with their wings.]}
- {kind: stock, who: the beekeeper (he), thing: jars of honey, get: fill _, lose: sell _, each: [15, 200],
   open: ["A beekeeper's bees made lots of honey.", "The bees have had a good summer, and their beekeeper has honey to spare."]}
- {kind: stock, who: the bee colony (it), thing: cells of honey, get: fill _, lose: empty _, each: [500, 6000],
   open: [A bee colony stores honey., "Deep in the hive, a bee colony keeps its honey in cells made of wax."]}
- {kind: stock, who: the beekeeper (she), unit: quart, thing: sugar syrup, get: mix _, lose: feed _ to the bees, each: [0.5, 8],
   open: [A beekeeper feeds her bees., "Few flowers are blooming yet, so a beekeeper helps her bees with syrup."]}
- {kind: pack, who: the beekeeper (she), put: hang _, thing: honeycomb frames, into: in hive box, each: [5, 10], count: [3, 26],
   open: [A beekeeper gets hives ready for bees., A beekeeper is giving her bees more room to build their honeycomb.]}
- {kind: pack, who: the beekeeper (he), put: set _, thing: beehives, into: in orchard, each: [3, 9], count: [3, 25],
   open: [A beekeeper takes bees to the orchards., "The apple trees are blooming, so a beekeeper brings his bees to spread the pollen."]}
- {kind: pack, put: pack _, thing: jars of honey, into: in crate, each: [12, 24], count: [3, 22], price: [3, 8],
   open: ["{Who} helps with the bees' honey.", "{Who} has taken off {his} bee suit and is helping to pack the honey harvest."]}
- {kind: pack, who: the beekeeper (he), put: pour _, unit: cup, thing: honey, into: in jar, each: [0.5, 4], count: [2, 14],
   open: ["A beekeeper bottles his bees' honey.", "A beekeeper has spun the golden honey out of his bees' combs."]}
- {kind: make, make: build _, product: bee hotel, thing: hollow reeds, each: [8, 30], count: [3, 25], price: [5, 12],
   open: ["{Who} builds hotels for wild bees.", "Mason bees lay their eggs in hollow stems, so {who} builds bee hotels."]}
- {kind: make, make: make _, product: bee bath, thing: pebbles, each: [4, 9], count: [3, 28],
   open: ["{Who} makes drinking spots for bees.", "Thirsty bees need something to stand on, so {who} puts pebbles in shallow bee baths."]}
- {kind: make, make: make _, product: candle, unit: ounce, thing: beeswax, each: [1, 8], count: [2, 12], price: [2, 7],
   open: ["{Who} makes candles from beeswax.", "The bees have built extra comb, and {who} is melting the wax for candles."]}
- {kind: shop, at: at the beekeeping store, goods: {honeycomb frame: [2, 4], bee brush: [3, 7], bee veil: [10, 20], smoker: [15, 28]},
   open: ["{Who} is learning to keep bees.", "{Who} needs some gear before {he} can peek inside a beehive."]}
- {kind: shop, at: "at the beekeeper's stand", goods: {honey stick: [0.5, 1], beeswax candle: [2, 6], piece of honeycomb: [4, 9], jar of honey: [6, 12]},
   open: ["{Who} is shopping at a bee farm.", "{Who} has seen the bees at work and wants to take home what they made."]}
- {kind: event, who: the beekeeper (she), doing: checking the hives, then: spinning honey from the combs, hours: [9, 17], minutes: [30, 160],
   open: [A beekeeper visits her bees., A beekeeper zips up her white suit and puffs smoke to calm the bees.]}
- {kind: event, who: the bee (she), doing: gathering pollen, then: packing pollen in the comb, hours: [8, 17], minutes: [10, 60],
   open: [A worker bee has jobs to do., A worker bee leaves the hive with empty pollen baskets on her legs.]}
- {kind: flat, thing: bee garden, unit: foot, length: [4, 14], width: [3, 10], edge: edging, cover: clover, any_shape: true,
   open: ["{Who} is planting a bee garden.", "{Who} wants a bee garden that will buzz from spring until fall."]}
- {kind: flat, who: the beekeeper (he), thing: bee yard, unit: yard, length: [4, 14], width: [3, 10], edge: bear-proof fencing, cover: wood chips, any_shape: true,
   open: [A beekeeper is planning a bee yard., "Bears love honey, so a beekeeper is planning a safe bee yard for his hives."]}
- {kind: flat, who: the beekeeper (she), thing: honeycomb frame, unit: inch, length: [16, 19], width: [6, 11], cover: beeswax,
   open: [A beekeeper builds a frame for her bees., A beekeeper is making a honeycomb frame for the bees to fill.]}
- {kind: box, who: the beekeeper (he), thing: hive box, unit: inch, length: [18, 20], width: [13, 16], height: [6, 10],
   open: [A beekeeper adds a hive box for his bees., "The bees have filled their hive with honey, so a beekeeper stacks a new hive box on top."]}
- {kind: pick, what: bee, options: [honeybee, bumblebee, mason bee, carpenter bee, leafcutter bee], purpose: to study, second: topic, seconds: [nests, food, flight],
   open: ["{Who} watches bees in the garden.", "{Who} watches bees in the garden and sees that they are not all alike."]}
- {kind: pick, what: flower, options: [clover, lavender, sunflower, aster, bee balm], purpose: to plant, second: place, seconds: [yard, school, park],
   open: ["{Who} wants to feed the bees.", "{Who} wants to feed the bees with plenty of nectar and pollen."]}
- {kind: item, thing: honey dipper, unit: inch, each: [4, 7],
   open: ["{Who} tastes the bees' honey with a honey dipper.", "{Who} uses a honey dipper to taste honey straight from the bees' hive."]}
- {kind: item, thing: honeycomb frame, unit: pound, each: [4, 8],
   open: ["{Who} helps a beekeeper lift a honeycomb frame.", "{Who} helps a beekeeper lift a honeycomb frame that the bees have filled and capped."]}
- {kind: item, thing: hive feeder, unit: cup, each: [4, 8],
   open: ["{Who} fills a hive feeder with syrup for the bees.", "{Who} fills a hive feeder with syrup for the bees, since few flowers are blooming."]}
- {kind: outline, thing: honey label,
   open: ["{Who} helps collect honey from the beehives and designs a honey label for the jars.", "{Who} designs a honey label with a bee on it for jars from the backyard hive."]}
- {kind: solid, thing: beeswax candle,
   open: ["{Who} makes a beeswax candle.", "{Who} makes a beeswax candle from comb that the bees built."]}
- {kind: lines, thing: flight paths,
   open: ["{Who} maps the flight paths of some honeybees.", "{Who} maps the flight paths of some honeybees as they zip between patches of clover."]}
- {kind: tally, who: the bee farm (it), do: raise _, thing: bees, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A bee farm raises honeybees.", "A bee farm raises honeybees and ships them to beekeepers all over the country."]}
