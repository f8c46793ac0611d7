- code: 4.MG.6b
  title: Faces, edges and vertices of solids
  limits: >-
    Name or describe a cube, a rectangular prism, a square pyramid or a sphere by its vertices, its edges,
    and the number and shape of its faces.
  ccss: [2.G.1]
  keywords: [geometry, 3D shapes, solid figures, cube, prism, pyramid, sphere]
  rules:
    topic: solids
    asks: [count, name]

- code: 4.MG.6c
  title: Compare solids and flat shapes
  limits: >-
    Tell how shapes are alike or different in their sides, vertices, edges and faces. They are circles,
    squares, triangles, rectangles, spheres, cubes, square pyramids and rectangular prisms.
  ccss: [2.G.1]
  keywords: [geometry, 2D and 3D shapes, plane figures, solid figures, contrast]
  rules:
    topic: solids
    asks: [compare]
