# Equal groups: k in each, n groups, t in total, r left over.
pack-total:
  scenes: [pack]
  level: 1
  numbers: {k: each, n: count}
  tell: |
    {Subject} has {n:groups}. {He} <do.s {k:things}> {each}. How many {things} is that in all?
    {Subject} <do.s {k:things}> {prep} each of {n:groups}. How many {things} are {prep} the {groups} altogether?
    There is room for {k:things} {each}. If {who} fills {n:groups}, what is the total number of {things} {prep} the {groups}?
  steps: |
    There are {n} equal groups, with {k:things} {each}.
    t = n * k
  answer: "{t:things}"

pack-share:
  scenes: [pack]
  level: 2
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    {Subject} <do.s a total of {t:things}> {prep} {n:groups}. Each {group} gets the same {amount}. How many {things} are {each}?
    There are {t:things} and {n:groups}. {Who} wants to <do the same {amount}> {each}. How many {things} should go {each}?
    If {who} splits {t:things} equally among {n:groups}, how many {things} will there be {each}?
  steps: |
    Split the {t:things} into {n} equal parts, one for each {group}.
    k = t / n
  answer: "{k:things}"

pack-count:
  scenes: [pack]
  level: 2
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    There are {t:things}. {Who} <do.s {k:units}> {each}. How many {groups} does {he} fill?
    {Subject} needs to <do {t:things}> {prep} {groups}, with exactly {k:units} {each}. How many {groups} will {he} need?
    Each {group} has room for {k:things}. How many {groups} will {who} fill with {t:things}?
  steps: |
    Each {group} is one group of {k}. Find how many of these groups make {t}.
    n = t / k
  answer: "{n:groups}"

make-total:
  scenes: [make]
  level: 1
  numbers: {k: each, n: count}
  tell: |
    Each {group} takes {k:things}. {Who} will <do {n:groups}>. How many {things} does {he} need?
    {Subject} plans to <do {n:groups}>, using {k:things} for each one. How many {things} will {he} use [altogether|in all]?
    If it takes {k:things} to <do {a_group}>, how many {things} will {who} need for {n:groups}?
  steps: |
    There are {n:groups}, and each takes {k:things}.
    t = n * k
  answer: "{t:things}"

make-each-unknown:
  scenes: [make]
  level: 2
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    {Subject} uses a total of {t:things} to <do {n:groups}>. Each {group} takes the same {amount}. How many {things} does each one take?
    To <do {n:groups}> that are alike, {who} needs {t:things} altogether. How many {things} does {he} need for each {group}?
  steps: |
    Split the {t:things} into {n} equal parts, one for each {group}.
    k = t / n
  answer: "{k:things}"

make-count:
  scenes: [make]
  level: 2
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    {Subject} has {t:things}. Each {group} takes {k:things}. How many {groups} can {he} <do>?
    It takes {k:things} to <do {a_group}>. With {t:things}, how many {groups} can {who} <do>?
    {Subject} uses {k:things} for every {group}. If {he} uses {t:things} in all, how many {groups} does {he} <do>?
  steps: |
    Each {group} uses one group of {k}. Find how many of these groups make {t}.
    n = t / k
  answer: "{n:groups}"

make-then-left:
  scenes: [make]
  level: 3
  numbers: {k: each, n: count, c: each, g: =round_up(n * k + c)}
  tell: |
    {Subject} has {g:things}. {He} uses some to <do {n:groups}>. Each {group} takes {k:things}. How many {things} does {he} have left?
    Each {group} takes {k:things}. If {who} starts with {g:things} and <do.s {n:groups}>, how many {things} will {he} have left?
  steps: |
    First, find how many {things} the {n:groups} take.
    t = n * k
    Take that away from what {who} had.
    e = g - t
  answer: "{e:things}"

