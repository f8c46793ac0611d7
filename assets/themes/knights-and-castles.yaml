name: knights and castles
also: [knights, castles, the Middle Ages, medieval knights, medieval castles, medieval times]
family: history
slots:
  object: [helmets, goblets, iron keys]
  sight: [castles, drawbridges, watchtowers]
without: [time of, old objects]
---
- {kind: tally, who: the knight (he), do: catch _, thing: rings, per: at tournament, each: [3, 20], count: [2, 10],
   open: [A knight rides for the rings., "At full gallop, a knight tries to catch hanging rings on the tip of his lance."]}
- {kind: tally, who: the castle guard (she), do: climb _, thing: tower steps, per: on day, each: [100, 900], count: [2, 7],
   open: [A castle guard keeps watch., A castle guard goes up and down the winding stairs to look out from the towers.]}
- {kind: tally, who: the armorer (he), do: link _, thing: iron rings, per: in week, each: [1000, 6000], count: [2, 8],
   open: [An armorer makes chain mail for knights., "Ring by ring, an armorer is making shirts of chain mail for the castle's knights."]}
- {kind: tally, who: the knight (she), do: ride _, unit: mile, per: on day, each: [3, 20], count: [2, 8],
   open: [A knight is on a quest., "The drawbridge comes down, and a knight rides out of the castle on her quest."]}
- {kind: tally, who: the squire (he), do: polish armor for _, unit: hour, per: on day, each: [0.5, 4], count: [2, 7],
   open: ["A squire shines a knight's armor.", "A squire hopes to be a knight someday, so he scrubs off every speck of rust."]}
- {kind: stock, who: the blacksmith (she), thing: horseshoes, get: make _, lose: sell _ to knights, each: [8, 80],
   open: [A blacksmith works at the castle., "Sparks fly in the castle forge as a blacksmith gets the knights' horses ready."]}
- {kind: stock, who: the mason (he), thing: stone blocks, get: cut _, lose: use up _, each: [60, 900],
   open: [A mason is building a castle., A mason is raising a castle wall so thick that knights can walk along the top.]}
- {kind: stock, who: the gatekeeper (he), unit: pint, thing: oil, get: get _, lose: use up _, each: [0.5, 6],
   open: [A gatekeeper oils the castle drawbridge., The castle drawbridge creaks and groans unless the gatekeeper oils it.]}
- {kind: stock, who: the castle armory (it), thing: iron rings, get: make _, lose: use _ for chain mail, each: [2000, 30000],
   open: [A castle armory makes chain mail., "Hammers ring in the castle armory, where the knights' chain mail is made."]}
- {kind: pack, who: the queen (she), put: seat _, thing: knights, into: at table, each: [4, 9], count: [3, 25],
   open: [A queen holds a feast for her knights., "Trumpets sound as the queen welcomes her knights to the castle's great hall."]}
- {kind: pack, who: the squire (he), put: hang _, thing: shields, into: on rack, each: [3, 9], count: [3, 25],
   open: ["A squire puts away the knights' shields.", "After the joust, a squire gathers the knights' brightly painted shields."]}
- {kind: pack, put: put _, thing: toy knights, into: in storage box, each: [12, 30], count: [3, 22], price: [2, 6],
   open: ["{Who} puts away the knights from a model castle.", "The battle for the model castle is over, and {who} is packing up the knights."]}
- {kind: make, who: the armorer (she), make: make _, product: helmet, thing: steel plates, each: [3, 7], count: [3, 26],
   open: [An armorer makes helmets for knights., An armorer hammers out shining helmets for the knights to wear at the joust.]}
- {kind: make, who: the armorer (he), make: make _, product: suit of armor, thing: steel pieces, each: [18, 30], count: [2, 20],
   open: [An armorer dresses knights in steel., Every knight in the castle has asked the armorer for a new suit of armor.]}
- {kind: make, who: the weaver (she), make: make _, product: castle banner, unit: yard, thing: silk, each: [0.5, 5], count: [2, 12],
   open: [A weaver makes banners for the castle., A weaver wants a lion banner to fly from every tower of the castle.]}
- {kind: make, make: make _, product: helmet plume, thing: feathers, each: [3, 9], count: [3, 26], price: [2, 6],
   open: ["{Who} makes plumes for knight costumes.", "{Who} is making bright plumes for the knights at a castle fair."]}
- {kind: make, who: the carpenter (he), make: make _, product: shield, thing: oak boards, each: [3, 6], count: [3, 26],
   open: [A carpenter makes shields for knights., "At the castle, a carpenter makes shields for the knights to paint with their coats of arms."]}
