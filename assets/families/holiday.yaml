label: holiday
topic: name
members: [Thanksgiving, Easter, Hanukkah, Kwanzaa, Eid, Ramadan, Passover, Purim, Rosh Hashanah, Holi, Lunar New
     Year, Chinese New Year, "New Year's Eve", "Valentine's Day", "St. Patrick's Day", Independence Day,
   Juneteenth, the Day of the Dead, Mardi Gras, Nowruz, Vaisakhi, Earth Day, "Mother's Day", "Father's\
     \ Day", the Moon Festival, Halloween, Christmas, Diwali, Christmas Eve, "New Year's Day", Three Kings
     Day, Las Posadas, Cinco de Mayo, the Fourth of July, Eid al-Fitr, Eid al-Adha, Sukkot, Shavuot, Navratri,
   Onam, Pongal, Raksha Bandhan, Lohri, Vesak, Tet, Chuseok, Seollal, Songkran, the Mid-Autumn Festival,
   the Lantern Festival, the Dragon Boat Festival, Carnival, St. Nicholas Day, St. Lucia Day, Groundhog
     Day, May Day, Pi Day, Grandparents Day, "Children's Day", Canada Day, the holidays]
slots:
  treat: {label: Small foods eaten for it that can be counted, type: things, choices: [cookies, sugar cookies,
       heart cookies, gingerbread cookies, almond cookies, date cookies, cupcakes, brownies, chocolates,
       chocolate eggs, candies, caramel apples, popcorn balls, mini pies, dinner rolls, biscuits, corn muffins,
       sweet buns, hot cross buns, honey cakes, tea cakes, rice cakes, mooncakes, dumplings, spring rolls,
       latkes, jelly donuts, macaroons, matzo balls, fruit pastries, pieces of baklava, stuffed dates, samosas,
       laddoos, coconut sweets, fritters, tamales, churros, sugar skulls, pancakes, fruit cups, hot dogs]}
  decoration: {label: Small decorations for it, type: things, choices: [candles, lanterns, red lanterns, clay lamps,
       flowers, roses, marigolds, lilies, paper flowers, paper stars, paper moons, paper hearts, paper dragons,
       paper snowflakes, paper leaves, paper turkeys, paper bats, paper suns, paper fans, paper boats, shamrocks,
       dreidels, ornaments, bells, candy canes, painted eggs, mini pumpkins, ears of corn, small flags, pinwheels,
       balloons, streamers, ribbons, masks, crowns, strings of beads, party hats]}
examples:
  - {typed: hanuka, topic: Hanukkah, treat: [latkes, jelly donuts], decoration: [dreidels, paper stars]}
  - {typed: celebrating eid, topic: Eid, treat: [stuffed dates, date cookies], decoration: [lanterns, paper moons]}
  - {typed: valentines, topic: "Valentine's Day", treat: [chocolates, heart cookies], decoration: [paper hearts, roses]}
  - {typed: lunar new year, topic: Lunar New Year, treat: [dumplings, rice cakes], decoration: [red lanterns, paper dragons]}
---
- {kind: tally, do: make _, thing: cards, per: on day, each: [2, 9], count: [2, 10],
   open: ["{Who} is making cards for {topic}.", "{Who} wants everyone in {his} family to get a handmade card for {topic}."]}
- {kind: tally, do: put up _, thing: decorations, per: in room, each: [3, 12], count: [2, 8], last_resort: true,
   open: ["{Who} is decorating rooms for {topic}.", "{Who} wants all the rooms in {his} home to look special for {topic}."]}
- {kind: tally, do: set out _, thing: "{decoration}", per: in room, each: [3, 20], count: [2, 8],
   open: ["{Who} is getting the rooms ready for {topic}.", "{Who} is going from room to room, getting {his} home ready for {topic}."]}
- {kind: tally, do: make _, thing: "{treat}", per: on day, each: [12, 60], count: [2, 5],
   open: ["{Who}'s family is cooking for {topic}.", "The kitchen smells wonderful as {who}'s family gets ready for {topic}."]}
- {kind: tally, who: the community center (it), do: welcome _, thing: guests, per: in year, each: [80, 600], count: [2, 10], last_resort: true,
   open: ["A community center holds a gathering for {topic}.", "Neighbors come together at the community center to celebrate {topic}."]}
