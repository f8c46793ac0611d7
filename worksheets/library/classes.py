"""Saved classes and their children."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import cast

from sqlmodel import Session, col, delete, select

from worksheets.classes import Child, SchoolClass
from worksheets.classes.records import Pronoun, folded
from worksheets.errors import EdumathError
from worksheets.library.database import Database
from worksheets.library.folder import CannotSaveError
from worksheets.library.rewriting import Rewriter, rewrite_library
from worksheets.library.tables import ChildRow, ClassRow
from worksheets.request import Difficulty, Reading


class Classes:
    """A method that changes a class returns it as it then stands."""

    database: Database

    def classes(self) -> list[SchoolClass]:
        """By name."""
        with self.database.transaction() as session:
            found = [_school_class(session, row) for row in session.exec(select(ClassRow)).all()]
        return sorted(found, key=lambda each: folded(each.name))

    def school_class(self, class_id: int) -> SchoolClass:
        with self.database.transaction() as session:
            return _school_class(session, _class_row(session, class_id))

    def child(self, child_id: int) -> Child:
        with self.database.transaction() as session:
            row = session.get(ChildRow, child_id)
            if row is None:
                raise EdumathError("That child has been deleted.")
            return _child(row)

    def save_class(self, school_class: SchoolClass) -> SchoolClass:
        """A class or child without an id is added. Saving never deletes: a child left out goes to the end."""
        with self.database.transaction(write=True) as session:
            return _store(session, school_class)

    def change_class(self, class_id: int, change: Callable[[SchoolClass], SchoolClass]) -> SchoolClass:
        """Read, change and save in one transaction, so that a change from another tab is not lost."""
        with self.database.transaction(write=True) as session:
            return _store(session, change(_school_class(session, _class_row(session, class_id))))

    def save_child(self, class_id: int, child: Child) -> SchoolClass:
        """A new child goes to the end of the roster."""

        def put(present: SchoolClass) -> SchoolClass:
            children = {each.id: each for each in present.children} | {child.id: child}
            return replace(present, children=tuple(children.values()))

        return self.change_class(class_id, put)

    def set_taught(self, class_id: int, codes: Iterable[str]) -> SchoolClass:
        return self.change_class(class_id, lambda present: replace(present, taught=tuple(codes)))

    def delete_child(self, child_id: int) -> None:
        self.delete(children=[child_id])

    def delete_class(self, class_id: int) -> None:
        self.delete(classes=[class_id])

    def delete(
        self, *, classes: Sequence[int] = (), children: Sequence[int] = (), rewriter: Rewriter | None = None
    ) -> None:
        """With their packets and history. `classes.erasing` also takes the names out of everything else."""
        with self.database.transaction(write=True) as session:
            session.exec(delete(ChildRow).where(col(ChildRow.id).in_(children)))
            session.exec(delete(ClassRow).where(col(ClassRow.id).in_(classes)))
            if rewriter:
                rewrite_library(session, rewriter)
        # The deleted text has been overwritten already, and a full disk has no room for more than that.
        with suppress(CannotSaveError):
            self.database.compact()


def _class_row(session: Session, class_id: int) -> ClassRow:
    row = session.get(ClassRow, class_id)
    if row is None:
        raise EdumathError("That class has been deleted.")
    return row


def _children(session: Session, class_id: int | None) -> list[Child]:
    query = select(ChildRow).where(ChildRow.class_id == class_id).order_by(col(ChildRow.position))
    return [_child(row) for row in session.exec(query)]


def _store(session: Session, school_class: SchoolClass) -> SchoolClass:
    row = ClassRow(name="") if school_class.id is None else _class_row(session, school_class.id)
    row.name, row.taught_json = school_class.name, json.dumps(sorted(set(school_class.taught)))
    session.add(row)
    session.flush()
    present = {child.id: child for child in _children(session, row.id)}
    given = {child.id for child in school_class.children}
    if given - {None, *present}:
        raise EdumathError("That child has been deleted.")
    left_out = [child for child in present.values() if child.id not in given]
    for position, child in enumerate([*school_class.children, *left_out]):
        session.merge(_child_row(child, cast(int, row.id), position))
    return _school_class(session, row)


def _school_class(session: Session, row: ClassRow) -> SchoolClass:
    children = tuple(_children(session, row.id))
    return SchoolClass(id=row.id, name=row.name, children=children, taught=tuple(json.loads(row.taught_json)))


def _child_row(child: Child, class_id: int, position: int) -> ChildRow:
    return ChildRow(
        id=child.id,
        class_id=class_id,
        position=position,
        name=child.name,
        interests_json=json.dumps(child.interests, ensure_ascii=False),
        reading=child.reading,
        difficulty=child.difficulty,
        word_bank=child.word_bank,
        print_size=child.print_size,
        pronoun=child.pronoun,
    )


def _child(row: ChildRow) -> Child:
    return Child(
        id=row.id,
        name=row.name,
        interests=tuple(json.loads(row.interests_json)),
        reading=cast(Reading, row.reading),
        difficulty=cast(Difficulty | None, row.difficulty),
        word_bank=row.word_bank,
        print_size=row.print_size,
        pronoun=cast(Pronoun | None, row.pronoun),
    )
