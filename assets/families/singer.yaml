label: singer or band
topic: name
members: [Beyoncé, Ariana Grande, Billie Eilish, Olivia Rodrigo, Sabrina Carpenter, Bruno Mars, Ed Sheeran, Harry
     Styles, Justin Bieber, Katy Perry, Dua Lipa, Selena Gomez, Shakira, Bad Bunny, BTS, BLACKPINK, Stray
     Kids, NewJeans, Imagine Dragons, Coldplay, Adele, Rihanna, Lady Gaga, Miley Cyrus, Dolly Parton, Benson
     Boone, Chappell Roan, JoJo Siwa, Kidz Bop, Karol G, Taylor Swift, TWICE, KATSEYE, ENHYPEN, aespa,
   ATEEZ, ITZY, LE SSERAFIM, BABYMONSTER, Jungkook, Shawn Mendes, Camila Cabello, Meghan Trainor, Alicia
     Keys, Kelly Clarkson, Carrie Underwood, Luke Combs, Luke Bryan, Morgan Wallen, Lainey Wilson, Kane
     Brown, Blake Shelton, Kacey Musgraves, Jelly Roll, Shaboozey, Post Malone, the Weeknd, SZA, Lizzo,
   Usher, John Legend, Pharrell Williams, Charlie Puth, Sia, Demi Lovato, the Jonas Brothers, Maroon 5,
   OneRepublic, Twenty One Pilots, AJR, Pentatonix, the Backstreet Boys, Big Time Rush, Marshmello, Alan
     Walker, Tate McRae, Gracie Abrams, Laufey, Conan Gray, Noah Kahan, Teddy Swims, Alex Warren, Forrest
     Frank, Lauren Daigle, TobyMac, Mariah Carey, Jennifer Lopez, Becky G, J Balvin, Tyla, Stevie Wonder,
   Green Day, Metallica, Paramore, Avril Lavigne, Ava Max]
slots:
  song: {label: Titles of their best-known songs that suit children, type: name}
examples:
  - {typed: ed sheran, topic: Ed Sheeran, song: [Perfect, Photograph, Castle on the Hill]}
  - {typed: I love bts, topic: BTS, song: [Dynamite, Butter, Permission to Dance]}
  - {typed: beatles, topic: the Beatles, song: [Yellow Submarine, Here Comes the Sun, Hey Jude]}
  - {typed: listening to katy perry, topic: Katy Perry, song: [Roar, Firework]}
---
- {kind: tally, do: learn _, thing: songs, per: in month, each: [2, 9], count: [2, 6],
   open: ["{Who} loves to sing along with {topic}.", "{Who} wants to know the songs of {topic} by heart."]}
- {kind: tally, do: sing along to _, thing: songs, per: on day, each: [3, 15], count: [2, 20],
   open: ["{Who} listens to {topic} after school.", "As soon as {who} gets home, {he} turns on {topic} and grabs a pretend microphone."]}
- {kind: tally, do: learn _, thing: dance moves, per: in week, each: [3, 12], count: [2, 8],
   open: ["{Who} is making up a dance to \"{song}\" by {topic}.", "For the talent show, {who} is working on a dance to \"{song}\" by {topic}."]}
- {kind: tally, who: the radio station (it), do: get _, thing: requests, per: on day, each: [15, 200], count: [2, 14],
   open: ["Fans ask a radio station to play \"{song}\" by {topic}.", "Listeners keep calling a radio station to ask for \"{song}\" by {topic}."]}
- {kind: tally, do: listen to _, thing: songs, per: in week, each: [15, 120], count: [2, 12],
   open: ["{Who} has a playlist full of {topic}.", "Whether {he} is drawing or riding in the car, {who} always has {topic} playing."]}
- {kind: tally, who: the crew (it), do: hang _, thing: lights, per: for concert, each: [60, 400], count: [2, 20],
   open: ["The crew sets up concerts for {topic}.", "Before each concert by {topic}, the crew climbs high above the stage."]}
- {kind: tally, who: the ticket office (it), do: sell _, thing: tickets, per: for concert, each: [5000, 20000], count: [2, 8], last_resort: true,
   open: ["The ticket office is selling seats for concerts by {topic}.", "The ticket office is swamped with fans who want to see {topic} in concert."]}
