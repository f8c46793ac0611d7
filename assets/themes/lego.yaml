name: LEGO
family: building-toy
topic: LEGO bricks
also: [Legos, LEGO bricks, LEGO sets, building LEGO, building with Legos, LEGO building]
---
- {kind: tally, do: put together _, thing: minifigures, per: on day, each: [3, 14], count: [2, 10],
   open: ["{Who} is filling {his} LEGO city with people.", "{Who} mixes heads, hats, and legs to make new people for {his} LEGO city."]}
- {kind: tally, do: finish _, thing: steps, per: on day, each: [12, 90], count: [2, 8],
   open: ["{Who} has a big new LEGO set.", "{Who} is following the instruction book for a LEGO spaceship."]}
- {kind: tally, who: the Master Builder (she), do: use _, thing: bricks, per: in week, each: [2000, 20000], count: [2, 12],
   open: [A Master Builder works at LEGOLAND., A Master Builder is making a life-size giraffe for LEGOLAND.]}
- {kind: tally, do: lay _, thing: LEGO track, unit: foot, per: on day, each: [1, 9], count: [2, 8],
   open: ["{Who} builds a LEGO railway.", "{Who} wants {his} LEGO train to run all the way around the room."]}
- {kind: tally, who: the LEGO factory (it), do: make _, thing: minifigures, per: in hour, each: [5000, 60000], count: [2, 8],
   open: [The LEGO factory is making minifigures., Machines at the LEGO factory print smiles on tiny yellow heads.]}
- {kind: tally, who: the LEGO car (it), do: roll _, unit: meter, per: on test run, each: [0.5, 6], count: [2, 8],
   open: ["A LEGO car is being tested on a ramp.", "A LEGO car with a minifigure at the wheel zooms down a ramp again and again."]}
- {kind: stock, thing: LEGO bricks, get: get _, lose: give away _, each: [40, 600],
   open: ["{Who} shares LEGO bricks with friends.", "{Who} is digging through {his} LEGO bin to help a friend finish a spaceship."]}
- {kind: stock, thing: minifigures, get: get _, lose: trade away _, each: [8, 60],
   open: ["{Who} collects LEGO minifigures.", "{Who} is hoping to trade for a LEGO Ninjago minifigure."]}
- {kind: pack, put: put _, thing: minifigures, into: in train car, each: [3, 8], count: [3, 14],
   open: ["{Who} has built a LEGO train.", "The LEGO train is about to leave the station that {who} built."]}
- {kind: pack, put: sort _, thing: LEGO bricks, into: in drawer, each: [30, 200], count: [3, 24], price: [2, 6],
   open: ["{Who} sorts {his} LEGO bricks.", "{Who} is tired of hunting for the right LEGO piece."]}
- {kind: pack, put: put _, thing: minifigure knights, into: on castle tower, each: [3, 9], count: [3, 22],
   open: ["{Who} has built a LEGO castle.", "A LEGO dragon is coming, and {who} is getting the castle ready."]}
- {kind: pack, put: put _, thing: LEGO bricks, unit: pound, into: in tub, each: [0.5, 4], count: [2, 12], price: [2, 5],
   open: ["{Who} has a mountain of loose LEGO bricks.", "{Who} has taken apart all {his} old LEGO sets to build something new."]}
- {kind: make, make: build _, product: LEGO car, thing: wheels, each: [4, 4], count: [3, 30],
   open: ["{Who} plans a LEGO race.", "{Who} is building LEGO cars to race down a ramp."]}
- {kind: make, make: build _, product: LEGO flower, thing: pieces, each: [6, 24], count: [3, 30], price: [2, 6],
   open: ["{Who} makes flowers out of LEGO pieces.", "{Who} is building LEGO flowers that will never need water."]}
- {kind: make, make: build _, product: LEGO spaceship, thing: bricks, each: [25, 120], count: [3, 22], price: [4, 10],
   open: ["{Who} builds LEGO spaceships to sell.", "{Who} snaps wings, cockpits, and rocket boosters onto {his} LEGO spaceships."]}
- {kind: make, who: the Master Builder (he), make: build _, product: LEGO penguin, thing: bricks, unit: kilogram, each: [0.5, 9], count: [2, 10],
   open: [A Master Builder makes animals for LEGOLAND., A Master Builder is snapping black and white LEGO bricks into life-size penguins.]}
