label: weather or nature
topic: name
members: [weather, storms, thunderstorms, meteorology, wild weather, tornadoes, twisters, hurricanes, typhoons,
   cyclones, tropical storms, monsoons, lightning, thunder, hail, hailstorms, rain, clouds, rainstorms,
   rainbows, wind, dust storms, sandstorms, snow, snowflakes, blizzards, snowstorms, avalanches, ice, glaciers,
   icebergs, Antarctica, the Arctic, the North Pole, the South Pole, rocks, geology, rocks and minerals,
   boulders, crystals, minerals, geodes, quartz, amethyst, gems, gemstones, diamonds, rubies, emeralds,
   sapphires, opals, caves, caverns, stalactites, mountains, Mount Everest, the Himalayas, canyons, erosion,
   rivers, waterfalls, creeks, the Amazon River, the Mississippi River, ponds, swamps, wetlands, the ocean,
   waves, tides, ocean life, coral reefs, the Great Barrier Reef, tsunamis, geysers, hot springs, earthquakes,
   deserts, the Sahara, sand dunes, the rain forest, jungles, forests, nature, the northern lights, auroras,
   volcanoes]
slots:
  sight: {label: Things that a scientist who studies it would photograph, type: things, choices: [beaver dams,
       boulders, brain corals, bubbling pools, cliffs, cracked rocks, craters, crystal clusters, double rainbows,
       dust clouds, fault lines, funnel clouds, geodes, giant trees, giant waves, glowing arcs, ice caves,
       ice crystals, icebergs, lava flows, lightning bolts, lily pads, rain clouds, riverbanks, rock arches,
       rough gems, sand dunes, sea fans, snowdrifts, snowy peaks, stalactites, stalagmites, steam vents,
       storm clouds, thunderheads, tide pools, wall clouds, waterfalls]}
  tool: {label: Measuring tools that scientists use to study it, type: things, choices: [depth finders, digital
         scales, flow meters, gas meters, gem testers, heat cameras, height meters, ice sensors, laser measurers,
       light meters, lightning detectors, quake sensors, rain gauges, rock scanners, sky cameras, snow gauges,
       storm probes, thermometers, tilt meters, wave sensors, weather balloons, wind meters]}
  sample: {label: Things that scientists collect to study it, type: things, choices: [crystals, dust samples, gemstones,
       hailstones, ice cores, lava rocks, limestone samples, mineral samples, mud samples, pebbles, rainwater
         samples, river stones, rock samples, sand samples, sandstone samples, seashells, seawater samples,
       seedpods, snow samples, soil samples, water samples]}
examples:
  - {typed: huricanes, topic: hurricanes, sight: [storm clouds, giant waves], tool: [wind meters, rain gauges, storm probes], sample: [rainwater samples]}
  - {typed: collecting rocks, topic: rocks, sight: [boulders, rock arches], tool: [rock scanners, digital scales], sample: [rock samples, pebbles]}
  - {typed: rainbow, topic: rainbows, sight: [double rainbows, rain clouds], tool: [light meters, rain gauges], sample: [rainwater samples]}
  - {typed: I like the weather, topic: weather, sight: [storm clouds, lightning bolts, thunderheads], tool: [wind meters, rain gauges, weather balloons], sample: [hailstones, rainwater samples]}
---
- {kind: tally, who: the scientist (she), do: take _, thing: research trips, per: in year, each: [2, 9], count: [2, 10], last_resort: true,
   open: ["A scientist travels to study {topic}.", "A scientist packs up her truck whenever there is a chance to study {topic} up close."]}
- {kind: tally, do: watch _, thing: "videos about {topic}", per: in week, each: [2, 9], count: [2, 12], last_resort: true,
   open: ["{Who} wants to study {topic} someday.", "{Who} hopes to grow up to be a scientist who studies {topic}."]}
- {kind: tally, who: the scientist (he), do: take _, thing: measurements, per: on day, each: [12, 180], count: [2, 21], last_resort: true,
   open: ["A scientist is outside studying {topic}.", "A scientist has set up his tools in a safe spot to study {topic}."]}
- {kind: tally, who: the photographer (she), do: take _, thing: photos, per: on trip, each: [30, 450], count: [2, 14], last_resort: true,
   open: ["A photographer takes trips to get pictures of {topic}.", "On her trips, a photographer tries to get the perfect picture of {topic}."]}
