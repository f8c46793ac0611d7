label: TV show
topic: name
members: [SpongeBob, Paw Patrol, Peppa Pig, Gravity Falls, The Loud House, Teen Titans Go, Naruto, Dragon Ball,
   My Hero Academia, "Avatar: The Last Airbender", Miraculous Ladybug, My Little Pony, Phineas and Ferb,
   Scooby-Doo, Tom and Jerry, Wild Kratts, Ninjago, The Owl House, Amphibia, Adventure Time, Steven Universe,
   Big City Greens, "Gabby's Dollhouse", Sailor Moon, Henry Danger, The Thundermans, Stranger Things, Wednesday,
   The Simpsons, Looney Tunes, Odd Squad, Demon Slayer, anime, cartoons, One Piece, Spy x Family, Haikyu,
   Doraemon, The Amazing World of Gumball, We Bare Bears, Craig of the Creek, DuckTales, The Powerpuff
     Girls, PJ Masks, Octonauts, Sesame Street, Curious George, Arthur, The Magic School Bus, Dora the
     Explorer, Mickey Mouse, The Fairly OddParents, Danny Phantom, Hilda, The Dragon Prince, Carmen Sandiego,
   Total Drama, Winx Club, Monster High, Strawberry Shortcake, Shaun the Sheep, Grizzy and the Lemmings,
   Camp Cretaceous, Kim Possible, Rugrats, Regular Show, Kiff, Molly of Denali, Cyberchase, WordGirl, Sofia
     the First, Elena of Avalor, Spirit Riding Free, Unicorn Academy, Power Rangers, iCarly, Sam and Cat,
   Victorious, Jessie, "Bunk'd", Full House, Fuller House, Wizards of Waverly Place, Liv and Maddie, Danger
     Force, Lab Rats, Doctor Who, The Smurfs, The Muppets]
slots:
  hero: {label: Names of the main characters, type: name}
  place: {label: The town or land where the show happens, type: place}
  cast: {label: What most of the characters are, type: things, only_one: true, choices: [kids, teens, dogs, puppies, cats, dragons,
       wizards, witches, ninjas, pirates, princesses, superheroes, robots, aliens, monsters, dinosaurs, ponies,
       fairies, mermaids, elves, trolls, toys, detectives, spies, knights, Vikings, explorers, scientists,
       singers, athletes, sea creatures, bears, lions, rabbits, pigs, ducks, birds, owls, penguins, turtles,
       mice, alligators, bugs, animals, vampires, ghosts, demigods, babysitters, fairy-tale characters]}
  thing: {label: Small things that the characters gather or use, type: things, choices: [comics, scrolls, spell
         books, potions, crystals, gems, gold coins, pearls, seashells, coconuts, bananas, apples, acorns,
       berries, carrots, mushrooms, herbs, flowers, feathers, dog treats, tennis balls, bones, cookies, cupcakes,
       doughnuts, dumplings, sandwiches, chocolate bars, candies, gadgets, gears, bolts, batteries, maps,
       notebooks, library books, secret notes, photos, fossils, moon rocks, badges, candles, lanterns, keys,
       marbles, toys, crayons, presents]}
examples:
  - {typed: spungebob, topic: SpongeBob, hero: [SpongeBob, Patrick, Sandy], place: [Bikini Bottom], cast: [sea creatures], thing: [seashells, pearls]}
  - {typed: watching paw patrol, topic: Paw Patrol, hero: [Chase, Marshall, Skye], place: [Adventure Bay], cast: [puppies], thing: [dog treats, badges]}
  - {typed: naruto, topic: Naruto, hero: [Naruto, Sasuke, Sakura], place: [the Hidden Leaf Village], cast: [ninjas], thing: [scrolls, dumplings]}
  - {typed: I like the loud house, topic: The Loud House, hero: [Lincoln, Clyde, Luna], place: [Royal Woods], cast: [kids], thing: [comics]}
