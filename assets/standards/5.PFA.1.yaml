- code: 5.PFA.1a
  title: Describe, continue and make patterns
  limits: >-
    Describe or continue a rising or falling pattern in a list or table, or make one from a rule. The rule has
    one operation: add, subtract, multiply or divide whole numbers; add or subtract fractions with the same
    denominator, 12 or less; or add or subtract decimals in tenths or hundredths.
  ccss: [4.OA.5, 5.OA.3]
  keywords: [rule, sequence, increasing, decreasing, generate, input, output]
  rules:
    topic: sequence
    asks: [describe, extend, create]
    operations:
      - {signs: [add, subtract, multiply, divide]}
      - {signs: [add, subtract], numbers: [fraction], largest_denominator: 12}
      - {signs: [add, subtract], numbers: [decimal], most_places: 2}

- code: 5.PFA.1b
  title: Rules and missing terms with any numbers
  limits: >-
    Find the rule, the next terms or a missing term of a list or an input/output table. The rule has one
    operation: add, subtract, multiply or divide whole numbers; add or subtract fractions with the same
    denominator, 12 or less; or add or subtract decimals in tenths or hundredths.
  ccss: [4.OA.5, 5.OA.3]
  keywords: [function machine, in and out table, input, output, sequence, pattern]
  rules:
    topic: sequence
    asks: [describe, extend]
    operations:
      - {signs: [add, subtract, multiply, divide]}
      - {signs: [add, subtract], numbers: [fraction], largest_denominator: 12}
      - {signs: [add, subtract], numbers: [decimal], most_places: 2}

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
