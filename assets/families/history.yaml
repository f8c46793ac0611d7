label: history topic
topic: name
members: [Ancient Rome, the Romans, Pompeii, gladiators, Julius Caesar, the Roman Empire, the Colosseum, Ancient
     Greece, the Greeks, Sparta, Alexander the Great, Cleopatra, Ancient China, the Great Wall of China,
   the Silk Road, Marco Polo, samurai, Ancient Japan, knights, castles, the Middle Ages, Joan of Arc, the
     Vikings, Leif Erikson, the Maya, the Aztecs, the Inca, Machu Picchu, Ancient Mali, Mansa Musa, Mesopotamia,
   Babylon, the Wild West, the Old West, the Pony Express, pioneers, the Oregon Trail, the Gold Rush, Lewis
     and Clark, Sacagawea, Jamestown, Pocahontas, the Pilgrims, the Mayflower, the American Revolution,
   Benjamin Franklin, Paul Revere, Alexander Hamilton, the Boston Tea Party, George Washington, Thomas
     Jefferson, Abraham Lincoln, the Civil War, Harriet Tubman, the Underground Railroad, Frederick Douglass,
   Martin Luther King, Rosa Parks, Ruby Bridges, the Titanic, Amelia Earhart, the Wright brothers, Leonardo
     da Vinci, the Renaissance, the Stone Age, Stonehenge, cave people, history, archaeology, ancient history,
   world history, presidents, American history, shipwrecks, explorers, Ancient Egypt]
slots:
  object: {label: "Small, everyday objects from it that a museum shows", type: things, choices: [amulets, bone needles,
       bronze coins, candlesticks, china plates, clay jars, clay jugs, clay lamps, clay tablets, clay whistles,
       combs, compasses, folding fans, glass beads, goblets, gold nuggets, gold pans, gold rings, helmets,
       horseshoes, iron keys, jade carvings, knotted cords, lanterns, letters, life jackets, maps, mosaic
         tiles, necklaces, newspapers, paintbrushes, painted bowls, painted vases, pairs of goggles, photographs,
       pocket watches, quill pens, quilts, scarab charms, shell beads, silver coins, sketches, small statues,
       spurs, stone tools, tea bowls, teapots, tin cups, top hats]}
  sight: {label: Big things from it that a child could build models of, type: things, choices: [airplanes, arenas,
       buses, canoes, carriages, castles, chariots, covered wagons, drawbridges, flying machines, forts,
       huts, lifeboats, lighthouses, log cabins, longhouses, longships, mine carts, monuments, obelisks,
       pagodas, palaces, printing presses, propellers, pyramids, riverboats, rope bridges, sailing ships,
       schoolhouses, smokestacks, stables, stagecoaches, steam trains, steamboats, steamships, stone circles,
       temples, watchtowers]}
  cargo: {label: Supplies that workers packed or carried in those days, type: things, choices: [barrels of apples,
       barrels of fish, baskets of corn, baskets of dates, baskets of figs, baskets of grapes, blocks of
         salt, bundles of firewood, bundles of furs, bundles of letters, cans of fuel, chests of tea, crates
         of oranges, jars of honey, jars of olive oil, jars of paint, rolls of canvas, rolls of papyrus,
       rolls of silk, sacks of beans, sacks of cacao beans, sacks of flour, sacks of grain, sacks of mail,
       sacks of oats, sacks of potatoes, sacks of rice, steamer trunks, wheels of cheese]}
examples:
  - {typed: anchient rome, topic: Ancient Rome, object: [silver coins, clay lamps, mosaic tiles], sight: [chariots, temples, arenas], cargo: [jars of olive oil, sacks of grain, baskets of grapes]}
  - {typed: I like knights, topic: knights, object: [helmets, goblets, iron keys], sight: [castles, drawbridges, watchtowers], cargo: [sacks of grain, barrels of apples, wheels of cheese]}
  - {typed: vikings, topic: the Vikings, object: [combs, glass beads, silver coins], sight: [longships, longhouses], cargo: [barrels of fish, bundles of furs]}
  - {typed: oregon trail, topic: the Oregon Trail, object: [lanterns, tin cups, quilts], sight: [covered wagons, log cabins], cargo: [sacks of flour, barrels of apples]}
