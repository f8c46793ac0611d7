name: skiing
family: solo-sport
also: [ski, skis, snow skiing, downhill skiing]
slots:
  move: [turns, stops, jumps]
  gear: [ski poles, pairs of skis, pairs of goggles]
without: [warm-up hops, balance drill, jog _, headband, marking tape, all year, every season of the year, ribbons,
   rule book, practice video, warm-up area, training area, gear bag, in bin]
---
- {kind: tally, do: finish _, thing: ski runs, per: on day, each: [3, 16], count: [2, 10],
   open: ["{Who} is on a skiing trip.", "On {his} skiing trip, {who} rides the lift up and zooms back down."]}
- {kind: tally, do: carve _, thing: turns, per: on day, each: [150, 600], count: [2, 10],
   open: ["{Who} is skiing in fresh powder.", "Snow sprays from {who}'s skis as {he} zigzags down the mountain."]}
- {kind: tally, who: the chairlift (it), do: carry _, thing: skiers, per: on day, each: [1500, 9000], count: [2, 14],
   open: [A chairlift takes people up the mountain to go skiing., A chairlift glides over the snowy pines to the top of the ski trails.]}
- {kind: stock, who: the clerk (she), thing: pairs of skis, get: receive _, lose: sell _, each: [20, 200],
   open: [A clerk sells gear for skiing., "Fresh snow has fallen, and a clerk is busy at the ski shop."]}
- {kind: stock, who: the ski resort (it), thing: lift tickets, get: print _, lose: sell _ to skiers, each: [1000, 9000],
   open: [A ski resort is open for skiing., Deep powder has brought crowds to the chairlifts at a ski resort.]}
- {kind: stock, who: the ski patroller (he), thing: trail markers, get: get _, lose: give _ to other patrollers, each: [20, 150],
   open: [A ski patroller marks the trails for skiing., A ski patroller marks icy spots and rocks before the lifts open.]}
- {kind: pack, who: the lift operator (she), put: seat _, thing: skiers, into: in gondola, each: [4, 10], count: [2, 26],
   open: [A lift operator sends people up to go skiing., A lift operator is loading gondolas at the foot of the ski slopes.]}
- {kind: pack, put: put _, thing: pairs of skis, into: on rack, each: [4, 9], count: [2, 25], price: [20, 45],
   open: ["{Who} helps out at ski school.", "The lifts have stopped, and {who} is brushing snow off the ski school's skis."]}
- {kind: pack, who: the clerk (he), put: put _, thing: ski poles, into: in barrel, each: [14, 40], count: [2, 22], price: [8, 16],
   open: [A clerk is sorting poles for skiing., "After a busy day of skiing, a clerk has a heap of poles to put away."]}
- {kind: make, who: the coach (she), make: set up _, product: slalom course, thing: gates, each: [15, 40], count: [2, 20],
   open: [A coach sets up ski races all winter., A coach plants red and blue gates for ski racers to weave through.]}
- {kind: make, who: the ski tech (he), make: make _, product: ski wax kit, thing: wax sticks, each: [3, 6], count: [2, 25], price: [6, 12],
   open: [A ski tech makes wax kits for racers., A ski tech picks a different wax for each kind of snow that skis will meet.]}
- {kind: make, who: the ski tech (he), make: mount _, product: ski binding, thing: screws, each: [6, 9], count: [2, 26],
   open: [A ski tech is putting bindings on skis., A ski tech mounts the bindings that hold boots to skis.]}
- {kind: make, who: the instructor (she), make: set up _, product: turning drill, thing: marker flags, each: [3, 8], count: [2, 25],
   open: [An instructor teaches skiing on the bunny hill., An instructor is showing beginners how to steer their skis.]}
- {kind: tally, do: ski _, unit: mile, per: on run, each: [0.5, 3], count: [2, 10],
   open: ["{Who} is skiing down the mountain.", "{Who} points {his} skis downhill for run after snowy run."]}
- {kind: tally, do: spend _ skiing, unit: hour, per: on day, each: [1, 6], count: [2, 7],
   open: ["{Who} goes skiing during winter break.", "{Who} is ready to move up from the green ski trails to the blue ones."]}
- {kind: stock, who: the ski tech (she), thing: ski wax, unit: pound, get: buy _, lose: use _ on skis, each: [0.5, 5],
   open: [A ski tech waxes skis for the racing team., "A ski tech irons on wax so that the team's skis will glide faster."]}
