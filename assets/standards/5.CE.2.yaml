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

- code: 5.CE.2b
  title: Add or subtract two fractions
  limits: >-
    One addition or one subtraction of fractions or mixed numbers, set in a story. The denominators may be
    alike or different, and are 2, 3, 4, 5, 6, 8, 10 or 12. The answer is in simplest form.
  ccss: [5.NF.1]
  keywords: [addition, subtraction, sum, difference, mixed numbers, unlike denominators, simplify, one-step]
  rules:
    one_step: true
    simplest_form: true
    operations:
      - {signs: [add, subtract], numbers: [fraction], denominators: [2, 3, 4, 5, 6, 8, 10, 12]}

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
