- code: 2.CE.1a
  title: Estimate sums and differences up to 100
  limits: >-
    Estimate the answer to one addition or one subtraction, such as by rounding to the nearest ten. Every
    number that is added, or subtracted from, is 100 or less.
  ccss: [2.NBT.5, 3.NBT.1]
  keywords: [estimation, rounding, about how many, addition, subtraction, add, subtract]
  rules:
    topic: estimate
    asks: [estimate]
    numbers: {largest: 100, most_count: 2}
    operations:
      - {signs: [add, subtract]}

- code: 2.CE.1b
  title: Add or subtract two numbers up to 100
  limits: >-
    One addition or one subtraction of whole numbers, set in a story. Every number that is added, or
    subtracted from, is 100 or less.
  ccss: [2.NBT.5]
  keywords: [addition, subtraction, plus, minus, sum, difference, regrouping, two-digit, one-step]
  rules:
    one_step: true
    operations: &within_100
      - {signs: [add, subtract], largest_operand: 100}

- code: 2.CE.1c
  title: Adding and subtracting stories up to 100
  limits: >-
    Add or subtract whole numbers, in one step or more, to join, separate, find a part or compare. Every
    number that is added, or subtracted from, is 100 or less. A total may be larger.
  ccss: [2.OA.1, 2.NBT.5]
  keywords: [addition, subtraction, add, subtract, plus, minus, sum, difference, multistep, two-step]
  rules:
    operations: *within_100

- code: 2.CE.1g
  title: Find the missing number, within 20
  limits: >-
    Find the number that is missing from an addition or subtraction equation. No number is more than 20.
  ccss: [1.OA.8, 2.OA.1]
  keywords: [missing addend, unknown, number sentence, box, facts, add, subtract]
  rules: {topic: missing_number, asks: [solve], numbers: {largest: 20, most_count: 3}}
