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
