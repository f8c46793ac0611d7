label: fishing
topic: activity
members: [fishing, bass fishing, fly fishing, ice fishing, trout fishing, deep-sea fishing, catfish fishing, pier
     fishing, surf fishing, lake fishing, river fishing, pond fishing, kayak fishing, saltwater fishing,
   freshwater fishing, salmon fishing, night fishing, bank fishing, creek fishing, ocean fishing, crappie
     fishing, bluegill fishing, walleye fishing, carp fishing, pike fishing, perch fishing, muskie fishing,
   panfish fishing, flounder fishing, tuna fishing, shark fishing, striper fishing, redfish fishing, boat
     fishing, dock fishing, shore fishing, beach fishing, bay fishing, stream fishing, sport fishing, offshore
     fishing, inshore fishing, bottom fishing, lure fishing, tournament fishing, catch-and-release fishing]
slots:
  catch: {label: Fish that people catch this way, type: things, choices: [trout, catfish, bluegills, sunfish, salmon,
       carp, pike, walleyes, flounder, tuna, redfish, rockfish, bluefish, snappers, groupers, croakers, mackerel,
       cod, minnows, small sharks, panfish, bass, perch, stripers, rainbow trout]}
  bait: {label: Bait and lures used for it, type: things, choices: [worms, night crawlers, mealworms, waxworms,
       crickets, grasshoppers, minnows, shrimp, sand fleas, sardines, squid strips, clams, crayfish, dough
         balls, corn kernels, salmon eggs, dry flies, wet flies, jigs, spinners, rubber worms, frog lures,
       spoon lures, grubs, bloodworms]}
examples:
  - {typed: fishin, topic: fishing, catch: [bluegills, catfish], bait: [worms, crickets]}
  - {typed: catching bass with my dad, topic: bass fishing, catch: [bass], bait: [rubber worms, spinners]}
  - {typed: I like to fly fish, topic: fly fishing, catch: [trout, salmon], bait: [dry flies, wet flies]}
  - {typed: icefishing, topic: ice fishing, catch: [walleyes, perch], bait: [minnows, waxworms]}
---
- {kind: tally, do: catch _, thing: fish, per: on trip, each: [2, 12], count: [2, 12],
   open: ["{Who} loves {his} {topic} trips.", "On {his} {topic} trips, {who} gently lets every fish go after a quick look."]}
- {kind: tally, do: get _, thing: bites, per: in hour, each: [2, 9], count: [2, 5],
   open: ["{Who} is out {topic} for a few hours.", "Hour after hour, {who} keeps very still and waits for a tug while {topic}."]}
- {kind: tally, do: catch _, thing: fish, per: in year, each: [12, 80], count: [2, 5],
   open: ["{Who} goes {topic} every year.", "Every year, {who} keeps a log of all {his} {topic} trips."]}
- {kind: tally, do: tie _, thing: knots, per: in week, each: [10, 45], count: [2, 8],
   open: ["{Who} is learning knots for {topic}.", "{Who} doesn't want a big fish to get away, so {he} practices {his} {topic} knots."]}
- {kind: tally, who: the guide (she), do: catch _, thing: fish, per: in month, each: [30, 200], count: [2, 12],
   open: ["A guide knows the best spots for {topic}.", "A guide who has been {topic} all her life knows just where the fish hide."]}
- {kind: tally, who: the bait shop (it), do: sell _, thing: hooks, per: in week, each: [60, 700], count: [2, 20],
   open: ["A bait shop has everything for {topic}.", "People stop at a little bait shop before sunrise on their way to go {topic}."]}
- {kind: tally, who: the hatchery (it), do: release _, thing: young fish, per: in month, each: [2000, 90000], count: [2, 8],
   open: ["A hatchery helps keep the {topic} good.", "A hatchery raises young fish so that there will always be good {topic}."]}
- {kind: tally, do: catch _, thing: "{catch}", per: on trip, each: [2, 9], count: [2, 10],
   open: ["{Who} hopes for {catch} when {he} goes {topic}.", "On {his} {topic} trips, {who} knows just what the {catch} like to bite."]}
- {kind: tally, do: make _, thing: casts, per: in month, each: [100, 600], count: [2, 8],
   open: ["{Who} goes {topic} every weekend.", "When {he} is {topic}, {who} keeps trying until {his} hook lands in just the right spot."]}
- {kind: tally, who: the fishing club (it), do: catch _, thing: fish, per: in year, each: [1000, 6000], count: [2, 8],
   open: ["A fishing club goes {topic} all year.", "Year after year, a fishing club measures every fish that it catches while {topic}."]}
