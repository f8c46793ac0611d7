name: golf
family: solo-sport
also: [golfing, playing golf]
slots:
  move: [putts, chip shots, tee shots]
  gear: [golf balls, golf clubs]
without: [warm-up hops, balance drill, jog _, headband, marking tape, awards stage, outfit, ribbons, tickets, practice
     video, starting group]
---
- {kind: tally, do: sink _, thing: long putts, per: on day, each: [2, 9], count: [2, 12],
   open: ["{Who} practices golf on the putting green.", "{Who} studies the slope of the green before each long golf putt."]}
- {kind: tally, do: hit _, thing: range balls, per: in week, each: [100, 400], count: [2, 20],
   open: ["{Who} works on {his} golf swing.", "At the driving range, {who} tries to send each golf ball long and straight."]}
- {kind: tally, who: the diver (she), do: find _, thing: golf balls, per: in month, each: [1500, 9000], count: [2, 12],
   open: [A diver searches the ponds on golf courses., So many golf shots land in the water that a diver is paid to fetch them.]}
- {kind: stock, thing: tees, get: buy _, lose: lose _, each: [10, 50],
   open: ["{Who} plays golf all summer.", "{Who} tees up a golf ball whenever {he} gets the chance."]}
- {kind: stock, who: the range manager (he), thing: golf balls, get: buy _, lose: sell _, each: [800, 6000],
   open: [A range manager runs a busy golf driving range., A range manager needs plenty of golf balls for a busy driving range.]}
- {kind: pack, put: put _, thing: golf clubs, into: in golf bag, each: [4, 9], count: [2, 25], price: [25, 45],
   open: ["{Who} helps out at golf camp.", "{Who} is sorting drivers, irons, and putters at golf camp."]}
- {kind: pack, put: put _, thing: golf balls, into: in range basket, each: [25, 60], count: [2, 24], price: [3, 8],
   open: ["{Who} helps at the golf driving range.", "{Who} gets baskets ready for golfers at the driving range."]}
- {kind: pack, who: the coach (she), put: put _, thing: golfers, into: in group, each: [3, 4], count: [2, 26],
   open: [A coach is planning a golf tournament., A coach is deciding who will tee off together in the golf tournament.]}
- {kind: make, who: the club maker (he), make: build _, product: set of irons, thing: club heads, each: [5, 8], count: [2, 25],
   open: [A club maker builds golf clubs., A club maker fits shiny steel heads to the shafts of golf clubs.]}
- {kind: make, make: make _, product: tee pack, thing: wooden tees, each: [4, 9], count: [2, 25], price: [1, 3],
   open: ["{Who} sells tees by the golf course.", "{Who} paints tees in bright colors, so golfers can find them in the grass."]}
- {kind: make, who: the coach (she), make: set up _, product: putting drill, thing: tees, each: [4, 9], count: [2, 25],
   open: [The golf coach is setting up putting drills., The golf coach makes little gates out of tees for putts to roll through.]}
- {kind: tally, do: walk _, unit: mile, per: in round, each: [1.5, 5], count: [2, 10],
   open: ["{Who} walks in every round of golf.", "{Who} carries {his} clubs from tee to green in each round of golf."]}
- {kind: tally, do: practice for _, unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} is working on chip shots in golf.", "{Who} wants to pop the golf ball onto the green, close to the flag."]}
- {kind: stock, who: the greenkeeper (she), thing: grass seed, unit: pound, get: buy _, lose: use _ on bare spots, each: [0.5, 12],
   open: ["A greenkeeper patches the tee boxes on a golf course.", "A greenkeeper is mending the little holes that golf clubs have left in the grass."]}
- {kind: pack, who: the greenkeeper (he), put: pour _, thing: divot sand, unit: cup, into: in bottle, each: [2, 5], count: [2, 12],
   open: [A greenkeeper fills sand bottles for the golf carts., A greenkeeper gives golfers bottles of sand to fill their divots.]}
