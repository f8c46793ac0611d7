share-as-fraction:
  scenes: [pack]
  level: 1
  numbers: {k: each, t: =top(k), n: =bottom(k)}
  within: &sharers {n: count}
  require: &few_wholes [t > 1, t < 9]
  figure: &wholes bars_of_parts(t, n, 0)
  tell: |
    {Subject} splits {t:things} equally among {n:groups}. In the picture, each bar is 1 {unit}. How many {units} go {each}? Write a fraction or a mixed number.
    {Subject} has {t:things} and wants to <do the same amount> {prep} each of {n:groups}, with none left over. Each bar in the picture stands for 1 {unit}. As a fraction or a mixed number, how many {units} will each {group} get?
  steps: &share |
    Split the {t:units} into {n} equal shares, one for each {group}.
    To do that, cut each bar into {n} equal parts. A share is one part from every bar.
    k = as_fraction(t, n)
  answer: "{k:units}"

make-share-as-fraction:
  scenes: [make]
  level: 2
  numbers: {k: each, t: =top(k), n: =bottom(k)}
  within: *sharers
  require: *few_wholes
  figure: *wholes
  tell: |
    {Subject} uses a total of {t:things} to <do {n:groups}>. Each one takes the same amount. In the picture, each bar is 1 {unit}. How many {units} does each {group} take? Write a fraction or a mixed number.
    To <do {n:groups}> that are alike, {who} uses {t:things} in all. Each bar in the picture stands for 1 {unit}. As a fraction or a mixed number, how many {units} does {he} use for each {group}?
  steps: *share
  answer: "{k:units}"

rate-as-fraction:
  scenes: [tally]
  level: 3
  numbers: {k: each, t: =top(k), n: =bottom(k)}
  within: *sharers
  require: *few_wholes
  figure: *wholes
  tell: |
    {Subject} <do.ed a total of {t:things}> {n:span}. {He} <do.ed the same {amount}> {each}. In the picture, each bar is 1 {unit}. How many {units} did {he} <do> {each}? Write a fraction or a mixed number.
    {n:Span}, {who} <do.ed a total of {t:things}>, the same {amount} {each}. Each bar in the picture stands for 1 {unit}. As a fraction or a mixed number, how many {units} did {he} <do> {each}?
  steps: *share
  answer: "{k:units}"

fraction-of-tally:
  scenes: [tally]
  level: 2
  numbers: {n: each, f: part, c: =f * n, d: =n - c}
  within: {c: each, d: each}
  figure: &set counters_in_groups(n, bottom(f))
  tell: |
    {Subject} <do.ed a total of {n:things}> {across_two}. {He} <do.ed {f} of the {n:things}> {when1}. How many {things} did {he} <do> {when1}?
    {Subject} <do.ed a total of {n:things}> {across_two}, and {he} <do.ed {f} of that total> {when2}. How many {things} did {he} <do> {when2}?
  steps: &part_of_set |
    c = part_of(f, n)
  answer: "{c:things}"

fraction-of-stock:
  scenes: [stock]
  level: 2
  numbers: {n: each, f: part}
  figure: *set
  tell: |
    {Subject} had {n:things}. {He} <lose.ed {f} of {them}>. How many {things} did {he} <lose>?
    If {who} starts with {n:things} and <lose.s {f} of {them}>, how many {things} does {he} <lose>?
  steps: *part_of_set
  answer: "{c:things}"

fraction-of-products:
  scenes: [make]
  level: 1
  numbers: {n: count, f: part}
  figure: *set
  tell: |
    {Subject} plans to <do {n:groups}>. {He} has finished {f} of them. How many {groups} are finished?
    {Subject} wants to <do {n:groups}> and has finished {f} of them so far. How many {groups} has {he} finished?
  steps: *part_of_set
  answer: "{c:groups}"

fraction-of-holders:
  scenes: [pack]
  level: 1
  numbers: {n: count, f: part}
  figure: *set
  tell: |
    {Subject} has {n:groups} to fill with {stuff}. So far, {f} of the {groups} are full. How many {groups} are full?
    There are {n:groups} for the {stuff}, and {who} has filled {f} of the {groups} so far. How many {groups} are full?
  steps: *part_of_set
  answer: "{c:groups}"

common-denominator:
  scenes: [tally]
  level: 1
  numbers: {a: each, b: each}
  require: &unlike [bottom(a) != bottom(b)]
  tell: |
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed {b:units}> {when2}. You need a common denominator to find the total. What is the least common denominator of the two fractions?
    {When1}, {who} <do.ed {a:things}>, and {when2} {he} <do.ed {b:units}>. What is the least common denominator that you could use to find the difference between the two amounts?
  steps: &multiples |
    List multiples of each denominator until the lists meet.
    m = least_common_denominator(a, b)
  answer: "{m}"

common-denominator-of-stock:
  scenes: [stock]
  level: 2
  numbers: {a: each, b: each}
  require: [bottom(a) != bottom(b), a > b]
  tell: |
    {Subject} had {a:things}. {He} <lose.ed {b:units}>. You need a common denominator to find what is left. What is the least common denominator of the two fractions?
    {Subject} had {a:things} and then <get.ed {b:extra}>. Before adding, you must rename the fractions. What is their least common denominator?
  steps: *multiples
  answer: "{m}"

common-denominator-of-products:
  scenes: [make]
  level: 2
  needs: [flexible]
  numbers: {a: each, b: each}
  require: *unlike
  tell: |
    {Subject} uses {a:things} for one {group}. {He} uses {b:units} for another. You need a common denominator to add these amounts. What is the least common denominator of the two fractions?
    One {group} takes {a:things}, and another takes {b:units}. What is the least common denominator that you could use to add the two amounts?
  steps: *multiples
  answer: "{m}"

two-products:
  scenes: [make]
  level: 1
  needs: [flexible]
  numbers: {a: each, b: each}
  tell: |
    {Subject} uses {a:things} for one {group}. {He} uses {b:units} for another. How many {things} does {he} use in all?
    One {group} takes {a:things}, and another takes {b:units}. How many {things} does {who} need to <do both {groups}>?
  steps: |
    The two amounts are the parts. Put them together to make the whole.
    c = a + b
  answer: "{c:things}"

compare-holders:
  scenes: [pack]
  level: 1
  needs: [flexible]
  numbers: {a: each, b: each}
  require: [a > b + b / 4]
  tell: |
    {Subject} <do.s {a:things}> {prep} a large {group}. {He} <do.s {b:units}> {prep} a small one. How many more {things} are {prep} the large {group}?
    One {group} has {a:things}, and another has only {b:units}. How many more {things} must {who} <do> {prep} the second {group} to match the first?
  steps: |
    Compare the two amounts. Find the gap between the larger and the smaller.
    c = a - b
  answer: "{c:things}"
  bar_model: compare
