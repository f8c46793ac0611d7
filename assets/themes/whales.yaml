name: whales
also: [whale, baby whales, whale watching]
family: sea-animal
slots:
  home: [the open ocean, the Pacific Ocean]
without: [diver, camera stand, floating dock, mural]
---
- {kind: tally, who: the humpback whale (it), do: make _, thing: leaps, per: on day, each: [3, 30], count: [2, 10],
   open: [A humpback whale leaps from the sea., A humpback whale bursts out of the water and lands with a giant splash.]}
- {kind: tally, who: the whale (it), do: blow _, thing: spouts, per: on day, each: [200, 900], count: [2, 7],
   open: [A whale comes up for air., "Each time a whale comes up to breathe, mist shoots from its blowhole."]}
- {kind: tally, who: the blue whale (it), do: take _, thing: gulps of krill, per: in month, each: [1000, 5000], count: [2, 4],
   open: [A blue whale opens wide., "The blue whale is the biggest animal on Earth, but it eats tiny krill."]}
- {kind: tally, who: the scientist (she), do: count _, thing: whales, per: in pod, each: [3, 20], count: [2, 12],
   open: [A scientist follows pods of whales., "From her boat, a scientist watches pods of whales rise and dive together."]}
- {kind: tally, who: the whale (it), do: go down _, unit: mile, per: on dive, each: [0.25, 1.25], count: [2, 8],
   open: [A whale dives for squid., A whale with a huge square head lifts its tail and heads down to the dark deep sea.]}
- {kind: tally, who: the humpback whale (he), do: sing for _, unit: hour, per: on day, each: [0.5, 6], count: [2, 7],
   open: [A humpback whale sings., "In the warm water near Hawaii, a humpback whale sings his long, low song."]}
- {kind: tally, who: the gray whale (she), do: swim _, unit: mile, per: in hour, each: [2, 6], count: [2, 10],
   open: [A gray whale heads north., A gray whale is leading her calf from Mexico all the way to Alaska.]}
- {kind: stock, who: the scientist (he), thing: whale tags, get: receive _, lose: give _ to other scientists, each: [5, 30],
   open: [A scientist tracks diving whales., A scientist uses tags with suction cups to learn how deep whales dive.]}
- {kind: stock, who: the keeper (she), thing: herring, get: buy _, lose: feed _ to the belugas, each: [50, 400],
   open: [A keeper feeds the beluga whales., The white beluga whales chirp and whistle when their keeper brings fish.]}
- {kind: stock, who: the keeper (she), unit: pound, thing: squid, get: buy _, lose: feed _ to the belugas, each: [3, 25],
   open: [A keeper has squid for the whales., "Beluga whales need thick blubber to stay warm, so their keeper feeds them well."]}
- {kind: stock, who: the whale refuge (it), thing: herring, get: buy _, lose: feed _ to the belugas, each: [1000, 9000],
   open: [A whale refuge cares for belugas., "In a quiet bay, beluga whales swim up to the dock of a whale refuge for their meals."]}
- {kind: pack, who: the scientist (she), put: put _, thing: whale tail photos, into: on page, each: [3, 9], count: [3, 28],
   open: [A scientist knows whales by their tails., "Every humpback whale has its own tail markings, and a scientist keeps a book of them."]}
- {kind: pack, who: the museum worker (he), put: pack _, thing: whale bones, into: in crate, each: [3, 9], count: [3, 25],
   open: [A museum worker moves a whale skeleton., A museum worker is taking apart a whale skeleton that is longer than a bus.]}
- {kind: pack, who: the keeper (he), put: put _, thing: fish, into: in bucket, each: [15, 45], count: [3, 22], price: [4, 9],
   open: [A keeper sorts fish for the whales., The beluga whales poke their round heads up to watch the keeper sort their lunch.]}
- {kind: pack, who: the vet (he), put: pour _, unit: quart, thing: milk, into: in bottle, each: [0.5, 2], count: [2, 12],
   open: [A vet feeds a whale calf., "A rescued beluga whale calf needs rich, creamy milk from the vet all day long."]}
- {kind: make, who: the humpback whale (it), make: make _, product: bubble net, thing: bursts of bubbles, each: [4, 9], count: [3, 25],
   open: [A humpback whale blows bubble nets., A humpback whale swims in a circle and rounds up fish with bubbles.]}
- {kind: make, who: the scientist (he), make: build _, product: whale song buoy, thing: underwater microphones, each: [3, 6], count: [3, 25],
   open: [A scientist listens to whale songs., A scientist builds buoys that listen for whales and warn ships to slow down.]}
