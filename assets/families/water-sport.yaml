label: water sport
topic: activity
members: [swimming, surfing, kayaking, diving, snorkeling, canoeing, paddleboarding, sailing, rowing, waterskiing,
   wakeboarding, bodyboarding, boogie boarding, scuba diving, windsurfing, rafting, tubing, artistic swimming,
   skimboarding, kneeboarding, synchronized swimming, springboard diving, platform diving, high diving,
   open water swimming, lap swimming, bodysurfing, kitesurfing, wakesurfing, whitewater rafting, river
     tubing, sea kayaking, whitewater kayaking, stand-up paddleboarding, dragon boating, paddling, free
     diving, river rafting, outrigger canoeing]
slots:
  gear: {label: Gear that people use for it, type: things, choices: [kickboards, swim caps, pairs of goggles,
       swim fins, pool noodles, nose clips, swimsuits, wet suits, swim shirts, life jackets, paddles, oars,
       helmets, dry bags, surfboards, board leashes, bodyboards, skimboards, wakeboards, kneeboards, water
         skis, towropes, inner tubes, snorkels, masks, air tanks, sails, ropes]}
  move: {label: Moves that people practice in it, type: things, choices: [turns, flip turns, dives, surface dives,
       racing starts, flutter kicks, dolphin kicks, fin kicks, arm strokes, paddle strokes, forward strokes,
       back strokes, rowing strokes, glides, spins, somersaults, twists, pop-ups, duck dives, takeoffs, jumps,
       water starts, wake crossings, stops, launches, hand signals]}
examples:
  - {typed: kyaking, topic: kayaking, gear: [paddles, life jackets], move: [paddle strokes, turns]}
  - {typed: I like to surf, topic: surfing, gear: [surfboards, wet suits], move: [pop-ups, duck dives, turns]}
  - {typed: swim team, topic: swimming, gear: [kickboards, swim caps], move: [flip turns, dives]}
  - {typed: going snorkling, topic: snorkeling, gear: [snorkels, masks, swim fins], move: [surface dives, fin kicks]}
---
- {kind: tally, do: take _, thing: lessons, per: in month, each: [2, 9], count: [2, 10],
   open: ["{Who} is learning {topic}.", "{Who} feels more at home in the water after every {topic} lesson."]}
- {kind: tally, do: learn _, thing: new skills, per: in week, each: [2, 8], count: [2, 8],
   open: ["{Who} is at {topic} camp.", "Each week at {topic} camp, {who} gets braver in the water."]}
- {kind: tally, do: swim _, thing: warm-up laps, per: on day, each: [2, 14], count: [2, 20],
   open: ["{Who} trains in the pool for {topic}.", "{Who} knows that it takes a strong swimmer to be good at {topic}."]}
- {kind: tally, do: rinse _, thing: "{gear}", per: on day, each: [5, 40], count: [2, 14],
   open: ["{Who} helps out at {topic} camp.", "When everyone is out of the water at {topic} camp, {who} helps take care of the gear."]}
- {kind: tally, who: the coach (she), do: teach _, thing: new students, per: in summer, each: [30, 240], count: [2, 10],
   open: ["A coach teaches {topic} every summer.", "Every summer, a coach shows beginners how much fun {topic} can be."]}
- {kind: tally, do: do _, thing: flutter kicks, per: at practice, each: [20, 150], count: [2, 20],
   open: ["{Who} warms up in the water at {topic} practice.", "At every {topic} practice, {who} starts by getting {his} legs moving in the water."]}
- {kind: tally, who: the festival (it), do: have _, thing: visitors, per: on day, each: [1000, 9000], count: [2, 5], last_resort: true,
   open: ["A summer festival is all about {topic}.", "Crowds gather at the edge of the water for the summer {topic} festival."]}
- {kind: tally, who: the club (it), do: give _, thing: lessons, per: in year, each: [1000, 7000], count: [2, 10],
   open: ["A big club teaches {topic} all year.", "Year after year, people of all ages come to a big club to learn {topic}."]}
