- code: 4.CE.4b
  title: Add and subtract decimals
  limits: >-
    Add or subtract decimals, in one step or more. They have up to 3 decimal places (thousandths).
  ccss: [5.NBT.7]
  keywords: [addition, subtraction, tenths, hundredths, thousandths, money, multistep]
  rules:
    operations:
      - {signs: [add, subtract], numbers: [decimal], most_places: 3}
