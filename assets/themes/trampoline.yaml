name: trampoline
family: tumbling
also: [jumping on the trampoline, trampolines, trampolining, trampoline park]
slots:
  move: [seat drops, tuck jumps, flips]
topic: trampolining
without: [chalk, handstand, hand walking, springboard, springy floor, practice floor, costume, long jumps, forward
     rolls, grip tape, tour brings, known for, basics of]
---
- {kind: tally, do: land _, thing: front flips, per: on day, each: [2, 12], count: [2, 12],
   open: ["{Who} is learning flips on the trampoline.", "With {his} coach watching, {who} springs off the trampoline and tucks into a flip."]}
- {kind: tally, do: count _, thing: bounces, per: on day, each: [150, 700], count: [2, 14],
   open: ["{Who} has a trampoline in {his} backyard.", "{Who} heads straight for the trampoline as soon as school is out."]}
- {kind: tally, who: the champion (she), do: do _, thing: somersaults, per: in month, each: [1000, 4000], count: [2, 12],
   open: [A trampoline champion trains all year., A trampoline champion twists and flips high above the gym floor.]}
- {kind: stock, who: the repair worker (he), thing: springs, get: receive _, lose: use _ for repairs, each: [30, 300],
   open: [A repair worker fixes trampolines., A repair worker puts the bounce back in saggy trampolines.]}
- {kind: stock, who: the factory (it), thing: steel springs, get: make _, lose: ship _ to stores, each: [1000, 9000],
   open: [A factory makes trampolines., A factory twists steel wire to make bouncy trampoline springs.]}
- {kind: stock, who: the manager (she), thing: pairs of grip socks, get: receive _, lose: hand out _, each: [100, 900],
   open: [A manager runs a trampoline park., A manager makes sure that every jumper at her trampoline park wears grip socks.]}
- {kind: pack, who: the coach (he), put: put _, thing: jumpers, into: in group, each: [3, 6], count: [2, 25],
   open: [A coach is running a trampoline camp., A coach is forming groups to take turns bouncing at trampoline camp.]}
- {kind: pack, put: put _, thing: dodgeballs, into: in net bag, each: [4, 9], count: [2, 25], price: [3, 7],
   open: ["{Who} helps out at the trampoline park.", "The trampoline dodgeball games are over, and {who} is clearing the bouncy courts."]}
- {kind: pack, who: the worker (she), put: pack _, thing: springs, into: in box, each: [14, 48], count: [2, 24], price: [1, 3],
   open: [A worker ships trampoline springs., A worker packs the steel springs that give trampolines their bounce.]}
- {kind: make, who: the worker (he), make: build _, product: mini trampoline, thing: springs, each: [28, 40], count: [2, 22], price: [30, 60],
   open: [A worker builds mini trampolines., A worker stretches springs around the frames of mini trampolines.]}
- {kind: make, who: the worker (she), make: put up _, product: safety net, thing: poles, each: [4, 8], count: [2, 25],
   open: [A worker sets up backyard trampolines., A worker puts a safety net around every trampoline that she delivers.]}
- {kind: tally, do: spend _ bouncing, unit: hour, per: on day, each: [0.25, 1.5], count: [2, 10],
   open: ["{Who} loves {his} trampoline.", "Seat drops and tuck jumps keep {who} busy on {his} trampoline."]}
- {kind: tally, do: rise _, unit: foot, per: on bounce, each: [1, 4], count: [2, 6],
   open: ["{Who} is taking big bounces on the trampoline.", "With each bounce on the trampoline, {who} tries to peek over the fence."]}
- {kind: stock, who: the repair worker (she), thing: safety netting, unit: yard, get: buy _, lose: use _ for repairs, each: [4, 15],
   open: [A repair worker replaces torn trampoline nets., A repair worker makes sure that nobody can bounce off a trampoline.]}
- {kind: make, who: the repair worker (he), make: mend _, product: jumping mat, thing: strong thread, unit: yard, each: [0.5, 4], count: [2, 12],
   open: [A repair worker sews trampoline mats., Years of bouncing have loosened the stitches on some trampoline mats.]}
