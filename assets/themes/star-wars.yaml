name: Star Wars
family: movie
also: [Starwars, the Mandalorian, Baby Yoda, Grogu, Jedi, Clone Wars]
without: [flowers]
slots:
  hero: [Luke Skywalker (he), Princess Leia (she), Rey (she), Chewbacca (he), Han Solo (he)]
  place: [Mos Eisley, Cloud City, the Ewok village, Echo Base]
  cast: [droids, Ewoks, Rebels]
  thing: [kyber crystals, droid parts, power cells]
---
- {kind: tally, who: Luke Skywalker (he), other: Rey (she), do: lift _, thing: rocks, per: in lesson, each: [3, 18], count: [2, 12],
   open: [Luke Skywalker takes lessons from Yoda., "In every lesson, Yoda tells Luke Skywalker to close his eyes and use the Force."]}
- {kind: tally, who: Han Solo (he), do: dodge _, thing: asteroids, per: on flight, each: [20, 300], count: [2, 10],
   open: [Han Solo takes the Millennium Falcon on risky flights., "On every flight, Han Solo brags that no ship can catch the Millennium Falcon."]}
- {kind: tally, who: the Millennium Falcon (it), do: carry _, thing: crates, per: in year, each: [1000, 9000], count: [2, 8],
   open: [The Millennium Falcon hauls cargo., The Millennium Falcon zips from planet to planet with cargo for the Rebels.]}
- {kind: stock, who: Rey (she), thing: ship parts, get: find _, lose: trade _ for food, each: [12, 150],
   open: [Rey searches old starships on Jakku., Rey is climbing through a crashed Star Destroyer in the desert of Jakku.]}
- {kind: pack, who: Princess Leia (she), put: put _, thing: Rebels, into: on transport ship, each: [20, 90], count: [3, 30],
   open: [Princess Leia leads the escape from Hoth., "The Empire has found the base on Hoth, and Princess Leia is getting everyone out."]}
- {kind: pack, who: the Jawa (he), put: load _, thing: droids, into: in cargo bay, each: [4, 12], count: [3, 25],
   open: [A Jawa collects droids on Tatooine., A Jawa is filling his sandcrawler with droids from the deserts of Tatooine.]}
- {kind: make, who: Chewbacca (he), make: repair _, product: droid, thing: bolts, each: [3, 9], count: [3, 28],
   open: [Chewbacca fixes droids for the Rebels., "With a roar, Chewbacca opens his toolbox on the Millennium Falcon."]}
- {kind: make, who: Luke Skywalker (he), make: repair _, product: X-wing, thing: engines, each: [4, 4], count: [2, 24],
   open: [Luke Skywalker works in the Rebel hangar., Luke Skywalker is helping to get the Rebel fleet ready to fly.]}
- {kind: tally, who: Grogu (he), do: sip _, thing: soup, unit: cup, per: on day, each: [0.25, 3], count: [2, 10],
   open: [Grogu travels with the Mandalorian., Grogu is always hungry as he rides along with the Mandalorian.]}
- {kind: event, who: Rey (she), doing: training with her lightsaber, then: fixing the Millennium Falcon, hours: [7, 19], minutes: [30, 200],
   open: [Rey is learning to be a Jedi., Rey has a lot to do before the next mission for the Resistance.]}
- {kind: flat, who: Princess Leia (she), thing: landing pad, unit: meter, length: [15, 50], width: [12, 30], edge: light strip, cover: metal plating, any_shape: true,
   open: [Princess Leia plans a landing pad., Princess Leia needs a landing pad for the X-wings at the new Rebel base.]}
- {kind: stock, who: Han Solo (he), thing: credits, get: earn _, lose: pay _ to Jabba, each: [1000, 20000],
   open: [Han Solo owes Jabba the Hutt., Han Solo is flying extra jobs in the Millennium Falcon to pay back Jabba the Hutt.]}
- {kind: pack, put: put _, thing: stormtrooper figures, into: in storage case, each: [13, 36], count: [3, 22], price: [2, 6],
   open: ["{Who} packs up after a Star Wars toy show.", "{Who} is putting away a whole army of Star Wars stormtroopers."]}
- {kind: make, who: Rey (she), make: build _, product: lightsaber, thing: metal parts, each: [4, 12], count: [2, 25],
   open: [Rey is training new Jedi., Rey has found some kyber crystals and is opening the old Jedi books.]}
- {kind: make, who: Anakin (he), make: build _, product: pit droid, thing: spare parts, each: [12, 45], count: [3, 24],
   open: ["Young Anakin works in Watto's shop on Tatooine.", Anakin is building droids to sell before the big podrace on Tatooine.]}
- {kind: make, make: make _, product: model droid, thing: bottle caps, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} makes little Star Wars droids.", "{Who} builds Star Wars droids from scraps, just as young Anakin does."]}
- {kind: stock, who: Luke Skywalker (he), thing: water, unit: gallon, get: collect _, lose: sell _ in Mos Eisley, each: [0.5, 12],
   open: [Luke Skywalker works on a moisture farm., Luke Skywalker is checking the vaporators under the twin suns of Tatooine.]}
