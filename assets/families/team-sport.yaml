label: team sport
topic: activity
members: [soccer, basketball, football, baseball, softball, volleyball, hockey, ice hockey, field hockey, street
     hockey, lacrosse, rugby, flag football, kickball, dodgeball, T-ball, netball, handball, ultimate frisbee,
   futsal, beach volleyball, wheelchair basketball, wiffle ball, floor hockey, indoor soccer, beach soccer,
   street soccer, travel soccer, club soccer, travel baseball, travel softball, travel basketball, street
     basketball, touch football, touch rugby, flag rugby, roller hockey, pond hockey, sled hockey, ball
     hockey, box lacrosse, sand volleyball, sitting volleyball, club volleyball, slow-pitch softball, coach-pitch
     baseball, stickball, rounders, broomball, floorball, ringette, Gaelic football, Australian football,
   team handball, wheelchair rugby, goalball, speedball]
slots:
  move: {label: Plays that players practice in this sport, type: things, choices: [passes, catches, throws, kicks,
       shots on goal, corner kicks, penalty kicks, free kicks, throw-ins, layups, free throws, jump shots,
       bounce passes, rebounds, handoffs, punts, snaps, field goal kicks, swings, pitches, bunts, slides,
       serves, bumps, spikes, digs, blocks, slap shots, wrist shots, face-offs, saves, dodges, scoops, drop
         kicks, long throws]}
  gear: {label: Gear that players use in this sport, type: things, choices: [soccer balls, pairs of shin guards,
       pairs of goalie gloves, basketballs, footballs, football helmets, kicking tees, flag belts, baseballs,
       softballs, bats, batting helmets, fielding gloves, volleyballs, pairs of knee pads, pucks, hockey
         sticks, hockey helmets, lacrosse balls, lacrosse sticks, rugby balls, cricket balls, cricket bats,
       kickballs, dodgeballs, netballs, handballs, flying discs, water polo balls, plastic balls, practice
         vests]}
examples:
  - {typed: lacross, topic: lacrosse, move: [passes, scoops, catches], gear: [lacrosse balls, lacrosse sticks]}
  - {typed: playing rugby, topic: rugby, move: [passes, kicks], gear: [rugby balls]}
  - {typed: I like ice hockey, topic: ice hockey, move: [slap shots, passes], gear: [pucks, hockey sticks]}
  - {typed: vollyball, topic: volleyball, move: [serves, spikes, digs], gear: [volleyballs]}
---
- {kind: tally, do: finish _, thing: drills, per: at practice, each: [2, 9], count: [2, 24],
   open: ["{Who} never misses {topic} practice.", "Hoping to start in the next big game, {who} works hard at every {topic} practice."]}
- {kind: tally, who: the team (it), do: win _, thing: games, per: in season, each: [3, 14], count: [2, 8],
   open: ["The town's {topic} team has had some great seasons.", "Season after season, the town's {topic} team has given its fans plenty to cheer about."]}
- {kind: tally, do: practice _, thing: "{move}", per: on day, each: [10, 90], count: [2, 30],
   open: ["{Who} is getting ready for {topic} tryouts.", "With {topic} tryouts coming up, {who} works on {his} skills after school."]}
- {kind: tally, do: make _, thing: "good {move}", per: at practice, each: [3, 25], count: [2, 20],
   open: ["{Who} keeps getting better at {topic} practice.", "At every {topic} practice, the coach helps {who} keep track of how well {he} is doing."]}
- {kind: tally, do: give _, thing: fist bumps, per: at game, each: [10, 45], count: [2, 16], last_resort: true,
   open: ["{Who} cheers on {his} {topic} team at every game.", "Win or lose, {who} is a good sport at all of {his} {topic} games."]}
- {kind: tally, who: the coach (she), do: set out _, thing: cones, per: at practice, each: [10, 48], count: [2, 30],
   open: ["The {topic} coach sets up drills for each practice.", "Before every practice, the {topic} coach marks out a course for speed drills."]}
- {kind: tally, who: the team (it), do: have _, thing: fans, per: at game, each: [40, 400], count: [2, 14], last_resort: true,
   open: ["The high school {topic} team plays its games on Fridays.", "The cheering is loud whenever the high school {topic} team has a home game."]}
- {kind: tally, who: the league (it), do: sell _, thing: tickets, per: in season, each: [12000, 240000], count: [2, 8], last_resort: true,
   open: ["The top {topic} league has fans in many cities.", "Every season, fans in many cities turn out to watch the best {topic} league in the country."]}
