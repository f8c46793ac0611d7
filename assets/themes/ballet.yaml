name: ballet
family: dance
also: [ballerina, ballerinas, ballet class, ballet dancing]
slots:
  move: [pliés, pirouettes, leaps, arabesques, tendus]
---
- {kind: tally, do: do _, thing: pliés, per: in class, each: [12, 48], count: [2, 24],
   open: ["{Who} starts each ballet class at the barre.", "In each ballet class, {who} stands tall at the barre while the piano plays."]}
- {kind: tally, do: do _, thing: pirouettes, per: on day, each: [3, 20], count: [2, 20],
   open: ["{Who} is learning to spin in ballet.", "{Who} keeps {his} eyes on a spot on the wall while {he} practices ballet turns."]}
- {kind: tally, who: the ballet company (it), do: wear out _, thing: pointe shoes, per: in month, each: [100, 600], count: [2, 12],
   open: [A big ballet company needs lots of shoes., "The dancers in a big ballet company spend so long on their toes that shoes don't last."]}
- {kind: tally, do: learn _, thing: ballet steps, per: in month, each: [3, 9], count: [2, 10],
   open: ["{Who} is learning the French names of ballet steps.", "From plié to jeté, {who} loves every new ballet step."]}
- {kind: tally, who: the ballerina (she), do: do _, thing: relevés, per: in month, each: [1000, 4000], count: [2, 12],
   open: [A ballerina keeps her ankles strong., "Day after day, a ballerina rises onto her toes at the barre."]}
- {kind: stock, who: the teacher (she), thing: tutus, get: receive _, lose: give _ to dancers, each: [10, 50],
   open: [The ballet teacher is getting ready for Swan Lake., The ballet teacher is dressing her dancers as swans for Swan Lake.]}
- {kind: stock, who: the costume shop (it), thing: crystals, get: receive _, lose: use _ for tutus, each: [1000, 9000],
   open: [The costume shop is getting ready for a ballet., The costume shop wants the snowflake tutus in The Nutcracker ballet to glitter like ice.]}
- {kind: stock, who: the ballet company (it), thing: pointe shoes, get: receive _, lose: give _ to ballerinas, each: [100, 900],
   open: [A ballet company has a room full of pointe shoes., A ballet company needs shelves of pointe shoes to get through The Nutcracker.]}
- {kind: pack, who: the teacher (he), put: place _, thing: dancers, into: at barre, each: [3, 8], count: [2, 10],
   open: [The ballet teacher is starting class., The ballet teacher wants every dancer to have room to stretch a leg.]}
- {kind: pack, put: put _, thing: ballet slippers, into: in basket, each: [12, 30], count: [2, 12], price: [3, 8],
   open: ["{Who} helps backstage at The Nutcracker.", "After dancing in The Nutcracker, {who} helps tidy the ballet dressing rooms."]}
- {kind: pack, who: the director (she), put: place _, thing: swan dancers, into: in row, each: [4, 8], count: [2, 6],
   open: [The director is planning the ballet Swan Lake., The director wants every white tutu in Swan Lake to move at the same moment.]}
- {kind: pack, who: the designer (he), put: hang _, thing: tutus, into: on rack, each: [4, 10], count: [3, 28], price: [12, 28],
   open: ["A designer looks after the ballet's tutus.", A designer hangs ballet tutus upside down to keep them fluffy.]}
- {kind: make, make: make _, product: flower crown, thing: silk roses, each: [4, 10], count: [2, 25], price: [3, 8],
   open: ["{Who} makes crowns for the ballet.", "{Who} is making crowns for the ballet dancers in the Waltz of the Flowers."]}
- {kind: make, who: the designer (he), make: decorate _, product: tiara, thing: gems, each: [20, 80], count: [2, 24], price: [8, 20],
   open: [A designer makes tiaras for the ballet., A designer is making tiaras for the snowflake dancers in The Nutcracker ballet.]}
- {kind: make, who: the ballerina (she), make: finish _, product: pointe shoe, thing: ribbons, each: [2, 2], count: [4, 30],
   open: [A ballerina gets her new pointe shoes ready., "Before the ballet opens, a ballerina sews the satin ribbons on her own pointe shoes."]}
- {kind: tally, who: the ballet dancer (he), do: leap _, unit: yard, per: on try, each: [1, 3], count: [2, 8],
   open: ["A ballet dancer practices a big leap.", "A ballet dancer keeps trying to make his big leap longer."]}
- {kind: tally, who: the crew (it), do: drop _, thing: paper snow, unit: pound, per: in show, each: [0.5, 12], count: [2, 12],
   open: [The crew makes it snow onstage in The Nutcracker., "In each show of The Nutcracker, the crew sends snow down on the ballet dancers."]}
- {kind: stock, who: the ballerina (she), thing: rosin, unit: ounce, get: buy _, lose: use up _, each: [0.5, 6],
   open: [A ballerina uses sticky rosin on her shoes., "A ballerina dips her toes in sticky rosin so that she won't slip in her pirouettes."]}
