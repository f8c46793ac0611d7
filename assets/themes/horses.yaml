name: horses
also: [horse, ponies, pony, horseback riding, horse riding, riding horses, my horse]
family: farm-animal
slots:
  food: [carrots, apple slices]
without: [treat cups, resting area, feed scoop, show pen]
---
- {kind: tally, do: clear _, thing: jumps, per: in round, each: [4, 12], count: [2, 6],
   open: ["{Who} rides {his} horse in a jumping show.", "{Who} and {his} horse are flying through the rounds of a jumping show."]}
- {kind: tally, do: brush _, thing: horses, per: on day, each: [2, 8], count: [2, 14],
   open: ["{Who} helps at a horse stable.", "{Who} loves to make the horses' coats shine."]}
- {kind: tally, who: the stable (it), do: use _, thing: bales of hay, per: in month, each: [100, 600], count: [2, 12],
   open: [A stable is full of hungry horses., The horses at a big stable whinny when they hear the hay cart.]}
- {kind: tally, who: the ranger (she), do: count _, thing: wild horses, per: in year, each: [1000, 6000], count: [2, 6],
   open: [A ranger keeps track of wild horses., Herds of mustangs gallop across the plains where a ranger works.]}
- {kind: stock, thing: carrots, get: buy _, lose: feed _ to the horses, each: [12, 80],
   open: ["{Who} brings snacks to the horses.", "The horses poke their heads out of their stalls when {who} walks by."]}
- {kind: stock, who: the horse ranch (it), thing: bales of hay, get: harvest _, lose: feed _ to its horses, each: [1000, 15000],
   open: [A horse ranch grows its own hay., A huge horse ranch must feed its herds all winter long.]}
- {kind: stock, who: the blacksmith (she), thing: horseshoes, get: make _, lose: sell _, each: [20, 160],
   open: ["A blacksmith cares for horses' hooves.", A blacksmith drives from barn to barn to give horses new shoes.]}
- {kind: pack, who: the rancher (she), put: load _, thing: horses, into: in trailer, each: [2, 6], count: [3, 14],
   open: [A rancher is going to a horse show., "The horses are groomed, and the rancher is ready to drive to the show."]}
- {kind: pack, put: put _, thing: horse brushes, into: in grooming kit, each: [3, 6], count: [3, 25], price: [6, 15],
   open: ["{Who} is tidying the horse barn.", "{Who} is getting the barn ready for a week of pony camp."]}
- {kind: pack, put: put _, thing: carrots, into: in feed bucket, each: [3, 9], count: [3, 26], price: [4, 9],
   open: ["{Who} has treats for the ponies.", "The ponies nicker in their stalls when {who} brings out the carrots."]}
- {kind: make, who: the blacksmith (he), make: make _, product: set of shoes|sets of shoes, thing: horseshoes, each: [4, 4], count: [3, 30], price: [20, 45],
   open: [A blacksmith makes shoes for horses., "The blacksmith's hammer rings as he shapes new shoes for the horses."]}
- {kind: make, make: build _, product: horse jump, thing: poles, each: [3, 6], count: [3, 16],
   open: ["{Who} is setting up a course for {his} horse.", "{Who} and {his} riding coach are getting the ring ready for the horses."]}
- {kind: make, make: braid _, product: mane, thing: rubber bands, each: [15, 40], count: [2, 20],
   open: ["{Who} gets horses ready for a show.", "{Who} wants every horse's mane to look perfect for the show."]}
- {kind: tally, do: ride _, unit: mile, per: on day, each: [1, 10], count: [2, 10],
   open: ["{Who} takes {his} horse on the trails.", "{Who} saddles up {his} horse and heads for the wooded trails."]}
- {kind: tally, who: the foal (it), do: gain _, unit: pound, per: on day, each: [0.5, 3], count: [2, 12],
   open: ["A baby horse, or foal, is growing fast.", A long-legged foal is growing strong beside its mother in the horse pasture.]}
- {kind: stock, thing: water, unit: gallon, get: pump _, lose: "give _ to {his} horse", each: [2, 10],
   open: ["{Who}'s horse is thirsty.", "{Who}'s horse needs a long drink after galloping in the sun."]}
- {kind: pack, put: scoop _, thing: oats, unit: pound, into: in feed bucket, each: [0.5, 4], count: [2, 12],
   open: ["{Who} feeds the horses.", "The horses stamp their hooves as {who} gets their breakfast ready."]}
