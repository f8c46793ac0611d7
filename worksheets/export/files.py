"""Saving a worksheet or a packet, and its key, as files."""

import os
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from worksheets.errors import EdumathError
from worksheets.export.answer_key import key_pdf
from worksheets.export.blooket import blooket_csv
from worksheets.export.canvas_quiz import canvas_zip
from worksheets.export.packet import packet_key_pdf, packet_pdf
from worksheets.export.pages import Document
from worksheets.export.pupil_sheet import sheet_pdf
from worksheets.export.word import key_docx, sheet_docx
from worksheets.paths import NO_ROOM
from worksheets.sheet import Packet, Worksheet

T = TypeVar("T")
Formats = Mapping[str, Callable[[T], Document]]
SHEET_FORMATS: Formats[Worksheet] = {
    ".pdf": sheet_pdf,
    ".docx": sheet_docx,
    ".zip": canvas_zip,
    ".csv": blooket_csv,
}
KEY_FORMATS: Formats[Worksheet] = {".pdf": key_pdf, ".docx": key_docx}


def save_worksheet(sheet: Worksheet, path: Path, key_path: Path | None = None) -> list[str]:
    """Each extension picks its format. Files are replaced whole, once both are ready. Returns warnings."""
    return _save(sheet, _writers(path, SHEET_FORMATS, key_path, KEY_FORMATS))


def save_packet(packet: Packet, path: Path, key_path: Path | None = None) -> list[str]:
    """As `save_worksheet`, but only as PDFs."""
    return _save(packet, _writers(path, {".pdf": packet_pdf}, key_path, {".pdf": packet_key_pdf}))


def check_packet_paths(path: Path, key_path: Path | None = None) -> None:
    """Refuse a name that `save_packet` would refuse, before the stories are written."""
    _writers(path, {".pdf": packet_pdf}, key_path, {".pdf": packet_key_pdf})


def _writers(
    path: Path, formats: Formats[T], key_path: Path | None, key_formats: Formats[T]
) -> dict[Path, Callable[[T], Document]]:
    writers = {path: _writer(path, formats)}
    if key_path:
        if same_file(path, key_path):
            raise EdumathError(f"The worksheet and its key need different names, but both are {path}.")
        writers[key_path] = _writer(key_path, key_formats)
    return writers


def _save(content: T, writers: Mapping[Path, Callable[[T], Document]]) -> list[str]:
    documents = {target: write(content) for target, write in writers.items()}
    write_files({target: document.data for target, document in documents.items()})
    return list(dict.fromkeys(warning for document in documents.values() for warning in document.warnings))


def write_files(files: Mapping[Path, bytes]) -> None:
    """Each is replaced whole, and none before all are ready."""
    with ExitStack() as cleanup:
        try:
            drafts = {}
            for target, data in files.items():
                target.parent.mkdir(parents=True, exist_ok=True)
                # A folder rather than a temporary file, which would be private to its owner for ever.
                folder = cleanup.enter_context(TemporaryDirectory(prefix=".edumath-", dir=target.parent))
                drafts[target] = Path(folder, "draft")
                with drafts[target].open("wb") as file:
                    file.write(data)
                    file.flush()
                    # Or a flat battery could keep the new name and lose the bytes.
                    os.fsync(file.fileno())
            for target, draft in drafts.items():
                draft.replace(target)
        except OSError as error:
            is_full = error.errno in NO_ROOM
            remedy = "Free some space" if is_full else "Close it if it is open"
            raise EdumathError(
                f"Cannot save {target}: {error.strerror}. {remedy}, or choose another place."
            ) from error


def same_file(one: Path, other: Path) -> bool:
    """Whether two names lead to one file, which need not exist yet."""
    try:
        return one.samefile(other)
    except OSError:
        # Most laptops' disks ignore letter case.
        return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()


def _writer(path: Path, formats: Formats[T]) -> Callable[[T], Document]:
    if os.path.isdir(path):  # noqa: PTH112  Path.is_dir raises on a name that is too long.
        raise EdumathError(f"{path} is a folder. Give a file name, such as {path / 'worksheet.pdf'}.")
    if path.suffix.lower() not in formats:
        raise EdumathError(f"Cannot save {path}: the file name must end in {' or '.join(formats)}.")
    return formats[path.suffix.lower()]
