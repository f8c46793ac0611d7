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
    {Subject} will spin this spinner once to decide which {what} {purpose}. Is it impossible, unlikely, equally likely, likely, or certain that it will land on {event}?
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
    {Subject} will spin this spinner once to decide which {what} {purpose}. Write a fraction for the probability that it will land on {event}.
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
    {Subject} will spin this spinner once to decide which {what} {purpose}. {He} wonders if it will land on {event}. Write the probability as a number, and say whether the event is impossible, unlikely, equally likely, likely, or certain.
    {Subject} lets one spin of this spinner decide which {what} {purpose}, and wonders whether it will land on {event}. What number gives the probability, and is the event impossible, unlikely, equally likely, likely, or certain?
  steps: |
    g, t = labelled_outcomes('section', labels, data, event)
    p = chance_as_fraction(g, t)
    w = chance_as_word(g, t)
  answer: "{p}, {w}"
  accept: *equal

spinner-likeliest:
  <<: *spinner
  level: 1
  numbers: {<<: &sections {n: [3, 4], labels: draw option_list(n), data: "draw share_of_outcomes(labels, 12)"}, end: "draw any_word_of('most', 'least')"}
  tell: |
    {Subject} will spin this spinner once to decide which {what} {purpose}. Which {what} is the {end} likely result?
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
    {Subject} lets one spin of this spinner decide which {what} {purpose}, and wants to be ready for any result. What are all the different possible outcomes?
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
    kind: draw any_word_of('one', 'one', 'several')
    event: draw labelled_event(labels, data, kind)
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} puts cards in a bag, as the table shows. {He} will pick one without looking. Is it impossible, unlikely, equally likely, likely, or certain that the card will say {event}?
    To decide which {what} {purpose}, {who} will draw one card at random from a bag. The table shows what is in the bag. Is it impossible, unlikely, equally likely, likely, or certain that the card will say {event}?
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
    To decide which {what} {purpose}, {who} will draw one card at random from a bag. The table shows what is in the bag. As a fraction, what is the probability that the card will say {event}?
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
    {Subject} needs to decide which {what} {purpose}. {He} puts cards in a bag, as the table shows. {He} picks one without looking and wonders if it will say {event}. Write the probability as a number, and say whether the event is impossible, unlikely, equally likely, likely, or certain.
    The table shows the cards in a bag. To decide which {what} {purpose}, {who} draws one at random, and wonders whether it will say {event}. What number gives the probability, and is the event impossible, unlikely, equally likely, likely, or certain?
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
    {Subject} needs to decide which {what} {purpose}. {He} puts cards in a bag, as the table shows. Then {he} takes out every card that says {gone}. {He} will pick one card from the bag. List all the different possible outcomes.
    To decide which {what} {purpose}, {who} puts cards in a bag, as the table shows. Before drawing one at random, {he} takes out every card that says {gone}. What are all the different possible outcomes now?
  steps: |
    x = different_outcomes('card', labels, data, gone)
  answer: "{x}"
  accept: *any_order

numbered-word:
  <<: &numbered {scenes: [make], needs: [person], repeats: true, ones: true, spare: false, bar_model: none}
  level: 3
  numbers: &numbering {n: count, event: draw numbered_event(n)}
  tell: |
    {Subject} numbers {his} {groups} from 1 to {n}. {He} picks one at random to check. Is it impossible, unlikely, equally likely, likely, or certain that its number will be {event}?
    {Subject} gives each of {his} {groups} its own number, from 1 to {n}, and will choose one at random to show a friend. Is it impossible, unlikely, equally likely, likely, or certain that its number will be {event}?
  steps: |
    g, t = numbered_outcomes(n, event)
    w = chance_as_word(g, t)
  answer: "{w}"

numbered-fraction:
  <<: *numbered
  level: 2
  numbers: *numbering
  tell: |
    {Subject} numbers {his} {groups} from 1 to {n}. {He} picks one at random to check. Write a fraction for the probability that its number will be {event}.
    {Subject} gives each of {his} {groups} its own number, from 1 to {n}, and will choose one at random to show a friend. As a fraction, what is the probability that its number will be {event}?
  steps: |
    g, t = numbered_outcomes(n, event)
    p = chance_as_fraction(g, t)
  answer: "{p}"
  accept: *equal

numbered-both:
  <<: *numbered
  level: 3
  numbers: *numbering
  tell: |
    {Subject} numbers {his} {groups} from 1 to {n}. {He} picks one at random and wonders if its number will be {event}. Write the probability as a number, and say whether the event is impossible, unlikely, equally likely, likely, or certain.
    {Subject} gives each of {his} {groups} its own number, from 1 to {n}. Choosing one at random, {he} wonders whether its number will be {event}. What number gives the probability, and is the event impossible, unlikely, equally likely, likely, or certain?
  steps: |
    g, t = numbered_outcomes(n, event)
    p = chance_as_fraction(g, t)
    w = chance_as_word(g, t)
  answer: "{p}, {w}"
  accept: *equal

