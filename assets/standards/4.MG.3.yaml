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
