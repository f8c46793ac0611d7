name: NASCAR
family: motor-racing
also: [stock car racing, stock cars, NASCAR racing]
slots:
  racer: [Chase Elliott (he), Joey Logano (he), Bubba Wallace (he), Kyle Larson (he), Ryan Blaney (he)]
---
- {kind: tally, who: the driver (he), do: lead _, thing: laps, per: in race, each: [10, 140], count: [2, 12],
   open: ["A NASCAR driver is fast in every race.", "In every race, a NASCAR driver works his way to the front of the pack."]}
- {kind: tally, who: the team (it), do: make _, thing: pit stops, per: in race, each: [3, 9], count: [2, 30],
   open: [A NASCAR team stops for fuel and tires in every race., "In every race, a NASCAR team calls its driver down pit road for fuel and tires."]}
- {kind: tally, who: the driver (he), do: pass _, thing: cars, per: in race, each: [12, 90], count: [2, 16],
   open: [A NASCAR driver makes bold moves in every race., "In his races, a NASCAR driver drafts behind other cars and then slips past."]}
- {kind: tally, who: the driver (she), do: finish _, thing: laps, per: in race, each: [160, 500], count: [2, 12],
   open: [A NASCAR driver runs long races., "In her races, a NASCAR driver roars around the oval until the checkered flag waves."]}
- {kind: tally, who: the driver (he), do: race _, thing: miles, per: in season, each: [9000, 13000], count: [2, 8],
   open: [A NASCAR driver races every season., "Each season, a NASCAR driver races everywhere from Daytona to Martinsville."]}
- {kind: stock, who: the pit crew (it), thing: tires, get: get _, lose: use up _, each: [12, 40],
   open: [A NASCAR pit crew goes through lots of tires., "At every practice and race, a NASCAR pit crew waits with fresh tires."]}
- {kind: stock, who: the tire maker (it), thing: racing tires, get: make _, lose: send _ to NASCAR tracks, each: [1000, 9000],
   open: [A tire maker supplies every NASCAR team., "A tire maker builds smooth, wide tires for NASCAR's steep turns."]}
- {kind: stock, who: the crew (it), thing: windshield tear-offs, get: buy _, lose: use up _, each: [12, 80],
   open: [A NASCAR crew keeps the windshield clean., A NASCAR crew peels a clear sheet off the windshield whenever it gets dirty.]}
- {kind: pack, who: the crew (it), put: put _, thing: tires, into: on cart, each: [4, 8], count: [3, 28],
   open: [The crew is getting ready for a NASCAR race., The crew is moving tires to pit road at the NASCAR track.]}
- {kind: pack, who: the coach (he), put: put _, thing: students, into: on pit crew, each: [5, 5], count: [2, 14],
   open: [A coach runs a school for NASCAR pit crews., A coach is teaching his students to make lightning-fast NASCAR pit stops.]}
- {kind: pack, who: the official (she), put: place _, thing: stock cars, into: in row, each: [2, 2], count: [12, 20],
   open: [An official is getting a NASCAR race started., An official is lining up the NASCAR field behind the pace car.]}
- {kind: pack, who: the worker (he), put: stack _, thing: racing tires, into: on rack, each: [13, 30], count: [4, 40], price: [40, 90],
   open: [A worker brings the tires to a NASCAR race., A worker is unloading smooth racing tires for every NASCAR team at Talladega.]}
- {kind: make, who: the mechanic (he), make: finish _, product: stock car, thing: tires, each: [4, 4], count: [2, 20],
   open: [A mechanic is getting NASCAR cars ready., A mechanic is putting slick new tires on the cars in a NASCAR garage.]}
- {kind: make, who: the painter (she), make: decorate _, product: stock car, thing: decals, each: [20, 60], count: [2, 12],
   open: [A painter gets NASCAR cars ready to race., A painter is giving some NASCAR cars a bold new look.]}
- {kind: make, make: decorate _, product: model stock car, thing: sponsor decals, each: [13, 30], count: [3, 24], price: [4, 9],
   open: ["{Who} decorates models of NASCAR cars.", "{Who} wants {his} models to be covered in logos, just like real NASCAR cars."]}
- {kind: make, make: build _, product: toy oval, thing: track pieces, each: [14, 36], count: [2, 20], price: [4, 9],
   open: ["{Who} builds toy NASCAR tracks.", "{Who} is building little ovals with steep turns, like NASCAR's Bristol track."]}
- {kind: make, make: build _, product: model stock car, thing: wheels, each: [4, 4], count: [3, 36], price: [5, 12],
   open: ["{Who} builds models of NASCAR cars.", "{Who} wants a model of every car in the NASCAR Daytona race."]}
- {kind: tally, who: the pit crew (it), do: take _, unit: second, per: on pit stop, each: [9, 12], count: [2, 8],
   open: [A NASCAR pit crew times its pit stops., "On each pit stop, a NASCAR pit crew leaps over the wall and gets to work."]}
- {kind: tally, who: the stock car (it), do: burn _, thing: fuel, unit: gallon, per: on practice run, each: [0.5, 9], count: [2, 10],
   open: [A NASCAR stock car makes practice runs., "On its practice runs, a NASCAR stock car thunders through the steep turns."]}
