- name: Bluey
  family: cartoon
  also: [Bluey and Bingo, watching Bluey, the Heelers]
  slots:
    hero: [Bluey (she), Bingo (she), Muffin (she), Bandit (he), Chilli (she)]
    place: [the neighborhood]
    cast: [dogs]
    thing: [dollarbucks, gumnuts, toys]
  scenes:
    - {kind: tally, who: Bingo (she), other: Bluey (she), do: "spot _", thing: bugs, per: on day, each: [3, 12], count: [2, 10],
       open: ["Bingo explores the yard with Bluey.", "While Bluey races ahead, Bingo stops to look at every leaf."]}
    - {kind: tally, who: Bluey (she), other: Bingo (she), do: "earn _", thing: dollarbucks, per: in game, each: [5, 60], count: [2, 8],
       open: ["Bluey plays games of taxi.", "Bluey is the driver in every game of taxi, and Dad is always late for the airport."]}
    - {kind: stock, who: Bluey (she), thing: dollarbucks, get: "earn _", lose: "spend _ at Bingo's shop", each: [10, 90],
       open: ["Bluey loves playing shops.", "Bluey has turned the playroom into a market."]}
    - {kind: pack, who: Bluey (she), put: "put _", thing: cans of beans, into: in cart, each: [3, 9], count: [2, 14],
       open: ["Bluey is playing Grannies.", "Bluey is dressed up as Janet the granny, and she is shopping for beans."]}
    - {kind: pack, who: Bandit (he), put: "put _", thing: sausages, into: on plate, each: [3, 8], count: [3, 16],
       open: ["Bluey's dad, Bandit, is having a barbecue.", "Bandit has invited all of Bluey's friends to a backyard barbecue."]}
    - {kind: make, who: Bluey (she), make: "build _", product: cubby room, thing: cushions, each: [4, 12], count: [2, 14],
       open: ["Bluey builds a cubby.", "Bluey is building a cubby so big that it is taking over the house."]}
    - {kind: make, who: Chilli (she), make: "make _", product: pavlova, thing: eggs, each: [4, 6], count: [2, 10],
       open: ["Bluey's mom, Chilli, is making dessert.", "Bluey has begged her mom, Chilli, to make pavlova for the party."]}
    - {kind: tally, who: Bluey (she), other: Bingo (she), do: "ride _", unit: kilometer, per: on day, each: [0.25, 3], count: [2, 10],
       open: ["Bluey takes her bike to the park.", "Bluey has finally learned to ride her bike, and now she will not stop."]}
    - {kind: event, who: Bluey (she), doing: playing Magic Xylophone, then: playing Keepy Uppy, hours: [8, 18], minutes: [15, 90],
       open: ["Bluey has a day at home.", "Bluey has talked Dad into playing games all day."]}
    - {kind: flat, who: Bluey (she), thing: cubby floor, unit: foot, length: [4, 12], width: [3, 8], edge: ribbon, cover: soft cloth, any_shape: true,
       open: ["Bluey marks out a cubby floor.", "Bluey wants a cubby floor big enough for all her toys."]}
    - {kind: tally, who: Bluey (she), other: Bingo (she), do: "tap the balloon _", thing: times, per: in round, each: [8, 90], count: [2, 8],
       open: ["Bluey plays rounds of Keepy Uppy.", "In every round of Keepy Uppy, Bluey dives to keep the red balloon off the floor."]}
    - {kind: tally, who: Bingo (she), do: "fly past _", thing: stars, per: in dream, each: [1000, 40000], count: [2, 6],
       open: ["Bingo has dreams about space with her bunny, Floppy.", "Bluey's sister, Bingo, zooms through space with Floppy in her Sleepytime dreams."]}
    - {kind: stock, who: Bluey (she), thing: dollarbucks, get: "earn _", lose: "pay _ to Bingo", each: [1000, 9000],
       open: ["Bluey runs a very fancy pretend hotel.", "Bluey is playing Hotel, and everything costs a fortune."]}
    - {kind: stock, who: Bingo (she), thing: gumnuts, get: "collect _", lose: "give _ to Bluey", each: [15, 200],
       open: ["Bingo is playing at the creek with Bluey.", "Bingo and Bluey have decided that gumnuts are treasure."]}
    - {kind: pack, who: Bluey (she), put: "pack _", thing: cans of beans, into: in granny cart, each: [13, 30], count: [3, 22], price: [3, 9],
       open: ["Bluey and Bingo are Janet and Rita again.", "Bluey is Janet the granny, and she has spotted a big sale on beans."]}
    - {kind: make, who: Bluey (she), make: "make _", product: pretend pizza, thing: pebbles, each: [4, 18], count: [3, 28], price: [1, 5],
       open: ["Bluey and Bingo are playing Pizza Girls.", "Bluey is making mud pizzas for Muffin to deliver in her toy car."]}
    - {kind: make, who: Bandit (he), make: "decorate _", product: duck cake, thing: pieces of popcorn, each: [14, 40], count: [2, 20], price: [8, 18],
       open: ["Bluey's dad, Bandit, is making duck cakes.", "Bingo has picked the duck cake again, and Bandit is trying not to drop the head."]}
    - {kind: stock, who: Bluey (she), thing: mud, unit: cup, get: "scoop up _", lose: "use _ for pretend pizzas", each: [0.5, 8],
       open: ["Bluey has opened a mud pizza shop.", "Bluey and Bingo are playing Pizza Girls in the backyard."]}
    - {kind: pack, who: Bandit (he), put: "put _", thing: sticky rice, unit: cup, into: in takeaway box, each: [0.5, 4], count: [2, 12],
       open: ["Bluey's dad, Bandit, is packing up the takeaway.", "Bluey and Bingo have spilled the takeaway, and Bandit is saving what he can."]}
    - {kind: make, who: Bluey (she), make: "make _", product: granny shawl, thing: cloth, unit: yard, each: [0.5, 2], count: [2, 12], price: [2, 6],
       open: ["Bluey wants everyone to play Grannies.", "Bluey is dressing all her friends up as grannies like Janet and Rita."]}
    - {kind: tally, who: Bandit (he), do: "carry Bluey _", unit: yard, per: on ride, each: [2, 12], count: [2, 10],
       open: ["Bandit gives Bluey piggyback rides.", "Bluey has turned Bandit into a horse, and she wants ride after ride."]}
    - {kind: shop, who: Bluey (she), at: at the market, goods: {mini pancake: [0.5, 2], toffee apple: [2, 5], pony ride: [5, 9]},
       open: ["Bluey has money from the tooth fairy.", "Bluey and Indy are looking at every stall at the market."]}
    - {kind: shop, who: Bandit (he), at: at Hammerbarn, goods: {seed packet: [1, 4], garden gnome: [3, 9], pizza paddle: [10, 22]},
       open: ["Bandit takes Bluey and Bingo shopping.", "Bluey and Bingo are riding in the cart while Bandit looks for a pizza oven."]}
    - {kind: event, who: Bingo (she), doing: playing Shadowlands, then: playing Grannies with Bluey, hours: [8, 18], minutes: [20, 150],
       open: ["Bingo plays with Bluey all day.", "Bingo has a list of games to play with her big sister, Bluey."]}
    - {kind: flat, who: Bluey (she), thing: Keepy Uppy court, unit: foot, length: [6, 16], width: [3, 8], edge: tape, edge_price: [1, 2], cover: soft padding, cover_price: [1, 3], any_shape: true,
       open: ["Bluey marks out a Keepy Uppy court.", "Bluey wants a Keepy Uppy court far from the pointy grass."]}
    - {kind: flat, who: Bingo (she), thing: fairy garden, unit: inch, length: [14, 36], width: [10, 20], edge: ribbon, cover: moss,
       open: ["Bingo makes a fairy garden with Bluey.", "Fairies have been playing tricks on Dad, so Bingo and Bluey are making a fairy garden."]}
    - {kind: box, who: Bluey (she), thing: cardboard taxi, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
       open: ["Bluey builds a cardboard taxi.", "Bluey needs a cardboard taxi to drive Dad to the airport."]}