- {kind: tally, who: the shop (it), do: sell _, thing: decorations, per: on day, each: [30, 350], count: [2, 14],
   open: ["A shop has decorations for {topic}.", "Families are stopping at the shop to get ready for {topic}."]}
- {kind: tally, who: the city festival (it), do: have _, thing: visitors, per: in year, each: [3000, 90000], count: [2, 10], last_resort: true,
   open: ["A city festival celebrates {topic}.", "Families fill the streets at the city festival for {topic}."]}
- {kind: tally, who: the card company (it), do: print _, thing: cards, per: on day, each: [2000, 80000], count: [2, 20], last_resort: true,
   open: ["A card company makes cards for {topic}.", "A card company is busy because people love to send good wishes for {topic}."]}
- {kind: tally, who: the post office (it), do: deliver _, thing: cards, per: on day, each: [1000, 15000], count: [2, 6], last_resort: true,
   open: ["A post office is busy before {topic}.", "The big city post office fills up with good wishes just before {topic}."]}
- {kind: tally, who: the kitchen (it), do: make _, thing: "{treat}", per: on day, each: [1000, 6000], count: [2, 7],
   open: ["A big kitchen is cooking for {topic}.", "Orders pour in to a big kitchen in the days before {topic}."]}
- {kind: tally, who: the city (it), do: hand out _, thing: "{decoration}", per: in week, each: [1000, 5000], count: [2, 4],
   open: ["A city helps families decorate for {topic}.", "A city wants every home to look its best for {topic}."]}
- {kind: stock, thing: "{treat}", get: make _, lose: share _ with neighbors, each: [12, 80],
   open: ["{Who} is getting ready for {topic}.", "Sharing food is {who}'s favorite part of {topic}."]}
- {kind: stock, who: the shop (it), thing: "{decoration}", get: receive _, lose: sell _, each: [30, 300],
   open: ["A shop is ready for {topic}.", "A shop has filled its window with things for {topic}."]}
- {kind: stock, thing: cards, get: make _, lose: give _ to friends, each: [12, 50],
   open: ["{Who} sends good wishes for {topic}.", "{Who} loves to make people smile with {his} cards for {topic}."]}
- {kind: stock, thing: decorations, get: make _, lose: give away _, each: [12, 80], last_resort: true,
   open: ["{Who} makes decorations to share for {topic}.", "{Who} wants all {his} neighbors to have handmade decorations for {topic}."]}
- {kind: stock, who: the food bank (it), thing: boxes of food, get: pack _, lose: give _ to families, each: [40, 400], last_resort: true,
   open: ["A food bank helps families celebrate {topic}.", "A food bank wants every family to have a good meal for {topic}."]}
- {kind: stock, who: the big store (it), thing: decorations, get: receive _, lose: sell _, each: [1000, 20000],
   open: ["A big store is getting ready for {topic}.", "Families from all over the city shop at a big store to decorate for {topic}."]}
- {kind: stock, thing: "{decoration}", get: get _, lose: give _ to neighbors, each: [10, 45],
   open: ["{Who} helps {his} neighbors decorate for {topic}.", "{Who} wants every home on {his} street to look special for {topic}."]}
- {kind: pack, put: put _, thing: "{treat}", into: on plate, each: [3, 9], count: [3, 25],
   open: ["{Who} is helping to serve food for {topic}.", "Guests are on their way to celebrate {topic} with {who}'s family."]}
- {kind: pack, put: put _, thing: treats, into: in gift bag, each: [3, 9], count: [3, 36], price: [1, 3], last_resort: true,
   open: ["{Who} is making gifts for {topic}.", "{Who} is getting little gifts ready to share for {topic}."]}
- {kind: pack, put: put _, thing: flowers, into: in vase, each: [3, 12], count: [3, 25], price: [2, 7], last_resort: true,
   open: ["{Who} is decorating tables for {topic}.", "{Who} wants the tables at the community hall to look lovely for {topic}."]}
- {kind: pack, put: pack _, thing: decorations, into: in box, each: [12, 40], count: [2, 16], price: [1, 4], last_resort: true,
   open: ["{Who} is cleaning up after {topic}.", "{Who} is putting things away so that they will be ready for {topic} next year."]}
