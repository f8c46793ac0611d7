label: musical instrument
topic: activity
members: [piano, guitar, violin, drums, flute, clarinet, trumpet, saxophone, cello, ukulele, recorder, keyboard,
  trombone, viola, electric guitar, bass guitar, harp, xylophone, tuba, French horn, oboe, harmonica, banjo, accordion,
  percussion]
examples:
  - {typed: playing the violen, topic: violin}
  - {typed: drumming, topic: drums}
  - {typed: I like my ukelele, topic: ukulele}
  - {typed: trumpet lessons, topic: trumpet}
scenes:
  - {kind: tally, do: "learn _", thing: songs, per: in month, each: [2, 9], count: [2, 12],
     open: ["{Who} is learning to play {topic}.", "Ever since {who} started playing {topic}, the house has been full of music."]}
  - {kind: tally, do: "play _", thing: warm-ups, per: at lesson, each: [2, 9], count: [2, 24],
     open: ["{Who} plays {topic} at {his} music lessons.", "At every lesson, {who} gets {his} hands ready before playing {topic}."]}
  - {kind: tally, do: "learn _", thing: measures, per: on day, each: [4, 24], count: [2, 12],
     open: ["{Who} is learning a long piece on the {topic}.", "{Who} is learning a hard new piece on the {topic}, a little at a time."]}
  - {kind: tally, do: "practice _", thing: minutes, per: on day, each: [15, 60], count: [2, 30],
     open: ["{Who} practices {topic} after school.", "{Who} has a chart on {his} music stand to keep track of when {he} practices {topic}."]}
  - {kind: tally, do: "play _", thing: notes, per: in song, each: [40, 300], count: [2, 10],
     open: ["{Who} is playing some songs on the {topic}.", "{Who} is playing {topic} for {his} family and trying not to miss a note in any song."]}
  - {kind: tally, who: the teacher (she), do: "give _", thing: lessons, per: in month, each: [20, 90], count: [2, 12],
     open: ["A teacher shows children how to play {topic}.", "A teacher loves to hear how much better her students get at playing {topic}."]}
  - {kind: tally, do: "play for _", thing: people, per: at concert, each: [25, 300], count: [2, 8],
     open: ["{Who} plays {topic} at school concerts.", "{Who} takes a deep breath before {he} plays {topic} at each school concert."]}
  - {kind: tally, who: the star (he), do: "sell _", thing: tickets, per: in city, each: [1000, 9000], count: [2, 20],
     open: ["A star plays {topic} in many cities.", "A star who is famous for playing {topic} is traveling from city to city on tour."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [2000, 400000], count: [2, 10],
     open: ["A video shows a child playing {topic}.", "People keep sharing a video of a child playing {topic} with amazing speed."]}
  - {kind: tally, who: the recording (it), do: "get _", thing: plays, per: in month, each: [1000, 90000], count: [2, 12],
     open: ["A recording of a girl playing {topic} is a hit.", "Listeners around the world love a new recording of a girl playing {topic}."]}
  - {kind: stock, thing: sheets of music, get: "print _", lose: "give _ to friends", each: [10, 60],
     open: ["{Who} collects music to play on the {topic}.", "{Who} is always looking for new pieces to play on the {topic}."]}
  - {kind: stock, who: the teacher (he), thing: gold stars, get: "buy _", lose: "give _ to students", each: [20, 200],
     open: ["A teacher helps children play {topic}.", "A teacher puts a star on the page when a student can play it well on the {topic}."]}
  - {kind: stock, thing: programs, get: "fold _", lose: "hand out _", each: [20, 150],
     open: ["{Who} will soon play {topic} at a recital.", "{Who} is inviting everyone to the recital where {he} will play {topic}."]}
  - {kind: stock, who: the music store (it), thing: lesson books, get: "order _", lose: "sell _", each: [1000, 4000],
     open: ["A big music store helps people learn {topic}.", "Schools all over the state order from a music store when students want to learn {topic}."]}
  - {kind: pack, put: "put _", thing: sheets of music, into: in folder, each: [3, 9], count: [3, 30], price: [1, 3],
     open: ["{Who} plays {topic} in the music club.", "{Who} plays {topic} in the music club and is helping to get everyone's parts ready."]}
  - {kind: pack, put: "set up _", thing: chairs, into: in row, each: [4, 12], count: [3, 25],
     open: ["{Who} will play {topic} at a recital tonight.", "Families are coming to hear {who} play {topic}, so {he} is helping to get the room ready."]}
  - {kind: pack, who: the teacher (she), put: "put _", thing: music stands, into: on cart, each: [4, 9], count: [2, 25],
     open: ["A teacher's students just played {topic} in a concert.", "A teacher is cleaning up after a big concert by children who play {topic}."]}
  - {kind: pack, put: "write _", thing: measures, into: on line, each: [3, 6], count: [3, 30],
     open: ["{Who} is writing a song to play on the {topic}.", "{Who} has made up {his} own piece on the {topic} and is writing it down."]}
  - {kind: pack, who: the usher (he), put: "seat _", thing: guests, into: in row, each: [14, 36], count: [4, 40],
     open: ["An usher is helping people who came to hear a star play {topic}.", "A famous musician will play {topic} tonight, and an usher is filling the concert hall."]}
  - {kind: pack, who: the shop owner (she), put: "pack _", thing: songbooks, into: in box, each: [14, 36], count: [3, 30], price: [1, 3],
     open: ["A shop owner sells music for people who play {topic}.", "A shop owner is sending songbooks to schools where children learn {topic}."]}
  - {kind: pack, who: the teacher (he), put: "put _", thing: students, into: in practice group, each: [3, 8], count: [3, 25],
     open: ["A teacher runs a camp for kids who play {topic}.", "A teacher wants his campers to hear how it sounds to play {topic} together."]}
  - {kind: make, make: "make _", product: songbook, thing: pages, each: [4, 12], count: [3, 26], price: [2, 6],
     open: ["{Who} makes songbooks for friends who play {topic}.", "{Who} is putting together books of easy songs for beginners who play {topic}."]}
  - {kind: make, make: "make _", product: bouquet, thing: flowers, each: [3, 9], count: [3, 25], price: [4, 10],
     open: ["{Who} makes bouquets for kids who play {topic}.", "{Who} is making bouquets for the children who will play {topic} at the recital."]}
  - {kind: make, who: the builder (he), make: "build _", product: recording booth, thing: foam tiles, each: [20, 80], count: [2, 10],
     open: ["A builder makes booths for people who play {topic}.", "A builder is making quiet booths where musicians can record themselves playing {topic}."]}
  - {kind: tally, do: "practice _", unit: hour, per: in week, each: [1, 7], count: [2, 12],
     open: ["{Who} is getting ready to play {topic} on stage.", "The spring concert is coming, and {who} has a solo on the {topic}."]}
  - {kind: tally, do: "ride _", unit: mile, per: in week, each: [2, 12], count: [2, 12],
     open: ["{Who} takes the bus to learn {topic}.", "{Who} rides the bus across town with {his} dad to learn {topic} from a great teacher."]}
  - {kind: tally, who: the musician (she), do: "drink _", thing: water, unit: liter, per: at concert, each: [0.25, 1.5], count: [2, 10],
     open: ["A musician plays {topic} at concerts.", "It is hot under the stage lights when a musician plays {topic} at her concerts."]}
  - {kind: stock, thing: cord, unit: foot, get: "get _", lose: "use _", each: [3, 12],
     open: ["{Who} is recording a song on the {topic}.", "{Who} is hooking up microphones so that {he} can record a song on the {topic}."]}
  - {kind: stock, who: the teacher (he), thing: punch, unit: quart, get: "make _", lose: "serve _", each: [2, 10],
     open: ["A teacher holds recitals for kids who play {topic}.", "Whenever his students play {topic} at a recital, a teacher throws a party."]}
  - {kind: pack, put: "put _", thing: cookies, unit: pound, into: on tray, each: [0.5, 3], count: [2, 10],
     open: ["{Who} just played {topic} at a recital.", "{Who} is setting out treats for the people who came to hear {him} play {topic}."]}
  - {kind: make, who: the teacher (she), make: "make _", product: award, thing: ribbon, unit: foot, each: [0.5, 3], count: [2, 12],
     open: ["A teacher makes awards for kids who play {topic}.", "A teacher has a surprise for students who practiced {topic} every day."]}
  - {kind: shop, at: at the music store, goods: {music pencil: [0.5, 2], polishing cloth: [2, 5], songbook: [6, 14], music stand: [11, 19]},
     open: ["{Who} plays {topic} and needs a few things.", "{Who} has been playing {topic} for a while and is ready for some new things."]}
  - {kind: shop, at: at the bake sale, goods: {cookie: [0.5, 1.5], muffin: [1, 3], slice of pie: [2, 4.5]},
     open: ["{Who} just played {topic} in a concert.", "After playing {topic} in the school concert, {who} is ready for a treat."]}
  - {kind: event, doing: playing warm-ups, then: "practicing {his} solo", hours: [9, 19], minutes: [10, 45],
     open: ["{Who} is practicing {topic}.", "{Who} wants every note to be right when {he} plays {topic} on stage."]}
  - {kind: event, doing: rehearsing with the group, then: writing a song, hours: [9, 17], minutes: [30, 130],
     open: ["{Who} plays {topic} at summer camp.", "{Who} is spending the day playing {topic} at summer camp."]}
  - {kind: event, who: the musician (he), doing: rehearsing, then: recording, hours: [9, 20], minutes: [45, 200],
     open: ["A musician is playing {topic} for a new album.", "A musician has come to the studio to play {topic} for a new album."]}
  - {kind: flat, thing: practice corner, unit: foot, edge: tape, cover: carpet, length: [5, 12], width: [4, 9], cover_price: [1, 4], any_shape: true,
     open: ["{Who} is making a practice corner for playing {topic}.", "{Who} wants a quiet practice corner at home where {he} can play {topic}."]}
  - {kind: flat, who: the builder (she), thing: stage, unit: foot, edge: light-up trim, cover: wood flooring, length: [8, 30], width: [6, 18], edge_price: [1, 3], cover_price: [3, 8], any_shape: true,
     open: ["A builder is making a stage for kids who play {topic}.", "A builder is making a stage in the park where children will play {topic}."]}
  - {kind: flat, thing: concert poster, unit: inch, edge: ribbon, cover: clear plastic, length: [16, 30], width: [11, 22],
     open: ["{Who} is making a concert poster about playing {topic}.", "{Who} is making a concert poster to invite everyone to hear {him} play {topic}."]}
  - {kind: box, thing: practice room, unit: foot, length: [7, 12], width: [6, 10], height: [8, 10],
     open: ["{Who} plays {topic} in a practice room.", "{Who} can play {topic} as loudly as {he} likes in the practice room at school."]}
  - {kind: box, thing: box, unit: inch, length: [12, 16], width: [9, 12], height: [3, 8],
     open: ["{Who} keeps {his} songs for the {topic} in a box.", "{Who} has a box for all the pieces that {he} has learned to play on the {topic}."]}
