# Meanings for a child who is learning English or finds reading hard. A meaning says what a word stands for.
# It gives no formula, conversion or coin's value, and never ties a story word to an operation.
#
# `word: meaning` is found in a question with or without -s or -es; other forms follow a comma. A word that also has
# an everyday sense gives `match`, a regular expression for its math sense.
math:
  array: things set out in equal rows
  capacity: how much a container can hold
  change:
    meaning: the money that you get back after you pay
    match: '(?:much|in|her|his|their|as) change'
  column: a line of things that goes up and down
  common factor: a factor that the numbers share
  common multiple: a multiple that the numbers share
  compare: look at how things are alike or different
  congruent: having the same size and the same shape
  cubic unit:
    meaning: a cube that is used to measure the space inside something
    match: 'cubic \w+'
  data: facts or numbers that someone has collected
  decimal: a number that uses a dot to show parts of a whole
  degree: a unit for measuring an angle or a temperature
  denominator: the bottom number of a fraction. It tells how many equal parts make the whole
  diagonal: a line across a shape, from corner to corner
  difference: how far apart amounts are
  digit: a mark that numbers are written with, as words are written with letters
  distance: how far it is between places
  dividend: the number that is being divided
  divisible: able to be divided with nothing left over
  divisor: the number that you divide by
  elapsed time:
    meaning: the time that goes by from the start to the end
    match: 'elapsed?'
  equally:
    meaning: in parts that are all the same size
    match: 'equally(?! likely)|evenly'
  equation: a math sentence with an equal sign
  equivalent: worth the same amount
  estimate:
    meaning: a sensible number that is close to the exact amount
    match: 'estimat\w+'
  expanded form: a number written to show what each digit is worth
  expression: numbers and signs that stand for an amount, with no equal sign
  factor:
    meaning: a number that is multiplied to make another number
    match: '(?<!common )factors?'
  fraction: a number that names equal parts of a whole or of a set
  greatest: biggest
  height: how tall something is
  improper fraction: a fraction that is worth a whole or more
  input: the number that goes into a rule
  interval: the step between marks on a scale
  key:
    meaning: the note that tells what the marks on a graph stand for
    match: 'the key(?= shows| says| to find|\.|,)'
  least:
    meaning: smallest
    match: '(?<!at )least(?! likely| common)'
  length: how long something is
  line of symmetry:
    meaning: a fold line that makes both parts of a shape match
    match: 'lines? of symmetry|symmetric\w*'
  mass: how much matter is in something. A balance measures it
  mixed number: a whole number and a fraction written together
  multiple:
    meaning: a number that you say when you skip count
    match: '(?<!common )multiples? of'
  number line: a line with numbers in order, in equal steps
  numerator: the top number of a fraction. It tells how many parts you have
  order of operations: the rules for which part of an expression to work out first
  outcome: something that can happen
  output: the number that comes out of a rule
  parentheses: the curved marks ( ) that keep part of an expression together
  pattern:
    meaning: numbers or shapes that follow a rule
    match: '(?:the|this|same|growing|number) pattern(?= continues| keeps| goes|,|\?)|a pattern(?=:)'
  per: for each
  place value: what a digit is worth because of where it stands
  polygon: a flat, closed shape with straight sides
  prime factorization: a number written as prime numbers multiplied together
  probability: how likely it is that something will happen
  product:
    meaning: the answer when you multiply
    match: 'the product(?= of|\?)'
  quotient: the answer when you divide
  random:
    meaning: by chance, without looking or choosing
    match: 'random(?:ly)?'
  rectangular prism: a solid shape like a box
  remainder: what is left over after making equal groups
  round:
    meaning: change to a nearby number that is easier to use
    match: 'round(?:ed|s|ing)?(?=[^.?]* nearest)'
  row:
    meaning: a line of things that goes across
    match: '(?:\d|each|every|many|equal) rows?'
  rule:
    meaning: what happens every time in a pattern
    match: '(?:the|same|this|a|what) rule'
  sample space: a list of everything that can happen
  simplest form: a fraction written with the smallest numbers that it can have
  spinner: a circle with an arrow that spins and stops by chance
  square unit:
    meaning: a square that is used to measure a flat space
    match: 'square (?:units?|inch(?:es)?|f(?:oo|ee)t|yards?|miles?|\w*meters?)'
  standard form: a number written the usual way, with digits
  sum: the answer when you add
  survey: asking many people the same question
  tally:
    meaning: a mark that is made to keep count
    match: 'tally|tallies'
  temperature: how hot or cold something is
  thermometer: a tool that shows how hot or cold something is
  total: the whole amount
  tree diagram: a drawing with branches that shows everything that can happen
  unit:
    meaning: an amount that is used to measure with
    match: '(?:which|what|best|same) units?'
  value: how much something is worth
  variable: a letter that stands for a number
  weight: how heavy something is
  width: how wide something is
  word form: a number written in words

