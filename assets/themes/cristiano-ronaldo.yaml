name: Cristiano Ronaldo
family: athlete
also: [Ronaldo, CR7, Cristiano]
slots:
  sport: [soccer]
  move: [free kicks, step-overs, penalty kicks, volleys]
  gear: [soccer balls]
---
- {kind: tally, do: do _, thing: step-overs, per: on day, each: [15, 80], count: [2, 20],
   open: ["{Who} wants quick feet like Ronaldo's.", "{Who} plays Ronaldo's moves in slow motion and then tries them outside."]}
- {kind: tally, do: score _, thing: goals, per: in season, each: [3, 18], count: [2, 6],
   open: ["{Who} plays forward every season, just like Ronaldo.", "Every season, {who} celebrates {his} goals with Ronaldo's jump and spin."]}
- {kind: tally, who: the shop (it), do: sell _, thing: Ronaldo jerseys, per: in month, each: [1000, 12000], count: [2, 12],
   open: [A shop in Portugal sells Ronaldo jerseys., Soccer fans crowd into a big shop in Portugal for red Ronaldo jerseys.]}
- {kind: tally, do: take _, thing: practice kicks, per: in week, each: [1000, 4000], count: [2, 10],
   open: ["{Who} trains with a soccer ball like Ronaldo.", "Ronaldo is known for extra practice, so {who} dribbles every afternoon."]}
- {kind: tally, do: do _, thing: toe taps, per: on day, each: [100, 400], count: [2, 14],
   open: ["{Who} wants soccer footwork like Ronaldo's.", "{Who} has heard that Ronaldo always had a ball with him as a boy."]}
- {kind: tally, do: celebrate _, thing: goals, per: in week, each: [3, 15], count: [2, 8],
   open: ["{Who} celebrates like Ronaldo at recess.", "When {who} scores at recess, {he} jumps, spins, and shouts \"Siu!\" like Ronaldo."]}
- {kind: stock, thing: soccer cards, get: collect _, lose: trade away _, each: [15, 120],
   open: ["{Who} collects soccer cards and loves Ronaldo.", "{Who} will trade any of {his} soccer cards except the Ronaldo card."]}
- {kind: stock, who: the shop owner (she), thing: Ronaldo jerseys, get: receive _, lose: sell _, each: [20, 200],
   open: ["A shop owner sells Ronaldo's Portugal jersey.", "Portugal has a big match soon, and a shop owner's Ronaldo jerseys are going fast."]}
- {kind: pack, put: put _, thing: soccer balls, into: in mesh bag, each: [4, 10], count: [2, 22], price: [4, 10],
   open: ["{Who} helps at a camp for Ronaldo fans.", "{Who} is cleaning up after {his} soccer camp tried to shoot like Ronaldo."]}
- {kind: pack, who: the shop owner (he), put: pack _, thing: Portugal scarves, into: in box, each: [15, 60], count: [3, 40], price: [1, 3],
   open: [A shop owner sells scarves to Ronaldo fans., A shop owner is getting ready for fans who cheer for Ronaldo and Portugal.]}
- {kind: pack, put: put _, thing: Ronaldo cards, into: on page, each: [4, 9], count: [2, 25], price: [0.5, 1.5],
   open: ["{Who} has an album of Ronaldo cards.", "{Who} is sorting cards from Ronaldo's years with Manchester United and Real Madrid."]}
- {kind: make, who: the coach (she), make: build _, product: free-kick wall, thing: practice dummies, each: [3, 5], count: [2, 10],
   open: ["A coach is teaching Ronaldo's free kick.", "A coach wants her players to make the ball dip over a wall, as Ronaldo does."]}
- {kind: make, make: make _, product: highlight video, thing: clips, each: [4, 12], count: [2, 25],
   open: ["{Who} makes videos of Ronaldo's best goals.", "{Who} is sorting Ronaldo's headers, free kicks, and bicycle kicks into videos."]}
- {kind: make, make: set up _, product: step-over course, thing: cones, each: [3, 9], count: [2, 25],
   open: ["{Who} is teaching Ronaldo's step-over at soccer camp.", "{Who} sets out cones as defenders so that everyone can try Ronaldo's step-over."]}
- {kind: tally, do: jump _, unit: inch, per: on try, each: [7, 12], count: [2, 6],
   open: ["{Who} tries to leap like Ronaldo.", "Ronaldo is famous for his high headers, so {who} measures {his} own jump on each try."]}
- {kind: tally, do: spend _ on free kicks, unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} copies Ronaldo's free kick.", "{Who} steps back, stands wide, and takes a deep breath, just like Ronaldo."]}
- {kind: tally, do: dribble _, unit: mile, per: in week, each: [0.25, 2], count: [2, 10],
   open: ["{Who} wants to be as fast as Ronaldo.", "{Who} races down the wing of the soccer field, pretending to be Ronaldo."]}
