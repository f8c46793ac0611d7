label: superhero
topic: name
members: [Batman, Superman, Wonder Woman, Iron Man, Captain America, Black Panther, the Hulk, Thor, the Flash,
   Aquaman, Captain Marvel, Ms. Marvel, Green Lantern, Supergirl, Batgirl, Wolverine, Ant-Man, Doctor Strange,
   Black Widow, Shazam, Groot, Hawkeye, Shang-Chi, Blue Beetle, Deadpool, Venom, Spider-Man, Spider-Gwen,
   Ghost-Spider, Spider-Woman, Silk, Nightwing, Cyborg, Starfire, Beast Boy, Green Arrow, Hawkgirl, Hawkman,
   Martian Manhunter, Superboy, Batwoman, Kid Flash, Zatanna, Static Shock, Plastic Man, Black Canary,
   Black Lightning, Krypto, She-Hulk, Scarlet Witch, War Machine, the Wasp, Star-Lord, Rocket Raccoon,
   Gamora, Daredevil, Moon Girl, Moon Knight, Squirrel Girl, Ironheart, Shuri, Silver Surfer, the Human
     Torch, Mister Fantastic, Invisible Woman, Nightcrawler, Iceman, Jean Grey, Gambit, Quicksilver, Elastigirl,
   Mr. Incredible, Frozone, Cat Noir, All Might, She-Ra, He-Man, Ultraman]
slots:
  friend: {label: "Names of the hero's friends and teammates", type: name}
  villain: {label: "Names of the hero's enemies", type: name}
  place: {label: The city or land that the hero protects, type: place}
  pronoun: {label: Whether the hero is a he or a she, type: name, only_one: true, choices: [he, she]}
examples:
  - {typed: bat man, topic: Batman, friend: [Robin, Alfred], villain: [the Joker, the Riddler], place: [Gotham City], pronoun: [he]}
  - {typed: I like superman, topic: Superman, friend: [Lois Lane, Supergirl], villain: [Lex Luthor, Brainiac], place: [Metropolis], pronoun: [he]}
  - {typed: black panter, topic: Black Panther, friend: [Shuri, Okoye], villain: [Klaw], place: [Wakanda], pronoun: [he]}
  - {typed: flash, topic: the Flash, friend: [Iris, Kid Flash], villain: [Captain Cold], place: [Central City], pronoun: [he]}
---
- {kind: tally, who: "{topic}", other: "{friend}", do: free _, thing: people, per: on day, each: [3, 14], count: [2, 10],
   open: ["{Who} is undoing the traps that {villain} has set.", "{Villain} has set traps all over {place}, and {who} is coming to the rescue."]}
- {kind: tally, who: "{topic}", do: take back _, thing: stolen coins, per: in raid, each: [1000, 60000], count: [2, 8],
   open: ["{Who} makes raids on the hideouts of {villain}.", "{Villain} has emptied the banks of {place}, so {who} is making raid after raid."]}
- {kind: tally, who: "{topic}", do: switch off _, thing: robots, per: on night, each: [12, 200], count: [2, 10],
   open: ["{Who} faces a robot army built by {villain}.", "Every night, {villain} sends more robots into {place}, and {who} is waiting."]}
- {kind: tally, who: "{topic}", do: travel _, unit: mile, per: on night, each: [0.5, 9], count: [2, 8],
   open: ["{Who} chases {villain} every night.", "Night after night, {who} spots {villain} sneaking through {place}."]}
- {kind: tally, who: "{topic}", do: train for _, unit: hour, per: on day, each: [0.5, 5], count: [2, 10],
   open: ["{Who} and {friend} get ready to face {villain}.", "{Who} knows that it will take teamwork to stop {villain}."]}
- {kind: stock, who: "{topic}", thing: stolen gold, unit: pound, get: take back _, lose: return _ to the bank, each: [0.5, 12],
   open: ["{Who} has tracked down {villain}.", "{Villain} has broken into the biggest bank in {place}, but {who} is close behind."]}
- {kind: stock, who: "{topic}", thing: smoke pellets, get: make _, lose: use up _, each: [12, 90],
   open: ["{Who} needs a way to slip past {villain}.", "{Who} and {friend} have a plan to sneak into the secret lair of {villain}."]}
- {kind: pack, who: "{topic}", put: lock _, thing: dangerous gadgets, into: in safe, each: [3, 9], count: [3, 30],
   open: ["{Who} clears out the lair of {villain}.", "{Who} is making sure that {villain} can never use these inventions again."]}
