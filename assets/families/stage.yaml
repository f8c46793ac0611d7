label: stage performing
topic: activity
members: [acting, singing, magic tricks, theater, musical theater, drama, choir singing, show tunes, karaoke, comedy,
  stand-up comedy, improv, puppetry, juggling, ventriloquism, mime, rapping, beatboxing, storytelling, opera, card
  tricks, clowning]
examples:
  - {typed: singin, topic: singing}
  - {typed: doing magic, topic: magic tricks}
  - {typed: I like being in plays, topic: acting}
  - {typed: jugling, topic: juggling}
scenes:
  - {kind: tally, do: "go to _", thing: rehearsals, per: in month, each: [3, 12], count: [2, 8],
     open: ["{Who} loves {topic} and has a part in a show.", "{Who} loves {topic} so much that {he} never misses a chance to rehearse."]}
  - {kind: tally, do: "give _", thing: shows, per: in month, each: [2, 8], count: [2, 10],
     open: ["{Who} shares {his} love of {topic} with the neighbors.", "{Who} has turned the porch into a stage where {he} can share {his} love of {topic}."]}
  - {kind: tally, do: "rehearse _", thing: minutes, per: on day, each: [15, 70], count: [2, 24],
     open: ["{Who} practices {topic} after school.", "{Who} practices {topic} in front of the mirror to get ready for the big night."]}
  - {kind: tally, do: "perform for _", thing: people, per: at show, each: [25, 300], count: [2, 8],
     open: ["{Who} loves {topic} and performs in shows.", "{Who} gets butterflies before each show, but {he} loves {topic} too much to stay home."]}
  - {kind: tally, who: the teacher (she), do: "coach _", thing: students, per: in year, each: [30, 180], count: [2, 10],
     open: ["A teacher has taught {topic} for years.", "Year after year, a teacher helps shy children shine on stage through {topic}."]}
  - {kind: tally, who: the star (he), do: "sign _", thing: programs, per: after show, each: [15, 120], count: [2, 20],
     open: ["A star who is known for {topic} meets his fans after shows.", "After each show, fans of {topic} wait at the stage door to meet the star."]}
  - {kind: tally, who: the theater (it), do: "sell _", thing: tickets, per: in month, each: [2000, 24000], count: [2, 12],
     open: ["A theater is famous for {topic}.", "People dress up and come downtown to enjoy {topic} at a grand old theater."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [2000, 450000], count: [2, 10],
     open: ["A video shows a child with a talent for {topic}.", "People keep sharing a video of a child who amazed the judges with a talent for {topic}."]}
  - {kind: tally, who: the festival (it), do: "have _", thing: visitors, per: on day, each: [1000, 9000], count: [2, 5],
     open: ["A festival is all about {topic}.", "Performers fill every stage in town during a festival of {topic}."]}
  - {kind: stock, thing: tickets, get: "print _", lose: "sell _", each: [20, 150],
     open: ["{Who} is putting on a night of {topic}.", "{Who} and {his} friends are putting on a night of {topic} for the whole school."]}
  - {kind: stock, thing: programs, get: "fold _", lose: "hand out _", each: [20, 180],
     open: ["{Who} will show {his} talent for {topic} on stage.", "{Who} is spreading the word about {his} school's night of {topic}."]}
  - {kind: stock, who: the director (she), thing: costumes, get: "collect _", lose: "lend _ to performers", each: [12, 80],
     open: ["A director is planning a night of {topic}.", "A director wants everyone to look the part for a night of {topic}."]}
  - {kind: stock, who: the theater (it), thing: flyers, get: "print _", lose: "mail _", each: [1000, 9000],
     open: ["A theater is planning a festival of {topic}.", "A theater wants the whole city to know about its festival of {topic}."]}
  - {kind: pack, put: "set up _", thing: chairs, into: in row, each: [4, 12], count: [3, 25],
     open: ["{Who} is setting up for a night of {topic}.", "{Who} wants everyone to have a good view of the stage for a night of {topic}."]}
  - {kind: pack, put: "hang _", thing: costumes, into: on rack, each: [5, 12], count: [2, 25], price: [10, 24],
     open: ["{Who} helps backstage at a festival of {topic}.", "While {he} waits for {his} turn at a festival of {topic}, {who} helps out backstage."]}
  - {kind: pack, who: the crew (it), put: "hang _", thing: spotlights, into: on bar, each: [3, 9], count: [2, 25],
     open: ["The crew is lighting the stage for a night of {topic}.", "The crew wants every performer to shine during a night of {topic}."]}
  - {kind: pack, who: the director (he), put: "seat _", thing: performers, into: in van, each: [4, 9], count: [2, 25],
     open: ["A director is planning a trip to a festival of {topic}.", "A director's students have been invited to perform at a festival of {topic}."]}
  - {kind: pack, who: the usher (she), put: "seat _", thing: guests, into: in row, each: [14, 34], count: [4, 40],
     open: ["An usher is working at a night of {topic}.", "The curtain is about to rise on a night of {topic}, and an usher is filling the seats."]}
  - {kind: pack, put: "pack _", thing: programs, into: in box, each: [25, 90], count: [2, 16], price: [1, 3],
     open: ["{Who} is helping with a festival of {topic}.", "{Who} is proud to see {his} own name in the program for a festival of {topic}."]}
  - {kind: pack, who: the teacher (he), put: "put _", thing: performers, into: in group, each: [3, 8], count: [3, 25],
     open: ["A teacher runs a camp for kids who love {topic}.", "A teacher wants campers who love {topic} to work up their acts together."]}
  - {kind: make, make: "decorate _", product: stage hat, thing: feathers, each: [3, 9], count: [3, 26], price: [3, 8],
     open: ["{Who} makes hats for a night of {topic}.", "{Who} is making fancy hats for {his} friends to wear during a night of {topic}."]}
  - {kind: make, make: "make _", product: bouquet, thing: flowers, each: [3, 9], count: [3, 30], price: [4, 10],
     open: ["{Who} makes bouquets for a night of {topic}.", "{Who} is making bouquets for the performers to hold at the end of a night of {topic}."]}
  - {kind: make, make: "decorate _", product: stage vest, thing: sequins, each: [30, 150], count: [2, 20], price: [8, 18],
     open: ["{Who} makes outfits for friends who love {topic}.", "{Who} wants {his} friends to sparkle under the lights during their night of {topic}."]}
  - {kind: tally, do: "rehearse _", unit: hour, per: in week, each: [1, 8], count: [2, 10],
     open: ["{Who} is practicing {topic} for the talent show.", "{Who} hopes to wow the crowd at the talent show with {his} gift for {topic}."]}
  - {kind: tally, do: "drink _", thing: water, unit: liter, per: at rehearsal, each: [0.25, 1], count: [2, 12],
     open: ["{Who} practices {topic} at rehearsals.", "The stage lights are hot when {who} practices {topic} at rehearsals."]}
  - {kind: tally, who: the crew (it), do: "use _", thing: confetti, unit: pound, per: at show, each: [0.5, 5], count: [2, 10],
     open: ["The crew runs the shows at a festival of {topic}.", "At a festival of {topic}, the crew ends every show with a shower of confetti."]}
  - {kind: stock, thing: paint, unit: quart, get: "get _", lose: "use _", each: [1, 6],
     open: ["{Who} is painting the set for a night of {topic}.", "{Who} is painting a starry set for {his} school's night of {topic}."]}
  - {kind: stock, who: the crew (it), thing: stage tape, unit: yard, get: "get _", lose: "use _", each: [2, 12],
     open: ["The crew is marking the stage for a night of {topic}.", "The crew is marking where each performer should stand during a night of {topic}."]}
  - {kind: pack, put: "pour _", thing: punch, unit: liter, into: in pitcher, each: [1, 3], count: [2, 10],
     open: ["{Who} helps with the party after a night of {topic}.", "The night of {topic} was a hit, and {who} is helping with the party backstage."]}
  - {kind: make, who: the designer (she), make: "sew _", product: costume, thing: fabric, unit: yard, each: [1, 4], count: [2, 12], price: [15, 40],
     open: ["A designer sews costumes for a night of {topic}.", "A designer is sewing bright costumes for children who love {topic}."]}
  - {kind: shop, at: at the costume shop, goods: {bow tie: [2, 5], glitter pin: [1, 3.5], sparkly hat: [5, 12], cape: [9, 18]},
     open: ["{Who} needs an outfit for a night of {topic}.", "{Who} wants to look like a star when {he} shows off {his} talent for {topic}."]}
  - {kind: shop, at: in the theater lobby, goods: {cookie: [1, 2.5], lemonade: [1.5, 3.5], poster: [5, 12]},
     open: ["{Who} is at a night of {topic}.", "During the break in a night of {topic}, {who} looks around the lobby."]}
  - {kind: event, doing: warming up, then: "practicing {his} act", hours: [9, 19], minutes: [10, 50],
     open: ["{Who} is practicing {topic}.", "The talent show is tomorrow, so {who} is practicing {topic}."]}
  - {kind: event, doing: rehearsing on stage, then: trying on costumes, hours: [9, 18], minutes: [30, 130],
     open: ["{Who} is getting ready for a night of {topic}.", "Opening night is almost here, and {who} can't wait to share {his} love of {topic}."]}
  - {kind: event, who: the director (she), doing: watching tryouts, then: planning the show, hours: [9, 19], minutes: [40, 180],
     open: ["A director is looking for kids who are good at {topic}.", "A director is searching the town for children with a talent for {topic}."]}
  - {kind: flat, thing: stage, unit: foot, edge: light-up trim, cover: carpet, length: [6, 14], width: [4, 9], edge_price: [1, 3], cover_price: [1, 4], any_shape: true,
     open: ["{Who} is making a backyard stage for {topic}.", "{Who} and {his} dad are building a backyard stage where {he} can practice {topic}."]}
  - {kind: flat, who: the crew (it), thing: platform, unit: foot, edge: gold trim, cover: black flooring, length: [6, 24], width: [4, 14], edge_price: [1, 4], cover_price: [2, 6], any_shape: true,
     open: ["The crew is building a platform for a night of {topic}.", "The crew is building a platform so that everyone can see during a night of {topic}."]}
  - {kind: flat, who: the designer (he), thing: curtain, unit: foot, edge: fringe, cover: velvet, length: [14, 36], width: [9, 18], edge_price: [1, 4], cover_price: [1, 3],
     open: ["A designer is making a curtain for a night of {topic}.", "A designer is making the curtain that will open on a night of {topic}."]}
  - {kind: box, thing: costume trunk, unit: inch, length: [24, 40], width: [14, 22], height: [12, 20],
     open: ["{Who} has a costume trunk for {topic}.", "{Who} loves {topic} and keeps all {his} stage outfits in a costume trunk."]}
  - {kind: box, who: the star (she), thing: dressing room, unit: foot, length: [8, 14], width: [6, 10], height: [8, 10],
     open: ["A star who is known for {topic} has her own dressing room.", "A star waits in her dressing room before a big night of {topic}."]}
