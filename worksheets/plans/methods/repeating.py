"""Patterns that repeat. A row is its labels, with commas between them."""

from worksheets.phrases import commas
from worksheets.plans.methods.labels import option_labels
from worksheets.plans.quantity import Quantity
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need

_CORES = ("AB", "ABC", "AAB", "ABB", "AABB", "ABAC")


def _core(row: str) -> list[str]:
    cards = row.split(", ")
    sizes = [size for size in range(2, len(cards) // 2 + 1) if cards[size:] == cards[:-size]]
    need(sizes)
    return cards[: sizes[0]]


@drawer
def repeating_row(draw: Draw, ending: str) -> str:
    labels = dict(zip("ABC", option_labels(draw, 3), strict=True))
    core = [labels[letter] for letter in draw.rng.choice(_CORES)]
    extra = draw.rng.randrange(len(core)) if ending == "anywhere" else 0
    return commas(core * (2 if len(core) > 3 or extra > 1 else 3) + core[:extra])


@method
def repeating_part(row: str) -> Working:
    cards, core = row.split(", "), _core(row)
    slips = (
        Slip((commas(core[:-1]),), "stopped before the part ended"),
        Slip((commas(cards[: len(core) + 1]),), "ran on into the next repeat"),
        Slip((commas([*core, core[-1]]),), "counted the last card twice"),
    )
    lines = (
        "Say the cards in order, and listen for where they start over.",
        f"They start over after every {len(core)} cards.",
    )
    return Working((commas(core),), lines, slips=slips)


@method
def next_in_row(row: str, count: Quantity) -> Working:
    cards, core, size = row.split(", "), _core(row), int(count.value)

    def going_on(start: int) -> str:
        return commas([core[(start + n) % len(core)] for n in range(size)])

    done = len(cards) % len(core)
    where = (
        f"The last repeat has only {commas(core[:done])} so far."
        if done
        else "The row ends with a whole repeat, so it starts over."
    )
    slips = (
        Slip((going_on(0),), "started over too soon"),
        Slip((going_on(done - 1),), "repeated the last card"),
        Slip((going_on(done + 1),), "skipped a card"),
        Slip((commas(cards[-1:] * size),), "copied the last card"),
        Slip((commas(cards[:1] * size),), "copied the first card"),
    )
    return Working((going_on(done),), (f"The part that repeats is {commas(core)}.", where), slips=slips)


@method
def row_in_letters(row: str) -> Working:
    cards = row.split(", ")
    letters = dict(zip(dict.fromkeys(cards), "ABC", strict=False))
    core = "".join(letters[card] for card in _core(row))
    lines = (
        *(f"Write {letter} for {card}." for card, letter in letters.items()),
        f"The part that repeats is {core}.",
    )
    others = [other for other in _CORES if other != core][:3]
    slips = tuple(
        Slip(((other * len(cards))[: len(cards)],), f"repeated {other} instead") for other in others
    )
    return Working(("".join(letters[card] for card in cards),), lines, slips=slips)
