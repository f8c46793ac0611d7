name: fashion
also: [clothing, designing clothes, style, fashion shows]
family: fashion
slots:
  trim: [buttons, sequins, patches, bows, beads]
---
- {kind: tally, do: put together _, thing: outfits, per: in week, each: [3, 12], count: [2, 12],
   open: ["{Who} loves fashion.", "{Who} mixes stripes, dots, and bright colors to make {his} own fashion."]}
- {kind: tally, who: the designer (she), do: sew _, thing: sequins, per: on gown, each: [200, 2500], count: [2, 10],
   open: [A fashion designer makes sparkling gowns., A fashion designer wants her gowns to shimmer on the runway.]}
- {kind: tally, who: the fashion label (it), do: sew _, thing: pairs of jeans, per: in month, each: [2000, 60000], count: [2, 12],
   open: [A fashion label has a hit style., "A fashion label's flower-patch jeans are the look of the year."]}
- {kind: tally, who: the designer (she), do: sew _, thing: lace, unit: yard, per: on gown, each: [0.5, 8], count: [2, 10],
   open: [A fashion designer trims gowns with lace., A fashion designer pins her gowns on a dress form to add the lace.]}
- {kind: stock, who: the designer (he), thing: jackets, get: make _, lose: sell _ to stores, each: [20, 200],
   open: [A fashion designer has a new style., "Everyone wants the fashion designer's colorful new jackets."]}
- {kind: stock, thing: outfit sketches, get: draw _, lose: give _ to friends, each: [10, 50],
   open: ["{Who} designs outfits in a fashion sketchbook.", "{Who} pins fabric samples next to {his} fashion sketches."]}
- {kind: stock, thing: denim, unit: yard, get: buy _, lose: use _ for jackets, each: [0.5, 6],
   open: ["{Who} designs denim fashion.", "{Who} is cutting out jackets for {his} own fashion line."]}
- {kind: pack, put: hang _, thing: outfits, into: on rack, each: [6, 20], count: [2, 16],
   open: ["{Who} is helping at a fashion show.", "Backstage at the fashion show, {who} is keeping the clothes in order."]}
- {kind: pack, who: the designer (she), put: pack _, thing: scarves, into: in box, each: [3, 9], count: [3, 30],
   open: [A fashion designer is filling orders., "A fashion designer's silky scarves are the hit of the season."]}
- {kind: pack, put: put _, thing: hair bows, into: in gift box, each: [3, 9], count: [3, 28], price: [1, 4],
   open: ["{Who} designs bows for {his} fashion line.", "{Who} has made a bow to go with every outfit in {his} fashion line."]}
- {kind: pack, who: the designer (he), put: pack _, thing: hats, into: in hatbox, each: [2, 5], count: [3, 25], price: [4, 10],
   open: [A fashion designer is packing for a runway show., A fashion designer has made a hat to match every runway outfit.]}
- {kind: make, make: decorate _, product: jean jacket, thing: patches, each: [3, 9], count: [2, 20], price: [12, 25],
   open: ["{Who} turns old clothes into new fashion.", "{Who} loves fashion, and {he} gives old jackets a fresh look."]}
- {kind: make, who: the designer (he), make: make _, product: coat, thing: buttons, each: [4, 9], count: [3, 30],
   open: [A fashion designer is making coats., A fashion designer is finishing the coats for his winter show.]}
- {kind: make, make: sew _, product: skirt, thing: fabric, unit: yard, each: [1, 3], count: [2, 10], price: [10, 22],
   open: ["{Who} is sewing for a fashion show.", "{Who} has found the perfect fabric for the school fashion show."]}
- {kind: make, make: make _, product: scrunchie, thing: satin, unit: yard, each: [0.25, 0.5], count: [2, 12], price: [2, 5],
   open: ["{Who} sells scrunchies from {his} own fashion line.", "{Who} sews scrunchies to match the latest fashions."]}
- {kind: make, make: decorate _, product: hat, thing: silk flowers, each: [3, 9], count: [3, 28], price: [4, 9],
   open: ["{Who} designs hats for a fashion sale.", "{Who} turns plain sun hats into high fashion."]}
- {kind: make, who: the designer (she), make: finish _, product: party dress, thing: silk flowers, each: [14, 48], count: [2, 22], price: [40, 90],
   open: [A fashion designer makes party dresses., A fashion designer wants her spring dresses to look like gardens.]}
