label: magical creature
topic: plural
members: [mermaids, fairies, wizards, witches, elves, gnomes, giants, griffins, phoenixes, pegasuses, centaurs,
   leprechauns, genies, pixies, sea serpents, yetis, goblins, alicorns, krakens, dwarves, sorcerers, sprites,
   unicorns, dragons, mermen, tooth fairies, nymphs, dryads, fauns, satyrs, minotaurs, sphinxes, hippogriffs,
   wyverns, hydras, basilisks, kitsunes, thunderbirds, jackalopes, sasquatches, golems, imps, warlocks,
   water sprites, ice dragons, fire fairies, flower fairies, garden gnomes, winged horses, caticorns]
slots:
  thing: {label: Small magic things that they love or use, type: things, choices: [pearls, seashells, sand dollars,
       acorns, flower petals, dewdrops, toadstools, moonberries, golden apples, star flowers, lucky clovers,
       gold coins, gold nuggets, rubies, emeralds, diamonds, crystals, fire crystals, ice crystals, rainbow
         crystals, moonstones, rune stones, potions, spell scrolls, silver bells, golden feathers, magic
         beans, magic lamps, pine cones, sugar cubes, lost teeth]}
  home: {label: Where they live, type: place, choices: [the enchanted forest, the coral reef, the deep sea, the
         hidden lagoon, the misty lake, the flower meadow, the secret garden, the mushroom village, the crystal
         caves, the mountain mines, the snowy mountains, the fiery volcano, the cloud kingdom, the rainbow
         valley, the green hills, the golden desert, the ancient ruins, the stone maze, the magic tower,
       the old castle, the foggy swamp, the treetop village, the North Pole, the moonlit glade, the rocky
         cliffs]}
examples:
  - {typed: mermades, topic: mermaids, thing: [pearls, seashells], home: [the coral reef]}
  - {typed: I like fairys, topic: fairies, thing: [acorns, flower petals], home: [the flower meadow]}
  - {typed: wizard, topic: wizards, thing: [potions, crystals], home: [the magic tower]}
  - {typed: pretending to be an elf, topic: elves, thing: [silver bells, acorns], home: [the enchanted forest]}
---
- {kind: tally, who: "the {topic.one} (she)", do: find _, thing: "{thing}", per: on day, each: [3, 9], count: [2, 14],
   open: ["{Topic.a} searches {home} for {thing}.", "{Topic.a} knows every hiding place in {home}."]}
- {kind: tally, who: "the {topic.one} (she)", do: gather _, thing: "{thing}", per: in year, each: [1000, 40000], count: [2, 8],
   open: ["{Topic.a} guards the treasure of {home}.", "For ages, {topic.a} has been filling a secret corner of {home} with {thing}."]}
- {kind: tally, who: "the {topic.one} (she)", do: use _, thing: magic dust, unit: ounce, per: for spell, each: [0.5, 9], count: [2, 10],
   open: ["{Topic.a} casts spells to protect {home}.", "The magic of {home} is fading, and {topic.a} is casting spells to bring it back."]}
- {kind: tally, who: "the {topic.one} (she)", do: travel _, unit: mile, per: on day, each: [0.5, 9], count: [2, 8],
   open: ["{Topic.a} is on her way back to {home}.", "{Topic.a} is carrying enchanted {thing} back to {home}."]}
- {kind: stock, who: "the {topic.one} (she)", thing: "{thing}", get: collect _, lose: "give _ to the young {topic}", each: [20, 400],
   open: ["{Topic.a} looks after the {thing} in {home}.", "The young {topic} of {home} always come to the same wise {topic.one} for {thing}."]}
- {kind: pack, who: "the {topic.one} (she)", put: hide _, thing: "{thing}", into: in secret spot, each: [3, 9], count: [4, 36],
   open: ["{Topic.a} hides her {thing} from thieves.", "A thief has been seen in {home}, so {topic.a} is hiding her {thing}."]}
- {kind: pack, who: "the {topic.one} (she)", put: store _, thing: "{thing}", into: in chest, each: [14, 60], count: [3, 30], price: [4, 12],
   open: ["{Topic.a} has a hoard of {thing}.", "{Topic.a} has the biggest hoard of {thing} in all of {home}."]}
- {kind: make, who: "the {topic.one} (she)", make: cast _, product: spell, thing: "{thing}", each: [4, 20], count: [3, 30],
   open: ["{Topic.a} protects {home} with magic.", "A storm is heading for {home}, and {topic.a} is using {thing} to keep it safe."]}