- name: SpongeBob
  family: cartoon
  also: [SpongeBob SquarePants, Sponge Bob, Bikini Bottom]
  slots:
    hero: [SpongeBob (he), Patrick (he), Sandy (she), Squidward (he), "Mr. Krabs (he)"]
    place: [Bikini Bottom]
    cast: [sea creatures]
    thing: [Krabby Patties, seashells, pickles]
  scenes:
    - {kind: tally, who: SpongeBob (he), do: "flip _", thing: Krabby Patties, per: on day, each: [60, 900], count: [2, 14],
       open: ["SpongeBob is at the grill.", "SpongeBob is ready for another week of work at the Krusty Krab."]}
    - {kind: tally, who: SpongeBob (he), other: Patrick (he), do: "catch _", thing: jellyfish, per: on trip, each: [3, 16], count: [2, 12],
       open: ["SpongeBob takes trips to Jellyfish Fields.", "SpongeBob grabs his net and glasses for every trip to Jellyfish Fields."]}
    - {kind: tally, who: "Mr. Krabs (he)", do: "count _", thing: pennies, per: on night, each: [1000, 40000], count: [2, 10],
       open: ["Mr. Krabs loves his money.", "Every night, after SpongeBob goes home, Mr. Krabs opens his safe."]}
    - {kind: stock, who: SpongeBob (he), thing: pickles, get: "slice _", lose: "use _", each: [20, 400],
       open: ["SpongeBob is making Krabby Patties.", "Bubble Bass is coming to the Krusty Krab, so SpongeBob must not forget the pickles."]}
    - {kind: pack, who: SpongeBob (he), put: "put _", thing: Krabby Patties, into: on tray, each: [3, 9], count: [4, 40],
       open: ["SpongeBob has a huge order.", "A busload of hungry anchovies has arrived, and SpongeBob is ready."]}
    - {kind: pack, who: Sandy (she), put: "store _", thing: acorns, into: in jar, each: [12, 60], count: [3, 30],
       open: ["Sandy gets her treedome ready for winter.", "Sandy has no time for karate with SpongeBob, because winter is coming."]}
    - {kind: make, who: SpongeBob (he), make: "make _", product: "giant Krabby Patty|giant Krabby Patties", thing: pickles, each: [3, 9], count: [3, 36],
       open: ["SpongeBob tries a new recipe.", "Mr. Krabs has asked SpongeBob to add something big to the menu."]}
    - {kind: make, who: Plankton (he), make: "build _", product: robot, thing: bolts, each: [12, 80], count: [2, 16],
       open: ["Plankton has a new plan.", "Plankton is sure that robots can sneak the secret formula past SpongeBob."]}
    - {kind: tally, who: SpongeBob (he), other: Patrick (he), do: "use _", thing: bubble soap, unit: cup, per: on day, each: [0.5, 6], count: [2, 10],
       open: ["SpongeBob loves blowing bubbles.", "SpongeBob has opened a bubble stand right outside Squidward's window."]}
    - {kind: event, who: SpongeBob (he), doing: cooking at the Krusty Krab, then: jellyfishing with Patrick, hours: [7, 19], minutes: [35, 220],
       open: ["SpongeBob is having the best day ever.", "SpongeBob has fed Gary and is ready for the day."]}
    - {kind: flat, who: SpongeBob (he), thing: snail pen, unit: foot, length: [4, 10], width: [3, 8], edge: coral fencing, cover: sand, any_shape: true,
       open: ["SpongeBob builds a snail pen for Gary.", "SpongeBob is building a snail pen for Gary behind his pineapple."]}
    - {kind: stock, who: "Mr. Krabs (he)", thing: pennies, get: "collect _", lose: "spend _ on the Krusty Krab", each: [1000, 30000],
       open: ["Mr. Krabs counts the money at the Krusty Krab.", "SpongeBob has sold a lot of Krabby Patties, and Mr. Krabs could not be happier."]}
    - {kind: pack, who: SpongeBob (he), put: "pack _", thing: Krabby Patties, into: in delivery box, each: [13, 36], count: [3, 30], price: [1, 4],
       open: ["SpongeBob has a giant order to deliver.", "Mr. Krabs is sending SpongeBob all the way to Rock Bottom with an order."]}
    - {kind: make, who: SpongeBob (he), make: "make _", product: "Pretty Patty|Pretty Patties", thing: drops of color, each: [3, 12], count: [3, 40], price: [1, 5],
       open: ["SpongeBob opens a Pretty Patty stand.", "All of Bikini Bottom is lining up for the colorful patties that SpongeBob has invented."]}
    - {kind: make, who: Patrick (he), make: "fill _", product: "chocolate box|chocolate boxes", thing: chocolate bars, each: [12, 40], count: [3, 24], price: [8, 20],
       open: ["Patrick sells chocolate with SpongeBob.", "Patrick and SpongeBob are going door to door in Bikini Bottom, selling chocolate."]}
    - {kind: stock, who: SpongeBob (he), thing: snail food, unit: cup, get: "buy _", lose: "feed _ to Gary", each: [0.25, 6],
       open: ["SpongeBob takes good care of Gary.", "Gary is meowing by his bowl, so SpongeBob checks the cupboard."]}
    - {kind: pack, who: SpongeBob (he), put: "put _", thing: jellyfish jelly, unit: pint, into: in jar, each: [0.5, 3], count: [2, 12],
       open: ["SpongeBob is back from Jellyfish Fields.", "SpongeBob has found out that jellyfish jelly tastes great on a Krabby Patty."]}
    - {kind: make, who: Plankton (he), make: "make _", product: Chum Stick, thing: chum, unit: pound, each: [0.25, 2], count: [2, 12], price: [1, 4],
       open: ["Plankton is cooking at the Chum Bucket.", "Plankton hopes to win some customers away from the Krusty Krab."]}
    - {kind: tally, who: Squidward (he), do: "play the clarinet for _", unit: hour, per: on day, each: [0.5, 4], count: [2, 10],
       open: ["Squidward thinks that he is a great musician.", "Squidward practices whenever SpongeBob and Patrick leave him in peace."]}
    - {kind: shop, who: Patrick (he), at: at the Krusty Krab, goods: {"Krabby Patty|Krabby Patties": [1.25, 4], seafoam soda: [1, 2.5], Krusty Krab pizza: [6, 12]},
       open: ["Patrick is hungry.", "Patrick has come to see SpongeBob, and Squidward is waiting for his order."]}
    - {kind: shop, who: SpongeBob (he), at: at Barg'N-Mart, goods: {bubble wand: [1, 3], can of snail food: [1.5, 4], jellyfish net: [6, 15]},
       open: ["SpongeBob goes shopping in Bikini Bottom.", "SpongeBob has just been paid by Mr. Krabs."]}
    - {kind: event, who: SpongeBob (he), doing: "driving with Mrs. Puff", then: doing karate with Sandy, hours: [8, 18], minutes: [15, 130],
       open: ["SpongeBob is going to boating school.", "SpongeBob is sure that he will finally pass his boating test today."]}
    - {kind: flat, who: Sandy (she), thing: karate mat, unit: foot, length: [6, 16], width: [4, 8], edge: rope, edge_price: [1, 3], cover: padding, cover_price: [2, 5], any_shape: true,
       open: ["Sandy makes a karate mat for her treedome.", "Sandy needs a new karate mat for her matches with SpongeBob."]}
    - {kind: flat, who: SpongeBob (he), thing: grill top, unit: inch, length: [30, 60], width: [16, 28], edge: steel trim, cover: foil,
       open: ["SpongeBob measures the grill top at the Krusty Krab.", "SpongeBob loves the grill top at the Krusty Krab so much that he polishes it every night."]}
    - {kind: box, who: SpongeBob (he), thing: imagination box, unit: foot, length: [4, 8], width: [3, 6], height: [3, 5],
       open: ["SpongeBob and Patrick have an imagination box.", "Squidward cannot see why SpongeBob has so much fun in his imagination box."]}

