"""The planned writer: code owns the math, and the interest's scenes bring the world."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from threading import Event

from worksheets.checks import as_seen, check_problem, reading_grade
from worksheets.plans.plan import Plan
from worksheets.plans.recipe import Recipe
from worksheets.problem import Problem, identity_of
from worksheets.request import CONTROLS, Notice, Request
from worksheets.scoring import Scorer
from worksheets.standards import Standard
from worksheets.stories.cast import Actor, children, choose_cast
from worksheets.stories.planner import Option, Planner
from worksheets.stories.profile import Profile, preferred_scenes
from worksheets.stories.story import Story, spares
from worksheets.stories.worlds import NO_INTEREST, families

_ATTEMPTS_PER_PROBLEM = 12
_TELLINGS_TO_SCORE = 2


class PlannedWriter:
    def __init__(
        self,
        request: Request,
        targets: Sequence[tuple[tuple[Standard, ...], Recipe]],
        profile: Profile,
        *,
        seed: int,
        scorer: Scorer | None = None,
        earlier: Sequence[Problem] = (),
    ) -> None:
        """The problems take turns among `targets`: each is the standards to meet, and their recipe."""
        self._request, self._profile, self._seed, self._scorer = request, profile, seed, scorer
        scenes = preferred_scenes(profile)
        self._uses: Counter[str] = Counter()
        self._targets = [
            (standards, recipe, Planner(recipe, scenes, self._uses)) for standards, recipe in targets
        ]
        self._children = Random(f"{seed} {request.standards} cast").sample(children(), len(children()))
        self._questions = [as_seen(problem.question, problem.figure) for problem in earlier]
        self._wordings: Counter[tuple[str, int]] = Counter()
        self._told_plainly = 0
        # Going on from the earlier problems gives the next ones other children and other numbers.
        self._first_attempt = len(earlier)
        for story in filter(None, map(Story.of, earlier)):
            self._remember(story)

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
        standards, recipe, planner = self._targets[(self._seed + turn) % len(self._targets)]
        # The numbers have a random stream of their own, so that the wording controls cannot change them.
        numbers, words = (
            Random(f"{self._seed} {self._request.standards} {attempt} {purpose}")
            for purpose in ("numbers", "words")
        )
        controls = (self._request.difficulty, self._request.regrouping)
        found = planner.next_plan(numbers, *controls)
        is_plain = found is None
        if is_plain:
            everyday = [(scene, 1) for scene in families()[NO_INTEREST].scenes]
            found = Planner(recipe, everyday, self._uses).next_plan(numbers, *controls)
        if found is None:
            return "No numbers suit this standard with these settings. Try another regrouping setting."
        stories = self._tellings(*found, self._pair_of_children(attempt), words)
        problems = [self._check(story, standards, is_plain) for story in stories]
        passed = [problem for problem in problems if all(check.status != "fail" for check in problem.checks)]
        if not passed:
            return next(check.reason for check in problems[0].checks if check.status == "fail")
        if self._scorer:
            scores = self._scorer.score(passed)
            passed = [
                each.model_copy(update={"score": score}) for each, score in zip(passed, scores, strict=True)
            ]
        best = max(passed, key=lambda problem: problem.score or 0)
        self._remember(
            next(story for story, each in zip(stories, problems, strict=True) if each.plan == best.plan)
        )
        self._questions.append(as_seen(best.question, best.figure))
        self._told_plainly += is_plain
        return best

    def _pair_of_children(self, attempt: int) -> tuple[Actor, Actor]:
        first, second = (self._children[(2 * attempt + n) % len(self._children)] for n in (0, 1))
        return first, second

    def _tellings(self, option: Option, plan: Plan, pair: tuple[Actor, Actor], rng: Random) -> list[Story]:
        """The few ways of telling this plan that suit the reading level and have been used least."""
        scene, situation = option.scene, option.pairing.situation
        base = Story(
            plan=plan,
            scene=scene,
            goods=option.pairing.setting.goods,
            cast=choose_cast(scene, self._profile, pair, rng),
            variation=rng.getrandbits(16),
            spare=option.pairing.draw_spare(spares()[scene.kind].x, plan, rng)
            if self._request.spare_number and situation.spare and scene.kind in spares()
            else None,
        )
        stories = [
            base.model_copy(update={"opener": opener, "telling": telling})
            for opener, telling in product(range(len(scene.open)), range(len(situation.tell)))
        ]
        if self._request.reading != "standard":
            pick = min if self._request.reading == "easy" else max
            return [pick(stories, key=lambda story: reading_grade(story.tell().question))]
        rng.shuffle(stories)
        fewest = min(map(self._times_used, stories))
        fresh = [story for story in stories if self._times_used(story) == fewest]
        return fresh[: _TELLINGS_TO_SCORE if self._scorer else 1]

    def _check(self, story: Story, standards: Sequence[Standard], is_plain: bool) -> Problem:
        told, codes = story.tell(), tuple(item.code for item in standards)
        verdict = check_problem(
            told.question,
            told.solution,
            codes,
            answer=told.answer,
            figure=told.figure,
            earlier=self._questions,
        )
        return Problem(
            standards=codes,
            grade=max(item.grade for item in standards),
            interest=self._profile.interest,
            question=told.question,
            solution=told.solution,
            answer=told.answer,
            writer="planned",
            model=self._profile.model,
            seed=self._seed,
            figure=told.figure,
            also_accept=told.also_accept,
            checks=verdict.results,
            plan={
                "source": "generic" if is_plain else self._profile.source,
                "controls": {name: getattr(self._request, name) for name in CONTROLS},
                "identity": identity_of(told.question, told.solution),
                "story": story.model_dump(mode="json", exclude_defaults=True),
            },
        )

    def _times_used(self, story: Story) -> int:
        return sum(self._wordings[key] for key in _wording_keys(story))

    def _remember(self, story: Story) -> None:
        self._uses.update([story.scene.key, story.plan.situation])
        self._wordings.update(_wording_keys(story))


def _wording_keys(story: Story) -> list[tuple[str, int]]:
    return [(story.scene.key, story.opener), (story.plan.situation, story.telling)]