- {kind: shop, at: at the tack shop, goods: {hoof pick: [1.5, 4], mane comb: [1, 3.5], bag of horse treats: [4, 9], lead rope: [7, 16]},
   open: ["{Who} is shopping for horse supplies.", "{Who} is shopping for things to get horses ready for a show."]}
- {kind: shop, at: at the horse show, goods: {mane ribbon: [1, 3], bag of horse treats: [3, 7], curry comb: [3, 8], halter: [12, 24]},
   open: ["{Who} is shopping for pony gear.", "The ponies have cleared every jump, and {who} is shopping for them."]}
- {kind: event, doing: "grooming {his} horse", then: riding in the ring, hours: [8, 18], minutes: [20, 75],
   open: ["{Who} is at the stable.", "{Who} has pulled on {his} boots and helmet for a day with {his} horse."]}
- {kind: event, doing: "riding {his} horse on the trail", then: "cleaning {his} saddle", hours: [8, 18], minutes: [30, 150],
   open: ["{Who} is at horse camp.", "{Who} has saddled {his} favorite horse for a day at camp."]}
- {kind: flat, who: the rancher (he), thing: riding ring, unit: yard, length: [30, 70], width: [20, 35], edge: fencing, edge_price: [8, 20], cover: sand, cover_price: [2, 5],
   open: [A rancher is planning a riding ring., A rancher is planning a riding ring where horses can trot and canter.]}
- {kind: flat, thing: pony pen, unit: yard, length: [4, 12], width: [3, 8], edge: fencing, edge_price: [5, 14], cover: sand, cover_price: [2, 5], any_shape: true,
   open: ["{Who} is planning a pony pen.", "{Who} is helping to plan a pony pen next to the barn."]}
- {kind: flat, thing: horse corral, unit: yard, length: [6, 20], width: [4, 12], edge: rail fencing, edge_price: [6, 15], cover: sand, cover_price: [2, 5], any_shape: true,
   open: ["{Who} is planning a horse corral.", "{Who} is helping to plan a horse corral where the foals can kick up their heels."]}
- {kind: box, who: the rancher (she), thing: horse trailer, unit: foot, length: [10, 18], width: [6, 8], height: [7, 8],
   open: [A rancher has a new horse trailer., A rancher is leading her mare up the ramp into a horse trailer.]}
- {kind: pick, what: horse breed, options: [Arabian, Morgan, Appaloosa, Mustang, Paint horse], purpose: to ride, second: place, seconds: [trail, arena, meadow],
   open: ["{Who} visits a stable full of horses.", "{Who} visits a stable full of horses and gets to know each of them."]}
- {kind: pick, what: riding skill, options: [trotting, cantering, jumping, halting, backing up], purpose: to practice, second: horse, seconds: [Star, Misty, Blaze],
   open: ["{Who} takes lessons on a horse.", "{Who} takes lessons on a horse and hopes to ride in a show."]}
- {kind: item, thing: hoof pick, unit: inch, each: [4, 7],
   open: ["{Who} cleans a horse's hooves with a hoof pick.", "{Who} cleans a horse's hooves with a hoof pick after a muddy trail ride."]}
- {kind: item, thing: saddle, unit: pound, each: [12, 35],
   open: ["{Who} lifts a saddle for a horse.", "{Who} lifts a saddle for a horse that is brushed and ready to ride."]}
- {kind: item, thing: stall bucket, unit: gallon, each: [3, 5],
   open: ["{Who} fills a stall bucket for a horse.", "{Who} fills a stall bucket for a horse that is thirsty after a long canter."]}
- {kind: outline, thing: paddock,
   open: ["{Who} plans a paddock where the horses can run after a ride.", "{Who} draws a paddock for some horses, with room to graze and gallop."]}
- {kind: solid, thing: horse treat,
   open: ["{Who} molds an oat horse treat.", "{Who} molds an oat horse treat to reward a pony after a good lesson."]}
- {kind: lines, thing: jump poles,
   open: ["{Who} plans the jump poles for a horse show.", "{Who} plans the jump poles for a horse show, thinking about every stride."]}
- {kind: tally, who: the horseshoe company (it), do: make _, thing: horseshoe nails, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A horseshoe company makes nails for shoeing horses.", "Farriers everywhere order nails from a horseshoe company to care for horses' hooves."]}
