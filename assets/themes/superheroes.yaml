name: superheroes
family: superhero
topic: Superman
also: [superhero, super heroes, super hero, heroes, DC, Justice League]
slots:
  friend: [Wonder Woman (she), Batman (he), the Flash (he), Supergirl (she)]
  villain: [Lex Luthor (he), Brainiac (he), Bizarro (he), Toyman (he)]
  place: [Metropolis]
  pronoun: [he]
---
- {kind: tally, who: Wonder Woman (she), other: Superman (he), do: catch _, thing: robbers, per: in week, each: [3, 12], count: [2, 10],
   open: [Wonder Woman is on patrol., "No robber can slip out of Wonder Woman's golden lasso."]}
- {kind: tally, who: Aquaman (he), do: rescue _, thing: sea turtles, per: in month, each: [10, 150], count: [2, 12],
   open: [Aquaman protects the ocean., Aquaman can hear a call for help from anywhere in the sea.]}
- {kind: tally, who: the Flash (he), do: run _, thing: miles, per: on day, each: [2000, 90000], count: [2, 8],
   open: [The Flash is the fastest superhero., "The Flash zips around the world, helping people wherever he goes."]}
- {kind: stock, thing: superhero comics, get: get _, lose: give _ to a friend, each: [8, 80],
   open: ["{Who} collects superhero comics.", "{Who} knows the powers of just about every superhero."]}
- {kind: pack, who: Supergirl (she), put: put _, thing: people, into: in lifeboat, each: [6, 24], count: [3, 25],
   open: [Supergirl helps a ship in a storm., "A ship has sprung a leak, and Supergirl has swooped in to help."]}
- {kind: pack, put: draw _, thing: superheroes, into: on page, each: [3, 8], count: [3, 25],
   open: ["{Who} invents {his} own superheroes.", "{Who} is filling a sketchbook with superheroes that nobody has seen before."]}
- {kind: make, make: make _, product: superhero cape, thing: felt stars, each: [3, 9], count: [3, 28], price: [4, 10],
   open: ["{Who} makes capes for superhero day.", "{Who} is making capes to sell before superhero day at school."]}
- {kind: make, who: Superman (he), make: rebuild _, product: bridge, thing: steel beams, each: [12, 60], count: [2, 10],
   open: [Superman helps after an earthquake., Superman is using his super strength to put Metropolis back together.]}
- {kind: make, make: sew _, product: cape, thing: red fabric, unit: yard, each: [0.75, 2.5], count: [2, 12], price: [5, 12],
   open: ["{Who} starts a superhero club.", "{Who} thinks that every member of a superhero club needs a cape."]}
- {kind: event, doing: inventing a superhero, then: drawing a comic, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} loves superheroes.", "{Who} has thought of a superpower that no hero has ever had."]}
- {kind: flat, thing: secret hideout, unit: foot, length: [5, 12], width: [3, 8], edge: rope, edge_price: [1, 2], cover: carpet, cover_price: [2, 4], any_shape: true,
   open: ["{Who} plans a secret hideout for playing superheroes.", "{Who} knows that every superhero needs a secret hideout."]}
- {kind: stock, who: Wonder Woman (she), thing: stolen gold coins, get: take back _, lose: return _ to the museum, each: [1000, 20000],
   open: [Wonder Woman has caught up with Cheetah., "Wonder Woman has used her Lasso of Truth to learn where the museum's gold is hidden."]}
- {kind: tally, who: Green Lantern (he), do: catch _, thing: meteors, per: on night, each: [15, 300], count: [2, 8],
   open: [Green Lantern guards Earth from a meteor shower., Green Lantern has made a giant glowing mitt with his power ring.]}
- {kind: pack, who: Superman (he), put: lock _, thing: pieces of kryptonite, into: in lead box, each: [3, 9], count: [3, 30],
   open: ["Superman is getting rid of Lex Luthor's kryptonite.", "Superman has put on a lead suit to clear out Lex Luthor's lab."]}
- {kind: pack, who: the Flash (he), put: pack _, thing: energy bars, into: in crate, each: [14, 60], count: [3, 30], price: [2, 6],
   open: [The Flash needs a lot of food to run so fast., Running at super speed makes the Flash very hungry.]}
- {kind: make, who: Cyborg (he), make: build _, product: Justice League communicator, thing: microchips, each: [4, 16], count: [3, 26],
   open: [Cyborg keeps the superheroes in touch., "More superheroes are joining the Justice League, and Cyborg is making their gear."]}
