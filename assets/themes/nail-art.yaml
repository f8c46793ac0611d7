name: nail art
also: [nails, doing nails, painting nails, painting my nails, nail polish, manicures]
family: fashion
slots:
  trim: [tiny gems, nail stickers, glitter stars]
without: [dye, fabric swatch, runway, ribbon, cloth, stage, trunk]
---
- {kind: tally, who: the nail salon (it), do: use _, thing: polish remover, unit: cup, per: on day, each: [0.5, 4], count: [2, 12],
   open: [A nail salon takes off old polish every day., A nail salon wipes off old polish before painting new nail art.]}
- {kind: tally, who: the nail artist (he), do: use _, thing: nail foil, unit: yard, per: in week, each: [1, 6], count: [2, 10],
   open: [A nail artist makes shiny designs., A nail artist presses gold foil onto wet nail polish.]}
- {kind: tally, do: paint _, thing: polka dots, per: on nail, each: [3, 9], count: [2, 10],
   open: ["{Who} is decorating {his} nails.", "{Who} dips a dotting tool in polish to decorate {his} nails."]}
- {kind: tally, who: the nail artist (she), do: paint _, thing: nails, per: on day, each: [40, 150], count: [2, 12],
   open: [A nail artist works at a salon., "A nail artist can paint tiny daisies, cherries, or flames."]}
- {kind: tally, who: the nail salon (it), do: paint _, thing: nails, per: in week, each: [1000, 4000], count: [2, 12],
   open: [A nail salon is known for its nail art., Every chair is full at a nail salon that does sparkly nail art.]}
- {kind: tally, do: spend _ practicing nail art, unit: hour, per: on day, each: [0.25, 2], count: [2, 10],
   open: ["{Who} is learning to paint tiny flowers on nails.", "{Who} needs a steady hand for {his} nail art."]}
- {kind: stock, who: the nail salon (it), thing: nail gems, get: buy _, lose: use up _, each: [1000, 9000],
   open: [A nail salon is famous for its sparkle., "A nail salon's customers love nail art that glitters."]}
- {kind: stock, thing: nail gems, get: buy _, lose: "use _ on {his} friends' nails", each: [20, 200],
   open: ["{Who} loves sparkly nail art.", "{Who} uses tweezers to set gems into wet nail polish."]}
- {kind: stock, who: the nail artist (he), thing: bottles of polish, get: buy _, lose: use up _, each: [12, 90],
   open: [A nail artist has a wall of colors., "A nail artist's customers love his glitter polish."]}
- {kind: stock, thing: striping tape, unit: foot, get: buy _, lose: use _ on nails, each: [1, 10],
   open: ["{Who} makes striped nail art.", "{Who} lays thin gold tape over {his} nail polish to get straight lines."]}
- {kind: pack, put: put _, thing: bottles of polish, into: on rack, each: [4, 12], count: [3, 24], price: [4, 9],
   open: ["{Who} helps at {his} aunt's nail salon.", "{Who} is lining up the salon's nail polish in rainbow order."]}
- {kind: pack, who: the nail artist (she), put: put _, thing: nail charms, into: in jar, each: [15, 60], count: [3, 22], price: [1, 3],
   open: [A nail artist sorts her tiny charms., "A nail artist keeps her bows, hearts, and stars ready for nail art."]}
- {kind: pack, who: the nail artist (she), put: pour _, thing: warm water, unit: cup, into: in soaking bowl, each: [0.5, 3], count: [2, 10],
   open: [A nail artist is getting ready for manicures., "A nail artist's customers soak their fingertips before she paints their nails."]}
- {kind: make, make: decorate _, product: press-on nail, thing: gems, each: [3, 8], count: [4, 30],
   open: ["{Who} designs press-on nails.", "{Who} is making nail art that shines like a jewelry box."]}
- {kind: make, who: the nail artist (she), make: make _, product: set, thing: press-on nails, each: [10, 10], count: [3, 26], price: [8, 20],
   open: [A nail artist sells sets of her nail art., A nail artist paints tiny sunsets on press-on nails.]}
