"""Saved worksheets. One is the current one, and every change is made to that."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import cast

from pydantic import BaseModel, ConfigDict, TypeAdapter
from sqlmodel import Session, col, delete, select, update

from worksheets.errors import EdumathError
from worksheets.library.database import Database
from worksheets.library.folder import CannotSaveError
from worksheets.library.tables import WorksheetRow
from worksheets.problem import Problem
from worksheets.sheet import DEFAULT_TITLE, Paper, SheetOptions, Worksheet

_PROBLEMS = TypeAdapter(tuple[Problem, ...])
_CURRENT = select(WorksheetRow).where(WorksheetRow.is_current)
_LATEST_FIRST = select(WorksheetRow).order_by(
    col(WorksheetRow.changed_at).desc(), col(WorksheetRow.id).desc()
)


class Origin(BaseModel):
    """Whom a sheet was written for. The days of one spiral review share a `week`."""

    model_config = ConfigDict(frozen=True)

    class_id: int | None = None
    child_id: int | None = None
    week: str = ""
    day: int = 0


class _StoredOptions(SheetOptions):
    """What `options_json` holds."""

    form_b: tuple[Problem, ...] = ()
    origin: Origin = Origin()


class Sheets:
    """A method that changes something returns the current worksheet as it then stands."""

    database: Database

    def current_worksheet(self) -> Worksheet:
        """There always is one: the first call makes an empty sheet."""
        with self.database.transaction() as session:
            if row := session.exec(_CURRENT).first():
                return _worksheet(row)
        try:
            with self.database.transaction(write=True) as session:
                return _worksheet(_current_row(session))
        except CannotSaveError:
            # Every screen asks for it, and must still be drawn.
            return Worksheet()

    def worksheets(self) -> list[Worksheet]:
        """Last changed first."""
        with self.database.transaction() as session:
            return [_worksheet(row) for row in session.exec(_LATEST_FIRST)]

    def new_worksheet(self, title: str = DEFAULT_TITLE) -> Worksheet:
        """Start an empty one on the same paper. The last one is kept unless it was never touched."""
        with self.database.transaction(write=True) as session:
            row, last = _free_row(session)
            return _store(session, row, Worksheet(title=title, paper=last.paper), Origin())

    def add_worksheets(self, sheets: Sequence[tuple[Worksheet, Origin]]) -> Worksheet:
        """Save them as new ones, as `new_worksheet` does, and open the first."""
        with self.database.transaction(write=True) as session:
            for sheet, origin in reversed(sheets):
                _store(session, _free_row(session)[0], sheet, origin)
            return _worksheet(_current_row(session))

    def worksheet_origins(self) -> dict[int | None, Origin]:
        """By the worksheet's id."""
        with self.database.transaction() as session:
            return {row.id: _origin(row) for row in session.exec(select(WorksheetRow))}

    def week_of(self, sheet: Worksheet) -> list[Worksheet]:
        """The days of its spiral review in order, itself among them. Empty for any other sheet."""
        with self.database.transaction() as session:
            return [_worksheet(row) for row in _week_rows(session, session.get(WorksheetRow, sheet.id))]

    def share_with_week(self) -> None:
        """Give the other days of the current sheet's week its paper and options."""
        with self.database.transaction(write=True) as session:
            current = _current_row(session)
            sheet = _worksheet(current)
            for row in _week_rows(session, current):
                day = _worksheet(row)
                if (day.paper, day.options) != (sheet.paper, sheet.options):
                    _store(session, row, replace(day, paper=sheet.paper, options=sheet.options), _origin(row))

    def open_worksheet(self, worksheet_id: int) -> Worksheet:
        with self.database.transaction(write=True) as session:
            row = session.get(WorksheetRow, worksheet_id)
            if row is None:
                raise EdumathError("That worksheet has been deleted.")
            session.exec(update(WorksheetRow).values(is_current=col(WorksheetRow.id) == worksheet_id))
            return _worksheet(row)

    def delete_worksheet(self, worksheet_id: int) -> Worksheet:
        """If it was the current one, the last changed of the others takes over."""
        with self.database.transaction(write=True) as session:
            session.exec(delete(WorksheetRow).where(col(WorksheetRow.id) == worksheet_id))
            return _worksheet(_current_row(session))

    def update_worksheet(
        self,
        *,
        title: str | None = None,
        paper: Paper | None = None,
        problems: Iterable[Problem] | None = None,
        options: SheetOptions | None = None,
        form_b: Iterable[Problem] | None = None,
    ) -> Worksheet:
        """Set whichever are given. A blank title becomes the default one, and an empty form B removes it."""

        def change(sheet: Worksheet) -> Worksheet:
            if problems is not None:
                sheet = sheet.with_problems(_once_each(problems))
            return replace(
                sheet,
                title=sheet.title if title is None else title,
                paper=paper or sheet.paper,
                options=options or sheet.options,
                form_b=sheet.form_b if form_b is None else tuple(form_b),
            )

        return self._change(change)

    def add_to_worksheet(self, *problems: Problem) -> Worksheet:
        """Add at the end those that are not on it yet."""
        return self._change_problems(lambda present: [*present, *problems])

    def remove_from_worksheet(self, identity: str) -> Worksheet:
        return self._change_problems(lambda present: [each for each in present if each.identity != identity])

    def replace_in_worksheet(self, identity: str, problem: Problem) -> Worksheet:
        return self._change_problems(
            lambda present: [problem if each.identity == identity else each for each in present]
        )

    def move_in_worksheet(self, identity: str, by: int) -> Worksheet:
        """`by` is -1 for one place up and 1 for one down. It stops at either end."""

        def move(present: list[Problem]) -> list[Problem]:
            identities = [each.identity for each in present]
            if identity in identities:
                place = identities.index(identity)
                present.insert(max(0, place + by), present.pop(place))
            return present

        return self._change_problems(move)

    def _change_problems(self, change: Callable[[list[Problem]], list[Problem]]) -> Worksheet:
        return self._change(lambda sheet: sheet.with_problems(_once_each(change(list(sheet.problems)))))

    def _change(self, change: Callable[[Worksheet], Worksheet]) -> Worksheet:
        with self.database.transaction(write=True) as session:
            row = _current_row(session)
            return _store(session, row, change(_worksheet(row)), _origin(row))


