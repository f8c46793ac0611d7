"""Favorite problems: saving, finding, removing and undoing."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from itertools import islice

from sqlalchemy import ColumnElement
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import Session, col, delete, func, select

from worksheets.errors import EdumathError
from worksheets.library.database import Database
from worksheets.library.tables import FavoriteRow
from worksheets.problem import Problem

MAX_SEARCH_LENGTH = 1000
KEEP_REMOVED = timedelta(days=30)
_ROWS_AT_ONCE = 500
_KEPT = col(FavoriteRow.removed_at).is_(None)
_AS_TYPED = str.maketrans("⁄‘’“”−–", "/''\"\"--")


class Favorites:
    database: Database

    def add_favorite(self, problem: Problem) -> bool:
        """True if it was not a favorite before."""
        return self.add_favorites([problem]) == 1

    def add_favorites(self, problems: Iterable[Problem]) -> int:
        """Save all of them or none, and say how many were new."""
        added, waiting = 0, iter(problems)
        with self.database.transaction(write=True) as session:
            while batch := list(islice(waiting, _ROWS_AT_ONCE)):
                rows = [favorite_cells(problem) for problem in batch]
                removed = [each for each, is_kept in _known(session, batch).items() if not is_kept]
                session.exec(delete(FavoriteRow).where(col(FavoriteRow.identity).in_(removed)))
                saving = insert(FavoriteRow).values(saved_at=datetime.now(UTC)).on_conflict_do_nothing()
                added += session.connection().execute(saving, rows).rowcount
        return added

    def favorites(
        self, text: str = "", *, standard: str = "", interest: str = "", limit: int | None = None
    ) -> list[Problem]:
        """Newest first. Each word of `text` must occur; a `standard` with no letter finds all its items."""
        query = select(FavoriteRow.problem_json).where(*_matching(text, standard, interest))
        with self.database.transaction() as session:
            found = session.exec(query.order_by(col(FavoriteRow.id).desc()).limit(limit)).all()
            return [Problem.model_validate_json(problem) for problem in found]

    def count_favorites(self, text: str = "", *, standard: str = "", interest: str = "") -> int:
        with self.database.transaction() as session:
            return session.exec(select(func.count()).where(*_matching(text, standard, interest))).one()

    def favorite_identities(self, among: Iterable[Problem] | None = None) -> set[str]:
        """Asking about a few is much quicker than asking for all."""
        with self.database.transaction() as session:
            if among is None:
                return set(session.exec(select(FavoriteRow.identity).where(_KEPT)))
            return {identity for identity, is_kept in _known(session, among).items() if is_kept}

    def favorite_standards(self) -> list[str]:
        with self.database.transaction() as session:
            lists = session.exec(select(FavoriteRow.standards).where(_KEPT).distinct())
            return sorted({code for codes in lists for code in codes.split()})

    def favorite_interests(self) -> list[str]:
        """One spelling of each."""
        with self.database.transaction() as session:
            spellings = session.exec(select(FavoriteRow.interest).where(_KEPT).distinct())
            by_folded = {_fold(spelling): spelling for spelling in spellings}
        return [by_folded[folded] for folded in sorted(by_folded) if folded]

    def remove_favorite(self, identity: str) -> bool:
        """True if it was a favorite."""
        now = datetime.now(UTC)
        with self.database.transaction(write=True) as session:
            session.exec(delete(FavoriteRow).where(col(FavoriteRow.removed_at) < now - KEEP_REMOVED))
            row = session.exec(select(FavoriteRow).where(FavoriteRow.identity == identity, _KEPT)).first()
            if row:
                row.removed_at = now
            return row is not None

    def restore_favorite(self, identity: str | None = None) -> Problem | None:
        """Undo the removal of this one, or else the latest removal. None if there is nothing to undo."""
        query = select(FavoriteRow).where(~_KEPT).order_by(col(FavoriteRow.removed_at).desc())
        if identity is not None:
            query = query.where(FavoriteRow.identity == identity)
        with self.database.transaction(write=True) as session:
            row = session.exec(query).first()
            if row is None:
                return None
            row.removed_at = None
            return Problem.model_validate_json(row.problem_json)


def favorite_cells(problem: Problem) -> dict[str, str]:
    """The columns that follow from the problem."""
    parts = [problem.interest, problem.question, problem.solution, problem.answer, *problem.standards]
    return {
        "identity": problem.identity,
        "problem_json": problem.model_dump_json(),
        "interest": problem.interest,
        "standards": "".join(f" {code}" for code in problem.standards),
        # The interest has the first line to itself, which is how the search by interest finds it.
        "search_text": "\n".join(map(_fold, parts)),
    }


def _known(session: Session, problems: Iterable[Problem]) -> dict[str, bool]:
    """Whether each of those that have a row is kept, by identity."""
    these = col(FavoriteRow.identity).in_([problem.identity for problem in problems])
    return dict(session.exec(select(FavoriteRow.identity, _KEPT).where(these)).all())


def _matching(text: str, standard: str, interest: str) -> list[ColumnElement[bool]]:
    """`instr` has no wildcards or operators, so %, _ and quotes are searched for like any letter."""
    if len(text) > MAX_SEARCH_LENGTH:
        raise EdumathError(f"Keep the search to {MAX_SEARCH_LENGTH:,} characters or fewer.")
    # The longest word is likely the rarest, and the first that is absent ends the look at a row.
    words = sorted(set(_fold(text).split()), key=len, reverse=True)
    conditions = [_KEPT, *(func.instr(FavoriteRow.search_text, word) > 0 for word in words)]
    if standard.strip():
        conditions.append(func.instr(func.lower(FavoriteRow.standards), f" {_fold(standard)}") > 0)
    if interest.strip():
        conditions.append(func.instr(FavoriteRow.search_text, f"{_fold(interest)}\n") == 1)
    return conditions


def _fold(text: str) -> str:
    """Text as someone would type it in a hurry: no accents, capitals, curly quotes or thousands commas."""
    text = re.sub("(?=[¼-¾⅐-⅞])", " ", text)
    text = unicodedata.normalize("NFKD", text).casefold().translate(_AS_TYPED)
    text = "".join(character for character in text if not unicodedata.combining(character))
    return " ".join(re.sub(r"(?<=\d),(?=\d{3})", "", text).split())