- {kind: tally, do: practice _, thing: "{move}", per: in month, each: [100, 500], count: [2, 8],
   open: ["{Who} wants to be the star of {his} {topic} team.", "{Who} stays after {topic} practice to work on the skills that win games."]}
- {kind: tally, who: the team (it), do: practice _, thing: "{move}", per: in season, each: [1000, 9000], count: [2, 8],
   open: ["A top {topic} team trains hard every season.", "Season after season, a top {topic} team drills the plays that win close games."]}
- {kind: tally, do: make _, thing: great plays, per: in game, each: [2, 9], count: [2, 16],
   open: ["{Who} is a starter in {his} {topic} games.", "In every {topic} game, {who} gives the other team trouble on offense and on defense."]}
- {kind: tally, who: the league (it), do: hold _, thing: "{topic} games", per: in year, each: [1000, 6000], count: [2, 8],
   open: ["The state's youth {topic} league has teams in every town.", "Year after year, teams in the state's {topic} league battle for the championship."]}
- {kind: tally, who: the factory (it), do: sew _, thing: "{topic} jerseys", per: in month, each: [2000, 60000], count: [2, 12],
   open: ["A factory makes uniforms for {topic} teams.", "A factory sews a player's number on the back of every {topic} jersey."]}
- {kind: tally, who: the referee (she), do: make _, thing: calls, per: in season, each: [100, 600], count: [2, 8],
   open: ["A referee works at {topic} games every season.", "A referee knows every rule of {topic} and watches each play closely."]}
- {kind: tally, who: the coach (he), do: draw up _, thing: "{topic} plays", per: in season, each: [12, 60], count: [2, 10],
   open: ["The coach plans new {topic} plays every season.", "Season after season, the {topic} coach thinks of new ways for his team to score."]}
- {kind: stock, who: the coach (he), thing: "{gear}", get: buy _, lose: give _ to other teams, each: [10, 45],
   open: ["The coach keeps the gear for the {topic} league.", "The coach in charge of the {topic} league's gear is getting ready for opening day."]}
- {kind: stock, who: the coach (she), thing: jerseys, get: buy _, lose: hand out _, each: [20, 200], last_resort: true,
   open: ["A coach runs the town's {topic} league.", "A new {topic} season is about to begin, and the coach wants every player in uniform."]}
- {kind: stock, who: the league (it), thing: players, get: sign up _, lose: lose _ to other leagues, each: [20, 160],
   open: ["The town has its own {topic} league for kids.", "The town's {topic} league is sorting out its teams for the new season."]}
- {kind: stock, who: the stadium (it), thing: team flags, get: receive _, lose: give _ to fans, each: [1000, 9000], last_resort: true,
   open: ["The stadium is hosting the {topic} finals.", "The stadium wants its stands full of color for the {topic} championship."]}
- {kind: stock, who: the shop owner (she), thing: "{gear}", get: buy _, lose: sell _ to teams, each: [20, 250],
   open: ["A shop owner sells gear to {topic} teams.", "Opening day is near, and {topic} players are crowding into a shop owner's store."]}
- {kind: stock, who: the factory (it), thing: "{gear}", get: make _, lose: ship _ to teams, each: [1000, 9000],
   open: ["A factory makes gear for {topic}.", "Teams all over the country get their {topic} gear from the same factory."]}
- {kind: stock, who: the coach (he), thing: "{topic} plays", get: draw up _, lose: drop _ from the playbook, each: [10, 40],
   open: ["The {topic} coach is updating his playbook.", "Other teams have learned the {topic} coach's tricks, so he is changing his playbook."]}
- {kind: pack, put: put _, thing: "{gear}", into: in gear bag, each: [3, 9], count: [3, 25], price: [8, 20],
   open: ["{Who} helps clean up after {topic} camp.", "After a long day at {topic} camp, {who} stays to help the coaches pack up."]}
- {kind: pack, put: put _, thing: water bottles, into: in carrier, each: [4, 10], count: [3, 28], price: [5, 12], last_resort: true,
   open: ["{Who} helps out at a big {topic} tournament.", "The players at the {topic} tournament are hot and thirsty, so {who} is bringing them drinks."]}
- {kind: pack, who: the coach (he), put: pack _, thing: jerseys, into: in box, each: [12, 36], count: [3, 30], price: [1, 3], last_resort: true,
   open: ["The coach is putting away the {topic} league's uniforms.", "After the last {topic} game of the year, the coach collects uniforms from every team."]}
- {kind: pack, who: the coach (she), put: put _, thing: players, into: in practice group, each: [3, 9], count: [3, 25],
   open: ["The coach is running a big {topic} camp.", "The coach at {topic} camp wants small groups so that everyone gets plenty of turns."]}
