label: running sport
topic: activity
members: [running, track, track and field, cross-country, sprinting, jogging, hurdles, relay racing, trail running,
   marathon running, distance running, indoor track, road racing, race walking, triathlon, obstacle racing,
   steeplechase, beach running, mud running, outdoor track, relay running, hurdling, middle-distance running,
   long-distance running, cross-country running, track running, fun running, hill running, mile running,
   color running, duathlon]
examples:
  - {typed: cross contry, topic: cross-country}
  - {typed: I like to run fast, topic: running}
  - {typed: track team, topic: track}
  - {typed: doing sprints, topic: sprinting}
---
- {kind: tally, do: run _, thing: laps, per: at practice, each: [2, 12], count: [2, 24],
   open: ["{Who} goes to {topic} practice after school.", "At every {topic} practice, {who} laces up {his} shoes and heads for the track."]}
- {kind: tally, do: run _, thing: races, per: in season, each: [3, 12], count: [2, 8],
   open: ["{Who} is on the {topic} team every season.", "Season after season, {who} lines up at the start with {his} {topic} team."]}
- {kind: tally, do: do _, thing: sprints, per: on day, each: [3, 12], count: [2, 20],
   open: ["{Who} wants to get faster at {topic}.", "{Who} is working on a strong finish for {his} next {topic} race."]}
- {kind: tally, do: do _, thing: high-knee steps, per: at practice, each: [20, 100], count: [2, 24],
   open: ["{Who} warms up at every {topic} practice.", "{Who} never starts {topic} practice without warming up {his} legs."]}
- {kind: tally, who: the coach (she), do: time _, thing: runners, per: in race, each: [10, 60], count: [2, 12],
   open: ["The {topic} coach times every race.", "Stopwatch in hand, the {topic} coach waits at the finish line of every race."]}
- {kind: tally, do: hand out _, thing: cups of water, per: at race, each: [40, 400], count: [2, 10],
   open: ["{Who} helps at {topic} races.", "When {he} isn't racing, {who} works at the water table at {topic} races."]}
- {kind: tally, who: the club (it), do: run _, thing: laps, per: in month, each: [1000, 6000], count: [2, 9],
   open: ["The school {topic} club keeps a lap chart.", "Everyone in the school {topic} club adds to a giant lap chart in the gym."]}
- {kind: tally, who: the runner (she), do: take _, thing: strides, per: in race, each: [1500, 9000], count: [2, 10],
   open: ["A runner trains for {topic} by entering long races.", "A runner's watch counts every stride as she races to get stronger for {topic}."]}
- {kind: tally, who: the race (it), do: have _, thing: finishers, per: in year, each: [1000, 25000], count: [2, 8],
   open: ["A famous race draws {topic} fans every year.", "Every year, runners who love {topic} pour across the finish line of a famous race."]}
- {kind: tally, do: pass _, thing: runners, per: in race, each: [2, 15], count: [2, 10],
   open: ["{Who} has a strong finish in {topic} races.", "In {topic} races, {who} saves a burst of speed for the last stretch."]}
- {kind: tally, do: run _, thing: laps, per: in season, each: [100, 400], count: [2, 6],
   open: ["{Who} logs {his} laps every {topic} season.", "Season after season, {who} circles the track to get faster at {topic}."]}
- {kind: stock, who: the coach (he), thing: race bibs, get: print _, lose: hand out _, each: [30, 400],
   open: ["The {topic} coach is signing up runners.", "The {topic} coach is signing up runners from many schools for a big race."]}
- {kind: stock, who: the judge (she), thing: ribbons, get: get _, lose: award _, each: [20, 200], last_resort: true,
   open: ["A judge works at {topic} races.", "A judge waits at the finish line of {topic} races with prizes for the runners."]}
- {kind: stock, thing: marker flags, get: get _, lose: use _ on the course, each: [15, 120],
   open: ["{Who} helps mark the course for {topic} practice.", "{Who} is helping {his} {topic} coach mark a course so that no runner takes a wrong turn."]}
- {kind: stock, who: the race crew (it), thing: medals, get: receive _, lose: give _ to runners, each: [1000, 8000], last_resort: true,
   open: ["The race crew is ready for the city's {topic} festival.", "The race crew wants a prize for everyone who finishes at the city's {topic} festival."]}
- {kind: stock, who: the shop owner (she), thing: pairs of racing shoes, get: buy _, lose: sell _, each: [15, 200],
   open: ["A shop owner sells shoes for {topic}.", "The {topic} season is about to start, and runners are crowding into a shop owner's store."]}
