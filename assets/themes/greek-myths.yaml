name: Greek myths
also: [Greek mythology, mythology, Greek gods, Greek gods and goddesses, Greek myth, Zeus, Mount Olympus]
family: history
slots:
  object: [painted vases, small statues]
  sight: [temples, chariots]
without: [time of, time line, old objects, history, clues]
---
- {kind: tally, who: Hercules (he), do: pick _, thing: golden apples, per: from tree, each: [3, 9], count: [2, 10],
   open: [Hercules looks for golden apples., "At the edge of the world, Hercules has found the garden where golden apples grow."]}
- {kind: tally, who: Hermes (he), do: deliver _, thing: messages, per: on day, each: [100, 600], count: [2, 7],
   open: [Hermes is the messenger of the gods., "In his winged sandals, Hermes zooms down from Mount Olympus with news from Zeus."]}
- {kind: tally, who: Demeter (she), do: grow _, thing: stalks of wheat, per: in field, each: [2000, 50000], count: [2, 8],
   open: [Demeter makes the fields grow., "Persephone is home for the spring, so Demeter joyfully wakes up the fields."]}
- {kind: tally, who: Pegasus (he), do: fly _, unit: mile, per: on flight, each: [2, 25], count: [2, 8],
   open: [Pegasus spreads his wings., "Pegasus, the winged horse, soars over the clouds around Mount Olympus."]}
- {kind: tally, who: Sisyphus (he), do: climb _, unit: mile, per: on try, each: [0.25, 2], count: [2, 10],
   open: [Sisyphus pushes a boulder uphill., "The boulder always rolls back down, but Sisyphus keeps on trying."]}
- {kind: stock, who: Zeus (he), thing: lightning bolts, get: get _, lose: use up _, each: [10, 200],
   open: [Zeus is making a storm., "On top of Mount Olympus, Zeus keeps a crackling pile of lightning bolts."]}
- {kind: stock, who: King Midas (he), thing: golden roses, get: make _, lose: give away _, each: [6, 80],
   open: [King Midas has the golden touch., "Every rose that King Midas touches turns to gold, petals and all."]}
- {kind: stock, who: Ariadne (she), unit: yard, thing: thread, get: spin _, lose: give _ to Theseus, each: [4, 40],
   open: [Ariadne has a ball of thread., "Ariadne's thread will help Theseus find his way out of the Labyrinth."]}
- {kind: stock, who: Hades (he), thing: jewels, get: dig up _, lose: give _ to Persephone, each: [1000, 9000],
   open: [Hades rules the riches under the earth., Hades hopes that a garden of jewels will make Persephone smile.]}
- {kind: pack, who: Poseidon (he), put: hitch _, thing: sea horses, into: to chariot, each: [3, 6], count: [2, 12],
   open: [Poseidon gets his chariots ready., "Poseidon, god of the sea, raises his trident to start a parade across the waves."]}
- {kind: pack, put: put _, thing: golden apples, into: in basket, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} paints golden apples for a play about Hercules.", "{Who} is packing up the golden apples that Hercules will fetch in the school play."]}
- {kind: pack, who: Athena (she), put: put _, thing: olives, into: in clay jar, each: [15, 48], count: [3, 22],
   open: [Athena picks olives., "Athena gave Athens its olive tree, and her owl watches as she gathers the fruit."]}
- {kind: pack, who: Hebe (she), put: pour _, unit: cup, thing: nectar, into: in goblet, each: [0.5, 3], count: [2, 12],
   open: [Hebe serves the Greek gods., "At a feast on Mount Olympus, Hebe brings sweet nectar to Zeus and the other gods."]}
- {kind: make, who: Hermes (he), make: make _, product: lyre, thing: strings, each: [4, 9], count: [3, 26],
   open: [Hermes makes lyres., "Hermes invented the lyre, and now Apollo and all the Muses want to play."]}
- {kind: make, who: Daedalus (he), make: make _, product: wing, thing: giant feathers, each: [20, 60], count: [2, 10],
   open: [Daedalus is making wings., Daedalus plans to fly away from Crete on wings of feathers and wax.]}
