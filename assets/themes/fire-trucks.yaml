name: fire trucks
family: work-vehicle
also: [fire truck, firetrucks, fire engines, firetruck]
slots:
  load: [fire hoses, ladders, medical kits]
  site: [emergencies, fires]
  part: [fire hoses, nozzles, sirens, flashing lights]
without: [nearby jobs, work zones, finish _, move _, hard at work with, dealer, big lot, in lot, a job for]
---
- {kind: tally, who: the fire truck (it), do: answer _, thing: calls, per: on day, each: [3, 14], count: [2, 14],
   open: [A fire truck is always ready to help., "When the station bell rings, a fire truck rolls out with its siren on."]}
- {kind: tally, who: the crew (it), do: test _, thing: hydrants, per: in month, each: [100, 300], count: [2, 8],
   open: ["The crew of a fire truck checks the city's hydrants.", The crew drives its fire truck around town to be sure that each hydrant works.]}
- {kind: tally, who: the fire truck (it), do: pump _, thing: gallons of water, per: in drill, each: [1000, 8000], count: [2, 10],
   open: [A fire truck sprays water in practice drills., "In its drills, a fire truck shoots water from the top of its ladder."]}
- {kind: stock, who: the fire chief (she), thing: hoses, get: receive _, lose: give _ to other towns, each: [10, 60],
   open: ["A fire chief keeps the city's fire trucks ready.", A fire chief makes sure that none of her fire trucks ever runs short of hose.]}
- {kind: stock, who: the fire department (it), thing: feet of hose, get: buy _, lose: sell _ to other towns, each: [1000, 6000],
   open: [The fire department is getting new hose for its fire trucks., The fire department wants its fire trucks to reach even faraway hydrants.]}
- {kind: stock, who: the firefighter (he), thing: toy fire hats, get: get _, lose: hand out _, each: [30, 300],
   open: [A firefighter brings his fire truck to schools., A firefighter lets children climb up and sit in his fire truck.]}
- {kind: pack, who: the firefighter (she), put: load _, thing: air tanks, into: on fire truck, each: [4, 9], count: [2, 25],
   open: ["A firefighter is stocking the city's fire trucks.", A firefighter checks that all the fire trucks carry fresh air for their crews.]}
- {kind: pack, who: the firefighter (he), put: hang _, thing: wet hoses, into: on drying rack, each: [4, 10], count: [2, 20], price: [40, 90],
   open: [A firefighter is unloading the fire trucks., "The fire trucks are back from a big drill, and a firefighter is caring for the hoses."]}
- {kind: pack, who: the worker (she), put: pack _, thing: hose nozzles, into: in crate, each: [12, 30], count: [2, 22], price: [5, 12],
   open: [A worker ships nozzles for fire trucks., A worker packs shiny nozzles for brand-new fire trucks.]}
- {kind: make, who: the worker (he), make: finish _, product: fire truck, thing: flashing lights, each: [14, 30], count: [2, 20],
   open: [A worker puts the lights on fire trucks., A worker makes sure that drivers will see his fire trucks coming.]}
- {kind: make, make: build _, product: toy fire truck, thing: ladder pieces, each: [3, 8], count: [2, 25], price: [6, 14],
   open: ["{Who} builds toy fire trucks.", "{Who} builds toy fire trucks with ladders that slide way up."]}
- {kind: tally, who: the fire truck (it), do: race _, unit: mile, per: on call, each: [0.5, 5], count: [2, 10],
   open: [A fire truck hurries to its calls., "On each call, cars pull over to let a fire truck speed by."]}
- {kind: tally, who: the firefighter (she), do: spend _ checking the truck, unit: hour, per: on day, each: [0.5, 2], count: [2, 10],
   open: [A firefighter checks her fire truck every day., "A firefighter tests the pump, the ladder, and the siren on her fire truck."]}
- {kind: stock, who: the firefighter (he), thing: fire foam, unit: gallon, get: get _, lose: use _ in drills, each: [2, 12],
   open: [A firefighter drives a fire truck that sprays foam., "A firefighter's fire truck carries foam for fires that water can't stop."]}
- {kind: make, who: the painter (she), make: paint _, product: fire truck, thing: red paint, unit: gallon, each: [4, 10], count: [2, 10],
   open: [A painter gives fire trucks their color., A painter sprays new fire trucks until they gleam bright red.]}
- {kind: shop, at: at the fire museum, goods: {toy hydrant: [1, 4], toy fire hat: [1.5, 4], toy ladder: [3, 6], model fire truck: [10, 19]},
   open: ["{Who} wants a souvenir of the old fire trucks.", "{Who} rang the bell on an old fire truck and now wants a souvenir."]}
