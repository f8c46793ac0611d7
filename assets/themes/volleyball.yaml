name: volleyball
family: team-sport
also: [playing volleyball, volley ball]
slots:
  move: [serves, bumps, sets, spikes, digs]
  gear: [volleyballs]
---
- {kind: tally, do: serve _, thing: aces, per: in match, each: [2, 8], count: [2, 16],
   open: ["{Who} has a tricky serve in volleyball matches.", "In volleyball matches, {who} can float a serve just over the net."]}
- {kind: tally, do: make _, thing: digs, per: in match, each: [4, 22], count: [2, 20],
   open: ["{Who} plays in the back row in volleyball matches.", "In every volleyball match, {who} dives to keep the ball off the floor."]}
- {kind: tally, who: the team (it), do: score _, thing: points, per: in set, each: [12, 25], count: [2, 4],
   open: [A volleyball team is playing some tough sets., "Set after set, a volleyball team bumps, blocks, and spikes."]}
- {kind: tally, who: the setter (she), do: make _, thing: practice sets, per: in month, each: [1500, 6000], count: [2, 10],
   open: [A setter trains with her college volleyball team., A volleyball setter practices putting the ball right where her hitters want it.]}
- {kind: tally, do: do _, thing: wall sets, per: on day, each: [100, 300], count: [2, 20],
   open: ["{Who} sets a volleyball against a wall.", "{Who} wants the soft, quick hands of a volleyball setter."]}
- {kind: tally, who: the team (it), do: make _, thing: digs, per: in season, each: [1000, 2200], count: [2, 8],
   open: [A college volleyball team plays great defense every season., "Season after season, a college volleyball team dives after every spike."]}
- {kind: stock, who: the coach (she), thing: volleyballs, get: buy _, lose: give _ to teams, each: [10, 50],
   open: ["A coach runs the town's volleyball league.", "The nets are up, and a coach is welcoming teams to her volleyball league."]}
- {kind: stock, who: the coach (he), thing: knee pads, get: receive _, lose: give _ to players, each: [12, 80],
   open: [The volleyball coach is teaching players to dive., "The volleyball coach doesn't want sore knees when his players dig the ball."]}
- {kind: pack, put: put _, thing: volleyballs, into: in ball cart, each: [12, 24], count: [2, 12],
   open: ["{Who} picks up after volleyball camp.", "After serving practice at volleyball camp, {who} chases down balls all over the gym."]}
- {kind: pack, who: the coach (he), put: put _, thing: knee pads, into: in bag, each: [4, 12], count: [2, 25], price: [2, 6],
   open: [The coach has spare gear for the volleyball league., The volleyball coach knows that players dive more bravely with knee pads on.]}
- {kind: pack, who: the coach (she), put: put _, thing: players, into: on team, each: [6, 6], count: [2, 26],
   open: [The coach is planning games at volleyball camp., The coach at volleyball camp wants a full team on each side of every net.]}
- {kind: pack, who: the shop owner (she), put: pack _, thing: volleyballs, into: in carton, each: [12, 24], count: [2, 25], price: [2, 5],
   open: [A shop owner ships volleyballs to schools., "Volleyball season is near, and a shop owner has orders from many teams."]}
- {kind: make, who: the coach (she), make: set up _, product: volleyball court, thing: poles, each: [2, 2], count: [3, 20],
   open: [The coach is setting up for a volleyball tournament., The coach is getting ready to put up nets for a volleyball tournament in the park.]}
- {kind: make, who: the coach (he), make: set up _, product: serving station, thing: volleyballs, each: [3, 9], count: [2, 16],
   open: [The volleyball coach is teaching serves., The volleyball coach wants everyone to try an overhand serve.]}
- {kind: make, who: the coach (she), make: mark _, product: beach volleyball court, thing: sand anchors, each: [4, 8], count: [2, 25],
   open: [A coach is setting up a beach volleyball tournament., A coach is pinning down the lines for volleyball courts in the sand.]}
- {kind: make, who: the worker (he), make: make _, product: volleyball, thing: panels, each: [18, 18], count: [2, 30], price: [12, 30],
   open: [A worker makes volleyballs., A worker glues soft leather panels onto each new volleyball.]}
- {kind: tally, who: the coach (she), do: use _, thing: floor tape, unit: yard, per: at practice, each: [2, 12], count: [2, 10],
   open: [The volleyball coach marks targets at practice., "At each volleyball practice, the coach marks spots for her servers to aim at."]}
- {kind: tally, do: spend _ spiking, unit: hour, per: in week, each: [0.5, 3], count: [2, 10],
   open: ["{Who} is a hitter on {his} volleyball team.", "{Who} loves to jump at the net and smack the volleyball down."]}