- name: Naruto
  family: cartoon
  also: [Naruto Shippuden, Naruto Uzumaki, watching Naruto]
  slots:
    hero: [Naruto (he), Sasuke (he), Sakura (she), Kakashi (he), Hinata (she)]
    place: [the Hidden Leaf Village]
    cast: [ninjas]
    thing: [scrolls, dumplings, healing herbs]
  scenes:
    - {kind: tally, who: Naruto (he), other: Choji (he), do: "eat _", thing: bowls of ramen, per: on day, each: [2, 9], count: [2, 10],
       open: ["Naruto loves Ichiraku Ramen.", "After training, Naruto always heads straight to Ichiraku Ramen."]}
    - {kind: tally, who: Naruto (he), do: "make _", thing: shadow clones, per: at practice, each: [20, 900], count: [2, 10],
       open: ["Naruto works on his jutsu at every practice.", "Naruto gives his all at every practice, because he plans to be Hokage someday."]}
    - {kind: tally, who: Rock Lee (he), other: Might Guy (he), do: "do _", thing: push-ups, per: on day, each: [500, 5000], count: [2, 10],
       open: ["Rock Lee never stops training.", "Rock Lee has promised to train even harder than Naruto."]}
    - {kind: stock, who: Naruto (he), thing: coins, get: "earn _", lose: "spend _ on ramen", each: [15, 200],
       open: ["Naruto checks his frog wallet.", "Naruto is back from a mission with his frog wallet and an empty stomach."]}
    - {kind: pack, who: Kakashi (he), put: "put _", thing: young ninjas, into: in squad, each: [3, 3], count: [3, 25],
       open: ["Kakashi helps at the Ninja Academy.", "Naruto's teacher, Kakashi, is helping to sort the new Academy graduates."]}
    - {kind: pack, who: Sakura (she), put: "put _", thing: scrolls, into: on shelf, each: [8, 30], count: [3, 28],
       open: ["Sakura helps in the Hokage's library.", "While Naruto trains, Sakura is sorting the scrolls of the Hidden Leaf Village."]}
    - {kind: make, who: Sakura (she), make: "make _", product: healing kit, thing: herbs, each: [3, 9], count: [3, 28],
       open: ["Sakura is a medical ninja.", "Sakura is getting ready for a mission with Naruto and Kakashi."]}
    - {kind: make, who: Teuchi (he), make: "make _", product: ramen bowl, thing: fish cakes, each: [2, 6], count: [4, 40],
       open: ["Teuchi runs Naruto's favorite ramen shop.", "Naruto is bringing all his friends to Ichiraku Ramen, so Teuchi is busy."]}
    - {kind: tally, who: Naruto (he), other: Sasuke (he), do: "climb _", unit: meter, per: on try, each: [1, 12], count: [2, 8],
       open: ["Naruto tries to run up a tree.", "Naruto is sending chakra to his feet and trying the tree again and again."]}
    - {kind: event, who: Naruto (he), doing: practicing the Rasengan, then: chasing a lost cat, hours: [7, 19], minutes: [30, 200],
       open: ["Naruto has a busy day.", "Naruto has training and a mission in the Hidden Leaf Village today."]}
    - {kind: flat, who: Kakashi (he), thing: training ground, unit: meter, length: [8, 30], width: [5, 14], edge: rope, cover: sand, any_shape: true,
       open: ["Kakashi marks out a training ground.", "Kakashi is setting up a training ground for Naruto, Sasuke, and Sakura."]}
    - {kind: stock, who: Iruka (he), thing: mission scrolls, get: "get _", lose: "hand out _ to ninja teams", each: [100, 3000],
       open: ["Iruka works at the mission desk in the Hidden Leaf Village.", "Naruto is begging for an exciting job, so Iruka checks the mission desk."]}
    - {kind: pack, who: Naruto (he), put: "pack _", thing: cups of instant ramen, into: in crate, each: [13, 36], count: [3, 24], price: [2, 6],
       open: ["Naruto packs for a long mission.", "Naruto will not leave the Hidden Leaf Village without his favorite food."]}
    - {kind: make, who: Teuchi (he), make: "make _", product: Naruto special, thing: slices of pork, each: [3, 9], count: [3, 36], price: [6, 12],
       open: ["Teuchi has a new dish at Ichiraku Ramen.", "Teuchi has named a giant bowl of ramen after his best customer, Naruto."]}
    - {kind: make, who: Iruka (he), make: "make _", product: ninja training kit, thing: practice targets, each: [12, 30], count: [3, 26], price: [6, 15],
       open: ["Iruka teaches at the Ninja Academy.", "Naruto's old teacher, Iruka, is getting a new class ready for ninja training."]}
    - {kind: stock, who: Gaara (he), thing: sand, unit: pound, get: "gather _", lose: "use _ for a shield", each: [1, 12],
       open: ["Gaara carries a gourd of sand.", "Gaara is training with Naruto and letting the sand swirl out of his gourd."]}
    - {kind: pack, who: Teuchi (he), put: "put _", thing: ramen broth, unit: cup, into: in bowl, each: [0.5, 4], count: [2, 12],
       open: ["Teuchi is busy at Ichiraku Ramen.", "Naruto is back from a mission, so Teuchi has a big pot bubbling."]}
    - {kind: make, who: Kakashi (he), make: "make _", product: ninja headband, thing: blue cloth, unit: yard, each: [0.25, 1.5], count: [2, 12], price: [4, 9],
       open: ["Kakashi has headbands to make for the Hidden Leaf Village.", "Kakashi wants each new ninja to have a headband like Naruto's."]}
    - {kind: tally, who: Sasuke (he), other: Naruto (he), do: "leap through the trees for _", unit: mile, per: on mission, each: [0.5, 12], count: [2, 8],
       open: ["Sasuke goes on missions with Naruto.", "On every mission, Sasuke races Naruto from branch to branch."]}
    - {kind: shop, who: Naruto (he), at: at Ichiraku Ramen, goods: {boiled egg: [0.5, 2], plate of dumplings: [3, 5], bowl of miso ramen: [6, 10]},
       open: ["Naruto is hungry after training.", "Naruto has his frog wallet out before he even sits down."]}
    - {kind: shop, who: Sakura (she), at: at the ninja supply shop, goods: {smoke pellet: [1, 3], blank scroll: [2, 6], tool pouch: [7, 16]},
       open: ["Sakura gets ready for the Chunin Exams.", "Sakura is shopping for a mission with Naruto and Sasuke."]}
    - {kind: event, who: Sakura (she), doing: practicing chakra control, then: healing Naruto, hours: [7, 18], minutes: [20, 160],
       open: ["Sakura trains with Lady Tsunade.", "Sakura is working hard to be the best medical ninja in the Hidden Leaf Village."]}
    - {kind: flat, who: Naruto (he), thing: sparring ring, unit: yard, length: [4, 12], width: [3, 8], edge: rope, edge_price: [1, 3], cover: sand, cover_price: [1, 4], any_shape: true,
       open: ["Naruto marks out a sparring ring.", "Naruto has challenged Sasuke again and is marking out a sparring ring."]}
    - {kind: flat, who: Jiraiya (he), thing: summoning scroll, unit: inch, length: [30, 72], width: [12, 24], edge: red trim, cover: rice paper,
       open: ["Jiraiya unrolls the summoning scroll of the toads.", "Jiraiya is showing Naruto where to sign the summoning scroll of the toads."]}
    - {kind: box, who: Kakashi (he), thing: scroll chest, unit: inch, length: [18, 36], width: [10, 18], height: [8, 16],
       open: ["Kakashi guards a scroll chest for the Hokage.", "Kakashi and Naruto must carry a secret scroll chest to the Hidden Sand Village."]}

