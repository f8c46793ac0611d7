label: bird
topic: plural
members: [owls, snowy owls, barn owls, great horned owls, hawks, falcons, peregrine falcons, red-tailed hawks,
   vultures, condors, golden eagles, bald eagles, eagles, ospreys, puffins, pelicans, herons, kingfishers,
   seagulls, storks, loons, egrets, parrots, macaws, cockatoos, African gray parrots, parakeets, cockatiels,
   budgies, lovebirds, canaries, finches, goldfinches, doves, pigeons, sparrows, toucans, birds of paradise,
   flamingos, spoonbills, hummingbirds, cardinals, blue jays, chickadees, birds, songbirds, woodpeckers,
   robins, bluebirds, mockingbirds, wrens, orioles, roadrunners, kiwi birds, peacocks, ostriches, emus,
   swans, cranes, pheasants, mallards, crows, penguins]
slots:
  food: {label: Small foods that a keeper gives them, type: things, choices: [apple slices, berries, blueberries,
       corn kernels, crickets, earthworms, fish, food pellets, fruit flies, grapes, lettuce leaves, mealworms,
       millet sprays, nuts, orange slices, papaya chunks, peanuts, peas, pieces of meat, pumpkin seeds, raisins,
       sardines, seeds, shrimp, sunflower seeds]}
examples:
  - {typed: flamingoe, topic: flamingos, food: [shrimp, food pellets]}
  - {typed: watching hummingbirds, topic: hummingbirds, food: [fruit flies]}
  - {typed: my parot, topic: parrots, food: [nuts, grapes, apple slices]}
  - {typed: barn owl, topic: barn owls, food: [pieces of meat]}
---
- {kind: tally, who: the bird watcher (he), do: spot _, thing: "{topic}", per: on trip, each: [2, 12], count: [2, 10],
   open: ["A bird watcher takes trips to see {topic}.", "A bird watcher never forgets his binoculars on his trips to find {topic}."]}
- {kind: tally, who: the scientist (she), do: find _, thing: "{topic.one} nests", per: in week, each: [2, 9], count: [2, 10],
   open: ["A scientist studies {topic}.", "It is nesting season, and a scientist is quietly searching for {topic}."]}
- {kind: tally, who: the scientist (he), do: record _, thing: "{topic.one} calls", per: on day, each: [12, 140], count: [2, 21],
   open: ["A scientist listens to {topic}.", "A scientist uses a microphone to learn how {topic} talk to each other."]}
- {kind: tally, who: the photographer (she), do: take _, thing: photos, per: on day, each: [25, 400], count: [2, 20], last_resort: true,
   open: ["A photographer loves {topic}.", "A photographer sits in a hidden tent, waiting for {topic} to come near."]}
- {kind: tally, who: the scientist (she), do: band _, thing: "{topic}", per: in month, each: [10, 90], count: [2, 8],
   open: ["A scientist puts tiny leg bands on {topic}.", "Light leg bands help a scientist tell wild {topic} apart."]}
- {kind: tally, who: the nest camera (it), do: get _, thing: views, per: on day, each: [1500, 90000], count: [2, 30], last_resort: true,
   open: ["A nest camera shows baby {topic} online.", "People are tuning in to a nest camera to watch {topic.one} eggs hatch."]}
- {kind: tally, who: the bird park (it), do: have _, thing: visitors, per: in month, each: [3000, 120000], count: [2, 12], last_resort: true,
   open: ["A bird park is known for its {topic}.", "Families come from far away to see the {topic} at the bird park."]}
- {kind: tally, who: the bird watcher (she), do: take _, thing: steps, per: on day, each: [6000, 24000], count: [2, 14], last_resort: true,
   open: ["A bird watcher walks a long way to see {topic}.", "A bird watcher wears a step counter while she searches for {topic}."]}
- {kind: tally, who: the keeper (he), do: hand out _, thing: "{food}", per: on day, each: [20, 150], count: [2, 14],
   open: ["A keeper feeds the {topic}.", "Beaks open wide when the keeper brings breakfast to the {topic}."]}
- {kind: tally, who: the bird rescue (it), do: serve _, thing: "{food}", per: in month, each: [1000, 9000], count: [2, 12],
   open: ["A bird rescue is raising {topic.one} chicks.", "The {topic.one} chicks at a bird rescue beg for food from dawn to dusk."]}
- {kind: tally, who: the bird club (it), do: record _, thing: "{topic.one} sightings", per: in year, each: [1000, 20000], count: [2, 8],
   open: ["A bird club keeps track of {topic}.", "Members of a worldwide bird club report all the {topic} that they see."]}
- {kind: stock, who: the scientist (he), thing: leg bands, get: buy _, lose: "use _ on young {topic}", each: [15, 150],
   open: ["A scientist studies young {topic}.", "A scientist gives young {topic} leg bands so that he will know them when they grow up."]}
