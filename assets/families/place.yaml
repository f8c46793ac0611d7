label: place to visit
topic: name
members: [the beach, Disney World, Disneyland, Japan, Hawaii, New York City, Paris, London, Mexico, the Grand Canyon,
   Yellowstone, the lake, the zoo, the water park, the amusement park, Universal Studios, Legoland, Busch
     Gardens, Kings Dominion, the state fair, Florida, California, Alaska, Italy, Australia, Canada, India,
   Niagara Falls, the Eiffel Tower, the Statue of Liberty, Virginia Beach, Epcot, Animal Kingdom, SeaWorld,
   Six Flags, Hersheypark, Dollywood, Cedar Point, Great Wolf Lodge, Water Country USA, the aquarium, the
     science museum, the county fair, Yosemite, Shenandoah National Park, the Smoky Mountains, the Rocky
     Mountains, the Blue Ridge Mountains, Luray Caverns, the Outer Banks, Myrtle Beach, Ocean City, Chincoteague,
   Williamsburg, Mount Rushmore, the White House, the Golden Gate Bridge, Chicago, Los Angeles, San Francisco,
   San Diego, Hollywood, Boston, Seattle, Miami, Orlando, Nashville, New Orleans, Philadelphia, Richmond,
   Virginia, Texas, Colorado, Puerto Rico, Tokyo, Seoul, Dubai, Venice, France, Spain, England, Ireland,
   Scotland, Germany, Switzerland, Iceland, China, South Korea, Vietnam, Thailand, the Philippines, Brazil,
   Peru, Colombia, Costa Rica, El Salvador, Guatemala, Honduras, Jamaica, the Bahamas, the Dominican Republic,
   Kenya, Nigeria, Ghana, Ethiopia, South Africa, New Zealand]
slots:
  sight: {label: "Famous things to see there, with 'the' if the name needs it", type: place}
examples:
  - {typed: going to paris, topic: Paris, sight: [the Eiffel Tower, the Louvre, Notre-Dame]}
  - {typed: disny world, topic: Disney World, sight: [Cinderella Castle, Space Mountain]}
  - {typed: I love the zoo, topic: the zoo, sight: [the reptile house, the penguin pool]}
  - {typed: new york, topic: New York City, sight: [Central Park, Times Square, the Brooklyn Bridge]}
---
- {kind: tally, do: write _, thing: postcards, per: on day, each: [2, 8], count: [2, 7],
   open: ["{Who} is on a trip to {topic}.", "{Who} can't wait to tell everyone back home about {his} trip to {topic}."]}
- {kind: tally, do: draw _, thing: sketches, per: on day, each: [2, 9], count: [2, 7],
   open: ["{Who} takes a sketchbook to {topic}.", "{Who} is keeping a travel journal of all the things that {he} sees on {his} trip to {topic}."]}
- {kind: tally, who: the guide (she), do: lead _, thing: tours, per: in week, each: [3, 14], count: [2, 20],
   open: ["A guide shows visitors around {topic}.", "A guide knows all the best spots to show people who visit {topic}."]}
- {kind: tally, do: take _, thing: photos, per: on day, each: [12, 120], count: [2, 7],
   open: ["{Who} is visiting {topic}.", "There is so much to see on {his} trip to {topic} that {who} keeps {his} camera ready."]}
- {kind: tally, who: the guide (he), do: lead _, thing: visitors, per: on day, each: [15, 120], count: [2, 20],
   open: ["A guide takes people who visit {topic} to see {sight}.", "Most people who visit {topic} ask a guide to show them {sight}."]}
- {kind: tally, who: the photographer (she), do: take _, thing: "photos of {sight}", per: in week, each: [20, 250], count: [2, 8],
   open: ["A photographer is visiting {topic}.", "A photographer has come to {topic} to get the perfect picture."]}
- {kind: tally, who: the shuttle bus (it), do: carry _, thing: visitors, per: on day, each: [80, 600], count: [2, 30], last_resort: true,
   open: ["A shuttle bus helps people who visit {topic}.", "A shuttle bus is packed with people who are excited to see {topic}."]}
- {kind: tally, who: the hotel (it), do: have _, thing: guests, per: in month, each: [1500, 14000], count: [2, 12], last_resort: true,
   open: ["A big hotel welcomes people who visit {topic}.", "Families rest at a big hotel after long days of exploring {topic}."]}
