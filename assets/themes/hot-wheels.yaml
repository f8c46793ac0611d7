name: Hot Wheels
family: toy
topic: Hot Wheels cars
also: [Hotwheels, Hot Wheels cars, Hot Wheels tracks]
---
- {kind: tally, do: win _, thing: races, per: in round, each: [2, 9], count: [2, 8],
   open: ["{Who} races Hot Wheels with friends.", "{Who} picks Bone Shaker for every round of the Hot Wheels contest."]}
- {kind: tally, do: launch _, thing: cars, per: on day, each: [15, 120], count: [2, 10],
   open: ["{Who} tests a Hot Wheels loop.", "{Who} wants to find out which Hot Wheels cars can make it around the loop."]}
- {kind: tally, who: the store (it), do: sell _, thing: Hot Wheels cars, per: in month, each: [300, 4000], count: [2, 12],
   open: [A store has a whole aisle of Hot Wheels., Collectors search every peg in the store for a Hot Wheels Treasure Hunt car.]}
- {kind: tally, who: the Hot Wheels car (it), do: fly _, unit: foot, per: on jump, each: [0.5, 6], count: [2, 8],
   open: [A Hot Wheels car is flying off a ramp., A Hot Wheels car zooms down the stairs and off a ramp for jump after jump.]}
- {kind: tally, who: the factory (it), do: paint _, thing: Hot Wheels cars, per: in hour, each: [5000, 50000], count: [2, 8],
   open: [A factory makes Hot Wheels., A factory puts flames and racing stripes on brand-new Hot Wheels.]}
- {kind: tally, who: Bone Shaker (it), other: Twin Mill (it), do: race for _, unit: second, per: on run, each: [1, 9], count: [2, 8],
   open: [Bone Shaker is racing down a Hot Wheels track., "The Hot Wheels launcher snaps, and Bone Shaker is off on another run."]}
- {kind: stock, thing: track pieces, get: get _, lose: give _ to a cousin, each: [8, 60],
   open: ["{Who} builds a Hot Wheels track.", "{Who} has a pile of orange Hot Wheels track and a big idea."]}
- {kind: stock, thing: Hot Wheels cars, get: get _, lose: trade away _, each: [10, 120],
   open: ["{Who} collects Hot Wheels.", "{Who} is hoping to trade for a Twin Mill to park beside {his} Bone Shaker."]}
- {kind: stock, thing: orange track, unit: yard, get: get _, lose: give _ to a friend, each: [1, 12],
   open: ["{Who} wants the longest Hot Wheels track on the block.", "{Who} is running Hot Wheels track down the stairs and out the door."]}
- {kind: pack, put: park _, thing: cars, into: on garage level, each: [4, 12], count: [2, 8],
   open: ["{Who} has a Hot Wheels garage.", "The races are over, and {who} is filling {his} Hot Wheels garage."]}
- {kind: pack, put: put _, thing: Hot Wheels cars, into: in carrying case, each: [12, 48], count: [2, 12], price: [6, 15],
   open: ["{Who} packs for a Hot Wheels swap.", "{Who} is bringing {his} whole Hot Wheels collection to a swap meet."]}
- {kind: pack, put: line up _, thing: Hot Wheels cars, into: at starting gate, each: [4, 6], count: [3, 25],
   open: ["{Who} runs a Hot Wheels tournament.", "{Who} and {his} friends have filled the gym with orange Hot Wheels track."]}
- {kind: make, make: build _, product: ramp, thing: track pieces, each: [3, 9], count: [2, 20],
   open: ["{Who} makes a Hot Wheels stunt park.", "{Who} is turning the living room into a Hot Wheels stunt park."]}
- {kind: make, who: the factory worker (he), make: finish _, product: car, thing: wheels, each: [4, 4], count: [10, 200],
   open: [A factory worker makes Hot Wheels cars., A factory worker is putting the last parts on some shiny Hot Wheels cars.]}
- {kind: make, make: build _, product: race course, thing: orange track pieces, each: [14, 40], count: [2, 20],
   open: ["{Who} designs Hot Wheels race courses.", "{Who} is adding loops and boosters to race courses for Hot Wheels day at school."]}
- {kind: make, who: the collector (he), make: make _, product: race pack, thing: Hot Wheels cars, each: [3, 6], count: [3, 28], price: [4, 9],
   open: [A collector sells his extra Hot Wheels., A collector keeps his Treasure Hunt cars and sells the rest of his Hot Wheels.]}
- {kind: make, make: build _, product: loop, thing: orange track, unit: foot, each: [1, 4], count: [2, 10],
   open: ["{Who} adds loops to {his} Hot Wheels track.", "{Who} wants to see {his} Hot Wheels cars go upside down again and again."]}
