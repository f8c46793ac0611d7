label: dinosaur
topic: plural
members: [T. rexes, allosauruses, giganotosauruses, carnotauruses, dilophosauruses, velociraptors, raptors, Utahraptors,
   spinosauruses, baryonyxes, therizinosauruses, oviraptors, triceratops, styracosauruses, stegosauruses,
   kentrosauruses, ankylosauruses, brachiosauruses, brontosauruses, apatosauruses, diplodocuses, titanosaurs,
   sauropods, argentinosauruses, parasaurolophuses, iguanodons, hadrosaurs, duck-billed dinosaurs, pachycephalosauruses,
   pterodactyls, pterosaurs, pteranodons, archaeopteryxes, microraptors, mosasaurs, plesiosaurs, ichthyosaurs,
   elasmosauruses, megalodons, woolly mammoths, mammoths, mastodons, woolly rhinos, saber-toothed cats,
   saber-toothed tigers, dire wolves, cave bears, giant ground sloths, terror birds, dimetrodons, glyptodons,
   trilobites, ammonites, dinosaurs]
slots:
  part: {label: Parts of them that are found as fossils, type: things, choices: [armor plates, back plates, backbones,
       claws, eggshells, fangs, flipper bones, footprints, frill pieces, hip bones, horns, jawbones, leg
         bones, neck bones, ribs, sail spines, shells, skull pieces, tail bones, tail spikes, teeth, toe
         bones, tusks, wing bones]}
examples:
  - {typed: stegasaurus, topic: stegosauruses, part: [back plates, tail spikes]}
  - {typed: I like wooly mammoths, topic: woolly mammoths, part: [tusks, teeth, leg bones]}
  - {typed: the megalodon, topic: megalodons, part: [teeth]}
  - {typed: velociraptor, topic: velociraptors, part: [claws, teeth]}
---
- {kind: tally, who: the scientist (she), do: find _, thing: fossils, per: on day, each: [2, 12], count: [2, 14],
   open: ["A scientist is digging for signs of {topic}.", "A scientist is digging in rock from the time when {topic} were alive."]}
- {kind: tally, who: the museum worker (he), do: clean _, thing: "{topic.one} fossils", per: in week, each: [2, 9], count: [2, 12],
   open: ["A museum worker studies {topic}.", "With a tiny brush, a museum worker is uncovering what is left of ancient {topic}."]}
- {kind: tally, who: the dig team (it), do: sift _, thing: buckets of dirt, per: on day, each: [15, 160], count: [2, 30],
   open: ["A dig team hopes to find {topic.one} fossils.", "A dig team checks every bit of dirt for clues about {topic}."]}
- {kind: tally, who: the scientist (he), do: take _, thing: photos, per: on day, each: [20, 300], count: [2, 20],
   open: ["A scientist has found a fossil of {topic.a}.", "A scientist photographs a rare {topic.one} fossil at every step of the dig."]}
- {kind: tally, who: the guide (she), do: answer _, thing: questions, per: in week, each: [30, 250], count: [2, 20], last_resort: true,
   open: ["A museum guide knows all about {topic}.", "Children ask the museum guide what {topic} ate and how big they grew."]}
- {kind: tally, who: the museum (it), do: have _, thing: visitors, per: in month, each: [9000, 190000], count: [2, 12], last_resort: true,
   open: ["A museum has a new {topic.one} fossil.", "Crowds are lining up to see the museum's amazing {topic.one} fossil."]}
- {kind: tally, who: "the robot {topic.one} (it)", do: greet _, thing: visitors, per: in week, each: [1200, 18000], count: [2, 20], last_resort: true,
   open: ["A robot {topic.one} stands at the museum door.", "The museum's robot {topic.one} moves just as the real animal might have."]}
- {kind: tally, who: the video (it), do: get _, thing: views, per: in week, each: [3000, 480000], count: [2, 12], last_resort: true,
   open: ["A video shows how {topic} lived.", "A video uses computer art to bring {topic} back to life."]}
