name: running
family: racing-sport
also: [run, running fast, racing my friends, going for runs]
---
- {kind: tally, do: earn _, thing: charms, per: in month, each: [2, 9], count: [2, 9],
   open: ["{Who} is in the school running club.", "The running club gives {who} a little charm for every mile."]}
- {kind: tally, do: pass _, thing: runners, per: in race, each: [3, 25], count: [2, 8],
   open: ["{Who} is a strong finisher in {his} running races.", "In running races, {who} saves {his} best sprint for the end."]}
- {kind: tally, who: the race (it), do: have _, thing: runners, per: in year, each: [2000, 30000], count: [2, 8],
   open: [A city holds a famous running race every year., "Every year, the streets close for a famous running race."]}
- {kind: tally, do: run _, thing: laps, per: in year, each: [100, 400], count: [2, 4],
   open: ["{Who} runs laps with the running club every year.", "Year after year, {who} circles the track with {his} running club."]}
- {kind: tally, do: take _, thing: strides, per: in race, each: [1000, 6000], count: [2, 8],
   open: ["{Who} runs in long races.", "{Who}'s running watch counts every stride from the starting line to the finish."]}
- {kind: stock, thing: running charms, get: earn _, lose: trade away _, each: [10, 30],
   open: ["{Who} collects charms in running club.", "{Who} wears the charms from running club on a chain."]}
- {kind: stock, who: the coach (he), thing: race bibs, get: print _, lose: give _ to runners, each: [30, 300],
   open: [A coach is checking in runners for a race., Runners are warming up while a coach gets their race numbers ready.]}
- {kind: pack, who: the coach (she), put: put _, thing: relay batons, into: in bag, each: [4, 8], count: [2, 12], price: [2, 6],
   open: [The coach is packing for a day of running races., The coach is packing for the relay races that her runners love most.]}
- {kind: pack, who: the coach (he), put: put _, thing: runners, into: on relay team, each: [4, 4], count: [2, 26],
   open: [The coach is planning relays for the running club., The coach is choosing which runners will pass the baton to each other.]}
- {kind: pack, who: the shop owner (she), put: pack _, thing: pairs of running shoes, into: in carton, each: [12, 24], count: [2, 22], price: [2, 5],
   open: [A shop owner ships running shoes to teams., "Cross-country season is near, and a shop owner has orders for running shoes."]}
- {kind: make, who: the coach (he), make: set up _, product: running lane, thing: hurdles, each: [4, 10], count: [2, 8],
   open: [The coach is teaching the running club to hurdle., The coach is setting out low hurdles for his runners to leap over.]}
- {kind: make, make: attach _, product: race bib, thing: safety pins, each: [4, 4], count: [4, 50],
   open: ["{Who} helps runners get ready for the fun run.", "Before the fun run, {who} helps runners pin on their numbers."]}
- {kind: make, who: the coach (she), make: fix _, product: track shoe, thing: spikes, each: [5, 8], count: [2, 26],
   open: [The running coach is putting spikes in track shoes., The running coach wants her sprinters to grip the track.]}
- {kind: tally, do: run _, unit: kilometer, per: on day, each: [1, 5], count: [2, 12],
   open: ["{Who} is training for a fun run.", "{Who} goes running with {his} mom to get ready for a fun run."]}
- {kind: tally, do: run _ uphill, unit: mile, per: in week, each: [0.25, 3], count: [2, 10],
   open: ["{Who} goes running on hills.", "{Who} runs up hills so that flat races will feel easy."]}
- {kind: tally, do: spend _ running trails, unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} loves running in the woods.", "{Who} hops over roots and puddles when {he} goes running with {his} dad."]}
- {kind: make, make: make _, product: finish line, thing: tape, unit: yard, each: [2, 8], count: [2, 10],
   open: ["{Who} helps get ready for running races.", "{Who} wants the winner of every running race to burst through the tape."]}
- {kind: shop, at: at the running store, goods: {pair of shoelaces: [2, 4], pack of track spikes: [3, 6], pair of running socks: [4, 9], stopwatch: [7, 16]},
   open: ["{Who} is getting ready for a running race.", "{Who} is shopping for gear to run {his} fastest race yet."]}
