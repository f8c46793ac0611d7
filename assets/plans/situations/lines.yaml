# Parallel, perpendicular and intersecting lines.
two-lines:
  scenes: [lines]
  level: 1
  numbers:
    relation: draw line_relation()
    stance: draw pose(0, 15, 30, 45, 325, 340)
  figure: two_lines(relation, stance)
  tell: |
    Lines P and Q show two of the {things}. Are they parallel, perpendicular, or intersecting but not perpendicular?
    {Subject} draws two of the {things} as lines P and Q. Are the lines parallel, perpendicular, or intersecting but not perpendicular?
  steps: |
    x = relate_two_lines(relation)
  answer: "{x}"

find-a-line:
  scenes: [lines]
  level: 2
  numbers:
    letters: draw shuffled('PQRS')
    first: draw first_of(letters)
    phrase: draw any_of('is parallel to', 'is perpendicular to', 'intersects, but is not perpendicular to,')
    stance: draw pose(0, 0, 12, 25, 180, 195, 335, 348)
  figure: four_lines(letters, stance)
  tell: |
    The lines in the picture show four of the {things}. Which line {phrase} line {first}?
    {Subject} draws four of the {things} as lines and gives each a letter. Which line {phrase} line {first}?
  steps: |
    x = find_related_line(letters, phrase)
  answer: "line {x}"

find-an-edge:
  scenes: [solid]
  level: 3
  numbers:
    edge_name: draw edge_of_a_box()
    relation: draw any_of('parallel', 'perpendicular')
    choices: draw edge_choices(edge_name, relation)
  figure: lettered_box()
  tell: |
    The {thing} is shaped like the rectangular prism in the picture. Which edge is {relation} to edge {edge_name}: {choices}?
    {Subject} sketches the {thing} as this rectangular prism and labels its corners. Which of these edges is {relation} to edge {edge_name}: {choices}?
  steps: |
    x = find_related_edge(edge_name, relation, choices)
  answer: "edge {x}"
