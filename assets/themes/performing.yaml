- name: dance
  family: dance
  also: [dancing, dance class, dancer, dance team]
  slots: {move: [spins, leaps, kicks, slides]}
  scenes:
    - {kind: tally, do: "learn _", thing: routines, per: in year, each: [3, 9], count: [2, 6],
       open: ["{Who} dances with {his} team every year.", "Every year, {who} learns new jazz, tap, and hip-hop routines with {his} dance team."]}
    - {kind: tally, do: "dance to _", thing: songs, per: at party, each: [5, 25], count: [2, 8],
       open: ["{Who} loves to dance at parties.", "At parties, {who} is on the dance floor from start to finish."]}
    - {kind: tally, who: the dance team (it), do: "earn _", thing: points, per: at contest, each: [240, 295], count: [2, 8],
       open: ["A dance team goes to lots of contests.", "At every contest, a dance team waits on stage to hear the judges' scores."]}
    - {kind: stock, who: the teacher (she), thing: bobby pins, get: "buy _", lose: "hand out _", each: [25, 250],
       open: ["The dance teacher is getting ready for the recital.", "The dance teacher wants every hairdo to stay put through the whole recital."]}
    - {kind: pack, put: "put _", thing: tap shoes, into: in bin, each: [6, 16], count: [2, 16], price: [3, 8],
       open: ["{Who} helps tidy the dance studio.", "{Who} is sorting the spare shoes at {his} dance studio."]}
    - {kind: pack, who: the teacher (he), put: "line up _", thing: dancers, into: in row, each: [4, 10], count: [2, 16],
       open: ["The dance teacher is planning the recital's ending.", "The dance teacher wants all his classes on stage for the final bow."]}
    - {kind: pack, who: the teacher (she), put: "put _", thing: dancers, into: in kick line, each: [5, 12], count: [2, 12],
       open: ["The dance teacher is teaching high kicks.", "The dance teacher wants her dancers to link arms and kick together."]}
    - {kind: make, make: "decorate _", product: dance costume, thing: sequins, each: [30, 150], count: [2, 20],
       open: ["{Who} helps with costumes for the dance recital.", "{Who} wants {his} whole dance class to shimmer under the lights."]}
    - {kind: make, make: "make _", product: dance video, thing: clips, each: [3, 9], count: [2, 22],
       open: ["{Who} makes dance videos with {his} friends.", "{Who} and {his} friends have filmed their best dance moves."]}
    - {kind: make, make: "make _", product: dance streamer, thing: ribbon, unit: yard, each: [1, 4], count: [2, 12], price: [2, 5],
       open: ["{Who} makes streamers for {his} dance team.", "{Who} wants ribbons to swirl through the air when {his} dance team spins."]}
    - {kind: event, doing: taking jazz class, then: taking hip-hop class, hours: [9, 19], minutes: [40, 90],
       open: ["{Who} is at the dance studio.", "{Who} has a busy day at the dance studio."]}
    - {kind: flat, thing: backdrop, unit: foot, edge: light-up trim, cover: shiny fabric, length: [10, 24], width: [7, 10], edge_price: [1, 3], cover_price: [1, 2],
       open: ["{Who} is helping with the backdrop for the dance recital.", "{Who} is helping to make a glittering backdrop for the dance recital."]}
