name: the Titanic
also: [Titanic, RMS Titanic, the Titanic ship]
family: history
without: [time of, old objects, clay, plaster]
---
- {kind: tally, who: the steward (he), do: tidy _, thing: cabins, per: on shift, each: [4, 14], count: [2, 6],
   open: [A steward works on the Titanic., "A steward smooths the sheets and polishes the brass in the Titanic's cabins."]}
- {kind: tally, who: the radio operator (he), do: tap out _, thing: words, per: in hour, each: [100, 600], count: [2, 8],
   open: [A radio operator works on the Titanic., "In the Titanic's wireless room, a radio operator sends the passengers' greetings in Morse code."]}
- {kind: tally, who: the shipyard crew (it), do: hammer _, thing: rivets, per: on day, each: [2000, 9000], count: [2, 6],
   open: [A shipyard crew is building the Titanic., "In Belfast, a shipyard crew joins the Titanic's steel plates with red-hot rivets."]}
- {kind: tally, who: the passenger (she), do: stroll _, unit: mile, per: on day, each: [0.25, 3], count: [2, 4],
   open: ["A passenger walks the Titanic's decks.", "A passenger strolls along the Titanic's boat deck, under its towering funnels."]}
- {kind: tally, who: the diving robot (it), do: explore for _, unit: hour, per: on dive, each: [0.5, 8], count: [2, 8],
   open: [A diving robot visits the Titanic., "Far down in the Atlantic, a diving robot shines its lights on the Titanic's bow."]}
- {kind: stock, who: the baker (he), thing: dinner rolls, get: bake _, lose: give _ to the waiters, each: [100, 900],
   open: [A baker works on the Titanic., "Deep inside the Titanic, a baker keeps the ovens hot for hungry passengers."]}
- {kind: stock, who: the mail clerk (he), thing: sacks of mail, get: collect _, lose: give _ to other clerks, each: [20, 300],
   open: [A mail clerk works on the Titanic., "The Titanic is a Royal Mail Ship, and a mail clerk is taking on letters for New York."]}
- {kind: stock, who: the cook (he), unit: pound, thing: tea, get: get _, lose: use up _, each: [0.5, 12],
   open: [A cook makes tea on the Titanic., "The Titanic's passengers like hot tea after a chilly walk on deck."]}
- {kind: stock, who: the shipyard (it), thing: rivets, get: receive _, lose: use _ for the hull, each: [2000, 40000],
   open: [A shipyard is building the Titanic., "The Titanic's hull towers over the shipyard, and it needs more rivets every day."]}
- {kind: pack, who: the steward (she), put: seat _, thing: passengers, into: at table, each: [4, 9], count: [3, 28],
   open: ["A steward seats the Titanic's passengers.", "A bugle calls the Titanic's passengers to dinner, and a steward shows them to their seats."]}
- {kind: pack, who: the porter (he), put: load _, thing: steamer trunks, into: on cart, each: [3, 8], count: [3, 25],
   open: [A porter loads the Titanic., "On the dock at Southampton, a porter hurries to get the trunks aboard the Titanic."]}
- {kind: pack, put: put _, thing: tiny deck chairs, into: in parts box, each: [12, 48], count: [3, 22], price: [2, 6],
   open: ["{Who} sorts parts for a huge model of the Titanic.", "{Who} is helping a museum sort the deck chairs for its model of the Titanic."]}
