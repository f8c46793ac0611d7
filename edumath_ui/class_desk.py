"""The class that one browser tab has open, and what the Class tab's controls do to it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from edumath_ui.class_import import Draft
from edumath_ui.panel import Press
from edumath_ui.transfers import Upload
from worksheets.classes import Child, SchoolClass
from worksheets.classes.cells import check_size
from worksheets.classes.erasing import erase_child, erase_class
from worksheets.classes.merging import merged
from worksheets.classes.records import folded
from worksheets.classes.roster import split_interests
from worksheets.classes.table import table_from_file, table_from_text
from worksheets.errors import EdumathError
from worksheets.lessons.spiral import best_loved
from worksheets.library import Library
from worksheets.phrases import counted
from worksheets.sheet import NORMAL_PRINT

View = Literal["students", "taught", "new", "merge"]

CLASS_SETTING = "app.class_id"
# Each control in a child's row is named for the field that it sets.
CHILD_FIELDS: dict[str, Callable[[str], Any]] = {
    "name": str,
    "interests": lambda typed: tuple(split_interests(typed)),
    "reading": str,
    "difficulty": lambda chosen: chosen or None,
    "pronoun": lambda chosen: chosen or None,
    "word_bank": bool,
    "print_size": lambda chosen: int(chosen or NORMAL_PRINT),
}


def current_class(library: Library) -> SchoolClass | None:
    """The one that was last open on the Class or Class packet tab."""
    classes, last = library.classes(), library.setting(CLASS_SETTING)
    return next((each for each in classes if each.id == last), classes[0] if classes else None)


def class_interests(library: Library) -> list[str]:
    """What the current class loves most, for when she names no interest."""
    school_class = current_class(library)
    return best_loved(school_class) if school_class else []


@dataclass
class ClassDesk:
    """Each method that acts returns what to tell her, if anything."""

    class_id: int | None = None
    view: View = "students"
    pasted: str = ""
    draft: Draft | None = None
    # The key of the row, or of the class's heading, whose deletion waits for a yes.
    deleting: str = ""
    # Counted so that the fields are drawn afresh, and lose what was refused.
    refusals: int = 0

    def arrive(self, library: Library) -> list[SchoolClass]:
        """Settle on a class that still exists, and return them all."""
        classes = library.classes()
        if self.class_id not in [each.id for each in classes]:
            current = current_class(library)
            self.class_id = current.id if current else None
            if self.view != "new":
                self._show("students" if classes else "new")
        return classes

    def show_taught(self, library: Library) -> None:
        """For the class that the Class packet tab is on."""
        if school_class := current_class(library):
            self.class_id = school_class.id
            self._show("taught")

    def press(self, press: Press, library: Library) -> str:
        self.deleting = ""
        match press.action:
            case "students" | "taught" | "new" | "merge":
                self._show(press.action)
            case "open":
                self._open(int(press.fields["class"]), library)
            case "paste" | "upload":
                self._read(press, library)
            case "columns" if self.draft:
                self.draft = self.draft.with_columns(press.fields)
            case "back":
                self.draft = None
            case "save":
                return self._save_draft(press.fields, library)
            case "ask-delete":
                self.deleting = press.key
            case _ if self.class_id is not None:
                return self._change(press, library.school_class(self.class_id), library)
        return ""

    def _show(self, view: View) -> None:
        self.view, self.pasted, self.draft = view, "", None

    def _open(self, class_id: int | None, library: Library) -> None:
        self.class_id = class_id
        library.keep_place(CLASS_SETTING, class_id)

    def _read(self, press: Press, library: Library) -> None:
        self.pasted = press.fields.get("pasted", "")
        if press.action == "upload":
            upload = Upload.of(press.fields)
            check_size(upload.size, upload.name)
            table = table_from_file(upload.data, upload.name)
        elif self.pasted.strip():
            table = table_from_text(self.pasted)
        else:
            raise EdumathError("Type or paste at least one name first, or choose a file.")
        into = library.school_class(self.class_id) if self.view == "merge" and self.class_id else None
        self.draft = Draft(table, into)

    def _save_draft(self, fields: dict[str, str], library: Library) -> str:
        if self.draft is None:
            return ""
        decisions, into = self.draft.decisions(fields), self.draft.into
        if not decisions:
            raise EdumathError("Everyone is left out, so there is nothing to save.")
        if into and into.id:
            saved = library.change_class(into.id, lambda present: merged(present, decisions))
        else:
            saved = library.save_class(merged(SchoolClass(name=fields["class_name"]), decisions))
        self._open(saved.id, library)
        self._show("students")
        return f"Saved. {saved.name} has {counted(len(saved.children), 'student')}."

    def _change(self, press: Press, opened: SchoolClass, library: Library) -> str:
        assert opened.id is not None
        action, fields = press.action, press.fields
        if action == "delete" and press.key == "head":
            left = erase_class(library, opened.id)
            return f"The class and its students have been deleted.{_still_in(left)}"
        if action == "delete":
            left = erase_child(library, opened.id, int(press.key))
            return f"The student has been deleted.{_still_in(left)}"
        if action == "add":
            child = Child(name=fields["name"], interests=tuple(split_interests(fields["interests"])))
            library.save_child(opened.id, child)
            return f"Added {child.name}."
        saved = library.change_class(opened.id, lambda present: _changed(present, press))
        if action in CHILD_FIELDS:
            return f"Saved: {library.child(int(press.key)).name}."
        if action.startswith("mark"):
            return f"Saved. Marked as taught: {len(saved.taught)}."
        return "Saved." if saved != opened else ""


def _changed(present: SchoolClass, press: Press) -> SchoolClass:
    action, _, codes = press.action.partition(":")
    children = list(present.children)
    if action == "rename":
        return replace(present, name=press.fields["class_name"])
    if action in ("mark", "mark-all", "mark-none"):
        is_taught = action == "mark-all" or codes in press.fields
        taught, these = set(present.taught), set(codes.split())
        return replace(present, taught=tuple(taught | these if is_taught else taught - these))
    if action in ("sort-first", "sort-last"):
        children.sort(key=lambda child: folded(child.name if action == "sort-first" else child.sort_name))
    elif action in ("up", "down", *CHILD_FIELDS):
        place = next((place for place, child in enumerate(children) if str(child.id) == press.key), None)
        if place is None:
            raise EdumathError("That student has been deleted.")
        if action in CHILD_FIELDS:
            value = CHILD_FIELDS[action](press.fields.get(action, ""))
            children[place] = replace(children[place], **{action: value})
        else:
            children.insert(max(0, place + (1 if action == "down" else -1)), children.pop(place))
    return replace(present, children=tuple(children))


def _still_in(damaged: list[Path]) -> str:
    files = " and ".join(map(str, damaged))
    return files and f" Names cannot be taken out of a damaged library. To be rid of them, delete {files}."
