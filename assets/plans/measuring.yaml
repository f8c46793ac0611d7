# Words for measuring one object, by what is measured.
# benchmarks: things that children know, in millimeters, grams or milliliters. They are our own rough figures.
# They are things that a scene is unlikely to be about, since nothing should be likened to itself.
# units: what one of each is like.
length:
  tool: [ruler]
  what: ["the length of the {thing}"]
  has: [has a length of]
  how: ["How long is the {thing}"]
  like: is about as long as
  setup:
    - measures _. The bar in the picture shows its length
    - uses a measuring tape on _. The bar in the picture shows its length
  estimate:
    - just wants to give a friend an idea of its length
    - is only curious about its length
    - only wants a quick idea of its length
  exact:
    - needs a second one that matches in length, with no difference at all
    - must write its length on a label, and the label has to be correct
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
    a credit card: 85
    a stick of butter: 120
    a dollar bill: 156
    a fork: 190
    a sheet of paper: 280
    a rolling pin: 450
    a pillow: 650
    an umbrella: 900
    a broom: 1350
    a bathtub: 1600
    a bed: 2000
    a picnic table: 2400
    a small car: 3600
    a minivan: 5000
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
  what: ["the weight of the {thing}"]
  has: [weighs]
  how: ["How heavy is the {thing}"]
  like: is about as heavy as
  setup:
    - puts _ on the scale in the picture
    - sets _ on this scale and waits for the needle to stop
  estimate:
    - just wants to give a friend an idea of how heavy it is
    - is only curious about how heavy it is
    - only wants a quick idea of how heavy it is
  exact:
    - must check that another one is just as heavy, with no difference at all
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
    a stick of butter: 113
    a lemon: 85
    a potato: 190
    a can of soup: 350
    a loaf of bread: 570
    a head of cabbage: 900
    a pineapple: 1400
    a brick: 2200
    a newborn baby: 3400
    a house cat: 4500
    a vacuum cleaner: 6500
    a big watermelon: 9000
    a microwave oven: 14000
    a full suitcase: 20000
    a big dog: 35000
    a grown-up: 75000
    a refrigerator: 120000
    a piano: 250000
liquid:
  tool: [container]
  what: ["how much the {thing} holds"]
  has: [holds]
  how: ["How much does the {thing} hold"]
  like: holds about as much as
  setup:
    - empties the full {thing} into the container in the picture
    - pours everything from the full {thing} into this container
  estimate:
    - just wants to give a friend an idea of how much it holds
    - is only curious about how much it holds
    - only wants a quick idea of how much it holds
  exact:
    - must write how much it holds on a label, and the label has to be correct
    - must get just enough to fill the {thing}, with none left over
  units:
    milliliter: as much as a few drops of water
    cup: as much as a small carton of school milk
    pint: as much as a tall glass
    quart: as much as a big sports bottle
    liter: as much as a big sports bottle
    gallon: as much as a large milk jug
  benchmarks:
    a juice box: 200
    a soda can: 355
    a cereal bowl: 550
    a jar of pasta sauce: 750
    a teakettle: 1400
    a big bottle of soda: 2000
    a large milk jug: 3785
    a big soup pot: 7500
    a bathroom sink: 14000
    a baby bathtub: 26000
    a kitchen sink: 50000
    a big trash can: 120000
    a bathtub: 190000
    a kiddie pool: 500000
    a hot tub: 1400000
