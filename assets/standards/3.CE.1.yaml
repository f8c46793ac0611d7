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
