label: battle game
topic: name
broader: video-game
members: [Halo, Apex Legends, Overwatch, Splatoon, Brawl Stars, Clash of Clans, Clash Royale, Valorant, Free Fire,
   Star Wars Battlefront, Marvel Rivals, Destiny, BedWars, Arsenal, Pixel Gun, Team Fortress, League of
     Legends, World of Tanks, Garden Warfare, Paladins, Fortnite, Super Smash Bros., Squad Busters, Boom
     Beach, Rivals, Blade Ball, The Strongest Battlegrounds, Slap Battles, Tower Defense Simulator, Toilet
     Tower Defense, Brawlhalla, MultiVersus, Street Fighter, Pokémon Unite, Ninjala, Knockout City, Nerf
     Legends, Shell Shockers, Krunker, Zooba, War Robots, Mech Arena, The Battle Cats, Stick War, Mobile
     Legends, Castle Crashers, Worms, Kingdom Rush, SkyWars, battle games]
slots:
  hero: {label: Names of characters in the game, type: name}
  place: {label: Names of maps in the game, type: place}
examples:
  - {typed: overwach, topic: Overwatch, hero: [Tracer, Winston, Mercy], place: [Ilios, Busan]}
  - {typed: playing halo, topic: Halo, hero: [Master Chief, Cortana], place: [Blood Gulch, Valhalla]}
  - {typed: apex, topic: Apex Legends, hero: [Wraith, Pathfinder], place: [Kings Canyon, Olympus]}
  - {typed: I like splatoon, topic: Splatoon, hero: [Callie, Marie], place: [Moray Towers, Wahoo World]}
---
- {kind: tally, do: win _, thing: matches, per: in week, each: [3, 12], count: [2, 12],
   open: ["{Who} is on a winning streak in {topic}.", "Good teamwork is helping {who} climb the ranks in {topic}."]}
- {kind: tally, do: help _, thing: teammates, per: on day, each: [3, 14], count: [2, 10],
   open: ["{Who} is a team player in {topic}.", "When a teammate is in trouble in {topic}, {who} rushes over to help."]}
- {kind: tally, do: finish _, thing: challenges, per: in month, each: [10, 60], count: [2, 12],
   open: ["{Who} takes on challenges in {topic}.", "{Who} is working through tough challenges to earn rewards in {topic}."]}
- {kind: tally, do: earn _, thing: XP points, per: in match, each: [50, 900], count: [2, 15],
   open: ["{Who} plays matches in {topic}.", "{Who} is playing match after match to level up in {topic}."]}
- {kind: tally, do: earn _, thing: XP points, per: in week, each: [1000, 9500], count: [2, 12],
   open: ["{Who} wants to level up in {topic}.", "A new season has started in {topic}, and {who} wants to reach the next level."]}
- {kind: tally, who: the team (it), do: earn _, thing: XP points, per: in month, each: [10000, 150000], count: [2, 12],
   open: ["A top team plays {topic} every day.", "A team of top players is racing up the leaderboard in {topic}."]}
- {kind: tally, do: train for _, unit: hour, per: in week, each: [0.5, 6], count: [2, 10],
   open: ["{Who} trains with {his} team in {topic}.", "{Who} and {his} teammates are practicing a new plan in {topic}."]}
- {kind: tally, do: capture _, thing: zones, per: on day, each: [3, 14], count: [2, 10],
   open: ["{Who} takes over zones in {topic}.", "{Who} and {his} squad are racing the other team for control of the map in {topic}."]}
- {kind: tally, do: block _, thing: attacks, per: in match, each: [10, 60], count: [2, 12],
   open: ["{Who} plays defense in {topic}.", "{Who} guards the team's base in every match of {topic}."]}
- {kind: tally, who: the squad (it), do: score _, thing: points, per: in season, each: [5000, 90000], count: [2, 8],
   open: ["A squad climbs the ranks in {topic}.", "Season after season, a squad of friends moves up the leaderboard in {topic}."]}
- {kind: tally, do: travel _, unit: mile, per: in match, each: [0.25, 2], count: [2, 10],
   open: ["{Who} scouts for {his} squad in {topic}.", "In every match of {topic}, {who} runs ahead to check the map."]}
- {kind: tally, do: stand guard for _, unit: second, per: in round, each: [3, 12], count: [2, 8],
   open: ["{Who} guards the middle of the map in {topic}.", "In every round of {topic}, both teams rush for the zone that {who} is guarding."]}
