label: individual sport
topic: activity
members: [tennis, golf, bowling, archery, skiing, ice skating, figure skating, snowboarding, badminton, table tennis,
   ping-pong, pickleball, mini golf, rock climbing, fencing, disc golf, racquetball, speed skating, bouldering,
   cross-country skiing, curling, downhill skiing, ski racing, ski jumping, freestyle skiing, padel, croquet,
   bocce, cornhole, billiards, indoor climbing, wall climbing, sport climbing, ice dancing, luge, frisbee
     golf, target archery, shuffleboard, lawn bowling, duckpin bowling, wheelchair tennis]
slots:
  move: {label: Shots or moves that people practice in it, type: things, choices: [serves, forehands, backhands,
       volleys, drop shots, lobs, smashes, putts, swings, chip shots, tee shots, throws, rolls, spare shots,
       shots, target shots, turns, stops, jumps, spins, glides, crossovers, starts, slides, climbs, reaches,
       foot holds, lunges, parries, sweeps]}
  gear: {label: Gear that people use for it, type: things, choices: [rackets, tennis balls, birdies, paddles,
       ping-pong balls, pickleballs, rubber balls, golf balls, golf clubs, putters, flying discs, bowling
         pins, pairs of bowling shoes, arrows, bows, targets, arm guards, ski poles, pairs of skis, pairs
         of goggles, snowboards, helmets, pairs of ice skates, harnesses, ropes, chalk bags, pairs of climbing
         shoes, fencing masks, brooms, mallets, beanbags, sleds]}
examples:
  - {typed: playing tenis, topic: tennis, move: [serves, forehands, backhands], gear: [tennis balls, rackets]}
  - {typed: I like to ski, topic: skiing, move: [turns, stops], gear: [ski poles, helmets]}
  - {typed: golfing, topic: golf, move: [putts, swings, chip shots], gear: [golf balls, golf clubs]}
  - {typed: bow and arrow, topic: archery, move: [shots], gear: [arrows, targets]}
---
- {kind: tally, do: take _, thing: lessons, per: in month, each: [2, 9], count: [2, 12],
   open: ["{Who} is learning {topic}.", "{Who} tried {topic} at a friend's party and has been hooked ever since."]}
- {kind: tally, do: finish _, thing: drills, per: at lesson, each: [3, 9], count: [2, 24],
   open: ["{Who} works hard at each {topic} lesson.", "At every {topic} lesson, the coach gives {who} new ways to improve {his} form."]}
- {kind: tally, do: practice _, thing: "{move}", per: on day, each: [10, 70], count: [2, 24],
   open: ["{Who} is getting ready for the {topic} contest.", "With the {topic} contest coming up, {who} is putting in extra practice."]}
- {kind: tally, do: try _, thing: "{move}", per: at lesson, each: [4, 30], count: [2, 20],
   open: ["{Who} takes {topic} lessons.", "At every {topic} lesson, {who} watches the coach closely and then has a turn."]}
- {kind: tally, do: do _, thing: warm-up hops, per: at practice, each: [15, 60], count: [2, 24], last_resort: true,
   open: ["{Who} warms up at each {topic} practice.", "Good balance helps in {topic}, so {who} starts every practice by hopping in place."]}
- {kind: tally, who: the coach (he), do: give _, thing: lessons, per: in month, each: [20, 90], count: [2, 12],
   open: ["A coach teaches {topic}.", "A coach loves the moment when {topic} starts to click for a student."]}
- {kind: tally, who: the club (it), do: sign up _, thing: beginners, per: in year, each: [40, 400], count: [2, 10],
   open: ["Every year, a club helps kids try {topic}.", "Every year, a club invites children from all over town to give {topic} a try."]}
- {kind: tally, who: the center (it), do: have _, thing: visitors, per: in week, each: [1000, 6000], count: [2, 10], last_resort: true,
   open: ["A sports center is famous for {topic}.", "Families drive a long way to enjoy {topic} at a big sports center."]}
- {kind: tally, who: the championship (it), do: have _, thing: fans, per: on day, each: [1000, 9000], count: [2, 5], last_resort: true,
   open: ["The world {topic} championship has begun.", "The best athletes in {topic} have come together for the world championship."]}
