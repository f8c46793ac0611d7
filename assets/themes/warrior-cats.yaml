name: Warrior Cats
family: book-series
also: [Warriors books, Warrior Cat, ThunderClan, Firestar]
slots:
  hero: [Firestar (he), Graystripe (he), Sandstorm (she), Leafpool (she), Jayfeather (he)]
  place: [the forest]
without: [treasure map, old coins, stand, has a map, chest]
---
- {kind: tally, who: Squirrelflight (she), other: Sandstorm (she), do: take _, per: on day, thing: paw steps, each: [3000, 30000], count: [2, 9],
   open: [Squirrelflight travels far from ThunderClan., Squirrelflight is on the long journey to the sun-drown-place for the Clans.]}
- {kind: tally, who: Sandstorm (she), other: Graystripe (he), do: catch _, per: on patrol, thing: mice, each: [2, 9], count: [2, 9],
   open: [Sandstorm goes on hunting patrols for ThunderClan., "On her patrols, Sandstorm shows why she is ThunderClan's best hunter."]}
- {kind: tally, who: Leafpool (she), other: Jayfeather (he), do: gather _, per: on trip, thing: poppy seeds, each: [60, 600], count: [2, 9],
   open: ["Leafpool takes trips for ThunderClan's herbs.", "Leafpool, the medicine cat, makes trips to fill her store before leaf-bare."]}
- {kind: tally, who: Firestar (he), other: Graystripe (he), do: take _, per: on patrol, thing: paw steps, each: [1000, 9000], count: [2, 9],
   open: ["Firestar leads ThunderClan's border patrols.", "On his patrols, Firestar sniffs the border for ShadowClan cats."]}
- {kind: stock, who: Jayfeather (he), get: pick _, lose: give _ to sick cats, thing: catmint leaves, each: [10, 120],
   open: ["Jayfeather is ThunderClan's medicine cat.", "Greencough is going around the camp, and Jayfeather needs catmint."]}
- {kind: stock, who: Dustpelt (he), get: gather _, lose: use _ for repairs, thing: brambles, each: [50, 900],
   open: [Dustpelt fixes the ThunderClan camp., "A storm has torn the ThunderClan camp wall, and Dustpelt is in charge of repairs."]}
- {kind: pack, who: Leafpool (she), put: wrap _, into: in leaf bundle, thing: juniper berries, each: [3, 9], count: [3, 28],
   open: ["Leafpool sorts ThunderClan's herbs.", Leafpool keeps juniper berries for warriors with bellyaches.]}
- {kind: pack, who: Jayfeather (he), put: store _, into: in rock crack, thing: marigold petals, each: [14, 60], count: [3, 22],
   open: ["Jayfeather tidies ThunderClan's medicine den.", "Jayfeather sorts all of ThunderClan's herbs by smell."]}
- {kind: make, who: Squirrelflight (she), make: line _, product: nest, thing: feathers, each: [4, 12], count: [3, 26],
   open: [Squirrelflight helps in the ThunderClan nursery., "Squirrelflight wants soft nests for ThunderClan's new kits."]}
- {kind: make, make: make _, product: Clan badge, thing: felt pieces, each: [3, 9], count: [3, 26], price: [1, 4],
   open: ["{Who} makes badges for the Clans in Warrior Cats.", "{Who} makes badges for fans of ThunderClan, RiverClan, WindClan, and ShadowClan."]}
