"""Which columns of a roster hold names and interests."""

import re
from collections.abc import Callable, Sequence
from typing import Literal

from worksheets.classes.cells import HEADER_ROWS, Line
from worksheets.classes.records import folded
from worksheets.stories.lookup import look_up, tidy

Role = Literal["name", "first", "last", "interests", "skip"]
NAME_ROLES: tuple[Role, ...] = ("name", "first", "last")

# Enough rows to tell what a column holds.
_SAMPLE = 40
_SOMEONE_ELSE = (
    r"parents?|guardians?|mother|father|teachers?|contacts?|emergency|school|course|section|class|"
    r"homeroom|room|district|user|login|file|report|team|pet|assignment"
)
_WHOLE_NAME = (
    r"(?:(?:students?|pupils?|child|children|kids?|learners?)(?: s)?|(?:.* )?(?:full|complete) names?|"
    r"(?:first|last) (?:name )?(?:and )?(?:last|first)(?: name| initial)?|lastfirst|nombre(?: completo)?)"
)
# The first that matches decides.
_HEADINGS: tuple[tuple[str, Role], ...] = (
    (r"\b(?:not|don t|dislikes?|least|hate|colou?r|number|id|e ?mail|middle|why)\b", "skip"),
    (r"\b(?:nick ?name|preferred|called|go by)\b", "skip"),
    (r"\b(?:what (?:is|s) your|your) (?:full |first and last )?name\b", "name"),
    (r"\b(?:interests?|intereses|hobby|hobbies|likes?|loves?|enjoys?|favou?rites?|passions?)\b", "interests"),
    (r"\b(?:interested|for fun|free time)\b|^(?:sports?|games?|topics?|themes?)(?: \d+)?$", "interests"),
    (rf"\b(?:{_SOMEONE_ELSE})\b", "skip"),
    (
        rf"^{_WHOLE_NAME}$|\bname\b.*\b(?:first.*last|last.*first)\b|\b(?:first.*last|last.*first) name",
        "name",
    ),
    (r"\b(?:first|given) ?name\b|^(?:student )?(?:first|forename|f ?name)$", "first"),
    (
        r"\b(?:(?:last|family) ?name|surname|last initial)\b|^(?:student )?(?:last|l ?name|apellidos?)$",
        "last",
    ),
    (r"\b(?:student|pupil|child)?names?\b", "name"),
)
_NICKNAME = re.compile(r"\b(?:nick ?name|preferred (?:first )?name|called|go by)\b")
_IDENTITY = re.compile(r"(?:^|\b(?:student|user|login|state) )(?:id|number)$|\b(?:e ?mail|user ?name)\b")
_PRIVATE = re.compile(
    r"\b(?:pass ?(?:word|code)|pin|dob|birth\w*|ssn|social security|race|ethnicity|hispanic|gender|sex|"
    r"iep|504|ell|frl|lunch|address|street|zip|phone|medical|allergies)\b"
)
_SENT_AT = re.compile(r"time ?stamp|marca temporal|(?:start|completion) time|submitted(?: at| on)?")
# Canvas puts an assignment's number after its title.
_ASSIGNMENT = re.compile(r"\(\d+\)$")


