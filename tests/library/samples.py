"""Things to save, and ways to spoil a library."""

import sqlite3
from contextlib import closing
from pathlib import Path

from worksheets.problem import Problem

PAGE = 4096


def problems(tag, count):
    """As long as real ones with their plans, so that each takes more than a page."""
    return [
        Problem(question=f"{tag} {n}: how many?", solution="2 + 2 = 4", plan={"story": f"{n} owls. " * 900})
        for n in range(count)
    ]


def load_dump(name, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def lose_page_with(path, words):
    """Zeroes every page that holds these words, as a failing disk would."""
    data = path.read_bytes()
    pages = [data[start : start + PAGE] for start in range(0, len(data), PAGE)]
    assert any(words in page for page in pages)
    path.write_bytes(b"".join(bytes(PAGE) if words in page else page for page in pages))
