"""Reading and completing pictographs, bar graphs and line graphs."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise

from worksheets.phrases import commas, counted, joined
from worksheets.plans.methods.data_values import Data, ints, wholes
from worksheets.plans.methods.labels import by_label
from worksheets.plans.quantity import Quantity, numbers_in, whole
from worksheets.plans.toolbox import Slip, Working, method, need, slips_of


def _spoken(label: str) -> str:
    return f"the {label}" if label[0].isdigit() else label


def _reading(look: str, label: str, amount: int, step: int) -> str:
    label = _spoken(label)
    need(step > 0)
    full, half = divmod(amount, step)
    need(2 * half in (0, step))
    if look != "pictograph":
        mark = f"The bar for {label} ends" if look == "bar graph" else f"The point for {label} is"
        between = f" halfway between {full * step:,} and {(full + 1) * step:,}," if half else ""
        return f"{mark}{between} at {amount:,}."
    symbols = counted(full, "symbol")
    if not full:
        return f"The row for {label} has half a symbol, which stands for {half}."
    if half:
        return f"The row for {label} has {symbols} and a half symbol: {full} × {step} + {half} = {amount}"
    return f"The row for {label} has {symbols}" + (
        f": {full} × {step} = {amount}" if min(full, step) > 1 else f", so it shows {amount}."
    )


@method
def read_graph(look: str, labels: str, data: Data, step: Quantity, *wanted: str) -> Working:
    amounts, size = by_label(labels, data), int(step.value)
    values = [amounts[label] for label in wanted]
    lines = [_reading(look, label, amounts[label], size) for label in wanted]
    slips = [Slip(wholes([values[0] + size, *values[1:]]), "read one amount a step too high")]
    if look == "pictograph":
        half = f", so half a symbol stands for {size // 2}" if any(value % size for value in values) else ""
        lines.insert(0, f"The key says that each symbol stands for {size}{half}.")
    if any(value % size for value in values):
        slips.insert(0, Slip(wholes([value - value % size for value in values]), "left out the half"))
    elif size > 1:
        cause = "counted symbols and ignored the key" if look == "pictograph" else "counted spaces by ones"
        slips.insert(0, Slip(wholes([value // size for value in values]), cause))
    return Working(wholes(values), tuple(lines), slips=tuple(slips))


@method
def add_whole_graph(look: str, labels: str, data: Data, step: Quantity, left_blank: str = "") -> Working:
    read = read_graph(look, labels, data, step, *(name for name in labels.split(", ") if name != left_blank))
    values = ints(tuple(numbers_in(*read.results)))
    slips = [
        Slip((whole(sum(n.value for n in numbers_in(*slip.results))),), slip.cause) for slip in read.slips
    ]
    slips += [
        Slip((whole(sum(values[:-1])),), "left out the last amount"),
        Slip((whole(max(values)),), "used only the greatest amount"),
    ]
    lines = (*read.lines, "Add the amounts.", f"{joined('+', read.results)} = {sum(values):,}")
    return Working((whole(sum(values)),), lines, slips=tuple(slips))


@method
def graph_extreme(look: str, labels: str, data: Data, end: str) -> Working:
    amounts, is_most = by_label(labels, data), end == "most"
    best, second, *between, worst = sorted(amounts, key=amounts.__getitem__, reverse=is_most)
    need(amounts[best] != amounts[second] and between)
    mark = {
        "pictograph": ("row with the fewest symbols", "row with the most symbols"),
        "bar graph": ("shortest bar", "tallest bar"),
        "line graph": ("lowest point", "highest point"),
    }[look][is_most]
    slips = (
        Slip((worst,), f"looked for the {'fewest' if is_most else 'most'}"),
        Slip((second,), "chose the next closest amount"),
        *(Slip((label,), "matched an amount to the wrong label") for label in between[:1]),
    )
    return Working(
        (best,),
        (f"Look for the {mark}.", f"It is for {_spoken(best)}, and it shows {amounts[best]:,}."),
        slips=slips,
    )


@method
def graph_tie(look: str, labels: str, data: Data) -> Working:
    amounts = by_label(labels, data)
    (first, second), *others = sorted(
        combinations(amounts, 2), key=lambda two: abs(amounts[two[0]] - amounts[two[1]])
    )
    need(amounts[first] == amounts[second] and len(set(amounts.values())) == len(amounts) - 1 > 2)
    alike = "rows with the same number of symbols" if look == "pictograph" else "bars of the same height"
    return Working(
        (f"{first} and {second}",),
        (f"Look for two {alike}.", f"{first} has {amounts[first]}, and so does {second}."),
        slips=tuple(Slip((" and ".join(two),), f"misread {two[0]} or {two[1]}") for two in others[:3]),
    )


@method
def greatest_change(labels: str, data: Data, change: str) -> Working:
    amounts, way = by_label(labels, data), 1 if change == "increase" else -1
    moves = {(start, end): way * (amounts[end] - amounts[start]) for start, end in pairwise(amounts)}
    best, second, *rest = sorted(moves, key=moves.__getitem__, reverse=True)
    need(moves[best] > moves[second] > 0)
    lines = [f"Find each {change}, where the line goes {'up' if way > 0 else 'down'}."]
    for (start, end), move in moves.items():
        if move > 0:
            low, high = sorted((amounts[start], amounts[end]))
            lines.append(f"{start} to {end}: {high:,} − {low:,} = {move:,}")
    lines.append(f"The greatest {change} is {moves[best]:,}.")
    slips = [Slip(second, f"chose a smaller {change}")]
    for span in rest[::-1][:2]:
        cause = f"missed which way the line goes after {span[0]}" if moves[span] else "chose a flat part"
        slips.append(Slip(span, f"chose the smallest {change}" if moves[span] > 0 else cause))
    return Working(best, tuple(lines), slips=tuple(slips))


@method
def marks_for(look: str, amount: Quantity, step: Quantity) -> Working:
    need(step.value > 0)
    count = amount.value / step.value
    need(count.denominator == 1 and count > 1)
    mark = "symbol" if look == "pictograph" else "space"
    first = (
        "The key says that each symbol stands for"
        if look == "pictograph"
        else "On the scale, each space stands for"
    )
    return Working(
        (whole(count),),
        (
            f"{first} {step}.",
            f"Find how many groups of {step} make {amount}.",
            f"{amount} ÷ {step} = {count}",
        ),
        slips=(
            Slip((amount,), f"let each {mark} stand for 1"),
            Slip((whole(amount.value - step.value),), f"subtracted what one {mark} stands for"),
            Slip((whole(count + 1),), "began to skip count at 0 and counted it"),
            Slip((whole(amount.value * step.value),), "multiplied instead of dividing"),
        ),
    )


@method
def pictograph_key(labels: str, data: Data, step: Quantity, label: str, amount: Quantity) -> Working:
    need(step.value > 0)
    symbols = by_label(labels, data)[label] / step.value
    need(symbols.denominator == 1 and symbols > 1 and amount.value / symbols in (2, 5, 10))
    key = amount.value / symbols
    return Working(
        (whole(key),),
        (
            f"The row for {label} has {symbols} symbols.",
            f"Together they stand for {amount} votes, so divide.",
            f"{amount} ÷ {symbols} = {key}",
        ),
        slips=(
            Slip((whole(symbols),), "gave the number of symbols"),
            Slip((amount,), "gave the amount of the whole row"),
            Slip((whole(1),), "let each symbol stand for 1"),
            Slip((whole(amount.value - symbols),), "subtracted instead of dividing"),
        ),
    )


@method
def count_votes(votes: str, label: str) -> Working:
    counts = Counter(votes.split(", "))
    count = counts[label]
    return Working(
        (whole(count),),
        (f"Go through the list and make a tally mark for each vote for {label}.", f"There are {count}."),
        slips=(
            Slip((whole(count - 1),), "skipped a vote"),
            Slip((whole(count + 1),), "counted a vote twice"),
            Slip((whole(counts.total()),), "counted all the votes"),
        ),
    )


@method
def find_misdrawn(labels: str, data: Data, drawn: Data) -> Working:
    true, shown = by_label(labels, data), by_label(labels, drawn)
    wrong = [label for label in true if true[label] != shown[label]]
    drawn_right = [label for label in true if label not in wrong]
    need(len(wrong) == 1 and len(true) > 3)
    return Working(
        (wrong[0],),
        (
            f"Read the graph from left to right: {commas(drawn)}.",
            "Compare each amount with the list.",
            f"The graph shows {shown[wrong[0]]:,} for {wrong[0]}, but it should show {true[wrong[0]]:,}.",
        ),
        slips=slips_of((label, f"misread the scale at {label}") for label in drawn_right[:3]),
    )


@method
def smallest_scale(data: Data, spaces: Quantity, scales: Data) -> Working:
    greatest: Fraction = max(number.value for number in data)
    fitting = [scale for scale in scales if scale.value * spaces.value >= greatest]
    need(fitting and spaces.value.denominator == 1)
    best = min(fitting, key=lambda scale: scale.value)
    lines = [f"The scale must reach the greatest amount, {whole(greatest)}."]
    for scale in [scale for scale in scales if scale.value <= best.value][-2:]:
        verdict = "That is high enough." if scale == best else "That is too low."
        lines += [
            f"Try counting by {scale}.",
            f"{spaces} × {scale} = {whole(spaces.value * scale.value)}",
            verdict,
        ]
    slips = tuple(
        Slip(
            (scale,),
            f"missed that a scale smaller than {scale} fits"
            if scale in fitting
            else f"did not see that counting by {scale} is not enough",
        )
        for scale in scales
        if scale != best
    )
    return Working((best,), tuple(lines), slips=slips)
