- code: 3.CE.1a
  title: Estimate or exact answer, up to 1,000
  limits: >-
    Decide whether a story needs an estimate or an exact answer, and tell why. It adds or subtracts in one
    step or more. Every number that is added, or subtracted from, is 1,000 or less.
  ccss: [3.OA.8]
  keywords: [estimation, reasonable, justify, addition, subtraction, add, subtract]
  rules:
    topic: estimate
    asks: [choose]
    numbers: {largest: 1000}
    operations:
      - {signs: [add, subtract]}

- code: 3.CE.1b
  title: Estimate sums and differences up to 1,000
  limits: >-
    Estimate in one step or more, such as by rounding to the nearest ten or hundred. Every number that is
    added, or subtracted from, is 1,000 or less.
  ccss: [3.NBT.1, 3.OA.8]
  keywords: [estimation, rounding, about how many, compatible numbers, addition, subtraction, add, subtract]
  rules:
    topic: estimate
    asks: [estimate]
    numbers: {largest: 1000}
    operations:
      - {signs: [add, subtract]}

- code: 3.CE.1c
  title: Add or subtract two numbers up to 1,000
  limits: >-
    One addition or one subtraction of whole numbers, set in a story. Every number that is added, or
    subtracted from, is 1,000 or less.
  ccss: [3.NBT.2]
  keywords: [addition, subtraction, sum, difference, regrouping, standard algorithm, three-digit, one-step]
  rules:
    one_step: true
    operations:
      - {signs: [add, subtract], largest_operand: 1000}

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