- {kind: tally, who: the science team (it), do: send _, thing: reports, per: in month, each: [12, 120], count: [2, 12], last_resort: true,
   open: ["A science team studies {topic}.", "A science team shares what it learns about {topic} with scientists around the world."]}
- {kind: tally, who: the computer (it), do: check _, thing: measurements, per: in hour, each: [1200, 60000], count: [2, 12], last_resort: true,
   open: ["A computer helps scientists study {topic}.", "Scientists use a powerful computer to look for patterns in {topic}."]}
- {kind: tally, who: the science center (it), do: have _, thing: visitors, per: in month, each: [5000, 150000], count: [2, 12], last_resort: true,
   open: ["A science center has a show about {topic}.", "At the science center, people can explore {topic} without going outdoors."]}
- {kind: tally, who: the scientist (she), do: take _, thing: "good photos of {sight}", per: on trip, each: [3, 9], count: [2, 12],
   open: ["A scientist takes trips to study {topic}.", "On her trips to study {topic}, a scientist keeps her camera pointed at the {sight}."]}
- {kind: tally, who: the scientist (he), do: set up _, thing: "{tool}", per: on day, each: [3, 9], count: [2, 20],
   open: ["A scientist is outdoors to learn about {topic}.", "A scientist has found a safe spot where he can study {topic} up close."]}
- {kind: tally, who: the scientist (she), do: collect _, thing: "{sample}", per: on trip, each: [12, 90], count: [2, 14],
   open: ["A scientist takes trips to learn about {topic}.", "A scientist brings back clues about {topic} from her trips."]}
- {kind: tally, who: the science team (it), do: study _, thing: "pictures of {sight}", per: in week, each: [100, 600], count: [2, 12],
   open: ["A science team has questions about {topic}.", "A science team is looking for patterns that will help it understand {topic}."]}
- {kind: tally, who: "the {tool.one} (it)", do: take _, thing: readings, per: in hour, each: [20, 360], count: [2, 12],
   open: ["{Tool.a} helps scientists study {topic}.", "Scientists have set up {tool.a} to find out more about {topic}."]}
- {kind: tally, who: the scientist (he), do: get _, thing: "{tool.one} readings", per: on day, each: [1000, 40000], count: [2, 14],
   open: ["A scientist keeps a close watch on {topic}.", "A scientist who studies {topic} has {tool} working day and night."]}
- {kind: tally, who: the lab (it), do: test _, thing: "{sample}", per: in year, each: [1000, 9000], count: [2, 8],
   open: ["A lab helps scientists understand {topic}.", "Scientists who study {topic} send what they collect to a busy lab."]}
- {kind: stock, who: the scientist (she), thing: "photos of {topic}", get: take _, lose: delete _, each: [25, 300], last_resort: true,
   open: ["A scientist studies {topic}.", "A scientist is choosing the best pictures for her book about {topic}."]}
- {kind: stock, who: the science team (it), thing: batteries, get: buy _, lose: use _, each: [20, 200], last_resort: true,
   open: ["A science team is on a trip to study {topic}.", "A science team needs power for all the tools that it uses to study {topic}."]}
- {kind: stock, thing: fact cards, get: write _, lose: give _ to friends, each: [12, 80], last_resort: true,
   open: ["{Who} makes fact cards about {topic}.", "{Who} knows so much about {topic} that {he} is turning it into a quiz game."]}
- {kind: stock, who: the science center (it), thing: "booklets about {topic}", get: print _, lose: send _ to schools, each: [1000, 12000], last_resort: true,
   open: ["A science center teaches children about {topic}.", "A science center wants children everywhere to understand {topic}."]}
- {kind: stock, who: the scientist (he), thing: "{sample}", get: collect _, lose: give _ to other scientists, each: [12, 120],
   open: ["A scientist is gathering clues about {topic}.", "A scientist has been out since sunrise gathering clues about {topic}."]}
- {kind: stock, who: the science team (it), thing: "{tool}", get: buy _, lose: give _ to other teams, each: [10, 60],
   open: ["A science team is gathering facts about {topic}.", "A science team shares its tools so that more people can study {topic}."]}
