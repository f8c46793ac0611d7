# Showing a story in numbers: models of a fact, a missing number, and an expression to simplify.
rings-to-product:
  scenes: [pack]
  measures: [none]
  level: 1
  numbers: {k: each, n: count}
  figure: equal_groups_of(n, k, 'rings')
  spare: false
  tell: |
    {Subject} <do.s the same {amount}> {each}. In the picture, each ring stands for {a_group}, and the dots stand for {things}. Write a multiplication equation that shows how many {things} there are in all.
    {Subject} <do.ed some {things}> {prep} {groups}. The picture has a ring for each {group}. The dots are the {things}. What multiplication equation shows the total number of {things}?
  steps: |
    There are {n} rings with {k} dots in each. That is {n} equal groups of {k}.
    fact, t = model_product(n, k)
  answer: "{fact}"
  accept: &turned_around "{k} × {n} = {t} is right too."

rings-to-amount-used:
  scenes: [make]
  measures: [none]
  level: 2
  numbers: {k: each, n: count}
  figure: equal_groups_of(n, k, 'rings')
  spare: false
  tell: |
    {Subject} <do.s some {groups}>. Each ring in the picture stands for {a_group}. The dots show the {things} {he} uses. Write a multiplication equation that shows how many {things} {he} uses in all.
    {Subject} uses the same {amount} for each {group}. The picture has a ring for each {group}. The dots are the {things}. What multiplication equation shows how many {things} {he} uses in all?
  steps: |
    There are {n} rings with {k} dots in each. That is {n} equal groups of {k}.
    fact, t = model_product(n, k)
  answer: "{fact}"
  accept: *turned_around

array-to-product:
  scenes: [tally, pack]
  measures: [none]
  level: 1
  numbers: {k: each, n: count}
  figure: equal_groups_of(n, k, 'array')
  spare: false
  tell: |
    {Subject} <do.ed the same {amount}> {each}. Each row of the array stands for {a_group}, and the dots stand for {things}. Write a multiplication equation that shows the total number of {things}.
    {Subject} <do.ed some {things}> {each}. Each row of the array shows the {things} for one {group}. What multiplication equation shows how many {things} there are in all?
  steps: |
    The array has {n} rows with {k} dots in each.
    fact, t = model_product(n, k)
  answer: "{fact}"
  accept: *turned_around

jumps-to-product:
  scenes: [tally]
  measures: [none]
  level: 2
  numbers: {k: each, n: count}
  figure: equal_groups_of(n, k, 'jumps')
  spare: false
  tell: |
    {Subject} <do.ed {k:things}> {each}. Each jump on the number line stands for one {group}. Write a multiplication equation that shows how many {things} {he} <do.ed> in all.
    {Each}, {who} <do.s {k:things}>. The number line has a jump for every {group}. What multiplication equation shows the total number of {things}?
  steps: |
    There are {n} equal jumps, and each is {k} long.
    fact, t = model_product(n, k)
  answer: "{fact}"
  accept: *turned_around

repeated-addition:
  scenes: [make]
  measures: [none]
  level: 1
  numbers: {k: each, n: count}
  require: [n < 7]
  tell: |
    Each {group} takes {k:things}. {Who} will <do {n:groups}>. Write a repeated addition equation that shows how many {things} {he} needs in all.
    {Subject} plans to <do {n:groups}>, using {k:things} for each {group}. What repeated addition equation shows how many {things} {he} will use in all?
  steps: |
    Add {k} once for each of the {n:groups}.
    fact = model_repeated_addition(n, k)
  answer: "{fact}"

skip-count:
  scenes: [pack]
  measures: [none]
  level: 2
  numbers: {k: each, n: count}
  require: [n > 3]
  needs: [person]
  tell: |
    {Subject} <do.s {k:things}> {prep} each of {n:groups}. {He} skip counts the {things}, one {group} at a time. What numbers does {he} say?
    There are {n:groups} with {k:things} {each}. {Who} skip counts to find how many {things} there are in all. List the numbers {he} says, one for each {group}.
  steps: |
    Each {group} adds {k} more. Count by {k}s, and stop after {n} numbers.
    counts = model_skip_count(n, k)
  answer: "{counts}"

