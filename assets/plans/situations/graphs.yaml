# Pictographs, bar graphs and line graphs. The recipe's `strategy` names the kind of graph.
votes-most:
  <<: &votes {scenes: [pick], repeats: true, ones: true, spare: false, bar_model: none, figure: "graph_of(look, labels, data, step)"}
  level: 1
  numbers:
    <<: &poll
      look: draw word_of_recipe()
      step: draw small_graph_step(1)
      data: draw small_graph_data(step, '')
      labels: draw graph_labels(data, 'options')
    end: draw any_of('most', 'fewest')
  tell: |
    {Subject} holds a vote on which {what} {purpose}. The {look} shows the results. Which {what} got the {end} votes?
    To decide which {what} {purpose}, {who} takes a vote and shows the results in a {look}. Which {what} received the {end} votes?
  steps: |
    x = graph_extreme(look, labels, data, end)
  answer: "{x}"

votes-tie:
  <<: *votes
  level: 1
  numbers: *poll
  tell: |
    {Subject} holds a vote on which {what} {purpose}. The {look} shows the results. Which two {whats} got the same number of votes?
    {Subject} takes a vote on which {what} {purpose}, makes a {look}, and notices a tie. Which two {whats} received the same number of votes?
  steps: |
    x = graph_tie(look, labels, data)
  answer: "{x}"
  accept: The two names may be in either order.

votes-compare:
  <<: *votes
  level: 2
  numbers: &two_of_poll {<<: *poll, p: draw label_among(labels), q: "draw label_among(labels, p)"}
  require: &clearly_more [d > 1]
  tell: |
    {Subject} holds a vote on which {what} {purpose}. The {look} shows the results. How many more votes did {p} get than {q}?
    To decide which {what} {purpose}, {who} takes a vote and shows the results in a {look}. How many fewer votes did {q} receive than {p}?
  steps: |
    a, b = read_graph(look, labels, data, step, p, q)
    Subtract to compare the two amounts.
    d = a - b
    y = with_noun(d, 'vote')
  answer: "{y}"

votes-total:
  <<: *votes
  level: 2
  numbers: *poll
  tell: |
    {Subject} holds a vote on which {what} {purpose}. The {look} shows the results. How many votes are there in all?
    To decide which {what} {purpose}, {who} takes a vote and shows the results in a {look}. How many votes were cast in all?
  steps: |
    t = add_whole_graph(look, labels, data, step)
    y = with_noun(t, 'vote')
  answer: "{y}"

votes-two-against-one:
  <<: *votes
  level: 3
  numbers: {<<: *two_of_poll, u: "draw label_among(labels, p, q)"}
  require: *clearly_more
  tell: |
    {Subject} holds a vote on which {what} {purpose}. The {look} shows the results. Together, how many more votes did {p} and {q} get than {u}?
    To decide which {what} {purpose}, {who} takes a vote and shows the results in a {look}. How many more votes went to {p} and {q} combined than to {u}?
  steps: |
    a, b, c = read_graph(look, labels, data, step, p, q, u)
    Add the amounts for {p} and {q}.
    t = a + b
    Then subtract the amount for {u}.
    d = t - c
    y = with_noun(d, 'vote')
  answer: "{y}"

counts-compare:
  <<: &counts {<<: *votes, scenes: [tally], occasions: 5, within: {data: each}}
  level: 1
  numbers: &two_counts
    look: draw word_of_recipe()
    step: draw small_graph_step(1)
    data: draw small_graph_data(step, 'each')
    labels: draw graph_labels(data, 'occasions')
    p: draw label_among(labels)
    q: draw label_among(labels, p)
  require: *clearly_more
  tell: &tell_compare |
    The {look} shows how many {things} {who} <do.ed> {each}. How many more {things} did {he} <do> {prep} the {p} than {prep} the {q}?
    This {look} keeps track of how many {things} {who} <do.ed> {each}. How many fewer {things} did {he} <do> {prep} the {q} than {prep} the {p}?
  steps: &compare |
    a, b = read_graph(look, labels, data, step, p, q)
    Subtract to compare the two amounts.
    d = a - b
  answer: "{d:things}"