- {kind: stock, who: the museum (it), thing: "photos of {sight}", get: collect _, lose: give _ to scientists, each: [1000, 9000],
   open: ["A museum keeps records of {topic}.", "People send a museum their best pictures to help it study {topic}."]}
- {kind: pack, who: the scientist (he), put: pack _, thing: cameras, into: in case, each: [2, 8], count: [3, 25], price: [15, 40], last_resort: true,
   open: ["A scientist is off to photograph {topic}.", "A scientist is packing for a big team that will take pictures of {topic}."]}
- {kind: pack, who: the team leader (she), put: seat _, thing: scientists, into: in truck, each: [3, 6], count: [3, 25], last_resort: true,
   open: ["A team leader is taking scientists to study {topic}.", "A team leader has gathered scientists from many states to study {topic}."]}
- {kind: pack, put: put _, thing: "photos of {topic}", into: on page, each: [2, 9], count: [4, 40], last_resort: true,
   open: ["{Who} keeps a science journal about {topic}.", "{Who} is filling a science journal with all that {he} has learned about {topic}."]}
- {kind: pack, who: the scientist (she), put: pack _, thing: "{tool}", into: in crate, each: [3, 9], count: [3, 25],
   open: ["A scientist is getting ready to study {topic}.", "A scientist is sending tools to the teams that help her study {topic}."]}
- {kind: pack, who: the scientist (he), put: put _, thing: maps, into: in folder, each: [4, 12], count: [3, 30], price: [1, 3], last_resort: true,
   open: ["A scientist uses maps to study {topic}.", "A scientist is sorting the maps from his years of studying {topic}."]}
- {kind: pack, who: the scientist (she), put: pack _, thing: batteries, into: in box, each: [12, 48], count: [3, 30], price: [2, 6], last_resort: true,
   open: ["A scientist is going far away to study {topic}.", "There will be no stores where a scientist is going to study {topic}."]}
- {kind: pack, who: the scientist (she), put: put _, thing: "{sample}", into: in tray, each: [3, 9], count: [3, 28], price: [2, 6],
   open: ["A scientist is back from studying {topic}.", "A scientist is labeling all that she brought back from studying {topic}."]}
- {kind: pack, who: the scientist (he), put: pack _, thing: "{tool}", into: in padded case, each: [3, 8], count: [3, 25], price: [12, 30],
   open: ["A scientist is going out to study {topic}.", "A scientist's crew will soon set out to study {topic}."]}
- {kind: pack, who: the scientist (he), put: pack _, thing: "{sample}", into: in box, each: [13, 36], count: [3, 24], price: [3, 9],
   open: ["A scientist shares what he learns about {topic}.", "Other labs want to study {topic}, so a scientist is sharing what he found."]}
- {kind: pack, put: put _, thing: "pictures of {sight}", into: on page, each: [3, 9], count: [4, 30],
   open: ["{Who} keeps a field journal about {topic}.", "{Who} is filling a field journal with what {he} has learned about {topic}."]}
- {kind: make, who: the scientist (he), make: build _, product: camera stand, thing: metal rods, each: [3, 9], count: [3, 25], last_resort: true,
   open: ["A scientist wants sharp pictures of {topic}.", "A scientist needs steady stands for the cameras that he uses to study {topic}."]}
- {kind: make, make: make _, product: poster, thing: pictures, each: [3, 9], count: [3, 25], last_resort: true,
   open: ["{Who} makes posters about {topic}.", "{Who} is making posters to teach the whole school about {topic}."]}
- {kind: make, who: the teacher (she), make: make _, product: science kit, thing: fact cards, each: [5, 20], count: [3, 30], price: [3, 8], last_resort: true,
   open: ["A teacher makes kits about {topic}.", "A teacher is making kits so that children can explore {topic} at home."]}
- {kind: make, who: the scientist (she), make: build _, product: research station, thing: bolts, each: [24, 96], count: [2, 16], last_resort: true,
   open: ["A scientist builds stations to study {topic}.", "A scientist is building small outdoor stations that will help her study {topic}."]}
- {kind: make, who: the scientist (she), make: set up _, product: "{tool.one}", thing: batteries, each: [3, 8], count: [3, 28],
   open: ["A scientist needs her tools to study {topic}.", "A scientist cannot study {topic} until all her tools are running."]}
