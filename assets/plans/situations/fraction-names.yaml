# A fraction is read from a picture, built from parts, split, or given another name.
name-colored-part: &part
  scenes: [outline]
  level: 1
  spare: false
  repeats: true
  numbers: {f: draw some_fraction()}
  figure: shaded_fraction('circle', f)
  tell: |
    The circle stands for the whole {thing}. {Who} has finished the shaded part. What fraction of the {thing} is finished?
    The circle stands for the whole {thing}. The shading shows how much {who} has colored so far. What fraction of the {thing} is colored?
  steps: |
    x = name_the_fraction(f, 'shaded')
  answer: "{x}"
  accept: Any equal fraction or mixed number is also right.

name-covered-part:
  <<: *part
  scenes: [flat]
  figure: shaded_fraction('bar', f)
  tell: |
    {Subject} is covering the {thing} with {cover}. The bar stands for the whole {thing}. The shaded part is done. What fraction of the {thing} is done?
    The bar stands for the whole {thing}. The shading shows how much {who} has covered with {cover} so far. What fraction of the {thing} is covered?

name-part-of-set: &set
  <<: *part
  scenes: [make]
  level: 2
  numbers: {n: [3, 10], f: "draw part_of_a_set(n, 1)"}
  within: {n: count}
  figure: shaded_fraction('set', f)
  tell: |
    The counters stand for all the {groups} that {who} plans to <do>. Each shaded counter is a finished {group}. What fraction of the {groups} are finished?
    Each counter stands for {a_group} that {who} plans to <do>. The shaded counters show the {groups} that are done. What fraction of the {groups} are done?
  steps: |
    x = name_the_fraction(f, 'set')

name-amount-on-bars: &amount
  <<: *part
  scenes: [tally, pack]
  level: 2
  within: {f: each}
  figure: shaded_fraction('bar', f)
  tell: |
    The shading shows how many {things} {who} <do.ed> {one}. Each whole bar stands for 1 {unit}. What fraction names this amount?
    Each whole bar stands for 1 {unit}. The shading shows how many {things} {who} <do.ed> {one}. Write the number of {units} as a fraction.
  answer: "{x:units}"

name-amount-on-line:
  <<: *amount
  level: 3
  figure: fraction_line(f)
  tell: |
    The point on the number line shows how many {things} {who} <do.ed> {one}. What fraction names this amount?
    Look at the point on the number line. It marks how many {things} {who} <do.ed> {one}. Write the number of {units} as a fraction.
  steps: |
    x = name_the_fraction(f, 'line')

colored-unit-fractions: &units
  <<: *part
  tell: |
    The circle stands for the whole {thing}. {Who} has finished the shaded parts. Write the shaded fraction as a sum of unit fractions.
    The circle stands for the whole {thing}. The shading shows how much {who} has colored so far. What sum of unit fractions shows how much of the {thing} is colored?
  steps: |
    x = as_unit_fractions(f, 'shaded')
  accept: ""

covered-unit-fractions:
  <<: *units
  scenes: [flat]
  figure: shaded_fraction('bar', f)
  tell: |
    {Subject} is covering the {thing} with {cover}. The bar stands for the whole {thing}. The shaded parts are done. Write the shaded fraction as a sum of unit fractions.
    The bar stands for the whole {thing}. The shading shows how much {who} has covered with {cover} so far. What sum of unit fractions shows how much of the {thing} is covered?

set-unit-fractions:
  <<: [{answer: "{x}", accept: ""}, *set]
  tell: |
    The counters stand for all the {groups} that {who} plans to <do>. Each shaded counter is a finished {group}. Write the fraction that is finished as a sum of unit fractions.
    Each counter stands for {a_group} that {who} plans to <do>. The shaded counters show the {groups} that are done. What sum of unit fractions shows the part that is done?
  steps: |
    x = as_unit_fractions(f, 'set')

line-unit-fractions:
  <<: *units
  scenes: [tally, pack]
  level: 3
  within: {f: each}
  figure: fraction_line(f)
  tell: |
    The point on the number line shows how many {things} {who} <do.ed> {one}. Write this amount as a sum of unit fractions.
    Look at the point on the number line. It marks how many {things} {who} <do.ed> {one}. What sum of unit fractions shows the number of {units}?
  steps: |
    x = as_unit_fractions(f, 'line')

bars-both-names: &both
  <<: *amount
  level: 1
  numbers: {f: draw some_fraction('improper')}
  tell: |
    The shading shows how many {things} {who} <do.ed> {one}. Each whole bar stands for 1 {unit}. Write this amount as an improper fraction and as a mixed number.
    Each whole bar stands for 1 {unit}. The shading shows how many {things} {who} <do.ed> {one}. What is the number of {units} as an improper fraction and as a mixed number?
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
    The shading shows how many {things} {who} has. Each whole circle stands for 1 {unit}. Write this amount as an improper fraction and as a mixed number.
    {Subject} <get.ed some {stuff}>. The shading shows how much. Each whole circle stands for 1 {unit}. What is the number of {units} as an improper fraction and as a mixed number?

sets-both-names:
  <<: *both
  scenes: [pack]
  level: 2
  measures: [none]
  numbers: {n: each, f: "draw part_of_a_set(n, 3)"}
  within: {n: each}
  figure: shaded_fraction('set', f)
  tell: |
    It takes {n:things} to fill {a_group}. Each shaded counter stands for one of the {things}. Write the number of {groups} filled as an improper fraction and as a mixed number.
    {Subject} can <do {n:things}> {each}. The shaded counters stand for the {things} that are there so far. Write the number of {groups} filled as an improper fraction and as a mixed number.
  steps: |
    x, y = improper_and_mixed(f, 'set')

