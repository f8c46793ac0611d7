# Factor pairs, common factors and primes. A total is drawn as n groups of k, so that it suits the scene.
factor-pairs-to-pack:
  scenes: [pack]
  measures: [none]
  level: 2
  needs: [flexible]
  numbers: {k: each, n: count, t: =n * k}
  spare: false
  tell: |
    There are {t:things}. {Who} wants to <do the same number> {each}, with none left out. List all the factor pairs of {t} to show {his} choices.
    {Subject} is deciding how to split {t:things} equally among some {groups}. Each factor pair of {t} gives a way to do it. What are all the factor pairs?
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
  scenes: [make]
  measures: [none]
  level: 1
  needs: [flexible, person]
  numbers: {k: each, n: count, t: =n * k, found: "draw pairs_but_one(n, k)"}
  repeats: true
  spare: false
  tell: |
    {Subject} will use all {t:things}, with the same number for each {group}. {He} lists the factor pairs of {t} to see {his} choices. So far {he} has {found}. Which factor pair is missing?
    {Subject} wants to use up {t:things} on {groups} that are all alike. To plan, {he} writes these factor pairs of {t}: {found}. Which factor pair did {he} miss?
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
    {Subject} will <do {a:things}> {prep} {groups} today and another {b} tomorrow. Every {group} must get the same number, with none left out on either day. List all the common factors of {a} and {b} to show {his} choices.
    {Subject} plans to <do {a:things}> {prep} {groups} in the morning and another {b} in the afternoon. Both times, {he} wants the same number {each}, with none left out. What common factors of {a} and {b} can {he} choose from? List them all.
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
    {Subject} will <do {a:things}> {prep} {groups} today and another {b} tomorrow. Every {group} must get the same number, with none left out on either day. What is the greatest number of {things} {he} can <do> {each}?
    {Subject} plans to <do {a:things}> {prep} {groups} in the morning and another {b} in the afternoon. Both times, {he} wants the same number {each}, with none left out. What is the greatest number of {things} that each {group} can get?
  steps: |
    The number {each} must be a factor of both amounts.
    g = greatest_common_factor(a, b)
  answer: "{g:things}"

greatest-number-of-kits:
  scenes: [shop]
  level: 2
  numbers: {p: price1, q: price2, k: [4, 12], m: [2, 5], n: [2, 5], a: =m * k, b: =n * k}
  spare: false
  tell: |
    {At}, {who} helps a clerk pack {a} {goods1} and {b} {goods2} into gift sets. The sets must all be alike, with nothing left over. What is the greatest number of sets they can make?
    {Subject} watches a clerk {at} make matching gift sets from {a} {goods1} and {b} {goods2}. If nothing is left over, what is the greatest number of sets the clerk can make?
  steps: |
    Both kinds are split equally, so the number of sets must be a factor of both amounts.
    g = greatest_common_factor(a, b)
  answer: "{g} sets"

greatest-of-three:
  scenes: [make]
  measures: [none]
  level: 3
  needs: [flexible]
  numbers: {k: each, m: [2, 7], n: [2, 7], p: [2, 7], a: =m * k, b: =n * k, c: =p * k, s: =m + n + p}
  within: {g: each, s: count}
  spare: false
  tell: |
    {Subject} used {a:things} on Monday, {b} on Tuesday, and {c} on Wednesday. Each day {he} <do.ed only whole {groups}>, and they all took the same number. What is the greatest number of {things} that each one could have taken?
    Every {group} takes the same number of {things}. {Who} finishes some on each of three days, using exactly {a}, {b}, and {c:things}. What is the greatest number of {things} that each one could take?
  steps: |
    The number for each {group} must be a factor of all three amounts.
    g = greatest_common_factor(a, b, c)
  answer: "{g:things}"

