label: stage performing
topic: activity
members: [acting, singing, magic tricks, theater, musical theater, drama, choir singing, show tunes, karaoke, comedy,
   stand-up comedy, improv, puppetry, juggling, ventriloquism, mime, rapping, beatboxing, storytelling,
   opera, card tricks, clowning, magic, stage magic, coin tricks, sleight of hand, illusions, a cappella,
   gospel singing, caroling, yodeling, musicals, Broadway musicals, skits, sketch comedy, jokes, joke telling,
   impressions, voice acting, puppet shows, shadow puppetry, circus tricks, plate spinning, balloon twisting,
   lip syncing, spoken word, public speaking, performing]
slots:
  act: {label: Things that its performers learn and perform, type: things, choices: [songs, solos, duets, show
         tunes, carols, raps, beats, scenes, skits, speeches, poems, stories, jokes, comedy bits, funny voices,
       impressions, magic tricks, card tricks, coin tricks, vanishing tricks, juggling tricks, balancing
         tricks, balloon tricks, puppet skits, silent skits, clown routines]}
  prop: {label: Things that its performers use, type: things, choices: [scripts, masks, wigs, costumes, hats,
       props, microphones, songbooks, song sheets, magic wands, decks of cards, trick coins, silk scarves,
       top hats, juggling balls, juggling clubs, juggling rings, spinning plates, puppets, red noses, rubber
         chickens, joke books, storybooks, note cards, long balloons, white gloves]}
examples:
  - {typed: singin, topic: singing, act: [songs, solos], prop: [microphones, songbooks]}
  - {typed: doing magic, topic: magic tricks, act: [card tricks, coin tricks], prop: [magic wands, decks of cards]}
  - {typed: I like being in plays, topic: acting, act: [scenes, skits], prop: [scripts, wigs]}
  - {typed: jugling, topic: juggling, act: [juggling tricks], prop: [juggling balls, juggling clubs]}
---
- {kind: tally, do: attend _, thing: rehearsals, per: in month, each: [3, 12], count: [2, 8],
   open: ["{Who} loves {topic} and has a part in a show.", "{Who} loves {topic} so much that {he} never misses a chance to rehearse."]}
- {kind: tally, do: give _, thing: shows, per: in month, each: [2, 8], count: [2, 10],
   open: ["{Who} shares {his} love of {topic} with the neighbors.", "{Who} has turned the porch into a stage where {he} can share {his} love of {topic}."]}
- {kind: tally, do: rehearse for _, thing: minutes, per: on day, each: [15, 70], count: [2, 24],
   open: ["{Who} practices {topic} after school.", "{Who} practices {topic} in front of the mirror to get ready for the big night."]}
- {kind: tally, do: perform for _, thing: people, per: at show, each: [25, 300], count: [2, 8],
   open: ["{Who} loves {topic} and performs in shows.", "{Who} gets butterflies before each show, but {he} loves {topic} too much to stay home."]}
- {kind: tally, who: the teacher (she), do: coach _, thing: new students, per: in year, each: [30, 180], count: [2, 10],
   open: ["A teacher has taught {topic} for years.", "Year after year, a teacher helps shy children shine on stage through {topic}."]}
- {kind: tally, who: the star (he), do: sign _, thing: programs, per: after show, each: [15, 120], count: [2, 20], last_resort: true,
   open: ["A star who is known for {topic} meets his fans after shows.", "After each show, fans of {topic} wait at the stage door to meet the star."]}
- {kind: tally, who: the theater (it), do: sell _, thing: tickets, per: in month, each: [2000, 24000], count: [2, 12], last_resort: true,
   open: ["A theater is famous for {topic}.", "People dress up and come downtown to enjoy {topic} at a grand old theater."]}
- {kind: tally, who: the festival (it), do: have _, thing: visitors, per: on day, each: [1000, 9000], count: [2, 5], last_resort: true,
   open: ["A festival is all about {topic}.", "Performers fill every stage in town during a festival of {topic}."]}
