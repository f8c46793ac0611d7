- code: 4.MG.3b
  title: Area or perimeter of a rectangle from two sides
  limits: >-
    Find the area or the perimeter of a rectangle from its length and width, which are whole numbers, with
    or without a picture.
  ccss: [4.MD.3]
  keywords: [geometry, measurement, formula, length times width, square units]
  rules:
    topic: measure
    measures: [area, perimeter]
    rectangles_only: true
    operations:
      - {signs: [add, multiply]}

- code: 4.MG.3c
  title: Area or perimeter of a square from one side
  limits: >-
    Find the area or the perimeter of a square from the length of one side, which is a whole number, with or
    without a picture.
  ccss: [4.MD.3]
  keywords: [geometry, measurement, formula, side length, square units]
  rules:
    topic: measure
    measures: [area, perimeter]
    rectangles_only: true
    operations:
      - {signs: [add, multiply]}

- code: 4.MG.3e
  title: Rectangles with the same area or the same perimeter
  limits: >-
    Pick out or make rectangles that have the same perimeter but different areas, or the same area but
    different perimeters. Sides are whole numbers.
  ccss: [3.MD.8]
  keywords: [geometry, measurement, comparing rectangles, fixed area, fixed perimeter]
  rules:
    topic: rectangle_pairs
    asks: [pick, change]

- code: 4.MG.3f
  title: Area and perimeter of rectangles and squares
  limits: >-
    Solve a problem about the area or the perimeter of a rectangle or a square. Sides are whole numbers, in
    customary or metric units. Area units are written in words, such as square feet.
  ccss: [4.MD.3]
  keywords: [geometry, measurement, length, width, distance around, square units]
  rules:
    topic: measure
    measures: [area, perimeter]
    rectangles_only: true
    operations:
      - {signs: [add, subtract, multiply, divide]}
