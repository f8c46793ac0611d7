label: trading card game
topic: name
members: [Yu-Gi-Oh, "Magic: The Gathering", Digimon, Lorcana, Bakugan, MetaZoo, Cardfight Vanguard, Yo-kai Watch,
  Hearthstone, Marvel Snap, Akedo, Flesh and Blood, Star Wars Unlimited, KeyForge, Elestrals, Neopets, Duel Masters,
  Chaotic, Weiss Schwarz, Animal Kaiser]
slots:
  hero: {label: Names of characters or creatures on the cards, type: name}
examples:
  - {typed: yugio, topic: Yu-Gi-Oh, hero: [Dark Magician, Kuriboh, Exodia]}
  - {typed: I like digimon, topic: Digimon, hero: [Agumon, Gabumon, Patamon]}
  - {typed: playing lorcana, topic: Lorcana, hero: [Elsa, Stitch, Mickey Mouse]}
  - {typed: bakugan, topic: Bakugan, hero: [Drago, Tigrerra]}
scenes:
  - {kind: tally, do: "win _", thing: matches, per: in week, each: [2, 9], count: [2, 12],
     open: ["{Who} plays {topic} at card club.", "{Who} has built a new {topic} deck, and it is working well."]}
  - {kind: tally, do: "find _", thing: rare cards, per: in box, each: [3, 12], count: [2, 10],
     open: ["{Who} looks through boxes of {topic} cards.", "{Who} is searching the boxes of old {topic} cards that {his} cousin passed down."]}
  - {kind: tally, do: "play _", thing: cards, per: in match, each: [10, 35], count: [2, 12],
     open: ["{Who} enters a big {topic} tournament.", "{Who} shuffles {his} best deck before each match at the {topic} tournament."]}
  - {kind: tally, do: "sort _", thing: cards, per: on day, each: [30, 300], count: [2, 14],
     open: ["{Who} is sorting {his} {topic} cards.", "{Who} is putting {his} whole {topic} collection in order, a little at a time."]}
  - {kind: tally, who: the card club (it), do: "make _", thing: trades, per: in month, each: [20, 240], count: [2, 12],
     open: ["A card club meets to trade {topic} cards.", "The tables are covered with {topic} cards whenever the card club meets."]}
  - {kind: tally, who: the card shop (it), do: "sell _", thing: cards, per: in month, each: [1200, 9500], count: [2, 12],
     open: ["A card shop is known for its {topic} cards.", "Collectors come from all over town to the card shop for {topic} cards."]}
  - {kind: tally, who: the factory (it), do: "print _", thing: cards, per: in hour, each: [20000, 120000], count: [2, 8],
     open: ["A factory prints {topic} cards.", "A new {topic} set is coming out soon, so the factory is running at full speed."]}
  - {kind: tally, who: the championship (it), do: "have _", thing: viewers, per: on day, each: [5000, 200000], count: [2, 4],
     open: ["Fans watch the {topic} championship online.", "The best {topic} players in the world are meeting at the championship."]}
  - {kind: stock, thing: cards, get: "collect _", lose: "give _ to a friend", each: [15, 250],
     open: ["{Who} collects {topic} cards.", "{Who} has been building {his} {topic} collection since last summer."]}
  - {kind: stock, thing: shiny cards, get: "get _", lose: "trade away _", each: [8, 45],
     open: ["{Who} trades {topic} cards.", "{Who} has brought {his} best {topic} cards to trade night."]}
  - {kind: stock, thing: card sleeves, get: "buy _", lose: "use _", each: [20, 200],
     open: ["{Who} protects {his} {topic} cards.", "{Who} never lets a rare {topic} card get bent or scratched."]}
  - {kind: stock, who: the shop owner (she), thing: cards, get: "buy _", lose: "sell _", each: [1000, 15000],
     open: ["A shop owner deals in {topic} cards.", "A shop owner keeps track of all the {topic} cards in her store."]}
  - {kind: pack, put: "put _", thing: cards, into: on page, each: [4, 9], count: [3, 40],
     open: ["{Who} has a binder for {topic} cards.", "{Who} is moving {his} favorite {topic} cards into a new binder."]}
  - {kind: pack, who: the judge (he), put: "seat _", thing: players, into: at table, each: [4, 8], count: [3, 32],
     open: ["A judge runs a big {topic} tournament.", "Players are arriving with their {topic} decks, and the judge is finding them seats."]}
  - {kind: pack, who: the shop owner (he), put: "put _", thing: cards, into: in mystery pack, each: [5, 12], count: [4, 60],
     open: ["A shop owner makes mystery packs of {topic} cards.", "A shop owner is turning his extra {topic} cards into mystery packs."]}
  - {kind: pack, put: "store _", thing: cards, into: in deck box, each: [40, 80], count: [2, 20], price: [2, 6],
     open: ["{Who} cleans up {his} {topic} cards.", "{Who} has {topic} cards all over the floor, and it is time to put them away."]}
  - {kind: pack, who: the shop owner (she), put: "put _", thing: booster packs, into: in display box, each: [12, 36], count: [3, 40],
     open: ["A shop owner unpacks the new {topic} set.", "The newest {topic} set has arrived, and a shop owner is getting it ready to sell."]}
  - {kind: make, make: "build _", product: deck, thing: rare cards, each: [3, 9], count: [2, 14],
     open: ["{Who} builds {topic} decks for card club.", "{Who} wants every deck at {topic} club to have some rare cards in it."]}
  - {kind: make, make: "make _", product: prize bag, thing: cards, each: [3, 9], count: [4, 36],
     open: ["{Who} makes prizes for {topic} night.", "{Who} is sharing {his} extra {topic} cards with kids who are just starting out."]}
  - {kind: make, make: "build _", product: practice deck, thing: cards, each: [20, 60], count: [2, 16],
     open: ["{Who} teaches friends to play {topic}.", "{Who} is putting together easy decks so that {his} friends can learn {topic}."]}
  - {kind: make, make: "make _", product: card stand, thing: craft sticks, each: [4, 14], count: [3, 36], price: [1, 4],
     open: ["{Who} makes stands to show off {topic} cards.", "{Who} builds little stands for rare {topic} cards and sells them at trade night."]}
  - {kind: tally, do: "play for _", unit: hour, per: in week, each: [0.5, 6], count: [2, 10],
     open: ["{Who} practices for a big {topic} tournament.", "{Who} is testing {his} new {topic} deck against anyone who will play."]}
  - {kind: tally, who: the shop owner (he), do: "mail _", thing: cards, unit: pound, per: on day, each: [0.5, 9], count: [2, 10],
     open: ["A shop owner mails {topic} cards to collectors.", "Orders for {topic} cards keep coming in to a shop owner."]}
  - {kind: tally, who: the printer (she), do: "use _", thing: ink, unit: liter, per: on day, each: [1, 12], count: [2, 10],
     open: ["A printer makes {topic} cards.", "A printer runs the big press that puts the colorful art on {topic} cards."]}
  - {kind: stock, thing: ribbon, unit: yard, get: "buy _", lose: "use _ for medals", each: [1, 10],
     open: ["{Who} makes medals for {topic} club.", "{Who} wants every winner at the {topic} tournament to get a medal."]}
  - {kind: stock, thing: trail mix, unit: pound, get: "make _", lose: "serve _", each: [0.5, 4],
     open: ["{Who} is in charge of snacks at {topic} club.", "{Who} picks snacks that will not leave sticky marks on anyone's {topic} cards."]}
  - {kind: pack, who: the shop owner (she), put: "pack _", thing: cards, unit: pound, into: in box, each: [1, 8], count: [2, 12],
     open: ["A shop owner takes {topic} cards to a show.", "A shop owner is loading her van with {topic} cards for a big card show."]}
  - {kind: make, make: "sew _", product: play mat, thing: fabric, unit: yard, each: [0.25, 1], count: [2, 12], price: [5, 12],
     open: ["{Who} sews play mats for {topic}.", "{Who} sews soft mats to sell to the {topic} players at card club."]}
  - {kind: shop, at: at the card shop, goods: {card sleeve: [0.25, 1], deck box: [2, 6], booster pack: [4, 6], binder: [7, 16]},
     open: ["{Who} needs supplies for {topic}.", "{Who} has saved {his} allowance to add to {his} {topic} collection."]}
  - {kind: shop, at: at the card show, goods: {common card: [0.25, 1], shiny card: [1.5, 6], play mat: [8, 20]},
     open: ["{Who} is hunting for {topic} cards.", "{Who} is going from table to table, looking for the best {topic} deals."]}
  - {kind: event, doing: building a deck, then: playing matches, hours: [9, 19], minutes: [15, 90],
     open: ["{Who} goes to {topic} club.", "{Who} has a new plan to try at {topic} club today."]}
  - {kind: event, doing: playing in the tournament, then: trading cards, hours: [9, 19], minutes: [40, 200],
     open: ["{Who} is at a big {topic} tournament.", "{Who} has waited all month for the {topic} tournament."]}
  - {kind: event, who: the artist (she), doing: sketching a creature, then: painting the background, hours: [8, 18], minutes: [40, 220],
     open: ["An artist makes pictures for {topic} cards.", "An artist is working on the picture for a brand-new {topic} card."]}
  - {kind: flat, thing: trading area, unit: yard, length: [4, 10], width: [3, 8], edge: rope, edge_price: [1, 3], cover: carpet, cover_price: [6, 15], any_shape: true,
     open: ["{Who} helps plan a trading area for {topic} fans.", "{Who} is helping to set up a trading area at the {topic} tournament."]}
  - {kind: flat, thing: club banner, unit: foot, length: [4, 10], width: [3, 6], edge: fringe, edge_price: [1, 3], cover: felt, cover_price: [1, 2], any_shape: true,
     open: ["{Who} makes a club banner for {topic} players.", "{Who} is designing a club banner to hang over the {topic} tables."]}
  - {kind: flat, thing: play mat, unit: inch, length: [20, 28], width: [12, 16], edge: trim, cover: felt,
     open: ["{Who} makes a play mat for {topic}.", "{Who} is designing a play mat with a spot for {his} {topic} deck."]}
  - {kind: box, thing: deck box, unit: centimeter, length: [7, 9], width: [4, 8], height: [10, 12],
     open: ["{Who} has a new deck box for {topic}.", "{Who} carries {his} best {topic} cards to club in a deck box."]}
  - {kind: box, thing: storage box, unit: inch, length: [10, 20], width: [4, 12], height: [4, 5],
     open: ["{Who} keeps {topic} cards in a storage box.", "The {topic} collection has grown so big that {who} needs a storage box."]}
  - {kind: tally, do: "win _", thing: matches, per: in month, each: [4, 30], count: [2, 10],
     open: ["{Who} has {hero} in {his} {topic} deck.", "Ever since {who} added {hero} to {his} {topic} deck, {he} has been hard to beat."]}
  - {kind: tally, do: "look through _", thing: cards, per: in box, each: [50, 600], count: [2, 10],
     open: ["{Who} searches boxes of {topic} cards for {hero}.", "{Who} hopes that {hero} is hiding in the bargain boxes of {topic} cards."]}
  - {kind: tally, who: the factory (it), do: "print _", thing: "{hero} cards", per: on day, each: [1000, 9000], count: [2, 14],
     open: ["A factory is rushing out new {topic} cards.", "Every {topic} player wants {hero}, so the factory is printing more."]}
  - {kind: stock, who: the shop owner (he), thing: "{hero} cards", get: "buy _", lose: "sell _", each: [10, 80],
     open: ["A shop owner has lots of {topic} cards.", "{Topic} fans keep asking a shop owner for {hero}."]}
  - {kind: pack, put: "put _", thing: "{hero} cards", into: in frame, each: [2, 6], count: [2, 10],
     open: ["{Who} loves {hero} from {topic}.", "{Who} collects every {topic} card that shows {hero} and wants to hang them up."]}
  - {kind: make, make: "make _", product: "{hero} magnet", thing: beads, each: [25, 120], count: [3, 30], price: [2, 5],
     open: ["{Who} makes magnets for {topic} fans.", "{Who} is copying {his} favorite {topic} card in beads to sell at trade night."]}
  - {kind: event, doing: "building a deck around {hero}", then: testing the deck, hours: [9, 19], minutes: [15, 80],
     open: ["{Who} has a new idea for {topic}.", "{Who} has just traded for the {topic} card that {he} wanted most."]}
  - {kind: flat, thing: drawing, unit: inch, length: [10, 24], width: [8, 12], edge: gold tape, cover: clear film,
     open: ["{Who} makes a big drawing of {hero} from {topic}.", "{Who} has made a drawing of {hero} that looks like a giant {topic} card."]}
