name: Pokémon
family: trading-cards
also: [Pokemon, Pokémon cards, Pokemon cards, Pikachu, Pokémon Go, Pokemon Go, Poke mon, Charizard, Eevee, Mewtwo, Snorlax, Gengar]
without: [factory, printer]
slots:
  hero: [Pikachu, Charizard, Eevee, Mewtwo, Snorlax, Gengar]
---
- {kind: tally, do: catch _, thing: Pokémon|Pokémon, per: on route, each: [3, 18], count: [2, 12],
   open: ["{Who} is a Pokémon Trainer.", "{Who} is searching the tall grass on every route to fill {his} Pokédex."]}
- {kind: tally, who: Ash (he), other: Misty (she), do: win _, thing: battles, per: in month, each: [5, 40], count: [2, 12],
   open: [Ash trains with Pikachu., Ash is working his way to the Pokémon League with Pikachu.]}
- {kind: tally, who: Pikachu (he), other: Eevee (she), do: earn _, thing: experience points, per: in battle, each: [100, 3000], count: [2, 10],
   open: [Pikachu is getting stronger with every battle., "Pikachu's cheeks spark as he gets ready for a day of Pokémon battles."]}
- {kind: tally, who: Snorlax (he), do: eat _, thing: berries, unit: pound, per: in minute, each: [1, 9], count: [2, 10],
   open: [Snorlax has woken up hungry., "Snorlax, the sleepiest Pokémon, only wakes up to eat."]}
- {kind: tally, do: earn _, thing: experience points, per: on day, each: [2000, 45000], count: [2, 10],
   open: ["{Who} levels up in Pokémon Go.", "{Who} is catching Pokémon and spinning PokéStops to reach the next level."]}
- {kind: tally, who: Charizard (he), other: Dragonite (she), do: fly _, unit: mile, per: on day, each: [0.5, 12], count: [2, 10],
   open: [Charizard is training with Ash., Charizard is stretching his wings before a big Pokémon battle.]}
- {kind: tally, do: walk _, unit: kilometer, per: on day, each: [0.5, 5], count: [2, 10],
   open: ["{Who} is hatching eggs in Pokémon Go.", "Eggs in Pokémon Go hatch only after a long walk, so {who} heads out with Eevee."]}
- {kind: stock, thing: Poké Balls, get: pick up _, lose: use up _, each: [12, 150],
   open: ["{Who} is out catching Pokémon.", "{Who} has heard that a shiny Pokémon is hiding nearby."]}
- {kind: stock, thing: Pikachu cards, get: get _, lose: trade away _, each: [6, 40],
   open: ["{Who} trades Pokémon cards.", "{Who} is hoping to trade {his} way to a shiny Charizard card."]}
- {kind: stock, who: Brock (he), thing: Pokémon food, unit: pound, get: make _, lose: feed _ to Onix, each: [1, 12],
   open: [Brock takes care of his Onix., "Brock's Onix is a giant rock Pokémon with a giant appetite."]}
- {kind: pack, who: Nurse Joy (she), put: put _, thing: Poké Balls, into: on healing tray, each: [6, 6], count: [3, 30],
   open: [Nurse Joy runs the Pokémon Center., "Tired Pokémon keep arriving at the Pokémon Center, and Nurse Joy is ready."]}
- {kind: pack, put: put _, thing: Pokémon cards, into: on binder page, each: [9, 9], count: [3, 40], price: [0.25, 1],
   open: ["{Who} has a new binder for Pokémon cards.", "{Who} is sorting {his} Pokémon cards by type, starting with Fire."]}
- {kind: pack, put: store _, thing: Pokémon|Pokémon, into: in box, each: [30, 30], count: [2, 30],
   open: ["{Who} sorts {his} Pokémon on the computer.", "{Who} has caught so many Pokémon that {his} storage boxes need sorting."]}
- {kind: pack, who: Professor Oak (he), put: put _, thing: Pokémon Eggs, into: in incubator, each: [3, 9], count: [3, 25],
   open: [Professor Oak is hatching Pokémon., Professor Oak hopes that a Togepi will hatch in his lab.]}
- {kind: pack, who: Nurse Joy (she), put: put _, thing: Super Potion, unit: cup, into: in spray bottle, each: [0.25, 2], count: [2, 12],
   open: [Nurse Joy heals tired Pokémon., Nurse Joy and Chansey are stocking the shelves of the Pokémon Center.]}
- {kind: make, make: build _, product: deck, thing: Energy cards, each: [8, 18], count: [2, 14], price: [6, 15],
   open: ["{Who} plays the Pokémon card game.", "{Who} wants a deck for each of {his} favorite Pokémon, starting with Charizard."]}
- {kind: make, who: Brock (he), make: make _, product: Pokémon snack, thing: Oran Berries, each: [3, 9], count: [3, 30],
   open: ["Brock cooks for everyone's Pokémon.", "Ash and Pikachu are hungry after training, so Brock starts cooking."]}
- {kind: make, who: the Poké Mart clerk (she), make: make _, product: Trainer kit, thing: Poké Balls, each: [5, 20], count: [3, 28],
   open: [A Poké Mart clerk helps new Trainers., "New Pokémon Trainers are leaving Pallet Town, and the Poké Mart clerk is ready for them."]}