- {kind: tally, do: practice _, thing: "{move}", per: in month, each: [100, 500], count: [2, 10],
   open: ["{Who} wants to win the {topic} club's trophy.", "{Who} knows that good {move} are the key to {topic}."]}
- {kind: tally, who: the champion (she), do: practice _, thing: "{move}", per: in year, each: [3000, 30000], count: [2, 8],
   open: ["A champion trains for {topic} all year.", "Year after year, a champion of {topic} works on the basics before breakfast."]}
- {kind: tally, who: the factory (it), do: make _, thing: "{gear}", per: in month, each: [1000, 40000], count: [2, 12],
   open: ["A factory makes gear for {topic}.", "A factory asks {topic} champions to test everything that it makes."]}
- {kind: tally, who: the champion (he), do: finish _, thing: "{topic} drills", per: in year, each: [1000, 4000], count: [2, 8],
   open: ["A champion practices {topic} all year.", "Year after year, a champion repeats his {topic} drills until his form is perfect."]}
- {kind: tally, who: the center (it), do: give _, thing: "{topic} lessons", per: in year, each: [1000, 8000], count: [2, 8],
   open: ["A big center teaches {topic} all year.", "Year after year, coaches at a big center turn beginners into {topic} athletes."]}
- {kind: tally, do: enter _, thing: "{topic} contests", per: in year, each: [2, 9], count: [2, 5],
   open: ["{Who} competes in {topic} every year.", "Year after year, {who} tries to beat {his} own best in {topic}."]}
- {kind: stock, who: the coach (she), thing: "{gear}", get: buy _, lose: give _ to students, each: [10, 45],
   open: ["The {topic} coach keeps spare gear.", "The {topic} coach keeps spare gear so that anyone can join a lesson."]}
- {kind: stock, who: the judge (he), thing: ribbons, get: get _, lose: award _, each: [20, 150], last_resort: true,
   open: ["A judge gives prizes at {topic} contests.", "A judge is in charge of the awards at all the town's {topic} contests."]}
- {kind: stock, who: the club (it), thing: day passes, get: print _, lose: sell _, each: [40, 400], last_resort: true,
   open: ["A club offers {topic} to everyone.", "Anyone with a pass can spend the day at the {topic} club."]}
- {kind: stock, who: the coach (he), thing: skill badges, get: buy _, lose: award _, each: [15, 120],
   open: ["The {topic} coach gives badges for new skills.", "Whenever a student masters something new in {topic}, the coach has a badge ready."]}
- {kind: stock, who: the ticket office (it), thing: tickets, get: print _, lose: sell _, each: [1000, 7000], last_resort: true,
   open: ["The ticket office is ready for the {topic} finals.", "Fans are lining up at the ticket office to see the stars of {topic}."]}
- {kind: stock, who: the shop owner (he), thing: "{gear}", get: buy _, lose: sell _, each: [20, 200],
   open: ["A shop owner sells gear for {topic}.", "A shop owner helps beginners pick out just the right gear for {topic}."]}
- {kind: stock, who: the factory (it), thing: "{gear}", get: make _, lose: ship _ to clubs, each: [1000, 8000],
   open: ["A factory supplies {topic} clubs.", "Clubs all over the country get their {topic} gear from the same factory."]}
- {kind: pack, put: put _, thing: "{gear}", into: in bin, each: [3, 9], count: [2, 25],
   open: ["{Who} helps tidy up at the {topic} club.", "After {his} {topic} lesson, {who} stays to help the coach put things away."]}
- {kind: pack, who: the judge (she), put: put _, thing: trophies, into: on table, each: [3, 9], count: [3, 25], last_resort: true,
   open: ["A judge is setting out the {topic} prizes.", "The results of the state {topic} contest are in, and a judge is setting out the prizes."]}
- {kind: pack, who: the coach (he), put: pack _, thing: club shirts, into: in box, each: [14, 40], count: [3, 20], price: [1, 3], last_resort: true,
   open: ["The coach has new shirts for the {topic} club.", "The coach wants everyone in the {topic} club to match at the next contest."]}
