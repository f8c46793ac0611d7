name: Percy Jackson
family: book-series
also: [Percy Jackson and the Olympians, PJO, Camp Half-Blood, Percy Jackson books, The Lightning Thief]
slots:
  hero: [Percy (he), Annabeth (she), Grover (he), Tyson (he), Thalia (she)]
  place: [Camp Half-Blood, New York City]
  cast: [demigods, satyrs]
  thing: [golden drachmas, ambrosia squares, pearls]
---
- {kind: tally, who: Grover (he), do: munch _, thing: tin cans, per: on day, each: [3, 12], count: [2, 10],
   open: [Grover the satyr is hungry., Grover always snacks when he is nervous about a quest with Percy Jackson.]}
- {kind: tally, who: Percy Jackson (he), other: Tyson (he), do: rescue _, thing: sea creatures, per: in week, each: [4, 50], count: [2, 12],
   open: [Percy Jackson helps out under the sea., "Sea creatures know that Percy Jackson, the son of Poseidon, will always help them."]}
- {kind: tally, who: Hermes (he), do: deliver _, thing: packages, per: on day, each: [2000, 90000], count: [2, 10],
   open: [Hermes carries the mail for Olympus., Hermes is so busy that he barely has time to talk to Percy Jackson.]}
- {kind: stock, who: Percy Jackson (he), thing: golden drachmas, get: earn _, lose: spend _ on Iris messages, each: [8, 60],
   open: [Percy Jackson is on a quest., Percy Jackson needs to stay in touch with Camp Half-Blood during his quest.]}
- {kind: pack, who: Chiron (he), put: seat _, thing: campers, into: at table, each: [4, 12], count: [3, 20],
   open: [Chiron calls Camp Half-Blood to dinner., "Capture the flag is over at Camp Half-Blood, and Chiron has a hungry crowd."]}
- {kind: pack, who: Grover (he), put: pack _, thing: strawberries, into: in basket, each: [15, 50], count: [3, 50],
   open: [Grover works in the fields at Camp Half-Blood., "Grover has played his reed pipes, and the berries at Camp Half-Blood are ripe."]}
- {kind: make, who: Annabeth (she), make: build _, product: temple, thing: columns, each: [6, 24], count: [2, 14],
   open: [Annabeth is redesigning Olympus., Annabeth is showing Percy Jackson her plans for a new Mount Olympus.]}
- {kind: make, who: Annabeth (she), make: pack _, product: quest kit, thing: ambrosia squares, each: [3, 9], count: [2, 25],
   open: [Annabeth gets the demigods ready., Annabeth never lets anyone leave Camp Half-Blood without supplies.]}
- {kind: tally, who: Percy Jackson (he), do: eat _, thing: blue candy, unit: ounce, per: on day, each: [1, 8], count: [2, 10],
   open: [Percy Jackson loves blue food., Percy Jackson has a package of blue treats from his mom.]}
- {kind: event, who: Percy Jackson (he), doing: paddling a canoe, then: playing capture the flag, hours: [9, 20], minutes: [30, 150],
   open: [Percy Jackson is at Camp Half-Blood., Percy Jackson is glad to be back at Camp Half-Blood for the summer.]}
- {kind: flat, who: Annabeth (she), thing: cabin floor, unit: foot, length: [14, 32], width: [10, 20], edge: gold trim, cover: marble, any_shape: true,
   open: [Annabeth designs a cabin floor for Camp Half-Blood., "Camp Half-Blood is growing, and Annabeth is drawing a new cabin floor."]}
- {kind: stock, who: Tyson (he), thing: bronze rivets, get: forge _, lose: use up _, each: [1000, 9000],
   open: ["Tyson the Cyclops works in Poseidon's forge.", "Percy Jackson's brother, Tyson, is hammering away under the sea."]}
- {kind: pack, who: Annabeth (she), put: pack _, thing: ambrosia squares, into: in tin, each: [13, 30], count: [3, 24],
   open: [Annabeth stocks the infirmary at Camp Half-Blood., Annabeth knows that Percy Jackson always comes back from a quest needing ambrosia.]}
- {kind: make, who: Percy Jackson (he), make: make _, product: camp necklace, thing: clay beads, each: [3, 8], count: [3, 36],
   open: [Percy Jackson helps at the Camp Half-Blood store., "Summer is ending at Camp Half-Blood, and Percy Jackson is stringing beads."]}
- {kind: make, who: Sally Jackson (she), make: bake _, product: blue cookie cake, thing: blue candies, each: [14, 48], count: [3, 22], price: [6, 14],
   open: ["Percy Jackson's mom, Sally Jackson, loves blue food.", "Sally Jackson is baking for the sweet shop, and Percy Jackson wants everything blue."]}
- {kind: stock, who: Tyson (he), thing: celestial bronze, unit: pound, get: get _, lose: use up _, each: [0.5, 12],
   open: [Tyson the Cyclops is a great builder., "Tyson is making a new shield for his brother, Percy Jackson."]}
