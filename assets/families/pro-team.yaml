label: sports team
topic: name
members: [the Lakers, the Golden State Warriors, the Celtics, the Chicago Bulls, the Knicks, the Indiana Fever,
   the Miami Heat, the Milwaukee Bucks, the Washington Wizards, the Mavericks, the Denver Nuggets, the
     Phoenix Suns, the San Antonio Spurs, the Sixers, the Charlotte Hornets, the Oklahoma City Thunder,
   the Las Vegas Aces, the New York Liberty, the Washington Mystics, the Chiefs, the Dallas Cowboys, the
     Philadelphia Eagles, the Commanders, the Steelers, the Baltimore Ravens, the Packers, the Patriots,
   the Buffalo Bills, the Niners, the Detroit Lions, the Chicago Bears, the Miami Dolphins, the Bengals,
   the Broncos, the Seahawks, the Minnesota Vikings, the New York Giants, the New York Jets, the Carolina
     Panthers, the Buccaneers, the Atlanta Falcons, the New Orleans Saints, the Las Vegas Raiders, the
     Los Angeles Rams, the Houston Texans, the Cleveland Browns, the Yankees, the Dodgers, the Red Sox,
   the Nationals, the Chicago Cubs, the Atlanta Braves, the Baltimore Orioles, the Mets, the Phillies,
   the Astros, the Padres, the St. Louis Cardinals, the Toronto Blue Jays, the Savannah Bananas, the Washington
     Capitals, the Bruins, the Pittsburgh Penguins, the New York Rangers, the Blackhawks, the Red Wings,
   the Maple Leafs, the Oilers, the Carolina Hurricanes, Real Madrid, FC Barcelona, Manchester United,
   Manchester City, Inter Miami, Liverpool, Arsenal FC, Chelsea FC, Bayern Munich, Paris Saint-Germain,
   Juventus, Tottenham, D.C. United, the LA Galaxy, Club América, the Washington Spirit, the Hokies, the
     Virginia Cavaliers, the Tar Heels, the Duke Blue Devils, the Buckeyes, the Crimson Tide]
slots:
  sport: {label: The sport that this team plays, type: name, only_one: true, choices: [soccer, basketball, football, baseball,
       hockey, softball, volleyball, lacrosse, rugby, cricket]}
  move: {label: "Plays that this team's players practice", type: things, choices: [passes, catches, throws, kicks,
       shots on goal, corner kicks, penalty kicks, free kicks, throw-ins, layups, free throws, jump shots,
       bounce passes, rebounds, handoffs, punts, snaps, field goal kicks, swings, pitches, bunts, slides,
       serves, bumps, spikes, digs, blocks, slap shots, wrist shots, face-offs, saves, dodges, scoops, drop
         kicks, long throws]}
  gear: {label: "Gear that this team's players use", type: things, choices: [soccer balls, pairs of shin guards,
       pairs of goalie gloves, basketballs, footballs, football helmets, kicking tees, flag belts, baseballs,
       softballs, bats, batting helmets, fielding gloves, volleyballs, pairs of knee pads, pucks, hockey
         sticks, hockey helmets, lacrosse balls, lacrosse sticks, rugby balls, cricket balls, cricket bats,
       kickballs, dodgeballs, netballs, handballs, flying discs, water polo balls, plastic balls, practice
         vests]}
examples:
  - {typed: lakers, topic: the Lakers, sport: [basketball], move: [layups, free throws, passes], gear: [basketballs]}
  - {typed: the yankies, topic: the Yankees, sport: [baseball], move: [pitches, catches, bunts], gear: [baseballs, bats]}
  - {typed: I like real madrid, topic: Real Madrid, sport: [soccer], move: [passes, corner kicks], gear: [soccer balls, pairs of shin guards]}
  - {typed: watching the KC Chiefs, topic: the Chiefs, sport: [football], move: [passes, catches, punts], gear: [footballs, football helmets]}
---
- {kind: tally, do: watch _, thing: games, per: in season, each: [3, 12], count: [2, 8],
   open: ["Every season, {who} cheers for {topic}.", "Season after season, {who} puts on {his} lucky shirt to watch {topic} play."]}
- {kind: tally, do: get _, thing: autographs, per: at game, each: [2, 9], count: [2, 8],
   open: ["{Who} goes to games to meet players from {topic}.", "{Who} arrives early at games, hoping to meet the players from {topic}."]}
- {kind: tally, do: practice _, thing: "{move}", per: on day, each: [10, 80], count: [2, 30],
   open: ["{Who} dreams of playing for {topic}.", "{Who} works on {his} {sport} skills after school, because {he} hopes to play for {topic} someday."]}