- {kind: tally, who: the song (it), do: get _, thing: plays, per: on day, each: [20000, 480000], count: [2, 7], last_resort: true,
   open: ["Fans love the song \"{song}\" by {topic}.", "People all over the world are streaming the song \"{song}\" by {topic}."]}
- {kind: tally, who: the music video (it), do: get _, thing: views, per: on day, each: [10000, 450000], count: [2, 7], last_resort: true,
   open: ["Fans love a music video by {topic}.", "Fans around the world are watching a music video by {topic} again and again."]}
- {kind: tally, who: the fan club (it), do: gain _, thing: members, per: in month, each: [1000, 40000], count: [2, 12], last_resort: true,
   open: ["A fan club is all about {topic}.", "People who know every song by {topic} are joining a fan club."]}
- {kind: tally, do: sing _, thing: words, per: in song, each: [150, 500], count: [2, 8],
   open: ["{Who} knows songs by {topic} by heart.", "{Who} can sing \"{song}\" and other songs by {topic} without missing a word."]}
- {kind: tally, do: sing _, thing: lines, per: in song, each: [20, 70], count: [2, 8],
   open: ["{Who} sings songs by {topic} at karaoke.", "At karaoke, {who} knows the songs of {topic} so well that {he} never looks at the screen."]}
- {kind: tally, who: the record factory (it), do: press _, thing: "albums by {topic}", per: in week, each: [2000, 40000], count: [2, 10],
   open: ["A record factory makes albums by {topic}.", "A record factory is stamping the songs of {topic} into shiny new records."]}
- {kind: stock, thing: songs, get: download _, lose: delete _, each: [10, 60],
   open: ["{Who} saves songs by {topic} and other stars.", "{Who} is building the perfect party playlist, starting with {his} favorites by {topic}."]}
- {kind: stock, thing: beads, get: buy _, lose: use _, each: [40, 400],
   open: ["{Who} makes bracelets for fans of {topic}.", "{Who} is making bracelets that spell out the names of songs by {topic}."]}
- {kind: stock, who: the music store (it), thing: albums, get: receive _, lose: sell _, each: [25, 300],
   open: ["A music store sells albums by {topic}.", "A music store has filled its front window with albums by {topic}."]}
- {kind: stock, who: the crew (it), thing: light-up wristbands, get: receive _, lose: give _ to fans, each: [1000, 9000],
   open: ["The crew works at concerts by {topic}.", "The crew wants the whole crowd to glow during concerts by {topic}."]}
- {kind: stock, who: the record factory (it), thing: "albums by {topic}", get: press _, lose: ship _ to stores, each: [1000, 20000],
   open: ["A record factory is busy with music by {topic}.", "Fans want to hear {topic} on their record players, so a record factory is working fast."]}
- {kind: pack, who: the crew (it), put: pack _, thing: microphones, into: in case, each: [3, 8], count: [2, 25],
   open: ["The crew is packing up after a concert by {topic}.", "The concert by {topic} is over, and the crew must get to the next city."]}
- {kind: pack, who: the crew (it), put: hang _, thing: lights, into: on bar, each: [4, 10], count: [4, 40],
   open: ["The crew is lighting the stage for {topic}.", "The crew is planning a dazzling light show for {topic}."]}
- {kind: pack, put: put _, thing: glow sticks, into: in party bag, each: [3, 9], count: [3, 25], price: [1, 2], last_resort: true,
   open: ["{Who} is planning a dance party with music by {topic}.", "{Who} has invited {his} friends to dance to {topic} with the lights turned low."]}
- {kind: pack, who: the worker (she), put: pack _, thing: tour shirts, into: in box, each: [20, 60], count: [4, 90], price: [1, 3],
   open: ["A worker is packing shirts for fans of {topic}.", "A worker is getting shirts ready for the next concert by {topic}."]}
- {kind: pack, put: put _, thing: "songs by {topic}", into: on playlist, each: [3, 9], count: [2, 9],
   open: ["{Who} makes playlists of songs by {topic}.", "{Who} has songs by {topic} for dancing, for drawing, and for falling asleep."]}
