name: Mario Kart
family: racing-game
also: [Mariokart, Mario Kart Deluxe, Mario Kart 8, Mario Kart World, Mario Cart, playing Mario Kart]
without: [decal, paint, garage, upgrade, test drive, pit, fuel, tires, points, credits, parts, "{car", oil]
slots:
  car: [Standard Kart, Pipe Frame, Wild Wiggler, Teddy Buggy, Biddybuggy]
---
- {kind: tally, who: Yoshi (he), other: Toad (he), do: collect _, thing: coins, per: in race, each: [3, 10], count: [2, 16],
   open: [Yoshi is racing in Mario Kart., Yoshi knows that coins make his kart faster in every Mario Kart race.]}
- {kind: tally, do: hit _, thing: item boxes, per: in race, each: [4, 14], count: [2, 12],
   open: ["{Who} is racing in Mario Kart.", "{Who} hopes for a Golden Mushroom in every Mario Kart race."]}
- {kind: tally, do: earn _, thing: points, per: in tournament, each: [20, 60], count: [2, 12],
   open: ["{Who} races in Mario Kart tournaments.", "{Who} wants a gold trophy from every tournament in Mario Kart."]}
- {kind: tally, who: Mario (he), other: Luigi (he), do: drive _, unit: mile, per: in race, each: [1, 5], count: [2, 12],
   open: [Mario is racing his kart., "From Moo Moo Meadows to Rainbow Road, Mario enters every kart race."]}
- {kind: tally, who: Princess Peach (she), other: Daisy (she), do: glide for _, unit: second, per: on lap, each: [2, 9], count: [2, 3],
   open: [Princess Peach opens her glider in Mario Kart., "On every lap of a Mario Kart race, Princess Peach soars off a big blue ramp."]}
- {kind: tally, do: gain _, thing: rating points, per: in month, each: [300, 2400], count: [2, 6],
   open: ["{Who} climbs the online ranks in Mario Kart.", "{Who} is learning every Rainbow Road shortcut to raise {his} Mario Kart rating."]}
- {kind: tally, who: Lakitu (he), do: rescue _, thing: racers, per: in week, each: [1000, 9000], count: [2, 10],
   open: [Lakitu watches over Rainbow Road in Mario Kart., "Karts keep flying off Rainbow Road, and Lakitu fishes out every racer."]}
- {kind: tally, who: Luigi (he), other: Mario (he), do: drift for _, unit: second, per: on turn, each: [0.5, 5], count: [2, 10],
   open: [Luigi drifts around the turns in Mario Kart., "Sparks fly from Luigi's kart as he charges a Mini-Turbo on every turn."]}
- {kind: stock, thing: rating points, get: win _, lose: lose _, each: [12, 150],
   open: ["{Who} races online in Mario Kart.", "A blue shell can change everything when {who} races online in Mario Kart."]}
- {kind: stock, who: Donkey Kong (he), thing: bananas, get: pick up _, lose: drop _ on the track, each: [10, 120],
   open: [Donkey Kong is racing in Mario Kart., Nobody wants to be right behind Donkey Kong in a Mario Kart race.]}
- {kind: stock, who: Lakitu (he), thing: rainbow track, unit: kilometer, get: build _, lose: take down _, each: [0.25, 4],
   open: [Lakitu rebuilds Rainbow Road., Lakitu is giving Rainbow Road new twists for the next Mario Kart cup.]}
- {kind: pack, who: Lakitu (he), put: place _, thing: item boxes, into: in row, each: [4, 8], count: [3, 25],
   open: [Lakitu sets up a Mario Kart track., "Lakitu is floating over Rainbow Road on his cloud, getting the track ready."]}
- {kind: pack, who: Princess Peach (she), put: seat _, thing: Toads, into: in row, each: [10, 40], count: [4, 40],
   open: [Princess Peach welcomes fans to a Mario Kart race., "Toads are pouring into Mario Kart Stadium, and Princess Peach is greeting them."]}
- {kind: pack, who: Lakitu (he), put: place _, thing: coins, into: on track, each: [20, 80], count: [3, 24],
   open: [Lakitu spreads coins for Mario Kart racers., Lakitu is getting every Mario Kart track ready for the Grand Prix.]}
- {kind: pack, who: Toad (he), put: pack _, thing: Green Shells, into: in crate, each: [4, 16], count: [3, 25],
   open: [Toad packs items for Mario Kart., Toad needs crates to haul shells to the item boxes at Mario Circuit.]}
- {kind: make, who: Toad (he), make: build _, product: kart, thing: wheels, each: [4, 4], count: [3, 24],
   open: [Toad works in the Mario Kart garage., "The Mushroom Cup starts soon, and Toad is busy in the Mario Kart garage."]}
- {kind: make, who: Lakitu (he), make: set up _, product: battle kart, thing: balloons, each: [3, 5], count: [4, 24],
   open: [Lakitu gets ready for Balloon Battle in Mario Kart., "Mario Kart racers are lining up for Balloon Battle, and Lakitu is in charge."]}
