label: weather or nature
topic: name
members: [weather, storms, thunderstorms, lightning, hurricanes, rainbows, clouds, snow, rain, wind, rocks, crystals,
  gems, minerals, geodes, caves, mountains, glaciers, waterfalls, rivers, geysers, earthquakes, deserts, the rain
  forest, the northern lights, nature]
slots:
  tool: {label: Small tools that scientists use to study it, type: things}
examples:
  - {typed: huricanes, topic: hurricanes, tool: [wind meters, rain gauges]}
  - {typed: collecting rocks, topic: rocks, tool: [rock hammers, hand lenses]}
  - {typed: rainbow, topic: rainbows, tool: [prisms, cameras]}
  - {typed: I like the weather, topic: weather, tool: [thermometers, rain gauges]}
scenes:
  - {kind: tally, who: the scientist (she), do: "take _", thing: research trips, per: in year, each: [2, 9], count: [2, 10],
     open: ["A scientist travels to study {topic}.", "A scientist packs up her truck whenever there is a chance to study {topic} up close."]}
  - {kind: tally, do: "watch _", thing: "videos about {topic}", per: in week, each: [2, 9], count: [2, 12],
     open: ["{Who} wants to study {topic} someday.", "{Who} hopes to grow up to be a scientist who studies {topic}."]}
  - {kind: tally, who: the scientist (he), do: "take _", thing: measurements, per: on day, each: [12, 180], count: [2, 21],
     open: ["A scientist is outside studying {topic}.", "A scientist has set up his tools in a safe spot to study {topic}."]}
  - {kind: tally, who: the photographer (she), do: "take _", thing: photos, per: on trip, each: [30, 450], count: [2, 14],
     open: ["A photographer takes trips to get pictures of {topic}.", "On her trips, a photographer tries to get the perfect picture of {topic}."]}
  - {kind: tally, who: the science team (it), do: "send _", thing: reports, per: in month, each: [12, 120], count: [2, 12],
     open: ["A science team studies {topic}.", "A science team shares what it learns about {topic} with scientists around the world."]}
  - {kind: tally, who: the computer (it), do: "check _", thing: measurements, per: in hour, each: [1200, 60000], count: [2, 12],
     open: ["A computer helps scientists study {topic}.", "Scientists use a powerful computer to look for patterns in {topic}."]}
  - {kind: tally, who: the science center (it), do: "have _", thing: visitors, per: in month, each: [5000, 150000], count: [2, 12],
     open: ["A science center has a show about {topic}.", "At the science center, people can explore {topic} without going outdoors."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [2000, 480000], count: [2, 12],
     open: ["A scientist made a video about {topic}.", "A scientist's video gives people an amazing look at {topic}."]}
  - {kind: stock, who: the scientist (she), thing: "photos of {topic}", get: "take _", lose: "delete _", each: [25, 300],
     open: ["A scientist studies {topic}.", "A scientist is choosing the best pictures for her book about {topic}."]}
  - {kind: stock, who: the science team (it), thing: batteries, get: "buy _", lose: "use _", each: [20, 200],
     open: ["A science team is on a trip to study {topic}.", "A science team needs power for all the tools that it uses to study {topic}."]}
  - {kind: stock, thing: fact cards, get: "write _", lose: "give _ to friends", each: [12, 80],
     open: ["{Who} makes fact cards about {topic}.", "{Who} knows so much about {topic} that {he} is turning it into a quiz game."]}
  - {kind: stock, who: the science center (it), thing: "booklets about {topic}", get: "print _", lose: "send _ to schools", each: [1000, 12000],
     open: ["A science center teaches children about {topic}.", "A science center wants children everywhere to understand {topic}."]}
  - {kind: pack, who: the scientist (he), put: "pack _", thing: cameras, into: in case, each: [2, 8], count: [3, 25], price: [15, 40],
     open: ["A scientist is off to photograph {topic}.", "A scientist is packing for a big team that will take pictures of {topic}."]}
  - {kind: pack, who: the team leader (she), put: "seat _", thing: scientists, into: in truck, each: [3, 6], count: [3, 25],
     open: ["A team leader is taking scientists to study {topic}.", "A team leader has gathered scientists from many states to study {topic}."]}
  - {kind: pack, put: "put _", thing: "photos of {topic}", into: on page, each: [2, 9], count: [4, 40],
     open: ["{Who} keeps a science journal about {topic}.", "{Who} is filling a science journal with all that {he} has learned about {topic}."]}
  - {kind: pack, who: the scientist (she), put: "pack _", thing: "{tool}", into: in crate, each: [3, 9], count: [3, 25],
     open: ["A scientist is getting ready to study {topic}.", "A scientist is sending tools to the teams that help her study {topic}."]}
  - {kind: pack, who: the scientist (he), put: "put _", thing: maps, into: in folder, each: [4, 12], count: [3, 30], price: [1, 3],
     open: ["A scientist uses maps to study {topic}.", "A scientist is sorting the maps from his years of studying {topic}."]}
  - {kind: pack, who: the scientist (she), put: "pack _", thing: batteries, into: in box, each: [12, 48], count: [3, 30], price: [2, 6],
     open: ["A scientist is going far away to study {topic}.", "There will be no stores where a scientist is going to study {topic}."]}
  - {kind: make, who: the scientist (he), make: "build _", product: camera stand, thing: metal rods, each: [3, 9], count: [3, 25],
     open: ["A scientist wants sharp pictures of {topic}.", "A scientist needs steady stands for the cameras that he uses to study {topic}."]}
  - {kind: make, make: "make _", product: poster, thing: pictures, each: [3, 9], count: [3, 25],
     open: ["{Who} makes posters about {topic}.", "{Who} is making posters to teach the whole school about {topic}."]}
  - {kind: make, who: the teacher (she), make: "make _", product: science kit, thing: fact cards, each: [5, 20], count: [3, 30], price: [3, 8],
     open: ["A teacher makes kits about {topic}.", "A teacher is making kits so that children can explore {topic} at home."]}
  - {kind: make, who: the scientist (she), make: "build _", product: research station, thing: bolts, each: [24, 96], count: [2, 16],
     open: ["A scientist builds stations to study {topic}.", "A scientist is building small outdoor stations that will help her study {topic}."]}
  - {kind: tally, who: the scientist (he), do: "hike _", unit: mile, per: on day, each: [1, 10], count: [2, 12],
     open: ["A scientist hikes out to check the tools that he uses to study {topic}.", "A scientist who studies {topic} has to reach his research stations on foot."]}
  - {kind: tally, who: the scientist (she), do: "use _", thing: gas, unit: gallon, per: on day, each: [2, 12], count: [2, 12],
     open: ["A scientist drives out to study {topic}.", "A scientist is on a road trip to the best places for studying {topic}."]}
  - {kind: tally, who: the science team (it), do: "eat _", thing: trail mix, unit: pound, per: on trip, each: [1, 8], count: [2, 10],
     open: ["A science team takes trips to study {topic}.", "A science team gets hungry on its long trips to study {topic}."]}
  - {kind: stock, thing: clay, unit: pound, get: "buy _", lose: "use _ for {his} model", each: [0.5, 6],
     open: ["{Who} is making a model to explain {topic}.", "{Who}'s science fair project is a model that teaches people about {topic}."]}
  - {kind: stock, who: the scientist (he), thing: cable, unit: yard, get: "buy _", lose: "use _ to hook up his tools", each: [2, 12],
     open: ["A scientist is setting up tools to study {topic}.", "A scientist wants his tools to send facts about {topic} right to his computer."]}
  - {kind: pack, who: the scientist (she), put: "pour _", thing: drinking water, unit: liter, into: in jug, each: [1, 6], count: [2, 12],
     open: ["A scientist is going camping to study {topic}.", "A scientist will be outdoors all week studying {topic}."]}
  - {kind: make, make: "make _", product: model, thing: clay, unit: pound, each: [0.5, 3], count: [2, 10],
     open: ["{Who} makes models to teach about {topic}.", "{Who} is making models to show younger children the science of {topic}."]}
  - {kind: shop, at: at the science store, goods: {field notebook: [2, 5], map: [1.5, 4], "book about {topic}": [5, 15], pair of binoculars: [10, 24]},
     open: ["{Who} wants to study {topic}.", "{Who} is getting ready to study {topic} like a real scientist."]}
  - {kind: shop, at: at the craft store, goods: {sheet of poster board: [0.75, 2], jar of paint: [1.5, 4], block of clay: [3, 9]},
     open: ["{Who} is doing a project on {topic}.", "{Who} has chosen {topic} for {his} science fair project."]}
  - {kind: event, who: the scientist (she), doing: setting up her tools, then: taking measurements, hours: [6, 19], minutes: [30, 200],
     open: ["A scientist is studying {topic}.", "A scientist has found a great spot for studying {topic}."]}
  - {kind: event, who: the photographer (he), doing: driving to a lookout, then: taking pictures, hours: [7, 20], minutes: [35, 220],
     open: ["A photographer wants pictures of {topic}.", "A photographer knows a safe spot for taking pictures of {topic}."]}
  - {kind: event, doing: "reading about {topic}", then: building a model, hours: [9, 19], minutes: [20, 120],
     open: ["{Who} is doing a science project on {topic}.", "{Who} wants {his} science fair project to show the science of {topic}."]}
  - {kind: flat, who: the scientist (he), thing: research camp, unit: yard, length: [6, 30], width: [4, 18], edge: fencing, edge_price: [4, 12], cover: gravel, cover_price: [2, 6], any_shape: true,
     open: ["A scientist is planning a research camp to study {topic}.", "A scientist is planning a research camp for a whole season of studying {topic}."]}
  - {kind: flat, who: the guide (she), thing: exhibit, unit: foot, length: [6, 24], width: [4, 14], edge: rope, edge_price: [1, 4], cover: carpet, cover_price: [2, 6], any_shape: true,
     open: ["A guide is planning an exhibit about {topic}.", "A science center guide is planning a walk-through exhibit about {topic}."]}
  - {kind: flat, thing: display board, unit: inch, length: [24, 48], width: [18, 36], edge: ribbon, cover: blue paper,
     open: ["{Who} is making a display board about {topic}.", "{Who}'s display board for the science fair is all about {topic}."]}
  - {kind: box, who: the scientist (she), thing: tool case, unit: inch, length: [14, 36], width: [10, 20], height: [6, 14],
     open: ["A scientist takes a tool case to study {topic}.", "A scientist keeps everything that she needs for studying {topic} in a tough tool case."]}
  - {kind: box, who: the scientist (he), thing: trailer, unit: foot, length: [8, 16], width: [5, 8], height: [5, 8],
     open: ["A scientist who studies {topic} has a trailer.", "A scientist tows a trailer full of gear on his trips to study {topic}."]}