- {kind: tally, do: practice _, thing: "{move}", per: in lesson, each: [4, 30], count: [2, 20],
   open: ["{Who} is getting better in every {topic} lesson.", "In each {topic} lesson, {who} watches the coach and then tries it in the water."]}
- {kind: tally, do: do _, thing: "{move}", per: in month, each: [100, 400], count: [2, 6],
   open: ["{Who} goes {topic} whenever {he} can.", "{Who} wants {his} {move} to be smooth before the {topic} contest."]}
- {kind: tally, who: the team (it), do: practice _, thing: "{move}", per: in summer, each: [1000, 6000], count: [2, 8],
   open: ["The {topic} team trains every summer.", "Every summer, the {topic} team is at the water early to practice."]}
- {kind: tally, who: the factory (it), do: make _, thing: "{gear}", per: in month, each: [1000, 20000], count: [2, 12],
   open: ["A factory makes gear for {topic}.", "A factory tests its {topic} gear in a big tank of water."]}
- {kind: tally, who: the team (it), do: swim _, thing: training laps, per: in year, each: [2000, 15000], count: [2, 8],
   open: ["The {topic} team swims to stay strong all year.", "Year after year, the {topic} team builds strong arms and lungs in the pool."]}
- {kind: tally, do: make _, thing: big splashes, per: in lesson, each: [3, 15], count: [2, 12],
   open: ["{Who} gets soaked in every {topic} lesson.", "In {topic} lessons, {who} doesn't mind hitting the water and trying again."]}
- {kind: stock, who: the coach (he), thing: "{gear}", get: buy _, lose: give _ to students, each: [10, 45],
   open: ["The {topic} coach takes care of the gear.", "The {topic} coach makes sure that all his students have what they need in the water."]}
- {kind: stock, thing: dry towels, get: get _, lose: hand out _, each: [12, 90], last_resort: true,
   open: ["{Who} helps at {topic} camp.", "Everyone at {topic} camp comes out of the water dripping, and {who} is ready to help."]}
- {kind: stock, who: the judge (she), thing: ribbons, get: get _, lose: award _, each: [20, 150], last_resort: true,
   open: ["A judge gives prizes at {topic} contests.", "A judge watches {topic} contests from the edge of the water."]}
- {kind: stock, who: the lifeguard (he), thing: wristbands, get: get _, lose: hand out _, each: [20, 200], last_resort: true,
   open: ["A lifeguard gives the swim test at {topic} camp.", "Campers who pass the lifeguard's swim test get a wristband for {topic}."]}
- {kind: stock, who: the shop (it), thing: swimsuits, get: receive _, lose: sell _, each: [1000, 5000],
   open: ["A big shop sells everything for {topic}.", "Summer is coming, and a big shop is stocking up for {topic} season."]}
- {kind: stock, who: the shop owner (she), thing: "{gear}", get: buy _, lose: sell _ to beginners, each: [12, 80],
   open: ["A shop owner sells gear for {topic}.", "The water is perfect for {topic}, and a shop owner has a line at her door."]}
- {kind: pack, put: hang _, thing: wet towels, into: on rack, each: [3, 9], count: [3, 28], price: [8, 20], last_resort: true,
   open: ["{Who} helps clean up at {topic} camp.", "After a splashy day at {topic} camp, {who} helps get everything dry."]}
- {kind: pack, put: put _, thing: "{gear}", into: on rack, each: [3, 8], count: [2, 25],
   open: ["{Who} puts away gear at the {topic} club.", "When the day's lessons are over, {who} helps tidy up the {topic} club."]}
- {kind: pack, who: the judge (he), put: pack _, thing: medals, into: in box, each: [14, 50], count: [3, 20], price: [1, 4], last_resort: true,
   open: ["A judge is getting ready for the {topic} finals.", "A judge is packing prizes for the biggest {topic} contest of the summer."]}
- {kind: pack, who: the coach (he), put: put _, thing: campers, into: in buddy group, each: [3, 6], count: [3, 26],
   open: ["The coach keeps everyone safe at {topic} camp.", "The coach has a rule that nobody at {topic} camp goes in the water alone."]}
