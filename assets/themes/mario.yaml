name: Mario
family: adventure-game
also: [Super Mario, Super Mario Bros, Mario Bros, Mario and Luigi, Mario Odyssey, Mario Wonder]
without: [new moves, camp]
slots:
  hero: [Mario (he), Luigi (he), Princess Peach (she), Toad (he), Yoshi (he)]
  item: [coins, gold coins, purple coins, flower coins]
  place: [the Mushroom Kingdom, the Sand Kingdom, the Flower Kingdom, Dinosaur Land]
---
- {kind: tally, who: Mario (he), other: Luigi (he), do: collect _, thing: coins, per: in level, each: [20, 180], count: [2, 16],
   open: [Mario runs through level after level., "Mario is bumping every block in every level on the way to Bowser's castle."]}
- {kind: tally, who: Luigi (he), other: Mario (he), do: jump over _, thing: Goombas, per: in level, each: [3, 18], count: [2, 12],
   open: [Luigi hurries through the levels to find Mario., "The levels of the Mushroom Kingdom are crawling with Goombas, but Luigi is a great jumper."]}
- {kind: tally, do: score _, thing: points, per: in level, each: [2000, 60000], count: [2, 8],
   open: ["{Who} plays Super Mario Bros.", "{Who} helps Mario reach the top of the flagpole in level after level."]}
- {kind: tally, who: Yoshi (he), do: eat _, thing: fruit, unit: pound, per: on day, each: [1, 12], count: [2, 10],
   open: [Yoshi is hungry after carrying Mario., Carrying Mario all over Dinosaur Land gives Yoshi a huge appetite.]}
- {kind: tally, who: Wario (he), other: Mario (he), do: grab _, thing: coins, per: in kingdom, each: [1200, 9000], count: [2, 10],
   open: [Wario wants more coins than Mario., Wario is racing Mario from kingdom to kingdom in search of gold.]}
- {kind: tally, who: Mario (he), other: Luigi (he), do: travel _, unit: mile, per: in warp pipe, each: [0.25, 4], count: [2, 10],
   open: [Mario jumps into some warp pipes., Mario is taking warp pipes as shortcuts across the Mushroom Kingdom.]}
- {kind: stock, who: Mario (he), thing: coins, get: grab _, lose: "spend _ at Toad's shop", each: [20, 400],
   open: [Mario needs power-ups., Mario is getting ready to rescue Princess Peach from Bowser.]}
- {kind: stock, who: Luigi (he), thing: Fire Flowers, get: find _, lose: give _ to Mario, each: [8, 60],
   open: [Luigi saves power-ups for Mario., Luigi is hitting every Question Block that he can reach.]}
- {kind: stock, who: Luigi (he), thing: green pipe, unit: yard, get: get _, lose: use _ for repairs, each: [1, 12],
   open: [Luigi fixes warp pipes with Mario., "Piranha Plants have chewed up the warp pipes, so Luigi has plumbing to do."]}
- {kind: pack, who: Toad (he), put: pack _, thing: Super Mushrooms, into: in chest, each: [3, 9], count: [3, 28],
   open: [Toad has gifts for Mario., Toad is filling his house with surprises for Mario and Luigi.]}
- {kind: pack, put: put _, thing: coins, into: in bonus area, each: [15, 60], count: [2, 16],
   open: ["{Who} builds a level in Super Mario Maker.", "{Who} is hiding bonus areas under the warp pipes in {his} own Mario level."]}
- {kind: pack, who: Bowser (he), put: put _, thing: Koopa Troopas, into: on airship, each: [4, 9], count: [3, 25],
   open: [Bowser gets his airships ready., Bowser is sure that Mario will never get past his new fleet of airships.]}
- {kind: pack, who: Yoshi (he), put: put _, thing: spotted eggs, into: in basket, each: [4, 12], count: [3, 25],
   open: [Yoshi gathers his eggs., Yoshi is packing eggs for his next adventure with Mario.]}
- {kind: pack, who: Princess Peach (she), put: pour _, thing: water, unit: liter, into: in Fire Flower pot, each: [0.25, 2], count: [2, 12],
   open: [Princess Peach waters her Fire Flowers., Princess Peach is growing power-ups for Mario in the castle garden.]}
- {kind: make, make: build _, product: staircase, thing: brick blocks, each: [6, 36], count: [2, 20],
   open: ["{Who} designs a course in Super Mario Maker.", "{Who} wants Mario to have a big climb before he reaches the flagpole."]}
- {kind: make, who: Princess Peach (she), make: bake _, product: cake, thing: strawberries, each: [4, 12], count: [3, 25],
   open: [Princess Peach is baking for Mario., Princess Peach has invited Mario and all the Toads to the castle for cake.]}