- {kind: make, who: the scientist (she), make: make _, product: whale tag, thing: suction cups, each: [3, 6], count: [3, 26], price: [10, 25],
   open: [A scientist makes tags for whales., "A scientist makes tags that cling gently to a whale's back, and other teams want them too."]}
- {kind: make, make: carve _, product: model humpback whale, thing: pieces of driftwood, each: [3, 7], count: [3, 26], price: [4, 12],
   open: ["{Who} carves humpback whales.", "{Who} gives each driftwood whale long flippers, a bumpy chin, and a wide tail."]}
- {kind: shop, at: on the whale watching boat, goods: {whale tail chart: [2, 5], guide to spouts: [1, 4], splash poncho: [3, 7]},
   open: ["{Who} shops on a whale watch.", "{Who} is buying a few things before the whales come into view."]}
- {kind: shop, who: the scientist (she), at: at the boat supply store, goods: {suction cup: [2, 5], dish for catching spout mist: [1, 4], tagging pole: [20, 45]},
   open: [A scientist needs gear to study whales., A scientist is heading out to tag whales and collect the mist from their spouts.]}
- {kind: event, who: the humpback whale (she), doing: teaching her calf to leap, then: resting near the surface, hours: [7, 18], minutes: [20, 140],
   open: [A humpback whale has a new calf., A humpback whale glides along with her calf tucked beside her long flipper.]}
- {kind: event, doing: watching for spouts, then: following a pod of whales, hours: [8, 17], minutes: [20, 150],
   open: ["{Who} is on a whale watch.", "{Who} stands at the boat's rail, hoping to see a whale lift its tail."]}
- {kind: flat, who: the vet (she), thing: whale sling, unit: foot, length: [6, 12], width: [4, 7], edge: strong rope, cover: soft padding,
   open: [A vet makes a whale sling., "A young whale is stuck on the beach, and a vet needs a sling to carry it back to sea."]}
- {kind: flat, who: the scientist (he), thing: breathing hole, unit: yard, length: [4, 14], width: [3, 10], any_shape: true,
   open: ["A scientist finds the whales' breathing hole.", A scientist is measuring a breathing hole in the ice where beluga whales come up for air.]}
- {kind: flat, who: the ranger (she), thing: whale safety zone, unit: mile, length: [3, 15], width: [3, 9], any_shape: true,
   open: [A ranger maps a whale safety zone., A ranger is mapping a safety zone where ships must slow down for mother whales.]}
- {kind: box, who: the vet (he), thing: calf pool, unit: yard, length: [6, 15], width: [5, 10], height: [2, 4],
   open: [A vet fills a pool for a whale calf., A rescued whale calf will grow strong in the calf pool that a vet has filled.]}
- {kind: pick, what: whale, options: [humpback, blue whale, orca, beluga, narwhal], purpose: to study, second: topic, seconds: [songs, food, calves],
   open: ["{Who} is making a guide to whales.", "{Who} is making a guide to whales and their lives in the sea."]}
- {kind: pick, what: whale move, options: [leap, spout, tail slap, roll, dive], purpose: to film, second: time, seconds: [morning, noon, sunset],
   open: ["{Who} goes whale watching.", "{Who} goes whale watching with a camera ready."]}
- {kind: item, thing: piece of baleen, unit: inch, each: [4, 7],
   open: ["{Who} holds a piece of baleen from a whale.", "{Who} holds a piece of baleen from a whale and sees how it strains food from the sea."]}
- {kind: item, thing: whale bone, unit: pound, each: [5, 35],
   open: ["{Who} lifts a whale bone at the museum.", "{Who} lifts a whale bone at the museum, amazed that it is just a bit of the backbone."]}
- {kind: item, thing: tub, unit: gallon, each: [2, 5],
   open: ["{Who} fills a tub with icy water to test how whale blubber works.", "{Who} fills a tub with icy water to learn how whales stay warm."]}
- {kind: outline, thing: whale safety zone,
   open: ["{Who} maps a whale safety zone where ships must slow down.", "{Who} draws a whale safety zone to keep boats away from humpback mothers and calves."]}
- {kind: solid, thing: underwater microphone,
   open: ["{Who} builds a model underwater microphone for recording whale songs.", "{Who} builds a model underwater microphone like those that scientists use to listen for humpbacks."]}
- {kind: lines, thing: migration routes,
   open: ["{Who} maps the migration routes of humpback whales.", "{Who} maps the migration routes of humpback whales as they swim to warmer seas."]}
- {kind: tally, who: the listening network (it), do: record _, thing: whale clicks, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A listening network follows sperm whales.", "A listening network picks up the clicks that whales make as they hunt in the deep."]}
