name: lacrosse
family: team-sport
also: [lax, playing lacrosse]
slots:
  move: [passes, scoops, catches, shots on goal]
  gear: [lacrosse balls, lacrosse sticks]
without: [ankles, fist bumps, water bottles, team flags, felt stars, jog _, drink _, locker]
---
- {kind: tally, do: score _, thing: goals, per: in game, each: [2, 9], count: [2, 12],
   open: ["{Who} plays attack in {his} lacrosse games.", "In {his} lacrosse games, {who} cradles the ball past the defenders and shoots."]}
- {kind: tally, do: catch _, thing: wall ball passes, per: on day, each: [100, 350], count: [2, 20],
   open: ["{Who} plays wall ball with {his} lacrosse stick.", "To sharpen {his} stick skills for lacrosse, {who} throws against a brick wall."]}
- {kind: tally, who: the midfielder (she), do: scoop up _, thing: ground balls, per: in season, each: [1000, 4000], count: [2, 8],
   open: [A lacrosse midfielder practices scooping up ground balls., "Season after season, a lacrosse midfielder practices getting low for loose balls."]}
- {kind: stock, who: the coach (he), thing: lacrosse balls, get: buy _, lose: give _ to teams, each: [20, 150],
   open: ["A coach runs the town's lacrosse league.", "Face-off is a week away, and a coach is getting the lacrosse league ready."]}
- {kind: stock, who: the factory (it), thing: lacrosse balls, get: mold _, lose: ship _ to teams, each: [1000, 9000],
   open: [A factory makes rubber balls for lacrosse., A factory tests its lacrosse balls to be sure that they bounce just right.]}
- {kind: stock, who: the shop owner (she), thing: stick heads, get: receive _, lose: sell _, each: [12, 90],
   open: [A shop owner sells parts for lacrosse sticks., A shop owner helps lacrosse players pick new heads for their sticks.]}
- {kind: pack, put: put _, thing: lacrosse sticks, into: in stick bag, each: [4, 9], count: [2, 25], price: [5, 12],
   open: ["{Who} helps clean up at lacrosse camp.", "After cradling drills at lacrosse camp, {who} gathers the sticks."]}
- {kind: pack, put: put _, thing: lacrosse balls, into: in bucket, each: [20, 48], count: [2, 22], price: [3, 7],
   open: ["{Who} hunts for balls behind the lacrosse goals.", "Shooting practice at lacrosse camp is over, and {who} is scooping up the missed shots."]}
- {kind: pack, who: the coach (she), put: put _, thing: players, into: in passing line, each: [3, 8], count: [2, 25],
   open: [The coach is running a big lacrosse camp., The coach wants everyone at lacrosse camp to catch and cradle on the run.]}
- {kind: make, who: the stringer (he), make: string _, product: stick head, thing: laces, each: [3, 7], count: [2, 26], price: [20, 35],
   open: [A stringer weaves pockets for lacrosse sticks., A stringer gives each lacrosse stick a pocket that holds the ball just right.]}
- {kind: make, who: the coach (she), make: set up _, product: dodging course, thing: cones, each: [4, 9], count: [2, 25],
   open: [The coach is teaching dodges at lacrosse camp., The coach wants the kids at lacrosse camp to try roll dodges and split dodges.]}
- {kind: tally, do: play wall ball for _, unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} wants quick hands for lacrosse.", "{Who} is learning to catch left-handed with {his} lacrosse stick."]}
- {kind: stock, thing: grip tape, unit: yard, get: buy _, lose: use up _, each: [0.5, 6],
   open: ["{Who} tapes sticks for {his} lacrosse team.", "{Who} makes sure that no lacrosse stick slips out of a teammate's gloves."]}
- {kind: make, who: the stringer (she), make: tie _, product: pocket, thing: sidewall string, unit: yard, each: [1, 3], count: [2, 12],
   open: [A stringer is fixing lacrosse sticks., "The pockets of some lacrosse sticks have worn out, so a stringer is tying new ones."]}
- {kind: make, who: the coach (he), make: paint _, product: goal circle, thing: field paint, unit: quart, each: [0.5, 2], count: [2, 10],
   open: [The lacrosse coach is painting goal circles., The lacrosse coach is painting a fresh circle around every goal.]}
