"""Show the names and interests in a class list or survey, without saving them."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from edumath_ui.commands.console import add_json_option, counted, show, show_json, tell


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="CSV, TSV, xlsx or a typed list")
    add_json_option(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from worksheets.classes.roster import read_roster

    roster = read_roster(options.file)
    width = max(len(child.name) for child in roster.children)
    for child in roster.children:
        if options.json:
            show_json({"name": child.name, "interests": child.interests})
        else:
            show(f"{child.name.ljust(width)}  {', '.join(child.interests)}".rstrip())
    for note in roster.notes:
        tell(note)
    if not options.json:
        tell(f"Found {counted(len(roster.children), 'student')}. Nothing was saved.")
