"""Reading a file that a person names: within a size limit, and in the encoding that it was saved in."""

from pathlib import Path

from charset_normalizer import from_bytes

from worksheets.errors import EdumathError

MAX_MEGABYTES = 100


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path.name)


def read_bytes(path: Path) -> bytes:
    most = MAX_MEGABYTES * 1_000_000
    data = read_start(path, most + 1)
    if len(data) > most:
        raise EdumathError(f"{path.name} is over {MAX_MEGABYTES} MB. Split it into smaller files.")
    return data


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise EdumathError(f"Cannot read {path}: {error.strerror}.") from error


def decode(data: bytes, source: str, save_as: str = "UTF-8") -> str:
    # At the usual threshold, a line thick with × and ÷, or names in several alphabets, are taken for noise.
    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if decoded is None:
        raise EdumathError(f"{source} is not a text file. Save it as {save_as}.")
    return str(decoded)
