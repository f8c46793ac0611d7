label: board game
topic: name
members: [checkers, Uno, Monopoly, Scrabble, Clue, Catan, Candy Land, Sorry, Battleship, Ticket to Ride, Jenga,
   Yahtzee, Guess Who, Trouble, Risk, dominoes, mancala, backgammon, Chutes and Ladders, Go Fish, Rummikub,
   Boggle, Pictionary, Blokus, bingo, Dungeons and Dragons, lotería, mahjong, board games, card games,
   chess, Connect Four, The Game of Life, Operation, Mouse Trap, Hungry Hungry Hippos, Chinese checkers,
   Othello, Stratego, Parcheesi, Ludo, Snakes and Ladders, Sequence, Qwirkle, Bananagrams, Scattergories,
   Apples to Apples, Taboo, Hedbanz, Cranium, Trivial Pursuit, Codenames, Spot It, Skip-Bo, Phase 10, Exploding
     Kittens, Sushi Go, Sleeping Queens, Taco Cat Goat Cheese Pizza, Old Maid, Crazy Eights, rummy, Slapjack,
   Kerplunk, Perfection, Mastermind, Farkle, Tenzi, Zingo, Carcassonne, Azul, Labyrinth, Forbidden Island,
   King of Tokyo, tic-tac-toe, cribbage, carrom, Uno Flip, Monopoly Deal]
slots:
  piece: {label: What players move or hold in the game (plural), type: things, choices: [cards, playing cards,
       tiles, letter tiles, number tiles, dominoes, checkers, pawns, chess pieces, tokens, marbles, pegs,
       die|dice, chips, discs, stones, wooden blocks, houses, hotels, train cars, ships, letter cubes, picture
         cards, question cards, clue cards, word cards, game pieces, figures, counters, sticks]}
examples:
  - {typed: monoply, topic: Monopoly, piece: [houses, tokens]}
  - {typed: playing uno, topic: Uno, piece: [cards]}
  - {typed: scrabble, topic: Scrabble, piece: [letter tiles]}
  - {typed: I like dominos, topic: dominoes, piece: [dominoes]}
---
- {kind: tally, do: win _, thing: games, per: in week, each: [2, 9], count: [2, 12],
   open: ["{Who} plays {topic} with {his} family.", "Nobody in the family wants to play {topic} as often as {who} does."]}
- {kind: tally, do: teach _, thing: new players, per: in month, each: [3, 12], count: [2, 9],
   open: ["{Who} shows kids how to play {topic}.", "{Who} explains the rules of {topic} to anyone who joins the game club."]}
- {kind: tally, do: take _, thing: turns, per: in game, each: [10, 40], count: [2, 10],
   open: ["{Who} plays some games of {topic}.", "{Who} thinks hard before every turn in {his} games of {topic}."]}
- {kind: tally, do: play for _, thing: minutes, per: on day, each: [20, 90], count: [2, 14], last_resort: true,
   open: ["{Who} plays {topic} with {his} grandpa.", "{Who} and {his} grandpa get out {topic} every day after dinner."]}
- {kind: tally, who: the game club (it), do: play _, thing: games, per: in month, each: [20, 200], count: [2, 10],
   open: ["A game club meets to play {topic}.", "The game club at the library never gets tired of playing {topic}."]}
- {kind: tally, who: the factory (it), do: make _, thing: sets, per: in month, each: [5000, 90000], count: [2, 12],
   open: ["A factory makes sets for playing {topic}.", "So many families play {topic} that the factory is always busy."]}
- {kind: tally, who: the website (it), do: host _, thing: games, per: in week, each: [10000, 400000], count: [2, 12],
   open: ["A website lets people play {topic}.", "People all over the world meet on a website to play {topic}."]}
- {kind: tally, do: practice for _, unit: hour, per: in week, each: [0.5, 6], count: [2, 10], last_resort: true,
   open: ["{Who} wants to beat {his} aunt at {topic}.", "{Who} is getting ready for the family championship in {topic}."]}
