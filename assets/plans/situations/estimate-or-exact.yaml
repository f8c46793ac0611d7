# Whether an estimate will do, and which way an estimate is off.
rough-total:
  scenes: [tally]
  measures: [none]
  level: 1
  needs: [person]
  numbers: {a: each, b: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. {He} only wants a rough idea of how many {things} that is in all. Does {he} need an estimate or an exact answer? Tell why. Then solve.
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. {He} wants to tell a friend roughly how many {things} {he} <do.ed> in all. Does {he} need an estimate or an exact answer? Explain your choice, and solve.
  steps: |
    A close number is good enough here, so an estimate will do.
    Add the two amounts.
    choice, e, fair = estimate_or_exact('estimate', '+', a, b)
  answer: &chosen "{choice} {e:things}"
  accept: &close_will_do The reason should say that a close number is enough. {fair}

rough-total-of-three:
  scenes: [tally]
  measures: [none]
  level: 3
  occasions: 3
  numbers: {a: each, b: each, c: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1}, {b:units} {when2}, and {c:units} {when3}. You only want a rough idea of how many {things} that is in all. Do you need an estimate or an exact answer? Tell why. Then solve.
    {Subject} <do.ed {a:things}> {when1}, {b:units} {when2}, and {c:units} {when3}. You want to tell a friend roughly how many {things} that is in all. Do you need an estimate or an exact answer? Explain your choice, and solve.
  steps: |
    A close number is good enough here, so an estimate will do.
    Add the three amounts.
    choice, e, fair = estimate_or_exact('estimate', '++', a, b, c)
  answer: *chosen
  accept: *close_will_do

rough-remainder:
  scenes: [stock]
  measures: [none]
  level: 2
  numbers: {b: each, c: each, a: =b + c}
  tell: |
    {Subject} had {a:things} and <lose.ed {b:units}>. You only want a rough idea of how many {things} are left. Do you need an estimate or an exact answer? Tell why. Then solve.
    {Subject} started with {a:things} and <lose.ed {b:units}>. To plan when to <get more>, {who} only needs to know roughly how many {things} are left. Is an estimate or an exact answer needed? Explain your choice, and solve.
  steps: |
    A close number is good enough here, so an estimate will do.
    Subtract the part that is gone.
    choice, e, fair = estimate_or_exact('estimate', '−', a, b)
  answer: *chosen
  accept: *close_will_do

every-one-counts:
  scenes: [tally]
  measures: [none]
  level: 1
  numbers: {a: each, b: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. You want the total number of {things}, and every single one counts. Do you need an estimate or an exact answer? Tell why. Then solve.
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. You want to know how many {things} that is in all, without being off by even one. Do you need an estimate or an exact answer? Explain your choice, and solve.
  steps: |
    An estimate could be too many or too few, so the answer must be exact.
    Add the two amounts.
    choice, e, fair = estimate_or_exact('exact', '+', a, b)
  answer: *chosen
  accept: &close_will_not_do The reason should say that a close number is not enough.

match-it-exactly:
  scenes: [tally]
  measures: [none]
  level: 2
  needs: [person]
  numbers: {a: each, b: each}
  tell: |
    {Subject} <do.ed {b:things}> {when1}. {Other} <do.ed {a:units}>. {Who} wants to know how many more {things} {he} needed for a tie. Does {who} need an estimate or an exact answer? Tell why. Then solve.
    {When1}, {who} <do.ed {b:things}>, while {other} <do.ed {a:units}>. {Who} wonders how many more {things} would have made it a tie. Does {who} need an estimate or an exact answer? Explain your choice, and solve.
  steps: |
    In a tie, both amounts are the very same. Close is not enough, so the answer must be exact.
    Subtract to find the gap.
    choice, e, fair = estimate_or_exact('exact', '−', a, b)
  answer: *chosen
  accept: *close_will_not_do

none-missing:
  scenes: [stock]
  measures: [none]
  level: 3
  numbers: {a: each, b: each, c: each}
  tell: |
    {Subject} had {a:things}. {He} <get.ed {b:extra}> and <lose.ed {c:units}>. To check that none are missing, {who} must know how many should be left. Is an estimate or an exact answer needed? Tell why. Then solve.
    {Subject} started with {a:things}. {He} <get.ed {b:extra}> and later <lose.ed {c:units}>. {Who} must know how many {things} should be left, to be sure that none are missing. Is an estimate or an exact answer needed? Explain your choice, and solve.
  steps: |
    An estimate would not show that a few are missing, so the answer must be exact.
    Add the new amount. Then subtract the part that is gone.
    choice, e, fair = estimate_or_exact('exact', '+−', a, b, c)
  answer: *chosen
  accept: *close_will_not_do

rough-product:
  scenes: [pack]
  measures: [none]
  level: 1
  needs: [person]
  numbers: {k: each, n: count}
  tell: |
    {Subject} <do.s {k:things}> {prep} each of {n:groups}. {He} only wants a rough idea of how many {things} that is in all. Does {he} need an estimate or an exact answer? Tell why. Then solve.
    {Subject} fills {n:groups}, with {k:things} {each}. {He} wants to tell a friend roughly how many {things} that is in all. Does {he} need an estimate or an exact answer? Explain your choice, and solve.
  steps: |
    A close number is good enough here, so an estimate will do.
    There are {n} equal groups, so multiply.
    choice, e, fair = estimate_or_exact('estimate', '×', n, k)
  answer: *chosen
  accept: *close_will_do

rough-quotient:
  scenes: [make]
  measures: [none]
  level: 3
  needs: [person]
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    {Subject} has {t:things}. Each {group} takes {k:things}. {Who} just wants a rough idea of how many {groups} {he} can <do>. Does {he} need an estimate or an exact answer? Tell why. Then solve.
    It takes {k:things} to <do {a_group}>, and {who} has {t:things}. For now, {he} only needs to know roughly how many {groups} {he} can <do>. Does {he} need an estimate or an exact answer? Explain your choice, and solve.
  steps: |
    A close number is good enough here, so an estimate will do.
    Divide to find how many groups of {k} are in {t}.
    choice, e, fair = estimate_or_exact('estimate', '÷', t, k)
  answer: "{choice} {e:groups}"
  accept: *close_will_do

just-enough:
  scenes: [make]
  measures: [none]
  level: 1
  numbers: {k: each, n: count}
  tell: |
    {Subject} will <do {n:groups}>. Each {group} takes {k:things}. {Who} must get just enough {things}, with none left over. Is an estimate or an exact answer needed? Tell why. Then solve.
    Each {group} takes {k:things}. {Who} must get enough {things} for {n:groups}, with none left over. Is an estimate or an exact answer needed? Explain your choice, and solve.
  steps: |
    An estimate could be too many or too few, so the answer must be exact.
    Each of the {n:groups} takes the same amount, so multiply.
    choice, e, fair = estimate_or_exact('exact', '×', n, k)
  answer: *chosen
  accept: *close_will_not_do

exact-shares:
  scenes: [pack]
  measures: [none]
  level: 2
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    There are {t:things} and {n:groups}. {Who} must <do the same number> {each}, with none left over. To find that number, is an estimate or an exact answer needed? Tell why. Then solve.
    {Subject} must split {t:things} equally among {n:groups}, with none left over. To know how many {things} go {each}, is an estimate or an exact answer needed? Explain your choice, and solve.
  steps: |
    An estimate could leave some over or run short, so the answer must be exact.
    Divide to make {n} equal parts.
    choice, e, fair = estimate_or_exact('exact', '÷', t, n)
  answer: *chosen
  accept: *close_will_not_do

total-a-little-off:
  scenes: [tally]
  measures: [none]
  level: 2
  numbers: {a: each, b: each, place: "draw place_to_round(a, b)"}
  tell: |
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. Round each number to the nearest {place} to estimate the total. Is the real number of {things} a little more or a little less than your estimate?
    {When1}, {who} <do.ed {a:things}>. {When2}, {he} <do.ed {b:units}>. Round each number to the nearest {place} to estimate how many {things} that is in all. Then make your estimate better with the words "a little more than" or "a little less than."
  steps: |
    The two amounts are the parts of the total, so add.
    side, e = a_little_off(place, '+', a, b)
  answer: &refined "{side} {e:things}"

product-a-little-off:
  scenes: [tally, pack]
  measures: [none]
  level: 2
  numbers: {k: each, n: count, place: "draw place_to_round(k)"}
  tell: |
    {Subject} <do.ed {k:things}> {prep} each of {n:groups}. Round {k} to the nearest {place}, and estimate how many {things} that is in all. Is the real total a little more or a little less than your estimate?
    {Prep} each of {n:groups}, {who} <do.ed {k:things}>. Round {k} to the nearest {place}, and estimate how many {things} that is in all. Then make your estimate better with the words "a little more than" or "a little less than."
  steps: |
    There are {n} equal groups, so multiply.
    side, e = a_little_off(place, '×', n, k)
  answer: *refined

left-closer-to:
  scenes: [stock]
  measures: [none]
  level: 3
  numbers: {b: each, c: each, a: =b + c, marks: draw marks_around(c)}
  tell: |
    {Subject} had {a:things}. {He} <lose.ed {b:units}>. The number of {things} left is between {marks}. Which of those two numbers is it closer to? Estimate to decide.
    After starting with {a:things}, {who} <lose.ed {b:units}>. Now {he} has between {marks} {things} left. Use an estimate to tell which of those two numbers the amount left is closer to.
  steps: |
    Part of the amount is gone, so subtract.
    e = difference_closer_to(marks, a, b)
  answer: closer to {e:things}

groups-closer-to:
  scenes: [pack]
  measures: [none]
  level: 3
  numbers: {k: each, n: count, t: =n * k, marks: draw marks_around(n)}
  tell: |
    There are {t:things}. {Who} <do.s {k:units}> {each}. The number of {groups} {he} fills is between {marks}. Which of those two numbers is it closer to? Estimate to decide.
    {Subject} will <do {t:things}> {prep} {groups}, with {k:units} {each}. That will fill between {marks} {groups}. Which of those two numbers is closer to the real number of {groups}? Estimate to decide.
  steps: |
    Divide to find the number of {groups}. Try an easy number on each side of {t}.
    e = quotient_closer_to(marks, t, k)
  answer: closer to {e:groups}
