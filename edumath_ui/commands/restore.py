"""Replace the library with a backup, keeping the present one aside."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from edumath_ui.commands.console import show


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="as saved by backup, or a library.sqlite3")
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from worksheets.errors import EdumathError
    from worksheets.library import Library, library_path
    from worksheets.library.backup import contents_of, opened_backup, restore

    try:
        file = options.file.open("rb")
    except OSError as error:
        raise EdumathError(f"Cannot read {options.file}: {error.strerror}.") from error
    with file, opened_backup(file, options.file.name, library_path()) as incoming:
        aside = restore(incoming, library_path())
    show(f"Restored {contents_of(Library())}. What you had before is kept as {aside}.")
