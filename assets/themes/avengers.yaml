name: the Avengers
family: superhero
topic: Captain America
also: [Avengers, Marvel, Marvel heroes, Marvel movies, Marvel superheroes]
slots:
  friend: [Iron Man (he), Thor (he), Black Widow (she), the Hulk (he), Captain Marvel (she)]
  villain: [Loki (he), Ultron (he), Thanos (he), Red Skull (he)]
  place: [New York City]
  pronoun: [he]
---
- {kind: tally, who: Iron Man (he), other: Thor (he), do: stop _, thing: robots, per: on mission, each: [10, 150], count: [2, 12],
   open: [Iron Man leads the Avengers on missions., "Ultron keeps building robots, so Iron Man keeps flying out on missions."]}
- {kind: tally, who: the Hulk (he), other: Thor (he), do: lift _, thing: cars, per: on street, each: [3, 16], count: [2, 12],
   open: [The Hulk helps the Avengers clear the streets., "The streets are blocked after a storm, so the Avengers have sent the Hulk."]}
- {kind: tally, who: Captain Marvel (she), other: Iron Man (he), do: fly _, thing: miles, per: on day, each: [2000, 90000], count: [2, 8],
   open: [Captain Marvel gets a call from the Avengers., "The Avengers need help, and Captain Marvel is on her way."]}
- {kind: stock, who: Hawkeye (he), thing: trick arrows, get: make _, lose: use up _, each: [12, 120],
   open: [Hawkeye trains with the Avengers., "Hawkeye is testing new gear at the Avengers' base."]}
- {kind: pack, who: Black Widow (she), put: put _, thing: rescued people, into: on Quinjet, each: [6, 20], count: [3, 20],
   open: [Black Widow leads an Avengers rescue., "The Avengers are clearing out a flooded town, and Black Widow is in charge."]}
- {kind: pack, who: Thor (he), put: put _, thing: pancakes, into: on plate, each: [4, 12], count: [3, 14],
   open: [Thor makes breakfast for the Avengers., Thor believes that the Avengers deserve a breakfast fit for Asgard.]}
- {kind: make, who: Iron Man (he), make: build _, product: suit, thing: armor plates, each: [25, 150], count: [2, 20],
   open: [Iron Man is in his workshop., Iron Man is always inventing better armor at Avengers Tower.]}
- {kind: make, who: Shuri (she), make: build _, product: gadget, thing: vibranium chips, each: [3, 9], count: [3, 28],
   open: [Shuri helps the Avengers from Wakanda., "In her lab in Wakanda, Shuri is making new gear for the Avengers."]}
- {kind: tally, who: Captain America (he), other: Falcon (he), do: run _, unit: mile, per: on day, each: [3, 12], count: [2, 10],
   open: [Captain America trains with the Avengers., Captain America is out running before the other Avengers wake up.]}
- {kind: event, who: Iron Man (he), doing: testing a new suit, then: training with the Avengers, hours: [8, 19], minutes: [30, 200],
   open: [Iron Man has a busy day., Iron Man wants to be ready in case Loki comes back.]}
- {kind: flat, who: Iron Man (he), thing: landing pad, unit: yard, length: [14, 30], width: [10, 20], edge: light strip, cover: steel, any_shape: true,
   open: [Iron Man plans a landing pad., Iron Man is adding a landing pad for the Quinjet to Avengers Tower.]}
- {kind: stock, who: Iron Man (he), thing: nanobots, get: build _, lose: use up _, each: [1000, 40000],
   open: [Iron Man uses tiny robots called nanobots to fix his suit., Iron Man is back at Avengers Tower after a rough day with Ultron.]}
- {kind: pack, who: Hawkeye (he), put: pack _, thing: trick arrows, into: in quiver, each: [13, 32], count: [2, 22], price: [4, 12],
   open: ["Hawkeye loads the Avengers' Quinjet.", "The Avengers are about to take off, and Hawkeye is checking his gear."]}
- {kind: make, make: make _, product: toy Infinity Gauntlet, thing: plastic gems, each: [6, 6], count: [3, 26], price: [2, 6],
   open: ["{Who} makes gloves like the Infinity Gauntlet.", "{Who} is gluing Infinity Stones onto gold gloves for fans of the Avengers."]}
- {kind: make, who: Shuri (she), make: make _, product: Kimoyo bracelet, thing: vibranium beads, each: [4, 16], count: [3, 28],
   open: [Shuri makes gadgets in Wakanda., The Avengers have ordered bracelets from Shuri so that they can call Black Panther.]}
- {kind: stock, who: Black Panther (he), thing: vibranium, unit: pound, get: take back _, lose: give _ to Shuri, each: [0.5, 12],
   open: ["Black Panther protects Wakanda's vibranium.", "Thieves have taken vibranium from Wakanda, so Black Panther has called the Avengers."]}
- {kind: pack, who: Ant-Man (he), put: put _, thing: shrinking liquid, unit: ounce, into: in vial, each: [0.25, 3], count: [2, 12],
   open: [Ant-Man gets ready to shrink., "The Avengers need someone tiny, so Ant-Man is refilling his suit."]}
