name: Barbie
family: toy
topic: Barbie dolls
also: [Barbies, Barbie dolls, playing with Barbies, Barbie Dreamhouse]
---
- {kind: tally, who: Barbie (she), do: help _, thing: puppies, per: on day, each: [3, 16], count: [2, 10],
   open: [Barbie is working as a vet., Barbie has opened a pet clinic near the Dreamhouse.]}
- {kind: tally, do: style _, thing: outfits, per: for show, each: [5, 30], count: [2, 8],
   open: ["{Who} puts on Barbie fashion shows.", "{Who} has built a runway for {his} Barbie fashion shows."]}
- {kind: tally, who: Barbie (she), do: drive _, thing: miles, per: on day, each: [40, 350], count: [2, 10],
   open: [Barbie takes a road trip., Barbie is crossing the country in her pink camper.]}
- {kind: tally, who: the factory (it), do: dress _, thing: Barbie dolls, per: on day, each: [2000, 40000], count: [2, 10],
   open: [A factory makes Barbie dolls., Every Barbie gets her outfit and tiny shoes before she leaves the factory.]}
- {kind: tally, who: Barbie (she), do: sing for _, thing: fans, per: at concert, each: [1200, 18000], count: [2, 10],
   open: [Barbie is a pop star giving concerts., Barbie has packed her sparkly pink microphone for concerts all over the world.]}
- {kind: tally, who: Barbie (she), other: Skipper (she), do: ride _, unit: mile, per: on day, each: [0.5, 9], count: [2, 10],
   open: [Barbie takes her horse along Malibu Beach., "Barbie has saddled her horse, Tawny, at the stable near the Dreamhouse."]}
- {kind: stock, thing: Barbie outfits, get: get _, lose: give _ to a friend, each: [8, 60],
   open: ["{Who} fills the closet in {his} Barbie Dreamhouse.", "{Who} wants Barbie to have the right outfit for every job."]}
- {kind: stock, thing: tiny Barbie shoes, get: find _, lose: give _ to a friend, each: [10, 80],
   open: ["{Who} cleans out {his} Barbie Dreamhouse.", "Barbie's shoes keep turning up in every room of the Dreamhouse that {who} plays with."]}
- {kind: stock, thing: pink satin, unit: yard, get: buy _, lose: use _ for Barbie gowns, each: [0.25, 3],
   open: ["{Who} sews ball gowns for Barbie.", "{Who} is dressing all {his} Barbie dolls for a dance at the Dreamhouse."]}
- {kind: pack, who: Barbie (she), put: hang _, thing: dresses, into: on rack, each: [8, 30], count: [3, 25],
   open: [Barbie cleans her closet., "Barbie's closet is the biggest room in the Dreamhouse, and it needs sorting."]}
- {kind: pack, who: Barbie (she), put: seat _, thing: guests, into: at table, each: [4, 8], count: [3, 25],
   open: [Barbie throws a pool party., Barbie has invited all of Malibu to the Dreamhouse.]}
- {kind: pack, put: hang _, thing: Barbie outfits, into: in doll closet, each: [4, 14], count: [3, 22], price: [4, 10],
   open: ["{Who} sorts Barbie's clothes.", "Barbie has been a doctor, a pilot, and a chef, and {who} has all her outfits."]}
- {kind: make, make: make _, product: Barbie gown, thing: sequins, each: [12, 60], count: [2, 20], price: [2, 6],
   open: ["{Who} designs clothes for Barbie dolls.", "{Who} is making sparkly Barbie clothes for the craft fair."]}
- {kind: make, who: Barbie (she), make: make _, product: smoothie, thing: strawberries, each: [3, 9], count: [3, 30],
   open: [Barbie has a smoothie stand., Barbie is making pink drinks for her friends on Malibu Beach.]}
- {kind: make, make: sew _, product: Barbie skirt, thing: ribbon, unit: inch, each: [4, 12], count: [2, 12],
   open: ["{Who} sews for {his} Barbie dolls.", "{Who} is turning scraps of ribbon into a new look for Barbie."]}
- {kind: make, who: Barbie (she), make: design _, product: pink gown, thing: bows, each: [3, 9], count: [3, 26], price: [20, 45],
   open: [Barbie opens a dress shop in Malibu., "Barbie is a fashion designer today, and everything in her shop is pink."]}
- {kind: make, who: Barbie (she), make: paint _, product: Dreamhouse room, thing: pink paint, unit: gallon, each: [0.5, 3], count: [2, 10],
   open: [Barbie gives the Dreamhouse a new look., Barbie and Ken agree that the Dreamhouse could be even pinker.]}
