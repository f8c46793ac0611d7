- name: Moana
  family: movie
  also: [Moana 2, Moana and Maui, watching Moana]
  slots:
    hero: [Moana (she), Maui (he)]
    place: [Motunui]
  without: [troublemaker, clubhouse, gold coins]
  scenes:
    - {kind: tally, who: Moana (she), other: Maui (he), do: spot _, per: on day, thing: sea turtles, each: [3, 9], count: [2, 9],
       open: ["Moana sails past the reef.", "Moana has loved sea turtles ever since she helped a baby turtle reach the ocean."]}
    - {kind: tally, who: Moana (she), other: Chief Tui (he), do: gather _, per: on day, thing: coconuts, each: [40, 400], count: [2, 12],
       open: ["Moana helps with the harvest on Motunui.", "Te Fiti has her heart back, and Moana finds the palms full again."]}
    - {kind: tally, who: Tamatoa (he), do: polish _, per: in month, thing: shiny treasures, each: [1000, 9000], count: [2, 9],
       open: ["Tamatoa, the giant crab, loves to shine.", "Tamatoa wants to be shinier than ever in case Moana comes back."]}
    - {kind: stock, who: Tamatoa (he), get: find _, lose: drop _ in the sea, thing: shiny treasures, each: [200, 4000],
       open: ["Tamatoa piles treasure on his shell.", "Ever since Maui took back his hook, Tamatoa has been hunting for more treasure."]}
    - {kind: stock, who: Moana (she), get: get _ from the ocean, lose: give _ to the village children, thing: seashells, each: [10, 90],
       open: ["The ocean brings Moana gifts.", "The ocean pulls back its waves to show Moana a trail of shells."]}
    - {kind: pack, who: Moana (she), put: load _, into: in basket, thing: coconuts, each: [3, 9], count: [3, 30], price: [2, 6],
       open: ["Moana packs for a voyage.", "Moana needs plenty of food before she sails past the reef."]}
    - {kind: pack, who: Chief Tui (he), put: seat _, into: in canoe, thing: voyagers, each: [12, 30], count: [3, 20],
       open: ["Moana's people are going back to sea.", "Moana has led the old canoes out of the hidden cave at last."]}
    - {kind: make, who: Moana (she), make: make _, product: flower crown, thing: flowers, each: [5, 12], count: [3, 30],
       open: ["Moana gets ready for a dance on Motunui.", "Moana wants flower crowns for the dancers who welcome her home."]}
    - {kind: make, make: make _, product: Moana necklace, thing: shells, each: [3, 9], count: [3, 28], price: [2, 6],
       open: ["{Who} makes necklaces like Moana's.", "{Who} makes necklaces like the shell that Moana uses to hold the heart of Te Fiti."]}
    - {kind: tally, who: Moana (she), other: Maui (he), do: sail _, per: on day, unit: mile, each: [0.5, 12], count: [2, 10],
       open: ["Moana is learning to be a wayfinder.", "Maui is teaching Moana to find her way by the waves and stars."]}
    - {kind: stock, who: Moana (she), get: collect _ from the rain, lose: share _ with Maui and Heihei, thing: fresh water, unit: gallon, each: [0.25, 5],
       open: ["Moana is far out at sea.", "Moana keeps watch over the drinking water on her canoe."]}
    - {kind: pack, who: Moana (she), put: put _, into: in basket, thing: taro, unit: pound, each: [0.5, 8], count: [2, 14],
       open: ["Moana helps dig taro on Motunui.", "Moana is packing taro roots while Pua trots along behind her."]}
    - {kind: make, who: Moana (she), make: fix _, product: canoe, thing: coconut rope, unit: yard, each: [1.5, 12], count: [2, 12],
       open: ["Moana fixes the old canoes.", "Moana ties the old canoes tight so that her people can voyage again."]}
    - {kind: shop, at: at the toy store, goods: {Heihei figure: [2, 6], heart of Te Fiti stone: [1, 4], Pua plush: [7, 15]},
       open: ["{Who} wants to act out Moana's voyage.", "{Who} has a toy canoe for Moana, but it needs a crew."]}
    - {kind: shop, at: at the costume shop, goods: {flower crown: [2, 6], shell necklace: [3, 7], foam Maui hook: [8, 16]},
       open: ["{Who} is putting on a Moana play.", "{Who} is finding costumes for Moana and Maui."]}
    - {kind: event, who: Moana (she), doing: sailing with Maui, then: mending her sail, hours: [8, 19], minutes: [25, 200],
       open: ["Moana is on her way to Te Fiti.", "Moana has crossed the reef, and Te Fiti is still far away."]}
    - {kind: event, who: Maui (he), doing: flying as a hawk, then: swimming as a shark, hours: [8, 19], minutes: [15, 140],
       open: ["Maui has his magic hook back.", "With Moana cheering him on, Maui practices changing shape."]}
    - {kind: flat, who: Moana (she), thing: sail, unit: foot, length: [5, 14], width: [3, 9], edge: coconut rope, cover: woven matting, any_shape: true,
       open: ["Moana makes a new sail.", "A storm has torn Moana's canoe apart, so she starts with a new sail."]}
    - {kind: flat, who: Moana (she), thing: pen, unit: foot, length: [4, 12], width: [3, 8], edge: bamboo fencing, cover: dry grass, any_shape: true,
       open: ["Moana builds a pen for Heihei.", "Moana is building a pen so that Heihei cannot wander into the sea."]}
    - {kind: flat, who: Chief Tui (he), thing: taro field, unit: yard, length: [12, 40], width: [8, 25], edge: fencing, cover: rich soil, edge_price: [2, 8], cover_price: [2, 8],
       open: ["Moana's father plans a taro field.", "Chief Tui shows Moana where the new taro field will go."]}
    - {kind: box, who: Moana (she), thing: storage space, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
       open: ["Moana's canoe has a storage space.", "Moana tucks Heihei safely in the storage space of her canoe."]}