- {kind: pack, who: the coach (she), put: put _, thing: students, into: in lesson group, each: [3, 8], count: [3, 25],
   open: ["The coach is running a big {topic} camp.", "The coach at {topic} camp likes small groups so that nobody waits long for a turn."]}
- {kind: pack, who: the shop owner (she), put: pack _, thing: "{gear}", into: in carton, each: [12, 24], count: [2, 24], price: [2, 5],
   open: ["A shop owner ships gear to {topic} clubs.", "The {topic} season is about to start, and a shop owner has many orders to fill."]}
- {kind: pack, who: the coach (he), put: put _, thing: "{gear}", into: in gear bag, each: [3, 8], count: [2, 25], price: [8, 18],
   open: ["The coach is packing for the {topic} contest.", "The coach wants spare gear on hand when his {topic} students compete."]}
- {kind: pack, who: the judge (he), put: put _, thing: athletes, into: in starting group, each: [3, 8], count: [2, 28],
   open: ["A judge is planning the {topic} contest.", "A judge is deciding when each athlete will take a turn in the {topic} contest."]}
- {kind: make, who: the coach (she), make: set up _, product: balance drill, thing: cones, each: [3, 8], count: [2, 25], last_resort: true,
   open: ["The {topic} coach is setting up drills.", "The {topic} coach knows that good balance helps her students most of all."]}
- {kind: make, who: the coach (he), make: make _, product: skill chart, thing: photos, each: [3, 8], count: [2, 25], price: [2, 6],
   open: ["The {topic} coach is making skill charts.", "The {topic} coach is making charts that show his students what good form looks like."]}
- {kind: make, make: make _, product: practice video, thing: clips, each: [3, 9], count: [2, 25],
   open: ["{Who} films {his} {topic} practice.", "{Who} makes videos of {his} {topic} practice so that {he} can see what to fix."]}
- {kind: make, who: the coach (she), make: set up _, product: practice station, thing: "{gear}", each: [3, 6], count: [2, 25],
   open: ["The {topic} coach is setting up stations for {move}.", "The {topic} coach wants everyone at camp to get plenty of tries at {move}."]}
- {kind: make, who: the coach (he), make: make _, product: "{topic} guidebook", thing: pages, each: [14, 40], count: [3, 30], price: [3, 8],
   open: ["The coach is making guidebooks about {topic}.", "The coach's guidebooks show the rules of {topic} and the right form for each skill."]}
- {kind: tally, do: practice _, unit: hour, per: in week, each: [1, 8], count: [2, 12],
   open: ["{Who} wants to be great at {topic}.", "{Who} dreams of winning a gold medal in {topic} someday."]}
- {kind: tally, do: jog _, unit: mile, per: on day, each: [0.25, 2], count: [2, 12], last_resort: true,
   open: ["{Who} is getting in shape for {topic}.", "{Who} wants to feel as fresh at the end of {topic} practice as at the start."]}
- {kind: tally, do: "spend _ practicing {move}", unit: hour, per: in week, each: [0.5, 4], count: [2, 12],
   open: ["{Who} wants better {move} for the {topic} contest.", "{Who}'s {topic} coach says that better {move} will make all the difference."]}
- {kind: tally, do: spend _ in lessons, unit: hour, per: in week, each: [0.5, 3], count: [2, 12],
   open: ["{Who} has a new {topic} coach.", "{Who} is trying to move up from the beginners' group in {topic}."]}
- {kind: stock, who: the coach (she), thing: marking tape, unit: yard, get: buy _, lose: "use _ for {topic} drills", each: [1, 10],
   open: ["The {topic} coach marks where her students should start.", "The {topic} coach uses bright marks to show beginners where their feet go."]}
- {kind: pack, who: the shop owner (he), put: pour _, thing: gear cleaner, unit: liter, into: in bottle, each: [0.25, 1], count: [2, 12], last_resort: true,
   open: ["A shop owner cleans rented {topic} gear.", "A shop owner wipes down all the {topic} gear before the next beginners arrive."]}
