- code: 4.CE.4a
  title: Add or subtract two decimals
  limits: >-
    One addition or one subtraction of decimals, set in a story. Each has up to 3 decimal places
    (thousandths) and up to 4 digits.
  ccss: [5.NBT.7]
  keywords: [addition, subtraction, sum, difference, tenths, hundredths, thousandths, standard algorithm, one-step]
  rules:
    one_step: true
    operations:
      - {signs: [add, subtract], numbers: [decimal], most_places: 3, operand_digits: 4}

- code: 4.CE.4b
  title: Add and subtract decimals
  limits: >-
    Add or subtract decimals, in one step or more. They have up to 3 decimal places (thousandths).
  ccss: [5.NBT.7]
  keywords: [addition, subtraction, tenths, hundredths, thousandths, money, multistep]
  rules:
    operations:
      - {signs: [add, subtract], numbers: [decimal], most_places: 3}
