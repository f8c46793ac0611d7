name: weather
also: [storms, the weather, weather forecasting]
family: earth-science
slots:
  sight: [storm clouds, lightning bolts, thunderheads]
  tool: [wind meters, rain gauges, thermometers]
  sample: [hailstones, rainwater samples]
without: [camp, lookout, study plot, clay, plaster, chest, sorting table]
---
- {kind: tally, do: see _, thing: lightning flashes, per: in storm, each: [3, 40], count: [2, 10],
   open: ["{Who} watches stormy weather.", "Safe behind a window, {who} keeps a weather log of every thunderstorm."]}
- {kind: tally, who: the weather balloon (it), do: send _, thing: temperature readings, per: in minute, each: [20, 120], count: [2, 10],
   open: [A weather balloon rises through the clouds., The air gets colder and colder as a weather balloon floats toward the top of the sky.]}
- {kind: tally, who: the weather satellite (it), do: detect _, thing: lightning strikes, per: in storm, each: [1000, 30000], count: [2, 7],
   open: [A weather satellite watches storms., "From high in space, a weather satellite sees every flash in the thunderclouds."]}
- {kind: tally, who: the weather station (it), do: record _, thing: sunny days, per: in year, each: [100, 250], count: [2, 6],
   open: [A weather station tracks the sunshine., A weather station keeps a record of whether each day is sunny or cloudy.]}
- {kind: tally, do: measure _, unit: inch, thing: rain, per: in storm, each: [0.25, 3], count: [2, 8],
   open: ["{Who} keeps a weather log.", "After rainy weather, {who} runs out to check {his} rain gauge."]}
- {kind: tally, who: the weather station (it), do: record _, unit: inch, thing: snow, per: in storm, each: [0.5, 12], count: [2, 8],
   open: [A weather station sits on a mountain., "All winter, snowstorms blow past a weather station high on a mountain."]}
- {kind: stock, who: the forecaster (she), thing: weather balloons, get: receive _, lose: launch _, each: [10, 200],
   open: [A forecaster launches weather balloons., "Every morning and evening, a forecaster sends up a balloon to check the weather."]}
- {kind: stock, thing: hailstones, get: collect _, lose: use up _ in tests, each: [6, 60],
   open: ["{Who} studies icy weather.", "After stormy weather passes, {who} saves hailstones in the freezer."]}
- {kind: stock, unit: gallon, thing: rainwater, get: collect _, lose: use _ on the garden, each: [0.5, 10],
   open: ["{Who} loves rainy weather.", "Whenever the weather turns wet, {who}'s rain barrel starts to fill."]}
- {kind: stock, who: the weather service (it), thing: weather balloons, get: receive _, lose: launch _, each: [1000, 9000],
   open: [A weather service launches balloons., "All over the country, a weather service sends up balloons to measure the wind."]}
- {kind: pack, who: the scientist (he), put: pack _, thing: hailstones, into: in cooler, each: [4, 9], count: [3, 25],
   open: [A scientist studies wild weather., A weather scientist is rushing giant hailstones to his lab before they melt.]}
- {kind: pack, who: the forecaster (he), put: set up _, thing: rain gauges, into: in town, each: [3, 9], count: [3, 26],
   open: [A forecaster tracks rainy weather., A weather forecaster wants to know just how much rain falls in each town.]}
- {kind: pack, who: the hurricane pilot (she), put: pack _, thing: wind sensors, into: in case, each: [12, 30], count: [3, 20], price: [10, 25],
   open: [A hurricane pilot flies through wild weather., A hurricane pilot will drop sensors through the clouds to measure the weather inside.]}
- {kind: make, make: make _, product: wind spinner, thing: paper cups, each: [3, 5], count: [3, 28],
   open: ["{Who} wants to measure the wind.", "{Who} makes spinners that whirl faster as the weather gets windier."]}
