label: drawing or painting
topic: activity
members: [sketching, doodling, coloring, cartooning, drawing comics, drawing animals, drawing cartoons, drawing
     manga, drawing people, drawing dragons, drawing cars, watercolor painting, painting portraits, chalk
     art, illustrating, making art, drawing, painting, drawing anime, drawing cats, drawing dogs, drawing
     horses, drawing wolves, drawing birds, drawing fish, drawing dinosaurs, drawing unicorns, drawing
     mermaids, drawing monsters, drawing robots, drawing superheroes, drawing princesses, drawing fairies,
   drawing faces, drawing eyes, drawing portraits, drawing flowers, drawing trees, drawing nature, drawing
     landscapes, drawing houses, drawing castles, drawing maps, drawing trucks, drawing airplanes, drawing
     spaceships, drawing aliens, drawing food, drawing characters, drawing stick figures, drawing patterns,
   drawing mandalas, drawing mazes, drawing with markers, drawing with crayons, drawing with charcoal,
   drawing with pastels, pencil drawing, making comics, making flip books, painting flowers, painting animals,
   painting landscapes, painting sunsets, painting murals, oil painting]
slots:
  subject: {label: Things or characters shown in the pictures, type: things, choices: [animals, faces, people, trees,
       flowers, cats, dogs, horses, wolves, birds, fish, butterflies, dinosaurs, dragons, unicorns, mermaids,
       fairies, princesses, monsters, aliens, robots, superheroes, cartoon characters, anime characters,
       stick figures, eyes, race cars, trucks, airplanes, spaceships, boats, houses, castles, mountains,
       islands, clouds, sunsets, rainbows, stars, cupcakes, patterns, mazes]}
  tool: {label: Art supplies that get used up, type: things, choices: [pencils, sketching pencils, colored pencils,
       charcoal pencils, watercolor pencils, charcoal sticks, erasers, blending sticks, markers, brush markers,
       paint markers, fine-tip pens, gel pens, ink pens, brush pens, crayons, oil pastels, soft pastels,
       sticks of chalk, paint sticks, tubes of paint, tubes of watercolor, tubes of oil paint, jars of paint,
       bottles of ink]}
examples:
  - {typed: scetching, topic: sketching, subject: [faces, trees, animals], tool: [sketching pencils, erasers]}
  - {typed: I like to draw cars, topic: drawing cars, subject: [race cars, trucks], tool: [colored pencils, markers]}
  - {typed: watercolors, topic: watercolor painting, subject: [flowers, sunsets], tool: [tubes of watercolor, watercolor pencils]}
  - {typed: comics that I draw, topic: drawing comics, subject: [superheroes, robots], tool: [ink pens, brush markers]}
---
- {kind: tally, do: finish _, thing: pictures, per: in week, each: [2, 12], count: [2, 20],
   open: ["{Who} loves {topic}.", "{Who} sits down to practice {topic} whenever {he} has free time."]}
- {kind: tally, do: draw _, thing: "{subject}", per: on page, each: [2, 9], count: [2, 30],
   open: ["{Who} practices {topic} in a sketchbook.", "The pages of {who}'s sketchbook show how much {he} loves {topic}."]}
- {kind: tally, do: use _, thing: colors, per: in picture, each: [3, 12], count: [2, 10],
   open: ["{Who} likes {topic} and is making new pictures.", "{Who} enjoys {topic}, and {he} picks all new colors for each picture."]}
- {kind: tally, do: make _, thing: quick sketches, per: in week, each: [10, 60], count: [2, 16],
   open: ["{Who} wants to get better at {topic}.", "{Who}'s art teacher says that quick sketches are great practice for {topic}."]}
- {kind: tally, do: fill _, thing: sketchbook pages, per: in month, each: [12, 70], count: [2, 12],
   open: ["{Who} spends {his} free time on {topic}.", "{Who} takes a sketchbook everywhere, since {topic} is {his} favorite thing to do."]}
- {kind: tally, who: the artist (she), do: sell _, thing: prints, per: at art fair, each: [15, 180], count: [2, 12],
   open: ["An artist who loves {topic} goes to art fairs.", "An artist who is known for {topic} brings her best work to art fairs."]}
- {kind: tally, who: the art contest (it), do: get _, thing: entries, per: in year, each: [1200, 30000], count: [2, 10], last_resort: true,
   open: ["An art contest is for kids who love {topic}.", "Children who love {topic} send their best pictures to a yearly art contest."]}
- {kind: tally, who: the artist (she), do: make _, thing: tiny strokes, per: in picture, each: [1000, 9000], count: [2, 8],
   open: ["An artist who loves {topic} makes very detailed pictures.", "An artist who is known for {topic} builds up her pictures stroke by stroke."]}
