# Simple events and sample spaces. The recipe's `strategy` lists how likely an event may be.
spinner-word:
  <<: &spinner {scenes: [pick], repeats: true, ones: true, spare: false, bar_model: none, figure: "spinner_of(labels, data)"}
  level: 1
  numbers: &spin
    n: [2, 3]
    labels: draw option_list(n)
    data: draw share_of_outcomes(labels, 10)
    event: draw labelled_event(labels, data, 'one')
  tell: |
    {Subject} will spin this spinner once to decide which {what} {purpose}. Is it impossible, unlikely, equally likely, likely, or certain that the arrow will land on {event}?
    {Subject} lets one spin decide which {what} {purpose}. The spinner has equal sections. Is it impossible, unlikely, equally likely, likely, or certain that the arrow will land on {event}?
  steps: |
    g, t = labelled_outcomes('section', labels, data, event)
    w = chance_as_word(g, t)
  answer: "{w}"

spinner-fraction:
  <<: *spinner
  level: 1
  numbers: &bigger_spin
    n: [3, 4]
    labels: draw option_list(n)
    data: draw share_of_outcomes(labels, 12)
    event: draw labelled_event(labels, data, 'one')
  tell: &tell_spinner_fraction |
    {Subject} will spin this spinner once to decide which {what} {purpose}. Write a fraction for the probability that the arrow will land on {event}.
    {Subject} lets one spin decide which {what} {purpose}. The spinner has equal sections. As a fraction, what is the probability that the arrow will land on {event}?
  steps: &spinner_fraction |
    g, t = labelled_outcomes('section', labels, data, event)
    p = chance_as_fraction(g, t)
  answer: "{p}"
  accept: &equal Any equivalent fraction is also right.

spinner-fraction-of-several:
  <<: *spinner
  level: 3
  numbers: {<<: *bigger_spin, event: "draw labelled_event(labels, data, 'several')"}
  tell: *tell_spinner_fraction
  steps: *spinner_fraction
  answer: "{p}"
  accept: *equal

spinner-both:
  <<: *spinner
  level: 1
  numbers: *spin
  tell: |
    {Subject} will spin this spinner once to decide which {what} {purpose}. What is the probability that the arrow will land on {event}? Write it as a number, and tell whether the event is impossible, unlikely, equally likely, likely, or certain.
    {Subject} lets one spin decide which {what} {purpose}. The spinner has equal sections. What is the probability that the arrow will land on {event}? Write it as a number, and tell whether the event is impossible, unlikely, equally likely, likely, or certain.
  steps: |
    g, t = labelled_outcomes('section', labels, data, event)
    p = chance_as_fraction(g, t)
    w = chance_as_word(g, t)
  answer: "{p}, {w}"
  accept: *equal

spinner-likeliest:
  <<: *spinner
  level: 1
  numbers: {<<: &sections {n: [3, 4], labels: draw option_list(n), data: "draw share_of_outcomes(labels, 12)"}, end: "draw any_of('most', 'least')"}
  tell: |
    {Subject} will spin this spinner once to decide which {what} {purpose}. Which {what} is {he} {end} likely to get?
    {Subject} lets one spin decide which {what} {purpose}. The spinner has equal sections. Which {what} is the arrow {end} likely to land on?
  steps: |
    x = likeliest_outcome(labels, data, end)
  answer: "{x}"

spinner-outcomes:
  <<: *spinner
  level: 1
  numbers: *sections
  tell: |
    {Subject} will spin this spinner once to decide which {what} {purpose}. List all the different possible outcomes.
    {Subject} lets one spin of this spinner decide which {what} {purpose}. What are all the different possible outcomes?
  steps: |
    x = different_outcomes('section', labels, data)
  answer: "{x}"
  accept: &any_order The outcomes may be in any order.

bag-word:
  <<: &bag {<<: *spinner, figure: "cards_in_a_bag(labels, data)"}
  level: 2
  numbers: &cards
    n: [3, 4]
    labels: draw option_list(n)
    data: draw share_of_outcomes(labels, 24)
    kind: draw any_of('one', 'one', 'several')
    event: draw labelled_event(labels, data, kind)
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} puts cards in a bag, as the table shows. {He} will pick one without looking. Is it impossible, unlikely, equally likely, likely, or certain that the card will say {event}?
    To decide which {what} {purpose}, {who} will pick one card at random from a bag. The table shows what is in the bag. Is it impossible, unlikely, equally likely, likely, or certain that the card will say {event}?
  steps: |
    g, t = labelled_outcomes('card', labels, data, event)
    w = chance_as_word(g, t)
  answer: "{w}"

