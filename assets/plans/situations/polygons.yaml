# Naming, joining and cutting polygons, and classifying quadrilaterals.
name-a-pictured-polygon:
  scenes: [outline]
  level: 1
  numbers:
    name: draw polygon_name()
    stance: draw pose(0, 0, 20, 90, 160, 180, 270)
  figure: polygon_called(name, stance)
  tell: |
    The picture shows the shape of the {thing}. Count its sides. What is the name of this polygon?
    {Subject} chooses this shape for the {thing}. What is this polygon called?
  steps: |
    x = name_pictured_polygon(name)
  answer: "{x}"
  accept: &exact A more exact name that fits is also right.

name-a-polygon-by-vertices:
  scenes: [outline]
  level: 2
  numbers:
    n: draw any_of(3, 4, 5, 6, 8)
  tell: |
    The {thing} is a polygon. To plan it, {who} draws a dot for each vertex. {He} draws {n} dots. What is the name of the polygon?
    {Subject} marks {n} points and joins them with straight sides to outline the {thing}. Each point is a vertex. What polygon does {he} make?
  steps: |
    x = name_by_vertices(n)
  answer: "{x}"

colors-for-a-polygon:
  scenes: [outline]
  level: 2
  numbers: &named
    name: draw polygon_name()
  tell: |
    The {thing} is {name}. {Who} uses a ruler to draw each side. How many sides does {he} draw?
    {Subject} gives the {thing} the shape of {name} and adds a border along every side. How many sides get a border?
  steps: |
    n = count_polygon_parts(name, 'sides')
  answer: "{n} sides"

stars-for-a-polygon:
  scenes: [outline]
  level: 3
  numbers: *named
  tell: |
    The {thing} is {name}. To plan it, {who} marks each vertex. How many vertices does {he} mark?
    {Subject} gives the {thing} the shape of {name}. How many vertices does the {thing} have?
  steps: |
    n = count_polygon_parts(name, 'vertices')
  answer: "{n} vertices"

join-two-polygons:
  scenes: [outline]
  level: 1
  numbers: &joined
    place: draw shape_in_pieces('join', 2)
    pieces: draw names_of_pieces(place)
    stance: draw pose(0, 0, 90, 180, 270)
  figure: pieces_of(place, stance)
  tell: &join |
    {Subject} joins {pieces} to make the shape of the {thing}, as in the picture. Count the outside sides. What polygon does {he} make?
    {Subject} puts {pieces} together, as shown, to get the shape of the {thing}. Count the sides of the whole shape. What is the new polygon called?
    The picture shows how {pieces} fit together to form the {thing}. Is the whole shape a triangle, a quadrilateral, a pentagon, a hexagon, or an octagon?
  steps: &joining |
    x = name_joined(place)
  answer: "{x}"
  accept: *exact

join-three-polygons:
  scenes: [outline]
  level: 3
  numbers:
    <<: *joined
    place: draw shape_in_pieces('join', 3)
  figure: pieces_of(place, stance)
  tell: *join
  steps: *joining
  answer: "{x}"
  accept: *exact

cut-in-two:
  scenes: [outline]
  level: 1
  numbers: &cut
    place: draw shape_in_pieces('cut', 2)
    stance: draw pose(0, 0, 90, 180, 270)
  figure: pieces_of(place, stance)
  tell: |
    The picture shows the shape of the {thing}. {Who} splits the shape along the dashed line. What polygons are the two parts?
    {Subject} wants the {thing} to have two sections, so {he} divides it along the dashed line. Count the sides of each part. What polygons does {he} get?
  steps: &cutting |
    x = name_cut_pieces(place)
  answer: "{x}"
  accept: &any_order Any order is right, and so are more exact names that fit.

cut-in-three:
  scenes: [outline]
  level: 3
  numbers:
    <<: *cut
    place: draw shape_in_pieces('cut', 3)
  figure: pieces_of(place, stance)
  tell: |
    The picture shows the shape of the {thing}. {Who} splits the shape along the dashed lines. What polygons are the three parts?
    {Subject} wants the {thing} to have three sections, so {he} divides it along the dashed lines. Count the sides of each part. What polygons does {he} get?
  steps: *cutting
  answer: "{x}"
  accept: *any_order

name-a-marked-quadrilateral:
  scenes: [outline]
  level: 1
  numbers:
    name: draw quadrilateral_name()
    stance: draw pose(0, 0, 15, 165, 180)
  figure: marked_quadrilateral(name, stance)
  tell: |
    The picture shows the shape of the {thing}. Look at its marks. What is the most precise name for this quadrilateral?
    On this plan of the {thing}, {who} has marked all the parallel sides, congruent sides, and right angles. What is the most precise name for the quadrilateral?
  steps: |
    x = classify_quadrilateral(name)
  answer: "a {x}"

name-a-quadrilateral-from-clues:
  scenes: [outline]
  level: 2
  numbers:
    name: draw quadrilateral_name()
    clues: draw quadrilateral_clues(name)
  tell: |
    The {thing} is a quadrilateral. It has {clues}. What is the most precise name for its shape?
    {Subject} wants the {thing} to be a quadrilateral that has {clues}. What is the most precise name for that shape?
  steps: |
    x = classify_quadrilateral(clues)
  answer: "a {x}"

quadrilaterals-alike:
  scenes: [outline]
  level: 3
  numbers: &two
    p: draw quadrilateral_name()
    q: draw quadrilateral_name()
  tell: |
    The {thing} will be a {p} or a {q}. Which of these do both shapes always have: 4 right angles, 4 congruent sides, 2 pairs of parallel sides, or exactly 1 pair of parallel sides?
    {Subject} sketches the {thing} as a {p}, and then as a {q}. Which of these must both sketches have: 4 right angles, 4 congruent sides, 2 pairs of parallel sides, or exactly 1 pair of parallel sides?
  steps: |
    x = compare_quadrilaterals(p, q, 'both')
  answer: "{x}"

quadrilaterals-different:
  scenes: [outline]
  level: 3
  numbers: *two
  tell: |
    The {thing} will be a {p} or a {q}. Which of these does every {p} have, but not every {q}: 4 right angles, 4 congruent sides, 2 pairs of parallel sides, or exactly 1 pair of parallel sides?
    {Subject} cannot decide whether to make the {thing} a {p} or a {q}. Which is true of every {p}, but not every {q}: 4 right angles, 4 congruent sides, 2 pairs of parallel sides, or exactly 1 pair of parallel sides?
  steps: |
    x = compare_quadrilaterals(p, q, 'first')
  answer: "{x}"
