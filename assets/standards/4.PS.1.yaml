- code: 4.PS.1c
  title: Complete a line graph
  limits: >-
    Choose a scale for a line graph, or add or correct a point. There are up to 10 points, and the scale counts
    by a whole number.
  ccss: [5.G.2]
  keywords: [plot points, scale, data, change over time, make a graph]
  rules:
    topic: graph
    asks: [make_line_graph]
    numbers: {most_count: 10}

- code: 4.PS.1d
  title: Read line graphs
  limits: >-
    Find the highest or lowest point or the greatest change in a line graph, predict from it, or add and
    subtract its amounts. There are up to 10 points.
  ccss: [5.G.2]
  keywords: [data, interpret, change over time, trend, increase, decrease]
  rules:
    topic: graph
    asks: [read_line_graph]
    numbers: {most_count: 10}
