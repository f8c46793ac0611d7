- code: 4.NS.3a
  title: Order fractions with the same denominator
  limits: >-
    Compare or order at most four fractions or mixed numbers that share a denominator, by counting parts,
    and give a reason. Denominators are 12 or less.
  ccss: [4.NF.2]
  keywords: [ordering fractions, comparing fractions, like denominators, least to greatest]
  rules:
    topic: order_like_denominators
    asks: [compare, order]
    numbers: {most_count: 4, largest_denominator: 12}

- code: 4.NS.3b
  title: Order fractions with the same numerator
  limits: >-
    Compare or order at most four fractions or mixed numbers that share a numerator, by the size of their
    parts, and give a reason. Denominators are 12 or less.
  ccss: [4.NF.2]
  keywords: [ordering fractions, comparing fractions, like numerators, least to greatest]
  rules:
    topic: order_like_numerators
    asks: [compare, order]
    numbers: {most_count: 4, largest_denominator: 12}

- code: 4.NS.3c
  title: Order fractions by using benchmarks
  limits: >-
    Compare or order at most four fractions or mixed numbers by setting them against numbers such as 1/2 and
    1, and give a reason. Denominators are 12 or less.
  ccss: [4.NF.2]
  keywords: [benchmark fractions, ordering fractions, comparing fractions, unlike denominators]
  rules:
    topic: order_fractions
    asks: [compare, order, benchmark]
    numbers: {most_count: 4, largest_denominator: 12}

- code: 4.NS.3d
  title: Compare any two fractions
  limits: >-
    Compare two fractions or mixed numbers with >, < or =, and give a reason. Denominators are 12 or less.
  ccss: [4.NF.2]
  keywords: [comparing fractions, unlike denominators, greater than, less than]
  rules:
    topic: order_fractions
    asks: [compare]
    numbers: {most_count: 2, largest_denominator: 12}

- code: 4.NS.3e
  title: Find equivalent fractions to twelfths
  limits: >-
    Give a fraction another name, with or without a picture. Denominators are 12 or less.
  ccss: [4.NF.1]
  keywords: [equivalent fractions, equal fractions, rename]
  rules:
    topic: fraction_names
    asks: [equivalent]
    numbers: {largest_denominator: 12}

- code: 4.NS.3f
  title: Build and split fractions and mixed numbers
  limits: >-
    Put like parts together, or break a fraction or mixed number into parts. There are several ways to do
    so, and a problem asks for one or more. A picture is optional. Denominators are 12 or less.
  ccss: [4.NF.3]
  keywords: [compose, decompose, break apart fractions, sum of fractions]
  rules:
    topic: fraction_names
    asks: [split, join, unit_sum]
    numbers: {largest_denominator: 12}

- code: 4.NS.3g
  title: Write a fair share as a fraction
  limits: >-
    Share a whole number of things equally and write each share as a fraction, as in 3 ÷ 5 = 3/5. The
    denominator is 12 or less. The things shared may be pictured.
  ccss: [5.NF.3]
  keywords: [fractions as division, sharing, divide, equal parts, quotient]
  rules:
    topic: share_as_fraction
    operations:
      - {signs: [divide], largest_divisor: 12}
