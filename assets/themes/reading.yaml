name: reading
family: book-series
topic: adventure stories
also: [books, reading books, read, chapter books, the library, going to the library]
without: [characters from, cast of, colors of, copies of]
---
- {kind: tally, do: finish _, thing: books, per: in month, each: [2, 9], count: [2, 12],
   open: ["{Who} loves reading.", "{Who} never goes anywhere without a book."]}
- {kind: tally, do: read _, thing: pages, per: on night, each: [10, 60], count: [2, 14],
   open: ["{Who} reads in bed every night.", "Every night, {who} tells {his} family that {he} just needs to finish the chapter."]}
- {kind: tally, who: the library (it), do: lend _, thing: books, per: in month, each: [2000, 45000], count: [2, 12],
   open: [The library is full of readers., The summer reading program has made the library busier than ever.]}
- {kind: stock, thing: books, get: get _, lose: give _ to a little library, each: [8, 70],
   open: ["{Who} has a crowded bookshelf.", "{Who} loves reading so much that {his} bookshelf is starting to sag."]}
- {kind: pack, put: put _, thing: books, into: on shelf, each: [12, 36], count: [2, 20],
   open: ["{Who} helps at the library.", "{Who} loves being a library helper, because {he} sees the new books before anyone else."]}
- {kind: pack, put: pack _, thing: books, into: in gift bag, each: [3, 8], count: [4, 36], price: [1, 3],
   open: ["{Who} runs a book drive.", "{Who} wants every kid in town to have something good to read."]}
- {kind: make, make: make _, product: bookmark, thing: pressed flowers, each: [3, 8], count: [3, 36], price: [1, 3],
   open: ["{Who} makes bookmarks for other readers.", "{Who} is making bookmarks to sell at the library's book sale."]}
- {kind: make, make: make _, product: book display, thing: books, each: [3, 9], count: [2, 14],
   open: ["{Who} shows off {his} favorite books.", "The librarian has asked {who} to help other kids find something great to read."]}
- {kind: tally, do: read for _, unit: hour, per: on day, each: [0.25, 3], count: [2, 10],
   open: ["{Who} is in a read-a-thon.", "{Who} has a stack of mysteries ready for the school read-a-thon."]}
- {kind: event, doing: choosing library books, then: reading in a hammock, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} has a whole day for books.", "{Who} cannot think of a better way to spend Saturday than with books."]}
- {kind: flat, thing: reading rug, unit: foot, length: [4, 10], width: [3, 8], edge: fringe, edge_price: [1, 3], cover: fleece, cover_price: [1, 2], any_shape: true,
   open: ["{Who} designs a reading rug.", "{Who} is helping the librarian design a reading rug for story time."]}
- {kind: tally, do: read _, thing: words, per: on day, each: [1000, 9000], count: [2, 10],
   open: ["{Who} wants to read more than ever this year.", "{Who} is racing through a thick fantasy novel."]}
- {kind: stock, who: the librarian (she), thing: prize books, get: receive _, lose: give away _, each: [40, 600],
   open: [A librarian has books for summer readers to keep., "Summer reading has begun, and a librarian has books for kids who reach their goals."]}
- {kind: pack, put: pack _, thing: paperbacks, into: in box, each: [14, 40], count: [3, 26], price: [1, 4],
   open: ["{Who} helps at the library's book sale.", "{Who} keeps stopping to read as {he} sorts books for the sale."]}
- {kind: make, make: make _, product: mystery book bundle, thing: paperbacks, each: [3, 6], count: [3, 28], price: [3, 8],
   open: ["{Who} wraps up surprise reads for the book sale.", "{Who} is wrapping {his} favorite stories in paper with only a hint on the front."]}
- {kind: stock, thing: book tape, unit: yard, get: buy _, lose: use up _, each: [0.5, 9],
   open: ["{Who} mends {his} favorite books.", "{Who} has read {his} favorite books so often that their spines need tape."]}
