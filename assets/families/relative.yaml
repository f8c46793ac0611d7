label: family or friend
topic: name
members: [mom, dad, parents, grandma, grandmother, grandfather, grandparents, nana, abuela, abuelo, aunt, uncle,
   cousin, cousins, big brother, big sister, brother, sister, brothers, sisters, twin, stepmom, stepdad,
   family, best friend, friends, neighbor, grandpa, mother, father, mama, papa, mommy, daddy, moms, dads,
   grammy, granddad, gramps, nonna, nonno, oma, opa, lola, lolo, bubbe, abuelita, abuelito, great-grandma,
   great-grandpa, auntie, aunts, uncles, tía, tío, godmother, godfather, stepbrother, stepsister, half
     brother, half sister, older brother, older sister, older cousin, twin brother, twin sister, siblings,
   foster mom, foster dad, foster family, friend, best friends, buddy, classmates, neighbors, babysitter]
examples:
  - {typed: my granma, topic: grandma}
  - {typed: hanging out with my cousins, topic: cousins}
  - {typed: my bff, topic: best friend}
  - {typed: I love my dad, topic: dad}
---
- {kind: tally, do: play _, thing: board games, per: in month, each: [2, 12], count: [2, 12],
   open: ["{Who} loves game night with {his} {topic}.", "There is always a lot of laughing when {who} plays games with {his} {topic}."]}
- {kind: tally, do: tell _, thing: jokes, per: on day, each: [2, 9], count: [2, 10],
   open: ["{Who} likes to laugh with {his} {topic}.", "{Who} saves {his} very best jokes for {his} {topic}."]}
- {kind: tally, do: score _, thing: points, per: in round, each: [10, 90], count: [2, 10],
   open: ["{Who} is playing rounds of a word game with {his} {topic}.", "{Who} has started a friendly word game with {his} {topic}, and the rounds are close."]}
- {kind: tally, do: take _, thing: photos, per: on day, each: [12, 90], count: [2, 10], last_resort: true,
   open: ["{Who} is on a trip with {his} {topic}.", "{Who} wants to remember every part of {his} trip with {his} {topic}."]}
- {kind: tally, do: place _, thing: puzzle pieces, per: on day, each: [20, 140], count: [2, 7],
   open: ["{Who} is doing a puzzle with {his} {topic}.", "{Who} has spread a huge puzzle across the table to work on with {his} {topic}."]}
- {kind: tally, do: take _, thing: steps, per: on hike, each: [3000, 15000], count: [2, 12], last_resort: true,
   open: ["{Who} goes on hikes with {his} {topic}.", "{Who} wears a step counter on {his} hikes with {his} {topic}."]}
- {kind: tally, do: score _, thing: points, per: in game, each: [1000, 45000], count: [2, 10],
   open: ["{Who} plays games of pinball with {his} {topic}.", "{Who} loves to take turns at games of pinball with {his} {topic}."]}
- {kind: tally, do: write _, thing: words, per: in month, each: [1000, 4000], count: [2, 12], last_resort: true,
   open: ["{Who} is writing a long story with {his} {topic}.", "{Who} is writing down the adventures that {he} makes up with {his} {topic}."]}
- {kind: tally, do: make _, thing: catches, per: in game, each: [10, 60], count: [2, 8],
   open: ["{Who} plays games of catch with {his} {topic}.", "{Who} looks forward to games of catch in the park with {his} {topic}."]}
- {kind: stock, thing: seashells, get: find _, lose: "give _ to {his} {topic}", each: [12, 90],
   open: ["{Who} is at the beach with {his} {topic}.", "{Who} is walking along the shore with {his} {topic}."]}
- {kind: stock, thing: cookies, get: bake _, lose: "give _ to {his} {topic}", each: [12, 36],
   open: ["{Who} is baking a surprise for {his} {topic}.", "{Who} wants to say thank you to {his} {topic} with something sweet."]}
- {kind: stock, thing: photos, get: print _, lose: "give _ to {his} {topic}", each: [12, 80],
   open: ["{Who} has lots of pictures with {his} {topic}.", "{Who} loves looking back at good times with {his} {topic}."]}
