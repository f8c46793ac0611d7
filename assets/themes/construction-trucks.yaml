name: construction trucks
family: work-vehicle
also: [construction truck, construction vehicles, construction, diggers]
slots:
  load: [loads of dirt, loads of gravel, loads of sand]
  site: [building sites, road projects]
  part: [giant tires, mixing drums, backup alarms, concrete chutes]
without: [to schools]
---
- {kind: tally, who: the dump truck (it), do: haul _, thing: loads of dirt, per: on day, each: [4, 16], count: [2, 20],
   open: [A dump truck works at a construction site., "A dump truck tips up its bed, and the dirt comes roaring out."]}
- {kind: tally, who: the dump truck (it), do: haul _, thing: pounds of gravel, per: on trip, each: [12000, 28000], count: [2, 10],
   open: [A dump truck makes trips to a construction site., "On its trips from the quarry, a dump truck is piled high with gravel."]}
- {kind: tally, who: the excavator (it), do: dig _, thing: scoops of dirt, per: on day, each: [200, 900], count: [2, 14],
   open: [An excavator digs while construction trucks wait., An excavator swings its bucket to fill a line of construction trucks.]}
- {kind: tally, who: the crane truck (it), do: lift _, thing: bricks, per: on day, each: [2000, 9000], count: [2, 12],
   open: [A crane truck works at a construction site., A crane truck raises stacks of bricks high above the other construction trucks.]}
- {kind: stock, who: the crew (it), thing: steel beams, get: receive _, lose: use _ for the tower, each: [12, 120],
   open: [The crew uses construction trucks to build a tower., "The crew's flatbed trucks and crane are busy at a construction site."]}
- {kind: stock, who: the mechanic (she), thing: bucket teeth, get: receive _, lose: use _ for repairs, each: [10, 80],
   open: [A mechanic fixes diggers and construction trucks., Rocky ground wears down the diggers that a mechanic looks after.]}
- {kind: pack, who: the driver (she), put: load _, thing: boulders, into: in dump truck, each: [3, 8], count: [2, 26],
   open: [A driver is filling construction trucks with her loader., A driver is clearing boulders from a construction site with her loader.]}
- {kind: pack, who: the driver (he), put: load _, thing: concrete pipes, into: on flatbed truck, each: [4, 9], count: [2, 25],
   open: [A driver is loading construction trucks., A driver is getting construction trucks ready for a big road job.]}
- {kind: pack, who: the forklift (it), put: stack _, thing: bags of cement, into: on pallet, each: [30, 50], count: [2, 22],
   open: [A forklift gets loads ready for construction trucks., A forklift hurries around the yard while the construction trucks wait.]}
- {kind: make, who: the cement mixer (it), make: pour _, product: basement, thing: loads of concrete, each: [3, 8], count: [2, 25],
   open: [A cement mixer is helping to build houses., A cement mixer rolls up to the construction site with its drum spinning.]}
- {kind: make, make: make _, product: toy crane truck, thing: craft sticks, each: [5, 9], count: [2, 25], price: [2, 6],
   open: ["{Who} makes little construction trucks out of craft sticks.", "{Who} makes little construction trucks with cranes that lift on a string."]}
- {kind: make, make: build _, product: toy dump truck, thing: wheels, each: [4, 10], count: [2, 25], price: [6, 14],
   open: ["{Who} builds toy construction trucks.", "{Who} builds toy construction trucks that can haul real sand."]}
- {kind: tally, who: the road roller (it), do: flatten _, thing: new road, unit: mile, per: on day, each: [0.25, 2], count: [2, 10],
   open: [A road roller follows the other construction trucks., "After the construction trucks spread hot asphalt, a road roller presses it smooth."]}
- {kind: tally, who: the excavator (it), do: dig _, thing: trench, unit: yard, per: in hour, each: [4, 15], count: [2, 8],
   open: [An excavator digs for hours beside the construction trucks., "Hour after hour, an excavator digs a trench and drops the dirt in construction trucks."]}
- {kind: stock, who: the mechanic (he), thing: hydraulic oil, unit: gallon, get: get _, lose: use up _, each: [0.5, 10],
   open: [A mechanic cares for construction trucks., A mechanic checks the oil that helps construction trucks lift their heavy beds.]}
- {kind: pack, put: scoop _, thing: sand, unit: cup, into: in toy dump truck, each: [0.5, 4], count: [2, 12],
   open: ["{Who} plays with toy construction trucks.", "{Who} is using a toy digger to load {his} construction trucks."]}
