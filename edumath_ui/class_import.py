"""A list or survey between being read and being saved."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import get_args

from worksheets.classes import Child, SchoolClass
from worksheets.classes.columns import Role
from worksheets.classes.merging import Match, match_answers
from worksheets.classes.records import folded
from worksheets.classes.roster import Roster, roster_of
from worksheets.classes.table import Table
from worksheets.errors import EdumathError

NEW, LEAVE_OUT = "new", "out"
# Each answer gets a menu of the whole class.
_MOST_PAIRS = 40_000


@dataclass(frozen=True)
class Column:
    heading: str
    example: str
    role: Role


@dataclass(frozen=True)
class Draft:
    """`into` is None for a new class."""

    table: Table
    into: SchoolClass | None

    @property
    def is_merge(self) -> bool:
        return bool(self.into and self.into.children)

    @cached_property
    def outcome(self) -> Roster | EdumathError:
        """A refusal is shown beside the columns, since choosing others may mend it."""
        try:
            roster = roster_of(self.table)
        except EdumathError as error:
            return error
        if self.into and len(roster.answers) * len(self.into.children) > _MOST_PAIRS:
            return EdumathError("That is too many names to match at once. Add one class's answers at a time.")
        return roster

    @property
    def roster(self) -> Roster | None:
        return self.outcome if isinstance(self.outcome, Roster) else None

    @cached_property
    def matches(self) -> list[Match]:
        return match_answers(self.roster.answers, self.into.children) if self.roster and self.into else []

    @cached_property
    def labels(self) -> dict[int | None, str]:
        """By id. Two children of one name are told apart by their place and what they like."""
        children = self.into.children if self.into else ()
        times = Counter(folded(child.name) for child in children)
        return {
            child.id: child.name
            if times[folded(child.name)] == 1
            else f"{child.name} ({', '.join([f'number {number}', *child.interests[:2]])})"
            for number, child in enumerate(children, 1)
        }

    @property
    def unanswered(self) -> list[Child]:
        accounted = {
            each for match in self.matches for each in ([match.child] if match.child else match.candidates)
        }
        return [child for child in self.into.children if child not in accounted] if self.into else []

    @property
    def columns(self) -> dict[int, Column]:
        """Those that hold something, by their place in the table."""
        table, found = self.table, {}
        for place, (heading, role) in enumerate(zip(table.headings, table.roles, strict=True)):
            examples = [line[place] for line in table.lines[:10] if line[place]]
            if examples or role != "skip":
                example = examples[len(examples) // 2] if examples else ""
                found[place] = Column(heading or f"Column {place + 1}", example, role)
        return found

    @property
    def needs_a_look_at_columns(self) -> bool:
        """The columns were guessed, or a survey seems to have no answers in it."""
        is_unsure = not any(self.table.headings) or (self.is_merge and "interests" not in self.table.roles)
        return self.roster is None or (is_unsure and len(self.columns) > 1)

    def with_columns(self, fields: dict[str, str]) -> "Draft":
        known: dict[str, Role] = {role: role for role in get_args(Role)}
        roles = (
            known.get(fields.get(f"column:{place}", ""), "skip") for place in range(len(self.table.roles))
        )
        return replace(self, table=replace(self.table, roles=tuple(roles), notes=()))

    def decisions(self, fields: dict[str, str]) -> list[tuple[Child, int | None]]:
        """Each answer that she kept, with the id of its child, or None for a new one."""
        if self.roster is None:
            return []
        if not self.is_merge:
            return [
                (child, None) for place, child in enumerate(self.roster.children) if f"keep:{place}" in fields
            ]
        chosen = [(match.answer, fields.get(f"who:{place}", "")) for place, match in enumerate(self.matches)]
        if unsettled := [answer.name for answer, who in chosen if not who]:
            raise EdumathError(f"Say who “{unsettled[0]}” is.")
        return [(answer, None if who == NEW else int(who)) for answer, who in chosen if who != LEAVE_OUT]
