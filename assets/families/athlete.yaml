label: famous athlete
topic: name
members: [Cristiano Ronaldo, Lionel Messi, Kylian Mbappé, Neymar, Erling Haaland, Lamine Yamal, Alex Morgan, Mohamed
     Salah, Jude Bellingham, Christian Pulisic, Pelé, Trinity Rodman, Harry Kane, Son Heung-min, Megan
     Rapinoe, Mia Hamm, Ronaldinho, Vinícius Júnior, David Beckham, Diego Maradona, LeBron James, Stephen
     Curry, Caitlin Clark, Michael Jordan, Kobe Bryant, Giannis Antetokounmpo, Angel Reese, Kevin Durant,
   Luka Dončić, Ja Morant, Jayson Tatum, Victor Wembanyama, "Shaquille O'Neal", "A'ja Wilson", Paige Bueckers,
   Anthony Edwards, LaMelo Ball, Nikola Jokić, Kyrie Irving, Sabrina Ionescu, Allen Iverson, Patrick Mahomes,
   Travis Kelce, Tom Brady, Lamar Jackson, Josh Allen, Jalen Hurts, Joe Burrow, Justin Jefferson, Jayden
     Daniels, Saquon Barkley, "Ja'Marr Chase", CeeDee Lamb, Derrick Henry, Dak Prescott, Christian McCaffrey,
   Shohei Ohtani, Aaron Judge, Jackie Robinson, Babe Ruth, Mike Trout, Bryce Harper, Mookie Betts, Juan
     Soto, Derek Jeter, Roberto Clemente, Elly De La Cruz, Alex Ovechkin, Connor McDavid, Sidney Crosby,
   Wayne Gretzky, Connor Bedard, Serena Williams, Coco Gauff, Venus Williams, Naomi Osaka, Carlos Alcaraz,
   Roger Federer, Rafael Nadal, Novak Djokovic, Tiger Woods, Rory McIlroy, Scottie Scheffler, Nelly Korda,
   Simone Biles, Suni Lee, Jordan Chiles, Gabby Douglas, Laurie Hernandez, Katie Ledecky, Michael Phelps,
   Caeleb Dressel, Usain Bolt, "Sha'Carri Richardson", Noah Lyles, Jesse Owens, Wilma Rudolph, Allyson
     Felix, Tony Hawk, Chloe Kim, Shaun White, Mikaela Shiffrin, Nathan Chen, Muhammad Ali, Virat Kohli]
slots:
  sport: {label: The sport that this athlete is known for, type: name, only_one: true, choices: [soccer, basketball, football,
       baseball, softball, hockey, volleyball, tennis, golf, gymnastics, swimming, track, lacrosse, rugby,
       cricket, field hockey, figure skating, speed skating, skiing, snowboarding, skateboarding, surfing,
       cycling, diving, wrestling, boxing, bowling, table tennis]}
  move: {label: "Moves that people practice in this athlete's sport", type: things, choices: [passes, catches,
       throws, corner kicks, penalty kicks, free kicks, shots on goal, layups, free throws, jump shots, bounce
         passes, handoffs, swings, pitches, bunts, slap shots, wrist shots, saves, serves, spikes, forehands,
       backhands, volleys, putts, chip shots, tee shots, cartwheels, handstands, leaps, flips, flip turns,
       racing dives, sprints, racing starts, spins, jumps, turns, kickflips, jabs]}
  gear: {label: "Gear that people use in this athlete's sport", type: things, choices: [soccer balls, pairs of
         shin guards, basketballs, footballs, football helmets, baseballs, softballs, bats, batting helmets,
       pucks, hockey sticks, volleyballs, tennis balls, rackets, golf balls, golf clubs, leotards, pairs
         of hand grips, kickboards, swim caps, pairs of goggles, relay batons, pairs of running shoes, pairs
         of skates, helmets, pairs of knee pads, pairs of boxing gloves, cricket balls]}
