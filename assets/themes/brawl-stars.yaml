name: Brawl Stars
family: battle-game
also: [Brawlstars, playing Brawl Stars, Brawl Star]
slots:
  hero: [Spike (he), Shelly (she), Poco (he), Jessie (she)]
  place: [Hard Rock Mine, Gem Fort]
without: [XP, lookout tower, wall panels, scout, hideouts, cable, play money, squad, zone, base, shield, supply,
   tokens, healer, bandages, metal plates, barrier, respawn, crates, training arena, power-up, defense,
   hard to catch, middle of the map]
---
- {kind: tally, do: grab _, per: in match, thing: gems, each: [3, 12], count: [2, 10],
   open: ["{Who} plays Gem Grab matches in Brawl Stars.", "In Gem Grab matches in Brawl Stars, {who} keeps Poco close to the gem mine."]}
- {kind: tally, do: win _, per: in week, thing: trophies, each: [60, 600], count: [2, 10],
   open: ["{Who} climbs Trophy Road in Brawl Stars.", "{Who} is playing as Spike to climb the Brawl Stars Trophy Road."]}
- {kind: tally, do: earn _, per: in month, thing: coins, each: [1000, 9000], count: [2, 8],
   open: ["{Who} wants to upgrade {his} Brawlers in Brawl Stars.", "{Who} needs lots of Brawl Stars coins to get Shelly to full power."]}
- {kind: stock, get: earn _, lose: spend _ on Brawlers, thing: Power Points, each: [100, 1400],
   open: ["{Who} upgrades Brawlers in Brawl Stars.", "{Who} is saving Brawl Stars Power Points for Colt and Nita."]}
- {kind: stock, get: win _, lose: lose _, thing: trophies, each: [10, 90],
   open: ["{Who} plays Showdown in Brawl Stars.", "{Who} takes Leon into Showdown, where Brawl Stars trophies come and go."]}
- {kind: pack, put: put _, into: in case, thing: Brawler figures, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} collects Brawl Stars figures.", "{Who} has Brawl Stars figures of everyone from Shelly to Spike."]}
- {kind: pack, who: Carl (he), put: load _, into: in mine cart, thing: gems, each: [15, 80], count: [3, 24],
   open: [Carl is the robot miner in Brawl Stars., "In Brawl Stars, Carl digs for purple gems with his pickaxe."]}
- {kind: make, who: Jessie (she), make: build _, product: turret, thing: spare parts, each: [4, 12], count: [3, 25],
   open: [Jessie is an inventor in Brawl Stars., "In Brawl Stars, Jessie is building more turrets like Scrappy."]}
- {kind: make, make: make _, product: Spike figure, thing: green pom-poms, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} makes figures of Spike from Brawl Stars.", "{Who} thinks that Spike, the smiling cactus, is the best Brawler in Brawl Stars."]}
- {kind: tally, do: kick the ball _, per: on pass, unit: yard, each: [1.5, 12], count: [2, 8],
   open: ["{Who} makes passes in Brawl Ball.", "In Brawl Stars, {who} makes passes to El Primo to set up a Brawl Ball goal."]}
- {kind: stock, who: Pam (she), get: find _, lose: use up _, thing: scrap metal, unit: pound, each: [0.5, 9],
   open: [Pam works in the Brawl Stars junkyard., "In Brawl Stars, Pam builds her healing stations out of scrap."]}
- {kind: pack, who: Rosa (she), put: pour _, into: in watering can, thing: plant food, unit: quart, each: [0.5, 4], count: [2, 14],
   open: [Rosa grows the bushes in Brawl Stars., "Rosa, the Brawl Stars plant scientist, wants thicker bushes to hide in."]}
- {kind: make, who: Lou (he), make: make _, product: snow cone, thing: shaved ice, unit: cup, each: [0.5, 2], count: [3, 20],
   open: [Lou is the snow cone robot in Brawl Stars., "In Brawl Stars, Lou makes snow cones between matches."]}
- {kind: shop, at: at the toy store, goods: {toy Starr Drop: [1, 4], El Primo figure: [3, 7], Spike plush: [8, 16]},
   open: ["{Who} shops for toys of {his} favorite Brawlers.", "{Who} wants to buy toys to act out a Brawl Stars match with El Primo and Spike."]}