- {kind: make, who: the nail artist (he), make: do _, product: manicure, thing: nail stickers, each: [4, 20], count: [3, 24], price: [12, 25],
   open: [A nail artist is working at a birthday party., "A nail artist's young customers all want butterfly nail art."]}
- {kind: shop, at: in the nail aisle, goods: {nail file: [0.5, 2], sheet of nail stickers: [1, 3], dotting tool: [2, 5], bottle of polish: [3, 8]},
   open: ["{Who} wants to try new nail art.", "{Who} is planning to paint {his} nails like watermelons."]}
- {kind: shop, at: at the nail salon, goods: {nail gem: [0.25, 1], nail charm: [1, 3], glitter top coat: [3, 6], manicure: [12, 22]},
   open: ["{Who} is getting {his} nails done.", "{Who} is picking out nail art for {his} cousin's wedding."]}
- {kind: event, doing: "painting {his} friends' nails", then: adding gems and top coat, hours: [10, 20], minutes: [20, 100],
   open: ["{Who} is having a nail art party.", "{Who} has set out every color of nail polish that {he} owns."]}
- {kind: event, who: the nail artist (she), doing: filing and shaping nails, then: painting designs, hours: [9, 18], minutes: [25, 130],
   open: [A nail artist has a full day., A nail artist is doing nail art for a whole wedding party.]}
- {kind: flat, thing: piece of nail foil, unit: inch, length: [4, 8], width: [3, 5], any_shape: true,
   open: ["{Who} cuts shiny nail art from a piece of nail foil.", "{Who} has a piece of nail foil that will make {his} nails gleam."]}
- {kind: flat, thing: manicure mat, unit: inch, length: [8, 16], width: [5, 10], edge: tape, cover: wax paper, any_shape: true,
   open: ["{Who} does nail art on a manicure mat.", "{Who} uses a manicure mat to catch drips of nail polish."]}
- {kind: flat, thing: sample board, unit: inch, length: [14, 24], width: [9, 16], edge: ribbon, cover: velvet,
   open: ["{Who} shows {his} nail art on a sample board.", "{Who}'s friends pick their nail designs from {his} sample board."]}
- {kind: box, thing: polish case, unit: inch, length: [8, 14], width: [5, 9], height: [3, 6],
   open: ["{Who} keeps {his} nail art kit in a polish case.", "{Who}'s polish case is packed with colors for nail art."]}
- {kind: pick, what: nail design, options: [French tips, daisies, marble, polka dots, galaxy], purpose: to paint, second: base color, seconds: [pink, mint, lilac],
   open: ["{Who} does nail art for friends.", "{Who} has set up a nail art table for a sleepover."]}
- {kind: pick, what: top coat, options: [glossy, matte, glitter, shimmer, glow], purpose: to brush on, second: polish, seconds: [coral, navy, red],
   open: ["{Who} is finishing some nail art.", "{Who} knows that the last layer makes nail art special."]}
- {kind: item, thing: nail file, unit: inch, each: [3, 7],
   open: ["{Who} uses a nail file before painting {his} nails.", "{Who} is smoothing each nail with a nail file before the polish goes on."]}
- {kind: item, thing: nail polish kit, unit: ounce, each: [4, 14],
   open: ["{Who} has a new nail polish kit.", "{Who} has packed {his} brightest colors in a nail polish kit."]}
- {kind: item, thing: soaking bowl, unit: cup, each: [1, 4],
   open: ["{Who} fills a soaking bowl before doing nail art.", "{Who} has filled a soaking bowl with warm water for a friend's manicure."]}
- {kind: outline, thing: nail decal,
   open: ["{Who} draws a nail decal to press onto freshly painted nails.", "{Who} is drawing a big plan for a tiny nail decal."]}
- {kind: solid, thing: nail gem,
   open: ["{Who} makes a big model of a nail gem.", "{Who} is modeling a new nail gem to top off {his} nail art."]}
- {kind: lines, thing: gold stripes,
   open: ["{Who} plans gold stripes for {his} nail art.", "{Who} is drawing where thin gold stripes will go on a painted nail."]}
- {kind: tally, who: the nail art company (it), do: make _, thing: nail gems, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["A nail art company makes tiny gems.", "Fingertips everywhere sparkle with gems from a nail art company."]}
