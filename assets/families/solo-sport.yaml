label: individual sport
topic: activity
members: [tennis, golf, bowling, archery, skiing, ice skating, figure skating, snowboarding, badminton, table tennis,
  ping-pong, pickleball, mini golf, rock climbing, fencing, disc golf, racquetball, speed skating, bouldering,
  cross-country skiing, curling]
slots:
  move: {label: "Shots or moves that people practice in it, as plural nouns like serves or turns", type: things}
  gear: {label: "Gear that people use for it, as plural nouns like rackets or helmets", type: things}
examples:
  - {typed: playing tenis, topic: tennis, move: [serves, forehands, backhands], gear: [tennis balls, rackets]}
  - {typed: I like to ski, topic: skiing, move: [turns, stops], gear: [ski poles, helmets]}
  - {typed: golfing, topic: golf, move: [putts, swings, chip shots], gear: [golf balls, golf clubs]}
  - {typed: bow and arrow, topic: archery, move: [shots], gear: [arrows, targets]}
scenes:
  - {kind: tally, do: "take _", thing: lessons, per: in month, each: [2, 9], count: [2, 12],
     open: ["{Who} is learning {topic}.", "{Who} tried {topic} at a friend's party and has been hooked ever since."]}
  - {kind: tally, do: "finish _", thing: drills, per: at lesson, each: [3, 9], count: [2, 24],
     open: ["{Who} works hard at each {topic} lesson.", "At every {topic} lesson, the coach gives {who} new ways to improve {his} form."]}
  - {kind: tally, do: "practice _", thing: "{move}", per: on day, each: [10, 70], count: [2, 24],
     open: ["{Who} is getting ready for the {topic} contest.", "With the {topic} contest coming up, {who} is putting in extra practice."]}
  - {kind: tally, do: "try _", thing: "{move}", per: at lesson, each: [4, 30], count: [2, 20],
     open: ["{Who} takes {topic} lessons.", "At every {topic} lesson, {who} watches the coach closely and then has a turn."]}
  - {kind: tally, do: "do _", thing: warm-up hops, per: at practice, each: [15, 60], count: [2, 24],
     open: ["{Who} warms up at each {topic} practice.", "Good balance helps in {topic}, so {who} starts every practice by hopping in place."]}
  - {kind: tally, who: the coach (he), do: "give _", thing: lessons, per: in month, each: [20, 90], count: [2, 12],
     open: ["A coach teaches {topic}.", "A coach loves the moment when {topic} starts to click for a student."]}
  - {kind: tally, who: the club (it), do: "sign up _", thing: beginners, per: in year, each: [40, 400], count: [2, 10],
     open: ["Every year, a club helps kids try {topic}.", "Every year, a club invites children from all over town to give {topic} a try."]}
  - {kind: tally, who: the center (it), do: "have _", thing: visitors, per: in week, each: [1000, 6000], count: [2, 10],
     open: ["A sports center is famous for {topic}.", "Families drive a long way to enjoy {topic} at a big sports center."]}
  - {kind: tally, who: the championship (it), do: "have _", thing: fans, per: on day, each: [1000, 9000], count: [2, 5],
     open: ["The world {topic} championship has begun.", "The best athletes in {topic} have come together for the world championship."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [2000, 400000], count: [2, 10],
     open: ["A video shows a champion's {topic} tips.", "Beginners everywhere are learning from a champion's video about {topic}."]}
  - {kind: stock, who: the coach (she), thing: "{gear}", get: "buy _", lose: "lend _ to students", each: [10, 45],
     open: ["The {topic} coach keeps spare gear.", "The {topic} coach keeps spare gear so that anyone can join a lesson."]}
  - {kind: stock, who: the judge (he), thing: ribbons, get: "get _", lose: "award _", each: [20, 150],
     open: ["A judge gives prizes at {topic} contests.", "A judge is in charge of the awards at all the town's {topic} contests."]}
  - {kind: stock, who: the club (it), thing: day passes, get: "print _", lose: "sell _", each: [40, 400],
     open: ["A club offers {topic} to everyone.", "Anyone with a pass can spend the day at the {topic} club."]}
  - {kind: stock, who: the coach (he), thing: skill badges, get: "order _", lose: "award _", each: [15, 120],
     open: ["The {topic} coach gives badges for new skills.", "Whenever a student masters something new in {topic}, the coach has a badge ready."]}
  - {kind: stock, who: the ticket office (it), thing: tickets, get: "print _", lose: "sell _", each: [1000, 7000],
     open: ["The ticket office is ready for the {topic} finals.", "Fans are lining up at the ticket office to see the stars of {topic}."]}
  - {kind: pack, put: "put _", thing: "{gear}", into: in bin, each: [3, 9], count: [2, 25],
     open: ["{Who} helps tidy up at the {topic} club.", "After {his} {topic} lesson, {who} stays to help the coach put things away."]}
  - {kind: pack, who: the coach (she), put: "seat _", thing: students, into: in van, each: [4, 9], count: [2, 25],
     open: ["The coach is planning a trip to the {topic} finals.", "The coach is taking the whole {topic} club to watch the state finals."]}
  - {kind: pack, who: the judge (she), put: "put _", thing: trophies, into: on table, each: [3, 9], count: [3, 25],
     open: ["A judge is setting out the {topic} prizes.", "The results of the state {topic} contest are in, and a judge is setting out the prizes."]}
  - {kind: pack, put: "put _", thing: water bottles, into: in carrier, each: [4, 10], count: [3, 26], price: [5, 12],
     open: ["{Who} helps out at {topic} camp.", "It is almost break time at {topic} camp, and {who} is bringing the drinks."]}
  - {kind: pack, who: the coach (he), put: "pack _", thing: club shirts, into: in box, each: [14, 40], count: [3, 20], price: [1, 3],
     open: ["The coach has new shirts for the {topic} club.", "The coach wants everyone in the {topic} club to match at the next contest."]}
  - {kind: pack, who: the usher (he), put: "seat _", thing: fans, into: in row, each: [14, 36], count: [4, 40],
     open: ["An usher is working at the {topic} finals.", "The {topic} champions are warming up, and an usher is helping fans find seats."]}
  - {kind: pack, who: the coach (she), put: "put _", thing: students, into: in lesson group, each: [3, 8], count: [3, 25],
     open: ["The coach is running a big {topic} camp.", "The coach at {topic} camp likes small groups so that nobody waits long for a turn."]}
  - {kind: make, who: the coach (she), make: "set up _", product: balance drill, thing: cones, each: [3, 8], count: [2, 25],
     open: ["The {topic} coach is setting up drills.", "The {topic} coach knows that good balance helps her students most of all."]}
  - {kind: make, who: the coach (he), make: "make _", product: skill chart, thing: photos, each: [3, 8], count: [2, 25], price: [2, 6],
     open: ["The {topic} coach is making skill charts.", "The {topic} coach is making charts that show his students what good form looks like."]}
  - {kind: make, make: "make _", product: practice video, thing: clips, each: [3, 9], count: [2, 25],
     open: ["{Who} films {his} {topic} practice.", "{Who} makes videos of {his} {topic} practice so that {he} can see what to fix."]}
  - {kind: make, make: "make _", product: bag tag, thing: beads, each: [14, 40], count: [4, 40], price: [1, 4],
     open: ["{Who} is raising money for {his} {topic} club.", "{Who} is making beaded tags for {his} friends to clip on their {topic} bags."]}
  - {kind: tally, do: "practice _", unit: hour, per: in week, each: [1, 8], count: [2, 12],
     open: ["{Who} wants to be great at {topic}.", "{Who} dreams of winning a gold medal in {topic} someday."]}
  - {kind: tally, do: "jog _", unit: mile, per: on day, each: [0.25, 2], count: [2, 12],
     open: ["{Who} is getting in shape for {topic}.", "{Who} wants to feel as fresh at the end of {topic} practice as at the start."]}
  - {kind: tally, do: "drink _", thing: water, unit: liter, per: at lesson, each: [0.25, 1], count: [2, 12],
     open: ["{Who} brings a bottle to each {topic} lesson.", "{Who} can focus better at {his} {topic} lessons when {he} stops for a drink."]}
  - {kind: stock, who: the coach (she), thing: sports tape, unit: yard, get: "buy _", lose: "use _", each: [1, 10],
     open: ["The {topic} coach is fixing worn gear.", "The {topic} coach is patching up the old gear before her beginners arrive."]}
  - {kind: stock, who: the coach (he), thing: fruit, unit: pound, get: "buy _", lose: "serve _", each: [1, 10],
     open: ["The coach brings snacks to {topic} camp.", "The coach knows that a morning of {topic} makes his students hungry."]}
  - {kind: pack, put: "pour _", thing: sports drink, unit: liter, into: in jug, each: [1, 4], count: [2, 10],
     open: ["{Who} gets drinks ready for the {topic} club.", "The {topic} club has a contest today, and {who} is in charge of the drinks."]}
  - {kind: make, who: the coach (she), make: "make _", product: medal, thing: ribbon, unit: foot, each: [2, 3], count: [2, 12],
     open: ["The coach is making awards for her {topic} class.", "The coach wants to show her {topic} students how far they have come."]}
  - {kind: shop, at: at the club shop, goods: {bag tag: [1.5, 4], headband: [2, 5], water bottle: [5, 12], gear bag: [10, 19]},
     open: ["{Who} needs a few things for {topic}.", "{Who} is about to enter a real {topic} contest and wants to be ready."]}
  - {kind: shop, at: at the snack bar, goods: {granola bar: [1, 2.5], juice box: [1, 2], slice of pizza: [2.5, 5]},
     open: ["{Who} just finished {his} {topic} lesson.", "After {his} best {topic} lesson yet, {who} has earned a snack."]}
  - {kind: event, doing: warming up, then: "practicing {move}", hours: [9, 19], minutes: [15, 50],
     open: ["{Who} has {his} {topic} lesson today.", "{Who} has been waiting all week for {his} {topic} lesson."]}
  - {kind: event, doing: "working with {his} coach", then: practicing with friends, hours: [9, 17], minutes: [30, 130],
     open: ["{Who} is at {topic} camp.", "{Who} is spending the whole day at {topic} camp."]}
  - {kind: event, who: the coach (he), doing: teaching the beginners, then: coaching the older students, hours: [8, 18], minutes: [45, 180],
     open: ["The {topic} coach has a busy day.", "The {topic} coach has students of all ages coming today."]}
  - {kind: flat, who: the coach (she), thing: warm-up area, unit: yard, edge: rope, cover: rubber matting, length: [4, 12], width: [3, 8], edge_price: [1, 2], cover_price: [6, 15], any_shape: true,
     open: ["The {topic} coach is planning a warm-up area.", "The {topic} coach wants a warm-up area where students can stretch before lessons."]}
  - {kind: flat, who: the crew (it), thing: awards stage, unit: foot, edge: ribbon, cover: carpet, length: [8, 24], width: [5, 14], edge_price: [1, 2], cover_price: [1, 4], any_shape: true,
     open: ["The crew is building an awards stage for the {topic} finals.", "The crew is building an awards stage where the new {topic} champion will lift the trophy."]}
  - {kind: flat, thing: club banner, unit: inch, edge: ribbon, cover: felt, length: [30, 72], width: [14, 30],
     open: ["{Who} is making a club banner for {topic}.", "{Who} is designing a club banner to hang at the next {topic} contest."]}
  - {kind: box, thing: locker, unit: inch, length: [12, 18], width: [12, 18], height: [30, 60],
     open: ["{Who} has a locker at the {topic} club.", "{Who} keeps {his} things in a locker while {he} practices {topic}."]}
  - {kind: box, who: the coach (he), thing: gear shed, unit: foot, length: [6, 14], width: [4, 10], height: [7, 9],
     open: ["The {topic} coach has a new gear shed.", "The coach hopes that all the {topic} equipment will fit in his gear shed."]}