- {kind: shop, at: at the lacrosse shop, goods: {end cap: [1.5, 4], shooting string: [2, 4], lacrosse ball: [2, 4], piece of pocket mesh: [8, 18]},
   open: ["{Who} is fixing up {his} lacrosse stick.", "{Who} wants {his} lacrosse stick ready for the opening face-off."]}
- {kind: shop, at: at the lacrosse tournament, goods: {roll of stick tape: [2, 4], mouth guard: [3, 9], practice ball: [1.5, 4], mini lacrosse stick: [10, 19]},
   open: ["{Who} is playing in a lacrosse tournament.", "{Who} has a break before {his} next lacrosse face-off."]}
- {kind: event, doing: practicing face-offs, then: playing a lacrosse game, hours: [8, 18], minutes: [25, 75],
   open: ["{Who} is at the lacrosse field.", "{Who} has {his} stick and gloves ready for a day of lacrosse."]}
- {kind: event, doing: "restringing {his} stick", then: playing wall ball, hours: [9, 18], minutes: [30, 130],
   open: ["{Who}'s lacrosse stick needs a new pocket.", "The ball keeps slipping out of {who}'s lacrosse stick."]}
- {kind: flat, thing: wall ball target, unit: foot, edge: tape, length: [3, 8], width: [3, 5], any_shape: true, edge_price: [1, 2],
   open: ["{Who} is marking a wall ball target for lacrosse.", "{Who} wants a wall ball target to aim {his} lacrosse passes at."]}
- {kind: flat, who: the coach (he), thing: worn patch, unit: foot, edge: string, cover: sod, length: [4, 12], width: [3, 8], any_shape: true, cover_price: [1, 2],
   open: [The lacrosse coach sees a worn patch in the goal crease., "The goalie's cleats have left a worn patch for the lacrosse coach to fix."]}
- {kind: flat, who: the coach (she), thing: backstop, unit: foot, edge: rope, cover: netting, length: [14, 30], width: [8, 12], cover_price: [1, 2],
   open: [The coach is hanging a backstop behind the lacrosse goal., "Missed shots keep rolling away, so the lacrosse coach is making a backstop."]}
- {kind: box, who: the coach (he), thing: stick chest, unit: foot, length: [6, 8], width: [2, 4], height: [2, 3],
   open: [The lacrosse coach has a stick chest., "The lacrosse coach has a stick chest that fits even the defenders' long poles."]}
- {kind: pick, what: lacrosse skill, options: [cradling, scooping, dodging, passing, shooting], purpose: to practice, second: place, seconds: [yard, park, field],
   open: ["{Who} works on lacrosse stick skills.", "{Who} is planning a backyard lacrosse workout."]}
- {kind: pick, what: mesh color, options: [white, black, neon green, orange, blue], purpose: to string, second: head color, seconds: [gray, red, navy],
   open: ["{Who} restrings a lacrosse stick.", "{Who} is giving {his} lacrosse stick a brand-new pocket."]}
- {kind: item, thing: scrap of pocket mesh, unit: inch, each: [2, 5],
   open: ["{Who} patches {his} lacrosse stick with a scrap of pocket mesh.", "The ball has worn a hole in {who}'s lacrosse stick, and a scrap of pocket mesh will fix it."]}
- {kind: item, thing: lacrosse stick head, unit: ounce, each: [4, 6],
   open: ["{Who} strings a new lacrosse stick head.", "{Who} is pounding a pocket into a new lacrosse stick head."]}
- {kind: item, thing: dye pot, unit: cup, each: [4, 12],
   open: ["{Who} fills a dye pot to color a lacrosse stick head.", "{Who} is helping to turn a white lacrosse stick head blue in a dye pot."]}
- {kind: outline, thing: shooting target,
   open: ["{Who} paints a shooting target to practice {his} lacrosse shots.", "{Who} is designing a shooting target to hang in the corner of the lacrosse goal."]}
- {kind: solid, thing: lacrosse trophy,
   open: ["{Who} makes a lacrosse trophy for the goalie with the most saves.", "{Who} is making a lacrosse trophy for the player who scoops up the most ground balls."]}
- {kind: lines, thing: passing paths,
   open: ["{Who} draws the passing paths in a lacrosse play.", "{Who} is mapping the passing paths that move the lacrosse ball around the crease."]}
- {kind: tally, who: the wall ball app (it), do: count _, thing: catches, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["Lacrosse players train with a wall ball app.", "Lacrosse teams across the country log their catches in a wall ball app."]}
