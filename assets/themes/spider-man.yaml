name: Spider-Man
family: superhero
also: [Spiderman, Spider Man, Spidey, Miles Morales, Peter Parker, Spider-Verse]
slots:
  friend: [Ghost-Spider (she), Iron Man (he), Spider-Woman (she), Silk (she)]
  villain: [the Green Goblin (he), Doctor Octopus (he), Sandman (he), Electro (he), Mysterio (he)]
  place: [New York City, Queens, Brooklyn, Manhattan]
  pronoun: [he]
---
- {kind: tally, who: Spider-Man (he), other: Ghost-Spider (she), do: spin _, thing: webs, per: on patrol, each: [20, 300], count: [2, 12],
   open: [Spider-Man patrols New York., Spider-Man swings from tower to tower on his patrols over New York.]}
- {kind: tally, who: Spider-Man (he), other: Ghost-Spider (she), do: climb _, thing: skyscrapers, per: on night, each: [3, 14], count: [2, 10],
   open: [Spider-Man is out every night., "Each night, Spider-Man follows his spider-sense to the top of the city."]}
- {kind: tally, who: the Daily Bugle (it), do: sell _, thing: newspapers, per: on day, each: [20000, 400000], count: [2, 7],
   open: [The Daily Bugle has new photos of Spider-Man., The Daily Bugle sells out whenever Spider-Man is on the front page.]}
- {kind: stock, who: Peter Parker (he), thing: photos of Spider-Man, get: take _, lose: sell _ to the Daily Bugle, each: [10, 120],
   open: [Peter Parker works for a newspaper., Nobody knows how Peter Parker gets such good pictures of Spider-Man.]}
- {kind: pack, who: Spider-Man (he), put: put _, thing: web cartridges, into: in belt pouch, each: [3, 8], count: [2, 12],
   open: [Spider-Man gets ready to go out., Spider-Man does not want to run out of webs high above New York.]}
- {kind: pack, who: Spider-Man (he), put: put _, thing: stolen watches, into: in web sack, each: [8, 40], count: [3, 20],
   open: [Spider-Man has stopped a robbery., Spider-Man is leaving everything wrapped up neatly for the police.]}
- {kind: make, who: Spider-Man (he), make: weave _, product: safety net, thing: web lines, each: [10, 48], count: [2, 20],
   open: [Spider-Man protects the people below., "The Green Goblin is knocking signs off buildings, so Spider-Man is weaving nets."]}
- {kind: make, who: Peter Parker (he), make: build _, product: web-shooter, thing: tiny springs, each: [3, 9], count: [2, 20],
   open: [Peter Parker works on his Spider-Man gear., Peter Parker is fixing up his Spider-Man gear before Aunt May gets home.]}
- {kind: tally, who: Spider-Man (he), other: Ghost-Spider (she), do: use _, thing: web fluid, unit: ounce, per: on night, each: [0.5, 9], count: [2, 10],
   open: [Spider-Man swings across the city every night., "Every night, Spider-Man checks his web-shooters and leaps off the roof."]}
- {kind: event, who: Spider-Man (he), doing: swinging through Queens, then: chasing Doctor Octopus, hours: [9, 21], minutes: [20, 140],
   open: [Spider-Man feels his spider-sense tingle., "Homework will have to wait, because the city needs Spider-Man."]}
- {kind: flat, who: Spider-Man (he), thing: safety net, unit: yard, length: [5, 16], width: [3, 8], edge: web rope, cover: sticky webbing, any_shape: true,
   open: [Spider-Man spins a safety net., "A window washer is slipping, so Spider-Man spins a safety net below."]}
- {kind: stock, who: Spider-Man (he), thing: stolen coins, get: take back _, lose: return _ to the bank, each: [1000, 20000],
   open: [Spider-Man is chasing Doctor Octopus., "Doctor Octopus has grabbed bags of coins with every metal arm, and Spider-Man is swinging after him."]}
- {kind: stock, who: Spider-Man (he), thing: web cartridges, get: make _, lose: use up _, each: [15, 200],
   open: [Spider-Man checks his web-shooters., Spider-Man goes through a lot of webbing when the Green Goblin is in town.]}
- {kind: pack, who: Peter Parker (he), put: put _, thing: photos of Spider-Man, into: in album, each: [13, 40], count: [3, 22], price: [3, 9],
   open: [Peter Parker takes pictures for the Daily Bugle., Peter Parker webs his camera to a wall whenever he goes out as Spider-Man.]}
- {kind: make, who: Miles Morales (he), make: make _, product: Spider-Man poster, thing: spider stickers, each: [3, 8], count: [3, 26], price: [4, 12],
   open: [Miles Morales is an artist when he is not Spider-Man., Shops all over Brooklyn want Spider-Man art by Miles Morales.]}
- {kind: make, who: Peter Parker (he), make: make _, product: photo story|photo stories, thing: photos of Spider-Man, each: [4, 16], count: [3, 24], price: [10, 25],
   open: [Peter Parker needs to earn some money., "J. Jonah Jameson is shouting for more pictures of Spider-Man, and Peter Parker has plenty."]}