- name: Hello Kitty
  family: cartoon
  also: [Sanrio, Hello Kitty and Friends, Kuromi, Cinnamoroll, My Melody]
  slots:
    hero: [Hello Kitty (she), My Melody (she), Kuromi (she), Cinnamoroll (he), Keroppi (he)]
    place: [the neighborhood]
    thing: [bows, apples, cookies]
  scenes:
    - {kind: tally, who: Hello Kitty (she), other: My Melody (she), do: "bake _", thing: cookies, per: on day, each: [12, 96], count: [2, 10],
       open: ["Hello Kitty loves to bake.", "Hello Kitty is baking treats for all her friends."]}
    - {kind: tally, who: Kuromi (she), do: "write _", thing: diary pages, per: in week, each: [3, 14], count: [2, 12],
       open: ["Kuromi keeps a secret diary.", "Kuromi acts tough around Hello Kitty, but she secretly loves writing in her diary."]}
    - {kind: tally, who: Hello Kitty (she), do: "get _", thing: friendship letters, per: in month, each: [200, 5000], count: [2, 12],
       open: ["Hello Kitty has friends everywhere.", "Hello Kitty's mailbox is always full, because she makes friends wherever she goes."]}
    - {kind: stock, who: Hello Kitty (she), thing: bows, get: "make _", lose: "give _ to friends", each: [10, 90],
       open: ["Hello Kitty has a drawer full of bows.", "Hello Kitty thinks that everyone looks nice in a bow."]}
    - {kind: pack, who: Cinnamoroll (he), put: "pack _", thing: cinnamon rolls, into: in box, each: [4, 9], count: [3, 30],
       open: ["Cinnamoroll helps at the cafe.", "Cinnamoroll is about to flap his long ears and fly an order to Hello Kitty."]}
    - {kind: pack, who: Hello Kitty (she), put: "put _", thing: apples, into: in basket, each: [8, 24], count: [3, 25],
       open: ["Hello Kitty goes apple picking.", "Hello Kitty is at the orchard, picking her favorite fruit."]}
    - {kind: make, who: Hello Kitty (she), make: "bake _", product: apple pie, thing: apples, each: [4, 8], count: [3, 25],
       open: ["Hello Kitty is in the kitchen.", "Hello Kitty is learning to make her mama's apple pie."]}
    - {kind: make, who: My Melody (she), make: "make _", product: flower crown, thing: flowers, each: [10, 28], count: [3, 20],
       open: ["My Melody plans a picnic with Hello Kitty.", "My Melody wants a gift for every guest at Hello Kitty's picnic."]}
    - {kind: make, who: Hello Kitty (she), make: "make _", product: bow, thing: red ribbon, unit: foot, each: [0.5, 3], count: [2, 12],
       open: ["Hello Kitty makes new bows.", "Hello Kitty is making bows just like hers for a party."]}
    - {kind: event, who: Hello Kitty (she), doing: baking cookies, then: having a tea party, hours: [9, 18], minutes: [25, 130],
       open: ["Hello Kitty has friends coming over.", "Hello Kitty has invited My Melody and Keroppi to visit."]}
    - {kind: flat, who: Hello Kitty (she), thing: picnic blanket, unit: foot, length: [4, 9], width: [3, 6], edge: lace, cover: pink felt, any_shape: true,
       open: ["Hello Kitty sews a picnic blanket.", "Hello Kitty wants a picnic blanket with room for all her friends."]}
    - {kind: stock, who: Hello Kitty (she), thing: heart sprinkles, get: "buy _", lose: "put _ on cookies", each: [1000, 6000],
       open: ["Hello Kitty decorates cookies for all her friends.", "Hello Kitty and her twin sister, Mimmy, have the kitchen covered in cookies."]}
    - {kind: pack, who: Hello Kitty (she), put: "put _", thing: red bows, into: in gift box, each: [13, 36], count: [3, 24], price: [1, 4],
       open: ["Hello Kitty has a bow for everyone.", "Hello Kitty is sending bows just like hers to friends around the world."]}
    - {kind: make, who: My Melody (she), make: "bake _", product: almond pound cake, thing: almonds, each: [14, 48], count: [3, 24], price: [4, 10],
       open: ["My Melody bakes her favorite cake for Hello Kitty's cafe.", "My Melody has tied on an apron under her pink hood to help at Hello Kitty's cafe."]}
    - {kind: make, who: Kuromi (she), make: "make _", product: jester hat, thing: pink pom-poms, each: [3, 8], count: [3, 28], price: [3, 8],
       open: ["Kuromi makes hats just like her own.", "Kuromi wants Hello Kitty and My Melody to try her style."]}
    - {kind: stock, who: Hello Kitty (she), thing: apples, unit: pound, get: "pick _", lose: "use _ for pies", each: [0.5, 9],
       open: ["Hello Kitty loves her mama's apple pie.", "Hello Kitty and Mimmy are helping Mama bake apple pies."]}
    - {kind: pack, who: Pompompurin (he), put: "put _", thing: caramel pudding, unit: cup, into: in dish, each: [0.25, 2], count: [2, 12],
       open: ["Pompompurin makes pudding for Hello Kitty.", "Pompompurin has straightened his brown beret and is serving his favorite dessert."]}
    - {kind: tally, who: Cinnamoroll (he), do: "fly _", unit: mile, per: on day, each: [0.5, 6], count: [2, 10],
       open: ["Cinnamoroll flies by flapping his long ears.", "Cinnamoroll is flying warm cinnamon rolls to Hello Kitty and her friends."]}
    - {kind: shop, who: My Melody (she), at: at Hello Kitty's cafe, goods: {bow cookie: [1, 3], cinnamon roll: [2, 4], apple pie: [7, 14]},
       open: ["My Melody visits Hello Kitty.", "My Melody has come to pick out treats for a tea party with Hello Kitty."]}
    - {kind: shop, who: Hello Kitty (she), at: at the ribbon shop, goods: {tiny bow: [1, 3], polka-dot bow: [2, 5], giant red bow: [6, 12]},
       open: ["Hello Kitty needs a new bow.", "Hello Kitty wants something special to wear by her left ear."]}
    - {kind: event, who: Keroppi (he), doing: swimming in Donut Pond, then: singing for Hello Kitty, hours: [9, 18], minutes: [20, 150],
       open: ["Keroppi has invited Hello Kitty to Donut Pond.", "Keroppi the frog has a big day planned with Hello Kitty."]}
    - {kind: flat, who: Hello Kitty (she), thing: apple garden, unit: yard, length: [5, 14], width: [3, 8], edge: pink fencing, edge_price: [2, 6], cover: grass, cover_price: [1, 3], any_shape: true,
       open: ["Hello Kitty plans an apple garden.", "Hello Kitty wants an apple garden so that Mama never runs out of pies."]}
    - {kind: flat, who: Kuromi (she), thing: diary cover, unit: centimeter, length: [18, 30], width: [13, 20], edge: black lace, cover: purple felt,
       open: ["Kuromi makes a new diary cover.", "Kuromi is making a diary cover that will keep My Melody from peeking."]}
    - {kind: box, who: Hello Kitty (she), thing: bow box, unit: inch, length: [8, 18], width: [5, 12], height: [3, 8],
       open: ["Hello Kitty keeps her bows in a bow box.", "Hello Kitty has a bow box with a bow for every day of the week."]}