- {kind: tally, who: the art school (it), do: use _, thing: sheets of sketch paper, per: in month, each: [1000, 9000], count: [2, 10],
   open: ["An art school teaches {topic}.", "Students at an art school sketch and sketch to get better at {topic}."]}
- {kind: tally, do: color _, thing: "{subject}", per: in week, each: [10, 40], count: [2, 10],
   open: ["{Who} loves {topic} and has lots of outlines to finish.", "{Who} thinks that adding color is the best part of {topic}."]}
- {kind: stock, thing: sheets of art paper, get: buy _, lose: use _, each: [20, 150],
   open: ["{Who} practices {topic} every day.", "{Who} goes through a lot of paper because {he} loves {topic}."]}
- {kind: stock, who: the art teacher (he), thing: pencils, get: receive _, lose: hand out _, each: [24, 250],
   open: ["An art teacher gives lessons in {topic}.", "An art teacher's lessons in {topic} always begin with a light sketch."]}
- {kind: stock, who: the artist (she), thing: prints, get: receive _, lose: sell _, each: [1000, 6000], last_resort: true,
   open: ["An artist is famous for {topic}.", "Fans love the work of an artist who has spent years on {topic}."]}
- {kind: stock, who: the art teacher (she), thing: "{tool}", get: receive _, lose: use up _ in class, each: [12, 120],
   open: ["An art teacher gives a class in {topic}.", "An art teacher's students go through supplies quickly as they practice {topic}."]}
- {kind: stock, thing: "sketches of {subject}", get: make _, lose: give _ to friends, each: [10, 50],
   open: ["{Who}'s friends admire {his} skill at {topic}.", "{Who} is so good at {topic} that {his} friends keep asking for {his} sketches."]}
- {kind: pack, put: put _, thing: pictures, into: in folder, each: [4, 12], count: [3, 28], price: [1, 3],
   open: ["{Who} loves {topic} and saves all {his} pictures.", "{Who} keeps {his} old pictures to see how much better {he} has become at {topic}."]}
- {kind: pack, put: put _, thing: pencils, into: in cup, each: [3, 9], count: [3, 25], price: [1, 2],
   open: ["{Who} helps with a class in {topic}.", "{Who} is setting out supplies for a class in {topic}."]}
- {kind: pack, put: put _, thing: small pictures, into: in frame, each: [2, 9], count: [3, 25], price: [3, 12], last_resort: true,
   open: ["{Who} loves {topic} and is having an art show.", "After months of {topic}, {who} is ready for {his} own art show."]}
- {kind: pack, who: the art teacher (he), put: put _, thing: colored pencils, into: in box, each: [12, 48], count: [3, 30], price: [2, 5],
   open: ["An art teacher is cleaning up after a class in {topic}.", "An art teacher's class in {topic} has left colors all over the room."]}
- {kind: pack, put: put _, thing: "{tool}", into: in art case, each: [4, 24], count: [3, 25], price: [2, 7],
   open: ["{Who} packs supplies for a class in {topic}.", "{Who}'s art class is going outdoors to practice {topic}."]}
