label: musical instrument
topic: activity
members: [piano, guitar, violin, drums, flute, clarinet, trumpet, saxophone, cello, ukulele, recorder, keyboard,
   trombone, viola, electric guitar, bass guitar, harp, xylophone, tuba, French horn, oboe, harmonica,
   banjo, accordion, percussion, acoustic guitar, classical guitar, fiddle, double bass, upright bass,
   mandolin, piccolo, bassoon, bass clarinet, alto saxophone, tenor saxophone, cornet, bugle, baritone
     horn, euphonium, sousaphone, mellophone, organ, synthesizer, melodica, marimba, glockenspiel, vibraphone,
   handbells, snare drum, bass drum, drum set, bongos, congas, djembe, timpani, steel drum, tabla, taiko,
   tambourine, kalimba, ocarina, pan flute, tin whistle, bagpipes, sitar, erhu, guzheng, dulcimer, lyre,
   electric violin]
slots:
  skill: {label: Things that its players play for practice, type: things, choices: [scales, chords, arpeggios,
       long notes, high notes, low notes, trills, slurs, slides, riffs, strumming patterns, picking patterns,
       bass lines, bowing drills, finger exercises, breathing exercises, drum rolls, drum fills, drumbeats,
       rhythms, melodies, fanfares, marches, jazz tunes, folk tunes]}
  supply: {label: Small things that its players need, type: things, choices: [reeds, guitar picks, finger picks,
       strings, bows, cakes of rosin, shoulder rests, drumsticks, drumheads, drum keys, practice pads, mallets,
       mouthpieces, bottles of valve oil, tubes of slide grease, mutes, cleaning rods, cleaning cloths, neck
         straps, shoulder straps, capos, tuners, metronomes, key stickers, lesson books, note cards]}
examples:
  - {typed: playing the violen, topic: violin, skill: [scales, bowing drills], supply: [strings, cakes of rosin]}
  - {typed: drumming, topic: drums, skill: [drum rolls, drum fills], supply: [drumsticks, practice pads]}
  - {typed: I like my ukelele, topic: ukulele, skill: [chords, strumming patterns], supply: [strings, tuners]}
  - {typed: trumpet lessons, topic: trumpet, skill: [long notes, fanfares], supply: [mouthpieces, mutes]}
---
- {kind: tally, do: learn _, thing: songs, per: in month, each: [2, 9], count: [2, 12],
   open: ["{Who} is learning to play {topic}.", "Ever since {who} started playing {topic}, the house has been full of music."]}
- {kind: tally, do: play _, thing: warm-ups, per: at lesson, each: [2, 9], count: [2, 24],
   open: ["{Who} plays {topic} at {his} music lessons.", "At every lesson, {who} gets {his} hands ready before playing {topic}."]}
- {kind: tally, do: learn _, thing: measures, per: on day, each: [4, 24], count: [2, 12],
   open: ["{Who} is learning a long piece on the {topic}.", "{Who} is learning a hard new piece on the {topic}, a little at a time."]}
- {kind: tally, do: practice for _, thing: minutes, per: on day, each: [15, 60], count: [2, 30],
   open: ["{Who} practices {topic} after school.", "{Who} has a chart on {his} music stand to keep track of when {he} practices {topic}."]}
- {kind: tally, do: play _, thing: notes, per: in song, each: [40, 300], count: [2, 10],
   open: ["{Who} is playing some songs on the {topic}.", "{Who} is playing {topic} for {his} family and trying not to miss a note in any song."]}
- {kind: tally, who: the teacher (she), do: give _, thing: lessons, per: in month, each: [20, 90], count: [2, 12],
   open: ["A teacher shows children how to play {topic}.", "A teacher loves to hear how much better her students get at playing {topic}."]}
- {kind: tally, do: play for _, thing: people, per: at concert, each: [25, 300], count: [2, 8],
   open: ["{Who} plays {topic} at school concerts.", "{Who} takes a deep breath before {he} plays {topic} at each school concert."]}