- {kind: pack, who: the shop owner (she), put: put _, thing: cards, into: in box, each: [12, 30], count: [4, 60], price: [1, 3], last_resort: true,
   open: ["A shop owner sells cards for {topic}.", "A shop owner has a new batch of bright cards for {topic}."]}
- {kind: pack, put: pack _, thing: "{treat}", into: in gift box, each: [4, 24], count: [3, 24], price: [1, 4],
   open: ["{Who}'s family shares food for {topic}.", "{Who} is taking homemade food to the neighbors for {topic}."]}
- {kind: pack, put: pack _, thing: "{decoration}", into: in carton, each: [12, 36], count: [2, 20],
   open: ["{Who} helps clean up the hall after {topic}.", "{Who} is saving the hall's decorations for the next time that {topic} comes."]}
- {kind: make, make: make _, product: garland, thing: paper shapes, each: [5, 20], count: [3, 25], price: [2, 5],
   open: ["{Who} is making garlands for {topic}.", "{Who} is cutting out colorful shapes to hang up for {topic}."]}
- {kind: make, make: make _, product: table display, thing: "{decoration}", each: [3, 8], count: [3, 25],
   open: ["{Who} is helping with a party for {topic}.", "{Who} is making the tables look special for {topic}."]}
- {kind: make, make: make _, product: gift basket, thing: treats, each: [4, 9], count: [3, 28], price: [5, 12], last_resort: true,
   open: ["{Who} makes baskets for {topic}.", "{Who}'s family brings baskets to friends and neighbors for {topic}."]}
- {kind: make, make: make _, product: card, thing: paper shapes, each: [3, 8], count: [3, 36], price: [1, 3],
   open: ["{Who} makes cards for {topic}.", "{Who} has scissors, glue, and lots of ideas for cards for {topic}."]}
- {kind: make, make: make _, product: paper chain, thing: strips of paper, each: [20, 80], count: [2, 16],
   open: ["{Who} is making paper chains for {topic}.", "{Who} wants paper chains in every doorway for {topic}."]}
- {kind: make, make: make _, product: party platter, thing: "{treat}", each: [12, 30], count: [2, 20],
   open: ["{Who} is helping with a feast for {topic}.", "The whole neighborhood is coming to {who}'s street to celebrate {topic}."]}
- {kind: tally, do: hang _, thing: garland, unit: yard, per: in room, each: [2, 12], count: [2, 8],
   open: ["{Who} decorates rooms for {topic}.", "{Who} is helping to brighten the rooms of the community center for {topic}."]}
- {kind: tally, who: the cook (she), do: use _, thing: vegetables, unit: pound, per: in pot, each: [1, 8], count: [2, 8], last_resort: true,
   open: ["A cook is filling big pots for {topic}.", "A cook has big pots on the stove for a community dinner for {topic}."]}
- {kind: tally, do: pour _, thing: juice, unit: quart, per: in pitcher, each: [1, 3], count: [2, 12], last_resort: true,
   open: ["{Who} is filling pitchers for a dinner for {topic}.", "{Who} is filling pitchers before {his} family sits down to celebrate {topic}."]}
- {kind: tally, do: make _, thing: "{treat}", unit: pound, per: on day, each: [1, 5], count: [2, 5],
   open: ["{Who} helps in the kitchen before {topic}.", "{Who}'s kitchen smells wonderful in the days before {topic}."]}
- {kind: stock, thing: ribbon, unit: yard, get: buy _, lose: use _ for decorations, each: [1, 12],
   open: ["{Who} decorates for {topic}.", "{Who} has picked out just the right colors for {topic}."]}
- {kind: stock, thing: fruit, unit: pound, get: buy _, lose: serve _ to guests, each: [1, 10], last_resort: true,
   open: ["{Who}'s family has guests for {topic}.", "{Who} is helping to feed all the relatives who came for {topic}."]}
- {kind: stock, thing: "{treat}", unit: pound, get: make _, lose: give _ to guests, each: [1, 5],
   open: ["{Who}'s family is expecting visitors for {topic}.", "{Who}'s family always has something tasty for visitors during {topic}."]}
