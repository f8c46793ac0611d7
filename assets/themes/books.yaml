- name: Dog Man
  family: book-series
  also: [Dogman, Dog Man books, reading Dog Man, Dog Man comics]
  slots:
    hero: [Dog Man (he), Petey (he), Li'l Petey (he), Chief (he), Sarah Hatoff (she)]
    place: [the city]
    thing: [bones, tennis balls, dog treats]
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
       open: ["Dog Man is cleaning his doghouse.", "Dog Man is trying to clean up without stopping to play fetch."]}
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
    - {kind: tally, who: Dog Man (he), do: "give _", thing: slobbery licks, per: in month, each: [1000, 9000], count: [2, 10],
       open: ["Dog Man licks everyone he meets.", "Chief keeps telling Dog Man that police officers do not lick people."]}
    - {kind: stock, who: Petey (he), thing: bolts, get: "order _", lose: "use _ on giant robots", each: [1000, 20000],
       open: ["Petey the Cat is busy in his secret lab.", "Petey is sure that a giant robot will finally stop Dog Man."]}
    - {kind: stock, who: Chief (he), thing: police reports, get: "write _", lose: "lose _ to Dog Man's chewing", each: [15, 200],
       open: ["Chief has a messy office.", "Dog Man has been in the office again, and Chief is checking the damage."]}
    - {kind: pack, who: Dog Man (he), put: "pack _", thing: bones, into: in box, each: [13, 36], count: [3, 24], price: [1, 4],
       open: ["Dog Man is moving his bone collection.", "Chief has told Dog Man to get his bones out of the police station."]}
    - {kind: make, who: Li'l Petey (he), make: "make _", product: Cat Kid comic, thing: drawings, each: [13, 40], count: [3, 24], price: [1, 4],
       open: ["Li'l Petey sells comics about Dog Man.", "Li'l Petey and Molly are making comics with the baby frogs of the Comic Club."]}
    - {kind: make, who: Li'l Petey (he), make: "build _", product: "robot buddy|robot buddies", thing: bolts, each: [4, 12], count: [3, 26], price: [6, 15],
       open: ["Li'l Petey is great at building robots.", "Li'l Petey is building little robots while Dog Man fetches the parts."]}
    - {kind: stock, who: Petey (he), thing: Living Spray, unit: ounce, get: "mix _", lose: "use _", each: [0.5, 12],
       open: ["Petey the Cat has a can of Living Spray.", "Petey is back in his secret lab, hoping that Dog Man will not sniff him out."]}
    - {kind: pack, who: Dog Man (he), put: "put _", thing: kibble, unit: cup, into: in bowl, each: [0.5, 4], count: [2, 12],
       open: ["Dog Man makes dinner for Zuzu and her friends.", "Dog Man has invited Zuzu the poodle and all her friends to dinner."]}
    - {kind: make, who: Li'l Petey (he), make: "make _", product: Supa Buddies cape, thing: cloth, unit: yard, each: [0.5, 2], count: [2, 12], price: [4, 10],
       open: ["Li'l Petey makes gear for the Supa Buddies.", "Li'l Petey and Dog Man are getting ready to be Cat Kid and the Bark Knight."]}
    - {kind: tally, who: Dog Man (he), do: "chase Petey _", unit: mile, per: on day, each: [0.5, 6], count: [2, 10],
       open: ["Dog Man is after Petey again.", "Petey keeps escaping from cat jail, and Dog Man keeps running after him."]}
    - {kind: shop, who: Dog Man (he), at: at the pet store, goods: {squeaky ball: [1, 4], chew bone: [2, 5], bag of kibble: [8, 16]},
       open: ["Dog Man has earned a reward from Chief.", "Dog Man is wagging his tail and trying not to lick the cashier."]}
    - {kind: shop, who: Petey (he), at: at the junk shop, goods: {spring: [0.5, 2], robot claw: [3, 8], cloning machine part: [9, 20]},
       open: ["Petey the Cat needs parts for an invention.", "Petey has a new plan to outsmart Dog Man."]}
    - {kind: event, who: Li'l Petey (he), doing: drawing comics, then: patrolling with Dog Man, hours: [8, 19], minutes: [20, 150],
       open: ["Li'l Petey spends the day at Dog Man's house.", "Li'l Petey has a cape in his backpack, in case Dog Man needs Cat Kid."]}
    - {kind: flat, who: Dog Man (he), thing: digging spot, unit: foot, length: [4, 12], width: [3, 8], edge: fencing, edge_price: [1, 4], cover: dirt, any_shape: true,
       open: ["Dog Man gets his very own digging spot.", "Chief is tired of holes in the lawn, so Dog Man is marking out a digging spot."]}
    - {kind: flat, who: Sarah Hatoff (she), thing: news poster, unit: inch, length: [18, 36], width: [13, 24], edge: tape, cover: clear film,
       open: ["Sarah Hatoff makes a news poster about Dog Man.", "Sarah Hatoff the reporter wants a news poster to tell how Dog Man saved the city."]}
    - {kind: box, who: Petey (he), thing: cat jail cell, unit: foot, length: [6, 12], width: [5, 9], height: [7, 10],
       open: ["Petey is back in his cat jail cell.", "Dog Man has caught him again, so Petey is measuring his cat jail cell to plan an escape."]}

