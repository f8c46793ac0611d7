label: baby or little sibling
topic: name
members: [baby brother, little brother, little sister, baby cousin, little cousin, younger brother, younger sister,
   little brothers, little sisters, baby niece, baby nephew, little niece, little nephew, baby sibling,
   little siblings, baby twins, toddler brother, toddler sister, new brother, new sister, baby sister,
   baby sisters, baby brothers, baby cousins, little cousins, younger cousin, younger cousins, younger
     sibling, younger siblings, younger brothers, younger sisters, little sibling, baby siblings, toddler
     cousin, newborn brother, newborn sister, new baby brother, new baby sister, little stepbrother, little
     stepsister, little half brother, little half sister, niece, nephew]
examples:
  - {typed: my baby brother, topic: baby brother}
  - {typed: my litle sister, topic: little sister}
  - {typed: playing with my baby cousin, topic: baby cousin}
  - {typed: my lil bros, topic: little brothers}
---
- {kind: tally, do: read _, thing: picture books, per: on day, each: [2, 8], count: [2, 14], other: Grandma (she),
   open: ["{Who} reads to {his} {topic}.", "{Who} does funny voices when {he} reads to {his} {topic}."]}
- {kind: tally, do: sing _, thing: songs, per: on day, each: [2, 9], count: [2, 14], other: Grandma (she),
   open: ["{Who} sings to {his} {topic}.", "{Who} knows just which songs will get a smile from {his} {topic}."]}
- {kind: tally, do: blow _, thing: bubbles, per: in minute, each: [10, 60], count: [2, 10], other: Grandma (she),
   open: ["{Who} blows bubbles for {his} {topic}.", "{Who} has found that bubbles always get a giggle from {his} {topic}."]}
- {kind: tally, do: take _, thing: photos, per: in month, each: [15, 150], count: [2, 12], last_resort: true, other: Grandma (she),
   open: ["{Who} takes pictures of {his} {topic}.", "{Who} wants to remember all the cute moments with {his} {topic}."]}
- {kind: tally, do: fold _, thing: little shirts, per: in week, each: [10, 35], count: [2, 12], other: Grandma (she),
   open: ["{Who} helps with the laundry for {his} {topic}.", "{Who} is proud to help take care of {his} {topic}."]}
- {kind: tally, do: pick up _, thing: toys, per: on day, each: [10, 45], count: [2, 14], other: Grandma (she),
   open: ["{Who} cleans up after playing with {his} {topic}.", "The floor is covered with toys after {who} plays with {his} {topic}."]}
- {kind: tally, do: take _, thing: steps, per: on walk, each: [1000, 5000], count: [2, 14], last_resort: true, other: Grandma (she),
   open: ["{Who} goes on family walks with {his} {topic}.", "{Who} wears a step counter on walks to the park with {his} dad and {his} {topic}."]}
- {kind: tally, do: read _, thing: words, per: in week, each: [1000, 8000], count: [2, 12], last_resort: true, other: Grandma (she),
   open: ["{Who} reads bedtime stories to {his} {topic}.", "{Who}'s reading app counts the words that {he} reads aloud to {his} {topic}."]}
- {kind: tally, do: knit _, thing: stitches, per: in week, each: [1000, 4000], count: [2, 10], other: Grandma (she),
   open: ["{Who} is knitting a blanket for {his} {topic}.", "{Who} is knitting the softest blanket {he} can for {his} {topic}."]}
- {kind: tally, do: get _, thing: giggles, per: in game, each: [4, 30], count: [2, 8], other: Grandma (she),
   open: ["{Who} plays games of peekaboo with {his} {topic}.", "{Who} pops out from behind a blanket in games of peekaboo with {his} {topic}."]}
- {kind: tally, do: sing _, thing: lullabies, per: in week, each: [5, 25], count: [2, 10], other: Grandma (she),
   open: ["{Who} helps put {his} {topic} to bed.", "{Who}'s soft singing is the best way to get {his} {topic} to sleep."]}
- {kind: stock, thing: soft blocks, get: get _, lose: "give _ to {his} {topic}", each: [12, 50], other: Grandma (she),
   open: ["{Who} shares {his} blocks with {his} {topic}.", "{Who} is passing {his} old blocks down to {his} {topic}."]}
- {kind: stock, thing: picture books, get: get _, lose: "give _ to {his} {topic}", each: [12, 45], other: Grandma (she),
   open: ["{Who} shares {his} books with {his} {topic}.", "{Who} wants to share {his} love of stories with {his} {topic}."]}
- {kind: stock, thing: baby wipes, get: buy _, lose: use up _, each: [25, 150], other: Grandma (she),
   open: ["{Who} helps clean up after {his} {topic}.", "{Who} is in charge of wiping sticky hands and faces for {his} {topic}."]}
