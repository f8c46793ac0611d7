name: Inside Out
family: movie
also: [Inside Out 2, Joy and Sadness]
slots:
  hero: [Joy (she), Sadness (she), Anger (he), Fear (he), Disgust (she)]
  place: ["Riley's mind"]
without: [troublemaker, clubhouse, feast]
---
- {kind: tally, who: Anger (he), do: make _, per: on day, thing: red memories, each: [3, 9], count: [2, 10],
   open: ["In Inside Out, Anger has a short temper.", "Anger has just learned that Riley's pizza comes with broccoli."]}
- {kind: tally, who: Joy (she), other: Sadness (she), do: collect _, per: on day, thing: memory orbs, each: [60, 700], count: [2, 12],
   open: ["Joy watches Riley's memories roll in.", "At Headquarters in Inside Out, every moment of Riley's day becomes a glowing orb."]}
- {kind: tally, who: the Mind Worker (she), do: clear _, per: in week, thing: faded memories, each: [1000, 9000], count: [2, 9],
   open: ["A Mind Worker tidies Riley's memories.", "In Inside Out, a Mind Worker clears out Riley's old piano lessons."]}
- {kind: stock, who: Joy (she), get: collect _, lose: give _ to the Mind Workers, thing: golden memories, each: [100, 3000],
   open: ["Joy looks after Riley's happy memories.", "In Inside Out, Joy wants Headquarters to glow with gold."]}
- {kind: stock, who: Anxiety (she), get: think up _, lose: throw out _, thing: backup plans, each: [10, 120],
   open: ["Anxiety is worried about Riley's hockey camp.", "In Inside Out, Anxiety tries to be ready for anything."]}
- {kind: pack, who: Sadness (she), put: put _, into: in tray, thing: blue memories, each: [3, 9], count: [3, 30],
   open: ["Sadness sorts Riley's memories.", "In Inside Out, every memory that Sadness touches turns blue."]}
- {kind: pack, who: the Mind Worker (she), put: put _, into: on shelf, thing: memory orbs, each: [15, 80], count: [3, 25],
   open: ["A Mind Worker stores Riley's memories.", A Mind Worker fills the winding shelves of Long Term Memory in Inside Out.]}
- {kind: make, who: Joy (she), make: make _, product: dream, thing: happy memories, each: [3, 9], count: [3, 26],
   open: [Joy wants Riley to have sweet dreams., "Joy is on dream duty in Inside Out, and she picks Riley's best memories."]}
