"""Units of measure."""

from functools import cache

from pydantic import Field

from worksheets.records import Record, read_asset


class Unit(Record):
    name: str
    plural: str
    short: str = ""
    size: int
    # What is the same in "the same distance each day", when no material is named.
    quantity: str = "amount"
    metric: bool = False
    twin: str | None = None
    also: tuple[str, ...] = ()
    fractions: tuple[int, ...] = ()
    places: int = 0
    smaller: dict[str, int] = Field(default_factory=dict)


@cache
def units() -> dict[str, Unit]:
    return {name: Unit(name=name, **fields) for name, fields in read_asset("plans/units.yaml").items()}
