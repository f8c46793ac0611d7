name: Squishmallows
family: toy
also: [Squishmallow, squish mallows, squishmellows, Squishmallow collecting]
---
- {kind: tally, do: spot _, thing: new Squishmallows, per: in store, each: [3, 18], count: [2, 8],
   open: ["{Who} goes from store to store to hunt for Squishmallows.", "{Who} is checking store after store for Cam the Cat."]}
- {kind: tally, do: read _, thing: name tags, per: on day, each: [3, 12], count: [2, 8],
   open: ["{Who} learns all about {his} Squishmallows.", "Every Squishmallow has a story on its tag, and {who} wants to know them all."]}
- {kind: tally, who: the toy store (it), do: sell _, thing: Squishmallows, per: in week, each: [40, 600], count: [2, 12],
   open: [A toy store has a new Squishmallow squad., Fans are hurrying to the toy store to find Archie the Axolotl.]}
- {kind: tally, who: the toy company (it), do: ship _, thing: axolotl Squishmallows, per: in month, each: [5000, 90000], count: [2, 10],
   open: [A toy company ships Archie the Axolotl., Archie the Axolotl is the Squishmallow that every store is asking for.]}
- {kind: tally, who: the factory (it), do: stuff _, thing: Squishmallows, per: on day, each: [1500, 9500], count: [2, 10],
   open: [A factory makes Squishmallows., A factory is rushing out more of Cam the Cat and Connor the Cow.]}
- {kind: tally, do: add _, thing: stuffing, unit: cup, per: for Squishmallow, each: [0.5, 6], count: [2, 8],
   open: ["{Who} fixes flat Squishmallows.", "The Squishmallows that {who} sleeps on have been hugged flat."]}
- {kind: stock, thing: mini Squishmallows, get: get _, lose: trade away _, each: [6, 36],
   open: ["{Who} goes to a Squishmallow swap.", "{Who} hopes to find Wendy the Frog at the Squishmallow swap."]}
- {kind: stock, who: the toy store (it), thing: Squishmallow clip-ons, get: receive _, lose: sell _, each: [25, 300],
   open: [A toy store sells tiny Squishmallows., Everyone wants Archie the Axolotl to hang from a backpack.]}
- {kind: stock, who: the toy maker (she), thing: spotted plush, unit: yard, get: get _, lose: use _ for cow Squishmallows, each: [0.5, 12],
   open: [A toy maker is making Connor the Cow., Connor the Cow is such a popular Squishmallow that a toy maker can hardly keep up.]}
- {kind: pack, put: put _, thing: Squishmallows, into: in toy hammock, each: [4, 9], count: [2, 10], price: [5, 12],
   open: ["{Who} has too many Squishmallows on {his} bed.", "There are so many Squishmallows on the bed that {who} has nowhere to sleep."]}
- {kind: pack, who: the clerk (she), put: put _, thing: Squishmallows, into: in bin, each: [12, 36], count: [3, 20],
   open: [A clerk unpacks new Squishmallows., A clerk gives each Squishmallow a squeeze as she sets up the display.]}
- {kind: pack, put: tuck _, thing: mini Squishmallows, into: in Squishville house, each: [3, 8], count: [3, 20], price: [8, 16],
   open: ["{Who} builds a Squishville town.", "{Who} wants every little Squishmallow to have a home with its own squad."]}
- {kind: make, make: build _, product: squishy tower, thing: Squishmallows, each: [3, 7], count: [2, 12],
   open: ["{Who} stacks Squishmallows at a sleepover.", "Everyone has brought Squishmallows to the sleepover, and {who} has an idea."]}
- {kind: make, make: make _, product: Squishmallow necklace, thing: beads, each: [20, 60], count: [3, 28], price: [1, 4],
   open: ["{Who} dresses up {his} Squishmallows.", "{Who} is making jewelry for Squishmallows and selling the extras at a fair."]}
- {kind: make, make: sew _, product: Squishmallow blanket, thing: fleece, unit: yard, each: [0.25, 1.5], count: [2, 12], price: [3, 8],
   open: ["{Who} sews blankets for Squishmallows.", "{Who} thinks that even a Squishmallow could be a little cozier."]}
- {kind: make, who: the toy maker (she), make: sew _, product: axolotl Squishmallow, thing: fuzzy gills, each: [6, 6], count: [3, 30],
   open: [A toy maker sews Squishmallows., A toy maker is giving Archie the Axolotl his fuzzy pink gills.]}
- {kind: make, who: the toy maker (he), make: fill _, product: jumbo Squishmallow, thing: stuffing, unit: pound, each: [1, 5], count: [2, 12], price: [20, 40],
   open: [A toy maker stuffs Squishmallows., A toy maker makes sure that every Squishmallow is as soft as a marshmallow.]}
