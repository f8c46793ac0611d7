label: farm animal
topic: plural
members: [cows, calves, Highland cows, dairy cows, oxen, yaks, mini cows, pigs, piglets, mini pigs, hogs, potbellied
     pigs, sheep, lambs, goats, baby goats, pygmy goats, dairy goats, fainting goats, donkeys, mules, mini
     horses, foals, Clydesdales, Shetland ponies, mini donkeys, llamas, alpacas, ducks, ducklings, geese,
   goslings, hens, roosters, turkeys, chicks, Silkie chickens, guinea hens, horses, chickens]
slots:
  food: {label: Small treats that are safe for them, type: things, choices: [apple slices, banana slices, blueberries,
       cabbage leaves, carrot slices, carrots, celery sticks, corn kernels, cucumber slices, dandelion leaves,
       grapes, green beans, hay cubes, lettuce leaves, mealworms, melon chunks, oat biscuits, pear slices,
       peas, pumpkin chunks, pumpkin seeds, strawberries, sunflower seeds, sweet potato slices, turnips]}
examples:
  - {typed: chikens, topic: chickens, food: [mealworms, corn kernels]}
  - {typed: raising pigs for the fair, topic: pigs, food: [apple slices, melon chunks, carrots]}
  - {typed: my lamb, topic: lambs, food: [apple slices, hay cubes, carrot slices]}
  - {typed: I like alpaca, topic: alpacas, food: [carrot slices, apple slices]}
---
- {kind: tally, do: feed _, thing: "{topic}", per: in pen, each: [2, 12], count: [2, 10],
   open: ["{Who} is visiting the pens of {topic} on a farm.", "The {topic} hurry over as {who} goes from pen to pen with the feed bucket."]}
- {kind: tally, do: win _, thing: ribbons, per: at fair, each: [2, 9], count: [2, 6],
   open: ["{Who} shows {his} {topic} at fairs.", "{Who} raises {topic} and takes them to fairs all over the state."]}
- {kind: tally, do: carry _, thing: buckets of water, per: in week, each: [12, 70], count: [2, 20],
   open: ["{Who} takes care of the {topic} on a farm.", "The {topic} on {who}'s family farm get thirsty in the summer heat."]}
- {kind: tally, who: the vet (she), do: check _, thing: "{topic}", per: at farm, each: [10, 120], count: [2, 15],
   open: ["A vet visits farms that raise {topic}.", "A country vet drives from farm to farm to keep the {topic} healthy."]}
- {kind: tally, who: the farmer (he), do: use _, thing: bags of feed, per: in month, each: [15, 180], count: [2, 12],
   open: ["A farmer raises lots of {topic}.", "The {topic} on a big farm are always glad to see the farmer at mealtime."]}
- {kind: tally, do: take _, thing: steps, per: on day, each: [4000, 16000], count: [2, 14], last_resort: true,
   open: ["{Who} counts {his} steps as {he} cares for the {topic}.", "Looking after the {topic} keeps {who} so busy that {he} wears a step counter."]}
- {kind: tally, who: the state fair (it), do: have _, thing: visitors, per: on day, each: [12000, 120000], count: [2, 10], last_resort: true,
   open: ["The {topic} are the stars of the state fair.", "Crowds come to the state fair to see the prize-winning {topic}."]}
- {kind: tally, who: the mill (it), do: fill _, thing: bags of feed, per: in week, each: [1200, 45000], count: [2, 20], last_resort: true,
   open: ["A mill makes feed for {topic}.", "Farmers who raise {topic} count on the feed mill in town."]}
- {kind: tally, do: hand out _, thing: "{food}", per: on day, each: [10, 60], count: [2, 14],
   open: ["{Who} brings treats to the {topic}.", "The {topic} crowd up to the gate when they see {who} coming."]}
- {kind: tally, who: the petting farm (it), do: hand out _, thing: "{food}", per: in month, each: [1000, 9000], count: [2, 10],
   open: ["A petting farm has friendly {topic}.", "The {topic} at a petting farm eat right out of children's hands."]}
- {kind: stock, who: the farmer (she), thing: "{topic}", get: buy _, lose: sell _ to a neighbor, each: [12, 90],
   open: ["A farmer raises {topic}.", "A farmer with wide green fields has raised {topic} for many years."]}
- {kind: stock, who: the farmer (he), thing: bales of straw, get: buy _, lose: use up _, each: [20, 300],
   open: ["A farmer keeps his {topic} warm.", "Winter is coming, and the farmer wants the {topic} to have warm, dry beds."]}