counts-together:
  <<: *counts
  level: 2
  numbers: {<<: *two_counts, q: "draw later_label(labels, p)"}
  require: [a != b, t > 8]
  tell: &tell_together |
    The {look} shows how many {things} {who} <do.ed> {each}. How many {things} did {he} <do> {prep} the {p} and the {q} together?
    This {look} keeps track of how many {things} {who} <do.ed> {each}. Altogether, how many {things} did {he} <do> {prep} the {p} and the {q}?
  steps: &together |
    a, b = read_graph(look, labels, data, step, p, q)
    Add to put the two amounts together.
    t = a + b
  answer: "{t:things}"

counts-total:
  <<: *counts
  level: 3
  numbers: *two_counts
  tell: |
    The {look} shows how many {things} {who} <do.ed> {each}. How many {things} did {he} <do> in all?
    This {look} keeps track of how many {things} {who} <do.ed> {each}. Altogether, how many {things} did {he} <do>?
  steps: |
    t = add_whole_graph(look, labels, data, step)
  answer: "{t:things}"

votes-symbols:
  <<: &unfinished {<<: *votes, figure: "graph_of(look, labels, data, step, p)"}
  level: 1
  numbers: &one_of_poll
    look: draw word_of_recipe()
    step: draw small_graph_step(2)
    data: draw small_graph_data(step, '')
    labels: draw graph_labels(data, 'options')
    p: draw label_among(labels)
    v: draw amount_at(labels, data, p)
  tell: |
    {Subject} holds a vote on which {what} {purpose}. {He} starts a pictograph. {p} got {v} votes. How many symbols belong in the empty row?
    {Subject} takes a vote on which {what} {purpose}. One row of {his} pictograph is still empty. There were {v} votes for {p}. How many symbols should be drawn in that row?
  steps: |
    n = marks_for(look, v, step)
    y = with_noun(n, 'symbol')
  answer: "{y}"

counts-symbols:
  <<: [{scenes: [tally], occasions: 5, within: {data: each}}, *unfinished]
  level: 1
  numbers: &one_count
    look: draw word_of_recipe()
    step: draw small_graph_step(2)
    data: draw small_graph_data(step, 'each')
    labels: draw graph_labels(data, 'occasions')
    p: draw label_among(labels)
    v: draw amount_at(labels, data, p)
  tell: |
    The pictograph shows how many {things} {who} <do.ed> {each}. One row is empty. {He} <do.ed {v:things}> {prep} the {p}. How many symbols belong in that row?
    This pictograph of how many {things} {who} <do.ed> {each} is not finished. {Prep} the {p}, {he} <do.ed {v:things}>. How many symbols should be drawn in the empty row?
  steps: |
    n = marks_for(look, v, step)
    y = with_noun(n, 'symbol')
  answer: "{y}"

votes-key:
  <<: *votes
  level: 2
  numbers: *one_of_poll
  figure: graph_of(look, labels, data, step, 'key')
  tell: |
    {Subject} holds a vote on which {what} {purpose}. {He} makes a pictograph. The key is not done. {p} got {v} votes. How many votes should each symbol stand for?
    {Subject} takes a vote on which {what} {purpose}. {He} has drawn a pictograph, but still needs to finish the key. There were {v} votes for {p}. How many votes does each symbol stand for?
  steps: |
    k = pictograph_key(labels, data, step, p, v)
    y = with_noun(k, 'vote')
  answer: "{y}"

votes-last-row:
  <<: *unfinished
  level: 3
  numbers: &whole_poll {<<: *one_of_poll, t: draw graph_total(data)}
  tell: |
    {Subject} holds a vote on which {what} {purpose}. {He} starts a pictograph. There are {t} votes in all. How many symbols belong in the empty row?
    {Subject} asked people which {what} {purpose}, and collected {t} votes in all. The pictograph has one row left to draw. How many symbols should be drawn in the empty row?
  steps: |
    s = add_whole_graph(look, labels, data, step, p)
    The rest of the votes are for {p}.
    w = t - s
    n = marks_for(look, w, step)
    y = with_noun(n, 'symbol')
  answer: "{y}"

votes-bar-spaces:
  <<: *unfinished
  level: 1
  numbers: *one_of_poll
  tell: |
    {Subject} holds a vote on which {what} {purpose}. {He} starts a bar graph. {p} got {v} votes. How many grid spaces tall should the missing bar be?
    {Subject} takes a vote on which {what} {purpose}. One bar is missing from {his} bar graph. There were {v} votes for {p}. How many grid spaces tall should that bar be?
  steps: |
    n = marks_for(look, v, step)
    y = with_noun(n, 'space')
  answer: "{y}"