- {kind: make, make: weave _, product: laurel crown, thing: laurel sprigs, each: [4, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} weaves laurel crowns like Apollo's.", "{Who} is making crowns like the god Apollo's for a Greek myths fair."]}
- {kind: make, who: Hephaestus (he), make: forge _, product: lightning bolt, unit: pound, thing: bronze, each: [0.5, 8], count: [2, 12],
   open: [Hephaestus makes bolts for Zeus., "In his forge under a volcano, Hephaestus hammers out lightning bolts for Zeus."]}
- {kind: shop, at: at the craft store, goods: {ball of thread: [1, 4], toy torch: [2, 5], Minotaur mask: [6, 14]},
   open: ["{Who} needs props to play Theseus from the Greek myths.", "{Who} is buying props for a school play about Theseus and the Minotaur's maze."]}
- {kind: shop, at: at the costume shop, goods: {laurel crown: [1, 3], foam lightning bolt: [3, 8], toy trident: [8, 18]},
   open: ["{Who} is shopping for a Greek myths costume.", "{Who} and {his} friends need costumes to play Zeus, Apollo, and Poseidon."]}
- {kind: event, who: Theseus (he), doing: exploring the Labyrinth, then: following the thread back out, hours: [8, 18], minutes: [25, 160],
   open: [Theseus enters the Labyrinth., "Holding Ariadne's thread, Theseus steps inside the Minotaur's twisting maze."]}
- {kind: event, who: Hercules (he), doing: holding up the sky for Atlas, then: carrying the golden apples home, hours: [7, 19], minutes: [30, 170],
   open: [Hercules makes a deal with Atlas., Atlas will fetch the golden apples if Hercules takes a turn holding the sky.]}
- {kind: flat, who: Athena (she), thing: tapestry, unit: foot, length: [4, 12], width: [3, 8], edge: gold thread,
   open: [Athena weaves a tapestry., "In her contest with Arachne, Athena weaves a tapestry of the gods of Olympus."]}
- {kind: flat, who: Daedalus (he), thing: maze room, unit: yard, length: [3, 14], width: [3, 10], edge: stone wall, cover: marble, any_shape: true,
   open: [Daedalus is planning the Labyrinth., Daedalus is planning a maze room for the Minotaur at the center of the Labyrinth.]}
- {kind: flat, who: Hera (she), thing: peacock garden, unit: yard, length: [4, 30], width: [3, 20], edge: golden fencing, cover: grass, any_shape: true,
   open: [Hera plans a garden on Mount Olympus., "Hera, queen of the gods, wants a peacock garden for her favorite birds."]}
- {kind: box, who: Pandora (she), thing: box, unit: inch, length: [8, 20], width: [6, 14], height: [4, 12],
   open: [Pandora has a mysterious box., "Zeus told Pandora never to open the box, so she measures it instead."]}
- {kind: pick, what: Olympian, options: [Zeus, Athena, Poseidon, Artemis, Hermes], purpose: to play, second: robe color, seconds: [white, gold, blue],
   open: ["{Who} acts in a play about Greek myths.", "{Who} acts in a play about Greek myths that is set on Mount Olympus."]}
- {kind: pick, what: creature, options: [Pegasus, Minotaur, Cyclops, Hydra, Cerberus], purpose: to draw, second: setting, seconds: [island, cave, mountain],
   open: ["{Who} makes a book of Greek myths.", "{Who} makes a book of Greek myths, full of heroes and strange beasts."]}
- {kind: item, thing: Pegasus figure, unit: inch, each: [3, 7],
   open: ["{Who} has a Pegasus figure with feathery wings.", "{Who} loves Greek myths and has posed a Pegasus figure with its wings spread wide."]}
- {kind: item, thing: golden apple, unit: ounce, each: [4, 12],
   open: ["{Who} makes a golden apple for a play about Greek myths.", "{Who} makes a golden apple for a play about Atalanta's great race."]}
- {kind: item, thing: nectar pitcher, unit: cup, each: [4, 8],
   open: ["{Who} fills a nectar pitcher for a Greek myths feast.", "{Who} fills a nectar pitcher for a Greek myths feast, pretending that juice is the drink of the gods."]}
- {kind: outline, thing: temple banner,
   open: ["{Who} paints Athena's owl on a temple banner for a play about Greek myths.", "{Who} paints Zeus and his lightning on a temple banner."]}
- {kind: solid, thing: stage lamp,
   open: ["{Who} makes a stage lamp to light Mount Olympus in a play.", "{Who} makes a stage lamp that will flash when Zeus throws lightning in the school play."]}
- {kind: lines, thing: Labyrinth passages,
   open: ["{Who} draws the Labyrinth passages that lead to the Minotaur.", "{Who} draws the Labyrinth passages where Theseus followed a thread."]}
- {kind: tally, who: the Olympus game (it), do: give out _, thing: drachmas, per: in week, each: [100000, 500000000], count: [2, 6],
   open: ["An Olympus game sends players into the Greek myths.", "An Olympus game rewards players for finishing quests from the Greek myths."]}