- {kind: pack, who: the painter (he), put: pour _, unit: gallon, thing: black paint, into: in bucket, each: [0.5, 4], count: [2, 12],
   open: [A shipyard painter is painting the Titanic's hull., "A painter is getting ready to paint the Titanic's enormous hull."]}
- {kind: make, who: the carpenter (he), make: build _, product: deck chair, thing: wooden slats, each: [8, 20], count: [3, 25],
   open: ["A carpenter makes the Titanic's deck chairs.", Passengers will watch the sea from the deck chairs that a carpenter builds for the Titanic.]}
- {kind: make, make: make _, product: model lifeboat, thing: craft sticks, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} makes lifeboats for models of the Titanic.", "{Who} is making little lifeboats for people who build models of the Titanic."]}
- {kind: shop, at: at the Titanic museum, goods: {copy of a boarding pass: [1, 3], deck plan: [2, 6], "captain's hat": [8, 15], model of the ship: [12, 28]},
   open: ["{Who} shops at a Titanic museum.", "{Who} has climbed a copy of the Titanic's Grand Staircase and wants to buy something to remember the ship."]}
- {kind: shop, at: at the model shop, goods: {tiny lifeboat: [1, 3], model funnel: [2, 5], brass propeller: [3, 7]},
   open: ["{Who} is building a model Titanic.", "{Who}'s model of the Titanic still needs some parts before it can be launched."]}
- {kind: event, who: the passenger (he), doing: exploring the decks, then: "listening to the ship's band", hours: [13, 21], minutes: [20, 140],
   open: [A passenger is aboard the Titanic., "A passenger cannot wait to look around the Titanic, the biggest ship of its day."]}
- {kind: event, who: the explorer (she), doing: diving down to the wreck, then: "filming the Titanic's bow", hours: [7, 18], minutes: [120, 170],
   open: [An explorer is going to see the Titanic., An explorer climbs in a deep-sea sub to visit the Titanic on the ocean floor.]}
- {kind: flat, who: the carpenter (he), thing: cabin floor, unit: foot, length: [7, 14], width: [6, 11], edge: oak trim, cover: carpet,
   open: [A carpenter finishes a Titanic cabin., A carpenter is working on a cabin floor before the Titanic sets sail.]}
- {kind: flat, thing: model sea, unit: foot, length: [4, 8], width: [3, 6], edge: wood trim, edge_price: [1, 3], cover: blue foil, cover_price: [1, 3], any_shape: true,
   open: ["{Who} makes a model sea for {his} Titanic.", "{Who} is making a model sea with icebergs for {his} model of the Titanic."]}
- {kind: flat, who: the shipbuilder (he), thing: hull plate, unit: foot, length: [24, 36], width: [5, 6], cover: black paint,
   open: ["A shipbuilder works on the Titanic's hull.", "A crane swings a steel hull plate over to a shipbuilder at the Titanic's side."]}
- {kind: box, who: the passenger (she), thing: steamer trunk, unit: inch, length: [28, 42], width: [18, 24], height: [13, 24],
   open: [A passenger packs for the Titanic., "A passenger is filling her steamer trunk for the Titanic's voyage to New York."]}
- {kind: pick, what: part of the ship, options: [Grand Staircase, bridge, boiler room, crow's nest, dining room], purpose: to model, second: material, seconds: [wood, clay, cardboard],
   open: ["{Who} studies the plans of the Titanic.", "{Who} studies the plans of the Titanic, deck by deck."]}
- {kind: pick, what: crew job, options: [captain, lookout, steward, baker, radio operator], purpose: to act out, second: audience, seconds: [class, family, history club],
   open: ["{Who} puts on a play about the Titanic.", "{Who} puts on a play about the Titanic and the day that it set sail."]}
- {kind: item, thing: model lifeboat, unit: inch, each: [2, 6],
   open: ["{Who} makes a model lifeboat for the Titanic.", "{Who} makes a model lifeboat for the Titanic and paints it white."]}
- {kind: item, thing: Titanic model, unit: pound, each: [4, 15],
   open: ["{Who} has finished a Titanic model.", "{Who} has finished a Titanic model, with all its tall funnels."]}
- {kind: item, thing: test tank, unit: gallon, each: [5, 20],
   open: ["{Who} fills a test tank for a model Titanic.", "{Who} fills a test tank for a model Titanic to see how its compartments work."]}
- {kind: outline, thing: luggage label,
   open: ["{Who} designs a luggage label for the Titanic.", "{Who} designs a luggage label for the Titanic, with the White Star Line's red flag."]}
- {kind: solid, thing: keepsake case,
   open: ["{Who} builds a clear keepsake case for a ticket in {his} Titanic display.", "{Who} builds a clear keepsake case to protect {his} tiny model of the Titanic."]}
- {kind: lines, thing: hallways,
   open: ["{Who} draws the hallways on a deck of the Titanic.", "{Who} draws the hallways on a deck of the Titanic, tracing the way to the Grand Staircase."]}
- {kind: tally, who: the deep-sea robot (it), do: record _, thing: sonar points, per: in dive, each: [100000, 500000000], count: [2, 6],
   open: ["A deep-sea robot scans the Titanic.", "A deep-sea robot glides over the Titanic to map the famous ship."]}
