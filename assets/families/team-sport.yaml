label: team sport
topic: activity
members: [soccer, basketball, football, baseball, softball, volleyball, hockey, ice hockey, field hockey, street hockey,
  lacrosse, rugby, cricket, flag football, kickball, dodgeball, T-ball, netball, handball, ultimate frisbee, futsal,
  beach volleyball, wheelchair basketball, wiffle ball, floor hockey]
slots:
  move: {label: "Plays that players practice, as plural nouns like passes or catches", type: things}
  gear: {label: "Things that players throw, kick, hit, or carry in a game, as plural nouns", type: things}
examples:
  - {typed: lacross, topic: lacrosse, move: [passes, shots, catches], gear: [lacrosse balls, lacrosse sticks]}
  - {typed: playing rugby, topic: rugby, move: [passes, kicks], gear: [rugby balls]}
  - {typed: I like ice hockey, topic: ice hockey, move: [slap shots, passes], gear: [pucks, hockey sticks]}
  - {typed: vollyball, topic: volleyball, move: [serves, spikes, sets], gear: [volleyballs]}
scenes:
  - {kind: tally, do: "finish _", thing: drills, per: at practice, each: [2, 9], count: [2, 24],
     open: ["{Who} never misses {topic} practice.", "Hoping to start in the next big game, {who} works hard at every {topic} practice."]}
  - {kind: tally, who: the team (it), do: "win _", thing: games, per: in season, each: [3, 14], count: [2, 8],
     open: ["The town's {topic} team has had some great seasons.", "Season after season, the town's {topic} team has given its fans plenty to cheer about."]}
  - {kind: tally, do: "practice _", thing: "{move}", per: on day, each: [10, 90], count: [2, 30],
     open: ["{Who} is getting ready for {topic} tryouts.", "With {topic} tryouts coming up, {who} works on {his} skills after school."]}
  - {kind: tally, do: "make _", thing: "good {move}", per: at practice, each: [3, 25], count: [2, 20],
     open: ["{Who} keeps getting better at {topic} practice.", "At every {topic} practice, the coach helps {who} keep track of how well {he} is doing."]}
  - {kind: tally, do: "give _", thing: fist bumps, per: at game, each: [10, 45], count: [2, 16],
     open: ["{Who} cheers on {his} {topic} team at every game.", "Win or lose, {who} is a good sport at all of {his} {topic} games."]}
  - {kind: tally, who: the coach (she), do: "set out _", thing: cones, per: at practice, each: [10, 48], count: [2, 30],
     open: ["The {topic} coach sets up drills for each practice.", "Before every practice, the {topic} coach marks out a course for speed drills."]}
  - {kind: tally, who: the team (it), do: "have _", thing: fans, per: at game, each: [40, 400], count: [2, 14],
     open: ["The high school {topic} team plays its games on Fridays.", "The cheering is loud whenever the high school {topic} team has a home game."]}
  - {kind: tally, do: "take _", thing: steps, per: at game, each: [1500, 7000], count: [2, 16],
     open: ["{Who} wears a step counter at {his} {topic} games.", "Curious about how much {he} moves, {who} wears a step counter to every {topic} game."]}
  - {kind: tally, who: the league (it), do: "sell _", thing: tickets, per: in season, each: [12000, 240000], count: [2, 8],
     open: ["The top {topic} league has fans in many cities.", "Every season, fans in many cities turn out to watch the best {topic} league in the country."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [2000, 400000], count: [2, 10],
     open: ["A video shows a great {topic} play.", "Fans keep sharing a video of the play that won a big {topic} game."]}
  - {kind: stock, who: the coach (he), thing: "{gear}", get: "buy _", lose: "give _ to other teams", each: [10, 45],
     open: ["The coach keeps the gear for the {topic} league.", "The coach in charge of the {topic} league's gear is getting ready for opening day."]}
  - {kind: stock, who: the coach (she), thing: jerseys, get: "order _", lose: "hand out _", each: [20, 200],
     open: ["A coach runs the town's {topic} league.", "A new {topic} season is about to begin, and the coach wants every player in uniform."]}
  - {kind: stock, thing: orange slices, get: "cut _", lose: "hand out _", each: [12, 50],
     open: ["{Who} brings the snack for {his} {topic} team.", "{Who} is in charge of the team snack at {topic} practice."]}
  - {kind: stock, who: the league (it), thing: players, get: "sign up _", lose: "send _ to other leagues", each: [20, 160],
     open: ["The town has its own {topic} league for kids.", "The town's {topic} league is sorting out its teams for the new season."]}
  - {kind: stock, who: the stadium (it), thing: team flags, get: "order _", lose: "give _ to fans", each: [1000, 9000],
     open: ["The stadium is hosting the {topic} finals.", "The stadium wants its stands full of color for the {topic} championship."]}
  - {kind: pack, who: the coach (he), put: "seat _", thing: players, into: in van, each: [4, 9], count: [2, 26],
     open: ["The coach is planning a trip to the {topic} tournament.", "All the teams in the {topic} league are going to a tournament, and the coach is planning the rides."]}
  - {kind: pack, put: "put _", thing: "{gear}", into: in gear bag, each: [3, 9], count: [3, 25], price: [8, 20],
     open: ["{Who} helps clean up after {topic} camp.", "After a long day at {topic} camp, {who} stays to help the coaches pack up."]}
  - {kind: pack, put: "put _", thing: water bottles, into: in carrier, each: [4, 10], count: [3, 28], price: [5, 12],
     open: ["{Who} helps out at a big {topic} tournament.", "The players at the {topic} tournament are hot and thirsty, so {who} is bringing them drinks."]}
  - {kind: pack, who: the coach (she), put: "seat _", thing: players, into: at table, each: [4, 10], count: [3, 30],
     open: ["The coach is planning the {topic} awards dinner.", "The {topic} season is over, and the coach is planning a pizza party for the whole league."]}
  - {kind: pack, who: the coach (he), put: "pack _", thing: jerseys, into: in box, each: [12, 36], count: [3, 30], price: [1, 3],
     open: ["The coach is putting away the {topic} league's uniforms.", "After the last {topic} game of the year, the coach collects uniforms from every team."]}
  - {kind: pack, who: the usher (she), put: "seat _", thing: fans, into: in row, each: [14, 40], count: [4, 60],
     open: ["An usher is working at a big {topic} game.", "A big {topic} game is about to start, and an usher is showing people to their seats."]}
  - {kind: pack, who: the coach (she), put: "put _", thing: players, into: in practice group, each: [3, 9], count: [3, 25],
     open: ["The coach is running a big {topic} camp.", "The coach at {topic} camp wants small groups so that everyone gets plenty of turns."]}
  - {kind: make, who: the coach (she), make: "make _", product: first aid kit, thing: ice packs, each: [3, 8], count: [3, 25],
     open: ["A coach makes first aid kits for the {topic} league.", "A coach wants every {topic} team in the league to be ready for bumps and bruises."]}
  - {kind: make, make: "set up _", product: drill, thing: cones, each: [3, 10], count: [2, 25],
     open: ["{Who} helps the coaches at {topic} camp.", "{Who} arrives early at {topic} camp to get the practice stations ready."]}
  - {kind: make, make: "make _", product: team bracelet, thing: beads, each: [14, 40], count: [4, 40], price: [1, 4],
     open: ["{Who} is raising money for {his} {topic} team.", "{Who} is making bracelets in {his} team's colors to help pay for the next {topic} trip."]}
  - {kind: make, make: "make _", product: team pennant, thing: felt stars, each: [3, 9], count: [3, 30], price: [2, 6],
     open: ["{Who} makes pennants for {topic} fans.", "The {topic} playoffs are here, and {who} is making pennants for the fans to wave."]}
  - {kind: tally, do: "jog _", unit: mile, per: at practice, each: [0.25, 2], count: [2, 12],
     open: ["{Who} warms up at every {topic} practice.", "To stay strong through a whole {topic} game, {who} jogs at the start of every practice."]}
  - {kind: tally, who: the team (it), do: "drink _", thing: water, unit: gallon, per: at game, each: [1, 5], count: [2, 12],
     open: ["The {topic} team gets thirsty at its games.", "The {topic} team keeps a big cooler beside the bench at every game."]}
  - {kind: tally, do: "practice _", unit: hour, per: in week, each: [1, 8], count: [2, 12],
     open: ["{Who} wants to make the {topic} team.", "{Who} has set {his} heart on making the all-star {topic} team."]}
  - {kind: stock, who: the coach (he), thing: ice, unit: pound, get: "buy _", lose: "put _ in the coolers", each: [2, 12],
     open: ["The coach keeps drinks cold for the {topic} team.", "The {topic} coach wants the team's drinks to stay cold."]}
  - {kind: stock, who: the coach (she), thing: sports tape, unit: yard, get: "buy _", lose: "use _", each: [1, 12],
     open: ["The {topic} coach tapes up ankles before games.", "Before each {topic} game, the coach wraps her players' wrists and ankles."]}
  - {kind: pack, put: "pour _", thing: sports drink, unit: liter, into: in jug, each: [1, 4], count: [2, 12],
     open: ["{Who} gets drinks ready for {his} {topic} team.", "{Who} knows that {his} {topic} team will be thirsty by the middle of the game."]}
  - {kind: make, who: the coach (he), make: "make _", product: medal, thing: ribbon, unit: foot, each: [2, 3], count: [2, 12],
     open: ["The coach is making awards for the {topic} team.", "The coach wants to surprise his players after their last {topic} game."]}
  - {kind: shop, at: at the snack stand, goods: {bottle of water: [1, 2], soft pretzel: [1.5, 4], hot dog: [2, 5], slice of pizza: [2.5, 5]},
     open: ["{Who} just finished {his} {topic} game.", "After playing hard in {his} {topic} game, {who} is ready for something to eat."]}
  - {kind: shop, at: at the sports store, goods: {sweatband: [1.5, 4.5], roll of sports tape: [2, 5], water bottle: [4, 12], practice jersey: [8, 18]},
     open: ["{Who} needs gear for {topic}.", "{Who} just made the {topic} team and needs a few things before practice."]}
  - {kind: event, doing: running drills, then: playing a practice game, hours: [9, 18], minutes: [20, 90],
     open: ["{Who} is at {topic} camp.", "{Who} is spending the day at {topic} camp with {his} teammates."]}
  - {kind: event, doing: riding the team bus, then: playing in the tournament, hours: [7, 18], minutes: [45, 200],
     open: ["{Who} has a big {topic} tournament today.", "Today {who} and {his} {topic} team are off to a tournament in another town."]}
  - {kind: event, who: the coach (she), doing: watching game videos, then: planning new drills, hours: [8, 20], minutes: [25, 150],
     open: ["The {topic} coach is getting ready for the playoffs.", "With the playoffs near, the {topic} coach is looking for ways to help her team."]}
  - {kind: flat, thing: team banner, unit: foot, edge: ribbon, cover: felt, length: [4, 14], width: [2, 6], edge_price: [1, 2], cover_price: [1, 2],
     open: ["{Who} is making a banner for {his} {topic} team.", "{Who} is designing a banner for {his} {topic} team to carry on opening day."]}
  - {kind: flat, who: the coach (he), thing: warm-up area, unit: yard, edge: tape, cover: rubber matting, length: [4, 14], width: [3, 9], edge_price: [1, 2], cover_price: [5, 15], any_shape: true,
     open: ["The {topic} coach is planning a warm-up area.", "The {topic} coach wants a warm-up area where players can stretch before a game."]}
  - {kind: flat, who: the coach (she), thing: practice area, unit: yard, edge: rope, length: [14, 45], width: [10, 28], edge_price: [1, 2], any_shape: true,
     open: ["The coach is marking off a practice area for {topic}.", "The coach needs a practice area where the youngest {topic} players can learn the game."]}
  - {kind: box, thing: locker, unit: inch, length: [12, 18], width: [12, 16], height: [30, 60],
     open: ["{Who} has a locker for {his} {topic} gear.", "Now that {who} is on the {topic} team, {he} has {his} very own locker."]}
  - {kind: box, who: the coach (he), thing: gear shed, unit: foot, length: [6, 14], width: [4, 10], height: [7, 9],
     open: ["The {topic} coach has a new gear shed.", "The coach hopes that all the {topic} equipment will fit in the new gear shed."]}
