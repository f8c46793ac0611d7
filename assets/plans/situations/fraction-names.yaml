# A fraction is read from a picture, built from parts, split, or given another name.
name-colored-part: &part
  scenes: [outline]
  level: 1
  spare: false
  repeats: true
  numbers: {f: draw some_fraction()}
  figure: shaded_fraction('circle', f)
  tell: |
    {Subject} splits the {thing} into equal parts. The circle stands for the whole {thing}. {He} colors the shaded parts. What fraction of the {thing} does {he} color?
    The circle stands for the whole {thing} that {who} is coloring. The shaded parts are finished. What fraction is finished?
  steps: |
    x = name_the_fraction(f, 'shaded')
  answer: "{x}"
  accept: Any equal fraction or mixed number is also right.

name-covered-part:
  <<: *part
  scenes: [flat]
  figure: shaded_fraction('bar', f)
  tell: |
    {Subject} is covering the {thing} with {cover}. The bar stands for the whole {thing}. The shaded parts are done. What fraction is done?
    The bar stands for the whole {thing}, and the shading shows how much {who} has covered with {cover}. What fraction of the {thing} is covered?

name-part-of-set: &set
  <<: *part
  scenes: [make]
  level: 2
  numbers: {n: [3, 10], f: "draw part_of_a_set(n, 1)"}
  within: {n: count}
  figure: shaded_fraction('set', f)
  tell: |
    {Subject} plans to <do some {groups}>. Each counter stands for one of them. The shaded ones are finished. What fraction of the {groups} are finished?
    The counters stand for all the {groups} that {who} wants to <do>. {He} shades a counter for each one that is done. What fraction of the {groups} are done?
  steps: |
    x = name_the_fraction(f, 'set')

name-amount-on-bars: &amount
  <<: *part
  scenes: [tally, pack]
  level: 2
  within: {f: each}
  figure: shaded_fraction('bar', f)
  tell: |
    The shading shows how many {things} {who} <do.ed> {one}. Each bar is 1 {unit}. What fraction names this amount?
    A chart needs the number of {things} that {who} <do.ed> {one}. The shading shows it, and each bar stands for 1 {unit}. Write the amount as a fraction.
  answer: "{x:units}"

name-amount-on-line:
  <<: *amount
  level: 3
  figure: fraction_line(f)
  tell: |
    The point shows how many {things} {who} <do.ed> {one}. What fraction names this amount?
    The number line marks how many {things} {who} <do.ed> {one}. The amount must go in a log. Write it as a fraction.
  steps: |
    x = name_the_fraction(f, 'line')

colored-unit-fractions: &units
  <<: *part
  tell: |
    {Subject} colors the {thing} one equal part at a time. The circle shows how much is done. Write the shaded part as a sum of unit fractions.
    The circle stands for the {thing} that {who} is coloring, part by part. The shaded parts are done. What sum of unit fractions shows how much is done?
  steps: |
    x = as_unit_fractions(f, 'shaded')
  accept: ""

covered-unit-fractions:
  <<: *units
  scenes: [flat]
  figure: shaded_fraction('bar', f)
  tell: |
    {Subject} covers the {thing} with {cover}, one equal part at a time. The bar stands for the whole {thing}. Write the shaded part as a sum of unit fractions.
    The bar stands for the whole {thing}. Each time {who} covers a part with {cover}, {he} shades it. What sum of unit fractions shows how much is covered?

set-unit-fractions:
  <<: [{answer: "{x}", accept: ""}, *set]
  tell: |
    {Subject} plans to <do some {groups}>. Each counter stands for one of them. The shaded ones are finished. Write the finished part of the set as a sum of unit fractions.
    The counters stand for all the {groups} that {who} wants to <do>. {He} shades a counter for each one that is done. What sum of unit fractions shows the part that is done?
  steps: |
    x = as_unit_fractions(f, 'set')

