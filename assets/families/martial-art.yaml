label: martial art
topic: activity
members: [karate, taekwondo, judo, jiu-jitsu, kung fu, wrestling, boxing, kickboxing, aikido, capoeira, tai chi,
   muay thai, hapkido, tang soo do, wushu, kenpo, sumo, self-defense, martial arts, Brazilian jiu-jitsu,
   mixed martial arts, MMA, krav maga, kendo, wing chun, ninjutsu, Shotokan karate, Shaolin kung fu, jeet
     kune do, kuk sool won, sambo, silat, savate, freestyle wrestling, Greco-Roman wrestling, grappling,
   sumo wrestling]
slots:
  move: {label: Moves that children practice in class, type: things, choices: [kicks, front kicks, side kicks,
       roundhouse kicks, back kicks, spinning kicks, jump kicks, crescent kicks, blocks, high blocks, low
         blocks, punches, jabs, hooks, dodges, side steps, rolls, safe falls, hip throws, shoulder throws,
       foot sweeps, takedowns, escapes, sprawls, bridges, holds, pins, stances, pushes, pivots]}
examples:
  - {typed: tae kwan doe, topic: taekwondo, move: [front kicks, side kicks, blocks]}
  - {typed: I do judo, topic: judo, move: [rolls, hip throws, foot sweeps]}
  - {typed: wrestling team, topic: wrestling, move: [takedowns, escapes, bridges]}
  - {typed: kungfu, topic: kung fu, move: [kicks, blocks, stances]}
---
- {kind: tally, do: learn _, thing: new moves, per: in month, each: [2, 9], count: [2, 12],
   open: ["{Who} is a new {topic} student.", "{Who} listens closely to {his} {topic} coach and is learning fast."]}
- {kind: tally, do: finish _, thing: partner drills, per: in class, each: [3, 10], count: [2, 24],
   open: ["{Who} trains with a partner in {topic} class.", "In every {topic} class, {who} and a partner help each other get better."]}
- {kind: tally, do: practice _, thing: "{move}", per: in class, each: [10, 50], count: [2, 24],
   open: ["{Who} works hard in every {topic} class.", "In every {topic} class, {who} repeats each move until it feels smooth."]}
- {kind: tally, do: do _, thing: "{move}", per: on day, each: [5, 40], count: [2, 30],
   open: ["{Who} is training for the {topic} tournament.", "With the {topic} tournament coming up, {who} is putting in extra practice."]}
- {kind: tally, do: do _, thing: push-ups, per: in class, each: [10, 40], count: [2, 30], last_resort: true,
   open: ["{Who} warms up for each {topic} class.", "It takes strong arms to do well at {topic}, so {who} starts every class with exercises."]}
- {kind: tally, do: do _, thing: footwork drills, per: in week, each: [10, 36], count: [2, 12],
   open: ["{Who} wants quick feet for {topic}.", "{Who} has learned that good balance is the secret of {topic}."]}
- {kind: tally, who: the coach (he), do: train _, thing: new students, per: in year, each: [30, 240], count: [2, 12],
   open: ["A coach has taught {topic} for years.", "Year after year, a coach shows his {topic} students how to be strong, calm, and respectful."]}
- {kind: tally, who: the tournament (it), do: have _, thing: fans, per: on day, each: [1000, 8000], count: [2, 4], last_resort: true,
   open: ["The national {topic} tournament has begun.", "The best {topic} athletes in the country are meeting at a big tournament."]}
- {kind: tally, who: the league (it), do: sign up _, thing: students, per: in year, each: [2000, 40000], count: [2, 8],
   open: ["A national league helps kids learn {topic}.", "Every year, a national league welcomes children who want to learn {topic}."]}
- {kind: tally, do: practice _, thing: "{move}", per: in month, each: [100, 600], count: [2, 10],
   open: ["{Who} is working toward the next level in {topic}.", "{Who} must show {his} best {move} to move up in {topic}."]}
