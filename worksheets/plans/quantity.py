"""An exact number together with the form in which a child sees it."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from worksheets.phrases import counted

# A clock counts minutes since midnight, and a duration counts minutes. `dollars` is money without cents.
Form = Literal["whole", "decimal", "fraction", "money", "dollars", "clock", "duration"]
MOST_PLACES = 3


@dataclass(frozen=True)
class Quantity:
    value: Fraction
    form: Form = "whole"
    # How it is written, where that is not the form's usual way: 4/8, 7/4, 0.50.
    text: str = ""

    @property
    def is_writable(self) -> bool:
        """Whether the form can show the value exactly."""
        if self.form == "fraction":
            return True
        places = {"decimal": MOST_PLACES, "money": 2}.get(self.form, 0)
        return (self.value * 10**places).denominator == 1

    def __str__(self) -> str:
        if self.text:
            return self.text
        match self.form:
            case "fraction":
                return mixed_number(
                    *divmod(self.value.numerator, self.value.denominator), self.value.denominator
                )
            case "money":
                return f"${_decimal(self.value):,.2f}"
            case "dollars":
                return f"${_decimal(self.value):,f}"
            case "clock":
                hour, minute = divmod(int(self.value), 60)
                return f"{(hour - 1) % 12 + 1}:{minute:02} {'a.m.' if hour % 24 < 12 else 'p.m.'}"
            case "duration":
                parts = zip(divmod(int(self.value), 60), ("hour", "minute"), strict=True)
                return " ".join(counted(count, unit) for count, unit in parts if count)
        return f"{_decimal(self.value):,f}"


# Words are a template, so that they can name the scene's things.
Value = Quantity | tuple[Quantity, ...] | str


def numbers_in(*values: Value) -> list[Quantity]:
    groups = (
        (value,) if isinstance(value, Quantity) else value for value in values if not isinstance(value, str)
    )
    return [number for group in groups for number in group]


def whole(value: int | Fraction) -> Quantity:
    return Quantity(Fraction(value))


def mixed_number(wholes: int, top: int, bottom: int) -> str:
    """Written as given, without simplifying."""
    if not top:
        return str(wholes)
    return f"{wholes} {top}/{bottom}" if wholes else f"{top}/{bottom}"


def _decimal(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator
