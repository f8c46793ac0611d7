# Division with something left over, where the story decides what the remainder means.
pack-round-up:
  scenes: [pack]
  level: 2
  numbers: {k: each, n: count, r: under k, t: =n * k + r}
  tell: |
    There are {t:things}. {Who} can <do at most {k:things}> {each}. How many {groups} does {he} need for all the {stuff}?
    {Subject} needs to <do all {t:things}> {prep} {groups}. Each {group} has room for {k:things}. What is the smallest number of {groups} that {he} can use?
    No more than {k:things} can go {each}. What is the least number of {groups} that {who} needs for {t:things}?
  steps: |
    Find how many groups of {k} are in {t}.
    n, r = t / k
    That fills {n:groups}, with {r} left over. One more {group} is needed for the rest.
    e = n + 1
  answer: "{e:groups}"
  wrong:
    "=n": dropped the remainder, though those need room too
    "=r": gave the remainder
    "=n + r": added the remainder to the quotient

pack-full-only:
  scenes: [pack]
  level: 1
  numbers: {k: each, n: count, r: under k, t: =n * k + r}
  tell: |
    There are {t:things}. {Who} <do.s {k:things}> {each}. How many full {groups} will there be?
    A full {group} has {k:things}. How many full {groups} will there be if {who} <do.s {t:things}> {prep} {groups}, one {group} at a time?
    {Subject} is going to <do {t:things}> {prep} {groups}, with {k:things} {prep} every full {group}. What is the greatest number of full {groups} that {he} can have?
  steps: |
    Find how many groups of {k} are in {t}.
    n, r = t / k
    The {r} left over cannot fill another {group}, so count only the full ones.
  answer: "{n:groups}"
  wrong:
    "=n + 1": rounded up, though the last one is not complete
    "=r": gave the remainder
    "=n + r": added the remainder to the quotient

pack-last-one:
  scenes: [pack]
  level: 2
  numbers: {k: each, n: count, r: under k, t: =n * k + r}
  require: [r > 1]
  tell: |
    There are {t:things}. {Who} <do.s {k:things}> {each}. The rest go {prep} one last {group}. How many {things} are {prep} the last {group}?
    {Subject} <do.s {t:things}> {prep} {groups}. Every {group} gets {k:things}, except for the last one, which gets fewer. How many {things} are {prep} the last {group}?
  steps: |
    Find how many groups of {k} are in {t}.
    n, r = t / k
    That fills {n:groups}. The remainder is what goes {prep} the last {group}.
  answer: "{r:things}"
  wrong:
    "=n": gave the quotient, not the remainder
    "=k - r": found how many more would make a full group
    "=n + 1": counted the groups

pack-room-left:
  scenes: [pack]
  level: 3
  numbers: {k: each, n: count, r: under k, t: =n * k + r}
  require: [k - r > 1]
  tell: |
    Each {group} has room for {k:things}. {Who} <do.s {t:things}> {prep} {groups}. {He} fills each one before starting the next. How many more {things} can fit {prep} the last {group}?
    {Subject} <do.s {t:things}> {prep} {groups} that have room for {k:things} each. Only the last {group} is not full. How many more {things} would fill it?
  steps: |
    Find how many groups of {k} are in {t}.
    n, r = t / k
    The last {group} has only {r}, but it has room for {k}.
    e = k - r
  answer: "{e:things}"
  wrong:
    "=r": gave the remainder, not what is still needed
    "=n": gave the quotient
    "=n + 1": counted the groups

make-whole-only:
  scenes: [make]
  level: 1
  numbers: {k: each, n: count, r: under k, t: =n * k + r}
  tell: |
    {Subject} has {t:things}. Each {group} takes {k:things}. How many {groups} can {he} <do>?
    It takes {k:things} to <do {a_group}>. What is the greatest number of {groups} that {who} can finish with {t:things}?
    With a supply of {t:things}, {who} wants to <do as many {groups} as possible>. If every {group} needs {k:things}, how many {groups} can {he} complete?
  steps: |
    Find how many groups of {k} are in {t}.
    n, r = t / k
    There is not enough left over for another {group}, so the remainder does not count.
  answer: "{n:groups}"
  wrong:
    "=n + 1": rounded up, though the last one is not complete
    "=r": gave the remainder
    "=n + r": added the remainder to the quotient

