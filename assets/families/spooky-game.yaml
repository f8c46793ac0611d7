label: horror game
topic: name
broader: video-game
members: [Poppy Playtime, Bendy and the Ink Machine, Hello Neighbor, Granny, Piggy, Doors, Rainbow Friends, Little
     Nightmares, "Baldi's Basics", Garten of Banban, "Luigi's Mansion", Phasmophobia, Amanda the Adventurer,
   Slender Man, The Backrooms, "Dandy's World", Ice Scream, Choo-Choo Charles, Lethal Company, Security
     Breach, The Mimic, horror games, "Five Nights at Freddy's", Bendy, Huggy Wuggy, Tattletail, Evil Nun,
   Mr. Meat, Scary Teacher, The Baby in Yellow, Dark Deception, Indigo Park, Finding Frankie, Zoonomaly,
   Flee the Facility, Apeirophobia, Evade, Pressure, Forsaken, Secret Neighbor, "That's Not My Neighbor",
   Content Warning, Escape the Backrooms, Bear Alpha, scary games, mystery games, escape games]
slots:
  hero: {label: Names of the best-known characters in the game, type: name}
examples:
  - {typed: popy playtime, topic: Poppy Playtime, hero: [Huggy Wuggy, Poppy, Kissy Missy]}
  - {typed: playing bendy, topic: Bendy and the Ink Machine, hero: [Bendy, Boris, Alice Angel]}
  - {typed: luigis mansion, topic: "Luigi's Mansion", hero: [Luigi, King Boo]}
  - {typed: I like baldi, topic: "Baldi's Basics", hero: [Baldi, Playtime]}
---
- {kind: tally, do: find _, thing: clues, per: in room, each: [2, 9], count: [2, 15],
   open: ["{Who} searches the rooms in {topic}.", "{Who} tiptoes from room to room, trying to solve the mystery in {topic}."]}
- {kind: tally, do: spot _, thing: secrets, per: on day, each: [2, 9], count: [2, 10],
   open: ["{Who} looks closely at everything in {topic}.", "{Who} knows that the story of {topic} is hidden in tiny details."]}
- {kind: tally, do: check _, thing: doors, per: in game, each: [10, 60], count: [2, 12],
   open: ["{Who} plays careful games of {topic}.", "{Who} never rushes through a game of {topic}, because any door could matter."]}
- {kind: tally, do: tiptoe _, unit: meter, per: on try, each: [2, 12], count: [2, 6],
   open: ["{Who} tries to sneak down a hall in {topic}.", "{Who} keeps trying to get down a creaky hall in {topic} without being heard."]}
- {kind: tally, do: open _, thing: drawers, per: on floor, each: [10, 70], count: [2, 10],
   open: ["{Who} hunts for keys on every floor in {topic}.", "The key that {who} needs in {topic} could be in any drawer on any floor."]}
- {kind: tally, do: take _, thing: quiet steps, per: in level, each: [120, 900], count: [2, 10],
   open: ["{Who} sneaks through the levels in {topic}.", "{Who} knows that a single creak could give {him} away in any level of {topic}."]}
- {kind: tally, do: earn _, thing: escape points, per: in game, each: [1000, 9000], count: [2, 10],
   open: ["{Who} tries to escape in {topic}.", "In every game of {topic}, {who} finds the exit a little faster."]}
- {kind: tally, do: collect _, thing: coins, per: in month, each: [1500, 12000], count: [2, 10],
   open: ["{Who} searches old rooms in {topic}.", "{Who} shines {his} flashlight into every dusty corner of {topic} to find game coins."]}
- {kind: tally, who: the champion (she), do: score _, thing: points, per: on escape, each: [10000, 150000], count: [2, 8],
   open: ["A champion makes daring escapes in {topic}.", "A champion knows every hiding spot in {topic} and makes escape after escape."]}
- {kind: tally, do: hold still for _, unit: second, per: in hiding spot, each: [3, 12], count: [2, 8],
   open: ["{Who} slips between hiding spots in {topic}.", "Footsteps come and go as {who} slips between hiding spots in {topic}."]}
- {kind: tally, do: crawl _, unit: yard, per: in vent, each: [1, 12], count: [2, 8],
   open: ["{Who} escapes through the vents in {topic}.", "The doors are locked in {topic}, so {who} tries the air vents."]}
- {kind: stock, thing: batteries, get: find _, lose: use up _, each: [8, 40],
   open: ["{Who} needs a flashlight in {topic}.", "{Who} is keeping {his} flashlight shining through the dark halls in {topic}."]}
