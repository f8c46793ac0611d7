- code: 4.PFA.1a
  title: Describe and continue patterns
  limits: >-
    Say how a rising or falling pattern in a list, table or picture changes, or continue it. It adds, subtracts
    or multiplies by a whole number.
  ccss: [4.OA.5]
  keywords: [rule, sequence, increasing, decreasing, growing, shrinking]
  rules:
    topic: sequence
    asks: [describe, extend, create]
    operations: [{signs: [add, subtract, multiply]}]

- code: 4.PFA.1b
  title: Find a rule or a missing term
  limits: >-
    Find the rule, the next terms or a missing term of a list or an input/output table. The rule has one
    operation: add, subtract or multiply by a whole number.
  ccss: [4.OA.5]
  keywords: [function machine, in and out table, input, output, sequence, pattern]
  rules:
    topic: sequence
    asks: [describe, extend]
    operations: [{signs: [add, subtract, multiply]}]

- code: 4.PFA.1c
  title: Make a pattern from a rule
  limits: >-
    Use a given rule to write a pattern or to fill an input/output table. The rule adds, subtracts or multiplies
    by a whole number.
  ccss: [4.OA.5]
  keywords: [function machine, in and out table, input, output, generate, sequence]
  rules:
    topic: sequence
    asks: [create]
    operations: [{signs: [add, subtract, multiply]}]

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
