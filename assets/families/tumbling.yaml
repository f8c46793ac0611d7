label: gymnastics sport
topic: activity
members: [gymnastics, tumbling, acro, acrobatics, trampoline, parkour, rhythmic gymnastics, power tumbling, free
     running, ninja warrior, aerial silks, trapeze, balance beam, vault, stunting, acro dance, tricking,
   cheer tumbling, circus arts, trampolining, artistic gymnastics, hand balancing, cheerleading, competitive
     cheer, all-star cheer, sideline cheer, cheer stunting, team gymnastics, acrobatic gymnastics, aerial
     hoop, floor exercise, uneven bars, ninja training, floor tumbling, double mini trampoline]
slots:
  move: {label: Moves that children practice in it, type: things, choices: [cartwheels, handstands, round-offs,
       back handsprings, front handsprings, back walkovers, front walkovers, backbends, forward rolls, backward
         rolls, dive rolls, shoulder rolls, flips, front flips, backflips, tuck jumps, straddle jumps, pike
         jumps, split leaps, toe touches, high kicks, seat drops, half twists, full turns, vaults, wall runs,
       cat leaps, long jumps, swings, spins]}
examples:
  - {typed: parkor, topic: parkour, move: [vaults, shoulder rolls, wall runs]}
  - {typed: jumping on the trampoline, topic: trampoline, move: [tuck jumps, seat drops, flips]}
  - {typed: I like acro, topic: acro, move: [cartwheels, handstands, backbends]}
  - {typed: tumble class, topic: tumbling, move: [round-offs, back handsprings, cartwheels]}
---
- {kind: tally, do: learn _, thing: new skills, per: in month, each: [2, 9], count: [2, 12],
   open: ["{Who} is moving up fast in {topic} class.", "Each time {who} masters a skill in {topic} class, {he} checks it off on {his} chart."]}
- {kind: tally, do: stick _, thing: landings, per: at practice, each: [3, 20], count: [2, 24],
   open: ["{Who} works on landings at {topic} practice.", "At every {topic} practice, {who} tries to land without a wobble."]}
- {kind: tally, do: do _, thing: "{move}", per: at practice, each: [4, 30], count: [2, 24],
   open: ["{Who} works hard at every {topic} practice.", "With a coach close by at every {topic} practice, {who} is getting smoother and stronger."]}
- {kind: tally, do: practice _, thing: "{move}", per: in week, each: [15, 120], count: [2, 12],
   open: ["{Who} is getting ready for the {topic} show.", "The big {topic} show is coming, and {who} wants every move to be just right."]}
- {kind: tally, do: do _, thing: tuck jumps, per: in class, each: [10, 40], count: [2, 30],
   open: ["{Who} warms up for each {topic} class.", "Strong legs matter in {topic}, so {who} starts every class with jumps."]}
- {kind: tally, do: do _, thing: forward rolls, per: in week, each: [10, 70], count: [2, 12],
   open: ["{Who} is learning the basics of {topic}.", "{Who} knows that rolling safely is an important part of {topic}."]}
- {kind: tally, who: the coach (she), do: teach _, thing: new students, per: in year, each: [40, 260], count: [2, 10],
   open: ["A coach has taught {topic} for years.", "Year after year, a coach helps children flip, leap, and balance in her {topic} classes."]}
- {kind: tally, who: the gym (it), do: have _, thing: visits, per: in month, each: [1000, 4500], count: [2, 12], last_resort: true,
   open: ["A busy gym is known for {topic}.", "Children come from all over town to practice {topic} at a busy gym."]}
- {kind: tally, who: the tour (it), do: sell _, thing: tickets, per: in city, each: [2000, 16000], count: [2, 20], last_resort: true,
   open: ["A tour brings {topic} stars to many cities.", "The best athletes in {topic} are flipping their way from city to city on a tour."]}
- {kind: tally, do: do _, thing: "{move}", per: in month, each: [100, 400], count: [2, 10],
   open: ["{Who} is polishing {his} {topic} routine.", "{Who} repeats the best move in {his} {topic} routine until it feels easy."]}
- {kind: tally, who: the team (it), do: do _, thing: "{move}", per: in season, each: [1000, 8000], count: [2, 8],
   open: ["The {topic} team trains all season.", "Season after season, the {topic} team fills the gym with leaps and flips."]}
- {kind: tally, who: the team (it), do: stick _, thing: landings, per: in season, each: [1000, 7000], count: [2, 8],
   open: ["Every season, the {topic} team works on landings.", "Season after season, the {topic} team tries to land every skill without a step."]}
- {kind: tally, who: the champion (she), do: do _, thing: flips, per: in year, each: [2000, 15000], count: [2, 8],
   open: ["A champion practices {topic} all year.", "Year after year, a champion twists and flips her way through {topic} practice."]}
