- code: 3.NS.1a
  title: Write numbers to 999,999 in standard, expanded and word form
  limits: >-
    Change a whole number of up to six digits from one form to another: standard, expanded or word form.
  ccss: [4.NBT.2]
  keywords: [place value, number names, expanded notation, read and write numbers]
  rules:
    topic: place_value
    asks: [words, standard, expanded]
    numbers: {largest: 999999}

- code: 3.NS.1b
  title: Find a digit's place and value, to hundred thousands
  limits: >-
    Name the place or the value of a digit in a whole number of up to six digits.
  ccss: [4.NBT.2]
  keywords: [place value, value of a digit, ten thousands]
  rules:
    topic: place_value
    asks: [digit]
    numbers: {largest: 999999}

- code: 3.NS.1c
  title: Build a number from its places in more than one way
  limits: >-
    Put together or break apart a number up to 9,999 by place value, where a place may hold ten or more, as
    in 3 hundreds and 12 tens. Blocks may be pictured.
  ccss: [2.NBT.1]
  keywords: [place value, regroup, rename, compose, decompose, base ten blocks]
  rules:
    topic: place_value
    asks: [regroup]
    numbers: {largest: 9999}
