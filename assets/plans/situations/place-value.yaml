# One large or finely measured amount, written in another form or looked at digit by digit.
tally-in-words: &amount
  scenes: [tally]
  level: 1
  spare: false
  repeats: true
  numbers: {a: each}
  within: {a: each}
  tell: |
    {Subject} <do.ed {a:things}> {one}. A speaker will read this number aloud. How is the number written in word form?
    {One}, {who} <do.ed {a:things}>. A poster will spell out the number. How should the poster show it in word form?
    {Subject} <do.ed {a:things}> {one}. A news story about it will give the number in words. Write the number in word form.
  steps: |
    x = write_in_words(a)
  answer: "{x}"

stock-in-words:
  <<: *amount
  scenes: [stock]
  level: 2
  tell: |
    {Subject} <get.ed {a:things}>. A record book needs the number in words. Write the number in word form.
    {Subject} <lose.ed {a:things}>. To prevent a mix-up, the records must also show this number in words. What is its word form?

zero-in-words:
  <<: *amount
  level: 3
  numbers: &with_zero {n: each, a: draw with_empty_place(n)}
  tell: |
    {Subject} <do.ed {a:things}> {one}. That is a new record! The number will go on a sign in words. Write it in word form.
    {One}, {who} <do.ed {a:things}>. An announcer wants to say the number correctly. Write the number in word form for the announcer.

tally-from-words: &spelled
  <<: *amount
  numbers: {a: each, w: draw spelled_out(a)}
  tell: |
    A note tells how many {things} {who} <do.ed> {one}. It says "{w}." Write this number in standard form.
    A helper reads out how many {things} {who} <do.ed> {one}: "{w}." The number must go in a chart. How is it written in standard form?
  steps: |
    x = write_in_digits(w)
  answer: "{x}"

stock-from-words:
  <<: *spelled
  scenes: [stock]
  level: 2
  tell: |
    A message tells how many {things} {who} <get.ed>. It says "{w}." Write this number in standard form.
    A record book shows in words how many {things} {who} <lose.ed>: "{w}." The number must be typed into a computer. What is its standard form?

zero-from-words:
  <<: *spelled
  level: 3
  numbers: {<<: *with_zero, w: draw spelled_out(a)}
  tell: |
    A speaker tells how many {things} {who} <do.ed> {one}. The speaker says "{w}." Write this number in standard form.
    A reporter asks how many {things} {who} <do.ed> {one}, and hears "{w}." How should the reporter write the number in standard form?

tally-expanded:
  <<: *amount
  level: 2
  tell: |
    {Subject} <do.ed {a:things}> {one}. A poster will show what each digit is worth. Write the number in expanded form.
    {One}, {who} <do.ed {a:things}>. A display will break this number apart by place value. What is the number in expanded form?
  steps: |
    x = write_expanded(a)

tally-from-expanded:
  <<: *amount
  level: 2
  numbers: {<<: *with_zero, e: draw expanded_out(a)}
  tell: |
    A chart shows how many {things} {who} <do.ed> {one}. It says {e}. Write this number in standard form.
    A quiz asks how many {things} {who} <do.ed> {one}. The clue is {e}. What is the number in standard form?
  steps: |
    x = join_expanded(e)

digit-value: &digit
  <<: *amount
  numbers: {a: each, d: draw lone_digit(a)}
  tell: |
    {Subject} <do.ed {a:things}> {one}. A poster will show what each digit is worth. What is the value of the digit {d}?
    {One}, {who} <do.ed {a:things}>. How many {things} does the digit {d} in this number stand for?
  steps: |
    p, v = place_and_value(a, d)
  answer: "{v:units}"

digit-place-and-value: &place
  <<: *digit
  level: 2
  tell: |
    {Subject} <do.ed {a:things}> {one}. The number is going into a place value chart. What are the place and the value of the digit {d}?
    {One}, {who} <do.ed {a:things}>. A quiz about this record asks about the digit {d}. What are its place and its value?
  answer: "the {p} place, with a value of {v}"

stock-digit-place-and-value:
  <<: *place
  scenes: [stock]
  level: 3
  tell: |
    {Subject} <get.ed {a:things}>. The digit {d} was copied wrong in the records. To help fix it, name the place and the value of that digit.
    {Subject} <lose.ed {a:things}>. A helper left the digit {d} out of the records. What are the place and the value of the missing digit?

digit-in-a-place:
  <<: *amount
  ones: true
  numbers: {a: each, p: draw lone_place(a)}
  tell: |
    {Subject} <do.ed {a:things}> {one}. A sign shows this number, but the digit in the {p} place fell off. Which digit fell off?
    {One}, {who} <do.ed {a:things}>. On a screen that shows this number, the digit in the {p} place has gone dark. Which digit belongs there?
  steps: |
    x = digit_in_place(a, p)

count-in-blocks: &blocks
  <<: *amount
  measures: [none]
  numbers: {a: each, p: "draw by_places(a, 1)"}
  figure: blocks_of_places(p)
  tell: |
    The base-ten blocks show how many {things} {who} <do.ed> {one}. How many {things} is that?
    Base-ten blocks were used to keep count of the {things} that {who} <do.ed> {one}. What number do the blocks show?
  steps: |
    x = total_of_places(p)
  answer: "{x:things}"

count-in-places: &places
  <<: *amount
  level: 2
  measures: [none]
  numbers: {a: each, p: "draw by_places(a, 1)"}
  tell: |
    A helper counted the {things} that {who} <do.ed> {one}. The count came to {p}. How many {things} is that?
    A puzzle asks how many {things} {who} <do.ed> {one}. The clue says {p}. What is the number in standard form?
  steps: |
    x = total_of_places(p)
  answer: "{x:things}"

stock-in-places:
  <<: *places
  scenes: [stock]
  level: 3
  numbers: {a: each, p: "draw by_places(a, 2)"}
  tell: |
    {Subject} counts {his} {things} in groups. There are {p}. How many {things} are there in all?
    {Subject} <get.ed some {things}> and counted them in groups. The count came to {p}. What is that number in standard form?

blocks-still-needed:
  <<: *amount
  level: 3
  measures: [none]
  numbers: {a: each, all: "draw by_places(a, 1)", p: draw fullest_place(all), o: "draw other_places(all, p)"}
  tell: |
    {Subject} <do.ed {a:things}> {one}. A helper shows this number with base-ten blocks. The helper sets out {o}. Only {p} are left. How many {p} are needed to finish?
    {One}, {who} <do.ed {a:things}>. A display will show this number with base-ten blocks. It has {o} so far, and the rest must be {p}. How many {p} does it need?
  steps: |
    x = count_for_place(a, o, p)
  answer: "{x}"