examples:
  - {typed: steph cury, topic: Stephen Curry, sport: [basketball], move: [jump shots, free throws, layups], gear: [basketballs]}
  - {typed: I like Serena, topic: Serena Williams, sport: [tennis], move: [serves, backhands], gear: [tennis balls, rackets]}
  - {typed: ronaldo, topic: Cristiano Ronaldo, sport: [soccer], move: [free kicks, penalty kicks, passes], gear: [soccer balls, pairs of shin guards]}
  - {typed: watching simone biles, topic: Simone Biles, sport: [gymnastics], move: [flips, leaps, handstands], gear: [leotards, pairs of hand grips]}
---
- {kind: tally, do: practice _, thing: "{move}", per: on day, each: [10, 60], count: [2, 30],
   open: ["{Who} wants to be as good as {topic}.", "After watching videos of {topic}, {who} can't wait to work on {his} own {sport} skills."]}
- {kind: tally, do: try _, thing: "{move}", per: at practice, each: [3, 25], count: [2, 20],
   open: ["{Who} copies {topic} at {sport} practice.", "At every {sport} practice, {who} tries to move just like {topic}."]}
- {kind: tally, do: finish _, thing: drills, per: at practice, each: [2, 9], count: [2, 24],
   open: ["{Who} thinks of {topic} at every practice.", "{Who} knows that {topic} got to the top by working hard, so {he} does the same at every practice."]}
- {kind: tally, do: watch _, thing: highlight videos, per: in week, each: [3, 18], count: [2, 12],
   open: ["{Who} learns by watching {topic}.", "{Who} studies the way {topic} moves, hoping to pick up some new skills."]}
- {kind: tally, do: do _, thing: sit-ups, per: on day, each: [10, 60], count: [2, 30], last_resort: true,
   open: ["{Who} wants to be strong like {topic}.", "With a poster of {topic} on the wall to cheer {him} on, {who} has started a workout plan."]}
- {kind: tally, do: read _, thing: pages, per: on day, each: [10, 45], count: [2, 10], last_resort: true,
   open: ["{Who} is reading a long book about {topic}.", "{Who} is reading the story of how {topic} grew up to be a sports star."]}
- {kind: tally, who: the coach (she), do: train _, thing: new students, per: in summer, each: [30, 240], count: [2, 10],
   open: ["Every summer, a coach teaches kids the moves of {topic}.", "A coach runs a summer camp for kids who dream of being the next {topic}."]}
- {kind: tally, who: the museum (it), do: have _, thing: visitors, per: on day, each: [1000, 6000], count: [2, 30], last_resort: true,
   open: ["A sports museum has a show about {topic}.", "Fans are lining up at a sports museum to see the greatest moments of {topic}."]}
- {kind: tally, who: the fan club (it), do: gain _, thing: members, per: in month, each: [1000, 40000], count: [2, 12], last_resort: true,
   open: ["A fan club cheers for {topic}.", "Sports fans from many countries are joining a fan club for {topic}."]}
- {kind: tally, do: practice _, thing: "{move}", per: in month, each: [100, 600], count: [2, 10],
   open: ["{Who} is copying the {sport} moves of {topic}.", "{Who} watches {topic} in slow motion and then tries each {sport} move."]}
- {kind: tally, who: the camp team (it), do: practice _, thing: "{move}", per: in week, each: [1000, 6000], count: [2, 8],
   open: ["A camp team is learning {sport} moves from videos of {topic}.", "Everyone on a {sport} camp team wants to be the next {topic}."]}
- {kind: tally, who: the shop (it), do: sell _, thing: "{topic} shirts", per: in month, each: [1000, 15000], count: [2, 12],
   open: ["A big sports shop sells {topic} shirts.", "Young athletes want to wear the name of {topic} when they practice."]}
- {kind: tally, who: the company (it), do: print _, thing: "{topic} cards", per: in year, each: [10000, 300000], count: [2, 8],
   open: ["A company makes sports cards of {topic}.", "Year after year, collectors hunt for the newest cards of {topic}."]}
