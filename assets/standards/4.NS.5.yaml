- code: 4.NS.5a
  title: Write a fraction as tenths or hundredths
  limits: >-
    Write a fraction as a decimal of up to two places. Only halves, fourths, fifths, tenths and hundredths;
    a fraction may be improper or mixed.
  ccss: [4.NF.6]
  keywords: [fractions to decimals, convert, decimal notation]
  rules:
    topic: fractions_and_decimals
    asks: [decimal]
    numbers: {denominators: [2, 4, 5, 10, 100], most_places: 2}

- code: 4.NS.5b
  title: Match fractions and decimals with a picture
  limits: >-
    Tell whether a fraction and a decimal name the same amount, or find one that does, with a picture. Only
    halves, fourths, fifths, tenths and hundredths; a fraction may be improper or mixed.
  ccss: [4.NF.6]
  keywords: [fraction and decimal equivalents, decimals to fractions, equal]
  rules:
    topic: fractions_and_decimals
    asks: [match, fraction]
    numbers: {denominators: [2, 4, 5, 10, 100], most_places: 2}

- code: 4.NS.5c
  title: Name a picture as a fraction and a decimal
  limits: >-
    Write the amount in a picture both as a fraction and as a decimal. Only halves, fourths, fifths, tenths
    and hundredths; a fraction may be improper or mixed.
  ccss: [4.NF.6]
  keywords: [fraction and decimal equivalents, decimal grids, models]
  rules:
    topic: fractions_and_decimals
    asks: [both]
    numbers: {denominators: [2, 4, 5, 10, 100], most_places: 2}
