label: ocean animal
topic: plural
members: [whales, blue whales, humpback whales, gray whales, manta rays, fin whales, orcas, killer whales, porpoises,
   swordfish, sailfish, marlins, tuna, barracudas, mako sharks, belugas, narwhals, harp seals, walruses,
   seals, sea lions, seal pups, elephant seals, sea otters, octopuses, cuttlefish, moray eels, eels, pufferfish,
   nurse sharks, squid, giant squid, anglerfish, goblin sharks, dumbo octopuses, jellyfish, moon jellies,
   sea dragons, manatees, dugongs, stingrays, sea stars, starfish, crabs, lobsters, horseshoe crabs, blue
     crabs, sea urchins, mantis shrimp, sharks, dolphins, sea turtles]
slots:
  food: {label: Small sea foods that they eat, type: things, choices: [anchovies, clams, cod, crabs, herring,
       krill, mackerel, mussels, oysters, pieces of kelp, pieces of seaweed, prawns, salmon, sand eels, sardines,
       scallops, sea urchins, sea worms, seagrass plants, shrimp, small fish, smelt, snails, squid, tiny
         shrimp]}
  home: {label: Parts of the ocean where they live, type: place, choices: [the Arctic Ocean, the Atlantic Ocean,
       the bay, the Bering Sea, the Caribbean Sea, the Chesapeake Bay, the coral reef, the Coral Sea, the
         cove, the deep sea, the gulf, the harbor, the Indian Ocean, the kelp forest, the lagoon, the mangroves,
       the Mediterranean Sea, the North Sea, the ocean, the open ocean, the Pacific Ocean, the Red Sea, the
         seagrass meadow, the Southern Ocean, the tide pools, the warm shallows]}
examples:
  - {typed: octapus, topic: octopuses, food: [crabs, shrimp], home: [the coral reef]}
  - {typed: I love sea turtles, topic: sea turtles, food: [crabs, seagrass plants], home: [the bay, the coral reef]}
  - {typed: orca, topic: orcas, food: [herring, squid], home: [the open ocean]}
  - {typed: jelly fish, topic: jellyfish, food: [tiny shrimp], home: [the ocean]}
---
- {kind: tally, who: the explorer (she), do: spot _, thing: "{topic}", per: on dive, each: [2, 12], count: [2, 10],
   open: ["An explorer dives in a little submarine to find {topic}.", "An explorer keeps a log of the {topic} that she sees on her submarine dives."]}
- {kind: tally, who: the scientist (he), do: lower _, thing: underwater cameras, per: on trip, each: [3, 12], count: [2, 14],
   open: ["A scientist takes boat trips to film {topic}.", "On his boat trips, a scientist films what {topic} do beneath the waves."]}
- {kind: tally, who: the diver (he), do: take _, thing: photos, per: on dive, each: [20, 250], count: [2, 20],
   open: ["A diver takes pictures of {topic}.", "On his dives, a diver floats very still so that he can get pictures of {topic}."]}
- {kind: tally, do: pick up _, thing: pieces of litter, per: on day, each: [20, 240], count: [2, 14],
   open: ["{Who} cleans the beach to help {topic}.", "{Who} knows that trash can hurt {topic}, so {he} has joined a beach cleanup."]}
- {kind: tally, who: the research team (it), do: count _, thing: "{topic}", per: in month, each: [12, 180], count: [2, 12],
   open: ["A research team is studying {topic}.", "A research team sails along the coast to learn where {topic} live."]}
- {kind: tally, who: the sea camera (it), do: take _, thing: pictures, per: in week, each: [1000, 9500], count: [2, 20],
   open: ["A sea camera watches for {topic}.", "Scientists left a sea camera underwater to watch for {topic} day and night."]}
- {kind: tally, who: the ocean museum (it), do: have _, thing: visitors, per: in month, each: [8000, 160000], count: [2, 12], last_resort: true,
   open: ["An ocean museum has a show about {topic}.", "At the ocean museum, a giant screen makes people feel as if they are swimming with {topic}."]}
