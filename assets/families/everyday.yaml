label: something else
topic: name
examples:
  - {typed: volcanos, topic: volcanoes}
  - {typed: I like riding elevators, topic: riding elevators}
  - {typed: the color purple, topic: the color purple}
  - {typed: colecting keys, topic: collecting keys}
---
- {kind: tally, do: learn _, thing: new facts, per: on day, each: [2, 9], count: [2, 14],
   open: ["{Who} is reading about {topic}.", "{Who} wants to know everything there is to know about {topic}."]}
- {kind: tally, do: answer _, thing: questions, per: in class, each: [3, 12], count: [2, 8],
   open: ["{Who} visits other classes to talk about {topic}.", "{Who} knows so much about {topic} that other classes have invited {him} to speak."]}
- {kind: tally, do: read _, thing: pages, per: on day, each: [8, 45], count: [2, 14],
   open: ["{Who} has a new book about {topic}.", "{Who} has found a thick book about {topic} and cannot put it down."]}
- {kind: tally, do: write _, thing: words, per: on day, each: [40, 300], count: [2, 14],
   open: ["{Who} is writing a book about {topic}.", "Nobody has written the perfect book about {topic}, so {who} is doing it."]}
- {kind: tally, do: earn _, thing: points, per: in round, each: [10, 120], count: [2, 8],
   open: ["{Who} is in a quiz about {topic}.", "{Who} has entered a quiz on {his} favorite subject, {topic}."]}
- {kind: tally, who: the website (it), do: have _, thing: visitors, per: in week, each: [1000, 9500], count: [2, 12], last_resort: true,
   open: ["A website is all about {topic}.", "People who love {topic} share their ideas on a website."]}
- {kind: tally, who: the video (it), do: get _, thing: views, per: in week, each: [5000, 450000], count: [2, 12], last_resort: true,
   open: ["A new video is about {topic}.", "People all over the world are sharing a video about {topic}."]}
- {kind: tally, who: the magazine (it), do: sell _, thing: copies, per: in month, each: [8000, 150000], count: [2, 12], last_resort: true,
   open: ["A magazine is made for people who love {topic}.", "Every page of a popular magazine is about {topic}."]}
- {kind: stock, thing: fact cards, get: write _, lose: hand out _, each: [12, 120],
   open: ["{Who} teaches {his} friends about {topic}.", "{Who} is running a table about {topic} at the school hobby fair."]}
- {kind: stock, thing: pictures, get: collect _, lose: give away _, each: [15, 160],
   open: ["{Who} collects pictures that have to do with {topic} and shares them.", "{Who} saves every picture that reminds {him} of {topic}."]}
- {kind: stock, thing: flyers, get: print _, lose: pass out _, each: [20, 250],
   open: ["{Who} starts a club for fans of {topic}.", "{Who} is looking for other kids who love {topic} as much as {he} does."]}
- {kind: stock, who: the club (it), thing: members, get: gain _, lose: lose _, each: [1000, 20000],
   open: ["A worldwide club is for fans of {topic}.", "People from many countries have joined a club for fans of {topic}."]}
- {kind: pack, put: put _, thing: pictures, into: on page, each: [3, 9], count: [3, 36],
   open: ["{Who} fills an album about {topic}.", "{Who} is making an album to show why {he} loves {topic}."]}
- {kind: pack, put: seat _, thing: guests, into: at table, each: [4, 8], count: [3, 25], last_resort: true,
   open: ["{Who} holds a party for fans of {topic}.", "The club for fans of {topic} is having a party, and {who} is the host."]}
- {kind: pack, put: list _, thing: facts, into: on poster, each: [4, 12], count: [2, 14],
   open: ["{Who} makes posters about {topic}.", "{Who} is getting ready to teach the class about {topic}."]}
- {kind: pack, put: file _, thing: fact cards, into: in box, each: [20, 80], count: [2, 14], price: [1, 4],
   open: ["{Who} keeps notes about {topic}.", "{Who} has learned so much about {topic} that {his} notes need sorting."]}
- {kind: pack, who: the speaker (she), put: put _, thing: chairs, into: in row, each: [12, 30], count: [4, 40], last_resort: true,
   open: ["A speaker is giving a talk about {topic}.", "A big crowd is coming to hear a speaker talk about {topic}."]}
- {kind: make, make: make _, product: booklet, thing: sheets of paper, each: [3, 9], count: [3, 36], price: [1, 3],
   open: ["{Who} makes booklets about {topic}.", "{Who} has written a beginner's guide to {topic} for the hobby fair."]}
- {kind: make, make: make _, product: club badge, thing: stickers, each: [3, 8], count: [3, 30],
   open: ["{Who} leads a club for fans of {topic}.", "{Who} wants a badge for everyone in {his} club for fans of {topic}."]}