- name: Star Wars
  family: movie
  also: [Starwars, the Mandalorian, Baby Yoda, Grogu, Jedi, Clone Wars]
  without: [flowers]
  slots:
    hero: [Luke Skywalker (he), Princess Leia (she), Rey (she), Chewbacca (he), Han Solo (he)]
    place: [Mos Eisley, Cloud City, the Ewok village, Echo Base]
    cast: [droids, Ewoks, Rebels]
    thing: [kyber crystals, droid parts, power cells]
  scenes:
    - {kind: tally, who: Luke Skywalker (he), other: Rey (she), do: "lift _", thing: rocks, per: in lesson, each: [3, 18], count: [2, 12],
       open: ["Luke Skywalker takes lessons from Yoda.", "In every lesson, Yoda tells Luke Skywalker to close his eyes and use the Force."]}
    - {kind: tally, who: Han Solo (he), do: "dodge _", thing: asteroids, per: on flight, each: [20, 300], count: [2, 10],
       open: ["Han Solo takes the Millennium Falcon on risky flights.", "On every flight, Han Solo brags that no ship can catch the Millennium Falcon."]}
    - {kind: tally, who: the Millennium Falcon (it), do: "carry _", thing: crates, per: in year, each: [1000, 9000], count: [2, 8],
       open: ["The Millennium Falcon hauls cargo.", "The Millennium Falcon zips from planet to planet with cargo for the Rebels."]}
    - {kind: stock, who: Rey (she), thing: ship parts, get: "find _", lose: "trade _ for food", each: [12, 150],
       open: ["Rey searches old starships on Jakku.", "Rey is climbing through a crashed Star Destroyer in the desert of Jakku."]}
    - {kind: pack, who: Princess Leia (she), put: "put _", thing: Rebels, into: on transport ship, each: [20, 90], count: [3, 30],
       open: ["Princess Leia leads the escape from Hoth.", "The Empire has found the base on Hoth, and Princess Leia is getting everyone out."]}
    - {kind: pack, who: the Jawa (he), put: "load _", thing: droids, into: in cargo bay, each: [4, 12], count: [3, 25],
       open: ["A Jawa collects droids on Tatooine.", "A Jawa is filling his sandcrawler with droids from the deserts of Tatooine."]}
    - {kind: make, who: Chewbacca (he), make: "repair _", product: droid, thing: bolts, each: [3, 9], count: [3, 28],
       open: ["Chewbacca fixes droids for the Rebels.", "With a roar, Chewbacca opens his toolbox on the Millennium Falcon."]}
    - {kind: make, who: Luke Skywalker (he), make: "repair _", product: X-wing, thing: engines, each: [4, 4], count: [2, 24],
       open: ["Luke Skywalker works in the Rebel hangar.", "Luke Skywalker is helping to get the Rebel fleet ready to fly."]}
    - {kind: tally, who: Grogu (he), do: "sip _", thing: soup, unit: cup, per: on day, each: [0.25, 3], count: [2, 10],
       open: ["Grogu travels with the Mandalorian.", "Grogu is always hungry as he rides along with the Mandalorian."]}
    - {kind: event, who: Rey (she), doing: training with her lightsaber, then: fixing the Millennium Falcon, hours: [7, 19], minutes: [30, 200],
       open: ["Rey is learning to be a Jedi.", "Rey has a lot to do before the next mission for the Resistance."]}
    - {kind: flat, who: Princess Leia (she), thing: landing pad, unit: meter, length: [15, 50], width: [12, 30], edge: light strip, cover: metal plating, any_shape: true,
       open: ["Princess Leia plans a landing pad.", "Princess Leia needs a landing pad for the X-wings at the new Rebel base."]}
    - {kind: stock, who: Han Solo (he), thing: credits, get: "earn _", lose: "pay _ to Jabba", each: [1000, 20000],
       open: ["Han Solo owes Jabba the Hutt.", "Han Solo is flying extra jobs in the Millennium Falcon to pay back Jabba the Hutt."]}
    - {kind: pack, who: Chewbacca (he), put: "load _", thing: power cells, into: in cargo crate, each: [13, 48], count: [3, 36], price: [4, 12],
       open: ["Chewbacca loads the Millennium Falcon.", "The Rebels need supplies, so Chewbacca is filling the Millennium Falcon."]}
    - {kind: make, who: Rey (she), make: "build _", product: lightsaber, thing: metal parts, each: [4, 12], count: [2, 25],
       open: ["Rey is training new Jedi.", "Rey has found some kyber crystals and is opening the old Jedi books."]}
    - {kind: make, who: Anakin (he), make: "build _", product: pit droid, thing: spare parts, each: [12, 45], count: [3, 24], price: [10, 25],
       open: ["Young Anakin works in Watto's shop on Tatooine.", "Anakin is building droids to sell before the big podrace on Tatooine."]}
    - {kind: make, who: the Jawa (he), make: "fix _", product: mouse droid, thing: wires, each: [3, 9], count: [3, 30], price: [5, 15],
       open: ["A Jawa sells droids on Tatooine.", "A Jawa is getting droids ready to sell from his sandcrawler."]}
    - {kind: stock, who: Luke Skywalker (he), thing: water, unit: gallon, get: "collect _", lose: "sell _ in Mos Eisley", each: [0.5, 12],
       open: ["Luke Skywalker works on a moisture farm.", "Luke Skywalker is checking the vaporators under the twin suns of Tatooine."]}
    - {kind: pack, who: Aunt Beru (she), put: "put _", thing: blue milk, unit: pint, into: in pitcher, each: [0.5, 4], count: [2, 12],
       open: ["Aunt Beru makes breakfast for Luke Skywalker.", "Luke Skywalker is coming in from the desert, and Aunt Beru has his favorite drink."]}
    - {kind: make, who: Obi-Wan Kenobi (he), make: "make _", product: Jedi robe, thing: brown cloth, unit: yard, each: [1.5, 5], count: [2, 12], price: [10, 20],
       open: ["Obi-Wan Kenobi helps the younglings at the Jedi Temple.", "The younglings at the Jedi Temple have outgrown their robes, and Obi-Wan Kenobi is helping."]}
    - {kind: tally, who: Luke Skywalker (he), do: "carry Yoda _", unit: mile, per: on day, each: [0.5, 8], count: [2, 10],
       open: ["Luke Skywalker trains with Yoda on his back.", "Luke Skywalker is running through the swamps of Dagobah as part of his Jedi training."]}
    - {kind: shop, at: at the Black Spire Outpost, goods: {cup of blue milk: [3, 7], droid chip: [1.5, 4], kyber crystal: [10, 18]},
       open: ["{Who} is visiting the world of Star Wars.", "{Who} has just flown the Millennium Falcon at a Star Wars park."]}
    - {kind: shop, who: Luke Skywalker (he), at: at Tosche Station, goods: {droid bolt: [0.5, 3], comlink: [3, 8], power converter: [9, 20]},
       open: ["Luke Skywalker needs parts for his landspeeder.", "Luke Skywalker has finished his chores on Tatooine and can finally go to town."]}
    - {kind: event, who: Luke Skywalker (he), doing: running through the swamp with Yoda, then: practicing with the Force, hours: [7, 19], minutes: [20, 170],
       open: ["Luke Skywalker is training on Dagobah.", "Luke Skywalker has come to Dagobah to become a Jedi."]}
    - {kind: flat, who: Yoda (he), thing: training mat, unit: yard, length: [4, 12], width: [3, 8], edge: rope, edge_price: [1, 4], cover: padding, cover_price: [2, 6], any_shape: true,
       open: ["Yoda plans a training mat for young Jedi.", "Yoda needs a training mat where the younglings can practice with lightsabers."]}
    - {kind: flat, who: Wicket (he), thing: tree platform, unit: foot, length: [5, 14], width: [3, 8], edge: vine rope, cover: bark, any_shape: true,
       open: ["Wicket the Ewok builds a tree platform.", "Wicket is adding a tree platform to the Ewok village on Endor."]}
    - {kind: box, who: Han Solo (he), thing: secret compartment, unit: foot, length: [5, 10], width: [3, 6], height: [3, 5],
       open: ["Han Solo has a secret compartment in the Millennium Falcon.", "Stormtroopers are coming, so Han Solo opens a secret compartment in the Millennium Falcon."]}

