- code: 5.NS.1a
  title: Turn a pictured fraction into a decimal
  limits: >-
    Use a picture to write a fraction as a decimal, which repeats for thirds. Denominators are 3, 8 or a
    factor of 100.
  ccss: [4.NF.6, 7.NS.2]
  keywords: [fractions to decimals, convert, eighths, thirds, repeating decimal]
  rules:
    topic: fractions_and_decimals
    asks: [decimal]
    numbers: {denominators: [2, 3, 4, 5, 8, 10, 20, 25, 50, 100]}

- code: 5.NS.1b
  title: Turn a pictured decimal into a fraction
  limits: >-
    Use a picture to write a decimal as a fraction. Denominators are 3, 8 or a factor of 100.
  ccss: [4.NF.6, 7.NS.2]
  keywords: [decimals to fractions, convert, eighths, thirds, simplest form]
  rules:
    topic: fractions_and_decimals
    asks: [fraction]
    numbers: {denominators: [2, 3, 4, 5, 8, 10, 20, 25, 50, 100]}

- code: 5.NS.1c
  title: Tell which fractions and decimals are equal
  limits: >-
    Tell whether a fraction and a decimal name the same amount, or pick the one that does, with or without a
    picture. Denominators are 3, 8 or a factor of 100.
  ccss: [4.NF.6, 7.NS.2]
  keywords: [fraction and decimal equivalents, match, eighths, thirds]
  rules:
    topic: fractions_and_decimals
    asks: [match, decimal, fraction]
    numbers: {denominators: [2, 3, 4, 5, 8, 10, 20, 25, 50, 100]}

- code: 5.NS.1d
  title: Compare and order fractions with decimals
  limits: >-
    Compare or order at most four numbers, with fractions or mixed numbers and decimals together, and give a
    reason. Denominators are 12 or less. Decimals have up to three places.
  ccss: [4.NF.2, 5.NBT.3]
  keywords: [ordering fractions and decimals, comparing, least to greatest, greatest to least]
  rules:
    topic: order_fractions_and_decimals
    asks: [compare, order]
    numbers: {most_count: 4, most_places: 3, largest_denominator: 12}
