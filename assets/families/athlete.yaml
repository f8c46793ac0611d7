label: famous athlete
topic: name
members: [Cristiano Ronaldo, LeBron James, Stephen Curry, Simone Biles, Caitlin Clark, Patrick Mahomes, Michael Jordan,
  Serena Williams, Kylian Mbappé, Neymar, Shohei Ohtani, Aaron Judge, Travis Kelce, Tom Brady, Kobe Bryant, Usain Bolt,
  Katie Ledecky, Michael Phelps, Coco Gauff, Alex Morgan, Erling Haaland, Lamar Jackson, Josh Allen, Giannis
  Antetokounmpo, Alex Ovechkin, Suni Lee, Tiger Woods, Jackie Robinson, Lamine Yamal, Angel Reese]
slots:
  sport: {label: "The sport that this athlete is known for, in small letters", type: name}
  move: {label: "Moves that people practice in that sport, as plural nouns like free throws or serves", type: things}
examples:
  - {typed: steph cury, topic: Stephen Curry, sport: [basketball], move: [jump shots, free throws, layups]}
  - {typed: I like Serena, topic: Serena Williams, sport: [tennis], move: [serves, backhands]}
  - {typed: ronaldo, topic: Cristiano Ronaldo, sport: [soccer], move: [free kicks, penalty kicks, passes]}
  - {typed: watching simone biles, topic: Simone Biles, sport: [gymnastics], move: [flips, leaps, handstands]}
