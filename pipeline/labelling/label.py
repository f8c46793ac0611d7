"""`edumath-pipeline label`: gives ASDiv's problems a standard and a solution, and queues the doubtful."""

import argparse
import random
import re
from collections import Counter
from contextlib import closing
from pathlib import Path

from pydantic import PositiveInt

from pipeline import frame
from pipeline.cells import PROBLEM_COLUMNS, problem_in
from pipeline.examples import question_key
from pipeline.labelled_data import ASDIV_RAW, find_file
from pipeline.labelling import asking, tagging
from pipeline.labelling.tagging import Labelled, Opinion, Question, Solved
from worksheets.checks import check_problem, final_answer
from worksheets.csv_file import Row, csv_text, read_rows
from worksheets.errors import EdumathError

LABELLED, QUEUE = "labelled.csv", "queue.csv"
_DECISIONS = {"keep": True, "yes": True, "y": True, "drop": False, "no": False, "n": False}


class Settings(asking.AskingSettings):
    second_model: str
    # ASDiv's own grades.
    grades: tuple[PositiveInt, ...]
    most_rows: PositiveInt | None
    most_tokens: PositiveInt


def add_arguments(parser: argparse.ArgumentParser) -> None:
    asking.add_options(parser)
    parser.add_argument("--second-model", metavar=asking.MODEL, help="the one that cross-checks")


def check(args: argparse.Namespace) -> None:
    settings = asking.settings_from(args, "label", Settings)
    _questions(_source(args), settings, seed=0)
    if frame.read_record(args.out / "label") is None:
        for wanted in (settings.model, settings.second_model):
            asking.require_room(wanted, settings)


def run(args: argparse.Namespace) -> None:
    check(args)
    settings, seed, folder = (
        asking.settings_from(args, "label", Settings),
        frame.recipe_from(args).seed,
        args.out / "label",
    )
    questions = _questions(_source(args), settings, seed)
    # Settling the queue needs neither model.
    wanted = () if frame.is_finished(folder) else (settings.model, settings.second_model)
    models = [asking.open_any(each, settings) for each in wanted]
    work = frame.Work.begin(folder, {"seed": seed, **settings.recorded()}, [_source(args)])
    if models:
        first, second = models
        # One model after the other, so that they need not fit in memory together.
        with closing(first):
            solved = asking.each(
                work,
                "solutions.jsonl",
                questions,
                lambda question: tagging.solve(first, question, settings.most_tokens),
                Solved,
                asking.workers_for(settings, first),
            )
        with closing(second):
            opinions = asking.each(
                work,
                "cross-checks.jsonl",
                solved,
                lambda row: tagging.cross_check(second, row),
                Opinion,
                asking.workers_for(settings, second),
            )
        frame.write_jsonl(folder / "labels.jsonl", map(tagging.conclude, solved, opinions))
    _report(work, frame.read_jsonl(folder / "labels.jsonl", Labelled))


def _source(args: argparse.Namespace) -> Path:
    if not args.data:
        raise EdumathError(f"Give --data, the folder with your copy of ASDiv: {' or '.join(ASDIV_RAW)}.")
    return find_file(args.data, *ASDIV_RAW)


def _questions(path: Path, settings: Settings, seed: int) -> list[Question]:
    questions = {}
    for row in read_rows(path, ["question", "grade", "answer"]):
        if not (grade := re.fullmatch(r"(\d{1,2})(?:[.,]0+)?", row["grade"])):
            raise EdumathError(f'{row.where}: the grade is "{row["grade"][:20]}", not a number.')
        if not (row["question"] and row["answer"]):
            raise EdumathError(f"{row.where}: the question or the answer is blank.")
        if int(grade[1]) in settings.grades:
            questions[question_key(row["question"])] = Question(
                question=" ".join(row["question"].split()), grade=int(grade[1]), answer=row["answer"]
            )
    if not questions:
        raise EdumathError(f"{path.name} has no problem of grade {' or '.join(map(str, settings.grades))}.")
    keys = sorted(questions)
    return [questions[key] for key in random.Random(seed).sample(keys, len(keys))[: settings.most_rows]]


def _report(work: frame.Work, rows: list[Labelled]) -> None:
    queue = work.folder / QUEUE
    # Written once, since from then on it holds a person's work.
    if not queue.exists():
        doubtful = [
            _cells(row) | {"asdiv_answer": row.answer, "why": "\n".join(row.doubts.values())}
            for row in rows
            if row.doubts
        ]
        frame.write_whole(queue, csv_text([*PROBLEM_COLUMNS, "asdiv_answer", "why", "decision"], doubtful))
    queued = read_rows(queue, [*PROBLEM_COLUMNS, "decision"])
    agreed = [_cells(row) | {"labelled_by": "two models"} for row in rows if not row.doubts]
    kept = [_settled(row) for row in queued if row["decision"] and _is_kept(row)]
    waiting = sum(not row["decision"] for row in queued)
    frame.write_whole(work.folder / LABELLED, csv_text([*PROBLEM_COLUMNS, "labelled_by"], agreed + kept))
    doubts = Counter(doubt for row in rows for doubt in row.doubts)
    work.finish(problems=len(rows), agreed=len(agreed), kept=len(kept), waiting=waiting, doubts=doubts)
    print(f"Of {len(rows):,} problems, both models and the exact checks agree on {len(agreed):,}.")
    for doubt, count in doubts.most_common():
        print(f"  {count:>5,}  {doubt}")
    print(
        f"Wrote {len(agreed) + len(kept):,} to {work.folder / LABELLED}, {len(kept):,} of them by a person."
    )
    if waiting:
        print(
            f"{waiting:,} wait in {queue}. Mend the solution or the standards, write keep or drop under "
            "decision, and run this stage again."
        )


def _cells(row: Labelled) -> dict[str, str]:
    return {"question": row.question, "solution": row.solution, "standards": "+".join(row.standards)}


def _is_kept(row: Row) -> bool:
    if row["decision"].casefold() not in _DECISIONS:
        raise EdumathError(f'{row.where}: decision is "{row["decision"][:20]}". Write keep or drop.')
    return _DECISIONS[row["decision"].casefold()]


def _settled(row: Row) -> dict[str, str]:
    """A person may overrule the models, ASDiv's answer and the standard's limits, but not arithmetic."""
    problem = problem_in(row)
    question, solution = " ".join(problem.question.split()), problem.solution
    faults = [
        each.reason for each in check_problem(question, solution, ()).failures if each.check == "arithmetic"
    ]
    if not (question and final_answer(solution)):
        faults.append('It needs a question, and a solution that ends with "The final answer is".')
    if faults:
        raise EdumathError(f"{row.where}, cannot be kept yet. {faults[0]}")
    return {
        "question": question,
        "solution": solution,
        "standards": "+".join(problem.standards),
        "labelled_by": "a person",
    }
