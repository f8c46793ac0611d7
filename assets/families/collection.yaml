label: small collectible
topic: plural
members: [seashells, stamps, coins, bottle caps, sea glass pieces, postcards, pins, enamel pins, trading pins,
   buttons, stickers, puffy stickers, vinyl stickers, erasers, mini erasers, animal erasers, fridge magnets,
   iron-on patches, pennies, pressed pennies, wheat pennies, state quarters, old coins, foreign coins,
   arcade tokens, acorns, pebbles, feathers, shark teeth, sand dollars, scallop shells, clam shells,
   snail shells, cowrie shells, bookmarks, shoe charms, bracelet charms, glass beads, old keys, thimbles,
   guitar picks, ticket stubs, pencil toppers, soda tabs, golf tees, wristbands, zipper pulls, Pogs, worry stones]
slots:
  spot: {label: Where to look for them, type: place, only_one: true, choices: [the beach, the park, the flea market,
         yard sales, gift shops, the coin shop, the craft store, the toy store]}
  holder: {label: What to keep them in, type: things, choices: [albums, jars, tins, shoeboxes, pouches, display cases]}
examples:
  - {typed: colecting sea shells, topic: seashells, spot: [the beach], holder: [jars, shoeboxes]}
  - {typed: my stamp collection, topic: stamps, spot: [the flea market], holder: [albums]}
  - {typed: I find acorns, topic: acorns, spot: [the park], holder: [jars, pouches]}
  - {typed: fridge magnet, topic: fridge magnets, spot: [gift shops], holder: [tins]}
---
- {kind: tally, do: collect _, thing: "{topic}", per: in week, each: [2, 12], count: [2, 12],
   open: ["{Who} is always looking for {topic}.", "{Who} keeps a notebook that lists every new {topic.one} in {his} collection."]}
- {kind: tally, do: trade _, thing: "{topic}", per: at club meeting, each: [2, 10], count: [2, 12],
   open: ["{Who} is in a club for kids who collect {topic}.", "{Who} takes {his} spare {topic} along whenever the collectors' club meets."]}
- {kind: tally, do: find _, thing: "{topic}", per: on trip, each: [3, 15], count: [2, 9],
   open: ["{Who} looks for {topic} at {spot}.", "{Who} loves trips to {spot}, where {he} hunts for {topic} to add to {his} collection."]}
- {kind: tally, do: sort _, thing: "{topic}", per: on day, each: [12, 90], count: [2, 7],
   open: ["{Who} is putting {his} {topic} in order.", "A neighbor has given {who} a big collection of {topic}, all mixed up."]}
- {kind: tally, do: count _, thing: "{topic}", per: in box, each: [15, 95], count: [2, 9],
   open: ["{Who} keeps {his} {topic} in boxes.", "{Who} has pulled out {his} boxes to see how big {his} collection of {topic} has grown."]}
- {kind: tally, who: the collectors' club (it), do: collect _, thing: "{topic}", per: in month, each: [40, 600], count: [2, 12],
   open: ["A collectors' club loves {topic}.", "Everyone in a collectors' club is on the lookout for {topic}."]}
- {kind: tally, who: the museum helper (he), do: label _, thing: "{topic}", per: in week, each: [60, 400], count: [2, 20],
   open: ["A museum helper works with {topic}.", "A museum helper is making sure that every {topic.one} in a huge collection has a label."]}
- {kind: tally, who: the museum (it), do: receive _, thing: "{topic}", per: in year, each: [1000, 9000], count: [2, 9],
   open: ["Collectors give their {topic} to a museum.", "A museum's collection of {topic} keeps growing, thanks to gifts from collectors."]}
- {kind: tally, who: the collectors' fair (it), do: display _, thing: "{topic}", per: in room, each: [1000, 12000], count: [2, 8],
   open: ["A collectors' fair has rooms full of {topic}.", "People have brought their best {topic} from all over the country to a collectors' fair."]}
- {kind: tally, who: the collectors' website (it), do: post _, thing: "photos of {topic}", per: in month, each: [2000, 60000], count: [2, 12],
   open: ["A collectors' website is all about {topic}.", "People around the world send pictures of their {topic} to a collectors' website."]}
- {kind: stock, thing: "{topic}", get: collect _, lose: "give _ to {his} cousin", each: [10, 90],
   open: ["{Who} collects {topic}.", "{Who} collects {topic}, and now {his} cousin wants to start a collection too."]}