- {kind: make, make: make _, product: quiz game, thing: question cards, each: [15, 50], count: [2, 20], price: [2, 6],
   open: ["{Who} makes quiz games about {topic}.", "{Who} has invented a game that tests what people know about {topic}."]}
- {kind: make, make: make _, product: slide show, thing: pictures, each: [6, 24], count: [2, 12],
   open: ["{Who} makes slide shows about {topic}.", "{Who} has so much to say about {topic} that {he} is making slide shows."]}
- {kind: tally, do: read for _, unit: hour, per: in week, each: [0.5, 6], count: [2, 10],
   open: ["{Who} loves to read about {topic}.", "{Who} has borrowed every library book about {topic}."]}
- {kind: tally, do: walk _, unit: mile, per: in week, each: [0.5, 6], count: [2, 10], last_resort: true,
   open: ["{Who} walks to a club for fans of {topic}.", "{Who} never misses a meeting of the club for fans of {topic}, and {he} always goes on foot."]}
- {kind: tally, do: use _, thing: paint, unit: pint, per: for sign, each: [0.25, 2], count: [2, 8],
   open: ["{Who} paints signs for a show about {topic}.", "{Who} is painting signs to lead visitors to {his} show about {topic}."]}
- {kind: stock, thing: ribbon, unit: yard, get: buy _, lose: use _, each: [1, 10], last_resort: true,
   open: ["{Who} decorates a booth about {topic}.", "{Who} wants {his} booth about {topic} to stand out at the hobby fair."]}
- {kind: stock, thing: clay, unit: pound, get: get _, lose: use _, each: [0.25, 5],
   open: ["{Who} makes an art project about {topic}.", "The art teacher said to pick any subject, and {who} picked {topic}."]}
- {kind: pack, put: put _, thing: lemonade, unit: liter, into: in pitcher, each: [1, 3], count: [2, 10], last_resort: true,
   open: ["{Who} serves drinks at a club for fans of {topic}.", "It is {who}'s turn to bring drinks to the club for fans of {topic}."]}
- {kind: make, make: make _, product: club flag, thing: fabric, unit: yard, each: [0.25, 2], count: [2, 12], price: [3, 8],
   open: ["{Who} makes flags for fans of {topic}.", "{Who} has designed a flag for people who love {topic}."]}
- {kind: shop, at: at the craft store, goods: {glue stick: [0.75, 2.5], poster board: [1, 3], box of markers: [3, 8]},
   open: ["{Who} is making a poster about {topic}.", "{Who} needs supplies for {his} class project about {topic}."]}
- {kind: shop, at: at the bookstore, goods: {bookmark: [0.5, 2], notebook: [2, 5], book: [6, 16]},
   open: ["{Who} wants to learn more about {topic}.", "{Who} has saved {his} allowance to find out more about {topic}."]}
- {kind: shop, at: at the hobby fair, goods: {club button: [1, 3], fact booklet: [2, 4], poster: [4, 9]},
   open: ["{Who} has found a table all about {topic}.", "{Who} is meeting other people who love {topic}."]}
- {kind: event, doing: reading, then: making a poster, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} works on a school project about {topic}.", "{Who} could choose any subject for {his} school project, and {he} chose {topic}."]}
- {kind: event, doing: setting up a booth, then: talking to visitors, hours: [8, 17], minutes: [25, 170],
   open: ["{Who} teaches people about {topic} at the hobby fair.", "{Who} cannot wait to tell everyone at the hobby fair about {topic}."]}
- {kind: event, doing: watching the show, then: taking notes, hours: [9, 20], minutes: [15, 60],
   open: ["{Who} finds a show about {topic}.", "{Who} gets to pick what to watch, and {he} picks a show about {topic}."]}
- {kind: event, doing: looking up facts, then: writing a quiz, hours: [9, 19], minutes: [20, 110],
   open: ["{Who} wants to test {his} friends on {topic}.", "{Who} wonders how much {his} family knows about {topic}."]}
- {kind: event, doing: asking an expert questions, then: writing a report, hours: [9, 17], minutes: [15, 75],
   open: ["{Who} is writing about {topic} for the school paper.", "{Who} has met someone who knows all about {topic}."]}
- {kind: flat, thing: booth, unit: foot, length: [5, 12], width: [3, 8], edge: rope, edge_price: [1, 2], cover: carpet, cover_price: [2, 4], any_shape: true,
   open: ["{Who} plans a booth about {topic}.", "{Who} is planning a booth where people can learn about {topic}."]}
- {kind: flat, thing: mural, unit: foot, length: [4, 14], width: [3, 8], edge: wood trim, edge_price: [1, 4], cover: canvas, cover_price: [1, 3], any_shape: true,
   open: ["{Who} designs a mural about {topic}.", "{Who} is designing a mural that shows what {he} loves about {topic}."]}
- {kind: flat, thing: poster, unit: inch, length: [20, 36], width: [14, 22], edge: ribbon, cover: clear film,
   open: ["{Who} makes a poster about {topic}.", "{Who} wants {his} poster about {topic} to catch everyone's eye."]}
