# Place value, comparing and ordering, and the names of fractions and decimals.
lists:
  - &to_words [tally-in-words, stock-in-words, zero-in-words]
  - &from_words [tally-from-words, stock-from-words, zero-from-words]
  - &digits [digit-value, digit-place-and-value, stock-digit-place-and-value, digit-in-a-place]
  - &pairs [compare-with-sign, compare-in-words, compare-with-other, compare-in-and-out]
  - &pictured_pairs [compare-on-bars, compare-on-circles, compare-covered-parts]
  - &threes [order-three, order-three-gains]
  - &orders [order-three, order-three-gains, order-four]
  - &splits [join-pictured-shares, join-covered-shares, colored-missing-share, stock-missing-share, covered-two-ways]
  - &renamings [recut-colored-part, recut-covered-part, rename-pictured-amount]
  - &pictured_to_decimal [pictured-fraction-to-decimal, line-to-decimal, covered-to-decimal]
  - &six_digits {range: [10000, 999999]}
  - &nine_digits {range: [10000000, 999999999]}
  - &thousandths {form: decimal, places: 3, range: [0.1, 99]}
  - &third_grade {form: fraction, range: [0.1, 3], denominators: [2, 3, 4, 5, 6, 8, 10]}
  - &fourth_grade {form: fraction, range: [0.08, 4], denominators: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
  - &hundredths {form: fraction, range: [0.1, 3], denominators: [2, 4, 5, 10, 100]}
  - &fifth_grade {form: fraction, range: [0.1, 3], denominators: [3, 4, 5, 8, 20, 25, 50]}

recipes:
  - standards: [3.NS.1a]
    ways:
      - {situations: [*to_words, *from_words, tally-expanded, tally-from-expanded], each: *six_digits}

  - standards: [3.NS.1b]
    ways:
      - {situations: *digits, each: *six_digits}

  - standards: [3.NS.1c]
    ways:
      - situations: [count-in-blocks, count-in-places, stock-in-places, blocks-still-needed]
        each: {range: [120, 9999]}

  - standards: [3.NS.2a]
    ways:
      - {situations: [*pairs, compare-with-blocks], each: {range: [300, 9999]}}

  - standards: [3.NS.2b]
    ways:
      - {situations: [*threes, order-three-with-blocks], each: {range: [300, 9999]}}

  - standards: [3.NS.3a]
    ways:
      - situations: [name-colored-part, name-covered-part, name-part-of-set, name-amount-on-bars, name-amount-on-line]
        each: *third_grade
        part: *third_grade

  - standards: [3.NS.3b]
    ways:
      - situations: [colored-unit-fractions, covered-unit-fractions, set-unit-fractions, line-unit-fractions]
        each: *third_grade
        part: *third_grade

  - standards: [3.NS.3c]
    ways:
      - situations: [bars-both-names, circles-both-names, line-both-names]
        each: *third_grade
      - {situations: [sets-both-names], each: {range: [3, 10]}, part: *third_grade}

  - standards: [3.NS.3d]
    ways:
      - situations: *splits
        each: *third_grade
        part: *third_grade

  - standards: [3.NS.3e]
    ways:
      - situations: [amount-against-half, covered-against-half, colored-nearest-benchmark, covered-nearest-benchmark,
                     line-nearest-benchmark]
        each: *third_grade
        part: *third_grade

  - standards: [3.NS.3f]
    ways:
      - situations: [*pairs, *pictured_pairs]
        each: &style_3NS3f {<<: *third_grade, strategy: numerators}
        part: *style_3NS3f

  - standards: [3.NS.3g]
    ways:
      - situations: [*pairs, *pictured_pairs]
        each: &style_3NS3g {<<: *third_grade, strategy: denominators}
        part: *style_3NS3g

  - standards: [3.NS.3h]
    ways:
      - situations: *renamings
        each: *third_grade
        part: *third_grade

  - standards: [4.NS.1a]
    ways:
      - situations: *to_words
        each: *nine_digits

  - standards: [4.NS.1b]
    ways:
      - situations: *from_words
        each: *nine_digits

  - standards: [4.NS.1c]
    ways:
      - situations: *digits
        each: *nine_digits

  - standards: [4.NS.2a]
    ways:
      - situations: *pairs
        each: {range: [10000, 9999999]}

  - standards: [4.NS.2b]
    ways:
      - situations: [*threes, order-four]
        each: {range: [10000, 9999999]}

  - standards: [4.NS.3a]
    ways:
      - situations: [*orders, compare-with-sign, compare-covered-parts]
        each: &style_4NS3a {<<: *fourth_grade, strategy: denominators}
        part: *style_4NS3a

  - standards: [4.NS.3b]
    ways:
      - situations: [*orders, compare-with-sign, compare-covered-parts]
        each: &style_4NS3b {<<: *fourth_grade, strategy: numerators}
        part: *style_4NS3b

  - standards: [4.NS.3c]
    ways:
      - situations: [*orders, compare-with-sign, compare-covered-parts]
        each: &style_4NS3c {<<: *fourth_grade, strategy: benchmarks}
        part: *style_4NS3c

  - standards: [4.NS.3d]
    ways:
      - situations: [compare-with-sign, compare-with-other, compare-in-and-out, *pictured_pairs]
        each: &style_4NS3d {<<: *fourth_grade, strategy: any}
        part: *style_4NS3d

  - standards: [4.NS.3e]
    ways:
      - situations: [*renamings, rename-amount, rename-for-measuring]
        each: *fourth_grade
        part: *fourth_grade

  - standards: [4.NS.3f]
    ways:
      - situations: [*splits, stock-two-ways]
        each: *fourth_grade
        part: *fourth_grade

  - standards: [4.NS.4b]
    ways:
      - situations: [decimal-on-grid, stock-decimal-on-grid, decimal-on-line, decimal-to-shade, decimal-in-places]
        each: *thousandths

  - standards: [4.NS.4c]
    ways:
      - situations: [*to_words, *from_words, grid-in-words, decimal-on-grid]
        each: *thousandths
        require: &past_tenths [bottom(a) > 10]

  - standards: [4.NS.4d]
    ways:
      - situations: *digits
        each: *thousandths
        require: *past_tenths

  - standards: [4.NS.4e]
    ways:
      - situations: [*pairs, *threes, order-four]
        each: *thousandths

  - standards: [4.NS.5a]
    ways:
      - situations: [fraction-to-decimal, stock-fraction-to-decimal, *pictured_to_decimal]
        each: *hundredths
        part: *hundredths

  - standards: [4.NS.5b]
    ways:
      - situations: [pictured-same-or-not, decimal-to-given-parts, covered-pick-decimal]
        each: *hundredths
        part: *hundredths

  - standards: [4.NS.5c]
    ways:
      - situations: [model-both-ways, covered-both-ways, line-both-ways]
        each: *hundredths
        part: *hundredths

  - standards: [5.NS.1a]
    ways:
      - situations: *pictured_to_decimal
        each: *fifth_grade
        part: *fifth_grade

  - standards: [5.NS.1b]
    ways:
      - situations: [decimal-to-simplest, stock-decimal-to-simplest, covered-to-simplest]
        each: *fifth_grade
        part: *fifth_grade

  - standards: [5.NS.1c]
    ways:
      - situations: [same-amount-or-not, pictured-same-or-not, pick-equal-decimal, covered-pick-decimal]
        each: *fifth_grade
        part: *fifth_grade

  - standards: [5.NS.1d]
    ways:
      - situations: [compare-with-sign, compare-with-other, compare-in-and-out, *orders]
        each: &style_5NS1d {<<: *fifth_grade, denominators: [2, 3, 4, 5, 8, 10], strategy: decimals}
        part: *style_5NS1d