- {kind: stock, thing: "{topic}", get: find _, lose: give _ to friends, each: [10, 50],
   open: ["{Who} spends the summer hunting for {topic} at {spot}.", "All summer, {who} checks {spot} for {topic} to keep and to share."]}
- {kind: stock, who: the collectors' club (it), thing: "{topic}", get: collect _, lose: give _ to new members, each: [25, 300],
   open: ["A collectors' club keeps spare {topic}.", "A collectors' club saves its spare {topic} to help beginners get started."]}
- {kind: stock, who: the collector (she), thing: "{topic}", get: collect _, lose: give _ to a school, each: [60, 600],
   open: ["A collector has drawers full of {topic}.", "A collector has been saving {topic} ever since she was a little girl."]}
- {kind: stock, who: the museum (it), thing: "{topic}", get: receive _, lose: lend _ to other museums, each: [1000, 9000],
   open: ["A museum has a huge collection of {topic}.", "Behind the scenes, a museum has drawer after drawer of {topic}."]}
- {kind: pack, put: arrange _, thing: "{topic}", into: in row, each: [3, 9], count: [3, 25],
   open: ["{Who} is laying out {his} {topic}.", "{Who} is spreading {his} whole collection of {topic} across the floor for a photo."]}
- {kind: pack, put: put _, thing: "{topic}", into: in bag, each: [3, 10], count: [3, 26], price: [0.1, 0.5],
   open: ["{Who} has spare {topic} to trade.", "{Who} is getting {his} spare {topic} ready for a swap with other collectors."]}
- {kind: pack, put: put _, thing: "{topic}", into: on tray, each: [4, 12], count: [3, 25], price: [1, 3],
   open: ["{Who}'s club is showing its {topic} at the library.", "{Who} is helping {his} club set up a library display of its best {topic}."]}
- {kind: pack, put: put _, thing: "{topic}", into: "in {holder.one}", each: [12, 48], count: [2, 9], price: [2, 6],
   open: ["{Who} keeps {his} {topic} in {holder}.", "{Who} is moving {his} {topic} into {holder} so that none get lost."]}
- {kind: pack, who: the museum helper (she), put: put _, thing: "{topic}", into: in drawer, each: [20, 90], count: [3, 40],
   open: ["A museum helper is putting away {topic}.", "A museum helper is unpacking a collector's gift of {topic}."]}
- {kind: pack, who: the collector (he), put: put _, thing: "{topic}", into: in display case, each: [12, 48], count: [3, 24], price: [6, 15],
   open: ["A collector is taking his {topic} to a show.", "A collector wants his finest {topic} to look their best at a show."]}
- {kind: make, make: make _, product: starter set, thing: "{topic}", each: [3, 9], count: [3, 25], price: [1, 4],
   open: ["{Who} helps other kids start collecting {topic}.", "{Who} is turning {his} spare {topic} into starter sets for new collectors."]}
- {kind: make, make: fill _, product: surprise bag, thing: "{topic}", each: [2, 8], count: [3, 28], price: [1, 3],
   open: ["{Who} is taking spare {topic} to the school fair.", "{Who} is hiding spare {topic} in surprise bags for the school fair."]}
- {kind: make, who: the collectors' club (it), make: make _, product: display board, thing: "{topic}", each: [12, 36], count: [2, 20],
   open: ["A collectors' club shows its {topic} on boards.", "A collectors' club is making display boards of {topic} for the county fair."]}
- {kind: make, who: the collector (she), make: make _, product: framed display, thing: "{topic}", each: [4, 9], count: [3, 25], price: [8, 20],
   open: ["A collector puts her best {topic} in frames.", "A collector picks {topic} that look good together and frames them."]}
- {kind: tally, do: "spend _ sorting {topic}", unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} keeps {his} collection neat.", "{Who} likes every {topic.one} in {his} collection to have its own place."]}
- {kind: tally, do: walk _, unit: mile, per: on trip, each: [0.25, 2.5], count: [2, 9],
   open: ["{Who} hunts for {topic} on trips with {his} family.", "{Who} does not mind a long walk if it might lead to a new {topic.one}."]}
- {kind: tally, who: the museum (it), do: receive _, thing: "{topic}", unit: pound, per: in month, each: [0.5, 8], count: [2, 10],
   open: ["Collectors mail boxes of {topic} to a museum.", "So many {topic} arrive at a museum that they are weighed instead of counted."]}
