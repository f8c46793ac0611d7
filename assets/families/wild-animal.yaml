label: wild animal
topic: plural
members: [lions, leopards, hyenas, lion cubs, African wild dogs, servals, caracals, tigers, jaguars, white tigers,
   ocelots, snow leopards, cougars, mountain lions, bobcats, lynxes, elephants, zebras, rhinos, hippos,
   bison, gazelles, antelopes, warthogs, giraffes, monkeys, gorillas, chimpanzees, orangutans, lemurs,
   spider monkeys, gibbons, tapirs, sloths, iguanas, bears, grizzly bears, black bears, raccoons, skunks,
   opossums, polar bears, arctic foxes, foxes, red foxes, coyotes, badgers, fennec foxes, meerkats, geckos,
   leopard geckos, bearded dragons, lizards, koalas, kangaroos, wallabies, wombats, quokkas, red pandas,
   capybaras, beavers, otters, river otters, deer, moose, elk, porcupines, reindeer, squirrels, chipmunks,
   flying squirrels, hedgehogs, bats, armadillos, chameleons, crocodiles, alligators, Komodo dragons, tortoises,
   camels, prairie dogs, turtles, box turtles, anteaters, aardvarks, pangolins, platypuses, wolves, pandas,
   cheetahs]
slots:
  home: {label: Kinds of wild places that they live in, type: place, choices: [Africa, Alaska, Asia, Australia,
       Indonesia, Madagascar, South America, the Amazon, the Arctic, the bamboo forest, the desert, the eucalyptus
         forest, the Everglades, the forest, the grasslands, the Himalayas, the jungle, the marsh, the mountains,
       the outback, the prairie, the rain forest, the savanna, the swamp, the tundra, the wetlands, the woods]}
  food: {label: Foods that a zookeeper gives them, type: things, choices: [acorns, apples, bamboo shoots, bananas,
       berries, carrots, crayfish, crickets, earthworms, eggs, eucalyptus branches, figs, fish, grapes, green
         beans, hay cubes, hibiscus flowers, leafy branches, lettuce leaves, mealworms, meatballs, pieces
         of meat, sweet potato slices, walnuts]}
examples:
  - {typed: cheeta, topic: cheetahs, home: [the grasslands], food: [pieces of meat]}
  - {typed: I like sloths, topic: sloths, home: [the rain forest], food: [green beans, sweet potato slices, hibiscus flowers]}
  - {typed: polar bear, topic: polar bears, home: [the Arctic], food: [fish, pieces of meat]}
  - {typed: geckos, topic: geckos, home: [the desert], food: [crickets, mealworms]}
---
- {kind: tally, who: the ranger (she), do: spot _, thing: "{topic}", per: on trip, each: [2, 12], count: [2, 10],
   open: ["A ranger takes trips to look for {topic}.", "On her trips into the wild, a ranger moves quietly so that she will not startle the {topic}."]}
- {kind: tally, who: the scientist (he), do: set up _, thing: trail cameras, per: on day, each: [3, 12], count: [2, 14],
   open: ["A scientist wants to film wild {topic}.", "A scientist uses hidden cameras to learn what {topic} do when nobody is around."]}
- {kind: tally, who: the photographer (she), do: take _, thing: photos, per: on day, each: [25, 400], count: [2, 21], last_resort: true,
   open: ["A photographer is following wild {topic}.", "A photographer waits very still for hours to get good pictures of {topic}."]}
- {kind: tally, who: the scientist (she), do: record _, thing: "{topic.one} videos", per: in week, each: [12, 160], count: [2, 20],
   open: ["A scientist films {topic} in {home}.", "A scientist has set up camp in {home} to film {topic}."]}
- {kind: tally, who: the zookeeper (he), do: answer _, thing: questions, per: on day, each: [12, 90], count: [2, 20], last_resort: true,
   open: ["A zookeeper gives talks about {topic}.", "Children crowd around the zookeeper to find out how {topic} eat, sleep, and grow."]}
- {kind: tally, who: the rescue center (it), do: serve _, thing: meals, per: in week, each: [20, 250], count: [2, 26],
   open: ["A rescue center cares for {topic}.", "A rescue center feeds young {topic} until they are ready to live in the wild."]}
- {kind: tally, who: the zoo (it), do: have _, thing: visitors, per: in month, each: [9000, 190000], count: [2, 12], last_resort: true,
   open: ["A zoo has a new baby {topic.one}.", "Everyone wants to see the baby {topic.one} at the city zoo."]}
