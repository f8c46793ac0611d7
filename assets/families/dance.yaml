label: dance
topic: activity
members: [ballet, tap, tap dancing, jazz dance, hip-hop dance, breakdancing, Irish dance, ballroom dancing, salsa
     dancing, contemporary dance, lyrical dance, modern dance, ballet folklórico, Bollywood dance, hula,
   step dancing, line dancing, flamenco, square dancing, West African dance, Bharatanatyam, clogging, swing
     dancing, dance, K-pop dance, pointe, street dance, Irish step dancing, Highland dance, Scottish dance,
   folk dance, Chinese dance, Indian dance, Korean dance, Polynesian dance, Tahitian dance, Latin dance,
   African dance, Afrobeats dance, Kathak, bhangra, garba, dabke, bachata, merengue, cumbia, samba, tango,
   cha-cha, polka, disco dancing, shuffle dancing, house dance, freestyle dance, praise dance, majorette
     dance, pom dance, ribbon dancing, Broadway dance, Zumba, krumping, country dancing, competitive dance]
slots:
  move: {label: Moves in this kind of dance, type: things, choices: [spins, leaps, kicks, slides, turns, twirls,
       hops, jumps, skips, stomps, claps, pliés, pirouettes, arabesques, tendus, shuffles, heel drops, flaps,
       toe taps, heel clicks, backspins, freezes, body rolls, arm waves, glides, dips, side steps, box steps,
       rock steps, grapevines, jazz squares, high kicks, hand gestures, shoulder bounces, skirt swirls, sways,
       lunges, cartwheels, do-si-dos, poses]}
examples:
  - {typed: balet, topic: ballet, move: [pliés, pirouettes, leaps]}
  - {typed: I like tap, topic: tap dancing, move: [shuffles, heel drops, flaps]}
  - {typed: break dance, topic: breakdancing, move: [backspins, freezes]}
  - {typed: doing irish dancing, topic: Irish dance, move: [hops, leaps, kicks]}
---
- {kind: tally, do: learn _, thing: new steps, per: in class, each: [2, 9], count: [2, 20],
   open: ["{Who} takes {topic} classes.", "In every {topic} class, {who} watches the teacher in the big mirror and follows along."]}
- {kind: tally, do: perform _, thing: dances, per: in show, each: [2, 7], count: [2, 10],
   open: ["{Who} dances in {topic} shows.", "{Who} loves the moment when the music starts at {his} {topic} shows."]}
- {kind: tally, do: practice _, thing: "{move}", per: on day, each: [8, 50], count: [2, 20],
   open: ["{Who} is getting ready for the {topic} show.", "With the {topic} show coming up, {who} practices wherever {he} can find room."]}
- {kind: tally, do: do _, thing: "{move}", per: in class, each: [4, 30], count: [2, 20],
   open: ["{Who} works hard in each {topic} class.", "In each {topic} class, {who} tries to make every move match the music."]}
- {kind: tally, do: dance for _, thing: minutes, per: on day, each: [15, 75], count: [2, 24],
   open: ["{Who} loves {topic}.", "{Who} pushes back the furniture and turns up the music to practice {topic}."]}
- {kind: tally, do: do _, thing: turns, per: in week, each: [15, 120], count: [2, 12],
   open: ["{Who} is working on turns for {topic}.", "{Who} is learning to turn in {topic} without getting dizzy."]}
- {kind: tally, do: dance for _, thing: people, per: at show, each: [40, 400], count: [2, 8],
   open: ["{Who} performs in {topic} shows.", "At each of {his} {topic} shows, {who} peeks through the curtain at the crowd."]}
- {kind: tally, who: the dance group (it), do: sell _, thing: tickets, per: in city, each: [1000, 12000], count: [2, 20], last_resort: true,
   open: ["A famous dance group brings {topic} to many cities.", "A famous dance group is taking its {topic} show from city to city."]}
- {kind: tally, who: the dancer (she), do: do _, thing: "{move}", per: in month, each: [1000, 4000], count: [2, 10],
   open: ["A dancer is training for a big {topic} contest.", "A dancer repeats her {topic} moves until she could do them in her sleep."]}
- {kind: tally, who: the dancer (he), do: dance _, thing: steps, per: in show, each: [1500, 6000], count: [2, 16],
   open: ["A dancer stars in {topic} shows.", "In each {topic} show, a dancer's feet hardly ever stop moving."]}
- {kind: tally, who: the festival (it), do: welcome _, thing: dancers, per: in year, each: [1000, 12000], count: [2, 8],
   open: ["A big {topic} festival is held every year.", "Every year, dancers come to a festival to learn new {topic} moves from each other."]}