- {kind: pack, who: Chiron (he), put: put _, thing: nectar, unit: cup, into: in canteen, each: [0.25, 2], count: [2, 12],
   open: [Chiron gets the demigods ready for a quest., Chiron is measuring the drink of the gods for Percy Jackson and his friends.]}
- {kind: make, who: Grover (he), make: carve _, product: set of reed pipes|sets of reed pipes, thing: reed, unit: foot, each: [1, 5], count: [2, 12],
   open: [Grover makes instruments for the young satyrs., Grover is teaching woodland magic at Camp Half-Blood.]}
- {kind: tally, who: Percy Jackson (he), do: fly _, unit: mile, per: on day, each: [0.5, 12], count: [2, 10],
   open: [Percy Jackson rides a black pegasus., Percy Jackson is flying over Long Island on his pegasus.]}
- {kind: shop, at: at the bookstore, goods: {camp necklace bead: [0.5, 2], Riptide pen: [2, 5], Camp Half-Blood shirt: [8, 16]},
   open: ["{Who} is shopping for a Percy Jackson costume.", "{Who} wants to buy what {he} needs to dress up as Percy Jackson."]}
- {kind: shop, at: at the bakery, goods: {blue candy stick: [0.25, 1.5], blue cupcake: [2, 5], blue milkshake: [3, 7]},
   open: ["{Who} shops for blue food like Percy Jackson's.", "{Who} is buying treats for a Percy Jackson party, so everything must be blue."]}
- {kind: event, who: Annabeth (she), doing: studying the Labyrinth, then: climbing the lava wall, hours: [8, 19], minutes: [20, 160],
   open: [Annabeth has a plan at Camp Half-Blood., "Annabeth, a daughter of Athena, is training for a quest with Percy Jackson."]}
- {kind: flat, who: Percy Jackson (he), thing: fountain floor, unit: foot, length: [5, 14], width: [3, 8], edge: coral trim, cover: blue tile, any_shape: true,
   open: [Percy Jackson rebuilds the fountain floor in the Poseidon cabin., Percy Jackson needs a new fountain floor so that he can send Iris messages from his cabin.]}
- {kind: flat, who: Chiron (he), thing: pegasus pen, unit: yard, length: [6, 16], width: [4, 8], edge: fencing, cover: straw, any_shape: true,
   open: [Chiron plans a pegasus pen at Camp Half-Blood., "More winged horses have landed at Camp Half-Blood, so Chiron is planning a pegasus pen."]}
- {kind: box, who: Percy Jackson (he), thing: package, unit: inch, length: [12, 24], width: [10, 16], height: [8, 14],
   open: [Percy Jackson has a package for Olympus., Percy Jackson is sending a package to the gods by Hermes Express.]}
- {kind: pick, what: cabin, options: [Poseidon, Athena, Apollo, Hermes, Demeter], purpose: to join, second: camp activity, seconds: [archery, canoeing, climbing],
   open: ["{Who} dreams of going to camp with Percy Jackson.", "{Who} is planning a pretend summer at demigod camp with Percy Jackson."]}
- {kind: pick, what: quest partner, options: [Percy, Annabeth, Grover, Tyson, Thalia], purpose: to bring, second: ride, seconds: [pegasus, ship, train],
   open: ["{Who} writes a new quest for fans of Percy Jackson.", "The Oracle has spoken in {who}'s new Percy Jackson story."]}
- {kind: item, thing: Riptide pen, unit: inch, each: [5, 6],
   open: ["{Who} has a Riptide pen from Percy Jackson.", "{Who} uncaps a Riptide pen and pretends to be Percy Jackson."]}
- {kind: item, thing: drachma pouch, unit: ounce, each: [2, 12],
   open: ["{Who} fills a drachma pouch like those in Percy Jackson.", "{Who} keeps a drachma pouch ready for an Iris message to Percy Jackson."]}
- {kind: item, thing: nectar canteen, unit: cup, each: [2, 4],
   open: ["{Who} fills a nectar canteen from Percy Jackson.", "{Who} fills a nectar canteen with apple juice for a pretend quest with Percy Jackson."]}
- {kind: outline, thing: cabin flag,
   open: ["{Who} draws Poseidon's trident on a cabin flag for Percy Jackson.", "{Who} is designing a cabin flag for capture the flag with Percy Jackson."]}
- {kind: solid, thing: camp bead,
   open: ["{Who} makes a camp bead like those in Percy Jackson.", "{Who} is shaping a clay camp bead for a necklace like Percy Jackson's."]}
- {kind: lines, thing: Labyrinth tunnels,
   open: ["{Who} maps the Labyrinth tunnels in Percy Jackson.", "{Who} is drawing the Labyrinth tunnels that Annabeth explores with Percy Jackson."]}
- {kind: tally, who: "the Olympus treasury (it)", do: collect _, thing: drachmas, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["The Olympus treasury counts its coins in a Percy Jackson story.", "In a Percy Jackson story, Hermes brings bag after bag of drachmas to the Olympus treasury."]}
