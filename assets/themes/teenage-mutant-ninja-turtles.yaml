name: Teenage Mutant Ninja Turtles
family: cartoon
also: [TMNT, Ninja Turtles, the Ninja Turtles, Mutant Mayhem]
slots:
  hero: [Leonardo (he), Raphael (he), Donatello (he), Michelangelo (he)]
  place: [New York City]
without: [live show]
---
- {kind: tally, who: Michelangelo (he), other: Raphael (he), do: eat _, per: on day, thing: slices of pizza, each: [3, 12], count: [2, 10],
   open: [Michelangelo is the hungriest Ninja Turtle., "Michelangelo shouts Cowabunga whenever pizza arrives at the Turtles' lair."]}
- {kind: tally, who: Leonardo (he), other: Raphael (he), do: do _, per: at practice, thing: ninja flips, each: [40, 300], count: [2, 10],
   open: ["Leonardo leads the Ninja Turtles at practice.", "At every practice, Leonardo works hard to make Master Splinter proud."]}
- {kind: tally, who: Donatello (he), do: shut down _, per: in month, thing: Mouser robots, each: [1000, 4000], count: [2, 6],
   open: ["Donatello is the Ninja Turtles' inventor.", "Baxter Stockman's Mousers keep chewing their way toward the Turtles' lair."]}
- {kind: stock, who: Donatello (he), get: find _ in the junkyard, lose: use _ on the Turtle Van, thing: spare parts, each: [100, 1500],
   open: ["Donatello fixes the Ninja Turtles' van.", "Donatello builds all the Ninja Turtles' gear out of junk."]}
- {kind: stock, who: Leonardo (he), get: find _, lose: give _ to Donatello, thing: ooze canisters, each: [8, 60],
   open: [Leonardo and the Ninja Turtles hunt for ooze., Leonardo must find the lost ooze before Shredder does.]}
- {kind: pack, who: Michelangelo (he), put: pack _, into: in box, thing: slices of pizza, each: [4, 9], count: [3, 28], price: [0.5, 2],
   open: [Michelangelo packs dinner for the Ninja Turtles., "The Ninja Turtles have a long patrol tonight, so Michelangelo brings pizza."]}
- {kind: pack, who: Raphael (he), put: toss _, into: in bin, thing: broken Mousers, each: [14, 50], count: [3, 22],
   open: ["Raphael cleans up the Ninja Turtles' lair.", Master Splinter has told Raphael to clean up after the Mouser attack.]}
- {kind: make, who: Michelangelo (he), make: make _, product: pizza, thing: jelly beans, each: [5, 12], count: [3, 26], price: [5, 12],
   open: [Michelangelo invents a new Ninja Turtle pizza., Michelangelo likes toppings that only a Ninja Turtle could love.]}
- {kind: make, who: Donatello (he), make: build _, product: Shell Cell phone, thing: circuits, each: [3, 9], count: [3, 25],
   open: [Donatello builds phones for the Ninja Turtles., "The Ninja Turtles keep breaking their phones, so Donatello makes spares."]}
- {kind: tally, who: Michelangelo (he), other: Raphael (he), do: skateboard _, per: on night, unit: mile, each: [0.5, 6], count: [2, 9],
   open: [Michelangelo skates through the sewers., The sewer tunnels are a perfect skate park for a Ninja Turtle like Michelangelo.]}
- {kind: stock, who: Donatello (he), get: collect _, lose: use _ in tests, thing: green ooze, unit: quart, each: [0.25, 4],
   open: [Donatello studies the ooze that made the Ninja Turtles., "In the Ninja Turtles' lab, Donatello handles the ooze with care."]}
- {kind: pack, who: Michelangelo (he), put: put _, into: in bowl, thing: shredded cheese, unit: cup, each: [0.5, 4], count: [2, 16],
   open: [Michelangelo sets out pizza toppings for the Ninja Turtles., Michelangelo says that a Ninja Turtle can never have too much cheese.]}
- {kind: make, who: Splinter (he), make: make _, product: ninja mask, thing: cloth, unit: yard, each: [0.5, 2], count: [3, 18],
   open: [Splinter makes new masks for the Ninja Turtles., "Splinter is cutting blue, red, purple, and orange masks for his sons."]}
- {kind: shop, who: April (she), at: at the pizza shop, goods: {garlic knot: [0.5, 2], pizza slice: [2, 4], large pizza: [10, 18]},
   open: [April is bringing dinner to the Ninja Turtles., "The Ninja Turtles cannot be seen in town, so April goes to place their order."]}
