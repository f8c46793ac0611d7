name: soccer
family: team-sport
also: [playing soccer, futbol, fútbol, soccer ball]
slots:
  move: [passes, corner kicks, penalty kicks, throw-ins, shots on goal]
  gear: [soccer balls, pairs of shin guards]
without: [ankles, wrists]
---
- {kind: tally, do: score _, thing: goals, per: in season, each: [3, 18], count: [2, 6],
   open: ["{Who} plays forward on a soccer team every season.", "Season after season, {who} races down the soccer field looking for a shot."]}
- {kind: tally, do: make _, thing: saves, per: in game, each: [2, 12], count: [2, 14],
   open: ["{Who} is the goalie in {his} soccer games.", "In every soccer game, {who} dives and leaps to keep the ball out of the net."]}
- {kind: tally, who: the team (it), do: complete _, thing: passes, per: in match, each: [200, 650], count: [2, 20],
   open: [A pro soccer team passes a lot in every match., A pro soccer team wins matches by keeping the ball moving.]}
- {kind: tally, do: do _, thing: dribbling touches, per: in week, each: [1000, 5000], count: [2, 10],
   open: ["{Who} dribbles a soccer ball every afternoon.", "{Who}'s soccer coach says that lots of touches make a great dribbler."]}
- {kind: tally, do: do _, thing: toe taps, per: on day, each: [100, 400], count: [2, 20],
   open: ["{Who} does toe taps on a soccer ball.", "To get quick feet for soccer, {who} taps the top of the ball as fast as {he} can."]}
- {kind: tally, who: the midfielder (she), do: complete _, thing: passes, per: in season, each: [1000, 2600], count: [2, 10],
   open: [A midfielder has played pro soccer for many seasons., "Season after season, a midfielder sets up goals for her soccer team."]}
- {kind: stock, who: the coach (she), thing: soccer balls, get: buy _, lose: give _ to teams, each: [10, 60],
   open: ["A coach runs the town's soccer league.", "The fields are freshly painted, and a coach is getting the soccer league ready."]}
- {kind: stock, who: the referee (he), thing: corner flags, get: get _, lose: give _ to coaches, each: [12, 48],
   open: [A referee is setting up for a soccer tournament., A referee wants every soccer field ready for corner kicks.]}
- {kind: pack, put: put _, thing: soccer balls, into: in mesh bag, each: [4, 10], count: [2, 25], price: [4, 10],
   open: ["{Who} helps clean up after soccer camp.", "After shooting practice at soccer camp, {who} rounds up the balls from behind the goals."]}
- {kind: pack, who: the coach (he), put: pack _, thing: shin guards, into: in bin, each: [12, 40], count: [2, 14],
   open: [The coach has spare gear for the soccer league., The coach never lets anyone play soccer without shin guards.]}
- {kind: pack, who: the coach (she), put: put _, thing: players, into: on team, each: [4, 9], count: [2, 26],
   open: [The coach is planning small games at soccer camp., "The coach at soccer camp likes small teams, so that everyone gets lots of touches."]}
- {kind: pack, who: the coach (she), put: pack _, thing: soccer cleats, into: in bin, each: [14, 30], count: [2, 22], price: [4, 9],
   open: [A coach collects cleats for the soccer league., A coach passes outgrown soccer cleats on to younger players.]}
- {kind: make, who: the coach (she), make: mark _, product: soccer field, thing: corner flags, each: [4, 4], count: [2, 16],
   open: [The coach is setting up for a soccer tournament., The coach is turning a big park into fields for a soccer tournament.]}
- {kind: make, make: set up _, product: dribbling course, thing: cones, each: [5, 12], count: [2, 25],
   open: ["{Who} helps set up for soccer camp.", "{Who} is laying out zigzag paths for the players at soccer camp to dribble through."]}
- {kind: make, who: the coach (he), make: set up _, product: penalty kick station, thing: soccer balls, each: [3, 8], count: [2, 25],
   open: [A coach is teaching penalty kicks at soccer camp., A coach wants everyone at soccer camp to be ready for a shootout.]}
- {kind: make, who: the worker (she), make: stitch _, product: soccer ball, thing: panels, each: [32, 32], count: [2, 30], price: [12, 25],
   open: [A worker sews soccer balls., A worker sews black and white panels into classic soccer balls.]}
- {kind: tally, do: run _, unit: mile, per: in game, each: [1, 3], count: [2, 12],
   open: ["{Who} plays midfield in {his} soccer games.", "As a midfielder, {who} hardly stops moving during {his} soccer games."]}
- {kind: tally, do: spend _ practicing, unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} takes the corner kicks for {his} soccer team.", "{Who} wants to curl the soccer ball right in front of the goal."]}
- {kind: stock, who: the coach (he), thing: field paint, unit: gallon, get: buy _, lose: use _ on the fields, each: [0.5, 6],
   open: [The soccer coach is painting the field lines., "The center circles and penalty boxes have faded, so the soccer coach is painting them."]}
