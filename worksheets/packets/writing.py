"""Writing a packet: get to know the interests, fix the math, then tell it to each child."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from random import Random
from threading import Event

from worksheets.classes import Child
from worksheets.errors import EdumathError
from worksheets.generation import targets_for
from worksheets.library import Library
from worksheets.models.interface import LanguageModel
from worksheets.packets.fitting import Fit, Stage
from worksheets.packets.meeting import profiles_of
from worksheets.packets.planning import plan_level, story_worth
from worksheets.packets.records import ChildSheet, PacketOrder, SharedPlan
from worksheets.problem import Problem
from worksheets.request import Difficulty, Notice
from worksheets.scoring import Scorer
from worksheets.stories.cast import children as stock_children
from worksheets.stories.hero import for_a_hero, stand_in_for, suits_a_hero, with_stand_in
from worksheets.stories.interests import find_profile
from worksheets.stories.lookup import tidy
from worksheets.stories.notices import profile_notice
from worksheets.stories.planned_writer import blank_problem
from worksheets.stories.profile import Profile, everyday_scenes, preferred_scenes
from worksheets.stories.telling import Teller, cast_story

Plans = dict[Difficulty, tuple[SharedPlan, ...]]
_SCENES_TO_TRY = 6
# Enough to prefer a scene of the family with the child in it to the theme's own about Steve.
_WITH_HERO = 1.5
# A story that is hard to read gives way to another, but not to one that is far less the child's own.
_NEARLY_AS_GOOD = 0.6


@dataclass(frozen=True)
class Headway:
    message: str
    done: int
    total: int


@dataclass(frozen=True)
class Planned:
    plans: Plans


@dataclass(frozen=True)
class Written:
    child: Child
    sheet: ChildSheet


def interest_for(child: Child, number: int) -> str:
    """A child's interests take turns."""
    return tidy(child.interests[number % len(child.interests)]) if child.interests else ""


