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
    The shading shows how many {things} {who} <do.ed> {one}. A whole grid is 1 {unit}. What decimal names this amount?
    A chart needs the number of {things} that {who} <do.ed> {one}. The shading shows that amount, and a whole grid stands for 1 {unit}. Write the amount as a decimal.
  steps: |
    x = read_decimal_grid(a)
  answer: "{x:units}"

stock-decimal-on-grid:
  <<: *decimal
  scenes: [stock]
  level: 2
  tell: |
    The shading shows how many {things} {who} has. A whole grid is 1 {unit}. Write the amount as a decimal.
    {Subject} is making a label to show how many {things} {he} has. The shading shows the amount, and a whole grid stands for 1 {unit}. What decimal belongs on the label?

decimal-on-line:
  <<: *decimal
  level: 3
  require: []
  figure: decimal_line(a)
  tell: |
    The point shows how many {things} {who} <do.ed> {one}. What decimal names this amount?
    A point on the number line marks how many {things} {who} <do.ed> {one}. The amount must go in a chart. Write it as a decimal.
  steps: |
    x = read_decimal_line(a)

decimal-to-shade:
  <<: *decimal
  level: 2
  figure: blank_hundredths_grid()
  tell: |
    {Subject} <do.ed {a:things}> {one}. The grid stands for 1 {unit}. How many small squares should be shaded to show this amount?
    {One}, {who} <do.ed {a:things}>. A poster will show this amount on a grid that stands for 1 {unit}. How many small squares need to be shaded?
  steps: |
    x = squares_to_shade(a)
  answer: "{x} small squares"

decimal-in-places:
  <<: *decimal
  level: 2
  numbers: {a: draw some_decimal(), p: "draw by_places(a, 0)"}
  figure: null
  tell: |
    A place value chart shows how many {things} {who} <do.ed> {one}. It has {p}. What decimal is that?
    A puzzle asks how many {things} {who} <do.ed> {one}. The clue says {p}. Write the amount as a decimal.
  steps: |
    x = total_of_places(p)

grid-in-words:
  <<: *decimal
  level: 3
  tell: |
    The shading shows how many {things} {who} <do.ed> {one}. A whole grid is 1 {unit}. Write this decimal in word form.
    A speaker will say how many {things} {who} <do.ed> {one}. The shading shows the amount, and a whole grid stands for 1 {unit}. What is the decimal in word form?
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
    {Subject} <do.ed {f:things}> {one}. The log takes only decimals. What decimal is equal to this amount?
    {One}, {who} <do.ed {f:things}>. The amount must be typed into a computer. How is it written as a decimal?
  steps: &as_decimal |
    x, also = fraction_as_decimal(f)
  accept: "{also}"

stock-fraction-to-decimal: &stock_to_decimal
  <<: *to_decimal
  scenes: [stock]
  level: 3
  tell: |
    {Subject} <get.ed {f:things}>. {His} list shows all amounts as decimals. Write this amount as a decimal.
    {Subject} <lose.ed {f:things}>. {He} keeps track on a calculator, which takes no fractions. What decimal should {he} type?

pictured-fraction-to-decimal:
  <<: *to_decimal
  figure: grid_or_bars(f)
  tell: |
    {Subject} <do.ed {f:things}> {one}. The shading shows this amount. What decimal is equal to it?
    {One}, {who} <do.ed {f:things}>, as the shading shows. The log takes only decimals. Write the amount as a decimal.

line-to-decimal:
  <<: *to_decimal
  level: 3
  require: &few_spaces [bottom(f) <= 10]
  figure: fraction_line(f)
  tell: |
    The point shows how many {things} {who} <do.ed> {one}. Write this amount as a decimal.
    The number line marks how many {things} {who} <do.ed> {one}. The log takes only decimals. What decimal names the point?
  steps: |
    g = name_the_fraction(f, 'line')
    x, also = fraction_as_decimal(g)

covered-to-decimal: &covered
  <<: *to_decimal
  scenes: [flat]
  level: 2
  within: {}
  figure: grid_or_bars(f)
  tell: |
    {Subject} has covered {f} of the {thing} with {cover}. The shading shows this part. What decimal names the same part?
    So far, {who} has covered {f} of the {thing} with {cover}, as the shading shows. {His} progress chart uses decimals. Write this part as a decimal.
  answer: "{x}"

