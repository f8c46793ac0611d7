- name: Spider-Man
  family: superhero
  also: [Spiderman, Spider Man, Spidey, Miles Morales, Peter Parker, Spider-Verse]
  slots:
    friend: [Ghost-Spider (she), Iron Man (he), Spider-Woman (she), Silk (she)]
    villain: [the Green Goblin (he), Doctor Octopus (he), Sandman (he), Electro (he), Mysterio (he)]
    place: [New York City, Queens, Brooklyn, Manhattan]
    pronoun: [he]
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
    - {kind: stock, who: Spider-Man (he), thing: stolen coins, get: "web up _", lose: "return _ to the bank", each: [1000, 20000],
       open: ["Spider-Man is chasing Doctor Octopus.", "Doctor Octopus has grabbed bags of coins with every metal arm, and Spider-Man is swinging after him."]}
    - {kind: stock, who: Spider-Man (he), thing: web cartridges, get: "fill _", lose: "use up _", each: [15, 200],
       open: ["Spider-Man checks his web-shooters.", "Spider-Man goes through a lot of webbing when the Green Goblin is in town."]}
    - {kind: pack, who: Peter Parker (he), put: "put _", thing: photos of Spider-Man, into: in album, each: [13, 40], count: [3, 22], price: [3, 9],
       open: ["Peter Parker takes pictures for the Daily Bugle.", "Peter Parker webs his camera to a wall whenever he goes out as Spider-Man."]}
    - {kind: make, who: Miles Morales (he), make: "make _", product: Spider-Man poster, thing: spider stickers, each: [3, 8], count: [3, 26], price: [4, 12],
       open: ["Miles Morales is an artist when he is not Spider-Man.", "Shops all over Brooklyn want Miles Morales to make them some Spider-Man art."]}
    - {kind: make, who: Peter Parker (he), make: "make _", product: "photo story|photo stories", thing: photos of Spider-Man, each: [4, 16], count: [3, 24], price: [10, 25],
       open: ["Peter Parker needs to earn some money.", "J. Jonah Jameson is shouting for more pictures of Spider-Man, and Peter Parker has plenty."]}
    - {kind: stock, who: Spider-Man (he), thing: web line, unit: yard, get: "spin _", lose: "use _ to wrap up robbers", each: [2, 12],
       open: ["Spider-Man keeps spare webbing for catching robbers.", "Spider-Man never patrols Queens without some spare webbing."]}
    - {kind: pack, who: Peter Parker (he), put: "put _", thing: web fluid, unit: ounce, into: in cartridge, each: [0.25, 3], count: [2, 12],
       open: ["Peter Parker mixes web fluid in the school lab.", "Peter Parker has to refill his Spider-Man gear before the teacher comes back."]}
    - {kind: make, who: Peter Parker (he), make: "sew _", product: Spider-Man mask, thing: red fabric, unit: yard, each: [0.25, 1], count: [2, 12],
       open: ["Peter Parker keeps tearing his Spider-Man masks.", "Peter Parker is sewing in his room and hoping that Aunt May does not knock."]}
    - {kind: tally, who: Spider-Man (he), other: Ghost-Spider (she), do: "swing _", unit: mile, per: on patrol, each: [0.5, 12], count: [2, 10],
       open: ["Spider-Man goes on patrols high above the traffic.", "On his patrols, Spider-Man never needs to touch the ground."]}
    - {kind: shop, who: Peter Parker (he), at: at the science shop, goods: {test tube: [0.5, 2.5], web-shooter spring: [1, 4], "mask lens|mask lenses": [6, 14]},
       open: ["Peter Parker needs to fix his Spider-Man gear.", "Doctor Octopus has crushed the Spider-Man gear, so Peter Parker needs parts."]}
    - {kind: shop, who: Miles Morales (he), at: at the corner store, goods: {spider sticker: [0.5, 2], can of red paint: [3, 8], Spider-Man mask: [6, 14]},
       open: ["Miles Morales is making his own Spider-Man suit.", "Miles Morales has just found out that he can stick to walls."]}
    - {kind: event, who: Miles Morales (he), doing: practicing wall-crawling, then: swinging with Gwen, hours: [9, 20], minutes: [15, 150],
       open: ["Miles Morales is learning to be Spider-Man.", "Miles Morales has a lesson from the other Spider-Heroes today."]}
    - {kind: flat, who: Spider-Man (he), thing: web trap, unit: foot, length: [6, 16], width: [3, 8], edge: web rope, cover: sticky webbing, any_shape: true,
       open: ["Spider-Man spins a web trap for the Green Goblin.", "Spider-Man is spinning a web trap in an alley where the Green Goblin likes to fly."]}
    - {kind: flat, who: Miles Morales (he), thing: Spider-Man mural, unit: foot, length: [8, 24], width: [6, 14], edge: black tape, edge_price: [1, 2], cover: red paint, cover_price: [1, 2],
       open: ["Miles Morales plans a Spider-Man mural.", "Miles Morales can stick to the wall, so he needs no ladder for his Spider-Man mural."]}
    - {kind: box, who: Spider-Man (he), thing: glass tank, unit: foot, length: [6, 12], width: [4, 8], height: [6, 10],
       open: ["Spider-Man traps Sandman in a glass tank.", "Webs cannot hold Sandman, so Spider-Man has found a glass tank."]}

