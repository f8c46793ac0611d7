"""Reviewing a packet story by story. Every change gives a new packet, in which the math is still shared."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from worksheets.answers import amounts, answer_of
from worksheets.errors import EdumathError
from worksheets.generation import edit_problem
from worksheets.packets.records import ChildSheet
from worksheets.packets.saved import SavedPacket
from worksheets.packets.writing import PacketWriter, Plans
from worksheets.problem import Problem
from worksheets.request import Difficulty
from worksheets.stories.hero import with_stand_in
from worksheets.stories.retelling import retell
from worksheets.stories.story import Story


@dataclass(frozen=True)
class PacketStory:
    """A story, and everyone who gets it."""

    problem: Problem
    level: Difficulty
    # Its place on the sheet, from 0.
    number: int
    names: tuple[str, ...]
    # Why the teacher should read this one with care.
    doubts: tuple[str, ...]
    is_approved: bool


def stories(packet: SavedPacket) -> list[PacketStory]:
    """Each distinct story once, the doubtful ones first."""
    found: dict[str, PacketStory] = {}
    for sheet in packet.sheets.values():
        for number, problem in enumerate(sheet.problems):
            story = found.get(problem.identity) or PacketStory(
                problem, sheet.level, number, (), _doubts(problem), problem.identity in packet.state.approved
            )
            found[problem.identity] = replace(story, names=(*story.names, sheet.name))
    return sorted(found.values(), key=lambda story: (not story.doubts, story.level, story.number))


def approve(packet: SavedPacket, identities: Iterable[str]) -> SavedPacket:
    approved = packet.state.approved | set(identities)
    return replace(packet, state=packet.state.model_copy(update={"approved": approved}))


def rewrite_story(packet: SavedPacket, identity: str, question: str, solution: str) -> SavedPacket:
    old = _story(packet, identity).problem
    new = edit_problem(old, question, solution)
    if amounts(answer_of(new)) != amounts(answer_of(old)):
        raise EdumathError(
            f"Everyone shares this problem's answer, {old.answer}, so one story cannot have another. "
            "Change a number instead, and it changes for everyone."
        )
    if stand_in := (old.plan or {}).get("stand_in"):
        new = with_stand_in(new, stand_in)
    return _with_stories(packet, {identity: new})


def change_story(packet: SavedPacket, identity: str, changes: Mapping[str, str]) -> SavedPacket:
    """As `retell`. A name or a thing changes in this story, and a number in every story of its problem."""
    story = _story(packet, identity)
    new = retell(story.problem, changes)
    before, after = Story.of(story.problem), Story.of(new)
    if not before or not after or before.plan.givens == after.plan.givens:
        return _with_stories(packet, {identity: new})
    numbers = {key: text for key, text in changes.items() if key.startswith("number_")}
    others = [
        each.problem for each in stories(packet) if (each.level, each.number) == (story.level, story.number)
    ]
    if any(problem.writer != "planned" for problem in others):
        raise EdumathError(
            "One story of this problem was rewritten, so its numbers cannot follow. Redo it first."
        )
    retold = {problem.identity: retell(problem, numbers) for problem in others} | {identity: new}

    def renumbered(plans: Plans) -> Plans:
        level = list(plans[story.level])
        plan = level[story.number].plan.model_copy(update={"givens": after.plan.givens})
        level[story.number] = level[story.number].model_copy(update={"plan": plan})
        return plans | {story.level: tuple(level)}

    return _with_plans(_with_stories(packet, retold), renumbered)


def redo_story(packet: SavedPacket, identity: str, writer: PacketWriter) -> SavedPacket:
    """Another story with the same math."""
    story = _story(packet, identity)
    sheet = next(each for each in packet.sheets.values() if story.problem in each.problems)
    shared = packet.state.read_plans()[story.level][story.number]
    return _with_stories(packet, {identity: writer.tell_again(shared, sheet, story.number)})


def move_problem(packet: SavedPacket, level: Difficulty, number: int, to: int | None) -> SavedPacket:
    """For every child on the level. With no place to go to, the problem is taken out."""
    order = list(range(len(packet.state.read_plans()[level])))
    if number not in order or (to is None and len(order) == 1):
        raise EdumathError(
            "A packet needs at least one problem." if number in order else "That problem is gone."
        )
    order.remove(number)
    if to is not None:
        order.insert(max(0, to), number)

    def moved(sheet: ChildSheet) -> tuple[Problem, ...]:
        return tuple(sheet.problems[place] for place in order) if sheet.level == level else sheet.problems

    return _with_plans(
        _with_problems(packet, moved), lambda plans: plans | {level: tuple(plans[level][n] for n in order)}
    )


def _doubts(problem: Problem) -> tuple[str, ...]:
    doubts = [check.reason for check in problem.checks if check.status != "pass"]
    source = (problem.plan or {}).get("source")
    if problem.writer != "planned":
        doubts.append("It was rewritten, so read the story against its key.")
    elif source == "generic":
        doubts.append(f"This is a general story, not one written for {problem.interest}.")
    elif source == "model":
        doubts.append(f"The model chose the kind of story, and any names, for {problem.interest}.")
    return tuple(doubts)


def _story(packet: SavedPacket, identity: str) -> PacketStory:
    story = next((each for each in stories(packet) if each.problem.identity == identity), None)
    if story is None:
        raise EdumathError("That story has changed, perhaps in another tab. Please look again.")
    return story


def _with_stories(packet: SavedPacket, new: Mapping[str, Problem]) -> SavedPacket:
    return _with_problems(
        packet, lambda sheet: tuple(new.get(each.identity, each) for each in sheet.problems)
    )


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