- {kind: tally, do: take _, thing: "photos of {sight}", per: on day, each: [4, 30], count: [2, 5],
   open: ["{Who} loves seeing {sight} on {his} trip to {topic}.", "On {his} trip to {topic}, {who} likes {sight} even more than {sight2}."]}
- {kind: tally, who: the tour company (it), do: guide _, thing: visitors, per: in month, each: [1000, 20000], count: [2, 12],
   open: ["A tour company takes people who visit {topic} to see {sight}.", "People who come to see {topic} ask a tour company about {sight} and {sight2}."]}
- {kind: tally, who: the tour company (it), do: guide _, thing: visitors, per: in year, each: [2000, 90000], count: [2, 8],
   open: ["A tour company helps people explore {topic} all year.", "Year after year, a tour company shares the best spots with people who visit {topic}."]}
- {kind: tally, do: learn _, thing: "facts about {topic}", per: in week, each: [5, 25], count: [2, 8],
   open: ["{Who} is getting ready to visit {topic}.", "{Who} wants to be {his} family's tour guide on their trip to {topic}."]}
- {kind: stock, thing: photos, get: take _, lose: delete _, each: [20, 150],
   open: ["{Who} has lots of pictures of {topic}.", "{Who} wants to keep only {his} very best pictures of {topic}."]}
- {kind: stock, who: the guide (she), thing: maps, get: print _, lose: hand out _, each: [25, 300], last_resort: true,
   open: ["A guide greets people who visit {topic}.", "A guide wants to be sure that nobody gets lost while exploring {topic}."]}
- {kind: stock, who: the artist (he), thing: drawings, get: make _, lose: sell _, each: [10, 70],
   open: ["An artist draws pictures of {topic}.", "An artist sells his drawings to people who want to remember {topic}."]}
- {kind: stock, who: the artist (she), thing: "paintings of {sight}", get: make _, lose: sell _, each: [10, 45],
   open: ["An artist loves to paint {topic}.", "An artist sets up her easel where visitors to {topic} can watch her work."]}
- {kind: stock, who: the visitor center (it), thing: guidebooks, get: print _, lose: hand out _, each: [1000, 12000],
   open: ["A visitor center helps people explore {topic}.", "The busy season is starting at a visitor center for people exploring {topic}."]}
- {kind: stock, thing: "postcards of {sight}", get: buy _, lose: mail _ to friends, each: [10, 30],
   open: ["{Who} is having a great trip to {topic}.", "{Who} wants everyone back home to see the best part of {his} trip to {topic}."]}
- {kind: pack, put: put _, thing: photos, into: on page, each: [2, 8], count: [4, 40],
   open: ["{Who} is making an album about {topic}.", "Back home from {topic}, {who} is putting {his} favorite memories in an album."]}
- {kind: pack, who: the hotel worker (he), put: put _, thing: suitcases, into: on cart, each: [3, 8], count: [3, 25], last_resort: true,
   open: ["A hotel worker helps people who came to see {topic}.", "Busloads of families have come to see {topic}, and a hotel worker is helping with their bags."]}
- {kind: pack, who: the guide (he), put: seat _, thing: visitors, into: on bus, each: [24, 52], count: [2, 16],
   open: ["A guide is taking visitors to see {sight}.", "On a tour of {topic}, a guide is about to take everyone to see {sight}."]}
- {kind: pack, who: the teacher (she), put: seat _, thing: students, into: on bus, each: [24, 52], count: [2, 10], last_resort: true,
   open: ["A teacher is planning a school trip to see {topic}.", "A teacher has surprised her school with a trip to see {topic}."]}
- {kind: pack, who: the artist (she), put: pack _, thing: postcards, into: in box, each: [25, 100], count: [3, 40], price: [1, 3],
   open: ["An artist makes postcards of {topic}.", "An artist is sending her painted postcards of {topic} to the shops."]}
- {kind: pack, who: the guide (she), put: put _, thing: visitors, into: in tour group, each: [4, 10], count: [3, 25],
   open: ["A guide is showing people around {topic}.", "A guide likes to show {topic} to small groups so that everyone can hear her."]}
- {kind: pack, put: put _, thing: "photos of {sight}", into: on album page, each: [3, 8], count: [3, 25],
   open: ["{Who} is back from a trip to {topic}.", "{Who} took more pictures of {sight} than of anything else on {his} trip to {topic}."]}
