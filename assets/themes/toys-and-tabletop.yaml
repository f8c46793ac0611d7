- name: "Pokémon"
  family: trading-cards
  also: [Pokemon, "Pokémon cards", Pokemon cards, Pikachu, "Pokémon Go", Pokemon Go, Poke mon]
  without: [factory, printer]
  slots:
    hero: [Pikachu, Charizard, Eevee, Mewtwo, Snorlax, Gengar]
  scenes:
    - {kind: tally, do: "catch _", thing: "Pokémon|Pokémon", per: on route, each: [3, 18], count: [2, 12],
       open: ["{Who} is a Pokémon Trainer.", "{Who} is searching the tall grass on every route to fill {his} Pokédex."]}
    - {kind: tally, who: Ash (he), other: Misty (she), do: "win _", thing: battles, per: in month, each: [5, 40], count: [2, 12],
       open: ["Ash trains with Pikachu.", "Ash is working his way to the Pokémon League with Pikachu."]}
    - {kind: tally, who: Pikachu (he), other: Eevee (she), do: "earn _", thing: experience points, per: in battle, each: [100, 3000], count: [2, 10],
       open: ["Pikachu is getting stronger with every battle.", "Pikachu's cheeks spark as he gets ready for a day of Pokémon battles."]}
    - {kind: tally, who: Snorlax (he), do: "eat _", thing: berries, unit: pound, per: in minute, each: [1, 9], count: [2, 10],
       open: ["Snorlax has woken up hungry.", "Snorlax, the sleepiest Pokémon, only wakes up to eat."]}
    - {kind: tally, do: "earn _", thing: XP points, per: on day, each: [2000, 45000], count: [2, 10],
       open: ["{Who} levels up in Pokémon Go.", "{Who} is catching Pokémon and spinning PokéStops to reach the next level."]}
    - {kind: tally, who: Charizard (he), other: Dragonite (she), do: "fly _", unit: mile, per: on day, each: [0.5, 12], count: [2, 10],
       open: ["Charizard is training with Ash.", "Charizard is stretching his wings before a big Pokémon battle."]}
    - {kind: tally, do: "walk _", unit: kilometer, per: on day, each: [0.5, 5], count: [2, 10],
       open: ["{Who} is hatching eggs in Pokémon Go.", "Eggs in Pokémon Go hatch only after a long walk, so {who} heads out with Eevee."]}
    - {kind: stock, thing: "Poké Balls", get: "pick up _", lose: "throw _", each: [12, 150],
       open: ["{Who} is out catching Pokémon.", "{Who} has heard that a shiny Pokémon is hiding nearby."]}
    - {kind: stock, thing: Pikachu cards, get: "get _", lose: "trade away _", each: [6, 40],
       open: ["{Who} trades Pokémon cards.", "{Who} is hoping to trade {his} way to a shiny Charizard card."]}
    - {kind: stock, who: Brock (he), thing: "Pokémon food", unit: pound, get: "make _", lose: "feed _ to Onix", each: [1, 12],
       open: ["Brock takes care of his Onix.", "Brock's Onix is a giant rock Pokémon with a giant appetite."]}
    - {kind: pack, who: Nurse Joy (she), put: "put _", thing: "Poké Balls", into: on healing tray, each: [6, 6], count: [3, 30],
       open: ["Nurse Joy runs the Pokémon Center.", "Tired Pokémon keep arriving at the Pokémon Center, and Nurse Joy is ready."]}
    - {kind: pack, put: "put _", thing: "Pokémon cards", into: on binder page, each: [9, 9], count: [3, 40],
       open: ["{Who} has a new binder for Pokémon cards.", "{Who} is sorting {his} Pokémon cards by type, starting with Fire."]}
    - {kind: pack, put: "store _", thing: "Pokémon|Pokémon", into: in box, each: [30, 30], count: [2, 30],
       open: ["{Who} sorts {his} Pokémon on the computer.", "{Who} has caught so many Pokémon that {his} storage boxes need sorting."]}
    - {kind: pack, who: Professor Oak (he), put: "put _", thing: "Pokémon Eggs", into: in incubator, each: [3, 9], count: [3, 25], price: [8, 20],
       open: ["Professor Oak is hatching Pokémon.", "Professor Oak hopes that a Togepi will hatch in his lab."]}
    - {kind: pack, who: Nurse Joy (she), put: "put _", thing: Super Potion, unit: cup, into: in spray bottle, each: [0.25, 2], count: [2, 12],
       open: ["Nurse Joy heals tired Pokémon.", "Nurse Joy and Chansey are stocking the shelves of the Pokémon Center."]}
    - {kind: make, make: "build _", product: deck, thing: Energy cards, each: [8, 18], count: [2, 14],
       open: ["{Who} plays the Pokémon card game.", "{Who} wants a deck for each of {his} favorite Pokémon, starting with Charizard."]}
    - {kind: make, who: Brock (he), make: "make _", product: "Pokémon snack", thing: Oran Berries, each: [3, 9], count: [3, 30],
       open: ["Brock cooks for everyone's Pokémon.", "Ash and Pikachu are hungry after training, so Brock starts cooking."]}
    - {kind: make, who: "the Poké Mart clerk (she)", make: "make _", product: Trainer kit, thing: "Poké Balls", each: [5, 20], count: [3, 28], price: [6, 15],
       open: ["A Poké Mart clerk helps new Trainers.", "New Pokémon Trainers are leaving Pallet Town, and the Poké Mart clerk is ready for them."]}
    - {kind: make, make: "evolve _", product: "Pidgey|Pidgey", thing: candies, each: [12, 12], count: [2, 24],
       open: ["{Who} is evolving Pidgey in Pokémon Go.", "{Who} has been saving Pidgey candies in Pokémon Go."]}
    - {kind: shop, who: Ash (he), at: "at the Poké Mart", goods: {"Poké Ball": [1.5, 3], Potion: [2, 4], Great Ball: [5, 7], Ultra Ball: [8, 12]},
       open: ["Ash needs supplies for catching Pokémon.", "Ash and Pikachu are stocking up before they enter Viridian Forest."]}
    - {kind: shop, at: at the card show, goods: {Energy card: [0.25, 1], Eevee card: [1, 4], Charizard card: [8, 20]},
       open: ["{Who} is building a Pokémon deck.", "{Who} needs a few more cards to finish {his} Pokémon deck."]}
    - {kind: event, who: Ash (he), doing: training Pikachu, then: battling at the Gym, hours: [8, 19], minutes: [20, 140],
       open: ["Ash wants a new Gym Badge.", "Ash has reached a new town, and its Pokémon Gym is waiting."]}
    - {kind: event, who: Misty (she), doing: fishing for Magikarp, then: training Staryu, hours: [9, 19], minutes: [20, 140],
       open: ["Misty loves Water Pokémon.", "Misty is getting her Pokémon ready for challengers at the Cerulean Gym."]}
    - {kind: flat, who: Professor Oak (he), thing: play yard, unit: meter, length: [6, 24], width: [4, 10], edge: fencing, cover: grass, any_shape: true,
       open: ["Professor Oak plans a play yard for Pokémon.", "Professor Oak needs a play yard for Bulbasaur, Charmander, and Squirtle."]}
    - {kind: flat, who: Snorlax (he), thing: napping spot, unit: yard, length: [4, 9], width: [3, 6], edge: soft padding, cover: moss, any_shape: true,
       open: ["Snorlax needs a napping spot.", "Snorlax, the sleepy Pokémon, has agreed to stop napping in the road."]}
    - {kind: flat, who: Brock (he), thing: battle arena, unit: meter, length: [16, 30], width: [10, 16], edge: white tape, edge_price: [1, 3], cover: sand, cover_price: [2, 5],
       open: ["Brock fixes up his Pokémon Gym.", "Onix has torn up the battle arena at the Pewter Gym again."]}
    - {kind: box, who: Misty (she), thing: Gym pool, unit: meter, length: [10, 25], width: [6, 12], height: [2, 5],
       open: ["Misty's Pokémon swim in the Gym pool.", "Psyduck and Goldeen are splashing in Misty's pool at the Cerulean Gym."]}