- {kind: tally, do: learn _, thing: "{act}", per: in month, each: [2, 9], count: [2, 10],
   open: ["{Who} is getting good at {topic}.", "{Who} loves {topic} and always has something new to try out on {his} family."]}
- {kind: tally, do: practice _, thing: "{act}", per: in week, each: [10, 40], count: [2, 10],
   open: ["{Who} wants to be a star at {topic}.", "{Who} works on {topic} in front of the mirror until {his} timing is just right."]}
- {kind: tally, who: the performer (she), do: perform _, thing: "{act}", per: in year, each: [120, 900], count: [2, 8],
   open: ["A performer is known for {topic}.", "Year after year, a performer amazes crowds with her gift for {topic}."]}
- {kind: tally, who: the performer (he), do: perform for _, thing: people, per: in month, each: [1000, 20000], count: [2, 12],
   open: ["A performer takes his gift for {topic} on tour.", "Crowds jump to their feet when a performer shows his gift for {topic}."]}
- {kind: stock, thing: tickets, get: print _, lose: sell _, each: [20, 150], last_resort: true,
   open: ["{Who} is putting on a night of {topic}.", "{Who} and {his} friends are putting on a night of {topic} for the whole school."]}
- {kind: stock, thing: programs, get: fold _, lose: hand out _, each: [20, 180], last_resort: true,
   open: ["{Who} will show {his} talent for {topic} on stage.", "{Who} is spreading the word about {his} school's night of {topic}."]}
- {kind: stock, who: the director (she), thing: costumes, get: collect _, lose: give away _, each: [12, 80],
   open: ["A director is planning a night of {topic}.", "A director wants everyone to look the part for a night of {topic}."]}
- {kind: stock, who: the theater (it), thing: flyers, get: print _, lose: hand out _, each: [1000, 9000], last_resort: true,
   open: ["A theater is planning a festival of {topic}.", "A theater wants the whole city to know about its festival of {topic}."]}
- {kind: stock, who: the performer (he), thing: "{act}", get: add _, lose: cross off _, each: [10, 40],
   open: ["A performer who loves {topic} is changing the list for his shows.", "A performer who is known for {topic} keeps only what the crowd loves on his list."]}
- {kind: stock, who: the teacher (she), thing: "{prop}", get: buy _, lose: give _ to students, each: [12, 80],
   open: ["A teacher gives lessons in {topic}.", "A teacher has everything that her students need to try {topic}."]}
- {kind: pack, put: set up _, thing: chairs, into: in row, each: [4, 12], count: [3, 25], last_resort: true,
   open: ["{Who} is setting up for a night of {topic}.", "{Who} wants everyone to have a good view of the stage for a night of {topic}."]}
- {kind: pack, put: hang _, thing: costumes, into: on rack, each: [5, 12], count: [2, 25], price: [10, 24],
   open: ["{Who} helps backstage at a festival of {topic}.", "While {he} waits for {his} turn at a festival of {topic}, {who} helps out backstage."]}
- {kind: pack, who: the crew (it), put: hang _, thing: spotlights, into: on bar, each: [3, 9], count: [2, 25],
   open: ["The crew is lighting the stage for a night of {topic}.", "The crew wants every performer to shine during a night of {topic}."]}
- {kind: pack, put: pack _, thing: programs, into: in box, each: [25, 90], count: [2, 16], price: [1, 3], last_resort: true,
   open: ["{Who} is helping with a festival of {topic}.", "{Who} is proud to see {his} own name in the program for a festival of {topic}."]}
- {kind: pack, who: the teacher (he), put: put _, thing: performers, into: in group, each: [3, 8], count: [3, 25],
   open: ["A teacher runs a camp for kids who love {topic}.", "A teacher wants campers who love {topic} to work up their acts together."]}
