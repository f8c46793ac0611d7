label: book series
topic: name
members: [Diary of a Wimpy Kid, Captain Underpants, The Baby-Sitters Club, Magic Tree House, Goosebumps, Warriors,
   Dork Diaries, Big Nate, The Bad Guys, I Survived, Amulet, InvestiGators, Cat Kid Comic Club, Junie B.
     Jones, Geronimo Stilton, The Chronicles of Narnia, Keeper of the Lost Cities, The Last Kids on Earth,
   Dragon Masters, Ivy and Bean, Nancy Drew, The Boxcar Children, Calvin and Hobbes, Garfield, Owl Diaries,
   The Land of Stories, Judy Moody, comics, manga, graphic novels, A Series of Unfortunate Events, The
     Hobbit, The Lord of the Rings, Matilda, Charlie and the Chocolate Factory, "Charlotte's Web", The
     BFG, James and the Giant Peach, The Hardy Boys, A to Z Mysteries, Encyclopedia Brown, Cam Jansen,
   Nate the Great, The Princess in Black, Mercy Watson, Bad Kitty, Fly Guy, Elephant and Piggie, Pete the
     Cat, Narwhal and Jelly, Hilo, Lunch Lady, Babymouse, Phoebe and Her Unicorn, Baby-Sitters Little Sister,
   Ramona Quimby, Amelia Bedelia, Flat Stanley, My Weird School, Wayside School, The Spiderwick Chronicles,
   Fablehaven, The Mysterious Benedict Society, Spy School, Artemis Fowl, Redwall, Eragon, Whatever After,
   Unicorn Diaries, Rainbow Magic, Thea Stilton, Press Start, The Notebook of Doom, Anne of Green Gables,
   Little House on the Prairie, Pippi Longstocking, Peanuts, Tintin, Asterix, The Heroes of Olympus, The
     School for Good and Evil, The Berenstain Bears]
slots:
  hero: {label: Names of the main characters, type: name}
  place: {label: The town or land where the books happen, type: place}
  cast: {label: What most of the characters are, type: things, only_one: true, choices: [kids, teens, dogs, puppies, cats, dragons,
       wizards, witches, ninjas, pirates, princesses, superheroes, robots, aliens, monsters, dinosaurs, ponies,
       fairies, mermaids, elves, trolls, toys, detectives, spies, knights, Vikings, explorers, scientists,
       singers, athletes, sea creatures, bears, lions, rabbits, pigs, ducks, birds, owls, penguins, turtles,
       mice, alligators, bugs, animals, vampires, ghosts, demigods, babysitters, fairy-tale characters]}
  thing: {label: Small things that the characters gather or use, type: things, choices: [comics, scrolls, spell
         books, potions, crystals, gems, gold coins, pearls, seashells, coconuts, bananas, apples, acorns,
       berries, carrots, mushrooms, herbs, flowers, feathers, dog treats, tennis balls, bones, cookies, cupcakes,
       doughnuts, dumplings, sandwiches, chocolate bars, candies, gadgets, gears, bolts, batteries, maps,
       notebooks, library books, secret notes, photos, fossils, moon rocks, badges, candles, lanterns, keys,
       marbles, toys, crayons, presents]}
examples:
  - {typed: magic tree hose, topic: Magic Tree House, hero: [Jack, Annie], place: [Frog Creek], cast: [kids, explorers], thing: [library books, maps]}
  - {typed: reading narnia, topic: The Chronicles of Narnia, hero: [Lucy, Edmund, Aslan], place: [Narnia], cast: [animals, kids], thing: [apples, gold coins]}
  - {typed: captain underpants, topic: Captain Underpants, hero: [George, Harold], place: [Piqua], cast: [kids, superheroes], thing: [comics]}
  - {typed: I like the babysitters club, topic: The Baby-Sitters Club, hero: [Kristy, Claudia, Stacey], place: [Stoneybrook], cast: [babysitters], thing: [crayons, candies]}
