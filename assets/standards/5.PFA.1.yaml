- code: 5.PFA.1c
  title: Patterns with whole numbers, fractions and decimals
  limits: >-
    Find the rule of a rising or falling pattern in a story, or use the rule to continue it. The rule has one
    operation: add, subtract, multiply or divide whole numbers; add or subtract fractions with the same
    denominator, 12 or less; or add or subtract decimals in tenths or hundredths.
  ccss: [4.OA.5, 5.OA.3]
  keywords: [sequence, input, output, function machine, table, increasing, decreasing, growing, algebra]
  rules:
    topic: pattern
    operations:
      - {signs: [add, subtract, multiply, divide]}
      - {signs: [add, subtract], numbers: [fraction], largest_denominator: 12}
      - {signs: [add, subtract], numbers: [decimal], most_places: 2}