- {kind: shop, at: at the toy store, goods: {"bag of toy {thing}": [2, 6], wishing stone: [1, 4], "map of {home}": [5, 12]},
   open: ["{Who} is shopping for a pretend {topic.one} quest.", "{Who} is buying props for a play about {topic} who live in {home}."]}
- {kind: shop, at: at the gift shop, goods: {"{topic.one} charm": [1, 4], "bag of toy {thing}": [2, 6], "guide to {topic}": [6, 14]},
   open: ["{Who} is shopping for things about {topic}.", "{Who} loves stories about {topic} and has some allowance to spend."]}
- {kind: event, who: "the {topic.one} (she)", doing: "gathering {thing}", then: "exploring {home}", hours: [7, 18], minutes: [25, 180],
   open: ["{Topic.a} wakes up in {home}.", "{Topic.a} has a lot to do before the moon rises over {home}."]}
- {kind: event, doing: "following {topic.a}", then: "visiting {home}", hours: [8, 18], minutes: [20, 140],
   open: ["{Who} has found a door to the land of the {topic}.", "{Who} has spotted a real {topic.one} and wants to see where it lives."]}
- {kind: flat, who: "the {topic.one} (she)", thing: secret den, unit: yard, length: [4, 14], width: [3, 8], edge: silver rope, edge_price: [2, 6], cover: soft moss, any_shape: true,
   open: ["{Topic.a} makes a secret den in {home}.", "{Topic.a} needs a secret den where she can keep her {thing}."]}
- {kind: flat, who: "the {topic.one} (she)", thing: dancing ground, unit: yard, length: [5, 18], width: [3, 9], edge: glowing ribbon, edge_price: [1, 4], cover: stardust, any_shape: true,
   open: ["{Topic.a} marks out a dancing ground in {home}.", "The {topic} of {home} dance at every full moon, so a young {topic.one} is planning a dancing ground."]}
- {kind: tally, who: "the young {topic.one} (she)", do: learn _, thing: spells, per: in week, each: [2, 9], count: [2, 12],
   open: ["A young {topic.one} goes to magic school.", "At the school for {topic}, a young {topic.one} is finding out what her magic can do."]}
- {kind: tally, who: "the {topic.one} (she)", do: solve _, thing: riddles, per: on day, each: [2, 9], count: [2, 10],
   open: ["{Topic.a} is on a quest.", "To reach the hidden kingdom, {topic.a} must get past a gate that asks riddles."]}
- {kind: tally, who: "the {topic.one} (she)", do: find _, thing: crystals, per: in cave, each: [8, 90], count: [2, 15],
   open: ["{Topic.a} explores some glowing caves.", "{Topic.a} is searching the caves where magic crystals grow."]}
- {kind: tally, who: "the {topic.one} (she)", do: collect _, thing: moonstones, per: on night, each: [10, 120], count: [2, 14],
   open: ["{Topic.a} looks for moonstones at night.", "Moonstones shine only at night, so {topic.a} is staying up late."]}
- {kind: tally, do: write _, thing: words, per: on day, each: [50, 400], count: [2, 14], last_resort: true,
   open: ["{Who} writes a story about {topic}.", "{Who} is writing a story about a secret land where {topic} live."]}
- {kind: tally, who: "the {topic.one} (she)", do: count _, thing: stars, per: on night, each: [1000, 4500], count: [2, 10], last_resort: true,
   open: ["{Topic.a} watches the sky at night.", "{Topic.a} has the job of checking on the stars each night."]}
- {kind: tally, who: the magic festival (it), do: have _, thing: visitors, per: on day, each: [1500, 30000], count: [2, 7], last_resort: true,
   open: ["{Topic} hold a magic festival.", "Creatures come from every kingdom when the {topic} hold their magic festival."]}
- {kind: tally, who: the magic fountain (it), do: make _, thing: bubbles, per: in hour, each: [10000, 120000], count: [2, 8], last_resort: true,
   open: ["{Topic} guard a magic fountain.", "In the land of the {topic}, a magic fountain bubbles day and night."]}
- {kind: stock, who: "the {topic.one} (she)", thing: gems, get: find _, lose: give _ to friends, each: [15, 300],
   open: ["{Topic.a} has a secret pile of gems.", "A kind {topic.one} loves finding gems almost as much as sharing them."]}
