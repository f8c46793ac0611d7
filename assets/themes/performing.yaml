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
    - {kind: tally, who: the tap dancer (she), do: "make _", thing: tap sounds, per: in show, each: [3000, 15000], count: [2, 8],
       open: ["A tap dancer stars in big shows.", "In each show, a tap dancer's heels and toes click faster than anyone can count."]}
    - {kind: tally, do: "do _", thing: leaps, per: in class, each: [4, 24], count: [2, 20],
       open: ["{Who} leaps across the floor in dance class.", "In each dance class, {who} points {his} toes and tries to leap higher."]}
    - {kind: tally, do: "make _", thing: tap sounds, per: in routine, each: [150, 800], count: [2, 8],
       open: ["{Who} is learning tap dance routines.", "In each tap dance routine, {who} shuffles and stomps until {his} shoes ring."]}
    - {kind: tally, who: the dance contest (it), do: "judge _", thing: routines, per: in year, each: [2000, 14000], count: [2, 8],
       open: ["A dance contest travels the country every year.", "Every year, dancers bring their best jazz, tap, and hip-hop to a huge dance contest."]}
    - {kind: stock, who: the teacher (she), thing: bobby pins, get: "buy _", lose: "hand out _", each: [25, 250], last_resort: true,
       open: ["The dance teacher is getting ready for the recital.", "The dance teacher wants every hairdo to stay put through the whole recital."]}
    - {kind: stock, who: the teacher (she), thing: leotards, get: "order _", lose: "give _ to dancers", each: [12, 80],
       open: ["The dance teacher has new leotards for her classes.", "The dance teacher wants her dancers to match when they spin onto the stage."]}
    - {kind: stock, who: the teacher (he), thing: dance steps, get: "add _", lose: "cut _", each: [15, 90],
       open: ["A teacher is making up a long hip-hop dance.", "A teacher keeps changing his new hip-hop dance until it fits the beat."]}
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
    - {kind: make, make: "make _", product: dance skirt, thing: ribbons, each: [14, 36], count: [3, 24], price: [4, 9],
       open: ["{Who} makes ribbon skirts for dancers.", "{Who} is making skirts that flare out whenever a dancer twirls."]}
    - {kind: make, make: "make up _", product: dance pattern, thing: moves, each: [3, 9], count: [2, 25],
       open: ["{Who} has a long list of dance moves.", "{Who} is linking spins, slides, and kicks into patterns, with no move used twice."]}
    - {kind: make, who: the shoemaker (he), make: "finish _", product: tap shoe, thing: screws, each: [6, 6], count: [4, 30],
       open: ["A shoemaker makes shoes for tap dancers.", "A shoemaker is putting metal taps on the heels and toes of new dance shoes."]}
    - {kind: tally, do: "slide _", unit: yard, per: on try, each: [0.5, 4], count: [2, 8],
       open: ["{Who} tries a knee slide for {his} hip-hop dance.", "On each try, {who} drops to {his} knee pads and glides across the dance floor."]}
    - {kind: tally, do: "spend _ in a freeze", unit: second, per: on try, each: [2, 12], count: [2, 8],
       open: ["{Who} tries to hold a breakdancing freeze.", "On each try, {who} balances on {his} hands like a real breakdancer."]}
    - {kind: make, make: "make _", product: dance streamer, thing: ribbon, unit: yard, each: [1, 4], count: [2, 12], price: [2, 5],
       open: ["{Who} makes streamers for {his} dance team.", "{Who} wants ribbons to swirl through the air when {his} dance team spins."]}
    - {kind: make, who: the designer (she), make: "trim _", product: jazz costume, thing: fringe, unit: yard, each: [0.5, 4], count: [2, 12],
       open: ["A designer makes costumes for a jazz dance.", "A designer wants the fringe to fly when the jazz dancers spin."]}
    - {kind: shop, at: at the dance shop, goods: {bun net: [1, 3], tap shoe bow: [1.5, 4], pair of leg warmers: [5, 11], leotard: [11, 19]},
       open: ["{Who} needs things for dance class.", "{Who} just made the dance team and needs some new dance clothes."]}
    - {kind: shop, at: at the dance studio, goods: {tap screw: [0.25, 1], dance ribbon: [2, 5], pair of tights: [5, 10], jazz hat: [6, 14]},
       open: ["{Who} is getting ready for the dance recital.", "{Who} has both a tap dance and a jazz dance in the recital."]}
    - {kind: event, doing: taking jazz class, then: taking hip-hop class, hours: [9, 19], minutes: [40, 90],
       open: ["{Who} is at the dance studio.", "{Who} has a busy day at the dance studio."]}
    - {kind: event, doing: learning new dance steps, then: dancing the routine on stage, hours: [9, 18], minutes: [35, 150],
       open: ["{Who} is at dance camp.", "At dance camp, {who} has a whole routine to learn in a day."]}
    - {kind: flat, thing: tap floor, unit: foot, edge: tape, cover: wood tile, length: [3, 9], width: [3, 7], cover_price: [2, 6], any_shape: true,
       open: ["{Who} is making a tap floor to dance on.", "{Who} wants a tap floor at home so that {his} shuffles will ring out."]}
    - {kind: flat, thing: breakdancing mat, unit: foot, edge: tape, cover: smooth vinyl, length: [5, 12], width: [3, 9], cover_price: [1, 3], any_shape: true,
       open: ["{Who} is making a breakdancing mat.", "{Who} needs a slick breakdancing mat for {his} backspins."]}
    - {kind: flat, who: the teacher (she), thing: dance floor, unit: foot, edge: tape, cover: springy flooring, length: [20, 45], width: [14, 24], cover_price: [3, 8],
       open: ["The teacher is planning a new dance floor.", "The teacher wants a dance floor that is soft to land on after big leaps."]}
    - {kind: box, thing: dance bag, unit: inch, length: [16, 24], width: [9, 13], height: [9, 13],
       open: ["{Who} has a box-shaped dance bag.", "{Who} hopes that {his} tap shoes, jazz shoes, and costume will all fit in {his} dance bag."]}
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
    - {kind: tally, do: "learn _", thing: ballet steps, per: in month, each: [3, 9], count: [2, 10],
       open: ["{Who} is learning the French names of ballet steps.", "From plié to jeté, {who} is learning ballet a step at a time."]}
    - {kind: tally, who: the ballerina (she), do: "do _", thing: relevés, per: in month, each: [1000, 4000], count: [2, 12],
       open: ["A ballerina keeps her ankles strong.", "Day after day, a ballerina rises onto her toes at the barre."]}
    - {kind: stock, who: the teacher (she), thing: tutus, get: "order _", lose: "give _ to dancers", each: [10, 50],
       open: ["The ballet teacher is getting ready for Swan Lake.", "The ballet teacher is dressing her dancers as swans for Swan Lake."]}
    - {kind: stock, who: the costume shop (it), thing: crystals, get: "order _", lose: "sew _ onto tutus", each: [1000, 9000],
       open: ["The costume shop is getting ready for a ballet.", "The costume shop wants the snowflake tutus in The Nutcracker ballet to glitter like ice."]}
    - {kind: stock, who: the ballet company (it), thing: pointe shoes, get: "order _", lose: "give _ to ballerinas", each: [100, 900],
       open: ["A ballet company has a room full of pointe shoes.", "A ballet company needs shelves of pointe shoes to get through The Nutcracker."]}
    - {kind: pack, who: the teacher (he), put: "place _", thing: dancers, into: at barre, each: [3, 8], count: [2, 10],
       open: ["The ballet teacher is starting class.", "The ballet teacher wants every dancer to have room to stretch a leg."]}
    - {kind: pack, put: "put _", thing: ballet slippers, into: in basket, each: [12, 30], count: [2, 12], price: [3, 8],
       open: ["{Who} helps backstage at The Nutcracker.", "After dancing in The Nutcracker, {who} helps tidy the ballet dressing rooms."]}
    - {kind: pack, who: the director (she), put: "place _", thing: swan dancers, into: in row, each: [4, 8], count: [2, 6],
       open: ["The director is planning the ballet Swan Lake.", "The director wants every white tutu in Swan Lake to move as if on the same breath."]}
    - {kind: pack, who: the designer (he), put: "hang _", thing: tutus, into: on rack, each: [4, 10], count: [3, 28], price: [12, 28],
       open: ["A designer looks after the ballet's tutus.", "A designer hangs ballet tutus upside down to keep them fluffy."]}
    - {kind: make, make: "make _", product: flower crown, thing: silk roses, each: [4, 10], count: [2, 25], price: [3, 8],
       open: ["{Who} makes crowns for the ballet.", "{Who} is making crowns for the ballet dancers in the Waltz of the Flowers."]}
    - {kind: make, who: the designer (he), make: "decorate _", product: tiara, thing: gems, each: [20, 80], count: [2, 24], price: [8, 20],
       open: ["A designer makes tiaras for the ballet.", "A designer is making tiaras for the snowflake dancers in The Nutcracker ballet."]}
    - {kind: make, who: the ballerina (she), make: "finish _", product: pointe shoe, thing: ribbons, each: [2, 2], count: [4, 30],
       open: ["A ballerina gets her new pointe shoes ready.", "Before the ballet opens, a ballerina sews the satin ribbons on her own pointe shoes."]}
    - {kind: tally, who: the ballet dancer (he), do: "leap _", unit: yard, per: on try, each: [1, 3], count: [2, 8],
       open: ["A ballet dancer tries a big leap.", "On each try at a grand jeté, a ballet dancer seems to float in the air."]}
    - {kind: tally, who: the crew (it), do: "drop _", thing: paper snow, unit: pound, per: in show, each: [0.5, 12], count: [2, 12],
       open: ["The crew makes it snow in shows of The Nutcracker.", "In each show of The Nutcracker, the crew sends snow down on the ballet dancers."]}
    - {kind: stock, who: the ballerina (she), thing: rosin, unit: ounce, get: "buy _", lose: "rub _ on her pointe shoes", each: [0.5, 6],
       open: ["A ballerina uses sticky rosin on her shoes.", "A ballerina dips her toes in sticky rosin so that she won't slip in her pirouettes."]}
    - {kind: make, who: the designer (she), make: "sew _", product: tutu, thing: netting, unit: yard, each: [3, 10], count: [2, 12], price: [20, 50],
       open: ["A designer sews ballet tutus.", "A designer gathers layers of netting to make ballet tutus stand out."]}
    - {kind: shop, at: at the ballet shop, goods: {bun net: [1, 3], pack of hairpins: [1.5, 4], pair of tights: [6, 12], leotard: [11, 19]},
       open: ["{Who} needs things for ballet class.", "{Who} is moving up a level in ballet and has a list from {his} teacher."]}
    - {kind: shop, who: the ballerina (she), at: at the ballet shop, goods: {toe spacer: [1, 3.5], shoe ribbon: [2, 5], bag of rosin: [4, 9], pair of toe pads: [10, 19]},
       open: ["A ballerina needs things for her pointe shoes.", "A ballerina will dance on her toes all night as the Sugar Plum Fairy."]}
    - {kind: event, doing: warming up at the barre, then: rehearsing The Nutcracker, hours: [9, 19], minutes: [25, 120],
       open: ["{Who} has a part in a ballet.", "{Who} is thrilled to be a mouse in this winter's ballet."]}
    - {kind: event, doing: doing pliés and tendus, then: practicing pirouettes, hours: [9, 19], minutes: [15, 60],
       open: ["{Who} is in ballet class.", "The piano begins, and {who} takes {his} place at the ballet barre."]}
    - {kind: flat, who: the crew (it), thing: backdrop, unit: foot, edge: silver trim, cover: blue cloth, length: [24, 48], width: [14, 22], edge_price: [1, 3], cover_price: [1, 2],
       open: ["The crew is making a backdrop for a ballet.", "The crew is making a moonlit backdrop for the ballet Swan Lake."]}
    - {kind: flat, thing: ballet floor, unit: foot, edge: tape, cover: smooth vinyl, length: [4, 10], width: [3, 8], cover_price: [2, 5], any_shape: true,
       open: ["{Who} is making a ballet floor at home.", "{Who} wants a little ballet floor beside {his} barre for practicing pirouettes."]}
    - {kind: flat, who: the crew (it), thing: lake, unit: yard, edge: silver trim, cover: blue silk, length: [4, 10], width: [3, 7], edge_price: [2, 5], cover_price: [4, 9], any_shape: true,
       open: ["The crew is making a pretend lake for a ballet.", "The crew is making a pretend lake for the dancers in Swan Lake to glide around."]}
    - {kind: box, who: the crew (it), thing: gift box, unit: foot, length: [3, 5], width: [3, 4], height: [5, 7],
       open: ["The crew is building a giant gift box for The Nutcracker.", "In The Nutcracker, a ballerina dressed as a doll steps out of the crew's giant gift box."]}