- {kind: stock, thing: coins, get: earn _, lose: spend _ on gear, each: [40, 450],
   open: ["{Who} earns game coins in {topic}.", "{Who} uses the coins that {he} wins in {topic} to unlock better gear."]}
- {kind: stock, thing: rank points, get: win _, lose: lose _, each: [15, 200],
   open: ["{Who} plays ranked matches in {topic}.", "In {topic}, {who} moves up or down the ranks after every match."]}
- {kind: stock, thing: coins, get: earn _, lose: spend _ on upgrades, each: [1000, 9000],
   open: ["{Who} is saving game coins in {topic}.", "All season long, {who} has been winning game coins in {topic}."]}
- {kind: stock, thing: shield boosts, get: pick up _, lose: give _ to teammates, each: [8, 50],
   open: ["{Who} supports {his} squad in {topic}.", "{Who} makes sure that nobody on {his} team runs out of shields in {topic}."]}
- {kind: stock, thing: shield potion, unit: liter, get: pick up _, lose: use up _, each: [0.5, 6],
   open: ["{Who} keeps {his} shield charged in {topic}.", "The other team is closing in, so {who} is keeping {his} shield full in {topic}."]}
- {kind: pack, put: put _, thing: players, into: in squad, each: [3, 6], count: [3, 28],
   open: ["{Who} sets up a custom match in {topic}.", "{Who} is picking fair teams for a huge match in {topic}."]}
- {kind: pack, put: pack _, thing: health kits, into: in supply crate, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} stocks {his} team's base in {topic}.", "{Who} is using play money to get supplies ready for a match in {topic}."]}
- {kind: pack, who: the map designer (he), put: hide _, thing: power-ups, into: in zone, each: [3, 12], count: [3, 26],
   open: ["A map designer plans a map for {topic}.", "A map designer wants teams to race for the power-ups in {topic}."]}
- {kind: pack, who: the map designer (she), put: load _, thing: shield boosts, into: in supply drop, each: [14, 40], count: [3, 24],
   open: ["A map designer plans supply drops for {topic}.", "A map designer is deciding what will float down to the squads in {topic}."]}
- {kind: pack, put: put _, thing: shield potion, unit: liter, into: in flask, each: [0.25, 2], count: [2, 12],
   open: ["{Who} gets {his} squad ready in {topic}.", "The last round is about to start in {topic}, and {who} is sharing out supplies."]}
- {kind: make, who: the map designer (she), make: build _, product: hideout, thing: crates, each: [3, 10], count: [3, 30],
   open: ["A map designer adds hideouts to a map in {topic}.", "A map designer knows that teams in {topic} need good places to take cover."]}
- {kind: make, make: unlock _, product: gear upgrade, thing: tokens, each: [3, 9], count: [3, 26],
   open: ["{Who} wins tokens in {topic}.", "{Who} is trading the tokens from {his} victories in {topic} for better gear."]}
- {kind: make, make: build _, product: defense tower, thing: wall panels, each: [14, 60], count: [2, 22], last_resort: true,
   open: ["{Who} defends a base in {topic}.", "The other team is on its way, so {who} is making {his} base stronger in {topic}."]}
- {kind: make, make: craft _, product: shield, thing: metal plates, each: [4, 12], count: [3, 26], price: [3, 8], last_resort: true,
   open: ["{Who} makes gear for teammates in {topic}.", "Teammates pay {who} play money for the shields that {he} crafts in {topic}."]}
- {kind: make, make: put together _, product: health kit, thing: bandages, each: [3, 9], count: [3, 28], price: [2, 5], last_resort: true,
   open: ["{Who} is the team's healer in {topic}.", "{Who} trades health kits for play money between matches in {topic}."]}
- {kind: make, make: sew _, product: team flag, thing: fabric, unit: yard, each: [0.5, 3], count: [2, 10],
   open: ["{Who} sews team flags for a tournament in {topic}.", "{Who} is sewing flags in the colors that {his} team wears in {topic}."]}
- {kind: shop, at: at the toy store, goods: {team wristband: [1, 3], foam shield: [2, 5], toy helmet: [6, 12]},
   open: ["{Who} is shopping for toys to act out {topic}.", "{Who} is buying gear for a backyard match based on {topic}."]}
- {kind: shop, at: at the game fair, goods: {victory sticker: [0.5, 2], arena map: [1.5, 4], character figure: [8, 16]},
   open: ["{Who} is shopping at a booth for fans of {topic}.", "Between rounds of a tournament for {topic}, {who} has time to shop."]}
