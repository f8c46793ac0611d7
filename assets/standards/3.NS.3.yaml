- code: 3.NS.3a
  title: Name the fraction that a picture shows
  limits: >-
    Write the fraction or mixed number for an area, a length or a set. It may be more than one whole.
    Denominators are 2, 3, 4, 5, 6, 8 or 10.
  ccss: [3.NF.1, 3.NF.2]
  keywords: [identify fractions, shaded parts, number line, part of a set, numerator, denominator]
  rules:
    topic: fraction_names
    asks: [name]
    numbers: {denominators: [2, 3, 4, 5, 6, 8, 10]}

- code: 3.NS.3b
  title: Write a fraction as a sum of unit fractions
  limits: >-
    Write a pictured fraction as unit fractions added together, as in 1/5 + 1/5. Denominators are 2, 3, 4,
    5, 6, 8 or 10.
  ccss: [3.NF.1, 4.NF.3]
  keywords: [unit fractions, decompose, count parts]
  rules:
    topic: fraction_names
    asks: [unit_sum]
    numbers: {denominators: [2, 3, 4, 5, 6, 8, 10]}

- code: 3.NS.3c
  title: Name a picture as an improper fraction and a mixed number
  limits: >-
    Count the parts in a picture of more than one whole, and write the amount both ways. Denominators are 2,
    3, 4, 5, 6, 8 or 10.
  ccss: [3.NF.1, 4.NF.3]
  keywords: [improper fractions, mixed numbers, fractions greater than one]
  rules:
    topic: fraction_names
    asks: [both_names]
    numbers: {denominators: [2, 3, 4, 5, 6, 8, 10]}

- code: 3.NS.3d
  title: Build and split fractions with a picture
  limits: >-
    Put like parts together to make a fraction, or break one into parts, with a picture. There are several
    ways to do so, and a problem asks for one or more. The fraction may be improper. Denominators are 2, 3,
    4, 5, 6, 8 or 10.
  ccss: [4.NF.3]
  keywords: [compose, decompose, break apart fractions, number bonds]
  rules:
    topic: fraction_names
    asks: [split, join]
    numbers: {denominators: [2, 3, 4, 5, 6, 8, 10]}

- code: 3.NS.3e
  title: Compare a fraction with 0, 1/2 and 1
  limits: >-
    Tell how a fraction of at most one whole stands to 0, 1/2 or 1, with or without a picture. Denominators
    are 2, 3, 4, 5, 6, 8 or 10.
  ccss: [4.NF.2]
  keywords: [benchmark fractions, closest to, more than half, comparing fractions]
  rules:
    topic: order_fractions
    asks: [benchmark]
    numbers: {largest: 1, denominators: [2, 3, 4, 5, 6, 8, 10]}

- code: 3.NS.3f
  title: Compare two fractions with the same numerator
  limits: >-
    Compare two fractions or mixed numbers that share a numerator of 2, 3, 4, 5, 6, 8 or 10, with a sign or
    in words. Denominators are 2, 3, 4, 5, 6, 8 or 10.
  ccss: [3.NF.3]
  keywords: [comparing fractions, like numerators, greater than, less than]
  rules:
    topic: order_listed_numerators
    asks: [compare]
    numbers: {most_count: 2, denominators: [2, 3, 4, 5, 6, 8, 10]}

- code: 3.NS.3g
  title: Compare two fractions with the same denominator
  limits: >-
    Compare two fractions or mixed numbers that share a denominator, with a sign or in words. Denominators
    are 2, 3, 4, 5, 6, 8 or 10.
  ccss: [3.NF.3]
  keywords: [comparing fractions, like denominators, greater than, less than]
  rules:
    topic: order_like_denominators
    asks: [compare]
    numbers: {most_count: 2, denominators: [2, 3, 4, 5, 6, 8, 10]}

- code: 3.NS.3h
  title: Find an equivalent fraction with a picture
  limits: >-
    Use an area or a length to give a fraction another name. Denominators are 2, 3, 4, 5, 6, 8 or 10.
  ccss: [3.NF.3]
  keywords: [equivalent fractions, equal fractions, fraction strips]
  rules:
    topic: fraction_names
    asks: [equivalent]
    numbers: {denominators: [2, 3, 4, 5, 6, 8, 10]}
