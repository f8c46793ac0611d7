"""Readers work a question out afresh from its printed words, where its answer is no mere calculation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from worksheets.checks.case import Case
from worksheets.checks.parsing.quantity import Quantity
from worksheets.registry import Registry
from worksheets.standards import Rules


@dataclass(frozen=True)
class Reading:
    """What a reader made of a problem. With no field set: it may be on the topic, but could not be read."""

    # The kind of question, to compare with the item's `asks`. Empty if the reader cannot tell.
    asks: str = ""
    # Those that the item's `numbers` rule applies to.
    numbers: Sequence[Quantity] = ()
    expected: str = ""
    # Whether the final answer is the expected one. None if the reader cannot tell.
    agrees: bool | None = None
    # Further limits that are broken, each in words that follow the item's code.
    faults: Sequence[str] = ()
    # False statements in the solution.
    untrue: Sequence[str] = ()


# It returns None for a problem that is plainly about something else.
Reader = Callable[[Case, Rules], Reading | None]
READERS: Registry[Reader] = Registry(__name__)


def reader(topic: str) -> Callable[[Reader], Reader]:
    def register(function: Reader) -> Reader:
        READERS.add(topic, function)
        return function

    return register