- {kind: make, make: make _, product: memory jar, thing: glowing orbs, each: [4, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} makes memory jars like Riley's shelves in Inside Out.", "{Who} makes memory jars with gold orbs for Joy and blue ones for Sadness."]}
- {kind: tally, who: Joy (she), do: walk _, per: on trip, unit: mile, each: [0.25, 3], count: [2, 8],
   open: ["Joy and Sadness take trips through Riley's mind.", "On their trips through Long Term Memory, Joy has to pull Sadness along."]}
- {kind: stock, who: Bing Bong (he), get: make _, lose: give _ to Joy, thing: candy, unit: pound, each: [0.25, 4],
   open: [Bing Bong cries candy., "Riley's imaginary friend, Bing Bong, has tears made of candy."]}
- {kind: pack, who: Sadness (she), put: collect _, into: in jar, thing: tears, unit: cup, each: [0.5, 4], count: [2, 14],
   open: ["In Inside Out, Sadness is having a good cry.", Sadness has just remembered the day that Riley moved away.]}
- {kind: make, who: Bing Bong (he), make: decorate _, product: rocket wagon, thing: rainbow ribbon, unit: yard, each: [1.5, 8], count: [2, 10],
   open: [Bing Bong wants to take Riley to the moon., Bing Bong is decorating spare rocket wagons in Imagination Land.]}
- {kind: shop, at: at the toy store, goods: {memory orb: [1, 4], Joy figure: [3, 7], Bing Bong plush: [8, 16]},
   open: ["{Who} is making a model of Headquarters from Inside Out.", "{Who} wants to act out what happens inside Riley's mind in Inside Out."]}
- {kind: shop, who: Riley (she), at: at the hockey shop, goods: {puck: [1, 4], roll of stick tape|rolls of stick tape: [2, 6], practice jersey: [12, 20]},
   open: ["In Inside Out, Riley needs gear for hockey camp.", Anxiety has made sure that Riley will not forget a thing for hockey camp.]}
- {kind: event, who: Joy (she), doing: riding the Train of Thought, then: exploring Imagination Land, hours: [8, 19], minutes: [20, 160],
   open: [Joy must get back to Headquarters., "Joy and Sadness are lost, and Bing Bong says he knows a shortcut."]}
- {kind: event, who: Sadness (she), doing: reading the mind manuals, then: "sorting Riley's memories", hours: [8, 19], minutes: [20, 150],
   open: [Sadness has a quiet day at Headquarters., "In Inside Out, Sadness knows the mind manuals better than anyone."]}
- {kind: flat, who: Joy (she), thing: console top, unit: foot, length: [4, 10], width: [3, 5], edge: glowing trim, cover: shiny paint, any_shape: true,
   open: [Joy plans a new console top for Headquarters., "Riley has new emotions, so Joy needs a bigger console top."]}
- {kind: flat, thing: Goofball Island model, unit: inch, length: [4, 12], width: [3, 9], edge: rainbow ribbon, cover: bright clay, any_shape: true,
   open: ["{Who} is making a flat Goofball Island model for Joy and Sadness to visit.", "{Who} is making a flat Goofball Island model, since Riley's silly side is {his} favorite part of Inside Out."]}
- {kind: flat, who: the Mind Worker (she), thing: ice rink, unit: yard, length: [20, 60], width: [12, 28], edge: railing, cover: fresh ice,
   open: ["A Mind Worker fixes the ice rink on Riley's Hockey Island.", "In Inside Out, a Mind Worker is rebuilding the ice rink on Hockey Island."]}
- {kind: box, who: the Mind Worker (she), thing: crate, unit: foot, length: [2, 6], width: [2, 4], height: [2, 4],
   open: [A Mind Worker loads a crate on the Train of Thought., "In Inside Out, a crate of facts and opinions is on its way to Headquarters."]}
- {kind: pick, what: emotion, options: [Joy, Sadness, Anger, Fear, Disgust], purpose: to put in charge, second: event, seconds: [hockey game, sleepover, school play],
   open: ["{Who} writes a new scene for Inside Out.", "{Who} is imagining a big day at Headquarters in Inside Out."]}
- {kind: pick, what: island, options: [Family, Friendship, Hockey, Goofball, Honesty], purpose: to build, second: material, seconds: [clay, cardboard, foam],
   open: ["{Who} makes a model of Riley's mind from Inside Out.", "{Who} is copying the Islands of Personality from Inside Out."]}
- {kind: item, thing: Bing Bong figure, unit: inch, each: [2, 6],
   open: ["{Who} has a Bing Bong figure from Inside Out.", "{Who} gives a Bing Bong figure a wagon ride, as in Inside Out."]}
- {kind: item, thing: memory orb, unit: ounce, each: [3, 12],
   open: ["{Who} has a glowing memory orb from Inside Out.", "{Who} holds a golden memory orb as carefully as Joy does in Inside Out."]}
- {kind: item, thing: jar of tears, unit: cup, each: [1, 2],
   open: ["{Who} fills a pretend jar of tears to play Sadness from Inside Out.", "{Who} is dressing up as Sadness from Inside Out and will carry a jar of tears made of blue water."]}
- {kind: outline, thing: console button,
   open: ["{Who} draws a console button that Joy can press to make Riley laugh.", "{Who} is designing a console button for Joy to press in Inside Out."]}
- {kind: solid, thing: clay model,
   open: ["{Who} makes a clay model of Joy in the Abstract Thought room from Inside Out.", "{Who} is making a clay model of Bing Bong, who turns into simple shapes in Inside Out."]}
- {kind: lines, thing: memory tubes,
   open: ["{Who} draws the memory tubes in Inside Out.", "{Who} is mapping the memory tubes that lead to Headquarters in Inside Out."]}
- {kind: tally, who: "the Mind Worker crew (it)", do: sort _, thing: memory orbs, per: in year, each: [100000, 10000000], count: [2, 6],
   open: ["A Mind Worker crew keeps Riley's memories tidy in Inside Out.", "A Mind Worker crew works along the endless shelves of Long Term Memory in Inside Out."]}