- name: ballet
  family: dance
  also: [ballerina, ballerinas, ballet class, ballet dancing]
  slots: {move: [pliés, pirouettes, leaps, arabesques, tendus]}
  scenes:
    - {kind: tally, do: "do _", thing: pliés, per: in class, each: [12, 48], count: [2, 24],
       open: ["{Who} starts each ballet class at the barre.", "In each ballet class, {who} stands tall at the barre while the piano plays."]}
    - {kind: tally, do: "do _", thing: pirouettes, per: on day, each: [3, 20], count: [2, 20],
       open: ["{Who} is learning to spin in ballet.", "{Who} keeps {his} eyes on a spot on the wall while {he} practices ballet turns."]}
    - {kind: tally, who: the ballet company (it), do: "wear out _", thing: pointe shoes, per: in month, each: [100, 600], count: [2, 12],
       open: ["A big ballet company needs lots of shoes.", "The dancers in a big ballet company spend so long on their toes that shoes don't last."]}
    - {kind: stock, who: the teacher (she), thing: tutus, get: "order _", lose: "give _ to dancers", each: [10, 50],
       open: ["The ballet teacher is getting ready for Swan Lake.", "The ballet teacher is dressing her dancers as swans for Swan Lake."]}
    - {kind: pack, who: the teacher (he), put: "place _", thing: dancers, into: at barre, each: [3, 8], count: [2, 10],
       open: ["The ballet teacher is starting class.", "The ballet teacher wants every dancer to have room to stretch a leg."]}
    - {kind: pack, put: "put _", thing: ballet slippers, into: in basket, each: [12, 30], count: [2, 12], price: [3, 8],
       open: ["{Who} helps backstage at The Nutcracker.", "After dancing in The Nutcracker, {who} helps tidy the ballet dressing rooms."]}
    - {kind: make, make: "make _", product: flower crown, thing: silk roses, each: [4, 10], count: [2, 25], price: [3, 8],
       open: ["{Who} makes crowns for the ballet.", "{Who} is making crowns for the ballet dancers in the Waltz of the Flowers."]}
    - {kind: make, who: the designer (he), make: "decorate _", product: tiara, thing: gems, each: [20, 80], count: [2, 24], price: [8, 20],
       open: ["A designer makes tiaras for the ballet.", "A designer is making tiaras for the snowflake dancers in The Nutcracker ballet."]}
    - {kind: make, who: the designer (she), make: "sew _", product: tutu, thing: netting, unit: yard, each: [3, 10], count: [2, 12], price: [20, 50],
       open: ["A designer sews ballet tutus.", "A designer gathers layers of netting to make ballet tutus stand out."]}
    - {kind: event, doing: warming up at the barre, then: rehearsing The Nutcracker, hours: [9, 19], minutes: [25, 120],
       open: ["{Who} has a part in a ballet.", "{Who} is thrilled to be a mouse in this winter's ballet."]}
    - {kind: flat, who: the crew (it), thing: backdrop, unit: foot, edge: silver trim, cover: blue cloth, length: [24, 48], width: [14, 22], edge_price: [1, 3], cover_price: [1, 2],
       open: ["The crew is making a backdrop for a ballet.", "The crew is making a moonlit backdrop for the ballet Swan Lake."]}
- name: singing
  family: stage
  also: [sing, singer, being a singer, singing songs]
  scenes:
    - {kind: tally, do: "sing _", thing: solos, per: in year, each: [2, 8], count: [2, 5],
       open: ["{Who} sings in the school choir every year.", "Every year, {who} tries out for solos in the school choir."]}
    - {kind: tally, do: "sing _", thing: scales, per: at lesson, each: [4, 16], count: [2, 20],
       open: ["{Who} takes singing lessons.", "At every singing lesson, {who} warms up {his} voice from low notes to high."]}
    - {kind: tally, who: the choir (it), do: "sing for _", thing: people, per: at concert, each: [80, 900], count: [2, 12],
       open: ["A children's choir gives concerts.", "At its concerts, a children's choir fills the hall with harmony."]}
    - {kind: stock, thing: songs, get: "add _", lose: "remove _", each: [10, 60],
       open: ["{Who} keeps a list of songs to sing.", "{Who} is getting {his} list of songs ready for a night of karaoke."]}
    - {kind: pack, who: the choir director (she), put: "place _", thing: singers, into: on riser, each: [6, 14], count: [3, 16],
       open: ["The choir director is getting ready for a concert.", "The choir director wants every singer to be seen and heard."]}
    - {kind: pack, put: "put _", thing: song sheets, into: in folder, each: [3, 9], count: [4, 45], price: [1, 3],
       open: ["{Who} sings in the choir.", "Before choir practice, {who} helps get the music ready for the singers."]}
    - {kind: pack, who: the choir director (he), put: "put _", thing: singers, into: in singing group, each: [3, 8], count: [2, 22],
       open: ["The choir director is teaching harmony.", "The choir director is mixing high voices with low voices."]}
    - {kind: make, make: "decorate _", product: karaoke microphone, thing: gems, each: [15, 60], count: [2, 12],
       open: ["{Who} is planning a singing party.", "{Who} wants every singer at {his} party to feel like a pop star."]}
    - {kind: make, make: "make _", product: songbook, thing: song sheets, each: [6, 24], count: [3, 30], price: [2, 5],
       open: ["{Who} makes songbooks for a sing-along.", "{Who} wants everyone at the sing-along to know the words."]}
    - {kind: tally, do: "spend _ holding the note", unit: second, per: on try, each: [4, 12], count: [2, 6],
       open: ["{Who} tries to sing a long note.", "{Who} takes a deep breath before each try at the last note of {his} song."]}
    - {kind: event, doing: "warming up {his} voice", then: singing with the choir, hours: [9, 19], minutes: [12, 35],
       open: ["{Who} loves to sing.", "{Who} has been humming all day, because {he} can't wait to sing."]}
    - {kind: flat, thing: stage, unit: foot, edge: light-up trim, cover: glitter paper, length: [5, 12], width: [3, 8], edge_price: [1, 3], any_shape: true,
       open: ["{Who} is making a stage for karaoke.", "{Who} is making a little stage where {his} friends can sing karaoke."]}
