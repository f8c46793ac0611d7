label: movie
topic: name
members: [Frozen, Moana, Encanto, Toy Story, The Lion King, Inside Out, Lilo and Stitch, Despicable Me, Minions,
   Shrek, Finding Nemo, Zootopia, Coco, Tangled, Jurassic Park, Jurassic World, How to Train Your Dragon,
   Kung Fu Panda, Wicked, Descendants, Trolls, Home Alone, The Little Mermaid, Ghostbusters, Godzilla,
   The Wild Robot, KPop Demon Hunters, My Neighbor Totoro, Disney movies, movies, The Incredibles, Monsters
     Inc., Ratatouille, WALL-E, Turning Red, Elemental, Finding Dory, Aladdin, Mulan, Cinderella, Beauty
     and the Beast, Snow White, Sleeping Beauty, Peter Pan, The Princess and the Frog, Alice in Wonderland,
   The Jungle Book, Winnie the Pooh, Wreck-It Ralph, Raya and the Last Dragon, Madagascar, Ice Age, Puss
     in Boots, The Boss Baby, The Croods, Hotel Transylvania, The Secret Life of Pets, The Grinch, The
     Polar Express, The Nightmare Before Christmas, Hocus Pocus, Coraline, Beetlejuice, The Addams Family,
   The Wizard of Oz, Mary Poppins, Paddington, Wonka, Jumanji, Night at the Museum, Pirates of the Caribbean,
   Indiana Jones, Back to the Future, The Karate Kid, The Sandlot, Space Jam, High School Musical, The
     Greatest Showman, Spirited Away, Ponyo, "Kiki's Delivery Service", King Kong, The Lorax, Cloudy with
     a Chance of Meatballs]
slots:
  hero: {label: Names of the main characters, type: name}
  place: {label: The town or land where the movie happens, type: place}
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
  - {typed: frozin, topic: Frozen, hero: [Elsa, Anna, Olaf], place: [Arendelle], cast: [princesses], thing: [crystals, carrots]}
  - {typed: watching moana, topic: Moana, hero: [Moana, Maui], place: [Motunui], cast: [explorers], thing: [coconuts, seashells]}
  - {typed: the lion king, topic: The Lion King, hero: [Simba, Nala, Timon], place: [the Pride Lands], cast: [lions], thing: [berries]}
  - {typed: I like shrek, topic: Shrek, hero: [Shrek, Donkey, Fiona], place: [Far Far Away], cast: [fairy-tale characters], thing: [mushrooms, potions]}
---
- {kind: tally, who: "{hero}", other: "{hero2}", do: find _, thing: "{thing}", per: on day, each: [3, 9], count: [2, 14],
   open: ["{Who} is searching {place} for {thing}.", "In a new story based on {topic}, {who} has promised not to come home without {thing}."]}
- {kind: tally, who: "{hero}", do: collect _, thing: "{thing}", per: in week, each: [12, 180], count: [2, 12],
   open: ["{Who} is always on the lookout for {thing}.", "In a new story based on {topic}, {who} has a plan that calls for lots of {thing}."]}
- {kind: tally, who: "{hero}", do: bring back _, thing: "{thing}", per: on trip, each: [4, 40], count: [2, 12],
   open: ["{Who} makes trips across {place} for {thing}.", "In a new story based on {topic}, it takes {who} trip after trip to get enough {thing}."]}
- {kind: tally, who: "{hero}", do: count _, thing: "{thing}", per: in pile, each: [1000, 9500], count: [2, 6],
   open: ["{Who} dreams of giant piles of {thing}.", "In a new story based on {topic}, {who} dreams that {place} is buried under piles of {thing}."]}
- {kind: tally, who: "{hero}", do: count _, thing: "{thing}", per: in room, each: [10000, 90000], count: [2, 6],
   open: ["{Who} dreams of huge rooms full of {thing}.", "In a new story based on {topic}, {who} dreams of a palace whose rooms are stuffed with {thing}."]}
- {kind: tally, who: "{hero}", do: help _, thing: "{cast}", per: in week, each: [3, 14], count: [2, 10],
   open: ["{Who} looks out for the {cast} in {place}.", "In a new story based on {topic}, the {cast} know that they can count on {who}."]}