- {kind: pack, who: "{topic}", put: put _, thing: antidote, unit: cup, into: in bottle, each: [0.25, 3], count: [2, 12],
   open: ["{Who} has the cure for a sleeping gas.", "{Villain} has put all of {place} to sleep, and only {who} has the antidote."]}
- {kind: make, who: "{topic}", make: build _, product: robot trap, thing: magnets, each: [4, 18], count: [3, 30],
   open: ["{Who} must stop the robots sent by {villain}.", "{Who} and {friend} have found the weak spot of the robots sent by {villain}."]}
- {kind: make, who: "{topic}", make: make _, product: rescue line, thing: cable, unit: yard, each: [2, 12], count: [2, 12],
   open: ["{Who} gets ready for a rooftop rescue.", "{Villain} has left people stuck on the rooftops of {place}, and {who} is on the way."]}
- {kind: event, who: "{topic}", doing: "searching {place}", then: "rescuing {friend}", hours: [8, 21], minutes: [20, 170],
   open: ["{Who} learns that {villain} has trapped {friend}.", "{Who} has found a note from {villain}, and {friend} is missing."]}
- {kind: event, who: "{topic}", doing: stopping a runaway train, then: carrying people to safety, hours: [7, 20], minutes: [10, 70],
   open: ["{Who} hears a cry for help.", "The brakes on a train have failed, and only {who} can help."]}
- {kind: flat, who: "{topic}", thing: trap, unit: foot, length: [5, 16], width: [3, 8], edge: steel cable, cover: netting, any_shape: true,
   open: ["{Who} sets a trap for {villain}.", "{Who} and {friend} are laying a trap where {villain} is sure to step."]}
- {kind: flat, who: "{topic}", thing: force field, unit: yard, length: [4, 14], width: [3, 8], edge: power cable, edge_price: [6, 15], any_shape: true,
   open: ["{Who} sets up a flat force field to block {villain}.", "{Villain} is about to attack {place}, so {who} is raising a flat force field."]}
- {kind: box, who: "{topic}", thing: cell, unit: foot, length: [8, 16], width: [6, 12], height: [8, 12],
   open: ["{Who} has a special cell ready for {villain}.", "{Who} has caught {villain} at last and is checking the cell for weak spots."]}
- {kind: shop, at: at the comic shop, goods: {"trading card of {villain}": [0.5, 3], "comic about {topic}": [3, 6], "figure of {friend}": [7, 16]},
   open: ["{Who} is shopping for toys to act out a rescue by {topic} in {place}.", "{Who} is buying toys for a showdown between {topic} and {villain}."]}
- {kind: shop, at: at the toy store, goods: {toy signal light: [1.5, 4], toy tracker: [3, 9], toy spy camera: [10, 24]},
   open: ["{Who} is buying toy gear to play {topic}.", "{Who} is shopping for toy gear so that {he} can play {topic} and catch {villain}."]}
- {kind: tally, who: "{topic}", do: stop _, thing: robberies, per: in week, each: [2, 9], count: [2, 12],
   open: ["{Who} keeps the city safe.", "Robbers do not get far when {who} is on the job."]}
- {kind: tally, who: "{topic}", do: find _, thing: clues, per: on day, each: [2, 9], count: [2, 10],
   open: ["{Who} is tracking a sneaky villain.", "A villain is hiding somewhere in the city, and {who} is on the trail."]}
- {kind: tally, who: "{topic}", do: rescue _, thing: people, per: on mission, each: [8, 90], count: [2, 15],
   open: ["{Who} goes on rescue missions.", "Whenever people are in trouble, {who} sets out on another mission."]}
- {kind: tally, who: "{topic}", do: answer _, thing: calls for help, per: in month, each: [20, 200], count: [2, 12],
   open: ["{Who} is always ready to help.", "Day or night, the city knows that it can count on {who}."]}
- {kind: tally, who: "{topic}", do: switch off _, thing: robots, per: on street, each: [6, 60], count: [2, 12],
   open: ["{Who} races to stop some runaway robots.", "Runaway robots are marching down the streets, but {who} has a plan."]}
- {kind: tally, who: "{topic}", do: get _, thing: thank-you letters, per: in month, each: [1000, 9500], count: [2, 12], last_resort: true,
   open: ["{Who} has fans all over the world.", "Mail keeps pouring in from the people that {who} has helped."]}