line-both-names:
  <<: *both
  level: 3
  figure: fraction_line(f)
  tell: |
    The point on the number line shows how many {things} {who} <do.ed> {one}. Write this amount as an improper fraction and as a mixed number.
    Look at the point on the number line. It marks how many {things} {who} <do.ed> {one}. What is the number of {units} as an improper fraction and as a mixed number?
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
    {Subject} <do.ed {f:things}> {when1} and {g:units} {when2}. Each whole bar stands for 1 {unit}. Put the shaded parts together. What fraction names the total number of {units}?
    Each whole bar stands for 1 {unit}. The shading shows that {who} <do.ed {f:things}> {when1} and {g:units} {when2}. What fraction names the number of {units} in all?
  steps: |
    x = join_shares(f, g)

join-covered-shares:
  <<: *join
  scenes: [flat]
  within: {}
  tell: |
    {Subject} covers {f} of the {thing} with {cover}. Later {he} covers another {g} of the {thing}. Each bar stands for the whole {thing}. What fraction of the {thing} is covered in all?
    {Subject} covered {f} of the {thing} with {cover} in the morning and another {g} in the afternoon. Each bar stands for the whole {thing}. Put the shaded parts together. What fraction of the {thing} is covered in all?
  answer: "{x}"

colored-missing-share: &missing
  <<: *part
  level: 2
  numbers: {f: draw some_fraction('parts'), g: draw smaller_share(f)}
  tell: |
    {Subject} has colored {f} of the {thing} so far, as the circle shows. {He} made {g} of the {thing} blue. The other colored part is red. What fraction completes {f} = {g} + ___ to show the red part?
    The circle shows that {who} has colored {f} of the {thing} so far. {He} used green for {g} of the {thing}, and then changed to yellow. What fraction completes {f} = {g} + ___ to show the yellow part?
  steps: |
    x = missing_share(f, g)

stock-missing-share:
  <<: *missing
  scenes: [stock]
  within: {f: each}
  figure: shaded_fraction('bar', f)
  tell: |
    {Subject} had {f:things}, as the shading shows. Then {he} <lose.ed {g:units}>. What fraction completes {f} = {g} + ___ to show how much {he} has now?
    The shading shows the {f:things} that {who} has. {He} will <lose {g:units}> and keep the rest. What fraction completes {f} = {g} + ___ to show the amount kept?

covered-two-ways: &two_ways
  <<: *part
  scenes: [flat]
  level: 3
  figure: shaded_fraction('bar', f)
  tell: |
    {Subject} is covering the {thing} with {cover}. The shading shows that {f} of the job is done. That took two days. Write two different sums of two fractions that make {f}, to show how much might have been done each day.
    So far, {who} has covered {f} of the {thing} with {cover}, as the bar shows. {He} did some in the morning and some in the afternoon. What are two different ways to write {f} as a sum of two fractions?
  steps: |
    x = split_two_ways(f)
  accept: "Any two different sums that each make {f} are right."

stock-two-ways:
  <<: *two_ways
  scenes: [stock]
  within: {f: each}
  require: [f < 2]
  figure: null
  tell: |
    {Subject} has {f:things}. {He} will <lose some> today and keep the rest. Write two different sums of two fractions that show how {he} could split the {f:units}.
    {Subject} <get.ed {f:things}>, some on Monday and the rest on Tuesday. What are two different ways to write {f} as a sum of two fractions?

recut-colored-part: &recut
  <<: *part
  numbers: {f: draw some_fraction('proper'), n: draw related_denominator(f)}
  figure: fraction_and_blank('circle', f, n)
  tell: |
    {Subject} has colored {f} of the {thing}, as the shaded circle shows. The other circle shows the same {thing} in {n} equal parts. What fraction with a denominator of {n} is equivalent to {f}?
    Each circle stands for the whole {thing}. The shading shows that {who} has colored {f} of it so far. Use the blank circle to write an equivalent fraction with a denominator of {n}.
  steps: |
    x = rename_fraction(f, n)
  accept: ""

recut-covered-part:
  <<: *recut
  scenes: [flat]
  level: 2
  figure: fraction_and_blank('bar', f, n)
  tell: |
    So far, {who} has covered {f} of the {thing} with {cover}, as the shaded bar shows. The other bar shows the same {thing} in {n} equal parts. What fraction with a denominator of {n} is equivalent to {f}?
    {Subject} is covering the {thing} with {cover}. The shaded bar shows that {f} of the job is done. Use the blank bar to write an equivalent fraction with a denominator of {n}.

rename-pictured-amount: &rename
  <<: *recut
  scenes: [tally, pack]
  level: 3
  within: {f: each}
  figure: fraction_and_blank('bar', f, n)
  tell: |
    {Subject} <do.ed {f:things}> {one}, as the shaded bar shows. The other bar shows 1 {unit} in {n} equal parts. What fraction with a denominator of {n} names the same amount?
    Each whole bar stands for 1 {unit}. The shading shows that {who} <do.ed {f:things}> {one}. Use the blank bar to write an equivalent fraction with a denominator of {n}.
  answer: "{x:units}"

rename-amount: &unpictured
  <<: *rename
  figure: null
  tell: |
    {Subject} <do.ed {f:things}> {one}. What fraction with a denominator of {n} names the same amount?
    {Subject} <do.ed {f:things}> {one}. Write the number of {units} as an equivalent fraction with a denominator of {n}.

rename-for-measuring:
  <<: *unpictured
  scenes: [make]
  level: 2
  tell: |
    {Subject} needs {f:things} to <do {a_group}>. What fraction with a denominator of {n} names the same amount of {stuff}?
    It takes {f:things} to <do {a_group}>. Write this amount as an equivalent fraction with a denominator of {n}.
