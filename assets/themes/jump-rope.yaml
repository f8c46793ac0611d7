name: jump rope
family: playground
also: [jumping rope, jump roping, jumprope, skipping rope, double Dutch]
slots:
  move: [jumps, hops]
without: [rounds, roping off, waiting zone, play space, whistle, play area, out-of-bounds, starting line, referee,
   rules, ice pops, record game, in game, play _, "playing {topic}", "plays {topic}", "play {topic}", games
     of, game zone]
---
- {kind: tally, do: do _, thing: double unders, per: on turn, each: [2, 15], count: [2, 10],
   open: ["{Who} practices a jump rope trick called the double under.", "{Who} and {his} friends take turns whipping a jump rope around so fast that it whistles."]}
- {kind: tally, do: make _, thing: jumps, per: on day, each: [100, 600], count: [2, 14],
   open: ["{Who} jumps rope at every recess.", "{Who} chants a rhyme as {his} jump rope slaps the blacktop."]}
- {kind: tally, who: the team (it), do: do _, thing: jumps, per: at practice, each: [3000, 9000], count: [2, 12],
   open: [A big jump rope team practices hard., "At every practice, a big jump rope team keeps the double Dutch ropes spinning."]}
- {kind: stock, who: the coach (she), thing: jump ropes, get: buy _, lose: give _ to classes, each: [12, 90],
   open: [A coach is starting a jump rope club., A coach wants the whole school to learn jump rope tricks.]}
- {kind: stock, who: the factory (it), thing: rope handles, get: mold _, lose: sell _, each: [1000, 9000],
   open: [A factory makes jump ropes., A factory makes handles that let jump ropes spin without twisting.]}
- {kind: stock, thing: rope beads, get: buy _, lose: use up _, each: [100, 500],
   open: ["{Who} makes beaded jump ropes.", "{Who} loves the click that a beaded jump rope makes on the ground."]}
- {kind: pack, put: hang _, thing: jump ropes, into: on hook, each: [4, 9], count: [2, 25], price: [1, 3],
   open: ["{Who} tidies up after jump rope club.", "{Who} is untangling a big knot of ropes after jump rope club."]}
- {kind: pack, who: the coach (he), put: put _, thing: kids, into: on double Dutch team, each: [3, 5], count: [2, 26],
   open: [A coach is planning a jump rope contest., A coach needs turners and jumpers for every team in the jump rope contest.]}
- {kind: pack, who: the worker (she), put: pack _, thing: jump ropes, into: in carton, each: [14, 40], count: [2, 22], price: [1, 3],
   open: [A worker ships jump ropes to schools., "A worker coils each jump rope so that it won't arrive tangled."]}
- {kind: make, make: make _, product: beaded jump rope, thing: beads, each: [60, 100], count: [2, 20], price: [4, 9],
   open: ["{Who} strings beads for jump ropes.", "{Who} picks a different color pattern for each beaded jump rope."]}
- {kind: make, who: the coach (she), make: put together _, product: routine, thing: rope tricks, each: [4, 9], count: [2, 25],
   open: [A coach plans routines for the jump rope team., A coach mixes crisscrosses and side swings in her jump rope routines.]}
- {kind: tally, do: jump rope for _, unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} is on the jump rope team.", "{Who} wants to jump rope faster than ever without tripping."]}
- {kind: tally, do: skip _, unit: mile, per: on day, each: [0.25, 1], count: [2, 10],
   open: ["{Who} jumps rope along the sidewalk.", "{Who} can run and turn {his} jump rope at the same time."]}
- {kind: make, make: make _, product: jump rope, thing: cord, unit: yard, each: [2, 3], count: [2, 12],
   open: ["{Who} makes jump ropes for {his} friends.", "{Who} cuts each jump rope to just the right length for its jumper."]}
- {kind: stock, who: the coach (he), thing: handle tape, unit: foot, get: buy _, lose: use up _, each: [0.5, 8],
   open: [A coach fixes up old jump ropes., "A coach tapes jump rope handles so that they won't slip in speed rounds."]}
