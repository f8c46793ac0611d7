"""Check this computer, the model and your library, and say how to mend any fault."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from edumath_ui.commands.console import add_json_option, counted, show, show_json, wrapped
from worksheets.errors import EdumathError

_MARKS = {"ok": "ok", "note": "note", "fault": "FAULT"}
_MARGIN = 7


def add_options(parser: ArgumentParser) -> None:
    add_json_option(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from worksheets.doctor.examine import examine

    faults = 0
    for finding in examine():
        faults += finding.status == "fault"
        if options.json:
            show_json(asdict(finding))
            continue
        title = finding.check if "." in finding.check else finding.check.capitalize()
        show(wrapped(f"{title}: {finding.message}", _MARKS[finding.status], _MARGIN))
        if finding.fix:
            # Not wrapped, so that a command can be copied whole.
            show(f"{' ' * _MARGIN}What to do: {finding.fix}")
    if faults:
        raise EdumathError(f"Found {counted(faults, 'fault')}. Nothing was changed.")
    if not options.json:
        show("\nNo faults were found.")
