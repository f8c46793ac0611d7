"""Files on their way to and from the browser. Either kind may hold children's names."""

import base64
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp
from urllib.parse import quote

from edumath_ui.guard import FILE_ROUTE
from worksheets.errors import EdumathError


@dataclass(frozen=True)
class Download:
    name: str
    url: str


@dataclass(frozen=True)
class Upload:
    """A file chosen in a panel. It comes inside the press, and so is never put in a folder of uploads.

    A file over the field's `data-most-bytes` comes with its size but without its data.
    """

    name: str
    size: int
    data: bytes

    @classmethod
    def of(cls, fields: dict[str, str]) -> "Upload":
        if "file_unread" in fields:
            raise EdumathError(f"{fields['file_name']} could not be read. Close it if it is open elsewhere.")
        return cls(fields["file_name"], int(fields["file_size"]), base64.b64decode(fields["file_data"]))


def offer_file(name: str, data: bytes, exports: Path) -> Download:
    """`name` must be safe as a file's name."""
    try:
        path = Path(mkdtemp(dir=exports), name)
        path.write_bytes(data)
    except OSError as error:
        raise EdumathError(f"The file could not be made: {error.strerror}.") from error
    return Download(name, FILE_ROUTE + quote(path.relative_to(exports).as_posix()))


def clear_exports(exports: Path) -> None:
    for folder in exports.iterdir():
        if folder.is_dir():
            shutil.rmtree(folder, ignore_errors=True)