- {kind: stock, who: Superman (he), thing: kryptonite, unit: pound, get: find _, lose: throw _ into space, each: [0.25, 8],
   open: [Superman is cleaning up after Lex Luthor., "Superman is wearing lead gloves, because kryptonite takes away his powers."]}
- {kind: pack, who: Aquaman (he), put: put _, thing: seawater, unit: gallon, into: in rescue tank, each: [2, 12], count: [2, 12],
   open: [Aquaman saves some stranded fish., Aquaman has heard the fish calling for help from a drying tide pool.]}
- {kind: tally, who: Supergirl (she), other: Superman (he), do: tow the ship _, unit: mile, per: in hour, each: [2, 12], count: [2, 8],
   open: [Supergirl is rescuing a ship., "A ship has lost its engines, so Supergirl has grabbed the anchor chain."]}
- {kind: tally, who: Wonder Woman (she), do: train for _, unit: hour, per: on day, each: [0.5, 4], count: [2, 10],
   open: [Wonder Woman trains with the Amazons., Wonder Woman has flown her invisible jet home to train with the Amazons.]}
- {kind: shop, at: at the superhero supply store, goods: {eye mask: [1.5, 4], power ring: [1, 3.5], cape: [7, 16]},
   open: ["{Who} is shopping for a superhero costume.", "{Who} has picked a superpower and a secret name, and now {he} needs the gear."]}
- {kind: shop, who: Clark Kent (he), at: at the Metropolis mall, goods: {tie: [3, 9], shirt button: [0.25, 1.5], pair of glasses: [10, 22]},
   open: [Clark Kent needs a new disguise to hide that he is Superman., Clark Kent has changed into Superman in such a hurry that he needs new work clothes.]}
- {kind: event, who: Superman (he), doing: holding up a bridge, then: flying people to safety, hours: [7, 20], minutes: [15, 150],
   open: [Superman hears a call for help., Superman has heard trouble across Metropolis with his super hearing.]}
- {kind: flat, who: Green Lantern (he), thing: force field, unit: yard, length: [4, 16], width: [3, 8], edge: green light, any_shape: true,
   open: [Green Lantern makes a flat force field with his ring., "Rocks are falling on the street, so Green Lantern holds up a flat force field."]}
- {kind: flat, who: Wonder Woman (she), thing: landing pad, unit: yard, length: [14, 30], width: [12, 20], edge: gold rope, cover: stone,
   open: [Wonder Woman needs a landing pad for her invisible jet., "Wonder Woman keeps forgetting where her invisible jet is, so she is marking a landing pad."]}
- {kind: box, who: Superman (he), thing: lead box, unit: inch, length: [6, 20], width: [4, 12], height: [3, 10],
   open: [Superman keeps kryptonite in a lead box., Superman has a lead box of kryptonite hidden in his Fortress of Solitude.]}
- {kind: pick, what: superhero, options: [Superman, Wonder Woman, Batman, Spider-Man, Black Panther], purpose: to dress as, second: event, seconds: [parade, party, comic fair],
   open: ["{Who} needs a superhero costume.", "{Who} wants to look like a real superhero this weekend."]}
- {kind: pick, what: superpower, options: [flight, invisibility, super speed, super strength, X-ray vision], purpose: to have, second: cape color, seconds: [red, blue, gold],
   open: ["{Who} makes up a new superhero.", "{Who} is inventing a secret identity as a superhero."]}
- {kind: item, thing: toy kryptonite crystal, unit: inch, each: [2, 4],
   open: ["{Who} hides a toy kryptonite crystal in a superhero game.", "{Who} keeps a toy kryptonite crystal far from Superman in a superhero game."]}
- {kind: item, thing: cape, unit: ounce, each: [4, 12],
   open: ["{Who} wears a superhero cape.", "{Who} ties on a cape and takes off like a superhero."]}
- {kind: item, thing: power potion bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a power potion bottle for a superhero game.", "{Who} fills a power potion bottle with juice that gives pretend superhero strength."]}
- {kind: outline, thing: chest emblem,
   open: ["{Who} draws a chest emblem that shows the powers of {his} own superhero.", "{Who} is designing a chest emblem as bold as Superman's."]}
- {kind: solid, thing: secret fortress,
   open: ["{Who} makes a model secret fortress for a superhero.", "{Who} is building a secret fortress like Superman's icy hideout."]}
- {kind: lines, thing: heat vision beams,
   open: ["{Who} draws a superhero with heat vision beams.", "{Who} is drawing the heat vision beams that Superman uses to melt a meteor."]}
- {kind: tally, who: "the Daily Planet website (it)", do: get _, thing: views, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["The Daily Planet website posts superhero news.", "Everyone in Metropolis reads about Superman on the Daily Planet website."]}
