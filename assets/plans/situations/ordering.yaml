# Amounts of one kind are compared or put in order. The recipe's style says what kind of number they are.
compare-with-sign: &pair
  scenes: [tally, pack]
  level: 1
  spare: false
  repeats: true
  numbers: &two {a: draw amount_to_compare(), b: draw amount_to_compare(a), why: draw call_to_justify()}
  within: {a: each, b: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed {b:units}> {when2}. Write a number sentence with >, <, or = to compare the two amounts.{why}
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. What number sentence with >, <, or = compares the two amounts?{why}
  steps: |
    s, words, turned = compare_amounts(a, b)
  answer: "{a} {s} {b}"
  accept: "{b} {turned} {a} says the same thing."

compare-in-words: &in_words
  <<: *pair
  level: 2
  tell: |
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. Is {a} greater than, less than, or equal to {b}?{why}
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed {b:units}> {when2}. Is the amount {when1} greater than, less than, or equal to the amount {when2}?{why}
  answer: "{words} ({a} {s} {b})"
  accept: The comparison may be in words, without the symbol.

compare-with-other:
  <<: *pair
  scenes: [tally]
  level: 2
  tell: |
    {Subject} <do.ed {a:things}> {one}. {Other} <do.ed {b:units}>. Write a number sentence with >, <, or = to compare their amounts.{why}
    {One}, {who} <do.ed {a:things}>, and {other} <do.ed {b:units}>. What number sentence with >, <, or = compares their amounts?{why}

compare-in-and-out:
  <<: *pair
  scenes: [stock]
  level: 3
  tell: |
    {Subject} <get.ed {a:things}> last time and {b:units} this time. Write a number sentence with >, <, or = to compare the two amounts.{why}
    {Subject} <lose.ed {a:things}>. Later {he} <get.ed {b:things}>. What number sentence with >, <, or = compares the two amounts?{why}

compare-on-bars: &pictured
  <<: *pair
  figure: labeled_fractions('bar', a, b)
  tell: |
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. Each whole bar stands for 1 {unit}. Write a number sentence with >, <, or = to compare the two amounts.{why}
    The bars show that {who} <do.ed {a:things}> {when1} and {b:units} {when2}. What number sentence with >, <, or = compares these amounts?{why}
  steps: |
    The wholes in the picture are the same size, so more shading means a greater amount.
    s, words, turned = compare_amounts(a, b)

compare-on-circles:
  <<: *pictured
  scenes: [stock]
  figure: labeled_fractions('circle', a, b)
  tell: |
    {Subject} <get.ed {a:things}> last time and {b:units} this time. Each whole circle stands for 1 {unit}. Write a number sentence with >, <, or = to compare the two amounts.{why}
    The circles show that {who} <lose.ed {a:things}> and later <get.ed {b:things}>. What number sentence with >, <, or = compares these amounts?{why}

compare-covered-parts:
  <<: *pair
  scenes: [flat]
  level: 2
  within: {}
  # Nobody plans a job in sevenths or elevenths.
  require: [bottom(a) != 7, bottom(a) != 11]
  tell: |
    {Subject} is covering the {thing} with {cover}. The plan was to cover {a} of it today. By evening, {b} of it was covered. Write a number sentence with >, <, or = to compare the two fractions.{why}
    {Subject} planned to cover {a} of the {thing} with {cover} by noon. At noon, {b} of the {thing} was covered. What number sentence with >, <, or = compares the two fractions?{why}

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
  numbers: &three {<<: *two, c: "draw amount_to_compare(a, b)", way: "draw any_of('least to greatest', 'greatest to least')"}
  within: {a: each, b: each, c: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1}, {b:units} {when2}, and {c:units} {when3}. Put the amounts in order from {way}.{why}
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed {b:units}> {when2} and {c:units} {when3}. What is the order of these amounts from {way}?{why}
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
    {Subject} <get.ed {stuff}> three times: {a:units} the first time, {b:units} the second time, and {c:units} the third time. Put the amounts in order from {way}.{why}
    {Subject} <lose.ed {stuff}> three times: {a:units} the first time, {b:units} the second time, and {c:units} the third time. What is the order of these amounts from {way}?{why}

order-three-with-blocks:
  <<: *order
  scenes: [tally]
  level: 3
  measures: [none]
  figure: blocks_of_number(a)
  tell: |
    The base-ten blocks show how many {things} {who} <do.ed> {when1}. {He} <do.ed {b:units}> {when2} and {c:units} {when3}. Put all three amounts in order from {way}.{why}
    {Subject} <do.ed {b:things}> {when2} and {c:units} {when3}. The base-ten blocks show how many {he} <do.ed> {when1}. What is the order of all three amounts from {way}?{why}
  steps: |
    The blocks show {a}.
    x = put_in_order(way, a, b, c)

order-four:
  <<: *order
  level: 3
  occasions: 4
  numbers: {<<: *three, d: "draw amount_to_compare(a, b, c)"}
  within: {a: each, b: each, c: each, d: each}
  tell: |
    {Subject} <do.ed {a:things}> {at1} and {b:units} {at2}. {He} <do.ed {c:units}> {at3} and {d:units} {at4}. Put the amounts in order from {way}.{why}
    {Subject} <do.ed {a:things}> {at1}, {b:units} {at2}, {c:units} {at3}, and {d:units} {at4}. What is the order of these amounts from {way}?{why}
  steps: |
    x = put_in_order(way, a, b, c, d)

amount-against-half: &half
  <<: *pair
  level: 2
  numbers: {a: draw some_fraction('proper')}
  within: {a: each}
  tell: |
    {Subject} <do.ed {a:things}> {one}. Is {a} greater than, less than, or equal to 1/2?
    {Subject} <do.ed {a:things}> {one}. Is that amount greater than, less than, or equal to 1/2 {unit}?
  steps: |
    words, s = against_one_half(a)
  answer: "{words} ({a} {s} 1/2)"
  accept: The comparison may be in words, without the symbol.

covered-against-half:
  <<: *half
  scenes: [flat]
  level: 1
  within: {}
  figure: shaded_fraction('bar', a)
  tell: |
    So far, {who} has covered {a} of the {thing} with {cover}, as the bar shows. Is {a} greater than, less than, or equal to 1/2?
    {Subject} is covering the {thing} with {cover}. The bar shows that {a} of the job is done. Is the finished part greater than, less than, or equal to 1/2?

colored-nearest-benchmark: &nearest
  <<: *half
  scenes: [outline]
  level: 1
  within: {}
  figure: shaded_fraction('circle', a)
  tell: |
    So far, {who} has colored {a} of the {thing}, as the circle shows. Is {a} closest to 0, 1/2, or 1?
    The circle shows that {who} has finished {a} of the {thing}. Is the finished part closest to 0, 1/2, or 1 whole?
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
    So far, {who} has covered {a} of the {thing} with {cover}. Is {a} closest to 0, 1/2, or 1?
    {Subject} is covering the {thing} with {cover}, and {a} of the job is done. Is the finished part closest to 0, 1/2, or 1 whole?

line-nearest-benchmark:
  <<: *nearest
  scenes: [tally, pack]
  level: 2
  within: {a: each}
  figure: fraction_line(a)
  tell: |
    {Subject} <do.ed {a:things}> {one}. The point on the number line shows this amount. Is {a} closest to 0, 1/2, or 1?
    The number line shows that {who} <do.ed {a:things}> {one}. Is the number of {units} closest to 0, 1/2, or 1?
