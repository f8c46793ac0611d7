name: dinosaurs
also: [dinosaur, dinos, dino, fossils, paleontology]
family: prehistoric
slots:
  part: [teeth, claws, leg bones]
---
- {kind: tally, who: the Triceratops (it), do: eat _, thing: ferns, per: in hour, each: [20, 150], count: [2, 10],
   open: [A Triceratops is hungry., "In the time of the dinosaurs, a Triceratops is munching its way across a green valley."]}
- {kind: tally, who: the scientist (she), do: find _, thing: dinosaur eggs, per: in nest, each: [6, 24], count: [2, 10],
   open: [A scientist has found dinosaur nests., "In the desert, a scientist is uncovering the nests of Oviraptor dinosaurs."]}
- {kind: tally, who: the scientist (he), do: count _, thing: footprints, per: on trail, each: [12, 130], count: [2, 8],
   open: [A scientist studies dinosaur trails., "Dinosaurs left trails in the mud long ago, and a scientist has found them in stone."]}
- {kind: tally, who: the T-rex (it), do: leave _, thing: footprints, per: on day, each: [2000, 9000], count: [2, 10],
   open: [A T-rex stomps along a muddy shore., "In the time of the dinosaurs, a T-rex is roaming the muddy riverbanks."]}
- {kind: tally, who: the scientist (she), do: dig up _, thing: dinosaur bones, per: on day, each: [3, 9], count: [2, 14],
   open: [A scientist is at a dinosaur dig., A scientist has found a hillside where dinosaur bones poke out of the rock.]}
- {kind: stock, who: the museum (it), thing: dinosaur bones, get: receive _, lose: give _ to other museums, each: [25, 250],
   open: [A museum has a dinosaur hall., A towering T-rex greets everyone who enters the museum.]}
- {kind: stock, who: the museum (it), thing: pieces of dinosaur bone, get: receive _, lose: give _ to colleges, each: [1000, 15000],
   open: [A museum stores dinosaur fossils., "Behind its T-rex, a museum has rooms full of dinosaur fossils."]}
- {kind: stock, who: the scientist (he), thing: dinosaur teeth, get: find _, lose: give _ to a museum, each: [12, 120],
   open: [A scientist hunts for dinosaur teeth., "Dinosaurs kept growing new teeth, and a scientist finds their old teeth in the rock."]}
- {kind: pack, who: the scientist (he), put: pack _, thing: Stegosaurus bones, into: in crate, each: [3, 9], count: [3, 25], price: [15, 40],
   open: [A scientist has dug up a Stegosaurus., "A scientist has uncovered a Stegosaurus, from its small head to its spiky tail."]}
- {kind: pack, put: put _, thing: toy dinosaurs, into: in bin, each: [4, 12], count: [3, 16], price: [2, 6],
   open: ["{Who} is sorting {his} dinosaurs.", "{Who} is putting away {his} raptors, {his} long-necks, and {his} T-rex."]}
- {kind: make, make: make _, product: model Triceratops|model Triceratops, thing: horns, each: [3, 3], count: [3, 30], price: [3, 8],
   open: ["{Who} makes models of Triceratops.", "{Who}'s favorite dinosaur is the Triceratops, with its big, bony frill."]}
- {kind: make, who: the museum worker (she), make: build _, product: model T-rex skull, thing: teeth, each: [50, 60], count: [2, 12],
   open: [A museum worker makes T-rex models., A museum worker is making T-rex models with teeth as long as bananas.]}
- {kind: make, make: build _, product: model Stegosaurus, thing: back plates, each: [17, 19], count: [2, 22], price: [4, 10],
   open: ["{Who} builds Stegosaurus models.", "{Who} loves the Stegosaurus, the dinosaur with bony plates down its back."]}
- {kind: tally, who: the Brachiosaurus (it), do: walk _, unit: mile, per: in hour, each: [1, 4], count: [2, 10],
   open: [A Brachiosaurus looks for tall trees., "In the time of the dinosaurs, a Brachiosaurus is stomping along in search of leafy treetops."]}
- {kind: tally, who: the baby Triceratops (it), do: eat _, thing: ferns, unit: pound, per: at meal, each: [0.5, 6], count: [2, 10],
   open: [A baby Triceratops eats many meals., A baby Triceratops with stubby horns munches its meals beside the big dinosaurs.]}
- {kind: tally, who: the dig team (it), do: uncover _, thing: tail bones, unit: foot, per: on day, each: [0.5, 4], count: [2, 8],
   open: [A dig team has found a Diplodocus., A dig team is brushing the rock away from a dinosaur with a very long tail.]}
- {kind: make, who: the scientist (she), make: wrap _, product: dinosaur bone, thing: plaster, unit: pound, each: [0.5, 10], count: [2, 12],
   open: [A scientist protects dinosaur bones., A scientist gives each dinosaur bone a hard coat for its trip to the museum.]}
