"""Whom a sheet was written for, and so whose earlier problems it must not repeat."""

from worksheets.classes import Child, SchoolClass
from worksheets.library import Library
from worksheets.library.sheets import Origin
from worksheets.sheet import Worksheet
from worksheets.stories.retelling import fingerprint


def written_for(origin: Origin, library: Library) -> tuple[SchoolClass, Child | None] | None:
    """None if it was for nobody in particular, or they have been deleted."""
    school_class = next((each for each in library.classes() if each.id == origin.class_id), None)
    if school_class is None:
        return None
    child = next((each for each in school_class.children if each.id == origin.child_id), None)
    return (school_class, child) if child or origin.child_id is None else None


def given_before(origin: Origin, library: Library) -> set[str]:
    return set() if origin.class_id is None else library.given_before(origin.class_id, origin.child_id)


def record_printed(sheet: Worksheet, origin: Origin, library: Library) -> None:
    if origin.class_id is not None and written_for(origin, library):
        printed = map(fingerprint, (*sheet.problems, *sheet.form_b))
        library.record_given(origin.class_id, {origin.child_id: printed})
