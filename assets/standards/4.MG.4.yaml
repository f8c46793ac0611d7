- code: 4.MG.4d
  title: Parallel, perpendicular and intersecting lines
  limits: >-
    Spot lines or line segments that are parallel, perpendicular or intersecting, in a flat picture or among
    the edges of a solid.
  ccss: [4.G.1]
  keywords: [geometry, line segments, right angle, map, edges]
  rules:
    topic: lines
    asks: [relate, find]