- {kind: flat, thing: bulletin board, unit: foot, length: [4, 10], width: [3, 5], edge: paper trim, edge_price: [1, 2], cover: colored paper, any_shape: true,
   open: ["{Who} fills a bulletin board with facts about {topic}.", "{Who}'s teacher has given {him} a bulletin board to fill with facts about {topic}."]}
- {kind: flat, thing: book cover, unit: inch, length: [9, 14], width: [6, 10], edge: colored tape, cover: clear film,
   open: ["{Who} designs a book cover for {his} book about {topic}.", "{Who}'s book about {topic} is finished except for the book cover."]}
- {kind: box, thing: keepsake box, unit: inch, length: [8, 18], width: [5, 12], height: [3, 8],
   open: ["{Who} has a keepsake box for notes about {topic}.", "{Who} saves things that remind {him} of {topic} in a keepsake box."]}
- {kind: box, thing: display case, unit: foot, length: [3, 7], width: [2, 3], height: [2, 5],
   open: ["{Who} fills a display case with a project about {topic}.", "The library has lent {who} a display case for a project about {topic}."]}
- {kind: pick, what: project, options: [comic, video, poster, song, quiz], purpose: to make, second: audience, seconds: [class, family, neighbors],
   open: ["{Who} wants to tell everyone about {topic}.", "{Who} wants to tell everyone about {topic} and has lots of ideas for how to do it."]}
- {kind: pick, what: club activity, options: [trivia, drawing, show-and-tell, story time, crafts], purpose: to do next, second: day, seconds: [Monday, Wednesday, Friday],
   open: ["{Who} runs a club about {topic}.", "{Who} runs a club about {topic} for friends who are fans too."]}
- {kind: pick, what: way to learn, options: [book, video, podcast, interview, website], purpose: to try, second: place, seconds: [home, school, library],
   open: ["{Who} wants to be an expert on {topic}.", "{Who} wants to be an expert on {topic} and still has many questions."]}
- {kind: item, thing: bookmark, unit: inch, each: [4, 7], last_resort: true,
   open: ["{Who} keeps a bookmark in a book about {topic}.", "{Who} keeps a bookmark in a book about {topic}, right at the best part."]}
- {kind: item, thing: banner, unit: foot, each: [4, 12], last_resort: true,
   open: ["{Who} paints a banner about {topic}.", "{Who} paints a banner about {topic} to hang over a booth on Hobby Day."]}
- {kind: item, thing: notebook, unit: ounce, each: [4, 12], last_resort: true,
   open: ["{Who} fills a notebook with ideas about {topic}.", "{Who} fills a notebook with ideas about {topic} and takes it everywhere."]}
- {kind: item, thing: stack of books, unit: pound, each: [4, 15], last_resort: true,
   open: ["{Who} borrows a stack of books to learn about {topic}.", "{Who} borrows a stack of books to learn about {topic} over the school break."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4], last_resort: true,
   open: ["{Who} fills a water bottle covered in stickers about {topic}.", "{Who} fills a water bottle before a meeting of {his} club about {topic}."]}
- {kind: item, thing: drink cooler, unit: gallon, each: [2, 5], last_resort: true,
   open: ["{Who} fills a drink cooler for a party all about {topic}.", "{Who} fills a drink cooler for a party all about {topic} before the guests arrive."]}
- {kind: outline, thing: club badge,
   open: ["{Who} designs a club badge that shows what {he} loves most about {topic}.", "{Who} designs a club badge for fans of {topic} to wear at their meetings."]}
- {kind: outline, thing: sticker,
   open: ["{Who} draws a sticker about {topic}.", "{Who} draws a sticker about {topic} to share with other fans."]}
- {kind: solid, thing: trophy,
   open: ["{Who} makes a trophy for a quiz about {topic}.", "{Who} makes a trophy for a quiz about {topic}, to honor the biggest expert."]}
- {kind: solid, thing: piñata, last_resort: true,
   open: ["{Who} makes a piñata for a party about {topic}.", "{Who} makes a piñata for a party about {topic} and will paint it to match."]}
- {kind: lines, thing: game board paths, last_resort: true,
   open: ["{Who} draws the game board paths for a game about {topic}.", "{Who} draws the game board paths for a game about {topic}, in which right answers move players ahead."]}
- {kind: lines, thing: comic panel lines, last_resort: true,
   open: ["{Who} draws the comic panel lines for a story about {topic}.", "{Who} draws the comic panel lines for a story about {topic} before adding the pictures."]}
- {kind: tally, who: the video channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A video channel is all about {topic}.", "Fans all over the world watch a video channel about {topic}."]}
- {kind: tally, who: the quiz app (it), do: give out _, thing: points, per: in month, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A quiz app has questions about {topic}.", "A quiz app rewards players for all that they know about {topic}."]}