- {kind: pack, put: put _, thing: "{prop}", into: in stage trunk, each: [4, 12], count: [2, 24], price: [10, 25],
   open: ["{Who} helps at a camp for {topic}.", "After the last bow at a camp for {topic}, {who} helps pack up."]}
- {kind: pack, who: the director (he), put: put _, thing: performers, into: in show, each: [13, 24], count: [2, 20],
   open: ["A director is planning a festival of {topic}.", "A director wants every child who loves {topic} to get a turn in the spotlight."]}
- {kind: make, make: decorate _, product: stage hat, thing: feathers, each: [3, 9], count: [3, 26], price: [3, 8], last_resort: true,
   open: ["{Who} makes hats for a night of {topic}.", "{Who} is making fancy hats for {his} friends to wear during a night of {topic}."]}
- {kind: make, make: decorate _, product: stage vest, thing: sequins, each: [30, 150], count: [2, 20], price: [8, 18], last_resort: true,
   open: ["{Who} makes outfits for friends who love {topic}.", "{Who} wants {his} friends to sparkle under the lights during their night of {topic}."]}
- {kind: make, make: plan _, product: show, thing: "{act}", each: [3, 9], count: [2, 14],
   open: ["{Who} loves {topic} and is planning some shows.", "{Who} loves {topic} and wants each of {his} shows to be all new."]}
- {kind: make, who: the teacher (he), make: make _, product: starter kit, thing: "{prop}", each: [3, 6], count: [3, 26], price: [8, 20],
   open: ["A teacher makes kits for kids who want to try {topic}.", "A teacher wants beginners to be able to practice {topic} at home."]}
- {kind: tally, do: rehearse for _, unit: hour, per: in week, each: [1, 8], count: [2, 10],
   open: ["{Who} is practicing {topic} for the talent show.", "{Who} hopes to wow the crowd at the talent show with {his} gift for {topic}."]}
- {kind: tally, do: drink _, thing: water, unit: liter, per: at rehearsal, each: [0.25, 1], count: [2, 12], last_resort: true,
   open: ["{Who} practices {topic} at rehearsals.", "The stage lights are hot when {who} practices {topic} at rehearsals."]}
- {kind: tally, who: the crew (it), do: use _, thing: confetti, unit: pound, per: at show, each: [0.5, 5], count: [2, 10], last_resort: true,
   open: ["The crew runs the shows at a festival of {topic}.", "At a festival of {topic}, the crew ends every show with a shower of confetti."]}
- {kind: tally, do: "spend _ practicing {act}", unit: hour, per: on day, each: [0.25, 2], count: [2, 10],
   open: ["{Who} has a gift for {topic}.", "{Who} wants to make {topic} look easy when the spotlight comes on."]}
- {kind: tally, do: spend _ on stage, unit: hour, per: in week, each: [0.5, 4], count: [2, 8],
   open: ["{Who} is at a summer camp for {topic}.", "At camp, {who} gets to practice {topic} in front of a real crowd."]}
- {kind: stock, thing: paint, unit: quart, get: get _, lose: use _, each: [1, 6],
   open: ["{Who} is painting the set for a night of {topic}.", "{Who} is painting a starry set for {his} school's night of {topic}."]}
- {kind: stock, who: the crew (it), thing: stage tape, unit: yard, get: get _, lose: use _, each: [2, 12],
   open: ["The crew is marking the stage for a night of {topic}.", "The crew is marking where each performer should stand during a night of {topic}."]}
- {kind: make, who: the designer (she), make: sew _, product: costume, thing: fabric, unit: yard, each: [1, 4], count: [2, 12], price: [15, 40],
   open: ["A designer sews costumes for a night of {topic}.", "A designer is sewing bright costumes for children who love {topic}."]}
- {kind: shop, at: at the costume shop, goods: {bow tie: [2, 5], glitter pin: [1, 3.5], sparkly hat: [5, 12], cape: [9, 18]},
   open: ["{Who} needs an outfit for a night of {topic}.", "{Who} wants to look like a star when {he} shows off {his} talent for {topic}."]}