- {kind: shop, at: at the toy store, goods: {Squishville mini: [2, 4], Cam the Cat clip-on: [3.5, 6], Wendy the Frog plush: [9, 16]},
   open: ["{Who} is shopping for a new Squishmallow.", "{Who} has read every name tag in the Squishmallow bin and is ready to buy."]}
- {kind: shop, at: at the Squishmallow swap, goods: {mystery capsule: [2, 5], axolotl clip-on: [3, 6], jumbo Squishmallow: [14, 25]},
   open: ["{Who} shops for rare Squishmallows.", "{Who} is missing just a few members of {his} favorite Squishmallow squad."]}
- {kind: event, doing: sorting Squishmallows into squads, then: building a Squishmallow fort, hours: [9, 19], minutes: [15, 90],
   open: ["{Who} piles up all {his} Squishmallows.", "{Who} has carried every Squishmallow in the house to the living room."]}
- {kind: event, doing: hunting for Connor the Cow, then: trading Squishmallows, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} goes to a Squishmallow meetup.", "{Who} has brought a bag of doubles to a Squishmallow meetup."]}
- {kind: flat, thing: Squishmallow bed, unit: foot, length: [4, 8], width: [3, 6], edge: soft trim, edge_price: [1, 3], cover: fleece, cover_price: [1, 3], any_shape: true,
   open: ["{Who} makes a bed for all {his} Squishmallows.", "{Who} wants Cam the Cat and the rest of the squad to have a Squishmallow bed of their own."]}
- {kind: flat, thing: Squishville town, unit: foot, length: [4, 8], width: [3, 5], edge: pink fencing, edge_price: [1, 3], cover: felt, cover_price: [1, 2], any_shape: true,
   open: ["{Who} lays out a Squishville town.", "{Who} is planning a Squishville town where {his} mini Squishmallows can live."]}
- {kind: flat, thing: Squishmallow shelf, unit: inch, length: [24, 48], width: [10, 16], edge: ribbon, cover: fleece, last_resort: true,
   open: ["{Who} lines up {his} axolotl squad on a Squishmallow shelf.", "Archie the Axolotl keeps sliding off the Squishmallow shelf, so {who} is fixing it up."]}
- {kind: box, thing: Squishmallow zoo, unit: foot, length: [3, 5], width: [2, 4], height: [3, 6],
   open: ["{Who} builds a Squishmallow zoo.", "{Who} has made a tall cage with stretchy bars, called a zoo, to hold {his} Squishmallows."]}
- {kind: pick, what: Squishmallow, options: [Cam, Wendy, Archie, Fifi, Connor], purpose: to bring along, second: outing, seconds: [sleepover, road trip, picnic],
   open: ["{Who} looks over a pile of Squishmallows.", "{Who} has room in a backpack for a favorite Squishmallow."]}
- {kind: pick, what: animal, options: [axolotl, frog, cow, owl, cat], purpose: to draw, second: color, seconds: [lavender, mint, peach],
   open: ["{Who} designs a new Squishmallow.", "{Who} is dreaming up the next member of the Squishmallow squad."]}
- {kind: item, thing: Squishmallow clip, unit: inch, each: [3, 4],
   open: ["{Who} hangs a Squishmallow clip on a backpack.", "{Who} has found a Squishmallow clip that looks like Cam the Cat."]}
- {kind: item, thing: jumbo Squishmallow, unit: pound, each: [2, 6],
   open: ["{Who} hugs a jumbo Squishmallow.", "{Who} is hauling Wendy the Frog, {his} jumbo Squishmallow, to a sleepover."]}
- {kind: item, thing: wash tub, unit: gallon, each: [2, 5],
   open: ["{Who} fills a wash tub to clean a Squishmallow.", "{Who} is filling a wash tub to give a well-loved Squishmallow a gentle bath."]}
- {kind: outline, thing: belly patch,
   open: ["{Who} draws a belly patch to sew on the Squishmallow that {he} hugs the most.", "{Who} is designing a fuzzy belly patch for a new Squishmallow."]}
- {kind: solid, thing: Squishville house,
   open: ["{Who} makes a Squishville house for a mini Squishmallow.", "{Who} is building a Squishville house where a tiny Squishmallow can nap."]}
- {kind: lines, thing: hammock ropes,
   open: ["{Who} plans hammock ropes to hold Squishmallows.", "{Who} is drawing the hammock ropes for a net that will hold the whole Squishmallow squad."]}
- {kind: tally, who: "the Squishmallow company (it)", do: ship _, thing: plush toys, per: in year, each: [100000, 100000000], count: [2, 6],
   open: ["The Squishmallow company sends its squad around the world.", "The Squishmallow company keeps stores stocked with Cam, Wendy, and their friends."]}
