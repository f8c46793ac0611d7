name: gymnastics
family: tumbling
also: [gymnastic, doing gymnastics, gymnast, being a gymnast]
slots:
  move: [cartwheels, handstands, round-offs, back walkovers, split leaps]
---
- {kind: tally, do: do _, thing: beam routines, per: at practice, each: [3, 9], count: [2, 20],
   open: ["{Who} works on the balance beam at gymnastics practice.", "At every gymnastics practice, {who} points {his} toes and steps onto the beam."]}
- {kind: tally, do: do _, thing: tap swings, per: at practice, each: [12, 60], count: [2, 24],
   open: ["{Who} loves the bars at gymnastics practice.", "At every gymnastics practice, {who} chalks {his} hands and jumps up to the bar."]}
- {kind: tally, do: land _, thing: vaults, per: in week, each: [10, 45], count: [2, 12],
   open: ["{Who} is working on the vault in gymnastics.", "{Who} loves to sprint down the runway and hit the springboard in gymnastics."]}
- {kind: tally, who: the gymnast (she), do: do _, thing: bar swings, per: in year, each: [3000, 15000], count: [2, 8],
   open: [A gymnast trains on the uneven bars all year., "Year after year, a gymnast swings around the bars and dreams of the Olympics."]}
- {kind: tally, do: do _, thing: cartwheels, per: in month, each: [100, 400], count: [2, 10],
   open: ["{Who} does gymnastics everywhere {he} goes.", "{Who} loves gymnastics so much that {he} cartwheels across every lawn."]}
- {kind: tally, who: the team (it), do: do _, thing: back handsprings, per: in season, each: [1000, 6000], count: [2, 8],
   open: [A gymnastics team tumbles all season., "Season after season, a gymnastics team polishes its floor routines."]}
- {kind: stock, who: the coach (she), thing: leotards, get: receive _, lose: give _ to gymnasts, each: [12, 70],
   open: [The coach is getting ready for a gymnastics meet., The coach wants her gymnasts to match when they march in to the meet.]}
- {kind: stock, who: the coach (he), thing: foam cubes, get: buy _, lose: throw out _, each: [50, 600],
   open: [The gymnastics coach is replacing old cubes in the foam pit., The gymnastics coach wants a soft place to land bar dismounts.]}
- {kind: pack, who: the coach (he), put: put _, thing: springboards, into: on cart, each: [2, 5], count: [2, 8],
   open: [The coach is packing up after a big gymnastics meet., "The last gymnast has vaulted, and the coach is clearing the floor."]}
- {kind: pack, who: the coach (she), put: put _, thing: gymnasts, into: on squad, each: [4, 9], count: [2, 24],
   open: [The coach is planning a big gymnastics meet., The coach is planning which gymnasts will move from event to event together.]}
- {kind: pack, who: the coach (she), put: put _, thing: pairs of hand grips, into: in grip bag, each: [3, 8], count: [2, 25], price: [3, 8],
   open: [The gymnastics coach is sorting grips for the bars., The gymnastics coach has spare grips for gymnasts who swing on the bars.]}
- {kind: pack, who: the coach (she), put: pack _, thing: leotards, into: in box, each: [12, 30], count: [2, 22], price: [1, 3],
   open: [A coach has leotards for a big gymnastics camp., A coach has a shiny new leotard for everyone at gymnastics camp.]}
- {kind: make, who: the designer (he), make: decorate _, product: leotard, thing: crystals, each: [40, 250], count: [2, 24], price: [25, 60],
   open: [A designer makes leotards for gymnastics., A designer wants the gymnastics team to sparkle during its floor routines.]}
- {kind: make, who: the builder (he), make: build _, product: springboard, thing: springs, each: [5, 8], count: [2, 25],
   open: [A builder makes springboards for gymnastics., A builder wants gymnasts to fly high over the vault.]}
- {kind: tally, who: the team (it), do: use _, thing: chalk, unit: pound, per: in week, each: [0.5, 3], count: [2, 12],
   open: [A gymnastics team trains on the uneven bars., Everyone on a gymnastics team chalks up before every turn on the uneven bars.]}
- {kind: tally, do: balance for _, unit: second, per: on try, each: [2, 12], count: [2, 6],
   open: ["{Who} tries handstands at gymnastics.", "At gymnastics, {who} points {his} toes at the ceiling while {his} coach times each try."]}
- {kind: pack, who: the coach (he), put: put _, thing: hand chalk, unit: pound, into: in chalk bowl, each: [0.5, 2], count: [2, 8],
   open: [The gymnastics coach is filling the chalk bowls., "The gymnastics coach doesn't want any hands to slip on the bars."]}
