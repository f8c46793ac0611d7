label: TV show
topic: name
members: [SpongeBob, Paw Patrol, Peppa Pig, Gravity Falls, The Loud House, Teen Titans Go, Naruto, Dragon Ball,
  My Hero Academia, "Avatar: The Last Airbender", Miraculous Ladybug, My Little Pony, Phineas and Ferb, Scooby-Doo,
  Tom and Jerry, Wild Kratts, Ninjago, The Owl House, Amphibia, Adventure Time, Steven Universe, Big City Greens,
  Gabby's Dollhouse, Sailor Moon, Henry Danger, The Thundermans, Stranger Things, Wednesday, The Simpsons, Looney Tunes,
  Odd Squad, Demon Slayer, anime, cartoons]
slots:
  hero: {label: Names of the main characters, type: name}
  place: {label: The town or land where the show happens, type: place}
examples:
  - {typed: spungebob, topic: SpongeBob, hero: [SpongeBob, Patrick, Sandy], place: [Bikini Bottom]}
  - {typed: watching paw patrol, topic: Paw Patrol, hero: [Chase, Marshall, Skye], place: [Adventure Bay]}
  - {typed: naruto, topic: Naruto, hero: [Naruto, Sasuke, Sakura], place: [the Hidden Leaf Village]}
  - {typed: I like the loud house, topic: The Loud House, hero: [Lincoln, Clyde, Luna], place: [Royal Woods]}
