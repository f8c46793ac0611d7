# Line plots and stem-and-leaf plots. The recipe's `strategy` names the kind of plot.
plot-count-beyond:
  <<: &plotted {scenes: [tally], repeats: true, ones: true, spare: false, bar_model: none, within: {data: each}, figure: "plot_of(look, data)"}
  level: 2
  numbers:
    <<: &data {look: draw word_of_recipe(), n: count, data: "draw data_to_plot(look, n)"}
    k: draw inner_value(data)
    side: draw side_of_a_value()
  tell: |
    The {look} shows how many {things} {who} <do.ed> {each}. {Prep} how many {groups} did {he} <do {side} {k:things}>?
    This {look} keeps track of how many {things} {who} <do.ed> {each}. {Prep} how many of the {groups} did {he} <do {side} {k:things}>?
  steps: |
    x = read_plot(look, data)
    m = count_beyond(data, side, k)
  answer: "{m:groups}"

plot-most-common:
  <<: *plotted
  level: 1
  numbers: *data
  tell: |
    The {look} shows how many {things} {who} <do.ed> {each}. Which amount is the most common?
    This {look} keeps track of how many {things} {who} <do.ed> {each}. Which amount came up most often?
  steps: |
    x = read_plot(look, data)
    m = measure_data('mode', data, 'sorted')
  answer: "{m:things}"

plot-spread:
  <<: *plotted
  level: 2
  numbers: *data
  tell: |
    The {look} shows how many {things} {who} <do.ed> {each}. What is the difference between the greatest and the least amounts?
    This {look} keeps track of how many {things} {who} <do.ed> {each}. What is the difference between the greatest amount and the least amount?
  steps: |
    x = read_plot(look, data)
    a, b = ends_of_data(data)
    d = a - b
  answer: "{d:things}"

plot-two-greatest:
  <<: *plotted
  level: 3
  numbers: *data
  tell: |
    The {look} shows how many {things} {who} <do.ed> {each}. Look at the two {groups} with the greatest amounts. How many {things} did {he} <do> in all {prep} those {groups}?
    This {look} keeps track of how many {things} {who} <do.ed> {each}. How many {things} did {he} <do> in all {prep} the two {groups} with the greatest amounts?
  steps: |
    x = read_plot(look, data)
    a, b = two_greatest(data)
    t = a + b
  answer: "{t:things}"

plot-missing-marks:
  <<: *plotted
  level: 1
  numbers: {<<: *data, k: draw inner_value(data)}
  figure: plot_of(look, data, k)
  tell: |
    This list shows how many {things} {who} <do.ed> {each}: {data}. The line plot is not done. How many Xs belong at {k}?
    Here is how many {things} {who} <do.ed> {each}: {data}. To finish the line plot, how many Xs should be drawn at {k}?
  steps: |
    m = marks_above(data, k)
    y = with_noun(m, 'X')
  answer: "{y}"

plot-tallest-stack:
  <<: *plotted
  level: 2
  numbers: *data
  figure: null
  tell: |
    This list shows how many {things} {who} <do.ed> {each}: {data}. Make a line plot of the data. Which number has the tallest stack of Xs?
    Here is how many {things} {who} <do.ed> {each}: {data}. Draw a line plot to organize them. At which number is the tallest stack of Xs?
  steps: |
    Draw a number line, and put one X over it for each value.
    m = tallest_stack(data)
  answer: "{m:things}"

plot-left-off:
  <<: *plotted
  level: 3
  numbers: {<<: *data, shown: draw all_but_one(data)}
  figure: plot_of(look, shown)
  tell: |
    This list shows how many {things} {who} <do.ed> {each}: {data}. One value was left off the {look}. Which value is missing?
    Here is how many {things} {who} <do.ed> {each}: {data}. The {look} shows all but one of them. Which value is missing from the plot?
  steps: |
    m = left_off_plot(data, shown)
  answer: "{m:things}"

plot-missing-leaves:
  <<: *plotted
  level: 2
  numbers: {<<: *data, k: draw stem_among(data)}
  figure: plot_of(look, data, k)
  tell: |
    This list shows how many {things} {who} <do.ed> {each}: {data}. The stem-and-leaf plot is not done. Write the leaves for the stem {k} from least to greatest.
    Here is how many {things} {who} <do.ed> {each}: {data}. To finish the stem-and-leaf plot, which leaves go with the stem {k}, from least to greatest?
  steps: |
    x = leaves_of_stem(data, k)
  answer: "{x}"
  accept: The leaves may be written without commas.

plot-stems:
  <<: *plotted
  level: 1
  numbers: *data
  figure: null
  tell: |
    This list shows how many {things} {who} <do.ed> {each}: {data}. Start a stem-and-leaf plot of the data. Which stems does it need, from least to greatest?
    Here is how many {things} {who} <do.ed> {each}: {data}. These amounts will go in a stem-and-leaf plot. Which stems will it have, from least to greatest?
  steps: |
    x = stems_of_data(data)
  answer: "{x}"
