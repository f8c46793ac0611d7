name: singing
family: stage
also: [sing, singer, being a singer, singing songs, choir, chorus]
slots:
  act: [songs, solos, duets]
  prop: [microphones, songbooks]
---
- {kind: tally, do: sing _, thing: solos, per: in year, each: [2, 8], count: [2, 5],
   open: ["{Who} sings in the school choir every year.", "Every year, {who} tries out for solos in the school choir."]}
- {kind: tally, do: sing _, thing: scales, per: at lesson, each: [4, 16], count: [2, 20],
   open: ["{Who} takes singing lessons.", "At every singing lesson, {who} warms up {his} voice from low notes to high."]}
- {kind: tally, who: the choir (it), do: sing for _, thing: people, per: at concert, each: [80, 900], count: [2, 12],
   open: ["A children's choir gives concerts.", "At its concerts, a children's choir fills the hall with harmony."]}
- {kind: tally, who: the opera singer (she), do: sing _, thing: notes, per: in opera, each: [2000, 9000], count: [2, 6],
   open: [An opera singer stars in many operas., "In each opera, an opera singer fills the hall without a microphone."]}
- {kind: tally, do: sing _, thing: notes, per: in song, each: [100, 500], count: [2, 8],
   open: ["{Who} is learning songs for choir.", "{Who} follows the music with a finger while learning songs for choir."]}
- {kind: tally, who: the choir festival (it), do: welcome _, thing: singers, per: in year, each: [1000, 9000], count: [2, 8],
   open: [A choir festival is held every year., "Every year, sopranos, altos, tenors, and basses all sing together at a choir festival."]}
- {kind: stock, thing: karaoke songs, get: download _, lose: delete _, each: [10, 60],
   open: ["{Who} keeps karaoke songs to sing along with.", "{Who} is getting {his} playlist ready for a night of karaoke."]}
- {kind: stock, who: the choir director (he), thing: choir robes, get: receive _, lose: give _ to singers, each: [12, 70],
   open: [The choir director is getting his singers ready., The choir director wants his singers to look as good as they sound.]}
- {kind: pack, who: the choir director (she), put: place _, thing: singers, into: on riser, each: [6, 14], count: [3, 16],
   open: [The choir director is getting ready for a concert., The choir director wants every singer to be seen and heard.]}
- {kind: pack, put: put _, thing: song sheets, into: in folder, each: [3, 9], count: [4, 45], price: [1, 3],
   open: ["{Who} sings in the choir.", "Before choir practice, {who} helps get the music ready for the singers."]}
- {kind: pack, who: the choir director (he), put: put _, thing: singers, into: in singing group, each: [3, 8], count: [2, 22],
   open: [The choir director is teaching harmony., The choir director is mixing high voices with low voices.]}
- {kind: pack, who: the choir director (she), put: put _, thing: song sheets, into: in choir binder, each: [13, 30], count: [4, 40], price: [2, 5],
   open: [The choir director has new songs to sing., The choir director has copied the high and low parts for all her singers.]}
- {kind: make, make: make _, product: songbook, thing: song sheets, each: [6, 24], count: [3, 30], price: [2, 5],
   open: ["{Who} makes songbooks for a sing-along.", "{Who} wants everyone at the sing-along to know the words."]}
- {kind: make, make: write _, product: verse, thing: lines, each: [4, 8], count: [2, 25],
   open: ["{Who} writes songs to sing.", "{Who} has a notebook full of rhyming lines to turn into verses and sing."]}
- {kind: make, make: plan _, product: karaoke round, thing: songs, each: [3, 9], count: [2, 14],
   open: ["{Who} is planning a day of karaoke.", "{Who} has a list of songs that {his} friends want to sing at karaoke."]}
- {kind: tally, do: spend _ holding the note, unit: second, per: on try, each: [4, 12], count: [2, 6],
   open: ["{Who} tries to sing a long note.", "{Who} takes a deep breath before each try at the last note of {his} song."]}
- {kind: tally, do: spend _ singing, unit: hour, per: on day, each: [0.5, 2.5], count: [2, 10],
   open: ["{Who} has a solo to sing.", "{Who} sings in the shower, in the car, and at choir to get ready for {his} solo."]}
- {kind: stock, who: the singer (she), thing: honey, unit: ounce, get: buy _, lose: use _ for her tea, each: [0.5, 8],
   open: [A singer uses honey to soothe her throat., "After singing high notes all night, a singer soothes her throat with honey tea."]}