- {kind: shop, at: at the stage shop, goods: {stick of stage makeup: [1.5, 4], bow tie: [2, 5], "book about {topic}": [6, 14], stage prop: [5, 14]},
   open: ["{Who} is practicing {topic} for a big show.", "{Who} wants to look and sound like a pro when {he} shows {his} gift for {topic}."]}
- {kind: shop, at: at the costume sale, goods: {pair of white gloves: [1.5, 4], sparkly vest: [5, 11], top hat: [6, 14], cape: [8, 16]},
   open: ["{Who} needs a costume to show off {his} talent for {topic}.", "{Who} is buying a costume for a night of {topic} in the garage."]}
- {kind: event, doing: warming up, then: "practicing {his} act", hours: [9, 19], minutes: [10, 50],
   open: ["{Who} is practicing {topic}.", "The talent show is tomorrow, so {who} is practicing {topic}."]}
- {kind: event, doing: rehearsing on stage, then: trying on costumes, hours: [9, 18], minutes: [30, 130],
   open: ["{Who} is getting ready for a night of {topic}.", "Opening night is almost here, and {who} can't wait to share {his} love of {topic}."]}
- {kind: event, who: the director (she), doing: watching tryouts, then: planning the show, hours: [9, 19], minutes: [40, 180],
   open: ["A director is looking for kids who are good at {topic}.", "A director is searching the town for children with a talent for {topic}."]}
- {kind: event, doing: "practicing {act}", then: "performing for {his} family", hours: [10, 20], minutes: [15, 60],
   open: ["{Who} is putting on a night of {topic} at home.", "{Who} has hung a sheet for a curtain and is ready for a night of {topic}."]}
- {kind: event, who: the performer (she), doing: rehearsing her act, then: performing on stage, hours: [13, 22], minutes: [35, 130],
   open: ["A performer is the star of a night of {topic}.", "The seats are sold out, and a performer is ready for a night of {topic}."]}
- {kind: flat, thing: stage, unit: foot, edge: light-up trim, cover: carpet, length: [6, 14], width: [4, 9], edge_price: [1, 3], cover_price: [1, 4], any_shape: true,
   open: ["{Who} is making a backyard stage for {topic}.", "{Who} and {his} dad are building a backyard stage where {he} can practice {topic}."]}
- {kind: flat, who: the crew (it), thing: platform, unit: foot, edge: gold trim, cover: black flooring, length: [6, 24], width: [4, 14], edge_price: [1, 4], cover_price: [2, 6], any_shape: true,
   open: ["The crew is building a platform for a night of {topic}.", "The crew is building a platform so that everyone can see during a night of {topic}."]}
- {kind: flat, who: the designer (he), thing: curtain, unit: foot, edge: fringe, cover: velvet, length: [14, 36], width: [9, 18], edge_price: [1, 4], cover_price: [1, 3],
   open: ["A designer is making a curtain for a night of {topic}.", "A designer is making the curtain that will open on a night of {topic}."]}
- {kind: flat, thing: backdrop, unit: foot, edge: gold trim, cover: starry cloth, length: [5, 12], width: [4, 8], edge_price: [1, 3], cover_price: [1, 2],
   open: ["{Who} is making a backdrop for a show of {topic}.", "{Who} wants a backdrop that will keep all eyes on {him} during a show of {topic}."]}
- {kind: flat, who: the performer (he), thing: street stage, unit: yard, edge: rope, length: [3, 9], width: [3, 6], any_shape: true,
   open: ["A performer is marking a street stage for {topic}.", "A performer is marking off a street stage where a crowd can enjoy some {topic}."]}
- {kind: box, thing: costume trunk, unit: inch, length: [24, 40], width: [14, 22], height: [12, 20],
   open: ["{Who} has a costume trunk for {topic}.", "{Who} loves {topic} and keeps all {his} stage outfits in a costume trunk."]}