- {kind: pack, who: the artist (he), put: pack _, thing: "models of {sight}", into: in box, each: [4, 12], count: [3, 30], price: [1, 3],
   open: ["An artist makes tiny models for people who visit {topic}.", "An artist carves tiny models so that visitors can take a bit of {topic} home."]}
- {kind: make, make: make _, product: scrapbook page, thing: photos, each: [3, 8], count: [3, 28],
   open: ["{Who} is saving {his} memories of {topic}.", "{Who} wants a scrapbook that tells the whole story of {his} trip to {topic}."]}
- {kind: make, make: make _, product: travel poster, thing: photos, each: [3, 9], count: [2, 25], price: [2, 6],
   open: ["{Who} makes posters about {topic}.", "{Who} is making travel posters to show why everyone should visit {topic}."]}
- {kind: make, make: build _, product: model, thing: blocks, each: [25, 120], count: [2, 10],
   open: ["{Who} builds models of things from {his} trip to {topic}.", "{Who} misses {topic} so much that {he} is building {his} favorite spots at home."]}
- {kind: make, who: the artist (he), make: make _, product: picture frame, thing: tiles, each: [14, 40], count: [3, 30], price: [4, 12], last_resort: true,
   open: ["An artist makes frames for photos of {topic}.", "An artist makes colorful frames for visitors' photos of {topic}."]}
- {kind: make, make: build _, product: "model of {sight}", thing: toy bricks, each: [40, 200], count: [2, 8],
   open: ["{Who} loved seeing {sight} on a trip to {topic}.", "Back home from {topic}, {who} is building models of {sight} for {his} cousins."]}
- {kind: tally, do: walk _, unit: mile, per: on day, each: [1, 6], count: [2, 7],
   open: ["{Who} is exploring {topic}.", "{Who} and {his} family are exploring {topic} on foot."]}
- {kind: tally, do: drink _, thing: water, unit: liter, per: on day, each: [0.75, 2.5], count: [2, 7], last_resort: true,
   open: ["{Who} takes a bottle on {his} trip to {topic}.", "Exploring {topic} is thirsty work, so {who} keeps {his} bottle full."]}
- {kind: tally, do: spend _ exploring, unit: hour, per: on day, each: [1, 8], count: [2, 7],
   open: ["{Who} is spending a few days exploring {topic}.", "{Who} doesn't want to waste a moment of {his} trip to {topic}."]}
- {kind: tally, do: spend _ there, unit: hour, per: on day, each: [0.5, 3], count: [2, 4],
   open: ["{Who} visits {sight} on each day of a trip to {topic}.", "{Who} loves {sight} so much that {he} goes back on each day of {his} trip to {topic}."]}
- {kind: tally, do: spend _ sketching, unit: hour, per: on day, each: [0.25, 2], count: [2, 7],
   open: ["{Who} draws the sights on {his} trip to {topic}.", "{Who} is filling a travel journal with the best views of {topic}."]}
- {kind: stock, thing: trail mix, unit: pound, get: buy _, lose: give away _, each: [0.5, 3], last_resort: true,
   open: ["{Who} brings snacks on a trip to {topic}.", "It is a long way to {topic}, so {who} is in charge of the family's snacks."]}
- {kind: make, make: make _, product: model, thing: clay, unit: pound, each: [0.25, 2], count: [2, 10],
   open: ["{Who} makes clay models of the sights from {his} trip to {topic}.", "For a school report, {who} is making clay models of what {he} saw on {his} trip to {topic}."]}
- {kind: make, make: make _, product: painting, thing: paint, unit: ounce, each: [0.5, 3], count: [2, 12], price: [3, 9],
   open: ["{Who} paints {his} favorite views of {topic}.", "{Who} is painting the best sights from {his} trip to {topic}."]}
- {kind: shop, at: at the gift shop, goods: {postcard: [0.5, 2], magnet: [2, 5], snow globe: [3, 7], T-shirt: [10, 19]},
   open: ["{Who} wants a souvenir of {topic}.", "Before {his} trip to {topic} is over, {who} wants something to remember it by."]}
