name: dragons
family: magic-creature
also: [dragon, baby dragons, fire dragons]
slots:
  thing: [rubies, gold coins, fire crystals, emeralds]
  home: [the fiery volcano, the crystal caves]
---
- {kind: tally, who: the young dragon (he), do: blow _, thing: smoke rings, per: on day, each: [3, 30], count: [2, 10],
   open: [A young dragon is learning to breathe fire., "A young dragon cannot make flames yet, but he practices every day."]}
- {kind: tally, who: the dragon (she), do: fly _, thing: miles, per: on day, each: [40, 500], count: [2, 10],
   open: [A dragon is crossing the mountains., A dragon spreads her wings and sets off for her winter cave.]}
- {kind: tally, who: the dragon (he), do: collect _, thing: gold coins, per: in year, each: [2000, 90000], count: [2, 10],
   open: [A dragon keeps a hoard of treasure., A dragon wants a pile of gold big enough to sleep on.]}
- {kind: stock, who: the dragon (she), thing: rubies, get: find _, lose: give _ to her hatchlings, each: [15, 300],
   open: [A dragon guards a cave of jewels., A mother dragon knows every jewel in her cave.]}
- {kind: pack, put: put _, thing: dragon eggs, into: in nest, each: [3, 8], count: [3, 28],
   open: ["{Who} works at a dragon hatchery.", "{Who} wears thick gloves at the hatchery, because dragon eggs are hot."]}
- {kind: pack, put: put _, thing: fish, into: in barrel, each: [15, 60], count: [3, 30],
   open: ["{Who} feeds the dragons.", "The dragons are back from flying practice, and {who} is getting their dinner."]}
- {kind: make, make: make _, product: dragon saddle, thing: buckles, each: [4, 9], count: [2, 25],
   open: ["{Who} is training to be a dragon rider.", "{Who} is helping to make gear for the new dragon riders."]}
- {kind: make, make: make _, product: shield, thing: dragon scales, each: [14, 60], count: [2, 20],
   open: ["{Who} gathers the scales that dragons shed.", "{Who} has learned that old dragon scales make fireproof shields."]}
- {kind: tally, who: the baby dragon (she), do: eat _, thing: fish, unit: pound, per: on day, each: [1, 12], count: [2, 10],
   open: [A baby dragon has just hatched., A baby dragon is growing fast and is always hungry.]}
- {kind: event, doing: "polishing a dragon's scales", then: flying over the mountains, hours: [7, 19], minutes: [25, 150],
   open: ["{Who} is at dragon rider school.", "{Who} has been matched with a dragon of {his} own."]}
- {kind: flat, thing: dragon pen, unit: yard, length: [8, 24], width: [5, 12], edge: stone wall, cover: fireproof tile, any_shape: true,
   open: ["{Who} plans a dragon pen.", "The baby dragons keep scorching the grass, so {who} is planning a new dragon pen."]}
- {kind: stock, who: the dragon (he), thing: gold coins, get: find _, lose: give _ to the village, each: [1000, 40000],
   open: [A dragon sleeps on a pile of gold., A dragon knows his hoard so well that he can feel a missing coin.]}
- {kind: pack, put: put _, thing: plastic gems, into: in toy chest, each: [14, 60], count: [3, 22], price: [2, 6],
   open: ["{Who} makes treasure hoards for toy dragons.", "{Who} wants each of {his} toy dragons to have a hoard to guard."]}
- {kind: make, make: make _, product: dragon mask, thing: felt spikes, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} makes dragon masks for a fair.", "{Who} is making spiky dragon masks that seem to breathe paper fire."]}
- {kind: make, make: make _, product: fireproof cloak, thing: dragon scales, each: [20, 70], count: [3, 22],
   open: ["{Who} makes gear for dragon riders.", "The dragons have shed their scales, and {who} knows just what to do with them."]}
- {kind: stock, who: the dragon (she), thing: coal, unit: pound, get: dig up _, lose: eat _, each: [0.5, 12],
   open: [A dragon needs fuel for her fire., A dragon has found that a snack of coal makes her flames hotter.]}
- {kind: pack, put: put _, thing: scale oil, unit: cup, into: in bottle, each: [0.25, 3], count: [2, 12],
   open: ["{Who} cares for itchy baby dragons.", "Baby dragons itch when they grow new scales, and {who} has the cure."]}