- {kind: stock, thing: keys, get: find _, lose: use up _, each: [8, 45],
   open: ["{Who} is locked in a maze of rooms in {topic}.", "Every hallway that {who} tries in {topic} ends at a locked door, and keys vanish when they are used."]}
- {kind: stock, thing: coins, get: find _, lose: spend _ on batteries, each: [30, 400],
   open: ["{Who} finds game coins in {topic}.", "The halls are getting darker in {topic}, so {who} is saving {his} game coins for light."]}
- {kind: stock, thing: escape points, get: earn _, lose: spend _ on hints, each: [1000, 9000],
   open: ["{Who} needs hints in {topic}.", "{Who} has reached the trickiest locked room in {topic}."]}
- {kind: stock, thing: lantern oil, unit: cup, get: find _, lose: burn _, each: [0.25, 4],
   open: ["{Who} carries a lantern in {topic}.", "{Who} needs to keep {his} lantern glowing in the dark halls of {topic}."]}
- {kind: stock, thing: wire, unit: meter, get: find _, lose: use up _, each: [1, 12],
   open: ["{Who} repairs the lights in {topic}.", "The lights keep flickering in {topic}, and {who} wants them back on."]}
- {kind: pack, put: write _, thing: clues, into: on page, each: [3, 9], count: [3, 30],
   open: ["{Who} keeps a notebook about {topic}.", "{Who} is writing down every clue to work out the hidden story of {topic}."]}
- {kind: pack, who: the game designer (he), put: hide _, thing: clues, into: in hallway, each: [2, 8], count: [3, 25],
   open: ["A game designer plans a level for {topic}.", "A game designer is planning a new mystery for players of {topic}."]}
- {kind: pack, who: the game designer (she), put: hide _, thing: keys, into: on floor, each: [3, 9], count: [3, 25],
   open: ["A game designer builds a creaky hotel for {topic}.", "A game designer wants players of {topic} to search every floor for a way out."]}
- {kind: pack, put: pack _, thing: batteries, into: in backpack, each: [4, 16], count: [3, 22], price: [3, 8],
   open: ["{Who} gets {his} team ready to escape in {topic}.", "{Who} has play money for backpacks, and the whole team needs light in {topic}."]}
- {kind: pack, who: the game designer (he), put: put _, thing: lockers, into: in hallway, each: [14, 40], count: [3, 24],
   open: ["A game designer adds hiding spots to {topic}.", "A game designer wants players of {topic} to have somewhere to hide when footsteps come."]}
- {kind: pack, put: pour _, thing: fuel, unit: liter, into: in generator, each: [0.5, 4], count: [2, 10],
   open: ["{Who} starts the generators in {topic}.", "The escape elevator in {topic} needs power, so {who} sneaks to the generators."]}
- {kind: make, make: power _, product: flashlight, thing: batteries, each: [2, 6], count: [3, 28],
   open: ["{Who} leads friends through the dark in {topic}.", "The lights have gone out in {topic}, and {who} is getting flashlights ready."]}
- {kind: make, make: fix _, product: fuse box, thing: fuses, each: [3, 9], count: [3, 25],
   open: ["{Who} turns the power back on in {topic}.", "The exit in {topic} will not open until {who} gets the power running."]}
- {kind: make, make: build _, product: noisemaker, thing: gears, each: [4, 12], count: [3, 26], price: [2, 5],
   open: ["{Who} makes decoys in {topic}.", "Teammates in {topic} pay {who} play money for noisemakers that help them sneak away."]}
- {kind: make, make: put together _, product: secret map, thing: torn scraps, each: [14, 40], count: [3, 22], price: [3, 8],
   open: ["{Who} finds scraps of old maps in {topic}.", "{Who} trades maps of the secret passages in {topic} for play money."]}
- {kind: make, make: make _, product: escape ladder, thing: rope, unit: yard, each: [2, 9], count: [2, 10],
   open: ["{Who} plans a way out in {topic}.", "{Who} has found open windows that {his} team can climb out of in {topic}."]}
- {kind: shop, at: at the hardware store, goods: {battery: [0.75, 2.5], glow stick: [2, 5], flashlight: [5, 14]},
   open: ["{Who} is shopping for things to act out {topic}.", "{Who} is buying lights for a backyard game based on {topic}."]}
- {kind: shop, at: at the costume shop, goods: {fake cobweb: [0.5, 2], tube of face paint: [1.5, 4], monster mask: [6, 14]},
   open: ["{Who} is buying a costume based on {topic}.", "{Who} is shopping for a costume to surprise friends who play {topic}."]}