- {kind: tally, who: the video (it), do: get _, thing: views, per: in week, each: [2000, 480000], count: [2, 12], last_resort: true,
   open: ["A diver's video shows {topic.a} up close.", "A video of {topic.a} in clear blue water is amazing people everywhere."]}
- {kind: tally, who: the scientist (she), do: count _, thing: "{food}", per: on day, each: [20, 300], count: [2, 12],
   open: ["A scientist studies what {topic} eat.", "A scientist checks the sea to find out whether the {topic} have enough to eat."]}
- {kind: tally, who: the research team (it), do: count _, thing: "{food}", per: on trip, each: [1000, 30000], count: [2, 10],
   open: ["A research team takes trips to check the food of {topic}.", "On its trips, a research team makes sure that there is plenty of food for {topic}."]}
- {kind: tally, who: the scientist (he), do: film _, thing: "{topic}", per: on trip, each: [3, 9], count: [2, 12],
   open: ["A scientist takes trips to find {topic} in {home}.", "On his trips, a scientist sends a robot camera to look for {topic} in {home}."]}
- {kind: stock, who: the scientist (she), thing: water samples, get: collect _, lose: send _ to a lab, each: [15, 160],
   open: ["A scientist tests the water where {topic} live.", "A scientist wants to know whether the sea is clean enough for {topic}."]}
- {kind: stock, who: the diver (he), thing: "video clips of {topic}", get: record _, lose: delete _, each: [15, 180],
   open: ["A diver is making a movie about {topic}.", "A diver wants only the best shots for his movie about {topic}."]}
- {kind: stock, thing: trash bags, get: get _, lose: give away _, each: [20, 150], last_resort: true,
   open: ["{Who} leads a beach cleanup for {topic}.", "{Who} has asked the whole town to help keep the shore clean for {topic}."]}
- {kind: stock, who: the ocean club (it), thing: flyers, get: print _, lose: hand out _, each: [1000, 9000], last_resort: true,
   open: ["An ocean club wants to protect {topic}.", "An ocean club is telling everyone on the coast how to keep {topic} safe."]}
- {kind: stock, who: the ocean lab (it), thing: "{food}", get: collect _, lose: return _ to the sea, each: [25, 250],
   open: ["An ocean lab studies what {topic} eat.", "An ocean lab can tell a lot about {topic} by looking at their food."]}
- {kind: pack, who: the captain (she), put: seat _, thing: divers, into: in boat, each: [3, 9], count: [3, 25], last_resort: true,
   open: ["A captain takes divers to see {topic}.", "Divers from many countries have come to help a captain count {topic}."]}
- {kind: pack, who: the diver (he), put: put _, thing: air tanks, into: in rack, each: [3, 9], count: [3, 25], price: [20, 45], last_resort: true,
   open: ["A diver is getting ready to study {topic}.", "A diver is loading the ship for a long voyage to find {topic}."]}
- {kind: pack, who: the scientist (he), put: put _, thing: water samples, into: in tray, each: [4, 12], count: [3, 40], price: [3, 8],
   open: ["A scientist studies the home of {topic}.", "A scientist is back from the waters where {topic} live, and he has a lot to test."]}
- {kind: pack, put: put _, thing: "{topic.one} photos", into: on page, each: [2, 9], count: [4, 40],
   open: ["{Who} is making a book about {topic}.", "{Who}'s ocean book will show how {topic} move, eat, and grow."]}
- {kind: pack, put: pack _, thing: plastic bottles, into: in bag, each: [15, 60], count: [3, 40],
   open: ["{Who} is recycling to help {topic}.", "{Who}'s class cleaned the shore to keep plastic away from {topic}."]}
- {kind: pack, who: the scientist (he), put: put _, thing: "{food}", into: in tank, each: [4, 12], count: [3, 25],
   open: ["A scientist studies the food of {topic}.", "To help {topic}, a scientist is learning about the living things that they eat."]}