- {kind: stock, who: the race crew (it), thing: timing chips, get: get _, lose: give _ to runners, each: [1000, 6000],
   open: ["The race crew hands out timing chips at a huge {topic} event.", "On {topic} race day, the race crew uses tiny chips to get each runner's exact time."]}
- {kind: pack, put: put _, thing: cups of water, into: on tray, each: [4, 12], count: [3, 40], price: [2, 6], last_resort: true,
   open: ["{Who} helps at the big {topic} race.", "The runners in the {topic} race will be thirsty, so {who} is waiting at the finish line."]}
- {kind: pack, who: the coach (he), put: line up _, thing: runners, into: in row, each: [4, 9], count: [3, 30],
   open: ["The {topic} coach is starting a fun run.", "The {topic} coach is getting everyone into place behind the starting line of a fun run."]}
- {kind: pack, who: the judge (he), put: pack _, thing: medals, into: in box, each: [15, 60], count: [3, 30], price: [1, 4], last_resort: true,
   open: ["A judge is getting ready for the state {topic} finals.", "A judge is packing the prizes that will wait at the finish line of the {topic} finals."]}
- {kind: pack, who: the coach (he), put: put _, thing: runners, into: on relay team, each: [3, 8], count: [3, 25],
   open: ["The {topic} coach is planning relay games.", "The coach likes to end {topic} camp with relay games for everyone."]}
- {kind: pack, who: the coach (she), put: put _, thing: runners, into: in heat, each: [5, 8], count: [2, 28],
   open: ["The {topic} coach is planning heats for race day.", "Runners race in groups called heats, and the {topic} coach is planning them."]}
- {kind: pack, put: put _, thing: race bibs, into: in team packet, each: [12, 30], count: [2, 24], price: [0.5, 1.5],
   open: ["{Who} sorts race numbers for the {topic} meet.", "Every runner at the {topic} meet needs a number, and {who} is helping to sort them."]}
- {kind: pack, put: put _, thing: relay batons, into: in bag, each: [4, 8], count: [2, 25], price: [2, 6],
   open: ["{Who} packs up after relays at {topic} camp.", "The last runner at {topic} camp has crossed the finish line, and {who} is gathering the gear."]}
- {kind: make, who: the coach (she), make: make _, product: race kit, thing: safety pins, each: [4, 8], count: [4, 40],
   open: ["The {topic} coach is making race kits.", "The {topic} coach wants every runner to have enough pins for a race number."]}
- {kind: make, make: set up _, product: speed drill, thing: cones, each: [3, 9], count: [2, 25],
   open: ["{Who} helps set up for {topic} camp.", "{Who} gets to {topic} camp early to help lay out the drills."]}
- {kind: make, make: make _, product: shoelace charm, thing: beads, each: [4, 12], count: [4, 40], price: [1, 3], last_resort: true,
   open: ["{Who} makes charms for {his} {topic} team.", "{Who} is making charms for {his} {topic} friends to tie on their running shoes."]}
- {kind: make, who: the crew (it), make: set up _, product: water station, thing: cups, each: [50, 200], count: [2, 12],
   open: ["The crew is getting ready for the big {topic} race.", "The crew wants to be sure that no runner goes thirsty at the big {topic} race."]}
- {kind: make, who: the coach (he), make: fix _, product: racing shoe, thing: spikes, each: [5, 8], count: [2, 28],
   open: ["The {topic} coach is putting spikes in racing shoes.", "The {topic} coach doesn't want his runners to slip at the start."]}
- {kind: tally, do: run _, unit: mile, per: on day, each: [0.5, 3], count: [2, 12],
   open: ["{Who} is training for the next {topic} race.", "{Who} writes down every run in {his} {topic} training log."]}
- {kind: tally, do: jog _, unit: mile, per: in week, each: [2, 12], count: [2, 12],
   open: ["{Who} stays in shape for {topic}.", "Even during summer break, {who} keeps {his} legs ready for {topic}."]}
- {kind: tally, do: run _ uphill, unit: mile, per: in week, each: [0.25, 3], count: [2, 10],
   open: ["{Who} runs hills to get stronger for {topic}.", "{Who} charges up hills so that {his} next {topic} race will feel easy."]}
- {kind: tally, do: spend _ running, unit: hour, per: in week, each: [0.5, 4], count: [2, 12],
   open: ["{Who} wants a new best time in {topic}.", "{Who} hopes to shave a few seconds off {his} best {topic} time."]}
