"""The forms that write a whole sheet: a spiral review, mixed operations, or a tutor's sheet."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from threading import Event

from edumath_ui.class_desk import class_interests
from edumath_ui.workshop import Tools, Update, Workshop
from worksheets.classes import Child, SchoolClass
from worksheets.classes.records import folded
from worksheets.classes.roster import split_interests
from worksheets.errors import EdumathError
from worksheets.lessons.author import Author
from worksheets.lessons.history import given_before
from worksheets.lessons.mixed import MIXED_PROBLEMS, mixed_sheet
from worksheets.lessons.spiral import DAYS, best_loved, spiral_week
from worksheets.lessons.tutoring import TUTOR_PROBLEMS, tutor_sheet
from worksheets.library import Library
from worksheets.library.sheets import Origin
from worksheets.problem import Problem
from worksheets.request import Progress
from worksheets.sheet import Worksheet

TUTORING_CLASS = "Tutoring"


@dataclass(frozen=True)
class _Job:
    write: Callable[[Author], Iterator[Problem | Worksheet]]
    count: int
    origin: Origin = field(default_factory=Origin)


@dataclass
class Maker:
    """`form` is the one that is open, if any. `typed` outlasts it, so that next time she need not retype."""

    form: str = ""
    typed: dict[str, dict[str, str]] = field(default_factory=dict)
    progress: str = ""
    error: str = ""
    notices: list[str] = field(default_factory=list)
    stop: Event | None = None

    def make(self, fields: dict[str, str], workshop: Workshop) -> Iterator[None]:
        """Yields each time there is something new to show. On success the sheet is open and the form shut."""
        library, sheets = workshop.library, []
        typed = self.typed[self.form] = dict(fields)
        self.error, self.notices, self.stop, self.progress = "", [], Event(), "Getting ready…"

        def work(job: _Job, tools: Tools, stop: Event) -> Iterator[Update]:
            given = given_before(job.origin, library)
            author = Author(
                model=tools.model, scorer=tools.scorer, library=library, given_before=given, stop=stop
            )
            try:
                for done, made in enumerate(job.write(author), 1):
                    if isinstance(made, Worksheet):
                        sheets.append(made)
                    else:
                        yield Progress(f"Written {done} of {job.count}…")
            except InterruptedError:
                return
            self.notices = author.notices

        try:
            yield
            job = _JOBS[self.form](typed, library)
            for update in workshop.run(partial(work, job), self.stop):
                self.progress = update.message if isinstance(update, Progress) else self.progress
                yield
            if not self.stop.is_set():
                paper = library.current_worksheet().paper
                library.add_worksheets(
                    [
                        (replace(sheet, paper=paper), job.origin.model_copy(update={"day": day}))
                        for day, sheet in enumerate(sheets)
                    ]
                )
                self.form = ""
        except EdumathError as error:
            self.error = str(error)
        finally:
            self.progress = ""


def _spiral(typed: dict[str, str], library: Library) -> _Job:
    school_class, a_day = library.school_class(int(typed["class"])), int(typed["a_day"])
    interests = split_interests(typed["interests"]) or best_loved(school_class)
    origin = Origin(class_id=school_class.id, week=datetime.now().astimezone().isoformat())
    return _Job(partial(spiral_week, school_class.taught, interests, a_day), a_day * len(DAYS), origin)


def _mixed(typed: dict[str, str], library: Library) -> _Job:
    interests = split_interests(typed["interests"]) or class_interests(library)
    return _Job(partial(mixed_sheet, int(typed["grade"]), interests), MIXED_PROBLEMS)


def _tutor(typed: dict[str, str], library: Library) -> _Job:
    interests = split_interests(typed["interests"])
    if not typed.get("child"):
        typed["child"] = _enroll(Child(name=typed.pop("name"), interests=tuple(interests)), library)
    class_id, child_id = map(int, typed["child"].split("/"))
    write = partial(
        tutor_sheet, library.child(child_id), typed["standard"], interests, grade_lower="lower" in typed
    )
    return _Job(write, TUTOR_PROBLEMS, Origin(class_id=class_id, child_id=child_id))


def _enroll(child: Child, library: Library) -> str:
    """What a child has been given is kept with her class, so a tutor's pupils get one."""
    pupils = next((each for each in library.classes() if each.name == TUTORING_CLASS), None)
    pupils = pupils or library.save_class(SchoolClass(name=TUTORING_CLASS))
    assert pupils.id is not None
    known = next((each for each in pupils.children if folded(each.name) == folded(child.name)), None)
    return f"{pupils.id}/{(known or library.save_child(pupils.id, child).children[-1]).id}"


_JOBS = {"spiral": _spiral, "mixed": _mixed, "tutor": _tutor}
