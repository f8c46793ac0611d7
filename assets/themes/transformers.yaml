name: Transformers
family: cartoon
also: [Optimus Prime, Autobots, the Transformers, Transformers One]
slots:
  hero: [Optimus Prime (he), Bumblebee (he), Arcee (she), Ratchet (he)]
  place: [Cybertron]
without: [long walk, clubhouse, live show]
---
- {kind: tally, who: Bumblebee (he), other: Arcee (she), do: spot _, per: on patrol, thing: Decepticons, each: [3, 9], count: [2, 10],
   open: [Bumblebee goes on patrols for the Autobots., "On his patrols, Bumblebee scouts for Optimus Prime as a yellow car."]}
- {kind: tally, who: Optimus Prime (he), other: Bumblebee (he), do: haul _, per: on trip, thing: Energon cubes, each: [60, 600], count: [2, 10],
   open: [Optimus Prime makes trips to the Autobot base., "Optimus Prime turns into a truck to haul the Autobots' fuel."]}
- {kind: tally, who: Megatron (he), do: mine _, per: in week, thing: Energon crystals, each: [1000, 30000], count: [2, 9],
   open: [Megatron wants fuel for the Decepticons., "Megatron has found an Energon mine, and he hopes that the Autobots will not notice."]}
- {kind: stock, who: Optimus Prime (he), get: find _, lose: give _ to the Autobots, thing: Energon cubes, each: [100, 3000],
   open: ["Optimus Prime guards the Autobots' fuel.", Optimus Prime makes sure that no Autobot runs out of Energon.]}
- {kind: stock, who: Ratchet (he), get: make _, lose: use _ on the Autobots, thing: spare gears, each: [12, 150],
   open: ["Ratchet is the Autobots' medic.", "The Autobots are back from a mission, and Ratchet has repairs to make."]}
- {kind: pack, who: Ratchet (he), put: pack _, into: in repair kit, thing: spark plugs, each: [4, 9], count: [3, 28],
   open: [Ratchet packs repair kits for the Autobots., Ratchet wants the Autobots ready before they roll out.]}
- {kind: pack, who: Optimus Prime (he), put: load _, into: in trailer, thing: Energon cubes, each: [20, 90], count: [3, 22],
   open: ["Optimus Prime is moving the Autobots' fuel.", Optimus Prime must move the Energon before Megatron finds it.]}
- {kind: make, who: Wheeljack (he), make: build _, product: gadget, thing: power cells, each: [3, 9], count: [3, 26],
   open: ["Wheeljack is the Autobots' inventor.", Wheeljack promises the Autobots that his new gadgets will really work.]}
- {kind: make, who: Ratchet (he), make: repair _, product: Autobot, thing: armor plates, each: [4, 12], count: [3, 20],
   open: [Ratchet opens the Autobot repair bay., The Decepticons have left Ratchet with a lot of dents to fix.]}
- {kind: tally, who: Bumblebee (he), other: Arcee (she), do: drive _, per: on mission, unit: mile, each: [1.5, 12], count: [2, 9],
   open: [Bumblebee goes on missions for the Autobots., Bumblebee changes into a car whenever Optimus Prime sends him on a mission.]}
- {kind: tally, who: Optimus Prime (he), other: Bumblebee (he), do: spend _ transforming, per: on try, unit: second, each: [0.5, 5], count: [2, 8],
   open: [Optimus Prime keeps trying to transform faster., Optimus Prime tries again and again to get faster at changing from truck to robot.]}
- {kind: pack, who: Ratchet (he), put: pour _, into: in fuel tank, thing: liquid Energon, unit: gallon, each: [0.5, 9], count: [2, 14],
   open: [Ratchet refuels the Autobots., Ratchet will not let the Autobots roll out on empty tanks.]}
- {kind: make, who: Ratchet (he), make: paint _, product: Autobot symbol, thing: red paint, unit: pint, each: [0.25, 3], count: [2, 16],
   open: [Ratchet gives the Autobots fresh symbols., Ratchet is touching up the Autobots after a dusty mission.]}
- {kind: stock, who: Grimlock (he), get: dig up _, lose: eat _, thing: rusty bolts, unit: pound, each: [1.5, 12],
   open: [Grimlock leads the Dinobots., "Grimlock, the Autobots' robot T. rex, is loose in the scrapyard."]}
- {kind: make, make: build _, product: model Autobot, thing: cardboard parts, each: [4, 9], count: [3, 26], price: [4, 12],
   open: ["{Who} builds model Autobots for a craft fair.", "{Who} builds model Autobots that really fold up into cars and trucks."]}