- name: Encanto
  family: movie
  also: [the Madrigals, Mirabel, watching Encanto]
  slots:
    hero: [Mirabel (she), Luisa (she), Isabela (she), Antonio (he), Bruno (he)]
    place: [the Encanto]
  without: [troublemaker, clubhouse]
  scenes:
    - {kind: tally, who: Luisa (she), do: carry _ home, per: on day, thing: donkeys, each: [3, 9], count: [2, 10],
       open: ["The donkeys in the Encanto are loose again.", "Whenever the donkeys get out, the whole Encanto calls for Luisa."]}
    - {kind: tally, who: Isabela (she), do: grow _, per: on day, thing: roses, each: [100, 900], count: [2, 12],
       open: ["Isabela Madrigal makes flowers bloom.", "With a wave of her hand, Isabela fills the Encanto with flowers."]}
    - {kind: tally, who: Dolores (she), do: hear _, per: in week, thing: whispers, each: [1000, 9000], count: [2, 9],
       open: ["Dolores Madrigal hears everything.", "No secret in the Encanto is too quiet for Dolores."]}
    - {kind: stock, who: Julieta (she), get: cook _, lose: give _ to her neighbors, thing: arepas, each: [12, 150],
       open: ["Mirabel's mother heals people with food.", "People line up in the Encanto for Julieta's healing arepas."]}
    - {kind: stock, who: Mirabel (she), get: get _ from the townspeople, lose: use _, thing: roof tiles, each: [200, 3000],
       open: ["Mirabel is rebuilding Casita.", "The whole town has come to help Mirabel put Casita back together."]}
    - {kind: pack, who: Julieta (she), put: put _, into: in basket, thing: arepas, each: [3, 9], count: [3, 30], price: [2, 6],
       open: ["Julieta Madrigal packs her healing food.", "Julieta is taking her healing arepas all over the Encanto."]}
    - {kind: pack, who: Luisa (she), put: load _, into: on cart, thing: bricks, each: [20, 90], count: [3, 24],
       open: ["Luisa Madrigal is helping to rebuild Casita.", "No load in the Encanto is too heavy for Luisa."]}
    - {kind: make, who: Mirabel (she), make: decorate _, product: skirt, thing: cloth butterflies, each: [3, 9], count: [3, 26], price: [8, 18],
       open: ["Mirabel Madrigal loves to sew.", "Everyone in the Encanto wants a skirt like Mirabel's."]}
    - {kind: make, who: Bruno (he), make: piece together _, product: vision, thing: green shards, each: [4, 9], count: [2, 25],
       open: ["Bruno's visions are in pieces.", "Bruno is helping Mirabel put his glowing visions back together."]}
    - {kind: tally, who: Antonio (he), do: ride his jaguar _, per: on day, unit: mile, each: [0.25, 5], count: [2, 10],
       open: ["Antonio Madrigal can talk to animals.", "Antonio's new room in Casita is a whole rain forest."]}
    - {kind: stock, who: Bruno (he), get: get _ from the kitchen, lose: toss _ over his shoulder, thing: salt, unit: cup, each: [0.25, 3],
       open: ["Bruno Madrigal uses salt for luck.", "Behind the walls of Casita, Bruno never takes chances with his luck."]}
    - {kind: pack, who: Pepa (she), put: collect _, into: in barrel, thing: rain, unit: gallon, each: [0.5, 4], count: [2, 14],
       open: ["Pepa Madrigal's cloud is raining again.", "Someone has talked about Bruno, and now it is raining on Pepa indoors."]}
    - {kind: make, who: Julieta (she), make: make _, product: batch of arepas|batches of arepas, thing: cornmeal, unit: pound, each: [0.5, 3], count: [2, 14],
       open: ["Mirabel's mother is making arepas.", "Bees have stung Mirabel's father again, so Julieta starts cooking."]}
    - {kind: shop, who: Mirabel (she), at: at the town market, goods: {spool of thread|spools of thread: [1, 3], candle: [2, 5], woven bag: [7, 15]},
       open: ["Mirabel Madrigal walks to town.", "Mirabel is helping Casita get ready for Antonio's big night."]}
    - {kind: shop, who: Antonio (he), at: at the town market, goods: {mango: [0.5, 2], bag of seeds|bags of seeds: [2, 5], hammock: [9, 18]},
       open: ["Antonio Madrigal shops for his animals.", "Antonio's toucans have told him just what his room in Casita needs."]}
    - {kind: event, who: Luisa (she), doing: rounding up donkeys, then: moving a bridge, hours: [8, 19], minutes: [20, 150],
       open: ["Luisa Madrigal has a long list of chores.", "Everyone in the Encanto has a job for Luisa today."]}
    - {kind: event, who: Mirabel (she), doing: climbing the stairs in Bruno's tower, then: digging for pieces of his vision, hours: [8, 19], minutes: [20, 140],
       open: ["Mirabel wants to save the miracle.", "Nobody will talk about Bruno, so Mirabel goes looking for answers."]}
    - {kind: flat, who: Isabela (she), thing: cactus garden, unit: yard, length: [4, 12], width: [3, 8], edge: stone edging, cover: sand, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Isabela Madrigal plans a cactus garden.", "Isabela is tired of perfect roses, so she plans a cactus garden for Casita."]}
    - {kind: flat, who: Bruno (he), thing: rat stage, unit: inch, length: [6, 20], width: [3, 12], edge: ribbon, cover: green cloth, any_shape: true,
       open: ["Bruno Madrigal builds a rat stage.", "Bruno's rats act out shows in Casita's walls, and they need a new rat stage."]}
    - {kind: flat, who: Mirabel (she), thing: courtyard, unit: foot, length: [20, 45], width: [14, 30], edge: flower garland, cover: tile, edge_price: [2, 6], cover_price: [2, 6],
       open: ["Mirabel is fixing Casita's courtyard.", "Mirabel wants Casita's courtyard ready for the whole Madrigal family."]}
    - {kind: box, who: Luisa (she), thing: stone block, unit: foot, length: [4, 12], width: [3, 8], height: [2, 6],
       open: ["Luisa Madrigal lifts a stone block.", "Luisa carries a stone block across the Encanto with no trouble at all."]}

- name: Inside Out
  family: movie
  also: [Inside Out 2, Joy and Sadness]
  slots:
    hero: [Joy (she), Sadness (she), Anger (he), Fear (he), Disgust (she)]
    place: [Riley's mind]
  without: [troublemaker, clubhouse, feast]
  scenes:
    - {kind: tally, who: Anger (he), do: make _, per: on day, thing: red memories, each: [3, 9], count: [2, 10],
       open: ["In Inside Out, Anger has a short temper.", "Anger has just learned that Riley's pizza comes with broccoli."]}
    - {kind: tally, who: Joy (she), other: Sadness (she), do: collect _, per: on day, thing: memory orbs, each: [60, 700], count: [2, 12],
       open: ["Joy watches Riley's memories roll in.", "At Headquarters in Inside Out, every moment of Riley's day becomes a glowing orb."]}
    - {kind: tally, who: the Mind Worker (she), do: vacuum up _, per: in week, thing: faded memories, each: [1000, 9000], count: [2, 9],
       open: ["A Mind Worker tidies Riley's memories.", "In Inside Out, a Mind Worker clears out Riley's old piano lessons."]}
    - {kind: stock, who: Joy (she), get: collect _, lose: send _ to Long Term Memory, thing: golden memories, each: [100, 3000],
       open: ["Joy looks after Riley's happy memories.", "In Inside Out, Joy wants Headquarters to glow with gold."]}
    - {kind: stock, who: Anxiety (she), get: think up _, lose: throw out _, thing: backup plans, each: [10, 120],
       open: ["Anxiety is worried about Riley's hockey camp.", "In Inside Out, Anxiety tries to be ready for anything."]}
    - {kind: pack, who: Sadness (she), put: put _, into: in tray, thing: blue memories, each: [3, 9], count: [3, 30], price: [1, 4],
       open: ["Sadness sorts Riley's memories.", "In Inside Out, every memory that Sadness touches turns blue."]}
    - {kind: pack, who: the Mind Worker (she), put: put _, into: on shelf, thing: memory orbs, each: [15, 80], count: [3, 25],
       open: ["A Mind Worker stores Riley's memories.", "A Mind Worker fills the winding shelves of Long Term Memory in Inside Out."]}
    - {kind: make, who: Joy (she), make: make _, product: dream, thing: happy memories, each: [3, 9], count: [3, 26],
       open: ["Joy wants Riley to have sweet dreams.", "Joy is on dream duty in Inside Out, and she picks Riley's best memories."]}
    - {kind: make, make: make _, product: memory jar, thing: glowing orbs, each: [4, 9], count: [3, 26], price: [2, 6],
       open: ["{Who} makes memory jars like Riley's shelves in Inside Out.", "{Who} makes memory jars with gold orbs for Joy and blue ones for Sadness."]}
    - {kind: tally, who: Joy (she), do: drag Sadness _, per: on trip, unit: mile, each: [0.25, 3], count: [2, 8],
       open: ["Joy and Sadness take trips through Riley's mind.", "On their trips through Long Term Memory, Sadness is too sad to walk."]}
    - {kind: stock, who: Bing Bong (he), get: cry _, lose: give _ to Joy, thing: candy, unit: pound, each: [0.25, 4],
       open: ["Bing Bong cries candy.", "Riley's imaginary friend, Bing Bong, has tears made of candy."]}
    - {kind: pack, who: Sadness (she), put: collect _, into: in jar, thing: tears, unit: cup, each: [0.5, 4], count: [2, 14],
       open: ["In Inside Out, Sadness is having a good cry.", "Sadness has just remembered the day that Riley moved away."]}
    - {kind: make, who: Bing Bong (he), make: make _, product: rocket wagon, thing: rainbow ribbon, unit: yard, each: [1.5, 8], count: [2, 10],
       open: ["Bing Bong wants to take Riley to the moon.", "Bing Bong is building spare rocket wagons in Imagination Land."]}
    - {kind: shop, at: at the toy store, goods: {memory orb: [1, 4], Joy figure: [3, 7], Bing Bong plush: [8, 16]},
       open: ["{Who} is making a model of Headquarters from Inside Out.", "{Who} wants to act out what happens inside Riley's mind in Inside Out."]}
    - {kind: shop, who: Riley (she), at: at the hockey shop, goods: {puck: [1, 4], roll of stick tape|rolls of stick tape: [2, 6], practice jersey: [12, 20]},
       open: ["In Inside Out, Riley is off to hockey camp.", "Anxiety has made sure that Riley will not forget a thing for hockey camp."]}
    - {kind: event, who: Joy (she), doing: riding the Train of Thought, then: exploring Imagination Land, hours: [8, 19], minutes: [20, 160],
       open: ["Joy must get back to Headquarters.", "Joy and Sadness are lost, and Bing Bong says he knows a shortcut."]}
    - {kind: event, who: Sadness (she), doing: reading the mind manuals, then: sorting Riley's memories, hours: [8, 19], minutes: [20, 150],
       open: ["Sadness has a quiet day at Headquarters.", "In Inside Out, Sadness knows the mind manuals better than anyone."]}
    - {kind: flat, who: Joy (she), thing: console top, unit: foot, length: [4, 10], width: [3, 5], edge: glowing trim, cover: shiny paint, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Joy plans a new console top for Headquarters.", "Riley has new emotions, so Joy needs a bigger console top."]}
    - {kind: flat, who: Fear (he), thing: safety zone, unit: foot, length: [4, 12], width: [3, 9], edge: caution tape, cover: padding, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["In Inside Out, Fear marks off a safety zone.", "Anger is heating up again, so Fear plans a safety zone at Headquarters."]}
    - {kind: flat, who: the Mind Worker (she), thing: ice rink, unit: yard, length: [20, 60], width: [12, 28], edge: railing, cover: fresh ice, edge_price: [2, 8], cover_price: [2, 8],
       open: ["A Mind Worker fixes the ice rink on Riley's Hockey Island.", "In Inside Out, a Mind Worker is rebuilding the ice rink on Hockey Island."]}
    - {kind: box, who: the Mind Worker (she), thing: crate, unit: foot, length: [2, 6], width: [2, 4], height: [2, 4],
       open: ["A Mind Worker loads a crate on the Train of Thought.", "In Inside Out, a crate of facts and opinions is on its way to Headquarters."]}

- name: Minions
  family: movie
  also: [the Minions, Minion]
  slots:
    hero: [Kevin (he), Stuart (he), Bob (he), Gru (he)]
    place: [Gru's lab]
  without: [troublemaker, feast, sets out across]
  scenes:
    - {kind: tally, who: Bob (he), other: Stuart (he), do: eat _, per: on day, thing: bananas, each: [3, 9], count: [2, 12],
       open: ["Bob the Minion is hungry.", "Bob the Minion loves bananas almost as much as his teddy bear, Tim."]}
    - {kind: tally, who: Kevin (he), other: Stuart (he), do: fill _, per: on day, thing: jars of jelly, each: [60, 700], count: [2, 12],
       open: ["Kevin the Minion works in Gru's jelly factory.", "Gru has gone into the jelly business, and Kevin the Minion is hard at work."]}
    - {kind: tally, who: Gru (he), do: order _, per: in month, thing: bananas, each: [2000, 40000], count: [2, 9],
       open: ["Gru has a lot of Minions to feed.", "Gru's lab is full of Minions, and they all want the same snack."]}
    - {kind: stock, who: Kevin (he), get: pick _, lose: give _ to the other Minions, thing: bananas, each: [100, 2000],
       open: ["Kevin the Minion has found a banana farm.", "Kevin the Minion cannot believe his goggles when he sees a banana farm."]}
    - {kind: stock, who: Dr. Nefario (he), get: build _, lose: give _ to the Minions, thing: gadgets, each: [10, 90],
       open: ["Dr. Nefario invents things for Gru.", "The Minions line up to test Dr. Nefario's inventions."]}
    - {kind: pack, who: Bob (he), put: pack _, into: in lunch box, thing: bananas, each: [3, 9], count: [3, 30], price: [2, 7],
       open: ["Bob packs lunch for the Minions.", "The Minions are going on a mission, and Bob is in charge of lunch."]}
    - {kind: pack, who: Gru (he), put: seat _, into: on bus, thing: Minions, each: [20, 60], count: [3, 20],
       open: ["Gru takes the Minions on a trip.", "The Minions all want to come along on Gru's next mission."]}
    - {kind: make, who: Stuart (he), make: make _, product: banana cream pie, thing: bananas, each: [3, 7], count: [3, 28], price: [4, 10],
       open: ["Stuart the Minion opens a pie stand.", "Stuart the Minion is baking pies and trying not to eat the bananas."]}
    - {kind: make, who: Dr. Nefario (he), make: build _, product: cookie robot, thing: gears, each: [4, 12], count: [3, 26],
       open: ["Dr. Nefario builds cookie robots for Gru.", "With the Minions' help, Dr. Nefario is making cookie robots for Gru."]}
    - {kind: tally, who: Otto (he), do: pedal _, per: on day, unit: mile, each: [0.5, 12], count: [2, 10],
       open: ["Otto the Minion is on a chase.", "Otto the Minion pedals off to get Gru's Zodiac Stone back."]}
    - {kind: stock, who: Dr. Nefario (he), get: cook _, lose: give _ to the Minions, thing: jelly, unit: gallon, each: [0.5, 9],
       open: ["Dr. Nefario tests a new jelly for Gru.", "The Minions are brave enough to taste Dr. Nefario's jelly."]}
    - {kind: pack, who: Kevin (he), put: put _, into: in tub, thing: banana pudding, unit: pound, each: [0.25, 4], count: [2, 14],
       open: ["Kevin the Minion has made dessert.", "Kevin must hide his banana pudding before the other Minions smell it."]}
    - {kind: make, who: Gru (he), make: sew _, product: pair of overalls|pairs of overalls, thing: blue denim, unit: yard, each: [0.5, 2], count: [3, 20],
       open: ["Gru's Minions need new overalls.", "The Minions have spilled jelly all over their overalls again."]}
    - {kind: shop, who: Bob (he), at: at the mall, goods: {banana: [0.25, 1], teddy bear hat: [2, 5], ukulele: [12, 25]},
       open: ["Bob the Minion goes shopping.", "Bob the Minion is finding presents for Kevin, Stuart, and his bear, Tim."]}
    - {kind: shop, who: Kevin (he), at: at the store, goods: {wig: [3, 8], fake mustache: [1, 4], toy unicorn: [6, 14]},
       open: ["Kevin the Minion needs a disguise and a gift for Agnes.", "Gru has sent Kevin the Minion on a secret shopping mission."]}
    - {kind: event, who: Stuart (he), doing: playing his ukulele, then: hunting for bananas, hours: [8, 19], minutes: [15, 140],
       open: ["Stuart the Minion has the day off.", "Gru is away, so Stuart the Minion does just what he likes."]}
    - {kind: event, who: Gru (he), doing: building a rocket with the Minions, then: testing the shrink ray, hours: [8, 19], minutes: [30, 200],
       open: ["Gru has a plan to reach the moon.", "Gru has called all the Minions down to the lab."]}
    - {kind: flat, who: Kevin (he), thing: banana patch, unit: yard, length: [4, 12], width: [3, 9], edge: fencing, cover: soil, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Kevin the Minion plans a banana patch.", "Kevin the Minion is digging up Gru's lawn for a banana patch."]}
    - {kind: flat, who: Bob (he), thing: blanket, unit: inch, length: [8, 20], width: [5, 12], edge: yellow ribbon, cover: blue denim, any_shape: true,
       open: ["Bob the Minion makes a blanket for Tim.", "Bob the Minion thinks that his teddy bear, Tim, needs a blanket."]}
    - {kind: flat, who: Gru (he), thing: launch pad, unit: yard, length: [12, 40], width: [10, 30], edge: railing, cover: steel, edge_price: [3, 9], cover_price: [3, 9],
       open: ["Gru and the Minions build a launch pad.", "The Minions have emptied their pockets to pay for Gru's launch pad."]}
    - {kind: box, who: Stuart (he), thing: banana crate, unit: foot, length: [2, 6], width: [2, 4], height: [2, 4],
       open: ["Stuart the Minion finds a banana crate.", "Stuart the Minion is trying to sneak a banana crate into Gru's lab."]}

- name: Toy Story
  family: movie
  also: [Woody and Buzz, Buzz Lightyear, Toy Story 2, Toy Story 3, Toy Story 4]
  slots:
    hero: [Woody (he), Buzz Lightyear (he), Jessie (she), Rex (he)]
    place: [Andy's room]
  without: [feast, clubhouse, celebration]
  scenes:
    - {kind: stock, who: Rex (he), get: win _, lose: lose _ to Zurg, thing: points, each: [1000, 20000],
       open: ["Rex is playing the Buzz Lightyear video game.", "Rex is on the last level of the Buzz Lightyear game, and Zurg is waiting."]}
    - {kind: tally, who: Woody (he), other: Buzz Lightyear (he), do: rescue _, per: on mission, thing: lost toys, each: [3, 9], count: [2, 10],
       open: ["Sheriff Woody goes on rescue missions.", "Sheriff Woody never leaves a toy behind on his missions."]}
    - {kind: tally, who: Hamm (he), do: count _, per: on day, thing: pennies, each: [100, 700], count: [2, 10],
       open: ["Hamm is the piggy bank in Toy Story.", "While Andy is at school, Hamm counts the coins around the house."]}
    - {kind: tally, who: Rex (he), other: Buzz Lightyear (he), do: score _, per: in game, thing: points, each: [1000, 40000], count: [2, 8],
       open: ["Rex plays Buzz Lightyear video games.", "Even with his tiny arms, Rex keeps playing games to beat Zurg."]}
    - {kind: stock, who: Hamm (he), get: get _ from Andy, lose: spill _, thing: coins, each: [20, 200],
       open: ["Hamm guards Andy's coins in Toy Story.", "Hamm, the piggy bank in Toy Story, has a loose cork."]}
    - {kind: stock, who: Sarge (he), get: call in _, lose: send _ downstairs, thing: Green Army Men, each: [10, 60],
       open: ["Sarge is on a mission for Woody.", "Andy is opening presents, and Woody wants Sarge to find out what they are."]}
    - {kind: pack, who: Andy (he), put: pack _, into: in moving box, thing: toys, each: [4, 9], count: [3, 25], price: [1, 4],
       open: ["It is moving day in Toy Story.", "Andy is packing his room, but he keeps Woody and Buzz with him."]}
    - {kind: pack, who: Buzz Lightyear (he), put: put _, into: in claw machine, thing: toy aliens, each: [15, 80], count: [3, 20],
       open: ["Buzz Lightyear visits Pizza Planet.", "The little green aliens ask Buzz Lightyear to take them back to the claw."]}
    - {kind: make, who: Bonnie (she), make: make _, product: spork friend, thing: craft pieces, each: [5, 9], count: [3, 28], price: [1, 3],
       open: ["Bonnie makes friends for Forky.", "Bonnie loves Forky so much that she makes more toys like him."]}
    - {kind: make, who: Woody (he), make: make _, product: rescue chain, thing: toy monkeys, each: [4, 12], count: [3, 25],
       open: ["Woody opens the Barrel of Monkeys.", "Buzz has fallen out the window, so Woody links toy monkeys together."]}
    - {kind: tally, who: Buzz Lightyear (he), do: glide _, per: on jump, unit: yard, each: [0.5, 8], count: [2, 10],
       open: ["Buzz Lightyear shows off his jumps.", "Buzz Lightyear says that his jumps are flying, but Woody calls it falling with style."]}
    - {kind: stock, who: Woody (he), get: find _, lose: use _ to rescue toys, thing: string, unit: foot, each: [0.5, 9],
       open: ["Sheriff Woody needs string for lassos.", "Sheriff Woody is planning a rescue from Sid's yard."]}
    - {kind: pack, who: Bonnie (she), put: pour _, into: in toy teapot, thing: water, unit: cup, each: [0.5, 3], count: [2, 12],
       open: ["Bonnie has a tea party for Woody.", "Bonnie has invited Woody, Dolly, and Mr. Pricklepants to tea."]}
    - {kind: make, who: Jessie (she), make: make _, product: lasso, thing: yarn, unit: foot, each: [0.5, 4], count: [3, 20],
       open: ["Jessie the cowgirl makes lassos.", "Jessie and Bullseye are getting ready for a roundup with Woody."]}
    - {kind: shop, who: Andy (he), at: at Pizza Planet, goods: {game token: [0.25, 1], toy alien: [2, 5], pizza: [8, 14]},
       open: ["Andy takes Woody out to dinner.", "Andy does not know that Buzz Lightyear has followed him to dinner."]}
    - {kind: shop, who: Bonnie (she), at: at Al's Toy Barn, goods: {sheriff badge: [1, 4], toy alien: [2, 6], Buzz Lightyear belt: [6, 14]},
       open: ["Bonnie shops with Woody in her backpack.", "Bonnie wants new things for her games with Jessie and Buzz."]}
    - {kind: event, who: Woody (he), doing: leading a toy meeting, then: looking for Forky, hours: [8, 19], minutes: [15, 140],
       open: ["Sheriff Woody has a busy day.", "As soon as the people leave, Sheriff Woody springs to life."]}
    - {kind: event, who: Buzz Lightyear (he), doing: fixing his spaceship, then: searching for Woody, hours: [8, 19], minutes: [20, 160],
       open: ["Buzz Lightyear is on a mission.", "Buzz Lightyear has landed on a strange planet called Andy's room."]}
    - {kind: flat, who: Jessie (she), thing: corral, unit: foot, length: [4, 8], width: [3, 6], edge: toy fencing, cover: felt, any_shape: true,
       open: ["Jessie builds a corral for Bullseye.", "Woody's horse, Bullseye, needs room to run, so Jessie plans a corral."]}
    - {kind: flat, who: Buzz Lightyear (he), thing: spaceship wing, unit: inch, length: [6, 14], width: [3, 8], edge: tape, cover: foil, any_shape: true,
       open: ["Buzz Lightyear fixes a spaceship wing.", "Buzz Lightyear cannot return to Star Command without a new spaceship wing."]}
    - {kind: flat, who: Andy (he), thing: cardboard town, unit: inch, length: [24, 60], width: [14, 36], edge: toy fencing, cover: brown paper,
       open: ["Andy makes a cardboard town for Woody.", "Andy is laying out a cardboard town for Sheriff Woody to protect."]}
    - {kind: box, who: Woody (he), thing: toy chest, unit: inch, length: [24, 40], width: [14, 22], height: [14, 22],
       open: ["Woody climbs into Andy's toy chest.", "Andy is coming, so Woody hurries everyone into the toy chest."]}

- name: PAW Patrol
  family: cartoon
  also: [Paw Patrol pups, Chase and Marshall, Adventure Bay]
  slots:
    hero: [Chase (he), Marshall (he), Skye (she), Rubble (he), Rocky (he), Zuma (he)]
    place: [Adventure Bay]
  scenes:
    - {kind: tally, who: Skye (she), other: Chase (he), do: make _, per: in week, thing: rescues, each: [3, 9], count: [2, 10],
       open: ["Skye flies for the PAW Patrol.", "Whenever Adventure Bay needs help from the air, Skye starts her helicopter."]}
    - {kind: tally, who: Rocky (he), other: Rubble (he), do: recycle _, per: on day, thing: cans, each: [60, 700], count: [2, 12],
       open: ["Rocky is the PAW Patrol's recycling pup.", "Rocky drives his recycling truck all over Adventure Bay."]}
    - {kind: tally, who: Rubble (he), do: haul _, per: in week, thing: bricks, each: [1000, 9000], count: [2, 9],
       open: ["Rubble is the PAW Patrol's builder.", "Mayor Goodway needs a new bridge, and Rubble is on the double."]}
    - {kind: stock, who: Ryder (he), get: buy _, lose: give _ to the pups, thing: pup treats, each: [20, 300],
       open: ["Ryder rewards the PAW Patrol.", "After every rescue, Ryder has treats for the PAW Patrol."]}
    - {kind: stock, who: Rocky (he), get: collect _, lose: reuse _, thing: spare parts, each: [100, 2000],
       open: ["Rocky fixes things for the PAW Patrol.", "Rocky never throws away anything that the PAW Patrol could use."]}
    - {kind: pack, who: Marshall (he), put: pack _, into: in first aid kit, thing: bandages, each: [4, 9], count: [3, 28], price: [3, 8],
       open: ["Marshall is the PAW Patrol's medic.", "Marshall is getting his ambulance ready for the next PAW Patrol rescue."]}
    - {kind: pack, who: Ryder (he), put: put _, into: in tin, thing: pup treats, each: [12, 50], count: [3, 24], price: [1, 4],
       open: ["Ryder stocks the PAW Patroller.", "The PAW Patrol is going on a long trip, and Ryder packs the treats."]}
    - {kind: make, who: Chase (he), make: set up _, product: roadblock, thing: traffic cones, each: [3, 9], count: [3, 25],
       open: ["Chase is the PAW Patrol's police pup.", "Baby turtles are crossing the roads of Adventure Bay, and Chase is on the case."]}
    - {kind: make, who: Rocky (he), make: build _, product: birdhouse, thing: old boards, each: [4, 9], count: [3, 26], price: [4, 10],
       open: ["Rocky of the PAW Patrol reuses old wood.", "Rocky turns scraps from Adventure Bay into homes for birds."]}
    - {kind: tally, who: Zuma (he), do: drive his hovercraft _, per: on rescue, unit: mile, each: [0.5, 9], count: [2, 10],
       open: ["Zuma does water rescues for the PAW Patrol.", "Cap'n Turbot keeps Zuma busy with rescues on the bay."]}
    - {kind: stock, who: Marshall (he), get: pump _ into his tank, lose: spray _, thing: water, unit: gallon, each: [1.5, 12],
       open: ["Marshall runs a PAW Patrol fire drill.", "Marshall is fired up to test the hose on his Pup Pack."]}
    - {kind: pack, who: Ryder (he), put: pour _, into: in bowl, thing: kibble, unit: cup, each: [0.5, 3], count: [2, 12],
       open: ["Ryder feeds the PAW Patrol.", "The pups are back at the Lookout, and Ryder knows that they are hungry."]}
    - {kind: make, who: Rubble (he), make: fix _, product: pothole, thing: gravel, unit: pound, each: [0.5, 12], count: [2, 16],
       open: ["Rubble fixes the roads of Adventure Bay.", "Ryder has sent Rubble to smooth out Main Street for the PAW Patrol."]}
    - {kind: shop, who: Ryder (he), at: at Mr. Porter's market, goods: {pup treat: [0.5, 2], apple: [0.5, 1.5], watermelon: [4, 8]},
       open: ["Ryder shops for a PAW Patrol picnic.", "The pups have saved Adventure Bay again, so Ryder plans a picnic."]}
    - {kind: shop, who: Ryder (he), at: at Katie's pet parlor, goods: {pup brush: [3, 7], chew toy: [2, 5], bottle of bubble bath|bottles of bubble bath: [4, 9]},
       open: ["It is bath day for the PAW Patrol.", "Ryder is getting ready for PAW Patrol bath day, and Rocky is hiding."]}
    - {kind: event, who: Chase (he), doing: tracking Chickaletta, then: directing traffic, hours: [8, 19], minutes: [15, 140],
       open: ["Chase gets a call from Ryder.", "Mayor Goodway's chicken is missing again, so Ryder calls Chase."]}
    - {kind: event, who: Everest (she), doing: plowing snow on Jake's Mountain, then: snowboarding with Jake, hours: [8, 19], minutes: [25, 180],
       open: ["Everest is the PAW Patrol's snow pup.", "A storm has passed, and the PAW Patrol needs Everest."]}
    - {kind: flat, who: Rubble (he), thing: digging pit, unit: yard, length: [4, 10], width: [3, 8], edge: wood edging, cover: sand, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Rubble builds a digging pit for the PAW Patrol.", "Rubble is adding a digging pit to the pups' playground at the Lookout."]}
    - {kind: flat, who: Skye (she), thing: landing pad, unit: yard, length: [5, 12], width: [3, 10], edge: light rope, cover: pink paint, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Skye plans a landing pad at the Lookout.", "Skye needs a new landing pad for her PAW Patrol helicopter."]}
    - {kind: flat, who: Ryder (he), thing: training field, unit: yard, length: [14, 40], width: [10, 25], edge: fencing, cover: turf, edge_price: [2, 8], cover_price: [2, 8],
       open: ["Ryder plans a training field for the PAW Patrol.", "Ryder wants a training field where the PAW Patrol can practice rescues."]}
    - {kind: box, who: Marshall (he), thing: water tank, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
       open: ["Marshall checks the water tank on his fire truck.", "Before the PAW Patrol rolls out, Marshall fills his truck's water tank."]}

- name: Brawl Stars
  family: battle-game
  also: [Brawlstars, playing Brawl Stars, Brawl Star]
  slots:
    hero: [Spike (he), Shelly (she), Poco (he), Jessie (she)]
    place: [Hard Rock Mine, Gem Fort]
  without: [XP, lookout tower, wall panels, scout, hideouts, cable, play money, squad, zone, base, shield, supply, tokens, healer, bandages, metal plates, barrier, respawn, crates, training arena, power-up, defense, hard to catch, middle of the map]
  scenes:
    - {kind: tally, do: grab _, per: in match, thing: gems, each: [3, 12], count: [2, 10],
       open: ["{Who} plays Gem Grab matches in Brawl Stars.", "In Gem Grab matches, {Who} keeps Poco close to the Brawl Stars gem mine."]}
    - {kind: tally, do: win _, per: in week, thing: trophies, each: [60, 600], count: [2, 10],
       open: ["{Who} climbs Trophy Road in Brawl Stars.", "{Who} is playing as Spike to climb the Brawl Stars Trophy Road."]}
    - {kind: tally, do: earn _, per: in month, thing: coins, each: [1000, 9000], count: [2, 8],
       open: ["{Who} wants to upgrade {his} Brawlers in Brawl Stars.", "{Who} needs lots of Brawl Stars coins to get Shelly to full power."]}
    - {kind: stock, get: earn _, lose: spend _ on Brawlers, thing: Power Points, each: [100, 1400],
       open: ["{Who} upgrades Brawlers in Brawl Stars.", "{Who} is saving Brawl Stars Power Points for Colt and Nita."]}
    - {kind: stock, get: win _, lose: lose _, thing: trophies, each: [10, 90],
       open: ["{Who} plays Showdown in Brawl Stars.", "{Who} takes Leon into Showdown, where Brawl Stars trophies come and go."]}
    - {kind: pack, put: put _, into: in case, thing: Brawler figures, each: [3, 9], count: [3, 26], price: [2, 6],
       open: ["{Who} collects Brawl Stars figures.", "{Who} has Brawl Stars figures of everyone from Shelly to Spike."]}
    - {kind: pack, who: Carl (he), put: load _, into: in mine cart, thing: gems, each: [15, 80], count: [3, 24],
       open: ["Carl is the robot miner in Brawl Stars.", "In Brawl Stars, Carl digs for purple gems with his pickaxe."]}
    - {kind: make, who: Jessie (she), make: build _, product: turret, thing: spare parts, each: [4, 12], count: [3, 25],
       open: ["Jessie is an inventor in Brawl Stars.", "In Brawl Stars, Jessie is building more turrets like Scrappy."]}
    - {kind: make, make: make _, product: Spike figure, thing: green pom-poms, each: [3, 9], count: [3, 26], price: [2, 6],
       open: ["{Who} makes figures of Spike from Brawl Stars.", "{Who} thinks that Spike, the smiling cactus, is the best Brawler in Brawl Stars."]}
    - {kind: tally, do: kick the ball _, per: on pass, unit: yard, each: [1.5, 12], count: [2, 8],
       open: ["{Who} makes passes in Brawl Ball.", "In Brawl Stars, {Who} makes passes to El Primo to set up a Brawl Ball goal."]}
    - {kind: stock, who: Pam (she), get: find _, lose: use _, thing: scrap metal, unit: pound, each: [0.5, 9],
       open: ["Pam works in the Brawl Stars junkyard.", "In Brawl Stars, Pam builds her healing stations out of scrap."]}
    - {kind: pack, who: Rosa (she), put: pour _, into: in watering can, thing: plant food, unit: quart, each: [0.5, 4], count: [2, 14],
       open: ["Rosa grows the bushes in Brawl Stars.", "Rosa, the Brawl Stars plant scientist, wants thicker bushes to hide in."]}
    - {kind: make, who: Lou (he), make: make _, product: snow cone, thing: syrup, unit: cup, each: [0.25, 1], count: [3, 20],
       open: ["Lou is the snow cone robot in Brawl Stars.", "In Brawl Stars, Lou makes snow cones between matches."]}
    - {kind: shop, at: at the toy store, goods: {Starr Drop key chain: [1, 4], El Primo figure: [3, 7], Spike plush: [8, 16]},
       open: ["{Who} collects {his} favorite Brawlers.", "{Who} wants the same team on {his} shelf that {he} plays in Brawl Stars."]}
    - {kind: shop, at: at the costume shop, goods: {El Primo mask: [3, 7], toy gem: [0.5, 2], Leon hood: [8, 16]},
       open: ["{Who} plans a backyard game of Gem Grab.", "{Who} and {his} friends are acting out a Brawl Stars match."]}
    - {kind: event, doing: playing Gem Grab, then: playing Brawl Ball, hours: [8, 19], minutes: [15, 130],
       open: ["{Who} teams up with friends in Brawl Stars.", "{Who} has just unlocked a new Brawler in Brawl Stars and wants to try it out."]}
    - {kind: event, doing: building a Showdown map, then: testing it with Shelly, hours: [8, 19], minutes: [15, 130],
       open: ["{Who} opens the Map Maker in Brawl Stars.", "{Who} has an idea for a Brawl Stars map that is full of bushes."]}
    - {kind: flat, thing: hiding spot, unit: yard, length: [4, 12], width: [3, 9], edge: fencing, cover: tall grass, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["{Who} adds a hiding spot to a Brawl Stars map.", "In the Brawl Stars Map Maker, {Who} plans a hiding spot for Bull."]}
    - {kind: flat, thing: gem mine area, unit: yard, length: [5, 14], width: [4, 10], edge: rope fence, cover: stone, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["{Who} plans the gem mine area of a Brawl Stars map.", "{Who} is designing the gem mine area for a new Gem Grab map."]}
    - {kind: flat, who: El Primo (he), thing: wrestling ring, unit: foot, length: [14, 26], width: [12, 22], edge: rope, cover: padding, edge_price: [2, 8], cover_price: [2, 8],
       open: ["El Primo sets up a wrestling ring in Brawl Stars.", "El Primo wants a wrestling ring where he can practice his Brawl Stars leap."]}
    - {kind: box, thing: Heist safe, unit: foot, length: [4, 8], width: [3, 6], height: [3, 6],
       open: ["{Who} guards the Heist safe in Brawl Stars.", "{Who} picks Jessie to protect {his} team's Heist safe in Brawl Stars."]}

- name: Gorilla Tag
  family: video-game
  also: [Gtag, Gorilla Tag VR, playing Gorilla Tag]
  slots:
    item: [Shiny Rocks]
  without: [play money, XP, power-up, rank points, leaderboard, mystery box, prize chest, cartridge, bonus, secret, starting zone, challenge arena, rounds, stars in, high score, record in, new area, upgrade, game designer, new level, levels for, coins, characters, challenges, rewards]
  scenes:
    - {kind: tally, do: tag _, per: in round, thing: gorillas, each: [2, 9], count: [2, 10],
       open: ["{Who} plays rounds of Gorilla Tag.", "In rounds of Gorilla Tag, {Who} loves to chase the others as a lava monkey."]}
    - {kind: tally, do: make _, per: on day, thing: wall jumps, each: [40, 400], count: [2, 10],
       open: ["{Who} practices wall climbing in Gorilla Tag.", "Gorillas have no legs in Gorilla Tag, so {Who} climbs with {his} arms."]}
    - {kind: tally, do: earn _, per: in month, thing: Shiny Rocks, each: [1000, 3000], count: [2, 8],
       open: ["{Who} earns Shiny Rocks in Gorilla Tag.", "{Who} logs in to Gorilla Tag to collect {his} daily Shiny Rocks."]}
    - {kind: stock, get: earn _, lose: spend _ on hats, thing: Shiny Rocks, each: [100, 2500],
       open: ["{Who} dresses up {his} gorilla in Gorilla Tag.", "{Who} swings over to the City in Gorilla Tag to try on hats."]}
    - {kind: stock, get: scoop up _, lose: throw _, thing: snowballs, each: [10, 60],
       open: ["{Who} plays in the snow in Gorilla Tag.", "{Who} and the other gorillas are having a snowball fight in Gorilla Tag."]}
    - {kind: pack, put: put _, into: in private room, thing: gorillas, each: [4, 10], count: [3, 25],
       open: ["{Who} is running a Gorilla Tag contest.", "{Who} is making room codes so that everyone can play Gorilla Tag with friends."]}
    - {kind: pack, put: put _, into: in bin, thing: gorilla figures, each: [12, 24], count: [3, 20], price: [2, 6],
       open: ["{Who} collects Gorilla Tag figures.", "{Who} has Gorilla Tag figures in every color that a gorilla can be."]}
    - {kind: make, make: make _, product: lava monkey mask, thing: felt flames, each: [3, 9], count: [3, 26], price: [2, 6],
       open: ["{Who} makes masks for backyard Gorilla Tag.", "In backyard Gorilla Tag, whoever is tagged puts on a lava monkey mask."]}
    - {kind: make, make: build _, product: model tree house, thing: craft sticks, each: [5, 14], count: [3, 25], price: [2, 6],
       open: ["{Who} makes models of the Forest in Gorilla Tag.", "{Who} knows every branch of the Forest map in Gorilla Tag."]}
    - {kind: tally, do: leap _, per: on jump, unit: yard, each: [0.5, 9], count: [2, 9],
       open: ["{Who} jumps from branch to branch in Gorilla Tag.", "{Who} makes big jumps through the Forest to escape the lava monkeys in Gorilla Tag."]}
    - {kind: tally, do: slide _, per: on day, unit: mile, each: [0.25, 2], count: [2, 9],
       open: ["{Who} slides down the Mountains in Gorilla Tag.", "{Who} loves how fast {his} gorilla goes on the icy slides in Gorilla Tag."]}
    - {kind: stock, get: get _, lose: use _ for vines, thing: rope, unit: yard, each: [0.5, 9],
       open: ["{Who} builds a backyard Gorilla Tag course.", "{Who} wants vines to swing from, like the ropes in Gorilla Tag."]}
    - {kind: make, make: make _, product: pair of gorilla arms|pairs of gorilla arms, thing: fake fur, unit: yard, each: [0.5, 2], count: [2, 14],
       open: ["{Who} makes Gorilla Tag costumes.", "{Who} knows that a Gorilla Tag costume needs very long arms."]}
    - {kind: shop, at: at the toy store, goods: {gorilla key chain: [1, 4], banana hat: [3, 8], lava monkey plush: [8, 16]},
       open: ["{Who} wants a shelf of Gorilla Tag things.", "{Who} is looking for things that match {his} gorilla in Gorilla Tag."]}
    - {kind: shop, at: at the game store, goods: {headset wipe: [0.25, 1], hand strap: [3, 7], play area mat: [12, 25]},
       open: ["{Who} swings {his} arms hard in Gorilla Tag.", "{Who} needs gear that can keep up with {his} wall running in Gorilla Tag."]}
    - {kind: event, doing: running from lava monkeys, then: trying on hats in the City, hours: [8, 19], minutes: [15, 130],
       open: ["{Who} puts on {his} headset for Gorilla Tag.", "{Who} meets {his} friends inside the tree stump in Gorilla Tag."]}
    - {kind: event, doing: wall running in the Canyon, then: exploring the Caves, hours: [8, 19], minutes: [15, 130],
       open: ["{Who} wants to get faster in Gorilla Tag.", "{Who} is tired of being tagged so quickly in Gorilla Tag."]}
    - {kind: flat, thing: play area, unit: foot, length: [6, 10], width: [5, 8], edge: tape, cover: foam padding, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["{Who} clears a play area for Gorilla Tag.", "{Who} needs a play area where {he} can swing {his} arms like a gorilla in Gorilla Tag."]}
    - {kind: flat, thing: tree house deck, unit: yard, length: [4, 9], width: [3, 7], edge: railing, cover: wood, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["{Who} designs a tree house deck for a Gorilla Tag map.", "{Who} wants a tree house deck that the gorillas in Gorilla Tag can leap from."]}
    - {kind: flat, thing: climbing wall, unit: foot, length: [14, 40], width: [10, 25], edge: glowing trim, cover: moss, edge_price: [2, 8], cover_price: [2, 8],
       open: ["{Who} designs a climbing wall for a Gorilla Tag map.", "{Who} plans a climbing wall that only the best Gorilla Tag players can get up."]}
    - {kind: box, thing: cave room, unit: yard, length: [5, 12], width: [4, 9], height: [3, 6],
       open: ["{Who} adds a cave room to a Gorilla Tag map.", "{Who} designs a cave room where gorillas can hide from lava monkeys in Gorilla Tag."]}

- name: Rocket League
  family: video-game
  also: [car soccer, playing Rocket League, Rocket League Sideswipe]
  slots:
    item: [boost pads]
  without: [play money, XP, power-up, rank points, leaderboard, mystery box, prize chest, cartridge, bonus, secret, starting zone, challenge arena, rounds, stars in, high score, record in, new area, upgrade, game designer, new level, levels for, coins, characters, '{item}', clay figures, costumes]
  scenes:
    - {kind: tally, do: make _, per: in match, thing: saves, each: [2, 9], count: [2, 10],
       open: ["{Who} guards the goal in Rocket League matches.", "In Rocket League matches, {Who} boosts back to the net to block the ball."]}
    - {kind: tally, do: score _, per: in match, thing: points, each: [100, 900], count: [2, 10],
       open: ["{Who} drives the Octane in Rocket League matches.", "Goals, assists, and saves all earn {Who} points in Rocket League matches."]}
    - {kind: tally, do: drive over _, per: in month, thing: boost pads, each: [1000, 9000], count: [2, 8],
       open: ["{Who} never runs out of boost in Rocket League.", "{Who} steers {his} Fennec over every boost pad that {he} can in Rocket League."]}
    - {kind: stock, get: unlock _, lose: trade in _, thing: decals, each: [5, 40],
       open: ["{Who} decorates {his} car in Rocket League.", "{Who} is in the Rocket League garage, picking a look for {his} Octane."]}
    - {kind: stock, get: win _, lose: spend _ on cups, thing: tournament credits, each: [1000, 12000],
       open: ["{Who} enters Rocket League tournaments.", "{Who} hopes that a Rocket League tournament reward will hold a new goal explosion."]}
    - {kind: pack, put: put _, into: in training pack, thing: practice shots, each: [4, 12], count: [3, 25],
       open: ["{Who} makes training packs in Rocket League.", "{Who} sets up Rocket League shots so that {his} team can practice aerials."]}
    - {kind: pack, put: park _, into: in case, thing: toy Octanes, each: [3, 9], count: [3, 26], price: [2, 6],
       open: ["{Who} collects Rocket League cars.", "{Who} has toy Rocket League cars for both the blue team and the orange team."]}
    - {kind: make, make: build _, product: model Octane, thing: pieces, each: [14, 60], count: [3, 22], price: [4, 12],
       open: ["{Who} builds models of Rocket League cars.", "{Who} builds Rocket League cars with big wheels and rocket boosters."]}
    - {kind: make, make: make _, product: car topper, thing: foam shapes, each: [3, 9], count: [3, 26], price: [1, 4],
       open: ["{Who} makes toppers for toy Rocket League cars.", "{Who} loves that the cars in Rocket League can wear silly hats."]}
    - {kind: tally, do: drive _, per: in match, unit: mile, each: [1.5, 5], count: [2, 9],
       open: ["{Who} boosts around the arena in Rocket League matches.", "In Rocket League matches, {Who} drives up the walls to chase the ball."]}
    - {kind: tally, do: keep the ball in the air for _, per: on try, unit: second, each: [0.5, 6], count: [2, 9],
       open: ["{Who} keeps trying to air dribble in Rocket League.", "{Who} takes a few tries at carrying the ball through the air in Rocket League."]}
    - {kind: stock, get: mix _, lose: use _ on cars, thing: orange paint, unit: cup, each: [0.25, 3],
       open: ["{Who} paints toy cars for a Rocket League match.", "The blue team is done, so {Who} starts on the orange Rocket League cars."]}
    - {kind: make, make: make _, product: boost trail, thing: flame ribbon, unit: foot, each: [0.5, 3], count: [3, 20],
       open: ["{Who} adds boost trails to toy Rocket League cars.", "{Who} wants {his} toy cars to look as if they are boosting in Rocket League."]}
    - {kind: shop, at: at the toy store, goods: {car topper: [1, 3], toy Octane: [3, 7], light-up arena ball: [7, 14]},
       open: ["{Who} is setting up a tabletop Rocket League match.", "{Who} wants to play Rocket League on the kitchen table."]}
    - {kind: shop, at: at the Rocket League finals, goods: {Fennec key chain: [2, 5], flame decal: [1, 3], team jersey: [15, 28]},
       open: ["{Who} watches the pros play Rocket League.", "{Who} has just seen a flip reset win a Rocket League match in overtime."]}
    - {kind: event, doing: practicing aerials, then: playing ranked matches, hours: [8, 19], minutes: [15, 140],
       open: ["{Who} wants to reach Diamond in Rocket League.", "{Who} warms up {his} Octane for a big day of Rocket League."]}
    - {kind: event, doing: playing Hoops, then: playing Snow Day, hours: [8, 19], minutes: [15, 130],
       open: ["{Who} tries the extra modes in Rocket League.", "{Who} wants to see what else a rocket car can do in Rocket League."]}
    - {kind: flat, thing: kickoff zone, unit: inch, length: [5, 14], width: [3, 10], edge: white tape, cover: green felt, any_shape: true,
       open: ["{Who} marks the kickoff zone in a model Rocket League arena.", "{Who} needs a kickoff zone where {his} toy Rocket League cars can race for the ball."]}
    - {kind: flat, thing: car decal, unit: inch, length: [4, 9], width: [3, 6], edge: gold trim, cover: flame paper, any_shape: true,
       open: ["{Who} designs a car decal for Rocket League.", "{Who} is drawing a car decal that {he} would love to have on {his} Rocket League Octane."]}
    - {kind: flat, thing: arena, unit: foot, length: [14, 30], width: [10, 20], edge: foam edging, cover: turf, edge_price: [1, 4], cover_price: [1, 4],
       open: ["{Who} builds an arena for remote-control Rocket League.", "{Who} is making an arena where remote-control cars can play Rocket League."]}
    - {kind: box, thing: goal, unit: inch, length: [12, 30], width: [6, 12], height: [8, 14],
       open: ["{Who} builds a goal for toy Rocket League cars.", "{Who} makes a goal that {his} toy Octane can drive right inside, just as in Rocket League."]}

- name: Kirby
  family: video-game
  also: [Kirby games, Kirby and the Forgotten Land, playing Kirby]
  slots:
    hero: [Kirby (he), King Dedede (he), Meta Knight (he), Bandana Waddle Dee (he)]
    item: [Star Coins]
  without: [play money, XP, power-up, rank points, leaderboard, mystery box, prize chest, cartridge, bonus, secret, starting zone, challenge arena, rounds, stars in, high score, record in, new area, upgrade, game designer, new level, levels for, '{hero}', coins]
  scenes:
    - {kind: tally, who: Kirby (he), other: Bandana Waddle Dee (he), do: rescue _, per: in stage, thing: Waddle Dees, each: [3, 10], count: [2, 10],
       open: ["Kirby searches the stages of the Forgotten Land.", "The Beast Pack has hidden Waddle Dees in stages all over the Forgotten Land, so Kirby sets out."]}
    - {kind: tally, who: Kirby (he), other: King Dedede (he), do: gobble up _, per: in race, thing: snacks, each: [40, 300], count: [2, 9],
       open: ["Kirby runs races against King Dedede.", "In Gourmet Races, Kirby and King Dedede eat as they run."]}
    - {kind: tally, who: Kirby (he), do: collect _, per: in week, thing: Star Coins, each: [1000, 9000], count: [2, 8],
       open: ["Kirby collects Star Coins.", "Kirby needs Star Coins to power up his Copy Abilities."]}
    - {kind: stock, who: Kirby (he), get: find _, lose: spend _ in Waddle Dee Town, thing: Star Coins, each: [100, 2500],
       open: ["Kirby visits Waddle Dee Town.", "Kirby rides his Warp Star back to Waddle Dee Town."]}
    - {kind: stock, who: Kirby (he), get: get _ from Whispy Woods, lose: inhale _, thing: apples, each: [10, 80],
       open: ["Kirby visits Whispy Woods.", "Whispy Woods is dropping apples, and Kirby is always hungry."]}
    - {kind: pack, who: Kirby (he), put: pack _, into: in basket, thing: Maxim Tomatoes, each: [3, 9], count: [3, 26], price: [2, 6],
       open: ["Kirby plans a picnic in Dream Land.", "Kirby is packing his favorite food for a Dream Land picnic."]}
    - {kind: pack, who: Meta Knight (he), put: seat _, into: in cabin, thing: Waddle Dees, each: [13, 30], count: [3, 20],
       open: ["Meta Knight is taking Kirby's friends on his airship.", "Meta Knight welcomes Kirby's friends aboard his airship, the Halberd."]}
    - {kind: make, who: Chef Kawasaki (he), make: bake _, product: shortcake, thing: strawberries, each: [4, 9], count: [3, 28], price: [4, 10],
       open: ["Chef Kawasaki bakes for Kirby.", "Someone has taken Kirby's strawberry shortcake, so Chef Kawasaki bakes more."]}
    - {kind: make, who: Kirby (he), make: make _, product: ice wall, thing: ice blocks, each: [4, 12], count: [3, 25],
       open: ["Kirby has the Ice ability.", "Kirby has inhaled a Chilly, and now his breath freezes everything."]}
    - {kind: tally, who: Kirby (he), do: ride his Warp Star _, per: on trip, unit: mile, each: [0.5, 12], count: [2, 9],
       open: ["Kirby takes trips around Planet Popstar.", "Kirby holds on tight during his trips across Planet Popstar."]}
    - {kind: stock, who: King Dedede (he), get: take _ from Dream Land, lose: give _ back to Kirby, thing: cake, unit: pound, each: [0.5, 9],
       open: ["King Dedede has taken Dream Land's food.", "Kirby is on his way to the castle, and King Dedede is getting nervous."]}
    - {kind: pack, who: Bandana Waddle Dee (he), put: pour _, into: in bottle, thing: apple juice, unit: cup, each: [0.5, 4], count: [2, 14],
       open: ["Bandana Waddle Dee packs drinks for Kirby.", "Bandana Waddle Dee has squeezed apples from Whispy Woods for Kirby."]}
    - {kind: make, who: Chef Kawasaki (he), make: cook _, product: pot of Superspicy Curry|pots of Superspicy Curry, thing: hot peppers, unit: ounce, each: [0.5, 8], count: [2, 14],
       open: ["Chef Kawasaki cooks curry for Kirby.", "Chef Kawasaki's curry is so hot that Kirby breathes fire."]}
    - {kind: shop, who: Kirby (he), at: at the Waddle Dee Café, goods: {Energy Drink: [1, 4], Maxim Tomato: [2, 6], Car-Mouth Cake: [6, 12]},
       open: ["Kirby is hungry again.", "Kirby needs a snack before he faces the Beast Pack."]}
    - {kind: shop, at: at the toy store, goods: {Warp Star key chain: [1, 4], Waddle Dee figure: [3, 7], Kirby plush: [8, 16]},
       open: ["{Who} is making a Dream Land shelf for Kirby.", "{Who} wants Kirby and his friends together in {his} room."]}
    - {kind: event, who: Kirby (he), doing: fishing in Waddle Dee Town, then: napping at home, hours: [8, 19], minutes: [15, 140],
       open: ["Kirby takes a day off.", "The Waddle Dees are safe, so Kirby can rest at last."]}
    - {kind: event, who: Kirby (he), doing: floating through Green Greens, then: training with Meta Knight, hours: [8, 19], minutes: [20, 150],
       open: ["Kirby sets off across Dream Land.", "Kirby puffs himself up and heads out into Dream Land."]}
    - {kind: flat, who: Kirby (he), thing: tomato patch, unit: yard, length: [4, 10], width: [3, 8], edge: fencing, cover: soil, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Kirby plans a tomato patch.", "Kirby wants a tomato patch full of Maxim Tomatoes."]}
    - {kind: flat, who: Bandana Waddle Dee (he), thing: town garden, unit: yard, length: [4, 12], width: [3, 9], edge: star fencing, cover: grass, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Bandana Waddle Dee plans a town garden for Kirby.", "Bandana Waddle Dee is adding a town garden near Kirby's house."]}
    - {kind: flat, who: King Dedede (he), thing: ring, unit: foot, length: [14, 30], width: [12, 24], edge: rope, cover: padding, edge_price: [2, 8], cover_price: [2, 8],
       open: ["King Dedede builds a ring for a rematch with Kirby.", "King Dedede is sure that he can beat Kirby in his new ring."]}
    - {kind: box, who: Kirby (he), thing: vending machine, unit: foot, length: [3, 5], width: [2, 4], height: [5, 7],
       open: ["Kirby swallows a vending machine.", "In Mouthful Mode, Kirby stretches around a whole vending machine."]}

- name: Splatoon
  family: battle-game
  also: [Splatoon 2, Splatoon 3, Inklings]
  slots:
    hero: [Callie (she), Marie (she), Marina (she)]
    place: [Moray Towers, Mahi-Mahi Resort]
  without: [XP, lookout tower, wall panels, scout, hideouts, cable, play money, squad, zone, base, shield, supply, tokens, healer, bandages, metal plates, barrier, respawn, crates, training arena, power-up, defense, hard to catch, middle of the map, '{hero}']
  scenes:
    - {kind: tally, do: deliver _, per: in wave, thing: Golden Eggs, each: [3, 12], count: [2, 6],
       open: ["{Who} takes on waves of Salmon Run in Splatoon.", "In Splatoon, {Who} hurries Golden Eggs to the basket during the waves of Salmon Run."]}
    - {kind: tally, do: earn _, per: in Turf War, thing: turf points, each: [300, 990], count: [2, 10],
       open: ["{Who} plays Turf Wars in Splatoon.", "In Turf Wars, {Who} covers the ground with {his} Splatoon roller."]}
    - {kind: tally, do: earn _, per: on day, thing: coins, each: [2000, 30000], count: [2, 9],
       open: ["{Who} wants fresh gear in Splatoon.", "{Who} is saving up in Splatoon to give {his} Inkling new shoes."]}
    - {kind: stock, get: collect _, lose: spend _ on upgrades, thing: Power Eggs, each: [100, 2000],
       open: ["{Who} plays story mode in Splatoon.", "{Who} is gathering Power Eggs on {his} way to save the Great Zapfish in Splatoon."]}
    - {kind: stock, get: earn _, lose: give _ to Murch, thing: ability chunks, each: [10, 60],
       open: ["{Who} improves {his} gear in Splatoon.", "In Splatoon, {Who} wants a hat that makes {his} Inkling swim faster."]}
    - {kind: pack, who: Sheldon (he), put: pack _, into: in crate, thing: ink rollers, each: [3, 9], count: [3, 26], price: [3, 9],
       open: ["Sheldon gets his Splatoon shop ready.", "A Splatfest is coming, and all the Inklings want Sheldon's rollers."]}
    - {kind: pack, who: Callie (she), put: seat _, into: in row, thing: Inklings, each: [14, 40], count: [3, 24],
       open: ["Callie plans a Squid Sisters concert.", "Callie and Marie are singing at the next Splatfest."]}
    - {kind: make, who: Crusty Sean (he), make: make _, product: snack platter, thing: waffles, each: [3, 9], count: [3, 26], price: [4, 10],
       open: ["Crusty Sean cooks for the Inklings.", "In Splatoon, hungry Inklings line up at Crusty Sean's food truck."]}
    - {kind: make, who: Marina (she), make: build _, product: Shifty Station stage, thing: moving platforms, each: [3, 9], count: [3, 20],
       open: ["Marina designs stages for Splatfests.", "In Splatoon, Marina makes a new Shifty Station for every Splatfest."]}
    - {kind: tally, who: the Inkling (she), do: spread _, per: in Turf War, thing: purple ink, unit: gallon, each: [1.5, 12], count: [2, 9],
       open: ["An Inkling plays Turf Wars in Splatoon.", "An Inkling pushes her roller all over the stage in her Turf Wars."]}
    - {kind: stock, who: the Inkling (she), get: refill her tank with _, lose: spray _, thing: ink, unit: quart, each: [0.25, 4],
       open: ["An Inkling checks her ink tank in Splatoon.", "An Inkling turns into a squid whenever she needs more ink."]}
    - {kind: pack, who: Sheldon (he), put: pour _, into: in ink tank, thing: green ink, unit: liter, each: [0.5, 5], count: [2, 14],
       open: ["Sheldon fills ink tanks in Splatoon.", "Sheldon is setting up his test range for the Inklings."]}
    - {kind: make, who: Marie (she), make: paint _, product: Splatfest banner, thing: ink, unit: pint, each: [0.5, 4], count: [2, 14],
       open: ["Marie gets ready for a Splatfest.", "Marie of the Squid Sisters wants her team's color all over Inkopolis."]}
    - {kind: shop, at: at the toy store, goods: {squid key chain: [1, 4], Inkling figure: [3, 8], Judd plush: [8, 16]},
       open: ["{Who} collects Splatoon characters.", "{Who} wants a shelf that looks like Inkopolis in Splatoon."]}
    - {kind: shop, at: at the costume shop, goods: {Inkling mask: [1, 4], tentacle hat: [3, 9], toy ink tank: [9, 18]},
       open: ["{Who} is dressing up as an Inkling.", "{Who} wants to look fresh for a Splatoon Splatfest party."]}
    - {kind: event, doing: playing Turf War, then: playing Salmon Run, hours: [8, 19], minutes: [15, 140],
       open: ["{Who} has picked {his} Splatfest team in Splatoon.", "{Who} fills {his} ink tank for a big day of Splatoon."]}
    - {kind: event, who: Callie (she), doing: rehearsing with Marie, then: singing at the Splatfest, hours: [8, 19], minutes: [25, 170],
       open: ["Callie is a Squid Sister in Splatoon.", "All of Inkopolis is waiting to hear Callie and Marie."]}
    - {kind: flat, thing: Splat Zone, unit: meter, length: [5, 12], width: [3, 9], cover: orange ink, any_shape: true,
       open: ["{Who} takes over a Splat Zone in Splatoon.", "{Who} swims to the Splat Zone before the other Splatoon team can get there."]}
    - {kind: flat, who: Sheldon (he), thing: test range, unit: yard, length: [5, 12], width: [3, 9], edge: fencing, cover: blue ink, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Sheldon sets up a test range in Splatoon.", "Sheldon has a test range where Inklings can try his rollers."]}
    - {kind: flat, who: Marina (she), thing: Turf War stage, unit: yard, length: [30, 70], width: [14, 36], edge: railing, cover: tile, edge_price: [2, 8], cover_price: [2, 8],
       open: ["Marina plans a Turf War stage in Splatoon.", "Marina wants a Turf War stage with lots of ground for Inklings to cover."]}
    - {kind: box, thing: sponge block, unit: foot, length: [4, 9], width: [3, 8], height: [3, 8],
       open: ["{Who} inks a sponge block in Splatoon.", "In Splatoon, {Who} soaks a sponge block with ink until it swells up."]}

- name: Geometry Dash
  family: video-game
  also: [GD, Geo Dash, Geometry Dash Lite]
  slots:
    item: [mana orbs]
  without: [play money, XP, power-up, rank points, leaderboard, mystery box, prize chest, cartridge, bonus, secret, starting zone, challenge arena, rounds, stars in, high score, record in, new area, upgrade, game designer, new level, levels for, coins, characters, costumes, challenges]
  scenes:
    - {kind: tally, do: draw _, per: on day, thing: level track, unit: foot, each: [2, 12], count: [2, 9],
       open: ["{Who} draws a long Geometry Dash level in chalk.", "{Who} is covering the sidewalk with spikes and portals from Geometry Dash."]}
    - {kind: tally, do: beat _, per: on day, thing: levels, each: [2, 9], count: [2, 10],
       open: ["{Who} taps to the beat in Geometry Dash.", "{Who} steers {his} cube past the spikes in Geometry Dash."]}
    - {kind: tally, do: make _, per: on day, thing: attempts, each: [60, 600], count: [2, 10],
       open: ["{Who} wants to beat Clubstep in Geometry Dash.", "{Who} keeps crashing in the ship part of Clubstep, but {he} will not give up on Geometry Dash."]}
    - {kind: tally, do: make _, per: in week, thing: jumps, each: [1000, 20000], count: [2, 9],
       open: ["{Who} checks {his} jump count in Geometry Dash.", "{Who} has been jumping {his} cube over a lot of spikes in Geometry Dash."]}
    - {kind: stock, get: earn _, lose: spend _ on icons, thing: mana orbs, each: [200, 4000],
       open: ["{Who} wants new icons in Geometry Dash.", "{Who} is visiting the Shopkeeper in Geometry Dash to find a new cube."]}
    - {kind: stock, get: add _, lose: delete _, thing: spikes, each: [15, 200],
       open: ["{Who} builds a level in Geometry Dash.", "{Who} wants {his} Geometry Dash level to be hard but not impossible."]}
    - {kind: pack, put: place _, into: in level, thing: jump pads, each: [3, 9], count: [3, 26],
       open: ["{Who} is building Geometry Dash levels.", "{Who} uses yellow jump pads to launch the cube in {his} Geometry Dash levels."]}
    - {kind: pack, put: put _, into: in tin, thing: cube icon magnets, each: [4, 9], count: [3, 26], price: [1, 4],
       open: ["{Who} makes magnets of {his} Geometry Dash cubes.", "{Who} has made a magnet of every cube that {he} has unlocked in Geometry Dash."]}
    - {kind: make, make: build _, product: tower, thing: blocks, each: [3, 9], count: [3, 28],
       open: ["{Who} builds towers in the Geometry Dash editor.", "{Who} lines up towers so that the cube jumps on the beat in Geometry Dash."]}
    - {kind: make, make: make _, product: cube key chain, thing: beads, each: [4, 16], count: [3, 26], price: [1, 4],
       open: ["{Who} makes key chains of Geometry Dash cubes.", "{Who} copies the square faces from Geometry Dash with beads."]}
    - {kind: make, make: make _, product: ship icon, thing: pixel tiles, each: [20, 80], count: [3, 22], price: [2, 6],
       open: ["{Who} makes ship icons from Geometry Dash.", "{Who} copies {his} favorite Geometry Dash ships with tiny tiles."]}
    - {kind: tally, do: last _, per: on attempt, unit: second, each: [0.5, 12], count: [2, 9],
       open: ["{Who} makes attempts at a very hard Geometry Dash level.", "{Who} times {his} attempts at the wave part of a Geometry Dash level."]}
    - {kind: tally, do: practice Stereo Madness for _, per: on day, unit: hour, each: [0.25, 2], count: [2, 9],
       open: ["{Who} is new to Geometry Dash.", "{Who} uses practice mode to learn every jump in Geometry Dash."]}
    - {kind: stock, get: get _, lose: use _ on spikes, thing: neon tape, unit: foot, each: [0.5, 9],
       open: ["{Who} builds a cardboard Geometry Dash level.", "{Who} wants the spikes in {his} cardboard level to glow like those in Geometry Dash."]}
    - {kind: make, make: paint _, product: portal, thing: glow paint, unit: cup, each: [0.25, 2], count: [2, 14],
       open: ["{Who} makes portals for a backyard Geometry Dash course.", "{Who} wants friends to run through portals, just as the cube does in Geometry Dash."]}
    - {kind: shop, at: at the craft store, goods: {wooden cube: [0.5, 2], foam spike: [1, 3], glowing portal ring: [4, 9]},
       open: ["{Who} builds a model of Stereo Madness from Geometry Dash.", "{Who} is turning {his} favorite Geometry Dash level into a model."]}
    - {kind: shop, at: at the game fair, goods: {cube key chain: [1, 4], UFO icon pin: [2, 5], light-up cube: [7, 14]},
       open: ["{Who} looks for {his} Geometry Dash icons.", "{Who} has found a table full of Geometry Dash cubes, ships, and UFOs."]}
    - {kind: event, doing: practicing Electrodynamix, then: hunting for secret coins, hours: [8, 19], minutes: [15, 130],
       open: ["{Who} turns up the music in Geometry Dash.", "{Who} is ready for the fast parts of Geometry Dash."]}
    - {kind: event, doing: placing spikes and portals, then: testing the level, hours: [8, 19], minutes: [20, 150],
       open: ["{Who} opens the Geometry Dash level editor.", "{Who} must beat {his} own Geometry Dash level before {he} can share it."]}
    - {kind: flat, thing: spike pit, unit: inch, length: [4, 12], width: [3, 8], edge: neon tape, cover: black felt, any_shape: true,
       open: ["{Who} adds a spike pit to a model Geometry Dash level.", "{Who} plans a spike pit for {his} toy Geometry Dash cube to jump over."]}
    - {kind: flat, thing: portal sign, unit: inch, length: [4, 12], width: [3, 8], edge: black trim, cover: green foil, any_shape: true,
       open: ["{Who} makes a portal sign for a model Geometry Dash level.", "{Who} makes a portal sign to show where {his} Geometry Dash cube turns into a ship."]}
    - {kind: flat, thing: level background, unit: inch, length: [24, 60], width: [12, 30], edge: neon tape, cover: blue paper,
       open: ["{Who} makes a level background from Geometry Dash.", "{Who} wants a level background that glows like Stereo Madness in Geometry Dash."]}
    - {kind: box, thing: platform, unit: inch, length: [8, 24], width: [4, 12], height: [3, 10],
       open: ["{Who} builds a platform for a model Geometry Dash level.", "{Who} makes a platform for {his} toy Geometry Dash cube to land on."]}

- name: Plants vs. Zombies
  family: video-game
  also: [PvZ, Plants versus Zombies, Plants vs Zombies 2, Plants and Zombies]
  slots:
    hero: [Crazy Dave (he), Peashooter (he), Sunflower (she), Dr. Zomboss (he)]
    item: [suns]
  without: [play money, XP, power-up, rank points, leaderboard, mystery box, prize chest, cartridge, bonus, secret, starting zone, challenge arena, rounds, stars in, high score, record in, new area, upgrade, game designer, new level, levels for, '{item}']
  scenes:
    - {kind: tally, do: plant _, per: in level, thing: Wall-nuts, each: [3, 9], count: [2, 10],
       open: ["{Who} guards {his} lawn in levels of Plants vs. Zombies.", "In levels of Plants vs. Zombies, {Who} uses Wall-nuts to hold the zombies back."]}
    - {kind: tally, who: Peashooter (he), do: launch _, per: in level, thing: peas, each: [60, 600], count: [2, 10],
       open: ["Peashooter guards the lawn in levels of Plants vs. Zombies.", "Huge waves of zombies keep Peashooter busy in level after level."]}
    - {kind: tally, do: collect _, per: on day, thing: coins, each: [1000, 9000], count: [2, 9],
       open: ["{Who} tends the Zen Garden in Plants vs. Zombies.", "{Who} waters {his} Marigolds in Plants vs. Zombies until they drop coins."]}
    - {kind: stock, get: collect _, lose: spend _ at Crazy Dave's shop, thing: coins, each: [200, 5000],
       open: ["{Who} saves coins in Plants vs. Zombies.", "{Who} wants an extra seed slot from the back of Crazy Dave's car."]}
    - {kind: stock, who: Crazy Dave (he), get: find _, lose: give _ to his neighbor, thing: seed packets, each: [10, 90],
       open: ["Crazy Dave has seeds to share.", "The zombies are coming, and Crazy Dave wants his neighbor to be ready."]}
    - {kind: pack, put: plant _, into: in row, thing: Peashooters, each: [3, 9], count: [2, 6],
       open: ["{Who} sets up {his} lawn in Plants vs. Zombies.", "{Who} lines up {his} plants in Plants vs. Zombies before the zombies arrive."]}
    - {kind: pack, who: Crazy Dave (he), put: put _, into: in tray, thing: Marigold sprouts, each: [3, 9], count: [3, 28], price: [1, 4],
       open: ["Crazy Dave stocks the Zen Garden.", "Crazy Dave has new sprouts for the Zen Garden in Plants vs. Zombies."]}
    - {kind: pack, who: Dr. Zomboss (he), put: pack _, into: in crate, thing: traffic cones, each: [14, 50], count: [3, 22], price: [3, 9],
       open: ["Dr. Zomboss orders hats for his zombies.", "Dr. Zomboss needs more Conehead Zombies to get past the plants."]}
    - {kind: make, who: Crazy Dave (he), make: make _, product: taco platter, thing: tacos, each: [3, 9], count: [3, 26], price: [4, 10],
       open: ["Crazy Dave loves tacos.", "The lawn is safe from zombies, so Crazy Dave opens a taco stand."]}
    - {kind: make, who: Dr. Zomboss (he), make: build _, product: Zombot, thing: gears, each: [20, 90], count: [2, 16],
       open: ["Dr. Zomboss is building Zombots.", "Dr. Zomboss hopes that giant robots can get past the plants."]}
    - {kind: tally, who: Sunflower (she), do: drink _, per: on day, thing: water, unit: cup, each: [0.5, 5], count: [2, 10],
       open: ["Sunflower makes sun in Plants vs. Zombies.", "Sunflower gets thirsty making sun for all the other plants."]}
    - {kind: stock, who: Crazy Dave (he), get: get _, lose: use _ in the Zen Garden, thing: fertilizer, unit: pound, each: [0.5, 9],
       open: ["Crazy Dave looks after the Zen Garden.", "Crazy Dave wants his plants big and strong before the zombies return."]}
    - {kind: pack, who: Crazy Dave (he), put: put _, into: in flowerpot, thing: soil, unit: pound, each: [0.5, 6], count: [2, 16],
       open: ["Crazy Dave gets the roof ready in Plants vs. Zombies.", "Cabbage-pults cannot grow on a bare roof, so Crazy Dave fills flowerpots."]}
    - {kind: make, who: Crazy Dave (he), make: load _, product: Kernel-pult, thing: butter, unit: cup, each: [0.25, 3], count: [2, 14],
       open: ["Crazy Dave gets his Kernel-pults ready.", "Crazy Dave knows that a pat of butter stops a zombie in its tracks."]}
    - {kind: shop, at: at the toy store, goods: {Wall-nut figure: [1, 4], Conehead Zombie figure: [3, 7], Peashooter plush: [7, 15]},
       open: ["{Who} sets up a toy lawn from Plants vs. Zombies.", "{Who} wants to play Plants vs. Zombies on {his} bedroom floor."]}
    - {kind: shop, who: Crazy Dave (he), at: at the garden store, goods: {seed packet: [1, 3], flowerpot: [2, 6], garden rake: [8, 16]},
       open: ["Crazy Dave needs to restock his car.", "Crazy Dave has sold out of everything that keeps zombies off a lawn."]}
    - {kind: event, doing: defending the backyard pool, then: watering the Zen Garden, hours: [8, 19], minutes: [15, 130],
       open: ["{Who} starts a game of Plants vs. Zombies.", "{Who} has picked {his} seed packets for a day of Plants vs. Zombies."]}
    - {kind: event, who: Crazy Dave (he), doing: planting Sunflowers, then: bowling with Wall-nuts, hours: [8, 19], minutes: [15, 140],
       open: ["Crazy Dave is out on the lawn.", "With a pot on his head, Crazy Dave is ready for the zombies."]}
    - {kind: flat, who: Crazy Dave (he), thing: Sunflower patch, unit: yard, length: [4, 10], width: [3, 8], edge: fencing, cover: soil, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Crazy Dave plans a Sunflower patch.", "Crazy Dave needs a Sunflower patch far from the zombies."]}
    - {kind: flat, who: Crazy Dave (he), thing: Zen Garden, unit: yard, length: [4, 12], width: [3, 9], edge: stone edging, cover: gravel, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Crazy Dave lays out a Zen Garden.", "Crazy Dave plans a Zen Garden where his plants can rest from the zombies."]}
    - {kind: flat, who: Crazy Dave (he), thing: lawn, unit: foot, length: [24, 54], width: [15, 30], edge: fencing, cover: sod, edge_price: [1, 4], cover_price: [1, 4],
       open: ["Crazy Dave fixes the lawn in Plants vs. Zombies.", "The zombies have trampled the lawn, and Crazy Dave must get it ready for planting."]}
    - {kind: box, who: Crazy Dave (he), thing: pool, unit: foot, length: [14, 30], width: [6, 12], height: [3, 6],
       open: ["Crazy Dave fills the pool in Plants vs. Zombies.", "Crazy Dave is filling the backyard pool for his Lily Pads."]}

- name: Ninjago
  family: cartoon
  also: [LEGO Ninjago, Ninjago Dragons Rising, Spinjitzu]
  slots:
    hero: [Lloyd (he), Kai (he), Jay (he), Cole (he), Zane (he), Nya (she)]
    place: [Ninjago City]
  without: [live show]
  scenes:
    - {kind: tally, who: Lloyd (he), other: Kai (he), do: finish _, per: on day, thing: training courses, each: [3, 9], count: [2, 10],
       open: ["Lloyd is the Green Ninja.", "Master Wu has Lloyd training hard at the Monastery of Spinjitzu."]}
    - {kind: tally, who: Kai (he), other: Cole (he), do: do _, per: at practice, thing: Spinjitzu spins, each: [40, 400], count: [2, 10],
       open: ["Kai goes to Spinjitzu practices.", "At his practices, Kai whirls into a tornado of fire."]}
    - {kind: tally, who: Jay (he), other: Nya (she), do: make _, per: in week, thing: lightning sparks, each: [1000, 9000], count: [2, 9],
       open: ["Jay is Ninjago's Master of Lightning.", "Jay uses his lightning to keep the Destiny's Bounty running."]}
    - {kind: stock, who: Master Wu (he), get: find _, lose: lend _ to the ninja, thing: Spinjitzu scrolls, each: [10, 120],
       open: ["Master Wu keeps the monastery's scrolls.", "Master Wu looks after the oldest scrolls in Ninjago."]}
    - {kind: stock, who: Nya (she), get: collect _, lose: use _, thing: mech parts, each: [100, 2500],
       open: ["Nya works on the ninja's mechs.", "Nya is fixing her Samurai X mech before Ninjago City needs it."]}
    - {kind: pack, who: Master Wu (he), put: pack _, into: in tin, thing: tea bags, each: [4, 9], count: [3, 28], price: [1, 4],
       open: ["Master Wu runs a tea shop in Ninjago.", "Master Wu has the ninja helping at his tea shop, Steep Wisdom."]}
    - {kind: pack, who: Pixal (she), put: sort _, into: in bin, thing: gears, each: [15, 80], count: [3, 24], price: [2, 6],
       open: ["Pixal tidies the ninja's garage.", "Pixal builds the vehicles that the ninja use to protect Ninjago."]}
    - {kind: make, who: Zane (he), make: make _, product: plate of dumplings|plates of dumplings, thing: dumpling wrappers, each: [4, 9], count: [3, 26], price: [3, 8],
       open: ["Zane is the best cook of all the ninja.", "Zane, the Master of Ice, has put on his apron to cook for Ninjago City."]}
    - {kind: make, who: Cole (he), make: build _, product: rock wall, thing: boulders, each: [4, 12], count: [3, 25],
       open: ["Cole is Ninjago's Master of Earth.", "Cole is raising walls to keep the Serpentine out of Ninjago City."]}
    - {kind: tally, who: Lloyd (he), other: Kai (he), do: ride his dragon _, per: on patrol, unit: mile, each: [1.5, 12], count: [2, 9],
       open: ["Lloyd flies patrols over Ninjago.", "On his patrols, Lloyd watches for Lord Garmadon."]}
    - {kind: stock, who: Cole (he), get: get _, lose: share _ with the other ninja, thing: cake, unit: pound, each: [0.25, 5],
       open: ["Cole, the Earth Ninja, loves cake.", "Ninjago is safe again, and Cole celebrates with cake."]}
    - {kind: pack, who: Master Wu (he), put: pour _, into: in teapot, thing: tea, unit: cup, each: [0.5, 5], count: [2, 12],
       open: ["Master Wu makes tea for the ninja.", "Master Wu never starts a Spinjitzu lesson without his tea."]}
    - {kind: make, who: Zane (he), make: freeze _, product: ice shield, thing: water, unit: gallon, each: [0.5, 6], count: [2, 14],
       open: ["Zane is Ninjago's Master of Ice.", "Zane makes ice shields to block Kai's fire at practice."]}
    - {kind: shop, who: Master Wu (he), at: at Mystake's tea shop, goods: {teacup: [1, 4], bag of Traveler's Tea|bags of Traveler's Tea: [3, 8], teapot: [8, 16]},
       open: ["Master Wu has run out of tea.", "The ninja have broken Master Wu's tea set during Spinjitzu practice."]}
    - {kind: shop, who: Cole (he), at: at Chen's Noodle House, goods: {dumpling: [0.5, 2], fortune cookie: [0.25, 1], noodle bowl: [5, 10]},
       open: ["Cole picks up dinner for the ninja.", "Cole is hungry after a long day of saving Ninjago."]}
    - {kind: event, who: Lloyd (he), doing: practicing Spinjitzu, then: meditating with Master Wu, hours: [8, 19], minutes: [20, 150],
       open: ["Lloyd trains at the monastery.", "Lloyd knows that a ninja never quits."]}
    - {kind: event, who: Nya (she), doing: fixing the Destiny's Bounty, then: practicing her water powers, hours: [8, 19], minutes: [25, 180],
       open: ["Nya is Ninjago's Water Ninja.", "Nya has a lot to do before the ninja's next mission."]}
    - {kind: flat, who: Master Wu (he), thing: training mat, unit: yard, length: [4, 10], width: [3, 8], edge: gold rope, cover: padding, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Master Wu lays out a training mat.", "Master Wu needs a training mat that can stand up to Spinjitzu."]}
    - {kind: flat, who: Nya (she), thing: sail, unit: yard, length: [5, 12], width: [3, 9], edge: rope, cover: red cloth, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Nya makes a sail for the Destiny's Bounty.", "The ninja have crashed their flying ship again, so Nya makes a new sail."]}
    - {kind: flat, who: Cole (he), thing: courtyard, unit: yard, length: [16, 40], width: [12, 28], edge: fencing, cover: stone, edge_price: [2, 8], cover_price: [2, 8],
       open: ["Cole rebuilds the courtyard of the Monastery of Spinjitzu.", "Cole uses his super strength to fix the ninja's courtyard."]}
    - {kind: box, who: Zane (he), thing: ice block, unit: foot, length: [3, 9], width: [2, 6], height: [2, 6],
       open: ["Zane, the Ice Ninja, makes an ice block.", "Zane freezes an ice block to stop the Serpentine from getting by."]}

- name: Dragon Ball
  family: cartoon
  also: [Dragon Ball Z, DBZ, Dragon Ball Super, Goku, Dragonball]
  slots:
    hero: [Goku (he), Vegeta (he), Gohan (he), Piccolo (he), Bulma (she)]
    place: [West City]
  without: [live show]
  scenes:
    - {kind: tally, who: Goku (he), other: Vegeta (he), do: practice _, per: on day, thing: Kamehameha waves, each: [3, 9], count: [2, 10],
       open: ["Goku trains by the sea.", "Goku is working on the move that Master Roshi showed him."]}
    - {kind: tally, who: Krillin (he), other: Goku (he), do: deliver _, per: on day, thing: bottles of milk, each: [40, 300], count: [2, 10],
       open: ["Krillin and Goku train with Master Roshi.", "Master Roshi makes Krillin and Goku deliver milk with turtle shells on their backs."]}
    - {kind: tally, who: Vegeta (he), other: Goku (he), do: do _, per: on day, thing: push-ups, each: [1000, 20000], count: [2, 9],
       open: ["Vegeta trains in the gravity room.", "Vegeta will not rest until he is stronger than Goku."]}
    - {kind: stock, who: Korin (he), get: grow _, lose: give _ to Goku, thing: Senzu Beans, each: [8, 60],
       open: ["Korin grows Senzu Beans.", "At the top of his tower, Korin grows the beans that heal Goku."]}
    - {kind: stock, who: Bulma (she), get: make _, lose: sell _, thing: capsules, each: [200, 5000],
       open: ["Bulma works at Capsule Corp.", "Bulma's capsules can hold a whole house or a car."]}
    - {kind: pack, who: Bulma (she), put: pack _, into: in case, thing: capsules, each: [3, 9], count: [3, 26], price: [3, 9],
       open: ["Bulma packs to hunt for the Dragon Balls.", "Bulma has her Dragon Radar, and now she needs her capsules."]}
    - {kind: pack, who: Chi-Chi (she), put: put _, into: in steamer, thing: dumplings, each: [12, 40], count: [3, 24], price: [4, 10],
       open: ["Chi-Chi is cooking for Goku.", "Goku is home from training, and Chi-Chi knows how much a Saiyan eats."]}
    - {kind: make, who: Bulma (she), make: build _, product: Dragon Radar, thing: circuits, each: [3, 9], count: [3, 25],
       open: ["Bulma builds spare Dragon Radars.", "Bulma wants all her friends to help find the Dragon Balls."]}
    - {kind: make, make: make _, product: Dragon Ball bracelet, thing: orange beads, each: [5, 9], count: [3, 26], price: [2, 5],
       open: ["{Who} makes Dragon Ball bracelets.", "{Who} paints red stars on beads to match the balls that call Shenron."]}
    - {kind: tally, who: Goku (he), other: Gohan (he), do: ride the Flying Nimbus _, per: on trip, unit: mile, each: [1.5, 12], count: [2, 9],
       open: ["Goku takes trips to find the Dragon Balls.", "On his trips, Goku follows the beeping of the Dragon Radar."]}
    - {kind: stock, who: Majin Buu (he), get: make _ with his beam, lose: eat _, thing: candy, unit: pound, each: [0.5, 9],
       open: ["Majin Buu loves sweets.", "In Dragon Ball, Majin Buu can turn rocks into candy."]}
    - {kind: pack, who: Chi-Chi (she), put: serve _, into: in bowl, thing: rice, unit: pound, each: [0.25, 3], count: [3, 16],
       open: ["Chi-Chi makes dinner for Goku and Gohan.", "Chi-Chi has hungry Saiyans to feed, so she gets out her biggest bowls."]}
    - {kind: make, who: Piccolo (he), make: make _, product: training cape, thing: heavy cloth, unit: yard, each: [0.5, 4], count: [2, 14],
       open: ["Piccolo makes weighted capes.", "Piccolo wants Gohan to train in a heavy cape like his own."]}
    - {kind: shop, who: Goku (he), at: at the World Tournament, goods: {rice ball: [1, 3], pork bun: [2, 4], bowl of ramen|bowls of ramen: [5, 10]},
       open: ["Goku is hungry before his match.", "Goku cannot go Super Saiyan on an empty stomach."]}
    - {kind: shop, at: at the comic shop, goods: {Dragon Ball key chain: [1, 4], toy Dragon Radar: [3, 8], Goku figure: [8, 18]},
       open: ["{Who} wants to act out the search for the Dragon Balls.", "{Who} is planning a Dragon Ball hunt for {his} friends."]}
    - {kind: event, who: Goku (he), doing: running along Snake Way, then: chasing Bubbles the monkey, hours: [8, 19], minutes: [30, 200],
       open: ["Goku is off to train with King Kai.", "Goku must get stronger before the Saiyans reach Earth."]}
    - {kind: event, who: Gohan (he), doing: training with Piccolo, then: doing homework for Chi-Chi, hours: [8, 19], minutes: [25, 180],
       open: ["Goku's son, Gohan, has a busy day.", "Gohan has to save the world and keep his grades up, too."]}
    - {kind: flat, who: Korin (he), thing: Senzu Bean garden, unit: foot, length: [4, 10], width: [3, 8], edge: stone edging, cover: soil, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Korin plans a Senzu Bean garden.", "Goku keeps running out of beans, so Korin plans a new Senzu Bean garden."]}
    - {kind: flat, who: Bulma (she), thing: gravity room floor, unit: yard, length: [5, 12], width: [4, 10], edge: cable, cover: steel, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Bulma fixes the gravity room floor.", "Vegeta has trained so hard that Bulma must replace the gravity room floor."]}
    - {kind: flat, who: Piccolo (he), thing: tournament ring, unit: yard, length: [16, 40], width: [14, 30], edge: stone edging, cover: tile, edge_price: [2, 8], cover_price: [2, 8],
       open: ["Piccolo rebuilds the tournament ring.", "Goku's last match cracked the tournament ring, so Piccolo is fixing it."]}
    - {kind: box, who: Bulma (she), thing: capsule house, unit: yard, length: [5, 12], width: [4, 9], height: [3, 5],
       open: ["Bulma pops open a capsule house.", "On her hunt for the Dragon Balls, Bulma tosses a capsule, and a capsule house appears."]}

- name: One Piece
  family: cartoon
  also: [Luffy, the Straw Hats, Straw Hat Pirates, Monkey D. Luffy]
  slots:
    hero: [Luffy (he), Zoro (he), Nami (she), Sanji (he), Chopper (he)]
    place: [the Grand Line]
  without: [troublemaker, clubhouse, long walk, live show]
  scenes:
    - {kind: tally, who: Usopp (he), other: Luffy (he), do: catch _, per: on day, thing: fish, each: [3, 9], count: [2, 10],
       open: ["Usopp fishes for the Straw Hat crew.", "Luffy has emptied the fridge again, so Usopp gets out his fishing rod."]}
    - {kind: tally, who: Zoro (he), do: do _, per: on day, thing: sword swings, each: [200, 990], count: [2, 10],
       open: ["Zoro trains on Luffy's ship.", "Zoro has promised Luffy that he will become the world's greatest swordsman."]}
    - {kind: tally, who: Nami (she), do: find _, per: on island, thing: gold coins, each: [1000, 20000], count: [2, 8],
       open: ["Nami searches the islands of the Grand Line.", "While Luffy explores the islands, Nami looks for treasure."]}
    - {kind: stock, who: Nami (she), get: pick _, lose: give _ to the crew, thing: tangerines, each: [12, 150],
       open: ["Nami grows tangerines on Luffy's ship.", "Nami guards her tangerine trees on the Thousand Sunny."]}
    - {kind: stock, who: Franky (he), get: buy _, lose: use _ on the Thousand Sunny, thing: bolts, each: [100, 2500],
       open: ["Franky keeps Luffy's ship in shape.", "Franky is giving the Straw Hats' ship a super upgrade."]}
    - {kind: pack, who: Sanji (he), put: pack _, into: in lunch box, thing: sandwiches, each: [3, 9], count: [3, 28], price: [2, 6],
       open: ["Sanji packs pirate lunches for Luffy.", "The Straw Hats have reached a new island, and Luffy wants lunch to go."]}
    - {kind: pack, who: Franky (he), put: load _, into: in crate, thing: bottles of cola, each: [12, 36], count: [3, 24], price: [3, 9],
       open: ["Franky fuels the Thousand Sunny.", "Luffy's ship runs on cola, and so does Franky."]}
    - {kind: make, who: Sanji (he), make: bake _, product: tangerine tart, thing: tangerines, each: [3, 9], count: [3, 26], price: [4, 10],
       open: ["Sanji is the Straw Hats' cook.", "Sanji is baking with Nami's tangerines and keeping Luffy out of the kitchen."]}
    - {kind: make, who: Chopper (he), make: mix _, product: Rumble Ball, thing: herbs, each: [3, 9], count: [3, 25],
       open: ["Chopper is the Straw Hats' doctor.", "Chopper, the reindeer on Luffy's crew, needs more Rumble Balls."]}
    - {kind: tally, who: Luffy (he), do: stretch his arm _, per: on try, unit: yard, each: [1.5, 12], count: [2, 8],
       open: ["Luffy keeps trying to grab Sanji's food.", "Luffy's rubber arm sneaks toward the kitchen in try after try."]}
    - {kind: stock, who: Sanji (he), get: buy _, lose: cook _ for Luffy, thing: meat, unit: pound, each: [0.5, 12],
       open: ["Sanji cooks for Captain Luffy.", "Sanji has put a lock on the fridge, because Luffy loves meat."]}
    - {kind: pack, who: Chopper (he), put: pour _, into: in bottle, thing: medicine, unit: cup, each: [0.25, 3], count: [2, 16],
       open: ["Doctor Chopper makes medicine for the Straw Hats.", "Chopper wants Luffy's crew healthy for the Grand Line."]}
    - {kind: make, who: Usopp (he), make: make _, product: Straw Hat flag, thing: black cloth, unit: yard, each: [0.5, 4], count: [2, 14],
       open: ["Usopp makes flags for Luffy's ship.", "Usopp paints the Straw Hat flag much better than Luffy does."]}
    - {kind: shop, who: Nami (she), at: at the island market, goods: {bottle of map ink|bottles of map ink: [2, 5], feather pen: [1, 4], Log Pose: [12, 25]},
       open: ["Nami is the navigator for Luffy's crew.", "Nami of the Straw Hats dreams of drawing a map of the whole world."]}
    - {kind: shop, who: Chopper (he), at: at the port, goods: {stick of cotton candy|sticks of cotton candy: [1, 4], roll of bandages|rolls of bandages: [2, 5], medical book: [8, 18]},
       open: ["Chopper goes ashore with the Straw Hats.", "Nami has given Chopper his spending money for the island."]}
    - {kind: event, who: Zoro (he), doing: napping on the deck, then: looking for the way back to the ship, hours: [8, 19], minutes: [25, 190],
       open: ["Zoro has a day off from Luffy's adventures.", "The Straw Hats have docked, and Zoro is sure that he will not get lost."]}
    - {kind: event, who: Nami (she), doing: steering through a storm, then: drawing a sea chart, hours: [8, 19], minutes: [25, 190],
       open: ["Nami guides Luffy's ship.", "The weather on the Grand Line keeps Nami busy."]}
    - {kind: flat, who: Nami (she), thing: tangerine grove, unit: yard, length: [4, 8], width: [3, 6], edge: fencing, cover: soil, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Nami plans a tangerine grove on Luffy's ship.", "Nami wants a tangerine grove that Luffy cannot raid."]}
    - {kind: flat, who: Usopp (he), thing: sail patch, unit: foot, length: [4, 10], width: [3, 8], edge: rope, cover: canvas, any_shape: true,
       open: ["Usopp makes a sail patch for the Going Merry.", "Luffy's ship has been through a storm, so Usopp cuts a sail patch."]}
    - {kind: flat, who: Franky (he), thing: deck, unit: foot, length: [24, 60], width: [14, 36], edge: railing, cover: grass, edge_price: [2, 8], cover_price: [2, 8],
       open: ["Franky works on the deck of the Thousand Sunny.", "Franky thinks that the deck of Luffy's ship should have a real lawn."]}
    - {kind: box, who: Luffy (he), thing: treasure chest, unit: inch, length: [20, 40], width: [12, 24], height: [12, 24],
       open: ["Luffy finds a treasure chest.", "Luffy of the Straw Hats hopes that this treasure chest is full of meat."]}

- name: Warrior Cats
  family: book-series
  also: [Warriors books, Warrior Cat, ThunderClan, Firestar]
  slots:
    hero: [Firestar (he), Graystripe (he), Sandstorm (she), Leafpool (she), Jayfeather (he)]
    place: [the forest]
  without: [treasure map, old coins, stand, has a map, chest]
  scenes:
    - {kind: tally, who: Squirrelflight (she), other: Sandstorm (she), do: take _, per: on day, thing: paw steps, each: [3000, 30000], count: [2, 9],
       open: ["Squirrelflight travels far from ThunderClan.", "Squirrelflight is on the long journey to the sun-drown-place for the Clans."]}
    - {kind: tally, who: Sandstorm (she), other: Graystripe (he), do: catch _, per: on patrol, thing: mice, each: [2, 9], count: [2, 9],
       open: ["Sandstorm goes on hunting patrols for ThunderClan.", "On her patrols, Sandstorm shows why she is ThunderClan's best hunter."]}
    - {kind: tally, who: Leafpool (she), other: Jayfeather (he), do: gather _, per: on trip, thing: poppy seeds, each: [60, 600], count: [2, 9],
       open: ["Leafpool takes trips for ThunderClan's herbs.", "Leafpool, the medicine cat, makes trips to fill her store before leaf-bare."]}
    - {kind: tally, who: Firestar (he), other: Graystripe (he), do: take _, per: on patrol, thing: paw steps, each: [1000, 9000], count: [2, 9],
       open: ["Firestar leads ThunderClan's border patrols.", "On his patrols, Firestar sniffs the border for ShadowClan cats."]}
    - {kind: stock, who: Jayfeather (he), get: pick _, lose: give _ to sick cats, thing: catmint leaves, each: [10, 120],
       open: ["Jayfeather is ThunderClan's medicine cat.", "Greencough is going around the camp, and Jayfeather needs catmint."]}
    - {kind: stock, who: Dustpelt (he), get: gather _, lose: weave _ into the camp wall, thing: brambles, each: [50, 900],
       open: ["Dustpelt fixes the ThunderClan camp.", "A storm has torn the ThunderClan camp wall, and Dustpelt is in charge of repairs."]}
    - {kind: pack, who: Leafpool (she), put: wrap _, into: in leaf bundle, thing: juniper berries, each: [3, 9], count: [3, 28],
       open: ["Leafpool sorts ThunderClan's herbs.", "Leafpool keeps juniper berries for warriors with bellyaches."]}
    - {kind: pack, who: Jayfeather (he), put: store _, into: in rock crack, thing: marigold petals, each: [14, 60], count: [3, 22],
       open: ["Jayfeather tidies ThunderClan's medicine den.", "Jayfeather sorts all of ThunderClan's herbs by smell."]}
    - {kind: make, who: Squirrelflight (she), make: line _, product: nest, thing: feathers, each: [4, 12], count: [3, 26],
       open: ["Squirrelflight helps in the ThunderClan nursery.", "Squirrelflight wants soft nests for ThunderClan's new kits."]}
    - {kind: make, make: make _, product: Clan badge, thing: felt pieces, each: [3, 9], count: [3, 26], price: [1, 4],
       open: ["{Who} makes badges for the Clans in Warrior Cats.", "{Who} makes badges for fans of ThunderClan, RiverClan, WindClan, and ShadowClan."]}
    - {kind: make, make: make _, product: Firestar mask, thing: whiskers, each: [6, 9], count: [3, 26], price: [2, 6],
       open: ["{Who} makes masks for a Warrior Cats Gathering.", "{Who} and {his} friends are acting out a Gathering from Warrior Cats."]}
    - {kind: tally, who: Firestar (he), other: Graystripe (he), do: walk _, per: on patrol, unit: mile, each: [0.25, 4], count: [2, 9],
       open: ["Firestar goes on dawn patrols.", "On his dawn patrols, Firestar checks the RiverClan border."]}
    - {kind: stock, who: Mistyfoot (she), get: catch _, lose: bring _ to the elders, thing: fish, unit: pound, each: [0.5, 6],
       open: ["Mistyfoot fishes for RiverClan.", "Mistyfoot follows the warrior code, so RiverClan's elders eat before she does."]}
    - {kind: pack, who: Graystripe (he), put: put _, into: in nest, thing: moss, unit: ounce, each: [1.5, 9], count: [2, 14],
       open: ["Graystripe brings bedding to ThunderClan's elders.", "The elders of ThunderClan have been grumbling about their damp nests."]}
    - {kind: make, who: Leafpool (she), make: make _, product: bundle of traveling herbs|bundles of traveling herbs, thing: sorrel, unit: ounce, each: [0.25, 2], count: [2, 16],
       open: ["Leafpool gets ThunderClan ready for a journey.", "Leafpool mixes traveling herbs to give the warriors strength."]}
    - {kind: shop, at: at the book fair, goods: {ThunderClan pin: [1, 4], Clan territory map: [2, 6], Firestar plush: [9, 18]},
       open: ["{Who} has joined ThunderClan in {his} Warrior Cats club.", "{Who} has a new warrior name and wants to show {his} Clan pride."]}
    - {kind: shop, at: at the craft store, goods: {bag of moss|bags of moss: [2, 5], clay cat: [1, 4], model Highrock: [5, 10]},
       open: ["{Who} builds a model of the ThunderClan camp.", "{Who} wants {his} Warrior Cats model to have a den for every cat."]}
    - {kind: event, who: Firestar (he), doing: leading a border patrol, then: training an apprentice, hours: [8, 19], minutes: [25, 180],
       open: ["Firestar leads ThunderClan.", "Firestar was once a kittypet, but now all of ThunderClan counts on him."]}
    - {kind: event, who: Leafpool (she), doing: gathering cobwebs, then: walking to the Moonpool, hours: [8, 19], minutes: [25, 180],
       open: ["Leafpool is a ThunderClan medicine cat.", "Leafpool has work to finish before she can speak with StarClan."]}
    - {kind: flat, who: Dustpelt (he), thing: nursery floor, unit: foot, length: [4, 9], width: [3, 7], edge: bramble hedge, cover: moss, any_shape: true,
       open: ["Dustpelt works on ThunderClan's nursery floor.", "ThunderClan has new kits, so Dustpelt clears a bigger nursery floor."]}
    - {kind: flat, thing: model camp, unit: foot, length: [3, 7], width: [3, 5], edge: twig fencing, cover: moss, edge_price: [2, 6], cover_price: [2, 6], any_shape: true,
       open: ["{Who} builds a model camp for ThunderClan.", "{Who} plans a model camp with a den for every ThunderClan cat in Warrior Cats."]}
    - {kind: flat, who: Jayfeather (he), thing: catmint patch, unit: foot, length: [4, 9], width: [3, 7], edge: bramble hedge, cover: dry leaves, any_shape: true,
       open: ["Jayfeather tends a catmint patch for ThunderClan.", "Jayfeather must keep ThunderClan's catmint patch safe from the frost."]}
    - {kind: flat, who: Firestar (he), thing: camp clearing, unit: foot, length: [24, 60], width: [14, 40], edge: thorn hedge, cover: moss,
       open: ["Firestar looks over ThunderClan's camp clearing.", "From the Highledge, Firestar checks ThunderClan's camp clearing."]}
    - {kind: box, who: Firestar (he), thing: den, unit: foot, length: [3, 7], width: [3, 5], height: [2, 4],
       open: ["Firestar has a den in the rock.", "As ThunderClan's leader, Firestar sleeps in a den of his own."]}

- name: Captain Underpants
  family: book-series
  also: [George and Harold, Capt Underpants, Captain Underpants books]
  slots:
    hero: [George (he), Harold (he), Captain Underpants (he)]
    place: [Piqua]
  scenes:
    - {kind: tally, who: George (he), other: Harold (he), do: switch around _, per: in week, thing: school signs, each: [3, 9], count: [2, 9],
       open: ["George loves pranks in Captain Underpants.", "In Captain Underpants, George cannot pass a sign without moving its letters."]}
    - {kind: tally, who: Harold (he), other: George (he), do: sell _, per: in week, thing: comics, each: [40, 300], count: [2, 10],
       open: ["Harold sells Captain Underpants comics on the playground.", "Harold and George sneak into the school office to copy their comics."]}
    - {kind: tally, who: Captain Underpants (he), do: stop _, per: in month, thing: Talking Toilets, each: [1000, 9000], count: [2, 6],
       open: ["Captain Underpants is saving the school.", "The Talking Toilets keep coming back, and so does Captain Underpants."]}
    - {kind: stock, who: Captain Underpants (he), get: grab _, lose: fling _ at robots, thing: pairs of underwear, each: [12, 150],
       open: ["Captain Underpants is ready for action.", "Captain Underpants stocks up on underwear before he faces the robots."]}
    - {kind: stock, who: George (he), get: print _, lose: sell _, thing: comics, each: [100, 2500],
       open: ["George and Harold sell their Captain Underpants comics.", "George and Harold have a new hit from Treehouse Comix."]}
    - {kind: pack, who: George (he), put: pack _, into: in box, thing: whoopee cushions, each: [3, 9], count: [3, 26], price: [1, 4],
       open: ["George plans a prank in Captain Underpants.", "In Captain Underpants, George hides his prank supplies from Mr. Krupp."]}
    - {kind: pack, who: Mr. Krupp (he), put: lock _, into: in drawer, thing: comics, each: [14, 60], count: [3, 20],
       open: ["Mr. Krupp has taken away the Captain Underpants comics.", "Mr. Krupp has no idea that he is Captain Underpants."]}
    - {kind: make, who: Harold (he), make: draw _, product: comic, thing: sheets of paper, each: [3, 9], count: [3, 28], price: [0.5, 2],
       open: ["Harold and George make Captain Underpants comics.", "Up in the tree house, Harold is drawing new Flip-O-Rama comics."]}
    - {kind: make, who: Melvin (he), make: build _, product: invention, thing: gears, each: [4, 12], count: [3, 25],
       open: ["Melvin is the class genius in Captain Underpants.", "In Captain Underpants, Melvin is sure that he will win the Invention Convention."]}
    - {kind: tally, who: Captain Underpants (he), do: fly _, per: on day, unit: mile, each: [0.5, 12], count: [2, 9],
       open: ["Captain Underpants takes to the sky.", "Someone has snapped their fingers, and Mr. Krupp is Captain Underpants again."]}
    - {kind: stock, who: Harold (he), get: get _, lose: pour _ on Captain Underpants, thing: water, unit: quart, each: [0.25, 4],
       open: ["Harold needs water to turn Captain Underpants back into Mr. Krupp.", "Only water on the head turns Captain Underpants back into Mr. Krupp."]}
    - {kind: pack, who: George (he), put: pour _, into: in tuba, thing: bubble bath, unit: cup, each: [0.5, 3], count: [2, 10],
       open: ["George pranks the marching band in Captain Underpants.", "In Captain Underpants, George and Harold have a bubbly surprise for the band."]}
    - {kind: make, who: Captain Underpants (he), make: make _, product: cape, thing: red curtain, unit: yard, each: [0.5, 3], count: [2, 14],
       open: ["Captain Underpants needs new capes.", "Captain Underpants has pulled down Mr. Krupp's office curtains again."]}
    - {kind: shop, who: George (he), at: at the joke shop, goods: {whoopee cushion: [1, 4], Hypno-Ring: [3, 6], rubber chicken: [4, 9]},
       open: ["George plans a trick in Captain Underpants.", "In Captain Underpants, George and Harold have big plans for Mr. Krupp."]}
    - {kind: shop, who: Harold (he), at: at the store, goods: {drawing pencil: [0.5, 2], pack of comic paper|packs of comic paper: [3, 6], stapler: [5, 10]},
       open: ["Harold is starting a new Captain Underpants comic.", "Treehouse Comix is out of supplies, so Harold goes shopping."]}
    - {kind: event, who: George (he), doing: writing a comic with Harold, then: chasing Captain Underpants, hours: [8, 19], minutes: [20, 150],
       open: ["George has a wild day in Captain Underpants.", "George hopes that nobody snaps their fingers near Mr. Krupp today."]}
    - {kind: event, who: Captain Underpants (he), doing: battling the Turbo Toilet, then: looking for his cape, hours: [8, 19], minutes: [15, 140],
       open: ["Captain Underpants leaps out the window.", "With a loud Tra-la-laaa, Captain Underpants is off to save Piqua."]}
    - {kind: flat, who: Harold (he), thing: tree house floor, unit: foot, length: [6, 12], width: [4, 9], edge: railing, cover: carpet, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Harold fixes the tree house floor in Captain Underpants.", "Harold and George need a strong tree house floor for Treehouse Comix."]}
    - {kind: flat, who: Captain Underpants (he), thing: cape, unit: foot, length: [3, 6], width: [3, 4], edge: black trim, cover: red cloth, any_shape: true,
       open: ["Captain Underpants plans a new cape.", "Professor Poopypants has ruined Captain Underpants's cape."]}
    - {kind: flat, who: George (he), thing: school sign, unit: inch, length: [36, 72], width: [20, 40], edge: tape, cover: black felt,
       open: ["George spots the school sign in Captain Underpants.", "In Captain Underpants, George has a funny new message for the school sign."]}
    - {kind: box, who: George (he), thing: Purple Potty, unit: foot, length: [3, 5], width: [3, 4], height: [7, 8],
       open: ["George finds the Purple Potty in Captain Underpants.", "George and Harold are about to travel through time in the Purple Potty."]}

- name: The Baby-Sitters Club
  family: book-series
  also: [Baby-Sitters Club, the Babysitters Club, Babysitters Club, Baby Sitters Club, BSC]
  slots:
    hero: [Kristy (she), Claudia (she), Mary Anne (she), Stacey (she), Dawn (she)]
    place: [Stoneybrook]
  without: [treasure map, old coins, troublemaker, hideout]
  scenes:
    - {kind: tally, who: Mary Anne (she), other: Kristy (she), do: book _, per: at meeting, thing: sitting jobs, each: [3, 9], count: [2, 10],
       open: ["Mary Anne keeps the record book at Baby-Sitters Club meetings.", "At Baby-Sitters Club meetings, Mary Anne writes down every job."]}
    - {kind: tally, who: Kristy (she), other: Stacey (she), do: hand out _, per: in week, thing: club flyers, each: [40, 300], count: [2, 9],
       open: ["Kristy is president of the Baby-Sitters Club.", "Kristy wants all of Stoneybrook to know about her great idea."]}
    - {kind: tally, who: Mallory (she), do: write _, per: in month, thing: words, each: [1000, 6000], count: [2, 8],
       open: ["Mallory writes in the Baby-Sitters Club notebook.", "Mallory wants to be an author, so she loves filling the Baby-Sitters Club notebook."]}
    - {kind: stock, who: Claudia (she), get: buy _, lose: share _ at club meetings, thing: candies, each: [12, 150],
       open: ["Claudia hides candy all over her room.", "The Baby-Sitters Club meets in Claudia's room, where candy is hidden everywhere."]}
    - {kind: stock, who: Claudia (she), get: buy _, lose: use _ for earrings, thing: beads, each: [100, 1200],
       open: ["Claudia is the artist of the Baby-Sitters Club.", "Claudia makes her own wild jewelry to wear to Baby-Sitters Club meetings."]}
    - {kind: pack, who: Kristy (she), put: put _, into: in Kid-Kit, thing: toys, each: [3, 9], count: [3, 20], price: [1, 4],
       open: ["Kristy fills Kid-Kits for the Baby-Sitters Club.", "Kristy wants her sitters to bring Kid-Kits to their jobs in Stoneybrook."]}
    - {kind: pack, who: Kristy (she), put: put _, into: in bucket, thing: softballs, each: [12, 30], count: [3, 20], price: [3, 7],
       open: ["Kristy coaches Kristy's Krushers.", "Kristy runs a softball team for the kids that the Baby-Sitters Club watches."]}
    - {kind: make, who: Claudia (she), make: make _, product: pair of earrings|pairs of earrings, thing: beads, each: [4, 9], count: [3, 28], price: [2, 6],
       open: ["Claudia makes earrings for the Baby-Sitters Club.", "Claudia is raising money for the Baby-Sitters Club with her art."]}
    - {kind: make, who: Dawn (she), make: make _, product: snack plate, thing: carrot sticks, each: [4, 9], count: [3, 25],
       open: ["Dawn of the Baby-Sitters Club loves healthy food.", "Dawn is making snacks for the Baby-Sitters Club's summer play group."]}
    - {kind: tally, who: Stacey (she), other: Mary Anne (she), do: babysit for _, per: on day, unit: hour, each: [0.5, 5], count: [2, 9],
       open: ["Stacey is in the Baby-Sitters Club.", "Charlotte Johanssen always asks the Baby-Sitters Club for Stacey."]}
    - {kind: tally, who: Jessi (she), other: Mallory (she), do: push the stroller _, per: on walk, unit: mile, each: [0.25, 2], count: [2, 9],
       open: ["Jessi of the Baby-Sitters Club takes Squirt on walks.", "Jessi takes her baby brother, Squirt, on walks around Stoneybrook."]}
    - {kind: stock, who: Claudia (she), get: mix _, lose: give _ to the kids, thing: finger paint, unit: pint, each: [0.5, 5],
       open: ["Claudia runs an art class for the Baby-Sitters Club.", "Claudia is teaching the kids of Stoneybrook to paint."]}
    - {kind: make, who: Mallory (she), make: make _, product: sandwich, thing: peanut butter, unit: ounce, each: [0.5, 2], count: [3, 10],
       open: ["Mallory of the Baby-Sitters Club makes lunch.", "Mallory is sitting for all her brothers and sisters at the Pike house."]}
    - {kind: shop, who: Stacey (she), at: at the toy store, goods: {box of crayons|boxes of crayons: [1, 4], coloring book: [2, 5], puzzle: [5, 10]},
       open: ["Stacey is the Baby-Sitters Club's treasurer.", "Stacey has collected the Baby-Sitters Club dues, and the Kid-Kits need refilling."]}
    - {kind: shop, who: Mary Anne (she), at: at the Stoneybrook store, goods: {pen: [0.5, 2], club notebook: [2, 5], record book: [5, 10]},
       open: ["Mary Anne is the Baby-Sitters Club's secretary.", "The Baby-Sitters Club has had so many jobs that Mary Anne is out of pages."]}
    - {kind: event, who: Kristy (she), doing: sitting for Karen and Andrew, then: coaching the Krushers, hours: [8, 19], minutes: [30, 180],
       open: ["Kristy has a full day in Stoneybrook.", "Kristy, the Baby-Sitters Club's president, plans every minute of her day."]}
    - {kind: event, who: Jessi (she), doing: practicing ballet, then: sitting for the Braddocks, hours: [8, 19], minutes: [30, 170],
       open: ["Jessi is the dancer of the Baby-Sitters Club.", "Jessi fits her Baby-Sitters Club jobs around ballet."]}
    - {kind: flat, who: Mary Anne (she), thing: play area, unit: yard, length: [4, 10], width: [3, 8], edge: baby fencing, cover: foam matting, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Mary Anne plans a play area for the Baby-Sitters Club.", "Mary Anne wants a safe play area for the Baby-Sitters Club's youngest kids."]}
    - {kind: flat, who: Claudia (she), thing: club sign, unit: foot, length: [3, 6], width: [3, 4], edge: ribbon, cover: glitter paper, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Claudia paints a club sign for the Baby-Sitters Club.", "Claudia designs a club sign, and Kristy checks her spelling."]}
    - {kind: flat, who: Kristy (she), thing: practice field, unit: yard, length: [24, 60], width: [16, 40], edge: rope, cover: grass, edge_price: [1, 4], cover_price: [1, 4],
       open: ["Kristy marks a practice field for the Krushers.", "Kristy needs a practice field for the little softball players of Stoneybrook."]}
    - {kind: box, who: Stacey (she), thing: Kid-Kit, unit: inch, length: [12, 20], width: [8, 14], height: [5, 10],
       open: ["Stacey decorates her Kid-Kit.", "Stacey takes her Kid-Kit to her Baby-Sitters Club jobs."]}

- name: MrBeast
  family: online-video
  also: [Mr Beast, Mister Beast, Jimmy Donaldson, MrBeast videos]
  slots:
    video: [challenge videos]
    prop: [chocolate bars, dominoes, balloons]
  scenes:
    - {kind: tally, who: MrBeast (he), do: give away _, per: in video, thing: prizes, each: [3, 9], count: [2, 9],
       open: ["Imagine that MrBeast is filming new videos.", "Imagine that MrBeast has planned surprise giveaways for his next videos."]}
    - {kind: tally, who: the volunteer (she), do: plant _, per: on day, thing: trees, each: [40, 400], count: [2, 10],
       open: ["A volunteer helps MrBeast's Team Trees.", "A volunteer saw MrBeast's Team Trees video and grabbed a shovel."]}
    - {kind: tally, who: MrBeast (he), do: give away _, per: at food drive, thing: meals, each: [1000, 20000], count: [2, 8],
       open: ["Imagine that MrBeast holds some food drives.", "Imagine that MrBeast is loading trucks for food drives."]}
    - {kind: stock, who: MrBeast (he), get: bring in _, lose: hand out _, thing: Feastables bars, each: [200, 5000],
       open: ["Imagine that MrBeast is giving away chocolate.", "Imagine that MrBeast has parked a truck of Feastables outside a school."]}
    - {kind: stock, who: MrBeast (he), get: add _, lose: send _ home, thing: contestants, each: [10, 100],
       open: ["Imagine a new MrBeast circle challenge.", "Imagine that MrBeast has a prize for the last person to leave the circle."]}
    - {kind: pack, put: put _, into: in prize bag, thing: Feastables bars, each: [3, 9], count: [3, 26], price: [0.5, 2],
       open: ["{Who} plans a MrBeast-style giveaway.", "{Who} wants everyone in {his} MrBeast-style challenge to win chocolate."]}
    - {kind: pack, who: MrBeast (he), put: put _, into: in circle, thing: contestants, each: [14, 100], count: [3, 20],
       open: ["Imagine that MrBeast is starting a giant challenge.", "Imagine that MrBeast has painted red circles all over a field."]}
    - {kind: pack, who: the volunteer (she), put: put _, into: in tray, thing: seedlings, each: [4, 9], count: [3, 28], price: [1, 4],
       open: ["A volunteer gets ready for MrBeast's Team Trees.", "A volunteer is bringing young trees to a planting day for MrBeast's Team Trees."]}
    - {kind: make, who: MrBeast (he), make: build _, product: obstacle course, thing: giant obstacles, each: [3, 9], count: [3, 20],
       open: ["Imagine that MrBeast is building obstacle courses.", "Imagine that MrBeast wants his contestants to race for a huge prize."]}
    - {kind: make, make: make _, product: prize briefcase, thing: stacks of play money, each: [4, 12], count: [3, 25],
       open: ["{Who} hosts a MrBeast-style game show.", "{Who} wants prizes that look just like the ones in MrBeast's videos."]}
    - {kind: tally, who: the volunteer (she), do: pick up _, per: on day, thing: trash, unit: pound, each: [1.5, 12], count: [2, 10],
       open: ["A volunteer helps MrBeast's Team Seas.", "A volunteer is cleaning a beach for MrBeast's Team Seas."]}
    - {kind: tally, do: stay inside the circle for _, per: in round, unit: hour, each: [0.25, 2], count: [2, 6],
       open: ["{Who} plays rounds of a MrBeast-style challenge.", "{Who} copies MrBeast with rounds of Last to Leave the Circle."]}
    - {kind: pack, who: the volunteer (she), put: pour _, into: in jug, thing: clean water, unit: gallon, each: [0.5, 5], count: [2, 16],
       open: ["A volunteer tests a well that MrBeast built.", "A volunteer fills jugs at a new well from a MrBeast video."]}
    - {kind: make, make: make _, product: s'more, thing: Feastables chocolate, unit: ounce, each: [0.25, 1], count: [3, 18],
       open: ["{Who} tries MrBeast's chocolate.", "{Who} is making s'mores with MrBeast's Feastables."]}
    - {kind: shop, at: at the store, goods: {Feastables bar: [2, 4], pack of play money|packs of play money: [1, 4], toy briefcase: [7, 14]},
       open: ["{Who} needs prizes for a MrBeast-style challenge.", "{Who} is hosting {his} own MrBeast-style giveaway."]}
    - {kind: shop, at: at the garden center, goods: {pair of gloves|pairs of gloves: [2, 5], tree seedling: [1, 4], shovel: [9, 18]},
       open: ["{Who} wants to plant trees like MrBeast.", "MrBeast's Team Trees has given {Who} an idea for {his} own street."]}
    - {kind: event, who: MrBeast (he), doing: explaining the rules, then: filming the challenge, hours: [8, 19], minutes: [20, 160],
       open: ["Imagine that MrBeast is making a new video.", "Imagine that MrBeast's contestants have just arrived at his studio."]}
    - {kind: event, who: the volunteer (she), doing: picking up beach trash, then: sorting it for recycling, hours: [8, 19], minutes: [30, 190],
       open: ["A volunteer joins MrBeast's Team Seas.", "A volunteer wants to keep plastic out of the ocean with MrBeast's Team Seas."]}
    - {kind: flat, thing: challenge zone, unit: foot, length: [5, 12], width: [4, 9], edge: red tape, cover: foam padding, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["{Who} marks a challenge zone like MrBeast's.", "In {Who}'s MrBeast-style game, the last to leave the challenge zone wins."]}
    - {kind: flat, who: the volunteer (she), thing: tree plot, unit: yard, length: [5, 12], width: [3, 9], edge: fencing, cover: mulch, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["A volunteer plans a tree plot for MrBeast's Team Trees.", "A volunteer marks off a tree plot for MrBeast's Team Trees."]}
    - {kind: flat, who: MrBeast (he), thing: challenge arena, unit: yard, length: [20, 70], width: [14, 40], edge: red rope, cover: turf, edge_price: [2, 9], cover_price: [2, 9],
       open: ["Imagine that MrBeast builds a challenge arena.", "Imagine that MrBeast needs a challenge arena for a huge game of tag."]}
    - {kind: box, who: MrBeast (he), thing: glass prize case, unit: foot, length: [4, 10], width: [3, 8], height: [3, 8],
       open: ["Imagine that MrBeast has a glass prize case.", "Imagine that MrBeast is filling a glass prize case with cash for the winner."]}

- name: Jurassic World
  family: movie
  also: [Jurassic World Dominion, Camp Cretaceous]
  slots:
    hero: [Owen (he), Claire (she)]
    place: [Isla Nublar]
  without: [feast, celebration, troublemaker, clubhouse, new friends]
  scenes:
    - {kind: tally, who: Dr. Wu (he), do: hatch _, per: in week, thing: dinosaur eggs, each: [3, 9], count: [2, 10],
       open: ["Dr. Wu runs the lab at Jurassic World.", "In the Jurassic World lab, Dr. Wu watches baby dinosaurs break out of their shells."]}
    - {kind: tally, who: Claire (she), do: count _, per: on day, thing: Gyrosphere riders, each: [200, 900], count: [2, 10],
       open: ["Claire runs the park at Jurassic World.", "Claire checks how many guests roll past the dinosaurs at Jurassic World."]}
    - {kind: tally, who: Claire (she), do: welcome _, per: on day, thing: guests, each: [10000, 22000], count: [2, 7],
       open: ["Claire meets the ferries to Isla Nublar.", "Claire knows that the guests at Jurassic World cannot wait to see the T. rex."]}
    - {kind: stock, who: Owen (he), get: get _, lose: toss _ to Blue, thing: raptor treats, each: [10, 90],
       open: ["Owen trains the raptors at Jurassic World.", "Owen uses a clicker and treats to train Blue, Delta, Echo, and Charlie."]}
    - {kind: stock, who: Dr. Wu (he), get: get _ from the mines, lose: drill _ for DNA, thing: pieces of amber, each: [100, 2000],
       open: ["Dr. Wu needs dinosaur DNA at Jurassic World.", "The mosquitoes in Dr. Wu's amber hold the secret of Jurassic World."]}
    - {kind: pack, who: Dr. Wu (he), put: put _, into: in incubator, thing: dinosaur eggs, each: [3, 9], count: [3, 26],
       open: ["Dr. Wu keeps eggs warm at Jurassic World.", "Dr. Wu has a new batch of eggs in the Jurassic World lab."]}
    - {kind: pack, who: Claire (she), put: seat _, into: in row, thing: guests, each: [15, 50], count: [3, 25],
       open: ["Claire opens the Mosasaurus show at Jurassic World.", "Claire warns the Jurassic World guests that the Mosasaurus makes a huge splash."]}
    - {kind: pack, who: Ben (he), put: pack _, into: in snack pouch, thing: berries, each: [5, 9], count: [3, 28], price: [1, 3],
       open: ["Ben packs snacks for Bumpy at Jurassic World.", "Ben never goes anywhere on Isla Nublar without food for Bumpy, his Ankylosaurus."]}
    - {kind: make, who: the keeper (she), make: make _, product: Triceratops lunch, thing: heads of lettuce, each: [3, 9], count: [3, 26], price: [3, 8],
       open: ["A keeper works at the Jurassic World petting zoo.", "Guests at Jurassic World can buy lunch for a baby Triceratops."]}
    - {kind: make, who: Owen (he), make: build _, product: raptor gate, thing: steel bars, each: [8, 24], count: [3, 20],
       open: ["Owen checks the raptor paddock at Jurassic World.", "Owen knows that Blue will test every gate at Jurassic World."]}
    - {kind: tally, who: Owen (he), do: ride with the raptors for _, per: on run, unit: mile, each: [0.5, 9], count: [2, 9],
       open: ["Owen takes the Jurassic World raptors on runs.", "On training runs, Owen's motorcycle races beside Blue."]}
    - {kind: stock, who: the keeper (she), get: get _, lose: feed _ to a baby Stegosaurus, thing: hay, unit: pound, each: [0.5, 12],
       open: ["A keeper feeds the plant eaters at Jurassic World.", "A keeper at Jurassic World has a hungry baby Stegosaurus to look after."]}
    - {kind: pack, who: Owen (he), put: put _, into: in bucket, thing: meat, unit: pound, each: [0.5, 9], count: [2, 14],
       open: ["It is feeding time for Owen's raptors.", "Blue is watching closely as Owen gets dinner ready at Jurassic World."]}
    - {kind: make, who: Dr. Wu (he), make: make _, product: dinosaur nest, thing: straw, unit: pound, each: [0.5, 5], count: [2, 14],
       open: ["Dr. Wu gets the Jurassic World nursery ready.", "Dr. Wu needs soft nests for the new hatchlings at Jurassic World."]}
    - {kind: shop, who: Darius (he), at: at the Jurassic World gift shop, goods: {model raptor claw: [2, 5], piece of amber|pieces of amber: [3, 8], dinosaur field guide: [8, 16]},
       open: ["Darius has won a trip to Jurassic World.", "Darius knows more about dinosaurs than anyone at Camp Cretaceous."]}
    - {kind: shop, who: Owen (he), at: at the park supply hut, goods: {training clicker: [1, 4], feed bucket: [3, 7], pair of thick gloves|pairs of thick gloves: [8, 16]},
       open: ["Owen needs new raptor gear at Jurassic World.", "Blue has chewed up Owen's training gear again."]}
    - {kind: event, who: Owen (he), doing: training the raptors, then: tracking a loose Ankylosaurus, hours: [8, 19], minutes: [25, 180],
       open: ["Owen has a busy day at Jurassic World.", "At Jurassic World, Owen never knows what the dinosaurs will do next."]}
    - {kind: event, who: Darius (he), doing: riding a Gyrosphere, then: sketching a Brachiosaurus, hours: [8, 19], minutes: [15, 130],
       open: ["Darius explores Jurassic World.", "Darius has dreamed of seeing Isla Nublar's dinosaurs all his life."]}
    - {kind: flat, who: the keeper (she), thing: hatchling pen, unit: yard, length: [4, 12], width: [3, 9], edge: fencing, cover: straw, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["A keeper builds a hatchling pen at Jurassic World.", "The baby Triceratops at Jurassic World need a bigger hatchling pen."]}
    - {kind: flat, who: Ben (he), thing: bed, unit: foot, length: [4, 9], width: [3, 7], edge: vine, cover: moss, any_shape: true,
       open: ["Ben makes a bed for Bumpy on Isla Nublar.", "Bumpy the Ankylosaurus is growing fast, so Ben makes her a new bed."]}
    - {kind: flat, who: Owen (he), thing: raptor paddock, unit: yard, length: [20, 60], width: [14, 40], edge: electric fencing, cover: sand, edge_price: [4, 9], cover_price: [4, 9],
       open: ["Owen plans a raptor paddock at Jurassic World.", "Owen wants a raptor paddock where Blue has room to run."]}
    - {kind: box, who: Owen (he), thing: raptor crate, unit: foot, length: [12, 16], width: [4, 7], height: [6, 9],
       open: ["Owen checks a raptor crate.", "Owen needs a strong raptor crate to move Blue off Isla Nublar."]}

- name: How to Train Your Dragon
  family: movie
  also: [HTTYD, Toothless, Hiccup and Toothless]
  slots:
    hero: [Hiccup (he), Astrid (she), Fishlegs (he)]
    place: [Berk]
  scenes:
    - {kind: tally, who: Astrid (she), other: Hiccup (he), do: grab _, per: in race, thing: sheep, each: [3, 9], count: [2, 9],
       open: ["Astrid enters Berk's dragon races.", "In the dragon races, Astrid and Stormfly swoop down for sheep."]}
    - {kind: tally, who: Toothless (he), other: Stormfly (she), do: gulp down _, per: in week, thing: fish, each: [100, 600], count: [2, 9],
       open: ["Toothless the Night Fury is hungry.", "Toothless will eat any fish that Hiccup brings, but never an eel."]}
    - {kind: tally, who: Valka (she), do: count _, per: on flight, thing: dragons, each: [1000, 6000], count: [2, 8],
       open: ["Hiccup's mother takes flights over the Hidden World.", "On her flights, Valka looks down on more dragons than she ever dreamed of."]}
    - {kind: stock, who: Hiccup (he), get: catch _, lose: feed _ to Toothless, thing: fish, each: [12, 120],
       open: ["Hiccup wants Toothless to trust him.", "Hiccup carries a basket of fish down to Toothless in the cove."]}
    - {kind: stock, who: Fishlegs (he), get: collect _, lose: feed _ to Meatlug, thing: rocks, each: [100, 1200],
       open: ["Fishlegs spoils his Gronckle, Meatlug.", "Fishlegs searches Berk for the rocks that Meatlug likes best."]}
    - {kind: pack, who: Astrid (she), put: pack _, into: in basket, thing: chicken legs, each: [3, 9], count: [3, 28], price: [2, 6],
       open: ["Astrid packs treats for Stormfly.", "Astrid knows that her Deadly Nadder flies faster after eating chicken."]}
    - {kind: pack, who: Gobber (he), put: load _, into: in barrel, thing: fish, each: [14, 60], count: [3, 22], price: [3, 9],
       open: ["Gobber feeds the dragons of Berk.", "Now that dragons live on Berk, Gobber has a lot of mouths to feed."]}
    - {kind: make, who: Gobber (he), make: make _, product: dragon saddle, thing: buckles, each: [3, 9], count: [3, 26], price: [6, 18],
       open: ["Gobber makes saddles on Berk.", "Every Viking on Berk wants a saddle from Gobber's forge."]}
    - {kind: make, who: Hiccup (he), make: build _, product: tail fin, thing: iron rods, each: [4, 9], count: [3, 24],
       open: ["Hiccup builds spare tail fins for Toothless.", "Toothless cannot fly without the tail fin that Hiccup invented."]}
    - {kind: tally, who: Hiccup (he), other: Astrid (she), do: ride _, per: on flight, unit: mile, each: [1.5, 12], count: [2, 9],
       open: ["Hiccup takes flights on Toothless.", "On their flights, Hiccup and Toothless look for new islands to map."]}
    - {kind: stock, who: Fishlegs (he), get: get _ from Meatlug, lose: give _ to Gobber, thing: Gronckle Iron, unit: pound, each: [0.5, 9],
       open: ["Fishlegs's dragon makes Gronckle Iron.", "When Meatlug eats the right rocks, Fishlegs gets the strongest metal on Berk."]}
    - {kind: pack, who: Hiccup (he), put: put _, into: in pouch, thing: dragon nip, unit: ounce, each: [0.5, 6], count: [2, 16],
       open: ["Hiccup picks dragon nip on Berk.", "Hiccup has learned from Toothless that this grass calms any dragon."]}
    - {kind: make, who: Hiccup (he), make: make _, product: riding harness, thing: leather, unit: yard, each: [0.5, 4], count: [2, 14],
       open: ["Hiccup makes gear for Berk's dragon riders.", "Hiccup does not want anyone to fall off a dragon as he fell off Toothless."]}
    - {kind: shop, who: Hiccup (he), at: at Trader Johann's ship, goods: {jar of squid ink|jars of squid ink: [2, 6], charcoal pencil: [0.5, 2], spyglass: [9, 18]},
       open: ["Hiccup is adding to the Book of Dragons.", "A trading ship has docked at Berk, and Hiccup flies down on Toothless."]}
    - {kind: shop, who: Astrid (she), at: at Gobber's forge, goods: {saddle buckle: [1, 4], dragon brush: [3, 7], Viking helmet: [9, 20]},
       open: ["Astrid gets Stormfly ready for a race.", "Astrid plans to win Berk's next dragon race."]}
    - {kind: event, who: Hiccup (he), doing: flying with Toothless, then: mapping a new island, hours: [8, 19], minutes: [25, 180],
       open: ["Hiccup slips away from Berk.", "Hiccup and Toothless would rather explore than stay on Berk."]}
    - {kind: event, who: Fishlegs (he), doing: reading the Book of Dragons, then: scrubbing Meatlug, hours: [8, 19], minutes: [20, 150],
       open: ["Fishlegs is Berk's dragon expert.", "Fishlegs wants to know everything about the dragons of Berk."]}
    - {kind: flat, who: Hiccup (he), thing: tail fin, unit: foot, length: [3, 6], width: [3, 4], edge: iron wire, cover: red leather, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Hiccup designs a tail fin for Toothless.", "Hiccup hopes that a new tail fin will help Toothless turn faster."]}
    - {kind: flat, who: Astrid (she), thing: dragon stall, unit: yard, length: [6, 12], width: [4, 9], edge: fencing, cover: straw, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Astrid plans a dragon stall for Stormfly.", "Astrid wants a dragon stall with room for Stormfly's spiky tail."]}
    - {kind: flat, who: Gobber (he), thing: landing deck, unit: yard, length: [14, 36], width: [10, 24], edge: railing, cover: wood, edge_price: [2, 8], cover_price: [2, 8],
       open: ["Gobber builds a landing deck on Berk.", "Dragons keep landing on Berk's roofs, so Gobber builds a landing deck."]}
    - {kind: box, who: Hiccup (he), thing: fish bin, unit: foot, length: [3, 8], width: [2, 5], height: [2, 4],
       open: ["Hiccup builds a fish bin for Toothless.", "Hiccup needs a fish bin big enough for a hungry Night Fury."]}

- name: Teenage Mutant Ninja Turtles
  family: cartoon
  also: [TMNT, Ninja Turtles, the Ninja Turtles, Mutant Mayhem]
  slots:
    hero: [Leonardo (he), Raphael (he), Donatello (he), Michelangelo (he)]
    place: [New York City]
  without: [live show]
  scenes:
    - {kind: tally, who: Michelangelo (he), other: Raphael (he), do: eat _, per: on day, thing: slices of pizza, each: [3, 12], count: [2, 10],
       open: ["Michelangelo is the hungriest Ninja Turtle.", "Michelangelo shouts Cowabunga whenever pizza arrives at the Turtles' lair."]}
    - {kind: tally, who: Leonardo (he), other: Raphael (he), do: do _, per: at practice, thing: ninja flips, each: [40, 300], count: [2, 10],
       open: ["Leonardo leads the Ninja Turtles' practices.", "At practices, Leonardo works hard to make Master Splinter proud."]}
    - {kind: tally, who: Donatello (he), do: shut down _, per: in month, thing: Mouser robots, each: [1000, 4000], count: [2, 6],
       open: ["Donatello is the Ninja Turtles' inventor.", "Baxter Stockman's Mousers keep chewing their way toward the Turtles' lair."]}
    - {kind: stock, who: Donatello (he), get: find _ in the junkyard, lose: use _ on the Turtle Van, thing: spare parts, each: [100, 1500],
       open: ["Donatello fixes the Ninja Turtles' van.", "Donatello builds all the Ninja Turtles' gear out of junk."]}
    - {kind: stock, who: Leonardo (he), get: find _, lose: give _ to Donatello, thing: ooze canisters, each: [8, 60],
       open: ["Leonardo and the Ninja Turtles hunt for ooze.", "Leonardo must find the lost ooze before Shredder does."]}
    - {kind: pack, who: Michelangelo (he), put: pack _, into: in box, thing: slices of pizza, each: [4, 9], count: [3, 28], price: [0.5, 2],
       open: ["Michelangelo packs dinner for the Ninja Turtles.", "The Ninja Turtles have a long patrol tonight, so Michelangelo brings pizza."]}
    - {kind: pack, who: Raphael (he), put: toss _, into: in bin, thing: broken Mousers, each: [14, 50], count: [3, 22], price: [4, 9],
       open: ["Raphael cleans up the Ninja Turtles' lair.", "Master Splinter has told Raphael to clean up after the Mouser attack."]}
    - {kind: make, who: Michelangelo (he), make: make _, product: pizza, thing: jelly beans, each: [5, 12], count: [3, 26], price: [5, 12],
       open: ["Michelangelo invents a new Ninja Turtle pizza.", "Michelangelo likes toppings that only a Ninja Turtle could love."]}
    - {kind: make, who: Donatello (he), make: build _, product: Shell Cell phone, thing: circuits, each: [3, 9], count: [3, 25],
       open: ["Donatello builds phones for the Ninja Turtles.", "The Ninja Turtles keep breaking their phones, so Donatello makes spares."]}
    - {kind: tally, who: Michelangelo (he), other: Raphael (he), do: skateboard _, per: on night, unit: mile, each: [0.5, 6], count: [2, 9],
       open: ["Michelangelo skates through the sewers.", "The sewer tunnels are a perfect skate park for a Ninja Turtle like Michelangelo."]}
    - {kind: stock, who: Donatello (he), get: collect _, lose: use _ in tests, thing: green ooze, unit: quart, each: [0.25, 4],
       open: ["Donatello studies the ooze that made the Ninja Turtles.", "In the Ninja Turtles' lab, Donatello handles the ooze with care."]}
    - {kind: pack, who: Michelangelo (he), put: put _, into: in bowl, thing: shredded cheese, unit: cup, each: [0.5, 4], count: [2, 16],
       open: ["Michelangelo sets out pizza toppings for the Ninja Turtles.", "Michelangelo says that a Ninja Turtle can never have too much cheese."]}
    - {kind: make, who: Splinter (he), make: make _, product: ninja mask, thing: cloth, unit: yard, each: [0.5, 2], count: [3, 18],
       open: ["Splinter makes new masks for the Ninja Turtles.", "Splinter is cutting blue, red, purple, and orange masks for his sons."]}
    - {kind: shop, who: April (she), at: at the pizza shop, goods: {garlic knot: [0.5, 2], pizza slice: [2, 4], large pizza: [10, 18]},
       open: ["April is bringing dinner to the Ninja Turtles.", "The Ninja Turtles cannot be seen in town, so April picks up their order."]}
    - {kind: shop, who: Donatello (he), at: at the hardware store, goods: {roll of purple tape|rolls of purple tape: [2, 5], skateboard wheel: [2, 6], wooden staff: [7, 14]},
       open: ["Donatello shops for the Ninja Turtles in disguise.", "Donatello hides his shell under a long coat to buy gear for the Ninja Turtles."]}
    - {kind: event, who: Leonardo (he), doing: training with Splinter, then: patrolling the rooftops, hours: [14, 23], minutes: [25, 180],
       open: ["Leonardo leads the Ninja Turtles.", "Leonardo wants the Ninja Turtles ready for the Foot Clan."]}
    - {kind: event, who: Donatello (he), doing: fixing the Turtle Van, then: tracking Shredder, hours: [8, 19], minutes: [25, 180],
       open: ["Donatello is busy in the Ninja Turtles' lab.", "Donatello has work to do before the Ninja Turtles head out."]}
    - {kind: flat, who: Splinter (he), thing: dojo floor, unit: yard, length: [5, 12], width: [4, 9], edge: bamboo trim, cover: matting, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Splinter fixes the Ninja Turtles' dojo floor.", "Splinter's sons have worn out the dojo floor with their ninja training."]}
    - {kind: flat, who: Michelangelo (he), thing: skate deck, unit: yard, length: [4, 10], width: [3, 7], edge: railing, cover: plywood, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Michelangelo builds a skate deck in the Ninja Turtles' lair.", "Michelangelo wants a skate deck where Ninja Turtles can spin on their shells."]}
    - {kind: flat, who: Donatello (he), thing: garage floor, unit: foot, length: [20, 44], width: [14, 28], edge: cable, cover: steel, edge_price: [2, 8], cover_price: [2, 8],
       open: ["Donatello plans a garage floor for the Turtle Van.", "Donatello is laying a secret garage floor under New York for the Ninja Turtles."]}
    - {kind: box, who: Michelangelo (he), thing: pizza oven, unit: foot, length: [3, 6], width: [3, 5], height: [2, 4],
       open: ["Michelangelo gets a pizza oven for the Ninja Turtles' lair.", "Michelangelo cannot wait to try the Ninja Turtles' new pizza oven."]}

- name: Transformers
  family: cartoon
  also: [Optimus Prime, Autobots, the Transformers, Transformers One]
  slots:
    hero: [Optimus Prime (he), Bumblebee (he), Arcee (she), Ratchet (he)]
    place: [Cybertron]
  without: [long walk, clubhouse, live show]
  scenes:
    - {kind: tally, who: Bumblebee (he), other: Arcee (she), do: spot _, per: on patrol, thing: Decepticons, each: [3, 9], count: [2, 10],
       open: ["Bumblebee goes on patrols for the Autobots.", "On his patrols, Bumblebee scouts for Optimus Prime as a yellow car."]}
    - {kind: tally, who: Optimus Prime (he), other: Bumblebee (he), do: haul _, per: on trip, thing: Energon cubes, each: [60, 600], count: [2, 10],
       open: ["Optimus Prime makes trips to the Autobot base.", "Optimus Prime turns into a truck for his trips with the Autobots' fuel."]}
    - {kind: tally, who: Megatron (he), do: mine _, per: in week, thing: Energon crystals, each: [1000, 30000], count: [2, 9],
       open: ["Megatron wants fuel for the Decepticons.", "Megatron has found an Energon mine, and he hopes that the Autobots will not notice."]}
    - {kind: stock, who: Optimus Prime (he), get: find _, lose: give _ to the Autobots, thing: Energon cubes, each: [100, 3000],
       open: ["Optimus Prime guards the Autobots' fuel.", "Optimus Prime makes sure that no Autobot runs out of Energon."]}
    - {kind: stock, who: Ratchet (he), get: make _, lose: use _ on the Autobots, thing: spare gears, each: [12, 150],
       open: ["Ratchet is the Autobots' medic.", "The Autobots are back from a mission, and Ratchet has repairs to make."]}
    - {kind: pack, who: Ratchet (he), put: pack _, into: in repair kit, thing: spark plugs, each: [4, 9], count: [3, 28], price: [4, 9],
       open: ["Ratchet packs repair kits for the Autobots.", "Ratchet wants the Autobots ready before they roll out."]}
    - {kind: pack, who: Optimus Prime (he), put: load _, into: in trailer, thing: Energon cubes, each: [20, 90], count: [3, 22],
       open: ["Optimus Prime is moving the Autobots' fuel.", "Optimus Prime must move the Energon before Megatron finds it."]}
    - {kind: make, who: Wheeljack (he), make: build _, product: gadget, thing: power cells, each: [3, 9], count: [3, 26], price: [8, 20],
       open: ["Wheeljack is the Autobots' inventor.", "Wheeljack promises the Autobots that his new gadgets will really work."]}
    - {kind: make, who: Ratchet (he), make: repair _, product: Autobot, thing: armor plates, each: [4, 12], count: [3, 20],
       open: ["Ratchet opens the Autobot repair bay.", "The Decepticons have left Ratchet with a lot of dents to fix."]}
    - {kind: tally, who: Bumblebee (he), other: Arcee (she), do: drive _, per: on mission, unit: mile, each: [1.5, 12], count: [2, 9],
       open: ["Bumblebee goes on missions for the Autobots.", "Bumblebee changes into a car for his missions from Optimus Prime."]}
    - {kind: tally, who: Optimus Prime (he), other: Bumblebee (he), do: spend _ transforming, per: on try, unit: second, each: [0.5, 5], count: [2, 8],
       open: ["Optimus Prime keeps trying to transform faster.", "Optimus Prime takes a few tries at changing from truck to robot."]}
    - {kind: pack, who: Ratchet (he), put: pour _, into: in fuel tank, thing: liquid Energon, unit: gallon, each: [0.5, 9], count: [2, 14],
       open: ["Ratchet refuels the Autobots.", "Ratchet will not let the Autobots roll out on empty tanks."]}
    - {kind: make, who: Ratchet (he), make: paint _, product: Autobot symbol, thing: red paint, unit: pint, each: [0.25, 3], count: [2, 16],
       open: ["Ratchet gives the Autobots fresh symbols.", "Ratchet is touching up the Autobots after a dusty mission."]}
    - {kind: stock, who: Grimlock (he), get: dig up _, lose: chomp _, thing: scrap metal, unit: pound, each: [1.5, 12],
       open: ["Grimlock leads the Dinobots.", "Grimlock, the Autobots' robot T. rex, is loose in the scrapyard."]}
    - {kind: shop, at: at the auto shop, goods: {spark plug: [2, 5], can of yellow paint|cans of yellow paint: [3, 8], headlight: [9, 18]},
       open: ["{Who} imagines fixing up Bumblebee the Autobot.", "{Who} pretends that Bumblebee is hiding from the Decepticons in {his} garage."]}
    - {kind: shop, at: at the toy store, goods: {toy Energon cube: [1, 3], Bumblebee figure: [3, 9], Optimus Prime truck: [12, 25]},
       open: ["{Who} is building an Autobot team.", "{Who} needs more Autobots to stand up to {his} toy Megatron."]}
    - {kind: event, who: Optimus Prime (he), doing: planning with the Autobots, then: searching for the AllSpark, hours: [8, 19], minutes: [25, 190],
       open: ["Optimus Prime leads the Autobots.", "Optimus Prime must stay ahead of Megatron today."]}
    - {kind: event, who: Bumblebee (he), doing: hiding as a parked car, then: following Starscream, hours: [8, 19], minutes: [20, 160],
       open: ["Bumblebee is on a secret Autobot mission.", "Bumblebee is a robot in disguise, and the Decepticons have no idea."]}
    - {kind: flat, who: Wheeljack (he), thing: shield, unit: foot, length: [6, 12], width: [4, 9], edge: steel trim, cover: armor, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Wheeljack designs a shield for Optimus Prime.", "Wheeljack is making a shield that even Megatron cannot dent."]}
    - {kind: flat, who: Ratchet (he), thing: repair bay, unit: yard, length: [8, 14], width: [5, 10], edge: cable, cover: steel, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
       open: ["Ratchet plans a repair bay for the Autobots.", "Ratchet needs a repair bay big enough for Optimus Prime."]}
    - {kind: flat, who: Optimus Prime (he), thing: landing pad, unit: yard, length: [20, 60], width: [14, 40], edge: light cable, cover: steel, edge_price: [3, 9], cover_price: [3, 9],
       open: ["Optimus Prime builds a landing pad.", "More Autobots are coming from Cybertron, so Optimus Prime builds a landing pad."]}
    - {kind: box, who: Optimus Prime (he), thing: trailer, unit: foot, length: [24, 48], width: [7, 9], height: [8, 12],
       open: ["Optimus Prime pulls his trailer.", "Optimus Prime carries the Autobots' gear in his trailer."]}
