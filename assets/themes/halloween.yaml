name: Halloween
also: [trick-or-treating, trick or treat]
family: holiday
slots:
  treat: [caramel apples, popcorn balls, pumpkin cookies]
  decoration: [paper bats, mini pumpkins, toy spiders, paper ghosts]
without: [food bank, post office, good wishes, dinner, relatives, flowers, family meal, will sing, family arrives,
   Sharing food]
---
- {kind: tally, do: collect _, thing: pieces of candy, per: on street, each: [12, 60], count: [2, 8],
   open: ["{Who} is trick-or-treating around the neighborhood.", "It is Halloween night, and {who} is going up and down the streets in {his} costume."]}
- {kind: tally, do: carve _, thing: pumpkins, per: on day, each: [2, 6], count: [2, 6],
   open: ["{Who} is getting ready for Halloween.", "{Who} and {his} dad give their Halloween pumpkins silly grins."]}
- {kind: tally, who: the pumpkin farm (it), do: sell _, thing: pumpkins, per: in week, each: [1000, 9000], count: [2, 5],
   open: [A pumpkin farm is busy before Halloween., "Families come to a pumpkin farm to find their Halloween jack-o'-lanterns."]}
- {kind: tally, do: scoop _, thing: seeds, per: from pumpkin, each: [200, 600], count: [2, 8],
   open: ["{Who} is carving Halloween pumpkins.", "{Who} reaches into the goop to turn pumpkins into jack-o'-lanterns."]}
- {kind: tally, do: collect _, thing: Halloween candy, unit: pound, per: in hour, each: [0.5, 3], count: [2, 3],
   open: ["{Who} is out trick-or-treating.", "{Who}'s pillowcase gets heavier at every door on Halloween night."]}
- {kind: stock, thing: pieces of candy, get: collect _, lose: "give _ to {his} sister", each: [15, 120],
   open: ["{Who} loves trick-or-treating.", "{Who}'s Halloween bucket is getting heavy."]}
- {kind: stock, who: the candy factory (it), thing: bags of candy corn, get: fill _, lose: ship _ to stores, each: [1000, 50000],
   open: [A candy factory is getting ready for Halloween., A candy factory must be ready before the trick-or-treaters are.]}
- {kind: stock, thing: paper ghosts, get: make _, lose: give _ to neighbors, each: [10, 40],
   open: ["{Who} makes friendly ghosts for Halloween.", "{Who} wants every porch on {his} street to look spooky for trick-or-treaters."]}
- {kind: stock, thing: pretend cobweb, unit: yard, get: buy _, lose: use _ on the bushes, each: [1, 10],
   open: ["{Who} is making the yard spooky for Halloween.", "{Who} wants a giant web for {his} Halloween spider."]}
- {kind: pack, put: put _, thing: candies, into: in treat bag, each: [3, 9], count: [4, 60],
   open: ["{Who} is ready for trick-or-treaters.", "{Who} wants to have treats ready when the doorbell rings on Halloween."]}
- {kind: pack, who: the farmer (she), put: load _, thing: pumpkins, into: on wagon, each: [12, 40], count: [3, 16],
   open: [A farmer grows Halloween pumpkins., "Halloween is near, and the farmer's pumpkin patch is bright orange."]}
- {kind: pack, put: put _, thing: pieces of candy corn, into: in cauldron, each: [20, 80], count: [3, 22], price: [1, 4],
   open: ["{Who} fills toy cauldrons for Halloween.", "{Who} is dressed as a wizard and filling toy cauldrons for a Halloween party."]}
- {kind: make, make: make _, product: toy spider, thing: pipe cleaner legs, each: [8, 8], count: [3, 25],
   open: ["{Who} makes Halloween decorations.", "{Who} is making fuzzy, friendly spiders for Halloween."]}
- {kind: make, make: make _, product: Halloween garland, thing: paper bats, each: [5, 14], count: [3, 20], price: [2, 5],
   open: ["{Who} is decorating for Halloween.", "{Who} wants bats to flutter over every door on Halloween."]}
- {kind: make, make: sew _, product: cape, thing: black cloth, unit: yard, each: [1, 3], count: [2, 10],
   open: ["{Who} is making Halloween costumes.", "{Who} and {his} friends are all going to be bats for Halloween."]}
- {kind: make, make: make _, product: mummy costume, thing: rolls of gauze, each: [4, 9], count: [2, 20], price: [8, 15],
   open: ["{Who}'s class will be mummies for Halloween.", "{Who} is wrapping up {his} classmates for the Halloween parade."]}
- {kind: make, make: make _, product: batch of caramel apples, thing: caramel, unit: pound, each: [0.5, 2], count: [2, 10],
   open: ["{Who} makes caramel apples for Halloween.", "{Who} is making sticky caramel apples for a Halloween party."]}
