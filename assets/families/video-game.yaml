label: video game
topic: name
members: [Among Us, The Sims, Animal Crossing, Stardew Valley, Adopt Me, Brookhaven, Toca Boca, Just Dance, Tetris,
  Fall Guys, Gorilla Tag, Rocket League, Madden, Wii Sports, Prodigy, Geometry Dash, Subway Surfers, Candy Crush,
  Pac-Man, Dress to Impress, Blox Fruits, Grow a Garden, Angry Birds, Rec Room, Stumble Guys, Mario Party, Temple Run,
  Crossy Road, Beat Saber, Animal Jam, "Plants vs. Zombies", Slime Rancher]
slots:
  item: {label: Small things that players collect in the game (plural), type: things}
  hero: {label: Names of characters in the game, type: name}
examples:
  - {typed: animal crosing, topic: Animal Crossing, item: [seashells, apples, fossils], hero: [Isabelle, Tom Nook]}
  - {typed: playing subway surfers, topic: Subway Surfers, item: [coins, keys], hero: [Jake, Tricky]}
  - {typed: pacman, topic: Pac-Man, item: [dots, cherries], hero: [Blinky, Pinky]}
  - {typed: I like stardew valley, topic: Stardew Valley, item: [seeds, eggs, berries], hero: [Abigail, Robin]}
