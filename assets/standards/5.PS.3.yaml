- code: 5.PS.3a
  title: Sample spaces and probability
  limits: >-
    List all the outcomes of two choices, and find a probability from them. There are up to 24 equally likely
    outcomes, and a fraction need not be simplified.
  ccss: [7.SP.8]
  keywords: [tree diagram, organized list, chart, compound event, chance]
  rules:
    topic: sample_space
    asks: [list, probability]
    numbers: {largest: 24}

- code: 5.PS.3b
  title: Count outcomes by multiplying
  limits: >-
    Find how many outcomes there are by multiplying the numbers of choices.
  ccss: [7.SP.8]
  keywords: [fundamental counting principle, combinations, possibilities, how many ways]
  rules:
    topic: sample_space
    asks: [count]
