"""Save the problems in a file as a worksheet and its key, a Canvas quiz or a Blooket game."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from edumath_ui.commands.console import counted, show, tell
from worksheets.errors import EdumathError
from worksheets.sheet import DEFAULT_TITLE, KINDS, NORMAL_PRINT, PAPERS, SheetOptions, Worksheet


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE.jsonl", help="as saved from generate --json")
    add(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="OUT.pdf",
        help="where to save the worksheet: .pdf, .docx, .zip (Canvas) or .csv (Blooket)",
    )
    add("--key", type=Path, metavar="KEY.pdf", help="where to save the answer key: .pdf or .docx")
    add_page_options(parser)
    add("--form-b", type=Path, metavar="FILE.jsonl", help="as many problems again, printed as form B")
    add_sheet_options(parser)
    parser.set_defaults(run=_run)


def add_page_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--title", default=DEFAULT_TITLE, metavar="TEXT", help='default "%(default)s"')
    add("--paper", type=str.lower, choices=PAPERS, default=Worksheet.paper, help="default %(default)s")


def add_sheet_options(parser: ArgumentParser) -> None:
    """One for each field of `SheetOptions`."""
    add = parser.add_argument
    add("--kind", type=str.lower, choices=KINDS, default=KINDS[0], help="default %(default)s")
    add("--multiple-choice", action="store_true", help="offer likely wrong answers beside the right one")
    add("--estimate-line", action="store_true", help="ask for an estimate first, where one makes sense")
    add(
        "--print-size",
        type=int,
        default=NORMAL_PRINT,
        metavar="POINTS",
        help="default %(default)s; 18 is large print",
    )
    add("--word-bank", action="store_true", help="explain a few of the sheet's words")
    add("--show-standard", action="store_true", help="print the grade and standard under the title")


def sheet_options(options: Namespace) -> SheetOptions:
    return SheetOptions(**{name: getattr(options, name) for name in SheetOptions.model_fields})


def _run(options: Namespace) -> None:
    from worksheets.export.files import same_file, save_worksheet
    from worksheets.problem_file import read_problems

    for target in filter(None, (options.output, options.key)):
        if any(same_file(target, source) for source in (options.file, options.form_b) if source):
            raise EdumathError(f"{target} is the file that holds the problems. Save under another name.")
    sheet = Worksheet(
        problems=tuple(read_problems(options.file)),
        form_b=tuple(read_problems(options.form_b)) if options.form_b else (),
        title=options.title,
        paper=options.paper,
        options=sheet_options(options),
    )
    for warning in save_worksheet(sheet, options.output, options.key):
        tell(warning)
    key = f", and the answer key in {options.key}" if options.key else ""
    # A game leaves out the problems that it cannot ask, so no count is given for it.
    saved = "the game" if options.output.suffix.lower() == ".csv" else counted(len(sheet.problems), "problem")
    show(f"Saved {saved} in {options.output}{key}.")
