"""Saved worksheets. One is the current one, and every change is made to that."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import cast

from pydantic import TypeAdapter
from sqlmodel import Session, col, delete, select, update

from worksheets.errors import EdumathError
from worksheets.library.database import Database
from worksheets.library.tables import WorksheetRow
from worksheets.problem import Problem
from worksheets.sheet import DEFAULT_TITLE, Paper, SheetOptions, Worksheet

_PROBLEMS = TypeAdapter(tuple[Problem, ...])
_LATEST_FIRST = select(WorksheetRow).order_by(
    col(WorksheetRow.changed_at).desc(), col(WorksheetRow.id).desc()
)


class _StoredOptions(SheetOptions):
    """What `options_json` holds."""

    form_b: tuple[Problem, ...] = ()


class Sheets:
    """A method that changes something returns the current worksheet as it then stands."""

    database: Database

    def current_worksheet(self) -> Worksheet:
        """There always is one: the first call makes an empty sheet."""
        with self.database.transaction(write=True) as session:
            return _worksheet(_current_row(session))

    def worksheets(self) -> list[Worksheet]:
        """Last changed first."""
        with self.database.transaction() as session:
            return [_worksheet(row) for row in session.exec(_LATEST_FIRST)]

    def new_worksheet(self, title: str = DEFAULT_TITLE) -> Worksheet:
        """Start an empty one on the same paper. The last one is kept unless it was never touched."""
        with self.database.transaction(write=True) as session:
            row = _current_row(session)
            last = _worksheet(row)
            if last.problems or last.title != DEFAULT_TITLE:
                row.is_current = False
                row = _new_row()
            return _store(session, row, Worksheet(title=title, paper=last.paper))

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
            return _store(session, row, change(_worksheet(row)))


def _current_row(session: Session) -> WorksheetRow:
    row = session.exec(select(WorksheetRow).where(WorksheetRow.is_current)).first()
    row = row or session.exec(_LATEST_FIRST).first()
    if row is None:
        row = _new_row()
        _store(session, row, Worksheet())
    row.is_current = True
    return row


def _new_row() -> WorksheetRow:
    """For `_store` to fill."""
    return WorksheetRow(title="", paper="", problems_json="", changed_at=datetime.now(UTC), is_current=True)


def _store(session: Session, row: WorksheetRow, sheet: Worksheet) -> Worksheet:
    row.title = sheet.title
    row.paper = sheet.paper
    row.problems_json = _PROBLEMS.dump_json(sheet.problems).decode()
    row.options_json = _StoredOptions(**dict(sheet.options), form_b=sheet.form_b).model_dump_json()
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
        options=SheetOptions(**stored.model_dump(exclude={"form_b"})),
        form_b=stored.form_b,
    )


def _once_each(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple({problem.identity: problem for problem in problems}.values())
