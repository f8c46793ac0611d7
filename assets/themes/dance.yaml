name: dance
family: dance
also: [dancing, dance class, dancer, dance team]
slots:
  move: [spins, leaps, kicks, slides]
---
- {kind: tally, do: learn _, thing: routines, per: in year, each: [3, 9], count: [2, 6],
   open: ["{Who} dances with {his} team every year.", "Every year, {who} learns new jazz, tap, and hip-hop routines with {his} dance team."]}
- {kind: tally, do: dance to _, thing: songs, per: at party, each: [5, 25], count: [2, 8],
   open: ["{Who} loves to dance at parties.", "At parties, {who} is on the dance floor from start to finish."]}
- {kind: tally, who: the dance team (it), do: earn _, thing: points, per: at contest, each: [240, 295], count: [2, 8],
   open: [A dance team goes to lots of contests., "At every contest, a dance team waits on stage to hear the judges' scores."]}
- {kind: tally, who: the tap dancer (she), do: make _, thing: tap sounds, per: in show, each: [3000, 15000], count: [2, 8],
   open: [A tap dancer stars in big shows., "In each show, a tap dancer's heels and toes click faster than anyone can count."]}
- {kind: tally, do: do _, thing: leaps, per: in class, each: [4, 24], count: [2, 20],
   open: ["{Who} leaps across the floor in dance class.", "In each dance class, {who} points {his} toes and tries to leap higher."]}
- {kind: tally, do: make _, thing: tap sounds, per: in routine, each: [150, 800], count: [2, 8],
   open: ["{Who} is learning tap dance routines.", "In each tap dance routine, {who} shuffles and stomps until {his} shoes ring."]}
- {kind: tally, who: the dance contest (it), do: judge _, thing: routines, per: in year, each: [2000, 14000], count: [2, 8],
   open: [A dance contest travels the country every year., "Every year, dancers bring their best jazz, tap, and hip-hop to a huge dance contest."]}
- {kind: stock, who: the teacher (she), thing: bobby pins, get: buy _, lose: hand out _, each: [25, 250], last_resort: true,
   open: [The dance teacher is getting ready for the recital., The dance teacher wants every hairdo to stay put through the whole recital.]}
- {kind: stock, who: the teacher (she), thing: leotards, get: receive _, lose: give _ to dancers, each: [12, 80],
   open: [The dance teacher has new leotards for her classes., The dance teacher wants her dancers to match when they spin onto the stage.]}
- {kind: stock, who: the dance teacher (he), thing: recital tickets, get: print _, lose: sell _, each: [15, 90],
   open: [A dance teacher is planning a recital., A dance teacher wants a full house for his hip-hop recital.]}
- {kind: pack, put: put _, thing: tap shoes, into: in bin, each: [6, 16], count: [2, 16], price: [3, 8],
   open: ["{Who} helps tidy the dance studio.", "{Who} is sorting the spare shoes at {his} dance studio."]}
- {kind: pack, who: the teacher (he), put: put _, thing: dancers, into: in row, each: [4, 10], count: [2, 16],
   open: ["The dance teacher is planning the recital's ending.", The dance teacher wants all his classes on stage for the final bow.]}
- {kind: pack, who: the teacher (she), put: put _, thing: dancers, into: in kick line, each: [5, 12], count: [2, 12],
   open: [The dance teacher is teaching high kicks., The dance teacher wants her dancers to link arms and kick together.]}
- {kind: make, make: decorate _, product: dance costume, thing: sequins, each: [30, 150], count: [2, 20],
   open: ["{Who} helps with costumes for the dance recital.", "{Who} wants {his} whole dance class to shimmer under the lights."]}
- {kind: make, make: make _, product: dance video, thing: clips, each: [3, 9], count: [2, 22],
   open: ["{Who} makes dance videos with {his} friends.", "{Who} and {his} friends have filmed their best dance moves."]}
- {kind: make, make: make _, product: dance skirt, thing: ribbons, each: [14, 36], count: [3, 24], price: [4, 9],
   open: ["{Who} makes ribbon skirts for dancers.", "{Who} is making skirts that flare out whenever a dancer twirls."]}
- {kind: make, make: make up _, product: dance pattern, thing: moves, each: [3, 9], count: [2, 25],
   open: ["{Who} has a long list of dance moves.", "{Who} is linking spins, slides, and kicks into patterns, with no move used twice."]}
- {kind: make, who: the shoemaker (he), make: finish _, product: tap shoe, thing: screws, each: [6, 6], count: [4, 30],
   open: [A shoemaker makes shoes for tap dancers., A shoemaker is putting metal taps on the heels and toes of new dance shoes.]}
- {kind: tally, do: slide _, unit: yard, per: on try, each: [0.5, 4], count: [2, 8],
   open: ["{Who} tries a knee slide for {his} hip-hop dance.", "{Who} drops to {his} knee pads and glides across the dance floor."]}
