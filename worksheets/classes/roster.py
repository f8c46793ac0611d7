"""The children in a roster or a survey: their names and interests, and nothing else."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from worksheets.classes import columns
from worksheets.classes.cells import MAX_BYTES, Line
from worksheets.classes.columns import Role
from worksheets.classes.records import MAX_INTERESTS, MAX_NAME_LENGTH, SUFFIX, Child, folded, tidy
from worksheets.classes.table import Table, table_from_file
from worksheets.errors import EdumathError
from worksheets.request import MAX_INTEREST_LENGTH
from worksheets.stories import lookup
from worksheets.text_file import read_start

# Rows that gradebooks put among the children.
_NOT_A_CHILD = re.compile(
    r"points(?: possible)?|(?:due )?date|test student|(?:class )?average|totals?\b.*|\(?read only\)?|muted"
)
_BETWEEN_INTERESTS = re.compile(r"(?:[;\n、，]|,(?!\d{3}\b))(?![^()]{0,100}\))")
_MOST_NOTES = 5


@dataclass(frozen=True)
class Roster:
    """`answers` has one for each row. In `children`, rows about the same child have become one."""

    children: tuple[Child, ...]
    answers: tuple[Child, ...]
    # What was guessed or left out, and who was there more than once.
    remarks: tuple[str, ...]
    repeats: tuple[str, ...]

    @property
    def notes(self) -> tuple[str, ...]:
        return self.remarks + self.repeats


def read_roster(path: Path) -> Roster:
    return roster_of(table_from_file(read_start(path, MAX_BYTES + 1), path.name))


def roster_of(table: Table) -> Roster:
    if not set(table.roles) & set(columns.NAME_ROLES):
        raise EdumathError(f'{table.source} has no column of names. Put "Name" above the one that has them.')
    notes, repeats = list(table.notes), []
    is_survey = any(map(columns.is_time_sent, table.headings))
    identities = [column for column, heading in enumerate(table.headings) if columns.is_identity(heading)]
    # Microsoft Forms numbers the answers, not the children, in a column called ID.
    identities = [each for each in identities if not (is_survey and folded(table.headings[each]) == "id")]
    answers, children = [], dict[object, Child]()
    for line in table.lines:
        if (child := _child(table, line, notes)) is None:
            continue
        answers.append(child)
        identity = tuple(folded(line[column]) for column in identities)
        # In a plain list, the same name twice is two children. A form can be sent twice.
        key = (folded(child.name), identity) if is_survey or any(identity) else len(answers)
        if earlier := children.get(key):
            repeats.append(f"{earlier.name} is there more than once, and was taken for one child.")
            child = replace(earlier, interests=(earlier.interests + child.interests)[:MAX_INTERESTS])
        children[key] = child
    if not children:
        raise EdumathError(f"{table.source} has no names in it.")
    return Roster(tuple(children.values()), tuple(answers), _a_few(notes), _a_few(repeats))


def _a_few(notes: list[str]) -> tuple[str, ...]:
    notes = list(dict.fromkeys(notes))
    if len(notes) > _MOST_NOTES + 1:
        notes[_MOST_NOTES:] = [f"There are {len(notes) - _MOST_NOTES:,} more like these."]
    return tuple(notes)


def split_interests(cell: str) -> list[str]:
    """ "I like cats, Roblox and soccer." is three, "Lilo and Stitch" is one, and "idk" is none."""
    found = []
    for part in _BETWEEN_INTERESTS.split(cell, maxsplit=MAX_INTERESTS):
        part = lookup.tidy(re.sub(r"^(?:and|or|&) |(?<=[^\W\d_]{3})\.+$", "", tidy(part)))
        is_list = len(part) <= MAX_INTEREST_LENGTH and re.search(r"[/&+]| and | or ", part)
        found += lookup.split_list(part, use_themes=True) if is_list else [part]
    return [each for each in found if re.search(r"[^\W\d_]", each) and not _says_nothing(each)]


def _says_nothing(interest: str) -> bool:
    return interest.isascii() and lookup.is_nothing(interest)


def _child(table: Table, line: Line, notes: list[str]) -> Child | None:
    def under(role: Role) -> list[str]:
        return [cell for cell, its in zip(line.cells, table.roles, strict=False) if its == role and cell]

    parts = {role: next(iter(under(role)), "") for role in columns.NAME_ROLES}
    if any(part.count("\n") > 1 or re.search(r"\n.*[,;\t]|[,;\t].*\n", part) for part in parts.values()):
        raise EdumathError(
            f"{table.source}, row {line.number}, runs on over several lines. Look for a stray quotation mark."
        )
    # Stars are bold type in text copied from a chat, or a mark of her own.
    name = _whole_name(*(tidy(part.replace("*", "")) for part in parts.values()))
    interests = [each for cell in under("interests") for each in split_interests(cell[:5000])]
    if _NOT_A_CHILD.fullmatch(folded(name)) or not (name or interests):
        return None
    if not re.search(r"[^\W\d_]", name) or "@" in name or len(name) > MAX_NAME_LENGTH:
        notes.append(f"Row {line.number} has no name, and was left out.")
        return None
    kept = [each for each in interests if len(each) <= MAX_INTEREST_LENGTH][:MAX_INTERESTS]
    if kept != interests:
        notes.append(f"Some of what {name} likes was too long, and was left out.")
    return Child(name=name, interests=tuple(kept))


def _whole_name(whole: str, first: str, last: str) -> str:
    if first and (last or not whole):
        return f"{first} {last}".strip()
    if last and not folded(whole).endswith(folded(last)) and "," not in whole:
        return f"{whole} {last}".strip()
    parts = [part.strip() for part in whole.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    return " ".join([*names[1:], *names[:1], *suffixes])
