- code: 4.CE.1a
  title: Estimate or exact answer, when adding and subtracting
  limits: >-
    Decide whether a story needs an estimate or an exact answer, and tell why. Or improve an estimate with
    words such as "closer to", "between" and "a little more than". It adds or subtracts whole numbers.
  ccss: [4.OA.3]
  keywords: [estimation, reasonable, justify, refine, addition, subtraction]
  rules:
    topic: estimate
    asks: [choose, refine]
    numbers: {largest: 1000000}
    operations:
      - {signs: [add, subtract]}

- code: 4.CE.1b
  title: Estimate sums and differences up to 10,000
  limits: >-
    Estimate in one step or more, such as by rounding to the nearest hundred or thousand. Every number that
    is added, or subtracted from, is 10,000 or less.
  ccss: [4.NBT.3, 4.OA.3]
  keywords: [estimation, rounding, about how many, compatible numbers, addition, subtraction, add, subtract]
  rules:
    topic: estimate
    asks: [estimate]
    numbers: {largest: 10000}
    operations:
      - {signs: [add, subtract]}

- code: 4.CE.1c
  title: Add or subtract two numbers up to 10,000
  limits: >-
    One addition or one subtraction of whole numbers, set in a story. Every number that is added, or
    subtracted from, is 10,000 or less.
  ccss: [4.NBT.4]
  keywords: [addition, subtraction, sum, difference, regrouping, standard algorithm, four-digit, one-step]
  rules:
    one_step: true
    operations:
      - {signs: [add, subtract], largest_operand: 10000}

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
