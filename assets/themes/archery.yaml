name: archery
family: solo-sport
also: [bow and arrow, target archery]
slots:
  move: [target shots, long shots]
  gear: [arrows, bows, arm guards]
without: [warm-up hops, balance drill, jog _, headband, awards stage, outfit, ribbons, day passes, practice video,
   warm-up area]
---
- {kind: tally, do: hit _, thing: "bull's-eyes", per: in round, each: [2, 9], count: [2, 12],
   open: ["{Who} is shooting rounds of target archery.", "In each round of archery, {who} draws {his} bow and aims for the gold."]}
- {kind: tally, do: score _, thing: points, per: in tournament, each: [120, 290], count: [2, 12],
   open: ["{Who} enters archery tournaments.", "At archery tournaments, {who} earns more points for arrows near the center."]}
- {kind: tally, who: the champion (she), do: shoot _, thing: arrows, per: in month, each: [1500, 6000], count: [2, 12],
   open: [An archery champion practices every day., An archery champion aims at her target from sunrise until lunch.]}
- {kind: stock, who: the coach (he), thing: arrows, get: buy _, lose: give _ to archers, each: [12, 120],
   open: [A coach runs an archery club., A coach makes sure that every quiver at the archery club is full.]}
- {kind: stock, who: the factory (it), thing: arrow shafts, get: cut _, lose: ship _ to archers, each: [1000, 9000],
   open: [A factory makes arrows for target archery., A factory checks that all of its archery arrows are perfectly straight.]}
- {kind: stock, who: the judge (she), thing: paper targets, get: receive _, lose: use up _, each: [40, 400],
   open: [A judge is setting up an archery tournament., A judge replaces the archery targets when they get full of holes.]}
- {kind: pack, put: put _, thing: arrows, into: in quiver, each: [4, 9], count: [2, 26], price: [6, 14],
   open: ["{Who} helps out at archery camp.", "The bows are down at archery camp, so {who} is pulling arrows from the targets."]}
- {kind: pack, who: the coach (she), put: hang _, thing: bows, into: on rack, each: [4, 10], count: [2, 25],
   open: [The coach is closing up the archery range., "The last arrow has landed, and the archery coach is putting the bows away."]}
- {kind: pack, who: the shop owner (he), put: pack _, thing: arrows, into: in tube, each: [12, 36], count: [2, 24], price: [3, 8],
   open: [A shop owner ships arrows to archery clubs., "A shop owner packs arrows carefully for archery clubs, so that none get bent."]}
- {kind: make, make: make _, product: arrow, thing: feathers, each: [3, 3], count: [2, 30], price: [3, 8],
   open: ["{Who} makes arrows for archery.", "{Who} glues on feathers to help {his} archery arrows fly straight."]}
- {kind: make, who: the coach (he), make: build _, product: target stand, thing: boards, each: [4, 8], count: [2, 25],
   open: [The coach is building stands for archery targets., The archery coach wants a long row of targets across the field.]}
- {kind: tally, do: spend _ aiming at targets, unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} wants a steady aim in archery.", "{Who} is learning to draw {his} bow the same way for every archery shot."]}
- {kind: tally, do: walk _, unit: mile, per: on day, each: [0.25, 1.5], count: [2, 10],
   open: ["{Who} is at archery camp.", "At archery camp, {who} goes back and forth between the shooting line and {his} target."]}
- {kind: make, who: the bow maker (she), make: make _, product: bowstring, thing: thread, unit: yard, each: [15, 30], count: [2, 10],
   open: [A bow maker makes strings for archery bows., A bow maker twists many strands together to make strings for archery.]}
- {kind: stock, who: the bow maker (he), thing: string wax, unit: ounce, get: buy _, lose: use _ on bowstrings, each: [0.5, 6],
   open: ["A bow maker cares for the archery club's bows.", "A bow maker waxes the archery club's bowstrings so that they won't fray."]}
