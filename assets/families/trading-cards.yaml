label: trading card game
topic: name
members: [Yu-Gi-Oh, "Magic: The Gathering", Digimon, Lorcana, Bakugan, MetaZoo, Cardfight Vanguard, Yo-kai Watch,
   Akedo, Flesh and Blood, Star Wars Unlimited, KeyForge, Elestrals, Neopets, Duel Masters, Chaotic, Weiss
     Schwarz, Animal Kaiser, Pokémon, Disney Lorcana, Dragon Ball Super Card Game, One Piece Card Game,
   Union Arena, Battle Spirits, Force of Will, Grand Archive, Altered, Riftbound, Redakai, Kaijudo, Buddyfight]
slots:
  hero: {label: Names of characters or creatures on the cards, type: name}
examples:
  - {typed: yugio, topic: Yu-Gi-Oh, hero: [Dark Magician, Kuriboh, Exodia]}
  - {typed: I like digimon, topic: Digimon, hero: [Agumon, Gabumon, Patamon]}
  - {typed: playing lorcana, topic: Lorcana, hero: [Elsa, Stitch, Mickey Mouse]}
  - {typed: bakugan, topic: Bakugan, hero: [Drago, Tigrerra]}
---
- {kind: tally, do: win _, thing: matches, per: in week, each: [2, 9], count: [2, 12],
   open: ["{Who} plays {topic} at card club.", "{Who} has built a new {topic} deck, and it is working well."]}
- {kind: tally, do: find _, thing: rare cards, per: in box, each: [3, 12], count: [2, 10],
   open: ["{Who} looks through boxes of {topic} cards.", "{Who} is searching the boxes of old {topic} cards that {his} cousin passed down."]}
- {kind: tally, do: play _, thing: cards, per: in match, each: [10, 35], count: [2, 12],
   open: ["{Who} enters a big {topic} tournament.", "{Who} shuffles {his} best deck before each match at the {topic} tournament."]}
- {kind: tally, do: sort _, thing: cards, per: on day, each: [30, 300], count: [2, 14],
   open: ["{Who} is sorting {his} {topic} cards.", "{Who} is putting {his} whole {topic} collection in order, a little at a time."]}
- {kind: tally, who: the card club (it), do: make _, thing: trades, per: in month, each: [20, 240], count: [2, 12],
   open: ["A card club meets to trade {topic} cards.", "The tables are covered with {topic} cards whenever the card club meets."]}
- {kind: tally, who: the card shop (it), do: sell _, thing: cards, per: in month, each: [1200, 9500], count: [2, 12],
   open: ["A card shop is known for its {topic} cards.", "Collectors come from all over town to the card shop for {topic} cards."]}
- {kind: tally, who: the factory (it), do: print _, thing: cards, per: in hour, each: [20000, 120000], count: [2, 8],
   open: ["A factory prints {topic} cards.", "A new {topic} set is coming out soon, so the factory is running at full speed."]}
- {kind: tally, do: play for _, unit: hour, per: in week, each: [0.5, 6], count: [2, 10], last_resort: true,
   open: ["{Who} practices for a big {topic} tournament.", "{Who} is testing {his} new {topic} deck against anyone who will play."]}
- {kind: tally, who: the shop owner (he), do: mail _, thing: cards, unit: pound, per: on day, each: [0.5, 9], count: [2, 10],
   open: ["A shop owner mails {topic} cards to collectors.", "Orders for {topic} cards keep coming in to a shop owner."]}
- {kind: tally, who: the printer (she), do: use _, thing: ink, unit: liter, per: on day, each: [1, 12], count: [2, 10], last_resort: true,
   open: ["A printer makes {topic} cards.", "A printer runs the big press that puts the colorful art on {topic} cards."]}
- {kind: tally, do: sort _, thing: cards, unit: pound, per: on day, each: [0.25, 4], count: [2, 8],
   open: ["{Who} has bought a huge box of old {topic} cards.", "{Who} is digging through a heavy box of {topic} cards in search of rare ones."]}
- {kind: stock, thing: cards, get: collect _, lose: give _ to a friend, each: [15, 250],
   open: ["{Who} collects {topic} cards.", "{Who} has been building {his} {topic} collection since last summer."]}
- {kind: stock, thing: shiny cards, get: win _, lose: trade away _, each: [8, 45],
   open: ["{Who} trades {topic} cards.", "{Who} wins and trades shiny {topic} cards at card club."]}
