# Perimeter, area and volume: l, w and h are length, width and height.
rectangle-perimeter:
  scenes: [flat]
  level: 1
  numbers: {l: length, w: width}
  require: &longer [l > w]
  tell: |
    The {thing} is a rectangle. It is {l:units} long and {w:units} wide. What is its perimeter?
    The {thing} is shaped like a rectangle, with a length of {l:units} and a width of {w:units}. What is the distance all the way around it?
  steps: &around |
    A rectangle has two long sides and two short sides. The distance around is all four together.
    p = l + w + l + w
  answer: "{p:units}"
  wrong: &not_around
    "=l + w": added only one length and one width
    "=l * w": found the area instead of the perimeter
    "=l + w + l": left out a side

four-sides:
  scenes: [flat]
  level: 1
  repeats: true
  numbers: {l: length, w: width}
  require: *longer
  tell: |
    The {thing} has four sides. The sides are {l}, {w}, {l}, and {w:units} long. What is its perimeter?
    Two sides of the {thing} are each {l:units} long, and the other two sides are each {w:units} long. What is the distance all the way around it?
  steps: |
    The distance around is all four sides together.
    p = l + w + l + w
  answer: "{p:units}"
  wrong: *not_around

rectangle-edging:
  scenes: [flat]
  level: 2
  numbers: {l: length, w: width}
  require: *longer
  tell: |
    The {thing} is a rectangle. It is {l:units} long and {w:units} wide. {Who} will put {edge} all the way around it. How many {units} of {edge} does {he} need?
    {Subject} wants to put {edge} along all four sides of the rectangular {thing}, which measures {l:units} by {w:units}. How many {units} of {edge} will that take?
  steps: *around
  answer: "{p:units}"
  wrong: *not_around

square-perimeter:
  scenes: [flat]
  level: 1
  needs: [any_shape]
  numbers: {w: width}
  tell: |
    The {thing} is a square. Each side is {w:units} long. What is its perimeter?
    The {thing} is shaped like a square, with sides that are {w:units} long. How far is it all the way around?
  steps: |
    A square has four equal sides. The distance around is all four together.
    p = w + w + w + w
  answer: "{p:units}"
  wrong:
    "=w * w": found the area instead of the perimeter
    "=w + w": added only two sides

triangle-perimeter:
  scenes: [flat]
  level: 1
  needs: [any_shape]
  numbers: {a: length, b: length, c: width}
  require: [a + c > b + 1, b + c > a + 1, a + b > c + 1]
  tell: |
    The {thing} is a triangle. Its sides are {a:units}, {b:units}, and {c:units} long. What is its perimeter?
    The {thing} has three straight sides that measure {a:units}, {b:units}, and {c:units}. What is the distance all the way around it?
  steps: |
    The distance around is all three sides together.
    p = a + b + c
  answer: "{p:units}"

pentagon-perimeter:
  scenes: [flat]
  level: 2
  needs: [any_shape]
  repeats: true
  numbers: {a: length, b: width, c: width, d: width, e: width}
  require: [b + c + d + e > a + 2]
  tell: |
    The {thing} has five sides. The sides are {a}, {b}, {c}, {d}, and {e:units} long. What is its perimeter?
    The {thing} is shaped like a pentagon, with sides that measure {b:units}, {c:units}, {a:units}, {d:units}, and {e:units}. How far is it all the way around?
  steps: |
    The distance around is all five sides together.
    p = a + b + c + d + e
  answer: "{p:units}"

hexagon-edging:
  scenes: [flat]
  level: 3
  needs: [any_shape]
  numbers: {a: width, b: width}
  tell: |
    The {thing} has six sides. Two sides are each {a:units} long. The other four are each {b:units} long. How many {units} of {edge} will go all the way around it?
    {Subject} wants to put {edge} around the {thing}, which is shaped like a hexagon. If its sides measure {a}, {b}, {b}, {a}, {b}, and {b:units}, how many {units} of {edge} does {he} need?
  steps: |
    The {edge} must go along all six sides.
    p = a + b + b + a + b + b
  answer: "{p:units}"
  wrong:
    "=a + b": used each length only once