- {kind: make, who: Iron Man (he), make: make _, product: helmet, thing: gold alloy, unit: pound, each: [1, 6], count: [2, 12],
   open: [Iron Man keeps denting his helmets., "Iron Man is in his workshop at Avengers Tower, making spares."]}
- {kind: make, who: Bruce Banner (he), make: sew _, product: pair of Hulk shorts|pairs of Hulk shorts, thing: purple fabric, unit: yard, each: [2, 6], count: [2, 12],
   open: [Bruce Banner rips his clothes whenever he turns into the Hulk., Bruce Banner wants something stretchy to wear the next time that the Avengers need the Hulk.]}
- {kind: tally, who: the Hulk (he), do: leap _, unit: mile, per: on jump, each: [0.5, 3], count: [2, 10],
   open: [The Hulk travels in giant jumps., "The Hulk does not fit in the Quinjet, so he follows the Avengers in giant jumps."]}
- {kind: shop, at: at the toy store, goods: {Infinity Stone gem: [1, 3], Iron Man mask: [3, 7], foam Thor hammer: [6, 14]},
   open: ["{Who} shops for Avengers gear.", "{Who} is shopping for gear so that {his} friends can play the Avengers."]}
- {kind: shop, who: Captain America (he), at: at the hardware store, goods: {polishing cloth: [1, 3], can of shield paint: [3, 9], shield strap: [6, 14]},
   open: [Captain America needs to fix up his shield., Captain America has scratched his shield on another mission with the Avengers.]}
- {kind: event, who: Doctor Strange (he), doing: opening portals, then: searching for an Infinity Stone, hours: [8, 20], minutes: [15, 160],
   open: [Doctor Strange is helping the Avengers., "Thanos is on his way, and Doctor Strange has put on his cloak."]}
- {kind: flat, who: Captain America (he), thing: shield range, unit: yard, length: [8, 16], width: [3, 8], edge: netting, edge_price: [2, 6], cover: padding, cover_price: [3, 9], any_shape: true,
   open: [Captain America marks out a shield range., "Captain America needs a shield range at the Avengers' base for practicing his throws."]}
- {kind: flat, who: Ant-Man (he), thing: ant runway, unit: inch, length: [5, 16], width: [3, 8], edge: tape, cover: felt, any_shape: true,
   open: [Ant-Man builds an ant runway., Ant-Man needs an ant runway at Avengers Tower so that his flying ants can land.]}
- {kind: box, who: Iron Man (he), thing: display case, unit: foot, length: [3, 6], width: [2, 4], height: [7, 9],
   open: [Iron Man stores his armor in a display case., Iron Man has a glass display case for his newest armor at Avengers Tower.]}
- {kind: pick, what: Avenger, options: [Iron Man, Thor, Black Widow, Hulk, Captain America], purpose: to send on the mission, second: place, seconds: [New York, Wakanda, Asgard],
   open: ["{Who} writes a mission for the Avengers.", "Loki is up to his tricks in {who}'s new Avengers comic."]}
- {kind: pick, what: Infinity Stone, options: [Space, Time, Mind, Power, Reality], purpose: to hide, second: guard, seconds: [Vision, Doctor Strange, Thor],
   open: ["{Who} plans an Avengers treasure hunt.", "{Who} is setting up a backyard hunt for friends playing the Avengers."]}
- {kind: item, thing: Iron Man figure, unit: inch, each: [4, 7],
   open: ["{Who} has an Iron Man figure on {his} Avengers shelf.", "{Who} flies an Iron Man figure in to join the other toy Avengers."]}
- {kind: item, thing: toy Thor hammer, unit: pound, each: [2, 5],
   open: ["{Who} lifts a toy Thor hammer from the Avengers.", "{Who} proves worthy of the Avengers by lifting a toy Thor hammer."]}
- {kind: item, thing: Hulk fist mug, unit: cup, each: [2, 4],
   open: ["{Who} has a green Hulk fist mug.", "{Who} fills a Hulk fist mug with a green smoothie before watching the Avengers."]}
- {kind: outline, thing: hero badge,
   open: ["{Who} draws Thor's hammer on a hero badge for the Avengers.", "{Who} is designing a hero badge for Captain America to give to new Avengers."]}
- {kind: solid, thing: power core,
   open: ["{Who} designs a power core for Iron Man's next Avengers suit.", "{Who} is making a model of a power core to light up Avengers Tower."]}
- {kind: lines, thing: Quinjet routes,
   open: ["{Who} maps the Quinjet routes that the Avengers fly on a rescue.", "{Who} is drawing the Quinjet routes that take the Avengers around the world."]}
- {kind: tally, who: "the Avengers computer (it)", do: scan _, thing: signals, per: on day, each: [100000, 600000000], count: [2, 6],
   open: ["The Avengers computer watches for trouble.", "Tony Stark has set the Avengers computer to search for Ultron."]}