- {kind: make, who: the coach (she), make: mend _, product: goal net, thing: cord, unit: yard, each: [0.5, 3], count: [2, 10],
   open: [The soccer coach is mending goal nets., "Hard shots have torn holes in the goal nets, and the soccer coach is fixing them."]}
- {kind: shop, at: at the soccer shop, goods: {dribbling cone: [1, 3], pair of cleat laces: [2, 4], pair of shin guards: [7, 14], soccer ball: [10, 19]},
   open: ["{Who} needs gear for soccer season.", "{Who} has made the soccer team and needs gear before kickoff."]}
- {kind: shop, at: at the sports store, goods: {ball pump needle: [0.5, 1.5], "captain's armband": [3, 6], pair of soccer socks: [3.5, 8], pair of goalie gloves: [10, 19]},
   open: ["{Who} needs gear as the goalie and captain of {his} soccer team.", "{Who} is shopping for a season as {his} soccer team's goalie and captain."]}
- {kind: event, doing: practicing penalty kicks, then: playing a soccer match, hours: [8, 18], minutes: [25, 80],
   open: ["{Who} is at the soccer field.", "{Who} has laced up {his} cleats for a day at the soccer field."]}
- {kind: event, doing: practicing corner kicks, then: playing small-sided games, hours: [9, 17], minutes: [30, 130],
   open: ["{Who} is at soccer camp.", "{Who} has {his} shin guards on for a full day of soccer camp."]}
- {kind: flat, who: the coach (he), thing: field, unit: yard, edge: white tape, cover: turf, length: [40, 70], width: [25, 38], cover_price: [8, 15],
   open: [The coach is planning a soccer field for kids., The coach is planning a small soccer field for the youngest teams.]}
- {kind: flat, thing: dribbling zone, unit: yard, edge: rope, length: [4, 14], width: [3, 9], edge_price: [1, 2], any_shape: true,
   open: ["{Who} is marking a dribbling zone for soccer.", "{Who} will try to keep {his} soccer ball inside a dribbling zone."]}
- {kind: flat, who: the groundskeeper (she), thing: bare patch, unit: foot, edge: string, cover: sod, length: [4, 12], width: [3, 8], cover_price: [1, 2], any_shape: true,
   open: [A groundskeeper sees a bare patch by the soccer goal., Diving goalies have left a bare patch on the soccer field for a groundskeeper to fix.]}
- {kind: box, thing: soccer goal, unit: foot, length: [5, 12], width: [2, 4], height: [3, 6],
   open: ["{Who} has a box-shaped soccer goal.", "{Who} takes shots at a box-shaped soccer goal in {his} backyard."]}
- {kind: tally, who: the soccer channel (it), do: have _, thing: viewers, per: for match, each: [100000, 400000000], count: [2, 6],
   open: [A soccer channel shows the World Cup., Fans all over the world tune in to a soccer channel for the World Cup.]}
- {kind: pick, what: soccer skill, options: [dribbling, passing, shooting, juggling, defending], purpose: to practice, second: place, seconds: [park, yard, gym],
   open: ["{Who} plays on a soccer team.", "{Who} wants to get better at every part of soccer."]}
- {kind: item, thing: whistle, unit: inch, each: [2, 4],
   open: ["{Who} has a soccer referee's whistle.", "{Who} has borrowed a whistle to referee a soccer game at recess."]}
- {kind: item, thing: water cooler, unit: gallon, each: [2, 10],
   open: ["{Who} fills the soccer team's water cooler.", "It is {who}'s turn to fill the big water cooler before the soccer game."]}
- {kind: outline, thing: team badge,
   open: ["{Who} draws a team badge for {his} soccer club.", "{Who} is designing a team badge for the new soccer jerseys."]}
- {kind: solid, thing: soccer trophy,
   open: ["{Who} makes a soccer trophy for the player who scores the most goals.", "{Who} is making a shiny soccer trophy for the winners of the recess league."]}
- {kind: lines, thing: passing paths,
   open: ["{Who} draws the passing paths in a soccer play.", "{Who} is mapping the passing paths that could lead to a soccer goal."]}
- {kind: pick, what: soccer position, options: [goalkeeper, center back, midfielder, winger, striker], purpose: to play, second: jersey color, seconds: [red, blue, green],
   open: ["{Who} tries every spot on the soccer field.", "{Who} is helping the soccer coach plan the lineup."]}
- {kind: item, thing: shin guard, unit: ounce, each: [2, 6],
   open: ["{Who} straps on a shin guard for soccer.", "{Who} is tucking a shin guard into {his} soccer sock."]}