- {kind: shop, at: at the travel store, goods: {luggage tag: [1.5, 4], map: [2.5, 6], travel journal: [5, 11], sun hat: [8, 17]}, last_resort: true,
   open: ["{Who} is packing for a trip to {topic}.", "{Who} is counting the days until {his} trip to {topic}."]}
- {kind: shop, at: at the visitor center, goods: {"postcard of {sight}": [0.5, 2], "photo of {sight2}": [2, 5], "map of {topic}": [3, 7], "model of {sight}": [8, 18]},
   open: ["{Who} just saw {sight} on a trip to {topic}.", "{Who} wants to remember the best sights from {his} trip to {topic}."]}
- {kind: shop, at: at the bookstore, goods: {"postcard of {topic}": [0.5, 2], "map of {topic}": [2, 6], "book about {topic}": [7, 16], "puzzle of {topic}": [9, 18]},
   open: ["{Who} dreams of visiting {topic}.", "{Who} is planning every stop of a family trip to {topic}."]}
- {kind: event, doing: "exploring with {his} family", then: having a picnic, hours: [9, 18], minutes: [35, 150],
   open: ["{Who} is on a family trip to {topic}.", "{Who} has been dreaming about this trip to {topic} for months."]}
- {kind: event, doing: taking a tour, then: taking photos, hours: [9, 18], minutes: [30, 150],
   open: ["{Who} wants to learn about {topic}.", "{Who} wants to learn all that {he} can on {his} trip to {topic}."]}
- {kind: event, doing: "visiting {sight}", then: "writing in {his} travel journal", hours: [9, 18], minutes: [25, 110],
   open: ["{Who} has come to see {topic}.", "On {his} trip to {topic}, {who} most wants to see {sight}."]}
- {kind: event, doing: "visiting {sight}", then: "visiting {sight2}", hours: [9, 18], minutes: [40, 170],
   open: ["{Who} has a big day planned on {his} trip to {topic}.", "{Who} has circled the best sights on {his} map of {topic}."]}
- {kind: event, who: the guide (she), doing: "showing visitors {sight}", then: "taking them to see {sight2}", hours: [8, 18], minutes: [35, 150],
   open: ["A guide is leading a tour of {topic}.", "A guide has saved the best sights for today's tour of {topic}."]}
- {kind: flat, thing: mural, unit: foot, edge: wood trim, cover: tile, length: [4, 16], width: [3, 8], edge_price: [1, 4], cover_price: [2, 9], any_shape: true,
   open: ["{Who} is helping to make a mural of {topic}.", "{Who} is helping to design a mural that shows the best parts of {topic}."]}
- {kind: flat, who: the builder (she), thing: viewing deck, unit: yard, edge: railing, cover: wood flooring, length: [5, 20], width: [3, 10], edge_price: [9, 25], cover_price: [10, 30], any_shape: true, last_resort: true,
   open: ["A builder is making a viewing deck for people who visit {topic}.", "A builder is making a viewing deck where visitors to {topic} can take photos."]}
- {kind: flat, thing: map, unit: inch, edge: tape, cover: clear plastic, length: [18, 36], width: [12, 24],
   open: ["{Who} has a big map for {his} trip to {topic}.", "{Who} has circled all the things that {he} wants to see on a map of {topic}."]}
- {kind: flat, thing: "painting of {sight}", unit: foot, edge: wood trim, cover: clear plastic, length: [3, 8], width: [3, 5], edge_price: [1, 4],
   open: ["{Who} made a big painting of {sight}.", "After {his} trip to {topic}, {who} made a painting of {sight} for the school hall."]}
- {kind: flat, thing: "model of {topic}", unit: foot, edge: wood trim, length: [3, 8], width: [3, 6], edge_price: [1, 3], any_shape: true,
   open: ["{Who} is building a model of {topic}.", "{Who} is building a model of {topic} with all {his} favorite spots on it."]}
- {kind: box, thing: suitcase, unit: inch, length: [18, 26], width: [12, 18], height: [7, 11],
   open: ["{Who} is packing a suitcase for a trip to {topic}.", "{Who} hopes that everything {he} needs for {his} trip to {topic} will fit in {his} suitcase."]}
- {kind: box, thing: memory box, unit: inch, length: [8, 14], width: [5, 10], height: [3, 6], last_resort: true,
   open: ["{Who} has a memory box from {his} trip to {topic}.", "{Who} keeps the little treasures from {his} trip to {topic} in a memory box."]}