- {kind: tally, who: the class (it), do: do _, thing: "{move}", per: in month, each: [1000, 9000], count: [2, 10],
   open: ["A big {topic} class drills together.", "Everyone in a big {topic} class moves together as the coach counts aloud."]}
- {kind: tally, who: the master (she), do: practice _, thing: "{topic} moves", per: in month, each: [1000, 9000], count: [2, 12],
   open: ["A master of {topic} still trains every morning.", "A master of {topic} believes that even the simplest move can get better."]}
- {kind: tally, do: dodge _, thing: practice attacks, per: in class, each: [5, 30], count: [2, 20],
   open: ["{Who} works on defense in {topic} class.", "In {topic} class, {who} stays calm and steps aside as {his} partner moves in."]}
- {kind: tally, who: the school (it), do: hold _, thing: practice matches, per: in year, each: [1000, 5000], count: [2, 8],
   open: ["A busy {topic} school trains students all year.", "At a busy {topic} school, partners greet each other before every practice match."]}
- {kind: stock, who: the coach (she), thing: uniforms, get: buy _, lose: give _ to new students, each: [12, 80],
   open: ["The {topic} coach has lots of new students.", "The {topic} coach wants all her new students dressed for training."]}
- {kind: stock, who: the judge (he), thing: medals, get: get _, lose: award _, each: [20, 150], last_resort: true,
   open: ["A judge gives prizes at {topic} tournaments.", "A judge at {topic} tournaments has prizes for skill and for good manners."]}
- {kind: stock, who: the coach (he), thing: patches, get: buy _, lose: award _, each: [15, 120], last_resort: true,
   open: ["The {topic} coach gives patches for hard work.", "When his {topic} students master a new skill, the coach gives them patches for their bags."]}
- {kind: stock, who: the shop (it), thing: "{topic} uniforms", get: receive _, lose: sell _, each: [1000, 5000],
   open: ["A big shop sells gear to {topic} schools.", "New {topic} students all over the country get their uniforms from the same shop."]}
- {kind: stock, who: the coach (she), thing: training pads, get: buy _, lose: give _ to students, each: [10, 50],
   open: ["The {topic} coach keeps pads for partner drills.", "The {topic} coach wants her students to practice hard without getting hurt."]}
- {kind: pack, put: put _, thing: mats, into: on cart, each: [3, 9], count: [2, 25],
   open: ["{Who} helps clean up after the {topic} tournament.", "Good {topic} students look after their gym, so {who} helps put things away."]}
- {kind: pack, who: the coach (she), put: line up _, thing: students, into: in row, each: [3, 9], count: [3, 25],
   open: ["The coach is starting a big {topic} class.", "Students from many schools have come for a special {topic} class, and the coach is ready to begin."]}
- {kind: pack, put: put _, thing: training pads, into: in bin, each: [3, 9], count: [3, 25], price: [5, 14],
   open: ["{Who} tidies up after {topic} camp.", "At the end of {topic} camp, {who} helps the coach put away the gear."]}
- {kind: pack, who: the judge (she), put: pack _, thing: medals, into: in box, each: [14, 50], count: [3, 20], price: [1, 4], last_resort: true,
   open: ["A judge is getting ready for the state {topic} tournament.", "A judge is packing up the prizes for the biggest {topic} tournament of the year."]}
- {kind: pack, who: the coach (he), put: put _, thing: students, into: in practice group, each: [3, 8], count: [3, 25],
   open: ["The coach is running a big {topic} camp.", "The coach at {topic} camp likes small groups so that he can check everyone's stance."]}
- {kind: pack, who: the coach (she), put: pack _, thing: "{topic} uniforms", into: in box, each: [12, 24], count: [2, 22], price: [1, 3],
   open: ["The coach is getting ready for new {topic} students.", "The coach wants every beginner dressed for the {topic} mat."]}
- {kind: pack, who: the judge (he), put: put _, thing: "{topic} students", into: in match group, each: [4, 8], count: [2, 28],
   open: ["A judge is planning the {topic} matches.", "A judge wants each {topic} student to face others of the same size and skill."]}