- {kind: stock, who: the coach (he), thing: chalk, unit: pound, get: buy _, lose: use _, each: [1, 12],
   open: ["The {topic} coach is marking lines on the grass.", "The {topic} coach is marking the start and the finish on the grass."]}
- {kind: stock, who: the coach (she), thing: sports drink, unit: gallon, get: mix _, lose: serve _, each: [1, 10], last_resort: true,
   open: ["The {topic} coach has drinks at the finish line.", "In hot weather, the {topic} coach keeps cold drinks ready for her runners."]}
- {kind: stock, who: the coach (he), thing: course tape, unit: yard, get: buy _, lose: use _ to mark the turns, each: [3, 12],
   open: ["The {topic} coach is marking a race course.", "The {topic} coach doesn't want any runner to miss a turn."]}
- {kind: pack, who: the coach (she), put: pour _, thing: chalk, unit: pound, into: in lane marker, each: [2, 10], count: [2, 6],
   open: ["The {topic} coach is getting ready to draw lanes.", "The {topic} coach will roll her lane markers across the grass before the races."]}
- {kind: make, make: make _, product: finish line, thing: ribbon, unit: yard, each: [2, 8], count: [2, 10],
   open: ["{Who} helps get ready for a day of {topic} races.", "{Who} wants every winner at the {topic} races to have a ribbon to run through."]}
- {kind: shop, at: at the running store, goods: {sweatband: [1.5, 4.5], energy bar: [1, 3], water bottle: [4, 12], stopwatch: [7, 16]},
   open: ["{Who} needs a few things for {topic}.", "{Who} has joined the {topic} team and is getting ready for race day."]}
- {kind: shop, at: at the race tent, goods: {race bib clip: [1, 3], pair of shoelaces: [2, 4], pair of running socks: [4, 9], running cap: [8, 15]},
   open: ["{Who} loves {topic} and is shopping before a race.", "{Who} has trained hard for {topic} and needs to buy a few things before the start."]}
- {kind: shop, at: at the shoe store, goods: {pack of shoe spikes: [3, 6], pair of racing laces: [2, 4], relay baton: [3, 7], racing shirt: [10, 18]},
   open: ["{Who} has new racing shoes for {topic}.", "{Who} wants to be quick off the starting line this {topic} season."]}
- {kind: event, doing: stretching, then: running drills, hours: [8, 18], minutes: [15, 45],
   open: ["{Who} is at {topic} practice.", "{Who} takes good care of {his} legs at {topic} practice."]}
- {kind: event, doing: riding the team bus, then: "cheering for {his} teammates", hours: [7, 17], minutes: [40, 150], last_resort: true,
   open: ["{Who} is going to the {topic} finals.", "{Who} and {his} {topic} team have made it to the state finals."]}
- {kind: event, who: the coach (she), doing: setting up for the races, then: timing the runners, hours: [7, 17], minutes: [45, 180],
   open: ["It is race day for the {topic} coach.", "The {topic} coach has a busy day of races ahead of her."]}
- {kind: event, doing: jogging warm-up laps, then: running sprints, hours: [8, 18], minutes: [12, 45],
   open: ["{Who} has a speed day at {topic} practice.", "The {topic} coach has a stopwatch out, and {who} is ready to run."]}
- {kind: event, who: the runner (he), doing: running on the trail, then: practicing his finishing sprint, hours: [6, 18], minutes: [20, 80],
   open: ["A runner is training for the {topic} finals.", "A runner wants to be the fastest to the line at the {topic} finals."]}
- {kind: flat, who: the coach (he), thing: stretching area, unit: yard, edge: rope, cover: turf, length: [4, 14], width: [3, 9], edge_price: [1, 2], cover_price: [8, 20], any_shape: true,
   open: ["The {topic} coach is planning a stretching area.", "The {topic} coach wants a stretching area near the starting line."]}
- {kind: flat, who: the crew (it), thing: awards stage, unit: foot, edge: ribbon, cover: carpet, length: [8, 24], width: [5, 14], edge_price: [1, 2], cover_price: [1, 4], any_shape: true, last_resort: true,
   open: ["The crew is building an awards stage for the {topic} finals.", "The crew is building an awards stage where the fastest runners at the {topic} finals will stand."]}
- {kind: flat, thing: field, unit: yard, edge: rope, length: [40, 110], width: [25, 60],
   open: ["{Who} runs around a field at {topic} practice.", "{Who} warms up for {topic} by jogging around the edge of a grassy field."]}
- {kind: flat, who: the coach (she), thing: starting area, unit: yard, edge: rope, length: [5, 16], width: [3, 9], edge_price: [1, 2], any_shape: true,
   open: ["The {topic} coach is marking a starting area.", "The {topic} coach needs a starting area where runners can take their marks."]}
