- code: 5.MG.2b
  title: Area of a right triangle
  limits: >-
    Find the area of a pictured right triangle whose base and height are whole numbers. The answer is in
    square units, customary or metric.
  ccss: [6.G.1]
  keywords: [geometry, measurement, base, height, half of a rectangle, square units]
  rules:
    topic: measure
    measures: [area]
    operations:
      - {signs: [multiply, divide], numbers: [whole, fraction, decimal]}

- code: 5.MG.2e
  title: Volume of a rectangular prism
  limits: >-
    Find the volume of a box whose length, width and height are whole numbers, from a picture, from cubes or
    by the formula. The answer is in cubic units.
  ccss: [5.MD.5]
  keywords: [geometry, measurement, unit cubes, cubic units, length width height]
  rules:
    topic: measure
    measures: [volume]
    operations:
      - {signs: [add, multiply]}

- code: 5.MG.2f
  title: Choose perimeter, area or volume
  limits: >-
    Decide which of the three a job calls for. Nothing needs to be calculated.
  ccss: [5.MD.3]
  keywords: [geometry, measurement, which measure, around, cover, fill]
  rules:
    topic: which_measure
    asks: [choose]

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