- name: acting
  family: stage
  also: [theater, theatre, drama, drama club, being in plays]
  scenes:
    - {kind: tally, do: "learn _", thing: lines, per: on day, each: [3, 15], count: [2, 14],
       open: ["{Who} is acting in the school play.", "{Who} has the lead in the school play and takes {his} script everywhere."]}
    - {kind: tally, do: "act in _", thing: scenes, per: in play, each: [2, 9], count: [2, 6],
       open: ["{Who} loves acting in plays.", "In every play, {who} enjoys pretending to be someone new."]}
    - {kind: tally, who: the actor (she), do: "have _", thing: lines, per: in play, each: [60, 400], count: [2, 8],
       open: ["An actor has starred in many plays.", "An actor learns every word of her plays by heart."]}
    - {kind: stock, who: the director (he), thing: scripts, get: "print _", lose: "give _ to actors", each: [12, 60],
       open: ["The director is holding tryouts for a play.", "The director has a room full of actors hoping for a part in the play."]}
    - {kind: pack, put: "put _", thing: props, into: on table, each: [4, 12], count: [2, 12],
       open: ["{Who} is acting in a play and helping backstage.", "Before the curtain goes up, {who} lays out the things that the actors will need."]}
    - {kind: pack, put: "put _", thing: masks, into: in trunk, each: [12, 30], count: [2, 10],
       open: ["{Who} helps clean up after acting camp.", "After the last bow at acting camp, {who} helps pack up."]}
    - {kind: pack, who: the director (she), put: "put _", thing: actors, into: in skit, each: [3, 8], count: [2, 20],
       open: ["The director is running an acting camp.", "The director wants everyone at acting camp to have a part."]}
    - {kind: make, make: "decorate _", product: crown, thing: jewels, each: [4, 12], count: [2, 12],
       open: ["{Who} makes crowns for the actors in a play.", "{Who} is acting in a play that is full of kings and queens."]}
    - {kind: make, make: "put together _", product: script, thing: pages, each: [14, 48], count: [3, 30],
       open: ["{Who} helps get scripts ready for the actors.", "{Who} is helping the drama club get ready to read its new play."]}
    - {kind: make, make: "make _", product: cape, thing: fabric, unit: yard, each: [1, 3], count: [2, 12],
       open: ["{Who} makes capes for the actors in a play.", "{Who} is acting in a fairy tale play and helping with the costumes."]}
    - {kind: event, doing: "practicing {his} lines", then: acting in the dress rehearsal, hours: [10, 20], minutes: [25, 110],
       open: ["{Who} has a big part in a play.", "The play opens tomorrow, and {who} wants to be ready."]}
    - {kind: flat, thing: castle wall, unit: foot, edge: gold trim, cover: gray paper, length: [8, 20], width: [5, 8],
       open: ["{Who} is making a castle wall for the school play.", "{Who} plays a knight in the school play and is helping to make a castle wall."]}