- {kind: shop, at: at the pro shop, goods: {ball marker: [0.5, 2], golf ball: [1, 4], divot tool: [2, 5], golf glove: [8, 16]},
   open: ["{Who} needs gear for a round of golf.", "{Who} has a few minutes to shop before {his} tee time at the golf course."]}
- {kind: shop, at: at the driving range, goods: {bag of tees: [2, 4], foam golf ball: [0.5, 1.5], basket of range balls: [5, 10], putter cover: [8, 15]},
   open: ["{Who} needs a few things to practice {his} golf swing.", "{Who} needs a few things before trying out {his} new golf driver."]}
- {kind: event, doing: hitting drives, then: practicing putts, hours: [8, 18], minutes: [20, 70],
   open: ["{Who} has a golf lesson today.", "{Who} is working on every part of {his} golf game."]}
- {kind: event, doing: playing the front holes, then: playing the back holes, hours: [7, 18], minutes: [90, 145],
   open: ["{Who} is playing a round of golf.", "The flags are up and the greens are mowed for {who}'s round of golf."]}
- {kind: flat, thing: putting green, unit: foot, edge: edging, cover: turf, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [1, 3], cover_price: [2, 4],
   open: ["{Who} is making a putting green for golf.", "{Who} wants a putting green in the yard, so {he} can practice golf every day."]}
- {kind: flat, who: the greenkeeper (she), thing: sand trap, unit: yard, edge: edging, cover: sand, length: [4, 12], width: [3, 8], any_shape: true,
   open: [A greenkeeper is adding a sand trap to the golf course., A greenkeeper is digging a sand trap to make a golf hole trickier.]}
- {kind: flat, who: the greenkeeper (he), thing: tee box, unit: foot, edge: rope, cover: sod, length: [20, 45], width: [13, 19], cover_price: [1, 2],
   open: [A greenkeeper is building a tee box for golf., A greenkeeper is making a smooth tee box where golfers will start the hole.]}
- {kind: box, thing: hitting cage, unit: foot, length: [8, 14], width: [7, 10], height: [7, 10],
   open: ["{Who} hits golf balls in a hitting cage.", "{Who} can take full golf swings inside a hitting cage made of nets."]}
- {kind: pick, what: golf club, options: [driver, putter, wedge, wood, iron], purpose: to practice with, second: ball color, seconds: [white, yellow, orange],
   open: ["{Who} heads to golf practice.", "{Who} is looking through {his} golf bag before a lesson."]}
- {kind: pick, what: mini golf obstacle, options: [windmill, loop, tunnel, bridge, castle], purpose: to build, second: turf color, seconds: [green, blue, purple],
   open: ["{Who} designs a mini golf hole.", "{Who} is turning the backyard into a mini golf course."]}
- {kind: item, thing: golf tee, unit: inch, each: [2, 4],
   open: ["{Who} picks out a golf tee.", "{Who} is about to push a golf tee into the grass for a big drive."]}
- {kind: item, thing: golf bag, unit: pound, each: [8, 20],
   open: ["{Who} carries a golf bag.", "{Who} is shouldering {his} golf bag for the walk to the next hole."]}
- {kind: item, thing: ball washer, unit: cup, each: [4, 8],
   open: ["{Who} fills the ball washer on the golf course.", "{Who} is helping to fill the ball washer beside a golf tee."]}
- {kind: outline, thing: putting green,
   open: ["{Who} designs a putting green where golfers can practice short putts.", "{Who} is coloring a plan of a putting green for a mini golf hole."]}
- {kind: solid, thing: tee marker,
   open: ["{Who} makes a tee marker for a golf course.", "{Who} is making a tee marker to show junior golfers where to start."]}
- {kind: lines, thing: putt paths,
   open: ["{Who} draws putt paths for a mini golf hole.", "{Who} is sketching straight putt paths to plan a golf bank shot."]}
- {kind: tally, who: the golf company (it), do: make _, thing: golf balls, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A golf company makes dimpled balls.", "Golfers all over the world tee up balls from a golf company."]}