- {kind: shop, who: the firefighter (he), at: at the fire supply store, goods: {hose gasket: [1, 3], warning light bulb: [2, 6], can of chrome polish: [6, 12], hose wrench: [11, 19]},
   open: [A firefighter needs things for his fire truck., A firefighter wants his fire truck ready for the next alarm.]}
- {kind: event, who: the firefighter (she), doing: washing the fire truck, then: rolling up hoses, hours: [7, 18], minutes: [20, 70],
   open: [A firefighter is caring for her fire truck., "The fire truck is back at the station, and a firefighter is cleaning up."]}
- {kind: event, who: the crew (it), doing: practicing with the ladder, then: testing the pump, hours: [8, 17], minutes: [30, 140],
   open: [The crew is training with its fire truck., The crew has parked its fire truck beside the practice tower.]}
- {kind: flat, who: the firefighter (he), thing: rescue tarp, unit: foot, edge: rope, cover: waterproof coating, length: [14, 24], width: [12, 18], cover_price: [1, 2],
   open: [A firefighter carries a rescue tarp on his fire truck., A firefighter's fire truck carries a rescue tarp to keep furniture dry when the hoses spray.]}
- {kind: flat, who: the firefighter (she), thing: hose bed, unit: foot, edge: trim, cover: canvas, length: [8, 14], width: [4, 7], cover_price: [2, 4],
   open: [A firefighter is fixing the hose bed on her fire truck., A firefighter folds her hoses in the hose bed at the back of the fire truck.]}
- {kind: flat, who: the fire chief (he), thing: spray zone, unit: yard, edge: caution tape, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [1, 2],
   open: [A fire chief is marking a spray zone for a fire truck., "A fire chief wants a spray zone where kids can cool off under a fire truck's hose."]}
- {kind: flat, thing: play mat, unit: foot, edge: red tape, cover: felt, length: [3, 6], width: [3, 4], any_shape: true,
   open: ["{Who} is making a play mat for {his} toy fire trucks.", "{Who} is making a play mat where {his} toy fire trucks can race to the rescue."]}
- {kind: box, who: the fire truck (it), thing: water tank, unit: foot, length: [5, 8], width: [4, 5], height: [3, 4],
   open: [A fire truck has a water tank., A fire truck can spray from its own water tank before it reaches a hydrant.]}
- {kind: pick, what: fire truck, options: [pumper, ladder truck, tanker, brush truck, rescue truck], purpose: to tour, second: guide, seconds: [chief, captain, driver],
   open: ["{Who} sees the fire trucks at an open house.", "{Who} sees the fire trucks at an open house, all polished and parked outside."]}
- {kind: pick, what: fire truck part, options: [siren, horn, hose, radio, spotlight], purpose: to try, second: gear, seconds: [helmet, coat, gloves],
   open: ["{Who} climbs aboard a fire truck.", "{Who} climbs aboard a fire truck with a firefighter's help."]}
- {kind: item, thing: toy ladder, unit: inch, each: [4, 7],
   open: ["{Who} raises the toy ladder on a model fire truck.", "{Who} raises the toy ladder on a model fire truck to rescue a toy kitten."]}
- {kind: item, thing: hose nozzle, unit: pound, each: [4, 10],
   open: ["{Who} lifts a hose nozzle from a fire truck.", "{Who} lifts a hose nozzle from a fire truck and learns how to change its spray."]}
- {kind: item, thing: pump can, unit: gallon, each: [2, 5],
   open: ["{Who} helps fill a pump can from a fire truck.", "{Who} helps fill a pump can from a fire truck to spray at a practice target."]}
- {kind: outline, thing: station crest,
   open: ["{Who} designs a station crest for a fire truck.", "{Who} designs a station crest for a fire truck, to be painted in gold on the door."]}
- {kind: solid, thing: warning light,
   open: ["{Who} makes a red warning light for a cardboard fire truck.", "{Who} makes a red warning light for a cardboard fire truck that will lead the parade."]}
- {kind: lines, thing: fire hoses,
   open: ["{Who} draws fire trucks with their fire hoses pulled straight.", "{Who} draws the fire hoses that stretch from the fire trucks at a practice drill."]}
- {kind: tally, who: the fire department (it), do: pump _, thing: gallons of water, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A fire department keeps its fire trucks busy.", "A big city fire department pumps water through its fire trucks for drills and calls."]}
