growing-next:
  scenes: [tally]
  level: 1
  occasions: 5
  repeats: true
  numbers: {a: each, s: step, b: =a + s, c: =b + s, d: =c + s, e: =d + s}
  within: {e: each}
  tell: |
    {Subject} <do.ed {a:things}> {at1}. Then {he} <do.ed {b:units}> {at2}, {c:units} {at3}, and {d:units} {at4}. If the pattern continues, how many {things} will {he} <do> {at5}?
    {At1}, {who} <do.ed {a:things}>. {Prep} the next three {groups}, {he} <do.ed {b}, {c}, and {d:things}>. If this pattern continues, how many {things} will {he} <do> {at5}?
  steps: |
    Find the change from one {group} to the next.
    s = b - a
    The rule is to add {s} each time. Use it once more.
    e = d + s
  answer: "{e:things}"
  bar_model: none
  wrong:
    "=s": gave the change, not the next amount
    "=e + s": went one step too far

growing-later:
  scenes: [tally]
  level: 2
  occasions: 5
  repeats: true
  numbers: {a: each, s: step, b: =a + s, c: =b + s, e: =c + s + s}
  within: {e: each}
  require: [b * b != a * c]
  tell: |
    {Subject} <do.ed {a:things}> {at1}, {b:units} {at2}, and {c:units} {at3}. The {amount} keeps going up in the same way. How many {things} will {he} <do> {at5}?
    There is a pattern in how many {things} {who} <do.s>: {a:units} {at1}, {b:units} {at2}, and {c:units} {at3}. If the pattern continues, how many {things} will {he} <do> {at5}?
  steps: |
    Find the change from one {group} to the next.
    s = b - a
    The rule is to add {s} each time. Find the amount {at4}.
    d = c + s
    Then find the amount {at5}.
    e = d + s
  answer: "{e:things}"
  bar_model: none
  wrong:
    "=s": gave the change, not the amount
    "=e + s": went one step too far

shrinking-later:
  scenes: [tally]
  level: 3
  occasions: 5
  repeats: true
  numbers: {e: each, s: step, c: =e + s + s, b: =c + s, a: =b + s}
  within: {a: each}
  tell: |
    {Subject} <do.ed {a:things}> {at1}, {b:units} {at2}, and {c:units} {at3}. The {amount} keeps going down in the same way. How many {things} will {he} <do> {at5}?
    {At1}, {who} <do.ed {a:things}>. The {amount} dropped to {b:units} {at2} and to {c:units} {at3}. If this pattern continues, how many {things} will {he} <do> {at5}?
  steps: |
    Find the change from one {group} to the next.
    s = a - b
    The rule is to subtract {s} each time. Find the amount {at4}.
    d = c - s
    Then find the amount {at5}.
    e = d - s
  answer: "{e:things}"
  bar_model: none
  wrong:
    "=s": gave the change, not the amount
    "=e - s": went one step too far

running-down:
  scenes: [stock]
  level: 2
  repeats: true
  numbers: {e: each, s: step, c: =e + s + s, b: =c + s, a: =b + s}
  tell: |
    {Subject} <lose.s some {stuff}> each day. {He} had {a:things} left on Monday. {He} had {b:units} left on Tuesday and {c:units} left on Wednesday. If the pattern continues, how many {things} will {he} have left on Friday?
    Every day, {who} <lose.s some {stuff}>. {He} had {a:things} left on Monday, {b:units} on Tuesday, and {c:units} on Wednesday. If this pattern continues, how many {things} will be left on Friday?
  steps: |
    Find the change from one day to the next.
    s = a - b
    The rule is to subtract {s} each day. Find the amount on Thursday.
    d = c - s
    Then find the amount on Friday.
    e = d - s
  answer: "{e:things}"
  bar_model: none
  wrong:
    "=s": gave the change, not the amount
    "=e - s": went one step too far

building-up:
  scenes: [stock]
  level: 1
  repeats: true
  numbers: {a: each, s: step, b: =a + s, c: =b + s, d: =c + s}
  tell: |
    {Subject} <get.s more {stuff}> each day. {He} had {a:things} on Monday. {He} had {b:units} on Tuesday, {c:units} on Wednesday, and {d:units} on Thursday. If the pattern continues, how many {things} will {he} have on Friday?
    Every day, {who} <get.s more {stuff}>. {He} had {a:things} on Monday, {b:units} on Tuesday, {c:units} on Wednesday, and {d:units} on Thursday. If this pattern continues, how many {things} will {he} have on Friday?
  steps: |
    Find the change from one day to the next.
    s = b - a
    The rule is to add {s} each day. Use it once more.
    e = d + s
  answer: "{e:things}"
  bar_model: none
  wrong:
    "=s": gave the change, not the next amount
    "=e + s": went one step too far

