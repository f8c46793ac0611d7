# The child writes an equation and does not solve it. The key names another form, since several are right.
equation-join:
  scenes: [stock]
  level: 1
  numbers: {a: each, b: each, c: =a + b}
  tell: |
    {Subject} had some {stuff}. {He} <get.ed {b:extra}>. Now {he} has {c:things}. Let n be the number of {things} {he} had at first. Write an equation that shows this story.
    After {who} <get.ed another {b:things}>, {he} had {c:things} altogether. Write an equation for this situation, using n for the number of {things} that {he} started with.
  steps: |
    The starting amount is n. It grew by {b}, and the result was {c}.
    n + {b} = {c}
  answer: "n + {b} = {c}"
  accept: "Any equation that says the same thing, such as {c} − {b} = n, is also right."
  wrong:
    "n − {b} = {c}": took the gain away
    "{c} + {b} = n": added the two numbers that are given
    "n × {b} = {c}": multiplied instead of adding

equation-separate:
  scenes: [stock]
  level: 2
  numbers: {b: each, c: each}
  tell: |
    {Subject} had some {stuff}. {He} <lose.ed {b:things}>. {He} has {c:things} left. Let s be the number of {things} {he} had at first. Write an equation that shows this story.
    After {who} <lose.ed {b:things}>, {he} still had {c:things}. Write an equation for this situation, using s for the number of {things} that {he} started with.
  steps: |
    The starting amount is s. It dropped by {b}, and the result was {c}.
    s − {b} = {c}
  answer: "s − {b} = {c}"
  accept: "Any equation that says the same thing, such as {b} + {c} = s, is also right."
  wrong:
    "s + {b} = {c}": added what was taken away
    "{b} − s = {c}": subtracted in the wrong order
    "s ÷ {b} = {c}": divided instead of subtracting

equation-part:
  scenes: [tally]
  level: 1
  numbers: {a: each, b: each, c: =a + b}
  tell: |
    {Subject} <do.ed a total of {c:things}> {across_two}. {He} <do.ed {a:units}> {when1}. Let p be the number of {things} {he} <do.ed> {when2}. Write an equation that shows this story.
    {Subject} <do.ed a total of {c:things}> {across_two}, including {a:units} {when1}. Write an equation for this situation, using p for the number of {things} {when2}.
  steps: |
    The parts are {a} and p. Together they make the whole, {c}.
    {a} + p = {c}
  answer: "{a} + p = {c}"
  accept: "Any equation that says the same thing, such as {c} − {a} = p, is also right."
  wrong:
    "{a} + {c} = p": took the unknown part for the whole
    "{a} − p = {c}": subtracted instead of adding
    "{a} × p = {c}": multiplied instead of adding

equation-groups:
  scenes: [make]
  level: 2
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    Each {group} takes {k:things}. {Who} uses {t:things} in all. Let n be the number of {groups} {he} <do.s>. Write an equation that shows this story.
    Using {k:things} for every {group}, {who} goes through {t:things} altogether. Write an equation for this situation, using n for the number of {groups}.
  steps: |
    There are n groups of {k}, and together they make {t}.
    n × {k} = {t}
  answer: "n × {k} = {t}"
  accept: "Any equation that says the same thing, such as {t} ÷ {k} = n, is also right."
  wrong:
    "n + {k} = {t}": added instead of multiplying
    "{t} × {k} = n": multiplied the two numbers that are given
    "{t} − n = {k}": subtracted instead of dividing

equation-share:
  scenes: [pack]
  level: 3
  numbers: {k: each, n: count}
  tell: |
    {Subject} splits some {stuff} equally among {n:groups}. There are {k:things} {each}. Let t be the total number of {things}. Write an equation that shows this story.
    When {who} divides all the {stuff} equally among {n:groups}, each {group} gets {k:things}. Write an equation for this situation, using t for the total number of {things}.
  steps: |
    The total, t, is split into {n} equal parts, and each part is {k}.
    t ÷ {n} = {k}
  answer: "t ÷ {n} = {k}"
  accept: "Any equation that says the same thing, such as {n} × {k} = t, is also right."
  wrong:
    "t × {n} = {k}": multiplied instead of dividing
    "{n} ÷ t = {k}": divided in the wrong order
    "t − {n} = {k}": subtracted instead of dividing

equation-rate:
  scenes: [tally]
  level: 2
  numbers: {k: each, n: count, t: =n * k}
  tell: |
    {Subject} <do.ed a total of {t:things}> {n:span}. {He} <do.ed the same {amount}> {each}. Let r be the number of {things} {he} <do.ed> {each}. Write an equation that shows this story.
    {n:Span}, {who} <do.ed a total of {t:things}>, the same {amount} {each}. Write an equation for this situation, using r for the number of {things} per {group}.
  steps: |
    There are {n} equal groups of r, and together they make {t}.
    {n} × r = {t}
  answer: "{n} × r = {t}"
  accept: "Any equation that says the same thing, such as {t} ÷ {n} = r, is also right."
  wrong:
    "{n} + r = {t}": added instead of multiplying
    "{n} × {t} = r": multiplied the two numbers that are given
    "{t} − r = {n}": subtracted instead of dividing
