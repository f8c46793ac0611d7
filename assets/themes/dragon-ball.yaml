name: Dragon Ball
family: cartoon
also: [Dragon Ball Z, DBZ, Dragon Ball Super, Goku, Dragonball]
slots:
  hero: [Goku (he), Vegeta (he), Gohan (he), Piccolo (he), Bulma (she)]
  place: [West City]
without: [live show]
---
- {kind: tally, who: Goku (he), other: Vegeta (he), do: practice _, per: on day, thing: Kamehameha waves, each: [3, 9], count: [2, 10],
   open: [Goku trains by the sea., Goku is working on the move that Master Roshi showed him.]}
- {kind: tally, who: Krillin (he), other: Goku (he), do: deliver _, per: on day, thing: bottles of milk, each: [40, 300], count: [2, 10],
   open: [Krillin and Goku train with Master Roshi., Master Roshi makes Krillin and Goku deliver milk with turtle shells on their backs.]}
- {kind: tally, who: Vegeta (he), other: Goku (he), do: do _, per: on day, thing: push-ups, each: [1000, 20000], count: [2, 9],
   open: [Vegeta trains in the gravity room., Vegeta will not rest until he is stronger than Goku.]}
- {kind: stock, who: Korin (he), get: grow _, lose: give _ to Goku, thing: Senzu Beans, each: [8, 60],
   open: [Korin grows Senzu Beans., "At the top of his tower, Korin grows the beans that heal Goku."]}
- {kind: stock, who: Bulma (she), get: make _, lose: sell _, thing: capsules, each: [200, 5000],
   open: [Bulma works at Capsule Corp., "Bulma's capsules can hold a whole house or a car."]}
- {kind: pack, who: Bulma (she), put: pack _, into: in case, thing: capsules, each: [3, 9], count: [3, 26],
   open: [Bulma packs to hunt for the Dragon Balls., "Bulma has her Dragon Radar, and now she needs her capsules."]}
- {kind: pack, who: Chi-Chi (she), put: put _, into: in steamer, thing: dumplings, each: [12, 40], count: [3, 24],
   open: [Chi-Chi is cooking for Goku., "Goku is home from training, and Chi-Chi knows how much a Saiyan eats."]}
- {kind: make, who: Bulma (she), make: build _, product: Dragon Radar, thing: circuits, each: [3, 9], count: [3, 25],
   open: [Bulma builds spare Dragon Radars., Bulma wants all her friends to help find the Dragon Balls.]}
- {kind: make, make: make _, product: Dragon Ball bracelet, thing: orange beads, each: [5, 9], count: [3, 26], price: [2, 5],
   open: ["{Who} makes Dragon Ball bracelets.", "{Who} paints red stars on beads to match the balls that call Shenron."]}
- {kind: tally, who: Goku (he), other: Gohan (he), do: fly _, per: on trip, unit: mile, each: [1.5, 12], count: [2, 9],
   open: ["Goku rides the Flying Nimbus.", "Goku hops on the Flying Nimbus and follows the beeping of the Dragon Radar."]}
- {kind: stock, who: Majin Buu (he), get: make _, lose: eat _, thing: candy, unit: pound, each: [0.5, 9],
   open: [Majin Buu loves sweets., "In Dragon Ball, Majin Buu can turn rocks into candy."]}
- {kind: pack, who: Chi-Chi (she), put: serve _, into: in bowl, thing: rice, unit: pound, each: [0.25, 3], count: [3, 16],
   open: [Chi-Chi makes dinner for Goku and Gohan., "Chi-Chi has hungry Saiyans to feed, so she gets out her biggest bowls."]}
- {kind: make, who: Piccolo (he), make: make _, product: training cape, thing: heavy cloth, unit: yard, each: [0.5, 4], count: [2, 14],
   open: [Piccolo makes weighted capes., Piccolo wants Gohan to train in a heavy cape like his own.]}
- {kind: shop, at: at the costume shop, goods: {toy Senzu Bean: [1, 3], Goku wristband: [2, 4], Super Saiyan wig: [5, 10]},
   open: ["{Who} is shopping for a Goku costume.", "{Who} wants to buy a costume that makes {him} look like Goku going Super Saiyan."]}
