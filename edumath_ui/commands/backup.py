"""Save the whole library as one file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from edumath_ui.commands.console import show
from edumath_ui.commands.restore import library_with_reminder


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.edumath", help="where to save it")
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from worksheets.errors import EdumathError
    from worksheets.export.files import same_file, write_files
    from worksheets.library.backup import backup_of, contents_of

    library = library_with_reminder()
    if same_file(options.file, library.path):
        raise EdumathError(f"{options.file} is the library itself. Give another name, such as mine.edumath.")
    write_files({options.file: backup_of(library)})
    show(f"Saved {contents_of(library)} in {options.file}. It holds students' names, so keep it private.")