- name: Batman
  family: superhero
  also: [Bat Man, Batman and Robin, the Dark Knight, Bruce Wayne]
  slots:
    friend: [Robin (he), Batgirl (she), Nightwing (he), Commissioner Gordon (he)]
    villain: [the Joker (he), the Riddler (he), the Penguin (he), Catwoman (she), "Mr. Freeze (he)"]
    place: [Gotham City]
    pronoun: [he]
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
    - {kind: stock, who: Batman (he), thing: stolen coins, get: "take back _", lose: "return _ to Gotham Bank", each: [1000, 30000],
       open: ["Batman has found the Penguin's hideout.", "The Penguin has been stuffing his umbrellas with coins, but Batman is on to him."]}
    - {kind: pack, who: Batman (he), put: "pack _", thing: Batarangs, into: in case, each: [13, 40], count: [3, 24], price: [3, 12],
       open: ["Batman loads the Batmobile.", "The Bat-Signal is shining, and Batman is loading the Batmobile."]}
    - {kind: make, who: Lucius Fox (he), make: "build _", product: Bat-tracker, thing: microchips, each: [3, 9], count: [3, 30], price: [3, 12],
       open: ["Lucius Fox invents gadgets for Batman.", "Batman has ordered new gear from Lucius Fox at Wayne Enterprises."]}
    - {kind: make, who: Robin (he), make: "fill _", product: utility belt, thing: gadgets, each: [8, 24], count: [2, 22],
       open: ["Robin helps Batman in the Batcave.", "Robin is making sure that the whole Bat-Family is ready for the Joker."]}
    - {kind: stock, who: Batman (he), thing: Batmobile fuel, unit: gallon, get: "add _", lose: "use _", each: [0.5, 12],
       open: ["Batman checks the Batmobile.", "Batman has been chasing the Joker all over Gotham City."]}
    - {kind: pack, who: Batman (he), put: "put _", thing: antidote, unit: cup, into: in vial, each: [0.25, 1], count: [2, 12],
       open: ["Batman has a cure for the Joker's laughing gas.", "Gotham City cannot stop giggling, so Batman is busy in the Batcave lab."]}
    - {kind: make, who: Alfred (he), make: "sew _", product: Bat-cape, thing: black fabric, unit: yard, each: [2, 5], count: [2, 12],
       open: ["Alfred keeps spare capes for Batman.", "Batman has torn another cape on the rooftops, and Alfred has his needle out."]}
    - {kind: make, who: Lucius Fox (he), make: "make _", product: grappling line, thing: steel cable, unit: yard, each: [4, 12], count: [2, 12], price: [10, 25],
       open: ["Lucius Fox makes climbing gear for Batman.", "Batman needs to reach the rooftops of Gotham City, and Lucius Fox knows how."]}
    - {kind: shop, who: Alfred (he), at: at the Gotham hardware store, goods: {Batmobile spark plug: [2, 6], bag of bat food: [1.5, 4], Bat-Signal bulb: [9, 22]},
       open: ["Alfred runs errands for Batman.", "Alfred has a secret shopping list from the Batcave."]}
    - {kind: shop, who: the Joker (he), at: at the Gotham joke shop, goods: {playing card: [0.25, 1.5], squirting flower: [2, 5], "set of chattering teeth|sets of chattering teeth": [5, 10]},
       open: ["The Joker has a new prank for Batman.", "The Joker is giggling over his latest plan to fool Batman."]}
    - {kind: event, who: Robin (he), doing: training in the Batcave, then: tracking the Riddler with Batman, hours: [13, 22], minutes: [20, 150],
       open: ["Robin is Batman's partner.", "Robin has finished his homework at Wayne Manor and slid down to the Batcave."]}
    - {kind: flat, who: Batman (he), thing: training mat, unit: foot, length: [6, 16], width: [4, 8], edge: black trim, edge_price: [1, 4], cover: padding, cover_price: [2, 6], any_shape: true,
       open: ["Batman puts a training mat in the Batcave.", "Batman needs a training mat where Robin can practice flips."]}
    - {kind: flat, who: Commissioner Gordon (he), thing: Bat-Signal platform, unit: foot, length: [6, 14], width: [5, 8], edge: railing, edge_price: [5, 12], cover: steel, cover_price: [4, 10], any_shape: true,
       open: ["Commissioner Gordon needs a new Bat-Signal platform.", "Commissioner Gordon is building a Bat-Signal platform on the roof so that he can call Batman."]}
    - {kind: box, who: Batman (he), thing: freezer, unit: foot, length: [4, 10], width: [3, 6], height: [3, 8],
       open: ["Batman finds a freezer in the lair of Mr. Freeze.", "Mr. Freeze has locked a diamond in a freezer, and Batman must get it out."]}