- {kind: tally, who: the pace car (it), do: drive _, unit: mile, per: during caution, each: [2, 12], count: [2, 8],
   open: [The pace car leads the NASCAR cars during each caution., "At each caution, the yellow flag waves and the NASCAR pace car slows the field."]}
- {kind: stock, who: the crew (it), thing: racing tape, unit: yard, get: get _, lose: use up _, each: [0.5, 9],
   open: [A NASCAR crew patches up its car., "The cars bump a lot at Bristol, so a NASCAR crew keeps strong tape ready."]}
- {kind: shop, at: at the NASCAR track, goods: {used lug nut: [1, 4], green flag: [2, 5], model stock car: [6, 14], pit pass holder: [4, 10]},
   open: ["{Who} shops for a souvenir at a NASCAR race.", "{Who} wants to buy a souvenir of {his} day at a NASCAR race."]}
- {kind: shop, at: at the hobby shop, goods: {racing decal: [0.5, 2], toy pit crew member: [1.5, 4], toy pace car: [4, 9], toy stock car: [5, 12]},
   open: ["{Who} needs things for a toy NASCAR track.", "{Who} wants to run {his} own NASCAR race on a toy oval."]}
- {kind: event, doing: walking through the garages, then: watching the NASCAR race, hours: [10, 20], minutes: [60, 200],
   open: ["{Who} is at a NASCAR track.", "{Who} has a special pass for race day at a NASCAR track."]}
- {kind: event, who: the pit crew (it), doing: practicing tire changes, then: working the race, hours: [10, 20], minutes: [50, 220],
   open: [A NASCAR pit crew is ready for race day., "A NASCAR pit crew knows that a fast stop could win today's race."]}
- {kind: flat, who: the crew (it), thing: pit stall, unit: foot, edge: tape, length: [26, 32], width: [15, 18],
   open: [A NASCAR crew is marking its pit stall., A NASCAR crew wants its driver to spot the right pit stall at a glance.]}
- {kind: flat, who: the crew (it), thing: "winner's stage", unit: yard, edge: railing, cover: checkered tile, length: [5, 14], width: [3, 9], edge_price: [9, 20], cover_price: [12, 30], any_shape: true,
   open: ["The crew is building a NASCAR winner's stage.", "The crew is building a winner's stage in Victory Lane for the NASCAR champion."]}
- {kind: flat, thing: infield, unit: foot, edge: toy fencing, cover: model grass, length: [3, 8], width: [3, 5], edge_price: [1, 3], cover_price: [1, 3], any_shape: true,
   open: ["{Who} is making an infield for {his} toy NASCAR track.", "{Who} wants a grassy infield where {his} toy NASCAR winner can spin."]}
- {kind: box, who: the team (it), thing: hauler, unit: foot, length: [48, 53], width: [8, 9], height: [10, 12],
   open: [A NASCAR team is loading its hauler., A NASCAR team carries its stock cars to the track on the top deck of its hauler.]}
- {kind: pick, what: track, options: [Daytona, Atlanta, Bristol, Dover, Richmond], purpose: to visit, second: seat, seconds: [grandstand, infield, turn],
   open: ["{Who} plans a NASCAR trip.", "{Who} dreams of hearing NASCAR engines roar in person."]}
- {kind: pick, what: pit crew job, options: [tire changer, jack operator, fueler, tire carrier, crew chief], purpose: to try at fan day, second: car, seconds: [Chevrolet, Ford, Toyota],
   open: ["{Who} loves NASCAR pit stops.", "{Who} is visiting a pretend pit stall at a NASCAR fan day."]}
- {kind: item, thing: die-cast stock car, unit: inch, each: [3, 4],
   open: ["{Who} has a NASCAR die-cast stock car.", "{Who} has a die-cast stock car painted just like a Daytona winner."]}
- {kind: item, thing: pit jack, unit: pound, each: [20, 35],
   open: ["{Who} tries lifting a NASCAR pit jack.", "{Who} is finding out how a NASCAR crew member carries a pit jack."]}
- {kind: item, thing: fuel can, unit: gallon, each: [10, 12],
   open: ["{Who} sees a NASCAR fuel can.", "{Who} is watching a NASCAR fueler get a fuel can ready on pit road."]}
- {kind: outline, thing: hood decal,
   open: ["{Who} draws a hood decal for the NASCAR car that {he} cheers for.", "{Who} is designing a hood decal for a stock car at Daytona."]}
- {kind: solid, thing: Victory Lane trophy,
   open: ["{Who} makes a Victory Lane trophy for NASCAR.", "{Who} is making a model Victory Lane trophy for {his} favorite NASCAR driver."]}
- {kind: lines, thing: racing stripes,
   open: ["{Who} draws racing stripes to paint on a NASCAR car.", "{Who} is planning the racing stripes that will help fans spot {his} NASCAR car in the pack."]}
- {kind: tally, who: the NASCAR game (it), do: record _, thing: laps, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A NASCAR game lets fans race online.", "Players everywhere draft around Daytona in a NASCAR game."]}
