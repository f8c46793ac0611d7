# Virginia's 2023 mathematics standards, grade 5, in our own words. docs/standards.md explains the fields.
- code: 5.CE.1b
  title: All four operations with whole numbers
  limits: >-
    Add, subtract, multiply or divide whole numbers, in one step or more. Sums, differences and products have
    up to 5 digits. Factors are at most 3 digits by 2 digits. A number of up to 4 digits is divided by a number
    of up to 2 digits, and there may be a remainder.
  ccss: [5.NBT.5, 5.NBT.6, 4.OA.3]
  keywords: [addition, subtraction, multiplication, long division, add, subtract, multiply, divide, multistep, two-step]
  rules:
    operations:
      - {signs: [add, subtract], largest_result: 99999}
      - {signs: [multiply], factor_digits: [[3, 2]], largest_result: 99999}
      - {signs: [divide], largest_operand: 9999, largest_divisor: 99}

- code: 5.CE.1c
  title: Decide what a remainder means
  limits: >-
    Divide a whole number of up to 4 digits by a number of up to 2 digits, with something left over. The story
    decides what to do with the remainder: drop it, round up, or use it to answer the question. Other steps
    keep to the sizes of 5.CE.1b.
  ccss: [4.OA.3]
  keywords: [long division, divide, interpret remainders, left over, leftovers, round up, quotient]
  rules:
    topic: remainder
    operations:
      - {signs: [add, subtract], largest_result: 99999}
      - {signs: [multiply], factor_digits: [[3, 2]], largest_result: 99999}
      - {signs: [divide], largest_operand: 9999, largest_divisor: 99}

- code: 5.CE.2a
  title: Least common multiple and least common denominator
  limits: >-
    Find the least common multiple of two numbers, which is the least common denominator of two fractions
    that have those denominators. There is no size limit.
  ccss: [5.NF.1, 6.NS.4]
  keywords: [LCM, LCD, multiples, equivalent fractions, unlike denominators]
  rules:
    topic: common_multiple
    operations:
      - {signs: [add, subtract, multiply, divide], numbers: [whole, fraction]}

- code: 5.CE.2c
  title: Add and subtract fractions with like or unlike denominators
  limits: >-
    Add or subtract fractions or mixed numbers, in one step or more. The denominators may be alike or
    different, and are 2, 3, 4, 5, 6, 8, 10 or 12. Improper fractions are allowed. The answer is in simplest form.
  ccss: [5.NF.1, 5.NF.2]
  keywords: [addition, subtraction, mixed numbers, different denominators, common denominator, simplify, multistep]
  rules:
    simplest_form: true
    operations:
      - {signs: [add, subtract], numbers: [fraction], denominators: [2, 3, 4, 5, 6, 8, 10, 12]}

- code: 5.CE.2d
  title: Multiply a whole number by a proper fraction
  limits: >-
    One multiplication of a whole number up to 12 and a fraction less than 1, such as 10 × 3/5. The
    denominator goes evenly into the whole number, so the answer is a whole number. The groups may be pictured.
  ccss: [4.NF.4, 5.NF.6]
  keywords: [multiplication, times, fractions, fraction of a set, fraction of a group]
  rules:
    one_step: true
    simplest_form: true
    operations:
      - {signs: [multiply], numbers: [fraction], largest_operand: 12, fraction_factor: proper, whole_result: true}

- code: 5.CE.3d
  title: Add, subtract and multiply decimals
  limits: >-
    Add, subtract or multiply decimals, in one step or more, with up to 3 decimal places. Factors have the
    sizes of 5.CE.3b: 2 digits by 1 digit, 3 digits by 1 digit, or 2 digits by 2 digits, not counting zeros in
    front. A product has up to 3 decimal places.
  ccss: [5.NBT.7]
  keywords: [addition, subtraction, multiplication, tenths, hundredths, thousandths, money, multistep]
  rules:
    operations:
      - {signs: [add, subtract], numbers: [decimal], most_places: 3}
      - {signs: [multiply], numbers: [decimal], most_places: 3, factor_digits: [[3, 1], [2, 2]]}

- code: 5.CE.3e
  title: Divide with decimals
  limits: >-
    One division with a decimal in it or in its answer. The sizes are those of 5.CE.3c: divide by a 1-digit
    whole number or by a decimal in tenths. The quotient has up to 4 digits and up to 3 decimal places, and
    needs at most one extra zero on the number being divided.
  ccss: [5.NBT.7]
  keywords: [division, tenths, hundredths, thousandths, money, quotient, sharing]
  rules:
    one_step: true
    operations:
      - {signs: [divide], numbers: [decimal], most_places: 3, largest_divisor: 9, divisor_places: 1,
         result_digits: 4, most_extra_zeros: 1, remainder: false}

- code: 5.MG.1c
  title: Convert metric units
  limits: >-
    Change a measure to a larger or smaller unit: between millimeters, centimeters, meters and kilometers;
    between grams and kilograms; or between milliliters and liters. The question states what one unit equals,
    such as 1 meter = 100 centimeters. Milligrams are not included.
  ccss: [5.MD.1]
  keywords: [measurement, conversion, equivalent measures, length, mass, capacity, liquid volume]
  rules:
    topic: conversion
    units: [millimeter, centimeter, meter, kilometer, gram, kilogram, milliliter, liter]
    operations:
      - {signs: [add, subtract, multiply, divide], numbers: [whole, fraction, decimal]}

- code: 5.MG.2g
  title: Perimeter, area and volume
  limits: >-
    Solve a problem about perimeter, area or volume in customary or metric units. The grade's shapes include
    rectangles, squares, right triangles and boxes (rectangular prisms), usually with whole-number lengths.
    Units are written in words, such as square feet or cubic inches.
  ccss: [4.MD.3, 5.MD.5]
  keywords: [geometry, measurement, rectangular prism, right triangle, cubic units, square units]
  rules:
    topic: measure
    measures: [perimeter, area, volume]
    operations:
      - {signs: [add, subtract, multiply, divide], numbers: [whole, fraction, decimal]}

- code: 5.PFA.1c
  title: Patterns with whole numbers, fractions and decimals
  limits: >-
    Find the rule of a rising or falling pattern in a story, or use the rule to continue it. The rule has one
    operation: add, subtract, multiply or divide whole numbers; add or subtract fractions with the same
    denominator, 12 or less; or add or subtract decimals in tenths or hundredths.
  ccss: [4.OA.5, 5.OA.3]
  keywords: [sequence, input, output, function machine, table, increasing, decreasing, growing, algebra]
  rules:
    topic: pattern
    operations:
      - {signs: [add, subtract, multiply, divide]}
      - {signs: [add, subtract], numbers: [fraction], largest_denominator: 12}
      - {signs: [add, subtract], numbers: [decimal], most_places: 2}

- code: 5.PFA.2b
  title: Write an equation with a variable
  limits: >-
    Write an equation that matches a story. It has one letter for the unknown amount and exactly one
    operation: addition, subtraction, multiplication or division. Solving it is not asked for.
  ccss: [6.EE.7, 4.OA.3]
  keywords: [algebra, unknown, letter, number sentence, variables, equations]
  rules:
    topic: equation
    operations:
      - {signs: [add, subtract, multiply, divide], numbers: [whole, fraction, decimal]}
