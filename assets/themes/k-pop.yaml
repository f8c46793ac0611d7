name: K-pop
family: singer
also: [kpop, K pop, Korean pop, K-pop music]
topic: a K-pop group
without: [drummer]
---
- {kind: tally, do: learn _, thing: K-pop dances, per: in month, each: [2, 6], count: [2, 12],
   open: ["{Who} loves to dance to K-pop.", "{Who} slows down K-pop videos to copy every move."]}
- {kind: tally, do: learn _, thing: Korean words, per: in week, each: [4, 25], count: [2, 16],
   open: ["{Who} wants to understand K-pop songs.", "{Who} is learning Korean so that {he} can sing along with {his} favorite K-pop group."]}
- {kind: tally, do: shout _, thing: fan chants, per: at concert, each: [8, 25], count: [2, 5],
   open: ["{Who} goes to K-pop concerts.", "At K-pop concerts, {who} calls out each member's name right on the beat."]}
- {kind: tally, who: the K-pop idol (he), do: make _, thing: finger hearts, per: at fan meeting, each: [100, 400], count: [2, 8],
   open: [A K-pop idol goes to fan meetings., "At fan meetings, a K-pop idol crosses his thumb and finger to thank each fan."]}
- {kind: tally, who: the crowd (it), do: wave _, thing: light sticks, per: at concert, each: [5000, 50000], count: [2, 6],
   open: [The crowd glows at K-pop concerts., "At K-pop concerts, the crowd turns the stadium into an ocean of light."]}
- {kind: stock, thing: photocards, get: collect _, lose: trade away _, each: [10, 80],
   open: ["{Who} collects K-pop photocards.", "{Who} is hunting for a photocard of every member of {his} favorite K-pop group."]}
- {kind: stock, who: the K-pop company (it), thing: photocards, get: print _, lose: give _ to fans, each: [5000, 90000],
   open: [A K-pop company has a new album coming., "A K-pop company has taken new photos of every member for the group's comeback."]}
- {kind: stock, who: the K-pop store (it), thing: light sticks, get: receive _, lose: sell _, each: [40, 400],
   open: [A K-pop store is ready for a big concert., "A K-pop store has a different light stick for each group, from BTS to TWICE."]}
- {kind: pack, put: put _, thing: photocards, into: on binder page, each: [4, 9], count: [3, 36],
   open: ["{Who} keeps K-pop photocards in a binder.", "{Who} is sorting {his} K-pop photocards, with {his} favorite singer at the front."]}
- {kind: pack, who: the worker (she), put: pack _, thing: light sticks, into: in box, each: [12, 40], count: [4, 80], price: [1, 3],
   open: [A worker is getting ready for a K-pop concert., A worker knows that K-pop fans will want to light up the whole arena.]}
- {kind: pack, who: the teacher (he), put: put _, thing: dancers, into: on dance crew, each: [4, 9], count: [2, 20],
   open: [A teacher runs a K-pop dance camp., A teacher wants each camper to dance the part of a different K-pop star.]}
- {kind: pack, who: the coach (she), put: put _, thing: trainees, into: in K-pop group, each: [4, 9], count: [2, 12],
   open: [A coach trains future K-pop idols in Seoul., "A coach in Seoul is matching singers, rappers, and dancers for new K-pop groups."]}
- {kind: make, make: make _, product: phone charm, thing: beads, each: [15, 45], count: [3, 30], price: [2, 5],
   open: ["{Who} makes charms for K-pop fans.", "{Who} is spelling out the names of K-pop stars on beaded charms."]}
- {kind: make, make: decorate _, product: photocard holder, thing: stickers, each: [4, 14], count: [3, 28], price: [1, 4],
   open: ["{Who} decorates holders for K-pop photocards.", "{Who} is making cute photocard holders to give to other K-pop fans."]}
- {kind: make, who: the worker (he), make: pack _, product: K-pop album, thing: photocards, each: [2, 6], count: [5, 40], price: [15, 28],
   open: [A worker gets new K-pop albums ready., A worker tucks surprise photocards into every K-pop album.]}
- {kind: tally, who: the K-pop group (it), do: rehearse for _, unit: hour, per: on day, each: [3, 9], count: [2, 12],
   open: [A K-pop group has a new song., A K-pop group wants every step of its new dance to match.]}
- {kind: tally, do: dance for _, unit: hour, per: on day, each: [0.5, 2], count: [2, 10],
   open: ["{Who} is on a K-pop dance team.", "{Who} has the center spot in {his} team's K-pop dance cover."]}
- {kind: stock, thing: decorating cream, unit: ounce, get: buy _, lose: use up _, each: [0.5, 6],
   open: ["{Who} decorates K-pop photocard holders.", "{Who} makes the holders for {his} best K-pop photocards look like frosted cakes."]}
