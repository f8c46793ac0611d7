# Choosing a unit, and measuring one object. Words that depend on the tool are in ../measuring.yaml.
# e is the object's size, g what one space on the tool is worth, and m what the tool shows.
best-unit:
  scenes: [item]
  level: 1
  numbers:
    e: each
    like: draw likened_to(e)
    what: draw measuring_words('what')
    choices: draw unit_choices(like, 4)
  tell: |
    The {thing} {like}. Which unit is best for measuring {what}: {choices}?
    {Subject} sees that the {thing} {like}. Which unit should {he} use to measure {what}: {choices}?
  steps: &best |
    u = best_unit(like, choices)
  answer: "{u}"

missing-unit:
  scenes: [item]
  level: 2
  numbers:
    e: each
    like: draw likened_to(e)
    what: draw measuring_words('what')
    choices: draw unit_choices(like, 4, e)
  tell: |
    The {thing} {like}. {Who} measures {what} and writes {e}, but forgets the unit. Which unit makes sense: {choices}?
    {Subject} sees that the {thing} {like}. {He} measures {what} and gets the number {e}. Which unit must {he} have used: {choices}?
  steps: |
    u = best_unit(like, choices, e)
  answer: "{u}"

unit-for-a-distance:
  scenes: [tally]
  level: 3
  needs: [unnamed]
  spare: false
  units: [mile, kilometer]
  numbers:
    e: each
    like: draw likened_to(e)
    choices: draw unit_choices(like, 4)
  tell: |
    The distance that {who} <do.s> {each} {like}. Which unit is best for that distance: {choices}?
    Think about how far {who} <do.s> {each}. The distance {like}. Which unit makes the most sense for measuring it: {choices}?
  steps: *best
  answer: "{u}"

measure-exactly-or-not:
  scenes: [item]
  level: 1
  numbers: &with_a_reason
    e: each
    like: draw likened_to(e)
    why: draw reason_to_measure()
    choices: draw unit_choices(like, 2)
  tell: |
    The {thing} {like}. {Who} {why}. Does {he} need an estimate or an exact measurement, and should {he} use {choices}?
    {Subject} sees that the {thing} {like}. {He} {why}. Should {he} estimate or measure exactly, and is it better to use {choices}?
  steps: &how_exactly |
    k, u = how_exactly_to_measure(why, like, choices)
  answer: "{k}, in {u}"

measure-exactly-or-not-in-three-units:
  scenes: [item]
  level: 2
  numbers:
    <<: *with_a_reason
    choices: draw unit_choices(like, 3)
  tell: |
    The {thing} {like}. {Who} {why}. Does {he} need an estimate or an exact measurement, and which unit is best: {choices}?
    {Subject} can tell that the {thing} {like}. {He} {why}. Should {he} estimate or measure exactly, and in which unit: {choices}?
  steps: *how_exactly
  answer: "{k}, in {u}"

measure-exactly-or-not-in-four-units:
  scenes: [item]
  level: 3
  numbers:
    <<: *with_a_reason
    choices: draw unit_choices(like, 4)
  tell: |
    The {thing} {like}. {Who} {why}. Is an estimate or an exact measurement needed, and which unit fits: {choices}?
    {Subject} knows that the {thing} {like}. {He} {why}. Does that call for an estimate or an exact measurement, and in which unit: {choices}?
  steps: *how_exactly
  answer: "{k}, in {u}"

read-a-tool:
  scenes: [item]
  level: 1
  repeats: true
  ones: true
  bar_model: none
  numbers:
    e: each
    tool: draw measuring_words('tool')
    setup: draw measuring_action('the {thing}')
    how: draw measuring_words('how')
    g: draw space_between_marks(tool, e)
    m: draw near_a_mark(e, g)
    closely: draw how_closely(g)
  figure: gauge_showing(tool, m, g)
  tell: |
    {Subject} {setup}. {How}, {closely}?
    {Subject} is curious, so {he} {setup}. {How}, {closely}?
  steps: &read |
    n = read_gauge(tool, m, g)
  answer: "{n:units}"

read-part-of-an-inch:
  scenes: [item]
  level: 2
  units: [inch]
  repeats: true
  ones: true
  bar_model: none
  numbers:
    e: each
    tool: draw measuring_words('tool')
    g: draw part_of_an_inch()
    m: draw near_a_mark(e, g)
    closely: draw how_closely(g)
  within: {m: each}
  figure: gauge_showing(tool, m, g)
  tell: |
    {Subject} lays the {thing} along a ruler. The bar in the picture shows its length. How long is the {thing}, {closely}?
    {Subject} measures the {thing} to draw it at its real size. The bar in the picture shows its length. How long is the {thing}, {closely}?
  steps: *read
  answer: "{n:units}"
  accept: Any equal fraction is also right.

