name: softball
family: team-sport
also: [playing softball, fastpitch, fastpitch softball]
slots:
  move: [swings, pitches, bunts, slides, throws]
  gear: [softballs, bats, batting helmets, face masks]
without: [ankles, referee]
---
- {kind: tally, do: get _, thing: strikeouts, per: in game, each: [2, 11], count: [2, 14],
   open: ["{Who} pitches in {his} softball games.", "In every softball game, {who} whips {his} arm around like a windmill and lets the ball fly."]}
- {kind: tally, do: field _, thing: ground balls, per: at practice, each: [12, 60], count: [2, 20],
   open: ["{Who} plays shortstop at softball practice.", "At every softball practice, {who} keeps {his} glove low and {his} eyes on the ball."]}
- {kind: tally, who: the team (it), do: steal _, thing: bases, per: in season, each: [20, 110], count: [2, 8],
   open: [A softball team has speedy runners every season., "Season after season, a softball team is known for its daring base running."]}
- {kind: tally, who: the pitching machine (it), do: throw _, thing: softballs, per: in week, each: [1000, 6000], count: [2, 12],
   open: [A pitching machine is busy at the softball cages., Softball batters line up all week to swing against a pitching machine.]}
- {kind: tally, do: hit _, thing: softballs, per: in week, each: [100, 400], count: [2, 12],
   open: ["{Who} hits softballs off a tee.", "{Who} is working on line drives before softball tryouts."]}
- {kind: tally, who: the pitcher (she), do: throw _, thing: pitches, per: in season, each: [1000, 3500], count: [2, 4],
   open: [A pitcher plays college softball every season., "Season after season, a softball pitcher fools batters with her rise ball."]}
- {kind: stock, who: the coach (she), thing: softballs, get: buy _, lose: give _ to teams, each: [12, 80],
   open: ["A coach runs the town's softball league.", A coach is handing out bright yellow balls for opening day of the softball league.]}
- {kind: stock, who: the coach (he), thing: softball bats, get: receive _, lose: give _ to teams, each: [10, 45],
   open: ["A coach looks after the softball league's bats.", A coach wants every softball batter to have a bat that fits.]}
- {kind: pack, put: hang _, thing: batting helmets, into: on rack, each: [4, 12], count: [2, 20], price: [12, 25],
   open: ["{Who} helps at the softball tournament.", "{Who} is tidying the dugouts between games at the softball tournament."]}
- {kind: pack, put: put _, thing: softballs, into: in bucket, each: [14, 24], count: [2, 16], price: [3, 7],
   open: ["{Who} picks up after softball practice.", "When batting practice ends, {who} gathers softballs from the outfield."]}
- {kind: pack, who: the coach (she), put: put _, thing: players, into: on team, each: [9, 10], count: [2, 20],
   open: [The coach is planning games at softball camp., The coach at softball camp wants a player at every position.]}
- {kind: pack, who: the coach (she), put: pack _, thing: softball visors, into: in box, each: [12, 30], count: [2, 22], price: [1, 3],
   open: [A coach has new visors for the softball league., "A coach doesn't want her softball outfielders to lose fly balls in the sun."]}
- {kind: make, who: the coach (he), make: set up _, product: bunting station, thing: softballs, each: [4, 12], count: [2, 14],
   open: [The softball coach is teaching bunts., The softball coach wants every batter to learn how to lay down a bunt.]}
- {kind: make, who: the coach (she), make: set up _, product: pitching station, thing: softballs, each: [3, 9], count: [2, 25],
   open: [A coach is running a softball pitching camp., A coach is teaching the windmill pitch at softball camp.]}
- {kind: make, who: the worker (he), make: sew _, product: softball, thing: stitches, each: [88, 88], count: [2, 25], price: [4, 9],
   open: [A worker sews softballs., A worker closes the yellow cover of each softball with red thread.]}
- {kind: tally, do: spend _ pitching, unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} is learning to pitch a softball.", "{Who} practices {his} windmill pitch while {his} dad catches the softball."]}
- {kind: tally, do: slide _, unit: foot, per: on try, each: [3, 8], count: [2, 6],
   open: ["{Who} tries sliding at softball practice.", "At softball practice, {who} slides toward the base and checks the mark in the dirt after each try."]}
- {kind: stock, who: the coach (he), thing: chalk, unit: pound, get: buy _, lose: use _ on the foul lines, each: [2, 12],
   open: [The softball coach is lining the field., The softball coach is getting the diamond ready for a doubleheader.]}
