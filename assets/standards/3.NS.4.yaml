- code: 3.NS.4a
  title: Count money up to $5.00
  limits: >-
    Find the value of a set of bills and coins that is worth $5.00 or less. The money is pictured or named.
  ccss: [2.MD.8]
  keywords: [counting coins, bills, dollars, cents, value, total]
  rules: {topic: coins, asks: [count], numbers: &five_dollars {largest: 5}}

- code: 3.NS.4b
  title: Make an amount up to $5.00
  limits: >-
    Choose bills and coins that make a given amount of $5.00 or less. There is often more than one way.
  ccss: [2.MD.8]
  keywords: [money, coins, bills, dollars, cents, paying, exact change, fewest coins]
  rules: {topic: coins, asks: [build], numbers: *five_dollars}

- code: 3.NS.4c
  title: Compare two sets of money
  limits: >-
    Count two pictured sets of bills and coins, each worth $5.00 or less, and compare their values in words
    or with >, < or =.
  ccss: [2.MD.8]
  keywords: [comparing, coins, bills, dollars, cents, greater than, less than, equal]
  rules: {topic: coins, asks: [compare], numbers: *five_dollars}

- code: 3.NS.4d
  title: Make change from $5.00 or less
  limits: >-
    Find the change after paying with $5.00 or less, by counting up from the price or back from the amount
    paid. The bills and coins may be pictured.
  ccss: [2.MD.8, 4.MD.2]
  keywords: [money, coins, bills, dollars, cents, shopping, counting up]
  rules:
    topic: change
    operations:
      - {signs: [add, subtract], numbers: [whole, decimal], most_places: 2}
    most_money: 5
