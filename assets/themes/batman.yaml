name: Batman
family: superhero
also: [Bat Man, Batman and Robin, the Dark Knight, Bruce Wayne]
slots:
  friend: [Robin (he), Batgirl (she), Nightwing (he), Commissioner Gordon (he)]
  villain: [the Joker (he), the Riddler (he), the Penguin (he), Catwoman (she), Mr. Freeze (he)]
  place: [Gotham City]
  pronoun: [he]
---
- {kind: tally, who: Batman (he), other: Robin (he), do: solve _, thing: riddles, per: on night, each: [2, 9], count: [2, 10],
   open: [Batman is chasing the Riddler., "Every night, the Riddler leaves new puzzles for Batman around Gotham City."]}
- {kind: tally, who: Batman (he), other: Batgirl (she), do: search _, thing: rooftops, per: on night, each: [10, 80], count: [2, 12],
   open: [Batman sees the Bat-Signal every night., "Night after night, the Bat-Signal calls Batman out over Gotham City."]}
- {kind: tally, who: Batman (he), do: drive _, thing: miles, per: in month, each: [1000, 6000], count: [2, 12],
   open: [Batman takes out the Batmobile., Batman races the Batmobile down every street in Gotham City.]}
- {kind: stock, who: Batman (he), thing: Batarangs, get: make _, lose: use up _, each: [12, 150],
   open: [Batman checks his gear in the Batcave., Batman never leaves the Batcave without checking his supplies.]}
- {kind: pack, who: Batman (he), put: put _, thing: smoke pellets, into: in belt pouch, each: [3, 9], count: [2, 12],
   open: [Batman fills his utility belt., "The Joker is loose in Gotham City, and Batman is filling his utility belt."]}
- {kind: pack, who: Alfred (he), put: put _, thing: gadgets, into: on shelf, each: [6, 24], count: [3, 30],
   open: [Alfred tidies the Batcave., "While Batman sleeps, Alfred is putting the Batcave back in order."]}
- {kind: make, who: Batman (he), make: build _, product: grappling hook, thing: gears, each: [3, 9], count: [3, 25],
   open: [Batman works in the Batcave., Batman is building new gear for Robin and Batgirl.]}
- {kind: make, who: Alfred (he), make: mend _, product: Batsuit, thing: armor plates, each: [8, 30], count: [2, 12],
   open: ["Alfred takes care of Batman's suits.", "Batman has had a rough week, and Alfred has a lot of mending to do."]}
- {kind: tally, who: Batman (he), other: Batgirl (she), do: glide _, unit: mile, per: on night, each: [0.5, 6], count: [2, 10],
   open: [Batman glides over Gotham City on his cape., "Each night, Batman leaps from the tallest tower in Gotham City."]}
- {kind: event, who: Batman (he), doing: studying clues, then: fixing the Batmobile, hours: [12, 22], minutes: [30, 190],
   open: [Batman is in the Batcave., Batman has a lot to do before the Bat-Signal lights up.]}
- {kind: flat, who: Batman (he), thing: parking pad, unit: yard, length: [7, 14], width: [4, 8], edge: light strip, cover: steel, any_shape: true,
   open: [Batman builds a parking pad for the Batmobile., Batman is adding a new parking pad to the Batcave.]}
- {kind: stock, who: Batman (he), thing: stolen coins, get: take back _, lose: return _ to Gotham Bank, each: [1000, 30000],
   open: ["Batman has found the Penguin's hideout.", "The Penguin has been stuffing his umbrellas with coins, but Batman is on to him."]}
- {kind: pack, who: Batman (he), put: pack _, thing: Batarangs, into: in case, each: [13, 40], count: [3, 24],
   open: [Batman loads the Batmobile., "The Bat-Signal is shining, and Batman is loading the Batmobile."]}
- {kind: make, who: Lucius Fox (he), make: build _, product: Bat-tracker, thing: microchips, each: [3, 9], count: [3, 30],
   open: [Lucius Fox invents gadgets for Batman., Batman has ordered new gear from Lucius Fox at Wayne Enterprises.]}
- {kind: make, who: Robin (he), make: fill _, product: utility belt, thing: gadgets, each: [8, 24], count: [2, 22],
   open: [Robin helps Batman in the Batcave., Robin is making sure that the whole Bat-Family is ready for the Joker.]}
- {kind: stock, who: Batman (he), thing: Batmobile fuel, unit: gallon, get: get _, lose: use up _, each: [0.5, 12],
   open: [Batman checks the Batmobile., Batman has been chasing the Joker all over Gotham City.]}
- {kind: pack, who: Batman (he), put: put _, thing: antidote, unit: cup, into: in bottle, each: [0.25, 1], count: [2, 12],
   open: ["Batman has a cure for the Joker's laughing gas.", "Gotham City cannot stop giggling, so Batman is busy in the Batcave lab."]}
