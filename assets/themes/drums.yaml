name: drums
family: instrument
also: [drumming, playing drums, the drums, drum set, playing the drums]
slots:
  skill: [drum rolls, drum fills, drumbeats, rhythms]
  supply: [drumsticks, drumheads, drum keys, practice pads]
without: [Ode to Joy, duet, songbook, ribbon, gold stars, chairs, recital]
---
- {kind: tally, do: play _, thing: drum fills, per: in song, each: [2, 9], count: [2, 12],
   open: ["{Who} plays songs on the drums.", "In {his} band's songs, {who} rolls around the drums and crashes the cymbal."]}
- {kind: tally, do: play _, thing: snare drum beats, per: in song, each: [100, 350], count: [2, 12],
   open: ["{Who} keeps the beat for {his} band's songs.", "Behind {his} drum set, {who} keeps every song rocking."]}
- {kind: tally, who: the drummer (she), do: play _, thing: bass drum beats, per: in concert, each: [4000, 9500], count: [2, 12],
   open: [A drummer plays in rock concerts., "At her concerts, a drummer stomps the pedal until the bass drum booms."]}
- {kind: stock, who: the band director (he), thing: drumsticks, get: buy _, lose: give _ to drummers, each: [12, 90],
   open: [A band director leads the drumline., The drumline plays so hard that a band director keeps spare sticks.]}
- {kind: stock, who: the factory (it), thing: drumsticks, get: carve _, lose: ship _ to drummers, each: [1000, 9000],
   open: [A factory makes sticks for drums., A factory turns hickory logs into perfectly matched drumsticks.]}
- {kind: stock, who: the shop owner (she), thing: drumheads, get: receive _, lose: sell _, each: [20, 200],
   open: [A shop owner fixes up old drums., A shop owner knows that a fresh drumhead makes any drum sound better.]}
- {kind: pack, put: put _, thing: drumsticks, into: in stick bag, each: [4, 10], count: [2, 25], price: [6, 14],
   open: ["{Who} helps clean up at drum camp.", "The drums are quiet at last, and {who} is gathering up the sticks."]}
- {kind: pack, who: the band director (she), put: put _, thing: drummers, into: in row, each: [3, 8], count: [2, 14],
   open: [A band director is lining up the drums for a parade., A band director wants her drummers to thunder down the street in neat rows.]}
- {kind: pack, who: the worker (he), put: pack _, thing: drumsticks, into: in carton, each: [24, 48], count: [2, 24], price: [1, 3],
   open: [A worker packs sticks for drums., A worker ships smooth hickory sticks to drummers everywhere.]}
- {kind: make, who: the drum maker (she), make: build _, product: snare drum, thing: tuning rods, each: [12, 20], count: [2, 22],
   open: [A drum maker builds snare drums., A drum maker adds the rods that pull each drumhead tight.]}
- {kind: make, who: the shop owner (he), make: set up _, product: drum set, thing: drums, each: [3, 7], count: [2, 25],
   open: [A shop owner is filling his store with drums., "A shop owner is grouping snares, toms, and bass drums for people to try."]}
- {kind: make, make: make _, product: bucket drum kit, thing: buckets, each: [3, 5], count: [2, 25], price: [10, 19],
   open: ["{Who} turns buckets into drums.", "{Who} wants the whole school to try bucket drumming."]}
- {kind: tally, do: spend _ practicing drum rolls, unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} is learning to play the drums.", "{Who} wants {his} drum rolls to sound as smooth as a purr."]}
- {kind: tally, do: march _, unit: mile, per: in parade, each: [0.5, 3], count: [2, 6],
   open: ["{Who} plays the snare drum in parades.", "In parades, {who} taps out the beat that keeps the band in step."]}
- {kind: stock, thing: tape, unit: foot, get: buy _, lose: use up _, each: [2, 12],
   open: ["{Who} tapes sticks for the drumline.", "Rim shots chip drumsticks, so {who} protects them with tape."]}
- {kind: make, who: the drum maker (he), make: make _, product: hand drum, thing: rope, unit: yard, each: [4, 12], count: [2, 10],
   open: [A drum maker builds hand drums., A drum maker weaves rope around his drums to pull the heads tight.]}
