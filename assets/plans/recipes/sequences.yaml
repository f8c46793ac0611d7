# Patterns, rules and expressions.
lists:
  - &describe [rule-of-list, rule-of-days]
  - &extend [next-of-list, next-two-of-list, gap-in-table, gap-in-days]
  - &create [list-from-rule, days-from-rule]
  - &grade2 {each: {strategy: add, range: [2, 100]}, step: {range: [2, 10]}}
  - &grade2_pictures {each: {strategy: add, range: [2, 12]}, step: {range: [1, 3]}}
  - &grade3 {each: {strategy: add|subtract, range: [2, 300]}, step: {range: [2, 25]}}
  - &pictures {each: {strategy: add|subtract, range: [2, 12]}, step: {range: [2, 3]}}
  - &grade4 {each: {strategy: add|subtract|multiply by, range: [2, 999]}, step: {range: [4, 50]}}
  - &grade4_tables {each: {range: [3, 15]}, count: {range: [2, 12]}, price: {form: dollars, range: [5, 60]}, step: {range: [2, 9]}}
  - &grade5 {each: {strategy: add|subtract|multiply by|divide by, range: [2, 999]}, step: {range: [6, 150]}}
  - &grade5_tables {each: {range: [4, 40]}, count: {range: [2, 15]}, price: {form: money, range: [2, 30]}, step: {range: [0.25, 3]}}
  - &decimals {each: {strategy: add|subtract, form: decimal, range: [0.1, 30], places: 2}, step: {range: [0.1, 3]}}
  - &fractions {each: {strategy: add|subtract, form: fraction, range: [0.125, 9], denominators: [3, 4, 5, 6, 8, 10, 12], like: true}, step: {range: [0.08, 0.9]}}

recipes:
  - standards: [2.PFA.1a]
    ways:
      - {situations: [repeating-part, *describe], <<: *grade2}
      - {situations: [rule-of-picture], <<: *grade2_pictures}

  - standards: [2.PFA.1b]
    ways:
      - {situations: [repeating-next, next-of-list, next-two-of-list], <<: *grade2}
      - {situations: [next-of-picture], <<: *grade2_pictures}

  - standards: [2.PFA.1d]
    ways:
      - {situations: [repeating-in-letters, picture-in-numbers], <<: *grade2_pictures}

  - standards: [3.PFA.1a]
    ways:
      - {situations: *describe, <<: *grade3}
      - {situations: [rule-of-picture], <<: *pictures}

  - standards: [3.PFA.1b]
    ways:
      - {situations: *extend, <<: *grade3}
      - {situations: [next-of-picture], <<: *pictures}

  - standards: [4.PFA.1a]
    ways:
      - {situations: [*describe, next-of-list, next-two-of-list], <<: *grade4}
      - {situations: [rule-of-products], <<: *grade4_tables}

  - standards: [4.PFA.1b]
    ways:
      - {situations: [rule-of-list, next-two-of-list, gap-in-table, gap-in-days], <<: *grade4}
      - {situations: [rule-of-products, missing-product, missing-sale-price], <<: *grade4_tables}

  - standards: [4.PFA.1c]
    ways:
      - {situations: *create, <<: *grade4}
      - {situations: [products-from-rule, sale-prices-from-rule], <<: *grade4_tables}

  - standards: [5.PFA.1a]
    ways:
      - {situations: &any_list [*describe, next-two-of-list, *create], <<: *grade5}
      - {situations: *any_list, <<: *decimals}
      - {situations: *any_list, <<: *fractions}
      - {situations: [rule-of-quotients, sale-prices-from-rule], <<: *grade5_tables}

  - standards: [5.PFA.1b]
    ways:
      - {situations: &analyzed [rule-of-list, next-two-of-list, gap-in-table, gap-in-days], <<: *grade5}
      - {situations: *analyzed, <<: *decimals}
      - {situations: *analyzed, <<: *fractions}
      - {situations: [rule-of-products, rule-of-quotients, missing-product, missing-quotient, missing-sale-price], <<: *grade5_tables}

  - standards: [5.PFA.2c]
    ways:
      - situations: [expression-more, expression-fewer, expression-times, expression-shared]
        each: {range: [3, 400]}
        step: {range: [2, 40]}
        count: {range: [3, 24]}