- {kind: shop, at: at the costume shop, goods: {Autobot badge: [2, 5], Bumblebee mask: [3, 8], Optimus Prime helmet: [9, 18]},
   open: ["{Who} shops for an Autobot costume.", "{Who} is buying a costume to roll out with the Autobots on Halloween."]}
- {kind: shop, at: at the toy store, goods: {toy Energon cube: [1, 3], Bumblebee figure: [3, 9], Optimus Prime truck: [12, 25]},
   open: ["{Who} shops for {his} toy Autobot team.", "{Who} needs more Autobots to stand up to {his} toy Megatron."]}
- {kind: event, who: Optimus Prime (he), doing: planning with the Autobots, then: searching for the AllSpark, hours: [8, 19], minutes: [25, 190],
   open: [Optimus Prime leads the Autobots., Optimus Prime must stay ahead of Megatron today.]}
- {kind: event, who: Bumblebee (he), doing: hiding as a parked car, then: following Starscream, hours: [8, 19], minutes: [20, 160],
   open: [Bumblebee is on a secret Autobot mission., "Bumblebee is a robot in disguise, and the Decepticons have no idea."]}
- {kind: flat, who: Wheeljack (he), thing: shield, unit: foot, length: [6, 12], width: [4, 9], edge: steel trim, cover: armor, any_shape: true,
   open: [Wheeljack designs a shield for Optimus Prime., Wheeljack is making a shield that even Megatron cannot dent.]}
- {kind: flat, who: Ratchet (he), thing: repair bay, unit: yard, length: [8, 14], width: [5, 10], edge: cable, cover: steel, any_shape: true,
   open: [Ratchet plans a repair bay for the Autobots., Ratchet needs a repair bay big enough for Optimus Prime.]}
- {kind: flat, who: Optimus Prime (he), thing: landing pad, unit: yard, length: [20, 60], width: [14, 40], edge: light cable, cover: steel,
   open: [Optimus Prime builds a landing pad., "More Autobots are coming from Cybertron, so Optimus Prime builds a landing pad."]}
- {kind: box, who: Optimus Prime (he), thing: trailer, unit: foot, length: [24, 48], width: [7, 9], height: [8, 12],
   open: [Optimus Prime pulls his trailer., "Optimus Prime carries the Autobots' gear in his trailer."]}
- {kind: pick, what: Autobot, options: [Optimus Prime, Bumblebee, Arcee, Ratchet, Grimlock], purpose: to send on the mission, second: place, seconds: [Cybertron, Earth, the moon],
   open: ["{Who} plans a Transformers mission.", "The Decepticons are on the move in {who}'s Transformers story."]}
- {kind: pick, what: vehicle mode, options: [truck, jet, race car, motorcycle, helicopter], purpose: to give the robot, second: color, seconds: [red, yellow, blue],
   open: ["{Who} invents a new robot for Transformers.", "{Who} is designing a robot in disguise to join the Transformers."]}
- {kind: item, thing: Bumblebee figure, unit: inch, each: [4, 7],
   open: ["{Who} has a Bumblebee figure from Transformers.", "{Who} has folded a Bumblebee figure from Transformers into a car."]}
- {kind: item, thing: Optimus Prime toy, unit: pound, each: [2, 8],
   open: ["{Who} has a big Optimus Prime toy from Transformers.", "{Who} rolls out a giant Optimus Prime toy to lead the other Transformers."]}
- {kind: item, thing: Energon bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills an Energon bottle from Transformers.", "{Who} fills an Energon bottle with blue juice to refuel like the Transformers."]}
- {kind: outline, thing: Autobot badge,
   open: ["{Who} draws an Autobot badge for Optimus Prime to give to new Transformers.", "{Who} is designing an Autobot badge for a new team of Transformers."]}
- {kind: solid, thing: Energon crystal,
   open: ["{Who} makes an Energon crystal to refuel Bumblebee from Transformers.", "{Who} is making a model of an Energon crystal to power the Transformers."]}
- {kind: lines, thing: Cybertron highways,
   open: ["{Who} maps the Cybertron highways for Transformers.", "{Who} is drawing the Cybertron highways where the Transformers roll out."]}
- {kind: tally, who: "the Cybertron mine (it)", do: produce _, thing: Energon crystals, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A Cybertron mine fuels the Transformers.", "Robots dig deep in a Cybertron mine to keep the Transformers running."]}