- {kind: tally, do: make _, thing: clever plays, per: in month, each: [4, 30], count: [2, 10],
   open: ["{Who} has a new plan for winning at {topic}.", "{Who} has learned to think ahead when {he} plays {topic}."]}
- {kind: tally, who: the champion (she), do: take _, thing: turns, per: in month, each: [1000, 6000], count: [2, 10],
   open: ["A champion plays {topic} every day.", "A champion studies every turn that she takes in {topic}."]}
- {kind: tally, do: think for _, unit: second, per: on turn, each: [1, 12], count: [2, 10],
   open: ["{Who} plays a speedy game of {topic}.", "{Who} and {his} cousin are playing {topic} with a timer running on every turn."]}
- {kind: tally, do: play for _, unit: hour, per: in round, each: [0.25, 1.5], count: [2, 6],
   open: ["{Who} plays rounds of {topic} at a tournament.", "{Who} keeps winning at {topic} and moving on to the next round."]}
- {kind: tally, do: use _, thing: cardboard, unit: pound, per: for giant set, each: [1, 9], count: [2, 6],
   open: ["{Who} makes giant sets for playing {topic}.", "{Who} wants the whole school to play a giant version of {topic} on field day."]}
- {kind: stock, who: the club leader (she), thing: score sheets, get: print _, lose: hand out _, each: [20, 250], last_resort: true,
   open: ["A club leader runs a contest for players of {topic}.", "A club leader is keeping track of who wins each game of {topic}."]}
- {kind: stock, who: the toy store (it), thing: sets, get: receive _, lose: sell _, each: [15, 180], last_resort: true,
   open: ["A toy store sells sets for playing {topic}.", "Everyone in town seems to be learning {topic}, and the toy store is trying to keep up."]}
- {kind: stock, who: the factory (it), thing: sets, get: make _, lose: ship _ to stores, each: [1000, 25000], last_resort: true,
   open: ["A factory boxes up sets for playing {topic}.", "The holidays are near, and stores are asking the factory for more sets of {topic}."]}
- {kind: stock, thing: tournament points, get: win _, lose: lose _, each: [10, 150],
   open: ["{Who} is in a tournament for players of {topic}.", "Every game of {topic} moves {who} up or down in the family tournament."]}
- {kind: stock, thing: paint, unit: ounce, get: buy _, lose: use up _, each: [2, 12],
   open: ["{Who} paints {his} own version of {topic}.", "{Who} is painting a homemade dragon version of {topic}."]}
- {kind: stock, thing: tape, unit: yard, get: buy _, lose: use up _, each: [1, 12],
   open: ["{Who} uses tape to make a big board for {topic}.", "{Who} is marking lines with tape on a homemade board for {topic}."]}
- {kind: pack, who: the club leader (he), put: seat _, thing: players, into: at table, each: [4, 8], count: [3, 30], last_resort: true,
   open: ["A club leader sets up for {topic}.", "Families are arriving to play {topic}, and a club leader is finding them seats."]}
- {kind: pack, put: put _, thing: game sets, into: on shelf, each: [3, 9], count: [2, 10], last_resort: true,
   open: ["{Who} cleans up after a day of playing {topic}.", "The whole school has been playing {topic}, and {who} is helping to clean up."]}
- {kind: pack, put: write _, thing: scores, into: on page, each: [5, 20], count: [3, 30], last_resort: true,
   open: ["{Who} keeps track of {his} games of {topic}.", "{Who} has a notebook that shows how each family game of {topic} turned out."]}
- {kind: pack, who: the factory worker (she), put: pack _, thing: game sets, into: in carton, each: [6, 24], count: [5, 110],
   open: ["A factory worker packs sets for playing {topic}.", "A factory worker is sending new sets to stores for people who play {topic}."]}
