# Telling the time. s only settles the hour.
clock-at-the-start:
  scenes: [event]
  needs: [person]
  spare: false
  level: 1
  numbers:
    s: clock
    t: draw minutes_into_the_hour(s, 'fives')
  within: &time {t: clock}
  figure: clock_showing(t, 'hands')
  tell: |
    {Subject} starts {doing} at the time on this clock. What time is it?
    This clock shows when {who} began {doing}. At what time did {he} begin?
  steps: &read |
    x = read_clock(t)
  answer: "{x}"

clock-at-the-end:
  scenes: [event]
  needs: [person]
  spare: false
  level: 2
  numbers:
    s: clock
    t: draw minutes_into_the_hour(s, 'ones')
  within: *time
  figure: clock_showing(t, 'hands')
  tell: |
    {Subject} is done {doing}. {He} looks at this clock. What time is it?
    {Subject} has been busy {doing} and has lost track of the time. {He} checks this clock. What time does it show?
    The clock shows when {who} finished {doing}. To the nearest minute, what time was it?
  steps: *read
  answer: "{x}"

clock-near-the-hour:
  scenes: [event]
  needs: [person]
  spare: false
  level: 3
  numbers:
    s: clock
    t: draw minutes_into_the_hour(s, 'late')
  within: *time
  figure: clock_showing(t, 'hands')
  tell: |
    {Subject} stops {doing} and starts {then}. {He} looks at this clock. What time is it?
    After {doing}, {who} looks at this clock to see if there is time for {then}. What time does the clock show?
  steps: *read
  answer: "{x}"

digital-clock-in-words:
  scenes: [event]
  needs: [person]
  spare: false
  level: 1
  numbers: &any
    s: clock
    t: draw minutes_into_the_hour(s, 'any')
  within: *time
  figure: clock_showing(t, 'digital')
  tell: |
    {Subject} starts {doing} at the time on this digital clock. What time is it? Write it as minutes after the hour.
    This digital clock shows when {who} finished {doing}. How do you say that time as minutes after the hour?
  steps: |
    x = say_digital_time(t)
  answer: "{x}"

match-start-to-a-clock:
  scenes: [event]
  needs: [person]
  spare: false
  level: 2
  numbers: &lettered
    <<: *any
    k: draw any_of('W', 'X', 'Y', 'Z')
  within: *time
  figure: clocks_to_match(t, k, 'hands')
  tell: |
    {Subject} starts {doing} at {t}. Which clock shows that time?
    {Subject} checks the time just as {he} begins {doing}. It is {t}. Which clock could {he} be looking at?
  steps: &match |
    x = match_clock(t, k, 'hands')
  answer: "clock {x}"

match-end-to-a-clock:
  scenes: [event]
  needs: [person]
  spare: false
  level: 3
  numbers:
    <<: *lettered
    t: draw minutes_into_the_hour(s, 'late')
  within: *time
  figure: clocks_to_match(t, k, 'hands')
  tell: |
    {Subject} stops {doing} at {t}. Which clock shows that time?
    It is {t} when {who} finishes {doing} and begins {then}. Which clock matches that time?
  steps: *match
  answer: "clock {x}"

match-words-to-a-digital-clock:
  scenes: [event]
  needs: [person]
  spare: false
  level: 1
  numbers:
    <<: *lettered
    said: draw time_in_words(t)
  within: *time
  figure: clocks_to_match(t, k, 'digital')
  tell: |
    {Subject} starts {doing} at {said}. Which clock shows that time?
    It is {said} when {who} finishes {doing}. Which digital clock matches that time?
  steps: |
    x = match_clock(t, k, 'digital')
  answer: "clock {x}"