- {kind: tally, who: the comic book (it), do: sell _, thing: copies, per: in month, each: [8000, 190000], count: [2, 12], last_resort: true,
   open: ["A new comic book stars {topic}.", "Fans are rushing to read a new comic book about {topic}."]}
- {kind: stock, who: "{topic}", thing: stolen jewels, get: find _, lose: return _ to the museum, each: [15, 300],
   open: ["{Who} is tracking down stolen jewels.", "Thieves have hidden the museum's jewels all over town, and {who} is on the case."]}
- {kind: stock, who: "{topic}", thing: blankets, get: pick up _, lose: hand out _, each: [25, 400], last_resort: true,
   open: ["{Who} helps after a big snowstorm.", "A snowstorm has knocked out the power, and {who} is bringing help."]}
- {kind: stock, thing: comic books, get: buy _, lose: give _ to a friend, each: [8, 70], last_resort: true,
   open: ["{Who} collects comics about {topic}.", "{Who} has read every adventure of {topic} that {he} can find."]}
- {kind: stock, who: "{topic}", thing: gold coins, get: recover _, lose: return _ to the bank, each: [1000, 25000],
   open: ["{Who} is chasing some bank robbers.", "The robbers are dropping their loot as they run, and {who} is right behind them."]}
- {kind: pack, who: "{topic}", put: seat _, thing: people, into: in rescue boat, each: [4, 9], count: [3, 30],
   open: ["{Who} helps during a flood.", "The river is rising, and {who} is getting everyone to dry land."]}
- {kind: pack, put: draw _, thing: panels, into: on page, each: [3, 9], count: [3, 32],
   open: ["{Who} draws a comic about {topic}.", "{Who} is making up a brand-new mission for {topic} in a comic."]}
- {kind: pack, who: "{topic}", put: load _, thing: boxes of food, into: on truck, each: [30, 200], count: [3, 30], last_resort: true,
   open: ["{Who} helps a town after a storm.", "A town is cut off by a storm, and {who} is rushing supplies there."]}
- {kind: pack, put: store _, thing: comic books, into: in box, each: [15, 60], count: [2, 14], price: [3, 8], last_resort: true,
   open: ["{Who} takes care of {his} comics about {topic}.", "{Who} wants {his} comics about {topic} to stay as good as new."]}
- {kind: make, who: "{topic}", make: repair _, product: bridge, thing: steel beams, each: [4, 20], count: [2, 12],
   open: ["{Who} helps fix the city.", "A giant robot has stomped through the city, and {who} is helping to rebuild."]}
- {kind: make, who: "{topic}", make: make _, product: rescue kit, thing: bandages, each: [3, 9], count: [4, 40], last_resort: true,
   open: ["{Who} gets ready for the next rescue.", "Between missions, {who} makes sure that the rescue supplies are ready."]}
- {kind: make, make: make _, product: hero mask, thing: felt pieces, each: [3, 8], count: [3, 30], price: [2, 5], last_resort: true,
   open: ["{Who} makes masks for fans of {topic}.", "{Who} is making masks for the fair so that every kid can be a hero like {topic}."]}
- {kind: make, who: "{topic}", make: build _, product: flood wall, thing: sandbags, each: [40, 250], count: [2, 20],
   open: ["{Who} hurries to hold back a river.", "The water is rising fast, and {who} is working to keep the town dry."]}
- {kind: tally, who: "{topic}", do: patrol _, unit: mile, per: on night, each: [2, 12], count: [2, 10],
   open: ["{Who} watches over the city at night.", "While the city sleeps, {who} is out keeping the streets safe."]}
- {kind: tally, who: "{topic}", do: train for _, unit: hour, per: on day, each: [0.5, 6], count: [2, 10],
   open: ["{Who} trains for the next mission.", "Even a hero like {who} has to practice."]}
- {kind: stock, who: "{topic}", thing: rope, unit: yard, get: get _, lose: use up _, each: [3, 12],
   open: ["{Who} keeps rope handy for rescues.", "Hikers often get stuck on the cliffs, so {who} keeps rescue gear ready."]}
- {kind: stock, who: "{topic}", thing: stolen gold, unit: pound, get: find _, lose: return _ to the bank, each: [1, 12],
   open: ["{Who} searches a villain's hideout.", "{Who} has found the hideout where a villain keeps his loot."]}