- {kind: shop, at: at the costume shop, goods: {El Primo mask: [3, 7], toy gem: [0.5, 2], Leon hood: [8, 16]},
   open: ["{Who} shops for a backyard game of Gem Grab.", "{Who} and {his} friends need costumes to act out a Brawl Stars match."]}
- {kind: event, doing: playing Gem Grab, then: playing Brawl Ball, hours: [8, 19], minutes: [15, 130],
   open: ["{Who} teams up with friends in Brawl Stars.", "{Who} has just unlocked a new Brawler in Brawl Stars and wants to try it out."]}
- {kind: event, doing: building a Showdown map, then: testing it with Shelly, hours: [8, 19], minutes: [15, 130],
   open: ["{Who} opens the Map Maker in Brawl Stars.", "{Who} has an idea for a Brawl Stars map that is full of bushes."]}
- {kind: flat, thing: hiding spot, unit: yard, length: [4, 12], width: [3, 9], edge: fencing, cover: tall grass, any_shape: true,
   open: ["{Who} adds a hiding spot to a Brawl Stars map.", "In the Brawl Stars Map Maker, {who} plans a hiding spot for Bull."]}
- {kind: flat, thing: gem mine area, unit: yard, length: [5, 14], width: [4, 10], edge: rope fence, cover: stone, any_shape: true,
   open: ["{Who} plans the gem mine area of a Brawl Stars map.", "{Who} is designing the gem mine area for a new Gem Grab map."]}
- {kind: flat, who: El Primo (he), thing: wrestling ring, unit: foot, length: [14, 26], width: [12, 22], edge: rope, cover: padding,
   open: [El Primo sets up a wrestling ring in Brawl Stars., El Primo wants a wrestling ring where he can practice his Brawl Stars leap.]}
- {kind: box, thing: Heist safe, unit: foot, length: [4, 8], width: [3, 6], height: [3, 6],
   open: ["{Who} guards the Heist safe in Brawl Stars.", "{Who} picks Jessie to protect {his} team's Heist safe in Brawl Stars."]}
- {kind: pick, what: Brawler, options: [Shelly, Spike, Poco, Jessie, Colt], purpose: to play as, second: mode, seconds: [Gem Grab, Brawl Ball, Showdown],
   open: ["{Who} joins friends in Brawl Stars.", "{Who} wants to win more trophies in Brawl Stars today."]}
- {kind: pick, what: mode, options: [Gem Grab, Brawl Ball, Heist, Hot Zone, Knockout], purpose: to play, second: Brawler, seconds: [Nita, El Primo, Leon],
   open: ["{Who} sets up a friendly match in Brawl Stars.", "{Who} is inviting the whole club to a match in Brawl Stars."]}
- {kind: item, thing: Poco figure, unit: inch, each: [2, 6],
   open: ["{Who} has a Poco figure from Brawl Stars.", "{Who} keeps a Poco figure and its tiny guitar nearby while playing Brawl Stars."]}
- {kind: item, thing: plush Spike, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Spike from Brawl Stars.", "{Who} squeezes a plush Spike, the cactus from Brawl Stars, for luck."]}
- {kind: item, thing: bottle, unit: cup, each: [1, 4],
   open: ["{Who} fills a bottle to dress as Barley from Brawl Stars.", "{Who} fills a bottle with juice to play Barley, the robot from Brawl Stars."]}
- {kind: outline, thing: Brawler pin,
   open: ["{Who} draws Spike the cactus on a Brawler pin for Brawl Stars.", "{Who} is drawing a Brawler pin to show after a goal in Brawl Stars."]}
- {kind: solid, thing: Heist safe,
   open: ["{Who} designs a new Heist safe for Brawlers to crack open in Brawl Stars.", "{Who} is making a model of a Heist safe for a team to guard in Brawl Stars."]}
- {kind: lines, thing: Gem Grab walls,
   open: ["{Who} plans Gem Grab walls in Brawl Stars.", "{Who} is drawing Gem Grab walls for a new map in Brawl Stars."]}
- {kind: tally, who: "the Brawl Stars server (it)", do: award _, thing: trophies, per: on day, each: [100000, 600000000], count: [2, 6],
   open: ["A Brawl Stars server hands out trophies.", "Brawlers win matches all over the world, and a Brawl Stars server counts their trophies."]}
