"""Changing the text of everything that is stored, whichever table it is in."""

import json
from typing import Any, Protocol

from sqlalchemy import String
from sqlmodel import Session, select

from worksheets.library.favorites import favorite_cells
from worksheets.library.tables import ChildRow, FavoriteRow, InterestRow, Table
from worksheets.problem import Problem


class Rewriter(Protocol):
    def may_change(self, text: str) -> bool: ...

    def text(self, text: str) -> str: ...

    def problem(self, problem: Problem) -> Problem: ...


def rewrite_library(session: Session, rewriter: Rewriter) -> None:
    """A table that is added later is covered too, so long as its JSON is in columns that end in `_json`."""
    _rewrite_favorites(session, rewriter)
    for row in session.exec(select(InterestRow)).all():
        # Its key is its text, so it cannot be reworded in place.
        if any(rewriter.text(text) != text for text in (row.key, row.profile_json)):
            session.delete(row)
    session.flush()
    for table in Table.metadata.sorted_tables:
        if table.name in (FavoriteRow.__tablename__, InterestRow.__tablename__):
            continue
        columns = [column for column in table.columns if not column.primary_key and _holds_text(column.type)]
        for stored in session.execute(table.select()).mappings().all():
            cells = {column.name: stored[column.name] for column in columns if stored[column.name]}
            if table.name == ChildRow.__tablename__:
                del cells["name"]
            changed = {name: _cell(name, cell, rewriter) for name, cell in cells.items()}
            if changed != cells:
                this_row = [key == stored[key.name] for key in table.primary_key]
                session.execute(table.update().where(*this_row).values(changed))


def _holds_text(kind: object) -> bool:
    return isinstance(getattr(kind, "impl", kind), String)


def _rewrite_favorites(session: Session, rewriter: Rewriter) -> None:
    for row in session.exec(select(FavoriteRow)).all():
        if not rewriter.may_change(row.problem_json):
            continue
        new = favorite_cells(rewriter.problem(Problem.model_validate_json(row.problem_json)))
        twin = session.exec(select(FavoriteRow).where(FavoriteRow.identity == new["identity"])).first()
        if twin in (None, row):
            row.sqlmodel_update(new)
        elif twin:
            twin.removed_at = twin.removed_at and row.removed_at
            session.delete(row)


def _cell(column: str, cell: str, rewriter: Rewriter) -> str:
    if not column.endswith("_json"):
        return rewriter.text(cell)
    value = json.loads(cell)
    if not rewriter.may_change(json.dumps(value, ensure_ascii=False)):
        return cell
    changed = _value(value, rewriter)
    return cell if changed == value else json.dumps(changed, ensure_ascii=False)


def _value(value: Any, rewriter: Rewriter) -> Any:
    match value:
        case {"question": str(), "solution": str(), "writer": str()}:
            problem = Problem.model_validate(value)
            changed = rewriter.problem(problem)
            return value if changed == problem else changed.model_dump(mode="json")
        case dict():
            return {rewriter.text(key): _value(each, rewriter) for key, each in value.items()}
        case list():
            return [_value(each, rewriter) for each in value]
        case str():
            return rewriter.text(value)
    return value
