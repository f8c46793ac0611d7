label: insect
topic: plural
members: [ants, crickets, beetles, leafcutter ants, caterpillars, stick insects, leaf insects, grasshoppers, katydids,
   inchworms, woolly bears, silkworms, bees, honeybees, bumblebees, mason bees, moths, ladybugs, lacewings,
   spiders, jumping spiders, wolf spiders, orb weavers, dragonflies, damselflies, praying mantises, orchid
     mantises, water striders, tarantulas, scorpions, centipedes, stag beetles, rhinoceros beetles, Hercules
     beetles, June bugs, roly-polies, pill bugs, millipedes, bugs, insects, fireflies, lightning bugs,
   cicadas, dung beetles, glowworms, weevils, luna moths, butterflies]
slots:
  food: {label: Small foods that a keeper gives them, type: things, choices: [aphids, apple bits, banana slices,
       berries, blades of grass, carrot bits, clover leaves, crickets, cucumber slices, dry leaves, flower
         petals, fresh leaves, fruit flies, gnats, houseflies, lettuce leaves, mealworms, melon bits, mulberry
         leaves, mushroom bits, oat flakes, orange slices, pollen balls, seeds, tiny snails]}
examples:
  - {typed: lady bugs, topic: ladybugs, food: [aphids]}
  - {typed: catching fireflies, topic: fireflies, food: [tiny snails]}
  - {typed: beatles the bug, topic: beetles, food: [apple bits, oat flakes]}
  - {typed: tarantulla, topic: tarantulas, food: [crickets, mealworms]}
---
- {kind: tally, do: spot _, thing: "{topic}", per: on walk, each: [2, 12], count: [2, 10],
   open: ["{Who} looks for {topic} on nature walks.", "{Who} brings a magnifying glass on {his} walks in case {he} sees {topic}."]}
- {kind: tally, do: draw _, thing: "{topic}", per: on page, each: [2, 9], count: [2, 24],
   open: ["{Who} fills the pages of {his} journal with {topic}.", "{Who} draws every tiny leg on the {topic} in the pages of {his} nature journal."]}
- {kind: tally, who: the scientist (she), do: count _, thing: "{topic}", per: in park, each: [12, 240], count: [2, 16],
   open: ["A scientist searches parks for {topic}.", "A scientist wants to know which parks make the best homes for {topic}."]}
- {kind: tally, do: take _, thing: close-up photos, per: in week, each: [10, 120], count: [2, 12],
   open: ["{Who} takes pictures of {topic}.", "With a special lens, {who} can make tiny {topic} look huge."]}
- {kind: tally, who: the keeper (he), do: raise _, thing: "{topic}", per: in month, each: [15, 300], count: [2, 12],
   open: ["A keeper raises {topic} at the bug zoo.", "The keeper at the bug zoo knows just what young {topic} need to grow."]}
- {kind: tally, who: the bug zoo (it), do: have _, thing: visitors, per: in month, each: [2000, 60000], count: [2, 12], last_resort: true,
   open: ["A bug zoo is famous for its {topic}.", "People press close to the glass to see the {topic} at the bug zoo."]}
- {kind: tally, who: the nature website (it), do: get _, thing: "photos of {topic}", per: in month, each: [1000, 24000], count: [2, 12],
   open: ["A nature website is mapping where {topic} live.", "People all over the world help a nature website keep track of {topic}."]}
- {kind: tally, who: the video (it), do: get _, thing: views, per: in week, each: [2000, 450000], count: [2, 12], last_resort: true,
   open: ["A video shows {topic.a} up close.", "A slow-motion video shows just how {topic.a} moves."]}
- {kind: tally, who: the scientist (he), do: count _, thing: "{topic}", per: in year, each: [1000, 20000], count: [2, 8],
   open: ["A scientist counts {topic} all over the country.", "A scientist and his helpers peek under leaves and logs for a yearly count of {topic}."]}
- {kind: tally, who: the keeper (she), do: hand out _, thing: "{food}", per: on day, each: [15, 150], count: [2, 14],
   open: ["A keeper feeds the {topic}.", "The {topic} at the bug zoo are tiny, but their keeper says that they eat a lot."]}
- {kind: stock, who: the bug zoo (it), thing: "{topic}", get: raise _, lose: send _ to other zoos, each: [20, 250],
   open: ["A bug zoo keeps {topic}.", "The {topic} at the bug zoo are doing very well this year."]}
- {kind: stock, who: the scientist (he), thing: "{topic}", get: collect _, lose: let _ go, each: [12, 120],
   open: ["A scientist studies {topic}.", "A scientist looks closely at {topic} and then returns them to the wild."]}