- {kind: make, who: the designer (she), make: sew _, product: tutu, thing: netting, unit: yard, each: [3, 10], count: [2, 12], price: [20, 50],
   open: [A designer sews ballet tutus., A designer gathers layers of netting to make ballet tutus stand out.]}
- {kind: shop, at: at the ballet shop, goods: {bun net: [1, 3], pack of hairpins: [1.5, 4], pair of tights: [6, 12], leotard: [11, 19]},
   open: ["{Who} needs things for ballet class.", "{Who} is moving up a level in ballet and has a list from {his} teacher."]}
- {kind: shop, who: the ballerina (she), at: at the ballet shop, goods: {toe spacer: [1, 3.5], shoe ribbon: [2, 5], bag of rosin: [4, 9], pair of toe pads: [10, 19]},
   open: [A ballerina needs things for her pointe shoes., A ballerina will dance on her toes all night as the Sugar Plum Fairy.]}
- {kind: event, doing: warming up at the barre, then: rehearsing The Nutcracker, hours: [9, 19], minutes: [25, 120],
   open: ["{Who} has a part in a ballet.", "{Who} is thrilled to be a mouse in this winter's ballet."]}
- {kind: event, doing: doing pliés and tendus, then: practicing pirouettes, hours: [9, 19], minutes: [15, 60],
   open: ["{Who} is in ballet class.", "The piano begins, and {who} takes {his} place at the ballet barre."]}
- {kind: flat, who: the crew (it), thing: backdrop, unit: foot, edge: silver trim, cover: blue cloth, length: [24, 48], width: [14, 22], edge_price: [1, 3], cover_price: [1, 2],
   open: [The crew is making a backdrop for a ballet., The crew is making a moonlit backdrop for the ballet Swan Lake.]}
- {kind: flat, thing: ballet floor, unit: foot, edge: tape, cover: smooth vinyl, length: [4, 10], width: [3, 8], cover_price: [2, 5], any_shape: true,
   open: ["{Who} is making a ballet floor at home.", "{Who} wants a little ballet floor beside {his} barre for practicing pirouettes."]}
- {kind: flat, who: the crew (it), thing: lake, unit: yard, edge: silver trim, cover: blue silk, length: [4, 10], width: [3, 7], edge_price: [2, 5], cover_price: [4, 9], any_shape: true,
   open: [The crew is making a pretend lake for a ballet., The crew is making a pretend lake for the dancers in Swan Lake to glide around.]}
- {kind: box, who: the crew (it), thing: gift box, unit: foot, length: [3, 5], width: [3, 4], height: [5, 7],
   open: [The crew is building a giant gift box for The Nutcracker., "In The Nutcracker, a ballerina dressed as a doll steps out of the crew's giant gift box."]}
- {kind: pick, what: ballet, options: [The Nutcracker, Swan Lake, Cinderella, Firebird, Sleeping Beauty], purpose: to see, second: seat, seconds: [balcony, front row, box],
   open: ["{Who} loves the great story ballets.", "{Who} is planning a theater trip with the ballet class."]}
- {kind: pick, what: ballet step, options: [plié, twirl, leap, kick, curtsy], purpose: to practice, second: tempo, seconds: [slow, medium, quick],
   open: ["{Who} is learning new ballet steps.", "{Who} has finished at the barre and is moving to the center."]}
- {kind: item, thing: ballet hairpin, unit: inch, each: [2, 3],
   open: ["{Who} holds a bun in place with a ballet hairpin.", "{Who} is sliding the last ballet hairpin into a neat bun before class."]}
- {kind: item, thing: pointe shoe, unit: ounce, each: [4, 7],
   open: ["{Who} holds a ballerina's pointe shoe.", "{Who} has been given a pointe shoe signed by the Sugar Plum Fairy."]}
- {kind: item, thing: spray bottle, unit: cup, each: [1, 4],
   open: ["{Who} mists a ballet tutu with a spray bottle.", "{Who} is smoothing the wrinkles from a tutu with a spray bottle of water."]}
- {kind: outline, thing: tiara jewel,
   open: ["{Who} draws a flat tiara jewel for the Swan Queen to wear in the ballet.", "{Who} is designing a flat tiara jewel for the Swan Queen's ballet costume."]}
- {kind: solid, thing: Nutcracker gift prop,
   open: ["{Who} makes a Nutcracker gift prop for the ballet.", "{Who} is making a Nutcracker gift prop for Clara's party scene."]}
- {kind: lines, thing: leaping paths,
   open: ["{Who} maps the leaping paths for Swan Lake.", "{Who} is drawing the leaping paths that the swans will follow across the ballet stage."]}
- {kind: tally, who: the ballet channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A ballet channel shows The Nutcracker.", "Families everywhere watch the Sugar Plum Fairy on a ballet channel."]}
