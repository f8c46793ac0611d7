"""Lists and counts, as a solution or an answer writes them."""

from collections.abc import Iterable, Sequence

from worksheets.plans.quantity import Quantity
from worksheets.plans.toolbox import Working, method


def commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def joined(sign: str, items: Iterable[object]) -> str:
    """As a sum or a product: 2 × 2 × 3."""
    return f" {sign} ".join(map(str, items))


def in_words(items: Sequence[object], last: str = "and") -> str:
    return joined(last, items) if len(items) < 3 else f"{commas(items[:-1])}, {last} {items[-1]}"


@method
def with_noun(number: Quantity, noun: str) -> Working:
    """For things that are not the scene's own. A wrong answer may be 1 where the right one is not."""
    return Working((f"{number} {noun}{'s' * (number.value != 1)}",), ())
