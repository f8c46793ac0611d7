label: water sport
topic: activity
members: [swimming, surfing, kayaking, diving, snorkeling, canoeing, paddleboarding, sailing, rowing, waterskiing,
  wakeboarding, bodyboarding, boogie boarding, scuba diving, windsurfing, rafting, tubing, artistic swimming,
  skimboarding, kneeboarding]
slots:
  gear: {label: "Gear that people use for it, as plural nouns like paddles or kickboards", type: things}
examples:
  - {typed: kyaking, topic: kayaking, gear: [paddles, life jackets]}
  - {typed: I like to surf, topic: surfing, gear: [surfboards, wet suits]}
  - {typed: swim team, topic: swimming, gear: [kickboards, swim caps]}
  - {typed: going snorkling, topic: snorkeling, gear: [snorkels, masks, fins]}
scenes:
  - {kind: tally, do: "take _", thing: lessons, per: in month, each: [2, 9], count: [2, 10],
     open: ["{Who} is learning {topic}.", "{Who} feels more at home in the water after every {topic} lesson."]}
  - {kind: tally, do: "learn _", thing: new skills, per: in week, each: [2, 8], count: [2, 8],
     open: ["{Who} is at {topic} camp.", "Each week at {topic} camp, {who} gets braver in the water."]}
  - {kind: tally, do: "swim _", thing: warm-up laps, per: on day, each: [2, 14], count: [2, 20],
     open: ["{Who} trains in the pool for {topic}.", "{Who} knows that it takes a strong swimmer to be good at {topic}."]}
  - {kind: tally, do: "rinse _", thing: "{gear}", per: on day, each: [5, 40], count: [2, 14],
     open: ["{Who} helps out at {topic} camp.", "When everyone is out of the water at {topic} camp, {who} helps take care of the gear."]}
  - {kind: tally, who: the coach (she), do: "teach _", thing: students, per: in summer, each: [30, 240], count: [2, 10],
     open: ["A coach teaches {topic} every summer.", "Every summer, a coach shows beginners how much fun {topic} can be."]}
  - {kind: tally, do: "do _", thing: flutter kicks, per: at practice, each: [20, 150], count: [2, 20],
     open: ["{Who} warms up in the water at {topic} practice.", "At every {topic} practice, {who} starts by getting {his} legs moving in the water."]}
  - {kind: tally, who: the photographer (he), do: "take _", thing: photos, per: at contest, each: [80, 700], count: [2, 12],
     open: ["A photographer goes to {topic} contests.", "A photographer brings his waterproof camera to all the big {topic} contests."]}
  - {kind: tally, who: the festival (it), do: "have _", thing: visitors, per: on day, each: [1000, 9000], count: [2, 5],
     open: ["A summer festival is all about {topic}.", "Crowds gather at the edge of the water for the summer {topic} festival."]}
  - {kind: tally, who: the club (it), do: "give _", thing: lessons, per: in year, each: [1000, 7000], count: [2, 10],
     open: ["A big club teaches {topic} all year.", "Year after year, people of all ages come to a big club to learn {topic}."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [2000, 400000], count: [2, 10],
     open: ["A video shows {topic} up close.", "A video filmed right in the water shows what {topic} really feels like."]}
  - {kind: stock, who: the coach (he), thing: "{gear}", get: "buy _", lose: "lend _ to students", each: [10, 45],
     open: ["The {topic} coach takes care of the gear.", "The {topic} coach makes sure that all his students have what they need in the water."]}
  - {kind: stock, thing: dry towels, get: "fold _", lose: "hand out _", each: [12, 90],
     open: ["{Who} helps at {topic} camp.", "Everyone at {topic} camp comes out of the water dripping, and {who} is ready to help."]}
  - {kind: stock, who: the judge (she), thing: ribbons, get: "get _", lose: "award _", each: [20, 150],
     open: ["A judge gives prizes at {topic} contests.", "A judge watches {topic} contests from the edge of the water."]}
  - {kind: stock, who: the lifeguard (he), thing: wristbands, get: "get _", lose: "hand out _", each: [20, 200],
     open: ["A lifeguard gives the swim test at {topic} camp.", "Campers who pass the lifeguard's swim test get a wristband for {topic}."]}
  - {kind: stock, who: the shop (it), thing: swimsuits, get: "order _", lose: "sell _", each: [1000, 5000],
     open: ["A big shop sells everything for {topic}.", "Summer is coming, and a big shop is stocking up for {topic} season."]}
  - {kind: pack, put: "hang _", thing: wet towels, into: on rack, each: [3, 9], count: [3, 28], price: [8, 20],
     open: ["{Who} helps clean up at {topic} camp.", "After a splashy day at {topic} camp, {who} helps get everything dry."]}
  - {kind: pack, who: the coach (she), put: "seat _", thing: campers, into: in van, each: [4, 9], count: [2, 25],
     open: ["The coach is taking her campers to go {topic}.", "The coach is planning how to get everyone at {topic} camp to the water."]}
  - {kind: pack, put: "put _", thing: "{gear}", into: on rack, each: [3, 8], count: [2, 25],
     open: ["{Who} puts away gear at the {topic} club.", "When the day's lessons are over, {who} helps tidy up the {topic} club."]}
  - {kind: pack, who: the lifeguard (she), put: "seat _", thing: students, into: on bench, each: [3, 8], count: [3, 25],
     open: ["A lifeguard gives a safety talk before {topic} lessons.", "Before anyone starts {topic}, a lifeguard goes over the water rules."]}
  - {kind: pack, put: "put _", thing: water bottles, into: in cooler, each: [14, 36], count: [3, 20], price: [9, 20],
     open: ["{Who} helps at the {topic} contest.", "It is a hot day for the {topic} contest, so {who} is keeping drinks cold."]}
  - {kind: pack, who: the judge (he), put: "pack _", thing: medals, into: in box, each: [14, 50], count: [3, 20], price: [1, 4],
     open: ["A judge is getting ready for the {topic} finals.", "A judge is packing prizes for the biggest {topic} contest of the summer."]}
  - {kind: pack, who: the coach (he), put: "put _", thing: campers, into: in buddy group, each: [3, 6], count: [3, 26],
     open: ["The coach keeps everyone safe at {topic} camp.", "The coach has a rule that nobody at {topic} camp goes in the water alone."]}
  - {kind: make, who: the lifeguard (she), make: "make _", product: first aid kit, thing: bandages, each: [4, 10], count: [3, 25],
     open: ["A lifeguard makes first aid kits for {topic} camp.", "A lifeguard wants a waterproof kit close to every {topic} lesson."]}
  - {kind: make, who: the coach (she), make: "set up _", product: practice course, thing: buoys, each: [3, 9], count: [2, 25],
     open: ["The coach is getting the water ready for {topic} camp.", "The coach uses bright buoys to show her {topic} students where to go."]}
  - {kind: make, who: the lifeguard (he), make: "make _", product: safety line, thing: floats, each: [14, 48], count: [2, 16],
     open: ["A lifeguard marks the safe water for {topic}.", "A lifeguard is stringing floats on ropes to mark off the water for {topic} lessons."]}
  - {kind: make, make: "make _", product: necklace, thing: shells, each: [3, 12], count: [3, 30], price: [2, 6],
     open: ["{Who} is raising money for {his} {topic} club.", "{Who} is making shell necklaces to help {his} {topic} club buy new gear."]}
  - {kind: tally, do: "spend _ in the water", unit: hour, per: on day, each: [0.5, 3], count: [2, 10],
     open: ["{Who} loves {topic}.", "{Who} would go {topic} from morning to night if {he} could."]}
  - {kind: tally, do: "swim _", unit: mile, per: in week, each: [0.25, 2], count: [2, 12],
     open: ["{Who} is getting in shape for {topic}.", "{Who} goes to the pool often to build strong arms for {topic}."]}
  - {kind: tally, do: "drink _", thing: water, unit: liter, per: at lesson, each: [0.25, 1], count: [2, 12],
     open: ["{Who} brings a bottle to each {topic} lesson.", "{Who} has found that {topic} lessons make {him} thirsty, even with water all around."]}
  - {kind: stock, who: the coach (she), thing: rope, unit: yard, get: "buy _", lose: "use _", each: [2, 12],
     open: ["The {topic} coach is tying buoys in place.", "The {topic} coach doesn't want her practice buoys to float away."]}
  - {kind: stock, who: the lifeguard (he), thing: sunscreen, unit: ounce, get: "buy _", lose: "use _", each: [2, 12],
     open: ["A lifeguard watches the {topic} lessons.", "A lifeguard sits in the sun all summer to keep the {topic} students safe."]}
  - {kind: pack, put: "pour _", thing: hot cocoa, unit: liter, into: in jug, each: [0.5, 2], count: [2, 10],
     open: ["{Who} brings a warm drink for {his} {topic} club.", "The water is chilly today, so {who} has a treat for {his} {topic} friends."]}
  - {kind: make, who: the coach (he), make: "make _", product: buoy anchor, thing: sand, unit: pound, each: [3, 12], count: [2, 12],
     open: ["The {topic} coach needs anchors for his buoys.", "The {topic} coach is filling sandbags to hold his buoys in place."]}
  - {kind: shop, at: at the water sports shop, goods: {nose clip: [2, 5], lip balm: [1.5, 3.5], bottle of sunscreen: [5, 11], towel: [8, 17]},
     open: ["{Who} is going {topic}.", "{Who} needs a few things before {he} gets in the water for {topic}."]}
  - {kind: shop, at: at the snack bar, goods: {ice pop: [1, 2.5], lemonade: [1.5, 3.5], sandwich: [4, 8]},
     open: ["{Who} just got back from {topic}.", "After a whole morning of {topic}, {who} is dripping wet and very hungry."]}
  - {kind: event, doing: "{topic}", then: drying off and having lunch, hours: [9, 15], minutes: [25, 90],
     open: ["{Who} can't wait to go {topic}.", "The water is just right today, and {who} is ready for {topic}."]}
  - {kind: event, doing: learning water safety, then: "{topic}", hours: [8, 17], minutes: [30, 130],
     open: ["{Who} has a full day at {topic} camp.", "{Who} has been looking forward to {topic} camp all year."]}
  - {kind: event, who: the lifeguard (she), doing: watching the beginners, then: watching the older students, hours: [8, 18], minutes: [45, 180],
     open: ["A lifeguard is on duty for {topic} lessons.", "A lifeguard keeps her eyes on the water all through the {topic} lessons."]}
  - {kind: flat, who: the coach (he), thing: practice area, unit: yard, edge: floating rope, length: [12, 45], width: [8, 25], edge_price: [1, 4], any_shape: true,
     open: ["The {topic} coach is marking a practice area in the water.", "The {topic} coach wants a calm practice area in the water for his beginners."]}
  - {kind: flat, who: the builder (she), thing: deck, unit: foot, edge: railing, cover: rubber matting, length: [6, 24], width: [4, 12], edge_price: [4, 14], cover_price: [2, 6], any_shape: true,
     open: ["A builder is making a deck for the {topic} club.", "A builder is making a deck beside the water, where the {topic} students can dry off."]}
  - {kind: flat, thing: towel, unit: inch, edge: fringe, length: [48, 70], width: [24, 36],
     open: ["{Who} has a big towel for {topic}.", "After {topic}, {who} likes to wrap up in {his} biggest, softest towel."]}
  - {kind: flat, who: the coach (she), thing: drying mat, unit: foot, edge: tape, cover: rubber, length: [4, 9], width: [3, 7], cover_price: [1, 4], any_shape: true,
     open: ["The {topic} coach is making a drying mat.", "The {topic} coach wants a drying mat where her students can leave their wet gear."]}
  - {kind: box, who: the coach (she), thing: rinse tank, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
     open: ["The {topic} coach has a rinse tank for gear.", "After every {topic} lesson, the coach dunks the gear in a rinse tank."]}
  - {kind: box, thing: dry box, unit: inch, length: [6, 14], width: [4, 9], height: [3, 6],
     open: ["{Who} takes a dry box when {he} goes {topic}.", "{Who} keeps {his} snacks in a dry box so that they won't get wet while {he} is {topic}."]}
