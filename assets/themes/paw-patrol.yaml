name: PAW Patrol
family: cartoon
also: [Paw Patrol pups, Chase and Marshall, Adventure Bay]
slots:
  hero: [Chase (he), Marshall (he), Skye (she), Rubble (he), Rocky (he), Zuma (he)]
  place: [Adventure Bay]
---
- {kind: tally, who: Skye (she), other: Chase (he), do: make _, per: in week, thing: rescues, each: [3, 9], count: [2, 10],
   open: [Skye flies for the PAW Patrol., "Whenever Adventure Bay needs help from the air, Skye starts her helicopter."]}
- {kind: tally, who: Rocky (he), other: Rubble (he), do: recycle _, per: on day, thing: cans, each: [60, 700], count: [2, 12],
   open: ["Rocky is the PAW Patrol's recycling pup.", Rocky drives his recycling truck all over Adventure Bay.]}
- {kind: tally, who: Rubble (he), do: haul _, per: in week, thing: bricks, each: [1000, 9000], count: [2, 9],
   open: ["Rubble is the PAW Patrol's builder.", "Mayor Goodway needs a new bridge, and Rubble is on the double."]}
- {kind: stock, who: Ryder (he), get: buy _, lose: give _ to the pups, thing: pup treats, each: [20, 300],
   open: [Ryder rewards the PAW Patrol., "After every rescue, Ryder has treats for the PAW Patrol."]}
- {kind: stock, who: Rocky (he), get: collect _, lose: use _ for repairs, thing: spare parts, each: [100, 2000],
   open: [Rocky fixes things for the PAW Patrol., Rocky never throws away anything that the PAW Patrol could use.]}
- {kind: pack, who: Marshall (he), put: pack _, into: in first aid kit, thing: bandages, each: [4, 9], count: [3, 28],
   open: ["Marshall is the PAW Patrol's medic.", Marshall is getting his ambulance ready for the next PAW Patrol rescue.]}
- {kind: pack, who: Ryder (he), put: put _, into: in tin, thing: pup treats, each: [12, 50], count: [3, 24], price: [1, 4],
   open: [Ryder stocks the PAW Patroller., "The PAW Patrol is going on a long trip, and Ryder packs the treats."]}
- {kind: make, who: Chase (he), make: set up _, product: roadblock, thing: traffic cones, each: [3, 9], count: [3, 25],
   open: ["Chase is the PAW Patrol's police pup.", "Baby turtles are crossing the roads of Adventure Bay, and Chase is on the case."]}
- {kind: make, who: Rocky (he), make: build _, product: birdhouse, thing: old boards, each: [4, 9], count: [3, 26],
   open: [Rocky reuses old wood for the PAW Patrol., Rocky turns scraps from Adventure Bay into homes for birds.]}
- {kind: tally, who: Zuma (he), do: travel _, per: on rescue, unit: mile, each: [0.5, 9], count: [2, 10],
   open: [Zuma drives his hovercraft on PAW Patrol rescues., "Cap'n Turbot keeps Zuma and his hovercraft busy with rescues on the bay."]}
- {kind: stock, who: Marshall (he), get: get _ from the hydrant, lose: spray _, thing: water, unit: gallon, each: [1.5, 12],
   open: [Marshall runs a PAW Patrol fire drill., Marshall is fired up to test the hose on his Pup Pack.]}
- {kind: pack, who: Ryder (he), put: pour _, into: in bowl, thing: kibble, unit: cup, each: [0.5, 3], count: [2, 12],
   open: [Ryder feeds the PAW Patrol., "The pups are back at the Lookout, and Ryder knows that they are hungry."]}
- {kind: make, who: Rubble (he), make: fix _, product: pothole, thing: gravel, unit: pound, each: [0.5, 12], count: [2, 16],
   open: [Rubble fixes the roads of Adventure Bay., Ryder has sent Rubble to smooth out Main Street for the PAW Patrol.]}
- {kind: shop, who: Ryder (he), at: "at Mr. Porter's market", goods: {pup treat: [0.5, 2], apple: [0.5, 1.5], watermelon: [4, 8]},
   open: [Ryder shops for a PAW Patrol picnic., "The pups have saved Adventure Bay again, so Ryder plans a picnic."]}