- {kind: stock, who: "the {topic.one} (she)", thing: wishing stones, get: gather _, lose: give away _, each: [10, 90],
   open: ["{Topic.a} helps wishes come true.", "{Topic.a} keeps wishing stones for anyone who needs a little luck."]}
- {kind: stock, who: "the {topic.one} (she)", thing: magic seeds, get: collect _, lose: give away _, each: [20, 400],
   open: ["{Topic.a} has an enchanted garden.", "{Topic.a} shares the seeds of her plants, which glow and sing."]}
- {kind: stock, who: "the {topic.one} (she)", thing: gold coins, get: discover _, lose: give _ to the village, each: [1000, 20000],
   open: ["{Topic.a} guards a treasure.", "A wise old {topic.one} looks after the kingdom's treasure."]}
- {kind: pack, who: "the {topic.one} (she)", put: put _, thing: crystals, into: in pouch, each: [3, 9], count: [3, 36],
   open: ["{Topic.a} packs magic crystals for her friends.", "{Topic.a} is getting gifts ready for the midsummer party."]}
- {kind: pack, who: the queen (she), put: put _, thing: "young {topic}", into: in classroom, each: [6, 20], count: [3, 20],
   open: ["The queen opens a school for {topic}.", "The queen of the {topic} is getting her magic school ready for a new year."]}
- {kind: pack, who: "the {topic.one} (she)", put: put _, thing: potions, into: on shelf, each: [4, 12], count: [3, 30],
   open: ["{Topic.a} tidies the potion room.", "{Topic.a} is very careful, because a spilled potion could turn everything purple."]}
- {kind: pack, who: "the {topic.one} (she)", put: store _, thing: jewels, into: in chest, each: [25, 200], count: [3, 30],
   open: ["{Topic.a} sorts the royal treasure.", "The queen has asked a trusted {topic.one} to put her treasure in order."]}
- {kind: pack, put: put _, thing: glass gems, into: in wishing jar, each: [6, 25], count: [3, 30], price: [2, 5], last_resort: true,
   open: ["{Who} makes wishing jars for fans of {topic}.", "{Who} is filling jars with the kind of treasure that {topic} would love."]}
- {kind: make, who: "the {topic.one} (she)", make: make _, product: potion, thing: moonberries, each: [3, 9], count: [3, 30],
   open: ["{Topic.a} is mixing potions.", "{Topic.a} has found an old recipe for a potion that cures hiccups."]}
- {kind: make, who: "the {topic.one} (she)", make: make _, product: lucky charm, thing: crystals, each: [3, 8], count: [3, 36],
   open: ["{Topic.a} makes lucky charms.", "{Topic.a} wants every traveler in the kingdom to have good luck."]}
- {kind: make, who: "the {topic.one} (she)", make: make _, product: crown, thing: jewels, each: [12, 45], count: [3, 25],
   open: ["{Topic.a} makes crowns for a royal ball.", "The royal ball is tonight, and {topic.a} is finishing the crowns."]}