- {kind: pack, who: the librarian (he), put: pack _, thing: picture books, unit: pound, into: in tote bag, each: [2, 9], count: [2, 12],
   open: [A librarian loads the bookmobile., A librarian is bringing books to readers who live far from the library.]}
- {kind: make, who: the librarian (she), make: make _, product: book jacket, thing: clear film, unit: foot, each: [0.5, 3], count: [2, 12], price: [1, 3],
   open: [A librarian has a cart of brand-new books., A librarian wants the new books to last through years of reading.]}
- {kind: tally, do: listen to audiobooks for _, unit: hour, per: in week, each: [0.5, 7], count: [2, 10],
   open: ["{Who} loves being read to.", "{Who} plays an audiobook on every car ride."]}
- {kind: shop, at: at the book fair, goods: {bookmark: [0.5, 2], joke book: [3, 6], graphic novel: [7, 14]},
   open: ["{Who} has saved up all year for the book fair.", "{Who} has finished every book at home and needs something new."]}
- {kind: shop, at: at the library sale, goods: {comic: [0.25, 1.5], paperback: [0.5, 3], hardcover book: [3, 7]},
   open: ["{Who} loves hunting for used books.", "{Who} has brought an empty bag to fill with used books."]}
- {kind: event, doing: reading a mystery, then: talking about it at book club, hours: [9, 19], minutes: [20, 150],
   open: ["{Who} is in a book club.", "{Who} has to find out who did it before book club meets."]}
- {kind: flat, thing: reading nook, unit: foot, length: [4, 9], width: [3, 7], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 5], any_shape: true,
   open: ["{Who} plans a reading nook.", "{Who} wants a reading nook with a shelf of books in easy reach."]}
- {kind: flat, thing: book cover, unit: centimeter, length: [20, 30], width: [13, 20], edge: book tape, cover: clear film,
   open: ["{Who} mends the book cover of a favorite story.", "{Who} has reread a story so often that the book cover is falling off."]}
- {kind: box, thing: little library, unit: inch, length: [16, 28], width: [10, 16], height: [14, 24],
   open: ["{Who} builds a little library.", "{Who} is building a little library where neighbors can swap books."]}
- {kind: pick, what: kind of book, options: [mystery, fantasy, biography, poetry, science fiction], purpose: to read next, second: format, seconds: [paperback, e-book, audiobook],
   open: ["{Who} loves reading at the library.", "{Who} has finished a great book and is ready for more reading."]}
- {kind: pick, what: book, options: [Matilda, "Charlotte's Web", Wonder, Holes, Frindle], purpose: to read with the club, second: meeting spot, seconds: [library, park, classroom],
   open: ["{Who} starts a reading club.", "{Who} has found some friends who love reading just as much."]}
- {kind: item, thing: book light, unit: inch, each: [4, 7],
   open: ["{Who} clips on a book light for reading.", "{Who} uses a book light to keep reading after dark."]}
- {kind: item, thing: library bag, unit: pound, each: [4, 15],
   open: ["{Who} fills a library bag for a week of reading.", "{Who} has checked out a whole library bag of books for summer reading."]}
- {kind: item, thing: cocoa thermos, unit: cup, each: [2, 4], last_resort: true,
   open: ["{Who} takes a cocoa thermos to a reading nook.", "{Who} fills a cocoa thermos for a snowy afternoon of reading."]}
- {kind: outline, thing: bookmark,
   open: ["{Who} makes a bookmark that shows the hero of the book that {he} is reading.", "{Who} is designing a bookmark to save the place in a long chapter book."]}
- {kind: solid, thing: bookend,
   open: ["{Who} makes a bookend for a reading corner.", "{Who} is shaping a clay bookend to hold up a row of favorite novels."]}
- {kind: lines, thing: library aisles,
   open: ["{Who} maps the library aisles that lead to {his} favorite books.", "{Who} is drawing the library aisles of a dream reading room."]}
- {kind: tally, who: "the state reading challenge (it)", do: record _, thing: pages, per: in summer, each: [100000, 600000000], count: [2, 6],
   open: ["Children log their books in a state reading challenge.", "A state reading challenge adds up every page that children read over the summer."]}
