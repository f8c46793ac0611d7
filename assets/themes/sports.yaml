- name: soccer
  family: team-sport
  also: [playing soccer, futbol, fútbol, soccer ball]
  slots: {move: [passes, corner kicks, penalty kicks, throw-ins, shots on goal], gear: [soccer balls, shin guards, goalie gloves, practice vests]}
  without: [ankles, wrists]
  scenes:
    - {kind: tally, do: "score _", thing: goals, per: in season, each: [3, 18], count: [2, 6],
       open: ["{Who} plays forward on a soccer team every season.", "Season after season, {who} races down the soccer field looking for a shot."]}
    - {kind: tally, do: "make _", thing: saves, per: in game, each: [2, 12], count: [2, 14],
       open: ["{Who} is the goalie in {his} soccer games.", "In every soccer game, {who} dives and leaps to keep the ball out of the net."]}
    - {kind: tally, who: the team (it), do: "complete _", thing: passes, per: in match, each: [200, 650], count: [2, 20],
       open: ["A pro soccer team loves to pass in its matches.", "A pro soccer team wins matches by keeping the ball moving."]}
    - {kind: stock, who: the coach (she), thing: soccer balls, get: "buy _", lose: "give _ to teams", each: [10, 60],
       open: ["A coach runs the town's soccer league.", "The fields are freshly painted, and a coach is getting the soccer league ready."]}
    - {kind: pack, put: "put _", thing: soccer balls, into: in mesh bag, each: [4, 10], count: [2, 25], price: [4, 10],
       open: ["{Who} helps clean up after soccer camp.", "After shooting practice at soccer camp, {who} rounds up the balls from behind the goals."]}
    - {kind: pack, who: the coach (he), put: "pack _", thing: shin guards, into: in bin, each: [12, 40], count: [2, 14],
       open: ["The coach has spare gear for the soccer league.", "The coach never lets anyone play soccer without shin guards."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: on team, each: [4, 9], count: [2, 26],
       open: ["The coach is planning small games at soccer camp.", "The coach at soccer camp likes small teams, so that everyone gets lots of touches."]}
    - {kind: make, who: the coach (she), make: "mark _", product: soccer field, thing: corner flags, each: [4, 4], count: [2, 16],
       open: ["The coach is setting up for a soccer tournament.", "The coach is turning a big park into fields for a soccer tournament."]}
    - {kind: make, make: "set up _", product: dribbling course, thing: cones, each: [5, 12], count: [2, 25],
       open: ["{Who} helps set up for soccer camp.", "{Who} is laying out zigzag paths for the players at soccer camp to dribble through."]}
    - {kind: tally, do: "run _", unit: mile, per: in game, each: [1, 3], count: [2, 12],
       open: ["{Who} plays midfield in {his} soccer games.", "As a midfielder, {who} hardly stops moving during {his} soccer games."]}
    - {kind: event, doing: practicing penalty kicks, then: playing a soccer match, hours: [8, 18], minutes: [25, 80],
       open: ["{Who} is at the soccer field.", "{Who} has laced up {his} cleats for a day at the soccer field."]}
    - {kind: flat, who: the coach (he), thing: field, unit: yard, edge: white tape, cover: turf, length: [40, 70], width: [25, 38], cover_price: [8, 15],
       open: ["The coach is planning a soccer field for kids.", "The coach is planning a small soccer field for the youngest teams."]}
- name: basketball
  family: team-sport
  also: [shooting hoops, hoops, playing basketball, b-ball, NBA, WNBA]
  slots: {move: [layups, free throws, jump shots, bounce passes], gear: [basketballs, practice vests, knee pads, wristbands]}
  scenes:
    - {kind: tally, do: "score _", thing: points, per: in game, each: [4, 24], count: [2, 16],
       open: ["{Who} plays point guard in {his} basketball games.", "In every basketball game, {who} looks for a chance to drive to the hoop."]}
    - {kind: tally, do: "grab _", thing: rebounds, per: in game, each: [2, 12], count: [2, 20],
       open: ["{Who} plays center in {his} basketball games.", "When a shot misses in {his} basketball games, {who} is ready under the hoop."]}
    - {kind: tally, who: the team (it), do: "score _", thing: points, per: in game, each: [85, 130], count: [2, 40],
       open: ["A pro basketball team has played some exciting games.", "A pro basketball team fills its games with dunks and fast breaks."]}
    - {kind: stock, who: the coach (he), thing: basketballs, get: "buy _", lose: "give _ to teams", each: [10, 60],
       open: ["A coach runs the town's basketball league.", "Basketball season is about to tip off, and a coach is getting the league ready."]}
    - {kind: pack, put: "put _", thing: basketballs, into: on rack, each: [4, 12], count: [2, 25], price: [25, 45],
       open: ["{Who} helps clean up after basketball camp.", "When the last buzzer sounds at basketball camp, {who} clears the courts."]}
    - {kind: pack, who: the coach (she), put: "pack _", thing: jerseys, into: in box, each: [12, 30], count: [2, 24], price: [1, 3],
       open: ["The coach has new jerseys for the basketball league.", "The coach wants every basketball player in uniform before the opening tip."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: players, into: on team, each: [5, 5], count: [2, 26],
       open: ["The coach is planning games at basketball camp.", "The coach at basketball camp is getting ready for full-court games."]}
    - {kind: make, who: the coach (he), make: "set up _", product: shooting station, thing: basketballs, each: [3, 8], count: [2, 14],
       open: ["The basketball coach is planning shooting practice.", "The basketball coach wants his players to shoot from all over the court."]}
    - {kind: make, make: "set up _", product: dribbling drill, thing: cones, each: [3, 9], count: [2, 25],
       open: ["{Who} helps set up for basketball camp.", "{Who} is setting up places for the basketball campers to work on their crossovers."]}
    - {kind: tally, do: "spend _ shooting hoops", unit: hour, per: in week, each: [1, 8], count: [2, 12],
       open: ["{Who} has a basketball hoop in the driveway.", "{Who} loves the swish of a basketball dropping through the net."]}
    - {kind: event, doing: practicing free throws, then: playing basketball with friends, hours: [9, 19], minutes: [20, 90],
       open: ["{Who} is shooting hoops at the park.", "{Who} has dribbled {his} basketball all the way to the park."]}
    - {kind: flat, thing: court, unit: foot, edge: tape, cover: sport tile, length: [18, 40], width: [14, 30], cover_price: [2, 5],
       open: ["{Who} is planning a backyard basketball court.", "{Who} and {his} mom are planning a small basketball court behind the house."]}
- name: football
  family: team-sport
  also: [playing football, NFL, American football, tackle football]
  slots: {move: [passes, catches, handoffs, punts, snaps], gear: [footballs, helmets, kicking tees, blocking pads]}
  scenes:
    - {kind: tally, do: "complete _", thing: passes, per: in game, each: [3, 15], count: [2, 12],
       open: ["{Who} plays quarterback in {his} football games.", "In every football game, {who} drops back and looks for an open receiver."]}
    - {kind: tally, who: the running back (he), do: "gain _", thing: yards, per: in game, each: [30, 160], count: [2, 16],
       open: ["A running back is a star in his football games.", "In every football game, a running back dodges tacklers on his way toward the end zone."]}
    - {kind: tally, who: the team (it), do: "score _", thing: touchdowns, per: in season, each: [20, 60], count: [2, 10],
       open: ["A football team has had some great seasons.", "Season after season, a football team keeps finding the end zone."]}
    - {kind: stock, who: the coach (he), thing: helmet stickers, get: "buy _", lose: "award _", each: [20, 200],
       open: ["The football coach gives helmet stickers for great plays.", "A good block or a tough catch earns a helmet sticker from the football coach."]}
    - {kind: pack, put: "put _", thing: footballs, into: in ball bag, each: [4, 10], count: [2, 25], price: [6, 14],
       open: ["{Who} helps clean up after football camp.", "After passing drills at football camp, {who} gathers balls from all over the field."]}
    - {kind: pack, who: the coach (he), put: "hang _", thing: helmets, into: on rack, each: [12, 30], count: [2, 14],
       open: ["The coach is putting away the football league's gear.", "The football season is over, and the coach has cleaned all the league's helmets."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: on team, each: [5, 8], count: [2, 25],
       open: ["The coach is planning flag football games.", "The coach ends each day of football camp with flag games for everyone."]}
    - {kind: make, who: the coach (she), make: "make _", product: flag belt, thing: flags, each: [2, 3], count: [5, 45],
       open: ["The coach is getting ready for flag football.", "The coach ends each day of football camp with flag games for everyone."]}
    - {kind: make, who: the coach (he), make: "make _", product: playbook, thing: pages, each: [8, 30], count: [3, 45],
       open: ["The football coach is making playbooks.", "The football coach wants all his players to study the new plays at home."]}
    - {kind: tally, do: "spend _ throwing passes", unit: hour, per: in week, each: [1, 5], count: [2, 10],
       open: ["{Who} wants to be a football quarterback.", "{Who} aims a football at a tire swing in the yard to work on {his} spiral."]}
    - {kind: event, doing: running pass routes, then: playing flag football, hours: [9, 18], minutes: [25, 80],
       open: ["{Who} is at football camp.", "{Who} is learning to be a wide receiver at football camp."]}
    - {kind: flat, thing: end zone, unit: yard, edge: rope, length: [12, 25], width: [5, 10],
       open: ["{Who} is marking an end zone for backyard football.", "{Who} is marking an end zone in the grass so that nobody argues about touchdowns."]}
- name: baseball
  family: team-sport
  also: [playing baseball, MLB, Little League]
  slots: {move: [swings, pitches, bunts, catches, throws], gear: [baseballs, bats, batting helmets, gloves]}
  without: [ankles]
  scenes:
    - {kind: tally, do: "throw _", thing: pitches, per: in inning, each: [9, 20], count: [2, 4],
       open: ["{Who} is pitching a few innings of baseball.", "Inning after inning, {who} winds up and fires the baseball toward home plate."]}
    - {kind: tally, who: the team (it), do: "score _", thing: runs, per: in game, each: [2, 12], count: [2, 20],
       open: ["A baseball team is hitting well in its games.", "Game after game, a baseball team keeps sending runners around the bases."]}
    - {kind: tally, who: the slugger (he), do: "hit _", thing: home runs, per: in season, each: [18, 50], count: [2, 14],
       open: ["A slugger has played baseball for many seasons.", "Season after season, a slugger sends baseballs flying over the fence."]}
    - {kind: stock, who: the umpire (he), thing: baseballs, get: "get _", lose: "toss _ to pitchers", each: [12, 60],
       open: ["An umpire works at baseball games.", "With so many foul balls in baseball, an umpire needs plenty of spares."]}
    - {kind: pack, put: "put _", thing: bats, into: in bat bag, each: [3, 8], count: [2, 25], price: [10, 24],
       open: ["{Who} helps clean up after baseball camp.", "When batting practice ends at baseball camp, {who} clears out the dugouts."]}
    - {kind: pack, put: "put _", thing: baseballs, into: in bucket, each: [20, 48], count: [2, 14], price: [3, 7],
       open: ["{Who} picks up after baseball practice.", "After batting practice, {who} hunts for baseballs all over the outfield."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: on team, each: [9, 9], count: [2, 24],
       open: ["The coach is planning games at baseball camp.", "The coach at baseball camp needs a player at every position."]}
    - {kind: make, who: the groundskeeper (she), make: "set up _", product: baseball field, thing: bases, each: [3, 3], count: [2, 12],
       open: ["A groundskeeper is getting ready for a baseball tournament.", "Home plate is already down on every baseball field, and a groundskeeper is finishing the job."]}
    - {kind: make, who: the coach (he), make: "set up _", product: hitting station, thing: baseballs, each: [5, 20], count: [2, 16],
       open: ["The baseball coach is getting ready for batting practice.", "The baseball coach is putting out tees so that everyone can work on a level swing."]}
    - {kind: tally, who: the crew (it), do: "use _", thing: chalk, unit: pound, per: for game, each: [4, 12], count: [2, 12],
       open: ["The crew gets the baseball field ready for games.", "Before each baseball game, the crew marks the foul lines and batter's boxes."]}
    - {kind: event, doing: taking batting practice, then: playing baseball, hours: [9, 19], minutes: [30, 120],
       open: ["{Who} is at the ballpark.", "{Who} has brought {his} lucky glove to the baseball field."]}
    - {kind: flat, who: the coach (he), thing: bullpen, unit: yard, edge: fencing, cover: turf, length: [22, 28], width: [4, 9], edge_price: [8, 20], cover_price: [8, 15],
       open: ["The baseball coach is planning a bullpen.", "The baseball coach wants a bullpen where his pitchers can warm up."]}
- name: softball
  family: team-sport
  also: [playing softball, fastpitch, fastpitch softball]
  slots: {move: [swings, pitches, bunts, slides, throws], gear: [softballs, bats, batting helmets, face masks]}
  without: [ankles]
  scenes:
    - {kind: tally, do: "get _", thing: strikeouts, per: in game, each: [2, 11], count: [2, 14],
       open: ["{Who} pitches in {his} softball games.", "In every softball game, {who} whips {his} arm around like a windmill and lets the ball fly."]}
    - {kind: tally, do: "field _", thing: ground balls, per: at practice, each: [12, 60], count: [2, 20],
       open: ["{Who} plays shortstop at softball practice.", "At every softball practice, {who} keeps {his} glove low and {his} eyes on the ball."]}
    - {kind: tally, who: the team (it), do: "steal _", thing: bases, per: in season, each: [20, 110], count: [2, 8],
       open: ["A softball team has speedy runners every season.", "Season after season, a softball team is known for its daring base running."]}
    - {kind: stock, who: the coach (she), thing: softballs, get: "buy _", lose: "give _ to teams", each: [12, 80],
       open: ["A coach runs the town's softball league.", "A coach has ordered bright yellow balls for opening day of the softball league."]}
    - {kind: pack, put: "hang _", thing: batting helmets, into: on rack, each: [4, 12], count: [2, 20], price: [12, 25],
       open: ["{Who} helps at the softball tournament.", "{Who} is tidying the dugouts between games at the softball tournament."]}
    - {kind: pack, put: "put _", thing: softballs, into: in bucket, each: [14, 24], count: [2, 16], price: [3, 7],
       open: ["{Who} picks up after softball practice.", "When batting practice ends, {who} gathers softballs from the outfield."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: on team, each: [9, 10], count: [2, 20],
       open: ["The coach is planning games at softball camp.", "The coach at softball camp wants a player at every position."]}
    - {kind: make, make: "make _", product: softball bracelet, thing: beads, each: [16, 36], count: [3, 30], price: [1, 4],
       open: ["{Who} makes bracelets for {his} softball team.", "{Who} is using yellow and red beads to make bracelets that look like softballs."]}
    - {kind: make, who: the coach (he), make: "set up _", product: bunting station, thing: softballs, each: [4, 12], count: [2, 14],
       open: ["The softball coach is teaching bunts.", "The softball coach wants every batter to learn how to lay down a bunt."]}
    - {kind: tally, who: the team (it), do: "eat _", thing: sunflower seeds, unit: pound, per: at tournament, each: [0.5, 4], count: [2, 8],
       open: ["A softball team snacks at its tournaments.", "At tournaments, a softball team cheers and munches in the dugout."]}
    - {kind: event, doing: playing catch, then: playing softball, hours: [9, 19], minutes: [20, 90],
       open: ["{Who} is at the softball field.", "{Who} likes to get to the softball field early to loosen up {his} arm."]}
    - {kind: flat, who: the coach (she), thing: dugout floor, unit: foot, edge: trim, cover: rubber matting, length: [16, 32], width: [6, 10], edge_price: [1, 3], cover_price: [2, 5],
       open: ["The softball coach is fixing the dugout floor.", "The softball coach doesn't want cleats to slip on the dugout floor."]}
- name: volleyball
  family: team-sport
  also: [playing volleyball, volley ball]
  slots: {move: [serves, bumps, sets, spikes, digs], gear: [volleyballs, knee pads, practice vests, nets]}
  scenes:
    - {kind: tally, do: "serve _", thing: aces, per: in match, each: [2, 8], count: [2, 16],
       open: ["{Who} has a tricky serve in volleyball matches.", "In volleyball matches, {who} can float a serve just over the net."]}
    - {kind: tally, do: "make _", thing: digs, per: in match, each: [4, 22], count: [2, 20],
       open: ["{Who} plays in the back row in volleyball matches.", "In every volleyball match, {who} dives to keep the ball off the floor."]}
    - {kind: tally, who: the team (it), do: "score _", thing: points, per: in set, each: [12, 25], count: [2, 4],
       open: ["A volleyball team is playing some tough sets.", "Set after set, a volleyball team bumps, blocks, and spikes."]}
    - {kind: stock, who: the coach (she), thing: volleyballs, get: "buy _", lose: "lend _ to teams", each: [10, 50],
       open: ["A coach runs the town's volleyball league.", "The nets are up, and a coach is welcoming teams to her volleyball league."]}
    - {kind: pack, put: "put _", thing: volleyballs, into: in ball cart, each: [12, 24], count: [2, 12],
       open: ["{Who} picks up after volleyball camp.", "After serving practice at volleyball camp, {who} chases down balls all over the gym."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: knee pads, into: in bag, each: [4, 12], count: [2, 25], price: [2, 6],
       open: ["The coach has spare gear for the volleyball league.", "The volleyball coach knows that players dive more bravely with knee pads on."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: on team, each: [6, 6], count: [2, 26],
       open: ["The coach is planning games at volleyball camp.", "The coach at volleyball camp wants a full team on each side of every net."]}
    - {kind: make, who: the coach (she), make: "set up _", product: volleyball court, thing: poles, each: [2, 2], count: [3, 20],
       open: ["The coach is setting up for a volleyball tournament.", "The coach is getting ready to put up nets for a volleyball tournament in the park."]}
    - {kind: make, who: the coach (he), make: "set up _", product: serving station, thing: volleyballs, each: [3, 9], count: [2, 16],
       open: ["The volleyball coach is teaching serves.", "The volleyball coach wants everyone to try an overhand serve."]}
    - {kind: tally, who: the coach (she), do: "use _", thing: floor tape, unit: yard, per: at practice, each: [2, 12], count: [2, 10],
       open: ["The volleyball coach marks targets at practice.", "At each volleyball practice, the coach marks spots for her servers to aim at."]}
    - {kind: event, doing: practicing serves, then: playing volleyball, hours: [9, 19], minutes: [20, 90],
       open: ["{Who} is at volleyball camp.", "{Who} has pulled on {his} knee pads for a day at volleyball camp."]}
    - {kind: flat, thing: court, unit: meter, edge: rope, length: [12, 18], width: [6, 9], edge_price: [1, 2],
       open: ["{Who} is marking a volleyball court in the sand.", "{Who} and {his} cousins are marking a court for beach volleyball."]}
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
    - {kind: stock, who: the coach (he), thing: pucks, get: "buy _", lose: "give _ to players", each: [15, 120],
       open: ["The coach is running a hockey camp.", "The coach wants everyone at hockey camp to keep practicing at home."]}
    - {kind: pack, put: "put _", thing: hockey sticks, into: on rack, each: [4, 12], count: [2, 25], price: [12, 25],
       open: ["{Who} helps at the hockey rink.", "While the ice is being cleaned, {who} tidies up at the hockey rink."]}
    - {kind: pack, put: "put _", thing: pucks, into: in bucket, each: [20, 50], count: [2, 14], price: [3, 7],
       open: ["{Who} picks up after hockey camp.", "After shooting drills at hockey camp, {who} scoops the pucks out of the nets."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: on forward line, each: [3, 3], count: [2, 16],
       open: ["The coach is planning games at hockey camp.", "The coach at hockey camp is matching centers with left and right wings."]}
    - {kind: make, who: the coach (she), make: "set up _", product: shooting station, thing: pucks, each: [8, 25], count: [2, 10],
       open: ["The hockey coach is planning shooting practice.", "The hockey coach wants her players to work on their slap shots."]}
    - {kind: make, who: the coach (he), make: "set up _", product: stickhandling drill, thing: cones, each: [4, 10], count: [2, 20],
       open: ["The hockey coach is setting up drills.", "The hockey coach wants his players to weave the puck across the ice."]}
    - {kind: make, make: "wrap _", product: hockey stick, thing: tape, unit: yard, each: [1, 4], count: [2, 12],
       open: ["{Who} tapes sticks for {his} hockey team.", "Before the big hockey game, {who} puts fresh tape on {his} teammates' sticks."]}
    - {kind: event, doing: doing skating drills, then: playing hockey, hours: [7, 18], minutes: [20, 80],
       open: ["{Who} is at the hockey rink.", "{Who} has laced up {his} skates for hockey camp."]}
    - {kind: flat, thing: rink, unit: foot, edge: wood trim, cover: plastic liner, length: [24, 60], width: [14, 23], edge_price: [2, 6],
       open: ["{Who} is making a backyard hockey rink.", "Winter is coming, and {who} is helping {his} dad build a hockey rink in the yard."]}
- name: sports
  family: team-sport
  also: [sport, playing sports, all sports, team sports, PE, gym class]
  topic: sports
  slots: {move: [passes, catches, throws, kicks], gear: [soccer balls, basketballs, footballs, volleyballs]}
  without: [high school, "top {topic}", "best {topic}", stadium, finals]
  scenes:
    - {kind: tally, do: "try _", thing: sports, per: in summer, each: [2, 7], count: [2, 4],
       open: ["{Who} goes to sports camp every summer.", "Every summer at sports camp, {who} finds new games to love."]}
    - {kind: tally, do: "make _", thing: baskets, per: on day, each: [8, 50], count: [2, 14],
       open: ["{Who} loves sports and is working on basketball now.", "{Who} plays sports all year, and winter is the time for basketball."]}
    - {kind: tally, do: "score _", thing: goals, per: in season, each: [3, 16], count: [2, 6],
       open: ["Of all {his} sports, {who} likes soccer season best.", "{Who} plays lots of sports, but {he} looks forward to soccer season the most."]}
    - {kind: stock, who: the gym teacher (she), thing: balls, get: "buy _", lose: "lend _ to classes", each: [12, 70],
       open: ["The gym teacher has gear for all kinds of sports.", "The gym teacher's closet is stuffed with gear for every sport."]}
    - {kind: pack, put: "put _", thing: basketballs, into: on rack, each: [4, 12], count: [2, 20], price: [25, 45],
       open: ["{Who} helps clean up at sports camp.", "Before sports camp moves outside for soccer, {who} helps clear the gym."]}
    - {kind: pack, put: "put _", thing: tennis balls, into: in basket, each: [20, 72], count: [2, 14], price: [10, 25],
       open: ["{Who} is trying tennis at sports camp.", "At sports camp, {who} races to pick up the balls after tennis."]}
    - {kind: pack, who: the gym teacher (he), put: "put _", thing: players, into: on team, each: [4, 9], count: [2, 26],
       open: ["The gym teacher is planning a sports day.", "The gym teacher is planning a sports day with kickball, soccer, and relay races."]}
    - {kind: make, who: the gym teacher (he), make: "set up _", product: bowling lane, thing: pins, each: [10, 10], count: [2, 12],
       open: ["The gym teacher is adding bowling to sports day.", "The gym teacher wants everyone to try a new sport on sports day."]}
    - {kind: make, make: "build _", product: obstacle course, thing: hoops, each: [3, 9], count: [2, 16],
       open: ["{Who} helps set up for sports day.", "{Who} is helping to turn the field into a giant challenge for sports day."]}
    - {kind: tally, do: "spend _ playing sports", unit: hour, per: in week, each: [2, 10], count: [2, 12],
       open: ["{Who} loves all kinds of sports.", "If a sport has a ball, a bat, or a net, {who} wants to play it."]}
    - {kind: event, doing: playing soccer, then: shooting hoops, hours: [9, 18], minutes: [30, 120],
       open: ["{Who} has a day full of sports.", "{Who} can't pick a favorite sport, so {he} plays as many as {he} can."]}
    - {kind: flat, who: the gym teacher (she), thing: court, unit: yard, edge: fencing, cover: sport tile, length: [14, 30], width: [8, 16], edge_price: [8, 20], cover_price: [20, 40],
       open: ["The gym teacher is planning a court for many sports.", "The gym teacher wants a court that works for basketball, volleyball, and other sports."]}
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
    - {kind: stock, who: the coach (she), thing: leotards, get: "order _", lose: "give _ to gymnasts", each: [12, 70],
       open: ["The coach is getting ready for a gymnastics meet.", "The coach wants her gymnasts to match when they march in to the meet."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: springboards, into: on cart, each: [2, 5], count: [2, 8],
       open: ["The coach is packing up after a big gymnastics meet.", "The last gymnast has vaulted, and the coach is clearing the floor."]}
    - {kind: pack, who: the judge (she), put: "put _", thing: medals, into: in box, each: [12, 40], count: [2, 20], price: [1, 4],
       open: ["A judge is getting ready for a gymnastics meet.", "A judge has gymnastics prizes for vault, bars, beam, and floor."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: gymnasts, into: on squad, each: [4, 9], count: [2, 24],
       open: ["The coach is planning a big gymnastics meet.", "The coach is planning which gymnasts will move from event to event together."]}
    - {kind: make, make: "decorate _", product: scrunchie, thing: gems, each: [3, 9], count: [3, 25], price: [1, 4],
       open: ["{Who} makes scrunchies for {his} gymnastics team.", "{Who} is making scrunchies to match {his} gymnastics team's leotards."]}
    - {kind: make, who: the designer (he), make: "decorate _", product: leotard, thing: crystals, each: [40, 250], count: [2, 24], price: [25, 60],
       open: ["A designer makes leotards for gymnastics.", "A designer wants the gymnastics team to sparkle during its floor routines."]}
    - {kind: tally, who: the team (it), do: "use _", thing: chalk, unit: pound, per: in week, each: [0.5, 3], count: [2, 12],
       open: ["A gymnastics team trains on the uneven bars.", "Everyone on a gymnastics team chalks up before every turn on the uneven bars."]}
    - {kind: event, doing: practicing on the beam, then: "working on {his} floor routine", hours: [9, 19], minutes: [20, 80],
       open: ["{Who} has a gymnastics meet soon.", "With a gymnastics meet coming up, {who} is polishing every routine."]}
    - {kind: flat, who: the coach (he), thing: landing mat, unit: foot, edge: tape, cover: vinyl, length: [8, 15], width: [5, 8], cover_price: [1, 3],
       open: ["The gymnastics coach has a new landing mat.", "The gymnastics coach is putting a thick landing mat at the end of the beam."]}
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
    - {kind: stock, who: the coach (she), thing: hair bows, get: "order _", lose: "give _ to cheerleaders", each: [12, 80],
       open: ["The coach is getting ready for a cheer contest.", "The coach wants all her cheerleaders to match when they take the mat."]}
    - {kind: pack, put: "put _", thing: pom-poms, into: in bag, each: [4, 12], count: [2, 25], price: [3, 8],
       open: ["{Who} helps pack up after cheer camp.", "When the last chant ends at cheer camp, {who} helps gather the gear."]}
    - {kind: pack, who: the coach (he), put: "line up _", thing: cheerleaders, into: in row, each: [4, 9], count: [2, 20],
       open: ["The coach is teaching a dance at cheer camp.", "The coach wants everyone at cheer camp to see the new motions."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: cheerleaders, into: in stunt group, each: [4, 5], count: [2, 24],
       open: ["The coach is teaching stunts at cheer camp.", "The coach at cheer camp is matching flyers with bases and spotters."]}
    - {kind: make, make: "make _", product: pom-pom, thing: streamers, each: [30, 120], count: [2, 24], price: [2, 5],
       open: ["{Who} makes pom-poms for the cheer squad's fans.", "{Who} wants the whole crowd to shake pom-poms along with {his} cheer squad."]}
    - {kind: make, make: "make _", product: cheer bow, thing: ribbon, unit: yard, each: [0.5, 1.5], count: [2, 12], price: [3, 8],
       open: ["{Who} makes bows for the cheer squad.", "{Who} is making big, bright bows in {his} cheer squad's colors."]}
    - {kind: event, doing: practicing stunts, then: cheering at the game, hours: [12, 20], minutes: [30, 120],
       open: ["It is game day for {who} and the cheer squad.", "{Who} has {his} pom-poms ready for a big day with the cheer squad."]}
    - {kind: flat, thing: banner, unit: foot, edge: fringe, cover: glitter paper, length: [8, 16], width: [4, 7],
       open: ["{Who} is making a banner with the cheer squad.", "{Who} and the cheer squad are making a banner for the team to run through."]}
- name: swimming
  family: water-sport
  also: [swim, swim team, swimming pool, going swimming]
  slots: {gear: [kickboards, swim fins, pool noodles, swim caps]}
  without: [buoy, buoys, dry box, trains in the pool, getting in shape]
  scenes:
    - {kind: tally, do: "swim _", thing: laps, per: at practice, each: [8, 48], count: [2, 24],
       open: ["{Who} goes to swim practice after school.", "At every swim practice, {who} pulls on {his} goggles and pushes off the wall."]}
    - {kind: tally, do: "swim _", thing: races, per: at meet, each: [2, 5], count: [2, 10],
       open: ["{Who} races at swim meets.", "At every swim meet, {who} steps onto the starting block and waits for the beep."]}
    - {kind: tally, do: "do _", thing: flip turns, per: at practice, each: [6, 40], count: [2, 20],
       open: ["{Who} is learning flip turns at swim practice.", "At each swim practice, {who} tries to tuck tighter at the wall."]}
    - {kind: stock, who: the coach (she), thing: swim caps, get: "order _", lose: "give _ to swimmers", each: [15, 100],
       open: ["The coach is getting the swim team ready.", "The coach wants the swim team to match at the big meet."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: swimmers, into: in lane, each: [3, 7], count: [2, 10],
       open: ["The coach is starting swim practice.", "The coach is spreading the swim team across the pool for warm-ups."]}
    - {kind: pack, put: "put _", thing: kickboards, into: in bin, each: [8, 20], count: [2, 12], price: [8, 16],
       open: ["{Who} helps clean up after swim practice.", "Still dripping from swim practice, {who} helps clear the pool deck."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: swimmers, into: on relay team, each: [4, 4], count: [2, 25],
       open: ["The coach is planning relays for the swim meet.", "The coach is matching up backstroke, breaststroke, butterfly, and freestyle swimmers."]}
    - {kind: make, who: the worker (she), make: "make _", product: lane line, thing: floats, each: [120, 240], count: [2, 10],
       open: ["A worker makes lane lines for a swimming pool.", "A worker is stringing the bright floats that keep swimmers in their lanes."]}
    - {kind: make, make: "make _", product: diving game, thing: sinking rings, each: [3, 9], count: [2, 16], price: [3, 8],
       open: ["{Who} makes diving games for friends who love to swim.", "{Who} is putting together games for swimmers who like to dive to the bottom of the pool."]}
    - {kind: tally, do: "swim _", unit: mile, per: at practice, each: [0.25, 1.5], count: [2, 12],
       open: ["{Who} is on the swim team and never misses practice.", "At every swim practice, {who} follows the black line up and down the pool."]}
    - {kind: event, doing: swimming laps, then: diving for rings, hours: [9, 18], minutes: [15, 60],
       open: ["{Who} is at the swimming pool.", "It is a hot day, and {who} is spending it at the swimming pool."]}
    - {kind: flat, who: the lifeguard (he), thing: pool, unit: meter, edge: fencing, length: [15, 50], width: [8, 14], edge_price: [10, 25],
       open: ["A lifeguard looks after a swimming pool.", "A lifeguard is getting a swimming pool ready for opening day."]}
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
    - {kind: stock, who: the sensei (she), thing: yellow belts, get: "order _", lose: "award _", each: [10, 50],
       open: ["A sensei gives karate belt tests.", "A sensei is proud of how hard her karate beginners have worked."]}
    - {kind: pack, who: the sensei (he), put: "line up _", thing: students, into: in row, each: [4, 9], count: [2, 14],
       open: ["The sensei is starting a big karate class.", "Everyone at the dojo is ready to bow to the sensei and begin karate class."]}
    - {kind: pack, put: "pack _", thing: karate belts, into: in box, each: [12, 40], count: [2, 14], price: [1, 3],
       open: ["{Who} helps get ready for karate belt tests.", "{Who} is helping {his} sensei sort new belts for the karate school."]}
    - {kind: make, who: the sensei (she), make: "set up _", product: breaking station, thing: boards, each: [3, 9], count: [2, 16],
       open: ["The sensei is planning a karate show.", "The sensei's karate students will show their families how they break boards."]}
    - {kind: make, make: "build _", product: belt rack, thing: pegs, each: [6, 10], count: [2, 25], price: [6, 15],
       open: ["{Who} builds racks for karate belts.", "{Who} is building racks so that {his} karate friends can show every belt they have earned."]}
    - {kind: make, who: the tailor (he), make: "sew _", product: karate belt, thing: cloth, unit: yard, each: [2, 3.5], count: [2, 12], price: [5, 12],
       open: ["A tailor sews karate belts.", "A tailor sews karate belts in every color from white to black."]}
    - {kind: event, doing: practicing katas, then: sparring, hours: [9, 19], minutes: [15, 60],
       open: ["{Who} is at the karate dojo.", "{Who} ties {his} belt and bows before stepping onto the karate mat."]}
    - {kind: flat, who: the sensei (she), thing: dojo floor, unit: foot, edge: wood trim, cover: matting, length: [24, 50], width: [16, 24], edge_price: [1, 4], cover_price: [2, 5],
       open: ["A sensei is fixing up her dojo floor.", "A sensei wants the dojo floor to be soft under her karate students' bare feet."]}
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
    - {kind: stock, who: the coach (he), thing: singlets, get: "order _", lose: "give _ to wrestlers", each: [12, 60],
       open: ["The coach is getting the wrestling club ready.", "The coach wants every wrestler in uniform for the opening meet."]}
    - {kind: pack, who: the coach (she), put: "seat _", thing: wrestlers, into: on bench, each: [4, 9], count: [2, 24],
       open: ["A coach is running a wrestling tournament.", "A coach needs a place for wrestlers to wait for their matches."]}
    - {kind: pack, put: "put _", thing: knee pads, into: in bin, each: [12, 30], count: [2, 12], price: [4, 10],
       open: ["{Who} helps clean up after wrestling camp.", "After the mats are rolled up at wrestling camp, {who} gathers the gear."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: wrestlers, into: in bracket, each: [4, 8], count: [2, 28],
       open: ["A coach is planning a wrestling tournament.", "A coach is grouping wrestlers of about the same size for a tournament."]}
    - {kind: make, who: the coach (he), make: "set up _", product: scoring table, thing: chairs, each: [2, 4], count: [2, 12],
       open: ["A coach is getting the gym ready for wrestling.", "A coach needs a place to keep score beside every wrestling mat."]}
    - {kind: make, who: the coach (she), make: "set up _", product: wrestling mat, thing: mat sections, each: [3, 7], count: [2, 12],
       open: ["The coach is setting up for a wrestling tournament.", "The coach is turning the gym into a place for wrestling."]}
    - {kind: tally, do: "climb _", unit: foot, per: on try, each: [5, 12], count: [2, 6],
       open: ["{Who} tries the rope climb at wrestling practice.", "To build a strong grip for wrestling, {who} climbs a rope and measures each try."]}
    - {kind: event, doing: drilling takedowns, then: wrestling practice matches, hours: [9, 19], minutes: [20, 70],
       open: ["{Who} is at wrestling camp.", "{Who} is learning to stay low and move fast at wrestling camp."]}
    - {kind: flat, thing: mat, unit: foot, edge: tape, cover: vinyl, length: [8, 14], width: [6, 10], cover_price: [1, 3],
       open: ["{Who} has a wrestling mat at home.", "{Who} has a mat in the basement for practicing wrestling moves."]}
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
    - {kind: stock, who: the shop owner (he), thing: skateboard decks, get: "order _", lose: "sell _", each: [12, 120],
       open: ["A shop owner sells skateboards.", "A shop owner has covered a whole wall with colorful skateboard decks."]}
    - {kind: pack, put: "put _", thing: skateboards, into: on rack, each: [3, 9], count: [2, 22], price: [12, 25],
       open: ["{Who} helps clean up at skateboard camp.", "When the skate park closes, {who} helps put the camp's skateboards away."]}
    - {kind: pack, who: the shop owner (she), put: "put _", thing: skateboard wheels, into: in bin, each: [16, 60], count: [2, 20], price: [2, 6],
       open: ["A shop owner is sorting skateboard wheels.", "A shop owner keeps hard skateboard wheels for tricks and soft wheels for cruising."]}
    - {kind: make, who: the shop owner (he), make: "build _", product: skateboard, thing: wheels, each: [4, 4], count: [3, 40], price: [40, 80],
       open: ["A shop owner puts skateboards together.", "A shop owner has decks and trucks ready for a batch of new skateboards."]}
    - {kind: make, who: the builder (she), make: "press _", product: skateboard deck, thing: sheets of maple, each: [7, 7], count: [3, 40], price: [25, 50],
       open: ["A builder makes skateboard decks.", "A builder glues thin layers of wood together to make strong skateboard decks."]}
    - {kind: make, make: "cover _", product: skateboard, thing: grip tape, unit: foot, each: [2.5, 3], count: [2, 12],
       open: ["{Who} helps at a skateboard shop.", "{Who} is learning to put fresh grip tape on skateboards."]}
    - {kind: event, doing: practicing ollies, then: riding the ramps, hours: [9, 19], minutes: [20, 100],
       open: ["{Who} is at the skate park.", "{Who} has {his} skateboard, {his} helmet, and the whole day at the skate park."]}
    - {kind: flat, who: the builder (he), thing: skate park, unit: yard, edge: fencing, cover: concrete, length: [20, 50], width: [12, 20], edge_price: [8, 20], cover_price: [30, 60], any_shape: true,
       open: ["A builder is planning a skate park.", "A builder is planning a skate park with rails and ramps for skateboarders."]}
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
    - {kind: stock, who: the shop owner (he), thing: bikes, get: "order _", lose: "sell _", each: [12, 90],
       open: ["A shop owner sells bikes.", "Spring is here, and a shop owner's bikes are rolling out the door."]}
    - {kind: pack, put: "park _", thing: bikes, into: in rack, each: [4, 10], count: [2, 25],
       open: ["{Who} helps on Bike to School Day.", "So many children rode on Bike to School Day that {who} is helping them park."]}
    - {kind: pack, who: the mechanic (he), put: "pack _", thing: inner tubes, into: in box, each: [12, 50], count: [2, 20], price: [1, 3],
       open: ["A mechanic is packing for a big bike ride.", "A mechanic will follow a big bike ride in case anyone gets a flat."]}
    - {kind: make, who: the mechanic (she), make: "build _", product: wheel, thing: spokes, each: [28, 36], count: [2, 30], price: [30, 60],
       open: ["A mechanic builds bike wheels.", "A mechanic tightens each spoke until a bike wheel spins straight."]}
    - {kind: make, make: "decorate _", product: bike, thing: streamers, each: [4, 10], count: [2, 25],
       open: ["{Who} is getting ready for the bike parade.", "{Who} is helping the whole block get ready for the bike parade."]}
    - {kind: tally, do: "bike _", unit: mile, per: on ride, each: [1.5, 12], count: [2, 12],
       open: ["{Who} goes on bike rides with {his} family.", "On family bike rides, {who} likes to lead the way down the trail."]}
    - {kind: event, doing: "oiling and washing {his} bike", then: riding the trail, hours: [8, 18], minutes: [20, 70],
       open: ["{Who} is getting ready for a bike ride.", "It is a perfect day for {who} to take {his} bike out."]}
    - {kind: flat, who: the builder (he), thing: bike lot, unit: yard, edge: fencing, cover: gravel, length: [6, 16], width: [3, 8], edge_price: [8, 20], cover_price: [3, 9], any_shape: true,
       open: ["A builder is making a bike lot at school.", "So many children ride bikes to school that a builder is adding a bike lot."]}
- name: tennis
  family: solo-sport
  also: [playing tennis]
  slots: {move: [serves, forehands, backhands, volleys], gear: [rackets, cans of tennis balls, visors, ball baskets]}
  scenes:
    - {kind: tally, do: "serve _", thing: aces, per: in match, each: [2, 8], count: [2, 12],
       open: ["{Who} has a strong serve in {his} tennis matches.", "In {his} tennis matches, {who} tosses the ball high and aims for the corner."]}
    - {kind: tally, do: "hit _", thing: shots, per: in rally, each: [4, 25], count: [2, 10],
       open: ["{Who} has long rallies with {his} tennis coach.", "{Who} tries to keep the tennis ball going as long as {he} can in each rally."]}
    - {kind: tally, who: the ball machine (it), do: "toss _", thing: tennis balls, per: in lesson, each: [80, 400], count: [2, 16],
       open: ["A ball machine helps in tennis lessons.", "In tennis lessons, a ball machine keeps the players running from side to side."]}
    - {kind: stock, who: the coach (she), thing: tennis balls, get: "buy _", lose: "give _ to the dog shelter", each: [24, 200],
       open: ["The tennis coach goes through lots of balls.", "When tennis balls lose their bounce, the coach finds them a new home."]}
    - {kind: pack, put: "put _", thing: tennis balls, into: in can, each: [3, 4], count: [4, 50],
       open: ["{Who} helps pack up after tennis camp.", "After tennis camp, {who} gathers the balls that rolled up against the net."]}
    - {kind: pack, put: "put _", thing: tennis balls, into: in basket, each: [40, 75], count: [2, 12], price: [15, 30],
       open: ["{Who} picks up after {his} tennis lesson.", "After serving practice, {who} finds tennis balls in every corner of the courts."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: players, into: on court, each: [4, 4], count: [2, 16],
       open: ["The coach is planning doubles at tennis camp.", "The coach at tennis camp is sending partners out to the courts."]}
    - {kind: make, who: the coach (he), make: "set up _", product: hitting station, thing: tennis balls, each: [12, 40], count: [2, 12],
       open: ["The coach is setting up for tennis camp.", "The coach wants everyone at tennis camp to hit lots of forehands."]}
    - {kind: make, who: the coach (she), make: "make _", product: serving target, thing: cones, each: [3, 6], count: [2, 16],
       open: ["The tennis coach is setting up targets.", "The tennis coach wants her players to aim their serves."]}
    - {kind: make, who: the coach (he), make: "string _", product: racket, thing: string, unit: meter, each: [10, 12], count: [2, 10],
       open: ["The tennis coach is fixing rackets.", "The tennis coach is putting new strings in his students' rackets."]}
    - {kind: event, doing: practicing serves, then: playing a tennis match, hours: [8, 19], minutes: [25, 110],
       open: ["{Who} is at the tennis courts.", "{Who} has {his} racket and a fresh can of tennis balls."]}
    - {kind: flat, thing: court, unit: foot, edge: tape, length: [24, 36], width: [12, 18],
       open: ["{Who} is making a mini tennis court.", "{Who} is turning the driveway into a mini tennis court."]}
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
    - {kind: stock, thing: running charms, get: "earn _", lose: "trade away _", each: [10, 30],
       open: ["{Who} collects charms in running club.", "{Who} wears the charms from running club on a chain."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: relay batons, into: in bag, each: [4, 8], count: [2, 12], price: [2, 6],
       open: ["The coach is packing for a day of running races.", "The coach is packing for the relay races that her runners love most."]}
    - {kind: pack, put: "put _", thing: bananas, into: in crate, each: [20, 60], count: [2, 24],
       open: ["{Who} helps at the finish line of a fun run.", "{Who} is getting snacks ready for the runners who finish the fun run."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: runners, into: on relay team, each: [4, 4], count: [2, 26],
       open: ["The coach is planning relays for the running club.", "The coach is choosing which runners will pass the baton to each other."]}
    - {kind: make, who: the coach (he), make: "set up _", product: running lane, thing: hurdles, each: [4, 10], count: [2, 8],
       open: ["The coach is teaching the running club to hurdle.", "The coach is setting out low hurdles for his runners to leap over."]}
    - {kind: make, make: "pin on _", product: race bib, thing: safety pins, each: [4, 4], count: [4, 50],
       open: ["{Who} helps runners get ready for the fun run.", "Before the fun run, {who} helps runners pin on their numbers."]}
    - {kind: tally, do: "run _", unit: kilometer, per: on day, each: [1, 5], count: [2, 12],
       open: ["{Who} is training for a fun run.", "{Who} goes running with {his} mom to get ready for a fun run."]}
    - {kind: event, doing: running on the trail, then: stretching, hours: [7, 18], minutes: [12, 45],
       open: ["{Who} loves running.", "{Who} has new running shoes and can't wait to try them."]}
    - {kind: flat, thing: park, unit: yard, edge: fencing, length: [60, 150], width: [30, 58],
       open: ["{Who} goes running around a park.", "{Who} likes running along the edge of a shady park."]}
- name: ice skating
  family: solo-sport
  also: [figure skating, ice skate, ice skates]
  slots: {move: [spins, crossovers, jumps, swizzles], gear: [ice skates, helmets, blade guards, knee pads]}
  scenes:
    - {kind: tally, do: "skate _", thing: laps, per: on visit, each: [8, 40], count: [2, 12],
       open: ["{Who} loves {his} visits to the ice rink.", "On every visit to the ice rink, {who} glides around and around."]}
    - {kind: tally, do: "land _", thing: jumps, per: at practice, each: [3, 20], count: [2, 20],
       open: ["{Who} is learning jumps at ice skating practice.", "At every ice skating practice, {who} works on landing with {his} arms out wide."]}
    - {kind: tally, who: the rink (it), do: "have _", thing: skaters, per: on day, each: [90, 800], count: [2, 30],
       open: ["An ice rink is open for the winter.", "Families bundle up to go ice skating at an outdoor rink."]}
    - {kind: stock, thing: sequins, get: "buy _", lose: "sew _ on {his} costume", each: [40, 300],
       open: ["{Who} is getting ready for the ice skating show.", "{Who} wants to sparkle when {he} spins in the ice skating show."]}
    - {kind: pack, who: the worker (he), put: "put _", thing: ice skates, into: on shelf, each: [12, 24], count: [3, 30],
       open: ["A worker looks after the skates at an ice rink.", "At closing time, a worker dries the blades of the ice rink's skates."]}
    - {kind: pack, who: the coach (she), put: "line up _", thing: skaters, into: in row, each: [4, 9], count: [2, 14],
       open: ["The coach is planning the ice skating show.", "The coach wants her skaters to glide across the ice side by side."]}
    - {kind: make, who: the coach (he), make: "set up _", product: skating course, thing: cones, each: [4, 10], count: [2, 10],
       open: ["The ice skating coach is teaching turns.", "The ice skating coach is laying out curvy paths on the ice."]}
    - {kind: make, who: the designer (she), make: "decorate _", product: skating costume, thing: crystals, each: [40, 250], count: [2, 20], price: [25, 60],
       open: ["A designer makes costumes for ice skating.", "A designer wants her ice skating costumes to glitter like frost."]}
    - {kind: tally, do: "glide _", unit: yard, per: on try, each: [3, 12], count: [2, 8],
       open: ["{Who} tries long glides at ice skating class.", "At ice skating class, {who} balances on {his} left skate and measures each try."]}
    - {kind: event, doing: ice skating, then: watching the figure skaters, hours: [10, 19], minutes: [15, 70],
       open: ["{Who} is at the ice rink.", "{Who} has laced {his} skates tight for a day at the ice rink."]}
    - {kind: flat, who: the crew (it), thing: rink, unit: yard, edge: railing, length: [20, 50], width: [12, 20], edge_price: [10, 30],
       open: ["The crew is building an ice rink.", "The crew is building a rink for ice skating in the town square."]}
- name: Lionel Messi
  family: athlete
  also: [Messi, Leo Messi]
  slots: {sport: [soccer], move: [free kicks, passes, penalty kicks, left-footed shots]}
  scenes:
    - {kind: tally, do: "take _", thing: left-footed shots, per: on day, each: [10, 60], count: [2, 20],
       open: ["{Who} wants a left foot like Messi's.", "{Who} has seen how Messi curls the ball with his left foot, and {he} wants to learn."]}
    - {kind: tally, do: "score _", thing: goals, per: in season, each: [3, 18], count: [2, 6],
       open: ["{Who} wears a Messi shirt all soccer season.", "Every soccer season, {who} celebrates {his} goals just like Messi."]}
    - {kind: tally, who: the shop (it), do: "sell _", thing: Messi jerseys, per: in month, each: [1000, 15000], count: [2, 12],
       open: ["A shop in Miami sells Messi jerseys.", "Fans line up at a big shop in Miami for pink Messi jerseys."]}
    - {kind: stock, thing: soccer stickers, get: "collect _", lose: "trade away _", each: [15, 150],
       open: ["{Who} has Messi in {his} World Cup sticker album.", "{Who} has already found Messi, but {his} World Cup sticker album isn't full yet."]}
    - {kind: pack, put: "put _", thing: soccer balls, into: in mesh bag, each: [4, 10], count: [2, 22], price: [4, 10],
       open: ["{Who} helps at a camp for Messi fans.", "{Who} is cleaning up after {his} soccer camp practiced free kicks like Messi's."]}
    - {kind: pack, who: the shop owner (she), put: "pack _", thing: Argentina jerseys, into: in box, each: [12, 48], count: [3, 50], price: [1, 3],
       open: ["A shop owner sells Messi's Argentina jersey.", "Messi fans keep asking a shop owner for his blue and white Argentina jersey."]}
    - {kind: make, make: "set up _", product: dribbling course, thing: cones, each: [4, 10], count: [2, 22],
       open: ["{Who} wants to dribble like Messi.", "{Who} and {his} friends want to keep the ball close to their feet, the way Messi does."]}
    - {kind: make, make: "make _", product: highlight video, thing: clips, each: [4, 12], count: [2, 25],
       open: ["{Who} makes videos of Messi's best goals.", "{Who} is sorting Messi's goals for Barcelona and Argentina into videos."]}
    - {kind: tally, do: "dribble _", unit: yard, per: on try, each: [4, 12], count: [2, 8],
       open: ["{Who} tries Messi's moves in the backyard.", "Pretending to be Messi, {who} sees how far {he} can get past {his} dog on each try."]}
    - {kind: event, doing: watching Messi play, then: practicing free kicks, hours: [10, 20], minutes: [30, 115],
       open: ["{Who} is a huge Messi fan.", "{Who} has put on {his} Messi jersey for a day full of soccer."]}
    - {kind: flat, thing: banner, unit: foot, edge: gold ribbon, cover: blue cloth, length: [4, 12], width: [2, 6], edge_price: [1, 2], cover_price: [1, 2],
       open: ["{Who} is making a banner for Messi.", "{Who} is making a banner of Messi holding up the World Cup."]}
- name: Cristiano Ronaldo
  family: athlete
  also: [Ronaldo, CR7, Cristiano]
  slots: {sport: [soccer], move: [free kicks, step-overs, penalty kicks, volleys]}
  scenes:
    - {kind: tally, do: "do _", thing: step-overs, per: on day, each: [15, 80], count: [2, 20],
       open: ["{Who} wants quick feet like Ronaldo's.", "{Who} plays Ronaldo's moves in slow motion and then tries them outside."]}
    - {kind: tally, do: "score _", thing: goals, per: in season, each: [3, 18], count: [2, 6],
       open: ["{Who} plays forward every season, just like Ronaldo.", "Every season, {who} celebrates {his} goals with Ronaldo's jump and spin."]}
    - {kind: tally, who: the shop (it), do: "sell _", thing: Ronaldo jerseys, per: in month, each: [1000, 12000], count: [2, 12],
       open: ["A shop in Portugal sells Ronaldo jerseys.", "Soccer fans crowd into a big shop in Portugal for red Ronaldo jerseys."]}
    - {kind: stock, thing: soccer cards, get: "collect _", lose: "trade away _", each: [15, 120],
       open: ["{Who} collects soccer cards and loves Ronaldo.", "{Who} will trade any of {his} soccer cards except the Ronaldo card."]}
    - {kind: pack, put: "put _", thing: soccer balls, into: in mesh bag, each: [4, 10], count: [2, 22], price: [4, 10],
       open: ["{Who} helps at a camp for Ronaldo fans.", "{Who} is cleaning up after {his} soccer camp tried to shoot like Ronaldo."]}
    - {kind: pack, who: the shop owner (he), put: "pack _", thing: Portugal scarves, into: in box, each: [15, 60], count: [3, 40], price: [1, 3],
       open: ["A shop owner sells scarves to Ronaldo fans.", "A shop owner is getting ready for fans who cheer for Ronaldo and Portugal."]}
    - {kind: make, who: the coach (she), make: "build _", product: free-kick wall, thing: practice dummies, each: [3, 5], count: [2, 10],
       open: ["A coach is teaching Ronaldo's free kick.", "A coach wants her players to make the ball dip over a wall, as Ronaldo does."]}
    - {kind: make, make: "make _", product: highlight video, thing: clips, each: [4, 12], count: [2, 25],
       open: ["{Who} makes videos of Ronaldo's best goals.", "{Who} is sorting Ronaldo's headers, free kicks, and bicycle kicks into videos."]}
    - {kind: tally, do: "jump _", unit: inch, per: on try, each: [7, 12], count: [2, 6],
       open: ["{Who} tries to leap like Ronaldo.", "Ronaldo is famous for his high headers, so {who} measures {his} own jump on each try."]}
    - {kind: event, doing: watching Ronaldo play, then: practicing step-overs, hours: [10, 20], minutes: [30, 115],
       open: ["{Who} is a huge Ronaldo fan.", "{Who} has put on {his} Ronaldo jersey for a day full of soccer."]}
    - {kind: flat, thing: flag, unit: inch, edge: gold fringe, length: [30, 60], width: [20, 29],
       open: ["{Who} has a Portugal flag to wave for Ronaldo.", "{Who} waves {his} red and green flag whenever Ronaldo scores for Portugal."]}
- name: tag
  family: playground
  also: [playing tag, chase]
  scenes:
    - {kind: tally, do: "tag _", thing: friends, per: in round, each: [2, 9], count: [2, 10],
       open: ["{Who} is \"it\" for a few rounds of tag.", "In each round of tag, {who} darts around the playground after {his} friends."]}
    - {kind: tally, do: "free _", thing: players, per: in game, each: [3, 12], count: [2, 10],
       open: ["{Who} loves games of freeze tag.", "In games of freeze tag, {who} always runs back to help {his} frozen friends."]}
    - {kind: tally, do: "dodge _", thing: tags, per: in week, each: [12, 60], count: [2, 8],
       open: ["{Who} is hard to catch at tag.", "{Who} zigs and zags so well that hardly anyone can catch {him} at tag."]}
    - {kind: stock, who: the coach (she), thing: flags, get: "get _", lose: "hand out _", each: [12, 60],
       open: ["The coach is setting up flag tag.", "In the coach's game of tag, players pull flags from each other's belts."]}
    - {kind: pack, put: "put _", thing: pool noodles, into: in bin, each: [4, 12], count: [2, 12], price: [5, 12],
       open: ["{Who} cleans up after noodle tag.", "The whole school played noodle tag on field day, and {who} is cleaning up."]}
    - {kind: pack, put: "put _", thing: flags, into: in bag, each: [12, 30], count: [2, 12], price: [1, 3],
       open: ["{Who} cleans up after flag tag.", "After a giant game of flag tag, {who} picks up flags from all over the field."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: players, into: in group, each: [5, 12], count: [2, 16],
       open: ["The coach is running tag on field day.", "The coach has too many players for just a small game of tag."]}
    - {kind: make, who: the coach (he), make: "make _", product: flag belt, thing: flags, each: [2, 4], count: [5, 40],
       open: ["The coach is making belts for flag tag.", "The coach wants every player to have flags to guard in his game of tag."]}
    - {kind: make, make: "mark _", product: safe base, thing: cones, each: [3, 6], count: [2, 12],
       open: ["{Who} is setting up a giant game of tag.", "{Who} is marking places where runners can rest during a giant game of tag."]}
    - {kind: tally, do: "run _", unit: mile, per: on day, each: [0.25, 1.5], count: [2, 10],
       open: ["{Who} plays tag at every recess.", "{Who} never stops moving when there is a game of tag at recess."]}
    - {kind: event, doing: playing freeze tag, then: playing shadow tag, hours: [10, 18], minutes: [10, 50],
       open: ["{Who} knows many kinds of tag.", "{Who} and {his} friends are trying every kind of tag that they know."]}
    - {kind: flat, thing: tag zone, unit: yard, edge: rope, length: [12, 35], width: [8, 20], edge_price: [1, 2], any_shape: true,
       open: ["{Who} is marking a tag zone.", "{Who} is marking a tag zone so that nobody runs too far away."]}
