# Polygons, lines, solids and angles.
recipes:
  - standards: [3.MG.4c]
    ways: [{situations: [name-a-pictured-polygon, name-a-polygon-by-vertices, colors-for-a-polygon, stars-for-a-polygon]}]

  - standards: [3.MG.4f]
    ways: [{situations: [join-two-polygons, join-three-polygons]}]

  - standards: [3.MG.4g]
    ways: [{situations: [cut-in-two, cut-in-three]}]

  - standards: [4.MG.4d]
    ways: [{situations: [two-lines, find-a-line, find-an-edge]}]

  - standards: [4.MG.5d]
    ways:
      - situations: [name-a-marked-quadrilateral, name-a-quadrilateral-from-clues, quadrilaterals-alike,
                     quadrilaterals-different]

  - standards: [4.MG.6b]
    ways: [{situations: [count-parts-of-a-solid, faces-of-a-solid, name-a-solid-from-clues]}]

  - standards: [4.MG.6c]
    ways: [{situations: [solid-and-flat-compared, two-solids-compared, solid-with-as-many]}]

  - standards: [5.MG.3a]
    ways: [{situations: [kind-of-pictured-angle, kind-of-angle-between-lines, kind-of-measured-angle]}]

  - standards: [5.MG.3b]
    ways: [{situations: [triangle-by-angles, triangle-by-sides, triangle-both-ways], side: {range: [3, 60]}}]

  - standards: [5.MG.3g]
    ways: [{situations: [third-angle-pictured, third-angle-told, third-angle-of-a-right-triangle]}]

  - standards: [5.MG.3h]
    ways:
      - situations: [angle-from-two-parts, part-of-an-angle, part-of-a-right-angle, part-of-a-straight-angle,
                     third-part-of-a-straight-angle]
