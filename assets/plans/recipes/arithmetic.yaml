# Which situations, with which numbers, meet a standard or several at once. docs/planned-writer.md explains the fields.
lists:
  - &one_step_sums [join, separate, join-change-unknown, separate-change-unknown, join-start-unknown,
                    separate-start-unknown, two-parts, missing-part, compare-occasions, compare-people,
                    larger-unknown, smaller-unknown, other-has-less]
  - &longer_sums [join-then-separate, separate-twice, separate-then-join, three-parts, missing-third-part,
                  compare-then-total, reach-a-goal]
  - &measured_sums [two-products, compare-holders]
  - &products [rate-total, pack-total, make-total]
  - &how_many_groups [rate-count-unknown, pack-count, make-count]
  - &how_many_each [rate-each-unknown, pack-share, make-each-unknown]
  - &products_and_sums [two-rates, rate-then-goal, rate-plus-one, make-then-left, make-then-short, pack-plus-loose]
  - &remainders_by_each [pack-round-up, pack-full-only, pack-last-one, pack-room-left, make-whole-only,
                         make-left-over, make-one-more]
  - &remainders_by_count [share-left-over, share-most-each]
  - &sums_and_remainders [gather-then-round-up, gather-then-left-over, save-then-make]
  - &clock_steps [end-time, time-spent, start-time]
  - &fraction_of [fraction-of-tally, fraction-of-stock, fraction-of-products, fraction-of-holders]
  - &to_smaller_units [tally-to-smaller, stock-to-smaller, holder-to-smaller, length-to-smaller, total-to-smaller]
  - &to_larger_units [tally-to-larger, stock-to-larger, product-to-larger, width-to-larger]
  - &stepping [growing-next, growing-later, shrinking-later, running-down, building-up]
  - &D8 [2, 3, 4, 5, 6, 8, 10, 12]

