name: friendship bracelets
topic: making friendship bracelets
also: [bracelets, making bracelets, making friendship bracelets, bracelet making, bead bracelets]
family: craft
slots:
  item: [friendship bracelets, beaded bracelets]
  supply: [letter beads, charms, clay beads]
  material: [beads]
without: [apron, soapy, table paper]
---
- {kind: tally, do: tie _, thing: knots, per: in bracelet, each: [120, 600], count: [2, 12],
   open: ["{Who} is knotting friendship bracelets.", "{Who} is making friendship bracelets with a zigzag pattern."]}
- {kind: tally, do: trade _, thing: bracelets, per: on day, each: [2, 12], count: [2, 10],
   open: ["{Who} swaps friendship bracelets at camp.", "Everyone at camp wants to swap friendship bracelets with {who}."]}
- {kind: tally, who: the bracelet club (it), do: string _, thing: beads, per: in month, each: [1000, 9000], count: [2, 10],
   open: [A bracelet club makes friendship bracelets., A bracelet club wants every child in town to have a friendship bracelet.]}
- {kind: tally, do: knot _, thing: rows, per: on day, each: [10, 60], count: [2, 8],
   open: ["{Who} is knotting a wide friendship bracelet.", "{Who} tapes {his} friendship bracelet to the table and follows a chevron pattern."]}
- {kind: tally, do: weave _, unit: inch, per: in hour, each: [0.5, 3], count: [2, 4],
   open: ["{Who} is knotting a striped friendship bracelet.", "{Who} watches {his} friendship bracelet grow, knot by knot."]}
- {kind: stock, thing: letter beads, get: buy _, lose: use up _, each: [25, 200],
   open: ["{Who} puts names on friendship bracelets.", "{Who} makes every friendship bracelet special by adding a name."]}
- {kind: stock, who: the summer camp (it), thing: letter beads, get: receive _, lose: use up _, each: [1000, 9000],
   open: [A summer camp is wild about friendship bracelets., Every cabin at a summer camp is spelling names on friendship bracelets.]}
- {kind: stock, thing: friendship bracelets, get: make _, lose: give _ to friends, each: [10, 45],
   open: ["{Who} has a jar of friendship bracelets.", "{Who} ties a friendship bracelet on the wrist of every new friend."]}
- {kind: stock, thing: stretchy cord, unit: yard, get: buy _, lose: use _ for bracelets, each: [0.5, 8],
   open: ["{Who} strings friendship bracelets on stretchy cord.", "{Who} likes friendship bracelets that slip right over a hand."]}
- {kind: pack, put: put _, thing: friendship bracelets, into: in gift bag, each: [2, 6], count: [3, 25], price: [1, 2],
   open: ["{Who} has made lots of friendship bracelets.", "{Who} has friendship bracelets to share on the last day of school."]}
- {kind: pack, put: sort _, thing: beads, into: in dish, each: [20, 90], count: [3, 20],
   open: ["{Who} is having a bracelet party.", "{Who}'s friends are coming over to make friendship bracelets."]}
- {kind: pack, put: pour _, thing: clay beads, unit: ounce, into: in bead tray, each: [0.5, 6], count: [2, 12],
   open: ["{Who} sorts clay beads for friendship bracelets.", "{Who} keeps {his} colors apart so that bracelet patterns are easy to string."]}
- {kind: make, make: make _, product: friendship bracelet, thing: strands of thread, each: [4, 9], count: [3, 36], price: [1, 4],
   open: ["{Who} makes striped friendship bracelets.", "{Who} picks {his} friends' favorite colors for their friendship bracelets."]}
- {kind: make, make: make _, product: bracelet, thing: beads, each: [18, 32], count: [3, 40], price: [1, 4],
   open: ["{Who} makes beaded friendship bracelets.", "{Who} is stringing friendship bracelets in rainbow order."]}
- {kind: make, make: make _, product: bracelet, thing: thread, unit: yard, each: [3, 8], count: [2, 12],
   open: ["{Who} is cutting thread for friendship bracelets.", "{Who} knows that the knots in friendship bracelets use up a lot of thread."]}