- {kind: pack, who: "{topic}", put: put _, thing: clean water, unit: gallon, into: in jug, each: [1, 5], count: [2, 12], last_resort: true,
   open: ["{Who} brings water to a town in need.", "A town's pipes have burst, and {who} has come to help."]}
- {kind: make, make: sew _, product: hero costume, thing: fabric, unit: yard, each: [1.5, 4], count: [2, 10], price: [10, 20], last_resort: true,
   open: ["{Who} sews costumes that look like {topic}.", "{Who} is sewing costumes to sell to kids who want to be {topic}."]}
- {kind: shop, at: at the comic shop, goods: {sticker: [0.5, 2], comic book: [3, 6], action figure: [8, 18]},
   open: ["{Who} is a big fan of {topic}.", "{Who} cannot wait to find out what {topic} will do next."]}
- {kind: shop, at: at the costume shop, goods: {tube of face paint: [1.5, 4], hero badge: [1, 3.5], hero suit: [12, 25]}, last_resort: true,
   open: ["{Who} wants to dress up as {topic}.", "{Who} is going to the school parade as {topic}."]}
- {kind: event, who: "{topic}", doing: patrolling the city, then: helping at a rescue, hours: [7, 21], minutes: [30, 200],
   open: ["{Who} has a busy day.", "There is no day off for a hero like {who}."]}
- {kind: event, who: "{topic}", doing: searching for clues, then: chasing a villain, hours: [8, 21], minutes: [20, 150],
   open: ["{Who} is on a new case.", "A famous painting has vanished, and {who} means to get it back."]}
- {kind: event, doing: drawing a comic, then: coloring the pages, hours: [9, 19], minutes: [20, 110],
   open: ["{Who} makes up a story about {topic}.", "{Who} has thought of the perfect adventure for {topic}."]}
- {kind: flat, who: "{topic}", thing: training area, unit: yard, length: [5, 16], width: [3, 8], edge: rope, cover: padding, any_shape: true, last_resort: true,
   open: ["{Who} sets up a training area.", "{Who} needs a safe training area for practicing new moves."]}
- {kind: flat, who: the mayor (she), thing: mural, unit: foot, length: [6, 18], width: [4, 8], edge: gold trim, edge_price: [2, 6], cover: tile, cover_price: [3, 9], any_shape: true, last_resort: true,
   open: ["The mayor plans a mural of {topic}.", "To thank {topic} for saving the city, the mayor is planning a mural."]}
- {kind: flat, who: the mayor (he), thing: park, unit: yard, length: [20, 80], width: [14, 40], edge: fencing, edge_price: [8, 20], cover: grass, cover_price: [2, 6], last_resort: true,
   open: ["The mayor names a park after {topic}.", "The mayor is planning a new park on the spot where {topic} saved the day."]}
- {kind: box, who: "{topic}", thing: vault, unit: foot, length: [6, 20], width: [5, 12], height: [7, 10],
   open: ["{Who} guards a vault.", "{Who} is guarding the vault that holds the city's biggest diamond."]}
- {kind: box, who: "{topic}", thing: crate, unit: foot, length: [3, 8], width: [2, 5], height: [2, 5],
   open: ["{Who} finds a strange crate.", "{Who} hears beeping inside a crate at a villain's hideout."]}
- {kind: tally, who: "{topic}", do: stop _, thing: evil plans, per: in week, each: [2, 9], count: [2, 10],
   open: ["{Who} keeps an eye on {villain}.", "{Villain} is always plotting, but {who} is always a step ahead."]}
- {kind: tally, who: "{topic}", do: help _, thing: people, per: in week, each: [20, 400], count: [2, 12],
   open: ["{Who} protects {place}.", "Everyone in {place} feels safer with {who} around."]}
- {kind: tally, who: "{topic}", other: "{friend}", do: find _, thing: clues, per: on day, each: [2, 12], count: [2, 8],
   open: ["{Who} is looking for {villain}.", "{Who} is searching {place} for any sign of {villain}."]}
- {kind: stock, who: "{topic}", thing: stolen gems, get: take back _, lose: return _ to their owners, each: [12, 250],
   open: ["{Who} has caught up with {villain}.", "{Villain} has been taking gems from all over {place}, and {who} is putting a stop to it."]}
- {kind: pack, who: "{topic}", put: load _, thing: stolen paintings, into: in van, each: [4, 12], count: [3, 25],
   open: ["{Who} has found where {villain} hides things.", "{Who} has outsmarted {villain} and is sending the museum's art home."]}
