# Faces, edges and vertices.
count-parts-of-a-solid:
  scenes: [solid]
  level: 1
  numbers:
    name: &cornered draw any_of('cube', 'rectangular prism', 'square pyramid')
    part: &part draw any_of('faces', 'edges', 'vertices')
    job: draw job_on_each(part)
  figure: solid_called(name)
  tell: |
    The {thing} is shaped like a {name}. {Who} will {job}. How many {part} does a {name} have?
    {Subject} gives the {thing} the shape of this {name} and wants to {job}. How many {part} are there in all?
  steps: |
    n = count_solid_parts(name, part)
  answer: "{n} {part}"

faces-of-a-solid:
  scenes: [solid]
  level: 2
  numbers:
    name: *cornered
  tell: |
    The {thing} is shaped like a {name}. {Who} sketches each of its faces. What shapes does {he} draw, and how many of each?
    {Subject} wants the {thing} to have the shape of a {name}. What shapes will its faces be, and how many of each?
  steps: |
    x = name_solid_faces(name)
  answer: "{x}"

name-a-solid-from-clues:
  scenes: [solid]
  level: 3
  numbers:
    clues: draw solid_clues()
  tell: |
    The {thing} is a solid that has {clues}. Which name fits it best: cube, rectangular prism, square pyramid, or sphere?
    {Subject} chooses a solid shape for the {thing}. The shape has {clues}. Which name fits it best: cube, rectangular prism, square pyramid, or sphere?
  steps: |
    x = name_solid(clues)
  answer: "a {x}"

two-solids-compared:
  scenes: [solid]
  level: 2
  ones: true
  bar_model: none
  numbers:
    p: *cornered
    q: draw any_of('square pyramid', 'square pyramid', 'sphere')
    part: *part
  tell: |
    The {thing} could be a {p} or a {q}. How many more {part} does a {p} have than a {q}?
    {Subject} cannot decide whether to shape the {thing} like a {q} or a {p}. How many more {part} does a {p} have than a {q}?
  steps: |
    n = how_many_more_parts(p, q, part)
  answer: "{n} more"

solid-and-flat-compared:
  scenes: [solid]
  level: 1
  ones: true
  bar_model: none
  numbers:
    p: *cornered
    q: draw any_of('square', 'rectangle', 'triangle')
  figure: solid_called(p)
  tell: |
    The {thing} is shaped like a {p}. {Who} will decorate it with a {q}. How many more vertices does a {p} have than a {q}?
    {Subject} gives the {thing} the shape of a {p} and will add a label shaped like a {q}. How many more vertices does a {p} have than a {q}?
  steps: |
    n = how_many_more_parts(p, q, 'vertices')
  answer: "{n} more"

solid-with-as-many:
  scenes: [solid]
  level: 3
  numbers:
    p: draw any_of('cube', 'rectangular prism')
    part: *part
    choices: draw solids_other_than(p)
  tell: |
    The {thing} is shaped like a {p}. {Who} wants to try a new shape. Which solid has the same number of {part} as a {p}: {choices}?
    {Subject} first plans the {thing} as a {p}, but then looks for another shape. Which solid has as many {part} as a {p}: {choices}?
  steps: |
    x = solid_with_as_many(p, part)
  answer: "a {x}"