- name: Wings of Fire
  family: book-series
  also: [WoF, Wings of Fire books, reading Wings of Fire]
  slots:
    hero: [Clay (he), Tsunami (she), Glory (she), Starflight (he), Sunny (she)]
    place: [Pyrrhia, the Rainforest Kingdom, the Kingdom of Sand, the Sky Kingdom]
    cast: [dragons, dragonets]
    thing: [scrolls, jewels, pearls]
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
    - {kind: tally, who: Queen Scarlet (she), do: "count _", thing: jewels, per: in treasure room, each: [1000, 40000], count: [2, 8],
       open: ["Queen Scarlet visits the treasure rooms of the SkyWings.", "Queen Scarlet is sure that her treasure rooms are the finest in Pyrrhia."]}
    - {kind: stock, who: Sunny (she), thing: gold coins, get: "find _", lose: "return _ to the SandWings", each: [1000, 20000],
       open: ["Sunny is looking for the lost SandWing treasure.", "Sunny has heard that scavengers hid the SandWing treasure long ago."]}
    - {kind: pack, who: Glory (she), put: "pack _", thing: mangoes, into: in basket, each: [13, 40], count: [3, 26], price: [2, 6],
       open: ["Queen Glory sends RainWing fruit to the NightWings.", "Glory wants the NightWings to feel at home in the rainforest."]}
    - {kind: make, who: Tsunami (she), make: "make _", product: SeaWing armband, thing: pearls, each: [4, 12], count: [3, 28], price: [6, 18],
       open: ["Tsunami trades at the market in Possibility.", "Tsunami is making SeaWing jewelry to sell to dragons from every tribe."]}
    - {kind: make, who: Starflight (he), make: "make _", product: library scroll, thing: sheets of parchment, each: [13, 30], count: [2, 22], price: [4, 12],
       open: ["Starflight the NightWing copies old stories.", "Starflight wants every dragon in Pyrrhia to be able to own a scroll."]}
    - {kind: stock, who: Clay (he), thing: fish, unit: pound, get: "catch _", lose: "share _ with the dragonets", each: [1, 12],
       open: ["Clay the MudWing is always hungry.", "Clay always makes sure that the other dragonets of destiny get enough to eat."]}
    - {kind: pack, who: Starflight (he), put: "put _", thing: squid ink, unit: cup, into: in inkwell, each: [0.25, 2], count: [2, 12],
       open: ["Starflight gets Jade Mountain Academy ready for class.", "Starflight is making sure that each dragonet at Jade Mountain Academy has ink for writing."]}
    - {kind: make, who: Kinkajou (she), make: "weave _", product: sloth sling, thing: vine, unit: yard, each: [0.5, 5], count: [2, 12], price: [2, 6],
       open: ["Kinkajou the RainWing loves sloths.", "Kinkajou is making slings so that the RainWings can fly with their pet sloths."]}
    - {kind: tally, who: Glory (she), other: Kinkajou (she), do: "nap in the sun for _", unit: hour, per: on day, each: [0.5, 5], count: [2, 10],
       open: ["Glory the RainWing needs her sun time.", "Sun time makes the scales of Queen Glory glow with color."]}
    - {kind: shop, who: Sunny (she), at: at the Scorpion Den market, goods: {roasted lizard: [1, 4], prickly pear: [0.5, 2.5], map of Pyrrhia: [6, 15]},
       open: ["Sunny the SandWing visits her mother, Thorn.", "Sunny is exploring the crowded stalls of the Kingdom of Sand."]}
    - {kind: shop, who: Qibli (he), at: at the market in Possibility, goods: {mango: [0.5, 2], blank scroll: [2, 6], amber earring: [8, 18]},
       open: ["Qibli the SandWing is shopping for his winglet.", "Qibli is looking for gifts for Moonwatcher and Winter."]}
    - {kind: event, who: Tsunami (she), doing: learning Aquatic, then: swimming to the Deep Palace, hours: [7, 19], minutes: [20, 170],
       open: ["Tsunami has come home to the SeaWings.", "Tsunami is finding out how SeaWings talk with their glowing stripes."]}
    - {kind: flat, who: Clay (he), thing: mud pool, unit: yard, length: [5, 14], width: [3, 8], edge: stone edging, edge_price: [2, 6], cover: reed matting, cover_price: [1, 4], any_shape: true,
       open: ["Clay the MudWing digs a mud pool.", "Clay thinks that Jade Mountain Academy needs a mud pool for the MudWings."]}
    - {kind: flat, who: Starflight (he), thing: map of Pyrrhia, unit: foot, length: [4, 10], width: [3, 6], edge: gold thread, cover: wax,
       open: ["Starflight unrolls a map of Pyrrhia.", "Starflight has a map of Pyrrhia that shows the kingdom of every dragon tribe."]}
    - {kind: box, who: Sunny (she), thing: SandWing treasure chest, unit: foot, length: [3, 8], width: [2, 5], height: [2, 4],
       open: ["Sunny finds a SandWing treasure chest.", "Sunny hopes that the Eye of Onyx is inside an old SandWing treasure chest."]}