- {kind: make, make: sew _, product: Portugal flag, thing: red cloth, unit: yard, each: [0.5, 2], count: [2, 10], price: [4, 9],
   open: ["{Who} makes Portugal flags for Ronaldo fans.", "{Who} and {his} friends will wave flags for Ronaldo and Portugal."]}
- {kind: shop, at: at the soccer shop, goods: {Ronaldo card: [1.5, 4], Portugal flag: [3, 7], Real Madrid scarf: [9, 16], Ronaldo shirt: [12, 19]},
   open: ["{Who} shops for Ronaldo fan gear.", "{Who} is shopping for fan gear before a Ronaldo match."]}
- {kind: shop, at: at the sports store, goods: {dribbling cone: [1, 3], "captain's armband": [3, 6], pair of red soccer socks: [4, 8], soccer ball: [10, 19]},
   open: ["{Who} wants to play soccer like Ronaldo.", "{Who} plans to look and shoot like Ronaldo, the captain of Portugal."]}
- {kind: event, doing: watching Ronaldo play, then: practicing step-overs, hours: [10, 20], minutes: [30, 115],
   open: ["{Who} is a huge Ronaldo fan.", "{Who} has put on {his} Ronaldo jersey for a day full of soccer."]}
- {kind: event, doing: "watching Ronaldo's best goals", then: practicing penalty kicks, hours: [9, 18], minutes: [15, 60],
   open: ["{Who} studies how Ronaldo scores.", "{Who} wants to score and then shout \"Siu!\" like Ronaldo."]}
- {kind: flat, thing: flag, unit: inch, edge: gold fringe, length: [30, 60], width: [20, 29],
   open: ["{Who} has a Portugal flag to wave for Ronaldo.", "{Who} waves {his} red and green flag whenever Ronaldo scores for Portugal."]}
- {kind: flat, thing: shooting target, unit: foot, edge: bright tape, cover: canvas, length: [4, 7], width: [3, 5], cover_price: [1, 2], any_shape: true,
   open: ["{Who} is making a shooting target to aim like Ronaldo.", "{Who} will hang a shooting target in the goal and try Ronaldo's free kick."]}
- {kind: flat, who: the artist (he), thing: mural, unit: yard, edge: gold trim, cover: tile, length: [5, 14], width: [3, 8], edge_price: [3, 8], cover_price: [15, 30], any_shape: true,
   open: [An artist is making a mural of Ronaldo., "An artist in Portugal is making a mural of Ronaldo's famous bicycle kick."]}
- {kind: box, thing: display case, unit: inch, length: [10, 14], width: [10, 12], height: [10, 14],
   open: ["{Who} keeps a Ronaldo soccer ball in a display case.", "{Who} has a display case for a ball with Ronaldo's name and Portugal's colors."]}
- {kind: pick, what: Ronaldo move, options: [step-over, chop, free kick, header, bicycle kick], purpose: to learn, second: place, seconds: [park, yard, gym],
   open: ["{Who} studies Ronaldo's best moves.", "{Who} wants to surprise defenders the way Ronaldo does."]}
- {kind: pick, what: Ronaldo jersey, options: [Portugal, Real Madrid, Juventus, Al Nassr, Sporting], purpose: to wear, second: style, seconds: [home, away, training],
   open: ["{Who} collects Ronaldo jerseys.", "{Who} has jerseys from many of the teams that Ronaldo has played for."]}
- {kind: item, thing: Ronaldo figure, unit: inch, each: [3, 7],
   open: ["{Who} has a Ronaldo figure in a Portugal jersey.", "{Who} has a Ronaldo figure frozen in the famous Siu celebration."]}
- {kind: item, thing: soccer cleat, unit: ounce, each: [6, 10],
   open: ["{Who} has a soccer cleat like Ronaldo's.", "{Who} is lacing up a soccer cleat just like Ronaldo's."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4],
   open: ["{Who} drinks from a water bottle to be like Ronaldo.", "{Who} knows that Ronaldo loves water and has filled a water bottle."]}
- {kind: outline, thing: fan banner,
   open: ["{Who} paints a fan banner to wave when Ronaldo scores.", "{Who} is painting Ronaldo's goal celebration on a fan banner."]}
- {kind: solid, thing: goal trophy,
   open: ["{Who} makes a goal trophy to honor Ronaldo's best bicycle kick.", "{Who} is making a golden goal trophy to honor Ronaldo's record for Portugal."]}
- {kind: lines, thing: shot paths,
   open: ["{Who} draws the shot paths of Ronaldo's goals.", "{Who} is mapping the straight shot paths of Ronaldo's hardest strikes."]}
- {kind: tally, who: the Ronaldo channel (it), do: get _, thing: views, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A Ronaldo channel shows his best goals.", "Fans shout Siu as they replay goals on a Ronaldo channel."]}