def _current_row(session: Session) -> WorksheetRow:
    row = session.exec(_CURRENT).first()
    row = row or session.exec(_LATEST_FIRST).first()
    if row is None:
        row = _new_row()
        _store(session, row, Worksheet(), Origin())
    row.is_current = True
    return row


def _free_row(session: Session) -> tuple[WorksheetRow, Worksheet]:
    """A current row for `_store` to fill, and the sheet that was current."""
    row = _current_row(session)
    last = _worksheet(row)
    if not last.problems and last.title == DEFAULT_TITLE:
        return row, last
    row.is_current = False
    return _new_row(), last


def _week_rows(session: Session, row: WorksheetRow | None) -> list[WorksheetRow]:
    week = _origin(row).week if row else ""
    days = [each for each in session.exec(_LATEST_FIRST) if _origin(each).week == week] if week else []
    return sorted(days, key=lambda day: _origin(day).day)


def _origin(row: WorksheetRow) -> Origin:
    return _StoredOptions.model_validate_json(row.options_json).origin


def _new_row() -> WorksheetRow:
    """For `_store` to fill."""
    return WorksheetRow(title="", paper="", problems_json="", changed_at=datetime.now(UTC), is_current=True)


def _store(session: Session, row: WorksheetRow, sheet: Worksheet, origin: Origin) -> Worksheet:
    row.title = sheet.title
    row.paper = sheet.paper
    row.problems_json = _PROBLEMS.dump_json(sheet.problems).decode()
    row.options_json = _StoredOptions(
        **dict(sheet.options), form_b=sheet.form_b, origin=origin
    ).model_dump_json()
    row.changed_at = datetime.now(UTC)
    session.add(row)
    session.flush()
    return replace(sheet, id=row.id)


def _worksheet(row: WorksheetRow) -> Worksheet:
    stored = _StoredOptions.model_validate_json(row.options_json)
    return Worksheet(
        id=row.id,
        title=row.title,
        paper=cast(Paper, row.paper),
        problems=_PROBLEMS.validate_json(row.problems_json),
        options=SheetOptions(**stored.model_dump(exclude={"form_b", "origin"})),
        form_b=stored.form_b,
    )


def _once_each(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple({problem.identity: problem for problem in problems}.values())
