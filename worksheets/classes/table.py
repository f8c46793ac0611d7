"""From a file, or from typed or pasted text, to a table whose columns have roles."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from worksheets.classes import cells, columns
from worksheets.classes.cells import Line
from worksheets.classes.columns import Role
from worksheets.csv_file import SAVE_AS
from worksheets.errors import EdumathError
from worksheets.text_file import decode

PASTED = "The list"
_SEPARATORS = "\t,;|"
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an older Office file, or has a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "a word processor's file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_BULLET = re.compile(r"^(?:\d{1,4}[.)]\s*|\d{1,4} +|[-*•·◦▪–]\s*|(?i:name):\s*)")
_BEFORE_INTERESTS = re.compile(r"\s*[:=–—]\s*|\s+-\s*|-\s+|\s+(?:likes|loves|enjoys)\s+|\s+\((?=[^()]*\)$)")
_TITLE = re.compile(r"\b(?:room|class|homeroom|grade|period|roster|list|interests|survey)\b", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Table:
    """`headings` are blank where there were none. `notes` say what was guessed or left out."""

    source: str
    headings: tuple[str, ...]
    roles: tuple[Role, ...]
    lines: tuple[Line, ...]
    notes: tuple[str, ...] = ()


def table_from_file(data: bytes, file_name: str) -> Table:
    """The contents decide the format, since an export called .xls or .txt is often tab-separated text."""
    cells.check_size(len(data), file_name)
    if data.startswith(b"PK\x03\x04"):
        return _from_workbook(cells.workbook_sheets(data, file_name), file_name)
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise EdumathError(f"{file_name} is {kind}. Save the list as .xlsx or CSV, or paste the names.")
    return table_from_text(decode(data, file_name, SAVE_AS), file_name)


def table_from_text(text: str, source: str = PASTED) -> Table:
    cells.check_size(len(text), source)
    text = re.sub(r"\Asep=.[\r\n]", "\n", text.lstrip("\ufeff").replace("\0", ""))
    if re.match(r"\s*(?:<[!?a-zA-Z]|\[\s*\{|\{\s*\")", text):
        raise EdumathError(f"{source} is a web page or a program's data. Save it as CSV, or paste the names.")
    headers = {separator: _header(text, separator) for separator in _SEPARATORS}
    separator = max(headers, key=lambda each: columns.header_strength(headers[each]))
    header = headers[separator]
    if len(header.cells) > 1:
        return _under(header, list(cells.separated(text, separator, source)), source)
    start = 0 if re.search(r":\s*\S", header[0]) else header.number
    if re.search(r"\S *\t+ *\S", text):
        lines = [line for line in cells.separated(text, "\t", source) if line.number > start]
        return _without_header(lines, source, last_name_first=False)
    # Read again by lines, since quotation marks in a typed list need not be a spreadsheet's.
    typed = cells.filled(([line] for line in re.split(r"\r\n?|\n", text)), source)
    return _from_typed([line for line in typed if line.number > start], source)


def _header(text: str, separator: str) -> Line:
    """An empty line if there is none."""
    top: list[Line] = []
    # With the wrong separator, a cell may run on.
    with suppress(EdumathError):
        top.extend(islice(cells.separated(text, separator, ""), cells.HEADER_ROWS))
    return columns.find_header(top) or Line(0, ())


def _from_workbook(sheets: dict[str, list[Line]], source: str) -> Table:
    title = max(sheets, key=lambda each: bool(columns.find_header(sheets[each])), default="")
    lines = sheets.get(title, [])
    if header := columns.find_header(lines):
        table = _under(header, lines, source)
    elif all(len(line.cells) == 1 for line in lines):
        table = _from_typed(lines, source)
    else:
        table = _without_header(lines, source, last_name_first=False)
    if len(sheets) > 1:
        note = f"Only the sheet “{title}” was read. To use another, copy its cells and paste them."
        return replace(table, notes=(note, *table.notes))
    return table


def _under(header: Line, lines: Sequence[Line], source: str) -> Table:
    """Private columns are blanked here, so that they cannot be shown or saved by mistake."""
    below = [line for line in lines if line.number > header.number and line.cells != header.cells]
    if len(below) > cells.MAX_ROWS:
        raise cells.too_many_rows(source)
    width = max(len(line.cells) for line in [header, *below])
    headings = tuple(header[column] for column in range(width))
    private = [columns.is_private(heading) and not columns.is_identity(heading) for heading in headings]
    below = [
        Line(line.number, tuple("" if private[column] else cell for column, cell in enumerate(line.cells)))
        for line in below
    ]
    named = len(header.cells)
    roles = columns.roles_by_heading(header.cells, below)
    if width > named and roles[-1] != "interests":
        _refuse_shifted_names(below, roles, source)
    # "Ana,soccer,cats" under "Name,Interests".
    roles += ("interests" if roles[-1] == "interests" else "skip",) * (width - named)
    return Table(source=source, headings=headings, roles=roles, lines=tuple(below))


def _refuse_shifted_names(lines: Sequence[Line], roles: Sequence[Role], source: str) -> None:
    for line in lines:
        if len(line.cells) > len(roles) and "name" in roles and " " not in line[roles.index("name")]:
            raise EdumathError(
                f"{source}, row {line.number}, has more cells than there are columns. "
                "Put quotation marks around a name that holds a comma."
            )


def _without_header(lines: Sequence[Line], source: str, *, last_name_first: bool) -> Table:
    notes = []
    while len(lines) > 1 and _is_title(lines[0]):
        notes.append(f"Row {lines[0].number} was taken for a title, and left out.")
        lines = lines[1:]
    if not lines:
        raise EdumathError(f"{source} has no names in it.")
    if len(lines) > cells.MAX_ROWS:
        raise cells.too_many_rows(source)
    roles = columns.roles_by_content(lines, last_name_first=last_name_first)
    if "last" in roles:
        order = "last name, then first name" if last_name_first else "first name, then last name"
        notes.append(f"The columns have no headings, so each row was read as {order}.")
    return Table(source=source, headings=("",) * len(roles), roles=roles, lines=tuple(lines), notes=(*notes,))


def _is_title(line: Line) -> bool:
    return bool(_TITLE.search(line[0]))


def _from_typed(lines: Sequence[Line], source: str) -> Table:
    """One child on a line: "Ana Ruiz: soccer", "2. Ruiz, Ana", "Ana - cats, Roblox" or "Ana,cats"."""
    texts = {line.number: _BULLET.sub("", line[0]).rstrip(":") for line in lines}
    marked = any(_mark_in(text) for text in texts.values() if not _TITLE.search(text))
    cut = _name_and_interests if marked else _parts
    split = [Line(number, cut(text, source)) for number, text in texts.items()]
    if len(split) == 1 and _is_a_row_of_names(split[0].cells):
        split = [Line(split[0].number, (name,)) for name in split[0].cells]
    return _without_header([line for line in split if line.cells], source, last_name_first=True)


def _parts(text: str, source: str) -> tuple[str, ...]:
    text = text.replace('"', "") if text.count('"') % 2 else text
    separator = re.search("[,;|]", re.sub('"[^"]*"', "", text))
    return next(cells.separated(text, separator[0] if separator else ",", source), Line(0, ())).cells


def _is_a_row_of_names(parts: Sequence[str]) -> bool:
    return len(parts) > 2 and sum(map(columns.could_be_a_name, parts[1:])) > 0.7 * len(parts[1:])


def _mark_in(text: str) -> re.Match[str] | None:
    """The colon or dash after a name, unless it is part of an interest, as in "Ana Ruiz, Zelda: Echoes"."""
    mark = _BEFORE_INTERESTS.search(text[:300])
    return mark if mark and _is_one_name(re.split("[,;]", text[: mark.start()])) else None


def _is_one_name(parts: Sequence[str]) -> bool:
    if len(parts) == 2:
        return columns.could_be_a_name(parts[1].strip()) and len(parts[0].split()) <= 2
    return len(parts) == 1


def _name_and_interests(text: str, source: str) -> tuple[str, ...]:
    if mark := _mark_in(text):
        interests = text[mark.end() :]
        return text[: mark.start()], interests.removesuffix(")") if "(" in mark[0] else interests
    parts = _parts(text, source)
    return (", ".join(parts),) if _is_one_name(parts) or not parts else (parts[0], ", ".join(parts[1:]))
