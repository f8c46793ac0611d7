- code: 4.MG.5d
  title: Classify and compare quadrilaterals
  limits: >-
    Name or compare parallelograms, rectangles, squares, rhombuses and trapezoids by their parallel,
    perpendicular and congruent sides and their right angles. A trapezoid has exactly one pair of parallel
    sides.
  ccss: [4.G.2, 5.G.4]
  keywords: [geometry, 2D shapes, properties, attributes, rhombus, trapezoid, parallelogram]
  rules:
    topic: quadrilaterals
    asks: [classify, compare]
