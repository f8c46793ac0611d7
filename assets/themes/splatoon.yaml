name: Splatoon
family: battle-game
also: [Splatoon 2, Splatoon 3, Inklings]
slots:
  hero: [Callie (she), Marie (she), Marina (she)]
  place: [Moray Towers, Mahi-Mahi Resort]
without: [XP, lookout tower, wall panels, scout, hideouts, cable, play money, squad, zone, base, shield, supply,
   tokens, healer, bandages, metal plates, barrier, respawn, crates, training arena, power-up, defense,
   hard to catch, middle of the map, "{hero}"]
---
- {kind: tally, do: deliver _, per: in wave, thing: Golden Eggs, each: [3, 12], count: [2, 6],
   open: ["{Who} takes on waves of Salmon Run in Splatoon.", "In Splatoon, {who} hurries Golden Eggs to the basket during the waves of Salmon Run."]}
- {kind: tally, do: earn _, per: in Turf War, thing: turf points, each: [300, 990], count: [2, 10],
   open: ["{Who} plays Turf Wars in Splatoon.", "In Turf Wars, {who} covers the ground with {his} Splatoon roller."]}
- {kind: tally, do: earn _, per: on day, thing: coins, each: [2000, 30000], count: [2, 9],
   open: ["{Who} wants fresh gear in Splatoon.", "{Who} is saving up in Splatoon to give {his} Inkling new shoes."]}
- {kind: stock, get: collect _, lose: spend _ on upgrades, thing: Power Eggs, each: [100, 2000],
   open: ["{Who} plays story mode in Splatoon.", "{Who} is gathering Power Eggs on {his} way to save the Great Zapfish in Splatoon."]}
- {kind: stock, get: earn _, lose: give _ to Murch, thing: ability chunks, each: [10, 60],
   open: ["{Who} improves {his} gear in Splatoon.", "In Splatoon, {who} wants a hat that makes {his} Inkling swim faster."]}
- {kind: pack, put: put _, thing: squid figures, into: in display case, each: [3, 9], count: [3, 22], price: [2, 6],
   open: ["{Who} sorts {his} Splatoon squids.", "{Who} is sorting {his} Splatoon squids into teams by ink color."]}
- {kind: pack, who: Callie (she), put: seat _, into: in row, thing: Inklings, each: [14, 40], count: [3, 24],
   open: [Callie plans a Squid Sisters concert., Callie and Marie are singing at the next Splatfest.]}
- {kind: make, make: make _, product: Inkling hat, thing: felt tentacles, each: [4, 8], count: [3, 26], price: [2, 6],
   open: ["{Who} makes hats for Splatoon fans.", "{Who} is making tentacle hats in team colors for a Splatoon Splatfest party."]}
- {kind: make, who: Marina (she), make: build _, product: Shifty Station stage, thing: moving platforms, each: [3, 9], count: [3, 20],
   open: [Marina designs stages for Splatfests., "In Splatoon, Marina makes a new Shifty Station for every Splatfest."]}
- {kind: tally, who: the Inkling (she), do: spread _, per: in Turf War, thing: purple ink, unit: gallon, each: [1.5, 12], count: [2, 9],
   open: [An Inkling plays Turf Wars in Splatoon., An Inkling pushes her roller all over the stage in her Turf Wars.]}
- {kind: stock, who: the Inkling (she), get: get _, lose: spray _, thing: ink, unit: quart, each: [0.25, 4],
   open: [An Inkling checks her ink tank in Splatoon., An Inkling turns into a squid whenever she needs more ink.]}
- {kind: pack, who: Sheldon (he), put: pour _, into: in ink tank, thing: green ink, unit: liter, each: [0.5, 5], count: [2, 14],
   open: [Sheldon fills ink tanks in Splatoon., Sheldon is setting up his test range for the Inklings.]}
- {kind: make, who: Marie (she), make: paint _, product: Splatfest banner, thing: ink, unit: pint, each: [0.5, 4], count: [2, 14],
   open: [Marie gets ready for a Splatfest., "Marie of the Squid Sisters wants her team's color all over Inkopolis."]}
- {kind: shop, at: at the toy store, goods: {toy Golden Egg: [1, 4], Inkling figure: [3, 8], Judd plush: [8, 16]},
   open: ["{Who} collects Splatoon characters.", "{Who} wants a shelf that looks like Inkopolis in Splatoon."]}
