"""Telling the time, and matching a time to its clock."""

from typing import Any

from worksheets.figures.plane import CHOICES
from worksheets.phrases import counted
from worksheets.plans.quantity import Quantity
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture, slips_of

_MINUTES = {
    "fives": range(5, 60, 5),
    "ones": [minute for minute in range(1, 45) if minute % 5],
    # The short hand is then nearer to the coming hour.
    "late": [minute for minute in range(46, 58) if minute % 5],
    "any": range(2, 58),
}


def _split(time: Quantity) -> tuple[int, int]:
    hour, minute = divmod(int(time.value), 60)
    need(minute)
    return (hour - 1) % 12 + 1, minute


def _written(hour: int, minute: int) -> str:
    return f"{(hour - 1) % 12 + 1}:{minute % 60:02}"


def _misreadings(time: Quantity) -> dict[str, str]:
    """Times that a child might take for this one, with the cause of each."""
    hour, minute = _split(time)
    fives, marks = divmod(minute, 5)
    found = [
        ((hour + 1, minute), "read the hour that the short hand has not reached yet"),
        ((round(minute / 5), 5 * hour + round(minute / 12)), "mixed up the two hands"),
        ((hour, fives + marks), "did not count by fives"),
        ((hour, 60 - minute), "counted the minutes backward from the 12"),
        ((hour, minute + 5), "counted one five too many"),
        ((hour - 1, minute), "read the hour before"),
    ]
    wrong: dict[str, str] = {}
    for reading, cause in found:
        # Two clocks a minute or two apart are too hard to tell from each other.
        if reading[0] % 12 != hour % 12 or abs(reading[1] % 60 - minute) > 3:
            wrong.setdefault(_written(*reading), cause)
    return wrong


@drawer
def minutes_into_the_hour(draw: Draw, time: Quantity, which: str) -> Quantity:
    return Quantity(time.value - time.value % 60 + draw.rng.choice(_MINUTES[which]), "clock")


@picture
def clock_showing(time: Quantity, face: str) -> dict[str, Any]:
    return {"kind": "clocks", "times": [_written(*_split(time))], "digital": face == "digital"}


def _long_hand(minute: int) -> list[str]:
    fives, marks = divmod(minute, 5)
    small = f"{counted(marks, 'small mark')} past"
    lines = [f"The long hand is {small if marks else 'on'} the {fives or 12}."]
    if fives:
        lines.append(f"Each number stands for 5 more minutes, so the {fives} means {5 * fives} minutes.")
    if marks:
        lines.append("Each small mark is 1 minute.")
    return [*lines, f"{5 * fives} + {marks} = {minute}"] if fives and marks else lines


@method
def read_clock(time: Quantity) -> Working:
    hour, minute = _split(time)
    short = (
        f"The short hand is past the {hour} and has not reached the {hour % 12 + 1}, so the hour is {hour}."
    )
    slips = slips_of(_misreadings(time).items())
    return Working((_written(hour, minute),), (short, *_long_hand(minute)), slips=slips)


def _in_words(hour: int, minute: int, side: str = "after") -> str:
    return f"{counted(minute, 'minute')} {side} {(hour - 1) % 12 + 1} o'clock"


@method
def say_digital_time(time: Quantity) -> Working:
    hour, minute = _split(time)
    lines = (
        f"The number before the two dots tells the hour, {hour}.",
        f"The number after the two dots tells the minutes since that hour, {minute}.",
    )
    slips = [
        Slip((_in_words(hour + 1, minute),), "named the coming hour"),
        Slip((_in_words(hour, 60 - minute),), "gave the minutes until the next hour"),
        Slip((_in_words(hour, int(f"{minute:02}"[::-1])),), "reversed the digits of the minutes"),
        Slip((_in_words(hour, minute, "before"),), "mixed up before and after"),
    ]
    return Working((_in_words(hour, minute),), lines, slips=tuple(slips))


@drawer
def time_in_words(draw: Draw, time: Quantity) -> str:
    return _in_words(*_split(time))


def _lineup(time: Quantity, letter: str, face: str) -> list[tuple[str, str]]:
    """Four times with what leads a child to each. The right one has the letter, and no cause."""
    hour, minute = _split(time)
    wrong = _misreadings(time)
    if face == "digital":
        wrong = {
            _written(hour - 1, 60 - minute): "mixed up before and after",
            _written(hour + 1, minute): "chose the coming hour",
            _written(minute, hour) if minute <= 12 else _written(hour, minute + 10): "misread the minutes",
        }
    others = [entry for entry in wrong.items() if entry[0] != _written(hour, minute)][:3]
    need(len(others) >= 3)
    others.insert(CHOICES.index(letter), (_written(hour, minute), ""))
    return others


@picture
def clocks_to_match(time: Quantity, letter: str, face: str) -> dict[str, Any]:
    times = [shown for shown, _ in _lineup(time, letter, face)]
    return {"kind": "clocks", "times": times, "digital": face == "digital"}


@method
def match_clock(time: Quantity, letter: str, face: str) -> Working:
    hour, minute = _split(time)
    if face == "digital":
        lines = [
            f"The hour, {hour}, goes before the two dots. The minutes, {minute:02}, go after them.",
            f"Clock {letter} shows {_written(hour, minute)}.",
        ]
    else:
        lines = [
            f"At {_written(hour, minute)}, the short hand is between the {hour} and the {hour % 12 + 1}.",
            *_long_hand(minute),
            f"Only clock {letter} has both hands in those places.",
        ]
    lineup = zip(CHOICES, _lineup(time, letter, face), strict=True)
    slips = slips_of((own, cause) for own, (_, cause) in lineup if cause)
    return Working((letter,), tuple(lines), slips=slips)