---
- {kind: tally, who: the guide (she), do: lead _, thing: tours, per: on day, each: [2, 8], count: [2, 20], last_resort: true,
   open: ["A museum guide knows all about {topic}.", "A museum guide brings the story of {topic} to life for her visitors."]}
- {kind: tally, who: the museum worker (he), do: clean _, thing: old objects, per: on day, each: [3, 12], count: [2, 20], last_resort: true,
   open: ["A museum worker cares for an exhibit about {topic}.", "A museum worker wears soft gloves to get an exhibit about {topic} ready."]}
- {kind: tally, do: read _, thing: pages, per: on day, each: [10, 60], count: [2, 14], last_resort: true,
   open: ["{Who} is reading about {topic}.", "{Who} cannot put down {his} thick book about {topic}."]}
- {kind: tally, who: the history team (it), do: study _, thing: old objects, per: in month, each: [15, 200], count: [2, 12], last_resort: true,
   open: ["A history team wants to learn about {topic}.", "A history team is searching for clues to the true story of {topic}."]}
- {kind: tally, who: the museum worker (she), do: photograph _, thing: "{object}", per: in week, each: [10, 60], count: [2, 12],
   open: ["A museum worker studies {topic}.", "A museum worker is making a record of everything in the collection about {topic}."]}
- {kind: tally, do: earn _, thing: points, per: in round, each: [20, 200], count: [2, 8], last_resort: true,
   open: ["{Who} is in a quiz about {topic}.", "{Who} knows so much about {topic} that {he} has entered a quiz with many rounds."]}
- {kind: tally, who: the museum (it), do: have _, thing: visitors, per: in month, each: [8000, 190000], count: [2, 12], last_resort: true,
   open: ["A museum has an exhibit about {topic}.", "People line up around the block to see the museum's exhibit about {topic}."]}
- {kind: tally, who: the writer (he), do: write _, thing: words, per: in week, each: [1500, 12000], count: [2, 24], last_resort: true,
   open: ["A writer is working on a book about {topic}.", "A writer is telling the true story of {topic} in a book for children."]}
- {kind: tally, who: the museum worker (she), do: clean _, thing: "{object}", per: on day, each: [3, 9], count: [2, 20],
   open: ["A museum worker dusts an exhibit about {topic}.", "With a soft brush, a museum worker looks after the {object} in a hall about {topic}."]}
- {kind: tally, who: the worker (he), do: carry _, thing: "{cargo}", per: in hour, each: [3, 12], count: [2, 8],
   open: ["A worker carries {cargo} in the time of {topic}.", "In the time of {topic}, a strong worker has {cargo} to move."]}
- {kind: tally, who: the clerk (she), do: count _, thing: "{cargo}", per: on day, each: [30, 300], count: [2, 14], last_resort: true,
   open: ["A clerk checks supplies in the time of {topic}.", "In the time of {topic}, a clerk must be sure that no supplies are missing."]}
- {kind: tally, who: the work crew (it), do: move _, thing: "{cargo}", per: in week, each: [1000, 4000], count: [2, 8],
   open: ["A big work crew is busy in the time of {topic}.", "In the time of {topic}, a huge work crew is hauling supplies."]}
- {kind: tally, do: use _, thing: craft sticks, per: "for model {sight.one}", each: [40, 250], count: [2, 8],
   open: ["{Who} builds model {sight} to learn about {topic}.", "Reading about {topic} has made {who} want to build model {sight}."]}
- {kind: tally, who: the history team (it), do: study _, thing: "photos of {object}", per: in month, each: [1000, 5000], count: [2, 10],
   open: ["A history team looks for clues about {topic}.", "Museums everywhere are helping a history team piece together the story of {topic}."]}
- {kind: stock, who: the museum (it), thing: old objects, get: receive _, lose: give _ to other museums, each: [25, 300], last_resort: true,
   open: ["A museum tells the story of {topic}.", "A museum is known far and wide for its collection about {topic}."]}
- {kind: stock, who: the museum (it), thing: "{object}", get: receive _, lose: give _ to other museums, each: [12, 70],
   open: ["A museum has a hall about {topic}.", "A museum uses real objects to tell the story of {topic}."]}
- {kind: stock, thing: craft sticks, get: buy _, lose: "use _ for {his} model", each: [30, 250], last_resort: true,
   open: ["{Who} is building a model for a project on {topic}.", "{Who} is building a scene from history for {his} project on {topic}."]}
