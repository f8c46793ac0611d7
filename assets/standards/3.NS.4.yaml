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
