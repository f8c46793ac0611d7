# Graphs, plots, statistics and probability.
lists:
  - &few {range: [5, 8]}
  - &many {range: [8, 16]}
  - &line_plots [plot-missing-marks, plot-tallest-stack, plot-left-off]
  - &read_plots [plot-count-beyond, plot-most-common, plot-spread, plot-two-greatest]
  - &whole_marks {strategy: line plot, range: [2, 30]}
  - &fraction_marks {strategy: line plot, form: fraction, range: [0.125, 9], denominators: [2, 4, 8]}
  - &decimal_marks {strategy: line plot, form: decimal, range: [0.1, 9], places: 1}
  - &leaves {strategy: stem-and-leaf plot, range: [10, 99]}
  - &any_chance {strategy: impossible|unlikely|unlikely|equally likely|likely|likely|certain}
  - &measured [measure-of-list, measure-of-table, measure-of-holders]
  - &prices {form: money, range: [1, 30], cents: [5, 10, 25]}

recipes:
  - standards: [3.PS.1c]
    ways:
      - {situations: [votes-symbols, counts-symbols, votes-key, votes-last-row], each: {strategy: pictograph, range: [2, 10]}}

  - standards: [3.PS.1d]
    ways:
      - situations: [votes-bar-spaces, counts-bar-spaces, votes-bar-from-list, votes-bar-wrong, votes-bar-scale]
        each: {strategy: bar graph, range: [2, 10]}

  - standards: [3.PS.1e]
    ways:
      - situations: [votes-most, votes-tie, votes-compare, votes-total, votes-two-against-one, counts-compare,
                     counts-together, counts-total]
        each: {strategy: pictograph|bar graph, range: [2, 15]}

  - standards: [4.PS.1c]
    ways:
      - situations: [line-point-spaces, line-point-from-clue, line-point-wrong, line-scale]
        each: {strategy: line graph, range: [2, 950]}
        count: {range: [5, 6]}

  - standards: [4.PS.1d]
    ways:
      - situations: [line-extreme, line-compare, line-together, line-two-against-one, line-steepest, line-predict]
        each: {strategy: line graph, range: [2, 5000]}
        count: {range: [5, 7]}

  - standards: [4.PS.2a]
    ways:
      - {situations: [spinner-word, spinner-likeliest, bag-word, numbered-word], each: *any_chance}

  - standards: [4.PS.2b]
    ways:
      - {situations: [spinner-outcomes, bag-outcomes], each: {strategy: possible}}

  - standards: [4.PS.2c]
    ways:
      - situations: [spinner-fraction, spinner-fraction-of-several, bag-fraction, numbered-fraction]
        each: {strategy: possible}

  - standards: [4.PS.2d]
    ways:
      - {situations: [spinner-both, bag-both, numbered-both], each: *any_chance}

  - standards: [5.PS.1c]
    ways:
      - {situations: *line_plots, each: *whole_marks, count: *many}
      - {situations: *line_plots, each: *fraction_marks, count: *many}
      - {situations: *line_plots, each: *decimal_marks, count: *many}

  - standards: [5.PS.1d]
    ways:
      - {situations: [plot-stems, plot-missing-leaves, plot-left-off], each: *leaves, count: *many}

  - standards: [5.PS.1e]
    ways:
      - {situations: *read_plots, each: *whole_marks, count: *many}
      - {situations: *read_plots, each: *fraction_marks, count: *many}
      - {situations: *read_plots, each: *decimal_marks, count: *many}
      - {situations: *read_plots, each: *leaves, count: *many}

  - standards: [5.PS.2a]
    ways:
      - situations: [fair-share-of-holders, fair-share-of-friends, fair-share-of-occasions]
        each: {strategy: fair share, range: [2, 60]}
        count: {range: [3, 6]}

  - standards: [5.PS.2b]
    ways:
      - {situations: *measured, each: {strategy: mean, range: [2, 400]}, count: {range: [4, 7]}}
      - {situations: [measure-of-table], each: {strategy: mean, form: decimal, range: [0.5, 20], places: 1}, count: {range: [4, 5]}}
      - {situations: [measure-of-prices], each: {strategy: mean}, price: *prices}

  - standards: [5.PS.2c]
    ways:
      - {situations: *measured, each: {strategy: median, range: [2, 999]}, count: *few}
      - {situations: [measure-of-plot], each: {strategy: median, range: [2, 99]}, count: {range: [8, 13]}}
      - {situations: [measure-of-prices], each: {strategy: median}, price: *prices}

  - standards: [5.PS.2d]
    ways:
      - {situations: [*measured, two-modes], each: {strategy: mode, range: [2, 999]}, count: *few}
      - {situations: [measure-of-plot], each: {strategy: mode, range: [2, 99]}, count: *many}
      - {situations: [measure-of-list], each: {strategy: mode, form: decimal, range: [0.5, 20], places: 1}, count: *few}

  - standards: [5.PS.2e]
    ways:
      - {situations: *measured, each: {strategy: range, range: [2, 999]}, count: *few}
      - {situations: [measure-of-plot], each: {strategy: range, range: [2, 99]}, count: *many}
      - {situations: [measure-of-table], each: {strategy: range, form: decimal, range: [0.5, 20], places: 1}, count: *few}
      - {situations: [measure-of-prices], each: {strategy: range}, price: *prices}

  - standards: [5.PS.3a]
    ways:
      - situations: [pairs-chance-of-few, pairs-chance, pairs-chance-of-either, pairs-with-a-coin]

  - standards: [5.PS.3b]
    ways:
      - situations: [count-pairs, count-two-goods, count-three-goods]