scenes:
  - {kind: tally, do: "practice _", thing: "{move}", per: on day, each: [10, 60], count: [2, 30],
     open: ["{Who} wants to be as good as {topic}.", "After watching videos of {topic}, {who} can't wait to work on {his} own {sport} skills."]}
  - {kind: tally, do: "try _", thing: "{move}", per: at practice, each: [3, 25], count: [2, 20],
     open: ["{Who} copies {topic} at {sport} practice.", "At every {sport} practice, {who} tries to move just like {topic}."]}
  - {kind: tally, do: "finish _", thing: drills, per: at practice, each: [2, 9], count: [2, 24],
     open: ["{Who} thinks of {topic} at every practice.", "{Who} knows that {topic} got to the top by working hard, so {he} does the same at every practice."]}
  - {kind: tally, do: "watch _", thing: highlight videos, per: in week, each: [3, 18], count: [2, 12],
     open: ["{Who} learns by watching {topic}.", "{Who} studies the way {topic} moves, hoping to pick up some new skills."]}
  - {kind: tally, do: "do _", thing: sit-ups, per: on day, each: [10, 60], count: [2, 30],
     open: ["{Who} wants to be strong like {topic}.", "With a poster of {topic} on the wall to cheer {him} on, {who} has started a workout plan."]}
  - {kind: tally, do: "read _", thing: pages, per: on day, each: [10, 45], count: [2, 10],
     open: ["{Who} is reading a long book about {topic}.", "{Who} is reading the story of how {topic} grew up to be a sports star."]}
  - {kind: tally, who: the coach (she), do: "train _", thing: young athletes, per: in summer, each: [30, 240], count: [2, 10],
     open: ["Every summer, a coach teaches kids the moves of {topic}.", "A coach runs a summer camp for kids who dream of being the next {topic}."]}
  - {kind: tally, who: the museum (it), do: "have _", thing: visitors, per: on day, each: [1000, 6000], count: [2, 30],
     open: ["A sports museum has a show about {topic}.", "Fans are lining up at a sports museum to see the greatest moments of {topic}."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: in week, each: [5000, 450000], count: [2, 10],
     open: ["A video shows {topic} in action.", "Fans all over the world are sharing a video of an amazing win by {topic}."]}
  - {kind: tally, who: the fan club (it), do: "gain _", thing: members, per: in month, each: [1000, 40000], count: [2, 12],
     open: ["A fan club cheers for {topic}.", "Sports fans from many countries are joining a fan club for {topic}."]}
  - {kind: stock, thing: trading cards, get: "collect _", lose: "trade away _", each: [12, 120],
     open: ["{Who} collects cards of {topic} and other stars.", "The card that {who} loves most in {his} whole sports collection shows {topic}."]}
  - {kind: stock, thing: video clips, get: "save _", lose: "delete _", each: [10, 60],
     open: ["{Who} is making a highlight video of {topic}.", "{Who} is choosing the very best moments of {topic} for a highlight video."]}
  - {kind: stock, who: the coach (he), thing: medals, get: "order _", lose: "hand out _", each: [20, 150],
     open: ["A coach runs a camp for fans of {topic}.", "A coach is holding a skills contest to see who can move most like {topic}."]}
  - {kind: stock, who: the coach (she), thing: camp shirts, get: "order _", lose: "hand out _", each: [25, 200],
     open: ["A coach runs a summer {sport} camp for fans of {topic}.", "Children who look up to {topic} are arriving at a coach's {sport} camp."]}
  - {kind: stock, who: the fan club (it), thing: letters, get: "collect _", lose: "mail _", each: [1000, 6000],
     open: ["A fan club gathers letters about {topic}.", "A fan club is gathering letters in which children tell what {topic} means to them."]}
  - {kind: pack, put: "put _", thing: trading cards, into: on page, each: [4, 9], count: [3, 40],
     open: ["{Who} keeps cards of {topic} and other stars in an album.", "{Who} is sorting {his} sports card album, with {topic} right at the front."]}
  - {kind: pack, who: the coach (he), put: "seat _", thing: players, into: on bench, each: [3, 8], count: [3, 26],
     open: ["A coach is showing his {sport} camp a video of {topic}.", "Everyone at {sport} camp is gathering to hear the coach explain what made {topic} great."]}
  - {kind: pack, who: the coach (she), put: "seat _", thing: campers, into: in van, each: [5, 9], count: [2, 25],
     open: ["A coach is taking her camp to see a movie about {topic}.", "As a treat after a week of training, a coach is taking her sports camp to a movie about {topic}."]}
  - {kind: pack, put: "put _", thing: water bottles, into: in carrier, each: [4, 10], count: [3, 26], price: [5, 12],
     open: ["{Who} helps at a camp for fans of {topic}.", "{Who} is helping at a sports camp where everyone wants to train like {topic}."]}
  - {kind: pack, who: the shop owner (he), put: "pack _", thing: shirts, into: in box, each: [12, 48], count: [4, 60], price: [1, 3],
     open: ["A shop owner sells shirts with {topic} on them.", "Orders are pouring in to a shop owner for shirts that show {topic} in action."]}
  - {kind: pack, who: the usher (she), put: "seat _", thing: fans, into: in row, each: [14, 36], count: [4, 30],
     open: ["An usher is working at a new movie about {topic}.", "A new movie tells the story of {topic}, and an usher is helping the crowd find seats."]}
  - {kind: make, make: "set up _", product: drill, thing: cones, each: [3, 9], count: [2, 25],
     open: ["{Who} wants {his} whole camp to be as quick as {topic}.", "{Who} is helping {his} coach plan speed drills for campers who want to move like {topic}."]}
  - {kind: pack, who: the coach (he), put: "put _", thing: children, into: in practice group, each: [3, 8], count: [3, 25],
     open: ["A coach is teaching the {sport} moves of {topic}.", "At {sport} camp, a coach is about to teach a move that {topic} does well."]}
  - {kind: make, make: "decorate _", product: fan cap, thing: stars, each: [3, 9], count: [3, 26], price: [4, 9],
     open: ["{Who} decorates caps for fans of {topic}.", "{Who} is adding shiny stars to caps for friends who look up to {topic}."]}
  - {kind: make, make: "make _", product: highlight video, thing: clips, each: [3, 12], count: [2, 25],
     open: ["{Who} makes videos about {topic}.", "{Who} is putting the greatest moments of {topic} into short videos for {his} friends."]}
  - {kind: make, make: "make _", product: fan bracelet, thing: beads, each: [18, 40], count: [4, 40], price: [1, 4],
     open: ["{Who} makes bracelets for fans of {topic}.", "{Who} is making bracelets that spell out a cheer for {topic}."]}
  - {kind: make, make: "make _", product: fan poster, thing: photos, each: [3, 9], count: [3, 25], price: [2, 5],
     open: ["{Who} makes posters of {topic}.", "{Who} is making action posters of {topic} to raise money for {his} own team."]}
  - {kind: tally, do: "run _", unit: mile, per: on day, each: [0.25, 3], count: [2, 12],
     open: ["{Who} wants to be as fit as {topic}.", "{Who} has read how much training it took for {topic} to become a star, so {he} is training too."]}
  - {kind: tally, do: "practice _", unit: hour, per: in week, each: [1, 9], count: [2, 12],
     open: ["{Who} works on {sport} to be like {topic}.", "{Who} dreams of being a {sport} star like {topic} someday."]}
  - {kind: tally, do: "drink _", thing: water, unit: liter, per: at practice, each: [0.25, 1.25], count: [2, 12],
     open: ["{Who} trains hard at practice, just like {topic}.", "{Who} wants to take care of {his} body like {topic}, so {he} brings a bottle to every practice."]}
  - {kind: tally, do: "eat _", thing: fruit, unit: pound, per: in week, each: [1, 5], count: [2, 10],
     open: ["{Who} wants to grow strong like {topic}.", "{Who} knows that athletes like {topic} need healthy food to do their best."]}
  - {kind: stock, thing: ribbon, unit: yard, get: "buy _", lose: "use _", each: [1, 10],
     open: ["{Who} is making medals for a party about {topic}.", "{Who} is planning a sports party in honor of {topic}, with a medal for every guest."]}
  - {kind: stock, who: the coach (she), thing: sports drink, unit: gallon, get: "mix _", lose: "serve _", each: [1, 8],
     open: ["A coach helps campers train like {topic}.", "A coach has thirsty campers who are training hard to be like {topic}."]}
  - {kind: pack, put: "put _", thing: trail mix, unit: cup, into: in bag, each: [0.25, 2], count: [2, 12],
     open: ["{Who} packs snacks for friends who train like {topic}.", "{Who} and {his} friends are training to be like {topic}, and they need energy."]}
  - {kind: make, make: "make _", product: banner, thing: fabric, unit: yard, each: [0.5, 3], count: [2, 10],
     open: ["{Who} makes banners to cheer for {topic}.", "{Who} and {his} friends want everyone to know that they are fans of {topic}."]}
  - {kind: shop, at: at the sports store, goods: {trading card: [1, 4], wristband: [1.5, 4.5], poster: [4, 10], T-shirt: [10, 19]},
     open: ["{Who} is a big fan of {topic}.", "{Who} has found a whole shelf of things with {topic} on them."]}
  - {kind: shop, at: at the sports store, goods: {sweatband: [1.5, 4.5], practice cone: [1, 3], jump rope: [4, 10], stopwatch: [6, 15]},
     open: ["{Who} wants to train like {topic}.", "{Who} is putting together a training kit so that {he} can work out like {topic}."]}
  - {kind: event, doing: "watching highlights of {topic}", then: trying the moves, hours: [9, 19], minutes: [20, 90],
     open: ["{Who} wants to learn from {topic}.", "{Who} thinks that the best way to improve is to study {topic}."]}
  - {kind: event, doing: "watching a movie about {topic}", then: practicing with friends, hours: [9, 19], minutes: [60, 140],
     open: ["{Who} is a huge fan of {topic}.", "{Who} has planned a whole day around {his} sports hero, {topic}."]}
  - {kind: event, doing: "reading about {topic}", then: making a poster, hours: [9, 19], minutes: [25, 130],
     open: ["{Who} is doing a report on {topic}.", "When {his} teacher asked for a report on a hero, {who} chose {topic} right away."]}
  - {kind: event, doing: "doing {sport} drills", then: "watching videos of {topic}", hours: [9, 19], minutes: [25, 120],
     open: ["{Who} loves {sport} because of {topic}.", "Ever since {who} saw {topic} on TV, {he} has wanted to be great at {sport}."]}
  - {kind: flat, thing: mural, unit: foot, edge: wood trim, cover: tile, length: [4, 16], width: [3, 9], edge_price: [1, 4], cover_price: [2, 9], any_shape: true,
     open: ["{Who} is helping to make a mural of {topic}.", "{Who} is helping to design a mural of {topic} for the wall of the gym."]}
  - {kind: flat, thing: workout area, unit: foot, edge: tape, cover: foam matting, length: [5, 14], width: [3, 10], cover_price: [1, 4], any_shape: true,
     open: ["{Who} wants a workout area to train like {topic}.", "{Who} is planning a workout area at home, right under {his} picture of {topic}."]}
  - {kind: flat, thing: sign, unit: inch, edge: ribbon, cover: shiny paper, length: [18, 36], width: [12, 24],
     open: ["{Who} is making a sign to cheer for {topic}.", "{Who} is making a big sign that names {topic} as the greatest of all time."]}
  - {kind: box, thing: card box, unit: inch, length: [6, 14], width: [4, 6], height: [3, 5],
     open: ["{Who} keeps cards of {topic} in a card box.", "{Who} has a special card box to protect {his} best cards of {topic}."]}
  - {kind: box, who: the museum (it), thing: display case, unit: foot, length: [3, 10], width: [2, 4], height: [3, 7],
     open: ["A museum has a display case about {topic}.", "A sports museum is filling a display case with gear worn by {topic}."]}