- {kind: shop, at: at the party store, goods: {glow stick: [1, 3], toy key: [2, 5], puzzle lock: [4, 9]},
   open: ["{Who} is shopping for an escape room based on {topic}.", "{Who} is buying props so that friends can hunt for the exit, just as in {topic}."]}
- {kind: event, doing: searching for clues, then: solving a puzzle, hours: [9, 18], minutes: [10, 65],
   open: ["{Who} is playing {topic}.", "With all the lights on, {who} is ready to take on the mystery of {topic}."]}
- {kind: event, doing: sneaking through the basement, then: cracking the door code, hours: [9, 19], minutes: [15, 120],
   open: ["{Who} has almost escaped in {topic}.", "{Who} can see the exit in {topic}, but it needs a secret code."]}
- {kind: event, doing: looking for fuses, then: fixing the elevator, hours: [9, 19], minutes: [15, 75],
   open: ["{Who} is stuck on a dark floor in {topic}.", "The elevator has stopped in {topic}, and {who} has to get it moving."]}
- {kind: event, who: the game designer (he), doing: building a maze, then: adding creaky doors, hours: [9, 19], minutes: [35, 210],
   open: ["A game designer makes a new chapter for {topic}.", "A game designer wants the next chapter of {topic} to keep players guessing."]}
- {kind: flat, who: the game designer (she), thing: safe room, unit: meter, length: [4, 12], width: [3, 8], edge: wood trim, cover: tile, any_shape: true,
   open: ["A game designer adds a safe room to {topic}.", "A game designer is drawing a safe room where players of {topic} can rest."]}
- {kind: flat, thing: hideout, unit: foot, length: [4, 10], width: [3, 8], edge: light rope, edge_price: [1, 3], cover: quiet carpet, cover_price: [2, 4], any_shape: true,
   open: ["{Who} makes a hideout in {topic}.", "{Who} is using play money to make a hideout where no footsteps can be heard in {topic}."]}
- {kind: flat, thing: creaky floor, unit: yard, length: [4, 10], width: [3, 8], edge: glow tape, edge_price: [1, 3], cover: soft padding, cover_price: [2, 5], any_shape: true,
   open: ["{Who} has to cross a creaky floor in {topic}.", "{Who} has play money for supplies to get past a creaky floor in {topic}."]}
- {kind: flat, who: the game designer (he), thing: maze, unit: meter, length: [16, 50], width: [10, 24], edge: fencing, cover: tile,
   open: ["A game designer plans a maze for {topic}.", "A game designer is hiding the exit of {topic} in the middle of a maze."]}
- {kind: flat, who: the game designer (she), thing: trapdoor, unit: inch, length: [30, 48], width: [20, 30], edge: iron trim, cover: old wood,
   open: ["A game designer hides a trapdoor in {topic}.", "A game designer is adding a trapdoor that leads to a secret tunnel in {topic}."]}
- {kind: box, thing: closet, unit: foot, length: [3, 6], width: [2, 3], height: [6, 8],
   open: ["{Who} hides in a closet in {topic}.", "{Who} has found a closet that makes a perfect hiding spot in {topic}."]}
- {kind: box, thing: locked box, unit: inch, length: [8, 20], width: [5, 10], height: [4, 9],
   open: ["{Who} finds a locked box in {topic}.", "{Who} wonders what clue could be inside a locked box in {topic}."]}
- {kind: tally, do: find _, thing: "clues about {hero}", per: on day, each: [2, 9], count: [2, 10],
   open: ["{Who} is digging into the story of {topic}.", "{Who} is sure that {hero} is the key to the mystery in {topic}."]}