- {kind: pack, who: the store owner (she), put: put _, thing: "albums by {topic}", into: on shelf, each: [4, 10], count: [3, 26], price: [8, 20],
   open: ["A store owner is a big fan of {topic}.", "A store owner has \"{song}\" playing as she fills a wall with music by {topic}."]}
- {kind: pack, who: the store owner (he), put: pack _, thing: "albums by {topic}", into: in crate, each: [15, 40], count: [3, 30], price: [4, 10],
   open: ["A store owner sells records by {topic}.", "A store owner is taking his best records by {topic} to a music fair."]}
- {kind: pack, who: the dance teacher (she), put: place _, thing: dancers, into: in row, each: [3, 9], count: [2, 22],
   open: ["A dance teacher loves the song \"{song}\" by {topic}.", "A dance teacher is teaching a whole school to dance to \"{song}\" by {topic}."]}
- {kind: pack, who: the music teacher (he), put: place _, thing: singers, into: in row, each: [4, 10], count: [2, 24],
   open: ["A music teacher picked songs by {topic} for his choir.", "A music teacher wants the whole school to sing the hits of {topic} together."]}
- {kind: make, make: make _, product: fan poster, thing: photos, each: [4, 12], count: [2, 25], price: [2, 6],
   open: ["{Who} makes posters of {topic}.", "{Who} is putting {his} favorite concert pictures of {topic} on posters for {his} friends."]}
- {kind: make, make: make _, product: concert sign, thing: glitter stars, each: [3, 9], count: [3, 25], price: [2, 5],
   open: ["{Who} makes signs for fans of {topic}.", "{Who} is making sparkly signs for fans to hold up at a concert by {topic}."]}
- {kind: make, make: make _, product: bracelet, thing: beads, each: [18, 40], count: [3, 40], price: [1, 4],
   open: ["{Who} makes bracelets that spell \"{song}.\"", "{Who} is making bracelets for friends who love \"{song}\" by {topic}."]}
- {kind: make, who: the designer (he), make: decorate _, product: stage costume, thing: gems, each: [50, 300], count: [2, 16],
   open: ["A designer makes costumes for a show by {topic}.", "A designer wants every costume in the show by {topic} to shine under the lights."]}
- {kind: make, make: make _, product: lyric book, thing: song sheets, each: [4, 12], count: [3, 26], price: [2, 5],
   open: ["{Who} makes books of songs by {topic}.", "{Who} wants {his} friends to know all the words when they sing songs by {topic}."]}
- {kind: tally, do: spend _ listening, unit: hour, per: in week, each: [1, 9], count: [2, 10],
   open: ["{Who} loves the music of {topic}.", "{Who} puts on {his} headphones and listens to {topic} whenever {he} can."]}
- {kind: tally, who: the crew (it), do: use _, thing: confetti, unit: pound, per: at concert, each: [3, 12], count: [2, 12],
   open: ["The crew works at concerts by {topic}.", "The crew showers the crowd with confetti at the end of concerts by {topic}."]}
- {kind: tally, do: spend _ practicing, unit: hour, per: on day, each: [0.25, 2], count: [2, 10],
   open: ["{Who} is learning to sing \"{song}\" by {topic}.", "{Who} wants to hit every note of \"{song}\" by {topic} at the talent show."]}
- {kind: tally, do: spend _ dancing, unit: hour, per: on day, each: [0.25, 2], count: [2, 10],
   open: ["{Who} dances to songs by {topic}.", "{Who} is learning the moves for all {his} favorite songs by {topic}."]}
- {kind: stock, who: the crew (it), thing: stage tape, unit: yard, get: get _, lose: use _, each: [3, 12], last_resort: true,
   open: ["The crew is taping down cords for {topic}.", "The crew wants to be sure that nobody trips during the concert by {topic}."]}
- {kind: stock, thing: glitter, unit: ounce, get: buy _, lose: use _, each: [0.5, 5],
   open: ["{Who} is making an outfit for a concert by {topic}.", "{Who} wants {his} outfit to sparkle when {he} goes to see {topic}."]}
- {kind: stock, thing: bracelet cord, unit: yard, get: buy _, lose: use _, each: [0.5, 6],
   open: ["{Who} makes bracelets that spell out songs by {topic}.", "{Who} is spelling out the hits of {topic} on bracelets for other fans."]}
