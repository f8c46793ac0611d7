"""The chance of one simple event."""

from fractions import Fraction
from typing import Any

from worksheets.phrases import commas, joined, series
from worksheets.plans.methods.data_values import Data, wholes
from worksheets.plans.methods.labels import by_label, option_labels
from worksheets.plans.methods.options import word_of_recipe
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture

MOST_OUTCOMES = 24
_NOT = "something other than "
_MEANINGS = {
    "impossible": "No outcome works",
    "unlikely": "Fewer than half of the outcomes work",
    "equally likely": "Exactly half of the outcomes work",
    "likely": "More than half of the outcomes work, but not all of them",
    "certain": "Every outcome works",
}


def _likelihood(chance: Fraction) -> str:
    landmarks = {Fraction(0): "impossible", Fraction(1, 2): "equally likely", Fraction(1): "certain"}
    return landmarks.get(chance, "unlikely" if chance < Fraction(1, 2) else "likely")


def as_counted(top: Fraction | int, bottom: Fraction | int) -> Quantity:
    """Left as counted, so that a child sees where both numbers come from."""
    value = Fraction(top, bottom)
    return Quantity(value, "fraction", text=str(value) if value in (0, 1) else f"{top}/{bottom}")


def _suits(draw: Draw, chances: dict[str, Fraction]) -> str:
    """An event of the kind that the recipe asks for. Nobody would call 5 in 11 plainly unlikely."""
    wanted = word_of_recipe(draw)
    events = [
        event
        for event, chance in chances.items()
        if (
            0 < chance < 1
            if wanted == "possible"
            else _likelihood(chance) == wanted and not 0 < abs(chance - Fraction(1, 2)) < Fraction(1, 6)
        )
    ]
    need(events)
    return draw.rng.choice(events)


