name: sports
family: team-sport
also: [sport, playing sports, all sports, team sports, PE, gym class]
topic: sports
slots:
  move: [passes, catches, throws, kicks]
  gear: [soccer balls, basketballs, footballs, volleyballs]
without: [high school, "top {topic}", "best {topic}", stadium, finals, "{topic} game", "{topic} play", "{topic}\
     \ team", "{topic} jersey"]
---
- {kind: tally, do: try _, thing: sports, per: in summer, each: [2, 7], count: [2, 4],
   open: ["{Who} goes to sports camp every summer.", "Every summer at sports camp, {who} finds new games to love."]}
- {kind: tally, do: make _, thing: baskets, per: on day, each: [8, 50], count: [2, 14],
   open: ["{Who} loves sports and is working on basketball now.", "{Who} plays sports all year, and winter is the time for basketball."]}
- {kind: tally, do: score _, thing: goals, per: in season, each: [3, 16], count: [2, 6],
   open: ["Of all {his} sports, {who} likes soccer season best.", "{Who} plays lots of sports, but {he} looks forward to soccer season the most."]}
- {kind: tally, who: the camp (it), do: use _, thing: tennis balls, per: in summer, each: [1000, 6000], count: [2, 8],
   open: [A big sports camp teaches tennis every summer., "Of all the sports at a big summer camp, tennis wears out the most balls."]}
- {kind: tally, do: take _, thing: tennis swings, per: in week, each: [100, 300], count: [2, 10],
   open: ["Tennis is the newest of {who}'s sports.", "{Who} already plays soccer and baseball, and now {he} is adding tennis to {his} sports."]}
- {kind: tally, who: the league (it), do: sign up _, thing: athletes, per: in year, each: [1000, 9000], count: [2, 8],
   open: [A city league offers many sports., "A city league has teams for soccer, basketball, baseball, and other sports."]}
- {kind: stock, who: the gym teacher (she), thing: balls, get: buy _, lose: give _ to classes, each: [12, 70],
   open: [The gym teacher has gear for all kinds of sports., "The gym teacher's closet is stuffed with gear for every sport."]}
- {kind: stock, thing: sports cards, get: collect _, lose: trade away _, each: [15, 150],
   open: ["{Who} collects cards from many sports.", "{Who} has cards of quarterbacks, pitchers, goalies, and other sports stars."]}
- {kind: pack, put: put _, thing: basketballs, into: on rack, each: [4, 12], count: [2, 20], price: [25, 45],
   open: ["{Who} helps clean up at sports camp.", "Before sports camp moves outside for soccer, {who} helps clear the gym."]}
- {kind: pack, put: put _, thing: tennis balls, into: in basket, each: [20, 72], count: [2, 14], price: [10, 25],
   open: ["{Who} is trying tennis at sports camp.", "At sports camp, {who} races to pick up the balls after tennis."]}
- {kind: pack, who: the gym teacher (he), put: put _, thing: players, into: on team, each: [4, 9], count: [2, 26],
   open: [The gym teacher is planning a sports day., "The gym teacher is planning a sports day with kickball, soccer, and relay races."]}
- {kind: pack, who: the coach (she), put: put _, thing: footballs, into: in ball bag, each: [4, 9], count: [2, 25], price: [3, 9],
   open: [A coach is packing up at sports camp., "Football is over for the day at sports camp, and a coach is getting ready for soccer."]}
- {kind: pack, who: the gym teacher (he), put: put _, thing: baseballs, into: in bucket, each: [14, 36], count: [2, 20], price: [3, 7],
   open: [The gym teacher is sorting gear for spring sports., "Winter sports are over, and the gym teacher is getting ready for batting practice."]}
- {kind: make, who: the gym teacher (he), make: set up _, product: bowling lane, thing: pins, each: [10, 10], count: [2, 12],
   open: [The gym teacher is adding bowling to sports day., The gym teacher wants everyone to try a new sport on sports day.]}
- {kind: make, make: build _, product: obstacle course, thing: hoops, each: [3, 9], count: [2, 16],
   open: ["{Who} helps set up for sports day.", "{Who} is helping to turn the field into a giant challenge for sports day."]}
- {kind: make, who: the gym teacher (she), make: set up _, product: kickball field, thing: bases, each: [4, 4], count: [2, 12],
   open: [The gym teacher is planning kickball for sports day., The gym teacher wants every class to play kickball on sports day.]}
- {kind: make, who: the coach (he), make: make _, product: sports kit, thing: balls, each: [3, 9], count: [2, 28], price: [15, 35],
   open: [A coach makes sports kits for schools., "A coach fills sports kits with soccer balls, footballs, and basketballs."]}
- {kind: tally, do: spend _ playing sports, unit: hour, per: in week, each: [2, 10], count: [2, 12],
   open: ["{Who} loves all kinds of sports.", "If a sport has a ball, a bat, or a net, {who} wants to play it."]}
