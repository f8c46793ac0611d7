label: dance
topic: activity
members: [ballet, tap, tap dancing, jazz dance, hip-hop dance, breakdancing, Irish dance, ballroom dancing, salsa
  dancing, contemporary dance, lyrical dance, modern dance, ballet folklórico, Bollywood dance, hula, step dancing, line
  dancing, flamenco, square dancing, West African dance, Bharatanatyam, clogging, swing dancing]
slots:
  move: {label: "Moves in this kind of dance, as plural nouns like spins or leaps", type: things}
examples:
  - {typed: balet, topic: ballet, move: [pliés, pirouettes, leaps]}
  - {typed: I like tap, topic: tap dancing, move: [shuffles, heel drops, flaps]}
  - {typed: break dance, topic: breakdancing, move: [backspins, freezes]}
  - {typed: doing irish dancing, topic: Irish dance, move: [hops, leaps, kicks]}
scenes:
  - {kind: tally, do: "learn _", thing: new steps, per: in class, each: [2, 9], count: [2, 20],
     open: ["{Who} takes {topic} classes.", "In every {topic} class, {who} watches the teacher in the big mirror and follows along."]}
  - {kind: tally, do: "perform _", thing: dances, per: in show, each: [2, 7], count: [2, 10],
     open: ["{Who} dances in {topic} shows.", "{Who} loves the moment when the music starts at {his} {topic} shows."]}
  - {kind: tally, do: "practice _", thing: "{move}", per: on day, each: [8, 50], count: [2, 20],
     open: ["{Who} is getting ready for the {topic} show.", "With the {topic} show coming up, {who} practices wherever {he} can find room."]}
  - {kind: tally, do: "do _", thing: "{move}", per: in class, each: [4, 30], count: [2, 20],
     open: ["{Who} works hard in each {topic} class.", "In each {topic} class, {who} tries to make every move match the music."]}
  - {kind: tally, do: "dance _", thing: minutes, per: on day, each: [15, 75], count: [2, 24],
     open: ["{Who} loves {topic}.", "{Who} pushes back the furniture and turns up the music to practice {topic}."]}
  - {kind: tally, do: "do _", thing: turns, per: in week, each: [15, 120], count: [2, 12],
     open: ["{Who} is working on turns for {topic}.", "{Who} is learning to turn in {topic} without getting dizzy."]}
  - {kind: tally, do: "dance for _", thing: people, per: at show, each: [40, 400], count: [2, 8],
     open: ["{Who} performs in {topic} shows.", "At each of {his} {topic} shows, {who} peeks through the curtain at the crowd."]}
  - {kind: tally, do: "take _", thing: steps, per: at rehearsal, each: [1500, 6000], count: [2, 16],
     open: ["{Who} wears a step counter to {topic} rehearsals.", "{Who} wonders how much {his} feet move at {topic} rehearsals, so {he} wears a step counter."]}
  - {kind: tally, who: the dance group (it), do: "sell _", thing: tickets, per: in city, each: [1000, 12000], count: [2, 20],
     open: ["A famous dance group brings {topic} to many cities.", "A famous dance group is taking its {topic} show from city to city."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [2000, 450000], count: [2, 10],
     open: ["A video shows a new {topic} routine.", "Dancers everywhere are learning a new {topic} routine from a video."]}
  - {kind: stock, thing: sequins, get: "buy _", lose: "sew _ on {his} costume", each: [40, 400],
     open: ["{Who} is working on {his} {topic} costume.", "{Who} wants {his} {topic} costume to sparkle every time {he} turns."]}
  - {kind: stock, who: the teacher (she), thing: costumes, get: "order _", lose: "give _ to dancers", each: [12, 90],
     open: ["The {topic} teacher is getting ready for the show.", "The big {topic} show is next week, and the teacher is sorting out what everyone will wear."]}
  - {kind: stock, who: the teacher (he), thing: songs, get: "add _", lose: "remove _", each: [10, 80],
     open: ["The {topic} teacher has a playlist for class.", "The {topic} teacher is always looking for music that makes his students want to move."]}
  - {kind: stock, who: the theater (it), thing: programs, get: "print _", lose: "hand out _", each: [1000, 5000],
     open: ["The theater is hosting a big {topic} festival.", "Dancers from all over the country are coming to the theater for the {topic} festival."]}
  - {kind: pack, who: the teacher (she), put: "line up _", thing: dancers, into: in row, each: [3, 9], count: [2, 25],
     open: ["The teacher is planning a giant {topic} routine for the parade.", "The teacher wants all her {topic} students in the parade to move together in neat rows."]}
  - {kind: pack, put: "hang _", thing: costumes, into: on rack, each: [5, 12], count: [2, 25], price: [10, 24],
     open: ["{Who} helps backstage at the {topic} show.", "The dancers in the {topic} show must change quickly, so {who} is getting their things ready."]}
  - {kind: pack, who: the teacher (he), put: "seat _", thing: dancers, into: in van, each: [4, 9], count: [2, 25],
     open: ["The teacher is planning a trip to the {topic} contest.", "The teacher is taking his whole {topic} school to a contest in the city."]}
  - {kind: pack, put: "put _", thing: water bottles, into: in carrier, each: [4, 10], count: [3, 25], price: [5, 12],
     open: ["{Who} helps out at the {topic} festival.", "The dancers at the {topic} festival come off the stage thirsty, and {who} is ready."]}
  - {kind: pack, who: the usher (she), put: "seat _", thing: guests, into: in row, each: [14, 34], count: [4, 40],
     open: ["An usher is working at the {topic} show.", "The music is about to start at the {topic} show, and an usher is helping families find seats."]}
  - {kind: pack, put: "pack _", thing: programs, into: in box, each: [25, 90], count: [2, 16], price: [1, 3],
     open: ["{Who} helps get ready for the {topic} show.", "{Who} is packing the programs that list every dancer in the {topic} show."]}
  - {kind: pack, who: the teacher (she), put: "put _", thing: dancers, into: in dance group, each: [3, 9], count: [3, 25],
     open: ["The teacher is running a big {topic} camp.", "The teacher at {topic} camp wants each group to make up its own routine."]}
  - {kind: make, make: "decorate _", product: headband, thing: gems, each: [3, 9], count: [3, 28], price: [2, 5],
     open: ["{Who} makes headbands for {his} {topic} class.", "{Who} wants everyone in {his} {topic} class to match on stage."]}
  - {kind: make, make: "make _", product: dance video, thing: clips, each: [4, 10], count: [2, 25],
     open: ["{Who} makes videos of {his} {topic} routines.", "{Who} has filmed {his} best {topic} moves and is ready to put them together."]}
  - {kind: make, make: "make _", product: bouquet, thing: flowers, each: [3, 9], count: [3, 30], price: [4, 10],
     open: ["{Who} makes bouquets for the {topic} show.", "{Who} is making bouquets for families to give the dancers after the {topic} show."]}
  - {kind: make, who: the designer (he), make: "decorate _", product: costume, thing: sequins, each: [30, 180], count: [3, 30], price: [20, 45],
     open: ["A designer makes costumes for {topic}.", "A designer wants the {topic} costumes to catch the light as the dancers move."]}
  - {kind: tally, do: "rehearse _", unit: hour, per: in week, each: [1, 8], count: [2, 12],
     open: ["{Who} has a solo in the {topic} show.", "{Who} wants to know {his} {topic} solo so well that {his} feet remember it on their own."]}
  - {kind: tally, do: "drink _", thing: water, unit: liter, per: in class, each: [0.25, 1], count: [2, 12],
     open: ["{Who} gets thirsty in {topic} class.", "{Who} takes a quick drink between songs in every {topic} class."]}
  - {kind: tally, do: "travel _", unit: yard, per: in routine, each: [4, 12], count: [2, 8],
     open: ["{Who} moves across the stage in {his} {topic} routines.", "In each of {his} {topic} routines, {who} dances from the back of the stage toward the crowd."]}
  - {kind: stock, thing: ribbon, unit: yard, get: "buy _", lose: "use _", each: [1, 10],
     open: ["{Who} is trimming costumes for the {topic} show.", "{Who} is helping to add bright colors to the costumes for the {topic} show."]}
  - {kind: stock, who: the teacher (she), thing: glitter, unit: ounce, get: "buy _", lose: "use _", each: [1, 10],
     open: ["The {topic} teacher is decorating the stage.", "The {topic} teacher wants the stage to shine behind her dancers."]}
  - {kind: pack, put: "pour _", thing: punch, unit: liter, into: in pitcher, each: [1, 3], count: [2, 10],
     open: ["{Who} helps with the party after the {topic} show.", "The {topic} show was a hit, and {who} is helping with the party for the dancers."]}
  - {kind: make, who: the designer (she), make: "sew _", product: costume, thing: fabric, unit: yard, each: [1, 4], count: [2, 12], price: [18, 45],
     open: ["A designer sews costumes for {topic}.", "A designer is sewing {topic} costumes that are easy to move in."]}
  - {kind: shop, at: at the dance shop, goods: {headband: [1.5, 4.5], key chain: [2, 5], water bottle: [5, 12], dance bag: [10, 19]},
     open: ["{Who} needs a few things for {topic}.", "{Who} is moving up to a new {topic} class and needs a few things."]}
  - {kind: shop, at: in the theater lobby, goods: {cookie: [1, 2.5], rose: [2, 4.5], group photo: [5, 12]},
     open: ["{Who} just danced in the {topic} show.", "After taking {his} bow at the {topic} show, {who} meets {his} family in the lobby."]}
  - {kind: event, doing: stretching, then: "practicing {move}", hours: [9, 19], minutes: [10, 45],
     open: ["{Who} is at {topic} class.", "{Who} always warms up before the music starts in {topic} class."]}
  - {kind: event, doing: learning a routine, then: rehearsing on stage, hours: [9, 18], minutes: [30, 140],
     open: ["{Who} has a part in the {topic} show.", "It is the last day of practice before {who} dances in the {topic} show."]}
  - {kind: event, who: the teacher (he), doing: planning a new dance, then: teaching it, hours: [9, 19], minutes: [40, 160],
     open: ["The {topic} teacher has found a great song.", "The {topic} teacher has found the perfect music for his class."]}
  - {kind: flat, thing: dance floor, unit: foot, edge: tape, cover: wood tile, length: [5, 12], width: [4, 9], cover_price: [2, 6], any_shape: true,
     open: ["{Who} is making a dance floor for {topic}.", "{Who} is setting up a small dance floor at home to practice {topic}."]}
  - {kind: flat, who: the crew (it), thing: stage, unit: yard, edge: light-up trim, cover: smooth flooring, length: [7, 18], width: [4, 12], edge_price: [3, 9], cover_price: [10, 30], any_shape: true,
     open: ["The crew is building a stage for the {topic} show.", "The crew is building an outdoor stage with plenty of room for {topic}."]}
  - {kind: flat, who: the teacher (she), thing: mirror, unit: foot, edge: wood trim, length: [13, 30], width: [5, 8], edge_price: [1, 4],
     open: ["The {topic} teacher has a long mirror.", "The {topic} teacher has a mirror along the wall so that dancers can check their moves."]}
  - {kind: box, thing: costume trunk, unit: inch, length: [24, 40], width: [14, 22], height: [12, 20],
     open: ["{Who} keeps {his} {topic} outfits in a costume trunk.", "{Who} saves the outfits from all {his} {topic} shows in a costume trunk."]}
  - {kind: box, who: the teacher (he), thing: studio, unit: yard, length: [8, 14], width: [6, 10], height: [3, 5],
     open: ["The {topic} teacher has a new studio.", "The {topic} teacher has a bright new studio with lots of room to move."]}
