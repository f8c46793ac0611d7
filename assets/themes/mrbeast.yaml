name: MrBeast
family: online-video
also: [Mr Beast, Mister Beast, Jimmy Donaldson, MrBeast videos]
slots:
  video: [challenge videos]
  prop: [chocolate bars, dominoes, balloons]
---
- {kind: tally, who: MrBeast (he), do: give away _, per: in video, thing: prizes, each: [3, 9], count: [2, 9],
   open: [Imagine that MrBeast is filming new videos., Imagine that MrBeast has planned surprise giveaways for his next videos.]}
- {kind: tally, who: the volunteer (she), do: plant _, per: on day, thing: trees, each: [40, 400], count: [2, 10],
   open: ["A volunteer helps MrBeast's Team Trees.", "A volunteer saw MrBeast's Team Trees video and grabbed a shovel."]}
- {kind: tally, who: MrBeast (he), do: give away _, per: at food drive, thing: meals, each: [1000, 20000], count: [2, 8],
   open: [Imagine that MrBeast holds some food drives., Imagine that MrBeast is loading trucks for food drives.]}
- {kind: stock, who: MrBeast (he), get: bring in _, lose: give away _, thing: Feastables bars, each: [200, 5000],
   open: [Imagine that MrBeast is giving away chocolate., Imagine that MrBeast has parked a truck of Feastables outside a school.]}
- {kind: stock, who: MrBeast (he), get: add _, lose: send _ home, thing: contestants, each: [10, 100],
   open: [Imagine a new MrBeast circle challenge., Imagine that MrBeast has a prize for the last person to leave the circle.]}
- {kind: pack, put: put _, into: in prize bag, thing: Feastables bars, each: [3, 9], count: [3, 26], price: [0.5, 2],
   open: ["{Who} plans a MrBeast-style giveaway.", "{Who} wants everyone in {his} MrBeast-style challenge to win chocolate."]}
- {kind: pack, who: MrBeast (he), put: put _, into: in circle, thing: contestants, each: [14, 100], count: [3, 20],
   open: [Imagine that MrBeast is starting a giant challenge., Imagine that MrBeast has painted red circles all over a field.]}
- {kind: pack, who: the volunteer (she), put: put _, into: in tray, thing: seedlings, each: [4, 9], count: [3, 28], price: [1, 4],
   open: ["A volunteer gets ready for MrBeast's Team Trees.", "A volunteer is bringing young trees to a planting day for MrBeast's Team Trees."]}
- {kind: make, who: MrBeast (he), make: build _, product: obstacle course, thing: giant obstacles, each: [3, 9], count: [3, 20],
   open: [Imagine that MrBeast is building obstacle courses., Imagine that MrBeast wants his contestants to race for a huge prize.]}
- {kind: make, make: make _, product: prize briefcase, thing: stacks of play money, each: [4, 12], count: [3, 25],
   open: ["{Who} hosts a MrBeast-style game show.", "{Who} wants prizes that look just like the ones in MrBeast's videos."]}
- {kind: tally, who: the volunteer (she), do: pick up _, per: on day, thing: trash, unit: pound, each: [1.5, 12], count: [2, 10],
   open: ["A volunteer helps MrBeast's Team Seas.", "A volunteer is cleaning a beach for MrBeast's Team Seas."]}
- {kind: tally, do: last _, per: in round, unit: hour, each: [0.25, 2], count: [2, 6],
   open: ["{Who} plays a MrBeast-style game of Last to Leave the Circle.", "{Who} tries to stay inside a circle longer than {his} friends, as in a MrBeast video."]}
- {kind: pack, who: the volunteer (she), put: pour _, into: in jug, thing: clean water, unit: gallon, each: [0.5, 5], count: [2, 16],
   open: [A volunteer tests a well that MrBeast built., A volunteer fills jugs at a new well from a MrBeast video.]}
- {kind: make, make: make _, product: "s'more", thing: Feastables chocolate, unit: ounce, each: [0.25, 1], count: [3, 18],
   open: ["{Who} tries MrBeast's chocolate.", "{Who} is making s'mores with MrBeast's Feastables."]}
- {kind: shop, at: at the store, goods: {Feastables bar: [2, 4], pack of play money|packs of play money: [1, 4], toy briefcase: [7, 14]},
   open: ["{Who} needs prizes for a MrBeast-style challenge.", "{Who} is shopping for {his} own MrBeast-style giveaway."]}
