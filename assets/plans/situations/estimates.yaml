# Estimating. `estimate` works left to right through its signs, and `fair` says what else is right.
estimate-two-parts:
  scenes: [tally]
  level: 1
  numbers: {a: each, b: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed {b:units}> {when2}. About how many {things} did {he} <do> in all? Give an estimate.
    {When1}, {who} <do.ed {a:things}>. {When2}, {he} <do.ed {b:units}>. Estimate how many {things} {he} <do.ed> in all.
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. About how many {things} is that in all? Give an estimate.
  steps: |
    Add the two parts to find the total.
    e, fair = estimate('+', a, b)
  answer: about {e:things}
  accept: "{fair}"

estimate-what-is-left:
  scenes: [stock]
  level: 1
  numbers: {b: each, c: each, a: =b + c}
  tell: |
    {Subject} had {a:things}. {He} <lose.ed {b:units}>. About how many {things} are left? Give an estimate.
    {Subject} had {a:things}. Then {he} <lose.ed {b:units}>. Estimate how many {things} {he} still has.
    {Subject} started with {a:things}. {He} <lose.ed {b:units} of {them}>. About how many {things} does {he} have now? Give an estimate.
  steps: |
    Part of the amount is gone, so subtract.
    e, fair = estimate('−', a, b)
  answer: about {e:things}
  accept: "{fair}"

estimate-the-gap:
  scenes: [tally]
  level: 2
  numbers: {a: each, b: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1}. {Other} <do.ed {b:units}>. About how many more {things} did {who} <do> than {other}? Give an estimate.
    {When1}, {who} <do.ed {b:things}>. {Other} <do.ed {a:units}>. About how many fewer {things} did {who} <do> than {other}? Give an estimate.
  steps: |
    Subtract to find the gap between the two amounts.
    e, fair = estimate('−', a, b)
  answer: about {e:things}
  accept: "{fair}"

estimate-the-gain:
  scenes: [stock]
  level: 3
  numbers: {a: each, b: each, c: =a + b}
  tell: |
    {Subject} had {a:things}. {He} <get.ed some more>. Now {he} has {c:units}. About how many {things} did {he} <get>? Give an estimate.
    At first, {who} had {a:things}. Then {he} <get.ed more>. Now {he} has {c:units} in all. Estimate how many {things} {he} <get.ed>.
  steps: |
    The new part is the gap between the two amounts, so subtract.
    e, fair = estimate('−', c, a)
  answer: about {e:things}
  accept: "{fair}"

estimate-three-parts:
  scenes: [tally]
  level: 2
  occasions: 3
  numbers: {a: each, b: each, c: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. {When3}, {he} <do.ed {c:units}>. About how many {things} is that in all? Give an estimate.
    {Subject} <do.ed {a:things}> {when1}, {b:units} {when2}, and {c:units} {when3}. Estimate how many {things} {he} <do.ed> in all.
  steps: |
    The three amounts are the parts of the total, so add.
    e, fair = estimate('++', a, b, c)
  answer: about {e:things}
  accept: "{fair}"

estimate-gain-then-loss:
  scenes: [stock]
  level: 3
  numbers: {a: each, b: each, c: each}
  tell: |
    {Subject} had {a:things}. {He} <get.ed {b:extra}>. Then {he} <lose.ed {c:units}>. About how many {things} does {he} have now? Give an estimate.
    {Subject} started with {a:things}. {He} <get.ed {b:extra}> and later <lose.ed {c:units}>. Estimate how many {things} {he} had in the end.
  steps: |
    Add the new amount. Then subtract the part that is gone.
    e, fair = estimate('+−', a, b, c)
  answer: about {e:things}
  accept: "{fair}"

round-then-join:
  scenes: [stock]
  level: 1
  numbers: {a: each, b: each, place: "draw place_to_round(a, b)"}
  tell: |
    {Subject} had {a:things}. Then {he} <get.ed {b:extra}>. About how many {things} does {he} have now? Round each number to the nearest {place} first.
    {Subject} started with {a:things}. {He} <get.ed {b:extra}>. Round each number to the nearest {place}. Then estimate how many {things} {he} has in all.
  steps: |
    The amount grew, so add.
    e = estimate_to(place, '+', a, b)
  answer: about {e:things}

round-then-compare:
  scenes: [tally]
  level: 2
  numbers: {a: each, b: each, place: "draw place_to_round(a, b)"}
  tell: |
    {Subject} <do.ed {b:things}> {when1}. {He} <do.ed {a:units}> {when2}. About how many more {things} did {he} <do> {when2}? Round each number to the nearest {place} first.
    {When1}, {who} <do.ed {a:things}>. {When2}, {he} <do.ed {b:units}>. About how many fewer {things} did {he} <do> {when2}? Round each number to the nearest {place} first.
  steps: |
    Subtract to find the gap between the two amounts.
    e = estimate_to(place, '−', a, b)
  answer: about {e:things}

round-then-separate-twice:
  scenes: [stock]
  level: 3
  numbers: {b: each, c: each, d: each, a: =b + c + d, place: "draw place_to_round(a, b, c)"}
  tell: |
    {Subject} had {a:things}. On Monday, {he} <lose.ed {b:units}>. On Tuesday, {he} <lose.ed {c:units}>. About how many {things} are left? Round each number to the nearest {place} first.
    {Subject} started with {a:things}. {He} <lose.ed {b:units}>. Later, {he} <lose.ed another {c:units}>. Round each number to the nearest {place} to estimate how many {things} are left.
  steps: |
    Subtract both parts that are gone.
    e = estimate_to(place, '−−', a, b, c)
  answer: about {e:things}

estimate-rate-total:
  scenes: [tally]
  level: 1
  numbers: {k: each, n: count}
  tell: |
    {Subject} <do.s {k:things}> {each}. About how many {things} does {he} <do> {n:span}? Give an estimate.
    {Subject} <do.ed {k:things}> {prep} each of {n:groups}. Estimate how many {things} {he} <do.ed> in all.
  steps: |
    The same amount comes {n} times, so multiply.
    e, fair = estimate('×', n, k)
  answer: about {e:things}
  accept: "{fair}"

estimate-make-total:
  scenes: [make]
  level: 1
  numbers: {k: each, n: count}
  tell: |
    Each {group} takes {k:things}. {Who} will <do {n:groups}>. About how many {things} will {he} use in all? Give an estimate.
    {Subject} plans to <do {n:groups}>, using {k:things} for each {group}. Estimate how many {things} {he} will use in all.
  steps: |
    Each of the {n:groups} takes the same amount, so multiply.
    e, fair = estimate('×', n, k)
  answer: about {e:things}
  accept: "{fair}"

estimate-pack-count:
  scenes: [pack]
  level: 2
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    There are {t:things}. {Who} <do.s {k:units}> {each}. About how many {groups} will {he} fill? Give an estimate.
    {Subject} is planning to <do {t:things}> {prep} {groups}, with {k:units} {each}. Estimate how many {groups} {he} will fill.
  steps: |
    Divide to find how many groups of {k} are in {t}.
    e, fair = estimate('÷', t, k)
  answer: about {e:groups}
  accept: "{fair}"

estimate-rate-each:
  scenes: [tally]
  level: 2
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    {Subject} <do.ed a total of {t:things}> {n:span}. {He} <do.ed the same {amount}> {each}. About how many {things} did {he} <do> {each}? Give an estimate.
    {n:Span}, {who} <do.ed a total of {t:things}>. The {amount} was the same {each}. Estimate how many {things} {he} <do.ed> {each}.
  steps: |
    The total is split into {n} equal parts, so divide.
    e, fair = estimate('÷', t, n)
  answer: about {e:things}
  accept: "{fair}"

estimate-rate-plus-one:
  scenes: [tally]
  level: 3
  occasions: 4
  numbers: {k: each, n: count, a: each}
  tell: |
    {Subject} <do.ed {k:things}> {prep} each of {n:groups}. Then {he} <do.ed {a:units}> {prep} the next {group}. About how many {things} is that in all? Give an estimate.
    {At1}, {who} <do.ed {a:things}>. After that, {he} <do.ed {k:units}> {prep} each of the next {n:groups}. Estimate how many {things} {he} <do.ed> in all.
  steps: |
    Multiply for the {n:groups} that are the same. Then add the other {group}.
    e, fair = estimate('×+', n, k, a)
  answer: about {e:things}
  accept: "{fair}"

estimate-the-bill:
  scenes: [shop]
  level: 1
  numbers: {a: price1, b: price2}
  tell: |
    {At}, {who} picks {a_good1} for {a} and {a_good2} for {b}. About how much will they cost in all? Give an estimate.
    {Subject} is in line {at} with {a_good1} for {a} and {a_good2} for {b}. Estimate how much {he} will pay in all.
  steps: |
    The two prices are the parts of the total cost, so add.
    e, fair = estimate('+', a, b)
  answer: about {e}
  accept: "{fair}"

estimate-several:
  scenes: [shop]
  level: 2
  numbers: {a: price1, n: [3, 6]}
  tell: |
    {Subject} wants {n} {goods1}. Each one costs {a} {at}. About how much will they cost in all? Give an estimate.
    {Goods1} cost {a} each {at}. {Who} buys {n} of them. Estimate how much {he} pays in all.
  steps: |
    {Who} pays the same price {n} times, so multiply.
    e, fair = estimate('×', n, a)
  answer: about {e}
  accept: "{fair}"

estimate-price-of-one:
  scenes: [shop]
  level: 3
  numbers: {a: price1, n: [3, 6], t: =n * a}
  tell: |
    {At}, {who} pays {t} in all for {n} {goods1}. They all cost the same. About how much does one {good1} cost? Give an estimate.
    {Subject} sees a set of {n} {goods1} for {t} {at}. Estimate the cost of each {good1} in the set.
  steps: |
    The cost is split into {n} equal parts, so divide.
    e, fair = estimate('÷', t, n)
  answer: about {e}
  accept: "{fair}"
