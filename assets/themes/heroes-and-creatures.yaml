- name: Spider-Man
  family: superhero
  also: [Spiderman, Spider Man, Spidey, Miles Morales, Peter Parker, Spider-Verse]
  slots:
    friend: [Ghost-Spider (she), Iron Man (he), Spider-Woman (she), Silk (she)]
    villain: [the Green Goblin (he), Doctor Octopus (he), Sandman (he), Electro (he), Mysterio (he)]
    place: [New York City, Queens, Brooklyn, Manhattan]
  scenes:
    - {kind: tally, who: Spider-Man (he), other: Ghost-Spider (she), do: "spin _", thing: webs, per: on patrol, each: [20, 300], count: [2, 12],
       open: ["Spider-Man goes on patrols over New York.", "Spider-Man swings from tower to tower on his patrols over New York."]}
    - {kind: tally, who: Spider-Man (he), other: Ghost-Spider (she), do: "climb _", thing: skyscrapers, per: on night, each: [3, 14], count: [2, 10],
       open: ["Spider-Man is out every night.", "Each night, Spider-Man follows his spider-sense to the top of the city."]}
    - {kind: tally, who: the Daily Bugle (it), do: "sell _", thing: newspapers, per: on day, each: [20000, 400000], count: [2, 7],
       open: ["The Daily Bugle has new photos of Spider-Man.", "The Daily Bugle sells out whenever Spider-Man is on the front page."]}
    - {kind: stock, who: Peter Parker (he), thing: photos of Spider-Man, get: "take _", lose: "sell _ to the Daily Bugle", each: [10, 120],
       open: ["Peter Parker works for a newspaper.", "Nobody knows how Peter Parker gets such good pictures of Spider-Man."]}
    - {kind: pack, who: Spider-Man (he), put: "put _", thing: web cartridges, into: in belt pouch, each: [3, 8], count: [2, 12],
       open: ["Spider-Man gets ready to go out.", "Spider-Man does not want to run out of webs high above New York."]}
    - {kind: pack, who: Spider-Man (he), put: "put _", thing: stolen watches, into: in web sack, each: [8, 40], count: [3, 20],
       open: ["Spider-Man has stopped a robbery.", "Spider-Man is leaving everything wrapped up neatly for the police."]}
    - {kind: make, who: Spider-Man (he), make: "weave _", product: safety net, thing: web lines, each: [10, 48], count: [2, 20],
       open: ["Spider-Man protects the people below.", "The Green Goblin is knocking signs off buildings, so Spider-Man is weaving nets."]}
    - {kind: make, who: Peter Parker (he), make: "build _", product: web-shooter, thing: tiny springs, each: [3, 9], count: [2, 20],
       open: ["Peter Parker works on his Spider-Man gear.", "Peter Parker is fixing up his Spider-Man gear before Aunt May gets home."]}
    - {kind: tally, who: Spider-Man (he), other: Ghost-Spider (she), do: "use _", thing: web fluid, unit: ounce, per: on night, each: [0.5, 9], count: [2, 10],
       open: ["Spider-Man swings across the city every night.", "Every night, Spider-Man checks his web-shooters and leaps off the roof."]}
    - {kind: event, who: Spider-Man (he), doing: swinging through Queens, then: chasing Doctor Octopus, hours: [9, 21], minutes: [20, 140],
       open: ["Spider-Man feels his spider-sense tingle.", "Homework will have to wait, because the city needs Spider-Man."]}
    - {kind: flat, who: Spider-Man (he), thing: safety net, unit: yard, length: [5, 16], width: [3, 8], edge: web rope, cover: sticky webbing, any_shape: true,
       open: ["Spider-Man spins a safety net.", "A window washer is slipping, so Spider-Man spins a safety net below."]}

