name: acting
family: stage
also: [theater, theatre, drama, drama club, being in plays]
slots:
  act: [scenes, skits, speeches]
  prop: [scripts, wigs, masks]
---
- {kind: tally, do: learn _, thing: lines, per: on day, each: [3, 15], count: [2, 14],
   open: ["{Who} is acting in the school play.", "{Who} has the lead in the school play and takes {his} script everywhere."]}
- {kind: tally, do: perform _, thing: scenes, per: in play, each: [2, 9], count: [2, 6],
   open: ["{Who} loves acting in plays.", "In every play, {who} enjoys pretending to be someone new."]}
- {kind: tally, who: the actor (she), do: have _, thing: lines, per: in play, each: [60, 400], count: [2, 8],
   open: [An actor has starred in many plays., An actor learns every word of her plays by heart.]}
- {kind: tally, who: the theater company (it), do: use _, thing: props, per: in year, each: [1000, 4000], count: [2, 6],
   open: [A theater company puts on plays all year., "Year after year, the actors in a theater company need everything from teacups to thrones."]}
- {kind: tally, who: the actor (he), do: say _, thing: words, per: in play, each: [1000, 9000], count: [2, 8],
   open: ["An actor stars in Shakespeare's plays.", "An actor learns long speeches by heart for each of Shakespeare's plays."]}
- {kind: stock, who: the director (he), thing: scripts, get: print _, lose: give _ to actors, each: [12, 60],
   open: [The director is holding tryouts for a play., The director has a room full of actors hoping for a part in the play.]}
- {kind: stock, who: the stage manager (she), thing: props, get: collect _, lose: give _ to other theaters, each: [15, 120],
   open: [A stage manager runs the prop room., "A stage manager has magic lamps, treasure maps, and more props than her actors need."]}
- {kind: pack, put: put _, thing: props, into: on table, each: [4, 12], count: [2, 12],
   open: ["{Who} is acting in a play and helping backstage.", "Before the curtain goes up, {who} lays out the things that the actors will need."]}
- {kind: pack, put: put _, thing: masks, into: in trunk, each: [12, 30], count: [2, 10],
   open: ["{Who} helps clean up after acting camp.", "After the last bow at acting camp, {who} helps pack up."]}
- {kind: pack, who: the director (she), put: put _, thing: actors, into: in skit, each: [3, 8], count: [2, 20],
   open: [The director is running an acting camp., The director wants everyone at acting camp to have a part.]}
- {kind: make, make: decorate _, product: crown, thing: jewels, each: [4, 12], count: [2, 12],
   open: ["{Who} makes crowns for the actors in a play.", "{Who} is acting in a play that is full of kings and queens."]}
- {kind: make, make: put together _, product: script, thing: pages, each: [14, 48], count: [3, 30],
   open: ["{Who} helps get scripts ready for the actors.", "{Who} is helping the drama club get ready to read its new play."]}
- {kind: make, make: make _, product: stage mask, thing: feathers, each: [13, 30], count: [3, 24], price: [3, 9],
   open: ["{Who} makes masks for the actors in a play.", "{Who} is acting in a play where everyone turns into a bird."]}
- {kind: make, make: put together _, product: skit book, thing: pages, each: [14, 40], count: [3, 26], price: [2, 6],
   open: ["{Who} writes skits for young actors.", "{Who} is sharing {his} funniest skits with other kids who love acting."]}
- {kind: make, make: write _, product: scene, thing: lines, each: [13, 40], count: [2, 20],
   open: ["{Who} is writing a play to act in.", "{Who} is turning a notebook of funny lines into scenes for {his} drama club to act out."]}
- {kind: make, make: put together _, product: pirate costume, thing: costume pieces, each: [3, 8], count: [2, 25], price: [8, 18],
   open: ["{Who} is acting in the play Peter Pan.", "{Who} is digging out hats, sashes, and boots for the actors in Captain Hook's crew."]}
- {kind: tally, who: the actor (she), do: use _, thing: green makeup, unit: ounce, per: in show, each: [0.25, 2], count: [2, 12],
   open: [An actor plays the witch in shows of The Wizard of Oz., "Before each show, an actor paints her face to become the Wicked Witch."]}
- {kind: tally, do: spend _ learning lines, unit: hour, per: on day, each: [0.5, 2], count: [2, 10],
   open: ["{Who} has lots of lines in a play.", "{Who} wants to act {his} whole part without peeking at the script."]}