- name: singing
  family: stage
  also: [sing, singer, being a singer, singing songs, choir, chorus]
  slots: {act: [songs, solos, duets], prop: [microphones, songbooks]}
  scenes:
    - {kind: tally, do: "sing _", thing: solos, per: in year, each: [2, 8], count: [2, 5],
       open: ["{Who} sings in the school choir every year.", "Every year, {who} tries out for solos in the school choir."]}
    - {kind: tally, do: "sing _", thing: scales, per: at lesson, each: [4, 16], count: [2, 20],
       open: ["{Who} takes singing lessons.", "At every singing lesson, {who} warms up {his} voice from low notes to high."]}
    - {kind: tally, who: the choir (it), do: "sing for _", thing: people, per: at concert, each: [80, 900], count: [2, 12],
       open: ["A children's choir gives concerts.", "At its concerts, a children's choir fills the hall with harmony."]}
    - {kind: tally, who: the opera singer (she), do: "sing _", thing: notes, per: in opera, each: [2000, 9000], count: [2, 6],
       open: ["An opera singer stars in many operas.", "In each opera, an opera singer fills the hall without a microphone."]}
    - {kind: tally, do: "sing _", thing: notes, per: in song, each: [100, 500], count: [2, 8],
       open: ["{Who} is learning songs for choir.", "{Who} follows the music with a finger and sings every note of each song."]}
    - {kind: tally, who: the choir festival (it), do: "welcome _", thing: singers, per: in year, each: [1000, 9000], count: [2, 8],
       open: ["A choir festival is held every year.", "Every year, sopranos, altos, tenors, and basses all sing together at a choir festival."]}
    - {kind: stock, thing: songs, get: "add _", lose: "remove _", each: [10, 60],
       open: ["{Who} keeps a list of songs to sing.", "{Who} is getting {his} list of songs ready for a night of karaoke."]}
    - {kind: stock, who: the choir director (he), thing: choir robes, get: "order _", lose: "give _ to singers", each: [12, 70],
       open: ["The choir director is getting his singers ready.", "The choir director wants his singers to look as good as they sound."]}
    - {kind: pack, who: the choir director (she), put: "place _", thing: singers, into: on riser, each: [6, 14], count: [3, 16],
       open: ["The choir director is getting ready for a concert.", "The choir director wants every singer to be seen and heard."]}
    - {kind: pack, put: "put _", thing: song sheets, into: in folder, each: [3, 9], count: [4, 45], price: [1, 3],
       open: ["{Who} sings in the choir.", "Before choir practice, {who} helps get the music ready for the singers."]}
    - {kind: pack, who: the choir director (he), put: "put _", thing: singers, into: in singing group, each: [3, 8], count: [2, 22],
       open: ["The choir director is teaching harmony.", "The choir director is mixing high voices with low voices."]}
    - {kind: pack, who: the choir director (she), put: "put _", thing: song sheets, into: in choir binder, each: [13, 30], count: [4, 40], price: [2, 5],
       open: ["The choir director has new songs to sing.", "The choir director has copied the high and low parts for all her singers."]}
    - {kind: make, make: "make _", product: songbook, thing: song sheets, each: [6, 24], count: [3, 30], price: [2, 5],
       open: ["{Who} makes songbooks for a sing-along.", "{Who} wants everyone at the sing-along to know the words."]}
    - {kind: make, make: "write _", product: verse, thing: lines, each: [4, 8], count: [2, 25],
       open: ["{Who} writes songs to sing.", "{Who} has a notebook full of rhyming lines to turn into verses and sing."]}
    - {kind: make, make: "plan _", product: karaoke round, thing: songs, each: [3, 9], count: [2, 14],
       open: ["{Who} is planning a day of karaoke.", "{Who} has a list of songs that {his} friends want to sing at karaoke."]}
    - {kind: tally, do: "spend _ holding the note", unit: second, per: on try, each: [4, 12], count: [2, 6],
       open: ["{Who} tries to sing a long note.", "{Who} takes a deep breath before each try at the last note of {his} song."]}
    - {kind: tally, do: "spend _ singing", unit: hour, per: on day, each: [0.5, 2.5], count: [2, 10],
       open: ["{Who} has a solo to sing.", "{Who} sings in the shower, in the car, and at choir to get ready for {his} solo."]}
    - {kind: stock, who: the singer (she), thing: honey, unit: ounce, get: "buy _", lose: "stir _ into her tea", each: [0.5, 8],
       open: ["A singer uses honey to soothe her throat.", "After singing high notes all night, a singer soothes her throat with honey tea."]}
    - {kind: pack, who: the choir director (he), put: "pour _", thing: throat tea, unit: pint, into: in travel mug, each: [0.5, 2], count: [2, 12],
       open: ["The choir director takes care of his singers' voices.", "The choir director wants every voice warm before his choir sings carols in the snow."]}
    - {kind: shop, at: at the music store, goods: {song sheet: [1, 4], echo microphone: [2, 5], choir folder: [4, 9], pitch pipe: [10, 19]},
       open: ["{Who} just joined the choir.", "{Who} wants to start every song on the right note when {he} sings."]}
    - {kind: shop, at: at the karaoke shop, goods: {microphone cover: [1, 3], karaoke song: [1, 2.5], songbook: [6, 13], microphone: [10, 19]},
       open: ["{Who} loves to sing karaoke.", "{Who} is getting ready to sing duets at a family karaoke night."]}
    - {kind: event, doing: "warming up {his} voice", then: singing with the choir, hours: [9, 19], minutes: [12, 35],
       open: ["{Who} loves to sing.", "{Who} has been humming all day, because {he} can't wait to sing."]}
    - {kind: event, who: the singer (she), doing: singing warm-ups, then: recording her album, hours: [9, 19], minutes: [45, 220],
       open: ["A singer is at the studio.", "A singer wants to get every high note just right for her new album."]}
    - {kind: event, doing: learning the harmony, then: singing in the concert, hours: [13, 20], minutes: [35, 130],
       open: ["{Who} is singing at a choir festival.", "{Who} will blend {his} voice with singers from all over at a choir festival."]}
    - {kind: flat, thing: stage, unit: foot, edge: light-up trim, cover: glitter paper, length: [5, 12], width: [3, 8], edge_price: [1, 3], any_shape: true,
       open: ["{Who} is making a stage for karaoke.", "{Who} is making a little stage where {his} friends can sing karaoke."]}
    - {kind: flat, who: the builder (she), thing: choir platform, unit: foot, edge: railing, cover: carpet, length: [8, 24], width: [3, 10], edge_price: [4, 10], cover_price: [1, 4], any_shape: true,
       open: ["A builder is making a choir platform.", "A builder is making a choir platform so that the singers' voices will carry."]}
    - {kind: box, who: the singer (he), thing: recording booth, unit: foot, length: [4, 8], width: [3, 6], height: [7, 9],
       open: ["A singer steps into a recording booth.", "A singer puts on headphones and sings his new song in a recording booth."]}
