name: tornadoes
also: [twisters, tornado, tornados, storm chasing, storm chasers]
family: earth-science
slots:
  sight: [funnel clouds, wall clouds, thunderheads]
  tool: [wind meters, storm probes, weather balloons]
without: [hikes, camp, lookout, study plot, clay, plaster, is outside, is outdoors, is looking for]
---
- {kind: tally, who: the storm chaser (she), do: spot _, thing: tornadoes, per: in year, each: [3, 20], count: [2, 10],
   open: [A storm chaser looks for tornadoes., "From a safe distance, a storm chaser watches tornadoes spin across the plains."]}
- {kind: tally, who: the radar truck (it), do: make _, thing: scans, per: in storm, each: [100, 600], count: [2, 8],
   open: [A radar truck tracks tornadoes., A radar truck turns its big dish toward storms where tornadoes may form.]}
- {kind: tally, who: the tornado probe (it), do: take _, thing: wind readings, per: in storm, each: [1000, 9000], count: [2, 7],
   open: [A tornado probe measures the wind., A heavy tornado probe stays on the ground while the wind roars over it.]}
- {kind: tally, who: the storm chaser (she), do: drive _, unit: mile, per: in storm, each: [0.5, 12], count: [2, 8],
   open: [A storm chaser follows tornadoes., A storm chaser keeps well back as she follows tornadoes over empty fields.]}
- {kind: tally, who: the tornado (it), do: move _, unit: mile, per: in minute, each: [0.25, 1], count: [2, 10],
   open: [A tornado crosses an empty field., "Far from any town, a tornado whirls dust across the open prairie."]}
- {kind: stock, who: the storm chaser (he), thing: wind sensors, get: build _, lose: lose _ in storms, each: [6, 60],
   open: [A storm chaser studies tornadoes., "A storm chaser has tiny sensors that can ride a tornado's winds."]}
- {kind: stock, who: the town (it), thing: weather radios, get: receive _, lose: give _ to families, each: [50, 800],
   open: [A town gets ready for tornado season., A town wants every family to hear tornado warnings in time.]}
- {kind: stock, who: the science museum (it), unit: quart, thing: fog liquid, get: buy _, lose: use _ in the tornado machine, each: [0.5, 8],
   open: [A science museum has a tornado machine., "At a science museum, fans twist fog to make a tornado taller than a grown-up."]}
- {kind: stock, who: the safety team (it), thing: tornado safety guides, get: print _, lose: give _ to families, each: [1000, 9000],
   open: [A safety team works in Tornado Alley., "Before spring storms arrive, a safety team tells families where to go in a tornado."]}
- {kind: pack, who: the storm chaser (she), put: load _, thing: tornado probes, into: in truck, each: [3, 9], count: [2, 14],
   open: [A storm chaser loads her tornado probes., "The sky is turning dark green, and a storm chaser's team is ready to look for tornadoes."]}
- {kind: pack, who: the safety chief (he), put: put _, thing: flashlights, into: in storm shelter, each: [3, 9], count: [3, 28],
   open: [A safety chief stocks tornado shelters., "Before tornado season, a safety chief checks every storm shelter in town."]}
- {kind: pack, who: the scientist (she), put: pack _, thing: wind sensors, into: in canister, each: [12, 40], count: [3, 22], price: [8, 20],
   open: ["A scientist wants to map a tornado's winds.", "A scientist's canisters will pop open and let sensors swirl up inside a tornado."]}
- {kind: pack, put: pour _, unit: cup, thing: water, into: in tornado jar, each: [0.5, 4], count: [2, 12],
   open: ["{Who} makes tornadoes in jars.", "{Who} is going to spin jars of water to show how a tornado's funnel forms."]}
- {kind: make, make: make _, product: bottle tornado, thing: drops of dye, each: [3, 8], count: [3, 28], price: [2, 4],
   open: ["{Who} makes tornadoes in bottles.", "When {who} swirls a bottle, a little blue tornado spins inside."]}
- {kind: make, who: the scientist (he), make: build _, product: tornado probe, thing: steel plates, each: [4, 9], count: [3, 25],
   open: [A scientist builds tornado probes., A scientist makes his probes low and heavy so that a tornado cannot flip them.]}