- {kind: stock, who: the stage manager (he), thing: fog liquid, unit: quart, get: buy _, lose: use up _, each: [0.5, 5],
   open: [A stage manager makes fog for a play., A stage manager fills the stage with mist when the actors enter the magic forest.]}
- {kind: make, make: make _, product: cape, thing: fabric, unit: yard, each: [1, 3], count: [2, 12],
   open: ["{Who} makes capes for the actors in a play.", "{Who} is acting in a fairy tale play and helping with the costumes."]}
- {kind: shop, at: at the costume shop, goods: {fake mustache: [1, 3], stick of stage makeup: [2, 5], prop crown: [4, 9], wig: [9, 19]},
   open: ["{Who} is acting in a play.", "{Who} is shopping for a disguise to wear in {his} play."]}
- {kind: shop, at: at the theater shop, goods: {prop key: [1, 3], eye mask: [2, 4.5], script: [6, 12], book of skits: [8, 16]},
   open: ["{Who} is putting on a play.", "{Who} is getting ready to act out a mystery with {his} drama club."]}
- {kind: event, doing: "practicing {his} lines", then: acting in the dress rehearsal, hours: [10, 20], minutes: [25, 110],
   open: ["{Who} has a big part in a play.", "The play opens tomorrow, and {who} wants to be ready."]}
- {kind: event, doing: trying out for a part, then: reading scenes with other actors, hours: [9, 18], minutes: [20, 90],
   open: ["{Who} wants to act in the musical Annie.", "{Who} has practiced a speech all week in hopes of acting in Annie."]}
- {kind: flat, thing: castle wall, unit: foot, edge: gold trim, cover: gray paper, length: [8, 20], width: [5, 8],
   open: ["{Who} is making a castle wall for the school play.", "{Who} plays a knight in the school play and is helping to make a castle wall."]}
- {kind: flat, who: the crew (it), thing: trapdoor, unit: foot, edge: glow tape, cover: wood, length: [3, 6], width: [3, 5], cover_price: [3, 7],
   open: [The crew is building a trapdoor in the stage., The crew is building a trapdoor so that an actor can vanish in the middle of the play.]}
- {kind: flat, thing: pirate deck, unit: foot, edge: rope, cover: brown paper, length: [6, 16], width: [3, 9], edge_price: [1, 2], any_shape: true,
   open: ["{Who} is making a pirate deck for the school play.", "{Who} is acting in Peter Pan and helping to make a pirate deck for the stage."]}
- {kind: box, thing: prop trunk, unit: inch, length: [24, 40], width: [14, 22], height: [12, 20],
   open: ["{Who} keeps a prop trunk for {his} plays.", "{Who} fills a prop trunk with crowns, wigs, and wands for the plays that {he} acts in."]}
- {kind: pick, what: play, options: [Peter Pan, Annie, Cinderella, The Wizard of Oz, Robin Hood], purpose: to put on, second: season, seconds: [fall, winter, spring],
   open: ["{Who} is in an acting club.", "{Who} is reading scripts with the other young actors."]}
- {kind: pick, what: role, options: [hero, villain, narrator, sidekick, detective], purpose: to try out for, second: kind of play, seconds: [comedy, mystery, musical],
   open: ["{Who} goes to an acting audition.", "{Who} loves acting and can become almost anyone."]}
- {kind: item, thing: prop key, unit: inch, each: [3, 7],
   open: ["{Who} acts with a prop key in the play.", "{Who} must find a golden prop key in {his} big acting scene."]}
- {kind: item, thing: script, unit: ounce, each: [4, 14],
   open: ["{Who} learns a part from a script.", "{Who} has highlighted every cue in {his} acting script."]}
- {kind: item, thing: prop teapot, unit: cup, each: [3, 6],
   open: ["{Who} fills a prop teapot for a scene in the play.", "{Who} is acting in the Mad Hatter's party scene with a prop teapot."]}
- {kind: outline, thing: playbill sticker,
   open: ["{Who} draws {his} character on a playbill sticker for opening night.", "{Who} is designing a playbill sticker that shows the cast taking a bow."]}
- {kind: solid, thing: prop jewel,
   open: ["{Who} makes a prop jewel for the play.", "{Who} is making the prop jewel that the actors hunt for in a mystery play."]}
- {kind: lines, thing: actors' paths,
   open: ["{Who} draws the actors' paths in a scene.", "{Who} is marking the actors' paths in {his} script during rehearsal."]}
- {kind: tally, who: the acting channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An acting channel posts short plays.", "Young actors everywhere study scenes on an acting channel."]}
