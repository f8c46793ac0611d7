name: painting
also: [paint, painting pictures, acrylic painting]
family: drawing
slots:
  subject: [flowers, sunsets, animals, mountains, boats]
  tool: [tubes of paint, jars of paint]
without: [pencil]
---
- {kind: tally, do: mix _, thing: new colors, per: on day, each: [3, 12], count: [2, 10],
   open: ["{Who} loves to paint.", "{Who} swirls {his} paints together to see what colors {he} can make."]}
- {kind: tally, do: paint _, thing: stars, per: on canvas, each: [12, 90], count: [2, 8],
   open: ["{Who} paints night skies on canvases.", "{Who} dots {his} dark blue canvases with the tip of {his} smallest paintbrush."]}
- {kind: tally, do: make _, thing: brushstrokes, per: on canvas, each: [1000, 7000], count: [2, 8],
   open: ["{Who} paints canvases in the style of Van Gogh.", "{Who} fills {his} canvases with short, swirling strokes of thick paint."]}
- {kind: tally, do: dab _, thing: leaves, per: on tree, each: [100, 400], count: [2, 8],
   open: ["{Who} is painting fall trees.", "{Who} uses a sponge to paint red and gold leaves on {his} trees."]}
- {kind: tally, do: use _, thing: blue paint, unit: pint, per: on wall, each: [0.5, 6], count: [2, 4],
   open: ["{Who} is painting an ocean on the library walls.", "{Who} is brushing waves and whales across the library walls."]}
- {kind: tally, do: paint _, thing: rainbow, unit: foot, per: on day, each: [2, 12], count: [2, 6],
   open: ["{Who} is painting a long rainbow mural.", "{Who} is painting a rainbow that stretches down the school hallway."]}
- {kind: stock, who: the art teacher (she), thing: tubes of paint, get: buy _, lose: use up _, each: [15, 150],
   open: [An art teacher runs a painting class., "The art teacher's painting class goes through a lot of blue and yellow."]}
- {kind: stock, who: the painting school (it), thing: tubes of paint, get: buy _, lose: use up _, each: [1000, 5000],
   open: [A big painting school is full of easels., Students at a big painting school squeeze out color all year long.]}
- {kind: stock, thing: blank canvases, get: buy _, lose: give _ to club members, each: [10, 40],
   open: ["{Who} leads a painting club.", "{Who}'s painting club sets up its easels by the pond every week."]}
- {kind: stock, thing: white paint, unit: cup, get: get _, lose: use up _, each: [0.25, 4],
   open: ["{Who} is painting a pale morning sky.", "{Who} knows that white paint turns red into pink for {his} sunrise mural."]}
- {kind: pack, put: put _, thing: paintbrushes, into: in jar, each: [3, 9], count: [3, 25], price: [1, 3],
   open: ["{Who} cleans up after painting.", "{Who} has rinsed the paint out of all the brushes in the art room."]}
- {kind: pack, put: put _, thing: wet paintings, into: on drying rack, each: [6, 20], count: [2, 14],
   open: ["{Who}'s class has been painting.", "{Who} is carrying {his} class's paintings carefully so that they do not drip."]}
- {kind: pack, put: put _, thing: tubes of paint, into: in paint box, each: [12, 24], count: [3, 24], price: [4, 9],
   open: ["{Who} sorts paints for art class.", "{Who} is making sure that every painter in the class has a full set of colors."]}
- {kind: pack, put: pour _, thing: rinse water, unit: cup, into: in brush jar, each: [0.5, 3], count: [2, 12],
   open: ["{Who} is setting up for watercolor painting.", "{Who}'s friends will need to rinse their paintbrushes between colors."]}
- {kind: make, make: set up _, product: palette, thing: blobs of paint, each: [4, 9], count: [3, 26],
   open: ["{Who} is having a painting party.", "{Who}'s friends are coming over to paint sunsets."]}
- {kind: make, make: build _, product: easel, thing: wooden sticks, each: [4, 7], count: [2, 20], price: [8, 18],
   open: ["{Who}'s club wants to paint outdoors.", "{Who} is building easels so that {his} club can paint in the park."]}