- {kind: tally, who: the dig team (it), do: uncover _, thing: "{topic.one} {part}", per: in week, each: [3, 9], count: [2, 12],
   open: ["A dig team is looking for {topic}.", "A dig team has found a rock layer from the time of the {topic}."]}
- {kind: tally, who: the museum lab (it), do: sort _, thing: "bits of {topic.one} fossil", per: in year, each: [1000, 9000], count: [2, 8],
   open: ["A museum lab is piecing {topic.one} fossils together.", "At a museum lab, the fossils of {topic} are like a giant jigsaw puzzle."]}
- {kind: stock, who: the museum (it), thing: fossils, get: receive _, lose: give _ to other museums, each: [25, 300],
   open: ["A museum has a hall about {topic}.", "A museum collects fossils from the time of the {topic}."]}
- {kind: stock, who: the scientist (she), thing: fossil pieces, get: dig up _, lose: give _ to a museum, each: [15, 180],
   open: ["A scientist is on a dig for {topic}.", "A scientist is searching a rocky hillside for traces of {topic}."]}
- {kind: stock, thing: model fossils, get: make _, lose: give _ to younger children, each: [12, 80],
   open: ["{Who} makes models of {topic.one} fossils.", "{Who} wants the younger children to have {topic.one} fossils of their own."]}
- {kind: stock, who: the museum (it), thing: tickets, get: print _, lose: sell _, each: [1000, 25000], last_resort: true,
   open: ["A museum is opening a show about {topic}.", "A life-size model of {topic.a} is the star of the museum's new show."]}
- {kind: stock, who: the museum (it), thing: "model {topic.one} {part}", get: make _, lose: send _ to schools, each: [25, 300],
   open: ["A museum copies fossils of {topic}.", "A museum wants children to see what {topic.one} fossils feel like."]}
- {kind: stock, who: the workshop (it), thing: "copies of {topic.one} fossils", get: make _, lose: ship _ to museums, each: [1000, 6000],
   open: ["A workshop copies {topic.one} fossils.", "Museums everywhere want a workshop's copies of {topic.one} fossils."]}
- {kind: pack, who: the scientist (he), put: pack _, thing: "{topic.one} fossils", into: in crate, each: [3, 9], count: [3, 30], price: [12, 35],
   open: ["A scientist has finished a dig for {topic}.", "The dig for {topic} is over, and the scientist must get everything safely to the museum."]}
- {kind: pack, put: put _, thing: brushes, into: in dig kit, each: [2, 8], count: [3, 32], price: [3, 9],
   open: ["{Who} is at camp to learn about {topic}.", "{Who} is helping {his} fossil camp get ready to search for {topic}."]}
- {kind: pack, who: the museum worker (she), put: put _, thing: "{topic.one} fossils", into: in drawer, each: [4, 12], count: [3, 48],
   open: ["A museum worker sorts fossils from the time of {topic}.", "Behind the {topic.one} hall, a museum worker keeps every fossil in its place."]}
- {kind: pack, who: the dig leader (she), put: seat _, thing: diggers, into: in truck, each: [3, 6], count: [3, 25], last_resort: true,
   open: ["A dig leader is off to look for {topic.one} fossils.", "A dig leader is taking a big crew to a cliff where {topic.one} fossils were found."]}
- {kind: pack, who: the scientist (she), put: put _, thing: rock samples, into: in box, each: [12, 40], count: [4, 60], price: [2, 6],
   open: ["A scientist studies the world of {topic}.", "Rocks help a scientist learn what Earth was like when {topic} were alive."]}
- {kind: pack, who: the scientist (she), put: lay _, thing: "{topic.one} {part}", into: in padded crate, each: [3, 8], count: [3, 25], price: [15, 40],
   open: ["A scientist has dug up fossils of {topic}.", "A scientist is wrapping up fossils that have been buried since the time of the {topic}."]}
- {kind: make, who: the scientist (he), make: make _, product: fossil wrap, thing: plaster strips, each: [4, 12], count: [3, 30],
   open: ["A scientist has dug up {topic.one} fossils.", "A scientist wraps {topic.one} fossils in plaster so that they will not break."]}