- {kind: flat, thing: running field, unit: yard, edge: marking tape, length: [20, 70], width: [12, 40], any_shape: true,
   open: ["{Who} is marking a running field for {topic} practice.", "{Who} is laying out a running field so that {his} {topic} team can race around its edge."]}
- {kind: box, thing: shoebox, unit: inch, length: [10, 13], width: [6, 8], height: [4, 5],
   open: ["{Who} keeps {his} {topic} ribbons in a shoebox.", "{Who} saves the ribbons from all {his} {topic} races in the shoebox from {his} running shoes."]}
- {kind: box, who: the coach (she), thing: cooler, unit: inch, length: [20, 36], width: [12, 18], height: [12, 18], last_resort: true,
   open: ["The {topic} coach brings a cooler to each race.", "The {topic} coach keeps a cooler full of cold drinks near the finish line."]}
- {kind: pick, what: running drill, options: [high knees, strides, skips, lunges, hill repeats], purpose: to do at practice, second: pace, seconds: [easy, steady, fast],
   open: ["{Who} does drills at {topic} practice.", "{Who} is helping the coach plan a {topic} workout."]}
- {kind: pick, what: race day snack, options: [banana, orange, bagel, granola bar, raisins], purpose: to bring, second: drink, seconds: [water, juice, chocolate milk],
   open: ["{Who} packs for a day of {topic}.", "{Who} knows that runners need good fuel for {topic}."]}
- {kind: pick, what: training route, options: [park loop, river path, school track, hill trail, lake trail], purpose: to run, second: time, seconds: [morning, noon, evening],
   open: ["{Who} trains for {topic}.", "{Who} is planning a run with {his} {topic} team."]}
- {kind: item, thing: finisher's medal, unit: inch, each: [2, 4],
   open: ["{Who} earns a finisher's medal in {topic}.", "{Who} has hung up the finisher's medal from {his} best day of {topic}."]}
- {kind: item, thing: finish tape, unit: foot, each: [10, 25],
   open: ["{Who} holds the finish tape for {his} {topic} team.", "{Who} is stretching out the finish tape for the {topic} team's big race."]}
- {kind: item, thing: running shoe, unit: ounce, each: [5, 10],
   open: ["{Who} tries on a running shoe for {topic}.", "{Who} is checking a new running shoe before {topic} practice."]}
- {kind: item, thing: team bag, unit: pound, each: [5, 20],
   open: ["{Who} carries the team bag to {topic} practice.", "{Who} has packed the team bag with cones and race bibs for {topic}."]}
- {kind: item, thing: running bottle, unit: cup, each: [1, 4],
   open: ["{Who} fills a running bottle for {topic}.", "{Who} carries a running bottle on long training runs for {topic}."]}
- {kind: item, thing: finish line cooler, unit: gallon, each: [2, 10],
   open: ["{Who} fills the finish line cooler for {his} {topic} team.", "{Who} is filling the finish line cooler for {his} thirsty {topic} teammates."]}
- {kind: outline, thing: team banner,
   open: ["{Who} paints a team banner to hang at the finish line for {topic}.", "{Who} is designing a team banner that will cheer the {topic} team to the finish."]}
- {kind: outline, thing: race medal,
   open: ["{Who} draws a race medal to hand out at the finish line in {topic}.", "{Who} is designing a race medal for every finisher on the {topic} team."]}
- {kind: solid, thing: course marker,
   open: ["{Who} makes a course marker for {topic}.", "{Who} is making a bright course marker to show runners the way at {topic} practice."]}
- {kind: solid, thing: race trophy,
   open: ["{Who} makes a race trophy for {topic}.", "{Who} is making a race trophy for the fastest finish of the {topic} season."]}
- {kind: lines, thing: running paths,
   open: ["{Who} maps the running paths for {topic} practice.", "{Who} is drawing the straight running paths of a park where {he} trains for {topic}."]}
- {kind: lines, thing: sprint routes,
   open: ["{Who} draws sprint routes for a {topic} drill.", "{Who} is planning sprint routes across the field for the {topic} team."]}
- {kind: tally, who: the running app (it), do: count _, thing: steps, per: in week, each: [100000, 500000000], count: [2, 6],
   open: ["A running app tracks people who train for {topic}.", "Runners in many countries log their {topic} workouts on a running app."]}
- {kind: tally, who: the race channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A race channel shows the best of {topic}.", "Fans replay the closest finishes in {topic} on a race channel."]}