- {kind: stock, who: Spider-Man (he), thing: web line, unit: yard, get: spin _, lose: use _ to wrap up robbers, each: [2, 12],
   open: [Spider-Man keeps spare webbing for catching robbers., Spider-Man never patrols Queens without some spare webbing.]}
- {kind: pack, who: Peter Parker (he), put: put _, thing: web fluid, unit: ounce, into: in cartridge, each: [0.25, 3], count: [2, 12],
   open: [Peter Parker mixes web fluid in the school lab., Peter Parker has to refill his Spider-Man gear before the teacher comes back.]}
- {kind: make, who: Peter Parker (he), make: sew _, product: Spider-Man mask, thing: red fabric, unit: yard, each: [0.25, 1], count: [2, 12],
   open: [Peter Parker keeps tearing his Spider-Man masks., Peter Parker is sewing in his room and hoping that Aunt May does not knock.]}
- {kind: tally, who: Spider-Man (he), other: Ghost-Spider (she), do: swing _, unit: mile, per: on patrol, each: [0.5, 12], count: [2, 10],
   open: [Spider-Man patrols high above the traffic., "On his patrols, Spider-Man never needs to touch the ground."]}
- {kind: shop, who: Peter Parker (he), at: at the science shop, goods: {test tube: [0.5, 2.5], web-shooter spring: [1, 4], mask lens|mask lenses: [6, 14]},
   open: [Peter Parker needs to fix his Spider-Man gear., "Doctor Octopus has crushed the Spider-Man gear, so Peter Parker needs parts."]}
- {kind: shop, who: Miles Morales (he), at: at the corner store, goods: {spider sticker: [0.5, 2], can of red paint: [3, 8], Spider-Man mask: [6, 14]},
   open: [Miles Morales needs supplies for his own Spider-Man suit., Miles Morales has just found out that he can stick to walls and now needs to buy a costume.]}
- {kind: event, who: Miles Morales (he), doing: practicing wall-crawling, then: swinging with Gwen, hours: [9, 20], minutes: [15, 150],
   open: [Miles Morales is learning to be Spider-Man., Miles Morales has a lesson from the other Spider-Heroes today.]}
- {kind: flat, who: Spider-Man (he), thing: web trap, unit: foot, length: [6, 16], width: [3, 8], edge: web rope, cover: sticky webbing, any_shape: true,
   open: [Spider-Man spins a web trap for the Green Goblin., Spider-Man is spinning a web trap in an alley where the Green Goblin likes to fly.]}
- {kind: flat, who: Miles Morales (he), thing: Spider-Man mural, unit: foot, length: [8, 24], width: [6, 14], edge: black tape, edge_price: [1, 2], cover: red paint, cover_price: [1, 2],
   open: [Miles Morales plans a Spider-Man mural., "Miles Morales can stick to the wall, so he needs no ladder for his Spider-Man mural."]}
- {kind: box, who: Spider-Man (he), thing: glass tank, unit: foot, length: [6, 12], width: [4, 8], height: [6, 10],
   open: [Spider-Man traps Sandman in a glass tank., "Webs cannot hold Sandman, so Spider-Man has found a glass tank."]}
- {kind: pick, what: spider hero, options: [Peter Parker, Miles Morales, Ghost-Spider, Spider-Ham, Silk], purpose: to draw, second: place, seconds: [Queens, Brooklyn, Manhattan],
   open: ["{Who} draws a Spider-Man comic.", "{Who} is opening the Spider-Verse in a new Spider-Man story."]}
- {kind: pick, what: villain, options: [Green Goblin, Doctor Octopus, Sandman, Electro, Mysterio], purpose: to put in the story, second: suit, seconds: [classic, black, Iron Spider],
   open: ["{Who} writes a showdown for Spider-Man.", "Spider-sense is tingling in {who}'s new Spider-Man tale."]}
- {kind: item, thing: toy web-shooter, unit: inch, each: [3, 5],
   open: ["{Who} wears a toy web-shooter like Spider-Man.", "{Who} straps on a toy web-shooter to play Spider-Man."]}
- {kind: item, thing: Spider-Man mask, unit: ounce, each: [3, 12],
   open: ["{Who} has a Spider-Man mask.", "{Who} pulls on a Spider-Man mask before a pretend patrol of Queens."]}
- {kind: item, thing: web fluid jar, unit: cup, each: [1, 4],
   open: ["{Who} fills a web fluid jar like Spider-Man.", "{Who} pretends to be Spider-Man and mixes glue in a web fluid jar."]}
- {kind: outline, thing: web patch,
   open: ["{Who} draws a web patch for Spider-Man to wear as he swings through the city.", "{Who} is designing a web patch for Spider-Man's newest suit."]}
- {kind: solid, thing: web trap,
   open: ["{Who} makes a model web trap for Spider-Man.", "{Who} is using string to make a web trap like Spider-Man's."]}
- {kind: lines, thing: web lines,
   open: ["{Who} draws web lines for Spider-Man.", "{Who} is drawing the web lines that Spider-Man stretches between skyscrapers."]}
- {kind: tally, who: "the Daily Bugle website (it)", do: get _, thing: views, per: in month, each: [100000, 600000000], count: [2, 6],
   open: ["The Daily Bugle website posts photos of Spider-Man.", "All of New York checks the Daily Bugle website for Peter Parker's photos of Spider-Man."]}
