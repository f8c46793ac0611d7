- name: "Pokémon"
  family: trading-cards
  also: [Pokemon, "Pokémon cards", Pokemon cards, Pikachu, "Pokémon Go", Pokemon Go, Poke mon]
  slots:
    hero: [Pikachu, Charizard, Eevee, Mewtwo, Snorlax, Gengar]
  scenes:
    - {kind: tally, do: "catch _", thing: "Pokémon|Pokémon", per: on route, each: [3, 18], count: [2, 12],
       open: ["{Who} is a Pokémon Trainer.", "{Who} is searching the tall grass on every route to fill {his} Pokédex."]}
    - {kind: tally, who: Ash (he), other: Misty (she), do: "win _", thing: battles, per: in month, each: [5, 40], count: [2, 12],
       open: ["Ash trains with Pikachu.", "Ash is working his way to the Pokémon League with Pikachu."]}
    - {kind: tally, who: Pikachu (he), other: Eevee (she), do: "earn _", thing: experience points, per: in battle, each: [100, 3000], count: [2, 10],
       open: ["Pikachu is getting stronger with every battle.", "Pikachu's cheeks spark as he gets ready for a day of Pokémon battles."]}
    - {kind: stock, thing: "Poké Balls", get: "pick up _", lose: "throw _", each: [12, 150],
       open: ["{Who} is out catching Pokémon.", "{Who} has heard that a shiny Pokémon is hiding nearby."]}
    - {kind: pack, who: Nurse Joy (she), put: "put _", thing: "Poké Balls", into: on healing tray, each: [6, 6], count: [3, 30],
       open: ["Nurse Joy runs the Pokémon Center.", "Tired Pokémon keep arriving at the Pokémon Center, and Nurse Joy is ready."]}
    - {kind: pack, put: "put _", thing: "Pokémon cards", into: on binder page, each: [9, 9], count: [3, 40],
       open: ["{Who} has a new binder for Pokémon cards.", "{Who} is sorting {his} Pokémon cards by type, starting with Fire."]}
    - {kind: pack, put: "store _", thing: "Pokémon|Pokémon", into: in box, each: [30, 30], count: [2, 30],
       open: ["{Who} sorts {his} Pokémon on the computer.", "{Who} has caught so many Pokémon that {his} storage boxes need sorting."]}
    - {kind: make, make: "build _", product: deck, thing: Energy cards, each: [8, 18], count: [2, 14],
       open: ["{Who} plays the Pokémon card game.", "{Who} wants a deck for each of {his} favorite Pokémon, starting with Charizard."]}
    - {kind: make, who: Brock (he), make: "make _", product: "Pokémon snack", thing: Oran Berries, each: [3, 9], count: [3, 30],
       open: ["Brock cooks for everyone's Pokémon.", "Ash and Pikachu are hungry after training, so Brock starts cooking."]}
    - {kind: tally, who: Snorlax (he), do: "eat _", thing: berries, unit: pound, per: in minute, each: [1, 9], count: [2, 10],
       open: ["Snorlax has woken up hungry.", "Snorlax, the sleepiest Pokémon, only wakes up to eat."]}
    - {kind: event, who: Ash (he), doing: training Pikachu, then: battling at the Gym, hours: [8, 19], minutes: [20, 140],
       open: ["Ash wants a new Gym Badge.", "Ash has reached a new town, and its Pokémon Gym is waiting."]}
    - {kind: flat, who: Professor Oak (he), thing: play yard, unit: meter, length: [6, 24], width: [4, 10], edge: fencing, cover: grass, any_shape: true,
       open: ["Professor Oak plans a play yard for Pokémon.", "Professor Oak needs a play yard for Bulbasaur, Charmander, and Squirtle."]}

