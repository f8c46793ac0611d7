name: piano
family: instrument
also: [playing piano, playing the piano, the piano, piano lessons]
slots:
  skill: [scales, chords, arpeggios]
  supply: [key stickers, lesson books, metronomes]
---
- {kind: tally, do: play _, thing: scales, per: on day, each: [3, 12], count: [2, 24],
   open: ["{Who} warms up at the piano.", "{Who} curves {his} fingers and runs them up and down the piano keys."]}
- {kind: tally, do: play _, thing: chords, per: in song, each: [12, 80], count: [2, 8],
   open: ["{Who} is learning songs on the piano.", "In {his} new piano songs, {who} plays chords with {his} left hand."]}
- {kind: tally, who: the tuner (he), do: tune _, thing: pianos, per: in month, each: [20, 60], count: [2, 12],
   open: [A tuner makes pianos sound right., "A tuner travels all over town, listening closely to every piano key."]}
- {kind: tally, who: the pianist (she), do: play _, thing: notes, per: at concert, each: [9000, 40000], count: [2, 8],
   open: [A pianist gives piano concerts., "At her concerts, a pianist's fingers fly from the lowest piano key to the highest."]}
- {kind: tally, do: play _, thing: notes, per: in piece, each: [150, 900], count: [2, 8],
   open: ["{Who} is playing pieces on the piano.", "{Who} sends both hands racing over the black and white keys in each piano piece."]}
- {kind: tally, who: the factory (it), do: build _, thing: pianos, per: in year, each: [1000, 9000], count: [2, 10],
   open: [A factory builds pianos all year., "Year after year, uprights and shiny grand pianos roll out of a factory."]}
- {kind: stock, who: the teacher (she), thing: piano books, get: buy _, lose: give _ to students, each: [10, 50],
   open: [The piano teacher has shelves full of music., "The piano teacher has music for everyone, from beginners to Mozart fans."]}
- {kind: stock, who: the builder (he), thing: piano hammers, get: make _, lose: sell _ to tuners, each: [90, 600],
   open: [A builder makes the hammers for pianos., A builder knows that every piano key needs a soft hammer to strike its strings.]}
- {kind: pack, who: the teacher (he), put: put _, thing: music flash cards, into: in box, each: [12, 40], count: [2, 16], price: [1, 3],
   open: [The piano teacher makes flash cards of music notes., The piano teacher uses flash cards to help his students read music.]}
- {kind: pack, put: put _, thing: piano pieces, into: in folder, each: [3, 9], count: [2, 20], price: [1, 3],
   open: ["{Who} is sorting the music in the piano bench.", "The piano bench is so full of music that {who} can't close the lid."]}
- {kind: pack, who: the mover (she), put: load _, thing: pianos, into: on truck, each: [3, 8], count: [2, 22],
   open: [A mover delivers new pianos., A mover has wrapped the pianos in thick blankets for their trip from the factory.]}
- {kind: pack, who: the tuner (he), put: put _, thing: piano keys, into: in tray, each: [8, 22], count: [4, 24], price: [2, 6],
   open: [A tuner is cleaning old pianos., A tuner has lifted the keys out of some old pianos to polish them.]}
- {kind: make, who: the builder (she), make: build _, product: piano, thing: keys, each: [88, 88], count: [2, 24],
   open: [A builder makes pianos., A builder is fitting black and white keys into new pianos.]}
- {kind: make, who: the builder (he), make: finish _, product: grand piano, thing: pedals, each: [3, 3], count: [2, 25],
   open: [A builder works on grand pianos., A builder is adding shiny brass pedals to new grand pianos.]}
- {kind: make, make: write _, product: piano chord, thing: notes, each: [3, 5], count: [4, 30],
   open: ["{Who} is writing a song at the piano.", "{Who} is stacking notes into chords for {his} left hand to play on the piano."]}
- {kind: make, who: the builder (she), make: build _, product: toy piano, thing: keys, each: [18, 30], count: [3, 24], price: [25, 60],
   open: [A builder makes toy pianos., A builder is making tiny pianos that plink like bells.]}
- {kind: tally, do: spend _ at the piano, unit: hour, per: on day, each: [0.25, 1.5], count: [2, 12],
   open: ["{Who} is learning Für Elise on the piano.", "{Who} practices Beethoven's Für Elise with each hand alone, and then with both."]}
- {kind: stock, who: the tuner (she), thing: piano wire, unit: yard, get: buy _, lose: use up _, each: [2, 12],
   open: [A tuner is fixing an old piano., A tuner has opened up an old piano to replace its rusty strings.]}
- {kind: stock, who: the tuner (he), thing: piano polish, unit: ounce, get: buy _, lose: use up _, each: [0.5, 8],
   open: [A tuner shines a grand piano., A tuner wants the grand piano to gleam like a mirror for the concert.]}