- {kind: pack, put: pack _, thing: treats, unit: pound, into: in gift box, each: [0.25, 2], count: [2, 12], last_resort: true,
   open: ["{Who} is sharing treats for {topic}.", "{Who} is taking treats to the neighbors to celebrate {topic}."]}
- {kind: make, make: make _, product: banner, thing: cloth, unit: yard, each: [0.5, 3], count: [2, 12],
   open: ["{Who} is making banners for {topic}.", "{Who}'s banners will welcome everyone who comes to celebrate {topic}."]}
- {kind: shop, at: at the market, goods: {greeting card: [1, 4], candle: [1, 4], bunch of flowers: [4, 10], box of treats: [5, 14]},
   open: ["{Who} is shopping for {topic}.", "{Who} is helping {his} family get ready for {topic}."]}
- {kind: shop, at: at the craft store, goods: {roll of ribbon: [1, 4], glue stick: [0.75, 2], pack of colored paper: [3, 7]}, last_resort: true,
   open: ["{Who} is making decorations for {topic}.", "{Who} wants to make {his} own decorations for {topic} this year."]}
- {kind: shop, at: at the holiday market, goods: {"{treat.one}": [0.5, 3], "{decoration.one}": [1, 4], greeting card: [2, 5]},
   open: ["{Who} is picking out things for {topic}.", "The stalls are crowded as {who} gets ready for {topic}."]}
- {kind: event, doing: decorating, then: helping in the kitchen, hours: [9, 18], minutes: [25, 140],
   open: ["{Who} gets ready for {topic}.", "There is a lot for {who} to do before the family arrives for {topic}."]}
- {kind: event, doing: visiting relatives, then: sharing a meal, hours: [15, 22], minutes: [35, 150],
   open: ["{Who} is celebrating {topic}.", "{Who} has been looking forward to {topic} for weeks."]}
- {kind: event, doing: making cards, then: delivering them, hours: [9, 18], minutes: [20, 100],
   open: ["{Who} has good wishes to share for {topic}.", "{Who} wants to surprise {his} neighbors for {topic}."]}
- {kind: event, doing: "making {treat}", then: "setting out {decoration}", hours: [9, 18], minutes: [25, 140],
   open: ["It is almost time for {topic}, and {who} is helping.", "{Who} has special jobs to do before the family gathers for {topic}."]}
- {kind: event, doing: "setting out {decoration}", then: "sharing {treat} with guests", hours: [10, 20], minutes: [20, 100],
   open: ["{Who}'s family is having a party for {topic}.", "{Who} loves having a full house for {topic}."]}