- name: chess
  family: board-game
  also: [playing chess, chess club, chess puzzles]
  slots:
    piece: [pawns, chess pieces]
  scenes:
    - {kind: tally, do: "capture _", thing: pieces, per: in game, each: [3, 14], count: [2, 10],
       open: ["{Who} plays some games of chess.", "{Who} looks for forks and pins in every game of chess."]}
    - {kind: tally, do: "make _", thing: moves, per: in game, each: [18, 70], count: [2, 9],
       open: ["{Who} plays games at a chess tournament.", "{Who} shakes hands and starts the clock before each game of chess."]}
    - {kind: tally, do: "solve _", thing: chess puzzles, per: in week, each: [10, 150], count: [2, 12],
       open: ["{Who} is training for a chess tournament.", "{Who} is learning to spot a checkmate before anyone else does."]}
    - {kind: stock, who: the chess club (it), thing: pawns, get: "buy _", lose: "lend _ to another school", each: [16, 160],
       open: ["A chess club checks its supplies.", "The chess club is sorting its pieces before the big tournament."]}
    - {kind: pack, put: "put _", thing: chess pieces, into: in bag, each: [32, 32], count: [3, 30], price: [2, 6],
       open: ["{Who} cleans up after chess club.", "The last game has ended in checkmate, and {who} is packing up the sets."]}
    - {kind: pack, who: the coach (she), put: "put _", thing: chessboards, into: on table, each: [3, 6], count: [3, 30],
       open: ["A coach gets ready for a chess tournament.", "A coach is turning the school gym into a chess tournament hall."]}
    - {kind: make, make: "set up _", product: chessboard, thing: pawns, each: [16, 16], count: [3, 30],
       open: ["{Who} gets to chess club early.", "{Who} is getting the boards ready before the other chess players arrive."]}
    - {kind: make, who: the woodworker (he), make: "finish _", product: chess set, thing: knights, each: [4, 4], count: [3, 30], price: [25, 60],
       open: ["A woodworker carves chess sets.", "A woodworker has saved the knights for last, because they are the hardest chess pieces to carve."]}
    - {kind: tally, do: "practice for _", unit: hour, per: in week, each: [0.5, 6], count: [2, 10],
       open: ["{Who} wants to get better at chess.", "{Who} is learning the Queen's Gambit for {his} next chess match."]}
    - {kind: event, doing: playing a tournament game, then: going over the moves, hours: [9, 18], minutes: [25, 140],
       open: ["{Who} is at a chess tournament.", "{Who} has the white pieces in the final round of a chess tournament."]}
    - {kind: flat, thing: chess patio, unit: foot, length: [12, 24], width: [10, 16], edge: brick edging, edge_price: [2, 5], cover: tile, cover_price: [2, 6], any_shape: true,
       open: ["{Who} helps plan a chess patio.", "The park is getting giant chess pieces, and {who} is helping to plan a chess patio."]}