- name: acting
  family: stage
  also: [theater, theatre, drama, drama club, being in plays]
  slots: {act: [scenes, skits, speeches], prop: [scripts, wigs, masks]}
  scenes:
    - {kind: tally, do: "learn _", thing: lines, per: on day, each: [3, 15], count: [2, 14],
       open: ["{Who} is acting in the school play.", "{Who} has the lead in the school play and takes {his} script everywhere."]}
    - {kind: tally, do: "act in _", thing: scenes, per: in play, each: [2, 9], count: [2, 6],
       open: ["{Who} loves acting in plays.", "In every play, {who} enjoys pretending to be someone new."]}
    - {kind: tally, who: the actor (she), do: "have _", thing: lines, per: in play, each: [60, 400], count: [2, 8],
       open: ["An actor has starred in many plays.", "An actor learns every word of her plays by heart."]}
    - {kind: tally, who: the theater company (it), do: "use _", thing: props, per: in year, each: [1000, 4000], count: [2, 6],
       open: ["A theater company puts on plays all year.", "Year after year, the actors in a theater company need everything from teacups to thrones."]}
    - {kind: tally, who: the actor (he), do: "say _", thing: words, per: in play, each: [1000, 9000], count: [2, 8],
       open: ["An actor stars in Shakespeare's plays.", "An actor learns long speeches by heart for each of Shakespeare's plays."]}
    - {kind: stock, who: the director (he), thing: scripts, get: "print _", lose: "give _ to actors", each: [12, 60],
       open: ["The director is holding tryouts for a play.", "The director has a room full of actors hoping for a part in the play."]}
    - {kind: stock, who: the stage manager (she), thing: props, get: "collect _", lose: "lend _ to actors", each: [15, 120],
       open: ["A stage manager runs the prop room.", "A stage manager has magic lamps, treasure maps, and anything else that actors might need."]}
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
    - {kind: make, make: "make _", product: stage mask, thing: feathers, each: [13, 30], count: [3, 24], price: [3, 9],
       open: ["{Who} makes masks for the actors in a play.", "{Who} is acting in a play where everyone turns into a bird."]}
    - {kind: make, make: "put together _", product: skit book, thing: pages, each: [14, 40], count: [3, 26], price: [2, 6],
       open: ["{Who} writes skits for young actors.", "{Who} is sharing {his} funniest skits with other kids who love acting."]}
    - {kind: make, make: "write _", product: scene, thing: lines, each: [13, 40], count: [2, 20],
       open: ["{Who} is writing a play to act in.", "{Who} is turning a notebook of funny lines into scenes for {his} drama club to act out."]}
    - {kind: make, make: "put together _", product: pirate costume, thing: costume pieces, each: [3, 8], count: [2, 25], price: [8, 18],
       open: ["{Who} is acting in Peter Pan.", "{Who} is digging out hats, sashes, and boots for the actors in Captain Hook's crew."]}
    - {kind: tally, who: the actor (she), do: "use _", thing: green makeup, unit: ounce, per: in show, each: [0.25, 2], count: [2, 12],
       open: ["An actor plays the witch in shows of The Wizard of Oz.", "Before each show, an actor paints her face to become the Wicked Witch."]}
    - {kind: tally, do: "spend _ learning lines", unit: hour, per: on day, each: [0.5, 2], count: [2, 10],
       open: ["{Who} has lots of lines in a play.", "{Who} wants to act {his} whole part without peeking at the script."]}
    - {kind: stock, who: the stage manager (he), thing: fog liquid, unit: quart, get: "buy _", lose: "pour _ into the fog machine", each: [0.5, 5],
       open: ["A stage manager makes fog for a play.", "A stage manager fills the stage with mist when the actors enter the magic forest."]}
    - {kind: make, make: "make _", product: cape, thing: fabric, unit: yard, each: [1, 3], count: [2, 12],
       open: ["{Who} makes capes for the actors in a play.", "{Who} is acting in a fairy tale play and helping with the costumes."]}
    - {kind: shop, at: at the costume shop, goods: {fake mustache: [1, 3], stick of stage makeup: [2, 5], prop crown: [4, 9], wig: [9, 19]},
       open: ["{Who} is acting in a play.", "{Who} wants to look like someone else when the curtain goes up on {his} play."]}
    - {kind: shop, at: at the theater shop, goods: {prop key: [1, 3], eye mask: [2, 4.5], script: [6, 12], book of skits: [8, 16]},
       open: ["{Who} is putting on a play.", "{Who} is getting ready to act out a mystery with {his} drama club."]}
    - {kind: event, doing: "practicing {his} lines", then: acting in the dress rehearsal, hours: [10, 20], minutes: [25, 110],
       open: ["{Who} has a big part in a play.", "The play opens tomorrow, and {who} wants to be ready."]}
    - {kind: event, doing: trying out for a part, then: reading scenes with other actors, hours: [9, 18], minutes: [20, 90],
       open: ["{Who} wants to act in Annie.", "{Who} has practiced a speech all week in hopes of acting in Annie."]}
    - {kind: flat, thing: castle wall, unit: foot, edge: gold trim, cover: gray paper, length: [8, 20], width: [5, 8],
       open: ["{Who} is making a castle wall for the school play.", "{Who} plays a knight in the school play and is helping to make a castle wall."]}
    - {kind: flat, who: the crew (it), thing: trapdoor, unit: foot, edge: glow tape, cover: wood, length: [3, 6], width: [3, 5], cover_price: [3, 7], any_shape: true,
       open: ["The crew is building a trapdoor in the stage.", "The crew is building a trapdoor so that an actor can vanish in the middle of the play."]}
    - {kind: flat, thing: pirate deck, unit: foot, edge: rope, cover: wood-look paper, length: [6, 16], width: [3, 9], edge_price: [1, 2], any_shape: true,
       open: ["{Who} is making a pirate deck for the school play.", "{Who} is acting in Peter Pan and helping to make a pirate deck for the stage."]}
    - {kind: box, thing: prop trunk, unit: inch, length: [24, 40], width: [14, 22], height: [12, 20],
       open: ["{Who} keeps a prop trunk for acting.", "{Who} fills a prop trunk with crowns, wigs, and wands for the plays that {he} acts in."]}