make-then-short:
  scenes: [make]
  level: 3
  numbers: {k: each, n: count, c: each, a: =n * k - c}
  tell: |
    {Subject} wants to <do {n:groups}>. Each one takes {k:things}. {He} has {a:things}. How many more {things} does {he} need?
    It takes {k:things} to <do {a_group}>, and {who} has only {a:things}. How many more {things} must {he} get to <do {n:groups}>?
  steps: |
    First, find how many {things} the {n:groups} take.
    t = n * k
    Then find the gap between that and what {who} has.
    e = t - a
  answer: "{e:things}"

pack-plus-loose:
  scenes: [pack]
  level: 2
  numbers: {k: each, n: count, r: under k}
  require: [r > 1]
  tell: |
    {Subject} fills {n:groups}, with {k:things} {each}. There is no room for the last {r:things}. How many {things} are there in all?
    {Subject} <do.s {k:things}> {prep} each of {n:groups} and {r:things} {prep} one more {group}. How many {things} are there altogether?
  steps: |
    First, find how many {things} are {prep} the {n} full {groups}.
    t = n * k
    Then add the rest.
    e = t + r
  answer: "{e:things}"

gather-then-make:
  scenes: [make]
  level: 3
  numbers: {k: each, n: count, t: =n * k, a: part of t, b: =t - a}
  tell: |
    {Subject} has {a:things}. {He} gets {b:extra}. Each {group} takes {k:things}. How many {groups} can {he} <do>?
    {Subject} got {a:things} last week and {b:extra} this week. If it takes {k:things} to <do {a_group}>, how many {groups} can {he} <do>?
  steps: |
    First, find how many {things} {who} has in all.
    t = a + b
    Then find how many groups of {k} that makes.
    n = t / k
  answer: "{n:groups}"

gather-then-share:
  scenes: [pack]
  level: 3
  numbers: {k: each, n: count, t: =n * k, a: part of t, b: =t - a}
  tell: |
    At first, there are {a:things}. Then {who} gets {b:extra}. {He} splits {them} all equally among {n:groups}. How many {things} are {each}?
    {Subject} has {a:things} to start with and gets {b:extra} later. If {he} <do.s the same {amount}> {prep} each of {n:groups}, how many {things} will be {each}?
  steps: |
    First, find how many {things} there are in all.
    t = a + b
    Then split them into {n} equal parts.
    k = t / n
  answer: "{k:things}"

two-rounds-of-packing:
  scenes: [pack]
  level: 3
  numbers: {k: each, n: count, m: [2, 5], p: =n * m}
  within: {p: count}
  tell: |
    {Subject} fills {n:groups} each day for {m} days. There are {k:things} {each}. How many {things} is that in all?
    {Subject} <do.s {k:things}> {each}. If {he} fills {n:groups} a day, how many {things} will {he} <do> {prep} {groups} in {m} days?
  steps: |
    First, find how many {groups} {who} fills in {m} days.
    p = m * n
    Each of them has {k:things}.
    t = p * k
  answer: "{t:things}"

pack-then-cost:
  scenes: [pack]
  level: 3
  numbers: {k: each, n: count, p: price, t: =n * k}
  tell: |
    {Subject} must buy {groups} for {t:things}. {He} will <do {k:things}> {each}. Each {group} costs {p}. How much will the {groups} cost in all?
    {Subject} needs to buy {groups} for {t:things}. Each {group} has room for {k:things} and costs {p}. How much must {he} spend to get just enough {groups}?
  steps: |
    First, find how many {groups} {who} needs.
    n = t / k
    Each of them costs {p}.
    c = n * p
  answer: "{c}"

make-then-sell:
  scenes: [make]
  level: 3
  numbers: {k: each, n: count, p: price, t: =n * k}
  tell: |
    {Subject} has {t:things}. Each {group} takes {k:things}. {He} <do.s as many {groups} as {he} can>. {He} sells them all for {p} each. How much money does {he} get?
    It takes {k:things} to <do {a_group}> that sells for {p}. If {who} uses all {t:things} and sells every {group}, how much money will {he} collect?
  steps: |
    First, find how many {groups} {who} can <do>.
    n = t / k
    Each of them sells for {p}.
    c = n * p
  answer: "{c}"
