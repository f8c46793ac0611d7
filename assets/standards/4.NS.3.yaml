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
