change:
  scenes: [shop]
  level: 1
  numbers: {a: price1, p: =next_dollar(a)}
  figure: &paid bills_paid(p)
  tell: &change |
    {At}, {who} buys {a_good1} for {a}. {He} pays with {p}. How much change does {he} get?
    {A_good1} costs {a} {at}. {Who} buys one and pays with {p}. How much change should {he} get back?
    {Subject} picks out {a_good1} that costs {a}. If {he} hands over {p}, how much change should {he} get?
    {Subject} has {p} and uses it to pay for {a_good1} {at}. The price is {a}. How much money does {he} get back?
  steps: &count_up |
    Count up from the price to the money paid.
    c = count_up(a, p)
  answer: "{c}"

change-from-five:
  scenes: [shop]
  level: 2
  numbers: {a: price1, p: =dollars(5)}
  figure: *paid
  tell: *change
  steps: *count_up
  answer: "{c}"

buy-two:
  scenes: [shop]
  level: 1
  numbers: {a: price1, b: price2}
  tell: |
    {At}, {who} buys {a_good1} for {a}. {He} buys {a_good2} for {b}. How much does {he} spend in all?
    {A_good1} costs {a} {at}, and {a_good2} costs {b}. How much money does {who} need to buy one of each?
  steps: |
    The two prices are the parts of the total cost.
    c = a + b
  answer: "{c}"

compare-prices:
  scenes: [shop]
  level: 1
  numbers: {a: price1, b: price2}
  tell: |
    {At}, {a_good1} costs {a}. {A_good2} costs {b}. How much more does the {good1} cost?
    {Subject} is deciding between {a_good1} for {a} and {a_good2} for {b} {at}. How much less will {he} spend by choosing the {good2}?
  steps: |
    Compare the prices. Find the gap between the higher and the lower.
    c = a - b
  answer: "{c}"
  bar_model: compare

money-left:
  scenes: [shop]
  level: 3
  numbers: {a: price1, b: price2, p: =round_up(a + b)}
  tell: |
    {Subject} has {p}. {At}, {he} buys {a_good1} for {a} and {a_good2} for {b}. How much money is left?
    Starting with {p}, {who} spends {a} on {a_good1} and {b} on {a_good2} {at}. How much money does {he} have afterward?
  steps: |
    First, find the cost of both things.
    t = a + b
    Take the cost away from the money {who} had.
    c = p - t
  answer: "{c}"

buy-several:
  scenes: [shop]
  level: 1
  numbers: {a: price1, n: [2, 6]}
  tell: |
    {At}, {who} buys {n} {goods1}. Each one costs {a}. How much does {he} spend?
    {Goods1} cost {a} each {at}. If {who} decides to buy {n} of them, what will the total cost be?
  steps: |
    {Who} pays the same price {n} times.
    c = n * a
  answer: "{c}"

buy-several-and-one:
  scenes: [shop]
  level: 3
  numbers: {a: price1, b: price2, n: [2, 5]}
  tell: |
    {At}, {who} buys {n} {goods1} for {a} each. {He} also buys {a_good2} for {b}. How much does {he} spend in all?
    {A_good1} costs {a} {at}, and {a_good2} costs {b}. What is the total cost if {who} buys {n} {goods1} and {a_good2}?
  steps: |
    First, find the cost of the {n} {goods1}.
    t = n * a
    Then add the price of the {good2}.
    c = t + b
  answer: "{c}"

price-of-one:
  scenes: [shop]
  level: 1
  numbers: {a: price1, n: [3, 6], t: =n * a}
  tell: |
    {At}, {who} pays {t} in all for {n} {goods1}. They all cost the same. How much does each one cost?
    {Subject} spends a total of {t} on {n} {goods1} {at}. If they all have the same price, what is the price of each {good1}?
  steps: |
    Split the total cost into {n} equal parts.
    a = t / n
  answer: "{a}"

buy-then-split:
  scenes: [shop]
  level: 2
  numbers: {a: price1, b: price2, s: [3, 5]}
  tell: |
    {Subject} wants {a_good1} for {a} and {a_good2} for {b}. {He} will save the same amount each week for {s} weeks. How much must {he} save each week to buy both?
    {A_good1} costs {a} {at}, and {a_good2} costs {b}. If {who} saves up for one of each in {s} equal weekly amounts, how much does {he} save each week?
  steps: |
    First, find the cost of both things.
    t = a + b
    Split the cost into {s} equal parts, one for each week.
    c = t / s
  answer: "{c}"

price-of-one-of-the-rest:
  scenes: [shop]
  level: 3
  numbers: {a: price1, b: price2, n: [3, 5], t: =n * a + b}
  tell: |
    {At}, {who} spends {t} in all. {He} buys {a_good2} for {b} and {n} {goods1}. The {goods1} all cost the same. How much does each {good1} cost?
    {Subject} pays a total of {t} {at} for {a_good2} and {n} {goods1} of the same kind. If the {good2} costs {b}, what is the price of each {good1}?
  steps: |
    Take away the price of the {good2} to find what the {goods1} cost together.
    d = t - b
    Split that into {n} equal parts.
    a = d / n
  answer: "{a}"