- {kind: stock, who: the coach (he), thing: foam blocks, get: buy _, lose: throw away _, each: [50, 600],
   open: ["The {topic} coach is replacing worn blocks in the foam pit.", "Lots of flips have worn out the blocks in the {topic} coach's foam pit."]}
- {kind: stock, who: the judge (she), thing: ribbons, get: get _, lose: award _, each: [20, 150], last_resort: true,
   open: ["A judge gives prizes at {topic} contests.", "A judge at {topic} contests has ribbons for the cleanest routines."]}
- {kind: stock, who: the coach (she), thing: gold stars, get: buy _, lose: give _ for new skills, each: [20, 200], last_resort: true,
   open: ["The {topic} coach keeps a skill chart.", "Whenever a student lands something new, the {topic} coach marks it on the skill chart."]}
- {kind: stock, who: the gym (it), thing: foam cubes, get: receive _, lose: give _ to other gyms, each: [1000, 5000],
   open: ["A big {topic} gym keeps spare cubes for its foam pits.", "A big {topic} gym has foam cubes so that students who are learning to flip can land softly."]}
- {kind: stock, who: the coach (she), thing: landing mats, get: buy _, lose: give _ to other gyms, each: [10, 40],
   open: ["The {topic} coach has stacks of landing mats.", "The {topic} coach knows that nobody should try a flip without a soft place to land."]}
- {kind: pack, put: put _, thing: mats, into: on cart, each: [3, 9], count: [2, 25],
   open: ["{Who} helps clean up after the {topic} show.", "When the big {topic} show is over, {who} helps clear the gym floor."]}
- {kind: pack, who: the judge (he), put: put _, thing: medals, into: on tray, each: [3, 9], count: [3, 30], price: [3, 8], last_resort: true,
   open: ["A judge is getting the {topic} awards ready.", "The scores are in at the {topic} contest, and a judge is laying out the prizes."]}
- {kind: pack, put: put _, thing: foam blocks, into: in bag, each: [14, 40], count: [4, 50], price: [2, 5],
   open: ["{Who} helps clean the foam pit after {topic} class.", "It is cleaning day at the {topic} gym, and {who} is helping to empty the foam pit."]}
- {kind: make, who: the coach (she), make: make _, product: skill chart, thing: photos, each: [4, 10], count: [2, 25], price: [2, 6],
   open: ["The {topic} coach is making skill charts.", "The {topic} coach is making charts that show each part of a flip, from takeoff to landing."]}
- {kind: make, make: set up _, product: practice station, thing: mats, each: [2, 8], count: [2, 25],
   open: ["{Who} helps set up for {topic} camp.", "Before {topic} camp begins, {who} helps make soft places to land."]}
- {kind: make, who: the designer (she), make: decorate _, product: costume, thing: gems, each: [25, 150], count: [3, 30], price: [20, 45],
   open: ["A designer makes costumes for the {topic} show.", "A designer wants the costumes in the {topic} show to sparkle with every flip."]}
- {kind: make, who: the builder (she), make: build _, product: springboard, thing: springs, each: [4, 8], count: [2, 25],
   open: ["A builder makes springboards for the {topic} gym.", "A builder's springboards will launch {topic} students into their flips."]}
- {kind: make, who: the coach (he), make: build _, product: flip station, thing: landing mats, each: [3, 6], count: [2, 25],
   open: ["The {topic} coach is setting up places to practice {move}.", "The {topic} coach stacks soft mats wherever his students will try {move}."]}
- {kind: make, who: the builder (he), make: build _, product: springy floor panel, thing: springs, each: [16, 32], count: [2, 24], price: [30, 60],
   open: ["A builder is making a springy floor for {topic}.", "A builder's springy floor will help {topic} students flip higher."]}
- {kind: tally, do: jump _, unit: foot, per: on try, each: [2, 5], count: [2, 8],
   open: ["{Who} tries long jumps in {topic} class.", "To build power for {topic}, {who} jumps as far as {he} can and measures each try."]}
- {kind: tally, do: train _, unit: hour, per: in week, each: [1, 10], count: [2, 12],
   open: ["{Who} is on the {topic} team.", "{Who} spends many afternoons at the gym with {his} {topic} team."]}
- {kind: tally, do: "spend _ practicing {move}", unit: hour, per: in week, each: [0.5, 4], count: [2, 12],
   open: ["{Who} has a favorite move in {topic}.", "{Who} wants {his} {move} to be the smoothest in {topic} class."]}
- {kind: tally, do: balance for _, unit: second, per: on try, each: [2, 12], count: [2, 6],
   open: ["{Who} tries handstands in {topic} class.", "In {topic} class, {who} balances upside down while the coach times each try."]}