scenes:
  - {kind: tally, do: "learn _", thing: new tricks, per: in week, each: [2, 9], count: [2, 10],
     open: ["{Who} is getting better at {topic}.", "The more {who} plays {topic}, the more clever moves {he} discovers."]}
  - {kind: tally, do: "finish _", thing: challenges, per: on day, each: [2, 12], count: [2, 12],
     open: ["{Who} takes on challenges in {topic}.", "{Who} and {his} friends make up tricky challenges to try in {topic}."]}
  - {kind: tally, do: "take _", thing: screenshots, per: in week, each: [6, 60], count: [2, 20],
     open: ["{Who} saves pictures while playing {topic}.", "Whenever something amazing happens in {topic}, {who} saves a picture of the screen."]}
  - {kind: tally, do: "play for _", thing: minutes, per: on day, each: [15, 60], count: [2, 14],
     open: ["{Who} plays {topic} after {his} chores.", "When {his} chores are done, {who} grabs a comfy seat and plays {topic}."]}
  - {kind: tally, who: the game tester (she), do: "find _", thing: glitches, per: in week, each: [10, 140], count: [2, 20],
     open: ["A game tester plays {topic} at work.", "A game tester has a dream job, which is playing {topic} and looking for mistakes."]}
  - {kind: tally, who: the game room (it), do: "have _", thing: players, per: in month, each: [120, 950], count: [2, 12],
     open: ["Kids play {topic} in the library's game room.", "The game room at the library has been busy ever since it added {topic}."]}
  - {kind: tally, who: the streamer (he), do: "have _", thing: viewers, per: on day, each: [1000, 9500], count: [2, 14],
     open: ["A streamer plays {topic} for his fans.", "A streamer tells jokes and shows off his best moves while he plays {topic}."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [5000, 450000], count: [2, 12],
     open: ["A video shows a secret trick in {topic}.", "Players everywhere are sharing a video of a surprising trick in {topic}."]}
  - {kind: tally, who: the website (it), do: "have _", thing: visitors, per: in month, each: [8000, 190000], count: [2, 12],
     open: ["A website gives tips for playing {topic}.", "When players get stuck in {topic}, many of them visit the same website for help."]}
  - {kind: stock, thing: screenshots, get: "take _", lose: "delete _", each: [15, 200],
     open: ["{Who} keeps pictures from {his} games of {topic}.", "{Who} keeps an album of {his} best moments from playing {topic}."]}
  - {kind: stock, thing: game clips, get: "record _", lose: "delete _", each: [10, 80],
     open: ["{Who} records {his} best moves in {topic}.", "{Who} is picking out {his} funniest moments in {topic} to show {his} cousin."]}
  - {kind: stock, thing: prize tickets, get: "win _", lose: "trade _ for prizes", each: [20, 400],
     open: ["{Who} plays {topic} at a game fair.", "At the game fair, kids earn prize tickets by showing their skills at {topic}."]}
  - {kind: stock, who: the fan club (it), thing: members, get: "gain _", lose: "lose _", each: [1000, 25000],
     open: ["A fan club is for people who play {topic}.", "Players from many countries belong to a fan club for {topic}."]}
  - {kind: pack, who: the coach (she), put: "seat _", thing: players, into: at table, each: [3, 8], count: [3, 28],
     open: ["A coach teaches {topic} at game camp.", "Campers are ready to play {topic}, and their coach is finding places for everyone."]}
  - {kind: pack, put: "put _", thing: screenshots, into: on page, each: [2, 9], count: [4, 40],
     open: ["{Who} is making a guide to playing {topic}.", "To help new players, {who} is making a picture guide to {topic}."]}
  - {kind: pack, who: the club leader (he), put: "put _", thing: headsets, into: in bin, each: [3, 9], count: [3, 14], price: [3, 8],
     open: ["A club leader packs up after a day of {topic}.", "The big day of playing {topic} is over, and the club leader is putting the gear away."]}
  - {kind: pack, put: "put _", thing: game clips, into: in folder, each: [8, 40], count: [3, 30],
     open: ["{Who} sorts {his} clips from {topic}.", "{Who} has recorded so many great moments in {topic} that it is time to sort them."]}
  - {kind: pack, who: the host (he), put: "seat _", thing: fans, into: in row, each: [12, 40], count: [5, 80],
     open: ["A host welcomes fans to watch {topic}.", "Top players are about to play {topic} on a giant screen, and the host is letting the crowd in."]}
  - {kind: make, make: "make _", product: highlight video, thing: game clips, each: [3, 9], count: [2, 26],
     open: ["{Who} makes videos about playing {topic}.", "{Who} is turning {his} best moments in {topic} into short videos for {his} family."]}
  - {kind: make, make: "make _", product: prize bag, thing: stickers, each: [3, 9], count: [4, 40],
     open: ["{Who} is planning a contest for players of {topic}.", "Everyone who plays {topic} at game night will get a prize, thanks to {who}."]}
  - {kind: make, make: "make _", product: controller stand, thing: craft sticks, each: [15, 48], count: [3, 30], price: [2, 6],
     open: ["{Who} makes gear for friends who play {topic}.", "{Who} builds handy gear to sell to other players of {topic} at the school fair."]}
  - {kind: make, make: "make _", product: key chain, thing: beads, each: [24, 95], count: [4, 50], price: [2, 5],
     open: ["{Who} copies pictures from {topic} with beads.", "For a craft fair, {who} is making key chains that look like things from {topic}."]}
  - {kind: tally, do: "practice for _", unit: hour, per: in week, each: [0.5, 6], count: [2, 10],
     open: ["{Who} is training for a contest for {topic} players.", "{Who} wants to be the family champion at {topic}."]}
  - {kind: tally, who: the streamer (she), do: "drink _", thing: water, unit: cup, per: during show, each: [0.5, 4], count: [2, 12],
     open: ["A streamer plays {topic} on her show.", "A streamer talks the whole time she plays {topic} on her show, so she gets thirsty."]}
  - {kind: tally, do: "walk _", unit: mile, per: in week, each: [0.5, 6], count: [2, 10],
     open: ["{Who} walks to a friend's house to play {topic}.", "{Who} often walks over to {his} cousin's house, where they play {topic} together."]}
  - {kind: stock, who: the club leader (she), thing: cable, unit: foot, get: "buy _", lose: "use _", each: [2, 12],
     open: ["A club leader hooks up screens for {topic}.", "Before the club can play {topic}, the club leader has to connect all the screens."]}
  - {kind: stock, thing: snack mix, unit: pound, get: "make _", lose: "serve _", each: [0.25, 4],
     open: ["{Who} often has friends over to play {topic}.", "{Who} is in charge of snacks whenever friends come to play {topic}."]}
  - {kind: pack, put: "put _", thing: lemonade, unit: liter, into: in pitcher, each: [1, 3], count: [2, 10],
     open: ["{Who} is having a party to play {topic}.", "The game club is taking a break from {topic}, and {who} is getting the drinks."]}
  - {kind: make, make: "sew _", product: gaming pillow, thing: fabric, unit: yard, each: [0.25, 2], count: [2, 12], price: [6, 15],
     open: ["{Who} sews pillows to sit on while playing {topic}.", "{Who} is sewing comfy pillows for a fair, each with a picture from {topic}."]}
  - {kind: shop, at: at the game store, goods: {screen wipe: [0.5, 2], thumb grip: [1.5, 4], charging cable: [5, 12], headset: [12, 25]},
     open: ["{Who} needs some gear for playing {topic}.", "{Who} has saved up to improve the corner where {he} plays {topic}."]}
  - {kind: shop, at: at the snack stand, goods: {pretzel: [1.5, 3.5], juice box: [0.75, 2], slice of pizza: [2, 5]},
     open: ["{Who} is at a contest for players of {topic}.", "Playing {topic} at the game fair has made {who} hungry."]}
  - {kind: event, doing: "playing {topic}", then: showing a friend some tricks, hours: [9, 19], minutes: [15, 70],
     open: ["{Who} has free time to play {topic}.", "It is a rainy Saturday, and {who} has a new idea to try in {topic}."]}
  - {kind: event, doing: setting up the game room, then: helping new players, hours: [9, 18], minutes: [30, 160],
     open: ["{Who} helps kids play {topic} at the library.", "The library is holding a day for playing {topic}, and {who} has offered to help."]}
  - {kind: event, who: the game tester (he), doing: testing an update, then: writing a report, hours: [8, 18], minutes: [35, 220],
     open: ["A game tester checks {topic} for glitches.", "Before an update to {topic} comes out, a game tester makes sure that it works."]}
  - {kind: flat, thing: gaming corner, unit: foot, length: [4, 12], width: [3, 8], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 5], any_shape: true,
     open: ["{Who} is planning a gaming corner for playing {topic}.", "{Who} wants a cozy gaming corner where {he} can play {topic} with friends."]}
  - {kind: flat, who: the host (she), thing: stage, unit: yard, length: [4, 16], width: [3, 8], edge: light rope, edge_price: [2, 6], cover: carpet, cover_price: [9, 20], any_shape: true,
     open: ["A host needs a stage for a contest for {topic} players.", "The host of a game show is planning a stage where people will play {topic}."]}
  - {kind: flat, thing: screen, unit: inch, length: [36, 60], width: [22, 32], edge: light tape,
     open: ["{Who} plays {topic} on a big screen.", "{Who} wants the screen to glow around the edges while {he} plays {topic}."]}
  - {kind: box, thing: storage box, unit: inch, length: [10, 20], width: [6, 10], height: [4, 9],
     open: ["{Who} has a storage box for playing {topic} on trips.", "{Who} keeps everything {he} needs to play {topic} in a storage box."]}
  - {kind: box, who: the host (he), thing: game booth, unit: foot, length: [6, 12], width: [4, 6], height: [7, 9],
     open: ["A host sets up a game booth for {topic}.", "At the fair, a host has built a game booth where visitors can try {topic}."]}
  - {kind: tally, do: "collect _", thing: "{item}", per: on day, each: [3, 40], count: [2, 14],
     open: ["{Who} is playing {topic}.", "{Who} keeps an eye out for {item} whenever {he} plays {topic}."]}
  - {kind: tally, do: "get _", thing: "{item}", per: in week, each: [20, 300], count: [2, 12],
     open: ["{Who} loves getting {item} in {topic}.", "{Who} and {his} friends like to see who can get the most {item} in {topic}."]}
  - {kind: tally, do: "pick up _", thing: "{item}", per: in hour, each: [4, 60], count: [2, 4],
     open: ["{Who} looks for {item} in {topic}.", "It is game day, and {who} is on the lookout for {item} in {topic}."]}
  - {kind: tally, do: "draw _", thing: "pictures of {hero}", per: in week, each: [2, 9], count: [2, 12],
     open: ["{Who} loves {hero} from {topic}.", "After playing {topic}, {who} likes to draw {his} favorite character, {hero}."]}
  - {kind: tally, who: the video (it), do: "get _", thing: likes, per: on day, each: [300, 9000], count: [2, 14],
     open: ["A funny video stars {hero} from {topic}.", "Players cannot stop laughing at a video of {hero} and {hero2} from {topic}."]}
  - {kind: pack, put: "put _", thing: "pictures of {hero}", into: on page, each: [2, 8], count: [3, 30],
     open: ["{Who} is making an album about {topic}.", "{Who} saves a picture whenever {hero} does something funny in {topic}."]}
  - {kind: make, make: "make _", product: "model of {hero}|models of {hero}", thing: balls of clay, each: [3, 9], count: [2, 25],
     open: ["{Who} makes clay characters from {topic}.", "{Who} wants to give each friend who plays {topic} a little clay {hero}."]}
  - {kind: event, doing: "collecting {item}", then: trying a new challenge, hours: [9, 19], minutes: [10, 55],
     open: ["{Who} turns on {topic}.", "{Who} has a plan for today's game of {topic}."]}
  - {kind: flat, thing: poster, unit: inch, length: [18, 36], width: [12, 18], edge: tape, cover: clear film,
     open: ["{Who} draws a poster of {hero} from {topic}.", "{Who} has drawn {hero} and {hero2} on a poster for the room where {he} plays {topic}."]}
