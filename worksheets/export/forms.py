"""What goes on a child's pages, decided once for every format and for the key."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from worksheets.answers import answer_of, is_worth_estimating
from worksheets.choices import Choices, choices_for
from worksheets.errors import EdumathError
from worksheets.export.typeset import unprintable
from worksheets.problem import Problem
from worksheets.sheet import SheetOptions, Worksheet
from worksheets.standards import resolve
from worksheets.word_bank import MOST_WORDS, Entry, words_for

MAX_TEXT_LENGTH = 20_000
FOR_PARENTS = (
    "Let your child try each problem first. Ask: What is happening in the story? What do we need to find "
    "out? Can you draw it? If your child is stuck, read just the next step. Another way to the same answer "
    "is fine."
)
# No vowels, so that no code is a word, and nothing that a copier turns into something else.
_CODE_SIGNS = "CDFHJKLMNPRTVWX3479"
_CODE_LENGTH = 4
_TICKET_WORDS = 3
_MOST_STANDARDS_NAMED = 2


@dataclass(frozen=True)
class Item:
    number: int
    problem: Problem
    choices: Choices | None = None
    asks_estimate: bool = False
    is_example: bool = False


@dataclass(frozen=True, kw_only=True)
class Form:
    """`letter` is A or B on a sheet that has both. `name` is a child's, in a packet."""

    title: str
    options: SheetOptions
    items: tuple[Item, ...]
    code: str
    letter: str = ""
    name: str = ""

    @property
    def full_title(self) -> str:
        return f"{self.title} · Form {self.letter}" if self.letter else self.title

    @property
    def directions(self) -> str:
        if self.items[0].is_example and len(self.items) > 1:
            return "Read the example. Then try the rest. Show your work."
        if any(item.choices for item in self.items):
            return "Solve each problem. Show your work. Circle the letter of your answer."
        return "Solve each problem. Show your work."

    @property
    def standard_line(self) -> str:
        """Empty unless it is to be printed."""
        if not self.options.show_standard or self.options.kind == "tutor":
            return ""
        codes = list(dict.fromkeys(code for item in self.items for code in item.problem.standards))
        grades = sorted({item.problem.grade for item in self.items if item.problem.grade})
        grade = f"Grade{'s' * (len(grades) > 1)} {', '.join(map(str, grades))}" if grades else ""
        named = list(map(name_standard, codes))
        if len(codes) > _MOST_STANDARDS_NAMED:
            named = [f"SOL {', '.join(codes[:12])}{' and more' * (len(codes) > 12)}"]
        return " · ".join(filter(None, [grade, *named]))[:300]

    @cached_property
    def words(self) -> list[Entry]:
        most = _TICKET_WORDS if self.options.kind == "exit-ticket" else MOST_WORDS
        return words_for([item.problem for item in self.items], most) if self.options.word_bank else []

    def where(self, item: Item) -> str:
        """How a warning names a problem."""
        whose = f" for {self.name}" if self.name else f" of form {self.letter}" if self.letter else ""
        return f"Problem {item.number}{whose}"


def forms_of(sheet: Worksheet) -> list[Form]:
    """One, or A and B."""
    lists = {"A": sheet.problems, "B": sheet.form_b} if sheet.form_b else {"": sheet.problems}
    forms = []
    for letter, problems in lists.items():
        refuse_unprintable(problems)
        choices = choices_for(problems) if sheet.options.multiple_choice else [None] * len(problems)
        items = items_of(problems, choices, sheet.options)
        code = short_code([letter, *map(fingerprint, items)])
        forms.append(Form(title=sheet.title, options=sheet.options, items=items, code=code, letter=letter))
    return forms


def items_of(
    problems: Sequence[Problem], choices: Sequence[Choices | None], options: SheetOptions
) -> tuple[Item, ...]:
    return tuple(
        Item(1, problem, is_example=True)
        if options.kind == "tutor" and number == 1
        else Item(number, problem, offered, options.estimate_line and is_worth_estimating(problem))
        for number, (problem, offered) in enumerate(zip(problems, choices, strict=True), 1)
    )


def fingerprint(item: Item) -> object:
    """All that would make a key the wrong one. Large print and the like share the key of the plain sheet."""
    problem = item.problem
    return [problem.question, answer_of(problem), problem.figure, item.choices and item.choices.texts]


def short_code(content: object) -> str:
    digest = hashlib.sha256(json.dumps(content, sort_keys=True).encode()).digest()
    return "".join(_CODE_SIGNS[byte % len(_CODE_SIGNS)] for byte in digest[:_CODE_LENGTH])


def name_standard(code: str) -> str:
    try:
        found = resolve(code)
    except EdumathError:
        # A problem from a file is printed as given, whatever list its code comes from.
        return code
    return f"SOL {found[0].code}: {found[0].title}" if len(found) == 1 else f"SOL {code}"


def refuse_unprintable(problems: Sequence[Problem], whose: str = "The worksheet") -> None:
    if not problems:
        raise EdumathError(f"{whose} has no problems yet. Add at least one.")
    for number, problem in enumerate(problems, 1):
        if max(len(problem.question), len(_key_text(problem))) > MAX_TEXT_LENGTH:
            raise EdumathError(f"Problem {number} is too long to print: over {MAX_TEXT_LENGTH:,} characters.")


def sheet_warnings(forms: Sequence[Form]) -> list[str]:
    return [*_gaps(forms, in_key=False), *cautions(forms)]


def key_warnings(forms: Sequence[Form]) -> list[str]:
    return [*_gaps(forms, in_key=True), *doubts(forms)]


def cautions(forms: Sequence[Form]) -> Iterator[str]:
    """Where the pages are not what the options asked for."""
    for form in forms:
        for item in form.items:
            if form.options.multiple_choice and not item.choices and not item.is_example:
                yield f"{form.where(item)} has no wrong answers to offer, so it has an answer line instead."
    if forms[-1].letter == "B":
        for first, second in zip(forms[0].items, forms[1].items, strict=True):
            if fingerprint(Item(0, first.problem)) == fingerprint(Item(0, second.problem)):
                yield f"Problem {first.number} is the same on forms A and B."


def doubts(forms: Iterable[Form]) -> Iterator[str]:
    """Where a problem carries a failed check."""
    for form in forms:
        for item in form.items:
            for result in item.problem.checks:
                if result.status == "fail":
                    yield f"{form.where(item)} did not pass a check: {result.reason}"


def _gaps(forms: Iterable[Form], *, in_key: bool) -> Iterator[str]:
    """Where our fonts lack a character."""
    for form in forms:
        texts = {"The title": form.title, f"The name {form.name}": form.name}
        for item in form.items:
            shows_key = in_key or form.options.kind == "tutor"
            more = [_key_text(item.problem)] if shows_key else item.choices.texts if item.choices else ()
            texts[form.where(item)] = "\n".join([item.problem.question, *more])
        for where, text in texts.items():
            if missing := unprintable(text):
                shown = " ".join(missing[:10]) + (" and more" if len(missing) > 10 else "")
                yield f"{where} has characters that cannot be printed, so a gap is left for them: {shown}"


def _key_text(problem: Problem) -> str:
    mistakes = (f"{mistake.answer} {mistake.cause}" for mistake in problem.mistakes)
    return "\n".join([problem.solution, problem.answer, problem.also_accept, *mistakes, *problem.standards])