- name: Batman
  family: superhero
  also: [Bat Man, Batman and Robin, the Dark Knight, Bruce Wayne]
  slots:
    friend: [Robin (he), Batgirl (she), Nightwing (he), Commissioner Gordon (he)]
    villain: [the Joker (he), the Riddler (he), the Penguin (he), Catwoman (she), "Mr. Freeze (he)"]
    place: [Gotham City]
  scenes:
    - {kind: tally, who: Batman (he), other: Robin (he), do: "solve _", thing: riddles, per: on night, each: [2, 9], count: [2, 10],
       open: ["Batman is chasing the Riddler.", "Every night, the Riddler leaves new puzzles for Batman around Gotham City."]}
    - {kind: tally, who: Batman (he), other: Batgirl (she), do: "search _", thing: rooftops, per: on night, each: [10, 80], count: [2, 12],
       open: ["Batman sees the Bat-Signal every night.", "Night after night, the Bat-Signal calls Batman out over Gotham City."]}
    - {kind: tally, who: Batman (he), do: "drive _", thing: miles, per: in month, each: [1000, 6000], count: [2, 12],
       open: ["Batman takes out the Batmobile.", "Batman races the Batmobile down every street in Gotham City."]}
    - {kind: stock, who: Batman (he), thing: Batarangs, get: "make _", lose: "use _", each: [12, 150],
       open: ["Batman checks his gear in the Batcave.", "Batman never leaves the Batcave without checking his supplies."]}
    - {kind: pack, who: Batman (he), put: "put _", thing: smoke pellets, into: in belt pouch, each: [3, 9], count: [2, 12],
       open: ["Batman fills his utility belt.", "The Joker is loose in Gotham City, and Batman is filling his utility belt."]}
    - {kind: pack, who: Alfred (he), put: "put _", thing: gadgets, into: on shelf, each: [6, 24], count: [3, 30],
       open: ["Alfred tidies the Batcave.", "While Batman sleeps, Alfred is putting the Batcave back in order."]}
    - {kind: make, who: Batman (he), make: "build _", product: grappling hook, thing: gears, each: [3, 9], count: [3, 25],
       open: ["Batman works in the Batcave.", "Batman is building new gear for Robin and Batgirl."]}
    - {kind: make, who: Alfred (he), make: "mend _", product: Batsuit, thing: armor plates, each: [8, 30], count: [2, 12],
       open: ["Alfred takes care of Batman's suits.", "Batman has had a rough week, and Alfred has a lot of mending to do."]}
    - {kind: tally, who: Batman (he), other: Batgirl (she), do: "glide _", unit: mile, per: on night, each: [0.5, 6], count: [2, 10],
       open: ["Batman spreads his cape every night.", "Each night, Batman leaps from the tallest tower in Gotham City."]}
    - {kind: event, who: Batman (he), doing: studying clues, then: fixing the Batmobile, hours: [12, 22], minutes: [30, 190],
       open: ["Batman is in the Batcave.", "Batman has a lot to do before the Bat-Signal lights up."]}
    - {kind: flat, who: Batman (he), thing: parking pad, unit: yard, length: [7, 14], width: [4, 8], edge: light strip, cover: steel, any_shape: true,
       open: ["Batman builds a parking pad for the Batmobile.", "Batman is adding a new parking pad to the Batcave."]}