bag-fraction:
  <<: *bag
  level: 2
  numbers: *cards
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} puts cards in a bag, as the table shows. {He} will pick one without looking. Write a fraction for the probability that the card will say {event}.
    To decide which {what} {purpose}, {who} will pick one card at random from a bag. The table shows what is in the bag. As a fraction, what is the probability that the card will say {event}?
  steps: |
    g, t = labelled_outcomes('card', labels, data, event)
    p = chance_as_fraction(g, t)
  answer: "{p}"
  accept: *equal

bag-both:
  <<: *bag
  level: 2
  numbers: *cards
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} puts cards in a bag, as the table shows. {He} will pick one without looking. What is the probability that the card will say {event}? Write it as a number, and tell whether the event is impossible, unlikely, equally likely, likely, or certain.
    To decide which {what} {purpose}, {who} will pick one card at random from a bag. The table shows what is in the bag. What is the probability that the card will say {event}? Write it as a number, and tell whether the event is impossible, unlikely, equally likely, likely, or certain.
  steps: |
    g, t = labelled_outcomes('card', labels, data, event)
    p = chance_as_fraction(g, t)
    w = chance_as_word(g, t)
  answer: "{p}, {w}"
  accept: *equal

bag-outcomes:
  <<: *bag
  level: 2
  numbers: {n: [4, 5], labels: draw option_list(n), data: "draw share_of_outcomes(labels, 24)", gone: draw label_among(labels)}
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} puts cards in a bag, as the table shows. Then {he} changes {his} mind and takes out every card that says {gone}. {He} will pick one card from the bag. List all the different possible outcomes.
    To decide which {what} {purpose}, {who} puts cards in a bag, as the table shows. Before picking one at random, {he} changes {his} mind and takes out every card that says {gone}. What are all the different possible outcomes now?
  steps: |
    x = different_outcomes('card', labels, data, gone)
  answer: "{x}"
  accept: *any_order

numbered-word:
  <<: &numbered {scenes: [pick], repeats: true, ones: true, spare: false, bar_model: none}
  level: 3
  numbers: &numbering
    n: [6, 20]
    event: draw numbered_event(n)
    labels: draw option_list(2)
    first: draw label_among(labels)
    then: draw label_among(labels, first)
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} numbers some cards from 1 to {n} and picks one without looking. If its number is {event}, {he} will choose {first}. If not, {he} will choose {then}. Is it impossible, unlikely, equally likely, likely, or certain that {he} will choose {first}?
    To decide which {what} {purpose}, {who} picks one card at random from a set with the numbers from 1 to {n}. If its number is {event}, {he} will choose {first}. If not, {he} will choose {then}. Is it impossible, unlikely, equally likely, likely, or certain that {he} will choose {first}?
  steps: |
    {First} is chosen when the number is {event}.
    g, t = numbered_outcomes(n, event)
    w = chance_as_word(g, t)
  answer: "{w}"

numbered-fraction:
  <<: *numbered
  level: 2
  numbers: *numbering
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} numbers some cards from 1 to {n} and picks one without looking. If its number is {event}, {he} will choose {first}. If not, {he} will choose {then}. Write a fraction for the probability that {he} will choose {first}.
    To decide which {what} {purpose}, {who} picks one card at random from a set with the numbers from 1 to {n}. If its number is {event}, {he} will choose {first}. If not, {he} will choose {then}. As a fraction, what is the probability that {he} will choose {first}?
  steps: |
    {First} is chosen when the number is {event}.
    g, t = numbered_outcomes(n, event)
    p = chance_as_fraction(g, t)
  answer: "{p}"
  accept: *equal

numbered-both:
  <<: *numbered
  level: 3
  numbers: *numbering
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} numbers some cards from 1 to {n} and picks one without looking. If its number is {event}, {he} will choose {first}. If not, {he} will choose {then}. What is the probability that {he} will choose {first}? Write it as a number, and tell whether the event is impossible, unlikely, equally likely, likely, or certain.
    To decide which {what} {purpose}, {who} picks one card at random from a set with the numbers from 1 to {n}. If its number is {event}, {he} will choose {first}. If not, {he} will choose {then}. What is the probability that {he} will choose {first}? Write it as a number, and tell whether the event is impossible, unlikely, equally likely, likely, or certain.
  steps: |
    {First} is chosen when the number is {event}.
    g, t = numbered_outcomes(n, event)
    p = chance_as_fraction(g, t)
    w = chance_as_word(g, t)
  answer: "{p}, {w}"
  accept: *equal