- {kind: make, who: the designer (she), make: sew _, product: costume, thing: fabric, unit: yard, each: [1.5, 5], count: [2, 12],
   open: ["A designer sews costumes for a show by {topic}.", "A designer is sewing new stage costumes for a big show by {topic}."]}
- {kind: make, make: sew _, product: stage outfit, thing: fabric, unit: yard, each: [1, 4], count: [2, 10],
   open: ["{Who} and {his} friends will dress up like {topic}.", "{Who} is copying the stage look of {topic} for a talent show act with {his} friends."]}
- {kind: shop, at: at the concert stand, goods: {glow stick: [1.5, 4], button: [2, 4.5], poster: [6, 14], tote bag: [10, 19]},
   open: ["{Who} is at a concert by {topic}.", "{Who} wants something to remember the night that {he} saw {topic}."]}
- {kind: shop, at: at the music store, goods: {postcard: [0.5, 2], sticker: [1, 3], songbook: [8, 16], album: [10, 18]},
   open: ["{Who} is looking for music by {topic}.", "{Who} has been saving up for anything to do with {topic}."]}
- {kind: shop, at: at the record store, goods: {"\"{song}\" lyric card": [1, 3], "\"{song2}\" song sheet": [2, 5], "\"{song}\" record": [7, 14], greatest hits CD: [10, 18]},
   open: ["{Who} collects music by {topic}.", "{Who} heads straight for the bin of music by {topic}."]}
- {kind: event, doing: riding to the concert, then: "singing along with {topic}", hours: [16, 22], minutes: [40, 140],
   open: ["{Who} has tickets to see {topic}.", "The day has finally come for {who} to see {topic} in concert."]}
- {kind: event, who: the crew (it), doing: building the stage, then: testing the sound, hours: [7, 18], minutes: [50, 240],
   open: ["The crew is setting up for {topic}.", "The crew has a lot to do before tonight's concert by {topic}."]}
- {kind: event, doing: "learning the words to \"{song}\"", then: making up a dance, hours: [9, 19], minutes: [15, 70],
   open: ["{Who} will sing a song by {topic} in the talent show.", "{Who} has picked {his} favorite song by {topic} for the school talent show."]}
- {kind: event, doing: "listening to albums by {topic}", then: singing the songs at karaoke, hours: [10, 20], minutes: [35, 130],
   open: ["{Who} is having a day of songs by {topic}.", "{Who} has invited over every friend who loves the music of {topic}."]}
- {kind: event, doing: "learning to play \"{song}\"", then: "singing \"{song2}\"", hours: [9, 19], minutes: [15, 60],
   open: ["{Who} wants to sound like {topic}.", "{Who} has a keyboard and a book of songs by {topic}."]}
- {kind: flat, who: the crew (it), thing: stage, unit: yard, edge: light-up trim, cover: shiny flooring, length: [8, 26], width: [5, 16], edge_price: [3, 9], cover_price: [10, 30], any_shape: true,
   open: ["The crew is building a stage for {topic}.", "The crew is building a stage that every fan of {topic} will be able to see."]}
- {kind: flat, thing: dance floor, unit: foot, edge: light-up trim, cover: foam tile, length: [6, 14], width: [4, 10], edge_price: [1, 3], cover_price: [1, 4], any_shape: true,
   open: ["{Who} is making a dance floor for a party with music by {topic}.", "{Who} is setting up a dance floor where {his} friends can dance to {topic}."]}
- {kind: flat, thing: sign, unit: inch, edge: ribbon, cover: glitter paper, length: [16, 30], width: [11, 22],
   open: ["{Who} is making a sign for a concert by {topic}.", "{Who} is writing {his} favorite song by {topic} on a sign to hold up at the concert."]}
- {kind: flat, thing: karaoke stage, unit: foot, edge: light-up trim, cover: glitter paper, length: [4, 9], width: [3, 7], edge_price: [1, 3], any_shape: true,
   open: ["{Who} is making a karaoke stage for songs by {topic}.", "{Who} wants a karaoke stage where {he} can perform just like {topic}."]}
- {kind: flat, thing: album cover, unit: inch, edge: gold tape, cover: shiny paper, length: [10, 14], width: [8, 12],
   open: ["{Who} is designing an album cover for {topic}.", "{Who} is dreaming up {his} own album cover for the best songs of {topic}."]}