- {kind: stock, who: the museum (it), thing: "{topic.one} feathers", get: receive _, lose: give _ to schools, each: [20, 200],
   open: ["A museum teaches people about {topic}.", "A nature museum saves the feathers that {topic} drop as new ones grow in."]}
- {kind: stock, thing: "photos of {topic}", get: take _, lose: delete _, each: [20, 200],
   open: ["{Who} takes pictures of {topic} at the bird park.", "The {topic} at the bird park will not hold still, so some of {who}'s pictures are blurry."]}
- {kind: stock, who: the bird club (it), thing: "booklets about {topic}", get: print _, lose: mail _ to schools, each: [1000, 9000], last_resort: true,
   open: ["A bird club wants to protect {topic}.", "A bird club hopes that children all over the state will learn to love {topic}."]}
- {kind: stock, who: the keeper (she), thing: "{food}", get: get _, lose: "feed _ to the {topic}", each: [25, 250],
   open: ["A keeper has hungry {topic}.", "The {topic} flap their wings when their keeper opens the food bin."]}
- {kind: pack, who: the keeper (she), put: put _, thing: "{topic.one} food dishes", into: on tray, each: [3, 9], count: [3, 25], price: [3, 8],
   open: ["A keeper is feeding the {topic}.", "The {topic} at the bird park call out when the keeper starts on their breakfast."]}
- {kind: pack, who: the scientist (he), put: put _, thing: "{topic.one} feathers", into: in envelope, each: [3, 9], count: [4, 48],
   open: ["A scientist sorts feathers from {topic}.", "A scientist can learn a lot from the feathers that {topic} leave behind."]}
- {kind: pack, who: the guide (she), put: seat _, thing: bird watchers, into: in van, each: [4, 9], count: [3, 25], last_resort: true,
   open: ["A guide takes people to see {topic}.", "It is the day of the bird festival, and a guide knows where the {topic} are."]}
- {kind: pack, put: put _, thing: "sketches of {topic}", into: on page, each: [2, 8], count: [4, 36],
   open: ["{Who} keeps a bird journal about {topic}.", "{Who}'s journal shows the beaks, wings, and feet of {topic}."]}
- {kind: pack, who: the scientist (she), put: pack _, thing: leg bands, into: in box, each: [20, 100], count: [3, 40], price: [1, 4],
   open: ["A scientist is getting ready to band {topic}.", "A scientist is sending supplies to teams that keep track of {topic}."]}
- {kind: pack, who: the keeper (he), put: put _, thing: "{food}", into: in dish, each: [4, 12], count: [3, 28], price: [2, 5],
   open: ["A keeper is feeding {topic.one} chicks.", "The keeper's {topic.one} chicks are growing feathers and need lots of food."]}
- {kind: pack, who: the keeper (she), put: put _, thing: "{topic.one} eggs", into: in egg warmer, each: [3, 9], count: [2, 14],
   open: ["A keeper is hatching {topic}.", "A keeper turns the {topic.one} eggs gently and keeps them warm."]}
- {kind: make, make: make _, product: "{topic.one} mask", thing: craft feathers, each: [4, 12], count: [3, 30], price: [2, 5],
   open: ["{Who} makes masks that look like {topic}.", "{Who}'s class will dress up as {topic} for the bird festival."]}
- {kind: make, who: the keeper (he), make: build _, product: rain shelter, thing: boards, each: [4, 9], count: [2, 25],
   open: ["A keeper builds shelters for {topic}.", "The keeper wants the {topic} at the bird park to have dry places to rest."]}