- {kind: shop, at: at the toy store, goods: {Hot Wheels car: [1, 2], track piece: [1.5, 3], loop launcher: [8, 16]},
   open: ["{Who} is shopping for {his} Hot Wheels track.", "{Who} needs to buy a few things for a brand-new Hot Wheels stunt."]}
- {kind: shop, at: at the swap meet, goods: {Bone Shaker car: [1.5, 4], track connector: [0.25, 1], Treasure Hunt car: [5, 14]},
   open: ["{Who} looks for rare Hot Wheels.", "{Who} checks every Hot Wheels package for the little flame sign of a rare car."]}
- {kind: event, doing: building a track, then: racing cars, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} gets out {his} Hot Wheels.", "{Who} is planning a Hot Wheels track from the bunk bed to the door."]}
- {kind: event, doing: setting up loops and boosters, then: testing Hot Wheels jumps, hours: [9, 19], minutes: [15, 120],
   open: ["{Who} plans a Hot Wheels stunt show.", "{Who} wants Twin Mill to clear the toy shark in {his} Hot Wheels show."]}
- {kind: flat, thing: race mat, unit: foot, length: [4, 9], width: [3, 6], edge: checkered tape, edge_price: [1, 2], cover: felt, cover_price: [1, 2], any_shape: true,
   open: ["{Who} makes a race mat for Hot Wheels.", "{Who} is designing a race mat with roads for {his} Hot Wheels cars."]}
- {kind: flat, thing: Hot Wheels city, unit: foot, length: [4, 10], width: [3, 7], edge: orange track, edge_price: [1, 2], cover: gray felt, cover_price: [1, 3], any_shape: true,
   open: ["{Who} lays out a Hot Wheels city.", "{Who} is planning a Hot Wheels city with a garage, a car wash, and a giant loop."]}
- {kind: flat, thing: landing pad, unit: inch, length: [14, 30], width: [8, 14], edge: orange tape, cover: foam,
   open: ["{Who} makes a landing pad for Hot Wheels jumps.", "The Hot Wheels cars that {who} launches keep flying off the ramp and under the couch."]}
- {kind: box, thing: Hot Wheels case, unit: inch, length: [10, 16], width: [7, 12], height: [3, 5],
   open: ["{Who} carries {his} cars in a Hot Wheels case.", "Bone Shaker and Twin Mill each have a slot in the Hot Wheels case that {who} takes to races."]}
- {kind: pick, what: car, options: [Twin Mill, Bone Shaker, Night Shifter, Rodger Dodger, Rip Rod], purpose: to race, second: track, seconds: [loop, jump, drag strip],
   open: ["{Who} opens a case of Hot Wheels cars.", "{Who} is lining up Hot Wheels cars for a big race."]}
- {kind: pick, what: track piece, options: [loop, ramp, booster, curve, launcher], purpose: to add, second: place, seconds: [start, middle, finish],
   open: ["{Who} makes a Hot Wheels track longer.", "{Who} wants a wilder ride on the orange Hot Wheels track."]}
- {kind: item, thing: Bone Shaker, unit: inch, each: [2, 3],
   open: ["{Who} has a Hot Wheels Bone Shaker.", "{Who} is checking whether a Hot Wheels Bone Shaker will fit in a toy garage."]}
- {kind: item, thing: car case, unit: pound, each: [4, 10],
   open: ["{Who} fills a car case with Hot Wheels.", "{Who} is carrying a car case packed with Hot Wheels to a race."]}
- {kind: item, thing: Color Shifters tank, unit: cup, each: [2, 4],
   open: ["{Who} fills a Hot Wheels Color Shifters tank.", "{Who} fills a Color Shifters tank with icy water to make Hot Wheels change color."]}
- {kind: outline, thing: hood decal,
   open: ["{Who} draws a hood decal for the Hot Wheels car that {he} races through loops.", "{Who} is designing a fiery hood decal for a new Hot Wheels car."]}
- {kind: solid, thing: track obstacle,
   open: ["{Who} makes a track obstacle for Hot Wheels cars.", "{Who} is building a track obstacle for Hot Wheels cars to jump over."]}
- {kind: lines, thing: orange tracks,
   open: ["{Who} plans orange tracks for Hot Wheels.", "{Who} is drawing the orange tracks that will send Hot Wheels across the room."]}
- {kind: tally, who: "the Hot Wheels factory (it)", do: make _, thing: cars, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A Hot Wheels factory turns out tiny cars.", "Machines at a Hot Wheels factory cast and paint car after car."]}
