name: Taylor Swift
family: singer
also: [Swiftie, Swifties, the Eras Tour, T Swift]
slots:
  song: [Shake It Off, Love Story, Fearless, You Belong with Me, Enchanted]
---
- {kind: tally, do: trade _, thing: friendship bracelets, per: at party, each: [4, 25], count: [2, 8],
   open: ["{Who} goes to Taylor Swift parties.", "At Taylor Swift parties, {who} shows up with bracelets all the way up {his} arms."]}
- {kind: tally, who: Taylor Swift (she), do: sign _, thing: posters, per: on day, each: [20, 200], count: [2, 7],
   open: [Taylor Swift is signing posters for her fans., Taylor Swift has a stack of posters to sign for her Swifties.]}
- {kind: tally, do: learn _, thing: Taylor Swift songs, per: in month, each: [3, 9], count: [2, 10],
   open: ["{Who} is a true Swiftie.", "{Who} wants to know every word of Taylor Swift's songs, even the bridges."]}
- {kind: tally, do: string _, thing: letter beads, per: in week, each: [100, 600], count: [2, 10],
   open: ["{Who} makes Taylor Swift friendship bracelets.", "{Who} is spelling out Shake It Off, Love Story, and other Taylor Swift songs in beads."]}
- {kind: tally, who: the crowd (it), do: trade _, thing: friendship bracelets, per: at concert, each: [10000, 150000], count: [2, 6],
   open: [A crowd of Swifties loves Taylor Swift concerts., "At Taylor Swift concerts, the crowd swaps bracelets before she even takes the stage."]}
- {kind: tally, do: spot _, thing: hidden clues, per: in video, each: [3, 14], count: [2, 10],
   open: ["{Who} hunts for clues in Taylor Swift's videos.", "Taylor Swift hides hints in her music videos, and {who} pauses to catch them all."]}
- {kind: stock, thing: friendship bracelets, get: make _, lose: give _ to other Swifties, each: [10, 45],
   open: ["{Who} is a big Taylor Swift fan.", "{Who} has made bracelets for every Taylor Swift era."]}
- {kind: stock, who: the Swiftie club (it), thing: letter beads, get: buy _, lose: use _ for bracelets, each: [1000, 9000],
   open: [A Swiftie club makes friendship bracelets., A Swiftie club wants a bracelet for every song that Taylor Swift has written.]}
- {kind: stock, thing: Taylor Swift songs, get: download _, lose: delete _, each: [10, 50],
   open: ["{Who} is making a Taylor Swift playlist.", "{Who} is planning {his} dream Eras Tour playlist, from Fearless to Midnights."]}
- {kind: pack, put: put _, thing: friendship bracelets, into: on ring clip, each: [4, 10], count: [2, 16], price: [1, 2],
   open: ["{Who} is sorting {his} Taylor Swift bracelets.", "{Who} is sorting {his} bracelets by Taylor Swift era so that they are easy to trade."]}
- {kind: pack, put: put _, thing: letter beads, into: in tray, each: [20, 80], count: [2, 20], price: [1, 4],
   open: ["{Who} is planning a Taylor Swift bracelet party.", "{Who} is setting out trays of beads so that party guests can make Taylor Swift bracelets."]}
- {kind: pack, put: put _, thing: Taylor Swift songs, into: on playlist, each: [6, 16], count: [2, 14],
   open: ["{Who} makes Taylor Swift playlists.", "{Who} has a Taylor Swift playlist for every mood, from cozy Folklore to sparkly Midnights."]}
- {kind: make, make: make _, product: friendship bracelet, thing: beads, each: [20, 36], count: [3, 40], price: [1, 3],
   open: ["{Who} makes bracelets for Taylor Swift fans.", "{Who} is spelling out Fearless, Red, and Lover on bracelets for other Swifties."]}
- {kind: make, make: decorate _, product: cowboy hat, thing: gems, each: [20, 90], count: [2, 12], price: [6, 14],
   open: ["{Who} makes sparkly hats for Taylor Swift fans.", "{Who} and {his} friends are dressing up as Taylor Swift in her country era."]}
- {kind: make, make: decorate _, product: Folklore cardigan, thing: silver stars, each: [4, 8], count: [2, 22], price: [15, 30],
   open: ["{Who} makes cardigans like Taylor Swift's.", "{Who} is sewing stars on sweaters to match Taylor Swift's Folklore cardigan."]}
- {kind: make, make: make _, product: mirror ball, thing: mirror tiles, each: [60, 250], count: [2, 20], price: [4, 10],
   open: ["{Who} loves Taylor Swift's song Mirrorball.", "{Who} is making shiny decorations inspired by Taylor Swift's song Mirrorball."]}
- {kind: tally, do: spend _ playing guitar, unit: hour, per: on day, each: [0.25, 2], count: [2, 10],
   open: ["{Who} is learning Taylor Swift songs on the guitar.", "{Who} wants to strum Love Story and Fearless just the way Taylor Swift does."]}
- {kind: stock, thing: gold glitter, unit: ounce, get: buy _, lose: use _, each: [0.5, 5],
   open: ["{Who} is making a guitar sparkle like Taylor Swift's.", "{Who} wants {his} guitar to shine like the guitar from Taylor Swift's Fearless era."]}
- {kind: make, make: make _, product: bracelet, thing: stretchy cord, unit: inch, each: [7, 10], count: [2, 12], price: [1, 3],
   open: ["{Who} makes Taylor Swift bracelets.", "{Who} is cutting cord for bracelets to trade with other Taylor Swift fans."]}