- {kind: make, make: evolve _, product: Pidgey|Pidgey, thing: candies, each: [12, 12], count: [2, 24],
   open: ["{Who} is evolving Pidgey in Pokémon Go.", "{Who} has been saving Pidgey candies in Pokémon Go."]}
- {kind: shop, at: at the toy store, goods: {toy Poké Ball: [1.5, 3], Gym Badge pin: [2, 4], Pikachu figure: [5, 7], Trainer cap: [8, 12]},
   open: ["{Who} is shopping for a Pokémon Trainer costume.", "{Who} needs a few things to dress up as Ash from Pokémon."]}
- {kind: shop, at: at the card show, goods: {Energy card: [0.25, 1], Eevee card: [1, 4], Charizard card: [8, 20]},
   open: ["{Who} is building a Pokémon deck.", "{Who} needs a few more cards to finish {his} Pokémon deck."]}
- {kind: event, who: Ash (he), doing: training Pikachu, then: battling at the Gym, hours: [8, 19], minutes: [20, 140],
   open: [Ash wants a new Gym Badge., "Ash has reached a new town, and its Pokémon Gym is waiting."]}
- {kind: event, who: Misty (she), doing: fishing for Magikarp, then: training Staryu, hours: [9, 19], minutes: [20, 140],
   open: [Misty loves Water Pokémon., Misty is getting her Pokémon ready for challengers at the Cerulean Gym.]}
- {kind: flat, who: Professor Oak (he), thing: play yard, unit: meter, length: [6, 24], width: [4, 10], edge: fencing, cover: grass, any_shape: true,
   open: [Professor Oak plans a play yard for Pokémon., "Professor Oak needs a play yard for Bulbasaur, Charmander, and Squirtle."]}
- {kind: flat, who: Snorlax (he), thing: napping spot, unit: yard, length: [4, 9], width: [3, 6], edge: soft padding, cover: moss, any_shape: true,
   open: [Snorlax needs a napping spot., "Snorlax, the sleepy Pokémon, has agreed to stop napping in the road."]}
- {kind: flat, who: Brock (he), thing: battle arena, unit: meter, length: [16, 30], width: [10, 16], edge: white tape, cover: sand,
   open: [Brock fixes up his Pokémon Gym., Onix has torn up the battle arena at the Pewter Gym again.]}
- {kind: box, who: Misty (she), thing: Gym pool, unit: meter, length: [10, 25], width: [6, 12], height: [2, 5],
   open: ["Misty's Pokémon swim in the Gym pool.", "Psyduck and Goldeen are splashing in Misty's pool at the Cerulean Gym."]}
- {kind: pick, what: Pokémon, options: [Pikachu, Eevee, Charmander, Squirtle, Bulbasaur], purpose: to train, second: region, seconds: [Kanto, Galar, Paldea],
   open: ["{Who} dreams of being a Pokémon Trainer.", "{Who} is planning a journey to become a Pokémon Champion."]}
- {kind: pick, what: evolution, options: [Vaporeon, Jolteon, Flareon, Espeon, Umbreon], purpose: to choose for Eevee, second: berry, seconds: [Oran, Sitrus, Pecha],
   open: ["{Who} raises an Eevee in a Pokémon game.", "{Who} has an Eevee that is ready to evolve into a new Pokémon."]}
- {kind: item, thing: Pikachu figure, unit: inch, each: [2, 6],
   open: ["{Who} has a Pikachu figure on {his} Pokémon shelf.", "{Who} keeps a Pikachu figure on top of a deck of Pokémon cards."]}
- {kind: item, thing: giant plush Snorlax, unit: pound, each: [2, 10],
   open: ["{Who} has a giant plush Snorlax, the sleepiest Pokémon.", "A giant plush Snorlax is blocking {who}'s door, just as the real Pokémon blocks roads."]}
- {kind: item, thing: Squirtle watering can, unit: cup, each: [4, 6],
   open: ["{Who} fills a Squirtle watering can, like a Pokémon Trainer.", "{Who} waters the garden with a Squirtle watering can, like a Pokémon Trainer growing berries."]}
- {kind: outline, thing: Gym Badge,
   open: ["{Who} designs a Gym Badge for Trainers who beat {his} Pokémon team.", "{Who} is drawing a Gym Badge for Trainers who win at a new Pokémon Gym."]}
- {kind: solid, thing: evolution stone,
   open: ["{Who} makes a clay evolution stone to turn Eevee into a new Pokémon.", "{Who} is shaping a new evolution stone that could make a Pokémon evolve."]}
- {kind: lines, thing: routes,
   open: ["{Who} maps the routes of a new Pokémon region.", "{Who} is drawing the routes that lead from Gym to Gym in a Pokémon game."]}
- {kind: tally, who: "the Pokémon GO server (it)", do: count _, thing: catches, per: on day, each: [100000, 600000000], count: [2, 6],
   open: ["A Pokémon GO server tracks what Trainers catch.", "Trainers everywhere toss Poké Balls, and a Pokémon GO server counts each catch."]}
