- name: Bluey
  family: cartoon
  also: [Bluey and Bingo, watching Bluey, the Heelers]
  slots:
    hero: [Bluey (she), Bingo (she), Muffin (she), Bandit (he), Chilli (she)]
    place: [the neighborhood]
  scenes:
    - {kind: tally, who: Bluey (she), other: Bingo (she), do: "make _", thing: balloon taps, per: in round, each: [8, 90], count: [2, 8],
       open: ["Bluey plays rounds of Keepy Uppy.", "In every round of Keepy Uppy, Bluey dives to keep the red balloon off the floor."]}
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

- name: SpongeBob
  family: cartoon
  also: [SpongeBob SquarePants, Sponge Bob, Bikini Bottom]
  slots:
    hero: [SpongeBob (he), Patrick (he), Sandy (she), Squidward (he), "Mr. Krabs (he)"]
    place: [Bikini Bottom]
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

- name: Naruto
  family: cartoon
  also: [Naruto Shippuden, Naruto Uzumaki, watching Naruto]
  slots:
    hero: [Naruto (he), Sasuke (he), Sakura (she), Kakashi (he), Hinata (she)]
    place: [the Hidden Leaf Village]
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

- name: Hello Kitty
  family: cartoon
  also: [Sanrio, Hello Kitty and Friends, Kuromi, Cinnamoroll, My Melody]
  slots:
    hero: [Hello Kitty (she), My Melody (she), Kuromi (she), Cinnamoroll (he), Keroppi (he)]
    place: [the neighborhood]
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

- name: Star Wars
  family: movie
  also: [Starwars, the Mandalorian, Baby Yoda, Grogu, Jedi, Clone Wars]
  without: [flowers]
  slots:
    hero: [Luke Skywalker (he), Princess Leia (she), Rey (she), Chewbacca (he), Han Solo (he)]
    place: [Mos Eisley, Cloud City, the Ewok village, Echo Base]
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

- name: Frozen
  family: movie
  also: [Elsa, Elsa and Anna, Anna and Elsa, Olaf, "Frozen 2"]
  slots:
    hero: [Elsa (she), Anna (she), Olaf (he), Kristoff (he)]
    place: [Arendelle, the Enchanted Forest]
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

- name: Lilo and Stitch
  family: movie
  also: [Stitch, "Lilo & Stitch", Lilo]
  slots:
    hero: [Stitch (he), Lilo (she), Nani (she), Jumba (he), Pleakley (he)]
    place: [Hawaii, Kauai]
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

- name: YouTube
  family: online-video
  also: [You Tube, watching YouTube, YouTubers, being a YouTuber, making YouTube videos, YouTube videos, YouTube Shorts]
  without: [fan channel, as well known as, as much fun to watch as, "video about {topic}"]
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