- {kind: tally, who: the star (he), do: sell _, thing: tickets, per: in city, each: [1000, 9000], count: [2, 20], last_resort: true,
   open: ["A star plays {topic} in many cities.", "A star who is famous for playing {topic} is traveling from city to city on tour."]}
- {kind: tally, who: the recording (it), do: get _, thing: plays, per: in month, each: [1000, 90000], count: [2, 12],
   open: ["A recording of a girl playing {topic} is a hit.", "Listeners around the world love a new recording of a girl playing {topic}."]}
- {kind: tally, do: play _, thing: "{skill}", per: on day, each: [4, 30], count: [2, 20],
   open: ["{Who} is getting better at playing {topic}.", "{Who} starts slowly and then speeds up whenever {he} practices {topic}."]}
- {kind: tally, who: the musician (she), do: play _, thing: "{skill}", per: in month, each: [150, 900], count: [2, 12],
   open: ["A musician plays {topic} for a living.", "Even after years of playing {topic}, a musician never skips the basics."]}
- {kind: tally, who: the musician (he), do: play _, thing: notes, per: at concert, each: [2000, 12000], count: [2, 10],
   open: ["A musician plays {topic} at concerts.", "At his concerts, a musician plays {topic} so fast that the crowd gasps."]}
- {kind: stock, thing: sheets of music, get: print _, lose: give _ to friends, each: [10, 60],
   open: ["{Who} collects music to play on the {topic}.", "{Who} is always looking for new pieces to play on the {topic}."]}
- {kind: stock, who: the teacher (he), thing: gold stars, get: buy _, lose: give _ to students, each: [20, 200], last_resort: true,
   open: ["A teacher helps children play {topic}.", "A teacher puts a star on the page when a student can play it well on the {topic}."]}
- {kind: stock, thing: programs, get: fold _, lose: hand out _, each: [20, 150], last_resort: true,
   open: ["{Who} will soon play {topic} at a recital.", "{Who} is inviting everyone to the recital where {he} will play {topic}."]}
- {kind: stock, who: the music store (it), thing: lesson books, get: receive _, lose: sell _, each: [1000, 4000],
   open: ["A big music store helps people learn {topic}.", "Schools all over the state order from a music store when students want to learn {topic}."]}
- {kind: stock, who: the teacher (she), thing: "{supply}", get: receive _, lose: give _ to students, each: [12, 90],
   open: ["A teacher has many students who play {topic}.", "A teacher keeps spares for students who are learning to play {topic}."]}
- {kind: stock, thing: measures, get: write _, lose: erase _, each: [12, 80],
   open: ["{Who} is writing a piece for the {topic}.", "{Who} is writing a piece, and {he} tries out each new idea on the {topic}."]}
- {kind: pack, put: put _, thing: sheets of music, into: in folder, each: [3, 9], count: [3, 30], price: [1, 3],
   open: ["{Who} plays {topic} in the music club.", "{Who} plays {topic} in the music club and is helping to get everyone's parts ready."]}
- {kind: pack, put: set up _, thing: chairs, into: in row, each: [4, 12], count: [3, 25], last_resort: true,
   open: ["{Who} will play {topic} at a recital tonight.", "Families are coming to hear {who} play {topic}, so {he} is helping to get the room ready."]}
- {kind: pack, who: the teacher (she), put: put _, thing: music stands, into: on cart, each: [4, 9], count: [2, 25],
   open: ["A teacher's students just played {topic} in a concert.", "A teacher is cleaning up after a big concert by children who play {topic}."]}
- {kind: pack, put: write _, thing: measures, into: on line, each: [3, 6], count: [3, 30],
   open: ["{Who} is writing a song to play on the {topic}.", "{Who} has made up {his} own piece on the {topic} and is writing it down."]}
- {kind: pack, who: the shop owner (she), put: pack _, thing: songbooks, into: in box, each: [14, 36], count: [3, 30], price: [1, 3], last_resort: true,
   open: ["A shop owner sells music for people who play {topic}.", "A shop owner is sending songbooks to schools where children learn {topic}."]}
