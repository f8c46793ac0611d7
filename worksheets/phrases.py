"""Lists and counts, as a sentence writes them."""

from collections.abc import Iterable, Sequence


def commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def joined(sign: str, items: Iterable[object]) -> str:
    """As a sum or a product: 2 × 2 × 3."""
    return f" {sign} ".join(map(str, items))


def series(items: Sequence[object], last: str = "and") -> str:
    """Red, green, and blue."""
    return joined(last, items) if len(items) < 3 else f"{commas(items[:-1])}, {last} {items[-1]}"


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count} {singular if count == 1 else plural or singular + 's'}"