- {kind: stock, thing: treats, get: buy _, lose: "feed _ to the {topic}", each: [15, 150],
   open: ["{Who} is training {his} {topic} for the fair.", "{Who} rewards {his} {topic} for staying calm as they practice for the fair."]}
- {kind: stock, who: the feed store (it), thing: bags of feed, get: receive _, lose: sell _, each: [1000, 6000],
   open: ["A big feed store sells food for {topic}.", "Farmers from all over the county buy food for their {topic} at the feed store."]}
- {kind: stock, who: the farmer (she), thing: "{food}", get: buy _, lose: "feed _ to the {topic}", each: [40, 400],
   open: ["A farmer likes to treat her {topic}.", "A farmer's {topic} follow her all around the barnyard."]}
- {kind: pack, who: the farmer (she), put: put _, thing: "{topic}", into: in pen, each: [3, 9], count: [3, 28],
   open: ["A farmer is bringing her {topic} to their pens.", "The sun is going down, and it is time for the farmer to bring in the {topic}."]}
- {kind: pack, put: load _, thing: bags of feed, into: on cart, each: [3, 8], count: [3, 25],
   open: ["{Who} helps with the feed for the {topic}.", "A truck has just brought feed for the {topic}, and {who} is helping the farmer unload it."]}
- {kind: pack, put: put _, thing: treats, into: in cup, each: [3, 12], count: [4, 60],
   open: ["{Who} gets snacks ready for the {topic}.", "Visitors love to feed the {topic}, so {who} is filling treat cups at the farm."]}
- {kind: pack, who: the farmer (he), put: seat _, thing: visitors, into: in wagon, each: [6, 20], count: [3, 25], last_resort: true,
   open: ["A farmer takes visitors to see the {topic}.", "It is open farm day, and the farmer is giving wagon rides out to see the {topic}."]}
- {kind: pack, who: the farmer (she), put: stack _, thing: bales of straw, into: on trailer, each: [24, 90], count: [3, 16],
   open: ["A farmer needs straw for her {topic}.", "A farmer is bringing in straw from the fields to make beds for the {topic}."]}
- {kind: pack, put: put _, thing: "{topic.one} treats", into: in pail, each: [5, 24], count: [3, 30], price: [2, 6],
   open: ["{Who} is packing snacks for the {topic} at the fair.", "{Who} wants all the {topic} at the county fair to have something tasty."]}
- {kind: pack, put: put _, thing: "{food}", into: in feed pan, each: [4, 9], count: [3, 26], price: [3, 8],
   open: ["{Who} has snacks for the {topic}.", "The {topic} make a racket while {who} gets their snacks ready."]}
- {kind: pack, put: put _, thing: grooming brushes, into: in show kit, each: [3, 6], count: [3, 25], price: [6, 14],
   open: ["{Who}'s club is taking its {topic} to the fair.", "{Who} wants the club's {topic} to be spotless when they meet the judge."]}
- {kind: make, make: build _, product: feeder, thing: boards, each: [3, 9], count: [3, 26], price: [12, 30],
   open: ["{Who} helps build feeders for {topic}.", "{Who} and {his} uncle build sturdy feeders for farms that raise {topic}."]}
- {kind: make, who: the farmer (he), make: build _, product: gate, thing: boards, each: [4, 9], count: [2, 25], price: [25, 60],
   open: ["A farmer builds gates to keep {topic} safe.", "The {topic} keep slipping out, so the farmer is building stronger gates."]}
- {kind: make, make: make _, product: prize bow, thing: pieces of ribbon, each: [3, 9], count: [4, 48], price: [2, 4], last_resort: true,
   open: ["{Who} makes prizes for the {topic.one} show.", "The best {topic} at the county fair will win bows, and {who} is helping to make them."]}
- {kind: make, who: the farmer (she), make: build _, product: shelter, thing: boards, each: [30, 95], count: [2, 14],
   open: ["A farmer builds shelters for her {topic}.", "The farmer wants her {topic} to have shelters from the sun and rain."]}
- {kind: tally, do: scoop _, thing: feed, unit: pound, per: on day, each: [2, 12], count: [2, 12],
   open: ["{Who} feeds {his} {topic}.", "{Who} gets up early to feed {his} {topic} before school."]}
- {kind: tally, do: pour _, thing: water, unit: gallon, per: in trough, each: [2, 12], count: [2, 10],
   open: ["{Who} fills water troughs for the {topic}.", "On hot days, {who} checks all the troughs where the {topic} drink."]}
- {kind: tally, who: the farmer (he), do: check _, thing: fence, unit: mile, per: on day, each: [0.25, 3], count: [2, 10],
   open: ["A farmer keeps his {topic} safe.", "The farmer looks for holes in the fences so that the {topic} cannot wander off."]}