- {kind: stock, thing: sequins, get: buy _, lose: use up _, each: [40, 400],
   open: ["{Who} is working on {his} {topic} costume.", "{Who} wants {his} {topic} costume to sparkle every time {he} turns."]}
- {kind: stock, who: the teacher (she), thing: costumes, get: receive _, lose: give _ to dancers, each: [12, 90],
   open: ["The {topic} teacher is getting ready for the show.", "The big {topic} show is next week, and the teacher is sorting out what everyone will wear."]}
- {kind: stock, who: the teacher (he), thing: songs, get: download _, lose: delete _, each: [10, 80],
   open: ["The {topic} teacher has a playlist for class.", "The {topic} teacher is always looking for music that makes his students want to move."]}
- {kind: stock, who: the theater (it), thing: programs, get: print _, lose: hand out _, each: [1000, 5000], last_resort: true,
   open: ["The theater is hosting a big {topic} festival.", "Dancers from all over the country are coming to the theater for the {topic} festival."]}
- {kind: stock, who: the teacher (she), thing: "{move}", get: add _, lose: take out _, each: [10, 40],
   open: ["The teacher is changing the moves in her long {topic} routine.", "The teacher keeps changing the moves in her {topic} routine until it fits the music."]}
- {kind: pack, who: the teacher (she), put: place _, thing: dancers, into: in row, each: [3, 9], count: [2, 25],
   open: ["The teacher is planning a giant {topic} routine for the parade.", "The teacher wants all her {topic} students in the parade to move together in neat rows."]}
- {kind: pack, put: hang _, thing: costumes, into: on rack, each: [5, 12], count: [2, 25], price: [10, 24],
   open: ["{Who} helps backstage at the {topic} show.", "The dancers in the {topic} show must change quickly, so {who} is getting their things ready."]}
- {kind: pack, put: pack _, thing: programs, into: in box, each: [25, 90], count: [2, 16], price: [1, 3], last_resort: true,
   open: ["{Who} helps get ready for the {topic} show.", "{Who} is packing the programs that list every dancer in the {topic} show."]}
- {kind: pack, who: the teacher (she), put: put _, thing: dancers, into: in dance group, each: [3, 9], count: [3, 25],
   open: ["The teacher is running a big {topic} camp.", "The teacher at {topic} camp wants each group to make up its own routine."]}
- {kind: pack, who: the teacher (he), put: put _, thing: dancers, into: in dance circle, each: [13, 24], count: [2, 20],
   open: ["The teacher is leading a giant {topic} class.", "The teacher wants everyone at the {topic} festival to get a turn in the middle of a circle."]}
- {kind: pack, who: the judge (she), put: put _, thing: routines, into: in round, each: [4, 10], count: [3, 24],
   open: ["A judge is planning a big {topic} contest.", "A judge has a long list of {topic} routines to watch and score."]}
- {kind: make, make: decorate _, product: headband, thing: gems, each: [3, 9], count: [3, 28], price: [2, 5],
   open: ["{Who} makes headbands for {his} {topic} class.", "{Who} wants everyone in {his} {topic} class to match on stage."]}
- {kind: make, make: make _, product: dance video, thing: clips, each: [4, 10], count: [2, 25],
   open: ["{Who} makes videos of {his} {topic} routines.", "{Who} has filmed {his} best {topic} moves and is ready to put them together."]}
- {kind: make, who: the designer (he), make: decorate _, product: costume, thing: sequins, each: [30, 180], count: [3, 30], price: [20, 45],
   open: ["A designer makes costumes for {topic}.", "A designer wants the {topic} costumes to catch the light as the dancers move."]}
- {kind: make, make: make up _, product: dance pattern, thing: steps, each: [3, 9], count: [2, 25],
   open: ["{Who} is making up {topic} patterns.", "{Who} has a long list of {topic} steps to link together, with none used twice."]}
- {kind: tally, do: rehearse for _, unit: hour, per: in week, each: [1, 8], count: [2, 12],
   open: ["{Who} has a solo in the {topic} show.", "{Who} wants to know {his} {topic} solo so well that {his} feet remember it on their own."]}
- {kind: tally, do: drink _, thing: water, unit: liter, per: in class, each: [0.25, 1], count: [2, 12], last_resort: true,
   open: ["{Who} gets thirsty in {topic} class.", "{Who} takes a quick drink between songs in every {topic} class."]}
- {kind: tally, do: travel _, unit: yard, per: in routine, each: [4, 12], count: [2, 8],
   open: ["{Who} moves across the stage in {his} {topic} routines.", "In each of {his} {topic} routines, {who} dances from the back of the stage toward the crowd."]}
