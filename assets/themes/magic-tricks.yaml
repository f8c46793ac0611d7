name: magic tricks
family: stage
also: [magic, doing magic tricks, magicians, card tricks]
slots:
  act: [card tricks, coin tricks, vanishing tricks]
  prop: [magic wands, decks of cards, trick coins, silk scarves]
without: [a night of, a show of, stage makeup, drink _, costume, costumes, sequins, festival]
---
- {kind: tally, do: "pull _ out of {his} hat", thing: scarves, per: in show, each: [3, 20], count: [2, 12],
   open: ["{Who} does magic tricks in {his} own shows.", "In {his} magic shows, {who} proves that {his} hat is empty and then reaches inside."]}
- {kind: tally, do: practice _, thing: coin vanishes, per: in week, each: [100, 300], count: [2, 12],
   open: ["{Who} is learning magic tricks with coins.", "{Who} does magic tricks in front of a mirror until nobody can see where the coin goes."]}
- {kind: tally, who: the magician (she), do: make _ disappear, thing: cards, per: in year, each: [2000, 9000], count: [2, 8],
   open: [A magician does card tricks all year., "Year after year, a magician makes cards vanish with a snap of her fingers."]}
- {kind: stock, who: the magician (he), thing: silk scarves, get: conjure up _, lose: make _ vanish, each: [10, 50],
   open: [A magician is doing magic tricks with scarves., "With each wave of a magician's wand, silk scarves come and go."]}
- {kind: stock, who: the factory (it), thing: trick cards, get: print _, lose: ship _ to magicians, each: [1000, 9000],
   open: [A factory prints cards for magic tricks., A factory makes cards with secret marks that only magicians can read.]}
- {kind: stock, who: the shop owner (she), thing: trick coins, get: receive _, lose: sell _, each: [25, 300],
   open: [A shop owner sells supplies for magic tricks., A shop owner shows young magicians the secrets of her trick coins.]}
- {kind: pack, put: hide _, thing: sponge balls, into: in trick cup, each: [3, 6], count: [2, 25], price: [1, 3],
   open: ["{Who} is setting up tricks at magic camp.", "{Who} is secretly loading the cups for the magic tricks at magic camp."]}
- {kind: pack, put: put _, thing: cards, into: in pile, each: [4, 9], count: [2, 12],
   open: ["{Who} is doing magic tricks with cards.", "{Who} is about to find the very card that {his} friend picked."]}
- {kind: pack, who: the magician (she), put: hide _, thing: paper flowers, into: in top hat, each: [13, 30], count: [2, 20], price: [6, 14],
   open: [A magician is setting up her magic tricks., A magician wants flowers to burst from every hat when she taps it.]}
- {kind: make, make: make _, product: scarf chain, thing: silk scarves, each: [5, 12], count: [2, 25],
   open: ["{Who} knots scarves together for magic tricks.", "{Who} loves the magic trick where scarves keep coming out of {his} sleeve."]}
- {kind: make, who: the shop owner (he), make: make _, product: linking ring set, thing: steel rings, each: [3, 8], count: [2, 25], price: [8, 18],
   open: [A shop owner makes sets of rings for magic tricks., A shop owner sells solid rings that seem to pass right through each other.]}
- {kind: tally, do: "pull _ out of {his} sleeve", thing: ribbon, unit: yard, per: in show, each: [2, 12], count: [2, 8],
   open: ["{Who} does magic tricks with ribbon in {his} shows.", "In {his} magic shows, {who} tugs on a ribbon that seems to have no end."]}
- {kind: tally, do: spend _ practicing secret shuffles, unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} is learning magic tricks with cards.", "{Who} wants to keep the ace on top during {his} magic tricks."]}
- {kind: stock, who: the magician (he), thing: magic rope, unit: yard, get: buy _, lose: use up _ in rope tricks, each: [0.5, 8],
   open: [A magician does magic tricks with rope., A magician snips a rope apart and makes it look whole again.]}
- {kind: make, make: make _, product: magic wand, thing: wooden rod, unit: foot, each: [0.5, 1.5], count: [2, 12],
   open: ["{Who} makes wands for magic tricks.", "{Who} paints wands black with white tips for {his} friends' magic tricks."]}
