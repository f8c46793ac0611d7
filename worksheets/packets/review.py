"""Reviewing a packet story by story. Every change gives a new packet, in which the math is still shared."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from worksheets.answers import amounts, answer_of
from worksheets.errors import EdumathError
from worksheets.generation import edit_problem
from worksheets.packets.records import ChildSheet, SharedPlan
from worksheets.packets.renumbering import renumbered, with_givens
from worksheets.packets.saved import SavedPacket, fingerprints
from worksheets.packets.writing import PacketWriter, Plans
from worksheets.problem import Problem
from worksheets.request import Difficulty
from worksheets.stories.hero import about_stand_in, stand_in_of, with_hero, with_stand_in
from worksheets.stories.retelling import Detail, details, retell
from worksheets.stories.story import Story


@dataclass(frozen=True)
class PacketStory:
    """A story, and the sheets that have it."""

    problem: Problem
    level: Difficulty
    # Its place on the sheet, from 0.
    number: int
    sheets: tuple[ChildSheet, ...]
    is_approved: bool

    @property
    def key(self) -> str:
        return _key(self.level, self.number, self.problem)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(sheet.name for sheet in self.sheets)

    @property
    def shown(self) -> Problem:
        """As it is printed for the first of its children. The teacher never sees the stand-in."""
        hero = self.sheets[0].hero
        return with_hero(self.problem, hero) if hero else self.problem

    @property
    def details(self) -> tuple[Detail, ...]:
        """A hero's name and pronoun come from the class list."""
        fixed = ("who", "who_pronoun") if stand_in_of(self.problem) else ()
        return tuple(detail for detail in details(self.problem) if detail.key not in fixed)

    @property
    def doubts(self) -> tuple[str, ...]:
        """Why the teacher should read this one with care."""
        problem = self.problem
        doubts = [check.reason for check in problem.checks if check.status != "pass"]
        source = (problem.plan or {}).get("source")
        if problem.writer != "planned":
            doubts.append("It was rewritten, so read the story against its key.")
        elif source == "generic" and problem.interest:
            doubts.append(f"This story was not written for {problem.interest}.")
        elif source == "model":
            doubts.append(f"The model chose the kind of story, and any names, for {problem.interest}.")
        return tuple(doubts)


def stories(packet: SavedPacket) -> list[PacketStory]:
    """Each distinct story once: the doubtful ones first, and the class's own level before the others."""
    found: dict[str, PacketStory] = {}
    for sheet in packet.sheets.values():
        for number, problem in enumerate(sheet.problems):
            key, is_approved = _key(sheet.level, number, problem), problem.identity in packet.state.approved
            story = found.get(key) or PacketStory(problem, sheet.level, number, (), is_approved)
            found[key] = replace(story, sheets=(*story.sheets, sheet))
    usual = packet.state.order.difficulty
    return sorted(found.values(), key=lambda s: (not s.doubts, s.level != usual, s.level, s.number))


def find_story(packet: SavedPacket, key: str) -> PacketStory:
    story = next((each for each in stories(packet) if each.key == key), None)
    if story is None:
        raise EdumathError("That story has changed, perhaps in another tab. Please look again.")
    return story


def approve(packet: SavedPacket, identities: Iterable[str], *, yes: bool = True) -> SavedPacket:
    before = packet.state.approved
    approved = before.union(identities) if yes else before.difference(identities)
    return replace(packet, state=packet.state.model_copy(update={"approved": approved}))


def rewrite_story(packet: SavedPacket, key: str, question: str, solution: str) -> SavedPacket:
    """`question` and `solution` are changed from the story as it is shown."""
    story = find_story(packet, key)
    old, shown = story.problem, story.shown
    if (question.split(), solution.split()) == (shown.question.split(), shown.solution.split()):
        return packet
    new = edit_problem(old, about_stand_in(question, shown), about_stand_in(solution, shown))
    if amounts(answer_of(new)) != amounts(answer_of(old)):
        raise EdumathError(
            f"Everyone shares this problem's answer, {answer_of(shown)}, so one story cannot have another. "
            "Change a number instead, and it changes for everyone."
        )
    if answer_of(new) == answer_of(old):
        # Else this child's sheet would lose its choices.
        new = new.model_copy(update={"mistakes": old.mistakes, "also_accept": old.also_accept})
    if stand_in := stand_in_of(old):
        new = with_stand_in(new, stand_in)
    return _with_stories(packet, {key: new})