- {kind: stock, who: the guide (he), thing: exhibit maps, get: print _, lose: hand out _, each: [30, 300], last_resort: true,
   open: ["A guide works at an exhibit about {topic}.", "A guide helps families find their way through a huge exhibit about {topic}."]}
- {kind: stock, who: the worker (she), thing: "{cargo}", get: receive _, lose: trade away _, each: [20, 200],
   open: ["A worker trades supplies in the time of {topic}.", "In the time of {topic}, a worker trades for the things that her neighbors need."]}
- {kind: stock, who: the museum workshop (it), thing: "copies of {object}", get: make _, lose: send _ to schools, each: [200, 3000],
   open: ["A museum workshop helps children learn about {topic}.", "A museum workshop wants children to hold a piece of the story of {topic}."]}
- {kind: pack, who: the museum worker (she), put: put _, thing: old objects, into: in display case, each: [3, 9], count: [3, 30], last_resort: true,
   open: ["A museum worker is setting up an exhibit about {topic}.", "A museum worker wants every part of the story of {topic} to be easy to see."]}
- {kind: pack, who: the museum worker (he), put: pack _, thing: "{object}", into: in crate, each: [3, 12], count: [3, 25], price: [12, 35],
   open: ["A museum worker is moving an exhibit about {topic}.", "An exhibit about {topic} is going to another city, and a museum worker must pack with care."]}
- {kind: pack, put: put _, thing: pictures, into: on page, each: [2, 8], count: [4, 36], last_resort: true,
   open: ["{Who} is making a book about {topic}.", "{Who} is making {his} own picture history of {topic}."]}
- {kind: pack, who: the librarian (she), put: put _, thing: "books about {topic}", into: in box, each: [4, 12], count: [3, 25], price: [1, 4], last_resort: true,
   open: [A librarian is lending history books to schools., Classes all over town have asked the librarian for help with their history projects.]}
- {kind: pack, who: the guide (he), put: seat _, thing: visitors, into: in row, each: [8, 20], count: [4, 24], last_resort: true,
   open: ["A guide is giving a talk about {topic}.", "A guide in costume is about to tell the story of {topic}."]}
- {kind: pack, who: the worker (he), put: stack _, thing: "{cargo}", into: in pile, each: [3, 9], count: [3, 28],
   open: ["A worker stacks {cargo} in the time of {topic}.", "In the time of {topic}, a worker is getting supplies ready for a long trip."]}
- {kind: pack, who: the worker (she), put: line up _, thing: "{cargo}", into: in row, each: [13, 30], count: [3, 22], last_resort: true,
   open: ["A worker sorts supplies in the time of {topic}.", "In the time of {topic}, a worker wants the supplies to be easy to count."]}
- {kind: pack, who: the museum worker (she), put: put _, thing: "{object}", into: in display case, each: [3, 9], count: [3, 26],
   open: ["A museum worker is filling a hall about {topic}.", "Each thing that a museum worker unwraps tells part of the story of {topic}."]}
- {kind: make, make: build _, product: "model {sight.one}", thing: pieces of cardboard, each: [5, 20], count: [2, 14],
   open: ["{Who} is learning about {topic}.", "{Who} is building models to show {his} class what {he} knows about {topic}."]}
- {kind: make, make: make _, product: history scene, thing: clay figures, each: [3, 9], count: [2, 25], last_resort: true,
   open: ["{Who} makes little scenes about {topic}.", "{Who} is telling the story of {topic} with scenes in shoeboxes."]}
- {kind: make, make: make _, product: time line, thing: fact cards, each: [5, 12], count: [3, 25], last_resort: true,
   open: ["{Who} makes time lines about {topic}.", "{Who} is making time lines so that every class can learn about {topic}."]}
- {kind: make, who: the museum worker (he), make: build _, product: display stand, thing: boards, each: [3, 8], count: [3, 30], price: [10, 30], last_resort: true,
   open: ["A museum worker builds stands for an exhibit about {topic}.", "A museum worker is getting a new hall about {topic} ready to open."]}
- {kind: make, make: build _, product: model, thing: craft sticks, each: [30, 140], count: [2, 14], price: [4, 10], last_resort: true,
   open: ["{Who} builds models for a fair about {topic}.", "{Who} studies old pictures as {he} builds models for a history fair about {topic}."]}
