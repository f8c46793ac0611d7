- code: 4.NS.2a
  title: Compare two numbers into the millions
  limits: >-
    Compare two whole numbers of up to seven digits, with a sign (>, <, = or ≠) or in words.
  ccss: [4.NBT.2]
  keywords: [comparing numbers, greater than, less than, large numbers]
  rules:
    topic: order_wholes
    asks: [compare]
    numbers: {largest: 9999999, most_count: 2}

- code: 4.NS.2b
  title: Put numbers into the millions in order
  limits: >-
    Order at most four whole numbers of up to seven digits, going up or going down.
  ccss: [4.NBT.2]
  keywords: [ordering numbers, least to greatest, greatest to least, large numbers]
  rules:
    topic: order_wholes
    asks: [order]
    numbers: {largest: 9999999, most_count: 4}
