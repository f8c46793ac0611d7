label: adventure game
topic: name
members: [Kirby, Donkey Kong, Crash Bandicoot, Spyro, Astro Bot, Rayman, Yoshi, Ratchet and Clank, Mega Man, Metroid,
  Hollow Knight, Cuphead, Undertale, Pikmin, Sackboy, Banjo-Kazooie, Skylanders, Kingdom Hearts, Shovel Knight,
  A Hat in Time, Genshin Impact, Little Big Planet, Captain Toad, Celeste]
slots:
  hero: {label: Names of the heroes in the game, type: name}
  item: {label: Small things that the hero collects (plural), type: things}
  place: {label: Places in the game, type: place}
examples:
  - {typed: donky kong, topic: Donkey Kong, hero: [Donkey Kong, Diddy Kong], item: [bananas, balloons], place: [Kongo Jungle]}
  - {typed: playing kirby, topic: Kirby, hero: [Kirby, Meta Knight], item: [stars, cherries], place: [Dream Land, Green Greens]}
  - {typed: spyro the dragon, topic: Spyro, hero: [Spyro, Sparx], item: [gems, dragon eggs], place: [Avalar, Summer Forest]}
  - {typed: I like crash bandicoot, topic: Crash Bandicoot, hero: [Crash, Coco], item: [Wumpa Fruits, crystals], place: [the Wumpa Islands]}
