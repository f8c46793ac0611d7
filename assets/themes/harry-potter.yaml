name: Harry Potter
family: book-series
also: [Hogwarts, Harry Potter books, Harry Potter movies, reading Harry Potter, Quidditch]
slots:
  hero: [Harry (he), Hermione (she), Ron (he), Luna (she), Neville (he)]
  place: [Hogwarts, Hogsmeade, Diagon Alley]
  cast: [wizards]
  thing: [Chocolate Frogs, spell books, potions]
---
- {kind: tally, who: Hermione (she), other: Harry (he), do: learn _, thing: spells, per: in week, each: [3, 9], count: [2, 12],
   open: [Hermione studies hard at Hogwarts., Hermione has her wand out and her hand up in every class at Hogwarts.]}
- {kind: tally, who: Gryffindor (it), other: Hufflepuff (it), do: earn _, thing: house points, per: in week, each: [20, 180], count: [2, 10],
   open: [Gryffindor wants the House Cup., Harry Potter and his friends are trying to win the House Cup for Gryffindor.]}
- {kind: tally, who: the Gringotts goblin (he), do: count _, thing: Galleons, per: on day, each: [1000, 60000], count: [2, 10],
   open: [A Gringotts goblin checks the vaults., "Deep under Diagon Alley, a Gringotts goblin is hard at work."]}
- {kind: stock, who: Ron (he), thing: Chocolate Frog cards, get: collect _, lose: give _ to Harry, each: [12, 200],
   open: [Ron collects famous witches and wizards., Ron is sorting his Chocolate Frog cards on the Hogwarts Express.]}
- {kind: pack, who: Hagrid (he), put: put _, thing: new students, into: in boat, each: [4, 4], count: [5, 35],
   open: [Hagrid meets the Hogwarts Express., Hagrid is taking the new students across the lake to Hogwarts.]}
- {kind: pack, who: Harry Potter (he), put: put _, thing: Every Flavor Beans, into: in bag, each: [10, 40], count: [3, 20],
   open: [Harry Potter has been to Honeydukes., Harry Potter is sharing sweets from Honeydukes with the Gryffindors.]}
- {kind: make, who: Hermione (she), make: brew _, product: potion, thing: beetle eyes, each: [3, 9], count: [3, 25],
   open: [Hermione is in Potions class., Professor Snape is watching closely as Hermione lights her cauldron.]}
- {kind: make, who: Fred Weasley (he), make: make _, product: joke box, thing: trick sweets, each: [6, 30], count: [3, 36],
   open: [Fred Weasley runs a joke shop., Fred Weasley is filling orders from Hogwarts at his shop in Diagon Alley.]}
- {kind: tally, who: Harry Potter (he), other: Ginny (she), do: fly _, unit: mile, per: at practice, each: [2, 12], count: [2, 10],
   open: [Harry Potter never misses Quidditch practice., "At every Quidditch practice, Harry Potter chases the Golden Snitch on his broom."]}
- {kind: event, who: Harry Potter (he), doing: practicing Quidditch, then: visiting Hagrid, hours: [8, 19], minutes: [30, 160],
   open: [Harry Potter has a free day at Hogwarts., "It is Saturday at Hogwarts, and Harry Potter has no classes."]}
- {kind: flat, who: Hagrid (he), thing: pumpkin patch, unit: yard, length: [6, 20], width: [4, 9], edge: fencing, cover: straw, any_shape: true,
   open: [Hagrid plans a pumpkin patch at Hogwarts., Hagrid wants a bigger pumpkin patch before the Halloween feast at Hogwarts.]}
- {kind: stock, who: Harry Potter (he), thing: Knuts, get: get _, lose: spend _, each: [1000, 9000],
   open: [Harry Potter has a vault at Gringotts., Harry Potter has ridden a cart deep under Gringotts with Hagrid.]}
- {kind: pack, put: put _, thing: Every Flavor Beans, into: in candy jar, each: [13, 30], count: [3, 22], price: [2, 6],
   open: ["{Who} sets up a pretend Honeydukes for a Harry Potter party.", "{Who} is daring {his} friends to taste the strange sweets from Harry Potter."]}
- {kind: make, make: make _, product: model Hogwarts broom, thing: twigs, each: [4, 12], count: [3, 26], price: [2, 6],
   open: ["{Who} makes little brooms like Harry Potter's.", "{Who} is making little Quidditch brooms for Harry Potter fans."]}
- {kind: make, who: Luna Lovegood (she), make: make _, product: charm necklace, thing: Butterbeer corks, each: [13, 30], count: [3, 24],
   open: [Luna Lovegood wants to keep the Nargles away., Luna Lovegood is making necklaces so that everyone at Hogwarts is safe from Nargles.]}
- {kind: stock, who: Ron (he), thing: Floo powder, unit: cup, get: buy _, lose: use _, each: [0.25, 4],
   open: [Ron checks the flowerpot by the fireplace at the Burrow., Ron and Harry Potter have been traveling by fireplace all summer.]}
