"""What every stage of a recipe shares: its options, its record, and going on after a stop."""

import argparse
import hashlib
import json
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python
from tqdm import tqdm

from pipeline.recipe import DEFAULT, NAMES, Recipe, read_recipe
from worksheets.errors import EdumathError

RECORD = "record.json"
_LIBRARIES = ("torch", "transformers", "trl", "peft", "accelerate", "datasets", "llama-cpp-python")

Task = TypeVar("Task")
Row = TypeVar("Row", bound=BaseModel)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--recipe",
        default=DEFAULT,
        metavar="NAME|FILE",
        help=f"{', '.join(NAMES)} or a file (default: paper)",
    )
    parser.add_argument(
        "--data", type=Path, metavar="FOLDER", help="the authors' files (default: from Hugging Face)"
    )
    parser.add_argument(
        "--out", type=Path, default=Path("training"), metavar="FOLDER", help="the same for every stage"
    )
    parser.add_argument("--base", metavar="NAME|FOLDER", help="train this model, not the recipe's")


def option_words(args: argparse.Namespace) -> list[str]:
    """The options of `add_options`, to pass on to another stage or process."""
    values = {name: getattr(args, name) for name in ("recipe", "data", "out", "base")}
    return [f"--{name}={value}" for name, value in values.items() if value]


def recipe_from(args: argparse.Namespace) -> Recipe:
    return read_recipe(args.recipe, args.base)


def is_main_process() -> bool:
    return os.environ.get("RANK", "0") == "0"


class StageRecord(BaseModel):
    settings: dict[str, Any]
    # The SHA-256 of each file that the stage read.
    inputs: dict[str, str]
    libraries: dict[str, str]
    started: datetime
    finished: datetime | None = None
    # Of the main process and its finished children, over all sittings.
    processor_seconds: float = 0
    results: dict[str, Any] = {}


def read_record(folder: Path) -> StageRecord | None:
    try:
        return StageRecord.model_validate_json((folder / RECORD).read_bytes())
    except FileNotFoundError:
        return None
    except ValidationError as error:
        raise EdumathError(f"{folder / RECORD} is damaged. Delete {folder} to begin again.") from error


def is_finished(folder: Path) -> bool:
    record = read_record(folder)
    return bool(record and record.finished)


@dataclass
class Work:
    """One stage's folder, and the record in it."""

    folder: Path
    record: StageRecord
    _clock: float

    @classmethod
    def begin(
        cls, folder: Path, settings: dict[str, Any], inputs: Iterable[Path] = (), *, afresh: bool = False
    ) -> "Work":
        """Goes on with what the folder holds, if that had the same settings and inputs.

        `afresh` is for a stage so quick that it is simply done again.
        """
        record = StageRecord(
            settings=to_jsonable_python(settings),
            inputs={_label(path, folder.parent): _digest(path) for path in inputs},
            libraries=_versions(),
            started=datetime.now(UTC),
        )
        earlier = None if afresh else read_record(folder)
        if earlier and (changed := _changed(earlier, record)):
            raise EdumathError(
                f"{folder} was begun with a different {', '.join(changed)}. "
                "Delete that folder to begin again, or give another --out."
            )
        work = cls(folder, earlier or record, _processor_clock())
        work.save()
        return work

    @property
    def finished(self) -> bool:
        return self.record.finished is not None

    def save(self) -> None:
        """Call it at each checkpoint, so that the time spent is known after a kill."""
        now = _processor_clock()
        if not self.finished:
            self.record.processor_seconds = round(self.record.processor_seconds + now - self._clock, 2)
        self._clock = now
        if is_main_process():
            write_whole(self.folder / RECORD, self.record.model_dump_json(indent=1) + "\n")

    def finish(self, **results: Any) -> None:
        self.save()
        self.record.results = to_jsonable_python(results)
        self.record.finished = self.record.finished or datetime.now(UTC)
        self.save()

    def each(
        self,
        file: str,
        tasks: Sequence[Task],
        do: Callable[[Task], Row],
        kind: type[Row],
        enough: Callable[[list[Row]], bool] = lambda _rows: False,
    ) -> list[Row]:
        """A row for each task, with a progress bar. Rows are saved as they come, and never made twice."""
        path = self.folder / file
        # A kill may have cut the last line short.
        saved = path.read_bytes() if path.exists() else b""
        with path.open("ab") as journal:
            journal.truncate(saved.rfind(b"\n") + 1)
            rows = read_jsonl(path, kind)[: len(tasks)]
            for task in tqdm(tasks[len(rows) :], desc=path.stem, initial=len(rows), total=len(tasks)):
                if enough(rows):
                    break
                rows.append(do(task))
                journal.write(rows[-1].model_dump_json().encode() + b"\n")
                journal.flush()
                self.save()
        return rows


def _versions() -> dict[str, str]:
    versions = {}
    for name in _LIBRARIES:
        with suppress(PackageNotFoundError):
            versions[name] = version(name)
    return versions


def _changed(earlier: StageRecord, now: StageRecord) -> list[str]:
    before, after = earlier.settings | earlier.inputs, now.settings | now.inputs
    return [name for name in before | after if before.get(name) != after.get(name)]


def _label(path: Path, run: Path) -> str:
    """A name that stays the same when the run or the data is moved."""
    path, run = path.resolve(), run.resolve()
    return path.relative_to(run).as_posix() if path.is_relative_to(run) else path.name


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _processor_clock() -> float:
    return sum(os.times()[:4])


def seed_for(seed: int, *parts: object) -> int:
    """A seed for one piece of work, which does not depend on what was done before it."""
    return int.from_bytes(hashlib.sha256(json.dumps([seed, *parts]).encode()).digest()[:4]) >> 1


def write_whole(path: Path, text: str) -> None:
    """A kill leaves the old file or the new one, never half of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{path.name}.part")
    unfinished.write_text(text, encoding="utf-8", newline="")
    unfinished.replace(path)


def write_jsonl(path: Path, rows: Iterable[BaseModel]) -> None:
    write_whole(path, "".join(f"{row.model_dump_json()}\n" for row in rows))


def read_jsonl(path: Path, kind: type[Row]) -> list[Row]:
    rows = []
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        try:
            rows += [kind.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            fault = error.errors()[0]
            where = ", ".join([path.name, f"line {number}", *map(str, fault["loc"])])
            raise EdumathError(f"{where}: {fault['msg']}.") from error
    return rows