- {kind: stock, thing: card sleeves, get: buy _, lose: give away _, each: [20, 200],
   open: ["{Who} protects {his} {topic} cards.", "{Who} shares card sleeves so that no rare {topic} card at club gets bent."]}
- {kind: stock, who: the shop owner (she), thing: cards, get: buy _, lose: sell _, each: [1000, 15000],
   open: ["A shop owner deals in {topic} cards.", "A shop owner keeps track of all the {topic} cards in her store."]}
- {kind: stock, thing: rare cards, get: find _, lose: trade away _, each: [8, 50],
   open: ["{Who} opens {topic} booster packs.", "{Who} holds {his} breath every time {he} tears open a {topic} booster pack."]}
- {kind: stock, who: the factory (it), thing: shiny foil, unit: yard, get: get _, lose: use _ for rare cards, each: [2, 12],
   open: ["A factory makes foil {topic} cards.", "A factory gives the rarest {topic} cards their rainbow shine."]}
- {kind: stock, thing: spare cards, unit: pound, get: get _, lose: trade away _, each: [0.25, 5],
   open: ["{Who} trades spare {topic} cards by weight.", "The card shop weighs the common {topic} cards that {who} brings in to trade."]}
- {kind: pack, put: put _, thing: cards, into: on page, each: [4, 9], count: [3, 40],
   open: ["{Who} has a binder for {topic} cards.", "{Who} is moving {his} favorite {topic} cards into a new binder."]}
- {kind: pack, who: the judge (he), put: seat _, thing: players, into: at table, each: [4, 8], count: [3, 32], last_resort: true,
   open: ["A judge runs a big {topic} tournament.", "Players are arriving with their {topic} decks, and the judge is finding them seats."]}
- {kind: pack, who: the shop owner (he), put: put _, thing: cards, into: in mystery pack, each: [5, 12], count: [4, 60],
   open: ["A shop owner makes mystery packs of {topic} cards.", "A shop owner is turning his extra {topic} cards into mystery packs."]}
- {kind: pack, put: store _, thing: cards, into: in deck box, each: [40, 80], count: [2, 20], price: [2, 6],
   open: ["{Who} cleans up {his} {topic} cards.", "{Who} has {topic} cards all over the floor, and it is time to put them away."]}
- {kind: pack, who: the shop owner (she), put: put _, thing: booster packs, into: in display box, each: [12, 36], count: [3, 40],
   open: ["A shop owner unpacks the new {topic} set.", "The newest {topic} set has arrived, and a shop owner is getting it ready to sell."]}
- {kind: pack, who: the shop owner (she), put: pack _, thing: cards, unit: pound, into: in box, each: [1, 8], count: [2, 12],
   open: ["A shop owner takes {topic} cards to a show.", "A shop owner is loading her van with {topic} cards for a big card show."]}
- {kind: make, make: build _, product: deck, thing: rare cards, each: [3, 9], count: [2, 14], last_resort: true,
   open: ["{Who} builds {topic} decks for card club.", "{Who} wants every deck at {topic} club to have some rare cards in it."]}
- {kind: make, make: make _, product: prize pack, thing: cards, each: [3, 9], count: [4, 36],
   open: ["{Who} makes prize packs for {topic} night.", "{Who} is sharing {his} extra {topic} cards with kids who are just starting out."]}
- {kind: make, make: build _, product: practice deck, thing: cards, each: [20, 60], count: [2, 16],
   open: ["{Who} teaches friends to play {topic}.", "{Who} is putting together easy decks so that {his} friends can learn {topic}."]}
- {kind: make, who: the shop owner (she), make: make _, product: starter deck, thing: cards, each: [20, 60], count: [3, 24], price: [5, 12],
   open: ["A shop owner sells {topic} starter decks.", "A shop owner builds easy decks for kids who are new to {topic}."]}
- {kind: make, who: the shop owner (he), make: make _, product: rare pack, thing: foil cards, each: [3, 6], count: [3, 30], price: [4, 9],
   open: ["A shop owner sorts his shiniest {topic} cards.", "A shop owner is bundling up the {topic} cards that collectors ask for most."]}
- {kind: make, who: the factory (it), make: make _, product: booster box, thing: cardboard, unit: pound, each: [0.5, 2], count: [2, 12],
   open: ["A factory is making a new {topic} set.", "A factory is cutting and packing the newest {topic} cards."]}
