label: motor sport
topic: name
members: [NASCAR, IndyCar, motocross, supercross, MotoGP, go-kart racing, drag racing, rally racing, Formula E,
   stock car racing, dirt bike racing, dirt track racing, off-road racing, ATV racing, motorcycle racing,
   sprint car racing, sports car racing, drifting, rallycross, car racing, Formula 1, go-karting, kart
     racing, race car driving, auto racing, motor racing, dirt biking, Formula 2, Formula Drift, Le Mans,
   superbike racing, enduro racing, flat track racing, speedway racing, quarter midget racing, truck racing,
   monster truck racing, dune buggy racing, four-wheeler racing, hot rod racing, street stock racing, late
     model racing, autocross, endurance racing, desert racing, arenacross, minibike racing, touring car
     racing, NHRA, IMSA, F1 Academy]
slots:
  racer: {label: Famous racers in this motor sport, type: name}
examples:
  - {typed: nascar, topic: NASCAR, racer: [Chase Elliott, Joey Logano, Bubba Wallace]}
  - {typed: motorcross, topic: motocross, racer: [Eli Tomac, Jett Lawrence]}
  - {typed: watching indy cars, topic: IndyCar, racer: [Scott Dixon, Josef Newgarden]}
  - {typed: I like moto gp, topic: MotoGP, racer: [Marc Márquez, Valentino Rossi]}
---
- {kind: tally, who: the racer (she), do: make _, thing: practice runs, per: on day, each: [2, 9], count: [2, 10],
   open: ["A racer is getting ready for the {topic} season.", "A racer is trying to shave time off her best run before the {topic} season starts."]}
- {kind: tally, who: the team (it), do: win _, thing: races, per: in season, each: [2, 9], count: [2, 8],
   open: ["A top {topic} team has had some great seasons.", "Season after season, a top {topic} team is among the fastest on the track."]}
- {kind: tally, who: the crew (it), do: change _, thing: tires, per: at race, each: [4, 20], count: [2, 20],
   open: ["A pit crew works at every {topic} race.", "The pit crew has to be quick and careful at every {topic} race."]}
- {kind: tally, who: the racer (he), do: do _, thing: test laps, per: on day, each: [15, 90], count: [2, 8],
   open: ["A racer is testing a new engine for {topic}.", "A racer is out on the test track to find more speed for the next {topic} race."]}
- {kind: tally, who: the mechanic (she), do: check _, thing: bolts, per: before race, each: [40, 250], count: [2, 20],
   open: ["A mechanic gets her team ready for each {topic} race.", "A mechanic makes sure that nothing will shake loose in the next {topic} race."]}
- {kind: tally, who: "{racer}", do: sign _, thing: autographs, per: at race, each: [30, 250], count: [2, 16],
   open: ["Fans line up to meet {racer} at {topic} races.", "At {topic} races, young fans wait by the fence to meet {racer}."]}
- {kind: tally, do: watch _, thing: "videos of {racer}", per: in week, each: [3, 15], count: [2, 10], last_resort: true,
   open: ["{Who} is a big {topic} fan.", "{Who} dreams of being a {topic} champion and studies how the best racers do it."]}
- {kind: tally, who: the track (it), do: sell _, thing: tickets, per: for race, each: [4000, 45000], count: [2, 6], last_resort: true,
   open: ["A famous track holds {topic} races.", "Fans come from far away to hear the engines roar in {topic} races at a famous track."]}
- {kind: tally, who: the team truck (it), do: travel _, thing: miles, per: in month, each: [1000, 5000], count: [2, 9],
   open: ["A team truck hauls gear to {topic} races.", "A team truck carries tools and spare parts from track to track all through the {topic} season."]}
- {kind: tally, who: the racer (she), do: pass _, thing: rivals, per: in season, each: [20, 140], count: [2, 8],
   open: ["A racer makes bold moves every {topic} season.", "Season after season, a top {topic} racer waits for a gap and then zooms through."]}