- {kind: shop, at: at the comic shop, goods: {toy Dragon Ball: [1, 4], toy Dragon Radar: [3, 8], Goku figure: [8, 18]},
   open: ["{Who} is buying toys to act out the search for the Dragon Balls.", "{Who} is shopping for a Dragon Ball hunt with {his} friends."]}
- {kind: event, who: Goku (he), doing: running along Snake Way, then: chasing Bubbles the monkey, hours: [8, 19], minutes: [30, 200],
   open: [Goku is off to train with King Kai., Goku must get stronger before the Saiyans reach Earth.]}
- {kind: event, who: Gohan (he), doing: training with Piccolo, then: doing homework for Chi-Chi, hours: [8, 19], minutes: [25, 180],
   open: ["Goku's son, Gohan, has a busy day.", "Gohan has to save the world and keep his grades up, too."]}
- {kind: flat, who: Korin (he), thing: Senzu Bean garden, unit: foot, length: [4, 10], width: [3, 8], edge: stone edging, cover: soil, any_shape: true,
   open: [Korin plans a Senzu Bean garden., "Goku keeps running out of beans, so Korin plans a new Senzu Bean garden."]}
- {kind: flat, who: Bulma (she), thing: gravity room floor, unit: yard, length: [5, 12], width: [4, 10], edge: cable, cover: steel, any_shape: true,
   open: [Bulma fixes the gravity room floor., Vegeta has trained so hard that Bulma must replace the gravity room floor.]}
- {kind: flat, who: Piccolo (he), thing: tournament ring, unit: yard, length: [16, 40], width: [14, 30], edge: stone edging, cover: tile,
   open: [Piccolo rebuilds the tournament ring., "Goku's last match cracked the tournament ring, so Piccolo is fixing it."]}
- {kind: box, who: Bulma (she), thing: capsule house, unit: yard, length: [5, 12], width: [4, 9], height: [3, 5],
   open: [Bulma pops open a capsule house., "On her hunt for the Dragon Balls, Bulma tosses a capsule, and a capsule house appears."]}
- {kind: pick, what: hero, options: [Goku, Vegeta, Gohan, Piccolo, Krillin], purpose: to draw, second: setting, seconds: [Kame House, Namek, West City],
   open: ["{Who} draws a new Dragon Ball comic.", "{Who} is sending the Z Fighters on a new Dragon Ball adventure."]}
- {kind: pick, what: wish, options: [flight, super speed, a feast, a spaceship, a dinosaur], purpose: to ask Shenron for, second: search partner, seconds: [Bulma, Goku, Trunks],
   open: ["{Who} pretends to gather the Dragon Balls.", "{Who} has found the last Dragon Ball in a backyard hunt."]}
- {kind: item, thing: Dragon Radar, unit: inch, each: [2, 4],
   open: ["{Who} has a toy Dragon Radar from Dragon Ball.", "{Who} clicks a toy Dragon Radar to hunt for a Dragon Ball."]}
- {kind: item, thing: Shenron statue, unit: pound, each: [2, 8],
   open: ["{Who} has a Shenron statue from Dragon Ball.", "{Who} sets a Shenron statue beside a glowing toy Dragon Ball."]}
- {kind: item, thing: Capsule Corp bottle, unit: cup, each: [2, 4],
   open: ["{Who} has a Capsule Corp bottle from Dragon Ball.", "{Who} drinks from a Capsule Corp bottle after training like Goku in Dragon Ball."]}
- {kind: outline, thing: uniform patch,
   open: ["{Who} draws Shenron the dragon on a uniform patch for Goku.", "{Who} is drawing a uniform patch for Master Roshi's students in Dragon Ball."]}
- {kind: solid, thing: training room,
   open: ["{Who} makes a model training room where Goku can power up in Dragon Ball.", "{Who} is making a model of a training room that Bulma could build for Vegeta in Dragon Ball."]}
- {kind: lines, thing: energy beams,
   open: ["{Who} draws energy beams from Dragon Ball.", "{Who} is drawing the energy beams that Goku and Vegeta practice in Dragon Ball."]}
- {kind: tally, who: "the scouter (it)", do: record _, thing: power points, per: in test, each: [100000, 600000000], count: [2, 6],
   open: ["A scouter reads power levels in Dragon Ball.", "A scouter beeps wildly as Goku tests his power in Dragon Ball."]}