- {kind: pack, who: the teacher (he), put: put _, thing: students, into: in practice group, each: [3, 8], count: [3, 25],
   open: ["A teacher runs a camp for kids who play {topic}.", "A teacher wants his campers to hear how it sounds to play {topic} together."]}
- {kind: pack, who: the shop owner (he), put: put _, thing: "{supply}", into: in box, each: [3, 10], count: [3, 30], price: [1, 3],
   open: ["A shop owner helps people who play {topic}.", "A shop owner is getting ready for a new class of children who will learn {topic}."]}
- {kind: pack, who: the teacher (she), put: seat _, thing: young musicians, into: in row, each: [13, 24], count: [2, 20],
   open: ["A teacher runs a festival for kids who play {topic}.", "A teacher wants to hear a whole gym full of children play {topic} at once."]}
- {kind: make, make: make _, product: songbook, thing: pages, each: [4, 12], count: [3, 26], price: [2, 6],
   open: ["{Who} makes songbooks for friends who play {topic}.", "{Who} is putting together books of easy songs for beginners who play {topic}."]}
- {kind: make, who: the builder (he), make: build _, product: recording booth, thing: foam tiles, each: [20, 80], count: [2, 10],
   open: ["A builder makes booths for people who play {topic}.", "A builder is making quiet booths where musicians can record themselves playing {topic}."]}
- {kind: make, make: write _, product: measure, thing: notes, each: [3, 8], count: [4, 32],
   open: ["{Who} is making up a piece on the {topic}.", "{Who} plays each bit on the {topic} and then writes it on music paper."]}
- {kind: tally, do: practice for _, unit: hour, per: in week, each: [1, 7], count: [2, 12],
   open: ["{Who} is getting ready to play {topic} on stage.", "The spring concert is coming, and {who} has a solo on the {topic}."]}
- {kind: tally, do: "spend _ practicing {skill}", unit: hour, per: in week, each: [0.25, 3], count: [2, 10],
   open: ["{Who} wants to be great at playing {topic}.", "{Who} sets a steady beat and works on the tricky parts of playing {topic}."]}
- {kind: tally, do: "spend _ playing {topic}", unit: hour, per: on day, each: [0.25, 1.5], count: [2, 12],
   open: ["{Who} has a hard new piece for the {topic}.", "{Who} plays the hardest measures on the {topic} over and over until they sound smooth."]}
- {kind: stock, thing: microphone cable, unit: foot, get: buy _, lose: give _ to a bandmate, each: [3, 12],
   open: ["{Who} is recording a song on the {topic}.", "{Who} and {his} band are setting up microphones to record a song on the {topic}."]}
- {kind: stock, who: the musician (he), thing: music, unit: hour, get: record _, lose: erase _, each: [0.5, 4],
   open: ["A musician is recording himself playing {topic}.", "A musician wants only his best playing on his new {topic} album."]}
- {kind: make, who: the teacher (she), make: make _, product: award, thing: ribbon, unit: foot, each: [0.5, 3], count: [2, 12], last_resort: true,
   open: ["A teacher makes awards for kids who play {topic}.", "A teacher has a surprise for students who practiced {topic} every day."]}
- {kind: make, who: the builder (she), make: line _, product: practice booth, thing: sound foam, unit: pound, each: [3, 12], count: [2, 10], last_resort: true,
   open: ["A builder makes booths for practicing {topic}.", "A builder is making booths where students can play {topic} without waking the neighbors."]}
- {kind: shop, at: at the music store, goods: {pencil: [0.5, 2], polishing cloth: [2, 5], songbook: [6, 14], music stand: [11, 19]},
   open: ["{Who} plays {topic} and needs a few things.", "{Who} has been playing {topic} for a while and is ready for some new things."]}
- {kind: shop, at: at the music store, goods: {pad of music paper: [1.5, 4], "{topic} song sheet": [1, 4], "{topic} lesson book": [7, 15], metronome: [10, 19]},
   open: ["{Who} just started playing {topic}.", "{Who} wants to read music and keep a steady beat when {he} plays {topic}."]}
