- code: 5.PFA.2b
  title: Write an equation with a variable
  limits: >-
    Write an equation that matches a story. It has one letter for the unknown amount and exactly one
    operation: addition, subtraction, multiplication or division. Solving it is not asked for.
  ccss: [6.EE.7, 4.OA.3]
  keywords: [algebra, unknown, letter, number sentence, variables, equations]
  rules:
    topic: equation
    operations:
      - {signs: [add, subtract, multiply, divide], numbers: [whole, fraction, decimal]}
