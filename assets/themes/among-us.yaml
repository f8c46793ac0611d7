name: Among Us
family: video-game
also: [amongus, playing Among Us]
---
- {kind: tally, do: finish _, thing: tasks, per: in game, each: [3, 9], count: [2, 14],
   open: ["{Who} is a Crewmate in Among Us.", "In every game of Among Us, {who} hurries through {his} tasks and watches for the Impostor."]}
- {kind: tally, do: call _, thing: emergency meetings, per: in week, each: [3, 14], count: [2, 10],
   open: ["{Who} looks for the Impostor in Among Us.", "Whenever someone acts sus in Among Us, {who} runs for the big red button."]}
- {kind: tally, do: clear _, thing: asteroids, per: on day, each: [20, 140], count: [2, 10],
   open: ["{Who} protects the ship in Among Us.", "Asteroids keep drifting toward the Skeld while {who} plays Among Us."]}
- {kind: tally, who: the green Crewmate (he), do: carry _, thing: fuel, unit: gallon, per: on trip, each: [1, 5], count: [2, 8],
   open: [The green Crewmate fuels the engines in Among Us., "The green Crewmate makes trip after trip from Storage to the ship's engines."]}
- {kind: tally, do: earn _, thing: XP points, per: in week, each: [1000, 9000], count: [2, 10],
   open: ["{Who} levels up in Among Us.", "{Who} keeps finishing tasks and spotting Impostors in Among Us."]}
- {kind: tally, who: the Impostor (it), do: crawl _, unit: meter, per: on trip, each: [2, 12], count: [2, 8],
   open: [The Impostor takes trips through the vents in Among Us., "While the Crewmates do their tasks, the Impostor sneaks through the vents of the Skeld."]}
- {kind: stock, thing: beans, get: earn _, lose: spend _ on hats, each: [100, 2500],
   open: ["{Who} wants a new look in Among Us.", "{Who} earns beans by playing Among Us and loves silly hats."]}
- {kind: stock, who: the yellow Crewmate (she), thing: leaves, get: collect _, lose: toss _ into space, each: [12, 150],
   open: [The yellow Crewmate cleans the oxygen filter in Among Us., The yellow Crewmate is doing her task on the Skeld while she watches the vent.]}
- {kind: stock, who: the blue Crewmate (she), thing: wire, unit: yard, get: find _, lose: use _ for repairs, each: [0.5, 9],
   open: [The blue Crewmate fixes the lights in Among Us., "The Impostor keeps turning off the lights, so the blue Crewmate needs wire."]}
- {kind: pack, put: put _, thing: players, into: in lobby, each: [5, 15], count: [2, 12],
   open: ["{Who} plans an Among Us party.", "{Who} is setting up games of Among Us for the whole gaming club."]}
- {kind: pack, who: the red Crewmate (he), put: pack _, thing: fuel cans, into: in crate, each: [3, 9], count: [3, 28],
   open: [The red Crewmate has a task in Among Us., The red Crewmate is working in Storage and trying not to look sus.]}
- {kind: pack, who: the white Crewmate (she), put: put _, thing: test tubes, into: in rack, each: [4, 8], count: [3, 26],
   open: [The white Crewmate works in MedBay in Among Us., The white Crewmate is checking samples in MedBay to prove that she is not the Impostor.]}
- {kind: pack, who: the orange Crewmate (he), put: upload _, thing: files, into: in batch, each: [14, 60], count: [3, 24],
   open: [The orange Crewmate uploads data in Among Us., "The orange Crewmate is stuck in Admin, waiting for the slowest task on the Skeld."]}
- {kind: pack, who: the pink Crewmate (she), put: pour _, thing: water, unit: liter, into: in plant pot, each: [0.25, 2], count: [2, 12],
   open: [The pink Crewmate waters plants in Among Us., The pink Crewmate has a task in the Greenhouse at MIRA HQ.]}
- {kind: make, who: the blue Crewmate (she), make: fix _, product: panel, thing: wires, each: [4, 4], count: [3, 25],
   open: [The blue Crewmate fixes wiring in Among Us., The blue Crewmate has bravely gone into Electrical all alone.]}
- {kind: make, make: make _, product: beaded Crewmate, thing: beads, each: [24, 80], count: [3, 36], price: [2, 5],
   open: ["{Who} makes Among Us Crewmates out of beads.", "{Who} is making Among Us Crewmates in every color for a craft fair."]}