- {kind: stock, thing: twigs, get: gather _, lose: use _ for bug shelters, each: [20, 200],
   open: ["{Who} makes hiding places for {topic}.", "{Who} wants {topic} to feel at home in the nature garden."]}
- {kind: stock, who: the museum (it), thing: "photos of {topic}", get: receive _, lose: delete _, each: [1000, 15000],
   open: ["A museum has an online album of {topic}.", "Scientists use a museum's online album to tell different {topic} apart."]}
- {kind: stock, who: the keeper (he), thing: "{food}", get: get _, lose: "feed _ to the {topic}", each: [20, 200],
   open: ["A keeper has hungry {topic}.", "It is feeding time for the {topic} at the bug zoo."]}
- {kind: pack, who: the keeper (she), put: put _, thing: "young {topic}", into: in habitat, each: [3, 9], count: [3, 28],
   open: ["A keeper is moving her {topic} out of their jars.", "The keeper's young {topic} have outgrown their jars and need more room."]}
- {kind: pack, put: put _, thing: magnifying glasses, into: in kit, each: [2, 8], count: [3, 26],
   open: ["{Who}'s school is going to look for {topic}.", "{Who} is packing kits so that every class can study {topic} up close."]}
- {kind: pack, who: the keeper (he), put: put _, thing: pieces of bark, into: in habitat, each: [3, 9], count: [3, 30], price: [8, 20],
   open: ["A keeper sets up homes for {topic}.", "The keeper at the bug zoo likes to give the {topic} places to climb and hide."]}
- {kind: pack, put: put _, thing: "photos of {topic}", into: on page, each: [2, 9], count: [4, 40],
   open: ["{Who} is creating a field guide to {topic}.", "{Who}'s field guide will help {his} friends learn about {topic}."]}
- {kind: pack, who: the scientist (she), put: pack _, thing: bug jars, into: in crate, each: [12, 48], count: [3, 30], price: [5, 14],
   open: ["A scientist is going to study {topic}.", "A scientist is packing for a long trip in search of new kinds of {topic}."]}
- {kind: pack, who: the keeper (she), put: put _, thing: "{food}", into: in habitat, each: [3, 9], count: [3, 28],
   open: ["A keeper brings the {topic} their dinner.", "A keeper lifts each lid slowly so that the {topic} stay inside."]}
- {kind: pack, who: the keeper (he), put: pack _, thing: "{topic.one} eggs", into: in tube, each: [15, 60], count: [3, 24], price: [1, 3],
   open: ["A keeper is sharing {topic} with other zoos.", "Other bug zoos want to raise {topic}, so a keeper is sending them eggs."]}
- {kind: make, make: make _, product: "model {topic.one}", thing: pipe cleaners, each: [3, 9], count: [3, 36], price: [1, 4],
   open: ["{Who} makes models of {topic}.", "{Who} is twisting pipe cleaners into {topic} for the school bug fair."]}
- {kind: make, make: build _, product: bug viewer, thing: craft sticks, each: [4, 12], count: [3, 28], price: [2, 5],
   open: ["{Who} builds viewers for watching {topic}.", "{Who}'s bug viewers let people look at {topic} and then set them free."]}
- {kind: make, make: build _, product: bug shelter, thing: twigs, each: [15, 60], count: [3, 24],
   open: ["{Who} builds shelters for {topic}.", "{Who} is building little shelters where {topic} can get out of the rain."]}
- {kind: make, make: make _, product: "beaded {topic.one}", thing: beads, each: [20, 80], count: [4, 40], price: [2, 5],
   open: ["{Who} makes {topic} out of beads.", "{Who} is making shiny beaded {topic} for the nature center's fair."]}
- {kind: tally, do: walk _, unit: mile, per: on day, each: [0.25, 3], count: [2, 10], last_resort: true,
   open: ["{Who} is searching for {topic} at camp.", "{Who} walks slowly along the trails at camp, keeping an eye out for {topic}."]}
- {kind: tally, who: the keeper (he), do: spread _, thing: soil, unit: pound, per: in habitat, each: [0.5, 9], count: [2, 12],
   open: ["A keeper builds habitats for {topic}.", "The keeper wants the habitats at the bug zoo to feel like home to the {topic}."]}
- {kind: tally, who: the keeper (she), do: spray _, thing: water, unit: cup, per: on day, each: [0.5, 6], count: [2, 12],
   open: ["A keeper mists the habitats of the {topic}.", "A light mist gives the {topic} at the bug zoo tiny drops to drink."]}
- {kind: tally, who: "the {topic.one} (it)", do: move _, unit: foot, per: in minute, each: [0.5, 8], count: [2, 10],
   open: ["A little {topic.one} is exploring a log.", "A little {topic.one} is making its way along a mossy log."]}