- {kind: make, make: wrap _, product: softball bat, thing: grip tape, unit: yard, each: [0.5, 1.5], count: [2, 12],
   open: ["{Who} is putting new grips on softball bats.", "{Who} doesn't want any bats to slip during the big softball game."]}
- {kind: shop, at: at the softball shop, goods: {softball: [3, 6], bat grip: [3, 7], visor: [6, 12], batting glove: [7, 14]},
   open: ["{Who} is getting ready for softball season.", "{Who} has made the softball team and needs to buy some gear."]}
- {kind: shop, at: at the sports store, goods: {glove lace: [1.5, 4], practice softball: [2, 4], bottle of glove oil: [4, 8], knee pad: [7, 14]},
   open: ["{Who} is the catcher on {his} softball team.", "{Who} needs a few things before {he} crouches behind the plate at {his} softball game."]}
- {kind: event, doing: playing catch, then: playing softball, hours: [9, 19], minutes: [20, 90],
   open: ["{Who} is at the softball field.", "{Who} likes to get to the softball field early to loosen up {his} arm."]}
- {kind: event, doing: taking batting practice, then: fielding ground balls, hours: [9, 17], minutes: [30, 125],
   open: ["{Who} is at softball camp.", "{Who} has packed {his} bat and glove for a day at softball camp."]}
- {kind: flat, who: the coach (she), thing: dugout floor, unit: foot, edge: trim, cover: rubber matting, length: [16, 32], width: [6, 10], edge_price: [1, 3], cover_price: [2, 5],
   open: [The softball coach is fixing the dugout floor., "The softball coach doesn't want cleats to slip on the dugout floor."]}
- {kind: flat, who: the coach (she), thing: sliding mat, unit: foot, edge: tape, cover: vinyl, length: [8, 16], width: [3, 6], cover_price: [1, 3],
   open: [The softball coach is making a sliding mat., The softball coach wants a sliding mat where runners can learn to slide into home.]}
- {kind: flat, thing: pitching target, unit: foot, edge: bright tape, cover: canvas, length: [4, 7], width: [3, 5], cover_price: [1, 2], any_shape: true,
   open: ["{Who} is making a pitching target for softball.", "{Who} wants a pitching target to help {him} throw strikes in softball."]}
- {kind: box, who: the coach (he), thing: batting cage, unit: foot, length: [30, 55], width: [10, 14], height: [10, 12],
   open: [The softball coach has a new batting cage., "The softball coach's players can't wait to swing in the new batting cage."]}
- {kind: pick, what: softball position, options: [pitcher, catcher, shortstop, center field, right field], purpose: to try, second: visor color, seconds: [purple, white, red],
   open: ["{Who} tries out for softball.", "{Who} is ready to play anywhere on the softball field."]}
- {kind: pick, what: softball pitch, options: [fastball, changeup, rise ball, drop ball, curveball], purpose: to learn, second: spot, seconds: [inside, outside, middle],
   open: ["{Who} takes softball pitching lessons.", "{Who} has learned the windmill motion for softball."]}
- {kind: item, thing: batting glove, unit: inch, each: [6, 7],
   open: ["{Who} pulls off a batting glove after softball practice.", "{Who} wore a new batting glove for {his} best hit in softball."]}
- {kind: item, thing: softball, unit: ounce, each: [6, 7],
   open: ["{Who} grips a yellow softball.", "{Who} has saved the softball from {his} best hit."]}
- {kind: item, thing: dugout cooler, unit: gallon, each: [3, 10],
   open: ["{Who} fills the dugout cooler for softball.", "{Who} is filling the dugout cooler while the softball team chants a cheer."]}
- {kind: outline, thing: trading pin,
   open: ["{Who} draws a batter's big swing on a trading pin for {his} softball team.", "{Who} is designing a trading pin to swap at a softball tournament."]}
- {kind: solid, thing: grand slam trophy,
   open: ["{Who} makes a grand slam trophy for the softball batter who clears the bases.", "{Who} is making a grand slam trophy for the softball team's best hitter."]}
- {kind: lines, thing: throwing paths,
   open: ["{Who} draws the throwing paths in a softball play.", "{Who} is mapping the throwing paths for a softball relay from the outfield."]}
- {kind: tally, who: the softball scoring app (it), do: record _, thing: pitches, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A softball scoring app tracks every pitch.", "Teams all over the country keep score with a softball scoring app."]}
