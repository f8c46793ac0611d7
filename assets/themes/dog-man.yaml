name: Dog Man
family: book-series
also: [Dogman, Dog Man books, reading Dog Man, Dog Man comics]
slots:
  hero: [Dog Man (he), Petey (he), "Li'l Petey (he)", Chief (he), Sarah Hatoff (she)]
  place: [the city]
  thing: [bones, tennis balls, dog treats]
---
- {kind: tally, who: Dog Man (he), do: catch _, thing: robbers, per: in week, each: [2, 9], count: [2, 12],
   open: [Dog Man is on the job., "Dog Man is the best cop in town, as long as nobody throws a ball."]}
- {kind: tally, who: "Li'l Petey (he)", other: Molly (she), do: tell _, thing: knock-knock jokes, per: on day, each: [6, 60], count: [2, 10],
   open: ["Li'l Petey loves jokes.", "Dog Man thinks that Li'l Petey is hilarious, but Petey just groans."]}
- {kind: tally, who: Dog Man (he), do: chase _, thing: squirrels, per: in month, each: [15, 200], count: [2, 12],
   open: [Dog Man gets distracted., "Chief wants Dog Man at the station, but the park is full of squirrels."]}
- {kind: stock, who: Dog Man (he), thing: bones, get: dig up _, lose: give _ to Zuzu, each: [10, 120],
   open: [Dog Man is digging again., "Dog Man has been digging behind the police station, and Chief is not pleased."]}
- {kind: pack, who: "Li'l Petey (he)", put: draw _, thing: panels, into: on page, each: [3, 8], count: [3, 30],
   open: ["Li'l Petey makes a comic about Dog Man.", "Li'l Petey is drawing a new adventure for Dog Man and the Supa Buddies."]}
- {kind: pack, who: Dog Man (he), put: put _, thing: tennis balls, into: in bucket, each: [8, 30], count: [3, 20],
   open: [Dog Man is cleaning his doghouse., Dog Man is trying to clean up without stopping to play fetch.]}
- {kind: make, who: Petey (he), make: build _, product: robot, thing: springs, each: [3, 9], count: [3, 25],
   open: [Petey the Cat is in his secret lab., Petey the Cat has a new invention to show Dog Man.]}
- {kind: make, who: "Li'l Petey (he)", make: make _, product: comic book, thing: sheets of paper, each: [4, 14], count: [3, 28],
   open: ["Li'l Petey makes comics for Dog Man.", "Li'l Petey wants to give comics to Dog Man and all his friends."]}
- {kind: tally, who: Dog Man (he), do: eat _, thing: dog food, unit: cup, per: on day, each: [1, 6], count: [2, 10],
   open: [Dog Man works up an appetite., Saving the city makes Dog Man very hungry.]}
- {kind: event, who: Dog Man (he), doing: chasing Petey, then: playing fetch, hours: [8, 19], minutes: [20, 140],
   open: [Dog Man has a busy day., "Petey has escaped from cat jail again, and Chief has called Dog Man."]}
- {kind: flat, who: "Li'l Petey (he)", thing: clubhouse floor, unit: foot, length: [5, 14], width: [4, 8], edge: trim, cover: carpet, any_shape: true,
   open: ["Li'l Petey fixes a clubhouse floor for Dog Man.", "Li'l Petey wants a new clubhouse floor for Dog Man and the Supa Buddies."]}
- {kind: tally, who: Dog Man (he), do: give _, thing: slobbery licks, per: in month, each: [1000, 9000], count: [2, 10],
   open: [Dog Man licks everyone he meets., Chief keeps telling Dog Man that police officers do not lick people.]}
- {kind: stock, who: Petey (he), thing: bolts, get: receive _, lose: use _ on giant robots, each: [1000, 20000],
   open: [Petey the Cat is busy in his secret lab., Petey is sure that a giant robot will finally stop Dog Man.]}
- {kind: stock, who: Chief (he), thing: dog treats, get: buy _, lose: give _ to Dog Man, each: [15, 200],
   open: [Chief keeps treats for Dog Man., "Dog Man has saved the city again, and Chief wants to reward him."]}
- {kind: pack, put: put _, thing: Dog Man books, into: in box, each: [13, 30], count: [3, 22], price: [2, 6],
   open: ["{Who} packs Dog Man books for the book fair.", "Everyone wants to read about Dog Man and Petey, so {who} is helping at the book fair."]}
- {kind: make, who: "Li'l Petey (he)", make: make _, product: Cat Kid comic, thing: drawings, each: [13, 40], count: [3, 24],
   open: ["Li'l Petey sells comics about Dog Man.", "Li'l Petey and Molly are making comics with the baby frogs of the Comic Club."]}
- {kind: make, make: make _, product: Flip-O-Rama book, thing: drawings, each: [4, 12], count: [3, 26], price: [2, 6],
   open: ["{Who} draws Flip-O-Ramas like those in Dog Man.", "{Who} is drawing Flip-O-Ramas that make Dog Man chase Petey."]}