- {kind: tally, who: the team (it), do: log _, thing: practice miles, per: in year, each: [1000, 6000], count: [2, 8],
   open: ["A fast {topic} team tests its engines all year.", "Year after year, a fast {topic} team roars around the test track in search of speed."]}
- {kind: tally, who: the tire maker (it), do: make _, thing: racing tires, per: in month, each: [1000, 24000], count: [2, 12],
   open: ["A tire maker supplies the {topic} teams.", "A tire maker builds tires that grip the track at {topic} speeds."]}
- {kind: tally, who: "{racer}", do: do _, thing: practice starts, per: on day, each: [3, 12], count: [2, 8],
   open: ["{Who} is getting ready for the next {topic} race.", "{Who} revs the engine and waits for the signal, just as in a real {topic} race."]}
- {kind: stock, who: the crew (it), thing: tires, get: get _, lose: use up _, each: [10, 60],
   open: ["A pit crew is ready for the {topic} season.", "Racing wears out tires fast, so the {topic} crew keeps plenty on hand."]}
- {kind: stock, who: the mechanic (he), thing: spark plugs, get: buy _, lose: use _, each: [12, 90],
   open: ["A mechanic works on {topic} engines.", "A mechanic keeps his team's {topic} engines running at top speed."]}
- {kind: stock, who: the helper (she), thing: "photos of {racer}", get: print _, lose: give _ to fans, each: [20, 200],
   open: ["A helper meets fans at {topic} races.", "Between {topic} races, a helper gets photos ready for the fans of {racer}."]}
- {kind: stock, who: the mechanic (she), thing: bolts, get: buy _, lose: use _, each: [40, 400],
   open: ["A mechanic works in a busy {topic} garage.", "The next {topic} race is days away, and a mechanic is putting everything back together."]}
- {kind: stock, who: the track (it), thing: checkered flags, get: receive _, lose: give _ to fans, each: [1000, 9000],
   open: ["The track is ready for a big {topic} race.", "The track wants every fan to have something to wave at the end of the {topic} race."]}
- {kind: pack, who: the crew (it), put: put _, thing: tires, into: on rack, each: [4, 9], count: [3, 28],
   open: ["The crew is unloading for a big {topic} race.", "The crew is sorting out tires for all the teams at the {topic} race."]}
- {kind: pack, who: the mechanic (she), put: put _, thing: tools, into: in drawer, each: [4, 10], count: [3, 25], last_resort: true,
   open: ["A mechanic is tidying the {topic} garage.", "Every moment counts in {topic}, so a mechanic keeps her tools in order."]}
- {kind: pack, who: the mechanic (he), put: put _, thing: spark plugs, into: in box, each: [4, 10], count: [3, 30], price: [1, 3],
   open: ["A mechanic is packing for the next {topic} race.", "A mechanic is packing spare parts before the {topic} team hits the road."]}
- {kind: pack, who: the mechanic (she), put: put _, thing: engine parts, into: in tray, each: [15, 60], count: [3, 30], price: [2, 6],
   open: ["A mechanic is taking apart an engine for {topic}.", "After the {topic} race, a mechanic takes everything apart to clean and check it."]}
- {kind: pack, who: the official (she), put: put _, thing: racers, into: in heat, each: [4, 10], count: [2, 14],
   open: ["An official is planning the heats for a big {topic} day.", "Only the fastest {topic} racers in each heat will go on to the final, and an official is making the list."]}
- {kind: pack, who: the worker (he), put: load _, thing: racing tires, into: on trailer, each: [20, 60], count: [3, 24],
   open: ["A worker brings tires to the {topic} race.", "A worker is hauling fresh tires for every team in the {topic} race."]}
- {kind: pack, who: the crew (it), put: put _, thing: racing helmets, into: on shelf, each: [3, 8], count: [3, 24], price: [8, 20],
   open: ["The crew is getting ready for {topic} school.", "Nobody goes on the track at {topic} school without a helmet, so the crew has plenty."]}