grid-three-rows:
  scenes: [flat]
  level: 1
  needs: [any_shape]
  repeats: true
  numbers: {a: length, b: length, c: length}
  require: [a != c]
  figure: rows_of_squares(a, b, c)
  tell: &grid |
    The shaded squares show the {thing}. Each square is 1 square {unit}. What is the area of the {thing}?
    {Subject} draws a plan of the {thing} on a grid. Each shaded square stands for 1 square {unit}. How many square {units} does the {thing} cover?
    In this picture of the {thing}, every shaded square has an area of 1 square {unit}. What is the area of the whole shape?
  steps: |
    Area is the number of squares that cover the shape. Count the squares in each row, then put the rows together.
    s = a + b + c
  answer: "{s:square}"
  wrong:
    "=a * 3": took every row to be as long as the first

grid-four-rows:
  scenes: [flat]
  level: 3
  needs: [any_shape]
  repeats: true
  numbers: {a: length, b: length, c: length}
  require: [a != c]
  figure: rows_of_squares(a, b, b, c)
  tell: *grid
  steps: |
    Area is the number of squares that cover the shape. Count the squares in each row, then put the rows together.
    s = a + b + b + c
  answer: "{s:square}"
  wrong:
    "=a * 4": took every row to be as long as the first

grid-rectangle:
  scenes: [flat]
  level: 2
  repeats: true
  numbers: {a: length, w: =4}
  within: {w: width}
  figure: rows_of_squares(a, a, a, a)
  tell: *grid
  steps: |
    Area is the number of squares that cover the shape. Every row has {a} squares. Put the rows together.
    s = a + a + a + a
  answer: "{s:square}"
  wrong:
    "=a + a + 8": counted around the edge instead of the squares inside

rectangle-area:
  scenes: [flat]
  level: 1
  numbers: {l: length, w: width}
  require: *longer
  tell: |
    The {thing} is a rectangle. It is {l:units} long and {w:units} wide. What is its area?
    The {thing} is shaped like a rectangle, with a length of {l:units} and a width of {w:units}. What is its area in square {units}?
  steps: &area |
    The area of a rectangle is its length times its width.
    s = l * w
  answer: "{s:square}"
  wrong: &not_area
    "=l + w + l + w": found the perimeter instead of the area

rectangle-covering:
  scenes: [flat]
  level: 2
  numbers: {l: length, w: width}
  require: *longer
  tell: |
    The {thing} is a rectangle. It is {l:units} long and {w:units} wide. {Who} will cover it with {cover}. How many square {units} will {he} cover?
    {Subject} wants to cover the whole {thing} with {cover}. If the {thing} is a rectangle that measures {l:units} by {w:units}, what is the area to be covered?
  steps: *area
  answer: "{s:square}"
  wrong: *not_area

square-area:
  scenes: [flat]
  level: 2
  needs: [any_shape]
  numbers: {w: width}
  tell: |
    The {thing} is a square. Each side is {w:units} long. What is its area?
    The {thing} is shaped like a square, with sides that are {w:units} long. What is its area in square {units}?
  steps: |
    A square is as long as it is wide, so its area is one side times itself.
    s = w * w
  answer: "{s:square}"
  wrong:
    "=4 * w": found the perimeter instead of the area
    "=2 * w": doubled the side instead of multiplying it by itself

width-from-area:
  scenes: [flat]
  level: 3
  numbers: {l: length, w: width, s: =l * w}
  require: [l > w, w < 10]
  tell: |
    The {thing} is a rectangle. Its area is {s:square}. It is {w:units} wide. How long is it?
    The {thing} is shaped like a rectangle, with an area of {s:square} and a width of {w:units}. What is its length?
  steps: |
    The length times the width makes the area, so split the area by the width.
    l = s / w
  answer: "{l:units}"
  wrong:
    "=(s - w - w) / 2": treated the area as the perimeter

