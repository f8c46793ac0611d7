# Virginia's 2023 mathematics standards, grade 4, in our own words. docs/standards.md explains the fields.
- code: 4.NS.3g
  title: Write a fair share as a fraction
  limits: >-
    Share a whole number of things equally and write each share as a fraction, as in 3 ÷ 5 = 3/5. The
    denominator is 12 or less. The things shared may be pictured.
  ccss: [5.NF.3]
  keywords: [fractions as division, sharing, divide, equal parts, quotient]
  rules:
    topic: share_as_fraction
    operations:
      - {signs: [divide], largest_divisor: 12}

- code: 4.CE.1d
  title: Add and subtract numbers up to 1,000,000
  limits: >-
    Add or subtract whole numbers, in one step or more. Every number that is added, or subtracted from, is
    1,000,000 or less. A total may be larger.
  ccss: [4.NBT.4, 4.OA.3]
  keywords: [addition, subtraction, plus, minus, sum, difference, regrouping, large numbers, million, multistep, two-step]
  rules:
    operations:
      - {signs: [add, subtract], largest_operand: 1000000}

- code: 4.CE.2g
  title: Multiply larger numbers
  story_item: 4.CE.2h
  limits: >-
    Multiply two whole numbers: 2 digits by 1 digit, 3 digits by 1 digit, or 2 digits by 2 digits. This item
    is the bare calculation; 4.CE.2h is the same math in a story.
  ccss: [4.NBT.5]
  keywords: &multiplying [multiplication, times, product, factors, multi-digit, two-digit, three-digit, equal groups]
  rules: &multiplication
    smallest_main_number: 10
    operations:
      - {signs: [multiply], factor_digits: [[3, 1], [2, 2]]}

- code: 4.CE.2h
  title: Multiplication stories
  limits: >-
    Multiply whole numbers, in one step or more. The sizes are those of 4.CE.2g: 2 digits by 1 digit, 3 digits
    by 1 digit, or 2 digits by 2 digits.
  ccss: [4.NBT.5, 4.OA.3]
  keywords: *multiplying
  rules: *multiplication

- code: 4.CE.2i
  title: Divide by a 1-digit number
  story_item: 4.CE.2j
  limits: >-
    Divide a whole number of 2 or 3 digits by a 1-digit number. There may be a remainder. This item is the
    bare calculation; 4.CE.2j is the same math in a story.
  ccss: [4.NBT.6]
  keywords: &dividing [long division, divide, quotient, divisor, dividend, sharing, equal groups]
  rules: &division
    one_step: true
    smallest_main_number: 10
    operations:
      - {signs: [divide], largest_operand: 999, largest_divisor: 9}

- code: 4.CE.2j
  title: Division stories
  limits: >-
    One division of whole numbers. The sizes are those of 4.CE.2i: a number of 2 or 3 digits divided by a
    1-digit number. There may be a remainder.
  ccss: [4.NBT.6]
  keywords: *dividing
  rules: *division

- code: 4.CE.2k
  title: Decide what a remainder means
  limits: >-
    Divide a whole number of 2 or 3 digits by a 1-digit number, with something left over. The story decides
    what to do with the remainder: drop it, round up, or use it to answer the question.
  ccss: [4.OA.3]
  keywords: [division, divide, interpret remainders, left over, leftovers, round up, quotient]
  rules:
    topic: remainder
    smallest_main_number: 10
    operations:
      - {signs: [divide], largest_operand: 999, largest_divisor: 9}

- code: 4.CE.3b
  title: Add and subtract fractions with like denominators
  limits: >-
    One addition or one subtraction of fractions or mixed numbers that have the same denominator: 2, 3, 4, 5,
    6, 8, 10 or 12. Improper fractions and regrouping are allowed. The answer is in simplest form.
  ccss: [4.NF.3]
  keywords: [addition, subtraction, mixed numbers, same denominator, common denominator, simplify]
  rules:
    one_step: true
    simplest_form: true
    operations:
      - {signs: [add, subtract], numbers: [fraction], denominators: [2, 3, 4, 5, 6, 8, 10, 12], like_denominators: true}

- code: 4.CE.3c
  title: Multiply a whole number by a unit fraction
  limits: >-
    One multiplication of a whole number up to 12 and a fraction whose numerator is 1, in either order, such
    as 7 × 1/4. The fractions may be pictured.
  ccss: [4.NF.4]
  keywords: [multiplication, times, fractions, repeated addition, fraction of]
  rules:
    one_step: true
    operations:
      - {signs: [multiply], numbers: [fraction], largest_operand: 12, fraction_factor: unit}

- code: 4.CE.4b
  title: Add and subtract decimals
  limits: >-
    Add or subtract decimals, in one step or more. They have up to 3 decimal places (thousandths).
  ccss: [5.NBT.7]
  keywords: [addition, subtraction, tenths, hundredths, thousandths, money, multistep]
  rules:
    operations:
      - {signs: [add, subtract], numbers: [decimal], most_places: 3}

- code: 4.MG.1d
  title: Convert customary units
  limits: >-
    Change a measure to a larger or smaller unit: between inches, feet and yards; between ounces and pounds;
    or between cups, pints, quarts and gallons. The question states what one unit equals, such as
    1 foot = 12 inches. Miles, tons and fluid ounces are not included.
  ccss: [4.MD.1, 5.MD.1]
  keywords: [measurement, conversion, equivalent measures, length, weight, capacity, liquid volume]
  mistaken_for: [4.MG.1a]
  rules:
    topic: conversion
    units: [inch, foot, yard, ounce, pound, cup, pint, quart, gallon]
    operations:
      - {signs: [add, subtract, multiply, divide], numbers: [whole, fraction, decimal]}

- code: 4.MG.2a
  title: Elapsed time in hours and minutes
  limits: >-
    Find the start time, the end time or how long something lasts, in hours and minutes, in one step or more.
    It lasts 12 hours or less, and may pass noon or midnight.
  ccss: [3.MD.1, 4.MD.2]
  keywords: [clock, telling time, duration, how long, schedule, start, end]
  rules:
    topic: elapsed_time
    time: {whole_hours: false, may_cross_noon: true}
    operations:
      - {signs: [add, subtract, multiply, divide]}

- code: 4.MG.3f
  title: Area and perimeter of rectangles and squares
  limits: >-
    Solve a problem about the area or the perimeter of a rectangle or a square. Sides are whole numbers, in
    customary or metric units. Area units are written in words, such as square feet.
  ccss: [4.MD.3]
  keywords: [geometry, measurement, length, width, distance around, square units]
  rules:
    topic: measure
    measures: [area, perimeter]
    rectangles_only: true
    operations:
      - {signs: [add, subtract, multiply, divide]}

- code: 4.PFA.1d
  title: Patterns and input/output rules
  limits: >-
    Find the rule of a rising or falling pattern in a story, or use the rule to continue it. The rule has one
    operation: add, subtract or multiply by a whole number. Rules that divide are not included.
  ccss: [4.OA.5]
  keywords: [sequence, function machine, table, increasing, decreasing, growing, algebra]
  rules:
    topic: pattern
    operations:
      - {signs: [add, subtract, multiply]}
