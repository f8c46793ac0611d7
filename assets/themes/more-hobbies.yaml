- name: lacrosse
  family: team-sport
  also: [lax, playing lacrosse]
  slots: {move: [passes, scoops, catches, shots on goal], gear: [lacrosse balls, lacrosse sticks]}
  without: [ankles, fist bumps, water bottles, team flags, felt stars, "jog _", "drink _", locker]
  scenes:
    - {kind: tally, do: "score _", thing: goals, per: in game, each: [2, 9], count: [2, 12],
       open: ["{Who} plays attack in {his} lacrosse games.", "In {his} lacrosse games, {who} cradles the ball past the defenders and shoots."]}
    - {kind: tally, do: "catch _", thing: wall ball passes, per: on day, each: [100, 350], count: [2, 20],
       open: ["{Who} plays wall ball with {his} lacrosse stick.", "To sharpen {his} stick skills for lacrosse, {who} throws against a brick wall."]}
    - {kind: tally, who: the midfielder (she), do: "do _", thing: ground ball pickups, per: in season, each: [1000, 4000], count: [2, 8],
       open: ["A lacrosse midfielder drills ground balls all season.", "Season after season, a lacrosse midfielder practices getting low for loose balls."]}
    - {kind: stock, who: the coach (he), thing: lacrosse balls, get: "buy _", lose: "give _ to teams", each: [20, 150],
       open: ["A coach runs the town's lacrosse league.", "Face-off is a week away, and a coach is getting the lacrosse league ready."]}
    - {kind: stock, who: the factory (it), thing: lacrosse balls, get: "mold _", lose: "ship _ to teams", each: [1000, 9000],
       open: ["A factory makes rubber balls for lacrosse.", "A factory tests its lacrosse balls to be sure that they bounce just right."]}
    - {kind: stock, who: the shop owner (she), thing: stick heads, get: "order _", lose: "sell _", each: [12, 90],
       open: ["A shop owner sells parts for lacrosse sticks.", "A shop owner helps lacrosse players pick new heads for their sticks."]}
    - {kind: pack, put: "put _", thing: lacrosse sticks, into: in stick bag, each: [4, 9], count: [2, 25], price: [5, 12],
       open: ["{Who} helps clean up at lacrosse camp.", "After cradling drills at lacrosse camp, {who} gathers the sticks."]}
    - {kind: pack, put: "put _", thing: lacrosse balls, into: in bucket, each: [20, 48], count: [2, 22], price: [3, 7],
       open: ["{Who} hunts for balls behind the lacrosse goals.", "Shooting practice at lacrosse camp is over, and {who} is scooping up the missed shots."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: players, into: in passing line, each: [3, 8], count: [2, 25],
       open: ["The coach is running a big lacrosse camp.", "The coach wants everyone at lacrosse camp to catch and cradle on the run."]}
    - {kind: make, who: the stringer (he), make: "string _", product: stick head, thing: laces, each: [3, 7], count: [2, 26], price: [20, 35],
       open: ["A stringer weaves pockets for lacrosse sticks.", "A stringer gives each lacrosse stick a pocket that holds the ball just right."]}
    - {kind: make, who: the coach (she), make: "set up _", product: dodging course, thing: cones, each: [4, 9], count: [2, 25],
       open: ["The coach is teaching dodges at lacrosse camp.", "The coach wants the kids at lacrosse camp to try roll dodges and split dodges."]}
    - {kind: tally, do: "spend _ playing wall ball", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
       open: ["{Who} wants quick hands for lacrosse.", "{Who} is learning to catch left-handed with {his} lacrosse stick."]}
    - {kind: stock, thing: grip tape, unit: yard, get: "buy _", lose: "wrap _ around stick shafts", each: [0.5, 6],
       open: ["{Who} tapes sticks for {his} lacrosse team.", "{Who} makes sure that no lacrosse stick slips out of a teammate's gloves."]}
    - {kind: make, who: the stringer (she), make: "tie _", product: pocket, thing: sidewall string, unit: yard, each: [1, 3], count: [2, 12],
       open: ["A stringer is fixing lacrosse sticks.", "The pockets of some lacrosse sticks have worn out, so a stringer is tying new ones."]}
    - {kind: make, who: the coach (he), make: "paint _", product: goal crease, thing: field paint, unit: quart, each: [0.5, 2], count: [2, 10],
       open: ["The lacrosse coach is painting goal creases.", "The lacrosse coach is painting a round crease around every goal."]}
    - {kind: shop, at: at the lacrosse shop, goods: {end cap: [1.5, 4], shooting string: [2, 4], lacrosse ball: [2, 4], piece of pocket mesh: [8, 18]},
       open: ["{Who} is fixing up {his} lacrosse stick.", "{Who} wants {his} lacrosse stick ready for the opening face-off."]}
    - {kind: shop, at: at the lacrosse tournament, goods: {roll of stick tape: [2, 4], mouth guard: [3, 9], practice ball: [1.5, 4], mini lacrosse stick: [10, 19]},
       open: ["{Who} is playing in a lacrosse tournament.", "{Who} has a break before {his} next lacrosse face-off."]}
    - {kind: event, doing: practicing face-offs, then: playing a lacrosse game, hours: [8, 18], minutes: [25, 75],
       open: ["{Who} is at the lacrosse field.", "{Who} has {his} stick and gloves ready for a day of lacrosse."]}
    - {kind: event, doing: "restringing {his} stick", then: playing wall ball, hours: [9, 18], minutes: [30, 130],
       open: ["{Who}'s lacrosse stick needs a new pocket.", "The ball keeps slipping out of {who}'s lacrosse stick."]}
    - {kind: flat, thing: wall ball target, unit: foot, edge: tape, length: [3, 8], width: [3, 5], any_shape: true, edge_price: [1, 2],
       open: ["{Who} is marking a wall ball target for lacrosse.", "{Who} wants a wall ball target to aim {his} lacrosse passes at."]}
    - {kind: flat, who: the coach (he), thing: worn patch, unit: foot, edge: string, cover: sod, length: [4, 12], width: [3, 8], any_shape: true, cover_price: [1, 2],
       open: ["The lacrosse coach sees a worn patch in the goal crease.", "The goalie's cleats have left a worn patch for the lacrosse coach to fix."]}
    - {kind: flat, who: the coach (she), thing: backstop, unit: foot, edge: rope, cover: netting, length: [14, 30], width: [8, 12], cover_price: [1, 2],
       open: ["The coach is hanging a backstop behind the lacrosse goal.", "Missed shots keep rolling away, so the lacrosse coach is making a backstop."]}
    - {kind: box, who: the coach (he), thing: stick chest, unit: foot, length: [6, 8], width: [2, 4], height: [2, 3],
       open: ["The lacrosse coach has a stick chest.", "The lacrosse coach has a stick chest that fits even the defenders' long poles."]}
- name: golf
  family: solo-sport
  also: [golfing, playing golf]
  slots: {move: [putts, chip shots, tee shots], gear: [golf balls, golf clubs]}
  without: [warm-up hops, balance drill, "jog _", headband, marking tape, awards stage, outfit, ribbons, tickets, practice video, starting group]
  scenes:
    - {kind: tally, do: "sink _", thing: long putts, per: on day, each: [2, 9], count: [2, 12],
       open: ["{Who} practices golf on the putting green.", "{Who} studies the slope of the green before each long golf putt."]}
    - {kind: tally, do: "hit _", thing: range balls, per: in week, each: [100, 400], count: [2, 20],
       open: ["{Who} works on {his} golf swing.", "At the driving range, {who} tries to send each golf ball long and straight."]}
    - {kind: tally, who: the diver (she), do: "find _", thing: golf balls, per: in month, each: [1500, 9000], count: [2, 12],
       open: ["A diver searches the ponds on golf courses.", "So many golf shots land in the water that a diver is paid to fetch them."]}
    - {kind: stock, thing: tees, get: "buy _", lose: "break _", each: [10, 50],
       open: ["{Who} plays golf all summer.", "{Who} tees up a golf ball whenever {he} gets the chance."]}
    - {kind: stock, who: the range manager (he), thing: golf balls, get: "collect _", lose: "hand out _", each: [800, 6000],
       open: ["A range manager runs a busy golf driving range.", "A range manager drives a caged cart to scoop up golf balls."]}
    - {kind: pack, put: "put _", thing: golf clubs, into: in golf bag, each: [4, 9], count: [2, 25], price: [25, 45],
       open: ["{Who} helps out at golf camp.", "{Who} is sorting drivers, irons, and putters at golf camp."]}
    - {kind: pack, put: "put _", thing: golf balls, into: in range basket, each: [25, 60], count: [2, 24], price: [3, 8],
       open: ["{Who} helps at the golf driving range.", "{Who} gets baskets ready for golfers at the driving range."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: golfers, into: in group, each: [3, 4], count: [2, 26],
       open: ["A coach is planning a golf tournament.", "A coach is deciding who will tee off together in the golf tournament."]}
    - {kind: make, who: the club maker (he), make: "build _", product: set of irons, thing: club heads, each: [5, 8], count: [2, 25],
       open: ["A club maker builds golf clubs.", "A club maker fits shiny steel heads to the shafts of golf clubs."]}
    - {kind: make, make: "make _", product: tee pack, thing: wooden tees, each: [4, 9], count: [2, 25], price: [1, 3],
       open: ["{Who} sells tees by the golf course.", "{Who} paints tees in bright colors, so golfers can find them in the grass."]}
    - {kind: make, who: the coach (she), make: "set up _", product: putting drill, thing: tees, each: [4, 9], count: [2, 25],
       open: ["The golf coach is setting up putting drills.", "The golf coach makes little gates out of tees for putts to roll through."]}
    - {kind: tally, do: "walk _", unit: mile, per: in round, each: [1.5, 5], count: [2, 10],
       open: ["{Who} walks in every round of golf.", "{Who} carries {his} clubs from tee to green in each round of golf."]}
    - {kind: tally, do: "spend _ chipping", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["{Who} is working on chip shots in golf.", "{Who} wants to pop the golf ball onto the green, close to the flag."]}
    - {kind: stock, who: the greenkeeper (she), thing: grass seed, unit: pound, get: "buy _", lose: "spread _ on the fairways", each: [0.5, 12],
       open: ["A greenkeeper cares for a golf course.", "A greenkeeper is mending the divots that golf clubs have left."]}
    - {kind: pack, who: the greenkeeper (he), put: "pour _", thing: divot sand, unit: cup, into: in bottle, each: [2, 5], count: [2, 12],
       open: ["A greenkeeper fills sand bottles for the golf carts.", "A greenkeeper gives golfers bottles of sand to fill their divots."]}
    - {kind: shop, at: at the pro shop, goods: {ball marker: [0.5, 2], golf ball: [1, 4], divot tool: [2, 5], golf glove: [8, 16]},
       open: ["{Who} is about to play a round of golf.", "{Who} has a few minutes before {his} tee time at the golf course."]}
    - {kind: shop, at: at the driving range, goods: {bag of tees: [2, 4], foam golf ball: [0.5, 1.5], basket of range balls: [5, 10], putter cover: [8, 15]},
       open: ["{Who} wants to practice {his} golf swing.", "{Who} can't wait to try out {his} new golf driver."]}
    - {kind: event, doing: hitting drives, then: practicing putts, hours: [8, 18], minutes: [20, 70],
       open: ["{Who} has a golf lesson today.", "{Who} is working on every part of {his} golf game."]}
    - {kind: event, doing: playing the front holes, then: playing the back holes, hours: [7, 18], minutes: [90, 145],
       open: ["{Who} is playing a round of golf.", "The flags are up and the greens are mowed for {who}'s round of golf."]}
    - {kind: flat, thing: putting green, unit: foot, edge: edging, cover: turf, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [1, 3], cover_price: [2, 4],
       open: ["{Who} is making a putting green for golf.", "{Who} wants a putting green in the yard, so {he} can practice golf every day."]}
    - {kind: flat, who: the greenkeeper (she), thing: sand trap, unit: yard, edge: edging, cover: sand, length: [4, 12], width: [3, 8], any_shape: true,
       open: ["A greenkeeper is adding a sand trap to the golf course.", "A greenkeeper is digging a sand trap to make a golf hole trickier."]}
    - {kind: flat, who: the greenkeeper (he), thing: tee box, unit: foot, edge: rope, cover: sod, length: [20, 45], width: [13, 19], cover_price: [1, 2],
       open: ["A greenkeeper is building a tee box for golf.", "A greenkeeper is making a smooth tee box where golfers will start the hole."]}
    - {kind: box, thing: hitting cage, unit: foot, length: [8, 14], width: [7, 10], height: [7, 10],
       open: ["{Who} hits golf balls in a hitting cage.", "{Who} can take full golf swings inside a hitting cage made of nets."]}
- name: bowling
  family: solo-sport
  also: [going bowling]
  slots: {move: [rolls, spare shots], gear: [bowling pins, pairs of bowling shoes]}
  without: [warm-up hops, balance drill, "jog _", headband, marking tape, awards stage, outfit, ribbons, day passes, practice video, warm-up area, gear shed, gear bag, practice zone]
  scenes:
    - {kind: tally, do: "roll _", thing: strikes, per: in week, each: [2, 12], count: [2, 12],
       open: ["{Who} is in a weekly bowling league.", "At the bowling alley, {who} loves to see every pin crash down at once."]}
    - {kind: tally, who: the league (it), do: "knock down _", thing: pins, per: in week, each: [4000, 15000], count: [2, 12],
       open: ["A bowling league meets every week.", "Week after week, a bowling league fills the alley with the crash of pins."]}
    - {kind: tally, do: "score _", thing: points, per: in game, each: [70, 180], count: [2, 12],
       open: ["{Who} is playing some games at the bowling alley.", "Strikes and spares are lighting up the scoreboard in {who}'s bowling games."]}
    - {kind: tally, who: the pinsetter (it), do: "set up _", thing: pins, per: on day, each: [1500, 6000], count: [2, 14],
       open: ["A pinsetter stands up the pins at a bowling alley.", "At the end of a busy bowling lane, a pinsetter sweeps up pins and resets them."]}
    - {kind: stock, who: the manager (she), thing: bowling pins, get: "order _", lose: "give away _", each: [20, 200],
       open: ["A manager is replacing old pins at her bowling alley.", "Years of strikes have dented the pins at a manager's bowling alley."]}
    - {kind: stock, who: the clerk (he), thing: pairs of bowling shoes, get: "get back _", lose: "rent out _", each: [10, 60],
       open: ["A clerk runs the shoe counter at the bowling alley.", "A clerk makes sure that nobody goes bowling in street shoes."]}
    - {kind: pack, put: "put _", thing: bowling balls, into: on rack, each: [4, 9], count: [2, 25], price: [30, 60],
       open: ["{Who} helps tidy up the bowling alley.", "The lanes are closing, and {who} is clearing the ball returns at the bowling alley."]}
    - {kind: pack, who: the manager (he), put: "put _", thing: bowlers, into: on lane, each: [3, 6], count: [2, 26],
       open: ["A manager is planning league night at the bowling alley.", "It is league night, and a manager is giving out lanes at the bowling alley."]}
    - {kind: pack, who: the mechanic (she), put: "pack _", thing: bowling pins, into: in crate, each: [14, 30], count: [2, 22], price: [4, 9],
       open: ["A mechanic stores spare pins at the bowling alley.", "Behind the bowling lanes, a mechanic is packing up the spare pins."]}
    - {kind: make, who: the teacher (she), make: "set up _", product: bowling lane, thing: pins, each: [10, 10], count: [2, 20],
       open: ["A teacher is turning the gym into a bowling alley.", "A teacher is standing pins in triangles for a day of bowling."]}
    - {kind: make, make: "make _", product: mini bowling set, thing: wooden pins, each: [6, 10], count: [2, 25], price: [4, 9],
       open: ["{Who} makes tabletop bowling games.", "{Who} paints red stripes on tiny pins for tabletop bowling."]}
    - {kind: tally, do: "spend _ practicing spares", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["{Who} wants a higher bowling score.", "{Who} is learning to knock down the tricky corner pins in bowling."]}
    - {kind: tally, who: the lane machine (it), do: "spread _", thing: lane oil, unit: cup, per: on day, each: [1, 5], count: [2, 10],
       open: ["A lane machine oils the bowling lanes.", "A lane machine glides along the bowling lanes so that the balls will slide."]}
    - {kind: stock, who: the mechanic (he), thing: lane cleaner, unit: gallon, get: "buy _", lose: "use _ on the lanes", each: [0.5, 6],
       open: ["A mechanic keeps the bowling lanes shiny.", "A mechanic wipes the ball tracks off the bowling lanes every night."]}
    - {kind: make, who: the worker (she), make: "carve _", product: bowling pin, thing: maple wood, unit: pound, each: [3, 4], count: [2, 12],
       open: ["A worker makes bowling pins.", "A worker shapes hard maple wood into bowling pins."]}
    - {kind: shop, at: at the pro shop, goods: {finger grip: [1.5, 4], pack of thumb tape: [3, 7], ball towel: [4, 9], bottle of ball polish: [7, 14]},
       open: ["{Who} just got {his} own bowling ball.", "{Who} wants {his} new bowling ball to roll just right."]}
    - {kind: shop, at: at the bowling alley, goods: {pair of bowling socks: [2, 4], old bowling pin: [3, 8], ball towel: [4, 8], bowling shirt: [12, 19]},
       open: ["{Who} is going bowling today.", "{Who} can hear the pins crashing as {he} walks into the bowling alley."]}
    - {kind: event, doing: practicing spares, then: "bowling with {his} team", hours: [10, 19], minutes: [25, 130],
       open: ["{Who} has bowling league today.", "{Who} has laced up {his} bowling shoes and found {his} lane."]}
    - {kind: event, who: the mechanic (she), doing: oiling the lanes, then: fixing the pinsetters, hours: [7, 15], minutes: [30, 150],
       open: ["A mechanic is getting the bowling alley ready.", "A mechanic wants every bowling lane ready for tonight's tournament."]}
    - {kind: flat, thing: bowling lane, unit: foot, edge: foam, cover: smooth cardboard, length: [13, 24], width: [3, 4], edge_price: [1, 2],
       open: ["{Who} is making a bowling lane at home.", "{Who} is building a bowling lane in the basement, with bumpers and all."]}
    - {kind: flat, thing: pin deck, unit: foot, edge: tape, cover: shiny paper, length: [3, 6], width: [3, 4], any_shape: true,
       open: ["{Who} is making a pin deck for backyard bowling.", "{Who} needs a flat pin deck for {his} bowling pins to stand on."]}
    - {kind: flat, who: the manager (he), thing: shoe changing area, unit: foot, edge: trim, cover: carpet, length: [5, 14], width: [3, 8], any_shape: true, cover_price: [2, 5],
       open: ["A manager is adding a shoe changing area to his bowling alley.", "A manager wants a shoe changing area where bowlers can lace up."]}
    - {kind: box, thing: ball locker, unit: inch, length: [14, 20], width: [12, 16], height: [11, 16],
       open: ["{Who} has a ball locker at the bowling alley.", "{Who} keeps {his} heavy bowling ball in a ball locker near the lanes."]}
- name: archery
  family: solo-sport
  also: [bow and arrow, target archery]
  slots: {move: [target shots, long shots], gear: [arrows, bows, arm guards]}
  without: [warm-up hops, balance drill, "jog _", headband, awards stage, outfit, ribbons, day passes, practice video, warm-up area]
  scenes:
    - {kind: tally, do: "hit _", thing: bull's-eyes, per: in round, each: [2, 9], count: [2, 12],
       open: ["{Who} is shooting rounds of target archery.", "In each round of archery, {who} draws {his} bow and aims for the gold."]}
    - {kind: tally, do: "score _", thing: points, per: in tournament, each: [120, 290], count: [2, 12],
       open: ["{Who} enters archery tournaments.", "At archery tournaments, {who} earns more points for arrows near the center."]}
    - {kind: tally, who: the champion (she), do: "shoot _", thing: arrows, per: in month, each: [1500, 6000], count: [2, 12],
       open: ["An archery champion practices every day.", "An archery champion aims at her target from sunrise until lunch."]}
    - {kind: stock, who: the coach (he), thing: arrows, get: "buy _", lose: "give _ to archers", each: [12, 120],
       open: ["A coach runs an archery club.", "A coach makes sure that every quiver at the archery club is full."]}
    - {kind: stock, who: the factory (it), thing: arrow shafts, get: "cut _", lose: "ship _ to archers", each: [1000, 9000],
       open: ["A factory makes arrows for target archery.", "A factory checks that all of its archery arrows are perfectly straight."]}
    - {kind: stock, who: the judge (she), thing: paper targets, get: "order _", lose: "pin up _", each: [40, 400],
       open: ["A judge is setting up an archery tournament.", "A judge replaces the archery targets when they get full of holes."]}
    - {kind: pack, put: "put _", thing: arrows, into: in quiver, each: [4, 9], count: [2, 26], price: [6, 14],
       open: ["{Who} helps out at archery camp.", "The bows are down at archery camp, so {who} is pulling arrows from the targets."]}
    - {kind: pack, who: the coach (she), put: "hang _", thing: bows, into: on rack, each: [4, 10], count: [2, 25],
       open: ["The coach is closing up the archery range.", "The last arrow has landed, and the archery coach is putting the bows away."]}
    - {kind: pack, who: the shop owner (he), put: "pack _", thing: arrows, into: in tube, each: [12, 36], count: [2, 24], price: [3, 8],
       open: ["A shop owner ships arrows to archery clubs.", "A shop owner packs arrows carefully for archery clubs, so that none get bent."]}
    - {kind: make, make: "make _", product: arrow, thing: feathers, each: [3, 3], count: [2, 30], price: [3, 8],
       open: ["{Who} makes arrows for archery.", "{Who} glues on feathers to help {his} archery arrows fly straight."]}
    - {kind: make, who: the coach (he), make: "build _", product: target stand, thing: boards, each: [4, 8], count: [2, 25],
       open: ["The coach is building stands for archery targets.", "The archery coach wants a long row of targets across the field."]}
    - {kind: tally, do: "spend _ aiming at targets", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
       open: ["{Who} wants a steady aim in archery.", "{Who} is learning to draw {his} bow the same way for every archery shot."]}
    - {kind: tally, do: "walk _ to fetch arrows", unit: mile, per: on day, each: [0.25, 1.5], count: [2, 10],
       open: ["{Who} is at archery camp.", "At archery camp, {who} goes back and forth between the shooting line and {his} target."]}
    - {kind: make, who: the bow maker (she), make: "twist _", product: bowstring, thing: thread, unit: yard, each: [15, 30], count: [2, 10],
       open: ["A bow maker makes strings for archery bows.", "A bow maker twists many strands together to make strings for archery."]}
    - {kind: stock, who: the bow maker (he), thing: string wax, unit: ounce, get: "buy _", lose: "rub _ on bowstrings", each: [0.5, 6],
       open: ["A bow maker cares for the archery club's bows.", "A bow maker waxes the archery club's bowstrings so that they won't fray."]}
    - {kind: shop, at: at the archery shop, goods: {paper target: [0.5, 2], arrow: [3, 8], finger tab: [4, 10], arm guard: [6, 14]},
       open: ["{Who} is starting archery lessons.", "{Who} has borrowed a bow and is ready to try archery."]}
    - {kind: shop, at: at the archery range, goods: {arrow nock: [0.25, 1], tube of string wax: [2, 5], bowstring: [8, 16], quiver: [10, 19]},
       open: ["{Who} is getting ready for an archery tournament.", "{Who} wants {his} bow and arrows in top shape for archery."]}
    - {kind: event, doing: "tuning {his} bow", then: shooting at targets, hours: [9, 18], minutes: [15, 70],
       open: ["{Who} is at the archery range.", "The wind is calm, so it is a perfect day for {who} to practice archery."]}
    - {kind: event, doing: shooting practice arrows, then: shooting for points, hours: [8, 17], minutes: [30, 140],
       open: ["{Who} is at an archery tournament.", "{Who} steps up to the shooting line at the archery tournament."]}
    - {kind: flat, who: the coach (she), thing: arrow backstop, unit: foot, edge: rope, cover: netting, length: [5, 14], width: [4, 8], any_shape: true, cover_price: [2, 4],
       open: ["The archery coach is making an arrow backstop.", "The archery coach needs an arrow backstop to catch shots that miss the target."]}
    - {kind: flat, thing: target board, unit: foot, edge: tape, cover: foam, length: [3, 6], width: [3, 4], any_shape: true, cover_price: [2, 4],
       open: ["{Who} is making a target board for archery.", "{Who} wants a big target board for {his} archery arrows to stick in."]}
    - {kind: flat, who: the coach (he), thing: archery range, unit: yard, edge: safety rope, length: [30, 70], width: [13, 28], edge_price: [1, 2],
       open: ["The coach is marking off an archery range.", "The coach wants nobody to wander onto the archery range."]}
    - {kind: box, thing: target block, unit: inch, length: [18, 30], width: [12, 17], height: [18, 30],
       open: ["{Who} has a foam target block for archery.", "At archery practice, {who}'s arrows thump into a foam target block."]}
- name: surfing
  family: water-sport
  also: [surf, surfboards]
  slots: {move: [pop-ups, duck dives, turns], gear: [surfboards, wet suits, board leashes]}
  without: [pool, flutter kicks, big splashes, necklace, nose clip, "glide _", floating dock, buoy, ribbons, safety line, swimsuits, practice area]
  scenes:
    - {kind: tally, do: "catch _", thing: waves, per: on day, each: [3, 18], count: [2, 14],
       open: ["{Who} goes surfing every morning.", "{Who} loves surfing, so {he} paddles out whenever the waves roll in."]}
    - {kind: tally, do: "practice _", thing: pop-ups, per: in week, each: [100, 300], count: [2, 12],
       open: ["{Who} practices surfing moves on the sand.", "To get better at surfing, {who} springs from {his} belly to {his} feet on {his} board."]}
    - {kind: tally, who: the pro surfer (she), do: "ride _", thing: waves, per: in year, each: [1500, 6000], count: [2, 10],
       open: ["A pro surfer goes surfing all year.", "Year after year, a pro surfer travels the world to find the best waves."]}
    - {kind: stock, who: the shop owner (he), thing: bars of surf wax, get: "order _", lose: "sell _", each: [25, 300],
       open: ["A shop owner sells wax for surfing.", "A shop owner knows that surfers slip off their boards without wax."]}
    - {kind: stock, who: the factory (it), thing: surfboard fins, get: "mold _", lose: "ship _ to surf shops", each: [1000, 9000],
       open: ["A factory makes fins for surfboards.", "A factory makes the curved fins that help surfers steer on a wave."]}
    - {kind: stock, who: the instructor (she), thing: surfboards, get: "buy _", lose: "lend _ to students", each: [8, 40],
       open: ["An instructor runs a surfing school.", "The waves are gentle, and an instructor is opening her surfing school."]}
    - {kind: pack, put: "put _", thing: surfboards, into: on rack, each: [3, 9], count: [2, 25], price: [25, 50],
       open: ["{Who} helps out at surfing camp.", "The tide has gone out, so {who} is carrying boards up the beach at surfing camp."]}
    - {kind: pack, who: the judge (he), put: "put _", thing: surfers, into: in heat, each: [3, 6], count: [2, 25],
       open: ["A judge is planning a surfing contest.", "A judge splits the surfing contest into heats, so that everyone gets good waves."]}
    - {kind: pack, who: the shop owner (she), put: "pack _", thing: bars of surf wax, into: in box, each: [14, 48], count: [2, 24], price: [1, 3],
       open: ["A shop owner ships wax to surfing camps.", "A shop owner makes coconut-scented wax for surfing."]}
    - {kind: make, who: the board shaper (he), make: "finish _", product: surfboard, thing: fins, each: [3, 5], count: [2, 26],
       open: ["A board shaper builds boards for surfing.", "A board shaper adds fins so that surfers can carve across a wave."]}
    - {kind: make, make: "make _", product: surfboard design, thing: wave decals, each: [3, 9], count: [2, 25], price: [3, 8],
       open: ["{Who} decorates boards for a surfing club.", "{Who} wants every board in the surfing club to stand out in the waves."]}
    - {kind: tally, do: "paddle _", unit: mile, per: on day, each: [0.25, 2], count: [2, 10],
       open: ["{Who} paddles out to go surfing.", "After each ride, {who} paddles {his} surfboard back out past the breaking waves."]}
    - {kind: tally, do: "balance for _", unit: second, per: on wave, each: [2, 12], count: [2, 8],
       open: ["{Who} is surfing on small waves.", "{Who} is new to surfing, and {he} is trying to keep {his} balance on each wave."]}
    - {kind: stock, thing: surf wax, unit: ounce, get: "buy _", lose: "rub _ on boards", each: [0.5, 6],
       open: ["{Who} waxes the boards at surfing camp.", "{Who} waxes the boards at surfing camp so that bare feet will grip them."]}
    - {kind: make, who: the board shaper (she), make: "coat _", product: surfboard, thing: resin, unit: quart, each: [1.5, 4], count: [2, 10],
       open: ["A board shaper is finishing new surfboards.", "A board shaper gives each surfboard a hard, shiny coat to keep the sea out."]}
    - {kind: shop, at: at the surf shop, goods: {bar of surf wax: [1.5, 4], wax comb: [1, 3], surfboard fin: [8, 18], board leash: [12, 19]},
       open: ["{Who} is going surfing today.", "The surf is up, and {who} is getting {his} board ready."]}
    - {kind: shop, at: at the surf shack, goods: {fin key: [1, 3], leash string: [0.5, 2], ding repair kit: [7, 14], rash guard: [11, 19]},
       open: ["{Who} is tuning up {his} surfboard.", "After a summer of surfing, {who}'s gear needs some care."]}
    - {kind: event, doing: practicing pop-ups, then: riding waves, hours: [7, 17], minutes: [20, 70],
       open: ["{Who} has a surfing lesson.", "{Who} has zipped up {his} wet suit for a surfing lesson."]}
    - {kind: event, doing: surfing by the pier, then: surfing in the cove, hours: [7, 18], minutes: [40, 140],
       open: ["{Who} has all day to go surfing.", "Clean waves are rolling in, and {who} has waxed {his} surfboard."]}
    - {kind: flat, who: the board shaper (he), thing: traction pad, unit: inch, edge: trim, cover: grippy foam, length: [8, 13], width: [5, 8], any_shape: true,
       open: ["A board shaper is cutting a traction pad for a surfboard.", "A board shaper is making a traction pad for a surfer's back foot."]}
    - {kind: flat, who: the instructor (she), thing: pop-up area, unit: yard, edge: rope, length: [4, 12], width: [3, 8], any_shape: true, edge_price: [1, 2],
       open: ["A surfing instructor is marking a pop-up area on the sand.", "Before they paddle out, a surfing instructor's students practice in a pop-up area."]}
    - {kind: flat, who: the lifeguard (he), thing: surfing zone, unit: yard, edge: floating rope, length: [50, 120], width: [20, 45], edge_price: [1, 3],
       open: ["A lifeguard is marking a surfing zone.", "A lifeguard is marking a surfing zone to keep boards away from swimmers."]}
    - {kind: box, thing: wax box, unit: inch, length: [5, 10], width: [4, 6], height: [2, 5],
       open: ["{Who} keeps {his} surf wax in a wax box.", "{Who} has a wax box that keeps {his} surf wax from getting sandy."]}
- name: skiing
  family: solo-sport
  also: [ski, skis, snow skiing, downhill skiing]
  slots: {move: [turns, stops, jumps], gear: [ski poles, pairs of skis, pairs of goggles]}
  without: [warm-up hops, balance drill, "jog _", headband, marking tape, all year, every season of the year, ribbons, rule book, practice video, warm-up area, training area, gear bag, in bin]
  scenes:
    - {kind: tally, do: "finish _", thing: ski runs, per: on day, each: [3, 16], count: [2, 10],
       open: ["{Who} is on a skiing trip.", "On {his} skiing trip, {who} rides the lift up and zooms back down."]}
    - {kind: tally, do: "carve _", thing: turns, per: on day, each: [150, 600], count: [2, 10],
       open: ["{Who} is skiing in fresh powder.", "Snow sprays from {who}'s skis as {he} zigzags down the mountain."]}
    - {kind: tally, who: the chairlift (it), do: "carry _", thing: skiers, per: on day, each: [1500, 9000], count: [2, 14],
       open: ["A chairlift takes people up the mountain to go skiing.", "A chairlift glides over the snowy pines to the top of the ski trails."]}
    - {kind: stock, who: the clerk (she), thing: pairs of skis, get: "get back _", lose: "rent out _", each: [20, 200],
       open: ["A clerk rents out gear for skiing.", "Fresh snow has fallen, and a clerk is busy at the ski rental counter."]}
    - {kind: stock, who: the ski resort (it), thing: lift tickets, get: "print _", lose: "sell _ to skiers", each: [1000, 9000],
       open: ["A ski resort is open for skiing.", "Deep powder has brought crowds to the chairlifts at a ski resort."]}
    - {kind: stock, who: the ski patroller (he), thing: trail markers, get: "get _", lose: "set out _", each: [20, 150],
       open: ["A ski patroller marks the trails for skiing.", "A ski patroller marks icy spots and rocks before the lifts open."]}
    - {kind: pack, who: the lift operator (she), put: "seat _", thing: skiers, into: in gondola, each: [4, 10], count: [2, 26],
       open: ["A lift operator sends people up to go skiing.", "A lift operator is loading gondolas at the foot of the ski slopes."]}
    - {kind: pack, put: "put _", thing: pairs of skis, into: on rack, each: [4, 9], count: [2, 25], price: [20, 45],
       open: ["{Who} helps out at ski school.", "The lifts have stopped, and {who} is brushing snow off the ski school's skis."]}
    - {kind: pack, who: the clerk (he), put: "put _", thing: ski poles, into: in barrel, each: [14, 40], count: [2, 22], price: [8, 16],
       open: ["A clerk is sorting poles for skiing.", "After a busy day of skiing, a clerk has a heap of poles to put away."]}
    - {kind: make, who: the coach (she), make: "set up _", product: slalom course, thing: gates, each: [15, 40], count: [2, 20],
       open: ["A coach sets up ski races all winter.", "A coach plants red and blue gates for ski racers to weave through."]}
    - {kind: make, who: the ski tech (he), make: "make _", product: ski wax kit, thing: wax sticks, each: [3, 6], count: [2, 25], price: [6, 12],
       open: ["A ski tech makes wax kits for racers.", "A ski tech picks a different wax for each kind of snow that skis will meet."]}
    - {kind: make, who: the ski tech (he), make: "mount _", product: ski binding, thing: screws, each: [6, 9], count: [2, 26],
       open: ["A ski tech is putting bindings on skis.", "A ski tech mounts the bindings that hold boots to skis."]}
    - {kind: make, who: the instructor (she), make: "set up _", product: turning drill, thing: marker flags, each: [3, 8], count: [2, 25],
       open: ["An instructor teaches skiing on the bunny hill.", "An instructor is showing beginners how to steer their skis."]}
    - {kind: tally, do: "ski _", unit: mile, per: on run, each: [0.5, 3], count: [2, 10],
       open: ["{Who} is taking ski runs down the mountain.", "{Who} points {his} skis downhill for run after snowy run."]}
    - {kind: tally, do: "spend _ on the ski slopes", unit: hour, per: on day, each: [1, 6], count: [2, 7],
       open: ["{Who} goes skiing during winter break.", "{Who} is ready to move up from the green ski trails to the blue ones."]}
    - {kind: stock, who: the ski tech (she), thing: ski wax, unit: pound, get: "buy _", lose: "melt _ for skis", each: [0.5, 5],
       open: ["A ski tech waxes skis for the racing team.", "A ski tech irons on wax so that the team's skis will glide faster."]}
    - {kind: make, who: the ski tech (he), make: "wax _", product: racing ski, thing: wax, unit: ounce, each: [0.25, 1], count: [2, 12],
       open: ["A ski tech is getting ready for a downhill race.", "A ski tech wants every ski to fly down the race course."]}
    - {kind: shop, at: at the ski shop, goods: {hand warmer: [1, 3], ski strap: [2, 5], bar of ski wax: [6, 14], pair of ski socks: [9, 18]},
       open: ["{Who} is going skiing tomorrow.", "Snow is falling on the mountain, and {who} can't wait to go skiing."]}
    - {kind: shop, at: at the ski lodge, goods: {trail map: [1, 3], ski pole basket: [2, 5], goggle cloth: [2, 4], ski mask: [8, 16]},
       open: ["{Who} is taking a break from skiing.", "{Who} has clicked out of {his} skis to warm up in the lodge."]}
    - {kind: event, doing: practicing on the bunny hill, then: skiing the green trails, hours: [9, 16], minutes: [30, 140],
       open: ["{Who} is learning to ski.", "{Who} has buckled {his} ski boots for a day on the mountain."]}
    - {kind: event, doing: "waxing {his} skis", then: racing through slalom gates, hours: [8, 16], minutes: [20, 70],
       open: ["{Who} is on the ski team.", "{Who} wants {his} fastest ski run of the winter today."]}
    - {kind: flat, who: the instructor (he), thing: learning area, unit: yard, edge: snow fence, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [2, 5],
       open: ["A ski instructor is marking a learning area.", "A ski instructor needs a flat learning area where beginners can try their skis."]}
    - {kind: flat, who: the ski patroller (she), thing: icy patch, unit: yard, edge: warning rope, cover: fresh snow, length: [4, 12], width: [3, 8], any_shape: true,
       open: ["A ski patroller finds an icy patch on a trail.", "A ski patroller wants nobody's skis to slip on an icy patch."]}
    - {kind: flat, who: the crew (it), thing: finish area, unit: yard, edge: safety netting, length: [25, 50], width: [14, 24], edge_price: [3, 7],
       open: ["The crew is building the finish area for a ski race.", "The crew is making a finish area where ski racers can skid to a stop."]}
    - {kind: box, thing: ski locker, unit: foot, length: [2, 4], width: [2, 3], height: [6, 7],
       open: ["{Who} has a ski locker at the lodge.", "After skiing, {who} stands {his} skis and poles in a tall ski locker."]}
- name: snowboarding
  family: solo-sport
  also: [snowboard, snowboards]
  slots: {move: [turns, jumps, spins], gear: [snowboards, helmets, pairs of goggles]}
  without: [warm-up hops, balance drill, "jog _", headband, marking tape, all year, every season of the year, ribbons, rule book, warm-up area, training area, gear bag, in bin]
  scenes:
    - {kind: tally, do: "land _", thing: grabs, per: on run, each: [2, 8], count: [2, 10],
       open: ["{Who} is taking snowboarding runs in the halfpipe.", "On {his} halfpipe runs, {who} flies up and grabs the edge of {his} snowboard."]}
    - {kind: tally, who: the chairlift (it), do: "carry _", thing: snowboarders, per: on day, each: [1000, 5000], count: [2, 14],
       open: ["A chairlift runs beside the snowboarding park.", "A chairlift takes snowboarders back to the top of the halfpipe."]}
    - {kind: tally, do: "make _", thing: heel-side turns, per: on day, each: [100, 400], count: [2, 10],
       open: ["{Who} is learning to carve on {his} snowboard.", "{Who} leans back on the edge of {his} snowboard to curve through the powder."]}
    - {kind: tally, who: the pro rider (she), do: "land _", thing: jumps, per: in season, each: [1000, 4000], count: [2, 8],
       open: ["A pro rider trains for snowboarding every season.", "Season after season, a pro rider spins her snowboard high above the snow."]}
    - {kind: stock, who: the clerk (he), thing: snowboards, get: "get back _", lose: "rent out _", each: [15, 150],
       open: ["A clerk rents out snowboards.", "It snowed all night, and riders are lining up at a clerk's snowboard counter."]}
    - {kind: stock, who: the shop owner (she), thing: snowboard bindings, get: "order _", lose: "sell _", each: [20, 120],
       open: ["A shop owner sells snowboarding gear.", "A shop owner helps riders find bindings that fit their snowboards."]}
    - {kind: pack, put: "put _", thing: snowboards, into: on rack, each: [4, 9], count: [2, 25], price: [20, 45],
       open: ["{Who} helps out at snowboarding camp.", "The halfpipe has closed for the day, and {who} is tidying up at snowboarding camp."]}
    - {kind: pack, who: the judge (she), put: "put _", thing: riders, into: in heat, each: [4, 6], count: [2, 25],
       open: ["A judge is planning a snowboard race.", "A judge is choosing who will race side by side on the snowboard course."]}
    - {kind: pack, who: the shop owner (he), put: "pack _", thing: stomp pads, into: in box, each: [14, 40], count: [2, 22], price: [1, 3],
       open: ["A shop owner ships stomp pads for snowboards.", "A shop owner sells stomp pads that keep boots from slipping on snowboards."]}
    - {kind: make, who: the board tech (she), make: "set up _", product: snowboard, thing: binding screws, each: [8, 8], count: [2, 26],
       open: ["A board tech is putting bindings on snowboards.", "A board tech sets up snowboards for both regular and goofy riders."]}
    - {kind: make, who: the board tech (he), make: "make _", product: binding repair kit, thing: screws, each: [4, 8], count: [2, 25], price: [4, 10],
       open: ["A board tech makes repair kits for snowboards.", "A board tech knows that a loose binding can spoil a day of snowboarding."]}
    - {kind: make, who: the board maker (he), make: "build _", product: snowboard, thing: wood strips, each: [6, 14], count: [2, 25],
       open: ["A board maker builds snowboards.", "A board maker glues wood strips together to give snowboards their spring."]}
    - {kind: tally, do: "ride _", unit: mile, per: on run, each: [0.5, 3], count: [2, 10],
       open: ["{Who} takes long runs on {his} snowboard.", "On each run, {who} floats through deep powder on {his} snowboard."]}
    - {kind: tally, do: "slide _ along the rail", unit: foot, per: on try, each: [3, 12], count: [2, 8],
       open: ["{Who} is giving snowboard rail slides a few tries.", "With each try, {who} hops {his} snowboard onto a long rail."]}
    - {kind: stock, who: the board tech (he), thing: board wax, unit: pound, get: "buy _", lose: "melt _ for snowboards", each: [0.5, 5],
       open: ["A board tech waxes snowboards.", "A board tech wants every snowboard to zip through the halfpipe."]}
    - {kind: make, who: the board maker (she), make: "seal _", product: snowboard, thing: resin, unit: pound, each: [0.5, 2], count: [2, 12],
       open: ["A board maker is sealing new snowboards.", "A board maker uses resin to keep melted snow out of her snowboards."]}
    - {kind: shop, at: at the snowboard shop, goods: {binding screw: [0.5, 1.5], wax scraper: [3, 7], stomp pad: [7, 14], board leash: [6, 12]},
       open: ["{Who} just got {his} own snowboard.", "{Who} is setting up {his} snowboard for opening day."]}
    - {kind: shop, at: at the mountain shop, goods: {toe warmer: [1, 3], snowboard decal: [1, 4], bar of board wax: [6, 13], binding strap: [9, 18]},
       open: ["{Who} is going snowboarding today.", "{Who} is about to take {his} snowboard to the terrain park."]}
    - {kind: event, doing: practicing ollies, then: riding the halfpipe, hours: [9, 16], minutes: [25, 130],
       open: ["{Who} is at snowboarding camp.", "{Who} has strapped on {his} snowboard and buckled {his} helmet."]}
    - {kind: event, who: the park builder (she), doing: shaping the jumps, then: smoothing the halfpipe, hours: [5, 13], minutes: [40, 180],
       open: ["A park builder is getting ready for a snowboarding contest.", "A park builder drives her snowcat up to the snowboarding park."]}
    - {kind: flat, who: the park builder (he), thing: landing zone, unit: yard, edge: snow fence, cover: soft snow, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [2, 5],
       open: ["A park builder is making a landing zone for snowboarding jumps.", "A park builder wants snowboarders to touch down in a smooth landing zone."]}
    - {kind: flat, thing: stomp pad, unit: inch, edge: trim, cover: rubber, length: [4, 8], width: [3, 5], any_shape: true,
       open: ["{Who} is making a stomp pad for {his} snowboard.", "{Who}'s back boot slips on {his} snowboard, so {he} is making a stomp pad."]}
    - {kind: flat, who: the crew (it), thing: airbag, unit: foot, edge: padding, cover: vinyl, length: [35, 60], width: [20, 32], cover_price: [2, 4],
       open: ["The crew is fixing an airbag for snowboarding tricks.", "The crew looks after a giant airbag where snowboarders land new flips."]}
    - {kind: box, who: the park builder (she), thing: slide box, unit: foot, length: [8, 20], width: [2, 3], height: [1, 3],
       open: ["A park builder made a slide box for snowboards.", "A park builder set a slide box in the snow for snowboard tricks."]}
- name: BMX
  family: riding
  also: [BMX bikes, BMX racing, BMX biking]
  slots: {trick: [bunny hops, wheelies, ramp jumps]}
  without: [glow tape, wheel grease, reflector]
  scenes:
    - {kind: tally, do: "win _", thing: races, per: in season, each: [3, 18], count: [2, 6],
       open: ["{Who} races BMX bikes every season.", "Season after season, {who} bursts out of the BMX starting gate."]}
    - {kind: tally, do: "do _", thing: bunny hops, per: in week, each: [100, 350], count: [2, 12],
       open: ["{Who} practices bunny hops on {his} BMX bike.", "{Who} is learning to lift both wheels of {his} BMX bike off the ground."]}
    - {kind: tally, who: the pro rider (she), do: "clear _", thing: dirt jumps, per: in month, each: [1000, 4000], count: [2, 12],
       open: ["A pro rider trains at the BMX track.", "A pro rider pumps and jumps her way around the BMX track every day."]}
    - {kind: stock, who: the mechanic (he), thing: inner tubes, get: "order _", lose: "use _ to fix flats", each: [12, 90],
       open: ["A mechanic works at the BMX track.", "Hard landings pop tires, so a mechanic stays busy at the BMX track."]}
    - {kind: stock, who: the factory (it), thing: spokes, get: "make _", lose: "use _ in wheels", each: [1000, 9000],
       open: ["A factory builds wheels for BMX bikes.", "A factory makes extra-strong wheels for BMX jumps and tricks."]}
    - {kind: stock, who: the official (she), thing: number plates, get: "order _", lose: "give _ to racers", each: [30, 300],
       open: ["An official signs up BMX racers.", "An official makes sure that every BMX bike has a plate on its handlebars."]}
    - {kind: pack, who: the official (he), put: "put _", thing: riders, into: in heat, each: [4, 8], count: [2, 26],
       open: ["An official is planning the BMX races.", "An official decides who will line up together at the BMX starting gate."]}
    - {kind: pack, put: "put _", thing: BMX bikes, into: on rack, each: [4, 9], count: [2, 25], price: [25, 50],
       open: ["{Who} helps out at BMX camp.", "The last lap is over at BMX camp, and {who} is putting the muddy bikes away."]}
    - {kind: pack, who: the shop owner (she), put: "pack _", thing: bike pegs, into: in box, each: [14, 40], count: [2, 22], price: [1, 3],
       open: ["A shop owner sells pegs for BMX bikes.", "A shop owner ships the steel pegs that BMX riders use to grind rails."]}
    - {kind: make, who: the mechanic (she), make: "build _", product: BMX wheel, thing: spokes, each: [36, 36], count: [2, 22], price: [40, 70],
       open: ["A mechanic builds wheels for BMX bikes.", "A mechanic laces BMX wheels that are strong enough for big landings."]}
    - {kind: make, who: the mechanic (he), make: "make _", product: flat tire kit, thing: tube patches, each: [4, 9], count: [2, 25], price: [3, 7],
       open: ["A mechanic makes flat tire kits for BMX riders.", "A mechanic wants no BMX rider to miss a race because of a flat."]}
    - {kind: make, who: the track builder (he), make: "shape _", product: dirt jump, thing: loads of dirt, each: [3, 9], count: [2, 25],
       open: ["A track builder is making a BMX park.", "A track builder piles and packs dirt into jumps for BMX bikes."]}
    - {kind: tally, do: "hold a wheelie for _", unit: second, per: on try, each: [2, 12], count: [2, 8],
       open: ["{Who} is giving BMX wheelies a few tries.", "On each try, {who} leans back and lifts the front wheel of {his} BMX bike."]}
    - {kind: tally, do: "ride _ on the pump track", unit: mile, per: on day, each: [0.5, 4], count: [2, 10],
       open: ["{Who} takes {his} BMX bike to the pump track.", "{Who} can zoom around the pump track without pedaling {his} BMX bike."]}
    - {kind: stock, who: the mechanic (he), thing: chain oil, unit: ounce, get: "buy _", lose: "drip _ on bike chains", each: [0.5, 8],
       open: ["A mechanic oils the chains of BMX bikes.", "The BMX track is dusty, so a mechanic keeps the chains oiled."]}
    - {kind: make, who: the welder (she), make: "weld _", product: BMX frame, thing: steel tubing, unit: pound, each: [4, 6], count: [2, 12],
       open: ["A welder makes frames for BMX bikes.", "A welder builds BMX frames that are light enough for tailwhips."]}
    - {kind: shop, at: at the BMX shop, goods: {valve cap: [0.5, 2], inner tube: [3.5, 8], bike peg: [6, 14], handlebar grip: [4, 8]},
       open: ["{Who} is fixing up {his} BMX bike.", "{Who} wants {his} BMX bike ready for bar spins and grinds."]}
    - {kind: shop, at: at the BMX track, goods: {spoke: [0.5, 1.5], bar end: [1.5, 4], number plate: [7, 15], bike chain: [9, 18]},
       open: ["{Who} has a BMX race today.", "{Who} is checking {his} BMX bike before the gate drops."]}
    - {kind: event, doing: practicing gate starts, then: racing laps, hours: [9, 18], minutes: [20, 70],
       open: ["{Who} is at the BMX track.", "{Who} has pulled on {his} full-face helmet for BMX practice."]}
    - {kind: event, doing: shaping dirt jumps, then: riding the jumps, hours: [8, 18], minutes: [35, 140],
       open: ["{Who} is helping at the BMX trails.", "At the BMX trails, {who} knows that everyone digs before they ride."]}
    - {kind: flat, thing: number plate, unit: inch, edge: trim, cover: vinyl, length: [7, 11], width: [5, 8], any_shape: true,
       open: ["{Who} is making a number plate for {his} BMX bike.", "{Who} wants a number plate that stands out at the BMX starting gate."]}
    - {kind: flat, who: the track builder (she), thing: landing, unit: foot, edge: edging, cover: packed clay, length: [6, 14], width: [4, 8], any_shape: true,
       open: ["A track builder is making a landing for a BMX jump.", "A track builder wants BMX tires to touch down on a smooth landing."]}
    - {kind: flat, who: the track builder (he), thing: starting hill, unit: foot, edge: railing, cover: pavement, length: [30, 55], width: [22, 28], cover_price: [3, 6],
       open: ["A track builder is planning a BMX starting hill.", "A track builder wants BMX racers to shoot down a fast starting hill."]}
    - {kind: box, who: the coach (she), thing: foam pit, unit: foot, length: [16, 28], width: [12, 18], height: [4, 7],
       open: ["The BMX coach has a foam pit for new tricks.", "The BMX coach lets riders land their bikes in a soft foam pit."]}
- name: roller skating
  family: riding
  also: [roller skates, rollerskating, the roller rink]
  slots: {trick: [spins, crossovers, toe stops]}
  without: [helmet sticker, bumpy, steel pipe, trick box, ramp mold]
  scenes:
    - {kind: tally, do: "win _", thing: limbo games, per: in month, each: [2, 9], count: [2, 8],
       open: ["{Who} plays limbo on roller skates.", "At the roller rink, {who} crouches low and glides under the limbo bar."]}
    - {kind: tally, do: "skate _", thing: laps, per: in week, each: [100, 250], count: [2, 12],
       open: ["{Who} goes roller skating at the rink.", "Under the disco ball, {who} roller skates around and around the rink."]}
    - {kind: tally, who: the clerk (she), do: "rent out _", thing: pairs of skates, per: in month, each: [1200, 5000], count: [2, 12],
       open: ["A clerk works at the roller skating rink.", "A clerk hands out roller skates with bright orange wheels."]}
    - {kind: stock, who: the mechanic (he), thing: skate wheels, get: "order _", lose: "use _ to fix skates", each: [24, 200],
       open: ["A mechanic fixes skates at the roller rink.", "All those laps wear down wheels, so a mechanic is busy at the roller rink."]}
    - {kind: stock, who: the factory (it), thing: skate wheels, get: "mold _", lose: "bolt _ to skates", each: [1000, 9000],
       open: ["A factory makes roller skates.", "A factory turns out roller skates with wheels in every color."]}
    - {kind: stock, who: the shop owner (she), thing: toe stops, get: "order _", lose: "sell _", each: [12, 80],
       open: ["A shop owner sells parts for roller skates.", "A shop owner sells the rubber toe stops that roller skaters use as brakes."]}
    - {kind: pack, put: "put _", thing: pairs of skates, into: on shelf, each: [4, 9], count: [2, 26],
       open: ["{Who} helps out at the roller rink.", "The last song has played at the roller rink, and {who} is sorting skates by size."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: skaters, into: on relay team, each: [3, 6], count: [2, 25],
       open: ["A coach is planning roller skating races.", "A coach is clearing the rink floor for roller skating relays."]}
    - {kind: pack, who: the shop owner (he), put: "pack _", thing: wheel bearings, into: in tin, each: [16, 32], count: [2, 24], price: [1, 3],
       open: ["A shop owner packs bearings for roller skates.", "A shop owner sells the bearings that keep roller skate wheels spinning."]}
    - {kind: make, who: the skate maker (she), make: "build _", product: roller skate, thing: wheels, each: [4, 4], count: [2, 30],
       open: ["A skate maker builds roller skates.", "A skate maker is bolting light-up wheels to roller skates."]}
    - {kind: make, make: "make _", product: skate charm, thing: beads, each: [3, 9], count: [2, 25], price: [1, 3],
       open: ["{Who} makes charms for roller skate laces.", "{Who} wants every roller skate at the rink to have a charm on its laces."]}
    - {kind: tally, do: "skate _", unit: mile, per: on day, each: [0.5, 4], count: [2, 10],
       open: ["{Who} roller skates on the park path.", "{Who} laces up {his} roller skates whenever the sidewalks are dry."]}
    - {kind: tally, do: "spend _ skating backward", unit: hour, per: in week, each: [0.25, 2], count: [2, 10],
       open: ["{Who} is learning to roller skate backward.", "{Who} wants to glide backward like the best skaters at the roller rink."]}
    - {kind: stock, who: the rink owner (he), thing: floor polish, unit: gallon, get: "buy _", lose: "spread _ on the rink", each: [1, 8],
       open: ["A rink owner keeps his floor smooth for roller skating.", "A rink owner wants roller skates to glide across his maple floor."]}
    - {kind: make, make: "make _", product: skate lace, thing: rainbow cord, unit: yard, each: [1.5, 3], count: [2, 12],
       open: ["{Who} makes laces for roller skates.", "{Who} thinks that roller skates look best with rainbow laces."]}
    - {kind: shop, at: at the skate shop, goods: {wheel bearing: [1, 3], pair of skate laces: [2.5, 6], toe stop: [5, 12], skate wheel: [5, 11]},
       open: ["{Who} is fixing up {his} roller skates.", "{Who} wants {his} roller skates to spin and stop like new."]}
    - {kind: shop, at: at the roller rink, goods: {skate charm: [1, 3], skate pom-pom: [1.5, 4], toe guard: [4, 9], light-up wheel: [5, 12]},
       open: ["{Who} is going to a roller skating party.", "It is disco night, and {who} wants {his} roller skates to shine."]}
    - {kind: event, doing: practicing crossovers, then: skating to music, hours: [10, 19], minutes: [25, 130],
       open: ["{Who} is at the roller skating rink.", "The disco lights are on, and {who} has laced up {his} roller skates."]}
    - {kind: event, doing: "cleaning {his} skate wheels", then: skating along the boardwalk, hours: [9, 18], minutes: [15, 70],
       open: ["{Who} is going roller skating outside.", "It is a sunny day, just right for {who} to go roller skating."]}
    - {kind: flat, who: the rink owner (she), thing: rink floor, unit: yard, edge: railing, cover: maple flooring, length: [40, 60], width: [20, 28], edge_price: [10, 25],
       open: ["A rink owner is building a place for roller skating.", "A rink owner is planning a new rink floor for roller skaters."]}
    - {kind: flat, thing: spin zone, unit: foot, edge: tape, cover: smooth tile, length: [5, 12], width: [4, 8], any_shape: true, cover_price: [1, 3],
       open: ["{Who} is making a spin zone for roller skating.", "{Who} needs a smooth spin zone where {he} can twirl on {his} roller skates."]}
    - {kind: flat, who: the coach (he), thing: beginner area, unit: yard, edge: foam padding, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [3, 6],
       open: ["A roller skating coach is marking a beginner area.", "A coach wants a beginner area where wobbly roller skaters can go slowly."]}
    - {kind: box, thing: skate case, unit: inch, length: [13, 18], width: [8, 12], height: [10, 14],
       open: ["{Who} carries {his} roller skates in a skate case.", "{Who} has a shiny skate case for trips to the roller rink."]}
- name: trampoline
  family: tumbling
  also: [jumping on the trampoline, trampolines, trampolining, trampoline park]
  slots: {move: [seat drops, tuck jumps, flips]}
  topic: trampolining
  without: [chalk, handstand, hand walking, springboard, springy floor, practice floor, costume, long jumps, forward rolls, grip tape, tour brings, known for, basics of]
  scenes:
    - {kind: tally, do: "land _", thing: front flips, per: on day, each: [2, 12], count: [2, 12],
       open: ["{Who} is learning flips on the trampoline.", "With {his} coach watching, {who} springs off the trampoline and tucks into a flip."]}
    - {kind: tally, do: "do _", thing: bounces, per: on day, each: [150, 700], count: [2, 14],
       open: ["{Who} has a trampoline in {his} backyard.", "{Who} heads straight for the trampoline as soon as school is out."]}
    - {kind: tally, who: the champion (she), do: "do _", thing: somersaults, per: in month, each: [1000, 4000], count: [2, 12],
       open: ["A trampoline champion trains all year.", "A trampoline champion twists and flips high above the gym floor."]}
    - {kind: stock, who: the repair worker (he), thing: springs, get: "order _", lose: "hook _ to trampolines", each: [30, 300],
       open: ["A repair worker fixes trampolines.", "A repair worker puts the bounce back in saggy trampolines."]}
    - {kind: stock, who: the factory (it), thing: steel springs, get: "coil _", lose: "pack _ with trampolines", each: [1000, 9000],
       open: ["A factory makes trampolines.", "A factory twists steel wire to make bouncy trampoline springs."]}
    - {kind: stock, who: the manager (she), thing: pairs of grip socks, get: "order _", lose: "hand out _", each: [100, 900],
       open: ["A manager runs a trampoline park.", "A manager makes sure that every jumper at her trampoline park wears grip socks."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: jumpers, into: in group, each: [3, 6], count: [2, 25],
       open: ["A coach is running a trampoline camp.", "A coach is forming groups to take turns bouncing at trampoline camp."]}
    - {kind: pack, put: "put _", thing: dodgeballs, into: in net bag, each: [4, 9], count: [2, 25], price: [3, 7],
       open: ["{Who} helps out at the trampoline park.", "The trampoline dodgeball games are over, and {who} is clearing the bouncy courts."]}
    - {kind: pack, who: the worker (she), put: "pack _", thing: springs, into: in box, each: [14, 48], count: [2, 24], price: [1, 3],
       open: ["A worker ships trampoline springs.", "A worker packs the steel springs that give trampolines their bounce."]}
    - {kind: make, who: the worker (he), make: "build _", product: mini trampoline, thing: springs, each: [28, 40], count: [2, 22], price: [30, 60],
       open: ["A worker builds mini trampolines.", "A worker stretches springs around the frames of mini trampolines."]}
    - {kind: make, who: the worker (she), make: "put up _", product: safety net, thing: poles, each: [4, 8], count: [2, 25],
       open: ["A worker sets up backyard trampolines.", "A worker puts a safety net around every trampoline that she delivers."]}
    - {kind: tally, do: "spend _ bouncing", unit: hour, per: on day, each: [0.25, 1.5], count: [2, 10],
       open: ["{Who} loves {his} trampoline.", "Seat drops and tuck jumps keep {who} busy on {his} trampoline."]}
    - {kind: tally, do: "rise _", unit: foot, per: on bounce, each: [1, 4], count: [2, 6],
       open: ["{Who} is taking big bounces on the trampoline.", "With each bounce on the trampoline, {who} tries to peek over the fence."]}
    - {kind: stock, who: the repair worker (she), thing: safety netting, unit: yard, get: "buy _", lose: "hang _ around trampolines", each: [4, 15],
       open: ["A repair worker replaces torn trampoline nets.", "A repair worker makes sure that nobody can bounce off a trampoline."]}
    - {kind: make, who: the repair worker (he), make: "mend _", product: jumping mat, thing: strong thread, unit: yard, each: [0.5, 4], count: [2, 12],
       open: ["A repair worker sews trampoline mats.", "Years of bouncing have loosened the stitches on some trampoline mats."]}
    - {kind: shop, at: at the trampoline shop, goods: {spring: [1, 3], mat patch: [2, 5], spring puller: [5, 10], net pole cover: [6, 12]},
       open: ["{Who} is helping to fix {his} trampoline.", "{Who}'s trampoline has gotten squeaky after a summer of bouncing."]}
    - {kind: shop, at: at the trampoline park, goods: {pair of grip socks: [2.5, 4], foam dodgeball: [3, 7], jump pass: [12, 19]},
       open: ["{Who} is going to the trampoline park.", "{Who} can't wait to bounce from wall to wall at the trampoline park."]}
    - {kind: event, doing: bouncing into the foam pit, then: playing trampoline dodgeball, hours: [10, 19], minutes: [20, 70],
       open: ["{Who} is at the trampoline park.", "{Who} has pulled on {his} grip socks at the trampoline park."]}
    - {kind: event, doing: hooking on the springs, then: "bouncing with {his} cousins", hours: [9, 18], minutes: [30, 130],
       open: ["{Who}'s new trampoline is here.", "A giant box has arrived, and {who}'s new trampoline is inside."]}
    - {kind: flat, who: the worker (he), thing: jumping mat, unit: foot, edge: spring padding, length: [10, 16], width: [6, 9], edge_price: [2, 5],
       open: ["A worker is fitting the jumping mat on a trampoline.", "A worker has just stretched a new jumping mat across a trampoline."]}
    - {kind: flat, who: the manager (she), thing: bounce zone, unit: yard, edge: foam padding, length: [4, 14], width: [3, 8], any_shape: true, edge_price: [8, 15],
       open: ["A manager is adding a bounce zone to her trampoline park.", "A manager wants a bounce zone with trampolines just for little kids."]}
    - {kind: flat, who: the coach (he), thing: landing area, unit: foot, edge: tape, cover: soft foam, length: [6, 20], width: [4, 8], any_shape: true, cover_price: [3, 6],
       open: ["A coach is making a landing area by the trampoline.", "A coach wants a soft landing area at the end of the trampoline."]}
    - {kind: box, who: the manager (he), thing: foam pit, unit: foot, length: [14, 30], width: [10, 20], height: [4, 6],
       open: ["A manager has a foam pit at his trampoline park.", "A manager built a foam pit for jumpers who flip off the trampolines."]}
- name: rock climbing
  family: solo-sport
  also: [climbing, bouldering, climbing walls]
  slots: {move: [climbs, reaches], gear: [harnesses, ropes, chalk bags]}
  without: [warm-up hops, balance drill, "jog _", headband, outfit, ribbons, awards stage, rule book, starting group]
  scenes:
    - {kind: tally, do: "finish _", thing: climbs, per: on day, each: [3, 12], count: [2, 12],
       open: ["{Who} goes rock climbing at the gym.", "{Who} clips in, chalks {his} hands, and starts up the rock climbing wall."]}
    - {kind: tally, do: "grab _", thing: holds, per: in week, each: [150, 600], count: [2, 12],
       open: ["{Who} is on the rock climbing team.", "{Who} reaches from hold to hold on the way up the rock climbing wall."]}
    - {kind: tally, who: the pro climber (she), do: "climb _", thing: feet, per: in week, each: [1500, 6000], count: [2, 10],
       open: ["A pro climber goes rock climbing on tall cliffs.", "A pro climber finds tiny cracks for her fingers in the steep rock."]}
    - {kind: stock, who: the route setter (he), thing: climbing holds, get: "order _", lose: "bolt _ to the wall", each: [30, 400],
       open: ["A route setter works at a rock climbing gym.", "A route setter is filling a bare rock climbing wall with new ways to the top."]}
    - {kind: stock, who: the factory (it), thing: carabiners, get: "make _", lose: "ship _ to climbers", each: [1000, 9000],
       open: ["A factory makes carabiners for rock climbing.", "A factory tests each rock climbing clip to be sure that it will hold a climber."]}
    - {kind: stock, who: the guide (she), thing: carabiners, get: "buy _", lose: "lend _ to climbers", each: [10, 60],
       open: ["A guide leads rock climbing trips.", "A rock climbing guide uses strong clips called carabiners to hold her ropes."]}
    - {kind: pack, put: "clip _", thing: carabiners, into: on gear loop, each: [3, 9], count: [2, 25], price: [2, 5],
       open: ["{Who} is sorting gear at rock climbing camp.", "After a day on the cliffs, {who} helps sort the rock climbing gear."]}
    - {kind: pack, who: the guide (he), put: "put _", thing: climbers, into: on rope team, each: [3, 5], count: [2, 25],
       open: ["A guide is running a rock climbing camp.", "A guide makes sure that everyone at rock climbing camp has partners to hold the rope."]}
    - {kind: pack, who: the route setter (she), put: "put _", thing: climbing holds, into: in crate, each: [15, 40], count: [2, 22], price: [4, 9],
       open: ["A route setter is clearing a rock climbing wall.", "A route setter is taking down the old holds at the rock climbing gym."]}
    - {kind: make, who: the route setter (he), make: "build _", product: boulder route, thing: holds, each: [5, 12], count: [2, 26],
       open: ["A route setter plans short rock climbing routes.", "A route setter makes each short rock climbing route a puzzle for hands and feet."]}
    - {kind: make, who: the gear maker (she), make: "sew _", product: climbing harness, thing: buckles, each: [3, 4], count: [2, 25], price: [35, 60],
       open: ["A gear maker sews harnesses for rock climbing.", "A gear maker checks every stitch in her rock climbing harnesses."]}
    - {kind: tally, do: "climb _", unit: yard, per: on try, each: [2, 12], count: [2, 8],
       open: ["{Who} is giving a hard rock climbing route a few tries.", "On each try, {who} reaches for the bell at the top of the rock climbing wall."]}
    - {kind: tally, do: "hang for _", unit: second, per: on try, each: [3, 12], count: [2, 8],
       open: ["{Who} tries hanging from a tiny rock climbing hold.", "With each try at hanging from a hold, {who} builds strong fingers for rock climbing."]}
    - {kind: pack, put: "pour _", thing: chalk, unit: ounce, into: in chalk bag, each: [0.5, 4], count: [2, 12],
       open: ["{Who} fills chalk bags for the rock climbing team.", "{Who} knows that chalk keeps fingers from slipping in rock climbing."]}
    - {kind: make, who: the hold maker (he), make: "mold _", product: climbing hold, thing: resin, unit: pound, each: [0.25, 3], count: [2, 12],
       open: ["A hold maker shapes holds for rock climbing walls.", "A hold maker creates bright, bumpy holds for a rock climbing gym."]}
    - {kind: shop, at: at the climbing shop, goods: {block of chalk: [1.5, 4], roll of finger tape: [3, 6], carabiner: [6, 14], chalk bag: [10, 19]},
       open: ["{Who} is getting ready to go rock climbing.", "{Who} wants {his} own gear for the rock climbing wall."]}
    - {kind: shop, at: at the climbing gym, goods: {hold bolt: [0.5, 1.5], foothold: [2, 4], hold brush: [4, 8], handhold: [5, 14]},
       open: ["{Who} is helping to build a rock climbing wall at home.", "{Who}'s family is turning a garage wall into a place for rock climbing."]}
    - {kind: event, doing: practicing knots, then: climbing the tall wall, hours: [9, 19], minutes: [20, 70],
       open: ["{Who} has a rock climbing lesson.", "{Who} has tightened {his} harness for a rock climbing lesson."]}
    - {kind: event, doing: hiking to the cliff, then: climbing with a guide, hours: [7, 17], minutes: [35, 150],
       open: ["{Who} is going rock climbing outdoors.", "Today {who} will try rock climbing on a real cliff."]}
    - {kind: flat, who: the builder (she), thing: climbing wall, unit: foot, edge: trim, cover: plywood, length: [20, 40], width: [13, 19], cover_price: [2, 4],
       open: ["A builder is making a wall for rock climbing.", "A builder is planning a climbing wall covered with colorful holds."]}
    - {kind: flat, who: the route setter (he), thing: wall panel, unit: foot, edge: trim, cover: gritty paint, length: [4, 10], width: [3, 6], any_shape: true,
       open: ["A route setter is adding a wall panel for rock climbing.", "A route setter wants a tilted wall panel to make the rock climbing harder."]}
    - {kind: flat, who: the coach (she), thing: landing zone, unit: foot, edge: tape, cover: thick foam, length: [6, 14], width: [4, 8], any_shape: true, cover_price: [4, 8],
       open: ["The rock climbing coach is making a landing zone.", "The rock climbing coach wants a soft landing zone under the boulder wall."]}
    - {kind: box, thing: crash pad, unit: inch, length: [36, 48], width: [24, 32], height: [3, 5],
       open: ["{Who} takes a crash pad when {he} goes rock climbing.", "Before {he} climbs a boulder, {who} lays a thick crash pad below it."]}
- name: drums
  family: instrument
  also: [drumming, playing drums, the drums, drum set, playing the drums]
  slots: {skill: [drum rolls, drum fills, drumbeats, rhythms], supply: [drumsticks, drumheads, drum keys, practice pads]}
  without: [duet, songbook, ribbon, gold stars, chairs, recital]
  scenes:
    - {kind: tally, do: "play _", thing: drum fills, per: in song, each: [2, 9], count: [2, 12],
       open: ["{Who} plays songs on the drums.", "In {his} band's songs, {who} rolls around the drums and crashes the cymbal."]}
    - {kind: tally, do: "play _", thing: snare drum beats, per: in song, each: [100, 350], count: [2, 12],
       open: ["{Who} keeps the beat for {his} band's songs.", "Behind {his} drum set, {who} keeps every song rocking."]}
    - {kind: tally, who: the drummer (she), do: "play _", thing: bass drum beats, per: in concert, each: [4000, 9500], count: [2, 12],
       open: ["A drummer plays in rock concerts.", "At her concerts, a drummer stomps the pedal until the bass drum booms."]}
    - {kind: stock, who: the band director (he), thing: drumsticks, get: "buy _", lose: "give _ to drummers", each: [12, 90],
       open: ["A band director leads the drumline.", "The drumline plays so hard that a band director keeps spare sticks."]}
    - {kind: stock, who: the factory (it), thing: drumsticks, get: "carve _", lose: "ship _ to drummers", each: [1000, 9000],
       open: ["A factory makes sticks for drums.", "A factory turns hickory logs into perfectly matched drumsticks."]}
    - {kind: stock, who: the shop owner (she), thing: drumheads, get: "order _", lose: "sell _", each: [20, 200],
       open: ["A shop owner fixes up old drums.", "A shop owner knows that a fresh drumhead makes any drum sound better."]}
    - {kind: pack, put: "put _", thing: drumsticks, into: in stick bag, each: [4, 10], count: [2, 25], price: [6, 14],
       open: ["{Who} helps clean up at drum camp.", "The drums are quiet at last, and {who} is gathering up the sticks."]}
    - {kind: pack, who: the band director (she), put: "put _", thing: drummers, into: in row, each: [3, 8], count: [2, 14],
       open: ["A band director is lining up the drums for a parade.", "A band director wants her drummers to thunder down the street in neat rows."]}
    - {kind: pack, who: the worker (he), put: "pack _", thing: drumsticks, into: in carton, each: [24, 48], count: [2, 24], price: [1, 3],
       open: ["A worker packs sticks for drums.", "A worker ships smooth hickory sticks to drummers everywhere."]}
    - {kind: make, who: the drum maker (she), make: "build _", product: snare drum, thing: tuning rods, each: [12, 20], count: [2, 22],
       open: ["A drum maker builds snare drums.", "A drum maker adds the rods that pull each drumhead tight."]}
    - {kind: make, who: the shop owner (he), make: "set up _", product: drum set, thing: drums, each: [3, 7], count: [2, 25],
       open: ["A shop owner is filling his store with drums.", "A shop owner is grouping snares, toms, and bass drums for people to try."]}
    - {kind: make, make: "make _", product: bucket drum kit, thing: buckets, each: [3, 5], count: [2, 25], price: [10, 19],
       open: ["{Who} turns buckets into drums.", "{Who} wants the whole school to try bucket drumming."]}
    - {kind: tally, do: "spend _ practicing drum rolls", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
       open: ["{Who} is learning to play the drums.", "{Who} wants {his} drum rolls to sound as smooth as a purr."]}
    - {kind: tally, do: "march _ with {his} drum", unit: mile, per: in parade, each: [0.5, 3], count: [2, 6],
       open: ["{Who} plays the snare drum in parades.", "In parades, {who} taps out the beat that keeps the band in step."]}
    - {kind: stock, thing: stick tape, unit: foot, get: "buy _", lose: "wrap _ around drumsticks", each: [2, 12],
       open: ["{Who} tapes sticks for the drumline.", "Rim shots chip drumsticks, so {who} protects them with tape."]}
    - {kind: make, who: the drum maker (he), make: "make _", product: hand drum, thing: rope, unit: yard, each: [4, 12], count: [2, 10],
       open: ["A drum maker builds hand drums.", "A drum maker weaves rope around his drums to pull the heads tight."]}
    - {kind: shop, at: at the drum shop, goods: {cymbal felt: [0.5, 2], drum key: [2, 5], pair of drumsticks: [7, 14], practice pad: [12, 19]},
       open: ["{Who} just got a drum set.", "{Who} is ready to make some noise on {his} new drums."]}
    - {kind: shop, at: at the music store, goods: {tuning rod: [1, 3], snare cord: [1, 3], drumhead: [10, 19], cowbell: [11, 19]},
       open: ["{Who} is fixing up some old drums.", "{Who} wants {his} secondhand drums to sound ready for a rock show."]}
    - {kind: event, doing: "tuning {his} drums", then: practicing a drum solo, hours: [9, 19], minutes: [15, 60],
       open: ["{Who} plays drums in the garage.", "{Who} is getting {his} drums ready for the talent show."]}
    - {kind: event, doing: practicing paradiddles, then: marching with the drumline, hours: [8, 17], minutes: [30, 130],
       open: ["{Who} is at drum camp.", "{Who} has {his} sticks in hand for a loud day at drum camp."]}
    - {kind: flat, thing: drum rug, unit: foot, edge: tape, cover: rubber backing, length: [5, 8], width: [4, 6], any_shape: true, cover_price: [1, 3],
       open: ["{Who} needs a drum rug.", "{Who}'s bass drum slides when {he} kicks it, so {he} is making a drum rug."]}
    - {kind: flat, who: the crew (it), thing: drum platform, unit: foot, edge: light strips, cover: carpet, length: [7, 14], width: [5, 8], any_shape: true, edge_price: [2, 4],
       open: ["The crew is building a drum platform.", "The crew is building a drum platform so that fans can see the drummer."]}
    - {kind: flat, thing: practice pad, unit: inch, edge: trim, cover: rubber, length: [13, 18], width: [8, 12],
       open: ["{Who} is making a practice pad for drumming.", "{Who} wants a quiet practice pad, so {he} can drum without waking anyone."]}
    - {kind: box, thing: box drum, unit: inch, length: [11, 14], width: [10, 13], height: [16, 20],
       open: ["{Who} plays a wooden box drum.", "{Who} sits on top of {his} box drum and slaps out a beat."]}
- name: violin
  family: instrument
  also: [playing violin, the violin, playing the violin, fiddle]
  slots: {skill: [scales, bowing drills, slurs, arpeggios], supply: [strings, bows, cakes of rosin, shoulder rests]}
  without: [in a band, ribbon, gold stars, cord, tickets]
  scenes:
    - {kind: tally, do: "play _", thing: scales, per: on day, each: [3, 10], count: [2, 14],
       open: ["{Who} warms up on the violin.", "{Who} tucks {his} violin under {his} chin and starts with scales."]}
    - {kind: tally, do: "play _", thing: bow strokes, per: in piece, each: [100, 500], count: [2, 8],
       open: ["{Who} is learning some pieces on the violin.", "In {his} violin pieces, {who} draws the bow smoothly up and down."]}
    - {kind: tally, who: the violinist (she), do: "play _", thing: notes, per: in concert, each: [4000, 15000], count: [2, 10],
       open: ["A violinist gives concerts with an orchestra.", "At her concerts, a violinist's fingers fly along the strings."]}
    - {kind: stock, who: the shop owner (he), thing: violin strings, get: "order _", lose: "sell _", each: [20, 300],
       open: ["A shop owner sells violin strings.", "Whenever a violin string snaps, a shop owner has a new string ready."]}
    - {kind: stock, who: the bow maker (she), thing: horsehairs, get: "order _", lose: "use _ in bows", each: [1000, 6000],
       open: ["A bow maker repairs violin bows.", "A bow maker gives worn violin bows fresh, white hair."]}
    - {kind: stock, who: the teacher (she), thing: cakes of rosin, get: "buy _", lose: "give _ to students", each: [8, 40],
       open: ["A teacher gives violin lessons.", "A violin teacher knows that a bow needs rosin to make a sound."]}
    - {kind: pack, put: "put _", thing: violins, into: on rack, each: [4, 9], count: [2, 25], price: [25, 50],
       open: ["{Who} helps out at violin camp.", "Rehearsal is over at violin camp, and {who} is putting the instruments away."]}
    - {kind: pack, put: "put _", thing: spare strings, into: in string pouch, each: [4, 8], count: [2, 25], price: [1, 4],
       open: ["{Who} sorts strings for the violin class.", "{Who} wants everyone in violin class to be ready if a string snaps."]}
    - {kind: pack, who: the teacher (he), put: "put _", thing: players, into: in violin group, each: [3, 8], count: [2, 25],
       open: ["A teacher is running a violin camp.", "A teacher is forming small groups to play together at violin camp."]}
    - {kind: pack, who: the bow maker (she), put: "pack _", thing: violin bows, into: in case, each: [12, 24], count: [2, 22], price: [20, 45],
       open: ["A bow maker is packing violin bows.", "A bow maker is sending new bows to school orchestras for their violins."]}
    - {kind: make, who: the violin maker (he), make: "finish _", product: violin, thing: tuning pegs, each: [4, 4], count: [2, 28],
       open: ["A violin maker is carving tuning pegs.", "A violin maker fits a peg for each string, just below the curly scroll."]}
    - {kind: make, who: the shop owner (he), make: "make _", product: string set, thing: violin strings, each: [4, 4], count: [2, 26], price: [9, 18],
       open: ["A shop owner sells sets of violin strings.", "A shop owner bundles G, D, A, and E strings for violin players."]}
    - {kind: make, who: the bow maker (he), make: "make _", product: violin bow, thing: horsehairs, each: [140, 180], count: [2, 22], price: [40, 90],
       open: ["A bow maker makes violin bows.", "A bow maker stretches long white horsehairs along each violin bow."]}
    - {kind: make, who: the teacher (she), make: "mark _", product: fingerboard, thing: strips of tape, each: [3, 5], count: [2, 25],
       open: ["A teacher is getting violins ready for beginners.", "A violin teacher uses tape to show beginners where their fingers go."]}
    - {kind: make, make: "make _", product: violin songbook, thing: fiddle tunes, each: [4, 9], count: [2, 25], price: [2, 6],
       open: ["{Who} writes out tunes for the violin.", "{Who} is sharing {his} favorite fiddle tunes with other violin players."]}
    - {kind: tally, do: "spend _ practicing bowing", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
       open: ["{Who} wants {his} violin to sing.", "{Who} is learning to play the violin without a single squeak."]}
    - {kind: tally, do: "hold a note for _", unit: second, per: on try, each: [3, 12], count: [2, 8],
       open: ["{Who} tries playing long notes on the violin.", "On each try, {who} moves {his} violin bow as slowly as {he} can."]}
    - {kind: stock, who: the violin maker (she), thing: varnish, unit: pint, get: "mix _", lose: "brush _ on violins", each: [0.5, 4],
       open: ["A violin maker mixes her own varnish.", "A violin maker gives her violins a deep golden shine."]}
    - {kind: make, who: the worker (he), make: "make _", product: rosin cake, thing: pine rosin, unit: ounce, each: [0.5, 2], count: [2, 12],
       open: ["A worker makes rosin for violin bows.", "A worker melts sticky pine rosin that helps bows grip violin strings."]}
    - {kind: shop, at: at the violin shop, goods: {violin mute: [1.5, 4], fine tuner: [2, 4], cake of rosin: [4, 10], shoulder rest: [11, 19]},
       open: ["{Who} is starting violin lessons.", "{Who} has a new violin and a few things left to get."]}
    - {kind: shop, at: at the string shop, goods: {tuning peg: [2, 4], violin string: [3, 9], violin bridge: [6, 14], chin rest: [10, 19]},
       open: ["{Who} is fixing up an old violin.", "{Who}'s grandmother gave {him} her old violin, and it needs a few parts."]}
    - {kind: event, doing: playing scales, then: practicing a minuet, hours: [9, 19], minutes: [15, 50],
       open: ["{Who} is practicing the violin.", "{Who} has tuned {his} violin and rubbed rosin on {his} bow."]}
    - {kind: event, doing: rehearsing with the violin section, then: playing in a concert, hours: [10, 20], minutes: [35, 130],
       open: ["{Who} plays violin in the youth orchestra.", "{Who} has tuned {his} violin for the orchestra's big day."]}
    - {kind: event, who: the violin maker (he), doing: carving a scroll, then: shaping the top of a violin, hours: [8, 17], minutes: [45, 180],
       open: ["A violin maker is in his workshop.", "Curls of wood cover the floor as a violin maker works."]}
    - {kind: flat, who: the violin maker (she), thing: maple board, unit: inch, edge: tape, cover: tracing paper, length: [15, 20], width: [9, 12],
       open: ["A violin maker has picked out a maple board.", "A violin maker will carve the back of a violin from a maple board."]}
    - {kind: flat, thing: cleaning cloth, unit: inch, edge: trim, cover: silk, length: [6, 14], width: [5, 9], any_shape: true,
       open: ["{Who} is sewing a cleaning cloth for {his} violin.", "{Who} needs a cleaning cloth to wipe the rosin dust off {his} violin."]}
    - {kind: flat, who: the conductor (he), thing: violin section, unit: yard, edge: tape, cover: carpet, length: [5, 9], width: [3, 6], any_shape: true, cover_price: [8, 15],
       open: ["A conductor is planning the violin section of his stage.", "A conductor wants room for every bow in the violin section of the stage."]}
    - {kind: box, thing: violin case, unit: inch, length: [26, 32], width: [9, 12], height: [4, 6],
       open: ["{Who} has a box-shaped violin case.", "{Who} keeps {his} violin and bow in a box-shaped violin case."]}
- name: magic tricks
  family: stage
  also: [magic, doing magic tricks, magicians, card tricks]
  slots: {act: [card tricks, coin tricks, vanishing tricks], prop: [magic wands, decks of cards, trick coins, silk scarves]}
  without: [a night of, a show of, stage makeup, "drink _", costume, costumes, sequins, festival]
  scenes:
    - {kind: tally, do: "pull _ out of {his} hat", thing: scarves, per: in show, each: [3, 20], count: [2, 12],
       open: ["{Who} does magic tricks in {his} own shows.", "In {his} magic shows, {who} proves that {his} hat is empty and then reaches inside."]}
    - {kind: tally, do: "practice _", thing: coin vanishes, per: in week, each: [100, 300], count: [2, 12],
       open: ["{Who} is learning magic tricks with coins.", "{Who} does magic tricks in front of a mirror until nobody can see where the coin goes."]}
    - {kind: tally, who: the magician (she), do: "make _ disappear", thing: cards, per: in year, each: [2000, 9000], count: [2, 8],
       open: ["A magician does card tricks all year.", "Year after year, a magician makes cards vanish with a snap of her fingers."]}
    - {kind: stock, who: the magician (he), thing: silk scarves, get: "conjure up _", lose: "make _ vanish", each: [10, 50],
       open: ["A magician is doing magic tricks with scarves.", "With each wave of a magician's wand, silk scarves come and go."]}
    - {kind: stock, who: the factory (it), thing: trick cards, get: "print _", lose: "ship _ to magicians", each: [1000, 9000],
       open: ["A factory prints cards for magic tricks.", "A factory makes cards with secret marks that only magicians can read."]}
    - {kind: stock, who: the shop owner (she), thing: trick coins, get: "order _", lose: "sell _", each: [25, 300],
       open: ["A shop owner sells supplies for magic tricks.", "A shop owner shows young magicians the secrets of her trick coins."]}
    - {kind: pack, put: "hide _", thing: sponge balls, into: in trick cup, each: [3, 6], count: [2, 25], price: [1, 3],
       open: ["{Who} is setting up magic tricks for magic camp.", "{Who} is secretly loading the cups for the magic tricks at magic camp."]}
    - {kind: pack, put: "put _", thing: cards, into: in pile, each: [4, 9], count: [2, 12],
       open: ["{Who} is doing magic tricks with cards.", "{Who} is about to find the very card that {his} friend picked."]}
    - {kind: pack, who: the magician (she), put: "hide _", thing: paper flowers, into: in top hat, each: [13, 30], count: [2, 20], price: [6, 14],
       open: ["A magician is setting up her magic tricks.", "A magician wants flowers to burst from every hat when she taps it."]}
    - {kind: make, make: "make _", product: scarf chain, thing: silk scarves, each: [5, 12], count: [2, 25],
       open: ["{Who} knots scarves together for magic tricks.", "{Who} loves the magic trick where scarves keep coming out of {his} sleeve."]}
    - {kind: make, who: the shop owner (he), make: "make _", product: linking ring set, thing: steel rings, each: [3, 8], count: [2, 25], price: [8, 18],
       open: ["A shop owner makes sets of rings for magic tricks.", "A shop owner sells solid rings that seem to pass right through each other."]}
    - {kind: tally, do: "pull _ out of {his} sleeve", thing: ribbon, unit: yard, per: in show, each: [2, 12], count: [2, 8],
       open: ["{Who} does magic tricks with ribbon in {his} shows.", "In {his} magic shows, {who} tugs on a ribbon that seems to have no end."]}
    - {kind: tally, do: "spend _ practicing secret shuffles", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
       open: ["{Who} is learning magic tricks with cards.", "{Who} wants to keep the ace on top during {his} magic tricks."]}
    - {kind: stock, who: the magician (he), thing: magic rope, unit: yard, get: "buy _", lose: "cut up _ in rope tricks", each: [0.5, 8],
       open: ["A magician does magic tricks with rope.", "A magician snips a rope apart and makes it look whole again."]}
    - {kind: make, make: "make _", product: magic wand, thing: wooden rod, unit: foot, each: [0.5, 1.5], count: [2, 12],
       open: ["{Who} makes wands for magic tricks.", "{Who} paints wands black with white tips for {his} friends' magic tricks."]}
    - {kind: shop, at: at the magic shop, goods: {sponge ball: [0.5, 2], trick coin: [2, 6], magic wand: [3, 8], top hat: [10, 19]},
       open: ["{Who} is learning magic tricks.", "{Who} wants to amaze {his} family with some new magic tricks."]}
    - {kind: shop, at: at the magicians' fair, goods: {silk scarf: [1.5, 4], fake thumb: [2, 4], trick deck: [5, 10], set of linking rings: [9, 18]},
       open: ["{Who} is planning a show of magic tricks.", "{Who} needs a few secrets up {his} sleeve for {his} magic show."]}
    - {kind: event, doing: hiding props in secret pockets, then: performing magic tricks, hours: [10, 19], minutes: [15, 55],
       open: ["{Who} has a magic show today.", "{Who} has {his} wand and cape ready for a magic show."]}
    - {kind: event, doing: learning card tricks, then: practicing the cups and balls, hours: [9, 17], minutes: [35, 130],
       open: ["{Who} is at a camp for magic tricks.", "{Who} has promised never to tell the secrets of the magic tricks at camp."]}
    - {kind: event, who: the magician (she), doing: building a vanishing cabinet, then: practicing her escape, hours: [8, 18], minutes: [40, 180],
       open: ["A magician is planning her biggest trick.", "A magician wants to end her show by disappearing."]}
    - {kind: flat, thing: magic cloth, unit: foot, edge: gold fringe, cover: black velvet, length: [3, 7], width: [3, 5], any_shape: true, edge_price: [1, 2],
       open: ["{Who} is making a magic cloth for magic tricks.", "{Who} will whisk away a magic cloth to show that {his} helper has vanished."]}
    - {kind: flat, who: the magician (he), thing: trapdoor, unit: foot, edge: rubber trim, cover: carpet, length: [3, 6], width: [3, 4], any_shape: true, cover_price: [2, 5],
       open: ["A magician is hiding a trapdoor in his stage.", "A magician needs a secret trapdoor for his best vanishing trick."]}
    - {kind: flat, thing: giant card, unit: inch, edge: gold tape, cover: shiny paper, length: [20, 36], width: [13, 19],
       open: ["{Who} is making a giant card for {his} magic tricks.", "{Who} will turn a tiny ace into a giant card at the end of {his} magic show."]}
    - {kind: box, who: the magician (she), thing: vanishing cabinet, unit: foot, length: [3, 5], width: [2, 4], height: [6, 8],
       open: ["A magician has a vanishing cabinet.", "A magician steps inside her vanishing cabinet and is gone."]}
- name: garbage trucks
  family: work-vehicle
  also: [garbage truck, trash trucks, trash truck]
  slots: {load: [bags of trash, trash cans, recycling bins], site: [houses, apartment buildings, stores], part: [lifting arms, trash scoops, backup alarms, mud flaps]}
  without: [nearby jobs, work zones, "finish _"]
  scenes:
    - {kind: tally, who: the driver (he), do: "empty _", thing: dumpsters, per: on street, each: [2, 9], count: [2, 14],
       open: ["A driver steers his garbage truck through the city streets.", "On the city streets, a driver lifts dumpsters with his garbage truck's forks."]}
    - {kind: tally, who: the garbage truck (it), do: "empty _", thing: trash cans, per: on day, each: [400, 950], count: [2, 20],
       open: ["A garbage truck has a big robot arm.", "A garbage truck grabs each can, tips it up, and sets it back down."]}
    - {kind: tally, who: the garbage truck (it), do: "haul _", thing: pounds of trash, per: on trip, each: [9000, 20000], count: [2, 10],
       open: ["A garbage truck makes trips to the landfill.", "Between trips to the landfill, a garbage truck crushes its load to fit in more."]}
    - {kind: stock, who: the city (it), thing: trash carts, get: "order _", lose: "deliver _ to homes", each: [200, 3000],
       open: ["The city has new carts for its garbage trucks to lift.", "The city is handing out carts that fit the arms of its new garbage trucks."]}
    - {kind: stock, who: the janitor (she), thing: bags of trash, get: "collect _", lose: "send _ off with the truck", each: [20, 150],
       open: ["A janitor gets trash ready for the garbage truck.", "A janitor piles up the stadium's trash where the garbage truck can reach it."]}
    - {kind: pack, put: "put _", thing: trash bags, into: in bin, each: [3, 6], count: [2, 25],
       open: ["{Who} is getting ready for the garbage truck.", "After the park cleanup, {who} hurries to be ready before the garbage truck comes."]}
    - {kind: pack, put: "put _", thing: bags of cans, into: in recycling bin, each: [3, 6], count: [2, 25], price: [6, 12],
       open: ["{Who} helps the school get ready for the garbage trucks.", "{Who} sorts out the school's recycling before the garbage trucks arrive."]}
    - {kind: pack, who: the manager (she), put: "park _", thing: garbage trucks, into: in row, each: [4, 9], count: [2, 20],
       open: ["A manager runs the yard for the city's garbage trucks.", "The routes are done, and a manager is lining up the garbage trucks for the night."]}
    - {kind: pack, who: the janitor (he), put: "toss _", thing: trash bags, into: in dumpster, each: [15, 40], count: [2, 20],
       open: ["A janitor is getting the stadium ready for the garbage trucks.", "The game is over, and a janitor knows that the garbage trucks come at dawn."]}
    - {kind: make, who: the worker (she), make: "build _", product: garbage truck, thing: tires, each: [10, 10], count: [2, 25],
       open: ["A worker builds garbage trucks.", "A worker gives garbage trucks tires that can carry tons of trash."]}
    - {kind: make, who: the planner (he), make: "map out _", product: truck route, thing: streets, each: [20, 45], count: [2, 22],
       open: ["A planner decides where the garbage trucks go.", "A planner makes sure that a garbage truck visits every street in the city."]}
    - {kind: make, make: "build _", product: toy garbage truck, thing: wheels, each: [4, 8], count: [2, 25], price: [6, 14],
       open: ["{Who} builds toy garbage trucks.", "{Who} builds toy garbage trucks with backs that really tip."]}
    - {kind: tally, who: the garbage truck (it), do: "travel _", unit: mile, per: in neighborhood, each: [0.5, 6], count: [2, 10],
       open: ["A garbage truck rumbles through the neighborhoods.", "In each neighborhood, a garbage truck stops at every curb."]}
    - {kind: tally, who: the garbage truck (it), do: "use _", thing: fuel, unit: gallon, per: on route, each: [6, 20], count: [2, 10],
       open: ["A garbage truck stops and starts along its routes.", "On its routes, a garbage truck needs power to lift and crush the trash."]}
    - {kind: stock, who: the driver (she), thing: truck soap, unit: gallon, get: "get _", lose: "spray _ in the hopper", each: [0.5, 4],
       open: ["A driver scrubs her garbage truck every week.", "A driver washes the smelly hopper where her garbage truck crushes trash."]}
    - {kind: pack, put: "put _", thing: old newspaper, unit: pound, into: in recycling bin, each: [4, 12], count: [2, 10],
       open: ["{Who} is getting ready for the garbage trucks.", "{Who} sorts the recycling early, so {he} can wave when the garbage trucks come."]}
    - {kind: shop, at: at the toy store, goods: {mini trash can: [1, 3], toy recycling bin: [1.5, 4], toy dumpster: [4, 8], toy garbage truck: [10, 19]},
       open: ["{Who} loves garbage trucks.", "{Who} is setting up a trash route for toy garbage trucks in {his} room."]}
    - {kind: shop, who: the driver (he), at: at the truck supply store, goods: {reflector: [1, 4], pair of work gloves: [3, 9], safety vest: [7, 14], trash grabber: [9, 18]},
       open: ["A driver needs gear for his garbage truck route.", "A driver starts his garbage truck route before the sun is up."]}
    - {kind: event, who: the driver (she), doing: emptying trash cans, then: driving to the landfill, hours: [5, 15], minutes: [25, 130],
       open: ["A driver is out in her garbage truck.", "It is trash day, and a driver's garbage truck is rolling."]}
    - {kind: event, who: the mechanic (he), doing: fixing the lifting arm, then: testing the trash crusher, hours: [7, 17], minutes: [20, 140],
       open: ["A mechanic is working on a garbage truck.", "A mechanic must get a garbage truck back on its route."]}
    - {kind: flat, who: the builder (she), thing: dumpster pad, unit: foot, edge: curbing, cover: concrete, length: [10, 20], width: [6, 9], any_shape: true, cover_price: [5, 9],
       open: ["A builder is making a dumpster pad that garbage trucks can reach.", "A builder is planning a dumpster pad with room for a garbage truck's forks."]}
    - {kind: flat, thing: toy landfill, unit: foot, edge: cardboard fencing, cover: sand, length: [3, 8], width: [3, 5], any_shape: true,
       open: ["{Who} is making a toy landfill for {his} garbage trucks.", "{Who}'s toy garbage trucks need a toy landfill where they can tip their loads."]}
    - {kind: flat, who: the builder (he), thing: dumping floor, unit: yard, edge: railing, cover: concrete, length: [25, 50], width: [14, 24],
       open: ["A builder is planning a dumping floor for garbage trucks.", "A builder is making a dumping floor where garbage trucks will push out their loads."]}
    - {kind: box, who: the garbage truck (it), thing: dumpster, unit: foot, length: [5, 7], width: [3, 6], height: [3, 6],
       open: ["A garbage truck is lifting a dumpster.", "A garbage truck slides its forks under a dumpster and raises it high."]}
- name: fire trucks
  family: work-vehicle
  also: [fire truck, firetrucks, fire engines, firetruck]
  slots: {load: [fire hoses, ladders, medical kits], site: [emergencies, fires], part: [fire hoses, nozzles, sirens, flashing lights]}
  without: [nearby jobs, work zones, "finish _", "move _", hard at work with, dealer, big lot, in lot, a job for]
  scenes:
    - {kind: tally, who: the fire truck (it), do: "answer _", thing: calls, per: on day, each: [3, 14], count: [2, 14],
       open: ["A fire truck is always ready to help.", "When the station bell rings, a fire truck rolls out with its siren on."]}
    - {kind: tally, who: the crew (it), do: "test _", thing: hydrants, per: in month, each: [100, 300], count: [2, 8],
       open: ["The crew of a fire truck checks the city's hydrants.", "The crew drives its fire truck around town to be sure that each hydrant works."]}
    - {kind: tally, who: the fire truck (it), do: "pump _", thing: gallons of water, per: in drill, each: [1000, 8000], count: [2, 10],
       open: ["A fire truck sprays water in practice drills.", "In its drills, a fire truck shoots water from the top of its ladder."]}
    - {kind: stock, who: the fire chief (she), thing: hoses, get: "order _", lose: "load _ on the trucks", each: [10, 60],
       open: ["A fire chief keeps the city's fire trucks ready.", "A fire chief makes sure that none of her fire trucks ever runs short of hose."]}
    - {kind: stock, who: the fire department (it), thing: feet of hose, get: "buy _", lose: "load _ on the trucks", each: [1000, 6000],
       open: ["The fire department is getting new hose for its fire trucks.", "The fire department wants its fire trucks to reach even faraway hydrants."]}
    - {kind: stock, who: the firefighter (he), thing: toy fire hats, get: "get _", lose: "hand out _", each: [30, 300],
       open: ["A firefighter brings his fire truck to schools.", "A firefighter lets children climb up and sit in his fire truck."]}
    - {kind: pack, who: the firefighter (she), put: "load _", thing: air tanks, into: on fire truck, each: [4, 9], count: [2, 25],
       open: ["A firefighter is stocking the city's fire trucks.", "A firefighter checks that all the fire trucks carry fresh air for their crews."]}
    - {kind: pack, who: the firefighter (he), put: "hang _", thing: wet hoses, into: on drying rack, each: [4, 10], count: [2, 20], price: [40, 90],
       open: ["A firefighter is unloading the fire trucks.", "The fire trucks are back from a big drill, and a firefighter is caring for the hoses."]}
    - {kind: pack, who: the worker (she), put: "pack _", thing: hose nozzles, into: in crate, each: [12, 30], count: [2, 22], price: [5, 12],
       open: ["A worker ships nozzles for fire trucks.", "A worker packs shiny nozzles for brand-new fire trucks."]}
    - {kind: make, who: the worker (he), make: "finish _", product: fire truck, thing: flashing lights, each: [14, 30], count: [2, 20],
       open: ["A worker puts the lights on fire trucks.", "A worker makes sure that drivers will see his fire trucks coming."]}
    - {kind: make, make: "build _", product: toy fire truck, thing: ladder pieces, each: [3, 8], count: [2, 25], price: [6, 14],
       open: ["{Who} builds toy fire trucks.", "{Who} builds toy fire trucks with ladders that slide way up."]}
    - {kind: tally, who: the fire truck (it), do: "race _", unit: mile, per: on call, each: [0.5, 5], count: [2, 10],
       open: ["A fire truck hurries to its calls.", "On each call, cars pull over to let a fire truck speed by."]}
    - {kind: tally, who: the firefighter (she), do: "spend _ checking the truck", unit: hour, per: on day, each: [0.5, 2], count: [2, 10],
       open: ["A firefighter checks her fire truck every day.", "A firefighter tests the pump, the ladder, and the siren on her fire truck."]}
    - {kind: stock, who: the firefighter (he), thing: fire foam, unit: gallon, get: "get _", lose: "spray _ in drills", each: [2, 12],
       open: ["A firefighter drives a fire truck that sprays foam.", "A firefighter's fire truck carries foam for fires that water can't stop."]}
    - {kind: make, who: the painter (she), make: "paint _", product: fire truck, thing: red paint, unit: gallon, each: [4, 10], count: [2, 10],
       open: ["A painter gives fire trucks their color.", "A painter sprays new fire trucks until they gleam bright red."]}
    - {kind: shop, at: at the fire museum, goods: {toy hydrant: [1, 4], toy fire hat: [1.5, 4], toy ladder: [3, 6], model fire truck: [10, 19]},
       open: ["{Who} just saw some old fire trucks.", "{Who} got to ring the brass bell on an old fire truck."]}
    - {kind: shop, who: the firefighter (he), at: at the fire supply store, goods: {hose gasket: [1, 3], warning light bulb: [2, 6], can of chrome polish: [6, 12], hose wrench: [11, 19]},
       open: ["A firefighter needs things for his fire truck.", "A firefighter wants his fire truck ready for the next alarm."]}
    - {kind: event, who: the firefighter (she), doing: washing the fire truck, then: rolling up hoses, hours: [7, 18], minutes: [20, 70],
       open: ["A firefighter is caring for her fire truck.", "The fire truck is back at the station, and a firefighter is cleaning up."]}
    - {kind: event, who: the crew (it), doing: practicing with the ladder, then: testing the pump, hours: [8, 17], minutes: [30, 140],
       open: ["The crew is training with its fire truck.", "The crew has parked its fire truck beside the practice tower."]}
    - {kind: flat, who: the builder (he), thing: parking bay, unit: foot, edge: yellow tape, cover: concrete, length: [45, 70], width: [16, 24], cover_price: [5, 9],
       open: ["A builder is adding a parking bay to the fire station.", "A builder is making a parking bay long enough for the biggest fire truck."]}
    - {kind: flat, who: the firefighter (she), thing: hose bed, unit: foot, edge: trim, cover: canvas, length: [8, 14], width: [4, 7], cover_price: [2, 4],
       open: ["A firefighter is fixing the hose bed on her fire truck.", "A firefighter folds her hoses in the hose bed at the back of the fire truck."]}
    - {kind: flat, who: the fire chief (he), thing: spray zone, unit: yard, edge: caution tape, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [1, 2],
       open: ["A fire chief is marking a spray zone for a fire truck.", "A fire chief wants a spray zone where kids can cool off under a fire truck's hose."]}
    - {kind: flat, thing: station floor, unit: foot, edge: red tape, cover: cardboard, length: [3, 6], width: [3, 4], any_shape: true,
       open: ["{Who} is making a station floor for {his} toy fire trucks.", "{Who} is planning a station floor where {his} toy fire trucks can wait for the alarm."]}
    - {kind: box, who: the fire truck (it), thing: water tank, unit: foot, length: [5, 8], width: [4, 5], height: [3, 4],
       open: ["A fire truck has a water tank.", "A fire truck can spray from its own water tank before it reaches a hydrant."]}
- name: tractors
  family: work-vehicle
  also: [tractor, farm tractors, John Deere, John Deere tractors]
  slots: {load: [hay bales, pumpkins, feed sacks], site: [fields, barns, farms], part: [giant tires, plow blades, trailer hitches]}
  without: [nearby jobs, work zones, safety cones, around town, truck fair, to schools, "drive to _", hard hat, builds roads]
  scenes:
    - {kind: tally, who: the farmer (she), do: "plow _", thing: fields, per: in week, each: [2, 9], count: [2, 6],
       open: ["A farmer plows with her tractor.", "A farmer's tractor turns over long ribbons of dark soil."]}
    - {kind: tally, who: the tractor (it), do: "haul _", thing: pounds of corn, per: on trip, each: [5000, 20000], count: [2, 10],
       open: ["A tractor makes trips to the grain bin.", "On its harvest trips, a tractor tows a wagon heaped with corn."]}
    - {kind: tally, who: the tractor (it), do: "make _", thing: hay bales, per: on day, each: [200, 900], count: [2, 10],
       open: ["A tractor pulls a hay baler.", "A tractor chugs along as bales pop out of the baler behind it."]}
    - {kind: tally, who: the tractor (it), do: "plant _", thing: corn seeds, per: in row, each: [1500, 5000], count: [2, 24],
       open: ["A tractor is planting rows of corn.", "A tractor pulls a planter down long, straight rows."]}
    - {kind: stock, who: the farmer (he), thing: hay bales, get: "haul home _", lose: "carry _ to the cows", each: [20, 200],
       open: ["A farmer moves hay with his tractor.", "A farmer's tractor is busy with hay from summer through winter."]}
    - {kind: stock, who: the dealer (she), thing: tractors, get: "order _", lose: "sell _ to farmers", each: [8, 50],
       open: ["A dealer sells tractors.", "Planting time is near, and a dealer's lot is full of shiny tractors."]}
    - {kind: pack, who: the farmer (she), put: "load _", thing: round bales, into: on wagon, each: [4, 9], count: [2, 25],
       open: ["A farmer lifts bales with her tractor.", "A farmer raises each round bale on her tractor's front loader."]}
    - {kind: pack, who: the farmer (he), put: "seat _", thing: riders, into: on hay wagon, each: [13, 24], count: [2, 20],
       open: ["A farmer gives hayrides with his tractor.", "A farmer hitches up his tractor for rides to the pumpkin patch."]}
    - {kind: pack, who: the mechanic (he), put: "put _", thing: tractor tires, into: on rack, each: [3, 8], count: [2, 25], price: [50, 90],
       open: ["A mechanic stores tires for tractors.", "A mechanic has tractor tires that are taller than he is."]}
    - {kind: make, who: the worker (she), make: "build _", product: tractor plow, thing: blades, each: [3, 9], count: [2, 25],
       open: ["A worker builds plows for tractors.", "A worker bolts curved steel blades to plows for big tractors."]}
    - {kind: make, make: "make _", product: toy tractor plow, thing: little blades, each: [3, 8], count: [2, 25], price: [3, 8],
       open: ["{Who} makes plows for toy tractors.", "{Who} wants toy tractors to leave real rows in the dirt."]}
    - {kind: make, make: "build _", product: toy tractor, thing: wooden pieces, each: [13, 24], count: [2, 20], price: [6, 14],
       open: ["{Who} builds toy tractors.", "{Who} gives {his} toy tractors small front wheels and huge back wheels."]}
    - {kind: tally, who: the tractor (it), do: "use _", thing: diesel, unit: gallon, per: in field, each: [3, 12], count: [2, 10],
       open: ["A tractor is plowing the fields.", "A tractor's engine roars as it drags a plow across the fields."]}
    - {kind: tally, who: the farmer (he), do: "drive _", unit: mile, per: on trip, each: [0.5, 4], count: [2, 10],
       open: ["A farmer makes trips to his fields by tractor.", "On his trips between barn and field, a farmer's tractor putters along the lane."]}
    - {kind: stock, who: the farmer (she), thing: grease, unit: pound, get: "buy _", lose: "use _ on her tractors", each: [0.5, 5],
       open: ["A farmer takes good care of her tractors.", "A farmer greases the axles and hitches of her tractors before harvest."]}
    - {kind: make, who: the painter (he), make: "restore _", product: old tractor, thing: green paint, unit: gallon, each: [1, 3], count: [2, 10],
       open: ["A painter fixes up rusty tractors.", "A painter is getting old tractors ready for the county fair parade."]}
    - {kind: shop, who: the farmer (he), at: at the tractor dealer, goods: {hitch clip: [0.5, 2], hitch pin: [3, 9], tube of grease: [4, 8], oil filter: [8, 18]},
       open: ["A farmer needs parts for his tractor.", "A farmer wants his tractor running well before the hay is ready."]}
    - {kind: shop, at: at the farm store, goods: {toy hay bale: [0.5, 2], toy plow: [3, 7], toy wagon: [5, 10], toy tractor: [9, 19]},
       open: ["{Who} collects toy tractors.", "{Who} is planning a whole farm for {his} toy tractors to work on."]}
    - {kind: event, who: the farmer (she), doing: plowing the field, then: planting corn, hours: [6, 19], minutes: [50, 220],
       open: ["A farmer is out on her tractor.", "A farmer has climbed up to her tractor's cab for a long spring day."]}
    - {kind: event, doing: looking at old tractors, then: watching the tractor pull, hours: [10, 19], minutes: [25, 130],
       open: ["{Who} is at a show of tractors.", "{Who} can hear the tractors roaring at the county fair."]}
    - {kind: flat, who: the farmer (he), thing: field, unit: yard, edge: fencing, length: [60, 150], width: [25, 55], edge_price: [4, 9],
       open: ["A farmer is plowing a field with his tractor.", "A farmer has driven his tractor up and down a whole field."]}
    - {kind: flat, who: the farmer (she), thing: garden plot, unit: yard, edge: fencing, cover: compost, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [4, 9],
       open: ["A farmer tills a garden plot with her small tractor.", "A farmer's smallest tractor is just right for digging up a garden plot."]}
    - {kind: flat, thing: toy field, unit: foot, edge: toy fencing, cover: soil, length: [3, 8], width: [3, 5], any_shape: true,
       open: ["{Who} is making a toy field for {his} tractors.", "{Who} wants a toy field that {his} little tractors can really plow."]}
    - {kind: box, who: the tractor (it), thing: grain wagon, unit: foot, length: [10, 16], width: [6, 8], height: [3, 6],
       open: ["A tractor pulls a grain wagon.", "At harvest time, a tractor tows a grain wagon full of corn."]}
- name: construction trucks
  family: work-vehicle
  also: [construction truck, construction vehicles, construction, diggers]
  slots: {load: [loads of dirt, loads of gravel, loads of sand], site: [building sites, road projects], part: [giant tires, mixing drums, backup alarms, concrete chutes]}
  without: [to schools]
  scenes:
    - {kind: tally, who: the dump truck (it), do: "haul _", thing: loads of dirt, per: on day, each: [4, 16], count: [2, 20],
       open: ["A dump truck works at a construction site.", "A dump truck tips up its bed, and the dirt comes roaring out."]}
    - {kind: tally, who: the dump truck (it), do: "haul _", thing: pounds of gravel, per: on trip, each: [12000, 28000], count: [2, 10],
       open: ["A dump truck makes trips to a construction site.", "On its trips from the quarry, a dump truck is piled high with gravel."]}
    - {kind: tally, who: the excavator (it), do: "dig _", thing: scoops of dirt, per: on day, each: [200, 900], count: [2, 14],
       open: ["An excavator digs while construction trucks wait.", "An excavator swings its bucket to fill a line of construction trucks."]}
    - {kind: tally, who: the crane truck (it), do: "lift _", thing: bricks, per: on day, each: [2000, 9000], count: [2, 12],
       open: ["A crane truck works at a construction site.", "A crane truck raises stacks of bricks high above the other construction trucks."]}
    - {kind: stock, who: the crew (it), thing: steel beams, get: "unload _", lose: "lift _ with the crane", each: [12, 120],
       open: ["The crew uses construction trucks to build a tower.", "The crew's flatbed trucks and crane are busy at a construction site."]}
    - {kind: stock, who: the mechanic (she), thing: bucket teeth, get: "order _", lose: "bolt _ to diggers", each: [10, 80],
       open: ["A mechanic fixes diggers and construction trucks.", "Rocky ground wears down the diggers that a mechanic looks after."]}
    - {kind: pack, who: the driver (she), put: "load _", thing: boulders, into: in dump truck, each: [3, 8], count: [2, 26],
       open: ["A driver is filling construction trucks with her loader.", "A driver is clearing boulders from a construction site with her loader."]}
    - {kind: pack, who: the driver (he), put: "load _", thing: concrete pipes, into: on flatbed truck, each: [4, 9], count: [2, 25],
       open: ["A driver is loading construction trucks.", "A driver is getting construction trucks ready for a big road job."]}
    - {kind: pack, who: the forklift (it), put: "stack _", thing: bags of cement, into: on pallet, each: [30, 50], count: [2, 22],
       open: ["A forklift gets loads ready for construction trucks.", "A forklift hurries around the yard while the construction trucks wait."]}
    - {kind: make, who: the cement mixer (it), make: "pour _", product: basement, thing: loads of concrete, each: [3, 8], count: [2, 25],
       open: ["A cement mixer is helping to build houses.", "A cement mixer rolls up to the construction site with its drum spinning."]}
    - {kind: make, make: "make _", product: toy crane truck, thing: craft sticks, each: [5, 9], count: [2, 25], price: [2, 6],
       open: ["{Who} makes little construction trucks out of craft sticks.", "{Who} makes little construction trucks with cranes that lift on a string."]}
    - {kind: make, make: "build _", product: toy dump truck, thing: wheels, each: [4, 10], count: [2, 25], price: [6, 14],
       open: ["{Who} builds toy construction trucks.", "{Who} builds toy construction trucks that can haul real sand."]}
    - {kind: tally, who: the road roller (it), do: "flatten _ of new road", unit: mile, per: on day, each: [0.25, 2], count: [2, 10],
       open: ["A road roller follows the other construction trucks.", "After the construction trucks spread hot asphalt, a road roller presses it smooth."]}
    - {kind: tally, who: the excavator (it), do: "dig _ of trench", unit: yard, per: in hour, each: [4, 15], count: [2, 8],
       open: ["An excavator digs for hours beside the construction trucks.", "Hour after hour, an excavator digs a trench and drops the dirt in construction trucks."]}
    - {kind: stock, who: the mechanic (he), thing: hydraulic oil, unit: gallon, get: "get _", lose: "use _ in the trucks", each: [0.5, 10],
       open: ["A mechanic cares for construction trucks.", "A mechanic checks the oil that helps construction trucks lift their heavy beds."]}
    - {kind: pack, put: "scoop _", thing: sand, unit: cup, into: in toy dump truck, each: [0.5, 4], count: [2, 12],
       open: ["{Who} plays with toy construction trucks.", "{Who} is using a toy digger to load {his} construction trucks."]}
    - {kind: shop, at: at the toy store, goods: {toy traffic cone: [0.5, 2], mini bulldozer: [3, 7], toy cement mixer: [7, 14], toy crane: [11, 19]},
       open: ["{Who} collects toy construction trucks.", "{Who} needs more construction trucks for the building site in {his} sandbox."]}
    - {kind: shop, who: the driver (she), at: at the truck supply store, goods: {pair of earplugs: [0.5, 2], tube of grease: [3.5, 8], hard hat: [9, 18], mud flap: [11, 19]},
       open: ["A driver runs construction trucks.", "A driver is getting her dump truck ready for a new construction site."]}
    - {kind: event, who: the bulldozer (it), doing: pushing dirt, then: smoothing the ground, hours: [7, 17], minutes: [40, 200],
       open: ["A bulldozer is at a construction site.", "A bulldozer is clearing the way for the other construction trucks."]}
    - {kind: event, who: the driver (he), doing: pouring concrete, then: rinsing the mixer drum, hours: [6, 16], minutes: [15, 60],
       open: ["A driver brings his cement mixer to a construction site.", "A driver backs his cement mixer up beside the other construction trucks."]}
    - {kind: flat, who: the driver (she), thing: building lot, unit: yard, edge: safety fence, cover: gravel, length: [25, 60], width: [14, 24], edge_price: [3, 7],
       open: ["A driver is clearing a building lot with her bulldozer.", "A driver is flattening a building lot before the other construction trucks come."]}
    - {kind: flat, who: the crew (it), thing: patio, unit: foot, edge: wooden edging, cover: concrete, length: [8, 14], width: [5, 8], any_shape: true, cover_price: [5, 9],
       open: ["The crew is bringing its construction trucks to build a patio.", "The crew's cement mixer is on its way to pour a patio."]}
    - {kind: flat, who: the crew (it), thing: road patch, unit: yard, edge: caution tape, cover: asphalt, length: [4, 12], width: [3, 6], any_shape: true, cover_price: [15, 30],
       open: ["The crew is using construction trucks to make a road patch.", "The crew has a dump truck and a roller ready for a road patch."]}
    - {kind: box, who: the dump truck (it), thing: truck bed, unit: foot, length: [10, 18], width: [7, 8], height: [3, 5],
       open: ["A dump truck has a deep truck bed.", "At the construction site, a dump truck waits for its truck bed to be filled."]}
- name: roller coasters
  family: vehicle
  also: [roller coaster, rollercoasters, coasters]
  slots: {part: [wheels, seats, brakes, seat belts]}
  without: [test runs, needs things, out of wood, remote-control, steer, miles, museum, stripes, dashboard, side panel, test course, repair shop, big show, out of clay, collects, collection, toy maker, taking apart, on a test run]
  scenes:
    - {kind: tally, do: "ride _", thing: roller coasters, per: on day, each: [3, 10], count: [2, 5],
       open: ["{Who} is on a trip to ride roller coasters.", "{Who} hunts for the roller coasters with the biggest loops and drops."]}
    - {kind: tally, who: the roller coaster (it), do: "make _", thing: runs, per: on day, each: [120, 400], count: [2, 20],
       open: ["A roller coaster runs from morning to night.", "A roller coaster clicks up its tall hill and whooshes down all day."]}
    - {kind: tally, who: the roller coaster (it), do: "carry _", thing: riders, per: on day, each: [3000, 12000], count: [2, 14],
       open: ["A new roller coaster has opened.", "Everyone wants to go upside down on a new roller coaster."]}
    - {kind: stock, who: the mechanic (she), thing: coaster wheels, get: "order _", lose: "use _ on the trains", each: [20, 150],
       open: ["A mechanic looks after roller coasters.", "Speeding around loops wears out the wheels on a mechanic's roller coasters."]}
    - {kind: stock, who: the crew (it), thing: boards, get: "get _", lose: "nail _ to the track", each: [500, 6000],
       open: ["The crew is building a wooden roller coaster.", "The crew is raising the giant hill of a wooden roller coaster."]}
    - {kind: pack, who: the operator (he), put: "seat _", thing: riders, into: in coaster car, each: [4, 8], count: [2, 25],
       open: ["An operator is loading a roller coaster.", "An operator checks each lap bar before his roller coaster leaves."]}
    - {kind: pack, who: the operator (she), put: "seat _", thing: riders, into: on coaster train, each: [20, 36], count: [2, 24],
       open: ["An operator runs a busy roller coaster.", "An operator has a long line of people waiting for her roller coaster."]}
    - {kind: pack, who: the mechanic (he), put: "pack _", thing: coaster wheels, into: in crate, each: [4, 9], count: [2, 25], price: [8, 16],
       open: ["A mechanic is getting the roller coasters ready for winter.", "The park has closed, and a mechanic is taking the wheels off the roller coasters."]}
    - {kind: make, who: the engineer (she), make: "build _", product: coaster train, thing: cars, each: [4, 9], count: [2, 25],
       open: ["An engineer builds trains for roller coasters.", "An engineer links cars together for roller coasters all over the world."]}
    - {kind: make, make: "make _", product: model coaster train, thing: little cars, each: [3, 8], count: [2, 25], price: [5, 12],
       open: ["{Who} makes trains for model roller coasters.", "{Who} links little cars that can race around model roller coasters."]}
    - {kind: make, make: "build _", product: model coaster, thing: track pieces, each: [14, 40], count: [2, 20], price: [8, 18],
       open: ["{Who} builds model roller coasters.", "{Who} tests {his} model roller coasters by rolling a marble through the loops."]}
    - {kind: tally, do: "spend _ in line", unit: hour, per: for ride, each: [0.25, 1.5], count: [2, 6],
       open: ["{Who} is waiting for rides on the big roller coasters.", "{Who} thinks that rides on the tallest roller coasters are worth the wait."]}
    - {kind: tally, who: the inspector (he), do: "walk _ of track", unit: mile, per: on day, each: [0.5, 3], count: [2, 10],
       open: ["An inspector checks roller coasters every morning.", "Before the park opens, an inspector climbs the hills of the roller coasters."]}
    - {kind: stock, who: the painter (she), thing: track paint, unit: gallon, get: "get _", lose: "spray _ on the loops", each: [2, 12],
       open: ["A painter is brightening up a roller coaster.", "A painter is working high up on a roller coaster's loops."]}
    - {kind: make, make: "make _", product: coaster loop, thing: foam track, unit: foot, each: [1.5, 4], count: [2, 10],
       open: ["{Who} makes roller coasters for marbles.", "{Who} wants lots of loops in {his} marble roller coaster."]}
    - {kind: shop, at: at the hobby shop, goods: {track piece: [0.5, 2], model coaster car: [3, 7], loop kit: [6, 12], chain lift motor: [10, 19]},
       open: ["{Who} is building a model roller coaster.", "{Who} wants {his} model roller coaster to have a huge drop."]}
    - {kind: shop, at: at the ride exit, goods: {glasses strap: [2, 4], coaster pin: [3, 7], ride photo: [8, 16], model coaster train: [11, 19]},
       open: ["{Who} just rode a giant roller coaster.", "{Who} kept {his} hands up for the whole roller coaster ride."]}
    - {kind: event, doing: riding wooden coasters, then: riding looping coasters, hours: [10, 20], minutes: [35, 150],
       open: ["{Who} is at a park full of roller coasters.", "{Who} is finally tall enough for all the roller coasters."]}
    - {kind: event, who: the mechanic (she), doing: checking the lift chain, then: testing the brakes, hours: [5, 11], minutes: [20, 70],
       open: ["A mechanic is checking a roller coaster.", "A mechanic makes sure that her roller coaster is safe before anyone rides."]}
    - {kind: flat, who: the builder (he), thing: loading platform, unit: foot, edge: railing, cover: rubber flooring, length: [40, 70], width: [13, 22], edge_price: [10, 20],
       open: ["A builder is making a loading platform for a roller coaster.", "A builder is planning the loading platform where riders will board a roller coaster."]}
    - {kind: flat, thing: model base, unit: foot, edge: trim, cover: green felt, length: [4, 8], width: [3, 5], any_shape: true, cover_price: [1, 2],
       open: ["{Who} needs a model base for {his} roller coaster.", "{Who} is making a model base to hold {his} roller coaster's hills and loops."]}
    - {kind: flat, who: the crew (it), thing: safety zone, unit: yard, edge: fencing, cover: gravel, length: [6, 14], width: [4, 8], any_shape: true, edge_price: [10, 20],
       open: ["The crew is marking a safety zone under a roller coaster.", "The crew needs a safety zone where a roller coaster swoops near the ground."]}
    - {kind: box, who: the crew (it), thing: concrete block, unit: foot, length: [4, 10], width: [4, 8], height: [3, 6],
       open: ["The crew is pouring a concrete block for a roller coaster.", "The crew needs a concrete block to hold up a roller coaster's loop."]}
- name: dirt bikes
  family: vehicle
  also: [dirt bike, dirtbikes, dirt biking, riding dirt bikes]
  slots: {part: [tires, shocks, handlebars, exhaust pipes]}
  without: [dashboard, side panel, viewing deck, wiring the lights, miles, pretend, out of wood, out of clay, museum]
  scenes:
    - {kind: tally, do: "clear _", thing: jumps, per: on lap, each: [3, 12], count: [2, 12],
       open: ["{Who} rides laps on {his} dirt bike.", "On each lap, {who} stands on the pegs and sends {his} dirt bike over the jumps."]}
    - {kind: tally, do: "ride _", thing: laps, per: in month, each: [100, 250], count: [2, 10],
       open: ["{Who} practices at the dirt bike track.", "Mud flies from the knobby tires as {who} rides {his} dirt bike around the track."]}
    - {kind: tally, who: the pro rider (she), do: "land _", thing: jumps, per: in month, each: [1500, 6000], count: [2, 12],
       open: ["A pro rider races dirt bikes.", "A pro rider soars over hills of dirt on her dirt bike every day."]}
    - {kind: stock, who: the shop owner (he), thing: knobby tires, get: "order _", lose: "sell _", each: [15, 150],
       open: ["A shop owner sells tires for dirt bikes.", "A shop owner has tires that help dirt bikes grip in deep mud."]}
    - {kind: stock, who: the factory (it), thing: spokes, get: "make _", lose: "use _ in wheels", each: [1000, 9000],
       open: ["A factory builds wheels for dirt bikes.", "A factory makes wheels that help dirt bikes bounce over rocks and logs."]}
    - {kind: stock, who: the mechanic (she), thing: air filters, get: "buy _", lose: "use _ on dusty bikes", each: [10, 60],
       open: ["A mechanic works on dirt bikes.", "A mechanic knows that trail dust can clog the engines of dirt bikes."]}
    - {kind: pack, who: the driver (he), put: "load _", thing: dirt bikes, into: on trailer, each: [3, 8], count: [2, 25],
       open: ["A driver is hauling dirt bikes to a race.", "A driver straps down dirt bikes for the trip to the track."]}
    - {kind: pack, who: the official (she), put: "put _", thing: riders, into: in race, each: [14, 30], count: [2, 20],
       open: ["An official is planning races for dirt bikes.", "An official is deciding which dirt bikes will line up at the gate together."]}
    - {kind: pack, who: the mechanic (he), put: "pack _", thing: spark plugs, into: in case, each: [4, 10], count: [2, 25], price: [2, 5],
       open: ["A mechanic packs spare parts for dirt bikes.", "A mechanic wants no dirt bike stuck on the trail without a spark plug."]}
    - {kind: make, who: the mechanic (she), make: "build _", product: dirt bike wheel, thing: spokes, each: [32, 36], count: [2, 22], price: [70, 120],
       open: ["A mechanic builds wheels for dirt bikes.", "A mechanic tightens every spoke so that dirt bikes can land big jumps."]}
    - {kind: make, who: the shop owner (she), make: "make _", product: trail repair kit, thing: tire patches, each: [4, 9], count: [2, 25], price: [4, 10],
       open: ["A shop owner makes repair kits for dirt bikes.", "A shop owner knows that sharp rocks can give dirt bikes flat tires."]}
    - {kind: make, who: the track builder (he), make: "build _", product: jump, thing: loads of dirt, each: [3, 9], count: [2, 25],
       open: ["A track builder is making a course for dirt bikes.", "A track builder uses his bulldozer to shape jumps for dirt bikes."]}
    - {kind: tally, do: "ride _", unit: mile, per: on trail, each: [0.5, 8], count: [2, 8],
       open: ["{Who} takes {his} dirt bike on forest trails.", "On the trails, {who} steers {his} dirt bike over roots and through puddles."]}
    - {kind: tally, who: the dirt bike (it), do: "use _", thing: gas, unit: gallon, per: on ride, each: [0.25, 2], count: [2, 10],
       open: ["A dirt bike goes on long trail rides.", "On its rides, a dirt bike buzzes up steep, muddy hills."]}
    - {kind: stock, who: the mechanic (he), thing: chain oil, unit: ounce, get: "buy _", lose: "spray _ on muddy chains", each: [1, 12],
       open: ["A mechanic cleans up dirt bikes after a race.", "A mechanic has washed the mud off the dirt bikes, and now their chains need oil."]}
    - {kind: make, who: the mechanic (she), make: "tune up _", product: dirt bike, thing: engine oil, unit: quart, each: [0.5, 1.5], count: [2, 12],
       open: ["A mechanic changes the oil in dirt bikes.", "A mechanic is getting a row of dirt bikes ready for race day."]}
    - {kind: shop, at: at the dirt bike shop, goods: {number decal: [1, 3], spark plug: [3, 8], pair of grips: [8, 15], air filter: [9, 18]},
       open: ["{Who} is helping to tune up {his} dirt bike.", "{Who} wants {his} dirt bike ready for the muddy season."]}
    - {kind: shop, at: at the track store, goods: {valve cap: [0.5, 2], pack of goggle films: [3, 8], brake lever: [8, 16], pair of riding gloves: [11, 19]},
       open: ["{Who} has a dirt bike race today.", "{Who} is checking {his} dirt bike and gear before the gate drops."]}
    - {kind: event, doing: riding the trails, then: washing off the mud, hours: [8, 18], minutes: [25, 130],
       open: ["{Who} is taking {his} dirt bike out.", "It rained last night, so {who}'s dirt bike is about to get very dirty."]}
    - {kind: event, doing: practicing turns, then: practicing jumps, hours: [9, 17], minutes: [20, 70],
       open: ["{Who} has a dirt bike lesson.", "{Who} has {his} helmet, boots, and goggles on for a dirt bike lesson."]}
    - {kind: flat, who: the track builder (she), thing: mud pit, unit: yard, edge: rope, cover: wet clay, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [1, 2],
       open: ["A track builder is making a mud pit for dirt bikes.", "A track builder wants dirt bikes to splash through a mud pit."]}
    - {kind: flat, thing: bike mat, unit: foot, edge: tape, cover: rubber, length: [6, 9], width: [3, 5], any_shape: true, cover_price: [2, 4],
       open: ["{Who} is making a bike mat for {his} dirt bike.", "{Who} needs a bike mat to catch the mud that drips off {his} dirt bike."]}
    - {kind: flat, who: the track builder (he), thing: starting area, unit: yard, edge: fencing, cover: packed dirt, length: [30, 50], width: [14, 25], edge_price: [4, 9],
       open: ["A track builder is making a starting area for dirt bikes.", "A track builder is planning a starting area where dirt bikes will rev side by side."]}
    - {kind: box, who: the rider (she), thing: trailer, unit: foot, length: [8, 14], width: [5, 7], height: [5, 7],
       open: ["A rider hauls her dirt bikes in a trailer.", "A rider rolls her dirt bikes up the ramp of a box-shaped trailer."]}
- name: Formula 1
  family: motor-racing
  also: [F1, Formula One, F1 racing]
  slots: {racer: [Lewis Hamilton (he), Max Verstappen (he), Lando Norris (he), Charles Leclerc (he), Oscar Piastri (he)]}
  without: [heats, old tires, racing helmets, for kids, hauls gear, practice course]
  scenes:
    - {kind: tally, who: the team (it), do: "win _", thing: races, per: in season, each: [2, 14], count: [2, 6],
       open: ["A Formula 1 team has had some great seasons.", "Season after season, a Formula 1 team's cars streak past the checkered flag."]}
    - {kind: tally, who: the driver (he), do: "score _", thing: points, per: in season, each: [100, 420], count: [2, 8],
       open: ["A driver has raced in Formula 1 for many seasons.", "Season after season, a driver chases the Formula 1 world championship."]}
    - {kind: tally, who: the driver (he), do: "make _", thing: gear shifts, per: in race, each: [2000, 3800], count: [2, 20],
       open: ["A driver is busy during Formula 1 races.", "In Formula 1 races, a driver flicks the paddles behind his wheel at every corner."]}
    - {kind: stock, who: the team (it), thing: slick tires, get: "get _", lose: "use _ in practice", each: [8, 40],
       open: ["A Formula 1 team is testing its cars.", "A Formula 1 team wears out smooth tires called slicks on every test day."]}
    - {kind: stock, who: the factory (it), thing: carbon fiber parts, get: "make _", lose: "send _ to races", each: [200, 3000],
       open: ["A factory builds parts for Formula 1 cars.", "A factory makes wings and floors that help Formula 1 cars hug the track."]}
    - {kind: pack, who: the mechanic (she), put: "put _", thing: tires, into: on warming rack, each: [4, 8], count: [2, 25],
       open: ["A mechanic keeps Formula 1 tires warm.", "A mechanic knows that Formula 1 tires grip best when they are hot."]}
    - {kind: pack, who: the mechanic (he), put: "pack _", thing: front wings, into: in travel crate, each: [3, 6], count: [2, 12],
       open: ["A mechanic is packing for the next Formula 1 race.", "A mechanic is getting spare Formula 1 wings ready to fly to Monaco."]}
    - {kind: pack, who: the mechanic (she), put: "put _", thing: wheel nuts, into: in case, each: [14, 32], count: [2, 22], price: [10, 25],
       open: ["A mechanic is sorting wheel nuts for Formula 1 pit stops.", "A mechanic keeps spare nuts ready for lightning-fast Formula 1 pit stops."]}
    - {kind: make, who: the pit crew (it), make: "make _", product: pit stop, thing: tires, each: [4, 4], count: [2, 30],
       open: ["A pit crew is practicing for a Formula 1 race.", "A pit crew can change the tires on a Formula 1 car in a few blinks."]}
    - {kind: make, who: the engineer (he), make: "build _", product: steering wheel, thing: buttons, each: [14, 25], count: [2, 20],
       open: ["An engineer builds Formula 1 steering wheels.", "An engineer puts a Formula 1 driver's controls right under his thumbs."]}
    - {kind: make, make: "make _", product: model pit stop, thing: crew figures, each: [4, 9], count: [2, 25], price: [4, 9],
       open: ["{Who} makes tiny Formula 1 pit stops.", "{Who} poses tiny mechanics around model Formula 1 cars."]}
    - {kind: make, make: "build _", product: model race car, thing: wing pieces, each: [3, 9], count: [2, 25], price: [6, 14],
       open: ["{Who} builds models of Formula 1 cars.", "{Who} gives each model Formula 1 car a front wing and a rear wing."]}
    - {kind: tally, who: the pit crew (it), do: "spend _", unit: second, per: on pit stop, each: [2, 5], count: [2, 8],
       open: ["A Formula 1 pit crew is timing its pit stops.", "At each of its pit stops, a Formula 1 pit crew swarms the car and swaps the tires."]}
    - {kind: tally, who: the driver (he), do: "gain _ on the leader", unit: second, per: on lap, each: [0.25, 2], count: [2, 10],
       open: ["A Formula 1 driver is racing the last laps.", "Lap after lap, a Formula 1 driver on fresh tires closes in on the leader."]}
    - {kind: tally, who: the race car (it), do: "burn _", thing: fuel, unit: kilogram, per: on lap, each: [1, 2.5], count: [2, 12],
       open: ["A Formula 1 race car is running laps.", "A Formula 1 race car gets lighter and faster as the laps go by."]}
    - {kind: make, who: the engineer (she), make: "make _", product: wing flap, thing: carbon fiber, unit: pound, each: [0.5, 3], count: [2, 12],
       open: ["An engineer makes wings for Formula 1 cars.", "An engineer shapes light, strong wings that press Formula 1 cars to the track."]}
    - {kind: shop, at: at the Grand Prix, goods: {pack of earplugs: [1, 3], checkered flag: [3, 8], model Ferrari: [8, 18], McLaren cap: [12, 19]},
       open: ["{Who} is at a Formula 1 race.", "{Who} can hear the Formula 1 engines warming up in the pit lane."]}
    - {kind: shop, at: at the model shop, goods: {set of model slicks: [2, 4], model rear wing: [1.5, 4], mini driver helmet: [5, 12], model race car: [9, 19]},
       open: ["{Who} is building a model Formula 1 starting grid.", "{Who} wants every Formula 1 team on {his} model starting grid."]}
    - {kind: event, who: the driver (he), doing: practicing in the simulator, then: studying the track with his engineer, hours: [8, 18], minutes: [35, 150],
       open: ["A driver is getting ready for a Formula 1 race.", "A driver wants pole position at the next Formula 1 race."]}
    - {kind: event, who: the pit crew (it), doing: setting up the car, then: practicing pit stops, hours: [7, 15], minutes: [15, 70],
       open: ["A pit crew is busy in the Formula 1 garage.", "A pit crew has work to do before the Formula 1 starting lights go out."]}
    - {kind: flat, who: the pit crew (it), thing: pit box, unit: foot, edge: yellow tape, cover: grippy paint, length: [18, 26], width: [10, 14], edge_price: [1, 2],
       open: ["A Formula 1 pit crew is marking its pit box.", "A pit crew marks the pit box where its Formula 1 car must stop."]}
    - {kind: flat, who: the track crew (it), thing: gravel trap, unit: yard, edge: fencing, cover: gravel, length: [8, 25], width: [5, 9], any_shape: true, cover_price: [8, 15],
       open: ["A track crew is adding a gravel trap for the Formula 1 race.", "A track crew is making a gravel trap to slow Formula 1 cars that miss a corner."]}
    - {kind: flat, who: the engineer (she), thing: test wing, unit: inch, edge: tape, cover: carbon fiber, length: [6, 14], width: [3, 8], any_shape: true,
       open: ["An engineer is making a small test wing for a Formula 1 car.", "An engineer will try a small Formula 1 test wing in the wind tunnel."]}
    - {kind: box, who: the team (it), thing: car crate, unit: foot, length: [18, 21], width: [7, 8], height: [4, 6],
       open: ["A Formula 1 team ships its car in a car crate.", "A Formula 1 team is loading a car crate for the flight to its next race."]}
- name: Rubik's Cubes
  family: toy
  also: [Rubik's Cube, Rubiks cube, Rubix cube, rubix cubes, cubing, speedcubing, speed cubes]
  without: [hospital, names, weighs, by the bag, home for, play area, rare, dye, mystery, "sorting {his}", toy chest]
  scenes:
    - {kind: tally, do: "solve _", thing: cubes, per: on day, each: [3, 20], count: [2, 14],
       open: ["{Who} loves solving Rubik's Cubes.", "{Who} twists scrambled Rubik's Cubes until every side is a solid color."]}
    - {kind: tally, do: "make _", thing: turns, per: in solve, each: [60, 180], count: [2, 12],
       open: ["{Who} counts {his} turns in Rubik's Cube solves.", "In {his} Rubik's Cube solves, {who} starts with a white cross and works layer by layer."]}
    - {kind: tally, who: the speedcuber (she), do: "finish _", thing: solves, per: in month, each: [1000, 4000], count: [2, 12],
       open: ["A speedcuber races to solve Rubik's Cubes.", "A speedcuber's fingers are a blur as she practices with her Rubik's Cubes."]}
    - {kind: stock, who: the judge (he), thing: scrambled cubes, get: "get _", lose: "hand _ to solvers", each: [10, 60],
       open: ["A judge works at a Rubik's Cube contest.", "A judge keeps scrambled Rubik's Cubes covered so that nobody can peek."]}
    - {kind: stock, who: the factory (it), thing: corner pieces, get: "mold _", lose: "use _ in cubes", each: [800, 8000],
       open: ["A factory makes Rubik's Cubes.", "A factory turns out the little pieces that twist around in Rubik's Cubes."]}
    - {kind: pack, put: "put _", thing: cubes, into: in carrying case, each: [4, 9], count: [2, 25], price: [5, 12],
       open: ["{Who} is packing Rubik's Cubes for the cube club.", "{Who} is taking the club's Rubik's Cubes to a speed solving contest."]}
    - {kind: pack, who: the judge (she), put: "put _", thing: solvers, into: in heat, each: [8, 16], count: [2, 14],
       open: ["A judge is planning a Rubik's Cube contest.", "A judge is deciding who will race to solve Rubik's Cubes together."]}
    - {kind: pack, who: the worker (he), put: "pack _", thing: cubes, into: in carton, each: [12, 48], count: [2, 24], price: [1, 3],
       open: ["A worker ships Rubik's Cubes.", "A worker packs brand-new Rubik's Cubes that nobody has scrambled yet."]}
    - {kind: make, who: the worker (she), make: "build _", product: cube, thing: corner pieces, each: [8, 8], count: [2, 28], price: [6, 12],
       open: ["A worker puts Rubik's Cubes together.", "A worker snaps the corners in place on new Rubik's Cubes."]}
    - {kind: make, make: "fix up _", product: old cube, thing: color stickers, each: [54, 54], count: [2, 20],
       open: ["{Who} gives worn Rubik's Cubes new stickers.", "The cube club's Rubik's Cubes have been solved so often that {who} must replace their stickers."]}
    - {kind: make, make: "make _", product: mini mosaic, thing: cubes, each: [4, 9], count: [2, 25],
       open: ["{Who} makes pictures out of Rubik's Cubes.", "{Who} twists Rubik's Cubes to show just the right colors for {his} mosaics."]}
    - {kind: tally, who: the speedcuber (he), do: "spend _", unit: second, per: on solve, each: [6, 14], count: [2, 8],
       open: ["A speedcuber times his Rubik's Cube solves.", "After each of his solves, a speedcuber drops his Rubik's Cube and slaps the timer."]}
    - {kind: tally, do: "spend _ learning cube moves", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
       open: ["{Who} wants to solve Rubik's Cubes faster.", "{Who} is learning the moves that finish the last layer of a Rubik's Cube."]}
    - {kind: stock, who: the shop owner (she), thing: cube oil, unit: ounce, get: "buy _", lose: "use _ on stiff cubes", each: [0.5, 4],
       open: ["A shop owner tunes up Rubik's Cubes.", "A shop owner makes Rubik's Cubes turn with the flick of a finger."]}
    - {kind: make, who: the factory (it), make: "mold _", product: cube, thing: plastic, unit: ounce, each: [2.5, 4], count: [2, 12],
       open: ["A factory molds the pieces of Rubik's Cubes.", "A factory melts plastic to make the centers, edges, and corners of Rubik's Cubes."]}
    - {kind: shop, at: at the puzzle shop, goods: {cube stand: [1, 3], set of cube stickers: [2, 4], bottle of cube oil: [4, 8], speed cube: [9, 19]},
       open: ["{Who} just learned to solve Rubik's Cubes.", "{Who} is ready to get serious about solving Rubik's Cubes."]}
    - {kind: shop, at: at the cube contest, goods: {cube bag: [1.5, 4], key chain cube: [3, 6], pyramid puzzle: [7, 13], cube timer: [12, 19]},
       open: ["{Who} is competing with Rubik's Cubes.", "{Who} just set {his} best Rubik's Cube time ever."]}
    - {kind: event, doing: learning new moves, then: "timing {his} solves", hours: [9, 19], minutes: [15, 60],
       open: ["{Who} is practicing with Rubik's Cubes.", "{Who} has a pile of scrambled Rubik's Cubes and a timer."]}
    - {kind: event, doing: twisting cubes to match a picture, then: stacking the cubes in a frame, hours: [9, 18], minutes: [35, 140],
       open: ["{Who} is making a mosaic of Rubik's Cubes.", "{Who}'s club is turning its Rubik's Cubes into a giant picture."]}
    - {kind: flat, who: the artist (she), thing: cube mosaic, unit: foot, edge: wooden trim, cover: clear plastic, length: [4, 10], width: [3, 7], any_shape: true, edge_price: [2, 4],
       open: ["An artist made a cube mosaic from Rubik's Cubes.", "An artist has stacked Rubik's Cubes to make a giant cube mosaic."]}
    - {kind: flat, thing: cubing mat, unit: inch, edge: trim, cover: soft foam, length: [16, 28], width: [10, 15],
       open: ["{Who} is making a cubing mat for {his} Rubik's Cubes.", "{Who} needs a cubing mat to drop {his} Rubik's Cube on when {he} stops the timer."]}
    - {kind: flat, who: the judge (he), thing: scrambling area, unit: foot, edge: curtain, length: [6, 14], width: [4, 8], any_shape: true, edge_price: [2, 5],
       open: ["A judge is hiding the scrambling area at a Rubik's Cube contest.", "A judge needs a secret scrambling area for mixing up Rubik's Cubes."]}
    - {kind: box, thing: cube case, unit: inch, length: [8, 15], width: [5, 10], height: [3, 6],
       open: ["{Who} keeps {his} Rubik's Cubes in a cube case.", "{Who} has a padded cube case for {his} fastest Rubik's Cubes."]}
- name: photography
  family: drawing
  also: [taking pictures, taking photos, cameras, photos]
  without: [supply cabinet, "finish _", sketch, draw, paint, pencil, color, mural, stroke, paper, outlines, background, art box, art corner, "{tool", "{subject", pictures move]
  scenes:
    - {kind: tally, do: "take _", thing: close-up shots, per: on walk, each: [3, 24], count: [2, 12],
       open: ["{Who} takes {his} camera on photography walks.", "On {his} photography walks, {who} zooms in on dewdrops and beetles."]}
    - {kind: tally, do: "snap _", thing: photos, per: in week, each: [100, 500], count: [2, 12],
       open: ["{Who} loves photography.", "{Who} carries {his} camera everywhere, looking for good light."]}
    - {kind: tally, who: the photographer (she), do: "take _", thing: photos, per: on safari, each: [1500, 9000], count: [2, 8],
       open: ["A photographer goes on wildlife safaris.", "On her safaris, a photographer waits quietly behind her long zoom lens."]}
    - {kind: stock, thing: photos, get: "take _", lose: "delete _", each: [40, 400],
       open: ["{Who} keeps {his} photography on a memory card.", "{Who} keeps the sharp photos on {his} camera and gets rid of the blurry ones."]}
    - {kind: stock, who: the photographer (he), thing: photos, get: "upload _", lose: "delete _", each: [1000, 8000],
       open: ["A photographer is sorting his wildlife photos.", "A photographer takes bursts of shots and keeps only the sharpest."]}
    - {kind: stock, who: the teacher (he), thing: rolls of film, get: "buy _", lose: "give _ to students", each: [10, 60],
       open: ["A teacher runs a photography club.", "A teacher shows his photography club how to use old film cameras."]}
    - {kind: pack, put: "put _", thing: prints, into: on album page, each: [3, 8], count: [2, 26],
       open: ["{Who} is making an album of {his} photography.", "{Who} has printed the best shots from {his} camera."]}
    - {kind: pack, who: the shop owner (she), put: "pack _", thing: camera lenses, into: in padded case, each: [3, 8], count: [2, 25], price: [15, 35],
       open: ["A shop owner rents out lenses for photography.", "A shop owner keeps her photography lenses safe from dust and bumps."]}
    - {kind: pack, put: "put _", thing: negatives, into: in film sleeve, each: [24, 36], count: [2, 20], price: [0.5, 1.5],
       open: ["{Who} is learning film photography.", "{Who} has developed {his} film in the photography club's darkroom."]}
    - {kind: make, make: "make _", product: panorama, thing: shots, each: [3, 9], count: [2, 25], price: [4, 10],
       open: ["{Who} is trying panorama photography.", "{Who} turns {his} camera a little for each shot and joins them in a wide view."]}
    - {kind: make, make: "make _", product: time-lapse clip, thing: photos, each: [60, 240], count: [2, 20],
       open: ["{Who} is trying time-lapse photography.", "{Who} sets {his} camera on a tripod to catch the clouds racing by."]}
    - {kind: tally, do: "keep the shutter open for _", unit: second, per: for photo, each: [0.5, 12], count: [2, 8],
       open: ["{Who} is taking photos at night.", "For {his} night photos, {who} steadies the camera and lets in lots of light."]}
    - {kind: tally, who: the photographer (he), do: "wait _ for the perfect shot", unit: hour, per: on day, each: [0.5, 4], count: [2, 10],
       open: ["A photographer takes pictures of wild birds.", "A photographer hides in the reeds with his camera ready."]}
    - {kind: stock, who: the photographer (she), thing: developer, unit: quart, get: "mix _", lose: "use _ in the darkroom", each: [0.5, 4],
       open: ["A photographer develops her own film.", "A photographer watches her pictures appear in a liquid called developer."]}
    - {kind: make, who: the photographer (he), make: "print _", product: large photo, thing: photo paper, unit: foot, each: [1.5, 4], count: [2, 12],
       open: ["A photographer prints his best shots.", "A photographer is printing mountain pictures from a long roll of paper."]}
    - {kind: shop, at: at the camera shop, goods: {lens cloth: [1, 4], lens cap: [3, 7], memory card: [8, 16], mini tripod: [10, 19]},
       open: ["{Who} is getting started in photography.", "{Who} has {his} very own camera and wants to take good care of it."]}
    - {kind: shop, at: at the photo lab, goods: {small print: [0.25, 1], large print: [3, 8], photo frame: [5, 12], roll of film: [8, 15]},
       open: ["{Who} is entering a photography contest.", "{Who} has picked {his} sharpest shot for the photography contest."]}
    - {kind: event, doing: taking nature photos, then: editing the best shots, hours: [8, 19], minutes: [30, 140],
       open: ["{Who} has all day for photography.", "{Who} has charged {his} camera and cleaned the lens."]}
    - {kind: event, who: the photographer (she), doing: setting up her lights, then: taking portraits, hours: [8, 17], minutes: [20, 75],
       open: ["A photographer is in her studio.", "A photographer wants soft light and big smiles in today's portraits."]}
    - {kind: flat, thing: photo backdrop, unit: foot, edge: tape, cover: white cloth, length: [5, 10], width: [4, 8], any_shape: true, cover_price: [1, 2],
       open: ["{Who} is making a photo backdrop.", "{Who} wants a plain photo backdrop for {his} portrait photography."]}
    - {kind: flat, thing: light reflector, unit: foot, edge: tape, cover: foil, length: [3, 5], width: [3, 4], any_shape: true,
       open: ["{Who} is making a light reflector for photography.", "{Who} will use a light reflector to brighten the shadows in {his} photos."]}
    - {kind: flat, thing: photo, unit: inch, edge: wooden trim, cover: glass, length: [14, 30], width: [10, 13],
       open: ["{Who} is framing {his} best photo.", "{Who}'s sunset photo won a prize in the photography show."]}
    - {kind: box, thing: pinhole camera, unit: inch, length: [5, 12], width: [4, 7], height: [3, 6],
       open: ["{Who} made a pinhole camera.", "{Who} is trying photography with a pinhole camera made from a box."]}
- name: jump rope
  family: playground
  also: [jumping rope, jump roping, jumprope, skipping rope, double Dutch]
  slots: {move: [jumps, hops]}
  without: [rounds, roping off, waiting zone, play space, whistle, play area, out-of-bounds, starting line, referee, rules, ice pops, record game, in game, "play _", "playing {topic}", "plays {topic}", "play {topic}", games of, game zone]
  scenes:
    - {kind: tally, do: "do _", thing: double unders, per: on turn, each: [2, 15], count: [2, 10],
       open: ["{Who} is taking turns at a hard jump rope trick.", "On {his} turns, {who} whips the jump rope around so fast that it whistles."]}
    - {kind: tally, do: "do _", thing: jumps, per: on day, each: [100, 600], count: [2, 14],
       open: ["{Who} jumps rope at every recess.", "{Who} chants a rhyme as {his} jump rope slaps the blacktop."]}
    - {kind: tally, who: the team (it), do: "do _", thing: jumps, per: at practice, each: [3000, 9000], count: [2, 12],
       open: ["A jump rope team works hard at its practices.", "At its practices, a jump rope team keeps the double Dutch ropes spinning."]}
    - {kind: stock, who: the coach (she), thing: jump ropes, get: "buy _", lose: "give _ to classes", each: [12, 90],
       open: ["A coach is starting a jump rope club.", "A coach wants the whole school to learn jump rope tricks."]}
    - {kind: stock, who: the factory (it), thing: rope handles, get: "mold _", lose: "attach _ to ropes", each: [1000, 9000],
       open: ["A factory makes jump ropes.", "A factory makes handles that let jump ropes spin without twisting."]}
    - {kind: stock, thing: rope beads, get: "buy _", lose: "string _ on jump ropes", each: [100, 500],
       open: ["{Who} makes beaded jump ropes.", "{Who} loves the click that a beaded jump rope makes on the ground."]}
    - {kind: pack, put: "hang _", thing: jump ropes, into: on hook, each: [4, 9], count: [2, 25], price: [1, 3],
       open: ["{Who} tidies up after jump rope club.", "{Who} is untangling a big knot of ropes after jump rope club."]}
    - {kind: pack, who: the coach (he), put: "put _", thing: kids, into: on double Dutch team, each: [3, 5], count: [2, 26],
       open: ["A coach is planning a jump rope contest.", "A coach needs turners and jumpers for every team in the jump rope contest."]}
    - {kind: pack, who: the worker (she), put: "pack _", thing: jump ropes, into: in carton, each: [14, 40], count: [2, 22], price: [1, 3],
       open: ["A worker ships jump ropes to schools.", "A worker coils each jump rope so that it won't arrive tangled."]}
    - {kind: make, make: "make _", product: beaded jump rope, thing: beads, each: [60, 100], count: [2, 20], price: [4, 9],
       open: ["{Who} strings beads for jump ropes.", "{Who} picks a different color pattern for each beaded jump rope."]}
    - {kind: make, who: the coach (she), make: "put together _", product: routine, thing: rope tricks, each: [4, 9], count: [2, 25],
       open: ["A coach plans routines for the jump rope team.", "A coach mixes crisscrosses and side swings in her jump rope routines."]}
    - {kind: tally, do: "spend _ jumping rope", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
       open: ["{Who} is on the jump rope team.", "{Who} wants to jump rope faster than ever without tripping."]}
    - {kind: tally, do: "skip _ with {his} rope", unit: mile, per: on day, each: [0.25, 1], count: [2, 10],
       open: ["{Who} jumps rope along the sidewalk.", "{Who} can run and turn {his} jump rope at the same time."]}
    - {kind: make, make: "make _", product: jump rope, thing: cord, unit: yard, each: [2, 3], count: [2, 12],
       open: ["{Who} makes jump ropes for {his} friends.", "{Who} cuts each jump rope to just the right length for its jumper."]}
    - {kind: stock, who: the coach (he), thing: handle tape, unit: foot, get: "buy _", lose: "wrap _ around rope handles", each: [0.5, 8],
       open: ["A coach fixes up old jump ropes.", "A coach tapes jump rope handles so that they won't slip in speed rounds."]}
    - {kind: shop, at: at the sports store, goods: {rope handle: [1, 3], pack of rope beads: [2, 4], speed rope: [5, 12], double Dutch rope: [8, 15]},
       open: ["{Who} has joined the jump rope team.", "{Who} has worn out {his} old jump rope with so much jumping."]}
    - {kind: shop, at: at the jump rope contest, goods: {spare cord: [1.5, 4], jump counter: [3, 7], beaded rope: [5, 10], long rope: [8, 14]},
       open: ["{Who} is competing in jump rope.", "{Who} has just finished {his} jump rope speed round."]}
    - {kind: event, doing: practicing crisscrosses, then: jumping double Dutch, hours: [9, 18], minutes: [15, 65],
       open: ["{Who} is at jump rope club.", "The ropes are already turning when {who} gets to jump rope club."]}
    - {kind: event, doing: learning rope tricks, then: practicing a team routine, hours: [9, 16], minutes: [30, 130],
       open: ["{Who} is at jump rope camp.", "{Who} has double-knotted {his} shoes for a day at jump rope camp."]}
    - {kind: flat, thing: jumping spot, unit: foot, edge: tape, cover: rubber, length: [5, 9], width: [4, 6], any_shape: true, cover_price: [1, 3],
       open: ["{Who} is making a jumping spot for jump rope.", "{Who} needs a jumping spot where {his} jump rope won't hit anything."]}
    - {kind: flat, who: the coach (she), thing: double Dutch court, unit: yard, edge: tape, length: [6, 12], width: [3, 6], any_shape: true, edge_price: [1, 2],
       open: ["The jump rope coach is marking a double Dutch court.", "The jump rope coach wants a double Dutch court with room for long ropes."]}
    - {kind: flat, who: the judge (he), thing: freestyle floor, unit: foot, edge: tape, cover: rubber matting, length: [30, 40], width: [20, 29], cover_price: [1, 3],
       open: ["A judge is marking the freestyle floor for a jump rope contest.", "A judge makes sure that jump rope routines stay inside the freestyle floor."]}
    - {kind: box, who: the coach (he), thing: rope bin, unit: inch, length: [18, 30], width: [12, 17], height: [10, 16],
       open: ["A coach keeps jump ropes in a rope bin.", "At recess, everyone races to grab a jump rope from a coach's rope bin."]}
