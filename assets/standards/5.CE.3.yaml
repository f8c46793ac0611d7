- code: 5.CE.3a
  title: Estimate with decimals
  limits: >-
    Estimate by rounding, or with numbers that are easy to work with. Add, subtract or multiply decimals in
    one step or more, or divide in one step. They have up to 3 decimal places.
  ccss: [5.NBT.4, 5.NBT.7]
  keywords: [estimation, rounding, about how much, compatible numbers, money, tenths, hundredths]
  rules:
    topic: estimate
    asks: [estimate]
    numbers: {most_places: 3}
    operations:
      - {signs: [add, subtract, multiply, divide], numbers: [decimal]}

- code: 5.CE.3b
  title: Multiply two decimals, or a decimal and a whole number
  limits: >-
    One multiplication, set in a story: 2 digits by 1 digit, 3 digits by 1 digit, or 2 digits by 2 digits, not
    counting zeros in front. The product has up to 3 decimal places.
  ccss: [5.NBT.7]
  keywords: [multiplication, product, tenths, hundredths, thousandths, standard algorithm, money, one-step]
  rules:
    one_step: true
    operations:
      - {signs: [multiply], numbers: [decimal], most_places: 3, factor_digits: [[3, 1], [2, 2]]}

- code: 5.CE.3c
  title: Quotients of decimals
  story_item: 5.CE.3e
  limits: >-
    Divide by a 1-digit whole number or by a decimal in tenths. The quotient has up to 4 digits and up to 3
    decimal places. This item is the bare calculation; 5.CE.3e is the same math in a story.
  ccss: [5.NBT.7, 6.NS.3]
  keywords: &dividing_words [division, tenths, hundredths, thousandths, money, quotient, sharing]
  rules: &dividing
    one_step: true
    operations:
      - {signs: [divide], numbers: [decimal], most_places: 3, largest_divisor: 9, divisor_places: 1,
         result_digits: 4, most_extra_zeros: 1, remainder: false}

- code: 5.CE.3d
  title: Add, subtract and multiply decimals
  limits: >-
    Add, subtract or multiply decimals, in one step or more, with up to 3 decimal places. Factors have the
    sizes of 5.CE.3b: 2 digits by 1 digit, 3 digits by 1 digit, or 2 digits by 2 digits, not counting zeros in
    front. A product has up to 3 decimal places.
  ccss: [5.NBT.7]
  keywords: [addition, subtraction, multiplication, tenths, hundredths, thousandths, money, multistep]
  rules:
    operations:
      - {signs: [add, subtract], numbers: [decimal], most_places: 3}
      - {signs: [multiply], numbers: [decimal], most_places: 3, factor_digits: [[3, 1], [2, 2]]}

- code: 5.CE.3e
  title: Divide with decimals
  limits: >-
    One division with a decimal in it or in its answer. The sizes are those of 5.CE.3c: divide by a 1-digit
    whole number or by a decimal in tenths. The quotient has up to 4 digits and up to 3 decimal places, and
    needs at most one extra zero on the number being divided.
  ccss: [5.NBT.7]
  keywords: *dividing_words
  rules: *dividing