- name: jigsaw puzzles
  family: board-game
  topic: puzzle games
  also: [puzzles, puzzle, jigsaws, doing puzzles, jigsaw puzzle]
  without: [turns, rematch, sets, set for, score, scores, beat]
  scenes:
    - {kind: tally, do: "finish _", thing: puzzles, per: in month, each: [2, 9], count: [2, 12],
       open: ["{Who} loves jigsaw puzzles.", "There is always a jigsaw puzzle on the table where {who} lives."]}
    - {kind: tally, do: "place _", thing: pieces, per: on day, each: [20, 200], count: [2, 10],
       open: ["{Who} works on a big jigsaw puzzle.", "A castle is slowly appearing as {who} works on a jigsaw puzzle."]}
    - {kind: tally, who: the factory (it), do: "cut _", thing: puzzle pieces, per: in hour, each: [10000, 120000], count: [2, 8],
       open: ["A factory makes jigsaw puzzles.", "A giant cutter thumps all day at the jigsaw puzzle factory."]}
    - {kind: stock, who: the library (it), thing: puzzles, get: "get _", lose: "give away _", each: [12, 90],
       open: ["The library has a jigsaw puzzle swap.", "Neighbors bring finished jigsaw puzzles to the library and take home new ones."]}
    - {kind: pack, put: "sort _", thing: puzzle pieces, into: in tray, each: [20, 120], count: [3, 10], price: [2, 5],
       open: ["{Who} starts a new jigsaw puzzle.", "{Who} likes to sort the pieces before starting a jigsaw puzzle."]}
    - {kind: pack, put: "put _", thing: puzzle boxes, into: on shelf, each: [3, 9], count: [3, 20],
       open: ["{Who} tidies the club's jigsaw puzzles.", "{Who} is arranging the club's jigsaw puzzles from easiest to hardest."]}
    - {kind: make, make: "make _", product: picture frame, thing: old puzzle pieces, each: [14, 40], count: [3, 25], price: [2, 6],
       open: ["{Who} makes crafts from old jigsaw puzzles.", "{Who} has found a use for jigsaw puzzles that are missing pieces."]}
    - {kind: make, make: "make _", product: baby puzzle, thing: foam pieces, each: [4, 9], count: [3, 28], price: [2, 5],
       open: ["{Who} makes easy puzzles for little kids.", "{Who} wants the kids at the preschool to love puzzles too."]}
    - {kind: tally, do: "use _", thing: puzzle glue, unit: ounce, per: for puzzle, each: [1, 5], count: [2, 10],
       open: ["{Who} saves {his} finished jigsaw puzzles.", "{Who} is gluing {his} best jigsaw puzzles so that they can hang on the wall."]}
    - {kind: event, doing: finding the edge pieces, then: filling in the sky, hours: [9, 20], minutes: [20, 130],
       open: ["{Who} opens a new jigsaw puzzle.", "{Who} and {his} grandma are starting a jigsaw puzzle of a lighthouse."]}
    - {kind: flat, thing: puzzle, unit: inch, length: [18, 30], width: [12, 18], edge: wood trim, cover: clear film,
       open: ["{Who} has finished a jigsaw puzzle.", "{Who} has pressed in the last piece of a jigsaw puzzle and wants to hang it up."]}
    - {kind: shop, at: at the yard sale, goods: {mini puzzle: [0.5, 2], sorting tray: [1, 3.5], big puzzle: [3, 8]},
       open: ["{Who} is looking for jigsaw puzzles.", "{Who} has finished every jigsaw puzzle in the house."]}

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
    - {kind: stock, thing: LEGO bricks, get: "get _", lose: "use _ for a spaceship", each: [40, 600],
       open: ["{Who} builds without instructions.", "{Who} is digging through {his} LEGO bin with a spaceship in mind."]}
    - {kind: pack, put: "put _", thing: minifigures, into: in train car, each: [3, 8], count: [3, 14],
       open: ["{Who} has built a LEGO train.", "The LEGO train is about to leave the station that {who} built."]}
    - {kind: pack, put: "sort _", thing: LEGO bricks, into: in drawer, each: [30, 200], count: [3, 24], price: [2, 6],
       open: ["{Who} sorts {his} LEGO bricks.", "{Who} is tired of hunting for the right LEGO piece."]}
    - {kind: make, make: "build _", product: LEGO car, thing: wheels, each: [4, 4], count: [3, 30],
       open: ["{Who} plans a LEGO race.", "{Who} is building LEGO cars to race down a ramp."]}
    - {kind: make, make: "build _", product: LEGO flower, thing: pieces, each: [6, 24], count: [3, 30], price: [2, 6],
       open: ["{Who} makes flowers out of LEGO pieces.", "{Who} is building LEGO flowers that will never need water."]}
    - {kind: tally, do: "lay _", thing: LEGO track, unit: foot, per: on day, each: [1, 9], count: [2, 8],
       open: ["{Who} builds a LEGO railway.", "{Who} wants {his} LEGO train to run all the way around the room."]}
    - {kind: event, doing: sorting bricks, then: building a pirate ship, hours: [9, 19], minutes: [25, 160],
       open: ["{Who} dumps out {his} LEGO bin.", "{Who} has a LEGO idea that will take up the whole table."]}
    - {kind: flat, thing: LEGO park, unit: inch, length: [8, 20], width: [5, 10], edge: LEGO fencing, cover: green tile, any_shape: true,
       open: ["{Who} plans a LEGO park.", "The minifigures in {who}'s city need somewhere to play, so {he} is planning a LEGO park."]}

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
    - {kind: stock, thing: mini Squishmallows, get: "get _", lose: "trade away _", each: [6, 36],
       open: ["{Who} goes to a Squishmallow swap.", "{Who} hopes to find Wendy the Frog at the Squishmallow swap."]}
    - {kind: pack, put: "put _", thing: Squishmallows, into: in toy hammock, each: [4, 9], count: [2, 10], price: [5, 12],
       open: ["{Who} has too many Squishmallows on {his} bed.", "There are so many Squishmallows on the bed that {who} has nowhere to sleep."]}
    - {kind: pack, who: the clerk (she), put: "put _", thing: Squishmallows, into: in bin, each: [12, 36], count: [3, 20],
       open: ["A clerk unpacks new Squishmallows.", "A clerk gives each Squishmallow a squeeze as she sets up the display."]}
    - {kind: make, make: "build _", product: squishy tower, thing: Squishmallows, each: [3, 7], count: [2, 12],
       open: ["{Who} stacks Squishmallows at a sleepover.", "Everyone has brought Squishmallows to the sleepover, and {who} has an idea."]}
    - {kind: make, make: "make _", product: Squishmallow necklace, thing: beads, each: [20, 60], count: [3, 28], price: [1, 4],
       open: ["{Who} dresses up {his} Squishmallows.", "{Who} is making jewelry for Squishmallows and selling the extras at a fair."]}
    - {kind: make, make: "sew _", product: Squishmallow blanket, thing: fleece, unit: yard, each: [0.25, 1.5], count: [2, 12], price: [3, 8],
       open: ["{Who} sews blankets for Squishmallows.", "{Who} thinks that even a Squishmallow could be a little cozier."]}
    - {kind: event, doing: sorting Squishmallows into squads, then: building them a fort, hours: [9, 19], minutes: [15, 90],
       open: ["{Who} piles up all {his} Squishmallows.", "{Who} has carried every Squishmallow in the house to the living room."]}
    - {kind: flat, thing: Squishmallow corner, unit: foot, length: [4, 9], width: [3, 6], edge: light rope, edge_price: [1, 3], cover: fluffy carpet, cover_price: [2, 5], any_shape: true,
       open: ["{Who} plans a Squishmallow corner.", "{Who} wants a Squishmallow corner that {he} can flop into."]}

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
    - {kind: stock, thing: Barbie outfits, get: "get _", lose: "give _ to a friend", each: [8, 60],
       open: ["{Who} fills the closet in {his} Barbie Dreamhouse.", "{Who} wants Barbie to have the right outfit for every job."]}
    - {kind: pack, who: Barbie (she), put: "hang _", thing: dresses, into: on rack, each: [8, 30], count: [3, 25],
       open: ["Barbie cleans her closet.", "Barbie's closet is the biggest room in the Dreamhouse, and it needs sorting."]}
    - {kind: pack, who: Barbie (she), put: "seat _", thing: guests, into: at table, each: [4, 8], count: [3, 25],
       open: ["Barbie throws a pool party.", "Barbie has invited all of Malibu to the Dreamhouse."]}
    - {kind: make, make: "make _", product: Barbie gown, thing: sequins, each: [12, 60], count: [2, 20], price: [2, 6],
       open: ["{Who} designs clothes for Barbie dolls.", "{Who} is making sparkly Barbie clothes for the craft fair."]}
    - {kind: make, who: Barbie (she), make: "make _", product: smoothie, thing: strawberries, each: [3, 9], count: [3, 30],
       open: ["Barbie has a smoothie stand.", "Barbie is making pink drinks for her friends on Malibu Beach."]}
    - {kind: make, make: "sew _", product: Barbie skirt, thing: ribbon, unit: inch, each: [4, 12], count: [2, 12],
       open: ["{Who} sews for {his} Barbie dolls.", "{Who} is turning scraps of ribbon into a new look for Barbie."]}
    - {kind: event, who: Barbie (she), doing: surfing with Ken, then: practicing with her band, hours: [8, 19], minutes: [30, 150],
       open: ["Barbie has a busy day in Malibu.", "Barbie slides down from her Dreamhouse bedroom, ready for the day."]}
    - {kind: flat, thing: runway, unit: inch, length: [18, 40], width: [6, 12], edge: pink ribbon, cover: glitter paper,
       open: ["{Who} builds a runway for Barbie.", "{Who} is building a runway for the biggest Barbie fashion show yet."]}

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
    - {kind: stock, thing: track pieces, get: "get _", lose: "use _ for a jump", each: [8, 60],
       open: ["{Who} builds a Hot Wheels track.", "{Who} has a pile of orange Hot Wheels track and a big idea."]}
    - {kind: pack, put: "park _", thing: cars, into: on garage level, each: [4, 12], count: [2, 8],
       open: ["{Who} has a Hot Wheels garage.", "The races are over, and {who} is filling {his} Hot Wheels garage."]}
    - {kind: pack, put: "put _", thing: Hot Wheels cars, into: in carrying case, each: [12, 48], count: [2, 12], price: [6, 15],
       open: ["{Who} packs for a Hot Wheels swap.", "{Who} is bringing {his} whole Hot Wheels collection to a swap meet."]}
    - {kind: make, make: "build _", product: ramp, thing: track pieces, each: [3, 9], count: [2, 20],
       open: ["{Who} makes a Hot Wheels stunt park.", "{Who} is turning the living room into a Hot Wheels stunt park."]}
    - {kind: make, who: the factory worker (he), make: "finish _", product: car, thing: wheels, each: [4, 4], count: [10, 200],
       open: ["A factory worker makes Hot Wheels cars.", "A factory worker is putting the last parts on some shiny Hot Wheels cars."]}
    - {kind: tally, who: the Hot Wheels car (it), do: "fly _", unit: foot, per: on jump, each: [0.5, 6], count: [2, 8],
       open: ["A Hot Wheels car is making jumps.", "A Hot Wheels car zooms down the stairs and off a ramp for jump after jump."]}
    - {kind: event, doing: building a track, then: racing cars, hours: [9, 19], minutes: [20, 130],
       open: ["{Who} gets out {his} Hot Wheels.", "{Who} is planning a Hot Wheels track from the bunk bed to the door."]}
    - {kind: flat, thing: race mat, unit: foot, length: [4, 9], width: [3, 6], edge: checkered tape, edge_price: [1, 2], cover: felt, cover_price: [1, 2], any_shape: true,
       open: ["{Who} makes a race mat for Hot Wheels.", "{Who} is designing a race mat with roads for {his} Hot Wheels cars."]}