- {kind: shop, at: at the fun run, goods: {shoe charm: [1, 2.5], race bib clip: [1.5, 3.5], relay baton: [3, 7], running cap: [8, 15]},
   open: ["{Who} shops after crossing the finish line.", "{Who} sprinted to the finish line and is shopping for {his} next race."]}
- {kind: event, doing: running on the trail, then: stretching, hours: [7, 18], minutes: [12, 45],
   open: ["{Who} loves running.", "{Who} has new running shoes and can't wait to try them."]}
- {kind: event, who: the runner (she), doing: running the race course, then: jogging to cool down, hours: [6, 14], minutes: [20, 70],
   open: [A runner is training for a marathon., A runner is up early to get her legs ready for a marathon.]}
- {kind: flat, thing: park, unit: yard, edge: fencing, length: [60, 150], width: [30, 58],
   open: ["{Who} goes running around a park.", "{Who} likes running along the edge of a shady park."]}
- {kind: flat, who: the coach (she), thing: warm-up zone, unit: yard, edge: rope, length: [4, 9], width: [3, 7], edge_price: [1, 2], any_shape: true,
   open: [The running coach is marking a warm-up zone for sprinters., The running coach wants a warm-up zone right behind the starting blocks.]}
- {kind: flat, who: the coach (he), thing: sprint course, unit: yard, edge: rope, length: [5, 16], width: [3, 9], edge_price: [1, 2], any_shape: true,
   open: ["The running coach is marking a sprint course with a cone at each corner.", "The running coach lays out a sprint course where runners dash from corner to corner."]}
- {kind: flat, thing: running loop, unit: yard, edge: marking tape, length: [20, 70], width: [12, 40], any_shape: true,
   open: ["{Who} is marking a running loop on the grass.", "{Who} is laying out a running loop so that {his} friends can race laps."]}
- {kind: box, thing: shoebox, unit: inch, length: [10, 13], width: [6, 8], height: [4, 5],
   open: ["{Who}'s new running shoes came in a shoebox.", "{Who} can't wait to open the shoebox and race in {his} new running shoes."]}
- {kind: pick, what: running event, options: [sprint, relay, hurdles, cross-country, fun run], purpose: to enter, second: shoe color, seconds: [orange, blue, lime],
   open: ["{Who} signs up for a running meet.", "{Who} is reading the list of races with the running club."]}
- {kind: pick, what: running surface, options: [track, trail, grass, sand, sidewalk], purpose: to train on, second: workout, seconds: [easy jog, intervals, strides],
   open: ["{Who} plans a week of running.", "{Who} likes to feel different ground under {his} running shoes."]}
- {kind: item, thing: race bib, unit: inch, each: [4, 7],
   open: ["{Who} pins on a race bib before a run.", "{Who} has saved the race bib from {his} fastest run."]}
- {kind: item, thing: relay baton, unit: ounce, each: [2, 4],
   open: ["{Who} runs with a relay baton.", "{Who} is practicing a smooth handoff with the relay baton."]}
- {kind: item, thing: water station jug, unit: gallon, each: [3, 7],
   open: ["{Who} fills a water station jug for runners.", "{Who} is filling a water station jug at the turnaround of a fun run."]}
- {kind: outline, thing: running club patch,
   open: ["{Who} draws a running club patch for everyone who finishes the fun run.", "{Who} is designing a running club patch with a winged shoe."]}
- {kind: solid, thing: turnaround marker,
   open: ["{Who} makes a turnaround marker for a fun run.", "{Who} is making a turnaround marker to show runners where to head back."]}
- {kind: lines, thing: running trails,
   open: ["{Who} maps the running trails in the park.", "{Who} is drawing the straight running trails that the running club uses."]}
- {kind: tally, who: the marathon app (it), do: count _, thing: steps, per: in race, each: [100000, 500000000], count: [2, 6],
   open: ["A marathon app counts the runners' steps.", "Crowds of runners wear trackers linked to a marathon app."]}