- {kind: tally, do: "spend _ practicing {move}", unit: hour, per: in week, each: [0.25, 3], count: [2, 10],
   open: ["{Who} wants to be great at {topic}.", "{Who} checks every {topic} move in the studio mirror."]}
- {kind: tally, do: spend _ dancing, unit: hour, per: on day, each: [0.5, 3], count: [2, 7],
   open: ["{Who} is at {topic} camp.", "At {topic} camp, {who} learns new steps each morning and shows them off each night."]}
- {kind: stock, thing: ribbon, unit: yard, get: buy _, lose: use _, each: [1, 10],
   open: ["{Who} is trimming costumes for the {topic} show.", "{Who} is helping to add bright colors to the costumes for the {topic} show."]}
- {kind: stock, who: the teacher (she), thing: glitter, unit: ounce, get: buy _, lose: use _, each: [1, 10], last_resort: true,
   open: ["The {topic} teacher is decorating the stage.", "The {topic} teacher wants the stage to shine behind her dancers."]}
- {kind: stock, who: the teacher (he), thing: floor tape, unit: yard, get: buy _, lose: use _, each: [1, 10],
   open: ["The {topic} teacher marks each dancer's spot.", "The {topic} teacher is marking the floor so that no dancers bump into each other."]}
- {kind: make, who: the designer (she), make: sew _, product: costume, thing: fabric, unit: yard, each: [1, 4], count: [2, 12], price: [18, 45],
   open: ["A designer sews costumes for {topic}.", "A designer is sewing {topic} costumes that are easy to move in."]}
- {kind: shop, at: at the dance shop, goods: {headband: [1.5, 4.5], dance ribbon: [2, 5], water bottle: [5, 12], dance bag: [10, 19]},
   open: ["{Who} needs a few things for {topic}.", "{Who} is moving up to a new {topic} class and needs a few things."]}
- {kind: shop, at: at the dance shop, goods: {pair of dance socks: [2, 5], costume pin: [0.5, 2], practice mirror: [6, 12], "{topic} practice shirt": [9, 19]},
   open: ["{Who} just joined the {topic} team.", "{Who} needs to be ready to dance at {his} team's next {topic} practice."]}
- {kind: shop, at: at the dance studio, goods: {"{topic} song download": [1, 2], page of dance steps: [0.5, 2], "{topic} video lesson": [4, 9], "{topic} class pass": [10, 18]},
   open: ["{Who} wants to learn more {topic}.", "{Who} wants to master a new {topic} routine before the show."]}
- {kind: event, doing: stretching, then: "practicing {move}", hours: [9, 19], minutes: [10, 45],
   open: ["{Who} is at {topic} class.", "{Who} always warms up before the music starts in {topic} class."]}
- {kind: event, doing: learning a routine, then: rehearsing on stage, hours: [9, 18], minutes: [30, 140],
   open: ["{Who} has a part in the {topic} show.", "It is the last day of practice before {who} dances in the {topic} show."]}
- {kind: event, who: the teacher (he), doing: planning a new dance, then: teaching it, hours: [9, 19], minutes: [40, 160],
   open: ["The {topic} teacher has found a great song.", "The {topic} teacher has found the perfect music for his class."]}
- {kind: event, doing: "practicing {move}", then: "dancing {his} solo for the teacher", hours: [9, 19], minutes: [15, 50],
   open: ["{Who} has a new {topic} solo.", "{Who} wants every move in {his} {topic} solo to land on the beat."]}
- {kind: event, doing: "running through {his} routine", then: dancing in the contest, hours: [9, 19], minutes: [30, 130],
   open: ["{Who} is at a big {topic} contest.", "The judges are ready, and {who} is about to show them {his} best {topic} moves."]}
- {kind: flat, thing: dance floor, unit: foot, edge: tape, cover: wood tile, length: [5, 12], width: [4, 9], cover_price: [2, 6], any_shape: true,
   open: ["{Who} is making a dance floor for {topic}.", "{Who} is setting up a small dance floor at home to practice {topic}."]}
- {kind: flat, who: the crew (it), thing: stage, unit: yard, edge: light-up trim, cover: smooth flooring, length: [7, 18], width: [4, 12], edge_price: [3, 9], cover_price: [10, 30], any_shape: true,
   open: ["The crew is building a stage for the {topic} show.", "The crew is building an outdoor stage with plenty of room for {topic}."]}
- {kind: flat, who: the teacher (she), thing: mirror, unit: foot, edge: wood trim, length: [13, 30], width: [5, 8], edge_price: [1, 4],
   open: ["The {topic} teacher has a long mirror.", "The {topic} teacher has a mirror along the wall so that dancers can check their moves."]}