prime-or-composite-to-pack:
  scenes: [pack]
  measures: [none]
  level: 1
  needs: [flexible]
  numbers: {k: each, n: count, t: draw prime_or_not_near(n * k)}
  spare: false
  tell: |
    There are {t:things}. {Who} hopes to split them equally among several {groups}, with more than one {each}. That works only for a composite number. Is {t} prime or composite?
    {Subject} wonders whether {t:things} can be split equally among several {groups}, with more than one {each}. To find out, tell whether {t} is prime or composite.
  steps: |
    kind = prime_or_composite(t)
  answer: "{kind}"

prime-or-composite-score:
  scenes: [tally]
  measures: [none]
  level: 1
  needs: [person]
  numbers: {a: each, t: draw prime_or_not_near(a)}
  within: {t: each}
  spare: false
  tell: |
    {Subject} <do.ed {t:things}> {when1}. {He} thinks that prime numbers are lucky. Is {t} prime or composite?
    {Subject} keeps a log and draws a star beside every prime number in it. {When1}, {he} <do.ed {t:things}>. Is that number prime or composite?
  steps: |
    kind = prime_or_composite(t)
  answer: "{kind}"

which-is-prime:
  scenes: [tally]
  measures: [none]
  level: 2
  occasions: 3
  needs: [person]
  numbers: {a: each, b: each, c: each}
  repeats: true
  spare: false
  tell: |
    {Subject} <do.ed {a:things}> {when1}, {b} {when2}, and {c} {when3}. {He} thinks that prime numbers are lucky. Which of these numbers is prime?
    {Subject} keeps a log and draws a star beside every prime number in it. {He} <do.ed {a:things}> {when1}, {b} {when2}, and {c} {when3}. Which of these numbers is prime and gets a star?
  steps: |
    t = only_one_that_is('prime', a, b, c)
  answer: "{t}"

which-is-composite:
  scenes: [make]
  measures: [none]
  level: 3
  needs: [flexible]
  numbers: {k: each, n: count, t: =n * k, amounts: draw among_primes(t)}
  repeats: true
  spare: false
  tell: |
    {Subject} can choose from sets of {amounts} {things}. {He} wants to use a whole set for several matching {groups}, with more than one for each. Only a composite number will work. Which of the numbers is composite?
    There are sets of {amounts} {things}. To split a set equally among several {groups}, with more than one for each, {who} needs a composite number. Which of the numbers is composite?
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
    {Subject} has a total of {t:things} {prep} {n:groups}, with {k} {each}. {He} wonders what other equal groups would work. The prime factors can show {him}. What is the prime factorization of {t}?
    {Subject} <do.s {k:things}> {prep} each of {n:groups}, for {t} in all. {He} uses those numbers to start a factor tree, to look for other equal groups. What is the prime factorization of {t}?
  steps: |
    primes = prime_factorization(t, n)
  answer: "{primes}"
  accept: &any_primes The factors may be in any order, with or without exponents.

prime-factors-code:
  scenes: [tally]
  measures: [none]
  level: 2
  needs: [person]
  numbers: {t: each}
  spare: false
  tell: |
    {Subject} <do.ed {t:things}> {when1}. {He} tells a friend the number in a secret code. The code is its prime factorization. What is the code?
    {When1}, {who} <do.ed {t:things}>. {He} turns the number into a riddle by writing it as a product of prime factors. What does {he} write?
  steps: |
    primes = prime_factorization(t)
  answer: "{primes}"
  accept: *any_primes

prime-factors-to-plan:
  scenes: [make]
  measures: [none]
  level: 3
  needs: [flexible]
  numbers: {k: each, n: count, t: =n * k}
  require: [t > 35]
  spare: false
  tell: |
    {Subject} has {t:things}. {He} wants to use them all on matching {groups}. Prime factors will help {him} see the choices. What is the prime factorization of {t}?
    To see how {t:things} could be split equally among {his} {groups}, {who} breaks the number into prime factors. Write {t} as a product of prime factors.
  steps: |
    primes = prime_factorization(t)
  answer: "{primes}"
  accept: *any_primes
