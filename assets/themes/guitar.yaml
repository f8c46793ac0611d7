name: guitar
family: instrument
also: [playing guitar, playing the guitar, guitars, guitar lessons]
slots:
  skill: [chords, riffs, strumming patterns]
  supply: [guitar picks, capos, strings]
---
- {kind: tally, do: learn _, thing: chords, per: in month, each: [2, 7], count: [2, 8],
   open: ["{Who} is learning the guitar.", "{Who} presses {his} fingers to the guitar strings until each chord rings clear."]}
- {kind: tally, do: practice _, thing: chord changes, per: on day, each: [20, 120], count: [2, 20],
   open: ["{Who} practices on {his} guitar after school.", "{Who} wants to switch guitar chords without missing a strum."]}
- {kind: tally, who: the shop owner (she), do: tune _, thing: guitars, per: in week, each: [12, 70], count: [2, 16],
   open: [A shop owner sells guitars., A shop owner keeps every guitar on her wall ready to play.]}
- {kind: tally, do: play _, thing: strums, per: in song, each: [100, 500], count: [2, 8],
   open: ["{Who} strums songs on {his} guitar.", "Down, up, down, up goes the pick as {who} strums each song on {his} guitar."]}
- {kind: tally, who: the factory (it), do: build _, thing: electric guitars, per: in month, each: [1000, 9000], count: [2, 12],
   open: [A factory builds electric guitars., "Workers at a factory sand, paint, and string electric guitars all day."]}
- {kind: stock, thing: guitar picks, get: collect _, lose: give _ to friends, each: [10, 45],
   open: ["{Who} collects guitar picks.", "{Who} has guitar picks in every color, and {he} is always finding more."]}
- {kind: stock, who: the string factory (it), thing: guitar strings, get: make _, lose: ship _ to stores, each: [2000, 40000],
   open: [A string factory makes guitar strings., "A string factory winds thick strings for a guitar's low notes and thin strings for its high notes."]}
- {kind: stock, who: the shop owner (he), thing: guitar strings, get: receive _, lose: sell _, each: [30, 300],
   open: [A shop owner sells guitar strings., A shop owner helps players whose guitar strings have snapped.]}
- {kind: pack, who: the shop owner (he), put: put _, thing: guitars, into: on rack, each: [3, 9], count: [2, 22], price: [20, 45],
   open: [A shop owner has new guitars to show., A shop owner is setting out electric and acoustic guitars.]}
- {kind: pack, who: the shop owner (she), put: put _, thing: guitar picks, into: in tin, each: [12, 48], count: [3, 30], price: [1, 3],
   open: [A shop owner is sorting guitar picks., A shop owner is sorting guitar picks from thin to thick.]}
- {kind: pack, who: the guitarist (she), put: put _, thing: guitar pedals, into: on board, each: [3, 9], count: [2, 12], price: [15, 40],
   open: [A guitarist is sorting her pedals., "A guitarist has pedals that make her guitar echo, buzz, and growl."]}
- {kind: make, who: the builder (he), make: finish _, product: guitar, thing: strings, each: [6, 6], count: [2, 30],
   open: [A builder makes guitars., "A builder has polished his new guitars, and they are ready for strings."]}
- {kind: make, who: the builder (she), make: make _, product: guitar neck, thing: frets, each: [19, 22], count: [2, 24],
   open: [A builder is working on guitar necks., A builder taps thin metal frets into each guitar neck.]}
- {kind: make, who: the shop owner (he), make: make _, product: pick sampler, thing: guitar picks, each: [13, 30], count: [3, 26], price: [4, 9],
   open: [A shop owner helps guitar players choose picks., A shop owner wants guitar players to hear how different each pick sounds.]}
- {kind: make, make: make up _, product: guitar riff, thing: notes, each: [4, 12], count: [2, 25],
   open: ["{Who} makes up riffs on {his} guitar.", "{Who} is picking out catchy riffs on the low strings of {his} guitar."]}
- {kind: tally, do: spend _ strumming, unit: hour, per: on day, each: [0.25, 1.5], count: [2, 12],
   open: ["{Who} plays {his} guitar after school.", "{Who} plays guitar so much that {his} fingertips are getting tough."]}
- {kind: stock, who: the guitarist (he), thing: guitar cable, unit: yard, get: buy _, lose: give _ to his bass player, each: [2, 10],
   open: [A guitarist is plugging in for a show., A guitarist wants to roam the whole stage during his guitar solo.]}
- {kind: make, make: make _, product: guitar strap, thing: webbing, unit: foot, each: [4, 5.5], count: [2, 12], price: [5, 12],
   open: ["{Who} makes guitar straps.", "{Who} is making colorful straps for the friends in {his} guitar class."]}