- {kind: make, who: the crew (it), make: build _, product: safety wall, thing: old tires, each: [20, 90], count: [2, 24],
   open: ["The crew is making the {topic} track safe.", "The crew is stacking old tires beside the track before the {topic} race."]}
- {kind: make, make: build _, product: toy racetrack, thing: track pieces, each: [6, 24], count: [2, 12],
   open: ["{Who} acts out {topic} races at home.", "{Who} is building toy copies of {his} favorite {topic} tracks."]}
- {kind: make, make: decorate _, product: racing model, thing: decals, each: [3, 9], count: [3, 26], price: [4, 10],
   open: ["{Who} makes models of the machines that race in {topic}.", "{Who} wants {his} models to look just like the ones in real {topic} races."]}
- {kind: make, who: the mechanic (he), make: make _, product: repair kit, thing: tools, each: [3, 9], count: [3, 25], price: [15, 40], last_resort: true,
   open: ["A mechanic makes repair kits for {topic} teams.", "A mechanic knows just what {topic} teams need for a quick fix at the track."]}
- {kind: make, who: the crew (it), make: mark _, product: turn, thing: cones, each: [4, 10], count: [3, 24],
   open: ["The crew is laying out a practice course for {topic}.", "The crew is setting up tight turns to test the {topic} racers' brakes."]}
- {kind: make, who: the helper (he), make: make _, product: checkered flag, thing: black squares, each: [12, 32], count: [3, 28], price: [4, 9],
   open: ["A helper makes checkered flags for {topic} races.", "A helper is sewing the flags that wave when {topic} winners cross the line."]}
- {kind: tally, who: the team (it), do: use _, thing: fuel, unit: gallon, per: at practice, each: [1, 10], count: [2, 10],
   open: ["A racing team goes to {topic} practice.", "A racing team keeps track of its fuel at every {topic} practice."]}
- {kind: tally, who: the racer (he), do: cover _, unit: mile, per: on test run, each: [0.5, 6], count: [2, 10],
   open: ["A racer takes test runs before the {topic} race.", "Before the {topic} race, a racer takes short test runs to check his brakes."]}
- {kind: tally, who: the racer (she), do: save _, unit: second, per: on test day, each: [0.25, 3], count: [2, 6],
   open: ["A top {topic} racer cuts her lap time on test days.", "On each test day, a top {topic} racer finds a quicker way around the track."]}
- {kind: stock, who: the mechanic (he), thing: oil, unit: quart, get: get _, lose: use _, each: [1, 10],
   open: ["A mechanic takes care of {topic} engines.", "A mechanic changes the oil before every {topic} race."]}
- {kind: stock, who: the mechanic (she), thing: racing tape, unit: yard, get: buy _, lose: use _, each: [1, 12],
   open: ["A mechanic makes quick fixes at {topic} races.", "When something comes loose at the {topic} track, a mechanic reaches for her strongest tape."]}
- {kind: pack, who: the mechanic (he), put: pour _, thing: fuel, unit: gallon, into: in can, each: [1, 6], count: [2, 12],
   open: ["A mechanic gets the fuel ready for the {topic} race.", "A mechanic measures carefully, because no {topic} racer wants to run out before the finish."]}
- {kind: make, who: the artist (she), make: make _, product: trophy, thing: metal, unit: pound, each: [2, 9], count: [2, 10], last_resort: true,
   open: ["An artist makes trophies for {topic}.", "An artist makes the shiny trophies that {topic} winners lift over their heads."]}
- {kind: make, who: the designer (she), make: sew _, product: racing suit, thing: tough fabric, unit: yard, each: [3, 5], count: [2, 12],
   open: ["A designer sews suits for {topic} racers.", "A designer makes suits that keep {topic} racers safe at top speed."]}