---
- {kind: tally, who: "{hero}", other: "{hero2}", do: find _, thing: "{thing}", per: on day, each: [3, 9], count: [2, 14],
   open: ["{Who} is searching {place} for {thing}.", "In a new episode of {topic}, {who} has promised not to come home without {thing}."]}
- {kind: tally, who: "{hero}", do: collect _, thing: "{thing}", per: in week, each: [12, 180], count: [2, 12],
   open: ["{Who} is always on the lookout for {thing}.", "In a new episode of {topic}, {who} has a plan that calls for lots of {thing}."]}
- {kind: tally, who: "{hero}", do: bring back _, thing: "{thing}", per: on trip, each: [4, 40], count: [2, 12],
   open: ["{Who} makes trips across {place} for {thing}.", "In a new episode of {topic}, it takes {who} trip after trip to get enough {thing}."]}
- {kind: tally, who: "{hero}", do: count _, thing: "{thing}", per: in pile, each: [1000, 9500], count: [2, 6],
   open: ["{Who} dreams of giant piles of {thing}.", "In a new episode of {topic}, {who} dreams that {place} is buried under piles of {thing}."]}
- {kind: tally, who: "{hero}", do: count _, thing: "{thing}", per: in room, each: [10000, 90000], count: [2, 6],
   open: ["{Who} dreams of huge rooms full of {thing}.", "In a new episode of {topic}, {who} dreams of a palace whose rooms are stuffed with {thing}."]}
- {kind: tally, who: "{hero}", do: help _, thing: "{cast}", per: in week, each: [3, 14], count: [2, 10],
   open: ["{Who} looks out for the {cast} in {place}.", "In a new episode of {topic}, the {cast} know that they can count on {who}."]}
