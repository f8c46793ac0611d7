"""Deleting a child or a class so that nothing of them is left in the data folder."""

from collections.abc import Callable, Sequence
from pathlib import Path

from worksheets.classes.disguise import Disguise
from worksheets.classes.records import Child, SchoolClass, folded
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.library.backup import kept_aside, remove_unfinished_restores
from worksheets.library.database import DamagedError
from worksheets.stories import forget_profile
from worksheets.stories.stored import load_profile


def erase_child(library: Library, class_id: int, child_id: int) -> None:
    school_class = library.school_class(class_id)
    _erase_everywhere(library, school_class, [library.child(child_id)], whole_class=False)


def erase_class(library: Library, class_id: int) -> None:
    school_class = library.school_class(class_id)
    _erase_everywhere(library, school_class, school_class.children, whole_class=True)


def _erase_everywhere(
    library: Library, school_class: SchoolClass, children: Sequence[Child], *, whole_class: bool
) -> None:
    """The copies go first: if one cannot be changed, the child is still there to be deleted again."""
    ids, names = {child.id for child in children}, {folded(child.name) for child in children}

    def is_this_class(other: SchoolClass) -> bool:
        return whole_class and (other.id, other.name) == (school_class.id, school_class.name)

    def is_in_a_copy(other: SchoolClass, child: Child) -> bool:
        # A copy may be of another library, with other children under these ids, or from before a renaming.
        return folded(child.name) in names or (child.id in ids and other.name == school_class.name)

    try:
        remove_unfinished_restores(library.path)
        for path in kept_aside(library.path):
            try:
                _erase(Library(path), children, is_this_class, is_in_a_copy)
            except DamagedError:
                path.unlink()
        _remove_copies_from_upgrades(library.path)
    except OSError as error:
        raise EdumathError(
            f"An old copy of your library ({error.filename}) could not be removed: {error.strerror}. "
            "Close any program that has it open, and delete again."
        ) from error
    _erase(library, children, is_this_class, lambda _, child: child.id in ids)


def _erase(
    library: Library,
    children: Sequence[Child],
    is_going: Callable[[SchoolClass], bool],
    is_leaving: Callable[[SchoolClass, Child], bool],
) -> None:
    classes = library.classes()
    everyone = {
        child: is_going(each) or is_leaving(each, child) for each in classes for child in each.children
    }
    leaving = [child for child, leaves in everyone.items() if leaves]
    staying = [child for child, leaves in everyone.items() if not leaves]
    shared = {folded(interest) for child in staying for interest in child.interests}
    for interest in {interest for child in leaving for interest in child.interests}:
        profile = load_profile(interest, library)
        if profile and profile.source != "teacher" and folded(interest) not in shared:
            forget_profile(interest, library)
    library.delete(
        classes=[each.id for each in classes if each.id and is_going(each)],
        children=[child.id for child in leaving if child.id],
        rewriter=Disguise([*children, *leaving], staying),
    )


def _remove_copies_from_upgrades(library_path: Path) -> None:
    """They cannot be edited, being in an older layout. The first layout had no children in it."""
    for path in library_path.parent.glob(f"{library_path.stem}*-backup-[0-9][0-9][0-9][0-9].*"):
        if not path.stem.endswith("-backup-0001"):
            path.unlink()