- name: piano
  family: instrument
  also: [playing piano, playing the piano, the piano, piano lessons]
  scenes:
    - {kind: tally, do: "play _", thing: scales, per: on day, each: [3, 12], count: [2, 24],
       open: ["{Who} warms up at the piano.", "{Who} curves {his} fingers and runs them up and down the piano keys."]}
    - {kind: tally, do: "play _", thing: chords, per: in song, each: [12, 80], count: [2, 8],
       open: ["{Who} is learning songs on the piano.", "In {his} new piano songs, {who} plays chords with {his} left hand."]}
    - {kind: tally, who: the tuner (he), do: "tune _", thing: pianos, per: in month, each: [20, 60], count: [2, 12],
       open: ["A tuner makes pianos sound right.", "A tuner travels all over town, listening closely to every piano key."]}
    - {kind: stock, who: the teacher (she), thing: piano books, get: "buy _", lose: "lend _ to students", each: [10, 50],
       open: ["The piano teacher has shelves full of music.", "The piano teacher has music for everyone, from beginners to Mozart fans."]}
    - {kind: pack, who: the teacher (he), put: "put _", thing: note cards, into: in box, each: [12, 40], count: [2, 16], price: [1, 3],
       open: ["The piano teacher makes note cards.", "The piano teacher uses flash cards to help his students read music."]}
    - {kind: pack, put: "put _", thing: piano pieces, into: in folder, each: [3, 9], count: [2, 20], price: [1, 3],
       open: ["{Who} is sorting the music in the piano bench.", "The piano bench is so full of music that {who} can't close the lid."]}
    - {kind: make, who: the builder (she), make: "build _", product: piano, thing: keys, each: [88, 88], count: [2, 24],
       open: ["A builder makes pianos.", "A builder is fitting black and white keys into new pianos."]}
    - {kind: make, who: the builder (he), make: "finish _", product: grand piano, thing: pedals, each: [3, 3], count: [2, 25],
       open: ["A builder works on grand pianos.", "A builder is adding shiny brass pedals to new grand pianos."]}
    - {kind: stock, who: the tuner (she), thing: piano wire, unit: yard, get: "buy _", lose: "use _", each: [2, 12],
       open: ["A tuner is fixing an old piano.", "A tuner has opened up an old piano to replace its rusty strings."]}
    - {kind: event, doing: playing scales, then: "practicing {his} recital piece", hours: [9, 19], minutes: [10, 45],
       open: ["{Who} sits down at the piano.", "The piano recital is next week, and {who} wants to play from memory."]}
    - {kind: flat, thing: rug, unit: foot, edge: fringe, length: [6, 12], width: [4, 8], edge_price: [1, 3],
       open: ["{Who} has a rug under {his} piano.", "{Who} has a soft rug under the piano to keep the sound from echoing."]}