- name: piano
  family: instrument
  also: [playing piano, playing the piano, the piano, piano lessons]
  slots: {skill: [scales, chords, arpeggios], supply: [key stickers, lesson books, metronomes]}
  scenes:
    - {kind: tally, do: "play _", thing: scales, per: on day, each: [3, 12], count: [2, 24],
       open: ["{Who} warms up at the piano.", "{Who} curves {his} fingers and runs them up and down the piano keys."]}
    - {kind: tally, do: "play _", thing: chords, per: in song, each: [12, 80], count: [2, 8],
       open: ["{Who} is learning songs on the piano.", "In {his} new piano songs, {who} plays chords with {his} left hand."]}
    - {kind: tally, who: the tuner (he), do: "tune _", thing: pianos, per: in month, each: [20, 60], count: [2, 12],
       open: ["A tuner makes pianos sound right.", "A tuner travels all over town, listening closely to every piano key."]}
    - {kind: tally, who: the pianist (she), do: "play _", thing: notes, per: at concert, each: [9000, 40000], count: [2, 8],
       open: ["A pianist gives piano concerts.", "At her concerts, a pianist's fingers fly from the lowest piano key to the highest."]}
    - {kind: tally, do: "play _", thing: notes, per: in piece, each: [150, 900], count: [2, 8],
       open: ["{Who} is playing pieces on the piano.", "{Who} sends both hands racing over the black and white keys in each piano piece."]}
    - {kind: tally, who: the factory (it), do: "build _", thing: pianos, per: in year, each: [1000, 9000], count: [2, 10],
       open: ["A factory builds pianos all year.", "Year after year, uprights and shiny grand pianos roll out of a factory."]}
    - {kind: stock, who: the teacher (she), thing: piano books, get: "buy _", lose: "lend _ to students", each: [10, 50],
       open: ["The piano teacher has shelves full of music.", "The piano teacher has music for everyone, from beginners to Mozart fans."]}
    - {kind: stock, who: the builder (he), thing: piano hammers, get: "make _", lose: "put _ into pianos", each: [90, 600],
       open: ["A builder makes the hammers for pianos.", "A builder knows that every piano key needs a soft hammer to strike its strings."]}
    - {kind: pack, who: the teacher (he), put: "put _", thing: note cards, into: in box, each: [12, 40], count: [2, 16], price: [1, 3],
       open: ["The piano teacher makes note cards.", "The piano teacher uses flash cards to help his students read music."]}
    - {kind: pack, put: "put _", thing: piano pieces, into: in folder, each: [3, 9], count: [2, 20], price: [1, 3],
       open: ["{Who} is sorting the music in the piano bench.", "The piano bench is so full of music that {who} can't close the lid."]}
    - {kind: pack, who: the mover (she), put: "load _", thing: pianos, into: on truck, each: [3, 8], count: [2, 22],
       open: ["A mover delivers new pianos.", "A mover has wrapped the pianos in thick blankets for their trip from the factory."]}
    - {kind: pack, who: the tuner (he), put: "put _", thing: piano keys, into: in tray, each: [8, 22], count: [4, 24], price: [2, 6],
       open: ["A tuner is cleaning old pianos.", "A tuner has lifted the keys out of some old pianos to polish them."]}
    - {kind: make, who: the builder (she), make: "build _", product: piano, thing: keys, each: [88, 88], count: [2, 24],
       open: ["A builder makes pianos.", "A builder is fitting black and white keys into new pianos."]}
    - {kind: make, who: the builder (he), make: "finish _", product: grand piano, thing: pedals, each: [3, 3], count: [2, 25],
       open: ["A builder works on grand pianos.", "A builder is adding shiny brass pedals to new grand pianos."]}
    - {kind: make, make: "write _", product: piano chord, thing: notes, each: [3, 5], count: [4, 30],
       open: ["{Who} is writing a song at the piano.", "{Who} is stacking notes into chords for {his} left hand to play on the piano."]}
    - {kind: make, who: the builder (she), make: "build _", product: toy piano, thing: keys, each: [18, 30], count: [3, 24], price: [25, 60],
       open: ["A builder makes toy pianos.", "A builder is making tiny pianos that plink like bells."]}
    - {kind: tally, do: "spend _ at the piano", unit: hour, per: on day, each: [0.25, 1.5], count: [2, 12],
       open: ["{Who} is learning Für Elise on the piano.", "{Who} practices Beethoven's Für Elise with each hand alone, and then with both."]}
    - {kind: stock, who: the tuner (she), thing: piano wire, unit: yard, get: "buy _", lose: "use _", each: [2, 12],
       open: ["A tuner is fixing an old piano.", "A tuner has opened up an old piano to replace its rusty strings."]}
    - {kind: stock, who: the tuner (he), thing: piano polish, unit: ounce, get: "buy _", lose: "use _", each: [0.5, 8],
       open: ["A tuner shines a grand piano.", "A tuner wants the grand piano to gleam like a mirror for the concert."]}
    - {kind: make, who: the builder (he), make: "fix _", product: piano, thing: red felt, unit: yard, each: [0.5, 2], count: [2, 10],
       open: ["A builder fixes clacking piano keys.", "A builder tucks soft felt under piano keys so that they go down quietly."]}
    - {kind: shop, at: at the piano shop, goods: {piano song sheet: [1, 4], pack of key stickers: [2, 5], book of scales: [5, 10], metronome: [10, 19]},
       open: ["{Who} takes piano lessons.", "{Who} is ready to play the piano with both hands and needs some new things."]}
    - {kind: shop, who: the tuner (she), at: at the piano shop, goods: {tuning pin: [0.5, 2], key top: [2, 5], piano hammer: [5, 11], bass string: [10, 19]},
       open: ["A tuner needs parts for a piano.", "A tuner found a few silent keys on an old piano."]}
    - {kind: event, doing: playing scales, then: "practicing {his} recital piece", hours: [9, 19], minutes: [10, 45],
       open: ["{Who} sits down at the piano.", "The piano recital is next week, and {who} wants to play from memory."]}
    - {kind: event, who: the pianist (he), doing: practicing Chopin, then: playing the concert, hours: [12, 22], minutes: [50, 200],
       open: ["A pianist has a piano concert tonight.", "A pianist wants to get the feel of the grand piano before the crowd arrives."]}
    - {kind: event, who: the tuner (he), doing: tuning the piano strings, then: fixing sticky keys, hours: [8, 18], minutes: [35, 140],
       open: ["A tuner is working on a grand piano.", "A tuner lifts the lid of a grand piano on the day of a big concert."]}
    - {kind: flat, thing: giant keyboard, unit: foot, edge: black tape, cover: white vinyl, length: [6, 16], width: [3, 5], cover_price: [1, 3],
       open: ["{Who} is making a giant keyboard for the floor.", "{Who} is making a giant keyboard so that {he} can hop out piano songs with {his} feet."]}
    - {kind: flat, who: the builder (she), thing: piano lid, unit: foot, edge: brass trim, cover: black wood, length: [5, 8], width: [3, 5], edge_price: [3, 8], cover_price: [9, 20], any_shape: true,
       open: ["A builder is designing a piano lid.", "A builder is trying a bold new shape for a piano lid."]}
    - {kind: flat, who: the crew (it), thing: piano platform, unit: foot, edge: gold trim, cover: wood flooring, length: [8, 16], width: [6, 10], edge_price: [1, 4], cover_price: [3, 8], any_shape: true,
       open: ["The crew is building a piano platform.", "The crew is building a piano platform so that people can watch the player's hands."]}
    - {kind: box, who: the mover (he), thing: piano crate, unit: foot, length: [5, 7], width: [3, 4], height: [4, 6],
       open: ["A mover is building a piano crate.", "A mover needs a strong piano crate to ship an upright piano across the sea."]}
