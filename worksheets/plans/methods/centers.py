"""Mean, median, mode and range."""

import math
from collections import Counter
from fractions import Fraction

from worksheets.phrases import commas, joined, series
from worksheets.plans.methods.data_values import Data, in_order, written_like
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.sampling import choose_grain
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need


@drawer
def data_to_measure(draw: Draw, measure: str, count: Quantity, role: str) -> Data:
    """Values of a like size. A mean comes out even, and a mode exists."""
    style, (least, most), size = draw.style(role), draw.band(role), int(count.value)
    grain = choose_grain(style, draw.unit, draw.rng)
    low, high = max(2, math.ceil(least / grain)), math.floor(most / grain)
    need(high - low >= 4)
    low = draw.rng.randint(low, max(low, high // 3))
    places = draw.rng.choices(range(low, min(high, 3 * low + 6) + 1), k=size)
    if measure == "mode":
        places[1 : 2 + (size > 6)] = [places[0]] * (1 + (size > 6))
    elif measure in ("mean", "fair share"):
        places[0] += -sum(places) % size
    need(max(places) <= high and len(set(places)) >= min(4, size))
    draw.rng.shuffle(places)
    data = tuple(Quantity(place * grain, style.form) for place in places)
    return tuple(written_like(data)(number.value) for number in data)


def _middle(values: list[Fraction]) -> Fraction:
    return (values[len(values) // 2] + values[(len(values) - 1) // 2]) / 2


def _working(data: Data, result: Fraction, lines: list[str], slips: list[tuple[Fraction, str]]) -> Working:
    # Half of a counted thing would distract from the measure, so a result is written as the data are.
    write = written_like(data)
    need(write(result).is_writable)
    kept = (Slip((write(value),), cause) for value, cause in slips if value > 0 and write(value).is_writable)
    return Working((write(result),), (*lines[:-1], lines[-1].format(write(result))), slips=tuple(kept))


def _mean(data: Data, *, as_share: bool) -> Working:
    values, count = sorted(number.value for number in data), len(data)
    total = written_like(data)(sum(values, Fraction()))
    lines = [
        "Put all the amounts together."
        if as_share
        else "The mean is the total shared equally. Add the values.",
        f"{joined('+', data)} = {total}",
        f"Split the total into {count} equal shares. A fair share is the mean."
        if as_share
        else f"Divide by the number of values, {count}.",
        f"{total} ÷ {count} = {{}}",
    ]
    slips = [
        (total.value, "added but did not divide"),
        (_middle(values), "found the median"),
        (total.value / (count - 1), "divided by one too few"),
        (values[-1] - values[0], "found the range"),
        (total.value / 2, "divided by 2"),
    ]
    return _working(data, total.value / count, lines, slips)


def _median(data: Data, *, is_sorted: bool) -> Working:
    ordered, count = in_order(data), len(data)
    values = [number.value for number in ordered]
    lines = [] if is_sorted else [f"Put the values in order: {commas(ordered)}."]
    slips = [] if is_sorted else [(_middle([n.value for n in data]), "did not put the values in order")]
    lower, upper = ordered[(count - 1) // 2], ordered[count // 2]
    if count % 2:
        lines.append(f"The median is the middle value. There are {count // 2} values on each side of {{}}.")
        slips += [
            (values[count // 2 - 1], "stopped before the middle"),
            (values[count // 2 + 1], "went past the middle"),
        ]
    elif lower.value == upper.value:
        lines.append("The two middle values are both {}, so that is the median.")
    else:
        both = written_like(data)(lower.value + upper.value)
        lines += [f"The two middle values are {lower} and {upper}. The median is halfway between them."]
        lines += [f"{lower} + {upper} = {both}", f"{both} ÷ 2 = {{}}"]
        slips += [
            (lower.value, "used only the lower middle value"),
            (upper.value, "used only the upper middle value"),
        ]
    slips += [
        (sum(values, Fraction()) / count, "found the mean"),
        (values[-1] - values[0], "found the range"),
        (values[-1], "gave the greatest value"),
        (values[0], "gave the least value"),
    ]
    return _working(data, _middle(values), lines, slips)


def _mode(data: Data, *, is_sorted: bool) -> Working:
    values = sorted(number.value for number in data)
    (mode, times), (runner_up, fewer), *_ = Counter(values).most_common()
    need(times > fewer)
    lines = [] if is_sorted else [f"Put the values in order: {commas(in_order(data))}."]
    lines += [
        "The mode is the value that appears most often.",
        f"The value {{}} appears {times} times, more than any other.",
    ]
    slips = [
        (values[-1], "gave the greatest value"),
        (Fraction(times), "gave how often the mode appears"),
        (_middle(values), "found the median"),
        (runner_up, "miscounted the repeats"),
        (values[-1] - values[0], "found the range"),
    ]
    return _working(data, mode, lines, slips)


def _range(data: Data) -> Working:
    least, second, *_, greatest = in_order(data)
    lines = [
        "The range is the distance from the least value to the greatest.",
        f"The greatest value is {greatest}, and the least is {least}.",
        f"{greatest} − {least} = {{}}",
    ]
    slips = [
        (abs(data[-1].value - data[0].value), "used the first and last values in the list"),
        (greatest.value, "gave the greatest value"),
        (greatest.value + least.value, "added instead of subtracting"),
        (greatest.value - second.value, "missed the least value"),
    ]
    return _working(data, greatest.value - least.value, lines, slips)


@method
def size_of_data(data: Data) -> Working:
    """For a story that states how many values there are, which an edit must not contradict."""
    return Working((whole(len(data)),), ())


@method
def measure_data(measure: str, data: Data, order: str = "as given") -> Working:
    """`order` is 'sorted' once an earlier step has put the values in order."""
    if measure == "range":
        return _range(data)
    if measure in ("median", "mode"):
        return (_median if measure == "median" else _mode)(data, is_sorted=order == "sorted")
    return _mean(data, as_share=measure == "fair share")


@drawer
def data_with_two_modes(draw: Draw, data: Data) -> Data:
    need(len(set(data)) == len(data))
    return tuple(draw.rng.sample([*data, *data[:2]], len(data) + 2))


@method
def two_modes(data: Data) -> Working:
    counts, ordered = Counter(data), in_order(data)
    times = max(counts.values())
    modes = in_order(tuple(number for number in counts if counts[number] == times))
    need(len(modes) == 2 < len(counts))
    return Working(
        (series(modes),),
        (
            f"Put the values in order: {commas(ordered)}.",
            "A mode is a value that appears most often.",
            f"The values {modes[0]} and {modes[1]} each appear {times} times, so both are modes.",
        ),
        slips=(
            *(Slip((f"only {mode}",), f"stopped after finding {mode}") for mode in modes),
            Slip((series([ordered[0], ordered[-1]]),), "gave the least and greatest values"),
            Slip((series([n for n in ordered if n not in modes][:2]),), "chose values that do not repeat"),
        ),
    )