# Math words that a question may ask a child to choose between. When one is the answer, none of its group is shown.
rivals:
  angles:
    acute: less open than a square corner
    obtuse: more open than a square corner
    right:
      meaning: having a square corner
      match: 'right (?:angle|triangle)s?|right(?=, | or )'
    straight:
      meaning: opened out flat, like a line
      match: 'straight angles?'
  measures:
    area:
      meaning: the flat space that a shape covers
      match: '(?:the|its|an|same|total|greater|larger|smaller) area(?= of|\?|\.|,| is| or| in| and)'
    perimeter: the distance all the way around a shape
    volume:
      meaning: the space that something takes up or holds
      match: '(?:the|its|a|liquid) volume'
  triangles:
    equilateral: with all sides the same length
    isosceles: with at least two sides the same length
    scalene: with no sides the same length
  polygons:
    triangle: a flat shape with three straight sides
    quadrilateral: a flat shape with four straight sides
    pentagon: a flat shape with five straight sides
    hexagon: a flat shape with six straight sides
    octagon: a flat shape with eight straight sides
    rectangle:
      meaning: a flat shape with four straight sides and four square corners
      match: 'rectangles?|rectangular(?! prism)'
    square:
      meaning: a rectangle with all sides the same length
      match: '(?:is|like|of) a square(?=[.,?])'
    rhombus: a flat shape with four sides of the same length
    parallelogram: a shape with four sides, where opposite sides are parallel
    trapezoid: a shape with four sides and just one pair of parallel sides
  lines:
    parallel: always the same distance apart, and never meeting
    perpendicular: meeting to make a square corner
    intersecting:
      meaning: crossing or meeting
      match: 'intersect\w*'
  figures:
    angle: the opening between sides that meet
    line segment: a straight path with an end on both sides
    ray:
      meaning: a straight path that starts at a point and never ends
      match: 'a ray(?=[.,?]| or)|(?:two|\d) rays'
    endpoint: the point where a path stops
    vertex, vertices: a corner where sides meet
    edge:
      meaning: the line where flat sides of a solid meet
      match: '(?:many|\d) edges'
    face:
      meaning: a flat side of a solid shape
      match: '(?:many|\d|square|flat|rectangular|triangular) faces?'
  solids:
    cube:
      meaning: a solid shape with all square sides
      match: 'a cube|unit cubes?'
    sphere: a solid shape like a ball
    cylinder: a solid shape like a can
    cone:
      meaning: a solid shape like a party hat
      match: '(?:like|of|is) a cone'
    pyramid:
      meaning: a solid shape with flat sides that meet at a point
      match: 'square pyramid|(?:like|is) a pyramid'
  primes:
    prime:
      meaning: having no factors but itself and one
      match: 'prime(?! factorization)'
    composite: having more factors than itself and one
  parity:
    even:
      meaning: able to be put in pairs with none left over
      match: 'even (?:numbers?|or)|or even'
    odd:
      meaning: leaving one over when put in pairs
      match: 'odd (?:numbers?|or)|or odd'
  places:
    tenth:
      meaning: one of ten equal parts
      match: 'tenths|nearest tenth'
    hundredth:
      meaning: one of a hundred equal parts
      match: 'hundredths|nearest hundredth'
    thousandth:
      meaning: one of a thousand equal parts
      match: 'thousandths|nearest thousandth'
  center:
    mean:
      meaning: what each would have if everything were shared out evenly
      match: 'the mean|mean(?=, median| number| of)'
    median: the middle number when the numbers are in order
    mode:
      meaning: the number that appears most often
      match: 'the modes?|mode(?=, | and | or )'
    range:
      meaning: how far it is from the smallest number to the biggest
      match: 'the range(?= of|\?)|(?:and|or) range'
  chance:
    certain:
      meaning: sure to happen
      match: 'certain(?=[.,?]| or| to)'
    likely:
      meaning: having a good chance of happening
      match: '(?<!equally )(?<!least )(?<!less )likely'
    equally likely: having the same chance of happening
    unlikely: having a small chance of happening
    impossible: not able to happen
  graphs:
    bar graph: a picture that shows amounts with bars
    pictograph: a graph that shows amounts with little pictures
    line graph: a graph with joined points that shows change over time
    line plot: a number line with a mark above it for each piece of data
    stem-and-leaf plot: a list of numbers, each split into its last digit (the leaf) and the rest (the stem)
  length:
    inch:
      meaning: a small unit of length, about as long as a bottle cap
      match: '(?:\d|many|in|square|cubic|nearest|or|,) (?:more |fewer )?(?:inch(?:es)?)'
    foot, feet:
      meaning: a unit of length, about as long as a notebook
      match: '(?:\d|many|in|square|cubic|nearest|or|,) (?:more |fewer )?(?:foot|feet)'
    yard:
      meaning: a unit of length, about as long as a guitar
      match: '(?:\d|many|in|square|cubic|nearest|or|,) (?:more |fewer )?(?:yards?)'
    mile:
      meaning: a unit for long distances, such as between towns
      match: '(?:\d|many|in|square|cubic|nearest|or|,) (?:more |fewer )?(?:miles?)'
    millimeter: a tiny unit of length, about as thick as a coin
    centimeter: a small unit of length, about as wide as a finger
    meter:
      meaning: a unit of length, about as wide as a door
      match: '(?:\d|many|in|square|cubic|nearest|or|,) (?:more |fewer )?(?:meters?)'
    kilometer: a unit for long distances, such as across a town
  weight:
    ounce: a small unit of weight, about as heavy as a slice of bread
    pound:
      meaning: a unit of weight, about as heavy as a loaf of bread
      match: '(?:\d|many|in|square|cubic|nearest|or|,) (?:more |fewer )?(?:pounds?)'
    ton:
      meaning: a unit for very heavy things, such as cars
      match: '(?:\d|many|in|square|cubic|nearest|or|,) (?:more |fewer )?(?:tons?)'
    gram: a small unit of mass, about as heavy as a paper clip
    kilogram: a unit of mass, about as heavy as a big book
  liquid:
    cup:
      meaning: a unit for liquids and food, about as much as a small glass holds
      match: '(?:\d|many) cups? of|cups? in'
    pint: a unit for liquids, about as much as a tall glass holds
    quart: a unit for liquids, about as much as a big bottle holds
    gallon: a unit for liquids, about as much as a big milk jug holds
    milliliter: a tiny unit for liquids, just a few drops
    liter: a unit for liquids, about as much as a big water bottle holds
  coins:
    penny, pennies: the brown coin
    nickel: the thick silver coin with a smooth edge
    dime: the smallest silver coin
    quarter:
      meaning: the big silver coin with a bumpy edge
      match: 'quarters?(?=[^.?]*\b(?:dimes?|nickels?|penn(?:y|ies)|coins?)\b)'
  day:
    a.m.:
      meaning: the time from midnight until noon
      match: 'a\.m'
    p.m.:
      meaning: the time from noon until midnight
      match: 'p\.m'

