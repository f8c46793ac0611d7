name: Lilo and Stitch
family: movie
also: [Stitch, Lilo & Stitch, Lilo]
slots:
  hero: [Stitch (he), Lilo (she), Nani (she), Jumba (he), Pleakley (he)]
  place: [Hawaii, Kauai]
  cast: [aliens]
  thing: [coconuts, seashells, Elvis records]
---
- {kind: tally, who: Stitch (he), other: Lilo (she), do: ride _, thing: waves, per: on day, each: [3, 16], count: [2, 10],
   open: [Stitch is learning to surf., "Stitch does not like water, but he will go surfing with Lilo and Nani."]}
- {kind: tally, who: Lilo (she), do: take _, thing: photos, per: in week, each: [10, 90], count: [2, 12],
   open: [Lilo brings her camera to the beach., "Lilo is filling her bedroom wall with pictures, and Stitch keeps jumping into them."]}
- {kind: tally, who: Stitch (he), do: fly _, thing: miles, per: in hour, each: [5000, 90000], count: [2, 8],
   open: [Stitch zooms through space., Stitch has taken a red spaceship and is speeding toward Earth.]}
- {kind: stock, who: Lilo (she), thing: seashells, get: find _, lose: give _ to Stitch, each: [12, 120],
   open: [Lilo walks on the beach with Stitch., Lilo is showing Stitch the best things about living in Hawaii.]}
- {kind: pack, who: Stitch (he), put: put _, thing: coconuts, into: in basket, each: [3, 9], count: [3, 25],
   open: [Stitch helps at a luau., Stitch is trying very hard to be good while he helps Nani at the luau.]}
- {kind: pack, who: Lilo (she), put: put _, thing: photos, into: on page, each: [4, 9], count: [3, 30],
   open: [Lilo makes a family album., "Ohana means family, so Lilo is making an album with Stitch in it."]}
- {kind: make, who: Lilo (she), make: make _, product: lei, thing: flowers, each: [20, 50], count: [2, 20],
   open: [Lilo gets ready for hula class., Lilo is making leis for the big hula show while Stitch watches.]}
- {kind: make, who: Jumba (he), make: build _, product: gadget, thing: wires, each: [3, 9], count: [3, 25],
   open: [Jumba is inventing again., Jumba needs some new gadgets to keep up with Stitch.]}
- {kind: tally, who: Stitch (he), do: eat _, thing: coconut cake, unit: pound, per: on day, each: [0.5, 5], count: [2, 8],
   open: [Stitch is always hungry., "No dessert in Lilo's house is safe from Stitch."]}
- {kind: event, who: Lilo (she), doing: practicing hula, then: surfing with Stitch, hours: [8, 18], minutes: [25, 130],
   open: [Lilo has a busy day in Hawaii., Lilo has fed Pudge the fish and is ready for the day.]}
- {kind: flat, who: Stitch (he), thing: city base, unit: foot, length: [4, 10], width: [3, 8], edge: tape, cover: cardboard, any_shape: true,
   open: [Stitch makes a base for his model city., "Stitch is making a base for a model city in Lilo's room."]}
- {kind: tally, who: Stitch (he), do: topple _, thing: toy buildings, per: on day, each: [20, 200], count: [2, 8],
   open: [Stitch pretends to be a giant monster., "Stitch keeps building cities in Lilo's room, just to stomp through them."]}
- {kind: stock, who: Pleakley (he), thing: mosquitoes, get: raise _, lose: set _ free, each: [1000, 20000],
   open: [Pleakley thinks that mosquitoes are rare., "While Jumba chases Stitch, Pleakley the alien is busy protecting Earth's mosquitoes."]}
- {kind: stock, who: Jumba (he), thing: experiment pods, get: find _, lose: give _ to Lilo, each: [20, 300],
   open: ["Jumba is tracking down Stitch's cousins.", "Jumba has lost his experiment pods all over Kauai, and Stitch is helping him look."]}
- {kind: pack, who: Lilo (she), put: pack _, thing: Elvis records, into: in crate, each: [13, 36], count: [2, 20], price: [3, 8],
   open: [Lilo teaches Stitch about Elvis., Lilo thinks that Stitch can learn to be good by listening to Elvis.]}
- {kind: make, who: Nani (she), make: make _, product: luau platter, thing: pineapple slices, each: [4, 12], count: [3, 30], price: [5, 12],
   open: ["Lilo's sister, Nani, works at a luau.", Nani is trying to get the food out before Stitch eats it.]}
- {kind: make, who: Lilo (she), make: make _, product: hula skirt, thing: ti leaves, each: [20, 60], count: [3, 22], price: [6, 14],
   open: [Lilo makes skirts for her hula class., "Lilo is getting ready for the hula show, and even Stitch wants a skirt."]}