- {kind: tally, do: use _, thing: label tape, unit: foot, per: in month, each: [1, 6], count: [2, 10],
   open: ["{Who} makes labels for {his} {topic}.", "{Who} makes a label to tell where each {topic.one} in {his} collection came from."]}
- {kind: stock, who: the collector (he), thing: "{topic}", unit: pound, get: get _, lose: give _ to a kids' club, each: [0.5, 5],
   open: ["A collector has tubs of {topic}.", "A collector has so many {topic} that he weighs them instead of counting."]}
- {kind: stock, thing: felt, unit: foot, get: buy _, lose: use _, each: [1, 8],
   open: ["{Who} lines trays with felt for {his} {topic}.", "{Who} thinks that {his} {topic} look best on trays lined with dark felt."]}
- {kind: stock, who: the museum (it), thing: glass cleaner, unit: quart, get: buy _, lose: use _, each: [1, 8], last_resort: true,
   open: ["A museum keeps its {topic} in glass cases.", "Visitors leave fingerprints on the glass when they lean in to see a museum's {topic}."]}
- {kind: pack, who: the collector (she), put: pack _, thing: "{topic}", unit: pound, into: in box, each: [0.5, 3], count: [2, 10],
   open: ["A collector is mailing {topic} to a museum.", "A collector is moving, and all her {topic} must be packed with care."]}
- {kind: make, make: trim _, product: display board, thing: ribbon, unit: yard, each: [1, 3], count: [2, 8],
   open: ["{Who} is showing {his} {topic} at the hobby fair.", "{Who} wants bright edges on the boards that hold {his} club's {topic}."]}
- {kind: shop, at: at the collectors' fair, goods: {"bag of {topic}": [2, 6], "rare {topic.one}": [3, 9], display stand: [2, 6], display box: [3, 10]},
   open: ["{Who} is adding to {his} collection of {topic}.", "{Who} has saved {his} allowance for a fair with whole tables of {topic}."]}
- {kind: shop, at: at the hobby shop, goods: {pack of labels: [1, 3], sorting tray: [2, 5], display case: [6, 15], "book about {topic}": [5, 12]},
   open: ["{Who} needs things for {his} collection of {topic}.", "{Who} has so many {topic} that it is time to get organized."]}
- {kind: event, doing: "sorting {his} {topic}", then: writing labels, hours: [9, 19], minutes: [15, 70],
   open: ["{Who} is working on {his} collection.", "It is raining, so {who} has spread {his} collection across the table."]}
- {kind: event, doing: "looking at {topic}", then: trading with other collectors, hours: [9, 17], minutes: [25, 130],
   open: ["{Who} is at a collectors' fair.", "{Who} has come to a collectors' fair with {his} family and a bag of spares."]}
- {kind: event, who: the collector (he), doing: "setting out his {topic}", then: answering questions, hours: [8, 17], minutes: [30, 160],
   open: ["A collector has a table at a show.", "The library has invited a collector to share his {topic}."]}
- {kind: event, doing: "hunting for {topic}", then: "sorting {his} finds", hours: [9, 18], minutes: [20, 90],
   open: ["{Who} is visiting {spot} with {his} family.", "{Who} has come to {spot} hoping to add to {his} collection."]}
- {kind: flat, thing: display board, unit: foot, length: [3, 7], width: [3, 4], edge: ribbon, edge_price: [1, 2], cover: felt, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning a display board for {his} club's {topic}.", "{Who} is designing a display board to show {his} club's {topic} at the library."]}
- {kind: flat, who: the museum helper (she), thing: exhibit space, unit: foot, length: [6, 20], width: [4, 12], edge: rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 5], any_shape: true,
   open: ["A museum helper plans an exhibit space for {topic}.", "A museum helper is marking out an exhibit space for some rare {topic}."]}
- {kind: flat, thing: sorting tray, unit: inch, length: [14, 24], width: [10, 16], edge: ribbon, cover: felt,
   open: ["{Who} lays {his} {topic} on a sorting tray.", "{Who} is fixing up an old sorting tray for {his} {topic}."]}
- {kind: flat, thing: name card, unit: inch, length: [4, 9], width: [3, 6], edge: gold trim, cover: shiny paper, any_shape: true,
   open: ["{Who} makes a name card for {his} best {topic.one}.", "{Who} is making a name card to stand beside {his} favorite {topic.one}."]}
