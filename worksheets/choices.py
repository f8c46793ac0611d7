"""Multiple choice: the key and the likely mistakes, with exactly one right choice and always in one order."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from worksheets.answers import answer_of, asks_for_estimate, is_accepted, lone_number, same_answer
from worksheets.checks.parsing.quantity import write_number
from worksheets.problem import Mistake, Problem

LETTERS = "ABCD"
_HAS_ONE_ANSWER = re.compile(r"(?i)\b(?:how (?:many|much|long|far|tall|wide|heavy)|what (?:is|was|will))\b")
_MAY_HAVE_MORE = re.compile(
    r"(?i)\b(?:could|might|may|possible|a (?:factor|multiple|number))\b[^.?]*[.?]?\s*$"
)


@dataclass(frozen=True)
class Choices:
    texts: tuple[str, ...]
    right: int

    def lettered(self, text: str) -> str:
        """With its letter in front, if it is one of the choices."""
        return f"{LETTERS[self.texts.index(text)]}.  {text}" if text in self.texts else text


def sound_mistakes(problem: Problem) -> tuple[Mistake, ...]:
    """Those that are really wrong, and differ from each other."""
    kept: list[Mistake] = []
    for mistake in problem.mistakes if answer_of(problem) else ():
        repeats = any(same_answer(mistake.answer, earlier.answer) for earlier in kept)
        if mistake.answer.strip() and not repeats and not is_accepted(mistake.answer, problem):
            kept.append(mistake)
    return tuple(kept)


def choices_for(problems: Sequence[Problem], *, need_mistakes: bool = True) -> list[Choices | None]:
    """None for a problem that stays open-ended. Without `need_mistakes`, nearby numbers alone will do."""
    # The stories of a packet differ in all but their digits. A hash gives one order on any Python.
    seed = re.sub(r"\D", "", "".join(map(answer_of, problems)))
    used: Counter[int] = Counter()
    found: list[Choices | None] = []
    for number, problem in enumerate(problems):
        wrong = wrong_choices(problem, need_mistakes=need_mistakes)
        if not wrong:
            found.append(None)
            continue
        places = _shuffled(range(len(wrong) + 1), f"{seed} right {number}")
        # A letter may run one ahead, or every fourth answer would follow from the three before it.
        fewest = min(used[place] for place in places)
        right = next(place for place in places if used[place] <= fewest + (number % 3 == 1))
        used[right] += 1
        texts = [wrong[place] for place in _shuffled(range(len(wrong)), f"{seed} wrong {number}")]
        texts.insert(right, answer_of(problem))
        found.append(Choices(tuple(texts), right))
    return found


def choices_like(model: Problem, choices: Choices, problem: Problem) -> Choices | None:
    """The same letters for another telling of `model`. None if it has not as many wrong answers."""
    theirs, ours = ([answer_of(each), *wrong_choices(each)] for each in (model, problem))
    if len(theirs) != len(ours):
        return None
    return Choices(tuple(ours[theirs.index(text)] for text in choices.texts), choices.right)


def wrong_choices(problem: Problem, *, need_mistakes: bool = True) -> list[str]:
    """Up to three: the likeliest mistakes, then nearby numbers."""
    wrong = [mistake.answer for mistake in sound_mistakes(problem)]
    if wrong or not need_mistakes:
        for near in _near_misses(problem):
            if len(wrong) < len(LETTERS) - 1 and not any(same_answer(near, other) for other in wrong):
                wrong.append(near)
    return wrong[: len(LETTERS) - 1]


def _near_misses(problem: Problem) -> Iterator[str]:
    """Slips of one or two in a digit, where the question has one exact number for its answer."""
    answer = answer_of(problem)
    number = lone_number(answer)
    written = re.match(r"(\$?)(\d[\d,]*(?:\.\d+)?)(.*)", answer)
    if not number or not written or number.form not in ("whole", "decimal") or number.parts:
        return
    question = problem.question
    if not _HAS_ONE_ANSWER.search(question) or _MAY_HAVE_MORE.search(question):
        return
    # The noun after 1 is singular, and would point to it or away from it.
    if problem.also_accept or asks_for_estimate(problem) or (number.value == 1 and written[3]):
        return
    value, places = Fraction(written[2].replace(",", "")), len(written[2].partition(".")[2])
    digit = Fraction(1, 10**places)
    steps = [1, -1, 2, -2, 3, -3] if value < 30 * digit else [1, -1, 10, -10, 20, -20]
    for place in _shuffled(range(len(steps)), written[2]):
        near = value + steps[place] * digit
        if near > 0 and near != 1:
            yield f"{written[1]}{write_number(near, places=places)}{written[3]}"


def _shuffled(places: Iterable[int], seed: str) -> list[int]:
    return sorted(places, key=lambda place: hashlib.sha256(f"{seed} {place}".encode()).digest())
