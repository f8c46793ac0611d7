"""Print a class packet: the same math in each child's own stories, with one key."""

import secrets
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from edumath_ui.commands.console import Status, counted, show, tell
from edumath_ui.commands.generate import add_writing_options, interest_library, ready_writers
from edumath_ui.commands.worksheet import add_page_options, add_sheet_options, sheet_options
from worksheets.errors import EdumathError
from worksheets.request import Notice


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--roster", type=Path, required=True, metavar="FILE", help="names and interests: CSV, TSV or xlsx")
    add_writing_options(parser, count=6)
    add("-o", "--output", type=Path, required=True, metavar="OUT.pdf", help="where to save the packet")
    add("--key", type=Path, metavar="KEY.pdf", help="where to save the answer key")
    add("--hero", action="store_true", help="put each child's first name in the stories")
    add_page_options(parser)
    add_sheet_options(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from worksheets.classes.roster import read_roster
    from worksheets.export.files import check_packet_paths, same_file, save_packet
    from worksheets.generation import targets_for
    from worksheets.packets.records import PacketOrder
    from worksheets.packets.writing import Headway, PacketWriter, Written

    check_packet_paths(options.output, options.key)
    if any(same_file(target, options.roster) for target in (options.output, options.key) if target):
        raise EdumathError(f"{options.roster} is the roster. Save under another name.")
    targets_for(options.standard)
    order = PacketOrder(
        topics=(tuple(options.standard),),
        seed=secrets.randbits(31) if options.seed is None else options.seed,
        options=sheet_options(options),
        **{
            name: getattr(options, name)
            for name in ("count", "difficulty", "regrouping", "spare_number", "hero", "title", "paper")
        },
    )
    roster = read_roster(options.roster)
    for note in roster.notes:
        tell(note)
    sheets = []
    with ExitStack() as cleanup:
        model, scorer = ready_writers(options, cleanup)
        writer = PacketWriter(order, model=model, scorer=scorer, library=interest_library())
        status = cleanup.enter_context(Status())
        for event in writer.write([replace(child, reading=options.reading) for child in roster.children]):
            status.clear()
            match event:
                case Headway():
                    status(event.message, event.done / event.total)
                case Notice():
                    tell(event.message)
                case Written():
                    sheets.append(event.sheet)
    for warning in save_packet(order.packet(tuple(sheets)), options.output, options.key):
        tell(warning)
    key = f", and the answer key in {options.key}" if options.key else ""
    saved = f"{counted(len(sheets), 'sheet')} of {counted(order.count, 'problem')}"
    show(f"Saved {saved} in {options.output}{key}.")
