name: karate
family: martial-art
also: [doing karate, karate class]
slots:
  move: [front kicks, side kicks, high blocks, roundhouse kicks, low blocks]
---
- {kind: tally, do: practice _, thing: katas, per: in class, each: [2, 8], count: [2, 24],
   open: ["{Who} works on katas in karate class.", "In every karate class, {who} moves through {his} katas slowly and carefully."]}
- {kind: tally, do: do _, thing: roundhouse kicks, per: on day, each: [15, 80], count: [2, 24],
   open: ["{Who} is training for {his} next karate belt.", "With {his} karate belt test coming up, {who} practices on a kicking pad."]}
- {kind: tally, who: the sensei (he), do: break _, thing: boards, per: at show, each: [3, 15], count: [2, 10],
   open: [A sensei gives karate shows., "At karate shows, a sensei amazes the crowd with his speed and focus."]}
- {kind: tally, who: the black belt (she), do: practice _, thing: kicks, per: in month, each: [1000, 6000], count: [2, 12],
   open: [A black belt trains at the karate dojo., A karate black belt still practices the kicks that she learned as a beginner.]}
- {kind: tally, do: do _, thing: front kicks, per: in week, each: [100, 400], count: [2, 12],
   open: ["{Who} practices karate kicks at home.", "{Who} shouts \"Kiai!\" as {he} snaps out {his} karate kicks."]}
- {kind: tally, who: the class (it), do: practice _, thing: blocks, per: in month, each: [1000, 9000], count: [2, 10],
   open: [A karate class counts its blocks in Japanese., A karate class moves together as the sensei calls out each block.]}
- {kind: stock, who: the sensei (she), thing: yellow belts, get: receive _, lose: award _, each: [10, 50],
   open: [A sensei gives karate belt tests., A sensei is proud of how hard her karate beginners have worked.]}
- {kind: stock, who: the sensei (he), thing: pine boards, get: cut _, lose: give _ to students, each: [12, 90],
   open: [A sensei is getting ready for board breaking., "A sensei's karate students will break boards to earn their next belts."]}
- {kind: pack, who: the sensei (he), put: line up _, thing: students, into: in row, each: [4, 9], count: [2, 14],
   open: [The sensei is starting a big karate class., Everyone at the dojo is ready to bow to the sensei and begin karate class.]}
- {kind: pack, put: pack _, thing: karate belts, into: in box, each: [12, 40], count: [2, 14], price: [1, 3],
   open: ["{Who} helps get ready for karate belt tests.", "{Who} is helping {his} sensei sort new belts for the karate school."]}
- {kind: pack, who: the sensei (she), put: pack _, thing: karate uniforms, into: in box, each: [12, 24], count: [2, 20], price: [1, 3],
   open: [A sensei has new karate uniforms for her dojo., A sensei has a crisp white gi for every new karate student.]}
- {kind: pack, put: put _, thing: kicking pads, into: on shelf, each: [3, 9], count: [2, 25],
   open: ["{Who} tidies the dojo after karate camp.", "After bowing to the sensei, {who} helps put away the karate gear."]}
- {kind: make, who: the sensei (she), make: set up _, product: breaking station, thing: boards, each: [3, 9], count: [2, 16],
   open: [The sensei is planning a karate show., "The sensei's karate students will show their families how they break boards."]}
- {kind: make, make: build _, product: belt rack, thing: pegs, each: [6, 10], count: [2, 25], price: [6, 15],
   open: ["{Who} builds racks for karate belts.", "{Who} is building racks so that {his} karate friends can show every belt they have earned."]}
- {kind: make, who: the sensei (he), make: mark _, product: belt, thing: stripes, each: [2, 4], count: [4, 30],
   open: [A sensei adds stripes to karate belts., "A sensei's karate students have earned stripes for learning their katas."]}
- {kind: tally, do: practice for _, unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} is learning a new karate kata.", "{Who} wants every step of {his} karate kata to be right for the belt test."]}
- {kind: tally, do: balance for _, unit: second, per: on try, each: [3, 12], count: [2, 6],
   open: ["{Who} tries the crane stance in karate.", "In karate class, {who} balances like a crane while the sensei times each try."]}
- {kind: make, who: the tailor (he), make: sew _, product: karate belt, thing: cloth, unit: yard, each: [2, 3.5], count: [2, 12], price: [5, 12],
   open: [A tailor sews karate belts., A tailor sews karate belts in every color from white to black.]}