- {kind: pack, who: the scientist (she), put: pack _, thing: "{topic.one} tracking tags", into: in case, each: [13, 30], count: [3, 22], price: [6, 15],
   open: ["A scientist wants to know where {topic} go.", "A scientist's tiny tags will show how {topic} move through the sea."]}
- {kind: make, who: the scientist (she), make: build _, product: camera stand, thing: metal rods, each: [3, 9], count: [3, 26], last_resort: true,
   open: ["A scientist wants to film {topic} underwater.", "A scientist needs strong stands to hold her cameras steady when she films {topic}."]}
- {kind: make, make: make _, product: "{topic.one} picture", thing: seashells, each: [4, 12], count: [3, 30], price: [2, 6],
   open: ["{Who} makes pictures of {topic} with shells.", "{Who} sells seashell art to raise money for {topic}."]}
- {kind: make, make: make _, product: hanging mobile, thing: "paper {topic}", each: [3, 9], count: [3, 26], price: [3, 8],
   open: ["{Who} makes mobiles with paper {topic}.", "{Who}'s mobiles make it look as if {topic} are floating overhead."]}
- {kind: make, make: make _, product: "{topic.one} mosaic", thing: bottle caps, each: [40, 150], count: [2, 20],
   open: ["{Who} turns beach litter into pictures of {topic}.", "{Who} makes art from beach litter to remind people to protect {topic}."]}
- {kind: make, make: make _, product: "{topic.one} banner", thing: "paper {topic}", each: [13, 24], count: [2, 12],
   open: ["{Who} wants people to protect {topic}.", "{Who} is covering banners with {topic} for the town's ocean festival."]}
- {kind: tally, who: the research boat (it), do: travel _, unit: mile, per: in hour, each: [3, 12], count: [2, 10],
   open: ["A research boat is searching for {topic}.", "A research boat moves slowly through the waters where {topic} live."]}
- {kind: tally, do: collect _, thing: litter, unit: pound, per: on day, each: [0.5, 12], count: [2, 12],
   open: ["{Who} keeps the beach clean for {topic}.", "{Who} picks up trash before the tide can carry it out to the {topic}."]}
- {kind: tally, who: the scientist (he), do: test _, thing: seawater, unit: liter, per: on day, each: [0.5, 9], count: [2, 12],
   open: ["A scientist checks the water near some {topic}.", "Clean water keeps {topic} healthy, so a scientist checks it often."]}
- {kind: tally, who: the scientist (she), do: collect _, thing: "{food}", unit: pound, per: in hour, each: [0.5, 10], count: [2, 8],
   open: ["A scientist is checking the waters where {topic} feed.", "A scientist weighs samples of the food that {topic} eat."]}
- {kind: stock, who: the captain (he), thing: fuel, unit: gallon, get: buy _, lose: use _, each: [2, 12], last_resort: true,
   open: ["A captain takes his boat out to see {topic}.", "The captain of a small boat knows just where to find {topic}."]}
- {kind: stock, who: the diver (she), thing: rope, unit: yard, get: buy _, lose: use up _, each: [2, 12],
   open: ["A diver ties down cameras to film {topic}.", "A diver does not want her cameras to drift away while they film {topic}."]}
- {kind: pack, who: the scientist (she), put: pour _, thing: seawater, unit: liter, into: in jar, each: [0.25, 2], count: [2, 12],
   open: ["A scientist studies the water where {topic} live.", "A scientist is taking seawater back to her lab to learn more about the home of {topic}."]}
- {kind: make, make: sew _, product: "stuffed {topic.one}", thing: fabric, unit: yard, each: [0.25, 2], count: [2, 12], price: [6, 15],
   open: ["{Who} sews toy {topic}.", "{Who} is sewing soft {topic} for a fair that helps ocean animals."]}
- {kind: shop, at: at the dock shop, goods: {sea chart: [1.5, 4], bottle of water: [1, 3], "{topic.one} guidebook": [5, 14], rain poncho: [3, 9]},
   open: ["{Who} is going on a boat to look for {topic}.", "{Who}'s boat leaves soon, and {he} hopes to see {topic}."]}