- {kind: make, make: sew _, product: Crewmate plush, thing: felt pieces, each: [5, 9], count: [3, 28], price: [4, 9],
   open: ["{Who} sews Among Us Crewmates to sell.", "{Who} gives every Among Us Crewmate a visor, a backpack, and a silly hat."]}
- {kind: shop, at: at the costume shop, goods: {sticky note hat: [0.5, 2], egg hat: [1.5, 4], Crewmate visor: [5, 10]},
   open: ["{Who} shops for an Among Us costume.", "{Who} is buying a Crewmate costume, with a silly hat from Among Us."]}
- {kind: shop, at: at the toy store, goods: {toy swipe card: [0.5, 2], mini Crewmate: [2, 5], toy emergency button: [5, 12]},
   open: ["{Who} shops for Among Us toys.", "{Who} is buying props to play Among Us in real life."]}
- {kind: event, doing: playing on the Skeld, then: playing on Polus, hours: [9, 19], minutes: [15, 60],
   open: ["{Who} plays Among Us with friends.", "{Who} is hoping for a turn as the Impostor in Among Us."]}
- {kind: event, who: the purple Crewmate (she), doing: fixing the reactor, then: watching the security cameras, hours: [9, 19], minutes: [15, 130],
   open: [The purple Crewmate is busy in Among Us., The purple Crewmate is sure that an Impostor is aboard the Skeld.]}
- {kind: flat, thing: cafeteria, unit: meter, length: [8, 20], width: [5, 12], edge: light strip, cover: tile, any_shape: true,
   open: ["{Who} draws a cafeteria for a new Among Us map.", "{Who} is inventing an Among Us map, starting with the cafeteria."]}
- {kind: flat, who: the white Crewmate (she), thing: MedBay scanner pad, unit: foot, length: [4, 9], width: [3, 6], edge: glow tape, cover: green glass, any_shape: true,
   open: [The white Crewmate builds a MedBay scanner pad in Among Us., The white Crewmate wants a new scanner pad to show who is not the Impostor.]}
- {kind: flat, who: the red Crewmate (he), thing: vent, unit: inch, length: [24, 40], width: [16, 24], edge: strong tape, cover: sheet metal,
   open: [The red Crewmate seals a vent in Among Us., The red Crewmate saw the Impostor jump out of a vent and wants it shut for good.]}
- {kind: box, who: the Impostor (it), thing: cargo crate, unit: foot, length: [4, 9], width: [3, 6], height: [3, 6],
   open: [The Impostor hides behind a cargo crate in Among Us., "An emergency meeting is over, and the Impostor ducks behind a cargo crate in Storage."]}
- {kind: pick, what: crewmate color, options: [red, cyan, lime, pink, yellow], purpose: to wear, second: hat, seconds: [egg, flower, top hat],
   open: ["{Who} joins a lobby in Among Us.", "{Who} is dressing a crewmate before a round of Among Us."]}
- {kind: pick, what: room, options: [Electrical, MedBay, Reactor, Navigation, Cafeteria], purpose: to check next, second: buddy, seconds: [Red, Blue, Green],
   open: ["{Who} has tasks to do in Among Us.", "{Who} wants to stay with a buddy on the Skeld in Among Us."]}
- {kind: item, thing: crewmate figure, unit: inch, each: [2, 6],
   open: ["{Who} has a crewmate figure from Among Us.", "{Who} thinks that a red crewmate figure from Among Us looks a bit sus."]}
- {kind: item, thing: emergency button, unit: ounce, each: [3, 12],
   open: ["{Who} has a toy emergency button from Among Us.", "{Who} slaps a toy emergency button to call a meeting, as in Among Us."]}
- {kind: item, thing: fuel can, unit: gallon, each: [1, 2],
   open: ["{Who} fills a toy fuel can with water to act out Among Us.", "{Who} carries water in a toy fuel can for a backyard task from Among Us."]}
- {kind: outline, thing: task panel,
   open: ["{Who} draws a task panel where Among Us crewmates must fix the wiring.", "{Who} is designing a task panel for crewmates to fix in Among Us."]}
- {kind: solid, thing: space rock,
   open: ["{Who} makes a model space rock to blast in the Among Us asteroid task.", "{Who} is making a space rock for crewmates to clear in a real-life game of Among Us."]}
- {kind: lines, thing: wires,
   open: ["{Who} draws the wires for a task in Among Us.", "{Who} is drawing the wires that crewmates connect in Electrical in Among Us."]}
- {kind: tally, who: "the Among Us server (it)", do: count _, thing: finished tasks, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["An Among Us server tracks the work of crewmates.", "Crewmates swipe cards and fix wires, and an Among Us server counts each task."]}