- {kind: shop, who: Donatello (he), at: at the hardware store, goods: {roll of purple tape|rolls of purple tape: [2, 5], skateboard wheel: [2, 6], wooden staff: [7, 14]},
   open: [Donatello shops for the Ninja Turtles in disguise., Donatello hides his shell under a long coat to buy gear for the Ninja Turtles.]}
- {kind: event, who: Leonardo (he), doing: training with Splinter, then: patrolling the rooftops, hours: [14, 23], minutes: [25, 180],
   open: [Leonardo leads the Ninja Turtles., Leonardo wants the Ninja Turtles ready for the Foot Clan.]}
- {kind: event, who: Donatello (he), doing: fixing the Turtle Van, then: tracking Shredder, hours: [8, 19], minutes: [25, 180],
   open: ["Donatello is busy in the Ninja Turtles' lab.", Donatello has work to do before the Ninja Turtles head out.]}
- {kind: flat, who: Splinter (he), thing: dojo floor, unit: yard, length: [5, 12], width: [4, 9], edge: bamboo trim, cover: matting, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
   open: ["Splinter fixes the Ninja Turtles' dojo floor.", "Splinter's sons have worn out the dojo floor with their ninja training."]}
- {kind: flat, who: Michelangelo (he), thing: skate platform, unit: yard, length: [4, 10], width: [3, 7], edge: railing, cover: plywood, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
   open: ["Michelangelo builds a skate platform in the Ninja Turtles' lair.", Michelangelo wants a skate platform where Ninja Turtles can spin on their shells.]}
- {kind: flat, who: Donatello (he), thing: garage floor, unit: foot, length: [20, 44], width: [14, 28], edge: cable, cover: steel, edge_price: [2, 8], cover_price: [2, 8],
   open: [Donatello plans a garage floor for the Turtle Van., Donatello is laying a secret garage floor under New York for the Ninja Turtles.]}
- {kind: box, who: Michelangelo (he), thing: pizza oven, unit: foot, length: [3, 6], width: [3, 5], height: [2, 4],
   open: ["Michelangelo gets a pizza oven for the Ninja Turtles' lair.", "Michelangelo cannot wait to try the Ninja Turtles' new pizza oven."]}
- {kind: pick, what: character, options: [Leonardo, Raphael, Donatello, Michelangelo, Splinter], purpose: to draw, second: setting, seconds: [sewer lair, rooftop, subway],
   open: ["{Who} draws a Ninja Turtles comic.", "{Who} is planning a new mission for the Ninja Turtles in New York City."]}
- {kind: pick, what: pizza topping, options: [pepperoni, mushroom, jelly bean, pineapple, marshmallow], purpose: to give Mikey, second: crust, seconds: [thin, thick, stuffed],
   open: ["{Who} invents a pizza for the Ninja Turtles.", "{Who} is dreaming up a wild dinner for the Ninja Turtles."]}
- {kind: item, thing: Donatello figure, unit: inch, each: [4, 7],
   open: ["{Who} has a Donatello figure in {his} Ninja Turtles set.", "{Who} sends a Donatello figure to join the other toy Ninja Turtles."]}
- {kind: item, thing: toy Party Wagon, unit: pound, each: [2, 6],
   open: ["{Who} has a toy Party Wagon for the Ninja Turtles.", "{Who} has loaded all the Ninja Turtles into a toy Party Wagon."]}
- {kind: item, thing: ooze canister, unit: cup, each: [1, 4],
   open: ["{Who} fills an ooze canister for a Ninja Turtles game.", "{Who} is filling an ooze canister with green slime for a Ninja Turtles party."]}
- {kind: outline, thing: secret hatch,
   open: ["{Who} draws a secret hatch that leads down to the Ninja Turtles' sewer lair.", "{Who} is designing a secret hatch where the Ninja Turtles can get their pizza delivered."]}
- {kind: solid, thing: gadget,
   open: ["{Who} makes a gadget to help the Ninja Turtles track down Shredder.", "{Who} is making a model of a gadget that Donatello could build for the Ninja Turtles."]}
- {kind: lines, thing: sewer tunnels,
   open: ["{Who} maps the sewer tunnels for the Ninja Turtles.", "{Who} is drawing the sewer tunnels that the Ninja Turtles skate through."]}
- {kind: tally, who: "the computer (it)", do: check _, thing: clues, per: in search, each: [100000, 600000000], count: [2, 6],
   open: ["Donatello builds a computer for the Ninja Turtles.", "Donatello's new computer is helping the Ninja Turtles track down Shredder."]}