- {kind: make, make: make _, product: "model {sight.one}", thing: balls of clay, each: [3, 9], count: [3, 26], price: [2, 6], last_resort: true,
   open: ["{Who} makes models to explain {topic}.", "{Who}'s science fair table will show what is so amazing about {topic}."]}
- {kind: make, who: the engineer (he), make: build _, product: "{tool.one}", thing: parts, each: [14, 60], count: [2, 22], price: [25, 80],
   open: ["An engineer builds tools for studying {topic}.", "Scientists who study {topic} count on the tools that an engineer builds."]}
- {kind: tally, who: the scientist (he), do: hike _, unit: mile, per: on day, each: [1, 10], count: [2, 12], last_resort: true,
   open: ["A scientist hikes out to check the tools that he uses to study {topic}.", "A scientist who studies {topic} has to reach his research stations on foot."]}
- {kind: tally, who: the scientist (she), do: collect _, thing: "{sample}", unit: pound, per: on day, each: [0.5, 8], count: [2, 10],
   open: ["A scientist is hard at work studying {topic}.", "A scientist weighs everything that she gathers as she studies {topic}."]}
- {kind: tally, who: the scientist (he), do: hike _, unit: mile, per: on day, each: [0.5, 8], count: [2, 10],
   open: ["A scientist who studies {topic} is looking for {sight}.", "A scientist who studies {topic} is hiking to the best places to see {sight}."]}
- {kind: stock, thing: clay, unit: pound, get: buy _, lose: "use _ for {his} model", each: [0.5, 6], last_resort: true,
   open: ["{Who} is making a model to explain {topic}.", "{Who}'s science fair project is a model that teaches people about {topic}."]}
- {kind: stock, who: the scientist (he), thing: cable, unit: yard, get: buy _, lose: use up _, each: [2, 12], last_resort: true,
   open: ["A scientist is setting up tools to study {topic}.", "A scientist wants his tools to send facts about {topic} right to his computer."]}
- {kind: stock, who: the lab (it), thing: "{sample}", unit: pound, get: receive _, lose: use up _, each: [0.5, 10], last_resort: true,
   open: ["A lab runs tests to learn about {topic}.", "A lab hopes that its tests will solve a mystery about {topic}."]}
- {kind: pack, put: pour _, thing: plaster, unit: cup, into: in mold, each: [0.5, 3], count: [2, 12],
   open: ["{Who} is making models of {sight} to explain {topic}.", "At a science camp about {topic}, {who} is making models of {sight}."]}
- {kind: make, make: make _, product: model, thing: clay, unit: pound, each: [0.5, 3], count: [2, 10], last_resort: true,
   open: ["{Who} makes models to teach about {topic}.", "{Who} is making models to show younger children the science of {topic}."]}
- {kind: make, who: the scientist (he), make: hook up _, product: "{tool.one}", thing: cable, unit: yard, each: [1, 10], count: [2, 12],
   open: ["A scientist is wiring a station to study {topic}.", "A scientist wants facts about {topic} to flow right to his computer."]}
- {kind: make, make: shape _, product: "model {sight.one}", thing: clay, unit: pound, each: [0.25, 3], count: [2, 12],
   open: ["{Who} is teaching {his} class about {topic}.", "{Who} wants {his} class to get a close look at the science of {topic}."]}
- {kind: shop, at: at the science store, goods: {field notebook: [2, 5], map: [1.5, 4], "book about {topic}": [5, 15], pair of binoculars: [10, 24]}, last_resort: true,
   open: ["{Who} wants to study {topic}.", "{Who} is getting ready to study {topic} like a real scientist."]}
- {kind: shop, at: at the craft store, goods: {sheet of poster board: [0.75, 2], jar of paint: [1.5, 4], block of clay: [3, 9]}, last_resort: true,
   open: ["{Who} is doing a project on {topic}.", "{Who} has chosen {topic} for {his} science fair project."]}
- {kind: shop, at: at the science store, goods: {"photo of {sight}|photos of {sight}": [1.5, 4], field notebook: [2, 5], "poster of {sight}|posters of {sight}": [4, 10], "{tool.one} kit": [10, 24]},
   open: ["{Who} wants to be an expert on {topic}.", "{Who} plans to study {topic} just as real scientists do."]}