- {kind: make, who: Alfred (he), make: sew _, product: Bat-cape, thing: black fabric, unit: yard, each: [2, 5], count: [2, 12],
   open: [Alfred keeps spare capes for Batman., "Batman has torn another cape on the rooftops, and Alfred has his needle out."]}
- {kind: make, who: Lucius Fox (he), make: make _, product: grappling line, thing: steel cable, unit: yard, each: [4, 12], count: [2, 12],
   open: [Lucius Fox makes climbing gear for Batman., "Batman needs to reach the rooftops of Gotham City, and Lucius Fox knows how."]}
- {kind: shop, who: Alfred (he), at: at the Gotham hardware store, goods: {Batmobile spark plug: [2, 6], bag of bat food: [1.5, 4], Bat-Signal bulb: [9, 22]},
   open: [Alfred runs errands for Batman., Alfred has a secret shopping list from the Batcave.]}
- {kind: shop, at: at the costume shop, goods: {Joker card: [0.25, 1.5], foam Batarang: [2, 5], Batman mask: [5, 10]},
   open: ["{Who} is shopping for a Batman costume.", "{Who} needs to buy a few things to play Batman and the Joker with a friend."]}
- {kind: event, who: Robin (he), doing: training in the Batcave, then: tracking the Riddler with Batman, hours: [13, 22], minutes: [20, 150],
   open: ["Robin is Batman's partner.", Robin has finished his homework at Wayne Manor and slid down to the Batcave.]}
- {kind: flat, who: Batman (he), thing: training mat, unit: foot, length: [6, 16], width: [4, 8], edge: black trim, edge_price: [1, 4], cover: padding, cover_price: [2, 6], any_shape: true,
   open: [Batman puts a training mat in the Batcave., Batman needs a training mat where Robin can practice flips.]}
- {kind: flat, who: Commissioner Gordon (he), thing: Bat-Signal platform, unit: foot, length: [6, 14], width: [5, 8], edge: railing, edge_price: [5, 12], cover: steel, cover_price: [4, 10], any_shape: true,
   open: [Commissioner Gordon needs a new Bat-Signal platform., Commissioner Gordon is building a Bat-Signal platform on the roof so that he can call Batman.]}
- {kind: box, who: Batman (he), thing: freezer, unit: foot, length: [4, 10], width: [3, 6], height: [3, 8],
   open: [Batman finds a freezer in the lair of Mr. Freeze., "Mr. Freeze has locked a diamond in a freezer, and Batman must get it out."]}
- {kind: pick, what: villain, options: [the Joker, the Riddler, the Penguin, Catwoman, Mr. Freeze], purpose: to put in the comic, second: partner, seconds: [Robin, Batgirl, Nightwing],
   open: ["{Who} draws a new Batman comic.", "The Bat-Signal is shining in {who}'s new Batman story."]}
- {kind: pick, what: vehicle, options: [Batmobile, Batwing, Batcycle, Batboat, Batcopter], purpose: to draw, second: gadget, seconds: [Batarang, grappling hook, smoke pellet],
   open: ["{Who} draws the Batcave for Batman.", "{Who} is getting Batman ready for a night in Gotham City."]}
- {kind: item, thing: foam Batarang, unit: inch, each: [4, 7],
   open: ["{Who} has a foam Batarang like Batman.", "{Who} practices tossing a foam Batarang to train like Batman."]}
- {kind: item, thing: toy Batmobile, unit: pound, each: [2, 6],
   open: ["{Who} has a big toy Batmobile for Batman.", "{Who} parks a big toy Batmobile in a Batcave built for Batman."]}
- {kind: item, thing: Batcave thermos, unit: cup, each: [2, 4],
   open: ["{Who} fills a Batcave thermos as Alfred does for Batman.", "{Who} is playing Alfred and fills a Batcave thermos for Batman."]}
- {kind: outline, thing: utility belt buckle,
   open: ["{Who} draws a utility belt buckle that hides a Batarang for Batman.", "{Who} is designing a utility belt buckle for Batman to wear on patrol."]}
- {kind: solid, thing: Riddler puzzle,
   open: ["{Who} makes a Riddler puzzle with a clue inside for Batman to find.", "{Who} is building a green Riddler puzzle for Batman to solve."]}
- {kind: lines, thing: grappling lines,
   open: ["{Who} draws grappling lines for Batman.", "{Who} is drawing the grappling lines that Batman stretches across Gotham City."]}
- {kind: tally, who: "the Batcomputer (it)", do: check _, thing: clues, per: on night, each: [100000, 600000000], count: [2, 6],
   open: ["The Batcomputer helps Batman solve cases.", "Deep in the Batcave, the Batcomputer searches for clues for Batman."]}