- name: guitar
  family: instrument
  also: [playing guitar, playing the guitar, guitars, guitar lessons]
  slots: {skill: [chords, riffs, strumming patterns], supply: [guitar picks, capos, strings]}
  scenes:
    - {kind: tally, do: "learn _", thing: chords, per: in month, each: [2, 7], count: [2, 8],
       open: ["{Who} is learning the guitar.", "{Who} presses {his} fingers to the guitar strings until each chord rings clear."]}
    - {kind: tally, do: "practice _", thing: chord changes, per: on day, each: [20, 120], count: [2, 20],
       open: ["{Who} practices on {his} guitar after school.", "{Who} wants to switch guitar chords without missing a strum."]}
    - {kind: tally, who: the shop owner (she), do: "tune _", thing: guitars, per: in week, each: [12, 70], count: [2, 16],
       open: ["A shop owner sells guitars.", "A shop owner keeps every guitar on her wall ready to play."]}
    - {kind: tally, do: "do _", thing: strums, per: in song, each: [100, 500], count: [2, 8],
       open: ["{Who} strums songs on {his} guitar.", "Down, up, down, up goes the pick as {who} strums each song on {his} guitar."]}
    - {kind: tally, who: the factory (it), do: "build _", thing: electric guitars, per: in month, each: [1000, 9000], count: [2, 12],
       open: ["A factory builds electric guitars.", "Workers at a factory sand, paint, and string electric guitars all day."]}
    - {kind: stock, thing: guitar picks, get: "collect _", lose: "give _ to friends", each: [10, 45],
       open: ["{Who} collects guitar picks.", "{Who} has guitar picks in every color, and {he} is always finding more."]}
    - {kind: stock, who: the string factory (it), thing: guitar strings, get: "make _", lose: "ship _ to stores", each: [2000, 40000],
       open: ["A string factory makes guitar strings.", "A string factory winds thick strings for a guitar's low notes and thin strings for its high notes."]}
    - {kind: stock, who: the shop owner (he), thing: guitar strings, get: "order _", lose: "put _ on guitars", each: [30, 300],
       open: ["A shop owner fixes guitars.", "A shop owner can swap a snapped guitar string in no time."]}
    - {kind: pack, who: the shop owner (he), put: "put _", thing: guitars, into: on rack, each: [3, 9], count: [2, 22], price: [20, 45],
       open: ["A shop owner has new guitars to show.", "A shop owner is setting out electric and acoustic guitars."]}
    - {kind: pack, who: the shop owner (she), put: "put _", thing: guitar picks, into: in tin, each: [12, 48], count: [3, 30], price: [1, 3],
       open: ["A shop owner is sorting guitar picks.", "A shop owner is sorting guitar picks from thin to thick."]}
    - {kind: pack, who: the guitarist (she), put: "put _", thing: guitar pedals, into: on board, each: [3, 9], count: [2, 12], price: [15, 40],
       open: ["A guitarist is sorting her pedals.", "A guitarist has pedals that make her guitar echo, buzz, and growl."]}
    - {kind: make, who: the builder (he), make: "finish _", product: guitar, thing: strings, each: [6, 6], count: [2, 30],
       open: ["A builder makes guitars.", "A builder has polished his new guitars, and they are ready for strings."]}
    - {kind: make, who: the builder (she), make: "make _", product: guitar neck, thing: frets, each: [19, 22], count: [2, 24],
       open: ["A builder is working on guitar necks.", "A builder taps thin metal frets into each guitar neck."]}
    - {kind: make, who: the shop owner (he), make: "make _", product: pick sampler, thing: guitar picks, each: [13, 30], count: [3, 26], price: [4, 9],
       open: ["A shop owner helps guitar players choose picks.", "A shop owner wants guitar players to hear how different each pick sounds."]}
    - {kind: make, make: "make up _", product: guitar riff, thing: notes, each: [4, 12], count: [2, 25],
       open: ["{Who} makes up riffs on {his} guitar.", "{Who} is picking out catchy riffs on the low strings of {his} guitar."]}
    - {kind: tally, do: "spend _ strumming", unit: hour, per: on day, each: [0.25, 1.5], count: [2, 12],
       open: ["{Who} plays {his} guitar after school.", "{Who} plays guitar so much that {his} fingertips are getting tough."]}
    - {kind: stock, who: the guitarist (he), thing: guitar cable, unit: yard, get: "buy _", lose: "run _ to his amps", each: [2, 10],
       open: ["A guitarist is plugging in for a show.", "A guitarist wants to roam the whole stage during his guitar solo."]}
    - {kind: make, make: "make _", product: guitar strap, thing: webbing, unit: foot, each: [4, 5.5], count: [2, 12], price: [5, 12],
       open: ["{Who} makes guitar straps.", "{Who} is making colorful straps for the friends in {his} guitar class."]}
    - {kind: make, who: the builder (she), make: "finish _", product: guitar, thing: shiny varnish, unit: pint, each: [0.5, 2], count: [2, 12],
       open: ["A builder makes wooden guitars.", "A builder sprays each guitar until the wood glows like honey."]}
    - {kind: shop, at: at the guitar shop, goods: {guitar pick: [0.25, 1], guitar string: [1, 3], capo: [5, 12], tuner: [8, 18]},
       open: ["{Who} needs things for {his} guitar.", "{Who} wants {his} guitar to sound its best at band practice."]}
    - {kind: shop, at: at the guitar shop, goods: {thumb pick: [1, 3], string winder: [2, 5], chord chart: [3, 7], guitar strap: [8, 19]},
       open: ["{Who} just got a guitar.", "{Who} can't wait to stand up and strum {his} new guitar like a rock star."]}
    - {kind: event, doing: strumming chords, then: "playing with {his} band", hours: [10, 19], minutes: [20, 90],
       open: ["{Who} plays guitar in a band.", "{Who} has tuned {his} guitar and is ready to rock."]}
    - {kind: event, doing: changing the strings, then: learning a guitar solo, hours: [9, 19], minutes: [20, 90],
       open: ["{Who} gets out {his} electric guitar.", "{Who} wants a bright, fresh sound from {his} electric guitar."]}
    - {kind: flat, who: the band (it), thing: guitar stage, unit: foot, edge: light-up trim, cover: carpet, length: [6, 14], width: [4, 9], edge_price: [1, 3], cover_price: [1, 4], any_shape: true,
       open: ["A band is building a guitar stage.", "A band wants a little guitar stage out in the crowd for its big guitar solo."]}
    - {kind: flat, thing: pickguard, unit: inch, edge: silver tape, cover: shiny plastic, length: [5, 10], width: [3, 6], any_shape: true,
       open: ["{Who} is designing a pickguard for {his} guitar.", "{Who} is designing a pickguard to keep {his} pick from scratching {his} guitar."]}
    - {kind: flat, who: the builder (he), thing: guitar body, unit: inch, edge: white trim, cover: maple wood, length: [14, 20], width: [9, 14], any_shape: true,
       open: ["A builder is designing a wild new guitar body.", "A builder wants a guitar body with sharp corners, like no other electric guitar."]}
    - {kind: flat, who: the shop owner (she), thing: guitar wall, unit: foot, edge: wood trim, cover: padding, length: [8, 24], width: [6, 10], edge_price: [1, 4], cover_price: [2, 5],
       open: ["A shop owner is making a guitar wall.", "A shop owner is making a guitar wall where she can hang her best guitars."]}
    - {kind: box, thing: amp, unit: inch, length: [12, 24], width: [7, 12], height: [12, 20],
       open: ["{Who} plugs {his} guitar into an amp.", "{Who} turns up the amp and plays a big chord on {his} electric guitar."]}
