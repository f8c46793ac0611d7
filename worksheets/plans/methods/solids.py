"""The faces, edges and vertices of solids, and how they compare."""

from typing import Any

from worksheets.phrases import series
from worksheets.plans.methods.data_values import whole_slips
from worksheets.plans.quantity import whole
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture, slips_of

_BOX = {
    "faces": (6, "a top, a bottom, and 4 faces around the sides"),
    "edges": (12, "4 edges around the top, 4 around the bottom, and 4 that go up and down"),
    "vertices": (8, "4 vertices at the top and 4 at the bottom"),
}
# How many of each part, and where to find them.
_PARTS = {
    "cube": _BOX,
    "rectangular prism": _BOX,
    "square pyramid": {
        "faces": (5, "a square face on the bottom and 4 faces that are triangles"),
        "edges": (8, "4 edges around the bottom and 4 that go up to the tip"),
        "vertices": (5, "4 vertices at the bottom and 1 at the tip"),
    },
    "sphere": {part: (0, f"a curved surface and no {part}") for part in _BOX},
}
_FLAT = {"circle": 0, "triangle": 3, "square": 4, "rectangle": 4}
_FACES = {
    "cube": "6 squares",
    "rectangular prism": "6 rectangles",
    "square pyramid": "1 square and 4 triangles",
}
_IN_VIEW = {"faces": (3, 2), "edges": (9, 5), "vertices": (7, 4)}
_CLUES = {
    "cube": (
        "6 faces, and all of them are squares",
        "12 edges that are all the same length, and every face is a square",
    ),
    "rectangular prism": (
        "6 faces that are rectangles, and they are not all the same size",
        "8 vertices and 12 edges, and its edges are not all the same length",
    ),
    "square pyramid": ("5 faces and 5 vertices", "8 edges, and 4 of its faces are triangles"),
    "sphere": ("no faces, no edges, and no vertices", "no flat faces and no vertices"),
}
_JOBS = {
    "faces": "check that each face is flat",
    "edges": "check that each edge is straight",
    "vertices": "check that each vertex is neat",
}


@picture
def solid_called(name: str) -> dict[str, Any]:
    return {"kind": "solid", "name": name}


@drawer
def job_on_each(draw: Draw, part: str) -> str:
    return _JOBS[part]


@drawer
def solid_clues(draw: Draw) -> str:
    return draw.rng.choice([clue for clues in _CLUES.values() for clue in clues])


def _count(name: str, part: str) -> tuple[int, str]:
    if name in _FLAT:
        return _FLAT[name], f"A {name} is flat. It has {_FLAT[name] or 'no'} vertices."
    count, where = _PARTS[name][part]
    return count, f"A {name} has {where}." + f" That makes {count} {part}." * bool(count)


@method
def count_solid_parts(name: str, part: str) -> Working:
    count, line = _count(name, part)
    wrong = [
        (_IN_VIEW[part][name == "square pyramid"], f"counted only the {part} in view"),
        *((n, f"counted the {other}") for other, (n, _) in _PARTS[name].items()),
        (4, f"counted only the {part} {'around the sides' if part == 'faces' else 'of the bottom'}"),
        (count + 1, "counted one of them twice"),
    ]
    lines = tuple(line.replace(". ", ".\n").splitlines())
    return Working((whole(count),), lines, slips=whole_slips(count, wrong))


@method
def name_solid_faces(name: str) -> Working:
    wrong = {
        "cube": ("3 squares", "4 squares", "8 squares"),
        "rectangular prism": ("3 rectangles", "4 rectangles", "8 rectangles"),
        "square pyramid": ("2 triangles", "4 triangles", "1 square and 3 triangles"),
    }[name]
    last = "missed a face at the back" if name == "square pyramid" else "counted the vertices"
    causes = ("counted only the faces in view", "counted only the faces around the sides", last)
    lines = [f"A {name} has {_PARTS[name]['faces'][1]}."]
    if name != "square pyramid":
        lines.append(f"Each of those 6 faces is a {_FACES[name][2:-1]}.")
    return Working((_FACES[name],), tuple(lines), slips=slips_of(zip(wrong, causes, strict=True)))


def _summary(name: str) -> str:
    faces, edges, vertices = (count for count, _ in _PARTS[name].values())
    if not faces:
        return "A sphere is curved all over. It has no faces, edges, or vertices."
    return f"A {name} has {faces} faces ({_FACES[name]}), {edges} edges, and {vertices} vertices."


@method
def name_solid(clues: str) -> Working:
    name = next(name for name, told in _CLUES.items() if clues in told)
    lines = [_summary(name), "None of the other solids fits all the clues."]
    if _PARTS[name] is _BOX:
        lines[1] = "A cube is the special rectangular prism whose faces are all squares of the same size."
        lines.append(f"So the best name is {name}.")
    slips = [
        Slip(
            (other,),
            "overlooked whether the faces are all the same"
            if _PARTS[other] is _PARTS[name]
            else f"did not check the faces of a {other}",
        )
        for other in _PARTS
        if other != name
    ]
    return Working((name,), tuple(lines), slips=tuple(slips))


@method
def how_many_more_parts(first: str, second: str, part: str) -> Working:
    (more, first_line), (fewer, second_line) = _count(first, part), _count(second, part)
    need(more > fewer)
    wrong = [(more + fewer, "added instead of comparing"), (more, f"gave the {part} of the {first}")]
    wrong += [
        (
            _count(first, other)[0] - (fewer if second in _FLAT else _count(second, other)[0]),
            f"counted {other} instead of {part}",
        )
        for other in _BOX
        if other != part
    ]
    wrong += [(fewer, f"gave the {part} of the {second}"), (more - fewer + 1, "counted one of them twice")]
    lines = (first_line, second_line, "Find the difference.", f"{more} − {fewer} = {more - fewer}")
    return Working((whole(more - fewer),), lines, slips=whole_slips(more - fewer, wrong))


@drawer
def solids_other_than(draw: Draw, name: str) -> str:
    return series(draw.rng.sample([f"a {other}" for other in _PARTS if other != name], 3), "or")


@method
def solid_with_as_many(name: str, part: str) -> Working:
    counts = {other: _count(other, part)[0] for other in _PARTS if other != name}
    count, line = _count(name, part)
    same = [other for other, n in counts.items() if n == count]
    need(len(same) == 1)
    lines = (line, *(f"A {other} has {n or 'no'} {part}." for other, n in counts.items()))
    slips = tuple(
        Slip((other,), f"miscounted the {part} of a {other}") for other in counts if other not in same
    )
    return Working((same[0],), lines, slips=slips)
