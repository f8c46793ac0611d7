name: hockey
family: team-sport
also: [playing hockey, ice hockey, NHL]
slots:
  move: [slap shots, wrist shots, passes, face-offs]
  gear: [pucks, hockey sticks, helmets, gloves]
without: [ankles, steps, practice area, hot and thirsty]
---
- {kind: tally, do: take _, thing: shots, per: in game, each: [2, 9], count: [2, 20],
   open: ["{Who} plays wing in {his} hockey games.", "In every hockey game, {who} skates hard toward the net."]}
- {kind: tally, who: the goalie (she), do: make _, thing: saves, per: in game, each: [15, 42], count: [2, 30],
   open: [A goalie guards the net in hockey games., "In every hockey game, a goalie stops pucks with her pads, glove, and stick."]}
- {kind: tally, do: skate _, thing: laps, per: at practice, each: [4, 15], count: [2, 24],
   open: ["{Who} warms up at each hockey practice.", "{Who} loves being out on the fresh ice at the start of hockey practice."]}
- {kind: tally, who: the team (it), do: take _, thing: shots, per: in season, each: [2000, 2900], count: [2, 8],
   open: [A pro hockey team attacks the net every season., "Season after season, a pro hockey team fires pucks at the other goalies."]}
- {kind: tally, do: shoot _, thing: pucks, per: in week, each: [100, 500], count: [2, 12],
   open: ["{Who} shoots hockey pucks in the driveway.", "{Who} is working on a wrist shot for hockey season."]}
- {kind: tally, who: the goalie (he), do: stop _, thing: shots, per: in season, each: [1000, 1900], count: [2, 12],
   open: [A goalie has played pro hockey for many seasons., "Season after season, a hockey goalie keeps the puck out of his net."]}
- {kind: stock, who: the coach (he), thing: pucks, get: buy _, lose: give _ to players, each: [15, 120],
   open: [The coach is running a hockey camp., The coach wants everyone at hockey camp to keep practicing at home.]}
- {kind: stock, who: the shop owner (she), thing: hockey sticks, get: receive _, lose: sell _, each: [12, 90],
   open: [A shop owner sells hockey sticks at the rink., "Slap shots break sticks, so hockey players keep a shop owner busy."]}
- {kind: pack, put: put _, thing: hockey sticks, into: on rack, each: [4, 12], count: [2, 25], price: [12, 25],
   open: ["{Who} helps at the hockey rink.", "While the ice is being cleaned, {who} tidies up at the hockey rink."]}
- {kind: pack, put: put _, thing: pucks, into: in bucket, each: [20, 50], count: [2, 14], price: [3, 7],
   open: ["{Who} picks up after hockey camp.", "After shooting drills at hockey camp, {who} scoops the pucks out of the nets."]}
- {kind: pack, who: the coach (she), put: put _, thing: players, into: on forward line, each: [3, 3], count: [2, 16],
   open: [The coach is planning games at hockey camp., The coach at hockey camp is matching centers with left and right wings.]}
- {kind: pack, who: the worker (he), put: pack _, thing: hockey pucks, into: in case, each: [24, 100], count: [2, 30], price: [1, 3],
   open: [A worker packs pucks for hockey teams., A worker is sending new rubber pucks to hockey rinks all over the state.]}
- {kind: make, who: the coach (she), make: set up _, product: shooting station, thing: pucks, each: [8, 25], count: [2, 10],
   open: [The hockey coach is planning shooting practice., The hockey coach wants her players to work on their slap shots.]}
- {kind: make, who: the coach (he), make: set up _, product: stickhandling drill, thing: cones, each: [4, 10], count: [2, 20],
   open: [The hockey coach is setting up drills., The hockey coach wants his players to weave the puck across the ice.]}
- {kind: make, who: the gear manager (she), make: repair _, product: hockey skate, thing: rivets, each: [3, 9], count: [2, 25],
   open: [The gear manager is fixing hockey skates., The gear manager is tightening loose blades before the hockey game.]}
- {kind: tally, do: spend _ stickhandling, unit: hour, per: on day, each: [0.25, 1.5], count: [2, 10],
   open: ["{Who} wants quick hands for hockey.", "{Who} slides a puck back and forth in the garage with {his} hockey stick."]}
- {kind: stock, who: the coach (she), thing: net twine, unit: yard, get: buy _, lose: use up _, each: [0.5, 6],
   open: [The hockey coach is mending the goals., "Slap shots have torn holes in the nets, and the hockey coach is fixing them."]}
