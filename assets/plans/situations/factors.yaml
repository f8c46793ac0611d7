# Factor pairs, common factors and primes. A total is drawn as n groups of k, so that it suits the scene.
factor-pairs-to-pack:
  scenes: [pack]
  measures: [none]
  level: 2
  needs: [flexible, person]
  numbers: {k: each, n: count, t: =n * k}
  spare: false
  tell: |
    There are {t:things}. {Who} wants to <do the same number> {each}, with none left over. List all the factor pairs of {t} to show {his} choices.
    {Subject} wants to split {t:things} equally among some {groups}. Each factor pair of {t} shows a way to split them. What are all the factor pairs of {t}?
  steps: |
    pairs = factor_pairs(t)
  answer: "{pairs}"
  accept: &any_order The pairs may be in any order, and each pair either way around.

factor-pairs-of-area:
  scenes: [flat]
  level: 3
  numbers: {l: length, w: width, t: =l * w}
  spare: false
  tell: |
    The {thing} will be a rectangle with an area of {t:square}. Each side will be a whole number of {units}. List all the factor pairs of {t} to show the sizes {who} could choose.
    {Subject} wants the {thing} to be a rectangle that covers {t:square}, with sides in whole {units}. Each factor pair of {t} gives a length and a width. What are all the factor pairs?
  steps: |
    pairs = factor_pairs(t)
  answer: "{pairs}"
  accept: *any_order

missing-factor-pair:
  scenes: [pack]
  measures: [none]
  level: 1
  needs: [flexible, person]
  numbers: {k: each, n: count, t: =n * k, found: "draw pairs_but_one(n, k)"}
  repeats: true
  spare: false
  tell: |
    There are {t:things}. {Who} wants to <do the same number> {each}. {He} lists the factor pairs of {t} to see {his} choices. So far {he} has {found}. Which factor pair is missing?
    {Subject} will split {t:things} equally among some {groups}. To plan, {he} writes these factor pairs of {t}: {found}. Which factor pair did {he} miss?
  steps: |
    pair = missing_factor_pair(t, found)
  answer: "{pair}"
  accept: The pair may be written either way around.

common-factors-to-pack:
  scenes: [pack]
  measures: [none]
  level: 1
  needs: [flexible]
  numbers: {k: each, m: [2, 7], n: [2, 7], a: =m * k, b: =n * k, s: =m + n}
  within: {s: count}
  spare: false
  tell: |
    {Subject} will <do {a:things}> {prep} {groups} today and another {b} tomorrow. Every {group} must get the same number of {things}. None can be left over on either day. List all the common factors of {a} and {b} to show how many could go {each}.
    {Subject} will <do {a:things}> {prep} {groups} now and another {b} later. Both times, {he} will <do the same number> {each}, with none left over. How many {things} could go {each}? List all the common factors of {a} and {b}.
  steps: |
    The number {each} must be a factor of both amounts.
    shared = common_factors(a, b)
  answer: "{shared}"
  accept: The numbers may be in any order.

greatest-to-pack:
  scenes: [pack]
  measures: [none]
  level: 2
  needs: [flexible]
  numbers: {k: each, m: [2, 7], n: [2, 7], a: =m * k, b: =n * k, s: =m + n}
  within: {g: each, s: count}
  spare: false
  tell: |
    {Subject} will <do {a:things}> {prep} {groups} today and another {b} tomorrow. Every {group} must get the same number of {things}. None can be left over on either day. What is the greatest number of {things} {he} can <do> {each}?
    {Subject} will <do {a:things}> {prep} {groups} now and another {b} later. Every {group} must get the same number of {things}, with none left over either time. What is the greatest number of {things} that can go {each}?
  steps: |
    The number {each} must be a factor of both amounts.
    g = greatest_common_factor(a, b)
  answer: "{g:things}"

greatest-number-of-kits:
  scenes: [shop]
  level: 2
  numbers: {p: price1, q: price2, k: [4, 9], m: [2, 5], n: [2, 5], a: =m * k, b: =n * k}
  spare: false
  tell: |
    {Subject} buys {a} {goods1} and {b} {goods2} {at}. {He} packs them all into kits to share. Every kit must be exactly alike. What is the greatest number of kits {he} can make?
    {At}, {who} gets {a} {goods1} and {b} {goods2} to give away. {He} splits them into matching kits, with nothing left over. What is the greatest number of kits {he} can make?
  steps: |
    Both kinds are split equally, so the number of kits must be a factor of both amounts.
    g = greatest_common_factor(a, b)
  answer: "{g} kits"