- {kind: shop, at: at the card shop, goods: {pack of card sleeves: [1.5, 4], deck box: [2, 6], booster pack: [4, 6], binder: [7, 16]},
   open: ["{Who} needs supplies for {topic}.", "{Who} has saved {his} allowance to add to {his} {topic} collection."]}
- {kind: shop, at: at the card show, goods: {common card: [0.25, 1], shiny card: [1.5, 6], play mat: [8, 20]},
   open: ["{Who} is hunting for {topic} cards.", "{Who} is going from table to table, looking for the best {topic} deals."]}
- {kind: shop, at: at the tournament booth, goods: {life counter: [1, 3], foil card: [2, 6], starter deck: [9, 16]},
   open: ["{Who} is about to play in the {topic} tournament.", "{Who} wants to make {his} {topic} deck stronger before the tournament starts."]}
- {kind: event, doing: building a deck, then: playing matches, hours: [9, 19], minutes: [15, 90],
   open: ["{Who} goes to {topic} club.", "{Who} has a new plan to try at {topic} club today."]}
- {kind: event, doing: playing in the tournament, then: trading cards, hours: [9, 19], minutes: [40, 200],
   open: ["{Who} is at a big {topic} tournament.", "{Who} has waited all month for the {topic} tournament."]}
- {kind: event, who: the artist (she), doing: sketching a character, then: painting the background, hours: [8, 18], minutes: [40, 220],
   open: ["An artist makes pictures for {topic} cards.", "An artist is working on the picture for a brand-new {topic} card."]}
- {kind: event, doing: opening booster packs, then: sorting the cards by rarity, hours: [9, 19], minutes: [15, 70],
   open: ["{Who} has the newest {topic} set.", "{Who} has been given a box of {topic} cards for {his} birthday."]}
- {kind: event, doing: putting cards in sleeves, then: trading for rare cards, hours: [9, 19], minutes: [20, 120],
   open: ["{Who} goes to {topic} trade night.", "{Who} is just a few cards away from a full {topic} set."]}
- {kind: flat, thing: play mat, unit: inch, length: [20, 28], width: [12, 16], edge: trim, cover: felt,
   open: ["{Who} makes a play mat for {topic}.", "{Who} is designing a play mat with a spot for {his} {topic} deck."]}
- {kind: flat, thing: card display, unit: foot, length: [4, 8], width: [3, 6], edge: gold trim, edge_price: [1, 3], cover: clear plastic, cover_price: [1, 3], any_shape: true,
   open: ["{Who} makes a card display for {topic}.", "{Who} wants to hang {his} rarest {topic} cards in a card display on the wall."]}
- {kind: flat, who: the judge (she), thing: battle mat, unit: foot, length: [4, 9], width: [3, 5], edge: padded trim, edge_price: [1, 4], cover: felt, cover_price: [1, 3], any_shape: true,
   open: ["A judge plans a giant battle mat for {topic}.", "A judge wants a giant battle mat with room for every deck in the {topic} finals."]}
- {kind: flat, thing: jumbo card, unit: inch, length: [12, 24], width: [8, 12], edge: gold tape, cover: shiny foil,
   open: ["{Who} designs a jumbo {topic} card.", "{Who} has invented {his} own {topic} creature and is putting it on a jumbo card."]}
- {kind: box, thing: deck box, unit: centimeter, length: [7, 9], width: [4, 8], height: [10, 12],
   open: ["{Who} has a new deck box for {topic}.", "{Who} carries {his} best {topic} cards to club in a deck box."]}
- {kind: box, thing: storage box, unit: inch, length: [10, 20], width: [4, 12], height: [4, 5],
   open: ["{Who} keeps {topic} cards in a storage box.", "The {topic} collection has grown so big that {who} needs a storage box."]}
- {kind: tally, do: win _, thing: matches, per: in month, each: [4, 30], count: [2, 10],
   open: ["{Who} has {hero} in {his} {topic} deck.", "Ever since {who} added {hero} to {his} {topic} deck, {he} has been hard to beat."]}
- {kind: tally, do: look through _, thing: cards, per: in box, each: [50, 600], count: [2, 10],
   open: ["{Who} searches boxes of {topic} cards for {hero}.", "{Who} hopes that {hero} is hiding in the bargain boxes of {topic} cards."]}
- {kind: tally, who: the factory (it), do: print _, thing: "{hero} cards", per: on day, each: [1000, 9000], count: [2, 14],
   open: ["A factory is rushing out new {topic} cards.", "Every {topic} player wants {hero}, so the factory is printing more."]}