counts-bar-spaces:
  <<: [{scenes: [tally], occasions: 5, within: {data: each}}, *unfinished]
  level: 1
  numbers: *one_count
  tell: |
    The bar graph shows how many {things} {who} <do.ed> {each}. One bar is missing. {He} <do.ed {v:things}> {prep} the {p}. How many grid spaces tall should that bar be?
    This bar graph of how many {things} {who} <do.ed> {each} is not finished. {Prep} the {p}, {he} <do.ed {v:things}>. How many grid spaces tall should the missing bar be?
  steps: |
    n = marks_for(look, v, step)
    y = with_noun(n, 'space')
  answer: "{y}"

votes-bar-from-list:
  <<: *unfinished
  level: 2
  numbers: {<<: *poll, p: draw label_among(labels), votes: "draw votes_one_by_one(labels, data)"}
  tell: |
    {Subject} holds a vote on which {what} {purpose}. {He} starts a bar graph. Here are the votes: {votes}. What number should the missing bar reach?
    {Subject} asked people which {what} {purpose}. {He} is making a bar graph of these votes: {votes}. What number on the scale should the missing bar reach?
  steps: |
    n = count_votes(votes, p)
    y = with_noun(n, 'vote')
  answer: "{y}"

votes-bar-wrong:
  <<: *votes
  level: 2
  numbers: {<<: *poll, drawn: "draw one_drawn_wrong(data, step)"}
  figure: graph_of(look, labels, drawn, step)
  tell: |
    {Subject} holds a vote on which {what} {purpose}. {He} makes a bar graph. From left to right, the bars should show {data} votes. Which bar is wrong?
    {Subject} takes a vote on which {what} {purpose}, and then checks {his} bar graph. From left to right, the bars are meant to show {data} votes. Which bar is drawn wrong?
  steps: &misdrawn |
    x = find_misdrawn(labels, data, drawn)
  answer: "the bar for {x}"

votes-bar-scale:
  <<: *votes
  level: 3
  numbers: {<<: *poll, spaces: [4, 6], scales: draw scales_to_try(step)}
  figure: table_of(labels, data)
  tell: |
    {Subject} holds a vote on which {what} {purpose}. {He} wants to make a bar graph from the table. The grid is {spaces} spaces tall, and the scale starts at zero. {He} tries counting by {scales}. What is the smallest of these numbers that lets every bar fit?
    {Subject} asked people which {what} {purpose}. {He} will show the votes from the table in a bar graph. The scale starts at zero and goes up {spaces} spaces. {He} tries counting by {scales}. What is the smallest of these numbers that lets every bar fit?
  steps: &scale |
    k = smallest_scale(data, spaces, scales)
  answer: "a scale that counts by {k}"

line-extreme:
  <<: &over_time {<<: *votes, scenes: [tally], needs: [over_time], within: {data: each}}
  level: 1
  numbers:
    <<: &series
      look: draw word_of_recipe()
      n: count
      step: draw line_graph_step(1)
      data: draw line_graph_data(step, n)
      labels: draw graph_labels(data, 'occasions')
    end: draw any_of('most', 'fewest')
  tell: |
    The line graph shows how many {things} {who} <do.ed> {each}. {Prep} which {group} did {he} <do the {end} {things}>?
    This line graph keeps track of how many {things} {who} <do.ed> {each}. {Prep} which {group} did {he} <do the {end} {things}>?
  steps: |
    x = graph_extreme(look, labels, data, end)
  answer: "the {x}"

line-compare:
  <<: *over_time
  level: 1
  numbers: &two_of_series {<<: *series, p: draw label_among(labels), q: "draw label_among(labels, p)"}
  require: *clearly_more
  tell: *tell_compare
  steps: *compare
  answer: "{d:things}"

line-together:
  <<: *over_time
  level: 2
  numbers: &in_order {<<: *two_of_series, q: "draw later_label(labels, p)"}
  tell: *tell_together
  steps: *together
  answer: "{t:things}"

line-two-against-one:
  <<: *over_time
  level: 3
  numbers: {<<: *in_order, u: "draw label_among(labels, p, q)"}
  require: *clearly_more
  tell: |
    The line graph shows how many {things} {who} <do.ed> {each}. How many more {things} did {he} <do> {prep} the {p} and the {q} together than {prep} the {u}?
    This line graph keeps track of how many {things} {who} <do.ed> {each}. How many more {things} did {he} <do> {prep} the {p} and the {q} combined than {prep} the {u}?
  steps: |
    a, b, c = read_graph(look, labels, data, step, p, q, u)
    Add the amounts for the {p} and the {q}.
    t = a + b
    Then subtract the amount for the {u}.
    d = t - c
  answer: "{d:things}"

