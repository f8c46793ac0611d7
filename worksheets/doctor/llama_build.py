"""What the installed llama.cpp can run a model on."""

import ctypes
import re
from pathlib import Path

_GPU_BACK_ENDS = {"cuda": "CUDA", "hip": "ROCm", "metal": "Metal", "sycl": "SYCL", "vulkan": "Vulkan"}
# ggml_backend_dev_type: a card with its own memory, and one that shares the processor's.
_GPU_DEVICE_TYPES = (1, 2)


class LlamaBuild:
    """Loading llama.cpp may crash, so make this in a `Worker`."""

    def __init__(self) -> None:
        import llama_cpp
        from llama_cpp._ctypes_extensions import load_shared_library

        llama_cpp.llama_backend_init()
        self._version = llama_cpp.__version__
        self._folder = Path(llama_cpp.__file__).parent / "lib"
        self._registry = load_shared_library("ggml", self._folder)
        self._base = load_shared_library("ggml-base", self._folder)

    def describe(self) -> tuple[str, list[str], list[str]]:
        """Its version, the GPU back ends that were built in, and the GPUs that those can see."""
        # A back end that finds no driver may not register itself, so only its file shows that it is there.
        built = re.findall(r"ggml-([a-z]+)", " ".join(file.name for file in self._folder.iterdir()))
        back_ends = [title for name, title in _GPU_BACK_ENDS.items() if name in built]
        return self._version, back_ends, [name for kind, name in self.devices() if kind in _GPU_DEVICE_TYPES]

    def devices(self) -> list[tuple[int, str]]:
        """llama-cpp-python has no bindings for ggml's list."""
        count, get = self._registry.ggml_backend_dev_count, self._registry.ggml_backend_dev_get
        kind, name = self._base.ggml_backend_dev_type, self._base.ggml_backend_dev_description
        count.restype, get.restype, name.restype = ctypes.c_size_t, ctypes.c_void_p, ctypes.c_char_p
        found = [ctypes.c_void_p(get(ctypes.c_size_t(place))) for place in range(count())]
        return [(kind(device), name(device).decode(errors="replace").strip()) for device in found]
