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