- {kind: shop, at: at the drum shop, goods: {cymbal felt: [0.5, 2], drum key: [2, 5], pair of drumsticks: [7, 14], practice pad: [12, 19]},
   open: ["{Who} needs gear for {his} new drum set.", "{Who} is shopping for things to go with {his} new drums."]}
- {kind: shop, at: at the music store, goods: {tuning rod: [1, 3], snare cord: [1, 3], drumhead: [10, 19], cowbell: [11, 19]},
   open: ["{Who} needs parts for some old drums.", "{Who} wants {his} secondhand drums to sound ready for a rock show."]}
- {kind: event, doing: "tuning {his} drums", then: practicing a drum solo, hours: [9, 19], minutes: [15, 60],
   open: ["{Who} plays drums in the garage.", "{Who} is getting {his} drums ready for the talent show."]}
- {kind: event, doing: practicing drum rolls, then: marching with the drumline, hours: [8, 17], minutes: [30, 130],
   open: ["{Who} is at drum camp.", "{Who} has {his} sticks in hand for a loud day at drum camp."]}
- {kind: flat, thing: drum rug, unit: foot, edge: tape, cover: rubber backing, length: [5, 8], width: [4, 6], any_shape: true, cover_price: [1, 3],
   open: ["{Who} needs a drum rug.", "{Who}'s bass drum slides when {he} kicks it, so {he} is making a drum rug."]}
- {kind: flat, who: the crew (it), thing: drum platform, unit: foot, edge: light strips, cover: carpet, length: [7, 14], width: [5, 8], any_shape: true, edge_price: [2, 4],
   open: [The crew is building a drum platform., The crew is building a drum platform so that fans can see the drummer.]}
- {kind: flat, thing: practice pad, unit: inch, edge: trim, cover: rubber, length: [13, 18], width: [8, 12],
   open: ["{Who} is making a practice pad for drumming.", "{Who} wants a quiet practice pad, so {he} can drum without waking anyone."]}
- {kind: box, thing: box drum, unit: inch, length: [11, 14], width: [10, 13], height: [16, 20],
   open: ["{Who} plays a wooden box drum.", "{Who} sits on top of {his} box drum and slaps out a beat."]}
- {kind: pick, what: drum, options: [snare, bass drum, floor tom, bongo, conga], purpose: to play a solo on, second: tempo, seconds: [slow, medium, fast],
   open: ["{Who} plans a drum solo.", "{Who} has tried every drum in the band room."]}
- {kind: pick, what: drum beat, options: [rock, funk, swing, samba, reggae], purpose: to learn, second: cymbal, seconds: [hi-hat, ride, crash],
   open: ["{Who} learns new beats on the drums.", "{Who} wants a fresh groove for {his} drum set."]}
- {kind: item, thing: drum key, unit: inch, each: [2, 3],
   open: ["{Who} tunes the snare with a drum key.", "{Who} keeps a drum key on a chain for tightening {his} drumheads."]}
- {kind: item, thing: snare drum, unit: pound, each: [6, 14],
   open: ["{Who} carries a snare drum to band.", "{Who} is lifting {his} snare drum onto its stand."]}
- {kind: item, thing: bucket drum, unit: gallon, each: [3, 5],
   open: ["{Who} fills a bucket drum with water to rinse it.", "{Who} is rinsing out the bucket drum that {he} plays in a street drum band."]}
- {kind: outline, thing: bass drum logo,
   open: ["{Who} designs a bass drum logo for {his} drum set.", "{Who} is designing a bass drum logo that the crowd will see on {his} drum set."]}
- {kind: solid, thing: shaker,
   open: ["{Who} makes a shaker to play with the drums.", "{Who} is filling a homemade shaker with rice for {his} drum solo."]}
- {kind: lines, thing: drumsticks,
   open: ["{Who} draws a band logo made of drumsticks.", "{Who} is sketching a pattern of drumsticks for the drumline's shirts."]}
- {kind: tally, who: the drum app (it), do: count _, thing: drum hits, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A drum app listens to drummers practice.", "Drummers everywhere work on rolls and paradiddles with a drum app."]}
