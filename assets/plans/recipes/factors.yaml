# Factors and primes. The methods keep every number to 100 or less.
recipes:
  - standards: [4.CE.2e]
    ways:
      - {situations: [factor-pairs-to-pack, missing-factor-pair], each: {range: [2, 25]}, count: {range: [2, 25]}}
      - {situations: [factor-pairs-of-area], side: {range: [2, 20]}}

  - standards: [4.CE.2f]
    ways:
      - {situations: [common-factors-to-pack, greatest-to-pack, greatest-of-three], each: {range: [3, 18]}}
      # Only small things come several to a kit.
      - {situations: [greatest-number-of-kits], price: {form: money, range: [0.1, 4]}}

  - standards: [5.NS.2b]
    ways:
      - {situations: [prime-or-composite-to-pack, which-is-composite], each: {range: [3, 19]}, count: {range: [3, 29]}}
      - {situations: [prime-or-composite-score, which-is-prime], each: {range: [9, 99]}}

  - standards: [5.NS.2c]
    ways:
      - {situations: [prime-factors-from-groups, prime-factors-to-plan], each: {range: [3, 25]}, count: {range: [3, 25]}}
      - {situations: [prime-factors-of-a-count], each: {range: [18, 100]}}
