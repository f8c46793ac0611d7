name: baseball
family: team-sport
also: [playing baseball, MLB, Little League]
slots:
  move: [swings, pitches, bunts, catches, throws]
  gear: [baseballs, bats, batting helmets, gloves]
without: [ankles, referee]
---
- {kind: tally, do: throw _, thing: pitches, per: in inning, each: [9, 20], count: [2, 4],
   open: ["{Who} is pitching a few innings of baseball.", "Inning after inning, {who} winds up and fires the baseball toward home plate."]}
- {kind: tally, who: the team (it), do: score _, thing: runs, per: in game, each: [2, 12], count: [2, 20],
   open: [A baseball team is on a hot streak., "Game after game, a baseball team keeps sending runners around the bases."]}
- {kind: tally, who: the slugger (he), do: hit _, thing: home runs, per: in season, each: [18, 50], count: [2, 14],
   open: [A slugger has played baseball for many seasons., "Season after season, a slugger sends baseballs flying over the fence."]}
- {kind: tally, who: the team (it), do: use up _, thing: baseballs, per: in season, each: [7000, 12000], count: [2, 8],
   open: [A big league team goes through baseballs every season., "Season after season, a big league team loses baseballs to foul balls and home runs."]}
- {kind: tally, do: take _, thing: swings, per: in week, each: [100, 400], count: [2, 12],
   open: ["{Who} hits baseballs in the batting cage.", "{Who} is working on a home run swing in the baseball batting cage."]}
- {kind: tally, who: the pitcher (he), do: throw _, thing: pitches, per: in season, each: [1200, 3200], count: [2, 12],
   open: [A pitcher has played pro baseball for many seasons., "Season after season, a baseball pitcher mixes fastballs with curveballs."]}
- {kind: stock, who: the umpire (he), thing: baseballs, get: get _, lose: give _ to fans, each: [12, 60],
   open: [An umpire works at baseball games., "An umpire keeps plenty of baseballs and lets fans have the scuffed ones."]}
- {kind: stock, thing: baseball cards, get: collect _, lose: trade away _, each: [15, 200],
   open: ["{Who} collects baseball cards.", "{Who} is hunting for the rookie cards of {his} favorite baseball players."]}
- {kind: pack, put: put _, thing: bats, into: in bat bag, each: [3, 8], count: [2, 25], price: [10, 24],
   open: ["{Who} helps clean up after baseball camp.", "When batting practice ends at baseball camp, {who} clears out the dugouts."]}
- {kind: pack, put: put _, thing: baseballs, into: in bucket, each: [20, 48], count: [2, 14], price: [3, 7],
   open: ["{Who} picks up after baseball practice.", "After batting practice, {who} hunts for baseballs all over the outfield."]}
- {kind: pack, who: the coach (she), put: put _, thing: players, into: on team, each: [9, 9], count: [2, 24],
   open: [The coach is planning games at baseball camp., The coach at baseball camp needs a player at every position.]}
- {kind: pack, who: the coach (she), put: pack _, thing: baseball caps, into: in box, each: [12, 24], count: [2, 25], price: [1, 3],
   open: [A coach is getting the baseball league ready., A coach wants every baseball player in a team cap on opening day.]}
- {kind: make, who: the groundskeeper (she), make: set up _, product: baseball field, thing: bases, each: [3, 3], count: [2, 12],
   open: [A groundskeeper is getting ready for a baseball tournament., "A groundskeeper has home plate ready on every baseball field and must add the bases."]}
- {kind: make, who: the coach (he), make: set up _, product: hitting station, thing: baseballs, each: [5, 20], count: [2, 16],
   open: [The baseball coach is getting ready for batting practice., The baseball coach is putting out tees so that everyone can work on a level swing.]}
- {kind: make, who: the worker (he), make: sew _, product: baseball, thing: stitches, each: [108, 108], count: [2, 30], price: [4, 9],
   open: [A worker sews baseballs by hand., A worker closes the cover of each baseball with red thread.]}
- {kind: make, who: the coach (she), make: set up _, product: bunting station, thing: baseballs, each: [3, 9], count: [2, 25],
   open: [A coach is teaching bunts at baseball camp., A coach wants every batter at baseball camp to lay down a soft bunt.]}
- {kind: tally, who: the crew (it), do: use _, thing: chalk, unit: pound, per: for game, each: [4, 12], count: [2, 12],
   open: [The crew gets the baseball field ready for games., "Before each baseball game, the crew marks the foul lines and batter's boxes."]}
- {kind: tally, do: spend _ catching fly balls, unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} plays center field on {his} baseball team.", "{Who} loves to chase a high baseball across the outfield."]}
- {kind: stock, who: the groundskeeper (she), thing: clay, unit: pound, get: get _, lose: use _ to fix the mound, each: [2, 12],
   open: ["A groundskeeper is fixing the pitcher's mound.", "The baseball pitchers' cleats have dug holes in the mound, and a groundskeeper is filling them."]}