- name: the Avengers
  family: superhero
  topic: Captain America
  also: [Avengers, Marvel, Marvel heroes, Marvel movies, Marvel superheroes]
  slots:
    friend: [Iron Man (he), Thor (he), Black Widow (she), the Hulk (he), Captain Marvel (she)]
    villain: [Loki (he), Ultron (he), Thanos (he), Red Skull (he)]
    place: [New York City]
  scenes:
    - {kind: tally, who: Iron Man (he), other: Thor (he), do: "stop _", thing: robots, per: on mission, each: [10, 150], count: [2, 12],
       open: ["Iron Man leads the Avengers on missions.", "Ultron keeps building robots, so Iron Man keeps flying out on missions."]}
    - {kind: tally, who: the Hulk (he), other: Thor (he), do: "lift _", thing: cars, per: on street, each: [3, 16], count: [2, 12],
       open: ["The Hulk helps the Avengers clear the streets.", "The streets are blocked after a storm, so the Avengers have sent the Hulk."]}
    - {kind: tally, who: Captain Marvel (she), other: Iron Man (he), do: "fly _", thing: miles, per: on day, each: [2000, 90000], count: [2, 8],
       open: ["Captain Marvel gets a call from the Avengers.", "The Avengers need help, and Captain Marvel is on her way."]}
    - {kind: stock, who: Hawkeye (he), thing: trick arrows, get: "make _", lose: "use _ for target practice", each: [12, 120],
       open: ["Hawkeye trains with the Avengers.", "Hawkeye is testing new gear at the Avengers' base."]}
    - {kind: pack, who: Black Widow (she), put: "put _", thing: rescued people, into: on Quinjet, each: [6, 20], count: [3, 20],
       open: ["Black Widow leads an Avengers rescue.", "The Avengers are clearing out a flooded town, and Black Widow is in charge."]}
    - {kind: pack, who: Thor (he), put: "put _", thing: pancakes, into: on plate, each: [4, 12], count: [3, 14],
       open: ["Thor makes breakfast for the Avengers.", "Thor believes that the Avengers deserve a breakfast fit for Asgard."]}
    - {kind: make, who: Iron Man (he), make: "build _", product: suit, thing: armor plates, each: [25, 150], count: [2, 20],
       open: ["Iron Man is in his workshop.", "Iron Man is always inventing better armor at Avengers Tower."]}
    - {kind: make, who: Shuri (she), make: "build _", product: gadget, thing: vibranium chips, each: [3, 9], count: [3, 28],
       open: ["Shuri helps the Avengers from Wakanda.", "In her lab in Wakanda, Shuri is making new gear for the Avengers."]}
    - {kind: tally, who: Captain America (he), other: Falcon (he), do: "run _", unit: mile, per: on day, each: [3, 12], count: [2, 10],
       open: ["Captain America trains with the Avengers.", "Captain America is out running before the other Avengers wake up."]}
    - {kind: event, who: Iron Man (he), doing: testing a new suit, then: training with the Avengers, hours: [8, 19], minutes: [30, 200],
       open: ["Iron Man has a busy day.", "Iron Man wants to be ready in case Loki comes back."]}
    - {kind: flat, who: Iron Man (he), thing: landing pad, unit: yard, length: [14, 30], width: [10, 20], edge: light strip, cover: steel, any_shape: true,
       open: ["Iron Man plans a landing pad.", "Iron Man is adding a landing pad for the Quinjet to Avengers Tower."]}

- name: superheroes
  family: superhero
  topic: Superman
  also: [superhero, super heroes, super hero, heroes, DC, Justice League]
  slots:
    friend: [Wonder Woman (she), Batman (he), the Flash (he), Supergirl (she)]
    villain: [Lex Luthor (he), Brainiac (he), Bizarro (he), Toyman (he)]
    place: [Metropolis]
  scenes:
    - {kind: tally, who: Wonder Woman (she), other: Superman (he), do: "catch _", thing: robbers, per: in week, each: [3, 12], count: [2, 10],
       open: ["Wonder Woman is on patrol.", "No robber can slip out of Wonder Woman's golden lasso."]}
    - {kind: tally, who: Aquaman (he), do: "rescue _", thing: sea turtles, per: in month, each: [10, 150], count: [2, 12],
       open: ["Aquaman protects the ocean.", "Aquaman can hear a call for help from anywhere in the sea."]}
    - {kind: tally, who: the Flash (he), do: "run _", thing: miles, per: on day, each: [2000, 90000], count: [2, 8],
       open: ["The Flash is the fastest superhero.", "The Flash zips around the world, helping people wherever he goes."]}
    - {kind: stock, thing: superhero comics, get: "get _", lose: "give _ to a friend", each: [8, 80],
       open: ["{Who} collects superhero comics.", "{Who} knows the powers of just about every superhero."]}
    - {kind: pack, who: Supergirl (she), put: "put _", thing: people, into: in lifeboat, each: [6, 24], count: [3, 25],
       open: ["Supergirl helps a ship in a storm.", "A ship has sprung a leak, and Supergirl has swooped in to help."]}
    - {kind: pack, put: "draw _", thing: superheroes, into: on page, each: [3, 8], count: [3, 25],
       open: ["{Who} invents {his} own superheroes.", "{Who} is filling a sketchbook with superheroes that nobody has seen before."]}
    - {kind: make, make: "make _", product: superhero cape, thing: felt stars, each: [3, 9], count: [3, 28], price: [4, 10],
       open: ["{Who} makes capes for superhero day.", "{Who} is making capes to sell before superhero day at school."]}
    - {kind: make, who: Superman (he), make: "rebuild _", product: bridge, thing: steel beams, each: [12, 60], count: [2, 10],
       open: ["Superman helps after an earthquake.", "Superman is using his super strength to put Metropolis back together."]}
    - {kind: make, make: "sew _", product: cape, thing: red fabric, unit: yard, each: [0.75, 2.5], count: [2, 12], price: [5, 12],
       open: ["{Who} starts a superhero club.", "{Who} thinks that every member of a superhero club needs a cape."]}
    - {kind: event, doing: inventing a superhero, then: drawing a comic, hours: [9, 19], minutes: [20, 130],
       open: ["{Who} loves superheroes.", "{Who} has thought of a superpower that no hero has ever had."]}
    - {kind: flat, thing: secret hideout, unit: foot, length: [5, 12], width: [3, 8], edge: rope, edge_price: [1, 2], cover: carpet, cover_price: [2, 4], any_shape: true,
       open: ["{Who} plans a secret hideout for playing superheroes.", "{Who} knows that every superhero needs a secret hideout."]}