- {kind: make, make: knit _, product: red scarf, thing: yarn, unit: pound, each: [0.25, 1], count: [2, 12], price: [8, 16],
   open: ["{Who} knits scarves for Taylor Swift fans.", "{Who} is knitting scarves so that {his} friends can dress as Taylor Swift in her Red era."]}
- {kind: make, who: the designer (he), make: sew _, product: Speak Now gown, thing: purple fabric, unit: yard, each: [4, 12], count: [2, 10],
   open: ["A designer sews gowns like Taylor Swift's.", A designer is copying the ball gown that Taylor Swift wears to sing Enchanted.]}
- {kind: shop, at: at the Swiftie swap, goods: {friendship bracelet: [1, 3], Eras Tour button: [1.5, 4], pair of heart sunglasses: [3, 8], red scarf: [8, 16]},
   open: ["{Who} is dressing up as Taylor Swift.", "{Who} is mixing Taylor Swift's eras to make the perfect outfit."]}
- {kind: shop, at: at the record store, goods: {Taylor Swift guitar pick: [1, 3], Lover lyric card: [1.5, 4], Fearless CD: [9, 15], Midnights CD: [10, 17]},
   open: ["{Who} collects Taylor Swift's music.", "{Who} wants to buy something from every Taylor Swift era."]}
- {kind: event, doing: making friendship bracelets, then: watching the Eras Tour movie, hours: [10, 21], minutes: [45, 170],
   open: ["{Who} is having a Taylor Swift party.", "{Who} has invited {his} friends to dress as their favorite Taylor Swift era."]}
- {kind: event, doing: listening to Fearless, then: learning Love Story on the guitar, hours: [9, 19], minutes: [50, 110],
   open: ["{Who} wants to play like Taylor Swift.", "{Who} is going back to Taylor Swift's country era today."]}
- {kind: flat, thing: Eras Tour stage, unit: foot, edge: light-up trim, cover: glitter paper, length: [4, 10], width: [3, 7], edge_price: [1, 3], any_shape: true,
   open: ["{Who} is making a little Eras Tour stage.", "{Who} is making a little Eras Tour stage where {he} can sing Shake It Off like Taylor Swift."]}
- {kind: flat, thing: cabin roof, unit: foot, edge: wood trim, cover: moss, length: [4, 9], width: [3, 6], edge_price: [1, 3], cover_price: [1, 4], any_shape: true,
   open: ["{Who} is making a cabin roof for a playhouse like Taylor Swift's Folklore cabin.", "{Who} wants a playhouse with a mossy cabin roof, like Taylor Swift's Folklore cabin."]}
- {kind: flat, thing: Eras quilt, unit: foot, edge: sparkly trim, cover: soft fleece, length: [5, 8], width: [4, 7], edge_price: [1, 3],
   open: ["{Who} is sewing an Eras quilt for a Taylor Swift fan.", "{Who} is sewing an Eras quilt with a different color for each Taylor Swift album."]}
- {kind: box, thing: bracelet box, unit: inch, length: [8, 14], width: [5, 10], height: [2, 5],
   open: ["{Who} has a bracelet box for Taylor Swift trades.", "{Who} keeps every bracelet that {he} got from other Swifties in a bracelet box."]}
- {kind: pick, what: era, options: [Fearless, Red, Lover, Folklore, Midnights], purpose: to dress up as, second: accessory, seconds: [bracelets, boots, sunglasses],
   open: ["{Who} plans a Taylor Swift costume.", "{Who} is going to a party where everyone dresses as a Taylor Swift era."]}
- {kind: pick, what: Taylor Swift song, options: [Shake It Off, Love Story, Cardigan, Enchanted, Fearless], purpose: to sing, second: version, seconds: [karaoke, acoustic, live],
   open: ["{Who} sings Taylor Swift songs with friends.", "{Who} is planning a Taylor Swift sing-along."]}
- {kind: item, thing: Swiftie bracelet, unit: inch, each: [4, 7],
   open: ["{Who} strings a Swiftie bracelet for a Taylor Swift party.", "{Who} has spelled a Taylor Swift song title on a Swiftie bracelet."]}
- {kind: item, thing: red scarf, unit: ounce, each: [3, 10],
   open: ["{Who} wears a red scarf like Taylor Swift's.", "{Who} has a red scarf for {his} Taylor Swift costume."]}
- {kind: item, thing: Eras Tour tumbler, unit: cup, each: [2, 4],
   open: ["{Who} has a Taylor Swift Eras Tour tumbler.", "{Who} sips from an Eras Tour tumbler while singing along with Taylor Swift."]}
- {kind: outline, thing: concert sign,
   open: ["{Who} makes a concert sign with {his} favorite Taylor Swift lyric.", "{Who} is decorating a concert sign to hold up when Taylor Swift sings the surprise songs."]}
- {kind: solid, thing: mirror ornament,
   open: ["{Who} makes a mirror ornament for a Taylor Swift party.", "{Who} is making a mirror ornament that shimmers like Taylor Swift's song Mirrorball."]}
- {kind: lines, thing: stage catwalks,
   open: ["{Who} draws stage catwalks for Taylor Swift.", "{Who} is planning the stage catwalks for Taylor Swift's next stadium tour."]}
- {kind: tally, who: the Taylor Swift album (it), do: get _, thing: streams, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A Taylor Swift album tops the charts.", "Swifties everywhere have a Taylor Swift album on repeat."]}