- {kind: shop, at: at the garden center, goods: {pair of gloves|pairs of gloves: [2, 5], tree seedling: [1, 4], shovel: [9, 18]},
   open: ["{Who} needs supplies to plant trees like MrBeast.", "MrBeast's Team Trees has given {who} an idea, and {he} needs planting supplies."]}
- {kind: event, who: MrBeast (he), doing: explaining the rules, then: filming the challenge, hours: [8, 19], minutes: [20, 160],
   open: [Imagine that MrBeast is making a new video., "Imagine that MrBeast's contestants have just arrived at his studio."]}
- {kind: event, who: the volunteer (she), doing: picking up beach trash, then: sorting it for recycling, hours: [8, 19], minutes: [30, 190],
   open: ["A volunteer joins MrBeast's Team Seas.", "A volunteer wants to keep plastic out of the ocean with MrBeast's Team Seas."]}
- {kind: flat, thing: challenge zone, unit: foot, length: [5, 12], width: [4, 9], edge: red tape, cover: foam padding, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
   open: ["{Who} marks a challenge zone like MrBeast's.", "In {who}'s MrBeast-style game, the last to leave the challenge zone wins."]}
- {kind: flat, who: the volunteer (she), thing: tree plot, unit: yard, length: [5, 12], width: [3, 9], edge: fencing, cover: mulch, edge_price: [2, 8], cover_price: [2, 8], any_shape: true,
   open: ["A volunteer plans a tree plot for MrBeast's Team Trees.", "A volunteer marks off a tree plot for MrBeast's Team Trees."]}
- {kind: flat, who: MrBeast (he), thing: challenge arena, unit: yard, length: [20, 70], width: [14, 40], edge: red rope, cover: turf, edge_price: [2, 9], cover_price: [2, 9],
   open: [Imagine that MrBeast builds a challenge arena., Imagine that MrBeast needs a challenge arena for a huge game of tag.]}
- {kind: box, who: MrBeast (he), thing: glass prize case, unit: foot, length: [4, 10], width: [3, 8], height: [3, 8],
   open: [Imagine that MrBeast has a glass prize case., Imagine that MrBeast is filling a glass prize case with cash for the winner.]}
- {kind: pick, what: challenge, options: [obstacle course, hide-and-seek, giant maze, tug-of-war, treasure hunt], purpose: to film, second: prize, seconds: [chocolate, trophy, mystery box],
   open: ["{Who} plans a video like MrBeast.", "{Who} is planning a backyard contest in the style of MrBeast."]}
- {kind: pick, what: good deed, options: [tree planting, beach cleanup, food drive, toy drive, shelter visit], purpose: to film, second: team, seconds: [family, class, neighbors],
   open: ["{Who} wants to help others like MrBeast.", "{Who} has seen MrBeast lead Team Trees and wants to help too."]}
- {kind: item, thing: Feastables bar, unit: inch, each: [4, 6],
   open: ["{Who} unwraps a Feastables bar from MrBeast.", "{Who} has saved a Feastables bar from MrBeast as a challenge prize."]}
- {kind: item, thing: prize briefcase, unit: pound, each: [4, 12],
   open: ["{Who} fills a prize briefcase with play money like MrBeast.", "{Who} is packing a prize briefcase with play money for a MrBeast challenge."]}
- {kind: item, thing: Team Trees bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a Team Trees bucket after watching MrBeast.", "{Who} waters a new tree with a Team Trees bucket, inspired by MrBeast."]}
- {kind: outline, thing: challenge zone,
   open: ["{Who} draws a challenge zone that players must stay inside to win a MrBeast prize.", "{Who} is designing a challenge zone where the last to leave wins, as in a MrBeast video."]}
- {kind: solid, thing: mystery prize,
   open: ["{Who} makes a mystery prize for a MrBeast challenge.", "{Who} is making a giant mystery prize to reveal the way that MrBeast does."]}
- {kind: lines, thing: laser beams,
   open: ["{Who} draws laser beams for a MrBeast challenge.", "{Who} is planning the laser beams that guard the prize in a MrBeast video."]}
- {kind: tally, who: "the MrBeast channel (it)", do: get _, thing: views, per: for video, each: [100000, 600000000], count: [2, 6],
   open: ["The MrBeast channel posts giant challenges.", "Fans all over the world rush to watch each new challenge on the MrBeast channel."]}