- {kind: pack, who: the shop owner (he), put: pack _, thing: "{gear}", into: in shipping crate, each: [12, 24], count: [2, 22],
   open: ["A shop owner ships gear to {topic} camps.", "Summer is near, and {topic} camps are ordering gear from a shop owner."]}
- {kind: pack, who: the coach (she), put: put _, thing: marker buoys, into: in net bag, each: [3, 9], count: [2, 25], price: [4, 10],
   open: ["The {topic} coach is pulling her buoys from the water.", "The {topic} contest is over, and the coach is gathering her buoys."]}
- {kind: make, who: the coach (she), make: set up _, product: practice course, thing: buoys, each: [3, 9], count: [2, 25],
   open: ["The coach is getting the water ready for {topic} camp.", "The coach uses bright buoys to show her {topic} students where to go."]}
- {kind: make, who: the lifeguard (he), make: make _, product: safety line, thing: floats, each: [14, 48], count: [2, 16],
   open: ["A lifeguard marks the safe water for {topic}.", "A lifeguard is stringing floats on ropes to mark off the water for {topic} lessons."]}
- {kind: make, make: make _, product: necklace, thing: shells, each: [3, 12], count: [3, 30], price: [2, 6], last_resort: true,
   open: ["{Who} is raising money for {his} {topic} club.", "{Who} is making shell necklaces to help {his} {topic} club buy new gear."]}
- {kind: make, who: the coach (he), make: set up _, product: lesson station, thing: "{gear}", each: [3, 6], count: [2, 25],
   open: ["The {topic} coach is setting out gear by the water.", "The {topic} coach wants his beginners ready to try {move}."]}
- {kind: tally, do: spend _ in the water, unit: hour, per: on day, each: [0.5, 3], count: [2, 10],
   open: ["{Who} loves {topic}.", "{Who} would go {topic} from morning to night if {he} could."]}
- {kind: tally, do: swim _, unit: mile, per: in week, each: [0.25, 2], count: [2, 12],
   open: ["{Who} is getting in shape for {topic}.", "{Who} goes to the pool often to build strong arms for {topic}."]}
- {kind: tally, do: "spend _ practicing {move}", unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} is learning {move} in {topic} class.", "{Who} stays in the water after {topic} class to keep working on {his} {move}."]}
- {kind: tally, do: "spend _ {topic}", unit: hour, per: in week, each: [0.5, 6], count: [2, 10],
   open: ["{Who} lives close to the water.", "{Who} heads for the water on every warm, sunny day."]}
- {kind: tally, do: glide _, unit: yard, per: on try, each: [2, 9], count: [2, 8],
   open: ["{Who} tries long glides at {topic} camp.", "To feel at home in the water for {topic}, {who} pushes off and measures each try."]}
- {kind: stock, who: the coach (she), thing: rope, unit: yard, get: buy _, lose: use _, each: [2, 12],
   open: ["The {topic} coach is tying buoys in place.", "The {topic} coach doesn't want her practice buoys to float away."]}
- {kind: stock, who: the lifeguard (he), thing: sunscreen, unit: ounce, get: buy _, lose: use _, each: [2, 12], last_resort: true,
   open: ["A lifeguard watches the {topic} lessons.", "A lifeguard sits in the sun all summer to keep the {topic} students safe."]}
- {kind: pack, who: the coach (he), put: pour _, thing: fresh water, unit: gallon, into: in rinse tub, each: [2, 10], count: [2, 8],
   open: ["The {topic} coach is getting ready to rinse the {gear}.", "After {topic}, the coach has his students dunk their {gear} in clean water."]}
- {kind: make, who: the coach (he), make: make _, product: buoy anchor, thing: sand, unit: pound, each: [3, 12], count: [2, 12],
   open: ["The {topic} coach needs anchors for his buoys.", "The {topic} coach is filling sandbags to hold his buoys in place."]}