- name: unicorns
  family: magic-creature
  also: [unicorn, rainbow unicorns, magical unicorns]
  without: [brew, sweeps, weaving, pour]
  slots:
    thing: [rainbow crystals, star flowers, golden apples, sugar cubes]
  scenes:
    - {kind: tally, who: the unicorn (she), do: "make _", thing: rainbows, per: on day, each: [2, 9], count: [2, 14],
       open: ["A unicorn has a magic horn.", "After every rain shower, a unicorn points her horn at the sky."]}
    - {kind: tally, who: the unicorn (he), do: "heal _", thing: flowers, per: in meadow, each: [20, 400], count: [2, 10],
       open: ["A unicorn visits some dry meadows.", "A touch of a unicorn's horn is bringing the dry meadows back to life."]}
    - {kind: tally, who: the unicorn (she), do: "leave _", thing: sparkles, per: on trail, each: [1000, 50000], count: [2, 8],
       open: ["A unicorn gallops down the forest trails.", "The forest trails glitter wherever a unicorn has stepped."]}
    - {kind: stock, thing: golden apples, get: "pick _", lose: "feed _ to the unicorns", each: [12, 150],
       open: ["{Who} helps at a unicorn ranch.", "In the Enchanted Valley, {who} has the job of feeding the unicorns."]}
    - {kind: pack, put: "put _", thing: baby unicorns, into: in pasture, each: [3, 9], count: [3, 25],
       open: ["{Who} looks after baby unicorns.", "It is spring at the unicorn ranch, and {who} is caring for the foals."]}
    - {kind: pack, put: "pack _", thing: unicorn cupcakes, into: in box, each: [4, 24], count: [3, 28], price: [5, 14],
       open: ["{Who} bakes unicorn cupcakes.", "{Who} is topping cupcakes with golden horns for the bake sale."]}
    - {kind: make, make: "make _", product: mane braid, thing: ribbons, each: [3, 7], count: [3, 28],
       open: ["{Who} gets the unicorns ready for a parade.", "{Who} is brushing the unicorns' manes before the Rainbow Parade."]}
    - {kind: make, make: "make _", product: unicorn crown, thing: flowers, each: [12, 36], count: [3, 25],
       open: ["{Who} makes crowns for the unicorns.", "{Who} has found a herd of unicorns and wants to bring them gifts."]}
    - {kind: tally, who: the unicorn (she), do: "gallop _", unit: mile, per: on night, each: [2, 12], count: [2, 10],
       open: ["A unicorn runs in the moonlight.", "Each night, a silver unicorn races across the Enchanted Valley."]}
    - {kind: event, doing: brushing a unicorn, then: riding through the forest, hours: [8, 18], minutes: [20, 130],
       open: ["{Who} spends a day at a unicorn ranch.", "{Who} has been chosen to care for the queen's unicorn."]}
    - {kind: flat, thing: unicorn pasture, unit: yard, length: [10, 40], width: [6, 20], edge: silver fencing, cover: clover, any_shape: true,
       open: ["{Who} plans a unicorn pasture.", "{Who} is planning a unicorn pasture at the end of a rainbow."]}

