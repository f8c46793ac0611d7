"""`edumath-pipeline synthesize`: a model writes problems for each combination, for teachers to rate."""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from pydantic import BaseModel, NonNegativeFloat, PositiveInt

from pipeline import data, data_sources, frame
from pipeline.drawing import Codes, Order
from pipeline.evaluation.sampling import Prompter, problem_of, themed_orders, write_one
from pipeline.examples import Example, combinations, question_key
from pipeline.labelling import asking, label
from worksheets.checks import check_problem, unsuitable_reason
from worksheets.errors import EdumathError
from worksheets.generation import generate
from worksheets.models import LanguageModel, Message
from worksheets.problem import Problem
from worksheets.request import Request
from worksheets.stories.open_examples import EXAMPLES
from worksheets.stories.open_screening import COPIED, MALFORMED, failure_of

PROBLEMS = "problems.jsonl"
_UNSUITABLE = "not suiting children"


class Settings(asking.AskingSettings):
    per_combination: PositiveInt
    # For each combination.
    most_tries: PositiveInt
    temperature: NonNegativeFloat
    most_tokens: PositiveInt
    # Problems in each file for a teacher.
    batch: PositiveInt


class Attempt(BaseModel):
    problem: Problem
    is_whole: bool


add_arguments = asking.add_options


def check(args: argparse.Namespace) -> None:
    settings = asking.settings_from(args, "synthesize", Settings)
    asking.require_room(settings.model, settings)


def run(args: argparse.Namespace) -> None:
    check(args)
    recipe, settings = frame.recipe_from(args), asking.settings_from(args, "synthesize", Settings)
    known, inputs = known_problems(args)
    wanted = combinations(recipe) or sorted({row.standards for row in known if row.standards})
    if not wanted:
        raise EdumathError("There is nothing to write about. Give the recipe `standards`, or give --data.")
    human = [row for row in known if row.source == "asdiv"]
    seen = {question_key(row.question) for row in known}
    problems: list[Problem] = []
    dropped: Counter[str] = Counter()
    with closing(asking.open_any(settings.model, settings)) as model:
        recorded = {"seed": recipe.seed, "standards": wanted, **settings.recorded()}
        work = frame.Work.begin(args.out / "synthesize", recorded, inputs)
        (work.folder / "tries").mkdir(exist_ok=True)
        for codes in wanted:
            planned = _planned(codes)
            seen |= {question_key(row.question) for row in planned}
            attempts = _attempts(
                work, model, codes, Prompter([*human, *planned]), seen, settings, recipe.seed
            )
            kept, reasons = _sifted(attempts, seen)
            seen |= {question_key(problem.question) for problem in kept}
            problems += kept
            dropped += reasons
            if len(kept) < settings.per_combination:
                print(f"{'+'.join(codes)} has only {len(kept)} problems after {len(attempts)} tries.")
    if not problems:
        raise EdumathError(f"{model.name} wrote no whole problem. Try another model, with another --out.")
    _hand_out(work, problems, dropped, settings.batch, recipe.seed)


def known_problems(args: argparse.Namespace) -> tuple[list[Example], list[Path]]:
    """The authors' problems, if the recipe uses them, and the label stage's; and the files that held them."""
    rows: list[Example] = []
    inputs: list[Path] = []
    if frame.recipe_from(args).section("data", data.Settings).authors:
        folder = data.authors_folder(args)
        rows, inputs = data_sources.read_authors(folder)[0], data_sources.authors_files(folder)
    if (labelled := args.out / "label" / label.LABELLED).is_file():
        rows, inputs = [*data_sources.read_asdiv(labelled), *rows], [*inputs, labelled]
    return rows, inputs


def _planned(codes: Codes) -> list[Example]:
    """Examples for a combination on which ASDiv has too few. The planned writer may have none either."""
    with suppress(EdumathError):
        return [
            Example(
                question=each.question, solution=each.solution, standards=codes, source="generated", good=True
            )
            for each in generate(Request(standards=codes, interest="", count=EXAMPLES, seed=0))
            if isinstance(each, Problem) and not each.figure
        ]
    return []


def _attempts(
    work: frame.Work,
    model: LanguageModel,
    codes: Codes,
    prompter: Prompter,
    seen: set[str],
    settings: Settings,
    seed: int,
) -> list[Attempt]:
    def attempt(task: tuple[Order, list[Message]]) -> Attempt:
        order, prompt = task
        draft = write_one(model, prompt, order.seed, settings.temperature, settings.most_tokens)
        problem = problem_of(draft, order, model.name)
        return Attempt(problem=problem, is_whole=bool(problem.question and problem.answer))

    wanted = themed_orders([codes], settings.most_tries, frame.seed_for(seed, "synthesize", *codes))
    return asking.each(
        work,
        f"tries/{'+'.join(codes)}.jsonl",
        [(order, prompter.prompt(order)) for order in wanted],
        attempt,
        Attempt,
        asking.workers_for(settings, model),
        lambda rows: (
            len(rows) >= settings.per_combination and len(_sifted(rows, seen)[0]) >= settings.per_combination
        ),
    )


def _sifted(attempts: Sequence[Attempt], seen: set[str]) -> tuple[list[Problem], Counter[str]]:
    """Faulty math stays in: KTO and the filter learn from what teachers fail."""
    kept: dict[str, Problem] = {}
    dropped: Counter[str] = Counter()
    for attempt in attempts:
        problem, key = attempt.problem, question_key(attempt.problem.question)
        if not attempt.is_whole:
            dropped[MALFORMED] += 1
        elif key in seen or key in kept:
            dropped[COPIED] += 1
        elif unsuitable_reason(f"{problem.question}\n{problem.solution}"):
            dropped[_UNSUITABLE] += 1
        else:
            kept[key] = problem
    return list(kept.values()), dropped


def _hand_out(work: frame.Work, problems: list[Problem], dropped: Counter[str], size: int, seed: int) -> None:
    frame.write_jsonl(work.folder / PROBLEMS, problems)
    # Mixed, so that no combination's labels are all one teacher's.
    mixed = random.Random(seed).sample(problems, len(problems))
    for number, start in enumerate(range(0, len(mixed), size), 1):
        frame.write_jsonl(work.folder / "batches" / f"batch-{number}.jsonl", mixed[start : start + size])
    sound = sum(
        not failure_of(check_problem(each.question, each.solution, each.standards)) for each in problems
    )
    work.finish(problems=len(problems), pass_exact_checks=sound, dropped=dropped)
    print(
        f"Wrote {len(problems):,} problems to {work.folder / PROBLEMS}. The exact checks confirm {sound:,}."
    )
    for reason, count in dropped.most_common():
        print(f"{count:,} more were dropped for {reason}.")
    print(f"Give each file in {work.folder / 'batches'} to two teachers, to open on the app's Rate tab.")