scenes:
  - {kind: tally, do: "find _", thing: secrets, per: in area, each: [2, 9], count: [2, 20],
     open: ["{Who} explores new areas in {topic}.", "{Who} checks behind every wall in each area of {his} adventure in {topic}."]}
  - {kind: tally, do: "solve _", thing: puzzles, per: on day, each: [2, 9], count: [2, 12],
     open: ["{Who} is playing {topic}.", "Tricky puzzles block the way forward as {who} plays {topic}."]}
  - {kind: tally, do: "dodge _", thing: traps, per: in level, each: [8, 45], count: [2, 20],
     open: ["{Who} hurries through the levels in {topic}.", "The levels in {topic} are getting harder, but {who} has quick thumbs."]}
  - {kind: tally, do: "collect _", thing: treasures, per: in week, each: [20, 300], count: [2, 12],
     open: ["{Who} hunts for treasure in {topic}.", "{Who} never leaves anything shiny behind when {he} plays {topic}."]}
  - {kind: tally, do: "make _", thing: jumps, per: in level, each: [20, 160], count: [2, 15],
     open: ["{Who} leaps through the levels in {topic}.", "{Who} has to time every leap just right to clear the levels in {topic}."]}
  - {kind: tally, do: "score _", thing: points, per: in level, each: [1000, 9500], count: [2, 12],
     open: ["{Who} plays level after level in {topic}.", "{Who} is replaying {his} favorite levels in {topic} to set a high score."]}
  - {kind: tally, who: the speedrunner (she), do: "score _", thing: points, per: on run, each: [10000, 250000], count: [2, 8],
     open: ["A speedrunner races through {topic}.", "A speedrunner is making run after run, trying to finish {topic} faster than ever."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [3000, 400000], count: [2, 12],
     open: ["A video shows a hidden room in {topic}.", "Players are amazed by a video of a hidden room in {topic}."]}
  - {kind: stock, thing: treasures, get: "find _", lose: "trade _ for power-ups", each: [15, 200],
     open: ["{Who} is on a quest in {topic}.", "{Who} is getting ready to face the next boss in {topic}."]}
  - {kind: stock, thing: power-ups, get: "collect _", lose: "use _", each: [8, 50],
     open: ["{Who} saves power-ups in {topic}.", "{Who} knows that the last part of {topic} will take plenty of power-ups."]}
  - {kind: stock, thing: points, get: "earn _", lose: "spend _ on new moves", each: [1000, 9000],
     open: ["{Who} is learning new moves in {topic}.", "{Who} wants {his} hero in {topic} to be ready for anything."]}
  - {kind: pack, who: the game designer (he), put: "hide _", thing: treasures, into: in chest, each: [3, 9], count: [3, 40],
     open: ["A game designer plans a level for {topic}.", "A game designer is filling a secret level for {topic} with surprises."]}
  - {kind: pack, who: the game designer (she), put: "place _", thing: power-ups, into: in tower, each: [2, 8], count: [3, 20],
     open: ["A game designer draws a castle for {topic}.", "A game designer is dreaming up a castle with many towers for {topic}."]}
  - {kind: pack, put: "write _", thing: hints, into: on page, each: [3, 9], count: [3, 32],
     open: ["{Who} writes a guide to {topic}.", "{Who} has finished {topic} and is making a guide for {his} cousin."]}
  - {kind: pack, put: "put _", thing: paper gems, into: in treasure box, each: [12, 50], count: [3, 25], price: [1, 4],
     open: ["{Who} plans a treasure hunt like a quest in {topic}.", "{Who} is turning the backyard into a level from {topic}."]}
  - {kind: pack, put: "draw _", thing: treasures, into: on map, each: [10, 30], count: [3, 25],
     open: ["{Who} draws {his} own maps for {topic}.", "{Who} has lots of ideas for new worlds in {topic}."]}
  - {kind: make, who: the game designer (she), make: "build _", product: jumping puzzle, thing: platforms, each: [3, 9], count: [2, 25],
     open: ["A game designer makes jumping puzzles for {topic}.", "A game designer wants to test even the best players of {topic}."]}
  - {kind: make, who: the game designer (he), make: "make _", product: bonus level, thing: treasures, each: [15, 100], count: [2, 15],
     open: ["A game designer adds bonus levels to {topic}.", "A game designer is hiding bonus levels all through {topic}."]}
  - {kind: make, make: "make _", product: treasure map, thing: stickers, each: [3, 9], count: [3, 30], price: [1, 3],
     open: ["{Who} makes maps of places in {topic}.", "{Who} is making maps of the worlds in {topic} for the school fair."]}
  - {kind: make, make: "make _", product: hero magnet, thing: beads, each: [30, 120], count: [4, 40], price: [2, 5],
     open: ["{Who} makes bead pictures of heroes from {topic}.", "{Who} is copying the heroes of {topic} in beads to sell at a craft fair."]}
  - {kind: tally, do: "jump _", unit: meter, per: on try, each: [1, 8], count: [2, 6],
     open: ["{Who} tries a long jump in {topic}.", "A prize is just out of reach in {topic}, so {who} tries the jump again and again."]}
  - {kind: tally, do: "travel _", unit: mile, per: on quest, each: [0.5, 9], count: [2, 10],
     open: ["{Who} goes on quests in {topic}.", "Each quest in {topic} takes {who} somewhere {he} has never been."]}
  - {kind: tally, do: "explore for _", unit: hour, per: in week, each: [0.5, 6], count: [2, 10],
     open: ["{Who} wants to find every secret in {topic}.", "{Who} is in no hurry to finish {topic}, because there is so much to see."]}
  - {kind: stock, thing: rope, unit: foot, get: "get _", lose: "use _ for the course", each: [3, 12],
     open: ["{Who} builds a backyard course like a level in {topic}.", "{Who} wants {his} friends to climb and swing like the heroes of {topic}."]}
  - {kind: stock, thing: clay, unit: pound, get: "buy _", lose: "use _", each: [0.25, 4],
     open: ["{Who} makes a clay model of a level in {topic}.", "{Who} is shaping the hills and caves of {topic} out of clay."]}
  - {kind: pack, put: "put _", thing: berry juice, unit: cup, into: in bottle, each: [0.5, 3], count: [2, 12],
     open: ["{Who} makes pretend power-ups from {topic}.", "{Who} is making power-up drinks for friends who are coming to play {topic}."]}
  - {kind: make, make: "sew _", product: costume, thing: fabric, unit: yard, each: [1, 4], count: [2, 8],
     open: ["{Who} makes costumes of heroes from {topic}.", "{Who} and {his} friends plan to dress up as characters from {topic}."]}
  - {kind: shop, at: at the game store, goods: {hero sticker: [0.5, 2], world map: [2, 4], guidebook: [7, 16]},
     open: ["{Who} is stuck on a quest in {topic}.", "{Who} is looking for things to help with {his} adventure in {topic}."]}
  - {kind: shop, at: at the craft store, goods: {sheet of felt: [0.5, 2], bottle of glue: [1.5, 4], jar of gold paint: [3, 7]},
     open: ["{Who} wants to dress like a hero from {topic}.", "{Who} needs supplies for a costume from {topic}."]}
  - {kind: event, doing: searching for secrets, then: solving a puzzle, hours: [9, 19], minutes: [10, 65],
     open: ["{Who} reaches a new area in {topic}.", "{Who} has finally opened the way to a new area in {topic}."]}
  - {kind: event, who: the speedrunner (he), doing: practicing jumps, then: racing through the game, hours: [9, 20], minutes: [40, 200],
     open: ["A speedrunner plays {topic} very fast.", "A speedrunner hopes to beat his best time in {topic} today."]}
  - {kind: event, doing: building an obstacle course, then: racing through the course, hours: [9, 18], minutes: [30, 140],
     open: ["{Who} brings {topic} to the backyard.", "{Who} is turning {his} favorite level from {topic} into a real game."]}
  - {kind: flat, who: the game designer (she), thing: floating platform, unit: meter, length: [4, 12], width: [3, 8], edge: railing, cover: grass, any_shape: true,
     open: ["A game designer draws a floating platform for {topic}.", "A game designer is adding a floating platform high above a level in {topic}."]}
  - {kind: flat, thing: play mat, unit: foot, length: [4, 9], width: [3, 6], edge: trim, edge_price: [1, 3], cover: felt, cover_price: [1, 2], any_shape: true,
     open: ["{Who} makes a play mat that shows a level from {topic}.", "{Who} is designing a play mat with paths and secrets from {topic}."]}
  - {kind: flat, thing: obstacle course, unit: foot, length: [20, 50], width: [12, 20], edge: rope, edge_price: [1, 2], cover: foam padding, cover_price: [1, 3],
     open: ["{Who} plans an obstacle course like a level in {topic}.", "For the school fair, {who} is planning an obstacle course based on {topic}."]}
  - {kind: box, thing: treasure chest, unit: foot, length: [3, 6], width: [2, 3], height: [2, 4],
     open: ["{Who} finds a treasure chest in {topic}.", "At the end of a hidden path in {topic}, {who} spots a treasure chest."]}
  - {kind: box, thing: secret room, unit: meter, length: [5, 16], width: [4, 9], height: [3, 6],
     open: ["{Who} finds a secret room in {topic}.", "A wall slides open in {topic}, and {who} steps into a secret room."]}
  - {kind: tally, who: "{hero}", other: "{hero2}", do: "collect _", thing: "{item}", per: in level, each: [5, 60], count: [2, 15],
     open: ["{Who} races through level after level.", "{Who} is off on a new adventure, and every level is full of {item}."]}
  - {kind: tally, who: "{hero}", other: "{hero2}", do: "find _", thing: hidden paths, per: on day, each: [2, 9], count: [2, 10],
     open: ["{Who} is exploring {place}.", "{Who} is searching every corner of {place} for a way forward."]}
  - {kind: tally, who: "{hero}", other: "{hero2}", do: "travel _", unit: mile, per: on day, each: [1, 12], count: [2, 10],
     open: ["{Who} is on the way to {place}.", "Friends in {place} need help, so {who} sets off on a long journey."]}
  - {kind: tally, do: "collect _", thing: "{item}", per: in week, each: [30, 600], count: [2, 12],
     open: ["{Who} plays as {hero} in {topic}.", "{Who} steers {hero} toward all the {item} in {topic}."]}
  - {kind: stock, who: "{hero}", thing: "{item}", get: "collect _", lose: "drop _", each: [10, 90],
     open: ["{Who} is on a long quest in {place}.", "{Who} is on a long, bumpy journey through {place}."]}
  - {kind: stock, who: "{hero}", thing: "{item}", get: "find _", lose: "give _ to {hero2}", each: [10, 120],
     open: ["{Who} teams up with {hero2}.", "{Who} is sharing supplies with {hero2} on a quest through {place}."]}
  - {kind: pack, who: "{hero}", put: "pack _", thing: "{item}", into: in chest, each: [4, 25], count: [3, 30],
     open: ["{Who} is back from {place}.", "After a big adventure in {place}, {who} has lots of {item} to put away."]}
  - {kind: make, who: "{hero}", make: "make _", product: gift bag, thing: "{item}", each: [3, 12], count: [2, 25],
     open: ["{Who} has friends to thank in {place}.", "The quest is over, and {who} wants to thank everyone in {place} who helped."]}
  - {kind: event, who: "{hero}", doing: "exploring {place}", then: "looking for {item}", hours: [8, 18], minutes: [20, 150],
     open: ["{Who} sets off on a quest.", "{Who} is up early and ready for a new adventure."]}
  - {kind: flat, who: "{hero}", thing: camp, unit: meter, length: [4, 12], width: [3, 8], edge: rope, cover: straw, any_shape: true,
     open: ["{Who} makes a camp in {place}.", "Night is coming to {place}, so {who} marks out a camp."]}
