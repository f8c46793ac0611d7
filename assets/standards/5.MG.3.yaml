- code: 5.MG.3a
  title: Classify angles
  limits: >-
    Tell whether an angle is acute, right, obtuse or straight, from a picture or from its measure in
    degrees.
  ccss: [4.G.1]
  keywords: [geometry, types of angles, acute, obtuse, right angle, straight angle]
  rules:
    topic: angle_kinds
    asks: [angle]

- code: 5.MG.3b
  title: Classify triangles
  limits: >-
    Classify a triangle by its angles (acute, right or obtuse), by its sides (equilateral, isosceles or
    scalene), or both.
  ccss: [4.G.2]
  keywords: [geometry, types of triangles, equilateral, isosceles, scalene]
  rules:
    topic: angle_kinds
    asks: [triangle]

- code: 5.MG.3g
  title: Find the missing angle of a triangle
  limits: >-
    Use the fact that the three angles of a triangle add up to 180° to find the one that is not given.
  ccss: [8.G.5]
  keywords: [geometry, angle sum, interior angles, 180 degrees, unknown angle]
  rules:
    topic: missing_angle
    asks: [triangle]

- code: 5.MG.3h
  title: Add or subtract to find an angle in a diagram
  limits: >-
    Find a whole angle from its parts, or a missing part from the whole, on a diagram. The whole is 180° at
    most.
  ccss: [4.MD.7]
  keywords: [geometry, additive angles, unknown angle, degrees, complementary, supplementary]
  rules:
    topic: missing_angle
    asks: [diagram]
