label: movie
topic: name
members: [Frozen, Moana, Encanto, Toy Story, The Lion King, Inside Out, Lilo and Stitch, Despicable Me, Minions, Shrek,
  Finding Nemo, Zootopia, Coco, Tangled, Jurassic Park, Jurassic World, How to Train Your Dragon, Kung Fu Panda, Wicked,
  Descendants, Trolls, Home Alone, The Little Mermaid, Ghostbusters, Godzilla, The Wild Robot, KPop Demon Hunters,
  My Neighbor Totoro, Disney movies, movies]
slots:
  hero: {label: Names of the main characters, type: name}
  place: {label: The town or land where the movie happens, type: place}
examples:
  - {typed: frozin, topic: Frozen, hero: [Elsa, Anna, Olaf], place: [Arendelle]}
  - {typed: watching moana, topic: Moana, hero: [Moana, Maui], place: [Motunui]}
  - {typed: the lion king, topic: The Lion King, hero: [Simba, Nala, Timon], place: [the Pride Lands]}
  - {typed: I like shrek, topic: Shrek, hero: [Shrek, Donkey, Fiona], place: [Far Far Away]}
scenes:
  - {kind: tally, do: "learn _", thing: lines, per: on day, each: [3, 12], count: [2, 14],
     open: ["{Who} is in a play based on {topic}.", "{Who} has won {his} dream part in a school play based on {topic}."]}
  - {kind: tally, do: "spot _", thing: hidden details, per: in scene, each: [2, 9], count: [2, 10],
     open: ["{Who} watches scenes from {topic} again.", "{Who} pauses {his} favorite scenes in {topic} to look for things {he} missed."]}
  - {kind: tally, do: "answer _", thing: questions, per: in round, each: [8, 25], count: [2, 8],
     open: ["{Who} enters a quiz about {topic}.", "{Who} has seen {topic} so often that {he} is ready for any question."]}
  - {kind: tally, who: the theater (it), do: "sell _", thing: tickets, per: for showing, each: [40, 320], count: [2, 20],
     open: ["A theater is showing {topic}.", "The line to see {topic} goes out the door of the theater."]}
  - {kind: tally, who: the artist (he), do: "draw _", thing: sketches, per: in week, each: [20, 160], count: [2, 20],
     open: ["An artist plans the scenes for {topic}.", "An artist helps the director by sketching how {topic} will look."]}
  - {kind: tally, who: the theater (it), do: "have _", thing: visitors, per: in week, each: [1500, 9500], count: [2, 10],
     open: ["A big theater brings back {topic}.", "Families are flocking to a theater to see {topic} on its giant screen."]}
  - {kind: tally, who: the trailer (it), do: "get _", thing: views, per: on day, each: [20000, 480000], count: [2, 14],
     open: ["Fans watch a trailer for {topic}.", "Fans of {topic} are watching a trailer over and over."]}
  - {kind: tally, who: the soundtrack (it), do: "get _", thing: plays, per: in week, each: [5000, 250000], count: [2, 12],
     open: ["People love a soundtrack from {topic}.", "Long after seeing {topic}, fans keep listening to the soundtrack."]}
  - {kind: stock, thing: tickets, get: "make _", lose: "hand out _", each: [12, 90],
     open: ["{Who} plans a backyard showing of {topic}.", "{Who} is inviting the neighbors to watch {topic} under the stars."]}
  - {kind: stock, who: the snack stand (it), thing: bags of popcorn, get: "fill _", lose: "sell _", each: [25, 300],
     open: ["A snack stand feeds the crowds who come to see {topic}.", "The crowds for {topic} always head straight to the snack stand."]}
  - {kind: stock, thing: props, get: "make _", lose: "put _ on the stage", each: [8, 50],
     open: ["{Who} helps with a play based on {topic}.", "{Who} is in charge of the props for a stage version of {topic}."]}
  - {kind: stock, who: the studio (it), thing: movie posters, get: "print _", lose: "send _ to theaters", each: [1000, 20000],
     open: ["A studio spreads the word about {topic}.", "A studio wants everyone to know that {topic} will be on the big screen."]}
  - {kind: pack, put: "seat _", thing: guests, into: on blanket, each: [3, 8], count: [3, 25],
     open: ["{Who} helps at an outdoor showing of {topic}.", "The park is showing {topic} at sunset, and {who} is helping people find spots."]}
  - {kind: pack, put: "sketch _", thing: scenes, into: on page, each: [3, 9], count: [3, 30],
     open: ["{Who} plans {his} own sequel to {topic}.", "{Who} has an idea about what happens after {topic} ends."]}
  - {kind: pack, who: the usher (she), put: "seat _", thing: people, into: in row, each: [12, 30], count: [5, 30],
     open: ["An usher works at a showing of {topic}.", "The lights are about to dim for {topic}, and an usher is helping everyone sit down."]}
  - {kind: pack, who: the teacher (he), put: "put _", thing: students, into: on bus, each: [24, 48], count: [2, 12],
     open: ["A teacher takes the school to see {topic}.", "A teacher has planned a field trip to see {topic} at the theater."]}
  - {kind: pack, put: "put _", thing: chocolate candies, into: in treat bag, each: [6, 25], count: [4, 40], price: [1, 3],
     open: ["{Who} makes treats for watching {topic}.", "{Who} is running the snack table when the school shows {topic}."]}
  - {kind: make, make: "make _", product: costume, thing: pieces of felt, each: [3, 9], count: [3, 25],
     open: ["{Who} makes costumes from {topic}.", "{Who} is helping to dress the cast of a school play based on {topic}."]}
  - {kind: make, make: "make _", product: puppet, thing: craft sticks, each: [3, 8], count: [3, 30], price: [1, 4],
     open: ["{Who} makes puppets of characters from {topic}.", "{Who} is making puppets for the fair so that little kids can act out {topic}."]}
  - {kind: make, make: "film _", product: scene, thing: photos, each: [30, 200], count: [2, 15],
     open: ["{Who} remakes {topic} with clay figures.", "{Who} is remaking {topic} by moving clay figures a tiny bit between photos."]}
  - {kind: make, who: the editor (he), make: "make _", product: trailer, thing: clips, each: [8, 40], count: [2, 10],
     open: ["An editor makes trailers for {topic}.", "An editor is choosing the best moments of {topic} without giving away the ending."]}
  - {kind: tally, do: "rehearse for _", unit: hour, per: in week, each: [1, 8], count: [2, 10],
     open: ["{Who} has a part in a play of {topic}.", "{Who} and the drama club are bringing {topic} to the stage."]}
  - {kind: tally, who: the theater (it), do: "use _", thing: popcorn kernels, unit: pound, per: for showing, each: [2, 12], count: [2, 10],
     open: ["A theater pops fresh popcorn for {topic}.", "The smell of popcorn fills the theater before each showing of {topic}."]}
  - {kind: tally, do: "use _", thing: paint, unit: quart, per: for backdrop, each: [0.5, 4], count: [2, 8],
     open: ["{Who} paints backdrops of places in {topic}.", "{Who} is painting backdrops that will turn the school stage into the world of {topic}."]}
  - {kind: stock, thing: fabric, unit: yard, get: "get _", lose: "use _", each: [0.5, 7],
     open: ["{Who} makes a costume from {topic}.", "{Who} wants to dress as {his} favorite character to go see {topic}."]}
  - {kind: stock, thing: clay, unit: pound, get: "buy _", lose: "use _", each: [0.25, 4],
     open: ["{Who} makes models of characters from {topic}.", "{Who} is building a tiny scene from {topic} out of clay."]}
  - {kind: pack, put: "scoop _", thing: popcorn, unit: cup, into: in bag, each: [2, 8], count: [2, 12],
     open: ["{Who} has friends over to watch {topic}.", "{Who} wants the snacks ready before {topic} begins."]}
  - {kind: make, make: "make _", product: movie banner, thing: paper, unit: yard, each: [1, 4], count: [2, 10], price: [2, 6],
     open: ["{Who} makes banners for a showing of {topic}.", "{Who} is painting banners to sell to fans at a showing of {topic}."]}
  - {kind: shop, at: at the snack stand, goods: {bottle of water: [1.5, 3.5], box of candy: [2, 4.5], bag of popcorn: [4, 8]},
     open: ["{Who} is at the theater to see {topic}.", "{Who} has just enough time to get a snack before {topic} starts."]}
  - {kind: shop, at: at the costume shop, goods: {tube of face paint: [1.5, 4], headband: [2, 5], wig: [6, 15]},
     open: ["{Who} wants to dress up as someone from {topic}.", "{Who} is putting together a costume for a party about {topic}."]}
  - {kind: event, doing: watching the movie, then: acting out the best scenes, hours: [10, 20], minutes: [85, 130],
     open: ["{Who} picks {topic} for movie day.", "{Who} has piled pillows on the floor to watch {topic} with {his} cousins."]}
  - {kind: event, doing: painting scenery, then: rehearsing, hours: [9, 18], minutes: [25, 160],
     open: ["{Who} helps put on a play of {topic}.", "Opening night is near for {who} and the school play of {topic}."]}
  - {kind: event, who: the composer (she), doing: writing music, then: practicing with the orchestra, hours: [8, 18], minutes: [40, 220],
     open: ["A composer works on music for {topic}.", "A composer wants the music for {topic} to give everyone goose bumps."]}
  - {kind: flat, thing: stage, unit: yard, length: [5, 14], width: [3, 8], edge: light rope, edge_price: [2, 6], cover: carpet, cover_price: [8, 18], any_shape: true,
     open: ["{Who} helps plan a stage for a play of {topic}.", "{Who} is helping to design the stage for a play based on {topic}."]}
  - {kind: flat, thing: backyard screen, unit: foot, length: [6, 14], width: [4, 8], edge: black tape, edge_price: [1, 2], cover: white cloth, cover_price: [1, 2],
     open: ["{Who} makes a backyard screen to show {topic}.", "{Who} and {his} dad are building a backyard screen for watching {topic}."]}
  - {kind: flat, thing: backdrop, unit: foot, length: [5, 12], width: [3, 8], edge: trim, edge_price: [1, 3], cover: canvas, cover_price: [1, 2], any_shape: true,
     open: ["{Who} designs a backdrop from {topic}.", "{Who} wants a backdrop that looks just like the best scene in {topic}."]}
  - {kind: flat, who: the manager (he), thing: movie screen, unit: foot, length: [30, 60], width: [14, 28], edge: black trim,
     open: ["A manager checks the movie screen before {topic}.", "A theater manager wants the movie screen to look perfect for {topic}."]}
  - {kind: box, thing: popcorn box, unit: inch, length: [4, 7], width: [3, 5], height: [6, 9],
     open: ["{Who} holds a popcorn box while watching {topic}.", "{Who} settles in to watch {topic} with a popcorn box on {his} lap."]}
  - {kind: box, thing: prop trunk, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3],
     open: ["{Who} packs a prop trunk for a play of {topic}.", "{Who} keeps everything for the school play of {topic} in a prop trunk."]}
  - {kind: tally, who: "{hero}", other: "{hero2}", do: "travel _", unit: mile, per: on day, each: [1, 12], count: [2, 10],
     open: ["{Who} is on a journey to {place}.", "In a new story, {who} must hurry back to {place}."]}
  - {kind: tally, who: "{hero}", other: "{hero2}", do: "make _", thing: new friends, per: in week, each: [2, 9], count: [2, 8],
     open: ["{Who} is exploring {place}.", "In a new adventure, {who} meets someone at every turn in {place}."]}
  - {kind: tally, who: "{hero}", other: "{hero2}", do: "earn _", thing: points, per: in round, each: [15, 250], count: [2, 8],
     open: ["{Who} joins a contest in {place}.", "{Who} is trying hard to win the yearly games in {place}."]}
  - {kind: tally, who: the artist (she), do: "draw _", thing: "sketches of {hero}", per: on day, each: [6, 40], count: [2, 14],
     open: ["An artist works on {topic}.", "An artist wants {hero} to look just right in every scene of {topic}."]}
  - {kind: stock, who: "{hero}", thing: flowers, get: "gather _", lose: "give _ to {hero2}", each: [12, 150],
     open: ["{Who} plans a surprise in {place}.", "In a new story, {who} wants to cheer up {hero2}."]}
  - {kind: stock, who: "{hero}", thing: invitations, get: "make _", lose: "hand out _", each: [20, 300],
     open: ["{Who} plans a celebration in {place}.", "The adventure is over, and {who} wants all of {place} to celebrate."]}
  - {kind: pack, who: "{hero}", put: "seat _", thing: friends, into: at table, each: [4, 10], count: [3, 28],
     open: ["{Who} holds a feast in {place}.", "{Who} is holding a feast in {place} to thank {hero2}."]}
  - {kind: pack, who: "{hero}", put: "pack _", thing: snacks, into: in bag, each: [3, 12], count: [2, 20],
     open: ["{Who} gets ready for a trip with {hero2}.", "{Who} is about to set off on another adventure with {hero2}."]}
  - {kind: make, who: "{hero}", make: "make _", product: garland, thing: flowers, each: [6, 30], count: [3, 28],
     open: ["{Who} decorates {place} for a festival.", "{Who} is getting {place} ready for a festival."]}
  - {kind: event, who: "{hero}", doing: "searching for {hero2}", then: heading home, hours: [8, 19], minutes: [25, 170],
     open: ["{Who} sets out across {place}.", "In a new story, {who} has an important job to do in {place}."]}
  - {kind: box, who: "{hero}", thing: chest, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3],
     open: ["{Who} finds an old chest in {place}.", "{Who} has stumbled on a mysterious chest."]}