- {kind: tally, do: use _, thing: paint, unit: cup, per: for backdrop, each: [0.5, 9], count: [2, 8],
   open: ["{Who} loves {topic} and paints backdrops of {place}.", "{Who} loves {topic} and is painting backdrops of {place} for a play about {hero}."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: search for _, unit: hour, per: on day, each: [0.5, 6], count: [2, 8],
   open: ["{Who} is looking all over {place} for some lost {thing}.", "In a new story based on {topic}, all the {thing} have vanished, and {who} means to find them."]}
- {kind: tally, who: "{hero}", do: travel _, unit: mile, per: on day, each: [0.5, 9], count: [2, 8], last_resort: true,
   open: ["{Who} is on a journey with {hero2}.", "In a new story based on {topic}, {who} is carrying {thing} all the way back to {place}."]}
- {kind: stock, who: "{hero}", thing: "{thing}", get: find _, lose: "give _ to {hero2}", each: [12, 200],
   open: ["{Who} shares {thing} with {hero2}.", "In a new story based on {topic}, {who} knows the best spot in {place} for {thing}."]}
- {kind: stock, who: "{hero}", thing: "{thing}", get: collect _, lose: give away _, each: [20, 400],
   open: ["{Who} has a secret supply of {thing}.", "In a new story based on {topic}, everyone comes to {who} for {thing}."]}
- {kind: stock, who: "{hero}", thing: "{thing}", get: gather _, lose: hand out _, each: [1000, 9000],
   open: ["{Who} guards all the {thing} in {place}.", "In a new story based on {topic}, {who} is put in charge of a mountain of {thing}."]}
- {kind: stock, thing: fabric, unit: yard, get: buy _, lose: use _, each: [0.25, 6],
   open: ["{Who} loves {topic} and sews costumes of {hero} and {hero2}.", "{Who} and {his} friends love {topic} and are going to a parade as {hero} and {hero2}."]}
- {kind: pack, who: "{hero}", put: pack _, thing: "{thing}", into: in bag, each: [3, 9], count: [3, 30],
   open: ["{Who} packs {thing} for an adventure.", "In a new story based on {topic}, {who} will not set off without plenty of {thing}."]}
- {kind: pack, who: "{hero}", put: hide _, thing: "{thing}", into: in secret spot, each: [3, 9], count: [4, 36],
   open: ["{Who} hides {thing} all over {place}.", "In a new story based on {topic}, {who} is setting up a treasure hunt for {hero2}."]}
- {kind: pack, who: "{hero}", put: put _, thing: "{thing}", into: in crate, each: [14, 60], count: [3, 40],
   open: ["{Who} has found a huge heap of {thing}.", "In a new story based on {topic}, {who} must get a huge heap of {thing} safely home."]}
- {kind: pack, put: pour _, thing: plaster, unit: cup, into: in mold, each: [0.5, 4], count: [2, 12],
   open: ["{Who} loves {topic} and has molds shaped like {hero}.", "{Who} loves {topic} and is using molds to make statues of {hero} for a model of {place}."]}
- {kind: pack, who: "{hero}", put: put _, thing: "{thing}", into: in basket, each: [4, 16], count: [3, 28],
   open: ["{Who} is taking {thing} to {hero2}.", "In a new story based on {topic}, {who} is filling baskets with {thing} to surprise {hero2}."]}
- {kind: make, who: "{hero}", make: make _, product: surprise package, thing: "{thing}", each: [3, 9], count: [3, 30], last_resort: true,
   open: ["{Who} wants to share some {thing}.", "In a new story based on {topic}, {who} thanks everyone with a gift of {thing}."]}
- {kind: make, make: make _, product: mosaic, thing: tiles, each: [12, 48], count: [3, 24], price: [2, 9],
   open: ["{Who} loves {topic} and makes mosaics of {hero}.", "{Who} loves {topic} and is making little mosaics of {hero} and {hero2} for a craft fair."]}
- {kind: make, make: make _, product: banner, thing: paper, unit: yard, each: [0.5, 4], count: [2, 12],
   open: ["{Who} loves {topic} and paints {hero} on banners.", "{Who} loves {topic} and is painting banners that show {hero} and {hero2} in {place}."]}
- {kind: event, who: "{hero}", doing: "looking for {thing}", then: "exploring {place}", hours: [8, 19], minutes: [25, 190],
   open: ["{Who} is up for an adventure.", "In a new story based on {topic}, {who} has big plans for the day."]}
- {kind: event, who: "{hero}", doing: "searching {place} for clues", then: "tracking down the missing {thing}", hours: [8, 19], minutes: [15, 150],
   open: ["{Who} finds that some {thing} are missing.", "In a new story based on {topic}, someone has run off with all the {thing}, and {who} is on the trail."]}
- {kind: event, who: "{hero}", doing: "racing across {place}", then: "helping {hero2}", hours: [8, 19], minutes: [15, 130],
   open: ["{Who} hears that {hero2} is in trouble.", "In a new story based on {topic}, {who} gets a call for help from {hero2}."]}
- {kind: flat, who: "{hero}", thing: hideout floor, unit: foot, length: [5, 14], width: [3, 8], edge: rope, cover: soft padding, any_shape: true, last_resort: true,
   open: ["{Who} plans a hideout floor with room for lots of {thing}.", "In a new story based on {topic}, {who} is laying a hideout floor in a secret corner of {place}."]}
- {kind: flat, who: "{hero}", thing: search area, unit: yard, length: [4, 16], width: [3, 8], edge: rope, any_shape: true,
   open: ["{Who} marks a search area to look for lost {thing}.", "In a new story based on {topic}, {who} is sure that the lost {thing} are inside a small search area."]}
- {kind: flat, who: "{hero}", thing: map, unit: inch, length: [14, 36], width: [10, 20], edge: tape, cover: clear film,
   open: ["{Who} has a map of {place}.", "In a new story based on {topic}, {who} unrolls a map that shows the way to {hero2}."]}
- {kind: box, who: "{hero}", thing: chest, unit: foot, length: [3, 6], width: [2, 4], height: [2, 3],
   open: ["{Who} keeps {thing} in a chest.", "In a new story based on {topic}, {who} opens an old chest and finds it full of {thing}."]}
- {kind: box, who: "{hero}", thing: box, unit: inch, length: [8, 24], width: [6, 16], height: [4, 12],
   open: ["{Who} gets a box of {thing} from {hero2}.", "In a new story based on {topic}, a mysterious box of {thing} turns up in {place} for {who}."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: find _, thing: clues, per: on day, each: [2, 9], count: [2, 10],
   open: ["{Who} is on the trail of a troublemaker in {place}.", "In a new story based on {topic}, {who} must find out who is causing trouble in {place}."]}
- {kind: tally, who: "{hero}", do: help _, thing: friends, per: in week, each: [3, 16], count: [2, 10], last_resort: true,
   open: ["{Who} is always there for a friend in trouble.", "In a new story based on {topic}, everyone needs {who} at once."]}
- {kind: tally, who: "{hero}", do: travel _, unit: mile, per: on day, each: [1, 12], count: [2, 8], last_resort: true,
   open: ["{Who} is off on a new adventure.", "In a new story based on {topic}, {who} is lost and must find the way home."]}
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
   open: ["In a new story based on {topic}, {cast.a} looks for {thing}.", "In a new story based on {topic}, a clever {cast.one} is on a quest for {thing}."]}
- {kind: tally, who: "the {cast.one} (he)", do: collect _, thing: "{thing}", per: in month, each: [40, 600], count: [2, 12], last_resort: true,
   open: ["In a new story based on {topic}, {cast.a} saves up {thing}.", "In a new story based on {topic}, {cast.a} wants more {thing} than anyone has ever had."]}
- {kind: tally, do: use _, thing: clay, unit: ounce, per: for figure, each: [1, 9], count: [2, 10],
   open: ["{Who} makes figures of the {cast} in {topic}.", "{Who} is shaping clay figures of the {cast} in {topic} to act out a new adventure."]}
- {kind: stock, who: "the {cast.one} (he)", thing: "{thing}", get: find _, lose: "give _ to the other {cast}", each: [12, 250], last_resort: true,
   open: ["In a new story based on {topic}, {cast.a} shares his {thing}.", "In a new story based on {topic}, the {cast} run low on {thing}, and a kind {cast.one} comes to the rescue."]}
- {kind: pack, who: "the {cast.one} (she)", put: pack _, thing: "{thing}", into: in bag, each: [3, 12], count: [3, 36], last_resort: true,
   open: ["In a new story based on {topic}, {cast.a} packs for a journey.", "In a new story based on {topic}, {cast.a} is packing {thing} for all the other {cast}."]}
- {kind: make, make: make _, product: mask, thing: felt pieces, each: [3, 12], count: [3, 30], price: [2, 6],
   open: ["{Who} makes masks of the {cast} in {topic}.", "{Who} is making masks so that {his} friends can play the {cast} in {topic}."]}
- {kind: event, who: "the {cast.one} (she)", doing: "searching for {thing}", then: "helping the other {cast}", hours: [8, 19], minutes: [20, 180], last_resort: true,
   open: ["In a new story based on {topic}, {cast.a} has a busy day.", "In a new story based on {topic}, a brave {cast.one} sets out on her own."]}
- {kind: flat, thing: mural, unit: foot, length: [4, 14], width: [3, 8], edge: trim, edge_price: [1, 3], cover: clear film, any_shape: true,
   open: ["{Who} paints a mural of the {cast} in {topic}.", "{Who} is painting a mural that shows the {cast} in {topic} on their biggest adventure."]}
- {kind: pack, put: glue _, thing: "pictures of {cast}", into: on page, each: [3, 9], count: [3, 28],
   open: ["{Who} draws the {cast} from {topic}.", "{Who} is inventing new {cast} who could join the story of {topic}."]}
- {kind: shop, at: at the toy store, goods: {"{cast.one} sticker": [0.5, 2], "mini {cast.one} figure": [2, 5], "{cast.one} puppet": [6, 14]}, last_resort: true,
   open: ["{Who} loves the {cast} in {topic}.", "{Who} wants to act out {his} own story about the {cast} in {topic}."]}
- {kind: tally, do: learn _, thing: lines, per: on day, each: [3, 12], count: [2, 14], last_resort: true,
   open: ["{Who} is in a play based on {topic}.", "{Who} has won {his} dream part in a school play based on {topic}."]}
- {kind: tally, do: spot _, thing: hidden details, per: in scene, each: [2, 9], count: [2, 10], last_resort: true,
   open: ["{Who} watches scenes from {topic} again.", "{Who} pauses {his} favorite scenes in {topic} to look for things {he} missed."]}
- {kind: tally, do: answer _, thing: questions, per: in round, each: [8, 25], count: [2, 8], last_resort: true,
   open: ["{Who} enters a quiz about {topic}.", "{Who} has seen {topic} so often that {he} is ready for any question."]}
- {kind: tally, who: the theater (it), do: sell _, thing: tickets, per: for showing, each: [40, 320], count: [2, 20], last_resort: true,
   open: ["A theater is showing {topic}.", "The line to see {topic} goes out the door of the theater."]}
- {kind: tally, who: the artist (he), do: draw _, thing: sketches, per: in week, each: [20, 160], count: [2, 20], last_resort: true,
   open: ["An artist plans the scenes for {topic}.", "An artist helps the director by sketching how {topic} will look."]}
- {kind: tally, who: the theater (it), do: have _, thing: visitors, per: in week, each: [1500, 9500], count: [2, 10], last_resort: true,
   open: ["A big theater brings back {topic}.", "Families are flocking to a theater to see {topic} on its giant screen."]}
- {kind: tally, who: the trailer (it), do: get _, thing: views, per: on day, each: [20000, 480000], count: [2, 14], last_resort: true,
   open: ["Fans watch a trailer for {topic}.", "Fans of {topic} are watching a trailer over and over."]}
- {kind: tally, who: the soundtrack (it), do: get _, thing: plays, per: in week, each: [5000, 250000], count: [2, 12], last_resort: true,
   open: ["People love a soundtrack from {topic}.", "Long after seeing {topic}, fans keep listening to the soundtrack."]}
- {kind: stock, thing: tickets, get: make _, lose: hand out _, each: [12, 90], last_resort: true,
   open: ["{Who} plans a backyard showing of {topic}.", "{Who} is inviting the neighbors to watch {topic} under the stars."]}
- {kind: stock, thing: programs, get: print _, lose: hand out _, each: [15, 120], last_resort: true,
   open: ["{Who} helps with a play based on {topic}.", "{Who} is in charge of the programs for a stage version of {topic}."]}
- {kind: stock, who: the studio (it), thing: movie posters, get: print _, lose: send _ to theaters, each: [1000, 20000], last_resort: true,
   open: ["A studio spreads the word about {topic}.", "A studio wants everyone to know that {topic} will be on the big screen."]}
- {kind: pack, put: seat _, thing: guests, into: on blanket, each: [3, 8], count: [3, 25], last_resort: true,
   open: ["{Who} helps at an outdoor showing of {topic}.", "The park is showing {topic} at sunset, and {who} is helping people find spots."]}
- {kind: pack, put: sketch _, thing: scenes, into: on page, each: [3, 9], count: [3, 30], last_resort: true,
   open: ["{Who} plans {his} own sequel to {topic}.", "{Who} has an idea about what happens after {topic} ends."]}
- {kind: pack, put: put _, thing: chocolate candies, into: in treat bag, each: [6, 25], count: [4, 40], price: [1, 3], last_resort: true,
   open: ["{Who} makes treats for watching {topic}.", "{Who} is running the snack table when the school shows {topic}."]}
- {kind: make, make: make _, product: costume, thing: pieces of felt, each: [3, 9], count: [3, 25], last_resort: true,
   open: ["{Who} makes costumes from {topic}.", "{Who} is helping to dress the cast of a school play based on {topic}."]}
- {kind: make, make: make _, product: puppet, thing: craft sticks, each: [3, 8], count: [3, 30], price: [1, 4], last_resort: true,
   open: ["{Who} makes puppets of characters from {topic}.", "{Who} is making puppets for the fair so that little kids can act out {topic}."]}
- {kind: make, make: make _, product: scene, thing: photos, each: [30, 200], count: [2, 15], last_resort: true,
   open: ["{Who} remakes {topic} with clay figures.", "{Who} is remaking {topic} by moving clay figures a tiny bit between photos."]}
- {kind: make, who: the editor (he), make: make _, product: trailer, thing: clips, each: [8, 40], count: [2, 10], last_resort: true,
   open: ["An editor makes trailers for {topic}.", "An editor is choosing the best moments of {topic} without giving away the ending."]}
- {kind: tally, do: rehearse for _, unit: hour, per: in week, each: [1, 8], count: [2, 10], last_resort: true,
   open: ["{Who} has a part in a play based on {topic}.", "{Who} and the drama club are bringing {topic} to the stage."]}
- {kind: tally, do: use _, thing: paint, unit: quart, per: for backdrop, each: [0.5, 4], count: [2, 8], last_resort: true,
   open: ["{Who} paints backdrops of places in {topic}.", "{Who} is painting backdrops that will turn the school stage into the world of {topic}."]}
- {kind: stock, thing: fabric, unit: yard, get: get _, lose: use _, each: [0.5, 7], last_resort: true,
   open: ["{Who} makes a costume from {topic}.", "{Who} wants to dress as {his} favorite character to go see {topic}."]}
- {kind: stock, thing: clay, unit: pound, get: buy _, lose: use _, each: [0.25, 4], last_resort: true,
   open: ["{Who} makes models of characters from {topic}.", "{Who} is building a tiny scene from {topic} out of clay."]}
- {kind: pack, put: scoop _, thing: popcorn, unit: cup, into: in bag, each: [2, 8], count: [2, 12], last_resort: true,
   open: ["{Who} has friends over to watch {topic}.", "{Who} wants the snacks ready before {topic} begins."]}
- {kind: make, make: make _, product: movie banner, thing: paper, unit: yard, each: [1, 4], count: [2, 10], price: [2, 6], last_resort: true,
   open: ["{Who} makes banners for a showing of {topic}.", "{Who} is painting banners to sell to fans at a showing of {topic}."]}
- {kind: shop, at: at the snack stand, goods: {bottle of water: [1.5, 3.5], box of candy: [2, 4.5], bag of popcorn: [4, 8]}, last_resort: true,
   open: ["{Who} is at the theater to see {topic}.", "{Who} has just enough time to get a snack before {topic} starts."]}
- {kind: shop, at: at the costume shop, goods: {tube of face paint: [1.5, 4], headband: [2, 5], wig: [6, 15]}, last_resort: true,
   open: ["{Who} wants to dress up as someone from {topic}.", "{Who} is putting together a costume for a party about {topic}."]}
- {kind: event, doing: watching the movie, then: acting out the best scenes, hours: [10, 20], minutes: [85, 130], last_resort: true,
   open: ["{Who} picks {topic} for movie day.", "{Who} has piled pillows on the floor to watch {topic} with {his} cousins."]}
- {kind: event, doing: painting scenery, then: rehearsing, hours: [9, 18], minutes: [25, 160], last_resort: true,
   open: ["{Who} helps put on a play based on {topic}.", "Opening night is near for {who} and the school play based on {topic}."]}
- {kind: event, who: the composer (she), doing: writing music, then: practicing with the orchestra, hours: [8, 18], minutes: [40, 220], last_resort: true,
   open: ["A composer works on music for {topic}.", "A composer wants the music for {topic} to give everyone goose bumps."]}
- {kind: flat, thing: stage, unit: yard, length: [5, 14], width: [3, 8], edge: light rope, edge_price: [2, 6], cover: carpet, cover_price: [8, 18], any_shape: true, last_resort: true,
   open: ["{Who} helps plan a stage for a play based on {topic}.", "{Who} is helping to design the stage for a play based on {topic}."]}
- {kind: flat, thing: backyard screen, unit: foot, length: [6, 14], width: [4, 8], edge: black tape, edge_price: [1, 2], cover: white cloth, cover_price: [1, 2], last_resort: true,
   open: ["{Who} makes a backyard screen to show {topic}.", "{Who} and {his} dad are building a backyard screen for watching {topic}."]}
- {kind: flat, thing: backdrop, unit: foot, length: [5, 12], width: [3, 8], edge: trim, edge_price: [1, 3], cover: canvas, cover_price: [1, 2], any_shape: true, last_resort: true,
   open: ["{Who} designs a backdrop from {topic}.", "{Who} wants a backdrop that looks just like the best scene in {topic}."]}
- {kind: flat, who: the manager (he), thing: movie screen, unit: foot, length: [30, 60], width: [14, 28], edge: black trim, last_resort: true,
   open: ["A manager checks the movie screen before {topic}.", "A theater manager wants the movie screen to look perfect for {topic}."]}
- {kind: box, thing: prop trunk, unit: foot, length: [3, 5], width: [2, 3], height: [2, 3], last_resort: true,
   open: ["{Who} packs a prop trunk for a play based on {topic}.", "{Who} keeps everything for the school play based on {topic} in a prop trunk."]}
- {kind: tally, who: "{hero}", other: "{hero2}", do: make _, thing: new friends, per: in week, each: [2, 9], count: [2, 8], last_resort: true,
   open: ["{Who} is exploring {place}.", "In a new adventure, {who} meets someone at every turn in {place}."]}
- {kind: tally, who: the artist (she), do: draw _, thing: "sketches of {hero}", per: on day, each: [6, 40], count: [2, 14],
   open: ["An artist works on {topic}.", "An artist wants {hero} to look just right in every scene of {topic}."]}
- {kind: stock, who: "{hero}", thing: invitations, get: make _, lose: hand out _, each: [20, 300], last_resort: true,
   open: ["{Who} plans a celebration in {place}.", "The adventure is over, and {who} wants all of {place} to celebrate."]}
- {kind: pack, who: "{hero}", put: seat _, thing: friends, into: at table, each: [4, 10], count: [3, 28], last_resort: true,
   open: ["{Who} holds a feast in {place}.", "{Who} is holding a feast in {place} to thank {hero2}."]}
- {kind: event, who: "{hero}", doing: "searching for {hero2}", then: heading home, hours: [8, 19], minutes: [25, 170],
   open: ["{Who} sets out across {place}.", "In a new story, {who} has an important job to do in {place}."]}
- {kind: pick, what: role, options: [hero, sidekick, narrator, rival, director], purpose: to take, second: stage, seconds: [porch, backyard, classroom],
   open: ["{Who} acts out a scene from {topic}.", "{Who} and some friends are putting on a play based on {topic}."]}
- {kind: pick, what: setting, options: [island, big city, desert, snowy mountain, outer space], purpose: to use, second: kind of story, seconds: [rescue, mystery, comedy],
   open: ["{Who} dreams up a sequel to {topic}.", "{Who} wants to know what happens after the end of {topic} and is writing a sequel."]}
- {kind: pick, what: part, options: [opening, ending, funniest scene, biggest surprise, happiest scene], purpose: to watch again, second: movie snack, seconds: [popcorn, fruit, trail mix],
   open: ["{Who} has just watched {topic}.", "{Who} and some friends cannot stop talking about {topic}."]}
- {kind: item, thing: movie ticket, unit: inch, each: [3, 6],
   open: ["{Who} saves a movie ticket from seeing {topic}.", "{Who} has kept a movie ticket as a souvenir of seeing {topic} on the big screen."]}
- {kind: item, thing: outdoor screen, unit: foot, each: [6, 16],
   open: ["{Who} watches {topic} on an outdoor screen.", "{Who} helps hang an outdoor screen so that the neighbors can watch {topic}."]}
- {kind: item, thing: character figure, unit: ounce, each: [3, 12],
   open: ["{Who} has a character figure from {topic}.", "{Who} uses a character figure to act out the best scenes from {topic}."]}
- {kind: item, thing: movie projector, unit: pound, each: [4, 10],
   open: ["{Who} sets up a movie projector to show {topic}.", "{Who} is carrying a movie projector outside to watch {topic} under the stars."]}
- {kind: item, thing: souvenir tumbler, unit: cup, each: [2, 4],
   open: ["{Who} gets a souvenir tumbler at a showing of {topic}.", "{Who} drinks from a souvenir tumbler topped with a character from {topic}."]}
- {kind: item, thing: lemonade cooler, unit: gallon, each: [2, 5], last_resort: true,
   open: ["{Who} fills a lemonade cooler for a showing of {topic}.", "{Who} is filling a lemonade cooler for everyone who comes to watch {topic}."]}
- {kind: outline, thing: title card,
   open: ["{Who} draws a title card for a remake of {topic}.", "{Who} is designing the title card for a homemade version of {topic}."]}
- {kind: outline, thing: stage backdrop,
   open: ["{Who} paints a stage backdrop for a scene from {topic}.", "{Who} is painting a stage backdrop so that friends can act out {topic}."]}
- {kind: solid, thing: movie prop,
   open: ["{Who} makes a movie prop for a scene from {topic}.", "{Who} is making a cardboard movie prop to film a favorite scene from {topic}."]}
- {kind: solid, thing: movie award,
   open: ["{Who} makes a movie award for the best character in {topic}.", "{Who} is making a shiny movie award to honor the star of {topic}."]}
- {kind: lines, thing: spotlight beams,
   open: ["{Who} draws the spotlight beams for a play based on {topic}.", "{Who} is planning how the spotlight beams will light a big scene from {topic}."]}
- {kind: lines, thing: trails,
   open: ["{Who} draws trails on a map for {topic}.", "{Who} is mapping the trails that the characters could follow in a sequel to {topic}."]}
- {kind: tally, who: "the streaming service (it)", do: count _, thing: views, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A streaming service shows {topic}.", "Families all over the world watch {topic} on a streaming service."]}
- {kind: tally, who: "the music app (it)", do: count _, thing: plays, per: in year, each: [100000, 600000000], count: [2, 6],
   open: ["A music app has the music from {topic}.", "Fans listen to the music from {topic} again and again on a music app."]}
- {kind: box, thing: scene box, unit: inch, length: [6, 14], width: [4, 9], height: [3, 8],
   open: ["{Who} builds the best part of {topic} in a scene box.", "{Who} is making tiny characters from {topic} to stand in a scene box."]}