- {kind: shop, at: at the LEGO Store, goods: {brick separator: [1.5, 3], minifigure: [3, 5], baseplate: [7, 12]},
   open: ["{Who} needs parts for a LEGO city.", "{Who} has planned every street of {his} LEGO city and needs a few more things."]}
- {kind: shop, at: at the used brick shop, goods: {minifigure helmet: [0.25, 1], LEGO horse: [2, 5], castle door: [1, 3]},
   open: ["{Who} needs parts for a LEGO castle.", "The minifigure knights that {who} collects are missing a few things."]}
- {kind: event, doing: sorting bricks, then: building a pirate ship, hours: [9, 19], minutes: [25, 160],
   open: ["{Who} dumps out {his} LEGO bin.", "{Who} has a LEGO idea that will take up the whole table."]}
- {kind: event, doing: building a LEGO race car, then: snapping together a garage, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} opens a new LEGO set.", "{Who} has torn open the numbered bags of a new LEGO set."]}
- {kind: flat, thing: LEGO park, unit: inch, length: [8, 20], width: [5, 10], edge: LEGO fencing, cover: green tile, any_shape: true,
   open: ["{Who} plans a LEGO park.", "The minifigures in {who}'s city need somewhere to play, so {he} is planning a LEGO park."]}
- {kind: flat, thing: LEGO castle yard, unit: inch, length: [5, 14], width: [3, 9], edge: gray brick wall, cover: flat tile, any_shape: true,
   open: ["{Who} lays out a LEGO castle yard.", "{Who} is marking off a castle yard for {his} minifigure knights on a LEGO baseplate."]}
- {kind: flat, who: the Master Builder (she), thing: LEGO mosaic, unit: foot, length: [8, 20], width: [4, 10], edge: black trim, edge_price: [2, 5], cover: colored tile, cover_price: [8, 20],
   open: [A Master Builder plans a LEGO mosaic., A Master Builder is making a dragon picture out of tiny LEGO tiles.]}
- {kind: box, thing: LEGO tower, unit: inch, length: [4, 10], width: [3, 8], height: [10, 30],
   open: ["{Who} stacks up a LEGO tower.", "{Who} overlaps the bricks so that {his} LEGO tower will not topple."]}
- {kind: pick, what: LEGO theme, options: [City, Ninjago, Friends, Technic, Creator], purpose: to build next, second: set size, seconds: [small, medium, large],
   open: ["{Who} has room for a new LEGO set.", "{Who} is paging through the LEGO catalog."]}
- {kind: pick, what: minifigure, options: [astronaut, pirate, knight, chef, wizard], purpose: to build, second: accessory, seconds: [map, flag, lantern],
   open: ["{Who} digs through LEGO minifigure parts.", "{Who} is snapping together heads and legs at the LEGO store."]}
- {kind: item, thing: Technic beam, unit: inch, each: [3, 7],
   open: ["{Who} finds a LEGO Technic beam.", "{Who} needs a LEGO Technic beam to finish a crane."]}
- {kind: item, thing: LEGO Millennium Falcon, unit: pound, each: [4, 14],
   open: ["{Who} has built a LEGO Millennium Falcon.", "{Who} is carefully moving a LEGO Millennium Falcon to a shelf."]}
- {kind: item, thing: LEGO head jar, unit: cup, each: [2, 4],
   open: ["{Who} washes a LEGO head jar.", "{Who} has emptied the bricks from a yellow LEGO head jar and filled it with water."]}
- {kind: outline, thing: LEGO mosaic,
   open: ["{Who} plans a LEGO mosaic to build from flat bricks.", "{Who} is coloring a plan for a LEGO mosaic of tiny tiles."]}
- {kind: solid, thing: minifigure hideout,
   open: ["{Who} builds a LEGO minifigure hideout.", "{Who} is snapping LEGO bricks together into a minifigure hideout."]}
- {kind: lines, thing: train tracks,
   open: ["{Who} plans train tracks for a LEGO city.", "{Who} is drawing the train tracks that will carry minifigures across a LEGO city."]}
- {kind: tally, who: "the LEGO factory (it)", do: mold _, thing: bricks, per: in week, each: [100000, 600000000], count: [2, 6],
   open: ["A LEGO factory makes bricks day and night.", "Machines at a LEGO factory press melted plastic into bricks."]}