- {kind: pack, put: put _, thing: game pieces, into: in tray, each: [4, 12], count: [3, 25], price: [1, 4], last_resort: true,
   open: ["{Who} sets up for a big night of {topic}.", "{Who} is getting the pieces ready so that every table can start playing {topic}."]}
- {kind: pack, put: put _, thing: game pieces, into: in bag, each: [14, 60], count: [3, 24], price: [1, 3], last_resort: true,
   open: ["{Who} packs up after games of {topic}.", "The last turn has been played, and {who} is putting away the sets for {topic}."]}
- {kind: pack, put: put _, thing: paint, unit: cup, into: in jar, each: [0.25, 2], count: [2, 12],
   open: ["{Who} paints the pieces for a giant game of {topic}.", "{Who} is mixing a color for each player in a giant game of {topic}."]}
- {kind: make, who: the woodworker (he), make: build _, product: game table, thing: boards, each: [4, 9], count: [2, 25], price: [40, 90], last_resort: true,
   open: ["A woodworker builds tables for playing {topic}.", "A woodworker is building sturdy tables so that people can play {topic} in the park."]}
- {kind: make, make: make _, product: travel set, thing: magnets, each: [14, 60], count: [3, 24], price: [3, 8],
   open: ["{Who} makes magnetic travel sets for playing {topic}.", "{Who} is making magnetic travel sets so that nothing slides when friends play {topic} on the bus."]}
- {kind: make, make: make _, product: trophy, thing: gold stars, each: [3, 9], count: [3, 26],
   open: ["{Who} makes trophies for the best players of {topic}.", "{Who} is making trophies for the kids who win at {topic} in the school tournament."]}
- {kind: make, make: fix _, product: old set, thing: spare pieces, each: [3, 9], count: [3, 26], price: [3, 8], last_resort: true,
   open: ["{Who} repairs used sets for playing {topic}.", "{Who} finds sets for {topic} with missing pieces and makes them ready to play and sell."]}
- {kind: make, who: the woodworker (she), make: make _, product: game case, thing: wood, unit: pound, each: [0.5, 4], count: [2, 12], price: [15, 40],
   open: ["A woodworker makes game cases for fans of {topic}.", "A woodworker makes game cases with a spot for everything that people need to play {topic}."]}
- {kind: shop, at: at the game store, goods: {pencil: [0.25, 1], score pad: [1.5, 4], sand timer: [2, 5], travel set: [6, 14]}, last_resort: true,
   open: ["{Who} needs things for playing {topic}.", "{Who} is getting ready to play {topic} on a family trip."]}
- {kind: shop, at: at the game shop, goods: {rule book: [1, 3], bag of spare pieces: [2, 5], deluxe set: [12, 24]}, last_resort: true,
   open: ["{Who} has worn out {his} set for playing {topic}.", "{Who} has played {topic} so often that pieces are missing and the rules are torn."]}
- {kind: event, doing: "playing {topic}", then: playing a rematch, hours: [10, 20], minutes: [15, 80],
   open: ["{Who} challenges {his} cousin to {topic}.", "{Who} wants to be the family champion at {topic}."]}
- {kind: event, doing: playing in the contest, then: watching the final games, hours: [9, 18], minutes: [40, 180],
   open: ["{Who} goes to a game festival to play {topic}.", "{Who} has signed up to play {topic} at the town game festival."]}
- {kind: event, doing: "teaching {his} cousin the rules", then: playing for the family title, hours: [9, 19], minutes: [15, 120],
   open: ["{Who} gets out {topic} on game night.", "{Who} gets to choose on family game night, and {he} picks {topic}."]}
- {kind: event, doing: playing the semifinal, then: playing the final, hours: [9, 19], minutes: [20, 90],
   open: ["{Who} is winning a tournament for players of {topic}.", "{Who} is close to becoming the school champion at {topic}."]}
