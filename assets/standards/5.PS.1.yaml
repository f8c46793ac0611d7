- code: 5.PS.1c
  title: Make or complete a line plot
  limits: >-
    Make a line plot, or finish or correct one. It shows up to 30 whole numbers, fractions or decimals.
  ccss: [5.MD.2, 6.SP.4]
  keywords: [dot plot, data, make a graph, measurements]
  rules:
    topic: plot
    asks: [make_line_plot]
    numbers: {most_count: 30}

- code: 5.PS.1d
  title: Complete a stem-and-leaf plot
  limits: >-
    Write the stems or leaves for up to 30 whole numbers, from least to greatest, or find a value that was left
    out.
  ccss: [6.SP.4]
  keywords: [stem and leaf, stemplot, data, make a graph]
  rules:
    topic: plot
    asks: [make_stem_and_leaf]
    numbers: {most_count: 30}

- code: 5.PS.1e
  title: Read line plots and stem-and-leaf plots
  limits: >-
    Count or compare the values in a line plot or a stem-and-leaf plot, or add and subtract them. There are up
    to 30 values.
  ccss: [5.MD.2, 6.SP.4]
  keywords: [dot plot, stem and leaf, data, interpret, spread]
  rules:
    topic: plot
    asks: [read_line_plot, read_stem_and_leaf]
    numbers: {most_count: 30}
