- code: 3.MG.4c
  title: Name and describe polygons
  limits: >-
    Name a triangle, quadrilateral, pentagon, hexagon or octagon, whichever way it is turned, or tell how
    many sides or vertices it has.
  ccss: [2.G.1, 3.G.1]
  keywords: [geometry, 2D shapes, sides, vertices, pentagon, hexagon, octagon]
  rules:
    topic: polygons
    asks: [name, describe]

- code: 3.MG.4f
  title: Join polygons and name the result
  limits: >-
    Put two or three polygons together, each with 3 or 4 sides, and name the triangle, quadrilateral,
    pentagon, hexagon or octagon that they make.
  ccss: [3.G.1]
  keywords: [geometry, 2D shapes, combine, compose, pattern blocks]
  rules:
    topic: polygons
    asks: [join]

- code: 3.MG.4g
  title: Cut a polygon and name the pieces
  limits: >-
    Split a polygon with 3 or 4 sides into two or three parts, and name the polygons that result.
  ccss: [3.G.1]
  keywords: [geometry, 2D shapes, subdivide, decompose, partition]
  rules:
    topic: polygons
    asks: [cut]