- {kind: stock, who: Petey (he), thing: Living Spray, unit: ounce, get: mix _, lose: use up _, each: [0.5, 12],
   open: [Petey the Cat makes Living Spray., "Petey is back in his secret lab, hoping that Dog Man will not sniff him out."]}
- {kind: pack, who: Dog Man (he), put: put _, thing: kibble, unit: cup, into: in bowl, each: [0.5, 4], count: [2, 12],
   open: [Dog Man makes dinner for Zuzu and her friends., Dog Man has invited Zuzu the poodle and all her friends to dinner.]}
- {kind: make, who: "Li'l Petey (he)", make: make _, product: Supa Buddies cape, thing: cloth, unit: yard, each: [0.5, 2], count: [2, 12],
   open: ["Li'l Petey makes gear for the Supa Buddies.", "Li'l Petey and Dog Man are getting ready to be Cat Kid and the Bark Knight."]}
- {kind: tally, who: Dog Man (he), do: run _, unit: mile, per: on day, each: [0.5, 6], count: [2, 10],
   open: [Dog Man is after Petey again., "Petey keeps escaping from cat jail, and Dog Man keeps running after him."]}
- {kind: shop, at: at the book fair, goods: {Dog Man bookmark: [1, 3], toy police badge: [2, 5], Dog Man book: [8, 14]},
   open: ["{Who} shops for Dog Man things.", "{Who} has saved up to shop for the newest Dog Man adventure."]}
- {kind: shop, at: at the costume shop, goods: {Cat Kid mask: [1, 4], pair of Dog Man ears: [3, 8], Bark Knight cape: [9, 18]},
   open: ["{Who} shops for a Dog Man costume.", "{Who} is shopping for costumes so that {his} friends can be Dog Man's Supa Buddies."]}
- {kind: event, who: "Li'l Petey (he)", doing: drawing comics, then: patrolling with Dog Man, hours: [8, 19], minutes: [20, 150],
   open: ["Li'l Petey spends the day at Dog Man's house.", "Li'l Petey has a cape in his backpack, in case Dog Man needs Cat Kid."]}
- {kind: flat, thing: model city, unit: foot, length: [4, 8], width: [3, 6], edge: tape, edge_price: [1, 3], cover: gray paper, cover_price: [1, 3], any_shape: true,
   open: ["{Who} builds a model city for Dog Man to protect.", "{Who} is building a model city with a police station for Dog Man and a jail for Petey."]}
- {kind: flat, who: Sarah Hatoff (she), thing: news poster, unit: inch, length: [18, 36], width: [13, 24], edge: tape, cover: clear film,
   open: [Sarah Hatoff makes a news poster about Dog Man., Sarah Hatoff the reporter wants a news poster to tell how Dog Man saved the city.]}
- {kind: box, who: Petey (he), thing: cat jail cell, unit: foot, length: [6, 12], width: [5, 9], height: [7, 10],
   open: [Petey is back in his cat jail cell., "Dog Man has caught him again, so Petey is measuring his cat jail cell to plan an escape."]}
- {kind: pick, what: character, options: [Dog Man, Petey, "Li'l Petey", Chief, Flippy], purpose: to draw, second: setting, seconds: [police station, cat jail, secret lab],
   open: ["{Who} makes a new Dog Man comic.", "{Who} is drawing a Dog Man adventure with Flip-O-Rama pages."]}
- {kind: pick, what: gift, options: [bone, tennis ball, squeaky toy, dog treat, chew rope], purpose: to give Dog Man, second: giver, seconds: [Chief, Sarah Hatoff, "Li'l Petey"],
   open: ["{Who} writes a birthday story for Dog Man.", "{Who} is drawing a surprise party for Dog Man at the police station."]}
- {kind: item, thing: "Li'l Petey figure", unit: inch, each: [2, 6],
   open: ["{Who} has a Li'l Petey figure from Dog Man.", "{Who} sets a Li'l Petey figure beside a stack of Dog Man books."]}
- {kind: item, thing: plush Dog Man, unit: ounce, each: [3, 12],
   open: ["{Who} reads with a plush Dog Man.", "{Who} has a plush Dog Man in a little blue police hat."]}
- {kind: item, thing: dog dish, unit: cup, each: [2, 4],
   open: ["{Who} fills a dog dish for a Dog Man skit.", "{Who} is playing Chief and fills a dog dish for Dog Man."]}
- {kind: outline, thing: police badge,
   open: ["{Who} draws a police badge for Dog Man to wear when he chases Petey.", "{Who} is designing a police badge for Chief to pin on Dog Man."]}
- {kind: solid, thing: robot head,
   open: ["{Who} makes a robot head like Petey's in Dog Man.", "{Who} is building a cardboard robot head for Petey's next invention in Dog Man."]}
- {kind: lines, thing: escape tunnels,
   open: ["{Who} draws Petey's escape tunnels in Dog Man.", "{Who} is mapping the escape tunnels under cat jail for Dog Man to sniff out."]}
- {kind: tally, who: "the printer (it)", do: print _, thing: comic pages, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A printer makes Dog Man books.", "A printer is rushing out the newest adventure of Dog Man and Petey."]}