- {kind: tally, do: try _, thing: "{move}", per: at practice, each: [4, 30], count: [2, 20],
   open: ["At {sport} practice, {who} pretends to play for {topic}.", "At every {sport} practice, {who} copies the moves of {his} favorite player on {topic}."]}
- {kind: tally, who: the helper (he), do: toss out _, thing: T-shirts, per: at game, each: [10, 80], count: [2, 16], last_resort: true,
   open: ["A helper fires up the crowd at every home game for {topic}.", "At home games for {topic}, a helper runs out to throw prizes into the stands."]}
- {kind: tally, who: the ticket office (it), do: sell _, thing: tickets, per: for game, each: [9000, 18000], count: [2, 8], last_resort: true,
   open: ["The ticket office for {topic} is busy before every game.", "Everyone wants to see {topic} play, so the ticket office is busy before every home game."]}
- {kind: tally, who: the team store (it), do: sell _, thing: jerseys, per: in month, each: [1000, 12000], count: [2, 12],
   open: ["Fans of {topic} love the team store.", "Fans go to the team store so that they can dress like their favorite players on {topic}."]}
- {kind: tally, do: practice _, thing: "{move}", per: in month, each: [100, 500], count: [2, 10],
   open: ["{Who} hopes to try out for {topic} someday.", "{Who} wears the colors of {topic} whenever {he} works on {his} {sport} skills."]}
- {kind: tally, who: the coach (she), do: review _, thing: "{move}", per: in season, each: [1000, 6000], count: [2, 8],
   open: ["A coach studies {sport} practice videos for {topic}.", "Season after season, a coach helps the players on {topic} sharpen their {sport} skills."]}
- {kind: tally, who: the coach (he), do: study _, thing: plays, per: in season, each: [1000, 5000], count: [2, 8],
   open: ["A coach studies game videos for {topic}.", "Season after season, a coach looks for ways to help {topic} win."]}
- {kind: tally, do: cheer for _, thing: big plays, per: in game, each: [3, 20], count: [2, 14],
   open: ["{Who} never misses a game played by {topic}.", "{Who} leaps off the couch whenever a player on {topic} does something great."]}
- {kind: tally, who: the scout (she), do: watch _, thing: players, per: in year, each: [100, 700], count: [2, 10],
   open: ["A scout looks for new players for {topic}.", "Year after year, a scout travels to games to find the next star for {topic}."]}
- {kind: stock, thing: player cards, get: collect _, lose: trade away _, each: [12, 120],
   open: ["{Who} collects cards of the players on {topic}.", "{Who} hopes to find a card for everyone who has ever played for {topic}."]}
- {kind: stock, who: the gear manager (he), thing: towels, get: buy _, lose: give _ to players, each: [20, 120], last_resort: true,
   open: ["The gear manager works for {topic}.", "The gear manager is getting the locker room ready for {topic}."]}
- {kind: stock, who: the coach (she), thing: camp jerseys, get: buy _, lose: hand out _, each: [25, 200],
   open: ["A coach runs a kids' camp for {topic}.", "Young fans of {topic} are arriving at a coach's summer training camp."]}
- {kind: stock, who: the crew (it), thing: rally towels, get: receive _, lose: give _ to fans, each: [1000, 6000],
   open: ["The crew works at home games for {topic}.", "The crew wants the stands full of team colors when the fans come to cheer for {topic}."]}
- {kind: stock, who: the gear manager (she), thing: "{gear}", get: receive _, lose: give _ to youth teams, each: [12, 120],
   open: ["The gear manager keeps the {sport} gear for {topic}.", "The gear manager for {topic} shares extra {sport} gear with young players."]}
- {kind: stock, who: the team store (it), thing: "{gear}", get: receive _, lose: sell _ to fans, each: [1000, 5000],
   open: ["The team store sells {sport} gear with the logo of {topic}.", "Young fans go to the team store so that they can play {sport} like {topic}."]}
- {kind: stock, who: the coach (he), thing: plays, get: draw up _, lose: drop _ from the playbook, each: [10, 50],
   open: ["A coach is updating the playbook for {topic}.", "A big game is coming for {topic}, and a coach wants to surprise the other team."]}
- {kind: pack, who: the gear manager (she), put: pack _, thing: jerseys, into: in bag, each: [4, 9], count: [3, 25], price: [9, 20],
   open: ["The gear manager is packing for {topic}.", "A long road trip is coming up for {topic}, and the gear manager has lots to pack."]}
- {kind: pack, put: put _, thing: player cards, into: on page, each: [4, 9], count: [3, 36],
   open: ["{Who} has an album all about {topic}.", "{Who} is filling an album with the past and present stars of {topic}."]}
