"""What the graph, statistics, chance and pattern methods have in common."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from worksheets.plans.quantity import Quantity, mixed_number, whole
from worksheets.plans.toolbox import Draw, ImpossibleNumbersError, Working, drawer, method

Data = tuple[Quantity, ...]
TALLY_TITLE = "{Things} {who} <do.ed> {each}"


def need(condition: object) -> None:
    if not condition:
        raise ImpossibleNumbersError


def wholes(values: Sequence[int]) -> Data:
    return tuple(map(whole, values))


def ints(data: Data) -> list[int]:
    need(all(number.value.denominator == 1 for number in data))
    return [int(number.value) for number in data]


def commas(items: Sequence[object]) -> str:
    return ", ".join(map(str, items))


def in_words(items: Sequence[object]) -> str:
    return " and ".join(map(str, items)) if len(items) < 3 else f"{commas(items[:-1])}, and {items[-1]}"


def written_like(data: Data) -> Callable[[Fraction], Quantity]:
    """Writes a number with the denominator, or the decimal places, that these share."""
    form, bottom = data[0].form, math.lcm(*(number.value.denominator for number in data))

    def write(value: Fraction) -> Quantity:
        if form == "fraction":
            return Quantity(value, form, text=mixed_number(*divmod(int(value * bottom), bottom), bottom))
        if form == "decimal" and (value * 100).denominator == 1:
            places = 1 if 10 % math.lcm(bottom, value.denominator) == 0 else 2
            return Quantity(value, form, text=f"{int(value):,}.{int(value % 1 * 10**places):0{places}}")
        return Quantity(value, form)

    return write


def option_labels(draw: Draw, count: int) -> list[str]:
    return [f"{{Option{n}}}" for n in draw.rng.sample(range(1, 6), count)]


@drawer
def any_word_of(draw: Draw, *words: str) -> str:
    return draw.rng.choice(words)


@drawer
def word_of_recipe(draw: Draw) -> str:
    """One situation serves several items, whose recipes name the graph, the measure or the operations."""
    return draw.rng.choice(draw.style("each").strategy.split("|"))


@drawer
def option_list(draw: Draw, count: Quantity) -> str:
    return commas(option_labels(draw, int(count.value)))


@drawer
def label_among(draw: Draw, labels: str, *taken: str) -> str:
    return draw.rng.choice([label for label in labels.split(", ") if label not in taken])


@method
def with_noun(number: Quantity, noun: str) -> Working:
    """For things that are not the scene's own. A wrong answer may be 1 where the right one is not."""
    return Working((f"{number} {noun}{'s' * (number.value != 1)}",), ())