- {kind: box, who: the crew (it), thing: speaker, unit: foot, length: [2, 4], width: [2, 3], height: [3, 6],
   open: ["The crew is setting up a huge speaker for {topic}.", "The crew is rolling out a speaker so that even the back row can hear {topic}."]}
- {kind: box, thing: keepsake box, unit: inch, length: [8, 14], width: [5, 10], height: [3, 6], last_resort: true,
   open: ["{Who} has a keepsake box for things about {topic}.", "{Who} saves {his} tickets and photos of {topic} in a keepsake box."]}
- {kind: pick, what: kind of song, options: [dance song, slow song, newest hit, early hit, live version], purpose: to play next, second: volume, seconds: [soft, medium, loud],
   open: ["{Who} makes a playlist of songs by {topic}.", "{Who} is hosting a listening party for fans of {topic}."]}
- {kind: pick, what: concert souvenir, options: [tour shirt, poster, wristband, tote bag, light stick], purpose: to buy, second: color, seconds: [black, white, pink],
   open: ["{Who} is going to see {topic} in concert.", "{Who} is in line at the souvenir stand for {topic}."]}
- {kind: pick, what: fan activity, options: [karaoke, lip sync, dance-off, song trivia, song charades], purpose: to do first, second: prize, seconds: [poster, sticker, album],
   open: ["{Who} throws a party for fans of {topic}.", "{Who} is planning a whole afternoon around songs by {topic}."]}
- {kind: item, thing: concert ticket, unit: inch, each: [3, 7],
   open: ["{Who} has a concert ticket to see {topic}.", "{Who} keeps the concert ticket from the night {he} saw {topic}."]}
- {kind: item, thing: concert banner, unit: foot, each: [4, 10],
   open: ["{Who} paints a concert banner for {topic}.", "{Who} hopes that {topic} will spot {his} concert banner from the stage."]}
- {kind: item, thing: vinyl record, unit: ounce, each: [4, 7],
   open: ["{Who} has a vinyl record by {topic}.", "{Who} is sliding a vinyl record by {topic} out of its sleeve."]}
- {kind: item, thing: karaoke machine, unit: pound, each: [4, 15],
   open: ["{Who} sings songs by {topic} on a karaoke machine.", "{Who} is carrying a karaoke machine to a party for fans of {topic}."]}
- {kind: item, thing: tour bottle, unit: cup, each: [2, 4],
   open: ["{Who} has a tour bottle from a concert by {topic}.", "{Who} sips from a tour bottle between songs by {topic}."]}
- {kind: item, thing: punch cooler, unit: gallon, each: [2, 5], last_resort: true,
   open: ["{Who} fills a punch cooler for fans of {topic}.", "{Who} is filling a punch cooler for a dance party with songs by {topic}."]}
- {kind: outline, thing: backstage pass,
   open: ["{Who} designs a backstage pass for a show by {topic}.", "{Who} dreams of meeting {topic} and is drawing a backstage pass."]}
- {kind: outline, thing: concert stage,
   open: ["{Who} designs a concert stage for {topic}.", "{Who} is coloring a plan of the concert stage for the next tour by {topic}."]}
- {kind: solid, thing: music award,
   open: ["{Who} makes a music award for {topic}.", "{Who} is making a shiny music award for {his} favorite song by {topic}."]}
- {kind: solid, thing: stage light,
   open: ["{Who} makes a model stage light for {topic}.", "{Who} is designing a hanging stage light for a concert by {topic}."]}
- {kind: lines, thing: laser beams,
   open: ["{Who} draws laser beams for a concert by {topic}.", "{Who} is planning laser beams that will flash in time with a song by {topic}."]}
- {kind: lines, thing: stage runways,
   open: ["{Who} draws stage runways for {topic}.", "{Who} is planning stage runways that would bring {topic} closer to the fans."]}
- {kind: tally, who: the music app (it), do: count _, thing: streams, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A music app plays songs by {topic}.", "Fans all over the world stream songs by {topic} on a music app."]}
- {kind: tally, who: the video channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A video channel has music videos by {topic}.", "Fans sing along with {topic} again and again on a video channel."]}