- {kind: tally, who: "{hero}", do: check _, thing: hiding spots, per: in round, each: [3, 18], count: [2, 10],
   open: ["{Who} plays hide-and-seek in {topic}.", "In every round of {topic}, {who} stomps around looking for the players."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: wander _, unit: mile, per: on night, each: [0.25, 3], count: [2, 7],
   open: ["{Who} roams the halls of {topic}.", "Every night, {who} wanders the empty halls of {topic}."]}
- {kind: stock, who: "{hero}", thing: keys, get: find _, lose: lose _, each: [8, 60],
   open: ["{Who} guards the keys in {topic}.", "{Who} is jingling down the halls of {topic}, and the players are listening."]}
- {kind: pack, put: pin _, thing: "clues about {hero}", into: on board, each: [4, 16], count: [2, 12],
   open: ["{Who} is solving the mystery of {topic}.", "Like a real detective, {who} is sorting all that {he} knows about {topic}."]}
- {kind: pack, who: "{hero}", put: hide _, thing: keys, into: in room, each: [3, 9], count: [3, 25],
   open: ["{Who} makes it hard to escape in {topic}.", "{Who} does not want anyone to find the way out in {topic}."]}
- {kind: shop, at: at the game store, goods: {"{hero} mini figure": [2, 5], "{hero2} figure": [3, 8], "{hero} plush": [8, 16]},
   open: ["{Who} collects characters from {topic}.", "{Who} thinks that {hero} from {topic} looks much friendlier as a toy."]}
- {kind: event, doing: "looking for {hero}", then: hunting for the exit, hours: [9, 18], minutes: [10, 45],
   open: ["{Who} starts a game of {topic}.", "{Who} takes a deep breath and starts a new game of {topic}."]}
- {kind: pick, what: setting, options: [old school, toy shop, museum, hotel, carnival], purpose: to use, second: goal, seconds: [find the key, fix the lights, crack the code],
   open: ["{Who} dreams up a new chapter for {topic}.", "{Who} is planning a spooky new chapter for fans of {topic}."]}
- {kind: pick, what: hiding spot, options: [locker, closet, barrel, curtain, crate], purpose: to add, second: room, seconds: [attic, basement, hallway],
   open: ["{Who} draws a new map for {topic}.", "{Who} is sketching a map that would keep players of {topic} on their toes."]}
- {kind: pick, what: puzzle, options: [secret code, maze, riddle, locked box, hidden switch], purpose: to make, second: prize, seconds: [key, flashlight, map],
   open: ["{Who} builds an escape room based on {topic}.", "{Who} is turning the playroom into an escape room for fans of {topic}."]}
- {kind: item, thing: prop key, unit: inch, each: [2, 6],
   open: ["{Who} makes a prop key for a pretend game of {topic}.", "{Who} hides a prop key for friends who are acting out {topic}."]}
- {kind: item, thing: cardboard tunnel, unit: foot, each: [6, 20],
   open: ["{Who} builds a cardboard tunnel to act out {topic}.", "{Who} is taping boxes into a cardboard tunnel for a maze based on {topic}."]}
- {kind: item, thing: flashlight, unit: ounce, each: [3, 12],
   open: ["{Who} uses a flashlight to act out {topic}.", "{Who} clicks on a flashlight to hunt for clues in a backyard game of {topic}."]}
- {kind: item, thing: clue chest, unit: pound, each: [4, 10],
   open: ["{Who} fills a clue chest for fans of {topic}.", "{Who} has packed a clue chest for an escape room based on {topic}."]}
- {kind: item, thing: slime jar, unit: cup, each: [2, 4],
   open: ["{Who} fills a slime jar for a party about {topic}.", "{Who} is filling a glowing slime jar for an escape room based on {topic}."]}
- {kind: item, thing: fog bucket, unit: gallon, each: [2, 5],
   open: ["{Who} helps fill a fog bucket for a maze based on {topic}.", "{Who} helps pour water into a fog bucket to make a maze as misty as a scene from {topic}."]}
- {kind: outline, thing: secret room,
   open: ["{Who} draws a secret room where players can hide in {topic}.", "{Who} is adding a secret room to a map for {topic}."]}
- {kind: outline, thing: puzzle piece,
   open: ["{Who} draws a puzzle piece that opens the last locked door in {topic}.", "{Who} is designing a puzzle piece that could unlock the exit in {topic}."]}
- {kind: solid, thing: lantern,
   open: ["{Who} makes a paper lantern to act out {topic}.", "{Who} is making a lantern to light an escape room based on {topic}."]}
- {kind: solid, thing: clue holder,
   open: ["{Who} makes a clue holder for fans of {topic}.", "{Who} is making a clue holder to hide in an escape room based on {topic}."]}
- {kind: lines, thing: hallways,
   open: ["{Who} maps the hallways in {topic}.", "{Who} is drawing the hallways in {topic} to find the quickest way out."]}
- {kind: lines, thing: flashlight beams,
   open: ["{Who} draws flashlight beams in a scene from {topic}.", "{Who} is drawing flashlight beams that cut through the dark in {topic}."]}
- {kind: tally, who: "the video site (it)", do: count _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A video site shows people playing {topic}.", "Fans visit a video site to learn the secrets of {topic}."]}
- {kind: tally, who: "the music app (it)", do: count _, thing: plays, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A music app has fan songs about {topic}.", "Players listen to spooky fan songs about {topic} on a music app."]}
