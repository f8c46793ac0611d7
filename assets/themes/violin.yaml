name: violin
family: instrument
also: [playing violin, the violin, playing the violin, fiddle]
slots:
  skill: [scales, bowing drills, slurs, arpeggios]
  supply: [strings, bows, cakes of rosin, shoulder rests]
without: [in a band, ribbon, gold stars, cord, tickets]
---
- {kind: tally, do: play _, thing: scales, per: on day, each: [3, 10], count: [2, 14],
   open: ["{Who} warms up on the violin.", "{Who} tucks {his} violin under {his} chin and starts with scales."]}
- {kind: tally, do: make _, thing: bow strokes, per: in piece, each: [100, 500], count: [2, 8],
   open: ["{Who} is learning new pieces on the violin.", "In {his} violin pieces, {who} draws the bow smoothly up and down."]}
- {kind: tally, who: the violinist (she), do: play _, thing: notes, per: in concert, each: [4000, 15000], count: [2, 10],
   open: [A violinist gives concerts with an orchestra., "At her concerts, a violinist's fingers fly along the strings."]}
- {kind: stock, who: the shop owner (he), thing: violin strings, get: receive _, lose: sell _, each: [20, 300],
   open: [A shop owner sells violin strings., "Whenever a violin string snaps, a shop owner has a new string ready."]}
- {kind: stock, who: the bow maker (she), thing: horsehairs, get: receive _, lose: use _ in bows, each: [1000, 6000],
   open: [A bow maker repairs violin bows., "A bow maker gives worn violin bows fresh, white hair."]}
- {kind: stock, who: the teacher (she), thing: cakes of rosin, get: buy _, lose: give _ to students, each: [8, 40],
   open: [A teacher gives violin lessons., A violin teacher knows that a bow needs rosin to make a sound.]}
- {kind: pack, put: put _, thing: violins, into: on rack, each: [4, 9], count: [2, 25], price: [25, 50],
   open: ["{Who} helps out at violin camp.", "Rehearsal is over at violin camp, and {who} is putting the instruments away."]}
- {kind: pack, put: put _, thing: spare strings, into: in string pouch, each: [4, 8], count: [2, 25], price: [1, 4],
   open: ["{Who} sorts strings for the violin class.", "{Who} wants everyone in violin class to be ready if a string snaps."]}
- {kind: pack, who: the teacher (he), put: put _, thing: players, into: in violin group, each: [3, 8], count: [2, 25],
   open: [A teacher is running a violin camp., A teacher is forming small groups to play together at violin camp.]}
- {kind: pack, who: the bow maker (she), put: pack _, thing: violin bows, into: in case, each: [12, 24], count: [2, 22], price: [20, 45],
   open: [A bow maker is packing violin bows., A bow maker is sending new bows to school orchestras for their violins.]}
- {kind: make, who: the violin maker (he), make: finish _, product: violin, thing: tuning pegs, each: [4, 4], count: [2, 28],
   open: [A violin maker is carving tuning pegs., "A violin maker fits a peg for each string, just below the curly scroll."]}
- {kind: make, who: the shop owner (he), make: make _, product: string set, thing: violin strings, each: [4, 4], count: [2, 26], price: [9, 18],
   open: [A shop owner sells sets of violin strings., "A shop owner bundles G, D, A, and E strings for violin players."]}
- {kind: make, who: the bow maker (he), make: make _, product: violin bow, thing: horsehairs, each: [140, 180], count: [2, 22], price: [40, 90],
   open: [A bow maker makes violin bows., A bow maker stretches long white horsehairs along each violin bow.]}
- {kind: make, who: the teacher (she), make: mark _, product: fingerboard, thing: strips of tape, each: [3, 5], count: [2, 25],
   open: [A teacher is getting violins ready for beginners., A violin teacher uses tape to show beginners where their fingers go.]}
- {kind: make, make: make _, product: violin songbook, thing: fiddle tunes, each: [4, 9], count: [2, 25], price: [2, 6],
   open: ["{Who} writes out tunes for the violin.", "{Who} is sharing {his} favorite fiddle tunes with other violin players."]}
- {kind: tally, do: spend _ practicing, unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} wants {his} violin to sing.", "{Who} is learning to play the violin without a single squeak."]}
- {kind: tally, do: hold a note for _, unit: second, per: on try, each: [3, 12], count: [2, 8],
   open: ["{Who} tries playing long notes on the violin.", "On each try, {who} moves {his} violin bow as slowly as {he} can."]}
- {kind: stock, who: the violin maker (she), thing: varnish, unit: pint, get: mix _, lose: use _ on violins, each: [0.5, 4],
   open: [A violin maker mixes her own varnish., A violin maker gives her violins a deep golden shine.]}
