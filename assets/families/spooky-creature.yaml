label: spooky monster
topic: plural
members: [ghosts, vampires, werewolves, mummies, skeletons, monsters, ghouls, swamp monsters, gargoyles, scarecrows,
   phantoms, gremlins, ogres, banshees, bogeymen, blob monsters, sea monsters, cryptids, chupacabras, shadow
     monsters, zombies, poltergeists, specters, wraiths, haunted dolls, pumpkin monsters, slime monsters,
   snow monsters, mud monsters, lake monsters, cave monsters, closet monsters, rock monsters, tree monsters,
   furry monsters, silly monsters, little monsters, ghost pirates, ghost dogs, ghost cats, vampire cats,
   mutants, shape-shifters, bog monsters, moth monsters, hobgoblins, boggarts, sand monsters]
slots:
  thing: {label: Things that they keep around them, type: things, choices: [chains, white sheets, candles, lanterns,
       cobwebs, capes, bow ties, chew bones, hairbrushes, moonstones, bandages, gold beetles, spare bones,
       top hats, pumpkins, straw hats, patches, lily pads, toadstools, slime balls, mud pies, stinky socks,
       jelly brains, gummy worms, rusty keys, bolts, pebbles, seashells, snowballs, old coins, rubber spiders]}
  home: {label: Where they lurk, type: place, choices: [the haunted house, the old castle, the dusty attic, the
         dark cellar, the bell tower, the pyramid, the museum, the moonlit forest, the foggy swamp, the deep
         cave, the cornfield, the pumpkin patch, the ghost town, the old ship, the deep lake, the sea cave,
       the snowy mountains, the secret lab, the old theater, the empty school, the creaky barn, the junkyard,
       the old mine, the misty hills, the toy shop]}
examples:
  - {typed: gosts, topic: ghosts, thing: [chains, white sheets], home: [the haunted house]}
  - {typed: I like vampires, topic: vampires, thing: [capes, candles], home: [the old castle]}
  - {typed: werewolf, topic: werewolves, thing: [chew bones], home: [the moonlit forest]}
  - {typed: stories about mummys, topic: mummies, thing: [bandages, gold beetles], home: [the pyramid]}
---
- {kind: tally, who: "the {topic.one} (he)", do: surprise _, thing: visitors, per: on night, each: [3, 30], count: [2, 12],
   open: ["{Topic.a} lurks in {home} every night.", "Every night, {topic.a} pops out to say hello to anyone who visits {home}."]}
- {kind: tally, who: "the {topic.one} (she)", do: find _, thing: "{thing}", per: on night, each: [3, 9], count: [2, 14],
   open: ["{Topic.a} roams {home} every night.", "Each night, {topic.a} creeps through {home} in search of her lost {thing}."]}
- {kind: tally, who: "the {topic.one} (he)", do: collect _, thing: "{thing}", per: in year, each: [1000, 9000], count: [2, 9],
   open: ["{Topic.a} has haunted {home} for ages.", "{Topic.a} has been piling up {thing} in {home} for longer than anyone remembers."]}
- {kind: tally, who: "the {topic.one} (she)", do: prowl for _, unit: hour, per: on night, each: [0.5, 7], count: [2, 10],
   open: ["{Topic.a} prowls {home} every night.", "Every night, {topic.a} prowls {home} and practices her spookiest noises."]}
- {kind: tally, who: "the {topic.one} (he)", do: hang _, thing: cobwebs, unit: yard, per: on night, each: [0.5, 8], count: [2, 10],
   open: ["{Topic.a} hangs long cobwebs all over {home}.", "When the moon rises, {topic.a} drapes {home} with long, sticky cobwebs."]}
- {kind: stock, who: "the {topic.one} (he)", thing: "{thing}", get: find _, lose: "give _ to other {topic}", each: [12, 250],
   open: ["{Topic.a} keeps {thing} in {home}.", "The other {topic} in {home} keep getting {thing} from a friendly {topic.one}."]}
- {kind: pack, who: "the {topic.one} (she)", put: hide _, thing: "{thing}", into: in dark corner, each: [3, 9], count: [3, 30],
   open: ["{Topic.a} hides her things around {home}.", "The sun is coming up over {home}, and {topic.a} must hide her {thing}."]}
