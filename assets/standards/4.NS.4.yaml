- code: 4.NS.4b
  title: Show and name decimals to thousandths
  limits: >-
    Match a decimal of up to three places to a grid, a number line or its place values.
  ccss: [4.NF.6, 5.NBT.3]
  keywords: [decimal models, decimal grids, tenths, hundredths, number line]
  rules:
    topic: decimal_place_value
    asks: [picture, shade, regroup]
    numbers: {most_places: 3}

- code: 4.NS.4c
  title: Read and write decimals to thousandths
  limits: >-
    Write a decimal of up to three places in words or in digits, starting from the other form or from a
    picture.
  ccss: [5.NBT.3]
  keywords: [decimal word form, standard form, tenths, hundredths]
  rules:
    topic: decimal_place_value
    asks: [words, standard, picture]
    numbers: {most_places: 3}

- code: 4.NS.4d
  title: Find a digit's place and value in a decimal
  limits: >-
    Name the place or the value of a digit in a decimal of up to three places.
  ccss: [5.NBT.3]
  keywords: [decimal place value, value of a digit, tenths, hundredths, thousandths]
  rules:
    topic: decimal_place_value
    asks: [digit]
    numbers: {most_places: 3}

- code: 4.NS.4e
  title: Compare and order decimals
  limits: >-
    Compare or order at most four decimals of up to three places, and give a reason.
  ccss: [4.NF.7, 5.NBT.3]
  keywords: [comparing decimals, ordering decimals, least to greatest, greater than]
  rules:
    topic: order_decimals
    asks: [compare, order]
    numbers: {most_count: 4, most_places: 3}