- name: the Avengers
  family: superhero
  topic: Captain America
  also: [Avengers, Marvel, Marvel heroes, Marvel movies, Marvel superheroes]
  slots:
    friend: [Iron Man (he), Thor (he), Black Widow (she), the Hulk (he), Captain Marvel (she)]
    villain: [Loki (he), Ultron (he), Thanos (he), Red Skull (he)]
    place: [New York City]
    pronoun: [he]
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
    - {kind: stock, who: Iron Man (he), thing: nanobots, get: "build _", lose: "use _ to repair his suit", each: [1000, 40000],
       open: ["Iron Man has a suit that fixes itself.", "Iron Man is back at Avengers Tower after a rough day with Ultron."]}
    - {kind: pack, who: Hawkeye (he), put: "pack _", thing: trick arrows, into: in quiver, each: [13, 32], count: [2, 22], price: [4, 12],
       open: ["Hawkeye loads the Avengers' Quinjet.", "The Avengers are about to take off, and Hawkeye is checking his gear."]}
    - {kind: make, who: Rocket (he), make: "build _", product: jet pack, thing: spare parts, each: [3, 16], count: [3, 26], price: [4, 15],
       open: ["Rocket builds gear to sell to the Avengers.", "Rocket the raccoon says that the Avengers can have his inventions, for a price."]}
    - {kind: make, who: Shuri (she), make: "make _", product: Kimoyo bracelet, thing: vibranium beads, each: [4, 16], count: [3, 28], price: [3, 12],
       open: ["Shuri makes gadgets in Wakanda.", "The Avengers have ordered bracelets from Shuri so that they can call Black Panther."]}
    - {kind: stock, who: Black Panther (he), thing: vibranium, unit: pound, get: "take back _", lose: "give _ to Shuri", each: [0.5, 12],
       open: ["Black Panther protects Wakanda's vibranium.", "Thieves have taken vibranium from Wakanda, so Black Panther has called the Avengers."]}
    - {kind: pack, who: Ant-Man (he), put: "put _", thing: Pym Particles, unit: ounce, into: in vial, each: [0.25, 3], count: [2, 12],
       open: ["Ant-Man gets ready to shrink.", "The Avengers need someone tiny, so Ant-Man is refilling his suit."]}
    - {kind: make, who: Iron Man (he), make: "make _", product: helmet, thing: gold alloy, unit: pound, each: [1, 6], count: [2, 12],
       open: ["Iron Man keeps denting his helmets.", "Iron Man is in his workshop at Avengers Tower, making spares."]}
    - {kind: make, who: Bruce Banner (he), make: "sew _", product: "pair of Hulk shorts|pairs of Hulk shorts", thing: purple fabric, unit: yard, each: [2, 6], count: [2, 12],
       open: ["Bruce Banner rips his clothes whenever he turns into the Hulk.", "Bruce Banner wants something stretchy to wear the next time that the Avengers need the Hulk."]}
    - {kind: tally, who: the Hulk (he), do: "leap _", unit: mile, per: on jump, each: [0.5, 3], count: [2, 10],
       open: ["The Hulk travels in giant jumps.", "The Hulk does not fit in the Quinjet, so he follows the Avengers in giant jumps."]}
    - {kind: shop, who: Thor (he), at: at the shawarma shop, goods: {side of pickles: [1, 3], lemonade: [2, 4], shawarma wrap: [6, 11]},
       open: ["Thor is hungry after saving New York.", "The Avengers have stopped Loki, and Thor has put down his hammer for lunch."]}
    - {kind: shop, who: Captain America (he), at: at the hardware store, goods: {polishing cloth: [1, 3], can of shield paint: [3, 9], shield strap: [6, 14]},
       open: ["Captain America needs to fix up his shield.", "Captain America has scratched his shield on another mission with the Avengers."]}
    - {kind: event, who: Doctor Strange (he), doing: opening portals, then: searching for an Infinity Stone, hours: [8, 20], minutes: [15, 160],
       open: ["Doctor Strange is helping the Avengers.", "Thanos is on his way, and Doctor Strange has put on his cloak."]}
    - {kind: flat, who: Captain America (he), thing: shield range, unit: yard, length: [8, 16], width: [3, 8], edge: netting, edge_price: [2, 6], cover: padding, cover_price: [3, 9], any_shape: true,
       open: ["Captain America marks out a shield range.", "Captain America needs a shield range at the Avengers' base for practicing his throws."]}
    - {kind: flat, who: Ant-Man (he), thing: ant runway, unit: inch, length: [5, 16], width: [3, 8], edge: tape, cover: felt, any_shape: true,
       open: ["Ant-Man builds an ant runway.", "Ant-Man needs an ant runway at Avengers Tower so that his flying ants can land."]}
    - {kind: box, who: Iron Man (he), thing: display case, unit: foot, length: [3, 6], width: [2, 4], height: [7, 9],
       open: ["Iron Man stores his armor in a display case.", "Iron Man has a glass display case for his newest armor at Avengers Tower."]}

