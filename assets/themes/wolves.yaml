name: wolves
also: [wolf, gray wolves, arctic wolves, wolf pups, wolf packs]
family: wild-animal
slots:
  home: [the forest, the mountains, Yellowstone, Alaska]
  food: [meatballs, pieces of meat]
---
- {kind: tally, who: the ranger (she), do: hear _, thing: howls, per: on day, each: [4, 30], count: [2, 14],
   open: [A ranger listens for wolves., "When the sun goes down, a ranger listens to the wolves call to each other."]}
- {kind: tally, who: the scientist (he), do: count _, thing: wolves, per: in pack, each: [4, 12], count: [2, 12],
   open: [A scientist studies wolf packs., "From a small plane, a scientist watches wolf packs trot through the snow."]}
- {kind: tally, who: the wolf pack (it), do: leave _, thing: paw prints, per: on day, each: [10000, 90000], count: [2, 8],
   open: [A wolf pack crosses the snowy hills., A wolf pack is following the elk through deep snow.]}
- {kind: tally, who: the wolf pack (it), do: travel _, thing: miles, per: in month, each: [150, 600], count: [2, 12],
   open: [A wolf pack roams the mountains., A wolf pack trots nose to tail along the edges of its land.]}
- {kind: tally, who: the wolf (it), do: leave _, thing: paw prints, per: in hour, each: [2000, 9000], count: [2, 8],
   open: [A wolf trots through fresh snow., A gray wolf is crossing a snowy valley to find its pack.]}
- {kind: stock, who: the scientist (she), thing: tracking collars, get: receive _, lose: give _ to park rangers, each: [10, 30],
   open: [A scientist follows wild wolves., A scientist uses special collars to learn where wolves roam.]}
- {kind: stock, who: the wolf center (it), thing: chew bones, get: get _, lose: give _ to the wolves, each: [20, 150],
   open: [A wolf center cares for a big pack., The wolves at a wolf center keep their jaws strong by gnawing.]}
- {kind: pack, who: the ranger (he), put: put _, thing: casts of wolf tracks, into: in box, each: [3, 9], count: [3, 25],
   open: [A ranger saves copies of wolf tracks., A ranger has made plaster casts of the paw prints that the wolves left by the river.]}
- {kind: pack, who: the scientist (she), put: pack _, thing: wolf collars, into: in case, each: [3, 9], count: [3, 25], price: [6, 18],
   open: [A scientist has tracking collars for wolves., "A scientist's collars will show where each wolf pack roams."]}
- {kind: pack, who: the keeper (she), put: put _, thing: wolf pups, into: in den, each: [3, 7], count: [2, 12],
   open: [A keeper cares for wolf pups., "The wolf pups at the rescue are worn out from wrestling, and their keeper is tucking them in."]}
- {kind: pack, who: the scientist (he), put: pack _, thing: tufts of wolf fur, into: in case, each: [14, 40], count: [3, 24], price: [4, 10],
   open: [A scientist collects fur that wolves have shed., "Wolves shed their thick coats in spring, and a scientist saves the fur for classes to study."]}
- {kind: make, who: the keeper (he), make: build _, product: wolf den, thing: logs, each: [6, 20], count: [2, 10],
   open: [A keeper builds dens for wolves., "Pups are due this spring, so the keeper at the wolf center is building dens."]}
- {kind: make, who: the keeper (she), make: make _, product: wolf treat, thing: meatballs, each: [3, 9], count: [3, 26],
   open: [A keeper makes frozen treats for wolves., "Thick fur makes summer hot for wolves, so their keeper makes icy treats."]}
- {kind: tally, who: the wolf (it), do: travel _, unit: mile, per: on day, each: [5, 25], count: [2, 10],
   open: [A wolf roams the forest., A gray wolf leads its pack across the snowy hills.]}
- {kind: tally, who: the wolf pup (it), do: gain _, unit: pound, per: in week, each: [0.5, 3], count: [2, 10],
   open: [A wolf pup is growing., The whole pack helps to feed a fuzzy wolf pup.]}
- {kind: stock, who: the keeper (she), thing: meat, unit: pound, get: buy _, lose: feed _ to the wolves, each: [3, 12],
   open: [A keeper feeds a wolf pack., The wolves yip and wag when their keeper brings dinner.]}
- {kind: pack, who: the keeper (he), put: pour _, thing: milk, unit: cup, into: in bottle, each: [0.25, 1], count: [2, 12],
   open: [A keeper feeds tiny wolf pups., "The keeper's wolf pups try out squeaky howls when they are hungry."]}