- {kind: tally, do: run _, unit: mile, per: at practice, each: [0.25, 2], count: [2, 12],
   open: ["Track practice is {who}'s favorite part of spring sports.", "{Who} goes to track practice to get faster for all of {his} sports."]}
- {kind: tally, do: jump _, unit: foot, per: on try, each: [4, 10], count: [2, 6],
   open: ["{Who} tries the long jump on sports day.", "On sports day, {who} leaps into the sand pit and measures each try."]}
- {kind: make, who: the coach (she), make: wrap _, product: bat, thing: grip tape, unit: yard, each: [0.5, 1.5], count: [2, 12],
   open: [A coach is fixing bats at sports camp., "Baseball is next at sports camp, and a coach is replacing the worn grips."]}
- {kind: shop, at: at the sports store, goods: {tennis ball: [1, 2], baseball: [2, 5], football: [9, 17], basketball: [10, 19]},
   open: ["{Who} wants a ball for every sport.", "{Who} plays a different sport every day of the week."]}
- {kind: shop, at: at the used sports gear sale, goods: {golf ball: [0.5, 1.5], hockey puck: [1, 2.5], baseball bat: [5, 12], tennis racket: [7, 15]},
   open: ["{Who} wants to try some new sports.", "{Who} is looking for gear for sports that {he} has never played."]}
- {kind: event, doing: playing soccer, then: shooting hoops, hours: [9, 18], minutes: [30, 120],
   open: ["{Who} has a day full of sports.", "{Who} can't pick a favorite sport, so {he} plays as many as {he} can."]}
- {kind: event, doing: playing kickball, then: running relay races, hours: [9, 15], minutes: [15, 60],
   open: ["It is sports day at {who}'s school.", "{Who} has signed up for everything on sports day."]}
- {kind: flat, who: the gym teacher (she), thing: court, unit: yard, edge: fencing, cover: sport tile, length: [14, 30], width: [8, 16], edge_price: [8, 20], cover_price: [20, 40],
   open: [The gym teacher is planning a court for many sports., "The gym teacher wants a court that works for basketball, volleyball, and other sports."]}
- {kind: flat, who: the gym teacher (he), thing: gaga pit, unit: foot, edge: wood trim, cover: turf, length: [10, 20], width: [6, 14], edge_price: [1, 4], cover_price: [2, 5], any_shape: true,
   open: [The gym teacher is building a gaga pit for sports day., "The gym teacher loves new sports, so he is building a gaga pit."]}
- {kind: flat, thing: putting green, unit: foot, edge: wood trim, cover: turf, length: [6, 14], width: [3, 8], edge_price: [1, 3], cover_price: [2, 5], any_shape: true,
   open: ["{Who} loves sports and is making a putting green.", "{Who} wants golf to be {his} next sport, so {he} is making a putting green."]}
- {kind: box, who: the gym teacher (she), thing: ball cage, unit: foot, length: [3, 6], width: [2, 3], height: [3, 5],
   open: ["The gym teacher has a ball cage for every sport's gear.", "Soccer balls, footballs, and basketballs all go in the gym teacher's ball cage."]}
- {kind: pick, what: sport, options: [soccer, basketball, tennis, baseball, volleyball], purpose: to play next, second: time, seconds: [morning, noon, afternoon],
   open: ["{Who} tries every game at sports camp.", "{Who} loves all sports and has a free day to play."]}
- {kind: pick, what: field day event, options: [sack race, tug-of-war, relay, long jump, ball toss], purpose: to enter, second: team color, seconds: [red, blue, green],
   open: ["{Who} gets ready for sports day.", "{Who} is reading the list of events for school sports day."]}
- {kind: item, thing: sports card, unit: inch, each: [3, 4],
   open: ["{Who} has a favorite sports card.", "{Who} has traded for a sports card that shows an all-star."]}
- {kind: item, thing: bag of sports balls, unit: pound, each: [6, 20],
   open: ["{Who} carries a bag of sports balls to recess.", "{Who} brings a bag of sports balls so that friends can play football or basketball."]}
- {kind: item, thing: sports bottle, unit: cup, each: [2, 4],
   open: ["{Who} fills a sports bottle.", "{Who} takes the same sports bottle to every sport that {he} plays."]}
- {kind: outline, thing: all-star banner,
   open: ["{Who} paints balls, bats, and rackets on an all-star banner for sports camp.", "{Who} is designing an all-star banner that shows all {his} favorite sports."]}
- {kind: solid, thing: all-sports trophy,
   open: ["{Who} makes an all-sports trophy.", "{Who} is making an all-sports trophy for the best all-around player at camp."]}
- {kind: lines, thing: court markings,
   open: ["{Who} draws the court markings for a new sport.", "{Who} is inventing a sport and planning its straight court markings."]}
- {kind: tally, who: the sports network (it), do: get _, thing: views, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A sports network posts the top plays.", "Fans replay dunks, goals, and home runs from a sports network."]}
