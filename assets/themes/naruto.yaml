name: Naruto
family: cartoon
also: [Naruto Shippuden, Naruto Uzumaki, watching Naruto]
slots:
  hero: [Naruto (he), Sasuke (he), Sakura (she), Kakashi (he), Hinata (she)]
  place: [the Hidden Leaf Village]
  cast: [ninjas]
  thing: [scrolls, dumplings, healing herbs]
---
- {kind: tally, who: Naruto (he), other: Choji (he), do: eat _, thing: bowls of ramen, per: on day, each: [2, 9], count: [2, 10],
   open: [Naruto loves Ichiraku Ramen., "After training, Naruto always heads straight to Ichiraku Ramen."]}
- {kind: tally, who: Naruto (he), do: make _, thing: shadow clones, per: at practice, each: [20, 900], count: [2, 10],
   open: [Naruto practices his shadow clone jutsu., "Naruto gives his all at every practice, because he plans to be Hokage someday."]}
- {kind: tally, who: Rock Lee (he), other: Might Guy (he), do: do _, thing: push-ups, per: on day, each: [500, 5000], count: [2, 10],
   open: [Rock Lee never stops training., Rock Lee has promised to train even harder than Naruto.]}
- {kind: stock, who: Naruto (he), thing: coins, get: earn _, lose: spend _ on ramen, each: [15, 200],
   open: [Naruto checks his frog wallet., Naruto is back from a mission with his frog wallet and an empty stomach.]}
- {kind: pack, who: Kakashi (he), put: put _, thing: young ninjas, into: in squad, each: [3, 3], count: [3, 25],
   open: [Kakashi helps at the Ninja Academy., "Naruto's teacher, Kakashi, is helping to sort the new Academy graduates."]}
- {kind: pack, who: Sakura (she), put: put _, thing: scrolls, into: on shelf, each: [8, 30], count: [3, 28],
   open: ["Sakura helps in the Hokage's library.", "While Naruto trains, Sakura is sorting the scrolls of the Hidden Leaf Village."]}
- {kind: make, who: Sakura (she), make: make _, product: healing kit, thing: herbs, each: [3, 9], count: [3, 28],
   open: [Sakura is a medical ninja., Sakura is getting ready for a mission with Naruto and Kakashi.]}
- {kind: make, who: Teuchi (he), make: make _, product: ramen bowl, thing: fish cakes, each: [2, 6], count: [4, 40],
   open: ["Teuchi runs Naruto's favorite ramen shop.", "Naruto is bringing all his friends to Ichiraku Ramen, so Teuchi is busy."]}
- {kind: tally, who: Naruto (he), other: Sasuke (he), do: climb _, unit: meter, per: on try, each: [1, 12], count: [2, 8],
   open: [Naruto tries to run up a tree., Naruto is sending chakra to his feet and trying the tree again and again.]}
- {kind: event, who: Naruto (he), doing: practicing the Rasengan, then: chasing a lost cat, hours: [7, 19], minutes: [30, 200],
   open: [Naruto has a busy day., Naruto has training and a mission in the Hidden Leaf Village today.]}
- {kind: flat, who: Kakashi (he), thing: training ground, unit: meter, length: [8, 30], width: [5, 14], edge: rope, cover: sand, any_shape: true,
   open: [Kakashi marks out a training ground., "Kakashi is setting up a training ground for Naruto, Sasuke, and Sakura."]}
- {kind: stock, who: Iruka (he), thing: mission scrolls, get: get _, lose: give _ to ninja teams, each: [100, 3000],
   open: [Iruka works at the mission desk in the Hidden Leaf Village., "Naruto is begging for an exciting job, so Iruka checks the mission desk."]}
- {kind: pack, who: Naruto (he), put: pack _, thing: cups of instant ramen, into: in crate, each: [13, 36], count: [3, 24],
   open: [Naruto packs for a long mission., Naruto will not leave the Hidden Leaf Village without his favorite food.]}
- {kind: make, who: Teuchi (he), make: make _, product: giant ramen bowl, thing: slices of pork, each: [3, 9], count: [3, 36],
   open: [Teuchi cooks giant ramen bowls for Naruto and his friends., "Teuchi has named a giant bowl of ramen after his best customer, Naruto."]}
- {kind: make, who: Iruka (he), make: make _, product: ninja training kit, thing: practice targets, each: [12, 30], count: [3, 26],
   open: [Iruka teaches at the Ninja Academy., "Naruto's old teacher, Iruka, is getting a new class ready for ninja training."]}
- {kind: stock, who: Gaara (he), thing: sand, unit: pound, get: gather _, lose: lose _ in the wind, each: [1, 12],
   open: [Gaara carries a gourd of sand., Gaara is training with Naruto and letting the sand swirl out of his gourd.]}
- {kind: pack, who: Teuchi (he), put: put _, thing: ramen broth, unit: cup, into: in bowl, each: [0.5, 4], count: [2, 12],
   open: [Teuchi is busy at Ichiraku Ramen., "Naruto is back from a mission, so Teuchi has a big pot bubbling."]}
