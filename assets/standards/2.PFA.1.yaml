- code: 2.PFA.1a
  title: Describe repeating and growing patterns
  limits: >-
    Name the part of a pattern that repeats, or say how a number pattern grows. A number pattern only adds a
    whole number.
  ccss: [3.OA.9]
  keywords: [core, repeat, increasing, skip counting, rule]
  rules:
    topic: sequence
    asks: [describe]
    operations: [{signs: [add]}]

- code: 2.PFA.1b
  title: Continue repeating and growing patterns
  limits: >-
    Work out how a pattern of things, pictures or numbers goes, and say what comes next. A number pattern only
    adds a whole number.
  ccss: [3.OA.9]
  keywords: [what comes next, extend, repeat, increasing, skip counting]
  rules:
    topic: sequence
    asks: [extend]
    operations: [{signs: [add]}]

- code: 2.PFA.1d
  title: Show a pattern in another way
  limits: >-
    Write a repeating pattern with letters, or a growing pattern of pictures with numbers.
  ccss: [3.OA.9]
  keywords: [transfer, translate, ABAB, letters, same pattern]
  rules:
    topic: sequence
    asks: [transfer]
    operations: [{signs: [add]}]