- {kind: flat, thing: banner, unit: foot, length: [4, 14], width: [3, 6], edge: ribbon, edge_price: [1, 2], cover: shiny cloth, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is making a banner for {topic}.", "{Who} is designing a banner for the neighborhood gathering for {topic}."]}
- {kind: flat, thing: stage, unit: foot, length: [8, 24], width: [6, 14], edge: garland, edge_price: [1, 3], cover: carpet, cover_price: [1, 4], any_shape: true, last_resort: true,
   open: ["{Who} is helping to plan a stage for {topic}.", "{Who} is helping to plan a stage where children will sing for {topic}."]}
- {kind: flat, thing: place mat, unit: inch, length: [14, 20], width: [10, 14], edge: ribbon, cover: colored paper,
   open: ["{Who} is making a place mat for {topic}.", "{Who} is making a special place mat for the family meal for {topic}."]}
- {kind: flat, thing: display, unit: foot, length: [3, 9], width: [3, 5], edge: ribbon, edge_price: [1, 2], cover: bright cloth, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is making a display of {decoration} for {topic}.", "{Who} is planning a display of {decoration} to teach {his} class about {topic}."]}
- {kind: flat, thing: tray, unit: inch, length: [14, 24], width: [10, 16], cover: foil,
   open: ["{Who} has a tray for the {treat} that {he} made for {topic}.", "{Who} will serve {treat} on a tray when the guests come for {topic}."]}
- {kind: box, thing: gift box, unit: inch, length: [6, 16], width: [4, 12], height: [2, 8], last_resort: true,
   open: ["{Who} is filling a gift box for {topic}.", "{Who} is filling a gift box with treats to share for {topic}."]}
- {kind: box, thing: storage chest, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3], last_resort: true,
   open: ["{Who}'s family has a storage chest of things for {topic}.", "{Who} is opening the storage chest that holds the decorations for {topic}."]}
- {kind: box, thing: treat box, unit: inch, length: [6, 14], width: [4, 10], height: [2, 5],
   open: ["{Who} is filling a treat box with {treat} for {topic}.", "{Who} is packing {treat} in a treat box to give away for {topic}."]}
- {kind: pick, what: decoration, options: [garland, banner, lantern, centerpiece, door sign], purpose: to make, second: color, seconds: [gold, silver, green],
   open: ["{Who} plans decorations for {topic}.", "{Who} wants the whole house to look ready for {topic}."]}
- {kind: pick, what: family activity, options: [cooking, storytelling, crafts, games, singing], purpose: to plan, second: time of day, seconds: [morning, afternoon, evening],
   open: ["{Who} makes plans for {topic}.", "{Who} is thinking of ways to celebrate {topic} together."]}
- {kind: pick, what: card style, options: [pop-up, painted, photo, glitter, cutout], purpose: to make, second: envelope, seconds: [white, gold, blue],
   open: ["{Who} sends cards for {topic}.", "{Who} is making cards to wish everyone well for {topic}."]}
- {kind: item, thing: decoration, unit: inch, each: [3, 7],
   open: ["{Who} hangs a decoration for {topic}.", "{Who} has unwrapped a little decoration that the family saves for {topic}."]}
- {kind: item, thing: garland, unit: foot, each: [5, 25],
   open: ["{Who} hangs a garland for {topic}.", "{Who} is draping a garland across the room for {topic}."]}
- {kind: item, thing: bag of treats, unit: ounce, each: [3, 12],
   open: ["{Who} fills a bag of treats for {topic}.", "{Who} has tied a ribbon on a bag of treats to share for {topic}."]}
- {kind: item, thing: box of decorations, unit: pound, each: [5, 25],
   open: ["{Who} gets out a box of decorations for {topic}.", "{Who} is carrying the box of decorations out of the closet, since it is time for {topic}."]}
- {kind: item, thing: pitcher, unit: cup, each: [4, 8],
   open: ["{Who} fills a pitcher for guests who come for {topic}.", "{Who} is setting out the fancy pitcher that the family uses for {topic}."]}
- {kind: item, thing: punch cooler, unit: gallon, each: [2, 5],
   open: ["{Who} fills a punch cooler to celebrate {topic}.", "{Who} is filling a punch cooler for the crowd that is gathering for {topic}."]}
- {kind: outline, thing: greeting card,
   open: ["{Who} draws a greeting card for {topic}.", "{Who} is cutting out a greeting card with a special shape for {topic}."]}
- {kind: outline, thing: window decoration,
   open: ["{Who} colors a window decoration for {topic}.", "{Who} is making a window decoration so that everyone who walks by will think of {topic}."]}
- {kind: solid, thing: centerpiece,
   open: ["{Who} makes a centerpiece for {topic}.", "{Who} is making a centerpiece for the table where guests will gather for {topic}."]}
- {kind: solid, thing: paper lantern,
   open: ["{Who} makes a paper lantern for {topic}.", "{Who} is making a paper lantern to brighten the room for {topic}."]}
- {kind: lines, thing: streamers,
   open: ["{Who} plans where streamers will go for {topic}.", "{Who} is drawing how streamers will stretch tight across the ceiling for {topic}."]}
- {kind: lines, thing: light strips,
   open: ["{Who} draws a plan of light strips for {topic}.", "{Who} is planning straight light strips to make the wall glow for {topic}."]}
- {kind: tally, who: the message app (it), do: deliver _, thing: greetings, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["People send greetings for {topic} on a message app.", "A message app carries good wishes for {topic} to families far apart."]}
- {kind: tally, who: the video channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A video channel shares ideas for {topic}.", "Families everywhere get ready for {topic} with help from a video channel."]}
- {kind: tally, who: the baker (he), do: sell _, thing: treats, per: on day, each: [12, 95], count: [2, 20],
   open: ["A baker sells special treats for {topic}.", "A baker's window is full of treats for people who are getting ready for {topic}."]}