- {kind: pack, put: put _, thing: "{gear}", into: in bin, each: [12, 30], count: [2, 22], price: [4, 10],
   open: ["{Who} gathers the gear after the {topic} tournament.", "The championship {topic} game is over, and {who} is helping every team collect its gear."]}
- {kind: pack, who: the coach (she), put: put _, thing: "{topic} players", into: on team, each: [12, 18], count: [2, 24],
   open: ["A coach is forming teams after {topic} tryouts.", "A coach wants every {topic} team to have starters and some players on the bench."]}
- {kind: pack, who: the coach (he), put: put _, thing: teams, into: in division, each: [4, 9], count: [2, 25],
   open: ["A coach is planning the state {topic} playoffs.", "A coach is deciding which {topic} teams will face each other in the playoffs."]}
- {kind: make, make: set up _, product: drill, thing: cones, each: [3, 10], count: [2, 25],
   open: ["{Who} helps the coaches at {topic} camp.", "{Who} arrives early at {topic} camp to get the practice stations ready."]}
- {kind: make, make: make _, product: team pennant, thing: felt stars, each: [3, 9], count: [3, 30], price: [2, 6], last_resort: true,
   open: ["{Who} makes pennants for {topic} fans.", "The {topic} playoffs are here, and {who} is making pennants for the fans to wave."]}
- {kind: make, who: the coach (she), make: set up _, product: practice station, thing: "{gear}", each: [3, 8], count: [2, 25],
   open: ["A coach is setting up stations at {topic} camp.", "A coach wants the players at {topic} camp to work on their {move}."]}
- {kind: make, who: the coach (he), make: make _, product: team kit, thing: "{gear}", each: [4, 9], count: [2, 25],
   open: ["A coach is making a kit for each {topic} team.", "A coach wants every {topic} team to have what it needs for opening day."]}
- {kind: make, who: the coach (she), make: make _, product: "{topic} playbook", thing: pages, each: [6, 30], count: [3, 30], price: [2, 6],
   open: ["The {topic} coach is making playbooks.", "The {topic} coach wants her players to study their positions before the big game."]}
- {kind: tally, do: jog _, unit: mile, per: at practice, each: [0.25, 2], count: [2, 12],
   open: ["{Who} warms up at every {topic} practice.", "To stay strong through a whole {topic} game, {who} jogs at the start of every practice."]}
- {kind: tally, who: the team (it), do: drink _, thing: water, unit: gallon, per: at game, each: [1, 5], count: [2, 12], last_resort: true,
   open: ["The {topic} team gets thirsty at its games.", "The {topic} team keeps a big cooler beside the bench at every game."]}
- {kind: tally, do: practice _, unit: hour, per: in week, each: [1, 8], count: [2, 12],
   open: ["{Who} wants to make the {topic} team.", "{Who} has set {his} heart on making the all-star {topic} team."]}
- {kind: tally, do: "spend _ practicing {move}", unit: hour, per: in week, each: [0.5, 4], count: [2, 12],
   open: ["{Who} wants more playing time in {topic} games.", "The {topic} coach has told {who} which skill will help the team most."]}
- {kind: tally, do: "spend _ playing {topic}", unit: hour, per: on day, each: [0.5, 2.5], count: [2, 10],
   open: ["{Who} plays {topic} with friends after school.", "{Who} and {his} friends pick teams for {topic} and keep score until dinner."]}
- {kind: tally, do: cover _, unit: mile, per: at practice, each: [0.25, 2], count: [2, 12],
   open: ["{Who} hustles through the drills at {topic} practice.", "At {topic} practice, {who} works on beating the other team to every play."]}
- {kind: stock, who: the coach (she), thing: sports tape, unit: yard, get: buy _, lose: use _, each: [1, 12], last_resort: true,
   open: ["The {topic} coach tapes up ankles before games.", "Before each {topic} game, the coach wraps her players' wrists and ankles."]}
- {kind: stock, who: the coach (he), thing: marking tape, unit: yard, get: buy _, lose: use _ on the boundary lines, each: [2, 12],
   open: ["The {topic} coach is marking the lines for a game.", "The {topic} coach wants everyone to see what is in bounds and what is out."]}
- {kind: make, who: the coach (she), make: mark _, product: practice spot, thing: tape, unit: yard, each: [0.5, 4], count: [2, 12],
   open: ["The {topic} coach is marking spots for practicing {move}.", "The {topic} coach wants each player to know just where to stand for {move}."]}