- {kind: shop, at: at the track shop, goods: {pack of earplugs: [1, 3], checkered flag: [3, 7], racing model: [5, 12], team cap: [10, 19]},
   open: ["{Who} is a fan of {topic} and is shopping on race day.", "{Who} has come to watch {topic} and stops to shop as the engines warm up."]}
- {kind: shop, who: the mechanic (she), at: at the racing shop, goods: {tire valve: [1, 4], spark plug: [3, 9], racing decal: [1.5, 5], quart of racing oil: [9, 19]},
   open: ["A mechanic needs parts for her {topic} team.", "A mechanic must buy parts so that her {topic} team is ready for race day."]}
- {kind: shop, at: at the racing shop, goods: {pack of earplugs: [1, 3], helmet decal: [1.5, 4], stopwatch: [7, 15], pair of racing gloves: [12, 19]},
   open: ["{Who} is starting {topic} school for kids.", "{Who} is about to get {his} own turn on the track at {topic} school."]}
- {kind: event, doing: touring the pits, then: watching the races, hours: [9, 18], minutes: [40, 150],
   open: ["{Who} has tickets to see {topic}.", "{Who} is spending the whole day at the {topic} track."]}
- {kind: event, who: the mechanic (she), doing: tuning the engine, then: checking the brakes, hours: [7, 18], minutes: [30, 180],
   open: ["A mechanic is getting ready for the {topic} race.", "The {topic} race is tomorrow, and a mechanic still has plenty to do."]}
- {kind: event, doing: "waiting to meet {racer}", then: watching the racers practice, hours: [9, 17], minutes: [20, 90],
   open: ["{Who} is at the {topic} track.", "{Who} has brought {his} favorite cap to the {topic} track to get it signed."]}
- {kind: event, who: the racer (he), doing: walking the track, then: making practice runs, hours: [7, 17], minutes: [30, 120],
   open: ["A racer is getting ready for the {topic} race.", "A top {topic} racer wants to know every bump in the track before the race."]}
- {kind: event, who: the crew (it), doing: changing tires, then: testing the engine, hours: [7, 18], minutes: [20, 100],
   open: ["The {topic} crew is busy in the pits.", "The {topic} crew has until sunset to find a little more speed."]}
- {kind: flat, who: the crew (it), thing: pit area, unit: yard, edge: tape, cover: rubber matting, length: [5, 12], width: [3, 7], edge_price: [1, 2], cover_price: [6, 15], any_shape: true,
   open: ["The crew is setting up its pit area for {topic}.", "The crew is laying out a pit area where it will work during the {topic} race."]}
- {kind: flat, who: the builder (he), thing: "winner's stage", unit: foot, edge: railing, cover: checkered tile, length: [8, 28], width: [6, 14], edge_price: [5, 14], cover_price: [2, 6], any_shape: true,
   open: ["A builder is making a winner's stage for {topic}.", "A builder is making the winner's stage where the {topic} champion will get the trophy."]}
- {kind: flat, thing: checkered flag, unit: inch, edge: ribbon, length: [18, 36], width: [14, 26],
   open: ["{Who} made a checkered flag for the {topic} race.", "{Who} will wave {his} checkered flag when the winner of the {topic} race crosses the line."]}
- {kind: flat, who: the crew (it), thing: gravel trap, unit: yard, edge: safety fencing, cover: gravel, length: [10, 40], width: [6, 20], cover_price: [3, 9], any_shape: true,
   open: ["The crew is adding a gravel trap to the {topic} track.", "The crew is adding a gravel trap to slow any {topic} racer who slides off the track."]}
- {kind: flat, who: the painter (she), thing: finish line, unit: foot, cover: checkered paint, length: [24, 48], width: [3, 8],
   open: ["A painter is working on the {topic} finish line.", "A painter wants the finish line to be easy for {topic} racers to see at top speed."]}
- {kind: box, who: the crew (it), thing: trailer, unit: foot, length: [16, 40], width: [7, 8], height: [7, 10],
   open: ["The {topic} crew is loading its trailer.", "The {topic} crew has to fit all its tools and tires into the trailer."]}
