name: Ancient Egypt
also: [Egypt, ancient Egyptians, Egyptians, pyramids, the pyramids, mummies, pharaohs, King Tut]
family: history
slots:
  object: [amulets, clay jars, scarab charms, small statues, necklaces]
  sight: [pyramids, temples, riverboats, obelisks]
  cargo: [sacks of grain, rolls of papyrus, jars of honey]
---
- {kind: tally, who: the scribe (he), do: write _, thing: hieroglyphs, per: on scroll, each: [80, 600], count: [2, 12],
   open: [A scribe in Ancient Egypt writes on scrolls., "In Ancient Egypt, a scribe dips his reed pen to fill scrolls with picture writing."]}
- {kind: tally, who: the work crew (it), do: move _, thing: stone blocks, per: in week, each: [20, 80], count: [2, 30],
   open: [A work crew is building a pyramid., "In Ancient Egypt, a work crew is hauling stone for the pharaoh's pyramid."]}
- {kind: tally, who: the scribe (he), do: count _, thing: sacks of grain, per: in storehouse, each: [1000, 40000], count: [2, 12],
   open: [A scribe checks the storehouses of Ancient Egypt., "In Ancient Egypt, a scribe keeps track of the grain that goes into the pharaoh's storehouses."]}
- {kind: tally, who: the carver (she), do: carve _, thing: scarab charms, per: in week, each: [3, 9], count: [2, 20],
   open: [A carver works in Ancient Egypt., A carver in Ancient Egypt shapes blue stones into lucky beetles.]}
- {kind: stock, who: the trader (she), thing: jars of honey, get: buy _, lose: trade away _, each: [15, 120],
   open: [A trader lives in Ancient Egypt., A trader sails up and down the Nile River in Ancient Egypt.]}
- {kind: stock, who: the pyramid crew (it), thing: stone blocks, get: cut _, lose: use _ for the pyramid, each: [1000, 30000],
   open: [A pyramid crew works in Ancient Egypt., "In Ancient Egypt, a pyramid crew cuts limestone beside the Nile."]}
- {kind: stock, who: the brick maker (he), thing: mud bricks, get: make _, lose: give _ to the temple, each: [100, 900],
   open: [A brick maker lives in Ancient Egypt., "In Ancient Egypt, a brick maker dries Nile mud in the hot sun."]}
- {kind: pack, who: the farmer (he), put: load _, thing: sacks of grain, into: on boat, each: [12, 60], count: [3, 20],
   open: [A farmer lives by the Nile River., "The harvest is in, and a farmer in Ancient Egypt is sending it down the Nile."]}
- {kind: pack, who: the scientist (she), put: pack _, thing: scarab charms, into: in box, each: [4, 12], count: [3, 28],
   open: [A scientist has found a tomb from Ancient Egypt., "Deep in a pharaoh's tomb, a scientist has found charms shaped like beetles."]}
- {kind: pack, put: pack _, thing: model scarabs, into: in treasure box, each: [3, 9], count: [3, 26], price: [2, 5],
   open: ["{Who} makes beetle charms from Ancient Egypt.", "{Who} is filling a pretend pharaoh's tomb with treasures of Ancient Egypt."]}
- {kind: make, who: the jeweler (she), make: make _, product: collar, thing: blue beads, each: [60, 300], count: [2, 14],
   open: [A jeweler works in Ancient Egypt., "A jeweler in Ancient Egypt makes wide, beaded collars for the queen."]}
- {kind: make, make: make _, product: paper pyramid, thing: triangles, each: [4, 4], count: [3, 30],
   open: ["{Who} is learning about Ancient Egypt.", "{Who} is making a desert full of pyramids for {his} project on Ancient Egypt."]}
- {kind: make, who: the scribe (he), make: make _, product: scroll, thing: sheets of papyrus, each: [4, 20], count: [3, 26],
   open: [A scribe in Ancient Egypt needs scrolls., A scribe in Ancient Egypt pastes sheets of papyrus together for his hieroglyphs.]}
- {kind: make, make: make _, product: "pharaoh's collar", thing: beads, each: [20, 80], count: [2, 22], price: [3, 8],
   open: ["{Who} copies the jewelry of Ancient Egypt.", "{Who} copies the blue and gold collars from King Tut's tomb in Egypt."]}
- {kind: tally, who: the boat (it), do: sail _, unit: mile, per: in hour, each: [2, 6], count: [2, 10],
   open: [A boat carries the pharaoh down the Nile River., A boat is carrying the pharaoh past the temples of Ancient Egypt.]}
- {kind: tally, who: the Nile River (it), do: rise _, unit: foot, per: in week, each: [0.5, 3], count: [2, 8],
   open: [The Nile River is rising in Ancient Egypt., Farmers in Ancient Egypt cheer as the Nile River begins its yearly flood.]}
- {kind: pack, who: the beekeeper (she), put: pour _, thing: honey, unit: cup, into: in clay jar, each: [0.5, 6], count: [2, 12],
   open: [A beekeeper lives in Ancient Egypt., "A beekeeper in Ancient Egypt is sending honey to the pharaoh's palace."]}
