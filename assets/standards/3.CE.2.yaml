- code: 3.CE.2a
  title: Model multiplication and division
  limits: >-
    Show a fact up to 10 × 10 as equal groups, an array, jumps on a number line, skip counting, or repeated
    addition or subtraction, or write the equation for such a model.
  ccss: [3.OA.1, 3.OA.2]
  keywords: [arrays, equal groups, sharing, repeated addition, skip counting, number line, represent, multiply, divide]
  rules: {topic: fact_model, asks: [model], numbers: {largest: 10}}

- code: 3.CE.2e
  title: Multiply and divide with facts up to 10 × 10
  limits: >-
    One multiplication or one division, using a fact up to 10 × 10. Factors, divisors and quotients are whole
    numbers of 10 or less. Nothing is left over.
  ccss: [3.OA.3]
  keywords: [multiplication, division, times tables, equal groups, sharing, arrays, product, quotient]
  rules:
    one_step: true
    operations:
      - {signs: [multiply], largest_operand: 10}
      - {signs: [divide], largest_divisor: 10, largest_result: 10, remainder: false}
