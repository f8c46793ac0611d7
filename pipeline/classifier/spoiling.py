"""Makes nonsense out of labelled problems, for the part of the head that tells sense from nonsense.

Every labelled problem is a large model's fluent prose, and the short ones tend to be the good ones. From
those alone the head would learn to admire a small model's short gibberish.
"""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from worksheets.scoring.reading import Reading

_EQUATION = re.compile(r"\$?\d[\d$.,:/ ]*[-+x/÷][-+x/÷\d$.,: ]+= \$?\d[\d.,:/]*")


@dataclass(frozen=True)
class Variant:
    reading: Reading
    # The question that it was made from, so that the two stay in the same fold.
    origin: str
    kind: Literal["shortened", "planned", "spoiled", "mismatched"]


def variants(readings: Sequence[Reading], count: int, seed: int) -> list[Variant]:
    """For `count` problems, a shortened copy that still makes sense and two spoiled ones."""
    rng = random.Random(seed)
    made = []
    for reading in rng.sample(readings, min(count, len(readings))):
        short = _shortened(reading, rng)
        made.append(Variant(short, reading.question, "shortened"))
        others = [each for each in readings if each.question != reading.question]
        for base, spoil in zip((short, _shortened(reading, rng)), rng.sample(_SPOILERS, 2), strict=True):
            spoiled = spoil(base, _shortened(rng.choice(others), rng), rng)
            if spoiled != base:
                is_fluent = spoil in (_wrong_solution, _spliced)
                made.append(Variant(spoiled, reading.question, "mismatched" if is_fluent else "spoiled"))
    return made


def _shortened(reading: Reading, rng: random.Random) -> Reading:
    """As brief as a teacher writes, so that brevity alone is no sign of nonsense."""
    *steps, last = reading.solution.splitlines() or [""]
    equations = [found[0].rstrip(".,") for step in steps if (found := _EQUATION.search(step))]
    if not equations:
        return reading
    explained = [
        step for step, following in zip(steps, [*steps[1:], ""], strict=True) if "=" in step + following
    ]
    lines = rng.choice([equations, [*equations, last], [*explained, last], [*explained, last]])
    return replace(reading, solution=rng.choice("\n\n ").join(lines))


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.?!])\s+|\n", text)


def _wrong_solution(reading: Reading, other: Reading, _rng: random.Random) -> Reading:
    return replace(reading, solution=other.solution)


def _spliced(reading: Reading, other: Reading, _rng: random.Random) -> Reading:
    *story, _ = _sentences(reading.question)
    return replace(reading, question=" ".join([*story, _sentences(other.question)[-1]]))


def _garbled(reading: Reading, other: Reading, rng: random.Random) -> Reading:
    strays = f"{other.question} {other.solution}".split() or ["?"]

    def garble(text: str) -> str:
        return re.sub(r"\S+", lambda word: rng.choice(strays) if rng.random() < 0.3 else word[0], text)

    question = garble(reading.question)
    both = rng.choice([True, False])
    return replace(
        reading, question=question, solution=garble(reading.solution) if both else reading.solution
    )


def _looping(reading: Reading, _other: Reading, rng: random.Random) -> Reading:
    part = rng.choice(["question", "solution"])
    sentences = _sentences(getattr(reading, part))
    at = rng.randrange(len(sentences))
    looped = " ".join(sentences[:at] + [sentences[at]] * rng.randint(3, 5))
    return replace(reading, question=looped) if part == "question" else replace(reading, solution=looped)


def _cut_short(reading: Reading, _other: Reading, rng: random.Random) -> Reading:
    # The solution's stump comes from the question too, since a few words of a solution may be all of it.
    question, solution = (" ".join(reading.question.split()[: rng.randrange(8)]) for _ in range(2))
    return rng.choice(
        [
            replace(reading, question=question),
            replace(reading, solution=solution),
            replace(reading, question=question, solution=solution),
        ]
    )


_SPOILERS: tuple[Callable[[Reading, Reading, random.Random], Reading], ...] = (
    _wrong_solution,
    _spliced,
    _garbled,
    _looping,
    _cut_short,
)
