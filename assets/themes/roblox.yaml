name: Roblox
family: video-game
also: [playing Roblox, Roblox games, obbies, Roblox Studio]
slots:
  item: [coins, gems, tokens, stars]
---
- {kind: tally, do: clear _, thing: obby stages, per: on day, each: [5, 45], count: [2, 14],
   open: ["{Who} tries a giant obby in Roblox.", "{Who} is hopping over lava in the longest obby that {he} can find in Roblox."]}
- {kind: tally, do: hatch _, thing: eggs, per: in week, each: [3, 12], count: [2, 12],
   open: ["{Who} plays Adopt Me in Roblox.", "{Who} is hoping for a legendary pet in Adopt Me, {his} favorite Roblox game."]}
- {kind: tally, who: the obby (it), do: get _, thing: visits, per: in week, each: [1500, 250000], count: [2, 12],
   open: [A new obby is a hit on Roblox., A rainbow obby has made it to the front page of Roblox.]}
- {kind: tally, do: drive _, unit: mile, per: on trip, each: [0.25, 3], count: [2, 10],
   open: ["{Who} takes trips around Brookhaven in Roblox.", "{Who} is the bus driver in Brookhaven, making trips for {his} Roblox friends."]}
- {kind: tally, do: deliver _, thing: pizzas, per: on shift, each: [3, 14], count: [2, 12],
   open: ["{Who} takes shifts in Work at a Pizza Place on Roblox.", "{Who} hops into the delivery car for every shift at Builder Brothers Pizza in Roblox."]}
- {kind: tally, do: earn _, thing: Sheckles, per: on day, each: [150, 950], count: [2, 12],
   open: ["{Who} sells crops in Grow a Garden on Roblox.", "{Who} has just started Grow a Garden on Roblox and is selling {his} blueberries."]}
- {kind: tally, do: earn _, thing: Bucks, per: in week, each: [1000, 6000], count: [2, 10],
   open: ["{Who} cares for pets in Adopt Me on Roblox.", "{Who} feeds and washes {his} Roblox pets to save up for a mansion in Adopt Me."]}
- {kind: tally, do: harvest _, thing: tomatoes, unit: kilogram, per: on day, each: [0.5, 9], count: [2, 10],
   open: ["{Who} grows tomatoes in Grow a Garden on Roblox.", "{Who} has put a sprinkler beside {his} tomato plants in Grow a Garden on Roblox."]}
- {kind: tally, do: climb _, unit: meter, per: on try, each: [2, 12], count: [2, 8],
   open: ["{Who} keeps trying a Roblox tower obby.", "Spinning lasers send {who} back to the bottom on every try at a Roblox tower obby."]}
- {kind: stock, thing: coins, get: earn _, lose: spend _ on upgrades, each: [60, 900],
   open: ["{Who} plays a tycoon game in Roblox.", "{Who} is growing {his} pizza factory in a Roblox tycoon game."]}
- {kind: stock, thing: pets, get: hatch _, lose: trade away _, each: [8, 60],
   open: ["{Who} collects pets in Roblox.", "{Who} is meeting friends to trade pets in Adopt Me on Roblox."]}
- {kind: stock, thing: obby path, unit: meter, get: add _, lose: delete _, each: [2, 12],
   open: ["{Who} edits an obby in Roblox Studio.", "{Who} keeps testing and changing {his} rainbow obby in Roblox Studio."]}
- {kind: pack, put: put _, thing: jumps, into: in obby stage, each: [3, 9], count: [4, 40],
   open: ["{Who} builds an obby in Roblox Studio.", "{Who} is using Roblox Studio to make an obby that will stump {his} friends."]}
- {kind: pack, put: plant _, thing: carrots, into: in garden row, each: [4, 14], count: [3, 25],
   open: ["{Who} plays Grow a Garden in Roblox.", "{Who} has a bag of new seeds in Grow a Garden on Roblox."]}
- {kind: pack, put: put _, thing: lava bricks, into: in obby section, each: [14, 40], count: [3, 24],
   open: ["{Who} makes a harder Roblox obby.", "{Who} is filling {his} Roblox obby with bricks that send avatars back to the checkpoint."]}
- {kind: make, make: make _, product: neon pet, thing: full-grown pets, each: [4, 4], count: [2, 15],
   open: ["{Who} wants glowing pets in Roblox.", "{Who} is taking {his} Adopt Me pets to the Neon Cave in Roblox."]}
- {kind: make, make: build _, product: tower, thing: parts, each: [15, 120], count: [3, 20],
   open: ["{Who} makes a game in Roblox Studio.", "{Who} is designing {his} own climbing game in Roblox Studio."]}
- {kind: make, make: sew _, product: Adopt Me plush pet, thing: felt pieces, each: [4, 12], count: [3, 28], price: [3, 8],
   open: ["{Who} sews pets from Roblox to sell.", "{Who} is turning {his} favorite Adopt Me pets from Roblox into soft toys for a fair."]}
