"""The `edumath` command."""

import argparse
import errno
import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from edumath_ui.commands import (
    backup,
    check,
    doctor,
    favorites,
    generate,
    models,
    packet,
    restore,
    roster,
    standards,
    worksheet,
)
from edumath_ui.commands.console import tell
from worksheets.errors import EdumathError

REFUSED, MISUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A shortened option would stop working on the day that a second one starts the same way.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        self.exit(MISUSED, f"{self.prog}: {message}. See: {self.prog} --help\n")


def main(arguments: Sequence[str] | None = None) -> int:
    # Imports and assets make little garbage, and by default Python would look for it every 700 objects.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected stream in a code page that has no minus sign.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        options = _parser().parse_args(arguments)
        _refuse_garbled_text(options)
        options.run(options)
    except EdumathError as error:
        tell(str(error))
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python writes out what is left as it exits, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # EINVAL is what Windows calls a closed pipe.
        if error.errno == errno.EPIPE or (error.errno == errno.EINVAL and not error.filename):
            return PIPE_CLOSED
        tell(f"EDUMATH had to stop: {error}")
        return REFUSED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="edumath",
        description="Math word problems about what your students love. With no command, this opens the app.",
        epilog="To make a kit that installs with no network, run: start.sh kit FOLDER",
    )
    parser.add_argument("--port", type=int, metavar="N", help="serve the app on this port")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--listen",
        metavar="ADDRESS",
        help="let other computers in, at this address or at 0.0.0.0 for all; asks for a password",
    )
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in (
        standards,
        generate,
        check,
        worksheet,
        favorites,
        roster,
        packet,
        backup,
        restore,
        models,
        doctor,
    ):
        name = command.__name__.rpartition(".")[2]
        command.add_options(commands.add_parser(name, help=command.__doc__, description=command.__doc__))
    return parser


def _refuse_garbled_text(options: argparse.Namespace) -> None:
    """Python passes on bytes that it cannot decode as surrogates, which no file or database accepts."""
    for name, value in vars(options).items():
        if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
            raise EdumathError(f"The {name} has a character that cannot be read. Set the terminal to UTF-8.")


def _serve(options: argparse.Namespace) -> None:
    from edumath_ui.server import serve

    serve(port=options.port, open_browser=not options.no_browser, listen=options.listen)