- {kind: tally, do: spend _ in a freeze, unit: second, per: on try, each: [2, 12], count: [2, 8],
   open: ["{Who} tries to hold a breakdancing freeze.", "{Who} is learning to balance on {his} hands like a real breakdancer."]}
- {kind: make, make: make _, product: dance streamer, thing: ribbon, unit: yard, each: [1, 4], count: [2, 12], price: [2, 5],
   open: ["{Who} makes streamers for {his} dance team.", "{Who} wants ribbons to swirl through the air when {his} dance team spins."]}
- {kind: make, who: the designer (she), make: trim _, product: jazz costume, thing: fringe, unit: yard, each: [0.5, 4], count: [2, 12],
   open: [A designer makes costumes for a jazz dance., A designer wants the fringe to fly when the jazz dancers spin.]}
- {kind: shop, at: at the dance shop, goods: {bun net: [1, 3], tap shoe bow: [1.5, 4], pair of leg warmers: [5, 11], leotard: [11, 19]},
   open: ["{Who} needs things for dance class.", "{Who} just made the dance team and needs some new dance clothes."]}
- {kind: shop, at: at the dance studio, goods: {tap screw: [0.25, 1], dance ribbon: [2, 5], pair of tights: [5, 10], jazz hat: [6, 14]},
   open: ["{Who} is getting ready for the dance recital.", "{Who} has both a tap dance and a jazz dance in the recital."]}
- {kind: event, doing: taking jazz class, then: taking hip-hop class, hours: [9, 19], minutes: [40, 90],
   open: ["{Who} is at the dance studio.", "{Who} has a busy day at the dance studio."]}
- {kind: event, doing: learning new dance steps, then: dancing the routine on stage, hours: [9, 18], minutes: [35, 150],
   open: ["{Who} is at dance camp.", "At dance camp, {who} has a whole routine to learn in a day."]}
- {kind: flat, thing: tap floor, unit: foot, edge: tape, cover: wood tile, length: [3, 9], width: [3, 7], cover_price: [2, 6], any_shape: true,
   open: ["{Who} is making a tap floor to dance on.", "{Who} wants a tap floor at home so that {his} shuffles will ring out."]}
- {kind: flat, thing: breakdancing mat, unit: foot, edge: tape, cover: smooth vinyl, length: [5, 12], width: [3, 9], cover_price: [1, 3], any_shape: true,
   open: ["{Who} is making a breakdancing mat.", "{Who} needs a slick breakdancing mat for {his} backspins."]}
- {kind: flat, who: the teacher (she), thing: dance floor, unit: foot, edge: tape, cover: springy flooring, length: [20, 45], width: [14, 24], cover_price: [3, 8],
   open: [The teacher is planning a new dance floor., The teacher wants a dance floor that is soft to land on after big leaps.]}
- {kind: box, thing: dance bag, unit: inch, length: [16, 24], width: [9, 13], height: [9, 13],
   open: ["{Who} has a box-shaped dance bag.", "{Who} hopes that {his} tap shoes, jazz shoes, and costume will all fit in {his} dance bag."]}
- {kind: pick, what: dance style, options: [hip-hop, tap, jazz, ballet, salsa], purpose: to learn next, second: class day, seconds: [Monday, Thursday, Saturday],
   open: ["{Who} wants to try every kind of dance.", "{Who} is looking over the new classes at the dance studio."]}
- {kind: pick, what: dance move, options: [moonwalk, robot, spin, body wave, grapevine], purpose: to add to the routine, second: tempo, seconds: [slow, medium, fast],
   open: ["{Who} makes up a dance with friends.", "{Who} needs a big finish for the dance team's routine."]}
- {kind: item, thing: tap shoe plate, unit: inch, each: [2, 3],
   open: ["{Who} finds a loose tap shoe plate at dance class.", "{Who} is getting a new tap shoe plate so that every dance step will ring."]}
- {kind: item, thing: jazz shoe, unit: ounce, each: [3, 7],
   open: ["{Who} packs a jazz shoe for dance class.", "{Who} has found {his} missing jazz shoe just in time for the dance recital."]}
- {kind: item, thing: water bottle, unit: cup, each: [2, 4],
   open: ["{Who} brings a water bottle to dance practice.", "{Who} grabs {his} water bottle after running the hip-hop routine again."]}
- {kind: outline, thing: breakdancing mat,
   open: ["{Who} designs a breakdancing mat to spin on.", "{Who} is designing a breakdancing mat with room for backspins and freezes."]}
- {kind: solid, thing: mirror ornament,
   open: ["{Who} makes a mirror ornament for a dance party.", "{Who} is making a mirror ornament to spin and sparkle over the dance floor."]}
- {kind: lines, thing: slide paths,
   open: ["{Who} draws the slide paths for a dance.", "{Who} is mapping the slide paths for the moonwalk part of a dance routine."]}
- {kind: tally, who: the dance challenge (it), do: get _, thing: views, per: in week, each: [100000, 500000000], count: [2, 6],
   open: ["A new dance challenge is a hit.", "Kids all over the world are copying the steps of a dance challenge."]}
