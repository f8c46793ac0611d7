label: martial art
topic: activity
members: [karate, taekwondo, judo, jiu-jitsu, kung fu, wrestling, boxing, kickboxing, aikido, capoeira, tai chi, muay
  thai, hapkido, tang soo do, wushu, kenpo, sumo, self-defense, martial arts, Brazilian jiu-jitsu]
slots:
  move: {label: "Moves that children practice in class, as plural nouns like front kicks or rolls", type: things}
examples:
  - {typed: tae kwan doe, topic: taekwondo, move: [front kicks, side kicks, blocks]}
  - {typed: I do judo, topic: judo, move: [rolls, hip throws, foot sweeps]}
  - {typed: wrestling team, topic: wrestling, move: [takedowns, escapes, bridges]}
  - {typed: kungfu, topic: kung fu, move: [kicks, blocks, stances]}
scenes:
  - {kind: tally, do: "learn _", thing: new moves, per: in month, each: [2, 9], count: [2, 12],
     open: ["{Who} is a new {topic} student.", "{Who} listens closely to {his} {topic} coach and is learning fast."]}
  - {kind: tally, do: "finish _", thing: partner drills, per: in class, each: [3, 10], count: [2, 24],
     open: ["{Who} trains with a partner in {topic} class.", "In every {topic} class, {who} and a partner help each other get better."]}
  - {kind: tally, do: "practice _", thing: "{move}", per: in class, each: [10, 50], count: [2, 24],
     open: ["{Who} works hard in every {topic} class.", "In every {topic} class, {who} repeats each move until it feels smooth."]}
  - {kind: tally, do: "do _", thing: "{move}", per: on day, each: [5, 40], count: [2, 30],
     open: ["{Who} is training for the {topic} tournament.", "With the {topic} tournament coming up, {who} is putting in extra practice."]}
  - {kind: tally, do: "do _", thing: push-ups, per: in class, each: [10, 40], count: [2, 30],
     open: ["{Who} warms up for each {topic} class.", "It takes strong arms to do well at {topic}, so {who} starts every class with exercises."]}
  - {kind: tally, do: "do _", thing: footwork drills, per: in week, each: [10, 36], count: [2, 12],
     open: ["{Who} wants quick feet for {topic}.", "{Who} has learned that good balance is the secret of {topic}."]}
  - {kind: tally, who: the coach (he), do: "train _", thing: students, per: in year, each: [30, 240], count: [2, 12],
     open: ["A coach has taught {topic} for years.", "Year after year, a coach shows his {topic} students how to be strong, calm, and respectful."]}
  - {kind: tally, who: the tournament (it), do: "have _", thing: fans, per: on day, each: [1000, 8000], count: [2, 4],
     open: ["The national {topic} tournament has begun.", "The best {topic} athletes in the country are meeting at a big tournament."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [2000, 350000], count: [2, 10],
     open: ["A video shows a lightning-fast {topic} move.", "Students everywhere are studying a video in which a champion teaches {topic}."]}
  - {kind: tally, who: the league (it), do: "sign up _", thing: students, per: in year, each: [2000, 40000], count: [2, 8],
     open: ["A national league helps kids learn {topic}.", "Every year, a national league welcomes children who want to learn {topic}."]}
  - {kind: stock, who: the coach (she), thing: uniforms, get: "order _", lose: "give _ to new students", each: [12, 80],
     open: ["The {topic} coach has lots of new students.", "The {topic} coach wants all her new students dressed for training."]}
  - {kind: stock, who: the judge (he), thing: medals, get: "get _", lose: "award _", each: [20, 150],
     open: ["A judge gives prizes at {topic} tournaments.", "A judge at {topic} tournaments has prizes for skill and for good manners."]}
  - {kind: stock, who: the coach (he), thing: patches, get: "order _", lose: "award _", each: [15, 120],
     open: ["The {topic} coach gives patches for hard work.", "When his {topic} students master a new skill, the coach gives them patches for their bags."]}
  - {kind: stock, who: the arena (it), thing: programs, get: "print _", lose: "hand out _", each: [1000, 5000],
     open: ["The arena is hosting the {topic} finals.", "Champions from every state have come to the arena for the {topic} finals."]}
  - {kind: pack, put: "put _", thing: mats, into: on cart, each: [3, 9], count: [2, 25],
     open: ["{Who} helps clean up after the {topic} tournament.", "Good {topic} students look after their gym, so {who} helps put things away."]}
  - {kind: pack, who: the coach (she), put: "line up _", thing: students, into: in row, each: [3, 9], count: [3, 25],
     open: ["The coach is starting a big {topic} class.", "Students from many schools have come for a special {topic} class, and the coach is ready to begin."]}
  - {kind: pack, who: the coach (he), put: "seat _", thing: students, into: in van, each: [4, 9], count: [2, 25],
     open: ["The coach is planning a trip to the {topic} tournament.", "The coach is taking his whole {topic} school to a tournament across the state."]}
  - {kind: pack, put: "put _", thing: training pads, into: in bin, each: [3, 9], count: [3, 25], price: [5, 14],
     open: ["{Who} tidies up after {topic} camp.", "At the end of {topic} camp, {who} helps the coach put away the gear."]}
  - {kind: pack, who: the judge (she), put: "pack _", thing: medals, into: in box, each: [14, 50], count: [3, 20], price: [1, 4],
     open: ["A judge is getting ready for the state {topic} tournament.", "A judge is packing up the prizes for the biggest {topic} tournament of the year."]}
  - {kind: pack, who: the usher (he), put: "seat _", thing: fans, into: in row, each: [14, 36], count: [4, 40],
     open: ["An usher is working at the {topic} finals.", "The {topic} champions are warming up, and an usher is helping families find seats."]}
  - {kind: pack, who: the coach (he), put: "put _", thing: students, into: in practice group, each: [3, 8], count: [3, 25],
     open: ["The coach is running a big {topic} camp.", "The coach at {topic} camp likes small groups so that he can check everyone's stance."]}
  - {kind: make, make: "set up _", product: footwork drill, thing: cones, each: [3, 8], count: [2, 25],
     open: ["{Who} helps set up for {topic} camp.", "{Who} is laying out drills to help the students at {topic} camp move quickly."]}
  - {kind: make, who: the coach (she), make: "make _", product: skill chart, thing: photos, each: [3, 8], count: [2, 25], price: [2, 6],
     open: ["The {topic} coach is making skill charts.", "The {topic} coach is making charts that show her students how to stand and move."]}
  - {kind: make, make: "build _", product: training floor, thing: foam tiles, each: [16, 64], count: [2, 12],
     open: ["{Who} helps set up for the {topic} tournament.", "Before the {topic} tournament, {who} helps snap together soft floors for warming up."]}
  - {kind: make, make: "make _", product: key chain, thing: beads, each: [14, 40], count: [4, 40], price: [1, 4],
     open: ["{Who} is raising money for {his} {topic} team.", "{Who} is making key chains in {his} team's colors to pay for a trip to the {topic} finals."]}
  - {kind: tally, do: "train _", unit: hour, per: in week, each: [1, 7], count: [2, 12],
     open: ["{Who} takes {topic} lessons.", "{Who} knows that getting good at {topic} takes patience and plenty of practice."]}
  - {kind: tally, do: "jog _", unit: mile, per: on day, each: [0.25, 2], count: [2, 12],
     open: ["{Who} is getting in shape for {topic}.", "{Who} doesn't want to run out of breath at the {topic} tournament."]}
  - {kind: tally, do: "drink _", thing: water, unit: liter, per: in class, each: [0.25, 1], count: [2, 12],
     open: ["{Who} gets thirsty in {topic} class.", "The coach calls for water breaks in every {topic} class, and {who} is glad."]}
  - {kind: stock, who: the coach (she), thing: sand, unit: pound, get: "buy _", lose: "pour _ into training bags", each: [2, 12],
     open: ["The {topic} coach is making training bags.", "The {topic} coach is making sandbags for her students to lift and carry."]}
  - {kind: stock, who: the coach (he), thing: mat tape, unit: yard, get: "buy _", lose: "use _", each: [2, 12],
     open: ["The {topic} coach is taping down the mats.", "The {topic} coach wants to be sure that no mat slides during class."]}
  - {kind: pack, put: "pour _", thing: mat cleaner, unit: liter, into: in spray bottle, each: [0.25, 1], count: [2, 12],
     open: ["{Who} helps clean the mats after {topic} class.", "{Who} shows respect for {his} {topic} school by helping to keep the mats clean."]}
  - {kind: make, who: the coach (she), make: "make _", product: medal, thing: ribbon, unit: foot, each: [2, 3], count: [2, 12],
     open: ["The coach is making awards for her {topic} class.", "The {topic} coach wants to reward the students who never gave up."]}
  - {kind: shop, at: at the gym shop, goods: {team patch: [2, 5], roll of sports tape: [2, 5], mouth guard: [4, 10], gear bag: [10, 19]},
     open: ["{Who} needs gear for {topic}.", "{Who} has signed up for {his} next {topic} tournament and needs a few things."]}
  - {kind: shop, at: at the snack table, goods: {banana: [0.5, 1.5], granola bar: [1, 2.5], smoothie: [3, 6]},
     open: ["{Who} has a break at the {topic} tournament.", "While {he} waits for {his} turn at the {topic} tournament, {who} gets hungry."]}
  - {kind: event, doing: warming up, then: "practicing {move}", hours: [9, 19], minutes: [15, 45],
     open: ["{Who} is at {topic} class.", "{Who} greets {his} coach and steps onto the mat for {topic} class."]}
  - {kind: event, doing: learning new moves, then: training with a partner, hours: [9, 17], minutes: [30, 130],
     open: ["{Who} is at {topic} camp.", "A champion has come to teach at {topic} camp, and {who} doesn't want to miss a thing."]}
  - {kind: event, who: the judge (he), doing: watching the beginners, then: watching the older students, hours: [8, 18], minutes: [45, 180],
     open: ["A judge is working at the {topic} tournament.", "A judge is looking for balance and control at the {topic} tournament."]}
  - {kind: flat, thing: practice area, unit: foot, edge: tape, cover: foam matting, length: [6, 14], width: [4, 10], cover_price: [1, 4], any_shape: true,
     open: ["{Who} is making a practice area for {topic}.", "{Who} is clearing a practice area at home so that {he} can work on {topic} between classes."]}
  - {kind: flat, who: the coach (she), thing: training floor, unit: yard, edge: padding, cover: matting, length: [6, 16], width: [4, 12], edge_price: [4, 12], cover_price: [9, 25], any_shape: true,
     open: ["The {topic} coach is planning a training floor.", "The coach is opening a new {topic} school, and it needs a soft training floor."]}
  - {kind: flat, thing: banner, unit: inch, edge: gold trim, cover: silk, length: [30, 72], width: [14, 30],
     open: ["{Who} is making a banner for {his} {topic} school.", "{Who} is making a banner for {his} {topic} team to carry into the tournament."]}
  - {kind: box, thing: storage box, unit: inch, length: [18, 30], width: [12, 18], height: [10, 16],
     open: ["{Who} keeps {his} {topic} things in a storage box.", "After {topic} class, {who} puts everything neatly away in {his} storage box."]}
  - {kind: box, who: the coach (he), thing: trophy case, unit: foot, length: [4, 10], width: [2, 3], height: [4, 7],
     open: ["The {topic} coach has a new trophy case.", "The coach needs a bigger trophy case for all the prizes that his {topic} students have won."]}