- name: superheroes
  family: superhero
  topic: Superman
  also: [superhero, super heroes, super hero, heroes, DC, Justice League]
  slots:
    friend: [Wonder Woman (she), Batman (he), the Flash (he), Supergirl (she)]
    villain: [Lex Luthor (he), Brainiac (he), Bizarro (he), Toyman (he)]
    place: [Metropolis]
    pronoun: [he]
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
    - {kind: stock, who: Wonder Woman (she), thing: stolen gold coins, get: "take back _", lose: "return _ to the museum", each: [1000, 20000],
       open: ["Wonder Woman has caught up with Cheetah.", "Wonder Woman has used her Lasso of Truth to learn where the museum's gold is hidden."]}
    - {kind: tally, who: Green Lantern (he), do: "catch _", thing: meteors, per: on night, each: [15, 300], count: [2, 8],
       open: ["Green Lantern guards Earth from a meteor shower.", "Green Lantern has made a giant glowing mitt with his power ring."]}
    - {kind: pack, who: Superman (he), put: "lock _", thing: pieces of kryptonite, into: in lead box, each: [3, 9], count: [3, 30], price: [8, 20],
       open: ["Superman is getting rid of Lex Luthor's kryptonite.", "Superman has put on a lead suit to clear out Lex Luthor's lab."]}
    - {kind: pack, who: the Flash (he), put: "pack _", thing: energy bars, into: in crate, each: [14, 60], count: [3, 30], price: [2, 6],
       open: ["The Flash needs a lot of fuel to run so fast.", "Running at super speed makes the Flash very hungry."]}
    - {kind: make, who: Cyborg (he), make: "build _", product: Justice League communicator, thing: microchips, each: [4, 16], count: [3, 26], price: [10, 25],
       open: ["Cyborg keeps the superheroes in touch.", "More superheroes are joining the Justice League, and Cyborg is making their gear."]}
    - {kind: stock, who: Superman (he), thing: kryptonite, unit: pound, get: "find _", lose: "throw _ into space", each: [0.25, 8],
       open: ["Superman is cleaning up after Lex Luthor.", "Superman is wearing lead gloves, because kryptonite takes away his powers."]}
    - {kind: pack, who: Aquaman (he), put: "put _", thing: seawater, unit: gallon, into: in rescue tank, each: [2, 12], count: [2, 12],
       open: ["Aquaman saves some stranded fish.", "Aquaman has heard the fish calling for help from a drying tide pool."]}
    - {kind: tally, who: Supergirl (she), other: Superman (he), do: "tow the ship _", unit: mile, per: in hour, each: [2, 12], count: [2, 8],
       open: ["Supergirl is rescuing a ship.", "A ship has lost its engines, so Supergirl has grabbed the anchor chain."]}
    - {kind: tally, who: Wonder Woman (she), do: "practice with her lasso for _", unit: hour, per: on day, each: [0.5, 4], count: [2, 10],
       open: ["Wonder Woman trains with the Amazons.", "Wonder Woman has flown her invisible jet home to train with the Amazons."]}
    - {kind: shop, at: at the superhero supply store, goods: {eye mask: [1.5, 4], power ring: [1, 3.5], cape: [7, 16]},
       open: ["{Who} is becoming a superhero.", "{Who} has picked a superpower and a secret name, and now {he} needs the gear."]}
    - {kind: shop, who: Clark Kent (he), at: at the Metropolis mall, goods: {tie: [3, 9], shirt button: [0.25, 1.5], pair of glasses: [10, 22]},
       open: ["Clark Kent keeps losing his disguise.", "Clark Kent has changed into Superman in such a hurry that he needs new work clothes."]}
    - {kind: event, who: Superman (he), doing: holding up a bridge, then: flying people to safety, hours: [7, 20], minutes: [15, 150],
       open: ["Superman hears a call for help.", "Superman has heard trouble across Metropolis with his super hearing."]}
    - {kind: flat, who: Green Lantern (he), thing: force field, unit: yard, length: [4, 16], width: [3, 8], edge: green light, any_shape: true,
       open: ["Green Lantern makes a flat force field with his ring.", "Rocks are falling on the street, so Green Lantern holds up a flat force field."]}
    - {kind: flat, who: Wonder Woman (she), thing: landing pad, unit: yard, length: [14, 30], width: [12, 20], edge: gold rope, edge_price: [2, 6], cover: stone, cover_price: [4, 10],
       open: ["Wonder Woman needs a landing pad for her invisible jet.", "Wonder Woman keeps forgetting where her invisible jet is, so she is marking a landing pad."]}
    - {kind: box, who: Superman (he), thing: lead box, unit: inch, length: [6, 20], width: [4, 12], height: [3, 10],
       open: ["Superman keeps kryptonite in a lead box.", "Superman has a lead box of kryptonite hidden in his Fortress of Solitude."]}