- {kind: pack, who: the worker (she), put: pack _, thing: team caps, into: in box, each: [12, 48], count: [4, 80], price: [1, 3],
   open: ["A worker is packing caps for fans of {topic}.", "It will soon be cap night for {topic}, and a worker is getting the gifts ready."]}
- {kind: pack, who: the coach (he), put: put _, thing: children, into: in practice group, each: [3, 9], count: [3, 26],
   open: ["A coach leads a day of {sport} for young fans of {topic}.", "Young fans have come to practice {sport} at the home of {topic}, and a coach is in charge."]}
- {kind: pack, who: the gear manager (he), put: pack _, thing: "{gear}", into: in bag, each: [3, 9], count: [2, 25], price: [8, 20],
   open: ["The gear manager is packing {sport} gear for {topic}.", "An away game is next for {topic}, and the gear manager can't forget a thing."]}
- {kind: pack, who: the gear manager (she), put: put _, thing: "{gear}", into: in bin, each: [12, 30], count: [2, 20], price: [4, 10],
   open: ["The gear manager cleans up after {sport} practice for {topic}.", "The players on {topic} have finished their {move}, and the gear manager is cleaning up."]}
- {kind: make, make: make _, product: fan sign, thing: photos, each: [3, 8], count: [3, 25], price: [2, 5], last_resort: true,
   open: ["{Who} makes signs with pictures of {topic}.", "{Who} is making signs that show {his} favorite players on {topic}."]}
- {kind: make, who: the coach (she), make: set up _, product: drill, thing: cones, each: [3, 10], count: [2, 25],
   open: ["A coach is planning a practice for {topic}.", "A coach is out early, getting a day of training ready for {topic}."]}
- {kind: make, make: make _, product: pennant, thing: felt stars, each: [3, 9], count: [3, 30], price: [2, 6], last_resort: true,
   open: ["{Who} makes pennants for fans of {topic}.", "{Who} is making pennants so that the whole block can cheer for {topic}."]}
- {kind: make, who: the coach (he), make: set up _, product: "{sport} station", thing: "{gear}", each: [3, 8], count: [2, 25],
   open: ["A coach is setting up training camp for {topic}.", "A coach wants the players on {topic} to work on their {move}."]}
- {kind: make, who: the gear manager (he), make: finish _, product: jersey, thing: letters, each: [4, 9], count: [3, 30],
   open: ["The gear manager puts names on jerseys for {topic}.", "The gear manager wants each player on {topic} to have a fresh jersey on game day."]}
- {kind: make, who: the coach (she), make: make _, product: playbook, thing: pages, each: [20, 90], count: [3, 30],
   open: ["A coach is printing playbooks for {topic}.", "A coach wants every player on {topic} to know the game plan."]}
- {kind: tally, who: the trainer (she), do: jog _, unit: mile, per: on day, each: [1, 5], count: [2, 12],
   open: ["A trainer works out with {topic}.", "A trainer leads the warm-up runs at training camp for {topic}."]}
- {kind: tally, who: the trainer (he), do: mix _, thing: sports drink, unit: gallon, per: for game, each: [4, 12], count: [2, 12], last_resort: true,
   open: ["The trainer gets drinks ready for {topic} before games.", "The trainer fills the coolers before every game for {topic}."]}
- {kind: tally, who: the coach (he), do: "spend _ teaching {move}", unit: hour, per: in week, each: [0.5, 6], count: [2, 12],
   open: ["A coach leads {sport} drills for {topic}.", "A coach wants {topic} to be ready for the next big {sport} game."]}
- {kind: tally, do: spend _ watching games, unit: hour, per: in week, each: [0.5, 6], count: [2, 12],
   open: ["{Who} follows {topic} all season.", "{Who} knows the name and number of every player on {topic}."]}
- {kind: stock, who: the trainer (she), thing: sports tape, unit: yard, get: get _, lose: use _, each: [2, 12],
   open: ["The trainer tapes ankles for the players on {topic}.", "Before games and practices, the trainer wraps ankles and wrists for {topic}."]}
- {kind: stock, who: the trainer (he), thing: ice, unit: pound, get: get _, lose: use _, each: [2, 12], last_resort: true,
   open: ["The trainer makes ice packs for {topic}.", "After hard games for {topic}, the trainer makes ice packs for tired legs."]}
- {kind: stock, who: the crew (it), thing: team paint, unit: gallon, get: buy _, lose: use _ on the logo, each: [0.5, 10],
   open: ["The crew is painting the giant logo of {topic}.", "The crew wants the logo of {topic} to shine when the players run out."]}