decimal-to-given-parts: &to_fraction
  <<: *decimal
  level: 2
  numbers: {f: draw some_fraction('lowest'), a: draw decimal_for(f), n: =bottom(f)}
  figure: grid_or_line(a)
  tell: |
    {Subject} <do.ed {a:things}> {one}. The picture shows this amount. Write it as a fraction or mixed number with a denominator of {n}.
    {One}, {who} <do.ed {a:things}>, as the picture shows. The other amounts in the log are fractions. What fraction or mixed number with a denominator of {n} is equal to it?
  steps: |
    x = decimal_as_fraction(a, n)
  accept: Any equal fraction or mixed number with the same denominator is also right.

decimal-to-simplest: &simplest
  <<: *to_fraction
  level: 1
  numbers: {f: draw some_fraction('lowest'), a: draw decimal_for(f)}
  tell: |
    {Subject} <do.ed {a:things}> {one}. The picture shows this amount. Write it as a fraction or mixed number in simplest form.
    {One}, {who} <do.ed {a:things}>, as the picture shows. The other amounts in the log are fractions. What is this amount as a fraction or mixed number in simplest form?
  steps: |
    x = decimal_as_fraction(a, bottom(a))
  accept: An equal improper fraction in simplest form is also right for an amount over one.

stock-decimal-to-simplest:
  <<: *simplest
  scenes: [stock]
  level: 3
  tell: |
    {Subject} has {a:things}. The picture shows this amount. Write it as a fraction or mixed number in simplest form.
    {Subject} <get.ed {a:things}>, as the picture shows. {His} list uses fractions. What is this amount as a fraction or mixed number in simplest form?

covered-to-simplest:
  <<: *simplest
  scenes: [flat]
  level: 2
  within: {}
  tell: |
    {Subject} has covered {a} of the {thing} with {cover}. The picture shows this part. What fraction is that, in simplest form?
    A progress chart says that {who} has covered {a} of the {thing} with {cover}, as the picture shows. Write this part as a fraction in simplest form.
  answer: "{x}"
  accept: ""

model-both-ways: &both
  <<: *to_decimal
  numbers: {f: draw some_fraction('any')}
  figure: grid_or_bars(f)
  tell: |
    The shading shows how many {things} {who} <do.ed> {one}. Each whole is 1 {unit}. Write this amount as a fraction and as a decimal.
    A chart needs the number of {things} that {who} <do.ed> {one}. The shading shows it, and each whole stands for 1 {unit}. What is the amount as a fraction and as a decimal?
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
    The picture stands for the whole {thing}, and the shading shows the part that {who} has covered with {cover}. What is that part as a fraction and as a decimal?

line-both-ways:
  <<: *both
  level: 3
  numbers: {f: draw some_fraction('lowest')}
  require: *few_spaces
  figure: fraction_line(f)
  tell: |
    The point shows how many {things} {who} <do.ed> {one}. Write this amount as a fraction and as a decimal.
    The number line marks how many {things} {who} <do.ed> {one}. A chart has room for the amount in both forms. What is it as a fraction and as a decimal?
  steps: |
    g = name_the_fraction(f, 'line')
    x, also = fraction_as_decimal(g)

same-amount-or-not: &same
  <<: *to_decimal
  numbers: {f: draw some_fraction('lowest'), a: draw decimal_or_lookalike(f)}
  within: {f: each, a: each}
  tell: |
    {Subject} <do.ed {f:things}> {when1} and {a:units} {when2}. Are the amounts equal? Write a number sentence with = or ≠.
    {When1}, {who} <do.ed {f:things}>. The log shows {a:units} {when2}. Are the amounts equal? Use = or ≠ to write a number sentence.
  steps: |
    s = same_or_not(f, a)
  answer: "{f} {s} {a}"
  accept: The two numbers may be written in either order.

pictured-same-or-not:
  <<: *same
  figure: grid_or_bars(f)
  tell: |
    {Subject} <do.ed {f:things}> {when1}, as the shading shows. {He} <do.ed {a:units}> {when2}. Are the amounts equal? Write a number sentence with = or ≠.
    The shading shows the {f:things} that {who} <do.ed> {when1}. A helper wrote the amount down as {a:units}. Are the amounts equal? Use = or ≠ to write a number sentence.

pick-equal-decimal: &pick
  <<: *to_decimal
  level: 2
  numbers: {f: draw some_fraction('lowest'), c: draw decimal_choices(f)}
  tell: |
    {Subject} <do.ed {f:things}> {one}. Some helpers wrote this amount as a decimal. They wrote {c}. Which decimal is right?
    {One}, {who} <do.ed {f:things}>. A screen offers the decimals {c}. Which of them is equal to that amount?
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
    {Subject} has covered {f} of the {thing} with {cover}, as the shading shows. Some helpers wrote this part as {c}. Which decimal is right?
    The shading shows that {who} has covered {f} of the {thing} with {cover}. A progress chart offers the decimals {c}. Which of them names the same part?
