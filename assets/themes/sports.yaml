- name: soccer
  family: team-sport
  also: [playing soccer, futbol, fútbol, soccer ball]
  slots: {move: [passes, corner kicks, penalty kicks, throw-ins, shots on goal], gear: [soccer balls, pairs of shin guards]}
  without: [ankles, wrists]
  scenes:
    - {kind: tally, do: "score _", thing: goals, per: in season, each: [3, 18], count: [2, 6],
       open: ["{Who} plays forward on a soccer team every season.", "Season after season, {who} races down the soccer field looking for a shot."]}
    - {kind: tally, do: "make _", thing: saves, per: in game, each: [2, 12], count: [2, 14],
       open: ["{Who} is the goalie in {his} soccer games.", "In every soccer game, {who} dives and leaps to keep the ball out of the net."]}
    - {kind: tally, who: the team (it), do: "complete _", thing: passes, per: in match, each: [200, 650], count: [2, 20],
       open: ["A pro soccer team loves to pass in its matches.", "A pro soccer team wins matches by keeping the ball moving."]}
    - {kind: tally, do: "do _", thing: ball touches, per: in week, each: [1000, 5000], count: [2, 10],
       open: ["{Who} dribbles a soccer ball every afternoon.", "{Who}'s soccer coach says that lots of touches make a great dribbler."]}
    - {kind: tally, do: "do _", thing: toe taps, per: on day, each: [100, 400], count: [2, 20],
       open: ["{Who} does toe taps on a soccer ball.", "To get quick feet for soccer, {who} taps the top of the ball as fast as {he} can."]}
    - {kind: tally, who: the midfielder (she), do: "complete _", thing: passes, per: in season, each: [1000, 2600], count: [2, 10],
       open: ["A midfielder has played pro soccer for many seasons.", "Season after season, a midfielder sets up goals for her soccer team."]}
    - {kind: stock, who: the coach (she), thing: soccer balls, get: "buy _", lose: "give _ to teams", each: [10, 60],
       open: ["A coach runs the town's soccer league.", "The fields are freshly painted, and a coach is getting the soccer league ready."]}
    - {kind: stock, who: the referee (he), thing: corner flags, get: "get _", lose: "set out _", each: [12, 48],
       open: ["A referee is setting up for a soccer tournament.", "A referee wants every soccer field ready for corner kicks."]}
    - {kind: pack, put: "put _", thing: soccer balls, into: in mesh bag, each: [4, 10], count: [2, 25], price: [4, 10],
       open: ["{Who} helps clean up after soccer camp.", "After shooting practice at soccer camp, {who} rounds up the balls from behind the goals."]}
    - {kind: pack, who: the coach (he), put: "pack _", thing: shin guards, into: in bin, each: [12, 40], count: [2, 14],
       open: ["The coach has spare gear for the soccer league.", "The coach never lets anyone play soccer without shin guards."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: on team, each: [4, 9], count: [2, 26],
       open: ["The coach is planning small games at soccer camp.", "The coach at soccer camp likes small teams, so that everyone gets lots of touches."]}
    - {kind: pack, who: the coach (she), put: "pack _", thing: soccer cleats, into: in bin, each: [14, 30], count: [2, 22], price: [4, 9],
       open: ["A coach collects cleats for the soccer league.", "A coach passes outgrown soccer cleats on to younger players."]}
    - {kind: make, who: the coach (she), make: "mark _", product: soccer field, thing: corner flags, each: [4, 4], count: [2, 16],
       open: ["The coach is setting up for a soccer tournament.", "The coach is turning a big park into fields for a soccer tournament."]}
    - {kind: make, make: "set up _", product: dribbling course, thing: cones, each: [5, 12], count: [2, 25],
       open: ["{Who} helps set up for soccer camp.", "{Who} is laying out zigzag paths for the players at soccer camp to dribble through."]}
    - {kind: make, who: the coach (he), make: "set up _", product: penalty kick station, thing: soccer balls, each: [3, 8], count: [2, 25],
       open: ["A coach is teaching penalty kicks at soccer camp.", "A coach wants everyone at soccer camp to be ready for a shootout."]}
    - {kind: make, who: the worker (she), make: "stitch _", product: soccer ball, thing: panels, each: [32, 32], count: [2, 30], price: [12, 25],
       open: ["A worker sews soccer balls.", "A worker sews black and white panels into classic soccer balls."]}
    - {kind: tally, do: "run _", unit: mile, per: in game, each: [1, 3], count: [2, 12],
       open: ["{Who} plays midfield in {his} soccer games.", "As a midfielder, {who} hardly stops moving during {his} soccer games."]}
    - {kind: tally, do: "spend _ practicing corner kicks", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["{Who} takes the corner kicks for {his} soccer team.", "{Who} wants to curl the soccer ball right in front of the goal."]}
    - {kind: stock, who: the coach (he), thing: field paint, unit: gallon, get: "buy _", lose: "spray _ on the fields", each: [0.5, 6],
       open: ["The soccer coach is painting the field lines.", "The center circles and penalty boxes have faded, so the soccer coach is painting them."]}
    - {kind: make, who: the coach (she), make: "mend _", product: goal net, thing: cord, unit: yard, each: [0.5, 3], count: [2, 10],
       open: ["The soccer coach is mending goal nets.", "Hard shots have torn holes in the goal nets, and the soccer coach is fixing them."]}
    - {kind: shop, at: at the soccer shop, goods: {dribbling cone: [1, 3], pair of cleat laces: [2, 4], pair of shin guards: [7, 14], soccer ball: [10, 19]},
       open: ["{Who} is getting ready for soccer season.", "{Who} has made the soccer team and can't wait for kickoff."]}
    - {kind: shop, at: at the sports store, goods: {ball pump needle: [0.5, 1.5], captain's armband: [3, 6], pair of soccer socks: [3.5, 8], pair of goalie gloves: [10, 19]},
       open: ["{Who} is the goalie and captain of {his} soccer team.", "{Who} will lead {his} soccer team from the goal this season."]}
    - {kind: event, doing: practicing penalty kicks, then: playing a soccer match, hours: [8, 18], minutes: [25, 80],
       open: ["{Who} is at the soccer field.", "{Who} has laced up {his} cleats for a day at the soccer field."]}
    - {kind: event, doing: practicing corner kicks, then: playing small-sided games, hours: [9, 17], minutes: [30, 130],
       open: ["{Who} is at soccer camp.", "{Who} has {his} shin guards on for a full day of soccer camp."]}
    - {kind: flat, who: the coach (he), thing: field, unit: yard, edge: white tape, cover: turf, length: [40, 70], width: [25, 38], cover_price: [8, 15],
       open: ["The coach is planning a soccer field for kids.", "The coach is planning a small soccer field for the youngest teams."]}
    - {kind: flat, thing: dribbling zone, unit: yard, edge: rope, length: [4, 14], width: [3, 9], edge_price: [1, 2], any_shape: true,
       open: ["{Who} is marking a dribbling zone for soccer.", "{Who} will try to keep {his} soccer ball inside a dribbling zone."]}
    - {kind: flat, who: the groundskeeper (she), thing: bare patch, unit: foot, edge: string, cover: sod, length: [4, 12], width: [3, 8], cover_price: [1, 2], any_shape: true,
       open: ["A groundskeeper sees a bare patch by the soccer goal.", "Diving goalies have left a bare patch on the soccer field for a groundskeeper to fix."]}
    - {kind: box, thing: soccer goal, unit: foot, length: [5, 12], width: [2, 4], height: [3, 6],
       open: ["{Who} has a box-shaped soccer goal.", "{Who} takes shots at a box-shaped soccer goal in {his} backyard."]}
- name: basketball
  family: team-sport
  also: [shooting hoops, hoops, playing basketball, b-ball, NBA, WNBA]
  slots: {move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
  scenes:
    - {kind: tally, do: "score _", thing: points, per: in game, each: [4, 24], count: [2, 16],
       open: ["{Who} plays point guard in {his} basketball games.", "In every basketball game, {who} looks for a chance to drive to the hoop."]}
    - {kind: tally, do: "grab _", thing: rebounds, per: in game, each: [2, 12], count: [2, 20],
       open: ["{Who} plays center in {his} basketball games.", "When a shot misses in {his} basketball games, {who} is ready under the hoop."]}
    - {kind: tally, who: the team (it), do: "score _", thing: points, per: in game, each: [85, 130], count: [2, 40],
       open: ["A pro basketball team has played some exciting games.", "A pro basketball team fills its games with dunks and fast breaks."]}
    - {kind: tally, who: the team (it), do: "score _", thing: points, per: in season, each: [8000, 9900], count: [2, 8],
       open: ["A pro basketball team plays long seasons.", "Season after season, a pro basketball team piles up dunks and jump shots."]}
    - {kind: tally, do: "do _", thing: crossover dribbles, per: on day, each: [100, 400], count: [2, 20],
       open: ["{Who} dribbles a basketball in the driveway.", "{Who} wants to handle a basketball without looking down."]}
    - {kind: tally, who: the all-star (she), do: "shoot _", thing: free throws, per: in month, each: [1000, 4000], count: [2, 12],
       open: ["A basketball all-star practices free throws.", "A basketball all-star stays at the free throw line long after practice ends."]}
    - {kind: stock, who: the coach (he), thing: basketballs, get: "buy _", lose: "give _ to teams", each: [10, 60],
       open: ["A coach runs the town's basketball league.", "Basketball season is about to tip off, and a coach is getting the league ready."]}
    - {kind: stock, who: the coach (she), thing: basketball nets, get: "order _", lose: "hang _ on hoops", each: [10, 40],
       open: ["A coach is fixing the city's basketball hoops.", "A coach wants every basketball hoop in the city to swish again."]}
    - {kind: pack, put: "put _", thing: basketballs, into: on rack, each: [4, 12], count: [2, 25], price: [25, 45],
       open: ["{Who} helps clean up after basketball camp.", "When the last buzzer sounds at basketball camp, {who} clears the courts."]}
    - {kind: pack, who: the coach (she), put: "pack _", thing: jerseys, into: in box, each: [12, 30], count: [2, 24], price: [1, 3],
       open: ["The coach has new jerseys for the basketball league.", "The coach wants every basketball player in uniform before the opening tip."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: players, into: on team, each: [5, 5], count: [2, 26],
       open: ["The coach is planning games at basketball camp.", "The coach at basketball camp is getting ready for full-court games."]}
    - {kind: pack, who: the shop owner (he), put: "pack _", thing: basketballs, into: in carton, each: [12, 24], count: [2, 25], price: [2, 5],
       open: ["A shop owner ships basketballs to schools.", "Basketball season is near, and a shop owner has orders from many teams."]}
    - {kind: make, who: the coach (he), make: "set up _", product: shooting station, thing: basketballs, each: [3, 8], count: [2, 14],
       open: ["The basketball coach is planning shooting practice.", "The basketball coach wants his players to shoot from all over the court."]}
    - {kind: make, make: "set up _", product: dribbling drill, thing: cones, each: [3, 9], count: [2, 25],
       open: ["{Who} helps set up for basketball camp.", "{Who} is setting up places for the basketball campers to work on their crossovers."]}
    - {kind: make, who: the builder (she), make: "put up _", product: backboard, thing: bolts, each: [4, 8], count: [2, 25],
       open: ["A builder is putting up basketball hoops.", "A builder wants every basketball backboard to be strong enough for a dunk."]}
    - {kind: tally, do: "spend _ shooting hoops", unit: hour, per: in week, each: [1, 8], count: [2, 12],
       open: ["{Who} has a basketball hoop in the driveway.", "{Who} loves the swish of a basketball dropping through the net."]}
    - {kind: tally, do: "spend _ practicing layups", unit: hour, per: on day, each: [0.25, 1.5], count: [2, 10],
       open: ["{Who} is learning left-handed layups in basketball.", "{Who} wants to bank the basketball in with either hand."]}
    - {kind: stock, who: the coach (he), thing: court paint, unit: gallon, get: "buy _", lose: "use _ on the courts", each: [0.5, 5],
       open: ["A coach is painting the park's basketball courts.", "A coach is painting fresh free throw lines on the park's basketball courts."]}
    - {kind: make, make: "tie _", product: basketball net, thing: cord, unit: yard, each: [8, 12], count: [2, 10], price: [3, 8],
       open: ["{Who} makes nets for the park's basketball hoops.", "The park's basketball rims are bare, so {who} is tying new nets."]}
    - {kind: shop, at: at the basketball shop, goods: {ball pump needle: [0.5, 1.5], hoop net: [3, 7], shooting sleeve: [5, 10], basketball: [10, 19]},
       open: ["{Who} just got a basketball hoop.", "{Who} is ready to shoot baskets on {his} new driveway hoop."]}
    - {kind: shop, at: at the team store, goods: {pack of basketball cards: [2, 5], foam basketball: [3, 6], mini hoop: [9, 18]},
       open: ["{Who} is at a pro basketball game.", "After a half full of slam dunks, {who} looks around the basketball arena."]}
    - {kind: event, doing: practicing free throws, then: playing basketball with friends, hours: [9, 19], minutes: [20, 90],
       open: ["{Who} is shooting hoops at the park.", "{Who} has dribbled {his} basketball all the way to the park."]}
    - {kind: event, doing: running layup drills, then: playing full-court games, hours: [9, 17], minutes: [30, 130],
       open: ["{Who} is at basketball camp.", "{Who} has laced up {his} high-tops for basketball camp."]}
    - {kind: flat, thing: court, unit: foot, edge: tape, cover: sport tile, length: [18, 40], width: [14, 30], cover_price: [2, 5],
       open: ["{Who} is planning a backyard basketball court.", "{Who} and {his} mom are planning a small basketball court behind the house."]}
    - {kind: flat, thing: dribbling zone, unit: foot, edge: floor tape, length: [6, 16], width: [3, 10], any_shape: true,
       open: ["{Who} is marking a dribbling zone for basketball.", "{Who} has to keep {his} basketball bouncing inside a dribbling zone."]}
    - {kind: flat, who: the painter (he), thing: center court logo, unit: foot, edge: gold tape, cover: paint, length: [5, 14], width: [3, 9], cover_price: [1, 3], any_shape: true,
       open: ["A painter is making a center court logo for a basketball team.", "Every basketball game will tip off on a painter's new center court logo."]}
    - {kind: box, who: the coach (she), thing: ball cage, unit: foot, length: [3, 5], width: [2, 3], height: [3, 5],
       open: ["The coach keeps basketballs in a ball cage.", "After shooting practice, the coach locks the basketballs in a ball cage."]}
- name: football
  family: team-sport
  also: [playing football, NFL, American football, tackle football]
  slots: {move: [passes, catches, handoffs, punts, snaps], gear: [footballs, football helmets, kicking tees]}
  scenes:
    - {kind: tally, do: "complete _", thing: passes, per: in game, each: [3, 15], count: [2, 12],
       open: ["{Who} plays quarterback in {his} football games.", "In every football game, {who} drops back and looks for an open receiver."]}
    - {kind: tally, who: the running back (he), do: "gain _", thing: yards, per: in game, each: [30, 160], count: [2, 16],
       open: ["A running back is a star in his football games.", "In every football game, a running back dodges tacklers on his way toward the end zone."]}
    - {kind: tally, who: the team (it), do: "score _", thing: touchdowns, per: in season, each: [20, 60], count: [2, 10],
       open: ["A football team has had some great seasons.", "Season after season, a football team keeps finding the end zone."]}
    - {kind: tally, who: the team (it), do: "gain _", thing: yards, per: in season, each: [4000, 7000], count: [2, 8],
       open: ["A pro football team moves the ball well every season.", "Season after season, a pro football team marches toward the end zone."]}
    - {kind: tally, do: "catch _", thing: passes, per: in month, each: [100, 500], count: [2, 10],
       open: ["{Who} wants to be a wide receiver in football.", "{Who} runs pass routes in the yard while {his} sister throws the football."]}
    - {kind: tally, who: the quarterback (he), do: "pass for _", thing: yards, per: in season, each: [2000, 4800], count: [2, 12],
       open: ["A quarterback has played pro football for many seasons.", "Season after season, a quarterback throws the football deep down the field."]}
    - {kind: stock, who: the coach (he), thing: helmet stickers, get: "buy _", lose: "award _", each: [20, 200],
       open: ["The football coach gives helmet stickers for great plays.", "A good block or a tough catch earns a helmet sticker from the football coach."]}
    - {kind: stock, who: the gear manager (she), thing: footballs, get: "pump up _", lose: "hand _ to quarterbacks", each: [10, 50],
       open: ["The gear manager is ready for football camp.", "Passing drills are about to start at football camp, and the gear manager is busy."]}
    - {kind: pack, put: "put _", thing: footballs, into: in ball bag, each: [4, 10], count: [2, 25], price: [6, 14],
       open: ["{Who} helps clean up after football camp.", "After passing drills at football camp, {who} gathers balls from all over the field."]}
    - {kind: pack, who: the coach (he), put: "hang _", thing: helmets, into: on rack, each: [12, 30], count: [2, 14],
       open: ["The coach is putting away the football league's gear.", "The football season is over, and the coach has cleaned all the league's helmets."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: on team, each: [5, 8], count: [2, 25],
       open: ["The coach is planning flag football games.", "The coach ends each day of football camp with flag games for everyone."]}
    - {kind: pack, who: the coach (he), put: "pack _", thing: kicking tees, into: in box, each: [14, 36], count: [2, 20], price: [1, 3],
       open: ["A coach is packing for a football kicking camp.", "A coach will teach kickoffs to football players from all over the state."]}
    - {kind: make, who: the coach (she), make: "make _", product: flag belt, thing: flags, each: [2, 3], count: [5, 45],
       open: ["The coach is getting ready for flag football.", "The coach ends each day of football camp with flag games for everyone."]}
    - {kind: make, who: the coach (he), make: "make _", product: playbook, thing: pages, each: [8, 30], count: [3, 45],
       open: ["The football coach is making playbooks.", "The football coach wants all his players to study the new plays at home."]}
    - {kind: make, who: the gear manager (he), make: "attach _", product: face mask, thing: screws, each: [4, 6], count: [3, 30],
       open: ["The gear manager is fixing football helmets.", "The gear manager wants every football helmet to be safe before kickoff."]}
    - {kind: make, who: the worker (she), make: "sew _", product: football, thing: leather panels, each: [4, 4], count: [3, 40], price: [20, 45],
       open: ["A worker makes footballs.", "A worker sews each football inside out before she adds the laces."]}
    - {kind: tally, do: "spend _ throwing passes", unit: hour, per: in week, each: [1, 5], count: [2, 10],
       open: ["{Who} wants to be a football quarterback.", "{Who} aims a football at a tire swing in the yard to work on {his} spiral."]}
    - {kind: tally, do: "spend _ kicking field goals", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["{Who} is the kicker on {his} football team.", "{Who} loves to watch the football sail between the goalposts."]}
    - {kind: stock, who: the crew (it), thing: field paint, unit: gallon, get: "buy _", lose: "spray _ on the yard lines", each: [1, 12],
       open: ["The crew is painting the football field.", "The crew wants bright yard lines for the big football game."]}
    - {kind: make, who: the coach (she), make: "lace _", product: football, thing: cord, unit: yard, each: [0.5, 1.5], count: [2, 12],
       open: ["A coach is putting new laces on old footballs.", "A coach knows that good laces help a quarterback throw a spiral."]}
    - {kind: shop, at: at the football shop, goods: {mouth guard: [2, 6], kicking tee: [3, 7], chin strap: [6, 12], football: [10, 19]},
       open: ["{Who} is getting ready for football season.", "{Who} has made the football team and can't wait for kickoff."]}
    - {kind: shop, at: at the stadium store, goods: {pack of football cards: [2, 5], foam football: [3, 7], mini helmet: [8, 18]},
       open: ["{Who} is at a pro football game.", "The home team scored a touchdown just before halftime, and {who} wants to remember the game."]}
    - {kind: event, doing: running pass routes, then: playing flag football, hours: [9, 18], minutes: [25, 80],
       open: ["{Who} is at football camp.", "{Who} is learning to be a wide receiver at football camp."]}
    - {kind: event, who: the quarterback (he), doing: studying the playbook, then: throwing to his receivers, hours: [8, 18], minutes: [30, 150],
       open: ["A quarterback is getting ready for a football game.", "A quarterback wants to know every play before the big football game."]}
    - {kind: flat, thing: end zone, unit: yard, edge: rope, length: [12, 25], width: [5, 10],
       open: ["{Who} is marking an end zone for backyard football.", "{Who} is marking an end zone in the grass so that nobody argues about touchdowns."]}
    - {kind: flat, thing: passing target, unit: foot, edge: bright tape, cover: canvas, length: [4, 8], width: [3, 6], cover_price: [1, 2], any_shape: true,
       open: ["{Who} is making a passing target for football.", "{Who} wants a big passing target to hit with {his} best football spiral."]}
    - {kind: flat, who: the painter (she), thing: midfield logo, unit: yard, edge: white tape, cover: field paint, length: [5, 14], width: [3, 9], cover_price: [1, 3], any_shape: true,
       open: ["A painter is making a midfield logo on a football field.", "The football captains will meet for the coin toss on a painter's new midfield logo."]}
    - {kind: box, who: the coach (he), thing: helmet trunk, unit: inch, length: [36, 54], width: [22, 30], height: [20, 28],
       open: ["The football coach packs a helmet trunk for away games.", "The football coach loads a helmet trunk onto the bus before kickoff."]}
- name: baseball
  family: team-sport
  also: [playing baseball, MLB, Little League]
  slots: {move: [swings, pitches, bunts, catches, throws], gear: [baseballs, bats, batting helmets, gloves]}
  without: [ankles, referee]
  scenes:
    - {kind: tally, do: "throw _", thing: pitches, per: in inning, each: [9, 20], count: [2, 4],
       open: ["{Who} is pitching a few innings of baseball.", "Inning after inning, {who} winds up and fires the baseball toward home plate."]}
    - {kind: tally, who: the team (it), do: "score _", thing: runs, per: in game, each: [2, 12], count: [2, 20],
       open: ["A baseball team is hitting well in its games.", "Game after game, a baseball team keeps sending runners around the bases."]}
    - {kind: tally, who: the slugger (he), do: "hit _", thing: home runs, per: in season, each: [18, 50], count: [2, 14],
       open: ["A slugger has played baseball for many seasons.", "Season after season, a slugger sends baseballs flying over the fence."]}
    - {kind: tally, who: the team (it), do: "use _", thing: baseballs, per: in season, each: [7000, 12000], count: [2, 8],
       open: ["A big league team goes through baseballs every season.", "Season after season, a big league team loses baseballs to foul balls and home runs."]}
    - {kind: tally, do: "take _", thing: swings, per: in week, each: [100, 400], count: [2, 12],
       open: ["{Who} hits baseballs in the batting cage.", "{Who} is working on a home run swing in the baseball batting cage."]}
    - {kind: tally, who: the pitcher (he), do: "throw _", thing: pitches, per: in season, each: [1200, 3200], count: [2, 12],
       open: ["A pitcher has played pro baseball for many seasons.", "Season after season, a baseball pitcher mixes fastballs with curveballs."]}
    - {kind: stock, who: the umpire (he), thing: baseballs, get: "get _", lose: "toss _ to pitchers", each: [12, 60],
       open: ["An umpire works at baseball games.", "With so many foul balls in baseball, an umpire needs plenty of spares."]}
    - {kind: stock, thing: baseball cards, get: "collect _", lose: "trade away _", each: [15, 200],
       open: ["{Who} collects baseball cards.", "{Who} is hunting for the rookie cards of {his} favorite baseball players."]}
    - {kind: pack, put: "put _", thing: bats, into: in bat bag, each: [3, 8], count: [2, 25], price: [10, 24],
       open: ["{Who} helps clean up after baseball camp.", "When batting practice ends at baseball camp, {who} clears out the dugouts."]}
    - {kind: pack, put: "put _", thing: baseballs, into: in bucket, each: [20, 48], count: [2, 14], price: [3, 7],
       open: ["{Who} picks up after baseball practice.", "After batting practice, {who} hunts for baseballs all over the outfield."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: on team, each: [9, 9], count: [2, 24],
       open: ["The coach is planning games at baseball camp.", "The coach at baseball camp needs a player at every position."]}
    - {kind: pack, who: the coach (she), put: "pack _", thing: baseball caps, into: in box, each: [12, 24], count: [2, 25], price: [1, 3],
       open: ["A coach is getting the baseball league ready.", "A coach wants every baseball player in a team cap on opening day."]}
    - {kind: make, who: the groundskeeper (she), make: "set up _", product: baseball field, thing: bases, each: [3, 3], count: [2, 12],
       open: ["A groundskeeper is getting ready for a baseball tournament.", "Home plate is already down on every baseball field, and a groundskeeper is finishing the job."]}
    - {kind: make, who: the coach (he), make: "set up _", product: hitting station, thing: baseballs, each: [5, 20], count: [2, 16],
       open: ["The baseball coach is getting ready for batting practice.", "The baseball coach is putting out tees so that everyone can work on a level swing."]}
    - {kind: make, who: the worker (he), make: "sew _", product: baseball, thing: stitches, each: [108, 108], count: [2, 30], price: [4, 9],
       open: ["A worker sews baseballs by hand.", "A worker closes the cover of each baseball with red thread."]}
    - {kind: make, who: the coach (she), make: "set up _", product: bunting station, thing: baseballs, each: [3, 9], count: [2, 25],
       open: ["A coach is teaching bunts at baseball camp.", "A coach wants every batter at baseball camp to lay down a soft bunt."]}
    - {kind: tally, who: the crew (it), do: "use _", thing: chalk, unit: pound, per: for game, each: [4, 12], count: [2, 12],
       open: ["The crew gets the baseball field ready for games.", "Before each baseball game, the crew marks the foul lines and batter's boxes."]}
    - {kind: tally, do: "spend _ catching fly balls", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["{Who} plays center field on {his} baseball team.", "{Who} loves to chase a high baseball across the outfield."]}
    - {kind: stock, who: the groundskeeper (she), thing: clay, unit: pound, get: "get _", lose: "pack _ onto the mound", each: [2, 12],
       open: ["A groundskeeper is fixing the pitcher's mound.", "The baseball pitchers' cleats have dug holes in the mound, and a groundskeeper is filling them."]}
    - {kind: make, make: "relace _", product: baseball glove, thing: leather lace, unit: yard, each: [0.5, 4], count: [2, 10],
       open: ["{Who} helps fix old baseball gloves.", "Hard catches have snapped the laces on the team's baseball gloves, so {who} is fixing them."]}
    - {kind: shop, at: at the baseball shop, goods: {baseball: [2, 5], bat grip: [3, 7], bottle of glove oil: [4, 8], batting glove: [7, 14]},
       open: ["{Who} is getting ready for baseball season.", "{Who} wants to be ready when the baseball umpire calls, \"Play ball!\""]}
    - {kind: shop, at: at the ballpark store, goods: {scorecard: [1, 3], pack of baseball cards: [2, 5], mini bat: [5, 10], baseball cap: [12, 19]},
       open: ["{Who} is at a big league baseball game.", "{Who} has come to the baseball game early to watch batting practice."]}
    - {kind: event, doing: taking batting practice, then: playing baseball, hours: [9, 19], minutes: [30, 120],
       open: ["{Who} is at the ballpark.", "{Who} has brought {his} lucky glove to the baseball field."]}
    - {kind: event, doing: fielding ground balls, then: running the bases, hours: [9, 17], minutes: [15, 70],
       open: ["{Who} is at baseball camp.", "{Who} is learning to play shortstop at baseball camp."]}
    - {kind: flat, who: the coach (he), thing: bullpen, unit: yard, edge: fencing, cover: turf, length: [22, 28], width: [4, 9], edge_price: [8, 20], cover_price: [8, 15],
       open: ["The baseball coach is planning a bullpen.", "The baseball coach wants a bullpen where his pitchers can warm up."]}
    - {kind: flat, who: the coach (he), thing: sliding pit, unit: foot, edge: wood trim, cover: sand, length: [8, 16], width: [3, 8], edge_price: [1, 3], cover_price: [1, 2], any_shape: true,
       open: ["The baseball coach is building a sliding pit.", "The baseball coach wants a sliding pit where runners can practice stealing a base."]}
    - {kind: flat, who: the groundskeeper (she), thing: mound tarp, unit: yard, edge: rope, cover: vinyl, length: [5, 8], width: [3, 7], edge_price: [1, 2], cover_price: [4, 9], any_shape: true,
       open: ["A groundskeeper is making a mound tarp for the baseball field.", "A groundskeeper needs a mound tarp to keep the rain off the baseball pitcher's mound."]}
    - {kind: box, who: the coach (she), thing: batting cage, unit: foot, length: [30, 60], width: [10, 14], height: [10, 12],
       open: ["The baseball coach has a new batting cage.", "The baseball coach is putting a pitching machine in her new batting cage."]}
- name: softball
  family: team-sport
  also: [playing softball, fastpitch, fastpitch softball]
  slots: {move: [swings, pitches, bunts, slides, throws], gear: [softballs, bats, batting helmets, face masks]}
  without: [ankles, referee]
  scenes:
    - {kind: tally, do: "get _", thing: strikeouts, per: in game, each: [2, 11], count: [2, 14],
       open: ["{Who} pitches in {his} softball games.", "In every softball game, {who} whips {his} arm around like a windmill and lets the ball fly."]}
    - {kind: tally, do: "field _", thing: ground balls, per: at practice, each: [12, 60], count: [2, 20],
       open: ["{Who} plays shortstop at softball practice.", "At every softball practice, {who} keeps {his} glove low and {his} eyes on the ball."]}
    - {kind: tally, who: the team (it), do: "steal _", thing: bases, per: in season, each: [20, 110], count: [2, 8],
       open: ["A softball team has speedy runners every season.", "Season after season, a softball team is known for its daring base running."]}
    - {kind: tally, who: the pitching machine (it), do: "throw _", thing: softballs, per: in week, each: [1000, 6000], count: [2, 12],
       open: ["A pitching machine is busy at the softball cages.", "Softball batters line up all week to swing against a pitching machine."]}
    - {kind: tally, do: "hit _", thing: softballs, per: in week, each: [100, 400], count: [2, 12],
       open: ["{Who} hits softballs off a tee.", "{Who} is working on line drives before softball tryouts."]}
    - {kind: tally, who: the pitcher (she), do: "throw _", thing: pitches, per: in season, each: [1000, 3500], count: [2, 4],
       open: ["A pitcher plays college softball every season.", "Season after season, a softball pitcher fools batters with her rise ball."]}
    - {kind: stock, who: the coach (she), thing: softballs, get: "buy _", lose: "give _ to teams", each: [12, 80],
       open: ["A coach runs the town's softball league.", "A coach has ordered bright yellow balls for opening day of the softball league."]}
    - {kind: stock, who: the coach (he), thing: softball bats, get: "order _", lose: "lend _ to teams", each: [10, 45],
       open: ["A coach looks after the softball league's bats.", "A coach wants every softball batter to have a bat that fits."]}
    - {kind: pack, put: "hang _", thing: batting helmets, into: on rack, each: [4, 12], count: [2, 20], price: [12, 25],
       open: ["{Who} helps at the softball tournament.", "{Who} is tidying the dugouts between games at the softball tournament."]}
    - {kind: pack, put: "put _", thing: softballs, into: in bucket, each: [14, 24], count: [2, 16], price: [3, 7],
       open: ["{Who} picks up after softball practice.", "When batting practice ends, {who} gathers softballs from the outfield."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: on team, each: [9, 10], count: [2, 20],
       open: ["The coach is planning games at softball camp.", "The coach at softball camp wants a player at every position."]}
    - {kind: pack, who: the coach (she), put: "pack _", thing: softball visors, into: in box, each: [12, 30], count: [2, 22], price: [1, 3],
       open: ["A coach has new visors for the softball league.", "A coach doesn't want her softball outfielders to lose fly balls in the sun."]}
    - {kind: make, who: the coach (he), make: "set up _", product: bunting station, thing: softballs, each: [4, 12], count: [2, 14],
       open: ["The softball coach is teaching bunts.", "The softball coach wants every batter to learn how to lay down a bunt."]}
    - {kind: make, who: the coach (she), make: "set up _", product: pitching station, thing: softballs, each: [3, 9], count: [2, 25],
       open: ["A coach is running a softball pitching camp.", "A coach is teaching the windmill pitch at softball camp."]}
    - {kind: make, who: the worker (he), make: "sew _", product: softball, thing: stitches, each: [88, 88], count: [2, 25], price: [4, 9],
       open: ["A worker sews softballs.", "A worker closes the yellow cover of each softball with red thread."]}
    - {kind: tally, do: "spend _ pitching", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
       open: ["{Who} is learning to pitch a softball.", "{Who} practices {his} windmill pitch while {his} dad catches the softball."]}
    - {kind: tally, do: "slide _", unit: foot, per: on try, each: [3, 8], count: [2, 6],
       open: ["{Who} tries sliding at softball practice.", "At softball practice, {who} slides toward the base and measures each try."]}
    - {kind: stock, who: the coach (he), thing: chalk, unit: pound, get: "buy _", lose: "use _ on the foul lines", each: [2, 12],
       open: ["The softball coach is lining the field.", "The softball coach is getting the diamond ready for a doubleheader."]}
    - {kind: make, make: "wrap _", product: softball bat, thing: grip tape, unit: yard, each: [0.5, 1.5], count: [2, 12],
       open: ["{Who} is putting new grips on softball bats.", "{Who} doesn't want any bats to slip during the big softball game."]}
    - {kind: shop, at: at the softball shop, goods: {softball: [3, 6], bat grip: [3, 7], visor: [6, 12], batting glove: [7, 14]},
       open: ["{Who} is getting ready for softball season.", "{Who} has made the softball team and can't wait to step up to the plate."]}
    - {kind: shop, at: at the sports store, goods: {glove lace: [1.5, 4], practice softball: [2, 4], bottle of glove oil: [4, 8], knee pad: [7, 14]},
       open: ["{Who} is the catcher on {his} softball team.", "{Who} needs a few things before {he} crouches behind the plate at {his} softball game."]}
    - {kind: event, doing: playing catch, then: playing softball, hours: [9, 19], minutes: [20, 90],
       open: ["{Who} is at the softball field.", "{Who} likes to get to the softball field early to loosen up {his} arm."]}
    - {kind: event, doing: taking batting practice, then: fielding ground balls, hours: [9, 17], minutes: [30, 125],
       open: ["{Who} is at softball camp.", "{Who} has packed {his} bat and glove for a day at softball camp."]}
    - {kind: flat, who: the coach (she), thing: dugout floor, unit: foot, edge: trim, cover: rubber matting, length: [16, 32], width: [6, 10], edge_price: [1, 3], cover_price: [2, 5],
       open: ["The softball coach is fixing the dugout floor.", "The softball coach doesn't want cleats to slip on the dugout floor."]}
    - {kind: flat, who: the coach (she), thing: sliding mat, unit: foot, edge: tape, cover: vinyl, length: [8, 16], width: [3, 6], cover_price: [1, 3], any_shape: true,
       open: ["The softball coach is making a sliding mat.", "The softball coach wants a sliding mat where runners can learn to slide into home."]}
    - {kind: flat, thing: pitching target, unit: foot, edge: bright tape, cover: canvas, length: [4, 7], width: [3, 5], cover_price: [1, 2], any_shape: true,
       open: ["{Who} is making a pitching target for softball.", "{Who} wants a pitching target to help {him} throw strikes in softball."]}
    - {kind: box, who: the coach (he), thing: batting cage, unit: foot, length: [30, 55], width: [10, 14], height: [10, 12],
       open: ["The softball coach has a new batting cage.", "The softball coach's players can't wait to swing in the new batting cage."]}
- name: volleyball
  family: team-sport
  also: [playing volleyball, volley ball]
  slots: {move: [serves, bumps, sets, spikes, digs], gear: [volleyballs]}
  scenes:
    - {kind: tally, do: "serve _", thing: aces, per: in match, each: [2, 8], count: [2, 16],
       open: ["{Who} has a tricky serve in volleyball matches.", "In volleyball matches, {who} can float a serve just over the net."]}
    - {kind: tally, do: "make _", thing: digs, per: in match, each: [4, 22], count: [2, 20],
       open: ["{Who} plays in the back row in volleyball matches.", "In every volleyball match, {who} dives to keep the ball off the floor."]}
    - {kind: tally, who: the team (it), do: "score _", thing: points, per: in set, each: [12, 25], count: [2, 4],
       open: ["A volleyball team is playing some tough sets.", "Set after set, a volleyball team bumps, blocks, and spikes."]}
    - {kind: tally, who: the setter (she), do: "set _", thing: volleyballs, per: in month, each: [1500, 6000], count: [2, 10],
       open: ["A setter trains with her college volleyball team.", "A volleyball setter practices putting the ball right where her hitters want it."]}
    - {kind: tally, do: "do _", thing: wall sets, per: on day, each: [100, 300], count: [2, 20],
       open: ["{Who} sets a volleyball against a wall.", "{Who} wants the soft, quick hands of a volleyball setter."]}
    - {kind: tally, who: the team (it), do: "make _", thing: digs, per: in season, each: [1000, 2200], count: [2, 8],
       open: ["A college volleyball team plays great defense every season.", "Season after season, a college volleyball team dives after every spike."]}
    - {kind: stock, who: the coach (she), thing: volleyballs, get: "buy _", lose: "lend _ to teams", each: [10, 50],
       open: ["A coach runs the town's volleyball league.", "The nets are up, and a coach is welcoming teams to her volleyball league."]}
    - {kind: stock, who: the coach (he), thing: knee pads, get: "order _", lose: "give _ to players", each: [12, 80],
       open: ["The volleyball coach is teaching players to dive.", "The volleyball coach doesn't want sore knees when his players dig the ball."]}
    - {kind: pack, put: "put _", thing: volleyballs, into: in ball cart, each: [12, 24], count: [2, 12],
       open: ["{Who} picks up after volleyball camp.", "After serving practice at volleyball camp, {who} chases down balls all over the gym."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: knee pads, into: in bag, each: [4, 12], count: [2, 25], price: [2, 6],
       open: ["The coach has spare gear for the volleyball league.", "The volleyball coach knows that players dive more bravely with knee pads on."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: on team, each: [6, 6], count: [2, 26],
       open: ["The coach is planning games at volleyball camp.", "The coach at volleyball camp wants a full team on each side of every net."]}
    - {kind: pack, who: the shop owner (she), put: "pack _", thing: volleyballs, into: in carton, each: [12, 24], count: [2, 25], price: [2, 5],
       open: ["A shop owner ships volleyballs to schools.", "Volleyball season is near, and a shop owner has orders from many teams."]}
    - {kind: make, who: the coach (she), make: "set up _", product: volleyball court, thing: poles, each: [2, 2], count: [3, 20],
       open: ["The coach is setting up for a volleyball tournament.", "The coach is getting ready to put up nets for a volleyball tournament in the park."]}
    - {kind: make, who: the coach (he), make: "set up _", product: serving station, thing: volleyballs, each: [3, 9], count: [2, 16],
       open: ["The volleyball coach is teaching serves.", "The volleyball coach wants everyone to try an overhand serve."]}
    - {kind: make, who: the coach (she), make: "mark _", product: beach volleyball court, thing: sand anchors, each: [4, 8], count: [2, 25],
       open: ["A coach is setting up a beach volleyball tournament.", "A coach is pinning down the lines for volleyball courts in the sand."]}
    - {kind: make, who: the worker (he), make: "make _", product: volleyball, thing: panels, each: [18, 18], count: [2, 30], price: [12, 30],
       open: ["A worker makes volleyballs.", "A worker glues soft leather panels onto each new volleyball."]}
    - {kind: tally, who: the coach (she), do: "use _", thing: floor tape, unit: yard, per: at practice, each: [2, 12], count: [2, 10],
       open: ["The volleyball coach marks targets at practice.", "At each volleyball practice, the coach marks spots for her servers to aim at."]}
    - {kind: tally, do: "spend _ practicing spikes", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["{Who} is a hitter on {his} volleyball team.", "{Who} loves to jump at the net and smack the volleyball down."]}
    - {kind: stock, who: the coach (she), thing: finger tape, unit: yard, get: "buy _", lose: "wrap _ on her blockers' fingers", each: [1, 8],
       open: ["The volleyball coach tapes her blockers' fingers.", "Blocking spikes is hard on the hands, so the volleyball coach keeps tape nearby."]}
    - {kind: make, who: the coach (he), make: "mend _", product: volleyball net, thing: cord, unit: yard, each: [0.5, 3], count: [2, 10],
       open: ["A coach is mending volleyball nets.", "Hard spikes have torn the volleyball nets, and a coach is fixing them."]}
    - {kind: shop, at: at the volleyball shop, goods: {ball pump needle: [0.5, 1.5], roll of finger tape: [2, 4], pair of knee pads: [9, 16], volleyball: [10, 19]},
       open: ["{Who} is getting ready for volleyball season.", "{Who} has made the volleyball team and is ready to bump, set, and spike."]}
    - {kind: shop, at: at the sports store, goods: {net stake: [1, 3], court line anchor: [2, 4], ball pump: [5, 10], beach volleyball: [9, 18]},
       open: ["{Who} is setting up a backyard volleyball court.", "{Who} has a volleyball net and needs a few more things before the opening serve."]}
    - {kind: event, doing: practicing serves, then: playing volleyball, hours: [9, 19], minutes: [20, 90],
       open: ["{Who} is at volleyball camp.", "{Who} has pulled on {his} knee pads for a day at volleyball camp."]}
    - {kind: event, doing: practicing bumps and sets, then: playing beach volleyball, hours: [9, 18], minutes: [30, 125],
       open: ["{Who} has brought a volleyball to the beach.", "{Who} and {his} cousins have found a volleyball net in the sand."]}
    - {kind: flat, thing: court, unit: meter, edge: rope, length: [12, 18], width: [6, 9], edge_price: [1, 2],
       open: ["{Who} is marking a volleyball court in the sand.", "{Who} and {his} cousins are marking a court for beach volleyball."]}
    - {kind: flat, thing: serving target, unit: foot, edge: floor tape, length: [4, 10], width: [3, 8], any_shape: true,
       open: ["{Who} is marking a serving target on the volleyball court.", "{Who} wants {his} volleyball serves to land inside a serving target."]}
    - {kind: flat, who: the coach (he), thing: diving mat, unit: foot, edge: tape, cover: foam, length: [6, 12], width: [3, 7], cover_price: [2, 5], any_shape: true,
       open: ["The volleyball coach is making a diving mat.", "The volleyball coach wants a soft diving mat for players who are learning to dig."]}
    - {kind: box, who: the coach (she), thing: ball cart, unit: inch, length: [24, 36], width: [18, 26], height: [18, 24],
       open: ["The coach keeps volleyballs in a ball cart.", "The coach rolls a ball cart full of volleyballs out to the serving line."]}
- name: hockey
  family: team-sport
  also: [playing hockey, ice hockey, NHL]
  slots: {move: [slap shots, wrist shots, passes, face-offs], gear: [pucks, hockey sticks, helmets, gloves]}
  without: [ankles, steps, practice area, hot and thirsty]
  scenes:
    - {kind: tally, do: "take _", thing: shots, per: in game, each: [2, 9], count: [2, 20],
       open: ["{Who} plays wing in {his} hockey games.", "In every hockey game, {who} skates hard toward the net."]}
    - {kind: tally, who: the goalie (she), do: "make _", thing: saves, per: in game, each: [15, 42], count: [2, 30],
       open: ["A goalie guards the net in hockey games.", "In every hockey game, a goalie stops pucks with her pads, glove, and stick."]}
    - {kind: tally, do: "skate _", thing: laps, per: at practice, each: [4, 15], count: [2, 24],
       open: ["{Who} warms up at each hockey practice.", "{Who} loves being out on the fresh ice at the start of hockey practice."]}
    - {kind: tally, who: the team (it), do: "take _", thing: shots, per: in season, each: [2000, 2900], count: [2, 8],
       open: ["A pro hockey team attacks the net every season.", "Season after season, a pro hockey team fires pucks at the other goalies."]}
    - {kind: tally, do: "shoot _", thing: pucks, per: in week, each: [100, 500], count: [2, 12],
       open: ["{Who} shoots hockey pucks in the driveway.", "{Who} is working on a wrist shot for hockey season."]}
    - {kind: tally, who: the goalie (he), do: "stop _", thing: shots, per: in season, each: [1000, 1900], count: [2, 12],
       open: ["A goalie has played pro hockey for many seasons.", "Season after season, a hockey goalie keeps the puck out of his net."]}
    - {kind: stock, who: the coach (he), thing: pucks, get: "buy _", lose: "give _ to players", each: [15, 120],
       open: ["The coach is running a hockey camp.", "The coach wants everyone at hockey camp to keep practicing at home."]}
    - {kind: stock, who: the shop owner (she), thing: hockey sticks, get: "order _", lose: "sell _", each: [12, 90],
       open: ["A shop owner sells hockey sticks at the rink.", "Slap shots break sticks, so hockey players keep a shop owner busy."]}
    - {kind: pack, put: "put _", thing: hockey sticks, into: on rack, each: [4, 12], count: [2, 25], price: [12, 25],
       open: ["{Who} helps at the hockey rink.", "While the ice is being cleaned, {who} tidies up at the hockey rink."]}
    - {kind: pack, put: "put _", thing: pucks, into: in bucket, each: [20, 50], count: [2, 14], price: [3, 7],
       open: ["{Who} picks up after hockey camp.", "After shooting drills at hockey camp, {who} scoops the pucks out of the nets."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: on forward line, each: [3, 3], count: [2, 16],
       open: ["The coach is planning games at hockey camp.", "The coach at hockey camp is matching centers with left and right wings."]}
    - {kind: pack, who: the worker (he), put: "pack _", thing: hockey pucks, into: in case, each: [24, 100], count: [2, 30], price: [1, 3],
       open: ["A worker packs pucks for hockey teams.", "A worker is sending new rubber pucks to hockey rinks all over the state."]}
    - {kind: make, who: the coach (she), make: "set up _", product: shooting station, thing: pucks, each: [8, 25], count: [2, 10],
       open: ["The hockey coach is planning shooting practice.", "The hockey coach wants her players to work on their slap shots."]}
    - {kind: make, who: the coach (he), make: "set up _", product: stickhandling drill, thing: cones, each: [4, 10], count: [2, 20],
       open: ["The hockey coach is setting up drills.", "The hockey coach wants his players to weave the puck across the ice."]}
    - {kind: make, who: the gear manager (she), make: "repair _", product: hockey skate, thing: rivets, each: [3, 9], count: [2, 25],
       open: ["The gear manager is fixing hockey skates.", "The gear manager is tightening loose blades before the hockey game."]}
    - {kind: tally, do: "spend _ stickhandling", unit: hour, per: on day, each: [0.25, 1.5], count: [2, 10],
       open: ["{Who} wants quick hands for hockey.", "{Who} slides a puck back and forth in the garage with {his} hockey stick."]}
    - {kind: stock, who: the coach (she), thing: net twine, unit: yard, get: "buy _", lose: "use _ on the goals", each: [0.5, 6],
       open: ["The hockey coach is mending the goals.", "Slap shots have torn holes in the nets, and the hockey coach is fixing them."]}
    - {kind: make, make: "wrap _", product: hockey stick, thing: tape, unit: yard, each: [1, 4], count: [2, 12],
       open: ["{Who} tapes sticks for {his} hockey team.", "Before the big hockey game, {who} puts fresh tape on {his} teammates' sticks."]}
    - {kind: make, who: the factory (it), make: "make _", product: hockey puck, thing: rubber, unit: ounce, each: [6, 6], count: [2, 12], price: [1, 3],
       open: ["A factory makes hockey pucks.", "A factory presses black rubber into pucks for hockey games."]}
    - {kind: shop, at: at the hockey shop, goods: {puck: [1, 3], roll of stick tape: [2.5, 5], pair of skate laces: [3, 6], mouth guard: [5, 12]},
       open: ["{Who} is getting ready for hockey season.", "{Who} needs a few things before {he} takes the ice for {his} hockey team."]}
    - {kind: shop, at: at the arena store, goods: {pack of hockey cards: [2, 5], team puck: [3.5, 8], mini hockey stick: [6, 12]},
       open: ["{Who} is at a pro hockey game.", "While the Zamboni cleans the ice, {who} looks around the hockey arena."]}
    - {kind: event, doing: doing skating drills, then: playing hockey, hours: [7, 18], minutes: [20, 80],
       open: ["{Who} is at the hockey rink.", "{Who} has laced up {his} skates for hockey camp."]}
    - {kind: event, doing: practicing slap shots, then: playing pond hockey, hours: [9, 17], minutes: [30, 125],
       open: ["{Who} has a winter day for hockey.", "The ice is thick and safe, so {who} has brought {his} hockey stick to the pond."]}
    - {kind: flat, thing: rink, unit: foot, edge: wood trim, cover: plastic liner, length: [24, 60], width: [14, 23], edge_price: [2, 6],
       open: ["{Who} is making a backyard hockey rink.", "Winter is coming, and {who} is helping {his} dad build a hockey rink in the yard."]}
    - {kind: flat, thing: shooting pad, unit: foot, edge: tape, cover: slick plastic, length: [4, 8], width: [3, 5], cover_price: [2, 5], any_shape: true,
       open: ["{Who} is making a shooting pad for hockey.", "{Who} wants a shooting pad where hockey pucks slide as they do on ice."]}
    - {kind: flat, who: the painter (she), thing: center ice logo, unit: foot, edge: blue string, cover: ice paint, length: [6, 18], width: [3, 12], cover_price: [1, 3], any_shape: true,
       open: ["A painter is making a center ice logo at the hockey rink.", "Every hockey game will start with a face-off on a painter's new center ice logo."]}
    - {kind: box, who: the goalie (she), thing: hockey bag, unit: inch, length: [36, 44], width: [18, 22], height: [16, 20],
       open: ["A goalie has a huge hockey bag.", "A goalie stuffs her leg pads, mask, and skates into a hockey bag."]}
- name: sports
  family: team-sport
  also: [sport, playing sports, all sports, team sports, PE, gym class]
  topic: sports
  slots: {move: [passes, catches, throws, kicks], gear: [soccer balls, basketballs, footballs, volleyballs]}
  without: [high school, "top {topic}", "best {topic}", stadium, finals, "{topic} game", "{topic} play", "{topic} team", "{topic} jersey"]
  scenes:
    - {kind: tally, do: "try _", thing: sports, per: in summer, each: [2, 7], count: [2, 4],
       open: ["{Who} goes to sports camp every summer.", "Every summer at sports camp, {who} finds new games to love."]}
    - {kind: tally, do: "make _", thing: baskets, per: on day, each: [8, 50], count: [2, 14],
       open: ["{Who} loves sports and is working on basketball now.", "{Who} plays sports all year, and winter is the time for basketball."]}
    - {kind: tally, do: "score _", thing: goals, per: in season, each: [3, 16], count: [2, 6],
       open: ["Of all {his} sports, {who} likes soccer season best.", "{Who} plays lots of sports, but {he} looks forward to soccer season the most."]}
    - {kind: tally, who: the camp (it), do: "use _", thing: tennis balls, per: in summer, each: [1000, 6000], count: [2, 8],
       open: ["A big sports camp teaches tennis every summer.", "Of all the sports at a big summer camp, tennis wears out the most balls."]}
    - {kind: tally, do: "take _", thing: tennis swings, per: in week, each: [100, 300], count: [2, 10],
       open: ["Tennis is the newest of {who}'s sports.", "{Who} already plays soccer and baseball, and now {he} is adding tennis to {his} sports."]}
    - {kind: tally, who: the league (it), do: "sign up _", thing: athletes, per: in year, each: [1000, 9000], count: [2, 8],
       open: ["A city league offers many sports.", "A city league has teams for soccer, basketball, baseball, and other sports."]}
    - {kind: stock, who: the gym teacher (she), thing: balls, get: "buy _", lose: "lend _ to classes", each: [12, 70],
       open: ["The gym teacher has gear for all kinds of sports.", "The gym teacher's closet is stuffed with gear for every sport."]}
    - {kind: stock, thing: sports cards, get: "collect _", lose: "trade away _", each: [15, 150],
       open: ["{Who} collects cards from many sports.", "{Who} has cards of quarterbacks, pitchers, goalies, and other sports stars."]}
    - {kind: pack, put: "put _", thing: basketballs, into: on rack, each: [4, 12], count: [2, 20], price: [25, 45],
       open: ["{Who} helps clean up at sports camp.", "Before sports camp moves outside for soccer, {who} helps clear the gym."]}
    - {kind: pack, put: "put _", thing: tennis balls, into: in basket, each: [20, 72], count: [2, 14], price: [10, 25],
       open: ["{Who} is trying tennis at sports camp.", "At sports camp, {who} races to pick up the balls after tennis."]}
    - {kind: pack, who: the gym teacher (he), put: "put _", thing: players, into: on team, each: [4, 9], count: [2, 26],
       open: ["The gym teacher is planning a sports day.", "The gym teacher is planning a sports day with kickball, soccer, and relay races."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: footballs, into: in ball bag, each: [4, 9], count: [2, 25], price: [3, 9],
       open: ["A coach is packing up at sports camp.", "Football is over for the day at sports camp, and a coach is getting ready for soccer."]}
    - {kind: pack, who: the gym teacher (he), put: "put _", thing: baseballs, into: in bucket, each: [14, 36], count: [2, 20], price: [3, 7],
       open: ["The gym teacher is sorting gear for spring sports.", "Winter sports are over, and the gym teacher is getting ready for batting practice."]}
    - {kind: make, who: the gym teacher (he), make: "set up _", product: bowling lane, thing: pins, each: [10, 10], count: [2, 12],
       open: ["The gym teacher is adding bowling to sports day.", "The gym teacher wants everyone to try a new sport on sports day."]}
    - {kind: make, make: "build _", product: obstacle course, thing: hoops, each: [3, 9], count: [2, 16],
       open: ["{Who} helps set up for sports day.", "{Who} is helping to turn the field into a giant challenge for sports day."]}
    - {kind: make, who: the gym teacher (she), make: "set up _", product: kickball field, thing: bases, each: [4, 4], count: [2, 12],
       open: ["The gym teacher is planning kickball for sports day.", "The gym teacher wants every class to play kickball on sports day."]}
    - {kind: make, who: the coach (he), make: "make _", product: sports kit, thing: balls, each: [3, 9], count: [2, 28], price: [15, 35],
       open: ["A coach makes sports kits for schools.", "A coach fills sports kits with soccer balls, footballs, and basketballs."]}
    - {kind: tally, do: "spend _ playing sports", unit: hour, per: in week, each: [2, 10], count: [2, 12],
       open: ["{Who} loves all kinds of sports.", "If a sport has a ball, a bat, or a net, {who} wants to play it."]}
    - {kind: tally, do: "run _", unit: mile, per: at practice, each: [0.25, 2], count: [2, 12],
       open: ["Track practice is {who}'s favorite part of spring sports.", "{Who} goes to track practice to get faster for all of {his} sports."]}
    - {kind: tally, do: "jump _", unit: foot, per: on try, each: [4, 10], count: [2, 6],
       open: ["{Who} tries the long jump on sports day.", "On sports day, {who} leaps into the sand pit and measures each try."]}
    - {kind: make, who: the coach (she), make: "wrap _", product: bat, thing: grip tape, unit: yard, each: [0.5, 1.5], count: [2, 12],
       open: ["A coach is fixing bats at sports camp.", "Baseball is next at sports camp, and a coach is replacing the worn grips."]}
    - {kind: shop, at: at the sports store, goods: {tennis ball: [1, 2], baseball: [2, 5], football: [9, 17], basketball: [10, 19]},
       open: ["{Who} wants a ball for every sport.", "{Who} plays a different sport every day of the week."]}
    - {kind: shop, at: at the used sports gear sale, goods: {golf ball: [0.5, 1.5], hockey puck: [1, 2.5], baseball bat: [5, 12], tennis racket: [7, 15]},
       open: ["{Who} wants to try some new sports.", "{Who} is looking for gear for sports that {he} has never played."]}
    - {kind: event, doing: playing soccer, then: shooting hoops, hours: [9, 18], minutes: [30, 120],
       open: ["{Who} has a day full of sports.", "{Who} can't pick a favorite sport, so {he} plays as many as {he} can."]}
    - {kind: event, doing: playing kickball, then: running relay races, hours: [9, 15], minutes: [15, 60],
       open: ["It is sports day at {who}'s school.", "{Who} has signed up for everything on sports day."]}
    - {kind: flat, who: the gym teacher (she), thing: court, unit: yard, edge: fencing, cover: sport tile, length: [14, 30], width: [8, 16], edge_price: [8, 20], cover_price: [20, 40],
       open: ["The gym teacher is planning a court for many sports.", "The gym teacher wants a court that works for basketball, volleyball, and other sports."]}
    - {kind: flat, who: the gym teacher (he), thing: gaga pit, unit: foot, edge: wood trim, cover: turf, length: [10, 20], width: [6, 14], edge_price: [1, 4], cover_price: [2, 5], any_shape: true,
       open: ["The gym teacher is building a gaga pit for sports day.", "The gym teacher loves new sports, so he is building a gaga pit."]}
    - {kind: flat, thing: putting green, unit: foot, edge: wood trim, cover: turf, length: [6, 14], width: [3, 8], edge_price: [1, 3], cover_price: [2, 5], any_shape: true,
       open: ["{Who} is adding a putting green to {his} backyard sports.", "{Who} wants golf to be {his} next sport, so {he} is making a putting green."]}
    - {kind: box, who: the gym teacher (she), thing: ball cage, unit: foot, length: [3, 6], width: [2, 3], height: [3, 5],
       open: ["The gym teacher has a ball cage for every sport's gear.", "Soccer balls, footballs, and basketballs all go in the gym teacher's ball cage."]}
- name: gymnastics
  family: tumbling
  also: [gymnastic, doing gymnastics, gymnast, being a gymnast]
  slots: {move: [cartwheels, handstands, round-offs, back walkovers, split leaps]}
  scenes:
    - {kind: tally, do: "do _", thing: beam routines, per: at practice, each: [3, 9], count: [2, 20],
       open: ["{Who} works on the balance beam at gymnastics practice.", "At every gymnastics practice, {who} points {his} toes and steps onto the beam."]}
    - {kind: tally, do: "do _", thing: tap swings, per: at practice, each: [12, 60], count: [2, 24],
       open: ["{Who} loves the bars at gymnastics practice.", "At every gymnastics practice, {who} chalks {his} hands and jumps up to the bar."]}
    - {kind: tally, do: "land _", thing: vaults, per: in week, each: [10, 45], count: [2, 12],
       open: ["{Who} is working on the vault in gymnastics.", "{Who} loves to sprint down the runway and hit the springboard in gymnastics."]}
    - {kind: tally, who: the gymnast (she), do: "do _", thing: bar swings, per: in year, each: [3000, 15000], count: [2, 8],
       open: ["A gymnast trains on the uneven bars all year.", "Year after year, a gymnast swings around the bars and dreams of the Olympics."]}
    - {kind: tally, do: "do _", thing: cartwheels, per: in month, each: [100, 400], count: [2, 10],
       open: ["{Who} does gymnastics everywhere {he} goes.", "{Who} loves gymnastics so much that {he} cartwheels across every lawn."]}
    - {kind: tally, who: the team (it), do: "do _", thing: back handsprings, per: in season, each: [1000, 6000], count: [2, 8],
       open: ["A gymnastics team tumbles all season.", "Season after season, a gymnastics team polishes its floor routines."]}
    - {kind: stock, who: the coach (she), thing: leotards, get: "order _", lose: "give _ to gymnasts", each: [12, 70],
       open: ["The coach is getting ready for a gymnastics meet.", "The coach wants her gymnasts to match when they march in to the meet."]}
    - {kind: stock, who: the coach (he), thing: foam cubes, get: "buy _", lose: "toss _ into the pit", each: [50, 600],
       open: ["The gymnastics coach is filling the foam pit.", "The gymnastics coach wants a soft place to land bar dismounts."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: springboards, into: on cart, each: [2, 5], count: [2, 8],
       open: ["The coach is packing up after a big gymnastics meet.", "The last gymnast has vaulted, and the coach is clearing the floor."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: gymnasts, into: on squad, each: [4, 9], count: [2, 24],
       open: ["The coach is planning a big gymnastics meet.", "The coach is planning which gymnasts will move from event to event together."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: pairs of hand grips, into: in grip bag, each: [3, 8], count: [2, 25], price: [3, 8],
       open: ["The gymnastics coach is sorting grips for the bars.", "The gymnastics coach has spare grips for gymnasts who swing on the bars."]}
    - {kind: pack, who: the coach (she), put: "pack _", thing: leotards, into: in box, each: [12, 30], count: [2, 22], price: [1, 3],
       open: ["A coach has leotards for a big gymnastics camp.", "A coach has a shiny new leotard for everyone at gymnastics camp."]}
    - {kind: make, who: the designer (he), make: "decorate _", product: leotard, thing: crystals, each: [40, 250], count: [2, 24], price: [25, 60],
       open: ["A designer makes leotards for gymnastics.", "A designer wants the gymnastics team to sparkle during its floor routines."]}
    - {kind: make, who: the builder (he), make: "build _", product: springboard, thing: springs, each: [5, 8], count: [2, 25],
       open: ["A builder makes springboards for gymnastics.", "A builder wants gymnasts to fly high over the vault."]}
    - {kind: tally, who: the team (it), do: "use _", thing: chalk, unit: pound, per: in week, each: [0.5, 3], count: [2, 12],
       open: ["A gymnastics team trains on the uneven bars.", "Everyone on a gymnastics team chalks up before every turn on the uneven bars."]}
    - {kind: tally, do: "hold a handstand for _", unit: second, per: on try, each: [2, 12], count: [2, 6],
       open: ["{Who} tries handstands at gymnastics.", "At gymnastics, {who} points {his} toes at the ceiling while {his} coach times each try."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: hand chalk, unit: pound, into: in chalk bowl, each: [0.5, 2], count: [2, 8],
       open: ["The gymnastics coach is filling the chalk bowls.", "The gymnastics coach doesn't want any hands to slip on the bars."]}
    - {kind: make, who: the designer (she), make: "sew _", product: leotard, thing: stretchy fabric, unit: yard, each: [0.5, 1.5], count: [2, 12], price: [15, 35],
       open: ["A designer sews leotards for a gymnastics team.", "A designer makes leotards that stretch with every leap and flip."]}
    - {kind: shop, at: at the gymnastics shop, goods: {block of hand chalk: [1.5, 3.5], grip brush: [3, 6], pair of wristbands: [4, 8], leotard: [14, 19]},
       open: ["{Who} is moving up a level in gymnastics.", "{Who} is about to start working on the high bar in gymnastics."]}
    - {kind: shop, at: at the gymnastics meet, goods: {roll of grip tape: [2, 4], leotard key chain: [3, 6], grip bag: [7, 14], pair of beam shoes: [12, 19]},
       open: ["{Who} has finished {his} gymnastics routines.", "After sticking {his} dismount, {who} visits the gymnastics gear table."]}
    - {kind: event, doing: practicing on the beam, then: "working on {his} floor routine", hours: [9, 19], minutes: [20, 80],
       open: ["{Who} has a gymnastics meet soon.", "With a gymnastics meet coming up, {who} is polishing every routine."]}
    - {kind: event, doing: practicing vaults, then: swinging on the bars, hours: [9, 17], minutes: [30, 125],
       open: ["{Who} is at gymnastics camp.", "{Who} has chalk on {his} hands from a day at gymnastics camp."]}
    - {kind: flat, who: the coach (he), thing: landing mat, unit: foot, edge: tape, cover: vinyl, length: [8, 15], width: [5, 8], cover_price: [1, 3],
       open: ["The gymnastics coach has a new landing mat.", "The gymnastics coach is putting a thick landing mat at the end of the beam."]}
    - {kind: flat, thing: handstand mat, unit: foot, edge: tape, cover: foam, length: [4, 8], width: [3, 6], cover_price: [2, 5], any_shape: true,
       open: ["{Who} is making a handstand mat for gymnastics.", "{Who} wants a soft handstand mat for practicing gymnastics at home."]}
    - {kind: flat, who: the coach (she), thing: dismount area, unit: foot, edge: bright tape, cover: foam, length: [7, 16], width: [4, 9], cover_price: [3, 8], any_shape: true,
       open: ["The gymnastics coach is planning a dismount area.", "The gymnastics coach wants a soft dismount area beside the uneven bars."]}
    - {kind: box, who: the coach (he), thing: foam pit, unit: foot, length: [10, 20], width: [8, 14], height: [4, 7],
       open: ["The gymnastics coach has a new foam pit.", "The gymnastics coach has a deep foam pit where gymnasts can try new vaults."]}
- name: cheerleading
  family: tumbling
  also: [cheer, cheering, cheerleader, cheer team, being a cheerleader]
  slots: {move: [toe touches, cartwheels, high kicks, herkies, round-offs]}
  without: [foam pit, chalk, foam block]
  scenes:
    - {kind: tally, do: "learn _", thing: cheers, per: in week, each: [2, 8], count: [2, 10],
       open: ["{Who} just joined the cheerleading squad.", "{Who} is learning all the words and motions for {his} cheerleading squad."]}
    - {kind: tally, who: the squad (it), do: "lead _", thing: chants, per: at game, each: [12, 40], count: [2, 14],
       open: ["The cheerleading squad goes to every game.", "At every game, the cheerleading squad gets the whole crowd on its feet."]}
    - {kind: tally, do: "do _", thing: toe touches, per: at practice, each: [6, 30], count: [2, 24],
       open: ["{Who} works on jumps at cheer practice.", "At every cheer practice, {who} tries to jump higher and smile bigger."]}
    - {kind: tally, who: the squad (it), do: "do _", thing: toe touches, per: in season, each: [1000, 6000], count: [2, 8],
       open: ["A cheer squad practices jumps all season.", "Season after season, a cheer squad works on jumping at the same moment."]}
    - {kind: tally, do: "do _", thing: high kicks, per: in week, each: [100, 300], count: [2, 10],
       open: ["{Who} is getting ready for cheer tryouts.", "{Who} wants {his} kicks to be high and sharp for cheer tryouts."]}
    - {kind: tally, who: the squad (it), do: "throw _", thing: mini pom-poms, per: in season, each: [1000, 3000], count: [2, 6],
       open: ["Every season, a cheer squad tosses prizes to the fans.", "Season after season, a college cheer squad gets the fans shaking pom-poms."]}
    - {kind: stock, who: the coach (she), thing: hair bows, get: "order _", lose: "give _ to cheerleaders", each: [12, 80],
       open: ["The coach is getting ready for a cheer contest.", "The coach wants all her cheerleaders to match when they take the mat."]}
    - {kind: stock, who: the coach (he), thing: pom-poms, get: "order _", lose: "hand out _", each: [20, 120],
       open: ["A coach is opening cheer camp.", "A coach wants everyone at cheer camp ready for the sideline dance."]}
    - {kind: pack, put: "put _", thing: pom-poms, into: in bag, each: [4, 12], count: [2, 25], price: [3, 8],
       open: ["{Who} helps pack up after cheer camp.", "When the last chant ends at cheer camp, {who} helps gather the gear."]}
    - {kind: pack, who: the coach (he), put: "line up _", thing: cheerleaders, into: in row, each: [4, 9], count: [2, 20],
       open: ["The coach is teaching a dance at cheer camp.", "The coach wants everyone at cheer camp to see the new motions."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: cheerleaders, into: in stunt group, each: [4, 5], count: [2, 24],
       open: ["The coach is teaching stunts at cheer camp.", "The coach at cheer camp is matching flyers with bases and spotters."]}
    - {kind: pack, who: the coach (she), put: "pack _", thing: cheer bows, into: in box, each: [14, 40], count: [2, 22], price: [1, 3],
       open: ["A coach is packing for a big cheer contest.", "A coach has a sparkly bow for every cheerleader at the state contest."]}
    - {kind: make, make: "make _", product: pom-pom, thing: streamers, each: [30, 120], count: [2, 24], price: [2, 5],
       open: ["{Who} makes pom-poms for the cheer squad's fans.", "{Who} wants the whole crowd to shake pom-poms along with {his} cheer squad."]}
    - {kind: make, make: "decorate _", product: megaphone, thing: stars, each: [3, 9], count: [2, 25], price: [4, 9],
       open: ["{Who} decorates megaphones for the cheer squads.", "{Who} wants the cheerleaders' megaphones to shine when they lead a chant."]}
    - {kind: tally, do: "spend _ practicing stunts", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
       open: ["{Who} is a flyer on the cheer squad.", "{Who} trusts {his} bases to lift {him} high at cheer practice."]}
    - {kind: tally, do: "hold a heel stretch for _", unit: second, per: on try, each: [3, 12], count: [2, 6],
       open: ["{Who} tries a heel stretch at cheer practice.", "At cheer practice, {who} balances like a flyer while {his} coach times each try."]}
    - {kind: stock, who: the coach (she), thing: bow ribbon, unit: yard, get: "buy _", lose: "tie _ into cheer bows", each: [1, 10],
       open: ["The cheer coach is making bows.", "The cheer coach wants her squad's ponytails to match on game day."]}
    - {kind: make, make: "make _", product: cheer bow, thing: ribbon, unit: yard, each: [0.5, 1.5], count: [2, 12], price: [3, 8],
       open: ["{Who} makes bows for the cheer squad.", "{Who} is making big, bright bows in {his} cheer squad's colors."]}
    - {kind: shop, at: at the cheer shop, goods: {pair of cheer socks: [2.5, 5], cheer bow: [3, 8], pom-pom: [5, 10], megaphone: [8, 16]},
       open: ["{Who} just made the cheer squad.", "{Who} is getting ready to cheer at the opening game."]}
    - {kind: shop, at: at the cheer contest, goods: {bow key chain: [2, 4], mini pom-pom: [1.5, 3.5], spirit stick: [4, 9], glitter bow: [7, 14]},
       open: ["{Who} has finished {his} cheer routine.", "{Who} and {his} cheer squad hit every stunt, and now there is time to shop."]}
    - {kind: event, doing: practicing stunts, then: cheering at the game, hours: [12, 20], minutes: [30, 120],
       open: ["It is game day for {who} and the cheer squad.", "{Who} has {his} pom-poms ready for a big day with the cheer squad."]}
    - {kind: event, doing: learning a new cheer, then: practicing the pyramid, hours: [9, 17], minutes: [20, 75],
       open: ["{Who} is at cheer camp.", "{Who} hopes that {his} squad will win the spirit stick at cheer camp."]}
    - {kind: flat, thing: banner, unit: foot, edge: fringe, cover: glitter paper, length: [8, 16], width: [4, 7],
       open: ["{Who} is making a banner with the cheer squad.", "{Who} and the cheer squad are making a banner for the team to run through."]}
    - {kind: flat, who: the coach (she), thing: stunt mat, unit: foot, edge: tape, cover: foam, length: [8, 16], width: [4, 10], cover_price: [2, 6], any_shape: true,
       open: ["The cheer coach is making a stunt mat.", "The cheer coach wants a thick stunt mat under her flyers and bases."]}
    - {kind: flat, thing: spirit sign, unit: foot, edge: fringe, cover: glitter paper, length: [4, 7], width: [3, 4], cover_price: [1, 2], any_shape: true,
       open: ["{Who} is making a spirit sign for the cheer squad.", "The cheer squad will lift {who}'s spirit sign to get the crowd yelling."]}
    - {kind: box, thing: cheer box, unit: inch, length: [20, 30], width: [18, 24], height: [12, 20],
       open: ["{Who} stands on a cheer box at games.", "{Who} leads chants from a cheer box so that the whole crowd can see {him}."]}
- name: swimming
  family: water-sport
  also: [swim, swim team, swimming pool, going swimming]
  slots: {gear: [kickboards, swim fins, pool noodles, swim caps], move: [flip turns, dives, flutter kicks]}
  without: [buoy, buoys, dry box, trains in the pool, getting in shape, floating dock, rents out]
  scenes:
    - {kind: tally, do: "swim _", thing: laps, per: at practice, each: [8, 48], count: [2, 24],
       open: ["{Who} goes to swim practice after school.", "At every swim practice, {who} pulls on {his} goggles and pushes off the wall."]}
    - {kind: tally, do: "swim _", thing: races, per: at meet, each: [2, 5], count: [2, 10],
       open: ["{Who} races at swim meets.", "At every swim meet, {who} steps onto the starting block and waits for the beep."]}
    - {kind: tally, do: "do _", thing: flip turns, per: at practice, each: [6, 40], count: [2, 20],
       open: ["{Who} is learning flip turns at swim practice.", "At each swim practice, {who} tries to tuck tighter at the wall."]}
    - {kind: tally, do: "swim _", thing: yards, per: at practice, each: [1000, 3000], count: [2, 12],
       open: ["{Who} logs {his} distance at swim practice.", "At each swim practice, {who} does freestyle, backstroke, and breaststroke."]}
    - {kind: tally, do: "swim _", thing: freestyle strokes, per: at practice, each: [200, 900], count: [2, 20],
       open: ["{Who} works on freestyle at swim practice.", "At each swim practice, {who} reaches far and pulls hard through the water."]}
    - {kind: tally, who: the swimmer (she), do: "swim _", thing: laps, per: in month, each: [1000, 4000], count: [2, 12],
       open: ["A swimmer is training for the Olympics.", "A swimmer is in the pool before sunrise, training for the Olympics."]}
    - {kind: stock, who: the coach (she), thing: swim caps, get: "order _", lose: "give _ to swimmers", each: [15, 100],
       open: ["The coach is getting the swim team ready.", "The coach wants the swim team to match at the big meet."]}
    - {kind: stock, thing: diving rings, get: "fetch _ from the pool", lose: "toss _ into the deep end", each: [10, 30],
       open: ["{Who} sets up diving games for the swim team.", "{Who} is in charge of the rings that the swim team dives for."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: swimmers, into: in lane, each: [3, 7], count: [2, 10],
       open: ["The coach is starting swim practice.", "The coach is spreading the swim team across the pool for warm-ups."]}
    - {kind: pack, put: "put _", thing: kickboards, into: in bin, each: [8, 20], count: [2, 12], price: [8, 16],
       open: ["{Who} helps clean up after swim practice.", "Still dripping from swim practice, {who} helps clear the pool deck."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: swimmers, into: on relay team, each: [4, 4], count: [2, 25],
       open: ["The coach is planning relays for the swim meet.", "The coach is matching up backstroke, breaststroke, butterfly, and freestyle swimmers."]}
    - {kind: pack, who: the coach (he), put: "pack _", thing: swim caps, into: in box, each: [15, 50], count: [2, 22], price: [1, 3],
       open: ["A coach is getting ready for a big swim meet.", "A coach has a new cap for every swimmer who will step onto the blocks."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: swimmers, into: in heat, each: [6, 8], count: [2, 30],
       open: ["A coach is planning the freestyle races at a swim meet.", "Swimmers race in groups called heats, and a coach is planning them for the meet."]}
    - {kind: make, who: the worker (she), make: "make _", product: lane line, thing: floats, each: [120, 240], count: [2, 10],
       open: ["A worker makes lane lines for a swimming pool.", "A worker is stringing the bright floats that keep swimmers in their lanes."]}
    - {kind: make, make: "make _", product: diving game, thing: sinking rings, each: [3, 9], count: [2, 16], price: [3, 8],
       open: ["{Who} makes diving games for friends who love to swim.", "{Who} is putting together games for swimmers who like to dive to the bottom of the pool."]}
    - {kind: make, who: the coach (he), make: "make _", product: backstroke flag line, thing: flags, each: [18, 36], count: [2, 12],
       open: ["The swim coach is stringing backstroke flags.", "The swim coach hangs flags over the pool to warn backstrokers that the wall is near."]}
    - {kind: tally, do: "swim _", unit: mile, per: at practice, each: [0.25, 1.5], count: [2, 12],
       open: ["{Who} is on the swim team and never misses practice.", "At every swim practice, {who} follows the black line up and down the pool."]}
    - {kind: tally, do: "glide _", unit: yard, per: on try, each: [2, 9], count: [2, 8],
       open: ["{Who} tries underwater glides at swim practice.", "At swim practice, {who} pushes off the wall like an arrow and measures each try."]}
    - {kind: tally, do: "spend _ on the butterfly stroke", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["{Who} is learning to swim the butterfly.", "{Who} kicks like a dolphin as {he} learns to swim the butterfly."]}
    - {kind: stock, who: the lifeguard (she), thing: lane rope, unit: yard, get: "get _", lose: "string _ across the pool", each: [5, 12],
       open: ["A lifeguard is marking short lanes for swim lessons.", "A lifeguard is roping off the shallow end for new swimmers."]}
    - {kind: shop, at: at the swim shop, goods: {nose clip: [2, 5], swim cap: [3, 8], pair of goggles: [7, 15], kickboard: [8, 16]},
       open: ["{Who} just joined the swim team.", "{Who} needs a few things before {he} dives in with the swim team."]}
    - {kind: shop, at: at the pool shop, goods: {diving ring: [1, 3], pool noodle: [2, 5], beach ball: [2, 5], pair of swim fins: [12, 19]},
       open: ["{Who} is going swimming with friends.", "{Who} can't wait to do a cannonball into the swimming pool."]}
    - {kind: event, doing: swimming laps, then: diving for rings, hours: [9, 18], minutes: [15, 60],
       open: ["{Who} is at the swimming pool.", "It is a hot day, and {who} is spending it at the swimming pool."]}
    - {kind: event, who: the coach (she), doing: timing the freestyle races, then: timing the relays, hours: [8, 18], minutes: [30, 130],
       open: ["A coach is working at a swim meet.", "A coach stands at the end of the lane with a stopwatch at a big swim meet."]}
    - {kind: flat, who: the lifeguard (he), thing: pool, unit: meter, edge: fencing, length: [15, 50], width: [8, 14], edge_price: [10, 25],
       open: ["A lifeguard looks after a swimming pool.", "A lifeguard is getting a swimming pool ready for opening day."]}
    - {kind: flat, who: the builder (he), thing: wading pool, unit: yard, edge: edging, cover: blue tile, length: [4, 12], width: [3, 8], edge_price: [8, 20], cover_price: [20, 40], any_shape: true,
       open: ["A builder is making a wading pool for swim lessons.", "A builder is making a wading pool where new swimmers can learn to float."]}
    - {kind: flat, who: the lifeguard (she), thing: lesson area, unit: yard, edge: floating rope, length: [5, 14], width: [3, 9], edge_price: [1, 4], any_shape: true,
       open: ["A lifeguard is marking a lesson area in the swimming pool.", "A lifeguard wants a lesson area where beginners can swim with kickboards."]}
    - {kind: box, thing: swimming pool, unit: foot, length: [15, 40], width: [10, 20], height: [4, 5],
       open: ["{Who} swims laps in a backyard swimming pool.", "{Who} practices {his} backstroke in {his} aunt's swimming pool."]}
- name: karate
  family: martial-art
  also: [doing karate, karate class]
  slots: {move: [front kicks, side kicks, high blocks, roundhouse kicks, low blocks]}
  scenes:
    - {kind: tally, do: "practice _", thing: katas, per: in class, each: [2, 8], count: [2, 24],
       open: ["{Who} works on katas in karate class.", "In every karate class, {who} moves through {his} katas slowly and carefully."]}
    - {kind: tally, do: "do _", thing: roundhouse kicks, per: on day, each: [15, 80], count: [2, 24],
       open: ["{Who} is training for {his} next karate belt.", "With {his} karate belt test coming up, {who} practices on a kicking pad."]}
    - {kind: tally, who: the sensei (he), do: "break _", thing: boards, per: at show, each: [3, 15], count: [2, 10],
       open: ["A sensei gives karate shows.", "At karate shows, a sensei amazes the crowd with his speed and focus."]}
    - {kind: tally, who: the black belt (she), do: "practice _", thing: kicks, per: in month, each: [1000, 6000], count: [2, 12],
       open: ["A black belt trains at the karate dojo.", "A karate black belt still practices the kicks that she learned as a beginner."]}
    - {kind: tally, do: "do _", thing: front kicks, per: in week, each: [100, 400], count: [2, 12],
       open: ["{Who} practices karate kicks at home.", "{Who} shouts \"Kiai!\" as {he} snaps out {his} karate kicks."]}
    - {kind: tally, who: the class (it), do: "do _", thing: blocks, per: in month, each: [1000, 9000], count: [2, 10],
       open: ["A karate class counts its blocks in Japanese.", "A karate class moves together as the sensei calls out each block."]}
    - {kind: stock, who: the sensei (she), thing: yellow belts, get: "order _", lose: "award _", each: [10, 50],
       open: ["A sensei gives karate belt tests.", "A sensei is proud of how hard her karate beginners have worked."]}
    - {kind: stock, who: the sensei (he), thing: pine boards, get: "cut _", lose: "hand out _ for breaking", each: [12, 90],
       open: ["A sensei is getting ready for board breaking.", "A sensei's karate students will break boards to earn their next belts."]}
    - {kind: pack, who: the sensei (he), put: "line up _", thing: students, into: in row, each: [4, 9], count: [2, 14],
       open: ["The sensei is starting a big karate class.", "Everyone at the dojo is ready to bow to the sensei and begin karate class."]}
    - {kind: pack, put: "pack _", thing: karate belts, into: in box, each: [12, 40], count: [2, 14], price: [1, 3],
       open: ["{Who} helps get ready for karate belt tests.", "{Who} is helping {his} sensei sort new belts for the karate school."]}
    - {kind: pack, who: the sensei (she), put: "pack _", thing: karate uniforms, into: in box, each: [12, 24], count: [2, 20], price: [1, 3],
       open: ["A sensei has new karate uniforms for her dojo.", "A sensei has a crisp white gi for every new karate student."]}
    - {kind: pack, put: "put _", thing: kicking pads, into: on shelf, each: [3, 9], count: [2, 25],
       open: ["{Who} tidies the dojo after karate camp.", "After bowing to the sensei, {who} helps put away the karate gear."]}
    - {kind: make, who: the sensei (she), make: "set up _", product: breaking station, thing: boards, each: [3, 9], count: [2, 16],
       open: ["The sensei is planning a karate show.", "The sensei's karate students will show their families how they break boards."]}
    - {kind: make, make: "build _", product: belt rack, thing: pegs, each: [6, 10], count: [2, 25], price: [6, 15],
       open: ["{Who} builds racks for karate belts.", "{Who} is building racks so that {his} karate friends can show every belt they have earned."]}
    - {kind: make, who: the sensei (he), make: "mark _", product: belt, thing: stripes, each: [2, 4], count: [4, 30],
       open: ["A sensei adds stripes to karate belts.", "A sensei's karate students have earned stripes for learning their katas."]}
    - {kind: tally, do: "spend _ practicing katas", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
       open: ["{Who} is learning a new karate kata.", "{Who} wants every step of {his} karate kata to be right for the belt test."]}
    - {kind: tally, do: "hold a crane stance for _", unit: second, per: on try, each: [3, 12], count: [2, 6],
       open: ["{Who} tries the crane stance in karate.", "In karate class, {who} balances like a crane while the sensei times each try."]}
    - {kind: make, who: the tailor (he), make: "sew _", product: karate belt, thing: cloth, unit: yard, each: [2, 3.5], count: [2, 12], price: [5, 12],
       open: ["A tailor sews karate belts.", "A tailor sews karate belts in every color from white to black."]}
    - {kind: make, who: the sensei (she), make: "cut _", product: breaking board, thing: pine, unit: foot, each: [0.5, 1], count: [2, 12], price: [1, 3],
       open: ["A sensei cuts boards for karate students to break.", "A sensei is sawing long planks into boards for the karate belt test."]}
    - {kind: shop, at: at the dojo shop, goods: {breaking board: [1.5, 3.5], dojo patch: [2, 5], karate belt: [5, 10], kicking pad: [10, 19]},
       open: ["{Who} has a karate belt test soon.", "{Who} wants to practice at home for {his} next karate belt."]}
    - {kind: shop, at: at the karate tournament, goods: {belt key chain: [2, 4], mouth guard: [3, 7], karate headband: [3, 6], pair of sparring gloves: [12, 19]},
       open: ["{Who} will spar in a karate match today.", "{Who} has finished {his} karate kata and is getting ready to spar."]}
    - {kind: event, doing: practicing katas, then: sparring, hours: [9, 19], minutes: [15, 60],
       open: ["{Who} is at the karate dojo.", "{Who} ties {his} belt and bows before stepping onto the karate mat."]}
    - {kind: event, who: the sensei (he), doing: testing the white belts, then: testing the green belts, hours: [9, 18], minutes: [30, 130],
       open: ["A sensei is giving karate belt tests.", "A sensei watches every kick and kata on karate test day."]}
    - {kind: flat, who: the sensei (she), thing: dojo floor, unit: foot, edge: wood trim, cover: matting, length: [24, 50], width: [16, 24], edge_price: [1, 4], cover_price: [2, 5],
       open: ["A sensei is fixing up her dojo floor.", "A sensei wants the dojo floor to be soft under her karate students' bare feet."]}
    - {kind: flat, thing: kata area, unit: foot, edge: tape, cover: foam matting, length: [7, 14], width: [4, 10], cover_price: [1, 4], any_shape: true,
       open: ["{Who} is making a kata area for karate.", "{Who} needs a kata area at home with room for every karate step and turn."]}
    - {kind: flat, who: the sensei (she), thing: sparring area, unit: yard, edge: red tape, cover: matting, length: [5, 10], width: [3, 8], cover_price: [9, 20], any_shape: true,
       open: ["A sensei is marking a sparring area for karate.", "A sensei wants a soft sparring area for her karate students."]}
    - {kind: box, thing: sparring gear box, unit: inch, length: [18, 28], width: [12, 16], height: [10, 16],
       open: ["{Who} has a sparring gear box for karate.", "{Who} keeps {his} karate gloves, helmet, and foot pads in a sparring gear box."]}
- name: wrestling
  family: martial-art
  also: [wrestling team, youth wrestling]
  slots: {move: [takedowns, escapes, sprawls, bridges, stand-ups]}
  scenes:
    - {kind: tally, do: "win _", thing: matches, per: in season, each: [4, 22], count: [2, 5],
       open: ["{Who} wrestles every season.", "Season after season, {who} straps on {his} headgear and steps onto the wrestling mat."]}
    - {kind: tally, do: "score _", thing: points, per: in match, each: [2, 14], count: [2, 12],
       open: ["{Who} is doing well in {his} wrestling matches.", "In {his} wrestling matches, {who} earns points with takedowns and quick escapes."]}
    - {kind: tally, do: "do _", thing: sprawls, per: at practice, each: [10, 45], count: [2, 24],
       open: ["{Who} drills hard at wrestling practice.", "At every wrestling practice, {who} drops and pops back up when the whistle blows."]}
    - {kind: tally, who: the wrestler (he), do: "drill _", thing: takedowns, per: in season, each: [1000, 6000], count: [2, 4],
       open: ["A college wrestler trains hard every season.", "Season after season, a college wrestler repeats his best takedown."]}
    - {kind: tally, do: "drill _", thing: takedowns, per: in month, each: [100, 400], count: [2, 6],
       open: ["{Who} works on takedowns for wrestling.", "{Who} repeats each wrestling move with a partner until it feels easy."]}
    - {kind: tally, who: the club (it), do: "score _", thing: match points, per: in season, each: [1000, 4000], count: [2, 8],
       open: ["A big wrestling club competes every season.", "Season after season, a big wrestling club piles up takedowns and escapes."]}
    - {kind: stock, who: the coach (he), thing: singlets, get: "order _", lose: "give _ to wrestlers", each: [12, 60],
       open: ["The coach is getting the wrestling club ready.", "The coach wants every wrestler in uniform for the opening meet."]}
    - {kind: stock, who: the referee (she), thing: ankle bands, get: "get _", lose: "hand _ to wrestlers", each: [12, 60],
       open: ["A referee is working at a wrestling tournament.", "A referee tells wrestlers apart by their red and green ankle bands."]}
    - {kind: pack, put: "put _", thing: knee pads, into: in bin, each: [12, 30], count: [2, 12], price: [4, 10],
       open: ["{Who} helps clean up after wrestling camp.", "After the mats are rolled up at wrestling camp, {who} gathers the gear."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: wrestlers, into: in bracket, each: [4, 8], count: [2, 28],
       open: ["A coach is planning a wrestling tournament.", "A coach is grouping wrestlers of about the same size for a tournament."]}
    - {kind: pack, who: the coach (she), put: "pack _", thing: singlets, into: in box, each: [12, 30], count: [2, 22], price: [1, 3],
       open: ["A coach is packing up after wrestling season.", "The last wrestling match is over, and a coach is collecting the league's singlets."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: wrestlers, into: in drill group, each: [3, 6], count: [2, 25],
       open: ["A coach is teaching escapes at wrestling camp.", "A coach wants wrestlers of about the same weight to drill together."]}
    - {kind: make, who: the coach (she), make: "set up _", product: wrestling mat, thing: mat sections, each: [3, 7], count: [2, 12],
       open: ["The coach is setting up for a wrestling tournament.", "The coach is turning the gym into a place for wrestling."]}
    - {kind: make, who: the worker (he), make: "make _", product: set of headgear, thing: straps, each: [3, 5], count: [3, 30], price: [15, 30],
       open: ["A worker makes headgear for wrestlers.", "A worker makes the padded headgear that protects wrestlers' ears."]}
    - {kind: tally, do: "climb _", unit: foot, per: on try, each: [5, 12], count: [2, 6],
       open: ["{Who} tries the rope climb at wrestling practice.", "To build a strong grip for wrestling, {who} climbs a rope and measures each try."]}
    - {kind: tally, do: "spend _ drilling escapes", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["{Who} is hard to hold down in wrestling.", "{Who} starts on {his} hands and knees and springs up when the wrestling coach whistles."]}
    - {kind: stock, who: the coach (she), thing: mat tape, unit: yard, get: "buy _", lose: "use _ on the seams", each: [3, 12],
       open: ["A coach is taping wrestling mats together.", "A coach doesn't want the wrestling mats to slide apart during a takedown."]}
    - {kind: pack, put: "pour _", thing: mat cleaner, unit: liter, into: in mop bucket, each: [0.5, 3], count: [2, 8],
       open: ["{Who} helps mop the wrestling mats.", "Wrestlers roll all over the mats, so {who} helps keep them clean."]}
    - {kind: shop, at: at the wrestling shop, goods: {ankle band: [1.5, 3.5], mouth guard: [3, 7], chin strap: [4, 8], knee pad: [8, 16]},
       open: ["{Who} just joined the wrestling team.", "{Who} needs a few things before {he} steps onto the wrestling mat."]}
    - {kind: shop, at: at the wrestling tournament, goods: {roll of lace tape: [2, 4], pair of shoelaces: [2, 4], headgear strap: [4, 8], practice singlet: [14, 19]},
       open: ["{Who} is waiting for {his} next wrestling match.", "{Who} won {his} last wrestling match with a pin and has time to visit the gear table."]}
    - {kind: event, doing: drilling takedowns, then: wrestling practice matches, hours: [9, 19], minutes: [20, 70],
       open: ["{Who} is at wrestling camp.", "{Who} is learning to stay low and move fast at wrestling camp."]}
    - {kind: event, who: the referee (he), doing: weighing the wrestlers, then: calling the matches, hours: [7, 17], minutes: [40, 150],
       open: ["A referee is working at a wrestling meet.", "A referee has his whistle ready for a long day of wrestling."]}
    - {kind: flat, thing: mat, unit: foot, edge: tape, cover: vinyl, length: [8, 14], width: [6, 10], cover_price: [1, 3],
       open: ["{Who} has a wrestling mat at home.", "{Who} has a mat in the basement for practicing wrestling moves."]}
    - {kind: flat, who: the coach (he), thing: takedown area, unit: foot, edge: tape, cover: foam matting, length: [8, 16], width: [5, 12], cover_price: [2, 6], any_shape: true,
       open: ["The wrestling coach is planning a takedown area.", "The wrestling coach wants an extra-soft takedown area for beginners."]}
    - {kind: flat, who: the coach (she), thing: wall pad, unit: foot, edge: trim, cover: vinyl, length: [5, 12], width: [3, 6], edge_price: [1, 2], cover_price: [1, 3], any_shape: true,
       open: ["The wrestling coach is making a wall pad.", "The wrestling coach needs a wall pad in case wrestlers roll off the mat."]}
    - {kind: box, who: the coach (he), thing: headgear bin, unit: inch, length: [24, 36], width: [16, 22], height: [14, 20],
       open: ["The wrestling coach has a headgear bin beside the mat.", "After their matches, the wrestlers drop their ear guards in the coach's headgear bin."]}
- name: skateboarding
  family: riding
  also: [skateboard, skateboards, riding my skateboard, the skate park]
  slots: {trick: ["ollie|ollies", kickflips, kickturns, shove-its, manuals]}
  scenes:
    - {kind: tally, do: "land _", thing: kickflips, per: on day, each: [2, 12], count: [2, 20],
       open: ["{Who} is learning kickflips on {his} skateboard.", "{Who} keeps flicking {his} skateboard until it spins just right."]}
    - {kind: tally, do: "land _", thing: "ollie|ollies", per: in week, each: [20, 150], count: [2, 12],
       open: ["{Who} takes {his} skateboard everywhere.", "{Who} loves to pop {his} skateboard into the air at the skate park."]}
    - {kind: tally, who: the skater (she), do: "do _", thing: tricks, per: in run, each: [4, 12], count: [2, 6],
       open: ["A skater takes her runs at a skateboarding contest.", "A skater drops into the bowl for her runs at a skateboarding contest."]}
    - {kind: tally, who: the pro (she), do: "land _", thing: flip tricks, per: in year, each: [2000, 12000], count: [2, 8],
       open: ["A pro rides her skateboard all year.", "Year after year, a pro skateboarder works on her kickflips and heelflips."]}
    - {kind: tally, do: "do _", thing: kickturns, per: in month, each: [100, 500], count: [2, 10],
       open: ["{Who} rides {his} skateboard on the mini ramp.", "{Who} rolls up the ramp, swings {his} skateboard around, and rolls back down."]}
    - {kind: tally, who: the factory (it), do: "press _", thing: skateboard decks, per: in month, each: [1000, 30000], count: [2, 12],
       open: ["A factory makes skateboard decks.", "A factory bends a nose and a tail into every maple skateboard deck."]}
    - {kind: stock, who: the shop owner (he), thing: skateboard decks, get: "order _", lose: "sell _", each: [12, 120],
       open: ["A shop owner sells skateboards.", "A shop owner has covered a whole wall with colorful skateboard decks."]}
    - {kind: stock, who: the shop owner (she), thing: skateboard wheels, get: "order _", lose: "put _ on boards", each: [20, 160],
       open: ["A shop owner fixes worn skateboards.", "Powerslides wear out skateboard wheels, so a shop owner keeps plenty."]}
    - {kind: pack, put: "put _", thing: skateboards, into: on rack, each: [3, 9], count: [2, 22], price: [12, 25],
       open: ["{Who} helps clean up at skateboard camp.", "When the skate park closes, {who} helps put the camp's skateboards away."]}
    - {kind: pack, who: the shop owner (she), put: "put _", thing: skateboard wheels, into: in bin, each: [16, 60], count: [2, 20], price: [2, 6],
       open: ["A shop owner is sorting skateboard wheels.", "A shop owner keeps hard skateboard wheels for tricks and soft wheels for cruising."]}
    - {kind: pack, who: the shop owner (she), put: "put _", thing: skateboard bearings, into: in tin, each: [8, 8], count: [3, 30], price: [1, 3],
       open: ["A shop owner is making sets of skateboard bearings.", "A shop owner packs enough bearings in each tin for a whole skateboard."]}
    - {kind: make, who: the shop owner (he), make: "build _", product: skateboard, thing: wheels, each: [4, 4], count: [3, 40], price: [40, 80],
       open: ["A shop owner puts skateboards together.", "A shop owner has decks and trucks ready for a batch of new skateboards."]}
    - {kind: make, who: the builder (she), make: "press _", product: skateboard deck, thing: sheets of maple, each: [7, 7], count: [3, 40], price: [25, 50],
       open: ["A builder makes skateboard decks.", "A builder glues thin layers of wood together to make strong skateboard decks."]}
    - {kind: make, make: "build _", product: skateboard, thing: bearings, each: [8, 8], count: [2, 25],
       open: ["{Who} helps build boards at a skate shop.", "{Who} is learning to press bearings into skateboard wheels."]}
    - {kind: tally, do: "spend _ in the bowl", unit: hour, per: on day, each: [0.5, 2.5], count: [2, 10],
       open: ["{Who} rides {his} skateboard in the bowl.", "{Who} has learned to drop in and carve around the skate park's bowl."]}
    - {kind: tally, do: "roll _ in a manual", unit: foot, per: on try, each: [2, 12], count: [2, 8],
       open: ["{Who} tries manuals on {his} skateboard.", "{Who} balances on {his} skateboard's back wheels and measures each try."]}
    - {kind: stock, who: the skater (he), thing: curb wax, unit: ounce, get: "buy _", lose: "rub _ on the ledges", each: [0.5, 6],
       open: ["A skater waxes ledges at the skate park.", "A skater wants his skateboard to slide smoothly when he grinds."]}
    - {kind: make, make: "cover _", product: skateboard, thing: grip tape, unit: foot, each: [2.5, 3], count: [2, 12],
       open: ["{Who} helps at a skateboard shop.", "{Who} is learning to put fresh grip tape on skateboards."]}
    - {kind: make, who: the builder (he), make: "build _", product: grind rail, thing: steel pipe, unit: foot, each: [5, 12], count: [2, 10],
       open: ["A builder makes rails for the skate park.", "A builder is making low rails where skateboarders can learn to grind."]}
    - {kind: shop, at: at the skate shop, goods: {deck sticker: [0.75, 3], block of curb wax: [2, 5], sheet of grip tape: [5, 10], skate tool: [7, 14]},
       open: ["{Who} is fixing up {his} skateboard.", "{Who} has done so many kickflips that {his} skateboard needs some care."]}
    - {kind: shop, at: at the skate park shop, goods: {bearing: [1, 2.5], riser pad: [1.5, 3.5], skateboard wheel: [5, 9], wrist guard: [7, 12]},
       open: ["{Who} is building {his} own skateboard.", "{Who} has picked out a skateboard deck and needs a few more things."]}
    - {kind: event, doing: practicing ollies, then: riding the ramps, hours: [9, 19], minutes: [20, 100],
       open: ["{Who} is at the skate park.", "{Who} has {his} skateboard, {his} helmet, and the whole day at the skate park."]}
    - {kind: event, doing: learning to drop in, then: practicing grinds, hours: [9, 17], minutes: [30, 125],
       open: ["{Who} is at skateboard camp.", "{Who} has {his} pads on for a day on the ramps at skateboard camp."]}
    - {kind: flat, who: the builder (he), thing: skate park, unit: yard, edge: fencing, cover: concrete, length: [20, 50], width: [12, 20], edge_price: [8, 20], cover_price: [30, 60], any_shape: true,
       open: ["A builder is planning a skate park.", "A builder is planning a skate park with rails and ramps for skateboarders."]}
    - {kind: flat, thing: trick spot, unit: yard, edge: rope, length: [4, 10], width: [3, 7], edge_price: [1, 2], any_shape: true,
       open: ["{Who} is marking a trick spot for {his} skateboard.", "{Who} has found a smooth trick spot for practicing ollies on {his} skateboard."]}
    - {kind: flat, who: the builder (she), thing: manual pad, unit: foot, edge: steel edging, cover: concrete, length: [6, 14], width: [3, 6], edge_price: [3, 8], cover_price: [4, 9], any_shape: true,
       open: ["A builder is making a manual pad at the skate park.", "A builder is making a low manual pad for skateboarders to roll across."]}
    - {kind: flat, thing: kicker ramp, unit: inch, edge: bright tape, cover: plywood, length: [30, 60], width: [20, 30],
       open: ["{Who} is building a kicker ramp for {his} skateboard.", "{Who} and {his} uncle are building a kicker ramp for skateboard jumps."]}
    - {kind: box, thing: grind box, unit: inch, length: [48, 72], width: [14, 24], height: [8, 14],
       open: ["{Who} has a grind box for {his} skateboard.", "{Who} ollies {his} skateboard onto a grind box in the driveway."]}
- name: biking
  family: riding
  also: [bikes, bike riding, riding my bike, riding bikes, bicycles, cycling]
  slots: {trick: [wheelies, bunny hops, tight turns, quick stops]}
  scenes:
    - {kind: tally, do: "ride _", thing: laps, per: on day, each: [3, 16], count: [2, 20],
       open: ["{Who} rides {his} bike around the park.", "After school, {who} hops on {his} bike and pedals around the pond."]}
    - {kind: tally, do: "climb _", thing: hills, per: on ride, each: [2, 9], count: [2, 12],
       open: ["{Who} goes on long bike rides.", "On {his} bike rides, {who} shifts to an easy gear whenever the road goes up."]}
    - {kind: tally, who: the mechanic (she), do: "fix _", thing: flat tires, per: in week, each: [12, 70], count: [2, 20],
       open: ["A mechanic works at a bike shop.", "A mechanic gets riders back on their bikes as fast as she can."]}
    - {kind: tally, who: the factory (it), do: "build _", thing: bikes, per: in month, each: [1000, 20000], count: [2, 12],
       open: ["A factory builds mountain bikes.", "A factory gives its bikes knobby tires for rocky trails."]}
    - {kind: tally, do: "pedal over _", thing: bumps, per: in week, each: [100, 400], count: [2, 10],
       open: ["{Who} rides {his} bike on the dirt track.", "{Who} stands on the pedals as {his} bike rolls around the bumpy dirt track."]}
    - {kind: tally, who: the racer (she), do: "bike _", thing: miles, per: in year, each: [3000, 15000], count: [2, 8],
       open: ["A bike racer trains all year.", "Year after year, a bike racer pedals up mountains and along country roads."]}
    - {kind: stock, who: the shop owner (he), thing: bikes, get: "order _", lose: "sell _", each: [12, 90],
       open: ["A shop owner sells bikes.", "Spring is here, and a shop owner's bikes are rolling out the door."]}
    - {kind: stock, who: the mechanic (she), thing: inner tubes, get: "order _", lose: "put _ in bike tires", each: [15, 120],
       open: ["A mechanic fixes flat bike tires.", "Thorns on the bike trail keep a mechanic busy with flat tires."]}
    - {kind: pack, put: "park _", thing: bikes, into: in rack, each: [4, 10], count: [2, 25],
       open: ["{Who} helps on Bike to School Day.", "So many children rode on Bike to School Day that {who} is helping them park."]}
    - {kind: pack, who: the mechanic (he), put: "pack _", thing: inner tubes, into: in box, each: [12, 50], count: [2, 20], price: [1, 3],
       open: ["A mechanic is packing for a big bike ride.", "A mechanic will follow a big bike ride in case anyone gets a flat."]}
    - {kind: pack, who: the mechanic (she), put: "put _", thing: tire patches, into: in repair kit, each: [4, 9], count: [3, 30], price: [1, 3],
       open: ["A mechanic makes repair kits for bike riders.", "A mechanic wants bike riders to be able to fix a flat on the trail."]}
    - {kind: make, who: the mechanic (she), make: "build _", product: wheel, thing: spokes, each: [28, 36], count: [2, 30], price: [30, 60],
       open: ["A mechanic builds bike wheels.", "A mechanic tightens each spoke until a bike wheel spins straight."]}
    - {kind: make, make: "decorate _", product: bike, thing: streamers, each: [4, 10], count: [2, 25],
       open: ["{Who} is getting ready for the bike parade.", "{Who} is helping the whole block get ready for the bike parade."]}
    - {kind: make, who: the mechanic (he), make: "fix up _", product: bike, thing: reflectors, each: [4, 8], count: [2, 25], price: [40, 80],
       open: ["A mechanic fixes up used bikes.", "A mechanic wants every used bike to be easy to see on the road."]}
    - {kind: tally, do: "bike _", unit: mile, per: on ride, each: [1.5, 12], count: [2, 12],
       open: ["{Who} goes on bike rides with {his} family.", "On family bike rides, {who} likes to lead the way down the trail."]}
    - {kind: tally, do: "ride _ uphill", unit: mile, per: on trip, each: [0.25, 2], count: [2, 10],
       open: ["{Who} takes bike trips in the hills.", "On {his} bike trips, {who} shifts to a low gear and keeps pedaling."]}
    - {kind: stock, who: the mechanic (he), thing: bike grease, unit: ounce, get: "buy _", lose: "use _ on pedals and hubs", each: [0.5, 8],
       open: ["A mechanic is tuning up squeaky bikes.", "A mechanic likes every bike to roll out of his shop without a squeak."]}
    - {kind: make, who: the mechanic (she), make: "wrap _", product: handlebar, thing: bar tape, unit: yard, each: [3, 5], count: [2, 10],
       open: ["A mechanic is wrapping handlebars on racing bikes.", "A mechanic wants bike racers to have a good grip on long rides."]}
    - {kind: shop, at: at the bike shop, goods: {valve cap: [0.5, 1.5], reflector: [1.5, 4], bike bell: [4, 9], inner tube: [5, 9]},
       open: ["{Who} is fixing up {his} bike.", "{Who} wants {his} bike in top shape for a long trail ride."]}
    - {kind: shop, at: at the trail's bike stand, goods: {tire lever: [1, 3], patch kit: [2.5, 5], bottle of chain oil: [5, 9], bike light: [8, 16]},
       open: ["{Who} is packing a repair kit for {his} bike.", "{Who} doesn't want a flat tire to end {his} bike ride."]}
    - {kind: event, doing: "oiling and washing {his} bike", then: riding the trail, hours: [8, 18], minutes: [20, 70],
       open: ["{Who} is getting ready for a bike ride.", "It is a perfect day for {who} to take {his} bike out."]}
    - {kind: event, doing: biking to the lake, then: biking home over the hills, hours: [8, 18], minutes: [35, 125],
       open: ["{Who} is on a long family bike ride.", "{Who} has pumped up {his} bike tires for the longest ride of the summer."]}
    - {kind: flat, who: the builder (he), thing: bike lot, unit: yard, edge: fencing, cover: gravel, length: [6, 16], width: [3, 8], edge_price: [8, 20], cover_price: [3, 9], any_shape: true,
       open: ["A builder is making a bike lot at school.", "So many children ride bikes to school that a builder is adding a bike lot."]}
    - {kind: flat, who: the builder (she), thing: pump track, unit: yard, edge: fencing, cover: packed dirt, length: [12, 35], width: [8, 20], edge_price: [8, 20], cover_price: [3, 9], any_shape: true,
       open: ["A builder is making a pump track for bikes.", "A builder is planning a pump track full of bumps and turns for bike riders."]}
    - {kind: flat, thing: repair mat, unit: foot, edge: tape, cover: rubber, length: [5, 8], width: [3, 5], cover_price: [1, 4], any_shape: true,
       open: ["{Who} is making a repair mat for {his} bike.", "{Who} wants a repair mat to catch the drips when {he} oils {his} bike chain."]}
    - {kind: box, who: the shop owner (he), thing: bike box, unit: inch, length: [48, 56], width: [7, 10], height: [28, 32],
       open: ["A shop owner is shipping a bike in a bike box.", "A shop owner takes off the pedals and front wheel to fit a bike in a bike box."]}
- name: tennis
  family: solo-sport
  also: [playing tennis]
  slots: {move: [serves, forehands, backhands, volleys], gear: [tennis balls, rackets]}
  scenes:
    - {kind: tally, do: "serve _", thing: aces, per: in match, each: [2, 8], count: [2, 12],
       open: ["{Who} has a strong serve in {his} tennis matches.", "In {his} tennis matches, {who} tosses the ball high and aims for the corner."]}
    - {kind: tally, do: "hit _", thing: shots, per: in rally, each: [4, 25], count: [2, 10],
       open: ["{Who} has long rallies with {his} tennis coach.", "{Who} tries to keep the tennis ball going as long as {he} can in each rally."]}
    - {kind: tally, who: the ball machine (it), do: "toss _", thing: tennis balls, per: in lesson, each: [80, 400], count: [2, 16],
       open: ["A ball machine helps in tennis lessons.", "In tennis lessons, a ball machine keeps the players running from side to side."]}
    - {kind: tally, who: the tournament (it), do: "use _", thing: tennis balls, per: on day, each: [1500, 5000], count: [2, 14],
       open: ["A big tennis tournament has begun.", "Hard serves wear out balls quickly at a big tennis tournament."]}
    - {kind: tally, do: "hit _", thing: backhands, per: in week, each: [100, 400], count: [2, 12],
       open: ["{Who} hits a tennis ball against a wall.", "{Who} wants {his} tennis backhand to be as strong as {his} forehand."]}
    - {kind: tally, who: the pro (she), do: "hit _", thing: serves, per: in month, each: [1000, 4000], count: [2, 12],
       open: ["A tennis pro works on her serve.", "A tennis pro practices her serve for the grass courts of Wimbledon."]}
    - {kind: stock, who: the coach (she), thing: tennis balls, get: "buy _", lose: "give _ to the dog shelter", each: [24, 200],
       open: ["The tennis coach goes through lots of balls.", "When tennis balls lose their bounce, the coach finds them a new home."]}
    - {kind: stock, who: the coach (he), thing: rackets, get: "buy _", lose: "lend _ to beginners", each: [10, 40],
       open: ["The tennis coach keeps spare rackets.", "The tennis coach wants every beginner to have a racket that is the right size."]}
    - {kind: pack, put: "put _", thing: tennis balls, into: in can, each: [3, 4], count: [4, 50],
       open: ["{Who} helps pack up after tennis camp.", "After tennis camp, {who} gathers the balls that rolled up against the net."]}
    - {kind: pack, put: "put _", thing: tennis balls, into: in basket, each: [40, 75], count: [2, 12], price: [15, 30],
       open: ["{Who} picks up after {his} tennis lesson.", "After serving practice, {who} finds tennis balls in every corner of the courts."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: players, into: on court, each: [4, 4], count: [2, 16],
       open: ["The coach is planning doubles at tennis camp.", "The coach at tennis camp is sending partners out to the courts."]}
    - {kind: pack, who: the worker (she), put: "pack _", thing: cans of tennis balls, into: in case, each: [12, 24], count: [2, 30], price: [1, 3],
       open: ["A worker is getting ready for a tennis tournament.", "Tennis pros need fresh balls all through a match, so a worker is packing plenty."]}
    - {kind: make, who: the coach (he), make: "set up _", product: hitting station, thing: tennis balls, each: [12, 40], count: [2, 12],
       open: ["The coach is setting up for tennis camp.", "The coach wants everyone at tennis camp to hit lots of forehands."]}
    - {kind: make, who: the coach (she), make: "make _", product: serving target, thing: cones, each: [3, 6], count: [2, 16],
       open: ["The tennis coach is setting up targets.", "The tennis coach wants her players to aim their serves."]}
    - {kind: make, who: the coach (she), make: "make _", product: beginner kit, thing: foam tennis balls, each: [3, 8], count: [2, 28], price: [6, 15],
       open: ["The tennis coach is making kits for beginners.", "The tennis coach starts her youngest players with slow, soft balls."]}
    - {kind: tally, do: "spend _ practicing volleys", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["{Who} likes to rush the net in tennis.", "{Who} is learning to hit the tennis ball before it bounces."]}
    - {kind: stock, who: the groundskeeper (he), thing: red clay, unit: pound, get: "get _", lose: "spread _ on the courts", each: [2, 12],
       open: ["A groundskeeper looks after clay tennis courts.", "A groundskeeper fills the spots where tennis players slide along the baseline."]}
    - {kind: make, who: the coach (he), make: "string _", product: racket, thing: string, unit: meter, each: [10, 12], count: [2, 10],
       open: ["The tennis coach is fixing rackets.", "The tennis coach is putting new strings in his students' rackets."]}
    - {kind: make, make: "wrap _", product: racket handle, thing: grip tape, unit: yard, each: [0.5, 1.5], count: [2, 12],
       open: ["{Who} puts new grips on tennis rackets.", "{Who} doesn't want the tennis team's rackets to slip during a serve."]}
    - {kind: shop, at: at the tennis shop, goods: {racket grip: [1.5, 4], can of tennis balls: [3, 6], visor: [7, 14], pack of racket string: [8, 16]},
       open: ["{Who} has a tennis match soon.", "{Who} wants to be ready to serve at {his} tennis tournament."]}
    - {kind: shop, at: at the tennis club, goods: {tennis ball key chain: [2, 4], wristband: [2, 4], racket cover: [6, 12], giant tennis ball: [10, 19]},
       open: ["{Who} has been watching a pro tennis match.", "{Who} has just seen a tennis match end in a thrilling tiebreak."]}
    - {kind: event, doing: practicing serves, then: playing a tennis match, hours: [8, 19], minutes: [25, 110],
       open: ["{Who} is at the tennis courts.", "{Who} has {his} racket and a fresh can of tennis balls."]}
    - {kind: event, doing: hitting with the ball machine, then: playing doubles, hours: [9, 17], minutes: [30, 125],
       open: ["{Who} is at tennis camp.", "{Who} has brought {his} racket for a full day at tennis camp."]}
    - {kind: flat, thing: court, unit: foot, edge: tape, length: [24, 36], width: [12, 18],
       open: ["{Who} is making a mini tennis court.", "{Who} is turning the driveway into a mini tennis court."]}
    - {kind: flat, thing: serving target, unit: foot, edge: tape, length: [4, 9], width: [3, 6], any_shape: true,
       open: ["{Who} is marking a serving target on the tennis court.", "{Who} wants {his} tennis serves to land inside a serving target."]}
    - {kind: flat, who: the coach (he), thing: hitting wall, unit: foot, edge: white trim, cover: green paint, length: [10, 20], width: [7, 12], edge_price: [1, 3], any_shape: true,
       open: ["The tennis coach is building a hitting wall.", "The tennis coach wants a hitting wall that will return every forehand."]}
    - {kind: box, who: the coach (she), thing: ball basket, unit: inch, length: [12, 18], width: [10, 12], height: [12, 16],
       open: ["The tennis coach has a wire ball basket.", "The tennis coach feeds forehands to her students from a wire ball basket."]}
- name: running
  family: racing-sport
  also: [run, running fast, racing my friends, going for runs]
  scenes:
    - {kind: tally, do: "earn _", thing: charms, per: in month, each: [2, 9], count: [2, 9],
       open: ["{Who} is in the school running club.", "The running club gives {who} a little charm for every mile."]}
    - {kind: tally, do: "pass _", thing: runners, per: in race, each: [3, 25], count: [2, 8],
       open: ["{Who} is a strong finisher in {his} running races.", "In running races, {who} saves {his} best sprint for the end."]}
    - {kind: tally, who: the race (it), do: "have _", thing: runners, per: in year, each: [2000, 30000], count: [2, 8],
       open: ["A city holds a famous running race every year.", "Every year, the streets close for a famous running race."]}
    - {kind: tally, do: "run _", thing: laps, per: in year, each: [100, 400], count: [2, 4],
       open: ["{Who} runs laps with the running club every year.", "Year after year, {who} circles the track with {his} running club."]}
    - {kind: tally, do: "run _", thing: strides, per: in race, each: [1000, 6000], count: [2, 8],
       open: ["{Who} runs in long races.", "{Who}'s running watch counts every stride from the starting line to the finish."]}
    - {kind: stock, thing: running charms, get: "earn _", lose: "trade away _", each: [10, 30],
       open: ["{Who} collects charms in running club.", "{Who} wears the charms from running club on a chain."]}
    - {kind: stock, who: the coach (he), thing: race bibs, get: "print _", lose: "pin _ on runners", each: [30, 300],
       open: ["A coach is checking in runners for a race.", "Runners are warming up while a coach gets their race numbers ready."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: relay batons, into: in bag, each: [4, 8], count: [2, 12], price: [2, 6],
       open: ["The coach is packing for a day of running races.", "The coach is packing for the relay races that her runners love most."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: runners, into: on relay team, each: [4, 4], count: [2, 26],
       open: ["The coach is planning relays for the running club.", "The coach is choosing which runners will pass the baton to each other."]}
    - {kind: pack, who: the shop owner (she), put: "pack _", thing: pairs of running shoes, into: in carton, each: [12, 24], count: [2, 22], price: [2, 5],
       open: ["A shop owner ships running shoes to teams.", "Cross-country season is near, and a shop owner has orders for running shoes."]}
    - {kind: make, who: the coach (he), make: "set up _", product: running lane, thing: hurdles, each: [4, 10], count: [2, 8],
       open: ["The coach is teaching the running club to hurdle.", "The coach is setting out low hurdles for his runners to leap over."]}
    - {kind: make, make: "pin on _", product: race bib, thing: safety pins, each: [4, 4], count: [4, 50],
       open: ["{Who} helps runners get ready for the fun run.", "Before the fun run, {who} helps runners pin on their numbers."]}
    - {kind: make, who: the coach (she), make: "fix _", product: track shoe, thing: spikes, each: [5, 8], count: [2, 26],
       open: ["The running coach is putting spikes in track shoes.", "The running coach wants her sprinters to grip the track."]}
    - {kind: tally, do: "run _", unit: kilometer, per: on day, each: [1, 5], count: [2, 12],
       open: ["{Who} is training for a fun run.", "{Who} goes running with {his} mom to get ready for a fun run."]}
    - {kind: tally, do: "run _ uphill", unit: mile, per: in week, each: [0.25, 3], count: [2, 10],
       open: ["{Who} goes running on hills.", "{Who} runs up hills so that flat races will feel easy."]}
    - {kind: tally, do: "spend _ running trails", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["{Who} loves running in the woods.", "{Who} hops over roots and puddles when {he} goes running with {his} dad."]}
    - {kind: make, make: "make _", product: finish line, thing: tape, unit: yard, each: [2, 8], count: [2, 10],
       open: ["{Who} helps get ready for running races.", "{Who} wants the winner of every running race to burst through the tape."]}
    - {kind: shop, at: at the running store, goods: {pair of shoelaces: [2, 4], pack of track spikes: [3, 6], pair of running socks: [4, 9], stopwatch: [7, 16]},
       open: ["{Who} is getting ready for a running race.", "{Who} hopes to run {his} fastest mile yet."]}
    - {kind: shop, at: at the fun run, goods: {shoe charm: [1, 2.5], race bib clip: [1.5, 3.5], relay baton: [3, 7], running cap: [8, 15]},
       open: ["{Who} just crossed the finish line.", "{Who} sprinted to the finish line and is already planning {his} next race."]}
    - {kind: event, doing: running on the trail, then: stretching, hours: [7, 18], minutes: [12, 45],
       open: ["{Who} loves running.", "{Who} has new running shoes and can't wait to try them."]}
    - {kind: event, who: the runner (she), doing: running the race course, then: jogging to cool down, hours: [6, 14], minutes: [20, 70],
       open: ["A runner is training for a marathon.", "A runner is up early to get her legs ready for a marathon."]}
    - {kind: flat, thing: park, unit: yard, edge: fencing, length: [60, 150], width: [30, 58],
       open: ["{Who} goes running around a park.", "{Who} likes running along the edge of a shady park."]}
    - {kind: flat, who: the coach (she), thing: warm-up zone, unit: yard, edge: rope, length: [4, 9], width: [3, 7], edge_price: [1, 2], any_shape: true,
       open: ["The running coach is marking a warm-up zone for sprinters.", "The running coach wants a warm-up zone right behind the starting blocks."]}
    - {kind: flat, who: the coach (he), thing: starting area, unit: yard, edge: rope, length: [5, 16], width: [3, 9], edge_price: [1, 2], any_shape: true,
       open: ["The running coach is marking a starting area.", "The running coach needs a starting area where runners can line up for the race."]}
    - {kind: flat, thing: running loop, unit: yard, edge: marking tape, length: [20, 70], width: [12, 40], any_shape: true,
       open: ["{Who} is marking a running loop on the grass.", "{Who} is laying out a running loop so that {his} friends can race laps."]}
    - {kind: box, thing: shoebox, unit: inch, length: [10, 13], width: [6, 8], height: [4, 5],
       open: ["{Who}'s new running shoes came in a shoebox.", "{Who} can't wait to open the shoebox and race in {his} new running shoes."]}
- name: ice skating
  family: solo-sport
  also: [figure skating, ice skate, ice skates]
  slots: {move: [spins, crossovers, jumps, swizzles], gear: [pairs of ice skates, helmets]}
  scenes:
    - {kind: tally, do: "skate _", thing: laps, per: on visit, each: [8, 40], count: [2, 12],
       open: ["{Who} loves {his} visits to the ice rink.", "On every visit to the ice rink, {who} glides around and around."]}
    - {kind: tally, do: "land _", thing: jumps, per: at practice, each: [3, 20], count: [2, 20],
       open: ["{Who} is learning jumps at ice skating practice.", "At every ice skating practice, {who} works on landing with {his} arms out wide."]}
    - {kind: tally, who: the rink (it), do: "have _", thing: skaters, per: on day, each: [90, 800], count: [2, 30],
       open: ["An ice rink is open for the winter.", "Families bundle up to go ice skating at an outdoor rink."]}
    - {kind: tally, who: the speed skater (he), do: "skate _", thing: laps, per: in month, each: [1000, 4000], count: [2, 10],
       open: ["A speed skater trains at the ice rink.", "A speed skater leans into every turn as he races around the ice."]}
    - {kind: tally, do: "do _", thing: crossovers, per: in week, each: [100, 400], count: [2, 10],
       open: ["{Who} is learning crossovers in ice skating.", "{Who} picks up speed by crossing {his} skates as {he} rounds the ice rink."]}
    - {kind: tally, who: the figure skater (she), do: "land _", thing: jumps, per: in year, each: [2000, 9000], count: [2, 8],
       open: ["A figure skater trains on the ice all year.", "Year after year, a figure skater works on her axels and toe loops."]}
    - {kind: stock, thing: sequins, get: "buy _", lose: "sew _ on {his} costume", each: [40, 300],
       open: ["{Who} is getting ready for the ice skating show.", "{Who} wants to sparkle when {he} spins in the ice skating show."]}
    - {kind: stock, who: the worker (she), thing: pairs of ice skates, get: "sharpen _", lose: "rent _ to skaters", each: [15, 120],
       open: ["A worker rents out skates at the ice rink.", "A worker at the ice rink hands out only skates with freshly sharpened blades."]}
    - {kind: pack, who: the worker (he), put: "put _", thing: ice skates, into: on shelf, each: [12, 24], count: [3, 30],
       open: ["A worker looks after the skates at an ice rink.", "At closing time, a worker dries the blades of the ice rink's skates."]}
    - {kind: pack, who: the coach (she), put: "line up _", thing: skaters, into: in row, each: [4, 9], count: [2, 14],
       open: ["The coach is planning the ice skating show.", "The coach wants her skaters to glide across the ice side by side."]}
    - {kind: pack, who: the worker (she), put: "put _", thing: pairs of ice skates, into: on drying rack, each: [4, 9], count: [2, 25], price: [8, 18],
       open: ["A worker dries the rental skates at an ice rink.", "A worker doesn't want the blades of the ice skates to rust."]}
    - {kind: pack, who: the shop owner (he), put: "put _", thing: blade guards, into: in bin, each: [4, 12], count: [2, 25], price: [3, 8],
       open: ["A shop owner sells gear for ice skating.", "A shop owner is sorting the colorful guards that keep ice skates sharp."]}
    - {kind: make, who: the coach (he), make: "set up _", product: skating course, thing: cones, each: [4, 10], count: [2, 10],
       open: ["The ice skating coach is teaching turns.", "The ice skating coach is laying out curvy paths on the ice."]}
    - {kind: make, who: the designer (she), make: "decorate _", product: skating costume, thing: crystals, each: [40, 250], count: [2, 20], price: [25, 60],
       open: ["A designer makes costumes for ice skating.", "A designer wants her ice skating costumes to glitter like frost."]}
    - {kind: make, who: the worker (he), make: "attach _", product: skate blade, thing: screws, each: [6, 10], count: [2, 26],
       open: ["A worker puts blades on ice skates.", "A worker lines up each blade so that the ice skate will glide straight."]}
    - {kind: tally, do: "glide _", unit: yard, per: on try, each: [3, 12], count: [2, 8],
       open: ["{Who} tries long glides at ice skating class.", "At ice skating class, {who} balances on {his} left skate and measures each try."]}
    - {kind: tally, do: "spend _ practicing spins", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["{Who} is learning to spin on ice skates.", "{Who} pulls {his} arms in tight to spin faster on the ice."]}
    - {kind: tally, do: "skate _", unit: mile, per: on visit, each: [0.5, 3], count: [2, 10],
       open: ["{Who} goes ice skating on visits to a frozen trail.", "On visits to an ice skating trail, {who} glides past snowy trees."]}
    - {kind: make, who: the designer (he), make: "sew _", product: skating skirt, thing: fabric, unit: yard, each: [0.5, 2], count: [2, 12], price: [12, 30],
       open: ["A designer sews skirts for ice skating.", "A designer makes skirts that fly out when a skater spins."]}
    - {kind: shop, at: at the rink shop, goods: {blade cloth: [1.5, 3.5], pair of skate laces: [3, 6], pair of skating gloves: [4, 9], pair of blade guards: [7, 14]},
       open: ["{Who} has new ice skates.", "{Who} wants to take good care of {his} very own ice skates."]}
    - {kind: shop, at: at the skating shop, goods: {lace hook: [2, 4], ice skate charm: [2.5, 5], pair of boot covers: [8, 14], pair of skating tights: [9, 16]},
       open: ["{Who} will be in the ice skating show.", "{Who} has practiced {his} spins and is almost ready for the ice skating show."]}
    - {kind: event, doing: ice skating, then: watching the figure skaters, hours: [10, 19], minutes: [15, 70],
       open: ["{Who} is at the ice rink.", "{Who} has laced {his} skates tight for a day at the ice rink."]}
    - {kind: event, who: the figure skater (he), doing: practicing jumps, then: skating his routine, hours: [6, 16], minutes: [30, 125],
       open: ["A figure skater is training at the rink.", "A figure skater has the fresh, smooth ice all to himself."]}
    - {kind: flat, who: the crew (it), thing: rink, unit: yard, edge: railing, length: [20, 50], width: [12, 20], edge_price: [10, 30],
       open: ["The crew is building an ice rink.", "The crew is building a rink for ice skating in the town square."]}
    - {kind: flat, who: the coach (she), thing: spin area, unit: yard, edge: orange rope, length: [4, 10], width: [3, 8], edge_price: [1, 2], any_shape: true,
       open: ["The ice skating coach is marking a spin area.", "The ice skating coach wants a spin area in the middle of the rink."]}
    - {kind: flat, thing: backyard rink, unit: yard, edge: wood trim, cover: plastic liner, length: [6, 16], width: [4, 10], edge_price: [3, 8], cover_price: [2, 5], any_shape: true,
       open: ["{Who} is making a backyard rink for ice skating.", "{Who} and {his} mom will flood a backyard rink so that they can ice skate all winter."]}
    - {kind: box, who: the driver (he), thing: snow tank, unit: foot, length: [6, 8], width: [4, 6], height: [2, 4],
       open: ["A driver smooths the ice rink with a machine that has a snow tank.", "A driver scrapes the skating rink smooth, and the shavings go into a snow tank."]}
- name: Lionel Messi
  family: athlete
  also: [Messi, Leo Messi]
  slots: {sport: [soccer], move: [free kicks, passes, penalty kicks, left-footed shots], gear: [soccer balls]}
  scenes:
    - {kind: tally, do: "take _", thing: left-footed shots, per: on day, each: [10, 60], count: [2, 20],
       open: ["{Who} wants a left foot like Messi's.", "{Who} has seen how Messi curls the ball with his left foot, and {he} wants to learn."]}
    - {kind: tally, do: "score _", thing: goals, per: in season, each: [3, 18], count: [2, 6],
       open: ["{Who} wears a Messi shirt all soccer season.", "Every soccer season, {who} celebrates {his} goals just like Messi."]}
    - {kind: tally, who: the shop (it), do: "sell _", thing: Messi jerseys, per: in month, each: [1000, 15000], count: [2, 12],
       open: ["A shop in Miami sells Messi jerseys.", "Fans line up at a big shop in Miami for pink Messi jerseys."]}
    - {kind: tally, do: "do _", thing: left-footed touches, per: on day, each: [100, 400], count: [2, 20],
       open: ["{Who} wants to control the ball like Messi.", "{Who} has noticed that the ball seems glued to Messi's left foot."]}
    - {kind: tally, do: "do _", thing: dribbling touches, per: in week, each: [1000, 4000], count: [2, 10],
       open: ["{Who} copies Messi's tiny dribbling steps.", "{Who} pretends that the cones are defenders and that {he} is Messi."]}
    - {kind: stock, thing: soccer stickers, get: "collect _", lose: "trade away _", each: [15, 150],
       open: ["{Who} has Messi in {his} World Cup sticker album.", "{Who} has already found Messi, but {his} World Cup sticker album isn't full yet."]}
    - {kind: stock, who: the shop owner (he), thing: pink Messi jerseys, get: "order _", lose: "sell _", each: [20, 200],
       open: ["A shop owner sells Messi's Inter Miami jersey.", "Soccer fans want to dress like Messi, and a shop owner can hardly keep up."]}
    - {kind: pack, put: "put _", thing: soccer balls, into: in mesh bag, each: [4, 10], count: [2, 22], price: [4, 10],
       open: ["{Who} helps at a camp for Messi fans.", "{Who} is cleaning up after {his} soccer camp practiced free kicks like Messi's."]}
    - {kind: pack, who: the shop owner (she), put: "pack _", thing: Argentina jerseys, into: in box, each: [12, 48], count: [3, 50], price: [1, 3],
       open: ["A shop owner sells Messi's Argentina jersey.", "Messi fans keep asking a shop owner for his blue and white Argentina jersey."]}
    - {kind: pack, put: "put _", thing: Messi cards, into: on page, each: [4, 9], count: [2, 25], price: [0.5, 1.5],
       open: ["{Who} has an album of Messi cards.", "{Who} is sorting cards from Messi's years with Barcelona and Argentina."]}
    - {kind: make, make: "set up _", product: dribbling course, thing: cones, each: [4, 10], count: [2, 22],
       open: ["{Who} wants to dribble like Messi.", "{Who} and {his} friends want to keep the ball close to their feet, the way Messi does."]}
    - {kind: make, make: "make _", product: highlight video, thing: clips, each: [4, 12], count: [2, 25],
       open: ["{Who} makes videos of Messi's best goals.", "{Who} is sorting Messi's goals for Barcelona and Argentina into videos."]}
    - {kind: make, who: the coach (she), make: "build _", product: free-kick wall, thing: practice dummies, each: [3, 5], count: [2, 12],
       open: ["A coach is teaching Messi's free kick.", "A coach shows her players how Messi curls the ball over the wall."]}
    - {kind: tally, do: "dribble _", unit: yard, per: on try, each: [4, 12], count: [2, 8],
       open: ["{Who} tries Messi's moves in the backyard.", "Pretending to be Messi, {who} sees how far {he} can get past {his} dog on each try."]}
    - {kind: tally, do: "spend _ on free kicks", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
       open: ["{Who} wants to curl free kicks like Messi.", "{Who} aims for the top corner of the goal, just as Messi does."]}
    - {kind: stock, thing: gold foil, unit: foot, get: "buy _", lose: "use _", each: [0.5, 6],
       open: ["{Who} is making models of Messi's World Cup trophy.", "{Who} wants {his} model trophies to shine like the World Cup that Messi lifted."]}
    - {kind: make, make: "sew _", product: Argentina flag, thing: sky blue cloth, unit: yard, each: [0.5, 2], count: [2, 10], price: [4, 9],
       open: ["{Who} makes Argentina flags for Messi fans.", "{Who} and {his} friends will wave flags for Messi and Argentina."]}
    - {kind: shop, at: at the soccer shop, goods: {Messi card: [1.5, 4], Argentina flag: [3, 7], Inter Miami scarf: [9, 16], Messi shirt: [12, 19]},
       open: ["{Who} cheers for Messi.", "{Who} is getting ready to watch a Messi match with friends."]}
    - {kind: shop, at: at the sports store, goods: {dribbling cone: [1, 3], captain's armband: [3, 6], pair of pink soccer socks: [4, 8], soccer ball: [10, 19]},
       open: ["{Who} wants to play soccer like Messi.", "{Who} plans to dress and dribble like Messi at soccer practice."]}
    - {kind: event, doing: watching Messi play, then: practicing free kicks, hours: [10, 20], minutes: [30, 115],
       open: ["{Who} is a huge Messi fan.", "{Who} has put on {his} Messi jersey for a day full of soccer."]}
    - {kind: event, doing: watching Messi's World Cup goals, then: acting them out in the yard, hours: [9, 18], minutes: [15, 60],
       open: ["{Who} loves Messi's World Cup win.", "{Who} never gets tired of seeing Messi win the World Cup with Argentina."]}
    - {kind: flat, thing: banner, unit: foot, edge: gold ribbon, cover: blue cloth, length: [4, 12], width: [2, 6], edge_price: [1, 2], cover_price: [1, 2],
       open: ["{Who} is making a banner for Messi.", "{Who} is making a banner of Messi holding up the World Cup."]}
    - {kind: flat, thing: dribbling zone, unit: yard, edge: rope, length: [4, 12], width: [3, 8], edge_price: [1, 2], any_shape: true,
       open: ["{Who} is marking a dribbling zone to practice like Messi.", "Messi can turn in tiny spaces, so {who} is marking a small dribbling zone."]}
    - {kind: flat, who: the artist (she), thing: mural, unit: yard, edge: gold trim, cover: tile, length: [5, 14], width: [3, 8], edge_price: [3, 8], cover_price: [15, 30], any_shape: true,
       open: ["An artist is making a mural of Messi.", "An artist in Argentina is making a mural of Messi kissing the World Cup."]}
    - {kind: box, thing: display case, unit: inch, length: [10, 14], width: [10, 12], height: [10, 14],
       open: ["{Who} keeps a Messi soccer ball in a display case.", "{Who} has a display case for a ball with Messi's name and Argentina's stripes."]}
- name: Cristiano Ronaldo
  family: athlete
  also: [Ronaldo, CR7, Cristiano]
  slots: {sport: [soccer], move: [free kicks, step-overs, penalty kicks, volleys], gear: [soccer balls]}
  scenes:
    - {kind: tally, do: "do _", thing: step-overs, per: on day, each: [15, 80], count: [2, 20],
       open: ["{Who} wants quick feet like Ronaldo's.", "{Who} plays Ronaldo's moves in slow motion and then tries them outside."]}
    - {kind: tally, do: "score _", thing: goals, per: in season, each: [3, 18], count: [2, 6],
       open: ["{Who} plays forward every season, just like Ronaldo.", "Every season, {who} celebrates {his} goals with Ronaldo's jump and spin."]}
    - {kind: tally, who: the shop (it), do: "sell _", thing: Ronaldo jerseys, per: in month, each: [1000, 12000], count: [2, 12],
       open: ["A shop in Portugal sells Ronaldo jerseys.", "Soccer fans crowd into a big shop in Portugal for red Ronaldo jerseys."]}
    - {kind: tally, do: "do _", thing: dribbling touches, per: in week, each: [1000, 4000], count: [2, 10],
       open: ["{Who} trains with a soccer ball like Ronaldo.", "Ronaldo is known for extra practice, so {who} dribbles every afternoon."]}
    - {kind: tally, do: "do _", thing: soccer juggles, per: on day, each: [100, 400], count: [2, 14],
       open: ["{Who} juggles a soccer ball like Ronaldo.", "{Who} has heard that Ronaldo always had a ball at his feet as a boy."]}
    - {kind: tally, do: "celebrate _", thing: goals, per: in week, each: [3, 15], count: [2, 8],
       open: ["{Who} celebrates like Ronaldo at recess.", "When {who} scores at recess, {he} jumps, spins, and shouts \"Siu!\" like Ronaldo."]}
    - {kind: stock, thing: soccer cards, get: "collect _", lose: "trade away _", each: [15, 120],
       open: ["{Who} collects soccer cards and loves Ronaldo.", "{Who} will trade any of {his} soccer cards except the Ronaldo card."]}
    - {kind: stock, who: the shop owner (she), thing: Ronaldo jerseys, get: "order _", lose: "sell _", each: [20, 200],
       open: ["A shop owner sells Ronaldo's Portugal jersey.", "Portugal has a big match soon, and a shop owner's Ronaldo jerseys are going fast."]}
    - {kind: pack, put: "put _", thing: soccer balls, into: in mesh bag, each: [4, 10], count: [2, 22], price: [4, 10],
       open: ["{Who} helps at a camp for Ronaldo fans.", "{Who} is cleaning up after {his} soccer camp tried to shoot like Ronaldo."]}
    - {kind: pack, who: the shop owner (he), put: "pack _", thing: Portugal scarves, into: in box, each: [15, 60], count: [3, 40], price: [1, 3],
       open: ["A shop owner sells scarves to Ronaldo fans.", "A shop owner is getting ready for fans who cheer for Ronaldo and Portugal."]}
    - {kind: pack, put: "put _", thing: Ronaldo cards, into: on page, each: [4, 9], count: [2, 25], price: [0.5, 1.5],
       open: ["{Who} has an album of Ronaldo cards.", "{Who} is sorting cards from Ronaldo's years with Manchester United and Real Madrid."]}
    - {kind: make, who: the coach (she), make: "build _", product: free-kick wall, thing: practice dummies, each: [3, 5], count: [2, 10],
       open: ["A coach is teaching Ronaldo's free kick.", "A coach wants her players to make the ball dip over a wall, as Ronaldo does."]}
    - {kind: make, make: "make _", product: highlight video, thing: clips, each: [4, 12], count: [2, 25],
       open: ["{Who} makes videos of Ronaldo's best goals.", "{Who} is sorting Ronaldo's headers, free kicks, and bicycle kicks into videos."]}
    - {kind: make, make: "set up _", product: step-over course, thing: cones, each: [3, 9], count: [2, 25],
       open: ["{Who} is teaching Ronaldo's step-over at soccer camp.", "{Who} sets out cones as defenders so that everyone can try Ronaldo's step-over."]}
    - {kind: tally, do: "jump _", unit: inch, per: on try, each: [7, 12], count: [2, 6],
       open: ["{Who} tries to leap like Ronaldo.", "Ronaldo is famous for his high headers, so {who} measures {his} own jump on each try."]}
    - {kind: tally, do: "spend _ on free kicks", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
       open: ["{Who} copies Ronaldo's free kick.", "{Who} steps back, stands wide, and takes a deep breath, just like Ronaldo."]}
    - {kind: tally, do: "sprint _ with the ball", unit: mile, per: in week, each: [0.25, 2], count: [2, 10],
       open: ["{Who} wants to be as fast as Ronaldo.", "{Who} races down the wing of the soccer field, pretending to be Ronaldo."]}
    - {kind: make, make: "sew _", product: Portugal flag, thing: red cloth, unit: yard, each: [0.5, 2], count: [2, 10], price: [4, 9],
       open: ["{Who} makes Portugal flags for Ronaldo fans.", "{Who} and {his} friends will wave flags for Ronaldo and Portugal."]}
    - {kind: shop, at: at the soccer shop, goods: {Ronaldo card: [1.5, 4], Portugal flag: [3, 7], Real Madrid scarf: [9, 16], Ronaldo shirt: [12, 19]},
       open: ["{Who} cheers for Ronaldo.", "{Who} is getting ready to watch a Ronaldo match with friends."]}
    - {kind: shop, at: at the sports store, goods: {dribbling cone: [1, 3], captain's armband: [3, 6], pair of red soccer socks: [4, 8], soccer ball: [10, 19]},
       open: ["{Who} wants to play soccer like Ronaldo.", "{Who} plans to look and shoot like Ronaldo, the captain of Portugal."]}
    - {kind: event, doing: watching Ronaldo play, then: practicing step-overs, hours: [10, 20], minutes: [30, 115],
       open: ["{Who} is a huge Ronaldo fan.", "{Who} has put on {his} Ronaldo jersey for a day full of soccer."]}
    - {kind: event, doing: watching Ronaldo's best goals, then: practicing penalty kicks, hours: [9, 18], minutes: [15, 60],
       open: ["{Who} studies how Ronaldo scores.", "{Who} wants to score and then shout \"Siu!\" like Ronaldo."]}
    - {kind: flat, thing: flag, unit: inch, edge: gold fringe, length: [30, 60], width: [20, 29],
       open: ["{Who} has a Portugal flag to wave for Ronaldo.", "{Who} waves {his} red and green flag whenever Ronaldo scores for Portugal."]}
    - {kind: flat, thing: shooting target, unit: foot, edge: bright tape, cover: canvas, length: [4, 7], width: [3, 5], cover_price: [1, 2], any_shape: true,
       open: ["{Who} is making a shooting target to aim like Ronaldo.", "{Who} will hang a shooting target in the goal and try Ronaldo's free kick."]}
    - {kind: flat, who: the artist (he), thing: mural, unit: yard, edge: gold trim, cover: tile, length: [5, 14], width: [3, 8], edge_price: [3, 8], cover_price: [15, 30], any_shape: true,
       open: ["An artist is making a mural of Ronaldo.", "An artist in Portugal is making a mural of Ronaldo's famous bicycle kick."]}
    - {kind: box, thing: display case, unit: inch, length: [10, 14], width: [10, 12], height: [10, 14],
       open: ["{Who} keeps a Ronaldo soccer ball in a display case.", "{Who} has a display case for a ball with Ronaldo's name and Portugal's colors."]}
- name: tag
  family: playground
  also: [playing tag, chase]
  slots: {move: [tags, dodges, escapes]}
  scenes:
    - {kind: tally, do: "tag _", thing: friends, per: in round, each: [2, 9], count: [2, 10],
       open: ["{Who} is \"it\" for a few rounds of tag.", "In each round of tag, {who} darts around the playground after {his} friends."]}
    - {kind: tally, do: "free _", thing: players, per: in game, each: [3, 12], count: [2, 10],
       open: ["{Who} loves games of freeze tag.", "In games of freeze tag, {who} always runs back to help {his} frozen friends."]}
    - {kind: tally, do: "dodge _", thing: tags, per: in week, each: [12, 60], count: [2, 8],
       open: ["{Who} is hard to catch at tag.", "{Who} zigs and zags so well that hardly anyone can catch {him} at tag."]}
    - {kind: tally, do: "run _", thing: steps, per: in week, each: [2000, 9000], count: [2, 8],
       open: ["{Who} counts {his} steps while chasing friends in tag.", "{Who} wonders how much running it takes to be \"it\" in tag."]}
    - {kind: tally, who: the class (it), do: "make _", thing: tags, per: in week, each: [100, 600], count: [2, 12],
       open: ["A class plays tag at every recess.", "A class keeps count each time someone shouts, \"Tag, you're it!\""]}
    - {kind: tally, who: the school (it), do: "rescue _", thing: players, per: in month, each: [1000, 4000], count: [2, 9],
       open: ["A whole school loves freeze tag.", "At a school where everyone plays freeze tag, nobody stays frozen for long."]}
    - {kind: stock, who: the coach (she), thing: flags, get: "get _", lose: "hand out _", each: [12, 60],
       open: ["The coach is setting up flag tag.", "In the coach's game of tag, players pull flags from each other's belts."]}
    - {kind: stock, thing: clothespins, get: "grab _", lose: "lose _ to other players", each: [10, 25],
       open: ["{Who} is playing clothespin tag.", "In clothespin tag, {who} chases friends to pull the pins off their shirts."]}
    - {kind: pack, put: "put _", thing: pool noodles, into: in bin, each: [4, 12], count: [2, 12], price: [5, 12],
       open: ["{Who} cleans up after noodle tag.", "The whole school played noodle tag on field day, and {who} is cleaning up."]}
    - {kind: pack, put: "put _", thing: flags, into: in bag, each: [12, 30], count: [2, 12], price: [1, 3],
       open: ["{Who} cleans up after flag tag.", "After a giant game of flag tag, {who} picks up flags from all over the field."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: players, into: in group, each: [5, 12], count: [2, 16],
       open: ["The coach is running tag on field day.", "The coach has too many players for just a small game of tag."]}
    - {kind: pack, who: the coach (she), put: "pack _", thing: tag belts, into: in bag, each: [12, 30], count: [2, 20], price: [1, 3],
       open: ["A coach is bringing flag tag to every school in town.", "A coach has belts with flags for chasers to pull in flag tag."]}
    - {kind: make, who: the coach (he), make: "make _", product: flag belt, thing: flags, each: [2, 4], count: [5, 40],
       open: ["The coach is making belts for flag tag.", "The coach wants every player to have flags to guard in his game of tag."]}
    - {kind: make, make: "mark _", product: safe base, thing: cones, each: [3, 6], count: [2, 12],
       open: ["{Who} is setting up a giant game of tag.", "{Who} is marking places where runners can rest during a giant game of tag."]}
    - {kind: make, make: "make _", product: glow tag necklace, thing: glow sticks, each: [3, 6], count: [3, 28], price: [1, 3],
       open: ["{Who} is getting ready for glow tag.", "{Who} wants every runner to shine during a game of tag at dusk."]}
    - {kind: tally, do: "run _", unit: mile, per: on day, each: [0.25, 1.5], count: [2, 10],
       open: ["{Who} plays tag at every recess.", "{Who} never stops moving when there is a game of tag at recess."]}
    - {kind: tally, do: "spend _ playing freeze tag", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
       open: ["{Who} loves freeze tag.", "When {who} is tagged in freeze tag, {he} stands as still as a statue."]}
    - {kind: pack, put: "pour _", thing: water, unit: gallon, into: in bucket, each: [0.5, 3], count: [2, 8],
       open: ["{Who} is setting up sponge tag.", "In {who}'s game of sponge tag, whoever is \"it\" tags people with a wet sponge."]}
    - {kind: make, make: "make _", product: tail, thing: cloth, unit: foot, each: [1, 2.5], count: [2, 12],
       open: ["{Who} is making tails for tail tag.", "In tail tag, {who} and {his} friends chase each other and try to grab a tail."]}
    - {kind: shop, at: at the toy store, goods: {tagging noodle: [1.5, 4], cone for home base: [1, 3], flag belt: [3, 6], foam tag ball: [4, 8]},
       open: ["{Who} is planning a tag party.", "{Who} wants new ways to tag {his} friends when {he} is \"it.\""]}
    - {kind: shop, at: at the dollar store, goods: {glow stick: [0.5, 1.5], glow necklace: [1, 2.5], flashlight: [3, 6]},
       open: ["{Who} is getting ready for flashlight tag.", "{Who} and {his} cousins will chase each other with beams of light in flashlight tag."]}
    - {kind: event, doing: playing freeze tag, then: playing shadow tag, hours: [10, 18], minutes: [10, 50],
       open: ["{Who} knows many kinds of tag.", "{Who} and {his} friends are trying every kind of tag that they know."]}
    - {kind: event, doing: playing blob tag, then: playing flag tag, hours: [10, 18], minutes: [20, 70],
       open: ["{Who} is at a tag party.", "{Who} is ready to chase and be chased all through {his} friend's tag party."]}
    - {kind: flat, thing: tag zone, unit: yard, edge: rope, length: [12, 35], width: [8, 20], edge_price: [1, 2], any_shape: true,
       open: ["{Who} is marking a tag zone.", "{Who} is marking a tag zone so that nobody runs too far away."]}
    - {kind: flat, thing: freeze zone, unit: yard, edge: rope, length: [4, 9], width: [3, 7], edge_price: [1, 2], any_shape: true,
       open: ["{Who} is marking a freeze zone for tag.", "Players who get tagged must wait in {who}'s freeze zone until a friend frees them."]}
    - {kind: flat, thing: safe base, unit: foot, edge: rope, length: [4, 10], width: [3, 8], any_shape: true,
       open: ["{Who} is marking a safe base for tag.", "{Who} is marking a safe base where nobody can be tagged."]}
    - {kind: flat, who: the coach (he), thing: freeze tag field, unit: yard, edge: rope, length: [10, 30], width: [6, 18], edge_price: [1, 2], any_shape: true,
       open: ["The coach is marking a freeze tag field.", "The coach wants a freeze tag field with plenty of room to dodge."]}
    - {kind: box, thing: playhouse, unit: foot, length: [4, 8], width: [3, 6], height: [4, 6],
       open: ["{Who} uses a box-shaped playhouse as base in tag.", "In tag, {who} is safe as long as {he} is inside the box-shaped playhouse."]}
- name: lacrosse
  family: team-sport
  also: [lax]
  slots: {move: [passes, scoops, catches, shots on goal], gear: [lacrosse balls, lacrosse sticks]}
- name: rugby
  family: team-sport
  slots: {move: [passes, drop kicks, catches], gear: [rugby balls, kicking tees]}
- name: cricket
  family: team-sport
  slots: {move: [catches, throws, swings], gear: [cricket balls, cricket bats]}
  without: [referee]
- name: field hockey
  family: team-sport
  slots: {move: [passes, shots on goal, dodges], gear: [hockey sticks, pairs of shin guards]}
- name: flag football
  family: team-sport
  slots: {move: [passes, catches, handoffs, flag pulls], gear: [footballs, flag belts]}
- name: kickball
  family: team-sport
  slots: {move: [kicks, catches, throws], gear: [kickballs]}
- name: dodgeball
  family: team-sport
  slots: {move: [throws, dodges, catches], gear: [dodgeballs]}
- name: T-ball
  family: team-sport
  also: [tee ball]
  slots: {move: [swings, throws, catches], gear: [baseballs, bats, batting helmets]}
  without: [referee]
- name: ultimate frisbee
  family: team-sport
  also: [frisbee]
  slots: {move: [throws, catches, passes], gear: [flying discs]}
  without: [referee]
- name: golf
  family: solo-sport
  also: [golfing]
  slots: {move: [putts, chip shots, tee shots], gear: [golf balls, golf clubs]}
- name: mini golf
  family: solo-sport
  also: [putt-putt, miniature golf]
  slots: {move: [putts, bank shots], gear: [golf balls, putters]}
- name: bowling
  family: solo-sport
  slots: {move: [rolls, spare shots], gear: [bowling pins, pairs of bowling shoes]}
- name: archery
  family: solo-sport
  slots: {move: [target shots, long shots], gear: [arrows, bows, arm guards]}
- name: skiing
  family: solo-sport
  slots: {move: [turns, stops, jumps], gear: [ski poles, pairs of skis, pairs of goggles]}
- name: snowboarding
  family: solo-sport
  also: [snowboard]
  slots: {move: [turns, jumps, spins], gear: [snowboards, helmets, pairs of goggles]}
- name: badminton
  family: solo-sport
  slots: {move: [serves, smashes, drop shots], gear: [birdies, rackets]}
- name: table tennis
  family: solo-sport
  slots: {move: [serves, forehands, backhands], gear: [paddles, ping-pong balls]}
- name: ping-pong
  family: solo-sport
  slots: {move: [serves, forehands, backhands], gear: [paddles, ping-pong balls]}
- name: pickleball
  family: solo-sport
  slots: {move: [serves, volleys, drop shots], gear: [paddles, pickleballs]}
- name: rock climbing
  family: solo-sport
  slots: {move: [climbs, reaches], gear: [harnesses, ropes, chalk bags]}
- name: fencing
  family: solo-sport
  slots: {move: [lunges, parries], gear: [fencing masks, fencing gloves]}
- name: surfing
  family: water-sport
  also: [surf]
  slots: {move: [pop-ups, duck dives, turns], gear: [surfboards, wet suits, board leashes]}
- name: kayaking
  family: water-sport
  also: [kayak]
  slots: {move: [paddle strokes, turns], gear: [paddles, life jackets]}
- name: canoeing
  family: water-sport
  also: [canoe]
  slots: {move: [paddle strokes, turns], gear: [paddles, life jackets]}
- name: snorkeling
  family: water-sport
  slots: {move: [surface dives, fin kicks], gear: [snorkels, masks, swim fins]}
- name: paddleboarding
  family: water-sport
  slots: {move: [paddle strokes, turns], gear: [paddles, life jackets]}
- name: diving
  family: water-sport
  slots: {move: [dives, somersaults, takeoffs], gear: [swimsuits, swim caps]}
- name: taekwondo
  family: martial-art
  also: [tkd]
  slots: {move: [front kicks, side kicks, roundhouse kicks, blocks]}
- name: judo
  family: martial-art
  slots: {move: [hip throws, foot sweeps, safe falls]}
- name: jiu-jitsu
  family: martial-art
  also: [jujitsu, BJJ]
  slots: {move: [escapes, takedowns, bridges]}
- name: kung fu
  family: martial-art
  slots: {move: [kicks, blocks, stances]}
- name: boxing
  family: martial-art
  slots: {move: [jabs, dodges, blocks]}
- name: parkour
  family: tumbling
  slots: {move: [vaults, wall runs, shoulder rolls]}
- name: trampoline
  family: tumbling
  also: [jumping on the trampoline]
  slots: {move: [seat drops, tuck jumps, flips]}
- name: tumbling
  family: tumbling
  slots: {move: [round-offs, back handsprings, cartwheels]}
- name: BMX
  family: riding
  also: [BMX bikes]
  slots: {trick: [bunny hops, wheelies, ramp jumps]}
- name: scooter riding
  family: riding
  also: [scooters, riding my scooter]
  slots: {trick: [bunny hops, tailwhips, bar spins]}
- name: roller skating
  family: riding
  also: [roller skates]
  slots: {trick: [spins, crossovers, toe stops]}
- name: rollerblading
  family: riding
  also: [rollerblades]
  slots: {trick: [crossovers, spins, quick stops]}
- name: mountain biking
  family: riding
  also: [mountain bikes]
  slots: {trick: [bunny hops, wheelies, jumps]}
- name: jump rope
  family: playground
  also: [jumping rope]
  slots: {move: [jumps, hops]}
- name: four square
  family: playground
  slots: {move: [serves, hits]}
- name: gaga ball
  family: playground
  slots: {move: [hits, dodges]}
- name: capture the flag
  family: playground
  slots: {move: [tags, rescues, dashes]}
- name: Kylian Mbappé
  family: athlete
  also: [Mbappé]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Neymar
  family: athlete
  also: [Neymar Jr]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Erling Haaland
  family: athlete
  also: [Haaland]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Lamine Yamal
  family: athlete
  also: [Yamal]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Alex Morgan
  family: athlete
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Mohamed Salah
  family: athlete
  also: [Salah, Mo Salah]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Jude Bellingham
  family: athlete
  also: [Bellingham]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Christian Pulisic
  family: athlete
  also: [Pulisic]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Pelé
  family: athlete
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Trinity Rodman
  family: athlete
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Harry Kane
  family: athlete
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Son Heung-min
  family: athlete
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Megan Rapinoe
  family: athlete
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Mia Hamm
  family: athlete
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Ronaldinho
  family: athlete
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Vinícius Júnior
  family: athlete
  also: [Vini Jr]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: David Beckham
  family: athlete
  also: [Beckham]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Diego Maradona
  family: athlete
  also: [Maradona]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: LeBron James
  family: athlete
  also: [LeBron]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Stephen Curry
  family: athlete
  also: [Steph Curry]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Caitlin Clark
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Michael Jordan
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Kobe Bryant
  family: athlete
  also: [Kobe]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Giannis Antetokounmpo
  family: athlete
  also: [Giannis]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Angel Reese
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Kevin Durant
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Luka Dončić
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Ja Morant
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Jayson Tatum
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Victor Wembanyama
  family: athlete
  also: [Wemby]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Shaquille O'Neal
  family: athlete
  also: [Shaq]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: A'ja Wilson
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Paige Bueckers
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Anthony Edwards
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: LaMelo Ball
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Nikola Jokić
  family: athlete
  also: [Jokić]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Kyrie Irving
  family: athlete
  also: [Kyrie]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Sabrina Ionescu
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Allen Iverson
  family: athlete
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: Patrick Mahomes
  family: athlete
  also: [Mahomes]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Travis Kelce
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Tom Brady
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Lamar Jackson
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Josh Allen
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Jalen Hurts
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Joe Burrow
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Justin Jefferson
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Jayden Daniels
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Saquon Barkley
  family: athlete
  also: [Saquon]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Ja'Marr Chase
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: CeeDee Lamb
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Derrick Henry
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Dak Prescott
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Christian McCaffrey
  family: athlete
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: Shohei Ohtani
  family: athlete
  also: [Ohtani]
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: Aaron Judge
  family: athlete
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: Jackie Robinson
  family: athlete
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: Babe Ruth
  family: athlete
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: Mike Trout
  family: athlete
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: Bryce Harper
  family: athlete
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: Mookie Betts
  family: athlete
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: Juan Soto
  family: athlete
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: Derek Jeter
  family: athlete
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: Roberto Clemente
  family: athlete
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: Elly De La Cruz
  family: athlete
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: Alex Ovechkin
  family: athlete
  also: [Ovechkin]
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: Connor McDavid
  family: athlete
  also: [McDavid]
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: Sidney Crosby
  family: athlete
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: Wayne Gretzky
  family: athlete
  also: [Gretzky]
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: Connor Bedard
  family: athlete
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: Serena Williams
  family: athlete
  slots: {sport: [tennis], move: [serves, forehands, backhands, volleys], gear: [tennis balls, rackets]}
- name: Coco Gauff
  family: athlete
  slots: {sport: [tennis], move: [serves, forehands, backhands, volleys], gear: [tennis balls, rackets]}
- name: Venus Williams
  family: athlete
  slots: {sport: [tennis], move: [serves, forehands, backhands, volleys], gear: [tennis balls, rackets]}
- name: Naomi Osaka
  family: athlete
  slots: {sport: [tennis], move: [serves, forehands, backhands, volleys], gear: [tennis balls, rackets]}
- name: Carlos Alcaraz
  family: athlete
  also: [Alcaraz]
  slots: {sport: [tennis], move: [serves, forehands, backhands, volleys], gear: [tennis balls, rackets]}
- name: Roger Federer
  family: athlete
  also: [Federer]
  slots: {sport: [tennis], move: [serves, forehands, backhands, volleys], gear: [tennis balls, rackets]}
- name: Rafael Nadal
  family: athlete
  also: [Nadal]
  slots: {sport: [tennis], move: [serves, forehands, backhands, volleys], gear: [tennis balls, rackets]}
- name: Novak Djokovic
  family: athlete
  also: [Djokovic]
  slots: {sport: [tennis], move: [serves, forehands, backhands, volleys], gear: [tennis balls, rackets]}
- name: Tiger Woods
  family: athlete
  slots: {sport: [golf], move: [putts, chip shots, tee shots], gear: [golf balls, golf clubs]}
- name: Rory McIlroy
  family: athlete
  slots: {sport: [golf], move: [putts, chip shots, tee shots], gear: [golf balls, golf clubs]}
- name: Scottie Scheffler
  family: athlete
  slots: {sport: [golf], move: [putts, chip shots, tee shots], gear: [golf balls, golf clubs]}
- name: Nelly Korda
  family: athlete
  slots: {sport: [golf], move: [putts, chip shots, tee shots], gear: [golf balls, golf clubs]}
- name: Simone Biles
  family: athlete
  slots: {sport: [gymnastics], move: [cartwheels, handstands, leaps, flips], gear: [leotards, pairs of hand grips]}
- name: Suni Lee
  family: athlete
  also: [Sunisa Lee]
  slots: {sport: [gymnastics], move: [cartwheels, handstands, leaps, flips], gear: [leotards, pairs of hand grips]}
- name: Jordan Chiles
  family: athlete
  slots: {sport: [gymnastics], move: [cartwheels, handstands, leaps, flips], gear: [leotards, pairs of hand grips]}
- name: Gabby Douglas
  family: athlete
  slots: {sport: [gymnastics], move: [cartwheels, handstands, leaps, flips], gear: [leotards, pairs of hand grips]}
- name: Laurie Hernandez
  family: athlete
  slots: {sport: [gymnastics], move: [cartwheels, handstands, leaps, flips], gear: [leotards, pairs of hand grips]}
- name: Katie Ledecky
  family: athlete
  also: [Ledecky]
  slots: {sport: [swimming], move: [flip turns, racing dives], gear: [kickboards, swim caps, pairs of goggles]}
- name: Michael Phelps
  family: athlete
  slots: {sport: [swimming], move: [flip turns, racing dives], gear: [kickboards, swim caps, pairs of goggles]}
- name: Caeleb Dressel
  family: athlete
  slots: {sport: [swimming], move: [flip turns, racing dives], gear: [kickboards, swim caps, pairs of goggles]}
- name: Usain Bolt
  family: athlete
  slots: {sport: [track], move: [sprints, racing starts], gear: [relay batons, pairs of running shoes]}
- name: Sha'Carri Richardson
  family: athlete
  slots: {sport: [track], move: [sprints, racing starts], gear: [relay batons, pairs of running shoes]}
- name: Noah Lyles
  family: athlete
  slots: {sport: [track], move: [sprints, racing starts], gear: [relay batons, pairs of running shoes]}
- name: Jesse Owens
  family: athlete
  slots: {sport: [track], move: [sprints, racing starts], gear: [relay batons, pairs of running shoes]}
- name: Wilma Rudolph
  family: athlete
  slots: {sport: [track], move: [sprints, racing starts], gear: [relay batons, pairs of running shoes]}
- name: Allyson Felix
  family: athlete
  slots: {sport: [track], move: [sprints, racing starts], gear: [relay batons, pairs of running shoes]}
- name: the Lakers
  family: pro-team
  also: [Los Angeles Lakers, LA Lakers]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Golden State Warriors
  family: pro-team
  also: [Golden State]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Celtics
  family: pro-team
  also: [Boston Celtics]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Chicago Bulls
  family: pro-team
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Knicks
  family: pro-team
  also: [New York Knicks]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Indiana Fever
  family: pro-team
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Miami Heat
  family: pro-team
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Milwaukee Bucks
  family: pro-team
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Washington Wizards
  family: pro-team
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Mavericks
  family: pro-team
  also: [Dallas Mavericks, Mavs]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Denver Nuggets
  family: pro-team
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Phoenix Suns
  family: pro-team
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the San Antonio Spurs
  family: pro-team
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Sixers
  family: pro-team
  also: ["76ers"]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Charlotte Hornets
  family: pro-team
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Oklahoma City Thunder
  family: pro-team
  also: [OKC Thunder]
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Las Vegas Aces
  family: pro-team
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the New York Liberty
  family: pro-team
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Washington Mystics
  family: pro-team
  slots: {sport: [basketball], move: [layups, free throws, jump shots, bounce passes], gear: [basketballs]}
- name: the Chiefs
  family: pro-team
  also: [Kansas City Chiefs, KC Chiefs]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Dallas Cowboys
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Philadelphia Eagles
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Commanders
  family: pro-team
  also: [Washington Commanders]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Steelers
  family: pro-team
  also: [Pittsburgh Steelers]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Baltimore Ravens
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Packers
  family: pro-team
  also: [Green Bay Packers]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Patriots
  family: pro-team
  also: [New England Patriots]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Buffalo Bills
  family: pro-team
  also: [the Bills]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Niners
  family: pro-team
  also: ["49ers", San Francisco 49ers]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Detroit Lions
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Chicago Bears
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Miami Dolphins
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Bengals
  family: pro-team
  also: [Cincinnati Bengals]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Broncos
  family: pro-team
  also: [Denver Broncos]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Seahawks
  family: pro-team
  also: [Seattle Seahawks]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Minnesota Vikings
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the New York Giants
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the New York Jets
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Carolina Panthers
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Buccaneers
  family: pro-team
  also: [Tampa Bay Buccaneers]
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Atlanta Falcons
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the New Orleans Saints
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Las Vegas Raiders
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Los Angeles Rams
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Houston Texans
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Cleveland Browns
  family: pro-team
  slots: {sport: [football], move: [passes, catches, handoffs], gear: [footballs, football helmets]}
- name: the Yankees
  family: pro-team
  also: [New York Yankees]
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Dodgers
  family: pro-team
  also: [Los Angeles Dodgers, LA Dodgers]
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Red Sox
  family: pro-team
  also: [Boston Red Sox]
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Nationals
  family: pro-team
  also: [Washington Nationals]
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Chicago Cubs
  family: pro-team
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Atlanta Braves
  family: pro-team
  also: [the Braves]
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Baltimore Orioles
  family: pro-team
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Mets
  family: pro-team
  also: [New York Mets]
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Phillies
  family: pro-team
  also: [Philadelphia Phillies]
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Astros
  family: pro-team
  also: [Houston Astros]
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Padres
  family: pro-team
  also: [San Diego Padres]
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the St. Louis Cardinals
  family: pro-team
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Toronto Blue Jays
  family: pro-team
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Savannah Bananas
  family: pro-team
  slots: {sport: [baseball], move: [swings, throws, catches, bunts], gear: [baseballs, bats, batting helmets]}
- name: the Washington Capitals
  family: pro-team
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: the Bruins
  family: pro-team
  also: [Boston Bruins]
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: the Pittsburgh Penguins
  family: pro-team
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: the New York Rangers
  family: pro-team
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: the Blackhawks
  family: pro-team
  also: [Chicago Blackhawks]
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: the Red Wings
  family: pro-team
  also: [Detroit Red Wings]
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: the Maple Leafs
  family: pro-team
  also: [Toronto Maple Leafs]
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: the Oilers
  family: pro-team
  also: [Edmonton Oilers]
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: the Carolina Hurricanes
  family: pro-team
  slots: {sport: [hockey], move: [slap shots, wrist shots, passes], gear: [pucks, hockey sticks]}
- name: Real Madrid
  family: pro-team
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: FC Barcelona
  family: pro-team
  also: [Barça]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Manchester United
  family: pro-team
  also: [Man United]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Manchester City
  family: pro-team
  also: [Man City]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Inter Miami
  family: pro-team
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Liverpool
  family: pro-team
  also: [Liverpool FC]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Arsenal FC
  family: pro-team
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Chelsea FC
  family: pro-team
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Bayern Munich
  family: pro-team
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Paris Saint-Germain
  family: pro-team
  also: [PSG]
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Juventus
  family: pro-team
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Tottenham
  family: pro-team
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: D.C. United
  family: pro-team
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: the LA Galaxy
  family: pro-team
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: Club América
  family: pro-team
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
- name: the Washington Spirit
  family: pro-team
  slots: {sport: [soccer], move: [passes, corner kicks, penalty kicks, free kicks], gear: [soccer balls, pairs of shin guards]}
