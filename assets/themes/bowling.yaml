name: bowling
family: solo-sport
also: [going bowling]
slots:
  move: [rolls, spare shots]
  gear: [bowling pins, pairs of bowling shoes]
without: [warm-up hops, balance drill, jog _, headband, marking tape, awards stage, outfit, ribbons, day passes,
   practice video, warm-up area, gear shed, gear bag, practice zone]
---
- {kind: tally, do: roll _, thing: strikes, per: in week, each: [2, 12], count: [2, 12],
   open: ["{Who} is in a weekly bowling league.", "At the bowling alley, {who} loves to see every pin crash down at once."]}
- {kind: tally, who: the league (it), do: knock down _, thing: pins, per: in week, each: [4000, 15000], count: [2, 12],
   open: [A bowling league meets every week., "Week after week, a bowling league fills the alley with the crash of pins."]}
- {kind: tally, do: score _, thing: points, per: in game, each: [70, 180], count: [2, 12],
   open: ["{Who} is playing some games at the bowling alley.", "Strikes and spares are lighting up the scoreboard in {who}'s bowling games."]}
- {kind: tally, who: the pinsetter (it), do: set up _, thing: pins, per: on day, each: [1500, 6000], count: [2, 14],
   open: [A pinsetter stands up the pins at a bowling alley., "At the end of a busy bowling lane, a pinsetter sweeps up pins and resets them."]}
- {kind: stock, who: the manager (she), thing: bowling pins, get: receive _, lose: give away _, each: [20, 200],
   open: [A manager is replacing old pins at her bowling alley., "Years of strikes have dented the pins at a manager's bowling alley."]}
- {kind: stock, who: the clerk (he), thing: pairs of bowling shoes, get: buy _, lose: give away _, each: [10, 60],
   open: [A clerk runs the shoe counter at the bowling alley., A clerk is replacing the worn-out shoes at the bowling alley.]}
- {kind: pack, put: put _, thing: bowling balls, into: on rack, each: [4, 9], count: [2, 25], price: [30, 60],
   open: ["{Who} helps tidy up the bowling alley.", "The lanes are closing, and {who} is clearing the ball returns at the bowling alley."]}
- {kind: pack, who: the manager (he), put: put _, thing: bowlers, into: on lane, each: [3, 6], count: [2, 26],
   open: [A manager is planning league night at the bowling alley., "It is league night, and a manager is giving out lanes at the bowling alley."]}
- {kind: pack, who: the mechanic (she), put: pack _, thing: bowling pins, into: in crate, each: [14, 30], count: [2, 22], price: [4, 9],
   open: [A mechanic stores spare pins at the bowling alley., "Behind the bowling lanes, a mechanic is packing up the spare pins."]}
- {kind: make, who: the teacher (she), make: set up _, product: bowling lane, thing: pins, each: [10, 10], count: [2, 20],
   open: [A teacher is turning the gym into a bowling alley., A teacher is standing pins in triangles for a day of bowling.]}
- {kind: make, make: make _, product: mini bowling set, thing: wooden pins, each: [6, 10], count: [2, 25], price: [4, 9],
   open: ["{Who} makes tabletop bowling games.", "{Who} paints red stripes on tiny pins for tabletop bowling."]}
- {kind: tally, do: spend _ practicing spares, unit: hour, per: in week, each: [0.5, 3], count: [2, 10], open: ["{Who} practices for a higher bowling score.", "{Who} is learning to knock down the tricky corner pins in bowling."]}
- {kind: tally, who: the lane machine (it), do: spread _, thing: lane oil, unit: cup, per: on day, each: [1, 5], count: [2, 10],
   open: [A lane machine oils the bowling lanes., A lane machine glides along the bowling lanes so that the balls will slide.]}
- {kind: stock, who: the mechanic (he), thing: lane cleaner, unit: gallon, get: buy _, lose: use _ on the lanes, each: [0.5, 6],
   open: [A mechanic keeps the bowling lanes shiny., A mechanic wipes the ball tracks off the bowling lanes every night.]}
- {kind: make, who: the worker (she), make: make _, product: bowling pin, thing: maple wood, unit: pound, each: [3, 4], count: [2, 12],
   open: [A worker makes bowling pins., A worker shapes hard maple wood into bowling pins.]}
