name: chess
family: board-game
also: [playing chess, chess club, chess puzzles]
without: [club points, sets for, "{piece", score]
slots:
  piece: [pawns, chess pieces]
---
- {kind: tally, do: capture _, thing: pieces, per: in game, each: [3, 14], count: [2, 10],
   open: ["{Who} plays some games of chess.", "{Who} looks for forks and pins in every game of chess."]}
- {kind: tally, do: make _, thing: moves, per: in game, each: [18, 70], count: [2, 9],
   open: ["{Who} plays games at a chess tournament.", "{Who} shakes hands and starts the clock before each game of chess."]}
- {kind: tally, do: solve _, thing: chess puzzles, per: in week, each: [10, 150], count: [2, 12],
   open: ["{Who} is training for a chess tournament.", "{Who} is learning to spot a checkmate before anyone else does."]}
- {kind: tally, do: practice for _, unit: hour, per: in week, each: [0.5, 6], count: [2, 10],
   open: ["{Who} wants to get better at chess.", "{Who} is learning the Queen's Gambit for {his} next chess match."]}
- {kind: tally, who: the chess website (it), do: record _, thing: checkmates, per: in hour, each: [5000, 90000], count: [2, 8],
   open: [A chess website counts every checkmate., Kings are getting trapped all over the world on a busy chess website.]}
- {kind: tally, who: the chess computer (it), do: check _, thing: moves, per: on turn, each: [2000, 90000], count: [2, 10],
   open: [A chess computer thinks hard on every turn., "On every turn, a chess computer looks far ahead for a way to checkmate."]}
- {kind: tally, do: spend _, unit: second, per: on move, each: [0.5, 9], count: [2, 10],
   open: ["{Who} plays speed chess.", "{Who} slaps the chess clock after every move in a game of blitz."]}
- {kind: tally, do: use _, thing: black paint, unit: cup, per: for chessboard, each: [0.25, 2], count: [2, 8],
   open: ["{Who} paints giant chessboards.", "{Who} is painting the dark squares of the playground's new chessboards."]}
- {kind: stock, who: the chess club (it), thing: pawns, get: buy _, lose: give _ to other schools, each: [16, 160],
   open: [A chess club checks its supplies., The chess club is sorting its pieces before the big tournament.]}
- {kind: stock, thing: ranking points, get: gain _, lose: lose _, each: [12, 120],
   open: ["{Who} wants to be the top player in chess club.", "Every game moves {who} up or down in the chess club's rankings."]}
- {kind: stock, who: the woodworker (he), thing: maple rod, unit: foot, get: buy _, lose: use _ for bishops, each: [1, 9],
   open: [A woodworker shapes white chess pieces., A woodworker spins rods of maple to shape them into chess bishops.]}
- {kind: pack, put: put _, thing: chess pieces, into: in bag, each: [32, 32], count: [3, 30], price: [2, 6],
   open: ["{Who} cleans up after chess club.", "The last game has ended in checkmate, and {who} is packing up the sets."]}
- {kind: pack, who: the coach (she), put: put _, thing: chessboards, into: on table, each: [3, 6], count: [3, 30],
   open: [A coach gets ready for a chess tournament., A coach is turning the school gym into a chess tournament hall.]}
- {kind: pack, put: put _, thing: checkmate puzzles, into: on page, each: [4, 9], count: [3, 30],
   open: ["{Who} makes a chess workbook.", "{Who} is drawing chess puzzles in which White can trap the black king."]}
- {kind: make, make: set up _, product: chessboard, thing: pawns, each: [16, 16], count: [3, 30],
   open: ["{Who} gets to chess club early.", "{Who} is getting the boards ready before the other chess players arrive."]}
- {kind: make, who: the woodworker (he), make: finish _, product: chess set, thing: knights, each: [4, 4], count: [3, 30], price: [25, 60],
   open: [A woodworker carves chess sets., "A woodworker has saved the knights for last, because they are the hardest chess pieces to carve."]}
- {kind: make, who: the coach (she), make: set up _, product: endgame puzzle, thing: chess pieces, each: [3, 9], count: [3, 25],
   open: [A coach teaches chess endgames., A coach is showing her players how to turn a pawn into a queen.]}
