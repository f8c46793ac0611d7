name: garbage trucks
family: work-vehicle
also: [garbage truck, trash trucks, trash truck]
slots:
  load: [bags of trash, trash cans, recycling bins]
  site: [houses, apartment buildings, stores]
  part: [lifting arms, trash scoops, backup alarms, mud flaps]
without: [nearby jobs, work zones, finish _]
---
- {kind: tally, who: the driver (he), do: empty _, thing: dumpsters, per: on street, each: [2, 9], count: [2, 14],
   open: [A driver steers his garbage truck through the city streets., "On the city streets, a driver lifts dumpsters with his garbage truck's forks."]}
- {kind: tally, who: the garbage truck (it), do: empty _, thing: trash cans, per: on day, each: [400, 950], count: [2, 20],
   open: [A garbage truck has a big robot arm., "A garbage truck grabs each can, tips it up, and sets it back down."]}
- {kind: tally, who: the garbage truck (it), do: haul _, thing: pounds of trash, per: on trip, each: [9000, 20000], count: [2, 10],
   open: [A garbage truck makes trips to the landfill., "Between trips to the landfill, a garbage truck crushes its load to fit in more."]}
- {kind: stock, who: the city (it), thing: trash carts, get: receive _, lose: deliver _ to homes, each: [200, 3000],
   open: [The city has new carts for its garbage trucks to lift., The city is handing out carts that fit the arms of its new garbage trucks.]}
- {kind: stock, who: the janitor (she), thing: bags of trash, get: collect _, lose: give _ to the truck crew, each: [20, 150],
   open: [A stadium janitor gets trash ready for the garbage truck., "A janitor piles up the stadium's trash where the garbage truck can reach it."]}
- {kind: pack, put: put _, thing: trash bags, into: in bin, each: [3, 6], count: [2, 25],
   open: ["{Who} is getting ready for the garbage truck.", "After the park cleanup, {who} hurries to be ready before the garbage truck comes."]}
- {kind: pack, put: put _, thing: bags of cans, into: in recycling bin, each: [3, 6], count: [2, 25], price: [6, 12],
   open: ["{Who} helps the school get ready for the garbage trucks.", "{Who} sorts out the school's recycling before the garbage trucks arrive."]}
- {kind: pack, who: the manager (she), put: park _, thing: garbage trucks, into: in row, each: [4, 9], count: [2, 20],
   open: ["A manager runs the yard for the city's garbage trucks.", "The routes are done, and a manager is lining up the garbage trucks for the night."]}
- {kind: pack, who: the janitor (he), put: toss _, thing: trash bags, into: in dumpster, each: [15, 40], count: [2, 20],
   open: [A janitor is getting the stadium ready for the garbage trucks., "The game is over, and a janitor knows that the garbage trucks come at dawn."]}
- {kind: make, who: the worker (she), make: build _, product: garbage truck, thing: tires, each: [10, 10], count: [2, 25],
   open: [A worker builds garbage trucks., A worker gives garbage trucks tires that can carry tons of trash.]}
- {kind: make, who: the planner (he), make: map out _, product: truck route, thing: streets, each: [20, 45], count: [2, 22],
   open: [A planner decides where the garbage trucks go., A planner makes sure that a garbage truck visits every street in the city.]}
- {kind: make, make: build _, product: toy garbage truck, thing: wheels, each: [4, 8], count: [2, 25], price: [6, 14],
   open: ["{Who} builds toy garbage trucks.", "{Who} builds toy garbage trucks with backs that really tip."]}
- {kind: tally, who: the garbage truck (it), do: travel _, unit: mile, per: in neighborhood, each: [0.5, 6], count: [2, 10],
   open: [A garbage truck rumbles through the neighborhoods., "In each neighborhood, a garbage truck stops at every curb."]}
- {kind: tally, who: the garbage truck (it), do: use _, thing: fuel, unit: gallon, per: on route, each: [6, 20], count: [2, 10],
   open: [A garbage truck stops and starts along its routes., "On its routes, a garbage truck needs power to lift and crush the trash."]}
- {kind: stock, who: the driver (she), thing: truck soap, unit: gallon, get: get _, lose: use up _, each: [0.5, 4],
   open: [A driver scrubs her garbage truck every week., A driver washes the smelly hopper where her garbage truck crushes trash.]}
- {kind: pack, put: put _, thing: old newspaper, unit: pound, into: in recycling bin, each: [4, 12], count: [2, 10],
   open: ["{Who} is getting ready for the garbage trucks.", "{Who} sorts the recycling early, so {he} can wave when the garbage trucks come."]}