- {kind: shop, at: at the trampoline shop, goods: {spring: [1, 3], mat patch: [2, 5], spring puller: [5, 10], net pole cover: [6, 12]},
   open: ["{Who} is helping to fix {his} trampoline.", "{Who}'s trampoline has gotten squeaky after a summer of bouncing."]}
- {kind: shop, at: at the trampoline park, goods: {pair of grip socks: [2.5, 4], foam dodgeball: [3, 7], jump pass: [12, 19]},
   open: ["{Who} needs a few things before jumping on the trampolines.", "{Who} stops at the counter before bouncing from wall to wall on the trampolines."]}
- {kind: event, doing: bouncing into the foam pit, then: playing trampoline dodgeball, hours: [10, 19], minutes: [20, 70],
   open: ["{Who} is at the trampoline park.", "{Who} has pulled on {his} grip socks at the trampoline park."]}
- {kind: event, doing: hooking on the springs, then: "bouncing with {his} cousins", hours: [9, 18], minutes: [30, 130],
   open: ["{Who}'s new trampoline is here.", "A giant box has arrived, and {who}'s new trampoline is inside."]}
- {kind: flat, who: the worker (he), thing: jumping mat, unit: foot, edge: spring padding, length: [10, 16], width: [6, 9], edge_price: [2, 5],
   open: [A worker is fitting the jumping mat on a trampoline., A worker has just stretched a new jumping mat across a trampoline.]}
- {kind: flat, who: the manager (she), thing: bounce zone, unit: yard, edge: foam padding, length: [4, 14], width: [3, 8], any_shape: true, edge_price: [8, 15],
   open: [A manager is adding a bounce zone to her trampoline park., A manager wants a bounce zone with trampolines just for little kids.]}
- {kind: flat, who: the coach (he), thing: landing area, unit: foot, edge: tape, cover: soft foam, length: [6, 20], width: [4, 8], any_shape: true, cover_price: [3, 6],
   open: [A coach is making a landing area by the trampoline., A coach wants a soft landing area at the end of the trampoline.]}
- {kind: box, who: the manager (he), thing: foam pit, unit: foot, length: [14, 30], width: [10, 20], height: [4, 6],
   open: [A manager has a foam pit at his trampoline park., A manager built a foam pit for jumpers who flip off the trampolines.]}
- {kind: pick, what: trampoline move, options: [seat drop, tuck jump, straddle jump, pike jump, swivel hips], purpose: to practice, second: bounce, seconds: [low, medium, high],
   open: ["{Who} learns moves on the trampoline.", "{Who} is putting together a trampoline routine."]}
- {kind: pick, what: park zone, options: [foam pit, dodgeball, dunk hoop, main court, tumble track], purpose: to try first, second: sock color, seconds: [orange, green, blue],
   open: ["{Who} visits a trampoline park.", "{Who} has just arrived at a huge trampoline park."]}
- {kind: item, thing: trampoline spring, unit: inch, each: [4, 7],
   open: ["{Who} finds a spare trampoline spring.", "{Who} is helping to replace a stretched trampoline spring."]}
- {kind: item, thing: trampoline ladder, unit: pound, each: [4, 10],
   open: ["{Who} carries the trampoline ladder.", "{Who} is hooking the trampoline ladder on the frame before bouncing."]}
- {kind: item, thing: wash bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a wash bucket to clean the trampoline.", "{Who} needs a wash bucket of soapy water to scrub the trampoline mat."]}
- {kind: outline, thing: trampoline park logo,
   open: ["{Who} draws a jumper doing a flip on a trampoline park logo.", "{Who} is designing a trampoline park logo to print on the grip socks that jumpers wear."]}
- {kind: solid, thing: foam pit piece,
   open: ["{Who} designs a foam pit piece for a trampoline park.", "{Who} is making a model foam pit piece for soft landings off the trampoline."]}
- {kind: lines, thing: padded walkways,
   open: ["{Who} draws the padded walkways between the trampolines at a jump park.", "{Who} is planning the padded walkways of {his} dream trampoline park."]}
- {kind: tally, who: the trampoline park chain (it), do: count _, thing: bounces, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A trampoline park chain counts every bounce.", "Sensors under the mats count bounces for a trampoline park chain."]}
