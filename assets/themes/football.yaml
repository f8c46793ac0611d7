name: football
family: team-sport
also: [playing football, NFL, American football, tackle football]
slots:
  move: [passes, catches, handoffs, punts, snaps]
  gear: [footballs, football helmets, kicking tees]
---
- {kind: tally, do: complete _, thing: passes, per: in game, each: [3, 15], count: [2, 12],
   open: ["{Who} plays quarterback in {his} football games.", "In every football game, {who} drops back and looks for an open receiver."]}
- {kind: tally, who: the running back (he), do: gain _, thing: yards, per: in game, each: [30, 160], count: [2, 16],
   open: [A running back is a star in his football games., "In every football game, a running back dodges tacklers on his way toward the end zone."]}
- {kind: tally, who: the team (it), do: score _, thing: touchdowns, per: in season, each: [20, 60], count: [2, 10],
   open: [A football team has had some great seasons., "Season after season, a football team keeps finding the end zone."]}
- {kind: tally, who: the team (it), do: gain _, thing: yards, per: in season, each: [4000, 7000], count: [2, 8],
   open: [A pro football team moves the ball well every season., "Season after season, a pro football team marches toward the end zone."]}
- {kind: tally, do: catch _, thing: passes, per: in month, each: [100, 500], count: [2, 10],
   open: ["{Who} wants to be a wide receiver in football.", "{Who} runs pass routes in the yard while {his} sister throws the football."]}
- {kind: tally, who: the quarterback (he), do: pass for _, thing: yards, per: in season, each: [2000, 4800], count: [2, 12],
   open: [A quarterback has played pro football for many seasons., "Season after season, a quarterback throws the football deep down the field."]}
- {kind: stock, who: the coach (he), thing: helmet stickers, get: buy _, lose: award _, each: [20, 200],
   open: [The football coach gives helmet stickers for great plays., A good block or a tough catch earns a helmet sticker from the football coach.]}
- {kind: stock, who: the gear manager (she), thing: footballs, get: buy _, lose: give _ to fans, each: [10, 50],
   open: [The gear manager is ready for football camp., "Passing drills are about to start at football camp, and the gear manager is busy."]}
- {kind: pack, put: put _, thing: footballs, into: in ball bag, each: [4, 10], count: [2, 25], price: [6, 14],
   open: ["{Who} helps clean up after football camp.", "After passing drills at football camp, {who} gathers balls from all over the field."]}
- {kind: pack, who: the coach (he), put: hang _, thing: helmets, into: on rack, each: [12, 30], count: [2, 14],
   open: ["The coach is putting away the football league's gear.", "The football season is over, and the coach has cleaned all the league's helmets."]}
- {kind: pack, who: the coach (she), put: put _, thing: players, into: on flag team, each: [5, 8], count: [2, 25],
   open: [The coach is planning flag football games., The coach ends each day of football camp with flag games for everyone.]}
- {kind: pack, who: the coach (he), put: pack _, thing: kicking tees, into: in box, each: [14, 36], count: [2, 20], price: [1, 3],
   open: [A coach is packing for a football kicking camp., A coach will teach kickoffs to football players from all over the state.]}
- {kind: make, who: the coach (she), make: make _, product: flag belt, thing: flags, each: [2, 3], count: [5, 45],
   open: [The coach is getting ready for flag football., The coach ends each day of football camp with flag games for everyone.]}
- {kind: make, who: the coach (he), make: make _, product: playbook, thing: pages, each: [8, 30], count: [3, 45],
   open: [The football coach is making playbooks., The football coach wants all his players to study the new plays at home.]}
- {kind: make, who: the gear manager (he), make: repair _, product: helmet, thing: screws, each: [4, 6], count: [3, 30],
   open: [The gear manager is fixing football helmets., The gear manager wants every football helmet to be safe before kickoff.]}
- {kind: make, who: the worker (she), make: sew _, product: football, thing: leather panels, each: [4, 4], count: [3, 40], price: [20, 45],
   open: [A worker makes footballs., A worker sews each football inside out before she adds the laces.]}
- {kind: tally, do: practice for _, unit: hour, per: in week, each: [1, 5], count: [2, 10],
   open: ["{Who} wants to be a football quarterback.", "{Who} aims a football at a tire swing in the yard to work on {his} spiral."]}