- {kind: stock, thing: points, get: win _, lose: lose _, each: [1000, 6000], last_resort: true,
   open: ["{Who} has a running quiz game with {his} {topic}.", "{Who} keeps score all month in a quiz game with {his} {topic}."]}
- {kind: stock, thing: thank-you notes, get: write _, lose: "give _ to {his} {topic}", each: [10, 24],
   open: ["{Who} is planning a surprise for {his} {topic}.", "{Who} wants to show how much {he} cares about {his} {topic}."]}
- {kind: pack, put: put _, thing: photos, into: on page, each: [2, 8], count: [4, 40],
   open: ["{Who} is making an album for {his} {topic}.", "{Who} is filling an album with {his} favorite memories of {his} {topic}."]}
- {kind: pack, put: put _, thing: muffins, into: in box, each: [4, 9], count: [3, 25], price: [1, 3],
   open: ["{Who} is running a bake sale with {his} {topic}.", "{Who} has spent the morning baking for a sale with {his} {topic}."]}
- {kind: pack, put: plant _, thing: seeds, into: in pot, each: [3, 8], count: [3, 30], price: [1, 4],
   open: ["{Who} is gardening with {his} {topic}.", "{Who} is starting a garden with some help from {his} {topic}."]}
- {kind: pack, put: put _, thing: apples, into: in basket, each: [12, 36], count: [2, 14], price: [3, 8],
   open: ["{Who} is picking apples with {his} {topic}.", "{Who} is spending a crisp fall day at the orchard with {his} {topic}."]}
- {kind: pack, put: pack _, thing: cans, into: in box, each: [12, 24], count: [3, 40],
   open: ["{Who} helps at a food bank with {his} {topic}.", "{Who} likes helping others, especially when {he} can do it with {his} {topic}."]}
- {kind: make, make: make _, product: fruit kebab, thing: berries, each: [3, 9], count: [3, 30], price: [1, 2],
   open: ["{Who} is making snacks with {his} {topic}.", "{Who} is getting ready for a block party with {his} {topic}."]}
- {kind: make, make: build _, product: birdhouse, thing: boards, each: [5, 8], count: [2, 25], price: [6, 15],
   open: ["{Who} builds birdhouses with {his} {topic}.", "{Who} has a weekend project that {he} shares with {his} {topic}."]}
- {kind: make, make: make _, product: bunch of flowers, thing: daisies, each: [4, 12], count: [3, 25], price: [3, 7],
   open: ["{Who} is picking flowers with {his} {topic}.", "{Who} is running a little flower stand with {his} {topic}."]}
- {kind: make, make: make _, product: bracelet, thing: beads, each: [14, 36], count: [2, 24], price: [1, 4],
   open: ["{Who} makes bracelets with {his} {topic}.", "{Who} is spending a rainy afternoon making bracelets with {his} {topic}."]}
- {kind: tally, do: walk _, unit: mile, per: on day, each: [0.5, 4], count: [2, 12],
   open: ["{Who} takes walks with {his} {topic}.", "{Who} has {his} best talks when {he} is out walking with {his} {topic}."]}
- {kind: tally, do: pick _, thing: berries, unit: pound, per: in hour, each: [0.5, 5], count: [2, 4],
   open: ["{Who} is picking berries with {his} {topic}.", "{Who} is filling buckets at a berry farm with {his} {topic}."]}
- {kind: tally, do: make _, thing: lemonade, unit: quart, per: on day, each: [1, 8], count: [2, 7],
   open: ["{Who} runs a lemonade stand with {his} {topic}.", "{Who} has set up a lemonade stand with help from {his} {topic}."]}
- {kind: stock, thing: flour, unit: cup, get: get _, lose: use _ for pancakes, each: [1, 6],
   open: ["{Who} is making breakfast with {his} {topic}.", "{Who} loves slow mornings in the kitchen with {his} {topic}."]}
- {kind: stock, thing: ribbon, unit: yard, get: buy _, lose: use _ to wrap gifts, each: [1, 8],
   open: ["{Who} has gifts for {his} {topic}.", "{Who} is getting a surprise ready for {his} {topic}."]}
