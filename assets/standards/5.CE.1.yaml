- code: 5.CE.1a
  title: Estimate with all four operations
  limits: >-
    Estimate a sum, difference, product or quotient of whole numbers in a story, by rounding or with numbers
    that are easy to work with.
  ccss: [4.OA.3, 5.NBT.6]
  keywords: [estimation, rounding, about how many, compatible numbers, add, subtract, multiply, divide]
  rules:
    topic: estimate
    asks: [estimate]
    operations:
      - {signs: [add, subtract, multiply, divide]}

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
