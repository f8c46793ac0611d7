label: horror game
topic: name
members: [Poppy Playtime, Bendy and the Ink Machine, Hello Neighbor, Granny, Piggy, Doors, Rainbow Friends,
  Little Nightmares, Baldi's Basics, Garten of Banban, Luigi's Mansion, Phasmophobia, Amanda the Adventurer,
  Slender Man, The Backrooms, Dandy's World, Ice Scream, Choo-Choo Charles, Lethal Company, Security Breach, The Mimic,
  horror games]
slots:
  hero: {label: Names of the best-known characters in the game, type: name}
examples:
  - {typed: popy playtime, topic: Poppy Playtime, hero: [Huggy Wuggy, Poppy, Kissy Missy]}
  - {typed: playing bendy, topic: Bendy and the Ink Machine, hero: [Bendy, Boris, Alice Angel]}
  - {typed: luigis mansion, topic: Luigi's Mansion, hero: [Luigi, King Boo]}
  - {typed: I like baldi, topic: Baldi's Basics, hero: [Baldi, Playtime]}
scenes:
  - {kind: tally, do: "find _", thing: clues, per: in room, each: [2, 9], count: [2, 15],
     open: ["{Who} searches the rooms in {topic}.", "{Who} tiptoes from room to room, trying to solve the mystery in {topic}."]}
  - {kind: tally, do: "spot _", thing: secrets, per: on day, each: [2, 9], count: [2, 10],
     open: ["{Who} looks closely at everything in {topic}.", "{Who} knows that the story of {topic} is hidden in tiny details."]}
  - {kind: tally, do: "check _", thing: doors, per: in game, each: [10, 60], count: [2, 12],
     open: ["{Who} plays careful games of {topic}.", "{Who} never rushes through a game of {topic}, because any door could matter."]}
  - {kind: tally, do: "search _", thing: dark corners, per: in game, each: [10, 45], count: [2, 10],
     open: ["{Who} hunts for secrets in every game of {topic}.", "{Who} is brave enough to look everywhere in {his} games of {topic}."]}
  - {kind: tally, who: the sound designer (she), do: "record _", thing: sounds, per: in week, each: [20, 180], count: [2, 15],
     open: ["A sound designer makes noises for {topic}.", "A sound designer is recording squeaks and footsteps for a game like {topic}."]}
  - {kind: tally, who: the streamer (he), do: "have _", thing: viewers, per: on day, each: [1000, 9500], count: [2, 14],
     open: ["A streamer plays {topic} and makes jokes.", "Fans love to watch a silly streamer sneak through {topic}."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [8000, 450000], count: [2, 12],
     open: ["A video explains the mystery of {topic}.", "A new video claims to solve the biggest mystery in {topic}."]}
  - {kind: tally, who: the fan website (it), do: "get _", thing: comments, per: in month, each: [1500, 60000], count: [2, 12],
     open: ["A fan website is all about {topic}.", "Players trade ideas about the secrets of {topic} on a fan website."]}
  - {kind: stock, thing: batteries, get: "find _", lose: "use _", each: [8, 40],
     open: ["{Who} needs a flashlight in {topic}.", "{Who} is keeping {his} flashlight shining through the dark halls in {topic}."]}
  - {kind: stock, thing: clue cards, get: "write _", lose: "hand out _", each: [12, 90],
     open: ["{Who} makes a mystery game based on {topic}.", "{Who} is running a backyard mystery for friends who love {topic}."]}
  - {kind: stock, thing: glow sticks, get: "buy _", lose: "give _ to friends", each: [15, 150],
     open: ["{Who} plans a flashlight party for fans of {topic}.", "{Who} and {his} friends are going to act out {topic} with the lights turned low."]}
  - {kind: stock, who: the escape room (it), thing: tickets, get: "print _", lose: "sell _", each: [1000, 9000],
     open: ["An escape room looks just like {topic}.", "Fans are lining up for an escape room that looks just like {topic}."]}
  - {kind: pack, put: "write _", thing: clues, into: on page, each: [3, 9], count: [3, 30],
     open: ["{Who} keeps a notebook about {topic}.", "{Who} is writing down every clue to work out the hidden story of {topic}."]}
  - {kind: pack, who: the game designer (he), put: "hide _", thing: clues, into: in hallway, each: [2, 8], count: [3, 25],
     open: ["A game designer plans a level for {topic}.", "A game designer is planning a new mystery for players of {topic}."]}
  - {kind: pack, who: the guide (she), put: "put _", thing: keys, into: on ring, each: [3, 9], count: [3, 28],
     open: ["A guide runs an escape room based on {topic}.", "A guide is resetting her escape room for the next fans of {topic}."]}
  - {kind: pack, put: "pack _", thing: glow sticks, into: in bag, each: [6, 30], count: [3, 30], price: [1, 3],
     open: ["{Who} gets ready for a party about {topic}.", "Guests will sneak through a maze like the halls in {topic}, and {who} is packing supplies."]}
  - {kind: pack, who: the guide (he), put: "store _", thing: batteries, into: in box, each: [16, 60], count: [3, 40],
     open: ["A guide hands out flashlights in a maze based on {topic}.", "A guide keeps the flashlights working at a maze for fans of {topic}."]}
  - {kind: make, make: "set up _", product: flashlight, thing: batteries, each: [2, 6], count: [3, 30],
     open: ["{Who} plans flashlight tag based on {topic}.", "{Who} and {his} friends are going to play a backyard version of {topic}."]}
  - {kind: make, make: "make _", product: puzzle, thing: clue cards, each: [3, 9], count: [2, 25],
     open: ["{Who} builds an escape room like {topic}.", "{Who} is turning the garage into an escape room for fans of {topic}."]}
  - {kind: make, make: "make _", product: mask, thing: felt pieces, each: [4, 12], count: [3, 28], price: [2, 6],
     open: ["{Who} makes masks of characters from {topic}.", "For a costume fair, {who} is making masks of the characters in {topic}."]}
  - {kind: make, make: "make _", product: glowing key chain, thing: beads, each: [24, 90], count: [4, 50], price: [2, 5],
     open: ["{Who} makes key chains for fans of {topic}.", "{Who} is making characters from {topic} out of beads that glow in the dark."]}
  - {kind: tally, do: "tiptoe _", unit: meter, per: on try, each: [2, 12], count: [2, 6],
     open: ["{Who} tries to sneak down a hall in {topic}.", "{Who} keeps trying to get down a creaky hall in {topic} without being heard."]}
  - {kind: tally, do: "hide for _", unit: second, per: in room, each: [3, 12], count: [2, 8],
     open: ["{Who} hides in room after room in {topic}.", "Footsteps come and go as {who} slips from room to room in {topic}."]}
  - {kind: tally, who: the guide (she), do: "use _", thing: fog juice, unit: liter, per: on day, each: [0.5, 5], count: [2, 10],
     open: ["A guide runs a foggy maze based on {topic}.", "A guide keeps the fog machine going in a maze that looks like {topic}."]}
  - {kind: stock, thing: black cloth, unit: yard, get: "buy _", lose: "hang up _", each: [1, 12],
     open: ["{Who} makes a dark hall like the halls in {topic}.", "{Who} is covering the windows so that the playroom will look like {topic}."]}
  - {kind: stock, thing: clay, unit: pound, get: "get _", lose: "use _", each: [0.25, 4],
     open: ["{Who} makes clay characters from {topic}.", "{Who} is making the characters of {topic} look cute instead of spooky."]}
  - {kind: pack, put: "put _", thing: glow paint, unit: cup, into: in jar, each: [0.5, 2], count: [2, 12],
     open: ["{Who} paints secret clues like those in {topic}.", "{Who} is mixing paint for hidden messages at a party about {topic}."]}
  - {kind: make, make: "sew _", product: plush toy, thing: fabric, unit: yard, each: [0.25, 2], count: [2, 12], price: [6, 15],
     open: ["{Who} sews soft toys from {topic}.", "{Who} is sewing cuddly versions of the characters in {topic} for a fair."]}
  - {kind: shop, at: at the hardware store, goods: {battery: [0.75, 2.5], glow stick: [1, 3], flashlight: [5, 14]},
     open: ["{Who} wants to act out {topic}.", "{Who} needs supplies for a backyard game based on {topic}."]}
  - {kind: shop, at: at the costume shop, goods: {tube of face paint: [1.5, 4], toy key: [1, 3], mask: [5, 15]},
     open: ["{Who} is making a costume from {topic}.", "{Who} wants to go to the costume party as a character from {topic}."]}
  - {kind: event, doing: searching for clues, then: solving a puzzle, hours: [9, 18], minutes: [10, 65],
     open: ["{Who} is playing {topic}.", "With all the lights on, {who} is ready to take on the mystery of {topic}."]}
  - {kind: event, doing: building an escape room, then: leading friends through the room, hours: [9, 19], minutes: [30, 160],
     open: ["{Who} plans a party about {topic}.", "{Who} is bringing the puzzles of {topic} to life in the garage."]}
  - {kind: event, who: the sound designer (he), doing: recording creaky doors, then: mixing the sounds, hours: [8, 18], minutes: [35, 210],
     open: ["A sound designer works on a game like {topic}.", "A sound designer wants his new game to sound as mysterious as {topic}."]}
  - {kind: flat, thing: hideout, unit: foot, length: [4, 10], width: [3, 8], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 4], any_shape: true,
     open: ["{Who} builds a cozy hideout for playing {topic}.", "{Who} is planning a cozy hideout where {he} and a friend can play {topic}."]}
  - {kind: flat, who: the game designer (she), thing: safe room, unit: meter, length: [4, 12], width: [3, 8], edge: wood trim, cover: tile, any_shape: true,
     open: ["A game designer adds a safe room to {topic}.", "A game designer is drawing a safe room where players of {topic} can rest."]}
  - {kind: flat, who: the guide (he), thing: maze, unit: foot, length: [24, 70], width: [14, 30], edge: fencing, edge_price: [3, 8], cover: foam padding, cover_price: [1, 3],
     open: ["A guide plans a maze based on {topic}.", "For the fall fair, a guide is planning a maze that looks like {topic}."]}
  - {kind: box, thing: closet, unit: foot, length: [3, 6], width: [2, 3], height: [6, 8],
     open: ["{Who} hides in a closet in {topic}.", "{Who} has found a closet that makes a perfect hiding spot in {topic}."]}
  - {kind: box, thing: locked box, unit: inch, length: [8, 20], width: [5, 10], height: [4, 9],
     open: ["{Who} finds a locked box in {topic}.", "{Who} wonders what clue could be inside a locked box in {topic}."]}
  - {kind: tally, do: "find _", thing: "clues about {hero}", per: on day, each: [2, 9], count: [2, 10],
     open: ["{Who} is digging into the story of {topic}.", "{Who} is sure that {hero} is the key to the mystery in {topic}."]}
  - {kind: tally, who: the video (it), do: "get _", thing: likes, per: on day, each: [400, 9000], count: [2, 14],
     open: ["A video shows {hero} from {topic} dancing.", "A silly video shows {hero} and {hero2} from {topic} at a dance party."]}
  - {kind: stock, thing: "drawings of {hero}", get: "make _", lose: "give _ to friends", each: [8, 45],
     open: ["{Who} draws characters from {topic}.", "Everyone who plays {topic} wants {who} to draw {hero} for them."]}
  - {kind: pack, put: "pin _", thing: "clues about {hero}", into: on board, each: [4, 16], count: [2, 12],
     open: ["{Who} is solving the mystery of {topic}.", "Like a real detective, {who} is sorting all that {he} knows about {topic}."]}
  - {kind: make, make: "make _", product: "model of {hero}|models of {hero}", thing: pieces of clay, each: [3, 9], count: [2, 25],
     open: ["{Who} makes clay figures from {topic}.", "{Who} is making a tiny clay {hero} for each friend who plays {topic}."]}
  - {kind: event, doing: "looking for {hero}", then: hunting for the exit, hours: [9, 18], minutes: [10, 45],
     open: ["{Who} starts a game of {topic}.", "{Who} takes a deep breath and starts a new game of {topic}."]}
  - {kind: flat, thing: cardboard stage, unit: inch, length: [18, 36], width: [12, 18], edge: glow tape, cover: black paper,
     open: ["{Who} makes a cardboard stage for {hero} from {topic}.", "{Who} is building a cardboard stage for puppets of {hero} and {hero2} from {topic}."]}
