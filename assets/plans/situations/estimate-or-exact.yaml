# Whether an estimate will do, and which way an estimate is off.
rough-total:
  scenes: [tally]
  measures: [none]
  level: 1
  needs: [person]
  numbers: {a: each, b: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. {He} wants to give a friend a rough idea of the total. Does {he} need an estimate or an exact answer? Tell why, and find it.
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. While chatting with a friend, {he} wants to give just a general idea of the total. Decide whether {he} needs an estimate or an exact answer. Explain your choice, and solve.
  steps: |
    The friend only needs a number that is close, so an estimate will do.
    Add the two amounts.
    choice, e, fair = estimate_or_exact('estimate', '+', a, b)
  answer: &chosen "{choice} {e:things}"
  accept: &close_will_do The reason should say that a close number is enough. {fair}

headline-total:
  scenes: [tally]
  measures: [none]
  level: 3
  occasions: 3
  numbers: {a: each, b: each, c: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1}, {b:units} {when2}, and {c:units} {when3}. A story about this needs a short title with a round number for the total. Does the title need an estimate or an exact answer? Tell why, and find it.
    {Subject} <do.ed {a:things}> {when1}, {b:units} {when2}, and {c:units} {when3}. A headline will give readers a general idea of the total. Decide whether it needs an estimate or an exact answer. Explain your choice, and solve.
  steps: |
    Readers only need a number that is close, so an estimate will do.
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
    {Subject} had {a:things} and <lose.ed {b:units}>. {He} just wants a rough idea of how many are left. Does {he} need an estimate or an exact answer? Tell why, and find it.
    {Subject} started with {a:things} and <lose.ed {b:units}>. To plan ahead, {he} only needs a general idea of how many are left. Decide whether {he} needs an estimate or an exact answer. Explain your choice, and solve.
  steps: |
    A number that is close tells {who} enough, so an estimate will do.
    Subtract the part that is gone.
    choice, e, fair = estimate_or_exact('estimate', '−', a, b)
  answer: *chosen
  accept: *close_will_do

total-for-the-record:
  scenes: [tally]
  measures: [none]
  level: 1
  numbers: {a: each, b: each}
  tell: |
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. The total will go in a record book, where every single one counts. Does the book need an estimate or an exact answer? Tell why, and find it.
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. The total goes in a logbook that must not be off by even one. Decide whether the logbook needs an estimate or an exact answer. Explain your choice, and solve.
  steps: |
    A number that is only close would make the record wrong, so it must be exact.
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
    {Subject} <do.ed {b:things}> {when1}. {Other} <do.ed {a:units}>. {Who} wants to know how many more would have made it a tie. Does {who} need an estimate or an exact answer? Tell why, and find it.
    {When1}, {who} <do.ed {b:things}>, while {other} <do.ed {a:units}>. {Who} wonders how many more it would have taken to make it a tie. Decide whether {who} needs an estimate or an exact answer. Explain your choice, and solve.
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
    {Subject} had {a:things}, <get.ed {b:extra}>, and <lose.ed {c:units}>. {He} must know how many should be left, to check that none are missing. Does {he} need an estimate or an exact answer? Tell why, and find it.
    {Subject} started with {a:things}. {He} <get.ed {b:extra}> and later <lose.ed {c:units}>. To be sure that none are missing, {he} needs to know how many should be left. Decide whether {he} needs an estimate or an exact answer. Explain your choice, and solve.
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
    {Subject} <do.s {k:things}> {prep} each of {n:groups}. {He} wants to give a friend a rough idea of the total. Does {he} need an estimate or an exact answer? Tell why, and find it.
    {Subject} fills {n:groups}, with {k:things} {each}. While chatting with a friend, {he} wants to give just a general idea of the total. Decide whether {he} needs an estimate or an exact answer. Explain your choice, and solve.
  steps: |
    The friend only needs a number that is close, so an estimate will do.
    There are {n} equal groups, so multiply.
    choice, e, fair = estimate_or_exact('estimate', '×', n, k)
  answer: *chosen
  accept: *close_will_do

rough-quotient:
  scenes: [make]
  measures: [none]
  level: 3
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    {Subject} has {t:things}. Each {group} takes {k:units}. {He} just wants a rough idea of how many {groups} {he} can <do>. Does {he} need an estimate or an exact answer? Tell why, and find it.
    It takes {k:things} to <do {a_group}>, and {who} has {t:units}. For now, {he} only needs a general idea of how many {groups} that is enough for. Decide whether {he} needs an estimate or an exact answer. Explain your choice, and solve.
  steps: |
    A number that is close tells {who} enough, so an estimate will do.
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
    {Subject} will <do {n:groups}>. Each one takes {k:things}. {He} must get just enough {things}, with none left over. Does {he} need an estimate or an exact answer? Tell why, and find it.
    Each {group} takes {k:things}. {Who} wants to know how many to get for {n:groups}, without running short and with none left over. Decide whether {he} needs an estimate or an exact answer. Explain your choice, and solve.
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
    There are {t:things} and {n:groups}. {Who} must know how many to <do> {each}, so that all get the same number with none left out. Does {he} need an estimate or an exact answer? Tell why, and find it.
    {Subject} must split {t:things} equally among {n:groups}, with none left out. To know how many go {each}, does {he} need an estimate or an exact answer? Explain your choice, and solve.
  steps: |
    With an estimate, the {groups} might not come out even, so the answer must be exact.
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
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. Round each number to the nearest {place} to estimate the total. Is the real total a little more or a little less than your estimate?
    {When1}, {who} <do.ed {a:things}>. {When2}, {he} <do.ed {b:units}>. Estimate the total by rounding each number to the nearest {place}. Then make your estimate better with the words "a little more than" or "a little less than."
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
    {Subject} <do.ed {k:things}> {prep} each of {n:groups}. Round the number of {things} to the nearest {place}, then estimate the total. Is the real total a little more or a little less than your estimate?
    {Prep} each of {n:groups}, {who} <do.ed {k:things}>. Round the number of {things} to the nearest {place}, and estimate the total. Then make your estimate better with the words "a little more than" or "a little less than."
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
    {Subject} had {a:things}. {He} <lose.ed {b:units}>. The number left is between {marks}. Which is it closer to? Estimate to decide.
    After starting with {a:things}, {who} <lose.ed {b:units}>. The number left is somewhere between {marks}. Use an estimate to tell which of these it is closer to.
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
    There are {t:things}. {Who} <do.s {k:units}> {each}. The number of {groups} {he} fills is between {marks}. Which is it closer to? Estimate to decide.
    {Subject} will <do {t:things}> {prep} {groups}, with {k:units} {each}. That will fill between {marks} {groups}. Use an estimate to tell which of these the number is closer to.
  steps: |
    Divide to find the number of {groups}. Try an easy number on each side of {t}.
    e = quotient_closer_to(marks, t, k)
  answer: closer to {e:groups}
