label: battle game
topic: name
members: [Halo, Apex Legends, Overwatch, Splatoon, Brawl Stars, Clash of Clans, Clash Royale, Valorant, PUBG, Free Fire,
  Battlefield, Star Wars Battlefront, Marvel Rivals, Destiny, BedWars, Arsenal, Pixel Gun, Warzone, Rainbow Six,
  Team Fortress, League of Legends, World of Tanks, Garden Warfare, Paladins]
slots:
  hero: {label: Names of characters in the game, type: name}
  place: {label: Names of maps in the game, type: place}
examples:
  - {typed: overwach, topic: Overwatch, hero: [Tracer, Winston, Mercy], place: [Ilios, Busan]}
  - {typed: playing halo, topic: Halo, hero: [Master Chief, Cortana], place: [Blood Gulch, Valhalla]}
  - {typed: apex, topic: Apex Legends, hero: [Wraith, Pathfinder], place: [Kings Canyon, Olympus]}
  - {typed: I like splatoon, topic: Splatoon, hero: [Callie, Marie], place: [Moray Towers, Wahoo World]}
scenes:
  - {kind: tally, do: "win _", thing: matches, per: in week, each: [3, 12], count: [2, 12],
     open: ["{Who} is on a winning streak in {topic}.", "Good teamwork is helping {who} climb the ranks in {topic}."]}
  - {kind: tally, do: "help _", thing: teammates, per: on day, each: [3, 14], count: [2, 10],
     open: ["{Who} is a team player in {topic}.", "When a teammate is in trouble in {topic}, {who} rushes over to help."]}
  - {kind: tally, do: "finish _", thing: challenges, per: in month, each: [10, 60], count: [2, 12],
     open: ["{Who} takes on challenges in {topic}.", "{Who} is working through tough challenges to earn rewards in {topic}."]}
  - {kind: tally, do: "earn _", thing: XP points, per: in match, each: [50, 900], count: [2, 15],
     open: ["{Who} plays matches in {topic}.", "{Who} is playing match after match to level up in {topic}."]}
  - {kind: tally, who: the pro player (she), do: "play _", thing: matches, per: in month, each: [60, 400], count: [2, 12],
     open: ["A pro player trains in {topic}.", "A pro player is getting ready for the biggest {topic} tournament of the year."]}
  - {kind: tally, do: "earn _", thing: XP points, per: in week, each: [1000, 9500], count: [2, 12],
     open: ["{Who} wants to level up in {topic}.", "A new season has started in {topic}, and {who} wants to reach the next level."]}
  - {kind: tally, who: the team (it), do: "earn _", thing: XP points, per: in month, each: [10000, 150000], count: [2, 12],
     open: ["A top team plays {topic} every day.", "A team of top players is racing up the leaderboard in {topic}."]}
  - {kind: tally, who: the tournament (it), do: "have _", thing: viewers, per: on day, each: [8000, 450000], count: [2, 7],
     open: ["Fans watch a big {topic} tournament.", "The best teams in the world are meeting at a big {topic} tournament."]}
  - {kind: stock, thing: coins, get: "earn _", lose: "spend _ on gear", each: [40, 450],
     open: ["{Who} earns game coins in {topic}.", "{Who} uses the coins that {he} wins in {topic} to unlock better gear."]}
  - {kind: stock, thing: rank points, get: "win _", lose: "lose _", each: [15, 200],
     open: ["{Who} plays ranked matches in {topic}.", "In {topic}, {who} moves up or down the ranks after every match."]}
  - {kind: stock, thing: replays, get: "save _", lose: "delete _", each: [10, 60],
     open: ["{Who} saves replays from {topic}.", "{Who} studies replays of {his} matches to get better at {topic}."]}
  - {kind: stock, thing: coins, get: "earn _", lose: "spend _ on upgrades", each: [1000, 9000],
     open: ["{Who} is saving game coins in {topic}.", "All season long, {who} has been winning game coins in {topic}."]}
  - {kind: pack, who: the coach (he), put: "seat _", thing: players, into: at team table, each: [3, 6], count: [4, 32],
     open: ["A coach runs a big {topic} tournament.", "Teams are arriving for a big {topic} tournament, and the coach is showing them where to sit."]}
  - {kind: pack, put: "draw _", thing: maps, into: on page, each: [2, 6], count: [3, 28],
     open: ["{Who} keeps a playbook for {topic}.", "{Who} is drawing the best routes in {topic} in a playbook for {his} team."]}
  - {kind: pack, who: the team captain (she), put: "pack _", thing: headsets, into: in case, each: [3, 9], count: [3, 25], price: [8, 20],
     open: ["A team captain packs up after a big {topic} contest.", "The {topic} contest is over, and a team captain is helping to put the gear away."]}
  - {kind: pack, who: the map designer (he), put: "hide _", thing: supply crates, into: in zone, each: [3, 12], count: [3, 26],
     open: ["A map designer plans a map for {topic}.", "A map designer is dreaming up a big {topic} map with lots of zones to explore."]}
  - {kind: pack, who: the host (she), put: "seat _", thing: fans, into: in row, each: [14, 45], count: [8, 110],
     open: ["A host gets ready for the {topic} finals.", "The arena doors are opening for the {topic} finals, and the host is greeting the crowd."]}
  - {kind: make, make: "make _", product: highlight video, thing: clips, each: [3, 9], count: [2, 26],
     open: ["{Who} saves {his} best plays in {topic}.", "{Who} is turning {his} team's greatest escapes in {topic} into videos."]}
  - {kind: make, who: the map designer (she), make: "build _", product: hideout, thing: crates, each: [3, 10], count: [3, 30],
     open: ["A map designer adds hideouts to a map in {topic}.", "A map designer knows that teams in {topic} need good places to take cover."]}
  - {kind: make, who: the map designer (he), make: "build _", product: base, thing: wall panels, each: [16, 120], count: [2, 16],
     open: ["A map designer makes bases for {topic}.", "A map designer is working on a huge {topic} map with a base for every team."]}
  - {kind: make, make: "make _", product: team wristband, thing: beads, each: [18, 40], count: [4, 40], price: [2, 5],
     open: ["{Who} makes wristbands for fans of {topic}.", "{Who} is making wristbands in team colors to sell at a big {topic} tournament."]}
  - {kind: make, make: "make _", product: team flag, thing: felt stars, each: [3, 9], count: [3, 28], price: [3, 7],
     open: ["{Who} makes flags for teams that play {topic}.", "Every team at the {topic} contest wants a flag, and {who} is making them."]}
  - {kind: tally, who: the scout (he), do: "travel _", unit: mile, per: in match, each: [0.25, 2], count: [2, 10],
     open: ["A scout leads his team in {topic} matches.", "In every {topic} match, the team's scout runs ahead to check the map."]}
  - {kind: tally, do: "train for _", unit: hour, per: in week, each: [0.5, 6], count: [2, 10],
     open: ["{Who} trains with {his} team in {topic}.", "{Who} and {his} teammates are practicing a new plan in {topic}."]}
  - {kind: tally, who: the team (it), do: "drink _", thing: water, unit: liter, per: at practice, each: [1, 6], count: [2, 12],
     open: ["A pro team practices {topic}.", "A pro team takes water breaks at every practice to stay sharp in {topic}."]}
  - {kind: stock, who: the coach (she), thing: cable, unit: meter, get: "buy _", lose: "use _", each: [2, 12],
     open: ["A coach sets up a room for playing {topic}.", "A coach is connecting the computers so that her team can practice {topic}."]}
  - {kind: stock, thing: trail mix, unit: pound, get: "make _", lose: "share _ with the team", each: [0.25, 3],
     open: ["{Who} brings snacks when {his} team plays {topic}.", "{Who} keeps {his} teammates fed between matches of {topic}."]}
  - {kind: pack, who: the coach (he), put: "put _", thing: sports drink, unit: gallon, into: in cooler, each: [1, 5], count: [2, 10],
     open: ["A coach fills coolers at a big {topic} contest.", "Teams will be playing {topic} all day, so a coach is getting drinks ready."]}
  - {kind: make, make: "sew _", product: team banner, thing: fabric, unit: yard, each: [0.5, 3], count: [2, 10], price: [6, 15],
     open: ["{Who} sews banners for a big {topic} contest.", "{Who} is sewing bright banners for fans to wave at a big {topic} tournament."]}
  - {kind: shop, at: at the game store, goods: {thumb grip: [1.5, 4], cable clip: [0.5, 2.5], mouse pad: [5, 12], headset: [12, 25]},
     open: ["{Who} needs gear for playing {topic}.", "{Who} is getting ready for {his} team's next match in {topic}."]}
  - {kind: shop, at: at the arena shop, goods: {team pin: [1.5, 4], bottle of water: [1, 3], team cap: [8, 18]},
     open: ["{Who} goes to watch the {topic} finals.", "{Who} has come to cheer for {his} favorite team at the {topic} finals."]}
  - {kind: event, doing: practicing on a new map, then: playing matches with friends, hours: [9, 19], minutes: [15, 70],
     open: ["{Who} is playing {topic}.", "A new map has come to {topic}, and {who} wants to learn every corner of it."]}
  - {kind: event, who: the pro player (he), doing: studying replays, then: practicing with his team, hours: [9, 19], minutes: [35, 200],
     open: ["A pro player trains for the {topic} finals.", "With the {topic} finals a week away, a pro player has a busy day."]}
  - {kind: event, doing: watching the early matches, then: watching the finals, hours: [10, 20], minutes: [45, 170],
     open: ["{Who} is at a big {topic} tournament.", "{Who} and {his} uncle have great seats at a big {topic} tournament."]}
  - {kind: flat, who: the map designer (she), thing: team base, unit: meter, length: [5, 16], width: [3, 10], edge: fencing, cover: metal flooring, any_shape: true,
     open: ["A map designer plans a team base for {topic}.", "A map designer is sketching a team base for a new map in {topic}."]}
  - {kind: flat, who: the host (he), thing: stage, unit: foot, length: [20, 60], width: [12, 24], edge: light rope, edge_price: [1, 4], cover: carpet, cover_price: [2, 5],
     open: ["A host plans the stage for the {topic} finals.", "The host wants the stage for the {topic} finals to glow in team colors."]}
  - {kind: flat, thing: team banner, unit: foot, length: [4, 10], width: [3, 6], edge: fringe, edge_price: [1, 3], cover: felt, cover_price: [1, 2], any_shape: true,
     open: ["{Who} makes a team banner for {topic}.", "{Who} is designing a team banner for the friends who play {topic} with {him}."]}
  - {kind: box, thing: supply crate, unit: foot, length: [3, 6], width: [2, 4], height: [2, 4],
     open: ["{Who} hides behind a supply crate in {topic}.", "While waiting for {his} team in {topic}, {who} ducks behind a supply crate."]}
  - {kind: box, who: the map designer (he), thing: lookout tower, unit: meter, length: [4, 8], width: [3, 6], height: [8, 20],
     open: ["A map designer adds a lookout tower to {topic}.", "A map designer is putting a lookout tower in the middle of a map for {topic}."]}
  - {kind: tally, do: "play _", thing: matches, per: in week, each: [3, 15], count: [2, 10],
     open: ["{Who} likes the {topic} map called {place}.", "Of all the maps in {topic}, {who} likes {place} the best."]}
  - {kind: tally, do: "earn _", thing: XP points, per: in match, each: [60, 800], count: [2, 12],
     open: ["{Who} plays matches on {place} in {topic}.", "{Who} knows every shortcut on {place}, and it helps in {his} {topic} matches."]}
  - {kind: tally, who: the video (it), do: "get _", thing: views, per: on day, each: [1500, 90000], count: [2, 14],
     open: ["A video shows {hero} from {topic}.", "A funny video shows {hero} and {hero2} from {topic} having a dance contest."]}
  - {kind: stock, thing: coins, get: "earn _", lose: "spend _ on outfits", each: [50, 600],
     open: ["{Who} wants to look like {hero} in {topic}.", "{Who} is winning game coins in {topic} and hopes to look as cool as {hero}."]}
  - {kind: pack, who: the map designer (she), put: "place _", thing: supply crates, into: in hiding spot, each: [2, 6], count: [3, 25],
     open: ["A map designer updates {place} in {topic}.", "A map designer is adding surprises to {place}, a map in {topic}."]}
  - {kind: make, make: "make _", product: "model of {hero}|models of {hero}", thing: pieces of clay, each: [3, 9], count: [2, 25],
     open: ["{Who} makes clay heroes from {topic}.", "{Who} is making a clay {hero} for each friend who plays {topic}."]}
  - {kind: event, doing: "exploring {place}", then: "playing matches on {place2}", hours: [9, 19], minutes: [10, 60],
     open: ["{Who} is learning the maps in {topic}.", "{Who} knows that learning the maps is the key to winning in {topic}."]}
  - {kind: flat, thing: map, unit: inch, length: [18, 36], width: [12, 18], edge: tape, cover: clear film,
     open: ["{Who} draws a map of {place} from {topic}.", "To plan {his} team's next match in {topic}, {who} draws a map of {place}."]}