- {kind: stock, thing: family photos, get: save _, lose: delete _, each: [1000, 3000], last_resort: true, other: Grandma (she),
   open: ["{Who} is making a slide show for {his} {topic}.", "{Who} is going through years of family pictures to make a slide show for {his} {topic}."]}
- {kind: stock, thing: bath toys, get: get _, lose: "give _ to {his} {topic}", each: [10, 24], other: Grandma (she),
   open: ["{Who} shares {his} old bath toys with {his} {topic}.", "{Who} has outgrown {his} rubber ducks, but they are just right for {his} {topic}."]}
- {kind: pack, put: put _, thing: toys, into: in basket, each: [3, 9], count: [3, 25], price: [3, 9],
   open: ["{Who} is tidying up for {his} {topic}.", "{Who} is sorting toys to make a neat play space for {his} {topic}."]}
- {kind: pack, put: put _, thing: photos, into: on page, each: [2, 8], count: [4, 40],
   open: ["{Who} is making an album about {his} {topic}.", "{Who} is making a memory book as a gift for {his} {topic}."]}
- {kind: pack, put: put _, thing: picture books, into: in bin, each: [4, 12], count: [2, 14], price: [2, 7],
   open: ["{Who} is sorting books for {his} {topic}.", "{Who} is setting up a little library for {his} {topic}."]}
- {kind: pack, put: put _, thing: party favors, into: in bag, each: [3, 9], count: [3, 25], price: [1, 2], last_resort: true,
   open: ["{Who} is helping with a party for {his} {topic}.", "The whole family is coming to a party for {who}'s {topic}."]}
- {kind: pack, put: put _, thing: blocks, into: in tub, each: [15, 48], count: [2, 10],
   open: ["{Who} is putting away blocks for {his} {topic}.", "Playtime is over, and {who} is cleaning up for {his} {topic}."]}
- {kind: pack, put: put _, thing: tiny socks, into: in drawer, each: [12, 24], count: [2, 6],
   open: ["{Who} puts away laundry for {his} {topic}.", "{Who} cannot believe how small the socks for {his} {topic} are."]}
- {kind: pack, put: put _, thing: stuffed animals, into: in toy basket, each: [3, 9], count: [2, 12],
   open: ["{Who} helps {his} {topic} get ready for a nap.", "{Who} is clearing away toys so that {his} {topic} can take a nap."]}
- {kind: make, make: build _, product: tower, thing: blocks, each: [3, 12], count: [2, 25],
   open: ["{Who} stacks up towers for {his} {topic}.", "{Who} is filling the floor with block towers to amuse {his} {topic}."]}
- {kind: make, make: make _, product: picture book, thing: sheets of paper, each: [3, 9], count: [2, 25],
   open: ["{Who} makes books for {his} {topic}.", "{Who} is drawing little books of animals and colors for {his} {topic}."]}
- {kind: make, make: make _, product: sock puppet, thing: pieces of felt, each: [3, 8], count: [2, 24],
   open: ["{Who} is planning a puppet show for {his} {topic}.", "{Who} hopes that a silly puppet show will delight {his} {topic}."]}
- {kind: make, make: make _, product: paper chain, thing: strips of paper, each: [15, 60], count: [2, 14], last_resort: true,
   open: ["{Who} is decorating for a party for {his} {topic}.", "{Who} wants the room to be full of color at the party for {his} {topic}."]}
- {kind: make, make: make _, product: play mat, thing: foam tiles, each: [13, 36], count: [2, 5],
   open: ["{Who} makes soft play mats for {his} {topic}.", "{Who} wants soft places all over the house to play with {his} {topic}."]}
- {kind: tally, do: walk _, unit: mile, per: on day, each: [0.25, 2], count: [2, 10], other: Grandma (she),
   open: ["{Who} takes walks with {his} mom and {his} {topic}.", "{Who} points out birds and trucks on family walks with {his} {topic}."]}
- {kind: tally, do: mash _, thing: banana, unit: ounce, per: on day, each: [1, 6], count: [2, 10], other: Grandma (she),
   open: ["{Who} helps make snacks for {his} {topic}.", "{Who} is helping {his} dad make a soft, sweet snack for {his} {topic}."]}
- {kind: tally, do: pour _, thing: milk, unit: cup, per: on day, each: [0.5, 3], count: [2, 10], other: Grandma (she),
   open: ["{Who} helps feed {his} {topic}.", "{Who} helps {his} mom get drinks ready for {his} {topic}."]}