- {kind: shop, at: at the costume shop, goods: {team badge: [1, 3], character mask: [3, 6], set of foam armor: [7, 15]},
   open: ["{Who} is buying a costume based on {topic}.", "{Who} is shopping for a costume to look like {his} favorite character in {topic}."]}
- {kind: event, doing: practicing on a new map, then: playing matches with friends, hours: [9, 19], minutes: [15, 70],
   open: ["{Who} is playing {topic}.", "A new map has come to {topic}, and {who} wants to learn every corner of it."]}
- {kind: event, doing: practicing in the training arena, then: playing ranked matches, hours: [9, 19], minutes: [25, 130],
   open: ["{Who} wants a higher rank in {topic}.", "{Who} is just a few wins away from the next rank in {topic}."]}
- {kind: event, doing: defending the base, then: capturing zones, hours: [9, 19], minutes: [15, 70],
   open: ["{Who} joins {his} squad in {topic}.", "{Who} and {his} squad have a new plan for winning in {topic}."]}
- {kind: event, who: the map designer (she), doing: building an arena, then: testing the hiding spots, hours: [9, 19], minutes: [35, 200],
   open: ["A map designer works on an arena for {topic}.", "A map designer wants her new arena in {topic} to be fair for both teams."]}
- {kind: flat, who: the map designer (she), thing: team base, unit: meter, length: [5, 16], width: [3, 10], edge: fencing, cover: metal flooring, any_shape: true,
   open: ["A map designer plans a team base for {topic}.", "A map designer is sketching a team base for a new map in {topic}."]}
- {kind: flat, who: the map designer (he), thing: capture zone, unit: yard, length: [4, 12], width: [3, 8], edge: barrier, cover: team paint, any_shape: true,
   open: ["A map designer marks a capture zone in {topic}.", "A map designer is marking the capture zone that both teams will battle over in {topic}."]}
- {kind: flat, thing: training arena, unit: meter, length: [14, 40], width: [8, 20], edge: force field, edge_price: [2, 6], cover: padding, cover_price: [1, 4], last_resort: true,
   open: ["{Who} builds a training arena in {topic}.", "{Who} has saved play money to build {his} squad a training arena in {topic}."]}
- {kind: flat, thing: respawn pad, unit: meter, length: [4, 9], width: [3, 6], edge: glow tape, cover: metal flooring, any_shape: true,
   open: ["{Who} designs a respawn pad for {topic}.", "{Who} is planning a respawn pad where {his} team can jump back into {topic} safely."]}
- {kind: box, thing: supply crate, unit: foot, length: [3, 6], width: [2, 4], height: [2, 4],
   open: ["{Who} hides behind a supply crate in {topic}.", "While waiting for {his} team in {topic}, {who} ducks behind a supply crate."]}
- {kind: box, who: the map designer (he), thing: lookout tower, unit: meter, length: [4, 8], width: [3, 6], height: [8, 20], last_resort: true,
   open: ["A map designer adds a lookout tower to {topic}.", "A map designer is putting a lookout tower in the middle of a map for {topic}."]}
- {kind: tally, do: play _, thing: matches, per: in week, each: [3, 15], count: [2, 10],
   open: ["{Who} likes the map called {place} in {topic}.", "Of all the maps in {topic}, {who} likes {place} the best."]}
- {kind: tally, do: earn _, thing: XP points, per: in match, each: [60, 800], count: [2, 12],
   open: ["{Who} plays matches on the map called {place} in {topic}.", "{Who} knows every shortcut on {place}, and it helps {him} win matches in {topic}."]}
