# Someone has an amount, and it changes. docs/planned-writer.md explains the fields and the template language.
join:
  scenes: [stock]
  level: 1
  numbers: {a: each, b: each}
  tell: |
    {Subject} had {a:things}. Then {he} <get.ed {b:extra}>. How many {things} does {he} have now?
    [This morning|Last week|At first], {who} had {a:things}. Since then, {he} <get.ed {b:extra}>. [What is the total number of {things} that {he} has now?|How many {things} does {he} have altogether?]
    {Subject} <get.ed {b:things}> [today|yesterday]. Before that, {he} already had {a:things}. How many {things} does {he} have [now|in all]?
    When {who} <get.ed {b:things}>, {he} added {them} to the {a:things} that {he} already had. How many {things} did {he} have then?
  steps: |
    {Who} started with {a:things}, and the amount grew by {b}.
    c = a + b
  answer: "{c:things}"

separate:
  scenes: [stock]
  level: 1
  numbers: {b: each, c: each, a: =b + c}
  tell: |
    {Subject} had {a:things}. {He} <lose.ed {b:units}>. How many {things} does {he} have left?
    [On Monday|This morning|At first], {who} had {a:things}. [Later|Then], {he} <lose.ed {b:units} of {them}>. How many {things} does {he} [still have|have now]?
    {Subject} started with {a:things} and <lose.ed {b:units}>. How many {things} does {he} have [left|now]?
    If {who} begins with {a:things} and then <lose.s {b:units} of {them}>, how many {things} will {he} have left afterward?
  steps: |
    Start with all {a:things}, and take away the part that is gone.
    c = a - b
  answer: "{c:things}"

join-change-unknown:
  scenes: [stock]
  level: 2
  numbers: {a: each, b: each, c: =a + b}
  tell: |
    {Subject} had {a:things}. {He} <get.ed some more>. Now {he} has {c:units}. How many {things} did {he} <get>?
    [Yesterday|Last week], {who} had {a:things}. After {he} <get.ed more>, {he} had {c:things} in all. How many {things} did {he} <get>?
    {Subject} has {c:things} now, but {he} had only {a:units} before {he} <get.ed more>. How many {things} did {he} <get>?
  steps: |
    The amount grew from {a} to {c}. The new part is the gap between them.
    b = c - a
  answer: "{b:things}"

separate-change-unknown:
  scenes: [stock]
  level: 2
  numbers: {b: each, c: each, a: =b + c}
  tell: |
    {Subject} had {a:things}. {He} <lose.ed some>. Now {he} has {c:units}. How many {things} did {he} <lose>?
    At the start of the week, {who} had {a:things}. {He} <lose.ed some of {them}> and ended the week with {c:units}. How many {things} did {he} <lose>?
    {Subject} began with {a:things}. After {he} <lose.ed some of {them}>, {he} had {c:things} left. How many {things} did {he} <lose>?
  steps: |
    The {amount} dropped from {a} to {c}. The part that is gone is the gap between them.
    b = a - c
  answer: "{b:things}"

join-start-unknown:
  scenes: [stock]
  level: 3
  numbers: {a: each, b: each, c: =a + b}
  tell: |
    {Subject} had some {stuff}. {He} <get.ed {b:extra}>. Now {he} has {c:things}. How many {things} did {he} have at first?
    After {who} <get.ed another {b:things}>, {he} had {c:things} [in all|altogether]. How many {things} did {he} [start with|have before that]?
    {Subject} has {c:things} today, including {b:units} that {he} <get.ed> this morning. How many {things} did {he} have before this morning?
  steps: |
    The total of {c} includes the new part. Take the new part away to get back to the start.
    a = c - b
  answer: "{a:things}"

separate-start-unknown:
  scenes: [stock]
  level: 3
  numbers: {b: each, c: each, a: =b + c}
  tell: |
    {Subject} had some {stuff}. {He} <lose.ed {b:things}>. {He} has {c:units} left. How many {things} did {he} have at first?
    After {who} <lose.ed {b:things}>, {he} still had {c:things}. How many {things} did {he} [start with|have before that]?
    {Subject} <lose.ed {b:things}> this morning and has {c:units} left. How many {things} did {he} have before that?
  steps: |
    At the start, {who} had both the part that is gone and the part that is left.
    a = b + c
  answer: "{a:things}"

join-then-separate:
  scenes: [stock]
  level: 3
  numbers: {a: each, b: each, c: each}
  require: [a + b > c + c / 4]
  tell: |
    {Subject} had {a:things}. {He} <get.ed {b:extra}>. Then {he} <lose.ed {c:units}>. How many {things} does {he} have now?
    {Subject} started the week with {a:things}. On Tuesday, {he} <get.ed {b:extra}>. On Friday, {he} <lose.ed {c:units}>. How many {things} did {he} have after that?
    {Subject} started with {a:things}, <get.ed {b:extra}>, and later <lose.ed {c:units}>. How many {things} did {he} have in the end?
  steps: |
    First, find how many {things} {who} had after {he} <get.ed more>.
    d = a + b
    Then take away the part that is gone.
    e = d - c
  answer: "{e:things}"

separate-twice:
  scenes: [stock]
  level: 3
  numbers: {b: each, c: each, e: each, a: =b + c + e}
  tell: |
    {Subject} had {a:things}. On Monday, {he} <lose.ed {b:units}>. On Tuesday, {he} <lose.ed {c:units}>. How many {things} does {he} have left?
    Out of {a:things}, {who} <lose.ed {b:units}> last week and <lose.ed another {c:units}> this week. How many {things} does {he} still have?
    {Subject} began with {a:things}. {He} <lose.ed {b:units}> in the morning. Then {he} <lose.ed {c:extra}> in the afternoon. How many {things} does {he} still have?
  steps: |
    First, find how many {things} are gone in all.
    d = b + c
    Take that away from what {who} had at the start.
    e = a - d
  answer: "{e:things}"

separate-then-join:
  scenes: [stock]
  level: 2
  numbers: {b: each, c: each, d: each, a: =b + d}
  tell: |
    {Subject} had {a:things}. {He} <lose.ed {b:units}>. Then {he} <get.ed {c:extra}>. How many {things} does {he} have now?
    Last week, {who} had {a:things} and <lose.ed {b:units}>. This week, {he} <get.ed {c:extra}>. How many {things} does {he} have now?
  steps: |
    First, find how many {things} were left after some were gone.
    d = a - b
    Then add the new amount.
    e = d + c
  answer: "{e:things}"