- {kind: make, who: the sensei (she), make: cut _, product: breaking board, thing: pine, unit: foot, each: [0.5, 1], count: [2, 12], price: [1, 3],
   open: [A sensei cuts boards for karate students to break., A sensei is sawing long planks into boards for the karate belt test.]}
- {kind: shop, at: at the dojo shop, goods: {breaking board: [1.5, 3.5], dojo patch: [2, 5], karate belt: [5, 10], kicking pad: [10, 19]},
   open: ["{Who} has a karate belt test soon.", "{Who} wants to practice at home for {his} next karate belt."]}
- {kind: shop, at: at the karate tournament, goods: {roll of belt tape: [2, 4], mouth guard: [3, 7], karate headband: [3, 6], pair of sparring gloves: [12, 19]},
   open: ["{Who} will spar in a karate match today.", "{Who} has finished {his} karate kata and is getting ready to spar."]}
- {kind: event, doing: practicing katas, then: sparring, hours: [9, 19], minutes: [15, 60],
   open: ["{Who} is at the karate dojo.", "{Who} ties {his} belt and bows before stepping onto the karate mat."]}
- {kind: event, who: the sensei (he), doing: testing the white belts, then: testing the green belts, hours: [9, 18], minutes: [30, 130],
   open: [A sensei is giving karate belt tests., A sensei watches every kick and kata on karate test day.]}
- {kind: flat, who: the sensei (she), thing: dojo floor, unit: foot, edge: wood trim, cover: matting, length: [24, 50], width: [16, 24], edge_price: [1, 4], cover_price: [2, 5],
   open: [A sensei is fixing up her dojo floor., "A sensei wants the dojo floor to be soft under her karate students' bare feet."]}
- {kind: flat, thing: kata area, unit: foot, edge: tape, cover: foam matting, length: [7, 14], width: [4, 10], cover_price: [1, 4], any_shape: true,
   open: ["{Who} is making a kata area for karate.", "{Who} needs a kata area at home with room for every karate step and turn."]}
- {kind: flat, who: the sensei (she), thing: sparring area, unit: yard, edge: red tape, cover: matting, length: [5, 10], width: [3, 8], cover_price: [9, 20],
   open: [A sensei is marking a sparring area for karate., A sensei wants a soft sparring area for her karate students.]}
- {kind: box, thing: sparring gear box, unit: inch, length: [18, 28], width: [12, 16], height: [10, 16],
   open: ["{Who} has a sparring gear box for karate.", "{Who} keeps {his} karate gloves, helmet, and foot pads in a sparring gear box."]}
- {kind: pick, what: karate move, options: [front kick, side kick, high block, low block, reverse punch], purpose: to practice, second: stance, seconds: [front stance, back stance, horse stance],
   open: ["{Who} trains for a karate belt test.", "{Who} has bowed in at the dojo and is ready for karate drills."]}
- {kind: pick, what: belt color, options: [yellow, orange, green, brown, black], purpose: to paint on the mural, second: pose, seconds: [kick, block, bow],
   open: ["{Who} paints a mural for the karate dojo.", "{Who} is planning a dojo mural of a karate student in uniform."]}
- {kind: item, thing: belt stripe, unit: inch, each: [3, 5],
   open: ["{Who} earns a belt stripe in karate.", "{Who} is about to have a new belt stripe wrapped around {his} karate belt."]}
- {kind: item, thing: karate belt, unit: ounce, each: [4, 10],
   open: ["{Who} earns a new karate belt.", "{Who} has just been handed a new karate belt by the sensei."]}
- {kind: item, thing: kicking bag base, unit: gallon, each: [10, 25],
   open: ["{Who}'s karate kicking bag has a base that holds water.", "Water in the kicking bag base keeps {who}'s karate kicks from tipping the bag over."]}
- {kind: outline, thing: uniform patch,
   open: ["{Who} draws a high kick on a uniform patch to wear at karate class.", "{Who} is designing a uniform patch with a crane for {his} karate dojo."]}
- {kind: solid, thing: kick target,
   open: ["{Who} makes a foam kick target for karate.", "{Who} is making a soft kick target for practicing karate at home."]}
- {kind: lines, thing: kata paths,
   open: ["{Who} draws the kata paths for karate class.", "{Who} is mapping the kata paths to remember each turn for a karate test."]}
- {kind: tally, who: the karate channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A karate channel shows champion katas.", "Students in dojos everywhere study katas on a karate channel."]}