- name: dragons
  family: magic-creature
  also: [dragon, baby dragons, fire dragons]
  slots:
    thing: [rubies, gold coins, fire crystals, emeralds]
  scenes:
    - {kind: tally, who: the young dragon (he), do: "blow _", thing: smoke rings, per: on day, each: [3, 30], count: [2, 10],
       open: ["A young dragon is learning to breathe fire.", "A young dragon cannot make flames yet, but he practices every day."]}
    - {kind: tally, who: the dragon (she), do: "fly _", thing: miles, per: on day, each: [40, 500], count: [2, 10],
       open: ["A dragon is crossing the mountains.", "A dragon spreads her wings and sets off for her winter cave."]}
    - {kind: tally, who: the dragon (he), do: "collect _", thing: gold coins, per: in year, each: [2000, 90000], count: [2, 10],
       open: ["A dragon keeps a hoard of treasure.", "A dragon wants a pile of gold big enough to sleep on."]}
    - {kind: stock, who: the dragon (she), thing: rubies, get: "find _", lose: "give _ to her hatchlings", each: [15, 300],
       open: ["A dragon guards a cave of jewels.", "A mother dragon knows every jewel in her cave."]}
    - {kind: pack, put: "put _", thing: dragon eggs, into: in nest, each: [3, 8], count: [3, 28],
       open: ["{Who} works at a dragon hatchery.", "{Who} wears thick gloves at the hatchery, because dragon eggs are hot."]}
    - {kind: pack, put: "put _", thing: fish, into: in barrel, each: [15, 60], count: [3, 30],
       open: ["{Who} feeds the dragons.", "The dragons are back from flying practice, and {who} is getting their dinner."]}
    - {kind: make, make: "make _", product: dragon saddle, thing: buckles, each: [4, 9], count: [2, 25],
       open: ["{Who} is training to be a dragon rider.", "{Who} is helping to make gear for the new dragon riders."]}
    - {kind: make, make: "make _", product: shield, thing: dragon scales, each: [14, 60], count: [2, 20],
       open: ["{Who} gathers the scales that dragons shed.", "{Who} has learned that old dragon scales make fireproof shields."]}
    - {kind: tally, who: the baby dragon (she), do: "eat _", thing: fish, unit: pound, per: on day, each: [1, 12], count: [2, 10],
       open: ["A baby dragon has just hatched.", "A baby dragon is growing fast and is always hungry."]}
    - {kind: event, doing: polishing a dragon's scales, then: flying over the mountains, hours: [7, 19], minutes: [25, 150],
       open: ["{Who} is at dragon rider school.", "{Who} has been matched with a dragon of {his} own."]}
    - {kind: flat, thing: dragon pen, unit: yard, length: [8, 24], width: [5, 12], edge: stone wall, cover: fireproof tile, any_shape: true,
       open: ["{Who} plans a dragon pen.", "The baby dragons keep scorching the grass, so {who} is planning a new dragon pen."]}

- name: mermaids
  family: magic-creature
  also: [mermaid, merpeople, being a mermaid]
  without: [stardust, magic dust]
  slots:
    thing: [pearls, seashells, sand dollars, pieces of sea glass]
  scenes:
    - {kind: tally, who: the mermaid (she), do: "find _", thing: pearls, per: on dive, each: [3, 16], count: [2, 14],
       open: ["A mermaid makes dives to the oyster beds.", "On every dive, a mermaid asks the oysters politely to open up."]}
    - {kind: tally, who: the mermaid (she), do: "help _", thing: baby turtles, per: on night, each: [15, 200], count: [2, 10],
       open: ["A mermaid watches the beach at night.", "Each night, a mermaid guides the newly hatched turtles out to sea."]}
    - {kind: tally, who: the mermaid (she), do: "count _", thing: fish, per: at reef, each: [1000, 20000], count: [2, 8],
       open: ["A mermaid checks on the coral reefs.", "The Sea Queen has sent a mermaid to visit every reef in the kingdom."]}
    - {kind: stock, who: the mermaid (she), thing: seashells, get: "collect _", lose: "give _ to hermit crabs", each: [15, 250],
       open: ["A mermaid has a grotto full of shells.", "A mermaid always has a spare shell for anyone who needs a home."]}
    - {kind: pack, who: the mermaid (she), put: "put _", thing: seahorses, into: in stable, each: [3, 9], count: [3, 25],
       open: ["A mermaid cares for the royal seahorses.", "The seahorse races are over, and a mermaid is putting the racers to bed."]}
    - {kind: pack, who: the mermaid (she), put: "put _", thing: gold coins, into: in chest, each: [25, 200], count: [3, 20],
       open: ["A mermaid explores a shipwreck.", "A mermaid has found treasure scattered all through a sunken ship."]}
    - {kind: make, who: the mermaid (she), make: "make _", product: necklace, thing: pearls, each: [12, 48], count: [3, 25],
       open: ["A mermaid makes gifts for her sisters.", "A mermaid is making jewelry for the Coral Ball."]}
    - {kind: make, who: the mermaid (she), make: "make _", product: crown, thing: seashells, each: [4, 9], count: [3, 28],
       open: ["A mermaid gets ready for a parade.", "A mermaid wants all her friends to shine in the underwater parade."]}
    - {kind: tally, who: the mermaid (she), do: "swim _", unit: mile, per: on day, each: [1, 12], count: [2, 10],
       open: ["A mermaid travels with the dolphins.", "A mermaid is following a pod of dolphins to a hidden lagoon."]}
    - {kind: event, who: the mermaid (she), doing: exploring a shipwreck, then: singing with the whales, hours: [8, 19], minutes: [25, 170],
       open: ["A mermaid has a day of adventure.", "With a flick of her tail, a mermaid leaves the coral palace."]}
    - {kind: flat, who: the mermaid (she), thing: coral garden, unit: yard, length: [4, 14], width: [3, 8], edge: seaweed rope, cover: white sand, any_shape: true,
       open: ["A mermaid plans a coral garden.", "A mermaid has found a sunny patch of seafloor for a coral garden."]}