- {kind: pack, who: Aunt Beru (she), put: put _, thing: blue milk, unit: pint, into: in pitcher, each: [0.5, 4], count: [2, 12],
   open: [Aunt Beru makes breakfast for Luke Skywalker., "Luke Skywalker is coming in from the desert, and Aunt Beru has his favorite drink."]}
- {kind: make, who: Obi-Wan Kenobi (he), make: make _, product: Jedi robe, thing: brown cloth, unit: yard, each: [1.5, 5], count: [2, 12],
   open: [Obi-Wan Kenobi helps the younglings at the Jedi Temple., "The younglings at the Jedi Temple have outgrown their robes, and Obi-Wan Kenobi is helping."]}
- {kind: tally, who: Luke Skywalker (he), do: run _, unit: mile, per: on day, each: [0.5, 8], count: [2, 10],
   open: [Luke Skywalker trains with Yoda on his back., Luke Skywalker is running through the swamps of Dagobah as part of his Jedi training.]}
- {kind: shop, at: at the park shop, goods: {cup of blue milk: [3, 7], droid chip: [1.5, 4], kyber crystal: [10, 18]},
   open: ["{Who} is shopping at a Star Wars park.", "{Who} goes shopping after a ride on the Millennium Falcon at a Star Wars park."]}
- {kind: shop, at: at the toy store, goods: {droid figure: [2, 5], toy kyber crystal: [1, 4], toy lightsaber: [9, 20]},
   open: ["{Who} shops for Star Wars toys.", "{Who} is shopping for Star Wars toys to start {his} Jedi training."]}
- {kind: event, who: Luke Skywalker (he), doing: running through the swamp with Yoda, then: practicing with the Force, hours: [7, 19], minutes: [20, 170],
   open: [Luke Skywalker is training on Dagobah., Luke Skywalker has come to Dagobah to become a Jedi.]}
- {kind: flat, thing: model Hoth base, unit: foot, length: [4, 8], width: [3, 6], edge: cardboard wall, edge_price: [1, 3], cover: fake snow, cover_price: [1, 3], any_shape: true,
   open: ["{Who} builds a model Hoth base from Star Wars.", "{Who} is building a model Hoth base where {his} Star Wars Rebels can hide."]}
- {kind: flat, who: Wicket (he), thing: tree platform, unit: foot, length: [5, 14], width: [3, 8], edge: vine rope, cover: bark, any_shape: true,
   open: [Wicket the Ewok builds a tree platform., Wicket is adding a tree platform to the Ewok village on Endor.]}
- {kind: box, who: Han Solo (he), thing: secret compartment, unit: foot, length: [5, 10], width: [3, 6], height: [3, 5],
   open: [Han Solo has a secret compartment in the Millennium Falcon., "Stormtroopers are coming, so Han Solo opens a secret compartment in the Millennium Falcon."]}
- {kind: pick, what: planet, options: [Tatooine, Hoth, Endor, Naboo, Dagobah], purpose: to visit, second: ship, seconds: [X-wing, Y-wing, Falcon],
   open: ["{Who} plans a Star Wars mission.", "{Who} is plotting a pretend jump to hyperspace in Star Wars."]}
- {kind: pick, what: lightsaber color, options: [blue, green, purple, yellow, white], purpose: to use, second: teacher, seconds: [Yoda, Obi-Wan, Ahsoka],
   open: ["{Who} pretends to be a Jedi from Star Wars.", "{Who} is starting pretend Jedi training from Star Wars."]}
- {kind: item, thing: Grogu figure, unit: inch, each: [2, 6],
   open: ["{Who} has a Grogu figure from Star Wars.", "{Who} floats a Grogu figure from Star Wars around in a tiny pod."]}
- {kind: item, thing: stormtrooper helmet, unit: pound, each: [2, 5],
   open: ["{Who} has a stormtrooper helmet from Star Wars.", "{Who} tries on a stormtrooper helmet for a Star Wars costume."]}
- {kind: item, thing: blue milk pitcher, unit: cup, each: [4, 8],
   open: ["{Who} fills a blue milk pitcher for a Star Wars party.", "{Who} is filling a blue milk pitcher like Aunt Beru's in Star Wars."]}
- {kind: outline, thing: Rebel patch,
   open: ["{Who} draws an X-wing on a Rebel patch for {his} Star Wars costume.", "{Who} is designing a Rebel patch for the X-wing pilots of Star Wars."]}
- {kind: solid, thing: holocron,
   open: ["{Who} makes a holocron that holds Jedi lessons, as in Star Wars.", "{Who} is making a model holocron to hold Jedi secrets from Star Wars."]}
- {kind: lines, thing: hyperspace routes,
   open: ["{Who} maps hyperspace routes in Star Wars.", "{Who} is charting the hyperspace routes that Han Solo flies in Star Wars."]}
- {kind: tally, who: "the droid factory (it)", do: build _, thing: droids, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A droid factory is busy in Star Wars.", "Machines clank day and night at a droid factory on Geonosis in Star Wars."]}
