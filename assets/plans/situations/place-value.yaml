# One large or finely measured amount, written in another form or looked at digit by digit.
tally-in-words: &amount
  scenes: [tally]
  level: 1
  spare: false
  repeats: true
  numbers: {a: each}
  within: {a: each}
  tell: |
    {Subject} <do.ed {a:things}> {one}. Write the number of {things} in word form.
    {One}, {who} <do.ed {a:things}>. How do you write {a} in word form?
    {Subject} <do.ed {a:things}> {one}. Read this number to yourself. Then write it in word form.
  steps: |
    x = write_in_words(a)
  answer: "{x}"

stock-in-words:
  <<: *amount
  scenes: [stock]
  level: 2
  tell: |
    {Subject} <get.ed {a:things}>. Write the number of {things} in word form.
    {Subject} <lose.ed {a:things}>. What is {a} in word form?

zero-in-words:
  <<: *amount
  level: 3
  numbers: &with_zero {n: each, a: draw with_empty_place(n)}
  tell: |
    {Subject} <do.ed {a:things}> {one}. What is the number of {things} in word form?
    {One}, {who} <do.ed {a:things}>. Write this number in word form.

tally-from-words: &spelled
  <<: *amount
  numbers: {a: each, w: draw spelled_out(a)}
  # Under one, it would have to be "six tenths of a mile".
  require: [a > 1]
  tell: |
    {Subject} <do.ed {w} {things}> {one}. Write the number of {things} in standard form.
    {One}, {who} <do.ed {w} {things}>. How do you write the number of {things} in standard form?
  steps: |
    x = write_in_digits(w)
  answer: "{x}"

stock-from-words:
  <<: *spelled
  scenes: [stock]
  level: 2
  tell: |
    {Subject} <get.ed {w} {things}>. Write the number of {things} in standard form.
    {Subject} <lose.ed {w} {things}>. What is the number of {things} in standard form?

zero-from-words:
  <<: *spelled
  level: 3
  numbers: {<<: *with_zero, w: draw spelled_out(a)}
  tell: |
    {Subject} <do.ed {w} {things}> {one}. What is the number of {things} in standard form?
    {One}, {who} <do.ed {w} {things}>. Write the number of {things} in standard form.

tally-expanded:
  <<: *amount
  level: 2
  tell: |
    {Subject} <do.ed {a:things}> {one}. Write the number of {things} in expanded form.
    {One}, {who} <do.ed {a:things}>. Think about what each digit is worth. What is {a} in expanded form?
  steps: |
    x = write_expanded(a)

tally-from-expanded:
  <<: *amount
  level: 2
  numbers: {<<: *with_zero, e: draw expanded_out(a)}
  tell: |
    {Subject} <do.ed a lot of {things}> {one}. In expanded form, the number is {e}. Write the number of {things} in standard form.
    {One}, {who} <do.ed a lot of {things}>. The total is {e}. What is the number of {things} in standard form?
  steps: |
    x = join_expanded(e)

digit-value: &digit
  <<: *amount
  numbers: {a: each, d: draw lone_digit(a)}
  tell: |
    {Subject} <do.ed {a:things}> {one}. What is the value of the digit {d} in this number?
    {One}, {who} <do.ed {a:things}>. How many {things} does the digit {d} in this number stand for?
  steps: |
    p, v = place_and_value(a, d)
  answer: "{v:units}"

digit-place-and-value: &place
  <<: *digit
  level: 2
  tell: |
    {Subject} <do.ed {a:things}> {one}. What are the place and the value of the digit {d}?
    {One}, {who} <do.ed {a:things}>. Find the digit {d} in the number of {things}. What are its place and its value?
  answer: "the {p} place, with a value of {v}"

stock-digit-place-and-value:
  <<: *place
  scenes: [stock]
  level: 3
  tell: |
    {Subject} <get.ed {a:things}>. Name the place and the value of the digit {d} in this number.
    {Subject} <lose.ed {a:things}>. What are the place and the value of the digit {d} in the number of {things}?

digit-in-a-place:
  <<: *amount
  ones: true
  numbers: {a: each, p: draw lone_place(a)}
  tell: |
    {Subject} <do.ed {a:things}> {one}. Which digit is in the {p} place?
    {One}, {who} <do.ed {a:things}>. Look at the number of {things}. What digit is in the {p} place?
  steps: |
    x = digit_in_place(a, p)

count-in-blocks: &blocks
  <<: *amount
  measures: [none]
  numbers: {a: each, p: "draw by_places(a, 1)"}
  figure: blocks_of_places(p)
  tell: |
    The base-ten blocks show how many {things} {who} <do.ed> {one}. How many {things} is that?
    {Subject} <do.ed a lot of {things}> {one}. The base-ten blocks show how many. Write the number of {things} in standard form.
  steps: |
    x = total_of_places(p)
  answer: "{x:things}"

count-in-places: &places
  <<: *amount
  level: 2
  measures: [none]
  numbers: {a: each, p: "draw by_places(a, 1)"}
  tell: |
    {Subject} <do.ed a lot of {things}> {one}. The total is {p}. How many {things} is that?
    {One}, {who} <do.ed a lot of {things}>. The number is made of {p}. What is the number of {things} in standard form?
  steps: |
    x = total_of_places(p)
  answer: "{x:things}"

stock-in-places:
  <<: *places
  scenes: [stock]
  level: 3
  numbers: {a: each, p: "draw by_places(a, 2)"}
  tell: |
    {Subject} has a lot of {things}. The total is {p}. How many {things} is that?
    {Subject} <get.ed a lot of {things}>. The number is made of {p}. What is the number of {things} in standard form?

blocks-still-needed:
  <<: *amount
  level: 3
  measures: [none]
  numbers: {a: each, all: "draw by_places(a, 1)", p: draw fullest_place(all), o: "draw other_places(all, p)"}
  tell: |
    {Subject} <do.ed {a:things}> {one}. You can show this number with base-ten blocks. You start with {o}. Then you add only {p}. How many {p} do you need?
    {One}, {who} <do.ed {a:things}>. You can build this number from base-ten blocks with {o}, plus some {p}. How many {p} do you need?
  steps: |
    x = count_for_place(a, o, p)
  answer: "{x}"