- {kind: stock, thing: hooks, get: buy _, lose: "give _ to {his} cousin", each: [10, 50],
   open: ["{Who} is getting ready to go {topic}.", "{Who} is sorting through {his} tackle box before {he} goes {topic}."]}
- {kind: stock, who: the shop owner (he), thing: lures, get: buy _, lose: sell _, each: [25, 300],
   open: ["A shop owner sells gear for {topic}.", "A shop owner always knows which lures are working best for {topic}."]}
- {kind: stock, who: the guide (he), thing: sinkers, get: buy _, lose: hand out _, each: [12, 90],
   open: ["A guide teaches kids about {topic}.", "A guide is helping a group of beginners set up their lines for {topic}."]}
- {kind: stock, who: the hatchery (it), thing: young fish, get: hatch _, lose: release _, each: [2000, 40000],
   open: ["A hatchery raises fish for {topic}.", "A hatchery cares for tiny fish until they are ready for the waters where people go {topic}."]}
- {kind: stock, thing: "{bait}", get: get _, lose: use _, each: [10, 50],
   open: ["{Who} picks {his} own bait for {topic}.", "{Who} has learned what the fish like best when {he} goes {topic}."]}
- {kind: pack, put: put _, thing: lures, into: in tray, each: [3, 9], count: [2, 25], price: [2, 6],
   open: ["{Who} sorts tackle for {his} {topic} club.", "{Who} is sorting the {topic} club's lures by size and color."]}
- {kind: pack, who: the guide (she), put: put _, thing: fishing rods, into: on rack, each: [3, 9], count: [2, 25], price: [9, 20],
   open: ["A guide is cleaning up after a day of {topic}.", "A guide is putting away the gear after a big {topic} contest for kids."]}
- {kind: pack, who: the shop owner (she), put: put _, thing: hooks, into: in packet, each: [4, 12], count: [4, 50],
   open: ["A shop owner sells hooks for {topic}.", "A shop owner is filling her shelves before {topic} season opens."]}
- {kind: pack, who: the shop owner (he), put: put _, thing: sinkers, into: in jar, each: [15, 60], count: [3, 30], price: [1, 3],
   open: ["A shop owner sorts gear for {topic}.", "A shop owner is sorting the little weights that people use for {topic}."]}
- {kind: pack, who: the hatchery worker (she), put: put _, thing: young fish, into: in tank, each: [40, 200], count: [3, 30],
   open: ["A hatchery worker raises fish for {topic}.", "A hatchery worker is moving young fish that will make for good {topic} someday."]}
- {kind: pack, put: put _, thing: "{bait}", into: in bait box, each: [4, 12], count: [3, 25], price: [1, 4],
   open: ["{Who} gets the bait ready for a big {topic} contest.", "{Who} wants everyone in the kids' {topic} contest to have a chance at a big fish."]}
- {kind: pack, put: put _, thing: hooks, into: in tackle tray, each: [13, 36], count: [2, 20], price: [2, 6],
   open: ["{Who} sorts hooks for {topic}.", "{Who} has tiny hooks for little fish and big hooks for the giants that {he} hopes to catch while {topic}."]}
- {kind: make, make: make _, product: lure, thing: beads, each: [3, 8], count: [3, 28], price: [1, 4],
   open: ["{Who} makes {his} own lures for {topic}.", "{Who} hopes that {his} shiny homemade lures will bring good luck when {he} goes {topic}."]}
- {kind: make, make: make _, product: feather lure, thing: feathers, each: [2, 8], count: [3, 28], price: [1, 4],
   open: ["{Who} ties feather lures for {topic}.", "{Who} is learning from {his} grandpa how to tie feather lures for {topic}."]}
- {kind: make, who: the shop owner (she), make: make _, product: tackle kit, thing: hooks, each: [14, 40], count: [3, 30], price: [5, 12],
   open: ["A shop owner makes kits for {topic}.", "A shop owner is putting together kits for children who are new to {topic}."]}
- {kind: make, make: rig _, product: fishing rod, thing: sinkers, each: [2, 4], count: [3, 25],
   open: ["{Who} gets rods ready for a big {topic} contest.", "{Who} is pinching sinkers onto the lines before the kids' {topic} contest."]}
- {kind: tally, do: catch _, thing: fish, unit: pound, per: on trip, each: [1, 12], count: [2, 10],
   open: ["{Who} weighs {his} catch on each {topic} trip.", "On every {topic} trip, {who} weighs each fish before letting it go."]}
- {kind: tally, do: fish _, unit: hour, per: on day, each: [1, 5], count: [2, 7],
   open: ["{Who} is on vacation and loves {topic}.", "{Who} is spending {his} vacation {topic} with {his} family."]}
