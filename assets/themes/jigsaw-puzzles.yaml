name: jigsaw puzzles
family: board-game
topic: puzzle games
also: [puzzles, puzzle, jigsaws, doing puzzles, jigsaw puzzle]
without: [turn, rematch, set, score, beat, play, game, win, rules]
---
- {kind: tally, do: finish _, thing: puzzles, per: in month, each: [2, 9], count: [2, 12],
   open: ["{Who} loves jigsaw puzzles.", "There is always a jigsaw puzzle on the table where {who} lives."]}
- {kind: tally, do: place _, thing: pieces, per: on day, each: [20, 200], count: [2, 10],
   open: ["{Who} works on a big jigsaw puzzle.", "A castle is slowly appearing as {who} works on a jigsaw puzzle."]}
- {kind: tally, who: the factory (it), do: cut _, thing: puzzle pieces, per: in hour, each: [10000, 120000], count: [2, 8],
   open: [A factory makes jigsaw puzzles., A giant cutter thumps all day at the jigsaw puzzle factory.]}
- {kind: tally, do: use _, thing: puzzle glue, unit: ounce, per: for puzzle, each: [1, 5], count: [2, 10],
   open: ["{Who} saves {his} finished jigsaw puzzles.", "{Who} is gluing {his} best jigsaw puzzles so that they can hang on the wall."]}
- {kind: tally, who: the puzzle team (it), do: place _, thing: pieces, per: in month, each: [2000, 18000], count: [2, 10],
   open: [A puzzle team trains with big jigsaw puzzles., A puzzle team is working on jigsaw puzzles as big as a wall.]}
- {kind: tally, do: connect _, thing: edge pieces, unit: foot, per: on day, each: [0.5, 4], count: [2, 6],
   open: ["{Who} builds the border of a giant jigsaw puzzle.", "{Who} is starting a jigsaw puzzle so big that it covers the floor."]}
- {kind: tally, do: work for _, unit: hour, per: on puzzle, each: [0.5, 6], count: [2, 8],
   open: ["{Who} times {his} jigsaw puzzles.", "{Who} starts a timer with each jigsaw puzzle and stops it when the last piece clicks in."]}
- {kind: stock, who: the library (it), thing: puzzles, get: get _, lose: give away _, each: [12, 90],
   open: [The library has a jigsaw puzzle swap., Neighbors bring finished jigsaw puzzles to the library and take home new ones.]}
- {kind: stock, thing: sky pieces, get: find _, lose: "give _ to {his} sister", each: [15, 150],
   open: ["{Who} and {his} sister work on the sky of a jigsaw puzzle.", "All the blue pieces look alike in the jigsaw puzzle that {who} is doing."]}
- {kind: pack, put: sort _, thing: puzzle pieces, into: in tray, each: [20, 120], count: [3, 10], price: [2, 5],
   open: ["{Who} starts a new jigsaw puzzle.", "{Who} likes to sort the pieces before starting a jigsaw puzzle."]}
- {kind: pack, put: put _, thing: puzzle boxes, into: on shelf, each: [3, 9], count: [3, 20],
   open: ["{Who} tidies the club's jigsaw puzzles.", "{Who} is arranging the club's jigsaw puzzles from easiest to hardest."]}
- {kind: pack, put: lay _, thing: edge pieces, into: in row, each: [4, 9], count: [3, 25],
   open: ["{Who} starts with a jigsaw puzzle's border.", "{Who} has found the corners of {his} jigsaw puzzle and is lining up the edge pieces."]}
- {kind: make, make: make _, product: picture frame, thing: old puzzle pieces, each: [14, 40], count: [3, 25], price: [2, 6],
   open: ["{Who} makes crafts from old jigsaw puzzles.", "{Who} has found a use for jigsaw puzzles that are missing pieces."]}
- {kind: make, make: make _, product: puzzle magnet, thing: spare puzzle pieces, each: [4, 9], count: [3, 28], price: [2, 5],
   open: ["{Who} makes magnets from spare jigsaw puzzle pieces.", "{Who} is gluing stray jigsaw pieces into flower magnets for a craft fair."]}
- {kind: make, make: make _, product: puzzle wreath, thing: spare puzzle pieces, each: [16, 100], count: [3, 24], price: [8, 20],
   open: ["{Who} makes wreaths from spare jigsaw puzzle pieces.", "{Who} paints the pieces of worn-out jigsaw puzzles and glues them into wreaths."]}
- {kind: make, who: the puzzle maker (he), make: cut _, product: jigsaw puzzle, thing: cardboard, unit: pound, each: [0.5, 2], count: [2, 12],
   open: [A puzzle maker runs the cutting press., A puzzle maker glues pictures to cardboard and stamps them into jigsaw pieces.]}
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
- {kind: flat, thing: puzzle mat, unit: foot, length: [4, 6], width: [3, 4], edge: trim, edge_price: [1, 3], cover: felt, cover_price: [1, 2],
   open: ["{Who} makes a mat for jigsaw puzzles.", "{Who} wants a puzzle mat that will keep a half-done jigsaw puzzle together."]}
- {kind: box, thing: puzzle box, unit: inch, length: [10, 15], width: [7, 10], height: [2, 3],
   open: ["{Who} opens a jigsaw puzzle box.", "{Who} props up the lid of a puzzle box so that {he} can match the pieces to the picture."]}
- {kind: pick, what: puzzle picture, options: [lighthouse, castle, coral reef, rain forest, galaxy], purpose: to put together, second: starting place, seconds: [edge, corner, middle],
   open: ["{Who} looks through a stack of jigsaw puzzles.", "{Who} has cleared the table for a new jigsaw puzzle."]}
- {kind: pick, what: part, options: [border, sky, barn, pond, field], purpose: to finish next, second: way to sort, seconds: [color, shape, pattern],
   open: ["{Who} works on a jigsaw puzzle of a farm.", "{Who} has turned over every piece of a farm jigsaw puzzle."]}
- {kind: item, thing: floor puzzle piece, unit: inch, each: [2, 4],
   open: ["{Who} finds a floor puzzle piece under the couch.", "{Who} has found the last floor puzzle piece that a big jigsaw puzzle needs."]}
- {kind: item, thing: boxed puzzle, unit: ounce, each: [6, 14],
   open: ["{Who} mails a boxed puzzle to another jigsaw puzzle fan.", "{Who} is wrapping a boxed puzzle for a jigsaw puzzle swap."]}
- {kind: item, thing: glue bottle, unit: cup, each: [1, 2],
   open: ["{Who} has a glue bottle for saving finished jigsaw puzzles.", "{Who} opens a glue bottle to save a finished jigsaw puzzle for the wall."]}
- {kind: outline, thing: jigsaw puzzle,
   open: ["{Who} paints a picture for a homemade jigsaw puzzle.", "{Who} is designing a jigsaw puzzle with an unusual border to stump {his} family."]}
- {kind: solid, thing: standing puzzle,
   open: ["{Who} builds a standing puzzle from jigsaw pieces.", "{Who} is snapping jigsaw puzzle pieces into a standing puzzle."]}
- {kind: lines, thing: cut lines,
   open: ["{Who} draws cut lines for a homemade jigsaw puzzle.", "{Who} is marking cut lines to turn a painting into a jigsaw puzzle."]}
- {kind: tally, who: "the puzzle factory (it)", do: cut _, thing: pieces, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A puzzle factory makes jigsaw puzzles.", "Sharp blades at a puzzle factory stamp out the pieces for jigsaw puzzles."]}