- {kind: make, who: the tailor (he), make: sew _, product: "{topic} jersey", thing: mesh fabric, unit: yard, each: [0.5, 2], count: [2, 12], price: [12, 25],
   open: ["A tailor is sewing jerseys for the {topic} team.", "The {topic} team has made the playoffs, and a tailor is sewing its new jerseys."]}
- {kind: shop, at: at the sports store, goods: {sweatband: [1.5, 4.5], roll of sports tape: [2, 5], water bottle: [4, 12], practice jersey: [8, 18]}, last_resort: true,
   open: ["{Who} needs gear for {topic}.", "{Who} just made the {topic} team and needs a few things before practice."]}
- {kind: shop, at: at the used gear sale, goods: {"used {gear.one}": [3, 10], "{topic} rule book": [1, 4], "{topic} jersey": [5, 14]},
   open: ["{Who} needs gear for {his} {topic} club.", "{Who} is starting a new {topic} club for the kids on {his} street."]}
- {kind: shop, at: at the team shop, goods: {jersey number: [1, 3], "captain's patch": [2, 5], "{topic} playbook": [4, 9], "{topic} jersey": [10, 19]},
   open: ["{Who} is the new captain of {his} {topic} team.", "{Who} will lead {his} {topic} team into the opening game."]}
- {kind: shop, at: at the sports store, goods: {drill cone: [1, 3], whistle: [2, 5], "{topic} scorebook": [4, 9], "{topic} rule book": [4, 10]},
   open: ["{Who} is starting a neighborhood {topic} league.", "{Who} has picked the teams and is ready for the opening {topic} game."]}
- {kind: event, doing: running drills, then: playing a practice game, hours: [9, 18], minutes: [20, 90],
   open: ["{Who} is at {topic} camp.", "{Who} is spending the day at {topic} camp with {his} teammates."]}
- {kind: event, doing: riding the team bus, then: playing in the tournament, hours: [7, 18], minutes: [45, 200], last_resort: true,
   open: ["{Who} has a big {topic} tournament today.", "Today {who} and {his} {topic} team are off to a tournament in another town."]}
- {kind: event, who: the coach (she), doing: watching game videos, then: planning new drills, hours: [8, 20], minutes: [25, 150],
   open: ["The {topic} coach is getting ready for the playoffs.", "With the playoffs near, the {topic} coach is looking for ways to help her team."]}
- {kind: event, doing: "practicing {move}", then: playing in the big game, hours: [9, 19], minutes: [25, 125],
   open: ["{Who} has a big {topic} game today.", "{Who} arrives early to warm up before {his} {topic} team takes on its rival."]}
- {kind: event, doing: "playing in the {topic} semifinal", then: playing in the championship game, hours: [9, 18], minutes: [40, 100],
   open: ["{Who}'s {topic} team is in the playoffs.", "{Who} and {his} {topic} team are close to winning the trophy."]}
- {kind: flat, thing: team banner, unit: foot, edge: ribbon, cover: felt, length: [4, 14], width: [2, 6], edge_price: [1, 2], cover_price: [1, 2], last_resort: true,
   open: ["{Who} is making a banner for {his} {topic} team.", "{Who} is designing a banner for {his} {topic} team to carry on opening day."]}
- {kind: flat, who: the coach (he), thing: warm-up area, unit: yard, edge: tape, cover: rubber matting, length: [4, 14], width: [3, 9], edge_price: [1, 2], cover_price: [5, 15], any_shape: true, last_resort: true,
   open: ["The {topic} coach is planning a warm-up area.", "The {topic} coach wants a warm-up area where players can stretch before a game."]}
- {kind: flat, who: the coach (she), thing: practice area, unit: yard, edge: rope, length: [14, 45], width: [10, 28], edge_price: [1, 2], any_shape: true,
   open: ["The coach is marking off a practice area for {topic}.", "The coach needs a practice area where the youngest {topic} players can learn the game."]}
- {kind: flat, who: the coach (she), thing: drill zone, unit: yard, edge: tape, length: [5, 16], width: [3, 10], edge_price: [1, 2], any_shape: true,
   open: ["The {topic} coach is marking a drill zone for {move}.", "The {topic} coach needs a drill zone where her players can work on {move}."]}
- {kind: flat, who: the painter (he), thing: team logo, unit: foot, edge: white tape, cover: paint, length: [5, 16], width: [3, 10], cover_price: [1, 3], any_shape: true,
   open: ["A painter is making a team logo for {topic} games.", "A painter is putting a team logo where the {topic} players run out for each game."]}