- {kind: shop, at: at the ocean museum, goods: {"{topic.one} postcard": [0.5, 2], "{topic.one} pin": [1.5, 4.5], "model {topic.one}": [6, 17]}, last_resort: true,
   open: ["{Who} just saw a show about {topic}.", "{Who} has spent the morning learning all about {topic}."]}
- {kind: shop, at: at the marine center, goods: {"{topic.one} fact card": [1, 3], "{topic.one} size chart": [1, 3], "{topic.one} model kit": [7, 18]},
   open: ["{Who} wants to study {topic} someday.", "{Who} has just met a scientist who works with wild {topic}."]}
- {kind: event, who: the captain (she), doing: sailing along the coast, then: "looking for {topic}", hours: [6, 18], minutes: [35, 220],
   open: ["A captain hopes to find {topic}.", "The sea is calm, and the captain thinks it is a good day to find {topic}."]}
- {kind: event, doing: cleaning the beach, then: sorting the litter, hours: [8, 17], minutes: [25, 140], last_resort: true,
   open: ["{Who} wants to help {topic}.", "{Who} is spending the day making the ocean safer for {topic}."]}
- {kind: event, who: the diver (he), doing: checking his gear, then: "filming the {topic}", hours: [7, 17], minutes: [20, 60],
   open: ["A diver has found some {topic}.", "A diver is excited to get a close look at some {topic}."]}
- {kind: event, who: the scientist (he), doing: "tracking {topic}", then: watching them feed, hours: [6, 18], minutes: [30, 190],
   open: ["A scientist is looking for {topic} in {home}.", "A scientist has come a long way to see {topic} in {home}."]}
- {kind: event, who: the rescue team (it), doing: "freeing the {topic.one}", then: following it to safety, hours: [7, 18], minutes: [15, 80],
   open: ["A rescue team has found {topic.a} caught in a net.", "A rescue team is rushing to help {topic.a} that is tangled in an old net."]}
- {kind: flat, who: the scientist (she), thing: floating dock, unit: foot, length: [6, 24], width: [4, 12], edge: rope, edge_price: [1, 3], cover: rubber matting, cover_price: [2, 6], last_resort: true,
   open: ["A scientist watches for {topic} from a floating dock.", "A scientist is planning a floating dock where divers can set out to study {topic}."]}
- {kind: flat, thing: mural, unit: foot, length: [4, 16], width: [3, 8], edge: rope, edge_price: [1, 3], cover: tile, cover_price: [2, 9], any_shape: true,
   open: ["{Who} is helping with a mural of {topic}.", "{Who} is helping to design a mural of {topic} for a wall by the beach."]}
- {kind: flat, who: the captain (he), thing: boat deck, unit: foot, length: [16, 48], width: [8, 16], edge: railing, cover: rubber matting, last_resort: true,
   open: ["A captain is fixing up a boat deck for trips to see {topic}.", "A captain wants a safe boat deck where people can look for {topic}."]}
- {kind: flat, who: the scientist (he), thing: search area, unit: mile, length: [4, 16], width: [3, 10], any_shape: true,
   open: ["A scientist is mapping a search area for {topic}.", "A scientist has drawn a search area on his sea chart where he hopes to find {topic}."]}
- {kind: flat, thing: ocean mural, unit: foot, length: [8, 24], width: [4, 9], edge: rope trim, edge_price: [1, 3], cover: blue paint, any_shape: true,
   open: ["{Who} is painting {topic} on an ocean mural.", "{Who}'s ocean mural will show {topic} in {home}."]}
- {kind: box, who: the diver (she), thing: camera case, unit: inch, length: [12, 24], width: [8, 16], height: [6, 12],
   open: ["A diver has a camera case for her trips to film {topic}.", "A waterproof camera case keeps a diver's gear safe while she looks for {topic}."]}
