name: Disney World
family: place
also: [Walt Disney World, Disneyworld, Magic Kingdom, going to Disney World]
slots:
  sight: [Cinderella Castle, Space Mountain, the Tree of Life, Spaceship Earth]
without: [picnic]
---
- {kind: tally, do: enjoy _, thing: rides, per: on day, each: [4, 14], count: [2, 6],
   open: ["{Who} is visiting Disney World.", "At Disney World, {who} wants to try everything from Dumbo to Space Mountain."]}
- {kind: tally, who: Mickey Mouse (he), do: greet _, thing: guests, per: in hour, each: [40, 120], count: [2, 8],
   open: [Mickey Mouse meets guests at Disney World., "Hour after hour, families at Disney World line up to hug Mickey Mouse."]}
- {kind: tally, who: the monorail (it), do: carry _, thing: guests, per: on trip, each: [90, 300], count: [2, 24],
   open: [The monorail makes trips around Disney World., "On its trips around Disney World, the monorail glides right through a hotel."]}
- {kind: tally, who: Space Mountain (it), do: carry _, thing: riders, per: in hour, each: [1200, 2000], count: [2, 10],
   open: [Space Mountain is a busy ride at Disney World., "Hour after hour, rockets zoom through the dark in Disney World's Space Mountain."]}
- {kind: tally, do: score _, thing: points, per: on ride, each: [8000, 200000], count: [2, 5],
   open: ["{Who} loves the Buzz Lightyear ride at Disney World.", "On each ride at Disney World, {who} spins {his} cruiser to help Buzz Lightyear stop Zurg."]}
- {kind: tally, do: find _, thing: Hidden Mickeys, per: on day, each: [3, 15], count: [2, 6],
   open: ["{Who} hunts for Hidden Mickeys at Disney World.", "Mickey shapes are hidden all over Disney World, and {who} looks everywhere for them."]}
- {kind: stock, thing: Disney pins, get: collect _, lose: give _ to friends, each: [10, 30],
   open: ["{Who} collects pins at Disney World.", "{Who} wears {his} favorite character pins all around Disney World."]}
- {kind: stock, who: the Main Street shop (it), thing: Mickey ear hats, get: get _, lose: sell _, each: [60, 700],
   open: [The Main Street shop at Disney World sells mouse ears., "The Main Street shop stitches guests' names on their mouse ears at Disney World."]}
- {kind: pack, who: the worker (she), put: seat _, thing: guests, into: in teacup, each: [3, 5], count: [3, 18],
   open: [A worker runs the teacup ride at Disney World., A worker is getting the teacups at Disney World ready to spin.]}
- {kind: pack, who: the worker (he), put: seat _, thing: guests, into: in boat, each: [16, 28], count: [2, 24],
   open: [A worker runs the Jungle Cruise at Disney World., A worker at Disney World is helping guests climb aboard the Jungle Cruise.]}
- {kind: pack, who: the worker (he), put: put _, thing: Disney trading pins, into: on pin board, each: [14, 40], count: [3, 24], price: [4, 9],
   open: [A worker sets up pin trading at Disney World., A worker at Disney World has pins of everyone from Stitch to Cinderella for guests to trade.]}
- {kind: pack, who: the worker (she), put: seat _, thing: riders, into: in rocket, each: [6, 6], count: [3, 26],
   open: [A worker loads Space Mountain at Disney World., A worker at Disney World checks each lap bar before the Space Mountain rockets launch.]}
- {kind: make, who: the cook (she), make: make _, product: breakfast plate, thing: Mickey waffles, each: [2, 4], count: [4, 50], price: [8, 14],
   open: [A cook makes breakfast at Disney World., A cook at Disney World makes waffles that are shaped like Mickey Mouse.]}
- {kind: make, who: the gardener (he), make: plant _, product: Mickey-shaped garden, thing: flowers, each: [80, 400], count: [2, 12],
   open: [A gardener works at Disney World., A gardener is filling Disney World with flowers in the shape of Mickey Mouse.]}
- {kind: make, who: the baker (she), make: decorate _, product: Mickey cookie, thing: candy dots, each: [13, 30], count: [4, 40], price: [4, 8],
   open: [A baker makes Mickey cookies at Disney World., "A baker on Disney World's Main Street is decorating cookies with big round ears."]}
- {kind: make, who: the worker (he), make: tie _, product: balloon bunch, thing: Mickey balloons, each: [14, 40], count: [2, 20],
   open: [A worker brings balloons to Disney World., A worker carries huge bunches of Mickey balloons down Main Street at Disney World.]}
- {kind: tally, do: walk _, unit: mile, per: on day, each: [4, 9], count: [2, 6],
   open: ["{Who} is exploring Disney World.", "{Who} is going all over Disney World, from Main Street to Tomorrowland."]}
- {kind: stock, who: Tinker Bell (she), thing: pixie dust, unit: ounce, get: gather _, lose: sprinkle _ over the castle, each: [0.5, 8],
   open: [Tinker Bell flies over Disney World., Tinker Bell glides from Cinderella Castle during the Disney World fireworks.]}