- {kind: shop, at: at the pro shop, goods: {finger grip: [1.5, 4], pack of thumb tape: [3, 7], ball towel: [4, 9], bottle of ball polish: [7, 14]},
   open: ["{Who} just got {his} own bowling ball.", "{Who} wants {his} new bowling ball to roll just right."]}
- {kind: shop, at: at the bowling alley, goods: {pair of bowling socks: [2, 4], old bowling pin: [3, 8], ball towel: [4, 8], bowling shirt: [12, 19]},
   open: ["{Who} is going bowling today.", "{Who} can hear the pins crashing as {he} walks into the bowling alley."]}
- {kind: event, doing: practicing spares, then: "bowling with {his} team", hours: [10, 19], minutes: [25, 130],
   open: ["{Who} has bowling league today.", "{Who} has laced up {his} bowling shoes and found {his} lane."]}
- {kind: event, who: the mechanic (she), doing: oiling the lanes, then: fixing the pinsetters, hours: [7, 15], minutes: [30, 150],
   open: [A mechanic is getting the bowling alley ready., "A mechanic wants every bowling lane ready for tonight's tournament."]}
- {kind: flat, thing: bowling lane, unit: foot, edge: foam, cover: smooth cardboard, length: [13, 24], width: [3, 4], edge_price: [1, 2],
   open: ["{Who} is making a bowling lane at home.", "{Who} is building a bowling lane in the basement, with bumpers and all."]}
- {kind: flat, thing: pin deck, unit: foot, edge: tape, cover: shiny paper, length: [3, 6], width: [3, 4], any_shape: true,
   open: ["{Who} is making a pin deck for backyard bowling.", "{Who} needs a flat pin deck for {his} bowling pins to stand on."]}
- {kind: flat, who: the manager (he), thing: seating area, unit: foot, edge: trim, cover: carpet, length: [5, 14], width: [3, 8], any_shape: true, cover_price: [2, 5],
   open: [A manager is adding a seating area to his bowling alley., A manager wants a seating area where bowlers can lace up.]}
- {kind: box, thing: ball locker, unit: inch, length: [14, 20], width: [12, 16], height: [11, 16],
   open: ["{Who} has a ball locker at the bowling alley.", "{Who} keeps {his} heavy bowling ball in a ball locker near the lanes."]}
- {kind: pick, what: bowling ball color, options: [blue, purple, green, red, black], purpose: to use, second: finish, seconds: [swirl, sparkle, glow],
   open: ["{Who} picks out a bowling ball.", "{Who} is looking over the ball racks at the bowling alley."]}
- {kind: pick, what: bowling team name, options: [Pin Pals, Alley Cats, Turkeys, Lucky Strikes, Spare Bears], purpose: to use, second: shirt color, seconds: [red, teal, black],
   open: ["{Who} starts a bowling team.", "{Who} is signing up friends for the junior bowling league."]}
- {kind: item, thing: toy bowling pin, unit: inch, each: [3, 7],
   open: ["{Who} sets up a toy bowling pin on the table.", "{Who} has won a toy bowling pin for bowling {his} best game."]}
- {kind: item, thing: bowling ball, unit: pound, each: [6, 14],
   open: ["{Who} picks up a bowling ball.", "{Who} has found a bowling ball that fits {his} fingers just right."]}
- {kind: item, thing: lane oil tank, unit: cup, each: [2, 8],
   open: ["{Who} sees the lane oil tank at the bowling alley.", "{Who} is watching a worker fill the lane oil tank of the bowling alley's machine."]}
- {kind: outline, thing: bowling shirt patch,
   open: ["{Who} draws a ball crashing into the pins on a bowling shirt patch.", "{Who} is designing a bowling shirt patch with flying pins."]}
- {kind: solid, thing: strike trophy,
   open: ["{Who} makes a strike trophy for bowling.", "{Who} is making a strike trophy for the best bowler at the party."]}
- {kind: lines, thing: ball paths,
   open: ["{Who} draws ball paths for bowling spares.", "{Who} is sketching straight ball paths to work out how to pick up a bowling split."]}
- {kind: tally, who: the bowling company (it), do: count _, thing: fallen pins, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A bowling company tracks every roll.", "Pins crash all day in the alleys of a big bowling company."]}
