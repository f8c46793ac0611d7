- code: 5.NS.2b
  title: Prime or composite
  limits: >-
    Tell whether whole numbers up to 100 are prime or composite, or pick out the one that is.
  ccss: [4.OA.4]
  keywords: [prime numbers, composite numbers, factors, divisible, classify]
  rules: {topic: primes, asks: [classify], numbers: {largest: 100}}

- code: 5.NS.2c
  title: Prime factorization
  limits: >-
    Write a whole number up to 100 as a product of prime numbers. Exponents are not needed.
  ccss: [4.OA.4, 6.NS.4]
  keywords: [prime factors, factor tree, product of primes]
  rules: {topic: primes, asks: [factorize], numbers: {largest: 100}}
