# Counting, building and comparing sets of bills and coins. Making change is in money.yaml.
count-savings:
  scenes: [shop]
  level: 1
  numbers: {m: draw pocket_money(), coins: draw coins_worth(m)}
  figure: &coins money_of(coins)
  spare: false
  tell: |
    {Subject} wants to buy {a_good1}. The picture shows {his} money. How much money does {he} have?
    {Subject} sees {a_good1} {at}. {He} takes out the money in the picture. How much money does {he} take out?
    {Subject} is saving up for {a_good1}. The picture shows all of {his} money. How much money does {he} have so far?
  steps: &count |
    t = count_money(coins)
  answer: "{t}"

count-the-price:
  scenes: [shop]
  level: 2
  numbers: {a: price1, coins: draw coins_worth(a)}
  figure: *coins
  spare: false
  tell: |
    {Subject} buys {a_good1}. {He} pays the exact price with the money in the picture. How much does the {good1} cost?
    {Subject} pays the exact price for {a_good1} {at}. The picture shows the money {he} pays. What is the price of the {good1}?
  steps: *count
  answer: "{t}"

count-named-coins:
  scenes: [shop]
  level: 3
  numbers: {q: [2, 9], d: [2, 7], n: [2, 5], p: [2, 9], m: "draw worth_of_coins(q, d, n, p)"}
  repeats: true
  spare: false
  tell: |
    {Subject} wants {a_good1}. {He} has {q} quarters, {d} dimes, {n} nickels, and {p} pennies. How much money does {he} have?
    {Subject} is saving up for {a_good1}. {He} has {d} dimes, {p} pennies, {q} quarters, and {n} nickels. How much are {his} coins worth in all?
  steps: |
    t = count_named_coins(q, d, n, p)
  answer: "{t}"

write-with-dollar-sign:
  scenes: [shop]
  level: 2
  numbers: {m: draw pocket_money(), coins: draw coins_worth(m)}
  figure: *coins
  spare: false
  tell: |
    {Subject} wants to buy {a_good1}. The picture shows {his} money. How much does {he} have? Write it with a dollar sign and a decimal point.
    {Subject} has saved the money in the picture toward {a_good1}. Count {his} money. Write the amount with a dollar sign and a decimal point.
  steps: |
    t = write_money(coins, '$')
  answer: "{t}"

write-with-cent-sign:
  scenes: [shop]
  level: 1
  numbers: {m: draw pocket_money(), coins: draw coins_worth(m)}
  require: [m < 1]
  figure: *coins
  spare: false
  tell: |
    {Subject} is saving up for {a_good1}. The picture shows {his} money. Write the amount with a cent sign.
    {Subject} sees {a_good1} {at}. {He} has the coins in the picture. How much money does {he} have? Write it with a cent sign.
  steps: |
    t = write_money(coins, '¢')
  answer: "{t}"

write-both-ways:
  scenes: [shop]
  level: 3
  numbers: {m: draw pocket_money(), coins: draw coins_worth(m)}
  figure: *coins
  spare: false
  tell: |
    {Subject} wants {a_good1}. The picture shows {his} money. Write the amount with a cent sign. Then write it with a dollar sign.
    {Subject} is saving up for {a_good1}. Count {his} money in the picture. Write the amount with a cent sign and then with a dollar sign.
  steps: |
    t = write_money(coins, '¢$')
  answer: "{t}"

pay-exactly:
  scenes: [shop]
  level: 1
  numbers: {a: price1}
  spare: false
  tell: |
    {A_good1} costs {a} {at}. {Who} wants to pay the exact price. What bills or coins can {he} use?
    {Subject} picks out {a_good1}. It costs {a}. List bills or coins {he} can use to pay the exact price.
  steps: |
    pieces = pay_with(a, 'quarters')
  answer: "{pieces}"
  accept: Any other set of bills or coins worth {a} is right too.

set-money-aside:
  scenes: [shop]
  level: 1
  numbers: {a: draw pocket_money()}
  spare: false
  tell: |
    {Subject} is saving up for {a_good1}. {He} has {a} so far. What bills or coins could make that amount?
    {Subject} has saved {a} toward {a_good1}. List bills or coins that make that exact amount.
  steps: |
    pieces = pay_with(a, 'quarters')
  answer: "{pieces}"
  accept: Any other set of bills or coins worth {a} is right too.

pay-with-fewest:
  scenes: [shop]
  level: 2
  numbers: {a: price1}
  spare: false
  tell: |
    {A_good1} costs {a}. {Who} has lots of dollar bills, quarters, dimes, nickels, and pennies. How can {he} pay the exact price with the fewest bills and coins?
    {Subject} buys {a_good1} for {a}. {He} can use dollar bills, quarters, dimes, nickels, and pennies. List the fewest bills and coins that make the exact price.
  steps: |
    To use the fewest, start with the money that is worth the most.
    pieces = pay_with(a, 'quarters')
  answer: "{pieces}"

