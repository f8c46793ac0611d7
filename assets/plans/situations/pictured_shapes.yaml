# Perimeter, area and volume with the lengths on a picture; comparing rectangles; choosing what to measure.
pictured-rectangle-perimeter:
  scenes: [flat]
  level: 1
  numbers: &two {l: length, w: width}
  require: &drawable [l > w, l < 6 * w]
  figure: rectangle_of(l, w)
  tell: |
    The rectangle shows the {thing}. What is its perimeter in {units}?
    {Subject} draws this plan of the rectangular {thing}. How many {units} is it all the way around?
  steps: |
    Opposite sides of a rectangle are the same length. The distance around is all four sides together.
    p = l + w + l + w
  answer: "{p:units}"
  wrong: &not_around
    "=l + w": added only one length and one width
    "=l * w": found the area instead of the perimeter
    "=l + w + l": left out a side

pictured-rectangle-area:
  scenes: [flat]
  level: 1
  numbers: *two
  require: *drawable
  figure: rectangle_of(l, w)
  tell: |
    The rectangle shows the {thing}. What is its area in square {units}?
    {Subject} draws this plan of the rectangular {thing}. How many square {units} does it cover?
  steps: |
    The area of a rectangle is its length times its width.
    s = l * w
  answer: "{s:square}"
  wrong:
    "=l + w + l + w": found the perimeter instead of the area

pictured-square-edging:
  scenes: [flat]
  level: 2
  needs: [any_shape]
  numbers: {w: width}
  figure: square_of(w)
  tell: |
    The square shows the {thing}. {Who} will put {edge} all the way around it. How many {units} of {edge} will that take?
    The {thing} is a square, as in the picture. How many {units} of {edge} will go around all its sides?
  steps: |
    A square has four equal sides, so each is {w:units} long. The distance around is all four together.
    p = 4 * w
  answer: "{p:units}"
  wrong:
    "=w * w": found the area instead of the perimeter
    "=w + w": added only two sides

pictured-square-covering:
  scenes: [flat]
  level: 3
  needs: [any_shape]
  numbers: {w: width}
  figure: square_of(w)
  tell: |
    The square shows the {thing}. {Who} will cover it with {cover}. How many square {units} will be covered?
    The {thing} is a square, as in the picture. How many square {units} of {cover} will cover it?
  steps: |
    A square is as long as it is wide, so its area is one side times itself.
    s = w * w
  answer: "{s:square}"
  wrong:
    "=4 * w": found the perimeter instead of the area
    "=2 * w": doubled the side instead of multiplying it by itself

pictured-four-sides:
  scenes: [flat]
  level: 1
  numbers: *two
  require: *drawable
  figure: rectangle_with_all_sides(l, w)
  tell: &around |
    The picture shows the {thing}. What is its perimeter in {units}?
    {Subject} has labeled every side on this plan of the {thing}. How many {units} is it all the way around?
  steps: |
    The distance around is all four sides together.
    p = l + w + l + w
  answer: "{p:units}"
  wrong: *not_around

pictured-three-sides:
  scenes: [flat]
  level: 1
  needs: [any_shape]
  numbers: {a: length, b: length, c: width}
  require: [4 * (a + c) > 5 * b, 4 * (b + c) > 5 * a, 4 * (a + b) > 5 * c]
  figure: polygon_with_sides(a, b, c)
  tell: *around
  steps: |
    The distance around is all three sides together.
    p = a + b + c
  answer: "{p:units}"
  wrong:
    "=a + b + c + a": counted the starting side twice
    "=a * b": multiplied two sides instead of adding all three

pictured-five-sides:
  scenes: [flat]
  level: 2
  needs: [any_shape]
  repeats: true
  numbers: {a: length, b: width, c: width, d: width, e: width}
  require: [2 * (b + c + d + e) > 3 * a, a < 3 * b, a < 3 * c, a < 3 * d, a < 3 * e]
  figure: polygon_with_sides(a, b, c, d, e)
  tell: &edging |
    The picture shows the {thing}. {Who} will put {edge} all the way around it. How many {units} of {edge} are needed?
    {Subject} wants {edge} along every side of the {thing}, which is shown in this plan. How many {units} of {edge} will that take?
  steps: |
    The {edge} must go along all five sides.
    p = a + b + c + d + e
  answer: "{p:units}"
  wrong:
    "=a + b + c + d + e + a": counted the starting side twice