- {kind: make, make: build _, product: lava jump, thing: platforms, each: [3, 9], count: [3, 30],
   open: ["{Who} adds lava jumps to a Roblox obby.", "{Who} is making a Roblox obby in which the floor really is lava."]}
- {kind: make, make: make _, product: Roblox noob figure, thing: clay cubes, each: [6, 14], count: [3, 30], price: [2, 5],
   open: ["{Who} makes Roblox noobs to sell.", "{Who} is making blocky Roblox noobs with yellow heads, blue shirts, and green legs."]}
- {kind: make, make: make _, product: pizza, thing: cheese, unit: cup, each: [0.5, 2], count: [2, 12],
   open: ["{Who} is the cook in Work at a Pizza Place on Roblox.", "Orders are piling up in the Roblox kitchen at Builder Brothers Pizza, and {who} is the cook."]}
- {kind: shop, at: at the toy store, goods: {Noob figure: [2, 5], mystery pet egg: [1, 4], plush Adopt Me pet: [7, 14]},
   open: ["{Who} shops for Roblox toys.", "{Who} is shopping for toys that match {his} avatar and pets in Roblox."]}
- {kind: shop, at: at the Brookhaven grocery store, goods: {apple: [0.5, 2], soda: [1, 3], box of cereal: [3, 6]},
   open: ["{Who} plays a pretend shopper in Brookhaven on Roblox.", "{Who} and {his} Roblox friends have made up prices for a shopping game in Brookhaven."]}
- {kind: event, doing: running an obby, then: "dressing {his} avatar", hours: [9, 19], minutes: [10, 60],
   open: ["{Who} is playing Roblox.", "{Who} has joined {his} cousins in Roblox for the afternoon."]}
- {kind: event, doing: scripting traps in Roblox Studio, then: testing the obby, hours: [9, 19], minutes: [30, 140],
   open: ["{Who} is making a Roblox obby.", "{Who} is almost ready to publish {his} own obby on Roblox."]}
- {kind: flat, thing: lava pit, unit: meter, length: [5, 20], width: [3, 9], edge: railing, cover: glowing lava, any_shape: true,
   open: ["{Who} adds a lava pit to a Roblox obby.", "{Who} thinks that {his} Roblox obby is too easy without a lava pit."]}
- {kind: flat, thing: bedroom, unit: yard, length: [4, 9], width: [3, 6], edge: wood trim, edge_price: [2, 6], cover: carpet, cover_price: [3, 9],
   open: ["{Who} builds a house in Bloxburg on Roblox.", "{Who} is using game money to add a bedroom to {his} Bloxburg house in Roblox."]}
- {kind: flat, thing: spawn area, unit: meter, length: [14, 40], width: [8, 20], edge: neon trim, cover: grass,
   open: ["{Who} makes a spawn area in Roblox Studio.", "Every avatar in the Roblox game that {who} is making will start in the spawn area."]}
- {kind: box, thing: "winners' room", unit: meter, length: [5, 12], width: [4, 8], height: [3, 5],
   open: ["{Who} adds a winners' room to a Roblox obby.", "Avatars who beat the Roblox obby that {who} made will land in the winners' room."]}
- {kind: pick, what: game, options: [Adopt Me, Brookhaven, Bloxburg, Blox Fruits, Dress to Impress], purpose: to join, second: device, seconds: [tablet, laptop, console],
   open: ["{Who} meets friends on Roblox.", "{Who} has a free afternoon and friends waiting on Roblox."]}
- {kind: pick, what: obstacle, options: [lava jump, spinner, tightrope, trampoline, maze], purpose: to add, second: difficulty, seconds: [easy, medium, hard],
   open: ["{Who} builds an obby in Roblox.", "{Who} is working on the next stage of an obby in Roblox Studio."]}
- {kind: item, thing: Noob figure, unit: inch, each: [2, 4],
   open: ["{Who} has a Noob figure from Roblox.", "{Who} stands a yellow and blue Noob figure nearby while playing Roblox."]}
- {kind: item, thing: plush Adopt Me pet, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Adopt Me pet from Roblox.", "{Who} has a plush Adopt Me pet that matches a favorite pet in Roblox."]}
- {kind: item, thing: Bloxy Cola bottle, unit: cup, each: [2, 4],
   open: ["{Who} makes a Bloxy Cola bottle from Roblox.", "{Who} fills a homemade Bloxy Cola bottle with juice for a Roblox party."]}
- {kind: outline, thing: obby platform,
   open: ["{Who} draws an obby platform for avatars to jump to in {his} Roblox game.", "{Who} is designing an obby platform to float over the lava in Roblox."]}
- {kind: solid, thing: obby part,
   open: ["{Who} makes an obby part in Roblox Studio.", "{Who} is shaping an obby part for avatars to climb in Roblox."]}
- {kind: lines, thing: obby beams,
   open: ["{Who} plans obby beams in Roblox.", "{Who} is drawing the obby beams that avatars must balance on in Roblox."]}
- {kind: tally, who: "the Roblox game (it)", do: get _, thing: visits, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["A hit Roblox game draws a crowd.", "Avatars from all over the world pour into a hit Roblox game."]}