- {kind: make, make: make _, product: "model {topic.one}", thing: balls of clay, each: [3, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} makes clay {topic}.", "{Who} studies pictures of fossils to get {his} clay {topic} just right."]}
- {kind: make, who: the museum worker (she), make: build _, product: fossil stand, thing: metal rods, each: [3, 9], count: [3, 26],
   open: ["A museum worker is setting up {topic.one} fossils.", "A museum worker builds stands so that visitors can see the {topic.one} fossils from every side."]}
- {kind: make, make: build _, product: "{topic.one} model", thing: wooden pieces, each: [24, 90], count: [2, 20], price: [6, 15],
   open: ["{Who} builds models of {topic}.", "{Who} fits wooden models of {topic} together for the museum's fair."]}
- {kind: make, who: the museum worker (he), make: build _, product: "robot {topic.one}", thing: bolts, each: [60, 240], count: [2, 12],
   open: ["A museum worker builds robot {topic}.", "A museum worker is building {topic} that really move."]}
- {kind: tally, who: the scientist (she), do: hike _, unit: mile, per: on day, each: [0.5, 9], count: [2, 12],
   open: ["A scientist is looking for {topic.one} fossils.", "A scientist walks along rocky cliffs, watching for any sign of {topic}."]}
- {kind: tally, do: sift _, thing: sand, unit: pound, per: in hour, each: [2, 12], count: [2, 5],
   open: ["{Who} hopes to find a fossil of {topic.a}.", "At fossil camp, {who} shakes sand through a screen to look for traces of {topic}."]}
- {kind: tally, who: the dig team (it), do: drink _, thing: water, unit: gallon, per: on day, each: [2, 12], count: [2, 12], last_resort: true,
   open: ["A dig team is uncovering {topic.a}.", "Digging up {topic.one} fossils is thirsty work for a dig team."]}
- {kind: tally, who: the scientist (he), do: chip away _, thing: rock, unit: pound, per: in hour, each: [0.5, 8], count: [2, 8],
   open: ["A scientist is freeing {topic.one} {part} from stone.", "With a tiny chisel, a scientist is freeing {topic.one} {part} from a cliff."]}
- {kind: stock, who: the scientist (he), thing: plaster, unit: pound, get: buy _, lose: use _ to wrap fossils, each: [1, 12],
   open: ["A scientist protects {topic.one} fossils.", "A scientist must protect his {topic.one} fossils for the bumpy ride to the museum."]}
- {kind: stock, who: the dig leader (she), thing: string, unit: yard, get: buy _, lose: use up _, each: [2, 12],
   open: ["A dig leader has found a fossil of {topic.a}.", "A dig leader marks the exact spot where each {topic.one} fossil lies."]}
- {kind: pack, put: pour _, thing: plaster, unit: cup, into: in mold, each: [0.25, 3], count: [2, 12],
   open: ["{Who} makes copies of {topic.one} fossils.", "At the museum workshop, {who} is learning how to copy {topic.one} fossils."]}
- {kind: make, make: make _, product: "model {topic.one} fossil", thing: clay, unit: pound, each: [0.25, 3], count: [2, 12], price: [3, 8],
   open: ["{Who} makes pretend fossils of {topic}.", "{Who} presses and carves clay until it looks like real {topic.one} fossils."]}
- {kind: make, make: cast _, product: "model {topic.one} {part.one}", thing: plaster, unit: cup, each: [0.5, 4], count: [2, 12], price: [2, 6],
   open: ["{Who} copies the fossils of {topic}.", "{Who} is learning to copy {topic.one} fossils with plaster."]}
- {kind: shop, at: at fossil camp, goods: {dusting brush: [1, 4], field notebook: [2, 5], small shovel: [4, 10], sand sifter: [5, 13]},
   open: ["{Who} wants to dig for {topic.one} fossils.", "{Who} needs the right tools to search for traces of {topic}."]}
- {kind: shop, at: at the museum, goods: {"{topic.one} postcard": [0.5, 2], small fossil: [2, 7], "model {topic.one}": [6, 18]}, last_resort: true,
   open: ["{Who} just saw the {topic.one} fossils.", "{Who} could have stayed with the {topic.one} fossils all day."]}
- {kind: shop, at: at the fossil show, goods: {"{topic.one} fossil chart": [1, 4], "model {topic.one} {part.one}": [3, 9], "{topic.one} dig kit": [7, 16]},
   open: ["{Who} collects things about {topic}.", "{Who} is starting a little museum of {topic} in {his} room."]}
- {kind: event, who: the scientist (she), doing: chipping away rock, then: brushing off the fossil, hours: [6, 18], minutes: [35, 230],
   open: ["A scientist is uncovering a fossil of {topic.a}.", "A scientist has spotted the fossil of {topic.a} poking out of a cliff."]}
- {kind: event, doing: exploring the fossil hall, then: "sketching the {topic.one} fossils", hours: [9, 17], minutes: [25, 140],
   open: ["{Who} is at a museum to learn about {topic}.", "{Who} has waited all year to visit the museum's {topic}."]}
- {kind: event, doing: "building a model {topic.one}", then: painting it, hours: [9, 19], minutes: [20, 110],
   open: ["{Who} has a new {topic.one} kit.", "A rainy day is perfect for {who}'s new {topic.one} kit."]}
- {kind: event, who: the scientist (he), doing: "digging out {topic.one} {part}", then: wrapping them in plaster, hours: [6, 18], minutes: [35, 220],
   open: ["A scientist has found {topic.one} fossils.", "A storm has washed the dirt off some {topic.one} fossils near a scientist's camp."]}
- {kind: event, who: the museum worker (she), doing: "cleaning {topic.one} {part}", then: gluing the pieces together, hours: [8, 18], minutes: [30, 190],
   open: ["A museum worker fixes {topic.one} fossils.", "Visitors watch through a window as a museum worker repairs {topic.one} fossils."]}
- {kind: flat, who: the dig leader (he), thing: dig site, unit: yard, length: [4, 24], width: [3, 15], edge: rope, edge_price: [1, 3], cover: plastic sheeting, cover_price: [1, 4], any_shape: true,
   open: ["A dig leader found {topic.one} fossils at a dig site.", "A dig leader wants to protect a dig site that is full of {topic.one} fossils."]}
- {kind: flat, who: the museum worker (she), thing: platform, unit: foot, length: [6, 40], width: [4, 16], edge: railing, edge_price: [5, 15], cover: carpet, cover_price: [2, 6], any_shape: true,
   open: ["A museum worker is planning a platform for a model {topic.one}.", "A model {topic.one} will go on a platform that a museum worker is planning."]}
- {kind: flat, thing: poster, unit: inch, length: [18, 36], width: [14, 24], edge: ribbon, cover: green paper,
   open: ["{Who} is making a poster about {topic}.", "{Who}'s poster will show what the world was like for {topic}."]}
- {kind: flat, who: the scientist (she), thing: fossil slab, unit: foot, length: [4, 12], width: [3, 8], edge: padding, edge_price: [1, 4], cover: plaster, cover_price: [2, 5], any_shape: true,
   open: ["A scientist found {topic.one} {part} in a fossil slab.", "A scientist is getting ready to move a fossil slab full of {topic.one} {part}."]}
- {kind: flat, thing: sand pit, unit: foot, length: [5, 14], width: [3, 8], edge: wood edging, edge_price: [1, 4], cover: sand, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning a sand pit with model {topic.one} fossils.", "{Who}'s friends will dig for model {topic.one} fossils in a new sand pit."]}
- {kind: box, who: the scientist (he), thing: crate, unit: foot, length: [3, 8], width: [2, 5], height: [2, 4],
   open: ["A scientist has a crate for {topic.one} fossils.", "A scientist is shipping {topic.one} fossils to the museum in a padded crate."]}
- {kind: box, thing: dig box, unit: inch, length: [12, 30], width: [8, 18], height: [3, 8],
   open: ["{Who} hides toy {topic} in a dig box.", "{Who} is making a sandy dig box where friends can uncover toy {topic}."]}
- {kind: pick, what: fossil tool, options: [brush, chisel, trowel, sifter, hand lens], purpose: to use, second: dig site, seconds: [cliff, canyon, quarry],
   open: ["{Who} hunts for fossils of {topic}.", "{Who} hunts for fossils of {topic} with a team of scientists."]}
- {kind: pick, what: fossil job, options: [digging, brushing, sorting, sketching, labeling], purpose: to try, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} helps a museum study {topic}.", "{Who} helps a museum study {topic} in its busy fossil lab."]}
- {kind: pick, what: nickname, options: [Rocky, Dusty, Pebbles, Tiny, Digger], purpose: to give the fossil, second: label color, seconds: [red, gold, green],
   open: ["{Who} sees a newly found {topic.one} fossil.", "{Who} sees a newly found {topic.one} fossil that has just arrived at the museum."]}
- {kind: item, thing: fossil brush, unit: inch, each: [4, 7],
   open: ["{Who} packs a fossil brush for {topic.a} dig.", "{Who} uses a fossil brush to dust off what is left of {topic.a}, a little at a time."]}
- {kind: item, thing: rope, unit: foot, each: [10, 30],
   open: ["{Who} marks off {topic.a} dig with a rope.", "{Who} marks off {topic.a} dig with a rope so that nobody steps on a fossil."]}
- {kind: item, thing: fossil piece, unit: ounce, each: [2, 14],
   open: ["{Who} holds a fossil piece from {topic.a}.", "{Who} holds a fossil piece from {topic.a} that lived long before there were towns."]}
- {kind: item, thing: fossil slab, unit: pound, each: [8, 40],
   open: ["{Who} helps unpack {topic.a} fossil slab.", "{Who} helps unpack {topic.a} fossil slab that has just come from the dig."]}
- {kind: item, thing: rinse bottle, unit: cup, each: [1, 4],
   open: ["{Who} fills a rinse bottle to clean {topic.one} fossils.", "{Who} fills a rinse bottle to clean {topic.one} fossils that are still caked with mud."]}
- {kind: item, thing: plaster bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a plaster bucket at {topic.a} dig.", "{Who} fills a plaster bucket at {topic.a} dig, where fossils are wrapped for the trip home."]}
- {kind: outline, thing: dig site,
   open: ["{Who} draws a dig site that a fossil team has roped off to search for {topic}.", "{Who} draws the dig site where {topic} were found, as a fossil scientist would."]}
- {kind: outline, thing: dig team flag,
   open: ["{Who} designs a dig team flag with {topic.a} on it.", "{Who} designs a dig team flag with {topic.a} on it to fly over the fossil camp."]}
- {kind: solid, thing: display case,
   open: ["{Who} builds a clear display case for {topic.a} fossil.", "{Who} builds a clear display case for {topic.a} fossil so that visitors can see every side."]}
- {kind: solid, thing: dig toy,
   open: ["{Who} makes a plaster dig toy with a tiny {topic.one} inside.", "{Who} makes a plaster dig toy with a tiny {topic.one} inside for a friend to chip open."]}
- {kind: lines, thing: trenches,
   open: ["{Who} maps the trenches at {topic.a} dig.", "{Who} maps the trenches at {topic.a} dig to show where each fossil lay."]}
- {kind: lines, thing: rock cracks,
   open: ["{Who} sketches the rock cracks near {topic.a} fossil.", "{Who} sketches the rock cracks near {topic.a} fossil before the team lifts it out."]}
- {kind: tally, who: the laser scanner (it), do: record _, thing: points, per: in scan, each: [100000, 500000000], count: [2, 6],
   open: ["A laser scanner maps {topic.one} fossils.", "A laser scanner records tiny points on {topic.one} fossils to build computer models."]}
- {kind: tally, who: the fossil video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A fossil video brings {topic} to life.", "A fossil video shows how {topic} may have looked and moved."]}
