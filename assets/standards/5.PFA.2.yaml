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

- code: 5.PFA.2c
  title: Write an expression with a variable
  limits: >-
    Turn words into an expression with one letter and one operation, such as n + 5. It has no equal sign, and
    nothing is solved.
  ccss: [6.EE.2, 5.OA.2]
  keywords: [algebra, unknown, letter, variable expression, translate]
  rules:
    topic: expression
    asks: [expression]