numbered-outcomes:
  <<: *numbered
  level: 3
  numbers: *numbering
  tell: |
    {Subject} numbers {his} {groups} from 1 to {n}. {He} has checked every one whose number is {event}. {He} will pick one of the rest at random to check next. List all the possible outcomes.
    {Subject} gives each of {his} {groups} its own number, from 1 to {n}, and has already checked those whose number is {event}. {He} chooses one of the rest at random. Which numbers are the possible outcomes?
  steps: |
    x = numbers_still_possible(n, event)
  answer: "{x}"
  accept: *any_order

pairs-list:
  <<: &pairs {<<: *spinner, figure: "choices_table(labels, '{Seconds}', others)"}
  level: 1
  numbers: {n: [2, 3], labels: draw option_list(n), others: draw second_list(2)}
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} will pick one {what} and one {second} from the table. List all the possible outcomes.
    {Subject} is deciding which {what} {purpose}. {He} also needs to choose one {second}, and wants to see every way to pair the choices in the table. What are all the outcomes in the sample space?
  steps: |
    x = sample_space(labels, others)
  answer: "{x}"
  accept: The pairs may be in any order, in a list, a chart or a tree diagram.

pairs-chance:
  <<: *pairs
  level: 2
  numbers: &pair
    n: [2, 5]
    m: [2, 3]
    labels: draw option_list(n)
    others: draw second_list(m)
    first: draw label_among(labels)
    then: draw label_among(others)
  tell: &tell_pair |
    {Subject} needs to decide which {what} {purpose}. {He} will pick one {what} and one {second} from the table at random. Make a list or a tree diagram of the outcomes. What is the probability of getting {first}, paired with {then}?
    {Subject} cannot decide which {what} {purpose}. {He} lets chance choose one {what} and one {second} from the table, with every pair equally likely. Use a tree diagram or a chart of the sample space. What is the probability of getting {first}, paired with {then}?
  steps: &chance_of_pair |
    p = chance_of_pair(labels, others, first, then)
  answer: "{p}"
  accept: *equal

pairs-chance-of-either:
  <<: *pairs
  level: 3
  numbers: {<<: *pair, n: [3, 5], first: draw either_label(labels)}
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
    others: draw any_word_of('Heads, Tails')
    first: draw label_among(labels)
    then: draw label_among(others)
  figure: choices_table(labels, 'Coin', others)
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} picks one from the table at random. Then {he} flips a coin to see whether to keep it. Make a list or a tree diagram of the outcomes. What is the probability of getting {first}, paired with {then}?
    To decide which {what} {purpose}, {who} chooses one from the table at random, and lets a fair coin decide whether that choice is final. Use a tree diagram or a chart of the sample space. What is the probability of getting {first}, paired with {then}?
  steps: *chance_of_pair
  answer: "{p}"
  accept: *equal

count-pairs:
  <<: *pairs
  level: 1
  numbers: {n: [3, 5], m: [2, 3], labels: draw option_list(n), others: draw second_list(m)}
  tell: |
    {Subject} needs to decide which {what} {purpose}. {He} will pick one {what} and one {second} from the table. How many different outcomes are possible?
    {Subject} is deciding which {what} {purpose}. {He} also needs to choose one {second}, and can pair any {what} in the table with any {second}. Using the counting principle, how many different outcomes are possible?
  steps: |
    t = count_outcomes(labels, others)
  answer: "{t} outcomes"

count-two-goods:
  <<: &counted {scenes: [shop], repeats: true, spare: false, bar_model: none}
  level: 1
  numbers: {a: [3, 9], b: [3, 8]}
  tell: |
    {At}, there are {a} different {goods1} and {b} different {goods2}. {Who} will buy one of each. How many different combinations can {he} choose?
    {At}, {who} can choose from {a} different {goods1} and {b} different {goods2}. How many different combinations of one of each are possible?
  steps: |
    t = count_outcomes(a, b)
  answer: "{t} combinations"

count-three-goods:
  <<: *counted
  level: 3
  numbers: {a: [3, 8], b: [2, 6], c: [2, 5]}
  tell: |
    {At}, there are {a} different {goods1}, {b} different {goods2}, and {c} different {goods3}. {Who} will buy one of each. How many different combinations can {he} choose?
    {At}, {who} can choose from {a} different {goods1}, {b} different {goods2}, and {c} different {goods3}. How many different combinations of one of each are possible?
  steps: &three |
    t = count_outcomes(a, b, c)
  answer: "{t} combinations"

count-designs:
  <<: *counted
  scenes: [outline]
  level: 2
  numbers: {a: [3, 6], b: [3, 8], c: [2, 3]}
  tell: |
    {Subject} can use {a} different shapes, {b} different colors, and {c} different sizes. {He} will pick one of each for the {thing}. How many different combinations are possible?
    For the {thing}, {who} is choosing among {a} different shapes, {b} different colors, and {c} different sizes. How many different combinations of one of each are possible?
  steps: *three
  answer: "{t} combinations"