- {kind: make, make: make _, product: dragon harness|dragon harnesses, thing: leather, unit: yard, each: [2, 9], count: [2, 12],
   open: ["{Who} works at the dragon stables.", "The young dragons are ready to carry riders, and {who} is making their gear."]}
- {kind: tally, who: the young dragon (he), do: fly _, unit: mile, per: in lesson, each: [0.5, 9], count: [2, 8],
   open: [A young dragon takes flying lessons., A young dragon has finally grown into his wings and is taking flying lessons.]}
- {kind: shop, at: at the toy store, goods: {toy dragon egg: [1, 4], baby dragon figure: [3, 7], dragon puppet: [6, 15]},
   open: ["{Who} shops for toy dragons.", "{Who} is shopping for toys to fill a pretend dragon cave."]}
- {kind: shop, at: at the costume shop, goods: {dragon claw: [1, 3], dragon tail: [3, 7], pair of dragon wings: [8, 18]},
   open: ["{Who} shops for a dragon costume.", "{Who} is shopping for a costume to be a fire-breathing dragon."]}
- {kind: event, who: the dragon (she), doing: warming her eggs, then: teaching her hatchlings to fly, hours: [7, 19], minutes: [20, 190],
   open: [A dragon has a busy day in her cave., A dragon has a nest of eggs and a cave full of hatchlings.]}
- {kind: flat, who: the dragon (she), thing: nest, unit: yard, length: [4, 12], width: [3, 8], edge: stone edging, cover: warm ash, any_shape: true,
   open: [A dragon builds a nest for her eggs., A dragon has found a warm ledge inside a volcano for her nest.]}
- {kind: flat, thing: dragon lair, unit: foot, length: [4, 8], width: [3, 6], edge: stone trim, edge_price: [1, 3], cover: gold foil, cover_price: [1, 3], any_shape: true,
   open: ["{Who} builds a dragon lair for a play.", "{Who} is building a dragon lair where the dragon in a play will guard its gold."]}
- {kind: box, thing: dragon egg warmer, unit: inch, length: [16, 36], width: [12, 24], height: [10, 20],
   open: ["{Who} builds a dragon egg warmer.", "{Who} has found a dragon egg and is building a dragon egg warmer."]}
- {kind: pick, what: kind of dragon, options: [fire, ice, storm, forest, sea], purpose: to draw, second: lair, seconds: [cave, volcano, castle],
   open: ["{Who} makes a field guide to dragons.", "{Who} is starting a new page in a guide for dragon keepers."]}
- {kind: pick, what: treasure, options: [ruby, crown, gold coin, emerald, goblet], purpose: to add to the hoard, second: scale color, seconds: [red, green, black],
   open: ["{Who} paints a dragon on its hoard.", "{Who} is painting a dragon curled around its treasure."]}
- {kind: item, thing: dragon scale, unit: inch, each: [2, 6],
   open: ["{Who} finds a dragon scale.", "{Who} has found a shiny dragon scale outside a smoky cave."]}
- {kind: item, thing: dragon egg, unit: pound, each: [4, 20],
   open: ["{Who} cares for a dragon egg.", "{Who} is keeping a dragon egg warm until it hatches."]}
- {kind: item, thing: water trough, unit: gallon, each: [5, 20],
   open: ["{Who} fills a water trough for a dragon.", "{Who} is filling a water trough for a dragon that is thirsty from breathing fire."]}
- {kind: outline, thing: dragon rider's crest,
   open: ["{Who} draws wings and flames on a dragon rider's crest.", "{Who} is designing a dragon rider's crest to paint on the saddle of {his} dragon."]}
- {kind: solid, thing: jewel,
   open: ["{Who} makes a jewel for a dragon's hoard.", "{Who} is making a jewel for a toy dragon to guard."]}
- {kind: lines, thing: lair tunnels,
   open: ["{Who} maps the lair tunnels of a dragon.", "{Who} is drawing the lair tunnels that lead to a sleeping dragon."]}
- {kind: tally, who: "the dragon clan (it)", do: gather _, thing: gold coins, per: in century, each: [100000, 600000000], count: [2, 6],
   open: ["A dragon clan guards a mountain of gold.", "A dragon clan knows every coin in its enormous hoard."]}