line-unit-fractions:
  <<: *units
  scenes: [tally, pack]
  level: 3
  within: {f: each}
  figure: fraction_line(f)
  tell: |
    The point shows how many {things} {who} <do.ed> {one}. Write this amount as a sum of unit fractions.
    The number line marks how many {things} {who} <do.ed> {one}. What sum of unit fractions shows the jumps from 0 to the point?
  steps: |
    x = as_unit_fractions(f, 'line')

bars-both-names: &both
  <<: *amount
  level: 1
  numbers: {f: draw some_fraction('improper')}
  tell: |
    The shading shows how many {things} {who} <do.ed> {one}. Each bar is 1 {unit}. Write this amount as an improper fraction and as a mixed number.
    A chart needs the number of {things} that {who} <do.ed> {one}. The shading shows it, and each bar stands for 1 {unit}. What is the amount as an improper fraction and as a mixed number?
  steps: |
    x, y = improper_and_mixed(f, 'shaded')
  answer: "{x} and {y}"
  accept: An equal improper fraction or mixed number is also right.

circles-both-names:
  <<: *both
  scenes: [stock]
  level: 2
  figure: shaded_fraction('circle', f)
  tell: |
    The shading shows how many {things} {who} has. Each circle is 1 {unit}. Write this amount as an improper fraction and as a mixed number.
    {Subject} shades circles to show how many {things} {he} has. Each whole circle stands for 1 {unit}. What is the amount as an improper fraction and as a mixed number?

sets-both-names:
  <<: *both
  scenes: [pack]
  level: 2
  measures: [none]
  numbers: {n: each, f: "draw part_of_a_set(n, 3)"}
  within: {n: each}
  figure: shaded_fraction('set', f)
  tell: |
    Each ring holds enough counters for one {group}. The shaded counters are the {things} that {who} has. How many {groups} do they fill? Write an improper fraction and a mixed number.
    {Subject} is filling {groups}. Each ring shows the places in one {group}, and the shaded counters are the {things} so far. As an improper fraction and as a mixed number, how many {groups} do they fill?
  steps: |
    x, y = improper_and_mixed(f, 'set')

line-both-names:
  <<: *both
  level: 3
  figure: fraction_line(f)
  tell: |
    The point shows how many {things} {who} <do.ed> {one}. Write this amount as an improper fraction and as a mixed number.
    The number line marks how many {things} {who} <do.ed> {one}. What is the amount as an improper fraction and as a mixed number?
  steps: |
    x, y = improper_and_mixed(f, 'line')

join-pictured-shares: &join
  <<: *amount
  level: 1
  numbers: {t: draw some_fraction(), f: draw smaller_share(t), g: "draw rest_of_fraction(t, f)"}
  within: {f: each, g: each}
  require: [f < 1, g < 1]
  figure: labeled_fractions('bar', f, g)
  tell: |
    {Subject} <do.ed {f:things}> {when1} and {g:units} {when2}. Each bar is 1 {unit}. What fraction do the shaded parts make together?
    The bars show that {who} <do.ed {f:things}> {when1} and {g:units} {when2}. Put the shaded parts together. What fraction names the total?
  steps: |
    x = join_shares(f, g)

join-covered-shares:
  <<: *join
  scenes: [flat]
  within: {}
  tell: |
    {Subject} covers {f} of the {thing} with {cover}. Later {he} covers {g} more. Each bar stands for the whole {thing}. What fraction do the shaded parts make together?
    {Subject} covered {f} of the {thing} with {cover} before lunch and another {g} after lunch, as the bars show. What fraction do these parts make together?
  answer: "{x}"

colored-missing-share: &missing
  <<: *part
  level: 2
  numbers: {f: draw some_fraction(), g: draw smaller_share(f)}
  tell: |
    {Subject} will color {f} of the {thing}, as the circle shows. {He} colors {g} of the {thing} blue. The rest of the shaded part will be red. What fraction completes {f} = {g} + ___?
    The shading shows the {f} of the {thing} that {who} plans to color. {He} splits that part between green and yellow, and makes {g} of the {thing} green. What fraction completes {f} = {g} + ___?
  steps: |
    x = missing_share(f, g)