- {kind: shop, who: the scientist (she), at: at the supply store, goods: {"jar for {sample}": [1, 4], "{tool.one} battery": [2, 6], "{tool.one} case": [9, 22]},
   open: ["A scientist needs gear for studying {topic}.", "A scientist is leaving tomorrow on a trip to study {topic}."]}
- {kind: event, who: the scientist (she), doing: setting up her tools, then: taking measurements, hours: [6, 19], minutes: [30, 200], last_resort: true,
   open: ["A scientist is studying {topic}.", "A scientist has found a great spot for studying {topic}."]}
- {kind: event, who: the photographer (he), doing: driving to a lookout, then: taking pictures, hours: [7, 20], minutes: [35, 220], last_resort: true,
   open: ["A photographer wants pictures of {topic}.", "A photographer knows a safe spot for taking pictures of {topic}."]}
- {kind: event, doing: "reading about {topic}", then: building a model, hours: [9, 19], minutes: [20, 120], last_resort: true,
   open: ["{Who} is doing a science project on {topic}.", "{Who} wants {his} science fair project to show the science of {topic}."]}
- {kind: event, who: the scientist (he), doing: "setting up {tool}", then: "studying pictures of {sight}", hours: [6, 19], minutes: [30, 200],
   open: ["A scientist is out studying {topic}.", "A scientist has waited all year for this chance to study {topic}."]}
- {kind: event, who: the scientist (she), doing: "collecting {sample}", then: testing them in her lab, hours: [7, 18], minutes: [25, 170],
   open: ["A scientist has a question about {topic}.", "A scientist thinks that she can solve a puzzle about {topic}."]}
- {kind: flat, who: the scientist (he), thing: research camp, unit: yard, length: [6, 30], width: [4, 18], edge: fencing, edge_price: [4, 12], cover: gravel, cover_price: [2, 6], any_shape: true, last_resort: true,
   open: ["A scientist is planning a research camp to study {topic}.", "A scientist is planning a research camp for a whole season of studying {topic}."]}
- {kind: flat, who: the guide (she), thing: exhibit, unit: foot, length: [6, 24], width: [4, 14], edge: rope, edge_price: [1, 4], cover: carpet, cover_price: [2, 6], any_shape: true, last_resort: true,
   open: ["A guide is planning an exhibit about {topic}.", "A science center guide is planning a walk-through exhibit about {topic}."]}
- {kind: flat, thing: display board, unit: inch, length: [24, 48], width: [18, 36], edge: ribbon, cover: blue paper, last_resort: true,
   open: ["{Who} is making a display board about {topic}.", "{Who}'s display board for the science fair is all about {topic}."]}
- {kind: flat, who: the scientist (she), thing: wall map, unit: foot, length: [4, 10], width: [3, 6], edge: wood trim, edge_price: [1, 3], cover: clear plastic, cover_price: [1, 2], any_shape: true,
   open: ["A scientist who studies {topic} marks {sight} on a wall map.", "To study {topic}, a scientist pins her photos of {sight} on a wall map."]}
- {kind: flat, who: the guide (he), thing: giant photo, unit: foot, length: [4, 12], width: [3, 6], edge: wood trim, edge_price: [1, 4], cover: clear plastic, cover_price: [1, 4],
   open: ["A guide has a giant photo of {sight} for a show about {topic}.", "A guide will start his show about {topic} with a giant photo of {sight}."]}
- {kind: flat, thing: mural, unit: foot, length: [6, 20], width: [4, 9], edge: wood trim, edge_price: [1, 4], cover: paint, any_shape: true,
   open: ["{Who} is painting {sight} on a mural about {topic}.", "{Who} is planning a mural full of {sight} to teach the school about {topic}."]}
- {kind: box, who: the scientist (she), thing: tool case, unit: inch, length: [14, 36], width: [10, 20], height: [6, 14], last_resort: true,
   open: ["A scientist takes a tool case to study {topic}.", "A scientist keeps everything that she needs for studying {topic} in a tough tool case."]}
- {kind: box, who: the scientist (he), thing: trailer, unit: foot, length: [8, 16], width: [5, 8], height: [5, 8], last_resort: true,
   open: ["A scientist who studies {topic} has a trailer.", "A scientist tows a trailer full of gear on his trips to study {topic}."]}
