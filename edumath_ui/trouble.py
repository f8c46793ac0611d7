"""What she is told, and offered, when the model or the filter cannot be used."""

from dataclasses import dataclass

from worksheets import models
from worksheets.models.faults import Damaged, ModelStopped


@dataclass(frozen=True)
class Offer:
    """A button. `model` is the one that it is about."""

    action: str
    label: str
    model: str = ""


@dataclass(frozen=True)
class Trouble:
    heading: str
    detail: str
    # The first is the one that we recommend.
    offers: tuple[Offer, ...]
    is_alarming: bool = True


_WITHOUT = Offer("without-model", "Go on without it")
_MEANWHILE = "The built-in interests work as usual, and others get general stories."

WITHOUT_MODEL = Trouble(
    "Working without the story model",
    _MEANWHILE,
    (Offer("restart-model", "Use the model again"),),
    is_alarming=False,
)
DAMAGED_FILTER = Trouble(
    "The quality filter is damaged",
    "Until it is downloaded again, problems are checked but not scored.",
    (Offer("mend-filter", "Download it again"),),
)


def model_trouble(name: str, error: ModelStopped | Damaged) -> Trouble:
    return _damaged(name) if isinstance(error, Damaged) else _stopped(name)


def _stopped(name: str) -> Trouble:
    smaller = models.smaller_than(name)
    remedy = (
        "Use a smaller model, or close other programs and try again."
        if smaller
        else "You can go on with EDUMATH's built-in stories, or close other programs and try again."
    )
    return Trouble(
        "The story model stopped",
        f"This computer may have too little free memory for {models.model_title(name)}. "
        f"Your work is safe. {remedy}",
        (_use(smaller) if smaller else _WITHOUT, Offer("restart-model", "Try again")),
    )


def _damaged(name: str) -> Trouble:
    entry, heading = models.find_entry(name), "The story model is damaged"
    detail = f"The file of {models.model_title(name)} is cut off or corrupt. Your work is safe. {_MEANWHILE}"
    if entry:
        return Trouble(
            heading, detail, (Offer("mend-model", f"Download it again ({entry.download_gb:g} GB)", name),)
        )
    return Trouble(
        heading,
        f"{detail} Whoever added this model can import it again.",
        (_use(models.DEFAULT_MODEL), Offer("restart-model", "Try again")),
    )


def _use(name: str) -> Offer:
    entry, title = models.find_entry(name), models.model_title(name)
    if entry and not models.is_installed(name):
        return Offer("switch-model", f"Download and use {title} ({entry.download_gb:g} GB)", name)
    return Offer("switch-model", f"Use {title}", name)