- {kind: shop, at: at the used music sale, goods: {solo piece: [0.5, 3], duet book: [2, 5], book of warm-ups: [3, 8], music stand: [6, 14]},
   open: ["{Who} wants new music for the {topic}.", "{Who} has played every piece that {he} owns for the {topic} and is ready for more."]}
- {kind: event, doing: playing warm-ups, then: "practicing {his} solo", hours: [9, 19], minutes: [10, 45],
   open: ["{Who} is practicing {topic}.", "{Who} wants every note to be right when {he} plays {topic} on stage."]}
- {kind: event, doing: rehearsing with the group, then: writing a song, hours: [9, 17], minutes: [30, 130],
   open: ["{Who} plays {topic} at summer camp.", "{Who} is spending the day playing {topic} at summer camp."]}
- {kind: event, who: the musician (he), doing: rehearsing, then: recording, hours: [9, 20], minutes: [45, 200],
   open: ["A musician is playing {topic} for a new album.", "A musician has come to the studio to play {topic} for a new album."]}
- {kind: event, doing: "practicing {skill}", then: "playing a duet with {his} teacher", hours: [9, 19], minutes: [12, 40],
   open: ["{Who} has a lesson on the {topic}.", "{Who} can't wait to show {his} teacher how much better {he} is at playing {topic}."]}
- {kind: event, doing: "learning {his} part", then: "playing {topic} with the band", hours: [9, 18], minutes: [30, 140],
   open: ["{Who} plays {topic} in a band.", "The band has a new song, and {who} gets to play a solo on the {topic}."]}
- {kind: flat, thing: practice corner, unit: foot, edge: tape, cover: carpet, length: [5, 12], width: [4, 9], cover_price: [1, 4], any_shape: true,
   open: ["{Who} is making a practice corner for playing {topic}.", "{Who} wants a quiet practice corner at home where {he} can play {topic}."]}
- {kind: flat, who: the builder (she), thing: stage, unit: foot, edge: light-up trim, cover: wood flooring, length: [8, 30], width: [6, 18], edge_price: [1, 3], cover_price: [3, 8], any_shape: true,
   open: ["A builder is making a stage for kids who play {topic}.", "A builder is making a stage in the park where children will play {topic}."]}
- {kind: flat, thing: concert poster, unit: inch, edge: ribbon, cover: clear plastic, length: [16, 30], width: [11, 22], last_resort: true,
   open: ["{Who} is making a concert poster about playing {topic}.", "{Who} is making a concert poster to invite everyone to hear {him} play {topic}."]}
- {kind: flat, thing: sound panel, unit: foot, edge: wood trim, cover: thick foam, length: [3, 7], width: [3, 5], edge_price: [1, 3], cover_price: [1, 4], any_shape: true,
   open: ["{Who} needs a sound panel for practicing {topic}.", "{Who} is making a sound panel so that {he} can play {topic} without waking the baby."]}
- {kind: flat, who: the builder (he), thing: solo platform, unit: foot, edge: gold trim, cover: carpet, length: [5, 12], width: [4, 9], edge_price: [1, 4], cover_price: [1, 4], any_shape: true,
   open: ["A builder is making a solo platform for a girl who plays {topic}.", "A builder is making a solo platform so that the crowd can watch a girl play {topic}."]}
- {kind: box, thing: practice room, unit: foot, length: [7, 12], width: [6, 10], height: [8, 10],
   open: ["{Who} plays {topic} in a practice room.", "{Who} can play {topic} as loudly as {he} likes in the practice room at school."]}
- {kind: box, thing: box, unit: inch, length: [12, 16], width: [9, 12], height: [3, 8],
   open: ["{Who} keeps {his} songs for the {topic} in a box.", "{Who} has a box for all the pieces that {he} has learned to play on the {topic}."]}
- {kind: pick, what: music style, options: [jazz, folk, pop, classical, blues], purpose: to play next, second: tempo, seconds: [slow, medium, fast],
   open: ["{Who} plays all kinds of songs on the {topic}.", "{Who} is planning a concert with friends who play the {topic}."]}
