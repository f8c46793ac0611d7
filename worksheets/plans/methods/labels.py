"""The names on graphs, spinners and cards. `labels` has several, with commas between them."""

from worksheets.phrases import commas
from worksheets.plans.methods.data_values import Data, ints
from worksheets.plans.quantity import Quantity
from worksheets.plans.toolbox import Draw, drawer

TALLY_TITLE = "{Things} {who} <do.ed> {each}"


def by_label(labels: str, data: Data) -> dict[str, int]:
    return dict(zip(labels.split(", "), ints(data), strict=True))


def option_labels(draw: Draw, count: int) -> list[str]:
    return [f"{{Option{n}}}" for n in draw.rng.sample(range(1, 6), count)]


@drawer
def option_list(draw: Draw, count: Quantity) -> str:
    return commas(option_labels(draw, int(count.value)))


@drawer
def label_among(draw: Draw, labels: str, *taken: str) -> str:
    return draw.rng.choice([label for label in labels.split(", ") if label not in taken])