- name: zombies
  family: spooky-creature
  also: [zombie, friendly zombies, zombie games]
  scenes:
    - {kind: tally, who: the zombie (he), do: "take _", thing: steps, per: in minute, each: [5, 30], count: [2, 10],
       open: ["A zombie is in a very slow race.", "With his arms out in front, a zombie shuffles toward the finish line."]}
    - {kind: tally, do: "dodge _", thing: zombies, per: in round, each: [3, 18], count: [2, 8],
       open: ["{Who} plays rounds of zombie tag.", "In every round of zombie tag, {who} darts past {his} groaning friends."]}
    - {kind: tally, who: the zombie walk (it), do: "have _", thing: marchers, per: in year, each: [1000, 9000], count: [2, 6],
       open: ["The city holds a zombie walk every fall.", "People paint their faces green and shuffle downtown for the yearly zombie walk."]}
    - {kind: stock, thing: cans of food, get: "find _", lose: "share _ with the team", each: [12, 150],
       open: ["{Who} stocks a base in a zombie game.", "The zombies are slow but close, so {who} is checking the supplies in {his} game."]}
    - {kind: pack, who: the zombie (she), put: "put _", thing: jelly brains, into: on tray, each: [4, 12], count: [3, 28],
       open: ["A zombie runs a snack shop.", "A friendly zombie has found that jelly brains taste better than real ones."]}
    - {kind: pack, who: the driver (he), put: "seat _", thing: zombies, into: on bus, each: [15, 40], count: [2, 12],
       open: ["A driver takes zombies to school.", "The zombies are late for school again, and the driver is waiting."]}
    - {kind: make, make: "board up _", product: window, thing: planks, each: [3, 6], count: [3, 25],
       open: ["{Who} keeps zombies out of a fort in a game.", "Night is falling in {his} zombie game, and {who} is making the fort safe."]}
    - {kind: make, make: "make _", product: zombie costume, thing: cloth strips, each: [8, 30], count: [2, 20], price: [4, 10],
       open: ["{Who} makes costumes for a zombie walk.", "{Who} is tearing up old shirts to dress {his} friends as zombies."]}
    - {kind: tally, who: the zombie (he), do: "shuffle _", unit: mile, per: on night, each: [0.25, 3], count: [2, 10],
       open: ["A zombie goes out every night.", "Night after night, a zombie searches the town for his missing shoe."]}
    - {kind: event, doing: painting zombie faces, then: practicing a zombie dance, hours: [10, 20], minutes: [20, 130],
       open: ["{Who} is in a zombie show.", "{Who} and {his} friends are playing zombies in the school talent show."]}
    - {kind: flat, thing: safe zone, unit: yard, length: [4, 14], width: [3, 8], edge: rope, cover: tarp, any_shape: true,
       open: ["{Who} marks a safe zone for zombie tag.", "{Who} is setting up a safe zone where the zombies cannot tag anyone."]}