scenes:
  - {kind: tally, do: "watch _", thing: episodes, per: in week, each: [2, 9], count: [2, 12],
     open: ["{Who} loves watching {topic}.", "{Who} is watching {topic} all over again from the very beginning."]}
  - {kind: tally, do: "spot _", thing: hidden jokes, per: in episode, each: [2, 9], count: [2, 14],
     open: ["{Who} watches episodes of {topic} closely.", "{Who} notices something new in every episode of {topic}."]}
  - {kind: tally, do: "answer _", thing: questions, per: in round, each: [5, 25], count: [2, 8],
     open: ["{Who} is in a quiz about {topic}.", "{Who} knows so much about {topic} that {he} has entered a trivia contest."]}
  - {kind: tally, who: the actor (she), do: "record _", thing: lines, per: for episode, each: [20, 140], count: [2, 24],
     open: ["An actor works on episodes of {topic}.", "An actor is in the studio, bringing her character from {topic} to life."]}
  - {kind: tally, who: the writer (he), do: "write _", thing: pages, per: for episode, each: [12, 45], count: [2, 26],
     open: ["A writer plans new episodes of {topic}.", "A writer is dreaming up what will happen in the next episodes of {topic}."]}
  - {kind: tally, who: the new episode (it), do: "have _", thing: viewers, per: on day, each: [40000, 480000], count: [2, 7],
     open: ["A new episode of {topic} is out.", "Fans have waited for months to see a new episode of {topic}."]}
  - {kind: tally, who: the theme song (it), do: "get _", thing: plays, per: in week, each: [3000, 90000], count: [2, 12],
     open: ["Fans love a theme song from {topic}.", "A theme song from {topic} is stuck in everyone's head."]}
  - {kind: tally, who: the fan festival (it), do: "have _", thing: visitors, per: on day, each: [1000, 9500], count: [2, 4],
     open: ["A fan festival is all about {topic}.", "People in costumes from {topic} are lining up for a fan festival."]}
  - {kind: stock, thing: drawings, get: "make _", lose: "give _ to friends", each: [10, 80],
     open: ["{Who} draws characters from {topic}.", "{Who} pauses {topic} to sketch {his} favorite scenes."]}
  - {kind: stock, who: the artist (she), thing: sketches, get: "draw _", lose: "send _ to the director", each: [30, 400],
     open: ["An artist plans scenes for {topic}.", "Before an episode of {topic} is made, an artist sketches every scene."]}
  - {kind: stock, thing: trivia cards, get: "write _", lose: "use _", each: [15, 120],
     open: ["{Who} makes a quiz game about {topic}.", "{Who} wants to find out which friend knows the most about {topic}."]}
  - {kind: stock, who: the theater (it), thing: tickets, get: "print _", lose: "sell _", each: [1000, 9000],
     open: ["A theater puts on a live show based on {topic}.", "Characters from {topic} are coming to the stage at a big theater."]}
  - {kind: pack, put: "draw _", thing: scenes, into: on page, each: [3, 9], count: [3, 32],
     open: ["{Who} plans {his} own episode of {topic}.", "{Who} has an idea for an episode of {topic} and is drawing how it would go."]}
  - {kind: pack, who: the host (he), put: "seat _", thing: fans, into: at table, each: [4, 9], count: [3, 30],
     open: ["A host runs a trivia night about {topic}.", "Fans of {topic} have come to test what they know, and the host is seating them."]}
  - {kind: pack, who: the costume maker (she), put: "hang _", thing: costumes, into: on rack, each: [6, 20], count: [3, 25],
     open: ["A costume maker works on a live show of {topic}.", "A costume maker is backstage at a live show based on {topic}."]}
  - {kind: pack, who: the usher (he), put: "seat _", thing: fans, into: in row, each: [14, 40], count: [6, 60],
     open: ["An usher helps at a special showing of {topic}.", "Fans have come to see {topic} on the big screen, and an usher is leading them in."]}
  - {kind: pack, put: "put _", thing: pretzels, into: in snack cup, each: [8, 30], count: [3, 28],
     open: ["{Who} has a party to watch {topic}.", "{Who} is getting snacks ready before friends come to watch {topic}."]}
  - {kind: make, make: "make _", product: puppet, thing: felt pieces, each: [3, 9], count: [3, 26], price: [2, 6],
     open: ["{Who} makes puppets of characters from {topic}.", "{Who} is making puppets so that kids at the fair can act out {topic}."]}
  - {kind: make, make: "make _", product: mask, thing: paper shapes, each: [3, 9], count: [3, 28],
     open: ["{Who} helps {his} class act out {topic}.", "{Who} is making masks for a class play based on {topic}."]}
  - {kind: make, make: "make _", product: flip book, thing: drawings, each: [15, 60], count: [2, 20], price: [1, 4],
     open: ["{Who} makes flip books of scenes from {topic}.", "{Who} makes characters from {topic} move in flip books that {he} sells at the fair."]}
  - {kind: make, who: the editor (she), make: "make _", product: preview, thing: clips, each: [4, 14], count: [2, 25],
     open: ["An editor makes previews for {topic}.", "An editor is picking exciting moments to show what is coming next on {topic}."]}
  - {kind: tally, who: the actor (he), do: "record for _", unit: hour, per: on day, each: [1, 7], count: [2, 10],
     open: ["An actor works on {topic}.", "An actor says his lines for {topic} again and again until they sound just right."]}
  - {kind: tally, who: the actor (she), do: "drink _", thing: tea, unit: cup, per: on day, each: [0.5, 4], count: [2, 10],
     open: ["An actor has lots of lines in {topic}.", "An actor sips warm tea to keep her voice strong for {topic}."]}
  - {kind: tally, do: "use _", thing: clay, unit: ounce, per: for figure, each: [2, 12], count: [2, 10],
     open: ["{Who} makes clay figures from {topic}.", "{Who} is making clay figures so that {he} can film {his} own episode of {topic}."]}
  - {kind: stock, thing: fabric, unit: yard, get: "buy _", lose: "use _", each: [0.5, 6],
     open: ["{Who} makes a costume from {topic}.", "{Who} is going to the fan festival as {his} favorite character from {topic}."]}
  - {kind: stock, thing: paint, unit: pint, get: "mix _", lose: "use _", each: [0.5, 6],
     open: ["{Who} paints a scene from {topic}.", "{Who} is painting the scenery for a backyard play based on {topic}."]}
  - {kind: pack, put: "put _", thing: punch, unit: liter, into: in pitcher, each: [1, 3], count: [2, 10],
     open: ["{Who} has friends over to watch {topic}.", "{Who} is throwing a party for the new season of {topic}."]}
  - {kind: make, make: "sew _", product: plush character, thing: fleece, unit: yard, each: [0.25, 2], count: [2, 12], price: [6, 15],
     open: ["{Who} sews characters from {topic}.", "{Who} is sewing soft characters from {topic} for a craft fair."]}
  - {kind: shop, at: at the fan festival, goods: {button: [1, 3], art print: [3, 8], plush toy: [8, 18]},
     open: ["{Who} meets other fans of {topic}.", "{Who} has come in costume to a festival for fans of {topic}."]}
  - {kind: shop, at: at the art store, goods: {eraser: [0.5, 2], black marker: [1.5, 4], sketchbook: [4, 10]},
     open: ["{Who} wants to draw scenes from {topic}.", "{Who} is learning to draw all the characters from {topic}."]}
  - {kind: event, doing: watching episodes, then: drawing the characters, hours: [9, 19], minutes: [20, 75],
     open: ["{Who} has a free day to enjoy {topic}.", "It is raining, and {who} thinks that it is a perfect day for {topic}."]}
  - {kind: event, who: the director (she), doing: reading the script, then: working with the actors, hours: [8, 18], minutes: [35, 220],
     open: ["A director works on {topic}.", "A director is starting on a brand-new episode of {topic}."]}
  - {kind: event, doing: making costumes, then: acting out an episode, hours: [9, 18], minutes: [25, 140],
     open: ["{Who} puts on a play about {topic}.", "{Who} is putting on a backyard show based on {topic}."]}
  - {kind: flat, thing: stage, unit: foot, length: [6, 14], width: [4, 8], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 4], any_shape: true,
     open: ["{Who} plans a stage for acting out {topic}.", "{Who} needs a stage for a play about the characters from {topic}."]}
  - {kind: flat, thing: backdrop, unit: foot, length: [5, 12], width: [3, 8], edge: trim, edge_price: [1, 3], cover: canvas, cover_price: [1, 2], any_shape: true,
     open: ["{Who} makes a backdrop of a place from {topic}.", "{Who} is making a backdrop so that friends can pose in a scene from {topic}."]}
  - {kind: flat, thing: picture, unit: inch, length: [18, 36], width: [12, 18], edge: ribbon, cover: clear film,
     open: ["{Who} paints a picture of the cast of {topic}.", "{Who} has squeezed all {his} favorite characters from {topic} into a picture."]}
  - {kind: box, thing: puppet theater, unit: inch, length: [18, 30], width: [8, 14], height: [14, 24],
     open: ["{Who} builds a puppet theater to act out {topic}.", "{Who} has built a puppet theater for {his} own episodes of {topic}."]}
  - {kind: box, who: the actor (he), thing: sound booth, unit: foot, length: [5, 10], width: [4, 6], height: [7, 9],
     open: ["An actor records lines for {topic} in a sound booth.", "An actor steps into a sound booth to record his lines for {topic}."]}
  - {kind: tally, who: "{hero}", other: "{hero2}", do: "find _", thing: clues, per: on day, each: [2, 9], count: [2, 10],
     open: ["{Who} has a mystery to solve in {place}.", "In a new story, {who} is trying to solve a mystery in {place}."]}
  - {kind: tally, who: "{hero}", other: "{hero2}", do: "score _", thing: points, per: in round, each: [15, 300], count: [2, 8],
     open: ["{Who} enters a contest in {place}.", "All of {place} has turned out to cheer for {who} in a silly contest."]}
  - {kind: tally, who: "{hero}", other: "{hero2}", do: "travel _", unit: mile, per: on day, each: [0.5, 9], count: [2, 8],
     open: ["{Who} is on the way home to {place}.", "In a new adventure, {who} has a long trip back to {place}."]}
  - {kind: tally, who: the episode (it), do: "get _", thing: views, per: in week, each: [9000, 400000], count: [2, 10],
     open: ["An episode of {topic} is all about {hero}.", "Fans of {topic} love the episode in which {hero} saves the day."]}
  - {kind: stock, who: "{hero}", thing: balloons, get: "blow up _", lose: "give away _", each: [15, 200],
     open: ["{Who} plans a party in {place}.", "{Who} is planning a surprise party for {hero2} in {place}."]}
  - {kind: stock, who: "{hero}", thing: prize tickets, get: "win _", lose: "give _ to {hero2}", each: [20, 400],
     open: ["{Who} is at a fair in {place}.", "The fair has come to {place}, and {who} wants to try every game."]}
  - {kind: pack, who: "{hero}", put: "pack _", thing: snacks, into: in basket, each: [3, 12], count: [3, 28],
     open: ["{Who} plans a picnic in {place}.", "{Who} has invited everyone in {place} to a picnic."]}
  - {kind: pack, who: "{hero}", put: "seat _", thing: guests, into: at table, each: [4, 10], count: [3, 25],
     open: ["{Who} throws a party for {hero2}.", "{Who} wants everything to be perfect at a big party for {hero2}."]}
  - {kind: make, who: "{hero}", make: "make _", product: decoration, thing: streamers, each: [3, 9], count: [3, 30],
     open: ["{Who} gets {place} ready for a parade.", "{Who} is in charge of decorating {place} for a big parade."]}
  - {kind: event, who: "{hero}", doing: "looking for {hero2}", then: playing a game, hours: [8, 18], minutes: [15, 130],
     open: ["{Who} has a busy day in {place}.", "In a new episode of {topic}, {who} has big plans for the day."]}
  - {kind: flat, who: "{hero}", thing: clubhouse floor, unit: foot, length: [6, 16], width: [4, 8], edge: trim, cover: carpet, any_shape: true,
     open: ["{Who} is working on a clubhouse floor with {hero2}.", "{Who} has built a clubhouse with {hero2}, and only the clubhouse floor is left to finish."]}
  - {kind: box, who: "{hero}", thing: package, unit: inch, length: [8, 30], width: [6, 16], height: [4, 14],
     open: ["{Who} gets a package from {hero2}.", "A mysterious package has arrived in {place} for {who}."]}