- {kind: stock, thing: treats, unit: pound, get: buy _, lose: "feed _ to the {topic}", each: [0.5, 8],
   open: ["{Who} has treats for {his} {topic}.", "{Who}'s {topic} come running when they hear the treat bucket."]}
- {kind: stock, thing: wire, unit: yard, get: buy _, lose: use _ to fix the pen, each: [1, 12],
   open: ["{Who} is fixing the pen for {his} {topic}.", "{Who}'s curious {topic} have found a gap in their pen."]}
- {kind: stock, thing: "{food}", unit: pound, get: buy _, lose: "feed _ to {his} {topic}", each: [0.5, 6],
   open: ["{Who} is getting {his} {topic} ready to show.", "{Who}'s {topic} will stand still for the judge if there is a treat."]}
- {kind: pack, put: pour _, thing: feed, unit: pound, into: in bucket, each: [1, 8], count: [2, 12],
   open: ["{Who} packs feed for {his} {topic}.", "{Who} is taking {his} {topic} to the county fair, and they will need food there."]}
- {kind: make, make: mix _, product: batch of feed, thing: oats, unit: cup, each: [1, 8], count: [2, 12],
   open: ["{Who} mixes feed for {his} {topic}.", "{Who} mixes a special feed to keep {his} {topic} strong for the fair."]}
- {kind: shop, at: at the feed store, goods: {feed scoop: [2, 6], bag of treats: [3, 8], water bucket: [5, 12], bale of straw: [5, 11]},
   open: ["{Who} needs things for {his} {topic}.", "{Who} is getting {his} {topic} ready for the county fair."]}
- {kind: shop, at: at the farm, goods: {cup of feed: [0.5, 2], glass of lemonade: [1, 3], wagon ride ticket: [3, 8]}, last_resort: true,
   open: ["{Who} is visiting the {topic} at a farm.", "{Who} has come to a petting farm to meet the {topic}."]}
- {kind: shop, at: at the county fair, goods: {"bag of {food}": [2, 5], feed pan: [3, 7], "bottle of {topic.one} shampoo": [5, 12]},
   open: ["{Who} is showing {his} {topic.one} today.", "{Who}'s {topic.one} will soon go before the judge."]}
- {kind: event, doing: cleaning the pens, then: spreading fresh straw, hours: [6, 17], minutes: [25, 130],
   open: ["{Who} does chores for the {topic}.", "The {topic} need a clean home, so {who} pulls on {his} boots."]}
- {kind: event, doing: "cleaning up {his} {topic}", then: watching the show, hours: [7, 18], minutes: [30, 180],
   open: ["{Who} brought {his} {topic} to the fair.", "It is show day at the county fair for {who} and {his} {topic}."]}
- {kind: event, who: the farmer (she), doing: "feeding the {topic}", then: fixing the fence, hours: [6, 18], minutes: [25, 150],
   open: ["A farmer looks after her {topic}.", "There is always work to do on a farm full of {topic}."]}
- {kind: event, doing: "washing {his} {topic.one}", then: practicing for the show ring, hours: [7, 17], minutes: [15, 70],
   open: ["{Who} is raising {topic.a} for the fair.", "{Who} hopes that {his} {topic.one} will win a blue ribbon."]}
- {kind: event, who: the vet (he), doing: "weighing the {topic}", then: giving them checkups, hours: [7, 17], minutes: [30, 150],
   open: ["A farm vet has come to see the {topic}.", "The {topic} watch as the farm vet's truck bumps up the lane."]}
- {kind: flat, who: the farmer (he), thing: pen, unit: yard, length: [4, 24], width: [3, 15], edge: fencing, edge_price: [5, 15], cover: straw, cover_price: [1, 2], any_shape: true,
   open: ["A farmer is planning a pen for his {topic}.", "New {topic} are coming to the farm, and the farmer is planning their pen."]}
- {kind: flat, thing: resting area, unit: foot, length: [6, 20], width: [4, 12], edge: fencing, edge_price: [2, 6], cover: rubber matting, cover_price: [2, 4], any_shape: true,
   open: ["{Who} is planning a resting area for {his} {topic.one}.", "{Who}'s {topic.one} will need a resting area at the county fair."]}
- {kind: flat, who: the farmer (she), thing: field, unit: yard, length: [30, 95], width: [15, 60], edge: fencing,
   open: ["A farmer has a field for her {topic}.", "The farmer's {topic} spend sunny days out in a grassy field."]}
- {kind: flat, thing: show pen, unit: foot, length: [6, 14], width: [4, 10], edge: fencing, edge_price: [2, 6], cover: wood shavings,
   open: ["{Who} is setting up a show pen for {his} {topic}.", "At the fair, people will admire {who}'s {topic} in their show pen."]}