- {kind: shop, at: at the toy store, goods: {mini trash can: [1, 3], toy recycling bin: [1.5, 4], toy dumpster: [4, 8], toy garbage truck: [10, 19]},
   open: ["{Who} is shopping for garbage truck toys.", "{Who} needs more toys for the garbage truck route in {his} room."]}
- {kind: shop, who: the driver (he), at: at the truck supply store, goods: {reflector: [1, 4], pair of work gloves: [3, 9], safety vest: [7, 14], trash grabber: [9, 18]},
   open: [A driver needs gear for his garbage truck route., A driver wants to be seen when his garbage truck goes out before the sun is up.]}
- {kind: event, who: the driver (she), doing: emptying trash cans, then: driving to the landfill, hours: [5, 15], minutes: [25, 130],
   open: [A driver is out in her garbage truck., "It is trash day, and a driver's garbage truck is rolling."]}
- {kind: event, who: the mechanic (he), doing: fixing the lifting arm, then: testing the trash crusher, hours: [7, 17], minutes: [20, 140],
   open: [A mechanic is working on a garbage truck., A mechanic must get a garbage truck back on its route.]}
- {kind: flat, who: the builder (she), thing: dumpster pad, unit: foot, edge: curbing, cover: concrete, length: [10, 20], width: [6, 9], any_shape: true, cover_price: [5, 9],
   open: [A builder is making a dumpster pad that garbage trucks can reach., "A builder is planning a dumpster pad with room for a garbage truck's forks."]}
- {kind: flat, thing: toy landfill, unit: foot, edge: cardboard fencing, cover: sand, length: [3, 8], width: [3, 5], any_shape: true,
   open: ["{Who} is making a toy landfill for {his} garbage trucks.", "{Who}'s toy garbage trucks need a toy landfill where they can tip their loads."]}
- {kind: flat, who: the builder (he), thing: dumping floor, unit: yard, edge: railing, cover: concrete, length: [25, 50], width: [14, 24],
   open: [A builder is planning a dumping floor for garbage trucks., A builder is making a dumping floor where garbage trucks will push out their loads.]}
- {kind: box, who: the garbage truck (it), thing: dumpster, unit: foot, length: [5, 7], width: [3, 6], height: [3, 6],
   open: [A garbage truck is lifting a dumpster., A garbage truck slides its forks under a dumpster and raises it high.]}
- {kind: pick, what: garbage truck, options: [front loader, rear loader, side loader, dump truck, recycling truck], purpose: to ride in, second: color, seconds: [green, white, blue],
   open: ["{Who} visits the garbage truck yard.", "{Who} visits the garbage truck yard on a day when kids can climb aboard."]}
- {kind: pick, what: material, options: [paper, glass, metal, plastic, cardboard], purpose: to collect, second: bin color, seconds: [blue, green, yellow],
   open: ["{Who} runs a route with a toy garbage truck.", "{Who} runs a route with a toy garbage truck, stopping at every bedroom door."]}
- {kind: item, thing: toy trash bin, unit: inch, each: [2, 4],
   open: ["{Who} hooks a toy trash bin on a model garbage truck.", "{Who} hooks a toy trash bin on a model garbage truck and tips it into the hopper."]}
- {kind: item, thing: bag of trash, unit: pound, each: [5, 20],
   open: ["{Who} takes out a bag of trash for the garbage truck.", "{Who} takes out a bag of trash for the garbage truck, which is rumbling up the street."]}
- {kind: item, thing: rinse bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a rinse bucket after the garbage truck comes.", "{Who} fills a rinse bucket after the garbage truck comes, to wash out the empty bin."]}
- {kind: outline, thing: recycling sticker,
   open: ["{Who} designs a recycling sticker for a garbage truck.", "{Who} designs a recycling sticker for a garbage truck to remind people what goes in each bin."]}
- {kind: solid, thing: model trash bale,
   open: ["{Who} presses a model trash bale the way a garbage truck does.", "{Who} presses a model trash bale the way a garbage truck does, squeezing scrap paper tight."]}
- {kind: lines, thing: pickup routes,
   open: ["{Who} maps the pickup routes of the garbage trucks.", "{Who} maps the pickup routes of the garbage trucks to know when to run out and wave."]}
- {kind: tally, who: the truck fleet (it), do: empty _, thing: bins, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A truck fleet sends garbage trucks to many towns.", "A truck fleet's garbage trucks start lifting bins before sunrise."]}
