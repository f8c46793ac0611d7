name: tacos
also: [taco, making tacos, Taco Tuesday, street tacos]
family: food
slots:
  ingredient: [tortillas, tomatoes, limes, avocados]
  staple: [ground beef, cheese, beans, chicken]
---
- {kind: tally, do: put _, thing: tacos, per: on tray, each: [4, 12], count: [2, 10],
   open: ["{Who} is getting trays ready for taco night.", "{Who} is loading trays with bean tacos for taco night."]}
- {kind: tally, who: the cook (she), do: press _, thing: tortillas, per: on day, each: [100, 600], count: [2, 12],
   open: [A cook makes fresh tortillas for tacos., A cook flattens balls of corn dough for her taco stand.]}
- {kind: tally, who: the taco truck (it), do: sell _, thing: tacos, per: in week, each: [1000, 4000], count: [2, 12],
   open: [A taco truck has a long line., "People come from all over town for a taco truck's sizzling tacos."]}
- {kind: tally, who: the cook (she), do: grill _, thing: steak, unit: pound, per: in hour, each: [2, 12], count: [2, 8],
   open: [A cook grills steak for tacos., "Smoke rises from the grill at a cook's taco stand."]}
- {kind: stock, who: the taco festival (it), thing: tortillas, get: receive _, lose: use _ for tacos, each: [1000, 20000],
   open: [A taco festival has stands on every corner., Griddles sizzle from morning to night at a taco festival.]}
- {kind: stock, thing: taco shells, get: buy _, lose: use _ for tacos, each: [12, 48],
   open: ["{Who}'s family is having a taco party.", "{Who} loves the crunch of a hard taco shell."]}
- {kind: stock, who: the cook (he), thing: limes, get: buy _, lose: use _ for tacos, each: [15, 90],
   open: [A cook makes fish tacos., A cook says that a taco is not finished without lime.]}
- {kind: stock, thing: shredded cheese, unit: cup, get: get _, lose: use _ on tacos, each: [0.5, 5],
   open: ["{Who} likes cheesy tacos.", "{Who} is in charge of the cheese on Taco Tuesday."]}
- {kind: pack, put: put _, thing: tacos, into: on plate, each: [2, 5], count: [3, 30],
   open: ["{Who} is serving tacos.", "{Who} is handing out tacos topped with onion and cilantro."]}
- {kind: pack, who: the cook (she), put: stack _, thing: tortillas, into: in warmer, each: [14, 30], count: [3, 22], price: [4, 10],
   open: [A cook keeps tortillas hot for tacos., A cook flips tortillas off the griddle at her taco stand.]}
- {kind: pack, who: the cook (he), put: pour _, thing: taco sauce, unit: pint, into: in squeeze bottle, each: [0.5, 2], count: [2, 12],
   open: [A cook makes his own taco sauce., A cook has mild and spicy sauce for his tacos.]}
- {kind: make, make: make _, product: bowl of salsa, thing: tomatoes, each: [3, 9], count: [3, 25], price: [3, 6],
   open: ["{Who} makes salsa for tacos.", "{Who} is chopping fresh salsa for the school taco night."]}
- {kind: make, who: the cook (he), make: make _, product: party tray, thing: tacos, each: [15, 36], count: [2, 22], price: [25, 50],
   open: [A cook has big taco orders., A cook lines up his tacos so that the filling stays in.]}
- {kind: make, make: make _, product: bowl of guacamole, thing: avocados, each: [3, 6], count: [3, 24],
   open: ["{Who} makes guacamole for a taco bar.", "{Who} thinks that tacos are best with a big scoop of guacamole."]}
- {kind: make, make: fill _, product: taco, thing: chicken, unit: ounce, each: [1, 4], count: [2, 12],
   open: ["{Who} is making chicken tacos.", "{Who} is careful not to overfill {his} tacos."]}