- {kind: tally, do: travel _, unit: foot, per: on try, each: [0.5, 10], count: [2, 6],
   open: ["{Who} tries walking on {his} hands in {topic} class.", "In {topic} class, {who} kicks up into a handstand, walks on {his} hands, and measures each try."]}
- {kind: stock, who: the coach (he), thing: hand chalk, unit: pound, get: buy _, lose: use _, each: [0.5, 6],
   open: ["The {topic} coach keeps chalk at the gym.", "The {topic} coach keeps chalk at the gym so that sweaty hands won't slip."]}
- {kind: stock, who: the coach (she), thing: floor tape, unit: yard, get: buy _, lose: use _, each: [2, 12],
   open: ["The {topic} coach is marking landing spots.", "The {topic} coach is marking the mats to show students where to take off and land."]}
- {kind: pack, put: pour _, thing: mat cleaner, unit: liter, into: in spray bottle, each: [0.25, 1], count: [2, 12], last_resort: true,
   open: ["{Who} helps clean the mats after {topic} class.", "Lots of hands and feet touch the mats in {topic} class, so {who} helps keep them clean."]}
- {kind: pack, who: the coach (she), put: put _, thing: hand chalk, unit: pound, into: in chalk bowl, each: [0.25, 2], count: [2, 8],
   open: ["The {topic} coach is filling the chalk bowls.", "The {topic} coach's students chalk their hands before they swing and flip."]}
- {kind: make, who: the coach (he), make: cover _, product: landing mat, thing: vinyl, unit: yard, each: [2, 8], count: [2, 10],
   open: ["The {topic} coach is fixing worn landing mats.", "So many flips have worn out the {topic} coach's landing mats."]}
- {kind: shop, at: at the gym shop, goods: {wristband: [1.5, 4.5], roll of sports tape: [2, 5], water bottle: [5, 12], gym bag: [10, 19]}, last_resort: true,
   open: ["{Who} needs a few things for {topic}.", "{Who} is moving up to a harder {topic} class and needs a few things."]}
- {kind: shop, at: at the gear table, goods: {block of hand chalk: [1.5, 3.5], roll of grip tape: [2, 5], pair of wrist guards: [8, 16], balance board: [12, 19]},
   open: ["{Who} is learning handstands in {topic} class.", "{Who} wants a good grip and strong wrists for {topic}."]}
- {kind: shop, at: at the sports store, goods: {stretching band: [3, 7], chalk ball: [2, 5], handstand block: [6, 12], small tumbling mat: [14, 19]},
   open: ["{Who} wants to practice {topic} at home.", "{Who} plans to work on {his} rolls and balances between {topic} classes."]}
- {kind: event, doing: stretching, then: "practicing {move}", hours: [9, 19], minutes: [15, 45],
   open: ["{Who} is at {topic} practice.", "{Who} always warms up well before the hard part of {topic} practice."]}
- {kind: event, doing: learning new skills, then: "working on {his} routine", hours: [9, 17], minutes: [30, 130],
   open: ["{Who} is at {topic} camp.", "{Who} is spending the day jumping, rolling, and balancing at {topic} camp."]}
- {kind: event, who: the judge (she), doing: scoring the beginners, then: scoring the older athletes, hours: [8, 18], minutes: [45, 180],
   open: ["A judge is working at the {topic} contest.", "A judge watches every jump and landing closely at the {topic} contest."]}
- {kind: event, doing: "practicing {move}", then: flipping into the foam pit, hours: [9, 19], minutes: [20, 70],
   open: ["{Who} is at open gym for {topic}.", "{Who} has the whole {topic} gym to play in today."]}
- {kind: event, doing: "rehearsing {his} routine", then: "performing in the {topic} show", hours: [12, 20], minutes: [25, 125],
   open: ["It is the day of {who}'s {topic} show.", "{Who} has practiced {his} {topic} routine for months, and the big day is here."]}
- {kind: flat, thing: mat, unit: foot, edge: tape, cover: soft vinyl, length: [6, 12], width: [3, 6], cover_price: [1, 3],
   open: ["{Who} has a mat for {topic}.", "{Who} has a thick mat so that {he} can practice {topic} safely at home."]}
- {kind: flat, who: the coach (he), thing: landing area, unit: foot, edge: bright tape, cover: foam, length: [6, 16], width: [4, 10], cover_price: [3, 9], any_shape: true,
   open: ["The {topic} coach is planning a landing area.", "The {topic} coach is planning a soft landing area for students who are learning flips."]}
- {kind: flat, who: the coach (she), thing: practice floor, unit: yard, edge: padding, cover: carpet, length: [6, 20], width: [4, 14], edge_price: [4, 12], cover_price: [8, 20], any_shape: true,
   open: ["The {topic} coach is getting a new practice floor.", "The {topic} coach has ordered a springy practice floor for her gym."]}