- {kind: make, who: Bowser (he), make: build _, product: castle bridge, thing: stone blocks, each: [14, 60], count: [3, 22],
   open: [Bowser fixes up his castles., "Mario keeps dropping Bowser's bridges into the lava, so Bowser needs new ones."]}
- {kind: make, who: Toad (he), make: make _, product: power-up basket, thing: Super Mushrooms, each: [3, 8], count: [3, 28],
   open: [Toad runs a shop in the Mushroom Kingdom., "Toad sells power-ups to heroes who are on their way to Bowser's castle."]}
- {kind: shop, at: at the toy store, goods: {toy Super Mushroom: [1, 3], toy Fire Flower: [2, 5], light-up Super Star: [6, 12]},
   open: ["{Who} shops for toy power-ups for Mario.", "{Who} is buying power-ups to help {his} toy Mario get past Bowser."]}
- {kind: shop, at: at the costume shop, goods: {Mario mustache: [0.5, 2], pair of white gloves|pairs of white gloves: [2, 6], Luigi cap: [6, 14]},
   open: ["{Who} is shopping for Mario and Luigi costumes.", "{Who} is buying costumes so that {he} and a friend can be Mario and Luigi."]}
- {kind: event, who: Mario (he), doing: exploring warp pipes, then: "climbing Bowser's castle", hours: [8, 19], minutes: [20, 150],
   open: [Mario is off to find Princess Peach., "Bowser is up to his old tricks, and Mario is on his way."]}
- {kind: event, who: Luigi (he), doing: riding Yoshi, then: sneaking through a Ghost House, hours: [9, 19], minutes: [20, 130],
   open: [Luigi is looking for Mario., "Mario is missing, so Luigi has to be brave and face the Boos."]}
- {kind: flat, who: Princess Peach (she), thing: flower bed, unit: yard, length: [4, 14], width: [3, 8], edge: white fencing, cover: soil, any_shape: true,
   open: [Princess Peach plans a flower bed., Princess Peach wants a flower bed where she can grow Fire Flowers for Mario.]}
- {kind: flat, who: Bowser (he), thing: lava pit, unit: meter, length: [4, 14], width: [3, 8], edge: spiked fencing, cover: lava, any_shape: true,
   open: [Bowser adds a lava pit to his castle., Bowser hopes that a new lava pit will finally stop Mario.]}
- {kind: flat, who: Toad (he), thing: Yoshi pen, unit: yard, length: [14, 30], width: [8, 16], edge: fencing, cover: grass,
   open: [Toad builds a Yoshi pen for Mario., "Mario's Yoshi eggs have all hatched, so Toad is planning a Yoshi pen."]}
- {kind: box, who: Mario (he), thing: coin room, unit: meter, length: [5, 14], width: [3, 8], height: [3, 6],
   open: [Mario drops into a coin room., Mario slides down a warp pipe and lands in a secret coin room.]}
- {kind: pick, what: character, options: [Mario, Luigi, Peach, Toad, Yoshi], purpose: to play as, second: world, seconds: [desert, ice land, jungle],
   open: ["{Who} starts a new Super Mario game.", "{Who} is setting out to save the Mushroom Kingdom in Super Mario."]}
- {kind: pick, what: power-up, options: [Super Mushroom, Fire Flower, Super Star, Super Leaf, Ice Flower], purpose: to hide in the block, second: level type, seconds: [castle, underground, airship],
   open: ["{Who} adds a block to a Super Mario Maker level.", "{Who} is placing a question block in a new Super Mario Maker level."]}
- {kind: item, thing: Goomba figure, unit: inch, each: [2, 6],
   open: ["{Who} has a Goomba figure from Mario.", "{Who} sets a Goomba figure in the path of a toy Mario."]}
- {kind: item, thing: plush Yoshi, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Yoshi from Mario.", "{Who} gives a toy Mario a ride on a plush Yoshi."]}
- {kind: item, thing: Warp Pipe mug, unit: cup, each: [1, 2],
   open: ["{Who} drinks from a Mario Warp Pipe mug.", "{Who} sips cocoa from a green Warp Pipe mug while playing Mario."]}
- {kind: outline, thing: goal flag,
   open: ["{Who} draws a goal flag for Mario to grab after he gets past Bowser.", "{Who} is designing the goal flag that Mario will reach at the end of a level."]}
- {kind: solid, thing: power-up holder,
   open: ["{Who} designs a power-up holder for Mario to bump for a Super Mushroom.", "{Who} is making a model of a power-up holder that could hide a Fire Flower for Mario."]}
- {kind: lines, thing: Warp Pipes,
   open: ["{Who} draws the Warp Pipes for a Mario level.", "{Who} is planning the Warp Pipes that will take Mario to Bowser's castle."]}
- {kind: tally, who: "the Mario server (it)", do: count _, thing: collected coins, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A Mario server tracks the coins that players grab.", "Players all over the world hit question blocks, and a Mario server adds up their coins."]}