---
- {kind: tally, who: "{hero}", other: "{hero2}", do: find _, thing: "{thing}", per: on day, each: [3, 9], count: [2, 14],
   open: ["{Who} is searching {place} for {thing}.", "In a new chapter of {topic}, {who} has promised not to come home without {thing}."]}
- {kind: tally, who: "{hero}", do: collect _, thing: "{thing}", per: in week, each: [12, 180], count: [2, 12],
   open: ["{Who} is always on the lookout for {thing}.", "In a new chapter of {topic}, {who} has a plan that calls for lots of {thing}."]}
- {kind: tally, who: "{hero}", do: bring back _, thing: "{thing}", per: on trip, each: [4, 40], count: [2, 12],
   open: ["{Who} makes trips across {place} for {thing}.", "In a new chapter of {topic}, it takes {who} trip after trip to get enough {thing}."]}
- {kind: tally, who: "{hero}", do: count _, thing: "{thing}", per: in pile, each: [1000, 9500], count: [2, 6],
   open: ["{Who} dreams of giant piles of {thing}.", "In a new chapter of {topic}, {who} dreams that {place} is buried under piles of {thing}."]}
- {kind: tally, who: "{hero}", do: count _, thing: "{thing}", per: in room, each: [10000, 90000], count: [2, 6],
   open: ["{Who} dreams of huge rooms full of {thing}.", "In a new chapter of {topic}, {who} dreams of a palace whose rooms are stuffed with {thing}."]}
- {kind: tally, who: "{hero}", do: help _, thing: "{cast}", per: in week, each: [3, 14], count: [2, 10],
   open: ["{Who} looks out for the {cast} in {place}.", "In a new chapter of {topic}, the {cast} know that they can count on {who}."]}
