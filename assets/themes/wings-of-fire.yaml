name: Wings of Fire
family: book-series
also: [WoF, Wings of Fire books, reading Wings of Fire]
slots:
  hero: [Clay (he), Tsunami (she), Glory (she), Starflight (he), Sunny (she)]
  place: [Pyrrhia, the Rainforest Kingdom, the Kingdom of Sand, the Sky Kingdom]
  cast: [dragons, dragonets]
  thing: [scrolls, jewels, pearls]
---
- {kind: tally, who: Starflight (he), other: Sunny (she), do: read _, thing: scrolls, per: in week, each: [3, 18], count: [2, 12],
   open: [Starflight the NightWing loves to read., Starflight the NightWing wants to know the whole history of Pyrrhia.]}
- {kind: tally, who: Tsunami (she), other: Clay (he), do: catch _, thing: fish, per: on day, each: [10, 80], count: [2, 10],
   open: [Tsunami the SeaWing dives for dinner., Tsunami is diving in the Kingdom of the Sea to feed the other dragonets.]}
- {kind: tally, who: Sunny (she), other: Glory (she), do: fly _, thing: miles, per: on day, each: [30, 250], count: [2, 10],
   open: [Sunny the SandWing is crossing Pyrrhia., Sunny is flying across Pyrrhia with a plan to bring peace to the dragon tribes.]}
- {kind: stock, who: Glory (she), thing: mangoes, get: pick _, lose: give _ to the RainWings, each: [15, 200],
   open: [Glory is queen of the RainWings., "Queen Glory is gathering fruit in the rainforest with her sloth, Silver."]}
- {kind: pack, who: Starflight (he), put: put _, thing: scrolls, into: on rack, each: [8, 30], count: [3, 36],
   open: [Starflight runs the library at Jade Mountain., Starflight is getting the library ready for the students of Jade Mountain Academy.]}
- {kind: pack, who: Sunny (she), put: put _, thing: dragonets, into: in winglet, each: [7, 7], count: [2, 10],
   open: [Sunny helps run Jade Mountain Academy., Sunny wants dragonets from every tribe to learn together at Jade Mountain Academy.]}
- {kind: make, who: Tsunami (she), make: make _, product: necklace, thing: pearls, each: [12, 60], count: [2, 20],
   open: [Tsunami visits the Summer Palace., Tsunami is making SeaWing gifts for her sisters and her friends.]}
- {kind: make, who: Kinkajou (she), make: weave _, product: hammock, thing: vines, each: [4, 9], count: [3, 28],
   open: [Kinkajou the RainWing gets ready for sun time., Kinkajou turns pink with joy as she makes napping spots for the RainWings.]}
- {kind: tally, who: Clay (he), do: use _, thing: mud, unit: gallon, per: for bath, each: [4, 12], count: [2, 8],
   open: [Clay the MudWing loves mud baths., Nothing makes Clay the MudWing feel better than a warm mud bath.]}
- {kind: event, who: Clay (he), doing: flying over the marshes, then: eating with his friends, hours: [7, 19], minutes: [25, 170],
   open: [Clay is going to the Mud Kingdom., Clay is traveling across Pyrrhia with the other dragonets of destiny.]}
- {kind: flat, who: Glory (she), thing: sun platform, unit: yard, length: [6, 18], width: [4, 9], edge: vine rope, cover: soft moss, any_shape: true,
   open: [Glory builds a sun platform for the RainWings., "High in the rainforest, Queen Glory is planning a sun platform for RainWing naps."]}
- {kind: tally, who: Queen Scarlet (she), do: count _, thing: jewels, per: in treasure room, each: [1000, 40000], count: [2, 8],
   open: [Queen Scarlet visits the treasure rooms of the SkyWings., Queen Scarlet is sure that her treasure rooms are the finest in Pyrrhia.]}
- {kind: stock, who: Sunny (she), thing: gold coins, get: find _, lose: return _ to the SandWings, each: [1000, 20000],
   open: [Sunny is looking for the lost SandWing treasure., Sunny has heard that scavengers hid the SandWing treasure long ago.]}
- {kind: pack, who: Glory (she), put: pack _, thing: mangoes, into: in basket, each: [13, 40], count: [3, 26],
   open: [Queen Glory sends RainWing fruit to the NightWings., Glory wants the NightWings to feel at home in the rainforest.]}
- {kind: make, make: make _, product: SeaWing armband, thing: pearl beads, each: [4, 12], count: [3, 28], price: [2, 6],
   open: ["{Who} makes armbands for Wings of Fire fans.", "{Who} is copying the pearls that Tsunami wears in Wings of Fire."]}
- {kind: make, who: Starflight (he), make: make _, product: library scroll, thing: sheets of parchment, each: [13, 30], count: [2, 22],
   open: [Starflight the NightWing copies old stories., Starflight wants every dragon in Pyrrhia to be able to own a scroll.]}
- {kind: stock, who: Clay (he), thing: fish, unit: pound, get: catch _, lose: give _ to the other dragonets, each: [1, 12],
   open: [Clay the MudWing is always hungry., Clay always makes sure that the other dragonets of destiny get enough to eat.]}