- name: Harry Potter
  family: book-series
  also: [Hogwarts, Harry Potter books, Harry Potter movies, reading Harry Potter, Quidditch]
  slots:
    hero: [Harry (he), Hermione (she), Ron (he), Luna (she), Neville (he)]
    place: [Hogwarts, Hogsmeade, Diagon Alley]
    cast: [wizards]
    thing: [Chocolate Frogs, spell books, potions]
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
    - {kind: stock, who: Harry Potter (he), thing: Knuts, get: "collect _", lose: "spend _", each: [1000, 9000],
       open: ["Harry Potter has a vault at Gringotts.", "Harry Potter has ridden a cart deep under Gringotts with Hagrid."]}
    - {kind: pack, who: Hermione (she), put: "pack _", thing: spell books, into: in trunk, each: [13, 30], count: [2, 20], price: [10, 25],
       open: ["Hermione is helping in the Hogwarts library.", "Hermione has offered to help Madam Pince move part of the Hogwarts library."]}
    - {kind: make, who: George Weasley (he), make: "make _", product: "Skiving Snackbox|Skiving Snackboxes", thing: Fainting Fancies, each: [4, 12], count: [3, 30], price: [3, 9],
       open: ["George Weasley has a new joke to sell at Hogwarts.", "George Weasley is filling orders at Weasleys' Wizard Wheezes."]}
    - {kind: make, who: Luna Lovegood (she), make: "make _", product: charm necklace, thing: Butterbeer corks, each: [13, 30], count: [3, 24], price: [2, 6],
       open: ["Luna Lovegood wants to keep the Nargles away.", "Luna Lovegood is making necklaces so that everyone at Hogwarts is safe from Nargles."]}
    - {kind: stock, who: Ron (he), thing: Floo powder, unit: cup, get: "buy _", lose: "use _", each: [0.25, 4],
       open: ["Ron checks the flowerpot by the fireplace at the Burrow.", "Ron and Harry Potter have been traveling by fireplace all summer."]}
    - {kind: pack, who: Hermione (she), put: "put _", thing: Polyjuice Potion, unit: cup, into: in flask, each: [0.25, 2], count: [2, 12],
       open: ["Hermione has been brewing in secret at Hogwarts.", "Hermione has finished a bubbling cauldron of Polyjuice Potion for Harry and Ron."]}
    - {kind: make, who: "Mrs. Weasley (she)", make: "knit _", product: Weasley sweater, thing: wool, unit: pound, each: [0.5, 2], count: [2, 12], price: [12, 25],
       open: ["Mrs. Weasley has enchanted her knitting needles.", "Mrs. Weasley has made sweaters for Ron and Harry Potter, and now everyone wants them."]}
    - {kind: tally, who: Hermione (she), other: Ron (he), do: "fill _", thing: parchment, unit: foot, per: in week, each: [1, 9], count: [2, 10],
       open: ["Hermione does her Hogwarts homework on rolls of parchment.", "Essays at Hogwarts are measured by length, and Hermione always writes extra."]}
    - {kind: shop, who: Harry Potter (he), at: at Honeydukes, goods: {Chocolate Frog: [1, 4], Sugar Quill: [1, 3], box of Every Flavor Beans: [4, 9]},
       open: ["Harry Potter has sneaked into Hogsmeade.", "Harry Potter has followed the Marauder's Map to the best sweet shop in Hogsmeade."]}
    - {kind: shop, who: Hermione (she), at: in Diagon Alley, goods: {quill: [1, 4], bottle of ink: [2, 5], spell book: [9, 22]},
       open: ["Hermione has her school list for Hogwarts.", "Hermione cannot wait for the new year at Hogwarts to start."]}
    - {kind: event, who: Neville (he), doing: repotting Mandrakes, then: practicing spells with Harry, hours: [8, 19], minutes: [20, 150],
       open: ["Neville loves Herbology at Hogwarts.", "Neville has put on his earmuffs for a busy day at Hogwarts."]}
    - {kind: flat, who: Hagrid (he), thing: Niffler pen, unit: foot, length: [5, 14], width: [3, 8], edge: fencing, edge_price: [2, 6], cover: soft dirt, cover_price: [1, 2], any_shape: true,
       open: ["Hagrid builds a Niffler pen.", "Hagrid needs a Niffler pen for his Care of Magical Creatures class."]}
    - {kind: flat, who: Harry Potter (he), thing: Marauder's Map, unit: inch, length: [20, 40], width: [13, 24], edge: Spellotape,
       open: ["Harry Potter unfolds the Marauder's Map.", "Harry Potter taps the Marauder's Map with his wand, and all of Hogwarts appears."]}
    - {kind: box, who: Harry Potter (he), thing: Hogwarts trunk, unit: inch, length: [28, 40], width: [16, 22], height: [12, 18],
       open: ["Harry Potter packs his Hogwarts trunk.", "Harry Potter is hiding his Invisibility Cloak at the bottom of his Hogwarts trunk."]}

