# Virginia's 2023 mathematics standards, grade 3, in our own words. docs/standards.md explains the fields.
- code: 3.NS.4d
  title: Make change from $5.00 or less
  limits: >-
    Find the change after paying with $5.00 or less, by counting up from the price or back from the amount
    paid. The bills and coins may be pictured.
  ccss: [2.MD.8, 4.MD.2]
  keywords: [money, coins, bills, dollars, cents, shopping, counting up]
  rules:
    topic: change
    operations:
      - {signs: [add, subtract], numbers: [whole, decimal], most_places: 2}
    most_money: 5

- code: 3.CE.1e
  title: Add and subtract numbers up to 1,000
  limits: >-
    Add or subtract whole numbers, in one step or more. Every number that is added, or subtracted from, is
    1,000 or less. A total may be larger.
  ccss: [3.NBT.2, 3.OA.8]
  keywords: [addition, subtraction, plus, minus, sum, difference, regrouping, borrowing, carrying, multistep, two-step]
  rules:
    operations:
      - {signs: [add, subtract], largest_operand: 1000}

- code: 3.CE.2e
  title: Multiply and divide with facts up to 10 × 10
  limits: >-
    One multiplication or one division, using a fact up to 10 × 10. Factors, divisors and quotients are whole
    numbers of 10 or less. Nothing is left over.
  ccss: [3.OA.3]
  keywords: [multiplication, division, times tables, equal groups, sharing, arrays, product, quotient]
  rules:
    one_step: true
    operations:
      - {signs: [multiply], largest_operand: 10}
      - {signs: [divide], largest_divisor: 10, largest_result: 10, remainder: false}

- code: 3.MG.2a
  title: Find area by counting squares
  limits: >-
    Find the area of a shape by counting the unit squares that cover it, usually on a pictured grid. Adding
    the rows is enough: multiplying is not required. The answer is in square units, customary or metric.
  ccss: [3.MD.6]
  keywords: [geometry, measurement, square units, grid, tiles, cover]
  rules:
    topic: measure
    measures: [area]
    counted_squares: true
    operations:
      - {signs: [add, subtract, multiply]}

- code: 3.MG.2b
  title: Find the perimeter of a shape with up to 6 sides
  limits: >-
    Find the distance around a shape with 3 to 6 straight sides. The length of every side is given, as a
    whole number, so there is no missing side to find.
  ccss: [3.MD.8]
  keywords: [geometry, measurement, polygon, distance around, border, fence, triangle, pentagon, hexagon]
  rules:
    topic: measure
    measures: [perimeter]
    most_sides: 6
    operations:
      - {signs: [add, multiply]}

- code: 3.MG.3c
  title: Elapsed time in whole hours
  limits: >-
    One step: find the start time, the end time or how long something lasts. It lasts a whole number of hours,
    and the times are all a.m. or all p.m., so it never passes noon or midnight.
  ccss: [3.MD.1]
  keywords: [clock, telling time, duration, how long, schedule, start, end]
  rules:
    topic: elapsed_time
    one_step: true
    time: {whole_hours: true, may_cross_noon: false}
    operations:
      - {signs: [add, subtract]}

- code: 3.PFA.1c
  title: Patterns that add or subtract
  limits: >-
    Find the rule of a number pattern in a story, continue it or fill a gap in it. The pattern rises or falls
    by adding or subtracting whole numbers.
  ccss: [3.OA.9, 4.OA.5]
  keywords: [sequence, rule, growing, increasing, decreasing, skip counting, algebra]
  rules:
    topic: pattern
    operations:
      - {signs: [add, subtract]}
