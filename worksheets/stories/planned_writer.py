"""The planned writer: code owns the math, and the interest's scenes bring the world."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from random import Random
from threading import Event

from worksheets.plans.recipe import Recipe
from worksheets.problem import Problem
from worksheets.request import CONTROLS, Notice, Request
from worksheets.scoring import Scorer
from worksheets.standards import Standard
from worksheets.stories.cast import Actor, children
from worksheets.stories.planner import Planner
from worksheets.stories.profile import Profile, everyday_scenes, preferred_scenes
from worksheets.stories.telling import Teller, cast_story

_ATTEMPTS_PER_PROBLEM = 12

Target = tuple[tuple[Standard, ...], Recipe]


def blank_problem(
    request: Request, standards: Sequence[Standard], profile: Profile, seed: int, *, is_plain: bool
) -> Problem:
    """All but the story. A plain one is told in an everyday scene."""
    return Problem(
        standards=tuple(item.code for item in standards),
        grade=max(item.grade for item in standards),
        interest=profile.interest,
        question="",
        solution="",
        writer="planned",
        model=profile.model,
        seed=seed,
        plan={
            "source": "generic" if is_plain else profile.source,
            "controls": {name: getattr(request, name) for name in CONTROLS},
        },
    )


class PlannedWriter:
    def __init__(
        self,
        request: Request,
        targets: Sequence[Target],
        profile: Profile,
        *,
        seed: int,
        scorer: Scorer | None = None,
        earlier: Sequence[Problem] = (),
        given_before: Collection[str] = (),
    ) -> None:
        """The problems take turns among `targets`. None has a fingerprint that is in `given_before`."""
        self._request, self._profile, self._seed, self._given_before = request, profile, seed, given_before
        self._teller = Teller(earlier, scorer)
        scenes = preferred_scenes(profile)
        self._targets = [
            (standards, recipe, Planner(recipe, scenes, self._teller.uses)) for standards, recipe in targets
        ]
        self._children = Random(f"{seed} {request.standards} cast").sample(children(), len(children()))
        self._told_plainly = 0
        # Going on from the earlier problems gives the next ones other children and other numbers.
        self._first_attempt = len(earlier)

    def write(self, stop: Event | None = None) -> Iterator[Problem | Notice]:
        wanted, written = self._request.count, 0
        turned_away: Counter[str] = Counter()
        for attempt in range(wanted * _ATTEMPTS_PER_PROBLEM):
            if written == wanted or (stop and stop.is_set()):
                break
            outcome = self._attempt(self._first_attempt + attempt, turn=attempt)
            if isinstance(outcome, str):
                turned_away[outcome] += 1
            else:
                written += 1
                self._teller.remember(outcome)
                yield outcome
        if self._told_plainly:
            yield Notice(
                f"No story about {self._profile.topic} suits these numbers, so some are everyday stories."
            )
        if written < wanted and not (stop and stop.is_set()):
            reason = turned_away.most_common(1)[0][0]
            yield Notice(f"Only {written} of {wanted} problems could be written. {reason}")

    def _attempt(self, attempt: int, turn: int) -> Problem | str:
        """A problem, or the reason why there is none."""
        request = self._request
        standards, recipe, planner = self._targets[(self._seed + turn) % len(self._targets)]
        # The numbers have a random stream of their own, so that the wording controls cannot change them.
        numbers, words = (
            Random(f"{self._seed} {request.standards} {attempt} {purpose}")
            for purpose in ("numbers", "words")
        )
        controls = (request.difficulty, request.regrouping)
        found = planner.next_plan(numbers, *controls)
        is_plain = found is None
        if is_plain:
            found = Planner(recipe, everyday_scenes(), self._teller.uses).next_plan(numbers, *controls)
        if found is None:
            return "No numbers suit this standard with these settings. Try another regrouping setting."
        option, plan = found
        if plan.fingerprint() in self._given_before:
            return "The others have been handed out before."
        pair = self._pair_of_children(attempt)
        story = cast_story(option, plan, self._profile, pair, words, spare=request.spare_number)
        blank = blank_problem(request, standards, self._profile, self._seed, is_plain=is_plain)
        outcome = self._teller.tell(story, blank, request.reading, words)
        self._told_plainly += is_plain and isinstance(outcome, Problem)
        return outcome

    def _pair_of_children(self, attempt: int) -> tuple[Actor, Actor]:
        first, second = (self._children[(2 * attempt + n) % len(self._children)] for n in (0, 1))
        return first, second
