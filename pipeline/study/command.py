"""`edumath-pipeline study`: prints the classroom trial, or analyses its results."""

import argparse
import random
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from pipeline import drawing, frame
from pipeline.drawing import Codes
from pipeline.examples import Example, combinations, question_key
from pipeline.labelling.synthesize import known_problems
from pipeline.recipe import Recipe
from pipeline.study import printing, results
from pipeline.study.design import Design, Sheet
from worksheets.checks import check_problem, final_answer
from worksheets.classes import Child
from worksheets.classes.roster import read_roster
from worksheets.errors import EdumathError
from worksheets.export.files import write_files
from worksheets.export.typeset import unprintable
from worksheets.problem import Problem
from worksheets.records import Record
from worksheets.sheet import NORMAL_PRINT, Paper
from worksheets.stories import theme_names
from worksheets.stories.open_screening import failure_of

PLAN = ".private/plan.jsonl"
# The generated problem is the one among these whose math is most like its partner's.
_OFFERED = 4


class Settings(Record):
    standards: Annotated[tuple[str, ...], Field(min_length=1)]
    # Without a roster.
    pupils: Annotated[int, Field(ge=1, le=2000)]
    pairs: Annotated[int, Field(ge=1, le=10)]
    paper: Paper
    writer: Literal["planned", "open"]
    model: str | None
    filter: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    frame.add_options(parser)
    add = parser.add_argument
    add("--roster", type=Path, metavar="FILE", help="the pupils and their interests, as the app reads them")
    add("--standard", action="append", metavar="CODE", help="or two joined by +; may be repeated")
    add("--model", metavar="NAME|PATH|URL", help="for interests with no theme, or for the open writer")
    add("--results", type=Path, metavar="CSV", help="analyse this filled-in results sheet")


def run(args: argparse.Namespace) -> None:
    if args.results:
        _analyse(args.out / "study", args.results)
        return
    recipe = frame.recipe_from(args)
    given = {"standards": args.standard and tuple(args.standard), "model": args.model}
    settings = recipe.section("study", Settings).model_copy(update={k: v for k, v in given.items() if v})
    known, inputs = known_problems(args)
    human = _human_written(known, recipe, settings)
    children = _children(args.roster)
    pupils = [(child.name, child.print_size) for child in children] or [("", NORMAL_PRINT)] * settings.pupils
    drawer = drawing.Drawer(
        drawing.Settings(
            themes=True, seed=recipe.seed, **settings.model_dump(include={"writer", "model", "filter"})
        )
    )
    interests = [
        (_usable_interests(children[place], children, drawer) if children else ())
        or random.Random(frame.seed_for(recipe.seed, place)).sample(theme_names(), settings.pairs)
        for place in range(len(pupils))
    ]
    work = frame.Work.begin(
        args.out / "study", {"seed": recipe.seed, **dict(settings)}, [*inputs, *filter(None, [args.roster])]
    )
    (work.folder / PLAN).parent.mkdir(exist_ok=True)
    design, told = Design(human, len(pupils), settings.pairs, recipe.seed), set[str]()

    def write(order: drawing.Order) -> list[Problem]:
        draw = drawer.draw(order, _OFFERED)
        for notice in [each for each in draw.notices if each not in told]:
            told.add(notice)
            print(notice, file=sys.stderr)
        return draw.problems

    sheets = work.each(PLAN, range(len(pupils)), lambda at: design.sheet(at, interests[at], write), Sheet)
    documents = {
        work.folder / "sheets.pdf": printing.sheets_pdf(sheets, pupils, settings.paper),
        work.folder / "key.pdf": printing.key_pdf(sheets, settings.paper),
    }
    write_files({path: document.data for path, document in documents.items()})
    form = work.folder / "results.csv"
    if not form.exists():
        frame.write_whole(form, results.blank_results(sheets))
    work.finish(sheets=len(sheets))
    print(f"Wrote {len(sheets)} sheets to {work.folder / 'sheets.pdf'}. Mark them with key.pdf, in {form}:")
    print("yes or no under each right_ column, and the problem's number, or same, under each liked_ column.")
    print(f"Then run: edumath-pipeline study --out {args.out} --results {form}")


def _children(path: Path | None) -> Sequence[Child]:
    if path is None:
        return ()
    roster = read_roster(path)
    for note in roster.notes:
        print(note, file=sys.stderr)
    return roster.children


def _usable_interests(child: Child, roster: Sequence[Child], drawer: drawing.Drawer) -> list[str]:
    withheld = [each for each in child.interests if drawer.must_withhold(each, roster)]
    for each in withheld:
        print(f"“{each}” may name a pupil, so it is left out and not sent to the server.", file=sys.stderr)
    return [each for each in child.interests if each not in withheld]


def _human_written(known: list[Example], recipe: Recipe, settings: Settings) -> dict[Codes, list[Problem]]:
    """Only those that the exact checks confirm, since a pupil is marked by their key."""
    wanted = list(dict.fromkeys(combinations(recipe.model_copy(update={"standards": settings.standards}))))
    if len(wanted) > settings.pairs:
        raise EdumathError(f"A sheet has {settings.pairs} pairs, too few for {len(wanted)} standards.")
    asdiv = list({question_key(row.question): row for row in known[::-1] if row.source == "asdiv"}.values())
    found = {}
    for codes in wanted:
        found[codes] = [
            problem
            for problem in (_tidied(row) for row in asdiv if row.standards == codes)
            if not failure_of(check_problem(problem.question, problem.solution, codes))
            and not unprintable(problem.question)
        ]
        if len(found[codes]) < settings.pairs:
            others = sorted({"+".join(row.standards) for row in asdiv if row.standards} - {"+".join(codes)})
            raise EdumathError(
                f"Your ASDiv file has {len(found[codes])} problems on {'+'.join(codes)} that the exact "
                f"checks confirm, and a study needs {settings.pairs}. "
                f"It also has some on: {', '.join(others) or 'nothing'}."
            )
    return found


def _tidied(row: Example) -> Problem:
    """A space before a question mark would give a human-written problem away."""
    problem = row.as_problem()
    question = re.sub(r" (?=[?!,.](?: |$))", "", problem.question)
    return problem.model_copy(update={"question": question, "answer": final_answer(problem.solution)})


def _analyse(folder: Path, path: Path) -> None:
    if not frame.is_finished(folder):
        raise EdumathError(f"{folder} holds no finished study. Give the --out with which it was printed.")
    sheets = frame.read_jsonl(folder / PLAN, Sheet)
    text = results.report(results.read_results(path, sheets), len(sheets))
    frame.write_whole(folder / "report.txt", text)
    print(text, end="")
