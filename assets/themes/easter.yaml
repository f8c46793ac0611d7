name: Easter
also: [Easter eggs, Easter egg hunts, the Easter Bunny, egg hunts]
family: holiday
slots:
  treat: [chocolate eggs, hot cross buns, carrot cupcakes]
  decoration: [painted eggs, lilies, paper bunnies]
---
- {kind: tally, do: find _, thing: eggs, per: in hunt, each: [4, 24], count: [2, 5],
   open: ["{Who} goes to Easter egg hunts.", "{Who} peeks under every bush during the Easter egg hunts."]}
- {kind: tally, who: the Easter Bunny (he), do: hide _, thing: eggs, per: in park, each: [100, 900], count: [2, 12],
   open: [The Easter Bunny is visiting the parks., The Easter Bunny hops through the parks before the sun comes up.]}
- {kind: tally, who: the candy factory (it), do: make _, thing: chocolate bunnies, per: on day, each: [2000, 60000], count: [2, 14],
   open: [A candy factory is getting ready for Easter., Long-eared Easter treats march down the line at a candy factory.]}
- {kind: tally, who: the Easter Bunny (he), do: hop _, unit: mile, per: in hour, each: [2, 12], count: [2, 8],
   open: [The Easter Bunny is delivering baskets., The Easter Bunny must reach every house by morning.]}
- {kind: stock, who: the Easter Bunny (he), thing: chocolate eggs, get: make _, lose: give _ to children, each: [1000, 90000],
   open: [The Easter Bunny has a giant chocolate kitchen., "The Easter Bunny has a whole country's baskets to fill."]}
- {kind: stock, thing: jelly beans, get: find _, lose: "give _ to {his} brother", each: [15, 120],
   open: ["{Who} is opening {his} Easter eggs.", "{Who}'s plastic Easter eggs rattle with jelly beans."]}
- {kind: stock, who: the Easter Bunny (he), thing: eggs, get: paint _, lose: give away _, each: [40, 400],
   open: [The Easter Bunny is hard at work., The Easter Bunny has paint on his paws and a big job to do.]}
- {kind: stock, thing: ribbon, unit: yard, get: buy _, lose: use _ for bows, each: [1, 8],
   open: ["{Who} decorates Easter baskets.", "{Who} wants a big bow on the handle of every Easter basket."]}
- {kind: pack, put: put _, thing: jelly beans, into: in plastic egg, each: [3, 9], count: [4, 40], price: [0.25, 1],
   open: ["{Who} fills eggs for an Easter hunt.", "{Who} is hiding a sweet surprise inside the Easter eggs."]}
- {kind: pack, who: the Easter Bunny (he), put: put _, thing: eggs, into: in basket, each: [12, 24], count: [3, 30],
   open: [The Easter Bunny is filling baskets., The Easter Bunny tucks eggs into soft green grass.]}
- {kind: pack, put: pour _, thing: egg dye, unit: cup, into: in bowl, each: [0.5, 2], count: [2, 10],
   open: ["{Who} is dyeing Easter eggs.", "{Who} is getting the colors ready for dipping Easter eggs."]}
- {kind: make, make: decorate _, product: Easter bonnet, thing: flowers, each: [4, 9], count: [3, 25], price: [4, 10],
   open: ["{Who} makes hats for an Easter parade.", "{Who}'s class will wear spring hats in the Easter parade."]}
- {kind: make, make: make _, product: Easter wreath, thing: tiny eggs, each: [14, 30], count: [2, 22], price: [6, 15],
   open: ["{Who} makes wreaths for Easter.", "{Who} is making Easter wreaths in pink, yellow, and blue."]}
- {kind: make, make: mold _, product: candy bunny, thing: chocolate, unit: pound, each: [0.25, 1], count: [2, 12],
   open: ["{Who} makes chocolate bunnies for Easter.", "{Who} pours melted chocolate into long-eared Easter molds."]}
- {kind: shop, at: at the Easter fair, goods: {painted egg: [1, 3], hot cross bun: [1, 3], pair of bunny ears: [2, 5], Easter lily: [6, 12]},
   open: ["{Who} is shopping for Easter treats.", "{Who} has met the Easter Bunny and is ready to shop."]}