recipes:
  - standards: [3.NS.4d]
    ways:
      - situations: [change, change-from-five]
        price: {form: money, range: [0.25, 4.9], cents: [1, 5]}
        require: [bottom(a) > 1]
        most: 5

  - standards: [3.CE.1e]
    ways:
      - {situations: [*one_step_sums, *longer_sums], each: {range: [14, 900]}, most: 1000}

  - standards: [3.CE.2e]
    ways:
      - situations: [*products, *how_many_groups, *how_many_each, times-as-many]
        each: {range: [2, 10]}
        count: {range: [3, 10]}

  - standards: [3.CE.1e, 3.CE.2e]
    ways:
      - {situations: [*products_and_sums, gather-then-make, gather-then-share], each: {range: [2, 10]}, count: {range: [3, 10]}}

  - standards: [3.MG.3c]
    ways:
      - situations: *clock_steps
        clock: {form: clock, every: 15}
        minutes: {form: duration, every: 60, range: [60, 420]}
        require: [half_of_day(s) == half_of_day(e)]

  - standards: [3.PFA.1c]
    ways:
      - {situations: *stepping, each: {range: [2, 300]}, step: {range: [2, 25]}, most: 1000}

  - standards: [4.NS.3g]
    ways:
      - situations: [share-as-fraction, make-share-as-fraction, rate-as-fraction]
        each: {form: fraction, range: [0.16, 4], denominators: *D8}
        count: {range: [2, 12]}

  - standards: [4.CE.1d]
    ways:
      - {situations: [*one_step_sums, *longer_sums], each: {range: [1000, 900000]}, most: 1000000}

  - standards: [4.CE.2h]
    ways:
      - {situations: [*products, times-as-many], each: {range: [12, 999]}, count: {range: [3, 9]}}
      - {situations: *products, each: {range: [12, 99]}, count: {range: [11, 99]}}
      - {situations: *products, each: {range: [3, 9]}, count: {range: [13, 999]}}
      - {situations: [two-rounds-of-packing], each: {range: [12, 99]}, count: {range: [3, 99]}}

  - standards: [4.CE.2j]
    ways:
      - {situations: *how_many_groups, each: {range: [2, 9]}, count: {range: [11, 499]}, most: 999}
      - {situations: *how_many_each, each: {range: [11, 499]}, count: {range: [2, 9]}, most: 999}
      - {situations: [pack-full-only, make-left-over], each: {range: [3, 9]}, count: {range: [11, 330]}, most: 999}

  - standards: [4.CE.2k]
    includes: [4.CE.2j]
    ways:
      - {situations: *remainders_by_each, each: {range: [3, 9]}, count: {range: [6, 330]}, most: 999}
      - {situations: *remainders_by_count, each: {range: [7, 330]}, count: {range: [3, 9]}, most: 999}

  - standards: [4.CE.1d, 4.CE.2h]
    ways:
      - {situations: *products_and_sums, each: {range: [40, 999]}, count: {range: [3, 9]}}
      - {situations: *products_and_sums, each: {range: [14, 99]}, count: {range: [11, 99]}}

  - standards: [4.CE.1d, 4.CE.2j]
    ways:
      - {situations: [gather-then-make], each: {range: [3, 9]}, count: {range: [12, 330]}, most: 999}
      - {situations: [gather-then-share], each: {range: [12, 330]}, count: {range: [3, 9]}, most: 999}

  - standards: [4.CE.1d, 4.CE.2k]
    includes: [4.CE.2j]
    ways:
      - {situations: *sums_and_remainders, each: {range: [3, 9]}, count: {range: [12, 330]}, most: 999}

  - standards: [4.CE.3b]
    ways:
      - situations: [*one_step_sums, *measured_sums]
        each: {form: fraction, range: [0.125, 9], denominators: *D8, like: true}

  - standards: [4.CE.3c]
    ways:
      - situations: *products
        each: {form: fraction, range: [0.08, 0.5], denominators: *D8}
        count: {range: [3, 12]}
        require: [top(k) == 1]
        figure: bars_of_parts(n, bottom(k), 1)
      - situations: *fraction_of
        each: {range: [4, 12]}
        count: {range: [4, 12]}
        part: {form: fraction, denominators: [2, 3, 4, 5, 6]}
        require: [top(f) == 1, bottom(f * n) == 1, f * n > 1]

  - standards: [4.CE.4b]
    ways:
      # Four digits at most: thousandths go with amounts under ten.
      - {situations: [*one_step_sums, *longer_sums, *measured_sums], each: {form: decimal, range: [0.1, 9], places: 3}, most: 10}
      - {situations: [*one_step_sums, *longer_sums, *measured_sums], each: {form: decimal, range: [0.1, 95], places: 2}, most: 99}
      - {situations: [buy-two, compare-prices, money-left], price: {form: money, range: [0.5, 49]}, require: [bottom(a) > 1]}

  - standards: [4.MG.1d]
    ways:
      - {situations: *to_smaller_units, system: customary, each: {range: [2, 24]}, side: {range: [2, 24]}}
      # Grade 4 divides by one digit, so a larger factor must be quick to count by.
      - {situations: *to_larger_units, system: customary, each: {range: [2, 24]}, side: {range: [2, 24]}, require: [f < 10]}
      - {situations: *to_larger_units, system: customary, each: {range: [2, 4]}, side: {range: [2, 4]}, require: [f < 20]}

  - standards: [4.MG.2a]
    ways:
      - situations: [*clock_steps, end-after-two, second-part-of-time]
        clock: {form: clock, every: 5}
        minutes: {form: duration, every: 5, range: [20, 420]}
        require: [bottom(d / 60) > 1]

  - standards: [4.PFA.1d]
    ways:
      - {situations: [growing-later, shrinking-later, running-down, adding-rule, multiplying-next], each: {range: [2, 999]}, step: {range: [3, 50]}}
      - {situations: [make-rule, pack-rule], each: {range: [3, 25]}, count: {range: [6, 12]}}

  - standards: [5.CE.1b]
    ways:
      - {situations: [*products, *products_and_sums], each: {range: [24, 999]}, count: {range: [11, 99]}, most: 99999}
      - {situations: *how_many_groups, each: {range: [12, 99]}, count: {range: [12, 499]}, most: 9999}
      - {situations: [*how_many_each, gather-then-share], each: {range: [12, 499]}, count: {range: [11, 99]}, most: 9999}
      - {situations: [missing-third-part, compare-then-total, join-then-separate], each: {range: [1000, 45000]}, most: 99999}

  - standards: [5.CE.1c]
    includes: [5.CE.1b]
    ways:
      - {situations: [*remainders_by_each, *sums_and_remainders], each: {range: [11, 99]}, count: {range: [7, 499]}, most: 9999}
      - {situations: *remainders_by_count, each: {range: [7, 499]}, count: {range: [11, 99]}, most: 9999}

  - standards: [5.CE.1b, 5.CE.3d]
    ways:
      - situations: [pack-then-cost, make-then-sell]
        each: {range: [6, 99]}
        count: {range: [3, 9]}
        price: {form: money, range: [0.5, 9.95]}
        require: [bottom(p) > 1]

  - standards: [5.CE.1c, 5.CE.3d, 5.CE.3e]
    includes: [5.CE.1b]
    ways:
      - situations: [make-sell-share, pack-buy-share]
        each: {range: [6, 99]}
        count: {range: [3, 9]}
        price: {form: money, range: [0.5, 9.95]}
        require: [bottom(p) > 1, bottom(m) > 1]

  - standards: [5.CE.2a]
    ways:
      - situations: [common-denominator, common-denominator-of-stock, common-denominator-of-products]
        each: {form: fraction, range: [0.125, 5], denominators: *D8}

  - standards: [5.CE.2c]
    ways:
      - situations: [*one_step_sums, *longer_sums, *measured_sums]
        each: {form: fraction, range: [0.125, 8], denominators: *D8}

  - standards: [5.CE.2d]
    ways:
      - situations: *products
        each: {form: fraction, range: [0.3, 0.9], denominators: [3, 4, 5, 6, 8]}
        count: {range: [4, 12]}
        require: [top(k) > 1, bottom(k * n) == 1]
        figure: bars_of_parts(n, bottom(k), top(k))
      - situations: *fraction_of
        each: {range: [6, 12]}
        count: {range: [6, 12]}
        part: {form: fraction, denominators: [3, 4, 5, 6]}
        require: [top(f) > 1, bottom(f * n) == 1, n > bottom(f)]

  - standards: [5.CE.3d]
    ways:
      - {situations: [*longer_sums, larger-unknown, separate-start-unknown], each: {form: decimal, range: [0.1, 95], places: 2}}
      - situations: [*products, make-then-left, rate-plus-one, two-rates]
        each: {form: decimal, range: [0.1, 9.99], places: 2}
        count: {range: [3, 9]}
      - situations: [buy-several, buy-several-and-one, money-left]
        price: {form: money, range: [0.5, 9.99]}
        require: [bottom(a) > 1]

  - standards: [5.CE.3e]
    ways:
      - situations: *how_many_each
        each: {form: decimal, range: [0.1, 60], places: 2}
        count: {range: [2, 9]}
        require: [bottom(t) > 1]
      - {situations: *how_many_groups, each: {form: decimal, range: [0.2, 0.9], places: 1}, count: {range: [3, 40]}}
      - {situations: [price-of-one], price: {form: money, range: [0.5, 16]}, require: [bottom(t) > 1]}

  - standards: [5.CE.3d, 5.CE.3e]
    ways:
      - situations: [gather-then-share]
        each: {form: decimal, range: [0.1, 30], places: 2}
        count: {range: [2, 9]}
        require: [bottom(t) > 1]
      - situations: [gather-then-make]
        each: {form: decimal, range: [0.2, 0.9], places: 1}
        count: {range: [3, 30]}
        require: [bottom(a) > 1]
      - {situations: [buy-then-split], price: {form: money, range: [2, 40]}, require: [bottom(t) > 1]}
      - {situations: [price-of-one-of-the-rest], price: {form: money, range: [0.5, 16]}, require: [bottom(d) > 1]}

  - standards: [5.MG.1c]
    ways:
      - {situations: [*to_smaller_units, *to_larger_units], system: metric, each: {range: [2, 30]}, side: {range: [2, 40]}}
      - situations: [*to_smaller_units, *to_larger_units]
        system: metric
        each: {form: decimal, range: [0.2, 30], places: 1}
        side: {form: decimal, range: [0.5, 40], places: 1}

  - standards: [5.PFA.1c]
    ways:
      - {situations: [shrinking-later, running-down, adding-rule, multiplying-next], each: {range: [2, 9999]}, step: {range: [6, 150]}}
      - {situations: [make-rule, pack-rule, dividing-rule], each: {range: [6, 99]}, count: {range: [6, 25]}}
      - {situations: *stepping, each: {form: decimal, range: [0.1, 60], places: 2}}
      - {situations: *stepping, each: {form: fraction, range: [0.125, 9], denominators: *D8, like: true}}

  - standards: [5.PFA.2b]
    ways:
      - situations: [equation-join, equation-separate, equation-part, equation-groups, equation-share, equation-rate]
        each: {range: [4, 400]}
        count: {range: [3, 24]}

  # Bare calculations, which a story sets in one step.
  - standards: [2.CE.1b]
    ways:
      - {situations: *one_step_sums, each: {range: [11, 89]}, most: 100}

  - standards: [2.CE.1c]
    ways:
      - {situations: [*one_step_sums, *longer_sums], each: {range: [6, 89]}, most: 100}

  - standards: [3.CE.1c]
    ways:
      - {situations: *one_step_sums, each: {range: [45, 900]}, most: 1000}

  - standards: [4.CE.1c]
    ways:
      - {situations: *one_step_sums, each: {range: [600, 9000]}, most: 10000}

  - standards: [4.CE.4a]
    ways:
      - {situations: [*one_step_sums, *measured_sums], each: {form: decimal, range: [0.1, 9], places: 3}, most: 10}
      - {situations: [*one_step_sums, *measured_sums], each: {form: decimal, range: [0.1, 95], places: 2}, most: 99}
      - {situations: [buy-two, compare-prices], price: {form: money, range: [0.5, 49]}, require: [bottom(a) > 1]}

  - standards: [5.CE.2b]
    ways:
      - {situations: [*one_step_sums, *measured_sums], each: {form: fraction, range: [0.125, 8], denominators: *D8}}

  - standards: [5.CE.3b]
    ways:
      - {situations: *products, each: {form: decimal, range: [0.1, 9.99], places: 3}, count: {range: [3, 9]}, require: [k < 1]}
      - {situations: *products, each: {form: decimal, range: [0.1, 9.99], places: 2}, count: {range: [3, 9]}}
      - {situations: *products, each: {form: decimal, range: [1.1, 9.9], places: 1}, count: {range: [11, 40]}}
      - {situations: [buy-several], price: {form: money, range: [0.5, 9.99]}, require: [bottom(a) > 1]}
      - {situations: [rectangle-area, rectangle-covering], side: {form: decimal, range: [0.5, 9.9], places: 1}}
