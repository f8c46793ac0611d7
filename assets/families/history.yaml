label: history topic
topic: name
members: [history, Ancient Rome, Ancient Greece, Ancient China, knights, castles, the Middle Ages, Vikings, the Maya,
  the Aztecs, the Inca, samurai, the Wild West, pioneers, the Oregon Trail, the Gold Rush, Jamestown, the American
  Revolution, the Civil War, presidents, Abraham Lincoln, George Washington, Harriet Tubman, the Stone Age, Pompeii,
  shipwrecks, explorers, the Great Wall of China]
slots:
  object: {label: "Small, everyday objects from it that a museum shows (no weapons)", type: things}
  sight: {label: Big things from it that a child could build models of, type: things}
examples:
  - {typed: anchient rome, topic: Ancient Rome, object: [coins, clay lamps, sandals], sight: [temples, chariots]}
  - {typed: I like knights, topic: knights, object: [helmets, shields], sight: [castles, towers]}
  - {typed: vikings, topic: the Vikings, object: [combs, beads, coins], sight: [longships, longhouses]}
  - {typed: oregon trail, topic: the Oregon Trail, object: [lanterns, tin cups], sight: [covered wagons, cabins]}
scenes:
  - {kind: tally, who: the guide (she), do: "lead _", thing: tours, per: on day, each: [2, 8], count: [2, 20],
     open: ["A museum guide knows all about {topic}.", "A museum guide brings the story of {topic} to life for her visitors."]}
  - {kind: tally, who: the museum worker (he), do: "clean _", thing: old objects, per: on day, each: [3, 12], count: [2, 20],
     open: ["A museum worker cares for an exhibit about {topic}.", "A museum worker wears soft gloves to get an exhibit about {topic} ready."]}
  - {kind: tally, do: "read _", thing: pages, per: on day, each: [10, 60], count: [2, 14],
     open: ["{Who} is reading about {topic}.", "{Who} cannot put down {his} thick book about {topic}."]}
  - {kind: tally, who: the history team (it), do: "study _", thing: old objects, per: in month, each: [15, 200], count: [2, 12],
     open: ["A history team wants to learn about {topic}.", "A history team is searching for clues to the true story of {topic}."]}
  - {kind: tally, who: the museum worker (she), do: "photograph _", thing: "{object}", per: in week, each: [10, 60], count: [2, 12],
     open: ["A museum worker studies {topic}.", "A museum worker is making a record of everything in the collection about {topic}."]}
  - {kind: tally, do: "earn _", thing: points, per: in round, each: [20, 200], count: [2, 8],
     open: ["{Who} is in a quiz about {topic}.", "{Who} knows so much about {topic} that {he} has entered a quiz with many rounds."]}
  - {kind: tally, who: the museum (it), do: "have _", thing: visitors, per: in month, each: [8000, 190000], count: [2, 12],
     open: ["A museum has an exhibit about {topic}.", "People line up around the block to see the museum's exhibit about {topic}."]}
  - {kind: tally, who: the writer (he), do: "write _", thing: words, per: in week, each: [1500, 12000], count: [2, 24],
     open: ["A writer is working on a book about {topic}.", "A writer is telling the true story of {topic} in a book for children."]}
  - {kind: tally, who: the history video (it), do: "get _", thing: views, per: in week, each: [2000, 400000], count: [2, 12],
     open: ["A history video tells about {topic}.", "A history video takes people back in time to learn about {topic}."]}
  - {kind: stock, who: the museum (it), thing: old objects, get: "receive _", lose: "lend _ to other museums", each: [25, 300],
     open: ["A museum tells the story of {topic}.", "A museum is known far and wide for its collection about {topic}."]}
  - {kind: stock, who: the museum (it), thing: "{object}", get: "receive _", lose: "lend _ to other museums", each: [12, 70],
     open: ["A museum has a hall about {topic}.", "A museum uses real objects to tell the story of {topic}."]}
  - {kind: stock, thing: craft sticks, get: "buy _", lose: "use _ for {his} model", each: [30, 250],
     open: ["{Who} is building a model for a project on {topic}.", "{Who} is building a scene from history for {his} project on {topic}."]}
  - {kind: stock, who: the guide (he), thing: exhibit maps, get: "print _", lose: "hand out _", each: [30, 300],
     open: ["A guide works at an exhibit about {topic}.", "A guide helps families find their way through a huge exhibit about {topic}."]}
  - {kind: stock, who: the museum (it), thing: tickets, get: "print _", lose: "sell _", each: [1000, 25000],
     open: ["A museum is opening a show about {topic}.", "A traveling show about {topic} has just arrived at the museum."]}
  - {kind: pack, who: the museum worker (she), put: "put _", thing: old objects, into: in display case, each: [3, 9], count: [3, 30],
     open: ["A museum worker is setting up an exhibit about {topic}.", "A museum worker wants every part of the story of {topic} to be easy to see."]}
  - {kind: pack, who: the museum worker (he), put: "pack _", thing: "{object}", into: in crate, each: [3, 12], count: [3, 25], price: [12, 35],
     open: ["A museum worker is moving an exhibit about {topic}.", "An exhibit about {topic} is going to another city, and a museum worker must pack with care."]}
  - {kind: pack, put: "put _", thing: pictures, into: on page, each: [2, 8], count: [4, 36],
     open: ["{Who} is making a book about {topic}.", "{Who} is making {his} own picture history of {topic}."]}
  - {kind: pack, who: the librarian (she), put: "put _", thing: "books about {topic}", into: in box, each: [4, 12], count: [3, 25], price: [1, 4],
     open: ["A librarian is lending history books to schools.", "Classes all over town have asked the librarian for help with their history projects."]}
  - {kind: pack, who: the guide (he), put: "seat _", thing: visitors, into: in row, each: [8, 20], count: [4, 24],
     open: ["A guide is giving a talk about {topic}.", "A guide in costume is about to tell the story of {topic}."]}
  - {kind: pack, who: the museum worker (she), put: "put _", thing: old papers, into: in folder, each: [15, 50], count: [4, 60], price: [1, 3],
     open: ["A museum worker saves papers about {topic}.", "A museum worker is sorting letters, maps, and notes about {topic}."]}
  - {kind: make, make: "build _", product: "model {sight.one}", thing: pieces of cardboard, each: [5, 20], count: [2, 14],
     open: ["{Who} is learning about {topic}.", "{Who} is building models to show {his} class what {he} knows about {topic}."]}
  - {kind: make, make: "make _", product: history scene, thing: clay figures, each: [3, 9], count: [2, 25],
     open: ["{Who} makes little scenes about {topic}.", "{Who} is telling the story of {topic} with scenes in shoeboxes."]}
  - {kind: make, make: "make _", product: time line, thing: fact cards, each: [5, 12], count: [3, 25],
     open: ["{Who} makes time lines about {topic}.", "{Who} is making time lines so that every class can learn about {topic}."]}
  - {kind: make, who: the museum worker (he), make: "build _", product: display stand, thing: boards, each: [3, 8], count: [3, 30], price: [10, 30],
     open: ["A museum worker builds stands for an exhibit about {topic}.", "A museum worker is getting a new hall about {topic} ready to open."]}
  - {kind: make, make: "build _", product: model, thing: craft sticks, each: [30, 140], count: [2, 14], price: [4, 10],
     open: ["{Who} builds models for a fair about {topic}.", "{Who} studies old pictures as {he} builds models for a history fair about {topic}."]}
  - {kind: tally, who: the guide (she), do: "walk _", unit: mile, per: on day, each: [1, 6], count: [2, 12],
     open: ["A guide leads tours about {topic}.", "A guide is on her feet all day at a big museum about {topic}."]}
  - {kind: tally, do: "use _", thing: clay, unit: pound, per: in scene, each: [0.5, 4], count: [2, 10],
     open: ["{Who} is making clay scenes about {topic}.", "{Who}'s clay scenes will show important moments in the story of {topic}."]}
  - {kind: tally, who: the museum worker (he), do: "use _", thing: paint, unit: gallon, per: in room, each: [1, 6], count: [2, 10],
     open: ["A museum worker is painting rooms for an exhibit about {topic}.", "A museum worker wants the rooms of an exhibit about {topic} to feel like the past."]}
  - {kind: stock, thing: cloth, unit: yard, get: "buy _", lose: "use _ for costumes", each: [1, 10],
     open: ["{Who} is in a play about {topic}.", "{Who} wants the costumes in the class play about {topic} to look just right."]}
  - {kind: stock, thing: paper, unit: foot, get: "buy _", lose: "use _ for a time line", each: [2, 12],
     open: ["{Who} is making a time line about {topic}.", "{Who}'s time line about {topic} will stretch along the classroom wall."]}
  - {kind: pack, who: the guide (she), put: "pour _", thing: plaster, unit: cup, into: in mold, each: [0.25, 3], count: [2, 12],
     open: ["A guide runs a workshop about {topic}.", "A guide is making copies of old objects so that children who study {topic} can touch them."]}
  - {kind: make, make: "sew _", product: costume, thing: cloth, unit: yard, each: [1.5, 4], count: [2, 12],
     open: ["{Who} helps with a play about {topic}.", "{Who} is sewing old-time clothes for a play about {topic}."]}
  - {kind: shop, at: at the museum, goods: {postcard: [0.5, 2], copy of an old map: [2, 6], "book about {topic}": [6, 16]},
     open: ["{Who} just saw an exhibit about {topic}.", "{Who} wants to keep learning about {topic} at home."]}
  - {kind: shop, at: at the craft store, goods: {bottle of glue: [1, 3], bag of craft sticks: [2, 5], block of clay: [3, 9]},
     open: ["{Who} is making a model for a project on {topic}.", "{Who} has picked {topic} for {his} history fair project."]}
  - {kind: event, doing: exploring the exhibit, then: "watching a movie about {topic}", hours: [9, 17], minutes: [25, 130],
     open: ["{Who} is at a museum to learn about {topic}.", "{Who} has been counting the days until this exhibit about {topic}."]}
  - {kind: event, who: the museum worker (she), doing: unpacking old objects, then: writing labels, hours: [8, 18], minutes: [35, 220],
     open: ["A museum worker is setting up an exhibit about {topic}.", "Crates for the exhibit about {topic} have just reached a museum worker."]}
  - {kind: event, doing: "reading about {topic}", then: building a model, hours: [9, 19], minutes: [20, 120],
     open: ["{Who} is working on a history project.", "{Who} wants every detail of {his} history project to be true."]}
  - {kind: flat, who: the museum worker (he), thing: exhibit, unit: foot, length: [6, 28], width: [4, 16], edge: velvet rope, edge_price: [3, 9], cover: carpet, cover_price: [2, 6], any_shape: true,
     open: ["A museum worker is planning an exhibit about {topic}.", "A museum worker is planning an exhibit where people can step into the story of {topic}."]}
  - {kind: flat, thing: stage, unit: foot, length: [8, 20], width: [4, 12], edge: ribbon, edge_price: [1, 2], cover: cloth, cover_price: [1, 3], any_shape: true,
     open: ["{Who} is planning the stage for a play about {topic}.", "{Who}'s class will act out the story of {topic} on a small stage."]}
  - {kind: flat, thing: map, unit: inch, length: [16, 36], width: [12, 24], edge: gold ribbon, cover: clear plastic,
     open: ["{Who} drew a map for {his} report on {topic}.", "{Who} has drawn an old-looking map to help tell the story of {topic}."]}
  - {kind: box, who: the museum worker (she), thing: display case, unit: foot, length: [3, 9], width: [2, 4], height: [2, 7],
     open: ["A museum worker has a display case for an exhibit about {topic}.", "A museum worker keeps the best part of an exhibit about {topic} in a glass display case."]}
  - {kind: box, thing: display box, unit: inch, length: [12, 24], width: [8, 14], height: [6, 12],
     open: ["{Who} is making a scene about {topic} in a display box.", "{Who}'s display box will hold a tiny scene from the story of {topic}."]}
