"""Writing a sheet one problem at a time, each to its own order, with no math that was given before."""

import secrets
from collections.abc import Callable, Collection, Sequence
from random import Random
from threading import Event
from typing import Any

from worksheets.generation import targets_for
from worksheets.library import Library
from worksheets.models.interface import LanguageModel
from worksheets.plans.recipe import Recipe
from worksheets.problem import Problem
from worksheets.request import Request
from worksheets.scoring import Scorer
from worksheets.stories.interests import find_profile
from worksheets.stories.notices import profile_notice
from worksheets.stories.planned_writer import PlannedWriter
from worksheets.stories.profile import Profile
from worksheets.stories.retelling import controls_of, fingerprint, twin

# Only the first is kept. Asking for more buys more attempts.
_PROBLEMS_TO_TRY = 6


class Author:
    def __init__(
        self,
        *,
        model: LanguageModel | None = None,
        scorer: Scorer | None = None,
        library: Library | None = None,
        earlier: Sequence[Problem] = (),
        given_before: Collection[str] = (),
        seed: int | None = None,
        stop: Event | None = None,
    ) -> None:
        """Nothing repeats one of `earlier`, or has a fingerprint that is in `given_before`."""
        self._model, self._scorer, self._library, self._stop = model, scorer, library, stop
        self._earlier = list(earlier)
        self._taken = {*given_before, *map(fingerprint, earlier)}
        self._profiles: dict[str, Profile] = {}
        self.rng = Random(secrets.randbits(31) if seed is None else seed)
        self.notices: list[str] = []

    def write(
        self,
        standards: Sequence[str],
        interest: str,
        *,
        situations: Collection[str] = (),
        suits: Callable[[Problem], bool] = lambda _: True,
        **controls: Any,
    ) -> Problem | None:
        """None if there is no new one. `controls` are a Request's. Stopping raises InterruptedError."""
        request = Request(standards=tuple(standards), interest=interest, count=_PROBLEMS_TO_TRY, **controls)
        targets = [(items, _narrowed(recipe, situations)) for items, recipe in targets_for(standards)]
        targets = [(items, recipe) for items, recipe in targets if recipe.ways]
        if not targets:
            return None
        writer = PlannedWriter(
            request,
            targets,
            self._profile(interest),
            seed=self.rng.getrandbits(31),
            scorer=self._scorer,
            earlier=self._earlier,
            given_before=self._taken,
        )
        problem = next(
            (each for each in writer.write(self._stop) if isinstance(each, Problem) and suits(each)), None
        )
        if self._stop and self._stop.is_set():
            raise InterruptedError
        return self._keep(problem)

    def write_like(
        self, problem: Problem, *, situations: Collection[str] = (), **changes: Any
    ) -> Problem | None:
        """A new story on the same standard and interest, with the same settings but for `changes`."""
        if not problem.standards:
            return None
        return self.write(
            problem.standards, problem.interest, situations=situations, **controls_of(problem) | changes
        )

    def twin(self, problem: Problem, *, easier: bool = False) -> Problem | None:
        """The same story with new numbers."""
        return self._keep(twin(problem, self._earlier, self._taken, easier=easier))

    def tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def _keep(self, problem: Problem | None) -> Problem | None:
        if problem:
            self._earlier.append(problem)
            self._taken.add(fingerprint(problem))
        return problem

    def _profile(self, interest: str) -> Profile:
        if interest not in self._profiles:
            profile = find_profile(interest, model=self._model, library=self._library, stop=self._stop)
            if interest and (notice := profile_notice(profile, has_model=self._model is not None)):
                self.tell(notice)
            self._profiles[interest] = profile
        return self._profiles[interest]


def _narrowed(recipe: Recipe, situations: Collection[str]) -> Recipe:
    if not situations:
        return recipe
    ways = (
        way.model_copy(update={"situations": tuple(name for name in way.situations if name in situations)})
        for way in recipe.ways
    )
    return recipe.model_copy(update={"ways": tuple(way for way in ways if way.situations)})
