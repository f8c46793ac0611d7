"""Telling a plan in a scene: the cast, the wording, the gate and the filter."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from random import Random

from worksheets.checks import as_seen, check_problem, reading_grade
from worksheets.choices import sound_mistakes
from worksheets.plans.plan import Plan
from worksheets.problem import Problem, identity_of
from worksheets.request import Reading
from worksheets.scoring import Scorer
from worksheets.stories.cast import Actor, choose_cast
from worksheets.stories.planner import Option
from worksheets.stories.profile import Profile
from worksheets.stories.story import Story, spares

MOST_MISTAKES = 4
_TELLINGS_TO_SCORE = 2


def as_problem(story: Story, blank: Problem, earlier: Sequence[str] = ()) -> Problem:
    """The story's text and checks, with `blank`'s standards, interest and settings."""
    told = story.tell()
    verdict = check_problem(
        told.question, told.solution, blank.standards, answer=told.answer, figure=told.figure, earlier=earlier
    )
    parts = {
        "identity": identity_of(told.question, told.solution),
        "story": story.model_dump(mode="json", exclude_defaults=True),
    }
    problem = blank.model_copy(
        update=vars(told) | {"checks": verdict.results, "score": None, "plan": (blank.plan or {}) | parts}
    )
    return problem.model_copy(update={"mistakes": sound_mistakes(problem)[:MOST_MISTAKES]})


def failure_of(problem: Problem) -> str | None:
    return next((check.reason for check in problem.checks if check.status == "fail"), None)


class Teller:
    """Tells the problems of one sheet, and remembers them so that no two feel alike."""

    def __init__(self, earlier: Sequence[Problem] = (), scorer: Scorer | None = None) -> None:
        # How often each scene and each situation has been used.
        self.uses: Counter[str] = Counter()
        self._scorer = scorer
        self._questions: list[str] = []
        self._wordings: Counter[tuple[str, int]] = Counter()
        for problem in earlier:
            self.remember(problem)

    def tell(self, base: Story, blank: Problem, reading: Reading, rng: Random) -> Problem | str:
        """The best wording of the story that passes the gate, or the reason why none does."""
        # A scene's first opener is its easy one, and the others are too hard for grade 2.
        openers = 1 if blank.grade == 2 and reading != "rich" else len(base.scene.open)
        tellings = self._tellings(base, openers, reading, rng)
        problems = [as_problem(story, blank, self._questions) for story in tellings]
        passed = [problem for problem in problems if not failure_of(problem)]
        if not passed:
            # Or the planner would go on choosing a situation that has only repeats left.
            self.uses.update([base.scene.key, base.plan.situation])
            return str(failure_of(problems[0]))
        if self._scorer:
            scores = self._scorer.score(passed)
            passed = [
                each.model_copy(update={"score": score}) for each, score in zip(passed, scores, strict=True)
            ]
        return max(passed, key=lambda problem: problem.score or 0)

    def remember(self, problem: Problem) -> None:
        self._questions.append(as_seen(problem.question, problem.figure))
        if story := Story.of(problem):
            self.uses.update([story.scene.key, story.plan.situation])
            self._wordings.update(_wording_keys(story))

    def _tellings(self, base: Story, openers: int, reading: Reading, rng: Random) -> list[Story]:
        """The few ways of telling it that suit the reading level and have been used least."""
        stories = [
            base.model_copy(update={"opener": opener, "telling": telling})
            for opener, telling in product(range(openers), range(len(base.plan.shape.tell)))
        ]
        if not base.cast.who.pronoun and not base.scene.who:
            stories = _with_fewest_mentions(stories)
        if reading != "standard":
            pick = min if reading == "easy" else max
            return [pick(stories, key=lambda story: reading_grade(story.question()))]
        rng.shuffle(stories)
        fewest = min(map(self._times_used, stories))
        fresh = [story for story in stories if self._times_used(story) == fewest]
        return fresh[: _TELLINGS_TO_SCORE if self._scorer else 1]

    def _times_used(self, story: Story) -> int:
        return sum(self._wordings[key] for key in _wording_keys(story))


def cast_story(
    option: Option, plan: Plan, profile: Profile, pair: tuple[Actor, Actor], rng: Random, *, spare: bool
) -> Story:
    scene = option.scene
    has_spare = spare and plan.shape.spare and scene.kind in spares()
    return Story(
        plan=plan,
        scene=scene,
        goods=option.pairing.setting.goods,
        cast=choose_cast(scene, profile, pair, rng),
        variation=rng.getrandbits(16),
        spare=option.pairing.draw_spare(spares()[scene.kind].x, plan, rng) if has_spare else None,
    )


def _with_fewest_mentions(stories: list[Story]) -> list[Story]:
    """Someone whose pronoun we do not know is named every time, which soon grows clumsy."""
    name = stories[0].cast.who.name
    questions = [story.question() for story in stories]
    mentions = [question.count(name) + 3 * question.count(f"{name}'s") for question in questions]
    return [story for story, count in zip(stories, mentions, strict=True) if count <= min(mentions) + 1]


def _wording_keys(story: Story) -> list[tuple[str, int]]:
    return [(story.scene.key, story.opener), (story.plan.situation, story.telling)]