- {kind: flat, who: the woodworker (she), thing: tabletop, unit: foot, length: [4, 8], width: [3, 5], edge: wood trim, edge_price: [1, 4], cover: felt, cover_price: [1, 3], any_shape: true, last_resort: true,
   open: ["A woodworker makes a tabletop for playing {topic}.", "A woodworker is designing a tabletop for a family that loves {topic}."]}
- {kind: flat, thing: game mat, unit: inch, length: [26, 44], width: [22, 30], edge: ribbon, cover: felt,
   open: ["{Who} makes a game mat for playing {topic}.", "{Who} wants a game mat so that nothing slides around when {he} plays {topic}."]}
- {kind: flat, thing: playing area, unit: yard, length: [4, 10], width: [3, 8], edge: rope, edge_price: [1, 3], cover: canvas, cover_price: [2, 6], any_shape: true,
   open: ["{Who} plans the playing area for a giant game of {topic}.", "{Who} is marking out the playing area for a giant game of {topic} on the playground."]}
- {kind: flat, thing: playing mat, unit: foot, length: [4, 8], width: [3, 5], edge: trim, edge_price: [1, 3], cover: felt, cover_price: [1, 2], any_shape: true,
   open: ["{Who} designs a playing mat for {topic}.", "{Who} wants a playing mat with a spot for each player in a game of {topic}."]}
- {kind: flat, thing: scoreboard, unit: inch, length: [18, 36], width: [12, 18], edge: tape, cover: chalkboard paper,
   open: ["{Who} makes a scoreboard for games of {topic}.", "{Who} wants a scoreboard that shows who has won the most games of {topic}."]}
- {kind: box, thing: game box, unit: inch, length: [10, 18], width: [6, 10], height: [2, 4],
   open: ["{Who} gets out a game box to play {topic}.", "{Who} keeps everything for playing {topic} in a wooden game box."]}
- {kind: box, thing: chest, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3], last_resort: true,
   open: ["{Who} opens the chest at game club to find {topic}.", "{Who} helps put away the sets for {topic} in a big chest at game club."]}
- {kind: tally, who: the factory (it), do: make _, thing: "{piece}", per: in hour, each: [1000, 20000], count: [2, 10],
   open: ["A factory makes everything needed to play {topic}.", "Machines hum all day at a factory so that people can play {topic}."]}
- {kind: tally, do: paint _, thing: "{piece}", per: on day, each: [5, 40], count: [2, 8],
   open: ["{Who} makes {his} own {piece} for {topic}.", "{Who} is making a homemade version of {topic}, starting with the {piece}."]}
- {kind: stock, thing: "{piece}", get: find _, lose: give away _, each: [10, 120],
   open: ["{Who} collects spare {piece} for {topic}.", "{Who} saves spare {piece} from old games of {topic} for friends who have lost some."]}
- {kind: pack, put: lay out _, thing: "{piece}", into: in row, each: [4, 9], count: [3, 20],
   open: ["{Who} checks the {piece} for {topic}.", "Before anyone plays {topic}, {who} checks that the club has all its {piece}."]}
- {kind: make, make: set up _, product: practice round, thing: "{piece}", each: [3, 9], count: [3, 24],
   open: ["{Who} shows new players how to use the {piece} in {topic}.", "{Who} is teaching {topic} with short practice rounds that need only a few {piece}."]}
- {kind: make, who: the toy maker (he), make: make _, product: mini set, thing: "{piece}", each: [14, 32], count: [3, 24], price: [4, 10],
   open: ["A toy maker shrinks {topic} to pocket size.", "A toy maker is making tiny {piece} so that people can play {topic} anywhere."]}
- {kind: shop, at: at the game fair, goods: {"spare {piece.one}": [0.25, 1], "giant {piece.one}": [2, 6], travel set: [6, 14]},
   open: ["{Who} needs to buy {piece} for {topic}.", "The dog has chewed some of the {piece} that {who} uses to play {topic}."]}
