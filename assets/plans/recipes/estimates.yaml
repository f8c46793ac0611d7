# Estimating, and choosing between an estimate and an exact answer.
lists:
  - &one_step [estimate-two-parts, estimate-what-is-left, estimate-the-gap, estimate-the-gain]
  - &longer [estimate-three-parts, estimate-gain-then-loss]
  - &told_how [round-then-join, round-then-compare]
  - &products [estimate-rate-total, estimate-make-total]
  - &sums_to_decide [rough-total, rough-remainder, rough-total-of-three, every-one-counts, match-it-exactly, none-missing]

recipes:
  - standards: [2.CE.1a]
    ways:
      - {situations: [*one_step, *told_how], each: {range: [11, 89]}, most: 100}

  - standards: [3.CE.1a]
    ways:
      - {situations: *sums_to_decide, each: {range: [101, 900]}, most: 1000}
      - {situations: [rough-remainder, rough-total-of-three], each: {range: [51, 99]}}

  - standards: [3.CE.1b]
    ways:
      - {situations: [*one_step, *longer, *told_how, round-then-separate-twice], each: {range: [101, 900]}, most: 1000}
      - {situations: [estimate-what-is-left, estimate-three-parts, round-then-separate-twice], each: {range: [51, 99]}}

  - standards: [4.CE.1a]
    ways:
      - {situations: [*sums_to_decide, total-a-little-off, left-closer-to], each: {range: [1000, 45000]}, most: 99999}

  - standards: [4.CE.1b]
    ways:
      - {situations: [*one_step, *longer, *told_how, round-then-separate-twice], each: {range: [600, 9000]}, most: 10000}

  - standards: [4.CE.2a]
    ways:
      - {situations: [rough-product, just-enough, product-a-little-off], each: {range: [16, 999]}, count: {range: [3, 9]}}
      - {situations: [rough-quotient, groups-closer-to], each: {range: [3, 9]}, count: {range: [16, 99]}}
      - {situations: [exact-shares], each: {range: [16, 99]}, count: {range: [3, 9]}}

  - standards: [5.CE.1a]
    ways:
      - {situations: [*one_step, *longer], each: {range: [1100, 45000]}, most: 99999}
      - {situations: *products, each: {range: [24, 999]}, count: {range: [12, 99]}, most: 99999}
      - {situations: [estimate-rate-total], each: {range: [120, 999]}, count: {range: [3, 9]}}
      - {situations: [estimate-pack-count], each: {range: [17, 99]}, count: {range: [16, 499]}, most: 9999}
      - {situations: [estimate-rate-each], each: {range: [24, 999]}, count: {range: [6, 99]}, most: 9999}

  - standards: [5.CE.3a]
    ways:
      - {situations: [*one_step, *longer, *told_how], each: {form: decimal, range: [1.5, 95], places: 2}}
      - situations: [*products, estimate-rate-plus-one, estimate-rate-each]
        each: {form: decimal, range: [1.5, 9.99], places: 2}
        count: {range: [3, 9]}
      - {situations: [estimate-the-bill, estimate-several, estimate-price-of-one], price: {form: money, range: [1.5, 49], cents: [1, 5]}}
