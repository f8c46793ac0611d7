"""Where the shipped assets and the user's data live."""

import errno
import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).parent
# A wheel carries the assets inside this package; a checkout keeps them at the top level.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
# How a write fails on a full disk, at the end of an allowance, and at a limit on a file's size.
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def home_folder() -> Path:
    """The folder that holds all state. It may not exist yet."""
    return Path(os.environ.get("EDUMATH_HOME") or user_data_path("EDUMATH", appauthor=False)).expanduser()


def make_home_folder() -> Path:
    """A new one is closed to the computer's other accounts, since it will hold children's names."""
    home_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    return home_folder()


def models_folder() -> Path:
    """The folder that holds model files. It may not exist yet."""
    return Path(os.environ.get("EDUMATH_MODELS") or home_folder() / "models").expanduser()
