# Showing a story in numbers: models of a fact, a missing number, and an expression to simplify.
rings-to-product:
  scenes: [pack, make]
  measures: [none]
  level: 1
  numbers: {k: each, n: count}
  figure: equal_groups_of(n, k, 'rings')
  spare: false
  tell: |
    In the picture, each ring stands for {a_group}. The dots are the {things}. Write a multiplication equation that shows how many {things} there are in all.
    The picture has a ring for each of {who}'s {groups}, with dots for the {things}. What multiplication equation shows the total number of {things}?
  steps: |
    There are {n} rings with {k} dots in each. That is {n} equal groups of {k}.
    fact, t = model_product(n, k)
  answer: "{fact}"
  accept: &turned_around "{k} × {n} = {t} is right too."

array-to-product:
  scenes: [tally, pack]
  measures: [none]
  level: 1
  numbers: {k: each, n: count}
  figure: equal_groups_of(n, k, 'array')
  spare: false
  tell: |
    The array shows the {things} that {who} <do.ed>. There is a row of dots for each {group}. Write a multiplication equation that shows how many {things} there are in all.
    {Subject} <do.ed the same {amount}> {each}. In the array, each row of dots shows the {things} for {a_group}. What multiplication equation shows the total?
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
    {Subject} <do.s {k:things}> {each}. Each jump on the number line stands for {a_group}. Write a multiplication equation that shows how many {things} there are in all.
    {Subject} <do.ed {k:things}> {each}. The number line has a jump for every {group}. What multiplication equation shows the total number of {things}?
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
    Each {group} takes {k:things}. {Who} will <do {n:groups}>. Write a repeated addition equation that shows how many {things} {he} needs.
    {Subject} plans to <do {n:groups}>, using {k:things} for each one. What repeated addition equation shows how many {things} {he} will use in all?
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
    {Subject} <do.s {k:things}> {prep} each of {n:groups}. {He} skip counts to find the total. {He} says a number for each {group}. What numbers does {he} say?
    There are {n:groups} with {k:things} {each}. {Who} skip counts the {things}, {a_group} at a time. List the numbers that {he} says, up to the total.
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
    {Subject} splits {t:things} equally among some {groups}. Each ring in the picture is {a_group}. Write a division equation that shows how many {things} are {each}.
    The picture shows how {who} splits {t:things} equally, with a ring for each {group}. What division equation shows the number of {things} {each}?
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
    {Subject} has {t:things}. Each {group} takes {k:units}. Write a repeated subtraction equation that shows how many {groups} {he} can <do>.
    It takes {k:things} to <do {a_group}>, and {who} has {t:units}. What repeated subtraction equation shows how many {groups} {he} can <do>?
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
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed some more> {when2}. That made {c} in all. What number goes in the box? {a} + □ = {c}
    {Subject} <do.ed {a:things}> {when1} and some more {when2}, for a total of {c}. The equation {a} + □ = {c} tells the story. What is the missing number?
  steps: |
    The whole is {c}, and one part is {a}. The box is the other part.
    b = c - a
    Check it: {a} + {b} = {c}
  answer: "{b}"

box-for-the-loss:
  scenes: [stock]
  measures: [none]
  level: 2
  numbers: {a: each, b: [3, 9], c: =a - b}
  tell: |
    {Subject} had {a:things}. {He} <lose.ed some>. Now {he} has {c}. What number goes in the box? {a} − □ = {c}
    {Subject} began with {a:things}. After {he} <lose.ed some>, {he} had {c} left. The equation {a} − □ = {c} tells the story. What is the missing number?
  steps: |
    The whole is {a}, and the part that is left is {c}. The box is the part that is gone.
    b = a - c
    Check it: {a} − {b} = {c}
  answer: "{b}"