pictured-six-sides:
  scenes: [flat]
  level: 3
  needs: [any_shape]
  numbers: {a: length, b: width, c: width}
  require: [a < 3 * b, a < 3 * c, b < 2 * c, c < 2 * b]
  figure: polygon_with_sides(a, b, c, a, b, c)
  tell: *edging
  steps: |
    The {edge} must go along all six sides.
    p = a + b + c + a + b + c
  answer: "{p:units}"
  wrong:
    "=a + b + c": added each different length only once

pictured-right-triangle:
  scenes: [flat]
  level: 1
  needs: [any_shape]
  numbers: *two
  require: &slanting [l < 4 * w]
  figure: right_triangle_of(l, w)
  tell: |
    The right triangle shows the {thing}. What is its area in square {units}?
    {Subject} draws this plan of the {thing}, which is a right triangle. How many square {units} does it cover?
  steps: &half |
    Find the area of a rectangle with the same base and height.
    r = l * w
    The right triangle is half of that rectangle.
    s = r / 2
  answer: "{s:square}"
  wrong: &not_half
    "=l * w": forgot to take half
    "=l + w": added the base and the height

right-triangle-covering:
  scenes: [flat]
  level: 2
  needs: [any_shape]
  numbers: *two
  require: *slanting
  figure: right_triangle_of(l, w)
  tell: |
    The {thing} is the right triangle in the picture. {Who} will cover it with {cover}. How many square {units} will be covered?
    {Subject} needs enough {cover} to cover the {thing}, a right triangle with a base of {l:units} and a height of {w:units}. How many square {units} is that?
  steps: *half
  answer: "{s:square}"
  wrong: *not_half

right-triangle-half-of-a-rectangle:
  scenes: [flat]
  level: 3
  numbers: *two
  require: *slanting
  figure: right_triangle_of(l, w)
  tell: |
    The {thing} is a rectangle. A line from corner to corner splits it into two right triangles. The picture shows one of them. What is the area of that triangle in square {units}?
    A line from corner to corner divides the rectangular {thing} into right triangles like this one. {Who} will cover just one triangle with {cover}. How many square {units} will be covered?
  steps: *half
  answer: "{s:square}"
  wrong: *not_half

pictured-volume:
  scenes: [box]
  level: 2
  numbers: &three {l: length, w: width, h: height}
  require: [l > w]
  figure: prism_of(l, w, h)
  tell: |
    The {thing} is shaped like the rectangular prism in the picture. What is its volume in cubic {units}?
    This rectangular prism shows the length, width, and height of the {thing}. What is the volume of the {thing} in cubic {units}?
  steps: |
    Find the area of the bottom.
    b = l * w
    The volume is that area times the height.
    v = b * h
  answer: "{v:cubic}"
  wrong:
    "=l + w + h": added the three edges
    "=l * w": left out the height
    "=l * w + h": added the height instead of multiplying

volume-in-cubes:
  scenes: [box]
  level: 1
  repeats: true
  numbers: *three
  require: [l < 9, w < 6, h < 7]
  figure: prism_of_cubes(l, w, h)
  tell: |
    This stack of cubes would just fill the {thing}. Each cube is 1 cubic {unit}. What is the volume of the {thing}?
    This prism of cubes is a model of the {thing}. Each cube stands for 1 cubic {unit}. What is the volume of the whole {thing}?
  steps: |
    One layer has {w} rows of {l} cubes.
    b = l * w
    There are {h} layers.
    v = b * h
  answer: "{v:cubic}"
  wrong:
    "=l * w + l * h + w * h": counted only the squares in view
    "=l * w": counted only one layer

plans-that-share:
  scenes: [flat]
  spare: false
  level: 2
  repeats: true
  bar_model: none
  numbers:
    l: length
    w: width
    a: length
    b: =l * w / a
    c: length
    d: =l + w - c
    letters: draw shuffled('XYZ')
    same: draw any_of('area', 'perimeter')
    differ: draw the_other_measure(same)
  within: {b: width, d: width}
  require: [l > w, a + 1 > b, c + 1 > d, a != l, c != l]
  figure: rectangles_of(letters, l, w, a, b, c, d)
  tell: |
    The picture shows three plans for the {thing}. Which two have the same {same} but different {differ}s?
    {Subject} is choosing among these three rectangles for the {thing}. Which two of them have the same {same} but different {differ}s?
  steps: |
    x = rectangles_that_share(same, letters, l, w, a, b, c, d)
  answer: "{x}"