- {kind: flat, thing: practice space, unit: foot, edge: tape, cover: foam matting, length: [7, 16], width: [3, 8], cover_price: [1, 4], any_shape: true,
   open: ["{Who} is making a soft practice space for {topic}.", "{Who} needs a soft practice space at home for {his} rolls and other {topic} moves."]}
- {kind: flat, who: the coach (she), thing: crash mat, unit: foot, edge: trim, cover: vinyl, length: [6, 12], width: [4, 8], edge_price: [1, 2], cover_price: [1, 3],
   open: ["The {topic} coach has a crash mat for {move}.", "The {topic} coach slides a thick crash mat under students who are learning {move}."]}
- {kind: box, who: the coach (he), thing: foam pit, unit: foot, length: [10, 20], width: [8, 14], height: [4, 7],
   open: ["The {topic} coach has a new foam pit.", "The {topic} coach has a deep foam pit where students can try new flips."]}
- {kind: box, thing: foam block, unit: inch, length: [24, 48], width: [18, 24], height: [12, 24],
   open: ["{Who} jumps off a big foam block in {topic} class.", "In {topic} class, {who} practices {his} landings from the top of a big foam block."]}
- {kind: pick, what: stretch, options: [splits, bridge, pike, straddle, butterfly], purpose: to start with, second: spot, seconds: [mat, floor, wall],
   open: ["{Who} stretches before {topic}.", "{Who} is leading the stretches at {topic} practice."]}
- {kind: pick, what: strength drill, options: [plank, hollow hold, handstand, wall sit, squat jumps], purpose: to do next, second: coach, seconds: [Coach Kim, Coach Ray, Coach Dee],
   open: ["{Who} gets strong for {topic}.", "{Who} knows that {topic} takes a strong body."]}
- {kind: pick, what: outfit color, options: [purple, teal, red, black, silver], purpose: to wear in the show, second: design, seconds: [stars, stripes, swirls],
   open: ["{Who} will be in a {topic} show.", "{Who} is planning outfits with {his} {topic} team."]}
- {kind: item, thing: medal, unit: inch, each: [2, 4],
   open: ["{Who} wins a medal in {topic}.", "{Who} has earned a medal for a nearly perfect {topic} routine."]}
- {kind: item, thing: folding mat, unit: foot, each: [6, 12],
   open: ["{Who} opens a folding mat for {topic}.", "{Who} is spreading out a folding mat to practice {topic} at home."]}
- {kind: item, thing: roll of athletic tape, unit: ounce, each: [2, 4],
   open: ["{Who} packs a roll of athletic tape for {topic}.", "{Who} keeps a roll of athletic tape ready for {his} wrists at {topic} practice."]}
- {kind: item, thing: wedge mat, unit: pound, each: [8, 30],
   open: ["{Who} drags out a wedge mat for {topic}.", "{Who} is setting up a wedge mat to learn a new {topic} skill."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4],
   open: ["{Who} takes a water bottle to {topic} practice.", "{Who} reaches for {his} water bottle after a tiring {topic} routine."]}
- {kind: item, thing: team cooler, unit: gallon, each: [2, 5],
   open: ["{Who} fills the team cooler at {topic} practice.", "{Who} is filling the team cooler so that the {topic} class can drink between routines."]}
- {kind: outline, thing: landing mat,
   open: ["{Who} designs a landing mat for practicing flips in {topic}.", "{Who} is coloring a plan of a landing mat for {his} {topic} gym."]}
- {kind: outline, thing: team emblem,
   open: ["{Who} draws a team emblem that shows a high leap in {topic}.", "{Who} is designing a sparkly team emblem for the {topic} team's jackets."]}
- {kind: solid, thing: foam obstacle,
   open: ["{Who} designs a foam obstacle to leap over in {topic} drills.", "{Who} is making a model of a soft foam obstacle for {topic} practice."]}
- {kind: solid, thing: trophy,
   open: ["{Who} makes a trophy for the best routine in a {topic} contest.", "{Who} is making a trophy for the best landing in {topic} class."]}
- {kind: lines, thing: mat strips,
   open: ["{Who} draws the mat strips for a {topic} gym.", "{Who} is planning where long mat strips will go in {his} dream {topic} gym."]}
- {kind: lines, thing: practice paths,
   open: ["{Who} maps the practice paths for a {topic} warm-up.", "{Who} is drawing the straight practice paths that {his} {topic} class will follow across the floor."]}
- {kind: tally, who: the sports channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A sports channel shows amazing {topic} routines.", "Fans replay {topic} moves in slow motion on a sports channel."]}
- {kind: tally, who: the video app (it), do: count _, thing: likes, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["Athletes share {topic} clips on a video app.", "The best {topic} clips on a video app get likes from all over the world."]}