- {kind: make, who: the designer (she), make: sew _, product: leotard, thing: stretchy fabric, unit: yard, each: [0.5, 1.5], count: [2, 12], price: [15, 35],
   open: [A designer sews leotards for a gymnastics team., A designer makes leotards that stretch with every leap and flip.]}
- {kind: shop, at: at the gymnastics shop, goods: {block of hand chalk: [1.5, 3.5], grip brush: [3, 6], pair of wristbands: [4, 8], leotard: [14, 19]},
   open: ["{Who} needs new gear for gymnastics.", "{Who} is shopping for gear to use on the bars in gymnastics."]}
- {kind: shop, at: at the gymnastics meet, goods: {roll of grip tape: [2, 4], team scrunchie: [3, 6], grip bag: [7, 14], pair of beam shoes: [12, 19]},
   open: ["{Who} shops after {his} gymnastics routines.", "After sticking {his} dismount, {who} visits the gymnastics gear table."]}
- {kind: event, doing: practicing on the beam, then: "working on {his} floor routine", hours: [9, 19], minutes: [20, 80],
   open: ["{Who} has a gymnastics meet soon.", "With a gymnastics meet coming up, {who} is polishing every routine."]}
- {kind: event, doing: practicing vaults, then: swinging on the bars, hours: [9, 17], minutes: [30, 125],
   open: ["{Who} is at gymnastics camp.", "{Who} has chalk on {his} hands from a day at gymnastics camp."]}
- {kind: flat, who: the coach (he), thing: landing mat, unit: foot, edge: tape, cover: vinyl, length: [8, 15], width: [5, 8], cover_price: [1, 3],
   open: [The gymnastics coach has a new landing mat., The gymnastics coach is putting a thick landing mat at the end of the beam.]}
- {kind: flat, thing: handstand mat, unit: foot, edge: tape, cover: foam, length: [4, 8], width: [3, 6], cover_price: [2, 5], any_shape: true,
   open: ["{Who} is making a handstand mat for gymnastics.", "{Who} wants a soft handstand mat for practicing gymnastics at home."]}
- {kind: flat, who: the coach (she), thing: dismount area, unit: foot, edge: bright tape, cover: foam, length: [7, 16], width: [4, 9], cover_price: [3, 8], any_shape: true,
   open: [The gymnastics coach is planning a dismount area., The gymnastics coach wants a soft dismount area beside the uneven bars.]}
- {kind: box, who: the coach (he), thing: foam pit, unit: foot, length: [10, 20], width: [8, 14], height: [4, 7],
   open: [The gymnastics coach has a new foam pit., The gymnastics coach has a deep foam pit where gymnasts can try new vaults.]}
- {kind: pick, what: gymnastics event, options: [vault, bars, beam, floor, rings], purpose: to practice first, second: coach, seconds: [Coach Kim, Coach Ray, Coach Dee],
   open: ["{Who} plans a gymnastics practice.", "{Who} has chalked {his} hands for open gym at gymnastics."]}
- {kind: pick, what: floor skill, options: [cartwheel, round-off, handspring, walkover, split leap], purpose: to add to the routine, second: music, seconds: [jazz, pop, classical],
   open: ["{Who} builds a gymnastics floor routine.", "{Who} wants to wow the judges at the next gymnastics meet."]}
- {kind: item, thing: chalk block, unit: inch, each: [3, 4],
   open: ["{Who} rubs a chalk block on {his} hands at gymnastics.", "{Who} is using a chalk block before swinging on the gymnastics bars."]}
- {kind: item, thing: leotard, unit: ounce, each: [3, 7],
   open: ["{Who} packs a leotard for gymnastics.", "{Who} has a sparkly new leotard for the gymnastics meet."]}
- {kind: item, thing: grip spray bottle, unit: cup, each: [1, 4],
   open: ["{Who} uses a grip spray bottle at gymnastics.", "{Who} mists the gymnastics bars with water from a grip spray bottle."]}
- {kind: outline, thing: leotard emblem,
   open: ["{Who} draws a leotard emblem to wear for {his} gymnastics floor routine.", "{Who} is designing a crystal leotard emblem for {his} gymnastics team."]}
- {kind: solid, thing: foam pit piece,
   open: ["{Who} designs a foam pit piece for gymnastics.", "{Who} is cutting a model of a new foam pit piece for soft gymnastics landings."]}
- {kind: lines, thing: tumbling passes,
   open: ["{Who} maps the tumbling passes of a gymnastics routine.", "{Who} is drawing where {his} tumbling passes will go across the gymnastics floor."]}
- {kind: tally, who: the leotard company (it), do: use _, thing: crystals, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A leotard company dresses gymnastics teams.", "Gymnasts everywhere sparkle in crystals from a leotard company."]}
