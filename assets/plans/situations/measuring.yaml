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
    The {thing} {like}. {Who} wants to measure {what}. Which unit is best: {choices}?
    {Subject} plans to measure the {thing}, which {like}. Which unit makes the most sense for {what}: {choices}?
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
    {Subject} measured the {thing}, which {like}. {His} note about {what} shows the number {e}, but the unit is smudged. Which unit belongs there: {choices}?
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
  level: 2
  numbers:
    e: each
    like: draw likened_to(e)
    why: draw reason_to_measure()
    choices: draw unit_choices(like, 2)
  tell: |
    The {thing} {like}. {Who} {why}. Does {he} need an estimate or an exact measurement, and should it be in {choices}?
    {Subject} looks at the {thing}, which {like}. {He} {why}. Does that call for an estimate or an exact measurement, and in which unit: {choices}?
  steps: |
    k, u = how_exactly_to_measure(why, like, choices)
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
    check: draw measuring_action('it')
    how: draw measuring_words('how')
    g: draw space_between_marks(tool, e)
    m: draw near_a_mark(e, g)
    closely: draw how_closely(g)
  figure: gauge_showing(tool, m, g)
  tell: |
    {Subject} {setup}. {How}, {closely}?
    To tell a friend all about the {thing}, {who} {check}. {How}, {closely}?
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
    {Subject} lays the {thing} along a ruler. The bar shows its length. How long is it, {closely}?
    {Subject} wants to make a drawing of the {thing} at its real size, so {he} measures it. The bar shows its length. How long is it, {closely}?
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
    {Subject} lays the {thing} along a ruler. The bar shows where it starts and ends. How long is it, to the nearest {unit}?
    The {thing} slides a little while {who} is measuring it. The bar shows where it lies now. What is its length, to the nearest {unit}?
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
    {Subject} makes an estimate that the {thing} {has} {x:units}. When {he} checks, it turns out to be {m:units}. Is the estimate too high or too low, and by how much?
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
    {Other} estimates that the {thing} {has} {x:units}, but {who} thinks that it is {y:units}. To find out, {who} {check}. Which estimate is closer to the measurement?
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
    {Subject} {setup}. Another one is {t:units} long. How much longer is the other one?
    {Subject} {setup}. A friend has one that is {t:units} long. How much longer is the friend's?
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
    {Subject} {setup}. What would be the total mass of {k} of them?
    {Subject} {setup}. {He} wonders if {he} could lift {k} that are just like it. What would their total mass be?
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
    {Subject} {setup}. How many more {units} would make {t:units} in all?
  steps: |
    n = read_gauge(tool, m, g)
    Take that away from the amount that is needed.
    d = t - n
  answer: "{d:units}"