- {kind: make, make: build _, product: "model {sight.one}", thing: wooden pieces, each: [14, 80], count: [2, 22], price: [5, 14],
   open: ["{Who} builds models for a history fair on {topic}.", "{Who} studies old pictures so that {his} models for a fair on {topic} will look real."]}
- {kind: make, make: make _, product: "mini {sight.one}", thing: balls of clay, each: [3, 9], count: [3, 26], price: [2, 5],
   open: ["{Who} is making a tiny scene about {topic}.", "{Who} is bringing the story of {topic} to life on a tabletop."]}
- {kind: tally, who: the guide (she), do: walk _, unit: mile, per: on day, each: [1, 6], count: [2, 12], last_resort: true,
   open: ["A guide leads tours about {topic}.", "A guide is on her feet all day at a big museum about {topic}."]}
- {kind: tally, do: use _, thing: clay, unit: pound, per: in scene, each: [0.5, 4], count: [2, 10], last_resort: true,
   open: ["{Who} is making clay scenes about {topic}.", "{Who}'s clay scenes will show important moments in the story of {topic}."]}
- {kind: tally, who: the worker (he), do: travel _, unit: mile, per: on day, each: [2, 12], count: [2, 10],
   open: ["In the time of {topic}, a worker is delivering {cargo}.", "In the time of {topic}, a worker is bringing {cargo} from far away."]}
- {kind: tally, do: use _, thing: paint, unit: cup, per: "on model {sight.one}", each: [0.25, 2], count: [2, 10],
   open: ["{Who} paints model {sight} for a project on {topic}.", "{Who} wants the model {sight} in {his} project on {topic} to look just right."]}
- {kind: stock, thing: cloth, unit: yard, get: buy _, lose: use _ for costumes, each: [1, 10], last_resort: true,
   open: ["{Who} is in a play about {topic}.", "{Who} wants the costumes in the class play about {topic} to look just right."]}
- {kind: stock, thing: paper, unit: foot, get: buy _, lose: use _ for a time line, each: [2, 12], last_resort: true,
   open: ["{Who} is making a time line about {topic}.", "{Who}'s time line about {topic} will stretch along the classroom wall."]}
- {kind: stock, thing: brown paper, unit: yard, get: get _, lose: "use _ for a model {sight.one}", each: [0.5, 6],
   open: ["{Who} is building something big for a report on {topic}.", "{Who}'s report on {topic} will come with a giant model."]}
- {kind: pack, who: the guide (she), put: pour _, thing: plaster, unit: cup, into: in mold, each: [0.25, 3], count: [2, 12], last_resort: true,
   open: ["A guide runs a workshop about {topic}.", "A guide is making copies of old objects so that children who study {topic} can touch them."]}
- {kind: make, make: sew _, product: costume, thing: cloth, unit: yard, each: [1.5, 4], count: [2, 12], last_resort: true,
   open: ["{Who} helps with a play about {topic}.", "{Who} is sewing old-time clothes for a play about {topic}."]}
- {kind: make, who: the worker (she), make: tie down _, product: load, thing: rope, unit: yard, each: [2, 10], count: [2, 12],
   open: ["A worker ties down {cargo} in the time of {topic}.", "In the time of {topic}, a worker does not want the {cargo} to slide around."]}
- {kind: make, make: shape _, product: "model {object.one}", thing: clay, unit: pound, each: [0.25, 2], count: [2, 12],
   open: ["{Who} makes models of {object} for a project on {topic}.", "{Who} wants {his} class to see the everyday things in the story of {topic}."]}
- {kind: shop, at: at the museum, goods: {postcard: [0.5, 2], copy of an old map: [2, 6], "book about {topic}": [6, 16]}, last_resort: true,
   open: ["{Who} just saw an exhibit about {topic}.", "{Who} wants to keep learning about {topic} at home."]}
- {kind: shop, at: at the craft store, goods: {bottle of glue: [1, 3], bag of craft sticks: [2, 5], block of clay: [3, 9]}, last_resort: true,
   open: ["{Who} is making a model for a project on {topic}.", "{Who} has picked {topic} for {his} history fair project."]}
- {kind: shop, at: at the museum, goods: {copy of an old map: [1.5, 4], "model {object.one}": [3, 8], "{sight.one} kit": [8, 20]},
   open: ["{Who} collects things about {topic}.", "{Who} has just walked through the whole story of {topic}."]}