- {kind: make, make: make _, product: "model {topic.one}", thing: balls of clay, each: [3, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} makes clay {topic}.", "{Who} shapes every beak with care on the clay {topic} that {he} sells for the bird rescue."]}
- {kind: make, make: make _, product: "{topic.one} costume", thing: paper feathers, each: [40, 150], count: [2, 16],
   open: ["{Who} makes costumes for a play about {topic}.", "{Who}'s class is putting on a play about a family of {topic}."]}
- {kind: make, who: the ranger (she), make: build _, product: bird lookout, thing: boards, each: [30, 90], count: [2, 14], last_resort: true,
   open: ["A ranger helps people see {topic}.", "A ranger is building lookouts where people can watch {topic} without scaring them."]}
- {kind: tally, who: the bird watcher (he), do: hike _, unit: mile, per: on day, each: [0.5, 9], count: [2, 12],
   open: ["A bird watcher is looking for {topic}.", "A bird watcher sets out at sunrise, listening for the calls of {topic}."]}
- {kind: tally, who: the keeper (she), do: pour _, thing: water, unit: quart, per: on day, each: [1, 12], count: [2, 12],
   open: ["A keeper fills baths for the {topic}.", "The {topic} at the bird park need fresh water to keep their feathers clean."]}
- {kind: tally, who: the keeper (he), do: serve _, thing: food, unit: pound, per: in week, each: [2, 12], count: [2, 12],
   open: ["A keeper feeds the baby {topic}.", "The baby {topic} in the bird park's nursery are always hungry."]}
- {kind: stock, who: the bird rescue (it), thing: food, unit: pound, get: buy _, lose: "feed _ to the {topic}", each: [1, 12],
   open: ["A bird rescue cares for {topic}.", "A bird rescue is helping some young {topic} grow strong."]}
- {kind: stock, who: the ranger (he), thing: rope, unit: yard, get: buy _, lose: use up _, each: [3, 12],
   open: ["A ranger ropes off the nests of {topic}.", "A ranger is roping off trails so that the {topic} can sit on their eggs in peace."]}
- {kind: pack, who: the keeper (she), put: pour _, thing: water, unit: cup, into: in dish, each: [0.5, 6], count: [2, 12],
   open: ["A keeper brings water to the {topic}.", "It is a busy morning, and the keeper's {topic} are waiting for a drink."]}
- {kind: make, make: sew _, product: "{topic.one} puppet", thing: felt, unit: yard, each: [0.25, 1.5], count: [2, 12], price: [5, 12],
   open: ["{Who} sews puppets that look like {topic}.", "{Who} is sewing puppets for a show about how {topic} raise their chicks."]}
- {kind: shop, at: at the nature center, goods: {bird checklist: [0.5, 2], sketch pad: [2, 5], "{topic.one} field guide": [5, 14]},
   open: ["{Who} wants to learn about {topic}.", "{Who} is getting ready to go and watch {topic}."]}
- {kind: shop, at: at the bird park, goods: {park map: [0.5, 2], "{topic.one} pin": [1.5, 4], "stuffed {topic.one}": [7, 18]}, last_resort: true,
   open: ["{Who} came to see the {topic}.", "The {topic} were {who}'s favorite part of the bird park."]}
- {kind: shop, who: the keeper (he), at: at the bird supply store, goods: {leg band: [0.5, 2], feeding dish: [2, 6], "tub of {food}": [4, 12], chick scale: [12, 24]},
   open: ["A keeper is ready for baby {topic}.", "The {topic.one} eggs will hatch soon, and their keeper needs supplies."]}
- {kind: event, who: the bird watcher (she), doing: hiking to the lookout, then: "watching the {topic}", hours: [6, 18], minutes: [30, 200],
   open: ["A bird watcher hopes to see {topic}.", "A bird watcher has heard that {topic} are nesting nearby."]}
- {kind: event, who: the scientist (he), doing: "checking {topic.one} nests", then: weighing the chicks, hours: [6, 17], minutes: [30, 180],
   open: ["A scientist studies baby {topic}.", "The {topic.one} eggs are hatching, and a scientist does not want to miss a thing."]}
- {kind: event, doing: "watching the {topic}", then: sketching their feathers, hours: [9, 17], minutes: [15, 80],
   open: ["{Who} is visiting the {topic} at a bird park.", "{Who} has brought {his} sketch pad to see the {topic} at the bird park."]}
- {kind: event, who: "the {topic.one} (it)", doing: looking for food, then: cleaning its feathers, hours: [6, 19], minutes: [20, 130],
   open: ["A wild {topic.one} has a busy day.", "A wild {topic.one} fluffs its feathers and looks around."]}
- {kind: event, who: the keeper (she), doing: "weighing the {topic.one} chicks", then: feeding them, hours: [7, 18], minutes: [15, 70],
   open: ["A keeper is raising baby {topic}.", "The baby {topic} call out when their keeper comes in."]}
- {kind: flat, who: the keeper (he), thing: bird yard, unit: yard, length: [5, 30], width: [4, 18], edge: fencing, edge_price: [8, 25], cover: netting, cover_price: [2, 6], any_shape: true,
   open: ["A keeper is planning a bird yard for {topic}.", "The keeper is planning a bird yard where the {topic} can stretch their wings."]}
- {kind: flat, who: the ranger (she), thing: viewing deck, unit: foot, length: [6, 20], width: [4, 12], edge: railing, edge_price: [5, 15], cover: wood flooring, cover_price: [3, 9], any_shape: true, last_resort: true,
   open: ["A ranger is planning a viewing deck near the {topic}.", "A ranger is planning a viewing deck so that visitors can watch {topic} feed."]}
- {kind: flat, thing: poster, unit: inch, length: [18, 36], width: [14, 24], edge: ribbon, cover: blue paper,
   open: ["{Who} is making a poster about {topic}.", "{Who}'s poster will show how {topic} grow from eggs to adults."]}
- {kind: flat, who: the ranger (he), thing: nesting area, unit: yard, length: [5, 24], width: [3, 14], edge: rope, edge_price: [1, 3], any_shape: true,
   open: ["A ranger guards a nesting area for {topic}.", "A ranger wants hikers to stay out of the nesting area where {topic} raise their chicks."]}
- {kind: flat, who: the keeper (she), thing: chick pen, unit: foot, length: [4, 12], width: [3, 8], edge: mesh fencing, edge_price: [1, 4], cover: soft matting, cover_price: [1, 3], any_shape: true,
   open: ["A keeper is planning a chick pen for baby {topic}.", "The baby {topic} are leaving the nest, so their keeper is planning a chick pen."]}
- {kind: box, who: the keeper (she), thing: egg warmer, unit: inch, length: [14, 30], width: [10, 20], height: [8, 16],
   open: ["A keeper hatches {topic} in an egg warmer.", "The keeper has a new egg warmer to help baby {topic} hatch."]}
- {kind: box, who: the keeper (he), thing: nursery room, unit: foot, length: [6, 14], width: [5, 10], height: [7, 9],
   open: ["A keeper has a nursery room for baby {topic}.", "The keeper raises baby {topic} in a warm nursery room."]}
- {kind: pick, what: body part, options: [beak, wing, tail, eye, leg], purpose: to sketch, second: art tool, seconds: [pencil, marker, crayon],
   open: ["{Who} keeps a field journal about {topic}.", "{Who} keeps a field journal about {topic} and looks closely at how they are built."]}
- {kind: pick, what: name, options: [Pip, Feather, Peep, Skye, Ziggy], purpose: to give the chick, second: band color, seconds: [red, blue, yellow],
   open: ["{Who} helps with a new {topic.one} chick.", "{Who} is helping at the bird park, where {topic.a} chick has just hatched."]}
- {kind: pick, what: bird park job, options: [feeding, weighing, nest watching, egg counting, cleaning], purpose: to help with, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} is a junior keeper for the {topic}.", "{Who} is a junior keeper for the {topic} at the bird park."]}
- {kind: item, thing: "carved {topic.one}", unit: inch, each: [3, 7],
   open: ["{Who} has a carved {topic.one} made of wood.", "{Who} has a carved {topic.one} made of wood, with every feather painted on."]}
- {kind: item, thing: camera cable, unit: foot, each: [6, 30],
   open: ["{Who} hooks up a camera cable to watch {topic}.", "{Who} hooks up a camera cable to watch {topic} on their nests without bothering them."]}
- {kind: item, thing: field guide, unit: ounce, each: [6, 14],
   open: ["{Who} looks up {topic} in a field guide.", "{Who} looks up {topic} in a field guide that shows their eggs and chicks."]}
- {kind: item, thing: tub of bird food, unit: pound, each: [5, 20],
   open: ["{Who} brings a tub of bird food to the {topic}.", "{Who} brings a tub of bird food to the {topic} that are waiting at the bird park."]}
- {kind: item, thing: water dish, unit: cup, each: [1, 4],
   open: ["{Who} fills a water dish for the {topic}.", "{Who} fills a water dish for the {topic} that are resting at the bird rescue."]}
- {kind: item, thing: bird bath, unit: gallon, each: [2, 10],
   open: ["{Who} fills a bird bath for the {topic}.", "{Who} fills a bird bath for the {topic} so that they can clean their feathers."]}
- {kind: outline, thing: nesting sign,
   open: ["{Who} paints a nesting sign to protect {topic}.", "{Who} paints a nesting sign to protect {topic} while they raise their chicks."]}
- {kind: outline, thing: bird club patch,
   open: ["{Who} draws {topic} on a bird club patch.", "{Who} draws {topic} on a bird club patch, taking care with every feather."]}
- {kind: solid, thing: food puzzle,
   open: ["{Who} makes a food puzzle for the {topic}.", "{Who} makes a food puzzle for the {topic} to peck open at the bird park."]}
- {kind: solid, thing: camera cover,
   open: ["{Who} makes a camera cover that will not scare {topic}.", "{Who} makes a camera cover that will not scare {topic} away from their nest."]}
- {kind: lines, thing: travel routes,
   open: ["{Who} maps the travel routes of some {topic}.", "{Who} maps the travel routes of some {topic} that scientists have tagged."]}
- {kind: lines, thing: birding trails,
   open: ["{Who} draws the birding trails that lead to {topic}.", "{Who} draws the birding trails that lead to {topic}, so that other bird watchers can find them."]}
- {kind: tally, who: the nest camera (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A nest camera shows {topic} and their chicks.", "People all over the world watch {topic} raise their chicks through a nest camera."]}
- {kind: tally, who: the bird app (it), do: play _, thing: bird calls, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A bird app plays the sounds of {topic} and other birds.", "Bird watchers use a bird app to learn the sounds of {topic} and other birds."]}