- {kind: shop, who: Ryder (he), at: "at Katie's pet parlor", goods: {pup brush: [3, 7], chew toy: [2, 5], bottle of bubble bath|bottles of bubble bath: [4, 9]},
   open: [Ryder shops for the PAW Patrol's bath day., "Ryder is getting ready for PAW Patrol bath day, and Rocky is hiding."]}
- {kind: event, who: Chase (he), doing: tracking Chickaletta, then: directing traffic, hours: [8, 19], minutes: [15, 140],
   open: [Chase gets a call from Ryder., "Mayor Goodway's chicken is missing again, so Ryder calls Chase."]}
- {kind: event, who: Everest (she), doing: "plowing snow on Jake's Mountain", then: snowboarding with Jake, hours: [8, 19], minutes: [25, 180],
   open: ["Everest is the PAW Patrol's snow pup.", "A storm has passed, and the PAW Patrol needs Everest."]}
- {kind: flat, who: Rubble (he), thing: digging pit, unit: yard, length: [4, 10], width: [3, 8], edge: wood edging, cover: sand, any_shape: true,
   open: [Rubble builds a digging pit for the PAW Patrol., "Rubble is adding a digging pit to the pups' playground at the Lookout."]}
- {kind: flat, who: Skye (she), thing: landing pad, unit: yard, length: [5, 12], width: [3, 10], edge: light rope, cover: pink paint, any_shape: true,
   open: [Skye plans a landing pad at the Lookout., Skye needs a new landing pad for her PAW Patrol helicopter.]}
- {kind: flat, who: Ryder (he), thing: training field, unit: yard, length: [14, 40], width: [10, 25], edge: fencing, cover: turf, edge_price: [2, 8], cover_price: [2, 8],
   open: [Ryder plans a training field for the PAW Patrol., Ryder wants a training field where the PAW Patrol can practice rescues.]}
- {kind: box, who: Marshall (he), thing: water tank, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
   open: [Marshall checks the water tank on his fire truck., "Before the PAW Patrol rolls out, Marshall fills his truck's water tank."]}
- {kind: pick, what: pup, options: [Chase, Marshall, Skye, Rubble, Zuma], purpose: to send, second: rescue spot, seconds: [beach, farm, mountain],
   open: ["{Who} plans a PAW Patrol rescue.", "{Who} is playing Ryder and calls the PAW Patrol to the Lookout."]}
- {kind: pick, what: vehicle, options: [fire truck, helicopter, bulldozer, hovercraft, police truck], purpose: to use, second: animal to save, seconds: [chicken, kitten, walrus],
   open: ["{Who} acts out a PAW Patrol mission.", "There is trouble in Adventure Bay in {who}'s PAW Patrol game."]}
- {kind: item, thing: toy fire truck, unit: inch, each: [4, 7],
   open: ["{Who} has Marshall's toy fire truck from PAW Patrol.", "{Who} races Marshall's toy fire truck to a PAW Patrol rescue."]}
- {kind: item, thing: toy Lookout, unit: pound, each: [4, 10],
   open: ["{Who} has a toy Lookout from PAW Patrol.", "{Who} is carrying a toy Lookout downstairs for a PAW Patrol mission."]}
- {kind: item, thing: pup bowl, unit: cup, each: [2, 4],
   open: ["{Who} fills a PAW Patrol pup bowl.", "{Who} fills a pup bowl for a dog named after Chase from PAW Patrol."]}
- {kind: outline, thing: pup tag,
   open: ["{Who} draws a pup tag that will light up when Ryder calls the PAW Patrol.", "{Who} is designing a pup tag for the newest member of the PAW Patrol."]}
- {kind: solid, thing: pup house,
   open: ["{Who} makes a model pup house for the PAW Patrol.", "{Who} is building a pup house to park beside the PAW Patrol Lookout."]}
- {kind: lines, thing: Adventure Bay roads,
   open: ["{Who} maps the Adventure Bay roads for the PAW Patrol.", "{Who} is drawing the Adventure Bay roads that the PAW Patrol takes to a rescue."]}
- {kind: tally, who: "the PAW Patrol channel (it)", do: get _, thing: views, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A PAW Patrol channel shows the pups' rescues.", "Families watch Chase and Skye save the day on a PAW Patrol channel."]}
- {kind: make, make: make _, product: Pup Pack, thing: foam pieces, each: [4, 9], count: [3, 26], price: [4, 10],
   open: ["{Who} makes Pup Packs like the PAW Patrol's.", "{Who} is making Pup Packs so that kids can dress up as Chase, Skye, and Marshall."]}