- {kind: shop, at: in the Easter aisle, goods: {marshmallow chick: [0.25, 1], egg dye kit: [2, 4], chocolate bunny: [3, 7], basket: [4, 10]},
   open: ["{Who} is making an Easter basket.", "{Who} is planning an Easter surprise for {his} little cousin."]}
- {kind: event, doing: dyeing eggs, then: hiding them in the yard, hours: [8, 17], minutes: [20, 100],
   open: ["{Who} is planning an Easter egg hunt.", "{Who} has thought of clever places to hide Easter eggs."]}
- {kind: event, doing: hunting for eggs, then: having Easter lunch, hours: [9, 16], minutes: [30, 120],
   open: ["It is Easter, and {who} has {his} basket ready.", "{Who}'s cousins have come over in their Easter clothes."]}
- {kind: flat, thing: egg hunt field, unit: yard, length: [6, 30], width: [4, 16], edge: pink ribbon, edge_price: [1, 2], any_shape: true,
   open: ["{Who} marks off an egg hunt field for Easter.", "{Who} is planning an egg hunt field for the youngest children on Easter."]}
- {kind: flat, thing: lily bed, unit: foot, length: [4, 10], width: [3, 6], edge: garden fencing, edge_price: [1, 3], cover: mulch, cover_price: [1, 2], any_shape: true,
   open: ["{Who} plants a lily bed for Easter.", "{Who} wants a lily bed full of white flowers for Easter."]}
- {kind: flat, thing: bunny cake, unit: inch, length: [12, 18], width: [9, 13], edge: pink icing, cover: coconut,
   open: ["{Who} decorates a bunny cake for Easter.", "{Who} has drawn long ears and whiskers on a bunny cake for Easter."]}
- {kind: box, thing: Easter basket, unit: inch, length: [9, 16], width: [6, 10], height: [4, 7],
   open: ["{Who} weaves an Easter basket with flat sides.", "{Who} is filling an Easter basket with paper grass."]}
- {kind: pick, what: egg design, options: [stripes, dots, zigzags, flowers, swirls], purpose: to paint, second: dye color, seconds: [pink, yellow, blue],
   open: ["{Who} decorates Easter eggs.", "{Who} has the dye ready for a bowl of Easter eggs."]}
- {kind: pick, what: Easter treat, options: [jelly beans, chocolate bunny, candy egg, hot cross bun, carrot cake], purpose: to put in a basket, second: basket color, seconds: [yellow, lavender, green],
   open: ["{Who} fills Easter baskets.", "{Who} is tucking surprises into the grass of the Easter baskets."]}
- {kind: item, thing: chocolate bunny, unit: inch, each: [3, 7],
   open: ["{Who} finds a chocolate bunny on Easter.", "{Who} has spotted the ears of a chocolate bunny in {his} Easter basket."]}
- {kind: item, thing: bag of jelly beans, unit: ounce, each: [3, 14],
   open: ["{Who} gets a bag of jelly beans for Easter.", "{Who} is filling Easter eggs from a bag of jelly beans."]}
- {kind: item, thing: dye bowl, unit: cup, each: [1, 4],
   open: ["{Who} fills a dye bowl for Easter eggs.", "{Who} is about to dip Easter eggs in a dye bowl."]}
- {kind: outline, thing: Easter basket tag,
   open: ["{Who} draws an Easter basket tag to mark {his} basket at the egg hunt.", "{Who} is coloring an Easter basket tag with chicks and bunnies."]}
- {kind: solid, thing: Easter prize box,
   open: ["{Who} wraps an Easter prize box for the bunny to hide.", "{Who} is making an Easter prize box for the winner of the egg hunt."]}
- {kind: lines, thing: bunny trails,
   open: ["{Who} maps the bunny trails for an Easter egg hunt.", "{Who} is drawing straight bunny trails that lead to hidden Easter eggs."]}
- {kind: tally, who: the candy factory (it), do: make _, thing: marshmallow chicks, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A candy factory gets ready for Easter.", "Yellow chicks ride the belts of a candy factory on their way to Easter baskets."]}