- name: Frozen
  family: movie
  also: [Elsa, Elsa and Anna, Anna and Elsa, Olaf, "Frozen 2"]
  slots:
    hero: [Elsa (she), Anna (she), Olaf (he), Kristoff (he)]
    place: [Arendelle, the Enchanted Forest]
    thing: [carrots, ice crystals, chocolates]
  scenes:
    - {kind: tally, who: Olaf (he), do: "give _", thing: warm hugs, per: on day, each: [5, 60], count: [2, 14],
       open: ["Olaf loves warm hugs.", "Olaf is waddling through Arendelle with his twig arms wide open."]}
    - {kind: tally, who: Elsa (she), do: "make _", thing: ice statues, per: on day, each: [3, 12], count: [2, 10],
       open: ["Elsa decorates Arendelle.", "With a swirl of her hand, Elsa is getting Arendelle ready for the winter festival."]}
    - {kind: tally, who: Elsa (she), do: "make _", thing: snowflakes, per: in minute, each: [1000, 50000], count: [2, 10],
       open: ["Elsa starts a snowfall.", "The children of Arendelle want snow, and Elsa is happy to help."]}
    - {kind: stock, who: Kristoff (he), thing: carrots, get: "buy _", lose: "feed _ to Sven", each: [10, 120],
       open: ["Kristoff takes care of his reindeer, Sven.", "Kristoff is taking Anna on a long trip, and his reindeer, Sven, is always hungry."]}
    - {kind: pack, who: Kristoff (he), put: "load _", thing: ice blocks, into: on sled, each: [6, 24], count: [3, 25],
       open: ["Kristoff sells ice in Arendelle.", "Kristoff has been cutting ice on the frozen lake above Arendelle."]}
    - {kind: pack, who: Anna (she), put: "put _", thing: chocolates, into: in box, each: [4, 12], count: [3, 36],
       open: ["Anna plans a party for Elsa.", "Anna is trying not to eat the treats for Elsa's party."]}
    - {kind: make, who: Anna (she), make: "build _", product: snowman, thing: lumps of coal, each: [3, 9], count: [2, 25],
       open: ["Anna wants to build snowmen.", "Anna is making some new friends for Olaf."]}
    - {kind: make, who: Elsa (she), make: "make _", product: chandelier, thing: ice crystals, each: [25, 200], count: [2, 12],
       open: ["Elsa adds to her ice palace.", "High on the North Mountain, Elsa is making her ice palace sparkle."]}
    - {kind: tally, who: Anna (she), other: Kristoff (he), do: "hike _", unit: mile, per: on day, each: [1, 9], count: [2, 6],
       open: ["Anna is looking for Elsa.", "Anna is pushing through deep snow to reach Elsa's ice palace."]}
    - {kind: event, who: Anna (she), doing: skating with Elsa, then: sledding with Olaf, hours: [9, 18], minutes: [20, 140],
       open: ["Anna has a snow day in Arendelle.", "The sky is awake, and Anna is ready to play."]}
    - {kind: flat, who: Elsa (she), thing: skating rink, unit: yard, length: [8, 30], width: [5, 16], edge: silver railing, cover: ice, any_shape: true,
       open: ["Elsa makes a skating rink.", "Elsa is turning the castle courtyard in Arendelle into a skating rink."]}
    - {kind: stock, who: Elsa (she), thing: ice crystals, get: "make _", lose: "use _ for her palace", each: [1000, 30000],
       open: ["Elsa is building her ice palace.", "High on the North Mountain, Elsa is finally letting her magic go."]}
    - {kind: pack, who: Kristoff (he), put: "pack _", thing: carrots, into: in sack, each: [13, 40], count: [3, 24], price: [1, 4],
       open: ["Kristoff packs food for Sven.", "Kristoff and his reindeer, Sven, are going with Anna to the Enchanted Forest."]}
    - {kind: make, who: Oaken (he), make: "make _", product: reindeer snack pack, thing: carrots, each: [3, 9], count: [3, 30], price: [2, 6],
       open: ["Oaken runs a trading post near Arendelle.", "Oaken knows that Kristoff and Sven will stop by his trading post soon."]}
    - {kind: make, who: Kristoff (he), make: "make _", product: bundle of ice, thing: ice blocks, each: [4, 24], count: [3, 24], price: [6, 20],
       open: ["Kristoff has an ice business in Arendelle.", "Summer is back in Arendelle, and Kristoff finally has customers."]}
    - {kind: stock, who: Olaf (he), thing: snow, unit: pound, get: "pack on _", lose: "lose _ in the sun", each: [0.25, 5],
       open: ["Olaf loves summer a little too much.", "Olaf the snowman keeps wandering out from under his snow cloud."]}
    - {kind: pack, who: Anna (she), put: "put _", thing: hot chocolate, unit: cup, into: in mug, each: [0.5, 2], count: [2, 12],
       open: ["Anna warms up the ice harvesters.", "Elsa has filled Arendelle with snow, so Anna is sharing her love of chocolate."]}
    - {kind: make, who: Elsa (she), make: "make _", product: snowgie, thing: snow, unit: pound, each: [0.5, 6], count: [2, 12],
       open: ["Elsa has a cold on Anna's birthday.", "Every time Elsa sneezes, tiny snowmen called snowgies pop up."]}
    - {kind: make, who: Anna (she), make: "make _", product: cape, thing: purple wool, unit: yard, each: [1, 4], count: [2, 12], price: [10, 22],
       open: ["Anna makes warm capes for the Arendelle market.", "Anna remembers how cold she was on the way to Elsa's ice palace."]}
    - {kind: shop, who: Anna (she), at: at Oaken's trading post, goods: {"bunch of carrots|bunches of carrots": [1, 4], coil of rope: [3, 8], winter cape: [12, 25]},
       open: ["Anna needs supplies to find Elsa.", "Anna has stumbled in from the snow on her way up the North Mountain."]}
    - {kind: shop, who: Olaf (he), at: at the Arendelle market, goods: {carrot nose: [0.5, 2], coal button: [0.25, 1.5], sun hat: [5, 12]},
       open: ["Olaf is getting ready for summer.", "Olaf wants to look his best for Anna's birthday."]}
    - {kind: event, who: Elsa (she), doing: following the mysterious voice, then: riding the water horse, hours: [7, 19], minutes: [20, 170],
       open: ["Elsa explores the Enchanted Forest.", "Elsa has left Arendelle and is heading into the unknown."]}
    - {kind: flat, who: Kristoff (he), thing: reindeer stall, unit: foot, length: [6, 14], width: [4, 8], edge: wooden railing, edge_price: [2, 6], cover: straw, cover_price: [1, 2], any_shape: true,
       open: ["Kristoff builds a reindeer stall for Sven.", "Kristoff thinks that Sven deserves the best reindeer stall in Arendelle."]}
    - {kind: flat, who: Elsa (she), thing: balcony, unit: yard, length: [4, 12], width: [3, 6], edge: ice railing, cover: frost, any_shape: true,
       open: ["Elsa adds a balcony to her ice palace.", "With a stamp of her foot, Elsa starts a balcony on the North Mountain."]}
    - {kind: box, who: Kristoff (he), thing: ice block, unit: inch, length: [16, 36], width: [10, 20], height: [8, 18],
       open: ["Kristoff cuts an ice block while Sven waits.", "Kristoff has pulled a perfect ice block from the lake above Arendelle."]}