- {kind: make, who: the tailor (she), make: sew _, product: "{topic} outfit", thing: fabric, unit: yard, each: [1.5, 4], count: [2, 12], price: [20, 45],
   open: ["A tailor sews outfits for the {topic} team.", "A tailor makes outfits that let {topic} athletes bend and stretch."]}
- {kind: shop, at: at the club shop, goods: {bag tag: [1.5, 4], headband: [2, 5], water bottle: [5, 12], gear bag: [10, 19]}, last_resort: true,
   open: ["{Who} needs a few things for {topic}.", "{Who} is about to enter a real {topic} contest and wants to be ready."]}
- {kind: shop, at: at the used gear sale, goods: {"{topic} rule book": [1, 4], "used {gear.one}": [3, 14], "{topic} shirt": [4, 10]},
   open: ["{Who} wants {his} own gear for {topic}.", "{Who} is tired of borrowing gear to practice {his} {move} in {topic}."]}
- {kind: shop, at: at the pro shop, goods: {"{topic} patch": [1.5, 4], "{topic} magazine": [3, 6], "{topic} guidebook": [6, 12], "{topic} bag": [12, 19]},
   open: ["{Who} is getting serious about {topic}.", "{Who} wants to learn how the champions of {topic} train."]}
- {kind: event, doing: warming up, then: "practicing {move}", hours: [9, 19], minutes: [15, 50],
   open: ["{Who} has {his} {topic} lesson today.", "{Who} has been waiting all week for {his} {topic} lesson."]}
- {kind: event, doing: "working with {his} coach", then: practicing with friends, hours: [9, 17], minutes: [30, 130],
   open: ["{Who} is at {topic} camp.", "{Who} is spending the whole day at {topic} camp."]}
- {kind: event, who: the coach (he), doing: teaching the beginners, then: coaching the older students, hours: [8, 18], minutes: [45, 180],
   open: ["The {topic} coach has a busy day.", "The {topic} coach has students of all ages coming today."]}
- {kind: event, doing: "practicing {move}", then: "competing in the {topic} contest", hours: [8, 18], minutes: [30, 125],
   open: ["{Who} has {his} {topic} contest today.", "{Who} arrives early so that {his} {move} will be ready for the {topic} contest."]}
- {kind: event, who: the champion (she), doing: "showing her best {topic} moves", then: coaching the beginners, hours: [9, 18], minutes: [25, 125],
   open: ["A champion is visiting the {topic} club.", "A champion of {topic} has come to share her secrets with the club."]}
- {kind: flat, who: the coach (she), thing: warm-up area, unit: yard, edge: rope, cover: rubber matting, length: [4, 12], width: [3, 8], edge_price: [1, 2], cover_price: [6, 15], any_shape: true, last_resort: true,
   open: ["The {topic} coach is planning a warm-up area.", "The {topic} coach wants a warm-up area where students can stretch before lessons."]}
- {kind: flat, who: the crew (it), thing: awards stage, unit: foot, edge: ribbon, cover: carpet, length: [8, 24], width: [5, 14], edge_price: [1, 2], cover_price: [1, 4], any_shape: true, last_resort: true,
   open: ["The crew is building an awards stage for the {topic} finals.", "The crew is building an awards stage where the new {topic} champion will lift the trophy."]}
- {kind: flat, thing: club banner, unit: inch, edge: ribbon, cover: felt, length: [30, 72], width: [14, 30], last_resort: true,
   open: ["{Who} is making a club banner for {topic}.", "{Who} is designing a club banner to hang at the next {topic} contest."]}
- {kind: flat, who: the coach (he), thing: practice zone, unit: yard, edge: rope, length: [6, 20], width: [3, 12], edge_price: [1, 2], any_shape: true,
   open: ["The {topic} coach is marking a practice zone for {move}.", "The {topic} coach wants a practice zone where beginners can try {move}."]}
- {kind: flat, who: the builder (she), thing: "{topic} training area", unit: yard, edge: safety netting, length: [8, 30], width: [5, 16], edge_price: [4, 12], any_shape: true,
   open: ["A builder is planning the new {topic} training area.", "A builder is planning the new {topic} training area just for children."]}
- {kind: box, thing: locker, unit: inch, length: [12, 18], width: [12, 18], height: [30, 60], last_resort: true,
   open: ["{Who} has a locker at the {topic} club.", "{Who} keeps {his} things in a locker while {he} practices {topic}."]}