- {kind: make, make: set up _, product: footwork drill, thing: cones, each: [3, 8], count: [2, 25],
   open: ["{Who} helps set up for {topic} camp.", "{Who} is laying out drills to help the students at {topic} camp move quickly."]}
- {kind: make, who: the coach (she), make: make _, product: skill chart, thing: photos, each: [3, 8], count: [2, 25], price: [2, 6],
   open: ["The {topic} coach is making skill charts.", "The {topic} coach is making charts that show her students how to stand and move."]}
- {kind: make, make: build _, product: training floor, thing: foam tiles, each: [16, 64], count: [2, 12],
   open: ["{Who} helps set up for the {topic} tournament.", "Before the {topic} tournament, {who} helps snap together soft floors for warming up."]}
- {kind: make, who: the coach (she), make: set up _, product: partner station, thing: training pads, each: [3, 6], count: [2, 25],
   open: ["The {topic} coach is setting up stations for {move}.", "The {topic} coach wants partners to practice {move} without getting hurt."]}
- {kind: tally, do: train _, unit: hour, per: in week, each: [1, 7], count: [2, 12],
   open: ["{Who} takes {topic} lessons.", "{Who} knows that getting good at {topic} takes patience and plenty of practice."]}
- {kind: tally, do: jog _, unit: mile, per: on day, each: [0.25, 2], count: [2, 12], last_resort: true,
   open: ["{Who} is getting in shape for {topic}.", "{Who} doesn't want to run out of breath at the {topic} tournament."]}
- {kind: tally, do: "spend _ practicing {move}", unit: hour, per: in week, each: [0.5, 4], count: [2, 12],
   open: ["{Who} wants smoother {move} in {topic}.", "{Who}'s {topic} coach says that good {move} start with good balance."]}
- {kind: tally, do: spend _ training, unit: hour, per: in week, each: [0.5, 3], count: [2, 12],
   open: ["{Who} practices {topic} matches with a friend.", "{Who} and a friend take turns attacking and defending in {topic}."]}
- {kind: tally, do: hold the stance for _, unit: second, per: on try, each: [4, 12], count: [2, 6],
   open: ["{Who} tries a low stance in {topic} class.", "In {topic} class, {who} bends {his} knees deeply while the coach times each try."]}
- {kind: stock, who: the coach (she), thing: sand, unit: pound, get: buy _, lose: use _ for training bags, each: [2, 12],
   open: ["The {topic} coach is making training bags.", "The {topic} coach is making sandbags for her students to lift and carry."]}
- {kind: stock, who: the coach (he), thing: mat tape, unit: yard, get: buy _, lose: use _, each: [2, 12],
   open: ["The {topic} coach is taping down the mats.", "The {topic} coach wants to be sure that no mat slides during class."]}
- {kind: pack, put: pour _, thing: mat cleaner, unit: liter, into: in spray bottle, each: [0.25, 1], count: [2, 12], last_resort: true,
   open: ["{Who} helps clean the mats after {topic} class.", "{Who} shows respect for {his} {topic} school by helping to keep the mats clean."]}
- {kind: pack, who: the coach (he), put: stuff _, thing: padding, unit: pound, into: in training dummy, each: [4, 12], count: [2, 8],
   open: ["The {topic} coach is stuffing training dummies.", "The {topic} coach's students try each new move on a dummy before trying it on a partner."]}
- {kind: make, who: the tailor (she), make: sew _, product: "{topic} uniform", thing: cloth, unit: yard, each: [1.5, 4], count: [2, 12], price: [18, 40],
   open: ["A tailor sews uniforms for {topic}.", "A tailor uses strong stitches so that her {topic} uniforms won't rip in a match."]}
- {kind: shop, at: at the gym shop, goods: {team patch: [2, 5], roll of sports tape: [2, 5], mouth guard: [4, 10], gear bag: [10, 19]},
   open: ["{Who} needs gear for {topic}.", "{Who} has signed up for {his} next {topic} tournament and needs a few things."]}