- {kind: box, who: the captain (he), thing: gear locker, unit: foot, length: [3, 8], width: [2, 4], height: [2, 6], last_resort: true,
   open: ["A captain who studies {topic} has a gear locker.", "The captain stores masks and fins in a gear locker until the {topic} come into view."]}
- {kind: pick, what: way to help, options: [beach cleanup, recycling, bake sale, poster making, fun run], purpose: to try, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} wants a cleaner ocean for {topic}.", "{Who} wants a cleaner ocean for {topic} and asks friends to pitch in."]}
- {kind: pick, what: research tool, options: [camera, sonar, sea robot, microphone, water tester], purpose: to try, second: time, seconds: [morning, noon, evening],
   open: ["{Who} joins a boat crew that studies {topic}.", "{Who} joins a boat crew that studies {topic} in their ocean home."]}
- {kind: pick, what: nickname, options: [Splash, Bubbles, Coral, Marina, Ripple], purpose: to give the animal, second: chart color, seconds: [blue, green, orange],
   open: ["{Who} follows {topic.a} that scientists study.", "{Who} follows {topic.a} that scientists study and checks for news of it every day."]}
- {kind: item, thing: "{topic.one} figure", unit: inch, each: [3, 7],
   open: ["{Who} has a lifelike {topic.one} figure.", "{Who} has a lifelike {topic.one} figure in a model of its ocean home."]}
- {kind: item, thing: camera cable, unit: foot, each: [10, 30],
   open: ["{Who} lowers a camera cable to film {topic}.", "{Who} lowers a camera cable to film {topic} from the side of a research boat."]}
- {kind: item, thing: underwater camera, unit: ounce, each: [6, 14],
   open: ["{Who} has an underwater camera for filming {topic}.", "{Who} has an underwater camera for filming {topic} in their ocean home."]}
- {kind: item, thing: bag of beach litter, unit: pound, each: [4, 15],
   open: ["{Who} picks up a bag of beach litter to protect {topic}.", "{Who} picks up a bag of beach litter to protect {topic} before the tide can wash it out to sea."]}
- {kind: item, thing: sample jar, unit: cup, each: [1, 4],
   open: ["{Who} fills a sample jar with seawater from where {topic} live.", "{Who} fills a sample jar with seawater to check that it is clean enough for {topic}."]}
- {kind: item, thing: seawater tub, unit: gallon, each: [3, 15],
   open: ["{Who} fills a seawater tub for scientists who study {topic}.", "{Who} fills a seawater tub for scientists who study {topic} aboard a research boat."]}
- {kind: outline, thing: safe zone,
   open: ["{Who} maps a safe zone where boats must not bother {topic}.", "{Who} is marking a safe zone on a sea chart, where {topic} can feed far from nets and boats."]}
- {kind: outline, thing: rescue badge,
   open: ["{Who} draws {topic.a} on a rescue badge.", "{Who} draws {topic.a} on a rescue badge for an ocean rescue club."]}
- {kind: solid, thing: marker buoy,
   open: ["{Who} makes a marker buoy to show where {topic} live.", "{Who} makes a marker buoy to show where {topic} live, so that boats will take care."]}
- {kind: solid, thing: camera case,
   open: ["{Who} builds a waterproof camera case for filming {topic}.", "{Who} builds a waterproof camera case for filming {topic} beneath the waves."]}
- {kind: lines, thing: ocean routes,
   open: ["{Who} maps the ocean routes of some {topic}.", "{Who} maps the ocean routes of some {topic} that scientists are following."]}
- {kind: lines, thing: search paths,
   open: ["{Who} draws the search paths of a boat looking for {topic}.", "{Who} draws the search paths of a boat crew that is looking for {topic}."]}
- {kind: tally, who: the ocean camera (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An ocean camera watches for {topic}.", "People all over the world look for {topic} through a live ocean camera."]}
- {kind: tally, who: the sensor network (it), do: take _, thing: readings, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A sensor network checks the water where {topic} live.", "A sensor network helps scientists learn if the sea is healthy for {topic}."]}