- {kind: tally, do: watch _, thing: "{topic} highlights", per: in month, each: [20, 150], count: [2, 10],
   open: ["{Who} studies the biggest wins of {topic}.", "{Who} replays the best moments of {topic} to see how a champion does it."]}
- {kind: tally, do: learn _, thing: new moves, per: in month, each: [2, 8], count: [2, 10],
   open: ["{Who} learns moves by watching {topic}.", "{Who} pauses each video of {topic} and copies what {he} sees."]}
- {kind: stock, thing: trading cards, get: collect _, lose: trade away _, each: [12, 120],
   open: ["{Who} collects cards of {topic} and other stars.", "The card that {who} loves most in {his} whole sports collection shows {topic}."]}
- {kind: stock, thing: video clips, get: save _, lose: delete _, each: [10, 60],
   open: ["{Who} is making a highlight video of {topic}.", "{Who} is choosing the very best moments of {topic} for a highlight video."]}
- {kind: stock, who: the coach (she), thing: camp shirts, get: buy _, lose: hand out _, each: [25, 200], last_resort: true,
   open: ["A coach runs a summer {sport} camp for fans of {topic}.", "Children who look up to {topic} are arriving at a coach's {sport} camp."]}
- {kind: stock, who: the coach (she), thing: "{gear}", get: buy _, lose: give _ to campers, each: [12, 90],
   open: ["A coach teaches {sport} to fans of {topic}.", "A coach's campers all want to be {sport} stars like {topic}."]}
- {kind: stock, who: the factory (it), thing: "{gear}", get: make _, lose: ship _ to stores, each: [1000, 9000],
   open: ["A factory makes {sport} gear for fans of {topic}.", "So many children want to try {sport} like {topic} that a factory is extra busy."]}
- {kind: stock, who: the card shop (it), thing: "{topic} cards", get: get _, lose: sell _, each: [20, 300],
   open: ["A card shop is known for its {topic} cards.", "Collectors come to a card shop hoping for a rare card of {topic}."]}
- {kind: pack, put: put _, thing: trading cards, into: on page, each: [4, 9], count: [3, 40],
   open: ["{Who} keeps cards of {topic} and other stars in an album.", "{Who} is sorting {his} sports card album, with {topic} right at the front."]}
- {kind: pack, who: the shop owner (he), put: pack _, thing: shirts, into: in box, each: [12, 48], count: [4, 60], price: [1, 3],
   open: ["A shop owner sells shirts with {topic} on them.", "Orders are pouring in to a shop owner for shirts that show {topic} in action."]}
- {kind: pack, who: the coach (he), put: put _, thing: campers, into: in practice group, each: [3, 8], count: [3, 25],
   open: ["A coach is teaching the {sport} moves of {topic}.", "At {sport} camp, a coach is about to teach a move that {topic} does well."]}
- {kind: pack, put: put _, thing: "{gear}", into: in bag, each: [3, 9], count: [2, 25], price: [4, 12],
   open: ["{Who} is cleaning up at {sport} camp after practicing {move} like {topic}.", "Everyone at {sport} camp has been copying {topic}, and now {who} is cleaning up."]}
- {kind: pack, who: the coach (he), put: put _, thing: "{gear}", into: in bin, each: [12, 30], count: [2, 22], price: [4, 10],
   open: ["A coach has {sport} gear for kids who look up to {topic}.", "A coach is getting ready to teach the {sport} moves of {topic}."]}
- {kind: pack, who: the shop owner (she), put: put _, thing: "{topic} cards", into: in pack, each: [4, 9], count: [3, 40], price: [0.25, 0.75],
   open: ["A shop owner sells sports cards of {topic}.", "A shop owner has cards that show the biggest wins of {topic}."]}
- {kind: make, make: set up _, product: drill, thing: cones, each: [3, 9], count: [2, 25],
   open: ["{Who} wants {his} whole camp to be as quick as {topic}.", "{Who} is helping {his} coach plan speed drills for campers who want to move like {topic}."]}