- {kind: shop, at: at the martial arts shop, goods: {"{topic} patch": [2, 5], mouth guard: [3, 7], training pad: [9, 17], "book of {topic} moves": [7, 14]},
   open: ["{Who} is about to start {topic} matches.", "{Who} is ready to try {his} {topic} moves with a partner."]}
- {kind: shop, at: at the tournament gear table, goods: {roll of hand tape: [2, 4], ankle wrap: [3, 7], "{topic} shirt": [9, 16], pair of knee pads: [9, 18]},
   open: ["{Who} has a big {topic} match today.", "{Who} is waiting to be called to the mat for {his} {topic} match."]}
- {kind: event, doing: warming up, then: "practicing {move}", hours: [9, 19], minutes: [15, 45],
   open: ["{Who} is at {topic} class.", "{Who} greets {his} coach and steps onto the mat for {topic} class."]}
- {kind: event, doing: learning new moves, then: training with a partner, hours: [9, 17], minutes: [30, 130],
   open: ["{Who} is at {topic} camp.", "A champion has come to teach at {topic} camp, and {who} doesn't want to miss a thing."]}
- {kind: event, who: the judge (he), doing: watching the beginners, then: watching the older students, hours: [8, 18], minutes: [45, 180],
   open: ["A judge is working at the {topic} tournament.", "A judge is looking for balance and control at the {topic} tournament."]}
- {kind: event, doing: "drilling {move}", then: having practice matches, hours: [9, 19], minutes: [20, 70],
   open: ["{Who} is training for {his} {topic} match.", "{Who} wants {his} {move} to be ready for the {topic} tournament."]}
- {kind: event, who: the master (he), doing: "showing {topic} moves", then: testing his students, hours: [9, 18], minutes: [30, 130],
   open: ["A master is visiting the {topic} school.", "A master of {topic} has come to see who is ready for the next level."]}
- {kind: flat, thing: practice area, unit: foot, edge: tape, cover: foam matting, length: [6, 14], width: [4, 10], cover_price: [1, 4], any_shape: true,
   open: ["{Who} is making a practice area for {topic}.", "{Who} is clearing a practice area at home so that {he} can work on {topic} between classes."]}
- {kind: flat, who: the coach (she), thing: training floor, unit: yard, edge: padding, cover: matting, length: [6, 16], width: [4, 12], edge_price: [4, 12], cover_price: [9, 25], any_shape: true,
   open: ["The {topic} coach is planning a training floor.", "The coach is opening a new {topic} school, and it needs a soft training floor."]}
- {kind: flat, thing: banner, unit: inch, edge: gold trim, cover: silk, length: [30, 72], width: [14, 30], last_resort: true,
   open: ["{Who} is making a banner for {his} {topic} school.", "{Who} is making a banner for {his} {topic} team to carry into the tournament."]}
- {kind: flat, who: the judge (she), thing: match area, unit: yard, edge: red tape, cover: matting, length: [6, 12], width: [4, 9], cover_price: [9, 20], any_shape: true,
   open: ["A judge is marking a match area for {topic}.", "A judge is marking the match area where {topic} students will face each other."]}
- {kind: flat, who: the coach (he), thing: drill mat, unit: foot, edge: tape, cover: vinyl, length: [6, 14], width: [4, 8], cover_price: [1, 3],
   open: ["The {topic} coach is making a drill mat for {move}.", "The {topic} coach wants a drill mat where beginners can try {move} safely."]}
- {kind: box, thing: storage box, unit: inch, length: [18, 30], width: [12, 18], height: [10, 16], last_resort: true,
   open: ["{Who} keeps {his} {topic} things in a storage box.", "After {topic} class, {who} puts everything neatly away in {his} storage box."]}