- name: Lilo and Stitch
  family: movie
  also: [Stitch, "Lilo & Stitch", Lilo]
  slots:
    hero: [Stitch (he), Lilo (she), Nani (she), Jumba (he), Pleakley (he)]
    place: [Hawaii, Kauai]
    cast: [aliens]
    thing: [coconuts, seashells, Elvis records]
  scenes:
    - {kind: tally, who: Stitch (he), other: Lilo (she), do: "ride _", thing: waves, per: on day, each: [3, 16], count: [2, 10],
       open: ["Stitch is learning to surf.", "Stitch does not like water, but he will go surfing with Lilo and Nani."]}
    - {kind: tally, who: Lilo (she), do: "take _", thing: photos, per: in week, each: [10, 90], count: [2, 12],
       open: ["Lilo brings her camera to the beach.", "Lilo is filling her bedroom wall with pictures, and Stitch keeps jumping into them."]}
    - {kind: tally, who: Stitch (he), do: "fly _", thing: miles, per: in hour, each: [5000, 90000], count: [2, 8],
       open: ["Stitch zooms through space.", "Stitch has taken a red spaceship and is speeding toward Earth."]}
    - {kind: stock, who: Lilo (she), thing: seashells, get: "find _", lose: "give _ to Stitch", each: [12, 120],
       open: ["Lilo walks on the beach with Stitch.", "Lilo is showing Stitch the best things about living in Hawaii."]}
    - {kind: pack, who: Stitch (he), put: "put _", thing: coconuts, into: in basket, each: [3, 9], count: [3, 25],
       open: ["Stitch helps at a luau.", "Stitch is trying very hard to be good while he helps Nani at the luau."]}
    - {kind: pack, who: Lilo (she), put: "put _", thing: photos, into: on page, each: [4, 9], count: [3, 30],
       open: ["Lilo makes a family album.", "Ohana means family, so Lilo is making an album with Stitch in it."]}
    - {kind: make, who: Lilo (she), make: "make _", product: lei, thing: flowers, each: [20, 50], count: [2, 20],
       open: ["Lilo gets ready for hula class.", "Lilo is making leis for the big hula show while Stitch watches."]}
    - {kind: make, who: Jumba (he), make: "build _", product: gadget, thing: wires, each: [3, 9], count: [3, 25],
       open: ["Jumba is inventing again.", "Jumba needs some new gadgets to keep up with Stitch."]}
    - {kind: tally, who: Stitch (he), do: "eat _", thing: coconut cake, unit: pound, per: on day, each: [0.5, 5], count: [2, 8],
       open: ["Stitch is always hungry.", "No dessert in Lilo's house is safe from Stitch."]}
    - {kind: event, who: Lilo (she), doing: practicing hula, then: surfing with Stitch, hours: [8, 18], minutes: [25, 130],
       open: ["Lilo has a busy day in Hawaii.", "Lilo has fed Pudge the fish and is ready for the day."]}
    - {kind: flat, who: Stitch (he), thing: model city, unit: foot, length: [4, 10], width: [3, 8], edge: tape, cover: cardboard, any_shape: true,
       open: ["Stitch builds a model city.", "Stitch is building a model city in Lilo's room, just so he can stomp on it."]}
    - {kind: tally, who: Stitch (he), do: "knock over _", thing: toy buildings, per: on day, each: [20, 200], count: [2, 8],
       open: ["Stitch pretends to be a giant monster.", "Stitch keeps building cities in Lilo's room, just to stomp through them."]}
    - {kind: stock, who: Pleakley (he), thing: mosquitoes, get: "raise _", lose: "set _ free", each: [1000, 20000],
       open: ["Pleakley thinks that mosquitoes are rare.", "While Jumba chases Stitch, Pleakley the alien is busy protecting Earth's mosquitoes."]}
    - {kind: stock, who: Jumba (he), thing: experiment pods, get: "find _", lose: "hand _ to Lilo", each: [20, 300],
       open: ["Jumba is tracking down Stitch's cousins.", "Jumba has lost his experiment pods all over Kauai, and Stitch is helping him look."]}
    - {kind: pack, who: Lilo (she), put: "pack _", thing: Elvis records, into: in crate, each: [13, 36], count: [2, 20], price: [3, 8],
       open: ["Lilo teaches Stitch about Elvis.", "Lilo thinks that Stitch can learn to be good by listening to Elvis."]}
    - {kind: make, who: Nani (she), make: "make _", product: luau platter, thing: pineapple slices, each: [4, 12], count: [3, 30], price: [5, 12],
       open: ["Lilo's sister, Nani, works at a luau.", "Nani is trying to get the food out before Stitch eats it."]}
    - {kind: make, who: Lilo (she), make: "make _", product: hula skirt, thing: ti leaves, each: [20, 60], count: [3, 22], price: [6, 14],
       open: ["Lilo makes skirts for her hula class.", "Lilo is getting ready for the hula show, and even Stitch wants a skirt."]}
    - {kind: stock, who: Lilo (she), thing: peanut butter, unit: cup, get: "buy _", lose: "use _ for Pudge's sandwiches", each: [0.25, 4],
       open: ["Lilo feeds Pudge the fish.", "Lilo tells Stitch that Pudge the fish controls the weather."]}
    - {kind: pack, who: Stitch (he), put: "put _", thing: shave ice, unit: cup, into: in cone, each: [0.5, 3], count: [2, 12],
       open: ["Stitch helps at the shave ice stand.", "Stitch can scoop very fast when he uses his extra arms."]}
    - {kind: make, who: Lilo (she), make: "sew _", product: Scrump doll, thing: green cloth, unit: yard, each: [0.25, 1.5], count: [2, 12], price: [3, 8],
       open: ["Lilo makes dolls that look like Scrump.", "Lilo is sewing copies of her doll, Scrump, while Stitch holds the buttons."]}
    - {kind: shop, who: Lilo (she), at: at the beach stand, goods: {shave ice: [2, 4], coconut: [1, 3.5], flower lei: [5, 12]},
       open: ["Lilo shows Stitch around Kauai.", "Lilo is spending her allowance on a day out with Stitch."]}
    - {kind: shop, who: Pleakley (he), at: at the tourist shop, goods: {postcard: [0.5, 2], pair of sunglasses: [3, 9], wig: [8, 18]},
       open: ["Pleakley the alien needs a disguise.", "Pleakley wants to look like a human while he keeps an eye on Stitch."]}
    - {kind: event, who: Stitch (he), doing: playing the ukulele, then: hiding from Captain Gantu, hours: [8, 19], minutes: [15, 150],
       open: ["Stitch is trying to be a model citizen.", "Stitch has put on his Elvis suit for a day at the beach with Lilo."]}
    - {kind: flat, who: Lilo (she), thing: hula stage, unit: foot, length: [6, 16], width: [4, 8], edge: flower garland, edge_price: [1, 3], cover: straw matting, cover_price: [1, 3], any_shape: true,
       open: ["Lilo plans a hula stage.", "Lilo needs a hula stage where she can teach Stitch to dance."]}
    - {kind: flat, who: Jumba (he), thing: spaceship door, unit: inch, length: [40, 80], width: [24, 40], edge: rubber seal, cover: metal,
       open: ["Jumba fixes his spaceship door.", "Stitch has chewed through the spaceship door again, and Jumba must replace it."]}
    - {kind: box, who: Stitch (he), thing: box bed, unit: inch, length: [20, 32], width: [14, 22], height: [8, 14],
       open: ["Stitch sleeps in a box bed in Lilo's room.", "Lilo has made a box bed so that Stitch knows he is part of the family."]}