- {kind: make, who: the builder (she), make: finish _, product: guitar, thing: shiny varnish, unit: pint, each: [0.5, 2], count: [2, 12],
   open: [A builder makes wooden guitars., A builder sprays each guitar until the wood glows like honey.]}
- {kind: shop, at: at the guitar shop, goods: {guitar pick: [0.25, 1], guitar string: [1, 3], capo: [5, 12], tuner: [8, 18]},
   open: ["{Who} needs things for {his} guitar.", "{Who} is buying gear to make {his} guitar sound its best at band practice."]}
- {kind: shop, at: at the guitar shop, goods: {thumb pick: [1, 3], string winder: [2, 5], chord chart: [3, 7], guitar strap: [8, 19]},
   open: ["{Who} needs gear for {his} new guitar.", "{Who} needs a few things before {he} can strum {his} new guitar like a rock star."]}
- {kind: event, doing: strumming chords, then: "playing with {his} band", hours: [10, 19], minutes: [20, 90],
   open: ["{Who} plays guitar in a band.", "{Who} has tuned {his} guitar and is ready to rock."]}
- {kind: event, doing: changing the strings, then: learning a guitar solo, hours: [9, 19], minutes: [20, 90],
   open: ["{Who} gets out {his} electric guitar.", "{Who} wants a bright, fresh sound from {his} electric guitar."]}
- {kind: flat, who: the band (it), thing: guitar stage, unit: foot, edge: light-up trim, cover: carpet, length: [6, 14], width: [4, 9], edge_price: [1, 3], cover_price: [1, 4], any_shape: true,
   open: [A band is building a guitar stage., A band wants a little guitar stage out in the crowd for its big guitar solo.]}
- {kind: flat, thing: pickguard, unit: inch, edge: silver tape, cover: shiny plastic, length: [5, 10], width: [3, 6], any_shape: true,
   open: ["{Who} is designing a pickguard for {his} guitar.", "{Who} is designing a pickguard to keep {his} pick from scratching {his} guitar."]}
- {kind: flat, who: the builder (he), thing: guitar body, unit: inch, edge: white trim, cover: maple wood, length: [14, 20], width: [9, 14], any_shape: true,
   open: [A builder is designing a wild new guitar body., "A builder wants a guitar body with sharp corners, like no other electric guitar."]}
- {kind: flat, who: the shop owner (she), thing: guitar wall, unit: foot, edge: wood trim, cover: padding, length: [8, 24], width: [6, 10], edge_price: [1, 4], cover_price: [2, 5],
   open: [A shop owner is making a guitar wall., A shop owner is making a guitar wall where she can hang her best guitars.]}
- {kind: box, thing: amp, unit: inch, length: [12, 24], width: [7, 12], height: [12, 20],
   open: ["{Who} plugs {his} guitar into an amp.", "{Who} turns up the amp and plays a big chord on {his} electric guitar."]}
- {kind: pick, what: guitar chord, options: [G major, C major, D major, E minor, A minor], purpose: to practice, second: strum, seconds: [down, up, fingerpicked],
   open: ["{Who} learns chords on the guitar.", "{Who} is toughening {his} fingertips on new guitar chords."]}
- {kind: pick, what: kind of guitar, options: [acoustic, electric, classical, bass, steel], purpose: to try, second: finish, seconds: [sunburst, black, natural],
   open: ["{Who} visits a guitar shop.", "{Who} is gazing at a whole wall of guitars."]}
- {kind: item, thing: capo, unit: inch, each: [3, 4],
   open: ["{Who} clips a capo on a guitar.", "{Who} is using a capo to play a guitar song in a higher key."]}
- {kind: item, thing: electric guitar, unit: pound, each: [6, 10],
   open: ["{Who} plays an electric guitar.", "{Who} is strapping on an electric guitar for band practice."]}
- {kind: item, thing: bottle of polish, unit: cup, each: [1, 4],
   open: ["{Who} shines guitars with a bottle of polish.", "{Who} is helping to shine the guitars in a shop with a bottle of polish."]}
- {kind: outline, thing: guitar case sticker,
   open: ["{Who} draws a guitar case sticker that shows {him} playing a solo.", "{Who} is designing a guitar case sticker with the name of {his} band."]}
- {kind: solid, thing: pick holder,
   open: ["{Who} makes a pick holder to keep beside {his} guitar.", "{Who} is making a pick holder so that {he} never loses a pick before guitar practice."]}
- {kind: lines, thing: stripes,
   open: ["{Who} plans stripes to paint on {his} guitar.", "{Who} is drawing bold stripes like those on a rock star's guitar."]}
- {kind: tally, who: the guitar company (it), do: make _, thing: picks, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A guitar company makes picks.", "Guitar players everywhere strum with picks from a guitar company."]}