- {kind: shop, at: at the sports store, goods: {rope handle: [1, 3], pack of rope beads: [2, 4], speed rope: [5, 12], double Dutch rope: [8, 15]},
   open: ["{Who} needs gear for the jump rope team.", "{Who} has worn out {his} old jump rope and is shopping for new gear."]}
- {kind: shop, at: at the jump rope contest, goods: {spare cord: [1.5, 4], jump counter: [3, 7], beaded rope: [5, 10], long rope: [8, 14]},
   open: ["{Who} needs new jump rope gear.", "{Who} has time to shop after {his} jump rope speed round."]}
- {kind: event, doing: practicing crisscrosses, then: jumping double Dutch, hours: [9, 18], minutes: [15, 65],
   open: ["{Who} is at jump rope club.", "The ropes are already turning when {who} gets to jump rope club."]}
- {kind: event, doing: learning rope tricks, then: practicing a team routine, hours: [9, 16], minutes: [30, 130],
   open: ["{Who} is at jump rope camp.", "{Who} has double-knotted {his} shoes for a day at jump rope camp."]}
- {kind: flat, thing: jumping spot, unit: foot, edge: tape, cover: rubber, length: [5, 9], width: [4, 6], any_shape: true, cover_price: [1, 3],
   open: ["{Who} is making a jumping spot for jump rope.", "{Who} needs a jumping spot where {his} jump rope won't hit anything."]}
- {kind: flat, who: the coach (she), thing: double Dutch area, unit: yard, edge: tape, length: [6, 12], width: [3, 6], any_shape: true, edge_price: [1, 2],
   open: [The jump rope coach is marking a double Dutch area., The jump rope coach wants a double Dutch area with room for long ropes.]}
- {kind: flat, who: the judge (he), thing: freestyle floor, unit: foot, edge: tape, cover: rubber matting, length: [30, 40], width: [20, 29], cover_price: [1, 3],
   open: [A judge is marking the freestyle floor for a jump rope contest., A judge makes sure that jump rope routines stay inside the freestyle floor.]}
- {kind: box, who: the coach (he), thing: rope bin, unit: inch, length: [18, 30], width: [12, 17], height: [10, 16],
   open: [A coach keeps jump ropes in a rope bin., "At recess, everyone races to grab a jump rope from a coach's rope bin."]}
- {kind: pick, what: jump rope trick, options: [crisscross, double under, side swing, skier, bell], purpose: to learn, second: rope, seconds: [beaded, speed, cloth],
   open: ["{Who} learns jump rope tricks.", "{Who} is planning a routine for the jump rope team."]}
- {kind: pick, what: jump rope rhyme, options: [Teddy Bear, Cinderella, Ice Cream Soda, Miss Lucy, Bubble Gum], purpose: to chant, second: pace, seconds: [slow, steady, hot pepper],
   open: ["{Who} knows lots of jump rope rhymes.", "{Who} is turning the long jump rope at recess."]}
- {kind: item, thing: jump rope handle, unit: inch, each: [4, 7],
   open: ["{Who} grips a jump rope handle.", "{Who} is wrapping bright tape around a jump rope handle."]}
- {kind: item, thing: beaded jump rope, unit: ounce, each: [4, 10],
   open: ["{Who} skips with a beaded jump rope.", "{Who} loves the click of {his} beaded jump rope on the blacktop."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a water bottle for jump rope club.", "{Who} is thirsty after double Dutch and reaches for {his} water bottle."]}
- {kind: outline, thing: jumping zone,
   open: ["{Who} chalks a jumping zone where friends can turn the jump rope.", "{Who} is coloring a chalk jumping zone for the double Dutch contest."]}
- {kind: solid, thing: handle charm,
   open: ["{Who} makes a handle charm for a jump rope.", "{Who} is making a handle charm to tell {his} jump rope from the others."]}
- {kind: lines, thing: jump ropes,
   open: ["{Who} draws jump ropes laid out for a hopping game.", "{Who} is planning a hopping course of jump ropes pulled straight on the ground."]}
- {kind: tally, who: the jump rope app (it), do: count _, thing: jumps, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A jump rope app counts every jump.", "Skippers around the world join a challenge on a jump rope app."]}