- {kind: tally, do: walk _, unit: mile, per: on trip, each: [0.25, 2], count: [2, 10], last_resort: true,
   open: ["{Who} looks for good spots on {his} {topic} trips.", "On {his} {topic} trips, {who} will go a long way to find where the fish are biting."]}
- {kind: tally, do: catch _, thing: fish, unit: pound, per: on day, each: [1, 12], count: [2, 7],
   open: ["{Who} is having good luck {topic} this week.", "The fish are biting this week, and {who} is out {topic}."]}
- {kind: tally, do: let out _, thing: line, unit: yard, per: on cast, each: [2, 12], count: [2, 8],
   open: ["{Who} practices {his} casts while {topic}.", "With each cast, {who} hopes to drop {his} hook near a fish while {topic}."]}
- {kind: stock, thing: bait, unit: pound, get: buy _, lose: use _, each: [0.25, 3],
   open: ["{Who} needs bait for {topic}.", "{Who} is in charge of the bait whenever {his} family goes {topic}."]}
- {kind: stock, who: the guide (he), thing: ice, unit: pound, get: buy _, lose: use up _, each: [2, 12],
   open: ["A guide keeps the bait on ice when he takes people {topic}.", "A guide wants the bait to stay fresh through a long day of {topic}."]}
- {kind: pack, put: pour _, thing: water, unit: gallon, into: in bait bucket, each: [1, 3], count: [2, 8],
   open: ["{Who} gets the minnows ready for {topic}.", "{Who} wants the minnows to stay lively until {his} club goes {topic}."]}
- {kind: make, make: tie _, product: fishing rig, thing: line, unit: foot, each: [1.5, 6], count: [2, 12],
   open: ["{Who} ties rigs before going {topic}.", "The night before {he} goes {topic}, {who} gets {his} hooks and line ready."]}
- {kind: shop, at: at the bait shop, goods: {bobber: [0.5, 2], pack of hooks: [1.5, 4], lure: [3, 8], net: [9, 18]},
   open: ["{Who} is on {his} way to go {topic}.", "{Who} needs a few things for {his} tackle box before {he} goes {topic}."]}
- {kind: shop, at: at the tackle store, goods: {sinker: [0.25, 1], tub of bait: [2.5, 5], spool of line: [4, 10], tackle box: [9, 19]},
   open: ["{Who} has been saving up for {topic}.", "{Who} wants some gear of {his} very own for {topic}."]}
- {kind: shop, at: at the fishing shop, goods: {swivel: [0.25, 1], jig: [1, 4], fish ruler: [3, 7], pair of hook pliers: [7, 15]},
   open: ["{Who} is entering a big {topic} contest.", "{Who} hopes to land the biggest fish in the kids' {topic} contest."]}
- {kind: event, doing: fishing with live bait, then: fishing with lures, hours: [6, 16], minutes: [40, 180],
   open: ["{Who} is going {topic} today.", "{Who} is up early, because that is the best time for {topic}."]}
- {kind: event, doing: "riding to {his} favorite spot", then: fishing, hours: [6, 16], minutes: [30, 150],
   open: ["{Who} is going {topic} with {his} family.", "{Who} has packed {his} rod and {his} lucky hat for a day of {topic}."]}
- {kind: event, doing: "sorting {his} tackle box", then: practicing knots, hours: [9, 19], minutes: [15, 60],
   open: ["{Who} is going {topic} tomorrow.", "{Who} is too excited about tomorrow's {topic} trip to sit still."]}
- {kind: event, doing: "rigging {his} rod", then: "fishing for {catch}", hours: [6, 16], minutes: [15, 90],
   open: ["{Who} is ready to go {topic}.", "{Who} has heard that the {catch} are biting, so {he} is going {topic}."]}
- {kind: event, doing: trying different lures, then: waiting for a big fish to bite, hours: [6, 17], minutes: [25, 110],
   open: ["{Who} is out {topic}.", "{Who} just saw a big fish swim by while {topic}."]}
- {kind: flat, who: the builder (she), thing: dock, unit: foot, edge: railing, cover: wood flooring, length: [9, 30], width: [4, 8], edge_price: [4, 14], cover_price: [3, 8], any_shape: true,
   open: ["A builder is making a dock for people who love {topic}.", "A builder is making a dock where people can get their gear ready for {topic}."]}
- {kind: flat, thing: photo board, unit: inch, edge: rope, cover: cork, length: [18, 36], width: [12, 24], last_resort: true,
   open: ["{Who} has a photo board for {his} {topic} trips.", "{Who} is making a photo board to show off {his} best {topic} catches."]}
- {kind: flat, thing: net, unit: inch, edge: cord, cover: mesh, length: [12, 30], width: [10, 20], any_shape: true,
   open: ["{Who} is making a net for {topic}.", "{Who} wants a soft net that won't hurt the fish that {he} catches while {topic}."]}