- {kind: make, who: the worker (she), make: make _, product: Dole Whip float, thing: pineapple juice, unit: cup, each: [0.25, 1], count: [2, 12], price: [5, 8],
   open: [A worker makes Dole Whip floats at Disney World., "A worker in Disney World's Adventureland has a long line for Dole Whip."]}
- {kind: make, who: the designer (he), make: make _, product: Minnie Mouse bow, thing: polka-dot ribbon, unit: yard, each: [0.5, 2], count: [2, 12], price: [5, 12],
   open: [A designer makes bows at Disney World., A designer wants Minnie Mouse to have a fresh bow for each Disney World parade.]}
- {kind: shop, at: on Main Street, goods: {pressed Mickey penny: [1, 2], Goofy postcard: [1, 3], Mickey pretzel: [6, 9], Stitch trading pin: [10, 16]},
   open: ["{Who} is shopping at Disney World.", "{Who} is shopping near Cinderella Castle at Disney World."]}
- {kind: shop, at: in Fantasyland, goods: {Dumbo sticker: [1.5, 4], Mickey lollipop: [3, 6], Mickey ice cream bar: [5, 8], autograph book: [10, 18]},
   open: ["{Who} just rode Dumbo at Disney World.", "{Who} stops to shop on {his} way to meet the princesses at Disney World."]}
- {kind: event, doing: going on rides, then: meeting characters, hours: [9, 19], minutes: [40, 170],
   open: ["{Who} is at Disney World.", "{Who} has put on {his} mouse ears for a day at Disney World."]}
- {kind: event, doing: exploring Fantasyland, then: waiting to ride Space Mountain, hours: [9, 20], minutes: [30, 120],
   open: ["{Who} is in Disney World's Magic Kingdom.", "{Who} has just stepped off the monorail at Disney World."]}
- {kind: flat, who: the gardener (she), thing: flower bed, unit: yard, edge: low fencing, cover: mulch, length: [3, 9], width: [2, 7], edge_price: [5, 12], cover_price: [1, 4], any_shape: true,
   open: [A gardener is planning a flower bed at Disney World., A gardener is planning a flower bed near Cinderella Castle at Disney World.]}
- {kind: flat, who: the crew (it), thing: parade float, unit: foot, edge: fringe, cover: glitter cloth, length: [14, 30], width: [8, 12], edge_price: [2, 6], cover_price: [3, 9],
   open: [The crew is building a parade float for Disney World., The crew is building a parade float to carry Mickey and Minnie down Main Street.]}
- {kind: flat, who: the crew (it), thing: castle stage, unit: yard, edge: gold trim, cover: shiny flooring, length: [7, 18], width: [4, 10], edge_price: [3, 9], cover_price: [12, 30], any_shape: true,
   open: [The crew is building a castle stage at Disney World., The crew is building a castle stage where Mickey and Elsa will dance at Disney World.]}
- {kind: box, who: the crew (it), thing: treasure chest, unit: inch, length: [24, 44], width: [14, 24], height: [14, 24],
   open: [The crew is building a treasure chest at Disney World., "The crew is building a treasure chest for Disney World's Pirates of the Caribbean ride."]}
- {kind: pick, what: ride, options: [Space Mountain, Dumbo, Haunted Mansion, Jungle Cruise, Mad Tea Party], purpose: to go on next, second: snack, seconds: [popcorn, Dole Whip, pretzel],
   open: ["{Who} spends a day at Disney World.", "{Who} spends a day at Disney World, starting in the Magic Kingdom."]}
- {kind: pick, what: character, options: [Mickey, Minnie, Goofy, Elsa, Stitch], purpose: to meet, second: keepsake, seconds: [photo, autograph, video],
   open: ["{Who} looks for characters at Disney World.", "{Who} looks for characters at Disney World with an autograph book in hand."]}
- {kind: item, thing: Mickey figure, unit: inch, each: [2, 6],
   open: ["{Who} gets a Mickey figure at Disney World.", "{Who} gets a Mickey figure at Disney World from a shop on Main Street."]}
- {kind: item, thing: Mickey pretzel, unit: ounce, each: [4, 8],
   open: ["{Who} buys a warm Mickey pretzel at Disney World.", "{Who} buys a warm Mickey pretzel at Disney World while waiting for the parade."]}
- {kind: item, thing: resort mug, unit: cup, each: [2, 4],
   open: ["{Who} fills a resort mug at Disney World.", "{Who} fills a resort mug at Disney World before riding the monorail."]}
- {kind: outline, thing: trading pin,
   open: ["{Who} designs a Disney World trading pin.", "{Who} designs a Disney World trading pin with Cinderella Castle on it."]}
- {kind: solid, thing: souvenir ornament,
   open: ["{Who} paints Cinderella Castle on a souvenir ornament from Disney World.", "{Who} makes a souvenir ornament to remember {his} favorite ride at Disney World."]}
- {kind: lines, thing: park walkways,
   open: ["{Who} maps the park walkways at Disney World.", "{Who} maps the park walkways at Disney World to find the quickest way to Space Mountain."]}
- {kind: tally, who: the video (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A video shows the rides at Disney World.", "A video lets fans try Space Mountain before they reach Disney World."]}