- {kind: pack, who: "the {topic.one} (he)", put: pack _, thing: "{thing}", into: in trunk, each: [14, 48], count: [3, 26], price: [6, 15],
   open: ["{Topic.a} is moving into {home}.", "{Topic.a} has found a new place to haunt and is bringing all his {thing}."]}
- {kind: make, who: "the {topic.one} (she)", make: make _, product: spooky decoration, thing: "{thing}", each: [3, 12], count: [3, 30], price: [2, 8],
   open: ["{Topic.a} makes {home} look spookier.", "{Topic.a} thinks that {home} is not nearly spooky enough."]}
- {kind: shop, at: at the Halloween store, goods: {fake cobweb: [1, 4], "bag of toy {thing}": [3, 7], "{topic.one} lantern": [6, 15]},
   open: ["{Who} is shopping for a party about {topic}.", "{Who} is buying decorations to turn the porch into a home for {topic}."]}
- {kind: event, who: "the {topic.one} (she)", doing: "haunting {home}", then: practicing spooky noises, hours: [17, 23], minutes: [20, 150],
   open: ["{Topic.a} wakes up as the day ends.", "{Topic.a} has a busy evening ahead in {home}."]}
- {kind: event, doing: "searching {home}", then: "playing with a friendly {topic.one}", hours: [15, 21], minutes: [15, 120],
   open: ["{Who} is looking for real {topic}.", "{Who} has heard that {topic} live in {home} and has packed a flashlight."]}
- {kind: flat, who: "the {topic.one} (he)", thing: lair, unit: yard, length: [4, 14], width: [3, 8], edge: rusty fencing, edge_price: [2, 6], cover: moss, cover_price: [1, 3], any_shape: true,
   open: ["{Topic.a} plans a lair in {home}.", "{Topic.a} needs a lair in {home} with room for all his {thing}."]}
- {kind: flat, who: "the {topic.one} (she)", thing: napping spot, unit: foot, length: [6, 12], width: [3, 8], edge: black lace, edge_price: [1, 3], cover: moss, any_shape: true,
   open: ["{Topic.a} needs a napping spot in {home}.", "{Topic.a} sleeps all day and wants a darker napping spot in {home}."]}
- {kind: tally, who: "the {topic.one} (he)", do: tell _, thing: jokes, per: at party, each: [3, 12], count: [2, 10], last_resort: true,
   open: ["A friendly {topic.one} loves parties.", "{Topic.a} would much rather make people laugh at parties than scare them."]}
- {kind: tally, who: "the young {topic.one} (she)", do: learn _, thing: dance moves, per: in week, each: [2, 9], count: [2, 10], last_resort: true,
   open: ["A young {topic.one} takes dance lessons.", "A young {topic.one} is getting ready for the Monster Ball."]}
- {kind: tally, who: "the {topic.one} (she)", do: hang _, thing: cobwebs, per: in room, each: [6, 40], count: [2, 20],
   open: ["{Topic.a} decorates an old castle.", "{Topic.a} thinks that the rooms of her castle look far too clean."]}
- {kind: tally, who: "the {topic.one} (he)", do: count _, thing: bats, per: on night, each: [20, 400], count: [2, 14],
   open: ["{Topic.a} watches bats at night.", "Every night, {topic.a} checks on the bats that live in his tower."]}
- {kind: tally, who: "the {topic.one} (she)", do: hand out _, thing: treats, per: in hour, each: [15, 150], count: [2, 5],
   open: ["A kind {topic.one} waits for trick-or-treaters.", "The best house for trick-or-treating belongs to a friendly {topic.one}."]}
- {kind: tally, who: the haunted house (it), do: have _, thing: visitors, per: in week, each: [1000, 9500], count: [2, 8],
   open: ["Friendly {topic} run a haunted house.", "A haunted house run by silly {topic} is the hit of the fall fair."]}
- {kind: tally, who: the candy factory (it), do: make _, thing: gummy worms, per: on day, each: [12000, 150000], count: [2, 7], last_resort: true,
   open: ["{Topic} run a candy factory.", "The {topic} at the candy factory are working hard before Halloween."]}
