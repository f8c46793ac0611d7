name: music
family: instrument
also: [making music, listening to music, music class, playing music]
without: ["on the {topic}", "for the {topic}", collects music, music club, music lessons, music store, chart on,
   full of music, music stand, reads music, music paper]
---
- {kind: tally, do: listen to _, thing: songs, per: on day, each: [4, 25], count: [2, 20],
   open: ["{Who} listens to music after school.", "{Who} likes all kinds of music, from pop to jazz."]}
- {kind: tally, do: try _, thing: instruments, per: in year, each: [2, 7], count: [2, 4],
   open: ["{Who} loves music class every year.", "Every year in music class, {who} finds new ways to make a sound."]}
- {kind: tally, who: the drummer (she), do: play _, thing: drumbeats, per: at concert, each: [4000, 20000], count: [2, 8],
   open: [A drummer plays rock music at concerts., "At each concert, a drummer keeps the whole band in time with the music."]}
- {kind: tally, do: clap _, thing: beats, per: in song, each: [100, 400], count: [2, 8],
   open: ["{Who} keeps the beat in music class.", "In music class, {who} claps along with every song and never rushes."]}
- {kind: tally, who: the orchestra (it), do: play _, thing: notes, per: in piece, each: [4000, 60000], count: [2, 6],
   open: [An orchestra is playing pieces of music by Mozart., "The violins, flutes, and horns of an orchestra fill each piece of music with notes."]}
- {kind: stock, thing: songs, get: download _, lose: delete _, each: [12, 120],
   open: ["{Who} keeps {his} favorite music on a playlist.", "{Who} is always hunting for new music for {his} playlist."]}
- {kind: stock, who: the music teacher (he), thing: rhythm sticks, get: buy _, lose: give away _, each: [16, 90],
   open: [The music teacher is teaching rhythm., The music teacher wants every student to have sticks for tapping rhythms at home.]}
- {kind: pack, who: the music teacher (she), put: put _, thing: tambourines, into: in bin, each: [4, 10], count: [2, 12], price: [3, 8],
   open: [The music teacher is tidying her room., "After a noisy day, the music teacher is putting the instruments away."]}
- {kind: pack, who: the music teacher (he), put: put _, thing: recorders, into: in box, each: [14, 30], count: [2, 12], price: [1, 3],
   open: [The music teacher has new recorders., The music teacher is getting recorders ready for each of his classes.]}
- {kind: pack, who: the music teacher (she), put: put _, thing: students, into: in band, each: [3, 7], count: [2, 24],
   open: [The music teacher is running a band camp., The music teacher is matching singers with drummers and guitar players.]}
- {kind: make, make: make _, product: tambourine, thing: bells, each: [4, 10], count: [2, 25], price: [2, 6],
   open: ["{Who} makes tambourines for music class.", "{Who} is turning paper plates into instruments for music class."]}
- {kind: make, make: make _, product: shaker, thing: beans, each: [20, 80], count: [2, 25], price: [1, 3],
   open: ["{Who} makes shakers for music class.", "{Who} wants everyone in music class to help keep the beat."]}
- {kind: make, make: write _, product: measure, thing: quarter notes, each: [3, 4], count: [4, 32],
   open: ["{Who} is writing {his} own music.", "{Who} has drawn a treble clef and is filling the staff with music."]}
- {kind: make, who: the builder (she), make: build _, product: xylophone, thing: bars, each: [13, 20], count: [2, 24], price: [20, 50],
   open: [A builder makes xylophones for music classes., A builder tunes each xylophone bar until it rings with just the right note.]}
- {kind: tally, do: spend _ listening to music, unit: hour, per: in week, each: [1, 9], count: [2, 10],
   open: ["{Who} loves music.", "{Who} has music playing whenever {he} draws or cleans {his} room."]}
- {kind: tally, do: pour _, thing: water, unit: cup, per: in glass, each: [0.25, 2], count: [3, 8],
   open: ["{Who} makes music by tapping glasses of water.", "{Who} has found that a glass of water can ring with a musical note when {he} taps it."]}
- {kind: make, make: make _, product: pan flute, thing: bamboo, unit: foot, each: [1.5, 5], count: [2, 12], price: [3, 8],
   open: ["{Who} makes pan flutes for music class.", "{Who} is cutting long tubes for low notes and short tubes for high notes in music class."]}