- {kind: pack, who: Hermione (she), put: put _, thing: Polyjuice Potion, unit: cup, into: in flask, each: [0.25, 2], count: [2, 12],
   open: [Hermione has been brewing in secret at Hogwarts., Hermione has finished a bubbling cauldron of Polyjuice Potion for Harry and Ron.]}
- {kind: make, who: Mrs. Weasley (she), make: knit _, product: Weasley sweater, thing: wool, unit: pound, each: [0.5, 2], count: [2, 12],
   open: [Mrs. Weasley has enchanted her knitting needles., "Mrs. Weasley has made sweaters for Ron and Harry Potter, and now everyone wants them."]}
- {kind: tally, who: Hermione (she), other: Ron (he), do: fill _, thing: parchment, unit: foot, per: in week, each: [1, 9], count: [2, 10],
   open: [Hermione does her Hogwarts homework on rolls of parchment., "Essays at Hogwarts are measured by length, and Hermione always writes extra."]}
- {kind: shop, at: at the candy store, goods: {Chocolate Frog: [2, 5], Sugar Quill: [1, 3], box of Every Flavor Beans: [4, 9]},
   open: ["{Who} shops for Harry Potter sweets.", "{Who} is shopping for sweets like those that Harry Potter gets at Honeydukes."]}
- {kind: shop, at: at the costume shop, goods: {feather quill: [1, 4], toy wand: [3, 8], Gryffindor scarf: [9, 18]},
   open: ["{Who} shops for a Harry Potter costume.", "{Who} is shopping for a costume to look like a Hogwarts student."]}
- {kind: event, who: Neville (he), doing: repotting Mandrakes, then: practicing spells with Harry, hours: [8, 19], minutes: [20, 150],
   open: [Neville loves Herbology at Hogwarts., Neville has put on his earmuffs for a busy day at Hogwarts.]}
- {kind: flat, thing: model Forbidden Forest, unit: foot, length: [4, 8], width: [3, 6], edge: twig fencing, edge_price: [1, 3], cover: moss, cover_price: [1, 3], any_shape: true,
   open: ["{Who} builds a model Forbidden Forest from Harry Potter.", "{Who} is building a model Forbidden Forest behind Hagrid's hut at {his} toy Hogwarts."]}
- {kind: flat, who: Harry Potter (he), thing: "Marauder's Map", unit: inch, length: [20, 40], width: [13, 24], edge: Spellotape,
   open: ["Harry Potter unfolds the Marauder's Map.", "Harry Potter taps the Marauder's Map with his wand, and all of Hogwarts appears."]}
- {kind: box, who: Harry Potter (he), thing: Hogwarts trunk, unit: inch, length: [28, 40], width: [16, 22], height: [12, 18],
   open: [Harry Potter packs his Hogwarts trunk., Harry Potter is hiding his Invisibility Cloak at the bottom of his Hogwarts trunk.]}
- {kind: pick, what: class, options: [Potions, Charms, Herbology, Flying, Astronomy], purpose: to take, second: pet, seconds: [owl, cat, toad],
   open: ["{Who} dreams of going to Hogwarts like Harry Potter.", "{Who} is planning a pretend day at Hogwarts with Harry Potter."]}
- {kind: pick, what: spell, options: [light spell, floating spell, unlocking spell, fixing spell, shield spell], purpose: to practice, second: wand wood, seconds: [holly, willow, vine],
   open: ["{Who} learns spells from Harry Potter.", "{Who} is pretending to study magic with Hermione and Harry Potter."]}
- {kind: item, thing: Golden Snitch, unit: inch, each: [2, 7],
   open: ["{Who} has a toy Golden Snitch from Harry Potter.", "{Who} spreads the wings of a toy Golden Snitch like the ball that Harry Potter chases."]}
- {kind: item, thing: spell book, unit: pound, each: [2, 8],
   open: ["{Who} carries a spell book like Hermione's in Harry Potter.", "{Who} lugs a thick spell book to a Harry Potter party."]}
- {kind: item, thing: cauldron, unit: cup, each: [4, 8],
   open: ["{Who} fills a small cauldron like Harry Potter's.", "{Who} is filling a cauldron for a pretend Potions class with Harry Potter."]}
- {kind: outline, thing: house crest,
   open: ["{Who} draws a lion and a Golden Snitch on a Hogwarts house crest.", "{Who} is designing a house crest for Harry Potter's Quidditch robes."]}
- {kind: solid, thing: Portkey,
   open: ["{Who} makes a pretend Portkey to whisk Harry Potter back to Hogwarts.", "{Who} is making a pretend Portkey to carry Harry Potter to a Quidditch match."]}
- {kind: lines, thing: secret passages,
   open: ["{Who} draws the secret passages of Hogwarts on the Marauder's Map.", "{Who} is mapping the secret passages that Harry Potter uses at Hogwarts."]}
- {kind: tally, who: "the Gringotts vault (it)", do: receive _, thing: Galleons, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["Goblins guard a Gringotts vault in Harry Potter.", "Deep under Diagon Alley, goblins count every coin that enters a Gringotts vault."]}