- {kind: make, make: fix _, product: baseball glove, thing: leather lace, unit: yard, each: [0.5, 4], count: [2, 10],
   open: ["{Who} helps fix old baseball gloves.", "Hard catches have snapped the laces on the team's baseball gloves, so {who} is fixing them."]}
- {kind: shop, at: at the baseball shop, goods: {baseball: [2, 5], bat grip: [3, 7], bottle of glove oil: [4, 8], batting glove: [7, 14]},
   open: ["{Who} is getting ready for baseball season.", "{Who} wants to be ready when the baseball umpire calls, \"Play ball!\""]}
- {kind: shop, at: at the ballpark store, goods: {scorecard: [1, 3], pack of baseball cards: [2, 5], mini bat: [5, 10], baseball cap: [12, 19]},
   open: ["{Who} wants a souvenir from a big league baseball game.", "{Who} has come to the baseball game early to pick out a souvenir."]}
- {kind: event, doing: taking batting practice, then: playing baseball, hours: [9, 19], minutes: [30, 120],
   open: ["{Who} is at the ballpark.", "{Who} has brought {his} lucky glove to the baseball field."]}
- {kind: event, doing: fielding ground balls, then: running the bases, hours: [9, 17], minutes: [15, 70],
   open: ["{Who} is at baseball camp.", "{Who} is learning to play shortstop at baseball camp."]}
- {kind: flat, who: the coach (he), thing: bullpen, unit: yard, edge: fencing, cover: turf, length: [22, 28], width: [4, 9], edge_price: [8, 20], cover_price: [8, 15],
   open: [The baseball coach is planning a bullpen., The baseball coach wants a bullpen where his pitchers can warm up.]}
- {kind: flat, who: the coach (he), thing: sliding pit, unit: foot, edge: wood trim, cover: sand, length: [8, 16], width: [3, 8], edge_price: [1, 3], cover_price: [1, 2], any_shape: true,
   open: [The baseball coach is building a sliding pit., The baseball coach wants a sliding pit where runners can practice stealing a base.]}
- {kind: flat, who: the groundskeeper (she), thing: mound tarp, unit: yard, edge: rope, cover: vinyl, length: [5, 8], width: [3, 7], edge_price: [1, 2], cover_price: [4, 9], any_shape: true,
   open: [A groundskeeper is making a mound tarp for the baseball field., "A groundskeeper needs a mound tarp to keep the rain off the baseball pitcher's mound."]}
- {kind: box, who: the coach (she), thing: batting cage, unit: foot, length: [30, 60], width: [10, 14], height: [10, 12],
   open: [The baseball coach has a new batting cage., The baseball coach is putting a pitching machine in her new batting cage.]}
- {kind: pick, what: baseball position, options: [pitcher, catcher, shortstop, center field, left field], purpose: to try, second: glove color, seconds: [tan, black, brown],
   open: ["{Who} tries out for baseball.", "{Who} is ready to play anywhere on the baseball field."]}
- {kind: pick, what: pitch, options: [fastball, changeup, curveball, slider, knuckleball], purpose: to throw in a game, second: spot, seconds: [inside, outside, low],
   open: ["{Who} plays a baseball video game.", "{Who} is on the mound in a baseball video game."]}
- {kind: item, thing: baseball card, unit: inch, each: [3, 4],
   open: ["{Who} has a rookie baseball card.", "{Who} is sliding a Jackie Robinson baseball card into a sleeve."]}
- {kind: item, thing: bucket of baseballs, unit: pound, each: [8, 20],
   open: ["{Who} carries a bucket of baseballs to practice.", "{Who} is lugging a bucket of baseballs out to the mound for batting practice."]}
- {kind: item, thing: dugout cooler, unit: gallon, each: [3, 10],
   open: ["{Who} fills the dugout cooler for baseball.", "{Who} is filling the dugout cooler before a baseball doubleheader."]}
- {kind: outline, thing: baseball cap logo,
   open: ["{Who} draws a bat and a flying ball on a baseball cap logo.", "{Who} is designing a baseball cap logo for {his} Little League team."]}
- {kind: solid, thing: home run trophy,
   open: ["{Who} makes a home run trophy for the baseball player who clears the fence most.", "{Who} is making a home run trophy for the baseball team's best slugger."]}
- {kind: lines, thing: throwing paths,
   open: ["{Who} draws the throwing paths in a baseball play.", "{Who} is mapping the throwing paths of a baseball double play."]}
- {kind: tally, who: the baseball card company (it), do: print _, thing: cards, per: in season, each: [100000, 500000000], count: [2, 6],
   open: ["A baseball card company prints new cards.", "Collectors rip open packs from a baseball card company in search of rookies."]}