- {kind: make, make: decorate _, product: fan cap, thing: stars, each: [3, 9], count: [3, 26], price: [4, 9], last_resort: true,
   open: ["{Who} decorates caps for fans of {topic}.", "{Who} is adding shiny stars to caps for friends who look up to {topic}."]}
- {kind: make, make: make _, product: highlight video, thing: clips, each: [3, 12], count: [2, 25],
   open: ["{Who} makes videos about {topic}.", "{Who} is putting the greatest moments of {topic} into short videos for {his} friends."]}
- {kind: make, make: make _, product: fan poster, thing: photos, each: [3, 9], count: [3, 25], price: [2, 5],
   open: ["{Who} makes posters of {topic}.", "{Who} is making action posters of {topic} to raise money for {his} own team."]}
- {kind: make, who: the coach (she), make: set up _, product: "{sport} station", thing: "{gear}", each: [3, 8], count: [2, 25],
   open: ["A coach is teaching campers to do {move} like {topic}.", "A coach has shown a video of {topic}, and now her campers will try {move}."]}
- {kind: tally, do: run _, unit: mile, per: on day, each: [0.25, 3], count: [2, 12],
   open: ["{Who} wants to be as fit as {topic}.", "{Who} has read how much training it took for {topic} to become a star, so {he} is training too."]}
- {kind: tally, do: practice _, unit: hour, per: in week, each: [1, 9], count: [2, 12], last_resort: true,
   open: ["{Who} works on {sport} to be like {topic}.", "{Who} dreams of being a {sport} star like {topic} someday."]}
- {kind: tally, do: "spend _ practicing {move}", unit: hour, per: in week, each: [0.5, 4], count: [2, 12],
   open: ["{Who} wants {his} {move} to look like those of {topic}.", "{Who} pretends to be {topic} whenever {he} works on {his} {move}."]}
- {kind: tally, do: spend _ training, unit: hour, per: in week, each: [0.5, 4], count: [2, 12],
   open: ["{Who} practices {move} to be a {sport} star like {topic}.", "{Who} studies the {move} of {topic} and then tries them at {sport} practice."]}
- {kind: tally, do: spend _ watching highlights, unit: hour, per: in month, each: [0.5, 6], count: [2, 10],
   open: ["{Who} loves the highlight videos of {topic}.", "{Who} has found videos of the greatest wins of {topic}."]}
- {kind: stock, who: the artist (he), thing: bronze, unit: pound, get: get _, lose: use _ for statues, each: [1, 12],
   open: ["An artist makes small statues of {topic}.", "An artist's statues show {topic} celebrating a big win."]}
- {kind: pack, who: the artist (she), put: press _, thing: clay, unit: pound, into: in mold, each: [0.25, 2], count: [2, 12],
   open: ["An artist makes action statues of {topic}.", "An artist has molds that show the most famous move of {topic}."]}
- {kind: make, make: make _, product: banner, thing: fabric, unit: yard, each: [0.5, 3], count: [2, 10], last_resort: true,
   open: ["{Who} makes banners to cheer for {topic}.", "{Who} and {his} friends want everyone to know that they are fans of {topic}."]}
- {kind: make, who: the tailor (she), make: sew _, product: "{topic} shirt", thing: fabric, unit: yard, each: [0.5, 2], count: [2, 12], price: [10, 22],
   open: ["A tailor makes sports shirts for fans of {topic}.", "Young athletes ask a tailor for shirts with the name of {topic} across the back."]}
- {kind: shop, at: at the sports store, goods: {trading card: [1, 4], wristband: [1.5, 4.5], poster: [4, 10], T-shirt: [10, 19]},
   open: ["{Who} is a big fan of {topic}.", "{Who} has found a whole shelf of things with {topic} on them."]}
- {kind: shop, at: at the sports store, goods: {sweatband: [1.5, 4.5], practice cone: [1, 3], jump rope: [4, 10], stopwatch: [6, 15]}, last_resort: true,
   open: ["{Who} wants to train like {topic}.", "{Who} is putting together a training kit so that {he} can work out like {topic}."]}
