# The child writes an expression and does not work it out. An unprinted amount, a, keeps b to the scene's scale.
expression-more:
  <<: &expression {scenes: [tally], spare: false, bar_model: none, answer: "{x}"}
  level: 1
  numbers: {a: each, b: step}
  require: [b < a]
  tell: |
    {Subject} <do.ed n {things}> {when1}. {When2}, {he} <do.ed {b:more} than that>. Write an expression for how many {things} {he} <do.ed> {when2}.
    The letter n stands for how many {things} {who} <do.ed> {when1}. {When2}, {he} <do.ed {b:more} than that>. What expression shows how many {things} {he} <do.ed> {when2}?
  steps: |
    Start with the unknown amount, n. The amount {when2} is {b} greater, so add {b}.
    x = expression_for('n', '+', b)
  accept: The number may come before the letter.

expression-fewer:
  <<: *expression
  level: 2
  numbers: {a: each, b: step}
  require: [b < a]
  tell: |
    {Subject} <do.ed y {things}> {when1}. {When2}, {he} <do.ed {b:fewer} than that>. Write an expression for how many {things} {he} <do.ed> {when2}.
    The letter y stands for how many {things} {who} <do.ed> {when1}. {When2}, {he} <do.ed {b:fewer} than that>. What expression shows how many {things} {he} <do.ed> {when2}?
  steps: |
    Start with the unknown amount, y. The amount {when2} is {b} less, so take {b} away from y.
    x = expression_for('y', '−', b)

expression-times:
  <<: *expression
  scenes: [make]
  level: 2
  numbers: {k: each}
  tell: |
    Each {group} takes {k:things}. {Who} <do.s n {groups}>. Write an expression for how many {things} {he} uses in all.
    The letter n stands for the number of {groups} that {who} will <do>. Each {group} takes {k:things}. What expression shows how many {things} are needed in all?
  steps: |
    Each of the n {groups} takes {k:things}. Multiply to join equal groups.
    x = expression_for('n', '×', k)
  accept: The number may come before the letter, with or without the times sign.

expression-shared:
  <<: *expression
  scenes: [pack]
  level: 3
  numbers: {c: count}
  tell: |
    {Subject} has p {things}. {He} splits them equally among {c:groups}. Write an expression for how many {things} are {each}.
    The letter p stands for how many {things} {who} has. They are divided equally among {c:groups}. What expression shows how many {things} are {each}?
  steps: |
    The total, p, is split into {c} equal parts, so divide p by {c}.
    x = expression_for('p', '÷', c)
  accept: The division may be written as a fraction.