box-for-first-part:
  scenes: [tally]
  measures: [none]
  level: 3
  numbers: {a: each, b: each, c: =a + b}
  tell: |
    {Subject} <do.ed some {things}> {when1}. {He} <do.ed another {b}> {when2}. That made {c} in all. What number goes in the box? □ + {b} = {c}
    {Subject} <do.ed some {things}> {when1} and another {b} {when2}, for a total of {c}. The equation □ + {b} = {c} tells the story. What is the missing number?
  steps: |
    The whole is {c}, and one part is {b}. The box is the other part.
    a = c - b
    Check it: {a} + {b} = {c}
  answer: "{a}"

box-for-the-start:
  scenes: [stock]
  measures: [none]
  level: 3
  numbers: {a: each, b: [3, 9], c: =a - b}
  tell: |
    {Subject} had some {things}. {He} <lose.ed {b}>. Now {he} has {c}. What number goes in the box? □ − {b} = {c}
    After {who} <lose.ed {b:things}>, {he} still had {c}. The equation □ − {b} = {c} tells the story. What is the missing number?
  steps: |
    The box is the whole. Put the part that is gone together with the part that is left.
    a = c + b
    Check it: {a} − {b} = {c}
  answer: "{a}"

expression-loose-and-packed:
  scenes: [pack]
  measures: [none]
  level: 1
  numbers: {k: each, n: count, r: under k}
  tell: |
    {Subject} <do.s {r:things}> {prep} the first {group}. Then {he} fills {n} more {groups} with {k} each. The expression {r} + {n} × {k} shows the total. How many {things} are there?
    The first {group} has only {r:things}, but {who} <do.s {k}> {prep} each of the next {n}. Simplify {r} + {n} × {k} to find the total number of {things}.
  steps: |
    e = simplify_in_order('_ + _ × _', r, n, k)
  answer: "{e:things}"

expression-left-after-making:
  scenes: [make]
  measures: [none]
  level: 1
  numbers: {k: each, n: count, c: each, g: =round_up(n * k + c)}
  tell: |
    {Subject} has {g:things}. {He} <do.s {n:groups}>, using {k} for each. The expression {g} − {n} × {k} shows what is left. How many {things} are left?
    Starting with {g:things}, {who} <do.s {n:groups}> that take {k} each. Simplify {g} − {n} × {k} to find how many {things} {he} has left.
  steps: |
    e = simplify_in_order('_ − _ × _', g, n, k)
  answer: "{e:things}"

expression-two-people:
  scenes: [tally]
  measures: [none]
  level: 2
  numbers: {k: each, j: each, n: count}
  tell: |
    {Subject} <do.s {k:things}> {each}. {Other} <do.s {j}>. The expression {n} × ({k} + {j}) shows their total {n:span}. How many {things} is that?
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
    {Subject} <do.ed {k:things}> {prep} each of {n:groups}. Then {he} <do.ed {j}> {prep} each of the next {m}. The expression {n} × {k} + {m} × {j} shows the total. How many {things} is that?
    {Subject} <do.ed {k:things}> {prep} each of the first {n:groups} and {j} {prep} each of the next {m}. Simplify {n} × {k} + {m} × {j} to find the total number of {things}.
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
    {Subject} has finished {d:groups}. {He} still has {a:things} and gets {b} more. Each {group} takes {k}. The expression {d} + ({a} + {b}) ÷ {k} shows how many {groups} {he} can have in all. How many is that?
    After finishing {d:groups}, {who} has {a:things} left and gets {b} more. It takes {k} to <do {a_group}>. Simplify {d} + ({a} + {b}) ÷ {k} to find how many {groups} {he} can <do> altogether.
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
    There are {t:things}. {Who} <do.s {j}> {prep} each of {m:groups}. {He} splits the rest equally among {n} more {groups}. The expression ({t} − {m} × {j}) ÷ {n} shows how many each of those gets. How many {things} is that?
    Out of {t:things}, {who} <do.s {j}> {prep} each of the first {m:groups} and splits the rest equally among the last {n}. Simplify ({t} − {m} × {j}) ÷ {n} to find how many {things} each of the last {groups} gets.
  steps: |
    e = simplify_in_order('(_ − _ × _) ÷ _', t, m, j, n)
  answer: "{e:things}"