- name: YouTube
  family: online-video
  also: [You Tube, watching YouTube, YouTubers, being a YouTuber, making YouTube videos, YouTube videos, YouTube Shorts]
  without: [fan channel, as well known as, as much fun to watch as, "video about {topic}", "from {topic}", "studied {topic}"]
  slots:
    video: [challenge videos, gaming videos, unboxing videos]
    prop: [dominoes, balloons, plastic cups]
  scenes:
    - {kind: tally, who: the YouTuber (she), do: "upload _", thing: videos, per: in month, each: [3, 14], count: [2, 12],
       open: ["A YouTuber has a science channel.", "A YouTuber films fizzy experiments in her garage."]}
    - {kind: tally, who: the YouTuber (he), do: "answer _", thing: comments, per: on day, each: [20, 250], count: [2, 14],
       open: ["A YouTuber likes to chat with his fans.", "A YouTuber reads the comments under each of his trick shot videos."]}
    - {kind: tally, who: the YouTube channel (it), do: "gain _", thing: subscribers, per: in month, each: [1000, 45000], count: [2, 12],
       open: ["A YouTube channel shows funny pets.", "A YouTube channel about a skateboarding dog is taking off."]}
    - {kind: tally, who: the YouTube video (it), do: "get _", thing: views, per: on day, each: [10000, 450000], count: [2, 10],
       open: ["A YouTube video is going viral.", "Everyone is sharing a YouTube video of a giant marble run."]}
    - {kind: stock, who: the YouTuber (she), thing: subscribers, get: "gain _", lose: "lose _", each: [1000, 30000],
       open: ["A YouTuber hopes to earn a Silver Play Button.", "A YouTuber is watching her subscriber count after posting a new video."]}
    - {kind: pack, put: "save _", thing: videos, into: in playlist, each: [4, 20], count: [3, 20],
       open: ["{Who} sorts {his} YouTube favorites.", "{Who} keeps losing track of the best drawing lessons on YouTube."]}
    - {kind: pack, who: the YouTuber (he), put: "pack _", thing: prizes, into: in mystery box, each: [3, 9], count: [3, 36],
       open: ["A YouTuber plans a giveaway.", "A YouTuber is thanking his subscribers with a big surprise."]}
    - {kind: make, who: the YouTuber (she), make: "make _", product: YouTube Short, thing: clips, each: [3, 9], count: [3, 30],
       open: ["A YouTuber is editing.", "A YouTuber has filmed lots of bloopers and wants to share them."]}
    - {kind: make, who: the YouTuber (he), make: "build _", product: tower, thing: cups, each: [15, 120], count: [2, 20],
       open: ["A YouTuber films a stacking challenge.", "A YouTuber is setting up a giant slow-motion crash for his channel."]}
    - {kind: tally, who: the YouTuber (she), do: "make _", thing: slime, unit: gallon, per: for video, each: [0.5, 9], count: [2, 10],
       open: ["A YouTuber films slime videos.", "A YouTuber is known for videos with giant tubs of slime."]}
    - {kind: event, who: the YouTuber (he), doing: filming a challenge, then: editing the video, hours: [8, 19], minutes: [35, 220],
       open: ["A YouTuber has a new video to make.", "A YouTuber has promised his subscribers a new video by tonight."]}
    - {kind: flat, who: the YouTuber (she), thing: studio, unit: foot, length: [8, 18], width: [6, 12], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 5], any_shape: true,
       open: ["A YouTuber plans a new studio.", "A YouTuber is turning her spare room into a studio."]}
    - {kind: shop, who: the YouTuber (he), at: at the party store, goods: {bag of balloons: [1, 3], stack of cups: [1, 3.5], silly wig: [5, 12]},
       open: ["A YouTuber needs props.", "A YouTuber is shopping for his next challenge video."]}
    - {kind: stock, who: the YouTuber (he), thing: video clips, get: "film _", lose: "delete _", each: [15, 200],
       open: ["A YouTuber is editing a vlog.", "A YouTuber is keeping only the best moments for his next upload."]}
    - {kind: pack, who: the YouTuber (she), put: "save _", thing: vlogs, into: on memory card, each: [13, 40], count: [3, 24], price: [6, 14],
       open: ["A YouTuber backs up her channel.", "A YouTuber never wants to lose a vlog that she has uploaded."]}
    - {kind: make, who: the YouTuber (he), make: "design _", product: thumbnail, thing: emojis, each: [3, 8], count: [3, 30], price: [3, 9],
       open: ["A YouTuber sells thumbnails to other channels.", "A YouTuber is so good at thumbnails that other channels pay him to make theirs."]}
    - {kind: make, who: the YouTuber (she), make: "edit _", product: highlight video, thing: gaming clips, each: [13, 40], count: [3, 24], price: [10, 25],
       open: ["A YouTuber edits videos for other gamers.", "A YouTuber earns money by turning other people's live streams into highlight videos."]}
    - {kind: tally, who: the YouTuber (he), do: "stream for _", unit: hour, per: on day, each: [0.5, 5], count: [2, 10],
       open: ["A YouTuber goes live for his subscribers.", "A YouTuber is playing games live while his fans fill the chat."]}
    - {kind: stock, who: the YouTuber (he), thing: green screen cloth, unit: yard, get: "buy _", lose: "hang up _", each: [0.5, 9],
       open: ["A YouTuber wants special effects in his videos.", "A YouTuber is setting up a green screen so that he can seem to vlog from the moon."]}
    - {kind: pack, who: the YouTuber (she), put: "put _", thing: slime, unit: cup, into: in giveaway jar, each: [0.5, 3], count: [2, 12],
       open: ["A YouTuber has reached her subscriber goal.", "A YouTuber is giving the slime from her most-watched video to her subscribers."]}
    - {kind: make, who: the YouTuber (he), make: "make _", product: channel hoodie, thing: fleece, unit: yard, each: [1, 3], count: [2, 12], price: [15, 25],
       open: ["A YouTuber is starting a line of merch.", "Subscribers keep asking a YouTuber for hoodies with his channel's logo."]}
    - {kind: shop, at: at the camera shop, goods: {phone clip: [2, 5], microphone cover: [1, 3.5], ring light: [10, 22]},
       open: ["{Who} is starting a YouTube channel with {his} mom.", "{Who} wants {his} YouTube videos to look and sound great."]}
    - {kind: event, who: the YouTuber (she), doing: streaming live, then: answering comments, hours: [9, 20], minutes: [20, 160],
       open: ["A YouTuber spends the day with her subscribers.", "A YouTuber is celebrating her new Silver Play Button."]}
    - {kind: flat, who: the YouTuber (he), thing: green screen, unit: foot, length: [5, 12], width: [3, 8], edge: tape, edge_price: [1, 2], cover: green cloth, cover_price: [1, 2], any_shape: true,
       open: ["A YouTuber builds a green screen.", "A YouTuber needs a green screen for the special effects in his next video."]}
    - {kind: flat, who: the YouTuber (she), thing: Play Button plaque, unit: centimeter, length: [28, 50], width: [21, 36], edge: silver trim, cover: glass,
       open: ["A YouTuber hangs up her Play Button plaque.", "A YouTuber has earned a Play Button plaque and wants it in the background of every video."]}
    - {kind: box, who: the YouTuber (he), thing: mystery box, unit: inch, length: [10, 30], width: [8, 18], height: [6, 16],
       open: ["A YouTuber films the unboxing of a mystery box.", "A YouTuber has the camera rolling and is about to open a mystery box."]}