- {kind: stock, who: the coach (she), thing: finger tape, unit: yard, get: buy _, lose: "use up _", each: [1, 8],
   open: ["The volleyball coach tapes her blockers' fingers.", "Blocking spikes is hard on the hands, so the volleyball coach keeps tape nearby."]}
- {kind: make, who: the coach (he), make: mend _, product: volleyball net, thing: cord, unit: yard, each: [0.5, 3], count: [2, 10],
   open: [A coach is mending volleyball nets., "Hard spikes have torn the volleyball nets, and a coach is fixing them."]}
- {kind: shop, at: at the volleyball shop, goods: {ball pump needle: [0.5, 1.5], roll of finger tape: [2, 4], pair of knee pads: [9, 16], volleyball: [10, 19]},
   open: ["{Who} needs gear for volleyball season.", "{Who} has made the volleyball team and needs gear to bump, set, and spike."]}
- {kind: shop, at: at the sports store, goods: {net stake: [1, 3], court line anchor: [2, 4], ball pump: [5, 10], beach volleyball: [9, 18]},
   open: ["{Who} needs things for a backyard volleyball court.", "{Who} has a volleyball net and needs a few more things before the opening serve."]}
- {kind: event, doing: practicing serves, then: playing volleyball, hours: [9, 19], minutes: [20, 90],
   open: ["{Who} is at volleyball camp.", "{Who} has pulled on {his} knee pads for a day at volleyball camp."]}
- {kind: event, doing: practicing bumps and sets, then: playing beach volleyball, hours: [9, 18], minutes: [30, 125],
   open: ["{Who} has brought a volleyball to the beach.", "{Who} and {his} cousins have found a volleyball net in the sand."]}
- {kind: flat, thing: court, unit: meter, edge: rope, length: [12, 18], width: [6, 9], edge_price: [1, 2],
   open: ["{Who} is marking a volleyball court in the sand.", "{Who} and {his} cousins are marking a court for beach volleyball."]}
- {kind: flat, thing: serving target, unit: foot, edge: floor tape, length: [4, 10], width: [3, 8], any_shape: true,
   open: ["{Who} is marking a serving target on the volleyball court.", "{Who} wants {his} volleyball serves to land inside a serving target."]}
- {kind: flat, who: the coach (he), thing: diving mat, unit: foot, edge: tape, cover: foam, length: [6, 12], width: [3, 7], cover_price: [2, 5],
   open: [The volleyball coach is making a diving mat., The volleyball coach wants a soft diving mat for players who are learning to dig.]}
- {kind: box, who: the coach (she), thing: ball cart, unit: inch, length: [24, 36], width: [18, 26], height: [18, 24],
   open: [The coach keeps volleyballs in a ball cart., The coach rolls a ball cart full of volleyballs out to the serving line.]}
- {kind: pick, what: volleyball skill, options: [serving, bumping, setting, spiking, blocking], purpose: to practice, second: court, seconds: [gym, sand, grass],
   open: ["{Who} plans a volleyball practice.", "{Who} wants to be ready for anything that comes over the volleyball net."]}
- {kind: pick, what: volleyball position, options: [setter, server, outside hitter, middle blocker, passer], purpose: to try, second: knee pad color, seconds: [black, white, blue],
   open: ["{Who} tries out for volleyball.", "{Who} is learning what each volleyball player does."]}
- {kind: item, thing: knee pad, unit: inch, each: [4, 7],
   open: ["{Who} pulls on a knee pad for volleyball.", "{Who} has worn out a knee pad by diving for volleyballs."]}
- {kind: item, thing: volleyball, unit: ounce, each: [7, 10],
   open: ["{Who} serves a new volleyball.", "{Who} is spinning a volleyball in {his} hands before a serve."]}
- {kind: item, thing: rinse bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a rinse bucket by the beach volleyball court.", "{Who} uses a rinse bucket to wash off the sand after beach volleyball."]}
- {kind: outline, thing: serving target,
   open: ["{Who} paints a serving target to aim at in volleyball practice.", "{Who} is designing a serving target to lay on the far side of the volleyball net."]}
- {kind: solid, thing: ace trophy,
   open: ["{Who} makes an ace trophy for the volleyball player whose serves nobody can return.", "{Who} is making an ace trophy for the volleyball team's best server."]}
- {kind: lines, thing: spike paths,
   open: ["{Who} draws the spike paths in a volleyball game.", "{Who} is mapping the spike paths to see where the volleyball lands most."]}
- {kind: tally, who: the volleyball channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A volleyball channel shows amazing rallies.", "Fans replay diving digs and huge spikes on a volleyball channel."]}