line-steepest:
  <<: &by_day {<<: *votes, scenes: [stock], within: {data: each}}
  level: 2
  numbers:
    <<: &days
      look: draw word_of_recipe()
      n: [5, 6]
      step: draw line_graph_step(1)
      data: draw line_graph_data(step, n)
      labels: draw graph_labels(data, 'weekdays')
    change: draw any_of('increase', 'decrease')
  tell: |
    The line graph shows how many {things} {who} had at the end of each day. From which day to the next did the amount {change} the most?
    Some days {who} <get.s {stuff}>, and some days {he} <lose.s some>. The line graph shows how many {things} {he} had at the end of each day. From which day to the next was the {change} the greatest?
  steps: |
    p, q = greatest_change(labels, data, change)
  answer: "from {p} to {q}"

line-predict:
  <<: *over_time
  level: 3
  occasions: 5
  numbers: {look: draw word_of_recipe(), step: draw line_graph_step(1), data: draw steady_graph_data(step), labels: "draw graph_labels(data, 'occasions')"}
  tell: |
    The line graph shows how many {things} {who} <do.ed> {each}. If the trend continues, how many {things} will {he} <do> {prep} the next {group}?
    This line graph of how many {things} {who} <do.ed> {each} shows a steady trend. If the trend continues, how many {things} will {he} <do> {prep} the next {group}?
  steps: |
    From left to right, the points are at {data}.
    e = next_terms(data, 1)
  answer: "{e:things}"

line-point-spaces:
  <<: &missing_point {<<: *over_time, figure: "graph_of(look, labels, data, step, p)"}
  level: 1
  numbers: {<<: *series, p: draw label_among(labels), v: "draw amount_at(labels, data, p)"}
  require: [step > 1]
  tell: |
    The line graph shows how many {things} {who} <do.ed> {each}. One point is missing. {He} <do.ed {v:things}> {prep} the {p}. How many grid spaces up from zero should that point go?
    This line graph of how many {things} {who} <do.ed> {each} is not finished. {Prep} the {p}, {he} <do.ed {v:things}>. How many grid spaces up from zero does the missing point belong?
  steps: |
    m = marks_for(look, v, step)
    y = with_noun(m, 'space')
  answer: "{y}"

line-point-from-clue:
  <<: *by_day
  level: 3
  numbers:
    <<: *days
    q: draw label_among(labels)
    p: draw label_after(labels, q)
    before: draw amount_at(labels, data, q)
    after: draw amount_at(labels, data, p)
    g: =after - before
  require: [g > 1]
  figure: graph_of(look, labels, data, step, p)
  tell: |
    The line graph shows how many {things} {who} had at the end of each day. One point is missing. {He} had {g} more {things} on {p} than on {q}. At what number should the missing point go?
    The line graph of how many {things} {who} had at the end of each day is not finished. {He} had {g} more {things} on {p} than on {q}. At what number on the scale does the missing point belong?
  steps: |
    a = read_graph(look, labels, data, step, q)
    The point for {p} is {g} higher.
    t = a + g
  answer: "{t:things}"

line-point-wrong:
  <<: *by_day
  level: 2
  numbers: {<<: *days, drawn: "draw one_drawn_wrong(data, step)"}
  figure: graph_of(look, labels, drawn, step)
  tell: |
    The line graph should show how many {things} {who} had at the end of each day. In order, the amounts were {data}. Which point is wrong?
    In order, here is how many {things} {who} had at the end of each day: {data}. The line graph has one mistake. Which point is plotted wrong?
  steps: *misdrawn
  answer: "the point for {x}"

line-scale:
  <<: *over_time
  level: 2
  numbers: {<<: *series, spaces: [6, 10], scales: draw scales_to_try(step)}
  figure: table_of(labels, data)
  tell: |
    The table shows how many {things} {who} <do.ed> {each}. A line graph of the data will be {spaces} spaces tall. The scale starts at zero. Try counting by {scales}. What is the smallest of these numbers that lets every point fit?
    The table lists how many {things} {who} <do.ed> {each}. Plan a line graph with a scale that starts at zero and goes up {spaces} spaces. Try counting by {scales}. What is the smallest of these numbers that lets every point fit?
  steps: *scale
  answer: "a scale that counts by {k}"