- {kind: make, make: make _, product: light stick bow, thing: ribbon, unit: yard, each: [0.5, 1.5], count: [2, 12], price: [2, 5],
   open: ["{Who} decorates K-pop light sticks.", "{Who} is dressing up light sticks in {his} favorite K-pop group's color."]}
- {kind: shop, at: at the K-pop store, goods: {photocard sleeve: [0.25, 1], BTS photocard: [2, 6], mini light stick: [7, 14], TWICE album: [12, 19]},
   open: ["{Who} is shopping for {his} K-pop collection.", "{Who} has been saving up to visit a store that sells nothing but K-pop."]}
- {kind: shop, at: at the K-pop fan fair, goods: {Stray Kids photocard: [2, 5], photocard holder: [1, 4], light stick strap: [4, 9], photocard binder: [8, 16]},
   open: ["{Who} is shopping with other K-pop fans.", "{Who} hopes to buy a photocard of {his} favorite K-pop idol."]}
- {kind: event, doing: learning a K-pop dance, then: filming it with friends, hours: [9, 19], minutes: [25, 100],
   open: ["{Who} loves K-pop.", "{Who} has been waiting for weeks for {his} favorite K-pop group's new song."]}
- {kind: event, doing: trading photocards, then: watching the K-pop concert, hours: [14, 22], minutes: [45, 160],
   open: ["{Who} has a ticket to a K-pop concert.", "{Who} has charged {his} light stick for tonight's K-pop concert."]}
- {kind: flat, thing: banner, unit: inch, edge: ribbon, cover: shiny paper, length: [16, 30], width: [6, 12],
   open: ["{Who} is making a banner for a K-pop concert.", "{Who} is writing {his} favorite K-pop singer's name in Korean on a banner."]}
- {kind: flat, thing: dance space, unit: foot, edge: tape, cover: foam tile, length: [6, 14], width: [3, 9], cover_price: [1, 4], any_shape: true,
   open: ["{Who} needs a dance space for K-pop covers.", "{Who} is marking a dance space where {his} friends can switch spots like a K-pop group."]}
- {kind: flat, thing: photocard wall, unit: foot, edge: ribbon, cover: cork, length: [3, 7], width: [3, 5], cover_price: [1, 3], any_shape: true,
   open: ["{Who} is making a K-pop photocard wall.", "{Who} is planning a photocard wall with {his} favorite K-pop idol in the middle."]}
- {kind: box, thing: light stick case, unit: inch, length: [10, 14], width: [4, 7], height: [4, 7],
   open: ["{Who} has a light stick case for K-pop concerts.", "{Who} keeps {his} K-pop light stick safe in a light stick case."]}
- {kind: pick, what: K-pop group, options: [BTS, BLACKPINK, TWICE, Stray Kids, SEVENTEEN], purpose: to dance to, second: song part, seconds: [intro, chorus, dance break],
   open: ["{Who} learns K-pop dances.", "{Who} is planning a cover with {his} K-pop dance club."]}
- {kind: pick, what: group role, options: [leader, lead singer, rapper, main dancer, center], purpose: to try, second: style, seconds: [cute, retro, cool],
   open: ["{Who} starts a K-pop cover group.", "{Who} is holding pretend K-pop auditions with friends."]}
- {kind: item, thing: photocard, unit: inch, each: [3, 4],
   open: ["{Who} pulls a photocard from a K-pop album.", "{Who} has finally found a photocard of {his} favorite K-pop singer."]}
- {kind: item, thing: light stick, unit: ounce, each: [6, 12],
   open: ["{Who} waves a K-pop light stick.", "{Who} has put fresh batteries in {his} light stick for a K-pop concert."]}
- {kind: item, thing: fan club tumbler, unit: cup, each: [2, 4],
   open: ["{Who} has a K-pop fan club tumbler.", "{Who} sips from a fan club tumbler between K-pop dance covers."]}
- {kind: outline, thing: fan sign,
   open: ["{Who} makes a fan sign to hold up at a K-pop concert.", "{Who} is decorating a fan sign with the name of {his} favorite K-pop singer."]}
- {kind: solid, thing: light stick top,
   open: ["{Who} designs a light stick top to wave at a K-pop concert.", "{Who} is making a glowing light stick top for a new K-pop group."]}
- {kind: lines, thing: dancers' paths,
   open: ["{Who} maps the dancers' paths in a K-pop chorus.", "{Who} is drawing the dancers' paths as a K-pop group changes formation."]}
- {kind: tally, who: the K-pop video (it), do: get _, thing: views, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A new K-pop video is out.", "Fans around the world stream a K-pop video after a big comeback."]}
