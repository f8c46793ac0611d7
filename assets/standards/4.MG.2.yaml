- code: 4.MG.2a
  title: Elapsed time in hours and minutes
  limits: >-
    Find the start time, the end time or how long something lasts, in hours and minutes, in one step or more.
    It lasts 12 hours or less, and may pass noon or midnight.
  ccss: [3.MD.1, 4.MD.2]
  keywords: [clock, telling time, duration, how long, schedule, start, end]
  rules:
    topic: elapsed_time
    time: {whole_hours: false, may_cross_noon: true}
    operations:
      - {signs: [add, subtract, multiply, divide]}