- {kind: shop, at: at the archery shop, goods: {paper target: [0.5, 2], arrow: [3, 8], finger tab: [4, 10], arm guard: [6, 14]},
   open: ["{Who} shops for archery gear.", "{Who} has borrowed a bow and needs to buy the rest of {his} archery gear."]}
- {kind: shop, at: at the archery range, goods: {arrow nock: [0.25, 1], tube of string wax: [2, 5], bowstring: [8, 16], quiver: [10, 19]},
   open: ["{Who} is getting ready for an archery tournament.", "{Who} wants {his} bow and arrows in top shape for archery."]}
- {kind: event, doing: "tuning {his} bow", then: shooting at targets, hours: [9, 18], minutes: [15, 70],
   open: ["{Who} is at the archery range.", "The wind is calm, so it is a perfect day for {who} to practice archery."]}
- {kind: event, doing: shooting practice arrows, then: shooting for points, hours: [8, 17], minutes: [30, 140],
   open: ["{Who} is at an archery tournament.", "{Who} steps up to the shooting line at the archery tournament."]}
- {kind: flat, who: the coach (she), thing: arrow backstop, unit: foot, edge: rope, cover: netting, length: [5, 14], width: [4, 8], any_shape: true, cover_price: [2, 4],
   open: [The archery coach is making an arrow backstop., The archery coach needs an arrow backstop to catch shots that miss the target.]}
- {kind: flat, thing: target board, unit: foot, edge: tape, cover: foam, length: [3, 6], width: [3, 4], any_shape: true, cover_price: [2, 4],
   open: ["{Who} is making a target board for archery.", "{Who} wants a big target board for {his} archery arrows to stick in."]}
- {kind: flat, who: the coach (he), thing: archery range, unit: yard, edge: safety rope, length: [30, 70], width: [13, 28], edge_price: [1, 2],
   open: [The coach is marking off an archery range., The coach wants nobody to wander onto the archery range.]}
- {kind: box, thing: target block, unit: inch, length: [18, 30], width: [12, 17], height: [18, 30],
   open: ["{Who} has a foam target block for archery.", "At archery practice, {who}'s arrows thump into a foam target block."]}
- {kind: pick, what: kind of bow, options: [recurve bow, longbow, compound bow, toy bow, horse bow], purpose: to try, second: target distance, seconds: [near, middle, far],
   open: ["{Who} visits an archery range.", "{Who} is learning about bows from the archery coach."]}
- {kind: pick, what: feather color, options: [red, yellow, green, orange, purple], purpose: to put on the arrows, second: nock color, seconds: [white, black, blue],
   open: ["{Who} builds arrows for archery.", "{Who} wants to spot {his} own arrows in the archery target."]}
- {kind: item, thing: arrow feather, unit: inch, each: [2, 5],
   open: ["{Who} glues on an arrow feather for archery.", "{Who} is replacing a torn arrow feather before archery practice."]}
- {kind: item, thing: quiver, unit: ounce, each: [6, 14],
   open: ["{Who} wears a quiver for archery.", "{Who} is clipping an empty quiver to {his} belt at the archery range."]}
- {kind: item, thing: water balloon target, unit: cup, each: [2, 5],
   open: ["{Who} fills a water balloon target for archery.", "{Who} hopes to pop a water balloon target with an arrow at archery camp."]}
- {kind: outline, thing: archery target,
   open: ["{Who} paints an archery target to aim at with {his} new bow.", "{Who} is designing an archery target with colored scoring zones."]}
- {kind: solid, thing: foam target,
   open: ["{Who} makes a foam target for archery.", "{Who} is making a foam target that archers can hit from any side."]}
- {kind: lines, thing: arrow paths,
   open: ["{Who} draws the arrow paths at an archery range.", "{Who} is sketching straight arrow paths to see why some shots miss the gold."]}
- {kind: tally, who: the archery app (it), do: record _, thing: arrows, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An archery app keeps score for archers.", "Archers around the world log every shot in an archery app."]}