- {kind: shop, at: at the castle gift shop, goods: {knight figure: [2, 4], helmet plume: [3, 6], foam sword: [6, 12], toy shield: [8, 18]},
   open: ["{Who} shops after touring a castle.", "{Who} has watched knights joust at a castle and is shopping for gear of {his} own."]}
- {kind: shop, at: at the toy store, goods: {tiny castle flag: [1, 3], toy knight: [2, 5], toy catapult: [8, 18]},
   open: ["{Who} shops for {his} toy castle.", "{Who} is shopping for things to help toy knights defend {his} castle."]}
- {kind: event, who: the knight (she), doing: putting on her armor, then: riding in the joust, hours: [8, 16], minutes: [20, 90],
   open: [A knight is going to a tournament., Flags flutter over the castle as a knight gets ready for the tournament.]}
- {kind: event, who: the knight (he), doing: guarding the drawbridge, then: feasting in the great hall, hours: [13, 22], minutes: [40, 170],
   open: [A knight serves at the castle., "A knight has a job to do at the castle gate before the king's feast."]}
- {kind: flat, who: the weaver (he), thing: tapestry, unit: foot, length: [5, 16], width: [4, 10], edge: gold braid,
   open: [A weaver makes a tapestry of knights., "A weaver's tapestry of galloping knights will warm the castle's cold stone wall."]}
- {kind: flat, who: the mason (she), thing: tower floor, unit: yard, length: [4, 10], width: [3, 8], edge: stone edging, cover: oak flooring, any_shape: true,
   open: [A mason builds a castle tower., "High above the castle moat, a mason is finishing a tower floor."]}
- {kind: flat, thing: model castle yard, unit: foot, length: [4, 8], width: [3, 6], edge: cardboard wall, edge_price: [1, 3], cover: green felt, cover_price: [1, 3], any_shape: true,
   open: ["{Who} builds a model castle yard for toy knights.", "{Who} is building a model castle yard where toy knights can joust."]}
- {kind: flat, who: the queen (she), thing: jousting field, unit: yard, length: [50, 95], width: [20, 45], edge: fencing, cover: sand,
   open: [A queen plans a joust for her knights., "Knights are coming from far away, so a queen is planning a jousting field."]}
- {kind: box, who: the knight (he), thing: armor chest, unit: inch, length: [30, 48], width: [18, 26], height: [16, 26],
   open: [A knight packs his armor chest., A knight stores his helmet and chain mail in an oak armor chest.]}
- {kind: pick, what: castle part, options: [tower, drawbridge, gatehouse, keep, wall], purpose: to build next, second: material, seconds: [clay, wood, cardboard],
   open: ["{Who} makes a model castle for some knights.", "{Who} makes a model castle for some knights to guard day and night."]}
- {kind: pick, what: crest animal, options: [lion, dragon, eagle, stag, griffin], purpose: to paint, second: color, seconds: [red, blue, gold],
   open: ["{Who} designs a knight's coat of arms.", "{Who} designs a knight's coat of arms to hang in the castle hall."]}
- {kind: item, thing: knight figure, unit: inch, each: [2, 5],
   open: ["{Who} sets a knight figure on a castle wall.", "{Who} sets a knight figure on a castle wall to watch over the drawbridge."]}
- {kind: item, thing: knight's helmet, unit: pound, each: [4, 8],
   open: ["{Who} tries on a knight's helmet at a castle.", "{Who} tries on a knight's helmet at a castle and peers out through the visor."]}
- {kind: item, thing: bucket, unit: gallon, each: [2, 5],
   open: ["{Who} has a bucket for filling the moat of a toy castle.", "{Who} brings a bucket to fill the castle moat before the toy knights raise the drawbridge."]}
- {kind: outline, thing: coat of arms,
   open: ["{Who} paints a lion on a coat of arms for a knight.", "{Who} designs a coat of arms for a knight to show at the castle tournament."]}
- {kind: solid, thing: tower top,
   open: ["{Who} makes a tower top for a model castle.", "{Who} makes a tower top for a model castle, where the knights' flag will fly."]}
- {kind: lines, thing: secret passages,
   open: ["{Who} draws the secret passages under a castle.", "{Who} draws the secret passages under a castle that only the knights know about."]}
- {kind: tally, who: the armor shop (it), do: make _, thing: chain mail rings, per: in year, each: [100000, 500000000], count: [2, 6],
   open: ["An armor shop makes chain mail for knights at castle fairs.", "Machines at an armor shop bend wire into rings for knights' chain mail."]}
