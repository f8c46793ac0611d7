"""Batches of problems that a teacher rates, and her ratings."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

from pydantic import BaseModel
from sqlalchemy import ColumnElement
from sqlmodel import col, delete, func, select

from worksheets.criteria import QUESTIONS
from worksheets.errors import EdumathError
from worksheets.library.database import Database
from worksheets.library.tables import RatingRow
from worksheets.problem import Problem

MAX_BATCH = 5000
MAX_COMMENT_LENGTH = 1000
_NOT_YET = "{}"
_IS_RATED = col(RatingRow.rating_json) != _NOT_YET


class Rating(BaseModel):
    marks: dict[str, bool] = {}
    comment: str = ""


@dataclass(frozen=True)
class Entry:
    """`identity` is of the text as it came. It stays when a deleted child's name is taken out of the text."""

    identity: str
    problem: Problem
    rating: Rating
    rated_at: datetime


@dataclass(frozen=True)
class Batch:
    name: str
    size: int
    rated: int


@dataclass(frozen=True)
class Ratings:
    """One person's. Each problem of a batch has a row from the start, so the batch's file can go."""

    database: Database
    rater: str

    def add(self, batch: str, problems: Iterable[Problem]) -> int:
        """Says how many were new to the batch."""
        with self.database.transaction(write=True) as session:
            known = set(session.exec(select(RatingRow.identity).where(*self._in(batch))))
            new = {each.identity: each for each in problems if each.identity not in known}
            if len(known) + len(new) > MAX_BATCH:
                raise EdumathError(f"A batch holds up to {MAX_BATCH:,} problems. Ask for it in parts.")
            session.add_all(
                RatingRow(
                    rater=self.rater,
                    batch=batch,
                    identity=identity,
                    problem_json=problem.model_dump_json(),
                    rating_json=_NOT_YET,
                    rated_at=datetime.now(UTC),
                )
                for identity, problem in new.items()
            )
            return len(new)

    def batches(self) -> list[Batch]:
        query = select(RatingRow.batch, func.count(), func.count().filter(_IS_RATED))
        query = query.where(RatingRow.rater == self.rater).group_by(RatingRow.batch)
        with self.database.transaction() as session:
            return [Batch(*row) for row in session.exec(query.order_by(func.min(RatingRow.id)))]

    def progress(self, batch: str) -> dict[str, bool]:
        """Whether each problem is rated, by its identity and in its order."""
        query = select(RatingRow.identity, _IS_RATED).where(*self._in(batch)).order_by(col(RatingRow.id))
        with self.database.transaction() as session:
            return dict(session.exec(query).all())

    def entry(self, batch: str, identity: str) -> Entry | None:
        with self.database.transaction() as session:
            row = session.exec(select(RatingRow).where(*self._in(batch, identity))).first()
            return _entry(row) if row else None

    def rate(self, batch: str, identity: str, rating: Rating) -> None:
        if missing := [name for name in QUESTIONS if name not in rating.marks]:
            raise EdumathError(f"Choose Yes or No for {' and '.join(map(str.capitalize, missing))}.")
        if len(rating.comment) > MAX_COMMENT_LENGTH:
            raise EdumathError(f"Keep the comment to {MAX_COMMENT_LENGTH:,} characters or fewer.")
        with self.database.transaction(write=True) as session:
            row = session.exec(select(RatingRow).where(*self._in(batch, identity))).first()
            if row is None:
                raise EdumathError("That batch has been removed.")
            row.rating_json, row.rated_at = rating.model_dump_json(), datetime.now(UTC)

    def rated(self) -> list[Entry]:
        """Of a problem that is in two batches, the later rating."""
        query = select(RatingRow).where(RatingRow.rater == self.rater, _IS_RATED)
        with self.database.transaction() as session:
            rows = session.exec(query.order_by(col(RatingRow.rated_at)))
            return list({row.identity: _entry(row) for row in rows}.values())

    def remove(self, batch: str) -> None:
        with self.database.transaction(write=True) as session:
            session.exec(delete(RatingRow).where(*self._in(batch)))

    def _in(self, batch: str, identity: str | None = None) -> list[ColumnElement[bool]]:
        one = [] if identity is None else [col(RatingRow.identity) == identity]
        return [col(RatingRow.rater) == self.rater, col(RatingRow.batch) == batch, *one]


def raters(database: Database) -> list[str]:
    with database.transaction() as session:
        return sorted(session.exec(select(RatingRow.rater).distinct()))


def _entry(row: RatingRow) -> Entry:
    problem = Problem.model_validate_json(row.problem_json)
    return Entry(row.identity, problem, Rating.model_validate_json(row.rating_json), row.rated_at)
