name: drawing anime
also: [anime drawing, anime art, drawing manga, manga drawing, drawing anime characters, drawing chibis]
family: drawing
slots:
  subject: [anime characters, anime faces, chibi heroes, anime eyes]
  tool: [ink pens, brush markers, sketching pencils]
---
- {kind: tally, do: draw _, thing: manga panels, per: on page, each: [3, 9], count: [2, 24],
   open: ["{Who} is drawing {his} own manga.", "{Who} is drawing the pages of a manga about an anime hero and her fox."]}
- {kind: tally, do: draw _, thing: pairs of anime eyes, per: on day, each: [4, 24], count: [2, 10],
   open: ["{Who} is practicing drawing anime.", "{Who} adds a sparkle of light to all the big anime eyes that {he} draws."]}
- {kind: tally, do: ink _, thing: speed lines, per: on page, each: [100, 300], count: [2, 8],
   open: ["{Who} is drawing a race for {his} manga.", "{Who} wants {his} anime hero to look as if she is zooming off the pages."]}
- {kind: tally, who: the anime studio (it), do: draw _, thing: frames, per: for episode, each: [3000, 9000], count: [2, 24],
   open: [An anime studio draws its episodes by hand., Artists at an anime studio draw every swish of hair in their episodes.]}
- {kind: tally, do: spend _ inking manga, unit: hour, per: on day, each: [0.25, 3], count: [2, 10],
   open: ["{Who} traces {his} anime drawings in ink.", "{Who} goes over {his} anime hero's spiky hair with a fine black pen."]}
- {kind: tally, who: the anime artist (he), do: use _, thing: black ink, unit: ounce, per: for chapter, each: [0.5, 3], count: [2, 10],
   open: [An anime artist is drawing a manga., An anime artist dips his pen to ink the chapters of his manga.]}
- {kind: stock, who: the anime studio (it), thing: sheets of drawing paper, get: buy _, lose: use up _, each: [1000, 30000],
   open: [An anime studio is drawing a movie., Artists at an anime studio draw every frame of their movie by hand.]}
- {kind: stock, thing: chibi drawings, get: make _, lose: give _ to friends, each: [10, 50],
   open: ["{Who} draws tiny anime characters called chibis.", "{Who}'s anime chibis have huge heads and tiny feet."]}
- {kind: stock, who: the anime artist (she), thing: character sketches, get: draw _, lose: give _ to fans, each: [20, 200],
   open: [An anime artist sketches the heroes of her show., "An anime artist draws her heroes from the front, side, and back."]}
- {kind: stock, thing: blank paper, unit: yard, get: get _, lose: use up _, each: [0.5, 6],
   open: ["{Who} is drawing a long anime scroll.", "{Who}'s scroll shows a parade of anime ninjas, cats, and robots."]}
- {kind: pack, put: put _, thing: anime drawings, into: in folder, each: [4, 9], count: [3, 28], price: [1, 3],
   open: ["{Who} sorts {his} anime drawings by character.", "{Who} has drawn {his} anime heroes blushing, grinning, and gasping."]}
- {kind: pack, put: put _, thing: manga pages, into: in folder, each: [14, 32], count: [2, 20], price: [1, 3],
   open: ["{Who}'s club draws anime stories.", "{Who} is keeping the anime club's inked pages from getting smudged."]}
- {kind: make, make: make _, product: manga booklet, thing: inked pages, each: [4, 9], count: [3, 26], price: [2, 5],
   open: ["{Who} draws short anime stories.", "{Who} staples {his} anime drawings into little books for {his} friends."]}
- {kind: make, make: make _, product: anime flip book, thing: drawings, each: [16, 48], count: [2, 22], price: [2, 6],
   open: ["{Who} makes {his} anime drawings move.", "When {who} flips the pages, {his} anime hero's hair blows in the wind."]}
- {kind: make, make: draw _, product: life-size anime hero, thing: paper, unit: foot, each: [4, 7], count: [2, 10],
   open: ["{Who} is drawing anime heroes as tall as real people.", "{Who} has unrolled paper to draw a whole team of anime heroes."]}