- name: guitar
  family: instrument
  also: [playing guitar, playing the guitar, guitars, guitar lessons]
  scenes:
    - {kind: tally, do: "learn _", thing: chords, per: in month, each: [2, 7], count: [2, 8],
       open: ["{Who} is learning the guitar.", "{Who} presses {his} fingers to the guitar strings until each chord rings clear."]}
    - {kind: tally, do: "practice _", thing: chord changes, per: on day, each: [20, 120], count: [2, 20],
       open: ["{Who} practices on {his} guitar after school.", "{Who} wants to switch guitar chords without missing a strum."]}
    - {kind: tally, who: the shop owner (she), do: "tune _", thing: guitars, per: in week, each: [12, 70], count: [2, 16],
       open: ["A shop owner sells guitars.", "A shop owner keeps every guitar on her wall ready to play."]}
    - {kind: stock, thing: guitar picks, get: "collect _", lose: "give _ to friends", each: [10, 45],
       open: ["{Who} collects guitar picks.", "{Who} has guitar picks in every color, and {he} is always finding more."]}
    - {kind: pack, who: the shop owner (he), put: "put _", thing: guitars, into: on rack, each: [3, 9], count: [2, 22], price: [20, 45],
       open: ["A shop owner has new guitars to show.", "A shop owner is setting out electric and acoustic guitars."]}
    - {kind: pack, who: the shop owner (she), put: "put _", thing: guitar picks, into: in tin, each: [12, 48], count: [3, 30], price: [1, 3],
       open: ["A shop owner is sorting guitar picks.", "A shop owner is sorting guitar picks from thin to thick."]}
    - {kind: make, who: the builder (he), make: "finish _", product: guitar, thing: strings, each: [6, 6], count: [2, 30],
       open: ["A builder makes guitars.", "A builder has polished his new guitars, and they are ready for strings."]}
    - {kind: make, who: the builder (she), make: "make _", product: guitar neck, thing: frets, each: [19, 22], count: [2, 24],
       open: ["A builder is working on guitar necks.", "A builder taps thin metal frets into each guitar neck."]}
    - {kind: make, make: "make _", product: guitar strap, thing: webbing, unit: foot, each: [4, 5.5], count: [2, 12], price: [5, 12],
       open: ["{Who} makes guitar straps.", "{Who} is making colorful straps for the friends in {his} guitar class."]}
    - {kind: event, doing: strumming chords, then: "playing with {his} band", hours: [10, 19], minutes: [20, 90],
       open: ["{Who} plays guitar in a band.", "{Who} has tuned {his} guitar and is ready to rock."]}
    - {kind: flat, thing: rug, unit: foot, edge: fringe, length: [6, 12], width: [4, 8], edge_price: [1, 3],
       open: ["{Who} plays guitar on a rug in the garage.", "{Who} sets up {his} guitar and amp on a rug in the garage."]}
- name: music
  family: instrument
  also: [making music, listening to music, music class, playing music]
  without: ["on the {topic}", "for the {topic}", sells music, collects music, music club, music lessons, big music store, chart on, full of music]
  scenes:
    - {kind: tally, do: "listen to _", thing: songs, per: on day, each: [4, 25], count: [2, 20],
       open: ["{Who} listens to music after school.", "{Who} likes all kinds of music, from pop to jazz."]}
    - {kind: tally, do: "try _", thing: instruments, per: in year, each: [2, 7], count: [2, 4],
       open: ["{Who} loves music class every year.", "Every year in music class, {who} finds new ways to make a sound."]}
    - {kind: tally, who: the festival (it), do: "have _", thing: fans, per: on day, each: [2000, 40000], count: [2, 4],
       open: ["A music festival has bands all day.", "Music pours from every stage at a summer festival."]}
    - {kind: stock, thing: songs, get: "add _", lose: "remove _", each: [12, 120],
       open: ["{Who} keeps {his} favorite music on a playlist.", "{Who} is always hunting for new music for {his} playlist."]}
    - {kind: pack, who: the music teacher (she), put: "put _", thing: tambourines, into: in bin, each: [4, 10], count: [2, 12], price: [3, 8],
       open: ["The music teacher is tidying her room.", "After a noisy day, the music teacher is putting the instruments away."]}
    - {kind: pack, who: the music teacher (he), put: "put _", thing: recorders, into: in box, each: [14, 30], count: [2, 12], price: [1, 3],
       open: ["The music teacher has new recorders.", "The music teacher is getting recorders ready for each of his classes."]}
    - {kind: pack, who: the music teacher (she), put: "put _", thing: students, into: in band, each: [3, 7], count: [2, 24],
       open: ["The music teacher is running a band camp.", "The music teacher is matching singers with drummers and guitar players."]}
    - {kind: make, make: "make _", product: tambourine, thing: bells, each: [4, 10], count: [2, 25], price: [2, 6],
       open: ["{Who} makes tambourines for music class.", "{Who} is turning paper plates into instruments for music class."]}
    - {kind: make, make: "make _", product: shaker, thing: beans, each: [20, 80], count: [2, 25], price: [1, 3],
       open: ["{Who} makes shakers for music class.", "{Who} wants everyone in music class to help keep the beat."]}
    - {kind: tally, do: "spend _ listening to music", unit: hour, per: in week, each: [1, 9], count: [2, 10],
       open: ["{Who} loves music.", "{Who} has music playing whenever {he} draws or cleans {his} room."]}
    - {kind: shop, at: at the music store, goods: {kazoo: [1, 3], egg shaker: [1.5, 4], harmonica: [5, 12], tambourine: [7, 16]},
       open: ["{Who} wants to make {his} own music.", "{Who} is starting a band and needs some new ways to make music."]}
    - {kind: event, doing: "rehearsing with {his} band", then: listening to the other bands, hours: [9, 18], minutes: [40, 180],
       open: ["{Who} is at music camp.", "{Who} is spending the whole day making music at camp."]}
    - {kind: event, doing: making up a beat, then: recording a song, hours: [9, 19], minutes: [20, 90],
       open: ["{Who} makes {his} own music.", "{Who} has had a new piece of music in {his} head all week."]}
    - {kind: flat, who: the crew (it), thing: stage, unit: foot, edge: light-up trim, cover: carpet, length: [16, 40], width: [10, 16], edge_price: [1, 3], cover_price: [1, 4], any_shape: true,
       open: ["The crew is building a stage for live music.", "The crew is building a stage for a night of music in the park."]}
