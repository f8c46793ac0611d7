end-time:
  scenes: [event]
  level: 1
  numbers: {s: clock, d: minutes, e: =s + d}
  within: {e: clock}
  tell: |
    {Subject} started {doing} at {s}. {He} kept at it for {d}. What time did {he} stop?
    At {s}, {who} began {doing}. If {he} finished {d} later, what time was it then?
    {Subject} spent {d} {doing} today, beginning at {s}. At what time did {he} finish?
  steps: |
    Start at {s} and move forward {d}.
    e = s + d
  answer: "{e}"

time-spent:
  scenes: [event]
  level: 2
  numbers: {s: clock, d: minutes, e: =s + d}
  within: {e: clock}
  tell: |
    {Subject} started {doing} at {s}. {He} stopped at {e}. How long did {he} spend {doing}?
    {Subject} was {doing} from {s} until {e}. How much time is that?
    It was {s} when {who} began {doing}, and it was {e} when {he} finished. How much time had passed?
  steps: |
    Count forward from the start time to the end time.
    d = e - s
  answer: "{d}"

start-time:
  scenes: [event]
  level: 3
  numbers: {s: clock, d: minutes, e: =s + d}
  within: {e: clock}
  tell: |
    {Subject} spent {d} {doing}. {He} stopped at {e}. What time did {he} start?
    {Subject} finished {doing} at {e}, exactly {d} after {he} began. At what time did {he} begin?
    When {who} stopped {doing}, it was {e}. If {he} spent {d} on it, what time did {he} start?
  steps: |
    Start at the end time, {e}, and move back {d}.
    s = e - d
  answer: "{s}"

end-after-two:
  scenes: [event]
  level: 3
  numbers: {s: clock, d: minutes, f: minutes, e: =s + d + f}
  within: {e: clock}
  tell: |
    {Subject} started {doing} at {s}. That took {d}. Right after that, {he} spent {f} {then}. What time did {he} finish?
    Beginning at {s}, {who} spent {d} {doing} and then {f} {then}, with no break in between. What time was it when {he} was done?
  steps: |
    First, find when {who} finished {doing}.
    m = s + d
    From there, move forward {f}.
    e = m + f
  answer: "{e}"

second-part-of-time:
  scenes: [event]
  level: 3
  numbers: {s: clock, d: minutes, f: minutes, e: =s + d + f}
  within: {e: clock}
  tell: |
    {Subject} started {doing} at {s}. That took {d}. Right after that, {he} started {then}. {He} stopped at {e}. How long did {he} spend {then}?
    From {s} to {e}, {who} spent {d} {doing} and the rest of the time {then}. How much time did {he} spend {then}?
  steps: |
    First, find when {who} finished {doing}.
    m = s + d
    Count forward from there to the end time.
    f = e - m
  answer: "{f}"