- {kind: pick, what: music skill, options: [rhythm, reading notes, playing softly, playing fast, playing by ear], purpose: to practice, second: practice time, seconds: [morning, afternoon, evening],
   open: ["{Who} works hard at {topic} lessons.", "{Who} is making a practice plan with {his} {topic} teacher."]}
- {kind: pick, what: song, options: [Ode to Joy, Jingle Bells, Hot Cross Buns, Yankee Doodle, Simple Gifts], purpose: to perform, second: tempo, seconds: [slow, medium, fast],
   open: ["{Who} is learning songs on the {topic}.", "{Who} is getting ready to play the {topic} for an audience."]}
- {kind: item, thing: music clip, unit: inch, each: [2, 4],
   open: ["{Who} uses a music clip at {topic} practice.", "{Who} holds the page open with a music clip while playing the {topic}."]}
- {kind: item, thing: microphone cable, unit: foot, each: [6, 25],
   open: ["{Who} plugs in a microphone cable to record {topic} practice.", "{Who} is running a microphone cable across the room to record a song on the {topic}."]}
- {kind: item, thing: metronome, unit: ounce, each: [3, 14],
   open: ["{Who} uses a metronome at {topic} practice.", "{Who} keeps a steady beat on the {topic} with a ticking metronome."]}
- {kind: item, thing: music stand, unit: pound, each: [4, 8],
   open: ["{Who} sets up a music stand for {topic} practice.", "{Who} is carrying a music stand on stage for {his} {topic} solo."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4], last_resort: true,
   open: ["{Who} takes a water bottle to {topic} camp.", "{Who} keeps a water bottle by the music stand during long {topic} rehearsals."]}
- {kind: item, thing: backstage cooler, unit: gallon, each: [2, 10], last_resort: true,
   open: ["{Who} fills the backstage cooler at a {topic} concert.", "{Who} is filling the backstage cooler for the players in the {topic} concert."]}
- {kind: outline, thing: concert program,
   open: ["{Who} designs a concert program for a {topic} show.", "{Who} is cutting out a concert program with a special shape for {his} {topic} concert."]}
- {kind: outline, thing: sound panel,
   open: ["{Who} designs a sound panel for a {topic} practice room.", "{Who} is coloring a sound panel that will soften the echo during {topic} practice."]}
- {kind: solid, thing: shaker,
   open: ["{Who} makes a shaker to go with {topic} songs.", "{Who} is making a shaker so that a friend can keep the beat during {his} {topic} solo."]}
- {kind: solid, thing: speaker case,
   open: ["{Who} designs a speaker case for a {topic} concert.", "{Who} is making a model speaker case for {his} dream {topic} concert."]}
- {kind: lines, thing: stage cables,
   open: ["{Who} draws the stage cables for a {topic} concert.", "{Who} is planning where to tape down straight stage cables for a {topic} concert."]}
- {kind: lines, thing: spotlight beams,
   open: ["{Who} draws the spotlight beams for a {topic} solo.", "{Who} is planning the spotlight beams that will shine on {his} {topic} solo."]}
- {kind: tally, who: the music app (it), do: count _, thing: streams, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A music app streams songs played on the {topic}.", "Listeners all over the world play {topic} recordings on a music app."]}
- {kind: tally, who: the lesson app (it), do: count _, thing: correct notes, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A lesson app listens as people play the {topic}.", "Students everywhere practice the {topic} with a lesson app that checks each note."]}
- {kind: tally, who: the repairer (she), do: use _, thing: instrument polish, unit: liter, per: in month, each: [0.25, 3], count: [2, 8],
   open: ["A repairer helps people who play {topic}.", "People who play {topic} bring their instruments to a repairer, who makes them shine."]}
- {kind: tally, do: drink _, thing: water, unit: liter, per: at rehearsal, each: [0.25, 1.5], count: [2, 8], last_resort: true,
   open: ["{Who} plays {topic} at band camp.", "Playing {topic} at summer band camp makes {who} thirsty."]}
