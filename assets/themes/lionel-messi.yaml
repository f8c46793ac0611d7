name: Lionel Messi
family: athlete
also: [Messi, Leo Messi]
slots:
  sport: [soccer]
  move: [free kicks, passes, penalty kicks, left-footed shots]
  gear: [soccer balls]
---
- {kind: tally, do: take _, thing: left-footed shots, per: on day, each: [10, 60], count: [2, 20],
   open: ["{Who} practices kicking left-footed like Messi.", "{Who} has seen how Messi curls the ball with his left foot, and {he} wants to learn."]}
- {kind: tally, do: score _, thing: goals, per: in season, each: [3, 18], count: [2, 6],
   open: ["{Who} wears a Messi shirt all soccer season.", "Every soccer season, {who} celebrates {his} goals just like Messi."]}
- {kind: tally, who: the shop (it), do: sell _, thing: Messi jerseys, per: in month, each: [1000, 15000], count: [2, 12],
   open: [A shop in Miami sells Messi jerseys., Fans line up at a big shop in Miami for pink Messi jerseys.]}
- {kind: tally, do: take _, thing: left-footed touches, per: on day, each: [100, 400], count: [2, 20],
   open: ["{Who} wants to control the ball like Messi.", "{Who} has noticed that the ball seems glued to Messi's left foot."]}
- {kind: tally, do: take _, thing: dribbling touches, per: in week, each: [1000, 4000], count: [2, 10],
   open: ["{Who} copies Messi's tiny dribbling steps.", "{Who} pretends that the cones are defenders and that {he} is Messi."]}
- {kind: stock, thing: spare soccer stickers, get: collect _, lose: trade away _, each: [15, 150],
   open: ["{Who} has Messi in {his} World Cup sticker album.", "{Who} has already found Messi, but {his} World Cup sticker album isn't full yet."]}
- {kind: stock, who: the shop owner (he), thing: pink Messi jerseys, get: receive _, lose: sell _, each: [20, 200],
   open: ["A shop owner sells Messi's Inter Miami jersey.", "Soccer fans want to dress like Messi, and a shop owner can hardly keep up."]}
- {kind: pack, put: put _, thing: soccer balls, into: in mesh bag, each: [4, 10], count: [2, 22], price: [4, 10],
   open: ["{Who} helps at a camp for Messi fans.", "{Who} is cleaning up after {his} soccer camp practiced free kicks like Messi's."]}
- {kind: pack, who: the shop owner (she), put: pack _, thing: Argentina jerseys, into: in box, each: [12, 48], count: [3, 50], price: [1, 3],
   open: ["A shop owner sells Messi's Argentina jersey.", Messi fans keep asking a shop owner for his blue and white Argentina jersey.]}
- {kind: pack, put: put _, thing: Messi cards, into: on page, each: [4, 9], count: [2, 25], price: [0.5, 1.5],
   open: ["{Who} has an album of Messi cards.", "{Who} is sorting cards from Messi's years with Barcelona and Argentina."]}
- {kind: make, make: set up _, product: dribbling course, thing: cones, each: [4, 10], count: [2, 22],
   open: ["{Who} wants to dribble like Messi.", "{Who} and {his} friends want to keep the ball close to their feet, the way Messi does."]}
- {kind: make, make: make _, product: highlight video, thing: clips, each: [4, 12], count: [2, 25],
   open: ["{Who} makes videos of Messi's best goals.", "{Who} is sorting Messi's goals for Barcelona and Argentina into videos."]}
- {kind: make, who: the coach (she), make: set up _, product: free-kick wall, thing: practice dummies, each: [3, 5], count: [2, 12],
   open: ["A coach is teaching Messi's free kick.", A coach shows her players how Messi curls the ball over the wall.]}
- {kind: tally, do: dribble _, unit: yard, per: on try, each: [4, 12], count: [2, 8],
   open: ["{Who} tries Messi's moves in the backyard.", "Pretending to be Messi, {who} sees how far {he} can get past {his} dog on each try."]}
- {kind: tally, do: practice for _, unit: hour, per: in week, each: [0.5, 4], count: [2, 10],
   open: ["{Who} wants to curl free kicks like Messi.", "{Who} aims for the top corner of the goal, just as Messi does."]}
- {kind: stock, thing: gold foil, unit: foot, get: buy _, lose: use _, each: [0.5, 6],
   open: ["{Who} is making models of Messi's World Cup trophy.", "{Who} wants {his} model trophies to shine like the World Cup that Messi lifted."]}
