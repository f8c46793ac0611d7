"""List, download or import language models."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from edumath_ui.commands.console import Status, add_json_option, show, show_json, tell, wrapped
from worksheets.errors import EdumathError

if TYPE_CHECKING:
    from worksheets.models import LanguageModel
    from worksheets.scoring import Scorer

_LISTED_FIELDS = {"name", "title", "download_gb", "memory_gb", "licence", "tested"}


def add_options(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True)

    listing = actions.add_parser("list", help="show the models on offer and those on this computer")
    add_json_option(listing)
    listing.set_defaults(run=_list)

    download = actions.add_parser("download", help="get a model; a stopped download carries on next time")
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

    if wanted is None:
        return models.open_model() if models.is_installed(models.active_model()) else None
    if wanted.lower() == "none":
        return None
    if models.find_entry(wanted) and not models.is_installed(wanted):
        _download_model(wanted)
    return models.open_model(wanted)


def ready_filter() -> "Scorer | None":
    """Downloads it if need be. The exact checks do not depend on it, so a failure is only a warning."""
    from worksheets import scoring

    try:
        _download_filter(scoring.DEFAULT)
        return scoring.open_filter()
    except EdumathError as error:
        tell(f"The quality filter is not available, so there will be no scores. {error}")
        return None


def _list(options: Namespace) -> None:
    from worksheets import models, scoring

    for name in dict.fromkeys([*(entry.name for entry in models.catalogue()), *models.installed_models()]):
        entry = models.find_entry(name)
        installed, active = models.is_installed(name), name == models.active_model()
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


def _download(options: Namespace) -> None:
    from worksheets import models, scoring

    if options.name is None:
        _download_model(models.DEFAULT_MODEL)
        _download_filter(scoring.DEFAULT)
        show(f"{models.model_title(models.DEFAULT_MODEL)} and the quality filter are ready.")
    elif options.name in {entry.name for entry in scoring.filters()}:
        _download_filter(options.name)
        show(f"The filter {options.name} is ready.")
    else:
        _download_model(options.name)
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


def _show_ready(name: str) -> None:
    from worksheets.models import active_model

    use = "" if name == active_model() else f" Choose it in the app, or use it with: --model {name}"
    show(f"{name} is ready.{use}")
