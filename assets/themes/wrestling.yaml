name: wrestling
family: martial-art
also: [wrestling team, youth wrestling]
slots:
  move: [takedowns, escapes, sprawls, bridges, stand-ups]
---
- {kind: tally, do: win _, thing: matches, per: in season, each: [4, 22], count: [2, 5],
   open: ["{Who} wrestles every season.", "Season after season, {who} straps on {his} headgear and steps onto the wrestling mat."]}
- {kind: tally, do: score _, thing: points, per: in match, each: [2, 14], count: [2, 12],
   open: ["{Who} is doing well in {his} wrestling matches.", "In {his} wrestling matches, {who} earns points with takedowns and quick escapes."]}
- {kind: tally, do: do _, thing: sprawls, per: at practice, each: [10, 45], count: [2, 24],
   open: ["{Who} drills hard at wrestling practice.", "At every wrestling practice, {who} drops and pops back up when the whistle blows."]}
- {kind: tally, who: the wrestler (he), do: drill _, thing: takedowns, per: in season, each: [1000, 6000], count: [2, 4],
   open: [A college wrestler trains hard every season., "Season after season, a college wrestler repeats his best takedown."]}
- {kind: tally, do: drill _, thing: takedowns, per: in month, each: [100, 400], count: [2, 6],
   open: ["{Who} works on takedowns for wrestling.", "{Who} repeats each wrestling move with a partner until it feels easy."]}
- {kind: tally, who: the club (it), do: score _, thing: match points, per: in season, each: [1000, 4000], count: [2, 8],
   open: [A big wrestling club competes every season., "Season after season, a big wrestling club piles up takedowns and escapes."]}
- {kind: stock, who: the coach (he), thing: singlets, get: receive _, lose: give _ to wrestlers, each: [12, 60],
   open: [The coach is getting the wrestling club ready., The coach wants every wrestler in uniform for the opening meet.]}
- {kind: stock, who: the referee (she), thing: ankle bands, get: get _, lose: hand _ to wrestlers, each: [12, 60],
   open: [A referee is working at a wrestling tournament., A referee tells wrestlers apart by their red and green ankle bands.]}
- {kind: pack, put: put _, thing: knee pads, into: in bin, each: [12, 30], count: [2, 12], price: [4, 10],
   open: ["{Who} helps clean up after wrestling camp.", "After the mats are rolled up at wrestling camp, {who} gathers the gear."]}
- {kind: pack, who: the coach (he), put: put _, thing: wrestlers, into: in bracket, each: [4, 8], count: [2, 28],
   open: [A coach is planning a wrestling tournament., A coach is grouping wrestlers of about the same size for a tournament.]}
- {kind: pack, who: the coach (she), put: pack _, thing: singlets, into: in box, each: [12, 30], count: [2, 22], price: [1, 3],
   open: [A coach is packing up after wrestling season., "The last wrestling match is over, and a coach is collecting the league's singlets."]}
- {kind: pack, who: the coach (he), put: put _, thing: wrestlers, into: in drill group, each: [3, 6], count: [2, 25],
   open: [A coach is teaching escapes at wrestling camp., A coach wants wrestlers of about the same weight to drill together.]}
- {kind: make, who: the coach (she), make: set up _, product: wrestling mat, thing: mat sections, each: [3, 7], count: [2, 12],
   open: [The coach is setting up for a wrestling tournament., The coach is turning the gym into a place for wrestling.]}
- {kind: make, who: the worker (he), make: make _, product: set of headgear, thing: straps, each: [3, 5], count: [3, 30], price: [15, 30],
   open: [A worker makes headgear for wrestlers., "A worker makes the padded headgear that protects wrestlers' ears."]}
- {kind: tally, do: climb _, unit: foot, per: on try, each: [5, 12], count: [2, 6],
   open: ["{Who} tries the rope climb at wrestling practice.", "To build a strong grip for wrestling, {who} climbs a rope and measures each try."]}
- {kind: tally, do: spend _ drilling escapes, unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} is hard to hold down in wrestling.", "{Who} starts on {his} hands and knees and springs up when the wrestling coach whistles."]}
- {kind: stock, who: the coach (she), thing: mat tape, unit: yard, get: buy _, lose: use _ on the seams, each: [3, 12],
   open: [A coach is taping wrestling mats together., "A coach doesn't want the wrestling mats to slide apart during a takedown."]}
