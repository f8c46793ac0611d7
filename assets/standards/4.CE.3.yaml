- code: 4.CE.3a
  title: Sums and differences of like fractions
  story_item: 4.CE.3b
  limits: >-
    Add or subtract two fractions or mixed numbers with the same denominator: 2, 3, 4, 5, 6, 8, 10 or 12, and
    simplify. This item is the bare calculation; 4.CE.3b is the same math in a story.
  ccss: [4.NF.3]
  keywords: &like_fractions_words [addition, subtraction, mixed numbers, same denominator, common denominator, simplify]
  rules: &like_fractions
    one_step: true
    simplest_form: true
    operations:
      - {signs: [add, subtract], numbers: [fraction], denominators: [2, 3, 4, 5, 6, 8, 10, 12], like_denominators: true}

- code: 4.CE.3b
  title: Add and subtract fractions with like denominators
  limits: >-
    One addition or one subtraction of fractions or mixed numbers that have the same denominator: 2, 3, 4, 5,
    6, 8, 10 or 12. Improper fractions and regrouping are allowed. The answer is in simplest form.
  ccss: [4.NF.3]
  keywords: *like_fractions_words
  rules: *like_fractions

- code: 4.CE.3c
  title: Multiply a whole number by a unit fraction
  limits: >-
    One multiplication of a whole number up to 12 and a fraction whose numerator is 1, in either order, such
    as 7 × 1/4. The fractions may be pictured.
  ccss: [4.NF.4]
  keywords: [multiplication, times, fractions, repeated addition, fraction of]
  rules:
    one_step: true
    operations:
      - {signs: [multiply], numbers: [fraction], largest_operand: 12, fraction_factor: unit}