- {kind: make, make: mix _, product: batch of green paint, thing: yellow paint, unit: cup, each: [0.25, 2], count: [2, 10],
   open: ["{Who} is painting a forest.", "{Who} is mixing yellow with blue to paint a huge forest."]}
- {kind: shop, at: at the art store, goods: {paintbrush: [1, 4], tube of paint: [1.5, 4.5], small canvas: [3, 9]},
   open: ["{Who} needs supplies for painting.", "{Who} is buying supplies for {his} next painting."]}
- {kind: shop, at: in the paint aisle, goods: {sponge brush: [0.5, 2], palette: [1.5, 4], fan brush: [2, 5], watercolor set: [5, 14]},
   open: ["{Who} is shopping for new painting tools.", "{Who} needs new tools to paint fluffy clouds and misty hills."]}
- {kind: event, doing: painting a sunset, then: "washing {his} brushes", hours: [9, 19], minutes: [10, 60],
   open: ["{Who} loves to paint at {his} easel.", "{Who} has a blank canvas and a palette full of paint."]}
- {kind: event, doing: painting the background, then: painting the trees and birds, hours: [9, 18], minutes: [30, 140],
   open: ["{Who} is painting a landscape.", "{Who} has carried {his} easel to the park to paint what {he} sees."]}
- {kind: flat, thing: canvas, unit: inch, length: [14, 36], width: [10, 24], edge: wood trim, cover: white paint,
   open: ["{Who} has a new canvas to paint.", "{Who} is going to paint the ocean on a big canvas."]}
- {kind: flat, thing: mural, unit: foot, length: [4, 14], width: [3, 8], edge: "painter's tape", cover: sky-blue paint, any_shape: true,
   open: ["{Who} is painting a mural.", "{Who} has rollers and brushes ready to paint a mural of hot-air balloons."]}
- {kind: flat, thing: splatter painting, unit: foot, length: [3, 9], width: [3, 6], edge: wood trim, edge_price: [1, 3], cover: clear varnish, cover_price: [1, 2], any_shape: true,
   open: ["{Who} made a giant splatter painting.", "{Who} flicked and dripped bright paint to make a giant splatter painting."]}
- {kind: box, thing: paint box, unit: inch, length: [10, 18], width: [7, 12], height: [2, 5],
   open: ["{Who} has a wooden paint box.", "{Who}'s paint box holds {his} brushes, palette, and tubes of paint."]}
- {kind: pick, what: kind of paint, options: [watercolor, acrylic, poster paint, finger paint, oil], purpose: to try, second: subject, seconds: [sunset, flowers, ocean],
   open: ["{Who} tries new ways of painting.", "{Who} has set up an easel and is looking through the paint shelf."]}
- {kind: pick, what: painter, options: [Monet, Van Gogh, Frida Kahlo, Alma Thomas, Matisse], purpose: to study, second: canvas size, seconds: [small, medium, large],
   open: ["{Who} learns from famous paintings.", "{Who} wants to paint in the style of a great artist."]}
- {kind: item, thing: detail brush, unit: inch, each: [4, 7],
   open: ["{Who} paints with a tiny detail brush.", "{Who} is adding whiskers to a painted cat with a detail brush."]}
- {kind: item, thing: paint tube, unit: ounce, each: [2, 7],
   open: ["{Who} opens a new paint tube.", "{Who} is about to squeeze sky blue onto the palette from a paint tube."]}
- {kind: item, thing: brush jar, unit: cup, each: [1, 4],
   open: ["{Who} fills a brush jar before painting.", "{Who} rinses off the paint in a brush jar between colors."]}
- {kind: outline, thing: paint palette,
   open: ["{Who} designs a paint palette for mixing {his} colors.", "{Who} is designing a paint palette with room for every color that {he} paints with."]}
- {kind: solid, thing: plaster sculpture,
   open: ["{Who} makes a plaster sculpture to paint.", "{Who} is making a plaster sculpture so that {he} can paint a sunset all around it."]}
- {kind: lines, thing: tape strips,
   open: ["{Who} plans tape strips for a painting.", "{Who} will paint over tape strips and peel them off to leave clean white stripes."]}
- {kind: tally, who: the painting channel (it), do: get _, thing: views, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["A painting channel teaches landscapes.", "People everywhere paint trees and mountains along with a painting channel."]}
