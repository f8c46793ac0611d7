"""Replace the library with a backup, keeping the present one aside."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from edumath_ui.commands.console import show, tell

if TYPE_CHECKING:
    from worksheets.library import Library


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup, or a library.sqlite3")
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from worksheets.library import Library, library_path
    from worksheets.library.backup import contents_of, restore_file
    from worksheets.library.safekeeping import look_after

    aside = restore_file(options.file, library_path())
    library = Library()
    show(f"Restored {contents_of(library)}. What you had before is kept as {aside}.")
    look_after(library)


def library_with_reminder() -> "Library":
    """So that a library that was started again after damage is never taken for all that she had."""
    from worksheets.library import Library
    from worksheets.library.recovery import waiting_offer

    library = Library()
    if offer := waiting_offer(library.path):
        tell(str(offer))
    return library
