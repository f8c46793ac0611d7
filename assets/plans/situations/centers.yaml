# Mean, median, mode and range. The recipe's `strategy` names the measure.
measure-of-list:
  <<: &measured {scenes: [tally], repeats: true, ones: true, spare: false, bar_model: none, within: {data: each}}
  level: 1
  numbers: &data {measure: draw word_of_recipe(), n: count, data: "draw data_to_measure(measure, n, 'each')"}
  tell: |
    This list shows how many {things} {who} <do.ed> {each}: {data}. What is the {measure} of these amounts?
    {n:Span}, {who} <do.ed {data:things}>. What is the {measure} of these amounts?
  require: &all_listed [c == n]
  steps: &measure |
    c = size_of_data(data)
    m = measure_data(measure, data)
  answer: "{m:things}"

measure-of-table:
  <<: *measured
  level: 2
  numbers: {<<: *data, labels: "draw graph_labels(data, 'occasions')"}
  figure: table_of(labels, data)
  tell: |
    The table shows how many {things} {who} <do.ed> {each}. What is the {measure} of the data?
    This table keeps track of how many {things} {who} <do.ed> {each}. What is the {measure} of the amounts in the table?
  steps: *measure
  answer: "{m:things}"

measure-of-holders:
  <<: *measured
  scenes: [pack]
  level: 2
  needs: [flexible, person]
  numbers: *data
  require: *all_listed
  tell: |
    {Subject} counts the {things} {each} and gets these amounts: {data}. What is the {measure} of the data?
    {Subject} checks {n:groups} and finds {data:things}. What is the {measure} of these amounts?
  steps: *measure
  answer: "{m:things}"

measure-of-prices:
  <<: *measured
  scenes: [shop]
  level: 3
  numbers: {measure: draw word_of_recipe(), n: [4, 6], data: "draw data_to_measure(measure, n, 'price1')"}
  within: {data: price1}
  tell: |
    {Subject} wants {a_good1} and checks some stores. The prices are {data}. What is the {measure} of the prices?
    Before buying {a_good1}, {who} compares prices at different stores and finds {data}. What is the {measure} of these prices?
  steps: *measure
  answer: "{m}"

measure-of-plot:
  <<: *measured
  level: 3
  numbers:
    measure: draw word_of_recipe()
    look: draw any_of('line plot', 'stem-and-leaf plot')
    n: count
    data: draw data_to_plot(look, n)
  figure: plot_of(look, data)
  tell: |
    The {look} shows how many {things} {who} <do.ed> {each}. What is the {measure} of the data?
    This {look} keeps track of how many {things} {who} <do.ed> {each}. What is the {measure} of these amounts?
  steps: |
    x = read_plot(look, data)
    m = measure_data(measure, data, 'sorted')
  answer: "{m:things}"

two-modes:
  <<: *measured
  level: 3
  occasions: 7
  numbers: {base: "draw data_to_measure('range', 5, 'each')", data: draw data_with_two_modes(base)}
  tell: |
    This list shows how many {things} {who} <do.ed> {each}: {data}. Find the mode or modes of the data.
    Here is how many {things} {who} <do.ed> {each}: {data}. Find every mode of the data.
  steps: |
    x = two_modes(data)
  answer: "{x} {things}"

fair-share-of-holders:
  <<: *measured
  scenes: [pack]
  level: 1
  needs: [flexible, person]
  numbers: *data
  require: *all_listed
  tell: |
    {Subject} has {n:groups} with {data:things}. {He} moves some {stuff} until each {group} has a fair share. How many {things} will be {each}?
    {Subject} finds {data:things} {prep} {n:groups}. {He} evens out the amounts. What is the mean, or fair share, for each {group}?
  steps: &share |
    c = size_of_data(data)
    m = measure_data('fair share', data)
  answer: "{m:things}"

fair-share-of-friends:
  <<: *measured
  scenes: [stock]
  level: 2
  needs: [goal, objects]
  numbers: {n: [3, 5], data: "draw data_to_measure('fair share', n, 'each')"}
  require: *all_listed
  tell: |
    {Subject} and some friends count their {things}. They have {data}. The {n} children put them all together and share them equally. What is each child's fair share?
    {Subject} and {his} friends have {data:things}. The {n} friends agree to even out the amounts. What is the mean, or fair share, for each friend?
  steps: *share
  answer: "{m:things}"

fair-share-of-occasions:
  <<: *measured
  level: 3
  numbers: *data
  require: *all_listed
  tell: |
    {n:Span}, {who} <do.ed {data:things}>. Imagine the total split equally among the {groups}. What is the mean, or fair share, for each {group}?
    Here is how many {things} {who} <do.ed> {each}: {data}. Imagine evening out the {n} amounts. What is the mean, or fair share, for each {group}?
  steps: *share
  answer: "{m:things}"
