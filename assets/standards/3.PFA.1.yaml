- code: 3.PFA.1a
  title: Describe rising and falling patterns
  limits: >-
    Say how a pattern of numbers or pictures changes. It adds or subtracts the same whole number each time.
  ccss: [3.OA.9]
  keywords: [rule, sequence, increasing, decreasing, growing, shrinking]
  rules:
    topic: sequence
    asks: [describe]
    operations: [{signs: [add, subtract]}]

- code: 3.PFA.1b
  title: Extend a pattern or fill a gap
  limits: >-
    Find the next numbers of a pattern, or a missing one. It adds or subtracts the same whole number each time.
  ccss: [3.OA.9]
  keywords: [missing term, what comes next, sequence, increasing, decreasing, table]
  rules:
    topic: sequence
    asks: [extend]
    operations: [{signs: [add, subtract]}]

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