- {kind: stock, thing: netting, unit: yard, get: buy _, lose: use _ for bug nets, each: [0.5, 6],
   open: ["{Who}'s club is going to study {topic}.", "{Who} is making soft nets so that {his} club can study {topic} without hurting them."]}
- {kind: stock, who: the keeper (he), thing: moss, unit: pound, get: buy _, lose: use up _, each: [0.5, 6],
   open: ["A keeper cares for the {topic} at a bug zoo.", "The keeper is giving the {topic} at the bug zoo a fresh, green home."]}
- {kind: pack, who: the keeper (she), put: pour _, thing: water, unit: cup, into: in spray bottle, each: [0.5, 4], count: [2, 12],
   open: ["A keeper looks after {topic}.", "The keeper is getting ready to mist the plants where the {topic} live."]}
- {kind: make, make: make _, product: "giant model {topic.one}", thing: clay, unit: pound, each: [0.5, 4], count: [2, 10],
   open: ["{Who} makes big models of {topic}.", "{Who} wants {his} class to see all the body parts that {topic} have."]}
- {kind: shop, at: at the nature store, goods: {bug jar: [1.5, 4], small notebook: [1, 3], magnifying glass: [3, 9], bug guidebook: [6, 14]},
   open: ["{Who} wants to study {topic}.", "{Who} is getting ready to look for {topic} this weekend."]}
- {kind: shop, at: at the bug zoo, goods: {"toy {topic.one}": [1, 4], "{topic.one} postcard": [0.5, 2], "book about {topic}": [5, 14]}, last_resort: true,
   open: ["{Who} came to see the {topic}.", "{Who} got to see {topic.a} up close today."]}
- {kind: shop, at: at the bug fair, goods: {"{topic.one} life cycle chart": [1, 4], soft bug net: [3, 8], "model {topic.one}": [4, 10], "{topic.one} habitat": [9, 20]},
   open: ["{Who} is shopping for things about {topic}.", "{Who} has seen {topic.a} through a giant lens and wants to buy something for studying {topic}."]}
- {kind: event, doing: "reading about {topic}", then: "drawing them in {his} nature journal", hours: [9, 19], minutes: [20, 125],
   open: ["{Who} is at camp to learn about {topic}.", "{Who} wants to be the expert on {topic} at nature camp."]}
- {kind: event, who: the keeper (he), doing: cleaning the habitats, then: "feeding the {topic}", hours: [7, 17], minutes: [25, 160],
   open: ["A keeper looks after the {topic} at a bug zoo.", "The keeper has a lot to do for the {topic} at the bug zoo."]}
- {kind: event, who: the scientist (she), doing: "sorting photos of {topic}", then: mapping where they live, hours: [8, 18], minutes: [35, 220],
   open: ["A scientist wants to know where {topic} live.", "People have sent a scientist pictures of the {topic} near their homes."]}
- {kind: event, doing: "watching {topic.a}", then: drawing its legs and body, hours: [9, 18], minutes: [10, 45],
   open: ["{Who} is visiting the {topic} at the bug zoo.", "{Who} has brought a magnifying glass to see the {topic} at the bug zoo."]}
- {kind: event, who: the keeper (she), doing: "checking the {topic.one} eggs", then: moving the babies, hours: [8, 17], minutes: [20, 125],
   open: ["A keeper's {topic} are hatching.", "Tiny new {topic} are hatching at the bug zoo, and their keeper is ready."]}