- {kind: make, make: wrap _, product: hockey stick, thing: tape, unit: yard, each: [1, 4], count: [2, 12],
   open: ["{Who} tapes sticks for {his} hockey team.", "Before the big hockey game, {who} puts fresh tape on {his} teammates' sticks."]}
- {kind: make, who: the factory (it), make: make _, product: hockey puck, thing: rubber, unit: ounce, each: [6, 6], count: [2, 12], price: [1, 3],
   open: [A factory makes hockey pucks., A factory presses black rubber into pucks for hockey games.]}
- {kind: shop, at: at the hockey shop, goods: {puck: [1, 3], roll of stick tape: [2.5, 5], pair of skate laces: [3, 6], mouth guard: [5, 12]},
   open: ["{Who} needs gear for hockey season.", "{Who} needs a few things before {he} takes the ice for {his} hockey team."]}
- {kind: shop, at: at the arena store, goods: {pack of hockey cards: [2, 5], team puck: [3.5, 8], mini hockey stick: [6, 12]},
   open: ["{Who} shops for a souvenir at a pro hockey game.", "While the Zamboni cleans the ice, {who} shops for a hockey souvenir."]}
- {kind: event, doing: running skating drills, then: playing hockey, hours: [7, 18], minutes: [20, 80],
   open: ["{Who} is at the hockey rink.", "{Who} has laced up {his} skates for hockey camp."]}
- {kind: event, doing: practicing slap shots, then: playing pond hockey, hours: [9, 17], minutes: [30, 125],
   open: ["{Who} has a winter day for hockey.", "The ice is thick and safe, so {who} has brought {his} hockey stick to the pond."]}
- {kind: flat, thing: rink, unit: foot, edge: wood trim, cover: plastic liner, length: [24, 60], width: [14, 23], edge_price: [2, 6],
   open: ["{Who} is making a backyard hockey rink.", "Winter is coming, and {who} is helping {his} dad build a hockey rink in the yard."]}
- {kind: flat, thing: shooting pad, unit: foot, edge: tape, cover: slick plastic, length: [4, 8], width: [3, 5], cover_price: [2, 5], any_shape: true,
   open: ["{Who} is making a shooting pad for hockey.", "{Who} wants a shooting pad where hockey pucks slide as they do on ice."]}
- {kind: flat, who: the painter (she), thing: center ice logo, unit: foot, edge: blue string, cover: ice paint, length: [6, 18], width: [3, 12], cover_price: [1, 3], any_shape: true,
   open: [A painter is making a center ice logo at the hockey rink., "Every hockey game will start with a face-off on a painter's new center ice logo."]}
- {kind: box, who: the goalie (she), thing: hockey bag, unit: inch, length: [36, 44], width: [18, 22], height: [16, 20],
   open: [A goalie has a huge hockey bag., "A goalie stuffs her leg pads, mask, and skates into a hockey bag."]}
- {kind: pick, what: hockey shot, options: [wrist shot, slap shot, snap shot, backhand, tip-in], purpose: to practice, second: target, seconds: [glove side, stick side, top shelf],
   open: ["{Who} shoots pucks after hockey practice.", "{Who} wants to fool the goalie in the next hockey game."]}
- {kind: pick, what: hockey position, options: [center, left wing, right wing, defense, goalie], purpose: to play, second: tape color, seconds: [white, black, red],
   open: ["{Who} joins a pond hockey game.", "{Who} is taping {his} hockey stick before a scrimmage."]}
- {kind: item, thing: hockey card, unit: inch, each: [3, 4],
   open: ["{Who} has a rookie hockey card.", "{Who} is sliding an Alex Ovechkin hockey card into a sleeve."]}
- {kind: item, thing: hockey bag, unit: pound, each: [12, 30],
   open: ["{Who} drags a hockey bag into the rink.", "{Who} has stuffed skates, pads, and a helmet into {his} hockey bag."]}
- {kind: item, thing: goalie's bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills the goalie's bottle for hockey.", "{Who} is setting the goalie's bottle on top of the hockey net."]}
- {kind: outline, thing: goalie mask decal,
   open: ["{Who} draws a goalie mask decal for {his} hockey helmet.", "{Who} is designing a goalie mask decal with a snarling polar bear."]}
- {kind: solid, thing: goal light,
   open: ["{Who} makes a model hockey goal light.", "{Who} is making a red goal light to flash when someone scores in street hockey."]}
- {kind: lines, thing: puck paths,
   open: ["{Who} draws the puck paths in a hockey play.", "{Who} is mapping the puck paths of a hockey power play."]}
- {kind: tally, who: the hockey video game (it), do: record _, thing: shots on goal, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A hockey video game counts every shot.", "Players everywhere fire pucks at the net in a hockey video game."]}