- {kind: pack, put: pour _, thing: soup, unit: cup, into: in jar, each: [1, 4], count: [2, 12],
   open: ["{Who} made soup with {his} {topic}.", "{Who} has made a big pot of soup with {his} {topic}, and there is plenty to share."]}
- {kind: make, make: make _, product: kite, thing: cloth, unit: yard, each: [0.5, 2], count: [2, 8],
   open: ["{Who} is making kites with {his} {topic}.", "{Who} is hoping for a windy day at the park with {his} {topic}."]}
- {kind: shop, at: at the fair, goods: {cup of lemonade: [1.5, 4], bag of popcorn: [2, 5], ride ticket: [3, 6]},
   open: ["{Who} is at the fair with {his} {topic}.", "{Who} has been waiting all summer to go to the fair with {his} {topic}."]}
- {kind: shop, at: at the store, goods: {greeting card: [1, 4], gift bag: [1, 3], picture frame: [4, 11], board game: [9, 22]},
   open: ["{Who} wants a gift for {his} {topic}.", "{Who} is planning a surprise for {his} {topic}."]}
- {kind: shop, at: at the movies, goods: {small popcorn: [3, 6], box of raisins: [1, 3], movie ticket: [7, 13]},
   open: ["{Who} is seeing a movie with {his} {topic}.", "{Who} has been looking forward to movie day with {his} {topic}."]}
- {kind: event, doing: baking cookies, then: playing a board game, hours: [9, 20], minutes: [25, 125],
   open: ["{Who} is spending the day with {his} {topic}.", "It is raining, but {who} is having a great day with {his} {topic}."]}
- {kind: event, doing: hiking, then: having a picnic, hours: [8, 18], minutes: [30, 150],
   open: ["{Who} is at the park with {his} {topic}.", "{Who} has a whole day outdoors with {his} {topic}."]}
- {kind: event, doing: making a card, then: "talking with {his} {topic}", hours: [9, 20], minutes: [15, 60],
   open: ["{Who} is thinking about {his} {topic}.", "{Who} wants to do something kind for {his} {topic}."]}
- {kind: event, doing: looking at old photos, then: telling funny stories, hours: [10, 20], minutes: [20, 100],
   open: ["{Who} is sharing memories with {his} {topic}.", "{Who} has curled up on the couch with {his} {topic}."]}
- {kind: event, doing: riding bikes, then: flying a kite, hours: [9, 18], minutes: [25, 130],
   open: ["{Who} has a sunny day to spend with {his} {topic}.", "{Who} has planned a whole day outdoors with {his} {topic}."]}
