# f is how many of the smaller unit make one of the scene's unit.
tally-to-smaller:
  scenes: [tally]
  level: 1
  numbers: {a: each, f: factor}
  tell: |
    {Subject} <do.ed {a:things}> {one}. There are {f:smaller} in 1 {unit}. How many {smaller_things} did {he} <do>?
    {Subject} <do.ed {a:things}> {one}. If 1 {unit} equals {f:smaller}, how many {smaller_things} did {he} <do>?
  steps: &to_smaller |
    Each {unit} is {f:smaller}, and there are {a:units}.
    c = a * f
  answer: "{c:smaller}"
  wrong:
    "=a / f": divided instead of multiplying

tally-to-larger:
  scenes: [tally]
  level: 2
  numbers: {a: each, f: factor, c: =a * f}
  tell: |
    {Subject} <do.ed {c:smaller_things}> {one}. There are {f:smaller} in 1 {unit}. How many {things} did {he} <do>?
    {Subject} <do.ed {c:smaller_things}> {one}. Since {f:smaller} make 1 {unit}, how many {things} did {he} <do>?
  steps: &to_larger |
    Every {f:smaller} make 1 {unit}. Find how many groups of {f} are in {c}.
    a = c / f
  answer: "{a:units}"

stock-to-smaller:
  scenes: [stock]
  level: 1
  numbers: {a: each, f: factor}
  tell: |
    {Subject} <get.ed {a:things}>. There are {f:smaller} in 1 {unit}. How many {smaller_things} did {he} <get>?
    This week, {who} <lose.ed {a:things}>. If 1 {unit} equals {f:smaller}, how many {smaller_things} did {he} <lose>?
  steps: *to_smaller
  answer: "{c:smaller}"
  wrong:
    "=a / f": divided instead of multiplying

stock-to-larger:
  scenes: [stock]
  level: 2
  numbers: {a: each, f: factor, c: =a * f}
  tell: |
    {Subject} has {c:smaller_things}. There are {f:smaller} in 1 {unit}. How many {things} does {he} have?
    Yesterday, {who} <get.ed {c:smaller_things}>. Since {f:smaller} make 1 {unit}, how many {things} did {he} <get>?
  steps: *to_larger
  answer: "{a:units}"

holder-to-smaller:
  scenes: [pack]
  level: 1
  numbers: {a: each, f: factor}
  tell: |
    {Subject} <do.s {a:things}> {prep} {a_group}. There are {f:smaller} in 1 {unit}. How many {smaller_things} are {prep} the {group}?
    Each {group} has room for {a:things}. If 1 {unit} equals {f:smaller}, how many {smaller_things} does {who} need to fill {a_group}?
  steps: *to_smaller
  answer: "{c:smaller}"
  wrong:
    "=a / f": divided instead of multiplying

product-to-larger:
  scenes: [make]
  level: 2
  numbers: {a: each, f: factor, c: =a * f}
  tell: |
    Each {group} takes {c:smaller_things}. There are {f:smaller} in 1 {unit}. How many {things} does each {group} take?
    To <do {a_group}>, {who} needs {c:smaller_things}. Since {f:smaller} make 1 {unit}, how many {things} does {he} need?
  steps: *to_larger
  answer: "{a:units}"

length-to-smaller:
  scenes: [flat]
  level: 1
  numbers: {a: length, f: factor}
  tell: |
    The {thing} is {a:units} long. There are {f:smaller} in 1 {unit}. How many {smallers} long is the {thing}?
    The {thing} has a length of {a:units}. If 1 {unit} equals {f:smaller}, what is the length of the {thing} in {smallers}?
  steps: *to_smaller
  answer: "{c:smaller}"
  wrong:
    "=a / f": divided instead of multiplying

width-to-larger:
  scenes: [flat]
  level: 2
  numbers: {a: width, f: factor, c: =a * f}
  tell: |
    The {thing} is {c:smaller} wide. There are {f:smaller} in 1 {unit}. How many {units} wide is the {thing}?
    The {thing} has a width of {c:smaller}. Since {f:smaller} make 1 {unit}, what is the width of the {thing} in {units}?
  steps: *to_larger
  answer: "{a:units}"

total-to-smaller:
  scenes: [tally]
  level: 3
  numbers: {a: each, b: each, f: factor}
  tell: |
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed {b:units}> {when2}. There are {f:smaller} in 1 {unit}. How many {smaller_things} did {he} <do> in all?
    {Subject} <do.ed {a:things}> {when1} and {b:units} {when2}. If 1 {unit} equals {f:smaller}, what is the total for these two {groups} in {smallers}?
  steps: |
    First, find the total in {units}.
    t = a + b
    Each {unit} is {f:smaller}.
    c = t * f
  answer: "{c:smaller}"
