"""Write problems for a standard and an interest."""

from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from typing import TYPE_CHECKING, get_args

from edumath_ui.commands.console import Status, add_json_option, show_problem, tell
from edumath_ui.commands.models import in_use, ready_filter, ready_model
from worksheets.errors import EdumathError
from worksheets.problem import Problem
from worksheets.request import Difficulty, Notice, Progress, Reading, Regrouping, Request

if TYPE_CHECKING:
    from worksheets.library import Library
    from worksheets.models.interface import LanguageModel
    from worksheets.scoring import Scorer


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--interest", required=True, metavar="TEXT", help="what the problems are about")
    add_writing_options(parser, count=Request.count)
    add("--writer", choices=("planned", "open"), default=Request.writer, help="open: the model writes it all")
    add("--wish", default="", metavar="TEXT", help="in your own words, for the open writer")
    add("--no-themes", action="store_true", help="do not use the built-in theme for this interest")
    add_json_option(parser)
    parser.set_defaults(run=_run)


def add_writing_options(parser: ArgumentParser, count: int) -> None:
    add = parser.add_argument
    add(
        "--standard",
        action="append",
        required=True,
        metavar="CODE",
        help="such as 4.CE.2j; give two for problems that need both",
    )
    add("-n", dest="count", type=int, default=count, metavar="N", help="how many (default %(default)s)")
    add("--seed", type=int, metavar="N", help="the same seed repeats a result")
    add("--model", metavar="NAME|PATH|URL|none", help="by default, the app's model if it is downloaded")
    add("--no-filter", action="store_true", help="do not score with the quality filter")
    add("--difficulty", choices=get_args(Difficulty), default=Request.difficulty, help="of the math")
    add("--regrouping", choices=get_args(Regrouping), default=Request.regrouping, help="carrying, borrowing")
    add("--reading", choices=get_args(Reading), default=Request.reading, help="reading level")
    add("--spare-number", action="store_true", help="add a number that the child must ignore")


def ready_writers(
    options: Namespace, cleanup: ExitStack, *, needs_model: bool = False
) -> "tuple[LanguageModel | None, Scorer | None]":
    model = ready_model(options.model)
    if model:
        cleanup.enter_context(in_use(model))
    elif needs_model:
        raise EdumathError("The open writer needs a model. Get one with: edumath models download")
    elif options.model is None:
        tell("No model is downloaded, so the built-in themes are used. Get one with: edumath models download")
    return model, None if options.no_filter else ready_filter()


def _run(options: Namespace) -> None:
    from worksheets.generation import generate

    request = _request(options)
    written = 0
    with ExitStack() as cleanup:
        model, scorer = ready_writers(options, cleanup, needs_model=request.writer == "open")
        status = cleanup.enter_context(Status())
        for event in generate(request, model=model, scorer=scorer, library=interest_library()):
            status.clear()
            match event:
                case Progress():
                    status(event.message)
                case Notice():
                    tell(event.message)
                case Problem():
                    written += 1
                    show_problem(written, event, as_json=options.json)
    if not written:
        raise EdumathError("No problem could be written.")


def _request(options: Namespace) -> Request:
    from worksheets.standards import resolve

    # A mistyped code is refused before anything is downloaded.
    for code in options.standard:
        resolve(code)
    return Request(
        standards=tuple(options.standard),
        interest=options.interest,
        count=options.count,
        seed=options.seed,
        writer=options.writer,
        difficulty=options.difficulty,
        regrouping=options.regrouping,
        reading=options.reading,
        spare_number=options.spare_number,
        wish=options.wish,
        use_themes=not options.no_themes,
    )


def interest_library() -> "Library | None":
    """Here it only remembers interests, so problems can be written without it."""
    from worksheets.library import Library

    try:
        return Library()
    except EdumathError as error:
        tell(f"{error} Going on without the saved interests.")
        return None
