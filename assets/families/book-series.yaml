label: book series
topic: name
members: [Diary of a Wimpy Kid, Captain Underpants, The Baby-Sitters Club, Magic Tree House, Goosebumps, Warriors,
  Dork Diaries, Big Nate, The Bad Guys, I Survived, Amulet, InvestiGators, Cat Kid Comic Club, "Junie B. Jones",
  Geronimo Stilton, The Chronicles of Narnia, Keeper of the Lost Cities, The Last Kids on Earth, Dragon Masters,
  Ivy and Bean, Nancy Drew, The Boxcar Children, Calvin and Hobbes, Garfield, Owl Diaries, The Land of Stories,
  Judy Moody, comics, manga, graphic novels]
slots:
  hero: {label: Names of the main characters, type: name}
  place: {label: The town or land where the books happen, type: place}
examples:
  - {typed: magic tree hose, topic: Magic Tree House, hero: [Jack, Annie], place: [Frog Creek]}
  - {typed: reading narnia, topic: The Chronicles of Narnia, hero: [Lucy, Edmund, Aslan], place: [Narnia]}
  - {typed: captain underpants, topic: Captain Underpants, hero: [George, Harold], place: [Piqua]}
  - {typed: I like the babysitters club, topic: The Baby-Sitters Club, hero: [Kristy, Claudia, Stacey], place: [Stoneybrook]}
