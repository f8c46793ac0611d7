name: ice skating
family: solo-sport
also: [figure skating, ice skate, ice skates]
slots:
  move: [spins, crossovers, jumps, swizzles]
  gear: [pairs of ice skates, helmets]
---
- {kind: tally, do: skate _, thing: laps, per: on visit, each: [8, 40], count: [2, 12],
   open: ["{Who} loves {his} visits to the ice rink.", "On every visit to the ice rink, {who} glides around and around."]}
- {kind: tally, do: land _, thing: jumps, per: at practice, each: [3, 20], count: [2, 20],
   open: ["{Who} is learning jumps at ice skating practice.", "At every ice skating practice, {who} works on landing with {his} arms out wide."]}
- {kind: tally, who: the rink (it), do: have _, thing: skaters, per: on day, each: [90, 800], count: [2, 30],
   open: [An ice rink is open for the winter., Families bundle up to go ice skating at an outdoor rink.]}
- {kind: tally, who: the speed skater (he), do: skate _, thing: laps, per: in month, each: [1000, 4000], count: [2, 10],
   open: [A speed skater trains at the ice rink., A speed skater leans into every turn as he races around the ice.]}
- {kind: tally, do: do _, thing: crossovers, per: in week, each: [100, 400], count: [2, 10],
   open: ["{Who} is learning crossovers in ice skating.", "{Who} picks up speed by crossing {his} skates as {he} rounds the ice rink."]}
- {kind: tally, who: the figure skater (she), do: land _, thing: jumps, per: in year, each: [2000, 9000], count: [2, 8],
   open: [A figure skater trains on the ice all year., "Year after year, a figure skater works on her axels and toe loops."]}
- {kind: stock, thing: sequins, get: buy _, lose: give _ to other skaters, each: [40, 300],
   open: ["{Who} is getting ready for the ice skating show.", "{Who} wants every costume to sparkle in the ice skating show."]}
- {kind: stock, who: the worker (she), thing: pairs of ice skates, get: buy _, lose: sell _, each: [15, 120],
   open: [A worker runs the skate shop at the ice rink., A worker at the ice rink sells only skates with freshly sharpened blades.]}
- {kind: pack, who: the worker (he), put: put _, thing: ice skates, into: on shelf, each: [12, 24], count: [3, 30],
   open: [A worker looks after the skates at an ice rink., "At closing time, a worker dries the blades of the ice rink's skates."]}
- {kind: pack, who: the coach (she), put: line up _, thing: skaters, into: in row, each: [4, 9], count: [2, 14],
   open: [The coach is planning the ice skating show., The coach wants her skaters to glide across the ice side by side.]}
- {kind: pack, who: the worker (she), put: put _, thing: pairs of ice skates, into: on drying rack, each: [4, 9], count: [2, 25], price: [8, 18],
   open: [A worker dries the rental skates at an ice rink., "A worker doesn't want the blades of the ice skates to rust."]}
- {kind: pack, who: the shop owner (he), put: put _, thing: blade guards, into: in bin, each: [4, 12], count: [2, 25], price: [3, 8],
   open: [A shop owner sells gear for ice skating., A shop owner is sorting the colorful guards that keep ice skates sharp.]}
- {kind: make, who: the coach (he), make: set up _, product: skating course, thing: cones, each: [4, 10], count: [2, 10],
   open: [The ice skating coach is teaching turns., The ice skating coach is laying out curvy paths on the ice.]}
- {kind: make, who: the designer (she), make: decorate _, product: skating costume, thing: crystals, each: [40, 250], count: [2, 20], price: [25, 60],
   open: [A designer makes costumes for ice skating., A designer wants her ice skating costumes to glitter like frost.]}
- {kind: make, who: the worker (he), make: attach _, product: skate blade, thing: screws, each: [6, 10], count: [2, 26],
   open: [A worker puts blades on ice skates., A worker lines up each blade so that the ice skate will glide straight.]}
- {kind: tally, do: glide _, unit: yard, per: on try, each: [3, 12], count: [2, 8],
   open: ["{Who} tries long glides at ice skating class.", "At ice skating class, {who} balances on {his} left skate and measures each try."]}
- {kind: tally, do: practice for _, unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} is learning to spin on ice skates.", "{Who} pulls {his} arms in tight to spin faster on the ice."]}
- {kind: tally, do: skate _, unit: mile, per: on visit, each: [0.5, 3], count: [2, 10],
   open: ["{Who} goes ice skating on visits to a frozen trail.", "On visits to an ice skating trail, {who} glides past snowy trees."]}