- {kind: stock, who: "the {topic.one} (he)", thing: pumpkins, get: pick _, lose: give away _, each: [10, 120],
   open: ["{Topic.a} has a pumpkin patch.", "{Topic.a} grows pumpkins so that every monster can have a jack-o'-lantern."]}
- {kind: stock, who: "the {topic.one} (she)", thing: candles, get: buy _, lose: use up _, each: [15, 200],
   open: ["{Topic.a} lives in a dark castle.", "{Topic.a} is secretly a little afraid of the dark."]}
- {kind: stock, who: "the {topic.one} (he)", thing: invitations, get: write _, lose: hand out _, each: [20, 300], last_resort: true,
   open: ["{Topic.a} plans the Monster Ball.", "{Topic.a} wants every monster in town to come to his party."]}
- {kind: stock, who: "the {topic.one} (she)", thing: pieces of candy, get: collect _, lose: give away _, each: [1000, 9000], last_resort: true,
   open: ["{Topic.a} runs the town's candy drive.", "A generous {topic.one} makes sure that no little monster goes without candy."]}
- {kind: pack, who: the host (he), put: seat _, thing: "{topic}", into: at table, each: [4, 9], count: [3, 30],
   open: ["A host welcomes {topic} to a moonlit feast.", "Hungry {topic} are arriving for the moonlit feast, and the host is seating them."]}
- {kind: pack, who: the driver (she), put: seat _, thing: "{topic}", into: in wagon, each: [5, 12], count: [3, 25],
   open: ["A driver takes {topic} on a hayride.", "The {topic} have lined up for a moonlight hayride, and the driver is ready."]}
- {kind: pack, who: "the {topic.one} (she)", put: put _, thing: gummy worms, into: in treat bag, each: [3, 9], count: [4, 45],
   open: ["{Topic.a} makes treat bags.", "A friendly {topic.one} is hoping for lots of trick-or-treaters."]}
- {kind: pack, who: "the {topic.one} (he)", put: put _, thing: spider cookies, into: on tray, each: [12, 36], count: [3, 30],
   open: ["{Topic.a} runs a bakery.", "{Topic.a} bakes all night for the monsters who visit his shop."]}
- {kind: pack, put: pack _, thing: "{topic.one} cookies", into: in box, each: [6, 24], count: [3, 36], price: [3, 8],
   open: ["{Who} bakes cookies shaped like {topic}.", "{Who} is bringing cookies that look like {topic} to the fall bake sale."]}
- {kind: make, who: "the {topic.one} (she)", make: make _, product: mud pie, thing: gummy worms, each: [3, 9], count: [3, 30],
   open: ["{Topic.a} makes dessert.", "{Topic.a} is famous for the wiggliest mud pies in town."]}
- {kind: make, who: "the {topic.one} (he)", make: make _, product: garland, thing: paper bats, each: [8, 30], count: [3, 28],
   open: ["{Topic.a} decorates for a dance.", "{Topic.a} is in charge of decorations for the monster school dance."]}
- {kind: make, make: make _, product: "{topic.one} puppet", thing: felt pieces, each: [3, 9], count: [3, 28], price: [2, 5],
   open: ["{Who} makes puppets of silly {topic}.", "{Who} is making puppets of goofy {topic} to sell at the fall fair."]}
- {kind: make, make: make _, product: "{topic.one} key chain", thing: glow beads, each: [24, 90], count: [4, 50], price: [2, 5], last_resort: true,
   open: ["{Who} makes {topic} that glow in the dark.", "{Who} is making beaded {topic} that glow for a craft fair."]}
- {kind: tally, who: "the {topic.one} (he)", do: wander _, unit: mile, per: on night, each: [0.5, 8], count: [2, 10],
   open: ["{Topic.a} goes out every night.", "{Topic.a} likes to roam at night, when the town is quiet."]}
- {kind: tally, who: "the {topic.one} (she)", do: make _, thing: slime, unit: quart, per: on day, each: [0.5, 8], count: [2, 10],
   open: ["{Topic.a} has a slime shop.", "Monsters come from miles around for the slime that {topic.a} makes."]}
