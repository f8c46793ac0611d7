- code: 4.PS.2a
  title: Describe how likely an event is
  limits: >-
    Call one simple event impossible, unlikely, equally likely, likely or certain, or pick the likeliest
    outcome. There are up to 24 outcomes.
  ccss: [7.SP.5]
  keywords: [probability, chance, likelihood, spinner, certain, impossible]
  rules:
    topic: chance
    asks: [word]
    numbers: {largest: 24}

- code: 4.PS.2b
  title: List the possible outcomes
  limits: >-
    List or count all that can happen in one spin, roll or draw. There are up to 24 outcomes.
  ccss: [7.SP.7]
  keywords: [probability, chance, spinner, number cube, results]
  rules:
    topic: chance
    asks: [outcomes]
    numbers: {largest: 24}

- code: 4.PS.2c
  title: Write a probability as a fraction
  limits: >-
    Write the probability of one simple event as a fraction from 0 to 1. There are up to 24 outcomes, and the
    fraction need not be simplified.
  ccss: [7.SP.7]
  keywords: [chance, spinner, number cube, random, favorable outcomes]
  rules:
    topic: chance
    asks: [fraction]
    numbers: {largest: 24}

- code: 4.PS.2d
  title: Match a likelihood to 0, a fraction or 1
  limits: >-
    Give the probability of one simple event both as a number from 0 to 1 and as a word from impossible to
    certain. There are up to 24 outcomes.
  ccss: [7.SP.5]
  keywords: [probability, chance, spinner, equally likely, certain, impossible]
  rules:
    topic: chance
    asks: [word_and_fraction]
    numbers: {largest: 24}