- {kind: tally, who: the zookeeper (she), do: hand out _, thing: "{food}", per: at meal, each: [3, 12], count: [2, 10],
   open: ["A zookeeper brings the {topic} their meals.", "The {topic} know their zookeeper's footsteps and come out for their meals."]}
- {kind: tally, who: the zookeeper (he), do: serve _, thing: "{food}", per: in week, each: [100, 600], count: [2, 12],
   open: ["A zookeeper feeds hungry {topic}.", "A zookeeper knows just what the {topic} like to eat."]}
- {kind: tally, who: the wildlife park (it), do: use _, thing: "{food}", per: in year, each: [2000, 40000], count: [2, 8],
   open: ["A wildlife park has many {topic} to feed.", "The kitchen at a wildlife park is always making meals for the {topic}."]}
- {kind: tally, who: the trail camera (it), do: take _, thing: "pictures of {topic}", per: in year, each: [1000, 6000], count: [2, 6],
   open: ["A trail camera is hidden where {topic} live.", "A trail camera clicks whenever wild {topic} pass by."]}
- {kind: tally, who: the ranger (he), do: count _, thing: "{topic}", per: in year, each: [20, 250], count: [2, 8],
   open: ["A ranger counts {topic} in {home}.", "A ranger in {home} checks how the wild {topic} are doing."]}
- {kind: stock, who: the scientist (she), thing: "photos of {topic}", get: take _, lose: delete _, each: [30, 300],
   open: ["A scientist studies wild {topic}.", "A scientist keeps only her clearest pictures so that she can tell the {topic} apart."]}
- {kind: stock, who: the ranger (he), thing: trail maps, get: print _, lose: hand out _, each: [25, 300], last_resort: true,
   open: ["A ranger helps hikers look for {topic}.", "A park ranger knows the best spots for watching {topic} from a safe distance."]}
- {kind: stock, who: the wildlife team (it), thing: trail cameras, get: buy _, lose: give _ to park rangers, each: [12, 90],
   open: ["A wildlife team is counting {topic}.", "A wildlife team wants to find out where {topic} go at night."]}
- {kind: stock, who: the wildlife group (it), thing: young plants, get: grow _, lose: give _ to parks, each: [1000, 20000],
   open: ["A wildlife group helps {topic}.", "A wildlife group is bringing back the plants that grow where {topic} live."]}
- {kind: stock, who: the zookeeper (she), thing: "{food}", get: get _, lose: "feed _ to the {topic}", each: [20, 200],
   open: ["A zookeeper is in charge of the {topic}.", "The {topic} are hungry again, and their zookeeper is checking her supplies."]}
- {kind: pack, who: the guide (she), put: seat _, thing: visitors, into: in jeep, each: [3, 8], count: [3, 25], last_resort: true,
   open: ["A guide takes people to see wild {topic}.", "The sun is rising, and a guide is ready to take visitors out to look for {topic}."]}
- {kind: pack, who: the zookeeper (he), put: hide _, thing: "{topic.one} snacks", into: in puzzle feeder, each: [3, 9], count: [3, 26],
   open: ["A zookeeper has a game for the {topic}.", "The zookeeper makes the {topic} search for their food, just as they would in the wild."]}
- {kind: pack, who: the scientist (he), put: pack _, thing: trail cameras, into: in case, each: [3, 9], count: [3, 25], price: [15, 40],
   open: ["A scientist is off to film wild {topic}.", "A scientist is packing for a long trip to the home of wild {topic}."]}
- {kind: pack, put: put _, thing: "{topic.one} photos", into: on page, each: [2, 9], count: [4, 40],
   open: ["{Who} is making a field guide about {topic}.", "{Who}'s field guide will show where {topic} live and what they eat."]}
- {kind: pack, who: the vet (she), put: pack _, thing: bandages, into: in kit, each: [12, 40], count: [4, 40], price: [6, 15], last_resort: true,
   open: ["A vet helps wild {topic}.", "A wildlife vet is packing kits for the rangers who watch over {topic}."]}
- {kind: pack, who: the ranger (she), put: pack _, thing: water bottles, into: in cooler, each: [13, 36], count: [3, 16], last_resort: true,
   open: ["A ranger leads a search for {topic} in {home}.", "A ranger is taking a big team into {home} to count {topic}."]}