- {kind: tally, who: "the {topic.one} (he)", do: use _, thing: pumpkin, unit: pound, per: for batch, each: [1, 6], count: [2, 10],
   open: ["{Topic.a} cooks batches of pumpkin soup.", "{Topic.a} is stirring up batch after batch of soup for the moonlit feast."]}
- {kind: stock, who: "the {topic.one} (she)", thing: black ribbon, unit: yard, get: buy _, lose: use _, each: [1, 12], last_resort: true,
   open: ["{Topic.a} wraps birthday gifts.", "{Topic.a} is wrapping presents for her best friend, a bat."]}
- {kind: stock, who: "the {topic.one} (he)", thing: candy corn, unit: pound, get: get _, lose: hand out _, each: [0.5, 8],
   open: ["{Topic.a} loves Halloween.", "{Topic.a} waits all year for the night when he fits right in."]}
- {kind: pack, who: "the {topic.one} (she)", put: put _, thing: green punch, unit: liter, into: in jug, each: [1, 4], count: [2, 12], last_resort: true,
   open: ["{Topic.a} makes drinks for a party.", "{Topic.a} has brewed a bubbling punch for the Monster Ball."]}
- {kind: make, make: make _, product: "{topic.one} costume", thing: cloth, unit: yard, each: [1.5, 4], count: [2, 10], price: [8, 18],
   open: ["{Who} makes costumes of {topic}.", "{Who} and {his} friends are going to the parade as a group of {topic}."]}
- {kind: shop, at: at the costume shop, goods: {glow stick: [1, 3], tube of face paint: [1.5, 4], "{topic.one} mask": [5, 14]},
   open: ["{Who} wants to dress up as {topic.a}.", "{Who} plans to be the best {topic.one} in the costume parade."]}
- {kind: shop, at: at the fall fair, goods: {"{topic.one} cookie": [1, 3], cup of cider: [1, 2.5], pumpkin: [3, 8]},
   open: ["{Who} is shopping at a booth run by people dressed as {topic}.", "{Who} has come out of a fun house full of silly {topic} with money left to spend."]}
- {kind: event, who: "the {topic.one} (he)", doing: decorating the castle, then: dancing with friends, hours: [14, 23], minutes: [30, 170],
   open: ["{Topic.a} is throwing a party.", "{Topic.a} has been looking forward to the Monster Ball all year."]}
- {kind: event, who: "the {topic.one} (she)", doing: carving pumpkins, then: baking pies, hours: [12, 22], minutes: [25, 150],
   open: ["{Topic.a} gets ready for Halloween.", "Halloween is tomorrow, and {topic.a} still has a lot to do."]}
- {kind: event, doing: making a costume, then: marching in the parade, hours: [9, 19], minutes: [20, 100],
   open: ["{Who} is dressing up as {topic.a}.", "{Who} wants to look like a real {topic.one} in today's parade."]}
- {kind: flat, who: "the {topic.one} (he)", thing: pumpkin patch, unit: yard, length: [4, 16], width: [3, 8], edge: fencing, cover: straw, any_shape: true,
   open: ["{Topic.a} plans a pumpkin patch.", "{Topic.a} has picked a foggy spot for a new pumpkin patch."]}
- {kind: flat, thing: photo corner, unit: foot, length: [4, 10], width: [3, 8], edge: light rope, edge_price: [1, 3], cover: black carpet, cover_price: [1, 4], any_shape: true, last_resort: true,
   open: ["{Who} plans a photo corner with cardboard {topic}.", "{Who} is setting up a photo corner where guests can pose with friendly {topic}."]}
- {kind: flat, thing: maze, unit: foot, length: [20, 60], width: [14, 30], edge: fencing, edge_price: [2, 6], cover: straw, cover_price: [1, 2],
   open: ["{Who} helps plan a maze full of silly {topic}.", "For the fall fair, {who} is planning a maze where pretend {topic} wave hello."]}
- {kind: box, who: "the {topic.one} (she)", thing: trunk, unit: foot, length: [3, 6], width: [2, 3], height: [2, 4],
   open: ["{Topic.a} naps in an old trunk.", "{Topic.a} has found a dusty trunk that is just right for naps."]}