- name: music
  family: instrument
  also: [making music, listening to music, music class, playing music]
  without: ["on the {topic}", "for the {topic}", collects music, music club, music lessons, music store, chart on, full of music, music stand, reads music, music paper]
  scenes:
    - {kind: tally, do: "listen to _", thing: songs, per: on day, each: [4, 25], count: [2, 20],
       open: ["{Who} listens to music after school.", "{Who} likes all kinds of music, from pop to jazz."]}
    - {kind: tally, do: "try _", thing: instruments, per: in year, each: [2, 7], count: [2, 4],
       open: ["{Who} loves music class every year.", "Every year in music class, {who} finds new ways to make a sound."]}
    - {kind: tally, who: the drummer (she), do: "play _", thing: drumbeats, per: at concert, each: [4000, 20000], count: [2, 8],
       open: ["A drummer plays rock music at concerts.", "At each concert, a drummer keeps the whole band in time with the music."]}
    - {kind: tally, do: "clap _", thing: beats, per: in song, each: [100, 400], count: [2, 8],
       open: ["{Who} keeps the beat in music class.", "In music class, {who} claps along with every song and never rushes."]}
    - {kind: tally, who: the orchestra (it), do: "play _", thing: notes, per: in piece, each: [4000, 60000], count: [2, 6],
       open: ["An orchestra is playing pieces of music by Mozart.", "The violins, flutes, and horns of an orchestra fill each piece of music with notes."]}
    - {kind: stock, thing: songs, get: "add _", lose: "remove _", each: [12, 120],
       open: ["{Who} keeps {his} favorite music on a playlist.", "{Who} is always hunting for new music for {his} playlist."]}
    - {kind: stock, who: the music teacher (he), thing: rhythm sticks, get: "get _", lose: "hand out _", each: [16, 90],
       open: ["The music teacher is teaching rhythm.", "The music teacher wants every student to tap along with the song."]}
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
    - {kind: make, make: "write _", product: measure, thing: quarter notes, each: [3, 4], count: [4, 32],
       open: ["{Who} is writing {his} own music.", "{Who} has drawn a treble clef and is filling the staff with music."]}
    - {kind: make, who: the builder (she), make: "build _", product: xylophone, thing: bars, each: [13, 20], count: [2, 24], price: [20, 50],
       open: ["A builder makes xylophones for music classes.", "A builder tunes each xylophone bar until it rings with just the right note."]}
    - {kind: tally, do: "spend _ listening to music", unit: hour, per: in week, each: [1, 9], count: [2, 10],
       open: ["{Who} loves music.", "{Who} has music playing whenever {he} draws or cleans {his} room."]}
    - {kind: tally, do: "pour _", thing: water, unit: cup, per: in glass, each: [0.25, 2], count: [3, 8],
       open: ["{Who} makes music by tapping glasses of water.", "{Who} has found that a glass of water can ring with a musical note when {he} taps it."]}
    - {kind: make, make: "make _", product: pan flute, thing: bamboo, unit: foot, each: [1.5, 5], count: [2, 12], price: [3, 8],
       open: ["{Who} makes pan flutes for music class.", "{Who} is cutting long tubes for low notes and short tubes for high notes in music class."]}
    - {kind: make, make: "make _", product: maraca, thing: rice, unit: ounce, each: [0.5, 3], count: [2, 12], price: [1, 4],
       open: ["{Who} makes maracas for music class.", "{Who} wants to shake out a salsa rhythm with {his} whole music class."]}
    - {kind: shop, at: at the music store, goods: {kazoo: [1, 3], egg shaker: [1.5, 4], harmonica: [5, 12], tambourine: [7, 16]},
       open: ["{Who} wants to make {his} own music.", "{Who} is starting a band and needs some new ways to make music."]}
    - {kind: shop, at: at the music store, goods: {guitar pick: [0.25, 1], clarinet reed: [2, 4], recorder: [5, 11], pair of drumsticks: [6, 14]},
       open: ["{Who} is shopping for {his} music club.", "{Who} and {his} friends make music on all kinds of instruments."]}
    - {kind: event, doing: "rehearsing with {his} band", then: listening to the other bands, hours: [9, 18], minutes: [40, 180],
       open: ["{Who} is at music camp.", "{Who} is spending the whole day making music at camp."]}
    - {kind: event, doing: making up a beat, then: recording a song, hours: [9, 19], minutes: [20, 90],
       open: ["{Who} makes {his} own music.", "{Who} has had a new piece of music in {his} head all week."]}
    - {kind: flat, who: the crew (it), thing: stage, unit: foot, edge: light-up trim, cover: carpet, length: [16, 40], width: [10, 16], edge_price: [1, 3], cover_price: [1, 4], any_shape: true,
       open: ["The crew is building a stage for live music.", "The crew is building a stage for a night of music in the park."]}
    - {kind: flat, thing: drum top, unit: inch, edge: cord, cover: rubber, length: [6, 14], width: [4, 10], any_shape: true,
       open: ["{Who} is making a drum top for music class.", "{Who} wonders how a drum top with corners will sound in music class."]}
    - {kind: flat, thing: music wall, unit: foot, edge: wood trim, cover: plywood, length: [4, 12], width: [3, 6], edge_price: [1, 3], cover_price: [1, 3], any_shape: true,
       open: ["{Who} is helping to build a music wall.", "{Who} is helping to build a music wall with chimes, bells, and pans for kids to play."]}
    - {kind: box, thing: box drum, unit: inch, length: [11, 14], width: [10, 13], height: [16, 20],
       open: ["{Who} makes music on a box drum.", "{Who} sits on a wooden box drum and slaps out the beat of the music."]}
