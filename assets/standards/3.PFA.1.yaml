- code: 3.PFA.1c
  title: Patterns that add or subtract
  limits: >-
    Find the rule of a number pattern in a story, continue it or fill a gap in it. The pattern rises or falls
    by adding or subtracting whole numbers.
  ccss: [3.OA.9, 4.OA.5]
  keywords: [sequence, rule, growing, increasing, decreasing, skip counting, algebra]
  rules:
    topic: pattern
    operations:
      - {signs: [add, subtract]}
