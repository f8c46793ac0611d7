# Missing numbers, models of a fact, and the order of operations.
recipes:
  - standards: [2.CE.1g]
    ways:
      - {situations: [box-for-second-part, box-for-first-part], each: {range: [3, 15]}, most: 20, require: [c > 9]}
      - {situations: [box-for-the-loss, box-for-the-start], each: {range: [11, 20]}}

  - standards: [3.CE.2a]
    ways:
      - situations: [rings-to-product, rings-to-amount-used, array-to-product, jumps-to-product,
                     repeated-addition, skip-count, rings-to-quotient, repeated-subtraction]
        each: {range: [2, 10]}
        count: {range: [3, 9]}

  - standards: [5.CE.4a]
    ways:
      - situations: [expression-loose-and-packed, expression-left-after-making, expression-two-people,
                     expression-two-stretches, expression-already-made, expression-pack-the-rest]
        each: {range: [3, 25]}
        count: {range: [2, 15]}