- {kind: shop, at: at the wolf center, goods: {wolf track guide: [1.5, 4], map of wolf packs: [1, 3], paw print mold: [4, 9], recording of howls: [5, 10]},
   open: ["{Who} wants to track wolves.", "{Who} has heard a wolf pack howl and is shopping for things to learn more."]}
- {kind: shop, at: at the ranger station, goods: {bag of track plaster: [2, 5], paw print ruler: [1, 3], wolf guidebook: [6, 14]},
   open: ["{Who} is going to look for wolf tracks.", "{Who} needs supplies to follow the wolf tracks by the creek."]}
- {kind: event, who: the ranger (she), doing: following paw prints, then: watching the wolf pups play, hours: [6, 18], minutes: [30, 170],
   open: [A ranger is tracking wolves., A ranger has found fresh wolf tracks near the creek.]}
- {kind: event, who: the wolf (it), doing: roaming with its pack, then: resting by the den, hours: [6, 19], minutes: [30, 190],
   open: [A wolf lives in the north woods., "A gray wolf stretches, howls, and wakes up its pack."]}
- {kind: flat, who: the keeper (she), thing: wolf habitat, unit: yard, length: [40, 95], width: [25, 70], edge: fencing,
   open: [A keeper is planning a wolf habitat., "A keeper is planning a wolf habitat with trees, rocks, and room to run."]}
- {kind: flat, who: the keeper (he), thing: pup yard, unit: yard, length: [4, 14], width: [3, 10], edge: fencing, edge_price: [8, 20], cover: grass, cover_price: [2, 5], any_shape: true,
   open: [A keeper is planning a pup yard for young wolves., "Wolf pups learn by wrestling, so their keeper is planning a pup yard."]}
- {kind: flat, who: the keeper (she), thing: howling deck, unit: foot, length: [6, 16], width: [4, 10], edge: log trim, edge_price: [2, 6], cover: flat stone, cover_price: [3, 8], any_shape: true,
   open: [A keeper is building a howling deck for wolves., "Wolves like a high place to stand, so their keeper is planning a howling deck."]}
- {kind: box, who: the keeper (he), thing: wolf den, unit: foot, length: [5, 9], width: [4, 6], height: [3, 4],
   open: [A keeper has built a wolf den., A mother wolf will raise her pups in the wolf den that a keeper built.]}
- {kind: pick, what: wolf, options: [gray wolf, red wolf, arctic wolf, Mexican wolf, eastern wolf], purpose: to study, second: topic, seconds: [howls, pups, packs],
   open: ["{Who} is making a guide to wolves.", "{Who} is making a guide to wolves and their close families."]}
- {kind: pick, what: wolf sign, options: [paw print, den, tuft of fur, trail, chewed bone], purpose: to look for, second: place, seconds: [forest, valley, ridge],
   open: ["{Who} helps a ranger follow a wolf pack.", "{Who} helps a ranger follow a wolf pack from a safe distance."]}
- {kind: item, thing: wolf track cast, unit: inch, each: [4, 5],
   open: ["{Who} makes a wolf track cast.", "{Who} makes a wolf track cast from a huge paw print in the mud."]}
- {kind: item, thing: wolf pup, unit: pound, each: [4, 25],
   open: ["{Who} watches a vet check a wolf pup.", "{Who} watches a vet check a wolf pup that is just learning to howl."]}
- {kind: item, thing: water trough, unit: gallon, each: [5, 20],
   open: ["{Who} fills a water trough for a wolf pack.", "{Who} fills a water trough for a wolf pack that lives at the sanctuary."]}
- {kind: outline, thing: wolf sanctuary sign,
   open: ["{Who} paints a howling pack on a wolf sanctuary sign.", "{Who} paints a wolf sanctuary sign that asks visitors to be quiet near the pups' den."]}
- {kind: solid, thing: frozen treat,
   open: ["{Who} makes a frozen treat for the wolves.", "{Who} makes a frozen treat for the wolves to gnaw on a hot day."]}
- {kind: lines, thing: pack trails,
   open: ["{Who} maps the pack trails of some wolves.", "{Who} maps the pack trails of some wolves that walk in each other's tracks through the snow."]}
- {kind: tally, who: the collar network (it), do: record _, thing: wolf steps, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A collar network tracks packs of wolves.", "A collar network shows rangers how much the wolves travel each night."]}