- {kind: make, make: make _, product: "clay {topic.one}", thing: balls of clay, each: [3, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} makes little {topic} for a craft fair.", "{Who} is shaping tiny {topic} and dusting them with glitter."]}
- {kind: make, make: make _, product: "{topic.one} necklace", thing: beads, each: [20, 70], count: [4, 45], price: [2, 6], last_resort: true,
   open: ["{Who} makes necklaces for kids who love {topic}.", "{Who} is stringing sparkly necklaces to sell at a fair about {topic}."]}
- {kind: tally, who: "the {topic.one} (she)", do: travel _, unit: mile, per: on day, each: [1, 12], count: [2, 10],
   open: ["{Topic.a} is going to a faraway castle.", "{Topic.a} is carrying an important message across the kingdom."]}
- {kind: tally, who: "the {topic.one} (she)", do: gather _, thing: stardust, unit: ounce, per: on night, each: [0.5, 9], count: [2, 10],
   open: ["{Topic.a} gathers stardust at night.", "After each night of shooting stars, {topic.a} sweeps up the stardust."]}
- {kind: tally, who: "the {topic.one} (she)", do: brew _, thing: potion, unit: liter, per: on day, each: [0.5, 6], count: [2, 10],
   open: ["{Topic.a} brews a giggle potion.", "Everyone in the kingdom wants the giggle potion that {topic.a} brews."]}
- {kind: stock, who: "the {topic.one} (she)", thing: magic dust, unit: cup, get: make _, lose: use up _, each: [0.25, 6],
   open: ["{Topic.a} keeps a jar of magic dust.", "{Topic.a} uses magic dust to make the whole kingdom sparkle."]}
- {kind: stock, who: "the {topic.one} (she)", thing: golden thread, unit: yard, get: spin _, lose: use up _, each: [1, 12],
   open: ["{Topic.a} makes thread out of sunlight.", "{Topic.a} is weaving a golden flag for the castle."]}
- {kind: pack, who: "the {topic.one} (she)", put: put _, thing: healing potion, unit: pint, into: in bottle, each: [0.25, 2], count: [2, 12],
   open: ["{Topic.a} cares for sick animals.", "{Topic.a} has mixed a potion that makes any creature feel better."]}
- {kind: make, make: sew _, product: "{topic.one} costume", thing: shiny fabric, unit: yard, each: [1, 4], count: [2, 10], price: [10, 20],
   open: ["{Who} sews costumes for kids who love {topic}.", "{Who} is sewing costumes so that {his} friends can dress up as {topic}."]}
- {kind: shop, at: at the fantasy fair, goods: {glass gem: [0.5, 2], toy wand: [2, 6], "{topic.one} figure": [5, 14]},
   open: ["{Who} loves anything to do with {topic}.", "{Who} is visiting a fair where people dress up as {topic}."]}
- {kind: shop, at: at the craft store, goods: {tube of glitter: [1, 3], roll of ribbon: [1.5, 4], bag of jewels: [3, 8]}, last_resort: true,
   open: ["{Who} is making {topic.a} costume.", "{Who} wants {his} {topic.one} costume to sparkle."]}
- {kind: event, who: "the {topic.one} (she)", doing: practicing magic, then: exploring the kingdom, hours: [8, 19], minutes: [30, 190],
   open: ["A young {topic.one} has a busy day.", "A young {topic.one} wakes up ready for an adventure."]}
- {kind: event, who: "the {topic.one} (she)", doing: hunting for crystals, then: mixing a potion, hours: [7, 19], minutes: [25, 170],
   open: ["{Topic.a} needs a special potion.", "The king has the hiccups, and only {topic.a} knows the cure."]}
- {kind: event, doing: reading the book, then: "drawing {topic}", hours: [9, 19], minutes: [15, 80],
   open: ["{Who} has a book about {topic}.", "{Who} has borrowed a huge book about {topic} from the library."]}
- {kind: flat, who: "the {topic.one} (she)", thing: magic garden, unit: yard, length: [4, 14], width: [3, 8], edge: silver rope, cover: moss, any_shape: true,
   open: ["{Topic.a} plans a magic garden.", "{Topic.a} has found a hidden spot for a magic garden."]}
- {kind: flat, thing: "{topic.one} mural", unit: foot, length: [4, 12], width: [3, 8], edge: gold trim, edge_price: [1, 4], cover: sparkly tile, cover_price: [2, 8], any_shape: true,
   open: ["{Who} designs {topic.a} mural.", "{Who} is helping to make {topic.a} mural for the library's story room."]}
- {kind: flat, thing: play kingdom, unit: inch, length: [18, 40], width: [12, 24], edge: ribbon, cover: green felt,
   open: ["{Who} builds a play kingdom for toy {topic}.", "{Who} is laying out a play kingdom where {his} toy {topic} can live."]}
- {kind: flat, thing: stage, unit: foot, length: [12, 30], width: [8, 14], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 4], last_resort: true,
   open: ["{Who} plans the stage for a play about {topic}.", "{Who} wants the stage to look enchanted for the class play about {topic}."]}
- {kind: box, who: "the {topic.one} (she)", thing: treasure chest, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
   open: ["{Topic.a} has a treasure chest.", "{Topic.a} owns a treasure chest that opens only to a magic word."]}
- {kind: box, who: "the {topic.one} (she)", thing: crystal box, unit: inch, length: [5, 14], width: [4, 9], height: [3, 8],
   open: ["{Topic.a} keeps a rainbow in a crystal box.", "{Topic.a} has caught a bit of rainbow and tucked it into a crystal box."]}
- {kind: tally, who: "the {topic.one} (she)", do: collect _, thing: "{thing}", per: on day, each: [4, 50], count: [2, 14],
   open: ["{Topic.a} is looking for {thing}.", "{Topic.a} needs lots of {thing} for the midsummer festival."]}