- {kind: tally, do: go _, unit: mile, per: on walk, each: [0.25, 2], count: [2, 8], other: Grandma (she),
   open: ["{Who} pushes the stroller on walks with {his} {topic}.", "{Who} pushes the stroller and points out dogs on family walks with {his} {topic}."]}
- {kind: stock, thing: soft cloth, unit: yard, get: buy _, lose: use _ for a blanket, each: [0.5, 4], other: Grandma (she),
   open: ["{Who} is making a blanket for {his} {topic}.", "{Who} wants to give something warm and cozy to {his} {topic}."]}
- {kind: stock, thing: applesauce, unit: cup, get: make _, lose: serve _, each: [0.5, 4], other: Grandma (she),
   open: ["{Who} makes applesauce for {his} {topic}.", "{Who} and {his} grandma are making smooth applesauce for {his} {topic}."]}
- {kind: pack, put: pour _, thing: applesauce, unit: ounce, into: in jar, each: [2, 8], count: [2, 12],
   open: ["{Who} packs snacks for {his} {topic}.", "{Who} is helping to pack for a trip with {his} {topic}."]}
- {kind: make, make: sew _, product: soft toy, thing: fleece, unit: yard, each: [0.25, 1], count: [2, 10],
   open: ["{Who} sews toys for {his} {topic}.", "{Who} is sewing cuddly animals as a surprise for {his} {topic}."]}
- {kind: shop, at: at the toy store, goods: {rubber duck: [1, 4], bottle of bubbles: [1, 3], picture book: [4, 10], teddy bear: [7, 17]},
   open: ["{Who} wants a gift for {his} {topic}.", "{Who} has saved {his} own money to surprise {his} {topic}."]}
- {kind: shop, at: at the yard sale, goods: {soft ball: [0.5, 2], board book: [0.5, 3], toy drum: [2, 7]},
   open: ["{Who} is looking for toys for {his} {topic}.", "{Who} has spotted some things that would be perfect for {his} {topic}."]}
- {kind: shop, at: in the baby aisle, goods: {rubber duck: [1, 3], bib: [2, 4], sippy cup: [3, 6], board book: [4, 9]},
   open: ["{Who} is picking out something for {his} {topic}.", "{Who} wants to bring home a surprise for {his} {topic}."]}
- {kind: event, doing: "playing with {his} {topic}", then: reading stories aloud, hours: [9, 19], minutes: [15, 60],
   open: ["{Who} is a big help at home.", "{Who} is keeping {his} {topic} happy while {his} dad cooks."]}
- {kind: event, doing: visiting the park, then: having a picnic, hours: [9, 17], minutes: [30, 130],
   open: ["{Who} is out with {his} mom and {his} {topic}.", "It is a sunny day, and {who} is on a family outing with {his} {topic}."]}
- {kind: event, doing: decorating, then: enjoying the party, hours: [10, 18], minutes: [30, 140], last_resort: true,
   open: ["{Who}'s family is having a party for {his} {topic}.", "{Who} has been planning a special day for {his} {topic}."]}
- {kind: event, doing: helping with bath time, then: reading bedtime stories, hours: [17, 21], minutes: [10, 35],
   open: ["{Who} helps get {his} {topic} ready for bed.", "{Who} is a big help when it is bedtime for {his} {topic}."]}
- {kind: event, doing: stacking blocks, then: playing peekaboo, hours: [9, 18], minutes: [10, 45],
   open: ["{Who} is playing with {his} {topic}.", "{Who} is keeping {his} {topic} happy while the grown-ups cook."]}