- name: unicorns
  family: magic-creature
  also: [unicorn, rainbow unicorns, magical unicorns]
  without: [brew, sweeps, weaving, pour]
  slots:
    thing: [rainbow crystals, star flowers, golden apples, sugar cubes]
    home: [the rainbow valley, the enchanted forest]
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
    - {kind: stock, who: the unicorn (she), thing: wishes, get: "collect _", lose: "grant _ with her horn", each: [100, 3000],
       open: ["A unicorn listens for wishes.", "Wishes drift into the Enchanted Valley, where a unicorn keeps them safe."]}
    - {kind: pack, put: "pack _", thing: golden apples, into: in unicorn feed bin, each: [13, 40], count: [3, 26], price: [4, 10],
       open: ["{Who} stores food for the unicorns.", "{Who} is getting the unicorn ranch ready for winter."]}
    - {kind: make, make: "make _", product: "set of unicorn shoes|sets of unicorn shoes", thing: silver horseshoes, each: [4, 4], count: [3, 28], price: [10, 24],
       open: ["{Who} helps the unicorns' blacksmith.", "{Who} is making shoes light enough for a unicorn to gallop on a rainbow."]}
    - {kind: make, make: "make _", product: horn garland, thing: star flowers, each: [5, 18], count: [3, 30], price: [2, 6],
       open: ["{Who} sells decorations for unicorn horns.", "Every unicorn wants a garland before the Rainbow Parade, and {who} is busy."]}
    - {kind: stock, thing: horn polish, unit: cup, get: "mix _", lose: "use _", each: [0.25, 4],
       open: ["{Who} grooms the unicorns.", "{Who} wants every unicorn's horn to shine for the Rainbow Parade."]}
    - {kind: pack, put: "put _", thing: moonlight oats, unit: pound, into: in feed bucket, each: [0.5, 6], count: [2, 12],
       open: ["{Who} feeds the unicorn foals.", "The unicorn foals are nudging {who} with their tiny horns."]}
    - {kind: make, make: "make _", product: unicorn blanket, thing: rainbow cloth, unit: yard, each: [1, 4], count: [2, 12], price: [10, 22],
       open: ["{Who} keeps the unicorns warm.", "Snow is coming to the Enchanted Valley, and {who} is sewing for the unicorns."]}
    - {kind: tally, who: the unicorn foal (she), do: "drink _", thing: morning dew, unit: pint, per: on day, each: [0.5, 5], count: [2, 10],
       open: ["A unicorn foal is growing her horn.", "A unicorn foal needs morning dew to make her horn grow strong."]}
    - {kind: shop, at: at the unicorn stable shop, goods: {sugar star: [0.5, 2], jar of horn polish: [3, 7], rainbow bridle: [10, 22]},
       open: ["{Who} has a unicorn to care for.", "{Who} wants only the best for {his} unicorn, Moonbeam."]}
    - {kind: shop, at: at the Rainbow Fair, goods: {golden apple: [1, 3], mane ribbon: [1.5, 4], unicorn ride: [5, 12]},
       open: ["{Who} has come to see the unicorns.", "{Who} has followed a trail of glittering hoofprints to the fair."]}
    - {kind: event, who: the unicorn (she), doing: painting a rainbow with her horn, then: galloping across the clouds, hours: [7, 19], minutes: [15, 150],
       open: ["A unicorn wakes up after a storm.", "The rain has stopped, and a unicorn has work to do."]}
    - {kind: flat, thing: unicorn stall, unit: foot, length: [6, 14], width: [4, 8], edge: silver railing, edge_price: [2, 6], cover: cloud fluff, cover_price: [1, 4], any_shape: true,
       open: ["{Who} builds a unicorn stall.", "A unicorn foal is on the way, so {who} is building a unicorn stall."]}
    - {kind: flat, who: the unicorn (she), thing: clover patch, unit: yard, length: [4, 12], width: [3, 8], edge: rainbow ribbon, cover: stardust, any_shape: true,
       open: ["A unicorn grows a clover patch with her horn.", "A unicorn touches her horn to the ground, and a clover patch springs up."]}
    - {kind: box, thing: unicorn water trough, unit: foot, length: [4, 9], width: [2, 3], height: [2, 3],
       open: ["{Who} fills a unicorn water trough.", "{Who} is filling a unicorn water trough from the rainbow waterfall."]}