- {kind: shop, at: at the bead shop, goods: {heart charm: [0.5, 2], bundle of thread: [0.5, 2], roll of stretchy cord: [2, 5], bag of letter beads: [3, 7]},
   open: ["{Who} needs supplies for new friendship bracelets.", "{Who} wants to spell {his} best friend's name on a bracelet."]}
- {kind: shop, at: at the bracelet booth, goods: {braided bracelet: [1, 3], name bracelet: [2, 4], chevron bracelet: [3, 6], charm bracelet: [5, 10]},
   open: ["{Who} is choosing friendship bracelets.", "{Who} wants friendship bracelets to swap at camp."]}
- {kind: event, doing: choosing colors, then: knotting a bracelet, hours: [9, 19], minutes: [10, 60],
   open: ["{Who} is making a friendship bracelet.", "{Who} wants to finish a friendship bracelet before {his} best friend's birthday."]}
- {kind: event, doing: stringing bracelets, then: trading them, hours: [9, 18], minutes: [25, 130],
   open: ["{Who} is at a friendship bracelet swap.", "{Who} hopes to go home with friendship bracelets up to {his} elbows."]}
- {kind: flat, thing: bead mat, unit: inch, length: [9, 18], width: [6, 12], edge: raised trim, cover: felt,
   open: ["{Who} lays out bracelet patterns on a bead mat.", "{Who} uses a bead mat so that the beads for {his} bracelets do not roll away."]}
- {kind: flat, thing: name patch, unit: centimeter, length: [4, 8], width: [3, 4], edge: gold thread, cover: tiny beads, any_shape: true,
   open: ["{Who} knots a name patch for a friendship bracelet.", "{Who} is knotting a name patch to go in the middle of a wide friendship bracelet."]}
- {kind: flat, thing: knotting board, unit: inch, length: [6, 14], width: [4, 8], edge: colored tape, cover: cork, any_shape: true,
   open: ["{Who} pins {his} friendship bracelets to a knotting board.", "{Who} is making a knotting board to hold {his} bracelet threads tight."]}
- {kind: box, thing: bead box, unit: inch, length: [7, 14], width: [4, 9], height: [2, 4],
   open: ["{Who} has a bead box for making friendship bracelets.", "{Who}'s bead box is full of letters, hearts, and smiley faces for bracelets."]}
- {kind: pick, what: bracelet pattern, options: [chevron, candy stripe, diamond, fishtail, staircase], purpose: to knot next, second: main color, seconds: [pink, teal, yellow],
   open: ["{Who} learns new friendship bracelet patterns.", "{Who} is planning matching friendship bracelets for the whole cabin."]}
- {kind: pick, what: charm, options: [heart, star, moon, daisy, butterfly], purpose: to add, second: floss color, seconds: [purple, mint, orange],
   open: ["{Who} puts charms on friendship bracelets.", "{Who} wants each friendship bracelet to have something special dangling from it."]}
- {kind: item, thing: friendship bracelet, unit: inch, each: [4, 7],
   open: ["{Who} lays a new friendship bracelet out flat.", "{Who} has just tied the last knot in a chevron friendship bracelet."]}
- {kind: item, thing: box of letter beads, unit: ounce, each: [3, 12],
   open: ["{Who} has a box of letter beads for friendship bracelets.", "{Who} spells names on friendship bracelets from a box of letter beads."]}
- {kind: item, thing: dye jar, unit: cup, each: [1, 4],
   open: ["{Who} colors bracelet floss in a dye jar.", "{Who} is dipping white floss in a dye jar for a tie-dye friendship bracelet."]}
- {kind: outline, thing: bracelet charm,
   open: ["{Who} draws a flat bracelet charm to hang from a friendship bracelet.", "{Who} is designing a flat bracelet charm for matching friendship bracelets."]}
- {kind: solid, thing: clay bead,
   open: ["{Who} makes a clay bead for a friendship bracelet.", "{Who} is shaping a clay bead for the middle of a friendship bracelet."]}
- {kind: lines, thing: bracelet stripes,
   open: ["{Who} draws a pattern of bracelet stripes.", "{Who} is charting the bracelet stripes before knotting a wide friendship bracelet."]}
- {kind: tally, who: the bead factory (it), do: make _, thing: letter beads, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A bead factory makes beads for friendship bracelets.", "Friends everywhere spell names on bracelets with beads from a bead factory."]}