- {kind: shop, at: at the toy store, goods: {toy traffic cone: [0.5, 2], mini bulldozer: [3, 7], toy cement mixer: [7, 14], toy crane: [11, 19]},
   open: ["{Who} collects toy construction trucks.", "{Who} needs more construction trucks for the building site in {his} sandbox."]}
- {kind: shop, who: the driver (she), at: at the truck supply store, goods: {pair of earplugs: [0.5, 2], tube of grease: [3.5, 8], hard hat: [9, 18], mud flap: [11, 19]},
   open: [A driver needs supplies for her dump truck., A driver is getting her dump truck ready for a new construction site.]}
- {kind: event, who: the bulldozer (it), doing: pushing dirt, then: smoothing the ground, hours: [7, 17], minutes: [40, 200],
   open: [A bulldozer is at a construction site., A bulldozer is clearing the way for the other construction trucks.]}
- {kind: event, who: the driver (he), doing: pouring concrete, then: rinsing the mixer drum, hours: [6, 16], minutes: [15, 60],
   open: [A driver brings his cement mixer to a construction site., A driver backs his cement mixer up beside the other construction trucks.]}
- {kind: flat, who: the driver (she), thing: building lot, unit: yard, edge: safety fence, cover: gravel, length: [25, 60], width: [14, 24], edge_price: [3, 7],
   open: [A driver is clearing a building lot with her bulldozer., A driver is flattening a building lot before the other construction trucks come.]}
- {kind: flat, who: the crew (it), thing: patio, unit: foot, edge: wooden edging, cover: concrete, length: [8, 14], width: [5, 8], any_shape: true, cover_price: [5, 9],
   open: [The crew is bringing its construction trucks to build a patio., "The crew's cement mixer is on its way to pour a patio."]}
- {kind: flat, who: the crew (it), thing: road patch, unit: yard, edge: caution tape, cover: asphalt, length: [4, 12], width: [3, 6], any_shape: true, cover_price: [15, 30],
   open: [The crew and its construction trucks are laying a road patch., The crew has a dump truck and a roller ready for a road patch.]}
- {kind: box, who: the dump truck (it), thing: truck bed, unit: foot, length: [10, 18], width: [7, 8], height: [3, 5],
   open: [A dump truck has a deep truck bed., "At the construction site, a dump truck waits for its truck bed to be filled."]}
- {kind: pick, what: construction truck, options: [excavator, bulldozer, dump truck, cement mixer, crane], purpose: to drive, second: job site, seconds: [road, bridge, school],
   open: ["{Who} plays a game with construction trucks.", "{Who} plays a game with construction trucks and has a whole town to build."]}
- {kind: pick, what: load, options: [gravel, sand, dirt, rock, mulch], purpose: to haul, second: truck color, seconds: [yellow, orange, red],
   open: ["{Who} drives toy construction trucks.", "{Who} drives toy construction trucks at a busy backyard job site."]}
- {kind: item, thing: toy excavator bucket, unit: inch, each: [2, 4],
   open: ["{Who} has a toy excavator bucket for {his} digger.", "{Who} needs a bigger toy excavator bucket for {his} sandbox construction site."]}
- {kind: item, thing: digger tooth, unit: pound, each: [4, 25],
   open: ["{Who} sees a steel digger tooth at a construction site.", "{Who} sees a steel digger tooth that was worn smooth at a construction site."]}
- {kind: item, thing: mixer drum, unit: cup, each: [2, 4],
   open: ["{Who} fills the mixer drum of a toy construction truck.", "{Who} fills the mixer drum of a toy construction truck with water for pretend concrete."]}
- {kind: outline, thing: building site,
   open: ["{Who} draws a building site for construction trucks.", "{Who} draws a building site for construction trucks, marking where the bulldozer will start."]}
- {kind: solid, thing: concrete weight,
   open: ["{Who} makes a concrete weight for a toy construction crane.", "{Who} makes a concrete weight for a toy construction crane to lift off the truck."]}
- {kind: lines, thing: haul roads,
   open: ["{Who} plans the haul roads for construction trucks.", "{Who} plans the haul roads for construction trucks so that dump trucks can reach the diggers."]}
- {kind: tally, who: the truck fleet (it), do: deliver _, thing: bricks, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A truck fleet hauls bricks to construction sites.", "A truck fleet keeps construction crews stocked with bricks."]}
