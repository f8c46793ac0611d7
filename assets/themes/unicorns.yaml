name: unicorns
family: magic-creature
also: [unicorn, rainbow unicorns, magical unicorns]
without: [brew, sweeps, weaving, pour]
slots:
  thing: [rainbow crystals, star flowers, golden apples, sugar cubes]
  home: [the rainbow valley, the enchanted forest]
---
- {kind: tally, who: the unicorn (she), do: make _, thing: rainbows, per: on day, each: [2, 9], count: [2, 14],
   open: [A unicorn has a magic horn., "After every rain shower, a unicorn points her horn at the sky."]}
- {kind: tally, who: the unicorn (he), do: heal _, thing: flowers, per: in meadow, each: [20, 400], count: [2, 10],
   open: [A unicorn visits some dry meadows., "A touch of a unicorn's horn is bringing the dry meadows back to life."]}
- {kind: tally, who: the unicorn (she), do: leave _, thing: sparkles, per: on trail, each: [1000, 50000], count: [2, 8],
   open: [A unicorn gallops down the forest trails., The forest trails glitter wherever a unicorn has stepped.]}
- {kind: stock, thing: golden apples, get: pick _, lose: feed _ to the unicorns, each: [12, 150],
   open: ["{Who} helps at a unicorn ranch.", "In the Enchanted Valley, {who} has the job of feeding the unicorns."]}
- {kind: pack, put: put _, thing: baby unicorns, into: in pasture, each: [3, 9], count: [3, 25],
   open: ["{Who} looks after baby unicorns.", "It is spring at the unicorn ranch, and {who} is caring for the foals."]}
- {kind: pack, put: pack _, thing: unicorn cupcakes, into: in box, each: [4, 24], count: [3, 28], price: [5, 14],
   open: ["{Who} bakes unicorn cupcakes.", "{Who} is topping cupcakes with golden horns for the bake sale."]}
- {kind: make, make: make _, product: mane braid, thing: ribbons, each: [3, 7], count: [3, 28],
   open: ["{Who} gets the unicorns ready for a parade.", "{Who} is brushing the unicorns' manes before the Rainbow Parade."]}
- {kind: make, make: make _, product: unicorn crown, thing: flowers, each: [12, 36], count: [3, 25],
   open: ["{Who} makes crowns for the unicorns.", "{Who} has found a herd of unicorns and wants to bring them gifts."]}
- {kind: tally, who: the unicorn (she), do: gallop _, unit: mile, per: on night, each: [2, 12], count: [2, 10],
   open: [A unicorn runs in the moonlight., "Each night, a silver unicorn races across the Enchanted Valley."]}
- {kind: event, doing: brushing a unicorn, then: riding through the forest, hours: [8, 18], minutes: [20, 130],
   open: ["{Who} spends a day at a unicorn ranch.", "{Who} has been chosen to care for the queen's unicorn."]}
- {kind: flat, thing: unicorn pasture, unit: yard, length: [10, 40], width: [6, 20], edge: silver fencing, cover: clover, any_shape: true,
   open: ["{Who} plans a unicorn pasture.", "{Who} is planning a unicorn pasture at the end of a rainbow."]}
- {kind: stock, who: the unicorn (she), thing: wishing stars, get: collect _, lose: give _ to children, each: [100, 3000],
   open: [A unicorn listens for wishes., "Wishing stars drift into the Enchanted Valley, where a unicorn keeps them safe."]}
- {kind: pack, put: pack _, thing: golden apples, into: in unicorn feed bin, each: [13, 40], count: [3, 26],
   open: ["{Who} stores food for the unicorns.", "{Who} is getting the unicorn ranch ready for winter."]}
- {kind: make, make: make _, product: set of unicorn shoes|sets of unicorn shoes, thing: silver horseshoes, each: [4, 4], count: [3, 28],
   open: ["{Who} helps the unicorns' blacksmith.", "{Who} is making shoes light enough for a unicorn to gallop on a rainbow."]}
- {kind: make, make: make _, product: horn garland, thing: star flowers, each: [5, 18], count: [3, 30], price: [2, 6],
   open: ["{Who} makes garlands for toy unicorns' horns.", "{Who} is making flower garlands for toy unicorns to wear on their horns."]}
- {kind: stock, thing: horn polish, unit: cup, get: mix _, lose: use _, each: [0.25, 4],
   open: ["{Who} grooms the unicorns.", "{Who} wants every unicorn's horn to shine for the Rainbow Parade."]}
