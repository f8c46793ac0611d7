"""One press of Write, shared among the interests that were given."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from threading import Event

from edumath_ui.workshop import Tools, Update
from worksheets.errors import EdumathError
from worksheets.generation import generate
from worksheets.models.faults import Damaged, ModelStopped
from worksheets.problem import Problem
from worksheets.request import Notice, Request


def share(request: Request, interests: Sequence[str]) -> list[Request]:
    """One request for each interest. An interest is never split, since "salt and pepper" is one."""
    named = list({name.casefold(): name for name in map(str.strip, interests) if name}.values())
    if not named:
        raise EdumathError("Type or pick at least one interest, such as axolotls or soccer.")
    if len(named) > request.count:
        raise EdumathError(f"There are {len(named)} interests, so ask for at least {len(named)} problems.")
    each, extra = divmod(request.count, len(named))
    return [
        replace(request, interest=name, count=each + (place < extra), seed=_seed(request.seed, place))
        for place, name in enumerate(named)
    ]


def write_batch(
    requests: Sequence[Request], on_sheet: Sequence[Problem], tools: Tools, stop: Event
) -> Iterator[Update]:
    """A refusal of one interest among several does not hold up the others."""
    # A seed has to repeat its result whatever is on the worksheet.
    earlier = list(on_sheet) if requests[0].seed is None else []
    for request in requests:
        if stop.is_set():
            return
        try:
            for update in generate(
                request,
                model=tools.model,
                scorer=tools.scorer,
                library=tools.library,
                earlier=tuple(earlier),
                stop=stop,
            ):
                if isinstance(update, Problem):
                    earlier.append(update)
                yield update
        except EdumathError as error:
            if len(requests) == 1 or isinstance(error, ModelStopped | Damaged):
                raise
            yield Notice(f"{request.interest}: {error}")


def _seed(seed: int | None, place: int) -> int | None:
    """The first keeps the seed, as on the command line. The others differ, or all would get the same math."""
    return seed if seed is None or place == 0 else random.Random(f"{seed}/{place}").getrandbits(31)