- {kind: stock, who: "the {topic.one} (she)", thing: "{thing}", get: find _, lose: trade away _, each: [12, 150],
   open: ["{Topic.a} goes to the magic market.", "At the magic market, {topic.a} can always find someone who wants {thing}."]}
- {kind: pack, who: "the {topic.one} (she)", put: pack _, thing: "{thing}", into: in basket, each: [4, 16], count: [3, 28],
   open: ["{Topic.a} brings gifts to the queen.", "{Topic.a} has heard that the queen is fond of {thing}."]}
- {kind: make, who: "the {topic.one} (she)", make: make _, product: magic charm, thing: "{thing}", each: [3, 9], count: [2, 25],
   open: ["{Topic.a} tries out a new spell.", "{Topic.a} has learned that the best charms call for {thing}."]}
- {kind: pick, what: magic power, options: [flying, healing, vanishing, shrinking, weather magic], purpose: to write about, second: magic charm, seconds: [ring, crystal, feather],
   open: ["{Who} writes a story about {topic.a}.", "{Who} is making up a tale about a young {topic.one} who finds new magic."]}
- {kind: pick, what: home, options: [crystal cave, cloud castle, hidden island, misty lake, old forest], purpose: to draw, second: time, seconds: [sunrise, sunset, midnight],
   open: ["{Who} draws a magic land for {topic}.", "{Who} is dreaming up a secret land where {topic} could live."]}
- {kind: pick, what: name, options: [Ember, Willow, Stardust, Misty, Juniper], purpose: to use, second: color, seconds: [silver, violet, gold],
   open: ["{Who} makes up a new {topic.one}.", "{Who} is inventing {topic.a} to be the hero of a picture book."]}
- {kind: item, thing: "{topic.one} figure", unit: inch, each: [2, 6],
   open: ["{Who} has a tiny {topic.one} figure.", "{Who} hides a tiny {topic.one} figure in the garden."]}
- {kind: item, thing: magic scroll, unit: foot, each: [4, 8],
   open: ["{Who} writes the legend of the {topic} on a magic scroll.", "{Who} unrolls a long magic scroll that tells the secrets of the {topic}."]}
- {kind: item, thing: magic crystal, unit: ounce, each: [3, 12],
   open: ["{Who} gets a magic crystal from {topic.a}.", "{Who} has helped {topic.a} and is given a glowing magic crystal."]}
- {kind: item, thing: spell book, unit: pound, each: [4, 12],
   open: ["{Who} finds a spell book about {topic}.", "{Who} lifts down a dusty spell book that tells how to call {topic}."]}
- {kind: item, thing: potion bottle, unit: cup, each: [1, 4],
   open: ["{Who} fills a potion bottle for {topic.a}.", "{Who} is filling a potion bottle to cure {topic.a} of the hiccups."]}
- {kind: item, thing: cauldron, unit: gallon, each: [2, 12],
   open: ["{Who} stirs a cauldron with {topic.a}.", "{Who} is helping {topic.a} fill a cauldron with a sparkling potion."]}
- {kind: outline, thing: magic portal,
   open: ["{Who} draws a magic portal to the land of {topic}.", "{Who} is painting a magic portal that only {topic} can open."]}
- {kind: outline, thing: royal crest,
   open: ["{Who} designs a royal crest for the {topic}.", "{Who} is designing a royal crest for the queen of the {topic}."]}
- {kind: solid, thing: wishing stone,
   open: ["{Who} makes a wishing stone for {topic.a}.", "{Who} is shaping a wishing stone for {topic.a} to fill with magic."]}
- {kind: solid, thing: magic lantern,
   open: ["{Who} makes a magic lantern to guide {topic}.", "{Who} is making a magic lantern so that {topic} can find the way at night."]}
- {kind: lines, thing: hidden trails,
   open: ["{Who} maps the hidden trails of the {topic}.", "{Who} is drawing the hidden trails that lead to the home of the {topic}."]}
- {kind: lines, thing: magic beams,
   open: ["{Who} draws {topic.a} casting magic beams.", "{Who} is painting {topic.a} who lights up the sky with magic beams."]}
- {kind: tally, who: "the magic mill (it)", do: make _, thing: sparkles, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["{Topic} run a magic mill.", "The {topic} count every sparkle that comes out of their magic mill."]}
- {kind: tally, who: "the royal bank (it)", do: collect _, thing: gold coins, per: in century, each: [100000, 600000000], count: [2, 6],
   open: ["{Topic} keep their treasure in a royal bank.", "A royal bank has guarded the gold of the {topic} since long ago."]}