- {kind: make, make: make _, product: maraca, thing: rice, unit: ounce, each: [0.5, 3], count: [2, 12], price: [1, 4],
   open: ["{Who} makes maracas for music class.", "{Who} wants to shake out a salsa rhythm with {his} whole music class."]}
- {kind: shop, at: at the music store, goods: {kazoo: [1, 3], egg shaker: [1.5, 4], harmonica: [5, 12], tambourine: [7, 16]},
   open: ["{Who} shops for something to make music with.", "{Who} is starting a band and needs some new ways to make music."]}
- {kind: shop, at: at the music store, goods: {guitar pick: [0.25, 1], clarinet reed: [2, 4], recorder: [5, 11], pair of drumsticks: [6, 14]},
   open: ["{Who} is shopping for {his} music club.", "{Who} and {his} friends make music on all kinds of instruments."]}
- {kind: event, doing: "rehearsing with {his} band", then: listening to the other bands, hours: [9, 18], minutes: [40, 180],
   open: ["{Who} is at music camp.", "{Who} is spending the whole day making music at camp."]}
- {kind: event, doing: making up a beat, then: recording a song, hours: [9, 19], minutes: [20, 90],
   open: ["{Who} makes {his} own music.", "{Who} has had a new piece of music in {his} head all week."]}
- {kind: flat, who: the crew (it), thing: stage, unit: foot, edge: light-up trim, cover: carpet, length: [16, 40], width: [10, 16], edge_price: [1, 3], cover_price: [1, 4], any_shape: true,
   open: [The crew is building a stage for live music., The crew is building a stage for a night of music in the park.]}
- {kind: flat, thing: drum top, unit: inch, edge: cord, cover: rubber, length: [6, 14], width: [4, 10], any_shape: true,
   open: ["{Who} is making a drum top for music class.", "{Who} wonders how a drum top with corners will sound in music class."]}
- {kind: flat, thing: music wall, unit: foot, edge: wood trim, cover: plywood, length: [4, 12], width: [3, 6], edge_price: [1, 3], cover_price: [1, 3], any_shape: true,
   open: ["{Who} is helping to build a music wall.", "{Who} is helping to build a music wall with chimes, bells, and pans for kids to play."]}
- {kind: box, thing: box drum, unit: inch, length: [11, 14], width: [10, 13], height: [16, 20],
   open: ["{Who} makes music on a box drum.", "{Who} sits on a wooden box drum and slaps out the beat of the music."]}
- {kind: pick, what: kind of music, options: [pop, jazz, country, hip-hop, classical], purpose: to play next, second: way to listen, seconds: [headphones, car radio, stereo],
   open: ["{Who} makes a music playlist.", "{Who} is the DJ for the class music party."]}
- {kind: pick, what: instrument, options: [piano, guitar, flute, trumpet, cello], purpose: to learn, second: lesson day, seconds: [Monday, Wednesday, Saturday],
   open: ["{Who} wants to make music.", "{Who} is trying out instruments at a music fair."]}
- {kind: item, thing: harmonica, unit: inch, each: [4, 6],
   open: ["{Who} makes music on a harmonica.", "{Who} keeps a harmonica in {his} pocket for music anywhere."]}
- {kind: item, thing: pair of headphones, unit: ounce, each: [5, 12],
   open: ["{Who} listens to music with a pair of headphones.", "{Who} slips on a pair of headphones to hear every note of {his} music."]}
- {kind: item, thing: glass jar, unit: cup, each: [1, 4],
   open: ["{Who} fills a glass jar with water to play a note.", "{Who} is making music by tapping a glass jar full of water."]}
- {kind: outline, thing: album sticker,
   open: ["{Who} draws an album sticker for the songs that {he} has recorded.", "{Who} is designing an album sticker covered in music notes for {his} band."]}
- {kind: solid, thing: music player,
   open: ["{Who} makes a wind-up music player that plays a lullaby.", "{Who} is building a music player that will play {his} favorite tune."]}
- {kind: lines, thing: laser beams,
   open: ["{Who} plans laser beams for a music show.", "{Who} is drawing laser beams that will flash to the beat of the music."]}
- {kind: tally, who: the hit song (it), do: get _, thing: streams, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A hit song tops the music charts.", "Music fans everywhere have a new hit song on repeat."]}