- {kind: make, make: sew _, product: Argentina flag, thing: sky blue cloth, unit: yard, each: [0.5, 2], count: [2, 10], price: [4, 9],
   open: ["{Who} makes Argentina flags for Messi fans.", "{Who} and {his} friends will wave flags for Messi and Argentina."]}
- {kind: shop, at: at the soccer shop, goods: {Messi card: [1.5, 4], Argentina flag: [3, 7], Inter Miami scarf: [9, 16], Messi shirt: [12, 19]},
   open: ["{Who} is shopping for Messi gear.", "{Who} wants new fan gear for Messi's next match."]}
- {kind: shop, at: at the sports store, goods: {dribbling cone: [1, 3], "captain's armband": [3, 6], pair of pink soccer socks: [4, 8], soccer ball: [10, 19]},
   open: ["{Who} wants to play soccer like Messi.", "{Who} plans to dress and dribble like Messi at soccer practice."]}
- {kind: event, doing: watching Messi play, then: practicing free kicks, hours: [10, 20], minutes: [30, 115],
   open: ["{Who} is a huge Messi fan.", "{Who} has put on {his} Messi jersey for a day full of soccer."]}
- {kind: event, doing: "watching Messi's World Cup goals", then: acting them out in the yard, hours: [9, 18], minutes: [15, 60],
   open: ["{Who} loves Messi's World Cup win.", "{Who} never gets tired of seeing Messi win the World Cup with Argentina."]}
- {kind: flat, thing: banner, unit: foot, edge: gold ribbon, cover: blue cloth, length: [4, 12], width: [2, 6], edge_price: [1, 2], cover_price: [1, 2],
   open: ["{Who} is making a banner for Messi.", "{Who} is making a banner of Messi holding up the World Cup."]}
- {kind: flat, thing: dribbling zone, unit: yard, edge: rope, length: [4, 12], width: [3, 8], edge_price: [1, 2], any_shape: true,
   open: ["{Who} is marking a dribbling zone to practice like Messi.", "Messi can turn in tiny spaces, so {who} is marking a small dribbling zone."]}
- {kind: flat, who: the artist (she), thing: mural, unit: yard, edge: gold trim, cover: tile, length: [5, 14], width: [3, 8], edge_price: [3, 8], cover_price: [15, 30], any_shape: true,
   open: [An artist is making a mural of Messi., An artist in Argentina is making a mural of Messi kissing the World Cup.]}
- {kind: box, thing: display case, unit: inch, length: [10, 14], width: [10, 12], height: [10, 14],
   open: ["{Who} keeps a Messi soccer ball in a display case.", "{Who} has a display case for a ball with Messi's name and Argentina's stripes."]}
- {kind: pick, what: Messi move, options: [nutmeg, chip shot, free kick, fake step, through ball], purpose: to learn, second: place, seconds: [park, yard, gym],
   open: ["{Who} studies Messi's best moves.", "{Who} wants to slip past defenders the way Messi does."]}
- {kind: pick, what: Messi jersey, options: [Argentina, Barcelona, Inter Miami, Paris, "Newell's"], purpose: to wear, second: style, seconds: [home, away, training],
   open: ["{Who} collects Messi jerseys.", "{Who} has jerseys from many of Messi's biggest games."]}
- {kind: item, thing: Messi figure, unit: inch, each: [3, 7],
   open: ["{Who} has a Messi figure in Argentina's stripes.", "{Who} has a Messi figure that points to the sky, just as Messi does after a goal."]}
- {kind: item, thing: pink Messi jersey, unit: ounce, each: [4, 8],
   open: ["{Who} has a pink Messi jersey from Inter Miami.", "{Who} is folding the pink Messi jersey that {he} wears for every Inter Miami match."]}
- {kind: item, thing: thermos, unit: cup, each: [2, 4],
   open: ["{Who} has a thermos like the kind Messi uses for his tea.", "{Who} carries a thermos to soccer games, just as Messi does."]}
- {kind: outline, thing: jersey patch,
   open: ["{Who} draws Messi dribbling past a defender on a jersey patch.", "{Who} is designing a sky blue jersey patch for Messi's Argentina shirt."]}
- {kind: solid, thing: playmaker trophy,
   open: ["{Who} makes a playmaker trophy to honor Messi's best pass.", "{Who} is making a golden playmaker trophy to honor Messi's best assists."]}
- {kind: lines, thing: passing paths,
   open: ["{Who} draws the passing paths in a Messi goal.", "{Who} is mapping the passing paths that Messi used to split the defense."]}
- {kind: tally, who: the Messi channel (it), do: get _, thing: views, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A Messi channel shows his best dribbles.", "Fans from Rosario to Miami replay goals on a Messi channel."]}
