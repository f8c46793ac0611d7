"""Whether the model really runs on the graphics card and, if not, the first thing that stands in the way."""

from dataclasses import dataclass

from worksheets.doctor.finding import Finding, how_to_reinstall, installed_by
from worksheets.paths import home_folder

_UPDATE_DRIVER = "Install the newest driver from the card's maker, and restart the computer."


@dataclass
class Graphics:
    """Filled in as the doctor goes. None is for what could not be found out."""

    card: str | None
    turned_off: bool
    failed_test: bool
    back_ends: list[str] | None = None
    devices: list[str] | None = None
    gpu_layers: int | None = None
    # A model that is a folder runs on PyTorch, and llama.cpp's build has no say.
    on_torch: bool = False

    def finding(self) -> Finding:
        message, fix = self._explain()
        is_settled = self.gpu_layers or (self.back_ends is not None and not (self.card or self.back_ends))
        facts = {
            "in_use": bool(self.gpu_layers),
            "gpu_layers": self.gpu_layers,
            "back_ends": self.back_ends,
            "devices": self.devices,
        }
        return Finding("graphics", "ok" if is_settled else "note", message, fix, facts)

    def _explain(self) -> tuple[str, str | None]:
        card = " and ".join(self.devices or []) or self.card
        if self.gpu_layers:
            return f"In use: {self.gpu_layers} layers of the model were loaded onto {card}.", None
        if self.on_torch and card and not (self.turned_off or self.failed_test):
            return (
                f"{card} is NOT in use: this model runs on PyTorch, which cannot use it.",
                f"Choose a .gguf model on the Advanced tab. Or, for an NVIDIA card: {_gpu_build()}",
            )
        if self.back_ends is None:
            return "Not in use, since the program that runs models did not start.", None
        if not card and not self.back_ends:
            return (
                "No NVIDIA or Apple graphics card was found, so the model runs on the processor. "
                "EDUMATH is made for that.",
                None,
            )
        if not self.back_ends:
            return f"{card} is NOT in use: the installed llama.cpp is for the processor alone.", _gpu_build()
        if not self.devices:
            built = " and ".join(self.back_ends)
            return (
                f"NOT in use: llama.cpp was built for {built}, and cannot see {card or 'a graphics card'}.",
                f"{_UPDATE_DRIVER} If that is not enough: {_gpu_build()}",
            )
        if self.turned_off:
            return (
                f"{card} is NOT in use, because EDUMATH_GPU is set to off.",
                "Remove the environment variable EDUMATH_GPU, and start EDUMATH again.",
            )
        if self.failed_test:
            return (
                f"{card} is NOT in use, because the model once failed its test there.",
                f"{_UPDATE_DRIVER} Then delete {home_folder() / 'model.json'}, and choose your model again "
                "on the Advanced tab.",
            )
        if self.gpu_layers is None:
            return f"{card} is ready for use, but there is no working model to try it with.", None
        return (
            f"{card} is NOT in use: the model did not fit into its memory.",
            "Close games and video programs, or choose a smaller model on the Advanced tab.",
        )


def _gpu_build() -> str:
    match installed_by():
        case "kit":
            return "Ask for a kit made with `kit FOLDER --gpu`, on a computer with this graphics card."
        case "launcher":
            return f"Use a network that allows github.com and pytorch.org. {how_to_reinstall()}"
    return "Start EDUMATH with start.sh or Start-EDUMATH.bat, which install the build that suits the card."