- {kind: make, who: the priest (he), make: wrap _, product: cat mummy, thing: linen, unit: yard, each: [2, 10], count: [2, 12],
   open: [A priest works at a temple in Ancient Egypt., "Cats are honored in Ancient Egypt, so a priest wraps their mummies with care."]}
- {kind: shop, at: at the museum, goods: {scarab charm: [1, 4], sheet of papyrus: [2, 5], model pyramid: [5, 12], "pharaoh's headdress": [8, 18]},
   open: ["{Who} shops for souvenirs of Ancient Egypt.", "{Who} has just seen a golden mask from Ancient Egypt and wants to buy a souvenir."]}
- {kind: shop, at: at the museum shop, goods: {reed pen: [1, 3], hieroglyph chart: [1.5, 4], cat statue: [5, 13], model Sphinx: [6, 15]},
   open: ["{Who} is shopping for a project on Ancient Egypt.", "{Who} wants to buy things for a display about the scribes of Ancient Egypt."]}
- {kind: event, who: the scientist (he), doing: brushing away sand, then: copying hieroglyphs, hours: [6, 17], minutes: [35, 200],
   open: [A scientist has found a temple from Ancient Egypt., A scientist has found a carved wall from Ancient Egypt under the sand.]}
- {kind: event, who: the work crew (it), doing: hauling a stone up the ramp, then: fitting it into the pyramid, hours: [6, 17], minutes: [35, 200],
   open: [A work crew is at a pyramid in Ancient Egypt., "The sun is up over Ancient Egypt, and a work crew has its ropes ready."]}
- {kind: flat, who: the artist (she), thing: wall painting, unit: foot, length: [6, 24], width: [4, 10], edge: gold trim, any_shape: true,
   open: [An artist is making a wall painting in Ancient Egypt., "An artist in Ancient Egypt is planning a wall painting of cats, boats, and birds."]}
- {kind: flat, who: the builder (he), thing: tomb floor, unit: yard, length: [4, 12], width: [3, 8], edge: carved stone, cover: limestone, any_shape: true,
   open: [A builder in Ancient Egypt is planning a tomb floor., "Deep inside a pyramid in Ancient Egypt, a builder is laying out the pharaoh's tomb floor."]}
- {kind: flat, who: the farmer (she), thing: barley field, unit: yard, length: [20, 80], width: [14, 50], edge: reed fencing, cover: Nile mud,
   open: [A farmer has a barley field in Ancient Egypt., "The Nile's flood is over, and a farmer in Ancient Egypt is marking her barley field."]}
- {kind: box, who: the stonecutter (he), thing: mummy case, unit: foot, length: [6, 9], width: [3, 4], height: [3, 4],
   open: [A stonecutter in Ancient Egypt has carved a mummy case., "A stonecutter in Ancient Egypt is carving hieroglyphs on the pharaoh's stone mummy case."]}
- {kind: pick, what: pharaoh, options: [King Tut, King Seti, Cleopatra, King Khufu, King Ramses], purpose: to study, second: source, seconds: [statue, carving, book],
   open: ["{Who} reads about the rulers of Ancient Egypt.", "{Who} reads about the rulers of Ancient Egypt and their kingdom on the Nile."]}
- {kind: pick, what: symbol, options: [cobra, scarab, lotus, falcon, Eye of Horus], purpose: to carve, second: color, seconds: [gold, blue, green],
   open: ["{Who} makes a charm like those of Ancient Egypt.", "{Who} makes a charm like those of Ancient Egypt, where symbols were worn for luck."]}
- {kind: item, thing: scarab charm, unit: inch, each: [2, 4],
   open: ["{Who} makes a scarab charm like those of Ancient Egypt.", "{Who} makes a scarab charm like those of Ancient Egypt and paints it bright blue."]}
- {kind: item, thing: Sphinx model, unit: pound, each: [4, 15],
   open: ["{Who} shapes a clay Sphinx model for a report on Ancient Egypt.", "{Who} shapes a clay Sphinx model for a report on Ancient Egypt, with a lion's body and a king's head."]}
- {kind: item, thing: clay water jar, unit: cup, each: [1, 4],
   open: ["{Who} makes a clay water jar like those of Ancient Egypt.", "{Who} makes a clay water jar to show how people in Ancient Egypt carried water from the Nile."]}
- {kind: outline, thing: amulet,
   open: ["{Who} designs an amulet for a pharaoh of Ancient Egypt.", "{Who} designs an amulet for a pharaoh of Ancient Egypt, covered in hieroglyphs."]}
- {kind: solid, thing: tomb treasure,
   open: ["{Who} makes a golden tomb treasure for Ancient Egypt Day.", "{Who} makes a golden tomb treasure for Ancient Egypt Day, like something from King Tut's tomb."]}
- {kind: lines, thing: tomb passages,
   open: ["{Who} maps the tomb passages of Ancient Egypt.", "{Who} is learning about Ancient Egypt and maps the tomb passages that lead to a pharaoh's treasure."]}
- {kind: tally, who: the scanning robot (it), do: record _, thing: points, per: in scan, each: [100000, 500000000], count: [2, 6],
   open: ["A scanning robot maps a tomb of Ancient Egypt.", "A scanning robot uses a laser to copy every hieroglyph in a tomb of Ancient Egypt."]}