- {kind: shop, at: at the magic shop, goods: {sponge ball: [0.5, 2], trick coin: [2, 6], magic wand: [3, 8], top hat: [10, 19]},
   open: ["{Who} needs props for {his} magic tricks.", "{Who} wants to amaze {his} family with some new magic tricks."]}
- {kind: shop, at: "at the magicians' fair", goods: {silk scarf: [1.5, 4], fake thumb: [2, 4], trick deck: [5, 10], set of linking rings: [9, 18]},
   open: ["{Who} is planning a show of magic tricks.", "{Who} needs a few secrets up {his} sleeve for {his} magic show."]}
- {kind: event, doing: hiding props in secret pockets, then: performing magic tricks, hours: [10, 19], minutes: [15, 55],
   open: ["{Who} has a magic show today.", "{Who} has {his} wand and cape ready for a magic show."]}
- {kind: event, doing: learning card tricks, then: practicing the cups and balls, hours: [9, 17], minutes: [35, 130],
   open: ["{Who} is at magic camp.", "{Who} has promised never to tell the secrets that {he} learns at magic camp."]}
- {kind: event, who: the magician (she), doing: building a vanishing cabinet, then: practicing her escape, hours: [8, 18], minutes: [40, 180],
   open: [A magician is planning her biggest trick., A magician wants to end her show by disappearing.]}
- {kind: flat, thing: magic cloth, unit: foot, edge: gold fringe, cover: black velvet, length: [3, 7], width: [3, 5], any_shape: true, edge_price: [1, 2],
   open: ["{Who} is making a magic cloth for a vanishing trick.", "{Who} will whisk away a magic cloth to show that {his} helper has vanished."]}
- {kind: flat, who: the magician (he), thing: secret platform, unit: foot, edge: rubber trim, cover: carpet, length: [3, 6], width: [3, 4], any_shape: true, cover_price: [2, 5],
   open: [A magician is hiding a secret platform under his stage., A magician needs a secret platform for his best vanishing trick.]}
- {kind: flat, thing: giant card, unit: inch, edge: gold tape, cover: shiny paper, length: [20, 36], width: [13, 19],
   open: ["{Who} is making a giant card for {his} magic tricks.", "{Who} will turn a tiny ace into a giant card at the end of {his} magic show."]}
- {kind: box, who: the magician (she), thing: vanishing cabinet, unit: foot, length: [3, 5], width: [2, 4], height: [6, 8],
   open: [A magician has a vanishing cabinet., A magician steps inside her vanishing cabinet and is gone.]}
- {kind: pick, what: magic trick, options: [vanishing coin, rising card, linking rings, cut rope, floating ball], purpose: to open with, second: magic word, seconds: [abracadabra, presto, alakazam],
   open: ["{Who} plans a magic show.", "{Who} wants to amaze the crowd from the very start of the magic show."]}
- {kind: pick, what: hat surprise, options: [toy rabbit, flowers, scarves, toy dove, rubber chicken], purpose: to pull out, second: cape color, seconds: [black, red, purple],
   open: ["{Who} has a magician's hat.", "{Who} is loading the secret pocket of a magic hat."]}
- {kind: item, thing: trick card, unit: inch, each: [3, 4],
   open: ["{Who} hides a trick card before {his} magic show.", "{Who} has a trick card tucked up {his} sleeve for the magic show."]}
- {kind: item, thing: magic wand, unit: ounce, each: [2, 5],
   open: ["{Who} waves a magic wand.", "{Who} taps a top hat with a magic wand to start each trick."]}
- {kind: item, thing: magic pitcher, unit: cup, each: [2, 6],
   open: ["{Who} fills a magic pitcher for a trick.", "{Who} is practicing a trick that makes milk vanish from a magic pitcher."]}
- {kind: outline, thing: magic scarf,
   open: ["{Who} designs a magic scarf to pull out of {his} empty hat.", "{Who} is designing a magic scarf that will seem to change colors in a trick."]}
- {kind: solid, thing: vanishing case,
   open: ["{Who} builds a vanishing case that makes a coin disappear in {his} magic trick.", "{Who} is building a vanishing case with a secret door for {his} magic show."]}
- {kind: lines, thing: hidden threads,
   open: ["{Who} draws the hidden threads for a magic trick.", "{Who} is planning the tight hidden threads that will make a card seem to float."]}
- {kind: tally, who: the magic channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A magic channel posts amazing tricks.", "Viewers replay each trick on a magic channel to hunt for the secret."]}
