"""A kit's dealings with the models. Unlike the rest of the launcher, this runs inside .venv."""

import json
import sys

from edumath_ui.commands.console import Status
from worksheets import models, scoring
from worksheets.errors import EdumathError
from worksheets.models.store import name_of
from worksheets.paths import models_folder
from worksheets.scoring.catalogue import find_filter


def fetch(name: str = models.DEFAULT_MODEL) -> None:
    """Download the model and the filter if need be. Print the model's name, and the files of both."""
    with Status() as status:
        model = models.install(name, status)
        scoring.install_filter(on_progress=status)
    places = (model, find_filter(scoring.DEFAULT).folder)
    paths = [path for place in places for path in [place, *place.rglob("[!.]*")] if path.is_file()]
    files = {p.relative_to(models_folder()).as_posix(): str(p) for p in paths if p.suffix != ".part"}
    print(json.dumps([name_of(model), files]))


def try_out(name: str) -> None:
    """Test the model in use. That is the kit's, unless the teacher has one already."""
    if installed := [each for each in (models.active_model(), name) if models.is_installed(each)]:
        models.switch_model(installed[0])


if __name__ == "__main__":
    try:
        (fetch if sys.argv[1] == "fetch" else try_out)(*sys.argv[2:])
    except EdumathError as error:
        sys.exit(str(error))
