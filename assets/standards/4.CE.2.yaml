- code: 4.CE.2a
  title: Estimate or exact answer, when multiplying and dividing
  limits: >-
    Decide whether a story needs an estimate or an exact answer, and tell why. Or improve an estimate with
    words such as "closer to", "between" and "a little more than". It multiplies or divides whole numbers.
  ccss: [4.OA.3]
  keywords: [estimation, reasonable, justify, refine, multiplication, division]
  rules:
    topic: estimate
    asks: [choose, refine]
    operations:
      - {signs: [multiply, divide]}

- code: 4.CE.2e
  title: Find all the factor pairs
  limits: >-
    Find every pair of whole numbers whose product is a given number from 1 to 100.
  ccss: [4.OA.4]
  keywords: [factors, factor rainbow, arrays, divisible]
  rules: {topic: factors, asks: [pairs], numbers: {largest: 100}}

- code: 4.CE.2f
  title: Common factors and greatest common factor
  limits: >-
    Find the common factors, or the greatest common factor, of two or three whole numbers. There is no size
    limit.
  ccss: [6.NS.4]
  keywords: [GCF, GCD, divisor, equal groups, divisible]
  rules: {topic: factors, asks: [common], numbers: {most_count: 3}}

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