- {kind: shop, at: at the history fair, goods: {"drawing of {sight.a}": [1, 4], "copy of {object.a}": [3, 9], "model {sight.one}": [7, 18]},
   open: ["{Who} knows a lot about {topic}.", "{Who} is setting up a little museum about {topic} at home."]}
- {kind: event, doing: exploring the exhibit, then: "watching a movie about {topic}", hours: [9, 17], minutes: [25, 130], last_resort: true,
   open: ["{Who} is at a museum to learn about {topic}.", "{Who} has been counting the days until this exhibit about {topic}."]}
- {kind: event, who: the museum worker (she), doing: unpacking old objects, then: writing labels, hours: [8, 18], minutes: [35, 220], last_resort: true,
   open: ["A museum worker has a new exhibit about {topic}.", "Crates for the exhibit about {topic} have just reached a museum worker."]}
- {kind: event, doing: "reading about {topic}", then: building a model, hours: [9, 19], minutes: [20, 120], last_resort: true,
   open: ["{Who} is working on a history project.", "{Who} wants every detail of {his} history project to be true."]}
- {kind: event, who: the worker (he), doing: "unloading {cargo}", then: stacking them, hours: [6, 18], minutes: [30, 190],
   open: ["A worker has a long day in the time of {topic}.", "In the time of {topic}, supplies have just arrived for a worker."]}
- {kind: event, doing: "building a model {sight.one}", then: painting it, hours: [9, 19], minutes: [25, 150],
   open: ["{Who} loves the story of {topic}.", "{Who} has read every book in the library about {topic}."]}
- {kind: event, who: the museum worker (he), doing: "cleaning {object}", then: putting them on display, hours: [8, 18], minutes: [30, 180],
   open: ["A museum worker is an expert on {topic}.", "A museum worker is getting ready to tell visitors the story of {topic}."]}
- {kind: flat, who: the museum worker (he), thing: exhibit, unit: foot, length: [6, 28], width: [4, 16], edge: velvet rope, edge_price: [3, 9], cover: carpet, cover_price: [2, 6], any_shape: true, last_resort: true,
   open: ["A museum worker is planning an exhibit about {topic}.", "A museum worker is planning an exhibit where people can step into the story of {topic}."]}
- {kind: flat, thing: stage, unit: foot, length: [8, 20], width: [4, 12], edge: ribbon, edge_price: [1, 2], cover: cloth, cover_price: [1, 3], any_shape: true, last_resort: true,
   open: ["{Who} is planning the stage for a play about {topic}.", "{Who}'s class will act out the story of {topic} on a small stage."]}
- {kind: flat, thing: map, unit: inch, length: [16, 36], width: [12, 24], edge: gold ribbon, cover: clear plastic, last_resort: true,
   open: ["{Who} drew a map for {his} report on {topic}.", "{Who} has drawn an old-looking map to help tell the story of {topic}."]}
- {kind: flat, who: the worker (she), thing: storeroom, unit: yard, length: [4, 14], width: [3, 10], cover: straw matting, any_shape: true,
   open: ["In the time of {topic}, a worker is planning a storeroom for {cargo}.", "In the time of {topic}, a worker needs a storeroom for {cargo}."]}
- {kind: flat, who: the museum worker (she), thing: platform, unit: foot, length: [6, 24], width: [4, 12], edge: velvet rope, edge_price: [3, 9], cover: carpet, cover_price: [2, 6], any_shape: true,
   open: ["A museum worker needs a platform for a model {sight.one} in a hall about {topic}.", "A museum worker is planning a platform for a huge model {sight.one} in a hall about {topic}."]}
- {kind: flat, thing: model base, unit: inch, length: [16, 36], width: [12, 24], edge: wood trim, cover: felt, last_resort: true,
   open: ["{Who} needs a model base for the {sight.one} in {his} project on {topic}.", "For {his} project on {topic}, {who} will set a little {sight.one} on a model base."]}
- {kind: box, who: the museum worker (she), thing: display case, unit: foot, length: [3, 9], width: [2, 4], height: [2, 7], last_resort: true,
   open: ["A museum worker has a display case for an exhibit about {topic}.", "A museum worker keeps the best part of an exhibit about {topic} in a glass display case."]}