make-left-over:
  scenes: [make]
  level: 2
  numbers: {k: each, n: count, r: under k, t: =n * k + r}
  require: [r > 1]
  tell: |
    {Subject} has {t:things}. Each {group} takes {k:things}. {He} <do.s as many {groups} as {he} can>. How many {things} are left over?
    Every {group} needs {k:things}. If {who} starts with {t:things} and <do.s as many {groups} as possible>, how many {things} will not be used?
  steps: |
    Find how many groups of {k} are in {t}.
    n, r = t / k
    {Who} can <do {n:groups}>. The remainder is what is not used.
  answer: "{r:things}"
  wrong:
    "=n": gave the quotient, not the remainder
    "=k - r": found how many more would make a full group
    "=n + 1": counted the groups

make-one-more:
  scenes: [make]
  level: 3
  numbers: {k: each, n: count, r: under k, t: =n * k + r}
  require: [k - r > 1]
  tell: |
    {Subject} has {t:things}. Each {group} takes {k:things}. {He} <do.s as many {groups} as {he} can>. How many more {things} does {he} need to <do another {group}>?
    Using {k:things} for each {group}, {who} <do.s as many as possible> from {t:things}. How many more {things} would {he} need to finish another {group}?
  steps: |
    Find how many groups of {k} are in {t}.
    n, r = t / k
    {Who} has {r} left over, but another {group} takes {k}.
    e = k - r
  answer: "{e:things}"
  wrong:
    "=r": gave the remainder, not what is still needed
    "=n": gave the quotient
    "=n + 1": counted the groups

share-left-over:
  scenes: [pack]
  level: 2
  numbers: {k: each, n: count, r: under n, t: =n * k + r}
  require: [r > 1]
  needs: [objects]
  tell: |
    There are {t:things} and {n:groups}. {Who} <do.s as many {whole_things} as {he} can> {each}. Every {group} must get the same number. How many {things} are left over?
    {Subject} has {t:things} and {n:groups}. {He} will <do the same number> {each}, using as many {whole_things} as possible. How many {things} will be left over?
  steps: |
    Split {t} into {n} equal parts.
    k, r = t / n
    Each {group} gets {k}. The remainder is too few to give every {group} one more.
  answer: "{r:things}"
  wrong:
    "=k": gave the quotient, not the remainder
    "=n - r": found how many more would make one more each

share-most-each:
  scenes: [make]
  level: 2
  numbers: {k: each, n: count, r: under n, t: =n * k + r}
  require: [k > 1]
  needs: [flexible]
  tell: |
    {Subject} has {t:things} for {n:groups}. Each {group} must get the same number of {whole_things}. What is the most that each one can get?
    {Subject} plans to <do {n:groups}>, using the same number of {whole_things} for each. If {he} has {t:things}, what is the greatest number of {whole_things} that {he} can use for each {group}?
  steps: |
    Split {t} into {n} equal parts.
    k, r = t / n
    There is not enough left over to give every {group} one more.
  answer: "{k:things}"
  wrong:
    "=k + 1": rounded up, though there are not enough for that
    "=r": gave the remainder
    "=k + r": added the remainder to the quotient