- {kind: shop, at: at the dinosaur museum, goods: {model raptor claw: [2, 6], piece of fossil eggshell: [3, 8], model T-rex tooth: [4, 10], dinosaur egg dig kit: [6, 14]},
   open: ["{Who} collects dinosaur fossils.", "{Who} has seen a T-rex skeleton and wants to buy something to remember it."]}
- {kind: shop, at: at the dinosaur dig, goods: {bone brush: [1, 4], fossil pick: [3, 7], roll of plaster wrap: [3, 8], rock hammer: [9, 18]},
   open: ["{Who} is going to dig for dinosaurs.", "{Who} needs tools to uncover a real Triceratops horn."]}
- {kind: event, who: the museum worker (he), doing: unpacking the bones, then: putting the skeleton together, hours: [7, 18], minutes: [35, 200],
   open: [A museum worker is setting up a Stegosaurus., "A Stegosaurus has arrived in crates, and a museum worker is ready for it."]}
- {kind: event, who: the Stegosaurus (it), doing: munching ferns, then: resting by the river, hours: [6, 18], minutes: [30, 190],
   open: [A Stegosaurus is waking up., "In the time of the dinosaurs, a Stegosaurus swings its spiky tail and looks for breakfast."]}
- {kind: flat, who: the museum worker (he), thing: platform, unit: foot, length: [40, 55], width: [12, 20], edge: railing, edge_price: [5, 15], cover: carpet, cover_price: [2, 5],
   open: [A museum worker is planning a platform for a T-rex., A museum worker is planning a platform long enough for a whole T-rex skeleton.]}
- {kind: flat, who: the scientist (he), thing: dig site, unit: yard, length: [5, 18], width: [3, 12], edge: rope, edge_price: [1, 3], cover: plastic sheeting, cover_price: [1, 4], any_shape: true,
   open: [A scientist has found a Triceratops at his dig site., "Horns and a frill are poking out of the rock at a dinosaur scientist's dig site."]}
- {kind: flat, who: the scientist (she), thing: rock slab, unit: foot, length: [4, 12], width: [3, 8], edge: padding, edge_price: [1, 4], cover: plaster, cover_price: [2, 5], any_shape: true,
   open: [A scientist found a rock slab with dinosaur tracks., A scientist must protect a rock slab that is covered with raptor footprints.]}
- {kind: box, who: the scientist (he), thing: crate, unit: foot, length: [6, 8], width: [4, 5], height: [4, 6],
   open: [A scientist is packing a T-rex skull in a crate., A T-rex skull is so big that a scientist needs a special crate for it.]}
- {kind: pick, what: dinosaur, options: [T. rex, Triceratops, Stegosaurus, Velociraptor, Brachiosaurus], purpose: to draw, second: setting, seconds: [forest, swamp, plain],
   open: ["{Who} makes a book of dinosaurs.", "{Who} makes a book of dinosaurs, from plant eaters to mighty hunters."]}
- {kind: pick, what: dinosaur fossil, options: [tooth, claw, skull, egg, footprint], purpose: to study, second: tool, seconds: [brush, hand lens, camera],
   open: ["{Who} visits a dinosaur lab.", "{Who} visits a dinosaur lab where scientists are cleaning new finds."]}
- {kind: item, thing: T. rex tooth, unit: inch, each: [4, 7],
   open: ["{Who} holds a T. rex tooth at the dinosaur museum.", "{Who} holds a T. rex tooth at the dinosaur museum and feels its bumpy edge."]}
- {kind: item, thing: Triceratops horn, unit: pound, each: [8, 35],
   open: ["{Who} helps unpack a fossil Triceratops horn.", "{Who} helps unpack a fossil Triceratops horn for the museum's dinosaur hall."]}
- {kind: item, thing: footprint mold, unit: cup, each: [4, 8],
   open: ["{Who} fills a dinosaur footprint mold with water.", "{Who} fills a dinosaur footprint mold with water to see how much plaster it will take."]}
- {kind: outline, thing: dig site sign,
   open: ["{Who} paints a dig site sign to show where a Stegosaurus was found.", "{Who} paints a T. rex skull on a dig site sign for a team of dinosaur hunters."]}
- {kind: solid, thing: fossil case,
   open: ["{Who} builds a clear fossil case for a T. rex tooth.", "{Who} builds a clear fossil case to show off a dinosaur claw from every side."]}
- {kind: lines, thing: dinosaur trackways,
   open: ["{Who} maps the dinosaur trackways in a riverbed.", "{Who} maps the dinosaur trackways in a riverbed to see where a herd once walked."]}
- {kind: tally, who: the bone scanner (it), do: record _, thing: laser dots, per: in scan, each: [100000, 500000000], count: [2, 6],
   open: ["A bone scanner copies dinosaur skeletons.", "A bone scanner sweeps a laser over dinosaur bones, from skull to tail."]}