pay-without-quarters:
  scenes: [shop]
  level: 3
  numbers: {a: price1}
  spare: false
  tell: |
    {A_good1} costs {a} {at}. {Who} has no quarters. What bills or coins can {he} use to pay the exact price?
    {Subject} buys {a_good1} for {a}. {He} has no quarters. List bills or coins {he} can use to pay the exact price.
  steps: |
    pieces = pay_with(a, 'dimes')
  answer: "{pieces}"
  accept: Any other set worth {a} that has no quarters is right too.

finish-paying:
  scenes: [shop]
  level: 3
  numbers: {a: price1, coins: draw coins_short_of(a)}
  figure: *coins
  spare: false
  tell: |
    {A_good1} costs {a}. {Who} starts to pay with the money in the picture. What coins can {he} add to make the exact price?
    {Subject} is paying {a} for {a_good1}. The picture shows what {he} has paid so far. List coins {he} can add to make the exact price.
  steps: |
    pieces, rest = pay_the_rest(coins, a)
  answer: "{pieces}"
  accept: Any other coins worth {rest} are right too.

compare-wallets:
  scenes: [shop]
  level: 1
  numbers: {m: draw pocket_money(), mine: draw coins_worth(m), theirs: draw coins_near(m)}
  figure: money_sets_of('{Who}', mine, '{Other}', theirs)
  spare: false
  tell: |
    {Who} and {other} each want to buy {a_good1}. The picture shows their money. Is {who}'s amount greater than, less than, or equal to {other}'s amount?
    {Who} and {other} both look at {a_good1} {at}. Count their money in the picture. Is {who}'s amount greater than, less than, or equal to {other}'s amount?
  steps: |
    words, sign = compare_money('{Who}', mine, '{Other}', theirs)
  answer: '"{words}"'

compare-weeks:
  scenes: [shop]
  level: 2
  numbers: {m: draw pocket_money(), first: draw coins_worth(m), second: draw coins_near(m)}
  figure: money_sets_of('Last week', first, 'This week', second)
  spare: false
  tell: |
    {Subject} is saving for {a_good1} and other things {at}. The picture shows what {he} saved last week and this week. Which symbol, >, <, or =, compares last week's amount to this week's amount?
    {Subject} saves money to spend on things like {a_good1}. The picture shows what {he} saved last week and this week. Write >, <, or = to compare last week's amount to this week's amount.
  steps: |
    words, sign = compare_money('Last week', first, 'This week', second)
  answer: last week {sign} this week

compare-payments:
  scenes: [shop]
  level: 3
  numbers: {a: price1, b: price2, first: draw coins_worth(a), second: draw coins_worth(b)}
  require: [a - b < 1, b - a < 1]
  figure: money_sets_of('{Good1}', first, '{Good2}', second)
  spare: false
  tell: |
    {Subject} buys {a_good1} and {a_good2}. The picture shows the exact money for each. Is the price of the {good1} greater than, less than, or equal to the price of the {good2}?
    {At}, {who} pays for {a_good1} and {a_good2}. The picture shows what each one costs. Is the cost of the {good1} greater than, less than, or equal to the cost of the {good2}?
  steps: |
    words, sign = compare_money('{Good1}', first, '{Good2}', second)
  answer: '"{words}"'

finish-a-quarter:
  scenes: [shop]
  level: 1
  numbers: {kind: &small_coin "draw any_of('dimes', 'nickels', 'pennies')", coins: draw part_of_a_quarter(kind)}
  figure: *coins
  ones: true
  repeats: true
  spare: false
  tell: |
    {Subject} needs one more quarter to buy {a_good1}. {He} finds the money in the picture. How many {kind} must {he} add to equal a quarter?
    {Subject} is paying for {a_good1} and needs one more quarter. {He} has the money in the picture. How many {kind} must {he} add to make the value of a quarter?
  steps: |
    pieces = finish_a_quarter(coins, kind)
  answer: "{pieces}"

quarter-two-ways:
  scenes: [shop]
  level: 2
  numbers: {kind: *small_coin}
  spare: false
  tell: |
    {Subject} needs one more quarter to buy {a_good1}. {He} has only dimes, nickels, and pennies. Show two ways to make the value of a quarter. Use some {kind} in each way.
    {Subject} is paying for {a_good1} and needs one more quarter. {He} can use dimes, nickels, and pennies instead. Show two ways to equal a quarter. Use {kind} in both ways.
  steps: |
    ways = quarter_two_ways(kind)
  answer: "{ways}"
  accept: Other sets are right too, if each is worth 25¢ and uses {kind}.

quarter-in-coins:
  scenes: [shop]
  level: 3
  numbers: {n: [3, 9]}
  spare: false
  tell: |
    {Subject} needs one more quarter to buy {a_good1}. {He} finds {n} coins. Together, they are worth the same as a quarter. Which coins does {he} find?
    {Subject} buys {a_good1} {at}. {He} gets {n} coins back. Together, they are worth the same as a quarter. Which coins does {he} get?
  steps: |
    pieces = quarter_in_coins(n)
  answer: "{pieces}"
