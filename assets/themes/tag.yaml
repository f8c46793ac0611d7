name: tag
family: playground
also: [playing tag, chase]
slots:
  move: [tags, dodges, escapes]
---
- {kind: tally, do: tag _, thing: friends, per: in round, each: [2, 9], count: [2, 10],
   open: ["{Who} is \"it\" for a few rounds of tag.", "In each round of tag, {who} darts around the playground after {his} friends."]}
- {kind: tally, do: free _, thing: players, per: in game, each: [3, 12], count: [2, 10],
   open: ["{Who} loves games of freeze tag.", "In games of freeze tag, {who} always runs back to help {his} frozen friends."]}
- {kind: tally, do: dodge _, thing: tags, per: in week, each: [12, 60], count: [2, 8],
   open: ["{Who} is hard to catch at tag.", "{Who} zigs and zags so well that hardly anyone can catch {him} at tag."]}
- {kind: tally, do: take _, thing: steps, per: in week, each: [2000, 9000], count: [2, 8],
   open: ["{Who} counts {his} steps while chasing friends in tag.", "{Who} wears a step counter whenever {he} is \"it\" in tag."]}
- {kind: tally, who: the class (it), do: make _, thing: tags, per: in week, each: [100, 600], count: [2, 12],
   open: [A class plays tag at every recess., "A class keeps count each time someone shouts, \"Tag, you're it!\""]}
- {kind: tally, who: the school (it), do: count _, thing: rescues, per: in month, each: [1000, 4000], count: [2, 9],
   open: [A whole school loves freeze tag., "At a school where everyone plays freeze tag, nobody stays frozen for long."]}
- {kind: stock, who: the coach (she), thing: flags, get: get _, lose: hand out _, each: [12, 60],
   open: [The coach is setting up flag tag., "In the coach's game of tag, players pull flags from each other's belts."]}
- {kind: stock, thing: clothespins, get: grab _, lose: lose _ to other players, each: [10, 25],
   open: ["{Who} is playing clothespin tag.", "In clothespin tag, {who} chases friends to pull the pins off their shirts."]}
- {kind: pack, put: put _, thing: pool noodles, into: in bin, each: [4, 12], count: [2, 12], price: [5, 12],
   open: ["{Who} cleans up after noodle tag.", "The whole school played noodle tag on field day, and {who} is cleaning up."]}
- {kind: pack, put: put _, thing: flags, into: in bag, each: [12, 30], count: [2, 12], price: [1, 3],
   open: ["{Who} cleans up after flag tag.", "After a giant game of flag tag, {who} picks up flags from all over the field."]}
- {kind: pack, who: the coach (he), put: put _, thing: players, into: in group, each: [5, 12], count: [2, 16],
   open: [The coach is running tag on field day., The coach has too many players for just a small game of tag.]}
- {kind: pack, who: the coach (she), put: pack _, thing: tag belts, into: in bag, each: [12, 30], count: [2, 20], price: [1, 3],
   open: [A coach is bringing flag tag to every school in town., A coach has belts with flags for chasers to pull in flag tag.]}
- {kind: make, who: the coach (he), make: make _, product: flag belt, thing: flags, each: [2, 4], count: [5, 40],
   open: [The coach is making belts for flag tag., The coach wants every player to have flags to guard in his game of tag.]}
- {kind: make, make: mark off _, product: safe base, thing: cones, each: [3, 6], count: [2, 12],
   open: ["{Who} is setting up a giant game of tag.", "{Who} is marking places where runners can rest during a giant game of tag."]}
- {kind: make, make: make _, product: glow tag necklace, thing: glow sticks, each: [3, 6], count: [3, 28], price: [1, 3],
   open: ["{Who} is getting ready for glow tag.", "{Who} wants every runner to shine during a game of tag at dusk."]}
- {kind: tally, do: run _, unit: mile, per: on day, each: [0.25, 1.5], count: [2, 10],
   open: ["{Who} plays tag at every recess.", "{Who} never stops moving when there is a game of tag at recess."]}
- {kind: tally, do: spend _ playing freeze tag, unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} loves freeze tag.", "When {who} is tagged in freeze tag, {he} stands as still as a statue."]}
- {kind: pack, put: pour _, thing: water, unit: gallon, into: in bucket, each: [0.5, 3], count: [2, 8],
   open: ["{Who} is setting up sponge tag.", "In {who}'s game of sponge tag, whoever is \"it\" tags people with a wet sponge."]}