multiplying-next:
  scenes: [tally]
  level: 3
  occasions: 5
  repeats: true
  numbers: {a: each, m: [2, 3], b: =a * m, c: =b * m, d: =c * m, e: =d * m}
  within: {e: each}
  tell: |
    {Subject} <do.ed {a:things}> {at1}. Then {he} <do.ed {b:units}> {at2}, {c:units} {at3}, and {d:units} {at4}. If the pattern continues, how many {things} will {he} <do> {at5}?
    {At1}, {who} <do.ed {a:things}>. {Prep} the next three {groups}, {he} <do.ed {b}, {c}, and {d:things}>. If this pattern continues, how many {things} will {he} <do> {at5}?
  steps: |
    Find how many times larger the amount gets from one {group} to the next.
    m = b / a
    The rule is to multiply by {m} each time. Use it once more.
    e = d * m
  answer: "{e:things}"
  bar_model: none

make-rule:
  scenes: [make]
  level: 2
  repeats: true
  numbers: {k: each, n: count, x: =2, y: =3, z: =4, a: =x * k, b: =y * k, c: =z * k}
  require: &beyond [n > 5]
  tell: |
    {Subject} needs {a:things} for {x:groups}. {He} needs {b:things} for {y:groups} and {c:things} for {z:groups}. If the pattern continues, how many {things} does {he} need for {n:groups}?
    {Subject} notices a pattern: {x:groups} take {a:things}, {y:groups} take {b:things}, and {z:groups} take {c:things}. Using the same rule, how many {things} will {n:groups} take?
  steps: &use_rule |
    Find how many {things} go with each {group}.
    k = a / x
    The rule is to multiply the number of {groups} by {k}.
    t = n * k
  answer: "{t:things}"
  bar_model: none

pack-rule:
  scenes: [pack]
  level: 2
  repeats: true
  numbers: {k: each, n: count, x: =2, y: =3, z: =4, a: =x * k, b: =y * k, c: =z * k}
  require: *beyond
  tell: |
    {Subject} can <do {a:things}> {prep} {x:groups}. {He} can <do {b:things}> {prep} {y:groups} and {c:things} {prep} {z:groups}. If the pattern continues, how many {things} can {he} <do> {prep} {n:groups}?
    {Subject} notices a pattern: {x:groups} have room for {a:things}, {y:groups} have room for {b:things}, and {z:groups} have room for {c:things}. Using the same rule, how many {things} will fit {prep} {n:groups}?
  steps: *use_rule
  answer: "{t:things}"
  bar_model: none

dividing-rule:
  scenes: [make]
  level: 3
  repeats: true
  numbers: {k: each, n: count, x: =2, y: =3, z: =5, a: =x * k, b: =y * k, c: =z * k, t: =n * k}
  require: [n > 6]
  tell: |
    With {a:things}, {who} can <do {x:groups}>. With {b:things}, {he} can <do {y}>. With {c:things}, {he} can <do {z}>. If the pattern continues, how many {groups} can {he} <do> with {t:things}?
    {Subject} notices a pattern: {a:things} are enough for {x:groups}, {b:things} are enough for {y}, and {c:things} are enough for {z}. Using the same rule, how many {groups} can {he} <do> with {t:things}?
  steps: |
    Find how many {things} go with each {group}.
    k = a / x
    The rule is to divide the number of {things} by {k}.
    n = t / k
  answer: "{n:groups}"
  bar_model: none

adding-rule:
  scenes: [tally]
  level: 3
  occasions: 4
  numbers: {a: each, b: each, c: each, d: each, s: step, x: =a + s, y: =b + s, z: =c + s}
  tell: |
    {At1}, {who} <do.ed {a:things}> and {other} <do.ed {x:units}>. {At2}, {who} <do.ed {b:units}> and {other} <do.ed {y:units}>. {At3}, {who} <do.ed {c:units}> and {other} <do.ed {z:units}>. If the pattern continues and {who} <do.s {d:units}> {at4}, how many {things} will {other} <do>?
    {Across_three}, {who} <do.ed {a}, {b}, and {c:things}>, while {other} <do.ed {x}, {y}, and {z:units}>, in that order. One rule links each pair of numbers. By the same rule, how many {things} will {other} <do> when {who} <do.s {d:units}>?
  steps: |
    Compare the two amounts in a pair. The gap is the same every time.
    s = x - a
    The rule is to add {s} to the amount for {who}.
    e = d + s
  answer: "{e:things}"
  bar_model: none