- name: Taylor Swift
  family: singer
  also: [Swiftie, Swifties, the Eras Tour, T Swift]
  slots: {song: [Shake It Off, Love Story, Fearless, You Belong with Me, Enchanted]}
  scenes:
    - {kind: tally, do: "trade _", thing: friendship bracelets, per: at party, each: [4, 25], count: [2, 8],
       open: ["{Who} goes to Taylor Swift parties.", "At Taylor Swift parties, {who} shows up with bracelets all the way up {his} arms."]}
    - {kind: tally, who: Taylor Swift (she), do: "sign _", thing: posters, per: on day, each: [20, 200], count: [2, 7],
       open: ["Taylor Swift is signing posters for her fans.", "Taylor Swift has a stack of posters to sign for her Swifties."]}
    - {kind: tally, who: the theater (it), do: "sell _", thing: tickets, per: on day, each: [150, 900], count: [2, 14],
       open: ["A theater is showing Taylor Swift's Eras Tour movie.", "Swifties are dancing in the aisles at a theater that is showing the Eras Tour movie."]}
    - {kind: stock, thing: friendship bracelets, get: "make _", lose: "give _ to other Swifties", each: [10, 45],
       open: ["{Who} is a big Taylor Swift fan.", "{Who} has made bracelets for every Taylor Swift era."]}
    - {kind: pack, put: "put _", thing: friendship bracelets, into: on ring clip, each: [4, 10], count: [2, 16], price: [1, 2],
       open: ["{Who} is sorting {his} Taylor Swift bracelets.", "{Who} is sorting {his} bracelets by Taylor Swift era so that they are easy to trade."]}
    - {kind: pack, put: "put _", thing: letter beads, into: in tray, each: [20, 80], count: [2, 20], price: [1, 4],
       open: ["{Who} is planning a Taylor Swift bracelet party.", "{Who} wants every guest to be able to spell out a Taylor Swift song."]}
    - {kind: make, make: "make _", product: friendship bracelet, thing: beads, each: [20, 36], count: [3, 40], price: [1, 3],
       open: ["{Who} makes bracelets for Taylor Swift fans.", "{Who} is spelling out Fearless, Red, and Lover on bracelets for other Swifties."]}
    - {kind: make, make: "decorate _", product: cowboy hat, thing: gems, each: [20, 90], count: [2, 12], price: [6, 14],
       open: ["{Who} makes sparkly hats for Taylor Swift fans.", "{Who} and {his} friends are dressing up as Taylor Swift in her country era."]}
    - {kind: make, make: "make _", product: bracelet, thing: stretchy cord, unit: inch, each: [7, 10], count: [2, 12], price: [1, 3],
       open: ["{Who} makes Taylor Swift bracelets.", "{Who} is cutting cord for bracelets to trade with other Taylor Swift fans."]}
    - {kind: event, doing: making friendship bracelets, then: watching the Eras Tour movie, hours: [10, 21], minutes: [45, 170],
       open: ["{Who} is having a Taylor Swift party.", "{Who} has invited {his} friends to dress as their favorite Taylor Swift era."]}
    - {kind: flat, thing: photo wall, unit: foot, edge: silver trim, cover: purple paper, length: [5, 10], width: [4, 7],
       open: ["{Who} is making a photo wall for a Taylor Swift party.", "{Who} is making a photo wall in the colors of Taylor Swift's Speak Now album."]}
