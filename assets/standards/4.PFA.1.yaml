- code: 4.PFA.1d
  title: Patterns and input/output rules
  limits: >-
    Find the rule of a rising or falling pattern in a story, or use the rule to continue it. The rule has one
    operation: add, subtract or multiply by a whole number. Rules that divide are not included.
  ccss: [4.OA.5]
  keywords: [sequence, function machine, table, increasing, decreasing, growing, algebra]
  rules:
    topic: pattern
    operations:
      - {signs: [add, subtract, multiply]}
