"""A lettered item of the standards, and its checkable limits. docs/standards.md explains the fields."""

from typing import Literal

from worksheets.records import Record

Sign = Literal["add", "subtract", "multiply", "divide"]
NumberKind = Literal["whole", "fraction", "decimal"]
Measure = Literal["perimeter", "area", "volume"]


class OperationRule(Record):
    """Operations that an item covers, and their sizes. None sets no limit."""

    signs: tuple[Sign, ...]
    numbers: tuple[NumberKind, ...] = ("whole",)
    largest_operand: int | None = None
    largest_result: int | None = None
    operand_digits: int | None = None
    factor_digits: tuple[tuple[int, int], ...] = ()
    largest_divisor: int | None = None
    remainder: bool = True
    most_places: int | None = None
    divisor_places: int | None = None
    result_digits: int | None = None
    most_extra_zeros: int | None = None
    denominators: tuple[int, ...] = ()
    largest_denominator: int | None = None
    like_denominators: bool = False
    fraction_factor: Literal["unit", "proper"] | None = None
    whole_result: bool = False


class NumberRule(Record):
    """The numbers that a problem is about, where it need not calculate with them."""

    smallest: int | None = None
    largest: int | None = None
    most_places: int | None = None
    denominators: tuple[int, ...] = ()
    largest_denominator: int | None = None
    most_count: int | None = None


class TimeRule(Record):
    whole_hours: bool
    may_cross_noon: bool
    most_hours: int = 12


class Rules(Record):
    """What a problem must be about, and what it may not exceed."""

    topic: str = "operations"
    # For a topic with a reader: the kinds of question that the item allows. With none named, any.
    asks: tuple[str, ...] = ()
    numbers: NumberRule = NumberRule()
    operations: tuple[OperationRule, ...] = ()
    one_step: bool = False
    smallest_main_number: int | None = None
    simplest_form: bool = False
    most_money: int | None = None
    units: tuple[str, ...] = ()
    time: TimeRule | None = None
    measures: tuple[Measure, ...] = ()
    counted_squares: bool = False
    most_sides: int | None = None
    rectangles_only: bool = False


class Standard(Record):
    """One lettered item, such as 4.CE.2j."""

    code: str
    grade: int
    title: str
    limits: str
    ccss: tuple[str, ...]
    keywords: tuple[str, ...]
    rules: Rules
    # For an item that is a bare calculation: its sister item that sets the same math in a story.
    story_item: str | None = None

    @property
    def parent(self) -> str:
        """The code without its letter."""
        return self.code[:-1]
