- name: Dog Man
  family: book-series
  also: [Dogman, Dog Man books, reading Dog Man, Dog Man comics]
  slots:
    hero: [Dog Man (he), Petey (he), Li'l Petey (he), Chief (he), Sarah Hatoff (she)]
    place: [the city]
  scenes:
    - {kind: tally, who: Dog Man (he), do: "catch _", thing: robbers, per: in week, each: [2, 9], count: [2, 12],
       open: ["Dog Man is on the job.", "Dog Man is the best cop in town, as long as nobody throws a ball."]}
    - {kind: tally, who: Li'l Petey (he), other: Molly (she), do: "tell _", thing: knock-knock jokes, per: on day, each: [6, 60], count: [2, 10],
       open: ["Li'l Petey loves jokes.", "Dog Man thinks that Li'l Petey is hilarious, but Petey just groans."]}
    - {kind: tally, who: Dog Man (he), do: "chase _", thing: squirrels, per: in month, each: [15, 200], count: [2, 12],
       open: ["Dog Man gets distracted.", "Chief wants Dog Man at the station, but the park is full of squirrels."]}
    - {kind: stock, who: Dog Man (he), thing: bones, get: "dig up _", lose: "bury _", each: [10, 120],
       open: ["Dog Man is digging again.", "Dog Man has been digging behind the police station, and Chief is not pleased."]}
    - {kind: pack, who: Li'l Petey (he), put: "draw _", thing: panels, into: on page, each: [3, 8], count: [3, 30],
       open: ["Li'l Petey makes a comic about Dog Man.", "Li'l Petey is drawing a new adventure for Dog Man and the Supa Buddies."]}
    - {kind: pack, who: Dog Man (he), put: "put _", thing: tennis balls, into: in bucket, each: [8, 30], count: [3, 20],
       open: ["Dog Man cleans his doghouse.", "Dog Man is trying to clean up without stopping to play fetch."]}
    - {kind: make, who: Petey (he), make: "build _", product: robot, thing: springs, each: [3, 9], count: [3, 25],
       open: ["Petey the Cat is in his secret lab.", "Petey the Cat has a new invention to show Dog Man."]}
    - {kind: make, who: Li'l Petey (he), make: "make _", product: comic book, thing: sheets of paper, each: [4, 14], count: [3, 28],
       open: ["Li'l Petey makes comics for Dog Man.", "Li'l Petey wants to give comics to Dog Man and all his friends."]}
    - {kind: tally, who: Dog Man (he), do: "eat _", thing: dog food, unit: cup, per: on day, each: [1, 6], count: [2, 10],
       open: ["Dog Man works up an appetite.", "Saving the city makes Dog Man very hungry."]}
    - {kind: event, who: Dog Man (he), doing: chasing Petey, then: playing fetch, hours: [8, 19], minutes: [20, 140],
       open: ["Dog Man has a busy day.", "Petey has escaped from cat jail again, and Chief has called Dog Man."]}
    - {kind: flat, who: Li'l Petey (he), thing: clubhouse floor, unit: foot, length: [5, 14], width: [4, 8], edge: trim, cover: carpet, any_shape: true,
       open: ["Li'l Petey fixes a clubhouse floor for Dog Man.", "Li'l Petey wants a new clubhouse floor for Dog Man and the Supa Buddies."]}

- name: Wings of Fire
  family: book-series
  also: [WoF, Wings of Fire books, reading Wings of Fire]
  without: [far from]
  slots:
    hero: [Clay (he), Tsunami (she), Glory (she), Starflight (he), Sunny (she)]
    place: [Pyrrhia, the Rainforest Kingdom, the Kingdom of Sand, the Sky Kingdom]
  scenes:
    - {kind: tally, who: Starflight (he), other: Sunny (she), do: "read _", thing: scrolls, per: in week, each: [3, 18], count: [2, 12],
       open: ["Starflight the NightWing loves to read.", "Starflight the NightWing wants to know the whole history of Pyrrhia."]}
    - {kind: tally, who: Tsunami (she), other: Clay (he), do: "catch _", thing: fish, per: on day, each: [10, 80], count: [2, 10],
       open: ["Tsunami the SeaWing dives for dinner.", "Tsunami is diving in the Kingdom of the Sea to feed the other dragonets."]}
    - {kind: tally, who: Sunny (she), other: Glory (she), do: "fly _", thing: miles, per: on day, each: [30, 250], count: [2, 10],
       open: ["Sunny the SandWing is crossing Pyrrhia.", "Sunny is flying across Pyrrhia with a plan to bring peace to the dragon tribes."]}
    - {kind: stock, who: Glory (she), thing: mangoes, get: "pick _", lose: "share _ with the RainWings", each: [15, 200],
       open: ["Glory is queen of the RainWings.", "Queen Glory is gathering fruit in the rainforest with her sloth, Silver."]}
    - {kind: pack, who: Starflight (he), put: "put _", thing: scrolls, into: on rack, each: [8, 30], count: [3, 36],
       open: ["Starflight runs the library at Jade Mountain.", "Starflight is getting the library ready for the students of Jade Mountain Academy."]}
    - {kind: pack, who: Sunny (she), put: "put _", thing: dragonets, into: in winglet, each: [7, 7], count: [2, 10],
       open: ["Sunny helps run Jade Mountain Academy.", "Sunny wants dragonets from every tribe to learn together at Jade Mountain Academy."]}
    - {kind: make, who: Tsunami (she), make: "make _", product: necklace, thing: pearls, each: [12, 60], count: [2, 20],
       open: ["Tsunami visits the Summer Palace.", "Tsunami is making SeaWing gifts for her sisters and her friends."]}
    - {kind: make, who: Kinkajou (she), make: "weave _", product: hammock, thing: vines, each: [4, 9], count: [3, 28],
       open: ["Kinkajou the RainWing gets ready for sun time.", "Kinkajou turns pink with joy as she makes napping spots for the RainWings."]}
    - {kind: tally, who: Clay (he), do: "use _", thing: mud, unit: gallon, per: for bath, each: [4, 12], count: [2, 8],
       open: ["Clay the MudWing loves mud baths.", "Nothing makes Clay the MudWing feel better than a warm mud bath."]}
    - {kind: event, who: Clay (he), doing: flying over the marshes, then: eating with his friends, hours: [7, 19], minutes: [25, 170],
       open: ["Clay is going to the Mud Kingdom.", "Clay is traveling across Pyrrhia with the other dragonets of destiny."]}
    - {kind: flat, who: Glory (she), thing: sun platform, unit: yard, length: [6, 18], width: [4, 9], edge: vine rope, cover: soft moss, any_shape: true,
       open: ["Glory builds a sun platform for the RainWings.", "High in the rainforest, Queen Glory is planning a sun platform for RainWing naps."]}

- name: Harry Potter
  family: book-series
  also: [Hogwarts, Harry Potter books, Harry Potter movies, reading Harry Potter, Quidditch]
  slots:
    hero: [Harry (he), Hermione (she), Ron (he), Luna (she), Neville (he)]
    place: [Hogwarts, Hogsmeade, Diagon Alley]
  scenes:
    - {kind: tally, who: Hermione (she), other: Harry (he), do: "learn _", thing: spells, per: in week, each: [3, 9], count: [2, 12],
       open: ["Hermione studies hard at Hogwarts.", "Hermione has her wand out and her hand up in every class at Hogwarts."]}
    - {kind: tally, who: Gryffindor (it), other: Hufflepuff (it), do: "earn _", thing: house points, per: in week, each: [20, 180], count: [2, 10],
       open: ["Gryffindor wants the House Cup.", "Harry Potter and his friends are trying to win the House Cup for Gryffindor."]}
    - {kind: tally, who: the Gringotts goblin (he), do: "count _", thing: Galleons, per: on day, each: [1000, 60000], count: [2, 10],
       open: ["A Gringotts goblin checks the vaults.", "Deep under Diagon Alley, a Gringotts goblin is hard at work."]}
    - {kind: stock, who: Ron (he), thing: Chocolate Frog cards, get: "collect _", lose: "give _ to Harry", each: [12, 200],
       open: ["Ron collects famous witches and wizards.", "Ron is sorting his Chocolate Frog cards on the Hogwarts Express."]}
    - {kind: pack, who: Hagrid (he), put: "put _", thing: new students, into: in boat, each: [4, 4], count: [5, 35],
       open: ["Hagrid meets the Hogwarts Express.", "Hagrid is taking the new students across the lake to Hogwarts."]}
    - {kind: pack, who: Harry Potter (he), put: "put _", thing: Every Flavor Beans, into: in bag, each: [10, 40], count: [3, 20],
       open: ["Harry Potter has been to Honeydukes.", "Harry Potter is sharing sweets from Honeydukes with the Gryffindors."]}
    - {kind: make, who: Hermione (she), make: "brew _", product: potion, thing: beetle eyes, each: [3, 9], count: [3, 25],
       open: ["Hermione is in Potions class.", "Professor Snape is watching closely as Hermione lights her cauldron."]}
    - {kind: make, who: Fred Weasley (he), make: "make _", product: joke box, thing: trick sweets, each: [6, 30], count: [3, 36],
       open: ["Fred Weasley runs a joke shop.", "Fred Weasley is filling orders from Hogwarts at his shop in Diagon Alley."]}
    - {kind: tally, who: Harry Potter (he), other: Ginny (she), do: "fly _", unit: mile, per: at practice, each: [2, 12], count: [2, 10],
       open: ["Harry Potter never misses Quidditch practice.", "At every Quidditch practice, Harry Potter chases the Golden Snitch on his broom."]}
    - {kind: event, who: Harry Potter (he), doing: practicing Quidditch, then: visiting Hagrid, hours: [8, 19], minutes: [30, 160],
       open: ["Harry Potter has a free day at Hogwarts.", "It is Saturday at Hogwarts, and Harry Potter has no classes."]}
    - {kind: flat, who: Hagrid (he), thing: pumpkin patch, unit: yard, length: [6, 20], width: [4, 9], edge: fencing, cover: straw, any_shape: true,
       open: ["Hagrid plans a pumpkin patch at Hogwarts.", "Hagrid wants a bigger pumpkin patch before the Halloween feast at Hogwarts."]}

- name: Percy Jackson
  family: book-series
  also: [Percy Jackson and the Olympians, PJO, Camp Half-Blood, Percy Jackson books, The Lightning Thief]
  slots:
    hero: [Percy (he), Annabeth (she), Grover (he), Tyson (he), Thalia (she)]
    place: [Camp Half-Blood, New York City]
  scenes:
    - {kind: tally, who: Grover (he), do: "munch _", thing: tin cans, per: on day, each: [3, 12], count: [2, 10],
       open: ["Grover the satyr is hungry.", "Grover always snacks when he is nervous about a quest with Percy Jackson."]}
    - {kind: tally, who: Percy Jackson (he), other: Tyson (he), do: "rescue _", thing: sea creatures, per: in week, each: [4, 50], count: [2, 12],
       open: ["Percy Jackson helps out under the sea.", "Sea creatures know that Percy Jackson, the son of Poseidon, will always help them."]}
    - {kind: tally, who: Hermes (he), do: "deliver _", thing: packages, per: on day, each: [2000, 90000], count: [2, 10],
       open: ["Hermes carries the mail for Olympus.", "Hermes is so busy that he barely has time to talk to Percy Jackson."]}
    - {kind: stock, who: Percy Jackson (he), thing: golden drachmas, get: "earn _", lose: "spend _ on Iris messages", each: [8, 60],
       open: ["Percy Jackson is on a quest.", "Percy Jackson needs to stay in touch with Camp Half-Blood during his quest."]}
    - {kind: pack, who: Chiron (he), put: "seat _", thing: campers, into: at table, each: [4, 12], count: [3, 20],
       open: ["Chiron calls Camp Half-Blood to dinner.", "Capture the flag is over at Camp Half-Blood, and Chiron has a hungry crowd."]}
    - {kind: pack, who: Grover (he), put: "pack _", thing: strawberries, into: in basket, each: [15, 50], count: [3, 50],
       open: ["Grover works in the fields at Camp Half-Blood.", "Grover has played his reed pipes, and the berries at Camp Half-Blood are ripe."]}
    - {kind: make, who: Annabeth (she), make: "build _", product: temple, thing: columns, each: [6, 24], count: [2, 14],
       open: ["Annabeth is redesigning Olympus.", "Annabeth is showing Percy Jackson her plans for a new Mount Olympus."]}
    - {kind: make, who: Annabeth (she), make: "pack _", product: quest kit, thing: ambrosia squares, each: [3, 9], count: [2, 25],
       open: ["Annabeth gets the demigods ready.", "Annabeth never lets anyone leave Camp Half-Blood without supplies."]}
    - {kind: tally, who: Percy Jackson (he), do: "eat _", thing: blue candy, unit: ounce, per: on day, each: [1, 8], count: [2, 10],
       open: ["Percy Jackson loves blue food.", "Percy Jackson has a package of blue treats from his mom."]}
    - {kind: event, who: Percy Jackson (he), doing: paddling a canoe, then: playing capture the flag, hours: [9, 20], minutes: [30, 150],
       open: ["Percy Jackson is at Camp Half-Blood.", "Percy Jackson is glad to be back at Camp Half-Blood for the summer."]}
    - {kind: flat, who: Annabeth (she), thing: cabin floor, unit: foot, length: [14, 32], width: [10, 20], edge: gold trim, cover: marble, any_shape: true,
       open: ["Annabeth designs a cabin floor for Camp Half-Blood.", "Camp Half-Blood is growing, and Annabeth is drawing a new cabin floor."]}

- name: Diary of a Wimpy Kid
  family: book-series
  also: [Wimpy Kid, Greg Heffley, Wimpy Kid books]
  without: [far from]
  slots:
    hero: [Greg (he), Rowley (he), Rodrick (he), Manny (he)]
    place: [the neighborhood]
  scenes:
    - {kind: tally, who: Greg Heffley (he), other: Rowley (he), do: "draw _", thing: comics, per: in week, each: [3, 12], count: [2, 10],
       open: ["Greg Heffley wants to be the school cartoonist.", "Greg Heffley is sure that his comics will make him rich and famous."]}
    - {kind: tally, who: Greg Heffley (he), do: "write _", thing: journal pages, per: in month, each: [15, 90], count: [2, 12],
       open: ["Greg Heffley keeps a journal.", "Greg Heffley wants everyone to know that it is a journal, not a diary."]}
    - {kind: tally, who: Greg Heffley (he), other: Rowley (he), do: "score _", thing: points, per: in game, each: [1000, 30000], count: [2, 8],
       open: ["Greg Heffley plays games of Twisted Wizard.", "Greg Heffley would rather play games of Twisted Wizard than go outside."]}
    - {kind: stock, who: Greg Heffley (he), thing: Mom Bucks, get: "earn _", lose: "spend _", each: [10, 150],
       open: ["Greg Heffley is saving Mom Bucks.", "Mom has started paying Greg Heffley in play money for his chores."]}
    - {kind: pack, who: Greg Heffley (he), put: "hide _", thing: pieces of candy, into: in sock, each: [5, 20], count: [2, 14],
       open: ["Greg Heffley hides his Halloween candy.", "Greg Heffley needs to keep his Halloween candy away from Dad and Manny."]}
    - {kind: pack, who: Rowley (he), put: "draw _", thing: panels, into: on page, each: [3, 8], count: [3, 28],
       open: ["Rowley makes a Zoo-Wee Mama comic.", "Greg Heffley cannot believe how popular Rowley's comic has become."]}
    - {kind: make, who: Greg Heffley (he), make: "build _", product: snow fort, thing: snow bricks, each: [20, 90], count: [2, 8],
       open: ["Greg Heffley has a snow day.", "Greg Heffley is getting ready for the big neighborhood snowball fight."]}
    - {kind: make, who: Greg Heffley (he), make: "make _", product: campaign bag, thing: lollipops, each: [3, 8], count: [4, 36],
       open: ["Greg Heffley is running for class treasurer.", "Greg Heffley figures that treats will win more votes than speeches."]}
    - {kind: tally, who: Rodrick (he), do: "drum for _", unit: hour, per: on day, each: [0.5, 4], count: [2, 10],
       open: ["Rodrick's band practices in the basement.", "Greg Heffley cannot think while his brother Rodrick is drumming."]}
    - {kind: event, who: Greg Heffley (he), doing: playing video games, then: raking leaves, hours: [10, 19], minutes: [25, 170],
       open: ["Greg Heffley has plans for Saturday.", "Greg Heffley wants a lazy Saturday, but Dad has other ideas."]}
    - {kind: flat, who: Greg Heffley (he), thing: haunted house, unit: foot, length: [8, 20], width: [5, 10], edge: black tape, cover: cardboard, any_shape: true,
       open: ["Greg Heffley plans a haunted house.", "Greg Heffley is planning a haunted house in Rowley's basement."]}

- name: reading
  family: book-series
  topic: adventure stories
  also: [books, reading books, read, chapter books, the library, going to the library]
  without: [characters from, cast of, colors of, copies of]
  scenes:
    - {kind: tally, do: "finish _", thing: books, per: in month, each: [2, 9], count: [2, 12],
       open: ["{Who} loves reading.", "{Who} never goes anywhere without a book."]}
    - {kind: tally, do: "read _", thing: pages, per: on night, each: [10, 60], count: [2, 14],
       open: ["{Who} reads in bed every night.", "Every night, {who} tells {his} family that {he} just needs to finish the chapter."]}
    - {kind: tally, who: the library (it), do: "lend _", thing: books, per: in month, each: [2000, 45000], count: [2, 12],
       open: ["The library is full of readers.", "The summer reading program has made the library busier than ever."]}
    - {kind: stock, thing: books, get: "get _", lose: "give _ to a little library", each: [8, 70],
       open: ["{Who} has a crowded bookshelf.", "{Who} loves reading so much that {his} bookshelf is starting to sag."]}
    - {kind: pack, put: "put _", thing: books, into: on shelf, each: [12, 36], count: [2, 20],
       open: ["{Who} helps at the library.", "{Who} loves being a library helper, because {he} sees the new books before anyone else."]}
    - {kind: pack, put: "pack _", thing: books, into: in gift bag, each: [3, 8], count: [4, 36], price: [1, 3],
       open: ["{Who} runs a book drive.", "{Who} wants every kid in town to have something good to read."]}
    - {kind: make, make: "make _", product: bookmark, thing: pressed flowers, each: [3, 8], count: [3, 36], price: [1, 3],
       open: ["{Who} makes bookmarks for other readers.", "{Who} is making bookmarks to sell at the library's book sale."]}
    - {kind: make, make: "make _", product: book display, thing: books, each: [3, 9], count: [2, 14],
       open: ["{Who} shows off {his} favorite books.", "The librarian has asked {who} to help other kids find something great to read."]}
    - {kind: tally, do: "read for _", unit: hour, per: on day, each: [0.25, 3], count: [2, 10],
       open: ["{Who} is in a read-a-thon.", "{Who} has a stack of mysteries ready for the school read-a-thon."]}
    - {kind: event, doing: choosing library books, then: reading in a hammock, hours: [9, 19], minutes: [20, 130],
       open: ["{Who} has a whole day for books.", "{Who} cannot think of a better way to spend Saturday than with books."]}
    - {kind: flat, thing: reading rug, unit: foot, length: [4, 10], width: [3, 8], edge: fringe, edge_price: [1, 3], cover: fleece, cover_price: [1, 2], any_shape: true,
       open: ["{Who} designs a reading rug.", "{Who} is helping the librarian design a reading rug for story time."]}