def change_story(packet: SavedPacket, key: str, changes: Mapping[str, str]) -> SavedPacket:
    """As `retell`. A name or a thing changes in this story, and a number in every story of its problem."""
    story = find_story(packet, key)
    new = retell(story.problem, changes)
    before, after = Story.of(story.problem), Story.of(new)
    if not before or not after or before.plan.givens == after.plan.givens:
        return _with_stories(packet, {key: new})
    shared = _shared(packet, story.level, story.number)
    plan = with_givens(shared.plan, after.plan.givens)
    retold = {
        each.key: renumbered(new if each.key == key else each.problem, plan, each.names[0])
        for each in stories(packet)
        if (each.level, each.number) == (story.level, story.number)
    }
    shared = shared.model_copy(update={"plan": plan})
    return _with_shared(_with_stories(packet, retold), story.level, story.number, shared)


def redo_story(packet: SavedPacket, key: str, writer: PacketWriter) -> SavedPacket:
    """Another story with the same math."""
    story = find_story(packet, key)
    shared = _shared(packet, story.level, story.number)
    return _with_stories(packet, {key: writer.tell_again(shared, story.sheets[0], story.number)})


def redo_problem(
    packet: SavedPacket,
    level: Difficulty,
    number: int,
    writer: PacketWriter,
    given_before: Collection[str] = (),
) -> SavedPacket:
    """Other math on the same standard, for every child on the level."""
    sheets = [sheet for sheet in packet.sheets.values() if sheet.level == level]
    taken = fingerprints(packet.state.read_plans()).union(given_before)
    shared, told = writer.plan_again(_shared(packet, level, number), sheets, number, taken)
    new = {
        _key(level, number, sheet.problems[number]): each for sheet, each in zip(sheets, told, strict=True)
    }
    return _with_shared(_with_stories(packet, new), level, number, shared)


def move_problem(packet: SavedPacket, level: Difficulty, number: int, to: int | None) -> SavedPacket:
    """For every child on the level. With no place to go to, the problem is taken out."""
    _shared(packet, level, number)
    order = [place for place in range(len(packet.state.read_plans()[level])) if place != number]
    if to is not None:
        order.insert(max(0, to), number)
    if not order:
        raise EdumathError("A packet needs at least one problem.")

    def moved(sheet: ChildSheet) -> tuple[Problem, ...]:
        return tuple(sheet.problems[place] for place in order) if sheet.level == level else sheet.problems

    return _with_plans(
        _with_problems(packet, moved), lambda plans: plans | {level: tuple(plans[level][n] for n in order)}
    )


def _key(level: Difficulty, number: int, problem: Problem) -> str:
    """Two problems can have the same words and differ only in their figures."""
    return f"{level}-{number}-{problem.identity[:16]}"


def _shared(packet: SavedPacket, level: Difficulty, number: int) -> SharedPlan:
    plans = packet.state.read_plans().get(level, ())
    if number >= len(plans):
        raise EdumathError("That problem is gone.")
    return plans[number]


def _with_shared(packet: SavedPacket, level: Difficulty, number: int, shared: SharedPlan) -> SavedPacket:
    return _with_plans(
        packet, lambda plans: plans | {level: (*plans[level][:number], shared, *plans[level][number + 1 :])}
    )


def _with_stories(packet: SavedPacket, new: Mapping[str, Problem]) -> SavedPacket:
    def problems_of(sheet: ChildSheet) -> tuple[Problem, ...]:
        return tuple(new.get(_key(sheet.level, n, each), each) for n, each in enumerate(sheet.problems))

    return _with_problems(packet, problems_of)


def _with_problems(
    packet: SavedPacket, problems_of: Callable[[ChildSheet], tuple[Problem, ...]]
) -> SavedPacket:
    sheets = {
        child_id: sheet.model_copy(update={"problems": problems_of(sheet)})
        for child_id, sheet in packet.sheets.items()
    }
    return replace(packet, sheets=sheets)


def _with_plans(packet: SavedPacket, change: Callable[[Plans], Plans]) -> SavedPacket:
    return replace(packet, state=packet.state.with_plans(change(packet.state.read_plans())))