- {kind: box, thing: treasure box, unit: inch, length: [8, 14], width: [5, 9], height: [3, 6],
   open: ["{Who} keeps {his} {topic} in a treasure box.", "{Who} keeps {his} favorite {topic} in a treasure box under {his} bed."]}
- {kind: box, who: the museum (it), thing: glass case, unit: foot, length: [3, 8], width: [2, 4], height: [2, 5],
   open: ["A museum shows its {topic} in a glass case.", "A museum has a new glass case for its rarest {topic}."]}
- {kind: pick, what: place, options: [shelf, desk, dresser, table, bookcase], purpose: "to use for showing {topic}", second: cloth color, seconds: [black, blue, white],
   open: ["{Who} wants to show off {his} {topic}.", "{Who} thinks that {his} {topic} are too good to hide in a closet."]}
- {kind: pick, what: club activity, options: [trading, sorting, labeling, sketching, show and tell], purpose: to do next, second: day, seconds: [Monday, Wednesday, Friday],
   open: ["{Who}'s club collects {topic}.", "{Who} is planning a meeting for friends who collect {topic}."]}
- {kind: pick, what: container, options: [tin, shoebox, pouch, basket, display case], purpose: "to fill with {topic}", second: label color, seconds: [gold, silver, white],
   open: ["{Who} needs more room for {his} {topic}.", "{Who}'s collection of {topic} has outgrown its drawer."]}
- {kind: item, thing: magnifying glass, unit: inch, each: [4, 7],
   open: ["{Who} looks at {his} {topic} with a magnifying glass.", "{Who} uses a magnifying glass to study every tiny mark on {his} {topic}."]}
- {kind: item, thing: "row of {topic}", unit: foot, each: [3, 10],
   open: ["{Who} makes a long row of {topic}.", "{Who} has lined up {his} collection in a long row of {topic} down the hall."]}
- {kind: item, thing: "bag of {topic}", unit: ounce, each: [3, 14],
   open: ["{Who} has a bag of {topic} to trade.", "{Who} is taking a bag of {topic} to the collectors' club."]}
- {kind: item, thing: "wooden case of {topic}", unit: pound, each: [3, 10],
   open: ["{Who} has a wooden case of {topic}.", "{Who} is carrying a wooden case of {topic} to show and tell."]}
- {kind: item, thing: container, unit: cup, each: [3, 8],
   open: ["{Who} washes out a container for {his} {topic}.", "{Who} has found an empty container that is just right for {his} newest {topic}."]}
- {kind: item, thing: storage tub, unit: gallon, each: [2, 6],
   open: ["{Who} gets a storage tub for {his} {topic}.", "{Who} wants a storage tub to keep the dust off {his} {topic}."]}
- {kind: outline, thing: label,
   open: ["{Who} draws a label for {his} box of {topic}.", "{Who} is designing a fancy label for {his} rarest {topic.one}."]}
- {kind: outline, thing: display mat,
   open: ["{Who} makes a display mat for {his} {topic}.", "{Who} is making a paper display mat to go under {his} favorite {topic}."]}
- {kind: solid, thing: display stand,
   open: ["{Who} sets a display stand beside {his} {topic}.", "{Who} is making a display stand to hold {his} club's prize for the best {topic}."]}
- {kind: solid, thing: clear case,
   open: ["{Who} keeps {his} best {topic.one} in a clear case.", "{Who} has a clear case to protect {his} rarest {topic.one}."]}
- {kind: lines, thing: "rows of {topic}",
   open: ["{Who} lays out straight rows of {topic}.", "{Who} is making a design on the floor with straight rows of {topic}."]}
- {kind: lines, thing: ribbons,
   open: ["{Who} tapes straight ribbons across a board for {his} {topic}.", "{Who} is using straight ribbons to mark off groups of {topic} on a display board."]}
- {kind: tally, who: the collectors' website (it), do: get _, thing: "searches for {topic}", per: in year, each: [100000, 300000000], count: [2, 6],
   open: ["A collectors' website has pictures of {topic}.", "People all over the world look up their {topic} on a collectors' website."]}
- {kind: tally, who: the collecting channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A collecting channel makes videos about {topic}.", "Fans everywhere watch a collecting channel to see its rare {topic}."]}
- {kind: tally, who: the worldwide collectors' club (it), do: collect _, thing: "{topic}", per: in year, each: [100000, 5000000], count: [2, 6],
   open: ["A worldwide collectors' club keeps count of its {topic}.", "Members from many countries report their new {topic} to a worldwide collectors' club."]}
