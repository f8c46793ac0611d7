name: Ninjago
family: cartoon
also: [LEGO Ninjago, Ninjago Dragons Rising, Spinjitzu]
slots:
  hero: [Lloyd (he), Kai (he), Jay (he), Cole (he), Zane (he), Nya (she)]
  place: [Ninjago City]
without: [live show]
---
- {kind: tally, who: Lloyd (he), other: Kai (he), do: finish _, per: on day, thing: training courses, each: [3, 9], count: [2, 10],
   open: [Lloyd is the Green Ninja., Master Wu has Lloyd training hard at the Monastery of Spinjitzu.]}
- {kind: tally, who: Kai (he), other: Cole (he), do: do _, per: at practice, thing: Spinjitzu spins, each: [40, 400], count: [2, 10],
   open: [Kai goes to Spinjitzu practices., "At his practices, Kai whirls into a tornado of fire."]}
- {kind: tally, who: Jay (he), do: make _, per: in week, thing: lightning sparks, each: [1000, 9000], count: [2, 9],
   open: ["Jay is Ninjago's Master of Lightning.", "Jay uses his lightning to keep the Destiny's Bounty running."]}
- {kind: stock, who: Master Wu (he), get: find _, lose: give _ to the ninja, thing: Spinjitzu scrolls, each: [10, 120],
   open: ["Master Wu keeps the monastery's scrolls.", Master Wu looks after the oldest scrolls in Ninjago.]}
- {kind: stock, who: Nya (she), get: collect _, lose: use up _, thing: mech parts, each: [100, 2500],
   open: ["Nya works on the ninja's mechs.", Nya is fixing her Samurai X mech before Ninjago City needs it.]}
- {kind: pack, who: Master Wu (he), put: pack _, into: in tin, thing: tea bags, each: [4, 9], count: [3, 28],
   open: [Master Wu runs a tea shop in Ninjago., "Master Wu has the ninja helping at his tea shop, Steep Wisdom."]}
- {kind: pack, put: put _, thing: Ninjago pieces, into: in bin, each: [15, 80], count: [3, 22], price: [2, 6],
   open: ["{Who} sorts {his} Ninjago sets.", "{Who} is sorting the pieces of {his} Ninjago dragons and mechs."]}