- {kind: make, make: make _, product: team flag, thing: fabric, unit: yard, each: [0.25, 2], count: [2, 12], price: [4, 10],
   open: ["{Who} makes flags to wave for {topic}.", "{Who} is sewing flags in the colors of {topic} for the big game."]}
- {kind: make, who: the tailor (she), make: sew _, product: jersey, thing: fabric, unit: yard, each: [1, 2.5], count: [2, 12],
   open: ["A tailor sews game jerseys for {topic}.", "New players have joined {topic}, and a tailor is making their uniforms."]}
- {kind: shop, at: at the team store, goods: {team pencil: [1, 3], player card: [1.5, 4], pennant: [5, 10], foam finger: [7, 15]},
   open: ["{Who} is at a game to see {topic}.", "{Who} wants something to take home from {his} trip to see {topic}."]}
- {kind: shop, at: "at the {sport} shop", goods: {player card: [1.5, 4], "used {gear.one}": [3, 10], team jersey: [14, 19]},
   open: ["{Who} wants to play {sport} like {topic}.", "{Who} plans to practice {move} until {he} can play for {topic}."]}
- {kind: shop, at: at the fan shop, goods: {game program: [2, 5], team face paint kit: [3, 6], rally towel: [3, 8], team cap: [12, 19]},
   open: ["{Who} is getting ready to cheer for {topic}.", "It is game day for {topic}, and {who} wants to be covered in team colors."]}
- {kind: event, doing: "watching {topic} play", then: acting out the best plays, hours: [12, 20], minutes: [90, 190],
   open: ["{Who} is a big fan of {topic}.", "It is game day for {topic}, and {who} has been waiting all week."]}
- {kind: event, doing: riding to the game, then: "watching {topic} warm up", hours: [10, 19], minutes: [20, 90],
   open: ["{Who} has tickets to see {topic}.", "{Who} is finally going to see {topic} play in person."]}
- {kind: event, who: the coach (he), doing: watching game videos, then: leading practice, hours: [7, 18], minutes: [45, 180],
   open: ["A coach is getting {topic} ready for a game.", "A coach is working out a game plan for {topic}."]}
- {kind: event, doing: "playing {sport} with friends", then: "watching highlights of {topic}", hours: [9, 19], minutes: [25, 120],
   open: ["{Who} loves {sport} and {topic}.", "Whenever {who} plays {sport}, {he} pretends to be a star on {topic}."]}
- {kind: event, who: the coach (she), doing: "leading drills for {move}", then: running a practice game, hours: [8, 18], minutes: [30, 130],
   open: ["A coach is running {sport} practice for {topic}.", "A coach has a full day of {sport} planned for the players on {topic}."]}
- {kind: event, doing: "watching {topic} warm up", then: getting autographs from the players, hours: [10, 19], minutes: [15, 60],
   open: ["{Who} has come early to a game to see {topic}.", "{Who} has a spot right by the tunnel where the players on {topic} come out."]}
- {kind: flat, thing: banner, unit: foot, edge: ribbon, cover: felt, length: [4, 12], width: [2, 6], edge_price: [1, 2], cover_price: [1, 2],
   open: ["{Who} is making a banner for {topic}.", "{Who} hopes that the players on {topic} will spot {his} banner in the stands."]}
- {kind: flat, who: the crew (it), thing: stage, unit: yard, edge: railing, cover: carpet, length: [5, 14], width: [3, 8], edge_price: [8, 20], cover_price: [6, 15], any_shape: true, last_resort: true,
   open: ["The crew is building a stage for {topic}.", "The crew is building a stage where fans can meet the players from {topic}."]}
- {kind: flat, who: the crew (it), thing: fan zone, unit: yard, edge: fencing, cover: turf, length: [8, 40], width: [5, 24], edge_price: [5, 15], cover_price: [8, 20], any_shape: true,
   open: ["The crew is setting up a fan zone for {topic}.", "The crew is planning a fan zone where children can try the same drills as {topic}."]}
- {kind: flat, who: the painter (he), thing: team logo, unit: yard, edge: white tape, cover: paint, length: [4, 12], width: [3, 8], cover_price: [2, 6], any_shape: true,
   open: ["A painter is making a giant team logo for {topic}.", "The players on {topic} will run out across a painter's new team logo."]}
- {kind: flat, who: the coach (she), thing: drill zone, unit: yard, edge: tape, length: [6, 18], width: [3, 12], edge_price: [1, 2], any_shape: true,
   open: ["A coach is marking a drill zone where {topic} will practice {move}.", "A coach needs a drill zone where the players on {topic} can work on {move}."]}