- {kind: box, who: the coach (he), thing: gear shed, unit: foot, length: [6, 14], width: [4, 10], height: [7, 9], last_resort: true,
   open: ["The {topic} coach has a new gear shed.", "The coach hopes that all the {topic} equipment will fit in his gear shed."]}
- {kind: box, who: the coach (she), thing: gear chest, unit: foot, length: [5, 7], width: [2, 4], height: [2, 3],
   open: ["The {topic} coach keeps {gear} in a gear chest.", "After {topic} lessons, the coach puts the club's {gear} in a gear chest."]}
- {kind: pick, what: skill, options: [balance, control, timing, focus, form], purpose: to work on, second: lesson time, seconds: [morning, afternoon, evening],
   open: ["{Who} sets goals for {topic} lessons.", "{Who} is planning the next {topic} practice with {his} coach."]}
- {kind: pick, what: practice activity, options: [drills, mini contest, group lesson, free practice, video review], purpose: to try next, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} wants to get better at {topic}.", "{Who} is helping the {topic} club get ready for a big contest."]}
- {kind: pick, what: contest prize, options: [medal, trophy, ribbon, new gear, free lesson], purpose: to offer, second: age group, seconds: [kids, teens, adults],
   open: ["{Who} helps plan a {topic} contest.", "{Who} wants lots of people to sign up for the club's {topic} contest."]}
- {kind: item, thing: medal, unit: inch, each: [2, 4],
   open: ["{Who} wins a medal in {topic}.", "{Who} has hung up the medal from {his} best day of {topic}."]}
- {kind: item, thing: stretch band, unit: foot, each: [4, 7],
   open: ["{Who} warms up for {topic} with a stretch band.", "{Who} loosens {his} shoulders with a stretch band before {topic}."]}
- {kind: item, thing: trophy, unit: ounce, each: [6, 14],
   open: ["{Who} earns a trophy in {topic}.", "{Who} has brought home a trophy from the junior {topic} contest."]}
- {kind: item, thing: gear bag, unit: pound, each: [5, 20],
   open: ["{Who} packs a gear bag for {topic}.", "{Who} is lugging {his} gear bag to a {topic} lesson."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4],
   open: ["{Who} takes a water bottle to {topic} practice.", "{Who} sips from {his} water bottle while the {topic} coach gives tips."]}
- {kind: item, thing: club cooler, unit: gallon, each: [2, 10],
   open: ["{Who} fills the club cooler at a {topic} contest.", "{Who} is filling the club cooler for everyone at {topic} camp."]}
- {kind: outline, thing: club badge,
   open: ["{Who} draws a club badge that shows a player's winning moment in {topic}.", "{Who} is designing a club badge to sew on {his} {topic} bag."]}
- {kind: outline, thing: champion's plaque,
   open: ["{Who} designs a champion's plaque for {topic}.", "{Who} is coloring a champion's plaque for the best junior in {topic}."]}
- {kind: solid, thing: trophy,
   open: ["{Who} makes a trophy for the winner of a {topic} contest.", "{Who} is making a trophy for the champion of the {topic} club."]}
- {kind: solid, thing: practice marker,
   open: ["{Who} makes a practice marker for {topic} drills.", "{Who} is making a bright practice marker to use at {his} {topic} lessons."]}
- {kind: lines, thing: guide marks,
   open: ["{Who} draws guide marks for a {topic} drill.", "{Who} is planning straight guide marks to help beginners line up in {topic}."]}
- {kind: lines, thing: walkways, last_resort: true,
   open: ["{Who} maps the walkways of a {topic} center.", "{Who} is planning the walkways of {his} dream {topic} center."]}
- {kind: tally, who: the sports channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A sports channel shows the stars of {topic}.", "Fans around the world replay great moments in {topic} on a sports channel."]}
- {kind: tally, who: the video game (it), do: award _, thing: points, per: in week, each: [100000, 500000000], count: [2, 6],
   open: ["A video game lets people try {topic}.", "Players everywhere earn points for their skill at {topic} in a video game."]}