class PacketWriter:
    def __init__(
        self,
        order: PacketOrder,
        *,
        model: LanguageModel | None = None,
        scorer: Scorer | None = None,
        library: Library | None = None,
        stop: Event | None = None,
    ) -> None:
        self._order, self._model, self._scorer, self._library = order, model, scorer, library
        self._stop = stop or Event()
        self._profiles: dict[str, Profile] = {}
        self._stages: dict[str, Stage] = {}
        self._told: dict[Hashable, Problem] = {}
        self._classmates: list[ChildSheet] = []
        self._roster: Sequence[Child] = ()

    def write(
        self,
        children: Sequence[Child],
        *,
        plans: Mapping[Difficulty, tuple[SharedPlan, ...]] | None = None,
        finished: Sequence[ChildSheet] = (),
        given_before: Collection[str] = (),
        like: Mapping[Difficulty, tuple[SharedPlan, ...]] | None = None,
    ) -> Iterator[Headway | Notice | Planned | Written]:
        """To go on with a packet, give the children who are left, its `plans` and the `finished` sheets.

        `like` has the plans of a packet of which this is a second form.
        """
        order, plans = self._order, dict(plans or {})
        for topic in order.topics:
            targets_for(topic)
        for sheet in finished:
            for number, problem in enumerate(sheet.problems):
                self._told[_story_key(sheet, number, problem.interest)] = problem
        self._classmates, self._roster = [*finished], children
        try:
            yield from self._meet_interests(children)
        except InterruptedError:
            return
        for level in dict.fromkeys(
            level for child in children if (level := order.level_of(child)) not in plans
        ):
            group = [child for child in children if order.level_of(child) == level]
            first_form = (like or {}).get(level, ())
            count = len(first_form) or order.count_for(level)
            interests = [
                [interest_for(child, number).casefold() for child in group] for number in range(count)
            ]
            found: list[SharedPlan] = []
            for shared in plan_level(order, level, interests, self._stages, given_before, first_form):
                if self._stop.is_set():
                    return
                found.append(shared)
                yield Headway("Choosing numbers that suit every story…", len(found), count)
            plans[level] = tuple(found)
            yield Planned(dict(plans))
        for done, child in enumerate(children, len(finished)):
            if self._stop.is_set():
                return
            yield Headway("Writing each student's stories…", done, len(finished) + len(children))
            self._classmates.append(self._sheet(child, plans[order.level_of(child)]))
            yield Written(child, self._classmates[-1])

    def tell_again(self, shared: SharedPlan, sheet: ChildSheet, number: int) -> Problem:
        """Another story for one problem of a sheet, with the same math."""
        old = sheet.problems[number]
        self._meet(old.interest)
        try:
            return self._tell(shared, old.interest, sheet, occasion=old.identity)
        except EdumathError as error:
            raise EdumathError("No other story suits these numbers. Edit this one instead.") from error

    def plan_again(
        self, old: SharedPlan, sheets: Sequence[ChildSheet], number: int, given_before: Collection[str]
    ) -> tuple[SharedPlan, list[Problem]]:
        """Other math for one problem of a level, and its story for each of that level's `sheets`."""
        interests = [sheet.problems[number].interest for sheet in sheets]
        for interest in set(interests):
            self._meet(interest)
        seed = Random(old.plan.fingerprint()).getrandbits(31)
        order = self._order.model_copy(update={"topics": (old.standards,), "seed": seed})
        wanted = [[interest.casefold() for interest in interests]]
        (shared,) = plan_level(order, sheets[0].level, wanted, self._stages, given_before)
        keys = [_story_key(sheet, number, each) for sheet, each in zip(sheets, interests, strict=True)]
        told: dict[Hashable, Problem] = {}
        for key, sheet, interest in zip(keys, sheets, interests, strict=True):
            if key not in told:
                told[key] = self._tell(shared, interest, sheet, occasion=str(seed))
        return shared, [told[key] for key in keys]

    def _meet_interests(self, children: Sequence[Child]) -> Iterator[Headway | Notice]:
        interests = {
            (interest := interest_for(child, number)).casefold(): interest
            for child in reversed(children)
            for number in range(self._order.count_for(self._order.level_of(child)))
        }
        named, done = list(filter(None, reversed(interests.values()))), 0
        at_once = self._model.at_once if self._model else 1
        with closing(profiles_of(named, self._find, at_once, self._stop)) as profiles:
            for profile in profiles:
                if profile is None:
                    yield Headway("Getting to know the interests…", done, len(named))
                    continue
                self._meet(named[done], profile)
                done += 1
                if message := profile_notice(profile, has_model=bool(self._model)):
                    yield Notice(message)
        if "" in interests:
            self._meet("")
            yield Notice("Students with no interest get everyday stories.")

    def _find(self, interest: str, stop: Event) -> Profile:
        return find_profile(
            interest, model=self._model, library=self._library, stop=stop, roster=self._roster
        )

    def _meet(self, interest: str, profile: Profile | None = None) -> None:
        profile = profile or self._find(interest, self._stop)
        self._profiles[interest.casefold()] = profile
        self._stages[interest.casefold()] = Stage(preferred_scenes(profile))

    def _sheet(self, child: Child, plans: Sequence[SharedPlan]) -> ChildSheet:
        sheet = self._order.blank_sheet(child)
        for number, shared in enumerate(plans):
            interest = interest_for(child, number)
            key = _story_key(sheet, number, interest)
            if key not in self._told:
                self._told[key] = self._tell_or_borrow(shared, interest, sheet, number)
            sheet = sheet.model_copy(update={"problems": (*sheet.problems, self._told[key])})
        return sheet

    def _tell_or_borrow(self, shared: SharedPlan, interest: str, sheet: ChildSheet, number: int) -> Problem:
        """The numbers were chosen before a newcomer came, and may suit only a classmate's interest."""
        try:
            return self._tell(shared, interest, sheet, occasion=str(number))
        except EdumathError:
            others = (
                each.problems[number].interest for each in self._classmates if each.level == sheet.level
            )
            for other in dict.fromkeys(others):
                self._meet(other)
                with suppress(EdumathError):
                    told = self._tell(shared, other, sheet, occasion=f"{number} {interest}")
                    plan = (told.plan or {}) | {"source": "generic"}
                    return told.model_copy(update={"interest": interest, "plan": plan})
            raise

    def _tell(self, shared: SharedPlan, interest: str, sheet: ChildSheet, occasion: str) -> Problem:
        """In the interest's best scene that the sheet has not used, or else an everyday one."""
        order, profile = self._order, self._profiles[interest.casefold()]
        ((standards, recipe),) = targets_for(shared.standards)
        rng = Random(f"{order.seed} {sheet.level} {interest.casefold()} {occasion}")
        teller, request = Teller(sheet.problems, self._scorer), order.request(sheet.level, sheet.reading)
        reason = "No story suits its numbers."

        def has_hero(fit: Fit) -> bool:
            return order.hero and suits_a_hero(fit.option.scene, sheet.pronoun)

        def for_her(fit: Fit) -> Fit:
            return replace(fit, option=replace(fit.option, scene=for_a_hero(fit.option.scene, sheet.pronoun)))

        for stage, is_plain in ((self._stages[interest.casefold()], False), (Stage(everyday_scenes()), True)):
            fits = [for_her(fit) if has_hero(fit) else fit for fit in stage.fits(shared.plan, recipe)]
            rng.shuffle(fits)
            fits.sort(key=lambda fit: -story_worth(fit, teller.uses) * (_WITH_HERO if has_hero(fit) else 1))
            blank = blank_problem(request, standards, profile, order.seed, is_plain=is_plain)
            doubtful: list[Problem] = []
            for fit in fits[:_SCENES_TO_TRY]:
                if doubtful and story_worth(fit, teller.uses) < _NEARLY_AS_GOOD * story_worth(
                    fits[0], teller.uses
                ):
                    break
                who, friend = rng.sample(stock_children(), 2)
                if has_hero(fit):
                    who = stand_in_for(fit.option.scene, profile, friend, sheet.pronoun)
                story = cast_story(
                    fit.option, fit.plan, profile, (who, friend), rng, spare=order.spare_number
                )
                outcome = teller.tell(story, blank, sheet.reading, rng)
                if isinstance(outcome, str):
                    reason = outcome
                    continue
                told = with_stand_in(outcome, who.name) if has_hero(fit) else outcome
                if all(check.status != "warn" for check in told.checks):
                    return told
                doubtful.append(told)
            if doubtful:
                return doubtful[0]
        raise EdumathError(f"A problem on {' and '.join(shared.standards)} could not be told. {reason}")


def _story_key(sheet: ChildSheet, number: int, interest: str) -> Hashable:
    """Children who are alike in these share a story."""
    return sheet.level, sheet.reading, sheet.pronoun, number, interest.casefold()
