name: photography
family: drawing
also: [taking pictures, taking photos, cameras, photos]
without: [easel, canvas, shading, wash bucket, light rays, guide marks, supply cabinet, finish _, sketch, draw, paint, pencil, color, mural, stroke, paper, outlines, background,
   art box, art corner, "{tool", "{subject", pictures move]
---
- {kind: tally, do: take _, thing: close-up shots, per: on walk, each: [3, 24], count: [2, 12],
   open: ["{Who} takes {his} camera on photography walks.", "On {his} photography walks, {who} zooms in on dewdrops and beetles."]}
- {kind: tally, do: snap _, thing: photos, per: in week, each: [100, 500], count: [2, 12],
   open: ["{Who} loves photography.", "{Who} carries {his} camera everywhere, looking for good light."]}
- {kind: tally, who: the photographer (she), do: take _, thing: photos, per: on safari, each: [1500, 9000], count: [2, 8],
   open: [A photographer goes on wildlife safaris., "On her safaris, a photographer waits quietly behind her long zoom lens."]}
- {kind: stock, thing: photos, get: take _, lose: delete _, each: [40, 400],
   open: ["{Who} keeps {his} photography on a memory card.", "{Who} keeps the sharp photos on {his} camera and gets rid of the blurry ones."]}
- {kind: stock, who: the photographer (he), thing: photos, get: take _, lose: delete _, each: [1000, 8000],
   open: [A photographer is sorting his wildlife photos., A photographer takes bursts of shots and keeps only the sharpest.]}
- {kind: stock, who: the teacher (he), thing: rolls of film, get: buy _, lose: give _ to students, each: [10, 60],
   open: [A teacher runs a photography club., A teacher shows his photography club how to use old film cameras.]}
- {kind: pack, put: put _, thing: prints, into: on album page, each: [3, 8], count: [2, 26],
   open: ["{Who} is making an album of {his} photography.", "{Who} has printed the best shots from {his} camera."]}
- {kind: pack, who: the shop owner (she), put: pack _, thing: camera lenses, into: in padded case, each: [3, 8], count: [2, 25], price: [15, 35],
   open: [A shop owner rents out lenses for photography., A shop owner keeps her photography lenses safe from dust and bumps.]}
- {kind: pack, put: put _, thing: negatives, into: in film sleeve, each: [24, 36], count: [2, 20], price: [0.5, 1.5],
   open: ["{Who} is learning film photography.", "{Who} has developed {his} film in the photography club's darkroom."]}
- {kind: make, make: make _, product: panorama, thing: shots, each: [3, 9], count: [2, 25], price: [4, 10],
   open: ["{Who} is trying panorama photography.", "{Who} turns {his} camera a little for each shot and joins them in a wide view."]}
- {kind: make, make: make _, product: time-lapse clip, thing: photos, each: [60, 240], count: [2, 20],
   open: ["{Who} is trying time-lapse photography.", "{Who} sets {his} camera on a tripod to catch the clouds racing by."]}
- {kind: tally, do: hold still for _, unit: second, per: for photo, each: [0.5, 12], count: [2, 8],
   open: ["{Who} is taking photos at night.", "For {his} night photos, {who} steadies the camera and lets in lots of light."]}
- {kind: tally, who: the photographer (he), do: wait _, unit: hour, per: on day, each: [0.5, 4], count: [2, 10],
   open: [A photographer waits for perfect shots of wild birds., A photographer hides in the reeds with his camera ready.]}
- {kind: stock, who: the photographer (she), thing: developer, unit: quart, get: mix _, lose: use up _, each: [0.5, 4],
   open: [A photographer develops her own film., A photographer watches her pictures appear in a liquid called developer.]}
- {kind: make, who: the photographer (he), make: print _, product: large photo, thing: photo paper, unit: foot, each: [1.5, 4], count: [2, 12],
   open: [A photographer prints his best shots., A photographer is printing mountain pictures from a long roll of paper.]}
