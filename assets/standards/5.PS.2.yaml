- code: 5.PS.2a
  title: Mean as a fair share
  limits: >-
    Find what each would have if unequal amounts were put together and shared equally.
  ccss: [6.SP.5]
  keywords: [average, even out, equal share, level]
  rules:
    topic: center
    asks: [fair_share]

- code: 5.PS.2b
  title: Find the mean
  limits: >-
    Find the mean of a set of data from a story.
  ccss: [6.SP.5]
  keywords: [average, measure of center, statistics]
  rules:
    topic: center
    asks: [mean]

- code: 5.PS.2c
  title: Find the median
  limits: >-
    Find the median of a set of data from a story, with an odd or an even number of values.
  ccss: [6.SP.5]
  keywords: [middle number, measure of center, statistics]
  rules:
    topic: center
    asks: [median]

- code: 5.PS.2d
  title: Find the mode
  limits: >-
    Find the mode of a set of data from a story. There may be more than one.
  ccss: [6.SP.5]
  keywords: [most often, most common, measure of center, statistics]
  rules:
    topic: center
    asks: [mode]

- code: 5.PS.2e
  title: Find the range
  limits: >-
    Find the range of a set of data from a story.
  ccss: [6.SP.5]
  keywords: [spread, greatest and least, statistics]
  rules:
    topic: center
    asks: [range]