- {kind: pack, who: the choir director (he), put: pour _, thing: honey tea, unit: pint, into: in travel mug, each: [0.5, 2], count: [2, 12],
   open: ["The choir director takes care of his singers' voices.", The choir director wants every voice warm before his choir sings carols in the snow.]}
- {kind: shop, at: at the music store, goods: {song sheet: [1, 4], echo microphone: [2, 5], choir folder: [4, 9], pitch pipe: [10, 19]},
   open: ["{Who} needs a few things for choir.", "{Who} wants to start every song on the right note when {he} sings."]}
- {kind: shop, at: at the karaoke shop, goods: {microphone cover: [1, 3], karaoke song: [1, 2.5], songbook: [6, 13], microphone: [10, 19]},
   open: ["{Who} loves to sing karaoke.", "{Who} is getting ready to sing duets at a family karaoke night."]}
- {kind: event, doing: "warming up {his} voice", then: singing with the choir, hours: [9, 19], minutes: [12, 35],
   open: ["{Who} loves to sing.", "{Who} has been humming all day, because {he} can't wait to sing."]}
- {kind: event, who: the singer (she), doing: singing warm-ups, then: recording her album, hours: [9, 19], minutes: [45, 220],
   open: [A singer is at the studio., A singer wants to get every high note just right for her new album.]}
- {kind: event, doing: learning the harmony, then: singing in the concert, hours: [13, 20], minutes: [35, 130],
   open: ["{Who} is singing at a choir festival.", "{Who} will blend {his} voice with singers from all over at a choir festival."]}
- {kind: flat, thing: stage, unit: foot, edge: light-up trim, cover: glitter paper, length: [5, 12], width: [3, 8], edge_price: [1, 3], any_shape: true,
   open: ["{Who} is making a stage for karaoke.", "{Who} is making a little stage where {his} friends can sing karaoke."]}
- {kind: flat, who: the builder (she), thing: choir platform, unit: foot, edge: railing, cover: carpet, length: [8, 24], width: [3, 10], edge_price: [4, 10], cover_price: [1, 4], any_shape: true,
   open: [A builder is making a choir platform., "A builder is making a choir platform so that the singers' voices will carry."]}
- {kind: box, who: the singer (he), thing: recording booth, unit: foot, length: [4, 8], width: [3, 6], height: [7, 9],
   open: [A singer steps into a recording booth., A singer puts on headphones and sings his new song in a recording booth.]}
- {kind: pick, what: singing warm-up, options: [lip trills, scales, humming, sirens, tongue twisters], purpose: to start with, second: volume, seconds: [soft, medium, loud],
   open: ["{Who} warms up for singing.", "{Who} is leading the choir's warm-up before a concert."]}
- {kind: pick, what: kind of song, options: [ballad, show tune, folk song, pop song, lullaby], purpose: to sing, second: group, seconds: [solo, duet, choir],
   open: ["{Who} signs up to sing in a concert.", "{Who} is looking for a song that suits {his} singing voice."]}
- {kind: item, thing: pitch pipe, unit: inch, each: [2, 3],
   open: ["{Who} finds a note for singing with a pitch pipe.", "{Who} blows a pitch pipe to give the choir its starting note."]}
- {kind: item, thing: choir folder, unit: ounce, each: [6, 14],
   open: ["{Who} holds a choir folder while singing.", "{Who} has filled a choir folder with songs for the spring concert."]}
- {kind: item, thing: tea flask, unit: cup, each: [2, 4],
   open: ["{Who} sips from a tea flask before singing.", "{Who} soothes {his} singing voice with a warm drink from a tea flask."]}
- {kind: outline, thing: choir badge,
   open: ["{Who} draws a choir badge to wear when {he} sings in the concert.", "{Who} is designing a choir badge with music notes for all the singers."]}
- {kind: solid, thing: microphone top,
   open: ["{Who} makes a microphone top for {his} pretend concert.", "{Who} is making a glittery microphone top for {his} singing act."]}
- {kind: lines, thing: spotlight beams,
   open: ["{Who} draws the spotlight beams that will shine on the choir.", "{Who} is planning the spotlight beams that will follow {him} as {he} sings a solo."]}
- {kind: tally, who: the karaoke app (it), do: record _, thing: songs, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["People sing along with a karaoke app.", "Singers all over the world record their voices on a karaoke app."]}