- {kind: shop, at: at the camera shop, goods: {lens cloth: [1, 4], lens cap: [3, 7], memory card: [8, 16], mini tripod: [10, 19]},
   open: ["{Who} is getting started in photography.", "{Who} has {his} very own camera and wants to take good care of it."]}
- {kind: shop, at: at the photo lab, goods: {small print: [0.25, 1], large print: [3, 8], photo frame: [5, 12], roll of film: [8, 15]},
   open: ["{Who} is entering a photography contest.", "{Who} has picked {his} sharpest shot for the photography contest."]}
- {kind: event, doing: taking nature photos, then: editing the best shots, hours: [8, 19], minutes: [30, 140],
   open: ["{Who} has all day for photography.", "{Who} has charged {his} camera and cleaned the lens."]}
- {kind: event, who: the photographer (she), doing: setting up her lights, then: taking portraits, hours: [8, 17], minutes: [20, 75],
   open: [A photographer is in her studio., "A photographer wants soft light and big smiles in today's portraits."]}
- {kind: flat, thing: photo backdrop, unit: foot, edge: tape, cover: glitter paper, length: [5, 10], width: [4, 8], any_shape: true, cover_price: [1, 2],
   open: ["{Who} is making a photo backdrop for portraits.", "{Who} wants a photo backdrop that will sparkle in the flash of {his} camera."]}
- {kind: flat, thing: light reflector, unit: foot, edge: tape, cover: foil, length: [3, 5], width: [3, 4], any_shape: true,
   open: ["{Who} is making a light reflector for photography.", "{Who} will use a light reflector to brighten the shadows in {his} photos."]}
- {kind: flat, thing: photo, unit: inch, edge: wooden trim, length: [14, 30], width: [10, 13],
   open: ["{Who} is framing {his} best photo.", "{Who}'s sunset photo won a prize in the photography show."]}
- {kind: box, thing: pinhole camera, unit: inch, length: [5, 12], width: [4, 7], height: [3, 6],
   open: ["{Who} made a pinhole camera.", "{Who} is trying photography with a pinhole camera made from a box."]}
- {kind: pick, what: photo subject, options: [birds, flowers, pets, clouds, bridges], purpose: to photograph, second: light, seconds: [sunrise, noon, sunset],
   open: ["{Who} plans a photography walk.", "{Who} is choosing a challenge for the photography club."]}
- {kind: pick, what: camera lens, options: [zoom lens, close-up lens, wide lens, fisheye lens, portrait lens], purpose: to try, second: setting, seconds: [garden, beach, city],
   open: ["{Who} borrows lenses for photography.", "{Who} has learned that every camera lens sees the world differently."]}
- {kind: item, thing: instant photo, unit: inch, each: [3, 4],
   open: ["{Who} watches an instant photo appear.", "{Who} has just pulled an instant photo out of {his} camera."]}
- {kind: item, thing: pocket camera, unit: ounce, each: [4, 12],
   open: ["{Who} takes photos with a pocket camera.", "{Who} carries a pocket camera so that {he} never misses a good shot."]}
- {kind: item, thing: developing tray, unit: cup, each: [2, 6],
   open: ["{Who} fills a developing tray in photography class.", "{Who} is watching a photo appear in a developing tray in the darkroom."]}
- {kind: outline, thing: photo frame,
   open: ["{Who} designs a photo frame for a favorite shot.", "{Who} is designing a photo frame for {his} entry in the photography show."]}
- {kind: solid, thing: photo prop,
   open: ["{Who} makes a photo prop for a close-up.", "{Who} is making a shiny photo prop to photograph in different kinds of light."]}
- {kind: lines, thing: light beams,
   open: ["{Who} plans the light beams for a photo.", "{Who} is drawing the light beams from each lamp in a photography studio."]}
- {kind: tally, who: the photo website (it), do: receive _, thing: photos, per: in month, each: [100000, 500000000], count: [2, 6],
   open: ["Photographers share their work on a photo website.", "Sunsets, pets, and mountains pour into a photo website from cameras everywhere."]}