- {kind: make, make: make _, product: Spinjitzu top, thing: paper flames, each: [4, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} makes spinning tops for Ninjago fans.", "{Who} is making tops that whirl like Kai's fire tornado in Ninjago."]}
- {kind: make, who: Cole (he), make: build _, product: rock wall, thing: boulders, each: [4, 12], count: [3, 25],
   open: ["Cole is Ninjago's Master of Earth.", Cole is raising walls to keep the Serpentine out of Ninjago City.]}
- {kind: tally, who: Lloyd (he), other: Kai (he), do: fly _, per: on patrol, unit: mile, each: [1.5, 12], count: [2, 9],
   open: [Lloyd patrols Ninjago on his dragon., "On his patrols, Lloyd rides his dragon and watches for Lord Garmadon."]}
- {kind: stock, who: Cole (he), get: get _, lose: give _ to the other ninja, thing: cake, unit: pound, each: [0.25, 5],
   open: ["Cole, the Earth Ninja, loves cake.", "Ninjago is safe again, and Cole celebrates with cake."]}
- {kind: pack, who: Master Wu (he), put: pour _, into: in teapot, thing: tea, unit: cup, each: [0.5, 5], count: [2, 12],
   open: [Master Wu makes tea for the ninja., Master Wu never starts a Spinjitzu lesson without his tea.]}
- {kind: make, who: Zane (he), make: freeze _, product: ice shield, thing: water, unit: gallon, each: [0.5, 6], count: [2, 14],
   open: ["Zane is Ninjago's Master of Ice.", "Zane makes ice shields to block Kai's fire at practice."]}
- {kind: shop, at: at the toy store, goods: {Kai minifigure: [2, 5], pack of Ninjago cards: [1, 4], Spinjitzu spinner: [8, 14]},
   open: ["{Who} shops for Ninjago toys.", "{Who} is shopping for Ninjago toys to stage a Spinjitzu battle."]}
- {kind: shop, at: at the costume shop, goods: {ninja headband: [1, 4], Green Ninja mask: [3, 7], Master Wu hat: [6, 14]},
   open: ["{Who} shops for a Ninjago costume.", "{Who} is shopping for a costume to train like the ninja of Ninjago."]}
- {kind: event, who: Lloyd (he), doing: practicing Spinjitzu, then: meditating with Master Wu, hours: [8, 19], minutes: [20, 150],
   open: [Lloyd trains at the monastery., Lloyd knows that a ninja never quits.]}
- {kind: event, who: Nya (she), doing: "fixing the Destiny's Bounty", then: practicing her water powers, hours: [8, 19], minutes: [25, 180],
   open: ["Nya is Ninjago's Water Ninja.", "Nya has a lot to do before the ninja's next mission."]}
- {kind: flat, thing: Spinjitzu arena, unit: foot, length: [4, 8], width: [3, 6], edge: gold rope, edge_price: [1, 3], cover: felt, cover_price: [1, 3], any_shape: true,
   open: ["{Who} makes a Spinjitzu arena for Ninjago toys.", "{Who} is making a Spinjitzu arena where {his} Ninjago spinners can battle."]}
- {kind: flat, who: Nya (she), thing: sail, unit: yard, length: [5, 12], width: [3, 9], edge: rope, cover: red cloth, any_shape: true,
   open: ["Nya makes a sail for the Destiny's Bounty.", "The ninja have crashed their flying ship again, so Nya makes a new sail."]}
- {kind: flat, who: Cole (he), thing: courtyard, unit: yard, length: [16, 40], width: [12, 28], edge: fencing, cover: stone,
   open: [Cole rebuilds the courtyard of the Monastery of Spinjitzu., "Cole uses his super strength to fix the ninja's courtyard."]}
- {kind: box, who: Zane (he), thing: ice block, unit: foot, length: [3, 9], width: [2, 6], height: [2, 6],
   open: ["Zane, the Ice Ninja, makes an ice block.", Zane freezes an ice block to stop the Serpentine from getting by.]}
- {kind: pick, what: ninja, options: [Lloyd, Kai, Jay, Zane, Nya], purpose: to send on the mission, second: ride, seconds: [dragon, mech, bike],
   open: ["{Who} plans a Ninjago mission.", "Master Wu needs help in {who}'s new Ninjago story."]}
- {kind: pick, what: element, options: [fire, ice, lightning, earth, water], purpose: to master, second: suit color, seconds: [black, white, gold],
   open: ["{Who} invents a new ninja for Ninjago.", "{Who} is making up a student to learn Spinjitzu in Ninjago."]}
- {kind: item, thing: Spinjitzu spinner, unit: inch, each: [2, 4],
   open: ["{Who} has a Spinjitzu spinner from Ninjago.", "{Who} launches {his} Ninjago Kai figure in a Spinjitzu spinner."]}
- {kind: item, thing: "model Destiny's Bounty", unit: pound, each: [2, 6],
   open: ["{Who} builds a model Destiny's Bounty from Ninjago.", "{Who} is moving a model Destiny's Bounty, the flying ship from Ninjago, to a shelf."]}
- {kind: item, thing: teapot, unit: cup, each: [2, 4],
   open: ["{Who} fills a teapot like Master Wu's in Ninjago.", "{Who} is playing Master Wu from Ninjago and pours from a teapot."]}
- {kind: outline, thing: ninja emblem,
   open: ["{Who} draws a Spinjitzu tornado on a ninja emblem for Ninjago.", "{Who} is designing a ninja emblem for Lloyd's new suit in Ninjago."]}
- {kind: solid, thing: element crystal,
   open: ["{Who} makes an element crystal for Ninjago.", "{Who} is making a model of an element crystal for the ninja of Ninjago to guard."]}
- {kind: lines, thing: training beams,
   open: ["{Who} plans training beams for the Ninjago monastery.", "{Who} is drawing the training beams on Master Wu's obstacle course in Ninjago."]}
- {kind: tally, who: "the LEGO factory (it)", do: make _, thing: Ninjago pieces, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A LEGO factory makes Ninjago sets.", "A LEGO factory molds the pieces for Ninjago dragons and mechs."]}