- name: dragons
  family: magic-creature
  also: [dragon, baby dragons, fire dragons]
  slots:
    thing: [rubies, gold coins, fire crystals, emeralds]
    home: [the fiery volcano, the crystal caves]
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
    - {kind: stock, who: the dragon (he), thing: gold coins, get: "add _ to his hoard", lose: "give _ to the village", each: [1000, 40000],
       open: ["A dragon sleeps on a pile of gold.", "A dragon knows his hoard so well that he can feel a missing coin."]}
    - {kind: pack, who: the dragon (she), put: "store _", thing: emeralds, into: in chest, each: [14, 60], count: [3, 30], price: [5, 15],
       open: ["A dragon sorts her hoard.", "A dragon is sorting her hoard, because the jewels poke her wings when she sleeps."]}
    - {kind: make, who: the dragon (he), make: "roast _", product: snack stick, thing: marshmallows, each: [3, 9], count: [3, 36], price: [1, 3],
       open: ["A dragon has found a use for his fire breath.", "A dragon is selling treats at the castle fair and toasting them with a puff of flame."]}
    - {kind: make, make: "make _", product: fireproof cloak, thing: dragon scales, each: [20, 70], count: [3, 22], price: [12, 25],
       open: ["{Who} makes gear for dragon riders.", "The dragons have shed their scales, and {who} knows just what to do with them."]}
    - {kind: stock, who: the dragon (she), thing: coal, unit: pound, get: "dig up _", lose: "eat _", each: [0.5, 12],
       open: ["A dragon needs fuel for her fire.", "A dragon has found that a snack of coal makes her flames hotter."]}
    - {kind: pack, put: "put _", thing: scale oil, unit: cup, into: in bottle, each: [0.25, 3], count: [2, 12],
       open: ["{Who} cares for itchy baby dragons.", "Baby dragons itch when they grow new scales, and {who} has the cure."]}
    - {kind: make, make: "make _", product: "dragon harness|dragon harnesses", thing: leather strap, unit: yard, each: [2, 9], count: [2, 12], price: [12, 25],
       open: ["{Who} works at the dragon stables.", "The young dragons are ready to carry riders, and {who} is making their gear."]}
    - {kind: tally, who: the young dragon (he), do: "fly _", unit: mile, per: in lesson, each: [0.5, 9], count: [2, 8],
       open: ["A young dragon takes flying lessons.", "A young dragon has finally grown into his wings and is taking flying lessons."]}
    - {kind: shop, at: at the dragon market, goods: {fire pepper: [1, 4], jar of scale polish: [3, 7], fireproof glove: [6, 15]},
       open: ["{Who} has just hatched a dragon.", "{Who} needs supplies for a baby dragon that keeps sneezing sparks."]}
    - {kind: shop, at: at the dragon riders' shop, goods: {saddle buckle: [1, 3], claw file: [2, 6], pair of flying goggles: [8, 18]},
       open: ["{Who} is about to ride a dragon.", "{Who} is getting ready for the big dragon race over the volcano."]}
    - {kind: event, who: the dragon (she), doing: warming her eggs, then: teaching her hatchlings to fly, hours: [7, 19], minutes: [20, 190],
       open: ["A dragon has a busy day in her cave.", "A dragon has a nest of eggs and a cave full of hatchlings."]}
    - {kind: flat, who: the dragon (she), thing: nest, unit: yard, length: [4, 12], width: [3, 8], edge: stone edging, cover: warm ash, any_shape: true,
       open: ["A dragon builds a nest for her eggs.", "A dragon has found a warm ledge inside a volcano for her nest."]}
    - {kind: flat, thing: dragon landing pad, unit: yard, length: [8, 20], width: [5, 8], edge: stone edging, edge_price: [3, 8], cover: fireproof tile, cover_price: [5, 12], any_shape: true,
       open: ["{Who} plans a dragon landing pad.", "The dragons keep landing on the castle roof, so {who} is planning a dragon landing pad."]}
    - {kind: box, thing: dragon egg warmer, unit: inch, length: [16, 36], width: [12, 24], height: [10, 20],
       open: ["{Who} builds a dragon egg warmer.", "{Who} has found a dragon egg and is building a dragon egg warmer."]}

