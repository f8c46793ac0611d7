label: sports team
topic: name
members: [the Lakers, the Warriors, the Celtics, the Bulls, the Knicks, the Chiefs, the Cowboys, the Eagles, the
  Commanders, the Steelers, the Ravens, the Packers, the Patriots, the Bills, the Yankees, the Dodgers, the Red Sox, the
  Nationals, the Cubs, the Braves, the Orioles, the Capitals, the Bruins, Real Madrid, FC Barcelona, Manchester United,
  Manchester City, Inter Miami, Liverpool, the Hokies, the Indiana Fever]
slots:
  sport: {label: "The sport that this team plays, in small letters", type: name}
  move: {label: "Plays that players practice in that sport, as plural nouns like passes or catches", type: things}
examples:
  - {typed: lakers, topic: the Lakers, sport: [basketball], move: [layups, free throws, passes]}
  - {typed: the yankies, topic: the Yankees, sport: [baseball], move: [pitches, catches, bunts]}
  - {typed: I like real madrid, topic: Real Madrid, sport: [soccer], move: [passes, corner kicks]}
  - {typed: watching the KC Chiefs, topic: the Chiefs, sport: [football], move: [passes, catches, punts]}
scenes:
  - {kind: tally, do: "watch _", thing: games, per: in season, each: [3, 12], count: [2, 8],
     open: ["Every season, {who} cheers for {topic}.", "Season after season, {who} puts on {his} lucky shirt to watch {topic} play."]}
  - {kind: tally, do: "get _", thing: autographs, per: at game, each: [2, 9], count: [2, 8],
     open: ["{Who} goes to games to meet players from {topic}.", "{Who} arrives early at games, hoping to meet the players from {topic}."]}
  - {kind: tally, do: "practice _", thing: "{move}", per: on day, each: [10, 80], count: [2, 30],
     open: ["{Who} dreams of playing for {topic}.", "{Who} works on {his} {sport} skills after school, because {he} hopes to play for {topic} someday."]}
  - {kind: tally, do: "try _", thing: "{move}", per: at practice, each: [4, 30], count: [2, 20],
     open: ["At {sport} practice, {who} pretends to play for {topic}.", "At every {sport} practice, {who} copies the moves of {his} favorite player on {topic}."]}
  - {kind: tally, who: the helper (he), do: "toss out _", thing: T-shirts, per: at game, each: [10, 80], count: [2, 16],
     open: ["A helper fires up the crowd at games for {topic}.", "At home games for {topic}, a helper runs out to throw prizes into the stands."]}
  - {kind: tally, who: the photographer (she), do: "take _", thing: photos, per: at game, each: [150, 900], count: [2, 16],
     open: ["A photographer goes to games to see {topic} play.", "A photographer follows {topic} from game to game to catch every big play."]}
  - {kind: tally, who: the snack stand (it), do: "sell _", thing: pretzels, per: at game, each: [80, 700], count: [2, 16],
     open: ["A snack stand is busy at games for {topic}.", "Hungry fans of {topic} line up at the same snack stand at every home game."]}
  - {kind: tally, who: the ticket office (it), do: "sell _", thing: tickets, per: for game, each: [9000, 18000], count: [2, 8],
     open: ["The ticket office for {topic} is busy before every game.", "Everyone wants to see {topic} play, so the ticket office is busy before every home game."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: on day, each: [3000, 300000], count: [2, 7],
     open: ["A video shows a big win by {topic}.", "Fans can't stop watching a video of a last-minute win by {topic}."]}
  - {kind: tally, who: the team store (it), do: "sell _", thing: jerseys, per: in month, each: [1000, 12000], count: [2, 12],
     open: ["Fans of {topic} love the team store.", "Fans go to the team store so that they can dress like their favorite players on {topic}."]}
  - {kind: stock, thing: player cards, get: "collect _", lose: "trade away _", each: [12, 120],
     open: ["{Who} collects cards of the players on {topic}.", "{Who} hopes to find a card for everyone who has ever played for {topic}."]}
  - {kind: stock, who: the gear manager (he), thing: towels, get: "wash _", lose: "hand out _", each: [20, 120],
     open: ["The gear manager works for {topic}.", "The gear manager is getting the locker room ready for {topic}."]}
  - {kind: stock, who: the coach (she), thing: camp jerseys, get: "order _", lose: "hand out _", each: [25, 200],
     open: ["A coach runs a kids' camp for {topic}.", "Young fans of {topic} are arriving at a coach's summer training camp."]}
  - {kind: stock, who: the coach (he), thing: name tags, get: "print _", lose: "hand out _", each: [20, 150],
     open: ["A coach runs a summer {sport} camp for fans of {topic}.", "A coach is checking in children who have come to learn {sport} from {topic}."]}
  - {kind: stock, who: the crew (it), thing: rally towels, get: "unpack _", lose: "give _ to fans", each: [1000, 6000],
     open: ["The crew works at home games for {topic}.", "The crew wants the stands full of team colors when the fans come to cheer for {topic}."]}
  - {kind: pack, who: the gear manager (she), put: "pack _", thing: jerseys, into: in bag, each: [4, 9], count: [3, 25], price: [9, 20],
     open: ["The gear manager is packing for {topic}.", "A long road trip is coming up for {topic}, and the gear manager has lots to pack."]}
  - {kind: pack, who: the trainer (he), put: "put _", thing: water bottles, into: in carrier, each: [4, 10], count: [3, 25], price: [5, 12],
     open: ["The trainer takes care of the players on {topic}.", "Training camp has begun for {topic}, and the trainer is getting the drinks ready."]}
  - {kind: pack, who: the club leader (she), put: "seat _", thing: fans, into: in van, each: [5, 9], count: [2, 28],
     open: ["A club leader is taking fans to see {topic}.", "The leader of a fan club is planning a road trip to watch {topic} in an away game."]}
  - {kind: pack, put: "put _", thing: player cards, into: on page, each: [4, 9], count: [3, 36],
     open: ["{Who} has an album all about {topic}.", "{Who} is filling an album with the past and present stars of {topic}."]}
  - {kind: pack, who: the usher (he), put: "seat _", thing: fans, into: in row, each: [14, 32], count: [4, 60],
     open: ["An usher is helping fans of {topic}.", "The players from {topic} are warming up, and an usher is helping the crowd find seats."]}
  - {kind: pack, who: the worker (she), put: "pack _", thing: team caps, into: in box, each: [12, 48], count: [4, 80], price: [1, 3],
     open: ["A worker is packing caps for fans of {topic}.", "It will soon be cap night for {topic}, and a worker is getting the gifts ready."]}
  - {kind: pack, who: the coach (he), put: "put _", thing: children, into: in practice group, each: [3, 9], count: [3, 26],
     open: ["A coach leads a day of {sport} for young fans of {topic}.", "Young fans have come to practice {sport} at the home of {topic}, and a coach is in charge."]}
  - {kind: make, make: "make _", product: fan sign, thing: photos, each: [3, 8], count: [3, 25], price: [2, 5],
     open: ["{Who} makes signs with pictures of {topic}.", "{Who} is making signs that show {his} favorite players on {topic}."]}
  - {kind: make, who: the coach (she), make: "set up _", product: drill, thing: cones, each: [3, 10], count: [2, 25],
     open: ["A coach is planning a practice for {topic}.", "A coach is out early, getting a day of training ready for {topic}."]}
  - {kind: make, make: "make _", product: pennant, thing: felt stars, each: [3, 9], count: [3, 30], price: [2, 6],
     open: ["{Who} makes pennants for fans of {topic}.", "{Who} is making pennants so that the whole block can cheer for {topic}."]}
  - {kind: make, make: "make _", product: necklace, thing: beads, each: [30, 90], count: [3, 30], price: [2, 5],
     open: ["{Who} makes necklaces in the colors of {topic}.", "{Who} is making game-day necklaces for friends who root for {topic}."]}
  - {kind: tally, who: the trainer (she), do: "jog _", unit: mile, per: on day, each: [1, 5], count: [2, 12],
     open: ["A trainer works out with {topic}.", "A trainer leads the warm-up runs at training camp for {topic}."]}
  - {kind: tally, who: the trainer (he), do: "mix _", thing: sports drink, unit: gallon, per: for game, each: [4, 12], count: [2, 12],
     open: ["The trainer gets drinks ready for {topic} before games.", "The trainer fills the coolers before every game for {topic}."]}
  - {kind: tally, who: the popcorn stand (it), do: "pop _", thing: popcorn, unit: pound, per: in hour, each: [3, 12], count: [2, 4],
     open: ["A popcorn stand serves fans of {topic}.", "Hour after hour, fans of {topic} follow their noses to the popcorn stand."]}
  - {kind: stock, who: the trainer (she), thing: sports tape, unit: yard, get: "get _", lose: "use _", each: [2, 12],
     open: ["The trainer tapes ankles for the players on {topic}.", "Before games and practices, the trainer wraps ankles and wrists for {topic}."]}
  - {kind: stock, who: the trainer (he), thing: ice, unit: pound, get: "get _", lose: "use _", each: [2, 12],
     open: ["The trainer makes ice packs for {topic}.", "After hard games for {topic}, the trainer makes ice packs for tired legs."]}
  - {kind: pack, put: "pour _", thing: punch, unit: liter, into: in pitcher, each: [1, 3], count: [2, 8],
     open: ["{Who} is having a party to watch {topic} play.", "Friends are coming over to watch {topic} in the playoffs, and {who} is getting ready."]}
  - {kind: make, make: "make _", product: team flag, thing: fabric, unit: yard, each: [0.25, 2], count: [2, 12], price: [4, 10],
     open: ["{Who} makes flags to wave for {topic}.", "{Who} is sewing flags in the colors of {topic} for the big game."]}
  - {kind: shop, at: at the snack stand, goods: {bottle of water: [2.5, 5], bag of peanuts: [3, 6], pretzel: [3.5, 7], hot dog: [4, 8]},
     open: ["{Who} is watching {topic} play.", "{Who} has been cheering so hard for {topic} that {he} needs a snack."]}
  - {kind: shop, at: at the team store, goods: {team pencil: [1, 3], player card: [1.5, 4], pennant: [5, 10], foam finger: [7, 15]},
     open: ["{Who} is at a game to see {topic}.", "{Who} wants something to take home from {his} trip to see {topic}."]}
  - {kind: event, doing: "watching {topic} play", then: acting out the best plays, hours: [12, 20], minutes: [90, 190],
     open: ["{Who} is a big fan of {topic}.", "It is game day for {topic}, and {who} has been waiting all week."]}
  - {kind: event, doing: riding to the game, then: "watching {topic} warm up", hours: [10, 19], minutes: [20, 90],
     open: ["{Who} has tickets to see {topic}.", "{Who} is finally going to see {topic} play in person."]}
  - {kind: event, who: the coach (he), doing: watching game videos, then: leading practice, hours: [7, 18], minutes: [45, 180],
     open: ["A coach is getting {topic} ready for a game.", "A coach is working out a game plan for {topic}."]}
  - {kind: event, doing: "playing {sport} with friends", then: "watching highlights of {topic}", hours: [9, 19], minutes: [25, 120],
     open: ["{Who} loves {sport} and {topic}.", "Whenever {who} plays {sport}, {he} pretends to be a star on {topic}."]}
  - {kind: flat, thing: banner, unit: foot, edge: ribbon, cover: felt, length: [4, 12], width: [2, 6], edge_price: [1, 2], cover_price: [1, 2],
     open: ["{Who} is making a banner for {topic}.", "{Who} hopes that the players on {topic} will spot {his} banner in the stands."]}
  - {kind: flat, who: the crew (it), thing: stage, unit: yard, edge: railing, cover: carpet, length: [5, 14], width: [3, 8], edge_price: [8, 20], cover_price: [6, 15], any_shape: true,
     open: ["The crew is building a stage for {topic}.", "The crew is building a stage where fans can meet the players from {topic}."]}
  - {kind: flat, who: the crew (it), thing: fan zone, unit: yard, edge: fencing, cover: turf, length: [8, 40], width: [5, 24], edge_price: [5, 15], cover_price: [8, 20], any_shape: true,
     open: ["The crew is setting up a fan zone for {topic}.", "The crew is planning a fan zone where children can try the same drills as {topic}."]}
  - {kind: box, who: the gear manager (he), thing: gear trunk, unit: foot, length: [3, 6], width: [2, 3], height: [2, 4],
     open: ["The gear manager packs a gear trunk for {topic}.", "The gear manager has a gear trunk that goes on every road trip with {topic}."]}
  - {kind: box, who: the builder (she), thing: trophy case, unit: foot, length: [5, 16], width: [2, 3], height: [4, 8],
     open: ["A builder is making a trophy case for {topic}.", "A builder is making a trophy case where fans can learn the history of {topic}."]}