- {kind: pack, put: pour _, thing: mat cleaner, unit: liter, into: in mop bucket, each: [0.5, 3], count: [2, 8],
   open: ["{Who} helps mop the wrestling mats.", "Wrestlers roll all over the mats, so {who} helps keep them clean."]}
- {kind: shop, at: at the wrestling shop, goods: {ankle band: [1.5, 3.5], mouth guard: [3, 7], chin strap: [4, 8], knee pad: [8, 16]},
   open: ["{Who} just joined the wrestling team.", "{Who} needs a few things before {he} steps onto the wrestling mat."]}
- {kind: shop, at: at the wrestling tournament, goods: {roll of lace tape: [2, 4], pair of shoelaces: [2, 4], headgear strap: [4, 8], practice singlet: [14, 19]},
   open: ["{Who} shops for gear between wrestling matches.", "{Who} won {his} last wrestling match with a pin and has time to visit the gear table."]}
- {kind: event, doing: drilling takedowns, then: wrestling practice matches, hours: [9, 19], minutes: [20, 70],
   open: ["{Who} is at wrestling camp.", "{Who} is learning to stay low and move fast at wrestling camp."]}
- {kind: event, who: the referee (he), doing: weighing the wrestlers, then: calling the matches, hours: [7, 17], minutes: [40, 150],
   open: [A referee is working at a wrestling meet., A referee has his whistle ready for a long day of wrestling.]}
- {kind: flat, thing: mat, unit: foot, edge: tape, cover: vinyl, length: [8, 14], width: [6, 10], cover_price: [1, 3],
   open: ["{Who} has a wrestling mat at home.", "{Who} has a mat in the basement for practicing wrestling moves."]}
- {kind: flat, who: the coach (he), thing: takedown area, unit: foot, edge: tape, cover: foam matting, length: [8, 16], width: [5, 12], cover_price: [2, 6], any_shape: true,
   open: [The wrestling coach is planning a takedown area., The wrestling coach wants an extra-soft takedown area for beginners.]}
- {kind: flat, who: the coach (she), thing: wall pad, unit: foot, edge: trim, cover: vinyl, length: [5, 12], width: [3, 6], edge_price: [1, 2], cover_price: [1, 3], any_shape: true,
   open: [The wrestling coach is making a wall pad., The wrestling coach needs a wall pad in case wrestlers roll off the mat.]}
- {kind: box, who: the coach (he), thing: headgear bin, unit: inch, length: [24, 36], width: [16, 22], height: [14, 20],
   open: [The wrestling coach has a headgear bin beside the mat., "After their matches, the wrestlers drop their ear guards in the coach's headgear bin."]}
- {kind: pick, what: wrestling move, options: [sprawl, stand-up, cradle, switch, ankle pick], purpose: to drill, second: pace, seconds: [slow, steady, full speed],
   open: ["{Who} drills moves at wrestling practice.", "{Who} is getting ready for a wrestling tournament."]}
- {kind: pick, what: singlet color, options: [red, blue, black, green, maroon], purpose: to wear, second: headgear, seconds: [white, silver, gold],
   open: ["{Who} gets new wrestling gear.", "{Who} is helping to plan the wrestling team's new look."]}
- {kind: item, thing: wrestling medal, unit: inch, each: [2, 4],
   open: ["{Who} wins a wrestling medal.", "{Who} has earned a wrestling medal with a last-second takedown."]}
- {kind: item, thing: wrestling shoe, unit: ounce, each: [5, 11],
   open: ["{Who} laces up a wrestling shoe.", "{Who} is taping down the laces of a wrestling shoe before a match."]}
- {kind: item, thing: water jug, unit: gallon, each: [2, 5],
   open: ["{Who} brings the water jug that the wrestlers share between matches.", "{Who} keeps a water jug by the mat, since takedowns make wrestlers thirsty."]}
- {kind: outline, thing: singlet logo,
   open: ["{Who} draws a takedown on a singlet logo for {his} wrestling team.", "{Who} is designing a singlet logo for {his} wrestling team."]}
- {kind: solid, thing: takedown trophy,
   open: ["{Who} makes a takedown trophy for {his} wrestling team.", "{Who} is making a takedown trophy for the quickest wrestler on the team."]}
- {kind: lines, thing: footwork paths,
   open: ["{Who} draws footwork paths for a wrestling drill.", "{Who} is mapping the footwork paths that wrestlers will shuffle along on the mat."]}
- {kind: tally, who: the wrestling channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A wrestling channel shows college matches.", "Young wrestlers study takedowns on a wrestling channel."]}