rings-to-quotient:
  scenes: [pack]
  measures: [none]
  level: 2
  numbers: {k: each, n: count, t: =n * k}
  figure: equal_groups_of(n, t / n, 'rings')
  spare: false
  tell: |
    {Subject} splits {t:things} equally among some {groups}. Each ring in the picture stands for {a_group}. Write a division equation that shows how many {things} are {each}.
    {Subject} <do.s {t:things}> {prep} {groups}, with the same number {each}. The picture has a ring for each {group}. What division equation shows the number of {things} {each}?
  steps: |
    The {t} dots are split equally among {n} rings. Divide the total by the number of groups.
    fact = model_quotient(t, n)
  answer: "{fact}"

repeated-subtraction:
  scenes: [make]
  measures: [none]
  level: 3
  numbers: {k: each, n: count, t: =n * k}
  require: [n < 7]
  tell: |
    {Subject} has {t:things}. Each {group} takes {k:things}. Write a repeated subtraction equation that shows how many {groups} {he} can <do>.
    It takes {k:things} to <do {a_group}>, and {who} has {t:things}. What repeated subtraction equation shows how many {groups} {he} can <do>?
  steps: |
    Take away {k} for each {group}, until nothing is left.
    fact, n = model_repeated_subtraction(t, k)
    You took away {k} a total of {n} times, so {who} can <do {n:groups}>.
  answer: "{fact}"
  accept: The subtractions may be written one at a time.

box-for-second-part:
  scenes: [tally]
  measures: [none]
  level: 1
  numbers: {a: each, b: each, c: =a + b}
  tell: |
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed some more> {when2}. That made {c} in all. How many did {he} <do> {when2}? Find the missing number. {a} + □ = {c}
    {When1}, {who} <do.ed {a:things}>. {When2}, {he} <do.ed some more>. {He} <do.ed {c}> in all. How many did {he} <do> {when2}? Fill in the missing number. {a} + □ = {c}
  steps: |
    The whole is {c}, and one part is {a}. Subtract to find the other part.
    b = c - a
    Check it: {a} + {b} = {c}
  answer: "{b:things}"
  wrong:
    =b + 1: counted the starting number when counting on
    =c: copied a number from the equation

box-for-the-loss:
  scenes: [stock]
  measures: [none]
  level: 2
  numbers: {a: each, b: [3, 9], c: =a - b}
  tell: |
    {Subject} had {a:things}. {He} <lose.ed some>. Now {he} has {c}. How many did {he} <lose>? Find the missing number. {a} − □ = {c}
    {Subject} started with {a:things}. Then {he} <lose.ed some>. {He} has {c} left. How many {things} did {he} <lose>? Fill in the missing number. {a} − □ = {c}
  steps: |
    The whole is {a}, and the part that is left is {c}. Subtract to find the part that is gone.
    b = a - c
    Check it: {a} − {b} = {c}
  answer: "{b:things}"
  wrong:
    =b + 1: counted the starting number when counting on
    =c: copied a number from the equation

box-for-first-part:
  scenes: [tally]
  measures: [none]
  level: 3
  numbers: {a: each, b: each, c: =a + b}
  tell: |
    {Subject} <do.ed some {things}> {when1}. {He} <do.ed {b}> {when2}. That made {c} in all. How many did {he} <do> {when1}? Find the missing number. □ + {b} = {c}
    {When1}, {who} <do.ed some {things}>. {When2}, {he} <do.ed {b}>. {He} <do.ed {c}> in all. How many did {he} <do> {when1}? Fill in the missing number. □ + {b} = {c}
  steps: |
    The whole is {c}, and one part is {b}. Subtract to find the other part.
    a = c - b
    Check it: {a} + {b} = {c}
  answer: "{a:things}"
  wrong:
    =a + 1: counted the starting number when counting on
    =c: copied a number from the equation

box-for-the-start:
  scenes: [stock]
  measures: [none]
  level: 3
  numbers: {a: each, b: [3, 9], c: =a - b}
  tell: |
    {Subject} had some {things}. {He} <lose.ed {b}>. Now {he} has {c}. How many did {he} have at first? Find the missing number. □ − {b} = {c}
    {Subject} <lose.ed {b:things}>. {He} has {c} left. How many {things} did {he} start with? Fill in the missing number. □ − {b} = {c}
  steps: |
    The whole is missing. Add the part that is left and the part that is gone.
    a = c + b
    Check it: {a} − {b} = {c}
  answer: "{a:things}"
  wrong:
    =a - 1: counted the starting number when counting on
    =c: copied a number from the equation