- {kind: flat, who: the shop owner (she), thing: minnow pond, unit: foot, edge: stone edging, cover: netting, length: [5, 16], width: [3, 10], edge_price: [2, 6], cover_price: [1, 2], any_shape: true,
   open: [A shop owner is digging a minnow pond., "A shop owner wants a minnow pond so that she always has bait for {topic}."]}
- {kind: box, thing: tackle box, unit: inch, length: [10, 18], width: [6, 10], height: [4, 9],
   open: ["{Who} has a new tackle box for {topic}.", "{Who} hopes that all {his} {topic} gear will fit in {his} new tackle box."]}
- {kind: box, who: the shop owner (he), thing: minnow tank, unit: foot, length: [3, 8], width: [2, 3], height: [1, 3],
   open: ["A shop owner has a minnow tank for people going {topic}.", "A shop owner keeps a bubbling minnow tank for people who need bait for {topic}."]}
- {kind: pick, what: lure, options: [spinner, spoon, jig, plug, soft worm], purpose: to try, second: color, seconds: [silver, gold, green],
   open: ["{Who} sorts a tackle box for {topic}.", "{Who} sorts a tackle box for {topic} and wonders what the fish will like."]}
- {kind: pick, what: fishing skill, options: [casting, reeling, tying knots, baiting hooks, netting], purpose: to practice, second: teacher, seconds: [Grandpa, Mom, a guide],
   open: ["{Who} wants to get better at {topic}.", "{Who} is practicing for {his} next {topic} trip so that no fish will slip away."]}
- {kind: pick, what: piece of gear, options: [rod, reel, net, tackle box, cooler], purpose: to buy, second: color, seconds: [blue, black, green],
   open: ["{Who} is saving up for {topic} gear.", "{Who} is saving up for {topic} gear before the season opens."]}
- {kind: item, thing: lure, unit: inch, each: [2, 5],
   open: ["{Who} ties on a lure for {topic}.", "{Who} ties on a lure for {topic}, hoping that a fish will chase it."]}
- {kind: item, thing: fishing rod, unit: foot, each: [5, 9],
   open: ["{Who} has a new fishing rod for {topic} trips.", "{Who} has a new fishing rod for {topic} trips and is eager to try a cast."]}
- {kind: item, thing: reel, unit: ounce, each: [6, 14],
   open: ["{Who} cleans a reel after {topic}.", "{Who} cleans a reel after {topic} so that it will spin smoothly next time."]}
- {kind: item, thing: tackle box, unit: pound, each: [4, 15],
   open: ["{Who} packs a tackle box for {topic}.", "{Who} packs a tackle box for {topic}, with every hook in its place."]}
- {kind: item, thing: thermos, unit: cup, each: [2, 4],
   open: ["{Who} fills a thermos before going {topic}.", "{Who} fills a thermos before going {topic}, since waiting for a bite can be chilly."]}
- {kind: item, thing: bait bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a bait bucket with water before {topic}.", "{Who} fills a bait bucket with water before {topic}, so that it is ready for the bait."]}
- {kind: outline, thing: tackle box sticker,
   open: ["{Who} designs a tackle box sticker that shows {his} best catch from {topic}.", "{Who} draws a leaping fish on a tackle box sticker before going {topic}."]}
- {kind: outline, thing: fishing vest patch,
   open: ["{Who} draws a fishing vest patch to wear while {topic}.", "{Who} draws a fishing vest patch to wear while {topic}, showing a leaping fish."]}
- {kind: solid, thing: tackle holder,
   open: ["{Who} makes a tackle holder to keep {his} hooks safe while {topic}.", "{Who} is making a tackle holder for the lures that {he} takes {topic}."]}
- {kind: solid, thing: sinker,
   open: ["{Who} makes a clay sinker for {topic}.", "{Who} makes a clay sinker for {topic} to carry the bait down deep."]}
- {kind: lines, thing: casts,
   open: ["{Who} maps {his} casts from a big {topic} trip.", "{Who} maps {his} casts from a big {topic} trip to remember where the fish were biting."]}
- {kind: lines, thing: fishing lines,
   open: ["{Who} sketches the fishing lines at a big {topic} contest.", "{Who} sketches the fishing lines at a big {topic} contest, each stretched tight over the water."]}
- {kind: tally, who: the tackle company (it), do: make _, thing: hooks, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A tackle company makes hooks for {topic}.", "Machines at a tackle company bend wire into hooks for {topic} all day long."]}
- {kind: tally, who: the fishing game (it), do: count _, thing: casts, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A fishing game lets players go {topic}.", "A fishing game keeps track of every cast as players around the world go {topic}."]}
