"""Saving a worksheet and its key as files."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from worksheets.errors import EdumathError
from worksheets.export.answer_key import key_pdf
from worksheets.export.pages import Document
from worksheets.export.pupil_sheet import sheet_pdf
from worksheets.sheet import Worksheet

Formats = dict[str, Callable[[Worksheet], Document]]
SHEET_FORMATS: Formats = {".pdf": sheet_pdf}
KEY_FORMATS: Formats = {".pdf": key_pdf}


def save_worksheet(sheet: Worksheet, path: Path, key_path: Path | None = None) -> list[str]:
    """Each extension picks its format. Files are replaced whole, once both are ready. Returns warnings."""
    writers = {path: _writer(path, SHEET_FORMATS)}
    if key_path:
        if same_file(path, key_path):
            raise EdumathError(f"The worksheet and its key need different names, but both are {path}.")
        writers[key_path] = _writer(key_path, KEY_FORMATS)
    documents = {target: write(sheet) for target, write in writers.items()}
    with ExitStack() as cleanup:
        try:
            drafts = {}
            for target, document in documents.items():
                target.parent.mkdir(parents=True, exist_ok=True)
                # A folder rather than a temporary file, which would be private to its owner for ever.
                folder = cleanup.enter_context(TemporaryDirectory(prefix=".edumath-", dir=target.parent))
                drafts[target] = Path(folder, "draft")
                drafts[target].write_bytes(document.data)
            for target, draft in drafts.items():
                draft.replace(target)
        except OSError as error:
            raise EdumathError(
                f"Cannot save {target}: {error.strerror}. Close it if it is open, or choose another place."
            ) from error
    return list(dict.fromkeys(warning for document in documents.values() for warning in document.warnings))


def same_file(one: Path, other: Path) -> bool:
    """Whether two names lead to one file, which need not exist yet."""
    try:
        return one.samefile(other)
    except OSError:
        # Most laptops' disks ignore letter case.
        return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()


def _writer(path: Path, formats: Formats) -> Callable[[Worksheet], Document]:
    if os.path.isdir(path):  # noqa: PTH112  Path.is_dir raises on a name that is too long.
        raise EdumathError(f"{path} is a folder. Give a file name, such as {path / 'worksheet.pdf'}.")
    if path.suffix.lower() not in formats:
        raise EdumathError(f"Cannot save {path}: the file name must end in {' or '.join(formats)}.")
    return formats[path.suffix.lower()]