same-area-new-length:
  scenes: [flat]
  spare: false
  level: 1
  repeats: true
  bar_model: none
  numbers: {l: length, w: width, a: length, b: =l * w / a}
  within: {b: width}
  require: [l > w, a > b, a < 13]
  tell: |
    The {thing} is a rectangle {l:units} long and {w:units} wide. {Who} plans a new one with the same area. It will be {a:units} long. How wide will it be?
    One plan for the {thing} is a rectangle that measures {l:units} by {w:units}. {Who} wants a rectangle with the same area but a different perimeter. If the new rectangle is {a:units} long, how wide must it be?
  steps: |
    x = width_that_keeps('area', l, w, a)
  answer: "{x:units}"

same-perimeter-new-length:
  scenes: [flat]
  spare: false
  level: 3
  repeats: true
  bar_model: none
  numbers: {l: length, w: width, a: length, b: =l + w - a}
  within: {b: width}
  require: [l > w, a > b]
  tell: |
    The {thing} is a rectangle {l:units} long and {w:units} wide. {Who} plans a new one with the same perimeter. It will be {a:units} long. How wide will it be?
    One plan for the {thing} is a rectangle that measures {l:units} by {w:units}. {Who} wants a rectangle with the same perimeter but a different area. If the new rectangle is {a:units} long, how wide must it be?
  steps: |
    x = width_that_keeps('perimeter', l, w, a)
  answer: "{x:units}"

measure-for-edging:
  scenes: [flat]
  spare: false
  level: 1
  numbers: *two
  require: [l > w]
  tell: |
    The {thing} is {l:units} long and {w:units} wide. {Who} will put {edge} all the way around it. Which measure tells how much to get: perimeter, area, or volume?
    The {thing} measures {l:units} by {w:units}, and it needs {edge} along every side. Which measure tells how much {edge} that takes: perimeter, area, or volume?
  steps: |
    The {edge} goes only along the outside edge.
    x = measure_that_is('perimeter')
  answer: "{x}"

measure-for-covering:
  scenes: [flat]
  spare: false
  level: 1
  numbers: *two
  require: [l > w]
  tell: |
    The {thing} is {l:units} long and {w:units} wide. {Who} will cover it with {cover}. Which measure tells how much surface that is: perimeter, area, or volume?
    The {thing} measures {l:units} by {w:units}, and {who} wants {cover} over all of it. Which measure tells how much there is to cover: perimeter, area, or volume?
  steps: |
    The {cover} goes over the whole flat surface.
    x = measure_that_is('area')
  answer: "{x}"

measure-for-filling:
  scenes: [box]
  spare: false
  level: 2
  numbers: *three
  require: [l > w]
  tell: |
    The {thing} is {l:units} long, {w:units} wide, and {h:units} tall. Which measure tells how much room is inside it: perimeter, area, or volume?
    The {thing} measures {l:units} by {w:units} by {h:units}. Which measure tells how much it would take to fill the {thing}: perimeter, area, or volume?
  steps: |
    The length, the width, and the height all matter here.
    x = measure_that_is('volume')
  answer: "{x}"

measure-for-the-bottom:
  scenes: [box]
  spare: false
  level: 3
  numbers: *three
  require: [l > w]
  tell: |
    The {thing} is {l:units} long, {w:units} wide, and {h:units} tall. Which measure tells how much flat surface its base covers: perimeter, area, or volume?
    The {thing} measures {l:units} by {w:units} by {h:units}. Which measure tells how much surface there is to cover on just the base of the {thing}: perimeter, area, or volume?
  steps: |
    The base is a flat surface, so the height does not matter.
    x = measure_that_is('area')
  answer: "{x}"

measure-for-the-rim:
  scenes: [box]
  spare: false
  level: 3
  numbers: *three
  require: [l > w]
  tell: |
    The {thing} is {l:units} long, {w:units} wide, and {h:units} tall. Which measure tells how far it is around its top edge: perimeter, area, or volume?
    The {thing} measures {l:units} by {w:units} by {h:units}. A thin stripe will go around its top edge. Which measure tells how long the stripe will be: perimeter, area, or volume?
  steps: |
    Only the edge of the top matters, not the surface or the space inside.
    x = measure_that_is('perimeter')
  answer: "{x}"