- {kind: flat, thing: play area, unit: foot, length: [4, 12], width: [3, 8], edge: soft fencing, edge_price: [2, 5], cover: foam padding, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is planning a play area for {his} {topic}.", "{Who} is helping to plan a safe play area for {his} {topic}."]}
- {kind: flat, thing: blanket, unit: foot, length: [3, 6], width: [3, 5], edge: satin ribbon, edge_price: [1, 2], cover: fleece, cover_price: [1, 2],
   open: ["{Who} makes a blanket for {his} {topic}.", "{Who} is designing a snuggly blanket for {his} {topic}."]}
- {kind: flat, thing: name sign, unit: inch, length: [14, 30], width: [6, 14], edge: ribbon, cover: felt,
   open: ["{Who} is making a name sign for {his} {topic}.", "{Who} is making a bright name sign as a gift for {his} {topic}."]}
- {kind: flat, thing: crib quilt, unit: inch, length: [40, 52], width: [28, 36], edge: satin ribbon, cover: soft fleece,
   open: ["{Who} helps make a crib quilt for {his} {topic}.", "{Who} has picked a pattern of ducklings for a crib quilt for {his} {topic}."]}
- {kind: flat, thing: ball pit, unit: foot, length: [4, 8], width: [3, 6], edge: soft padding, edge_price: [1, 3], cover: foam matting, cover_price: [1, 3], any_shape: true,
   open: ["{Who} is planning a ball pit for {his} {topic}.", "{Who} knows that a ball pit will get happy squeals from {his} {topic}."]}
- {kind: box, thing: toy box, unit: inch, length: [20, 36], width: [12, 20], height: [12, 20],
   open: ["{Who} is painting a toy box for {his} {topic}.", "{Who} is painting stars on a toy box for {his} {topic}."]}
- {kind: box, thing: playhouse, unit: foot, length: [3, 6], width: [3, 4], height: [3, 5],
   open: ["{Who} made a playhouse for {his} {topic}.", "{Who} has turned a giant box into a playhouse for {his} {topic}."]}
- {kind: pick, what: song, options: [Baby Shark, Old MacDonald, Bingo, The ABC Song, Pat-a-Cake], purpose: to sing, second: instrument, seconds: [drum, shaker, bell],
   open: ["{Who} loves to sing to {his} {topic}.", "{Who}'s {topic} will smile at almost any song."]}
- {kind: pick, what: stuffed animal, options: [bear, bunny, lamb, puppy, elephant], purpose: to bring, second: blanket color, seconds: [yellow, green, blue],
   open: ["{Who} tucks in {his} {topic} at nap time.", "{Who}'s {topic} will rest better with something soft nearby."]}
- {kind: pick, what: game, options: [peekaboo, silly faces, puppets, clapping, copycat], purpose: to play, second: place, seconds: [porch, park, living room],
   open: ["{Who} likes to make {his} {topic} laugh.", "{Who}'s {topic} can never get enough playtime."]}
- {kind: item, thing: sock, unit: inch, each: [3, 6],
   open: ["{Who} finds a sock that {his} {topic} lost.", "{Who}'s {topic} kicked off a sock again."]}
- {kind: item, thing: play tunnel, unit: foot, each: [4, 6],
   open: ["{Who} sets up a play tunnel for {his} {topic}.", "{Who}'s {topic} will love peeking through a new play tunnel."]}
- {kind: item, thing: teddy bear, unit: ounce, each: [4, 14],
   open: ["{Who} brings a teddy bear to {his} {topic}.", "{Who}'s {topic} will not rest without a favorite teddy bear."]}
- {kind: item, thing: toy bin, unit: pound, each: [5, 20],
   open: ["{Who} fills a toy bin for {his} {topic}.", "{Who}'s {topic} will have plenty to play with, thanks to a full toy bin."]}
- {kind: item, thing: rinse pitcher, unit: cup, each: [2, 4],
   open: ["{Who} fills a rinse pitcher for bath time with {his} {topic}.", "{Who}'s {topic} will need a rinse pitcher of warm water at bath time."]}
- {kind: item, thing: splash tub, unit: gallon, each: [3, 8],
   open: ["{Who} fills a splash tub for {his} {topic}.", "{Who}'s {topic} will love floating toys in a splash tub while a grown-up watches."]}
- {kind: outline, thing: door sign,
   open: ["{Who} paints a door sign for {his} {topic}.", "{Who}'s {topic} will soon have a bright door sign for nap time."]}
- {kind: outline, thing: play mat,
   open: ["{Who} designs a play mat for {his} {topic}.", "{Who}'s {topic} will love the bright colors on a new play mat."]}
- {kind: solid, thing: soft toy,
   open: ["{Who} sews a soft toy for {his} {topic}.", "{Who}'s {topic} will soon have a soft toy to squeeze."]}
- {kind: solid, thing: night-light,
   open: ["{Who} makes a night-light for {his} {topic}.", "{Who}'s {topic} will fall asleep by the glow of a handmade night-light."]}
- {kind: lines, thing: stroller paths,
   open: ["{Who} maps the stroller paths where {he} takes {his} {topic}.", "{Who}'s {topic} will enjoy a ride along the stroller paths on a map of the park."]}
- {kind: lines, thing: toy roads,
   open: ["{Who} draws toy roads for {his} {topic}.", "{Who}'s {topic} will love watching cars zoom along some toy roads."]}
- {kind: tally, who: the lullaby channel (it), do: get _, thing: plays, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A girl plays songs from a lullaby channel for her {topic}.", "A boy and his {topic} listen to a lullaby channel, as families do all over the world."]}
- {kind: tally, who: the toy company (it), do: make _, thing: blocks, per: in year, each: [100000, 500000000], count: [2, 6], last_resort: true,
   open: ["A toy company made the blocks that a boy shares with his {topic}.", "A girl and her {topic} play with blocks from a big toy company."]}