- {kind: shop, at: at the costume shop, goods: {Inkling mask: [1, 4], tentacle hat: [3, 9], toy ink tank: [9, 18]},
   open: ["{Who} is dressing up as an Inkling.", "{Who} wants to look fresh for a Splatoon Splatfest party."]}
- {kind: event, doing: playing Turf War, then: playing Salmon Run, hours: [8, 19], minutes: [15, 140],
   open: ["{Who} has picked {his} Splatfest team in Splatoon.", "{Who} fills {his} ink tank for a big day of Splatoon."]}
- {kind: event, who: Callie (she), doing: rehearsing with Marie, then: singing at the Splatfest, hours: [8, 19], minutes: [25, 170],
   open: [Callie is a Squid Sister in Splatoon., All of Inkopolis is waiting to hear Callie and Marie.]}
- {kind: flat, thing: Splat Zone, unit: meter, length: [5, 12], width: [3, 9], cover: orange ink, any_shape: true,
   open: ["{Who} takes over a Splat Zone in Splatoon.", "{Who} swims to the Splat Zone before the other Splatoon team can get there."]}
- {kind: flat, thing: Turf War mat, unit: foot, length: [4, 8], width: [3, 6], edge: tape, edge_price: [1, 3], cover: white paper, cover_price: [1, 3], any_shape: true,
   open: ["{Who} makes a Turf War mat to play Splatoon with real paint.", "{Who} is making a Turf War mat where friends can roll paint like Inklings in Splatoon."]}
- {kind: flat, who: Marina (she), thing: Turf War stage, unit: yard, length: [30, 70], width: [14, 36], edge: railing, cover: tile,
   open: [Marina plans a Turf War stage in Splatoon., Marina wants a Turf War stage with lots of ground for Inklings to cover.]}
- {kind: box, thing: sponge block, unit: foot, length: [4, 9], width: [3, 8], height: [3, 8],
   open: ["{Who} inks a sponge block in Splatoon.", "In Splatoon, {who} soaks a sponge block with ink until it swells up."]}
- {kind: pick, what: ink color, options: [orange, pink, lime green, blue, purple], purpose: to use, second: character, seconds: [Inkling, Octoling, Smallfry],
   open: ["{Who} draws a scene from Splatoon.", "{Who} is drawing a city splashed with ink from Splatoon."]}
- {kind: pick, what: idol, options: [Callie, Marie, Pearl, Marina, Shiver], purpose: to draw, second: stage, seconds: [Moray Towers, Mahi-Mahi Resort, Wahoo World],
   open: ["{Who} makes Splatfest art for Splatoon.", "{Who} is drawing a concert for the next Splatfest in Splatoon."]}
- {kind: item, thing: Inkling figure, unit: inch, each: [2, 6],
   open: ["{Who} has an Inkling figure from Splatoon.", "{Who} stands an Inkling figure by the screen before a match in Splatoon."]}
- {kind: item, thing: plush Judd, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Judd from Splatoon.", "{Who} lets a plush Judd, the cat from Splatoon, judge every match."]}
- {kind: item, thing: ink tank, unit: cup, each: [4, 8],
   open: ["{Who} fills an ink tank for a Splatoon costume.", "{Who} is filling an ink tank with colored water to dress up for Splatoon."]}
- {kind: outline, thing: Splashtag badge,
   open: ["{Who} draws a Splashtag badge for Inklings who win a Turf War in Splatoon.", "{Who} is drawing a Splashtag badge to show off at the next Splatfest in Splatoon."]}
- {kind: solid, thing: locker decoration,
   open: ["{Who} makes a locker decoration splashed with ink from a Splatoon Turf War.", "{Who} is making a model of a locker decoration for an Inkling in Splatoon."]}
- {kind: lines, thing: ink trails,
   open: ["{Who} plans ink trails in Splatoon.", "{Who} is drawing ink trails for the team to swim along in Splatoon."]}
- {kind: tally, who: "the Splatoon server (it)", do: record _, thing: turf points, per: in hour, each: [100000, 600000000], count: [2, 6],
   open: ["A Splatoon server tracks the turf that players ink.", "Teams cover stages in ink during a Splatfest, and a Splatoon server adds up their points."]}