- {kind: shop, at: at the taco truck, goods: {bean taco: [1.5, 3], chicken taco: [2, 4], fish taco: [3, 5], side of guacamole: [2, 5]},
   open: ["{Who} is hungry for tacos.", "{Who} can smell warm tortillas as {he} waits in line for tacos."]}
- {kind: shop, at: at the market, goods: {lime: [0.25, 1], avocado: [1, 2.5], pack of tortillas: [2, 5], jar of salsa: [3, 6]},
   open: ["{Who} is shopping for taco night.", "{Who} has promised to make tacos for {his} family."]}
- {kind: event, doing: chopping toppings, then: filling tacos, hours: [15, 20], minutes: [15, 60],
   open: ["It is Taco Tuesday at {who}'s house.", "{Who} is setting up a taco bar for {his} family."]}
- {kind: event, who: the cook (she), doing: slow-cooking pork, then: serving tacos, hours: [8, 20], minutes: [60, 200],
   open: [A cook runs a taco truck., A cook starts early so that her tacos will be tender.]}
- {kind: flat, thing: taco bar, unit: foot, length: [4, 12], width: [3, 5], edge: paper trim, edge_price: [1, 2], cover: striped cloth, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning a taco bar.", "{Who}'s taco bar needs room for tortillas, beans, and salsa."]}
- {kind: flat, who: the cook (he), thing: griddle, unit: foot, length: [3, 6], width: [3, 4],
   open: [A cook warms taco tortillas on a giant griddle., A cook has ordered a griddle to fit the corner of his taco stand.]}
- {kind: flat, thing: taco tray, unit: inch, length: [14, 24], width: [9, 16], cover: foil, last_resort: true,
   open: ["{Who} lines up tacos on a taco tray.", "{Who} is carrying a taco tray to a family party."]}
- {kind: box, thing: taco box, unit: inch, length: [8, 14], width: [5, 10], height: [3, 5],
   open: ["{Who} brings dinner home in a taco box.", "{Who} can feel the warm tortillas through the taco box."]}
- {kind: pick, what: taco filling, options: [chicken, beans, fish, pork, steak], purpose: to cook, second: tortilla, seconds: [corn, flour, crunchy],
   open: ["{Who} plans taco night.", "{Who} is helping to write the menu for a taco truck."]}
- {kind: pick, what: taco topping, options: [guacamole, cilantro, cheese, radishes, onions], purpose: to add, second: salsa, seconds: [green, red, mango],
   open: ["{Who} sets up a taco bar.", "{Who} likes tacos piled high with fresh toppings."]}
- {kind: item, thing: taco, unit: inch, each: [4, 7],
   open: ["{Who} folds a taco.", "{Who} has tucked beans and cheese into a warm taco."]}
- {kind: item, thing: tortilla press, unit: pound, each: [4, 10],
   open: ["{Who} uses a tortilla press for tacos.", "{Who} is setting an iron tortilla press on the counter for taco night."]}
- {kind: item, thing: salsa jar, unit: cup, each: [2, 4],
   open: ["{Who} opens a salsa jar for tacos.", "{Who} has blended tomatillos and filled a salsa jar for taco night."]}
- {kind: outline, thing: taco platter,
   open: ["{Who} paints a taco platter for serving the family on taco night.", "{Who} is designing a taco platter with places for limes, salsa, and cilantro."]}
- {kind: solid, thing: salsa holder,
   open: ["{Who} makes a salsa holder to pass around with the tacos.", "{Who} is shaping a clay salsa holder for taco night."]}
- {kind: lines, thing: sauce stripes,
   open: ["{Who} plans sauce stripes for a tray of tacos.", "{Who} is drizzling straight sauce stripes over a tray of fish tacos."]}
- {kind: tally, who: the tortilla factory (it), do: make _, thing: taco tortillas, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A tortilla factory supplies taco trucks.", "Taco stands all over the country get warm stacks from a tortilla factory."]}
