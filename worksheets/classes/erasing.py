"""Deleting a child or a class so that nothing of them is left in the data folder."""

from collections.abc import Callable, Sequence
from pathlib import Path

from worksheets.classes.disguise import Disguise
from worksheets.classes.records import Child, SchoolClass, folded
from worksheets.library import Library
from worksheets.library.automatic import automatic_backups, backups_folder
from worksheets.library.folder import DAMAGED, folder_lock, kept_aside, remove_drafts
from worksheets.library.inspection import is_damaged
from worksheets.stories import forget_profile
from worksheets.stories.stored import load_profile


def erase_child(library: Library, class_id: int, child_id: int) -> list[Path]:
    """Returns the damaged libraries, which cannot be edited and are hers alone to throw away."""
    school_class = library.school_class(class_id)
    return _erase_everywhere(library, school_class, [library.child(child_id)], whole_class=False)


def erase_class(library: Library, class_id: int) -> list[Path]:
    """Returns what `erase_child` does."""
    school_class = library.school_class(class_id)
    return _erase_everywhere(library, school_class, school_class.children, whole_class=True)


def _erase_everywhere(
    library: Library, school_class: SchoolClass, children: Sequence[Child], *, whole_class: bool
) -> list[Path]:
    """The copies go first: if one cannot be changed, the child is still there to be deleted again."""
    ids, names = {child.id for child in children}, {folded(child.name) for child in children}

    def is_this_class(other: SchoolClass) -> bool:
        return whole_class and (other.id, other.name) == (school_class.id, school_class.name)

    def is_in_a_copy(other: SchoolClass, child: Child) -> bool:
        # A copy may be of another library, with other children under these ids, or from before a renaming.
        return folded(child.name) in names or (child.id in ids and other.name == school_class.name)

    # The lock keeps a backup that still has the child from being made meanwhile.
    with folder_lock(library.path):
        remove_drafts(library.path)
        left = kept_aside(library.path, DAMAGED)
        backups = [backup.path for backup in automatic_backups(library.path)]
        for path in [*backups, *kept_aside(library.path)]:
            if not is_damaged(path):
                _erase(Library(path), children, is_this_class, is_in_a_copy)
            elif path in backups:
                path.unlink()
            else:
                left.append(path)
        _remove_copies_from_upgrades(library.path)
        _erase(library, children, is_this_class, lambda _, child: child.id in ids)
    return left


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
    for folder in (library_path.parent, backups_folder(library_path)):
        for path in folder.glob(f"{library_path.stem}*-backup-[0-9][0-9][0-9][0-9].*"):
            if not path.stem.endswith("-backup-0001"):
                path.unlink()