@drawer
def share_of_outcomes(draw: Draw, labels: str, most: Quantity) -> Data:
    count, total = len(labels.split(", ")), draw.rng.randint(int(most.value) // 3 + 1, int(most.value))
    need(total > count)
    cuts = [0, *sorted(draw.rng.sample(range(1, total), count - 1)), total]
    return wholes([cuts[n + 1] - cuts[n] for n in range(count)])


def _winners(counts: dict[str, int], event: str) -> list[str]:
    named = event.removeprefix(_NOT).split(" or ")
    return [label for label in counts if (label in named) != event.startswith(_NOT)]


@drawer
def labelled_event(draw: Draw, labels: str, data: Data, kind: str) -> str:
    counts = by_label(labels, data)
    absent = next(label for label in option_labels(draw, 5) if label not in counts)
    events = [*counts, absent] if kind == "one" else [f"{_NOT}{label}" for label in (*counts, absent)]
    if kind != "one" or len(counts) == 2:
        events.append(" or ".join(draw.rng.sample(list(counts), 2)))
    total, most = sum(counts.values()), max(counts.values())
    # A child could fairly call the top name "likely", or a tie for the top "equally likely", even under half.
    events = [event for event in events if counts.get(event) != most or 2 * most >= total]
    return _suits(
        draw, {e: Fraction(sum(counts[label] for label in _winners(counts, e)), total) for e in events}
    )


def _numbers_that_are(event: str, last: int) -> list[int]:
    bound = int(event.split()[-1]) if "than" in event else 0
    tests = {
        "even": lambda n: n % 2 == 0,
        "odd": lambda n: n % 2,
        "greater": lambda n: n > bound,
        "less": lambda n: n < bound,
    }
    return list(filter(tests[event.split()[0]], range(1, last + 1)))


@drawer
def numbered_event(draw: Draw, last: Quantity) -> str:
    count = int(last.value)
    events = ["even", "odd"]
    events += [f"{side} than {draw.rng.randint(2, count - 1)}" for side in ("greater", "less") * 2]
    return _suits(draw, {event: Fraction(len(_numbers_that_are(event, count)), count) for event in events})


@picture
def spinner_of(labels: str, data: Data) -> dict[str, Any]:
    counts = by_label(labels, data)
    # Like sections are spread around the spinner, so that they have to be counted.
    spread = sorted(((n + 0.5) / count, label) for label, count in counts.items() for n in range(count))
    return {"kind": "spinner", "sections": [label for _, label in spread]}


@picture
def cards_in_a_bag(labels: str, data: Data) -> dict[str, Any]:
    rows = [[label, str(count)] for label, count in by_label(labels, data).items()]
    return {"kind": "table", "headings": ["{What}", "Number of cards"], "rows": rows}


@method
def labelled_outcomes(piece: str, labels: str, data: Data, event: str) -> Working:
    counts = by_label(labels, data)
    parts, total = [counts[label] for label in _winners(counts, event)], sum(counts.values())
    need(total <= MOST_OUTCOMES)
    lines = [f"The spinner has {total} equal sections, so there are {total} outcomes."]
    if piece == "card":
        lines = ["Each card is one outcome. Count all the cards.", f"{joined('+', data)} = {total}"]
    good = sum(parts)
    if piece == "card" and 1 < len(parts) < len(counts):
        lines += [f"Count the cards that say {event}.", f"{joined('+', parts)} = {good}"]
    else:
        lines.append(f"Of these, {good or 'none'} say{'s' * (good < 2)} {event}.")
    return Working(wholes([good, total]), tuple(lines))


@method
def numbered_outcomes(last: Quantity, event: str) -> Working:
    need(last.value in range(2, MOST_OUTCOMES + 1))
    good = _numbers_that_are(event, int(last.value))
    found = f"Of these, {len(good)} {'is' if len(good) == 1 else 'are'} {event}: {commas(good)}."
    if len(good) in (0, last.value):
        found = f"All {last} numbers are {event}." if good else f"None of the numbers is {event}."
    return Working((whole(len(good)), last), (f"There are {last} outcomes, one for each number.", found))


@method
def chance_as_fraction(good: Quantity, total: Quantity) -> Working:
    top, bottom = good.value, total.value
    slips = [Slip((as_counted(bottom - top, bottom),), "counted the outcomes that do not work")]
    if 0 < top < bottom:
        slips.insert(
            0, Slip((as_counted(top, bottom - top),), "compared with the other outcomes, not with all")
        )
        slips.append(Slip((as_counted(bottom, top),), "wrote the fraction upside down"))
    slips.append(Slip((as_counted(1, bottom),), "counted just one outcome"))
    line = f"The probability is {top} out of {bottom}, or {as_counted(top, bottom)}."
    return Working((as_counted(top, bottom),), (line,), slips=tuple(slips))


@method
def chance_as_word(good: Quantity, total: Quantity) -> Working:
    word, words = _likelihood(good.value / total.value), list(_MEANINGS)
    others = sorted(
        set(words) - {word}, key=lambda other: (abs(words.index(other) - words.index(word)), other)
    )
    causes = {
        "impossible": "missed outcomes that work",
        "certain": "missed outcomes that do not work",
        "equally likely": "saw two possible results and did not count outcomes",
    }
    slips = tuple(
        Slip((other,), causes.get(other, "misjudged how many of the outcomes work")) for other in others
    )
    ending = "equally likely to happen or not" if word == "equally likely" else word
    return Working((word,), (f"{_MEANINGS[word]}, so the event is {ending}.",), slips=slips)


@method
def likeliest_outcome(labels: str, data: Data, end: str) -> Working:
    counts = by_label(labels, data)
    best, *others = sorted(counts, key=counts.__getitem__, reverse=end == "most")
    need(counts[best] != counts[others[0]])
    tally = series([f"{count} for {label}" for label, count in counts.items()])
    lines = (
        f"The sections are equal, so count them: {tally}.",
        f"{best} has the {end.replace('least', 'fewest')}, so it is the {end} likely.",
    )
    slips = [Slip((others[-1],), "mixed up most and least likely")]
    slips += [Slip((label,), f"miscounted the sections for {label}") for label in others[:-1]]
    return Working((best,), lines, slips=tuple(slips))


@method
def different_outcomes(piece: str, labels: str, data: Data, removed: str = "") -> Working:
    counts = {label: count for label, count in by_label(labels, data).items() if label != removed}
    names = list(counts)
    commonest, rarest = max(names, key=counts.__getitem__), min(names, key=counts.__getitem__)
    lines = [f"No card that says {removed} is left, so it cannot be picked."] if removed else []
    lines += [
        f"Any {piece} {'that is left ' * bool(removed)}could come up.",
        "List each different name once.",
    ]
    slips = [Slip((labels,), "kept an outcome that was taken out")] if removed else []
    slips += [
        Slip((f"only {commonest}",), "gave just the likeliest outcome"),
        Slip((commas([name for name in names if name != rarest]),), "left out an outcome for being unlikely"),
        Slip((commas([name for name in names if name != commonest]),), "missed an outcome"),
    ]
    return Working((commas(names),), tuple(lines), slips=tuple(slips))