- {kind: tally, do: use _, thing: paint, unit: cup, per: for backdrop, each: [0.5, 9], count: [2, 8],
   open: ["{Who} loves {topic} and paints backdrops of {place}.", "{Who} loves {topic} and is painting backdrops of {place} for a play about {hero}."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: search for _, unit: hour, per: on day, each: [0.5, 6], count: [2, 8],
   open: ["{Who} is looking all over {place} for some lost {thing}.", "In a new episode of {topic}, all the {thing} have vanished, and {who} means to find them."]}
- {kind: tally, who: "{hero}", do: travel _, unit: mile, per: on day, each: [0.5, 9], count: [2, 8], last_resort: true,
   open: ["{Who} is on a journey with {hero2}.", "In a new episode of {topic}, {who} is carrying {thing} all the way back to {place}."]}
- {kind: stock, who: "{hero}", thing: "{thing}", get: find _, lose: "give _ to {hero2}", each: [12, 200],
   open: ["{Who} shares {thing} with {hero2}.", "In a new episode of {topic}, {who} knows the best spot in {place} for {thing}."]}
- {kind: stock, who: "{hero}", thing: "{thing}", get: collect _, lose: give away _, each: [20, 400],
   open: ["{Who} has a secret supply of {thing}.", "In a new episode of {topic}, everyone comes to {who} for {thing}."]}
- {kind: stock, who: "{hero}", thing: "{thing}", get: gather _, lose: hand out _, each: [1000, 9000],
   open: ["{Who} guards all the {thing} in {place}.", "In a new episode of {topic}, {who} is put in charge of a mountain of {thing}."]}
- {kind: stock, thing: fabric, unit: yard, get: buy _, lose: use _, each: [0.25, 6],
   open: ["{Who} loves {topic} and sews costumes of {hero} and {hero2}.", "{Who} and {his} friends love {topic} and are going to a parade as {hero} and {hero2}."]}
- {kind: pack, who: "{hero}", put: pack _, thing: "{thing}", into: in bag, each: [3, 9], count: [3, 30],
   open: ["{Who} packs {thing} for an adventure.", "In a new episode of {topic}, {who} will not set off without plenty of {thing}."]}
- {kind: pack, who: "{hero}", put: hide _, thing: "{thing}", into: in secret spot, each: [3, 9], count: [4, 36],
   open: ["{Who} hides {thing} all over {place}.", "In a new episode of {topic}, {who} is setting up a treasure hunt for {hero2}."]}
- {kind: pack, who: "{hero}", put: put _, thing: "{thing}", into: in crate, each: [14, 60], count: [3, 40],
   open: ["{Who} has found a huge heap of {thing}.", "In a new episode of {topic}, {who} must get a huge heap of {thing} safely home."]}
- {kind: pack, put: pour _, thing: plaster, unit: cup, into: in mold, each: [0.5, 4], count: [2, 12],
   open: ["{Who} loves {topic} and has molds shaped like {hero}.", "{Who} loves {topic} and is using molds to make statues of {hero} for a model of {place}."]}
- {kind: pack, who: "{hero}", put: put _, thing: "{thing}", into: in basket, each: [4, 16], count: [3, 28],
   open: ["{Who} is taking {thing} to {hero2}.", "In a new episode of {topic}, {who} is filling baskets with {thing} to surprise {hero2}."]}
- {kind: make, who: "{hero}", make: make _, product: surprise package, thing: "{thing}", each: [3, 9], count: [3, 30], last_resort: true,
   open: ["{Who} wants to share some {thing}.", "In a new episode of {topic}, {who} thanks everyone with a gift of {thing}."]}
- {kind: make, make: make _, product: mosaic, thing: tiles, each: [12, 48], count: [3, 24], price: [2, 9],
   open: ["{Who} loves {topic} and makes mosaics of {hero}.", "{Who} loves {topic} and is making little mosaics of {hero} and {hero2} for a craft fair."]}
- {kind: make, make: make _, product: banner, thing: paper, unit: yard, each: [0.5, 4], count: [2, 12],
   open: ["{Who} loves {topic} and paints {hero} on banners.", "{Who} loves {topic} and is painting banners that show {hero} and {hero2} in {place}."]}
- {kind: event, who: "{hero}", doing: "looking for {thing}", then: "exploring {place}", hours: [8, 19], minutes: [25, 190],
   open: ["{Who} is up for an adventure.", "In a new episode of {topic}, {who} has big plans for the day."]}
- {kind: event, who: "{hero}", doing: "searching {place} for clues", then: "tracking down the missing {thing}", hours: [8, 19], minutes: [15, 150],
   open: ["{Who} finds that some {thing} are missing.", "In a new episode of {topic}, someone has run off with all the {thing}, and {who} is on the trail."]}
- {kind: event, who: "{hero}", doing: "racing across {place}", then: "helping {hero2}", hours: [8, 19], minutes: [15, 130],
   open: ["{Who} hears that {hero2} is in trouble.", "In a new episode of {topic}, {who} gets a call for help from {hero2}."]}
- {kind: flat, who: "{hero}", thing: hideout floor, unit: foot, length: [5, 14], width: [3, 8], edge: rope, cover: soft padding, any_shape: true, last_resort: true,
   open: ["{Who} plans a hideout floor with room for lots of {thing}.", "In a new episode of {topic}, {who} is laying a hideout floor in a secret corner of {place}."]}
- {kind: flat, who: "{hero}", thing: search area, unit: yard, length: [4, 16], width: [3, 8], edge: rope, any_shape: true,
   open: ["{Who} marks a search area to look for lost {thing}.", "In a new episode of {topic}, {who} is sure that the lost {thing} are inside a small search area."]}
- {kind: flat, who: "{hero}", thing: map, unit: inch, length: [14, 36], width: [10, 20], edge: tape, cover: clear film,
   open: ["{Who} has a map of {place}.", "In a new episode of {topic}, {who} unrolls a map that shows the way to {hero2}."]}
- {kind: box, who: "{hero}", thing: chest, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
   open: ["{Who} keeps {thing} in a chest.", "In a new episode of {topic}, {who} opens an old chest and finds it full of {thing}."]}
- {kind: box, who: "{hero}", thing: box, unit: inch, length: [8, 24], width: [6, 16], height: [4, 12],
   open: ["{Who} gets a box of {thing} from {hero2}.", "In a new episode of {topic}, a mysterious box of {thing} turns up in {place} for {who}."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: find _, thing: clues, per: on day, each: [2, 9], count: [2, 10],
   open: ["{Who} is on the trail of a troublemaker in {place}.", "In a new episode of {topic}, {who} must find out who is causing trouble in {place}."]}
- {kind: tally, who: "{hero}", do: help _, thing: friends, per: in week, each: [3, 16], count: [2, 10], last_resort: true,
   open: ["{Who} is always there for a friend in trouble.", "In a new episode of {topic}, everyone needs {who} at once."]}
- {kind: tally, who: "{hero}", do: travel _, unit: mile, per: on day, each: [1, 12], count: [2, 8], last_resort: true,
   open: ["{Who} is off on a new adventure.", "In a new episode of {topic}, {who} is lost and must find the way home."]}
- {kind: pack, put: glue _, thing: "pictures of {hero}", into: on page, each: [3, 9], count: [3, 32],
   open: ["{Who} loves {topic} and draws a new adventure for {hero}.", "{Who} loves {topic} and is drawing a comic in which {hero} saves the day."]}
- {kind: make, make: make _, product: "puppet of {hero}", thing: felt pieces, each: [3, 9], count: [3, 28], price: [2, 6],
   open: ["{Who} wants everyone to act out {topic}.", "{Who} loves {topic} and is making puppets so that kids at the fair can play {hero}."]}
- {kind: make, make: make _, product: flip book, thing: "drawings of {hero}", each: [14, 48], count: [3, 24], price: [1, 4],
   open: ["{Who} loves {topic} and makes flip books of {hero}.", "{Who} is turning the best moments of {topic} into flip books starring {hero}."]}
- {kind: make, make: make _, product: "figure of {hero}", thing: clay, unit: pound, each: [0.25, 2], count: [2, 12], price: [3, 9],
   open: ["{Who} loves {topic} and shapes {hero} out of clay.", "{Who} is sculpting {hero} for friends who also love {topic}."]}
- {kind: shop, at: at the fan festival, goods: {"drawing of {hero}": [1, 4], "map of {place}": [2, 5], "figure of {hero2}": [6, 16]},
   open: ["{Who} wants to act out {topic} at home.", "{Who} loves {topic} and is gathering what {he} needs to build a little model of {place}."]}
- {kind: shop, at: at the toy store, goods: {"mini figure of {hero}": [2, 5], "mask of {hero}": [3, 7], "puppet of {hero}": [7, 15]},
   open: ["{Who} is shopping for toys from {topic}.", "{Who} and {his} friends love {topic} and are putting on a show about {hero}."]}
- {kind: tally, who: "the {cast.one} (she)", do: find _, thing: "{thing}", per: on day, each: [3, 14], count: [2, 12], last_resort: true,
   open: ["In a new episode of {topic}, {cast.a} looks for {thing}.", "In a new episode of {topic}, a clever {cast.one} is on a quest for {thing}."]}
- {kind: tally, who: "the {cast.one} (he)", do: collect _, thing: "{thing}", per: in month, each: [40, 600], count: [2, 12], last_resort: true,
   open: ["In a new episode of {topic}, {cast.a} saves up {thing}.", "In a new episode of {topic}, {cast.a} wants more {thing} than anyone has ever had."]}
- {kind: tally, do: use _, thing: clay, unit: ounce, per: for figure, each: [1, 9], count: [2, 10],
   open: ["{Who} makes figures of the {cast} in {topic}.", "{Who} is shaping clay figures of the {cast} in {topic} to act out a new adventure."]}
- {kind: stock, who: "the {cast.one} (he)", thing: "{thing}", get: find _, lose: "give _ to the other {cast}", each: [12, 250], last_resort: true,
   open: ["In a new episode of {topic}, {cast.a} shares his {thing}.", "In a new episode of {topic}, the {cast} run low on {thing}, and a kind {cast.one} comes to the rescue."]}
- {kind: pack, who: "the {cast.one} (she)", put: pack _, thing: "{thing}", into: in bag, each: [3, 12], count: [3, 36], last_resort: true,
   open: ["In a new episode of {topic}, {cast.a} packs for a journey.", "In a new episode of {topic}, {cast.a} is packing {thing} for all the other {cast}."]}
- {kind: make, make: make _, product: mask, thing: felt pieces, each: [3, 12], count: [3, 30], price: [2, 6],
   open: ["{Who} makes masks of the {cast} in {topic}.", "{Who} is making masks so that {his} friends can play the {cast} in {topic}."]}
- {kind: event, who: "the {cast.one} (she)", doing: "searching for {thing}", then: "helping the other {cast}", hours: [8, 19], minutes: [20, 180], last_resort: true,
   open: ["In a new episode of {topic}, {cast.a} has a busy day.", "In a new episode of {topic}, a brave {cast.one} sets out on her own."]}
- {kind: flat, thing: mural, unit: foot, length: [4, 14], width: [3, 8], edge: trim, edge_price: [1, 3], cover: clear film, any_shape: true,
   open: ["{Who} paints a mural of the {cast} in {topic}.", "{Who} is painting a mural that shows the {cast} in {topic} on their biggest adventure."]}
- {kind: pack, put: glue _, thing: "pictures of {cast}", into: on page, each: [3, 9], count: [3, 28],
   open: ["{Who} draws the {cast} from {topic}.", "{Who} is inventing new {cast} who could join the story of {topic}."]}
- {kind: shop, at: at the toy store, goods: {"{cast.one} sticker": [0.5, 2], "mini {cast.one} figure": [2, 5], "{cast.one} puppet": [6, 14]}, last_resort: true,
   open: ["{Who} loves the {cast} in {topic}.", "{Who} wants to act out {his} own story about the {cast} in {topic}."]}
- {kind: tally, do: watch _, thing: episodes, per: in week, each: [2, 9], count: [2, 12], last_resort: true,
   open: ["{Who} loves watching {topic}.", "{Who} is watching {topic} all over again from the very beginning."]}
- {kind: tally, do: spot _, thing: hidden jokes, per: in episode, each: [2, 9], count: [2, 14], last_resort: true,
   open: ["{Who} watches episodes of {topic} closely.", "{Who} notices something new in every episode of {topic}."]}
- {kind: tally, do: answer _, thing: questions, per: in round, each: [5, 25], count: [2, 8], last_resort: true,
   open: ["{Who} is in a quiz about {topic}.", "{Who} knows so much about {topic} that {he} has entered a trivia contest."]}
- {kind: tally, who: the actor (she), do: record _, thing: lines, per: for episode, each: [20, 140], count: [2, 24], last_resort: true,
   open: ["An actor works on episodes of {topic}.", "An actor is in the studio, bringing her character from {topic} to life."]}
- {kind: tally, who: the writer (he), do: write _, thing: pages, per: for episode, each: [12, 45], count: [2, 26], last_resort: true,
   open: ["A writer plans new episodes of {topic}.", "A writer is dreaming up what will happen in the next episodes of {topic}."]}
- {kind: tally, who: the new episode (it), do: have _, thing: viewers, per: on day, each: [40000, 480000], count: [2, 7], last_resort: true,
   open: ["A new episode of {topic} is out.", "Fans have waited for months to see a new episode of {topic}."]}
- {kind: tally, who: the theme song (it), do: get _, thing: plays, per: in week, each: [3000, 90000], count: [2, 12], last_resort: true,
   open: ["Fans love a theme song from {topic}.", "A theme song from {topic} is stuck in everyone's head."]}
- {kind: tally, who: the fan festival (it), do: have _, thing: visitors, per: on day, each: [1000, 9500], count: [2, 4], last_resort: true,
   open: ["A fan festival is all about {topic}.", "People in costumes from {topic} are lining up for a fan festival."]}
- {kind: stock, thing: drawings, get: make _, lose: give _ to friends, each: [10, 80], last_resort: true,
   open: ["{Who} draws characters from {topic}.", "{Who} pauses {topic} to sketch {his} favorite scenes."]}
- {kind: stock, who: the artist (she), thing: sketches, get: draw _, lose: give _ to the director, each: [30, 400], last_resort: true,
   open: ["An artist plans scenes for {topic}.", "Before an episode of {topic} is made, an artist sketches every scene."]}
- {kind: stock, thing: trivia cards, get: write _, lose: give away _, each: [15, 120], last_resort: true,
   open: ["{Who} makes a quiz game about {topic}.", "{Who} writes trivia cards for friends who also watch {topic}."]}
- {kind: stock, who: the theater (it), thing: tickets, get: print _, lose: sell _, each: [1000, 9000], last_resort: true,
   open: ["A theater puts on a live show based on {topic}.", "Characters from {topic} are coming to the stage at a big theater."]}
- {kind: pack, put: draw _, thing: scenes, into: on page, each: [3, 9], count: [3, 32], last_resort: true,
   open: ["{Who} plans {his} own episode of {topic}.", "{Who} has an idea for an episode of {topic} and is drawing how it would go."]}
- {kind: pack, who: the host (he), put: seat _, thing: fans, into: at table, each: [4, 9], count: [3, 30], last_resort: true,
   open: ["A host runs a trivia night about {topic}.", "Fans of {topic} have come to test what they know, and the host is seating them."]}
- {kind: pack, who: the costume maker (she), put: hang _, thing: costumes, into: on rack, each: [6, 20], count: [3, 25], last_resort: true,
   open: ["A costume maker works on a live show of {topic}.", "A costume maker is backstage at a live show based on {topic}."]}
- {kind: make, make: make _, product: puppet, thing: felt pieces, each: [3, 9], count: [3, 26], price: [2, 6], last_resort: true,
   open: ["{Who} makes puppets of characters from {topic}.", "{Who} is making puppets so that kids at the fair can act out {topic}."]}
- {kind: make, make: make _, product: mask, thing: paper shapes, each: [3, 9], count: [3, 28], last_resort: true,
   open: ["{Who} helps {his} class act out {topic}.", "{Who} is making masks for a class play based on {topic}."]}
- {kind: make, make: make _, product: flip book, thing: drawings, each: [15, 60], count: [2, 20], price: [1, 4], last_resort: true,
   open: ["{Who} makes flip books of scenes from {topic}.", "{Who} makes characters from {topic} move in flip books that {he} sells at the fair."]}
- {kind: make, who: the editor (she), make: make _, product: preview, thing: clips, each: [4, 14], count: [2, 25], last_resort: true,
   open: ["An editor makes previews for {topic}.", "An editor is picking exciting moments to show what is coming next on {topic}."]}
- {kind: tally, who: the actor (he), do: record for _, unit: hour, per: on day, each: [1, 7], count: [2, 10], last_resort: true,
   open: ["An actor works on {topic}.", "An actor says his lines for {topic} again and again until they sound just right."]}
- {kind: tally, do: use _, thing: clay, unit: ounce, per: for figure, each: [2, 12], count: [2, 10], last_resort: true,
   open: ["{Who} makes clay figures from {topic}.", "{Who} is making clay figures so that {he} can film {his} own episode of {topic}."]}
- {kind: stock, thing: fabric, unit: yard, get: buy _, lose: use _, each: [0.5, 6], last_resort: true,
   open: ["{Who} makes a costume from {topic}.", "{Who} is going to the fan festival as {his} favorite character from {topic}."]}
- {kind: stock, thing: paint, unit: pint, get: mix _, lose: use _, each: [0.5, 6], last_resort: true,
   open: ["{Who} paints a scene from {topic}.", "{Who} is painting the scenery for a backyard play based on {topic}."]}
- {kind: make, make: sew _, product: plush character, thing: fleece, unit: yard, each: [0.25, 2], count: [2, 12], price: [6, 15], last_resort: true,
   open: ["{Who} sews characters from {topic}.", "{Who} is sewing soft characters from {topic} for a craft fair."]}
- {kind: shop, at: at the fan festival, goods: {button: [1, 3], art print: [3, 8], plush toy: [8, 18]}, last_resort: true,
   open: ["{Who} meets other fans of {topic}.", "{Who} has come in costume to a festival for fans of {topic}."]}
- {kind: shop, at: at the art store, goods: {eraser: [0.5, 2], black marker: [1.5, 4], sketchbook: [4, 10]}, last_resort: true,
   open: ["{Who} wants to draw scenes from {topic}.", "{Who} is learning to draw all the characters from {topic}."]}
- {kind: event, doing: watching episodes, then: drawing the characters, hours: [9, 19], minutes: [20, 75], last_resort: true,
   open: ["{Who} has a free day to enjoy {topic}.", "It is raining, and {who} thinks that it is a perfect day for {topic}."]}
- {kind: event, who: the director (she), doing: reading the script, then: working with the actors, hours: [8, 18], minutes: [35, 220], last_resort: true,
   open: ["A director works on {topic}.", "A director is starting on a brand-new episode of {topic}."]}
- {kind: event, doing: making costumes, then: acting out an episode, hours: [9, 18], minutes: [25, 140], last_resort: true,
   open: ["{Who} puts on a play about {topic}.", "{Who} is putting on a backyard show based on {topic}."]}
- {kind: flat, thing: stage, unit: foot, length: [6, 14], width: [4, 8], edge: light rope, edge_price: [1, 3], cover: carpet, cover_price: [2, 4], any_shape: true, last_resort: true,
   open: ["{Who} plans a stage for acting out {topic}.", "{Who} needs a stage for a play about the characters from {topic}."]}
- {kind: flat, thing: backdrop, unit: foot, length: [5, 12], width: [3, 8], edge: trim, edge_price: [1, 3], cover: canvas, cover_price: [1, 2], any_shape: true, last_resort: true,
   open: ["{Who} makes a backdrop of a place from {topic}.", "{Who} is making a backdrop so that friends can pose in a scene from {topic}."]}
- {kind: flat, thing: picture, unit: inch, length: [18, 36], width: [12, 18], edge: ribbon, cover: clear film, last_resort: true,
   open: ["{Who} paints a picture of the cast of {topic}.", "{Who} has squeezed all {his} favorite characters from {topic} into a picture."]}
- {kind: box, thing: puppet theater, unit: inch, length: [18, 30], width: [8, 14], height: [14, 24], last_resort: true,
   open: ["{Who} builds a puppet theater to act out {topic}.", "{Who} has built a puppet theater for {his} own episodes of {topic}."]}
- {kind: box, who: the actor (he), thing: sound booth, unit: foot, length: [5, 10], width: [4, 6], height: [7, 9], last_resort: true,
   open: ["An actor records lines for {topic} in a sound booth.", "An actor steps into a sound booth to record his lines for {topic}."]}
- {kind: pack, who: "{hero}", put: seat _, thing: guests, into: at table, each: [4, 10], count: [3, 25], last_resort: true,
   open: ["{Who} throws a party for {hero2}.", "{Who} wants everything to be perfect at a big party for {hero2}."]}
- {kind: flat, who: "{hero}", thing: clubhouse floor, unit: foot, length: [6, 16], width: [4, 8], edge: trim, cover: carpet, any_shape: true, last_resort: true,
   open: ["{Who} is working on a clubhouse floor with {hero2}.", "{Who} has built a clubhouse with {hero2}, and only the clubhouse floor is left to finish."]}
- {kind: pick, what: setting, options: [beach, moon, jungle, carnival, snowy mountain], purpose: to use, second: kind of story, seconds: [mystery, race, rescue],
   open: ["{Who} writes a new episode for {topic}.", "{Who} is dreaming up a new episode for the characters from {topic}."]}
- {kind: pick, what: kind of episode, options: [funniest, newest, oldest, longest, most exciting], purpose: to watch, second: day, seconds: [Friday, Saturday, Sunday],
   open: ["{Who} plans a watch party for {topic}.", "{Who} has invited friends over to watch {topic} together."]}
- {kind: pick, what: new character, options: [robot, inventor, pirate, talking cat, alien], purpose: to draw, second: role, seconds: [friend, rival, neighbor],
   open: ["{Who} makes up characters for {topic}.", "{Who} thinks that someone new should join the cast of {topic}."]}
- {kind: item, thing: character figure, unit: inch, each: [2, 6],
   open: ["{Who} has a character figure from {topic}.", "{Who} always watches {topic} with a little character figure from the show."]}
- {kind: item, thing: storyboard, unit: foot, each: [4, 12],
   open: ["{Who} draws a long storyboard for {topic}.", "{Who} has taped up a long storyboard that shows a new episode of {topic}."]}
- {kind: item, thing: plush character, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush character from {topic}.", "{Who} hugs a plush character from {topic} whenever the theme song starts."]}
- {kind: item, thing: figure collection, unit: pound, each: [4, 10],
   open: ["{Who} has a figure collection from {topic}.", "{Who} is packing up a figure collection with the whole cast of {topic}."]}
- {kind: item, thing: character bottle, unit: cup, each: [2, 4],
   open: ["{Who} has a character bottle that shows the stars of {topic}.", "{Who} takes a character bottle to school that shows the stars of {topic}."]}
- {kind: item, thing: punch bowl, unit: gallon, each: [2, 5], last_resort: true,
   open: ["{Who} fills a punch bowl at a watch party for {topic}.", "{Who} is mixing a drink in a punch bowl for friends who love {topic}."]}
- {kind: outline, thing: show logo,
   open: ["{Who} draws a show logo with the main characters of {topic} peeking out.", "{Who} is designing a show logo for the opening song of {topic}."]}
- {kind: outline, thing: costume patch,
   open: ["{Who} makes a costume patch to dress up as someone from {topic}.", "{Who} is coloring a costume patch so that {he} can dress like a favorite character from {topic}."]}
- {kind: solid, thing: stage prop,
   open: ["{Who} makes a stage prop to act out {topic}.", "{Who} is making a stage prop for a skit of a favorite episode of {topic}."]}
- {kind: solid, thing: clubhouse model,
   open: ["{Who} makes a clubhouse model for figures from {topic}.", "{Who} is building a clubhouse model where the characters from {topic} could meet."]}
- {kind: lines, thing: streets,
   open: ["{Who} maps the streets for a new episode of {topic}.", "{Who} is drawing the streets of a town that the characters from {topic} will visit."]}
- {kind: lines, thing: action lines,
   open: ["{Who} adds action lines to a drawing from {topic}.", "{Who} is drawing action lines to make a character from {topic} seem to zoom."]}
- {kind: tally, who: "the streaming service (it)", do: count _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A streaming service shows {topic}.", "Fans all over the world watch episodes of {topic} on a streaming service."]}
- {kind: tally, who: "the music app (it)", do: count _, thing: plays, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A music app has songs from {topic}.", "Fans sing along to songs from {topic} on a music app."]}