- {kind: flat, thing: garden, unit: foot, length: [5, 20], width: [3, 12], edge: fencing, edge_price: [1, 5], cover: mulch, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning a garden with {his} {topic}.", "{Who} is drawing plans for a garden to share with {his} {topic}."]}
- {kind: flat, thing: picnic blanket, unit: foot, length: [5, 9], width: [4, 7], edge: fringe, edge_price: [1, 2], cover: waterproof cloth, cover_price: [1, 2],
   open: ["{Who} is making a picnic blanket with {his} {topic}.", "{Who} is making a picnic blanket for days at the park with {his} {topic}."]}
- {kind: flat, thing: photo poster, unit: inch, length: [16, 36], width: [12, 24], edge: ribbon, cover: colored paper,
   open: ["{Who} is making a photo poster for {his} {topic}.", "{Who} is making a photo poster of happy days with {his} {topic}."]}
- {kind: flat, thing: welcome banner, unit: foot, length: [4, 10], width: [3, 4], edge: ribbon, edge_price: [1, 2], cover: bright paper, any_shape: true,
   open: ["{Who} is making a welcome banner for {his} {topic}.", "{Who} has missed {his} {topic} and is making a welcome banner."]}
- {kind: flat, thing: jigsaw puzzle, unit: inch, length: [18, 30], width: [12, 20], edge: wood trim, cover: puzzle glue,
   open: ["{Who} finished a jigsaw puzzle with {his} {topic}.", "{Who} wants to keep the jigsaw puzzle that {he} finished with {his} {topic}."]}
- {kind: box, thing: memory box, unit: inch, length: [8, 16], width: [5, 12], height: [3, 8],
   open: ["{Who} has a memory box about {his} {topic}.", "{Who} keeps tickets and notes from days with {his} {topic} in a memory box."]}
- {kind: box, thing: blanket fort, unit: foot, length: [4, 9], width: [3, 6], height: [3, 4],
   open: ["{Who} built a blanket fort with {his} {topic}.", "{Who} has turned the living room into a blanket fort with {his} {topic}."]}
- {kind: pick, what: game, options: [checkers, charades, dominoes, bingo, Go Fish], purpose: to play, second: snack, seconds: [popcorn, pretzels, grapes],
   open: ["{Who} plans a game night with {his} {topic}.", "{Who}'s {topic} will be ready for game night soon."]}
- {kind: pick, what: outing, options: [picnic, hike, zoo trip, boat ride, museum visit], purpose: to go on, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} wants a day out with {his} {topic}.", "{Who}'s {topic} promised to set aside a day just for fun."]}
- {kind: pick, what: treat, options: [banana bread, apple pie, cornbread, carrot cake, peach cobbler], purpose: to bake, second: drink, seconds: [milk, cocoa, cider],
   open: ["{Who} loves to bake with {his} {topic}.", "{Who}'s {topic} brought out some old family recipes."]}
- {kind: item, thing: bracelet, unit: inch, each: [4, 7],
   open: ["{Who} makes a bracelet for {his} {topic}.", "{Who}'s {topic} will soon be surprised with a handmade bracelet."]}
- {kind: item, thing: scarf, unit: foot, each: [4, 6],
   open: ["{Who} knits a scarf with {his} {topic}.", "{Who}'s {topic} helped knit a cozy scarf for winter."]}
- {kind: item, thing: photo frame, unit: ounce, each: [4, 14],
   open: ["{Who} decorates a photo frame for {his} {topic}.", "{Who}'s {topic} will soon get a photo frame with a favorite picture inside."]}
- {kind: item, thing: picnic basket, unit: pound, each: [5, 15],
   open: ["{Who} packs a picnic basket with {his} {topic}.", "{Who}'s {topic} helped pack a picnic basket for a day together at the park."]}
- {kind: item, thing: pitcher, unit: cup, each: [4, 8],
   open: ["{Who} fills a pitcher with lemonade for {his} {topic}.", "{Who}'s {topic} helped squeeze the lemons for a pitcher of lemonade."]}
- {kind: item, thing: watering can, unit: gallon, each: [2, 3],
   open: ["{Who} fills a watering can to garden with {his} {topic}.", "{Who}'s {topic} brought a watering can for the flowers that they planted together."]}
- {kind: outline, thing: thank-you card,
   open: ["{Who} makes a thank-you card for {his} {topic}.", "{Who}'s {topic} will soon find a colorful thank-you card on the table."]}
- {kind: outline, thing: quilt patch,
   open: ["{Who} designs a quilt patch with {his} {topic}.", "{Who}'s {topic} offered to help with a quilt patch that shows a happy memory."]}
- {kind: solid, thing: keepsake holder,
   open: ["{Who} makes a keepsake holder for {his} {topic}.", "{Who}'s {topic} will soon get a handmade keepsake holder for little treasures."]}
- {kind: solid, thing: bird feeder,
   open: ["{Who} builds a bird feeder with {his} {topic}.", "{Who}'s {topic} offered to help build a bird feeder to hang by the window."]}
- {kind: lines, thing: streets,
   open: ["{Who} maps the streets where {he} walks with {his} {topic}.", "{Who}'s {topic} asked for a map of the streets where they walk together."]}
- {kind: lines, thing: treasure hunt paths,
   open: ["{Who} draws treasure hunt paths for {his} {topic}.", "{Who}'s {topic} will follow a map of treasure hunt paths to a hidden surprise."]}
- {kind: tally, who: the word game (it), do: give out _, thing: points, per: in week, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A word game lets a child play with her {topic}.", "A word game keeps score for players everywhere, including a girl and her {topic}."]}
- {kind: tally, who: the card company (it), do: print _, thing: cards, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A card company made the card that a boy gave his {topic}.", "A boy gave his {topic} a card from a big card company."]}