- {kind: pick, what: souvenir, options: [magnet, postcard, key chain, T-shirt, cap], purpose: to bring home, second: color, seconds: [blue, red, yellow],
   open: ["{Who} looks for keepsakes from {topic}.", "{Who} looks for keepsakes from {topic} before the trip is over."]}
- {kind: pick, what: travel item, options: [camera, map, hat, journal, water bottle], purpose: to pack next, second: bag, seconds: [backpack, suitcase, tote bag],
   open: ["{Who} gets ready to visit {topic}.", "{Who} gets ready to visit {topic} and does not want to forget a thing."]}
- {kind: pick, what: trip keepsake, options: [scrapbook, video, painting, photo book, comic], purpose: to make, second: audience, seconds: [class, family, neighbors],
   open: ["{Who} wants to share a trip to {topic}.", "{Who} wants to share a trip to {topic} with people who have never been there."]}
- {kind: item, thing: souvenir magnet, unit: inch, each: [2, 4],
   open: ["{Who} brings home a souvenir magnet from {topic}.", "{Who} brings home a souvenir magnet from {topic}, with a picture of the best sight."]}
- {kind: item, thing: photo banner, unit: foot, each: [4, 10], last_resort: true,
   open: ["{Who} makes a photo banner of a trip to {topic}.", "{Who} makes a photo banner of a trip to {topic}, showing the sights in order."]}
- {kind: item, thing: snow globe, unit: ounce, each: [5, 14],
   open: ["{Who} buys a snow globe on a trip to {topic}.", "{Who} buys a snow globe on a trip to {topic}, with a tiny scene of the place inside."]}
- {kind: item, thing: travel bag, unit: pound, each: [8, 30],
   open: ["{Who} packs a travel bag for a trip to {topic}.", "{Who} packs a travel bag for a trip to {topic}, leaving room for souvenirs."]}
- {kind: item, thing: souvenir bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a souvenir bottle from {topic}.", "{Who} fills a souvenir bottle from {topic} before a day of sightseeing."]}
- {kind: item, thing: drink cooler, unit: gallon, each: [2, 5],
   open: ["{Who} fills a drink cooler for a group trip to {topic}.", "{Who} fills a drink cooler for a group trip to {topic}, since sightseeing is thirsty work."]}
- {kind: outline, thing: luggage tag,
   open: ["{Who} designs a luggage tag for a trip to {topic}.", "{Who} designs a luggage tag for a trip to {topic}, so that {his} bag is easy to spot."]}
- {kind: outline, thing: travel sticker,
   open: ["{Who} draws a travel sticker that shows {topic}.", "{Who} draws a travel sticker that shows {topic} for the cover of a trip journal."]}
- {kind: solid, thing: souvenir ornament,
   open: ["{Who} makes a souvenir ornament to remember {topic}.", "{Who} makes a souvenir ornament to remember {topic} and will paint the best sights on it."]}
- {kind: solid, thing: savings bank,
   open: ["{Who} makes a savings bank for a trip to {topic}.", "{Who} makes a savings bank for a trip to {topic} and will drop in every spare coin."]}
- {kind: lines, thing: walking routes,
   open: ["{Who} maps walking routes for a visit to {topic}.", "{Who} maps walking routes for a visit to {topic} so as not to miss the best sights."]}
- {kind: lines, thing: roads,
   open: ["{Who} draws the roads on a map for visiting {topic}.", "{Who} draws the roads on a map for visiting {topic}, marking each place to stop."]}
- {kind: tally, who: the travel website (it), do: get _, thing: visits, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A travel website helps people visit {topic}.", "Families check a travel website to plan trips to {topic} and other places."]}
- {kind: tally, who: the video tour (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A video tour shows the sights of {topic}.", "A video tour lets people all over the world look around {topic}."]}
- {kind: tally, who: the guide (she), do: lead _, thing: visitors, per: on tour, each: [12, 65], count: [2, 20],
   open: ["A guide gives tours of {topic}.", "A guide knows all the best stories about {topic} and tells them on her tours."]}
- {kind: tally, who: the artist (he), do: sell _, thing: postcards, per: on day, each: [15, 90], count: [2, 20],
   open: ["An artist sells postcards of {topic}.", "An artist paints the best views of {topic} and sells them as postcards."]}