- {kind: flat, who: the teacher (she), thing: practice floor, unit: yard, edge: tape, cover: springy flooring, length: [6, 16], width: [4, 10], cover_price: [15, 40], any_shape: true,
   open: ["The {topic} teacher is planning a practice floor.", "The {topic} teacher wants a practice floor that is easy on her dancers' feet."]}
- {kind: flat, thing: solo space, unit: foot, edge: tape, length: [6, 16], width: [5, 12], any_shape: true,
   open: ["{Who} is marking a solo space for {topic}.", "{Who} is marking a solo space on the floor so that {his} {topic} moves will fit on the stage."]}
- {kind: box, thing: costume trunk, unit: inch, length: [24, 40], width: [14, 22], height: [12, 20],
   open: ["{Who} keeps {his} {topic} outfits in a costume trunk.", "{Who} saves the outfits from all {his} {topic} shows in a costume trunk."]}
- {kind: box, who: the teacher (he), thing: studio, unit: yard, length: [8, 14], width: [6, 10], height: [3, 5],
   open: ["The {topic} teacher has a new studio.", "The {topic} teacher has a bright new studio with lots of room to move."]}
- {kind: pick, what: dance skill, options: [turns, footwork, timing, balance, arm moves], purpose: to practice, second: tempo, seconds: [slow, medium, fast],
   open: ["{Who} works hard in {topic} class.", "{Who} is helping to plan the next {topic} practice."]}
- {kind: pick, what: costume color, options: [red, gold, silver, purple, teal], purpose: to wear on stage, second: trim, seconds: [sequins, fringe, ribbon],
   open: ["{Who} will be in a {topic} show.", "{Who} is planning costumes with {his} {topic} group."]}
- {kind: pick, what: opening shape, options: [line, ring, diagonal, huddle, zigzag], purpose: to start with, second: stage light, seconds: [blue, pink, gold],
   open: ["{Who} makes up a {topic} routine.", "{Who} is working out where the dancers will stand in a new {topic} routine."]}
- {kind: item, thing: recital pin, unit: inch, each: [2, 3],
   open: ["{Who} earns a recital pin for {topic}.", "{Who} wears a recital pin from last spring's {topic} show on {his} dance bag."]}
- {kind: item, thing: stretch band, unit: foot, each: [4, 7],
   open: ["{Who} uses a stretch band before {topic} class.", "{Who} is warming up {his} legs for {topic} with a stretch band."]}
- {kind: item, thing: costume sash, unit: ounce, each: [2, 8],
   open: ["{Who} has a costume sash for a {topic} show.", "{Who} has laid out the costume sash that goes with {his} {topic} costume."]}
- {kind: item, thing: dance bag, unit: pound, each: [4, 12],
   open: ["{Who} packs a dance bag for a {topic} show.", "{Who} has stuffed {his} dance bag with costumes for the {topic} recital."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4],
   open: ["{Who} takes a water bottle to {topic} class.", "{Who} grabs {his} water bottle between fast {topic} routines."]}
- {kind: item, thing: backstage cooler, unit: gallon, each: [2, 10],
   open: ["{Who} fills the backstage cooler at a {topic} show.", "{Who} is filling the backstage cooler for thirsty {topic} dancers."]}
- {kind: outline, thing: costume patch,
   open: ["{Who} draws a costume patch for a {topic} group.", "{Who} is designing a costume patch that will sparkle during the {topic} show."]}
- {kind: outline, thing: dance floor,
   open: ["{Who} designs a dance floor with room for a whole {topic} class.", "{Who} is coloring a plan of the dance floor for {his} dream {topic} studio."]}
- {kind: solid, thing: stage prop,
   open: ["{Who} builds a stage prop for a {topic} show.", "{Who} is building a stage prop for the dancers to move around in {his} {topic} routine."]}
- {kind: solid, thing: dance trophy,
   open: ["{Who} makes a dance trophy for a {topic} contest.", "{Who} is making a dance trophy for the best routine in {topic} class."]}
- {kind: lines, thing: dancers' paths,
   open: ["{Who} draws the dancers' paths for a {topic} routine.", "{Who} is mapping the dancers' paths across the stage for the {topic} finale."]}
- {kind: lines, thing: floor tapes,
   open: ["{Who} plans the floor tapes for a {topic} show.", "{Who} is drawing where the floor tapes will go to guide the {topic} dancers."]}
- {kind: tally, who: the dance channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A dance channel posts {topic} routines.", "Dancers around the world learn new {topic} steps from a dance channel."]}
- {kind: tally, who: the dance app (it), do: count _, thing: video plays, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A dance app has videos of {topic}.", "People replay {topic} videos on a dance app until they know every step."]}
