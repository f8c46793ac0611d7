- code: 2.NS.4a
  title: Make the value of a quarter
  limits: >-
    Know that a quarter is worth 25¢, and make that value with pennies, nickels, dimes or a mix of them. There
    are many ways, and a problem may ask for one or for several.
  ccss: [2.MD.8]
  keywords: [money, coins, cents, trading coins, equal value]
  rules: {topic: coins, asks: [quarter]}

- code: 2.NS.4b
  title: Count money up to $2.00
  limits: >-
    Count a set of mixed money that is worth $2.00 or less. It may have pennies, nickels, dimes, quarters or
    one-dollar bills.
  ccss: [2.MD.8]
  keywords: [counting coins, bills, dollars, cents, value, total]
  rules: {topic: coins, asks: [count], numbers: &two_dollars {largest: 2}}

- code: 2.NS.4c
  title: Make an amount up to $2.00
  limits: >-
    Choose coins, bills or both that make a given amount of $2.00 or less. There is often more than one way.
  ccss: [2.MD.8]
  keywords: [money, coins, bills, dollars, cents, paying, exact change]
  rules: {topic: coins, asks: [build], numbers: *two_dollars}

- code: 2.NS.4d
  title: Write money with ¢ and $
  limits: >-
    Count coins and one-dollar bills worth $2.00 or less, and write the amount with a cent sign, or with a
    dollar sign and a decimal point.
  ccss: [2.MD.8]
  keywords: [coins, bills, dollars, cents, symbols, decimal point, notation]
  rules: {topic: coins, asks: [write], numbers: *two_dollars}
