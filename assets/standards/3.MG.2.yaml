- code: 3.MG.2a
  title: Find area by counting squares
  limits: >-
    Find the area of a shape by counting the unit squares that cover it, usually on a pictured grid. Adding
    the rows is enough: multiplying is not required. The answer is in square units, customary or metric.
  ccss: [3.MD.6]
  keywords: [geometry, measurement, square units, grid, tiles, cover]
  rules:
    topic: measure
    measures: [area]
    counted_squares: true
    operations:
      - {signs: [add, subtract, multiply]}

- code: 3.MG.2b
  title: Find the perimeter of a shape with up to 6 sides
  limits: >-
    Find the distance around a shape with 3 to 6 straight sides. The length of every side is given, as a
    whole number, so there is no missing side to find.
  ccss: [3.MD.8]
  keywords: [geometry, measurement, polygon, distance around, border, fence, triangle, pentagon, hexagon]
  rules:
    topic: measure
    measures: [perimeter]
    most_sides: 6
    operations:
      - {signs: [add, multiply]}
