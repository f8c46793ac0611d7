name: tennis
family: solo-sport
also: [playing tennis]
slots:
  move: [serves, forehands, backhands, volleys]
  gear: [tennis balls, rackets]
---
- {kind: tally, do: serve _, thing: aces, per: in match, each: [2, 8], count: [2, 12],
   open: ["{Who} has a strong serve in {his} tennis matches.", "In {his} tennis matches, {who} tosses the ball high and aims for the corner."]}
- {kind: tally, do: hit _, thing: shots, per: in rally, each: [4, 25], count: [2, 10],
   open: ["{Who} has long rallies with {his} tennis coach.", "{Who} tries to keep the tennis ball going as long as {he} can in each rally."]}
- {kind: tally, who: the ball machine (it), do: toss _, thing: tennis balls, per: in lesson, each: [80, 400], count: [2, 16],
   open: [A ball machine helps in tennis lessons., "In tennis lessons, a ball machine keeps the players running from side to side."]}
- {kind: tally, who: the tournament (it), do: use _, thing: tennis balls, per: on day, each: [1500, 5000], count: [2, 14],
   open: [A big tennis tournament has begun., Hard serves wear out balls quickly at a big tennis tournament.]}
- {kind: tally, do: hit _, thing: backhands, per: in week, each: [100, 400], count: [2, 12],
   open: ["{Who} hits a tennis ball against a wall.", "{Who} wants {his} tennis backhand to be as strong as {his} forehand."]}
- {kind: tally, who: the pro (she), do: hit _, thing: serves, per: in month, each: [1000, 4000], count: [2, 12],
   open: [A tennis pro works on her serve., A tennis pro practices her serve for the grass courts of Wimbledon.]}
- {kind: stock, who: the coach (she), thing: tennis balls, get: buy _, lose: give _ to the dog shelter, each: [24, 200],
   open: [The tennis coach goes through lots of balls., "When tennis balls lose their bounce, the coach finds them a new home."]}
- {kind: stock, who: the coach (he), thing: rackets, get: buy _, lose: give _ to beginners, each: [10, 40],
   open: [The tennis coach keeps spare rackets., The tennis coach wants every beginner to have a racket that is the right size.]}
- {kind: pack, put: put _, thing: tennis balls, into: in can, each: [3, 4], count: [4, 50],
   open: ["{Who} helps pack up after tennis camp.", "After tennis camp, {who} gathers the balls that rolled up against the net."]}
- {kind: pack, put: put _, thing: tennis balls, into: in basket, each: [40, 75], count: [2, 12], price: [15, 30],
   open: ["{Who} picks up after {his} tennis lesson.", "After serving practice, {who} finds tennis balls in every corner of the courts."]}
- {kind: pack, who: the coach (he), put: put _, thing: players, into: on court, each: [4, 4], count: [2, 16],
   open: [The coach is planning doubles at tennis camp., The coach at tennis camp is sending partners out to the courts.]}
- {kind: pack, who: the worker (she), put: pack _, thing: cans of tennis balls, into: in case, each: [12, 24], count: [2, 30], price: [1, 3],
   open: [A worker is getting ready for a tennis tournament., "Tennis pros need fresh balls all through a match, so a worker is packing plenty."]}
- {kind: make, who: the coach (he), make: set up _, product: hitting station, thing: tennis balls, each: [12, 40], count: [2, 12],
   open: [The coach is setting up for tennis camp., The coach wants everyone at tennis camp to hit lots of forehands.]}
- {kind: make, who: the coach (she), make: make _, product: serving target, thing: cones, each: [3, 6], count: [2, 16],
   open: [The tennis coach is setting up targets., The tennis coach wants her players to aim their serves.]}
- {kind: make, who: the coach (she), make: make _, product: beginner kit, thing: foam tennis balls, each: [3, 8], count: [2, 28], price: [6, 15],
   open: [The tennis coach is making kits for beginners., "The tennis coach starts her youngest players with slow, soft balls."]}
- {kind: tally, do: spend _ practicing volleys, unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} likes to rush the net in tennis.", "{Who} is learning to hit the tennis ball before it bounces."]}
- {kind: stock, who: the groundskeeper (he), thing: red clay, unit: pound, get: get _, lose: use _ on the courts, each: [2, 12],
   open: [A groundskeeper looks after clay tennis courts., A groundskeeper fills the spots where tennis players slide along the baseline.]}