- {kind: shop, at: at the costume shop, goods: {glow stick: [0.5, 2], treat bucket: [1.5, 4], mask: [4, 10], cape: [7, 16]},
   open: ["{Who} needs a Halloween costume.", "{Who} has decided what to be for Halloween and is shopping for a costume."]}
- {kind: shop, at: at the pumpkin patch, goods: {mini pumpkin: [1, 3], bumpy gourd: [1, 3], carving kit: [4, 8], big pumpkin: [6, 14]},
   open: ["{Who} wants to carve a jack-o'-lantern.", "{Who} is looking for the perfect Halloween pumpkin."]}
- {kind: event, doing: "putting on {his} costume", then: trick-or-treating, hours: [16, 21], minutes: [20, 80],
   open: ["{Who} is excited for Halloween.", "Halloween is finally here, and {who}'s costume is ready."]}
- {kind: event, doing: picking pumpkins, then: carving them, hours: [9, 19], minutes: [30, 150],
   open: ["{Who} is getting pumpkins for Halloween.", "{Who}'s family wants a porch full of glowing pumpkins on Halloween."]}
- {kind: event, doing: decorating the porch, then: "making {his} costume", hours: [9, 19], minutes: [25, 140],
   open: ["Halloween is almost here, and {who} is busy.", "{Who} has big plans for Halloween this year."]}
- {kind: flat, who: the farmer (he), thing: hay maze, unit: yard, length: [8, 30], width: [6, 20], edge: rope, edge_price: [1, 3], any_shape: true,
   open: [A farmer is building a hay maze for Halloween., A farmer is planning a twisty hay maze for his Halloween festival.]}
- {kind: flat, thing: pumpkin patch, unit: foot, length: [5, 14], width: [3, 8], edge: orange fencing, edge_price: [1, 3], cover: straw, cover_price: [1, 2], any_shape: true,
   open: ["{Who} is planning a pumpkin patch for Halloween.", "{Who} wants a pumpkin patch so that {he} can grow {his} own jack-o'-lanterns."]}
- {kind: flat, thing: vampire cape, unit: inch, length: [30, 44], width: [20, 32], edge: red ribbon, cover: black satin,
   open: ["{Who} is making a vampire cape for Halloween.", "{Who} has {his} plastic fangs and needs only a vampire cape for Halloween."]}
- {kind: box, thing: robot costume, unit: inch, length: [14, 22], width: [10, 16], height: [16, 24],
   open: ["{Who} makes a robot costume for Halloween.", "{Who} has turned a carton into a robot costume for trick-or-treating."]}
- {kind: pick, what: costume, options: [witch, pirate, black cat, robot, astronaut], purpose: to wear, second: treat holder, seconds: [pail, pillowcase, tote bag],
   open: ["{Who} plans to dress up for Halloween.", "{Who} is getting ready to go trick-or-treating on Halloween."]}
- {kind: pick, what: Halloween treat, options: [candy corn, lollipops, chocolate, gummy worms, taffy], purpose: to hand out, second: bowl, seconds: [cauldron, pumpkin, ghost],
   open: ["{Who} gets ready for trick-or-treaters.", "{Who} wants {his} house to be the best stop on Halloween."]}
- {kind: item, thing: toy spider, unit: inch, each: [2, 6],
   open: ["{Who} hangs a toy spider for Halloween.", "{Who} is tucking a fuzzy toy spider into a Halloween web."]}
- {kind: item, thing: pumpkin, unit: pound, each: [5, 25],
   open: ["{Who} picks a pumpkin for Halloween.", "{Who} has found the perfect pumpkin for a Halloween jack-o'-lantern."]}
- {kind: item, thing: cauldron, unit: gallon, each: [2, 5],
   open: ["{Who} fills a cauldron with Halloween punch.", "{Who} is stirring green punch in a cauldron for the Halloween party."]}
- {kind: outline, thing: Halloween door sign,
   open: ["{Who} paints a Halloween door sign to welcome trick-or-treaters.", "{Who} is painting a grinning jack-o'-lantern on a Halloween door sign."]}
- {kind: solid, thing: Halloween lantern,
   open: ["{Who} makes a Halloween lantern to light the porch for trick-or-treaters.", "{Who} is painting a spooky grin on a Halloween lantern."]}
- {kind: lines, thing: web strands,
   open: ["{Who} draws the web strands of a Halloween spiderweb.", "{Who} is planning the web strands to stretch across the porch for Halloween."]}
- {kind: tally, who: the candy factory (it), do: make _, thing: pieces of candy corn, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A candy factory gets ready for Halloween.", "Striped candy corn pours off the belts of a candy factory before Halloween."]}
