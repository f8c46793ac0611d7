"""Which problems each pupil gets, and in what order. Only this plan says who wrote which."""

import random
from collections.abc import Callable, Mapping, Sequence

from pydantic import BaseModel

from pipeline.drawing import Codes, Order
from pipeline.frame import seed_for
from worksheets.answers import amounts, answer_of
from worksheets.errors import EdumathError
from worksheets.problem import Problem


class Pair(BaseModel):
    human: Problem
    generated: Problem
    generated_first: bool

    @property
    def in_order(self) -> tuple[Problem, Problem]:
        return (self.generated, self.human) if self.generated_first else (self.human, self.generated)


class Sheet(BaseModel):
    number: int
    pairs: list[Pair]


class Design:
    """The order alternates down each sheet, and half of the pupils begin with each kind."""

    def __init__(self, human: Mapping[Codes, Sequence[Problem]], pupils: int, pairs: int, seed: int) -> None:
        rng = random.Random(seed)
        self._human = {codes: rng.sample(problems, len(problems)) for codes, problems in human.items()}
        # Drawn, so that a sheet's number does not tell the marker its order.
        turn = rng.randrange(2)
        self._begins_generated = rng.sample([(place + turn) % 2 == 0 for place in range(pupils)], pupils)
        self._pairs, self._seed = pairs, seed

    def sheet(self, place: int, interests: Sequence[str], write: Callable[[Order], list[Problem]]) -> Sheet:
        standards, pairs = list(self._human), list[Pair]()
        for turn in range(self._pairs):
            codes = standards[turn % len(standards)]
            # No human-written problem comes again until all have had their turn.
            each_sheet = len(range(turn % len(standards), self._pairs, len(standards)))
            pool = self._human[codes]
            human = pool[(place * each_sheet + turn // len(standards)) % len(pool)]
            order = Order(codes, interests[turn % len(interests)], seed_for(self._seed, "study", place, turn))
            used = {pair.generated.question for pair in pairs}
            # A picture would tell the two kinds apart.
            offered = [each for each in write(order) if not each.figure and each.question not in used]
            if not offered:
                raise EdumathError(f"No problem without a picture could be written for {'+'.join(codes)}.")
            generated = min(offered, key=lambda each: _gap(each, human))
            is_first = self._begins_generated[place] == (turn % 2 == 0)
            pairs.append(Pair(human=human, generated=generated, generated_first=is_first))
        return Sheet(number=place + 1, pairs=pairs)


def _gap(one: Problem, other: Problem) -> int:
    """How unlike their math is, so that a harder problem is not mistaken for a less liked one."""
    return sum(abs(first - second) for first, second in zip(_demand(one), _demand(other), strict=True))


def _demand(problem: Problem) -> tuple[int, ...]:
    given = amounts(problem.question)
    digits = [len(str(int(max(numbers, default=0)))) for numbers in (given, amounts(answer_of(problem)))]
    return len(given), *digits