- {kind: tally, do: use _, thing: paint, unit: cup, per: for backdrop, each: [0.5, 9], count: [2, 8],
   open: ["{Who} loves {topic} and paints backdrops of {place}.", "{Who} loves {topic} and is painting backdrops of {place} for a play about {hero}."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: search for _, unit: hour, per: on day, each: [0.5, 6], count: [2, 8],
   open: ["{Who} is looking all over {place} for some lost {thing}.", "In a new chapter of {topic}, all the {thing} have vanished, and {who} means to find them."]}
- {kind: tally, who: "{hero}", do: travel _, unit: mile, per: on day, each: [0.5, 9], count: [2, 8], last_resort: true,
   open: ["{Who} is on a journey with {hero2}.", "In a new chapter of {topic}, {who} is carrying {thing} all the way back to {place}."]}
- {kind: stock, who: "{hero}", thing: "{thing}", get: find _, lose: "give _ to {hero2}", each: [12, 200],
   open: ["{Who} shares {thing} with {hero2}.", "In a new chapter of {topic}, {who} knows the best spot in {place} for {thing}."]}
- {kind: stock, who: "{hero}", thing: "{thing}", get: collect _, lose: give away _, each: [20, 400],
   open: ["{Who} has a secret supply of {thing}.", "In a new chapter of {topic}, everyone comes to {who} for {thing}."]}
- {kind: stock, who: "{hero}", thing: "{thing}", get: gather _, lose: hand out _, each: [1000, 9000],
   open: ["{Who} guards all the {thing} in {place}.", "In a new chapter of {topic}, {who} is put in charge of a mountain of {thing}."]}
- {kind: stock, thing: fabric, unit: yard, get: buy _, lose: use _, each: [0.25, 6],
   open: ["{Who} loves {topic} and sews costumes of {hero} and {hero2}.", "{Who} and {his} friends love {topic} and are going to a parade as {hero} and {hero2}."]}
- {kind: pack, who: "{hero}", put: pack _, thing: "{thing}", into: in bag, each: [3, 9], count: [3, 30],
   open: ["{Who} packs {thing} for an adventure.", "In a new chapter of {topic}, {who} will not set off without plenty of {thing}."]}
- {kind: pack, who: "{hero}", put: hide _, thing: "{thing}", into: in secret spot, each: [3, 9], count: [4, 36],
   open: ["{Who} hides {thing} all over {place}.", "In a new chapter of {topic}, {who} is setting up a treasure hunt for {hero2}."]}
- {kind: pack, who: "{hero}", put: put _, thing: "{thing}", into: in crate, each: [14, 60], count: [3, 40],
   open: ["{Who} has found a huge heap of {thing}.", "In a new chapter of {topic}, {who} must get a huge heap of {thing} safely home."]}
- {kind: pack, put: pour _, thing: plaster, unit: cup, into: in mold, each: [0.5, 4], count: [2, 12],
   open: ["{Who} loves {topic} and has molds shaped like {hero}.", "{Who} loves {topic} and is using molds to make statues of {hero} for a model of {place}."]}
- {kind: pack, who: "{hero}", put: put _, thing: "{thing}", into: in basket, each: [4, 16], count: [3, 28],
   open: ["{Who} is taking {thing} to {hero2}.", "In a new chapter of {topic}, {who} is filling baskets with {thing} to surprise {hero2}."]}
- {kind: make, who: "{hero}", make: make _, product: surprise package, thing: "{thing}", each: [3, 9], count: [3, 30], last_resort: true,
   open: ["{Who} wants to share some {thing}.", "In a new chapter of {topic}, {who} thanks everyone with a gift of {thing}."]}
- {kind: make, make: make _, product: mosaic, thing: tiles, each: [12, 48], count: [3, 24], price: [2, 9],
   open: ["{Who} loves {topic} and makes mosaics of {hero}.", "{Who} loves {topic} and is making little mosaics of {hero} and {hero2} for a craft fair."]}
- {kind: make, make: make _, product: banner, thing: paper, unit: yard, each: [0.5, 4], count: [2, 12],
   open: ["{Who} loves {topic} and paints {hero} on banners.", "{Who} loves {topic} and is painting banners that show {hero} and {hero2} in {place}."]}
- {kind: event, who: "{hero}", doing: "looking for {thing}", then: "exploring {place}", hours: [8, 19], minutes: [25, 190],
   open: ["{Who} is up for an adventure.", "In a new chapter of {topic}, {who} has big plans for the day."]}
- {kind: event, who: "{hero}", doing: "searching {place} for clues", then: "tracking down the missing {thing}", hours: [8, 19], minutes: [15, 150],
   open: ["{Who} finds that some {thing} are missing.", "In a new chapter of {topic}, someone has run off with all the {thing}, and {who} is on the trail."]}
- {kind: event, who: "{hero}", doing: "racing across {place}", then: "helping {hero2}", hours: [8, 19], minutes: [15, 130],
   open: ["{Who} hears that {hero2} is in trouble.", "In a new chapter of {topic}, {who} gets a call for help from {hero2}."]}
- {kind: flat, who: "{hero}", thing: hideout floor, unit: foot, length: [5, 14], width: [3, 8], edge: rope, cover: soft padding, any_shape: true, last_resort: true,
   open: ["{Who} plans a hideout floor with room for lots of {thing}.", "In a new chapter of {topic}, {who} is laying a hideout floor in a secret corner of {place}."]}
- {kind: flat, who: "{hero}", thing: search area, unit: yard, length: [4, 16], width: [3, 8], edge: rope, any_shape: true,
   open: ["{Who} marks a search area to look for lost {thing}.", "In a new chapter of {topic}, {who} is sure that the lost {thing} are inside a small search area."]}
- {kind: flat, who: "{hero}", thing: map, unit: inch, length: [14, 36], width: [10, 20], edge: tape, cover: clear film,
   open: ["{Who} has a map of {place}.", "In a new chapter of {topic}, {who} unrolls a map that shows the way to {hero2}."]}
- {kind: box, who: "{hero}", thing: chest, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
   open: ["{Who} keeps {thing} in a chest.", "In a new chapter of {topic}, {who} opens an old chest and finds it full of {thing}."]}
- {kind: box, who: "{hero}", thing: box, unit: inch, length: [8, 24], width: [6, 16], height: [4, 12],
   open: ["{Who} gets a box of {thing} from {hero2}.", "In a new chapter of {topic}, a mysterious box of {thing} turns up in {place} for {who}."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: find _, thing: clues, per: on day, each: [2, 9], count: [2, 10],
   open: ["{Who} is on the trail of a troublemaker in {place}.", "In a new chapter of {topic}, {who} must find out who is causing trouble in {place}."]}
- {kind: tally, who: "{hero}", do: help _, thing: friends, per: in week, each: [3, 16], count: [2, 10], last_resort: true,
   open: ["{Who} is always there for a friend in trouble.", "In a new chapter of {topic}, everyone needs {who} at once."]}
- {kind: tally, who: "{hero}", do: travel _, unit: mile, per: on day, each: [1, 12], count: [2, 8], last_resort: true,
   open: ["{Who} is off on a new adventure.", "In a new chapter of {topic}, {who} is lost and must find the way home."]}
- {kind: pack, put: glue _, thing: "pictures of {hero}", into: on page, each: [3, 9], count: [3, 32],
   open: ["{Who} loves {topic} and draws a new adventure for {hero}.", "{Who} loves {topic} and is drawing a comic in which {hero} saves the day."]}
- {kind: make, make: make _, product: "puppet of {hero}", thing: felt pieces, each: [3, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} wants everyone to act out {topic}.", "{Who} loves {topic} and is making puppets so that kids at the fair can play {hero}."]}
- {kind: make, make: make _, product: flip book, thing: "drawings of {hero}", each: [14, 48], count: [3, 24], price: [1, 4],
   open: ["{Who} loves {topic} and makes flip books of {hero}.", "{Who} is turning the best moments of {topic} into flip books starring {hero}."]}
- {kind: make, make: make _, product: "figure of {hero}", thing: clay, unit: pound, each: [0.25, 2], count: [2, 12], price: [3, 9],
   open: ["{Who} loves {topic} and shapes {hero} out of clay.", "{Who} is sculpting {hero} for friends who also love {topic}."]}
- {kind: shop, at: at the fan festival, goods: {"drawing of {hero}": [1, 4], "map of {place}": [2, 5], "figure of {hero2}": [6, 16]},
   open: ["{Who} wants to act out {topic} at home.", "{Who} loves {topic} and is gathering what {he} needs to build a little model of {place}."]}
- {kind: shop, at: at the toy store, goods: {"mini figure of {hero}": [2, 5], "mask of {hero}": [3, 7], "puppet of {hero}": [7, 15]},
   open: ["{Who} is shopping for toys from {topic}.", "{Who} and {his} friends love {topic} and are putting on a show about {hero}."]}
- {kind: tally, who: "the {cast.one} (she)", do: find _, thing: "{thing}", per: on day, each: [3, 14], count: [2, 12], last_resort: true,
   open: ["In a new chapter of {topic}, {cast.a} looks for {thing}.", "In a new chapter of {topic}, a clever {cast.one} is on a quest for {thing}."]}
- {kind: tally, who: "the {cast.one} (he)", do: collect _, thing: "{thing}", per: in month, each: [40, 600], count: [2, 12], last_resort: true,
   open: ["In a new chapter of {topic}, {cast.a} saves up {thing}.", "In a new chapter of {topic}, {cast.a} wants more {thing} than anyone has ever had."]}
- {kind: tally, do: use _, thing: clay, unit: ounce, per: for figure, each: [1, 9], count: [2, 10],
   open: ["{Who} makes figures of the {cast} in {topic}.", "{Who} is shaping clay figures of the {cast} in {topic} to act out a new adventure."]}
- {kind: stock, who: "the {cast.one} (he)", thing: "{thing}", get: find _, lose: "give _ to the other {cast}", each: [12, 250], last_resort: true,
   open: ["In a new chapter of {topic}, {cast.a} shares his {thing}.", "In a new chapter of {topic}, the {cast} run low on {thing}, and a kind {cast.one} comes to the rescue."]}
- {kind: pack, who: "the {cast.one} (she)", put: pack _, thing: "{thing}", into: in bag, each: [3, 12], count: [3, 36], last_resort: true,
   open: ["In a new chapter of {topic}, {cast.a} packs for a journey.", "In a new chapter of {topic}, {cast.a} is packing {thing} for all the other {cast}."]}
- {kind: make, make: make _, product: mask, thing: felt pieces, each: [3, 12], count: [3, 30], price: [2, 6],
   open: ["{Who} makes masks of the {cast} in {topic}.", "{Who} is making masks so that {his} friends can play the {cast} in {topic}."]}
- {kind: event, who: "the {cast.one} (she)", doing: "searching for {thing}", then: "helping the other {cast}", hours: [8, 19], minutes: [20, 180], last_resort: true,
   open: ["In a new chapter of {topic}, {cast.a} has a busy day.", "In a new chapter of {topic}, a brave {cast.one} sets out on her own."]}
- {kind: flat, thing: mural, unit: foot, length: [4, 14], width: [3, 8], edge: trim, edge_price: [1, 3], cover: clear film, any_shape: true,
   open: ["{Who} paints a mural of the {cast} in {topic}.", "{Who} is painting a mural that shows the {cast} in {topic} on their biggest adventure."]}
- {kind: pack, put: glue _, thing: "pictures of {cast}", into: on page, each: [3, 9], count: [3, 28],
   open: ["{Who} draws the {cast} from {topic}.", "{Who} is inventing new {cast} who could join the story of {topic}."]}
- {kind: shop, at: at the toy store, goods: {"{cast.one} sticker": [0.5, 2], "mini {cast.one} figure": [2, 5], "{cast.one} puppet": [6, 14]}, last_resort: true,
   open: ["{Who} loves the {cast} in {topic}.", "{Who} wants to act out {his} own story about the {cast} in {topic}."]}
- {kind: tally, do: read _, thing: chapters, per: in week, each: [3, 12], count: [2, 10], last_resort: true,
   open: ["{Who} is reading {topic}.", "{Who} always begs for another chapter of {topic} before bed."]}
- {kind: tally, do: learn _, thing: new words, per: in week, each: [3, 12], count: [2, 12], last_resort: true,
   open: ["{Who} learns a lot by reading {topic}.", "{Who} writes down the interesting words that {he} meets while reading {topic}."]}
- {kind: tally, do: read _, thing: pages, per: on day, each: [10, 70], count: [2, 14], last_resort: true,
   open: ["{Who} cannot stop reading {topic}.", "{Who} curls up with {topic} whenever {he} has a quiet moment."]}
- {kind: tally, do: read for _, thing: minutes, per: on day, each: [15, 75], count: [2, 20], last_resort: true,
   open: ["{Who} picks {topic} for the reading challenge.", "{Who} is filling {his} reading log with {topic}."]}
- {kind: tally, who: the library (it), do: lend _, thing: books, per: in month, each: [20, 300], count: [2, 12], last_resort: true,
   open: ["A library has a whole shelf of {topic}.", "The shelf of {topic} is always the emptiest in the library."]}
- {kind: tally, do: read _, thing: words, per: on day, each: [1000, 9000], count: [2, 10], last_resort: true,
   open: ["{Who} races through {topic}.", "An e-reader counts every word as {who} reads {topic}."]}
- {kind: tally, who: the printer (he), do: print _, thing: copies, per: on day, each: [8000, 120000], count: [2, 8], last_resort: true,
   open: ["A printer is making new copies of {topic}.", "Readers want more of {topic}, so a printer keeps the presses rolling."]}
- {kind: tally, who: the book festival (it), do: have _, thing: visitors, per: on day, each: [1500, 25000], count: [2, 4], last_resort: true,
   open: ["Fans of {topic} go to a book festival.", "Readers dressed as characters from {topic} are filling a book festival."]}
- {kind: stock, thing: reading points, get: earn _, lose: spend _ on prizes, each: [15, 250], last_resort: true,
   open: ["{Who} reads {topic} for the summer reading club.", "The library gives {who} points for all the time {he} spends reading {topic}."]}
- {kind: stock, who: the bookstore (it), thing: copies, get: receive _, lose: sell _, each: [20, 300], last_resort: true,
   open: ["A bookstore sells {topic}.", "Kids keep coming to the bookstore to ask for {topic}."]}
- {kind: stock, thing: quiz cards, get: write _, lose: give away _, each: [12, 90], last_resort: true,
   open: ["{Who} makes a quiz about {topic}.", "{Who} is trying to stump {his} book club with questions about {topic}."]}
- {kind: stock, who: the warehouse (it), thing: copies, get: get _, lose: ship _ to schools, each: [1000, 30000], last_resort: true,
   open: ["A warehouse is stacked with copies of {topic}.", "Book fair season is here, and every school is asking the warehouse for {topic}."]}
- {kind: pack, put: draw _, thing: panels, into: on page, each: [3, 9], count: [3, 32], last_resort: true,
   open: ["{Who} draws {his} own comic based on {topic}.", "After reading {topic}, {who} is drawing what {he} thinks should happen next."]}
- {kind: pack, who: the librarian (she), put: seat _, thing: readers, into: at table, each: [3, 8], count: [3, 25], last_resort: true,
   open: ["A librarian holds a party for fans of {topic}.", "So many readers love {topic} that a librarian is throwing a party."]}
- {kind: pack, who: the librarian (he), put: put _, thing: books, into: on shelf, each: [12, 35], count: [2, 14], last_resort: true,
   open: ["A librarian makes room for {topic}.", "A librarian is giving {topic} a special corner of the library."]}
- {kind: pack, who: the bookseller (she), put: pack _, thing: copies, into: in box, each: [12, 40], count: [4, 90], price: [1, 3], last_resort: true,
   open: ["A bookseller sends {topic} to book fairs.", "A bookseller knows that {topic} will go fast at the school book fairs."]}
- {kind: make, make: make _, product: bookmark, thing: stickers, each: [3, 9], count: [4, 40], price: [1, 2], last_resort: true,
   open: ["{Who} makes bookmarks for readers of {topic}.", "{Who} is making bookmarks with scenes from {topic} for the book fair."]}
- {kind: make, make: make _, product: mini book, thing: sheets of paper, each: [3, 9], count: [3, 28], last_resort: true,
   open: ["{Who} writes new stories based on {topic}.", "{Who} has run out of {topic} to read, so {he} is writing {his} own stories."]}
- {kind: make, make: make _, product: shoebox scene, thing: paper cutouts, each: [8, 30], count: [2, 14], last_resort: true,
   open: ["{Who} builds scenes from {topic}.", "{Who} is turning the best parts of {topic} into shoebox scenes."]}
- {kind: tally, do: read for _, unit: hour, per: in week, each: [1, 9], count: [2, 10], last_resort: true,
   open: ["{Who} reads {topic} all summer.", "{Who} has found a shady hammock that is perfect for reading {topic}."]}
- {kind: stock, who: the librarian (he), thing: book tape, unit: yard, get: buy _, lose: use _, each: [1, 12], last_resort: true,
   open: ["A librarian mends worn copies of {topic}.", "Kids have read {topic} so often that a librarian has to fix the covers."]}
- {kind: stock, thing: clay, unit: pound, get: get _, lose: use _, each: [0.25, 4], last_resort: true,
   open: ["{Who} makes a model of a scene from {topic}.", "For {his} book report on {topic}, {who} is building a clay model."]}
- {kind: pack, who: the bookseller (he), put: pack _, thing: books, unit: pound, into: in box, each: [4, 12], count: [2, 12], last_resort: true,
   open: ["A bookseller mails {topic} to schools.", "A bookseller is filling orders from classes that want to read {topic}."]}
- {kind: make, make: sew _, product: book cover, thing: fabric, unit: yard, each: [0.25, 0.75], count: [2, 12], price: [3, 8], last_resort: true,
   open: ["{Who} sews covers for copies of {topic}.", "{Who} sews cloth covers to sell to friends who carry {topic} everywhere."]}
- {kind: shop, at: at the book fair, goods: {bookmark: [0.5, 2], pencil: [0.5, 1.5], paperback: [5, 9], hardcover book: [10, 17]}, last_resort: true,
   open: ["{Who} is looking for {topic}.", "{Who} has been saving up ever since {he} started reading {topic}."]}
- {kind: shop, at: at the used bookstore, goods: {bookmark: [0.25, 1.5], paperback: [1.5, 4.5], book light: [4, 9]}, last_resort: true,
   open: ["{Who} is shopping for a copy of {topic}.", "{Who} loves reading {topic} and has some allowance to spend."]}
- {kind: event, doing: reading the book, then: drawing the characters, hours: [9, 20], minutes: [20, 130], last_resort: true,
   open: ["{Who} spends a quiet day with {topic}.", "{Who} has built a blanket fort and crawled inside with {topic}."]}
- {kind: event, doing: talking about the story, then: playing a trivia game, hours: [9, 18], minutes: [15, 60], last_resort: true,
   open: ["{Who} is in a book club that reads {topic}.", "It was {who}'s turn to choose for book club, and {he} picked {topic}."]}
- {kind: event, doing: reading the book, then: writing a new ending, hours: [8, 18], minutes: [40, 190], last_resort: true,
   open: ["{Who} takes {topic} on a long train ride.", "{Who} has packed {topic} and a notebook for a long train ride."]}
- {kind: flat, thing: reading nook, unit: foot, length: [4, 9], width: [3, 7], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 5], any_shape: true, last_resort: true,
   open: ["{Who} plans a reading nook where {he} can enjoy {topic}.", "{Who} wants a cozy reading nook where {he} can get lost in {topic}."]}
- {kind: flat, who: the librarian (she), thing: display, unit: foot, length: [4, 12], width: [3, 6], edge: paper trim, edge_price: [1, 2], cover: felt, cover_price: [1, 2], any_shape: true, last_resort: true,
   open: ["A librarian makes a display about {topic}.", "A librarian is making a wall display of the characters from {topic}."]}
- {kind: flat, thing: story map, unit: inch, length: [18, 36], width: [12, 20], edge: ribbon, cover: clear film, last_resort: true,
   open: ["{Who} draws a story map for {topic}.", "{Who} is drawing a story map of all the places in {topic}."]}
- {kind: box, thing: book box, unit: inch, length: [10, 18], width: [6, 10], height: [8, 11], last_resort: true,
   open: ["{Who} keeps {topic} in a book box.", "{Who} has decorated a book box just for {his} copies of {topic}."]}
- {kind: box, thing: little library, unit: inch, length: [16, 28], width: [10, 16], height: [14, 24], last_resort: true,
   open: ["{Who} leaves {topic} in a little library.", "{Who} has helped build a little library so that the neighbors can read {topic}."]}
- {kind: tally, do: read _, thing: pages, per: on day, each: [12, 80], count: [2, 10],
   open: ["{Who} keeps turning the pages of {topic}.", "{Who} just has to find out what happens to {hero} and {hero2}."]}
- {kind: tally, do: write _, thing: words, per: on day, each: [60, 500], count: [2, 14],
   open: ["{Who} writes a new story about {hero}.", "{Who} loves {topic} and is writing an adventure for {hero} and {hero2}."]}
- {kind: stock, who: "{hero}", thing: old coins, get: find _, lose: "give _ to {hero2}", each: [12, 200], last_resort: true,
   open: ["{Who} follows a treasure map in {place}.", "In a new story, {who} is on a treasure hunt with {hero2}."]}
- {kind: event, who: "{hero}", doing: "following clues through {place}", then: "looking for {hero2}", hours: [8, 18], minutes: [15, 130],
   open: ["{Who} has a problem in {place}.", "As a new chapter begins, {who} needs help from a friend."]}
- {kind: flat, thing: map, unit: inch, length: [14, 30], width: [10, 14], edge: ribbon, cover: clear film,
   open: ["{Who} draws a map of {place}.", "{Who} is drawing a map of {place} to use while reading {topic}."]}
- {kind: pick, what: project, options: [comic strip, puppet show, book trailer, shoebox scene, skit], purpose: to make, second: audience, seconds: [the class, the library, the family],
   open: ["{Who} wants to share {topic} with others.", "{Who} loves reading {topic} and wants to bring a favorite chapter to life."]}
- {kind: pick, what: setting, options: [island, castle, school, forest, spaceship], purpose: to write about, second: kind of ending, seconds: [happy, funny, surprising],
   open: ["{Who} writes a new story for fans of {topic}.", "{Who} is sending the characters from {topic} on a brand-new adventure."]}
- {kind: pick, what: reading spot, options: [porch, library, tree house, park, couch], purpose: to use, second: time, seconds: [morning, afternoon, evening],
   open: ["{Who} reads {topic} with friends.", "{Who} has started a book club for readers of {topic}."]}
- {kind: item, thing: bookmark, unit: inch, each: [4, 7],
   open: ["{Who} keeps a bookmark handy while reading {topic}.", "{Who} tucks a bookmark into the most exciting part of {topic}."]}
- {kind: item, thing: story mural, unit: foot, each: [4, 15],
   open: ["{Who} paints a story mural of {topic}.", "{Who} is painting a long story mural of the best scenes from {topic}."]}
- {kind: item, thing: paperback, unit: ounce, each: [5, 14],
   open: ["{Who} loves {topic} and has a new paperback.", "{Who} carries a paperback everywhere to keep reading {topic}."]}
- {kind: item, thing: book bag, unit: pound, each: [4, 15],
   open: ["{Who} loves {topic} and fills a book bag at the library.", "{Who} plans to read {topic} all summer and has stuffed a book bag full."]}
- {kind: item, thing: cocoa pot, unit: cup, each: [4, 6], last_resort: true,
   open: ["{Who} fills a cocoa pot for readers of {topic}.", "{Who} brings a cocoa pot to a book club that is reading {topic}."]}
- {kind: item, thing: punch bowl, unit: gallon, each: [2, 5], last_resort: true,
   open: ["{Who} fills a punch bowl at a party for readers of {topic}.", "{Who} is filling a punch bowl for a party where guests dress up as characters from {topic}."]}
- {kind: outline, thing: bookplate,
   open: ["{Who} draws a bookplate with characters from {topic}.", "{Who} is designing a bookplate to paste inside {his} own copy of {topic}."]}
- {kind: outline, thing: comic panel,
   open: ["{Who} draws a comic panel about {topic}.", "{Who} is turning a favorite moment from {topic} into a comic panel."]}
- {kind: solid, thing: bookend,
   open: ["{Who} makes a bookend with characters from {topic} on it.", "{Who} is making a clay bookend painted with scenes from {topic}."]}
- {kind: solid, thing: story prop,
   open: ["{Who} makes a story prop for a book talk on {topic}.", "{Who} is making a story prop to help act out a scene from {topic}."]}
- {kind: lines, thing: roads,
   open: ["{Who} draws roads on a story map of {topic}.", "{Who} is mapping the roads that the characters travel in {topic}."]}
- {kind: lines, thing: panel borders,
   open: ["{Who} draws panel borders for a comic about {topic}.", "{Who} is ruling the panel borders for a comic that retells a scene from {topic}."]}
- {kind: tally, who: "the printer (it)", do: print _, thing: pages, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A printer makes copies of {topic}.", "A printer runs day and night for all the readers of {topic}."]}
- {kind: tally, who: the fan site (it), do: give out _, thing: trivia points, per: in year, each: [100000, 600000000], count: [2, 6], last_resort: true,
   open: ["A fan site has quizzes about {topic}.", "Readers earn points on a fan site by naming the characters and places in {topic}."]}