- {kind: box, who: the gear manager (he), thing: gear trunk, unit: foot, length: [3, 6], width: [2, 3], height: [2, 4], last_resort: true,
   open: ["The gear manager packs a gear trunk for {topic}.", "The gear manager has a gear trunk that goes on every road trip with {topic}."]}
- {kind: box, who: the builder (she), thing: trophy case, unit: foot, length: [5, 16], width: [2, 3], height: [4, 8],
   open: ["A builder is making a trophy case for {topic}.", "A builder is making a trophy case where fans can learn the history of {topic}."]}
- {kind: box, who: the builder (he), thing: locker, unit: foot, length: [3, 4], width: [2, 3], height: [6, 8],
   open: ["A builder is making a locker for a new player on {topic}.", "A new star is joining {topic}, so a builder is making a locker for the player's uniform."]}
- {kind: pick, what: fan gear, options: [jersey, cap, scarf, foam finger, hoodie], purpose: to wear on game day, second: style, seconds: [home, away, throwback],
   open: ["{Who} dresses up to cheer for {topic}.", "{Who} wants everyone at the game to know that {he} cheers for {topic}."]}
- {kind: pick, what: game day snack, options: [popcorn, nachos, pretzel, hot dog, peanuts], purpose: to get at the game, second: drink, seconds: [water, lemonade, juice],
   open: ["{Who} gets hungry cheering for {topic}.", "{Who} is heading to the snack stand on a night out to watch {topic}."]}
- {kind: pick, what: highlight, options: [comeback, winning score, great defense, rookie play, team entrance], purpose: to watch again, second: replay speed, seconds: [slow motion, normal speed, fast forward],
   open: ["{Who} saves highlights of {topic}.", "{Who} is showing friends the best moments of {topic}."]}
- {kind: item, thing: ticket stub, unit: inch, each: [3, 6],
   open: ["{Who} saves a ticket stub from seeing {topic}.", "{Who} still has the ticket stub from the day {he} saw a big win by {topic}."]}
- {kind: item, thing: team scarf, unit: foot, each: [4, 6],
   open: ["{Who} wears a team scarf to cheer for {topic}.", "{Who} holds a team scarf high whenever fans sing for {topic}."]}
- {kind: item, thing: bobblehead, unit: ounce, each: [6, 14],
   open: ["{Who} has a bobblehead of a player for {topic}.", "{Who} got a bobblehead at the gate when {he} went to see {topic}."]}
- {kind: item, thing: stadium seat, unit: pound, each: [4, 9],
   open: ["{Who} takes a stadium seat to watch {topic}.", "{Who} is carrying a folding stadium seat in the colors of {topic}."]}
- {kind: item, thing: souvenir bottle, unit: cup, each: [2, 4],
   open: ["{Who} has a souvenir bottle with the logo of {topic}.", "{Who} sips from a souvenir bottle while cheering for {topic}."]}
- {kind: item, thing: team cooler, unit: gallon, each: [5, 10],
   open: ["{Who} helps fill the team cooler for {topic}.", "{Who} has won a day as a helper for {topic} and is filling the team cooler."]}
- {kind: outline, thing: jersey patch,
   open: ["{Who} draws a jersey patch in the team colors of {topic}.", "{Who} is entering a contest to design a jersey patch for {topic}."]}
- {kind: outline, thing: fan flag,
   open: ["{Who} makes a fan flag for {topic}.", "{Who} is coloring a fan flag to wave for {topic}."]}
- {kind: solid, thing: championship trophy,
   open: ["{Who} makes a model championship trophy for {topic}.", "{Who} is dreaming of a title for {topic} and making a championship trophy."]}
- {kind: solid, thing: scoreboard,
   open: ["{Who} makes a model scoreboard for {topic}.", "{Who} is designing a hanging scoreboard for a model stadium for {topic}."]}
- {kind: lines, thing: players' paths,
   open: ["{Who} draws the players' paths in a play for {topic}.", "{Who} is sketching the players' paths in a winning play by {topic}."]}
- {kind: lines, thing: walkways,
   open: ["{Who} maps the walkways that fans take to see {topic}.", "{Who} is planning the walkways of a dream stadium for {topic}."]}
- {kind: tally, who: the team channel (it), do: get _, thing: views, per: in season, each: [100000, 500000000], count: [2, 6],
   open: ["A team channel posts highlights of {topic}.", "Fans far from home keep up with {topic} on the team channel."]}
- {kind: tally, who: the fan page (it), do: get _, thing: likes, per: in season, each: [100000, 500000000], count: [2, 6],
   open: ["A fan page follows {topic}.", "A fan page lights up after every win by {topic}."]}