- name: K-pop
  family: singer
  also: [kpop, K pop, Korean pop, K-pop music]
  topic: a K-pop group
  without: [drummer]
  scenes:
    - {kind: tally, do: "learn _", thing: K-pop dances, per: in month, each: [2, 6], count: [2, 12],
       open: ["{Who} loves to dance to K-pop.", "{Who} slows down K-pop videos to copy every move."]}
    - {kind: tally, do: "learn _", thing: Korean words, per: in week, each: [4, 25], count: [2, 16],
       open: ["{Who} wants to understand K-pop songs.", "{Who} is learning Korean so that {he} can sing along with {his} favorite K-pop group."]}
    - {kind: tally, who: the music video (it), do: "get _", thing: views, per: in hour, each: [40000, 480000], count: [2, 8],
       open: ["A new K-pop music video just came out.", "Hour after hour, fans are replaying a K-pop group's new music video."]}
    - {kind: stock, thing: photocards, get: "collect _", lose: "trade away _", each: [10, 80],
       open: ["{Who} collects K-pop photocards.", "{Who} is hunting for a photocard of every member of {his} favorite K-pop group."]}
    - {kind: pack, put: "put _", thing: photocards, into: on binder page, each: [4, 9], count: [3, 36],
       open: ["{Who} keeps K-pop photocards in a binder.", "{Who} is sorting {his} K-pop photocards, with {his} favorite singer at the front."]}
    - {kind: pack, who: the worker (she), put: "pack _", thing: light sticks, into: in box, each: [12, 40], count: [4, 80], price: [1, 3],
       open: ["A worker is getting ready for a K-pop concert.", "A worker knows that K-pop fans will want to light up the whole arena."]}
    - {kind: pack, who: the teacher (he), put: "put _", thing: dancers, into: on dance crew, each: [4, 9], count: [2, 20],
       open: ["A teacher runs a K-pop dance camp.", "A teacher wants each camper to dance the part of a different K-pop star."]}
    - {kind: make, make: "make _", product: phone charm, thing: beads, each: [15, 45], count: [3, 30], price: [2, 5],
       open: ["{Who} makes charms for K-pop fans.", "{Who} is spelling out the names of K-pop stars on beaded charms."]}
    - {kind: make, make: "decorate _", product: photocard holder, thing: stickers, each: [4, 14], count: [3, 28], price: [1, 4],
       open: ["{Who} decorates holders for K-pop photocards.", "{Who} is making cute photocard holders to give to other K-pop fans."]}
    - {kind: tally, who: the K-pop group (it), do: "rehearse _", unit: hour, per: on day, each: [3, 9], count: [2, 12],
       open: ["A K-pop group has a new song.", "A K-pop group wants every step of its new dance to match."]}
    - {kind: event, doing: learning a K-pop dance, then: filming it with friends, hours: [9, 19], minutes: [25, 100],
       open: ["{Who} loves K-pop.", "{Who} has been waiting for weeks for {his} favorite K-pop group's new song."]}
    - {kind: flat, thing: banner, unit: inch, edge: ribbon, cover: shiny paper, length: [16, 30], width: [6, 12],
       open: ["{Who} is making a banner for a K-pop concert.", "{Who} is writing {his} favorite K-pop singer's name in Korean on a banner."]}