- {kind: shop, at: at the water sports shop, goods: {nose clip: [2, 5], lip balm: [1.5, 3.5], bottle of sunscreen: [5, 11], towel: [8, 17]},
   open: ["{Who} is going {topic}.", "{Who} needs a few things before {he} gets in the water for {topic}."]}
- {kind: shop, at: at the waterside shop, goods: {"{topic} safety card": [1, 3], nose clip: [2, 5], pair of water shoes: [9, 17], swim shirt: [10, 18]},
   open: ["{Who} is about to try {topic}.", "{Who} can hear the splashing and can't wait to start {topic}."]}
- {kind: shop, at: at the club shop, goods: {waterproof whistle: [2, 5], waterproof pouch: [2, 5], dry bag: [7, 15], "{topic} guidebook": [6, 14]},
   open: ["{Who} has joined the {topic} club.", "{Who} will be out {topic} with the club all summer."]}
- {kind: event, doing: "{topic}", then: drying off and having lunch, hours: [9, 15], minutes: [25, 90],
   open: ["{Who} can't wait to go {topic}.", "The water is just right today, and {who} is ready for {topic}."]}
- {kind: event, doing: learning water safety, then: "{topic}", hours: [8, 17], minutes: [30, 130],
   open: ["{Who} has a full day at {topic} camp.", "{Who} has been looking forward to {topic} camp all year."]}
- {kind: event, who: the lifeguard (she), doing: watching the beginners, then: watching the older students, hours: [8, 18], minutes: [45, 180],
   open: ["A lifeguard is on duty for {topic} lessons.", "A lifeguard keeps her eyes on the water all through the {topic} lessons."]}
- {kind: event, doing: "practicing {move}", then: "rinsing the {gear}", hours: [9, 18], minutes: [15, 60],
   open: ["{Who} has {his} {topic} lesson today.", "{Who} is already in {his} swimsuit and ready for {topic}."]}
- {kind: event, doing: "{topic} with {his} coach", then: "{topic} with friends", hours: [9, 18], minutes: [25, 100],
   open: ["{Who} is spending the day at the water.", "The sun is warm, the water is clear, and {who} has all day."]}
- {kind: flat, who: the coach (he), thing: practice area, unit: yard, edge: floating rope, length: [12, 45], width: [8, 25], edge_price: [1, 4], any_shape: true,
   open: ["The {topic} coach is marking a practice area in the water.", "The {topic} coach wants a calm practice area in the water for his beginners."]}
- {kind: flat, who: the builder (she), thing: deck, unit: foot, edge: railing, cover: rubber matting, length: [6, 24], width: [4, 12], edge_price: [4, 14], cover_price: [2, 6], any_shape: true, last_resort: true,
   open: ["A builder is making a deck for the {topic} club.", "A builder is making a deck beside the water, where the {topic} students can dry off."]}
- {kind: flat, thing: towel, unit: inch, edge: fringe, length: [48, 70], width: [24, 36], last_resort: true,
   open: ["{Who} has a big towel for {topic}.", "After {topic}, {who} likes to wrap up in {his} biggest, softest towel."]}
- {kind: flat, who: the coach (she), thing: drying mat, unit: foot, edge: tape, cover: rubber, length: [4, 9], width: [3, 7], cover_price: [1, 4], any_shape: true, last_resort: true,
   open: ["The {topic} coach is making a drying mat.", "The {topic} coach wants a drying mat where her students can leave their wet gear."]}
- {kind: flat, who: the lifeguard (she), thing: "{topic} zone", unit: yard, edge: floating rope, length: [15, 50], width: [8, 30], edge_price: [1, 4], any_shape: true,
   open: ["A lifeguard is marking the {topic} zone.", "A lifeguard is marking the {topic} zone so that everyone has room in the water."]}
- {kind: flat, who: the builder (he), thing: floating dock, unit: yard, edge: rubber bumper, cover: decking, length: [4, 10], width: [3, 6], edge_price: [4, 10], cover_price: [15, 40], any_shape: true,
   open: ["A builder is making a floating dock for {topic} lessons.", "A builder is making a floating dock where {topic} students can get into the water."]}