- {kind: make, who: the coach (he), make: string _, product: racket, thing: nylon string, unit: meter, each: [10, 12], count: [2, 10],
   open: [The tennis coach is fixing rackets., "The tennis coach is putting new strings in his students' rackets."]}
- {kind: make, make: wrap _, product: racket handle, thing: grip tape, unit: yard, each: [0.5, 1.5], count: [2, 12],
   open: ["{Who} puts new grips on tennis rackets.", "{Who} doesn't want the tennis team's rackets to slip during a serve."]}
- {kind: shop, at: at the tennis shop, goods: {racket grip: [1.5, 4], can of tennis balls: [3, 6], visor: [7, 14], pack of racket string: [8, 16]},
   open: ["{Who} has a tennis match soon.", "{Who} wants to be ready to serve at {his} tennis tournament."]}
- {kind: shop, at: at the tennis club, goods: {foam tennis ball: [2, 4], wristband: [2, 4], racket cover: [6, 12], giant tennis ball: [10, 19]},
   open: ["{Who} shops after a pro tennis match.", "{Who} goes shopping after watching a thrilling tennis match."]}
- {kind: event, doing: practicing serves, then: playing a tennis match, hours: [8, 19], minutes: [25, 110],
   open: ["{Who} is at the tennis courts.", "{Who} has {his} racket and a fresh can of tennis balls."]}
- {kind: event, doing: hitting with the ball machine, then: playing doubles, hours: [9, 17], minutes: [30, 125],
   open: ["{Who} is at tennis camp.", "{Who} has brought {his} racket for a full day at tennis camp."]}
- {kind: flat, thing: court, unit: foot, edge: tape, length: [24, 36], width: [12, 18],
   open: ["{Who} is making a mini tennis court.", "{Who} is turning the driveway into a mini tennis court."]}
- {kind: flat, thing: serving target, unit: foot, edge: tape, length: [4, 9], width: [3, 6], any_shape: true,
   open: ["{Who} is marking a serving target on the tennis court.", "{Who} wants {his} tennis serves to land inside a serving target."]}
- {kind: flat, who: the coach (he), thing: hitting wall, unit: foot, edge: white trim, cover: green paint, length: [10, 20], width: [7, 12], edge_price: [1, 3],
   open: [The tennis coach is building a hitting wall., The tennis coach wants a hitting wall that will return every forehand.]}
- {kind: box, who: the coach (she), thing: ball basket, unit: inch, length: [12, 18], width: [10, 12], height: [12, 16],
   open: [The tennis coach has a wire ball basket., The tennis coach feeds forehands to her students from a wire ball basket.]}
- {kind: pick, what: tennis shot, options: [forehand, backhand, volley, lob, drop shot], purpose: to practice, second: partner, seconds: [coach, friend, ball machine],
   open: ["{Who} works on tennis shots.", "{Who} is planning the next tennis lesson with {his} coach."]}
- {kind: pick, what: tennis star, options: [Coco Gauff, Serena Williams, Carlos Alcaraz, Roger Federer, Rafael Nadal], purpose: to watch, second: court, seconds: [grass, clay, hard],
   open: ["{Who} watches great tennis matches.", "{Who} is looking for a classic tennis match to learn from."]}
- {kind: item, thing: strip of grip tape, unit: inch, each: [2, 7],
   open: ["{Who} patches {his} tennis racket with a strip of grip tape.", "{Who} cuts a strip of grip tape so that {his} racket will not slip during a serve."]}
- {kind: item, thing: tennis racket, unit: ounce, each: [7, 11],
   open: ["{Who} swings a new tennis racket.", "{Who} has just had {his} tennis racket restrung."]}
- {kind: item, thing: watering can, unit: gallon, each: [2, 3],
   open: ["{Who} wets a clay tennis court with a watering can.", "{Who} is using a watering can to settle the dust along the tennis baseline."]}
- {kind: outline, thing: racket stencil,
   open: ["{Who} makes a racket stencil to mark {his} strings before a tennis match.", "{Who} is designing a racket stencil to ink onto {his} tennis strings."]}
- {kind: solid, thing: serving target,
   open: ["{Who} makes a serving target for tennis.", "{Who} is making a serving target to aim at during tennis practice."]}
- {kind: lines, thing: shot paths,
   open: ["{Who} draws the shot paths in a tennis rally.", "{Who} is mapping the shot paths of a long tennis point, as seen from above."]}
- {kind: tally, who: the tennis company (it), do: make _, thing: tennis balls, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A tennis company makes fuzzy yellow balls.", "Courts all over the world use cans of balls from a tennis company."]}