ruler-not-at-zero:
  scenes: [item]
  level: 3
  units: [inch, centimeter]
  repeats: true
  ones: true
  bar_model: none
  numbers: {e: each, s: [1, 4]}
  figure: ruler_from(s, e)
  tell: |
    {Subject} lays the {thing} along a ruler. The bar in the picture shows where it starts and ends. How long is the {thing}, to the nearest {unit}?
    The {thing} slides a little while {who} is measuring it. The bar in the picture shows where it lies now. How long is the {thing}, to the nearest {unit}?
  steps: |
    n = read_between(s, e)
  answer: "{n:units}"

estimate-then-told:
  scenes: [item]
  level: 1
  bar_model: none
  numbers:
    m: each
    has: draw measuring_words('has')
    x: draw estimate_near(m, 1)
  tell: |
    {Subject} estimates that the {thing} {has} {x:units}. Then {he} measures and gets {m:units}. Was the estimate too high or too low, and by how much?
    {Subject} estimates that the {thing} {has} {x:units}. The real measurement turns out to be {m:units}. Is the estimate too high or too low, and by how much?
  steps: |
    d, side = how_far_off(x, m)
  answer: "{d:units} too {side}"

estimate-then-read:
  scenes: [item]
  level: 2
  repeats: true
  ones: true
  bar_model: none
  numbers:
    <<: &reading
      e: each
      tool: draw measuring_words('tool')
      setup: draw measuring_action('the {thing}')
      check: draw measuring_action('it')
      has: draw measuring_words('has')
      g: draw space_between_marks(tool, e)
      m: draw on_a_mark(e, g)
    x: draw estimate_near(m, g)
  require: [x > 1]
  figure: gauge_showing(tool, m, g)
  tell: |
    {Subject} estimates that the {thing} {has} {x:units}. Then {he} {check}. Was the estimate too high or too low, and by how much?
    {Subject} thinks that the {thing} {has} about {x:units}. To check that estimate, {he} {check}. Is the estimate too high or too low, and by how much?
  steps: |
    n = read_gauge(tool, m, g)
    d, side = how_far_off(x, n)
  answer: "{d:units} too {side}"

closer-estimate:
  scenes: [item]
  level: 3
  repeats: true
  ones: true
  bar_model: none
  numbers:
    <<: *reading
    x: draw estimate_near(m, g)
    y: draw estimate_near(m, g)
  require: [x > 1, y > 1, (x - m) * (m - y) > 0]
  figure: gauge_showing(tool, m, g)
  tell: |
    {Who} estimates that the {thing} {has} {x:units}. {Other} estimates {y:units}. Then {who} {check}. Which estimate is closer?
    {Other} estimates that the {thing} {has} {x:units}, but {who} estimates {y:units}. To find out, {who} {check}. Which estimate is closer to the measurement?
  steps: |
    n = read_gauge(tool, m, g)
    c = closer_estimate(x, y, n)
  answer: "{c:units}"

read-then-compare:
  scenes: [item]
  level: 2
  measures: [length]
  repeats: true
  ones: true
  bar_model: none
  numbers: &and_more
    <<: *reading
    t: draw round_amount_over(m)
  within: {t: each}
  figure: gauge_showing(tool, m, g)
  tell: |
    {Subject} {setup}. Another {thing} is {t:units} long. How much longer is it than the first one?
    {Subject} {setup}. A friend's {thing} is {t:units} long. How much longer is the friend's?
  steps: |
    n = read_gauge(tool, m, g)
    Find the difference between the two lengths.
    d = t - n
  answer: "{d:units}"

read-then-repeat:
  scenes: [item]
  level: 3
  measures: [weight]
  repeats: true
  ones: true
  bar_model: none
  numbers:
    <<: *reading
    k: [3, 8]
  figure: gauge_showing(tool, m, g)
  tell: |
    {Subject} {setup}. If every {thing} has the same mass, what is the total mass of {k} of them?
    {Subject} {setup}. Suppose that {he} had {k} just like it. What would their total mass be?
  steps: |
    n = read_gauge(tool, m, g)
    Each of the {k} has a mass of {n:units}.
    t = k * n
  answer: "{t:units}"

read-then-pour:
  scenes: [item]
  level: 3
  measures: [liquid]
  repeats: true
  ones: true
  bar_model: none
  numbers: *and_more
  figure: gauge_showing(tool, m, g)
  tell: |
    {Subject} {setup}. {He} needs {t:units} in all. How many more {units} does {he} need?
    {Subject} {setup}. How many more {units} would {he} need to have {t:units} in all?
  steps: |
    n = read_gauge(tool, m, g)
    Take that away from the amount that is needed.
    d = t - n
  answer: "{d:units}"