- {kind: make, who: the worker (he), make: make _, product: rosin cake, thing: pine rosin, unit: ounce, each: [0.5, 2], count: [2, 12],
   open: [A worker makes rosin for violin bows., A worker melts sticky pine rosin that helps bows grip violin strings.]}
- {kind: shop, at: at the violin shop, goods: {violin mute: [1.5, 4], fine tuner: [2, 4], cake of rosin: [4, 10], shoulder rest: [11, 19]},
   open: ["{Who} is starting violin lessons.", "{Who} has a new violin and a few things left to get."]}
- {kind: shop, at: at the string shop, goods: {tuning peg: [2, 4], violin string: [3, 9], violin bridge: [6, 14], chin rest: [10, 19]},
   open: ["{Who} is fixing up an old violin.", "{Who}'s grandmother gave {him} her old violin, and it needs a few parts."]}
- {kind: event, doing: playing scales, then: practicing a minuet, hours: [9, 19], minutes: [15, 50],
   open: ["{Who} is practicing the violin.", "{Who} has tuned {his} violin and rubbed rosin on {his} bow."]}
- {kind: event, doing: rehearsing with the violin section, then: playing in a concert, hours: [10, 20], minutes: [35, 130],
   open: ["{Who} plays violin in the youth orchestra.", "{Who} has tuned {his} violin for the orchestra's big day."]}
- {kind: event, who: the violin maker (he), doing: carving a scroll, then: shaping the top of a violin, hours: [8, 17], minutes: [45, 180],
   open: [A violin maker is in his workshop., Curls of wood cover the floor as a violin maker works.]}
- {kind: flat, who: the violin maker (she), thing: maple board, unit: inch, edge: tape, cover: tracing paper, length: [15, 20], width: [9, 12],
   open: [A violin maker has picked out a maple board., A violin maker will carve the back of a violin from a maple board.]}
- {kind: flat, thing: chin pad, unit: inch, edge: trim, cover: velvet, length: [4, 8], width: [3, 5], any_shape: true,
   open: ["{Who} is sewing a chin pad for {his} violin.", "{Who} wants a soft chin pad so that {he} can hold {his} violin through a long concert."]}
- {kind: flat, who: the conductor (he), thing: violin section, unit: yard, edge: tape, cover: carpet, length: [5, 9], width: [3, 6], any_shape: true, cover_price: [8, 15],
   open: [A conductor is planning the violin section of his stage., A conductor wants room for every bow in the violin section of the stage.]}
- {kind: box, thing: violin case, unit: inch, length: [26, 32], width: [9, 12], height: [4, 6],
   open: ["{Who} has a box-shaped violin case.", "{Who} keeps {his} violin and bow in a box-shaped violin case."]}
- {kind: pick, what: bow stroke, options: [smooth, short, bouncing, shaky, long], purpose: to practice, second: tempo, seconds: [slow, medium, fast],
   open: ["{Who} works on violin bowing.", "{Who} has put fresh rosin on {his} violin bow."]}
- {kind: pick, what: violin piece, options: [minuet, march, jig, waltz, lullaby], purpose: to perform, second: partner, seconds: [pianist, cellist, teacher],
   open: ["{Who} gets ready for a violin recital.", "{Who} is looking through {his} violin book for something to perform."]}
- {kind: item, thing: tuning peg, unit: inch, each: [2, 3],
   open: ["{Who} gets a new tuning peg for a violin.", "{Who} is watching the teacher fit a tuning peg into {his} violin."]}
- {kind: item, thing: violin bow, unit: ounce, each: [2, 3],
   open: ["{Who} tightens a violin bow.", "{Who} is rubbing rosin on {his} violin bow."]}
- {kind: item, thing: varnish jar, unit: cup, each: [1, 4],
   open: ["{Who} sees a violin maker's varnish jar.", "{Who} is watching a violin maker dip a brush in a varnish jar."]}
- {kind: outline, thing: violin case tag,
   open: ["{Who} draws a violin case tag to take to {his} violin lessons.", "{Who} is designing a violin case tag to spot {his} case at orchestra practice."]}
- {kind: solid, thing: rosin cake,
   open: ["{Who} molds a rosin cake for a violin bow.", "{Who} is helping a violin maker mold a golden rosin cake."]}
- {kind: lines, thing: spotlight beams,
   open: ["{Who} draws the spotlight beams that will shine on {his} violin solo.", "{Who} is planning the spotlight beams for the stage where {he} will play the violin."]}
- {kind: tally, who: the violin channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A violin channel posts great solos.", "Listeners everywhere enjoy Vivaldi on a violin channel."]}