- {kind: make, make: make _, product: Firestar mask, thing: whiskers, each: [6, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} makes masks for a Warrior Cats Gathering.", "{Who} and {his} friends are acting out a Gathering from Warrior Cats."]}
- {kind: tally, who: Firestar (he), other: Graystripe (he), do: walk _, per: on patrol, unit: mile, each: [0.25, 4], count: [2, 9],
   open: [Firestar goes on dawn patrols., "On his dawn patrols, Firestar checks the RiverClan border."]}
- {kind: stock, who: Mistyfoot (she), get: catch _, lose: give _ to the elders, thing: fish, unit: pound, each: [0.5, 6],
   open: [Mistyfoot fishes for RiverClan., "Mistyfoot follows the warrior code, so RiverClan's elders eat before she does."]}
- {kind: pack, who: Graystripe (he), put: put _, into: in nest, thing: moss, unit: ounce, each: [1.5, 9], count: [2, 14],
   open: ["Graystripe brings bedding to ThunderClan's elders.", The elders of ThunderClan have been grumbling about their damp nests.]}
- {kind: make, who: Leafpool (she), make: make _, product: bundle of traveling herbs|bundles of traveling herbs, thing: sorrel, unit: ounce, each: [0.25, 2], count: [2, 16],
   open: [Leafpool gets ThunderClan ready for a journey., Leafpool mixes traveling herbs to give the warriors strength.]}
- {kind: shop, at: at the book fair, goods: {ThunderClan pin: [1, 4], Clan territory map: [2, 6], Firestar plush: [9, 18]},
   open: ["{Who} shops for {his} Warrior Cats club.", "{Who} has a new warrior name and is shopping for ways to show {his} Clan pride."]}
- {kind: shop, at: at the craft store, goods: {bag of moss|bags of moss: [2, 5], clay cat: [1, 4], model Highrock: [5, 10]},
   open: ["{Who} builds a model of the ThunderClan camp.", "{Who} wants {his} Warrior Cats model to have a den for every cat."]}
- {kind: event, who: Firestar (he), doing: leading a border patrol, then: training an apprentice, hours: [8, 19], minutes: [25, 180],
   open: [Firestar leads ThunderClan., "Firestar was once a kittypet, but now all of ThunderClan counts on him."]}
- {kind: event, who: Leafpool (she), doing: gathering cobwebs, then: walking to the Moonpool, hours: [8, 19], minutes: [25, 180],
   open: [Leafpool is a ThunderClan medicine cat., Leafpool has work to finish before she can speak with StarClan.]}
- {kind: flat, who: Dustpelt (he), thing: nursery floor, unit: foot, length: [4, 9], width: [3, 7], edge: bramble hedge, cover: moss, any_shape: true,
   open: ["Dustpelt works on ThunderClan's nursery floor.", "ThunderClan has new kits, so Dustpelt clears a bigger nursery floor."]}
- {kind: flat, thing: model camp, unit: foot, length: [3, 7], width: [3, 5], edge: twig fencing, cover: moss, edge_price: [2, 6], cover_price: [2, 6], any_shape: true,
   open: ["{Who} builds a model camp for ThunderClan.", "{Who} plans a model camp with a den for every ThunderClan cat in Warrior Cats."]}
- {kind: flat, who: Jayfeather (he), thing: catmint patch, unit: foot, length: [4, 9], width: [3, 7], edge: bramble hedge, cover: dry leaves, any_shape: true,
   open: [Jayfeather tends a catmint patch for ThunderClan., "Jayfeather must keep ThunderClan's catmint patch safe from the frost."]}
- {kind: flat, who: Firestar (he), thing: camp clearing, unit: foot, length: [24, 60], width: [14, 40], edge: thorn hedge,
   open: ["Firestar looks over ThunderClan's camp clearing.", "From the Highledge, Firestar checks ThunderClan's camp clearing."]}
- {kind: box, who: Firestar (he), thing: den, unit: foot, length: [3, 7], width: [3, 5], height: [2, 4],
   open: [Firestar has a den in the rock., "As ThunderClan's leader, Firestar sleeps in a den of his own."]}
- {kind: pick, what: Clan, options: [ThunderClan, RiverClan, WindClan, ShadowClan, SkyClan], purpose: to join, second: role, seconds: [warrior, medicine cat, deputy],
   open: ["{Who} makes up a cat for Warrior Cats.", "{Who} is inventing a new cat to live by the warrior code in Warrior Cats."]}
- {kind: pick, what: warrior name, options: [Mossheart, Fernwhisker, Emberpelt, Brookstep, Owlfeather], purpose: to use, second: fur color, seconds: [ginger, gray, black],
   open: ["{Who} writes a naming ceremony for Warrior Cats.", "An apprentice is ready to become a warrior in {who}'s Warrior Cats story."]}
- {kind: item, thing: Firestar figure, unit: inch, each: [2, 6],
   open: ["{Who} has a Firestar figure from Warrior Cats.", "{Who} sets a Firestar figure on a pebble Highrock to call a Warrior Cats meeting."]}
- {kind: item, thing: plush Graystripe, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Graystripe from Warrior Cats.", "{Who} curls up with a plush Graystripe to read Warrior Cats."]}
- {kind: item, thing: model Moonpool, unit: cup, each: [4, 8],
   open: ["{Who} fills a model Moonpool from Warrior Cats.", "{Who} pours water into a model Moonpool for the medicine cats of Warrior Cats."]}
- {kind: outline, thing: Clan symbol,
   open: ["{Who} draws a Clan symbol for the ThunderClan camp in Warrior Cats.", "{Who} is designing a Clan symbol for a new Clan to mark its border in Warrior Cats."]}
- {kind: solid, thing: "leader's den",
   open: ["{Who} makes a model of the leader's den from Warrior Cats.", "{Who} is building a clay leader's den for Firestar from Warrior Cats."]}
- {kind: lines, thing: scent borders,
   open: ["{Who} maps the scent borders in Warrior Cats.", "{Who} is drawing the scent borders that keep the Clans apart in Warrior Cats."]}
- {kind: tally, who: "the animation channel (it)", do: get _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["An animation channel shows Warrior Cats cartoons made by fans.", "Fans of Warrior Cats watch Firestar and ThunderClan come to life on an animation channel."]}
