"""Opening a stage's model on any back end, and asking a server several things at once."""

import argparse
import re
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import Field, PositiveFloat

from pipeline import frame, hub
from pipeline.frame import Row, Task
from worksheets.errors import EdumathError
from worksheets.models import LanguageModel, detect_hardware, find_entry, open_model
from worksheets.models.server import ServerModel
from worksheets.records import Record

MODEL = "NAME|PATH|URL"
_ON_HUGGING_FACE = re.compile(r"\w[\w.-]*/[\w.-]+(?<!\.gguf)")
# In 4 bits, with what is left unquantized.
_GB_PER_BILLION = 0.6
_WORKING_GB = 3


class AskingSettings(Record):
    # One of the app's models, a .gguf file, a folder, a server's address, or a name on Hugging Face.
    model: str
    # The sizes of those on Hugging Face, so that one too large is refused before it is downloaded.
    billions: dict[str, PositiveFloat]
    # Requests at once, to a server. A model on this machine takes one.
    parallel: Annotated[int, Field(ge=1, le=64)]

    def recorded(self) -> dict[str, object]:
        """What a stage may not change once it has begun."""
        return self.model_dump(exclude={"billions", "parallel"})


Section = TypeVar("Section", bound=AskingSettings)


def add_options(parser: argparse.ArgumentParser) -> None:
    frame.add_options(parser)
    parser.add_argument("--model", metavar=MODEL, help="default: the recipe's")


def settings_from(args: argparse.Namespace, stage: str, kind: type[Section]) -> Section:
    """The stage's section of the recipe, with any model that the command names."""
    given = {name: value for name in ("model", "second_model") if (value := getattr(args, name, None))}
    return frame.recipe_from(args).section(stage, kind).model_copy(update=given)


def require_room(wanted: str, settings: AskingSettings) -> None:
    entry = find_entry(wanted)
    why = entry.why_unfit() if entry else None
    if billions := settings.billions.get(wanted):
        needed, present = billions * _GB_PER_BILLION + _WORKING_GB, detect_hardware().cuda_memory_gb
        why = f"It needs an NVIDIA card with about {needed:.0f} GB." if needed > present else None
    if why:
        raise EdumathError(
            f"{wanted} is too large for this machine. {why} Give --model a smaller one, or a server."
        )


def open_any(wanted: str, settings: AskingSettings) -> LanguageModel:
    require_room(wanted, settings)
    if _ON_HUGGING_FACE.fullmatch(wanted) and not Path(wanted).exists():
        model = open_model(hub.model_folder(wanted))
        # Its folder is named by a hash.
        model.name = wanted.partition("/")[2]
        return model
    return open_model(wanted)


def workers_for(settings: AskingSettings, model: LanguageModel) -> int:
    return settings.parallel if isinstance(model, ServerModel) else 1


def each(
    work: frame.Work,
    file: str,
    tasks: Sequence[Task],
    do: Callable[[Task], Row],
    kind: type[Row],
    workers: int,
    enough: Callable[[list[Row]], bool] = lambda _rows: False,
) -> list[Row]:
    """`Work.each`, with the next few tasks under way. Rows keep their order, so resuming works as ever."""
    if workers == 1:
        return work.each(file, tasks, do, kind, enough)
    pool = ThreadPoolExecutor(workers)
    begun: dict[int, Future[Row]] = {}

    def result(place: int) -> Row:
        for ahead in range(place, min(place + workers, len(tasks))):
            if ahead not in begun:
                begun[ahead] = pool.submit(do, tasks[ahead])
        return begun.pop(place).result()

    try:
        return work.each(file, range(len(tasks)), result, kind, enough)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
