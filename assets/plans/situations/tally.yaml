# An amount is counted or measured on several occasions, or for two people.
two-parts:
  scenes: [tally]
  level: 1
  numbers: {a: each, b: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed {b:units}> {when2}. How many {things} did {he} <do> in all?
    {When1}, {who} <do.ed {a:things}>. {When2}, {he} <do.ed {b:things}>. How many {things} did {he} <do> {both} [altogether|combined]?
    {Subject} <do.ed {a:things}> {when1} and another {b:units} {when2}. What is the total number of {things} for these two {groups}?
  steps: |
    The two {groups} are the parts. Put them together to make the whole.
    c = a + b
  answer: "{c:things}"

three-parts:
  scenes: [tally]
  level: 2
  occasions: 3
  numbers: {a: each, b: each, c: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. {When3}, {he} <do.ed {c:units}>. How many {things} did {he} <do> in all?
    {Subject} <do.ed {a:things}> {when1}, {b:units} {when2}, and {c:units} {when3}. How many {things} did {he} <do> {all}?
  steps: |
    Add the amounts for the first two {groups}.
    d = a + b
    Then add the amount for the last {group}.
    e = d + c
  answer: "{e:things}"

missing-part:
  scenes: [tally]
  level: 2
  numbers: {a: each, b: each, c: =a + b}
  tell: |
    {Subject} <do.ed a total of {c:things}> {across_two}. {He} <do.ed {a:units}> {when1}. How many {things} did {he} <do> {when2}?
    {Subject} <do.ed {a:things}> {when1}. If the total for that {group} and the next was {c:things}, how many {things} did {he} <do> {prep} the next {group}?
    {Subject} <do.ed {a:things}> {when1} and some more {when2}, for a total of {c:things}. How many {things} did {he} <do> {when2}?
  steps: |
    The whole is {c}, and one part is {a}. The other part is what remains.
    b = c - a
  answer: "{b:things}"

missing-third-part:
  scenes: [tally]
  level: 3
  occasions: 3
  numbers: {a: each, b: each, c: each, t: =a + b + c}
  tell: |
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed {b:units}> {when2}. The total for all three {groups} was {t:things}. How many {things} did {he} <do> {when3}?
    {Subject} <do.ed a total of {t:things}> {across_three}. {He} <do.ed {a:units}> {when1} and {b:units} {when2}. How many {things} did {he} <do> {when3}?
  steps: |
    Put the two parts that you know together.
    d = a + b
    The missing part is the rest of the whole.
    c = t - d
  answer: "{c:things}"

compare-occasions:
  scenes: [tally]
  level: 1
  numbers: {a: each, b: each}
  tell: |
    {Subject} <do.ed {b:things}> {when1}. {He} <do.ed {a:things}> {when2}. How many more {things} did {he} <do> {when2} than {when1}?
    {When1}, {who} <do.ed {a:things}>, but {when2} {he} <do.ed only {b:units}>. How many fewer {things} did {he} <do> {when2} than {when1}?
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. What is the difference between these two amounts?
  steps: |
    Compare the two amounts. Find the gap between the larger and the smaller.
    c = a - b
  answer: "{c:things}"
  bar_model: compare

compare-people:
  scenes: [tally]
  level: 1
  numbers: {a: each, b: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1}. {Other} <do.ed {b:things}>. How many more {things} did {who} <do> than {other}?
    {When1}, {who} <do.ed {b:things}>, while {other} <do.ed {a:units}>. How many fewer {things} did {who} <do> than {other}?
  steps: |
    Compare the two amounts. Find the gap between the larger and the smaller.
    c = a - b
  answer: "{c:things}"
  bar_model: compare

larger-unknown:
  scenes: [tally]
  level: 2
  numbers: {b: each, a: each, d: =a - b}
  tell: |
    {Subject} <do.ed {b:things}> {when1}. {He} <do.ed {d:more}> {when2} than {when1}. How many {things} did {he} <do> {when2}?
    {When1}, {who} <do.ed {b:things}>. That is {d:fewer} than {he} <do.ed> {when2}. How many {things} did {he} <do> {when2}?
  steps: |
    The amount {when2} is the larger amount. It is {d:more} than {b:units}.
    a = b + d
  answer: "{a:things}"
  bar_model: compare

smaller-unknown:
  scenes: [tally]
  level: 2
  numbers: {b: each, a: each, d: =a - b}
  tell: |
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed {d:fewer}> {when2} than {when1}. How many {things} did {he} <do> {when2}?
    {When1}, {who} <do.ed {a:things}>, which was {d:more} than {he} <do.ed> {when2}. How many {things} did {he} <do> {when2}?
  steps: |
    The amount {when2} is the smaller amount. It is {d:fewer} than {a:units}.
    b = a - d
  answer: "{b:things}"
  bar_model: compare

other-has-less:
  scenes: [tally]
  level: 3
  numbers: {b: each, a: each, d: =a - b}
  tell: |
    {Subject} <do.ed {a:things}> {when1}. That is {d:more} than {other} <do.ed>. How many {things} did {other} <do>?
    {When1}, {who} <do.ed {a:things}>, and {other} <do.ed {d:fewer}> than {who} did. How many {things} did {other} <do>?
  steps: |
    {Who} has the larger amount, so the amount for {other} is {d} less.
    b = a - d
  answer: "{b:things}"
  bar_model: compare

compare-then-total:
  scenes: [tally]
  level: 3
  numbers: {b: each, a: each, d: =a - b}
  tell: |
    {Subject} <do.ed {b:things}> {when1}. {He} <do.ed {d:more}> {when2} than {when1}. How many {things} did {he} <do> {both} together?
    {When1}, {who} <do.ed {b:things}>, which was {d:fewer} than {when2}. What is the total number of {things} for these two {groups}?
  steps: |
    First, find the amount {when2}. It is {d:more} than the amount {when1}.
    a = b + d
    Then put the two {groups} together.
    t = b + a
  answer: "{t:things}"
  bar_model: compare

reach-a-goal:
  scenes: [tally]
  level: 3
  occasions: 3
  needs: [goal]
  numbers: {a: each, b: each, c: each, g: =round_up(a + b + c)}
  tell: |
    {Subject} wants to <do {g:things}> in all. {He} <do.ed {a:units}> {when1}. {He} <do.ed {b:units}> {when2}. How many more {things} does {he} need to <do>?
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. To reach a goal of {g:things} altogether, how many more {things} must {he} <do>?
  steps: |
    First, find the amount so far.
    d = a + b
    Then find the gap between that amount and the goal.
    e = g - d
  answer: "{e:things}"

rate-total:
  scenes: [tally]
  level: 1
  numbers: {k: each, n: count}
  tell: |
    {Subject} <do.s {k:things}> {each}. How many {things} does {he} <do> {n:span}?
    If {who} <do.s {k:things}> {each}, how many {things} will {he} <do> {n:span}?
    {Subject} <do.ed {k:things}> {prep} each of {n:groups}. How many {things} did {he} <do> [in all|altogether]?
  steps: |
    There are {n:groups}, with {k:things} each time.
    t = n * k
  answer: "{t:things}"

rate-each-unknown:
  scenes: [tally]
  level: 2
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    {Subject} <do.ed a total of {t:things}> {n:span}. {He} <do.ed the same {amount}> {each}. How many {things} did {he} <do> {each}?
    {n:Span}, {who} <do.ed a total of {t:things}>. If {he} <do.ed the same {amount}> {each}, how many {things} did {he} <do> {each}?
  steps: |
    Split the total into {n} equal parts, one for each {group}.
    k = t / n
  answer: "{k:things}"

rate-count-unknown:
  scenes: [tally]
  level: 3
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    {Subject} <do.s {k:things}> {each}. How many {groups} will it take to reach {t:things} in all?
    {Subject} <do.ed {k:things}> {each}, for a total of {t:things}. How many {groups} did it take to reach that total?
  steps: |
    Each {group} is one group of {k}. Find how many of these groups make {t}.
    n = t / k
  answer: "{n:groups}"

times-as-many:
  scenes: [tally]
  level: 2
  numbers: {k: each, n: [3, 6], t: =n * k}
  within: {t: each}
  tell: |
    {Subject} <do.ed {k:things}> {when1}. {When2}, {he} <do.ed {n} times as many {things}>. How many {things} did {he} <do> {when2}?
    {When2}, {who} <do.ed {n} times as many {things}> as {when1}. If {he} <do.ed {k:things}> {when1}, how many did {he} <do> {when2}?
  steps: |
    The amount {when2} is {n} copies of the amount {when1}.
    t = n * k
  answer: "{t:things}"

two-rates:
  scenes: [tally]
  level: 3
  numbers: {k: each, j: each, n: count}
  require: [k - j > k / 4]
  tell: |
    {Subject} <do.s {k:things}> {each}. {Other} <do.s {j:things}> {each}. How many more {things} does {who} <do> than {other} {n:span}?
    {Each}, {who} <do.s {k:things}> and {other} <do.s {j:units}>. {n:Span}, how many fewer {things} will {other} <do> than {who}?
  steps: |
    Find the gap between them for one {group}.
    d = k - j
    The same gap comes {n} times.
    e = n * d
  answer: "{e:things}"
  bar_model: compare

rate-then-goal:
  scenes: [tally]
  level: 3
  needs: [goal]
  numbers: {k: each, n: count, c: each, g: =round_up(n * k + c)}
  tell: |
    {Subject} wants to <do {g:things}> in all. {He} <do.s {k:units}> {each}. How many more {things} will {he} need to <do> after {n:groups}?
    {Subject} set a goal of {g:things}. {He} <do.ed {k:units}> {prep} each of {n:groups}. To reach the goal, how many more {things} must {he} <do>?
  steps: |
    First, find the total for {n:groups} with {k} each time.
    t = n * k
    Then find the gap between that total and the goal.
    e = g - t
  answer: "{e:things}"

rate-plus-one:
  scenes: [tally]
  level: 2
  occasions: 4
  numbers: {k: each, n: count, a: each}
  tell: |
    {Subject} <do.ed {k:things}> {prep} each of {n:groups}. Then {he} <do.ed {a:things}> {prep} the next {group}. How many {things} is that in all?
    {At1}, {who} <do.ed {a:things}>. After that, {he} <do.ed {k:units}> {prep} each of the next {n:groups}. How many {things} did {he} <do> in all?
  steps: |
    First, find the total for the {n:groups} that are the same.
    t = n * k
    Then add the {a:things} from the other {group}.
    e = t + a
  answer: "{e:things}"