- {kind: make, make: make _, product: tail, thing: cloth, unit: foot, each: [1, 2.5], count: [2, 12],
   open: ["{Who} is making tails for tail tag.", "In tail tag, {who} and {his} friends chase each other and try to grab a tail."]}
- {kind: shop, at: at the toy store, goods: {pool noodle: [1.5, 4], cone for home base: [1, 3], flag belt: [3, 6], foam tag ball: [4, 8]},
   open: ["{Who} is planning a tag party.", "{Who} wants new ways to tag {his} friends when {he} is \"it.\""]}
- {kind: shop, at: at the dollar store, goods: {glow stick: [0.5, 1.5], glow necklace: [1, 2.5], flashlight: [3, 6]},
   open: ["{Who} is getting ready for flashlight tag.", "{Who} and {his} cousins will chase each other with beams of light in flashlight tag."]}
- {kind: event, doing: playing freeze tag, then: playing shadow tag, hours: [10, 18], minutes: [10, 50],
   open: ["{Who} knows many kinds of tag.", "{Who} and {his} friends are trying every kind of tag that they know."]}
- {kind: event, doing: playing blob tag, then: playing flag tag, hours: [10, 18], minutes: [20, 70],
   open: ["{Who} is at a tag party.", "{Who} is ready to chase and be chased all through {his} friend's tag party."]}
- {kind: flat, thing: tag zone, unit: yard, edge: rope, length: [12, 35], width: [8, 20], edge_price: [1, 2], any_shape: true,
   open: ["{Who} is marking a tag zone.", "{Who} is marking a tag zone so that nobody runs too far away."]}
- {kind: flat, thing: freeze zone, unit: yard, edge: rope, length: [4, 9], width: [3, 7], edge_price: [1, 2], any_shape: true,
   open: ["{Who} is marking a freeze zone for tag.", "Players who get tagged must wait in {who}'s freeze zone until a friend frees them."]}
- {kind: flat, thing: safe base, unit: foot, edge: rope, length: [4, 10], width: [3, 8], any_shape: true,
   open: ["{Who} is marking a safe base for tag.", "{Who} is marking a safe base where nobody can be tagged."]}
- {kind: flat, who: the coach (he), thing: freeze tag field, unit: yard, edge: rope, length: [10, 30], width: [6, 18], edge_price: [1, 2], any_shape: true,
   open: [The coach is marking a freeze tag field., The coach wants a freeze tag field with plenty of room to dodge.]}
- {kind: box, thing: playhouse, unit: foot, length: [4, 8], width: [3, 6], height: [4, 6],
   open: ["{Who} uses a box-shaped playhouse as base in tag.", "In tag, {who} is safe as long as {he} is inside the box-shaped playhouse."]}
- {kind: pick, what: kind of tag, options: [freeze tag, shadow tag, blob tag, flashlight tag, tunnel tag], purpose: to play, second: place, seconds: [yard, park, gym],
   open: ["{Who} wants to try a new kind of tag.", "{Who} has gathered the whole block for a game of tag."]}
- {kind: pick, what: base, options: [oak tree, slide, bench, fence, flagpole], purpose: to use for tag, second: tagger, seconds: [oldest player, fastest player, volunteer],
   open: ["{Who} sets the rules for tag.", "{Who} needs a safe spot where nobody can be tagged."]}
- {kind: item, thing: flashlight, unit: inch, each: [4, 7],
   open: ["{Who} has a flashlight for night tag.", "{Who} is testing a little flashlight before a game of tag at dusk."]}
- {kind: item, thing: foam tagger, unit: ounce, each: [2, 6],
   open: ["{Who} is \"it\" and holds the foam tagger.", "{Who} is chasing friends with a soft foam tagger in a game of tag."]}
- {kind: item, thing: squirt bottle, unit: cup, each: [1, 4],
   open: ["{Who} fills a squirt bottle for water tag.", "{Who} is \"it\" in water tag and has a squirt bottle."]}
- {kind: outline, thing: safe zone,
   open: ["{Who} chalks a safe zone that runners can dash to in a game of tag.", "{Who} is coloring a safe zone where nobody can be tagged."]}
- {kind: solid, thing: base marker,
   open: ["{Who} makes a base marker for tag.", "{Who} is making a base marker that runners must touch to be safe in tag."]}
- {kind: lines, thing: escape routes,
   open: ["{Who} draws escape routes for tag.", "{Who} is mapping straight escape routes to get away from whoever is \"it\"."]}
- {kind: tally, who: the tag channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A tag channel shows chase contests.", "Fans watch expert runners dodge and dive on a tag channel."]}