gather-then-round-up:
  scenes: [pack]
  level: 3
  numbers: {k: each, n: count, r: under k, t: =n * k + r, a: part of t, b: =t - a}
  tell: |
    At first, there are {a:things}. Then {who} gets {b:extra}. {He} can <do at most {k:things}> {each}. How many {groups} does {he} need?
    {Subject} has {a:things} to start with and gets {b:extra} later. Each {group} has room for {k:things}. What is the least number of {groups} that {he} needs?
  steps: |
    First, find how many {things} there are in all.
    t = a + b
    Then find how many groups of {k} that makes.
    n, r = t / k
    That fills {n:groups}, with {r} left over. One more {group} is needed for the rest.
    e = n + 1
  answer: "{e:groups}"
  wrong:
    "=n": dropped the remainder, though those need room too
    "=r": gave the remainder
    "=n + r": added the remainder to the quotient

gather-then-left-over:
  scenes: [make]
  level: 2
  numbers: {k: each, n: count, r: under k, t: =n * k + r, a: part of t, b: =t - a}
  require: [r > 1]
  tell: |
    {Subject} has {a:things}. {He} gets {b:extra}. Each {group} takes {k:things}. {He} <do.s as many {groups} as {he} can>. How many {things} are left over?
    {Subject} got {a:things} last week and {b:extra} this week. If {he} <do.s as many {groups} as possible>, using {k:things} for each, how many {things} will not be used?
  steps: |
    First, find how many {things} {who} has in all.
    t = a + b
    Then find how many groups of {k} that makes.
    n, r = t / k
    The remainder is what is not used.
  answer: "{r:things}"
  wrong:
    "=n": gave the quotient, not the remainder
    "=k - r": found how many more would make a full group
    "=n + 1": counted the groups

save-then-make:
  scenes: [make]
  level: 2
  numbers: {k: each, n: count, r: under k, t: =n * k + r, b: part of t, a: =t + b}
  tell: |
    {Subject} has {a:things}. {He} saves {b:units} for later and uses the rest. Each {group} takes {k:things}. How many {groups} can {he} <do>?
    Out of {a:things}, {who} sets {b:units} aside for another day. If each {group} takes {k:things}, how many {groups} can {he} finish with the rest?
  steps: |
    First, find how many {things} {who} can use.
    t = a - b
    Then find how many groups of {k} that makes.
    n, r = t / k
    There is not enough left over for another {group}, so the remainder does not count.
  answer: "{n:groups}"
  wrong:
    "=n + 1": rounded up, though the last one is not complete
    "=r": gave the remainder
    "=n + r": added the remainder to the quotient

make-sell-share:
  scenes: [make]
  level: 3
  numbers: {k: each, n: count, r: under k, p: price, s: [2, 5], t: =n * k + r}
  tell: |
    {Subject} has {t:things}. Each {group} takes {k:things}. {He} <do.s as many {groups} as {he} can> and sells them for {p} each. {He} and some friends share the money equally. There are {s} of them in all. How much does each one get?
    With {t:things}, {who} <do.s as many {groups} as possible>, using {k:things} for each. {He} sells every {group} for {p} and splits the money into {s} equal shares. How much is each share?
  steps: |
    Find how many groups of {k} are in {t}.
    n, r = t / k
    The remainder is not enough for another {group}, so {who} sells {n}.
    m = n * p
    Split the money into {s} equal parts.
    e = m / s
  answer: "{e}"

pack-buy-share:
  scenes: [pack]
  level: 3
  numbers: {k: each, n: count, r: under k, p: price, s: [2, 5], t: =n * k + r}
  require: [n < 9]
  tell: |
    {Subject} needs {groups} for {t:things}. Each {group} has room for {k:things} and costs {p}. {He} buys just enough {groups} and pays in {s} equal payments. How much is each payment?
    Each {group} costs {p} and has room for {k:things}. {Who} buys as few {groups} as possible to fit {t:things}, and the cost is shared equally by {s} people. How much does each person pay?
  steps: |
    Find how many groups of {k} are in {t}.
    n, r = t / k
    One more {group} is needed for the {r} left over.
    g = n + 1
    Find what the {groups} cost.
    m = g * p
    Split the cost into {s} equal parts.
    e = m / s
  answer: "{e}"