- {kind: flat, who: the builder (she), thing: scoreboard, unit: foot, edge: trim, cover: black paint, length: [8, 20], width: [4, 7], edge_price: [2, 6],
   open: ["A builder is making a scoreboard for {topic} games.", "A builder is making a scoreboard so that fans can see which {topic} team is ahead."]}
- {kind: box, thing: locker, unit: inch, length: [12, 18], width: [12, 16], height: [30, 60], last_resort: true,
   open: ["{Who} has a locker for {his} {topic} gear.", "Now that {who} is on the {topic} team, {he} has {his} very own locker."]}
- {kind: box, who: the coach (he), thing: gear shed, unit: foot, length: [6, 14], width: [4, 10], height: [7, 9], last_resort: true,
   open: ["The {topic} coach has a new gear shed.", "The coach hopes that all the {topic} equipment will fit in the new gear shed."]}
- {kind: box, who: the coach (she), thing: gear chest, unit: inch, length: [40, 60], width: [18, 30], height: [16, 28],
   open: ["The {topic} coach keeps {gear} in a gear chest.", "After {topic} practice, the coach puts the team's {gear} in a gear chest."]}
- {kind: pick, what: team name, options: [Hawks, Tigers, Comets, Sharks, Wolves], purpose: to use, second: jersey color, seconds: [red, blue, green],
   open: ["{Who} joins a new {topic} team.", "{Who} is helping {his} new {topic} team get ready for the season."]}
- {kind: pick, what: team skill, options: [defense, offense, teamwork, speed, accuracy], purpose: to practice, second: practice day, seconds: [Monday, Wednesday, Saturday],
   open: ["{Who} is captain at {topic} practice.", "{Who} is helping the {topic} coach plan for the next game."]}
- {kind: pick, what: team snack, options: [oranges, bananas, pretzels, granola bars, grapes], purpose: to bring to the game, second: drink, seconds: [water, juice, lemonade],
   open: ["{Who} brings snacks for the {topic} team.", "{Who} knows that everyone is hungry after a {topic} game."]}
- {kind: item, thing: coach's whistle, unit: inch, each: [2, 3],
   open: ["{Who} borrows the coach's whistle at {topic} practice.", "{Who} gets to start the {topic} drill with the coach's whistle."]}
- {kind: item, thing: team bench, unit: foot, each: [6, 15],
   open: ["{Who} sits on the team bench at a {topic} game.", "{Who} is cheering for {his} {topic} teammates from the team bench."]}
- {kind: item, thing: jersey, unit: ounce, each: [4, 9],
   open: ["{Who} gets a new {topic} jersey.", "{Who} has just been handed {his} jersey for the {topic} season."]}
- {kind: item, thing: equipment bag, unit: pound, each: [8, 30],
   open: ["{Who} carries the equipment bag to {topic} practice.", "{Who} is helping the {topic} coach haul the equipment bag."]}
- {kind: item, thing: squeeze bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a squeeze bottle for a {topic} game.", "{Who} grabs {his} squeeze bottle during a break in the {topic} game."]}
- {kind: item, thing: team cooler, unit: gallon, each: [2, 10],
   open: ["{Who} fills the team cooler for {topic}.", "{Who} is filling the team cooler before the {topic} playoffs."]}
- {kind: outline, thing: jersey logo,
   open: ["{Who} draws a jersey logo with {his} {topic} team's mascot.", "{Who} is designing a jersey logo for {his} {topic} team."]}
- {kind: outline, thing: championship banner,
   open: ["{Who} designs a championship banner for {topic}.", "{Who} is coloring a championship banner for the winners of the {topic} league."]}
- {kind: solid, thing: team trophy,
   open: ["{Who} makes a team trophy for {topic}.", "{Who} is making a team trophy for the best teammate of the {topic} season."]}
- {kind: solid, thing: drill marker,
   open: ["{Who} makes a drill marker for {topic} practice.", "{Who} is making a drill marker for players to dodge in a {topic} drill."]}
- {kind: lines, thing: players' paths,
   open: ["{Who} draws the players' paths in a {topic} play.", "{Who} is sketching the players' paths for a new {topic} play on the coach's board."]}
- {kind: lines, thing: drill routes,
   open: ["{Who} plans drill routes for {topic} practice.", "{Who} is mapping straight drill routes for {his} {topic} teammates to follow."]}
- {kind: tally, who: the highlights channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A highlights channel shows great {topic} plays.", "Fans around the world replay amazing {topic} plays on a highlights channel."]}
- {kind: tally, who: the video game (it), do: award _, thing: points, per: in week, each: [100000, 500000000], count: [2, 6],
   open: ["A video game lets people play {topic} online.", "Players everywhere earn points for skillful {topic} plays in a video game."]}