- {kind: make, make: make _, product: wind sock, thing: streamers, each: [4, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} makes wind socks for weather watchers.", "{Who}'s wind socks show which way the wind is blowing."]}
- {kind: make, make: make _, product: jar cloud, unit: cup, thing: warm water, each: [0.25, 2], count: [2, 12],
   open: ["{Who} makes clouds in jars.", "{Who} uses warm water and ice to show how clouds form."]}
- {kind: make, make: make _, product: weather vane, thing: parts, each: [4, 8], count: [3, 26], price: [4, 10],
   open: ["{Who} makes weather vanes.", "A change in the wind can mean new weather, so {who} makes vanes that point the way."]}
- {kind: shop, at: at the science store, goods: {cloud chart: [1, 4], rain gauge: [3, 7], thermometer: [3, 8], wind vane: [8, 18]},
   open: ["{Who} is setting up a weather station.", "{Who} wants to forecast the weather from {his} own backyard."]}
- {kind: shop, at: at the hardware store, goods: {rain poncho: [1, 4], snow ruler: [2, 6], umbrella: [6, 14], weather radio: [15, 30]},
   open: ["{Who} gets ready for wild weather.", "The weather forecast calls for rain turning to snow, and {who} wants to be ready."]}
- {kind: event, who: the forecaster (she), doing: tracking a cold front, then: drawing the weather map, hours: [5, 13], minutes: [20, 150],
   open: [A forecaster checks the weather., "Dark clouds are building, and a forecaster must work out tomorrow's weather."]}
- {kind: event, doing: watching the storm clouds, then: looking for a rainbow, hours: [13, 19], minutes: [10, 70],
   open: ["{Who} watches the weather change.", "From the window, {who} sees the weather go from thunder to sunshine."]}
- {kind: flat, who: the forecaster (he), thing: weather station lot, unit: yard, length: [3, 12], width: [3, 9], edge: fencing, cover: short grass, any_shape: true,
   open: [A forecaster plans a weather station lot., A forecaster needs an open weather station lot for his rain gauge and wind vane.]}
- {kind: flat, who: the scientist (she), thing: rain catcher, unit: foot, length: [3, 9], width: [3, 7], edge: gutter, cover: plastic, any_shape: true,
   open: [A scientist studies rainy weather., A weather scientist is building a rain catcher before the next storm rolls in.]}
- {kind: flat, thing: measuring board, unit: inch, length: [16, 24], width: [14, 20], edge: red tape, cover: white paint,
   open: ["{Who} needs a measuring board for snowy weather.", "Weather watchers measure new snow on a flat surface, so {who} is making a measuring board."]}
- {kind: flat, who: the forecaster (she), thing: balloon launch pad, unit: foot, length: [15, 40], width: [12, 30], edge: fencing, cover: gravel,
   open: [A forecaster plans a weather balloon launch pad., A forecaster needs a launch pad where her weather balloons will not snag on trees.]}
- {kind: box, thing: thermometer shelter, unit: inch, length: [12, 24], width: [10, 18], height: [12, 22],
   open: ["{Who} builds a thermometer shelter for {his} weather station.", "A weather thermometer must stay in the shade, so {who} builds a thermometer shelter."]}
- {kind: pick, what: cloud, options: [puffy cloud, wispy cloud, rain cloud, storm cloud, snow cloud], purpose: to draw, second: time, seconds: [sunrise, noon, sunset],
   open: ["{Who} watches the sky for weather clues.", "{Who} watches the sky for weather clues and keeps a cloud journal."]}
- {kind: pick, what: weather tool, options: [rain gauge, wind vane, snow ruler, windsock, wind meter], purpose: to build, second: place, seconds: [yard, porch, garden],
   open: ["{Who} is starting a weather station.", "{Who} is starting a weather station to make forecasts at home."]}
- {kind: item, thing: icicle, unit: inch, each: [3, 7],
   open: ["{Who} finds an icicle after freezing weather.", "{Who} finds an icicle after freezing weather and adds it to a weather log."]}
- {kind: item, thing: hailstone, unit: ounce, each: [2, 6],
   open: ["{Who} sees a hailstone saved from wild weather.", "{Who} sees a hailstone saved from wild weather in a forecaster's freezer."]}
- {kind: item, thing: rain gauge, unit: cup, each: [2, 4],
   open: ["{Who} has a rain gauge at a home weather station.", "{Who} has a rain gauge at a home weather station and checks it after every storm."]}
- {kind: outline, thing: weather map symbol,
   open: ["{Who} draws a weather map symbol to show where thunderstorms are coming.", "{Who} designs a weather map symbol to show where snow may fall in {his} forecast."]}
- {kind: solid, thing: thermometer shelter,
   open: ["{Who} builds a thermometer shelter for a weather station.", "{Who} builds a thermometer shelter for a weather station to keep the sun off the thermometer."]}
- {kind: lines, thing: storm tracks,
   open: ["{Who} draws storm tracks on a weather map.", "{Who} draws storm tracks on a weather map to show where the rain is heading."]}
- {kind: tally, who: the weather service (it), do: collect _, thing: readings, per: on day, each: [100000, 500000000], count: [2, 6],
   open: ["A weather service gets ready to forecast.", "A weather service gathers data from balloons, buoys, and satellites."]}