- {kind: shop, at: at the manga shop, goods: {inking pen: [1.5, 4], sheet of screen tone: [2, 4], brush marker: [3, 7], how-to-draw-anime book: [8, 16]},
   open: ["{Who} needs tools for drawing anime.", "{Who} wants {his} anime drawings to look like real manga."]}
- {kind: shop, at: at the anime art fair, goods: {chibi sketch: [1, 4], pose guide: [2, 4], pad of manga paper: [5, 10]},
   open: ["{Who} is shopping for anime art supplies.", "{Who} has saved up to buy from real anime artists."]}
- {kind: event, doing: sketching an anime hero, then: inking her hair and eyes, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} is drawing a new anime character.", "{Who} starts {his} anime drawing with a circle and some guide lines."]}
- {kind: event, doing: planning manga panels, then: filling in speech bubbles, hours: [9, 19], minutes: [15, 90],
   open: ["{Who} is drawing an anime story.", "{Who} has thought of a surprise ending for {his} anime story."]}
- {kind: flat, thing: manga panel, unit: inch, length: [4, 8], width: [3, 6], edge: black ink, cover: gray shading, any_shape: true,
   open: ["{Who} is drawing an anime hero in a manga panel.", "{Who} needs a big manga panel for the moment when {his} anime hero powers up."]}
- {kind: flat, thing: anime mural, unit: foot, length: [4, 10], width: [3, 7], edge: black tape, cover: sky-blue paint, any_shape: true,
   open: ["{Who} is drawing an anime mural.", "{Who} is drawing an anime mural of heroes under falling cherry blossoms."]}
- {kind: flat, thing: manga cover, unit: inch, length: [9, 14], width: [6, 10], edge: gold ink, cover: clear film,
   open: ["{Who} draws {his} anime hero on a manga cover.", "{Who} has saved {his} best anime pose for the manga cover."]}
- {kind: box, thing: marker case, unit: inch, length: [8, 14], width: [5, 8], height: [3, 6],
   open: ["{Who} has a marker case for drawing anime.", "{Who}'s marker case has a color for every anime hairstyle."]}
- {kind: pick, what: anime character, options: [ninja, magical girl, robot pilot, cat spirit, young wizard], purpose: to draw, second: expression, seconds: [happy, shocked, brave],
   open: ["{Who} invents anime characters.", "{Who} is planning the cast of a new manga."]}
- {kind: pick, what: anime hairstyle, options: [spiky, pigtails, bob, ponytail, long braid], purpose: to draw, second: hair color, seconds: [pink, silver, blue],
   open: ["{Who} designs an anime hero.", "{Who} knows that every anime hero needs amazing hair."]}
- {kind: item, thing: inking pen, unit: inch, each: [4, 6],
   open: ["{Who} outlines anime eyes with an inking pen.", "{Who} is tracing a chibi hero with a fine inking pen."]}
- {kind: item, thing: manga sketchbook, unit: ounce, each: [5, 14],
   open: ["{Who} draws anime in a manga sketchbook.", "{Who} has filled a manga sketchbook with anime heroes and their sidekicks."]}
- {kind: item, thing: ink jar, unit: cup, each: [1, 4],
   open: ["{Who} fills an ink jar to shade {his} anime drawings.", "{Who} has mixed gray water in an ink jar to shade a manga sky."]}
- {kind: outline, thing: manga panel,
   open: ["{Who} draws a manga panel for an anime hero.", "{Who} is planning a dramatic manga panel for the moment when the hero transforms."]}
- {kind: solid, thing: magic crystal,
   open: ["{Who} makes a magic crystal to draw in anime style.", "{Who} is making a model of {his} anime hero's magic crystal to draw from every side."]}
- {kind: lines, thing: speed streaks,
   open: ["{Who} draws speed streaks behind an anime hero.", "{Who} is ruling speed streaks to make a manga ninja look fast."]}
- {kind: tally, who: the manga website (it), do: count _, thing: page views, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["Artists post anime drawings on a manga website.", "Readers everywhere follow young anime artists on a manga website."]}
