"""What the Worksheet tab's controls do to the open sheet, and how each change is undone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from edumath_ui.editing import SUBMITS, Editor
from edumath_ui.panel import Press
from edumath_ui.workshop import Tools
from worksheets.errors import EdumathError
from worksheets.lessons.author import Author
from worksheets.lessons.history import given_before
from worksheets.lessons.variations import form_b, one_more_like, reteach, situation_of, step_down
from worksheets.library import Library
from worksheets.library.sheets import Origin
from worksheets.problem import Problem
from worksheets.sheet import LARGE_PRINT, NORMAL_PRINT, SheetOptions, Worksheet

_MOST_STEPS = 100


@dataclass(frozen=True)
class Step:
    """A change. If it deleted the sheet, there is no `after`, and `origin` is needed to bring it back."""

    words: str
    before: Worksheet
    after: Worksheet | None = None
    origin: Origin = field(default_factory=Origin)


@dataclass
class SheetDesk:
    """One browser tab's work on the current worksheet."""

    editor: Editor | None = None
    steps: list[Step] = field(default_factory=list)
    # These last until another sheet is opened, or its problems change.
    notices: list[str] = field(default_factory=list)
    # What the last press has to say, by the key of the part that was pressed.
    replies: dict[str, list[str]] = field(default_factory=dict)

    def arrive(self, tools: Tools) -> None:
        """Problems that were added on another tab need their twins."""
        self.replies = {}
        sheet = tools.library.current_worksheet()
        if any(problem == twin for problem, twin in zip(sheet.problems, sheet.form_b, strict=False)):
            twins = form_b(sheet.problems, sheet.form_b, self._author(sheet, tools, seed=0))
            if tuple(twins) != sheet.form_b:
                tools.library.update_worksheet(form_b=twins)

    def last_step(self, sheet: Worksheet) -> Step | None:
        """Undoing would wipe out whatever has been done to the sheet elsewhere, so then it is not offered."""
        after = self.steps[-1].after if self.steps else None
        if after and (after.problems, after.form_b) != (sheet.problems, sheet.form_b):
            self.steps = [step for step in self.steps if step.after is None]
        return self.steps[-1] if self.steps else None

    def press(self, press: Press, tools: Tools) -> None:
        library = tools.library
        sheet = library.current_worksheet()
        self.replies = {}
        action, _, value = press.action.partition(":")
        identities = [problem.identity for problem in sheet.problems]
        try:
            if press.key in identities:
                self._on_problem(press, sheet, identities.index(press.key), tools)
            elif action == "undo":
                self._undo(sheet, library)
            elif action in ("option", "kind"):
                change = {"kind": value} if action == "kind" else _option(value, press.fields)
                library.update_worksheet(options=SheetOptions.model_validate(dict(sheet.options) | change))
                library.share_with_week()
            elif action == "forms":
                self._set_forms(sheet, tools, wanted="forms" in press.fields)
            elif action == "reteach":
                self._reteach(sheet, tools)
            elif action == "day":
                library.open_worksheet(int(value))
        except EdumathError as error:
            self.replies[press.key if press.key in identities else ""] = [str(error)]

    def delete(self, library: Library) -> None:
        sheet = library.current_worksheet()
        assert sheet.id is not None
        origin = library.worksheet_origins()[sheet.id]
        library.delete_worksheet(sheet.id)
        self.notices = []
        self.steps.append(Step(f"“{sheet.title}” was deleted.", sheet, origin=origin))

    def _on_problem(self, press: Press, sheet: Worksheet, place: int, tools: Tools) -> None:
        problems, name = list(sheet.problems), f"Problem {place + 1}"
        match press.action:
            case "edit" | "rewrite":
                self.editor = Editor.opened_by(press.action, problems[place])
            case "cancel":
                self.editor = None
            case "up" | "down":
                moved = tools.library.move_in_worksheet(press.key, 1 if press.action == "down" else -1)
                self._remember(f"{name} was moved {press.action}.", sheet, moved)
            case "remove":
                del problems[place]
                self._change(sheet, problems, f"{name} was removed.", tools)
            case "redo" | "lower":
                problems[place] = self._write(press.action, sheet, problems[place], tools)
                self._change(sheet, problems, f"{name} was replaced.", tools)
            case "another":
                problems.insert(place + 1, self._write(press.action, sheet, problems[place], tools))
                self._change(sheet, problems, f"Problem {place + 2} was added.", tools)
            case action if action in SUBMITS and self.editor:
                if new := self.editor.submit(press, tools.scorer):
                    problems[place], self.editor = new, None
                    self._change(sheet, problems, f"{name} was changed, and its key too.", tools)

    def _write(self, action: str, sheet: Worksheet, old: Problem, tools: Tools) -> Problem:
        author = self._author(sheet, tools)
        if action == "redo":
            # On a tutor's sheet, a sure win has to stay like the example.
            alike = situation_of(old) if sheet.options.kind == "tutor" else ()
            new = author.write_like(old, situations=alike) or author.write_like(old)
        else:
            new = step_down(old, author) if action == "lower" else one_more_like(old, author)
        if new is None:
            raise EdumathError("We found no other problem like this one that is new.")
        self.replies[new.identity] = author.notices
        return new

    def _change(self, sheet: Worksheet, problems: Sequence[Problem], words: str, tools: Tools) -> None:
        new = tools.library.update_worksheet(problems=problems)
        if new.form_b:
            # A twin that was drawn for other numbers or another story would no longer be a fair match.
            twins = [
                problem if problem not in sheet.problems and situation_of(problem) else twin
                for problem, twin in zip(new.problems, new.form_b, strict=True)
            ]
            new = tools.library.update_worksheet(form_b=form_b(new.problems, twins, self._author(new, tools)))
        self._remember(words, sheet, new)

    def _set_forms(self, sheet: Worksheet, tools: Tools, *, wanted: bool) -> None:
        if wanted != bool(sheet.form_b):
            twins = form_b(sheet.problems, (), self._author(sheet, tools)) if wanted else []
            words = "Form B was added." if wanted else "Form B was removed."
            self._remember(words, sheet, tools.library.update_worksheet(form_b=twins))

    def _reteach(self, ticket: Worksheet, tools: Tools) -> None:
        author, origin = self._author(ticket, tools), tools.library.worksheet_origins()[ticket.id]
        *_, sheet = reteach(ticket, author)
        assert isinstance(sheet, Worksheet)
        tools.library.add_worksheets([(sheet, Origin(class_id=origin.class_id, child_id=origin.child_id))])
        self.notices = [" ".join([*author.notices, "The ticket is under Saved worksheets."])]

    def _undo(self, sheet: Worksheet, library: Library) -> None:
        if not (step := self.last_step(sheet)):
            return
        if step.after is None:
            library.add_worksheets([(step.before, step.origin)])
        else:
            library.update_worksheet(problems=step.before.problems, form_b=step.before.form_b)
        self.notices = []
        self.steps.pop()

    def _remember(self, words: str, before: Worksheet, after: Worksheet) -> None:
        if after != before:
            self.notices = []
            self.last_step(before)
            self.steps = [*self.steps[-_MOST_STEPS:], Step(words, before, after)]

    def _author(self, sheet: Worksheet, tools: Tools, seed: int | None = None) -> Author:
        """It also avoids what she has turned down, and the other days of the week."""
        library = tools.library
        sheets = [sheet, *library.week_of(sheet), *(step.before for step in self.steps)]
        earlier = {each.identity: each for one in sheets for each in (*one.problems, *one.form_b)}
        return Author(
            model=tools.model,
            scorer=tools.scorer,
            library=library,
            earlier=list(earlier.values()),
            given_before=given_before(library.worksheet_origins()[sheet.id], library),
            seed=seed,
        )


def _option(name: str, fields: dict[str, str]) -> dict[str, Any]:
    """Only the control that was pressed is read, since the others may not have been redrawn yet."""
    if name == "large_print":
        return {"print_size": LARGE_PRINT if name in fields else NORMAL_PRINT}
    return {name: int(fields[name]) if name == "print_size" else name in fields}