- {kind: box, who: the mechanic (she), thing: toolbox, unit: inch, length: [16, 30], width: [8, 14], height: [8, 14],
   open: ["A mechanic brings her toolbox to every {topic} race.", "A mechanic keeps her toolbox close by all through the {topic} race."]}
- {kind: pick, what: racing job, options: [racer, mechanic, crew chief, flag waver, announcer], purpose: to try at fan day, second: session, seconds: [morning, noon, afternoon],
   open: ["{Who} goes to a {topic} fan day.", "{Who} wants to know what everyone on a {topic} team does."]}
- {kind: pick, what: paint design, options: [flames, lightning, checkers, stripes, stars], purpose: to put on a model racer, second: base color, seconds: [red, black, blue],
   open: ["{Who} paints {topic} models.", "{Who} is planning a paint job that would stand out in {topic}."]}
- {kind: pick, what: viewing spot, options: [starting line, finish line, pit area, grandstand, hillside], purpose: to watch from, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} is going to watch {topic}.", "{Who} wants the best view of the {topic} action."]}
- {kind: item, thing: model racer, unit: inch, each: [2, 7],
   open: ["{Who} loves {topic} and has a model racer.", "{Who} keeps a tiny {topic} model racer on {his} desk."]}
- {kind: item, thing: toy track, unit: foot, each: [4, 20],
   open: ["{Who} builds a toy track for {topic} models.", "{Who} has laid a toy track down the hall to act out {topic} races."]}
- {kind: item, thing: checkered flag, unit: ounce, each: [2, 10],
   open: ["{Who} waves a checkered flag at {topic} races.", "{Who} has brought a checkered flag to wave when the {topic} winner crosses the line."]}
- {kind: item, thing: toolbox, unit: pound, each: [8, 30],
   open: ["{Who} carries a toolbox for a {topic} crew.", "{Who} is helping a {topic} mechanic by fetching the toolbox."]}
- {kind: item, thing: oil bottle, unit: cup, each: [2, 4],
   open: ["{Who} hands an oil bottle to a {topic} mechanic.", "{Who} has brought an oil bottle to a {topic} mechanic who is checking an engine."]}
- {kind: item, thing: wash bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a wash bucket for a {topic} crew.", "{Who} has a wash bucket ready to help a {topic} crew scrub off the race day grime."]}
- {kind: outline, thing: team decal,
   open: ["{Who} draws a team decal with a checkered flag for a {topic} team.", "{Who} is designing a team decal for {his} favorite {topic} racer."]}
- {kind: outline, thing: pit sign,
   open: ["{Who} designs a pit sign for a {topic} team.", "{Who} is coloring a pit sign that a {topic} racer could spot at top speed."]}
- {kind: solid, thing: winner's trophy,
   open: ["{Who} makes a winner's trophy for {topic}.", "{Who} is making a model of a winner's trophy for the {topic} champion."]}
- {kind: solid, thing: track marker,
   open: ["{Who} makes a track marker for a model {topic} course.", "{Who} is making a track marker to show {his} toy {topic} racers where to go."]}
- {kind: lines, thing: service roads,
   open: ["{Who} draws the service roads that crews use at a {topic} track.", "{Who} is planning the service roads that will bring {topic} teams to the starting line."]}
- {kind: lines, thing: tire tracks,
   open: ["{Who} draws the tire tracks left after a day of {topic}.", "{Who} is sketching the straight tire tracks left on the ground after a day of {topic}."]}
- {kind: tally, who: the racing channel (it), do: get _, thing: views, per: in season, each: [100000, 500000000], count: [2, 6],
   open: ["A racing channel shows {topic}.", "Fans around the world replay the closest {topic} finishes on a racing channel."]}
- {kind: tally, who: the racing game (it), do: record _, thing: finished races, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A racing game lets people try {topic}.", "Players everywhere compete at {topic} in an online racing game."]}