- {kind: make, make: make _, product: belt, thing: braided cord, unit: foot, each: [2, 9], count: [2, 10],
   open: ["{Who} makes belts to match {his} outfits.", "{Who} knows that in fashion, the right belt can change a whole outfit."]}
- {kind: shop, at: at the thrift store, goods: {scarf: [1, 4], belt: [2, 4], sun hat: [3, 8], jean jacket: [8, 18]},
   open: ["{Who} is shopping for a new outfit.", "{Who} loves mixing old fashions to make a fresh look."]}
- {kind: shop, at: at the fabric store, goods: {zipper: [1, 3], spool of thread: [1.5, 4], dress pattern: [4, 10], roll of lace: [3, 8]},
   open: ["{Who} is sewing {his} own fashion design.", "{Who} is ready to turn {his} fashion sketch into a real outfit."]}
- {kind: event, doing: sketching a dress, then: choosing fabrics, hours: [9, 18], minutes: [20, 90],
   open: ["{Who} wants to be a fashion designer.", "{Who} has an idea that could start a new fashion."]}
- {kind: event, who: the designer (he), doing: fitting the models, then: steaming the outfits, hours: [9, 18], minutes: [30, 160],
   open: [A fashion designer has a runway show tonight., A fashion designer wants every hem to be perfect on the runway.]}
- {kind: flat, who: the designer (she), thing: runway, unit: foot, length: [24, 60], width: [4, 8], edge: gold trim, edge_price: [2, 6], cover: carpet, cover_price: [2, 5],
   open: [A fashion designer is planning a runway., A fashion designer is planning the runway for her biggest show.]}
- {kind: flat, thing: jacket patch, unit: inch, length: [4, 9], width: [3, 7], edge: gold braid, cover: sequins, any_shape: true,
   open: ["{Who} designs a jacket patch.", "{Who} is designing a jacket patch to be the star of {his} fashion show outfit."]}
- {kind: flat, thing: shawl, unit: foot, length: [4, 7], width: [3, 5], edge: fringe, edge_price: [1, 3], cover: lace, cover_price: [2, 4], any_shape: true,
   open: ["{Who} designs a shawl for a fashion show.", "{Who} is designing a shawl that will swirl on the runway."]}
- {kind: box, who: the designer (she), thing: wardrobe, unit: foot, length: [3, 7], width: [2, 3], height: [5, 7],
   open: [A fashion designer keeps her gowns in a wardrobe., A fashion designer rolls a wardrobe full of runway outfits backstage.]}
- {kind: pick, what: fabric, options: [denim, velvet, satin, corduroy, linen], purpose: to use for a jacket, second: color, seconds: [black, rose, navy],
   open: ["{Who} designs a fashion collection.", "{Who} is pinning swatches beside {his} fashion sketches."]}
- {kind: pick, what: accessory, options: [scarf, belt, beret, handbag, sunglasses], purpose: to add to the look, second: outfit, seconds: [dress, jumpsuit, suit],
   open: ["{Who} styles outfits for a fashion show.", "{Who} thinks that the last runway look needs something more."]}
- {kind: item, thing: zipper, unit: inch, each: [4, 7],
   open: ["{Who} picks a zipper for a fashion design.", "{Who} is adding a gold zipper to the pocket of a runway jacket."]}
- {kind: item, thing: dress form, unit: pound, each: [8, 20],
   open: ["{Who} drapes fashion designs on a dress form.", "{Who} is carrying a dress form to {his} fashion studio."]}
- {kind: item, thing: clothes steamer, unit: cup, each: [1, 4],
   open: ["{Who} fills the clothes steamer before a fashion show.", "{Who} is filling the clothes steamer to smooth every gown for the runway."]}
- {kind: outline, thing: jacket patch,
   open: ["{Who} draws a jacket patch for a fashion show.", "{Who} is designing a jacket patch for the back of a denim runway jacket."]}
- {kind: solid, thing: handbag,
   open: ["{Who} designs a bold handbag for the runway.", "{Who} is making a stiff little handbag for {his} fashion collection."]}
- {kind: lines, thing: dress seams,
   open: ["{Who} draws the dress seams on a fashion sketch.", "{Who} is planning the dress seams of a color-block runway look."]}
- {kind: tally, who: the fashion house (it), do: sew on _, thing: sequins, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A fashion house makes sparkling gowns.", "Sequins shimmer on every runway look from a big fashion house."]}