greatest-of-three:
  scenes: [pack]
  measures: [none]
  level: 3
  needs: [flexible, objects]
  numbers: {k: each, m: [2, 7], n: [2, 7], p: [2, 7], a: =m * k, b: =n * k, c: =p * k, s: =m + n + p}
  within: {g: each, s: count}
  spare: false
  tell: |
    {Subject} will <do {a:things}> {prep} {groups} on Monday, {b} on Tuesday, and {c} on Wednesday. Every {group} must get the same number of {things}. None can be left over on any day. What is the greatest number of {things} {he} can <do> {each}?
    There are three sets of {things}, with {a}, {b}, and {c} in them. {Who} will <do them all> {prep} {groups} without mixing the sets. Every {group} must get the same number of {things}. What is the greatest number of {things} that can go {each}?
  steps: |
    The number {each} must be a factor of all three amounts.
    g = greatest_common_factor(a, b, c)
  answer: "{g:things}"

prime-or-composite-to-pack:
  scenes: [pack]
  measures: [none]
  level: 1
  needs: [flexible, person]
  numbers: {k: each, n: count, t: draw prime_or_not_near(n * k)}
  spare: false
  tell: |
    There are {t:things}. {Who} wants to split them equally among several {groups}, with at least two {things} {each}. This works only if {t} is composite. Is {t} prime or composite?
    {Subject} wants to split {t:things} equally among several {groups}, with at least two {things} {each}. A prime number cannot be split that way. Is {t} prime or composite?
  steps: |
    kind = prime_or_composite(t)
  answer: "{kind}"

prime-or-composite-score:
  scenes: [tally]
  measures: [none]
  level: 1
  numbers: {a: each, t: draw prime_or_not_near(a)}
  within: {t: each}
  spare: false
  tell: |
    {Subject} <do.ed {t:things}> {when1}. Is the number of {things} prime or composite? Tell how you know.
    {When1}, {who} <do.ed {t:things}>. Is the number of {things} {he} <do.ed> prime or composite? Use factors to explain.
  steps: |
    kind = prime_or_composite(t)
  answer: "{kind}"

which-is-prime:
  scenes: [tally]
  measures: [none]
  level: 2
  occasions: 3
  numbers: {a: each, b: each, c: each}
  repeats: true
  spare: false
  tell: |
    {Subject} <do.ed {a:things}> {when1}, {b} {when2}, and {c} {when3}. Which of these numbers is prime? Tell how you know.
    {Subject} <do.ed {a:things}> {when1}, {b} {when2}, and {c} {when3}. Only once did {he} <do a prime number of {things}>. Which of the numbers is prime?
  steps: |
    t = only_one_that_is('prime', a, b, c)
  answer: "{t}"

which-is-composite:
  scenes: [pack]
  measures: [none]
  level: 3
  needs: [flexible, objects, person]
  numbers: {k: each, n: count, t: =n * k, amounts: draw among_primes(t)}
  repeats: true
  spare: false
  tell: |
    {Subject} has three sets of {things}, with {amounts} in them. {He} wants to split one set equally among several {groups}, with at least two {things} {each}. This works only for a composite number. Which of the numbers is composite?
    On three different days, {who} has {amounts} {things}. Each time, {he} tries to split them equally among several {groups}. Each {group} must get at least two {things}, so a prime number will not work. Which of the numbers is composite?
  steps: |
    t = only_one_that_is('composite', amounts)
  answer: "{t}"

prime-factors-from-groups:
  scenes: [pack]
  measures: [none]
  level: 1
  numbers: {k: each, n: count, t: =n * k}
  spare: false
  tell: |
    {Subject} <do.s {k:things}> {prep} each of {n:groups}. That is {t:things} in all. Use these equal groups to start a factor tree. What is the prime factorization of {t}?
    {Subject} fills {n:groups} with {t:things} in all, so there are {k} {each}. Start a factor tree with {n} and {k}. What is the prime factorization of {t}?
  steps: |
    primes = prime_factorization(t, n)
  answer: "{primes}"
  accept: &any_primes The factors may be in any order, with or without exponents.

prime-factors-of-a-count:
  scenes: [tally]
  measures: [none]
  level: 2
  numbers: {t: each}
  spare: false
  tell: |
    {Subject} <do.ed {t:things}> {when1}. Write the number of {things} as a product of prime factors.
    {When1}, {who} <do.ed {t:things}>. What is the prime factorization of the number of {things} {he} <do.ed>?
  steps: |
    primes = prime_factorization(t)
  answer: "{primes}"
  accept: *any_primes

prime-factors-to-plan:
  scenes: [make]
  measures: [none]
  level: 3
  needs: [flexible, person]
  numbers: {k: each, n: count, t: =n * k}
  require: [t > 35]
  spare: false
  tell: |
    {Subject} has {t:things} and will use them all to <do matching {groups}>. {He} makes a factor tree to see how the {things} can be split equally. What is the prime factorization of {t}?
    {Subject} wants to use {t:things} to <do matching {groups}>. To find ways to split the {things} equally, {he} breaks the number into prime factors. Write {t} as a product of prime factors.
  steps: |
    primes = prime_factorization(t)
  answer: "{primes}"
  accept: *any_primes