- {kind: pack, who: the zookeeper (he), put: put _, thing: "{food}", into: in food tub, each: [13, 36], count: [3, 22], price: [1, 4],
   open: ["A zookeeper is making dinner for the {topic}.", "The {topic} are wide awake and waiting for their zookeeper."]}
- {kind: pack, who: the zookeeper (she), put: tuck _, thing: "{food}", into: in hollow log, each: [3, 9], count: [3, 25],
   open: ["A zookeeper hides food for the {topic}.", "Wild {topic} must search for food, so a zookeeper makes hers search too."]}
- {kind: make, who: the zookeeper (she), make: build _, product: shady shelter, thing: poles, each: [4, 9], count: [2, 25],
   open: ["A zookeeper builds shelters for {topic}.", "The {topic} at the wildlife park need places to rest, so the zookeeper gets her tools."]}
- {kind: make, who: the ranger (he), make: build _, product: "{topic.one} crossing sign", thing: bolts, each: [3, 8], count: [3, 36],
   open: ["A ranger wants drivers to watch for {topic}.", "Wild {topic} live near the park road, so a ranger is making signs to keep them safe."]}
- {kind: make, make: make _, product: "model {topic.one}", thing: balls of clay, each: [3, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} makes clay {topic}.", "{Who} sells clay models to raise money for wild {topic}."]}
- {kind: make, who: the ranger (she), make: build _, product: lookout, thing: boards, each: [40, 95], count: [2, 14], last_resort: true,
   open: ["A ranger builds lookouts for watching {topic}.", "A ranger is building hidden lookouts where people can watch {topic} without bothering them."]}
- {kind: make, make: make _, product: "{topic.one} key chain", thing: beads, each: [24, 90], count: [4, 50], price: [2, 5], last_resort: true,
   open: ["{Who} makes key chains to help {topic}.", "{Who} is making beaded {topic} for a fair at the wildlife rescue."]}
- {kind: make, who: the rescue worker (she), make: make _, product: "{topic.one} meal", thing: "{food}", each: [3, 9], count: [3, 28],
   open: ["A rescue worker cares for young {topic}.", "A rescue worker is helping young {topic} grow strong enough to return to the wild."]}
- {kind: tally, who: the ranger (she), do: hike _, unit: mile, per: on day, each: [1, 10], count: [2, 12],
   open: ["A ranger is looking for signs of {topic}.", "A ranger follows winding trails in search of wild {topic}."]}
- {kind: tally, who: the rescue center (it), do: use _, thing: water, unit: gallon, per: in pen, each: [1, 12], count: [2, 12],
   open: ["A rescue center is washing its {topic.one} pens.", "A rescue center scrubs its pens to keep the young {topic} healthy."]}
- {kind: tally, who: the zookeeper (he), do: spread _, thing: bedding, unit: pound, per: on day, each: [2, 12], count: [2, 10],
   open: ["A zookeeper makes soft beds for the {topic}.", "The {topic} rest for hours, so their zookeeper keeps their sleeping spots fresh."]}
- {kind: tally, who: the zookeeper (he), do: serve _, thing: "{food}", unit: pound, per: on day, each: [0.5, 8], count: [2, 12],
   open: ["A zookeeper weighs treats for the {topic}.", "A zookeeper weighs every treat to keep the {topic} healthy."]}
- {kind: stock, who: the scientist (he), thing: drinking water, unit: gallon, get: collect _, lose: use _, each: [1, 9], last_resort: true,
   open: ["A scientist is camping near wild {topic}.", "A scientist who studies {topic} is camping far from any town."]}
- {kind: stock, who: the scientist (she), thing: plaster, unit: pound, get: buy _, lose: use _ to copy tracks, each: [0.5, 8],
   open: ["A scientist studies {topic.one} tracks.", "A scientist makes plaster copies of the tracks that {topic} leave behind."]}
- {kind: stock, who: the rescue center (it), thing: "{food}", unit: pound, get: buy _, lose: "feed _ to the {topic}", each: [0.5, 10],
   open: ["A rescue center has taken in some {topic}.", "The {topic} at a rescue center are feeling better and eating well."]}
- {kind: pack, who: the guide (he), put: pour _, thing: water, unit: liter, into: in canteen, each: [0.5, 2], count: [2, 12], last_resort: true,
   open: ["A guide is leading a hike to see {topic}.", "It may take all day to find the {topic}, so the guide makes sure that everyone has water."]}
- {kind: make, make: sew _, product: "stuffed {topic.one}", thing: fabric, unit: yard, each: [0.25, 2], count: [2, 12], price: [6, 15],
   open: ["{Who} sews toy {topic}.", "{Who} is sewing cuddly {topic} to raise money for the real ones."]}
- {kind: shop, at: at the wildlife park, goods: {trail map: [1, 3], bottle of water: [1, 3], "{topic.one} field guide": [5, 14], sun hat: [6, 15]},
   open: ["{Who} has come to see the {topic}.", "{Who} is getting ready for a long day of watching {topic}."]}
- {kind: shop, at: at the zoo, goods: {"{topic.one} postcard": [0.5, 2], "{topic.one} mask": [2, 6], "stuffed {topic.one}": [7, 18]}, last_resort: true,
   open: ["{Who} just met the {topic} at the zoo.", "{Who} stayed with the {topic} at the zoo until closing time."]}
- {kind: shop, who: the zookeeper (she), at: at the zoo supply store, goods: {feeding dish: [2, 6], "bag of {food}": [3, 9], puzzle feeder: [8, 20]},
   open: ["A zookeeper is shopping for the {topic}.", "A zookeeper wants to make mealtime more fun for the {topic}."]}
- {kind: event, who: the ranger (he), doing: "looking for signs of {topic}", then: "watching the {topic}", hours: [6, 18], minutes: [30, 220],
   open: ["A ranger is searching for {topic}.", "A ranger has heard that {topic} were seen near the trail."]}
- {kind: event, who: the zookeeper (she), doing: "cleaning the {topic.one} habitat", then: "feeding the {topic}", hours: [7, 17], minutes: [20, 130],
   open: ["A zookeeper cares for the {topic}.", "The zookeeper has a busy day ahead with the {topic}."]}
- {kind: event, doing: "watching the {topic}", then: "drawing them in {his} notebook", hours: [9, 17], minutes: [15, 90],
   open: ["{Who} is at zoo camp to learn about {topic}.", "At zoo camp, {who} gets to study {topic} like a real scientist."]}
- {kind: event, who: the zookeeper (he), doing: "hiding {food}", then: "watching the {topic} find them", hours: [8, 17], minutes: [15, 70],
   open: ["A zookeeper keeps the {topic} busy.", "A zookeeper is planning a treasure hunt for the {topic}."]}
- {kind: event, who: the scientist (she), doing: "searching for {topic}", then: filming them, hours: [6, 18], minutes: [35, 220],
   open: ["A scientist has come to {home} to film {topic}.", "A scientist is deep in {home}, where wild {topic} live."]}
- {kind: flat, who: the zookeeper (he), thing: habitat, unit: yard, length: [6, 40], width: [4, 25], edge: fencing, edge_price: [12, 40], any_shape: true,
   open: ["A zookeeper is planning a habitat for {topic}.", "The {topic} need more room, so the zookeeper is planning a new habitat."]}
- {kind: flat, who: the ranger (she), thing: viewing deck, unit: foot, length: [6, 24], width: [4, 12], edge: railing, edge_price: [5, 15], cover: wood flooring, cover_price: [3, 9], any_shape: true, last_resort: true,
   open: ["A ranger is planning a viewing deck near the {topic}.", "A ranger is planning a viewing deck where visitors can watch wild {topic}."]}
- {kind: flat, thing: mural, unit: foot, length: [4, 16], width: [3, 8], edge: wood trim, edge_price: [1, 4], cover: tile, cover_price: [2, 9], any_shape: true,
   open: ["{Who} is helping with a mural of {topic}.", "{Who} is helping to design a mural that shows {topic} in their wild home."]}
- {kind: flat, who: the zookeeper (she), thing: feeding area, unit: yard, length: [4, 14], width: [3, 8], edge: log edging, edge_price: [3, 9], cover: sand, cover_price: [2, 5], any_shape: true,
   open: ["A zookeeper is planning a feeding area for the {topic}.", "A zookeeper is planning a feeding area where the {topic} can eat {food}."]}
- {kind: flat, who: the vet (he), thing: nursery, unit: yard, length: [4, 12], width: [3, 8], edge: fencing, edge_price: [8, 20], cover: soft bedding, cover_price: [2, 5], any_shape: true,
   open: ["A vet is planning a nursery for baby {topic}.", "Baby {topic} are on the way, so a wildlife vet is planning a nursery."]}
- {kind: box, who: the vet (he), thing: supply chest, unit: inch, length: [20, 40], width: [12, 20], height: [10, 18], last_resort: true,
   open: ["A vet has a supply chest for helping {topic}.", "A vet keeps a supply chest in his truck in case any wild {topic} need help."]}
- {kind: box, who: the zookeeper (she), thing: storage room, unit: foot, length: [6, 14], width: [4, 10], height: [7, 9], last_resort: true,
   open: ["A zookeeper has a storage room by the {topic.one} habitat.", "The zookeeper keeps everything that the {topic} need in a storage room."]}
- {kind: box, who: the zookeeper (he), thing: food bin, unit: inch, length: [18, 40], width: [14, 24], height: [12, 24],
   open: ["A zookeeper keeps {food} for the {topic} in a food bin.", "A zookeeper's food bin is full of the {food} that the {topic} love."]}
- {kind: pick, what: ranger tool, options: [camera, map, field guide, radio, flashlight], purpose: to pack, second: time, seconds: [dawn, noon, dusk],
   open: ["{Who} helps a ranger look for {topic}.", "{Who} helps a ranger look for {topic} without getting too close."]}
- {kind: pick, what: keeper job, options: [making meals, hiding treats, weighing, cleaning, making toys], purpose: to help with, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} is a junior keeper for the {topic}.", "{Who} is a junior keeper for the {topic} at the wildlife park."]}
- {kind: pick, what: name, options: [Sunny, Hazel, Scout, Juniper, Pip], purpose: to give the baby, second: sign color, seconds: [green, yellow, blue],
   open: ["{Who} visits a baby {topic.one}.", "{Who} visits a baby {topic.one} that is new to the wildlife park."]}
- {kind: item, thing: "{topic.one} figure", unit: inch, each: [3, 7],
   open: ["{Who} has a lifelike {topic.one} figure.", "{Who} has a lifelike {topic.one} figure in a model of its wild home."]}
- {kind: item, thing: hose, unit: foot, each: [10, 30],
   open: ["{Who} brings water to the {topic} with a hose.", "{Who} helps a keeper unroll a hose to give the {topic} fresh water."]}
- {kind: item, thing: trail camera, unit: ounce, each: [7, 14],
   open: ["{Who} sets up a trail camera to spot {topic}.", "{Who} sets up a trail camera to spot {topic} when no people are around."]}
- {kind: item, thing: tub of food, unit: pound, each: [5, 25],
   open: ["{Who} helps fill a tub of food for the {topic}.", "{Who} helps fill a tub of food for the {topic} in the wildlife park's kitchen."]}
- {kind: item, thing: water pitcher, unit: cup, each: [4, 8],
   open: ["{Who} fills a water pitcher for the young {topic}.", "{Who} fills a water pitcher for the young {topic} in the wildlife park nursery."]}
- {kind: item, thing: water tub, unit: gallon, each: [3, 20],
   open: ["{Who} helps fill a water tub for the {topic}.", "{Who} helps fill a water tub for the {topic} on a hot day at the wildlife park."]}
- {kind: outline, thing: ranger badge,
   open: ["{Who} draws {topic.a} on a ranger badge.", "{Who} draws {topic.a} on a ranger badge for kids who help protect wildlife."]}
- {kind: outline, thing: habitat,
   open: ["{Who} plans a habitat for {topic} at a wildlife park.", "{Who} draws a new habitat for {topic}, with places to eat, rest, and hide."]}
- {kind: solid, thing: puzzle feeder,
   open: ["{Who} makes a puzzle feeder for the {topic}.", "{Who} makes a puzzle feeder for the {topic}, which like to search for their food."]}
- {kind: solid, thing: camera cover,
   open: ["{Who} makes a camera cover that {topic} will not notice.", "{Who} makes a camera cover that {topic} will not notice as they pass by in the wild."]}
- {kind: lines, thing: travel routes,
   open: ["{Who} maps the travel routes of some wild {topic}.", "{Who} maps the travel routes of some wild {topic} that a ranger has been following."]}
- {kind: lines, thing: ranger trails,
   open: ["{Who} draws the ranger trails in a park where {topic} live.", "{Who} draws the ranger trails in a park where {topic} live, keeping people away from their homes."]}
- {kind: tally, who: the wildlife camera (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A wildlife camera shows {topic} live.", "People all over the world watch {topic} through a wildlife camera."]}
- {kind: tally, who: the camera network (it), do: take _, thing: photos, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A camera network watches for {topic} and other wildlife.", "A camera network snaps a photo whenever {topic} or other wild animals pass by."]}