- {kind: flat, who: the farmer (he), thing: barn floor, unit: yard, length: [8, 24], width: [5, 14], cover: straw, cover_price: [1, 2],
   open: ["A farmer is fixing the barn floor for his {topic}.", "A farmer wants the barn floor to be soft and dry for his {topic}."]}
- {kind: box, thing: feed bin, unit: foot, length: [3, 6], width: [2, 4], height: [2, 4],
   open: ["{Who} has a feed bin for {his} {topic}.", "{Who} keeps the feed for {his} {topic} dry in a big bin."]}
- {kind: box, who: the farmer (he), thing: water trough, unit: inch, length: [24, 60], width: [10, 20], height: [6, 12],
   open: ["A farmer has a water trough for his {topic}.", "The farmer is setting up a new water trough for the {topic}."]}
- {kind: pick, what: farm chore, options: [feeding, watering, sweeping, raking, fixing fences], purpose: to do next, second: time, seconds: [morning, noon, evening],
   open: ["{Who} helps a farmer with the {topic}.", "{Who} helps a farmer with the {topic}, which need care every day."]}
- {kind: pick, what: name, options: [Clover, Biscuit, Maple, Peanut, Pepper], purpose: to give the animal, second: sign color, seconds: [red, green, yellow],
   open: ["{Who} meets the farm's newest {topic.one}.", "{Who} meets the farm's newest {topic.one}, which is still a little shy."]}
- {kind: pick, what: barn upgrade, options: [fan, window, feeder, ramp, gate], purpose: to add, second: color, seconds: [red, white, green],
   open: ["{Who} plans a better barn for {topic}.", "{Who} plans a better barn for {topic} so that they will be comfortable all year."]}
- {kind: item, thing: prize ribbon, unit: inch, each: [4, 7],
   open: ["{Who} wins a prize ribbon for showing {topic}.", "{Who} wins a prize ribbon for showing {topic} at the county fair."]}
- {kind: item, thing: barn hose, unit: foot, each: [10, 30],
   open: ["{Who} brings water to the {topic} with a barn hose.", "{Who} unrolls a barn hose to give the {topic} fresh water before breakfast."]}
- {kind: item, thing: scoop of feed, unit: ounce, each: [4, 14],
   open: ["{Who} has a scoop of feed for the {topic}.", "{Who} has a scoop of feed for the {topic}, which hurry over to the fence."]}
- {kind: item, thing: sack of feed, unit: pound, each: [10, 40],
   open: ["{Who} wheels a sack of feed to the {topic}.", "{Who} wheels a sack of feed to the {topic} that are waiting in the barn."]}
- {kind: item, thing: water pitcher, unit: cup, each: [4, 8],
   open: ["{Who} fills a water pitcher for the young {topic}.", "{Who} fills a water pitcher for the thirsty {topic} on a hot day at the farm."]}
- {kind: item, thing: water pail, unit: gallon, each: [2, 5],
   open: ["{Who} fills a water pail for the thirsty {topic}.", "{Who} fills a water pail for the thirsty {topic} in the barnyard."]}
- {kind: outline, thing: barn sign,
   open: ["{Who} paints a barn sign for the {topic}.", "{Who} paints a barn sign for the {topic}, with room for all their names."]}
- {kind: outline, thing: show banner,
   open: ["{Who} designs a show banner for the {topic}.", "{Who} designs a show banner for the {topic} that are going to the county fair."]}
- {kind: solid, thing: treat toy,
   open: ["{Who} makes a treat toy for the {topic}.", "{Who} makes a treat toy for the {topic} to nudge until a snack falls out."]}
- {kind: solid, thing: show trophy,
   open: ["{Who} makes a show trophy for the best {topic.one}.", "{Who} makes a show trophy for the best {topic.one} at the farm show."]}
- {kind: lines, thing: fences,
   open: ["{Who} draws the fences for {topic.a} farm.", "{Who} draws the fences for {topic.a} farm, planning safe places for the animals to roam."]}
- {kind: lines, thing: barnyard paths,
   open: ["{Who} maps the barnyard paths that the {topic} use.", "{Who} maps the barnyard paths that the {topic} use to reach their food and water."]}
- {kind: tally, who: the barn camera (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A barn camera shows {topic} live.", "People all over the world check on the {topic} through a barn camera."]}
- {kind: tally, who: the farm game (it), do: give out _, thing: coins, per: in week, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A farm game lets players raise {topic}.", "A farm game rewards players who take good care of their {topic}."]}