stock-missing-share:
  <<: *missing
  scenes: [stock]
  within: {f: each}
  figure: shaded_fraction('bar', f)
  tell: |
    {Subject} has {f:things}. Each bar is 1 {unit}. {He} splits it into two parts. One part is {g:units}. What fraction completes {f} = {g} + ___?
    The shading shows the {f:things} that {who} has. {He} sets aside {g:units} for today and saves the rest. What fraction completes {f} = {g} + ___?

covered-two-ways: &two_ways
  <<: *part
  scenes: [flat]
  level: 3
  figure: shaded_fraction('bar', f)
  tell: |
    {Subject} will cover {f} of the {thing} with {cover}, as the bar shows. {He} will do some today and the rest tomorrow. Write two different sums of two fractions that show how {he} could split the work.
    The bar shows the {f} of the {thing} that {who} needs to cover with {cover}. {He} wants to split the job between morning and afternoon. What are two different ways to write {f} as a sum of two fractions?
  steps: |
    x = split_two_ways(f)
  accept: "Any two different sums that each make {f} are right."

stock-two-ways:
  <<: *two_ways
  scenes: [stock]
  within: {f: each}
  figure: null
  tell: |
    {Subject} has {f:things}. {He} wants to split it into two parts. Write two different sums of two fractions that show how {he} could do it.
    {Subject} plans to use some of {his} {f:things} now and the rest later. What are two different ways to write {f} as a sum of two fractions?

recut-colored-part: &recut
  <<: *part
  numbers: {f: draw some_fraction('proper'), n: draw related_denominator(f)}
  figure: fraction_and_blank('circle', f, n)
  tell: |
    {Subject} colors {f} of the {thing}, as the shaded circle shows. A copy of the same size has {n} equal parts. {He} wants to color the same amount of it. What fraction with a denominator of {n} is equivalent to {f}?
    The shaded circle shows that {who} has colored {f} of the {thing}. {He} splits a matching copy into {n} equal parts and will color just as much. Write the equivalent fraction with a denominator of {n}.
  steps: |
    x = rename_fraction(f, n)
  accept: ""

recut-covered-part:
  <<: *recut
  scenes: [flat]
  level: 2
  figure: fraction_and_blank('bar', f, n)
  tell: |
    {Subject} will cover {f} of the {thing} with {cover}. {He} marks the {thing} off in {n} equal parts. What fraction with a denominator of {n} is equivalent to {f}?
    The shaded bar shows the {f} of the {thing} that {who} will cover with {cover}. {His} new plan splits the {thing} into {n} equal parts. Write the equivalent fraction with a denominator of {n}.

rename-pictured-amount: &rename
  <<: *recut
  scenes: [tally, pack]
  level: 3
  within: {f: each}
  figure: fraction_and_blank('bar', f, n)
  tell: |
    {Subject} <do.ed {f:things}> {one}. Each bar is 1 {unit}. A chart splits each {unit} into {n} equal parts. What fraction with a denominator of {n} names the same amount?
    {One}, {who} <do.ed {f:things}>, as the shaded bar shows. The log marks each {unit} off in {n} equal parts. Write the equivalent fraction with a denominator of {n}.
  answer: "{x:units}"

rename-amount: &unpictured
  <<: *rename
  figure: null
  tell: |
    {Subject} <do.ed {f:things}> {one}. A chart splits each {unit} into {n} equal parts. What fraction with a denominator of {n} names the same amount?
    {One}, {who} <do.ed {f:things}>. The other amounts in the log have a denominator of {n}. What equivalent fraction would match them?

rename-for-measuring:
  <<: *unpictured
  scenes: [make]
  level: 2
  tell: |
    {Subject} needs {f:things} to <do {a_group}>. {His} measuring tool splits each {unit} into {n} equal parts. What fraction with a denominator of {n} is equivalent to {f}?
    Each {group} takes {f:things}. {Who} measures with a tool that marks each {unit} off in {n} equal parts. Write the equivalent fraction with a denominator of {n}.