- {kind: make, make: make _, product: Hidden Leaf headband, thing: blue cloth, unit: yard, each: [0.25, 1.5], count: [2, 12], price: [4, 9],
   open: ["{Who} makes Naruto headbands for a craft fair.", "{Who} draws the Hidden Leaf symbol on each headband so that it looks like Naruto's."]}
- {kind: tally, who: Sasuke (he), other: Naruto (he), do: travel _, unit: mile, per: on mission, each: [0.5, 12], count: [2, 8],
   open: [Sasuke goes on missions with Naruto., "On every mission, Sasuke races Naruto from branch to branch."]}
- {kind: make, make: make _, product: Naruto diorama, thing: paper shadow clones, each: [3, 9], count: [3, 30], price: [4, 10],
   open: ["{Who} makes Naruto dioramas for a craft fair.", "{Who} fills each diorama with paper copies of Naruto to show his shadow clone jutsu."]}
- {kind: shop, at: at the ramen shop, goods: {fish cake: [0.5, 2], plate of dumplings: [3, 5], bowl of miso ramen: [6, 10]},
   open: ["{Who} orders Naruto's favorite foods.", "{Who} is buying the same meal that Naruto eats at Ichiraku Ramen."]}
- {kind: shop, at: at the costume shop, goods: {toy ninja scroll: [1, 3], Hidden Leaf headband: [2, 6], frog wallet: [7, 16]},
   open: ["{Who} shops for a Naruto costume.", "{Who} is buying what {he} needs to dress up as Naruto."]}
- {kind: event, who: Sakura (she), doing: practicing chakra control, then: healing Naruto, hours: [7, 18], minutes: [20, 160],
   open: [Sakura trains with Lady Tsunade., Sakura is working hard to be the best medical ninja in the Hidden Leaf Village.]}
- {kind: flat, who: Gaara (he), thing: sand shield, unit: foot, length: [4, 12], width: [3, 8], any_shape: true,
   open: ["Gaara raises a sand shield to block Naruto.", "Sand pours from Gaara's gourd and forms a sand shield against Naruto's shadow clones."]}
- {kind: flat, who: Jiraiya (he), thing: summoning scroll, unit: inch, length: [30, 72], width: [12, 24], edge: red trim, cover: rice paper,
   open: [Jiraiya unrolls the summoning scroll of the toads., Jiraiya is showing Naruto where to sign the summoning scroll of the toads.]}
- {kind: box, who: Kakashi (he), thing: scroll chest, unit: inch, length: [18, 36], width: [10, 18], height: [8, 16],
   open: [Kakashi guards a scroll chest for the Hokage., Kakashi and Naruto must carry a secret scroll chest to the Hidden Sand Village.]}
- {kind: pick, what: ninja, options: [Naruto, Sasuke, Sakura, Kakashi, Hinata], purpose: to send on the mission, second: village, seconds: [Hidden Sand, Hidden Mist, Hidden Cloud],
   open: ["{Who} writes a new mission for Naruto.", "{Who} is playing Hokage in a new Naruto story."]}
- {kind: pick, what: ramen topping, options: [egg, fish cake, seaweed, corn, green onion], purpose: to add, second: broth, seconds: [miso, soy sauce, salt],
   open: ["{Who} makes ramen like Naruto.", "{Who} is copying the Ichiraku ramen that Naruto loves."]}
- {kind: item, thing: headband plate, unit: inch, each: [4, 7],
   open: ["{Who} makes a Hidden Leaf headband plate.", "{Who} is cutting out a headband plate to dress up as Naruto."]}
- {kind: item, thing: frog wallet, unit: ounce, each: [2, 12],
   open: ["{Who} has a frog wallet from Naruto.", "{Who} has stuffed a frog wallet with coins, just as Naruto does."]}
- {kind: item, thing: Ichiraku ramen bowl, unit: cup, each: [2, 4],
   open: ["{Who} has an Ichiraku ramen bowl like Naruto's.", "{Who} ladles broth into an Ichiraku ramen bowl big enough for Naruto."]}
- {kind: outline, thing: village symbol,
   open: ["{Who} draws a village symbol for ninjas who train with Naruto.", "{Who} is designing a village symbol for a ninja headband in Naruto."]}
- {kind: solid, thing: chakra barrier,
   open: ["{Who} makes a model chakra barrier like those that shield the ninjas in Naruto.", "{Who} is building a model of a chakra barrier to protect Naruto and the village."]}
- {kind: lines, thing: chakra threads,
   open: ["{Who} draws chakra threads from Naruto.", "{Who} is drawing the chakra threads that move Kankuro's puppets in Naruto."]}
- {kind: tally, who: "the anime site (it)", do: count _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["Fans watch Naruto on an anime site.", "An anime site counts each view as fans follow Naruto on his way to becoming Hokage."]}