- {kind: stock, who: Lilo (she), thing: peanut butter, unit: cup, get: buy _, lose: "use _ for Pudge's sandwiches", each: [0.25, 4],
   open: [Lilo feeds Pudge the fish., Lilo tells Stitch that Pudge the fish controls the weather.]}
- {kind: pack, who: Stitch (he), put: put _, thing: shave ice, unit: cup, into: in cone, each: [0.5, 3], count: [2, 12],
   open: [Stitch helps at the shave ice stand., Stitch can scoop very fast when he uses his extra arms.]}
- {kind: make, who: Lilo (she), make: sew _, product: Scrump doll, thing: green cloth, unit: yard, each: [0.25, 1.5], count: [2, 12], price: [3, 8],
   open: [Lilo makes dolls that look like Scrump., "Lilo is sewing copies of her doll, Scrump, while Stitch holds the buttons."]}
- {kind: shop, who: Lilo (she), at: at the beach stand, goods: {shave ice: [2, 4], coconut: [1, 3.5], flower lei: [5, 12]},
   open: [Lilo takes Stitch shopping on Kauai., Lilo is spending her allowance on a day out with Stitch.]}
- {kind: shop, who: Pleakley (he), at: at the tourist shop, goods: {postcard: [0.5, 2], pair of sunglasses: [3, 9], wig: [8, 18]},
   open: [Pleakley the alien needs a disguise., Pleakley wants to look like a human while he keeps an eye on Stitch.]}
- {kind: event, who: Stitch (he), doing: playing the ukulele, then: hiding from Captain Gantu, hours: [8, 19], minutes: [15, 150],
   open: [Stitch is trying to be a model citizen., Stitch has put on his Elvis suit for a day at the beach with Lilo.]}
- {kind: flat, who: Lilo (she), thing: hula stage, unit: foot, length: [6, 16], width: [4, 8], edge: flower garland, edge_price: [1, 3], cover: straw matting, cover_price: [1, 3], any_shape: true,
   open: [Lilo plans a hula stage., Lilo needs a hula stage where she can teach Stitch to dance.]}
- {kind: flat, who: Jumba (he), thing: spaceship door, unit: inch, length: [40, 80], width: [24, 40], edge: rubber seal, cover: metal,
   open: [Jumba fixes his spaceship door., "Stitch has chewed through the spaceship door again, and Jumba must replace it."]}
- {kind: box, who: Stitch (he), thing: box bed, unit: inch, length: [20, 32], width: [14, 22], height: [8, 14],
   open: ["Stitch sleeps in a box bed in Lilo's room.", Lilo has made a box bed so that Stitch knows he is part of the family.]}
- {kind: pick, what: character, options: [Lilo, Stitch, Nani, Jumba, Pleakley], purpose: to draw, second: activity, seconds: [surfing, hula, hiking],
   open: ["{Who} draws a day in Hawaii for Lilo and Stitch.", "{Who} is drawing the whole ohana from Lilo and Stitch."]}
- {kind: pick, what: power, options: [super strength, wall climbing, glowing, shrinking, freezing], purpose: to give the alien, second: fur color, seconds: [blue, pink, green],
   open: ["{Who} invents a new experiment for Lilo and Stitch.", "{Who} is making up a cousin for Stitch from Lilo and Stitch."]}
- {kind: item, thing: Scrump doll, unit: inch, each: [4, 7],
   open: ["{Who} sews a little Scrump doll from Lilo and Stitch.", "{Who} is sewing a Scrump doll just like the doll that Lilo shows Stitch."]}
- {kind: item, thing: plush Stitch, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Stitch with big blue ears.", "{Who} is packing a plush Stitch for a trip, since ohana means that nobody gets left behind."]}
- {kind: item, thing: coconut tumbler, unit: cup, each: [1, 2],
   open: ["{Who} has a Lilo and Stitch coconut tumbler.", "{Who} sips juice from a coconut tumbler at a luau for fans of Lilo and Stitch."]}
- {kind: outline, thing: surfboard sticker,
   open: ["{Who} draws Lilo and Stitch riding a wave on a surfboard sticker.", "{Who} is designing a surfboard sticker for Lilo and Stitch to take into the waves."]}
- {kind: solid, thing: experiment pod,
   open: ["{Who} designs an experiment pod for Lilo and Stitch.", "{Who} is making a model of a new experiment pod for Jumba's lab in Lilo and Stitch."]}
- {kind: lines, thing: spaceship paths,
   open: ["{Who} maps the spaceship paths in Lilo and Stitch.", "{Who} is drawing the spaceship paths as Gantu chases Lilo and Stitch."]}
- {kind: tally, who: "the streaming service (it)", do: count _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["Families watch Lilo and Stitch on a streaming service.", "A streaming service counts each time that someone watches Stitch find his family with Lilo."]}