- {kind: shop, at: at the toy store, goods: {pair of Barbie shoes: [1, 3], Barbie outfit: [3, 7], Ken doll: [8, 14]},
   open: ["{Who} is shopping for a Barbie Dreamhouse party.", "{Who} wants Barbie to be the best-dressed doll at the Dreamhouse."]}
- {kind: shop, who: Barbie (she), at: at the Malibu surf shop, goods: {pink hair clip: [1, 3], bar of surf wax: [2, 4], pair of heart sunglasses: [6, 15]},
   open: [Barbie shops for a beach day with Ken., Barbie parks her pink convertible to shop for a beach day with Ken.]}
- {kind: event, who: Barbie (she), doing: surfing with Ken, then: practicing with her band, hours: [8, 19], minutes: [30, 150],
   open: [Barbie has a busy day in Malibu., "Barbie slides down from her Dreamhouse bedroom, ready for the day."]}
- {kind: event, who: Barbie (she), doing: training as an astronaut, then: decorating the Dreamhouse, hours: [9, 19], minutes: [30, 160],
   open: [Barbie can be anything., "Barbie has a new job and a party to host, all on the same day."]}
- {kind: flat, thing: runway, unit: inch, length: [18, 40], width: [6, 12], edge: pink ribbon, cover: glitter paper,
   open: ["{Who} builds a runway for Barbie.", "{Who} is building a runway for the biggest Barbie fashion show yet."]}
- {kind: flat, who: Barbie (she), thing: Dreamhouse pool deck, unit: yard, length: [5, 14], width: [3, 8], edge: pink railing, edge_price: [3, 8], cover: pink tile, cover_price: [4, 9], any_shape: true,
   open: [Barbie plans a Dreamhouse pool deck., Barbie wants a pool deck at the bottom of the Dreamhouse slide.]}
- {kind: flat, who: Barbie (she), thing: closet, unit: meter, length: [4, 12], width: [3, 8], edge: light rope, edge_price: [1, 4], cover: pink carpet, cover_price: [5, 12],
   open: [Barbie needs a bigger Dreamhouse closet., "Barbie has an outfit for every job, and her closet is out of room."]}
- {kind: box, thing: Dreamhouse elevator, unit: inch, length: [4, 7], width: [4, 6], height: [12, 15],
   open: ["{Who} puts Barbie in the Dreamhouse elevator.", "{Who} is sending Barbie up to the roof in the Dreamhouse elevator."]}
- {kind: pick, what: career, options: [astronaut, vet, chef, pilot, scientist], purpose: to give Barbie, second: outfit color, seconds: [pink, purple, teal],
   open: ["{Who} plans a new job for Barbie.", "{Who} knows that Barbie can be anything and is planning her big day."]}
- {kind: pick, what: Dreamhouse room, options: [kitchen, bedroom, closet, bathroom, living room], purpose: to decorate, second: guest, seconds: [Ken, Skipper, Chelsea],
   open: ["{Who} sets up the Barbie Dreamhouse.", "{Who} is getting the Dreamhouse ready for Barbie to have company."]}
- {kind: item, thing: Chelsea doll, unit: inch, each: [5, 6],
   open: ["{Who} has a Chelsea doll to play with Barbie.", "{Who} is sewing a dress for a Chelsea doll, Barbie's little sister."]}
- {kind: item, thing: Dreamhouse, unit: pound, each: [15, 28],
   open: ["{Who} helps move a Barbie Dreamhouse.", "{Who} is helping to carry the Barbie Dreamhouse upstairs."]}
- {kind: item, thing: Dreamhouse pool, unit: cup, each: [4, 8],
   open: ["{Who} fills the Dreamhouse pool for Barbie.", "{Who} is filling the Dreamhouse pool so that Barbie can try the slide."]}
- {kind: outline, thing: Dreamhouse rug,
   open: ["{Who} designs a pink Dreamhouse rug for Barbie to put by her closet.", "{Who} is coloring a Dreamhouse rug for Barbie's bedroom."]}
- {kind: solid, thing: doll purse,
   open: ["{Who} makes a doll purse for Barbie.", "{Who} is folding a tiny doll purse for Barbie to take to a party."]}
- {kind: lines, thing: runways,
   open: ["{Who} plans runways for a Barbie fashion show.", "{Who} is drawing the runways where Barbie and her friends will model."]}
- {kind: tally, who: "the Barbie factory (it)", do: make _, thing: doll shoes, per: in year, each: [100000, 100000000], count: [2, 6],
   open: ["A Barbie factory makes tiny shoes.", "A Barbie factory molds heels, boots, and sneakers for dolls everywhere."]}