# Hard words of the stories. They fill what room the math words leave.
story:
  amount: how much or how many there is
  aquarium: a tank or a building where water animals live
  archery: the sport of shooting arrows at a target
  astronaut: a person who travels into space
  athlete: a person who plays a sport
  audience: the people who watch a show
  backdrop: a big picture at the back of a stage
  banner: a long sign made of cloth or paper
  batch: a set of things made at the same time
  beekeeper: a person who takes care of bees
  blacksmith: a person who makes things from hot metal
  border: a strip around the outside of something
  bundle: things that are tied together
  carpenter: a person who builds with wood
  carton: a box made of thick paper
  championship: a contest to find who is best
  cleat: a sports shoe with bumps on the bottom
  collection: a set of things that someone has saved
  collector: a person who finds and saves things of the same kind
  compost: old plants and food that turn into soil
  concert: a music show
  concrete: a mix that dries as hard as stone
  conductor: a person who leads a band or works on a train
  container: something that holds things, such as a box or a jar
  continues: keeps going
  costume: clothes for dressing up as someone else
  courtyard: an outdoor space with walls around it
  crate: a big, strong box
  crew: a group of people who work together
  crochet: make things from yarn with a hook
  crystal: a shiny stone with flat sides
  customer: a person who buys something
  designer: a person who plans how things will look
  director: the person in charge of a movie or a play
  display: things that are set out for people to see
  donate: give something to help others
  engineer: a person who plans and builds machines, roads or bridges
  episode: one part of a show that has many parts
  equipment: the things that you need for a job or a sport
  exhibit: something that is shown in a museum or a zoo
  experiment: a test to find something out
  fabric: cloth
  factory, factories: a building where things are made
  fencing: the wood or wire that a fence is made of
  festival: a big party for a special time
  forecaster: a person who tells what the weather will be
  fossil: what is left in rock of a very old plant or animal
  freight: goods that a train, truck or ship carries
  gadget: a small, clever tool
  garland: a long string of flowers or paper for decorating
  geologist: a person who studies rocks
  groundskeeper: a person who takes care of a field or a park
  habitat: the place where an animal lives
  harvest: pick food that has finished growing
  hatchery, hatcheries: a place where eggs are kept until the babies come out
  ingredient: a food that goes into a recipe
  instructor: a teacher
  jersey: a team shirt
  journal: a book that you write in about your days
  journey: a long trip
  lantern: a light that you can carry
  leaderboard: a list of the players with the best scores
  librarian: a person who works in a library
  lifeguard: a person who keeps swimmers safe
  manager: the person in charge
  mechanic: a person who fixes machines
  mend: fix
  microscope: a tool that makes tiny things look big
  mission: an important job or trip
  mosaic: a picture made of small tiles
  mural: a big picture painted on a wall
  museum: a building where people look at old or special things
  musician: a person who plays music
  nursery, nurseries: a place where young plants or animals are cared for
  orchard: a place where fruit trees grow
  origami: the art of folding paper
  ornament: a small thing for decorating
  passenger: a person who rides but does not drive
  pasture: a field where animals eat grass
  pellet: a small, hard bit of animal food
  performer: a person who sings, acts or dances in a show
  pharaoh: a king of Egypt long ago
  photographer: a person who takes pictures
  planetarium: a building with a show about stars and planets
  plaster: a white paste that dries hard
  platform: a flat, raised place to stand on
  platter: a big plate
  potion: a magic drink
  railing: a bar or a low fence to hold on to
  rancher: a person who raises cows or horses
  receive: get
  recipe: the steps for making a food
  recital: a music or dance show by students
  referee: the person who makes sure that players follow the rules
  rehearsal: a practice for a show
  repair: fix
  require: need
  research: careful study to learn something new
  routine: a set of moves that are done in order
  sample: a small piece to test or to try
  scientist: a person who studies how the world works
  seedling: a very young plant
  sequin: a small, shiny circle sewn on clothes
  serving: the amount of food for a person
  shelter: a safe place to stay
  sketch: a quick drawing
  souvenir: something that you keep to remember a place
  spectator: a person who watches a game
  stadium: a big place for sports, with seats all around
  storage: a place to keep things
  submarine: a ship that goes under the water
  subscriber: a person who signs up to follow a channel
  supplies: the things that you need for a job
  telescope: a tool that makes faraway things look close
  tournament: a contest with many games
  trophy, trophies: a prize for winning
  tryout: a test to get on a team or into a show
  uniform: matching clothes for a team or a job
  upgrade: a change that makes something better
  vehicle: a machine that carries people or things
  veterinarian: a doctor for animals
  villain: the bad person in a story
  volunteer: a person who helps without being paid
  wildlife: animals that live in nature
  workshop: a room where things are made or fixed
  zookeeper: a person who takes care of zoo animals
