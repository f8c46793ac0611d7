- code: 3.PS.1c
  title: Complete a pictograph
  limits: >-
    Finish a pictograph, or its key, from given data. A symbol stands for 1, 2, 5 or 10. There are up to 30 data
    points in up to 8 categories.
  ccss: [3.MD.3]
  keywords: [picture graph, key, symbols, data, make a graph]
  rules:
    topic: graph
    asks: [make_pictograph]
    numbers: {most_count: 8}

- code: 3.PS.1d
  title: Complete a bar graph
  limits: >-
    Choose a scale for a bar graph, or add or correct a bar. The scale counts by 1, 2, 5 or 10. There are up to
    30 data points in up to 8 categories.
  ccss: [3.MD.3]
  keywords: [bar chart, scale, data, make a graph]
  rules:
    topic: graph
    asks: [make_bar_graph]
    numbers: {most_count: 8}

- code: 3.PS.1e
  title: Read pictographs and bar graphs
  limits: >-
    Find the most, the fewest or a tie in a pictograph or bar graph, or add and subtract its amounts in one or
    two steps. There are up to 30 data points in up to 8 categories.
  ccss: [3.MD.3]
  keywords: [picture graph, bar chart, data, interpret, how many more, survey]
  rules:
    topic: graph
    asks: [read_pictograph, read_bar_graph]
    numbers: {most_count: 8}
