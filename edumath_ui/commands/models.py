"""List, download or import language models."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from edumath_ui.commands.console import Status, add_json_option, show, show_json, tell, wrapped
from worksheets.errors import EdumathError
from worksheets.models.faults import Damaged, ModelStopped

if TYPE_CHECKING:
    from worksheets.models import LanguageModel
    from worksheets.scoring import Scorer

_LISTED_FIELDS = {"name", "title", "download_gb", "memory_gb", "licence", "tested"}


def add_options(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True)

    listing = actions.add_parser("list", help="show the models on offer and those on this computer")
    add_json_option(listing)
    listing.set_defaults(run=_list)

    download = actions.add_parser(
        "download", help="get a model, or replace a damaged one; a stopped download carries on next time"
    )
    download.add_argument(
        "name", nargs="?", metavar="NAME", help="by default, the default model and the filter"
    )
    download.set_defaults(run=_download)

    importing = actions.add_parser("import", help="copy in a model that you already have")
    importing.add_argument("path", metavar="PATH", help="a .gguf file or a transformers folder")
    importing.set_defaults(run=_import)


def ready_model(wanted: str | None) -> "LanguageModel | None":
    """Only a model that was asked for by name is downloaded."""
    from worksheets import models
    from worksheets.models.saved_server import chosen_server

    if wanted is None:
        return models.open_model() if chosen_server() or models.is_installed(models.active_model()) else None
    if wanted.lower() == "none":
        return None
    if models.find_entry(wanted) and not models.is_installed(wanted):
        _download_model(wanted)
    return models.open_model(wanted)


@contextmanager
def in_use(model: "LanguageModel") -> Iterator[None]:
    """Closes the model afterwards. If it fails, the message goes on to say what to type."""
    from worksheets import models

    without = "use the built-in stories with: --model none"
    try:
        with closing(model):
            yield
    except ModelStopped as error:
        smaller = models.smaller_than(model.name)
        other = (
            f"use the smaller {models.model_title(smaller)} with: --model {smaller}" if smaller else without
        )
        raise EdumathError(f"{error} Or {other}") from error
    except Damaged as error:
        remedy = (
            f"Run: edumath models download {model.name}"
            if models.find_entry(model.name) and models.is_installed(model.name)
            else "Get a good copy of it"
        )
        raise EdumathError(f"{error} {remedy}. Until then, {without}") from error


def ready_filter() -> "Scorer | None":
    """Downloads it if need be. The exact checks do not depend on it, so a failure is only a warning."""
    from worksheets import scoring

    try:
        _download_filter(scoring.DEFAULT)
        return _loaded_filter(scoring.DEFAULT)
    except EdumathError as error:
        remedy = " To mend it, run: edumath models download" if isinstance(error, Damaged) else ""
        tell(f"The quality filter is not available, so there will be no scores. {error}{remedy}")
        return None


def _loaded_filter(name: str) -> "Scorer":
    from worksheets.problem import Problem
    from worksheets.scoring import open_filter

    scorer = open_filter(name)
    scorer.score([Problem(question="What is 2 + 3?", solution="2 + 3 = 5")])
    return scorer


def _list(options: Namespace) -> None:
    from worksheets import models, scoring
    from worksheets.models.saved_server import chosen_server

    server = chosen_server()
    for name in dict.fromkeys([*(entry.name for entry in models.catalogue()), *models.installed_models()]):
        entry = models.find_entry(name)
        installed, active = models.is_installed(name), name == models.active_model() and not server
        if options.json:
            known = (
                entry.model_dump(include=_LISTED_FIELDS) if entry else dict.fromkeys(sorted(_LISTED_FIELDS))
            )
            show_json(known | {"name": name, "installed": installed, "active": active})
            continue
        state = ("in use" if active else "downloaded") if installed else "not downloaded"
        show(f"{name}: {entry.title}, {state}" if entry else f"{name}: imported{', in use' * active}")
        if entry:
            sizes = f"{entry.download_gb:g} GB to download, {entry.memory_gb:g} GB of memory."
            tested = "We have run it." if entry.tested else "We have not run it."
            show(
                wrapped(
                    f"{entry.summary}\n{sizes} Licence: {entry.licence}. {tested}\n{entry.why_unfit() or ''}"
                )
            )
    if not options.json:
        show(f"\nThe quality filter is {'' if scoring.filter_installed() else 'not '}downloaded.")
        if server:
            show(f"The model server at {server.address} is in use.")


def _download(options: Namespace) -> None:
    from worksheets import models, scoring

    if options.name is None:
        _mend_model(models.DEFAULT_MODEL)
        _mend_filter(scoring.DEFAULT)
        show(f"{models.model_title(models.DEFAULT_MODEL)} and the quality filter are ready.")
    elif options.name in {entry.name for entry in scoring.filters()}:
        _mend_filter(options.name)
        show(f"The filter {options.name} is ready.")
    else:
        _mend_model(options.name)
        entry = models.find_entry(options.name)
        _show_ready(entry.name if entry else options.name)


def _import(options: Namespace) -> None:
    from worksheets.models import import_model

    with Status() as status:
        name = import_model(options.path, status)
    _show_ready(name)


def _download_model(name: str) -> None:
    from worksheets import models

    entry = models.find_entry(name)
    if entry and not models.is_installed(name):
        tell(f"Downloading {entry.title} ({entry.download_gb:g} GB). This happens once.")
        if unfit := entry.why_unfit():
            tell(f"It may not run here. {unfit}")
    with Status() as status:
        models.install(name, status)


def _download_filter(name: str) -> None:
    from worksheets import scoring

    if not scoring.filter_installed(name):
        tell("Downloading the quality filter. This happens once.")
        with Status() as status:
            scoring.install_filter(name, status)


def _mend_model(name: str) -> None:
    """Downloads it, unless a sound copy is here."""
    from worksheets import models

    if not models.is_damaged(name):
        _download_model(name)
        return
    tell(f"The copy of {models.model_title(name)} on this computer is damaged.")
    with Status() as status:
        models.install_again(name, status)


def _mend_filter(name: str) -> None:
    from worksheets import scoring

    if not scoring.filter_installed(name):
        _download_filter(name)
        return
    try:
        _loaded_filter(name)
    except Damaged:
        tell("The copy of the quality filter on this computer is damaged.")
        with Status() as status:
            scoring.install_filter(name, status, again=True)


def _show_ready(name: str) -> None:
    from worksheets.models import active_model

    use = "" if name == active_model() else f" Choose it in the app, or use it with: --model {name}"
    show(f"{name} is ready.{use}")
