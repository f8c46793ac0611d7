- code: 3.NS.2a
  title: Compare two numbers to 9,999
  limits: >-
    Compare two whole numbers, neither over 9,999, with a sign (>, <, = or ≠) or in words. Blocks may be
    pictured.
  ccss: [4.NBT.2]
  keywords: [comparing numbers, greater than, less than, inequality signs]
  rules:
    topic: order_wholes
    asks: [compare]
    numbers: {largest: 9999, most_count: 2}

- code: 3.NS.2b
  title: Put three numbers to 9,999 in order
  limits: >-
    Order at most three whole numbers, none over 9,999, going up or going down. Blocks may be pictured.
  ccss: [4.NBT.2]
  keywords: [ordering numbers, least to greatest, greatest to least]
  rules:
    topic: order_wholes
    asks: [order]
    numbers: {largest: 9999, most_count: 3}
