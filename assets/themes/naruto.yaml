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
   open: [Naruto works on his jutsu at every practice., "Naruto gives his all at every practice, because he plans to be Hokage someday."]}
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
- {kind: pack, who: Naruto (he), put: pack _, thing: cups of instant ramen, into: in crate, each: [13, 36], count: [3, 24], price: [2, 6],
   open: [Naruto packs for a long mission., Naruto will not leave the Hidden Leaf Village without his favorite food.]}
- {kind: make, who: Teuchi (he), make: make _, product: Naruto special, thing: slices of pork, each: [3, 9], count: [3, 36], price: [6, 12],
   open: [Teuchi has a new dish at Ichiraku Ramen., "Teuchi has named a giant bowl of ramen after his best customer, Naruto."]}
- {kind: make, who: Iruka (he), make: make _, product: ninja training kit, thing: practice targets, each: [12, 30], count: [3, 26], price: [6, 15],
   open: [Iruka teaches at the Ninja Academy., "Naruto's old teacher, Iruka, is getting a new class ready for ninja training."]}
- {kind: stock, who: Gaara (he), thing: sand, unit: pound, get: gather _, lose: lose _ in the wind, each: [1, 12],
   open: [Gaara carries a gourd of sand., Gaara is training with Naruto and letting the sand swirl out of his gourd.]}
- {kind: pack, who: Teuchi (he), put: put _, thing: ramen broth, unit: cup, into: in bowl, each: [0.5, 4], count: [2, 12],
   open: [Teuchi is busy at Ichiraku Ramen., "Naruto is back from a mission, so Teuchi has a big pot bubbling."]}
- {kind: make, who: Kakashi (he), make: make _, product: ninja headband, thing: blue cloth, unit: yard, each: [0.25, 1.5], count: [2, 12], price: [4, 9],
   open: [Kakashi has headbands to make for the Hidden Leaf Village., "Kakashi wants each new ninja to have a headband like Naruto's."]}
- {kind: tally, who: Sasuke (he), other: Naruto (he), do: travel _, unit: mile, per: on mission, each: [0.5, 12], count: [2, 8],
   open: [Sasuke goes on missions with Naruto., "On every mission, Sasuke races Naruto from branch to branch."]}
- {kind: shop, who: Naruto (he), at: at Ichiraku Ramen, goods: {boiled egg: [0.5, 2], plate of dumplings: [3, 5], bowl of miso ramen: [6, 10]},
   open: [Naruto is hungry after training., Naruto has his frog wallet out before he even sits down.]}
- {kind: shop, who: Sakura (she), at: at the ninja supply shop, goods: {smoke pellet: [1, 3], blank scroll: [2, 6], tool pouch: [7, 16]},
   open: [Sakura gets ready for the Chunin Exams., Sakura is shopping for a mission with Naruto and Sasuke.]}
- {kind: event, who: Sakura (she), doing: practicing chakra control, then: healing Naruto, hours: [7, 18], minutes: [20, 160],
   open: [Sakura trains with Lady Tsunade., Sakura is working hard to be the best medical ninja in the Hidden Leaf Village.]}
- {kind: flat, who: Naruto (he), thing: sparring ring, unit: yard, length: [4, 12], width: [3, 8], edge: rope, edge_price: [1, 3], cover: sand, cover_price: [1, 4], any_shape: true,
   open: [Naruto marks out a sparring ring., Naruto has challenged Sasuke again and is marking out a sparring ring.]}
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
   open: ["{Who} fills an Ichiraku ramen bowl like Naruto.", "{Who} ladles broth into an Ichiraku ramen bowl big enough for Naruto."]}
- {kind: outline, thing: village symbol,
   open: ["{Who} draws a village symbol for ninjas who train with Naruto.", "{Who} is designing a village symbol for a ninja headband in Naruto."]}
- {kind: solid, thing: chakra barrier,
   open: ["{Who} makes a model chakra barrier like those that shield the ninjas in Naruto.", "{Who} is building a model of a chakra barrier to protect Naruto and the village."]}
- {kind: lines, thing: chakra threads,
   open: ["{Who} draws chakra threads from Naruto.", "{Who} is drawing the chakra threads that move Kankuro's puppets in Naruto."]}
- {kind: tally, who: "the anime site (it)", do: count _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["Fans watch Naruto on an anime site.", "An anime site counts each view as fans follow Naruto on his way to becoming Hokage."]}