- {kind: box, who: the coach (she), thing: rinse tank, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
   open: ["The {topic} coach has a rinse tank for gear.", "After every {topic} lesson, the coach dunks the gear in a rinse tank."]}
- {kind: box, thing: dry box, unit: inch, length: [6, 14], width: [4, 9], height: [3, 6],
   open: ["{Who} takes a dry box when {he} goes {topic}.", "{Who} keeps {his} snacks in a dry box so that they won't get wet while {he} is {topic}."]}
- {kind: pick, what: water skill, options: [balance, breathing, floating, treading water, safety signals], purpose: to practice, second: lesson time, seconds: [morning, noon, afternoon],
   open: ["{Who} takes {topic} lessons.", "{Who} is learning to stay safe in the water while {topic}."]}
- {kind: pick, what: gear, options: [towel, swim shirt, water shoes, dry bag, swimsuit], purpose: to buy, second: color, seconds: [blue, orange, green],
   open: ["{Who} needs new gear for {topic}.", "{Who} is getting ready for a summer of {topic}."]}
- {kind: pick, what: club mascot, options: [dolphin, otter, sea turtle, seal, penguin], purpose: to put on the shirts, second: shirt color, seconds: [navy, white, aqua],
   open: ["{Who} is in a {topic} club.", "{Who} is helping the {topic} club design its swim shirts."]}
- {kind: item, thing: safety whistle, unit: inch, each: [2, 4],
   open: ["{Who} borrows the coach's safety whistle at {topic} lessons.", "{Who} is learning what each blast of the safety whistle means while {topic}."]}
- {kind: item, thing: towel, unit: foot, each: [4, 6],
   open: ["{Who} dries off with a towel after {topic}.", "{Who} has spread {his} wet towel in the sun after {topic}."]}
- {kind: item, thing: sunscreen tube, unit: ounce, each: [3, 8],
   open: ["{Who} packs a sunscreen tube for {topic}.", "{Who} never goes {topic} outdoors without a sunscreen tube."]}
- {kind: item, thing: bag of wet gear, unit: pound, each: [4, 20],
   open: ["{Who} carries a bag of wet gear after {topic}.", "{Who} is hauling a dripping bag of wet gear home from {topic}."]}
- {kind: item, thing: cocoa flask, unit: cup, each: [2, 4],
   open: ["{Who} brings a cocoa flask to warm up after {topic}.", "{Who} has a cocoa flask waiting for when {he} gets chilly from {topic}."]}
- {kind: item, thing: rinse tub, unit: gallon, each: [5, 20],
   open: ["{Who} fills a rinse tub after {topic}.", "{Who} dunks {his} gear in a rinse tub after every day of {topic}."]}
- {kind: outline, thing: club flag,
   open: ["{Who} draws a club flag with rolling waves for {his} {topic} team.", "{Who} is designing a club flag to fly by the water during {topic}."]}
- {kind: outline, thing: swim shirt logo,
   open: ["{Who} designs a swim shirt logo for {topic}.", "{Who} is coloring a swim shirt logo to wear while {topic}."]}
- {kind: solid, thing: buoy,
   open: ["{Who} makes a model buoy for {topic}.", "{Who} is designing a bright buoy to mark the safe water for {topic}."]}
- {kind: solid, thing: trophy,
   open: ["{Who} makes a trophy for the winner of a {topic} contest.", "{Who} is making a sea-blue trophy for the {topic} club's champion."]}
- {kind: lines, thing: floating ropes,
   open: ["{Who} draws the floating ropes around a {topic} area.", "{Who} is planning where tight floating ropes will mark off the water for {topic}."]}
- {kind: lines, thing: docks,
   open: ["{Who} maps the docks of a {topic} camp.", "{Who} is drawing the docks for {his} dream {topic} camp."]}
- {kind: tally, who: the water sports channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A water sports channel shows {topic}.", "People far from any shore watch {topic} on a water sports channel."]}
- {kind: tally, who: the pool (it), do: filter _, thing: gallons of water, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A big pool keeps its water clean for {topic} students.", "Pumps hum all day at a big pool where people train for {topic}."]}