- {kind: tally, do: practice kicks for _, unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} is the kicker on {his} football team.", "{Who} loves to watch the football sail between the goalposts."]}
- {kind: stock, who: the crew (it), thing: field paint, unit: gallon, get: buy _, lose: use _ on the yard lines, each: [1, 12],
   open: [The crew is painting the football field., The crew wants bright yard lines for the big football game.]}
- {kind: make, who: the coach (she), make: lace _, product: football, thing: cord, unit: yard, each: [0.5, 1.5], count: [2, 12],
   open: [A coach is putting new laces on old footballs., A coach knows that good laces help a quarterback throw a spiral.]}
- {kind: shop, at: at the football shop, goods: {mouth guard: [2, 6], kicking tee: [3, 7], chin strap: [6, 12], football: [10, 19]},
   open: ["{Who} is getting ready for football season.", "{Who} has made the football team and needs to buy some gear."]}
- {kind: shop, at: at the stadium store, goods: {pack of football cards: [2, 5], foam football: [3, 7], mini helmet: [8, 18]},
   open: ["{Who} is shopping at a pro football game.", "The home team scored a touchdown just before halftime, and {who} wants to buy something to remember it."]}
- {kind: event, doing: running pass routes, then: playing flag football, hours: [9, 18], minutes: [25, 80],
   open: ["{Who} is at football camp.", "{Who} is learning to be a wide receiver at football camp."]}
- {kind: event, who: the quarterback (he), doing: studying the playbook, then: throwing to his receivers, hours: [8, 18], minutes: [30, 150],
   open: [A quarterback is getting ready for a football game., A quarterback wants to know every play before the big football game.]}
- {kind: flat, thing: end zone, unit: yard, edge: rope, length: [12, 25], width: [5, 10],
   open: ["{Who} is marking an end zone for backyard football.", "{Who} is marking an end zone in the grass so that nobody argues about touchdowns."]}
- {kind: flat, thing: passing target, unit: foot, edge: bright tape, cover: canvas, length: [4, 8], width: [3, 6], cover_price: [1, 2], any_shape: true,
   open: ["{Who} is making a passing target for football.", "{Who} wants a big passing target to hit with {his} best football spiral."]}
- {kind: flat, who: the painter (she), thing: midfield logo, unit: yard, edge: white tape, cover: field paint, length: [5, 14], width: [3, 9], cover_price: [1, 3], any_shape: true,
   open: [A painter is making a midfield logo on a football field., "The football captains will meet for the coin toss on a painter's new midfield logo."]}
- {kind: box, who: the coach (he), thing: helmet trunk, unit: inch, length: [36, 54], width: [22, 30], height: [20, 28],
   open: [The football coach packs a helmet trunk for away games., The football coach loads a helmet trunk onto the bus before kickoff.]}
- {kind: pick, what: football position, options: [quarterback, receiver, running back, linebacker, kicker], purpose: to try, second: practice day, seconds: [Monday, Wednesday, Friday],
   open: ["{Who} goes to football camp.", "{Who} wants to try every spot on the football field."]}
- {kind: pick, what: pass route, options: [slant route, post route, curl route, out route, go route], purpose: to run, second: side, seconds: [left, right, middle],
   open: ["{Who} calls a football play.", "{Who} is in the huddle of a flag football game."]}
- {kind: item, thing: kicking tee, unit: inch, each: [3, 6],
   open: ["{Who} sets a football on a kicking tee.", "{Who} is carrying the kicking tee out for the football kickoff."]}
- {kind: item, thing: set of shoulder pads, unit: pound, each: [4, 6],
   open: ["{Who} wears a set of shoulder pads for football.", "{Who} is buckling on a set of shoulder pads before football practice."]}
- {kind: item, thing: sideline cooler, unit: gallon, each: [5, 10],
   open: ["{Who} fills the sideline cooler for football.", "{Who} is filling the sideline cooler that may get dumped on the football coach."]}
- {kind: outline, thing: helmet decal,
   open: ["{Who} draws a helmet decal that {his} football team will wear on game day.", "{Who} is designing a helmet decal for players who score a touchdown."]}
- {kind: solid, thing: touchdown trophy,
   open: ["{Who} makes a touchdown trophy for the football player who scores the most.", "{Who} is making a touchdown trophy for the backyard football champions."]}
- {kind: lines, thing: pass routes,
   open: ["{Who} draws straight pass routes for a football play.", "{Who} is adding straight pass routes to the football playbook."]}
- {kind: tally, who: the football video game (it), do: record _, thing: touchdowns, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A football video game counts every touchdown.", "Players everywhere race for the end zone in a football video game."]}