- {kind: box, who: the coach (he), thing: trophy case, unit: foot, length: [4, 10], width: [2, 3], height: [4, 7], last_resort: true,
   open: ["The {topic} coach has a new trophy case.", "The coach needs a bigger trophy case for all the prizes that his {topic} students have won."]}
- {kind: box, who: the coach (she), thing: gear chest, unit: inch, length: [30, 48], width: [18, 24], height: [16, 24],
   open: ["The {topic} coach keeps training pads in a gear chest.", "After partner drills, the {topic} coach's students put their pads in a gear chest."]}
- {kind: pick, what: skill, options: [balance, footwork, stances, timing, stretching], purpose: to practice, second: pace, seconds: [slow, steady, quick],
   open: ["{Who} trains hard in {topic} class.", "{Who} is helping the coach plan the next {topic} class."]}
- {kind: pick, what: warm-up, options: [lunges, jump rope, bear crawls, planks, leg swings], purpose: to lead, second: spot, seconds: [mat, hallway, yard],
   open: ["{Who} leads warm-ups in {topic} class.", "{Who} has earned a turn at the front of the {topic} class."]}
- {kind: pick, what: club mascot, options: [tiger, crane, dragon, eagle, panda], purpose: to put on the uniforms, second: patch color, seconds: [red, gold, black],
   open: ["{Who} is in a {topic} club.", "{Who} wants the {topic} club to stand out at its next tournament."]}
- {kind: item, thing: tournament medal, unit: inch, each: [2, 4],
   open: ["{Who} wins a tournament medal in {topic}.", "{Who} is proud of the tournament medal that {he} earned in {topic}."]}
- {kind: item, thing: training mat, unit: foot, each: [6, 12],
   open: ["{Who} unrolls a training mat for {topic}.", "{Who} is practicing {topic} footwork on a training mat at home."]}
- {kind: item, thing: trophy, unit: ounce, each: [6, 14],
   open: ["{Who} earns a trophy in {topic}.", "{Who} has brought home a trophy for the best form in {topic} class."]}
- {kind: item, thing: gear bag, unit: pound, each: [4, 15],
   open: ["{Who} packs a gear bag for {topic}.", "{Who} has loaded {his} gear bag for the big {topic} tournament."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4],
   open: ["{Who} takes a water bottle to {topic} class.", "{Who} reaches for {his} water bottle after a hard round of {topic} drills."]}
- {kind: item, thing: water jug, unit: gallon, each: [2, 5],
   open: ["{Who} fills a water jug for {his} {topic} team.", "{Who} fills a water jug so that {his} {topic} team can drink between rounds."]}
- {kind: outline, thing: uniform patch,
   open: ["{Who} draws a uniform patch that shows {his} favorite {topic} move.", "{Who} is designing a uniform patch for everyone at {his} {topic} school."]}
- {kind: outline, thing: practice mat,
   open: ["{Who} designs a practice mat for {topic}.", "{Who} is coloring a plan of a practice mat for learning {topic} footwork."]}
- {kind: solid, thing: foam target,
   open: ["{Who} makes a foam target for {topic} drills.", "{Who} is making a soft foam target for practicing {topic} moves."]}
- {kind: solid, thing: trophy,
   open: ["{Who} makes a trophy for the winner of a {topic} contest.", "{Who} is making a trophy for the student with the best {topic} form."]}
- {kind: lines, thing: footwork paths,
   open: ["{Who} draws footwork paths for a {topic} drill.", "{Who} is mapping the footwork paths that {he} steps along in a {topic} drill."]}
- {kind: lines, thing: mat tapes,
   open: ["{Who} plans the mat tapes for {topic} class.", "{Who} is drawing where mat tapes will show {topic} students how to step."]}
- {kind: tally, who: the training channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A training channel teaches {topic}.", "Students around the world study {topic} moves on a training channel."]}
- {kind: tally, who: the sports app (it), do: count _, thing: video plays, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A sports app shows the masters of {topic}.", "Fans replay the most skillful moments in {topic} on a sports app."]}
