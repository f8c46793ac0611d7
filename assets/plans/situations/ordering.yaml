# Amounts of one kind are compared or put in order. The recipe's style says what kind of number they are.
compare-with-sign: &pair
  scenes: [tally, pack]
  level: 1
  spare: false
  repeats: true
  numbers: &two {a: draw amount_to_compare(), b: draw amount_to_compare(a), why: draw call_to_justify()}
  within: {a: each, b: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed {b:units}> {when2}. Write a number sentence with >, <, or = to compare the amounts.{why}
    {When1}, {who} <do.ed {a:things}>. {When2}, {he} <do.ed {b:units}>. A report will tell how the amounts compare. What number sentence with >, <, or = belongs in it?{why}
  steps: |
    s, words, turned = compare_amounts(a, b)
  answer: "{a} {s} {b}"
  accept: "{b} {turned} {a} says the same thing."

compare-in-words: &in_words
  <<: *pair
  level: 2
  tell: |
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. Is the first amount greater than, less than, or equal to the second?{why}
    {Subject} <do.ed {a:things}> {when1}. {When2}, {he} <do.ed {b:units}>. A report will compare the amounts in words. Is {a} greater than, less than, or equal to {b}?{why}
  answer: "{words} ({a} {s} {b})"
  accept: The words alone are enough.

compare-with-other:
  <<: *pair
  scenes: [tally]
  level: 2
  tell: |
    {Subject} <do.ed {a:things}> {one}. {Other} <do.ed {b:units}>. They want to compare their amounts. Write a number sentence with >, <, or =.{why}
    {One}, {who} <do.ed {a:things}>, and {other} <do.ed {b:units}>. They check their amounts against each other. What number sentence with >, <, or = compares them?{why}

compare-in-and-out:
  <<: *pair
  scenes: [stock]
  level: 3
  tell: |
    {Subject} had some {stuff}. This week {he} <get.ed {a:extra}> and <lose.ed {b:units}>. Write a number sentence with >, <, or = to compare the amounts.{why}
    {Subject} <lose.ed {a:things}> and later <get.ed {b:units}>. A report will tell if that makes up for it. Compare the amounts in a number sentence with >, <, or =.{why}

compare-on-bars:
  <<: *pair
  figure: labeled_fractions('bar', a, b)
  tell: |
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. Each bar is 1 {unit}. Write a number sentence with >, <, or = to compare the amounts.{why}
    The bars show that {who} <do.ed {a:things}> {when1} and {b:units} {when2}. What number sentence with >, <, or = compares these amounts?{why}

compare-colored-parts:
  <<: *pair
  scenes: [outline]
  within: {}
  figure: labeled_fractions('circle', a, b)
  tell: |
    {Subject} makes two copies of the {thing}, both the same size. {He} colors {a} of the first and {b} of the second. Each circle stands for one copy. Write a number sentence with >, <, or = to compare the colored parts.{why}
    {Subject} tries out two designs for the {thing}, both the same size. The circles show that one has {a} colored and the other has {b} colored. What number sentence with >, <, or = compares these parts?{why}

compare-covered-parts:
  <<: *pair
  scenes: [flat]
  level: 2
  within: {}
  tell: |
    {Subject} planned to cover {a} of the {thing} with {cover} today. {He} covered {b} of it. Write a number sentence with >, <, or = to compare the plan with what {he} did.{why}
    {Subject} has enough {cover} to cover {a} of the {thing}. {He} wants to cover {b} of it. What number sentence with >, <, or = compares these parts?{why}

compare-with-blocks:
  <<: *pair
  scenes: [tally]
  level: 3
  measures: [none]
  figure: blocks_of_number(a)
  tell: |
    The base-ten blocks show how many {things} {who} <do.ed> {when1}. {He} <do.ed {b:units}> {when2}. Write a number sentence with >, <, or = to compare the amounts.{why}
    {Subject} <do.ed {b:things}> {when2}. The base-ten blocks show how many {he} <do.ed> {when1}. What number sentence with >, <, or = compares these amounts?{why}
  steps: |
    The blocks show {a}.
    s, words, turned = compare_amounts(a, b)

order-three: &order
  <<: *pair
  occasions: 3
  numbers: &three {<<: *two, c: "draw amount_to_compare(a, b)", way: draw order_direction()}
  within: {a: each, b: each, c: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1}, {b:units} {when2}, and {c:units} {when3}. Put the amounts in order from {way}.{why}
    {When1}, {who} <do.ed {a:things}>. {He} <do.ed {b:units}> {when2} and {c:units} {when3}. A chart will list the amounts from {way}. What is that order?{why}
  steps: |
    x = put_in_order(way, a, b, c)
  answer: "{x}"
  accept: ""

order-three-gains:
  <<: *order
  scenes: [stock]
  level: 2
  occasions: 0
  tell: |
    {Subject} <get.ed {a:things}> in March, {b:units} in April, and {c:units} in May. Put the amounts in order from {way}.{why}
    {Subject} <lose.ed {a:things}> in June, {b:units} in July, and {c:units} in August. A chart will rank the amounts from {way}. What is that order?{why}

order-three-with-blocks:
  <<: *order
  scenes: [tally]
  level: 3
  measures: [none]
  figure: blocks_of_number(a)
  tell: |
    The base-ten blocks show how many {things} {who} <do.ed> {when1}. {He} <do.ed {b:units}> {when2} and {c:units} {when3}. Put all three amounts in order from {way}.{why}
    {Subject} <do.ed {b:things}> {when2} and {c:units} {when3}. The base-ten blocks show how many {he} <do.ed> {when1}. A chart will list all three amounts from {way}. What is that order?{why}
  steps: |
    The blocks show {a}.
    x = put_in_order(way, a, b, c)

order-colored-parts:
  <<: *order
  scenes: [outline]
  level: 2
  occasions: 0
  within: {}
  tell: |
    {Subject} makes three copies of the {thing}, all the same size. {He} colors {a} of the first, {b} of the second, and {c} of the third. Put these parts in order from {way}.{why}
    {Subject} is coloring three copies of the {thing} that are the same size. The finished parts are {a}, {b}, and {c}. {He} wants to rank these parts from {way}. What is that order?{why}

order-four:
  <<: *order
  level: 3
  occasions: 4
  numbers: {<<: *three, d: "draw amount_to_compare(a, b, c)"}
  within: {a: each, b: each, c: each, d: each}
  tell: |
    {Subject} <do.ed {a:things}> {at1} and {b:units} {at2}. {He} <do.ed {c:units}> {at3} and {d:units} {at4}. Put the amounts in order from {way}.{why}
    {Subject} <do.ed {a:things}> {at1}, {b:units} {at2}, {c:units} {at3}, and {d:units} {at4}. A chart will rank the amounts from {way}. What is that order?{why}
  steps: |
    x = put_in_order(way, a, b, c, d)

amount-against-half: &half
  <<: *pair
  level: 2
  numbers: {a: draw some_fraction('proper')}
  within: {a: each}
  tell: |
    {Subject} <do.ed {a:things}> {one}. The plan was 1/2 {unit}. Is {a} greater than, less than, or equal to 1/2?
    {One}, {who} <do.ed {a:things}>. A report will compare that with 1/2 {unit}. Is the amount greater than, less than, or equal to 1/2?
  steps: |
    words, s = against_one_half(a)
  answer: "{words} ({a} {s} 1/2)"
  accept: The words alone are enough.

covered-against-half:
  <<: *half
  scenes: [flat]
  level: 1
  within: {}
  figure: shaded_fraction('bar', a)
  tell: |
    {Subject} has covered {a} of the {thing} with {cover}, as the bar shows. Is {a} greater than, less than, or equal to 1/2?
    {Subject} hoped to cover 1/2 of the {thing} with {cover} today. The bar shows that {he} covered {a} of it. Is that greater than, less than, or equal to 1/2?

colored-nearest-benchmark: &nearest
  <<: *half
  scenes: [outline]
  level: 1
  within: {}
  figure: shaded_fraction('circle', a)
  tell: |
    {Subject} has colored {a} of the {thing}, as the circle shows. Is that closest to 0, 1/2, or 1 whole?
    The circle shows that {who} has colored {a} of the {thing}. {He} wants to tell a friend about how much is done. Is that part closest to 0, 1/2, or 1 whole?
  steps: |
    x = nearest_benchmark(a)
  answer: "closest to {x}"
  accept: ""

covered-nearest-benchmark:
  <<: *nearest
  scenes: [flat]
  level: 3
  figure: null
  tell: |
    {Subject} has covered {a} of the {thing} with {cover}. Is that closest to 0, 1/2, or 1 whole?
    So far, {who} has covered {a} of the {thing} with {cover}. {He} wants to tell about how much is done. Is that part closest to 0, 1/2, or 1 whole?

line-nearest-benchmark:
  <<: *nearest
  scenes: [tally, pack]
  level: 2
  within: {a: each}
  figure: fraction_line(a)
  tell: |
    {Subject} <do.ed {a:things}> {one}. The point shows this amount. Is it closest to 0, 1/2, or 1 {unit}?
    {One}, {who} <do.ed {a:things}>, as the number line shows. A report will give a rough amount. Is it closest to 0, 1/2, or 1 {unit}?