- {kind: box, thing: display box, unit: inch, length: [12, 24], width: [8, 14], height: [6, 12], last_resort: true,
   open: ["{Who} is making a scene about {topic} in a display box.", "{Who}'s display box will hold a tiny scene from the story of {topic}."]}
- {kind: box, who: the worker (he), thing: storeroom, unit: foot, length: [10, 24], width: [8, 16], height: [7, 10],
   open: ["In the time of {topic}, a worker keeps {cargo} in a storeroom.", "In the time of {topic}, a worker is filling a storeroom with {cargo}."]}
- {kind: box, who: the museum worker (he), thing: glass case, unit: inch, length: [18, 40], width: [12, 24], height: [10, 20],
   open: ["A museum worker has a glass case of {object} in a hall about {topic}.", "In a hall about {topic}, a museum worker keeps {object} in a glass case."]}
- {kind: pick, what: history source, options: [old map, painting, book, artifact, drawing], purpose: to study, second: place, seconds: [museum, library, archive],
   open: ["{Who} hunts for clues about {topic}.", "{Who} hunts for clues about {topic}, just as a historian would."]}
- {kind: pick, what: museum job, options: [tour guide, storyteller, model maker, mapmaker, actor], purpose: to try, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} helps at an exhibit about {topic}.", "{Who} helps at an exhibit about {topic}, where the past comes to life."]}
- {kind: pick, what: history project, options: [model, time line, play, comic, map], purpose: to make, second: audience, seconds: [class, family, history club],
   open: ["{Who} will teach others about {topic}.", "{Who} will teach others about {topic} on History Night."]}
- {kind: item, thing: clay figure, unit: inch, each: [3, 6],
   open: ["{Who} makes a clay figure for a display about {topic}.", "{Who} makes a clay figure for a display about {topic}, copying the clothes from a history book."]}
- {kind: item, thing: time line, unit: foot, each: [4, 15],
   open: ["{Who} unrolls a time line about {topic}.", "{Who} unrolls a time line about {topic}, with a picture for each big event."]}
- {kind: item, thing: tool, unit: ounce, each: [3, 12],
   open: ["{Who} holds a copy of an old tool while learning about {topic}.", "{Who} holds a copy of an old tool while learning about {topic} at the museum's hands-on table."]}
- {kind: item, thing: costume trunk, unit: pound, each: [12, 40],
   open: ["{Who} packs a costume trunk for a play about {topic}.", "{Who} packs a costume trunk for a play about {topic}, with clothes like those of long ago."]}
- {kind: item, thing: clay jug, unit: cup, each: [3, 8],
   open: ["{Who} fills a clay jug for a play about {topic}.", "{Who} fills a clay jug for a play about {topic}, in which the props must look old."]}
- {kind: item, thing: wooden pail, unit: gallon, each: [2, 4],
   open: ["{Who} fills a wooden pail at a history camp about {topic}.", "{Who} fills a wooden pail at a history camp about {topic}, where chores are done by hand."]}
- {kind: outline, thing: exhibit banner,
   open: ["{Who} designs an exhibit banner about {topic}.", "{Who} designs an exhibit banner about {topic} to hang at the history museum."]}
- {kind: outline, thing: story tile,
   open: ["{Who} paints a story tile about {topic}.", "{Who} paints a story tile about {topic}, showing a scene from long ago."]}
- {kind: solid, thing: model monument,
   open: ["{Who} builds a model monument for a project about {topic}.", "{Who} builds a model monument for a history fair project about {topic}."]}
- {kind: solid, thing: artifact case,
   open: ["{Who} makes an artifact case for a show about {topic}.", "{Who} makes an artifact case for a show about {topic}, to keep the dust off something old."]}
- {kind: lines, thing: travel routes,
   open: ["{Who} draws travel routes on a map for a report about {topic}.", "{Who} draws travel routes on a map for a report about {topic}, to show where people went long ago."]}
- {kind: lines, thing: old roads,
   open: ["{Who} copies the old roads from a map for a history report about {topic}.", "{Who} copies the old roads from a museum map for a report about {topic}."]}
- {kind: tally, who: the online archive (it), do: get _, thing: searches, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An online archive has old pictures and papers about {topic}.", "History fans search an online archive to learn about {topic} and more."]}
- {kind: tally, who: the history channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A history channel tells stories about {topic}.", "A history channel uses maps and actors to tell stories about {topic}."]}