- name: Percy Jackson
  family: book-series
  also: [Percy Jackson and the Olympians, PJO, Camp Half-Blood, Percy Jackson books, The Lightning Thief]
  slots:
    hero: [Percy (he), Annabeth (she), Grover (he), Tyson (he), Thalia (she)]
    place: [Camp Half-Blood, New York City]
    cast: [demigods, satyrs]
    thing: [golden drachmas, ambrosia squares, pearls]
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
    - {kind: stock, who: Tyson (he), thing: bronze rivets, get: "forge _", lose: "use _ on shields", each: [1000, 9000],
       open: ["Tyson the Cyclops works in Poseidon's forge.", "Percy Jackson's brother, Tyson, is hammering away under the sea."]}
    - {kind: pack, who: Annabeth (she), put: "pack _", thing: ambrosia squares, into: in tin, each: [13, 30], count: [3, 24], price: [2, 6],
       open: ["Annabeth stocks the infirmary at Camp Half-Blood.", "Annabeth knows that Percy Jackson always comes back from a quest needing ambrosia."]}
    - {kind: make, who: Percy Jackson (he), make: "make _", product: camp necklace, thing: clay beads, each: [3, 8], count: [3, 36], price: [2, 6],
       open: ["Percy Jackson helps at the Camp Half-Blood store.", "Summer is ending at Camp Half-Blood, and Percy Jackson is stringing beads."]}
    - {kind: make, who: Sally Jackson (she), make: "bake _", product: blue cookie cake, thing: blue candies, each: [14, 48], count: [3, 22], price: [6, 14],
       open: ["Percy Jackson's mom, Sally Jackson, loves blue food.", "Sally Jackson is baking for the sweet shop, and Percy Jackson wants everything blue."]}
    - {kind: stock, who: Tyson (he), thing: celestial bronze, unit: pound, get: "get _", lose: "use _", each: [0.5, 12],
       open: ["Tyson the Cyclops is a great builder.", "Tyson is making a new shield for his brother, Percy Jackson."]}
    - {kind: pack, who: Chiron (he), put: "put _", thing: nectar, unit: cup, into: in canteen, each: [0.25, 2], count: [2, 12],
       open: ["Chiron gets the demigods ready for a quest.", "Chiron is measuring the drink of the gods for Percy Jackson and his friends."]}
    - {kind: make, who: Grover (he), make: "carve _", product: "set of reed pipes|sets of reed pipes", thing: reed, unit: foot, each: [1, 5], count: [2, 12], price: [4, 10],
       open: ["Grover makes instruments for the young satyrs.", "Grover is teaching woodland magic at Camp Half-Blood."]}
    - {kind: tally, who: Percy Jackson (he), do: "ride his pegasus _", unit: mile, per: on day, each: [0.5, 12], count: [2, 10],
       open: ["Percy Jackson has a black pegasus.", "Percy Jackson is flying over Long Island on his pegasus."]}
    - {kind: shop, who: Percy Jackson (he), at: at the camp store, goods: {clay bead: [0.5, 2], ambrosia square: [2, 5], orange camp shirt: [8, 16]},
       open: ["Percy Jackson needs supplies at Camp Half-Blood.", "The Oracle has spoken, and Percy Jackson leaves on a quest in the morning."]}
    - {kind: shop, who: Grover (he), at: at the roadside diner, goods: {tin can: [0.25, 1.5], cheese enchilada: [2, 5], blue milkshake: [3, 7]},
       open: ["Grover the satyr is on a quest with Percy Jackson.", "Grover is hungry after a long day of looking for Zeus's lightning bolt."]}
    - {kind: event, who: Annabeth (she), doing: studying the Labyrinth, then: climbing the lava wall, hours: [8, 19], minutes: [20, 160],
       open: ["Annabeth has a plan at Camp Half-Blood.", "Annabeth, a daughter of Athena, is training for a quest with Percy Jackson."]}
    - {kind: flat, who: Percy Jackson (he), thing: fountain floor, unit: foot, length: [5, 14], width: [3, 8], edge: coral trim, edge_price: [2, 6], cover: blue tile, cover_price: [3, 8], any_shape: true,
       open: ["Percy Jackson rebuilds the fountain floor in the Poseidon cabin.", "Percy Jackson needs a new fountain floor so that he can send Iris messages from his cabin."]}
    - {kind: flat, who: Chiron (he), thing: pegasus pen, unit: yard, length: [6, 16], width: [4, 8], edge: fencing, edge_price: [5, 12], cover: straw, cover_price: [1, 3], any_shape: true,
       open: ["Chiron plans a pegasus pen at Camp Half-Blood.", "More winged horses have landed at Camp Half-Blood, so Chiron is planning a pegasus pen."]}
    - {kind: box, who: Percy Jackson (he), thing: package, unit: inch, length: [12, 24], width: [10, 16], height: [8, 14],
       open: ["Percy Jackson has a package for Olympus.", "Percy Jackson is sending a package to the gods by Hermes Express."]}