- {kind: make, who: the ski tech (he), make: wax _, product: racing ski, thing: wax, unit: ounce, each: [0.25, 1], count: [2, 12],
   open: [A ski tech is getting ready for a downhill race., A ski tech wants every ski to fly down the race course.]}
- {kind: shop, at: at the ski shop, goods: {hand warmer: [1, 3], ski strap: [2, 5], bar of ski wax: [6, 14], pair of ski socks: [9, 18]},
   open: ["{Who} is going skiing tomorrow.", "Snow is falling on the mountain, and {who} is buying gear to go skiing."]}
- {kind: shop, at: at the ski lodge, goods: {trail map: [1, 3], ski pole basket: [2, 5], goggle cloth: [2, 4], ski mask: [8, 16]},
   open: ["{Who} is taking a break from skiing.", "{Who} has clicked out of {his} skis to do some shopping in the lodge."]}
- {kind: event, doing: practicing on the bunny hill, then: skiing the green trails, hours: [9, 16], minutes: [30, 140],
   open: ["{Who} is learning to ski.", "{Who} has buckled {his} ski boots for a day on the mountain."]}
- {kind: event, doing: "waxing {his} skis", then: racing through slalom gates, hours: [8, 16], minutes: [20, 70],
   open: ["{Who} is on the ski team.", "{Who} wants {his} fastest ski run of the winter today."]}
- {kind: flat, who: the instructor (he), thing: learning area, unit: yard, edge: snow fence, length: [5, 14], width: [3, 8], any_shape: true, edge_price: [2, 5],
   open: [A ski instructor is marking a learning area., A ski instructor needs a flat learning area where beginners can try their skis.]}
- {kind: flat, who: the ski patroller (she), thing: icy patch, unit: yard, edge: warning rope, cover: fresh snow, length: [4, 12], width: [3, 8], any_shape: true,
   open: [A ski patroller finds an icy patch on a trail., "A ski patroller wants nobody's skis to slip on an icy patch."]}
- {kind: flat, who: the crew (it), thing: finish area, unit: yard, edge: safety netting, length: [25, 50], width: [14, 24], edge_price: [3, 7],
   open: [The crew is building the finish area for a ski race., The crew is making a finish area where ski racers can skid to a stop.]}
- {kind: box, thing: ski locker, unit: foot, length: [2, 4], width: [2, 3], height: [6, 7],
   open: ["{Who} has a ski locker at the lodge.", "After skiing, {who} stands {his} skis and poles in a tall ski locker."]}
- {kind: pick, what: ski run, options: [bunny hill, green run, blue run, bumpy run, forest run], purpose: to try, second: time, seconds: [morning, noon, afternoon],
   open: ["{Who} reads the ski trail map.", "{Who} has clicked into {his} skis on a fresh snowy day."]}
- {kind: pick, what: ski lift, options: [chairlift, gondola, T-bar, rope tow, magic carpet], purpose: to ride, second: buddy, seconds: [cousin, friend, instructor],
   open: ["{Who} explores a ski mountain.", "{Who} thinks that the ride up is part of the fun of skiing."]}
- {kind: item, thing: ski pass, unit: inch, each: [3, 4],
   open: ["{Who} tucks a ski pass into a jacket.", "{Who} is checking for {his} ski pass before getting in the lift line."]}
- {kind: item, thing: pair of skis, unit: pound, each: [5, 10],
   open: ["{Who} carries a pair of skis.", "{Who} has a pair of skis over {his} shoulder on the way to the lift."]}
- {kind: item, thing: cocoa thermos, unit: cup, each: [2, 4],
   open: ["{Who} packs a cocoa thermos for skiing.", "{Who} opens a cocoa thermos to warm up between ski runs."]}
- {kind: outline, thing: ski trail sign,
   open: ["{Who} paints a ski trail sign to point skiers down the easy slope.", "{Who} is designing a ski trail sign for a new run through the pines."]}
- {kind: solid, thing: snow sculpture,
   open: ["{Who} carves a snow sculpture by the ski lodge.", "{Who} has stepped out of {his} skis to carve a snow sculpture."]}
- {kind: lines, thing: ski tracks,
   open: ["{Who} draws straight ski tracks in the snow.", "{Who} is sketching the straight ski tracks that skiers left in fresh powder."]}
- {kind: tally, who: the ski company (it), do: give _, thing: lift rides, per: in winter, each: [100000, 500000000], count: [2, 6],
   open: ["A ski company runs lifts on many mountains.", "Chairs full of skiers climb all winter at the resorts of a ski company."]}
