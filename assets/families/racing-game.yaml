label: racing game
topic: name
members: [Forza, Forza Horizon, Gran Turismo, Need for Speed, Asphalt, Hot Wheels Unleashed, Crash Team Racing,
  Team Sonic Racing, Trackmania, Beach Buggy Racing, Hill Climb Racing, Real Racing, Disney Speedstorm,
  Nickelodeon Kart Racers, Diddy Kong Racing, Burnout, Wreckfest, Smash Karts, Driving Empire, racing games]
slots:
  car: {label: "Cars or karts in the game, without \"a\" or \"the\"", type: name}
examples:
  - {typed: forsa, topic: Forza, car: [Mustang, Corvette, Ferrari]}
  - {typed: playing hot wheels unleashed, topic: Hot Wheels Unleashed, car: [Twin Mill, Bone Shaker]}
  - {typed: gran turismo, topic: Gran Turismo, car: [Supra, Porsche]}
  - {typed: I like need for speed, topic: Need for Speed, car: [Lamborghini, Camaro]}
scenes:
  - {kind: tally, do: "pass _", thing: racers, per: in race, each: [2, 9], count: [2, 12],
     open: ["{Who} is racing in {topic}.", "{Who} zooms up from the back of the pack in every race in {topic}."]}
  - {kind: tally, do: "win _", thing: races, per: on day, each: [2, 9], count: [2, 14],
     open: ["{Who} is a fast driver in {topic}.", "{Who} has been hard to beat ever since {he} learned the tracks in {topic}."]}
  - {kind: tally, do: "drive _", thing: laps, per: in week, each: [12, 90], count: [2, 12],
     open: ["{Who} practices a tricky track in {topic}.", "{Who} is trying to beat {his} best time on a twisty track in {topic}."]}
  - {kind: tally, do: "earn _", thing: points, per: in race, each: [40, 600], count: [2, 12],
     open: ["{Who} enters a set of races in {topic}.", "Every race counts as {who} chases the gold cup in {topic}."]}
  - {kind: tally, do: "make _", thing: sharp turns, per: in race, each: [10, 40], count: [2, 12],
     open: ["{Who} races on twisty roads in {topic}.", "{Who} leans from side to side through every race in {topic}."]}
  - {kind: tally, do: "earn _", thing: points, per: in week, each: [1000, 9500], count: [2, 12],
     open: ["{Who} is climbing the leaderboard in {topic}.", "{Who} wants to see {his} name near the top of the leaderboard in {topic}."]}
  - {kind: tally, who: the new track (it), do: "have _", thing: racers, per: on day, each: [5000, 300000], count: [2, 14],
     open: ["A new track opens in {topic}.", "Players all over the world are trying out a new track in {topic}."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [2000, 95000], count: [2, 12],
     open: ["A video shows a shortcut in {topic}.", "Racers are sharing a video of an amazing shortcut in {topic}."]}
  - {kind: stock, thing: coins, get: "win _", lose: "spend _ on new wheels", each: [30, 450],
     open: ["{Who} wins game coins in {topic}.", "{Who} is using {his} race winnings to build a faster ride in {topic}."]}
  - {kind: stock, thing: rank points, get: "gain _", lose: "lose _", each: [15, 150],
     open: ["{Who} races online in {topic}.", "Each online race in {topic} moves {who} up or down the leaderboard."]}
  - {kind: stock, thing: replays, get: "save _", lose: "delete _", each: [10, 60],
     open: ["{Who} saves replays of {his} races in {topic}.", "{Who} watches replays to see where {he} could go faster in {topic}."]}
  - {kind: stock, thing: coins, get: "earn _", lose: "spend _ on upgrades", each: [1000, 20000],
     open: ["{Who} is saving for a faster ride in {topic}.", "{Who} has been racing all season to earn game coins in {topic}."]}
  - {kind: pack, who: the track designer (she), put: "place _", thing: cones, into: in row, each: [3, 9], count: [3, 30],
     open: ["A track designer plans a course for {topic}.", "A track designer is marking the turns on a new course for {topic}."]}
  - {kind: pack, who: the host (he), put: "seat _", thing: racers, into: on couch, each: [3, 5], count: [3, 25],
     open: ["A host runs a contest for players of {topic}.", "Racers are arriving to play {topic}, and the host is finding them seats."]}
  - {kind: pack, put: "list _", thing: race times, into: on page, each: [5, 20], count: [3, 30],
     open: ["{Who} writes down {his} times in {topic}.", "{Who} keeps a notebook of {his} race times in {topic}."]}
  - {kind: pack, who: the track designer (he), put: "put _", thing: cheering fans, into: in grandstand, each: [40, 300], count: [3, 20],
     open: ["A track designer adds a crowd to a track in {topic}.", "A track designer wants the finish line in {topic} to look exciting."]}
  - {kind: pack, put: "pack _", thing: toy cars, into: in case, each: [4, 24], count: [3, 25], price: [4, 12],
     open: ["{Who} acts out races from {topic} with toy cars.", "{Who} uses toy cars to plan {his} moves in {topic}, and now it is time to clean up."]}
  - {kind: make, who: the track designer (she), make: "build _", product: safety wall, thing: tires, each: [4, 9], count: [3, 30],
     open: ["A track designer works on the turns in {topic}.", "Racers keep sliding off a sharp turn in {topic}, so a track designer is adding walls."]}
  - {kind: make, who: the track designer (he), make: "build _", product: course, thing: road pieces, each: [20, 120], count: [2, 16],
     open: ["A track designer makes courses for {topic}.", "A track designer is snapping together curves, hills, and jumps for {topic}."]}
  - {kind: make, make: "build _", product: model racer, thing: wheels, each: [4, 4], count: [3, 36], price: [3, 8],
     open: ["{Who} builds models of racers from {topic}.", "For the school fair, {who} is building models of the fastest rides in {topic}."]}
  - {kind: make, make: "make _", product: checkered flag, thing: felt squares, each: [12, 48], count: [3, 30], price: [2, 5],
     open: ["{Who} makes flags for fans of {topic}.", "{Who} is making flags for friends to wave when someone wins in {topic}."]}
  - {kind: make, make: "build _", product: ramp, thing: track pieces, each: [3, 9], count: [2, 25],
     open: ["{Who} copies a track from {topic} with toys.", "{Who} is rebuilding {his} favorite track from {topic} on the living room floor."]}
  - {kind: tally, do: "drive _", unit: mile, per: in race, each: [1, 9], count: [2, 12],
     open: ["{Who} enters race after race in {topic}.", "Engines roar as {who} lines up for a day of races in {topic}."]}
  - {kind: tally, do: "drift for _", unit: second, per: on lap, each: [1, 12], count: [2, 5],
     open: ["{Who} slides around the turns in {topic}.", "{Who} is learning to drift around the corners on every lap in {topic}."]}
  - {kind: tally, do: "fly _", unit: meter, per: on jump, each: [3, 12], count: [2, 8],
     open: ["{Who} speeds over jumps in {topic}.", "{Who} has found a track in {topic} that is full of jumps."]}
  - {kind: stock, thing: black tape, unit: yard, get: "buy _", lose: "use _ for the track", each: [1, 12],
     open: ["{Who} makes a floor track like a course in {topic}.", "{Who} is using tape to copy a course from {topic} on the playroom floor."]}
  - {kind: stock, thing: clay, unit: pound, get: "get _", lose: "use _ for trophies", each: [0.25, 4],
     open: ["{Who} makes trophies for a contest for {topic} players.", "{Who} is shaping clay trophies for the fastest players of {topic}."]}
  - {kind: pack, put: "put _", thing: punch, unit: quart, into: in pitcher, each: [1, 3], count: [2, 10],
     open: ["{Who} has friends over to race in {topic}.", "{Who} calls a pit stop so that everyone playing {topic} can have a drink."]}
  - {kind: make, make: "make _", product: winner's medal, thing: ribbon, unit: foot, each: [1.5, 3], count: [2, 12],
     open: ["{Who} makes medals for a contest for {topic} players.", "{Who} is planning a family championship in {topic}, with real medals."]}
  - {kind: shop, at: at the game store, goods: {racing sticker: [0.5, 2], thumb grip: [1.5, 4], steering wheel: [9, 20]},
     open: ["{Who} wants new gear for {topic}.", "{Who} wants to feel like a real driver when {he} plays {topic}."]}
  - {kind: shop, at: at the party store, goods: {checkered flag: [1, 3], toy medal: [1, 3.5], gold cup: [4, 10]},
     open: ["{Who} plans a party to play {topic}.", "{Who} needs prizes for the fastest racers at {his} party for fans of {topic}."]}
  - {kind: event, doing: practicing laps, then: racing friends, hours: [9, 19], minutes: [15, 70],
     open: ["{Who} is playing {topic}.", "{Who} wants to be ready when {his} friends come over to play {topic}."]}
  - {kind: event, doing: setting up the contest, then: cheering for the racers, hours: [9, 18], minutes: [30, 150],
     open: ["{Who} helps run a contest for {topic} players.", "The library is looking for its fastest player of {topic}, and {who} is helping."]}
  - {kind: event, who: the track designer (she), doing: drawing a new track, then: testing the turns, hours: [8, 18], minutes: [40, 220],
     open: ["A track designer works on {topic}.", "A track designer has a wild idea for the next course in {topic}."]}
  - {kind: flat, who: the track designer (he), thing: pit area, unit: meter, length: [5, 18], width: [3, 9], edge: fencing, cover: pavement, any_shape: true,
     open: ["A track designer adds a pit area in {topic}.", "A track designer is planning a pit area beside a new course in {topic}."]}
  - {kind: flat, thing: race mat, unit: foot, length: [4, 10], width: [3, 6], edge: checkered tape, edge_price: [1, 2], cover: felt, cover_price: [1, 3], any_shape: true,
     open: ["{Who} makes a race mat like a track in {topic}.", "{Who} is designing a race mat that shows {his} favorite track in {topic}."]}
  - {kind: flat, thing: finish line banner, unit: inch, length: [36, 80], width: [12, 24], edge: fringe, cover: checkered paper,
     open: ["{Who} makes a finish line banner for playing {topic}.", "{Who} is making a finish line banner to hang over the screen for {topic}."]}
  - {kind: flat, who: the host (she), thing: winners' stage, unit: foot, length: [8, 20], width: [4, 8], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 5],
     open: ["A host needs a winners' stage for a contest for {topic} players.", "The host is planning a winners' stage for the champions of {topic}."]}
  - {kind: box, thing: garage, unit: meter, length: [6, 20], width: [4, 10], height: [3, 5],
     open: ["{Who} parks in a garage in {topic}.", "Between races in {topic}, {who} keeps {his} ride in a garage."]}
  - {kind: box, thing: trophy case, unit: inch, length: [14, 30], width: [6, 12], height: [10, 20],
     open: ["{Who} has a trophy case for {his} prizes from {topic}.", "{Who} won a contest for {topic} players and has built a trophy case for the prize."]}
  - {kind: tally, do: "win _", thing: races, per: in week, each: [3, 18], count: [2, 10],
     open: ["{Who} drives the {car} in {topic}.", "{Who} has been unstoppable since {he} started driving the {car} in {topic}."]}
  - {kind: tally, do: "earn _", thing: points, per: in race, each: [50, 900], count: [2, 10],
     open: ["{Who} races the {car} in {topic}.", "{Who} picks the {car} for every race in {topic}."]}
  - {kind: tally, do: "drive _", unit: kilometer, per: on test drive, each: [1, 12], count: [2, 8],
     open: ["{Who} takes the {car} on test drives in {topic}.", "{Who} has just unlocked the {car} in {topic} and is taking it on test drives."]}
  - {kind: stock, thing: coins, get: "win _", lose: "spend _ on the {car}", each: [60, 900],
     open: ["{Who} is fixing up the {car} in {topic}.", "{Who} puts the game coins that {he} wins in {topic} toward a faster {car}."]}
  - {kind: make, make: "design _", product: paint job, thing: decals, each: [3, 9], count: [2, 20],
     open: ["{Who} decorates the {car} in {topic}.", "{Who} is trying out flames and stripes on {his} {car} in {topic}."]}
  - {kind: event, doing: "racing the {car}", then: "testing the {car2}", hours: [9, 19], minutes: [10, 55],
     open: ["{Who} tries new rides in {topic}.", "{Who} cannot decide which ride is the fastest in {topic}."]}