- {kind: pack, who: "{topic}", put: seat _, thing: people, into: on bus, each: [20, 50], count: [3, 30],
   open: ["{Who} leads people to safety in {place}.", "{Villain} is causing trouble in {place}, so {who} is getting everyone out of the way."]}
- {kind: make, who: "{topic}", make: build _, product: alarm, thing: wires, each: [3, 9], count: [3, 28],
   open: ["{Who} builds alarms with {friend}.", "{Who} wants to know the moment that {villain} comes back."]}
- {kind: event, who: "{topic}", doing: "making a plan with {friend}", then: "chasing {villain}", hours: [8, 21], minutes: [20, 140],
   open: ["{Who} hears of trouble in {place}.", "An alarm is ringing in {place}, and {who} knows who is behind it."]}
- {kind: pick, what: mission, options: [stop a flood, catch a thief, save a train, stop a meteor, rescue a cat], purpose: to draw, second: setting, seconds: [city, island, mountain],
   open: ["{Who} makes a comic about {topic}.", "{Who} is planning the next big rescue for {topic} in a homemade comic."]}
- {kind: pick, what: power, options: [flight, super speed, X-ray vision, super strength, shrinking], purpose: to give the sidekick, second: costume color, seconds: [red, blue, purple],
   open: ["{Who} invents a sidekick for {topic}.", "{Who} thinks that {topic} could use a new sidekick."]}
- {kind: pick, what: gadget, options: [jetpack, shield, net launcher, signal watch, grappling hook], purpose: to draw, second: finish, seconds: [silver, gold, black],
   open: ["{Who} designs new gear for {topic}.", "{Who} is dreaming up gear to help {topic} save the day."]}
- {kind: item, thing: action figure, unit: inch, each: [3, 7],
   open: ["{Who} has an action figure of {topic}.", "{Who} sends an action figure of {topic} on rescues all over the house."]}
- {kind: item, thing: cardboard cutout, unit: foot, each: [4, 7],
   open: ["{Who} has a big cardboard cutout of {topic}.", "{Who} is unfolding a big cardboard cutout of {topic} for a party."]}
- {kind: item, thing: comic book, unit: ounce, each: [3, 12],
   open: ["{Who} reads a thick comic book about {topic}.", "{Who} has borrowed a thick comic book full of the adventures of {topic}."]}
- {kind: item, thing: hero statue, unit: pound, each: [4, 12],
   open: ["{Who} has a hero statue of {topic}.", "{Who} is moving a hero statue of {topic} to the top shelf."]}
- {kind: item, thing: hero bottle, unit: cup, each: [2, 4],
   open: ["{Who} drinks from a hero bottle that shows {topic}.", "{Who} refills a hero bottle after training to be like {topic}."]}
- {kind: item, thing: rescue bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a rescue bucket while pretending to be {topic}.", "{Who} is playing {topic} and fills a rescue bucket to put out a chalk fire."]}
- {kind: outline, thing: hero emblem,
   open: ["{Who} draws a hero emblem that shows the powers of {topic}.", "{Who} is designing a hero emblem for {topic} to wear on the next mission."]}
- {kind: outline, thing: sky signal,
   open: ["{Who} designs a sky signal to call {topic}.", "{Who} is drawing a sky signal that would tell {topic} that help is needed."]}
- {kind: solid, thing: secret base,
   open: ["{Who} makes a model secret base for {topic}.", "{Who} is building a model of a secret base where {topic} can plan rescues."]}
- {kind: solid, thing: power crystal,
   open: ["{Who} makes a power crystal for a story about {topic}.", "{Who} is making a model of a power crystal that {topic} must keep safe."]}
- {kind: lines, thing: laser beams,
   open: ["{Who} draws laser beams for {topic} to dodge.", "{Who} is drawing the laser beams that {topic} must slip past in a comic."]}
- {kind: lines, thing: streets,
   open: ["{Who} maps the streets that {topic} protects.", "{Who} is drawing the streets where {topic} will chase a thief."]}
- {kind: tally, who: "the streaming service (it)", do: count _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A streaming service shows the adventures of {topic}.", "Fans all over the world watch {topic} save the day on a streaming service."]}
- {kind: tally, who: "the comic printer (it)", do: print _, thing: pages, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A comic printer makes comics about {topic}.", "A comic printer keeps its presses rolling for the fans of {topic}."]}