- {kind: make, make: make _, product: model Blue Shell, thing: clay spikes, each: [3, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} makes Mario Kart Blue Shells for a craft fair.", "{Who} presses spikes onto each model Blue Shell so that it looks ready to chase the leader in Mario Kart."]}
- {kind: make, who: Daisy (she), make: make _, product: kart glider, thing: cloth panels, each: [4, 9], count: [3, 25],
   open: [Daisy makes gliders for Mario Kart racers., Daisy is sewing flower gliders for the big jumps in Mario Kart.]}
- {kind: make, who: Toad (he), make: paint _, product: Pipe Frame kart, thing: red paint, unit: pint, each: [0.5, 3], count: [2, 12],
   open: [Toad paints karts for Mario., "Mario's karts are scratched from all the shells, so Toad gets out his brush."]}
- {kind: shop, at: at the toy store, goods: {toy banana peel: [0.5, 2], toy Green Shell: [1, 3], Yoshi kart: [3, 6], plush Blue Shell: [6, 12]},
   open: ["{Who} shops for Mario Kart toys.", "{Who} is buying karts and items for {his} toy Mario Kart track."]}
- {kind: shop, at: at the party store, goods: {Mario cap: [2, 5], battle balloon: [0.5, 2], item box piñata: [9, 20]},
   open: ["{Who} shops for a Mario Kart party.", "{Who} is buying things for a backyard Balloon Battle, just like in Mario Kart."]}
- {kind: event, doing: practicing Rainbow Road, then: playing Balloon Battle, hours: [9, 19], minutes: [10, 60],
   open: ["{Who} is playing Mario Kart.", "{Who} is determined to beat {his} cousin at Mario Kart."]}
- {kind: event, who: Bowser (he), doing: tuning his kart, then: racing in the Star Cup, hours: [9, 19], minutes: [25, 140],
   open: [Bowser wants to beat Mario., Bowser has made up his mind to win a Mario Kart trophy today.]}
- {kind: flat, who: Lakitu (he), thing: boost pad, unit: meter, length: [4, 10], width: [2, 4], edge: light tape, cover: glowing paint,
   open: [Lakitu adds a boost pad to a Mario Kart track., Lakitu is putting a boost pad just before the biggest jump in Mario Kart.]}
- {kind: flat, who: Lakitu (he), thing: glider ramp, unit: meter, length: [4, 12], width: [3, 8], edge: light tape, cover: blue paint, any_shape: true,
   open: [Lakitu adds a glider ramp in Mario Kart., Lakitu wants Mario Kart racers to soar over the cows at Moo Moo Meadows.]}
- {kind: flat, who: Princess Peach (she), thing: starting area, unit: yard, length: [6, 18], width: [3, 9], edge: gold trim, cover: checkered tile,
   open: [Princess Peach plans a Mario Kart starting area., Princess Peach is having a new starting area made for the karts at Peach Gardens.]}
- {kind: box, who: Bowser (he), thing: Thwomp tunnel, unit: meter, length: [10, 24], width: [5, 9], height: [4, 8],
   open: [Bowser adds a Thwomp tunnel to his Mario Kart track., "Karts will have to dodge falling Thwomps in a new tunnel at Bowser's Castle."]}
- {kind: pick, what: racer, options: [Mario, Peach, Yoshi, Bowser, Toad], purpose: to drive as, second: vehicle, seconds: [kart, bike, ATV],
   open: ["{Who} starts a race in Mario Kart.", "{Who} is lining up for a Grand Prix in Mario Kart."]}
- {kind: pick, what: track, options: [Rainbow Road, Moo Moo Meadows, Coconut Mall, Baby Park, Mount Wario], purpose: to race on, second: item, seconds: [banana, green shell, mushroom],
   open: ["{Who} sets up a Mario Kart race for friends.", "{Who} is planning a Mario Kart race with a special item rule."]}
- {kind: item, thing: toy Blue Shell, unit: inch, each: [2, 4],
   open: ["{Who} has a toy Blue Shell from Mario Kart.", "{Who} sends a toy Blue Shell after the leader in a pretend Mario Kart race."]}
- {kind: item, thing: steering wheel, unit: ounce, each: [4, 10],
   open: ["{Who} plays Mario Kart with a steering wheel.", "{Who} tilts a plastic steering wheel to drift through a turn in Mario Kart."]}
- {kind: item, thing: Mushroom trophy, unit: cup, each: [2, 4],
   open: ["{Who} fills a Mario Kart Mushroom trophy with juice.", "{Who} has won the family Mario Kart race and drinks from the Mushroom trophy."]}
- {kind: outline, thing: kart emblem,
   open: ["{Who} draws a Blue Shell on a kart emblem to race with in Mario Kart.", "{Who} is designing a kart emblem for Yoshi to show off on Rainbow Road in Mario Kart."]}
- {kind: solid, thing: item holder,
   open: ["{Who} designs a new item holder for racers to drive through in Mario Kart.", "{Who} is making a model of an item holder that could hide a Blue Shell in Mario Kart."]}
- {kind: lines, thing: Rainbow Road ramps,
   open: ["{Who} draws Rainbow Road ramps for Mario Kart.", "{Who} is planning new Rainbow Road ramps for the trickiest track in Mario Kart."]}
- {kind: tally, who: "the Mario Kart server (it)", do: count _, thing: collected coins, per: in week, each: [100000, 600000000], count: [2, 6],
   open: ["A Mario Kart server tracks the coins that racers grab.", "Racers all over the world scoop up coins, and a Mario Kart server adds them up."]}
