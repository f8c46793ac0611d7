name: trains
family: vehicle
also: [train, railroads, locomotives, model trains]
slots:
  part: [wheels, seats, brakes, windows]
---
- {kind: tally, do: count _, thing: cars, per: on train, each: [30, 130], count: [2, 8],
   open: ["{Who} watches freight trains go by.", "{Who} waves to the engineer and counts along whenever a freight train rumbles past."]}
- {kind: tally, who: the train (it), do: make _, thing: stops, per: on trip, each: [3, 14], count: [2, 16],
   open: [A passenger train makes trips across the state., "On its trips, a passenger train blows its horn before every station."]}
- {kind: tally, who: the station (it), do: have _, thing: riders, per: on day, each: [2000, 60000], count: [2, 7],
   open: [A big train station is always busy., Trains glide in and out of a big city station from dawn until midnight.]}
- {kind: tally, who: the engineer (she), do: pass _, thing: crossings, per: on trip, each: [12, 140], count: [2, 12],
   open: [An engineer drives a train on long trips., "On her trips, an engineer warns drivers that her train is coming."]}
- {kind: tally, who: the conductor (he), do: punch _, thing: train tickets, per: on trip, each: [100, 500], count: [2, 14],
   open: [A conductor works on train trips., "On each trip, a conductor sways down the aisle as the train clacks along."]}
- {kind: stock, who: the rail yard (it), thing: boxcars, get: take in _, lose: send out _, each: [20, 200],
   open: [A rail yard is where trains are put together., Engines push and pull all day at a rail yard to build long freight trains.]}
- {kind: stock, who: the railroad (it), thing: wooden ties, get: receive _, lose: use _ for new track, each: [2000, 30000],
   open: [The railroad is laying new train track., The railroad is building a line so that its trains can cross the plains.]}
- {kind: stock, who: the track crew (it), thing: railroad spikes, get: get _, lose: use _ for repairs, each: [100, 900],
   open: [The track crew is fixing the railroad., The track crew must fasten the rails down before the next train comes.]}
- {kind: pack, who: the conductor (she), put: seat _, thing: passengers, into: in train car, each: [30, 72], count: [2, 12],
   open: [The conductor is getting her train ready to leave., "The conductor calls, \"All aboard!\" as the train gets ready to leave."]}
- {kind: pack, who: the crew (it), put: load _, thing: steel pipes, into: on flatcar, each: [4, 12], count: [3, 40],
   open: [The crew is loading a freight train., The crew is chaining down a heavy load before the freight train pulls out.]}
- {kind: pack, who: the engineer (he), put: put _, thing: boxcars, into: on train, each: [20, 90], count: [2, 20],
   open: [An engineer builds freight trains in the rail yard., An engineer backs up his engine until the train cars couple with a bang.]}
- {kind: pack, put: put _, thing: model train cars, into: in storage tray, each: [3, 8], count: [3, 25], price: [3, 9],
   open: ["{Who} helps pack up after a model train show.", "{Who} is putting away tank cars, boxcars, and cabooses after a model train show."]}
- {kind: make, make: put together _, product: model train, thing: train cars, each: [4, 10], count: [2, 16],
   open: ["{Who} runs trains at the model railroad club.", "{Who} is hooking cars behind the engines at the model railroad club."]}
- {kind: make, who: the crew (it), make: lay _, product: section of track, thing: wooden ties, each: [18, 24], count: [3, 50],
   open: [The crew is laying train track., The crew is building a new railroad so that trains can reach the next town.]}
- {kind: make, make: build _, product: model boxcar, thing: wheels, each: [8, 8], count: [2, 25], price: [6, 14],
   open: ["{Who} builds cars for {his} model train.", "{Who} wants {his} model freight train to stretch all the way around the track."]}
- {kind: tally, who: the little steam train (it), do: burn _, thing: coal, unit: pound, per: on trip, each: [2, 12], count: [2, 12],
   open: [A little steam train makes trips around the park., "On its trips, a little steam train puffs past the pond with children on board."]}
- {kind: tally, who: the subway train (it), do: travel _, unit: mile, per: on trip, each: [0.5, 6], count: [2, 10],
   open: [A subway train makes short trips under the city., "On its short trips, a subway train rumbles through dark tunnels."]}
- {kind: stock, thing: model track, unit: foot, get: buy _, lose: give _ to a friend, each: [3, 12],
   open: ["{Who} is building a model railroad.", "{Who} wants {his} model train to run through a tunnel and over a bridge."]}