- name: Taylor Swift
  family: singer
  also: [Swiftie, Swifties, the Eras Tour, T Swift]
  slots: {song: [Shake It Off, Love Story, Fearless, You Belong with Me, Enchanted]}
  scenes:
    - {kind: tally, do: "trade _", thing: friendship bracelets, per: at party, each: [4, 25], count: [2, 8],
       open: ["{Who} goes to Taylor Swift parties.", "At Taylor Swift parties, {who} shows up with bracelets all the way up {his} arms."]}
    - {kind: tally, who: Taylor Swift (she), do: "sign _", thing: posters, per: on day, each: [20, 200], count: [2, 7],
       open: ["Taylor Swift is signing posters for her fans.", "Taylor Swift has a stack of posters to sign for her Swifties."]}
    - {kind: tally, do: "learn _", thing: Taylor Swift songs, per: in month, each: [3, 9], count: [2, 10],
       open: ["{Who} is a true Swiftie.", "{Who} wants to know every word of Taylor Swift's songs, even the bridges."]}
    - {kind: tally, do: "string _", thing: letter beads, per: in week, each: [100, 600], count: [2, 10],
       open: ["{Who} makes Taylor Swift friendship bracelets.", "{Who} is spelling out Shake It Off, Love Story, and other Taylor Swift songs in beads."]}
    - {kind: tally, who: the crowd (it), do: "trade _", thing: friendship bracelets, per: at concert, each: [10000, 150000], count: [2, 6],
       open: ["A crowd of Swifties loves Taylor Swift concerts.", "At Taylor Swift concerts, the crowd swaps bracelets before she even takes the stage."]}
    - {kind: tally, do: "spot _", thing: hidden clues, per: in video, each: [3, 14], count: [2, 10],
       open: ["{Who} hunts for clues in Taylor Swift's videos.", "Taylor Swift hides hints in her music videos, and {who} pauses to catch them all."]}
    - {kind: stock, thing: friendship bracelets, get: "make _", lose: "give _ to other Swifties", each: [10, 45],
       open: ["{Who} is a big Taylor Swift fan.", "{Who} has made bracelets for every Taylor Swift era."]}
    - {kind: stock, who: the Swiftie club (it), thing: letter beads, get: "buy _", lose: "string _ onto bracelets", each: [1000, 9000],
       open: ["A Swiftie club makes friendship bracelets.", "A Swiftie club wants a bracelet for every song that Taylor Swift has written."]}
    - {kind: stock, thing: Taylor Swift songs, get: "add _", lose: "remove _", each: [10, 50],
       open: ["{Who} is making a Taylor Swift playlist.", "{Who} is planning {his} dream Eras Tour playlist, from Fearless to Midnights."]}
    - {kind: pack, put: "put _", thing: friendship bracelets, into: on ring clip, each: [4, 10], count: [2, 16], price: [1, 2],
       open: ["{Who} is sorting {his} Taylor Swift bracelets.", "{Who} is sorting {his} bracelets by Taylor Swift era so that they are easy to trade."]}
    - {kind: pack, put: "put _", thing: letter beads, into: in tray, each: [20, 80], count: [2, 20], price: [1, 4],
       open: ["{Who} is planning a Taylor Swift bracelet party.", "{Who} wants every guest to be able to spell out a Taylor Swift song."]}
    - {kind: pack, put: "put _", thing: Taylor Swift songs, into: on playlist, each: [6, 16], count: [2, 14],
       open: ["{Who} makes Taylor Swift playlists.", "{Who} has a Taylor Swift playlist for every mood, from cozy Folklore to sparkly Midnights."]}
    - {kind: make, make: "make _", product: friendship bracelet, thing: beads, each: [20, 36], count: [3, 40], price: [1, 3],
       open: ["{Who} makes bracelets for Taylor Swift fans.", "{Who} is spelling out Fearless, Red, and Lover on bracelets for other Swifties."]}
    - {kind: make, make: "decorate _", product: cowboy hat, thing: gems, each: [20, 90], count: [2, 12], price: [6, 14],
       open: ["{Who} makes sparkly hats for Taylor Swift fans.", "{Who} and {his} friends are dressing up as Taylor Swift in her country era."]}
    - {kind: make, make: "decorate _", product: Folklore cardigan, thing: silver stars, each: [4, 8], count: [2, 22], price: [15, 30],
       open: ["{Who} makes cardigans like Taylor Swift's.", "{Who} is sewing stars on sweaters to match Taylor Swift's Folklore cardigan."]}
    - {kind: make, make: "make _", product: mirror ball, thing: mirror tiles, each: [60, 250], count: [2, 20], price: [4, 10],
       open: ["{Who} loves Taylor Swift's song Mirrorball.", "{Who} is making shiny decorations inspired by Taylor Swift's song Mirrorball."]}
    - {kind: tally, do: "spend _ playing Taylor Swift songs", unit: hour, per: on day, each: [0.25, 2], count: [2, 10],
       open: ["{Who} is learning guitar, like Taylor Swift.", "{Who} wants to strum Love Story and Fearless just the way Taylor Swift does."]}
    - {kind: stock, thing: gold glitter, unit: ounce, get: "buy _", lose: "use _", each: [0.5, 5],
       open: ["{Who} is making a guitar sparkle like Taylor Swift's.", "{Who} wants {his} guitar to shine like the guitar from Taylor Swift's Fearless era."]}
    - {kind: make, make: "make _", product: bracelet, thing: stretchy cord, unit: inch, each: [7, 10], count: [2, 12], price: [1, 3],
       open: ["{Who} makes Taylor Swift bracelets.", "{Who} is cutting cord for bracelets to trade with other Taylor Swift fans."]}
    - {kind: make, make: "knit _", product: red scarf, thing: yarn, unit: pound, each: [0.25, 1], count: [2, 12], price: [8, 16],
       open: ["{Who} knits scarves for Taylor Swift fans.", "{Who} is knitting scarves so that {his} friends can dress as Taylor Swift in her Red era."]}
    - {kind: make, who: the designer (he), make: "sew _", product: Speak Now gown, thing: purple fabric, unit: yard, each: [4, 12], count: [2, 10],
       open: ["A designer sews gowns like Taylor Swift's.", "A designer is copying the ball gown that Taylor Swift wears to sing Enchanted."]}
    - {kind: shop, at: at the Swiftie swap, goods: {friendship bracelet: [1, 3], Eras Tour button: [1.5, 4], pair of heart sunglasses: [3, 8], red scarf: [8, 16]},
       open: ["{Who} is dressing up as Taylor Swift.", "{Who} is mixing Taylor Swift's eras to make the perfect outfit."]}
    - {kind: shop, at: at the record store, goods: {Taylor Swift guitar pick: [1, 3], Lover lyric card: [1.5, 4], Fearless CD: [9, 15], Midnights CD: [10, 17]},
       open: ["{Who} collects Taylor Swift's music.", "{Who} wants something from every Taylor Swift era."]}
    - {kind: event, doing: making friendship bracelets, then: watching the Eras Tour movie, hours: [10, 21], minutes: [45, 170],
       open: ["{Who} is having a Taylor Swift party.", "{Who} has invited {his} friends to dress as their favorite Taylor Swift era."]}
    - {kind: event, doing: listening to Fearless, then: learning Love Story on the guitar, hours: [9, 19], minutes: [50, 110],
       open: ["{Who} wants to play like Taylor Swift.", "{Who} is going back to Taylor Swift's country era today."]}
    - {kind: flat, thing: Eras Tour stage, unit: foot, edge: light-up trim, cover: glitter paper, length: [4, 10], width: [3, 7], edge_price: [1, 3], any_shape: true,
       open: ["{Who} is making a little Eras Tour stage.", "{Who} is making a little Eras Tour stage where {he} can sing Shake It Off like Taylor Swift."]}
    - {kind: flat, thing: cabin roof, unit: foot, edge: wood trim, cover: moss, length: [4, 9], width: [3, 6], edge_price: [1, 3], cover_price: [1, 4], any_shape: true,
       open: ["{Who} is making a cabin roof like Taylor Swift's.", "{Who} wants a playhouse with a mossy cabin roof, like Taylor Swift's Folklore cabin."]}
    - {kind: flat, thing: Eras quilt, unit: foot, edge: sparkly trim, cover: soft fleece, length: [5, 8], width: [4, 7], edge_price: [1, 3],
       open: ["{Who} is sewing an Eras quilt for a Taylor Swift fan.", "{Who} is sewing an Eras quilt with a different color for each Taylor Swift album."]}
    - {kind: box, thing: bracelet box, unit: inch, length: [8, 14], width: [5, 10], height: [2, 5],
       open: ["{Who} has a bracelet box for Taylor Swift trades.", "{Who} keeps every bracelet that {he} got from other Swifties in a bracelet box."]}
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
    - {kind: tally, do: "shout _", thing: fan chants, per: at concert, each: [8, 25], count: [2, 5],
       open: ["{Who} goes to K-pop concerts.", "At K-pop concerts, {who} calls out each member's name right on the beat."]}
    - {kind: tally, who: the K-pop idol (he), do: "make _", thing: finger hearts, per: at fan meeting, each: [100, 400], count: [2, 8],
       open: ["A K-pop idol goes to fan meetings.", "At fan meetings, a K-pop idol crosses his thumb and finger to thank each fan."]}
    - {kind: tally, who: the crowd (it), do: "wave _", thing: light sticks, per: at concert, each: [5000, 50000], count: [2, 6],
       open: ["The crowd glows at K-pop concerts.", "At K-pop concerts, the crowd turns the stadium into an ocean of light."]}
    - {kind: stock, thing: photocards, get: "collect _", lose: "trade away _", each: [10, 80],
       open: ["{Who} collects K-pop photocards.", "{Who} is hunting for a photocard of every member of {his} favorite K-pop group."]}
    - {kind: stock, who: the K-pop company (it), thing: photocards, get: "print _", lose: "tuck _ into albums", each: [5000, 90000],
       open: ["A K-pop company has a new album coming.", "A K-pop company has taken new photos of every member for the group's comeback."]}
    - {kind: stock, who: the K-pop store (it), thing: light sticks, get: "order _", lose: "sell _", each: [40, 400],
       open: ["A K-pop store is ready for a big concert.", "A K-pop store has a different light stick for each group, from BTS to TWICE."]}
    - {kind: pack, put: "put _", thing: photocards, into: on binder page, each: [4, 9], count: [3, 36],
       open: ["{Who} keeps K-pop photocards in a binder.", "{Who} is sorting {his} K-pop photocards, with {his} favorite singer at the front."]}
    - {kind: pack, who: the worker (she), put: "pack _", thing: light sticks, into: in box, each: [12, 40], count: [4, 80], price: [1, 3],
       open: ["A worker is getting ready for a K-pop concert.", "A worker knows that K-pop fans will want to light up the whole arena."]}
    - {kind: pack, who: the teacher (he), put: "put _", thing: dancers, into: on dance crew, each: [4, 9], count: [2, 20],
       open: ["A teacher runs a K-pop dance camp.", "A teacher wants each camper to dance the part of a different K-pop star."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: trainees, into: in K-pop group, each: [4, 9], count: [2, 12],
       open: ["A coach trains future K-pop idols in Seoul.", "A coach in Seoul is matching singers, rappers, and dancers for new K-pop groups."]}
    - {kind: make, make: "make _", product: phone charm, thing: beads, each: [15, 45], count: [3, 30], price: [2, 5],
       open: ["{Who} makes charms for K-pop fans.", "{Who} is spelling out the names of K-pop stars on beaded charms."]}
    - {kind: make, make: "decorate _", product: photocard holder, thing: stickers, each: [4, 14], count: [3, 28], price: [1, 4],
       open: ["{Who} decorates holders for K-pop photocards.", "{Who} is making cute photocard holders to give to other K-pop fans."]}
    - {kind: make, who: the worker (he), make: "pack _", product: K-pop album, thing: photocards, each: [2, 6], count: [5, 40], price: [15, 28],
       open: ["A worker gets new K-pop albums ready.", "A worker tucks surprise photocards into every K-pop album."]}
    - {kind: tally, who: the K-pop group (it), do: "rehearse _", unit: hour, per: on day, each: [3, 9], count: [2, 12],
       open: ["A K-pop group has a new song.", "A K-pop group wants every step of its new dance to match."]}
    - {kind: tally, do: "spend _ learning K-pop dances", unit: hour, per: on day, each: [0.5, 2], count: [2, 10],
       open: ["{Who} is on a K-pop dance team.", "{Who} has the center spot in {his} team's K-pop dance cover."]}
    - {kind: stock, thing: decorating cream, unit: ounce, get: "buy _", lose: "pipe _ onto photocard holders", each: [0.5, 6],
       open: ["{Who} decorates K-pop photocard holders.", "{Who} makes the holders for {his} best K-pop photocards look like frosted cakes."]}
    - {kind: make, make: "make _", product: light stick bow, thing: ribbon, unit: yard, each: [0.5, 1.5], count: [2, 12], price: [2, 5],
       open: ["{Who} decorates K-pop light sticks.", "{Who} is dressing up light sticks in {his} favorite K-pop group's color."]}
    - {kind: shop, at: at the K-pop store, goods: {photocard sleeve: [0.25, 1], BTS photocard: [2, 6], mini light stick: [7, 14], TWICE album: [12, 19]},
       open: ["{Who} collects K-pop things.", "{Who} has been saving up to visit a store that sells nothing but K-pop."]}
    - {kind: shop, at: at the K-pop fan fair, goods: {Stray Kids photocard: [2, 5], photocard holder: [1, 4], light stick strap: [4, 9], photocard binder: [8, 16]},
       open: ["{Who} is at a K-pop fan fair.", "{Who} is hunting for {his} favorite idol at a K-pop fan fair."]}
    - {kind: event, doing: learning a K-pop dance, then: filming it with friends, hours: [9, 19], minutes: [25, 100],
       open: ["{Who} loves K-pop.", "{Who} has been waiting for weeks for {his} favorite K-pop group's new song."]}
    - {kind: event, doing: trading photocards, then: watching the K-pop concert, hours: [14, 22], minutes: [45, 160],
       open: ["{Who} has a ticket to a K-pop concert.", "{Who} has charged {his} light stick for tonight's K-pop concert."]}
    - {kind: flat, thing: banner, unit: inch, edge: ribbon, cover: shiny paper, length: [16, 30], width: [6, 12],
       open: ["{Who} is making a banner for a K-pop concert.", "{Who} is writing {his} favorite K-pop singer's name in Korean on a banner."]}
    - {kind: flat, thing: dance space, unit: foot, edge: tape, cover: foam tile, length: [6, 14], width: [3, 9], cover_price: [1, 4], any_shape: true,
       open: ["{Who} needs a dance space for K-pop covers.", "{Who} is marking a dance space where {his} friends can switch spots like a K-pop group."]}
    - {kind: flat, thing: photocard wall, unit: foot, edge: ribbon, cover: cork, length: [3, 7], width: [3, 5], cover_price: [1, 3], any_shape: true,
       open: ["{Who} is making a K-pop photocard wall.", "{Who} is planning a photocard wall with {his} favorite K-pop idol in the middle."]}
    - {kind: box, thing: light stick case, unit: inch, length: [10, 14], width: [4, 7], height: [4, 7],
       open: ["{Who} has a light stick case for K-pop concerts.", "{Who} keeps {his} K-pop light stick safe in a light stick case."]}
- name: Beyoncé
  family: singer
  also: [Beyonce Knowles]
  slots: {song: [Halo, Love on Top, Spirit]}
- name: Ariana Grande
  family: singer
  slots: {song: [Popular, No Tears Left to Cry, Baby I]}
- name: Billie Eilish
  family: singer
  slots: {song: [Ocean Eyes, Birds of a Feather, My Future]}
- name: Olivia Rodrigo
  family: singer
  slots: {song: [Drivers License, Deja Vu, The Rose Song]}
- name: Sabrina Carpenter
  family: singer
  slots: {song: [Thumbs, Eyes Wide Open, Why]}
- name: Bruno Mars
  family: singer
  slots: {song: [Count on Me, Just the Way You Are, Talking to the Moon]}
- name: Ed Sheeran
  family: singer
  slots: {song: [Perfect, Photograph, Castle on the Hill, Celestial]}
- name: Harry Styles
  family: singer
  slots: {song: [Golden, As It Was, Treat People with Kindness]}
- name: Justin Bieber
  family: singer
  slots: {song: [Baby, Never Say Never, Sorry]}
- name: Katy Perry
  family: singer
  slots: {song: [Roar, Firework, Wide Awake]}
- name: Dua Lipa
  family: singer
  slots: {song: [Levitating, Dance the Night, Houdini]}
- name: Selena Gomez
  family: singer
  slots: {song: [Who Says, Love You like a Love Song, Wolves]}
- name: Shakira
  family: singer
  slots: {song: [Try Everything, Waka Waka]}
- name: BTS
  family: singer
  also: [Bangtan Boys]
  slots: {song: [Dynamite, Butter, Permission to Dance, Spring Day]}
- name: BLACKPINK
  family: singer
  also: [black pink]
  slots: {song: [How You Like That, Ice Cream, Stay]}
- name: Stray Kids
  family: singer
  also: [SKZ]
  slots: {song: [Thunderous, S-Class, Miroh]}
- name: TWICE
  family: singer
  slots: {song: [Cheer Up, Fancy, The Feels]}
- name: NewJeans
  family: singer
  also: [new jeans]
  slots: {song: [Super Shy, Ditto, Attention]}
- name: Imagine Dragons
  family: singer
  slots: {song: [Believer, Thunder, On Top of the World, Radioactive]}
- name: Coldplay
  family: singer
  slots: {song: [Yellow, A Sky Full of Stars, Viva la Vida, Paradise]}
- name: Adele
  family: singer
  slots: {song: [Hello, Rolling in the Deep, Easy on Me]}
- name: Rihanna
  family: singer
  slots: {song: [Umbrella, Diamonds, Lift Me Up]}
- name: Miley Cyrus
  family: singer
  slots: {song: [The Climb, Flowers, Butterfly Fly Away]}
- name: Dolly Parton
  family: singer
  slots: {song: [Jolene, Coat of Many Colors, I Will Always Love You]}
- name: Benson Boone
  family: singer
  slots: {song: [Beautiful Things, In the Stars, Slow It Down]}
- name: JoJo Siwa
  family: singer
  slots: {song: [Boomerang, Kid in a Candy Store]}
- name: Meghan Trainor
  family: singer
  slots: {song: [Better When I'm Dancin', Me Too]}
- name: the Beatles
  family: singer
  slots: {song: [Yellow Submarine, Here Comes the Sun, Hey Jude, Let It Be]}
  without: [concert, crew, show by]
- name: Michael Jackson
  family: singer
  slots: {song: [Thriller, Beat It, Man in the Mirror, Heal the World]}
  without: [concert, crew, show by]
- name: Elvis Presley
  family: singer
  also: [Elvis]
  slots: {song: [Hound Dog, Blue Suede Shoes, All Shook Up]}
  without: [concert, crew, show by]
- name: ABBA
  family: singer
  slots: {song: [Dancing Queen, Mamma Mia, Waterloo]}
  without: [concert, crew, show by]
- name: Bob Marley
  family: singer
  slots: {song: [Jamming, Is This Love, Redemption Song]}
  without: [concert, crew, show by]
- name: Whitney Houston
  family: singer
  slots: {song: [I Wanna Dance with Somebody, Greatest Love of All]}
  without: [concert, crew, show by]
