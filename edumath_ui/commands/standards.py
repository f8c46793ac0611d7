"""List the standards that problems can be written for."""

from argparse import ArgumentParser, Namespace

from edumath_ui.commands.console import add_json_option, show, show_json, wrapped
from worksheets.errors import EdumathError


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--grade", type=int, metavar="N", help="only this grade")
    add_json_option(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from worksheets.standards import all_standards

    grades = sorted({standard.grade for standard in all_standards()})
    if options.grade not in (None, *grades):
        raise EdumathError(
            f"There are standards for grades {grades[0]} to {grades[-1]}, not {options.grade}."
        )
    for standard in all_standards(options.grade):
        if options.json:
            show_json(standard.model_dump(mode="json", include={"code", "grade", "title", "limits", "ccss"}))
        else:
            show(wrapped(f"{standard.title}\n{standard.limits}", standard.code, indent=10))
