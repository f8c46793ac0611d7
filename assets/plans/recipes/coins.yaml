# Counting, building and comparing money. A way's `price` range also bounds the money that a child has.
recipes:
  - standards: [2.NS.4a]
    ways:
      - {situations: [finish-a-quarter, quarter-two-ways, quarter-in-coins]}

  - standards: [2.NS.4b]
    ways:
      - situations: &counting [count-savings, count-the-price, count-named-coins]
        price: &two_dollars {form: money, range: [0.3, 2], cents: [1]}

  - standards: [2.NS.4c]
    ways:
      - situations: &building [pay-exactly, set-money-aside, pay-with-fewest, pay-without-quarters, finish-paying]
        price: *two_dollars

  - standards: [2.NS.4d]
    ways:
      - {situations: [write-with-cent-sign, write-with-dollar-sign, write-both-ways], price: *two_dollars}

  - standards: [3.NS.4a]
    ways:
      - {situations: *counting, price: &five_dollars {form: money, range: [1.2, 5], cents: [1]}}

  - standards: [3.NS.4b]
    ways:
      - {situations: *building, price: *five_dollars}

  - standards: [3.NS.4c]
    ways:
      - {situations: [compare-wallets, compare-weeks, compare-payments], price: *five_dollars}