- {kind: make, who: the designer (he), make: sew _, product: skating skirt, thing: fabric, unit: yard, each: [0.5, 2], count: [2, 12], price: [12, 30],
   open: [A designer sews skirts for ice skating., A designer makes skirts that fly out when a skater spins.]}
- {kind: shop, at: at the rink shop, goods: {blade cloth: [1.5, 3.5], pair of skate laces: [3, 6], pair of skating gloves: [4, 9], pair of blade guards: [7, 14]},
   open: ["{Who} needs things for {his} new ice skates.", "{Who} wants to take good care of {his} very own ice skates."]}
- {kind: shop, at: at the skating shop, goods: {lace hook: [2, 4], ice skate charm: [2.5, 5], pair of boot covers: [8, 14], pair of skating tights: [9, 16]},
   open: ["{Who} will be in the ice skating show.", "{Who} has practiced {his} spins and is shopping for the ice skating show."]}
- {kind: event, doing: ice skating, then: watching the figure skaters, hours: [10, 19], minutes: [15, 70],
   open: ["{Who} is at the ice rink.", "{Who} has laced {his} skates tight for a day at the ice rink."]}
- {kind: event, who: the figure skater (he), doing: practicing jumps, then: skating his routine, hours: [6, 16], minutes: [30, 125],
   open: [A figure skater is training at the rink., "A figure skater has the fresh, smooth ice all to himself."]}
- {kind: flat, who: the crew (it), thing: rink, unit: yard, edge: railing, length: [20, 50], width: [12, 20], edge_price: [10, 30],
   open: [The crew is building an ice rink., The crew is building a rink for ice skating in the town square.]}
- {kind: flat, who: the coach (she), thing: spin area, unit: yard, edge: orange rope, length: [4, 10], width: [3, 8], edge_price: [1, 2], any_shape: true,
   open: [The ice skating coach is marking a spin area., The ice skating coach wants a spin area in the middle of the rink.]}
- {kind: flat, thing: backyard rink, unit: yard, edge: wood trim, cover: plastic liner, length: [6, 16], width: [4, 10], edge_price: [3, 8], cover_price: [2, 5], any_shape: true,
   open: ["{Who} is making a backyard rink for ice skating.", "{Who} and {his} mom will flood a backyard rink so that they can ice skate all winter."]}
- {kind: box, who: the driver (he), thing: snow tank, unit: foot, length: [6, 8], width: [4, 6], height: [2, 4],
   open: [A driver smooths the ice rink with a machine that has a snow tank., "A driver scrapes the skating rink smooth, and the shavings go into a snow tank."]}
- {kind: pick, what: skating move, options: [spiral, swizzle, crossover, bunny hop, spin], purpose: to practice, second: music, seconds: [waltz, pop, movie theme],
   open: ["{Who} learns new ice skating moves.", "{Who} is putting together a program for the ice show."]}
- {kind: pick, what: skating jump, options: [waltz jump, loop jump, split jump, toe loop, flip jump], purpose: to watch again, second: replay speed, seconds: [slow motion, normal speed, frame by frame],
   open: ["{Who} studies ice skating champions.", "{Who} is learning to tell the ice skating jumps apart."]}
- {kind: item, thing: skate lace hook, unit: inch, each: [4, 7],
   open: ["{Who} tightens ice skates with a skate lace hook.", "{Who} uses a skate lace hook to get {his} ice skates snug."]}
- {kind: item, thing: pair of ice skates, unit: pound, each: [4, 6],
   open: ["{Who} carries a pair of ice skates to the rink.", "{Who} has wiped the blades of a pair of ice skates after practice."]}
- {kind: item, thing: water bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a water bucket to patch the ice at the skating rink.", "{Who} is helping to mend holes in the rink with a water bucket."]}
- {kind: outline, thing: ice rink,
   open: ["{Who} plans a backyard ice rink for practicing {his} skating spins.", "{Who} is coloring a plan of an ice rink with a part for each skating class."]}
- {kind: solid, thing: ice sculpture,
   open: ["{Who} makes an ice sculpture for the skating show.", "{Who} is freezing an ice sculpture to stand beside the skating rink."]}
- {kind: lines, thing: blade marks,
   open: ["{Who} draws the blade marks left by ice skates.", "{Who} is sketching the straight blade marks that {his} glides left on fresh ice."]}
- {kind: tally, who: the ice skating channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An ice skating channel shows champion programs.", "Fans replay spins and Axels on an ice skating channel."]}