expression-loose-and-packed:
  scenes: [pack]
  measures: [none]
  level: 1
  numbers: {k: each, n: count, r: under k}
  tell: |
    {Subject} <do.s {r:things}> {prep} the first {group}. Then {he} <do.s {k}> {prep} each of {n} more {groups}. The expression {r} + {n} × {k} shows the total. How many {things} are there in all?
    The first {group} has only {r:things}, but {who} <do.s {k}> {prep} each of the next {n:groups}. Simplify {r} + {n} × {k} to find the total number of {things}.
  steps: |
    e = simplify_in_order('_ + _ × _', r, n, k)
  answer: "{e:things}"

expression-left-after-making:
  scenes: [make]
  measures: [none]
  level: 1
  numbers: {k: each, n: count, c: each, g: =round_up(n * k + c)}
  tell: |
    {Subject} has {g:things}. {He} <do.s {n:groups}>, using {k:things} for each {group}. The expression {g} − {n} × {k} shows what is left. How many {things} are left?
    {Subject} starts with {g:things} and <do.s {n:groups}>. Each {group} takes {k:things}. Simplify {g} − {n} × {k} to find how many {things} {who} has left.
  steps: |
    e = simplify_in_order('_ − _ × _', g, n, k)
  answer: "{e:things}"

expression-two-people:
  scenes: [tally]
  measures: [none]
  level: 2
  numbers: {k: each, j: each, n: count}
  tell: |
    {Subject} <do.s {k:things}> {each}. {Other} <do.s {j}> {each}. The expression {n} × ({k} + {j}) shows their total {n:span}. How many {things} do they <do> in all?
    {Each}, {who} <do.s {k:things}> and {other} <do.s {j}>. Simplify {n} × ({k} + {j}) to find how many {things} they <do> altogether {n:span}.
  steps: |
    e = simplify_in_order('_ × (_ + _)', n, k, j)
  answer: "{e:things}"

expression-two-stretches:
  scenes: [tally]
  measures: [none]
  level: 2
  numbers: {k: each, j: each, n: count, m: count, s: =n + m}
  within: {s: count}
  tell: |
    {Subject} <do.ed {k:things}> {prep} each of {n:groups}. Then {he} <do.ed {j}> {prep} each of the next {m:groups}. The expression {n} × {k} + {m} × {j} shows the total. How many {things} did {he} <do> in all?
    {Subject} <do.ed {k:things}> {prep} each of the first {n:groups} and {j} {prep} each of the next {m:groups}. Simplify {n} × {k} + {m} × {j} to find how many {things} {he} <do.ed> in all.
  steps: |
    e = simplify_in_order('_ × _ + _ × _', n, k, m, j)
  answer: "{e:things}"

expression-already-made:
  scenes: [make]
  measures: [none]
  level: 3
  numbers: {k: each, n: count, d: [2, 9], t: =n * k, a: part of t, b: =t - a, s: =n + d}
  within: {s: count}
  tell: |
    {Subject} has finished {d:groups}. {He} still has {a:things} and gets {b} more. Each {group} takes {k:things}. The expression {d} + ({a} + {b}) ÷ {k} shows the total after {who} uses them all. How many {groups} will there be in all?
    After finishing {d:groups}, {who} has {a:things} left and gets {b} more. It takes {k:things} to <do {a_group}>. Simplify {d} + ({a} + {b}) ÷ {k} to find how many {groups} {he} can <do> in all, counting the finished ones.
  steps: |
    e = simplify_in_order('_ + (_ + _) ÷ _', d, a, b, k)
  answer: "{e:groups}"

expression-pack-the-rest:
  scenes: [pack]
  measures: [none]
  level: 3
  numbers: {k: each, j: each, n: count, m: [2, 5], t: =m * j + n * k, s: =n + m}
  within: {s: count}
  tell: |
    There are {t:things}. {Who} <do.s {j}> {prep} each of {m:groups}. {He} splits the rest equally among {n} more {groups}. How many {things} go {prep} each of those {n:groups}? Simplify ({t} − {m} × {j}) ÷ {n} to find out.
    Out of {t:things}, {who} <do.s {j}> {prep} each of the first {m:groups}. {He} splits the rest equally among the last {n:groups}. Simplify ({t} − {m} × {j}) ÷ {n} to find how many {things} go {prep} each of the last {n:groups}.
  steps: |
    e = simplify_in_order('(_ − _ × _) ÷ _', t, m, j, n)
  answer: "{e:things}"