- {kind: event, doing: "painting homemade {piece}", then: playing with the new set, hours: [9, 19], minutes: [20, 100],
   open: ["{Who} makes {his} own set for {topic}.", "{Who} wants a set for {topic} that looks like nobody else's."]}
- {kind: pick, what: prize, options: [medal, ribbon, crown, trophy, sticker], purpose: to give the winner, second: color, seconds: [gold, silver, blue],
   open: ["{Who} plans a tournament of {topic}.", "{Who} is inviting the whole class to play {topic} in a tournament."]}
- {kind: pick, what: opponent, options: [Grandma, Grandpa, Mom, Dad, a cousin], purpose: to challenge, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} wants to play {topic}.", "{Who} has been practicing {topic} and is ready to play the family."]}
- {kind: pick, what: snack, options: [popcorn, trail mix, fruit, cheese, granola], purpose: to serve the players, second: drink, seconds: [water, milk, lemonade], last_resort: true,
   open: ["{Who} hosts a game night of {topic}.", "{Who} has friends coming over to play {topic} all evening."]}
- {kind: item, thing: score pencil, unit: inch, each: [3, 7],
   open: ["{Who} keeps track of wins in {topic} with a score pencil.", "{Who} has worn down a score pencil by writing down who wins at {topic}."]}
- {kind: item, thing: game table, unit: foot, each: [4, 8],
   open: ["{Who} sets up {topic} on a game table.", "{Who} is clearing a long game table so that everyone can play {topic}."]}
- {kind: item, thing: travel set, unit: ounce, each: [4, 14],
   open: ["{Who} packs a travel set for playing {topic}.", "{Who} brings a travel set along to play {topic} on a long trip."]}
- {kind: item, thing: game bin, unit: pound, each: [5, 20],
   open: ["{Who} carries a game bin to play {topic}.", "{Who} is hauling the club's game bin down the hall to play {topic}."]}
- {kind: item, thing: lemonade pitcher, unit: cup, each: [4, 8], last_resort: true,
   open: ["{Who} fills a lemonade pitcher for friends who play {topic}.", "{Who} sets out a lemonade pitcher before a long afternoon of playing {topic}."]}
- {kind: item, thing: water cooler, unit: gallon, each: [2, 5], last_resort: true,
   open: ["{Who} fills a water cooler at a tournament of {topic}.", "{Who} is filling a water cooler for the players at a tournament of {topic}."]}
- {kind: outline, thing: "winner's badge",
   open: ["{Who} makes a winner's badge to pin on the family champion at {topic}.", "{Who} is designing a winner's badge for whoever wins the next game of {topic}."]}
- {kind: outline, thing: play mat,
   open: ["{Who} designs a play mat with a spot for each player in {topic}.", "{Who} is coloring a play mat to spread out when friends come to play {topic}."]}
- {kind: solid, thing: trophy,
   open: ["{Who} makes a trophy for a tournament of {topic}.", "{Who} is making a trophy for the family champion at {topic}."]}
- {kind: solid, thing: turn marker,
   open: ["{Who} makes a turn marker for {topic}.", "{Who} is making a clay turn marker to show who goes next in {topic}."]}
- {kind: lines, thing: tape lines,
   open: ["{Who} plans tape lines for a giant game of {topic} in the gym.", "{Who} is drawing where tape lines will go on the gym floor for a giant game of {topic}."]}
- {kind: lines, thing: aisles, last_resort: true,
   open: ["{Who} maps the aisles for a tournament of {topic}.", "{Who} is planning the aisles between tables where people will play {topic}."]}
- {kind: tally, who: "the game app (it)", do: record _, thing: turns, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["People play {topic} on a game app.", "A game app counts every turn that people take when they play {topic}."]}
- {kind: tally, who: "the game website (it)", do: award _, thing: points, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A game website lets people play {topic}.", "Players all over the world earn points by playing {topic} on a game website."]}
