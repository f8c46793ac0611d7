name: "Five Nights at Freddy's"
family: spooky-game
also: [FNAF, "5 Nights at Freddy's", Freddy Fazbear, Five Nights at Freddys]
without: [hide, footsteps, dark, tiptoe, sneak]
slots:
  hero: [Freddy (he), Chica (she), Bonnie (he), Foxy (he)]
---
- {kind: tally, do: make _, thing: camera checks, per: on night, each: [15, 120], count: [2, 5],
   open: ["{Who} is the night guard at Freddy Fazbear's Pizza.", "Each night, {who} watches the cameras to see where Freddy has wandered."]}
- {kind: tally, who: Freddy Fazbear (he), do: sing _, thing: songs, per: at party, each: [3, 9], count: [2, 14],
   open: [Freddy Fazbear performs at birthday parties., Freddy Fazbear tips his top hat and takes the stage at every party.]}
- {kind: tally, who: Chica (she), do: serve _, thing: pizzas, per: on day, each: [20, 180], count: [2, 14],
   open: ["Chica works at Freddy Fazbear's Pizza.", "Chica is clattering around the kitchen at Freddy Fazbear's Pizza."]}
- {kind: tally, who: Chica (she), do: use _, thing: cheese, unit: pound, per: for party, each: [1, 9], count: [2, 10],
   open: ["Chica makes pizza for Freddy's parties.", "Chica never skimps on the cheese for parties at Freddy Fazbear's Pizza."]}
- {kind: tally, who: Foxy (he), do: find _, thing: Faz-Tokens, per: in month, each: [1200, 9000], count: [2, 10],
   open: [Foxy the pirate hunts for treasure., "Foxy checks under every arcade game at Freddy Fazbear's Pizza."]}
- {kind: tally, who: the Puppet (it), do: hand out _, thing: prize tickets, per: in week, each: [1200, 9000], count: [2, 10],
   open: [The Puppet runs the Prize Corner for Freddy Fazbear., "When the music box plays at Freddy Fazbear's Pizza, the Puppet pops up with prizes."]}
- {kind: tally, who: Foxy (he), do: use _, thing: oil, unit: cup, per: in week, each: [0.25, 3], count: [2, 10],
   open: [Foxy the animatronic has squeaky joints., Foxy oils his hook and his jaw before he leaves Pirate Cove.]}
- {kind: stock, thing: arcade tickets, get: win _, lose: spend _ on prizes, each: [25, 500],
   open: ["{Who} visits Freddy Fazbear's Pizza.", "{Who} has {his} eye on a Foxy plush at Freddy Fazbear's Pizza."]}
- {kind: stock, who: Balloon Boy (he), thing: balloons, get: blow up _, lose: hand out _, each: [15, 200],
   open: [Balloon Boy greets guests for Freddy Fazbear., "Balloon Boy giggles and says hello to everyone at Freddy Fazbear's Pizza."]}
- {kind: stock, who: the mechanic (she), thing: wire, unit: yard, get: get _, lose: use _ to fix Bonnie, each: [1, 12],
   open: ["A mechanic fixes Freddy Fazbear's band.", "Bonnie's ears have stopped wiggling, so a mechanic takes him to Parts and Service."]}
- {kind: pack, who: Chica (she), put: put _, thing: cupcakes, into: on tray, each: [4, 12], count: [3, 28],
   open: [Chica gets ready for a party with Freddy., "There is a birthday at Freddy Fazbear's Pizza, and Chica is bringing dessert."]}
- {kind: pack, who: Foxy (he), put: put _, thing: gold tokens, into: in treasure chest, each: [15, 80], count: [3, 20],
   open: [Foxy tidies up Pirate Cove., "Behind the curtain at Freddy Fazbear's Pizza, Foxy is sorting his treasure."]}
- {kind: pack, who: Freddy Fazbear (he), put: put _, thing: party hats, into: on table, each: [4, 9], count: [3, 25],
   open: [Freddy Fazbear sets up the dining area., Freddy Fazbear wants every table ready before his band takes the stage.]}
- {kind: pack, who: Freddy Fazbear (he), put: pour _, thing: Fizzy Faz, unit: liter, into: in pitcher, each: [0.5, 3], count: [2, 12],
   open: [Freddy Fazbear serves his own soda., Freddy Fazbear is bringing drinks to a party at the Mega Pizzaplex.]}
- {kind: make, who: Bonnie (he), make: fix _, product: guitar, thing: strings, each: [6, 6], count: [2, 12],
   open: ["Bonnie plays guitar in Freddy's band.", Bonnie has rocked so hard with Freddy that all his guitars need new strings.]}
- {kind: make, who: the mechanic (she), make: repair _, product: animatronic, thing: bolts, each: [8, 40], count: [2, 12],
   open: ["A mechanic works at Freddy Fazbear's Pizza.", "Freddy and his friends are squeaking, so a mechanic has come to help."]}
