"""Save problems as favorites, list them, or share them."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from edumath_ui.commands.console import add_json_option, counted, show, show_json, show_problem, tell
from edumath_ui.commands.restore import library_with_reminder


def add_options(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True)

    adding = actions.add_parser("add", help="save every problem in a file")
    adding.add_argument("file", type=Path, metavar="FILE.jsonl", help="as saved from generate --json")
    add_json_option(adding)
    adding.set_defaults(run=_add)

    listing = actions.add_parser("list", help="show the favorites, oldest first")
    sharing = actions.add_parser("share", help="save them for a colleague, without students' names")
    sharing.add_argument("file", type=Path, metavar="FILE.jsonl", help="for her favorites add")
    sharing.set_defaults(run=_share)
    for action in (listing, sharing):
        action.add_argument(
            "--search", default="", metavar="WORDS", help="only those with all of these words"
        )
        action.add_argument("--standard", default="", metavar="CODE", help="only those on this standard")
        action.add_argument("--interest", default="", metavar="TEXT", help="only those about this interest")
    add_json_option(listing)
    listing.set_defaults(run=_list)


def _add(options: Namespace) -> None:
    from worksheets.library.safekeeping import look_after
    from worksheets.problem_file import read_problems

    problems = read_problems(options.file)
    library = library_with_reminder()
    added = library.add_favorites(problems)
    known = len(problems) - added
    if options.json:
        show_json({"added": added, "already_saved": known})
    else:
        show(f"Saved {counted(added, 'new favorite')}." + (f" Already saved: {known:,}." if known else ""))
    look_after(library)


def _list(options: Namespace) -> None:
    from edumath_ui.promise import checked_again

    library = library_with_reminder()
    found = library.favorites(options.search, standard=options.standard, interest=options.interest)
    # Oldest first, so that a file comes back in the order in which it was added.
    for number, problem in enumerate(reversed(found), 1):
        show_problem(number, problem if options.json else checked_again(problem), as_json=options.json)
    if not found and not options.json:
        tell("No favorites found.")


def _share(options: Namespace) -> None:
    from worksheets.classes.sharing import share
    from worksheets.errors import EdumathError
    from worksheets.export.files import write_files

    if options.file.suffix.lower() != ".jsonl":
        raise EdumathError(f"Cannot save {options.file}: the file name must end in .jsonl.")
    library = library_with_reminder()
    found = library.favorites(options.search, standard=options.standard, interest=options.interest)
    shared = share(reversed(found), library)
    write_files({options.file: shared.data})
    for note in shared.notes:
        tell(note)
    show(f"Saved {counted(shared.count, 'favorite')} in {options.file}.")
