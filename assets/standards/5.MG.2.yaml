- code: 5.MG.2g
  title: Perimeter, area and volume
  limits: >-
    Solve a problem about perimeter, area or volume in customary or metric units. The grade's shapes include
    rectangles, squares, right triangles and boxes (rectangular prisms), usually with whole-number lengths.
    Units are written in words, such as square feet or cubic inches.
  ccss: [4.MD.3, 5.MD.5]
  keywords: [geometry, measurement, rectangular prism, right triangle, cubic units, square units]
  rules:
    topic: measure
    measures: [perimeter, area, volume]
    operations:
      - {signs: [add, subtract, multiply, divide], numbers: [whole, fraction, decimal]}