- name: mermaids
  family: magic-creature
  also: [mermaid, merpeople, being a mermaid]
  without: [stardust, magic dust]
  slots:
    thing: [pearls, seashells, sand dollars, pieces of sea glass]
    home: [the hidden lagoon, the deep sea]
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
    - {kind: stock, who: the mermaid (she), thing: pearls, get: "gather _", lose: "give _ to the Sea Queen", each: [1000, 9000],
       open: ["A mermaid looks after the royal oyster beds.", "A mermaid swims through the royal oyster beds all year long."]}
    - {kind: pack, who: the mermaid (she), put: "pack _", thing: pieces of sea glass, into: in clamshell, each: [13, 36], count: [3, 26], price: [1, 4],
       open: ["A mermaid collects treasures from the seafloor.", "A mermaid is tidying her grotto with a sweep of her tail."]}
    - {kind: make, who: the mermaid (she), make: "make _", product: hair comb, thing: tiny shells, each: [3, 9], count: [3, 30], price: [2, 7],
       open: ["A mermaid has a stall at the reef market.", "A mermaid makes combs that stay put even in the strongest current."]}
    - {kind: make, who: the mermaid (she), make: "make _", product: tail ornament, thing: pearls, each: [13, 40], count: [3, 24], price: [6, 18],
       open: ["A mermaid sells jewelry for the Coral Ball.", "All the merfolk want their tails to shine, so a mermaid has lots of orders."]}
    - {kind: stock, who: the mermaid (she), thing: kelp, unit: pound, get: "gather _", lose: "feed _ to the sea turtles", each: [0.5, 9],
       open: ["A mermaid cares for the sea turtles.", "A mermaid swims through the kelp forest to find lunch for her turtle friends."]}
    - {kind: pack, who: the mermaid (she), put: "put _", thing: squid ink, unit: cup, into: in shell bottle, each: [0.25, 2], count: [2, 12],
       open: ["A mermaid gets ready for mermaid school.", "A friendly squid has given a mermaid ink for writing on seaweed."]}
    - {kind: make, who: the mermaid (she), make: "weave _", product: sea hammock, thing: seaweed, unit: yard, each: [2, 9], count: [2, 12], price: [5, 14],
       open: ["A mermaid makes beds for the merfolk.", "A mermaid weaves hammocks that keep sleeping mermaids from drifting away."]}
    - {kind: tally, who: the mermaid (she), do: "sing for _", unit: hour, per: on night, each: [0.5, 4], count: [2, 10],
       open: ["A mermaid guides ships home at night.", "Each night, a mermaid sits on a rock and sings to lead ships through the fog."]}
    - {kind: shop, who: the mermaid (she), at: at the reef market, goods: {starfish clip: [1, 4], shell comb: [2, 6], pearl necklace: [10, 24]},
       open: ["A mermaid is going to the Coral Ball.", "A mermaid has swum to town to find something to match her tail."]}
    - {kind: shop, who: the mermaid (she), at: at the Sunken Ship Cafe, goods: {kelp cookie: [0.5, 2.5], sea foam shake: [2, 5], seaweed salad: [4, 9]},
       open: ["A mermaid meets her sisters for lunch.", "A mermaid is hungry after racing the dolphins."]}
    - {kind: event, who: the mermaid (she), doing: diving for pearls, then: racing seahorses, hours: [8, 19], minutes: [15, 140],
       open: ["A mermaid has no school today.", "A mermaid has brushed her hair with a shell comb and is ready to go."]}
    - {kind: flat, who: the mermaid (she), thing: seahorse pen, unit: foot, length: [4, 12], width: [3, 8], edge: coral fencing, edge_price: [2, 6], cover: seagrass, cover_price: [1, 3], any_shape: true,
       open: ["A mermaid builds a seahorse pen.", "A mermaid needs a seahorse pen, because her pets keep floating off."]}
    - {kind: flat, who: the mermaid (she), thing: ballroom floor, unit: yard, length: [14, 30], width: [10, 20], edge: pearl trim, cover: shell tile,
       open: ["A mermaid plans the ballroom floor for the coral palace.", "A mermaid wants the ballroom floor of the coral palace to shimmer like her tail."]}
    - {kind: box, who: the mermaid (she), thing: sunken chest, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
       open: ["A mermaid finds a sunken chest.", "A mermaid has squeezed into a shipwreck and found a sunken chest."]}