- {kind: shop, at: "at the {sport} shop", goods: {"{topic} card": [1.5, 4], "used {gear.one}": [3, 10], "{topic} shirt": [10, 19]},
   open: ["{Who} wants to try {sport} like {topic}.", "{Who} plans to practice {move} until {he} is as good as {topic}."]}
- {kind: shop, at: at the card show, goods: {card sleeve: [0.25, 1], "{topic} card": [2, 6], "{topic} photo": [4, 9], "{topic} figure": [9, 18]},
   open: ["{Who} collects everything about {topic}.", "{Who} is hunting for the greatest moments of {topic} to add to {his} collection."]}
- {kind: event, doing: "watching highlights of {topic}", then: trying the moves, hours: [9, 19], minutes: [20, 90],
   open: ["{Who} wants to learn from {topic}.", "{Who} thinks that the best way to improve is to study {topic}."]}
- {kind: event, doing: "watching a movie about {topic}", then: practicing with friends, hours: [9, 19], minutes: [60, 140],
   open: ["{Who} is a huge fan of {topic}.", "{Who} has planned a whole day around {his} sports hero, {topic}."]}
- {kind: event, doing: "reading about {topic}", then: making a poster, hours: [9, 19], minutes: [25, 130], last_resort: true,
   open: ["{Who} is doing a report on {topic}.", "When {his} teacher asked for a report on a hero, {who} chose {topic} right away."]}
- {kind: event, doing: "doing {sport} drills", then: "watching videos of {topic}", hours: [9, 19], minutes: [25, 120],
   open: ["{Who} loves {sport} because of {topic}.", "Ever since {who} saw {topic} on TV, {he} has wanted to be great at {sport}."]}
- {kind: event, doing: "watching {topic} on video", then: "practicing {move}", hours: [9, 19], minutes: [20, 125],
   open: ["{Who} is learning {sport} from the best.", "{Who} wants to know what makes {topic} so good at {sport}."]}
- {kind: event, doing: "watching the biggest wins of {topic}", then: acting them out with friends, hours: [9, 19], minutes: [20, 100],
   open: ["{Who} knows all the great moments of {topic}.", "{Who} and {his} friends take turns pretending to be {topic}."]}
- {kind: flat, thing: mural, unit: foot, edge: wood trim, cover: tile, length: [4, 16], width: [3, 9], edge_price: [1, 4], cover_price: [2, 9], any_shape: true,
   open: ["{Who} is helping to make a mural of {topic}.", "{Who} is helping to design a mural of {topic} for the wall of the gym."]}
- {kind: flat, thing: workout area, unit: foot, edge: tape, cover: foam matting, length: [5, 14], width: [3, 10], cover_price: [1, 4], any_shape: true, last_resort: true,
   open: ["{Who} wants a workout area to train like {topic}.", "{Who} is planning a workout area at home, right under {his} picture of {topic}."]}
- {kind: flat, thing: sign, unit: inch, edge: ribbon, cover: shiny paper, length: [18, 36], width: [12, 24], last_resort: true,
   open: ["{Who} is making a sign to cheer for {topic}.", "{Who} is making a big sign that names {topic} as the greatest of all time."]}
- {kind: flat, who: the coach (he), thing: "{sport} drill zone", unit: yard, edge: tape, length: [5, 16], width: [3, 10], edge_price: [1, 2], any_shape: true,
   open: ["A coach is marking a {sport} drill zone for fans of {topic}.", "A coach needs a {sport} drill zone where children can try {move} like {topic}."]}
- {kind: flat, who: the artist (she), thing: wall painting, unit: yard, edge: gold trim, cover: clear coating, length: [4, 12], width: [3, 7], edge_price: [3, 8], cover_price: [2, 6], any_shape: true,
   open: ["An artist is making a wall painting of {topic} in action.", "An artist's wall painting will show {topic} winning in front of a roaring crowd."]}