- {kind: shop, at: at the science store, goods: {tornado tube: [1, 4], cloud chart: [2, 5], wind meter: [12, 25]},
   open: ["{Who} is shopping for tools to study tornadoes.", "{Who} wants to make a bottle tornado and learn to spot funnel clouds."]}
- {kind: shop, at: at the hardware store, goods: {whistle: [1, 3], flashlight: [3, 9], helmet: [10, 20], weather radio: [15, 30]},
   open: ["{Who} is making a tornado kit.", "{Who} is helping {his} family stock the basement for tornado season."]}
- {kind: event, who: the storm chaser (he), doing: following a spinning storm, then: filming funnel clouds, hours: [14, 20], minutes: [15, 140],
   open: [A storm chaser hopes to see a tornado., "The radar shows a hook shape, so a storm chaser knows that a tornado may form."]}
- {kind: event, who: the forecaster (she), doing: watching the radar, then: sending tornado warnings, hours: [13, 21], minutes: [20, 130],
   open: [A forecaster watches for tornadoes., "Warm, wet air is meeting cold air, and a forecaster is on the lookout for tornadoes."]}
- {kind: flat, who: the builder (he), thing: shelter roof, unit: foot, length: [6, 14], width: [4, 10], edge: steel trim, cover: concrete, any_shape: true,
   open: [A builder makes a tornado shelter., A builder is making a shelter roof that even a tornado cannot lift.]}
- {kind: flat, who: the scientist (she), thing: model town, unit: foot, length: [3, 10], width: [3, 8], edge: wood trim, cover: pretend grass, any_shape: true,
   open: [A scientist tests a tornado machine., A scientist will run her tornado machine over a model town to learn which roofs hold.]}
- {kind: flat, who: the forecaster (he), thing: warning zone, unit: mile, length: [12, 30], width: [6, 15],
   open: [A forecaster sends a tornado warning., A forecaster draws a warning zone on the map to show who should shelter from a tornado.]}
- {kind: box, who: the builder (she), thing: storm cellar, unit: foot, length: [6, 14], width: [5, 10], height: [6, 8],
   open: [A builder digs a cellar for tornado season., "Underground is the safest place in a tornado, so a builder is making a storm cellar."]}
- {kind: pick, what: tornado shape, options: [rope, wedge, stovepipe, cone, elephant trunk], purpose: to draw, second: sky color, seconds: [gray, green, purple],
   open: ["{Who} studies photos of tornadoes.", "{Who} studies photos of tornadoes and notices how different their funnels are."]}
- {kind: pick, what: storm tool, options: [radar, wind gauge, probe, weather balloon, drone], purpose: to learn about, second: teacher, seconds: [storm chaser, forecaster, professor],
   open: ["{Who} wants to know how tornadoes are tracked.", "{Who} wants to know how tornadoes are tracked so that people get early warnings."]}
- {kind: item, thing: hailstone model, unit: inch, each: [2, 4],
   open: ["{Who} holds a hailstone model at a tornado talk.", "{Who} holds a hailstone model at a tornado talk and learns how storms toss ice up and down."]}
- {kind: item, thing: weather radio, unit: ounce, each: [6, 14],
   open: ["{Who} keeps a weather radio for tornado alerts.", "{Who} keeps a weather radio for tornado alerts and checks its batteries every spring."]}
- {kind: item, thing: tornado bottle, unit: cup, each: [4, 8],
   open: ["{Who} fills a tornado bottle.", "{Who} fills a tornado bottle and swirls it to make a funnel."]}
- {kind: outline, thing: warning zone,
   open: ["{Who} draws a tornado warning zone on a map.", "{Who} draws a tornado warning zone on a map, just as a forecaster would."]}
- {kind: solid, thing: tornado probe,
   open: ["{Who} builds a model tornado probe.", "{Who} builds a model tornado probe like those that storm chasers set out to measure wind."]}
- {kind: lines, thing: tornado tracks,
   open: ["{Who} maps some tornado tracks.", "{Who} maps some tornado tracks to see which way the storms moved."]}
- {kind: tally, who: the Doppler radar (it), do: take _, thing: wind readings, per: in storm, each: [100000, 500000000], count: [2, 6],
   open: ["A Doppler radar watches for tornadoes.", "A Doppler radar scans the clouds for the spin that can start a tornado."]}