- {kind: flat, thing: bug garden, unit: foot, length: [4, 18], width: [3, 10], edge: fencing, edge_price: [1, 5], cover: mulch, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning a bug garden for {topic}.", "{Who} hopes that {topic} will move into {his} bug garden."]}
- {kind: flat, who: the scientist (he), thing: study plot, unit: yard, length: [4, 20], width: [3, 12], edge: rope, edge_price: [1, 3], cover: netting, cover_price: [1, 4], any_shape: true,
   open: ["A scientist counts {topic} in a study plot.", "A scientist is marking off a study plot where he can watch {topic}."]}
- {kind: flat, who: the keeper (she), thing: habitat lid, unit: inch, length: [16, 40], width: [12, 20], edge: tape, cover: wire screen,
   open: ["A keeper is making a habitat lid for the {topic}.", "The keeper is making a habitat lid that lets in air but keeps the {topic} inside."]}
- {kind: flat, who: the keeper (he), thing: "{topic.one} habitat", unit: foot, length: [3, 8], width: [3, 5], edge: wood trim, edge_price: [1, 4], cover: fine screen, cover_price: [1, 3], any_shape: true,
   open: ["A keeper is planning a new {topic.one} habitat.", "A keeper is planning a roomy {topic.one} habitat with plenty of places to hide."]}
- {kind: flat, thing: wild patch, unit: yard, length: [4, 12], width: [3, 8], edge: string, cover: fallen leaves, any_shape: true,
   open: ["{Who} is leaving a wild patch for {topic}.", "{Who} knows that {topic} do better in a wild patch that nobody mows."]}
- {kind: box, thing: bug box, unit: inch, length: [6, 14], width: [4, 9], height: [4, 9],
   open: ["{Who} has a bug box for watching {topic}.", "At the nature center, {who} gets to watch {topic} in a clear bug box."]}
- {kind: box, who: the keeper (he), thing: display case, unit: foot, length: [3, 8], width: [2, 4], height: [2, 6],
   open: ["A keeper has a display case for the {topic}.", "The keeper is moving the {topic} into a big display case full of plants."]}
- {kind: pick, what: bug tool, options: [hand lens, bug jar, net, flashlight, camera], purpose: to pack, second: place, seconds: [garden, meadow, woods],
   open: ["{Who} plans a hunt for {topic}.", "{Who} plans a hunt for {topic} and hopes to see them up close."]}
- {kind: pick, what: body part, options: [head, leg, eye, mouth, back], purpose: to sketch, second: art tool, seconds: [pencil, marker, crayon],
   open: ["{Who} studies {topic} with a hand lens.", "{Who} studies {topic} with a hand lens and keeps a bug journal."]}
- {kind: pick, what: name, options: [Dot, Skitter, Wiggles, Speck, Zippy], purpose: to give the bug, second: tag color, seconds: [green, orange, purple],
   open: ["{Who} meets the nature center's new {topic.one}.", "{Who} meets the nature center's new {topic.one}, which is busy exploring its home."]}
- {kind: item, thing: hand lens, unit: inch, each: [3, 7],
   open: ["{Who} looks at {topic.a} through a hand lens.", "{Who} looks at {topic.a} through a hand lens to see its tiny legs."]}
- {kind: item, thing: bug net, unit: foot, each: [4, 6],
   open: ["{Who} takes a bug net to look for {topic}.", "{Who} takes a bug net to look for {topic}, promising to let them all go."]}
- {kind: item, thing: bug viewer, unit: ounce, each: [3, 12],
   open: ["{Who} has a bug viewer for watching {topic}.", "{Who} has a bug viewer for watching {topic} up close without hurting them."]}
- {kind: item, thing: log, unit: pound, each: [5, 20],
   open: ["{Who} finds a log for the {topic}.", "{Who} finds a log for the {topic} to climb on at the bug zoo."]}
- {kind: item, thing: spray bottle, unit: cup, each: [1, 4],
   open: ["{Who} fills a spray bottle to mist plants for {topic}.", "{Who} fills a spray bottle to mist plants for {topic}, which need only tiny drops of water."]}
- {kind: item, thing: watering can, unit: gallon, each: [2, 3],
   open: ["{Who} takes a watering can to a garden for {topic}.", "{Who} takes a watering can to a garden for {topic}, where leafy plants give them shelter."]}
- {kind: outline, thing: bug garden sign,
   open: ["{Who} paints a bug garden sign that welcomes {topic}.", "{Who} paints a bug garden sign that welcomes {topic} and asks people to step with care."]}
- {kind: outline, thing: bug club badge,
   open: ["{Who} draws {topic.a} on a bug club badge.", "{Who} draws {topic.a} on a bug club badge, making sure to show every leg."]}
- {kind: solid, thing: bug hotel,
   open: ["{Who} builds a bug hotel for {topic}.", "{Who} builds a bug hotel for {topic}, with lots of little places to rest."]}
- {kind: solid, thing: bug house,
   open: ["{Who} makes a mesh bug house for watching {topic}.", "{Who} makes a mesh bug house for watching {topic} before letting them go."]}
- {kind: lines, thing: climbing sticks,
   open: ["{Who} plans the climbing sticks for some {topic}.", "{Who} plans the climbing sticks for some {topic} to explore in their home at the nature center."]}
- {kind: lines, thing: garden paths,
   open: ["{Who} maps the garden paths where {topic} were seen.", "{Who} maps the garden paths where {topic} were seen, so that friends can find them too."]}
- {kind: tally, who: the bug app (it), do: get _, thing: photos, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A bug app collects photos of {topic} and other bugs.", "People all over the world send a bug app their photos of {topic} and other bugs."]}
- {kind: tally, who: the bug channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A bug channel shows {topic} up close.", "A bug channel films {topic} so closely that viewers can see every leg."]}
