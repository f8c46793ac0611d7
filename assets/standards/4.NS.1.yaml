- code: 4.NS.1a
  title: Write numbers to the hundred millions in words
  limits: >-
    Go from standard form to word form, for a whole number of up to nine digits.
  ccss: [4.NBT.2]
  keywords: [place value, word form, read large numbers, number names]
  rules:
    topic: place_value
    asks: [words]
    numbers: {largest: 999999999}

- code: 4.NS.1b
  title: Write numbers to the hundred millions in digits
  limits: >-
    Go from word form to standard form, for a whole number of up to nine digits.
  ccss: [4.NBT.2]
  keywords: [place value, standard form, write large numbers]
  rules:
    topic: place_value
    asks: [standard]
    numbers: {largest: 999999999}

- code: 4.NS.1c
  title: Find a digit's place and value, to hundred millions
  limits: >-
    Name the place or the value of a digit in a whole number of up to nine digits.
  ccss: [4.NBT.2]
  keywords: [place value, value of a digit, millions]
  rules:
    topic: place_value
    asks: [digit]
    numbers: {largest: 999999999}