- {kind: tally, do: win _, thing: rounds, per: on day, each: [3, 12], count: [2, 10],
   open: ["{Who} plays as {hero} in {topic}.", "{Who} has learned all of the best moves for {hero} in {topic}."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: dodge _, thing: attacks, per: in match, each: [10, 80], count: [2, 10],
   open: ["{Who} is hard to catch in {topic}.", "In every match of {topic}, {who} zigzags across the map."]}
- {kind: stock, thing: coins, get: earn _, lose: spend _ on outfits, each: [50, 600],
   open: ["{Who} wants to look like {hero} in {topic}.", "{Who} is winning game coins in {topic} and hopes to look as cool as {hero}."]}
- {kind: pack, who: the map designer (she), put: place _, thing: supply crates, into: in hiding spot, each: [2, 6], count: [3, 25],
   open: ["A map designer updates {place} in {topic}.", "A map designer is adding surprises to {place}, a map in {topic}."]}
- {kind: pack, who: "{hero}", put: pack _, thing: power-ups, into: in crate, each: [3, 9], count: [3, 25],
   open: ["{Who} gets the team ready in {topic}.", "{Who} is gathering supplies before the next match in {topic}."]}
- {kind: shop, at: at the game store, goods: {"{hero} mini figure": [2, 5], "{hero2} figure": [3, 8], "{hero} plush": [8, 16]},
   open: ["{Who} collects heroes from {topic}.", "{Who} wants {his} favorite team from {topic} on {his} shelf."]}
- {kind: event, doing: "exploring {place}", then: "playing matches on {place2}", hours: [9, 19], minutes: [10, 60],
   open: ["{Who} is learning the maps in {topic}.", "{Who} knows that learning the maps is the key to winning in {topic}."]}
- {kind: event, who: "{hero}", doing: "training with {hero2}", then: defending the base, hours: [9, 19], minutes: [20, 140],
   open: ["{Who} has a big match in {topic}.", "The other team in this match of {topic} is strong, so {who} needs to be ready."]}
- {kind: pick, what: arena, options: [rooftop, desert, island, castle, space station], purpose: to design, second: weather, seconds: [sunshine, snow, fog],
   open: ["{Who} dreams up new maps for {topic}.", "{Who} knows every map in {topic} and has ideas for more."]}
- {kind: pick, what: team name, options: [Comets, Foxes, Titans, Sparks, Falcons], purpose: to use, second: team color, seconds: [red, blue, gold],
   open: ["{Who} starts a team for {topic}.", "{Who} is getting friends together for a tournament in {topic}."]}
- {kind: pick, what: power-up, options: [shield, speed boost, jetpack, healing, super jump], purpose: to add, second: rarity, seconds: [common, rare, epic],
   open: ["{Who} invents a new mode for {topic}.", "{Who} is planning a mode that would shake up every match in {topic}."]}
- {kind: item, thing: character figure, unit: inch, each: [2, 6],
   open: ["{Who} has a character figure from {topic}.", "{Who} keeps a character figure from {topic} close by during every match."]}
- {kind: item, thing: headset cord, unit: foot, each: [4, 8],
   open: ["{Who} plugs in a headset cord to play {topic}.", "{Who} needs a long headset cord to talk with teammates in {topic}."]}
- {kind: item, thing: controller, unit: ounce, each: [6, 12],
   open: ["{Who} plays {topic} with a controller.", "{Who} grabs a lucky controller before a big match in {topic}."]}
- {kind: item, thing: gaming laptop, unit: pound, each: [4, 8],
   open: ["{Who} plays {topic} on a gaming laptop.", "{Who} is packing a gaming laptop for a tournament in {topic}."]}
- {kind: item, thing: team bottle, unit: cup, each: [2, 4], last_resort: true,
   open: ["{Who} takes a team bottle to a tournament for {topic}.", "{Who} sips from a team bottle between matches of {topic}."]}
- {kind: item, thing: team cooler, unit: gallon, each: [2, 5], last_resort: true,
   open: ["{Who} fills a team cooler at a tournament for {topic}.", "{Who} is filling a team cooler with water for everyone who came to play {topic}."]}
- {kind: outline, thing: team emblem,
   open: ["{Who} draws a team emblem for {his} squad to wear into matches of {topic}.", "{Who} is designing a team emblem that rivals in {topic} will remember."]}
- {kind: outline, thing: arena floor,
   open: ["{Who} draws an arena floor where rival teams in {topic} will face off.", "{Who} is designing an arena floor that would be fair to both sides in {topic}."]}
- {kind: solid, thing: trophy,
   open: ["{Who} makes a trophy for a tournament in {topic}.", "{Who} is making a trophy for the friend who wins the most matches of {topic}."]}
- {kind: solid, thing: prize crate,
   open: ["{Who} designs a prize crate for {topic}.", "{Who} is making a model of a prize crate that winners in {topic} could open."]}
- {kind: lines, thing: team routes,
   open: ["{Who} draws the team routes for a match in {topic}.", "{Who} is marking team routes on a map before a big match in {topic}."]}
- {kind: lines, thing: arena walls,
   open: ["{Who} plans the arena walls for a new map in {topic}.", "{Who} is drawing arena walls that players in {topic} could duck behind."]}
- {kind: tally, who: "the tournament channel (it)", do: get _, thing: views, per: in season, each: [100000, 600000000], count: [2, 6],
   open: ["A tournament channel shows matches of {topic}.", "Fans follow a tournament channel to watch the best players of {topic}."]}
- {kind: tally, who: "the stats site (it)", do: record _, thing: points, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A stats site tracks scores in {topic}.", "A stats site adds up the points from matches of {topic} all over the world."]}