- {kind: make, make: make _, product: art booklet, thing: pictures, each: [4, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} loves {topic} and wants to share {his} work.", "{Who} loves {topic} and is turning {his} best pictures into little books."]}
- {kind: make, make: make _, product: poster, thing: "pictures of {subject}", each: [3, 9], count: [2, 20], price: [2, 6],
   open: ["{Who} is good at {topic}.", "{Who} is using {his} talent for {topic} to make posters for the art fair."]}
- {kind: make, make: make _, product: sketchbook, thing: sheets of paper, each: [15, 48], count: [3, 30], price: [3, 7], last_resort: true,
   open: ["{Who} makes sketchbooks for friends who like {topic}.", "{Who} is making sketchbooks so that {his} friends can try {topic} too."]}
- {kind: make, make: make _, product: flip book, thing: drawings, each: [15, 50], count: [2, 22], price: [2, 5],
   open: ["{Who} loves {topic} and makes {his} pictures move.", "{Who} loves {topic} and has found a way to bring {his} pictures to life."]}
- {kind: tally, do: practice for _, unit: hour, per: on day, each: [0.25, 3], count: [2, 12],
   open: ["{Who} works hard at {topic}.", "{Who} knows that getting good at {topic} takes time."]}
- {kind: tally, who: the art teacher (she), do: use _, thing: paper, unit: yard, per: in class, each: [2, 12], count: [2, 12], last_resort: true,
   open: ["An art teacher gives classes in {topic}.", "An art teacher covers the tables with paper for her classes in {topic}."]}
- {kind: tally, do: use _, thing: paint, unit: pint, per: on wall, each: [1, 8], count: [2, 4],
   open: ["{Who} loves {topic} and is putting {his} art on the clubhouse walls.", "{Who} is so good at {topic} that {he} was asked to decorate the clubhouse walls."]}
- {kind: tally, do: "spend _ sketching {subject}", unit: hour, per: on day, each: [0.25, 2], count: [2, 10],
   open: ["{Who} is practicing {topic}.", "{Who} looks closely at shapes and shadows to get better at {topic}."]}
- {kind: stock, thing: mural paper, unit: foot, get: buy _, lose: use _, each: [2, 12],
   open: ["{Who} loves {topic} and wants to make a huge picture.", "{Who} is ready to try {topic} on a giant roll of paper."]}
- {kind: stock, who: the art teacher (he), thing: paper, unit: pound, get: receive _, lose: hand out _, each: [1, 12], last_resort: true,
   open: ["An art teacher runs a camp for {topic}.", "An art teacher's campers spend all day on {topic}."]}
- {kind: pack, put: pour _, thing: paint, unit: cup, into: in jar, each: [0.25, 2], count: [2, 12],
   open: ["{Who} loves {topic} and is starting a mural.", "{Who} is using {his} skill at {topic} to make a bright mural."]}
- {kind: make, make: make _, product: frame, thing: wood trim, unit: foot, each: [2, 8], count: [2, 12], price: [4, 12], last_resort: true,
   open: ["{Who} loves {topic} and needs frames for {his} art.", "{Who} wants to hang up {his} best work from a year of {topic}."]}
- {kind: shop, at: at the art store, goods: {eraser: [0.5, 2], drawing pencil: [1, 3], sketchbook: [4, 11], set of paints: [6, 18]},
   open: ["{Who} needs supplies for {topic}.", "{Who} has worn out {his} supplies from so much {topic}."]}
- {kind: shop, at: at the art fair, goods: {art card: [1, 3], small print: [3, 8], how-to book: [7, 16]}, last_resort: true,
   open: ["{Who} loves {topic} and is visiting an art fair.", "{Who} is meeting artists who love {topic} as much as {he} does."]}
- {kind: shop, at: in the art aisle, goods: {"{tool.one}": [1, 4], pad of art paper: [3, 8], pencil sharpener: [0.5, 2], box of markers: [4, 10]},
   open: ["{Who} is starting a class in {topic}.", "{Who} has a list of what to bring to {his} class in {topic}."]}
- {kind: event, doing: sketching ideas, then: adding color, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} loves {topic} and is starting a new picture.", "{Who} has a free day to spend on {topic}."]}
- {kind: event, doing: "practicing {topic}", then: "framing {his} pictures", hours: [9, 18], minutes: [20, 100],
   open: ["{Who} is getting ready for an art show.", "{Who} wants something new to hang in the school art show."]}
- {kind: event, who: the artist (she), doing: teaching a class, then: working on her own picture, hours: [8, 18], minutes: [40, 200], last_resort: true,
   open: ["An artist is known for {topic}.", "An artist who is known for {topic} has a busy day in her studio."]}
- {kind: event, doing: "sketching {subject}", then: adding shadows and color, hours: [9, 19], minutes: [20, 130],
   open: ["{Who} has some free time for {topic}.", "{Who} has a fresh page and a great idea for {topic}."]}
- {kind: event, doing: sketching light outlines, then: filling in the details, hours: [9, 19], minutes: [15, 90],
   open: ["{Who} is taking a lesson in {topic}.", "{Who} has learned that {topic} starts with simple shapes."]}
- {kind: event, doing: "coloring {his} {subject}", then: finishing the background, hours: [9, 19], minutes: [20, 120],
   open: ["{Who} loves {topic} and is finishing a picture.", "{Who} has been practicing {topic}, and {his} best picture is almost done."]}
- {kind: flat, thing: mural, unit: foot, length: [4, 16], width: [3, 8], edge: tape, edge_price: [1, 2], cover: white paint, cover_price: [1, 2], any_shape: true,
   open: ["{Who} loves {topic} and is planning a mural.", "{Who} is so good at {topic} that the school asked {him} to plan a mural."]}
- {kind: flat, thing: art corner, unit: foot, length: [4, 12], width: [3, 8], edge: tape, cover: floor matting, cover_price: [1, 3], any_shape: true, last_resort: true,
   open: ["{Who} is planning an art corner for {topic}.", "{Who} wants an art corner at home that is just for {topic}."]}
- {kind: flat, thing: picture, unit: inch, length: [14, 36], width: [10, 24], edge: wood trim, cover: clear plastic,
   open: ["{Who} loves {topic} and has made a big picture.", "{Who} loves {topic} and is proud of {his} newest picture."]}
- {kind: flat, thing: picture, unit: foot, length: [3, 9], width: [3, 6], edge: black trim, cover: clear film,
   open: ["{Who} loves {topic} and is making a huge picture of {subject}.", "{Who} loves {topic} and has taped up paper for a giant picture of {subject}."]}
- {kind: flat, thing: sketch, unit: inch, length: [8, 18], width: [6, 12], edge: black ink, cover: light shading,
   open: ["{Who} is working on a sketch to practice {topic}.", "{Who} is practicing {topic} with a careful sketch."]}
- {kind: flat, thing: background, unit: inch, length: [5, 14], width: [4, 9], edge: black ink, cover: blue paint,
   open: ["{Who} loves {topic} and is planning the background of a picture.", "{Who} knows that in {topic}, a good background makes the rest stand out."]}
- {kind: box, thing: art box, unit: inch, length: [9, 18], width: [6, 12], height: [2, 6],
   open: ["{Who} has an art box for {topic}.", "{Who} carries everything that {he} needs for {topic} in an art box."]}
- {kind: box, who: the art teacher (she), thing: supply cabinet, unit: foot, length: [3, 6], width: [2, 3], height: [4, 7], last_resort: true,
   open: ["An art teacher has a supply cabinet for classes in {topic}.", "An art teacher keeps the things for her classes in {topic} in a supply cabinet."]}
- {kind: pick, what: art skill, options: [shading, outlining, blending, texture, sketching], purpose: to practice, second: paper, seconds: [smooth paper, rough paper, tan paper],
   open: ["{Who} is building skills for {topic}.", "{Who} is leading an art club for kids who love {topic}."]}
- {kind: pick, what: color scheme, options: [warm, cool, pastel, neon, earthy], purpose: to try, second: paper size, seconds: [small, medium, large],
   open: ["{Who} picks colors for {topic}.", "{Who} loves {topic} and wants a fresh look for the next picture."]}
- {kind: pick, what: frame, options: [oak, gold, silver, bamboo, walnut], purpose: to use in the art show, second: wall, seconds: [lobby, library, hallway],
   open: ["{Who} loves {topic} and is in an art show.", "{Who} is getting {his} best picture ready after months of {topic}."]}
- {kind: item, thing: sketching pencil, unit: inch, each: [3, 7],
   open: ["{Who} keeps a sketching pencil handy for {topic}.", "{Who} has worn down {his} favorite sketching pencil with so much {topic}."]}
- {kind: item, thing: mural paper, unit: foot, each: [5, 20],
   open: ["{Who} unrolls mural paper for {topic}.", "{Who} has taped mural paper along the wall for a whole day of {topic}."]}
- {kind: item, thing: sketch pad, unit: ounce, each: [4, 14],
   open: ["{Who} has a sketch pad for {topic}.", "{Who} carries a sketch pad everywhere, in case there is time for {topic}."]}
- {kind: item, thing: easel, unit: pound, each: [4, 15],
   open: ["{Who} sets up an easel for {topic}.", "{Who} is carrying {his} easel outside for an afternoon of {topic}."]}
- {kind: item, thing: rinse jar, unit: cup, each: [1, 4],
   open: ["{Who} loves {topic} and fills a rinse jar for brushes.", "{Who} is adding watercolor after {topic} and has filled a rinse jar."]}
- {kind: item, thing: wash bucket, unit: gallon, each: [2, 5],
   open: ["{Who} fills a wash bucket after {topic}.", "{Who} has filled a wash bucket to clean the art tables after a day of {topic}."]}
- {kind: outline, thing: canvas,
   open: ["{Who} plans a canvas for {topic}.", "{Who} loves {topic} and is planning a canvas with an unusual shape."]}
- {kind: outline, thing: artist's logo,
   open: ["{Who} loves {topic} and draws an artist's logo.", "{Who} spends hours {topic} and is designing an artist's logo to sign {his} work."]}
- {kind: solid, thing: shading model,
   open: ["{Who} makes a shading model to get better at {topic}.", "{Who} is making a clay shading model to study light and shadow for {topic}."]}
- {kind: solid, thing: pencil holder,
   open: ["{Who} makes a pencil holder to use while {topic}.", "{Who} loves {topic} and is making a pencil holder for {his} art desk."]}
- {kind: lines, thing: guide marks,
   open: ["{Who} makes straight guide marks before {topic}.", "{Who} lays out each picture with light, straight guide marks before {topic}."]}
- {kind: lines, thing: light rays,
   open: ["{Who} loves {topic} and adds light rays to a picture.", "{Who} is practicing {topic} and wants straight light rays to shine across the page."]}
- {kind: tally, who: the art channel (it), do: get _, thing: views, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An art channel teaches {topic}.", "Young artists all over the world practice {topic} along with an art channel."]}
- {kind: tally, who: the art app (it), do: record _, thing: brush strokes, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["Many people use an art app for {topic}.", "An art app saves every stroke that its users make while {topic}."]}