- name: Diary of a Wimpy Kid
  family: book-series
  also: [Wimpy Kid, Greg Heffley, Wimpy Kid books]
  slots:
    hero: [Greg (he), Rowley (he), Rodrick (he), Manny (he)]
    place: [the neighborhood]
    cast: [kids]
    thing: [Mom Bucks, comics, candy bars]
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
    - {kind: tally, who: Greg Heffley (he), other: Rowley (he), do: "dodge _", thing: kids with the Cheese Touch, per: in week, each: [3, 12], count: [2, 8],
       open: ["Greg Heffley keeps his fingers crossed at school.", "The Cheese Touch is going around again, and Greg Heffley is taking no chances."]}
    - {kind: stock, who: Greg Heffley (he), thing: Net Kritterz tokens, get: "earn _", lose: "spend _ on his virtual pet", each: [1000, 9000],
       open: ["Greg Heffley has a virtual pet.", "Greg Heffley is hooked on Net Kritterz, and his virtual dog wants a fancier house."]}
    - {kind: stock, who: Rodrick (he), thing: band flyers, get: "copy _", lose: "hand out _", each: [25, 400],
       open: ["Greg Heffley's brother Rodrick has a band.", "Rodrick is sure that his band will be famous, and Greg Heffley has to help."]}
    - {kind: pack, who: Rodrick (he), put: "pack _", thing: band CDs, into: in box, each: [13, 40], count: [3, 22], price: [1, 4],
       open: ["Rodrick is loading his band's van.", "Rodrick is going on tour, and he is making Greg Heffley carry everything."]}
    - {kind: make, who: Rowley (he), make: "make _", product: Zoo-Wee Mama book, thing: comic strips, each: [13, 30], count: [3, 24], price: [1, 4],
       open: ["Rowley sells his comics at school.", "Rowley has so many fans that Greg Heffley wants a share of the money."]}
    - {kind: make, who: Greg Heffley (he), make: "make _", product: Cheese Touch shield, thing: strips of tape, each: [3, 9], count: [3, 30], price: [1, 3],
       open: ["Greg Heffley has a plan to get rich.", "Greg Heffley figures that kids will pay to keep their fingers taped and crossed."]}
    - {kind: stock, who: Greg Heffley (he), thing: Halloween candy, unit: pound, get: "collect _", lose: "lose _ to Dad", each: [0.25, 6],
       open: ["Greg Heffley is guarding his Halloween candy.", "Greg Heffley knows that Dad sneaks into the candy every night."]}
    - {kind: pack, who: Greg Heffley (he), put: "put _", thing: sand, unit: pound, into: in milk jug, each: [1, 9], count: [2, 12],
       open: ["Greg Heffley makes his own weights.", "Greg Heffley needs to get stronger before he has to wrestle Fregley again."]}
    - {kind: make, who: Greg Heffley (he), make: "make _", product: tree costume, thing: brown cloth, unit: yard, each: [1, 4], count: [2, 10], price: [5, 12],
       open: ["Greg Heffley is a tree in the school play.", "Mom has signed Greg Heffley up for The Wizard of Oz, and the trees need costumes."]}
    - {kind: tally, who: Rowley (he), other: Greg Heffley (he), do: "ride the Big Wheel _", unit: mile, per: on day, each: [0.25, 2], count: [2, 8],
       open: ["Rowley and Greg Heffley have a new game.", "Rowley keeps pedaling up the hill because Greg Heffley says it is his turn again."]}
    - {kind: shop, who: Greg Heffley (he), at: at the country club, goods: {fruit smoothie: [3, 6], bag of chips: [1, 3], club sandwich: [6, 11]},
       open: ["Greg Heffley is Rowley's guest for the summer.", "Greg Heffley is about to learn that the snacks at Rowley's club are not free."]}
    - {kind: shop, who: Greg Heffley (he), at: at the joke shop, goods: {rubber spider: [0.5, 2], tube of fake slime: [1.5, 4], monster mask: [6, 14]},
       open: ["Greg Heffley is building a haunted house with Rowley.", "Greg Heffley has promised that the haunted house in Rowley's basement will be amazing."]}
    - {kind: event, who: Greg Heffley (he), doing: walking kindergartners home, then: writing in his journal, hours: [11, 18], minutes: [15, 80],
       open: ["Greg Heffley has joined the Safety Patrol.", "Greg Heffley joined the Safety Patrol mostly for the free hot chocolate."]}
    - {kind: flat, who: Greg Heffley (he), thing: Cheese zone, unit: foot, length: [4, 12], width: [3, 8], edge: warning tape, edge_price: [1, 2], cover: tarp, cover_price: [1, 2], any_shape: true,
       open: ["Greg Heffley marks a Cheese zone on the blacktop.", "Greg Heffley wants a Cheese zone around the moldy slice so that nobody gets the Cheese Touch."]}
    - {kind: flat, who: Greg Heffley (he), thing: campaign poster, unit: inch, length: [20, 36], width: [14, 24], edge: tape, cover: clear film,
       open: ["Greg Heffley makes a campaign poster.", "Greg Heffley is running for class treasurer and needs a campaign poster."]}
    - {kind: box, who: Greg Heffley (he), thing: time capsule, unit: inch, length: [10, 18], width: [6, 12], height: [4, 8],
       open: ["Greg Heffley makes a time capsule with Rowley.", "Greg Heffley is burying a time capsule so that people will remember him when he is famous."]}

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
    - {kind: tally, do: "read _", thing: words, per: on day, each: [1000, 9000], count: [2, 10],
       open: ["{Who} wants to read more than ever this year.", "{Who} is racing through a thick fantasy novel."]}
    - {kind: stock, who: the librarian (she), thing: library books, get: "get back _", lose: "check out _", each: [40, 600],
       open: ["A librarian has a busy day at the front desk.", "Summer reading has begun, and a librarian can hardly keep up."]}
    - {kind: pack, put: "pack _", thing: paperbacks, into: in box, each: [14, 40], count: [3, 26], price: [1, 4],
       open: ["{Who} helps at the library's book sale.", "{Who} keeps stopping to read as {he} sorts books for the sale."]}
    - {kind: make, make: "make _", product: mystery book bundle, thing: paperbacks, each: [3, 6], count: [3, 28], price: [3, 8],
       open: ["{Who} wraps up surprise reads for the book sale.", "{Who} is wrapping {his} favorite stories in paper with only a hint on the front."]}
    - {kind: stock, thing: library books, unit: pound, get: "borrow _", lose: "return _", each: [0.5, 9],
       open: ["{Who} has a heavy library bag.", "{Who} always borrows more books than {he} can easily carry."]}
    - {kind: pack, who: the librarian (he), put: "pack _", thing: picture books, unit: pound, into: in tote bag, each: [2, 9], count: [2, 12],
       open: ["A librarian loads the bookmobile.", "A librarian is bringing books to readers who live far from the library."]}
    - {kind: make, who: the librarian (she), make: "make _", product: book jacket, thing: clear film, unit: foot, each: [0.5, 3], count: [2, 12], price: [1, 3],
       open: ["A librarian has a cart of brand-new books.", "A librarian wants the new books to last through years of reading."]}
    - {kind: tally, do: "listen to audiobooks for _", unit: hour, per: in week, each: [0.5, 7], count: [2, 10],
       open: ["{Who} loves being read to.", "{Who} plays an audiobook on every car ride."]}
    - {kind: shop, at: at the book fair, goods: {bookmark: [0.5, 2], joke book: [3, 6], graphic novel: [7, 14]},
       open: ["{Who} has been waiting all year for the book fair.", "{Who} has finished every book at home and needs something new."]}
    - {kind: shop, at: at the library sale, goods: {comic: [0.25, 1.5], paperback: [0.5, 3], hardcover book: [3, 7]},
       open: ["{Who} loves hunting for used books.", "{Who} has brought an empty bag to fill with stories."]}
    - {kind: event, doing: reading a mystery, then: talking about it at book club, hours: [9, 19], minutes: [20, 150],
       open: ["{Who} is in a book club.", "{Who} has to find out who did it before book club meets."]}
    - {kind: flat, thing: reading nook, unit: foot, length: [4, 9], width: [3, 7], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 5], any_shape: true,
       open: ["{Who} plans a reading nook.", "{Who} wants a reading nook with a shelf of books in easy reach."]}
    - {kind: flat, thing: book cover, unit: centimeter, length: [20, 30], width: [13, 20], edge: book tape, cover: clear film,
       open: ["{Who} mends the book cover of a favorite story.", "{Who} has reread a story so often that the book cover is falling off."]}
    - {kind: box, thing: little library, unit: inch, length: [16, 28], width: [10, 16], height: [14, 24],
       open: ["{Who} builds a little library.", "{Who} is building a little library where neighbors can swap books."]}