- {kind: box, who: the scientist (he), thing: chest, unit: inch, length: [16, 36], width: [12, 20], height: [10, 18], last_resort: true,
   open: ["A scientist who studies {topic} keeps {sample} in a chest.", "A scientist has a chest for the {sample} that help him understand {topic}."]}
- {kind: box, who: the scientist (she), thing: padded case, unit: inch, length: [12, 24], width: [8, 16], height: [6, 12],
   open: ["A scientist who studies {topic} carries her {tool.one} in a padded case.", "A padded case protects the {tool.one} that a scientist uses to study {topic}."]}
- {kind: pick, what: science tool, options: [camera, notebook, thermometer, compass, map], purpose: to pack, second: bag, seconds: [backpack, tote bag, duffel bag],
   open: ["{Who} will help a scientist study {topic}.", "{Who} will help a scientist study {topic} and is getting ready for the trip."]}
- {kind: pick, what: science project, options: [model, map, video, poster, photo book], purpose: to make, second: audience, seconds: [class, family, science club],
   open: ["{Who} wants to teach others about {topic}.", "{Who} wants to teach others about {topic} at Earth Science Night."]}
- {kind: pick, what: expert job, options: [mapmaker, photographer, data keeper, reporter, guide], purpose: to try, second: day, seconds: [Monday, Wednesday, Friday],
   open: ["{Who} joins a junior team that studies {topic}.", "{Who} joins a junior team that studies {topic} the way that real scientists do."]}
- {kind: item, thing: thermometer, unit: inch, each: [4, 7],
   open: ["{Who} packs a thermometer to study {topic}.", "{Who} packs a thermometer to study {topic} the way that an earth scientist would."]}
- {kind: item, thing: sensor cable, unit: foot, each: [6, 30],
   open: ["{Who} unrolls a sensor cable to help study {topic}.", "{Who} unrolls a sensor cable to help study {topic} with a team of scientists."]}
- {kind: item, thing: field notebook, unit: ounce, each: [4, 12],
   open: ["{Who} writes about {topic} in a field notebook.", "{Who} writes about {topic} in a field notebook with waterproof pages."]}
- {kind: item, thing: field kit, unit: pound, each: [5, 20],
   open: ["{Who} carries a field kit for studying {topic}.", "{Who} carries a field kit for studying {topic}, packed with a scientist's tools."]}
- {kind: item, thing: canteen, unit: cup, each: [2, 4],
   open: ["{Who} fills a canteen for a trip to study {topic}.", "{Who} fills a canteen for a trip to study {topic} with an earth scientist."]}
- {kind: item, thing: water jug, unit: gallon, each: [2, 5],
   open: ["{Who} fills a water jug for a team studying {topic}.", "{Who} fills a water jug for a team studying {topic} far from any town."]}
- {kind: outline, thing: research team patch,
   open: ["{Who} designs a research team patch that shows {topic}.", "{Who} designs a research team patch for junior scientists who study {topic}."]}
- {kind: outline, thing: map symbol,
   open: ["{Who} draws a map symbol to stand for {topic}.", "{Who} draws a map symbol to stand for {topic} on an earth science map."]}
- {kind: solid, thing: sensor case,
   open: ["{Who} builds a sensor case to help study {topic}.", "{Who} builds a sensor case to help study {topic} in any kind of weather."]}
- {kind: solid, thing: display stand, last_resort: true,
   open: ["{Who} makes a display stand for a project about {topic}.", "{Who} makes a display stand for a project about {topic} at the science fair."]}
- {kind: lines, thing: survey lines,
   open: ["{Who} draws survey lines on a map to study {topic}.", "{Who} draws survey lines on a map to study {topic}, showing where scientists will take readings."]}
- {kind: lines, thing: research routes,
   open: ["{Who} maps the research routes of a team studying {topic}.", "{Who} maps the research routes of a team studying {topic}, showing where each scientist will go."]}
- {kind: tally, who: the sensor network (it), do: take _, thing: readings, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A sensor network helps scientists study {topic}.", "Day and night, a sensor network sends data to scientists who study {topic}."]}
- {kind: tally, who: the supercomputer (it), do: check _, thing: measurements, per: in week, each: [100000, 500000000], count: [2, 6],
   open: ["A supercomputer sorts data about {topic}.", "A supercomputer helps scientists find patterns in their data about {topic}."]}
