# Words for measuring one object, by what is measured.
# benchmarks: things that children know, in millimeters, grams or milliliters. They are our own rough figures.
# units: what one of each is like.
length:
  tool: [ruler]
  what: [its length]
  of_it: ["the length of the {thing}"]
  like: is about as long as
  setup:
    - "{Who} measures the {thing}. The bar in the picture shows how long it is."
    - "{Who} checks the {thing} with a measuring tape. The bar shows its length."
  estimate:
    - just wants to give a friend an idea of its length
    - is only curious about its length
  exact:
    - must make a copy of it that matches in length
    - must have a cover made for it, with no room to spare at the ends
  units:
    millimeter: the thickness of a dime
    centimeter: the width of a fingertip
    inch: the width of a quarter
    foot: the length of a school ruler
    yard: the width of a door
    meter: the length of one giant step
    kilometer: the distance that you walk in 12 minutes
    mile: the distance that you walk in 20 minutes
  benchmarks:
    a paper clip: 32
    a house key: 55
    a crayon: 90
    a marker: 130
    a dollar bill: 156
    a new pencil: 190
    a sheet of paper: 280
    a rolling pin: 450
    a pillow: 650
    a baseball bat: 800
    a guitar: 1000
    a broom: 1350
    a bicycle: 1750
    a bed: 2000
    a picnic table: 2400
    a kayak: 3200
    a car: 4500
    a pickup truck: 6000
    a school bus: 11000
    a tennis court: 24000
    a soccer field: 100000
    a half-hour walk: 2400000
    an hour-long walk: 4800000
    an hour-long jog: 9000000
    an hour-long bike ride: 18000000
    a half-hour drive on the highway: 48000000
    an hour-long drive on the highway: 96000000
weight:
  tool: [scale]
  what: [how heavy it is]
  of_it: ["the weight of the {thing}"]
  like: is about as heavy as
  setup:
    - "{Who} puts the {thing} on the scale in the picture."
    - "{Who} sets the {thing} on this scale and waits for the needle to stop."
  estimate:
    - just wants to give a friend an idea of how heavy it is
    - is only curious about how heavy it is
  exact:
    - must pay to ship it, and the price depends on how heavy it is
    - must write how heavy it is on a label, and the label has to be correct
  units:
    gram: as heavy as a paper clip
    ounce: as heavy as a slice of bread
    pound: as heavy as a soccer ball
    kilogram: as heavy as a thick textbook
  benchmarks:
    a nickel: 5
    a strawberry: 15
    a slice of bread: 28
    an egg: 55
    a deck of cards: 95
    a baseball: 145
    an apple: 190
    a can of soup: 350
    a soccer ball: 430
    a basketball: 620
    a pineapple: 1400
    a brick: 2200
    a house cat: 4500
    a bowling ball: 6000
    a big watermelon: 9000
    a bicycle: 13000
    a full suitcase: 20000
    a big dog: 35000
    a grown-up: 75000
    a refrigerator: 120000
    a piano: 250000
liquid:
  tool: [container]
  what: [how much it holds]
  of_it: ["the amount that the {thing} holds"]
  like: holds about as much as
  setup:
    - "{Who} empties the full {thing} into the container in the picture."
    - "{Who} fills the {thing} to the top, then pours it all into this container."
  estimate:
    - just wants to give a friend an idea of how much it holds
    - is only curious about how much it holds
  exact:
    - must write how much it holds on a label, and the label has to be correct
    - must order enough to fill it, with none missing and none left over
  units:
    milliliter: as much as a few drops of water
    cup: as much as a small carton of school milk
    pint: as much as a tall glass
    quart: as much as a big sports bottle
    liter: as much as a big sports bottle
    gallon: as much as a large milk jug
  benchmarks:
    a juice box: 200
    a mug: 350
    a water bottle: 550
    a teapot: 1100
    a pitcher: 2000
    a large milk jug: 3785
    a watering can: 7500
    a mop bucket: 14000
    a picnic cooler: 28000
    a kitchen sink: 50000
    a big trash can: 120000
    a bathtub: 190000
    a kiddie pool: 500000
    a hot tub: 1400000