- {kind: box, thing: haunted dollhouse, unit: inch, length: [10, 24], width: [8, 14], height: [8, 18],
   open: ["{Who} builds a haunted dollhouse for toy {topic}.", "{Who} is turning a box into a creaky haunted dollhouse for {his} toy {topic}."]}
- {kind: pick, what: home, options: [castle, swamp, attic, cave, old ship], purpose: to draw, second: pet, seconds: [bat, spider, black cat],
   open: ["{Who} makes a comic about {topic.a}.", "{Who} is drawing a comic about a friendly {topic.one} who needs a new home."]}
- {kind: pick, what: spooky sound, options: [moan, howl, creak, cackle, rattle], purpose: to use, second: light color, seconds: [green, purple, orange],
   open: ["{Who} puts on a puppet show about {topic}.", "{Who} is planning the big entrance in a puppet show about silly {topic}."]}
- {kind: pick, what: dance, options: [Monster Mash, Swamp Stomp, Bat Boogie, Toad Twist, Spooky Shuffle], purpose: to do, second: prop, seconds: [top hat, cape, lantern],
   open: ["{Who} plans a dance party for {topic}.", "{Who} is helping some friendly {topic} get ready for the Monster Ball."]}
- {kind: item, thing: "{topic.one} figure", unit: inch, each: [2, 6],
   open: ["{Who} has a glowing {topic.one} figure.", "{Who} keeps a little {topic.one} figure that glows in the dark."]}
- {kind: item, thing: "blow-up {topic.one}", unit: foot, each: [4, 10],
   open: ["{Who} unrolls a blow-up {topic.one}.", "{Who} is laying out a giant blow-up {topic.one} on the lawn for Halloween."]}
- {kind: item, thing: "{topic.one} mask", unit: ounce, each: [3, 12],
   open: ["{Who} makes a silly {topic.one} mask.", "{Who} is painting a goofy {topic.one} mask for the costume parade."]}
- {kind: item, thing: pumpkin, unit: pound, each: [5, 20],
   open: ["{Who} carves {topic.a} on a pumpkin.", "{Who} has picked a big pumpkin to carve with the face of {topic.a}."]}
- {kind: item, thing: slime jar, unit: cup, each: [2, 4],
   open: ["{Who} fills a slime jar for {topic.a}.", "{Who} is bringing a slime jar as a birthday gift for a friendly {topic.one}."]}
- {kind: item, thing: cauldron, unit: gallon, each: [2, 10],
   open: ["{Who} fills a cauldron with swamp soup for {topic}.", "{Who} is stirring a cauldron of swamp soup for some hungry {topic}."]}
- {kind: outline, thing: trapdoor,
   open: ["{Who} draws a trapdoor that lets {topic.a} sneak into a castle.", "{Who} is designing a trapdoor where a friendly {topic.one} can pop out."]}
- {kind: outline, thing: castle window,
   open: ["{Who} draws {topic.a} in a castle window.", "{Who} is coloring a castle window where a shy {topic.one} peeks out."]}
- {kind: solid, thing: lair,
   open: ["{Who} makes a model lair for {topic.a}.", "{Who} is building a spooky lair for a toy {topic.one}."]}
- {kind: solid, thing: "{topic.one} lantern",
   open: ["{Who} makes a paper {topic.one} lantern.", "{Who} is making a grinning {topic.one} lantern for the porch."]}
- {kind: lines, thing: secret tunnels,
   open: ["{Who} maps the secret tunnels of the {topic}.", "{Who} is drawing the secret tunnels that {topic} use to sneak around a castle."]}
- {kind: lines, thing: cobweb strands,
   open: ["{Who} draws cobweb strands in the lair of {topic.a}.", "{Who} is planning the cobweb strands that will make {topic} feel at home."]}
- {kind: tally, who: "the candy factory (it)", do: make _, thing: "gummy {topic}", per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A candy factory makes gummy {topic}.", "A candy factory counts every gummy {topic.one} that it makes for Halloween."]}
- {kind: tally, who: "the cartoon channel (it)", do: get _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A cartoon channel has a show about silly {topic}.", "Children everywhere watch a family of friendly {topic} on a cartoon channel."]}
