"""A kit's dealings with the models. Unlike the rest of the launcher, this runs inside .venv."""

import json
import sys

from edumath_ui.commands.console import Status
from worksheets import models, scoring
from worksheets.errors import EdumathError
from worksheets.models import integrity
from worksheets.models.saved_server import chosen_server
from worksheets.models.store import name_of
from worksheets.paths import models_folder
from worksheets.scoring.catalogue import find_filter


def fetch(name: str = models.DEFAULT_MODEL) -> None:
    """Download the model and the filter if need be. Print the model's name, and the files of both."""
    with Status() as status:
        model = models.install(name, status)
        scoring.install_filter(on_progress=status)
    paths = []
    for place in (model, find_filter(scoring.DEFAULT).folder):
        is_intact = integrity.is_intact(place)
        if is_intact is False or (place == model and is_intact is None and models.is_damaged(name)):
            raise EdumathError(f"{place} is damaged. Delete it, then make the kit again.")
        integrity.record(place)
        paths += [place, *place.glob("[!.]*"), *place.parent.glob(f".{place.name}.crc32")]
    files = {path.relative_to(models_folder()).as_posix(): str(path) for path in paths if path.is_file()}
    print(json.dumps([name_of(model), files]))


def try_out(name: str) -> None:
    """Test the model in use. That becomes the kit's, unless the teacher has a model or a server already."""
    installed = [each for each in (models.active_model(), name) if models.is_installed(each)]
    if installed and not chosen_server():
        models.switch_model(installed[0])


if __name__ == "__main__":
    try:
        (fetch if sys.argv[1] == "fetch" else try_out)(*sys.argv[2:])
    except EdumathError as error:
        sys.exit(str(error))
