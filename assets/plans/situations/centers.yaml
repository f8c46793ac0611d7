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
  needs: [person]
  numbers: {<<: *data, labels: "draw graph_labels(data, 'occasions')"}
  figure: table_of(labels, data)
  tell: |
    The table shows how many {things} {who} <do.ed> {each}. {He} wants to sum up the data with one number. What is the {measure} of the data?
    {Subject} keeps a table of how many {things} {he} <do.s> {each}, and wants to describe it in a report. What is the {measure} of the amounts in the table?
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
    {Subject} counts the {things} {each}. There are {data}. What is the {measure} of these amounts?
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
    look: draw any_word_of('line plot', 'stem-and-leaf plot')
    n: count
    data: draw data_to_plot(look, n)
  figure: plot_of(look, data)
  tell: |
    The {look} shows how many {things} {who} <do.ed> {each}. What is the {measure} of the data?
    The number of {things} that {who} <do.ed> {each} is recorded in the {look}. What is the {measure} of these amounts?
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
    This list shows how many {things} {who} <do.ed> {each}: {data}. What is the mode, or what are the modes?
    The numbers of {things} that {who} <do.ed> {each} were {data}. Find every mode of the data.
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
    {Subject} has {n:groups} with {data:things}. {He} moves some so that each {group} has a fair share. How many {things} will be {each}?
    {Subject} finds {data:things} {prep} {n:groups}, and decides to even them out. What is the mean, or fair share, for each {group}?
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
    {Subject} is in a group of {n} friends, who have {data:things}. They agree to even out their {things}. What is the mean, or fair share, for each friend?
  steps: *share
  answer: "{m:things}"

fair-share-of-occasions:
  <<: *measured
  level: 3
  numbers: *data
  require: *all_listed
  tell: |
    {n:Span}, {who} <do.ed {data:things}>. Suppose that the total were spread out equally. What would the fair share be for each {group}?
    The numbers of {things} that {who} <do.ed> {n:span} were {data}. If these amounts were evened out, what would the mean, or fair share, be for each {group}?
  steps: *share
  answer: "{m:things}"
