# A measured amount or a part of a whole, named as a decimal, as a fraction or as both.
decimal-on-grid: &decimal
  scenes: [tally, pack]
  level: 1
  spare: false
  repeats: true
  numbers: {a: draw some_decimal()}
  within: {a: each}
  require: [a < 3]
  figure: decimal_grid_of(a)
  tell: |
    The shading shows how many {things} {who} <do.ed> {one}. A whole grid stands for 1 {unit}. What decimal names this amount?
    A whole grid stands for 1 {unit}. The shading shows how many {things} {who} <do.ed> {one}. Write the number of {units} as a decimal.
  steps: |
    x = read_decimal_grid(a)
  answer: "{x:units}"

stock-decimal-on-grid:
  <<: *decimal
  scenes: [stock]
  level: 2
  tell: |
    The shading shows how many {things} {who} has. A whole grid stands for 1 {unit}. Write the amount as a decimal.
    {Subject} <get.ed some {stuff}>. The shading shows how much, and a whole grid stands for 1 {unit}. What decimal names the number of {units}?

decimal-on-line:
  <<: *decimal
  level: 3
  require: []
  figure: decimal_line(a)
  tell: |
    The point on the number line shows how many {things} {who} <do.ed> {one}. What decimal names this amount?
    Look at the point on the number line. It marks how many {things} {who} <do.ed> {one}. Write the number of {units} as a decimal.
  steps: |
    x = read_decimal_line(a)

decimal-to-shade:
  <<: *decimal
  level: 2
  figure: blank_hundredths_grid()
  tell: |
    {Subject} <do.ed {a:things}> {one}. The grid stands for 1 {unit}. How many small squares should be shaded to show {a:units}?
    The whole grid stands for 1 {unit}. {Who} <do.ed {a:things}> {one}. How many small squares would you shade to show this amount?
  steps: |
    x = squares_to_shade(a)
  answer: "{x} small squares"

decimal-in-places:
  <<: *decimal
  level: 2
  numbers: {a: draw some_decimal(), p: "draw by_places(a, 0)"}
  figure: null
  tell: |
    A decimal with {p} tells how many {things} {who} <do.ed> {one}. What is the decimal?
    Put together {p}. That is how many {things} {who} <do.ed> {one}. Write the number of {units} as a decimal.
  steps: |
    x = total_of_places(p)

grid-in-words:
  <<: *decimal
  level: 3
  tell: |
    The shading shows how many {things} {who} <do.ed> {one}. A whole grid stands for 1 {unit}. Write the decimal for this amount in word form.
    A whole grid stands for 1 {unit}. The shading shows how many {things} {who} <do.ed> {one}. What is the decimal for the number of {units}, in word form?
  steps: |
    d = read_decimal_grid(a)
    x = write_in_words(d)
  answer: "{x}"

fraction-to-decimal: &to_decimal
  <<: *decimal
  numbers: {f: draw some_fraction('lowest')}
  within: {f: each}
  require: []
  figure: null
  tell: |
    {Subject} <do.ed {f:things}> {one}. What decimal is equal to {f}?
    {Subject} <do.ed {f:things}> {one}. Write the number of {units} as a decimal.
  steps: |
    x, also = fraction_as_decimal(f)
  accept: "{also}"

stock-fraction-to-decimal:
  <<: *to_decimal
  scenes: [stock]
  level: 3
  tell: |
    {Subject} <get.ed {f:things}>. Write this amount as a decimal.
    {Subject} <lose.ed {f:things}>. What decimal names the same number of {units}?

pictured-fraction-to-decimal: &pictured
  <<: *to_decimal
  figure: grid_or_bars(f)
  tell: |
    {Subject} <do.ed {f:things}> {one}. The shading shows this amount. What decimal is equal to {f}?
    The shading shows that {who} <do.ed {f:things}> {one}. Use the picture to write the number of {units} as a decimal.
  steps: |
    x, also = fraction_as_decimal(f, 'pictured')

line-to-decimal:
  <<: *to_decimal
  level: 3
  require: &few_spaces [bottom(f) <= 10]
  figure: fraction_line(f)
  tell: |
    The point on the number line shows how many {things} {who} <do.ed> {one}. Write this amount as a decimal.
    Look at the point on the number line. It marks how many {things} {who} <do.ed> {one}. What decimal names the number of {units}?
  steps: |
    g = name_the_fraction(f, 'line')
    x, also = fraction_as_decimal(g)

covered-to-decimal: &covered
  <<: *pictured
  scenes: [flat]
  level: 2
  within: {}
  tell: |
    {Subject} is covering the {thing} with {cover}. The shading shows that {f} of the job is done. What decimal is equal to {f}?
    So far, {who} has covered {f} of the {thing} with {cover}, as the shading shows. Write the covered part of the {thing} as a decimal.
  answer: "{x}"

decimal-to-given-parts: &to_fraction
  <<: *decimal
  level: 2
  numbers: {f: draw some_fraction('lowest'), a: draw decimal_for(f), n: =bottom(f)}
  figure: grid_or_line(a)
  tell: |
    {Subject} <do.ed {a:things}> {one}. The picture shows this amount. Write {a} as a fraction or mixed number with a denominator of {n}.
    The picture shows that {who} <do.ed {a:things}> {one}. What fraction or mixed number with a denominator of {n} names the same amount?
  steps: |
    x = decimal_as_fraction(a, n)
  accept: Any equal fraction or mixed number with the same denominator is also right.