- {kind: box, thing: card box, unit: inch, length: [6, 14], width: [4, 6], height: [3, 5],
   open: ["{Who} keeps cards of {topic} in a card box.", "{Who} has a special card box to protect {his} best cards of {topic}."]}
- {kind: box, who: the museum (it), thing: display case, unit: foot, length: [3, 10], width: [2, 4], height: [3, 7],
   open: ["A museum has a display case about {topic}.", "A sports museum is filling a display case with gear worn by {topic}."]}
- {kind: pick, what: highlight, options: [comeback, rookie year, big win, best move, celebration], purpose: to watch, second: replay speed, seconds: [slow motion, normal speed, fast forward],
   open: ["{Who} has highlight videos of {topic}.", "{Who} is showing friends the greatest moments of {topic}."]}
- {kind: pick, what: collectible, options: [rookie card, bobblehead, poster, action figure, signed photo], purpose: to show the class, second: display spot, seconds: [desk, shelf, table],
   open: ["{Who} collects things that show {topic}.", "{Who} has been collecting {topic} treasures for years."]}
- {kind: pick, what: training goal, options: [speed, balance, strength, timing, focus], purpose: to work on, second: training spot, seconds: [gym, park, backyard],
   open: ["{Who} sets goals to be like {topic}.", "{Who} is starting a club for kids who want to train like {topic}."]}
- {kind: item, thing: action figure, unit: inch, each: [4, 7],
   open: ["{Who} has an action figure of {topic}.", "{Who} has posed {his} action figure of {topic} as if it just won."]}
- {kind: item, thing: fan banner, unit: foot, each: [4, 10],
   open: ["{Who} cheers for {topic} with a fan banner.", "{Who} has painted a fan banner that shows the greatest win of {topic}."]}
- {kind: item, thing: bobblehead, unit: ounce, each: [6, 14],
   open: ["{Who} has a bobblehead of {topic}.", "{Who} taps {his} bobblehead of {topic} for luck before practice."]}
- {kind: item, thing: card collection, unit: pound, each: [4, 15],
   open: ["{Who} has a card collection with lots of {topic} cards.", "{Who} keeps a card collection in thick binders, with {topic} right at the front."]}
- {kind: item, thing: sports bottle, unit: cup, each: [2, 4],
   open: ["{Who} has a sports bottle with a picture of {topic}.", "{Who} trains like {topic} and sips from a sports bottle between drills."]}
- {kind: item, thing: team cooler, unit: gallon, each: [2, 10],
   open: ["{Who} fills the team cooler at a camp for fans of {topic}.", "{Who} is filling the team cooler for campers who want to train like {topic}."]}
- {kind: outline, thing: logo,
   open: ["{Who} draws a logo that shows the best move of {topic}.", "{Who} is designing a logo for fans of {topic} to wear."]}
- {kind: outline, thing: sports card,
   open: ["{Who} designs a sports card that shows {topic} celebrating a win.", "{Who} is designing a special cutout sports card that shows {topic} in action."]}
- {kind: solid, thing: trophy,
   open: ["{Who} makes a trophy to honor {topic}.", "{Who} is designing a trophy to honor the greatest win of {topic}."]}
- {kind: solid, thing: statue base,
   open: ["{Who} makes a statue base for a figure of {topic}.", "{Who} is making a statue base so that a clay figure of {topic} can stand like a champion."]}
- {kind: lines, thing: sprint paths,
   open: ["{Who} draws sprint paths to train like {topic}.", "{Who} is mapping the sprint paths of a drill for getting as quick as {topic}."]}
- {kind: lines, thing: spotlight beams,
   open: ["{Who} draws spotlight beams shining on {topic}.", "{Who} is drawing {topic} at an awards night, with spotlight beams overhead."]}
- {kind: tally, who: the sports channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A sports channel shows the highlights of {topic}.", "Fans everywhere replay the best moments of {topic} on a sports channel."]}
- {kind: tally, who: the fan page (it), do: get _, thing: likes, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A fan page posts photos of {topic}.", "A worldwide fan page celebrates every big win of {topic}."]}