- {kind: pack, who: Starflight (he), put: put _, thing: squid ink, unit: cup, into: in inkwell, each: [0.25, 2], count: [2, 12],
   open: [Starflight gets Jade Mountain Academy ready for class., Starflight is making sure that each dragonet at Jade Mountain Academy has ink for writing.]}
- {kind: make, who: Kinkajou (she), make: weave _, product: sloth sling, thing: vine, unit: yard, each: [0.5, 5], count: [2, 12],
   open: [Kinkajou the RainWing loves sloths., Kinkajou is making slings so that the RainWings can fly with their pet sloths.]}
- {kind: tally, who: Glory (she), other: Kinkajou (she), do: nap for _, unit: hour, per: on day, each: [0.5, 5], count: [2, 10],
   open: [Glory the RainWing naps in the sun., Sun time makes Queen Glory's scales glow with color.]}
- {kind: shop, at: at the book fair, goods: {SandWing bookmark: [0.5, 2.5], NightWing pin: [1, 4], map of Pyrrhia: [6, 15]},
   open: ["{Who} is shopping for Wings of Fire things.", "{Who} has just finished a Wings of Fire book and wants to buy something from Pyrrhia."]}
- {kind: shop, at: at the costume shop, goods: {SeaWing glow stripe: [0.5, 2], RainWing mask: [2, 6], pair of SkyWing wings: [8, 18]},
   open: ["{Who} needs a costume to be a Wings of Fire dragon.", "{Who} is buying costume pieces to become a Wings of Fire dragon of {his} own."]}
- {kind: event, who: Tsunami (she), doing: learning Aquatic, then: swimming to the Deep Palace, hours: [7, 19], minutes: [20, 170],
   open: [Tsunami has come home to the SeaWings., Tsunami is finding out how SeaWings talk with their glowing stripes.]}
- {kind: flat, who: Clay (he), thing: mud pool, unit: yard, length: [5, 14], width: [3, 8], edge: stone edging, cover: warm mud, any_shape: true,
   open: [Clay the MudWing digs a mud pool., Clay thinks that Jade Mountain Academy needs a mud pool for the MudWings.]}
- {kind: flat, who: Starflight (he), thing: map of Pyrrhia, unit: foot, length: [4, 10], width: [3, 6], edge: gold thread, cover: wax,
   open: [Starflight unrolls a map of Pyrrhia., Starflight has a map of Pyrrhia that shows the kingdom of every dragon tribe.]}
- {kind: box, who: Sunny (she), thing: SandWing treasure chest, unit: foot, length: [3, 8], width: [2, 5], height: [2, 4],
   open: [Sunny finds a SandWing treasure chest., Sunny hopes that the Eye of Onyx is inside an old SandWing treasure chest.]}
- {kind: pick, what: tribe, options: [MudWing, SeaWing, RainWing, NightWing, SandWing], purpose: to draw, second: treasure, seconds: [scroll, jewel, pearl],
   open: ["{Who} makes up a dragonet for Wings of Fire.", "{Who} is inventing a new student for Jade Mountain Academy in Wings of Fire."]}
- {kind: pick, what: dragonet, options: [Clay, Tsunami, Glory, Starflight, Sunny], purpose: to write about, second: setting, seconds: [rain forest, desert, Jade Mountain],
   open: ["{Who} writes a new Wings of Fire story.", "{Who} is sending a dragonet of destiny on a new Wings of Fire adventure."]}
- {kind: item, thing: dreamvisitor, unit: inch, each: [2, 4],
   open: ["{Who} makes a clay dreamvisitor from Wings of Fire.", "{Who} is painting a clay dreamvisitor sapphire blue, as in Wings of Fire."]}
- {kind: item, thing: plush Glory, unit: ounce, each: [3, 12],
   open: ["{Who} has a plush Glory from Wings of Fire.", "{Who} reads Wings of Fire with a plush Glory, the RainWing queen."]}
- {kind: item, thing: model SeaWing lagoon, unit: cup, each: [4, 8],
   open: ["{Who} fills a model SeaWing lagoon from Wings of Fire.", "{Who} pours water into a model SeaWing lagoon for Tsunami from Wings of Fire."]}
- {kind: outline, thing: tribe banner,
   open: ["{Who} paints Glory on a tribe banner for the RainWings in Wings of Fire.", "{Who} is designing a tribe banner for dragons to fly over Jade Mountain in Wings of Fire."]}
- {kind: solid, thing: animus charm,
   open: ["{Who} makes an animus charm from Wings of Fire.", "{Who} is shaping an animus charm that Turtle could enchant in Wings of Fire."]}
- {kind: lines, thing: flight paths,
   open: ["{Who} maps flight paths in Wings of Fire.", "{Who} is drawing the dragonets' flight paths across Pyrrhia in Wings of Fire."]}
- {kind: tally, who: "the SkyWing treasury (it)", do: collect _, thing: gold coins, per: in century, each: [100000, 600000000], count: [2, 6],
   open: ["The SkyWing treasury grows and grows in a Wings of Fire story.", "In a Wings of Fire story, dragons count every coin that enters the SkyWing treasury."]}