- {kind: pack, put: put _, thing: moonlight oats, unit: pound, into: in feed bucket, each: [0.5, 6], count: [2, 12],
   open: ["{Who} feeds the unicorn foals.", "The unicorn foals are nudging {who} with their tiny horns."]}
- {kind: make, make: make _, product: unicorn blanket, thing: rainbow cloth, unit: yard, each: [1, 4], count: [2, 12],
   open: ["{Who} keeps the unicorns warm.", "Snow is coming to the Enchanted Valley, and {who} is sewing for the unicorns."]}
- {kind: tally, who: the unicorn foal (she), do: drink _, thing: morning dew, unit: pint, per: on day, each: [0.5, 5], count: [2, 10],
   open: [A unicorn foal is growing her horn., A unicorn foal needs morning dew to make her horn grow strong.]}
- {kind: shop, at: at the toy store, goods: {mane ribbon: [0.5, 2], unicorn mane brush: [3, 7], plush unicorn: [10, 22]},
   open: ["{Who} is shopping for unicorn toys.", "{Who} wants to buy something new for {his} toy unicorn stable."]}
- {kind: shop, at: at the costume shop, goods: {golden horn: [1, 3], rainbow tail: [1.5, 4], unicorn mane wig: [5, 12]},
   open: ["{Who} is shopping for a unicorn costume.", "{Who} needs to buy a few things to dress up as a unicorn."]}
- {kind: event, who: the unicorn (she), doing: painting a rainbow with her horn, then: galloping across the clouds, hours: [7, 19], minutes: [15, 150],
   open: [A unicorn wakes up after a storm., "The rain has stopped, and a unicorn has work to do."]}
- {kind: flat, thing: unicorn stall, unit: foot, length: [6, 14], width: [4, 8], edge: silver railing, cover: cloud fluff, any_shape: true,
   open: ["{Who} builds a unicorn stall.", "A unicorn foal is on the way, so {who} is building a unicorn stall."]}
- {kind: flat, who: the unicorn (she), thing: clover patch, unit: yard, length: [4, 12], width: [3, 8], edge: rainbow ribbon, cover: stardust, any_shape: true,
   open: [A unicorn grows a clover patch with her horn., "A unicorn touches her horn to the ground, and a clover patch springs up."]}
- {kind: box, thing: unicorn water trough, unit: foot, length: [4, 9], width: [2, 3], height: [2, 3],
   open: ["{Who} fills a unicorn water trough.", "{Who} is filling a unicorn water trough from the rainbow waterfall."]}
- {kind: pick, what: mane color, options: [pink, lavender, silver, rainbow, sky blue], purpose: to use, second: horn, seconds: [gold, crystal, pearl],
   open: ["{Who} paints a unicorn.", "{Who} is painting a unicorn prancing through the clouds."]}
- {kind: pick, what: treat, options: [golden apple, star flower, moonberry, clover, honey cake], purpose: to leave out, second: place, seconds: [meadow, waterfall, forest],
   open: ["{Who} hopes to meet a unicorn.", "{Who} has spotted glittery hoofprints and wants to befriend a unicorn."]}
- {kind: item, thing: unicorn horn, unit: inch, each: [4, 7],
   open: ["{Who} makes a unicorn horn for a headband.", "{Who} is twisting a unicorn horn out of golden felt."]}
- {kind: item, thing: silver horseshoe, unit: ounce, each: [3, 12],
   open: ["{Who} finds a silver horseshoe from a unicorn.", "{Who} has found a silver horseshoe that a unicorn lost at the end of a rainbow."]}
- {kind: item, thing: crystal pail, unit: gallon, each: [2, 5],
   open: ["{Who} fills a crystal pail for a unicorn.", "{Who} carries a crystal pail of spring water to a thirsty unicorn."]}
- {kind: outline, thing: magic mark,
   open: ["{Who} draws the magic mark on a unicorn's forehead.", "{Who} is drawing a magic mark that glows whenever a unicorn uses her horn."]}
- {kind: solid, thing: horn crystal,
   open: ["{Who} makes a horn crystal for a unicorn.", "{Who} is shaping a horn crystal to hold the magic of a unicorn."]}
- {kind: lines, thing: light beams,
   open: ["{Who} draws light beams from the horn of a unicorn.", "{Who} is painting the light beams that a unicorn sends across the night sky."]}
- {kind: tally, who: "the unicorn herd (it)", do: scatter _, thing: sparkles, per: on night, each: [100000, 600000000], count: [2, 6],
   open: ["A unicorn herd gallops across the sky.", "A unicorn herd leaves a trail of sparkles, and the fairies count them all."]}