scenes:
  - {kind: tally, do: "read _", thing: chapters, per: in week, each: [3, 12], count: [2, 10],
     open: ["{Who} is reading {topic}.", "{Who} always begs for another chapter of {topic} before bed."]}
  - {kind: tally, do: "learn _", thing: new words, per: in week, each: [3, 12], count: [2, 12],
     open: ["{Who} learns a lot by reading {topic}.", "{Who} writes down the interesting words that {he} meets while reading {topic}."]}
  - {kind: tally, do: "read _", thing: pages, per: on day, each: [10, 70], count: [2, 14],
     open: ["{Who} cannot stop reading {topic}.", "{Who} curls up with {topic} whenever {he} has a quiet moment."]}
  - {kind: tally, do: "read for _", thing: minutes, per: on day, each: [15, 75], count: [2, 20],
     open: ["{Who} picks {topic} for the reading challenge.", "{Who} is filling {his} reading log with {topic}."]}
  - {kind: tally, who: the library (it), do: "lend _", thing: books, per: in month, each: [20, 300], count: [2, 12],
     open: ["A library has a whole shelf of {topic}.", "The shelf of {topic} is always the emptiest in the library."]}
  - {kind: tally, do: "read _", thing: words, per: on day, each: [1000, 9000], count: [2, 10],
     open: ["{Who} races through {topic}.", "An e-reader counts every word as {who} reads {topic}."]}
  - {kind: tally, who: the printer (he), do: "print _", thing: copies, per: on day, each: [8000, 120000], count: [2, 8],
     open: ["A printer is making new copies of {topic}.", "Readers want more of {topic}, so a printer keeps the presses rolling."]}
  - {kind: tally, who: the book festival (it), do: "have _", thing: visitors, per: on day, each: [1500, 25000], count: [2, 4],
     open: ["Fans of {topic} go to a book festival.", "Readers dressed as characters from {topic} are filling a book festival."]}
  - {kind: stock, thing: reading points, get: "earn _", lose: "spend _ on prizes", each: [15, 250],
     open: ["{Who} reads {topic} for the summer reading club.", "The library gives {who} points for all the time {he} spends reading {topic}."]}
  - {kind: stock, who: the bookstore (it), thing: copies, get: "order _", lose: "sell _", each: [20, 300],
     open: ["A bookstore sells {topic}.", "Kids keep coming to the bookstore to ask for {topic}."]}
  - {kind: stock, thing: quiz cards, get: "write _", lose: "use _", each: [12, 90],
     open: ["{Who} makes a quiz about {topic}.", "{Who} is trying to stump {his} book club with questions about {topic}."]}
  - {kind: stock, who: the warehouse (it), thing: copies, get: "get _", lose: "ship _ to schools", each: [1000, 30000],
     open: ["A warehouse is stacked with copies of {topic}.", "Book fair season is here, and every school is asking the warehouse for {topic}."]}
  - {kind: pack, put: "draw _", thing: panels, into: on page, each: [3, 9], count: [3, 32],
     open: ["{Who} draws {his} own comic based on {topic}.", "After reading {topic}, {who} is drawing what {he} thinks should happen next."]}
  - {kind: pack, who: the librarian (she), put: "seat _", thing: readers, into: at table, each: [3, 8], count: [3, 25],
     open: ["A librarian holds a party for fans of {topic}.", "So many readers love {topic} that a librarian is throwing a party."]}
  - {kind: pack, who: the librarian (he), put: "put _", thing: books, into: on shelf, each: [12, 35], count: [2, 14],
     open: ["A librarian makes room for {topic}.", "A librarian is giving {topic} a special corner of the library."]}
  - {kind: pack, who: the bookseller (she), put: "pack _", thing: copies, into: in box, each: [12, 40], count: [4, 90], price: [1, 3],
     open: ["A bookseller sends {topic} to book fairs.", "A bookseller knows that {topic} will go fast at the school book fairs."]}
  - {kind: pack, put: "put _", thing: books, into: in book bag, each: [3, 9], count: [3, 30], price: [2, 5],
     open: ["{Who} helps share {topic} with other classes.", "{Who} is helping the librarian send {topic} to every classroom."]}
  - {kind: make, make: "make _", product: bookmark, thing: stickers, each: [3, 9], count: [4, 40], price: [1, 2],
     open: ["{Who} makes bookmarks for readers of {topic}.", "{Who} is making bookmarks with scenes from {topic} for the book fair."]}
  - {kind: make, make: "make _", product: mini book, thing: sheets of paper, each: [3, 9], count: [3, 28],
     open: ["{Who} writes new stories based on {topic}.", "{Who} has run out of {topic} to read, so {he} is writing {his} own stories."]}
  - {kind: make, make: "make _", product: shoebox scene, thing: paper cutouts, each: [8, 30], count: [2, 14],
     open: ["{Who} builds scenes from {topic}.", "{Who} is turning the best parts of {topic} into shoebox scenes."]}
  - {kind: make, make: "make _", product: book charm, thing: beads, each: [14, 48], count: [4, 45], price: [2, 4],
     open: ["{Who} makes charms for fans of {topic}.", "{Who} is making charms in the colors of {topic} to raise money for the library."]}
  - {kind: tally, do: "read for _", unit: hour, per: in week, each: [1, 9], count: [2, 10],
     open: ["{Who} reads {topic} all summer.", "{Who} has found a shady hammock that is perfect for reading {topic}."]}
  - {kind: tally, do: "bike _", unit: mile, per: in week, each: [1, 9], count: [2, 10],
     open: ["{Who} bikes to the library for more of {topic}.", "{Who} reads {topic} so fast that {he} keeps biking back to the library."]}
  - {kind: tally, who: the printer (she), do: "use _", thing: ink, unit: gallon, per: on day, each: [1, 12], count: [2, 10],
     open: ["A printer is printing {topic}.", "A printer is running the big press that makes new copies of {topic}."]}
  - {kind: stock, who: the librarian (he), thing: book tape, unit: yard, get: "buy _", lose: "use _", each: [1, 12],
     open: ["A librarian mends worn copies of {topic}.", "Kids have read {topic} so often that a librarian has to fix the covers."]}
  - {kind: stock, thing: clay, unit: pound, get: "get _", lose: "use _", each: [0.25, 4],
     open: ["{Who} makes a model of a scene from {topic}.", "For {his} book report on {topic}, {who} is building a clay model."]}
  - {kind: pack, who: the bookseller (he), put: "pack _", thing: books, unit: pound, into: in box, each: [4, 12], count: [2, 12],
     open: ["A bookseller mails {topic} to schools.", "A bookseller is filling orders from classes that want to read {topic}."]}
  - {kind: make, make: "sew _", product: book cover, thing: fabric, unit: yard, each: [0.25, 0.75], count: [2, 12], price: [3, 8],
     open: ["{Who} sews covers for copies of {topic}.", "{Who} sews cloth covers to sell to friends who carry {topic} everywhere."]}
  - {kind: shop, at: at the book fair, goods: {bookmark: [0.5, 2], pencil: [0.5, 1.5], paperback: [5, 9], hardcover book: [10, 17]},
     open: ["{Who} is looking for {topic}.", "{Who} has been saving up ever since {he} started reading {topic}."]}
  - {kind: shop, at: at the used bookstore, goods: {bookmark: [0.25, 1.5], paperback: [1.5, 4.5], book light: [4, 9]},
     open: ["{Who} hunts for more of {topic}.", "{Who} hopes to fill the gaps in {his} collection of {topic}."]}
  - {kind: event, doing: reading, then: drawing the characters, hours: [9, 20], minutes: [20, 130],
     open: ["{Who} spends a quiet day with {topic}.", "{Who} has built a blanket fort and crawled inside with {topic}."]}
  - {kind: event, doing: talking about the story, then: playing a trivia game, hours: [9, 18], minutes: [15, 60],
     open: ["{Who} is in a book club that reads {topic}.", "It was {who}'s turn to choose for book club, and {he} picked {topic}."]}
  - {kind: event, doing: reading, then: writing a new ending, hours: [8, 18], minutes: [40, 190],
     open: ["{Who} takes {topic} on a long train ride.", "{Who} has packed {topic} and a notebook for a long train ride."]}
  - {kind: flat, thing: reading nook, unit: foot, length: [4, 9], width: [3, 7], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 5], any_shape: true,
     open: ["{Who} plans a reading nook where {he} can enjoy {topic}.", "{Who} wants a cozy reading nook where {he} can get lost in {topic}."]}
  - {kind: flat, who: the librarian (she), thing: display, unit: foot, length: [4, 12], width: [3, 6], edge: paper trim, edge_price: [1, 2], cover: felt, cover_price: [1, 2], any_shape: true,
     open: ["A librarian makes a display about {topic}.", "A librarian is making a wall display of the characters from {topic}."]}
  - {kind: flat, thing: story map, unit: inch, length: [18, 36], width: [12, 20], edge: ribbon, cover: clear film,
     open: ["{Who} draws a story map for {topic}.", "{Who} is drawing a story map of all the places in {topic}."]}
  - {kind: box, thing: book box, unit: inch, length: [10, 18], width: [6, 10], height: [8, 11],
     open: ["{Who} keeps {topic} in a book box.", "{Who} has decorated a book box just for {his} copies of {topic}."]}
  - {kind: box, thing: little library, unit: inch, length: [16, 28], width: [10, 16], height: [14, 24],
     open: ["{Who} leaves {topic} in a little library.", "{Who} has helped build a little library so that the neighbors can read {topic}."]}
  - {kind: tally, who: "{hero}", other: "{hero2}", do: "find _", thing: clues, per: on day, each: [2, 9], count: [2, 10],
     open: ["{Who} has a mystery to solve in {place}.", "In a new chapter, {who} notices something odd going on in {place}."]}
  - {kind: tally, do: "read _", thing: pages, per: on day, each: [12, 80], count: [2, 10],
     open: ["{Who} reads about {hero} in {topic}.", "{Who} just has to find out what happens to {hero} and {hero2}."]}
  - {kind: tally, do: "write _", thing: words, per: on day, each: [60, 500], count: [2, 14],
     open: ["{Who} writes a new story about {hero}.", "{Who} loves {topic} and is writing an adventure for {hero} and {hero2}."]}
  - {kind: tally, who: "{hero}", other: "{hero2}", do: "travel _", unit: mile, per: on day, each: [0.5, 9], count: [2, 8],
     open: ["{Who} is far from {place}.", "In a new chapter, {who} is trying to get back to {place}."]}
  - {kind: stock, who: "{hero}", thing: old coins, get: "find _", lose: "give _ to {hero2}", each: [12, 200],
     open: ["{Who} follows a treasure map in {place}.", "In a new story, {who} is on a treasure hunt with {hero2}."]}
  - {kind: pack, who: "{hero}", put: "pack _", thing: snacks, into: in bag, each: [3, 9], count: [2, 25],
     open: ["{Who} plans an adventure with {hero2}.", "{Who} has a big plan and will need supplies."]}
  - {kind: pack, put: "put _", thing: "drawings of {hero}", into: on page, each: [2, 8], count: [3, 28],
     open: ["{Who} makes a scrapbook about {topic}.", "{Who} has drawn {hero} in every scene that {he} can remember from {topic}."]}
  - {kind: make, make: "make _", product: "puppet of {hero}|puppets of {hero}", thing: felt pieces, each: [3, 9], count: [2, 25],
     open: ["{Who} makes puppets for fans of {topic}.", "{Who} wants everyone in book club to have a puppet from {topic}."]}
  - {kind: event, who: "{hero}", doing: making a plan, then: "looking for {hero2}", hours: [8, 18], minutes: [15, 130],
     open: ["{Who} has a problem in {place}.", "As a new chapter begins, {who} needs help from a friend."]}
  - {kind: flat, thing: map, unit: inch, length: [14, 30], width: [10, 14], edge: ribbon, cover: clear film,
     open: ["{Who} draws a map of {place}.", "{Who} is drawing a map of {place} to use while reading {topic}."]}