- name: chess
  family: board-game
  also: [playing chess, chess club, chess puzzles]
  without: [club points, sets for, "{piece", score]
  slots:
    piece: [pawns, chess pieces]
  scenes:
    - {kind: tally, do: "capture _", thing: pieces, per: in game, each: [3, 14], count: [2, 10],
       open: ["{Who} plays some games of chess.", "{Who} looks for forks and pins in every game of chess."]}
    - {kind: tally, do: "make _", thing: moves, per: in game, each: [18, 70], count: [2, 9],
       open: ["{Who} plays games at a chess tournament.", "{Who} shakes hands and starts the clock before each game of chess."]}
    - {kind: tally, do: "solve _", thing: chess puzzles, per: in week, each: [10, 150], count: [2, 12],
       open: ["{Who} is training for a chess tournament.", "{Who} is learning to spot a checkmate before anyone else does."]}
    - {kind: tally, do: "practice for _", unit: hour, per: in week, each: [0.5, 6], count: [2, 10],
       open: ["{Who} wants to get better at chess.", "{Who} is learning the Queen's Gambit for {his} next chess match."]}
    - {kind: tally, who: the chess website (it), do: "record _", thing: checkmates, per: in hour, each: [5000, 90000], count: [2, 8],
       open: ["A chess website counts every checkmate.", "Kings are getting trapped all over the world on a busy chess website."]}
    - {kind: tally, who: the chess computer (it), do: "check _", thing: moves, per: on turn, each: [2000, 90000], count: [2, 10],
       open: ["A chess computer plans its turns.", "On every turn, a chess computer looks far ahead for a way to checkmate."]}
    - {kind: tally, do: "spend _", unit: second, per: on move, each: [0.5, 9], count: [2, 10],
       open: ["{Who} plays speed chess.", "{Who} slaps the chess clock after every move in a game of blitz."]}
    - {kind: tally, do: "use _", thing: black paint, unit: cup, per: for chessboard, each: [0.25, 2], count: [2, 8],
       open: ["{Who} paints giant chessboards.", "{Who} is painting the dark squares of the playground's new chessboards."]}
    - {kind: stock, who: the chess club (it), thing: pawns, get: "buy _", lose: "lend _ to another school", each: [16, 160],
       open: ["A chess club checks its supplies.", "The chess club is sorting its pieces before the big tournament."]}
    - {kind: stock, thing: ladder points, get: "gain _", lose: "lose _", each: [12, 120],
       open: ["{Who} is climbing the chess club ladder.", "Every checkmate moves {who} up or down the chess club ladder."]}
    - {kind: stock, who: the woodworker (he), thing: maple, unit: foot, get: "buy _", lose: "use _ for bishops", each: [1, 9],
       open: ["A woodworker shapes white chess pieces.", "A woodworker spins rods of maple to shape them into chess bishops."]}
    - {kind: pack, put: "put _", thing: chess pieces, into: in bag, each: [32, 32], count: [3, 30], price: [2, 6],
       open: ["{Who} cleans up after chess club.", "The last game has ended in checkmate, and {who} is packing up the sets."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: chessboards, into: on table, each: [3, 6], count: [3, 30],
       open: ["A coach gets ready for a chess tournament.", "A coach is turning the school gym into a chess tournament hall."]}
    - {kind: pack, put: "put _", thing: checkmate puzzles, into: on page, each: [4, 9], count: [3, 30],
       open: ["{Who} makes a chess workbook.", "{Who} is drawing chess puzzles in which White can trap the black king."]}
    - {kind: make, make: "set up _", product: chessboard, thing: pawns, each: [16, 16], count: [3, 30],
       open: ["{Who} gets to chess club early.", "{Who} is getting the boards ready before the other chess players arrive."]}
    - {kind: make, who: the woodworker (he), make: "finish _", product: chess set, thing: knights, each: [4, 4], count: [3, 30], price: [25, 60],
       open: ["A woodworker carves chess sets.", "A woodworker has saved the knights for last, because they are the hardest chess pieces to carve."]}
    - {kind: make, who: the coach (she), make: "set up _", product: endgame puzzle, thing: chess pieces, each: [3, 9], count: [3, 25],
       open: ["A coach teaches chess endgames.", "A coach is showing her players how to turn a pawn into a queen."]}
    - {kind: make, who: the woodworker (he), make: "carve _", product: giant rook, thing: wood, unit: pound, each: [0.5, 6], count: [2, 12], price: [8, 20],
       open: ["A woodworker makes pieces for outdoor chess.", "A woodworker is carving castle towers for giant chess sets."]}
    - {kind: shop, at: at the chess shop, goods: {spare pawn: [0.5, 1.5], spare queen: [1.5, 4], chess clock: [12, 24]},
       open: ["{Who} is fixing up an old chess set.", "Some pieces are missing from the chess set that {who} got from {his} grandpa."]}
    - {kind: shop, at: at the tournament table, goods: {scorebook: [2, 5], wooden knight: [1, 3.5], roll-up chessboard: [6, 12]},
       open: ["{Who} gets ready for a chess match.", "{Who} has come early to {his} chess tournament to get what {he} needs."]}
    - {kind: event, doing: playing a tournament game, then: going over the moves, hours: [9, 18], minutes: [25, 140],
       open: ["{Who} is at a chess tournament.", "{Who} has the white pieces in the final round of a chess tournament."]}
    - {kind: event, doing: studying chess openings, then: solving checkmate puzzles, hours: [9, 19], minutes: [20, 130],
       open: ["{Who} is training with a chess coach.", "{Who} keeps losing {his} queen too early in chess and wants to do better."]}
    - {kind: flat, thing: chess patio, unit: foot, length: [12, 24], width: [10, 16], edge: brick edging, edge_price: [2, 5], cover: tile, cover_price: [2, 6], any_shape: true,
       open: ["{Who} helps plan a chess patio.", "The park is getting giant chess pieces, and {who} is helping to plan a chess patio."]}
    - {kind: flat, thing: chess play area, unit: yard, length: [4, 10], width: [3, 8], edge: rope, edge_price: [1, 3], cover: checkered mat, cover_price: [3, 8], any_shape: true,
       open: ["{Who} plans a game of human chess.", "Kids will dress as kings, rooks, and pawns in the chess play area that {who} is planning."]}
    - {kind: flat, who: the woodworker (she), thing: chess table, unit: inch, length: [26, 40], width: [20, 26], edge: walnut trim, cover: glass,
       open: ["A woodworker builds a chess table.", "A woodworker's chess table has room for a board, a clock, and captured pieces."]}
    - {kind: box, thing: chess box, unit: inch, length: [7, 12], width: [4, 7], height: [3, 5],
       open: ["{Who} keeps {his} pieces in a chess box.", "After checkmate, {who} lays the kings, queens, and pawns back in their chess box."]}

- name: jigsaw puzzles
  family: board-game
  topic: puzzle games
  also: [puzzles, puzzle, jigsaws, doing puzzles, jigsaw puzzle]
  without: [turn, rematch, set, score, beat, play, game, win, rules]
  scenes:
    - {kind: tally, do: "finish _", thing: puzzles, per: in month, each: [2, 9], count: [2, 12],
       open: ["{Who} loves jigsaw puzzles.", "There is always a jigsaw puzzle on the table where {who} lives."]}
    - {kind: tally, do: "place _", thing: pieces, per: on day, each: [20, 200], count: [2, 10],
       open: ["{Who} works on a big jigsaw puzzle.", "A castle is slowly appearing as {who} works on a jigsaw puzzle."]}
    - {kind: tally, who: the factory (it), do: "cut _", thing: puzzle pieces, per: in hour, each: [10000, 120000], count: [2, 8],
       open: ["A factory makes jigsaw puzzles.", "A giant cutter thumps all day at the jigsaw puzzle factory."]}
    - {kind: tally, do: "use _", thing: puzzle glue, unit: ounce, per: for puzzle, each: [1, 5], count: [2, 10],
       open: ["{Who} saves {his} finished jigsaw puzzles.", "{Who} is gluing {his} best jigsaw puzzles so that they can hang on the wall."]}
    - {kind: tally, who: the puzzle team (it), do: "place _", thing: pieces, per: in month, each: [2000, 18000], count: [2, 10],
       open: ["A puzzle team trains with big jigsaw puzzles.", "A puzzle team is working on jigsaw puzzles as big as a wall."]}
    - {kind: tally, do: "connect _", thing: edge pieces, unit: foot, per: on day, each: [0.5, 4], count: [2, 6],
       open: ["{Who} builds the border of a giant jigsaw puzzle.", "{Who} is starting a jigsaw puzzle so big that it covers the floor."]}
    - {kind: tally, do: "work for _", unit: hour, per: on puzzle, each: [0.5, 6], count: [2, 8],
       open: ["{Who} times {his} jigsaw puzzles.", "{Who} starts a timer with each jigsaw puzzle and stops it when the last piece clicks in."]}
    - {kind: stock, who: the library (it), thing: puzzles, get: "get _", lose: "give away _", each: [12, 90],
       open: ["The library has a jigsaw puzzle swap.", "Neighbors bring finished jigsaw puzzles to the library and take home new ones."]}
    - {kind: stock, thing: sky pieces, get: "find _", lose: "fit _ into the puzzle", each: [15, 150],
       open: ["{Who} works on the top of a jigsaw puzzle.", "All the blue pieces look alike in the jigsaw puzzle that {who} is doing."]}
    - {kind: pack, put: "sort _", thing: puzzle pieces, into: in tray, each: [20, 120], count: [3, 10], price: [2, 5],
       open: ["{Who} starts a new jigsaw puzzle.", "{Who} likes to sort the pieces before starting a jigsaw puzzle."]}
    - {kind: pack, put: "put _", thing: puzzle boxes, into: on shelf, each: [3, 9], count: [3, 20],
       open: ["{Who} tidies the club's jigsaw puzzles.", "{Who} is arranging the club's jigsaw puzzles from easiest to hardest."]}
    - {kind: pack, put: "lay _", thing: edge pieces, into: in row, each: [4, 9], count: [3, 25],
       open: ["{Who} starts with a jigsaw puzzle's border.", "{Who} has found the corners of {his} jigsaw puzzle and is lining up the edge pieces."]}
    - {kind: make, make: "make _", product: picture frame, thing: old puzzle pieces, each: [14, 40], count: [3, 25], price: [2, 6],
       open: ["{Who} makes crafts from old jigsaw puzzles.", "{Who} has found a use for jigsaw puzzles that are missing pieces."]}
    - {kind: make, make: "make _", product: baby puzzle, thing: foam pieces, each: [4, 9], count: [3, 28], price: [2, 5],
       open: ["{Who} makes easy puzzles for little kids.", "{Who} wants the kids at the preschool to love puzzles too."]}
    - {kind: make, who: the woodworker (she), make: "make _", product: wooden puzzle, thing: pieces, each: [16, 100], count: [3, 24], price: [8, 20],
       open: ["A woodworker cuts jigsaw puzzles by hand.", "A woodworker guides her saw around every knob of her jigsaw puzzles."]}
    - {kind: make, who: the puzzle maker (he), make: "cut _", product: jigsaw puzzle, thing: cardboard, unit: pound, each: [0.5, 2], count: [2, 12],
       open: ["A puzzle maker runs the cutting press.", "A puzzle maker glues pictures to cardboard and stamps them into jigsaw pieces."]}
    - {kind: shop, at: at the yard sale, goods: {mini puzzle: [0.5, 2], sorting tray: [1, 3.5], big puzzle: [3, 8]},
       open: ["{Who} is looking for jigsaw puzzles.", "{Who} has finished every jigsaw puzzle in the house."]}
    - {kind: shop, at: at the puzzle shop, goods: {bottle of puzzle glue: [2, 5], piece tray: [1.5, 4], castle puzzle: [8, 16]},
       open: ["{Who} wants a harder jigsaw puzzle.", "{Who} is ready for a jigsaw puzzle with tiny pieces and lots of sky."]}
    - {kind: event, doing: finding the edge pieces, then: filling in the sky, hours: [9, 20], minutes: [20, 130],
       open: ["{Who} opens a new jigsaw puzzle.", "{Who} and {his} grandma are starting a jigsaw puzzle of a lighthouse."]}
    - {kind: event, doing: sorting pieces by color, then: building the border, hours: [9, 19], minutes: [15, 120],
       open: ["{Who} is in a jigsaw puzzle contest.", "The whistle blows, and {who} dumps a jigsaw puzzle onto the table."]}
    - {kind: flat, thing: puzzle, unit: inch, length: [18, 30], width: [12, 18], edge: wood trim, cover: clear film,
       open: ["{Who} has finished a jigsaw puzzle.", "{Who} has pressed in the last piece of a jigsaw puzzle and wants to hang it up."]}
    - {kind: flat, thing: floor puzzle, unit: foot, length: [4, 8], width: [3, 5], edge: foam edging, edge_price: [1, 2], cover: clear film, cover_price: [1, 2], any_shape: true,
       open: ["{Who} designs a giant floor puzzle.", "{Who} is drawing a jungle to be cut into big jigsaw pieces."]}
    - {kind: flat, thing: puzzle mat, unit: foot, length: [4, 6], width: [3, 4], edge: trim, edge_price: [1, 3], cover: felt, cover_price: [1, 2], any_shape: true,
       open: ["{Who} makes a mat for jigsaw puzzles.", "{Who} wants a puzzle mat that will keep a half-done jigsaw puzzle together."]}
    - {kind: box, thing: puzzle box, unit: inch, length: [10, 15], width: [7, 10], height: [2, 3],
       open: ["{Who} opens a jigsaw puzzle box.", "{Who} props up the lid of a puzzle box so that {he} can match the pieces to the picture."]}

- name: LEGO
  family: building-toy
  topic: LEGO bricks
  also: [Legos, LEGO bricks, LEGO sets, building LEGO, building with Legos, LEGO building]
  scenes:
    - {kind: tally, do: "put together _", thing: minifigures, per: on day, each: [3, 14], count: [2, 10],
       open: ["{Who} is filling {his} LEGO city with people.", "{Who} mixes heads, hats, and legs to make new people for {his} LEGO city."]}
    - {kind: tally, do: "finish _", thing: steps, per: on day, each: [12, 90], count: [2, 8],
       open: ["{Who} has a big new LEGO set.", "{Who} is following the instruction book for a LEGO spaceship."]}
    - {kind: tally, who: the Master Builder (she), do: "snap on _", thing: bricks, per: in week, each: [2000, 20000], count: [2, 12],
       open: ["A Master Builder works at LEGOLAND.", "A Master Builder is making a life-size giraffe for LEGOLAND."]}
    - {kind: tally, do: "lay _", thing: LEGO track, unit: foot, per: on day, each: [1, 9], count: [2, 8],
       open: ["{Who} builds a LEGO railway.", "{Who} wants {his} LEGO train to run all the way around the room."]}
    - {kind: tally, who: the LEGO factory (it), do: "make _", thing: minifigures, per: in hour, each: [5000, 60000], count: [2, 8],
       open: ["The LEGO factory is making minifigures.", "Machines at the LEGO factory print smiles on tiny yellow heads."]}
    - {kind: tally, who: the LEGO car (it), do: "roll _", unit: meter, per: on test run, each: [0.5, 6], count: [2, 8],
       open: ["A LEGO car makes test runs down a ramp.", "A LEGO Technic car with a minifigure at the wheel is making test runs."]}
    - {kind: stock, thing: LEGO bricks, get: "get _", lose: "use _ for a spaceship", each: [40, 600],
       open: ["{Who} builds without instructions.", "{Who} is digging through {his} LEGO bin with a spaceship in mind."]}
    - {kind: stock, thing: minifigures, get: "build _", lose: "trade away _", each: [8, 60],
       open: ["{Who} collects LEGO minifigures.", "{Who} is hoping to trade for a LEGO Ninjago minifigure."]}
    - {kind: pack, put: "put _", thing: minifigures, into: in train car, each: [3, 8], count: [3, 14],
       open: ["{Who} has built a LEGO train.", "The LEGO train is about to leave the station that {who} built."]}
    - {kind: pack, put: "sort _", thing: LEGO bricks, into: in drawer, each: [30, 200], count: [3, 24], price: [2, 6],
       open: ["{Who} sorts {his} LEGO bricks.", "{Who} is tired of hunting for the right LEGO piece."]}
    - {kind: pack, put: "put _", thing: minifigure knights, into: on castle tower, each: [3, 9], count: [3, 22],
       open: ["{Who} has built a LEGO castle.", "A LEGO dragon is coming, and {who} is getting the castle ready."]}
    - {kind: pack, put: "put _", thing: LEGO bricks, unit: pound, into: in tub, each: [0.5, 4], count: [2, 12], price: [2, 5],
       open: ["{Who} has a mountain of loose LEGO bricks.", "{Who} has taken apart all {his} old LEGO sets to build something new."]}
    - {kind: make, make: "build _", product: LEGO car, thing: wheels, each: [4, 4], count: [3, 30],
       open: ["{Who} plans a LEGO race.", "{Who} is building LEGO cars to race down a ramp."]}
    - {kind: make, make: "build _", product: LEGO flower, thing: pieces, each: [6, 24], count: [3, 30], price: [2, 6],
       open: ["{Who} makes flowers out of LEGO pieces.", "{Who} is building LEGO flowers that will never need water."]}
    - {kind: make, make: "build _", product: LEGO spaceship, thing: bricks, each: [25, 120], count: [3, 22], price: [4, 10],
       open: ["{Who} builds LEGO spaceships to sell.", "{Who} snaps wings, cockpits, and rocket boosters onto {his} LEGO spaceships."]}
    - {kind: make, who: the Master Builder (he), make: "build _", product: LEGO penguin, thing: bricks, unit: kilogram, each: [0.5, 9], count: [2, 10],
       open: ["A Master Builder makes animals for LEGOLAND.", "A Master Builder is snapping black and white LEGO bricks into life-size penguins."]}
    - {kind: shop, at: at the LEGO Store, goods: {brick separator: [1.5, 3], minifigure: [3, 5], baseplate: [7, 12]},
       open: ["{Who} is starting a LEGO city.", "{Who} has planned every street of {his} LEGO city and needs a few more things."]}
    - {kind: shop, at: at the used brick shop, goods: {minifigure helmet: [0.25, 1], LEGO horse: [2, 5], castle door: [1, 3]},
       open: ["{Who} needs parts for a LEGO castle.", "The minifigure knights that {who} collects are missing a few things."]}
    - {kind: event, doing: sorting bricks, then: building a pirate ship, hours: [9, 19], minutes: [25, 160],
       open: ["{Who} dumps out {his} LEGO bin.", "{Who} has a LEGO idea that will take up the whole table."]}
    - {kind: event, doing: building a LEGO race car, then: snapping together a garage, hours: [9, 19], minutes: [20, 130],
       open: ["{Who} opens a new LEGO set.", "{Who} has torn open the numbered bags of a new LEGO set."]}
    - {kind: flat, thing: LEGO park, unit: inch, length: [8, 20], width: [5, 10], edge: LEGO fencing, cover: green tile, any_shape: true,
       open: ["{Who} plans a LEGO park.", "The minifigures in {who}'s city need somewhere to play, so {he} is planning a LEGO park."]}
    - {kind: flat, thing: LEGO castle yard, unit: inch, length: [5, 14], width: [3, 9], edge: gray brick wall, cover: flat tile, any_shape: true,
       open: ["{Who} lays out a LEGO castle yard.", "{Who} is marking off a castle yard for {his} minifigure knights on a LEGO baseplate."]}
    - {kind: flat, who: the Master Builder (she), thing: LEGO mosaic, unit: foot, length: [8, 20], width: [4, 10], edge: black trim, edge_price: [2, 5], cover: colored tile, cover_price: [8, 20],
       open: ["A Master Builder plans a LEGO mosaic.", "A Master Builder is making a dragon picture out of tiny LEGO tiles."]}
    - {kind: box, thing: LEGO tower, unit: inch, length: [4, 10], width: [3, 8], height: [10, 30],
       open: ["{Who} stacks up a LEGO tower.", "{Who} overlaps the bricks so that {his} LEGO tower will not topple."]}

- name: Squishmallows
  family: toy
  also: [Squishmallow, squish mallows, squishmellows, Squishmallow collecting]
  scenes:
    - {kind: tally, do: "spot _", thing: new Squishmallows, per: in store, each: [3, 18], count: [2, 8],
       open: ["{Who} goes Squishmallow hunting in some stores.", "{Who} is checking store after store for Cam the Cat."]}
    - {kind: tally, do: "read _", thing: name tags, per: on day, each: [3, 12], count: [2, 8],
       open: ["{Who} learns all about {his} Squishmallows.", "Every Squishmallow has a story on its tag, and {who} wants to know them all."]}
    - {kind: tally, who: the toy store (it), do: "sell _", thing: Squishmallows, per: in week, each: [40, 600], count: [2, 12],
       open: ["A toy store has a new Squishmallow squad.", "Fans are hurrying to the toy store to find Archie the Axolotl."]}
    - {kind: tally, who: the toy company (it), do: "ship _", thing: axolotl Squishmallows, per: in month, each: [5000, 90000], count: [2, 10],
       open: ["A toy company ships Archie the Axolotl.", "Archie the Axolotl is the Squishmallow that every store is asking for."]}
    - {kind: tally, who: the factory (it), do: "stuff _", thing: Squishmallows, per: on day, each: [1500, 9500], count: [2, 10],
       open: ["A factory makes Squishmallows.", "A factory is rushing out more of Cam the Cat and Connor the Cow."]}
    - {kind: tally, do: "add _", thing: stuffing, unit: cup, per: for Squishmallow, each: [0.5, 6], count: [2, 8],
       open: ["{Who} fixes flat Squishmallows.", "The Squishmallows that {who} sleeps on have been hugged flat."]}
    - {kind: stock, thing: mini Squishmallows, get: "get _", lose: "trade away _", each: [6, 36],
       open: ["{Who} goes to a Squishmallow swap.", "{Who} hopes to find Wendy the Frog at the Squishmallow swap."]}
    - {kind: stock, who: the toy store (it), thing: Squishmallow clip-ons, get: "order _", lose: "sell _", each: [25, 300],
       open: ["A toy store sells tiny Squishmallows.", "Everyone wants Archie the Axolotl to hang from a backpack."]}
    - {kind: stock, who: the toy maker (she), thing: spotted plush, unit: yard, get: "get _", lose: "use _ for cow Squishmallows", each: [0.5, 12],
       open: ["A toy maker is making Connor the Cow.", "Connor the Cow is such a popular Squishmallow that a toy maker can hardly keep up."]}
    - {kind: pack, put: "put _", thing: Squishmallows, into: in toy hammock, each: [4, 9], count: [2, 10], price: [5, 12],
       open: ["{Who} has too many Squishmallows on {his} bed.", "There are so many Squishmallows on the bed that {who} has nowhere to sleep."]}
    - {kind: pack, who: the clerk (she), put: "put _", thing: Squishmallows, into: in bin, each: [12, 36], count: [3, 20],
       open: ["A clerk unpacks new Squishmallows.", "A clerk gives each Squishmallow a squeeze as she sets up the display."]}
    - {kind: pack, put: "tuck _", thing: mini Squishmallows, into: in Squishville house, each: [3, 8], count: [3, 20], price: [8, 16],
       open: ["{Who} builds a Squishville town.", "{Who} wants every little Squishmallow to have a home with its own squad."]}
    - {kind: make, make: "build _", product: squishy tower, thing: Squishmallows, each: [3, 7], count: [2, 12],
       open: ["{Who} stacks Squishmallows at a sleepover.", "Everyone has brought Squishmallows to the sleepover, and {who} has an idea."]}
    - {kind: make, make: "make _", product: Squishmallow necklace, thing: beads, each: [20, 60], count: [3, 28], price: [1, 4],
       open: ["{Who} dresses up {his} Squishmallows.", "{Who} is making jewelry for Squishmallows and selling the extras at a fair."]}
    - {kind: make, make: "sew _", product: Squishmallow blanket, thing: fleece, unit: yard, each: [0.25, 1.5], count: [2, 12], price: [3, 8],
       open: ["{Who} sews blankets for Squishmallows.", "{Who} thinks that even a Squishmallow could be a little cozier."]}
    - {kind: make, who: the toy maker (she), make: "sew _", product: axolotl Squishmallow, thing: fuzzy gills, each: [6, 6], count: [3, 30],
       open: ["A toy maker sews Squishmallows.", "A toy maker is giving Archie the Axolotl his fuzzy pink gills."]}
    - {kind: make, who: the toy maker (he), make: "fill _", product: jumbo Squishmallow, thing: stuffing, unit: pound, each: [1, 5], count: [2, 12], price: [20, 40],
       open: ["A toy maker stuffs Squishmallows.", "A toy maker makes sure that every Squishmallow is as soft as a marshmallow."]}
    - {kind: shop, at: at the toy store, goods: {Squishville mini: [2, 4], Cam the Cat clip-on: [3.5, 6], Wendy the Frog plush: [9, 16]},
       open: ["{Who} is adding to {his} Squishmallow squad.", "{Who} has read every name tag in the Squishmallow bin."]}
    - {kind: shop, at: at the Squishmallow swap, goods: {mystery capsule: [2, 5], axolotl clip-on: [3, 6], jumbo Squishmallow: [14, 25]},
       open: ["{Who} hunts for rare Squishmallows.", "{Who} is missing just a few members of {his} favorite Squishmallow squad."]}
    - {kind: event, doing: sorting Squishmallows into squads, then: building them a fort, hours: [9, 19], minutes: [15, 90],
       open: ["{Who} piles up all {his} Squishmallows.", "{Who} has carried every Squishmallow in the house to the living room."]}
    - {kind: event, doing: hunting for Connor the Cow, then: trading Squishmallows, hours: [9, 19], minutes: [20, 130],
       open: ["{Who} goes to a Squishmallow meetup.", "{Who} has brought a bag of doubles to a Squishmallow meetup."]}
    - {kind: flat, thing: Squishmallow bed, unit: foot, length: [4, 8], width: [3, 6], edge: soft trim, edge_price: [1, 3], cover: fleece, cover_price: [1, 3], any_shape: true,
       open: ["{Who} makes a bed for all {his} Squishmallows.", "{Who} wants Cam the Cat and the rest of the squad to have a Squishmallow bed of their own."]}
    - {kind: flat, thing: Squishville town, unit: foot, length: [4, 8], width: [3, 5], edge: pink fencing, edge_price: [1, 3], cover: felt, cover_price: [1, 2], any_shape: true,
       open: ["{Who} lays out a Squishville town.", "{Who} is planning a Squishville town where {his} mini Squishmallows can live."]}
    - {kind: flat, thing: Squishmallow shelf, unit: inch, length: [24, 48], width: [10, 16], edge: ribbon, cover: fleece,
       open: ["{Who} lines up {his} axolotl squad on a Squishmallow shelf.", "Archie the Axolotl keeps sliding off the Squishmallow shelf, so {who} is fixing it up."]}
    - {kind: box, thing: Squishmallow zoo, unit: foot, length: [3, 5], width: [2, 4], height: [3, 6],
       open: ["{Who} builds a Squishmallow zoo.", "{Who} has made a tall cage with stretchy bars, called a zoo, to hold {his} Squishmallows."]}

- name: Barbie
  family: toy
  topic: Barbie dolls
  also: [Barbies, Barbie dolls, playing with Barbies, Barbie Dreamhouse]
  scenes:
    - {kind: tally, who: Barbie (she), do: "help _", thing: puppies, per: on day, each: [3, 16], count: [2, 10],
       open: ["Barbie is working as a vet.", "Barbie has opened a pet clinic near the Dreamhouse."]}
    - {kind: tally, do: "style _", thing: outfits, per: for show, each: [5, 30], count: [2, 8],
       open: ["{Who} puts on Barbie fashion shows.", "{Who} has built a runway for {his} Barbie fashion shows."]}
    - {kind: tally, who: Barbie (she), do: "drive _", thing: miles, per: on day, each: [40, 350], count: [2, 10],
       open: ["Barbie takes a road trip.", "Barbie is crossing the country in her pink camper."]}
    - {kind: tally, who: the factory (it), do: "dress _", thing: Barbie dolls, per: on day, each: [2000, 40000], count: [2, 10],
       open: ["A factory makes Barbie dolls.", "Every Barbie gets her outfit and tiny shoes before she leaves the factory."]}
    - {kind: tally, who: Barbie (she), do: "sing for _", thing: fans, per: at concert, each: [1200, 18000], count: [2, 10],
       open: ["Barbie is a pop star giving concerts.", "Barbie has packed her sparkly pink microphone for concerts all over the world."]}
    - {kind: tally, who: Barbie (she), other: Skipper (she), do: "ride _", unit: mile, per: on day, each: [0.5, 9], count: [2, 10],
       open: ["Barbie takes her horse along Malibu Beach.", "Barbie has saddled her horse, Tawny, at the stable near the Dreamhouse."]}
    - {kind: stock, thing: Barbie outfits, get: "get _", lose: "give _ to a friend", each: [8, 60],
       open: ["{Who} fills the closet in {his} Barbie Dreamhouse.", "{Who} wants Barbie to have the right outfit for every job."]}
    - {kind: stock, thing: tiny Barbie shoes, get: "find _", lose: "give _ to a friend", each: [10, 80],
       open: ["{Who} cleans out {his} Barbie Dreamhouse.", "Barbie's shoes keep turning up in every room of the Dreamhouse that {who} plays with."]}
    - {kind: stock, thing: pink satin, unit: yard, get: "buy _", lose: "use _ for Barbie gowns", each: [0.25, 3],
       open: ["{Who} sews ball gowns for Barbie.", "{Who} is dressing all {his} Barbie dolls for a dance at the Dreamhouse."]}
    - {kind: pack, who: Barbie (she), put: "hang _", thing: dresses, into: on rack, each: [8, 30], count: [3, 25],
       open: ["Barbie cleans her closet.", "Barbie's closet is the biggest room in the Dreamhouse, and it needs sorting."]}
    - {kind: pack, who: Barbie (she), put: "seat _", thing: guests, into: at table, each: [4, 8], count: [3, 25],
       open: ["Barbie throws a pool party.", "Barbie has invited all of Malibu to the Dreamhouse."]}
    - {kind: pack, put: "hang _", thing: Barbie outfits, into: in doll closet, each: [4, 14], count: [3, 22], price: [4, 10],
       open: ["{Who} sorts Barbie's clothes.", "Barbie has been a doctor, a pilot, and a chef, and {who} has all her outfits."]}
    - {kind: make, make: "make _", product: Barbie gown, thing: sequins, each: [12, 60], count: [2, 20], price: [2, 6],
       open: ["{Who} designs clothes for Barbie dolls.", "{Who} is making sparkly Barbie clothes for the craft fair."]}
    - {kind: make, who: Barbie (she), make: "make _", product: smoothie, thing: strawberries, each: [3, 9], count: [3, 30],
       open: ["Barbie has a smoothie stand.", "Barbie is making pink drinks for her friends on Malibu Beach."]}
    - {kind: make, make: "sew _", product: Barbie skirt, thing: ribbon, unit: inch, each: [4, 12], count: [2, 12],
       open: ["{Who} sews for {his} Barbie dolls.", "{Who} is turning scraps of ribbon into a new look for Barbie."]}
    - {kind: make, who: Barbie (she), make: "design _", product: pink gown, thing: bows, each: [3, 9], count: [3, 26], price: [20, 45],
       open: ["Barbie opens a dress shop in Malibu.", "Barbie is a fashion designer today, and everything in her shop is pink."]}
    - {kind: make, who: Barbie (she), make: "paint _", product: Dreamhouse room, thing: pink paint, unit: gallon, each: [0.5, 3], count: [2, 10],
       open: ["Barbie gives the Dreamhouse a new look.", "Barbie and Ken agree that the Dreamhouse could be even pinker."]}
    - {kind: shop, at: at the toy store, goods: {pair of Barbie shoes: [1, 3], Barbie outfit: [3, 7], Ken doll: [8, 14]},
       open: ["{Who} is planning a Dreamhouse party.", "{Who} wants Barbie to be the best-dressed doll at the Dreamhouse."]}
    - {kind: shop, who: Barbie (she), at: at the Malibu surf shop, goods: {pink hair clip: [1, 3], bar of surf wax: [2, 4], pair of heart sunglasses: [6, 15]},
       open: ["Barbie is meeting Ken at the beach.", "Barbie parks her pink convertible on the way to meet Ken."]}
    - {kind: event, who: Barbie (she), doing: surfing with Ken, then: practicing with her band, hours: [8, 19], minutes: [30, 150],
       open: ["Barbie has a busy day in Malibu.", "Barbie slides down from her Dreamhouse bedroom, ready for the day."]}
    - {kind: event, who: Barbie (she), doing: training as an astronaut, then: decorating the Dreamhouse, hours: [9, 19], minutes: [30, 160],
       open: ["Barbie can be anything.", "Barbie has a new job and a party to host, all on the same day."]}
    - {kind: flat, thing: runway, unit: inch, length: [18, 40], width: [6, 12], edge: pink ribbon, cover: glitter paper,
       open: ["{Who} builds a runway for Barbie.", "{Who} is building a runway for the biggest Barbie fashion show yet."]}
    - {kind: flat, who: Barbie (she), thing: Dreamhouse pool deck, unit: yard, length: [5, 14], width: [3, 8], edge: pink railing, edge_price: [3, 8], cover: pink tile, cover_price: [4, 9], any_shape: true,
       open: ["Barbie plans a Dreamhouse pool deck.", "Barbie wants a pool deck at the bottom of the Dreamhouse slide."]}
    - {kind: flat, who: Barbie (she), thing: closet, unit: meter, length: [4, 12], width: [3, 8], edge: light rope, edge_price: [1, 4], cover: pink carpet, cover_price: [5, 12], any_shape: true,
       open: ["Barbie needs a bigger Dreamhouse closet.", "Barbie has an outfit for every job, and her closet is out of room."]}
    - {kind: box, thing: Dreamhouse elevator, unit: inch, length: [4, 7], width: [4, 6], height: [12, 15],
       open: ["{Who} puts Barbie in the Dreamhouse elevator.", "{Who} is sending Barbie up to the roof in the Dreamhouse elevator."]}

- name: Hot Wheels
  family: toy
  topic: Hot Wheels cars
  also: [Hotwheels, Hot Wheels cars, Hot Wheels tracks]
  scenes:
    - {kind: tally, do: "win _", thing: races, per: in round, each: [2, 9], count: [2, 8],
       open: ["{Who} races Hot Wheels with friends.", "{Who} picks Bone Shaker for every round of the Hot Wheels contest."]}
    - {kind: tally, do: "launch _", thing: cars, per: on day, each: [15, 120], count: [2, 10],
       open: ["{Who} tests a Hot Wheels loop.", "{Who} wants to find out which Hot Wheels cars can make it around the loop."]}
    - {kind: tally, who: the store (it), do: "sell _", thing: Hot Wheels cars, per: in month, each: [300, 4000], count: [2, 12],
       open: ["A store has a whole aisle of Hot Wheels.", "Collectors search every peg in the store for a Hot Wheels Treasure Hunt car."]}
    - {kind: tally, who: the Hot Wheels car (it), do: "fly _", unit: foot, per: on jump, each: [0.5, 6], count: [2, 8],
       open: ["A Hot Wheels car is making jumps.", "A Hot Wheels car zooms down the stairs and off a ramp for jump after jump."]}
    - {kind: tally, who: the factory (it), do: "paint _", thing: Hot Wheels cars, per: in hour, each: [5000, 50000], count: [2, 8],
       open: ["A factory makes Hot Wheels.", "A factory puts flames and racing stripes on brand-new Hot Wheels."]}
    - {kind: tally, who: Bone Shaker (it), other: Twin Mill (it), do: "race for _", unit: second, per: on run, each: [1, 9], count: [2, 8],
       open: ["Bone Shaker makes runs down a Hot Wheels track.", "The Hot Wheels launcher snaps, and Bone Shaker is off on another run."]}
    - {kind: stock, thing: track pieces, get: "get _", lose: "use _ for a jump", each: [8, 60],
       open: ["{Who} builds a Hot Wheels track.", "{Who} has a pile of orange Hot Wheels track and a big idea."]}
    - {kind: stock, thing: Hot Wheels cars, get: "get _", lose: "trade away _", each: [10, 120],
       open: ["{Who} collects Hot Wheels.", "{Who} is hoping to trade for a Twin Mill to park beside {his} Bone Shaker."]}
    - {kind: stock, thing: orange track, unit: yard, get: "get _", lose: "lend _ to a friend", each: [1, 12],
       open: ["{Who} wants the longest Hot Wheels track on the block.", "{Who} is running Hot Wheels track down the stairs and out the door."]}
    - {kind: pack, put: "park _", thing: cars, into: on garage level, each: [4, 12], count: [2, 8],
       open: ["{Who} has a Hot Wheels garage.", "The races are over, and {who} is filling {his} Hot Wheels garage."]}
    - {kind: pack, put: "put _", thing: Hot Wheels cars, into: in carrying case, each: [12, 48], count: [2, 12], price: [6, 15],
       open: ["{Who} packs for a Hot Wheels swap.", "{Who} is bringing {his} whole Hot Wheels collection to a swap meet."]}
    - {kind: pack, put: "line up _", thing: Hot Wheels cars, into: at starting gate, each: [4, 6], count: [3, 25],
       open: ["{Who} runs a Hot Wheels tournament.", "{Who} and {his} friends have filled the gym with orange Hot Wheels track."]}
    - {kind: make, make: "build _", product: ramp, thing: track pieces, each: [3, 9], count: [2, 20],
       open: ["{Who} makes a Hot Wheels stunt park.", "{Who} is turning the living room into a Hot Wheels stunt park."]}
    - {kind: make, who: the factory worker (he), make: "finish _", product: car, thing: wheels, each: [4, 4], count: [10, 200],
       open: ["A factory worker makes Hot Wheels cars.", "A factory worker is putting the last parts on some shiny Hot Wheels cars."]}
    - {kind: make, make: "build _", product: race course, thing: orange track pieces, each: [14, 40], count: [2, 20],
       open: ["{Who} designs Hot Wheels race courses.", "{Who} is adding loops and boosters to race courses for Hot Wheels day at school."]}
    - {kind: make, who: the collector (he), make: "make _", product: race pack, thing: Hot Wheels cars, each: [3, 6], count: [3, 28], price: [4, 9],
       open: ["A collector sells his extra Hot Wheels.", "A collector keeps his Treasure Hunt cars and sells the rest of his Hot Wheels."]}
    - {kind: make, make: "build _", product: loop, thing: orange track, unit: foot, each: [1, 4], count: [2, 10],
       open: ["{Who} adds loops to {his} Hot Wheels track.", "{Who} wants to see {his} Hot Wheels cars go upside down again and again."]}
    - {kind: shop, at: at the toy store, goods: {Hot Wheels car: [1, 2], track piece: [1.5, 3], loop launcher: [8, 16]},
       open: ["{Who} needs more for {his} Hot Wheels track.", "{Who} has drawn a plan for a Hot Wheels stunt that has never been tried."]}
    - {kind: shop, at: at the swap meet, goods: {Bone Shaker car: [1.5, 4], track connector: [0.25, 1], Treasure Hunt car: [5, 14]},
       open: ["{Who} looks for rare Hot Wheels.", "{Who} checks every Hot Wheels package for the little flame sign of a rare car."]}
    - {kind: event, doing: building a track, then: racing cars, hours: [9, 19], minutes: [20, 130],
       open: ["{Who} gets out {his} Hot Wheels.", "{Who} is planning a Hot Wheels track from the bunk bed to the door."]}
    - {kind: event, doing: setting up loops and boosters, then: testing Hot Wheels jumps, hours: [9, 19], minutes: [15, 120],
       open: ["{Who} plans a Hot Wheels stunt show.", "{Who} wants Twin Mill to clear the toy shark in {his} Hot Wheels show."]}
    - {kind: flat, thing: race mat, unit: foot, length: [4, 9], width: [3, 6], edge: checkered tape, edge_price: [1, 2], cover: felt, cover_price: [1, 2], any_shape: true,
       open: ["{Who} makes a race mat for Hot Wheels.", "{Who} is designing a race mat with roads for {his} Hot Wheels cars."]}
    - {kind: flat, thing: Hot Wheels city, unit: foot, length: [4, 10], width: [3, 7], edge: orange track, edge_price: [1, 2], cover: road mat, cover_price: [1, 3], any_shape: true,
       open: ["{Who} lays out a Hot Wheels city.", "{Who} is planning a Hot Wheels city with a garage, a car wash, and a giant loop."]}
    - {kind: flat, thing: landing pad, unit: inch, length: [14, 30], width: [8, 14], edge: orange tape, cover: foam,
       open: ["{Who} makes a landing pad for Hot Wheels jumps.", "The Hot Wheels cars that {who} launches keep flying off the ramp and under the couch."]}
    - {kind: box, thing: Hot Wheels case, unit: inch, length: [10, 16], width: [7, 12], height: [3, 5],
       open: ["{Who} carries {his} cars in a Hot Wheels case.", "Bone Shaker and Twin Mill each have a slot in the Hot Wheels case that {who} takes to races."]}