pairs-chance:
  <<: &pairs {<<: *spinner, figure: "choices_table(labels, '{Seconds}', others)"}
  level: 2
  numbers: &pair
    n: [3, 5]
    m: [2, 3]
    labels: draw option_list(n)
    others: draw second_list(m)
    first: draw label_among(labels)
    then: draw label_among(others)
  tell: &tell_pair |
    {Subject} needs to decide which {what} {purpose}. {He} also needs to choose one {second}. {He} will pick from each column of the table at random. Make a list or a tree diagram of the outcomes. What is the probability that the {what} is {first} and the {second} is {then}?
    {Subject} cannot decide which {what} {purpose}, so {he} picks one from the table at random. Then {he} picks one {second} at random. Show the sample space in a list, a chart, or a tree diagram. What is the probability that the {what} is {first} and the {second} is {then}?
  steps: &chance_of_pair |
    p = chance_of_pair(labels, others, first, then)
  answer: "{p}"
  accept: *equal

pairs-chance-of-few:
  <<: *pairs
  level: 1
  numbers: {<<: *pair, n: [2, 3], m: [2, 2]}
  tell: *tell_pair
  steps: *chance_of_pair
  answer: "{p}"
  accept: *equal

pairs-chance-of-either:
  <<: *pairs
  level: 3
  numbers: {<<: *pair, first: draw either_label(labels)}
  tell: *tell_pair
  steps: *chance_of_pair
  answer: "{p}"
  accept: *equal

pairs-with-a-coin:
  <<: *pairs
  level: 2
  numbers:
    n: [3, 5]
    labels: draw option_list(n)
    others: draw any_of('Heads, Tails')
    first: draw label_among(labels)
    then: draw label_among(others)
  figure: choices_table(labels, 'Coin', others)
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} picks one from the table at random. Then {he} flips a coin: heads for today, tails for tomorrow. Any {what} can go with heads or tails. Make a list or a tree diagram of the outcomes. What is the probability that the {what} is {first} and the coin shows {then}?
    To decide which {what} {purpose}, {who} picks one from the table at random. Then {he} flips a fair coin: heads for now, tails for later. Any {what} can go with heads or tails. Show the sample space in a list, a chart, or a tree diagram. What is the probability that the {what} is {first} and the coin shows {then}?
  steps: *chance_of_pair
  answer: "{p}"
  accept: *equal

count-pairs:
  <<: *pairs
  level: 1
  numbers: {n: [3, 5], m: [2, 3], labels: draw option_list(n), others: draw second_list(m)}
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} also needs to choose one {second}. {He} will pick one choice from each column of the table. How many different outcomes are possible?
    {Subject} is deciding which {what} {purpose}. {He} also needs to choose one {second}, and can pair any {what} in the table with any {second}. Using the counting principle, how many different outcomes are possible?
  steps: |
    t = count_outcomes(labels, others)
  answer: "{t} outcomes"

count-two-goods:
  <<: &counted {scenes: [shop], repeats: true, spare: false, bar_model: none}
  level: 1
  numbers: {a: [3, 9], b: [3, 8]}
  tell: |
    {At}, there are {a} different {goods1} and {b} different {goods2}. {Who} will buy one {good1} and one {good2}. How many different combinations can {he} choose?
    {Subject} will buy one {good1} and one {good2}. {At}, {he} finds {a} different {goods1} and {b} different {goods2}. How many different combinations are possible?
  steps: |
    t = count_outcomes(a, b)
  answer: "{t} combinations"

count-three-goods:
  <<: *counted
  level: 3
  numbers: {a: [3, 8], b: [2, 6], c: [2, 5]}
  tell: |
    {At}, there are {a} different {goods1}, {b} different {goods2}, and {c} different {goods3}. {Who} will buy one {good1}, one {good2}, and one {good3}. How many different combinations can {he} choose?
    {Subject} will buy one {good1}, one {good2}, and one {good3}. {At}, {he} finds {a} different {goods1}, {b} different {goods2}, and {c} different {goods3}. How many different combinations are possible?
  steps: |
    t = count_outcomes(a, b, c)
  answer: "{t} combinations"