decimal-to-simplest: &simplest
  <<: *to_fraction
  level: 1
  numbers: {f: draw some_fraction('lowest'), a: draw decimal_for(f)}
  tell: |
    {Subject} <do.ed {a:things}> {one}. The picture shows this amount. Write {a} as a fraction or mixed number in simplest form.
    The picture shows that {who} <do.ed {a:things}> {one}. What is the number of {units} as a fraction or mixed number in simplest form?
  steps: |
    x = decimal_as_fraction(a, bottom(a))
  accept: An equal improper fraction in simplest form is also right for an amount over one.

stock-decimal-to-simplest:
  <<: *simplest
  scenes: [stock]
  level: 3
  tell: |
    {Subject} has {a:things}. The picture shows this amount. Write {a} as a fraction or mixed number in simplest form.
    The picture shows that {who} <get.ed {a:things}>. What is the number of {units} as a fraction or mixed number in simplest form?

covered-to-simplest:
  <<: *simplest
  scenes: [flat]
  level: 2
  within: {}
  tell: |
    {Subject} is covering the {thing} with {cover}. The picture shows that {a} of the job is done. What fraction is that, in simplest form?
    So far, {who} has covered {a} of the {thing} with {cover}, as the picture shows. Write the covered part of the {thing} as a fraction in simplest form.
  answer: "{x}"
  accept: ""

model-both-ways: &both
  <<: *to_decimal
  numbers: {f: draw some_fraction('any')}
  figure: grid_or_bars(f)
  tell: |
    The shading shows how many {things} {who} <do.ed> {one}. Each whole shape stands for 1 {unit}. Write this amount as a fraction and as a decimal.
    In the picture, each whole shape stands for 1 {unit}. The shading shows how many {things} {who} <do.ed> {one}. What is the number of {units} as a fraction and as a decimal?
  steps: |
    g = name_the_fraction(f, 'shaded')
    x, also = fraction_as_decimal(g)
  answer: "{g} and {x}"
  accept: "Any equal fraction or mixed number is also right. {also}"

covered-both-ways:
  <<: *both
  scenes: [flat]
  level: 2
  within: {}
  tell: |
    {Subject} is covering the {thing} with {cover}. The picture stands for the whole {thing}. The shaded part is done. Write that part as a fraction and as a decimal.
    The picture stands for the whole {thing}. The shading shows the part that {who} has covered with {cover} so far. What is that part as a fraction and as a decimal?

line-both-ways:
  <<: *both
  level: 3
  numbers: {f: draw some_fraction('lowest')}
  require: *few_spaces
  figure: fraction_line(f)
  tell: |
    The point on the number line shows how many {things} {who} <do.ed> {one}. Write this amount as a fraction and as a decimal.
    Look at the point on the number line. It marks how many {things} {who} <do.ed> {one}. What is the number of {units} as a fraction and as a decimal?
  steps: |
    g = name_the_fraction(f, 'line')
    x, also = fraction_as_decimal(g)

same-amount-or-not: &same
  <<: *to_decimal
  numbers: {f: draw some_fraction('lowest'), a: draw decimal_or_lookalike(f)}
  within: {f: each, a: each}
  tell: |
    {Subject} <do.ed {f:things}> {when1} and {a:units} {when2}. Are the two amounts equal? Write a number sentence with = or ≠.
    {Subject} <do.ed {a:things}> {when1}. {He} <do.ed {f:units}> {when2}. Is that the same amount both times? Use = or ≠ to write a number sentence.
  steps: |
    s = same_or_not(f, a)
  answer: "{f} {s} {a}"
  accept: The two numbers may be written in either order.

pictured-same-or-not:
  <<: *same
  figure: grid_or_bars(f)
  tell: |
    {Subject} <do.ed {f:things}> {when1}, as the shading shows. {He} <do.ed {a:units}> {when2}. Are the two amounts equal? Write a number sentence with = or ≠.
    The shading shows that {who} <do.ed {f:things}> {when1}. {He} <do.ed {a:units}> {when2}. Is that the same amount both times? Use = or ≠ to write a number sentence.
  steps: |
    s = same_or_not(f, a, 'pictured')

pick-equal-decimal: &pick
  <<: *to_decimal
  level: 2
  numbers: {f: draw some_fraction('lowest'), c: draw decimal_choices(f)}
  tell: |
    {Subject} <do.ed {f:things}> {one}. Which of the decimals {c} is equal to {f}?
    {Subject} <do.ed {f:things}> {one}. Which of the decimals {c} names the same number of {units}?
  steps: |
    x = pick_the_decimal(f, c)
  answer: "{x}"
  accept: ""

covered-pick-decimal:
  <<: *pick
  scenes: [flat]
  level: 3
  within: {}
  figure: grid_or_bars(f)
  tell: |
    {Subject} is covering the {thing} with {cover}. The shading shows that {f} of the job is done. Which of the decimals {c} is equal to {f}?
    So far, {who} has covered {f} of the {thing} with {cover}, as the shading shows. Which of the decimals {c} names the same part of the {thing}?
  steps: |
    x = pick_the_decimal(f, c, 'pictured')