- {kind: box, who: the star (she), thing: dressing room, unit: foot, length: [8, 14], width: [6, 10], height: [8, 10],
   open: ["A star who is known for {topic} has her own dressing room.", "A star waits in her dressing room before a big night of {topic}."]}
- {kind: pick, what: stage skill, options: [timing, expression, confidence, entrances, bows], purpose: to rehearse, second: audience, seconds: [family, friends, classmates],
   open: ["{Who} practices {topic} for a show.", "{Who} is planning a rehearsal with the {topic} club."]}
- {kind: pick, what: backdrop, options: [starry night, red curtain, city skyline, forest, castle], purpose: to use on stage, second: spotlight color, seconds: [gold, blue, white],
   open: ["{Who} plans a night of {topic}.", "{Who} wants the stage to look just right for a night of {topic}."]}
- {kind: pick, what: costume piece, options: [top hat, cape, vest, bow tie, sash], purpose: to wear on stage, second: color, seconds: [black, red, silver],
   open: ["{Who} needs a costume for {topic}.", "{Who} is digging through the costume trunk before a night of {topic}."]}
- {kind: item, thing: show ticket, unit: inch, each: [3, 6],
   open: ["{Who} saves a show ticket from a night of {topic}.", "{Who} has kept a show ticket from {his} very best night of {topic}."]}
- {kind: item, thing: stage curtain, unit: foot, each: [6, 20],
   open: ["{Who} hangs a stage curtain for a night of {topic}.", "{Who} is putting up a stage curtain to hide behind before a night of {topic}."]}
- {kind: item, thing: microphone, unit: ounce, each: [6, 14],
   open: ["{Who} uses a microphone for {topic}.", "{Who} is testing the microphone before going on stage for {topic}."]}
- {kind: item, thing: prop trunk, unit: pound, each: [10, 35],
   open: ["{Who} packs a prop trunk for {topic}.", "{Who} is rolling {his} prop trunk backstage for a night of {topic}."]}
- {kind: item, thing: backstage bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a backstage bottle before a night of {topic}.", "{Who} keeps a backstage bottle close by during a night of {topic}."]}
- {kind: item, thing: paint bucket, unit: gallon, each: [2, 5],
   open: ["{Who} opens a paint bucket to paint a set for {topic}.", "{Who} has opened a paint bucket to give the stage a fresh look for {topic}."]}
- {kind: outline, thing: backdrop,
   open: ["{Who} paints a backdrop for {topic}.", "{Who} is designing a backdrop to hang on stage for a night of {topic}."]}
- {kind: outline, thing: dressing room sign,
   open: ["{Who} loves {topic} and makes a dressing room sign.", "{Who} feels like a star of {topic} and is designing a dressing room sign."]}
- {kind: solid, thing: stage prop,
   open: ["{Who} builds a stage prop for {topic}.", "{Who} is building a stage prop for the big finish of a night of {topic}."]}
- {kind: solid, thing: talent award,
   open: ["{Who} makes a talent award for {topic}.", "{Who} is making a talent award for the best performance in {topic}."]}
- {kind: lines, thing: spotlight beams,
   open: ["{Who} draws the spotlight beams for a night of {topic}.", "{Who} is planning the spotlight beams that will shine on a night of {topic}."]}
- {kind: lines, thing: stage tapes,
   open: ["{Who} plans the stage tapes for a night of {topic}.", "{Who} is drawing where stage tapes will guide the performers on a night of {topic}."]}
- {kind: tally, who: the talent channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A talent channel shows the best of {topic}.", "People around the world enjoy {topic} on a talent channel."]}
- {kind: tally, who: the talent show (it), do: count _, thing: online votes, per: in season, each: [100000, 500000000], count: [2, 6],
   open: ["A famous talent show features {topic}.", "Viewers vote online when a talent show puts {topic} on its stage."]}
