from io import BytesIO

from pypdf import PdfReader

from worksheets.problem import Mistake, Problem
from worksheets.sheet import SheetOptions, Worksheet

GRID = {"kind": "grid", "rows": [5, 5, 3], "unit": "foot"}


def problem(question="How many are there?", answer="7 vans", wrong=(), **fields):
    mistakes = tuple(Mistake(answer=each, cause=f"slip {place}") for place, each in enumerate(wrong, 1))
    fields.setdefault("solution", f"The final answer is {answer}.")
    return Problem(question=question, answer=answer, mistakes=mistakes, **fields)


def story(total=324, things="passes", fewer=62):
    answer = f"{total - fewer} {things}"
    return problem(
        f"Ana has {total} {things}. Ben has {fewer} fewer. How many {things} does Ben have?",
        answer,
        [f"{total + fewer} {things}", f"{fewer} {things}"],
        solution=f"Fewer {things}.\n{total} − {fewer} = {total - fewer}\nThe final answer is {answer}.",
        standards=("3.CE.1e",),
        grade=3,
        writer="planned",
    )


def sheet(*problems, form_b=(), title="Friday", **options):
    return Worksheet(problems=problems, form_b=tuple(form_b), title=title, options=SheetOptions(**options))


def pages(document):
    return PdfReader(BytesIO(document.data)).pages


def texts(document):
    return [" ".join(page.extract_text().split()) for page in pages(document)]


def printed(document):
    return " ".join(texts(document))


def placed(page):
    """Each string with where it starts, and its size on the paper."""
    found = []

    def visit(text, cm, tm, font, size):
        found.append((text.strip(), tm[4] * cm[0] + cm[4], tm[5] * cm[3] + cm[5], size * cm[0]))

    page.extract_text(visitor_text=visit)
    return [each for each in found if each[0]]
