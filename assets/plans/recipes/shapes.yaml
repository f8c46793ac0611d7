# Perimeter, area and volume.
recipes:
  - standards: [3.MG.2a]
    ways:
      - {situations: [grid-three-rows, grid-four-rows, grid-rectangle], side: {range: [2, 9]}}

  - standards: [3.MG.2b]
    ways:
      - situations: [four-sides, rectangle-edging, square-perimeter, triangle-perimeter, pentagon-perimeter, hexagon-edging,
                     pictured-three-sides, pictured-four-sides, pictured-five-sides, pictured-six-sides]
        side: {range: [2, 60]}

  - standards: [4.CE.2h, 4.MG.3f]
    ways:
      - {situations: [rectangle-area, rectangle-covering], side: {range: [3, 99]}, require: [l > 12]}
      - {situations: [pictured-rectangle-area], side: {range: [3, 99]}, require: [l > 12]}
      - {situations: [square-area], side: {range: [13, 99]}}
      - {situations: [edging-cost, covering-cost], side: {range: [3, 24]}, price: {form: dollars, range: [2, 9]}}

  - standards: [4.MG.3b]
    ways:
      - situations: [pictured-rectangle-perimeter, pictured-rectangle-area, rectangle-perimeter, rectangle-area]
        side: {range: [3, 99]}
      - &covering {situations: [rectangle-edging, rectangle-covering], side: {range: [3, 99]}, require: [l < 6 * w],
                   figure: "rectangle_of(l, w)"}

  - standards: [4.MG.3c]
    ways:
      - situations: [pictured-square-edging, pictured-square-covering, square-perimeter, square-area]
        side: {range: [3, 99]}

  - standards: [4.MG.3e]
    ways:
      - {situations: [plans-that-share, same-area-new-length, same-perimeter-new-length], side: {range: [2, 20]}}

  - standards: [4.MG.3f]
    ways:
      - situations: [rectangle-perimeter, rectangle-edging, square-perimeter, rectangle-area, rectangle-covering,
                     square-area, width-from-area, pictured-square-edging, pictured-square-covering]
        side: {range: [3, 99]}
      - *covering

  - standards: [5.CE.1b, 5.MG.2g]
    ways:
      - situations: [edging-cost, covering-cost]
        side: {range: [4, 30]}
        price: {form: dollars, range: [2, 60]}
      - {situations: [area-still-to-cover], side: {range: [6, 99]}}
      - {situations: [volume, pictured-volume], side: {range: [3, 99]}, require: [l > 9, l * w < 1000], most: 99999}

  - standards: [5.CE.3d, 5.MG.2g]
    ways:
      - situations: [rectangle-perimeter, rectangle-edging, square-perimeter, triangle-perimeter]
        side: {form: decimal, range: [0.5, 60], places: 1}
      - situations: [rectangle-area, rectangle-covering, square-area]
        side: {form: decimal, range: [0.5, 9.9], places: 1}

  - standards: [5.MG.2b]
    ways:
      - situations: [pictured-right-triangle, right-triangle-covering, right-triangle-half-of-a-rectangle]
        side: {range: [3, 60]}

  - standards: [5.MG.2e]
    ways:
      - {situations: [volume, pictured-volume, volume-in-cubes], side: {range: [2, 99]}, require: [l * w < 1000], most: 99999}

  - standards: [5.MG.2f]
    ways:
      - situations: [measure-for-edging, measure-for-covering, measure-for-filling, measure-for-the-bottom,
                     measure-for-the-rim]
        side: {range: [2, 99]}

  - standards: [5.MG.2g]
    ways:
      - situations: [rectangle-edging, pentagon-perimeter, rectangle-covering, right-triangle-area, width-from-area,
                     pictured-five-sides, right-triangle-covering]
        side: {range: [3, 99]}
      - {situations: [volume, pictured-volume, height-from-volume], side: {range: [2, 99]}, require: [l * w < 1000], most: 99999}