- {kind: make, who: the woodworker (he), make: carve _, product: giant rook, thing: wood, unit: pound, each: [0.5, 6], count: [2, 12], price: [8, 20],
   open: [A woodworker makes pieces for outdoor chess., A woodworker is carving castle towers for giant chess sets.]}
- {kind: shop, at: at the chess shop, goods: {spare pawn: [0.5, 1.5], spare queen: [1.5, 4], chess clock: [12, 24]},
   open: ["{Who} is fixing up an old chess set.", "Some pieces are missing from the chess set that {who} got from {his} grandpa."]}
- {kind: shop, at: at the tournament shop, goods: {scorebook: [2, 5], wooden knight: [1, 3.5], roll-up chessboard: [6, 12]},
   open: ["{Who} gets ready for a chess match.", "{Who} has come early to {his} chess tournament to get what {he} needs."]}
- {kind: event, doing: playing a tournament game, then: going over the moves, hours: [9, 18], minutes: [25, 140],
   open: ["{Who} is at a chess tournament.", "{Who} has the white pieces in the final round of a chess tournament."]}
- {kind: event, doing: studying chess openings, then: solving checkmate puzzles, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} is training with a chess coach.", "{Who} keeps losing {his} queen too early in chess and wants to do better."]}
- {kind: flat, thing: chess patio, unit: foot, length: [12, 24], width: [10, 16], edge: brick edging, edge_price: [2, 5], cover: tile, cover_price: [2, 6], any_shape: true,
   open: ["{Who} helps plan a chess patio.", "The park is getting giant chess pieces, and {who} is helping to plan a chess patio."]}
- {kind: flat, thing: chess play area, unit: yard, length: [4, 10], width: [3, 8], edge: rope, edge_price: [1, 3], cover: checkered cloth, cover_price: [3, 8], any_shape: true,
   open: ["{Who} plans a game of human chess.", "Kids will dress as kings, rooks, and pawns in the chess play area that {who} is planning."]}
- {kind: flat, who: the woodworker (she), thing: chess table, unit: inch, length: [26, 40], width: [20, 26], edge: walnut trim,
   open: [A woodworker builds a chess table., "A woodworker's chess table has room for a board, a clock, and captured pieces."]}
- {kind: box, thing: chess box, unit: inch, length: [7, 12], width: [4, 7], height: [3, 5],
   open: ["{Who} keeps {his} pieces in a chess box.", "After checkmate, {who} lays the kings, queens, and pawns back in their chess box."]}
- {kind: pick, what: piece, options: [knight, bishop, rook, queen, king], purpose: to teach next, second: chess set, seconds: [wooden, plastic, magnetic],
   open: ["{Who} teaches chess to a friend.", "{Who} is showing a beginner how the chess pieces move."]}
- {kind: pick, what: chess move, options: [fork, pin, castling, checkmate, queen trade], purpose: to study, second: way to practice, seconds: [book, video, practice game],
   open: ["{Who} trains for a chess tournament.", "{Who} wants a new way to surprise other chess players."]}
- {kind: item, thing: king, unit: inch, each: [3, 4],
   open: ["{Who} picks up the king from a chess set.", "{Who} is finding a box to fit the king from a chess set."]}
- {kind: item, thing: chess clock, unit: ounce, each: [8, 14],
   open: ["{Who} brings a chess clock to the club.", "{Who} is packing a chess clock for a day of speedy games."]}
- {kind: item, thing: giant pawn, unit: gallon, each: [2, 4],
   open: ["{Who} fills a giant pawn with water for lawn chess.", "{Who} is filling a hollow giant pawn with water so that it will not tip over during lawn chess."]}
- {kind: outline, thing: chess club badge,
   open: ["{Who} designs a chess club badge to wear when {he} plays in a tournament.", "{Who} is drawing a chess club badge with a knight in the middle."]}
- {kind: solid, thing: chess trophy,
   open: ["{Who} makes a chess trophy for the fastest checkmate at {his} club.", "{Who} is shaping a clay chess trophy for the winner of the school tournament."]}
- {kind: lines, thing: attack lines,
   open: ["{Who} draws attack lines on a diagram to show where {his} chess pieces can move.", "{Who} is marking attack lines to explain a checkmate in a chess puzzle."]}
- {kind: tally, who: "the chess website (it)", do: host _, thing: games, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["People play each other on a chess website.", "Players all over the world try for checkmate on a chess website."]}