def words_of(heading: str) -> str:
    """`Students.First_Name` and `FirstName` are both "first name"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=\d)", " ", heading[:300])
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"^(?:\[\d+\])?students\.", "", folded(spaced))))


def role_of(heading: str) -> Role:
    words = words_of(heading)
    if _ASSIGNMENT.search(folded(heading)):
        return "skip"
    return next((role for pattern, role in _HEADINGS if re.search(pattern, words)), "skip")


def is_private(heading: str) -> bool:
    return role_of(heading) == "skip" and bool(_PRIVATE.search(words_of(heading))) and "@" not in heading


def is_identity(heading: str) -> bool:
    """Whether the column tells two children of one name apart."""
    words = words_of(heading)
    return bool(_IDENTITY.search(words)) and not re.search(r"parent|guardian|contact|teacher", words)


def is_time_sent(heading: str) -> bool:
    return bool(_SENT_AT.fullmatch(words_of(heading)))


def header_strength(line: Line) -> tuple[int, int]:
    """Larger for a likelier row of column names, and (0, 0) for a row that is none."""
    kinds = {role_of(cell) for cell in line.cells} - {"skip"}
    if any(_NICKNAME.search(words_of(cell)) for cell in line.cells):
        kinds.add("name")
    if kinds.isdisjoint(NAME_ROLES):
        return 0, 0
    return len(kinds), sum(map(bool, line.cells))


def find_header(lines: Sequence[Line]) -> Line | None:
    best = max(lines[:HEADER_ROWS], key=header_strength, default=None)
    if best is None or not any(header_strength(best)):
        return None
    # "Student, Test" and "Child, Julia" under other such names.
    above = [line for line in lines if line.number < best.number and len(line.cells) == len(best.cells) == 2]
    is_a_child = header_strength(best)[0] == 1 and any(
        all(map(could_be_a_name, line.cells)) for line in above
    )
    return None if is_a_child else best


def roles_by_heading(headings: Sequence[str], lines: Sequence[Line]) -> tuple[Role, ...]:
    roles = [role_of(heading) for heading in headings]
    for column, role in enumerate(roles):
        values = _values(lines, column)
        # A "Student" column may hold numbers, and "Interest quiz" marks.
        if role != "skip" and values and _share(values, lambda value: not _has_words(value)) > 0.7:
            roles[column] = "skip"
    if not set(roles) & {"name", "first"}:
        roles = [
            "first" if _NICKNAME.search(words_of(h)) else r for h, r in zip(headings, roles, strict=True)
        ]
    if "first" in roles and "last" in roles:
        roles = ["skip" if role == "name" else role for role in roles]
    if "interests" not in roles:
        for column, heading in enumerate(headings):
            open_to_guess = roles[column] == "skip" and (heading.endswith("?") or len(headings) == 2)
            if open_to_guess and _share(_values(lines, column), holds_known_interest) >= 0.5:
                roles[column] = "interests"
    return tuple(roles)


def roles_by_content(lines: Sequence[Line], *, last_name_first: bool) -> tuple[Role, ...]:
    """For a list with no column names. `last_name_first` says how to take two columns of names."""
    columns = [_values(lines, column) for column in range(max(len(line.cells) for line in lines))]
    coded = [_share(values, lambda value: not _has_words(value)) > 0.5 for values in columns]
    wordy = [column for column, values in enumerate(columns) if values and not coded[column]]
    roles: list[Role] = ["skip"] * len(columns)
    if not wordy or (len(lines) > 1 and _share(columns[wordy[0]], holds_known_interest) > 0.8):
        return tuple(roles)
    first, *others = wordy
    roles[first] = "name"
    if others and _are_halves_of_names(columns[first], columns[others[0]], len(lines[:_SAMPLE])):
        roles[first], roles[others.pop(0)] = ("last", "first") if last_name_first else ("first", "last")
    for column in others:
        # Numbers or addresses mark an export, whose other words may be a password or a home language.
        if not any(coded) or _share(columns[column], holds_known_interest) >= 0.34:
            roles[column] = "interests"
    return tuple(roles)


def holds_known_interest(cell: str) -> bool:
    parts = re.split(r"[,;\n]", cell[:300])[:5]
    return any(look_up(tidy(part), use_themes=True) for part in parts if part.strip())


def could_be_a_name(cell: str) -> bool:
    return (
        0 < len(cell.split()) <= 3
        and not cell.islower()
        and not re.search(r"[\d,;@]", cell)
        and not holds_known_interest(cell)
    )


def _are_halves_of_names(left: Sequence[str], right: Sequence[str], rows: int) -> bool:
    """ "Ruiz, Ana" is one name, but "Ana, Minecraft" and "Ana Ruiz, Kpop Demon Hunters" are not."""
    return (
        len(right) >= 0.8 * rows
        and _share(left, lambda value: len(value.split()) == 1) >= 0.5
        and _share(right, could_be_a_name) > 0.6
    )


def _has_words(cell: str) -> bool:
    """Not a number, a date, an address or a code such as U1001."""
    return "@" not in cell and any(re.fullmatch(r"\D*[^\W\d_]\D*", word) for word in cell[:300].split()[:1])


def _values(lines: Sequence[Line], column: int) -> list[str]:
    return [line[column] for line in lines[:_SAMPLE] if line[column]]


def _share(values: Sequence[str], test: Callable[[str], bool]) -> float:
    return sum(map(test, values)) / len(values) if values else 0