- {kind: stock, who: the shop owner (he), thing: "{hero} cards", get: buy _, lose: sell _, each: [10, 80],
   open: ["A shop owner has lots of {topic} cards.", "{Topic} fans keep asking a shop owner for {hero}."]}
- {kind: pack, put: put _, thing: "{hero} cards", into: in frame, each: [2, 6], count: [2, 10],
   open: ["{Who} loves {hero} from {topic}.", "{Who} collects every {topic} card that shows {hero} and wants to hang them up."]}
- {kind: shop, at: at the trading table, goods: {"{hero} card": [1.5, 6], "{hero2} card": [1, 4], booster pack: [4, 6]},
   open: ["{Who} is after special {topic} cards.", "{Who} needs {hero} and {hero2} to finish {his} {topic} deck."]}
- {kind: event, doing: "building a deck around {hero}", then: testing the deck, hours: [9, 19], minutes: [15, 80],
   open: ["{Who} has a new idea for {topic}.", "{Who} has just traded for the {topic} card that {he} wanted most."]}
- {kind: pick, what: kind of deck, options: [speedy, defensive, tricky, balanced, powerful], purpose: to build, second: sleeve color, seconds: [black, blue, red],
   open: ["{Who} gets ready to play {topic}.", "{Who} is sorting cards for a big tournament of {topic}."]}
- {kind: pick, what: creature, options: [dragon, wolf, robot, phoenix, sea serpent], purpose: to draw, second: element, seconds: [fire, water, lightning],
   open: ["{Who} invents a new card for {topic}.", "{Who} is designing a card that would surprise any player of {topic}."]}
- {kind: pick, what: prize, options: [booster pack, play mat, deck box, foil card, binder], purpose: to give the winner, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} plans a tournament of {topic}.", "{Who} is inviting friends to bring their best decks for {topic}."]}
- {kind: item, thing: card sleeve, unit: inch, each: [3, 4],
   open: ["{Who} slips a card from {topic} into a card sleeve.", "{Who} protects a rare card from {topic} with a card sleeve."]}
- {kind: item, thing: trading table, unit: foot, each: [4, 8],
   open: ["{Who} lays out cards from {topic} on a trading table.", "{Who} is covering a long trading table with cards from {topic} to swap."]}
- {kind: item, thing: deck, unit: ounce, each: [3, 6],
   open: ["{Who} builds a deck for {topic}.", "{Who} has finished a new deck for the next game of {topic}."]}
- {kind: item, thing: card binder, unit: pound, each: [4, 8],
   open: ["{Who} keeps cards from {topic} in a card binder.", "{Who} has filled every pocket of a thick card binder with cards from {topic}."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4], last_resort: true,
   open: ["{Who} takes a water bottle to a tournament of {topic}.", "{Who} keeps a water bottle far away from the cards while playing {topic}."]}
- {kind: item, thing: drink cooler, unit: gallon, each: [2, 5], last_resort: true,
   open: ["{Who} fills a drink cooler at a tournament of {topic}.", "{Who} is filling a drink cooler for the club that meets to play {topic}."]}
- {kind: outline, thing: card symbol,
   open: ["{Who} draws a card symbol to mark the rarest cards in {topic}.", "{Who} is designing a card symbol for a homemade set of cards for {topic}."]}
- {kind: outline, thing: play mat,
   open: ["{Who} designs a play mat for {topic}.", "{Who} is coloring a play mat to use in {his} next game of {topic}."]}
- {kind: solid, thing: game marker,
   open: ["{Who} makes a game marker for {topic}.", "{Who} is making a clay game marker to keep track of turns in {topic}."]}
- {kind: solid, thing: card stand,
   open: ["{Who} makes a card stand for a card from {topic}.", "{Who} is making a card stand to show off a rare card from {topic}."]}
- {kind: lines, thing: foil streaks,
   open: ["{Who} draws foil streaks on a homemade card for {topic}.", "{Who} is adding foil streaks to make a homemade card for {topic} look rare."]}
- {kind: lines, thing: zone lines,
   open: ["{Who} draws zone lines on a mat for {topic}.", "{Who} is marking zone lines to show where the cards go in {topic}."]}
- {kind: tally, who: "the card factory (it)", do: print _, thing: cards, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A card factory prints cards for {topic}.", "A card factory counts every card that it prints for players of {topic}."]}
- {kind: tally, who: "the card channel (it)", do: get _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A card channel shows new cards from {topic}.", "Collectors watch a card channel to see the rarest cards in {topic}."]}