- name: zombies
  family: spooky-creature
  also: [zombie, friendly zombies, zombie games]
  slots:
    thing: [jelly brains, stinky socks]
    home: [the ghost town, the foggy swamp]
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
    - {kind: tally, do: "stop _", thing: zombies, per: in wave, each: [15, 300], count: [2, 12],
       open: ["{Who} guards a base from waves of zombies in a game.", "Waves of zombies are shuffling toward the base in a game that {who} is playing."]}
    - {kind: stock, thing: survival points, get: "earn _", lose: "spend _ on zombie traps", each: [1000, 20000],
       open: ["{Who} is playing a zombie game.", "{Who} earns points for every night that {he} keeps the zombies out in {his} game."]}
    - {kind: stock, thing: planks, get: "gather _", lose: "use _ to block the zombies", each: [20, 400],
       open: ["{Who} defends a fort in a zombie game.", "In {his} game, {who} can hear the zombies groaning outside the fort."]}
    - {kind: pack, who: the zombie (he), put: "pack _", thing: gummy brains, into: in lunch box, each: [13, 30], count: [3, 24], price: [3, 8],
       open: ["A zombie packs lunches for zombie school.", "A zombie knows that little zombies groan all day unless they get their brains."]}
    - {kind: make, who: the zombie (she), make: "make _", product: brain cupcake, thing: pink frosting swirls, each: [3, 9], count: [3, 36], price: [1, 4],
       open: ["A zombie runs a bakery for other zombies.", "A zombie has a line of groaning customers outside her bakery."]}
    - {kind: make, make: "build _", product: zombie barricade, thing: crates, each: [4, 18], count: [3, 26],
       open: ["{Who} is keeping zombies out of town in a game.", "The zombies in {his} game cannot climb, so {who} is blocking every street."]}
    - {kind: stock, thing: zombie cure, unit: cup, get: "mix _", lose: "use _", each: [0.25, 6],
       open: ["{Who} is a scientist in a zombie game.", "In {his} game, {who} has found a way to turn zombies back into people."]}
    - {kind: pack, who: the zombie (she), put: "put _", thing: pink jelly, unit: cup, into: in brain mold, each: [0.5, 4], count: [2, 12],
       open: ["A zombie makes dessert for her friends.", "A zombie is making wobbly jelly brains for the zombie picnic."]}
    - {kind: make, make: "make _", product: zombie makeup kit, thing: green face paint, unit: ounce, each: [0.5, 4], count: [2, 12], price: [3, 8],
       open: ["{Who} gets people ready for the zombie walk.", "{Who} can make anyone look like a zombie."]}
    - {kind: shop, who: the zombie (he), at: at the Zombie Diner, goods: {jelly brain: [1, 4], swamp shake: [2, 5], brain burger: [5, 10]},
       open: ["A zombie shuffles in for dinner.", "A zombie has groaned his order to the waiter."]}
    - {kind: shop, at: at the survival shop, goods: {plank: [1, 3], zombie alarm: [3, 8], bottle of zombie cure: [9, 20]},
       open: ["{Who} is playing a zombie board game with play money.", "The zombies are getting closer in the board game, and it is time for {who} to shop."]}
    - {kind: event, who: the zombie (he), doing: shuffling across town, then: looking for his missing shoe, hours: [16, 23], minutes: [25, 190],
       open: ["A zombie is never in a hurry.", "A zombie sets off with a groan and his arms out in front."]}
    - {kind: flat, thing: zombie-proof garden, unit: yard, length: [5, 14], width: [3, 8], edge: fencing, edge_price: [3, 8], cover: netting, cover_price: [1, 3], any_shape: true,
       open: ["{Who} plans a zombie-proof garden in a game.", "Zombies keep trampling the plants in {his} game, so {who} is planning a zombie-proof garden."]}
    - {kind: flat, who: the zombie (she), thing: dance floor, unit: foot, length: [14, 30], width: [10, 20], edge: glowing rope, edge_price: [1, 3], cover: green tile, cover_price: [2, 5],
       open: ["A zombie plans a dance floor for the zombie prom.", "A zombie needs a dance floor with plenty of room for stiff legs and stretched-out arms."]}
    - {kind: box, thing: zombie shelter, unit: foot, length: [8, 20], width: [6, 12], height: [7, 9],
       open: ["{Who} builds a zombie shelter in a game.", "{Who} has to finish a zombie shelter before night falls in {his} game."]}
