- code: 5.CE.4a
  title: Order of operations
  limits: >-
    Simplify an expression that goes with a story. It has up to 5 whole numbers of 1 or 2 digits, up to 4
    operations, and at most one pair of parentheses. There are no brackets, exponents or fraction bars.
  ccss: [5.OA.1]
  keywords: [expressions, parentheses, simplify, evaluate, PEMDAS, GEMDAS]
  rules: {topic: order_of_operations, asks: [simplify], numbers: {largest: 99, most_count: 5}}
