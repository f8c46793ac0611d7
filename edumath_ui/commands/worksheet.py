"""Print the problems in a file as a worksheet and an answer key."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from edumath_ui.commands.console import counted, show, tell
from worksheets.errors import EdumathError
from worksheets.sheet import DEFAULT_TITLE, PAPERS, Worksheet


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE.jsonl", help="as saved from generate --json")
    add("-o", "--output", type=Path, required=True, metavar="OUT.pdf", help="where to save the worksheet")
    add("--key", type=Path, metavar="KEY.pdf", help="where to save the answer key")
    add("--title", default=DEFAULT_TITLE, metavar="TEXT", help='default "%(default)s"')
    add("--paper", type=str.lower, choices=PAPERS, default=Worksheet.paper, help="default %(default)s")
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from worksheets.export.files import same_file, save_worksheet
    from worksheets.problem_file import read_problems

    for target in filter(None, (options.output, options.key)):
        if same_file(target, options.file):
            raise EdumathError(f"{target} is the file that holds the problems. Save under another name.")
    sheet = Worksheet(problems=tuple(read_problems(options.file)), title=options.title, paper=options.paper)
    for warning in save_worksheet(sheet, options.output, options.key):
        tell(warning)
    key = f", and the answer key in {options.key}" if options.key else ""
    show(f"Saved {counted(len(sheet.problems), 'problem')} in {options.output}{key}.")