right-triangle-area:
  scenes: [flat]
  level: 3
  needs: [any_shape]
  numbers: {l: length, w: width}
  tell: |
    The {thing} is shaped like a right triangle. The triangle has a base of {l:units} and a height of {w:units}. What is its area?
    The {thing} is shaped like a right triangle, and the two sides that form the right angle measure {l:units} and {w:units}. How many square {units} does it cover?
  steps: |
    Find the area of a rectangle with the same base and height.
    r = l * w
    The right triangle is half of that rectangle.
    s = r / 2
  answer: "{s:square}"
  wrong:
    "=l * w": forgot to take half
    "=l + w": added the base and the height

edging-cost:
  scenes: [flat]
  level: 3
  numbers: {l: length, w: width, p: edge_price}
  require: *longer
  tell: |
    The {thing} is a rectangle {l:units} long and {w:units} wide. {Who} will put {edge} all the way around it. The {edge} costs {p} per {unit}. What is the total cost?
    {Subject} needs {edge} for all four sides of the rectangular {thing}, which measures {l:units} by {w:units}. At {p} for each {unit}, how much will the {edge} cost?
  steps: |
    First, find the perimeter, the distance around the {thing}.
    d = l + w + l + w
    Each {unit} costs {p}.
    c = d * p
  answer: "{c}"
  wrong:
    "=l * w * p": used the area instead of the perimeter
    "=(l + w) * p": used only one length and one width

covering-cost:
  scenes: [flat]
  level: 3
  numbers: {l: length, w: width, p: cover_price}
  require: *longer
  tell: |
    The {thing} is a rectangle {l:units} long and {w:units} wide. {Who} will cover it with {cover}. The {cover} costs {p} per square {unit}. What is the total cost?
    {Subject} wants to cover the rectangular {thing}, which measures {l:units} by {w:units}, with {cover}. At {p} for each square {unit}, how much will the {cover} cost?
  steps: |
    First, find the area of the {thing}.
    s = l * w
    Each square {unit} costs {p}.
    c = s * p
  answer: "{c}"
  wrong:
    "=(l + w + l + w) * p": used the perimeter instead of the area

area-still-to-cover:
  scenes: [flat]
  level: 2
  numbers: {l: length, w: width, s: =l * w, a: part of s}
  require: *longer
  tell: |
    The {thing} is a rectangle {l:units} long and {w:units} wide. {Who} has covered {a:square} of it with {cover}. How many square {units} are not covered yet?
    So far, {who} has covered {a:square} of the rectangular {thing} with {cover}. If the {thing} measures {l:units} by {w:units}, how much of its area is left to cover?
  steps: |
    First, find the area of the whole {thing}.
    s = l * w
    Take away the part that is covered.
    e = s - a
  answer: "{e:square}"

volume:
  scenes: [box]
  level: 1
  numbers: {l: length, w: width, h: height}
  require: *longer
  tell: |
    The {thing} is a rectangular prism. It is {l:units} long, {w:units} wide, and {h:units} tall. What is its volume?
    The {thing} is shaped like a rectangular prism, with a length of {l:units}, a width of {w:units}, and a height of {h:units}. What is its volume in cubic {units}?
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

height-from-volume:
  scenes: [box]
  level: 3
  numbers: {l: length, w: width, h: height, v: =l * w * h}
  require: [l > w, l * w < 100, v < 10000]
  tell: |
    The {thing} is a rectangular prism. It is {l:units} long and {w:units} wide. Its volume is {v:cubic}. How tall is it?
    The {thing}, a rectangular prism, has a volume of {v:cubic}. If its bottom measures {l:units} by {w:units}, what is its height?
  steps: |
    Find the area of the bottom.
    b = l * w
    That area times the height makes the volume, so split the volume by the area.
    h = v / b
  answer: "{h:units}"