- {kind: make, who: the builder (he), make: fix _, product: piano, thing: red felt, unit: yard, each: [0.5, 2], count: [2, 10],
   open: [A builder fixes noisy piano keys., A builder tucks soft felt under piano keys so that they go down quietly.]}
- {kind: shop, at: at the piano shop, goods: {piano song sheet: [1, 4], pack of key stickers: [2, 5], book of scales: [5, 10], metronome: [10, 19]},
   open: ["{Who} needs supplies for piano lessons.", "{Who} is ready to play the piano with both hands and needs some new things."]}
- {kind: shop, who: the tuner (she), at: at the piano shop, goods: {tuning pin: [0.5, 2], key top: [2, 5], piano hammer: [5, 11], bass string: [10, 19]},
   open: [A tuner needs parts for a piano., A tuner found a few silent keys on an old piano.]}
- {kind: event, doing: playing scales, then: "practicing {his} recital piece", hours: [9, 19], minutes: [10, 45],
   open: ["{Who} sits down at the piano.", "The piano recital is next week, and {who} wants to play from memory."]}
- {kind: event, who: the pianist (he), doing: practicing Chopin, then: playing the concert, hours: [12, 22], minutes: [50, 200],
   open: [A pianist has a piano concert tonight., A pianist wants to get the feel of the grand piano before the crowd arrives.]}
- {kind: event, who: the tuner (he), doing: tuning the piano strings, then: fixing sticky keys, hours: [8, 18], minutes: [35, 140],
   open: [A tuner is working on a grand piano., A tuner lifts the lid of a grand piano on the day of a big concert.]}
- {kind: flat, thing: giant keyboard, unit: foot, edge: black tape, cover: white vinyl, length: [6, 16], width: [3, 5], cover_price: [1, 3],
   open: ["{Who} is making a giant keyboard for the floor.", "{Who} is making a giant keyboard so that {he} can hop out piano songs with {his} feet."]}
- {kind: flat, who: the builder (she), thing: piano lid, unit: foot, edge: brass trim, cover: black paint, length: [5, 8], width: [3, 5], edge_price: [3, 8], cover_price: [2, 5], any_shape: true,
   open: [A builder is designing a piano lid., A builder is trying a bold new shape for a piano lid.]}
- {kind: flat, who: the crew (it), thing: piano platform, unit: foot, edge: gold trim, cover: wood flooring, length: [8, 16], width: [6, 10], edge_price: [1, 4], cover_price: [3, 8], any_shape: true,
   open: [The crew is building a piano platform., "The crew is building a piano platform so that people can watch the player's hands."]}
- {kind: box, who: the mover (he), thing: piano crate, unit: foot, length: [5, 7], width: [3, 4], height: [4, 6],
   open: [A mover is building a piano crate., A mover needs a strong piano crate to ship an upright piano across the sea.]}
- {kind: pick, what: composer, options: [Mozart, Beethoven, Bach, Chopin, Joplin], purpose: to play at the recital, second: piano, seconds: [grand, upright, digital],
   open: ["{Who} gets ready for a piano recital.", "{Who} is paging through a book of great piano pieces."]}
- {kind: pick, what: piano warm-up, options: [scales, broken chords, chords, finger drills, trills], purpose: to start with, second: speed, seconds: [slow, medium, fast],
   open: ["{Who} sits down to warm up on the piano.", "{Who} always loosens {his} fingers before playing a piano piece."]}
- {kind: item, thing: piano key top, unit: inch, each: [4, 6],
   open: ["{Who} gets an old piano key top from the tuner.", "{Who} has saved a white piano key top from the day the piano was repaired."]}
- {kind: item, thing: piano bench, unit: pound, each: [15, 30],
   open: ["{Who} moves the piano bench.", "{Who} is sliding the piano bench back so that {he} can reach the pedals."]}
- {kind: item, thing: humidifier tank, unit: cup, each: [4, 12],
   open: ["{Who} fills the humidifier tank by the piano.", "{Who} fills a humidifier tank so that dry air will not put the piano out of tune."]}
- {kind: outline, thing: recital sticker,
   open: ["{Who} draws piano keys on a recital sticker for everyone who plays in the show.", "{Who} is designing a recital sticker to mark each piano piece that {he} has learned."]}
- {kind: solid, thing: metronome case,
   open: ["{Who} makes a metronome case for the piano.", "{Who} is making a metronome case to sit on top of {his} piano."]}
- {kind: lines, thing: spotlight beams,
   open: ["{Who} draws the spotlight beams that will shine on {his} piano recital.", "{Who} is planning the spotlight beams that will light up the keys of a grand piano."]}
- {kind: tally, who: the piano app (it), do: count _, thing: key presses, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A piano app listens to students play.", "Students everywhere practice scales with a piano app."]}