- {kind: make, make: fill _, product: hopper car, thing: pretend coal, unit: ounce, each: [0.5, 4], count: [2, 12],
   open: ["{Who} loads {his} model train.", "{Who} has stopped {his} model train at the coal mine to take on a load."]}
- {kind: shop, at: at the model train shop, goods: {piece of track: [1, 4], crossing sign: [1.5, 4], boxcar: [7, 15], caboose: [9, 19]},
   open: ["{Who} shops for {his} model railroad.", "{Who} wants to make {his} model train longer and give it more room to run."]}
- {kind: shop, at: at the railroad museum, goods: {old railroad spike: [1, 3], train whistle: [3, 7], "engineer's cap": [7, 14], signal lantern: [10, 19]},
   open: ["{Who} shops for things to play train engineer.", "{Who} has seen a real steam train and wants to buy something to remember it."]}
- {kind: event, doing: riding the steam train, then: exploring the railroad museum, hours: [9, 17], minutes: [40, 150],
   open: ["{Who} has a ticket for a real steam train.", "{Who} can hear the whistle of the steam train as {he} reaches the station."]}
- {kind: event, who: the engineer (she), doing: hooking up boxcars, then: driving the train, hours: [6, 18], minutes: [40, 200],
   open: [An engineer has a freight train to run., An engineer climbs into her locomotive to take a freight train over the mountains.]}
- {kind: flat, thing: train table, unit: foot, edge: wood trim, cover: model grass, length: [5, 12], width: [3, 6], edge_price: [1, 3], cover_price: [1, 3], any_shape: true,
   open: ["{Who} is making a train table.", "{Who} is planning a train table with a station, hills, and a little town."]}
- {kind: flat, thing: model rail yard, unit: foot, edge: wood trim, cover: gravel, length: [3, 8], width: [3, 5], edge_price: [1, 3], cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning a model rail yard.", "{Who} is planning a model rail yard where {his} trains can switch tracks."]}
- {kind: flat, who: the builder (he), thing: train platform, unit: yard, edge: yellow safety tape, cover: brick, length: [30, 90], width: [4, 9], cover_price: [20, 50],
   open: [A builder is making a train platform., "A builder is making a train platform long enough for every car's doors to open."]}
- {kind: box, who: the crew (it), thing: boxcar, unit: foot, length: [40, 60], width: [9, 10], height: [10, 13],
   open: [The crew is loading a boxcar., The crew slides open the door of an empty boxcar on a freight train.]}
- {kind: pick, what: train car, options: [boxcar, tank car, hopper, flatcar, caboose], purpose: to add, second: color, seconds: [red, black, green],
   open: ["{Who} puts together a model train.", "{Who} puts together a model train behind a shiny engine."]}
- {kind: pick, what: train, options: [steam train, bullet train, subway, monorail, sleeper train], purpose: to ride, second: seat, seconds: [window, middle, aisle],
   open: ["{Who} dreams of riding trains.", "{Who} dreams of riding trains all over the world."]}
- {kind: item, thing: railroad spike, unit: inch, each: [5, 7],
   open: ["{Who} holds an old railroad spike at the train museum.", "{Who} holds an old railroad spike at the train museum and learns how it held down a rail."]}
- {kind: item, thing: signal lantern, unit: pound, each: [4, 8],
   open: ["{Who} lifts a signal lantern on an old train.", "{Who} lifts a signal lantern on an old train and swings it like a conductor."]}
- {kind: item, thing: boiler, unit: cup, each: [1, 4],
   open: ["{Who} helps fill the boiler of a model steam train.", "{Who} helps fill the boiler of a model steam train that puffs real steam."]}
- {kind: outline, thing: station sign,
   open: ["{Who} designs a station sign for the stop where {his} model train picks up riders.", "{Who} paints a steam engine on a station sign for {his} model railroad."]}
- {kind: solid, thing: water tower tank,
   open: ["{Who} builds a water tower tank for a model steam train.", "{Who} builds a water tower tank for a model steam train to stop at on its way."]}
- {kind: lines, thing: train tracks,
   open: ["{Who} draws the train tracks in a rail yard.", "{Who} draws the train tracks in a rail yard where freight cars are sorted."]}
- {kind: tally, who: the railroad (it), do: carry _, thing: passengers, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A railroad runs fast trains between cities.", "A railroad's bullet trains glide out of the station every few minutes."]}
