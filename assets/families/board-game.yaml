label: board game
topic: name
members: [checkers, Uno, Monopoly, Scrabble, Clue, Catan, Candy Land, Sorry, Battleship, Ticket to Ride, Jenga, Yahtzee,
  Guess Who, Trouble, Risk, dominoes, mancala, backgammon, Chutes and Ladders, Go Fish, Rummikub, Boggle, Pictionary,
  Blokus, bingo, Dungeons and Dragons, "lotería", mahjong, board games, card games]
slots:
  piece: {label: What players move or hold in the game (plural), type: things}
examples:
  - {typed: monoply, topic: Monopoly, piece: [houses, tokens]}
  - {typed: playing uno, topic: Uno, piece: [cards]}
  - {typed: scrabble, topic: Scrabble, piece: [letter tiles]}
  - {typed: I like dominos, topic: dominoes, piece: [dominoes]}
scenes:
  - {kind: tally, do: "win _", thing: games, per: in week, each: [2, 9], count: [2, 12],
     open: ["{Who} plays {topic} with {his} family.", "Nobody in the family wants to play {topic} as often as {who} does."]}
  - {kind: tally, do: "teach _", thing: new players, per: in month, each: [3, 12], count: [2, 9],
     open: ["{Who} shows kids how to play {topic}.", "{Who} explains the rules of {topic} to anyone who joins the game club."]}
  - {kind: tally, do: "take _", thing: turns, per: in game, each: [10, 40], count: [2, 10],
     open: ["{Who} plays some games of {topic}.", "{Who} thinks hard before every turn in {his} games of {topic}."]}
  - {kind: tally, do: "play for _", thing: minutes, per: on day, each: [20, 90], count: [2, 14],
     open: ["{Who} plays {topic} with {his} grandpa.", "{Who} and {his} grandpa get out {topic} every day after dinner."]}
  - {kind: tally, who: the game club (it), do: "play _", thing: games, per: in month, each: [20, 200], count: [2, 10],
     open: ["A game club meets to play {topic}.", "The game club at the library never gets tired of playing {topic}."]}
  - {kind: tally, who: the game festival (it), do: "have _", thing: visitors, per: on day, each: [1000, 9500], count: [2, 4],
     open: ["People play {topic} at a game festival.", "The tables for {topic} are the busiest ones at the game festival."]}
  - {kind: tally, who: the factory (it), do: "make _", thing: sets, per: in month, each: [5000, 90000], count: [2, 12],
     open: ["A factory makes sets for playing {topic}.", "So many families play {topic} that the factory is always busy."]}
  - {kind: tally, who: the website (it), do: "host _", thing: games, per: in week, each: [10000, 400000], count: [2, 12],
     open: ["A website lets people play {topic}.", "People all over the world meet on a website to play {topic}."]}
  - {kind: stock, thing: club points, get: "earn _", lose: "spend _ on prizes", each: [15, 200],
     open: ["{Who} earns club points by playing {topic}.", "At game club, {who} gets points for every game of {topic} that {he} finishes."]}
  - {kind: stock, who: the club leader (she), thing: score sheets, get: "print _", lose: "hand out _", each: [20, 250],
     open: ["A club leader runs a contest for players of {topic}.", "A club leader is keeping track of who wins each game of {topic}."]}
  - {kind: stock, who: the toy store (it), thing: sets, get: "order _", lose: "sell _", each: [15, 180],
     open: ["A toy store sells sets for playing {topic}.", "Everyone in town seems to be learning {topic}, and the toy store is trying to keep up."]}
  - {kind: stock, who: the factory (it), thing: sets, get: "make _", lose: "ship _ to stores", each: [1000, 25000],
     open: ["A factory boxes up sets for playing {topic}.", "The holidays are near, and stores are asking the factory for more sets of {topic}."]}
  - {kind: pack, who: the club leader (he), put: "seat _", thing: players, into: at table, each: [4, 8], count: [3, 30],
     open: ["A club leader sets up for {topic}.", "Families are arriving to play {topic}, and a club leader is finding them seats."]}
  - {kind: pack, put: "put _", thing: game sets, into: on shelf, each: [3, 9], count: [2, 10],
     open: ["{Who} cleans up after a day of playing {topic}.", "The whole school has been playing {topic}, and {who} is helping to clean up."]}
  - {kind: pack, put: "write _", thing: scores, into: on page, each: [5, 20], count: [3, 30],
     open: ["{Who} keeps track of {his} games of {topic}.", "{Who} has a notebook that shows how each family game of {topic} turned out."]}
  - {kind: pack, who: the factory worker (she), put: "pack _", thing: game sets, into: in carton, each: [6, 24], count: [5, 110],
     open: ["A factory worker packs sets for playing {topic}.", "A factory worker is sending new sets to stores for people who play {topic}."]}
  - {kind: pack, put: "put _", thing: crackers, into: in bowl, each: [12, 40], count: [3, 25], price: [1, 3],
     open: ["{Who} sets out snacks for a night of {topic}.", "{Who} wants a snack on every table before the neighbors come to play {topic}."]}
  - {kind: make, make: "make _", product: prize bag, thing: stickers, each: [3, 9], count: [4, 36],
     open: ["{Who} makes prizes for players of {topic}.", "{Who} wants everyone who plays {topic} at game night to go home with something."]}
  - {kind: make, make: "make _", product: winner's badge, thing: gold stars, each: [3, 9], count: [3, 28],
     open: ["{Who} makes badges for the winners at {topic}.", "{Who} is getting ready to crown the school champions of {topic}."]}
  - {kind: make, make: "build _", product: game box, thing: craft sticks, each: [30, 90], count: [3, 25], price: [3, 8],
     open: ["{Who} builds boxes for people who play {topic}.", "{Who} keeps losing pieces when {he} plays {topic}, so {he} is building boxes to use and sell."]}
  - {kind: make, who: the woodworker (he), make: "build _", product: game table, thing: boards, each: [4, 9], count: [2, 25], price: [40, 90],
     open: ["A woodworker builds tables for playing {topic}.", "A woodworker is building sturdy tables so that people can play {topic} in the park."]}
  - {kind: tally, do: "practice for _", unit: hour, per: in week, each: [0.5, 6], count: [2, 10],
     open: ["{Who} wants to beat {his} aunt at {topic}.", "{Who} is getting ready for the family championship in {topic}."]}
  - {kind: tally, do: "walk _", unit: mile, per: in week, each: [0.5, 6], count: [2, 10],
     open: ["{Who} walks to the library to play {topic}.", "Rain or shine, {who} walks to the club where {he} plays {topic}."]}
  - {kind: tally, who: the game club (it), do: "drink _", thing: cocoa, unit: quart, per: at meeting, each: [1, 6], count: [2, 10],
     open: ["A game club plays {topic} at its winter meetings.", "The game club likes a warm drink at every meeting while playing {topic}."]}
  - {kind: stock, thing: clay, unit: ounce, get: "get _", lose: "use _", each: [2, 12],
     open: ["{Who} makes a trophy for the best player of {topic}.", "{Who} is shaping a clay trophy for the family champion of {topic}."]}
  - {kind: stock, thing: snack mix, unit: pound, get: "make _", lose: "serve _", each: [0.25, 4],
     open: ["{Who} often has cousins over to play {topic}.", "{Who} knows that a long afternoon of {topic} makes everyone hungry."]}
  - {kind: pack, put: "put _", thing: cider, unit: liter, into: in pitcher, each: [1, 3], count: [2, 10],
     open: ["{Who} serves drinks to people playing {topic}.", "Between games of {topic}, {who} helps with the drinks at family night."]}
  - {kind: make, make: "sew _", product: game bag, thing: fabric, unit: yard, each: [0.25, 1.5], count: [2, 12], price: [4, 10],
     open: ["{Who} sews bags for people who play {topic}.", "{Who} is sewing bags to sell to friends who play {topic} on trips."]}
  - {kind: shop, at: at the game store, goods: {pencil: [0.25, 1], score pad: [1.5, 4], sand timer: [2, 5], travel set: [6, 14]},
     open: ["{Who} needs things for playing {topic}.", "{Who} is getting ready to play {topic} on a family trip."]}
  - {kind: shop, at: at the snack table, goods: {muffin: [1, 3], cup of cocoa: [0.75, 2], sandwich: [3, 6]},
     open: ["{Who} takes a break from playing {topic}.", "{Who} has a few minutes before {his} next game of {topic} at the festival."]}
  - {kind: event, doing: playing, then: playing a rematch, hours: [10, 20], minutes: [15, 80],
     open: ["{Who} challenges {his} cousin to {topic}.", "{Who} wants to be the family champion at {topic}."]}
  - {kind: event, doing: playing in the contest, then: watching the final games, hours: [9, 18], minutes: [40, 180],
     open: ["{Who} goes to a game festival to play {topic}.", "{Who} has signed up to play {topic} at the town game festival."]}
  - {kind: event, who: the club leader (she), doing: setting up tables, then: teaching the rules, hours: [9, 18], minutes: [25, 140],
     open: ["A club leader runs a day for playing {topic}.", "A club leader wants the whole neighborhood to learn {topic}."]}
  - {kind: flat, thing: game corner, unit: foot, length: [5, 12], width: [3, 8], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 5], any_shape: true,
     open: ["{Who} plans a game corner for playing {topic}.", "{Who} is helping to set up a game corner where the class can play {topic}."]}
  - {kind: flat, who: the woodworker (she), thing: tabletop, unit: foot, length: [4, 8], width: [3, 5], edge: wood trim, edge_price: [1, 4], cover: felt, cover_price: [1, 3], any_shape: true,
     open: ["A woodworker makes a tabletop for playing {topic}.", "A woodworker is designing a tabletop for a family that loves {topic}."]}
  - {kind: flat, thing: game mat, unit: inch, length: [20, 40], width: [14, 24], edge: ribbon, cover: felt,
     open: ["{Who} makes a game mat for playing {topic}.", "{Who} wants a game mat so that nothing slides around when {he} plays {topic}."]}
  - {kind: box, thing: game box, unit: inch, length: [10, 18], width: [6, 10], height: [2, 4],
     open: ["{Who} gets out a game box to play {topic}.", "{Who} keeps everything for playing {topic} in a wooden game box."]}
  - {kind: box, thing: chest, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3],
     open: ["{Who} opens the chest at game club to find {topic}.", "{Who} helps put away the sets for {topic} in a big chest at game club."]}
  - {kind: tally, do: "sort _", thing: "{piece}", per: on day, each: [20, 150], count: [2, 10],
     open: ["{Who} tidies the club's sets for {topic}.", "The club's sets for {topic} are all mixed up, and {who} is fixing that."]}
  - {kind: tally, who: the factory (it), do: "make _", thing: "{piece}", per: in hour, each: [1000, 20000], count: [2, 10],
     open: ["A factory makes everything needed to play {topic}.", "Machines hum all day at a factory so that people can play {topic}."]}
  - {kind: stock, who: the game club (it), thing: "spare {piece}", get: "get _", lose: "give away _", each: [12, 120],
     open: ["A game club keeps spare parts for {topic}.", "The game club saves spare parts so that nobody has to stop playing {topic}."]}
  - {kind: pack, put: "put _", thing: "spare {piece}", into: in bag, each: [4, 20], count: [3, 28],
     open: ["{Who} sorts the extra parts for {topic}.", "{Who} has found a drawer full of extra parts for {topic} at game club."]}
  - {kind: event, doing: "painting homemade {piece}", then: playing with the new set, hours: [9, 19], minutes: [20, 100],
     open: ["{Who} makes {his} own set for {topic}.", "{Who} wants a set for {topic} that looks like nobody else's."]}
