- code: 3.MG.3a
  title: Tell time to the minute
  limits: >-
    Read a clock with hands, or a digital one, and write the time to the nearest minute. No time passes.
  ccss: [3.MD.1]
  keywords: [telling time, analog clock, digital clock, hour hand, minute hand]
  rules:
    topic: telling_time
    asks: [tell]

- code: 3.MG.3b
  title: Match a time to its clock
  limits: >-
    Pick the clock, with hands or digital, that shows a written time, to the nearest minute.
  ccss: [3.MD.1]
  keywords: [telling time, analog clock, digital clock, matching]
  rules:
    topic: telling_time
    asks: [match]

- code: 3.MG.3c
  title: Elapsed time in whole hours
  limits: >-
    One step: find the start time, the end time or how long something lasts. It lasts a whole number of hours,
    and the times are all a.m. or all p.m., so it never passes noon or midnight.
  ccss: [3.MD.1]
  keywords: [clock, telling time, duration, how long, schedule, start, end]
  rules:
    topic: elapsed_time
    one_step: true
    time: {whole_hours: true, may_cross_noon: false}
    operations:
      - {signs: [add, subtract]}