- {kind: make, who: Chica (she), make: make _, product: Fazbear pizza, thing: pepperoni slices, each: [14, 36], count: [3, 28], price: [7, 14],
   open: ["Chica cooks at Freddy Fazbear's Pizza.", Chica has put on her bib and set Mr. Cupcake on the counter to watch her cook.]}
- {kind: make, who: the Puppet (it), make: make _, product: Freddy plush, thing: buttons, each: [3, 6], count: [3, 28], price: [5, 12],
   open: [The Puppet fills the Prize Corner., "The Puppet is making little Freddy Fazbears, each with a top hat and a bow tie."]}
- {kind: shop, at: at the Prize Corner, goods: {Foxy eye patch: [1, 3], Freddy mask: [3, 7], Bonnie plush: [8, 16]},
   open: ["{Who} shops for a souvenir at Freddy Fazbear's Pizza.", "Freddy Fazbear's show has ended, and {who} wants to buy something to remember it by."]}
- {kind: shop, who: the night guard (he), at: at the hardware store, goods: {flashlight battery: [1, 3], door button: [2, 6], security camera: [12, 24]},
   open: ["The night guard needs supplies for Freddy Fazbear's Pizza.", The night guard wants his office ready before Freddy starts to wander.]}
- {kind: event, who: Freddy Fazbear (he), doing: singing on stage, then: greeting guests, hours: [10, 20], minutes: [20, 130],
   open: [Freddy Fazbear has a big show., The curtain is going up for Freddy Fazbear and his band.]}
- {kind: event, who: the mechanic (she), doing: "oiling Freddy's gears", then: "fixing Foxy's hook", hours: [9, 19], minutes: [25, 150],
   open: [A mechanic tunes up the animatronics., "Freddy Fazbear's band has a show tomorrow, and a mechanic has lots to fix."]}
- {kind: flat, who: the manager (he), thing: stage, unit: foot, length: [10, 24], width: [6, 12], edge: light rope, edge_price: [1, 3], cover: checkered tile, cover_price: [2, 6], any_shape: true,
   open: [The manager plans a new stage for Freddy Fazbear., "The manager wants a bigger stage for Freddy, Bonnie, and Chica."]}
- {kind: flat, who: Foxy (he), thing: Pirate Cove stage, unit: yard, length: [4, 9], width: [3, 6], edge: purple curtain, cover: wood, any_shape: true,
   open: [Foxy gets a new Pirate Cove stage., Freddy Fazbear has promised Foxy a bigger Pirate Cove stage.]}
- {kind: flat, who: the night guard (he), thing: security office, unit: meter, length: [4, 8], width: [3, 6], edge: light rope, cover: checkered tile, any_shape: true,
   open: ["The night guard fixes up Freddy Fazbear's security office.", "The night guard wants a brighter office for watching Freddy, Bonnie, and Chica."]}
- {kind: box, who: the Puppet (it), thing: gift box, unit: foot, length: [3, 5], width: [3, 4], height: [3, 5],
   open: ["The Puppet lives in a gift box at Freddy Fazbear's Pizza.", "The Puppet naps in its gift box while the music box plays at Freddy Fazbear's Pizza."]}
- {kind: pick, what: robot, options: [Freddy, Bonnie, Chica, Foxy, Roxy], purpose: to put on stage, second: instrument, seconds: [guitar, drums, keyboard],
   open: ["{Who} draws the robot band from {topic}.", "{Who} is planning a new song for the band in {topic}."]}
- {kind: pick, what: camera, options: [Show Stage, Pirate Cove, Dining Area, West Hall, Backstage], purpose: to check, second: robot, seconds: [Bonnie, Chica, Foxy],
   open: ["{Who} makes a board game of {topic}.", "{Who} is playing night guard in a homemade game of {topic}."]}
- {kind: item, thing: Foxy figure, unit: inch, each: [2, 6],
   open: ["{Who} has a Foxy figure from {topic}.", "{Who} hides a Foxy figure behind a tiny curtain, as in {topic}."]}
- {kind: item, thing: plush Freddy, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Freddy from {topic}.", "{Who} straightens the top hat on a plush Freddy from {topic}."]}
- {kind: item, thing: Fazbear tumbler, unit: cup, each: [2, 4],
   open: ["{Who} has a Fazbear tumbler from {topic}.", "{Who} fills a Fazbear tumbler at a pizza party for fans of {topic}."]}
- {kind: outline, thing: security badge,
   open: ["{Who} draws Freddy Fazbear on a security badge for the night guard.", "{Who} is designing a security badge for the night guard in {topic}."]}
- {kind: solid, thing: music toy,
   open: ["{Who} makes a model music toy for {topic}.", "{Who} is making a wind-up music toy to keep the Puppet asleep in {topic}."]}
- {kind: lines, thing: air vents,
   open: ["{Who} maps the air vents in {topic}.", "{Who} is drawing the air vents that lead to the office in {topic}."]}
- {kind: tally, who: "the theory channel (it)", do: get _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A theory channel explains the secrets of {topic}.", "Fans watch a theory channel to puzzle out the story of Freddy Fazbear's Pizza."]}
